ready_made:
  - id: ready-pilar-quiroga
    name: Pilar Quiroga
    text: >-
      She flew the mail over the Andes until the company found out what else was in the sacks. She has walked away
      from seven landings and regards each as a success.
    role: scoundrel
    personality: hopeful
    stats: {biff: 1, bang: 2, running: 3, negotiations: 2, espionage: 1}

  - id: ready-lucky-fontaine
    name: Lucky Fontaine
    text: >-
      A riverboat card player from New Orleans, engaged to be married in four ports. He leaves most buildings by the
      window, even when nobody is after him.
    role: scoundrel
    personality: slippery
    stats: {swordplay: 2, running: 2, negotiations: 3, espionage: 2}

  - id: ready-folake-adeyemi
    name: Dr Folake Adeyemi
    text: >-
      She left Lagos with five languages and has since picked up eight dead ones. She reads inscriptions aloud as
      she goes, including those that ask her not to.
    role: scholar
    personality: curious
    stats: {running: 1, negotiations: 2, magic: 2, espionage: 1, books: 3}
    research: languages

  - id: ready-anton-vasko
    name: Professor Anton Vasko
    text: >-
      Prague's authority on ancient machinery has been shot at by most of it. He has eight fingers, a revolver for
      stubborn gears, and a letter of retirement that he keeps redating.
    role: scholar
    personality: weary
    stats: {bang: 2, strength: 1, magic: 1, espionage: 2, books: 3}
    research: engineering

  - id: ready-bunty-fothergill
    name: Bunty Fothergill
    text: >-
      She set out from Shropshire to return a library book and has now been round the world twice. She was captain
      of hockey, and falls in love about as often as she falls down holes.
    role: blunderer
    personality: romantic
    stats: {biff: 3, running: 2, strength: 2, negotiations: 1, magic: 1}

  - id: ready-sione-taufa
    name: Sione Taufa
    text: >-
      A piano tuner from Tonga who cannot pass a lever without wondering. He holds high office in two secret
      societies, having called at both about the piano.
    role: blunderer
    personality: curious
    stats: {biff: 1, strength: 3, negotiations: 2, magic: 2, books: 1}

  - id: ready-harbans-gill
    name: Subedar Harbans Gill
    text: >-
      Twenty-six years a soldier, he wants only to get back to his mango trees outside Ludhiana. He will come along
      as far as the next corner, to see that nobody does anything stupid.
    role: veteran
    personality: weary
    stats: {biff: 1, swordplay: 2, bang: 3, strength: 2, negotiations: 1}

  - id: ready-zofia-brandys
    name: Sergeant Zofia Brandys
    text: >-
      She rode for three armies, and all three countries were abolished before pay day. She carries a sabre and an
      itemised bill, and means history to settle it.
    role: veteran
    personality: grasping
    stats: {swordplay: 3, bang: 2, running: 1, strength: 1, espionage: 2}

  - id: ready-tesfaye-alemu
    name: Tesfaye Alemu
    text: >-
      A schoolmaster from Gondar, whose family has kept a list of doors that must stay shut for thirty generations.
      He believes that anyone will see reason, and brings his grandfather's sword in case it takes a while.
    role: warden
    personality: hopeful
    stats: {swordplay: 2, running: 1, negotiations: 1, magic: 3, books: 2}

  - id: ready-ingrid-solvang
    name: Ingrid Solvang
    text: >-
      She keeps a lighthouse north of Tromsø whose lamp points downward, for reasons that she is sworn not to give.
      Twelve winters of novels have left her with high hopes of the outside world.
    role: warden
    personality: romantic
    stats: {biff: 2, strength: 2, magic: 3, espionage: 1, books: 1}

  - id: ready-vivian-kwok
    name: Vivian Kwok
    text: >-
      Shanghai's most promising film actress found that she preferred parts with no camera. She has been a nun, a
      customs inspector and, for one difficult weekend, both sides of a merger.
    role: infiltrator
    personality: slippery
    stats: {swordplay: 1, bang: 1, running: 1, negotiations: 3, espionage: 3}

  - id: ready-nabil-sarraf
    name: Nabil Sarraf
    text: >-
      A locksmith from Alexandria who removes antiquities from European museums and takes them back where they came
      from. It is a matter of principle, plus fifteen per cent.
    role: infiltrator
    personality: grasping
    stats: {biff: 1, running: 2, negotiations: 1, espionage: 3, books: 2}

