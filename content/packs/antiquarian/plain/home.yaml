places:
  - id: plain-home
    name: Home Ground
    lead: >-
      You put your clues together, and do not care for the result. After all that, the trail leads back to where
      everybody knows you.
    arrival: >-
      Everything here is where you left it, including one or two people whom you had hoped to avoid. It is odd to
      think that you have been walking past the start of all this for so long.
    scenes:
      - id: plain-home-clearing
        kind: clue
        title: A good clear-out
        text: >-
          An old neighbour spent a lifetime on {prize}, and has gone away. A brisk relative is clearing the place. One
          heavy chest holds all the findings, and it is at the back of a load that is just leaving.
        goal: save the neighbour's findings from the clear-out
        danger: trouble
        stranger: the brisk relative
        ways:
          - do: Haul the chest off the load
            stat: strength
            won: It comes free, and you call out that you are helping.
            lost: You get one end up, and are thanked for pushing it further on.
          - do: Ask the relative what the old neighbour was like
            stat: negotiations
            won: Nobody else has asked. By the end you are both sitting on the chest, and it is open.
            lost: You are told, with examples, and the work goes faster than ever.
          - do: Run after the load and rummage as it goes
            stat: running
            won: You keep pace for just long enough to reach the bottom layer.
            lost: You come away with a fine collection of things that might have been useful one day.
        won: A lifetime's work comes down to one direction, and a note that it would be nice to go some time.
        lost: The load goes off to be destroyed. The relative says how much bigger the place looks.

