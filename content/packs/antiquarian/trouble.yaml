injuries:
  - id: injury-ribs
    name: a cracked rib
    impedes: [biff, running, strength]
  - id: injury-eye
    name: a black eye
    impedes: [bang, negotiations]
  - id: injury-shoulder
    name: a wrenched shoulder
    impedes: [swordplay, strength]
  - id: injury-head
    name: a lump like a doorknob
    impedes: [magic, books]
  - id: injury-fingers
    name: a set of squashed fingers
    impedes: [biff, espionage]
  - id: injury-back
    name: a ricked back
    impedes: [strength]
  - id: injury-ankle
    name: a sprained ankle
    impedes: [running]
  - id: injury-arm
    name: a gashed arm
    impedes: [biff, swordplay]
  - id: injury-hands
    name: a scorched hand
    impedes: [swordplay, bang]
  - id: injury-knee
    name: a twisted knee
    impedes: [swordplay, running]
  - id: injury-ears
    name: a ringing in the ears
    impedes: [negotiations, espionage]
  - id: injury-venom
    name: a dose of venom
    impedes: [biff, strength, books]
  - id: injury-shakes
    name: a bad case of the shakes
    impedes: [bang, espionage]
  - id: injury-vision
    name: double vision
    impedes: [bang, books]
  - id: injury-voice
    name: a lost voice
    impedes: [negotiations, magic]
  - id: injury-dreams
    name: a dream that will not stop
    impedes: [negotiations, magic, books]
  - id: injury-memory
    name: a hole in the memory
    impedes: [magic, books]
  - id: injury-giddy
    name: a fit of giddiness
    impedes: [swordplay, running]

