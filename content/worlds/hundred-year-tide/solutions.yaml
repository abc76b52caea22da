- id: worn-chamois
  number: 9
  text: A chamois worn thin by four generations
  ideas:
    being: I wiped the wet from the face of {obstacle} with our softest chamois, and after that we were not enemies.
    barrier: I rubbed the slime off {obstacle} with the chamois, a handhold at a time, and we climbed up after it.
    trouble: I polished a strip so smooth that {obstacle} slid off along it, and left everyone safe on the rough.
    finale: I wrapped the chamois round my hands, took hold of {obstacle} where it was hottest, and pulled.

- id: cork-jacket
  number: 14
  text: A cork jacket, never tested
  ideas:
    being: I buckled on the cork jacket and bounced off {obstacle} until it was less trouble to let us by.
    barrier: I cut the jacket into corks, jammed them into the gaps in {obstacle}, and we went up them like pegs.
    trouble: I threw myself in front of {obstacle} in the cork jacket, and served as a fender while everyone got clear.
    finale: I put on the cork jacket, took a run across the lamp room and hit {obstacle} with my whole body.

- id: swimming-diagram
  number: 4
  text: Swimming, as learned from a diagram
  ideas:
    being: I lay down and demonstrated the breaststroke, and {obstacle} was so concerned that the others walked past.
    barrier: I did Figures One to Four against {obstacle}, found that they work as climbing, and let down a rope.
    trouble: I struck out through {obstacle} just as the diagram shows, and towed everyone to safety by the collar.
    finale: I lay on my back and gave {obstacle} the frog kick from Figure Three, with both boots.

- id: pocket-foghorn
  number: 17
  text: A pocket foghorn
  ideas:
    being: I let off the foghorn just behind {obstacle}, and we were gone before the echoes were.
    barrier: I sat on the foghorn, pointed it at the ground and blew myself over {obstacle} with a line for the rest.
    trouble: I gave one blast for left and two for right, and piloted everyone out of {obstacle}.
    finale: I held the foghorn against {obstacle} and kept blowing until the rivets walked out of their holes.

- id: stair-legs
  number: 12
  text: Legs built by a million stairs
  ideas:
    being: I ran round and round {obstacle}, as on my own stairs, and we left while the giddiness lasted.
    barrier: I took everyone on my back and went up {obstacle} two steps at a time, whether there were steps or not.
    trouble: I braced my legs against {obstacle} and held it where it was until the last person was safe.
    finale: I set my back to the wall and my feet to {obstacle}, and climbed one more stair.

- id: chipped-prism
  number: 19
  text: A prism chipped from the great lens
  ideas:
    being: I dazzled {obstacle} with a rainbow from the prism, and we dashed past before the colours cleared.
    barrier: I shone my lamp through the prism along {obstacle}, and every foothold stood out in its own colour.
    trouble: I used the prism to see round {obstacle}, spotted the one safe place and got everyone to it.
    finale: I caught a thread of the lamp's own light in the prism, and turned it back to cut through {obstacle}.

- id: tide-table
  number: 7
  text: Your grandmother's tide table
  ideas:
    being: I read the tide table to {obstacle} in my grandmother's voice, which nothing alive can defy, and we were let by.
    barrier: I found a way past {obstacle} pencilled in the margin of the tide table, under a recipe for scones.
    trouble: I looked up {obstacle} in the tide table, saw that it slackened at ten past, and moved everyone then.
    finale: I folded a century of tide table into a wedge, and hammered it in behind {obstacle}.

- id: oil-carter
  number: 2
  text: A favour from the oil carter
  ideas:
    being: I called in my favour, and the oil carter told {obstacle} all about his back while we crept by.
    barrier: I hailed the oil carter, who has been delivering past {obstacle} for years, and he swung us up on his hoist.
    trouble: I shouted for the oil carter, who has handled worse than {obstacle}, and he got everyone out with his hook.
    finale: I poured the carter's own special tin over the hinges of {obstacle}, and felt them start to move.

