world: the planet Tarry
genre: a far-future sea story

prologue: >-
  You keep Number Nine, a lighthouse with an excellent view of barley. Like three generations before you, you polish
  the lens, log the sea as absent, and wink each dusk at Farthing Light, sixty miles out across the flats. When the
  Tide comes, Farthing's great beam is to send the seabed folk to the shore, and to guide the Fleet that rides the
  wave around the world.

  Tonight your well turns salt, which means three days. You watch for the beam. Head Keeper Marrack, who has never
  wasted a word, flashes "Forgive me," and Farthing goes dark.

  Standing Order One says that the nearest keepers shall relieve a dark light. The road runs through Dunnage.

finale: >-
  The Tide is in sight, and it has a hundred years of speed behind it. Put down the dice. Only a sheet of iron is
  left between the light and the sea, and the last stroke cannot miss.

epilogues:
  - result: 0
    text: >-
      Everyone lives, but Number Nine is swept away with all that you own, and the Keepers' Board dismisses you for
      being absent from it.
    question: What washes ashore from your old home?
    answer: I find our stair rail, and I know every dent in it.
    closing: You still wake at dusk with a match in your hand.

  - result: 1
    text: >-
      You were looking straight at the lamp when the shutter fell. It is a year before you can see anything else,
      and you never do get a good look at the sea.
    question: Who describes it to you, and what do they say?
    answer: I ask Minnow, who says that it is like barley, only it keeps coming.
    closing: You come to know it by ear, and can tell its temper sooner than anyone.

  - result: 2
    text: >-
      The Board holds an inquiry, and somebody has to have broken the shutter. You keep Marrack's name out of it.
      The cost is stopped from your wages, and will be paid off by the next Tide.
    question: What do you say when they ask whether you acted alone?
    answer: I say that the Head Keeper was at her post throughout, which is true.
    closing: Every quarter day an envelope comes, with a few coins in it and no wasted words.

  - result: 3
    text: >-
      After four generations of waiting, you turn out to be seasick. It comes on in boats, on jetties and at the
      sight of soup. You take a post far inland, counting sheep for the Board.
    question: What do you keep to remind you of the light?
    answer: I keep one prism on the windowsill, and it sweeps the kitchen once a day.
    closing: The sheep have never been so well warned of rocks.

  - result: 4
    text: >-
      The sea strands you on Farthing Rock for a winter, with a cough and nine crates of biscuit. The Fleet has its
      hands full, and passes too far out to hear you.
    question: What do you signal to the last sail?
    answer: I ask it to tell my sister that I am dry, which is a lie.
    closing: Something twinkles back, too far away to read.

  - result: 5
    text: >-
      Mayor Plimsoll is remembered as the man who saw it coming. There is a statue of him, pointing. You appear on
      the plinth, very small, holding his coat.
    question: Who knows what really happened?
    answer: I meet twelve schoolchildren who do, and they play it in the yard with me as the good part.
    closing: The gulls, at least, have formed their own view of the statue.

  - result: 6
    text: >-
      Inspector Quill is taken off her roof with all ninety of your forms, and they are still outstanding. Until
      they are done, you have not legally arrived anywhere.
    question: Which question can you never answer?
    answer: I stick at "Purpose of voyage", because the box is so small.
    closing: She calls on Wednesdays to help, and has started bringing a cake.

  - result: 7
    text: >-
      You row home over the drowned barley. Half your neighbours thank you, and the other half want to know who is
      paying for the crop.
    question: What do you miss about the dry years?
    answer: I miss walking to the horizon and finding an inn there.
    closing: A crab has moved into your letterbox.

  - result: 8
    text: >-
      You lose your voice in the gale, and it never comes all the way back. You take to saying things by lamp,
      even across the table, and find that you say less and mean more of it.
    question: What is the first thing that you flash to a friend?
    answer: I send "Still here", and they send it back.
    closing: On clear nights, you are thought to be very good company for thirty miles.

  - result: 9
    text: >-
      The Board puts you in charge of the harbour chain, now that there is a harbour. It is cold, steady work, and
      your only colleague is made of brass.
    question: What do you and the toll keeper talk about?
    answer: I ask what it thought about for a hundred years, and it says, "Boats."
    closing: Last thing at night you wind it, and it thanks you for your custom.

  - result: 10
    text: >-
      Number Nine is an island now, and the work is real at last. You are wet, underpaid and needed every night.
    question: What do you write in the log on the first morning?
    answer: I write "Sea absent" out of habit, and have to cross it out.
    closing: The lens needs polishing again.

  - result: 11
    text: >-
      Six thousand people are afloat, and not one of them can swim. You open a school in the shallow end of Market
      Street, keeping one lesson ahead of the class.
    question: What do you tell the ones who will not let go of the side?
    answer: I tell them that I did not feel ready either, and that it came in anyway.
    closing: The mayor gets his certificate for one width, and has it framed.

  - result: 12
    text: >-
      The land yacht turns up in the top of a kelp tree, and nobody claims it. You take off the wheels and carry
      the post between the lights, in all weathers and never late.
    question: Which letter do you most enjoy delivering?
    answer: I take one to Farthing from the Fleet, with four hundred ships' families signed at the bottom.
    closing: You know what a slow letter can do, and you put on more sail.

  - result: 13
    text: >-
      Dunnage drops anchor under your window, one street at a time. Marrack comes too, asks for the humblest job you
      have, and criticises your wicks.
    question: What do you ask her on your first watch together?
    answer: I ask whether she would like to learn to swim with me.
    closing: Tonight she signals a whole paragraph.

  - result: 14
    text: >-
      Of all Bettany Oakum's roofs, exactly one leaks, and it is her own. She laughs until she has to be bailed
      out, then takes you into partnership as a boatbuilder.
    question: What do you name the first boat that you build the right way up?
    answer: I call her the Attic, and give her a chimney for old times' sake.
    closing: Over every cradle in the yard you hang a bung, and a label saying where it goes.

  - result: 15
    text: >-
      A young mudwhale surfaces at your door, and will not be sent home. It grows by a yard a month. Soon you are
      the only keeper on Tarry who does the rounds without a boat.
    question: Where does it take you that no ship could?
    answer: I hold my breath, and we go down to see the road that we came by, with fish on it.
    closing: Each morning there is a knock from under the floor, good and strong.

  - result: 16
    text: >-
      The Fleet feasts you for nine nights, and finds you more cousins than you can count. The Board asks you to
      write the orders for the next Tide.
    question: What do you tell the keepers of a century from now?
    answer: I tell them to tar the roofs, and this time I tell them why.
    closing: You make three copies, in waterproof ink, and number the pages.

  - result: 17
    text: >-
      You row Old Lanyard out to the Merry Dolphin yourself. The captain is his sister's granddaughter, and the
      ship has never stopped marking him "ashore, expected". They make you both free of the Fleet for life.
    question: What does he say as he goes up the side?
    answer: I hear him tell them that he is sorry, and that it was a very good crab.
    closing: They have kept the hammock. He sleeps with his feet sticking out.

  - result: 18
    text: >-
      Marrack hands you her whistle and goes to bed for a week. You are Head Keeper of Farthing Light, with the
      best apprentice on Tarry, and ships dip their flags as they pass.
    question: What is the first Standing Order that you add?
    answer: I order that any keeper who learns something dreadful shall tell somebody before supper.
    closing: You make Minnow First Class, and for once she cannot think of the regulation.

  - result: 19
    text: >-
      Not so much as a hen is lost. The Fleet names its newest ship Number Nine and offers her to you, with the whole
      round world ahead of her.
    question: Do you sail with the Tide or stay with the light?
    answer: I sail, because I want to see a lighthouse from the side that it was meant for.
    closing: From coast to coast, the lamps come on.

  - result: 20
    text: >-
      You go ahead of the Tide as the Fleet's own herald, to every dry town on Tarry. You tell each one what its
      roofs are for, and after you nobody is ever afraid of the sea again.
    question: How do you begin, when they say that it will never come?
    answer: I take a shrimp out of my pocket, and ask to see the mayor.
    closing: Behind you, all round the world, people are carrying chairs upstairs to get a good view.

  - result: 21
    text: >-
      Salt air agrees with you beyond all reason. A hundred years on, you are carried up Farthing Light by your
      great-great-grandchildren, with every roof tarred and every soul told, to see the Tide come in again.
    question: What do you say as they hand you the match?
    answer: I tell them to wipe their feet, and then I light it.
    closing: Far out in the dark, a thousand bells begin to ring, and they already know the way.
