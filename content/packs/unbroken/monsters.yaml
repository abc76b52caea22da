# Six for each level, in the order of the die. A table runs from its mildest blow to its worst, since skills shift the roll.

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
