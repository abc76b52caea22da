places:
  - id: wild-widows-acre
    name: the Widow's Acre
    lead: >-
      Laid end to end, your clues make a course, and the course runs off the edge of the land. It stops in a patch
      of ocean where the chart has no soundings and the insurers have a special clause. Sailors call it the Widow's
      Acre.
    arrival: >-
      Nine days from any port, the sea turns gold and stops moving. Weed lies from horizon to horizon, and every
      ship that ever drifted into it is still here, galleon beside coal tramp, gently knocking. The skipper of your
      hired schooner cuts the engine and asks for the rest of her fee now.
    scenes:
      - id: wild-acre-log
        kind: clue
        title: The last entry in the log
        text: >-
          A survey brig that went looking for {prize} in 1841 has stayed afloat until the very minute you step
          aboard. Now she is going down by the head. Through the cabin skylight you can see the captain's log,
          chained to his desk beneath a rack of cutlasses. The pump still has its handle.
        goal: read the captain's log before the brig sinks
        danger: injury
        field: seafaring
        ways:
          - do: Work the pump and buy her five more minutes
            stat: strength
            won: >-
              Ninety years of bilge go over the side, with several indignant crabs. The bow lifts, and you stroll
              below.
            lost: You pump magnificently. The hose, it turns out, empties into the other end of the ship.
          - do: Drop through the skylight and take a cutlass to the chain
            stat: swordplay
            won: >-
              The chain is better than the cutlass, but the desk is worse than either. You climb out with the log
              and one drawer.
            lost: >-
              The first cutlass leaves its blade in the rack. So does the second. The captain's slippers float past.
          - do: Read his shorthand through the glass, upside down
            stat: books
            won: It is the system they taught to naval clerks, and the rising water obligingly turns the pages.
            lost: You toil through a whole page and learn what he thought of the cook.
        won: >-
          The last entry is in a steady hand. "We have been looking in the wrong place. Am taking the boats to the
          right one." He gives the position, and underlines it twice.
        lost: >-
          The brig lets out a long breath and goes under, log and all. The weed closes over the spot and leaves you
          sitting on a hatch cover.
      - id: wild-acre-purser
        kind: clue
        title: The purser will see you now
        text: >-
          Smoke rises from a liner posted missing in 1911. Her purser, who declined the lifeboats, has kept the
          brass bright and grown tomatoes in the ballroom. Yes, a passenger did leave papers about {prize}. They are
          in the safe, and he cannot release them without a ticket. He is holding a boathook.
        goal: get the passenger's papers out of the purser's safe
        danger: trouble
        stranger: the purser
        ways:
          - do: Put a signal rocket through the hinges of the safe
            stat: bang
            won: The door crosses the ballroom in a shower of green stars. The purser enters it under breakages.
            lost: >-
              The rocket tours the room twice and leaves by the funnel. Fireworks, he reminds you, are for the last
              night out.
          - do: Sound the dinner gong, and try the safe while he dresses
            stat: espionage
            knack: distraction
            won: A white tie takes him twelve minutes. The safe takes you ten.
            lost: He is back at once, immaculate. He has been wearing it underneath.
          - do: Present yourself as the relief from head office
            stat: negotiations
            won: >-
              You find fault with one doorknob and praise everything else. He hands over the keys, and has to look
              at the tomatoes for a while.
            lost: He is delighted to see you, and produces a claim for twenty-odd years of overtime.
        won: >-
          The passenger in cabin twelve had the whole route worked out, and drew it on the back of a menu. Your next
          stage begins just under the fish.
        lost: >-
          The purser posts the papers down a ventilator, to be held until called for, and pipes you firmly off the
          ship.
      - id: wild-acre-turtle
        kind: clue
        title: A chart with flippers
        text: >-
          A turtle as broad as a dining table surfaces beside your dinghy. Someone engraved a chart on her shell
          when she was young, and it has been growing to a larger scale ever since. She is trailing a great tangle
          of old fishing net, which has begun to interest a shark.
        goal: get a proper look at the chart on the turtle
        danger: injury
        field: nature
        ways:
          - do: Haul her alongside by the net and work it off her
            stat: strength
            won: >-
              She comes in a foot at a time. When the last mesh slips off her flipper she lies there, stretching it.
            lost: She sets off at a steady four knots, and you make a tour of the nearer wrecks.
          - do: Lean over the side and punch the shark
            stat: biff
            won: >-
              Nothing like it has happened to the shark before. It goes away to think, and the turtle settles
              against the dinghy.
            lost: You punch a quantity of ocean. The shark takes an oar, to be going on with.
          - do: Drum the old turtle-fishers' call on the hull
            stat: magic
            knack: tradition
            won: On the last beat she turns and lays her chin on the gunwale. The shark keeps a respectful distance.
            lost: You drop a beat, and every eel within a mile comes to see what you want.
        won: >-
          Under the barnacles is a pilot's track, with the sign for {prize} at the end. You copy it on to your
          sleeve, allowing for two centuries of growth.
        lost: >-
          The turtle shrugs off the net unaided and dives. You watch the chart get smaller until it is the size it
          started.
      - id: wild-acre-hulks
        kind: obstacle
        title: The lane is closing
        text: >-
          The current turns, and the wrecks turn with it. Your schooner is in a narrowing lane between an iron
          collier and a Spanish galleon, with weed wound tight round her screw. The galleon's mast leans overhead,
          rotten at the foot and dripping with ropes. The skipper has started taking down her photographs.
        goal: get the schooner out before she is crushed
        danger: death
        field: seafaring
        ways:
          - do: Dive under the stern with a knife and clear the screw
            stat: swordplay
            won: You saw through a knot as fat as a sheep, and are barely up the ladder when the engine catches.
            lost: You cut away an armful, and two armfuls drift in to replace it.
          - do: Swing across on the galleon's ropes with a towline
            stat: running
            knack: airborne
            won: >-
              You land on the collier, sprint her length and drop the line over a bollard. The schooner's winch does
              the rest.
            lost: The rope pays out as you swing, and returns you to your own deck by way of the sea.
          - do: Reckon where the galleon's mast must fall to prop the gap
            stat: books
            won: >-
              You do the sum on the wheelhouse door and pull one rope. The mast drops across the lane and holds both
              hulks apart.
            lost: You pull the rope that the figures recommend. It runs up the flag of Castile.
        won: >-
          The hulks meet astern with a boom that lifts every bird for miles. The skipper puts her photographs back,
          in the same order.
        lost: >-
          The hulks close, and hold the schooner like a nut, minus her rail and her rudder. It is two days before a
          passing tug hauls her out backwards, and its master wants paying.

  - id: wild-long-thirst
    name: the Long Thirst
    lead: >-
      Plotted on a map, your clues fall in a straight line, and the line runs on through three wells, a week apart.
      You find them in a caravan handbook, in the chapter on the Long Thirst. It is a short chapter, and mostly
      advice to go round.
    arrival: >-
      The dunes of the Long Thirst stand six hundred feet high and hum in the afternoons. A railway company once
      tried to cross them, and its signals still stick up here and there, all set at danger. Your caravan mistress,
      who told the company so at the time, counts the water skins and then counts you.
    scenes:
      - id: wild-thirst-carriage
        kind: clue
        title: The surveyor's private car
        text: >-
          Last night's wind has uncovered the chief surveyor's railway carriage, tilted on the lip of a dune. His
          map is pinned up at the low end, beyond a piano. Each time you shift your feet the carriage nods, and the
          piano rolls a little further. The brake wheel is rusted solid.
        goal: reach the surveyor's map before the carriage goes over
        danger: injury
        field: engineering
        ways:
          - do: Creep down the luggage racks without shifting the balance
            stat: espionage
            won: You pass from rack to rack so softly that the lampshade fringes never stir.
            lost: A hatbox slides off the rack and trundles the length of the car. The horizon rises a foot.
          - do: Drag the piano up to the high end
            stat: strength
            won: >-
              It comes uphill a chord at a time. The wheels settle back on the sand, and you walk down the aisle
              like a ticket inspector.
            lost: You get it halfway, and it goes back without you, playing.
          - do: Beat the brake wheel round with the coal hammer
            stat: biff
            won: >-
              The sixth blow cracks the rust and the brakes clamp shut. For the first time in its career the train
              stops where it should.
            lost: The wheel gives a quarter turn, and so you learn that the brake was partly on.
        won: >-
          The surveyor had stopped thinking about railways. His map is covered with notes on {prize}, and a red
          pencil line leaves the company's route and goes straight off to a cross in the margin.
        lost: >-
          You step off as the carriage departs. It runs down six hundred feet of dune with the map aboard, and the
          sand shuts behind it like a tunnel.
      - id: wild-thirst-well
        kind: clue
        title: The visitors' book
        text: >-
          Everyone who ever drank at this well has scratched their business inside the shaft, the oldest lowest. The
          line you want is ninety feet down, behind a curtain of tamarisk roots. The well keeper has four hundred
          camels waiting, and does not propose to stop a leather bucket the size of a bath for you.
        goal: read the oldest message in the well
        danger: injury
        stranger: the well keeper
        field: languages
        modern: >-
          You lower a pocket camera on a string, with the timer ticking and a flashbulb fitted. The camels are
          barely delayed.
        ways:
          - do: Bargain with the keeper for a quarter of an hour
            stat: negotiations
            won: >-
              He wants a month's news, with the football. You supply it, and he lowers you himself and lends you his
              pruning hook.
            lost: He refers you to the owners of the camels, who form a committee.
          - do: Draw one bowlful and ask it what it has been reflecting
            stat: magic
            won: >-
              The water has faced that wall for a thousand years. It goes still, and the letters rise in it,
              backwards.
            lost: Something is just forming in the bowl when a camel drinks it.
          - do: Ride the bucket down and slash the roots as you pass
            stat: swordplay
            knack: airborne
            won: >-
              One stroke on the way down opens the curtain. You read on the way up, sitting in the next camel's
              drink.
            lost: You swing too early, go under with the bucket and are poured into a trough.
        won: >-
          "Watered sixty beasts," it says. "Carrying {prize}. Nobody is sleeping well." Then, as every good caravan
          does, it states where it is bound.
        lost: >-
          The old lining of the shaft has had enough attention. The lowest course slides into the water, message and
          all, and the keeper hands you a shovel.
      - id: wild-thirst-mirage
        kind: clue
        title: A monument that is not there
        text: >-
          At noon an inscribed pillar appears above the salt flat, upside down and beautifully clear. The real one
          must be hundreds of miles off. Your caravan mistress gives it five minutes, and says it looks sharpest
          from the old railway signal. A herd of oryx is wandering across the important part.
        goal: copy the inscription before the mirage fades
        danger: trouble
        field: languages
        ways:
          - do: Restore the hidden words from the grammar of the rest
            stat: books
            won: >-
              Only one verb could take that ending, and the rest falls in behind it. An oryx moves and proves you
              right.
            lost: Your version is either a royal decree or a way of preparing onions.
          - do: Fire in the air to move the oryx along
            stat: bang
            knack: distraction
            won: The herd bounds away through the pillar. The letters wobble, close up and hold.
            lost: The oryx take no notice. That lot are part of the mirage.
          - do: Race to the signal and climb it
            stat: running
            won: You take the hot ladder three rungs at a time. From the top you can count the chisel marks.
            lost: You get a leg over the signal arm, and it drops to all clear.
        won: >-
          It is a milestone from a road that no longer exists. It gives the distance and direction of the next halt
          for those bearing {prize}, and asks them to keep to the left.
        lost: >-
          The pillar stretches, pinches in the middle and goes out. The caravan mistress says it will certainly be
          back, some years.
      - id: wild-thirst-storm
        kind: obstacle
        title: A brown wall, a mile high
        text: >-
          Sparks are jumping from the camels' ears, and the southern sky has turned solid. The only shelter is a
          railway company's tin station, padlocked and drifted to the eaves on its windward side. Your lead camel
          has sat down two hundred yards short of it, with all the water on his back.
        goal: get the caravan under cover before the sandstorm hits
        danger: death
        field: nature
        ways:
          - do: Draw a line in the sand and forbid the storm to cross
            stat: magic
            knack: tradition
            won: >-
              The whole roaring height of it halts with its toes on the line. It gives you just long enough to find
              the key under the mat.
            lost: The line blows away.
          - do: Blast open the station doors to show the camels some shade
            stat: bang
            won: The padlock flies off and both doors swing wide. The lead camel rises as if it were his own idea.
            lost: Your shot brings down a board announcing that refreshments are available.
          - do: Shoulder the water yourself and make the camel follow it
            stat: strength
            won: >-
              You stagger off under six skins, and hit the station doors with the weight of them. The camel hurries
              after his property.
            lost: You heave up the load and find that it is still tied to the camel.
        won: >-
          You sit out the storm in the first-class waiting room, with the camels. By morning the outside of the
          station has been polished as bright as a spoon.
        lost: >-
          You spend nineteen hours under a blanket, in the lee of a camel. When you dig out, half the water is gone
          and every dune is somewhere else.

  - id: wild-drowned-forest
    name: the Drowned Forest
    lead: >-
      Your clues point to a spot that one map calls a jungle and another a lake. Both are right, by turns. The river
      there climbs out of bed every year and people go shopping through the treetops, and its name is the Drowned
      Forest.
    arrival: >-
      The river has risen forty feet, and your launch chugs through the Drowned Forest at the height of the orchids.
      Fish are eating fruit off the branches. A pink dolphin rolls over where the path used to be. The pilot steers
      from memory, and mentions that you are now passing above her vegetable garden.
    scenes:
      - id: wild-forest-parrots
        kind: clue
        title: The last speakers
        text: >-
          An explorer went mad here reciting the way to {prize}, and the parrots have handed it down for six
          generations. The oldest bird has the whole speech. She gets as far as "and whatever you do" when a boa
          slides along her branch, and two hundred younger parrots begin imitating your engine.
        goal: hear the old parrot's speech to the end
        danger: injury
        field: nature
        ways:
          - do: Coax her down to the launch with a brazil nut
            stat: negotiations
            won: She holds out for three, shelled, then walks up your arm and confides in your ear.
            lost: She takes the nut, returns to her branch and starts again from "Dear Mother".
          - do: Hide in the leaves and cry like a harpy eagle
            stat: espionage
            knack: distraction
            won: The flock bolts and the boa remembers an appointment. The old bird, who is deaf, carries on.
            lost: The parrots like it. Now there are two hundred eagles, with engine trouble.
          - do: Knock the boa off the branch with a paddle
            stat: biff
            won: >-
              Four yards of snake go into the river, one after another. In the shocked hush, the old bird clears her
              throat.
            lost: The boa takes a turn round the paddle and keeps it. The flock learns what you say next.
        won: >-
          She gives you three bearings and a distance in the explorer's own tired voice, with a cough after the
          second. "And whatever you do," she finishes, "don't tell the parrots."
        lost: The old bird flaps off into the green. The young ones offer what they remember, which is the cough.
      - id: wild-forest-statue
        kind: clue
        title: The hand above the water
        text: >-
          A stone hand as big as a haycart sticks out of the flood, pointing. The pilot says it swivels, and that
          boats have been knocking it about for years. There is a notch for its proper setting, but the wrist is
          bound tight with strangler fig and a caiman is asleep in the palm.
        goal: find out where the stone hand ought to point
        danger: injury
        field: art
        modern: >-
          You pass a line round the thumb, make it fast to the launch and go slow astern. Twelve horsepower does the
          work of eighty priests.
        ways:
          - do: Hack through the fig with a machete
            stat: swordplay
            won: >-
              The last root parts with a twang. The hand swings round under its own weight and dispatches the caiman
              into a tree.
            lost: One of the roots is a tail. You withdraw to the launch while its owner settles down again.
          - do: Set your back against the thumb and turn it
            stat: strength
            won: >-
              Roots pop like buttons. The hand grinds through half a circle and drops into its notch, and the caiman
              sleeps through the whole trip.
            lost: It moves a yard and the fig pulls it back. For a moment it points at you.
          - do: Work out the statue's pose from the sinews of the wrist
            stat: books
            won: >-
              The sculptor knew anatomy. That tendon stands out only when the arm is flung back to the left, and you
              sketch in the rest.
            lost: By your reconstruction the figure is either showing the way or ordering two more of something.
        won: >-
          Now that you know the true line, you take its bearing. The distance is cut on the fingernail, in days,
          with an extra half day for anyone carrying {prize}.
        lost: The wrist cracks. The hand tips slowly over, points for a moment straight down, and goes there.
      - id: wild-forest-ants
        kind: clue
        title: The professor's notes are leaving
        text: >-
          A botanist on a houseboat has copied some carvings that mention {prize}, and is glad to show you. She
          opens the drawer on a tidy heap of nothing. Leafcutter ants are carrying the last page away along the
          mooring rope in sixty pieces, towards a nest at the top of a dead tree.
        goal: get the page back from the ants
        danger: injury
        stranger: the botanist
        field: nature
        ways:
          - do: Pay the queen her due in sugar, with all her titles
            stat: magic
            knack: tradition
            won: >-
              The column halts. Word goes up the tree and comes down again, and sixty scraps are laid at your feet.
            lost: The sugar is accepted. So is the bag, and part of your cuff.
          - do: Run along the mooring rope and head off the column
            stat: running
            knack: airborne
            won: Four strides and a leap put you at the far end with your hat held out. The page marches into it.
            lost: The rope dips, and you continue for some way under water. The ants stay dry.
          - do: Shoot through the rope just ahead of the leading ant
            stat: bang
            won: >-
              The rope swings back against the houseboat. The column turns about and brings the page home, in order.
            lost: You hit the dead tree. A second column comes out to collect the splinters.
        won: >-
          Pasted on to a tea tray, the page shows a procession, with every halt on its road marked. The botanist
          identifies the last one from a weed in the corner, and writes the name down for you.
        lost: >-
          The last scrap goes into the nest. The botanist says they will grow a very fine fungus on it, and offers
          to show you that instead.
      - id: wild-forest-falls
        kind: obstacle
        title: Where the flood goes
        text: >-
          The trees are going by faster, although the engine has just stopped. Ahead, the whole flood pours off a
          ledge into a permanent rainbow. Lianas sweep past overhead and the anchor lies in the bow, under the
          luggage. The pilot says the engine usually responds to violence.
        goal: stop the launch going over the falls
        danger: death
        field: engineering
        ways:
          - do: Grab a liana and hook your feet under the seat
            stat: strength
            won: >-
              For ten seconds you are the mooring of a three-ton boat. She swings in a long arc, out of the current.
            lost: The liana comes away in your hands, and keeps coming, with a sloth on the end.
          - do: Hit the engine where the dent is
            stat: biff
            won: The dent fits your fist exactly. The engine coughs up a small frog and roars.
            lost: There are several dents. That one works the whistle.
          - do: Watch the floating fruit for a hidden side channel
            stat: espionage
            won: >-
              Every third fig slips off to the left, behind a screen of palms. You put the tiller over and follow
              them.
            lost: You spot one fig going safely upstream. It has a fish under it.
        won: >-
          The launch noses into still water among lilies the size of cartwheels. The pilot lets go of her saint's
          medal, which has left his face on her thumb.
        lost: >-
          The launch goes over and lodges in the crown of a tree, twenty feet down. Lowering it the rest of the way
          takes until tomorrow night.

  - id: wild-needles-eye
    name: the Needle's Eye
    lead: >-
      One figure in your clues has refused to work as a distance. Try it as a height, and everything fits. Only one
      pass in the world stands at nineteen thousand and six feet, and the few who have used it call it the Needle's
      Eye.
    arrival: >-
      The path to the Needle's Eye is two feet wide, and you can look down past your bootlaces at an eagle's back.
      Tea boils lukewarm up here. Your guide has got four famous mountaineers to the top, and appears in their books
      as "a porter". He points out the slopes under which it is best not to sneeze.
    scenes:
      - id: wild-eye-courier
        kind: clue
        title: Six centuries late
        text: >-
          The glacier is delivering a royal courier. He stands a yard inside the ice cliff, in excellent condition,
          holding out a dispatch with its seal towards you. The sun has reached the face, and blocks the size of
          wardrobes have begun to drop off it. A thin blue crack runs in behind him.
        goal: read the frozen courier's dispatch
        danger: injury
        field: languages
        modern: >-
          You empty a vacuum flask of cocoa over the spot, and follow it with the blowlamp from the camp stove. He
          is open for business in four minutes.
        ways:
          - do: Carve in to his hand with the point of an ice axe
            stat: swordplay
            won: You cut a neat window, like a booking clerk's, and draw the dispatch out through it.
            lost: One stroke goes crooked and the ice turns white. You will have to start again from the side.
          - do: Wriggle up the crack and reach over his shoulder
            stat: running
            won: >-
              You go in sideways, breathing out, and are back with the dispatch before the glacier next shifts its
              weight.
            lost: The crack takes a polished turn downhill and posts you out at the foot of the cliff.
          - do: Give him the old court greeting and accept delivery
            stat: magic
            knack: tradition
            won: >-
              The ice runs from his arm like a sleeve pushed back. His fingers open, and he looks a good deal less
              anxious.
            lost: Nothing melts. You have the strong impression that he needs a signature.
        won: >-
          The dispatch orders {prize} moved at once, and names every post along the new road. There is a line at the
          bottom about docking the courier's pay if he dawdles.
        lost: >-
          The whole face leans out and slides into the gorge. The courier goes on his way, upright, faster than he
          has ever travelled.
      - id: wild-eye-observer
        kind: clue
        title: The highest weather station
        text: >-
          The meteorologist at the summit hut found a carved slab last spring, and has been using it to hold her
          roof on. The carving is on the underside. It is blowing seventy miles an hour, by her own instruments, and
          the roof is already lifting at one corner. She has a rifle for bringing down balloons.
        goal: see the underside of the slab without losing the roof
        danger: injury
        stranger: the meteorologist
        field: astronomy
        ways:
          - do: Go through her barometer charts and predict the next lull
            stat: books
            won: >-
              The gale stops for breath at eight minutes past four. You turn the slab over in a dead calm, and she
              asks to borrow your working.
            lost: You announce the lull and open the door. It takes a shovel to shut it again.
          - do: Shoot down the snow cornice to weight the roof
            stat: bang
            won: >-
              Two tons of snow land squarely on the hut and leave the slab sticking out over the porch, face down.
            lost: The wind takes your bullet off towards another country. She notes the deflection with interest.
          - do: Crawl up and lift the slab while lying on the roof yourself
            stat: strength
            won: >-
              You hold the roof down with your back and the slab up with your arms, and read it like a newspaper in
              bed.
            lost: The slab rises an inch, the roof rises a foot, and you put everything back.
        won: >-
          The slab shows this very skyline, with one star rising in one notch and the sign for {prize} beneath. That
          night the star comes up on time, and you take its bearing.
        lost: >-
          The roof departs with the slab aboard, climbing steadily. The meteorologist looks at her watch and writes
          it down.
      - id: wild-eye-yak
        kind: clue
        title: The bell on the lead yak
        text: >-
          A salt trader's lead yak is wearing a bronze bell far older than the trade, with writing round the rim.
          The trader says you are welcome to read it if the yak agrees. The yak has taken up a position on a ledge,
          lowered a yard of horn and begun scraping the ice with one foot.
        goal: read the writing on the yak's bell
        danger: injury
        stranger: the salt trader
        field: religions
        ways:
          - do: Sidle in among the herd under a hairy blanket
            stat: espionage
            won: You graze your way up the ledge until the bell is swinging beside your ear.
            lost: The disguise is too good. You are loaded.
          - do: Meet the charge and show him who leads this herd
            stat: biff
            won: It is like hitting a sofa with a wall inside. He blinks, thinks it over and falls in behind you.
            lost: Your fist goes into the wool up to the elbow without meeting any yak.
          - do: Talk to him softly, with a fistful of salt
            stat: negotiations
            won: >-
              You tell him that he is wasted on freight. He has always thought so, and puts his chin in your hand.
            lost: >-
              He carries two hundredweight of salt all day, the trader points out, and is sick of the sight of it.
        won: >-
          The bell was cast for a pilgrim road, and lists the shrines in order. The trader knows all but the last,
          which her grandmother told her about, and she draws you the way in spilt salt.
        lost: The yak tosses his head and the strap breaks. You can hear the bell for a remarkably long time.
      - id: wild-eye-bridge
        kind: obstacle
        title: The bridge is due for renewal
        text: >-
          The valley reweaves this grass bridge every spring, and the work starts tomorrow. You are in the middle
          when the left handrail parts. The rest begins to unplait, briskly, from the end you came from. Far below,
          a river is making no sound at all. Spare cable hangs coiled on the far post.
        goal: reach the far side of the gorge
        danger: death
        field: engineering
        ways:
          - do: Tie off the strands with the weavers' own knot
            stat: books
            knack: tradition
            won: You saw it once in a monograph. The unravelling runs up to your knot and stops.
            lost: It is a beautiful knot, and you are left holding it.
          - do: Run for it, faster than the bridge can unravel
            stat: running
            won: Each foothold lasts precisely as long as you need it. The final step is taken on loose hay.
            lost: The footway turns over, and you find yourself underneath it, facing the way you came.
          - do: Cut the bridge behind you and swing across on it
            stat: swordplay
            knack: airborne
            won: One slash, a long cold rush, and you arrive in a snowdrift with a ladder hanging ready above you.
            lost: You cut a strand that was holding nothing. The one that matters is just out of reach.
        won: >-
          On the far side, the first of the weavers has arrived early with her lunch. She looks at what is left and
          thanks you for taking the old one down.
        lost: >-
          The wreck of the bridge swings you on to a ledge, a long way below the path. The weavers fish you up next
          morning, and you are expected to stay and plait.

  - id: wild-kettles
    name: the Kettles
    lead: >-
      Your clues cross at a point where no two surveys agree about the number of hills. The atlas calls it the
      Kettles, and marks the page "correct at the time of going to press".
    arrival: >-
      The Kettles are three days' walk of black glass and boiling mud, with a volcano muttering at the far end. The
      pools are peacock blue and would strip a spoon. Your guide, who bakes her bread by burying it, tells you to
      step where she steps and to mention it if your boots begin to smell.
    scenes:
      - id: wild-kettles-geyser
        kind: clue
        title: Back in six minutes
        text: >-
          Someone has set a bronze plaque inside the throat of a geyser, where it would be safe from idlers. The
          basin drains after each eruption and stays empty for six minutes. A white crust has grown over the
          lettering, a boulder stands handy to the vent, and the ground has just begun to gargle.
        goal: read the plaque between eruptions
        danger: death
        field: nature
        modern: >-
          You tip in a packet of soap flakes. The geyser goes off at once, exhausts itself for the afternoon and
          leaves the plaque beautifully clean.
        ways:
          - do: Roll the boulder over the vent and take your time
            stat: strength
            won: >-
              It is a perfect fit. You scrape and read in peace, while a pool half a mile off gets the surprise of
              its life.
            lost: The boulder goes in, and presently comes back down a little to your left.
          - do: Read the words in the steam as it goes up
            stat: magic
            won: >-
              The water has been over that plaque a million times and has it by heart. Each line hangs in the air
              for a breath.
            lost: You make out a hat, a rabbit and somebody you used to owe money.
          - do: Jump down and knock the crust off with a mallet
            stat: biff
            won: >-
              It comes away in one piece, with the words printed on its back. You throw it out and follow it
              closely.
            lost: You uncover a decorative border. Then the gargle changes key, and you leave.
        won: >-
          "You are quick, or clever," says the plaque, "and may be of some use." It goes on to give directions, in
          very few words, like someone who knows you cannot stay.
        lost: >-
          The geyser goes up twice as high as usual, with something bronze spinning at the top. It comes down in the
          middle of a boiling lake.
      - id: wild-kettles-shrine
        kind: clue
        title: At a slow walking pace
        text: >-
          A tongue of lava as high as a hedge is crossing the plain, clinking like crockery. In its path stands a
          wayside shrine with a map painted on the inside wall. A volcanologist in an asbestos suit has set up his
          cine camera in the doorway, and sits on a case of blasting sticks, refusing to spoil the shot.
        goal: copy the painted map before the lava arrives
        danger: injury
        stranger: the volcanologist
        field: art
        ways:
          - do: Point out a better eruption, and slip in behind him
            stat: espionage
            knack: distraction
            won: The suit takes half a minute to turn round, and as long to turn back. You need less.
            lost: He cannot hear you through the helmet. He thinks you are waving, and waves.
          - do: Blast a trench to lead the lava aside
            stat: bang
            won: >-
              The lava noses into your trench and takes it, meekly. The volcanologist drags his camera off in
              pursuit.
            lost: You make a fine trench, and the lava uses it as a short cut.
          - do: Persuade him that the picture needs a figure for scale
            stat: negotiations
            won: He places you just in front of the map, lends you the helmet and asks you to look absorbed.
            lost: He agrees entirely, and has you walk towards the lava four times.
        won: >-
          The heat has brought up a second painting under the first. It shows the road that the bearers of {prize}
          really took, and you get the last turning down as your pencil starts to smoke.
        lost: >-
          The lava goes in at the door and out at the window. The film later wins a medal, but the map is out of
          focus.
      - id: wild-kettles-footprints
        kind: clue
        title: Footprints in stone
        text: >-
          Six people once crossed this ash while it was soft, carrying something between them, and their tracks have
          turned to rock. They lead into a hollow where one of them stopped to draw a plan with a stick. Blades of
          black glass crowd the rim. A moth flutters down into the hollow and drops in mid-flap.
        goal: see the drawing without breathing the air in the hollow
        danger: injury
        field: nature
        ways:
          - do: Slash a gap in the low side so that the gas drains out
            stat: swordplay
            won: >-
              The glass goes down like a shop window. Something heavy and invisible pours past your shins, and the
              moth gets up.
            lost: The glass is sharper than your machete, and takes a long curl off it.
          - do: Take one deep breath and sprint there and back
            stat: running
            won: >-
              Thirty strides, one hard look and thirty more. You come over the rim purple, with the picture safe in
              your head.
            lost: Halfway there you get the hiccups, and have to turn back.
          - do: Map the safe air with a candle, as miners do
            stat: books
            knack: tradition
            won: >-
              The flame lives at the height of your chin and dies at your collar. You walk in on tiptoe, with great
              dignity.
            lost: The candle goes out everywhere. After a while you realise that there is a breeze.
        won: >-
          It is a sketch of the rest of their journey, with a jab for each night's camp and a ring round the last.
          Beside it are the marks of five people standing and one stamping.
        lost: >-
          The volcano clears its throat, and warm ash begins to fall. In ten minutes the drawing is put away for
          another three thousand years.
      - id: wild-kettles-crust
        kind: obstacle
        title: Thin ground
        text: >-
          Your guide stops with one foot in the air. The plain ahead is a crust over boiling mud, and since last
          week so is the plain behind. Cracks are strolling out from under your boots. Firm rock lies thirty yards
          off, beside a tall, undercut pillar of basalt. Some wild goats are watching from it.
        goal: get off the crust before it gives way
        danger: injury
        field: nature
        ways:
          - do: Leap from slab to slab as it breaks up
            stat: running
            knack: airborne
            won: >-
              Each slab tips as you leave it and sinks with a smack of the lips. You need nine, and there are nine.
            lost: Your third slab revolves on the spot, and you leap confidently back to where you began.
          - do: Pick out the path that the goats took
            stat: espionage
            won: >-
              A hair here, a dropping there. You follow them in a long zigzag, and the ground rings solid the whole
              way.
            lost: >-
              The hoofprints lead you ten yards out and stop. It had not occurred to you that there used to be more
              goats.
          - do: Lob a stick of dynamite to fell the pillar this way
            stat: bang
            won: The goats step off. The pillar bows, and lays itself at your feet like a gangplank.
            lost: >-
              The stick drops through the crust. There is a large, slow burp, and everything is now the same colour.
        won: >-
          You stand on good cold rock, in boots half an inch thinner. Your guide takes out her map and crosses off a
          field.
        lost: >-
          The crust breaks up, and leaves you on one rocking slab, lightly poached. At dawn some sulphur diggers fetch
          you off with planks, on the side that you started from.

  - id: wild-great-grass
    name: the Great Grass
    lead: >-
      Your clues agree on a spot where the map shows nothing whatever, and you suspect the printer until you find
      the words, very widely spaced. The G is three hundred miles from the final S. You are going to the Great
      Grass.
    arrival: >-
      The Great Grass stands higher than the bonnet of your lorry, and the wind runs through it all the way to the
      sky. There is one tree, and you have been driving towards it since Tuesday. The herders' vet, who is getting a
      lift with you, says that the dark line on the horizon is a million wildebeest.
    scenes:
      - id: wild-grass-figure
        kind: clue
        title: Too big to see
        text: >-
          The ditch that has just stopped your lorry is part of a drawing two miles wide. It can only make sense
          from above. A government locust spotter has a balloon tethered nearby, but he is up in it, asleep, with
          the winch locked. Vultures are climbing in a slow spiral beside him.
        goal: see the whole of the drawing while the shadows are long
        danger: injury
        stranger: the locust spotter
        field: art
        modern: >-
          You drive along the ditch with the compass on your knee, reading off the mileometer, and join up the dots
          on squared paper.
        ways:
          - do: Wake him with a shot through one of his sandbags
            stat: bang
            won: >-
              He wakes fifty feet higher and anxious to help. A careful sketch comes down the rope in a cocoa tin.
            lost: The sand lands on you, for quite a long time. He turns over.
          - do: Shut your eyes and borrow a vulture's
            stat: magic
            won: >-
              The world drops away and grows very sharp. There is the whole design, with a promising little figure
              lying beside a lorry.
            lost: You get the vulture, but it will look at nothing except a dead zebra.
          - do: Go up the tether hand over hand
            stat: strength
            knack: airborne
            won: >-
              Three hundred feet later you hook a leg into the basket. The spotter asks if you have brought the
              milk.
            lost: >-
              You climb steadily for some minutes. So does the balloon, for the winch was less locked than it
              looked.
        won: >-
          The drawing is of a runner, holding {prize} out in front. The outstretched arm is dead straight for half a
          mile, and notched with one ditch for each day's journey.
        lost: >-
          The shadows shorten and the lines melt into the grass. That afternoon the herds come through, and by dusk
          it is a drawing of nothing.
      - id: wild-grass-tree
        kind: clue
        title: The only tree
        text: >-
          For five centuries, travellers have left their letters in this hollow baobab. On a high shelf inside lies
          a packet addressed to whoever comes asking about {prize}. A bull elephant is leaning across the opening,
          scratching himself and eating the post. The back of the trunk is thin and soft as cork.
        goal: collect the packet before the elephant gets to it
        danger: injury
        field: nature
        ways:
          - do: Cut a back door in the baobab
            stat: swordplay
            won: >-
              It slices like stale cake. You reach in and take the packet from just under the tip of a groping
              trunk.
            lost: You cut a slot and put your eye to it. There is another eye there, with long lashes.
          - do: Lay a trail of oranges and wait downwind
            stat: espionage
            knack: distraction
            won: He follows them over the rise, one by one, and is still counting when you leave.
            lost: He traces the oranges in the wrong direction, eats the crate and goes back to his tree.
          - do: Dash in between his legs
            stat: running
            won: It is like running through a church in an earthquake. You are in and out between two scratches.
            lost: He sits down. You brake just in time to be facing a great deal of elephant.
        won: >-
          The writer is too old to go on, and has set down the next stage for a stranger, with every turning. The
          letter ends by asking you to shut the tree after you.
        lost: >-
          The trunk goes in, feels along the top shelf and comes out with the packet. He seems to enjoy the sealing
          wax most.
      - id: wild-grass-song
        kind: clue
        title: The ninetieth verse
        text: >-
          The herders keep their routes in song, and their senior singer has a verse about some strangers who came
          through with {prize}. It is her living, and the last scholar who wrote it down sold it to a gramophone
          company. Her granddaughter, the district stick-fighting champion, has been asked to see you off.
        goal: earn a hearing of the verse
        danger: injury
        stranger: the senior singer
        field: languages
        ways:
          - do: Pick up a stick and claim a guest's right to three bouts
            stat: biff
            knack: tradition
            won: >-
              You lose the first, steal the second and draw the third. The champion has not enjoyed herself so much
              all year, and speaks up for you.
            lost: >-
              She removes your stick, hands it back and removes it again more slowly, so that you can see how it is
              done.
          - do: Offer a proper contract, with royalties
            stat: negotiations
            won: She strikes out two clauses, adds one about broadcasting and signs.
            lost: She hears your figure and sings a short new verse. Everyone laughs until they have to sit down.
          - do: Show her where the gramophone company is liable
            stat: books
            won: >-
              You draft a letter that will ruin a morning in a distant office. She has it read to her twice, with
              her eyes shut.
            lost: She has already tried that, and shows you the reply, and the opinion of her own barrister.
        won: >-
          The verse takes four minutes and is as exact as a timetable. It gives the strangers' road, their
          destination and a low opinion of how they treated their oxen.
        lost: She sings verse eighty-nine, looks at you, and sings verse ninety-one. By morning the camp has moved.
      - id: wild-grass-stampede
        kind: obstacle
        title: A million wildebeest
        text: >-
          Lightning has set the grass alight, and everything that lives on the plain is coming your way at thirty
          miles an hour. The lorry has stalled. You have a starting handle, six cans of petrol and about a minute. A
          quarter of a mile to the left stands a knob of bare rock.
        goal: get out of the path of the stampede
        danger: death
        field: nature
        ways:
          - do: Roll out a petrol can and shoot it to split the herd
            stat: bang
            won: A pillar of flame goes up, and the stampede parts neatly round it. You push the lorry down the gap.
            lost: You drill the can neatly through the middle. It is the one with the drinking water.
          - do: Stand on the bonnet and be a very old rock
            stat: magic
            won: >-
              You think slow grey thoughts. The herd divides without a glance, and a lizard comes to lie on your
              foot.
            lost: You convince one small bird.
          - do: Crank the lorry and drive with the herd, edging left
            stat: running
            won: You join the traffic between a zebra and an ostrich, and change lanes eleven times.
            lost: The lorry starts, leaps forward and puts a wheel down an aardvark's front door.
        won: >-
          You watch the last of them go by from safe ground. They have trampled out the fire, and left you a road
          two miles wide.
        lost: >-
          You lie under the lorry for three hours while the wildlife goes over it. It still runs afterwards, in one
          gear, with a much lower roof.

