# These are played in order, three to a place. However one is beaten, its ending hands on what the next needs.

# Dunnage
- id: no-signal-no-tide
  category: People
  text: No signal, no Tide
  kind: being
  obstacle: Mayor Plimsoll
  scene: >-
    Mayor Plimsoll has forbidden packing. His mother ruined Dunnage with a false alarm, and he means to get the
    barley in. "No beam, no Tide," he says, standing in a puddle with a shrimp in it. Only a land yacht could reach
    Farthing in time. The only land yacht is in his shed, and his constables are coming to quieten you.
  setbacks:
    - Plimsoll declares the word "wet" an offence, and the constables start collecting boots as evidence.
    - >-
      The puddle reaches the mayor's shins, and he sends for a box to stand on. "They laughed at her for thirty
      years," he says, not quite to you, and puts a second padlock on the shed.
  overcome: >-
    The land yacht is yours, and the news is all over town. It is too late now to walk to the shore, so Dunnage
    starts carrying its hens up to the attics, to wait there and watch for the light.
  by_approach:
    force: >-
      Local government goes over backwards into its own puddle, and you take the yacht. People who saw the splash
      need no more telling. Too late to walk out, they make for their attics to watch for the light.
    charm: >-
      Plimsoll looks down at the shrimp for a long moment. "Mother was only early," he says, and gives you the
      yacht. It is too late to walk out, so he orders Dunnage up to its attics to watch for the light.
    trickery: >-
      By the time the mayor has thought it through, you have his yacht and he seems to have announced something.
      It is too late to walk out, so Dunnage obediently climbs to its attics to watch for the light.
    escape: >-
      Plimsoll is still addressing the place where you were when his yacht leaves the shed. The town draws its own
      conclusions. Too late to walk out, it goes up to its attics to watch for the light.
    craft: >-
      There is no by-law against that, since nobody knew that it could be done. You have the yacht, and Dunnage
      believes good work when it sees it. Too late to walk out, it takes to its attics to watch for the light.
  cues: [mayor, plimsoll, constable, yacht, shed, padlock, key, shrimp, puddle, barley, mother, alarm, signal, prove,
    vote]

- id: well-blows-its-lid
  category: Mishaps
  text: A well blows its lid
  kind: trouble
  obstacle: the market flood
  scene: >-
    As you wheel the yacht through the market, the town well erupts. The school's roof slides off, turns over and
    floats away remarkably well, with twelve children, their teacher and last week's post aboard. Nobody in Dunnage
    can swim, and the flood is pouring towards the quarry.
  setbacks:
    - The roof snags at the quarry's lip, and the children all rush to one side to look.
    - >-
      The well coughs up a second helping, and the roof swings out another yard over the drop. The teacher has
      begun calling the register, very brightly, for the third time.
  overcome: >-
    Twelve children stand on dry cobbles, asking to go again. Their teacher hands you the dripping mailbag, since
    some of it is for lighthouses, and a cheer from the attics follows you to the edge of town.
  by_approach:
    force: >-
      The roof grounds with a bang that is felt in every cellar, and spills the whole school into a haystack.
      Their teacher counts to twelve, then hands you the lighthouses' mailbag, having nothing else to give.
    charm: >-
      Half the street is suddenly in to the waist, holding hands, and the children are passed ashore like loaves.
      Last come the teacher and the lighthouses' mailbag, which is given to you with a speech.
    trickery: >-
      The children are on dry land before they find out that it was a rescue, and feel cheated. Their teacher, who
      would like to know how you did it, sends you off with the lighthouses' mailbag.
    escape: >-
      The flood goes over the edge with nobody on it. You count twelve children and a teacher on the dry side of
      the street, and find that you have come away with the lighthouses' mailbag as well.
    craft: >-
      The roof comes alongside the baker's step as if it had been doing this all its life. The children file off
      in pairs. Their teacher gives you full marks and the lighthouses' mailbag.
  cues: [flood, roof, school, children, teacher, quarry, water, rope, swim, float, dam, plug, steer, rescue, plank]

