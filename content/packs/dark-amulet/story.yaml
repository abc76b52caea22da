prologue: >-
  It is a Tuesday, and you are thinking about supper. Then you feel in your pocket for your keys, and find
  an amulet instead: black as a well, warm as an egg. It beats once.

  When you look up, the street has gone, and the birds are singing in words. This is Veiran, where curses
  are alive. They build nests. They grow fat. Tonight one of them has lifted its head, and the amulet is
  tugging you towards it. Undo that curse, and the way home will open.

  Supper will have to wait.

finale: >-
  The amulet opens like an eye, and for the first time {curse} is afraid. Put down the dice. There is
  one last stroke to give, and it cannot miss.

# In a campaign, one of these follows each arrival. {tale} is what the earlier game told of it.
threads:
  keepsake:
    - >-
      Something is knotted into the amulet's cord, left there by whoever carried it last. It still works.
      The old story goes: "{tale}"
    - >-
      A magpie drops a parcel at your feet, addressed to The Next Lot. The note inside says only how the
      thing was come by: "{tale}"
    - >-
      The lost property office of Veiran has been looking for the amulet for some time, and hands you
      what its last bearers left. The label reads: "{tale}"
  ally:
    - >-
      {name} has heard that the amulet is abroad again, and has walked all night to join you. You know the
      name from the old tale: "{tale}"
    - >-
      Somebody is sitting on a milestone with a packed lunch. It is {name}, who helped the last bearers and
      has been restless ever since. They first met like this: "{tale}"
    - >-
      "I'd know that amulet anywhere," says {name}, a little greyer now, and falls into step with you. The
      ballad has a verse about this: "{tale}"
  deed:
    - >-
      Scratched on a stone, so that you might take heart, are the words of one who undid {name}: "{tale}"
    - >-
      A child is playing at undoing {name}, and has the great speech by heart: "{tale}" It might work twice.
    - >-
      The amulet remembers how {name} was undone, and murmurs it to you in someone else's voice: "{tale}"
  same_place:
    - The amulet has been this way before, and {name} knows it at once.
    - Not much has changed since the amulet last came through, and {name} has kept your place.

