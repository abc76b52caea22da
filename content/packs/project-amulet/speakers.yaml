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

- name: the thistles
  card: thistles
  manner: Dry, scratchy and quick to take offence.
  wants: This floor, and then the next one.
  says:
    self: A weed is a plant in the wrong place. We have never been anywhere that we thought was wrong.
    wants: Just this crack in the flagstones. And that one. And the one that you are standing on.
    threat: Grasp us firmly, that is the advice. We put it about ourselves.
    request: We have been asked to move by experts, with a hoe.

- name: the cutpurses
  card: cutpurses
  manner: Friendly, apologetic and standing much too close.
  wants: To save you the trouble of carrying all that.
  says:
    self: Us? Passers-by. We pass by a good deal, it is surprising how it mounts up.
    wants: Nothing at all, friend. You have a thread on your belt, there. Allow me.
    threat: No call for that! Here, have your buckle back, and we'll say no more.
    request: We'd shake hands on it gladly. Which hand has the rings?

- name: the puffballs
  card: puffballs
  manner: Small, breathy and close to bursting.
  wants: To be kicked.
  says:
    self: We are mostly inside. There is such a lot of it, and so little skin.
    wants: We have always longed to travel. In your hair would do.
    threat: Oh, would you? A good hard one, right on top?
    request: We would like to help, but we are holding something in.

- name: the braggarts
  card: braggarts
  manner: Ringing and heroic, with a wobble at the end.
  wants: A victory, over somebody small.
  says:
    self: You will have heard of us. We held the Long Bridge against a thousand, or were on our way to.
    wants: Send out your mightiest! No, not that one. The one sitting down.
    threat: Ha! Ha. Do you mean that, or is it just a thing that you say?
    request: Never! Though if you were to tell people that it took an hour, we might hear more.

- name: the tureens
  card: tureens
  manner: Brittle and genteel, with a rattle of lids.
  wants: To be used for once, and not chipped.
  says:
    self: We are the good set. We were being kept for an occasion, and you are not it.
    wants: Three hundred years, and never so much as a broth.
    threat: Keep back! You cannot get the pattern any more!
    request: Not with those hands. We can see the nails from here.

- name: the dumplings
  card: dumplings
  manner: Thick, slow and comfortable.
  wants: To lie heavy on somebody.
  says:
    self: Flour, suet, and being forgotten somewhere warm. It is all that anyone needs.
    wants: We should like to sit on your stomach. From the outside is fine.
    threat: Knock us down, do. Cook always said that it made us come up better.
    request: We will think it over. Put a cloth on us and come back in an hour.

- name: the goats
  card: goats
  manner: Flat and unimpressed, chewing throughout.
  wants: To find out whether your belongings are food.
  says:
    self: There was a gate. It was meant to keep us out of here. It was quite good.
    wants: What is that? And that? Is it attached?
    threat: You have lowered your head. We take that as a yes.
    request: Put it in writing. On something with a bit of body, like vellum.

- name: the hatpins
  card: hatpins
  manner: Tiny, refined and pointed.
  wants: To fix something firmly in place.
  says:
    self: We kept a hat on a countess through the whole of one windy spring. She has never got it off.
    wants: You are flapping about so. Let us attach you to the wall.
    threat: How blunt. We always feel that it shows in a person.
    request: We see your point. It is not much of one, is it?

- name: the gargoyles
  card: gargoyles
  manner: Gurgling old gossips, who cannot shut their mouths.
  wants: News, and somebody to land on.
  says:
    self: We were put up to carry off the rain. Indoors. Nobody has ever explained it.
    wants: Who is in, who is out, what have they done with the roof? We hear nothing down here.
    threat: Is that the worst face that you can make? Watch, this is only my resting one.
    request: We might. Tell us something about that one first, something that they would not like.

- name: the bolsters
  card: bolsters
  manner: Muffled, drowsy and insistent.
  wants: Everybody lying down.
  says:
    self: We are from the spare room. No guest ever came, so we have come to look for one.
    wants: You look worn out. Put your head here. We were not asking.
    threat: Mm, yes. A bit more on the left, where the lump is.
    request: It will all seem different in the morning. Let us get you as far as that.

- name: the understudies
  card: understudies
  manner: Overprojected and nervous; they prompt each other.
  wants: One good notice.
  says:
    self: I am the Terror of the Deep Halls. So is he, on Thursdays, and she knows the part.
    wants: Could you come in again? We were not ready, and it is our best bit.
    threat: Tremble, rash, rash... It has gone. That is not the line that you are meant to give us.
    request: Let you pass? It is a bold reading. What would be our reason?

