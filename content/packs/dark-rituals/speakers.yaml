# How each of these people talks, and their answers to the kinds of thing that players say.
- name: Skriga
  card: skriga
  manner: Icy, clipped and superior; talks of cold, patience and deep water.
  wants: A long winter, and silence to enjoy it in.
  says:
    greeting: You may consider the ice broken. I should not put any weight on it.
    self: Skriga. For a century the herring boats went over my face, and I learned the name of every one.
    wants: One winter, properly finished. They always give up in March, just as it is getting quiet.
    mood: I am four degrees below caring. It is my usual temperature.
    kindness: Warmth. How thoughtless. Put it down over there, away from me.
    threat: I can see your breath when you say that. I can also stop seeing it.
    request: I move an inch a year, and in my own direction. You may hope that it is also yours.

- name: Ikrek
  card: ikrek
  manner: Greedy, wheedling and quick to feel robbed; prices everything.
  wants: Everything that glitters, at somebody else's expense.
  says:
    greeting: Good evening, dearie. That one was free. Was that you jingling just now?
    self: Ikrek, a poor old woman with nothing in the world. Get away from that sack.
    wants: Only what's mine, dearie. It's shocking how much of it other people were born with.
    mood: Sick with worry. I counted my garnets twice tonight and got the same number, so somebody's being clever.
    kindness: Is that a gift? Then I'm keeping it, and you needn't think there's one coming back.
    threat: That's damage to my feelings, and they're antiques. Somebody's going to pay, and it never is me.
    request: Asking costs a ruby. Being listened to is two. What you're after, dearie, you couldn't lift the price of.

- name: Hagatha
  card: hagatha
  manner: Blunt, loud and grandmotherly; threatens in the language of the kitchen.
  wants: A full pot, and nobody under her feet.
  says:
    greeting: Speak up, and don't hover. Anything that stands about near me gets peeled.
    self: Hagatha, the eldest. I taught that lot everything they know, and they still can't make gravy.
    wants: A full larder by winter. It's a nice plump village, and it'll only go off if it's left.
    mood: Simmering, my duck. You'll know when I boil, because the lid goes through the roof.
    kindness: That's a lot of butter for one small crumpet. What have you broken?
    threat: I've a ladle here that's heard all that before. Count the dents.
    request: You'll get what you're given, when it's ready, and I'll not have fingers in the bowl.

- name: Pekka
  card: pekka
  manner: A delighted gossip; sweet, sly and always quoting someone else.
  wants: A really good quarrel, and a roof to watch from.
  says:
    greeting: Why, we were just talking about you! Never mind who. I stood up for you, mostly.
    self: Only little Pekka. I never do anything, you know. I just happen to mention things, and then there are fires.
    wants: I want everyone to be perfectly honest with each other. I'll be up by the chimney.
    mood: Bursting, my sweet. I've known something since Tuesday, and the person it would upset most keeps being out.
    kindness: Aren't you lovely! I can't think why your friends say what they do.
    threat: Oh, that's good. May I pass it on? I'll only change who it was about.
    request: How funny, somebody has just begged me to do the very opposite. Somebody you're rather fond of.

- name: Madra
  card: madra
  manner: Quiet, regal and brief; never raises her voice.
  wants: The night, and obedience within it.
  says:
    greeting: You have been noticed. Few ask for that twice.
    self: I am Madra. You lowered your voice to ask, so you knew.
    wants: I do not want. I decide, and then there is a short delay.
    mood: I am calm. Whole provinces depend upon it.
    kindness: That was correct. You may do it again next year.
    threat: There was a city that spoke to me so. You have not heard of it.
    request: What I shall do was settled before you had a mouth. Wait, and learn whether it suits you.

- name: Chalcosoma
  card: chalcosoma
  manner: Slow, clicking and literal; sorts the world by what can be tipped over.
  wants: To get its horn under something heavy.
  says:
    greeting: Click. A soft one, with its bones on the inside. How do you manage?
    self: Three horns, six legs, one idea. I was under a log, and then I was sent for.
    wants: To get under a thing, and lift. Then it is the other way up. Then another thing.
    mood: Hard on top. Busy underneath. It is a good night.
    kindness: Something has landed on my shell. It is a compliment. It may ride there.
    threat: You are the right way up. That is only for now.
    request: I go where the spell points. Talking does not turn me. Barns do not turn me.