traps:
  - id: trap-piano
    where: [home, abroad]
    name: the hoisted piano
    found: >-
      That rope at your elbow is held by half a knot. It runs up and over a pulley to a grand piano, which the
      removal men have left in the air while they have lunch.
    sprung: >-
      You tug a loose end of rope out of your way, and it keeps coming. A pulley squeals overhead. All round your
      feet is a shadow in the shape of a grand piano, getting larger.
    resist: adventure
    injury: injury-ankle
    death: half a ton of rosewood will land on you with a chord that is heard three streets away

  - id: trap-parcel
    where: [home, abroad]
    name: the ticking parcel
    found: >-
      Someone has left a parcel here with your name on it, correctly spelled. The string goes in through a hole in
      the paper. Pull the bow, and it will pull something else.
    sprung: >-
      There is a parcel here with your name on it, and you have the bow undone before you wonder who knew that you
      were coming. The ticking, which you had taken for your watch, stops.
    resist: adventure
    injury: injury-ears
    death: the parcel will go off in your hands, and they will identify you by the label

  - id: trap-crates
    where: [home, abroad]
    name: the stack of crates
    found: >-
      A delivery has been stacked twelve feet high, all of it marked THIS WAY UP and none of it so. One folded
      newspaper under the corner is keeping it there.
    sprung: >-
      You pull a folded newspaper from under a crate, to see the headline. It was a wedge. Twelve feet of somebody's
      encyclopaedias lean out over you, A to M first.
    resist: action
    injury: injury-head

  - id: trap-hatch
    where: [home, abroad]
    name: the unbolted hatch
    found: >-
      The hatch underfoot has had its bolts drawn and the dust swept back over them. It would bear a cat. Below it
      is a long chute and a cellar.
    sprung: >-
      You step back for a better view, on to a hatch that somebody has unbolted. It tips like a dinner plate. There
      is a chute beneath, and a smell of coal a long way down.
    resist: adventure
    injury: injury-knee

  - id: trap-flowers
    where: [home, abroad]
    name: the doctored carnation
    found: >-
      A carnation has been left where you would be sure to pick it up. A bee lies beside it, on its back, smiling.
      The petals have been dipped in something from a chemist's locked cupboard.
    sprung: >-
      Somebody has dropped a fine carnation, and you sniff it without thinking. It smells of hospitals. The edges of
      things begin to slide apart, and it seems a lovely idea to lie down.
    resist: mystery
    injury: injury-vision

  - id: trap-cable
    where: [home, abroad]
    name: the live cable
    found: >-
      A workman's cable has been dragged through a puddle and left with its end against an iron rail. The rail is
      humming. A fly lands on it and becomes a smell.
    sprung: >-
      You kick a workman's cable aside, and its bare end flops into the puddle you are standing in. Every light in
      the district dips. Blue sparks come walking across the water towards your boots.
    resist: action
    injury: injury-shakes
    death: the whole output of the municipal power station will go to earth through you

  - id: trap-handcart
    where: [home, abroad]
    name: the iceman's trolley
    found: >-
      An iceman has parked his trolley at the top of a ramp, with four hundredweight aboard and a small block of his
      own stock for a chock. It is melting, and the trolley is aimed at you.
    sprung: >-
      Your heel sends a lump of ice skittering away. It was the chock for an iceman's trolley, which now comes down
      its ramp with four hundredweight aboard and its little bell ringing.
    resist: action
    injury: injury-ribs

  - id: trap-dynamite
    where: [wilderness]
    name: the sweating dynamite
    found: >-
      The box you were about to sit on is left over from some earlier expedition. It says PRUNES, but beads of oil
      stand on the lid, and prunes do not come with a coil of fuse. One knock would do it.
    sprung: >-
      You shove aside an old box marked PRUNES, and the bottom drops out. Eight sticks of elderly dynamite roll away
      in eight directions, glistening. One is heading for something hard.
    resist: adventure
    injury: injury-ears
    death: you will be spread thinly over a region that has never been properly mapped

  - id: trap-bight
    where: [wilderness]
    name: the loop of rope
    found: >-
      A loop of your own rope has worked its way to just where you would put your foot. The other end is tied to the
      heaviest bale of stores, which is inching towards a drop.
    sprung: >-
      You nudge the heaviest bale of stores, and it topples out of sight with the rope whipping after it. You watch
      the coil get smaller. The last loop of it is round your wrist.
    resist: action
    injury: injury-shoulder
    death: you will follow two hundredweight of corned beef all the way to the bottom

  - id: trap-stowaway
    where: [wilderness]
    name: the stowaway in the kit
    found: >-
      The flap of your kitbag is breathing. Something small and banded has travelled with you since the last port,
      curled in the warm socks, just where a hand would go.
    sprung: >-
      You reach into your kitbag without looking and take hold of a bootlace. You did not pack a bootlace. It has
      been asleep in there since the last port, and now it draws back its head.
    resist: adventure
    injury: injury-venom
    death: it will bite, and you will have just time to recall its Latin name

  - id: trap-stove
    where: [wilderness]
    name: the leaking stove
    found: >-
      The pressure stove has been dribbling paraffin into the baggage all day, and the signal rockets are packed
      underneath. It wants only one spark from a buckle.
    sprung: >-
      A buckle strikes a spark, and you learn that the stove has been leaking into the baggage. A blue flame runs
      along the strap towards your hand. Beyond your hand are the signal rockets.
    resist: adventure
    injury: injury-hands

  - id: trap-horizon
    where: [wilderness]
    name: the figure on the horizon
    found: >-
      There is a speck on the horizon that looks like someone waving. Old hands know it, and keep their eyes down.
      It is always the same distance off, and those who wave back go to meet it.
    sprung: >-
      Someone is waving from the horizon, and you wave back. At once you know who it is. They have been dead for
      years, they look wonderfully well, and it is really no distance at all.
    resist: mystery
    injury: injury-dreams
    death: you will go out to meet them, and keep going, and be the next one who waves

  - id: trap-tin
    where: [wilderness]
    name: the bulging tin
    found: >-
      One of the ration tins is nearly round. Under the new label is an old one, from a polar expedition that is
      chiefly remembered for what its members thought they saw.
    sprung: >-
      You snatch a mouthful from a ration tin, and only then notice how it bulges. The horizon tilts. Your boots are
      a very long way off, and one of them has begun to give you advice.
    resist: mystery
    injury: injury-giddy

  - id: trap-lightning
    where: [wilderness]
    name: the gathering charge
    found: >-
      The hair on your arms is lifting, and every buckle has a faint violet fur. That small dark cloud is looking
      for the tallest piece of metal in fifty miles. Best keep low.
    sprung: >-
      You straighten up with something metal in your hand, and become the highest point for fifty miles. Violet fire
      crawls over your buttons. The small dark cloud overhead has made up its mind.
    resist: action
    injury: injury-shakes

  - id: trap-millstone
    where: [city]
    name: the walking millstone
    found: >-
      A groove a yard wide runs along the floor, polished by use. At its upper end a millstone waits on edge, behind
      a peg that has been carved to look like a handy grip.
    sprung: >-
      You steady yourself on a peg, and it comes out. Something clears its throat in the dark. It is a millstone
      twice your height, on edge, and you are standing in its groove.
    resist: adventure
    injury: injury-ankle
    death: the millstone will roll over you and go on its way, hardly delayed

  - id: trap-choir
    where: [city]
    name: the stone choir
    found: >-
      Forty carved singers line the wall, and each open mouth holds a dart. Their bellows are under the one
      flagstone with no dust on it.
    sprung: >-
      A flagstone sinks under you with a long, indrawn breath. Along the wall, forty carved singers have their
      mouths open. There is a little green point in every one.
    resist: adventure
    injury: injury-venom
    death: you will take the whole chorus, and be stiff before the echo fades

  - id: trap-bow
    where: [city]
    name: the lintel of humility
    found: >-
      The carvings here all show people bowing, lower and lower as they near one spot. A hair-fine wire crosses it
      at chest height, and the lintel above is hanging in slots.
    sprung: >-
      Everyone in the carvings is bowing. You are not, and a wire parts across your chest. Twenty tons of lintel
      start down their slots to teach you manners.
    resist: action
    injury: injury-back
    death: the lintel will press you into the deepest bow that the City has ever received

  - id: trap-mirror
    where: [city]
    name: the patient mirror
    found: >-
      A disc of black glass is set in the wall under a skin of dust. Your reflection in the one clean corner is
      trying to catch your eye. It can do nothing unless you wipe the rest.
    sprung: >-
      Your sleeve wipes the dust from a disc of black glass. Your reflection looks up with enormous relief, takes
      hold of the rim, and begins to change places with you.
    resist: mystery
    injury: injury-vision
    death: you will be left in the glass for good, and the thing that climbs out will fall to dust in the open air

  - id: trap-coin
    where: [city]
    name: the dropped coin
    found: >-
      One gold coin lies by itself on the floor. It is soldered to a rod, and the rod goes down to a pair of bronze
      jaws that have been let into the paving all round it.
    sprung: >-
      There is a gold coin on the floor, and your hand has gone down for it before you are consulted. The coin lifts
      half an inch, on a rod. Bronze jaws jump out of the paving on both sides.
    resist: action
    injury: injury-fingers

  - id: trap-sand
    where: [city]
    name: the sand clock
    found: >-
      The ceiling here is a sieve, and the holes are stopped with wax. A flame carried under it, or even a warm
      head, would let down the hill of sand above.
    sprung: >-
      You linger a moment too long in one spot, and a drop of warm wax lands on your neck. Then comes a thread of
      sand. Then the whole ceiling opens like a pepper pot, and it is up to your waist and squeezing.
    resist: action
    injury: injury-ribs
    death: the sand will close over your hat and level itself off neatly

  - id: trap-echo
    where: [city]
    name: the keeping echo
    found: >-
      A stone ear, as tall as a door, is carved beside the way. Put your own ear near it and you hear dozens of
      voices, all saying "What's this?" It keeps whatever speaks in front of it.
    sprung: >-
      You mutter something in front of a great stone ear. The echo comes back, takes hold of your next word, and
      pulls. You can feel your voice paying out like wool from a sleeve.
    resist: mystery
    injury: injury-voice

  - id: trap-lens
    where: [city]
    name: the burning glass
    found: >-
      A line of soot crosses the floor, dead straight, and ends at half a sandal. The cobweb over there is really a
      cord, and it works the shutter on a crystal with a furnace glow behind it.
    sprung: >-
      You brush away a cobweb, and it is a cord. A shutter drops from a crystal in the wall. A spot of white light,
      smoking as it comes, slides across the floor and starts up the side of your boot.
    resist: adventure
    injury: injury-hands

  - id: trap-scythe
    where: [city]
    name: the gardener
    found: >-
      Nothing grows here above the height of your collar, and every stalk ends in a clean slant. A bronze figure
      with a scythe stands in a niche. It is set off by anything tall.
    sprung: >-
      You stand up straight to ease your back. In a niche beside you a bronze gardener, who has kept this spot
      trimmed to collar height for three thousand years, notices something sticking up.
    resist: adventure
    injury: injury-arm
    death: the scythe will bring you level with everything else

  - id: trap-register
    where: [city]
    name: the roll of citizens
    found: >-
      Names cover this wall, and the last few are in modern alphabets. The space after them is as soft as butter.
      Whoever touches it is enrolled, and has no further use for a past.
    sprung: >-
      You lean on a wall of names, and it is soft. Letters spread from under your palm, in your own handwriting. As
      each one forms something goes out of your head, beginning with your address.
    resist: mystery
    injury: injury-memory