companions:
  - id: companion-mrs-okell
    name: Mrs Okell
    text: >-
      An expedition cook who has fed nine famous explorers and carried two of them home. She has read all their
      memoirs, starting with the index, under O.
    helps:
      - Mrs Okell says that Sir Humphrey tried it that way, and shows you how she did it afterwards.
      - Mrs Okell hands you the very thing you need. It is warm, and smells of onions.
      - A peppermint is put into your mouth. "Now try," says Mrs Okell.
      - Mrs Okell rolls her sleeves above the elbow and takes the difficult end.
    betrayal: >-
      At the threshold Mrs Okell unties her apron and walks over to {leader}. "Nine books," she says, "and in one of
      them I am 'the baggage'. These people are putting my name on the cover." She has left you sandwiches.

  - id: companion-teo-baptista
    name: Teo Baptista
    text: >-
      A mechanic from Cape Verde who can mend anything with fence wire. At every post office he asks whether there
      is news of his brother, who is in prison somewhere, and there never is.
    helps:
      - Teo listens to the problem with his head on one side, and tells you where it is loose.
      - Teo has made you something out of wire. You were about to ask for it.
      - >-
        "On three," says Teo, and counts so calmly that you believe in it.
      - Teo sees what is about to go wrong and puts his foot against it.
    betrayal: >-
      Teo stops at the threshold and shows you a release order, complete except for one signature. "He has a cough,"
      he says. "He won't last another winter in there." He goes to stand by {leader}, and cannot look at you.

  - id: companion-dot-marchetti
    name: Dot Marchetti
    text: >-
      A Chicago reporter with a camera, a hip flask and one last chance from her editor. She is fond of you, but she
      keeps mentioning that nobody buys a paper to read that things went well.
    helps:
      - Dot fires a flashbulb at just the right moment, and for an instant everything is very clear.
      - Dot once covered a case like this. She gives you the gist in one headline.
      - >-
        "Do it again, and mean it," says Dot. "I have one plate left."
      - Dot flips back through her notebook and reads you the detail that you missed.
    betrayal: >-
      At the threshold Dot takes your picture, then strolls across to {leader} and hands over her notes. "Sorry,
      kid. I wired the story last night, and you get tragically beaten to it. I can't run another correction."

  - id: companion-osgood-pym
    name: Osgood Pym
    text: >-
      A research student in the fourteenth year of his thesis, which proves that the Lost City does not exist. He
      has come along to make quite sure, and grows quieter with every clue.
    helps:
      - Osgood has a footnote on exactly this, and recites it with his eyes shut.
      - Osgood explains why it cannot be done, so thoroughly that you spot the gap.
      - Osgood holds your coat, your hat and his breath.
      - Osgood puts two thousand pages of typescript at your disposal. It is the weight that comes in useful.
    betrayal: >-
      Osgood looks at the Lost City for a long moment, hugging his thesis. Then he walks over to {leader}. "You
      would publish," he tells you wretchedly. "They have promised never to tell a soul. My examination is in June."

  - id: companion-countess-irina
    name: Countess Irina Belskaya
    text: >-
      She once had sixty rooms and now drives a Paris taxi, ferociously. She wears the key of the old house round
      her neck, and knows to the franc what its present owners are asking.
    helps:
      - The Countess says "Allow me" in a voice that used to bring six footmen, and things become easier.
      - The Countess got over three frontiers with a trick like this. She corrects your elbow.
      - The Countess draws a hatpin a foot long and asks where you would like it.
      - >-
        "Now," says the Countess, who can judge a gap in any traffic.
    betrayal: >-
      At the threshold the Countess accepts a long envelope from {leader} and checks the deeds inside, page by page.
      "My mother's height is marked on the nursery door," she says. "They were going to paint it." She takes her
      place on the other side.

  - id: companion-idris-wahab
    name: Captain Idris Wahab
    text: >-
      A ship's pilot from Zanzibar who has never broken his word or been late for a tide. Long ago a stranger pulled
      him out of the sea, and he swore to do that person one service, whenever asked. He still studies faces.
    helps:
      - The Captain watches for a moment, then moves you six inches to the left.
      - The Captain has a length of line about him, and it is already tied to the right thing.
      - >-
        "Wait," says the Captain. "Wait. There is your tide."
      - The Captain gives you his word that it will work. It hardly dares do otherwise.
    betrayal: >-
      At the threshold {leader} holds up half of a cork lifebelt, and the Captain shuts his eyes. "I hoped that I
      was mistaken about the face," he says. He returns his wages to you, counted exactly, and goes to do his one
      service.

  - id: companion-mitsu-arakawa
    name: Mitsu Arakawa
    text: >-
      An actuary from Osaka, sent by your insurers to see what keeps happening. She is enjoying herself enormously.
      Each night she works out your chances, and she has never in her life gone against the figures.
    helps:
      - Miss Arakawa consults her slide rule and recommends the second thing you thought of.
      - Miss Arakawa knows the eleven commonest ways for this to go wrong, and heads off ten.
      - >-
        "You are covered for this," says Miss Arakawa. It is surprisingly bracing.
      - Miss Arakawa puts down her briefcase and does something that would void her own policy.
    betrayal: >-
      At the threshold Miss Arakawa does the sum twice, and bows. "Four per cent. I even counted your pluck." She
      carries her briefcase over to {leader}, and in it is a complete file on your weaknesses.

  - id: companion-barnaby-crake
    name: Barnaby Crake
    text: >-
      A retired stage magician with a dove in his coat and a wire for every occasion. He has spent fifty years
      faking marvels, and says lightly that he would give anything to handle a real one. You have told him that it
      is going to a museum.
    helps:
      - Barnaby finds what you need behind your ear.
      - Barnaby releases the dove. It has never yet made a situation worse.
      - >-
        "Slower," murmurs Barnaby. "It only looks quick from the front."
      - Barnaby did this twice nightly in Blackpool, in a sack, and talks you through it.
    betrayal: >-
      At the threshold you turn to speak to Barnaby and find his coat standing up by itself. He is over there,
      beside {leader}. "You would put it behind glass," he calls. "They are going to let me have a go." The dove
      stays with you.