- id: harbour-chain
  category: Machines
  text: The harbour chain
  kind: barrier
  obstacle: the harbour chain
  scene: >-
    The one pass between Dunnage and the Deeps has a clockwork harbour chain, which has felt the damp and wound
    itself taut. Each link is as big as a cow. A brass toll keeper regrets that it may lower the chain only for
    vessels that are afloat. The wind that you need is already dropping.
  setbacks:
    - The toll keeper marks you down as a wreck, and swings out a crane to clear you away.
    - >-
      The chain clanks one notch tighter, and your sail hangs like washing. The toll keeper offers you a leaflet
      about winter moorings.
  overcome: >-
    The chain lies behind you, and the last of the wind fills the sail. As the yacht rattles down towards the
    Deeps, an envelope with a Farthing postmark works loose from the mailbag.
  by_approach:
    force: >-
      Something gives, with a note that is heard in three parishes, and the yacht shoots through a hail of cogs.
      The jolt bursts the mailbag. An envelope with a Farthing postmark lands in your lap.
    charm: >-
      The toll keeper ticks for a while, and rules that you are afloat in spirit. It salutes as the yacht rolls by,
      and points out that an envelope is slipping from your mailbag. The postmark is Farthing.
    trickery: >-
      You go into the harbour register as a vessel in good standing, and the chain sinks respectfully. A safe mile
      on, you sort through the mailbag and find an envelope with a Farthing postmark.
    escape: >-
      The chain goes on closing the harbour magnificently, with you and the yacht on the other side of it. The
      landing shakes an envelope out of the mailbag, and it has a Farthing postmark.
    craft: >-
      It is a pleasure to get the better of something so well made. The yacht passes without a scratch, and while
      stowing your things you notice an envelope in the mailbag with a Farthing postmark.
  cues: [chain, link, toll, clockwork, brass, cog, winch, crane, afloat, float, vessel, puddle, ramp, sail, yacht,
    spring]

# The Waking Deeps
- id: kelp-gets-up
  category: Terrain
  text: The kelp gets up
  kind: trouble
  obstacle: the rising kelp
  scene: >-
    The first rain in a lifetime begins, and the kelp beds stand up. Gas bladders swell on every side, fronds wind
    through your wheels, and the yacht is hoisted gently into the air. You are thirty feet above the road, and the
    plant has two hundred still to grow.
  setbacks:
    - The yacht tips on its side, and your sandwiches leave one by one.
    - >-
      Ninety feet. A frond has come in at your sleeve and out at your collar, and is putting on leaf. There is a
      splendid view of the way that you ought to be going.
  overcome: >-
    You reach the ground with most of a yacht. The road has vanished under the new forest, leaving one way on,
    through a gorge where something has just stopped snoring.
  by_approach:
    force: >-
      You come down in a long green crash, to a noise of bursting bladders. Enough of the yacht is left to steer
      for the one gap in the forest, a gorge where something has just stopped snoring.
    charm: >-
      It was only stretching, after all. The fronds uncurl and hand the yacht down from leaf to leaf, leaving you
      at the mouth of a gorge, where something has just stopped snoring.
    trickery: >-
      Kelp is not hard to fool, but it is still satisfying. It lets go to clutch at nothing, and the yacht slithers
      down into the only opening left, a gorge where something has just stopped snoring.
    escape: >-
      The forest goes on up without you, wearing your pennant. The yacht lands running, with green walls closing
      behind it, and bolts into a gorge where something has just stopped snoring.
    craft: >-
      The yacht descends as steadily as a lamp weight, and touches on all three wheels. The road is forest now, so
      you turn into the only way on, a gorge where something has just stopped snoring.
  cues: [kelp, frond, bladder, gas, weed, stalk, wheel, yacht, cut, pop, burst, climb, lower, glide, sail, untangle]

