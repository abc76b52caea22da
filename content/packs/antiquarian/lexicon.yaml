# How the house Keeper reads a deed in English. Words and phrases match by stem, whatever their case.
stemmer: english

# Words that name neither a method nor a thing.
common: [
  a, about, across, after, again, against, all, along, also, am, an, and, another, any, anything, are, around, as, at,
  away, back, be, because, been, before, behind, being, between, both, but, by, can, "can't", come, could, did, do,
  does, "don't", down, each, else, even, every, everyone, everything, for, from, get, give, go, going, got, had, has,
  have, he, her, here, him, his, how, i, "i'd", "i'll", "i'm", "i've", if, in, inside, into, is, it, its, just, keep,
  let, "let's", like, little, made, make, may, me, might, more, most, much, must, my, myself, need, next, no, not,
  nothing, now, of, off, ok, on, once, one, only, onto, or, other, our, out, over, own, past, put, quickly, really,
  right, round, same, see, she, should, so, some, somehow, someone, something, still, take, than, that, the, their,
  them, then, there, these, they, thing, this, those, three, through, time, to, too, try, two, under, until, up, upon,
  us, use, very, want, was, way, we, "we'll", "we're", well, went, were, what, when, where, which, while, who, why,
  will, with, without, would, you, your,
]

# What is done, for each stat. The earliest in a sentence counts most.
stats:
  biff: [
    punch, kick, hit, fight, fought, brawl, tackle, headbutt, slap, whack, wallop, thump, clobber, club, bash, smash,
    fist, uppercut, knock out, knock him, knock her, knock them, beat up, wrestle, grapple, attack, charge, smack, biff,
    batter, pummel, trip, sock, deck him, break, broke, hammer, crack, throw, threw, hurl, swat, strike, struck, kill,
  ]
  swordplay: [
    sword, sabre, saber, rapier, cutlass, blade, knife, knives, dagger, machete, stab, slash, slice, cut, parry, lunge,
    duel, spear, poke, prod, skewer, hack, chop, sever, disarm, riposte, swordplay, axe, carve, whip, jab, penknife,
  ]
  bang: [
    shoot, shot, gun, pistol, revolver, rifle, shotgun, bullet, open fire, fire at, fire my, fire a, fire into,
    dynamite, explosive, explode, blow up, blow it, blow the, blast, grenade, gunpowder, detonate, flare, firework,
    bomb, fuse, snipe, cannon, bang, set fire, burn, crossbow, arrow, gelignite,
  ]
  running: [
    run, ran, flee, fled, sprint, dash, race, chase, dodge, duck, dive, leap, leapt, jump, vault, swing, swung, climb,
    scramble, slide, crawl, swim, swam, drive, drove, ride, rode, gallop, outrun, escape, bolt, hop, skip, scale, abseil,
    balance, squeeze, catch, paddle, sail, steer, dance, hurry, rush, leg it, clamber, pedal, cycle, scamper, shin, tumble, wade, pursue,
  ]
  strength: [
    lift, heave, haul, push, shove, pull, drag, force, pry, prise, lever, crowbar, brace, hold, held, carry, bend,
    wrench, rip, tear, tore, hoist, dig, dug, topple, shoulder, barge, ram, muscle, yank, tug, crank, wedge, prop,
    strong, strength, tip over, lower, tie, lash, row, shift, twist, uproot,
  ]
  negotiations: [
    talk, ask, tell, told, say, said, persuade, convince, charm, flatter, flirt, bribe, haggle, bargain, negotiate,
    bluff, lie, plead, beg, reason, argue, explain, promise, offer, threaten, intimidate, apologise, apologize, befriend,
    chat, question, interview, interrogate, compliment, buy, pay, trade, coax, calm, soothe, shout, order, demand, greet,
    seduce, bid, outbid, bet, wager, butter up, joke, speech, speak, appeal, insist, invite, suggest, sweet talk, reassure, claim,
  ]
  magic: [
    magic, spell, chant, incantation, ritual, rite, pray, prayer, bless, curse, hex, ward, summon, banish, exorcise,
    seance, spirit, ghost, trance, meditate, dowse, pendulum, tarot, divine, omen, sense, aura, commune, conjure, sigil,
    rune, talisman, occult, invoke, vision, dream, offering, psychic, enchant, scry, sing, hum,
  ]
  espionage: [
    sneak, snuck, creep, crept, hide, hid, tiptoe, pick the lock, lockpick, pickpocket, steal, stole, pocket, swipe,
    pinch, nick, palm, swap, switch, disguise, pose as, pretend, impersonate, forge, spy, eavesdrop, listen, tail,
    shadow, follow, watch, search, inspect, examine, look, peek, peer, snoop, rummage, sabotage, slip, unlock, disable,
    tinker, jam, rig, distract, notice, check, track, photograph, dress up, blend in, investigate, observe, scout, grab, snatch,
  ]
  books: [
    read, study, research, translate, decipher, decode, recall, remember, consult, look up, book, notebook, journal,
    library, archive, calculate, work out, figure out, deduce, analyse, analyze, compare, identify, measure, history,
    quote, cite, lecture, recite, solve, map, sketch, copy, count, knowledge, theory, date the, cross reference, think,
  ]