- id: ships-biscuit
  number: 11
  text: A tin of century-old ship's biscuit
  ideas:
    being: I offered {obstacle} a ship's biscuit, and we had ample time to leave during the chewing.
    barrier: I hammered biscuits into {obstacle} for steps, and we climbed to the top without chipping one.
    trouble: I built a wall of ship's biscuit, and it turned {obstacle} aside while everyone got to safety.
    finale: I struck {obstacle} with the corner of a ship's biscuit, and it was the iron that cracked.

- id: rude-lamp-code
  number: 5
  text: Eleven rude words in lamp code
  ideas:
    being: I flashed the ninth word at {obstacle}, and we walked through the stunned silence.
    barrier: I flashed all eleven at the horizon, and a furious signaller came out with a ladder that got us over {obstacle}.
    trouble: I flashed the worst word that I know, and everyone scrambled clear of {obstacle} to come and tell me off.
    finale: I rapped out all eleven on {obstacle} with a poker, and it came off its hinge at the tenth.

- id: walking-gull
  number: 16
  text: A gull that has only ever walked
  ideas:
    being: I set the gull down to stare at {obstacle}, who gave way first, as everybody does.
    barrier: I tied a line to the gull and threw it at the sky, and it flew over {obstacle} looking astonished.
    trouble: I let the gull pick a way through {obstacle} on foot, and brought everyone along behind it.
    finale: I told the gull that there was a chip inside {obstacle}, and stood well back.

- id: plaited-wick
  number: 10
  text: Ninety feet of plaited wick
  ideas:
    being: I strolled round {obstacle} paying out wick, pulled it snug, and promised to come back and undo it.
    barrier: I knotted the wick into a ladder, and hooked it higher and higher until we were over {obstacle}.
    trouble: I strung the wick across {obstacle} for a lifeline, and everyone came along it hand over hand.
    finale: I tied one end of the wick to {obstacle} and the other to the clock weight, and kicked the weight down the shaft.

- id: second-best-stamp
  number: 1
  text: The Board's second-best rubber stamp
  ideas:
    being: I stamped us a permit and waved it at {obstacle} so officially that we were allowed straight past.
    barrier: I licked the rubber stamp, found that it stuck like a sucker, and climbed {obstacle} with a rope for the rest.
    trouble: I stamped URGENT on every hand in reach, and people got clear of {obstacle} at a speed that surprised them.
    finale: I stamped {obstacle} CONDEMNED, again and again in the same spot, until it was.

- id: staying-awake
  number: 13
  text: A knack for staying awake
  ideas:
    being: I yawned at {obstacle} over and over, and was the only one still awake to carry the others past.
    barrier: I watched {obstacle} without blinking until I saw a part shift, and led us up through the gap that it left.
    trouble: I stayed sharp when everyone else was dazed by {obstacle}, and steered them out one by one.
    finale: I worked at one rivet of {obstacle} long after anybody sensible would have dropped, and out it came.

- id: stuck-barometer
  number: 6
  text: A barometer stuck at Very Dry
  ideas:
    being: I tapped the barometer, and its swing to Deluge so frightened {obstacle} that we were let through at once.
    barrier: I wedged the barometer into {obstacle} for a step, knowing that nothing would shift it, and up we went.
    trouble: I held up the barometer until everyone felt calmer, and then walked them out of {obstacle} in single file.
    finale: I pushed the barometer behind {obstacle}, where a hundred years of weather caught up with it all at once.

- id: sailing-lullaby
  number: 20
  text: A lullaby with sailing directions in it
  ideas:
    being: I sang the lullaby to {obstacle}, who had not heard it since infancy, and we tiptoed by in the last verse.
    barrier: I sang as far as "left at the ring and up with the wind", did as it said, and brought us past {obstacle}.
    trouble: I sang the verse about rough passages, and everyone moved in time to it and came safe out of {obstacle}.
    finale: I rocked {obstacle} to and fro to the lullaby, a little further with each line, until it dropped off.

