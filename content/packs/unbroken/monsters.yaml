# Twelve for each level, of which six are laid out for the die. A table runs from its mildest blow to its worst, since skills shift the roll.

# I. The Sump
- id: bonepicker
  name: the Bonepicker
  level: 1
  text: A stooped thing in eleven coats is going through a heap of boots. You know the coats.
  health: 5
  blows:
    - {on: [1, 2], name: Appraise, text: It stops to feel the cloth of your sleeve.}
    - {on: [3, 4], name: Boathook, text: It jabs at your shins from a safe distance., effect: {lose: {small: 1}}}
    - {on: [5], name: Pilfer, text: A long hand goes for your pocket., effect: {lose: {food: 1}, otherwise: {lose: {small: 2}}}}
    - {on: [6], name: Sack of Boots, text: It swings its whole day's takings at your head., effect: {lose: {small: 2}}}
  ambush: {name: Stripped, text: It has started on your laces before you know that it is there., effect: {lose: {small: 4}}}
  trick: {cost: {metal: 1}, text: You send your bit of iron skipping off into the dark. It cannot bear not to know what that was.}
  reward: {food: 1, metal: 1}
  weakness: {id: coat-tails, name: Coat Tails, effect: {wounds: 1, stun: 1}, text: 'You stand on the longest coat, and it runs out of the other ten and into the wall.'}
  voice:
    manner: a wheedling rag-dealer who prices everything
    meet: Oh, that one's not finished. I had you down as finished. Lie back, dear, you're creasing the goods.
    bloodied: Mind the lining! That's silk, that is!
    replies: [Talk's worth nothing. I've tried selling it., Your friends didn't haggle., 'Good teeth. Keep talking, I''m counting them.']
  slain: It subsides, coat by coat, and there is hardly anything in the middle.
  kills: It folds your things neatly, and is pleased to have the set.

- id: pale-eel
  name: the Pale Eel
  level: 1
  text: What you took for a drowned pipe lifts one end out of the water. It has no eyes, and it is hard to get a grip on.
  health: 4
  surcharge: 1
  blows:
    - {on: [1, 2, 3], name: Circle, text: A ripple goes all the way round you.}
    - {on: [4, 5], name: Nip, text: It darts in at your calf., effect: {lose: {small: 1}}}
    - {on: [6], name: Coil, text: A cold loop rises round your ribs., effect: {lose: {small: 1}, condition: winded}}
  ambush: {name: Pulled Under, text: Your feet go from under you in a yard of water., effect: {lose: {small: 3}, condition: winded}}
  trick: {cost: {food: 1}, text: 'You lob your supper into the deep end, and wade the other way while the water boils.'}
  reward: {food: 2}
  weakness: {id: strand-it, name: Strand It, cost: {small: 1}, effect: {wounds: 2}, text: 'You back up the salt bank, and it follows a length too far.'}
  voice:
    manner: a slow wet whisper, obsessed with warmth
    meet: Warm. Something warm is standing in my water.
    bloodied: Cold is getting in. Give me yours.
    replies: [I feel your words in the water. They wriggle., Come deeper and say it., All warm things go cold here. I only hurry it.]
  slain: It ties itself in one last knot, and floats. There is a great deal of eating on it.
  kills: The water is not so cold, after a while. Then it is exactly as cold as you are.

- id: midden-crab
  name: the Midden Crab
  level: 1
  text: The rubbish heap stands up on eight legs. It has roofed itself with pot lids and a piece of a stove.
  health: 3
  armour: 2
  blows:
    - {on: [1, 2], name: Sidle, text: 'It goes left, with great menace.'}
    - {on: [3, 4], name: Pinch, text: The small claw snips at your knee., effect: {lose: {small: 1}}}
    - {on: [5], name: Redecorate, text: It gropes behind it for another lid., effect: {mend: 1, otherwise: {lose: {small: 1}}}}
    - {on: [6], name: Big Claw, text: The other claw comes round like a gate., effect: {lose: {small: 2}}}
  trick: {cost: {wood: 1}, text: You offer it a fine piece of timber. It is still trying it at different angles when you leave.}
  reward: {food: 1, metal: 1}
  weakness: {id: tip-over, name: Tip Over, effect: {breaks: 2}, text: 'It is top-heavy with improvements. One heave, and the roof is on the floor.'}
  voice:
    manner: a houseproud, irritable householder
    meet: This is private rubbish. Wipe your feet and go away.
    bloodied: Years, that took me! Years!
    replies: [I am not at home., Whatever you are selling has already been thrown down here., Your skull would do for a porch.]
  slain: The legs fold, and it is a rubbish heap again, with meat in it.
  kills: It finds a place for you just above the stove door, and is often complimented on it.

- id: rat-choir
  name: the Rat Choir
  level: 1
  text: Some forty rats sit in rows on a ledge, tallest at the back, with their tails knotted together. They all breathe in.
  health: 6
  blows:
    - {on: [1, 2], name: Tune Up, text: The front row disagrees with the back.}
    - {on: [3, 4], name: Chorus, text: They come over your feet in four parts., effect: {lose: {small: 1}}}
    - {on: [5], name: Solo, text: A small one with yellow teeth steps forward., effect: {condition: fevered}}
    - {on: [6], name: Crescendo, text: They rise up your legs all together., effect: {lose: {small: 2}}}
  ambush: {name: Overture, text: They drop from the roof on the first beat., effect: {lose: {small: 4}}}
  trick: {cost: {cunning: 1}, text: You ask which of them is the leader. The argument is still going on behind you.}
  reward: {food: 2, cunning: 1}
  weakness: {id: the-knot, name: The Knot, cost: {small: 1}, effect: {wounds: 3}, text: 'You reach past the teeth, take hold of all the tails at once, and swing.'}
  voice:
    manner: many small voices in harmony, always saying "we"
    meet: We are gathered here, we are gathered here, to give thanks for what we are about to receive.
    bloodied: We have lost the tenors! Close up, close up!
    replies: ['We do not take requests.', 'Flat, flat, you are flat, and will be flatter.', We sang for your friends. We had seconds.]
  slain: The last few bite through their own tails and leave, humming different tunes.
  kills: It is a beautiful service, and nothing is wasted.

- id: leech-wife
  name: the Leech Wife
  level: 1
  text: A woman sits in the shallows with her skirts spread round her. Then the skirts let go of each other, and begin to swim.
  health: 5
  blows:
    - {on: [1, 2], name: Fuss, text: She tells you how pale you look.}
    - {on: [3, 4], name: Latch, text: Something soft feels its way up your leg., effect: {lose: {small: 1}}}
    - {on: [5], name: Sup, text: She lifts your wrist toward her mouth., effect: {lose: {small: 1}, heal: 1, otherwise: {lose: {small: 1}}}}
    - {on: [6], name: Lancet, text: She looks for a vein with one long nail., effect: {condition: bleeding}}
  ambush: {name: Bedside Manner, text: 'You notice her when you look down, and by then you are wearing half her skirt.', effect: {lose: {small: 2}, condition: bleeding}}
  trick: {cost: {small: 4}, text: You hold out an arm and let her take her fee. She pats your cheek and sends you on.}
  reward: {medium: 1, food: 1}
  weakness: {id: handful-of-salt, name: Handful of Salt, effect: {wounds: 2}, text: 'There is a reason why she keeps to the middle of the pool. You scrape the wall, and throw.'}
  voice:
    manner: a cooing village nurse who prescribes bleeding for everything
    meet: Look at the state of you. Too much blood, that's your trouble. Come to Mother.
    bloodied: Now that is no way to treat a nurse.
    replies: [That's the fever talking., 'Hush, now. Little scratch.', None of my patients has ever complained twice.]
  slain: She comes apart into a hundred small swimmers, none of whom remembers you.
  kills: She holds your hand to the end, and says that you are looking much better.

- id: drowned-sentry
  name: the Drowned Sentry
  level: 1
  text: A soldier stands at the foot of the ladder, where he was posted before the water came. It runs from his visor when he moves.
  health: 4
  armour: 1
  blows:
    - {on: [1, 2], name: Challenge, text: He waits for the password.}
    - {on: [3, 4], name: Shove, text: He puts the shaft of his halberd across your chest., effect: {lose: {small: 1}}}
    - {on: [5], name: Sound the Alarm, text: He reaches for a bell rope that runs up into the dark., effect: {condition: expected}}
    - {on: [6], name: Halberd, text: 'The blade comes down, by numbers.', effect: {lose: {small: 2}}}
  trick: {cost: {cunning: 1}, text: 'You tell him that you are his relief. He salutes, and lies down in the water with a long sigh.'}
  reward: {wood: 1, metal: 1}
  weakness: {id: inspection, name: Inspection, effect: {breaks: 1, stun: 1}, text: 'You bark an order, and he snaps to attention so hard that his breastplate falls off.'}
  voice:
    manner: a weary, dutiful private, gargling slightly
    meet: Halt. Nobody goes up. Sergeant said he'd be back in ten minutes.
    bloodied: This is going in my report.
    replies: [That's not the password., I don't make the rules. I don't remember who does., "Is it still Tuesday?"]
  slain: The armour empties like a jug. He looks, if anything, grateful.
  kills: He drags you back to where you started, and resumes his post.

# II. The Old Workings
- id: pit-pony
  name: the Pit Pony
  level: 2
  text: It has walked the same mile of rail for ninety years, and worn away everything but the bones and the habit. The loaded cart is still behind it.
  health: 10
  blows:
    - {on: [1, 2], name: Paw, text: It scrapes at the sleepers and lowers its skull.}
    - {on: [3, 4], name: Bite, text: Long yellow teeth come at your shoulder., effect: {lose: {small: 2}}}
    - {on: [5], name: Cartwheel, text: It backs the cart toward your foot., effect: {condition: lame}}
    - {on: [6], name: Both Heels, text: 'It turns its back on you, which is not a surrender.', effect: {lose: {small: 3}}}
  ambush: {name: Runaway, text: 'The rails sing, and the tunnel is exactly as wide as the cart.', effect: {lose: {small: 6}}}
  trick: {cost: {food: 2}, text: 'You hold out your hand, flat. It all falls through, but nobody has offered in ninety years.'}
  reward: {wood: 1, metal: 1, medium: 1}
  weakness: {id: spoke-the-wheel, name: Spoke the Wheel, cost: {wood: 1}, effect: {wounds: 5, stun: 1}, text: 'You thrust your stave through the spokes, and two tons of salt overtake the pony.'}
  voice:
    manner: plodding and patient, in very short sentences
    meet: You are on the line. Things on the line get flat.
    bloodied: Load is slipping. Must not stop.
    replies: [Walk on., There was a field once. I think I made it up., The boy used to talk. He was on the line too.]
  slain: The harness drops through it to the ground. For a moment you hear hooves going away, fast, on turf.
  kills: The cart lifts a little on one side, and settles, and goes on.

- id: knocker
  name: the Knocker
  level: 2
  text: The tapping that has been leading you in circles comes from a grey child-sized man with a hammer. He is standing half inside the wall.
  health: 10
  blows:
    - {on: [1], name: Tap Tap, text: 'He knocks, and listens, and giggles.'}
    - {on: [2, 3], name: Kneecap, text: The little hammer comes out of the floor., effect: {lose: {small: 1}}}
    - {on: [4, 5], name: Close the Way, text: 'He raps on a prop, and far ahead a tunnel groans.', effect: {lose: {time: 1}, otherwise: {lose: {small: 2}}}}
    - {on: [6], name: Roof Fall, text: He points upward and covers his ears., effect: {lose: {small: 3}}}
  ambush: {name: Led Astray, text: You follow the knocking into a dead end. It shuts behind you., effect: {lose: {small: 2, time: 2}}}
  trick: {cost: {food: 1, cunning: 1}, text: 'You leave him the crust, as the miners did, and look the other way. The tapping moves politely aside.'}
  reward: {treasure: 1, food: 1}
  weakness: {id: whistle, name: Whistle, effect: {wounds: 3, stun: 1}, text: 'No miner would ever whistle underground. You find out why, and so, sticking halfway out of the rock, does he.'}
  voice:
    manner: a gleeful prankster who loves knock-knock jokes
    meet: Knock, knock. Go on. You have to say it.
    bloodied: That's not funny. That's not how it goes!
    replies: ['Who''s there? Nobody, soon.', 'Warmer, warmer. No, colder. No, buried.', I warned the miners every time. Just afterwards.]
  slain: He goes back into the wall, all but the hammer and his savings. The mine is very quiet.
  kills: For years afterwards, people who pass this way hear two sets of knocking.

- id: rust-beetle
  name: the Rust Beetle
  level: 2
  text: The rails end here, in a chewed edge. Beyond them a beetle as big as a bed is wearing everything that it has eaten.
  health: 7
  armour: 3
  blows:
    - {on: [1, 2], name: Feelers, text: It tastes the air for iron.}
    - {on: [3, 4], name: Barge, text: It walks through the place where you are., effect: {lose: {small: 2}}}
    - {on: [5], name: Red Cloud, text: It opens its wing cases and claps out a storm of rust., effect: {condition: half-blind}}
    - {on: [6], name: Graze, text: Its jaws go for your pack., effect: {lose: {metal: 1}, otherwise: {lose: {small: 3}}}}
  trick: {cost: {metal: 2}, text: You lay a trail of iron down a side passage. It goes off like a guest following a tray.}
  reward: {metal: 2, food: 1}
  weakness: {id: brine, name: Brine, cost: {small: 1}, effect: {breaks: 3, wounds: 1}, text: 'You kick over the brine trough. Its plates blister, seize, and come away in sheets.'}
  voice:
    manner: a ponderous gourmet of metals
    meet: Mm. Buckles, two. Eyelets, a dozen. And a trace of iron in the blood, to finish.
    bloodied: You are bruising the rind.
    replies: [I never converse during a meal., "Have you any fillings?", 'Your captain''s sword was showy, but thin on the palate.']
  slain: It rolls over with a noise like a dropped kitchen, and its legs run down.
  kills: It takes the buckles, the eyelets and the trace of iron, and leaves the rest on the side of the plate.

- id: wick-moth
  name: the Wick Moth
  level: 2
  text: Every lamp in the gallery has been drunk dry. The drinker hangs from the roof, wide as a barn door, glowing faintly and never quite where you aim.
  health: 8
  surcharge: 1
  blows:
    - {on: [1, 2], name: Flutter, text: It blunders softly along the roof.}
    - {on: [3, 4], name: Buffet, text: A wing comes down like a wet carpet., effect: {lose: {small: 1}}}
    - {on: [5], name: Eyespots, text: 'It spreads its wings, and they look at you.', effect: {lose: {small: 1}, condition: dazed}}
    - {on: [6], name: Sip, text: Its tongue uncurls toward whatever is burning in you., effect: {lose: {medium: 1}, otherwise: {lose: {small: 3}}}}
  ambush: {name: Lights Out, text: 'The dark comes down on you, and it has fur.', effect: {lose: {small: 3}, condition: dazed}}
  trick: {cost: {wood: 2}, text: You build a fire at the far end of the gallery. It does not so much as glance at you.}
  reward: {cunning: 1, food: 2}
  weakness: {id: torch, name: Torch, cost: {wood: 1}, effect: {wounds: 4}, text: 'You light a brand and simply hold it out. It knows better, and it comes anyway.'}
  voice:
    manner: dreamy and lovesick about light
    meet: Oh, there is a little light in you. It is nearly out. May I?
    bloodied: How bright it is, where you hit me.
    replies: ['Yes, flare up. Like that.', They say that there is a great lamp upstairs. I could not bear it., I have loved eleven this week.]
  slain: It comes down in a slow heap, and all the light that it ever drank goes up the shaft at once.
  kills: It is very gentle. You gutter, and it waits, and you go out.

- id: overseer
  name: the Overseer
  level: 2
  text: A big man in a leather apron sits at a desk across the tunnel. Salt has cured him like a ham. He is looking for your name in a book.
  health: 8
  armour: 1
  blows:
    - {on: [1], name: Make a Note, text: He licks his pencil.}
    - {on: [2, 3], name: Cuff, text: He swings the book at your ear., effect: {lose: {small: 1}}}
    - {on: [4], name: Dock Rations, text: He holds out a hand for your dinner., effect: {lose: {food: 1}, otherwise: {lose: {small: 2}}}}
    - {on: [5], name: Reprimand, text: He begins to tell you exactly what you are worth., effect: {condition: shaken}}
    - {on: [6], name: The Lash, text: The whip comes off its nail., effect: {lose: {small: 2}, condition: bleeding}}
  ambush: {name: Late for Work, text: The first that you hear of him is the crack., effect: {lose: {small: 4}, condition: bleeding}}
  trick: {cost: {treasure: 1}, text: You lay gold on the open page. He finds that you have been on leave.}
  reward: {food: 2, medium: 1}
  weakness: {id: down-tools, name: Down Tools, cost: {cunning: 1}, effect: {breaks: 1, wounds: 4, stun: 1}, text: 'You shout that the shift is out on strike. Dead hands come up through the floor, and second the motion.'}
  voice:
    manner: a bullying foreman who talks of quotas and fines
    meet: Ninety years late, and no pick. That's coming out of your wages.
    bloodied: Striking a superior! That's a shilling!
    replies: [Talking on shift. Twopence., Complaints go in the shaft provided., I've had better than you for pit props.]
  slain: He breaks across like a biscuit. You find the last line in the book, and sign yourself out.
  kills: He writes you in at the bottom of the page. You start at once.

- id: spore-monk
  name: the Spore Monk
  level: 2
  text: A hermit came down here to be alone, and has not been for some time. His habit is velvet with mould, and it swells when he is not breathing.
  health: 9
  blows:
    - {on: [1, 2], name: Meditate, text: 'He stands still, and grows a little.', effect: {heal: 1}}
    - {on: [3, 4], name: Lay On Hands, text: He reaches out with soft grey fingers., effect: {lose: {small: 1}, condition: numb}}
    - {on: [5], name: Communion, text: He breathes a brown cloud toward your mouth., effect: {condition: famished}}
    - {on: [6], name: Staff, text: 'The staff, at least, is still solid oak.', effect: {lose: {small: 3}}}
  trick: {cost: {medium: 1, food: 1}, text: 'You make an offering, and sit through the whole sermon without breathing in. He lets you go and think it over.'}
  reward: {food: 2, wood: 1}
  weakness: {id: open-the-vent, name: Open the Vent, cost: {small: 1}, effect: {wounds: 4}, text: 'You kick out the air door, and a dry salt wind goes through him like bad news.'}
  voice:
    manner: a serene preacher of decay who calls everyone "child"
    meet: You look so tired of being only one thing, child. Breathe in.
    bloodied: Scatter me, then. It is how we travel.
    replies: [I too had opinions once., All flesh is compost., Your friends are with us. They are coming up nicely.]
  slain: He bursts like a puffball, and you hold your breath until the last of him has settled.
  kills: By spring you are a great many things, and all of them are at peace.

# III. The Undertown
- id: pantry-ogre
  name: the Pantry Ogre
  level: 3
  text: He got into the town's storehouse when he was small, and can no longer get out by the door. He wears it, and some of the wall, round his neck.
  health: 19
  blows:
    - {on: [1, 2], name: Chew, text: He has found something in his cheek.}
    - {on: [3], name: Help Himself, text: 'He sniffs, and reaches for your bag.', effect: {lose: {food: 1}, otherwise: {lose: {small: 4}}}}
    - {on: [4, 5], name: Ladle, text: A ladle like a church bell comes round., effect: {lose: {small: 4}}}
    - {on: [6], name: Tenderise, text: 'He picks up the mallet, and sizes you.', effect: {lose: {small: 5}, condition: winded}}
  ambush: {name: Into the Pot, text: 'A hand comes out of an upstairs window, and the water is already hot.', effect: {lose: {small: 8}}}
  trick: {cost: {food: 4}, text: You set out everything that you have as a first course. He is asleep before he can ask about the second.}
  reward: {food: 4}
  weakness: {id: bad-meat, name: Bad Meat, cost: {food: 1}, effect: {wounds: 6, stun: 1}, text: 'You roll a morsel in lamp-black and broken glass, and toss it up. He has never in his life let one drop.'}
  voice:
    manner: a huge, greedy, cheerful cook
    meet: Oh, good, a lean one. I've been told to cut down.
    bloodied: You're going to be tough, aren't you? I'll have to do you slowly.
    replies: [Don't talk with my mouth full., 'Sauce! I like a bit of sauce.', 'Your friends were nice, but an hour later I wanted another.']
  slain: He sits down, and the street shakes. Behind him there is one shelf that he could never reach.
  kills: You need salt, he decides. Luckily there is some.

- id: bell-warden
  name: the Bell Warden
  level: 3
  text: The bronze man who struck the hours has climbed down from the church clock. He has brought the hammer, and he is looking for something to strike.
  health: 12
  armour: 4
  blows:
    - {on: [1, 2], name: Wind Up, text: Something ratchets in his chest.}
    - {on: [3, 4], name: Quarter Chime, text: 'The hammer falls, lightly for him.', effect: {lose: {small: 3}}}
    - {on: [5], name: Peal, text: He beats his own breast beside your ear., effect: {lose: {small: 3}, condition: dazed}}
    - {on: [6], name: Strike Twelve, text: He plants his feet and begins to count., effect: {lose: {small: 6}}}
  trick: {cost: {cunning: 2, metal: 1}, text: You climb the tower and wedge the hands at five to the hour. He stands and waits for it.}
  reward: {metal: 1, large: 1, food: 1}
  weakness: {id: jam-the-gears, name: Jam the Gears, cost: {metal: 1}, effect: {breaks: 4, wounds: 1, stun: 1}, text: 'There is a keyhole between his shoulders. You post your iron through it, and he sheds plates like a pine cone.'}
  voice:
    manner: a booming town crier who announces the time
    meet: Curfew! Curfew! All persons living are out after hours!
    bloodied: Half past! Half past, and all is not well!
    replies: [The time for remarks is over!, It is later than you think!, 'Eleven have struck! Twelve is due!']
  slain: He runs down in the middle of a stroke. The note hangs over the roofs for a long time.
  kills: Twelve, he announces, and climbs back up the tower with the day's work done.

- id: widow-lace
  name: Widow Lace
  level: 3
  text: The whole street is hung with beautiful white curtains. Their maker lets herself down among them, knitting with four legs and walking on the rest.
  health: 13
  surcharge: 1
  blows:
    - {on: [1, 2], name: Count Stitches, text: She holds her work up against you for size.}
    - {on: [3, 4], name: Needle, text: One long foot darts out., effect: {lose: {small: 3}}}
    - {on: [5], name: Cast On, text: She loops a thread across the road ahead., effect: {lose: {time: 2}, otherwise: {lose: {small: 4}}}}
    - {on: [6], name: Kiss, text: She lifts her veil., effect: {lose: {small: 4}, condition: numb}}
  ambush: {name: Net Curtain, text: 'You brush a curtain aside, and it does not let go.', effect: {lose: {small: 6}, condition: winded}}
  trick: {cost: {treasure: 1, cunning: 1}, text: 'You go down on one knee, with gold. She hurries off to start on the dress.'}
  reward: {treasure: 1, food: 2, medium: 1}
  weakness: {id: burn-the-web, name: Burn the Web, cost: {wood: 1}, effect: {wounds: 4, stun: 1}, text: 'One spark, and forty years of needlework goes up from end to end, with her in the middle.'}
  voice:
    manner: a genteel, much-married old lady
    meet: A caller! And I in my old weeds. Do come in and be wrapped up warm.
    bloodied: My ninth husband did that. I have him still.
    replies: [Don't fidget. You'll drop my stitch., 'Such a tongue. I shall keep it in a little bag.', I do like them spirited. It keeps them fresh.]
  slain: She draws in all her legs, like a hand closing, and the curtains come down one after another.
  kills: It fits perfectly. She hangs you in the front window, where you will get the view.

- id: mirror-twin
  name: the Mirror Twin
  level: 3
  text: Someone filthy and half dead is watching you from the glazier's window. Then they step out of it, and they are in slightly better shape than you.
  health: 14
  armour: 1
  blows:
    - {on: [1], name: Mimic, text: It wipes its nose when you do.}
    - {on: [2, 3], name: Your Own Trick, text: It comes in just as you would have., effect: {lose: {small: 3}}}
    - {on: [4], name: Same Idea, text: It starts to say what you were thinking., effect: {lose: {cunning: 1}, otherwise: {lose: {small: 3}}}}
    - {on: [5], name: Home Truth, text: It asks why you were the one who lived., effect: {condition: shaken}}
    - {on: [6], name: Steal Your Nerve, text: 'It squares its shoulders, and yours begin to sag.', effect: {lose: {medium: 1}, otherwise: {lose: {small: 5}}}}
  ambush: {name: From the Puddle, text: Your reflection takes you by the ankle., effect: {lose: {large: 1}, otherwise: {lose: {small: 7}}}}
  trick: {cost: {cunning: 3}, text: 'You walk backward between two shop windows. It meets itself, and neither will give way.'}
  reward: {cunning: 1, medium: 2, food: 1}
  weakness: {id: wrong-hand, name: Wrong Hand, cost: {cunning: 1}, effect: {breaks: 1, wounds: 6}, text: 'You swing at the wall, and pull the blow. It copies the first part.'}
  voice:
    manner: the survivor's own voice, calm and cruelly reasonable
    meet: You've done so well. Sit down, and I'll go home for you. They'll never know.
    bloodied: You always did hate the look of yourself.
    replies: [I was about to say that., You don't believe it. I'd know., I'll be kinder to your mother than you were.]
  slain: It cracks from corner to corner. In every piece, for a moment, you look like someone who might get out.
  kills: It climbs the stairs with your walk. From inside the window, you watch it go.

- id: plague-barber
  name: the Plague Barber
  level: 3
  text: One shop is lit. A thin man in a waxed coat and a beak is stropping a razor, and he shakes out a sheet when he sees you.
  health: 11
  armour: 2
  blows:
    - {on: [1], name: Strop, text: He tries the edge on a hair.}
    - {on: [2, 3], name: Nick, text: The razor flicks toward your jaw., effect: {lose: {small: 2}, condition: bleeding}}
    - {on: [4], name: Stitch, text: 'He threads a needle, and turns to his own wounds.', effect: {heal: 2, otherwise: {lose: {small: 3}}}}
    - {on: [5], name: Hot Towel, text: He flings a towel that has been used before., effect: {condition: fevered}}
    - {on: [6], name: Close Shave, text: He tilts your chin up with one finger., effect: {lose: {small: 5}}}
  ambush: {name: Next Please, text: 'You sit down for a moment in a comfortable chair, and it tips back.', effect: {lose: {small: 6}, condition: bleeding}}
  trick: {cost: {metal: 2, cunning: 1}, text: You pass yourself off as a traveller in razor steel. He takes your samples into the back to try them.}
  reward: {medium: 1, small: 3, food: 2}
  weakness: {id: pull-the-beak, name: Pull the Beak, cost: {small: 2}, effect: {breaks: 2, wounds: 3, stun: 1}, text: 'You tear off the mask, herbs and all, and he takes his first breath of his own shop.'}
  voice:
    manner: a chatty barber making small talk
    meet: No waiting, come straight through. Just a little off the top? About down to the collar?
    bloodied: Do keep still. I'd hate for this to look like an accident.
    replies: ['Is that so? Going anywhere nice this year?', 'I did the whole town, you know. In one week.', 'Chin up. No, further.']
  slain: He folds into his own chair. You put the sheet over him, and turn the sign on the door.
  kills: He holds up the mirror so that you can see the back. From where your head is, you can.

- id: bailiffs-hounds
  name: the Bailiff's Hounds
  level: 3
  text: Three grey dogs in iron collars come down the street abreast, on one leash. What is left of the bailiff still drags at the end of it.
  health: 15
  blows:
    - {on: [1], name: Tangle, text: Two go one side of a lamp post.}
    - {on: [2, 3, 4], name: Worry, text: One feints while another goes for your heel., effect: {lose: {small: 3}}}
    - {on: [5], name: Bay, text: 'They lift their heads toward the gatehouse, and draw breath.', effect: {condition: expected}}
    - {on: [6], name: Pull Down, text: All three leave the ground together., effect: {lose: {small: 5}}}
  ambush: {name: Run to Earth, text: 'They have had your scent since the well, and they know the short cuts.', effect: {lose: {small: 5}, condition: lame}}
  trick: {cost: {food: 2, wood: 1}, text: 'You settle the debt in meat, and then you throw a stick. Under it all, they are dogs.'}
  reward: {food: 3, medium: 1}
  weakness: {id: foul-the-leash, name: Foul the Leash, cost: {small: 1}, effect: {wounds: 3, stun: 2}, text: 'You run twice round the pump, and they arrive at the end of the leash from three directions.'}
  voice:
    manner: three dogs finishing each other's sentences, in the language of debt collection
    meet: You owe. One life. Overdue.
    bloodied: Costs. Will be. Added.
    replies: [Heard it. Heard it. Heard it before., Eleven paid. One. Outstanding., No terms. No time. No treats.]
  slain: The last one slips its collar and lies down across the bailiff's boots. The account is closed.
  kills: They take what is owed, in three equal shares.

# IV. The Gatehouse
- id: toll-giant
  name: the Toll Giant
  level: 4
  text: He sits with his back against the gate and a knee against each wall. The board round his neck says that going in is free.
  health: 25
  armour: 1
  blows:
    - {on: [1, 2], name: Count the Takings, text: 'He loses his place, and starts again.'}
    - {on: [3], name: Levy, text: He goes to pick you up and shake you., effect: {lose: {treasure: 1}, otherwise: {lose: {small: 4}}}}
    - {on: [4, 5], name: Barrier, text: 'He lowers the toll bar, which is a whole pine.', effect: {lose: {small: 5}}}
    - {on: [6], name: Stamp, text: A boot blots out the roof., effect: {lose: {small: 7}}}
  reward: {treasure: 1}
  weakness: {id: drop-a-coin, name: Drop a Coin, cost: {treasure: 1}, effect: {breaks: 1, wounds: 9, stun: 2}, text: 'You roll your gold under the portcullis. He puts his head in after it, and you knock out the pin.'}
  voice:
    manner: a slow, immovable official
    meet: One, on foot, going out. That'll be everything you've got, and the legs.
    bloodied: Damage to the fixtures is extra.
    replies: [It's all on the board., I only work here., 'Twelve went in. If I let one out, the books won''t balance.']
  slain: He topples sideways, and a hundred years of tolls run out across the floor. Behind him there is a door.
  kills: He drops you in the box with the rest, and tears off a receipt.

- id: iron-abbess
  name: the Iron Abbess
  level: 4
  text: She had herself riveted into her vows, one plate for each. Nine feet of black iron kneels before the gate, and now it gets up.
  health: 20
  armour: 6
  blows:
    - {on: [1], name: Pray, text: 'She bows her head, with a squeal.'}
    - {on: [2], name: Renew a Vow, text: She stoops for a fallen plate., effect: {mend: 1, otherwise: {lose: {small: 3}}}}
    - {on: [3, 4], name: Rosary, text: She swings a string of cannon shot., effect: {lose: {small: 4}}}
    - {on: [5], name: Penance, text: She sets a hand on your head and bears down., effect: {lose: {small: 3}, condition: winded}}
    - {on: [6], name: Last Rites, text: She opens her arms. They are spiked on the inside., effect: {lose: {small: 6}}}
  ambush: {name: Vigil, text: You shelter behind a statue. It is not a statue., effect: {lose: {small: 9}}}
  reward: {metal: 2}
  weakness: {id: draw-the-rivets, name: Draw the Rivets, cost: {metal: 1}, effect: {breaks: 6, wounds: 2, stun: 1}, text: 'One pin at the nape holds all the rest. You set your iron to it, and every vow goes at once.'}
  voice:
    manner: a stern, sorrowful mother superior, echoing inside her helmet
    meet: I swore that nothing from below would ever reach the light. Look at yourself, child, and tell me where you are from.
    bloodied: Air. I had forgotten. It changes nothing.
    replies: [They all say that they are human., I shall pray for you directly afterwards., 'If I am wrong, I have been wrong four hundred times. So I am not wrong.']
  slain: The iron stays standing. Something very small and old slides down inside it, and says that you may go.
  kills: She lays you with the other monsters, and asks forgiveness, and kneels again.

- id: salt-wyrm
  name: the Salt Wyrm
  level: 4
  text: The white ridge that runs three times round the hall is not a wall. The miners thought that they were following a seam, and it was her tail.
  health: 30
  blows:
    - {on: [1, 2], name: Uncoil, text: 'More of her arrives, from some way off.'}
    - {on: [3, 4], name: Rasp, text: A flank like a cliff of broken glass slides by., effect: {lose: {small: 3}, condition: bleeding}}
    - {on: [5], name: Parch, text: 'She breathes toward you, and the air goes white.', effect: {lose: {food: 2}, otherwise: {lose: {small: 5}}}}
    - {on: [6], name: Swallow, text: The end of the hall opens., effect: {lose: {small: 6}}}
  ambush: {name: The Floor Moves, text: You have been walking on her for some time., effect: {lose: {small: 9}}}
  reward: {food: 2}
  weakness: {id: break-the-cistern, name: Break the Cistern, cost: {large: 1}, effect: {wounds: 15, stun: 1}, text: 'You put all that you have into the cistern wall. Sweet rainwater comes down on her, and she runs like a candle.'}
  voice:
    manner: vast, ancient and dry, remembering the sea
    meet: I was an ocean once. Your people have been putting me on their eggs.
    bloodied: Ah. I had forgotten what it is to run.
    replies: [I have heard whales. You do not compare., 'There is a little of me in your tears. I will have it back.', Wait a million years and see if it still matters.]
  slain: She slumps into a long white drift. For a moment the whole hall smells of the seaside.
  kills: You will keep for ever. She has a great many like you, and all are as good as new.

- id: hollow-regent
  name: the Hollow Regent
  level: 4
  text: A crown, a robe and a pair of gloves sit on the toll-master's throne, at the right distances from each other. Blows go through the gaps.
  health: 21
  surcharge: 1
  blows:
    - {on: [1], name: Hold Court, text: It waits for you to kneel.}
    - {on: [2, 3], name: Adjourn, text: 'A glove waves, and the hours start to go out of you.', effect: {lose: {time: 3}}}
    - {on: [4], name: Cold Shoulder, text: The robe sweeps through the place where your arm is., effect: {lose: {small: 3}, condition: numb}}
    - {on: [5], name: Tax, text: It claims a share of your resolve., effect: {lose: {medium: 1}, otherwise: {lose: {small: 5}}}}
    - {on: [6], name: Sentence, text: One thumb turns slowly down., effect: {lose: {small: 6}}}
  ambush: {name: Kept Waiting, text: 'You are shown into an anteroom, and you feel yourself grow old there.', effect: {lose: {time: 8}}}
  reward: {treasure: 1}
  weakness: {id: name-the-heir, name: Name the Heir, cost: {cunning: 2}, effect: {wounds: 9, stun: 1}, text: 'You announce that the king has come of age, and that you are he. A regent has no answer to that.'}
  voice:
    manner: a bored aristocrat who uses the royal "we"
    meet: We do not recall granting you leave to be alive. You may approach, and stop.
    bloodied: This is very nearly treason.
    replies: [Your petition has been noted., We are not amused. We are not anything., Apply again in a century.]
  slain: The crown drops through the collar and rolls away across the floor. You step over the laundry.
  kills: Your clothes get up without you, and take their place among the courtiers.

- id: grandmother-root
  name: Grandmother Root
  level: 4
  text: The oak on the hilltop has come down through the roof and grown across the gate. There is a face in the trunk, and it has been well fed.
  health: 21
  armour: 3
  blows:
    - {on: [1, 2], name: Sap Rises, text: Green creeps toward the places where you cut., effect: {heal: 2}}
    - {on: [3], name: New Bark, text: 'She creaks, and thickens.', effect: {mend: 1, otherwise: {lose: {small: 3}}}}
    - {on: [4, 5], name: Switch, text: A root as thick as your leg whips out of the floor., effect: {lose: {small: 4}}}
    - {on: [6], name: Hug, text: She gathers you in from all sides., effect: {lose: {small: 5}, condition: winded}}
  reward: {wood: 1, food: 2}
  weakness: {id: bonfire, name: Bonfire, cost: {wood: 2}, effect: {breaks: 3, wounds: 7, stun: 1}, text: 'She is hollow on the north side, and dry as a chimney. You pack it with kindling, and she draws beautifully.'}
  voice:
    manner: a doting, smothering grandmother
    meet: Going out? At this hour, and so thin? No, no. You stay here and let Granny tuck you in.
    bloodied: After all I've done for you. All that nice shade.
    replies: [Don't answer back. It stunts the growth., 'Your friends are all in bed already, good as gold.', 'You''ll see the sun, dear. You''ll be a leaf.']
  slain: She splits from crown to root with a groan, and daylight comes through the crack.
  kills: You do reach the daylight, the next May, all over the south side of the tree.

- id: turncoat-captain
  name: the Turncoat Captain
  level: 4
  text: The man who hired you is sitting by the gate in good armour, eating an apple. He is paid by the head, and he has been one short.
  health: 23
  armour: 3
  blows:
    - {on: [1], name: Offer Terms, text: He suggests that there might be a place for you.}
    - {on: [2, 3], name: Riposte, text: 'He taught you that opening, and he has the answer ready.', effect: {lose: {small: 3}}}
    - {on: [4], name: Read You, text: He watches your feet and smiles., effect: {lose: {cunning: 1}, otherwise: {lose: {small: 4}}}}
    - {on: [5], name: Gauntlet, text: His free hand comes up at your temple., effect: {lose: {small: 3}, condition: dazed}}
    - {on: [6], name: Lunge, text: He goes for the place where he stabbed you before., effect: {lose: {small: 6}}}
  ambush: {name: A Friendly Face, text: 'He calls your name, and for one moment you are glad to see him.', effect: {lose: {small: 8}, condition: bleeding}}
  reward: {food: 1, metal: 1}
  weakness: {id: call-the-roll, name: Call the Roll, cost: {medium: 1}, effect: {breaks: 3, wounds: 5, stun: 2}, text: 'You call the company roll, name by name, and from the stairs behind you they answer. He drops his guard to stare.'}
  voice:
    manner: a charming, reasonable officer with no remorse
    meet: There you are! I always said that you were the best of them. It's nothing personal. It's a round dozen or no fee.
    bloodied: Now, look. I could go as high as half.
    replies: [You all signed. It was on the back., 'I do think of them, you know. On paydays.', Someone was going to sell you. Better that it was a friend.]
  slain: He looks down at himself, quite surprised. The mine has its twelfth after all.
  kills: He closes your eyes, finishes his apple, and goes to see about recruiting.

# Six more for each level, from the Sump to the Gatehouse. These too are Tablekeeper's own.
- id: dripstone
  name: the Dripstone
  level: 1
  text: A spike of salt has let go of the roof and is walking about on its point. It is seven feet long, and no thicker than a carrot.
  health: 3
  surcharge: 1
  blows:
    - {on: [1], name: Wobble, text: It has not quite got the knack of corners.}
    - {on: [2, 3, 4], name: Tiptoe, text: It takes one dainty step toward your instep., effect: {lose: {small: 2}}}
    - {on: [5, 6], name: Point Down, text: 'It hops up over your head, and hangs there getting straight.', effect: {lose: {small: 4}}}
  trick: {cost: {small: 4}, text: You heave a stump of salt into place beneath it. It has been reaching for one of those all its life.}
  reward: {medium: 1}
  weakness: {id: snap-it-off, name: Snap It Off, cost: {small: 1}, effect: {wounds: 2}, text: There is a brown ring where it had a dry century. You flick it there.}
  voice:
    manner: brittle and precise, letting its words fall one at a time
    meet: Nine thousand years I have been aiming at that spot. And you. Are on it.
    bloodied: That. Was the whole. Of the Bronze Age.
    replies: [Come. To the point., I have been dripped on by better., Do not. Breathe. So hard.]
  slain: It rings once, very high, and lies about the floor in lengths.
  kills: It stands where it has put you, perfectly upright, and begins on the next nine thousand years.

- id: puddle-clay
  name: the Puddle Clay
  level: 1
  text: The clay that was packed into the leaks has crept out of them and heaped itself up. It still has the miners' thumbprints all over it.
  health: 5
  blows:
    - {on: [1, 2, 3], name: Slump, text: It takes some time deciding which part is the front.}
    - {on: [4, 5], name: Smooth Over, text: It wets a thumb and feels about for dents., effect: {heal: 1}}
    - {on: [6], name: Dollop, text: 'It pulls off a piece of itself, and winds up to throw.', effect: {lose: {small: 2}}}
  trick: {cost: {cunning: 1}, text: 'You cup an ear, and ask whether that is a drip. It is off along the wall at once, patting.'}
  reward: {food: 1, wood: 1, small: 1}
  weakness: {id: cheese-wire, name: Cheese Wire, cost: {small: 2}, effect: {wounds: 3}, text: 'You draw a bootlace through its middle, and kick the top half away before the two can make it up.'}
  voice:
    manner: thick and soothing, anxious that there should be no unpleasantness
    meet: Oh dear, you're leaking. Both nostrils, and that big one underneath. We'll soon have those stopped.
    bloodied: No harm done. Well, some. Give me a moment with it.
    replies: [Let's not make a crack into a quarrel., 'There, it''s opened again.', I take every impression very much to heart.]
  slain: It settles into a flat grey pancake. Out of it stick a trowel handle and somebody's dinner can.
  kills: It stops you up with great care, and you never let in another drop.

- id: sluice-keeper
  name: the Sluice Keeper
  level: 1
  text: A green little man in tarred waders has his hand on a wheel. There are nine gates between you and the ladder, and he works them one at a time.
  health: 4
  armour: 1
  blows:
    - {on: [1, 2], name: Read the Gauge, text: 'He wipes the glass, and does not like what it says.'}
    - {on: [3], name: Crank Handle, text: He lets the handle spin back toward your elbow., effect: {lose: {small: 1}}}
    - {on: [4, 5, 6], name: Next Gate, text: He starts to wind down the one that you were going to use., effect: {lose: {time: 1}, otherwise: {lose: {small: 1}}}}
  ambush: {name: Between Gates, text: One drops in front of you and one behind. You hear him unwrap a sandwich., effect: {lose: {small: 1, time: 2}}}
  trick: {cost: {wood: 1, small: 1}, text: 'You hold a plank under your arm, and declare yourself a vessel. Vessels have right of way.'}
  reward: {food: 1, cunning: 1}
  weakness: {id: fill-his-waders, name: Fill His Waders, cost: {small: 1}, effect: {breaks: 1, wounds: 1, stun: 1}, text: You turn the spout into the top of his waders. He has to climb out of them to get at you.}
  voice:
    manner: an unhurried canal man who sucks in his breath before every answer
    meet: Going through, were you? Ooh. Not on this level of water, you're not.
    bloodied: Well, that's put us back. That's put us right back.
    replies: [Can't rush water., You should have been here yesterday., 'I could do you Thursday, if it''s dry.']
  slain: He sits down in the channel and is carried off round the bend, at the proper speed.
  kills: The ninth gate is opened for you the following autumn. He marks you down as having failed to attend.

- id: tarpaulin
  name: the Tarpaulin
  level: 1
  text: Twenty feet of tarred canvas is inching along the roof by its eyelets. Seen coming, it is only a sheet. It is not often seen coming.
  health: 5
  blows:
    - {on: [1, 2, 3], name: Sag, text: 'It lies flat, and hopes to be taken for the floor.'}
    - {on: [4, 5, 6], name: Wet Corner, text: It flicks a brass eyelet at your ear., effect: {lose: {small: 1}}}
  ambush: {name: Under Cover, text: 'It comes down all at once, with a winter''s water in its belly, and tucks in the edges.', effect: {lose: {small: 7}, condition: winded}}
  trick: {cost: {metal: 1}, text: You set your bit of iron out under a drip. It rushes to keep the damp off.}
  reward: {food: 2}
  weakness: {id: peg-it-out, name: Peg It Out, cost: {wood: 1}, effect: {wounds: 3}, text: You drive a peg through one corner and step back. It comes after you with a long ripping sound.}
  voice:
    manner: muffled and overprotective, with a horror of things being left out
    meet: Who left you out in this? You'll warp.
    bloodied: Now it'll get in. It'll get in everywhere.
    replies: [You'll be better with something over you., 'Sorry, I can''t hear through myself.', I kept a ton of oats dry for sixty years. They never complained.]
  slain: It comes apart at the seam. Rolled in the last fold are two biscuits, perfectly dry.
  kills: There is a lump under it for a long time. Not a drop gets on you.

- id: penny-hob
  name: the Penny Hob
  level: 1
  text: The village wishing well comes out here. A squat fellow sits under it with his hat held out, in a coat sewn all over with other people's pennies.
  health: 5
  armour: 2
  blows:
    - {on: [1, 2], name: Look Up, text: He thought that he heard another one coming.}
    - {on: [3, 4, 5], name: Small Change, text: He flips a farthing at the bridge of your nose., effect: {lose: {small: 1}}}
    - {on: [6], name: Full Sock, text: He whirls a stocking with a year's wishes in the toe., effect: {lose: {small: 3}}}
  trick: {cost: {small: 1}, text: 'You reach up and rattle a pebble in the shaft. He stands under it with the hat, and you walk round him.'}
  reward: {treasure: 1, food: 1, metal: 1}
  weakness: {id: pull-the-thread, name: Pull the Thread, cost: {small: 1}, effect: {breaks: 2, stun: 1}, text: The whole coat is done with one thread. He goes after the pennies on his hands and knees.}
  voice:
    manner: a cheerful swindler who has never granted a wish
    meet: Evening! If it's about a wish, it's being looked into. No refunds.
    bloodied: Here, that's somebody's good harvest you've bent!
    replies: ['Say it out loud and it won''t come true. Nor otherwise.', I never said that it was a wishing well., A penny for them. No. Other way round.]
  slain: He wishes, very sincerely, that you had not done that. The hat rolls to your feet, full.
  kills: You wish that you had gone round. He says that that will be a penny.

- id: soakaway
  name: the Soakaway
  level: 1
  text: A round hole in the floor is sliding toward you, with the puddles running after it. It gurgles when it gets near your bag.
  health: 6
  blows:
    - {on: [1, 2], name: Gurgle, text: It brings up a bubble and a bit of old cabbage.}
    - {on: [3, 4], name: Backwash, text: It spits a pint of grit at your knees., effect: {lose: {small: 1}}}
    - {on: [5, 6], name: Down It Goes, text: It sucks until the flap of your bag stands straight out., effect: {lose: {food: 1}, otherwise: {lose: {small: 1}}}}
  ambush: {name: Missed Step, text: 'There was floor there when you lifted your foot, and your bag was shut.', effect: {lose: {food: 1, small: 2}, otherwise: {lose: {small: 3}}}}
  trick: {cost: {food: 1}, text: You feed it something with a lot of crust. It is still working on that when you reach the ladder.}
  reward: {food: 2}
  weakness: {id: bung, name: Bung, cost: {food: 1}, effect: {wounds: 4}, text: You stamp your whole supper into it at once. It swells up round the rim and cracks.}
  voice:
    manner: a hollow, gulping cadger, always after your leftovers
    meet: Are you going to finish that? I can hear it in there. It's a crust, isn't it?
    bloodied: That went down the wrong way.
    replies: [Goes in one end., Just the rind would do., I'm not greedy. I've no bottom to speak of.]
  slain: It heaves, gives back the last two things that it had, and closes to the size of a button.
  kills: You go round twice, the way that bathwater does.

- id: timberman
  name: the Timberman
  level: 2
  text: He has shored up the gallery, and the shoring, and at last himself. Two eyes look out of a walking stack of planks, and he has a mouthful of nails.
  health: 6
  armour: 3
  blows:
    - {on: [1], name: Sight Along, text: He shuts one eye to see whether you are plumb.}
    - {on: [2, 3, 4], name: Shore Up, text: He reaches behind him for a fresh plank., effect: {mend: 1, otherwise: {lose: {small: 1}}}}
    - {on: [5], name: Requisition, text: He has seen a use for something that you are carrying., effect: {lose: {wood: 1}, otherwise: {lose: {small: 2}}}}
    - {on: [6], name: Mallet, text: He means to drive you in about a foot., effect: {lose: {small: 3}}}
  trick: {cost: {wood: 3}, text: 'You hand over your timber, and mention a sag in the next gallery. He goes as fast as a woodpile can.'}
  reward: {wood: 2, metal: 1, food: 1}
  weakness: {id: knock-out-the-wedge, name: Knock Out the Wedge, cost: {small: 2}, effect: {breaks: 3, stun: 2}, text: 'It all bears on one wedge by his left heel. He stands in his vest among the planks, not knowing where to start.'}
  voice:
    manner: a gloomy carpenter, talking round a mouthful of nails
    meet: Who put you up? Two uprights and no cross-brace. That'll never stand.
    bloodied: That was load-bearing, that was.
    replies: ["Hear that creak? That's you.", 'Measure twice, hit once.', It all comes down in the end. I just like to be asked first.]
  slain: He comes down in the right order, and ends as a tidy stack. The roof stays exactly where it was.
  kills: He finds that you are just the length for a gap in the east gallery.

- id: capstan
  name: the Capstan
  level: 2
  text: Eight men used to walk this drum round, and it has had nobody's strength since. It trundles up with its bars held out, like someone asking for a dance.
  health: 10
  blows:
    - {on: [1], name: Pawl, text: It clicks over one notch.}
    - {on: [2, 3], name: Slack Rope, text: A loose end slaps along the floor at your shins., effect: {lose: {small: 1}}}
    - {on: [4, 5], name: Heave Round, text: 'It slides a bar into your hands, to see what you have been saving.', effect: {lose: {medium: 1}, otherwise: {lose: {small: 1}}}}
    - {on: [6], name: Double Shift, text: It throws a turn of rope round your waist and takes the strain., effect: {lose: {medium: 2}, otherwise: {lose: {small: 2}}}}
  ambush: {name: Roped In, text: 'You lean on a handy rail, and find that you have been pushing it for some time.', effect: {lose: {medium: 1, small: 2}, otherwise: {lose: {small: 4}}}}
  trick: {cost: {medium: 1}, text: 'You give it one honest turn, with your back in it. It stands there humming, and lets you by.'}
  reward: {medium: 2}
  weakness: {id: trip-the-ratchet, name: Trip the Ratchet, cost: {small: 2}, effect: {wounds: 5}, text: 'You kick out the catch and lie flat. Ninety years of winding come off it at once, and so do the bars.'}
  voice:
    manner: a hearty ganger who turns everything into a hauling song
    meet: Here's a back, and here's two arms, so round, my hearty, round!
    bloodied: Oh, she's sprung a stave, and away, and it hurts!
    replies: [Save your wind for the bar!, 'You''ve more in you than that, and I''ll have it, oh!', 'The rope''s tied to nothing, but round we go!']
  slain: It spins down and leans on the wall. Some of what it took from eight strong men comes up the bar into your arms.
  kills: You go round until there is nothing left to go round with. It gets four more turns out of the habit.

- id: surveyor
  name: the Surveyor
  level: 2
  text: Three brass legs come picking along the rails, with a spyglass on top. It has mapped the whole mine wrongly, and corrects whoever disagrees.
  health: 8
  armour: 1
  blows:
    - {on: [1], name: Take a Bearing, text: 'It looks at you through the wrong end, and notes that you are far away.'}
    - {on: [2, 3, 4], name: Correction, text: It unrolls a chart to prove that your plan is solid rock., effect: {lose: {cunning: 1}, otherwise: {lose: {small: 1}}}}
    - {on: [5], name: Dividers, text: It steps off the distance to your ribs with both points., effect: {lose: {small: 2}}}
    - {on: [6], name: Benchmark, text: It sets a chisel against you at a convenient height., effect: {lose: {small: 3}}}
  ambush: {name: Triangulated, text: 'A chain whips tight across your shins, and whatever you were thinking goes on without you.', effect: {lose: {cunning: 1, small: 3}, otherwise: {lose: {small: 4}}}}
  trick: {cost: {cunning: 2}, text: 'You show it, from its own figures, that you are in the next gallery. It apologises for the mistake.'}
  reward: {cunning: 2, food: 1}
  weakness: {id: close-the-traverse, name: Close the Traverse, cost: {cunning: 2}, effect: {breaks: 1, wounds: 6}, text: 'You ask it to measure back to where it began. It is forty feet out, and each leg goes a different way to check.'}
  voice:
    manner: a clipped pedant who trusts the chart over the ground
    meet: You are standing in eleven yards of solid salt. Kindly stop.
    bloodied: That blow is not shown.
    replies: [Wrong by two degrees., If the tunnel differs then the tunnel is in error., I have you down as a small pond.]
  slain: Its legs slide out flat. Held upside down, the chart turns out to be rather useful.
  kills: It inks you in where you lie. You are the only thing on the map that is in the right place.

- id: glass-briar
  name: the Glass Briar
  level: 2
  text: Brine has seeped through a crack and grown into a thicket, with every thorn as clear as water. It tinkles as it turns to face you.
  health: 7
  blows:
    - {on: [1], name: Put Out a Bud, text: It opens one small square flower for you to admire.}
    - {on: [2, 3, 4], name: Snag, text: A spray of thorns drifts across your forearm., effect: {condition: bleeding}}
    - {on: [5, 6], name: Rub It In, text: 'It rakes at you with one branch, and shakes salt from another.', effect: {lose: {small: 2}, condition: bleeding}}
  ambush: {name: Clear as Air, text: The tunnel looks empty. You are three steps into the thicket before it smarts., effect: {lose: {small: 4}, condition: bleeding}}
  trick: {cost: {metal: 1, wood: 1, small: 1}, text: You knock together a trellis. It has always wanted to be trained.}
  reward: {treasure: 1, food: 1}
  weakness: {id: hard-prune, name: Hard Prune, cost: {metal: 1}, effect: {wounds: 5}, text: 'You slide your iron in along the floor, below the thorns, and lever at the stem.'}
  voice:
    manner: a vain, tinkling beauty who fishes for compliments
    meet: Come nearer. Nobody gets the full effect from over there.
    bloodied: That was my good side!
    replies: [Do go on about me., 'You may touch. Everybody does, once.', I have nothing to hide. Look right through.]
  slain: It goes down like a tray of tumblers. One flower is left whole, and so is the lunch that it grew round.
  kills: It grows up through your buttonholes, and thinks that you set it off very well.

- id: through-draught
  name: the Through Draught
  level: 2
  text: Somebody left an air door open ninety years ago, and what came in has never found the way out. You can see it by the chaff that it carries.
  health: 8
  surcharge: 1
  blows:
    - {on: [1, 2], name: Moan, text: It tries the mouth of an empty jar.}
    - {on: [3], name: Down the Collar, text: It looks for a way in that you will feel tomorrow night., effect: {condition: fevered}}
    - {on: [4], name: In the Knee, text: It winds itself round the joint and starts to settle., effect: {condition: lame}}
    - {on: [5], name: Carry Tales, text: It gathers up the sound of you to take upstairs., effect: {condition: expected}}
    - {on: [6], name: Banging Door, text: It gets behind a door as you are passing., effect: {lose: {small: 3}}}
  trick: {cost: {small: 3, wood: 1}, text: 'You haul the air door wide, prop it, and say after you. It goes through, and you take the other way.'}
  reward: {food: 2, cunning: 1}
  weakness: {id: stop-the-gap, name: Stop the Gap, cost: {wood: 1}, effect: {wounds: 4, stun: 1}, text: You jam your timber along the foot of the door. Half of it is on the other side.}
  voice:
    manner: a thin, peevish whine that never finishes leaving
    meet: I'm not stopping. I'm only passing through. Is that your neck?
    bloodied: Oh, now I've gone all eddies.
    replies: [You won't feel it now. You'll feel it later., "Were you raised in a barn? I was.", I only came in for a minute.]
  slain: It drops, and all that it was carrying drops too. There is chaff, a page of notes, and a surprising amount of barley.
  kills: It whistles through you for years, and gets two notes.

- id: night-shift
  name: the Night Shift
  level: 2
  text: The biggest hewer that the mine ever had is still at the face, fast asleep on his feet. Once in a long while, without waking, he swings.
  health: 13
  blows:
    - {on: [1, 2, 3, 4], name: Snore, text: Salt sifts from the roof on the out breath.}
    - {on: [5], name: Turn Over, text: 'He mumbles, and throws out an arm.', effect: {lose: {small: 2}}}
    - {on: [6], name: Full Swing, text: The pick goes back until it touches his heels., effect: {lose: {small: 8}}}
  ambush: {name: Sleepwalker, text: 'You are in a side passage when he arrives, making it wider.', effect: {lose: {small: 6}}}
  trick: {cost: {small: 2, cunning: 1}, text: 'You count the snores, and crawl between his boots on the long one.'}
  reward: {food: 3}
  weakness: {id: morning-call, name: Morning Call, cost: {small: 1}, effect: {wounds: 3, stun: 1}, text: You shout that it is gone six. He stands up straight for the first time in a five-foot gallery.}
  voice:
    manner: a huge, mild man talking in his sleep
    meet: Mm. Soft bit of rock, that. Got a hat on. Have it out in a minute.
    bloodied: Five more minutes.
    replies: [Not asleep. Resting my arms., Tell them I'm on my way., 'No, you have the blanket.']
  slain: He lies down at last, full length, with his cheek on his hands. He never did open his dinner.
  kills: You go up in the next tub with the rest of the night's output. He dreams that he has done well.

- id: knife-grinder
  name: the Knife Grinder
  level: 3
  text: With no customers left, he has put an edge on his barrow, his hat and himself. Turned sideways, he is hardly there at all.
  health: 9
  blows:
    - {on: [1], name: Treadle, text: He touches up an elbow on the wheel.}
    - {on: [2, 3], name: Hat Brim, text: He lifts his hat to you at arm's length., effect: {lose: {small: 5}}}
    - {on: [4, 5], name: Handshake, text: 'He steps up to introduce himself, all five fingers.', effect: {lose: {small: 5}, condition: bleeding}}
    - {on: [6], name: Whole Stock, text: 'He stamps on the treadle, and lets the wheel throw everything on the barrow.', effect: {lose: {small: 8}}}
  ambush: {name: Edge On, text: You take him for a crack in the wall until he turns round., effect: {lose: {small: 7}}}
  trick: {cost: {metal: 4}, text: You lay out four of the bluntest things that he has ever seen. He is too moved to speak.}
  reward: {metal: 2, medium: 1, food: 1}
  weakness: {id: flat-side, name: Flat Side, cost: {medium: 1}, effect: {wounds: 6, stun: 1}, text: 'You step round to where he is widest, and push. He has ground away everything that would bend.'}
  voice:
    manner: a thin, keen street crier who cannot abide bluntness
    meet: Knives to grind! Scissors to grind! Dear me, you're round at every corner.
    bloodied: A nick! That'll take a week to get out!
    replies: [That's a dull remark. Give it here., I had a waist once. I got it down to a line., You'll hardly feel it. That's workmanship.]
  slain: He snaps with a ping, and the two halves stand quivering in a door across the street.
  kills: You are a little way down the road, thinking that he missed, when it turns out otherwise.

- id: lodger
  name: the Lodger
  level: 3
  text: A long soft person in carpet slippers has stayed on in every house in town until its larder was bare. He already has a napkin in his collar.
  health: 16
  blows:
    - {on: [1], name: Drop a Hint, text: He remarks that it must be nearly one o'clock.}
    - {on: [2, 3], name: Elbow Room, text: He spreads himself into the place where you are standing., effect: {lose: {small: 2}}}
    - {on: [4, 5], name: Just a Sliver, text: His arm comes the whole width of the street toward your bag., effect: {lose: {food: 1}, otherwise: {lose: {small: 3}}}}
    - {on: [6], name: Seconds, text: 'He holds out his plate, and comes along behind it.', effect: {lose: {food: 2}, otherwise: {lose: {small: 4}}}}
  ambush: {name: Pot Luck, text: 'You open your bag in a quiet corner, and he is sitting on you, passing himself the salt.', effect: {lose: {food: 2, small: 2}, otherwise: {lose: {small: 6}}}}
  trick: {cost: {cunning: 2, medium: 1}, text: You roll up your sleeves and ask him to help with the washing up. You have never seen a street empty so fast.}
  reward: {food: 3, treasure: 1}
  weakness: {id: back-rent, name: Back Rent, cost: {cunning: 1}, effect: {wounds: 6, stun: 1}, text: You work out what he owes and read it to him. He goes through a shut window to avoid the total.}
  voice:
    manner: a plummy sponger who is always about to come into money
    meet: Don't mind me, I'm practically family. Were you thinking of having anything?
    bloodied: I have a good mind to take my custom elsewhere.
    replies: [I'm expecting a remittance., I never touch a thing between meals. I see that there is no between., "Is that a cheese in your pocket?"]
  slain: He gives a week's notice and folds up on the spot. The rent was in his slipper all along.
  kills: He has your supper, then your blanket, and tells the next comer that you were like a parent to him.

- id: alderman
  name: the Alderman
  level: 3
  text: The town carved its leading citizen twice life size, and he has stepped off the plinth to meet the voters. The chain is real, and so is the hamper.
  health: 18
  armour: 2
  blows:
    - {on: [1, 2], name: A Few Words, text: He takes hold of his lapels.}
    - {on: [3, 4], name: Pat on the Back, text: A hand like a paving stone swings round behind you., effect: {lose: {small: 3}}}
    - {on: [5], name: Chain of Office, text: 'He bows, and forty pounds of gold swings out.', effect: {lose: {small: 4}}}
    - {on: [6], name: Foundation Stone, text: 'He lifts a block, and prepares to declare it well and truly laid.', effect: {lose: {small: 6}}}
  trick: {cost: {cunning: 1}, text: You tell him that he can count on your vote. He is looking over your head before you have finished.}
  reward: {treasure: 2, food: 4}
  weakness: {id: recount, name: Recount, cost: {cunning: 2}, effect: {breaks: 2, wounds: 6, stun: 1}, text: 'You count the town aloud, and get to one, against. A crack runs up him from the boots.'}
  voice:
    manner: a booming local worthy who addresses you as a crowd
    meet: Friends! Ratepayers! It does my heart good to see so many of you!
    bloodied: I shall not be deflected by a rowdy element!
    replies: [I am very glad that you asked me that., Under me this town has had no weather at all!, Let me answer a different question.]
  slain: He stands down, in about two hundred pieces. The hamper was for the victory lunch.
  kills: He unveils a small plaque on the spot. It is mostly about him.

- id: house-to-let
  name: the House to Let
  level: 3
  text: The nicest cottage in the street was not in this street a minute ago. It has a card in the window, and it is holding its door very slightly open.
  health: 16
  armour: 3
  blows:
    - {on: [1, 2, 3], name: Look Homely, text: It puts a geranium on the sill.}
    - {on: [4, 5], name: Loose Slate, text: It tips its roof in your direction., effect: {lose: {small: 3}}}
    - {on: [6], name: Bay Window, text: It throws out an extension at the height of your chest., effect: {lose: {small: 4}}}
  ambush: {name: Vacant Possession, text: 'You step in for a moment out of the street. The stairs, the dresser and both bedrooms come down to meet you.', effect: {lose: {small: 12}, condition: shaken}}
  trick: {cost: {treasure: 2, wood: 1}, text: You leave a deposit and nail a board over the card. It settles down to wait for the removal cart.}
  reward: {wood: 2, food: 3}
  weakness: {id: rising-damp, name: Rising Damp, cost: {small: 2}, effect: {breaks: 3, wounds: 4}, text: You kick the gutter pipe round to face its footings. It is only salt under the paint.}
  voice:
    manner: a coaxing voice from the letter box, all in the words of a house agent
    meet: Deceptively spacious. Must be seen from inside. Would suit single person with nobody expecting them.
    bloodied: Some scope for improvement. A wealth of exposed beams.
    replies: [Viewing is strongly advised., No previous tenant has ever moved out., 'Quiet position. Very, very quiet.']
  slain: The front falls off, and there is nothing behind it but a hall and a well-stocked larder.
  kills: Smoke comes from the chimney for a day or two. Then the card goes back in the window.

- id: pawnbroker
  name: the Pawnbroker
  level: 3
  text: She wheels her counter before her, grille and all, under three brass balls on a pole. She will take any old thing, and is terrible to those who have nothing.
  health: 13
  armour: 2
  blows:
    - {on: [1], name: Loupe, text: 'She looks you over through a lens, and sniffs.'}
    - {on: [2, 3], name: Any Lumber, text: A hooked pole comes under the grille for your timber., effect: {lose: {wood: 1}, otherwise: {lose: {small: 4}}}}
    - {on: [4, 5], name: Any Old Iron, text: She pays out a magnet on a string., effect: {lose: {metal: 1}, otherwise: {lose: {small: 5}}}}
    - {on: [6], name: Three Brass Balls, text: 'She asks for something better, and starts the shop sign swinging.', effect: {lose: {treasure: 1}, otherwise: {lose: {small: 6}}}}
  ambush: {name: Unredeemed, text: A ticket is tied to your ankle before you see her. She goes to put you on a shelf., effect: {lose: {wood: 1, metal: 1, small: 2}, otherwise: {lose: {small: 7}}}}
  trick: {cost: {treasure: 1, metal: 1, wood: 1}, text: You pledge one of everything. She goes to find the right tickets.}
  reward: {treasure: 1, medium: 1, food: 1}
  weakness: {id: buy-the-grille, name: Buy the Grille, cost: {treasure: 1}, effect: {breaks: 2, wounds: 5, stun: 1}, text: 'You offer gold for the counter, as it stands. She has never refused a price, and it was holding her up.'}
  voice:
    manner: a flat, tired voice that has heard every hard-luck story
    meet: Put it on the counter. If you've nothing to put, put your hands.
    bloodied: Breakages go on the ticket.
    replies: [It was your mother's. They always are., I can't lend on that., Everyone's coming back for it on Friday.]
  slain: The shutter rattles down and stays down. At the back of the shelf is somebody's courage, never called for.
  kills: She keeps you a year and a day, as the law requires, and then marks you down to clear.

- id: dancing-master
  name: the Dancing Master
  level: 3
  text: A small gentleman in pumps is waltzing down the street with a chair. He sets it aside when he sees you. It is the third that he has worn out today.
  health: 13
  surcharge: 1
  blows:
    - {on: [1, 2], name: First Position, text: 'He turns out his toes, and waits for you to do the same.'}
    - {on: [3, 4], name: Twirl, text: He takes you by one finger and begins to wind., effect: {lose: {small: 1}, condition: dazed}}
    - {on: [5], name: Beat Time, text: His cane comes down where your foot should not have been., effect: {lose: {small: 4}}}
    - {on: [6], name: Galop, text: 'He sets off down the street with you, by way of both walls.', effect: {lose: {small: 5}}}
  ambush: {name: May I, text: There is a hand in the small of your back. The shops start going round., effect: {lose: {small: 4}, condition: dazed}}
  trick: {cost: {large: 1, small: 2}, text: 'You dance the whole set, with repeats, and contrive to finish it at the foot of the stairs.'}
  reward: {medium: 2, cunning: 1, food: 1}
  weakness: {id: two-left-feet, name: Two Left Feet, cost: {small: 2}, effect: {wounds: 4, stun: 2}, text: 'You come in on the wrong beat, in pit boots, with your whole weight.'}
  voice:
    manner: an exquisite, exasperated teacher who counts in threes
    meet: A partner! And such a carriage, like a sack on a stair. Come. And one, two, three.
    bloodied: That is not, two, three, one of the steps!
    replies: ['From the ankle, not the mouth.', 'Again, and this time as if you had knees.', The band left years ago. One does not stop for that.]
  slain: He turns three times more, a little slower each time, and ends in a bow from which he does not come up.
  kills: You have never moved so well. He takes you twice more round the square before he notices.

- id: chandelier
  name: the Chandelier
  level: 4
  text: A great wheel of cut salt crystal lets itself down from the dome, link by link. It was hung to dazzle the shareholders, and every drop has a point on it.
  health: 14
  surcharge: 1
  blows:
    - {on: [1], name: Shimmer, text: It catches the thread of daylight and makes the most of it.}
    - {on: [2, 3], name: Pendants, text: 'It shakes itself, and a tier of drops lets go.', effect: {lose: {small: 7}}}
    - {on: [4, 5], name: Grand Sweep, text: It draws back to the far wall and starts across., effect: {lose: {small: 8}}}
    - {on: [6], name: Full Length, text: All the chain runs out at once., effect: {lose: {small: 10}}}
  reward: {treasure: 1}
  weakness: {id: cast-off-the-cleat, name: Cast Off the Cleat, cost: {medium: 2}, effect: {wounds: 10, stun: 1}, text: 'Its chain is made fast behind a curtain. You wait for the bottom of the swing, and give it two more feet.'}
  voice:
    manner: a glittering society hostess, dreadfully highly strung
    meet: But nobody told me that there would be guests! Stand just there, darling, in the middle. Right underneath.
    bloodied: Don't look at me! I'm uneven!
    replies: [How too amusing. A step to the left., I have hung over all the best people., 'I am not swaying, darling, I am circulating.']
  slain: The noise goes on for a full minute. You wade to the gate through diamonds, one of which is not salt.
  kills: It is hauled up again by morning, and thinks that the evening was a great success.

- id: portcullis
  name: the Portcullis
  level: 4
  text: It has climbed out of its slot and stands across the hall on its spikes, nine bars by nine. The winch that works it is small, wooden, and plain to see through the gaps.
  health: 16
  armour: 8
  blows:
    - {on: [1], name: Rattle, text: It shakes in a frame that it has left behind.}
    - {on: [2, 3], name: Close Ranks, text: The bent bars begin to groan back into line., effect: {mend: 2, otherwise: {lose: {small: 3}}}}
    - {on: [4, 5], name: Grate, text: It walks forward to press you against the wall., effect: {lose: {small: 4}}}
    - {on: [6], name: Come Down, text: 'It rises, invitingly, just high enough.', effect: {lose: {small: 7}}}
  ambush: {name: Under the Arch, text: 'You go through a doorway with a slot in the top, and have time to wonder what that is for.', effect: {lose: {small: 7}}}
  reward: {metal: 2, wood: 1}
  weakness: {id: foul-the-winch, name: Foul the Winch, cost: {wood: 1}, effect: {pierce: 9, stun: 2}, text: 'You post your timber between the bars and into the winch, and let it pull against itself.'}
  voice:
    manner: an iron doorman with very few words, most of them "no"
    meet: Shut.
    bloodied: Ajar. Not open. Ajar.
    replies: ['No.', Still shut., You may look. That is what the holes are for.]
  slain: The winch lets go, and it falls flat with a clang. You walk out over it, minding the gaps.
  kills: Some of you does get through, in squares.

- id: last-stair
  name: the Last Stair
  level: 4
  text: Twelve stone steps lead up to the gate. As you watch, the bottom one gets up, walks round, and lies down at the top. It lives on great efforts.
  health: 26
  armour: 2
  blows:
    - {on: [1], name: Landing, text: It lets you think that you are getting somewhere.}
    - {on: [2, 3], name: Riser, text: One step comes up an inch taller than the rest., effect: {lose: {small: 3}}}
    - {on: [4, 5], name: Another Flight, text: 'It turns a corner, and shows you what is round it.', effect: {lose: {medium: 2}, otherwise: {lose: {small: 3}}}}
    - {on: [6], name: One Last Push, text: 'It shrinks to a single step, and waits for you to give it everything.', effect: {lose: {large: 1, small: 3}, otherwise: {lose: {small: 5}}}}
  ambush: {name: Already Climbing, text: You notice that you have passed the same crack forty times., effect: {lose: {medium: 2, small: 4}, otherwise: {lose: {small: 7}}}}
  reward: {medium: 1}
  weakness: {id: go-down, name: Go Down, cost: {small: 4}, effect: {breaks: 2, wounds: 9, stun: 1}, text: You turn round and run down it. The steps coming up from the bottom meet the ones going back.}
  voice:
    manner: a bright, tireless encourager who always says that you are nearly there
    meet: Nearly there! Only twelve more. You've done the hard part.
    bloodied: That's the spirit! Ow. Nearly there!
    replies: [Just round this corner!, 'Eleven more! Well, twelve.', You can't give up now. I won't let you.]
  slain: It lets itself down into a gentle ramp. It was only ever four feet.
  kills: You are nearly there. It tells everyone so, as they step over you.

- id: old-february
  name: Old February
  level: 4
  text: One winter blew in under the gate and has lain here ever since, out of reach of the spring. He is a grey drift with a stick, and he packs his own dents with snow.
  health: 25
  blows:
    - {on: [1], name: Drip, text: He has a drop on the end of his nose.}
    - {on: [2, 3, 4], name: Fresh Fall, text: 'It begins to snow, just over him.', effect: {heal: 3, otherwise: {lose: {small: 2}}}}
    - {on: [5], name: Chilblains, text: He breathes on the hand that you fight with., effect: {lose: {small: 2}, condition: numb}}
    - {on: [6], name: Hard Frost, text: 'He raps his stick on the floor, and white runs out from it toward your boots.', effect: {lose: {small: 5}}}
  reward: {food: 2}
  weakness: {id: grit-him, name: Grit Him, cost: {medium: 1}, effect: {wounds: 9, stun: 2}, text: 'He has kept very carefully to the flagstones, in a salt mine. You fetch a shovel.'}
  voice:
    manner: a rheumy old grumbler who thinks that winters are not what they were
    meet: Shut that door. There's a nasty mild air getting in.
    bloodied: Call that a thaw? I've had worse from a crocus.
    replies: [I froze the river to the bed. They still talk of it., Twenty-eight days they gave me. I took a few more., You're not dressed for me.]
  slain: He runs away between the flagstones, complaining. Where he lay there are two turnips, beautifully kept.
  kills: You stop shivering and feel quite warm. He says that people were hardier in his day.

- id: exciseman
  name: the Exciseman
  level: 4
  text: A trestle table stands across the way out. Behind it waits a neat man in a steel waistcoat, with a probe, a stick of chalk and a list of what may not leave. It is mostly food.
  health: 26
  armour: 3
  blows:
    - {on: [1], name: Consult the List, text: He runs a finger down to the letter that you begin with.}
    - {on: [2, 3], name: Probe, text: He tries you for hidden compartments., effect: {lose: {small: 3}}}
    - {on: [4, 5], name: Salted Goods, text: He sniffs at your provisions and reaches for the chalk., effect: {lose: {food: 1}, otherwise: {lose: {small: 4}}}}
    - {on: [6], name: Seizure of Stores, text: He takes your bag by the bottom corners., effect: {lose: {food: 2, small: 2}, otherwise: {lose: {small: 7}}}}
  ambush: {name: Spot Check, text: 'A voice asks whether you packed this yourself, and your arm goes up behind your back.', effect: {lose: {food: 2, small: 3}, otherwise: {lose: {small: 8}}}}
  reward: {food: 2}
  weakness: {id: declare-everything, name: Declare Everything, cost: {food: 2}, effect: {breaks: 3, wounds: 9, stun: 2}, text: 'You hand it over unasked, with the weights. Nobody ever has. His waistcoat bursts, a rivet at a time.'}
  voice:
    manner: a soft-spoken officer who suspects everyone, and enjoys it
    meet: Anything to declare? Take your time. I like the part where they think.
    bloodied: I shall have to regard that as an undeclared implement.
    replies: ["And the purpose of your escape?", You are perspiring. That is salt. That is dutiable., Step this way. It won't take a year.]
  slain: He chalks a small cross on his own waistcoat, and is cleared to go. The seized goods are under the table.
  kills: Nobody claims you within the stated period, and you are disposed of.

- id: painted-morning
  name: the Painted Morning
  level: 4
  text: The gate stands open on green hills and a blue sky. Then the sky wrinkles. It is a whole wall of canvas, many coats thick, and the real gate is behind it.
  health: 36
  blows:
    - {on: [1, 2, 3], name: Fine Prospect, text: It moves a cloud to show off the distance.}
    - {on: [4, 5], name: Foreground, text: A five-barred gate swings out of the picture., effect: {lose: {small: 3}}}
    - {on: [6], name: Batten, text: The pole along the bottom of the meadow kicks up at your chin., effect: {lose: {small: 5}}}
  ambush: {name: Home Free, text: You see the sky and run for it with all your heart. It is hung an inch from the rock., effect: {lose: {small: 14}}}
  reward: {wood: 1, food: 1}
  weakness: {id: vanishing-point, name: Vanishing Point, cost: {cunning: 1, metal: 1}, effect: {wounds: 17}, text: 'You follow the hedges to where they all meet, put your iron in there, and walk to the left.'}
  voice:
    manner: serene and sunny, and a little flat
    meet: You made it. Feel that sun. No, don't touch, just feel it from there.
    bloodied: That is a passing shower. That is not a hole.
    replies: [It is always ten past eight here., The real one has mud in it., People have been very happy with me from about six feet.]
  slain: The hills come down in a heap. Behind them it is grey and drizzling, with real blackberries in it.
  kills: There is a new figure on the road, very small, nearly home. Everyone says that it makes the picture.
