ready_made:
  - id: rider-batu
    name: Lucky Batu
    text: >-
      He rides the night stage, has lost eleven post horses at knucklebones, and has a very good feeling about the
      twelfth.
    role: scoundrel
    personality: hopeful
    stats: {biff: 1, bang: 2, running: 3, negotiations: 2, espionage: 1}
  - id: rider-mahmud
    name: Honest Mahmud
    text: >-
      He once sold a stationmaster his own horse, and was thanked for the price. The post took him on so as to know
      where he was.
    role: scoundrel
    personality: slippery
    stats: {swordplay: 2, running: 2, negotiations: 3, espionage: 2}
  - id: rider-qutlugh
    name: Qutlugh the Scribe
    text: >-
      She copied road books until she had to know why every one has a scraped patch on the last page. Now she carries
      the foreign mail, and can read all of it.
    role: scholar
    personality: curious
    stats: {running: 1, negotiations: 2, magic: 2, espionage: 1, books: 3}
    research: languages
  - id: rider-yelu
    name: Inspector Yelu
    text: >-
      He rides the road to report on its wells and bridges. He has warned three courts of disaster in writing, and
      carries the copies in his boot.
    role: scholar
    personality: weary
    stats: {bang: 2, strength: 1, magic: 1, espionage: 2, books: 3}
    research: engineering
  - id: rider-altan
    name: Altan Moon-Eyes
    text: He is engaged at five stations, and once rode a whole stage the wrong way composing a verse.
    role: blunderer
    personality: romantic
    stats: {biff: 3, running: 2, strength: 2, negotiations: 1, magic: 1}
  - id: rider-oyuun
    name: Little Oyuun
    text: >-
      She carries the heavy parcels, and sometimes the pony. She only wanted to see how the signal rocket worked, and
      the station has since been rebuilt.
    role: blunderer
    personality: curious
    stats: {biff: 1, strength: 3, negotiations: 2, magic: 2, books: 1}
  - id: rider-sube
    name: Old Sube
    text: He has carried dispatches to Hungary and back, and has been promised that this is his final delivery.
    role: veteran
    personality: weary
    stats: {biff: 1, swordplay: 2, bang: 3, strength: 2, negotiations: 1}
  - id: rider-khulan
    name: Khulan Two-Purses
    text: >-
      She came home from nine years of other people's wars with one spoon. She rides escort on the silver mail now,
      and agrees her fee in advance.
    role: veteran
    personality: grasping
    stats: {swordplay: 3, bang: 2, running: 1, strength: 1, espionage: 2}
  - id: rider-saran
    name: Saran of the Lamp
    text: >-
      A shaman's daughter, she is the one who is sent out after overdue riders. She keeps a lamp lit for each, and has
      not yet given up on any of them.
    role: warden
    personality: hopeful
    stats: {swordplay: 2, running: 1, negotiations: 1, magic: 3, books: 2}
  - id: rider-erdene
    name: Erdene of the High Pass
    text: >-
      He knows what is owed to every cairn on the mountain stage. He has asked for it nine winters running, for love
      of a lady there who once said good evening.
    role: warden
    personality: romantic
    stats: {biff: 2, strength: 2, magic: 3, espionage: 1, books: 1}
  - id: rider-dorji
    name: The Other Dorji
    text: He draws a rider's rations at seven stations under seven names, and answers warmly to anything.
    role: infiltrator
    personality: slippery
    stats: {swordplay: 1, bang: 1, running: 1, negotiations: 3, espionage: 3}
  - id: rider-checheg
    name: Magpie Checheg
    text: She can deliver to any tent on the steppe without waking the dogs, and regards its contents as unclaimed mail.
    role: infiltrator
    personality: grasping
    stats: {biff: 1, running: 2, negotiations: 1, espionage: 3, books: 2}

companions:
  - id: companion-jochin
    name: Jochin Spare-Horse
    text: >-
      Jochin is a station groom of nineteen who remembers every horse he has ever met and hardly any of the people. He
      wants a rider's bells of his own, like those of his uncle Chaghan, who went west before he was born and never
      wrote.
    helps:
      - >-
        "I've seen this done with a camel," says Jochin. "Stand back."
      - Jochin is at your elbow, already holding the thing that you need.
      - Jochin makes the noise that he uses on nervous colts. You are annoyed to find that it works.
      - >-
        "Other side," says Jochin. "Everything has a side that it likes to be come at from."
      - Jochin cups his hands for your boot, without looking to see whether you are ready.
      - Jochin has been watching the horses' ears, and tells you the very moment to go.
    betrayal: >-
      A messenger has brought Jochin a belt of silver bells from Qadaqchi, with a greeting that gets his name right.
      No great person has ever done that. When you next look round he is gone, though he has fed and watered your
      horse first.

questions:
  - id: question-late-letter
    text: Which letter did you deliver too late, and who was waiting for it?
    answer: A pardon. The man was perfectly well, as it turned out, but he had given away all his sheep.
  - id: question-best-horse
    text: What was the best horse that you ever rode, and why did you have to leave it?
    answer: A dun with one white ear. The stage ended. That is the whole trouble with this work.
  - id: question-khan-spoke
    text: The Khan has spoken to you once before. What did he say?
    answer: He asked whether I had ever kept anyone waiting. I said never, and he said that I should keep it so.
  - id: question-prince-grudge
    text: What did you once do to Prince Qadaqchi, and does he know that it was you?
    answer: I made him get off the road for the post, into a ditch. He has kept the coat, uncleaned.
  - id: question-family-camp
    text: Where is your family camped this autumn, and why have you ridden past twice without stopping?
    answer: On the south side of Marmot Hill. My mother has found somebody for me, and he is staying until I call.
  - id: question-saddlebag
    text: What is at the bottom of your saddlebag, against all the rules of weight?
    answer: A stone from the place where I was born. It is not a small one. We had no small ones.
  - id: question-scoundrel-pass
    role: scoundrel
    text: What have you used a courier's pass for that was not, strictly, the post?
    answer: A melon. It crossed the realm in six days, with an escort, and I had promised it to a lady.
  - id: question-scholar-map
    role: scholar
    text: Which mistake in the road books is yours, and why have you never corrected it?
    answer: There is a lake that was a drop of tea. A tax has been put on its fish, and it is too late now.
  - id: question-blunderer-chosen
    role: blunderer
    text: How did you come to be standing nearest when the Khan called for the post?
    answer: I was looking for the kitchen tent. I still have the bowl.
  - id: question-veteran-news
    role: veteran
    text: What is the worst news that you ever carried, and how did you tell it?
    answer: Four sons, to one tent. I mended her cart first, and by the time that I had finished she knew.
  - id: question-warden-road
    role: warden
    text: What did your grandmother tell you never to do on the western road?
    answer: Answer anyone after dark who asks if there is a letter. She said that it was not kind to raise hopes.
  - id: question-infiltrator-seal
    role: infiltrator
    text: Whose sealed letter did you read, and what have you had to pretend not to know?
    answer: A general's, to his wife. He is afraid of geese, and I have to salute him every week.