- id: doorstop-anchor
  number: 8
  text: An anchor used as a doorstop
  ideas:
    being: I hooked the anchor on to {obstacle}, and we hurried past with no fear of being followed.
    barrier: I whirled the anchor round my head, hooked the top of {obstacle}, and we swarmed up the cable.
    trouble: I dropped anchor in the middle of {obstacle}, and it held while everyone climbed along the cable to safety.
    finale: I hooked the anchor under {obstacle} and pitched the cable's end, with the stove on it, off the gallery.

- id: jar-of-tide
  number: 18
  text: A jar of water from the last Tide
  ideas:
    being: I unscrewed the jar and let {obstacle} smell the open sea, and there was no more argument.
    barrier: I stood us on the jar, and the old water rose so eagerly to the moon that it lifted us over {obstacle}.
    trouble: I watched which way the water leaned in the jar, and kept everyone one move ahead of {obstacle}.
    finale: I threw the cold old sea over {obstacle}, and the hot iron split from top to bottom.

- id: smoked-goggles
  number: 3
  text: Smoked goggles for staring at lamps
  ideas:
    being: I slipped the goggles on to {obstacle} and said good night, and we left quietly.
    barrier: I put on the goggles so as not to see the drop, and climbed {obstacle} quite cheerfully with the rope.
    trouble: I pulled down my goggles, looked straight into {obstacle} and saw the way to bring everyone out.
    finale: I stared through the goggles at the brightest crack in {obstacle}, and put my chisel exactly there.

- id: attic-cousins
  number: 15
  text: A cousin in every attic
  ideas:
    being: I sent eleven cousins to crowd round {obstacle} with family news, and we slipped past behind them.
    barrier: I sent word round the cousins, who came and stood on one another until we could climb them over {obstacle}.
    trouble: I yelled "Cousin!", and enough people answered to make a chain and pull everyone out of {obstacle}.
    finale: I hit {obstacle} once for each cousin, by name, and it gave way among the Margarets.

- id: barley-gin
  number: 5
  text: A flask of barley gin
  ideas:
    being: I poured {obstacle} a capful of barley gin, and we went by while the eyes were still watering.
    barrier: I dribbled gin down {obstacle}, where it ate out a neat row of toeholds, and we climbed up them.
    trouble: I took one swallow of gin, and am told that I carried everyone out of {obstacle} under one arm.
    finale: I corked the flask tight, wedged it in {obstacle} and let the heat do the rest.

- id: wedding-flare
  number: 20
  text: One flare, saved for a wedding
  ideas:
    being: I fired the flare, and we slipped past while {obstacle} watched it come down in pink hearts.
    barrier: I tied a line to the flare and shot it over {obstacle}, and we climbed up through the confetti.
    trouble: I sent up the flare, and people who had come hoping for cake stayed to pull everyone out of {obstacle}.
    finale: I jammed the flare into the hinge of {obstacle}, said "I do" and pulled the string.

- id: useless-knot
  number: 12
  text: A knot handed down without a use
  ideas:
    being: I tied the family knot between {obstacle} and the nearest fixture, and nobody has ever learned to undo it.
    barrier: I tied the family knot, found that it slides up a rope but never down, and we rode it over {obstacle}.
    trouble: I threw the family knot into {obstacle}, and it turned out to be for pulling people out of things.
    finale: I tied the knot round {obstacle}, and it tightened with each shake of the tower until the iron buckled.

- id: standing-orders
  number: 9
  text: The Standing Orders, by heart
  ideas:
    being: I recited the Standing Orders to {obstacle} from the beginning, and was let by at Number Thirty.
    barrier: I remembered that Order Sixty requires a keeper's ladder at {obstacle}, and there it was, under the weed.
    trouble: I called out the Order for emergencies, step by step, and everyone obeyed it right out of {obstacle}.
    finale: I recalled the Order that says never to strike {obstacle} on the top left bolt, and struck it there.

