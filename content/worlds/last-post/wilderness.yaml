places:
  - id: black-gobi
    name: The Black Gobi
    lead: >-
      Everything that you have learned points the same way as the Khan's barley, out past the Eighth Well, into
      country where nothing lives to eat it.
    arrival: >-
      The grass thins and stops, and black gravel runs to the edge of the sky. It is so clear that you can see
      tomorrow's camp, and there is nothing there either. When you halt, the sound of harness bells goes on a little
      longer than it should.
    scenes:
      - id: gobi-stone-man
        kind: clue
        title: The toppled stone man
        text: >-
          The only waymark in three days' ride is a stone man with a cup in his hand, who was old before there were
          Mongols. The post cut its directions on his chest. Wild camels have been scratching themselves on him, and
          now he lies face down, with a wall of brown dust coming out of the north.
        goal: get the stone man's directions before the storm buries him
        danger: injury
        field: languages
        ways:
          - do: Stand him back on his feet
            stat: strength
            won: >-
              He comes up slowly, and drops into his old socket with a sound like a grunt of thanks. You brush down
              his moustache.
            lost: You get him as far as a deep bow, and he returns to his former position.
          - do: Reach beneath and read the script by touch
            stat: books
            won: >-
              You lie with your cheek on the gravel and follow the lines with one finger. The carver spelled as he
              spoke, and you can almost hear him.
            lost: One of the letters has legs, and a sting.
          - do: Fill his cup with milk and ask the way
            stat: magic
            knack: tradition
            won: >-
              The cup is sideways, but the milk stays in it, and then is gone. With a long scrape he turns over, like
              a sleeper.
            lost: The wind takes the milk before it reaches him. Somewhere to the south, something else is much obliged.
        won: >-
          The Ninth Well lies one stage beyond the red cliffs. Under the directions somebody has been cutting a notch
          for each year. There are forty, and the last is fresh.
        lost: >-
          The storm arrives, and you spend it under a saddlecloth. Afterwards the desert is perfectly smooth in all
          directions, and he is under some of it.
        modern: >-
          You slide a sheet of Chinese paper beneath him, pat it with an ink pad, and draw out the whole inscription,
          to read behind a horse.

      - id: gobi-wolves
        kind: obstacle
        title: Wolves at the seep
        text: >-
          There is one puddle of sweet water in this country, and a one-eared she-wolf has it, along with twelve of
          her relations. Your horses have not drunk for two days. She looks them over like a buyer at a fair, and the
          pack begins to spread out behind them.
        goal: water the horses without losing one
        danger: injury
        field: nature
        ways:
          - do: Scatter the pack with a string of firecrackers
            stat: bang
            won: >-
              Post horses are used to them, and wolves are not. Twelve tails go over the ridge, and the she-wolf
              follows at a walk, to make a point.
            lost: The fuse goes out. A young wolf brings the string back and drops it at your feet, where it recovers.
          - do: Hold the bank with a lance while the horses drink
            stat: swordplay
            won: >-
              Wherever she tries, the point is there first. She sits down just beyond it, one professional watching
              another.
            lost: She keeps you beautifully occupied, while her nephews go round by the other side.
          - do: Lead the wolves off with a strip of mutton
            stat: running
            won: You take them twice round a hill, throw the mutton down a gully, and get back with most of your coat.
            lost: They compare you with the mutton, and see no reason to choose.
        won: >-
          The horses drink until their girths creak. The wolves watch from the ridge, but when you turn west not one
          of them will follow.
        lost: >-
          You pull the horses out, dry, and leave the wolves their puddle. The next water is a day off your road, and
          you lead them there on foot.

      - id: gobi-hermit
        kind: clue
        title: The last of the pursuers
        text: >-
          Qudu the hermit rode with the men who hunted young Boroldai, and has hidden in a cave ever since. At the
          sound of post bells he screams that he is sorry, snatches up a club, and starts levering a boulder towards
          you. He is praying the whole time, in considerable detail.
        goal: get Qudu to tell what he saw
        danger: injury
        stranger: Qudu the hermit
        field: warfare
        ways:
          - do: Scramble up and box the club out of his hands
            stat: biff
            won: >-
              He stares at his stinging fingers, and then feels your fist all over. "Warm," he says, and bursts into
              tears.
            lost: He has been expecting this fight for forty years, and has thought of everything.
          - do: Convince him that you are alive and bear no grudge
            stat: negotiations
            won: >-
              You complain about your saddle, your pay and the food at Two Camels. No ghost could be so petty, and he
              lets go of the lever.
            lost: >-
              You call up that you have a message to deliver. It is the very thing that he has always dreamed they
              would say.
          - do: Creep in behind him and listen to his prayers
            stat: espionage
            won: >-
              He is going through it all for Heaven, from the beginning. You say "And then?" in a deep voice whenever
              he flags.
            lost: You have muffled every bell on your belt but one.
        won: >-
          "We killed all thirty by sunset," says Qudu, "and at moonrise they formed up again." They checked only once,
          when a loose horse shook its post bells three times, and every head turned to listen.
        lost: >-
          The boulder rolls the wrong way and stops up the mouth of the cave, with Qudu behind it. He has a back door,
          he calls, and he is not going to tell you where that is either.

      - id: gobi-mare
        kind: clue
        title: The grey mare
        text: >-
          A grey mare stands under the red cliffs, with a darned sack for a saddlecloth and a mane the very shade of
          the plait on your letter. A lone scout in a sable hat has got a rope on her. She is not the kind to stay
          caught, and wherever she goes next, he means to follow.
        goal: find out where the mare calls home
        danger: injury
        stranger: the prince's scout
        field: nature
        ways:
          - do: Cut the rope and keep the scout off her trail
            stat: swordplay
            won: >-
              One stroke sits him down with a yard of rope. You keep him admiring your point, and watch her over his
              shoulder.
            lost: He turns out to fence quite well with one hand, and the mare winds the rope round you both.
          - do: Shoot through the rope and mark where she goes
            stat: bang
            won: >-
              The rope parts at eighty paces. The scout looks at the end, works out what else you could have hit, and
              goes home.
            lost: You shoot off his hat. The mare treads on it, but is otherwise no freer.
          - do: Wait until she breaks loose, and race her
            stat: running
            won: >-
              You lie along your horse's neck and hold her for two miles, which leaves the scout a speck. She slows
              down, as though you had passed something.
            lost: She lets you draw level, looks at what you are riding, and shows you how it is done.
        won: >-
          The mare trots into a crack in the cliff that you had taken for a shadow. Beyond it runs an old post road,
          and somebody has swept it.
        lost: >-
          Dust hides her for a moment, and when it clears there are ten miles of cliff and no mare. The ground is too
          hard to have noticed her.

