# A room's id is its name on the map: one word of at most eight letters. A level can have twelve rooms.
# In a room, speed, armor, melee, shot and ruses add to a hero's own, and magic to a potion's dice; health and gold go once, to whoever first walks in.
dungeon:
  - id: cellars
    name: the King's Cellars
    arrival: These were the cellars of a palace. The palace is a field now, but nobody has told the cellars.
    rooms:
      - {id: buttery, text: "Barrels line the walls, each as tall as a cottage. One of them is knocking, politely, from the inside.", armor: 1}
      - {id: scullery, text: "Ten thousand plates stand in greasy towers. The banquet ended three hundred years ago, and the washing-up did not.", shot: 1, ruses: -1}
      - {id: larder, text: "Hooks hang in rows, from wren-sized to something that you would rather not think about. All of them are swinging.", shot: -1, health: -2}
      - {id: icehouse, text: "Blocks of old winters are stacked in straw, with the year chalked on each. The nearest has a glove in it.", speed: -2}
      - {id: laundry, text: "Grey sheets hang from wall to wall, still damp. Whatever is on the other side of one is always about your height.", shot: -2, ruses: 3}
      - {id: bakery, text: "The oven's mouth takes up a whole wall. Flour lies over everything, and holds the prints of more feet than went out.", ruses: -2}
      - {id: armoury, text: "The racks are bare but for one practice sword of lath. Somebody has sharpened it.", melee: 2}
      - {id: kennel, text: "Names are painted above the stalls: Duke, Bramble, Lady. The last stall is twice the size, and its name has been clawed off.", ruses: 1}
      - {id: pantry, text: "Jars climb to the roof, labelled in a neat round hand. Plums, pears, quinces, apologies, teeth.", health: 4}
      - {id: lockup, text: "A prisoner has scored the days on the wall in fives. The marks go up over the ceiling, and the last few are fresh."}
      - {id: vintry, text: "Every bottle has been drunk and corked again. The floor is purple, and pulls at your boots like a child.", speed: -1}
      - {id: belfry, text: "The servants' bells hang here on their curled springs. The one marked Throne Room has started to ring.", ruses: -1}

  - id: waterworks
    name: the Drowned Works
    arrival: The air turns wet. Somebody once tried to pump a sea out of this place, and the sea has been patient about it.
    rooms:
      - {id: cistern, text: "Pillars stand in an inch of black water, each on its own reflection. Your ripples go out, and a few more come back."}
      - {id: sluice, text: "An iron gate holds back something enormous. It weeps at every bolt, and has been mended with a belt.", magic: 1}
      - {id: baths, text: "Tiled dolphins leap round an empty pool. Sandals wait in pairs along the edge.", speed: 1, armor: -1}
      - {id: pump, text: "A beam as long as a ship nods up and down in the dark. It is not connected to anything, but it will not be stopped.", health: -2}
      - {id: weir, text: "Water slides over a stone lip in one smooth sheet. Helmets have collected at the bottom, and turn there like ducks.", speed: -2, armor: 1}
      - {id: grotto, text: "Shells have been pressed into the walls to make a smiling face. The damp has been at the smile.", magic: -1}
      - {id: wharf, text: "A boat is tied up at a quay with no river. The fares are on a board, and there is no price for a return.", ruses: 1}
      - {id: drain, text: "The whole floor slopes to one small grating. It draws breath now and then, and your torch bows to it.", speed: -1, shot: -1}
      - {id: fountain, text: "A stone girl tips an urn, and the water runs up into it. The coins in the basin are all from next year.", magic: 1, gold: 40}
      - {id: eelery, text: "Wicker traps are heaped to the roof, slick and dripping. Each has been bitten open from the outside.", speed: -1, ruses: 2}
      - {id: mill, text: "The wheel has turned so long that it has ground away its own stones. Now it is starting on the floor.", speed: -2}
      - {id: well, text: "The well is in the ceiling. A bucket hangs down from it, and far above you someone gives the rope a hopeful twitch.", health: 2}

  - id: tombs
    name: the Quiet Galleries
    arrival: Dust takes the sound out of your steps. The dead are filed here by rank, and they resent a draught.
    rooms:
      - {id: ossuary, text: "Thigh bones have been laid like herringbone brick, with a skull at each corner. A gap has been left, at about your size.", ruses: 2}
      - {id: chapel, text: "The pews face away from the altar. From the scratches on the floor, they were turned in a hurry.", speed: -2}
      - {id: crypt, text: "A stone lord and lady lie side by side. Over the centuries she has moved a clear yard to the left."}
      - {id: vestry, text: "Black robes hang on pegs with their hoods up. You count them, and wish you had not counted twice.", ruses: 3}
      - {id: cloister, text: "Arches surround a garden that has never had a sky. Someone has carved every blade of the grass.", speed: -1, health: -2}
      - {id: choir, text: "One low note is still going round the vault. It was sung at a funeral, and has not found the way out.", magic: 1}
      - {id: morgue, text: "The slabs are scrubbed, and the knives laid out by size. A kettle on the side is just off the boil.", melee: 1}
      - {id: gallery, text: "Death masks cover the walls, all with their eyes shut. The ones that you are not looking at are less strict.", ruses: -2}
      - {id: archive, text: "Every death in the kingdom is entered here. The last book lies open, with a pen across it and the ink wet.", health: -3}
      - {id: mason, text: "Headstones lean in stacks, finished but for the names. The mason has pencilled in a guess or two.", armor: 1}
      - {id: niches, text: "Urns sit in the wall like doves in a cote. A thin grey trickle runs from one, and is heading for the exit.", speed: -1}
      - {id: feast, text: "A funeral supper is laid for forty, under a felt of dust. Only the chair at the head has been pushed back.", health: -1}

  - id: foundry
    name: the Old Foundry
    arrival: Warmth comes up through your soles. This is where the dungeon makes its spare parts, and it works nights.
    rooms:
      - {id: forge, text: "An anvil the size of a hay cart glows a sulky red. The hammer hangs over it by a thread of rust.", melee: 2, health: -2}
      - {id: bellows, text: "The walls are leather. They come in a little, and go out a little, and you find yourself keeping time.", shot: -1, magic: 2}
      - {id: mint, text: "Blank coins lie in drifts around a press. The die has been cut with a face, and the face is asleep.", speed: -1, gold: 50}
      - {id: kiln, text: "The bricks have run like toffee. Shelves of clay hands wait to be fired, each with one finger raised.", magic: 1, health: -1}
      - {id: slagheap, text: "Black glass crunches underfoot. Here are the monsters that came out wrong, swept into a pile.", ruses: -2, health: -1}
      - {id: moulds, text: "Hollows are pressed into a floor of sand: a claw, a jaw, a door. You step round one that is shaped like a hero.", speed: -2}
      - {id: chains, text: "Chains come down out of the dark, and go on through holes in the floor. One of them is being hauled in, fast.", melee: 1, shot: -1}
      - {id: gears, text: "Cogs turn in the walls, from millstone down to shirt button. The smallest clicks once whenever you lose a heartbeat.", ruses: -1}
      - {id: bunker, text: "Coal slopes up to the roof. The shovels have worn down to their handles, and the handles are still at it.", speed: -1, melee: 1}
      - {id: assay, text: "A great pair of scales stands level, with a feather in one pan. The other is empty, and has a step beside it."}
      - {id: quench, text: "Troughs of oil shiver in the red light. A sword was put in to cool long ago, and is still hissing.", melee: 2}
      - {id: flue, text: "Soot furs the walls a foot deep. A hot wind goes up through here, carrying sparks and the odd word.", shot: -2, ruses: 1}

  - id: gardens
    name: the Sunless Gardens
    arrival: You smell leaf mould. A homesick queen had all this planted, and it has learned to get by on other things than light.
    rooms:
      - {id: orchard, text: "White trees stand in rows with their roots in the ceiling. The windfalls roll a little way after you.", speed: -1, health: 2}
      - {id: apiary, text: "The hives are made of helmets. They are silent, but the honey that creeps from the visors is warm.", health: 4}
      - {id: arbour, text: "Roses have grown through a bench, and through the two who were sitting on it. They seem to have been happy.", health: -2}
      - {id: fernery, text: "Fronds uncurl as your torch goes by, and reach after it. Behind you they close like a crowd.", shot: -2, ruses: 2}
      - {id: sundial, text: "A sundial stands on a lawn of grey moss. It has a shadow, and the shadow says that you are late.", speed: 1, armor: -1}
      - {id: topiary, text: "The hedges are clipped into people running. The work is very fine, and there are no clippings.", shot: -1, ruses: 2}
      - {id: pond, text: "Lily pads lie on dry stone, just where the water left them. A blind carp goes by at the level of your knee.", magic: 1}
      - {id: shed, text: "Pots, twine, and a pair of boots with a toadstool in each. The spade has been used far more than the trowel.", melee: 1}
      - {id: aviary, text: "Gilt cages hang open at every height. The birds are long gone, but the mushrooms have learned the songs.", shot: -1, gold: 10}
      - {id: compost, text: "A soft hill steams in the corner, with buckles working their way out of it. Nothing here is wasted.", speed: -2}
      - {id: folly, text: "Someone has built a small false ruin, inside the large real one. It has held up much the better.", armor: 1}
      - {id: hothouse, text: "Panes of glass keep out the rock. Under them a single flower, as wide as a cartwheel, turns to face you.", ruses: -2}

  # The levels from here to the end of the dungeon are all Tablekeeper's own.
  - id: playhouse
    name: the Shuttered Playhouse
    arrival: Somewhere a small bell rings twice. A comedy opened here two centuries ago, and it cannot close until it gets a laugh.
    rooms:
      - {id: foyer, text: "A red carpet takes you by the feet and hurries you in. The bills on the walls promise heroes, for one night only.", speed: 1}
      - {id: wings, text: "Black curtains hang one behind another, with room for a person in every fold. A voice in there asks if it is on yet.", ruses: 3}
      - {id: stage, text: "Every lamp swings round to find you. There is nothing to stand behind, and out in the seats somebody unwraps a sweet.", armor: -1, ruses: -3}
      - {id: props, text: "Whatever is carried in here turns a little to pasteboard. Your weapon wobbles, but it has never looked better.", melee: -2}
      - {id: wardrobe, text: "Kings, shepherds and both halves of a cow hang along the rails. Everything fits, and comes with the voice.", ruses: 2}
      - {id: rigging, text: "Sandbags hang at head height, asking to be swung at somebody. The first one comes in ahead of its cue.", melee: 1, health: -2}
      - {id: pit, text: "The orchestra has left its instruments lying knee deep. You cannot take a step without a chord, and they are all ominous.", speed: -1, ruses: -2}
      - {id: balcony, text: "The cheap seats have a clear view of everything. The rail is worn into dips by the elbows of people taking aim with fruit.", shot: 2}
      - {id: scenery, text: "A painted forest runs back for miles, and is four feet deep. It is easy to slip among the trees, and hopeless to judge a distance.", shot: -2, ruses: 2}
      - {id: prompt, text: "A little hood in the floor whispers exactly what you ought to say. It also reads out your blows, a line early.", melee: -1, ruses: 2}
      - {id: kiosk, text: "The first night's takings are still in the tray, under a sign that says No Refunds. The sign has been hit with a chair.", gold: 30}
      - {id: annexe, text: "A conjuror stored his act here, all mirrors and false bottoms. Real magic is embarrassed to be seen in the place.", magic: -2, ruses: 1}

  - id: frostfair
    name: the Frost Fair
    arrival: Your breath smokes, and your feet set off without you. A fair was pitched on this river, to run until the thaw, and the dungeon has seen to the thaw.
    rooms:
      - {id: rink, text: "The ice has been polished by one skater, doing one figure of eight. You go round it twice before you can get out of the groove.", speed: -2}
      - {id: brazier, text: "A pan of chestnuts has just this moment come right. The ice beneath it is wet, and has been nervous for years.", speed: -1, health: 3}
      - {id: booth, text: "Coconuts sit on posts, in a good light, an easy throw away. Everything flies true here. The stallholder put his trust in nails.", shot: 2}
      - {id: toboggan, text: "A run of packed snow goes the way that you were going, only sooner. There is no time to plant your feet, or to apologise.", speed: 2, melee: -2}
      - {id: marquee, text: "The canvas froze in the middle of a flap, and is as hard as a breastplate. You can take cover behind the gust.", armor: 1}
      - {id: drift, text: "Snow lies waist deep, and closes softly over anyone who crouches. Some way off, a hat is making slow progress.", speed: -2, ruses: 2}
      - {id: carousel, text: "The roundabout has seized, so the ice goes round instead. Whatever you were aiming at will be back shortly.", speed: -1, shot: -2}
      - {id: eaves, text: "Icicles hang from the stalls, as long as lances and easy to snap off. The biggest has been saving itself for a visitor.", melee: 2, health: -3}
      - {id: channel, text: "Nobody pitched so much as a stool out here. The ice is bare from bank to bank, and creaks your name at every step.", armor: -1, ruses: -1}
      - {id: ferry, text: "The boat is frozen in at a tilt, one yard short of the landing. The fares have all slid to the low end, and so do you.", speed: -1, gold: 40}
      - {id: pavilion, text: "A brass band's last march hangs under the roof, frozen solid. One good flash would bring it all down together, with the repeats.", magic: 2}
      - {id: crossing, text: "Somebody sensible has put down cinders. At last you can dig in your heels and swing, though you sound like a person eating toast.", melee: 1, ruses: -1}

  - id: observatory
    name: the Deep Observatory
    arrival: The hair lifts on your arms. The royal astronomers wanted somewhere with no clouds and, having dug it, were obliged to make their own sky.
    rooms:
      - {id: orrery, text: "Brass planets sweep round at the height of your ear, humming with influence. You are just in time for a conjunction.", magic: 2, health: -2}
      - {id: dome, text: "The stars were hammered in one at a time, and they work. Nowhere on the wide, bare floor can you get out from under them.", armor: -1, magic: 3}
      - {id: lens, text: "A disc of glass fills the room from side to side. It makes a marvel of every spark, and shows every target a foot from where it is.", shot: -2, magic: 2}
      - {id: crater, text: "The moon is kept here when it is not in use. You cross it in two bounds, and your hardest blow weighs as much as a bun.", speed: 2, melee: -2}
      - {id: eclipse, text: "A tin plate has stuck halfway through its trip across the sun. Nobody can make out anybody, and a card regrets the delay.", shot: -1, ruses: 2}
      - {id: mooring, text: "A comet is tied to a post, and has wound itself up short. It lights you from every side, and moults portents on the rug.", magic: 1, ruses: -2}
      - {id: almanac, text: "Today's events are pinned up in order, yours among them. Everyone in here has already read what you are about to try.", ruses: -3}
      - {id: meridian, text: "The straightest line in the world is let into the floor. Anything shot along it arrives dead centre, at noon.", shot: 2}
      - {id: nadir, text: "This is the bottom of the sky, where the weight collects. Lifting a foot is a project, but what you bring down stays down.", speed: -2, melee: 2}
      - {id: bunks, text: "The astronomers slept here, behind lead shutters that let nothing marvellous through. A blink in this room is worth a nap elsewhere.", magic: -2, health: 2}
      - {id: zodiac, text: "Twelve signs are set round the floor, and a thirteenth has been prised up. Its gold studs lie loose, and the gap crackles if you were born in it.", magic: 1, gold: 20}
      - {id: terrace, text: "Deckchairs are set out in the open for a meteor shower, without so much as a parasol. They are full of small, neat holes.", armor: -1}

  - id: post
    name: the Lost Post Office
    arrival: Something stamps the back of your hand. Every letter that never arrived came here instead, and all of it is still marked Urgent.
    rooms:
      - {id: wicket, text: "Nine windows are closed, and a rail folds the way to the tenth into a furlong. You cannot bring yourself to duck under it.", speed: -2}
      - {id: sorting, text: "Canvas belts race across the floor and whisk you along. Within a yard you are wearing a label that says just what you are.", speed: 2, ruses: -2}
      - {id: parcels, text: "Brown paper bundles are stacked into ramparts. The ones marked Fragile have plainly stopped a good deal already.", armor: 1}
      - {id: tubes, text: "Brass pipes gulp and spit along the walls, and the draught is always at your back. Whatever you let fly goes first class.", speed: 1, shot: 1}
      - {id: franking, text: "An iron stamp comes down on the first thing over the threshold. It smarts, but the whole party is now Express.", speed: 2, health: -3}
      - {id: customs, text: "Long, bare tables stand under a hard light. Before you know it you have unbuckled half your gear, and declared the rest.", armor: -1, ruses: -2}
      - {id: hampers, text: "Here are the birthday cakes of every aunt who swore that she sent one. The fruit ones are only now at their best.", health: 4}
      - {id: vats, text: "Red wax has slopped over the sides, and lies ankle deep. Anything that you uncork in here does its best to seal itself again.", speed: -1, magic: -2}
      - {id: outbox, text: "Everything in this room is on its way back to the sender. Your shots set out well, and then begin to have doubts.", shot: -2}
      - {id: depot, text: "Handcarts wait on a greased ramp. A scoot and a hop, and you arrive with the whole weight of the second delivery behind you.", speed: 1, melee: 1}
      - {id: backroom, text: "Envelopes hang over a kettle with their flaps curling. The coins have been shaken into a dish, and your secrets are starting to lift at one corner.", ruses: -1, gold: 40}
      - {id: chute, text: "Letters pour down a slope, and you ride them with a noise like autumn. Most begin by saying sorry for not writing sooner.", speed: 2, ruses: -1}

  - id: bowyers
    name: the Bowyers' Hall
    arrival: Something goes by your ear, and a distant voice calls out a score. The guild dug this place in straight lines, and held that nobody worth meeting is nearer than fifty yards.
    rooms:
      - {id: butts, text: "Straw targets stand on a shaved lawn, each with its middle worn through. You could hardly miss from here, or be missed.", armor: -1, shot: 2}
      - {id: alley, text: "The guild dined here, at a table eighty yards long. There is no room to swing a spoon, but you can see how they passed the salt.", melee: -2, shot: 2}
      - {id: loft, text: "The fletchers' sacks have burst, and the down has never settled. You can see as far as your wrist, and so can everybody else.", shot: -2, ruses: 2}
      - {id: gluepot, text: "The glue has been simmering since the charter was signed, and has got out across the floor. There are several boots in it, in mid stride.", speed: -2}
      - {id: woodpile, text: "Yew staves are seasoning, each tagged with the year when it will be a bow. Any of them is prepared to be a cudgel today.", melee: 2}
      - {id: ropewalk, text: "Bowstrings are stretched out to dry at shin height. Each has its own note, so a good ear can tell just where you tripped.", speed: -1, ruses: -2}
      - {id: loophole, text: "A length of castle wall has been put up for practice, slits and all. It has never been needed before, and is thrilled to see you.", armor: 1, shot: 1}
      - {id: podium, text: "One name is on the winners' board, sixty years running. Second prize was a purse, and most of them lie where they were flung.", gold: 40}
      - {id: paddock, text: "Beginners shot here, and every surface bristles but the target. One arrow went straight up, and has been waiting for you to stand there.", health: -3}
      - {id: vane, text: "The guild had a following wind piped in, at great expense. It puts yards on an arrow, and blows a potion clean out of the room.", shot: 1, magic: -2}
      - {id: dais, text: "Crisp apples wait in a row, each on a hat, with the distance chalked beneath. The older hats show that there was a knack to it.", shot: 1, health: 2}
      - {id: bylaws, text: "Forty rules are carved round the walls, and every one is against hitting people from close to. Your arm reads them, and is ashamed.", melee: -2}

  - id: parlour
    name: the Giant's Parlour
    arrival: You come out through a crack in a skirting board. Somebody ninety feet tall has just left the room, and has only gone to see about more hot water.
    rooms:
      - {id: carpet, text: "The pile comes over your head, and has to be parted like barley. As far as you can tell, you are in the second rose from the left.", speed: -2, ruses: 2}
      - {id: thimble, text: "A steel hall lies on its side, dimpled all over. Nothing could get through these walls, and your least whisper tolls like a bell.", armor: 1, ruses: -3}
      - {id: teacup, text: "White china curves round you, proof against anything but a spoon. You wade through the leaves, which foretell a short visitor.", speed: -2, armor: 1}
      - {id: hearth, text: "One flagstone goes on like a desert, without a scrap of shelter. A cinder the size of a loaf comes skipping out to meet you.", armor: -1, health: -2}
      - {id: saucer, text: "A lump of sugar has been left here, as big as a hay bale. One lick, and your legs have several ideas at once.", speed: 1, health: 2}
      - {id: workbox, text: "Pins stand about on a hill of red velvet. They draw out sweetly, and whoever pulls one feels like the rightful king of something.", melee: 2}
      - {id: slipper, text: "It is still warm in here, and felted a yard thick. Every blow lands like a kind word, yours included.", armor: 1, melee: -2}
      - {id: sofa, text: "You are down the back of it, with a cushion against each elbow. The lost sovereign will not budge, but a corner of it comes away.", melee: -2, gold: 60}
      - {id: clock, text: "The pendulum goes over like a barn on a rope. Its wind takes every shot sideways, and each tock lifts you off your feet.", speed: -1, shot: -2}
      - {id: jigsaw, text: "The loose pieces lean on one another, as thick as walls and full of handy bays. All of them are sky.", armor: 1}
      - {id: monocle, text: "A round window stands on its rim, trailing a mile of ribbon. The smallest flash comes out of it enormous, and so does anyone on tiptoe.", magic: 3, ruses: -2}
      - {id: cruet, text: "Pepper lies about in boulders. Nobody here can hold an aim, or a silence, for longer than it takes to say ah.", shot: -1, ruses: -1}

  - id: unfinished
    name: the Unfinished Wing
    arrival: '"You are early," says the dungeon. "None of this is ready. The magic is not laid on, and the builders have left their hammers everywhere. Please do not pick them up."'
    rooms:
      - {id: trestles, text: "A thicket of poles holds up a ceiling that has not been delivered. They spoil any long view, but it seems safe to borrow one.", melee: 2, shot: -1}
      - {id: cement, text: "The floor was poured this morning, and takes you in to the ankle. Yours are going to be the mysterious ancient footprints.", speed: -2}
      - {id: outline, text: "This room is only chalk so far, with Pillar written where the pillars will go. You can run straight through them, and so can anything else.", speed: 1, armor: -1}
      - {id: conduit, text: "The pipe for the magic stops a foot short of the wall, with a rag in it. The missing foot lies below, and has a lovely heft.", melee: 1, magic: -2}
      - {id: pallets, text: "New bricks are stacked shoulder high, with the moss in a separate crate. They are to be a thousand years old by Friday.", armor: 1}
      - {id: canteen, text: "A plank lies across two buckets, and on it is tea that could do without the mug. This is the only part of the job that is on time.", health: 2}
      - {id: pitfall, text: "The trap has been fitted, but not the floor that hides it. You step round it with some scorn, and on to the rake.", health: -3}
      - {id: workshop, text: "A grindstone is putting the points on next year's spikes. It does your weapon in passing, and will add it to the estimate.", melee: 2}
      - {id: plaster, text: "Everything is smooth, white and blank. You show up like a thumbprint, and there is no atmosphere yet for a spell to catch on.", magic: -1, ruses: -2}
      - {id: showroom, text: "Sample horrors stand in a row under dust covers, and there are covers to spare. Keep still, and you are part of the spring range.", ruses: 2}
      - {id: office, text: "The week's wages are holding down the corners of the plans. Somebody has drawn you on them, for scale.", gold: 20}
      - {id: quarry, text: "Here the dungeon stops, at a face of plain rock that has never heard of magic. Sledgehammers lean against it, ready for Monday.", melee: 2, magic: -2}

  - id: hotel
    name: the Grand Hotel
    arrival: A mat says Welcome, and means it. The dungeon has noticed that comfortable people stop running, and it has spared no expense.
    rooms:
      - {id: desk, text: "The register lies open for all to read, with your name in it and the purpose of your visit. A toffee has been left on the page.", ruses: -2, health: 1}
      - {id: lounge, text: "Armchairs come up and take you gently behind the knees. You rise much restored, and there is the next one.", speed: -2, health: 3}
      - {id: buffet, text: "Silver lids stretch away down the table, and it is breakfast under every one. You feel a great deal better, and somewhat wider.", speed: -1, health: 4}
      - {id: sauna, text: "The steam undoes every knot in your back, and rubs out the far wall. Someone on the top bench sighs about the draught.", shot: -2, health: 2}
      - {id: ballroom, text: "An acre of sprung floor hands you along in waltz time. The chairs have been taken away, so that nobody can sit this one out.", speed: 2, armor: -1}
      - {id: suite, text: "The bed is turned down, and a glance at it is as good as an hour. Any fight in here tends to become a pillow fight.", melee: -2, health: 2}
      - {id: luggage, text: "Brass-bound trunks are piled into solid walls. Their owners are all staying just one more night.", armor: 1}
      - {id: veranda, text: "Cane chairs face the rock, with a plaque to explain the view. The hush is so expensive that even a potion keeps its voice down.", magic: -2}
      - {id: atrium, text: "Potted palms stand just the right distance apart for overhearing things. There is a worn patch on the floor behind each.", ruses: 2}
      - {id: den, text: "The cues are chalked and the darts are sharp. It is the policy of the management that a guest should win at everything.", melee: 1, shot: 1}
      - {id: checkout, text: "Your bill is ready, and is taken out of you on the spot. It includes wear to the mat. There is, however, some change.", health: -3, gold: 20}
      - {id: servery, text: "Behind the green baize the luxury stops, and the boards are slick with gravy. A notice reminds the monsters to smile.", speed: -1}