keys:
  - id: key-notebook
    name: a dead professor's notebook
    found: >-
      You come upon a notebook, swollen with damp and held shut by a garter. Its owner got a long way on this same
      trail, and was rude about everyone she met.
    stat: books
    do: Look this up in the dead professor's notebook
    won: She was here before you. The answer is in the margin, underlined, beside the words "any fool can see".
    lost: The page you need begins "The whole secret is simply", and the rest is a pressed mosquito.
    guides: true

  - id: key-needle
    name: a bone needle on a thread
    found: >-
      Something pricks your finger. It is a bone needle on a length of red thread, and when you hold it up it hangs
      very slightly sideways.
    stat: magic
    do: Let the bone needle swing, and follow where it leans
    won: The thread lifts until it is level, and the needle tugs you to the spot like a terrier.
    lost: The needle circles, hesitates, and points firmly at somebody's lunch.
    guides: true

  - id: key-spectacles
    name: a pair of green spectacles
    found: >-
      A flat case turns up, with spectacles inside. The lenses are ground from green crystal, and through them you
      can see marks on the case that were not there before.
    stat: espionage
    do: Put on the green spectacles and look again
    won: Everything that has been handled in secret shows a pale thumbprint. In one place they are as thick as snow.
    lost: >-
      You see every fingermark left here since the world began. It is some time before you wish to touch anything.

  - id: key-ring
    name: a signet ring with a heron on it
    found: >-
      A ring rolls against your foot, heavy and old, cut with a heron swallowing a key. Whatever society wore it had
      members in a great many places.
    stat: negotiations
    do: Show the heron ring, and ask aloud for a member's due
    won: >-
      You never see who answers. But when you look round, a heron has been chalked just where you should be looking.
    lost: >-
      You give the ring a good airing. Either there are no members here, or its last owner never paid his
      subscription.

  - id: key-map
    name: a map on a silk scarf
    found: >-
      You pick up a silk scarf with an ugly pattern. Crumpled, it is only ugly. Folded in three, the pattern joins
      up into coasts and roads, and there are many ways to fold it.
    stat: books
    do: Fold the silk scarf until its pattern matches this place
    won: On the fifth fold you are looking at a plan of where you stand, with one knot of gold thread in it.
    lost: You produce a country that does not exist, then another, and then a rabbit.
    guides: true

  - id: key-fork
    name: a black tuning fork
    found: >-
      A low note leads you to a tuning fork of black metal, still quivering, though nobody has touched it for a very
      long time.
    stat: biff
    do: Give the black tuning fork a good whack and listen for an answer
    won: The note goes through everything like a shiver, and one thing close by sings back.
    lost: The only thing to answer is a back tooth.

  - id: key-dagger
    name: a dagger with a notched edge
    found: >-
      Wrapped in oilcloth is a thin dagger, too notched to cut cheese. The notches are deliberate. It is a blade on
      one side and a key to something on the other.
    stat: swordplay
    do: Try the notched dagger in every crack and seam
    won: The blade slides in where there seemed to be no gap, and its notches find something to turn.
    lost: The dagger goes in sweetly and stays there. Getting it back takes both hands and a foot.

  - id: key-flare
    name: a surveyor's flare pistol
    found: >-
      You find a brass flare pistol and a bandolier of home-made cartridges. The label says "For seeing things as
      they were. Do not inhale."
    stat: bang
    do: Fire the surveyor's flare and watch the shadows
    won: In the violet glare the shadows are those of another day. One of them stoops, and shows you exactly where.
    lost: The cartridge coughs out a ball of brown smoke, which follows you about.

  - id: key-beetle
    name: a clockwork beetle
    found: >-
      What you took for a brooch gets up and walks. It is a beetle of gold wire, and however you turn it, it sets
      off again in the same direction, like something going home.
    stat: running
    do: Wind the clockwork beetle and keep up with it
    won: It goes under, over and through, with you a yard behind, and stops dead on the very thing.
    lost: It leads you three times round in a ring and runs down, on its back, looking pleased.
    guides: true

  - id: key-lodestone
    name: a lodestone in a net
    found: >-
      Your buttons all lean one way. The cause is a lodestone in a net of tarred cord, no bigger than a loaf, and as
      heavy as a child who does not want to go to bed.
    stat: strength
    do: Hold out the lodestone and hang on
    won: It nearly has your arms off. You dig in your heels, and what was hidden has to come to you.
    lost: You collect a dozen nails, a spoon and your own belt buckle.

  - id: key-coin
    name: a coin with two tails
    found: >-
      You notice a worn coin standing on its edge. It has a different beast on each side and no head at all, and it
      feels as if it is waiting to be asked something.
    stat: magic
    do: Put a question to the two-tailed coin and toss it
    won: Fish for yes, lion for no. It takes you twenty questions, and the coin is right every time.
    lost: The coin stays up for some time, and comes down on its edge. You have evidently asked something personal.

  - id: key-photograph
    name: a photograph of six explorers
    found: >-
      A photograph has been tucked out of sight here. Six explorers squint from it, five of them crossed out, and
      the background is never quite as you remember it.
    stat: espionage
    do: Compare the photograph with what is in front of you
    won: The six are now standing just where you are. The one who is not crossed out is glancing hard to her left.
    lost: Somebody in the photograph has moved, and his hat is in front of the important part.

  - id: key-star-dial
    name: a pocket star dial
    found: >-
      Out of a rotten purse slides a dial of seven brass rings, engraved with stars in the places that they held
      five thousand years ago. It has been oiled recently.
    stat: books
    do: Set the star dial for this place and hour
    won: The seven rings click into line and leave one small hole to look through. You look.
    lost: >-
      You forget to carry a century, and get an excellent bearing on something that has since been eaten by goats.
    guides: true

  - id: key-parrot
    name: an explorer's parrot
    found: >-
      A grey parrot lands on your shoulder as though it had booked. It has outlived three people who went after
      {prize}, and it does all their voices.
    stat: negotiations
    do: Coax the parrot into remembering this
    won: >-
      The parrot shuts its eyes. "No, no, Carstairs," it says, in a dead man's drawl, "not there, THERE," and points
      with a foot.
    lost: The parrot gives you the last words of all three owners. They are much the same word.

  - id: key-candle
    name: a stub of blue candle
    found: >-
      In a tobacco tin you find an inch of blue candle. Scratched inside the lid is "Leans towards secrets. Keep
      away from wife."
    stat: magic
    do: Light the blue candle and watch the flame
    won: The flame lies over flat, against the draught, and points like a finger.
    lost: The flame turns slowly round and points at you. You blow it out before anybody asks.

  - id: key-cane
    name: a customs officer's cane
    found: >-
      Somebody has abandoned a cane with a steel tip, worn down by a career of tapping other people's luggage. It
      fairly twitches in the hand.
    stat: swordplay
    do: Prod everything in reach with the customs officer's cane
    won: Solid, solid, solid, hollow. The cane all but asks whether there is anything to declare.
    lost: You lunge at something suspicious, and it turns out to be merely damp.