- id: whale-in-the-road
  category: Creatures
  text: A whale in the road
  kind: being
  obstacle: the mudwhale
  scene: >-
    A mudwhale has broken out of her century's burrow, and fills the gorge from wall to wall. Her calf is still
    sealed in the baked clay just ahead of your wheels, knocking feebly. She will let nothing roll over that spot,
    and she is raising a tail as broad as a barn.
  setbacks:
    - The tail comes down, the walls of the gorge begin to crumble, and the knocking grows slower.
    - >-
      She lays her chin on the clay and sings one low note, which you feel in your knees. It is a long time before
      anything knocks back. She does not take her eye off you.
  overcome: >-
    When you look back, the calf is lying against its mother in a litter of broken clay, tasting the rain.
    At the end of the gorge stands the old Customs House, with the only stair to Farthing Rock.
  by_approach:
    force: >-
      The shock splits the floor of the gorge, and the calf pops out like a pea. Its mother forgets you entirely.
      You rattle on to the old Customs House, which has the only stair to Farthing Rock.
    charm: >-
      The tail comes down as softly as a quilt. Trusted so close, you soon have the calf out, and are nosed
      gratefully all the way to the old Customs House, which has the only stair to Farthing Rock.
    trickery: >-
      She heaves round to look, and her own weight cracks the clay. By the time that she has finished nuzzling the
      calf, you are at the old Customs House, which has the only stair to Farthing Rock.
    escape: >-
      The tail lands where you were, and breaks the clay wide open. A small, cross spout goes up behind you. Ahead
      is the old Customs House, with the only stair to Farthing Rock.
    craft: >-
      Your work does it, and the clay lifts like a pie crust. Mother and calf wallow aside together, leaving you a
      clear run to the old Customs House, which has the only stair to Farthing Rock.
  cues: [whale, mudwhale, calf, mother, clay, mud, tail, gorge, dig, dug, soften, crack, rain, sing, sang, soothe]

- id: anything-to-declare
  category: Customs
  text: Anything to declare
  kind: being
  obstacle: Inspector Quill
  scene: >-
    Inspector Tansy Quill is the fourth of her family to wait here for a ship, and you have a sail. Weeping with
    joy, she impounds the yacht, locks the stair and produces ninety forms. Behind her stand all the papers from
    the last Tide, which she has never been authorised to read. Water is sliding in under the door.
  setbacks:
    - Quill finds an irregularity and happily starts again, as the lowest shelves go under.
    - >-
      Her desk has begun to drift, and she wades after it with the ink held high. The water, she says, will be seen
      when its turn comes.
  overcome: >-
    You gain the stair, and Quill makes for the roof with as much of the archive as she can carry. One sheet blows
    into your hand. It was torn from a lighthouse log long ago, and stamped as a customs exhibit.
  by_approach:
    force: >-
      The stair door bursts, and a century of filing goes up like gulls. Quill retreats to the roof, thrilled to
      have met smugglers. You peel one sheet off your face: a page torn from a lighthouse log.
    charm: >-
      Quill blows her nose, stamps you CLEARED and unlocks the stair. Before going up to the roof, she releases the
      one thing that her family ever seized. It is a page torn from a lighthouse log.
    trickery: >-
      It is all perfectly in order, so far as she will ever know. Quill unlocks the stair and takes her files to
      the roof, leaving you with your copies. Pinned among them is a page torn from a lighthouse log.
    escape: >-
      You are forty steps up before she reaches question two. From the roof, she calls that you may finish by post.
      Something from the archive has stuck to your wet boot: a page torn from a lighthouse log.
    craft: >-
      Four generations of procedure have no answer to that, and the stair stands open. As Quill moves her files to
      the roof, one sheet slides out at your feet. It is a page torn from a lighthouse log.
  cues: [inspector, quill, tansy, customs, form, stamp, declare, cargo, paper, archive, authorise, sign, stair, key,
    lock, smuggle]

# Farthing Light
- id: door-meant-for-boats
  category: Terrain
  text: A door meant for boats
  kind: barrier
  obstacle: the tower wall
  scene: >-
    The tower's door is built at high-water mark, and Marrack has hauled up the basket. Between you and the
    doorstep are two hundred feet of wall, studded with mooring rings and waking limpets as big as shields. A gale
    is running ahead of the Tide, and it has begun to throw fish.
  setbacks:
    - The first surge sweeps the rock to your knees, and the limpets start down the wall to meet it.
    - >-
      The gale flattens you against the foot of the tower and hits you with a haddock. Out beyond the rock, your
      yacht goes by, sailing properly at last.
  overcome: >-
    You tumble in across a doormat that has waited a hundred years for a wet foot. Then a wave strikes the rock,
    the whole tower shudders, and something heavy breaks loose overhead.
  by_approach:
    force: >-
      You arrive with skinned knuckles, in a shower of limpets, and the door does not argue. As it slams behind you
      a wave strikes the rock, and something heavy breaks loose overhead.
    charm: >-
      Even a limpet likes to be asked. They shuffle into a spiral, and you walk up their backs to the door. You are
      just inside when a wave strikes the rock, and something heavy breaks loose overhead.
    trickery: >-
      The builders thought of everything that the sea might try, but the sea is honest. You are dripping on the mat
      when a wave strikes the rock, and something heavy breaks loose overhead.
    escape: >-
      You are in at the door with the gale snapping at your heels. A wave falls on the spot where you stood, the
      tower shudders from end to end, and something heavy breaks loose overhead.
    craft: >-
      It bears your weight, and everyone else's, all the way to the doorstep. You are still admiring it when a wave
      strikes the rock, and something heavy breaks loose overhead.
  cues: [wall, door, tower, basket, ring, limpet, gale, wind, fish, climb, rope, hoist, fly, flew, ladder, haul]

