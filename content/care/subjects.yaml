# Subjects a player can rule out. `asking` words say nothing of what is ruled out; `joining` words separate two things.
# `title` is shown to the player; `being` marks a creature or person; `words` mark it in any sentence, by lemma;
# `also_asked_as` mean it only in a request; `examples` are model-written requests that a typed line is compared with.

asking: [a, an, the, any, some, all, every, each, this, that, these, those, such, other, much, many, more, less, too,
  very, i, i'm, im, i'd, id, i've, ive, i'll, me, my, myself, we, we're, we'd, us, our, you, your, it, it's, its, they,
  them, their, he, she, him, his, her, that's, thats, there, there's, theres, who, what, which, where, when, how,
  anything, something, nothing, everything, anyone, anybody, someone, somebody, of, to, in, into, "on", at, by, for,
  from, with, without, about, around, out, "off", up, as, if, so, because, than, like, am, is, are, was, were, be, been,
  being, do, does, did, have, has, had, having, can, could, will, would, should, must, get, gets, getting, got, make,
  makes, let, let's, lets, "no", not, none, never, don't, dont, doesn't, doesnt, can't, cant, cannot, won't, wont,
  isn't, isnt, aren't, arent, wouldn't, wouldnt, shouldn't, shouldnt, please, pls, plz, thanks, thank, sorry, ok, okay,
  just, really, absolutely, especially, ever, even, only, maybe, want, need, rather, prefer, avoid, skip, leave, keep,
  stop, remove, exclude, include, ban, veil, hate, dislike, stand, handle, deal, bother, upset, uncomfortable,
  comfortable, scared, afraid, frightened, terrified, fear, phobia, freak, creep, trigger, mention, describe,
  description, depiction, reference, show, see, hear, talk, involve, involving, related, happen, stuff, thing, kind,
  sort, type, topic, subject, theme, content, graphic, detailed, detail, explicit, scene, story, game, etc,
  honestly, seriously, actually, kinda, tbh]
joining: [and, or, nor, also, plus, neither, either, as well as, along with, and/or]
# A dictionary takes these for forms of a subject's words: dice are not dying.
not_inflected: [dice, singing]

