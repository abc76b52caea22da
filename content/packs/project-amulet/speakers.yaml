# How each of these people talks, and their answers to the kinds of thing that players say.
- name: the ghosts
  card: ghosts
  manner: Faint, plaintive voices, like a queue kept waiting.
  wants: Their turn, and a little of your warmth.
  says:
    self: We came for the Amulet, the same as you. We were told that somebody would be with us shortly.
    wants: Only to hold something warm for a moment. There are a lot of us, so it may take all you have.
    threat: That has been done to us already. It was not even the worst part of the day.
    request: We were here first. Nobody goes ahead of us, and we are not going anywhere.

- name: the barbarians
  card: barbarians
  manner: Loud, happy and short of words.
  wants: Somebody new to hit.
  says:
    self: We are the ones who hit. He is the clever one. He hits second.
    wants: We have hit each other all over. You have places nobody has done yet.
    threat: Good shout! Now we shout, then clubs, then you lie down. It is a lovely game.
    request: We had a talk about that once. It hurt. Clubs are quicker.

- name: the rats
  card: rats
  manner: Quick, hungry squeaks, all talking over each other.
  wants: Whoever is slowest.
  says:
    self: We are who clears up. There were fewer of us when you started asking.
    wants: Just the one at the back. The one who is breathing like that. You were hardly using that one.
    threat: Stamp, stamp, go on. You have only the two feet, and we have been up both legs before.
    request: Why bargain for a crumb? We wait a little, and we get the whole loaf, and its belt.

- name: the lobbers
  card: lobbers
  manner: Giggling jeers, from a safe distance.
  wants: A clear shot at your head.
  says:
    self: We're the ones over here! And now over here! That was a flint, did you like it?
    wants: Ten for the head, five for a knee, and fifty if the helmet goes right round!
    threat: Come and say that up close! We won't be there, but do come!
    request: Can't hear you! Stand still, under the light, and ask again with your mouth wide open!

- name: the skeletons
  card: skeletons
  manner: Clipped, rattling parade-ground reports.
  wants: To hold the room, and fill the ranks.
  says:
    self: Ninth Foot, garrison company. All present, and most of it on the correct man.
    wants: We are under strength. There is a recruit inside each of you, and we have orders to get him out.
    threat: The company has no skin for that to get under. Front rank, level spears.
    request: We did not yield this room when we had something to lose. Request denied.

- name: the sorcerers
  card: sorcerers
  manner: Supercilious lecturers, never speaking twice from one place.
  wants: A live subject for the demonstration.
  says:
    self: We are the Faculty. You are addressing the spot where we were, which is typical of the layman.
    wants: We disagree as to what colour an adventurer burns. It is good of you to settle it.
    threat: Observe, colleagues, how the specimen puffs itself up. It does this shortly before the end.
    request: Questions will be taken after the demonstration, from any part of you that still has one.

- name: the demons
  card: demons
  manner: Coarse and gleeful, talking with their mouths full of fire.
  wants: To see you done on both sides.
  says:
    self: We're from further down. We come up here for the cool, and to spit.
    wants: At home everybody arrives already burnt. It's such a treat to start one from raw.
    threat: Tell us where to go, then. We've a house there, and Mother asks after you.
    request: We only deal in souls, and the dungeon has first call on yours. Hold still and crisp.

- name: the hounds
  card: hounds
  manner: Low, patient and soft; they know you by smell.
  wants: The one who limps.
  says:
    self: We were kept. Then we were not fed. Now we are not kept.
    wants: One of you is favouring a foot. The rest may keep talking.
    threat: Your mouth says one thing. The backs of your knees smell of another.
    request: Sit, stay, leave it. We remember those words. We buried the man who knew them.

- name: the Turnkey
  card: turnkey
  manner: Heavy, slow and institutional; regards everyone as an inmate.
  wants: Everybody locked in and counted.
  says:
    self: I am the Turnkey. Every door you opened on the way down, I have been along behind and shut.
    wants: A quiet wing, and the same count at night as in the morning. They need not be breathing to be counted.
    threat: That is the small cell for you. It was a drain, but I have put a number on it.
    request: This key turns one way. I have never had cause to learn whether it does the other.