- id: century-of-oil
  category: Mishaps
  text: A century of oil
  kind: trouble
  obstacle: the avalanche of casks
  scene: >-
    The oil store has burst, and a century's casks are bounding down the spiral stair. Above them, the shuttered
    lamp has grown so hot that sparks are dropping through the floor. There are three hundred slippery steps to
    climb, and the top one has just caught fire.
  setbacks:
    - Burning oil runs down the handrail, and you end up nine steps lower than you began.
    - >-
      The casks jam at the turn, creaking, with more piling up behind. In the hush you can hear the hoops letting
      go, one after another.
  overcome: >-
    The stair is quiet at last, and you reach the top smelling like a fried supper. At the lamp room door, a tired
    voice tells you to wipe your feet.
  by_approach:
    force: >-
      You go up through staves and hoops like a bad winter, and the flames are beaten flat on the way. At the lamp
      room door, a tired voice says that all that will have to be paid for.
    charm: >-
      Nobody panics, because you have made it seem unnecessary. You all go up in step between one cask and the
      next, and tread out the fire. At the lamp room door, a tired voice says that you had better come in.
    trickery: >-
      The casks go thundering off the wrong way, one after another, and take the fire with them. At the lamp room
      door, a tired voice says that she knows it is you, Number Nine.
    escape: >-
      It all goes by an inch from your nose, and out of the front door like a comet. You climb the rest in
      smoking boots. At the lamp room door, a tired voice says that there is no running on the stairs.
    craft: >-
      The casks come to rest, the fire sulks and goes out, and hardly a pint is wasted. At the lamp room door, a
      tired voice admits that that was properly done.
  cues: [cask, barrel, oil, stair, step, fire, spark, flame, handrail, smother, wedge, dodge, jump, sand, window]

- id: head-keepers-watch
  category: People
  text: The Head Keeper's watch
  kind: being
  obstacle: Marrack
  scene: >-
    Marrack stands between you and the shutter in her dress uniform, with a sledgehammer raised over the works that
    turn the lens. She has not slept since she read the log, and she can recite all four hundred ships. "Fifty
    years I kept this thing bright," she says. "Show me that it deserves to shine." The first masts top the horizon.
  setbacks:
    - >-
      The hammer falls once, and a brass tooth skips across the floor. Marrack takes a fresh grip with her
      blistered hands.
    - >-
      "The Patience," says Marrack. "The Two Sisters. The Good Intent." She is going through the ships again, and
      you do not think that she will wait once she gets to the end.
  overcome: >-
    The hammer lies on the floor, and Marrack sinks on to the watch stool. She looks at you, and then at the
    shutter. "The catch has melted," she says hoarsely. "You will have to break it."
  by_approach:
    force: >-
      She has been awake for a week, and there is very little of her to overcome. The hammer skids away. "I
      hoped that someone would," she says, from the floor. "But the catch has melted. You must break the shutter."
    charm: >-
      Marrack hears you out, and her face gives way by inches. She sets the hammer down as if it were asleep. "I
      stand relieved," she says. "But the catch has melted. You must break the shutter."
    trickery: >-
      She sees through it a moment after the hammer has left her hands, and is too tired to be angry. "Be right,
      then," she says. "The catch has melted. You must break the shutter."
    escape: >-
      She turns, and you are already between her and the lamp. She has never struck a keeper, and the hammer sinks.
      "Much good may it do you," she says. "The catch has melted. You must break the shutter."
    craft: >-
      Marrack never could ignore a job well done. She leans in to check it, and needs both hands, and that is the
      end of the hammer. "The catch has melted," she says at last. "You must break the shutter."
  cues: [marrack, hammer, sledgehammer, lens, log, page, receipt, lifeboat, roof, ship, fleet, whistle, supper, sleep,
    relieve, truth]