anywhere:
  - id: wild-any-wireless
    kind: clue
    title: A voice on the short wave
    text: >-
      After dark your wireless picks up faint Morse. An expedition that gave up on {prize} is sending home
      everything it learned, once, before it sells the transmitter. Your battery is dying, the aerial has fouled its
      pole, and a dance band two thousand miles away keeps drifting across the signal.
    goal: take down the message before it ends
    danger: trouble
    field: engineering
    ways:
      - do: Shin up the pole and hold the aerial over your head
        stat: running
        won: Reception is perfect as long as you keep one leg out. You memorise the message in that position.
        lost: The pole bends slowly over and sets you down beside the wireless.
      - do: Break in with their head office's call sign and demand a repeat
        stat: espionage
        won: You have the peevish touch of a chief clerk exactly. They send it all again, slowly, with apologies.
        lost: They are thrilled to hear from head office, and ask at length about their wages.
      - do: Thump the set, just above the maker's name
        stat: biff
        won: A valve lights up that has never lit before. The Morse comes in like hail on a shed.
        lost: The dance band is now superb.
    won: >-
      They list fifteen places where it is no use looking. There is a sixteenth, which they had no money left to
      try, and they spell it out in full.
    lost: >-
      The battery dies on the words "most important of all". You have four pages of dots and the chorus of a
      foxtrot.
  - id: wild-any-mailbag
    kind: clue
    title: By air mail
    text: >-
      A friend has found something in a library and sent it after you, at frightful cost. The mail pilot finds you,
      waggles her wings and throws out the bag. Its little parachute catches a rising wind, and it sails over at
      twice the height of your head, trailing a cord. She is circling to see how you get on.
    goal: catch the mailbag before it blows away
    danger: injury
    stranger: the mail pilot
    ways:
      - do: Whistle for a change of wind
        stat: magic
        knack: tradition
        won: Three notes, through the teeth. The bag stops, thinks and comes back against the clouds.
        lost: You get a wind, but it is more of the same one.
      - do: Take a run along the baggage and jump for the cord
        stat: running
        knack: airborne
        won: You catch it at full stretch and are carried several yards, pedalling, before your weight tells.
        lost: The cord tickles your palm. You come down in the stores, among the eggs.
      - do: Put a bullet through the parachute
        stat: bang
        won: The silk sighs and folds, and the bag drops into your arms.
        lost: You hit the bag. It sheds a seed catalogue and, being lighter, climbs.
    won: >-
      Inside is a tracing from a book that nobody has borrowed since 1790, with one place circled and "HERE,
      surely?" beside it. There are also socks.
    lost: >-
      The bag dwindles to a speck. The pilot holds something out of the cockpit, and you realise that it is the
      receipt.
  - id: wild-any-goose
    kind: clue
    title: A passenger from further on
    text: >-
      A large, tired goose comes down on your baggage. Wired to its leg is a strip of gold, folded small, with
      writing showing at the edge, so somebody has been using the migration as a postal service. The goose has
      spread its wings over the biscuit tin and is making a noise like a punctured tyre.
    goal: get the message from the goose's leg
    danger: injury
    field: nature
    ways:
      - do: Fence with the beak and flick the wire loose
        stat: swordplay
        won: >-
          It has a fine lunge but drops its guard on the recovery. Your point slips under the wire, and the gold
          spins into your hand.
        lost: You are driven twice round the baggage by a better fencer.
      - do: Get both arms round it and hold on
        stat: strength
        won: >-
          It is like folding a deckchair in a gale, but at last you have the loud end under your arm and the leg in
          view.
        lost: You pin one wing, then the other, and find that you have let go of the first.
      - do: Open the tin, and unpick the wire while it eats
        stat: espionage
        knack: distraction
        won: The job costs you seven ginger nuts. The goose never feels a thing.
        lost: The goose can eat with one eye on you. It seems to prefer it.
    won: >-
      The gold is ancient, but the message was scratched last spring with a pin. "Am close to {prize}. Out of paper,
      out of food, eating all geese but this one." A position follows.
    lost: >-
      The goose takes off with the message and a biscuit, and rejoins a skein of nine hundred others exactly like
      it.
  - id: wild-any-survivor
    kind: clue
    title: Coming the other way
    text: >-
      A ragged man comes out of the empty distance on the last of his transport. He has been nearer to {prize} than
      anyone living, and has a fever to show for it. The route is inked on his shirt. He takes you for the rest of
      his expedition, whom he has not forgiven, and draws a sabre.
    goal: learn the route from the feverish explorer
    danger: injury
    stranger: the ragged explorer
    ways:
      - do: Name his fever and find the right bottle in the medicine chest
        stat: books
        won: >-
          You offer the dose as a toast to the expedition's founder. In an hour he is cool, sane and dreadfully
          embarrassed.
        lost: He knows that bottle of old, and beheads it.
      - do: Parry until he tires, and read the shirt as you go
        stat: swordplay
        won: You take in the front during his attack, then step aside and get the back.
        lost: He fights crouched, and the part you need is tucked in.
      - do: Apologise on behalf of the expedition
        stat: negotiations
        won: >-
          You admit that he was right about the tinned mutton. He lowers the sabre and weeps, and you may read what
          you like.
        lost: You apologise for something he had not known about.
    won: >-
      The route runs from the collar to the left cuff, where there is a cross. He stopped one day short of it. You
      point him towards home, with a blanket and half your tea.
    lost: >-
      He sheathes the sabre, dismisses you from the expedition and goes on his way. It comes on to rain, and you
      watch the route run down his back.
  - id: wild-any-strike
    kind: obstacle
    title: A meeting of the hands
    text: >-
      Your hired hands have found out what you are looking for and what became of the last people who looked. They
      have elected the cook chairman. She sits on the stores with a ladle across her knees and reads out the
      resolution, which is to go home. Her largest nephew has the compass.
    goal: get the expedition moving again
    danger: trouble
    stranger: the cook
    ways:
      - do: Cast everyone's fortune in the cook's own tea leaves
        stat: magic
        won: >-
          Every cup shows old age and grandchildren. The cook checks your work and can find nothing wrong. She does
          not show you yours.
        lost: Every cup shows the same skull. You say that it is a cauliflower.
      - do: Box the nephew for the compass, by the customary rules
        stat: biff
        knack: tradition
        won: He sits down in the fourth round. The cook, who had money on you, declares the motion lost.
        lost: He holds you off by the forehead while the minutes are read.
      - do: Go through their demands one at a time
        stat: negotiations
        won: You settle at time and a half, double for curses, and everybody's name in the book.
        lost: You concede the first three so quickly that they adjourn to think of more.
    won: >-
      The meeting closes with a vote of thanks, and you are under way within the hour. That night, for the first
      time, there is pudding.
    lost: >-
      The resolution is carried, and they go home, compass and all. You lose three days carrying what you can to the
      next camp, and it is now you who does the washing-up.
  - id: wild-any-fireball
    kind: obstacle
    title: Lightning, at its leisure
    text: >-
      A dry thunderstorm halts you at dusk, and blue flames stand on every buckle. Then a ball of lightning the size
      of a pumpkin floats down and begins to browse through your equipment. It likes metal. It has melted the
      kettle, and is drifting towards the steel-bound case that holds the dynamite.
    goal: keep the fireball away from the dynamite
    danger: death
    field: engineering
    ways:
      - do: Rig a conductor from aerial wire and a toasting fork
        stat: books
        won: The fireball touches the fork and is drawn off down the wire like a noodle.
        lost: Your circuit is sound but reversed. The pumpkin is now a prize pumpkin.
      - do: Lure it off on the point of a blade, then throw the blade
        stat: swordplay
        knack: distraction
        won: It cannot resist good steel. You lead it ten paces and fling, and it chases the thing into the dusk.
        lost: It sniffs the point, welds a spoon to it and goes back to what it was doing.
      - do: Pick up the whole case and walk away, smoothly
        stat: strength
        won: >-
          You carry a hundredweight of dynamite round and round at a butler's pace, until your follower loses
          interest and wanders off.
        lost: The case is lashed to all the other cases. The fireball waits politely while you discover this.
    won: >-
      Somewhere out in the dark there is a crack and a smell of hot pennies. You move on under a clearing sky, with
      your hair standing straight up until morning.
    lost: >-
      You tumble the case as far off as you can, and the blast scatters your stores for a quarter of a mile.
      Collecting what is left takes the whole of the next day.
