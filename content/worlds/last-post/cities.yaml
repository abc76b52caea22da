places:
  - id: ninth-well
    name: The Ninth Well
    lead: >-
      You lay what you have learned end to end, and it comes to one day's ride. Behind the red cliffs, the post road
      runs on for a stage more than any map allows.
    arrival: >-
      A mud-walled station stands beneath a dune ten times its height, which leans over it and does not fall. Thirty
      long drifts of sand lie along the wall, each with a full nosebag set before it. The step has been scrubbed, and
      there is smoke from one chimney.
    fall: >-
      The dune has waited forty years, and now it groans like a camel getting up. Sand spouts between the rafters and
      the watchtower kneels in the yard. Through it all goes Yesui, without hurrying, carrying her kettle.
    daylight: >-
      You come out of the cliffs into a cold, clear sunrise, with sand running from your sleeves. Behind you comes
      Yesui on a grey mare, wanting to know who is in charge of the post these days.
    scenes:
      - id: well-gate
        kind: clue
        title: The barricaded gate
        text: >-
          The gate is choked with wagons and furred with old arrows. An order is nailed to the innermost wagon, behind
          a thicket of stakes, where no breeze has reached it in forty years. The wind that you have brought with you
          is tearing it loose.
        goal: read the station's last order before it blows away
        danger: injury
        field: warfare
        ways:
          - do: Drag the wagons apart
            stat: strength
            won: >-
              You shift in a minute what two hundred men could not in a day, though it is true that nobody is shooting
              at you.
            lost: A wheel comes off in your arms, and the barricade settles into a better position.
          - do: Pin the order to the boards with an arrow
            stat: bang
            won: >-
              You take it through the top corner as it lifts. Yours is the only arrow in the gate that has done
              anybody any good.
            lost: You hit the nail, which was all that was holding that side.
          - do: Make out the court shorthand from where you stand
            stat: books
            won: You get a word each time that it flaps, and have only to put them in order.
            lost: It appears to say "Boil the ambassador". You wait for it to flap again.
        won: >-
          It says, "Stay mounted until I send word. Let nobody through. My tablet is with the captain's daughter." The
          hand is the Khan's, young and shaking.
        lost: >-
          The order sails over the wall and up the face of the dune. You climb in through the wagons, no wiser about
          what they were for.
        modern: >-
          You take out a reading crystal from Baghdad and a second one that you keep as a spare. Held one behind the
          other, they bring the words up to your nose. You must remember to tell somebody about that.

      - id: well-bells
        kind: obstacle
        title: The yard of bells
        text: >-
          Cords hung with harness bells cross the yard at every height, and a half-wild stallion is tethered in the
          middle of them. Whenever one bell stirs, the sand round your feet stirs too. The stallion has just smelled
          your horses, and is drawing a long breath.
        goal: cross the yard without raising the alarm
        danger: injury
        ways:
          - do: Thread the cords, stopping each bell with wool
            stat: espionage
            won: >-
              It takes most of the lining of your coat. The stallion rears, the cords dance, and there is no sound but
              a soft patter.
            lost: You stop ninety bells, and straighten up under the ninety-first.
          - do: Sing the low song that settles a herd at night
            stat: magic
            knack: tradition
            won: The stallion's head sinks. So, one by one, do the clappers, until you could swing on the cords.
            lost: The stallion quietens, but something under the yard knows the song and joins in.
          - do: Slice the cords so that the bells drop in soft sand
            stat: swordplay
            won: You go across in a straight line, cutting left and right, and they fall behind you like ripe apricots.
            lost: The cord was tighter than it looked. Its bell crosses the yard and finds the only iron pot.
        won: >-
          You reach the porch, and the yard lies still. By the step the wind has uncovered a stirrup. It is forty
          years out of fashion, and bright with use.
        lost: >-
          Every bell in the yard goes off. You lie under a cart until the last has finished and the sand has stopped
          moving, and then crawl round by the wall.

      - id: well-yesui
        kind: clue
        title: The addressee
        text: >-
          Yesui is sixty, and has a drawn bow and a speech that she has been improving for forty years. She will take
          no letter from that man until somebody says what became of her mare. She has reached the second of nine
          headings, and her arm is starting to tremble.
        goal: get Yesui to lower the bow and talk
        danger: injury
        stranger: Yesui
        ways:
          - do: Hear her out, then show her the grey plait
            stat: negotiations
            won: >-
              You do not interrupt once. At the end she looks at the plait, and sees that somebody has kept it combed.
            lost: You say that you quite understand. She goes back to the first heading.
          - do: Recite the mare's honours from the royal stud book
            stat: books
            won: >-
              Eleven foals, a white felt blanket, and never ridden again by anyone. "She hated blankets," says Yesui,
              and the bow comes down.
            lost: You give the pedigree of the wrong grey. Yesui knew that mare too, and is insulted.
          - do: Duck the arrow and slap the bow aside
            stat: biff
            won: >-
              The arrow goes into the doorpost. She rubs her shoulder and admits that she could not have held it to
              the ninth heading.
            lost: You duck, and she waits until you come up again.
        won: >-
          She turns the letter over, and hands it back. "I can't read. It's my father who needs to hear it, and he
          takes the post at the last marker stone or nowhere. What that man left with me is in the harness store."
        lost: >-
          She finishes the speech, shoots your hat, and bars the kitchen door. The letter is still yours to deliver,
          and you must find your own way about.

      - id: well-bowls
        kind: clue
        title: Thirty bowls
        text: >-
          In the riders' hall thirty bowls are laid for supper, and there is a clean patch on the wall where the duty
          board should hang. A lone spy in a sable hat has it on his back, and is climbing the roof pole towards the
          smoke hole. A ladder leads up outside.
        goal: learn what is on the duty board
        danger: injury
        stranger: the prince's spy
        ways:
          - do: Beat him to the roof by the ladder
            stat: running
            won: >-
              You are sitting by the smoke hole when the board comes up through it. You thank him, and put the cover
              on.
            lost: You arrive on the roof at great speed, and it lets you back into the hall.
          - do: Shake the roof pole until he drops
            stat: strength
            won: He comes down with forty years of soot, and leaves without the board or any idea of direction.
            lost: He holds on. A good deal of the roof does not.
          - do: Ask each bowl for its owner's name and duty
            stat: magic
            won: >-
              They answer in turn round the table, each with a small clear ring. One has to be asked twice, having
              dozed off.
            lost: They all answer at once, and what they want to know is whether it is mutton again.
        won: >-
          You have all thirty names, from Captain Temur down to Chaghan the lookout, and every post in the station.
          The heaviest guard is set on the well, and on a door that is halfway down it.
        lost: >-
          The spy and the board go off over the roofs. You straighten a bowl that has been knocked crooked, and feel
          that this is noticed.

      - id: well-store
        kind: vault
        title: The harness store
        text: >-
          The store is cut into the side of the well, ten fathoms down, where leather keeps cool. Its door is lashed
          shut with rawhide as hard as horn, and somewhere behind it is {prize}. The bucket is your only foothold, and
          its rope is unwinding strand by strand.
        goal: open the store before the rope parts
        danger: death
        field: engineering
        ways:
          - do: Hack through the lashings
            stat: swordplay
            won: You take one cut at the end of each swing, and are careful about which is rawhide and which is rope.
            lost: Your edge skids off the hide, and shortens the rope's work by a strand.
          - do: Burst the hinges with a tube of fire powder
            stat: bang
            won: You light it, and kick off to the far wall. The well coughs a perfect smoke ring at the sky.
            lost: The tube drops out of the hinge and into the bucket.
          - do: Feel about for the way that Yesui gets in
            stat: espionage
            won: >-
              Nobody of sixty unties all that to do the dusting. The lashings are for show, and the latch is behind a
              loose brick.
            lost: You find a likely hole and put your arm in. It is somebody's home.
        won: >-
          The door gives way on a smell of mutton fat and clean leather, and you step in as the bucket drops. A narrow
          stair leads up from the back, past thirty empty pegs.
        shut: >-
          The rope parts, and you go past the door without stopping, into a foot of mud. It is still lashed shut when
          you have climbed out and knotted the rope, and you will have to think of something else.
        modern: >-
          You have seen a Persian engineer deal with rawhide. You draw up a hatful of water, soak the knots, and undo
          them like a bootlace.

      - id: well-stables
        kind: escape
        title: Through the stables
        text: >-
          The shortest way out lies through the stables, where Yesui's living greys are screaming in their stalls. A
          dead rider on stable duty is going down the row, methodically barring the doors. The roof beam has begun to
          split.
        goal: get out of the stables, and the horses with you
        danger: injury
        ways:
          - do: Flatten the rider and kick out the bar
            stat: biff
            won: It is like hitting a coat on a peg. He is still collecting himself when the bar goes across the yard.
            lost: >-
              Your fist goes in at the front of his coat and stays there. He carries on down the row, taking you
              along.
          - do: Shoulder the beam while the herd breaks out
            stat: strength
            won: >-
              You hold up the roof while an old mare sees to the door with both heels. She waits until last, to make
              sure that you are coming.
            lost: You take the weight, and the floor lets you in up to the ankles.
          - do: Demand remounts and an open door in the Khan's name
            stat: negotiations
            won: >-
              Habit is stronger than orders. He has the door open and is holding your stirrup before he thinks about
              it.
            lost: >-
              He holds out the station book for you to sign. It has been sand for years, and he will wait while you
              find the place.
        won: The greys pour into the yard with you among them. Behind you the stable roof settles to the floor.
        shut: >-
          The roof beam comes down across the far door, and the horses kick out a side wall and leave without you. You
          back out on your elbows, the way you came in, to look for another.

      - id: well-muster
        kind: escape
        title: Roll call
        text: >-
          A file of dead riders has drawn up across the inside of the gate, knee to knee, and their leader of ten is
          calling the roll. Each answers with a shake of his bells. Over their heads the gate's old hide awning sags
          with sand, on two thin ropes. When the last name is called, they will lower their lances.
        goal: get through the gate before the roll is finished
        danger: death
        field: warfare
        ways:
          - do: Cut your way through at the end of the line
            stat: swordplay
            won: >-
              The end man's guard was out of date before you were born. You go under it, and he turns to watch how it
              was done.
            lost: He has had forty years with nothing to do but practise.
          - do: Shoot the awning down on them
            stat: bang
            won: >-
              Two arrows, two ropes. The whole file is a sandbank again, with a row of lance points along the top to
              show you where not to tread.
            lost: One rope parts, and the awning empties itself on your side.
          - do: Powder yourself with dust and fall in
            stat: espionage
            knack: distraction
            won: >-
              The count comes out one over. The caller starts again from the far end, and you back quietly through the
              gate.
            lost: You are the only one whose breath is smoking.
        won: >-
          You are outside the wall, with the post road in front of you. Behind you the roll call ends, and there is a
          thoughtful pause.
        shut: >-
          The last name is called, and the lances come down and herd you back across the yard. The gate is theirs, and
          you must find some other way through the wall.

      - id: well-last-stage
        kind: escape
        title: The last stage
        text: >-
          A long arm of the dune slides round the station and comes down the post road, faster than a horse can
          canter. The marker stones are going under one by one. Bells are ringing on both sides of you in the dust,
          and somewhere ahead the gap in the cliffs is filling.
        goal: reach the cliffs before the sand closes them
        danger: death
        ways:
          - do: Drop the baggage and ride as the post should
            stat: running
            won: >-
              You keep nothing that you could not carry in your teeth. It is the fastest stage ever ridden on the
              western road, and there is nobody to write it down.
            lost: The baggage overtakes you, on top of the sand.
          - do: Offer Heaven a blue scarf, and ask for a crosswind
            stat: magic
            knack: tradition
            won: >-
              The scarf goes straight up. A moment later the dust is drawn aside like a door flap, and held until you
              are through.
            lost: Heaven is wide, and has a good many calls on it. The scarf blows back over your eyes.
          - do: Steer blind by counting the paces between markers
            stat: books
            won: >-
              Every post road is laid out to the same rule, and you learned it at seven. You turn left at nothing at
              all, and it is the road.
            lost: You remember, a little late, that the pace was lengthened in the last reign.
        won: >-
          Red rock closes in on either side, and the roar falls behind. Ahead is one last marker stone, and a strip of
          paling sky just wide enough for a rider.
        shut: >-
          The sand gets there first, and the post road ends in a hill. You dig out your horse and turn back towards
          the bells, to look for another way to the cliffs.