complications:
  - id: snag-constable
    where: [home, abroad]
    effect: clock
    text: >-
      A policeman has seen the whole thing and would like it again from the beginning. He writes a beautiful hand,
      at about six words a minute.
  - id: snag-reporter
    where: [home, abroad]
    effect: clock
    text: >-
      A flashbulb pops. You will be on the front of the evening paper, with a caption saying where you were and a
      shrewd guess at why.
  - id: snag-telephone
    where: [home, abroad]
    effect: clock
    text: A man who has been reading the same page for some time folds his newspaper and goes to find a telephone.
  - id: snag-aunt
    where: [home]
    effect: clock
    text: >-
      Somebody calls you by a name that you have not used since you were six. It is an old friend of the family, and
      she has photographs.
  - id: snag-creditor
    where: [home]
    effect: clock
    text: >-
      Your outfitter appears with the bill for the last expedition, and reads it aloud. It is an hour before you can
      get him past the camel.
  - id: snag-summons
    where: [home]
    effect: clock
    text: >-
      A clerk taps you with a summons over something that you had quite forgotten setting fire to. Putting it off
      takes three signatures, in three buildings.
  - id: snag-permit
    where: [abroad]
    effect: clock
    text: >-
      An official points out, quite correctly, that your permit expired at noon. The office that renews it is very
      efficient and on the far side of town.
  - id: snag-wedding
    where: [abroad]
    effect: clock
    text: >-
      A wedding party sweeps through, and the bride's uncle will not hear of your missing it. You get away after the
      second speech, one of which was yours.
  - id: snag-helpful
    where: [abroad]
    effect: clock
    text: >-
      A student kindly corrects your grammar, and remarks that it is the second time today. The other foreigners
      were asking the same things, but they had a car waiting.
  - id: snag-weather
    where: [wilderness]
    effect: clock
    text: >-
      The weather shuts like a lid. For three hours there is nothing to do but sit under a tarpaulin and learn about
      each other.
  - id: snag-water
    where: [wilderness]
    effect: clock
    text: >-
      The water can sounds wrong. It has a hole in it the size of a pin, and making good the loss will cost you half
      a day.
  - id: snag-glint
    where: [wilderness]
    effect: clock
    text: >-
      Far off, two small discs of light wink side by side. Someone with good field glasses has just been saved a
      great deal of trouble.
  - id: snag-compass
    where: [wilderness]
    effect: clock
    text: >-
      You discover that the compass has been living next to the tin opener. Every bearing since breakfast will have
      to be worked again.
  - id: snag-gong
    where: [city]
    effect: clock
    text: >-
      Your elbow catches a bronze dish. It goes down a flight of steps that you had not noticed, one at a time, for
      nearly a minute. Nothing in the City can have missed it.
  - id: snag-walls
    where: [city]
    effect: clock
    text: >-
      A slab slides quietly across the way you meant to go next. The way round is long, and has a great many stairs
      in it.
  - id: snag-lamps
    where: [city]
    effect: clock
    text: >-
      A lamp that has been cold for thirty centuries lights itself beside you. So does the next, and the next, away
      into the City, carrying the news.
  - id: snag-chalk
    where: [city]
    effect: clock
    text: >-
      Your chalk marks have been tidied away. By the time that you have your bearings again, the shadows have moved
      a long way.
  - id: snag-watch
    where: [home, abroad, wilderness, city]
    effect: clock
    text: >-
      You check your watch and find that you are doing well for time. You were doing exactly as well when you last
      looked. You shake it.

  - id: snag-sole
    where: [home, abroad, wilderness, city]
    effect: setback
    text: >-
      The sole of your boot comes away as far as the heel. Until you can tie it up, every step you take is followed
      by a small round of applause.
  - id: snag-hiccups
    where: [home, abroad, wilderness, city]
    effect: setback
    text: You get hiccups. They are the slow kind, that let you think each time that they have gone.
  - id: snag-braces
    where: [home, abroad, wilderness, city]
    effect: setback
    text: Something important gives way at your waistband. Whatever you do next, you will be doing it with one hand.
  - id: snag-grit
    where: [home, abroad, wilderness, city]
    effect: setback
    text: A speck of grit gets under your eyelid, and the world turns into a watercolour.
  - id: snag-child
    where: [home, abroad]
    effect: setback
    text: >-
      A small girl has stopped to watch you. She wants to know why you are doing that, and she has a further
      question ready.
  - id: snag-paint
    where: [home, abroad]
    effect: setback
    text: You find the notice that says WET PAINT. It is stuck to you, as is everything else that you touch.
  - id: snag-dog
    where: [home, abroad]
    effect: setback
    text: Somebody's dachshund takes a grip on your hem and settles in for the afternoon.
  - id: snag-soaked
    where: [wilderness]
    effect: setback
    text: The water bag bursts over you, followed by the flour. You are beginning to set.
  - id: snag-wind
    where: [wilderness]
    effect: setback
    text: The wind gets up and goes through your belongings. You save the map by catching it with your face.
  - id: snag-torch
    where: [city]
    effect: setback
    text: >-
      Your torch fades to the colour of weak tea. It will come back if it is thumped, though never at the moment you
      need it.
  - id: snag-statues
    where: [city]
    effect: setback
    text: >-
      You could swear that the carved faces were looking the other way just now. It is hard to attend to anything
      while keeping an eye on all of them.
  - id: snag-cobweb
    where: [city]
    effect: setback
    text: >-
      A cobweb as thick as a blanket comes down over your head. You get most of it off. You have not yet accounted
      for the owner.

  - id: snag-bicycle
    where: [home, abroad]
    effect: injury
    text: >-
      A telegraph boy comes round the corner at a dead run, head down, with an urgent message for someone directly
      behind your knee.
    resist: adventure
    injury: injury-knee
  - id: snag-ladder
    where: [home, abroad]
    effect: injury
    text: A man carrying a ladder turns to see what the fuss is. The far end comes round at the level of your eye.
    resist: adventure
    injury: injury-eye
  - id: snag-umbrella
    where: [home, abroad]
    effect: injury
    text: >-
      An elderly bystander has misread the situation and decided that you are the villain. Her umbrella has a lead
      handle, and it is on its way down.
    resist: action
    injury: injury-head
  - id: snag-strap
    where: [wilderness, city]
    effect: injury
    text: A strap snags, and the whole weight of your pack swings out sideways, meaning to take your arm with it.
    resist: action
    injury: injury-shoulder
  - id: snag-glare
    where: [wilderness]
    effect: injury
    text: >-
      It comes over you all at once how far you are from anywhere. The sky seems to be underneath, and you start to
      lose your hold on which way is up.
    resist: mystery
    injury: injury-giddy
  - id: snag-line
    where: [wilderness]
    effect: injury
    text: >-
      A lashing on the stores parts with a crack, and the end comes whistling round with the iron hook still on it.
    resist: adventure
    injury: injury-arm
  - id: snag-cornice
    where: [city]
    effect: injury
    text: >-
      High above, a stone head that has been meaning to fall for centuries chooses now. It is smiling, and it will
      just about reach your ribs on the first bounce.
    resist: action
    injury: injury-ribs
  - id: snag-crowd
    where: [city]
    effect: injury
    text: >-
      For one breath the City is full of its people, all shouting prices and calling children. Their whole last day
      tries to get into your head at once.
    resist: mystery
    injury: injury-dreams
  - id: snag-footing
    where: [home, abroad, wilderness, city]
    effect: injury
    text: >-
      You put your weight on something that rolls. Your foot sets off one way, and the rest of you is already
      committed to the other.
    resist: adventure
    injury: injury-ankle

  - id: snag-pickpocket
    where: [home, abroad]
    effect: drop_key
    text: A stranger bumps into you and apologises charmingly. He is well away before you miss {key}.
  - id: snag-lost-property
    where: [home, abroad]
    effect: drop_key
    text: You set {key} down for one second, and a conscientious person carries it off to Lost Property.
  - id: snag-bird
    where: [wilderness]
    effect: drop_key
    text: A large bird, which has been following you since dawn in the hope that you would die, settles for {key}.
  - id: snag-offering
    where: [city]
    effect: drop_key
    text: You stumble, and {key} tumbles into the cupped hands of a statue. The hands close.
  - id: snag-seam
    where: [home, abroad, wilderness, city]
    effect: drop_key
    text: You feel in your bag for {key}, and your fingers come out at the bottom and wave at you.