epilogues:
  - result: 0
    text: >-
      The amulet takes its fee: your shadow, your name, and then your weight. You stay in Veiran as a small
      cold wind, going from house to house at dusk and trying the latches.
    question: Whose door do you try most often?
    answer: I go back to the first door that was opened to us, and stir the ashes until somebody looks up.
    closing: Some nights a child leaves the window open a crack, and you like to think it is for you.

  - result: 1
    text: >-
      You go home, and ninety years have gone by. There is a car park where your kitchen was. In the library
      you find a small, yellow notice asking whether anyone has seen you.
    question: What is the one thing you find unchanged?
    answer: I find the tree at the end of my road, much fatter now, and I tell it where I have been.
    closing: You keep your front door key. It weighs so little, and there is nowhere to put it down.

  - result: 2
    text: >-
      The way home opens for one breath, and you spend it looking back. So you stay in Veiran, trudging from
      fair to fair with a dead amulet, trying it against every door.
    question: What made you look back?
    answer: I thought I heard someone from the road calling my name, and I still think so.
    closing: There are a great many doors in Veiran. You resole your boots and go on to the next.

  - result: 3
    text: >-
      You go home, but the place where you fitted has healed over. Your friends are polite. Your own dog
      barks at you. In every photograph there is a bit more wall.
    question: Who do you try to win back first, and how?
    answer: I start with the dog, and sit by the gate each evening with my hand held out.
    closing: You have been a stranger in a strange country before. You know how slowly it goes.

  - result: 4
    text: >-
      You stay in Veiran, where the ballad gets everything wrong and blames you for the curse. Inns are
      suddenly full. You live under another name at the edge of a marsh, cutting reeds.
    question: Which part of the true story do you wish they knew?
    answer: I wish they knew how frightened I was at the very start, and that I went on anyway.
    closing: You have told the reeds so often that, on windy nights, they nearly have it right.

  - result: 5
    text: >-
      You go home, and the journey runs out of you like bathwater. By spring you have lost the names of
      everyone who helped you. You stand in shops, missing somebody terribly, with no idea who.
    question: Which memory is the last to go?
    answer: I hold on longest to the sound of footsteps beside mine, keeping pace.
    closing: Now and then you lay an extra place at the table, and you let it stay there.

  - result: 6
    text: >-
      Every wonder you used on the road was only lent, and now the bill arrives. You stay in Veiran to work
      it off, scouring pots for a giant. It takes a week to walk round one.
    question: Which wonder was worth the price?
    answer: I would pay twice over for the one that got us out of our first real trouble.
    closing: At the bottom of each clean pot you see your own face, a little older and a little less in debt.

  - result: 7
    text: >-
      You go home to a lost job, a dead fern and a heap of angry letters. Nobody believes a word. But you
      have faced worse than letters, and you open the first one standing up.
    question: Where do you tell people you have been?
    answer: I say that I was helping someone in the country, and that it took longer than expected.
    closing: In April, for no reason you can see, the fern puts out one green curl.

  - result: 8
    text: >-
      You stay in Veiran and take over a ferry that nobody else wants. The roof leaks and the passengers pay
      in turnips. On still mornings you can hear the traffic of your own street, under the water.
    question: What do you drop into the river, hoping it gets there?
    answer: I drop in a bottle with a note that says I am well and someone should water the plants.
    closing: Then a voice hails you from the far bank, and you find you are glad to take up the oars.

  - result: 9
    text: >-
      You go home, but your shadow has grown fond of Veiran and will not come. Life is much as it was. You
      keep to the shady side of the street, and are a little lonely at sunset.
    question: Where on the journey do you think your shadow has settled?
    answer: >-
      I think it went back to where we first stopped to rest, and is lying there still, at full stretch.
    closing: Some afternoons you feel warm for no reason, and you know it has found a good wall.

  - result: 10
    text: >-
      You stay in Veiran, and they make you monarch of a very small, very damp kingdom. It has eleven
      subjects, who all want a word. You miss home whenever you get a minute.
    question: What is the first law you pass?
    answer: I decree that anyone who arrives lost shall be fed first and asked questions afterwards.
    closing: Your crown never does fit, but by the second winter someone has knitted you a lining for it.

  - result: 11
    text: >-
      You go home to the very minute you left, with your supper still ahead of you. All is well, and all is
      slightly too small. You take to walking the long way, looking behind hedges.
    question: What do you keep hoping to see?
    answer: I keep hoping for one face from the road, looking as lost here as I once did there.
    closing: You leave the porch light on these days. It costs very little, and you never know.

  - result: 12
    text: >-
      You stay in Veiran and set up in your old trade, which passes here for wizardry. Business is good.
      Once a year, on a birthday nobody else knows about, you close the shutters early.
    question: Who is your first customer, and what do they want?
    answer: I open up to someone who once stood in our way, holding something broken and looking sheepish.
    closing: One year there is a cake on the step. You never learn who worked it out.

  - result: 13
    text: >-
      You go home with white hair and a knee that aches before thunder. People think you have been ill. They
      also start bringing you their troubles, because nothing they say seems to shock you.
    question: What did the journey teach you that you pass on?
    answer: I tell them that most dreadful things have a loose corner, and then we look for it together.
    closing: They go down your steps lighter than they came up, and you rub your knee and smile.

  - result: 14
    text: >-
      You stay in Veiran to mend what the curse broke. It takes eleven years and most of your strength. One
      evening somebody asks where you are from, and you point just up the lane.
    question: What do you mend first?
    answer: I mend the road we came by, so that nobody else need have such an interesting time.
    closing: Children run about there now who never knew the curse. They think you have always been here.

  - result: 15
    text: >-
      You go home, and someone has been waiting up. There is shouting, then crying, then toast. You tell the
      whole impossible story at the kitchen table, and they believe every word.
    question: Which part do they ask to hear again?
    answer: I have to repeat the part where my plan sounded silliest, and do all the voices.
    closing: It is getting light when you finish, and somebody still has hold of your sleeve.

  - result: 16
    text: >-
      You stay in Veiran and open an inn where three roads meet. Everyone you met on the journey turns up
      sooner or later, even the ones with teeth, and they all wipe their feet.
    question: What is the inn called?
    answer: I call it the Ninth Problem, and the soup is called the Tenth.
    closing: Last thing at night you bank the fire and listen to a whole house breathing safely.

  - result: 17
    text: >-
      You go home with a seed caught in your cuff. By June it is taller than the house and hung with small,
      sweet lanterns. Neighbours who have not spoken for years bring chairs and sit under it.
    question: What does the fruit remind you of?
    answer: I taste the moment just after the curse let go, when we all stood there and breathed.
    closing: You save the pips in an envelope. There are plenty of other streets.

  - result: 18
    text: >-
      You stay in Veiran, and the grateful birds teach you to fly. It turns out to be mostly a matter of
      shoulders. You spend your summers above the edge of the map, and are welcome on every roof.
    question: Which place from the journey do you fly over first?
    answer: >-
      I circle the spot where I first arrived, and wonder how I could have felt lost somewhere so lovely.
    closing: Far below, somebody small is waving with both arms. You tip a wing and go down.

  - result: 19
    text: >-
      You go home, and find that the amulet has undone one more thing: the old sorrow you never mention.
      The telephone is ringing as you come in. It is the voice you had given up hoping for.
    question: What is the first thing you say?
    answer: I say that I have come a very long way to hear that voice, and that I have all evening.
    closing: You slide down the wall to sit on the floor, still in your coat, and the hours go gently by.

  - result: 20
    text: >-
      You stay in Veiran, and everyone you love from home is sent for, and comes, and adores it. The freed
      folk build you a house with a window on each season. You are happy for three hundred years.
    question: What do you take your loved ones to see first?
    answer: I walk them along our whole road from the beginning, and this time we stop for picnics.
    closing: They still end stories with your name there, in the place where we say "ever after".

  - result: 21
    text: >-
      You go home to open arms and a long, lucky life, and the amulet, clear now as rain, leaves the way
      ajar. Veiran is just behind your pantry door. Both worlds keep a chair for you.
    question: Who comes through for supper first?
    answer: I invite everyone who helped us and everyone who didn't, and we carry the table into the street.
    closing: It is a Tuesday, and you sit down to supper at last, and there is nobody missing.