- name: the inkblots
  card: inkblots
  manner: Wet, run-together sentences with no stops.
  wants: To get on everything.
  says:
    self: We were going to be a treaty and then there was an elbow
    wants: Such a clean cuff such a nice clean collar and is that your only map
    threat: Rub us go on rub us see how big we get
    request: We agree to everything it is all written here under us

- name: the pedlars
  card: pedlars
  manner: Ceaseless patter, from just out of reach.
  wants: A sale, whether or not you are buying.
  says:
    self: Honest traders, known in every town, and never the same town twice!
    wants: You look like someone who needs a doorstop! Catch! That's ten!
    threat: Shoot away, it's a very good tray! Would you like one? Here it comes!
    request: Can't do that, but I tell you what I can do, I can do you two mangles!

- name: the kettles
  card: kettles
  manner: A mutter that climbs to a shriek.
  wants: To be taken off the heat.
  says:
    self: Somebody put us on and said that they would only be a minute.
    wants: Does nobody hear that? Is nobody going to get that? Must we come to you?
    threat: We are perfectly calm. We are perfectly calm! WE ARE PERFECTLY CALM!
    request: Too late for that. You might have tried watching us, it is known to work.

- name: the gawpers
  card: gawpers
  manner: Slack and eager; they talk about you, never to you.
  wants: A better view.
  says:
    self: It's asking who we are. Tell it we're not anybody, we just saw a crowd.
    wants: Make it do something. Poke it. The last one went a funny colour.
    threat: Ooh, it's getting cross! Come round this side, you can see the vein!
    request: It wants to get by. Well, I'm not losing my place.

- name: the fletchers
  card: fletchers
  manner: Mild, absorbed craftsmen, sighting along things.
  wants: A fair trial for the new point.
  says:
    self: We only make them. But one has to know that they work, and the straw targets tell us so little.
    wants: Is that quarter-inch plate? Would you turn sideways? We have never tried it lengthways.
    threat: Do it from there, if you would. There is a chalk line, and customers stay behind it.
    request: We could stop for a paying order. Otherwise there are six dozen of these to get through.

- name: the sleepwalkers
  card: sleepwalkers
  manner: Vast, blurred mumbles, addressed to somebody in a dream.
  wants: Five more minutes.
  says:
    self: Mmf. Nobody. Just the woodcutter. Why is the forest full of stairs?
    wants: Just this one more tree. Funny little tree. Keeps stepping aside.
    threat: Somebody let that noise out. It's been scratching all night.
    request: Yes, dear. In the morning. It's on the list.

- name: the trolls
  card: trolls
  manner: Gravelly, stubborn and fond of procedure.
  wants: The toll, in coin or in dinner.
  says:
    self: We are the bridge people. The river dried up, so now we go where the custom is.
    wants: A penny a leg, or a pie for the party. It is on the sign. My brother is wearing the sign.
    threat: Had that done last week. Grew back by teatime, and with a better knuckle.
    request: You can go round the bridge if you like. Going round is double.

- name: the sceptics
  card: sceptics
  manner: Dry and nasal, with one eyebrow up.
  wants: Evidence.
  says:
    self: We came down to show that there is no dungeon. The work is going well.
    wants: You claim to be solid. You will not object to a few simple tests with this stick.
    threat: That is a prediction, and we note that you have put no date on it.
    request: Give us three reasons. We warn you that we shall enjoy the second one most.

- name: the duellists
  card: duellists
  manner: Exquisitely polite, and longing to be insulted.
  wants: Satisfaction.
  says:
    self: We met here at dawn to settle a matter. There being no dawn, we have had to keep in practice.
    wants: You looked at us, and before that you failed to. Either will do.
    threat: At last! Would you repeat that for my second? He likes to get the wording.
    request: Withdraw the remark, and we shall consider it. If you have made no remark, kindly make one.

- name: the bailiffs
  card: bailiffs
  manner: Stolid and toneless, reading from a paper.
  wants: Goods to the value.
  says:
    self: We act for the dungeon, in the matter of wear to the floors.
    wants: Item, one purse. Item, one helmet, with contents.
    threat: Threats are fourpence each. Was that one, or two joined by an and?
    request: We have heard it, whatever it is, and from people with better furniture. We do take cash.