bargains:
  - id: bargain-rehearse
    where: [home, abroad, wilderness, city]
    price: clock
    text: You could stop and work the thing out properly, with a diagram, while the opposition gets on with its day.
  - id: bargain-noise
    where: [home, abroad, wilderness, city]
    price: clock
    text: >-
      This would be much easier if you stopped trying to be quiet, and let everyone who is looking for you know
      where you are.
  - id: bargain-expert
    where: [home, abroad]
    price: clock
    text: One telephone call would get you expert advice, from a man who has never kept a secret past teatime.
  - id: bargain-stranger
    where: [home, abroad]
    price: clock
    text: A bystander in very good shoes will gladly lend a hand, and asks only to be told where you are going next.
  - id: bargain-wireless
    where: [wilderness]
    price: clock
    text: You could crank up the wireless and ask for advice, giving your position to everybody with an aerial.
  - id: bargain-brazier
    where: [city]
    price: clock
    text: Light that old beacon and you will see exactly what you are doing, as will everything else in the City.
  - id: bargain-memory
    where: [home, abroad, wilderness, city]
    price: composure
    text: >-
      You did something like this on the worst night of your life, and it will all come back if you let yourself
      remember.
  - id: bargain-temper
    where: [home, abroad, wilderness, city]
    price: composure
    text: >-
      You have been keeping your temper for days, and it would be a great help to lose it now and shake afterwards.
  - id: bargain-coffee
    where: [home, abroad, wilderness, city]
    price: composure
    text: >-
      There is a day's ration of coffee in your flask, boiled down to tar, and your nerves can send in the bill
      later.
  - id: bargain-spectacle
    where: [home, abroad]
    price: composure
    text: >-
      There is a surer way to do it, but it looks perfectly ridiculous, and somebody you once hoped to marry has
      just come into view.
  - id: bargain-whisper
    where: [wilderness, city]
    price: composure
    text: >-
      A voice just behind your ear is offering good advice, and all you have to do is listen, knowing that nobody is
      there.
  - id: bargain-both-hands
    where: [home, abroad, wilderness, city]
    price: key
    text: >-
      You could give this both hands and your whole attention, if you let go of {key} and never mind where it ends
      up.
  - id: bargain-collector
    where: [home, abroad]
    price: key
    text: A passing collector knows just the trick for this, and will part with it in exchange for {key}.
  - id: bargain-cairn
    where: [wilderness, city]
    price: key
    text: >-
      Travellers have always bought their luck here by leaving something that they will miss, and {key} would do
      nicely.
  - id: bargain-no-looking
    where: [home, abroad, wilderness, city]
    price: trap
    text: >-
      You can have a flying start if you go now, without looking where you put your feet, and take whatever you set
      off.
  - id: bargain-notice
    where: [home, abroad]
    price: trap
    text: >-
      The best spot to do it from is just beyond a notice saying DANGER, which was put there by someone who meant
      it.
  - id: bargain-checks
    where: [wilderness]
    price: trap
    text: >-
      Drop the dull precautions that have kept you safe this far, and you can put everything into it before one of
      them turns out to have mattered.
  - id: bargain-inviting
    where: [city]
    price: trap
    text: >-
      One flagstone is perfectly placed for the job, so perfectly that the builders must have had plans for whoever
      stood on it.