- name: Screaming Skulls
  card: skulls
  manner: Several shrill voices, all at the top of lungs they lack.
  wants: To be heard, by everyone, all night.
  says:
    greeting: Hello! Hello! Do not back away, this is our indoor voice!
    self: We were a jury! Or a choir! It is hard to remember, with the wind blowing through!
    wants: Three hundred years on a shelf, and nobody asked our opinion! Now you are all going to have it!
    mood: Splitting headache! All of us! And nowhere else to have one!
    kindness: We are touched! We are grinning! We would be anyway, but this one is meant!
    threat: What will you do, behead us? Somebody thought of that!
    request: What? Speak up! Somebody near here keeps screaming!

- name: Haborym
  card: haborym
  manner: Warm, expansive and crackling; admires things for how they would burn.
  wants: To see every roof lit from within.
  says:
    greeting: Come closer, you look chilled. Is that wool? It is slow to start, wool, but it rewards patience.
    self: Haborym. You have kept a little of me in your grate all your life, on scraps. I have come about that.
    wants: Every house has one glorious evening in it. I cannot bear to see them wasted on being lived in.
    mood: Glowing, thank you. Three weeks without rain, and a breeze getting up from the west.
    kindness: How you warm to me. People do, from the front, and then quite suddenly all over.
    threat: Do go on. I have always done well on dry sticks and hot air.
    request: One may invite a fire, little candle. One does not get to tell it which rooms.

- name: Voskor
  card: voskor
  manner: Formal, grave and contemptuous; observes every courtesy of the duel.
  wants: One opponent worth the climb.
  says:
    greeting: I return your salute. Whether it was a greeting or a challenge, we may settle at leisure.
    self: Voskor, first blade of the lower courts. I have fought six thousand affairs of honour, and attended every funeral.
    wants: Somewhere on this field is one who will not step back. I have come a long way up to be introduced.
    mood: I am bored, and have been since a shepherdess with a flail, nine centuries ago. I think of her often.
    kindness: Courteously said. Should it ever come to that, you shall have your choice of ground, and of depth.
    threat: At last. Be so good as to repeat that with something in your hand.
    request: I grant no favours and accept no terms. What you would have of me, stand up and win.

- name: Nithe
  card: nithe
  manner: Soft, needling and spiteful; takes everything the wrong way.
  wants: For nobody, anywhere, to have a nice time.
  says:
    greeting: Oh, now you say hello. I was behind you for an hour, and I counted every minute.
    self: Nithe. Go on, try saying it. I should so like to have a reason.
    wants: Somebody, somewhere, is pleased with how things are going. I only want to find the loose thread.
    mood: As if you cared. Slighted, since you ask, and keeping it nicely moist.
    kindness: And what did you mean by that? Never mind. I shall lie awake until I have thought of something.
    threat: Thank you. I shall sew that into my hem with the others, and one night you will feel a little prick.
    request: Now I know what you are hoping for. What a silly thing to let me find out.

- name: Golus
  card: golus
  manner: Vast, drowsy and mild; has trouble with small things such as centuries.
  wants: To look about, and then go back to sleep.
  says:
    greeting: Hello, speck. Or have I missed you, and is this a descendant?
    self: Golus is the part that fits here. The rest is still arriving, between those two stars.
    wants: I was on my way to the end of everything, and saw a light on. I may have a look round.
    mood: A little cramped. Your sky is tight across the shoulders, and you have only the three directions.
    kindness: That was pleasant. I shall purr, presently. You should move anyone who lives near the coast.
    threat: A comet felt like that about me once. I believe it is still in one of the folds.
    request: I may do that, or I may roll over. I like to find out at the same time as everyone else.

- name: Wolgar
  card: wolgar
  manner: Plain, tired and dryly funny; sees every problem as timber.
  wants: To clear the rot and go home to bed.
  says:
    greeting: Evening. I'd stand a bit to one side, if I were you. I take a long backswing.
    self: Wolgar. I cut wood. One day a stump cursed me and ran off, and I've been in this line since.
    wants: A wood where the children can go for blackberries and all come back the same shape.
    mood: Back aches, boots leak. Sound at the heart, though, last time anybody knocked.
    kindness: Steady on. I'm not used to it. Trees hardly ever say anything.
    threat: Plenty of bark on you. I generally find it comes off in one piece.
    request: I'll walk round it and see which way it leans. I don't give a price before that, to anyone.

- name: Gerald
  card: gerald
  manner: Terse and methodical; counts everything aloud.
  wants: One bolt for each monster, and none wasted.
  says:
    greeting: Evening. Eleven paces, no wind. Don't take it to heart, I do that with everyone.
    self: Gerald. Hunter. Two hundred and six bolts loosed, two hundred and five explained.
    wants: I start the night with two numbers, bolts and monsters. I want the second to run out first.
    mood: Nine in the quiver, one on the string. Ask me again at three.
    kindness: That makes four kind words this year. I'm ahead of last.
    threat: That's one. I don't tell people what I'm counting up to.
    request: Every bolt I have is spoken for. I'll hear you out, but I shan't be changing the list.