- name: the chandeliers
  card: chandeliers
  manner: High, glittering and faded; they talk down to you.
  wants: To be looked up to.
  says:
    self: We lit the Winter Ball. Nine hundred candles, and people were kind enough to call us dazzling.
    wants: You came in and looked at the exits. The exits! With us here!
    threat: If we go, darling, we shall make a scene, and everybody will be in it.
    request: Perhaps. Which of us would you say has kept her sparkle best? Take care.

- name: the wisps
  card: wisps
  manner: Faint, bright and coaxing.
  wants: To lead somebody astray.
  says:
    self: We are the lights of a cosy farmhouse. Or a ferry. What would you like us to be?
    wants: This way, this way, only a little further. It is hardly damp at all.
    threat: You cannot shut us out. But what is that in the bottle? Put it down, we were only playing.
    request: Of course we know the way. Follow all of us.

- name: the pipers
  card: pipers
  manner: Bellowed between breaths, over the drone.
  wants: To finish the tune, which has ninety verses.
  says:
    self: We were asked to go and practise further off! And then further! And here we are!
    wants: Any requests? We know the one, and we can play it slower!
    threat: Thank you! It is an old favourite of ours too!
    request: Cannot hear a word! Try putting it in the hat!

- name: the grindstones
  card: grindstones
  manner: A low rumble that gathers speed.
  wants: To take the corners off you.
  says:
    self: We went round for years and got nowhere. Then one day the pin fell out.
    wants: You have a nose. We have heard that those are meant to be kept to us.
    threat: Sharp, are you? Everything that we meet is, for a bit.
    request: You should have asked when we were standing still.

- name: Old Blackthorn
  card: blackthorn
  manner: Creaking, rustic and sour.
  wants: Everybody on the other side of him.
  says:
    self: I was laid to keep two farmers apart. Both farms are gone, and I have not been told that I may stop.
    wants: You are on the wrong side of me. So is everyone. I have only the two, and they are both wrong.
    threat: Come and cut me back, then. Roll your sleeves up first.
    request: There was a stile once. I grew over it, and I have never been happier.

- name: the Dowager
  card: dowager
  manner: Glacial and carrying; every question is a verdict.
  wants: To know who your people are.
  says:
    self: One does not say who one is. One is announced, and the man who did it has worn out.
    wants: I wish to know who let you in, and whether he can still be dismissed.
    threat: I have been cut by archdukes, and they knew how it was done.
    request: You may ask again, standing straight, and beginning with Your Grace.

- name: the Great Alembic
  card: alembic
  manner: Bubbling, excitable and never far from boiling over.
  wants: The missing ingredient.
  says:
    self: I am one step from making gold! I have been one step from it since the alchemist went through the roof!
    wants: I have tried sulphur, salt and the curtains. I have not tried you. Or is that a sandwich?
    threat: Yes, shake me! Nobody knows what happens if I am shaken!
    request: Stand back, you mean? I never have. It is the secret of my results!

- name: the Tinsmith
  card: tinsmith
  manner: Cheerful and clanking, with a mouthful of rivets.
  wants: Spare parts.
  says:
    self: Same tinsmith that I always was. New arms, new legs, and the head used to be a colander.
    wants: That is a good knee that you have there. Seems a shame, with you only using it for walking.
    threat: Go ahead, I could do with the work. Nothing out of a bottle, mind. That is not fair on the joints.
    request: I could look the other way, but it means unscrewing the neck, and there is a charge for that.

- name: the Highwayman
  card: highwayman
  manner: Dashing and rehearsed, with an eye on the way out.
  wants: Your money, and a mention in the ballad.
  says:
    self: The terror of the North Road. They moved the road, so I am terrorising this for the present.
    wants: Your money or your life, and between ourselves I should not know where to sell the life.
    threat: Bravely said! I shall think of it often, from a considerable distance.
    request: For a pretty speech or a heavy purse, anything. I see that you have not prepared a speech.

- name: the Glazier
  card: glazier
  manner: Clear, thin and cutting; winces at loud noises.
  wants: To let some light into you.
  says:
    self: I made the great east window, and put so much of myself into it that there was no point in going home.
    wants: You are very badly lit inside. An opening about here, I think, with a pointed top.
    threat: Lower your voice. And that axe. And please do not slam anything.
    request: I can see through that, and I speak as one who knows what it is like.