- id: instant-eels
  number: 2
  text: A packet of instant eels
  ideas:
    being: I emptied the packet into the wet beside {obstacle}, who suddenly had two hundred other things to attend to.
    barrier: I wetted the eels, and each bit the tail of the next until we had a rope to take us over {obstacle}.
    trouble: I added water to the eels, and everyone slid out of {obstacle} on them, too slippery to be caught.
    finale: I poured dry eels into the seam of {obstacle} and spat, and they swelled until it burst.

- id: heirloom-umbrella
  number: 14
  text: An heirloom umbrella
  ideas:
    being: I opened the umbrella at {obstacle}, who had never seen such a thing and backed well out of our way.
    barrier: I put up the umbrella in a gust, with everyone holding my belt, and we were carried over {obstacle}.
    trouble: I reached into {obstacle} with the umbrella's handle, and hooked everyone out in order of size.
    finale: I slid the umbrella in behind {obstacle} and opened it indoors, which was bad luck for the iron.

- id: lamp-mainspring
  number: 17
  text: A mainspring from the lamp drive
  ideas:
    being: I let the mainspring go bounding off by itself, and {obstacle} turned to follow the noise.
    barrier: I wound the mainspring tight, sat us all on it and knocked out the peg, and we cleared {obstacle} by a yard.
    trouble: I rigged the mainspring as a winch, and it reeled everyone out of {obstacle} in four seconds.
    finale: I wedged the wound mainspring against {obstacle}, and gave it a whole night's turning in one instant.

- id: salt-flat-stilts
  number: 7
  text: A pair of salt-flat stilts
  ideas:
    being: I got up on the stilts and spoke to {obstacle} from a great height, which settled the matter.
    barrier: I lashed rungs between the stilts, and we moved our ladder up {obstacle} a length at a time.
    trouble: I strode through {obstacle} on my stilts, with a passenger under each arm, until nobody was left.
    finale: I set one stilt under the edge of {obstacle} for a lever, and hung from the far end.

- id: whale-impression
  number: 11
  text: A convincing impression of a whale
  ideas:
    being: I did my whale from round a corner, and {obstacle} was so eager to see it that the way was left open.
    barrier: I did my whale, and a real one came up through the mud and tossed us over {obstacle}.
    trouble: I let out a whale's warning cry, and everyone leapt clear of {obstacle} without stopping to think.
    finale: I sang a bull whale's lowest note at {obstacle}, and held it until the seams shook apart.

- id: roofing-tar
  number: 4
  text: A pot of warm roofing tar
  ideas:
    being: I painted a ring of tar round {obstacle} while we talked, waited for it to set, and led us past just out of reach.
    barrier: I tarred our hands and knees, and we went up {obstacle} like flies.
    trouble: I poured tar into the thick of {obstacle}, and it all slowed down enough for everyone to step off.
    finale: I stuck a rope to {obstacle} with the whole pot of tar, and we hauled until the plate peeled away.

- id: forgotten-hat
  number: 16
  text: A Board inspector's forgotten hat
  ideas:
    being: I put on the hat, posed as the Board's inspector and ordered {obstacle} to stand aside and let us through.
    barrier: I unpicked yards of gold braid from the hat, twisted it into a rope, and we climbed over {obstacle}.
    trouble: I put on the hat and barked orders until everyone had linked arms and hauled one another out of {obstacle}.
    finale: I jammed the hat over the vent in {obstacle}, and the pressure built until the side blew out.

- id: moth-telescope
  number: 8
  text: A telescope with a moth in it
  ideas:
    being: I gave {obstacle} a look through the telescope, and we ran past during the panic about the mile-wide moth.
    barrier: I let the moth out and we followed it, since it knew a way past {obstacle} to the nearest lamp.
    trouble: I pulled the telescope out to its full length, and held it across {obstacle} as a handrail for everyone.
    finale: I let out the moth, saw which crack in {obstacle} it made for, and drove the telescope in after it.