questions:
  - id: question-banned-hotel
    text: Which grand hotel will never have you back, and what did they find in the bath?
    answer: The Splendide at Trieste. It was a very small crocodile and I was minding it for a bishop.
  - id: question-left-behind
    text: Whom did you leave behind on your last expedition, and what did you tell their family?
    answer: My partner, Anders. I said it was quick. Last month I had a postcard in his handwriting.
  - id: question-obituary
    text: Your obituary has already been printed once. Why did you let it stand so long?
    answer: It was the only good notice I ever had, and my tailor had stopped sending bills.
  - id: question-never-sell
    text: What do you carry that you would not sell even when you were starving?
    answer: My father's return ticket. He never used it, and I mean to find out where he got off.
  - id: question-rival-dinner
    text: You once had dinner with the leader of your rivals. How did the evening end?
    answer: With dancing, at dawn. Then I found my notebook gone, and they found that it was the wrong one.
  - id: question-scar
    text: You tell three different stories about that scar. What is the true one?
    answer: A goose. I have fought on four continents, and the only thing to mark me was a goose.
  - id: question-fake
    text: A famous museum displays something of yours, and you know that it is a fake. Why have you kept quiet?
    answer: The real one is back in the village it came from. The copy took me all winter, and I am proud of it.
  - id: question-promise
    text: Who made you promise to give up this life, and where do they think you are now?
    answer: My sister. She thinks I sell insurance in Leeds, and a friend there posts her my letters.
  - id: question-fear
    text: What ordinary thing have you been afraid of ever since that night in the tomb?
    answer: Counting heads. There were five of us, and I kept getting six.
  - id: question-backer
    text: Who paid for your ticket, and what do they expect that you have no intention of giving them?
    answer: A soap millionaire. He expects whatever we find to be named after his soap.
  - id: question-put-back
    text: What is the one treasure that you found and then put back?
    answer: A gold rattle. It was in a very small coffin, and I had not thought about that beforehand.
  - id: question-wedding
    text: Whose wedding did you ruin, and have they thanked you yet?
    answer: My own. He sends a hamper every year on the date.

  - id: question-scoundrel-price
    role: scoundrel
    text: Who has put a price on your head, and why does the amount annoy you?
    answer: The Harbour Board of Valparaíso. It is fifty pesos, and they are offering sixty for the boat.
  - id: question-scoundrel-honest
    role: scoundrel
    text: You did one entirely unselfish thing, and have been covering it up ever since. What was it?
    answer: I lost a fortune at cards to a woman who runs an orphanage. It took all night. She played so badly.
  - id: question-scholar-theory
    role: scholar
    text: Which theory got you laughed out of the lecture hall, and who laughed first?
    answer: That the oldest locks were all fitted on the outside. My own tutor laughed, but he had gone very pale.
  - id: question-scholar-aloud
    role: scholar
    text: What did you once read aloud that you should not have, and what has been different since?
    answer: The lid of a jar. Now cats stand up when I come into a room.
  - id: question-blunderer-mistaken
    role: blunderer
    text: Whom have the others mistaken you for, and why is it too late to explain?
    answer: A great mountaineer with the same surname. I have already signed his book for them.
  - id: question-blunderer-medal
    role: blunderer
    text: A foreign government gave you a medal. What were you actually trying to do at the time?
    answer: Find the dining car. I pulled a cord, and it turned out that the bridge was down.
  - id: question-veteran-order
    role: veteran
    text: Which order did you refuse, and who is alive because of it?
    answer: To blow a bridge with a school outing on it. I get thirty-one cards every New Year.
  - id: question-veteran-enemy
    role: veteran
    text: You meet an old enemy once a year. What do the two of you never talk about?
    answer: That he had me in his sights for a full minute. We talk about his tomatoes.
  - id: question-warden-lapse
    role: warden
    text: You left your post for one night. Who was it for, and what got out?
    answer: A trumpeter. I never saw what got out, but it shut the door behind it, and that worries me.
  - id: question-warden-rule
    role: warden
    text: Which of your order's ancient rules do you keep without knowing the reason?
    answer: Never be the third to wake. The page that explains it has been bitten out.
  - id: question-infiltrator-life
    role: infiltrator
    text: Which of your false identities was happier than you are?
    answer: Madame Roux, who kept a bakery across from the embassy. I stayed a year after the job was done.
  - id: question-infiltrator-name
    role: infiltrator
    text: One living person knows your real name. What are they charging?
    answer: It is my mother, and it is lunch every second Sunday, wherever in the world I may be.