treasure:
  id: vaults
  name: the Counting Vaults
  arrival: The steps turn to marble, and the dungeon draws a sharp breath. "Not that one," it says. "That one is private." Already a bolt is sliding somewhere.
  rooms:
    - {id: lobby, text: "A velvet rope shows where to queue. There has never been anybody to stand behind it."}
    - {id: tithes, text: "A tenth of everything is kept here: a tenth of a crown, a tenth of a harp, a tenth of a horse."}
    - {id: dowry, text: "Linen and silver are packed for a wedding. The labels have had three different names crossed out."}
    - {id: ransoms, text: "Each sack has a note pinned to it, begging for somebody back. None has been opened."}
    - {id: pawnshop, text: "Swords hang in rows with tickets on them. Their owners each needed just one more coin."}
    - {id: regalia, text: "Crowns are stacked like pudding basins, the small kingdoms inside the large."}
    - {id: wishes, text: "Wet pennies patter from a pipe in the roof. So this is where the wells come out."}
    - {id: bribes, text: "Everything in this room is in a plain wrapper, and has been left as if by accident."}
    - {id: tolls, text: "A turnstile clicks round by itself. The floor has sunk under the weight of small change."}
    - {id: wagers, text: "Deeds, rings and a wooden leg lie on green baize. The dungeon has been betting on people like you."}
    - {id: salvage, text: "Sea chests drip in the lamplight, with the barnacles still opening and shutting."}
    - {id: interest, text: "Two coins were left here in the dark, a long time ago. You can hardly get the door shut."}
