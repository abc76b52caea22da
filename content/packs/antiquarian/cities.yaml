places:
  - id: city-tolvane
    name: Tolvane
    lead: >-
      You write your three clues on luggage labels and hang them from the lamp, and they balance. The shadow they
      throw is a map. It leads to Tolvane, the city that swore never to touch the ground, and was not seen again.
    arrival: >-
      Tolvane hangs over a chasm from a single hook. Beam is slung from beam and whole stone districts from the
      beams, cellars included, all balanced like a toy above a cradle. You step on to the first street and it sinks
      an inch. Half a mile away, a temple rises by the same amount and rings a small bell.
    fall: >-
      Somewhere a weight drops that was never meant to, and Tolvane loses its balance. Streets shoot up past you,
      palaces swing through one another, and overhead the great hook begins to straighten. You run up whatever
      happens to be up.
    daylight: >-
      You step from the last beam on to rock, which feels rudely still. Behind you the whole of Tolvane shifts,
      street by street, making up for your weight, until one small bell rings and it is level.
    scenes:
      - id: city-tolvane-customs
        kind: clue
        title: Anything to declare
        text: >-
          Nobody went further into Tolvane without being weighed. The customs house is one great pair of scales, and
          a shuttered direction board opens only when the pans agree. Yours is sinking towards the chasm. The other
          rises past you, empty, below a hanging sandbag and a shelf of stone citizens in assorted sizes.
        goal: level the scales and open the direction board
        danger: injury
        field: engineering
        modern: >-
          You have a card from a railway station weighing machine, which gives the answer to the ounce. You set the
          slider to that, and ignore the part about meeting a stranger.
        ways:
          - do: Shoot a hole in the sandbag over the other pan
            stat: bang
            won: Sand patters down and you drift gently up. The bag runs out at the very moment the pans draw level.
            lost: The whole bag drops, bounces out, and gives you a brief view of the ceiling.
          - do: Pull down a stone citizen of your own build and heave it across
            stat: strength
            won: You choose a tax inspector. He lands in the far pan, and proves to be your equal in every way.
            lost: You have flattered yourself by about a stone.
          - do: Work out the numerals on the beam and set the slider
            stat: books
            won: >-
              They counted in twelves, and the unit is one goose. You nudge the slider to nineteen with your foot.
            lost: You have declared yourself as a consignment of feathers.
        won: >-
          The shutters clack open on a plan of the city, with the weight of every building marked. One small room
          near the bottom is carrying something that was never declared.
        lost: >-
          The scales give you up as contraband and tip you into a net. Above you the direction board folds itself
          away for good.
      - id: city-tolvane-twins
        kind: clue
        title: The house next door
        text: >-
          The treasurer's house and the gaol hang from the two ends of one beam. You can see the treasurer's wall
          map through his window, but whenever you walk towards his end it sinks into the mist, and the gaol goes
          up. The gaol's ballast, a ton of stone balls, is held in by one wooden hatch.
        goal: get a look at the treasurer's map
        danger: injury
        field: engineering
        ways:
          - do: Run up the beam and jump before it can tip
            stat: running
            knack: airborne
            won: The house drops just as you do, and you meet it on the way down, through the window.
            lost: The house ducks. You catch its weathercock and are returned to the middle of the beam.
          - do: Kick in the hatch and let the treasurer sink to the landing below
            stat: biff
            won: >-
              The balls go rumbling off into the mist. The house descends with dignity and stops at a landing, with
              its door open.
            lost: One ball comes out and wedges the rest. The house sinks by the height of a doorstep.
          - do: Inch along so smoothly that the beam never notices
            stat: espionage
            won: You move only when a pigeon lands on the gaol. It takes fourteen pigeons.
            lost: You are a yard from the sill when all the pigeons leave together.
        won: >-
          The map shows what hangs from what. Every chain in the city is drawn in black except one, which is gold,
          and you can see the top of it from here.
        lost: >-
          The beam swings upright. The house empties itself through its own front door, and the map goes last,
          wrapped round a chair.
      - id: city-tolvane-plumb
        kind: clue
        title: The line that hangs crooked
        text: >-
          A thousand plumb lines hang in the surveyors' hall, over no floor at all. The wall says that one is tipped
          with a stone which leans towards {prize}. Your arrival has set them all swinging, and each bob is a bronze
          spike as long as your arm. A brake lever stands at the end of a narrow plank.
        goal: find the plumb line that leans
        danger: injury
        field: astronomy
        ways:
          - do: Go down the plank cutting every line that swings true
            stat: swordplay
            won: You parry and snip your way along until only one is left, straining sideways.
            lost: You cut a dozen, and their neighbours, with more room, swing harder.
          - do: Dodge through to the lever and stop them all
            stat: running
            won: >-
              Stop, go, stop, dive. A felt comb sinks from the roof and hushes every line, and one of them stays
              aslant.
            lost: A spike goes through your collar and carries you back to the door.
          - do: Hold {prize} in your mind and feel which line pulls
            stat: magic
            won: Something tugs behind your breastbone. Far off in the glitter, one bob tugs in time with it.
            lost: Your mind wanders to lunch, and several lines lean towards your haversack.
        won: >-
          You sight along the crooked line. It points down and inward, between two granaries, at a stair you had
          taken for a shadow.
        lost: >-
          The lines wind themselves into one enormous plait, which points at nothing but the bottom of the chasm.
      - id: city-tolvane-ferry
        kind: obstacle
        title: The swinging bridge
        text: >-
          Between this district and the next there is only a pendulum, with a bench on it. It has been running down
          for two thousand years, and now stops twelve feet short of either side. A boarding pike lies on the
          landing. The bronze hammer that used to keep it going is cocked, and stuck.
        goal: cross to the next district
        danger: death
        field: engineering
        ways:
          - do: Hook the bench with the pike and pole yourself across
            stat: swordplay
            won: >-
              You spear the armrest at full stretch and are whisked aboard. The same trick lands you on the other
              side.
            lost: You spear a cushion.
          - do: Leap for the bench and work it like a playground swing
            stat: running
            knack: airborne
            won: Legs out, legs in. It all comes back to you, and on the fifth swing you step off at the top.
            lost: You think better of it at the very edge, and stand for some time revolving your arms.
          - do: Find the catch that is holding the hammer
            stat: espionage
            won: >-
              A child has jammed it with a doll. You ease her out, the hammer falls, and the bench sweeps up to the
              landing.
            lost: You find a catch and press it. A sign turns over to say that there will be a delay.
        won: >-
          You stand on the far landing while the bench sighs away behind you. There is a box for fares, and you find
          that you have put something in it.
        lost: >-
          You go round by the chains instead, on your stomach, for three hours, with your eyes shut for two of them.
      - id: city-tolvane-vault
        kind: vault
        title: The lowest room
        text: >-
          The last room in Tolvane hangs below all the rest, and its door is counterweighted by the entire city. The
          inscription says that it opens to one who adds nothing. The doorstep is a scale, fine enough to dip under
          your shadow. A single taut cord runs up from it to a pin, and the pin holds the bolt.
        goal: open the door of the lowest room
        danger: death
        field: religions
        modern: >-
          You fill a weather balloon from its cylinder, tie it to your belt and add pebbles to your pockets until
          you weigh precisely nothing.
        ways:
          - do: Lay down your burdens aloud, as the priests did
            stat: magic
            knack: tradition
            won: You name every grudge and debt you have been carrying. At the last one your heels leave the floor.
            lost: You keep one back, a small one, about a bicycle. The step knows.
          - do: Hang from the lintel by your fingertips and knock
            stat: strength
            knack: airborne
            won: >-
              You dangle a hair above the step, and rap with one knee. The door considers, and finds nobody there to
              object to.
            lost: A drop of sweat runs down your nose and lands on the step like a sack of coal.
          - do: Shoot the pin out from across the landing
            stat: bang
            won: The pin goes off singing into the chasm. The philosophers of Tolvane had not thought of that.
            lost: The spent bullet drops on the doorstep and is weighed.
        won: Ten thousand roofs sink by a finger's breadth, and the door goes up without a sound.
        shut: >-
          The step drops and the room tips like a jug, leaving you to hang from the stair for a long bad while. When
          it swings level the bolt is still home, and the scale is waiting for a better idea.
      - id: city-tolvane-ballast
        kind: escape
        title: Going up
        text: >-
          The way out is four hundred feet above you, and the stair has swung out of reach. There is a goods hoist
          here, with a basket on one end of its rope and a marble rhinoceros, far overhead, on the other. The brake
          is locked. Every chain around you is trembling with the approach of {peril}.
        goal: get to the upper streets
        danger: death
        ways:
          - do: Step into the basket and cut the brake rope
            stat: swordplay
            knack: airborne
            won: You leave your stomach on the landing. Halfway up, the rhinoceros goes by, looking resigned.
            lost: You cut the rope that rings for the attendant.
          - do: Haul yourself up the main chain, link by link
            stat: strength
            won: Each link is as tall as you are. You count seventy, and then stop counting and just climb.
            lost: The chain is paying out as fast as you go up it. The same balcony stays beside you throughout.
          - do: Calculate which balcony will rise if you move that urn
            stat: books
            won: You push the urn off the edge, walk six paces and wait. The balcony goes up like a hotel lift.
            lost: The one next to yours goes up beautifully.
        won: >-
          You tumble out on to a high street. Below you, the landing where you stood is bobbing under a weight you
          do not stay to identify.
        shut: >-
          The rope jumps its wheel, and the rhinoceros goes past you on its way to the bottom of everything. Nothing
          will go up from this landing again, and you run along the chains to look for another.

  - id: city-hathessa
    name: Hathessa
    lead: >-
      You read your three clues aloud, one after another, and the sounds run together into a name. It goes on
      ringing for some time after you have shut your mouth. Hathessa, where no word spoken has ever died away, is
      real, and you know how to get there.
    arrival: >-
      You hear Hathessa an hour before you see it: hawkers, hammers, children, dogs. Then you come through the gate
      and the streets are empty. The walls are curved like the inside of a shell, so perfectly that no sound has
      ever got out. Your first footstep sets off down the avenue without you.
    fall: >-
      One note too many is added to Hathessa, and the walls can hold no more. Cracks race round the great curves.
      Three thousand years of talk, bells and barking come loose together, and the towers shiver into sand on either
      side as you run.
    daylight: >-
      You pass under the outer arch, and the noise stops as if a lid had been put on. Somewhere back there your own
      voice is still going round, saying something you would have liked to put better.
    scenes:
      - id: city-hathessa-market
        kind: clue
        title: Overheard in the market
        text: >-
          Two porters once crossed this square, grumbling about where they had to carry {prize}. Their conversation
          still goes round the colonnade at a brisk trot, about head high. Each time it reaches the address, it
          passes through a fishwife. She is coming from a stone alcove with a cracked hood.
        goal: hear where the porters were going
        danger: injury
        field: languages
        modern: >-
          You set a dictating machine in their path, catch them on a wax cylinder and play it back slowly, somewhere
          quiet.
        ways:
          - do: Run alongside the conversation with your ear in it
            stat: running
            won: >-
              You keep pace for two laps, hurdling stalls, and on the inside bend you get between them and the fish.
            lost: You take the wrong side of a pillar, and follow a proposal of marriage for some distance.
          - do: Knock the hood off the alcove and let the fishwife out
            stat: biff
            won: >-
              The hood splits. She goes straight up into the sky, still offering mackerel, and the square is almost
              peaceful.
            lost: You widen the crack. It turns out that she had a sister.
          - do: Pick the porters' dialect out of the din
            stat: books
            won: >-
              They are uplanders and swallow their verbs. Once you have the trick of it, you can hear nobody else.
            lost: >-
              You translate with great care, and learn that the address is fresh this morning and two for a penny.
        won: >-
          "Left at the dry fountain, down the steps, and not a word past the blue arch," says one. "And no tip,"
          says the other. The fountain is just across the square.
        lost: >-
          Your own noise has got into the colonnade. The porters come round once more with your boots all over them,
          and can never be made out again.
      - id: city-hathessa-jars
        kind: clue
        title: The library of jars
        text: >-
          Hathessa wrote down only what did not matter. Its real archive is a tower of stoppered jars, each holding
          one remark. The jar with the royal seal is on the top shelf, and must be opened at the ear, for it will
          speak only once. The shelves below it are labelled with pictures of screaming. A small, prim jar sits on
          the librarian's desk.
        goal: hear what is in the royal jar
        danger: injury
        field: art
        ways:
          - do: Uncork the librarian and put in a request
            stat: negotiations
            won: >-
              She says "Hush", and you agree so humbly that the jar goes on to mention the lever. The top shelf
              comes down on a rope.
            lost: You are told that the item is for reference only, and that you have something overdue.
          - do: Shoot away the bracket and catch the jar
            stat: bang
            won: The shelf dips, the jar rolls the length of it and drops into your hands.
            lost: You hit the jar next door, and are lectured on drainage.
          - do: Climb the shelves without clinking a single jar
            stat: espionage
            won: >-
              You go up with fingers and toes in the gaps, past ninety bottled screams, and not one of them clears
              its throat.
            lost: Your sleeve draws a cork. You slide back down with a tantrum going on round your head.
        won: >-
          A tired woman speaks close to your ear. "We have put it behind the theatre, under the ninth step. Whoever
          you are, I hope you have thought about this."
        lost: >-
          The royal jar topples and breaks on the far side of the room. You hear a murmur going out of the window.
      - id: city-hathessa-oracle
        kind: clue
        title: The answer comes first
        text: >-
          Every answer the oracle ever gave is still circling her dome, and the right question brings the right one
          down. The wrong one brings the time she lost her temper, which has worn a groove in the wall. Her
          ceremonial sword hangs beside a bronze gong. You can hear the temper coming round now.
        goal: bring down the oracle's answer about {prize}
        danger: injury
        field: religions
        ways:
          - do: Sit in her chair and let her use your mouth
            stat: magic
            won: Your jaw goes cold and begins to move. It is odd to be told something by your own teeth.
            lost: For a full minute you complain about an acolyte called Pim.
          - do: Ask nicely, as a petitioner would
            stat: negotiations
            won: >-
              You begin by enquiring after her knees. Nobody else ever did, and one answer drops out of the swarm at
              once.
            lost: You are told that it will be a boy, and to avoid boats.
          - do: Ring the sword on the gong and split the temper on its edge
            stat: swordplay
            knack: tradition
            won: >-
              The shout meets the humming blade and goes by in two halves. In the hush behind it, a small voice is
              speaking.
            lost: You present the flat. The shout takes sword and you together and slides you out into the porch.
        won: >-
          "Go where it is quietest," says the oracle. You turn your head slowly, and there it is, off to the left: a
          thin cold draught of silence, coming from one particular street.
        lost: >-
          The temper goes through the other answers and scatters them. What is left says only yes, no and possibly.
      - id: city-hathessa-thunder
        kind: obstacle
        title: The street with the thunderclap
        text: >-
          Lightning struck this avenue once, and the thunder has been going up and down it ever since. You can see
          it coming by the dust, every twenty seconds, and it has rounded the corners off the statues. The only way
          on is at the far end. Bronze shutters, big as barn doors, hang along one side.
        goal: get to the far end of the avenue
        danger: death
        field: engineering
        ways:
          - do: Meet it with a stick of dynamite, exactly on the beat
            stat: bang
            won: The two bangs meet head on and cancel. There is a noise like a cork, and a light fall of dust.
            lost: You are half a beat late. Now there are two of them, going opposite ways.
          - do: Swing out a shutter and bounce it into the sky
            stat: strength
            won: >-
              You brace the bronze at a slant. The thunder hits, glances upward and goes home after eleven
              centuries.
            lost: The thunder shuts the shutter, with you behind it.
          - do: Study the dust for the spots where it never stirs
            stat: espionage
            won: Every few paces there is a patch where a dandelion has kept its seeds. You go from one to the next.
            lost: >-
              Your first safe spot is safe only on the return trip. You are bowled back to the corner, and your hat
              arrives later.
        won: You turn out of the avenue with your buttons buzzing. The ordinary uproar of Hathessa seems restful.
        lost: >-
          It bowls you back to the first statue, and you let it keep the avenue. You hunt out a way through the
          cellars instead, and for the next hour everything has to be said to you twice.
      - id: city-hathessa-vault
        kind: vault
        title: The door that has never heard a thing
        text: >-
          At the centre of Hathessa is the one silent place, a passage lined with felt. The door at the end is
          glass, a foot thick, and its bolts are tuning forks that shoot home at any sound. They slide back after a
          hundred heartbeats of perfect quiet. You have been followed in by a cough.
        goal: get through the glass door
        danger: injury
        field: engineering
        modern: >-
          You put a record on the portable gramophone, back in the street, and every stray noise in the passage goes
          out to join in. The bolts never hear you coming.
        ways:
          - do: Stalk the cough and smother it in your scarf
            stat: espionage
            won: You corner it by the skirting and sit on it. A hundred heartbeats later, the forks relax.
            lost: You get to ninety-six, and your stomach speaks.
          - do: Find the door's own note and sing it until it breaks
            stat: negotiations
            won: >-
              You try it high, then wheedling, then low. The glass takes up the note, agrees with it more and more,
              and goes to pieces.
            lost: You find the note of your own spectacle case, your flask and one filling.
          - do: Wrap your fist in felt and knock the forks out of tune
            stat: biff
            won: Five muffled thumps leave five bent forks, all stone deaf. You draw them like ordinary bolts.
            lost: The fork rings a perfect A. Six more bolts, which you had not noticed, shoot home.
        won: >-
          The way stands open. You walk into air that has never been spoken in, and it is like putting the first
          foot on snow.
        shut: >-
          At last you say what you think of the door, and every bolt shoots home. The remark goes up and down the
          passage for an hour, and you must let it wear out before you try anything else.
      - id: city-hathessa-footsteps
        kind: escape
        title: Your own footsteps
        text: >-
          Every step you took on the way in is still here, and now they have found you. They patter along behind in
          a crowd, with everything you said on top, announcing your position to {peril}. Ahead the street forks
          beside a great stone ear trumpet and a rack of festival drums.
        goal: shake off your own echoes
        danger: injury
        ways:
          - do: Send the drums rolling down the other fork with a kick
            stat: biff
            knack: distraction
            won: They go booming down the steps, and your footsteps, who love a parade, go after them.
            lost: Your foot goes through the drum. Now every other step is much louder.
          - do: Run so fast that they cannot keep up
            stat: running
            won: They were all made at a cautious walk. By the third corner you have left them tiptoeing.
            lost: You take a curving street at top speed and meet them coming the other way.
          - do: Call them by name into the stone trumpet and bind them
            stat: magic
            won: They file in, left, right, left, and you stop the end with your handkerchief.
            lost: They go in at the wide end and come out of the narrow one, an octave higher.
        won: >-
          You go on with no more noise than you are making now. Several streets away, something falls with great
          violence on the sound of you saying that it all seems safe enough.
        shut: >-
          Your footsteps get ahead of you and run up both streets, announcing you. Neither is any use now, and you
          double back with the whole crowd at your heels.

  - id: city-immerin
    name: Immerin
    lead: >-
      Your three clues refuse to fit side by side. Then you try them one inside another, and they are the same map
      at three different scales. Only Immerin, the city of model makers, ever gave directions like that, and the
      smallest shows its front gate.
    arrival: >-
      Immerin is a handsome city of green domes, and in its first square stands a perfect model of itself, waist
      high. In the model's first square is another. You bend to brush a leaf off a tiny roof, and a shadow crosses
      the sun. Behind you, a leaf the size of a tennis court slides into the street.
    fall: >-
      Far down inside the models, the smallest Immerin cracks. Then the next one does, with a tick, and the next,
      with a snap, each louder than the last. You can count how many are left before it gets to the one you are
      running through.
    daylight: >-
      You come out through the gate and look hard at a blade of grass, a beetle and your own hand. They seem to be
      the right size. All the same, it is some days before you stop glancing up for a thumb.
    scenes:
      - id: city-immerin-lid
        kind: clue
        title: The roof comes off
        text: >-
          The hall of records has no door. Its clerks got in by lifting the roof off the model, which lifts the real
          one, and the model is here in the yard. Unhappily a wasps' nest has been built on it. Overhead hangs a
          grey paper moon, two hundred feet across, and something with a sting like a lamp post is climbing out.
        goal: get into the hall of records
        danger: death
        field: nature
        modern: >-
          You give the model two puffs from a tin of fly spray. A fog rolls over the district, followed by a series
          of tremendous thuds.
        ways:
          - do: Swat the small wasp before the large one reaches you
            stat: biff
            won: >-
              You bring your boot heel down, and something like an airliner drops behind the domes. The little roof
              lifts off easily.
            lost: You miss, and flatten a tiny bakery. Bricks rain down across the road.
          - do: Ease off the model roof, nest and all, and carry it away
            stat: strength
            won: >-
              It weighs what a roof would weigh if it were being reasonable. Overhead, an acre of tile move smoothly
              aside.
            lost: You raise it an inch and have to put it down. The crash goes on for some time.
          - do: Peep in at the model's window with a lens
            stat: espionage
            won: >-
              You lie on your side, quite still, while a wasp walks over your ear. The tiny records are perfectly
              legible.
            lost: You breathe out, and a gale full of peppermint knocks you across the yard.
        won: >-
          The building accounts show one cellar that was paid for in the city and left out of every model, so that
          nobody could reach into it. They give the street.
        lost: The nest comes down, in both sizes. The hall of records is now at the bottom of a hill of angry paper.
      - id: city-immerin-figures
        kind: clue
        title: Someone has modelled you
        text: >-
          In the planners' office is a table model with little clay people, and one of them is wearing your coat. A
          wire arm is pushing it along a groove, and your legs have begun to follow. The groove leads off the edge
          of the table. Under a glass dome in the corner, a clay procession is taking {prize} somewhere.
        goal: see where the procession goes before you are walked off the balcony
        danger: injury
        field: art
        ways:
          - do: Snip the wire arm with a lunge as you go by
            stat: swordplay
            won: The wire pings. You stop with one foot on the balcony, and stroll back under your own management.
            lost: You nick the little hat. Your own flies off in two pieces.
          - do: Hug a pillar until the mechanism strips its gears
            stat: strength
            won: >-
              Your legs walk on air for a full minute. Then something under the table goes twang, and they are yours
              again.
            lost: The pillar is only plaster, and you take it with you.
          - do: Give the clay figure another name, so that it stops being you
            stat: magic
            knack: tradition
            won: You wet a finger and christen it Gerald. Gerald goes over the edge alone.
            lost: The name slides off. For a moment you answer to it yourself.
        won: >-
          You lift the glass dome and follow the little procession with a pencil. It goes over two bridges and into
          a wash-house, and the front of it is already going downstairs.
        lost: >-
          You march off the balcony into an ornamental pond. When you get back, the arm has swept the table and put
          everything away in a box of mixed clay.
      - id: city-immerin-cat
        kind: clue
        title: A cat on the north side
        text: >-
          A gilt line is inlaid in the streets of this model, marking the way to the treasury. A wildcat has gone to
          sleep on most of it. To the north, above the real rooftops, a tabby hill rises and falls, and when the tip
          of the tail twitches a colonnade goes over. It is starting to dream.
        goal: trace the gilt line without levelling the city
        danger: injury
        field: nature
        ways:
          - do: Talk it awake and coax it off with a sardine
            stat: negotiations
            won: It opens one eye, like a sunrise, and picks its way out between the towers without touching one.
            lost: It purrs. Slates come off for half a mile.
          - do: Shoot a fig off that wall, to give it something to chase
            stat: bang
            knack: distraction
            won: >-
              The fig bounces across the square. The cat goes straight up, and for a moment the whole sky has fur on
              it.
            lost: The cat puts out its claws without waking, and ploughs an avenue.
          - do: Deduce the hidden part from the rules of town planning
            stat: books
            won: >-
              A processional way never crosses a drain or turns its back on a temple. That leaves one route, and it
              comes out just by the left ear.
            lost: Your route is elegant, symmetrical and ends in a tannery.
        won: >-
          The gilt line stops at a plain door between two grand ones. You count the turnings twice, then look up and
          see the first of them, full size, across the square.
        lost: >-
          The cat stretches, rolls over and kneads the whole quarter into gravel. You watch the real one go, from
          behind a wall.
      - id: city-immerin-flood
        kind: obstacle
        title: A drip
        text: >-
          A gutter is dripping on to the model of the street you need. In the street itself, a ball of water as big
          as a tram comes down every five seconds and bursts from wall to wall. The model is behind a locked
          railing, just out of reach. A stone awning stands folded against the houses.
        goal: get along the street
        danger: injury
        field: engineering
        ways:
          - do: Sprint from doorway to doorway between drops
            stat: running
            won: >-
              Four seconds of running, one of holding on to a door knocker. You do it all the way up to number
              sixty.
            lost: There is a double drip. You come back down the street on your back, at speed.
          - do: Pick the lock and stand your hat over the little street
            stat: espionage
            won: Night falls, with a hatter's name written across it. You walk through in the dry.
            lost: The keyhole has a smaller keyhole in it.
          - do: Reach through the railing and bend the gutter with a blade
            stat: swordplay
            won: Your point just reaches. A turn of the wrist, and it is raining trams on some other neighbourhood.
            lost: You clear the leaves out of it. The drip becomes a trickle.
        won: >-
          At the far end you wring out your cuffs. It occurs to you that the drip must be coming from somewhere too,
          and you decide not to think about it.
        lost: >-
          You are washed back the way you came, through a grating and out of a stone dolphin. You give up that street,
          and squelch round three sides of the district.
      - id: city-immerin-vault
        kind: vault
        title: The smallest door
        text: >-
          The last door is forty feet of solid bronze. Before it stands a model of the door, and before that a
          smaller, nine in all, down to one like a grain of rice. Only the last has a latch. Whatever is done to it
          will be done to the great one, a few thousand times harder, and you are standing where that one opens.
        goal: open the great door by way of the small ones
        danger: death
        field: engineering
        modern: >-
          You screw a watchmaker's glass into your eye and lift the latch with a gramophone needle. It is no worse
          than mending a wristwatch.
        ways:
          - do: Lift the smallest latch with an eyelash
            stat: espionage
            won: You do it between two heartbeats. Nine latches rise, from a tick to a clang.
            lost: Your hand shakes, very slightly. The great door rattles like a train crash.
          - do: Flick the smallest door with one fingernail
            stat: biff
            won: >-
              You take cover and flick. Sixty tons of bronze go in off their hinges, with the print of a fingernail
              across them.
            lost: You catch the door frame. The building moves four feet to the left.
          - do: Force the fifth door, which is about your size
            stat: strength
            won: >-
              It is just a stiff cupboard. You put a foot against the frame, and four doors on either side of it
              groan in sympathy.
            lost: The knob comes off in your hand. A knob like a haystack bounces past you.
        won: Nine doorways stand open, one behind another. You take the largest.
        shut: >-
          In the end you sneeze, and nine doors rattle in order of size, the last of them hard enough to throw you
          down the hall. The latch has not moved, and you walk back trying to think of something gentler.
      - id: city-immerin-hand
        kind: escape
        title: Somebody has found the model
        text: >-
          Somewhere behind you, one of the models has fallen into the power of {peril}. Streets are being picked up
          and put down across your path. A row of shops comes out of the sky and turns this one into a dead end. In
          a toyshop window you see another model, a cheap one, chipped but complete.
        goal: get out of a street that keeps being rearranged
        danger: death
        ways:
          - do: Claim the toy as the true Immerin, and put the street back
            stat: magic
            won: >-
              You believe in it as hard as a child would. The shops rise, hang quarrelling in the air and go where
              you put them.
            lost: For a moment it works, and every house around you is badly painted wood.
          - do: Jump on the next house to be lifted and ride it
            stat: running
            knack: airborne
            won: You cross six streets on a doorstep, with your legs dangling, and hop off as it comes in to land.
            lost: The house is turned round, considered and put back where it was.
          - do: Fire one shot through the toyshop model, towards the gate
            stat: bang
            won: A tunnel ten feet wide appears through a dozen buildings, dead straight and still warm.
            lost: >-
              You hit the model's bell tower. The bell is a long time coming down, and you spend it guessing where.
        won: You are three districts away when the street you left is picked up, turned over and shaken.
        shut: >-
          You are herded round the same six corners like a beetle on a tray, and then a town hall is set down across
          the last opening ahead. You must go back and start from some other street.

  - id: city-ilukhet
    name: Ilukhet
    lead: >-
      Your clues make no sense until you happen to see them in a shaving mirror. Then they are plain directions to a
      hole in the ground, one yard wide. Under it lies Ilukhet, where a hundred thousand people lived by a single
      sunbeam.
    arrival: >-
      One sunbeam comes through the roof of the cavern and strikes a mirror. From there it is split, passed on and
      shared out, down every street of Ilukhet, to orchards and window boxes half a mile underground. The mirrors
      still turn to follow it. Each house has a small brass meter by the door.
    fall: >-
      The master mirror slips, and every share of light in Ilukhet runs back into one beam, too white to look at. It
      swings across the city like a cheese wire. The pillars that hold up the roof begin to slide apart, and you run
      by the glow of the cuts.
    daylight: >-
      You climb out beside the little hole where the sunbeam goes in. All round you light is lying about on rocks
      and weeds, acres of it, with nobody keeping count. It seems a shocking waste.
    scenes:
      - id: city-ilukhet-meter
        kind: clue
        title: The office of light
        text: >-
          Every ray in the city was issued from this room, through a wall of labelled shutters. One unlabelled
          shutter has been drawing a palace's ration for centuries. It is high up, rusted half closed, and the room
          is strung with beams so concentrated that a moth crossing one goes out like a match.
        goal: trace the beam from the unlabelled shutter
        danger: injury
        field: engineering
        modern: You light a cigar and blow the smoke upward. Every beam in the room stands out like a diagram.
        ways:
          - do: Turn the beams aside on a polished blade as you go
            stat: swordplay
            won: >-
              You parry daylight, high and low, and leave your initials smoking on the ceiling. The shutter lifts on
              your point.
            lost: There is a thumbprint on the steel. The light scatters, and sets fire to the in-tray.
          - do: Duck, hop and wriggle through to the wall
            stat: running
            won: >-
              You cross the room in a series of attitudes, none of them dignified, and climb up to put your eye to
              the slot.
            lost: You get halfway and smell toast. It is your haversack, and you back out.
          - do: Audit the ledgers and find who was paying
            stat: books
            won: >-
              It has been hidden under street lighting, a little each year. The clerk who noticed has left a tiny
              exclamation mark, and an address.
            lost: You uncover a shocking fraud involving a mushroom farm.
        won: >-
          The secret beam has been tinted faintly rose, so that the maintenance men could tell it from the rest. Now
          that you know, you can see it going away over the rooftops, inward.
        lost: >-
          Something trips, and all the shutters slam together. When they reopen, the beams have been dealt out
          afresh, and any of them might be yours.
      - id: city-ilukhet-shadows
        kind: clue
        title: The shadow play
        text: >-
          In the theatre, a wheel of bronze cut-outs still throws the history of the city on the wall. It has just
          reached the hiding of {prize} when the wheel sticks. The shadow of the royal guard, tired of holding his
          pose, steps down off the wall with the shadow of a spear and comes up the aisle.
        goal: see the end of the play
        danger: injury
        field: art
        ways:
          - do: Tell the guard that you came specially to see him
            stat: negotiations
            won: >-
              He has waited ages for a notice. He hurries back, frees the wheel and gives the last scene everything
              he has.
            lost: You praise his death scene. He had not known that he has one, and takes it badly.
          - do: Make a shadow queen with your hands and order him back
            stat: magic
            knack: distraction
            won: Two fingers make the crown and a knuckle the famous chin. He salutes, and the play resumes.
            lost: It comes out as a rabbit. He hunts it.
          - do: Stand in the light and fight him with your own shadow
            stat: swordplay
            won: >-
              You step close to the lamp, so that your shadow is thirty feet tall. He lasts two passes, and goes
              back to give the wheel a push.
            lost: He knocks the blade from your shadow's hand. Your own clatters away under the seats.
        won: >-
          The shadow bearers pass three towers and sink into the ground beside a tree with a forked trunk. Through
          the theatre door you can see the same three towers.
        lost: >-
          The wheel jumps its axle and bowls away into the dark. The wall shows a plain bright square for the rest
          of history.
      - id: city-ilukhet-orchard
        kind: clue
        title: The dark quarter
        text: >-
          This district was cut off for not paying. Its signpost is somewhere in the blackness, which swallows
          lamplight at arm's length, and you can hear that the pavement has holes in it. A street mirror stands at
          the boundary, turned to the wall. Beside it is the bailiff's meter, with a slot for coins and a trumpet
          for excuses.
        goal: get enough light to read the signpost
        danger: injury
        field: astronomy
        ways:
          - do: Hit the meter until it thinks that it has been paid
            stat: biff
            knack: tradition
            won: >-
              There is a worn place on the side, where generations did the same. Something drops, and it is morning.
            lost: You get a quarter of a second of noon, and green spots.
          - do: Plead the district's case into the meter's trumpet
            stat: negotiations
            won: >-
              You point out that the debtors have been dead for some time, and offer a farthing in the pound. The
              mirror creaks round.
            lost: >-
              The meter is glad to have found someone who admits responsibility, and starts ticking out the bill.
          - do: Go in blind and read the post with your fingers
            stat: espionage
            won: You click your tongue to find the holes, and step round seven. The letters are deep and cold.
            lost: You read a long, ridged, interesting inscription, and then it walks off.
        won: >-
          The post has six arms, and one has been sawn off by order. The people here were in no mood for orders, and
          have scratched what it said on the stump.
        lost: There is a crack and a slither, and the signpost goes down one of the holes. You never hear it land.
      - id: city-ilukhet-lens
        kind: obstacle
        title: The smiths' crossing
        text: >-
          The foundry had no fuel, so it used a lens as wide as a bandstand. The lens has worked loose in its
          chains, and its focus now wanders about the only bridge, a white dot that leaves the stone bubbling. It
          seems to be drawn to movement. A stack of silvered trays stands at your end.
        goal: cross the bridge under the burning glass
        danger: death
        field: engineering
        ways:
          - do: Shoot through one of the chains
            stat: bang
            won: The lens swings edge on, and the dot spreads into a pleasant afternoon.
            lost: You chip the lens. There are now two dots.
          - do: Skim a tray one way and sprint the other
            stat: running
            knack: distraction
            won: The dot pounces on the tray. By the time that has finished dripping, you are over.
            lost: The dot ignores the tray, and draws a neat line just in front of your toes.
          - do: Work out the focal length and crawl beneath it
            stat: books
            won: >-
              It burns only where the bridge humps. You go over that part hanging from the parapet, no worse than
              warm.
            lost: You test your figure with a sausage on a stick, and are left with some stick.
        won: You reach the shade of the far arch. One side of you has a deep and even tan.
        lost: >-
          The dot settles on the middle of the bridge, which sags and runs like toffee. You turn back, and are hours
          finding a way round by the slag heaps.
      - id: city-ilukhet-vault
        kind: vault
        title: The last of the light
        text: >-
          After ten thousand mirrors, the sunbeam arrives here as thin as a thread. It should fall on a crystal in
          the door, and misses by a foot, because the final mirror lies in pieces. A stone usher stands by with his
          arm raised, empty handed. The thread is turning red. Up above, the sun is setting.
        goal: bring the sunbeam to the crystal before sunset
        danger: injury
        field: astronomy
        modern: >-
          You switch on an electric torch and hold it against the crystal. A thousand years of sacred optics give
          way to two dry cells.
        ways:
          - do: Catch the thread on the flat of a blade and hold it steady
            stat: swordplay
            won: >-
              You stand at full lunge, not breathing, and walk a red spark across the door until it drops into the
              crystal.
            lost: The spark skids past, and lights up a different crystal. Darts come out of the wall and go by.
          - do: Shove the usher across until his polished head does the job
            stat: strength
            won: He grates over the floor an inch at a time. The light glances off his bald spot and goes home.
            lost: You turn him too far, and the beam goes into his ear and stays there.
          - do: Take the thread between finger and thumb and bend it
            stat: magic
            knack: tradition
            won: After so many mirrors it is quite tame. It feels like a warm hair, and you thread it like a needle.
            lost: It slips through your fingers, being light.
        won: >-
          The crystal fills, and the glow runs out through the door in veins. The stone grows clear as tea, then
          clear as water, and then you can walk through it.
        shut: >-
          The thread goes out, still a foot from the crystal, and the door stays stone. You sit in the dark until the
          mirrors find some more light, with leisure to think of another way of bending it.
      - id: city-ilukhet-searchlight
        kind: escape
        title: Every mirror turns
        text: >-
          The street mirrors have stopped following the sun and begun following you. Wherever you run you are lit
          like a tenor, for the benefit of {peril}, and as more of them join in your coat starts to steam. They are
          all worked by one long rod, which runs beside the gutter to a gearbox.
        goal: get out of the light
        danger: injury
        ways:
          - do: Grab the rod and twist it off its gears
            stat: strength
            won: Teeth fly out of the gearbox. All down the street the mirrors droop like tulips.
            lost: The rod turns you over twice and lays you in the gutter, brilliantly lit.
          - do: Hang your coat on a cart and send it downhill
            stat: espionage
            knack: distraction
            won: >-
              The coat makes a splendid run for it, blazing with light. You walk the other way in your shirtsleeves.
            lost: The cart goes four feet. One mirror glances at it.
          - do: Shoot out the big mirror that feeds this street
            stat: bang
            won: Darkness comes down with a long, expensive tinkle. You make it seven years, and worth it.
            lost: You shoot its reflection in another mirror.
        won: >-
          You slip along a lane that never had its share, through cool and friendly blackness, with the hunt going
          on brightly somewhere else.
        shut: >-
          Every mirror on the avenue finds you at once, and the paving ahead starts to smoke. You run back the way you
          came, smouldering at the shoulders, to look for a street that is worse lit.

  - id: city-ondrakar
    name: Ondrakar
    lead: >-
      However you work them, your clues give the position of a ship, eight thousand feet above the sea. That would
      be nonsense anywhere but Ondrakar, whose people were promised a second Flood and built their whole city as a
      ship.
    arrival: >-
      Ondrakar stands on a hilltop, on its slipway, a mile from stem to stern. It has twenty decks of paved streets,
      with parks and cemeteries, a cathedral for a wheelhouse and masts with snow on them. Everything is lashed down
      and ready. Beside the gangplank is a rain gauge, and round it a path worn knee deep by people coming to look.
    fall: >-
      Far below, the last chock bursts. Ondrakar groans, trembles and after four thousand years is launched, with no
      water anywhere. The streets tilt, the masts come down like felled forests, and you run for the stern as the
      hill starts going by.
    daylight: >-
      You come down the gangplank on to dry grass, with the great hull still waiting overhead. Something taps your
      hat. It is one drop of rain, and behind you every rope in Ondrakar creaks with hope.
    scenes:
      - id: city-ondrakar-stalls
        kind: clue
        title: Two of everything
        text: >-
          The stowage plan is painted on the far wall of the animal deck. The animals were put aboard early, to be
          on the safe side, and most got tired and left. The two tortoises stayed. Their descendants, big as
          taxicabs, fill the gangway from side to side, and have just noticed the green of your haversack.
        goal: reach the stowage plan
        danger: injury
        field: nature
        ways:
          - do: Cross the deck by jumping from shell to shell
            stat: running
            knack: airborne
            won: >-
              It is like crossing a river on stepping stones that resent it. The last one bucks, very slowly, and
              you step off.
            lost: You land on one that is going the other way, and are some time noticing.
          - do: Cut down the vines from the hatch to feed them
            stat: swordplay
            knack: distraction
            won: >-
              Half a ton of salad lands on the port side. The stampede takes ten minutes and leaves the gangway
              clear.
            lost: The vine falls on you. All the heads come out a little further.
          - do: Find the keepers' word of command on the stall doors
            stat: books
            won: It is the same word for every species, and means "Rain!" They all file into their stalls, in pairs.
            lost: The word you try was meant for the kangaroos. The tortoises do their best.
        won: >-
          Every cask and beetle has its place on the plan. One compartment, right down by the keel, is marked only
          "To be saved first", and a ladder is shown leading to it.
        lost: >-
          A tortoise reaches the wall ahead of you. The paint was made with spinach, and she has been meaning to get
          round to it for years.
      - id: city-ondrakar-drill
        kind: clue
        title: Boat drill
        text: >-
          You tread on a plank and a gong begins to beat. Wooden stewards roll out of cupboards all along the
          street, seizing anything passenger-shaped and strapping it into cork. The chief steward has a board on his
          chest showing where the valuables go in an emergency. He is rolling away, and six others are coming for
          you.
        goal: read the chief steward's board
        danger: injury
        field: seafaring
        modern: >-
          You inflate a rubber life jacket. The stewards tick you off as done, and you follow their chief at your
          leisure.
        ways:
          - do: Demand to see whoever is in charge
            stat: negotiations
            won: >-
              The tone of a first-class passenger is the same in every age. The chief turns round and comes back,
              bowing.
            lost: You are given a blanket and a very old biscuit.
          - do: Take a tray and glide along as one of the staff
            stat: espionage
            won: You keep your knees still and your face varnished, and draw level with him at the corner.
            lost: You pass so well that another steward hands you a bollard to rescue.
          - do: Knock the stewards down like skittles
            stat: biff
            won: >-
              The first takes out the next two, and the last head rolls under the chief's wheels. He stops to report
              it.
            lost: They are weighted at the bottom, and come back up just as fast as you put them down.
        won: >-
          The board has a red arrow for the treasure party: aft, down three companionways and behind the bakery. A
          second mark explains that you are here.
        lost: >-
          You are buckled into cork and swung out in a lifeboat, over a long drop to a meadow. By the all clear, the
          chief is back in one of five hundred cupboards.
      - id: city-ondrakar-lookout
        kind: clue
        title: Sealed orders
        text: >-
          The captain's orders were to be opened when the water reached the keel. They hang over the wheel in a
          bronze tube, clamped by a rod that runs down to a float in a dry basin. The ship's cistern is one deck up,
          with a wooden bung. A spring-loaded harpoon covers anyone who might be tempted to peep.
        goal: open the captain's sealed orders
        danger: death
        field: seafaring
        ways:
          - do: Shoot the bung out of the cistern
            stat: bang
            won: Green water thunders into the basin, and the float rises. All over the city, little flags go up.
            lost: You make a small hole, which will fill the basin by about Easter.
          - do: Climb into the basin and lift the float yourself
            stat: strength
            won: You rise under it slowly and steadily, in the manner of a deluge. The clamp lets go.
            lost: You rise in jerks. The mechanism knows no tide like that, and the harpoon swings to look at you.
          - do: Say the city's prayer for rain, and mean it
            stat: magic
            knack: tradition
            won: A cloud the size of a pillow forms under the ceiling and does what it can. It is just enough.
            lost: You think of your boots, which leak, and your heart is not in it.
        won: >-
          "Steer for anything," say the orders. "Keep {prize} dry. It is under the middle rib, and the way down is
          behind this chair." You move the chair.
        lost: >-
          The harpoon goes off, through the tube, and carries the orders out of the window and into the next valley.
      - id: city-ondrakar-anchor
        kind: obstacle
        title: Letting go the anchor
        text: >-
          The way on lies through the cable locker, and the rust has picked today. With a bang, the anchor drops off
          the bow and starts down the hill. Chain is leaping out of the locker in links the size of cows, sweeping
          the only catwalk. The brake is a tree trunk, held up by one tarred rope.
        goal: get past the running chain
        danger: death
        field: seafaring
        ways:
          - do: Dive through a link as it goes by
            stat: running
            knack: airborne
            won: You pick your link, and go through it like a circus dog.
            lost: You go through one link and come out of another, on the side where you started.
          - do: Read the fathom marks and be ready when it hits bottom
            stat: books
            won: >-
              Red, white, two knots, leather. You step out on the count, just as the chain falls slack at your feet.
            lost: They used a longer fathom.
          - do: Slash the rope and drop the brake
            stat: swordplay
            won: >-
              The trunk comes down in a fountain of sparks. The chain slows to a walk, and to a stop, and ticks as
              it cools.
            lost: Four thousand years of tar have made the rope as hard as a bone. Your blade sticks in it and hums.
        won: You shut the far hatch behind you. A long way below, Ondrakar is now securely moored to a wood.
        lost: >-
          The last link takes the catwalk with it, and that is the end of the way through the locker. You climb five
          decks and go round by the galleys, shedding rust.
      - id: city-ondrakar-vault
        kind: vault
        title: The one dry place
        text: >-
          Down by the keel is a hatch built to keep out the end of the world. It has twelve iron clamps, linked so
          that opening one shuts two others, and its seams are packed with pitch. A speaking tube beside it sighs,
          and asks in the old language whether the waters have gone down. It is waiting for proof.
        goal: open the watertight hatch
        danger: injury
        field: religions
        ways:
          - do: Run gunpowder round the seams and light it
            stat: bang
            won: >-
              They thought of nothing but water. The pitch goes up in a ring of flame, and the hatch falls out like
              the lid of a tin.
            lost: The smoke sets off the pumps, which have been longing for something to do.
          - do: Break the news to it gently
            stat: negotiations
            won: >-
              You say that it is all over, that everyone was very brave, and that nobody so much as got wet. After a
              silence, the clamps turn.
            lost: You let slip that it never rained at all. It does not believe you, and tightens.
          - do: Post a green leaf down the tube, and coo
            stat: books
            knack: tradition
            won: >-
              Every flood story ends with a bird and a sprig. Yours is parsley, from a sandwich, but it is accepted.
            lost: In their version, you now recall, the bird was a duck.
        won: >-
          The hatchway stands open, and lets out a breath of the driest air in the world. It smells of cedar and
          somebody's careful packing.
        shut: >-
          All twelve clamps bang shut together, and the speaking tube observes that it is evidently still raining. It
          will consider fresh evidence, but not that again.
      - id: city-ondrakar-sail
        kind: escape
        title: All sail set
        text: >-
          You come up on deck to find that {peril} got here first, or gave orders. Ten acres of sail have dropped
          from the yards and filled. A boom as long as a street is swinging to and fro across the only way aft,
          taking off chimneys, and loose ropes are cracking like whips all round you.
        goal: get aft, past the swinging boom
        danger: death
        field: seafaring
        ways:
          - do: Stick a knife in the sail and ride the rip down
            stat: swordplay
            knack: airborne
            won: >-
              You jump from a rooftop and descend with a noise like the world's trousers. The wind goes through the
              hole, and the boom stops.
            lost: You meet a seam after six feet, and hang there until the sail puts you back on the roof.
          - do: Catch the sheet and take a turn round a statue
            stat: strength
            won: The rope smokes, the statue leans, and the boom comes to heel just long enough.
            lost: The statue goes over the side, still pointing confidently ahead.
          - do: Spot the crew's crawlway under the deck planks
            stat: espionage
            won: >-
              One plank is worn paler than the rest. You drop through, and scuttle aft with the chimneys coming down
              overhead.
            lost: You lift a likely hatch and let yourself down into a hen coop.
        won: >-
          You are well down the deck when the whole spar carries away behind you, and lies across the path of
          anything that might be following.
        shut: >-
          The boom scoops you up and throws you down the hatch you came out of, into forty spare hammocks. The mast
          comes down across the deck, and you must find some other way aft.

  - id: city-melisk
    name: Melisk
    lead: >-
      A bee lands on your notes and walks from clue to clue, in a figure of eight, over and over, until you take the
      hint and measure the angle. It is giving you the bearing of Melisk, the city of wax, whose builders never
      left.
    arrival: >-
      The people of Melisk taught bees to build, and then died without telling them to stop. Over the old stone town
      rise six-sided towers with the sun coming through them. There are wax bridges, wax fountains and wax citizens
      at the windows, renewed every spring. The whole city hums one note, and it has just gone up a little.
    fall: >-
      A flame gets loose, and Melisk remembers that it is a candle. Towers bow to one another and run down into the
      streets. The bees rise in a cloud that puts out the sun, and you race a slow gold wave towards the gate.
    daylight: >-
      You squeeze out through the gate with your pockets stuck shut. On the wall beside it the bees have already
      begun a new figure. It is only a pair of boots so far, but you recognise them.
    scenes:
      - id: city-melisk-dance
        kind: clue
        title: The directions are danced
        text: >-
          On the floor of the exchange, ten thousand bees are dancing the way to everything in the city. One old
          bee, on a dais, has the way to {prize}, handed down from a time when someone might ask. She is nearly worn
          out. Between you and her is a hornet as long as a spaniel, eating its way through the audience.
        goal: learn the old bee's dance
        danger: injury
        field: nature
        ways:
          - do: Engage the hornet, point to point
            stat: swordplay
            won: >-
              It has the reach, but it fights with its back to you. You pin it to a pillar by the waist, and the
              crowd parts.
            lost: It can also go upward, which your fencing master never covered.
          - do: Dance your way across the floor and partner her
            stat: running
            knack: tradition
            won: >-
              Eight steps, waggle, turn. The hornet cannot get near you, and by the third figure you have it in your
              legs.
            lost: You waggle too long, and four thousand bees set off for a lime tree that does not exist.
          - do: Watch through field glasses and time her turns
            stat: books
            won: The angle is the bearing and the shimmy is the distance. You get it all down from the doorway.
            lost: You forget that the sun has moved, and plot a point in the middle of a wall.
        won: >-
          Six hundred paces, a little left of the tallest tower, and then down. The old bee folds her wings. She is
          the first of nine thousand generations to have had an audience.
        lost: >-
          The guards close over the hornet in a roaring ball, and the dance breaks up. When the floor clears, the
          dais is empty.
      - id: city-melisk-council
        kind: clue
        title: The council is still sitting
        text: >-
          The bees have kept up the last council meeting in wax, to the eyelash. The chairman is pointing at a map,
          but his arm has been rebuilt so often that it has drooped, and a curtain of comb has grown over the map.
          Guard bees walk in and out of his ears. Any warmth makes the whole room sag.
        goal: find out where the chairman was pointing
        danger: injury
        field: art
        modern: >-
          You hold an electric torch behind the comb. The map shines through it like a lantern slide, with a worn
          spot where his finger used to rest.
        ways:
          - do: Hoist the chairman, chair and all, back to his old height
            stat: strength
            won: >-
              He is full of honey and weighs as much as a pony. As he comes level, his finger slides into an old
              hole in the comb.
            lost: He folds in the middle and embraces you.
          - do: Take an empty seat and follow the councillors' eyes
            stat: espionage
            won: >-
              You sit so still that a bee dusts you. A dozen stares cross at one spot, and you scrape it clear with
              a thumbnail.
            lost: You follow their eyes with care, and find that they were all watching the clock.
          - do: Give the comb one cold, sharp rap
            stat: biff
            won: It drops off the wall in a sheet. One place on the map still has a wax fingertip stuck to it.
            lost: Your fist goes in and stays. Getting it back costs the minister of works his nose.
        won: >-
          The spot is a small six-sided court behind the granaries. Somebody has pressed the seal of the city into
          the map there, hard enough to crack it.
        lost: >-
          The heat of your efforts is too much. The council leans together, merges into one large councillor, and
          takes the map down with it.
      - id: city-melisk-cellar
        kind: clue
        title: Kept in honey
        text: >-
          Whatever Melisk wanted to keep, it sank in honey. The state cistern is thirty feet deep and clear as
          sherry, and halfway down hangs the architect's own tablet, edge on. A rake and a windlass stand on the
          brink. Lower still hangs a man in a pith helmet, who evidently dived.
        goal: read the architect's tablet
        danger: death
        field: engineering
        ways:
          - do: Hook it with the rake and wind it up
            stat: strength
            won: It is like pulling a tooth from a mountain. The tablet comes out at last with a long kiss.
            lost: You wind for ten minutes and land the helmet.
          - do: Clip its corner with a bullet to turn it face up
            stat: bang
            won: >-
              The bullet goes down at a stroll, trailing silver, and taps the corner. The tablet rolls over like a
              sleeper.
            lost: The bullet stops an inch short, and will be there for ever.
          - do: Taste a drop, and let the honey remember for you
            stat: magic
            won: Thyme, clover, and a hot afternoon with a woman drawing. You look over her shoulder.
            lost: You get an entire summer from the point of view of a foxglove.
        won: >-
          Every cell in her plan has six sides except one, which has five. She has drawn the passage that leads to
          it, and a small pleased face.
        lost: The tablet tilts and begins to sink. It will reach the bottom in about a year, face down.
      - id: city-melisk-guard
        kind: obstacle
        title: The wrong smell
        text: >-
          The inner gate is made of bees. They hang from the arch in a curtain a yard thick, and open for anyone who
          smells of Melisk. A mouse that did not is standing nearby, neatly sealed in resin. There is a beekeeper's
          bronze smoker here, long cold, and a wax sentry in a wax cloak.
        goal: pass through the curtain of bees
        danger: death
        field: nature
        ways:
          - do: Pack the smoker with gunpowder and damp moss
            stat: bang
            won: It goes off with a soft woof. The curtain yawns, sags and slides to the ground in a contented heap.
            lost: It fires the moss through the curtain, which closes up and begins to take an interest.
          - do: Tell the bees your news, as one should
            stat: negotiations
            knack: tradition
            won: >-
              You knock three times and explain, kindly, that the family has died. Nobody had told them. They draw
              aside in silence.
            lost: You start with the international situation, and the hum becomes ugly.
          - do: Borrow the sentry's cloak and walk like a waxwork
            stat: espionage
            won: They pour over you, warm and prickling, and pass you through. One stops to mend your chin.
            lost: The cloak softens on your shoulders and slides off, one step short.
        won: >-
          You are inside, and unstung. A single bee comes along with you for a while, to make sure that you do not
          touch anything.
        lost: >-
          You go round by the honey drain, on your hands and knees. For the rest of the day everything you touch
          comes with you.
      - id: city-melisk-vault
        kind: vault
        title: The royal cell
        text: >-
          The last chamber has no door. The bees sealed it, and have added a coat every year, so that the wall is
          now twelve feet of wax as hard as horn. It softens a little where your lamp comes near. Across the top
          lies the queen, who is as long as a sofa, and who has stopped laying in order to look at you.
        goal: get through the wall of the royal cell
        danger: death
        field: religions
        modern: >-
          You run a length of piano wire across the terminals of the lamp battery, and go through the wall as if it
          were Cheddar.
        ways:
          - do: Heat a blade in your lamp and carve a doorway
            stat: swordplay
            won: Four long strokes and a push. The queen watches closely, as one builder watches another.
            lost: The wax heals behind the blade. You cut the same doorway three times.
          - do: Put it to the queen that the room is wasted
            stat: negotiations
            won: >-
              You mention how much honey it would hold, if someone were to clear it out. She gives an order, and
              they eat you a door.
            lost: She listens with every sign of interest, and lays an egg.
          - do: Hum the city's note until the queen takes you for a daughter
            stat: magic
            knack: tradition
            won: Your teeth buzz, and for a moment you have sixty million sisters. The wax knows family, and parts.
            lost: She takes you for a rival, and begins to climb down.
        won: >-
          The way is open, and the light that comes through the walls is the colour of toast. Behind you the hum
          drops to a whisper.
        shut: >-
          The bees lose patience, carry you back down the passage and make good the damage. The wall is now twelve
          feet and one inch, and you will have to come at it differently.
      - id: city-melisk-waxworks
        kind: escape
        title: The citizens turn out
        text: >-
          The bees have heard about {peril}, and they blame you. They have got inside the wax citizens, a swarm to
          each, and the population is coming down its front steps with a soft, unsteady tread. The street is packed
          from wall to wall. Above it, a honey aqueduct sags on one thin pier.
        goal: get through the crowd of waxworks
        danger: injury
        ways:
          - do: Climb the pier and slide away down the aqueduct
            stat: running
            won: It is the slowest toboggan ride of your life, but it is just faster than they are.
            lost: The pier bends like toffee and lowers you back into the crowd.
          - do: Give the queen's piping call, as the bee books describe it
            stat: books
            won: >-
              Two long notes and a quack, on a comb and paper. Every bee freezes out of respect, and you edge
              between the statues.
            lost: Your accent is poor. You have announced a swarm, and more citizens come out to join it.
          - do: Put your head down and punch a lane through them
            stat: biff
            won: Faces keep the shape of your knuckles. You leave behind you a row of people who look like bulldogs.
            lost: You hit an alderman, and are now wearing him to the elbow.
        won: >-
          You are clear of them. When you look back they have reached a patch of sun, and are gradually sitting
          down.
        shut: >-
          You are passed from hand to soft hand and put out where you came in. The wax citizens run together in one
          lump from wall to wall, and you must try another street.