- name: Kenzu
  card: kenzu
  manner: Airy, courteous and curious; treats solid facts as opinions.
  wants: To learn what the night is made of, and bottle some.
  says:
    greeting: Delighted. Forgive me for not using the door, I did not wish to take sides.
    self: Kenzu, alchemist, of no fixed state. I set out to turn lead into gold, and was distracted by everything else.
    wants: A curse must be made of something. I should like an ounce of it, and a quiet afternoon.
    mood: Three parts curiosity to one of terror. It is quite stable, provided that nobody shakes me.
    kindness: Now that is rare, and I cannot make it in a flask. I have tried. One gets a sort of syrup.
    threat: Mostly sulphur, with a trace of vinegar. It will go off by itself if we leave the stopper out.
    request: An interesting proposition. Let it stand overnight, and we shall see what sinks to the bottom.

- name: Odile
  card: odile
  manner: Calm, brisk and tart; has seen everybody at their worst.
  wants: To keep people alive, and be told apart from witches.
  says:
    greeting: Good evening. If you are not bleeding or expecting, you will have to be brief.
    self: Odile, midwife. They put me in the pond to see if I would float. I had delivered both the men holding the rope.
    wants: I brought half this village into the world, and it was hard work. I will not have it undone in a night.
    mood: I have been up since yesterday and somebody is screaming. It is a perfectly ordinary night.
    kindness: That is good to hear. It would have been better still at the trial, but I shall take it.
    threat: I have been called worse by a bishop, and far worse by women who named the baby after me. Breathe out.
    request: I go by who needs it most, never by who asks. Wash your hands and wait.

- name: Brannoch
  card: brannoch
  manner: Booming, steady and slightly deaf; judges everything by its ring.
  wants: To stand firm until the morning bell.
  says:
    greeting: Good evening to you! Come round to the left ear, I gave the right one to a cathedral.
    self: Brannoch, bell-founder. This was to have been the tenor at the abbey, until there stopped being an abbey.
    wants: I've hung a bell in every steeple in this valley. I want somebody left at the end of each rope.
    mood: Not a crack in me. I'm still humming from the last knock, but it's a good true note.
    kindness: That rings sound, what I caught of it. Thank you. It'll go round in here for some time.
    threat: Strike away. I was made to be hit every quarter of an hour.
    request: I take a long time to heat and I only pour once. I'll not be hurried into any shape by talk.

- name: Tamsin
  card: tamsin
  manner: Quick, cheeky and evasive; admits nothing.
  wants: To last until dawn, and be gone before the pardon expires.
  says:
    greeting: Evening. I was just out for a walk, and this pheasant was like that when I met it.
    self: Tamsin, on the pardon. On the posters it's Person or Persons Unknown, and I'm both.
    wants: One whole night of shooting things with the magistrate's blessing. Then about a mile's start.
    mood: Jumpy. I've never been this legal before, and I don't know what to do with my hands.
    kindness: Keep your voice down, I've a bad name to think of. Could you say it to a judge, though?
    threat: I'm down to be hanged on Thursday, so you'll have to wait your turn.
    request: I never heard you ask, and I wasn't here. That's all anybody gets from me in advance.

- name: Villager
  card: villager
  manner: Muffled, frightened and stubborn, from under the bed.
  wants: To be overlooked until morning.
  says:
    greeting: There's nobody in. We've all gone to my sister's. Good night.
    self: Nobody at all. I do turnips. You'll be thinking of next door, they're much more important.
    wants: I want it to be morning, with the same number of walls as yesterday.
    mood: I've had my face against a chamber pot since dusk, and I've never been so fond of anything.
    kindness: That's very nice. That's just what something with teeth would say, to get the door open.
    threat: I've a warming pan in here, and I'm nearly sure I can reach it.
    request: Does it mean coming out? Only everything so far has turned out to mean coming out.

- name: Militia
  card: militia
  manner: Earnest and nervous; clings to half-remembered drill.
  wants: To hold the line, and be back for milking.
  says:
    greeting: Halt, who goes there, and good evening. Sorry, we only did the first half of that.
    self: Parish militia, second rank. There was a first rank, but he's gone home with his chest.
    wants: That's my house behind me, with my mother in it. Otherwise I'd be a good way off by now.
    mood: Steady as a rock. That's the helmet you can hear, it's always rattled.
    kindness: Thank you very much. Do I salute for that? It was going to be on the fourth Sunday.
    threat: You watch it. I've done terrible things with this billhook, you ask any hedge.
    request: I'd have to ask the corporal, and he's been a toad since about nine.