anywhere:
  - id: plain-home-expert
    kind: clue
    title: No longer interested
    text: >-
      The one person who really knows about {prize} was laughed at for it, and has sworn never to mention the subject
      again. You are told this at some length. Behind the expert, something has been hastily covered up.
    goal: learn what the expert has sworn not to say
    danger: trouble
    stranger: the offended expert
    field: languages
    ways:
      - do: State the theory slightly wrong
        stat: books
        won: The expert holds out for three breaths, and then corrects you until you have all of it.
        lost: You get it so wrong that the expert takes you for one of the people who laughed.
      - do: Get a look under the cover
        stat: espionage
        won: You admire the view from several places, and the last of them is the right one.
        lost: The expert, still talking, sits on it.
      - do: Sense what the expert is longing to be asked
        stat: magic
        won: You ask, "And were you right?" There is a long breath, and it all comes out.
        lost: You ask whether it still hurts. It does.
    won: The work has been kept up in secret all along, and the newest part shows where to look next.
    lost: You are shown out. Through the door you hear something being moved to a better hiding place.
  - id: plain-home-contest
    kind: clue
    title: Third prize
    text: >-
      A keepsake of the last search for {prize} has been given away as third prize in a local contest. There are
      rounds for aim, for sparring and for fine handiwork. You will have to be good, but not very.
    goal: come exactly third
    danger: trouble
    stranger: the judge of the contest
    ways:
      - do: Take aim, and miss by just enough
        stat: bang
        won: You hit twice, and put the last one beautifully into the edge.
        lost: You try to miss, and make the shot of your life.
      - do: Spar until only two better fighters are left
        stat: biff
        won: You flatten four neighbours, and lie down gratefully for the fifth.
        lost: Your first opponent has been waiting for this since you were both small.
      - do: Carve something nearly excellent
        stat: swordplay
        won: The judge finds it skilful but cold, which is just what you were going for.
        lost: Your deliberate flaw is much admired, and you are asked to judge next time.
    won: You have the keepsake. Its owner marked the first stage of the route on the underside.
    lost: Third prize goes to a child, who loves it and is taken straight home.
  - id: plain-home-store
    kind: clue
    title: Kept just in case
    text: >-
      Nothing here has ever been thrown away, and it is all in one room, stacked far above your head. The account that
      you want is somewhere near the bottom. The stacks creak when you breathe.
    goal: get the old account out from under everything else
    danger: injury
    field: engineering
    ways:
      - do: Hold up the stack and work the account loose with your foot
        stat: strength
        won: For a moment you bear the whole of local history. Then you have it.
        lost: You have the stack, and now you cannot let go of it.
      - do: Work out the order in which things were put here
        stat: books
        knack: tradition
        won: It is arranged by who had fallen out with whom. You go straight to the place.
        lost: There were two systems, and each keeper was undoing the other's.
      - do: Ease it out and slide in something of the same size
        stat: swordplay
        won: The stack never learns that anything has changed.
        lost: Your substitute is very slightly thinner, and the news travels upwards.
    won: The account is mostly a list of supplies, but it says where they were to be sent.
    lost: The stacks go over, one after another. Sorting them will be somebody's life's work.
  - id: plain-home-rhyme
    kind: clue
    title: Not how it goes
    text: >-
      The youngsters here have a chasing game with a chant, and you have just heard {prize} in it. The last verse is
      told only to those who win. They look you over and say that you would not like it.
    goal: learn the last verse of the chant
    danger: trouble
    field: art
    ways:
      - do: Join the game and outrun them
        stat: running
        won: You win by a step, and are told the verse while you lie there.
        lost: You touch home first, and learn that it does not count if you are you.
      - do: Listen in when the next winner is told
        stat: espionage
        won: It is whispered at the top of somebody's voice.
        lost: They see you lurking, and whisper a verse about you.
      - do: Hum along and let the ending come
        stat: magic
        knack: tradition
        won: You must have known it once. Your mouth finishes it without you.
        lost: What comes is a different song, and they are delighted by some of the words.
    won: With the nonsense taken out, the verse is a set of directions, handed down without a slip.
    lost: They are called in to eat. By the time that they come out again, the game is out of fashion.
  - id: plain-home-owed
    kind: obstacle
    title: A small matter outstanding
    text: >-
      Somebody to whom you owe a good deal has heard that you are going away, and has planted two large friends in the
      only door. One is holding your baggage by its strap.
    goal: get away without settling up
    danger: trouble
    stranger: the person whom you owe
    ways:
      - do: Offer a share of what you are going to find
        stat: negotiations
        won: You leave owing twice as much, with everyone's best wishes.
        lost: You are reminded that this is how the debt began.
      - do: Go through the large friends
        stat: biff
        won: They were asked only to stand there, and feel that this is extra.
        lost: It is like knocking at a wall, except that the wall sighs.
      - do: Cut the strap and catch what drops
        stat: swordplay
        won: The friend is left guarding a strap, and you are under the other's arm and away.
        lost: You cut the wrong strap, and it is added to what you owe.
    won: You are out, and the matter can go on being outstanding.
    lost: There is no getting by. You work off enough of the debt to be let go, and it takes a long time.
  - id: plain-home-sendoff
    kind: obstacle
    title: A few words
    text: >-
      Your secret departure has been marked by a surprise gathering. Everybody has come, the food is stacked high
      against the back way out, and the first of nine speakers is warming to the subject.
    goal: escape your own send-off
    danger: trouble
    ways:
      - do: Bring down the decorations with one good throw
        stat: bang
        knack: distraction
        won: They settle over the front three rows, and nobody sees you go.
        lost: They come down on you alone, to warm applause.
      - do: Shift the whole table from the back way
        stat: strength
        won: People follow the food, and leave you a clear path.
        lost: You move it just far enough to be asked to serve.
      - do: Recall the custom that lets a traveller leave first
        stat: books
        knack: tradition
        won: Nobody likes to admit that they have never heard of it.
        lost: The oldest guest knows it too, and the long song that goes with it.
    won: You are well away. By the sound of it, the gathering goes better without you.
    lost: You hear all nine speakers, and reply. Your rivals, who were invited, left after the first.
  - id: plain-home-follower
    kind: obstacle
    title: Can I come?
    text: >-
      A young admirer has guessed what you are after and has packed. The admirer is now ten paces behind you, hiding
      badly, and telling anyone who asks exactly where you are going.
    goal: shake off your admirer
    danger: trouble
    stranger: your young admirer
    ways:
      - do: Take the corners faster than you have for a long while
        stat: running
        won: You still know one gap that the young have not found.
        lost: You stop to breathe, and are offered a drink from the admirer's supplies.
      - do: Foresee the next hiding place and be waiting in it
        stat: magic
        won: The admirer is so awed as to obey you, and goes home.
        lost: You crouch there for some time. Then a voice beside you asks whom you are hiding from.
      - do: Throw something to make a noise the other way
        stat: bang
        knack: distraction
        won: Off goes the admirer, on tiptoe, after a clatter.
        lost: The admirer fetches it back for you.
    won: You are alone, and slightly miss the attention.
    lost: >-
      There is no shaking the admirer off. You sit down and wait, most of a day, for the family to come and collect,
      and you are blamed.