- id: chess-by-lamp
  number: 13
  text: Years of chess by signal lamp
  ideas:
    being: I drew {obstacle} to the left by offering a sacrifice, and then we all castled.
    barrier: I took {obstacle} as a knight would, two up and one along, and the others copied my moves.
    trouble: I thought six moves ahead of {obstacle}, and put everyone on the squares where it was not going to be.
    finale: I saw that one bolt was guarding all the rest of {obstacle}, so I took it and said, "Mate."

- id: glowing-barnacles
  number: 19
  text: A bag of glowing barnacles
  ideas:
    being: I laid a trail of glowing barnacles, and {obstacle} followed it wonderingly out of our way.
    barrier: I threw barnacles at {obstacle}, where they stuck fast and made a lighted stair.
    trouble: I marked the safe way through {obstacle} with barnacles, and everyone followed the green dots.
    finale: I pressed barnacles along the seam of {obstacle}, and they dug in towards the light until it parted.

- id: head-for-heights
  number: 10
  text: A window cleaner's head for heights
  ideas:
    being: I found a ledge an inch wide, well above {obstacle}, and talked the others along it.
    barrier: I went up {obstacle} with a bucket on my arm, as on any Thursday, and hauled the rest up in it.
    trouble: I hung by my knees over {obstacle}, and swung everyone to safety by the wrists.
    finale: I went out along the gallery rail and kicked in {obstacle} from the side that nobody had thought to bolt.

- id: moon-kite
  number: 18
  text: A kite for measuring the moon
  ideas:
    being: I handed {obstacle} the kite string just as a gust came, and the way was clear for some time.
    barrier: I let the kite out to the mark for a full moon, and it lifted us over {obstacle} in a bunch.
    trouble: I flew the kite's tail across {obstacle}, and everyone caught hold and was towed clear.
    finale: I tied the kite to {obstacle} and fed it out of the window, and the gale took up the slack.

- id: after-you-flag
  number: 6
  text: A signal flag meaning "After you"
  ideas:
    being: I waved the flag at {obstacle}, who would not be outdone in manners and insisted that we go first.
    barrier: I showed the flag to a passing crab, watched how it got past {obstacle}, and took us the same way.
    trouble: I hoisted the flag, everyone stood politely aside, and {obstacle} went on ahead without them.
    finale: I drove the flagstaff into {obstacle} and levered open a gap, and the light did not need asking twice.

- id: spanner-crab
  number: 15
  text: A crab trained to fetch spanners
  ideas:
    being: I told the crab that there was a spanner underneath {obstacle}, who very soon moved.
    barrier: I threw a spanner over {obstacle} and tied our rope to the crab, and it made the climb for us.
    trouble: I pointed at each person caught in {obstacle} and said "Spanner", and the crab fetched them all.
    finale: I sent the crab for bigger and bigger spanners, until I had one that could twist the bolts off {obstacle}.

- id: raffle-oar
  number: 3
  text: An oar won in a raffle
  ideas:
    being: I scratched {obstacle} between the shoulders with the oar, just where it had itched for years, and we were let by.
    barrier: I took a run with the oar, vaulted to the top of {obstacle} and let down a line.
    trouble: I fended off {obstacle} with the oar until everyone was safe, and began to see what it was for.
    finale: I put the blade of the oar behind {obstacle}, and pulled the first real stroke of my life.

- id: welcome-speech
  number: 1
  text: The welcome speech for the first ship
  ideas:
    being: I read the welcome speech aloud until {obstacle} fell asleep, and we crept past during the thanks to the caterers.
    barrier: I unrolled the speech, which is two hundred feet of best linen, and we climbed it over {obstacle}.
    trouble: I flung one end of the speech's long linen scroll across {obstacle}, and pulled everyone to safety along it.
    finale: I swung the speech at {obstacle} by its brass roller, and shouted the only word that mattered, "Welcome!"