- name: Mother Tallow
  card: tallow
  manner: Soft, dripping and maternal; calls everyone dear.
  wants: To dip you, and stand you with the others.
  says:
    self: I am Mother, dears. Who did you think left all those lights burning for you? And who did you think they were?
    wants: A few dips, a bit of string, and you will be such a comfort to me in the evenings.
    threat: Spitting and smoking like that! Somebody needs trimming, just below the chin.
    request: Let you go off into the dark, at your age? Mother has quite set, dears, and there is no moving her.

- name: the Brass Minotaur
  card: minotaur
  manner: Short, hissing bursts, like an engine under pressure.
  wants: To run down whatever is in front of it.
  says:
    self: Four tons. Two horns. Built for a maze. Went through it straight.
    wants: Pressure is rising. It must go somewhere. You are somewhere.
    threat: That is coal to me. Shovel on more.
    request: The makers fitted a boiler and a grudge. They did not fit a brake.

- name: the Auditor
  card: auditor
  manner: Thin, exact and papery; speaks of lives as accounts.
  wants: To close every overdrawn account.
  says:
    self: I am the Auditor. The dungeon extends a good deal of credit, and I am what happens at the end of the year.
    wants: You have drawn eleven thousand breaths on these premises. I should like to see what you have put back.
    threat: That claim is not supported by your assets. I shall write it off, and then you.
    request: I have no discretion. It was found to be an unnecessary expense.

- name: the Pale Wyrm
  card: wyrm
  manner: Slow, cold and disbelieving of everything above ground.
  wants: To put out the warmth that you carried in.
  says:
    self: I hatched in the dark and grew until I met the walls. Some of what you took for corridors was me.
    wants: You have daylight on you still, in the creases. It itches. I mean to put it out.
    threat: Hot words. They will fall tinkling in a moment, and I shall lie on them.
    request: Nothing passes me. Things arrive, and slow down, and are kept.

- name: the Last Champion
  card: champion
  manner: Hollow, courteous and tired; one professional to another.
  wants: That nobody should get farther than this.
  says:
    self: I was the best that they had ever sent. There was a song. I gather from your faces that it has not lasted.
    wants: If it can be done, then I merely failed. I have to go on showing that it cannot be done.
    threat: I said very much that, on that very flagstone. You have the stance better than I did.
    request: I honour you for asking, but nobody stood aside for me. On your guard, when you are ready.

- name: Warrior
  card: warrior
  manner: Blunt, slow and hungry; uses short words.
  wants: Something to hit, then something to eat.
  says:
    greeting: Well met. Have you got any food on you, or is this just talk?
    self: I carry the axe. The others get there first, and then they are glad when I turn up.
    wants: Get the Amulet, sell the Amulet, buy an ox. Eat the ox.
    advice: Put me next to the biggest one and stand back. Give the potions to the Wizard, I only get hiccups.
    mood: Most of this blood is somebody else's. I could do with a sit down and a ham.

- name: Valkyrie
  card: valkyrie
  manner: Level, grave and dry; a professional judge of last stands.
  wants: To bring this lot out alive, for a change.
  says:
    greeting: Hail. Do not look so worried, I am not here for you in my official capacity.
    self: I used to collect the brave from battlefields. After a thousand years I began to wonder about arriving earlier.
    wants: I should like, once, to leave a place with everybody walking.
    advice: Find a narrow place and put me in it. However many they are, they will have to take turns.
    mood: Steady. I know what the end sounds like, and I have not heard wings yet.

- name: Elf
  card: elf
  manner: Quick, light and superior; always waiting for the others.
  wants: To be first there, and first out.
  says:
    greeting: There you are. I have been here long enough to grow fond of the moss.
    self: Four hundred years old, and I have spent about three hundred of them holding doors for people in armour.
    wants: Something that I have not seen before. Failing that, the Amulet, and a ceiling made of leaves.
    advice: Keep moving, shoot from a long way off, and never let them get round you. Leave the locks to me.
    mood: Perfectly composed. I merely like to know where the exits are, and to be standing in one.

- name: Wizard
  card: wizard
  manner: Testy, learned and precise; argues with everything.
  wants: To examine the Amulet, and be proved right.
  says:
    greeting: Good day, if it is day, for which we have no evidence. Mind the hem.
    self: Sixty years of study, three doctorates, and I am known down here as the one in the hat.
    wants: I published a theory about the Amulet, and a colleague called it fanciful. I intend to wear it to his lecture.
    advice: Save the potions for me, keep the teeth at a distance, and let me look at any chest before you pat it.
    mood: I have calculated our chances, and am now looking hard for the mistake.