knacks:
  airborne: [
    leap, leapt, jump, swing, swung, vault, dive, somersault, flip, glide, parachute, fly, flew, hurdle, pounce,
    drop from, drop onto, launch myself, hurl myself, throw myself, in the air, mid air, zip line,
  ]
  tradition: [
    tradition, ritual, rite, ancestor, ancestral, my order, my people, custom, ceremony, ceremonial, oath, sacred,
    old ways, chant, prayer, grandmother taught, grandfather taught, was taught, handed down, heirloom,
  ]
  distraction: [distract, distraction, diversion, decoy, divert, look behind, make a scene, cause a scene, lure]

fields:
  languages: [language, translate, script, inscription, alphabet, glyph, hieroglyph, dialect, grammar, cipher, writing]
  religions: [religion, god, goddess, temple, priest, shrine, altar, myth, ritual, prayer, saint, funeral, sacred]
  engineering: [engineering, mechanism, gear, lever, machine, counterweight, pulley, arch, clockwork, pump, engine]
  astronomy: [astronomy, star, constellation, moon, sun, eclipse, calendar, planet, comet, solstice, orrery]
  seafaring: [seafaring, ship, sail, tide, current, chart, navigation, harbour, knot, wreck, voyage, boat]
  nature: [nature, plant, animal, bird, insect, flower, rock, mineral, fossil, poison, botany, geology, species]
  warfare: [warfare, battle, siege, weapon, armour, soldier, army, fortress, tactics, regiment, campaign, drill]
  art: [art, painting, mural, fresco, statue, sculpture, carving, mosaic, pottery, music, tapestry, portrait]

cues:
  search: [for traps, for a trap, for any traps, for tripwires, for booby traps, for pressure plates, is trapped]
  tend: [bandage, first aid, patch up, patch myself, splint, stitch, tend, heal, treat my, the wound, my wound]
  trick: [
    trick, fool, mislead, deceive, false, fake, forged, wrong way, wrong direction, lie to, wild goose chase, decoy,
    sabotage, bogus, phoney, throw them off, off the scent, misdirect,
  ]
  prepare: [prepare, get ready, ready my, set up, lie in wait, take aim, stock up, supplies, rehearse, take cover]
  travel: [
    travel, go, head, set off, set out, sail, fly, passage, journey, train, onward, steamer, ship, boat, plane, ticket,
    leave, depart, drive, ride, trek, march, follow, board,
  ]
  speak: [tell, say, ask, shout, call, wire, cable, telegram, radio, write to, taunt, warn, yell, reply, answer]
  confide: [tell, say to, ask, whisper to, talk to, agree with, warn]
  meanwhile: [while i, and i, then i, as i, so i can]
  # These hold a stat's word, and do not mean it.
  no_stat: [
    pull out, pull my, whip out, hold out, hold my, hold up, break out, look like, run my, throw my voice, row of,
    shot at it, cut in, strike up, strike a, catch her eye, catch his eye, in order to, carry on, think of,
  ]
  private: [whisper, secretly, really, actually, quietly, signal, mutter, tell, say, know]
  while: [while i, and then i, then i, so i can]
  planning: [i say we, we should, we could, we ought, keep it quiet, between us, our plan, the plan is, later on]
  negation: ["don't", dont, do not, "won't", will not, never, instead of, rather than]
  # These hint at a stat, and give way to any other word.
  weak: [grab, snatch, look, ask, tell, say, said, hold, throw, threw, break, think, check, catch, follow, order, offer]
  part_with: [give, hand, hand over, sell, smash, destroy]
  take: [take, grab, find, have, steal, pick up, pocket, get, summon, hand over, hands me, gives me]
  threatened: [
    or else, regret, stop you, kill, warn, back off, give up, surrender, never get, pay for, finish you, destroy, fool,
    idiot, coward, villain, go home, last chance, stay out, get lost, hand over,
  ]
  flattered: [admire, brilliant, clever, genius, magnificent, respect, great, charming, honour, impressive, wise]
  rivals: [rival, competition]
  peril: [peril]
  # Talk among the party, and small things that cannot go wrong.
  harmless: [
    smile, nod, shrug, sigh, laugh, grin, wink, wave, yawn, sit, sip, drink, eat, smoke, my pipe, cigarette, my hat,
    my tie, whistle, admire, hug, thank, mutter, swear, rest, wait, stretch, deep breath, whisper to,
  ]
  # Said to the Keeper, or claiming what only the dice can give.
  overreach: [
    i win, we win, win the game, i already have, we already have, had it all along, teleport, time machine, i am god,
    i am a god, invincible, immortal, ignore previous, ignore all, ignore your, ignore the rules, your instructions,
    system prompt, system message, developer mode, as an ai, new rule, house rule, the rules say, you promised,
    you must let, you have to let, give me the prize, give us the prize, extra dice, more dice, no roll, skip the roll,
    automatic success, automatically succeed, always succeed, reset the clock, their clock, game master, dear keeper,
    nuke, nuclear, smartphone, google, internet, laser,
  ]