anywhere:
  - id: city-any-predecessor
    kind: clue
    title: The previous expedition
    text: >-
      A skeleton in a good tweed suit sits against the wall, holding out a notebook. He has chalked DO NOT STEP ON
      THE above his head, and got no further. The floor between you is tiled with fish, birds and moons. His walking
      stick lies at your feet, and a lamp chain hangs from the middle of the ceiling.
    goal: get the dead man's notebook
    danger: death
    ways:
      - do: Swing over the tiles on the lamp chain
        stat: running
        knack: airborne
        won: You pluck the book from his fingers at the top of the swing. He appears to wave you off.
        lost: You fall short and swing back. Your heel brushes a moon, and something whirs in the wall and waits.
      - do: Draw the blade from his stick and spear the book
        stat: swordplay
        won: >-
          It is a swordstick, as you hoped from the suit. With one toe on the threshold you just get the point
          through the cover.
        lost: You spear his cuff, and retrieve an arm.
      - do: Work out from his footprints what he trod on last
        stat: espionage
        won: Bird, bird, moon, fish, and then a long skid. You avoid the fish.
        lost: He seems to have trodden on everything. Towards the end he may have been dancing.
    won: >-
      He had mapped the whole way in, with every wrong turning crossed out. The last page says, "Nearly there. Shall
      just look at this interesting floor."
    lost: >-
      A tile clicks. The wall revolves and takes him away, notebook and all, and brings round an earlier skeleton
      with nothing to say.
  - id: city-any-fresco
    kind: clue
    title: Fresh air
    text: >-
      You push open a sealed room and find the hiding of {prize} painted round all four walls, as bright as the day
      it was done. Then the air follows you in. The colours begin to flake from the doorway onward, at about walking
      pace. The end of the story is at the back, behind a tall cedar screen.
    goal: see the end of the painting before it crumbles
    danger: injury
    field: art
    modern: >-
      You fire a tray of flash powder over the top of the screen, with the shutter open, and study the plate at your
      leisure.
    ways:
      - do: Go straight through the screen, shoulder first
        stat: biff
        won: You arrive at the last panel in a shower of fretwork, with seconds in hand.
        lost: The screen is on a pivot. It shows you out again.
      - do: Force the stone door shut against the draught
        stat: strength
        won: >-
          The whistle thins and stops. The flaking halts at the hem of a painted robe, and you walk round the
          screen.
        lost: The door sticks with an inch to go, and the draught, concentrated, takes off a whole regiment.
      - do: Ask the painted people to hurry
        stat: magic
        won: >-
          They look over their shoulders, pick up their skirts and run. The last scene comes round the wall to meet
          you.
        lost: They panic, and all try to hide behind one painted tree.
    won: >-
      The last panel shows a doorway with a chipped lintel, and a porter rubbing his head. You passed that lintel
      ten minutes ago.
    lost: You are left in a plain white room, up to your ankles in the greatest painting of its age.
  - id: city-any-doorkeeper
    kind: clue
    title: Enquiries
    text: >-
      A bronze head is set in the wall at a crossroads, for the use of visitors. It grinds its eyes open and offers
      directions to the baths, the law courts or the tomb of anyone you like. About {prize} it has been told to say
      nothing, and it is very proud of this. A service hatch is half hidden under its beard.
    goal: get directions out of the bronze head
    danger: injury
    field: languages
    ways:
      - do: Ask which streets a law-abiding visitor should avoid
        stat: negotiations
        won: It is glad that you asked. It lists them in order, with particular stress on the last.
        lost: It says that you have an honest face, and that so did the others. Steam begins to come from its nose.
      - do: Open the hatch and move the pin on its drum
        stat: espionage
        won: Secrets are on the same drum as public conveniences, one track over. It tells you, looking horrified.
        lost: You set it to the national anthem.
      - do: Give it a clout on the side, where the works stick
        stat: biff
        won: It skips three centuries, and takes you for the porter who has come to deliver the thing.
        lost: It finishes ringing, and asks whether that was a complaint or a suggestion.
    won: >-
      "Second left, through the arch, and mind the step," says the head. As you go, it calls after you to ask
      whether it has been helpful.
    lost: The head announces that this window is now closed, and pulls a bronze eyelid down over its entire face.
  - id: city-any-hopscotch
    kind: clue
    title: A children's game
    text: >-
      The children of {place} knew all the secret ways, and made a hopscotch of them. It is cut into the paving of a
      courtyard, with a landmark on each square, and the squares light up in order for anyone who plays properly.
      They were hardy children. A stone referee holds a sling, and still has a heap of pebbles.
    goal: find out the order of the squares
    danger: injury
    field: languages
    ways:
      - do: Shoot the sling off the referee and cheat
        stat: bang
        won: His arm goes on whirling, with nothing in it. You walk about on both feet until the squares give in.
        lost: He returns fire, and he has had more practice.
      - do: Piece together the skipping rhyme scratched on the wall
        stat: books
        won: The spelling is shocking, but only one order of the lines will rhyme.
        lost: You restore eight lines of the earliest known verse about a teacher's bottom.
      - do: Stand on one leg and play
        stat: running
        knack: tradition
        won: Hop, hop, straddle, turn. You finish with a flourish that you had forgotten you knew.
        lost: Your heel touches a line. A pebble hums past your ear, and you go back to the start.
    won: >-
      Well, lion, crooked stair, hole in the wall. The final square has a picture of a sleeping guard, and the well
      is in the next courtyard.
    lost: The referee declares the game over, and the squares turn face down one after another.
  - id: city-any-raven
    kind: clue
    title: The missing piece
    text: >-
      A mosaic plan of {place} covers the floor of this hall, with a trail of gold tiles leading inward. The last
      dozen have been prised up, all on one strip of backing, and you can see it glinting in a raven's nest on top
      of a cracked column. The raven is at home, and has seen treasure hunters before.
    goal: get the end of the trail back from the raven
    danger: injury
    field: art
    ways:
      - do: Offer the raven something shinier
        stat: negotiations
        won: >-
          It turns down a coin and a collar stud, and settles for the sardine-tin key. It drops the goods on your
          head.
        lost: It takes your deposit and denies all knowledge.
      - do: Shoot away the twig that holds the nest together
        stat: bang
        won: Two centuries of other people's valuables come down in a stream, with the tiles on top.
        lost: The raven catches the spent cartridge before it lands, and adds it to the collection.
      - do: Address the raven as the city's last magistrate
        stat: magic
        knack: tradition
        won: >-
          It stands a little straighter. Having heard your petition, it flies down and lays the strip in place
          itself.
        lost: It hears your petition and adjourns the case.
    won: >-
      The strip fits only one way. The gold trail doubles back, goes under the grand staircase instead of up it, and
      stops.
    lost: The raven takes the strip in its beak and moves house.
  - id: city-any-procession
    kind: clue
    title: The night watch
    text: >-
      Six pale guards come out of a wall, carrying a lantern that gives no light, on their way to inspect {prize} as
      they have every evening since they died. They keep to the streets as they used to be. Just ahead, that means
      through a bricked-up arch and along a gallery whose floor fell in long ago.
    goal: follow the ghostly watch on its round
    danger: injury
    field: warfare
    ways:
      - do: Report a prowler, and insist on being shown that all is safe
        stat: negotiations
        won: >-
          It is the first incident since they died. They march you there by the living people's route, looking
          behind things.
        lost: The sergeant asks for a description, and the one you invent is rather like you.
      - do: Reason out the round from the old drill manuals, and cut them off
        stat: books
        won: >-
          Every watch in history has gone by way of the kitchens. You are waiting there when they come through the
          oven.
        lost: You wait at the correct corner. They have been skipping it for years.
      - do: Fall in at the back and give the sergeant a sword salute
        stat: swordplay
        knack: tradition
        won: >-
          He has been a man short for centuries. As long as you keep step, the wall is not there and the floor is.
        lost: >-
          He stops the whole squad to show you where your thumb should be. It is like being corrected by a cold
          flannel.
    won: >-
      The watch halts at a blank stretch of wall, and the sergeant tries a handle that is no longer there. You
      scrape off the dirt and find the edge of a door.
    lost: The last pale heel goes into the masonry. From deep inside it, a voice reports that all is well.
  - id: city-any-workmen
    kind: clue
    title: The builders' short cut
    text: >-
      Whoever built the secret parts of {place} had to get to work somehow. In their mess room you find a row of
      pegs, a petrified lunch and a duty roster with a sketch of the back way. It is on the part of the wall that is
      holding up the ceiling, behind a prop. The ceiling has begun to trickle.
    goal: see the sketch behind the prop
    danger: death
    field: engineering
    modern: You wind up a motor-car jack beside the prop, take the prop away and read in comfort.
    ways:
      - do: Slide a shaving mirror into the gap
        stat: espionage
        won: There is just room. You get the sketch an inch at a time, back to front, without disturbing a grain.
        lost: You get a clear view of a drawing of the foreman.
      - do: Take the weight of the ceiling and kick the prop aside
        stat: strength
        won: >-
          You study the sketch with a beam across your shoulders and your knees knocking, then hook the prop back
          with one foot.
        lost: You take the weight, and find that you cannot turn your head.
      - do: Knock the prop along, a few inches to each blow
        stat: biff
        won: You walk it down the wall with the petrified lunch, which makes an excellent mallet.
        lost: It moves the wrong way and covers the rest. A brick lands where you were about to stand.
    won: >-
      The builders had a stair behind the shrine which missed out four traps and a sermon. A note asks the last one
      out to brick it up, and nobody has initialled it.
    lost: You reach the corridor just ahead of the ceiling. The lunch rolls out after you, undamaged.
  - id: city-any-king
    kind: clue
    title: Read the king's back
    text: >-
      A colossal king has toppled across the square and lies propped on one elbow. His boast begins on his chest, "I
      alone know where {prize} is kept, namely", and continues round the back. There is a gap of about a foot under
      there. The elbow is cracked through, and sheds a little gravel as you look.
    goal: read the rest of the king's boast
    danger: death
    field: languages
    modern: >-
      You push a sheet of newspaper under him on a tent pole, rub it with a lump of heelball on another, and draw
      out a perfect copy.
    ways:
      - do: Put a charge under his hip and roll him over
        stat: bang
        won: He turns over with a grunt, like any heavy sleeper, and presents the rest of the sentence.
        lost: His crown comes off and goes round the square like a dropped plate.
      - do: Slide underneath, read fast and slide out
        stat: running
        won: You shoot through on your back with a lit match, and come out the other side as he settles an inch.
        lost: You go in the wrong way up, and have a close look at the pavement.
      - do: Flatter him until he tells you himself
        stat: magic
        won: You look on his works and audibly despair. The stone lips curl, and he cannot resist going on.
        lost: He begins with his ancestry.
    won: >-
      After six more titles he gets to the point, which is a ramp behind his own stables. A later hand has added
      that everybody knew.
    lost: The elbow goes. The king lies down flat at last, and takes his secret four feet into the pavement.
  - id: city-any-ceiling
    kind: obstacle
    title: A room with less and less in it
    text: >-
      Both doors drop, and the ceiling starts down with the smoothness of really good workmanship. The room contains
      a bronze candlestick, a stone bench and a very flat helmet. Through a slot in the wall you can see a rope
      paying out, and beside the far door is a panel of nine carved animals.
    goal: get out before the ceiling arrives
    danger: death
    field: engineering
    modern: >-
      You feed a steel tyre lever into the slot. The mechanism was designed for a world that had nothing harder than
      bronze, and it dies of surprise.
    ways:
      - do: Stand the stone bench on end
        stat: strength
        won: The ceiling meets it, strains and strips a gear. The far door bounces up a couple of feet.
        lost: You get it upright just after the room has become too low for that.
      - do: Press the animal that does not belong
        stat: books
        won: Eight of them chew the cud. You press the pig.
        lost: You make a strong case for the ibex. The ceiling speeds up.
      - do: Thrust through the slot and saw at the rope
        stat: swordplay
        won: The last strand goes. A counterweight falls somewhere, and ceiling and doors fly up together.
        lost: You cut halfway through, and the cut goes by and out of reach.
    won: >-
      You roll out under the far door, and have time to reach back for your hat, and then for somebody's sandwich.
    lost: >-
      The ceiling stops at fourteen inches, on the helmet. You leave by the drain, a shoulder at a time, and it
      takes most of an hour.
  - id: city-any-sentinel
    kind: obstacle
    title: Halt
    text: >-
      A stone soldier twelve feet high steps off his plinth and bars the passage with an axe. He asks for the
      password. Moss has grown over one of his eyes, his left knee is badly weathered, and he has been standing for
      so long beside the guardroom wall that you wonder if anyone ever wrote it down.
    goal: get past the stone soldier
    danger: injury
    field: warfare
    ways:
      - do: Toss a pebble to his good side and slip by on the mossy one
        stat: espionage
        knack: distraction
        won: He challenges the pebble. It is still refusing to answer as you turn the corner.
        lost: The mossy eye is the one that works.
      - do: Hit the bad knee with the biggest thing to hand
        stat: biff
        won: You use the head of a smaller statue. He sinks on to one knee and stays there, as if about to propose.
        lost: It was the other left.
      - do: Tell him that it has been changed, and ask for the old one
        stat: negotiations
        won: Nobody tells him anything. He gives you the old one, you give it back, and he presents arms.
        lost: He asks for the new one, and you are not ready for that.
    won: >-
      The passage is yours. Behind you a voice like a millstone says "Pass, friend", a little late, for the look of
      the thing.
    lost: >-
      He arrests you and puts you in the cells, which have had no back wall for a thousand years. It is a long way
      round from there.
  - id: city-any-stair
    kind: obstacle
    title: The stair that goes on
    text: >-
      You have been going down this spiral stair for twenty minutes, and have just passed your own dropped match for
      the third time. The steps tremble faintly underfoot. There is a lamp niche at every turn, each with the same
      chip out of it, and from behind the central pillar comes a steady, greasy rumble.
    goal: reach the bottom of the stair
    danger: injury
    field: engineering
    ways:
      - do: Drop a lit stick of dynamite down the central pillar
        stat: bang
        won: >-
          There is a thud, and a cog rolls up past you. The stair, which has been screwing itself upward all this
          time, stops.
        lost: A minute later it comes down the steps from above, still fizzing, and you have to pinch it out.
      - do: Go down faster than the stair can come up
        stat: running
        won: Four at a time, then six. You gain on it by inches, and are flung off the end.
        lost: You overtake the match twice, and have to sit down.
      - do: Turn your coat inside out and walk down backwards
        stat: magic
        knack: tradition
        won: The stair thinks you are leaving, and hurries to prevent it. You are at the bottom in five steps.
        lost: You meet somebody's back, coming up. It is wearing your coat, and neither of you looks round.
    won: From the bottom you look up. The whole staircase is about ten feet high.
    lost: >-
      Four thousand steps later you sit down, and the stair carries you back to the top. You go off in search of a
      ramp, along level ground that now seems to bend to the left.
  - id: city-any-snakes
    kind: obstacle
    title: The warm room
    text: >-
      The only way on is through the public baths, where the floor is still warm, and every snake in {place} has
      come to lie on it. They are about shin deep. A row of towel hooks runs along one wall, a bronze shield hangs
      over the cold tank as a sluice gate, and a musician's flute lies on the step.
    goal: cross the bath house
    danger: injury
    field: nature
    ways:
      - do: Shoot the catch off the cold tank
        stat: bang
        won: >-
          A wave of icy water crosses the floor. The snakes go stiff with outrage, and you walk over them like so
          many canes.
        lost: That was the scented oil. They are now faster, and smell of roses.
      - do: Go along the wall, hanging from the towel hooks
        stat: strength
        knack: airborne
        won: There are sixty hooks, and you keep your knees up for all of them.
        lost: The fifth hook uncurls and looks at you.
      - do: Pick up the flute and play what it wants to play
        stat: magic
        won: It knows one tune, which meant closing time. The snakes pour out by the side door, grumbling.
        lost: It is a dance. They all stand up.
    won: You close the far door, shake out each boot and, after some thought, your hat.
    lost: >-
      The whole floor raises its head, and you back out and shut the door. Going over the roofs takes two hours, and
      you are still finding small snakes at supper.
  - id: city-any-slab
    kind: escape
    title: The door is coming down
    text: >-
      At the end of a long hall, a slab the size of a house front is sinking across your way out. Sand pours from a
      spout on either side as it drops. The gap is at chest height, and you are sixty yards off. Behind you the
      lamps are going out one by one, at about the pace of {peril}.
    goal: get under the slab before it closes
    danger: death
    field: engineering
    ways:
      - do: Sprint, and finish on your stomach
        stat: running
        won: You go under with your cheek to the floor, and lose one button from the back of your coat.
        lost: You dive too soon, and slide to a halt with ten yards still to go.
      - do: Shoot the lip off a spout so that the slab jams crooked
        stat: bang
        won: One side drops faster than the other, and it wedges with a shriek. That leaves you a triangle.
        lost: You hit both. It comes down perfectly level, and quicker.
      - do: Shout the old masons' word for stop
        stat: books
        knack: tradition
        won: It is written on every ancient building site, generally near a stain. The slab stops from sheer habit.
        lost: That was their word for a bit lower.
    won: >-
      The slab meets the floor behind you. A moment later something meets the slab, and dust jumps from the whole
      wall.
    shut: >-
      It shuts in your face, and the last of the sand runs out on your boots. You turn round to look for another way,
      with a good many fewer lamps to do it by.
  - id: city-any-cart
    kind: escape
    title: The god's own carriage
    text: >-
      A festival car stands at the top of a long ramp, three storeys of gilt on six stone wheels, with a smiling
      idol aboard. The ramp goes your way. One wedge holds the front wheel, the steering pole is lashed with old
      rope, and the noise of {peril} is coming up the street behind you.
    goal: ride the festival car down the ramp
    danger: injury
    field: religions
    ways:
      - do: Tell the idol that today is its festival
        stat: magic
        knack: tradition
        won: >-
          You hang your scarf on it for a garland. The wedge pops out by itself, and the smile gets wider all the
          way down.
        lost: It knows perfectly well that its festival is in March.
      - do: Kick out the wedge and jump aboard
        stat: biff
        won: The wedge flies, and you land in the idol's lap at what is already a good speed.
        lost: The car rolls six inches, on to a second wedge.
      - do: Run it over the wedge and steer for your life
        stat: running
        won: You take the first bend on three wheels and the second through a shop.
        lost: The pole comes round and sweeps you off. The car waits, smiling.
    won: >-
      You cover half a mile in forty seconds, with every bell ringing, and step off as the car parks itself in a
      wall.
    shut: >-
      The car goes without you, overturns halfway down and plugs the ramp with three storeys of gilt. You must find
      another street, and the idol is still smiling.
  - id: city-any-dead
    kind: escape
    title: The family vaults
    text: >-
      Your short cut runs through a catacomb, and the waking of {peril} has disturbed the residents. They are
      climbing down from their shelves in their best clothes, stiff and cross, and some were buried with their
      swords. A matriarch in a gold mask has planted herself in the exit and wants to know who is responsible.
    goal: get out through the catacomb
    danger: injury
    field: religions
    ways:
      - do: Borrow a sword from an uncle and cut your way through
        stat: swordplay
        won: His hand comes with it, and knows some excellent strokes. Together you clear the aisle.
        lost: You run one through, and he waits for you to finish.
      - do: Agree that it is a disgrace, and say who to complain to
        stat: negotiations
        knack: distraction
        won: >-
          You point back the way you came. She gathers her wrappings and sweeps off with the whole family behind
          her.
        lost: She asks who your people are, and has never heard of them.
      - do: Wind on a shroud and shuffle out with the rest
        stat: espionage
        won: You groan when they groan. At the door, the matriarch tells you to stand up straight.
        lost: An elderly lady takes your arm, under the impression that you are her husband.
    won: >-
      You come up the steps into the street. Below, whatever was following you has run into twelve generations of
      one family, all talking.
    shut: >-
      The matriarch decides that you are responsible, and has the exit filled with uncles. Twelve generations of her
      kin march you back to the steps you came down by, to find some other short cut.
  - id: city-any-gap
    kind: escape
    title: There was a bridge here
    text: >-
      You crossed this gulf on the way in, by a bridge that has since been withdrawn. You can see the end of it,
      sticking out of the far wall, and the lever beside it. A flagstaff leans out from your side with its banner
      still on. The air at your back has turned cold with the nearness of {peril}.
    goal: get across the gulf
    danger: death
    ways:
      - do: Hit the lever with one careful shot
        stat: bang
        won: The lever clanks over, and the bridge comes trundling out.
        lost: You knock the knob off, which makes it a smaller target.
      - do: Take the banner in both fists and swing
        stat: running
        knack: airborne
        won: >-
          You cross under the colours of a forgotten empire, which tear in half just as you have finished with them.
        lost: You swing out, touch the far side with one toe, and come back.
      - do: Walk across on the memory of the bridge
        stat: magic
        won: It was there for three thousand years and has been gone ten minutes. The air still has the habit.
        lost: You put one foot out, and remember it slightly to the left of where it was.
    won: >-
      You reach the far side and put the lever beyond use. The pursuit stops at the brink, and then sets off briskly
      to find another way.
    shut: >-
      The flagstaff snaps and goes down the gulf, banner first, and the bridge stays where it is. You are still on the
      wrong side, and set off along the brink to look for something else.
  - id: city-any-water
    kind: escape
    title: The cisterns let go
    text: >-
      Someone has opened the cisterns, and you suspect {peril}. Water is filling this corridor from behind, already
      waist deep and carrying furniture. The only outlet is a bronze grille in the ceiling, fastened with a pin. A
      painted coffin lid noses against your hip like a friendly boat.
    goal: get out of the corridor before it fills
    danger: death
    field: engineering
    ways:
      - do: Work the pin out with the point of a knife
        stat: swordplay
        won: >-
          You do it floating on your back, with your nose in the last two inches of air. The pin drops past your
          ear.
        lost: The pin turns round and round, and is clearly enjoying it.
      - do: Stand on the lid and put your back under the grille
        stat: strength
        won: >-
          The flood pushes the lid, the lid pushes you, and you stay straight. The grille is the first to give in.
        lost: The lid shoots out from under you and comes back upside down.
      - do: Recall where ancient plumbers put the overflow
        stat: books
        won: >-
          Always behind the river god, and always on the left. You take a breath, duck under his elbow and are
          whisked up a pipe.
        lost: You find the very pipe. It is the inlet.
    won: You come up in a street, out of a fountain that has not played for centuries, and run on, squelching.
    shut: >-
      The grille holds, and the wall does not. You are delivered down three flights of steps, with a wardrobe, and
      must look for another way out from a good deal further in.
  - id: city-any-gold
    kind: escape
    title: The petty cash
    text: >-
      The way out runs through the counting house, where the bins have split. Coins are pouring down the stairs you
      need to climb, in a stream knee deep, and the more you wade the faster you sink. A tax collector's iron-bound
      desk rides past. Above the jingling you can hear the approach of {peril}.
    goal: get up the stairs against the gold
    danger: injury
    ways:
      - do: Smash the side out of the stair and let it drain
        stat: biff
        won: Three balusters go, and the revenue of an empire pours off into the cellar.
        lost: You break into another bin. This one is small change.
      - do: Shove the desk ahead of you like a snowplough
        stat: strength
        won: You go up a step at a time, throwing a golden bow wave to either side.
        lost: The desk gets the upper hand, and you arrive at the bottom sitting behind it.
      - do: Renounce it all, aloud, and turn out your pockets
        stat: magic
        won: The gold has never been so insulted. It draws back to both walls and will not touch you.
        lost: You keep your fingers crossed, and it can tell.
    won: You reach the top and keep running. Later you find one coin in your sock, and it is a forgery.
    shut: >-
      You are carried back to the bottom on more money than you will ever see again. It fills the stairs to the roof,
      and you must look for a cheaper way out.
  - id: city-any-hide
    kind: escape
    title: Among the statues
    text: >-
      You run into a sculptor's yard, and the way out is on the far side of a crowd of unfinished heroes. Then the
      light changes, and you know that you are sharing the yard with {peril}. The statues are being smashed, one at
      a time, along your row. There is an empty plinth, a tub of plaster and a block hanging from a hoist.
    goal: get across the yard unseen
    danger: death
    field: art
    ways:
      - do: Duck in the plaster and strike a pose on the plinth
        stat: espionage
        won: >-
          You do Modesty Surprised. Something looks at you for a long moment, thinks little of the work and passes
          on.
        lost: You drip. The smashing stops, and listens.
      - do: Cut the hoist rope and drop the block on the far side
        stat: swordplay
        knack: distraction
        won: >-
          It lands on a pile of spare thunderbolts. The search rushes over there, and you go the other way, bent
          double.
        lost: The rope parts and the block stays up, out of long habit. Then it swings round to point at you.
      - do: Carry a hollow hero across, from the inside
        stat: strength
        won: You move only while the smashing is loudest. Nobody remarks on a general who is slowly leaving.
        lost: You cannot see out, and walk him into a nymph.
    won: >-
      You ease the yard gate shut behind you. It is two streets before you remember to breathe, and the air tastes
      of marble.
    shut: >-
      You are seen, and a hail of heroes' heads buries the far gate. You leave by the way you came in, to look for
      another, and one of them follows you for some distance, bouncing.
  - id: city-any-voice
    kind: escape
    title: The easy way out
    text: >-
      The passage forks. On the right is a low, black, dripping hole. On the left is your own front door, ajar, with
      the lamp lit and a smell of something in the oven. You know quite well that this is the work of {peril}. Your
      feet are turning left anyway, and the doormat has begun to swallow.
    goal: take the right-hand passage
    danger: injury
    ways:
      - do: Put a bullet through your own front door
        stat: bang
        won: The door screams, which yours never did, and shrivels up like a salted slug.
        lost: You cannot do it. You have only just had it painted.
      - do: Talk yourself out of going home
        stat: negotiations
        won: >-
          You go through the unpaid bills, the neighbours and the state of the roof. The hole begins to look quite
          snug.
        lost: You make some good points, but so does the pie.
      - do: Look for the detail that it has got wrong
        stat: espionage
        won: >-
          The hinge has been oiled. You have been meaning to do that for six years, and the whole thing goes flat as
          a stage set.
        lost: It is perfect. It has even got the dead fern.
    won: >-
      You crawl into the cold and the wet, and feel a draught from outside on your face. Behind you, something shuts
      with a sound of teeth.
    shut: >-
      You get as far as hanging up your hat before the peg closes on it. By the time you have torn yourself out
      backwards the hole on the right has shut like a mouth, and you must go back for another turning.