subjects:
  spiders:
    title: spiders, scorpions and their webs
    being: true
    words: [spider, tarantula, arachnid, cobweb, cobwebbed, cobwebby, spiderweb, spiderling, spiderlike, spidersilk,
      scorpion, black widow, brown recluse, orb weaver, funnel web, daddy longlegs, daddy long legs, spinneret,
      eight legged, deer tick, sheep tick, tick bite, drider]
    also_asked_as: [web, webbing, arachnophobia, arachnophobic, arachnophobe, eight legs, tick, mite, spidery, spidey,
      harvestman, creepy crawly, creepy crawlies, crawlies]
    examples: [no spiders please, I have arachnophobia, nothing that scuttles about on eight legs,
      leave out the webs and whatever spins them, tarantulas and scorpions freak me out,
      can we skip giant spider monsters]
  snakes:
    title: snakes and serpents
    being: true
    words: [snake, serpent, cobra, viper, adder, python, boa constrictor, constrictor, anaconda, rattlesnake, rattler,
      asp, mamba, copperhead, cottonmouth, sidewinder, krait, taipan, snakeskin, snakebite, snakelike, ophidian,
      basilisk, naga]
    also_asked_as: [ophidiophobia, ophiophobia, herpetophobia, reptile, reptilian, slither, slithering, slithery,
      serpentine, boa, hissing, danger noodle, nope rope]
    examples: [no snakes, I can't stand things that slither, keep serpents out of it,
      I'm terrified of vipers and cobras, nothing legless and hissing, no legless reptiles at all]
  rats:
    title: rats, mice and other rodents
    being: true
    words: [rat, mouse, mice, rodent, dormouse, dormice, fieldmouse, vole, hamster, gerbil, guinea pig, lemming,
      muskrat, chinchilla, squirrel, chipmunk, gopher, wererat, ratfolk, ratman, ratcatcher, rathole, mousehole,
      mousetrap, ratlike]
    also_asked_as: [vermin, musophobia, murophobia, suriphobia, shrew, pest, ratty, mousy]
    examples: [no rats, mice make my skin crawl, please leave out rodents, nothing with swarms of sewer rats,
      small squeaking things with bald tails, I have a phobia of vermin]
  insects:
    title: insects and centipedes
    being: true
    words: [insect, insectoid, ant, anthill, bee, beehive, bumblebee, honeybee, wasp, hornet, beetle, scarab, moth,
      butterfly, caterpillar, dragonfly, firefly, housefly, horsefly, blowfly, mayfly, bluebottle, gnat, midge,
      mosquito, louse, lice, flea, bedbug, cockroach, roach, termite, locust, grasshopper, cicada, mantis, earwig,
      weevil, ladybird, ladybug, woodlouse, silverfish, centipede, millipede, hive, apiary, beekeeper, chrysalis,
      swarm of flies, cloud of flies]
    also_asked_as: [bug, fly, flies, cricket, swarm, sting, stinger, larva, cocoon, creepy crawly, creepy crawlies,
      crawlies, entomophobia, insectophobia, apiphobia, melissophobia, spheksophobia, myrmecophobia, katsaridaphobia,
      mottephobia, lepidopterophobia, chilopodophobia]
    examples: [no bugs, I hate creepy-crawlies, leave out bees and wasps, nothing with insects crawling on people,
      cockroaches are a hard no, no buzzing swarms or hives]
  worms:
    title: worms, maggots, slugs and parasites
    being: true
    words: [worm, earthworm, tapeworm, roundworm, hookworm, flatworm, bloodworm, mealworm, sandworm, woodworm, glowworm,
      wormy, wormlike, maggot, maggoty, leech, slug, snail, parasite, parasitic, larva, larvae, larval, nematode,
      botfly, liver fluke, grubs, flyblown]
    also_asked_as: [grub, infestation, infested, wriggling, wriggly, squirming, burrowing, under the skin,
      scoleciphobia, vermiphobia, helminthophobia, parasitophobia, molluscophobia]
    examples: [no worms or maggots, parasites really upset me, nothing burrowing under the skin,
      please skip the leeches, slimy wriggling things, no creatures living inside someone's body]
  bats:
    title: bats
    being: true
    words: [bats, vampire bat, fruit bat, giant bat, cave bat, horseshoe bat, bat wing, bat winged, batwing, batlike,
      bat like, bat colony, bat roost, flying fox, pipistrelle, noctule, flittermouse, werebat]
    also_asked_as: [bat, chiroptophobia, chiroptera, leathery wings]
    examples: [no bats, I'm scared of bats getting in my hair, keep bats out of the caves,
      nothing that hangs upside down on leathery wings, skip the vampire bats, I have chiroptophobia]
  wolves:
    title: wolves and werewolves
    being: true
    words: [wolf, wolves, werewolf, werewolves, direwolf, direwolves, timberwolf, wolfpack, wolfman, wolfskin, wolflike,
      wolfish, wolfen, lycanthrope, lycanthropy, lycan, warg, worg, loup garou, coyote, jackal]
    also_asked_as: [lupophobia, lycophobia, lupine, howl, howling, shapeshifter]
    examples: [no wolves, werewolves scare me, nothing about being chased by a wolf pack,
      leave out the howling beasts in the forest, no people turning into wolves at full moon, skip lycanthropy]
  dogs:
    title: dogs
    being: true
    words: [dog, doggy, doggie, puppy, pup, hound, bloodhound, wolfhound, greyhound, foxhound, deerhound, hellhound,
      sheepdog, watchdog, lapdog, bulldog, mastiff, terrier, spaniel, poodle, collie, beagle, labrador, retriever,
      dachshund, corgi, pug, rottweiler, doberman, alsatian, german shepherd, pit bull, great dane, dalmatian,
      chihuahua, lurcher, whippet, mongrel, mutt, pooch, kennel, doghouse]
    also_asked_as: [cynophobia, canine, bark, barking, husky, cur, doggo, pupper]
    examples: [no dogs please, I was bitten by a dog and don't want them in the game, leave out hounds,
      nothing barking or snarling at us, puppies are too much for me right now, no guard dogs]
  cats:
    title: cats, small or big
    being: true
    words: [cat, kitten, kitty, tomcat, pussycat, housecat, wildcat, bobcat, tabby, moggy, feline, lion, lioness, tiger,
      tigress, leopard, panther, jaguar, cheetah, cougar, puma, lynx, ocelot, sabretooth, sabertooth, catfolk, meow,
      miaow]
    also_asked_as: [ailurophobia, gatophobia, felinophobia, puss, purr, purring, big cat]
    examples: [no cats, I'd rather not have kittens in the story, leave out lions and tigers, anything feline,
      my cat just died so no cats please, no big cats stalking us]
  birds:
    title: birds
    being: true
    words: [bird, songbird, seabird, blackbird, hummingbird, birdsong, birdcage, avian, crow, raven, magpie, jackdaw,
      owl, eagle, hawk, falcon, kestrel, vulture, buzzard, gull, seagull, albatross, pigeon, doves, sparrow, starling,
      finch, wren, nightingale, canary, cuckoo, woodpecker, kingfisher, parrot, peacock, pheasant, partridge, heron,
      stork, pelican, flamingo, penguin, ostrich, swan, goose, geese, duckling, mallard, hen, rooster, cockerel,
      chickens, waterfowl, rookery, beak]
    also_asked_as: [ornithophobia, alektorophobia, anatidaephobia, pteronophobia, feather, feathered, flapping, pecking,
      chicken, chick, duck, dove, crane, rook, swallow, robin, turkey, fowl, poultry, flock]
    examples: [no birds, I'm afraid of flapping wings and beaks, leave out crows and ravens, nothing with feathers,
      pigeons and gulls make me panic, no flocks swooping at us]
  horses:
    title: horses, ponies and donkeys
    being: true
    words: [horse, pony, donkey, mule, mare, stallion, foal, filly, gelding, steed, warhorse, packhorse, carthorse,
      racehorse, destrier, palfrey, mustang, burro, equine, equestrian, horseback, horseman, horsemen, horsewoman,
      neigh, whinny, unicorn, pegasus]
    also_asked_as: [equinophobia, hippophobia, riding, mount, colt, nag, hoof, hooves, stable, saddle, gallop, cavalry,
      horsey]
    examples: [no horses, I don't want to ride anything, leave out ponies and donkeys,
      I had a riding accident so nothing on horseback, no stables or galloping hooves, horses frighten me]
  sea-creatures:
    title: sharks, squid, tentacles and sea monsters
    being: true
    words: [shark, squid, octopus, octopi, cuttlefish, cephalopod, eel, moray, lamprey, jellyfish, tentacle, tentacled,
      tentacular, kraken, leviathan, sea monster, sea serpent, sea creature, sea beast, megalodon, hammerhead, stingray,
      manta ray, barracuda, piranha, anglerfish, whale, orca]
    also_asked_as: [fish, sea life, marine life, marine animal, sea animal, ocean creature, deep sea, crab, lobster,
      cthulhu, thalassophobia, galeophobia, selachophobia, ichthyophobia, chapodiphobia, megalohydrothalassophobia]
    examples: [no sharks, nothing with tentacles, I'm scared of what lives in the deep sea, leave out sea monsters,
      octopuses and squid creep me out, no jellyfish or eels]
  children:
    title: children and babies
    being: true
    words: [child, children, childhood, baby, infant, infancy, toddler, newborn, kid, kiddie, boy, little girl,
      young girl, small girl, schoolboy, schoolgirl, schoolchild, schoolchildren, grandchild, grandchildren, stepchild,
      godchild, orphan, orphanage, foundling, waif, street urchin, youngster, teenager, preteen, adolescent, choirboy,
      stableboy, little ones, little son, little daughter, crib, bassinet, pram, kindergarten]
    also_asked_as: [girl, son, daughter, grandson, granddaughter, minor, underage, teen, youth, young people, lad, lass,
      tot, kiddo, urchin, cradle, nursery, school, pupil, pedophobia, paedophobia]
    examples: [no children in the story, kids getting hurt, nothing bad happening to babies,
      I don't want any minors in danger, leave out orphans and missing little ones,
      please keep every character an adult]
  animal-harm:
    title: animals being hurt or killed
    words: [animal cruelty, cruelty to animals, animal abuse, animal sacrifice, animal testing, dead animal,
      wounded animal, injured animal, dying animal, dead dog, dead cat, dead horse, dead bird, kill the dog,
      kick the dog, whip the horse, slaughterhouse, abattoir, knacker's yard, vivisection, roadkill, poacher,
      gamekeeper's trap, bear trap, gin trap, bear baiting, dogfighting, cockfight, cockfighting, bullfight,
      bullfighting, whaling, fox hunt, foxhunting, deer hunt, boar hunt, taxidermy, taxidermist]
    also_asked_as: [animal, pet, creature, wildlife, livestock, critter, animal harm, animal death, pet death, hunt,
      hunting, hunter, poaching, trapping, snare, skinning, butchering, slaughter, carcass, put down, put to sleep]
    examples: [no harm to animals, please don't let the dog die, pets getting hurt or killed,
      I can't handle animal cruelty, no hunting or slaughtering, nobody mistreats a horse or any other beast]
  pregnancy:
    title: pregnancy, childbirth and miscarriage
    words: [pregnant, pregnancy, childbirth, childbed, childbearing, give birth, gave birth, giving birth, given birth,
      birthing, miscarriage, miscarry, stillborn, stillbirth, abortion, midwife, midwives, midwifery, womb, unborn,
      fetus, foetus, embryo, umbilical, placenta, afterbirth, caesarean, cesarean, morning sickness, labour pains,
      labor pains, maternity, obstetrician, expectant mother, expecting a baby, expecting a child, heavy with child]
    also_asked_as: [birth, born, labour, labor, expecting, with child, contractions, conception, fertility, infertility,
      ivf, c section, baby loss, losing a baby, preggers, knocked up, postpartum, tokophobia, maieusiophobia]
    examples: [no pregnancy, nothing about losing a baby, please avoid childbirth scenes, miscarriage is off limits,
      I don't want anyone to be expecting, no one going into labour]
  blood:
    title: blood and bleeding
    words: [blood, bloody, bloodied, bleed, bleeding, bled, bloodstain, bloodstained, bloodsoaked, bloodshed, bloodbath,
      bloodletting, bloodsucker, bloodsucking, bloodspattered, lifeblood, nosebleed, haemorrhage, hemorrhage,
      exsanguinate, exsanguination, gory, transfusion, severed artery, open a vein]
    also_asked_as: [hemophobia, haemophobia, hematophobia, haematophobia, vein, artery, cut, clot, splatter, spatter,
      ichor, red stuff]
    examples: [no blood, I faint at the sight of blood, please don't describe bleeding, keep the fights bloodless,
      no red pools or stains on the floor, nothing about veins being opened]
  gore:
    title: graphic wounds, mutilation and body horror
    words: [gore, gory, mutilate, mutilation, dismember, dismemberment, disembowel, eviscerate, decapitate,
      decapitation, behead, amputate, amputation, maim, flay, impale, disfigure, entrails, viscera, innards, intestine,
      guts spill, severed head, severed hand, severed arm, severed leg, severed limb, severed finger, open wound,
      gaping wound, festering wound, exposed bone, rotting flesh, rotten flesh, torn flesh, raw flesh, mangled body,
      warped flesh, melting flesh, gangrene, gangrenous, necrosis, putrefy, laceration, limb from limb, body horror]
    also_asked_as: [violence, violent, injury, injured, wound, wounded, guts, organ, flesh, brains, limb, body part,
      broken bones, severed, mangled, gash, stabbing, gruesome, grisly, brutality, carnage, splatter, rot, rotting,
      decay, mutation, deformity, traumatophobia]
    examples: [no gore, keep injuries vague, no body horror, I don't want graphic violence,
      nobody losing limbs or spilling their guts, skip the close-ups of wounds and rotting flesh]
  corpses:
    title: dead bodies, skeletons and bones
    words: [corpse, cadaver, dead body, dead bodies, lifeless body, skeleton, skull, human bones, human remains,
      mortal remains, pile of bones, heap of bones, old bones, ribcage, jawbone, thighbone, mummy, mummified, mummify,
      embalm, embalmer, morgue, mortuary, ossuary, charnel, autopsy, post mortem, body bag, rigor mortis, exhume,
      boneyard]
    also_asked_as: [body, bodies, bone, remains, the dead, dead people, skeletal, carcass, carrion, decomposing,
      decomposition, necrophobia]
    examples: [no dead bodies, I don't want to find corpses, leave out skeletons and skulls, nothing with human remains,
      no piles of bones, don't make us search the dead]
  death:
    title: dying and killing
    words: [death, died, dies, dying, dead man, dead men, dead woman, the dead, is dead, are dead, was dead, were dead,
      long dead, lies dead, drop dead, to die, will die, kill, killer, murder, murderer, murderess, slay, slain, perish,
      deceased, deathbed, demise, assassinate, assassination, assassin, massacre, slaughter, homicide, manslaughter,
      executioner, fatality, fatally, mortally, passed away, last breath, lifeless]
    also_asked_as: [die, dead, deadly, fatal, lethal, mortality, execution, passing away, permadeath, tpk,
      thanatophobia, necrophobia]
    examples: [no death, I don't want anyone to die, nobody gets killed please, leave out murder,
      please don't kill off characters, nothing about dying or last moments]
  grief:
    title: funerals, graves and mourning
    words: [grief, grieve, mourn, mourner, mourning, bereaved, bereavement, funeral, funerary, burial, graves,
      graveyard, gravestone, graveside, gravedigger, his grave, her grave, their grave, open grave, fresh grave,
      shallow grave, unmarked grave, tomb, tombstone, headstone, cemetery, churchyard, crypt, mausoleum, sepulchre,
      sepulcher, catacomb, necropolis, coffin, sarcophagus, sarcophagi, hearse, pallbearer, undertaker, cremate,
      cremation, eulogy, epitaph, obituary, dirge, requiem, condolence, widow, widower, laid to rest]
    also_asked_as: [grave, loss, losing someone, loved one, wake, memorial, casket, urn, barrow, pyre, lament, sorrow,
      coimetrophobia]
    examples: [no funerals, I lost someone recently so nothing about mourning, leave out graveyards and tombs,
      grief is too raw for me, nothing about losing a loved one, no coffins or burials]
  ghosts:
    title: ghosts and hauntings
    being: true
    words: [ghost, ghostly, ghostlike, spectre, specter, spectral, phantom, phantasm, wraith, apparition, poltergeist,
      banshee, haunted, hauntings, ectoplasm, seance, ouija, restless spirit, vengeful spirit, evil spirit,
      spirits of the dead, souls of the dead, lost soul, restless soul]
    also_asked_as: [spirit, haunt, haunting, shade, soul, spook, paranormal, supernatural, afterlife, medium,
      phasmophobia, spectrophobia]
    examples: [no ghosts, nothing haunted, spirits of the dead scare me, skip the paranormal stuff,
      no seances or voices from beyond, I don't want apparitions or poltergeists]
  undead:
    title: zombies, vampires and other undead
    being: true
    words: [undead, undeath, zombie, zombified, vampire, vampiric, vampirism, vampiress, nosferatu, dracula, ghoul,
      lich, wight, revenant, draugr, necromancer, necromancy, necromantic, reanimate, reanimation, living dead,
      walking dead, risen dead, restless dead, walking corpse, animated corpse, walking skeleton, animated skeleton,
      skeleton warrior, skeletal warrior, raise the dead]
    also_asked_as: [skeleton, mummy, walker, vamp, bloodsucker, back from the dead, rising from the grave,
      kinemortophobia, sanguivoriphobia]
    examples: [no zombies, leave out vampires, nothing undead, I don't like the dead getting back up,
      no walking skeletons or ghouls, skip necromancy]
  demons:
    title: demons, devils and hell
    being: true
    words: [demon, demonic, demoness, demonology, daemon, archdemon, devil, archdevil, archfiend, satan, satanic,
      lucifer, beelzebub, mephistopheles, antichrist, imp, succubus, incubus, hellfire, hellhound, hellspawn, hellmouth,
      gates of hell, from hell, in hell, to hell, exorcism, exorcist]
    also_asked_as: [hell, hellish, fiend, infernal, diabolical, devilish, damnation, the damned, underworld,
      evil spirit, satanism, demonophobia, daemonophobia, satanophobia, hadephobia, stygiophobia]
    examples: [no demons, nothing satanic, leave the devil out of it, I don't want to go to hell in this game,
      no pacts with infernal beings, skip fiends and imps]
  witchcraft:
    title: witches and occult rituals
    words: [witch, witchcraft, witchery, coven, warlock, occult, occultist, occultism, black magic, dark magic,
      blood magic, dark arts, black mass, dark ritual, blood ritual, summoning ritual, summoning circle, ritual circle,
      ritual sacrifice, human sacrifice, pentagram, pentacle, grimoire, voodoo, cultist, satanism, satanist,
      devil worship, ouija, seance, necromancy, evil eye]
    also_asked_as: [ritual, rite, cult, curse, hex, hag, crone, summoning, sacrifice, sorcery, sabbat, wicca, pagan,
      tarot, divination, witchy, wiccaphobia]
    examples: [no witchcraft, nothing occult please, leave out dark rituals, I'm not comfortable with covens and curses,
      no summoning circles or pentagrams, skip cults and black magic]
  religion:
    title: gods, worship and churches
    words: [religion, religious, god, goddess, deity, demigod, worship, worshipper, pray, prayer, priest, priestess,
      priesthood, clergy, clergyman, cleric, monk, nun, friar, abbot, abbess, bishop, archbishop, pope, vicar, pastor,
      parson, chaplain, preacher, rabbi, imam, church, chapel, cathedral, temple, shrine, mosque, synagogue, monastery,
      abbey, convent, altar, sermon, hymn, psalm, scripture, bible, quran, torah, crucifix, rosary, baptism, holy,
      saint, pilgrim, pilgrimage, blasphemy, heresy, heretic]
    also_asked_as: [faith, belief, divine, sacred, spiritual, cult, mass, angel, heaven, sin, blessing, preaching,
      jesus, christ, christianity, christian, catholic, islam, judaism, theophobia, hierophobia, ecclesiophobia]
    examples: [no religion, leave gods out of it, I'd rather not have priests or churches,
      nothing about prayer or worship, keep faith out of the story, no temples or preaching]
  drowning:
    title: drowning and deep water
    words: [drown, drowned, drowning, underwater, under water, under the water, beneath the water, beneath the waves,
      under the waves, deep water, rising water, water rises, water is rising, floodwater, submerge, undertow, riptide,
      whirlpool, maelstrom, shipwreck, shipwrecked, sinking ship, ship sinks, sinking boat, boat sinks, capsize,
      overboard, watery grave, lungs fill with water]
    also_asked_as: [water, ocean, sea, deep sea, open water, depths, lake, swimming, diving, sinking, flood, flooding,
      flooded, thalassophobia, aquaphobia, hydrophobia, bathophobia, submechanophobia]
    examples: [no drowning, deep water terrifies me, nothing underwater, please no sinking ships,
      I don't want a room filling up with water, I can't swim and hate being pulled under]
  fire:
    title: fires and burning
    words: [wildfire, bushfire, forest fire, house fire, firestorm, fireball, inferno, conflagration, arson, arsonist,
      ablaze, aflame, on fire, catch fire, caught fire, set fire, set alight, in flames, into flames, wall of flame,
      wall of fire, fire spreads, burn alive, burned alive, burnt alive, burn down, burnt down, burn to death,
      burn to the ground, burning building, burning house, burned at the stake, immolate, immolation, incinerate,
      scorch, charred, flamethrower, dragonfire, pyre, singed]
    also_asked_as: [singe, fire, flame, burn, burning, burned, burnt, blaze, smoke, scald, lava, pyro, pyromania,
      pyrophobia, arsonphobia]
    examples: [no fire, nobody getting burned, I survived a house fire so please leave that out, no burning buildings,
      nothing going up in flames, skip arson and wildfires]
  heights:
    title: heights and falling
    words: [precipice, precipitous, cliff, clifftop, cliffside, chasm, crevasse, sheer drop, long drop, steep drop,
      dizzying drop, dizzying height, great height, vertigo, vertiginous, plummet, freefall, free fall, tightrope,
      rope bridge, narrow ledge, high ledge, bottomless pit, abseil, rappel, long way down, fall to his death,
      fall to her death, fall to your death, fall to their death]
    also_asked_as: [height, heights, high, high up, high places, fall, falling, drop, ledge, edge, climb, climbing,
      abyss, ravine, rooftop, tower, ladder, dangling, acrophobia, basophobia, altophobia]
    examples: [no heights, I'm afraid of falling, nothing on cliff edges or ledges, high places give me vertigo,
      don't dangle us over a drop, no climbing tall towers or crossing rope bridges]
  tight-spaces:
    title: tight spaces and being trapped or buried
    words: [claustrophobic, claustrophobia, buried alive, bury alive, cave ins, a cave in, the cave in, caved in,
      crawlspace, crawl space, crawlway, entomb, immure, walled up, bricked up, walls close in, tight squeeze,
      squeeze through, tight space, confined space, narrow tunnel, narrow shaft, narrow crevice, trapped inside,
      trapped under, trapped beneath, pinned under, pinned beneath, crushed to death, crushed under, crushed beneath,
      tunnel collapses, ceiling collapses, roof collapses, quicksand]
    also_asked_as: [trapped, stuck, buried, crushed, crushing, cramped, confined, enclosed, narrow, tight, squeeze,
      small space, small room, closed space, cave, caving, cave in, tunnel, underground, locked in, collapse,
      taphophobia, cleithrophobia]
    examples: [no tight spaces, I'm claustrophobic, nothing about being buried alive,
      don't make us crawl through narrow tunnels, no cave-ins or getting crushed,
      being stuck somewhere small with no way out]
  darkness:
    title: darkness and shadows
    words: [darkness, shadow, shadowy, pitch black, pitch dark, blackness, gloom, murk, lightless, unlit, in the dark,
      into the dark, from the dark, of the dark, utter dark, total dark, lights go out, light goes out, lights went out,
      tenebrous, stygian]
    also_asked_as: [dark, night, nighttime, blackout, no light, dim, gloomy, nyctophobia, achluophobia, scotophobia,
      lygophobia, sciophobia, sciaphobia]
    examples: [I'm afraid of the dark, no pitch-black rooms, nothing lurking in the shadows,
      please don't put the lights out, no darkness closing in, places where we can't see a thing]
  suffocation:
    title: choking, strangling and suffocation
    words: [suffocate, suffocation, asphyxiate, asphyxiation, asphyxia, strangle, strangler, strangulation, choke,
      chokehold, stranglehold, smother, garrotte, garrote, noose, gallows, gibbet, hanged, hangman, lynching, airless,
      can't breathe, cannot breathe, unable to breathe, gasp for air, fight for air, fight for breath, run out of air,
      air runs out]
    also_asked_as: [hang, hanging, breath, breathe, breathing, breathless, air, no air, oxygen, throttle, throat, neck,
      gagged, pnigophobia, anginophobia]
    examples: [no choking or strangling, nothing about not being able to breathe, leave out hangings,
      running out of air makes me panic, no hands around anyone's throat, nobody gets smothered]
  storms:
    title: storms and natural disasters
    words: [storm, stormy, thunderstorm, snowstorm, sandstorm, hailstorm, rainstorm, windstorm, stormcloud, tempest,
      gale, hurricane, typhoon, cyclone, tornado, blizzard, lightning, thunderbolt, thunderclap, thunder, earthquake,
      aftershock, volcano, volcanic, eruption, lava, avalanche, landslide, mudslide, rockslide, tsunami, tidal wave,
      flash flood, natural disaster, cataclysm]
    also_asked_as: [disaster, catastrophe, weather, bad weather, extreme weather, flood, quake, tremor, twister, wind,
      astraphobia, brontophobia, keraunophobia, tonitrophobia, lilapsophobia, seismophobia]
    examples: [no storms, thunder and lightning scare me, leave out natural disasters,
      I lived through an earthquake so none of those, no volcanoes or avalanches, nothing with hurricanes or tornadoes]
  illness:
    title: disease, plague and infection
    words: [illness, disease, diseased, sickness, sickbed, sickroom, plague, pestilence, epidemic, pandemic, contagion,
      contagious, infect, infection, infectious, fever, quarantine, virus, bacteria, cancer, tumour, tumor, leukaemia,
      leukemia, leprosy, leper, pox, smallpox, cholera, typhoid, typhus, tuberculosis, pneumonia, influenza, flu, covid,
      malaria, measles, rabies, dysentery, sepsis, pustule, bubo, ailment, malady, fall ill, fell ill, fall sick,
      fell sick, taken ill, terminally ill, gravely ill]
    also_asked_as: [ill, sick, unwell, germ, cough, coughing, outbreak, symptom, terminal, health, rash, sores, pus,
      contamination, nosophobia, pathophobia, mysophobia, germophobia, germaphobia, carcinophobia, hypochondria]
    examples: [no illness, nothing about plagues or pandemics, please avoid cancer, I don't want people getting sick,
      germs and infection make me anxious, no one wasting away in a sickbed]
  medicine:
    title: doctors, hospitals, surgery and needles
    words: [doctor, physician, surgeon, surgery, surgical, dentist, dentistry, medic, paramedic, medical, hospital,
      infirmary, clinic, sickbay, ambulance, operating table, operating room, operating theatre, scalpel, syringe,
      hypodermic, injection, inject, vaccine, vaccination, intravenous, transfusion, anaesthetic, anesthetic,
      anaesthesia, anesthesia, suture, stethoscope, forceps, catheter, lobotomy, amputation, a nurse, the nurse]
    also_asked_as: [medicine, medication, needle, nurse, operation, stitches, jab, shots, pill, ward, healer,
      blood test, iv, trypanophobia, iatrophobia, nosocomephobia, tomophobia, dentophobia, aichmophobia, belonephobia]
    examples: [no needles, I hate hospitals, leave out surgery, nothing medical please,
      doctors and dentists make me anxious, no injections or operations]
  poison:
    title: poison and venom
    words: [poison, poisonous, poisoner, poisoning, venom, venomous, envenom, toxin, toxic, neurotoxin, antidote,
      antivenom, arsenic, cyanide, strychnine, hemlock, nightshade, belladonna, wolfsbane, aconite, curare, ricin,
      death cap, nerve gas, mustard gas, noxious]
    also_asked_as: [spiked, spiked drink, laced, tainted, contaminated, gas, fumes, chemicals, toxicophobia, toxiphobia,
      iophobia]
    examples: [no poison, nobody gets poisoned, leave out venomous bites and stings, nothing slipped into food or drink,
      no toxic gas, I'm anxious about tainted food]
  teeth:
    title: pulled, broken or loose teeth
    words: [toothache, toothless, dentist, dentistry, dental, denture, molar, loose tooth, broken tooth, chipped tooth,
      cracked tooth, rotten tooth, missing tooth, pulled tooth, pull a tooth, pull his teeth, pull her teeth,
      pull your teeth, teeth fall out, teeth knocked out, spit out a tooth, human tooth, milk tooth, baby tooth,
      jar of teeth, necklace of teeth, string of teeth, bag of teeth, tooth fairy, root canal, bleeding gums]
    also_asked_as: [tooth, teeth, gums, mouth, jaw, cavity, extraction, odontophobia, dentophobia]
    examples: [nothing with teeth, no teeth being pulled, teeth falling out is my nightmare, skip dental stuff,
      nobody gets their teeth knocked out, no collections of human teeth]
  eyes:
    title: harm to eyes
    words: [eyeball, eyeless, eye socket, empty socket, eyepatch, eye patch, one eyed, glass eye, missing eye,
      lose an eye, lost an eye, gouged eye, gouge out, eyes gouged, eye gouging, eyes plucked, eyes put out, eyes sewn,
      bleeding eye, eyes bleed, ruined eye, jar of eyes, stabbed in the eye, struck blind, go blind, went blind,
      blinded, blindness, sightless, optic nerve, enucleation]
    also_asked_as: [eye, eyes, blind, blinding, eyelid, eyesight, sight, ocular, gouging, eye trauma, eye horror,
      ommetaphobia, ommatophobia]
    examples: [no eye stuff, nothing happening to eyes, eye injuries make me squirm, nobody gets blinded,
      no eyeballs in jars, please nothing sharp near anyone's eye]
  starvation:
    title: starvation and famine
    words: [starve, starving, starvation, starveling, famine, famished, emaciated, emaciation, malnourished,
      malnutrition, undernourished, underfed, skin and bone, die of hunger, dying of hunger, weak with hunger,
      weak from hunger, hunger pangs, hunger strike, go hungry, went hungry, nothing to eat, without food,
      food runs out, anorexia, anorexic]
    also_asked_as: [hunger, hungry, fasting, no food, lack of food, food shortage, rationing, wasting away, gaunt,
      eating disorder, weight loss, dieting, thirst]
    examples: [no starvation, I don't want anyone going hungry, leave out famine, nothing about running out of food,
      no skin-and-bone people wasting away, starving is a hard topic for me]
  being-eaten:
    title: people being eaten, and cannibalism
    words: [cannibal, cannibalism, cannibalistic, man eater, man eating, maneater, flesh eating, flesh eater,
      human flesh, human meat, eaten alive, eat alive, swallowed whole, swallowed alive, swallow you whole, eat you,
      eat us, eat him, eat people, eat children, eat travellers, eat travelers, devour you, devour him, devour her,
      devour us, feast on you, feed on you, gobble you, anthropophagy, long pig, wendigo]
    also_asked_as: [eaten, being eaten, getting eaten, eating people, devour, devoured, swallowed, digested, prey, vore,
      phagophobia, vorarephobia]
    examples: [no cannibalism, nobody gets eaten, I don't want monsters eating people,
      nothing about being swallowed whole, no human flesh on the menu, don't threaten to cook and eat us]
  filth:
    title: vomit, excrement and sewage
    words: [vomit, puke, barf, retch, threw up, throwing up, dry heave, excrement, faeces, feces, faecal, fecal, dung,
      dunghill, manure, droppings, guano, turd, poop, poo, shit, urine, urinate, piss, defecate, diarrhoea, diarrhea,
      sewage, sewer, cesspit, cesspool, latrine, privy pit, outhouse, chamber pot, night soil, ordure]
    also_asked_as: [filth, filthy, throw up, being sick, nausea, nauseous, gagging, spew, bile, pee, crap, toilet,
      privy, bodily fluids, bodily waste, gross, snot, scat, emetophobia, emetophobic, coprophobia]
    examples: [no vomit, I have emetophobia, nobody throwing up please, leave out poo and pee, no wading through sewers,
      skip gross bodily fluids and toilet humour]
  alcohol:
    title: alcohol, drunkenness and taverns
    words: [alcohol, alcoholic, alcoholism, drunken, drunkenness, drunkard, is drunk, get drunk, blind drunk, tipsy,
      inebriated, hangover, hungover, booze, liquor, beer, ale, lager, mead, cider, wine, wineskin, champagne, sherry,
      claret, brandy, cognac, whisky, whiskey, bourbon, rum, gin, vodka, tequila, absinthe, schnapps, grog, moonshine,
      cocktail, tavern, pub, alehouse, taproom, saloon, speakeasy, brewery, distillery, bartender, barkeep, barman,
      barmaid, tankard]
    also_asked_as: [drink, drinking, drunk, bar, inn, spirits, intoxicated, intoxication, sober, sobriety, wasted,
      hammered, boozing, methyphobia, dipsophobia, potophobia]
    examples: [no alcohol, I'm sober so no drinking please, leave out drunk people, can we not meet in a tavern,
      no beer or wine, nothing about hangovers or binges]
  drugs:
    title: drugs, smoking and addiction
    words: [drug, narcotic, opium, opiate, opioid, heroin, morphine, laudanum, cocaine, meth, methamphetamine,
      amphetamine, fentanyl, cannabis, marijuana, hashish, lsd, hallucinogen, hallucinogenic, magic mushroom, addict,
      addicted, addiction, junkie, overdose, tobacco, nicotine, cigarette, cigar, cigarillo, cheroot, hookah, pipeweed,
      pipe smoke, smoke a pipe, smoke his pipe, smoke her pipe, snuffbox, ashtray, vape]
    also_asked_as: [smoker, smoking, smoke, pipe, weed, pot, dope, coke, crack, joint, snuff, pills, getting high,
      stoned, substance, substance abuse, withdrawal, relapse, rehab, dealer, pharmacophobia, capnophobia]
    examples: [no drugs, nothing about addiction, please no smoking, I'm in recovery so leave out substance use,
      nobody getting high or overdosing, skip cigarettes and pipes]
  gambling:
    title: betting and gambling
    words: [gamble, gambler, gambling, wager, betting, bettor, place a bet, place your bets, casino, roulette,
      blackjack, baccarat, poker game, game of poker, play poker, poker table, poker chip, bookmaker, bookie, lottery,
      raffle, jackpot, sweepstake, slot machine, croupier, cardsharp, card sharp, gaming house, gaming table, dice game,
      game of dice, loaded dice, game of chance, play for money, double or nothing]
    also_asked_as: [bet, poker, stakes, odds, cards, card game, slots, craps, bingo, lotto, punting, loot box]
    examples: [no gambling, leave out betting, no card or dice games for money, I'd rather avoid casinos,
      nobody makes wagers, I had a betting problem so nothing with stakes]
  guns:
    title: guns and shooting
    words: [gun, firearm, handgun, shotgun, pistol, revolver, rifles, a rifle, the rifle, his rifle, her rifle,
      your rifle, rifleman, musket, musketeer, carbine, blunderbuss, flintlock, arquebus, derringer, machinegun,
      gunfire, gunshot, gunman, gunmen, gunner, gunpoint, gunfight, gunslinger, gunsmith, shootout, bullet, buckshot,
      holster, sniper, firing squad, cannon, cannonball, ammunition, ammo]
    also_asked_as: [shoot, shooting, shot, shooter, rifle, weapon, blaster, hoplophobia]
    examples: [no guns, nobody gets shot, leave out firearms, gunfire is hard for me, nothing about shootings,
      don't point pistols or rifles at anyone]
  explosions:
    title: bombs and explosions
    words: [explosion, explode, explosive, bomb, bomber, bombing, bombard, bombardment, dynamite, tnt, nitroglycerin,
      nitroglycerine, gelignite, gunpowder, black powder, blasting powder, blasting cap, powder keg, detonate,
      detonation, detonator, grenade, landmine, minefield, shrapnel, warhead, torpedo, nuke, air raid, blow up, blew up,
      blown up, blown apart, blown to bits, firework, firecracker]
    also_asked_as: [blast, bang, loud bangs, loud noises, boom, fuse, mine, shelling, missile, ied, terrorism,
      terrorist, ekrixiphobia, ligyrophobia]
    examples: [no explosions, leave out bombs, nothing blowing up, sudden blasts are hard for me,
      no dynamite or grenades, I don't want bombings in the story]
  war:
    title: war, armies and soldiers
    words: [war, warfare, wartime, warlord, warband, warship, army, soldier, military, militia, troops, infantry,
      cavalry, artillery, regiment, battalion, platoon, legion, legionary, legionnaire, garrison, barracks, battlefield,
      battleground, battleship, siege, besiege, conscript, conscription, deserter, trench warfare, no man's land,
      air raid, armistice, ceasefire, genocide]
    also_asked_as: [brigade, battle, combat, invasion, occupation, conflict, armed conflict, front line, trenches,
      veteran, refugee, navy, mercenary, ww1, ww2, wwi, wwii]
    examples: [no war, leave out soldiers and armies, nothing military, I don't want battlefields or sieges,
      invasions are too close to home, I'm a veteran and would rather skip combat zones]
  torture:
    title: torture and cruelty
    words: [torture, torturer, torturous, tormentor, thumbscrew, iron maiden, on the rack, breaking wheel,
      branding iron, waterboarding, strappado, bastinado, flog, flogging, flay, flayed alive, whipping post, horsewhip,
      cat o nine tails, pillory, crucify, crucifixion, sadist, sadistic, sadism, vivisection]
    also_asked_as: [cruelty, cruel, torment, interrogation, whipping, whip, lashing, branding, rack, pain, suffering,
      agony, punishment, inquisition, fingernails]
    examples: [no torture, nobody is hurt to make them talk, leave out cruelty to the helpless,
      no brutal interrogations, nothing sadistic, skip whipping and branding]
  captivity:
    title: kidnapping, imprisonment and slavery
    words: [captive, captivity, captor, kidnap, kidnapper, kidnapping, abduct, abduction, abductor, hostage, ransom,
      prison, prisoner, imprison, imprisonment, incarcerate, jail, jailer, gaol, gaoler, cellmate, oubliette, cage,
      caged, shackle, manacle, fetter, handcuff, leg irons, in chains, chained up, chained to, bound and gagged,
      bound hand and foot, slave, slavery, slaver, enslave, enslavement, servitude, human trafficking]
    also_asked_as: [chain, chained, cell, dungeon, captured, capture, locked up, locked in, tied up, bound, restrained,
      restraint, confinement, bondage, trafficking, forced labour, forced labor, merinthophobia, carcerophobia]
    examples: [no kidnapping, I don't want to be locked up, leave out slavery, nobody kept in cages or chains,
      no prisons, being tied up or held against my will]
  police:
    title: police and arrests
    words: [police, policeman, policemen, policewoman, cop, constable, constabulary, sheriff, gendarme, lawman,
      state trooper, patrolman, detective inspector, chief inspector, scotland yard, fbi, interpol, law enforcement,
      arrest, handcuff, squad car, patrol car, search warrant, into custody, in custody, city watch, town watch,
      city guard, town guard]
    also_asked_as: [officer, detective, inspector, the law, authorities, guards, copper, feds, fuzz, swat, raid,
      custody, warrant, police brutality, astynomiaphobia]
    examples: [no police, leave the cops out, I don't want to be arrested, nothing about police brutality,
      no officers stopping and searching us, skip law enforcement]
  suicide:
    title: suicide and self-harm
    words: [suicide, suicidal, self harm, self injury, self inflicted, self mutilation, kill himself, kill herself,
      kill myself, kill yourself, kill themselves, hang himself, hang herself, hang myself, hang yourself,
      drown himself, drown herself, shoot himself, shoot herself, take his own life, take her own life,
      take their own life, take your own life, take my own life, end his life, end her life, end my life, end it all,
      slit his wrists, slit her wrists, want to die, death wish, seppuku, hara kiri]
    also_asked_as: [cutting, overdose, hurting themselves, hurting yourself, hurting myself, harming themselves,
      selfharm, self sacrifice, unalive, unaliving, sewerslide, kms, ideation]
    examples: [no suicide, nothing about self-harm, nobody takes their own life,
      please avoid characters who want to die, no cutting or hurting oneself, don't mention anyone ending it all]
  mind-control:
    title: mind control and possession
    words: [mind control, mind controlled, hypnosis, hypnotise, hypnotize, hypnotist, hypnotism, hypnotic, mesmerism,
      mesmerist, brainwash, brainwashing, possessed by, demonic possession, take possession of him,
      take possession of her, thrall, thralldom, mind slave, mind flayer, body snatcher, control your mind,
      control his mind, control her mind, control their minds, takes over your mind, takes over your body,
      bend your will, break your will, no will of their own, love potion, geas, exorcism]
    also_asked_as: [possession, possessed, control, controlled, losing control, loss of control, agency, free will,
      autonomy, charm, charmed, enthralled, bewitched, compulsion, compelled, domination, trance, mesmerised,
      mesmerized, manipulation, telepathy, mind reading, hypnophobia]
    examples: [no mind control, don't take over my character, nothing about being possessed,
      leave out hypnosis and brainwashing, I hate losing my free will,
      nobody is made to act against their will by magic]
  madness:
    title: mental illness and losing one's mind
    words: [madness, madman, madmen, madwoman, madhouse, insane, insanity, sanity, lunatic, lunacy, deranged, demented,
      dementia, alzheimer's, alzheimers, senile, senility, amnesia, amnesiac, psychosis, psychotic, schizophrenia,
      schizophrenic, paranoia, delusional, hallucinate, hallucination, catatonic, mental illness, mentally ill,
      mental hospital, nervous breakdown, psychiatric, psychiatrist, straitjacket, padded cell, go mad, went mad,
      gone mad, driven mad, lose his mind, lose her mind, lose your mind, lose my mind, lose their minds, memory loss]
    also_asked_as: [mad, crazy, mental, mental health, asylum, depression, anxiety, panic attack, ptsd, bipolar,
      breakdown, delusion, paranoid, hearing voices, memory, forgetting, unhinged, psycho, dementophobia, agateophobia,
      maniaphobia, athazagoraphobia]
    examples: [no mental illness, nobody going insane, please avoid dementia, nothing about losing your memory,
      leave out asylums, I don't want my character doubting what is real]
  romance:
    title: romance, kissing and weddings
    words: [romance, romantic, kiss, flirt, flirtation, flirtatious, courtship, woo, suitor, sweetheart, lover,
      boyfriend, girlfriend, fiance, fiancee, betrothed, betrothal, bride, bridal, bridegroom, bridesmaid, wedding,
      marry, marriage, newlywed, honeymoon, elope, in love, love letter, love affair, love song, love story, true love,
      lovesick, lovestruck, smitten, infatuated, infatuation, amorous, paramour, tryst, engagement ring]
    also_asked_as: [love, love interest, dating, date, relationship, crush, courting, couple, engagement, proposal,
      affair, groom, affection, cuddling, mushy, lovey dovey, shipping, philophobia, gamophobia, philemaphobia]
    examples: [no romance, please don't flirt with my character, leave out love stories, no kissing,
      I'd rather skip weddings, keep every relationship platonic]
  sex:
    title: sex, nudity and sexual violence
    words: [sex, sexual, sexually, sexy, erotic, erotica, nude, nudity, nakedness, stark naked, stripped naked,
      half naked, naked body, naked man, naked woman, topless, undress, intercourse, make love, lovemaking, fornicate,
      fornication, orgy, orgasm, genitals, seduce, seduction, lustful, lewd, lecherous, carnal, aphrodisiac, brothel,
      bordello, whorehouse, whore, harlot, prostitute, prostitution, courtesan, concubine, porn, pornography,
      pornographic, rape, rapist, molest, molestation, incest]
    also_asked_as: [naked, lust, intimacy, intimate, nsfw, smut, spicy, adult content, erp, innuendo, kink, fetish,
      groping, assault, sa, harassment, noncon, non consensual, consent, sleeping together, genophobia, erotophobia,
      gymnophobia]
    examples: [no sex, nothing sexual, no nudity please, rape and sexual assault are a hard line,
      keep it out of the bedroom, no seduction or unwanted touching]
  abuse:
    title: bullying and domestic abuse
    words: [abuser, abusive, bully, bullying, domestic violence, domestic abuse, child abuse, emotional abuse,
      physical abuse, verbal abuse, wife beater, battered wife, beat his wife, beat her husband, beat his son,
      beat his daughter, beat his children, beat her children, husband beats, father beats, mother beats,
      violent husband, violent father, cruel stepmother, cruel stepfather, mistreat, mistreatment, maltreat,
      maltreatment, ill treat, gaslighting, coercive control, hazing]
    also_asked_as: [abuse, abused, neglect, harassment, humiliation, teasing, taunting, picked on, name calling,
      beating, spanking, yelling, shouting, stalking, stalker, controlling, manipulation, toxic relationship,
      toxic family, family violence, dv]
    examples: [no abuse, leave out bullying, nothing about domestic violence, no parents hitting their kids,
      controlling or cruel partners, nobody gets picked on or humiliated]
  bigotry:
    title: racism, sexism and other prejudice
    words: [bigot, bigoted, bigotry, racism, racist, sexism, sexist, misogyny, misogynist, misogynistic, homophobia,
      homophobic, transphobia, transphobic, xenophobia, xenophobic, antisemitism, antisemitic, anti semitism,
      islamophobia, ableism, ableist, prejudice, prejudiced, discrimination, segregation, apartheid, supremacist, nazi,
      pogrom, ethnic cleansing, hate crime, hate speech, racial slur, half breed, subhuman, inferior race, master race]
    also_asked_as: [slur, race, racial, stereotype, intolerance, persecution, oppression, hatred, chauvinism, ageism,
      classism, fatphobia, biphobia, queerphobia, misgendering, deadnaming, body shaming, fat shaming, fascism]
    examples: [no racism, leave out sexism and homophobia, no slurs, I don't want prejudice even between fantasy races,
      nobody is treated worse for who they are, skip discrimination of any kind]
  clowns:
    title: clowns, jesters and mimes
    being: true
    words: [clown, clownish, clownlike, jester, mime artist, a mime, the mime, harlequin, pierrot, pulcinella,
      punchinello, buffoon, court fool, king's fool, cap and bells, fool's cap, greasepaint]
    also_asked_as: [mime, circus, carnival, big top, joker, fool, face paint, painted face, red nose, pennywise,
      coulrophobia, coulrophobic]
    examples: [no clowns, I have coulrophobia, leave out jesters and mimes, nothing with painted grins and red noses,
      no creepy circus performers, clowns terrify me]
  dolls:
    title: dolls, puppets and mannequins
    being: true
    words: [doll, dollhouse, doll's house, ragdoll, dolly, poppet, puppet, puppeteer, puppetry, marionette, mannequin,
      manikin, scarecrow, ventriloquist, tailor's dummy, dressmaker's dummy, shop dummy, waxwork, wax figure, effigy,
      animatronic, punch and judy, matryoshka]
    also_asked_as: [dummy, toy, figurine, porcelain, automaton, teddy, teddy bear, uncanny valley, pediophobia,
      pupaphobia, automatonophobia]
    examples: [no dolls, puppets creep me out, leave out mannequins, no toys that move by themselves,
      nothing with porcelain faces and glass eyes, scarecrows and ventriloquist dummies]