travel:
  dice: {key: 1, friend: 1, tracks: 1, known: 1, injured: -1}
  to:
    home:
      style:
        - >-
          A mail pilot owes you a favour and has a following wind. You are back before the postcard saying when to
          expect you.
        - >-
          Every connection is waiting with its door open. You arrive rested, laundered and six pounds up at cards.
        - You are mistaken for somebody's inspector general and rushed the whole way in silent terror, with hampers.
      success:
        - The timetable is as good as its word. By degrees the advertisements turn into ones that you know.
        - You sleep most of the way with your hat over your face, and wake to a familiar smell of rain on pavements.
        - It is a plain journey with a good sandwich in it. Your feet do the last half mile without being told.
      complication:
        - You make fair time, though your luggage has decided to see Montevideo.
        - You get there, after a customs officer has unrolled every sock and asked about each of the stains.
        - >-
          The last seat going is next to a man with a theory about Atlantis. It is some miles before you wonder why
          he asks so many questions.
      failure:
        - >-
          There is a strike, then a flood, then a strike about the flood. You finish the journey on a milk cart,
          days late.
        - >-
          Somebody in your carriage has spots. You spend the quarantine at a window from which you can very nearly
          see your destination.
        - >-
          You doze off one stop short, and wake in a siding two hundred miles beyond it, with the carriage being
          washed.
    abroad:
      style:
        - >-
          The flying boat has one cabin left, the one with the bath. You step off a day early with the language half
          learned.
        - You help a grandmother with her basket, and she turns out to own the railway.
        - A racing driver needs ballast for an attempt on the record, and is going your way. You get the record.
      success:
        - A red line creeps across the map by steamer and sleeper, and you creep along at the front of it.
        - Three frontiers, three stamps, three kinds of breakfast. The last is the best, and you are there.
        - >-
          You go second class and share a family's picnic. By the end you have fifty words, most of them for
          pickles.
      complication:
        - You arrive on the right day, but someone has been through your bags and folded everything better.
        - The frontier is shut for a change of government. You cross with a touring orchestra, and have to play.
        - >-
          The money runs out one border early. You do the last stretch in the goods van, as the person in charge of
          some bees.
      failure:
        - There are two places of that name. The other one is very nice, and four days from this one.
        - The steamer calls at every port where the captain has a cousin. He comes of a large family.
        - >-
          Your passport photograph resembles a well-known embezzler. It takes the consul most of a week to agree
          that you look worse.
    wilderness:
      style:
        - >-
          You hire a guide who has done the trip since she was five. She leaves out the part where expeditions
          usually die, and saves you three days.
        - >-
          The weather holds, the stores balance, and nothing bites. You run off the edge of the good maps well ahead
          of time, singing.
        - A survey airship gives you a lift. You watch a fortnight of hardship slide by underneath, over lunch.
      success:
        - >-
          The railway ends, and the road, and after that the advice. You go on by the compass and come out where you
          meant to.
        - You buy rope, biscuit and more rope at the last shop in the world. Some hard, uneventful days follow.
        - Each night you mark your position with a pinprick, and each night there is less printed around it.
      complication:
        - >-
          You keep to your schedule by throwing things away. It will be a while before you learn which of them you
          needed.
        - >-
          The way is long but clear. On the third day you open the crate marked PROVISIONS, and it is two dozen
          pairs of tap shoes.
        - >-
          You get through in fair time. Every night there is one other light, a long way back, and it goes out just
          after yours.
      failure:
        - After five days you are cheered to find traces of another expedition. You recognise the marmalade.
        - >-
          Everything that you hire breaks down, sinks or goes home to its mother. You arrive very late, carrying
          part of it.
        - A fever lays you out for a week in a trader's back room, where you hold long talks with the lampshade.
    city:
      style:
        - >-
          The clues fit so sweetly that you find the old royal approach, which was laid out for people who disliked
          effort. You come in by the front, early.
        - >-
          You reach the last landmark on the one morning of the year when its shadow points the way, and stroll in
          along it.
        - Everyone who came before turned left, on good authority. You turn right, and save a week.
      success:
        - The last marker is where the clues said that it would be. Beyond it you begin to notice straight lines.
        - >-
          You count off the distance, doubt yourself, and go on a little further. Then your boot comes down on a
          step.
        - >-
          For a long day there is nothing at all. Towards evening you realise that you have been passing gateposts
          for an hour.
      complication:
        - >-
          You find the way in, and it is one of those that only work in one direction. Leaving will need some
          thought.
        - >-
          The last stretch takes your best rope and the bag with the spare batteries. You arrive with what is in
          your pockets.
        - >-
          You come by the right road, past the remains of several people who also did. One of them has your make of
          boots.
      failure:
        - The ancient measure of distance turns out to have changed with each king. You try seven kings.
        - >-
          You pass the entrance four times, and on one of them have lunch against it. Days go by before anyone looks
          up.
        - >-
          The old approach has fallen in. You get there in the end by way of the drains, very late, and carrying
          your coat on the end of a stick.