anywhere:
  - id: gobi-trough
    kind: clue
    title: Too good to burn
    text: >-
      A goatherd called Tegen has the last camp on this side of nowhere. Her father was ordered to burn a certain
      signboard, but timber is timber, and it has been the floor of her stone trough ever since. You can see lettering
      under the green slime. You can also see five hundred thirsty goats, coming at a run.
    goal: read the signboard before the goats get to the trough
    danger: injury
    stranger: Tegen the goatherd
    ways:
      - do: Shave off the slime with the edge of your sabre
        stat: swordplay
        won: It comes away in one long green curl, and you do not so much as scratch the paint.
        lost: You uncover the words "Travellers are", and a goat arrives behind your knees.
      - do: Wrench up the board and hold it over your head
        stat: strength
        won: You read it looking straight up, waist deep in goats, and then put it back as you found it.
        lost: It has swollen to a perfect fit. You are still bent over it when you become a way of reaching the water.
      - do: Ask Tegen, with proper courtesy, to hold the herd
        stat: negotiations
        knack: tradition
        won: >-
          You ask first whether her animals are fattening well. She gives one whistle, and five hundred goats stand
          still while she scrubs it for you.
        lost: >-
          You come to the point before asking after her family. She supposes that people in such a hurry would not
          have time to read.
    won: >-
      It gives the distance to the Ninth Well, and promises good water and thirty horses always saddled. Tegen shows
      you the post hole, and which way it used to point.
    lost: The goats drink the trough dry, and go on to the slime and the paint. It is now a very clean board.

  - id: gobi-dragon
    kind: clue
    title: The dragon's letter box
    text: >-
      The bones of some enormous beast stand out of a sandstone bluff, turned to stone themselves. Riders once left
      road notes in its mouth, and there is a birch-bark tube between the teeth now, five times your height from the
      ground. The bluff is crumbling, and the skull nods in every gust.
    goal: get the tube out of the jaws before the skull comes down
    danger: injury
    field: nature
    ways:
      - do: Knock the tube loose with a blunt arrow
        stat: bang
        won: >-
          It spins out between two fangs and drops at your feet. The beast looks as though it had been about to say
          something.
        lost: You hit a tooth as long as your forearm, and it sets off towards you.
      - do: Beg the old creature's pardon, and hold out your hand
        stat: magic
        knack: tradition
        won: >-
          It is a long time since anyone called it Grandfather. The jaw sinks by the width of a finger, and the tube
          rolls out.
        lost: It answers, but it is so old that the first word will take until spring.
      - do: Search for the way that the riders got up
        stat: espionage
        won: >-
          Behind the ribs are toeholds, plugged with clay to hide them. You go up the inside, like a meal changing its
          mind.
        lost: You find a promising knob of rock and trust it. It is an egg.
    won: >-
      The note is forty years old. It warns that the straight way to the red cliffs is all soft sand, and gives a firm
      one. "Back on the fifth day," it ends. "Keep me some supper."
    lost: The skull comes down, and most of the bluff with it. The note is now filed for as long as the dragon was.

  - id: gobi-mirage
    kind: clue
    title: The station in the air
    text: >-
      At noon a post station appears above the horizon, upside down, with smoke hanging from its chimney. Such
      pictures are thrown from somewhere real. This one is already beginning to ripple, and the ground for miles has
      nothing on it to take a bearing by, except one steep knoll.
    goal: fix the station's direction before it melts away
    danger: injury
    field: astronomy
    ways:
      - do: Work out from its shadows where it must stand
        stat: books
        won: You look at it backwards between your knees, and draw the angles in the dust. They meet.
        lost: You forget to allow for its being upside down, and prove that you have already been there.
      - do: Sprint up the knoll to see what lies under it
        stat: running
        won: From the top you can just see a thin red line on the edge of the world, with the picture balanced on it.
        lost: The knoll is further off than it looked. Then it, too, turns upside down.
      - do: Plant two blades in line with the chimney
        stat: swordplay
        won: >-
          You throw the knife, then drive in the sabre, and sight along them. They will go on pointing after it has
          gone.
        lost: The ground is stone under an inch of gravel. Your sabre bounces, and indicates the sky.
    won: >-
      You have a bearing that you could ride in the dark. Just before the picture goes, a tiny figure comes out of the
      door and shakes a mat.
    lost: The station stretches, breaks into three, and turns into a lake. Your horse would like to go there instead.
    modern: You float a south-pointing needle in your tea bowl, read off the angle, and drink the tea.

  - id: gobi-salt
    kind: obstacle
    title: Thin going
    text: >-
      The way lies over a dead lake, as white and flat as a cheese. Halfway across, the crust booms, and your horse
      goes through to the girth in black mud. Cracks are running out on every side. There is a dead thicket on an
      islet nearby, and some wild asses have crossed here without trouble.
    goal: get the horse out and reach the far shore
    danger: injury
    field: nature
    ways:
      - do: Smash down the thicket to make a causeway
        stat: biff
        won: >-
          Saxaul wood turns an axe, but it shatters at a good kick. The horse walks out over the pieces like a guest
          arriving.
        lost: You pick the one trunk that is still alive, and it hits back.
      - do: Get a shoulder under the saddle and lift
        stat: strength
        won: >-
          The lake lets go with a long kiss. You have carried a horse only four steps, but neither of you will forget
          it.
        lost: The horse stays where it is, and you go down to join it.
      - do: Pick out the wild asses' tracks, and coax it on to them
        stat: espionage
        won: >-
          The faintest scuffs show a rib of hard ground, one step to the left. It has been there all along, and goes
          right across.
        lost: You follow one set of prints with great skill to a round hole.
    won: You reach the shore, black below and white above. The horse spends the next mile licking your sleeve.
    lost: >-
      The horse stays where it is until some salt cutters come by with ropes and haul you both back to the near side.
      You go round by the shore, which takes a day.

  - id: gobi-voices
    kind: obstacle
    title: Somebody calling
    text: >-
      After dark the desert begins calling you by name, from a little way off the track. It has your mother's voice,
      and it says that the soup is getting cold. Every caravan knows better than to go and look. The horses are
      hearing about grass, and have already turned aside.
    goal: keep to the track until the voices give up
    danger: injury
    field: religions
    ways:
      - do: Drown them out with a signal rocket
        stat: bang
        won: The bang rolls away for twenty miles. When your ears clear, the desert has forgotten what it was saying.
        lost: By its light you see that there is nobody there at all, and that you left the track some time ago.
      - do: Give the masters of this place their share of supper
        stat: magic
        knack: tradition
        won: >-
          You flick a little to each of the four directions. That was all that they wanted, and they had not liked to
          ask.
        lost: You miss out the north, and the north takes it personally.
      - do: Explain that you are on duty, and will call on the way back
        stat: negotiations
        won: Even out here, they know that one does not hold up the post. The voice tells you to wrap up warm.
        lost: It says that you always say that. It really is very like her.
    won: The voices fall behind, and start on a passing gazelle. The track lies pale and straight under the stars.
    lost: >-
      Dawn finds you in a hollow, sitting politely in front of a stone. It takes the morning to get back to the track.