anywhere:
  - id: well-log
    kind: clue
    title: The station book
    text: >-
      Every station keeps a book of who came and what they left. This one is clamped in a felt press, to stop the
      pages curling, and the screw has been tightened by somebody with strong feelings. A corner sticks out. Sand is
      running from a crack in the ceiling, and has already buried the legs of the press.
    goal: read the last entry before the room fills
    danger: injury
    field: languages
    ways:
      - do: Work out the entry from the corner that shows
        stat: books
        won: >-
          All such entries follow one form. Given the ends of five lines, you can supply the beginnings, and even the
          blot.
        lost: The corner says "and also", twice.
      - do: Turn the screw back
        stat: strength
        won: It shrieks, and gives. The book slowly swells to twice its thickness, like someone loosening a belt.
        lost: You give it a mighty half turn, in the direction in which it was already going.
      - do: Knock the wedges out of the frame
        stat: biff
        won: >-
          Three blows with the heel of your hand, and the press falls into the eleven pieces in which it came by
          camel.
        lost: The first wedge comes out like an arrow, visits two walls, and returns.
    won: >-
      The last entry is for one traveller, in haste, who took one grey mare and left one article. The article has been
      put with the spare harness, below ground, until called for.
    lost: The sand reaches the top of the press, and you leave by the window. The book is now very flat indeed.
    modern: You let fall three drops of the black rock oil that they sell in Persia. The screw turns with one finger.

  - id: well-duster
    kind: clue
    title: The daily round
    text: >-
      A little whirlwind comes out of the kitchen with a rag in it. It has followed Yesui about for so long that it
      has learned her round, and it does the high shelves. Having finished the porch, it shakes out the rag and sets
      off briskly for wherever the most important thing is kept.
    goal: find out where the whirlwind does its dusting
    danger: injury
    field: religions
    ways:
      - do: Keep up with it over the walls
        stat: running
        knack: airborne
        won: It goes through a window, along a gutter and off the edge of the granary, and so do you.
        lost: It goes under a door. You arrive at the same speed.
      - do: Admire its work, and ask to see the best piece
        stat: negotiations
        won: >-
          Nobody has ever noticed the tops of the beams. It swells with pride and leads the way, waiting for you at
          the corners.
        lost: It notices the state of your coat, and will attend to nothing else.
      - do: Tie a thread to it with the proper knot
        stat: magic
        knack: tradition
        won: >-
          Your grandmother could tether a wind, and it seems that you were watching. The thread runs out across the
          yard and then hangs straight down.
        lost: The knot holds. You should not have tied the other end to your wrist.
    won: >-
      It drops down the well, and stops a long way short of the water. From the side of the shaft comes the squeak of
      something small being polished.
    lost: It finishes its round without you, hangs up the rag, and lies down in the yard among all the other dust.

  - id: well-guest-room
    kind: clue
    title: The guest room
    text: >-
      One room has been kept just as a guest left it. He did not sleep, and scratched his thoughts all over the
      plaster with a knife. Somebody has since hung a thick felt across that wall, and sewn it down on all four sides.
      The plaster is coming away behind it, and you can hear the words trickling to the floor.
    goal: learn what the guest wrote before it crumbles
    danger: injury
    field: art
    ways:
      - do: Slit the stitches without touching the wall
        stat: swordplay
        won: You run the point round in a single breath. The felt leans out and lies down, and not a flake follows it.
        lost: You go in a hair too deep, and cross out a paragraph.
      - do: Lie on the bed, and let his night come back
        stat: magic
        won: For a moment you are twenty-three and can hear horses coming. Your finger writes it all out on the blanket.
        lost: You get the night before, when the bed had a wool merchant in it.
      - do: Fit together the flakes as they fall
        stat: books
        won: He wrote the same few lines over and over, so that what one flake lacks another supplies.
        lost: You assemble a fine sentence, but there are a great many pieces left over.
    won: >-
      He drew the whole station, looking for somewhere to hide, and ringed a chamber in the side of the well. Then he
      struck it out, and drew the road. Underneath he has put, "They will expect me to say something."
    lost: >-
      The plaster lets go all at once, and the felt bulges at the bottom like a sock. Whatever he had to say, it would
      fill two buckets.

  - id: well-granary
    kind: obstacle
    title: Forty years of barley
    text: >-
      The way lies through the granary. More has come in each year than has been eaten, and the surplus is stacked to
      the rafters behind a bulging plank wall. As you edge along it, a peg shoots out. Barley starts to rise round
      your knees, and the far door opens inwards.
    goal: get out of the granary before it fills
    danger: injury
    field: engineering
    ways:
      - do: Punch a way through the mud wall
        stat: biff
        won: The third blow lets in daylight, and you are poured out through the hole with about a month's fodder.
        lost: You find the place where they ran out of mud and used a millstone.
      - do: Haul the door open against the weight
        stat: strength
        won: It ploughs back a foot, and you go through the foot sideways.
        lost: The handle comes towards you very willingly, by itself.
      - do: Watch which way the mice go
        stat: espionage
        won: >-
          They are all making for one corner, behind the scoops. There is a loading hatch there, and you hold it for
          them.
        lost: They go up the nearest tall thing, which is you.
    won: You are out, and will be finding barley in your clothes until spring.
    lost: >-
      The barley buries the far door, and lifts you gently to the rafters. There you stay until it bursts the door
      behind you and pours you back where you started, to look for another way.

  - id: well-ram
    kind: obstacle
    title: The rest of the garrison
    text: >-
      A ram with horns like cartwheels holds the passage between the kitchen and the wall. He wears a blue ribbon,
      which means that he was given to Heaven as a lamb, and that nobody may ever strike him. He has understood this
      perfectly. He backs off a few steps, to get a run.
    goal: get past the ram without laying a hand on him
    danger: injury
    field: religions
    ways:
      - do: Set an arrow ringing on the cauldron behind him
        stat: bang
        knack: distraction
        won: He spins round, sees a fat black rival with three legs, and goes to settle the matter.
        lost: He takes it for the signal to begin.
      - do: Run at him, and jump at the last moment
        stat: running
        knack: airborne
        won: He passes underneath like a rockfall, and is too proud to come back and look for you.
        lost: You and he have different ideas of the last moment.
      - do: Offer him a toll of dried curds
        stat: negotiations
        won: He considers one piece, and waits. At four he steps aside, looking the other way like any official.
        lost: He accepts the curds, and makes it clear that they were a separate matter.
    won: You are past, and there is not a hair of him out of place. He resumes his post.
    lost: >-
      He puts you back in the kitchen, twice, and you concede the passage. The other way is round the outside of the
      whole station, and he watches you start.

  - id: well-arrows
    kind: obstacle
    title: Where the arrows fell
    text: >-
      Everything that was shot over the wall that day came down in this court, and nobody has had the heart to clear
      it. The shafts stand as thick as reeds, split into needles by the sun. Among them lie the iron caltrops that the
      defenders threw down. There is no way round, and the light is going.
    goal: cross the court of arrows
    danger: injury
    field: warfare
    ways:
      - do: Mow a path with your sabre
        stat: swordplay
        won: You go through like a haymaker, and sweep the caltrops aside with the cut ends.
        lost: They are drier than you thought, and each one bursts.
      - do: Go across on the tops of the hitching posts
        stat: running
        knack: airborne
        won: There are nine, a long stride apart, and you are off each before it has made up its mind to fall.
        lost: There are eight.
      - do: Look for the path that somebody takes every day
        stat: espionage
        won: >-
          A wisp of grey hair, a drip of milk, a worn place on a stone. It winds a good deal, and it is exactly as
          wide as a woman with two pails.
        lost: You find a clear, well-used path, and it is some way in before you see that it was made by a hedgehog.
    won: From the far side you can see thirty gaps among the arrows, each about the shape of a horse and rider.
    lost: >-
      Ten yards in you give it up, and limp back by your own footprints. You have to go over the roofs instead, and it
      is dark when you get down.

  - id: well-channel
    kind: obstacle
    title: The water channel
    text: >-
      A fall of sand has shut the passage, and the only other way is a dry channel that runs under the station. It is
      just high enough for crawling. Halfway along is a sluice of black poplar, with a row of numbered pegs, and the
      roof behind you has begun to patter down.
    goal: get through the sluice
    danger: death
    field: engineering
    ways:
      - do: Pack the sluice with fire powder and cover your ears
        stat: bang
        won: The sluice goes up the channel, and the smoke shows you the way out by leaving first.
        lost: The channel is much the shape of a rocket, and you are at the end where the flame comes out.
      - do: Lie on your back and push it up with your feet
        stat: strength
        won: It rises a notch at a time. You work yourself under it, and take your feet away last.
        lost: The sluice stays still, and you travel some way back down the channel.
      - do: Draw the pegs in the order that the builders meant
        stat: books
        won: >-
          The diggers came from Turfan, and numbered from the right. A stone weight sinks, and the gate goes up as if
          it were oiled yesterday.
        lost: You draw the peg that is for letting in the silt.
    won: You come up through a grating, beyond the fall, with a cobweb over your face like a bride.
    lost: You back out the whole way, and dig through the fall of sand with a roof tile.
    modern: You rig two pulleys from your saddlebag, as they do on the Grand Canal, and raise it with a bridle rein.

  - id: well-lanterns
    kind: escape
    title: Lights out
    text: >-
      A dead sentry is making his round with a snuffer. Each lamp that he puts out takes its piece of the station with
      it, and leaves plain sand where there was a wall or a stair. You are on the gallery, twenty feet up. There are
      three lamps between you and the steps, and he is reaching for the first.
    goal: get down from the gallery while it is still there
    danger: death
    field: religions
    ways:
      - do: Knock the snuffer out of his hand
        stat: biff
        won: >-
          It goes over the rail with the hand still on it. He sighs, and goes down for them, and you follow close
          behind.
        lost: The wind of your blow puts the lamp out.
      - do: Tell him that a rider is still expected
        stat: negotiations
        won: >-
          No station puts out its lamps while there is post on the road. He lowers the snuffer, and stands aside to
          keep watch.
        lost: He has been told that every night for forty years.
      - do: Feed the flame with butter, and ask it to hold on
        stat: magic
        knack: tradition
        won: Fire is family, and likes to be asked. It stands up through the snuffer, and lights you all the way down.
        lost: It does its best, but it is very tired, and the planks go soft under your feet.
    won: You step off the bottom stair, and when you look round there is no stair.
    shut: >-
      The lamp by the steps goes out, and the steps go with it. You scramble back along what is left of the gallery to
      a loft door, and must look for another way down.