hauntings:
  - id: haunting-footnote
    kind: obstacle
    title: The author objects
    text: >-
      The words that you spoke have fetched their author. He stands nine feet tall in a gale of loose pages, with a
      reed pen behind what is left of his ear, and he has been misquoted for three thousand years. The pages are
      circling closer, edge on. He will let nobody by until the error is put right.
    goal: get past the offended author
    danger: injury
    field: languages
    ways:
      - do: Find the copyist's mistake among the flying pages
        stat: books
        won: >-
          You snatch the very sheet. Some drowsy scribe put "goat" for "eternity", and you correct it while he
          watches.
        lost: You point out what you take for the mistake. It is his favourite line.
      - do: Tell him how much his work has meant to you
        stat: negotiations
        won: The gale drops. He asks, offhandedly, which part in particular, and you make a lucky guess.
        lost: He asks whether you have read the later books. Nobody knew that there were later books.
      - do: Cut your way through the manuscript
        stat: swordplay
        won: You take out about a third. He reads what is left with his mouth open, for it is a great deal better.
        lost: Every page that you halve becomes two pages. He had always felt that it could be longer.
    won: >-
      The pages shuffle themselves into a neat pile and sink out of the world, taking him along. A reed pen rolls to
      your feet.
    lost: >-
      He reads you the whole work from the beginning, with the variants. When at last he fades, hours have gone, and
      you know it by heart.

  - id: haunting-shadows
    kind: obstacle
    title: The shadows get up
    text: >-
      Every shadow in sight peels itself loose and stretches. Yours looks you up and down, evidently for the first
      time from this angle, and is not impressed. It picks up the shadow of something heavy. Where your heels used
      to join it, one black thread is still paying out, and you are getting colder as it goes.
    goal: get your shadow back where it belongs
    danger: injury
    ways:
      - do: Set off a flash and leave it nowhere to stand
        stat: bang
        won: >-
          For one white instant there is no dark anywhere, except directly under your boots. It dives for the spot.
        lost: The flash throws it as high as a house. It admires its new arms.
      - do: Haul it in by the black thread
        stat: strength
        won: >-
          It weighs just what you do and knows all your tricks, but it has never done any of the lifting. In it
          comes.
        lost: You heave, and so does it, at precisely the same moment. You both sit down.
      - do: Stitch it to your heels with the old nursery charm
        stat: magic
        knack: tradition
        won: Three stitches, left over right, and the rhyme said backwards. It goes limp like a scolded coat.
        lost: You finish the charm and find that you have attached the shadow of somebody's mule.
    won: >-
      With their ringleader down, the other shadows slink back to their places. Yours sulks, and for an hour does
      everything slightly late.
    lost: >-
      It goes off and has a look at the world, while you sit shivering until it is bored. It comes back wearing the
      shadow of a new hat.

  - id: haunting-flood
    kind: obstacle
    title: An older sea
    text: >-
      A sea that dried up before there were people has been reminded of itself. It rises round you, green and
      transparent, wetting nothing, and closes far overhead. Coiled shells jet past, trailing ribbons of weed. You
      can still breathe, as long as you do not think about it, and something with a great many teeth is turning this
      way.
    goal: get out from under the ghost of a sea
    danger: injury
    field: nature
    ways:
      - do: Kick off and swim for the surface
        stat: running
        knack: airborne
        won: >-
          You rise thirty feet through plain air, doing the breaststroke, and your head breaks out into the present
          day.
        lost: A yard up, you remember that this is impossible, and it is.
      - do: Tell it exactly how long it has been extinct
        stat: books
        won: You give the period, the stratum and the museum drawer. The great jaws falter, and look embarrassed.
        lost: You are out by ninety million years, and it takes this as encouragement.
      - do: Punch the thing with the teeth on the nose
        stat: biff
        won: >-
          Nothing has ever done that to it, since fists had yet to be invented. It bolts, and drags the tide out
          after it.
        lost: Your arm goes in up to the shoulder and meets only a very old chill. It circles for another look.
    won: The sea drains away between one moment and the next. There is a small fossil in your ear.
    lost: >-
      You lie flat and think dry thoughts until the tide goes out, which takes six hours. For days afterwards you
      cough up the taste of salt.

  - id: haunting-servant
    kind: obstacle
    title: The willing servant
    text: >-
      A figure of smoke and clay dust bows before you, with a glowing letter on its brow. It has come to keep you
      safe. It has considered the life that you lead, and is now building a wall round you, very fast, out of bricks
      that it takes from its own chest. It has left a slot for meals.
    goal: get out of your protector's care
    danger: trouble
    field: religions
    ways:
      - do: Slip out and leave your hat on a stick
        stat: espionage
        knack: distraction
        won: It roofs the hat over tenderly. Nothing in its charge has ever been so sensible.
        lost: It picks you up by the collar, dusts you, and puts you back with the hat.
      - do: Shove the wall over before the mortar sets
        stat: strength
        won: The whole side goes down, with the builder underneath. The letter on its brow is rubbed clean away.
        lost: You open a fine gap. It thanks you for finding the weak spot, and makes that part double.
      - do: Shoot the letter off its brow
        stat: bang
        won: You chip off one stroke, which changes "guard" to "holiday". It puts down its trowel.
        lost: It takes the weapon away from you, wraps it in something soft, and hands it back.
    won: >-
      The servant sighs and comes apart into a warm dust. With the last of its fingers it does up your top button.
    lost: >-
      It finishes the roof, and having used itself up, is gone. You pick your way out with a spoon, in perfect
      safety, for most of a day.

treachery:
  - do: Smash the one piece of kit that your old friends cannot spare
    stat: biff
    won: >-
      You know just which bag it is in, because you packed it. One blow does the job, and it goes on tinkling for
      some time.
    lost: You hammer the bag flat. It held your own things.
  - do: Slit every strap and bootlace that your old friends own
    stat: swordplay
    won: >-
      A few quiet strokes, each nine-tenths of the way through. Some time later you hear a long, slithering crash
      and your name.
    lost: Somebody has replaced the straps with wire. It is hurtful to be so little trusted.
  - do: Fire a signal to show {leader} the way
    stat: bang
    won: Two shots, a pause, and a third. From a long way off comes the answer, already on the move.
    lost: Click. You find a note where the cartridges were, in a hand that you know, saying "Really?"
  - do: Race ahead and turn every marker the wrong way
    stat: running
    won: >-
      You are done and out of sight with a minute to spare. Your old friends go by at a fine pace, towards nothing
      at all.
    lost: You turn so many that you have to stop and work out where you are, and they pass you while you are at it.
  - do: Heave something enormous across your old friends' path
    stat: strength
    won: >-
      It goes over with a boom and wedges tight. It would take someone like you to shift it, and they no longer have
      one.
    lost: It topples the other way, and makes rather a convenient ramp.
  - do: Call out that it was all a ruse and you are still on their side
    stat: negotiations
    won: They want so much to believe it that they stop and hold a meeting.
    lost: It is a moving speech. Somebody points out that you are wearing the other side's badge.
  - do: Tie a wandering charm with a hair from each old friend
    stat: magic
    won: You pull the knot tight. Somewhere not far off, familiar voices begin to disagree about left.
    lost: One of the hairs was yours. You walk in a small circle until you can get it undone.
  - do: Copy your old friends' notes for {leader}
    stat: espionage
    won: You have every page copied and the originals in their place again, crumbs and all.
    lost: You get clean away with six closely written sheets, which prove to be who owes what for lunch.
  - do: Leave a forged inscription where your old friends will find it
    stat: books
    won: You put in one rare verb for them to be proud of spotting. They will be hours following it up.
    lost: The grammar is so good that they know at once who wrote it.
