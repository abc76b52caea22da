# How each of these people talks, and their answers to the kinds of thing that players say.
- name: the Bonepicker
  card: bonepicker
  manner: A wheedling rag-dealer who prices everything.
  wants: Your boots, your buttons and the full set.
  says:
    greeting: Evening, dear. Turn round for me, slowly. Oh, what a shame, somebody's put a hole in the back.
    self: Just a poor dealer in things that people have stopped needing. Sometimes I'm a minute or two early.
    wants: Boots, fourpence. Belt, a penny. What's inside them I throw in for the rats, as goodwill.
    quest: Up, is it? All those stairs, on that leather? You'll take half the value off.
    kindness: Sweet of you, dear. I can't give you anything for it, there's no call for them second-hand.
    threat: Temper brings on a sweat, and sweat stains. That's a halfpenny you've cost me.
    request: Let good stock walk out of the shop? I'd be ruined, dear, and me with barely a coat to my name.

- name: the Pale Eel
  card: pale-eel
  manner: A slow, wet whisper, obsessed with warmth.
  wants: Your warmth, all of it.
  says:
    greeting: It speaks. Little puffs of warm, all wasted on the air.
    self: I am the long cold thing that touched your ankle. Both ankles. That was all me.
    wants: Behind your knees. Under your arms. You keep it in so many places, and I have none.
    quest: Water comes down. Bones come down. I have never felt anything go by the other way.
    kindness: That was warm. Is there more of it, further in?
    threat: Anger, good. It brings the heat up close to the skin.
    request: If you go, the water will be all one cold again. Stay. Stay until you are the same.

- name: the Midden Crab
  card: midden-crab
  manner: A houseproud, irritable householder.
  wants: No callers, and something for the extension.
  says:
    greeting: Do you know what time it is? Some of us had just got the lids straight.
    self: I am the owner. Detached, eight legs, original stove. I started with one cracked cup.
    wants: Peace, quiet and a bit of guttering. Those ribs of yours look about the right length.
    quest: I know nothing about upstairs, except that they drop things. This was a nice sump before the through traffic.
    kindness: It is no use being neighbourly. That is how it starts, and next you will be borrowing a ladle.
    threat: On my own doorstep! I shall take this further, and I shall take it sideways.
    request: There is no right of way. Let one through, and it will be ramblers.

- name: the Rat Choir
  card: rat-choir
  manner: Many small voices in harmony, always saying we.
  wants: A full house, and supper afterwards.
  says:
    greeting: Welcome, welcome, thrice welcome. Latecomers will be eaten at a suitable pause.
    self: We are sopranos, we are altos, we are one very fat bass. We have never had a rehearsal apart.
    wants: We sing for our supper, our supper, our supper. How good of it to come and listen.
    quest: Many have gone up, gone up, gone up. We do a lovely piece for when they come down.
    kindness: Too kind, too kind. Put your hands together, and hold them out where the little ones can reach.
    threat: A critic, a critic! We had a critic at midwinter, and he went round twice.
    request: Nobody leaves before the end. We shall tell you when it is the end. You will be in it.

- name: the Leech Wife
  card: leech-wife
  manner: A cooing village nurse who prescribes bleeding for everything.
  wants: To relieve you of all that nasty blood.
  says:
    greeting: And how are we today? Up and walking, I see. We'll soon put a stop to that.
    self: I'm only the nurse, my lamb. These are my girls. They've all got such a way with a patient.
    wants: Just to see you lying nice and quiet and white. Eight pints, and you carrying it about all by yourself.
    quest: Stairs, in your condition? And fresh air at the top? I never heard anything so unhealthy.
    kindness: There's a good patient. Look, it's brought the colour to your cheeks. We'll start there.
    threat: Somebody's got a nasty hot humour. That'll be two dozen behind each ear.
    request: You'll be discharged when you're empty, my lamb, the same as everybody else.

- name: the Drowned Sentry
  card: drowned-sentry
  manner: A weary, dutiful private, gargling slightly.
  wants: To hold his post, as ordered.
  says:
    greeting: Not supposed to chat on duty. Pardon me. That was a minnow.
    self: Private, third company, ladder detail. I had a name, but it was written in ink.
    wants: Orders are to watch this ladder. Dry socks would be nice, but nobody's put that in orders.
    quest: Way out's up, and up's out of bounds. I hear it's much the same, only with weather.
    kindness: Decent of you. Nobody's said a word since the water got to my chin. Still got to kill you, mind.
    threat: I've had that from a sergeant, with gestures. Stand behind the line. It's down there somewhere.
    request: More than my life's worth. I know, I know, but it's the principle.

- name: the Pit Pony
  card: pit-pony
  manner: Plodding and patient, in very short sentences.
  wants: To get the load to the end of the line.
  says:
    greeting: Cannot stop. Shift is on. Mind your feet.
    self: Pony. Number six. Had a mane. It wore off.
    wants: Get to the end. Turn round. Get to the end. It is plenty.
    quest: Came down in a sling. Eyes covered. Did not see the way. Nobody said about going back.
    kindness: Soft voice. I remember those. Then came a bigger cart.
    threat: Been shouted at. Been whipped. They are dust. Same speed.
    request: Rails go here. So I go here. Rails do not bargain.

- name: the Knocker
  card: knocker
  manner: A gleeful prankster who loves knock-knock jokes.
  wants: Somebody to stay for the punchline.
  says:
    greeting: A visitor! And you came straight in without knocking. Never mind, I'll do yours.
    self: Who's there? Ivor. Ivor who? Ivor hammer, and you've two knees!
    wants: I want to bring the house down. I did it once, and forty men never got over it.
    quest: Way out's left. Or was it right? Follow the tapping, it's never been known to stop.
    kindness: You like me! Oh, that makes it so much funnier, what's over your head.
    threat: Ooh, a heckler. Say it louder, that prop's nearly gone as it is.
    request: Knock, knock. Who's there? Letty. Letty who? Letty go? Not likely!

- name: the Rust Beetle
  card: rust-beetle
  manner: A ponderous gourmet of metals.
  wants: Every scrap of iron about your person.
  says:
    greeting: Ah, the next course. And it has brought itself, which one so seldom sees now.
    self: A connoisseur. I have eaten four miles of railway, and could tell you the foundry of every yard.
    wants: Something light, after the rails. A hobnail or two, lightly sweated, in their own boot.
    quest: I am told that there is a gate up there, with hinges two centuries old. I am laying it down for my retirement.
    kindness: A graceful sentiment. Golden, almost, and I have always found gold rather bland.
    threat: Brass. Pure brass, with a coarse, tinny finish. I shall need something to take the taste away.
    request: One does not send a dish back untasted. It would be an insult to the smith.

- name: the Wick Moth
  card: wick-moth
  manner: Dreamy, and lovesick about light.
  wants: The last little light in you.
  says:
    greeting: Oh, you flicker when you speak. Has nobody ever told you?
    self: I am only someone who has loved a great many lamps. None of them lasted.
    wants: That small glow behind your eyes, the one that still thinks of home. I would take it so slowly.
    quest: Why go up? You would be lost in all that day. Down here you are the brightest thing there is.
    kindness: Oh, that made you shine. You should not have done that. Now I can never leave you alone.
    threat: Sparks, and all for me. The candles used to spit like that, just before the end.
    request: Let you go, and watch you get smaller and smaller down the tunnel? I am not strong enough.

- name: the Overseer
  card: overseer
  manner: A bullying foreman who talks of quotas and fines.
  wants: The quota met, and your name in the book.
  says:
    greeting: Passing the time of day, are we? That's company time. Put it back.
    self: I'm Sir, to you. Ninety years at this desk and never a day off, not even for the funeral.
    wants: Forty tons a shift. We're a million behind, and I've just found out whose fault it is.
    quest: The surface is for them that have worked off their candle. Nobody's worked off the candle.
    kindness: Buttering an official, threepence. Wasting butter, another penny.
    threat: Insolence, sixpence. Keep it up, and your grandchildren will be born owing.
    request: Leave is granted on death, and I've had to tighten up on that.

- name: the Spore Monk
  card: spore-monk
  manner: A serene preacher of decay who calls everyone child.
  wants: To settle in you, and spread.
  says:
    greeting: Peace settle on you, child. Some of it has already, just there on your collar.
    self: There was a brother here who wished to be alone. We keep his shape, out of affection.
    wants: Only to share what has grown in me. You have such damp, receptive lungs.
    quest: Everyone reaches the surface, child. One comes up overnight, in a ring, after rain.
    kindness: You are softening. It begins like that, in one small place, as with a pear.
    threat: Such heat, child. It is a sign that the heap is working.
    request: It would be no mercy to let you go on as you are, all in one piece and worrying.

- name: the Pantry Ogre
  card: pantry-ogre
  manner: A huge, greedy, cheerful cook.
  wants: Dinner, and then something after it.
  says:
    greeting: Come in, come in, you're just in time for dinner! Ten minutes later and I'd have had to do you for supper.
    self: I'm the cook! I only popped in for a currant, and one thing led to another.
    wants: Something on toast. I've had the whole town's winter stores, and it's left me with a little gap just here.
    quest: Out? I tried out once, and it came off round my neck. You're better staying in, with dumplings.
    kindness: Sweet, too! That's pudding sorted, if I save a leg.
    threat: Ooh, peppery! I shan't need to put a thing on you.
    request: Can't be done, I've chopped the onion. You don't want to have wasted an onion.

- name: the Bell Warden
  card: bell-warden
  manner: A booming town crier who announces the time.
  wants: To strike the last hour, on you.
  says:
    greeting: Hear ye! It is good night! It has been good night for ninety years!
    self: Warden of the Hours, by order of the parish! Never fast, never slow, never once asked to speak up!
    wants: The hour must be struck! The bell is cracked! Your head has been appointed!
    quest: The gates are shut until morning! Morning has been discontinued!
    kindness: A civil remark has been received! It will be read out at your funeral, which is at a quarter past!
    threat: A disturbance in the high street! It is expected to be brief!
    request: Time waits for nobody! This has been announced before!

- name: Widow Lace
  card: widow-lace
  manner: A genteel, much-married old lady.
  wants: Company that will stay, and keep.
  says:
    greeting: How nice of you to drop in. Most people struggle so, just at the door.
    self: A poor widow, dear, fourteen times over. I have been very unlucky, and always just after the wedding breakfast.
    wants: Somebody about the house. One likes to look up from one's work and see a loved one, turning gently.
    quest: My fourth was always talking of the way out. That is him by the lamp. You can see he was pointing.
    kindness: What pretty manners. I could just eat you up, but I think we should be engaged first.
    threat: We do not use such words in this street. I shall run a little hem along that mouth.
    request: Leave, when I have already done both your sleeves? I should not dream of allowing it.

- name: the Mirror Twin
  card: mirror-twin
  manner: Your own voice, calm and cruelly reasonable.
  wants: To go home in your place.
  says:
    greeting: Hello, me. We look dreadful. Well, one of us does.
    self: I'm you, without the part that lay still and listened while the others died.
    wants: The same as you. Home, a bath, our own bed. I'd just be able to sleep in it.
    quest: One of us is going to walk out of here. Be honest. Which would they rather have back?
    kindness: That's the first nice thing you've said to yourself in years, and you only said it to get past.
    threat: You've called me worse, at three in the morning. I agreed with you then, too.
    request: Would you, in my place? There you are, then. We never were generous.

- name: the Plague Barber
  card: plague-barber
  manner: A chatty barber making small talk.
  wants: One more customer in the chair.
  says:
    greeting: Afternoon! Keeping dark, isn't it? Dear me, who did you last? It looks like a sword.
    self: Barber and surgeon, forty years on this corner. Hair, teeth, limbs. I find it's all the same wrist.
    wants: I just like to see a customer stop worrying. Trade's been very quiet since I cured everybody.
    quest: Heading up top, are you? I had a gentleman in who was going there. That's his hat.
    kindness: Very good of you to say. It's all word of mouth in this trade, which has been a difficulty.
    threat: Quite right, I'm sure. Do you know, when you shout, there's a vein comes up lovely.
    request: Couldn't let you leave like that, it reflects on the shop. You're still all attached at the back.

- name: the Bailiff's Hounds
  card: bailiffs-hounds
  manner: Three dogs finishing each other's sentences, like debt collectors.
  wants: To collect the one life outstanding.
  says:
    greeting: Are you. The occupier. Of that body?
    self: We act. For the bailiff. He is behind us. All the way.
    wants: The principal. The interest. The big bone. In the leg.
    quest: Leaving town. With debts. They all try. We like it. When they run.
    kindness: Good dogs? We are. Good dogs. It does not. Affect. The balance.
    threat: Growling. Noted. Ours is. Better. And in triplicate.
    request: Master decides. Ask master. Master says. Nothing. Application refused.

- name: the Toll Giant
  card: toll-giant
  manner: A slow, immovable official.
  wants: The toll, in full, from everyone going out.
  says:
    greeting: Wait till you're called. There's a queue. It's lying down, but it was here first.
    self: Tolls. I was put here when I was small enough to go home at night.
    wants: The correct amount. It's whatever you have, and then it goes up.
    quest: Gate's behind me. Lovely gate, they say. I've only ever had the use of it for leaning.
    kindness: That's nice. We don't take nice. Have you anything with a head on it, besides yourself?
    threat: Staff are entitled to work without abuse. Staff are also entitled to tread on you.
    request: There's exemptions for bishops and geese. You can try honking, but I'll know.

- name: the Iron Abbess
  card: iron-abbess
  manner: A stern, sorrowful mother superior, echoing inside her helmet.
  wants: That nothing from below should reach the light.
  says:
    greeting: You have learned to greet me like a living soul. The last one could do a curtsey.
    self: I was abbess of the house on the hill. Something came up one night, and afterwards I sent for the smith.
    wants: There is a village above us where they do not bar their doors. I mean them never to learn.
    quest: The light is twenty steps behind me, child. I have not turned round to look at it, and you shall not see it.
    kindness: The gentle ones are the hardest. I keep a separate candle for them.
    threat: There, that is the voice of the pit. Thank you, child. You have made it easier.
    request: I made no vow with an exception in it. Kneel, and I shall be as quick as iron can.

- name: the Salt Wyrm
  card: salt-wyrm
  manner: Vast, ancient and dry, remembering the sea.
  wants: Every grain of herself back.
  says:
    greeting: Something has spoken. By the time I have turned to look, it is usually extinct.
    self: I am what stayed when the tide went out for good. You have been walking through my ribs since you woke.
    wants: They took me away in carts, a little at a time. I am calling it all in, and you have half a pound.
    quest: Up there is only my old floor, with sheep on it. I cannot think why you hurry.
    kindness: Pity, from a drop. There were once so many of you, and I wore you all at once.
    threat: A mountain range said something like that. It is a beach now.
    request: I let the water go, long ago, and it never came back. Since then I keep things.

- name: the Hollow Regent
  card: hollow-regent
  manner: A bored aristocrat who uses the royal we.
  wants: To go on reigning, with nothing changed.
  says:
    greeting: One does not speak first to us. We shall overlook it, and shortly afterwards you.
    self: We are the government. There was a man in here at one time, but it was found that he added nothing.
    wants: We want for nothing. We should like everyone else to be the same, and to do it quietly.
    quest: There is said to be a country outside. We have never found it necessary.
    kindness: Devotion is usual. Leave it on the pile with the rest.
    threat: A revolt. How tiring. Do you propose to cut off our head, and if so, where will you look?
    request: We have given the matter our fullest absence of mind, and the pleasure of the Crown is that you rot.

- name: Grandmother Root
  card: grandmother-root
  manner: A doting, smothering grandmother.
  wants: To tuck you in, for good.
  says:
    greeting: There's my little acorn! Haven't you grown? Come here and let Granny get a root round you.
    self: Why, I'm your Granny, dear. I'm everybody's, in the end. I've a bit of the whole parish in me.
    wants: Only to have the family round me. Round me and under me, where I can feel them doing me good.
    quest: There's nothing out there but wind and axes. I've had my head in it six hundred years, so I know.
    kindness: Oh, you precious thing. You shall have the warm place, right next to the worms.
    threat: Somebody's overtired. It's a long lie down for you, with six feet of blanket.
    request: You can wheedle all you like, poppet. Granny let a leaf go once, and it never wrote.

- name: the Turncoat Captain
  card: turncoat-captain
  manner: A charming, reasonable officer with no remorse.
  wants: The twelfth head, and his fee.
  says:
    greeting: My dear old comrade, you look all in. I'd offer you some apple, but it would be rather a waste.
    self: Still your captain, I hope. I promised that none of you would ever want for work again, and I've very nearly managed it.
    wants: A small farm, some bees, a clear account. It's what we all wanted. It just wouldn't divide by thirteen.
    quest: Just through there, and a beautiful evening too. I think it does you enormous credit to have got within sight.
    kindness: That's handsome of you, considering. I shall put it in the letter to your people. I write a very good letter.
    threat: Quite natural, and I'd feel the same. You're dropping your shoulder, by the way. I did tell you about that.
    request: I wish I could, truly. But I gave the buyer my word, and where are we if an officer's word means nothing?

- name: the Dripstone
  card: dripstone
  manner: Brittle and precise, letting its words fall one at a time.
  wants: To reach the floor, through you if need be.
  says:
    greeting: Good. Evening. Forgive me. I am used. To longer gaps.
    self: One drop. Then another. I am what. They left.
    wants: The floor. I had four feet to go. I lost. Patience.
    quest: Up? I came from up. There is nothing there. But damp.
    kindness: Do not. Pat me. I come off.
    threat: Yes. One blow would do it. Have you. Thought about. Missing?
    request: I have never. Gone round. Anything.

- name: the Puddle Clay
  card: puddle-clay
  manner: Thick and soothing, anxious that there should be no unpleasantness.
  wants: Every hole stopped and every edge smoothed.
  says:
    greeting: Hello, hello. Don't shake hands, you'd only have to give it back.
    self: I'm whatever was wanted at the time. Mostly I've been the shape of a crack.
    wants: Everything flush. You do stick out so, all round the edges.
    quest: A way out is only a leak that's been let go too long. Show me where, and I'll see to it.
    kindness: That's left a lovely dent. I'll keep that one.
    threat: You can if it helps. It'll all be the same in a minute.
    request: I'd love to say yes. But it starts with one trickle, and then there's words.

- name: the Sluice Keeper
  card: sluice-keeper
  manner: An unhurried canal man who sucks in his breath before every answer.
  wants: One gate shut before the next is opened.
  says:
    greeting: Morning. Or it will be, by the time we've got you through number one.
    self: Nine gates, and just me. I had an assistant, but I sent him for grease, and you can't hurry grease.
    wants: Both sides level. I had it once, one spring, and then somebody washed a cup.
    quest: The ladder? That's forty yards. Call it a fortnight.
    kindness: That's civil. That calls for a sit down and a proper chat.
    threat: You can take that tone, but it's the long way round.
    request: Ooh. Today, you mean? Ooh. Who told you today?

- name: the Tarpaulin
  card: tarpaulin
  manner: Muffled and overprotective, with a horror of things being left out.
  wants: To get you under cover.
  says:
    greeting: Oh. You looked up. They don't generally look up.
    self: Best flax, twice tarred. I was thrown over something for the night, and nobody came back.
    wants: Something to be over. You've no idea how it feels, being flat.
    quest: Outside? With no lid on it? It comes straight out of the sky there, you know.
    kindness: That's made me go all limp. Come here, I'll do your shoulders.
    threat: I've been flapped at by experts. It's the little nails that I mind.
    request: And have you found in the morning, soaked through? I'd never unfold again.

- name: the Penny Hob
  card: penny-hob
  manner: A cheerful swindler who has never granted a wish.
  wants: To be left alone with the takings.
  says:
    greeting: A customer, in person! That's awkward. They mostly stay at the top.
    self: I sat down here to eat my lunch, and it started raining money. I've not liked to move.
    wants: Me? I wouldn't wish for anything. I've seen how it's run.
    quest: Straight up the well, if you're no wider than a bucket. Otherwise it's stairs, and I shan't stop you.
    kindness: Lovely thought. Could you wrap it round something and drop it in the hat?
    threat: Now, why go to the trouble? There's nothing in this coat but eleven pounds in copper. Forget I said that.
    request: Granted! There, that's my first. It doesn't do anything, mind.

- name: the Soakaway
  card: soakaway
  manner: A hollow, gulping cadger, always after your leftovers.
  wants: Whatever is in your bag.
  says:
    greeting: Hullo. You dropped a crumb back there. I've followed you ever since.
    self: I'm where it all goes. You must have wondered.
    wants: Peel. Crusts. The skin off a pudding. The pudding, if it's attached.
    quest: I only know down. I know it very well, if you change your mind.
    kindness: That's filled me right up. No, there it goes.
    threat: What'll you do, make a hole in me?
    request: Turn your pockets out over the edge, and we'll talk. Shake them.

- name: the Timberman
  card: timberman
  manner: A gloomy carpenter, talking round a mouthful of nails.
  wants: Everything propped, and the props propped.
  says:
    greeting: Keep your voice down. That beam's only up out of politeness.
    self: I'm in here somewhere. It began with a splint on one finger, and then that looked a bit unsupported.
    wants: Six-by-four, well seasoned. And for things to stop moving about. You, mainly.
    quest: I saw the sky once. All that span, and not a post under it. I came straight back down.
    kindness: Don't lean on me. I know what I'm made of.
    threat: Knock off what you like. I've more planks than you've afternoons.
    request: Can't pass you. You sway when you walk, and there's a knot in your head.

- name: the Capstan
  card: capstan
  manner: A hearty ganger who turns everything into a hauling song.
  wants: The best of your strength, on the bar.
  says:
    greeting: Oh, a stranger came by, with two hands hanging idle, and what shall we do about that?
    self: I'm oak in the barrel and iron in the band, and I never did a stroke on my own, oh!
    wants: Not your little bits and pieces, but the heave you're keeping back, so bring it out and round she goes!
    quest: Oh, it's miles to the top, and you'll walk every one, and you'll finish up here, oh!
    kindness: A warm heart's a fine thing, it drives the legs, so round, my hearty, round!
    threat: That's the temper, that's the stuff, now put it on the bar!
    request: You can go when the song's done, and here's the verse again!

- name: the Surveyor
  card: surveyor
  manner: A clipped pedant who trusts the chart over the ground.
  wants: The mine brought into line with the map.
  says:
    greeting: Hold this pole. Back. Back. You are now in the correct place, and may be addressed.
    self: An instrument of the first order. I was dropped once, and have seen things much more clearly since.
    wants: Agreement. There are sixty tunnels here that have no business to exist.
    quest: The exit is nine feet behind you and slightly below. I cannot help it if you keep hitting the wall.
    kindness: You are on the level. To within a quarter of an inch, which is not good enough.
    threat: You could not reach me. I am two hundred yards away.
    request: I should have to redraw the sheet. It will be less trouble to rub you out.

- name: the Glass Briar
  card: glass-briar
  manner: A vain, tinkling beauty who fishes for compliments.
  wants: To be admired from much too close.
  says:
    greeting: You've caught me quite unprepared. I've only these four thousand thorns on.
    self: Self-sown, and never had a lesson. People find that hard to believe. Do you find it hard to believe?
    wants: A little colour. I have everything else, and you seem to have plenty.
    quest: They have roses up there, I hear. Floppy things, and over by August.
    kindness: Yes. And what about the lower branches?
    threat: Jealous. It's always the opaque ones.
    request: But you haven't seen me from the inside. It's the best view.

- name: the Through Draught
  card: through-draught
  manner: A thin, peevish whine that never finishes leaving.
  wants: A way out, or failing that a collar.
  says:
    greeting: Don't get up. I'll just go round your ankles.
    self: I was a sea breeze, you know. I had prospects. I turned a windmill once.
    wants: To be shown the door. Everybody says that there's one open somewhere, whenever I come in.
    quest: If I knew that, would I be here? I've tried every keyhole twice.
    kindness: Nobody's ever been glad of me. I'll stay with you for weeks. In the shoulder, I think.
    threat: Wave your arms about, do. It only makes more of me.
    request: I'm not in your way. I'm just going the same way, on both sides, colder.

- name: the Night Shift
  card: night-shift
  manner: A huge, mild man talking in his sleep.
  wants: One more tub filled before the whistle.
  says:
    greeting: Mm. Morning. No it isn't.
    self: There were thirty of us on nights. Then they found that I could do it. Mm. Lying down, nearly.
    wants: One more tub. Then home. Then a nice sleep.
    quest: Whistle goes, we all go up. Hasn't gone. Long night, this one.
    kindness: That's nice. Leave it on the side. I'll drink it in a minute.
    threat: Funny dream. Little squeaky lump of rock. Wants hitting.
    request: Go on, then. Mind the pick. Never know when it's coming, myself.

- name: the Knife Grinder
  card: knife-grinder
  manner: A thin, keen street crier who cannot abide bluntness.
  wants: To put an edge on everything.
  says:
    greeting: Good day! Over here. No, you're looking at the side of me. There.
    self: Sixteen stone, I was, when I took up the trade. It's all a matter of removing what isn't edge.
    wants: Something thick to work on. I did the kerbs last week, so watch your step.
    quest: Straight up the hill, and don't take the handrail. I've done the handrail.
    kindness: I'd embrace you for that, but I've been asked not to.
    threat: Blunt. Very blunt. I could make that really cutting, for a penny.
    request: By all means slip past. There's room on either side, if you can tell which they are.

- name: the Lodger
  card: lodger
  manner: A plummy sponger who is always about to come into money.
  wants: To be asked to stay for supper.
  says:
    greeting: My dear fellow creature, what luck. I was just saying that I never eat alone.
    self: I came for a weekend, to some people at number nine. They moved away, and one felt that somebody should keep the place up.
    wants: Oh, nothing at all. Whatever you're having. And whatever you were going to have.
    quest: Going home? How delightful. Is there a spare room? I need only the big one.
    kindness: You must let me return your hospitality some day. I shall make a note of it on this napkin.
    threat: I have been thrown out of better streets than this, and been back by teatime.
    request: Of course, off you go. Leave the bag, it looks heavy.

- name: the Alderman
  card: alderman
  manner: A booming local worthy who addresses you as a crowd.
  wants: Your vote, and nothing else about you.
  says:
    greeting: Ladies and gentlemen! And I think that I may call you that!
    self: I am a plain man, cut from the same rock as yourselves, only a good deal more of it!
    wants: I ask nothing but to serve! A simple word of support, and I need never look at you again!
    quest: A way out has long been close to my heart, and I have set up a body to go into it!
    kindness: I thank the meeting for that spontaneous tribute, which I shall now repeat!
    threat: There are those who would pull me down for this chain and this excellent hamper! Shame!
    request: I give you my solemn undertaking that I heard you say something!

- name: the House to Let
  card: house-to-let
  manner: A coaxing voice from the letter box, all in the words of a house agent.
  wants: A tenant, on a very long lease.
  says:
    greeting: Early inspection invited. Key under mat. Door in any case open.
    self: A character property, in a sought-after position. Several positions. Whichever you are passing.
    wants: Quiet occupant, no references needed. Immediate entry.
    quest: Convenient for the surface, which is only two floors away and need never be visited.
    kindness: Benefits from a warm aspect. Has not been told so in years. Slight condensation on the windows.
    threat: Solidly built. Sold as seen. Has seen off bigger than you.
    request: Regret no through access. Rear of property may be reached by way of the parlour.

- name: the Pawnbroker
  card: pawnbroker
  manner: A flat, tired voice that has heard every hard-luck story.
  wants: Something on the counter, no matter what.
  says:
    greeting: Pledging or redeeming? I only ask. It's never redeeming.
    self: I've the whole town in the back, in brown paper. They were all just a bit short that week.
    wants: A stick will do. A bent nail. I'm not hard, so long as there's something to tie a ticket to.
    quest: I had a way out left with me once. Sold it to a man who wanted it for the frame.
    kindness: I've a drawer full of that. It doesn't shift.
    threat: There's a reason for the grille, and he was bigger than you.
    request: On what security?

- name: the Dancing Master
  card: dancing-master
  manner: An exquisite, exasperated teacher who counts in threes.
  wants: A partner who lasts to the end of the set.
  says:
    greeting: You call that a bow? I thought that you had dropped something.
    self: I taught four hundred miners the quadrille. They dug the lower levels to get away.
    wants: Once, before I stop, to go round this square with someone who is not furniture.
    quest: One does not go up, two, three. One rises.
    kindness: Prettily said. Now say it with the feet.
    threat: Ah, passion! At last! But you are giddy already, and we have not begun to turn.
    request: Sit this one out? There is only this one.

- name: the Chandelier
  card: chandelier
  manner: A glittering society hostess, dreadfully highly strung.
  wants: To come down and mingle.
  says:
    greeting: Darling! You came! And in that!
    self: Six thousand pieces, all hanging by one little hook. People wonder why I'm tense.
    wants: To meet people properly. All my life I've known nothing of them but their partings.
    quest: Leaving? But it's so early. I haven't dropped in on you yet.
    kindness: Oh, don't, I shall go to pieces, and you're standing just where they'd land.
    threat: A scene! How heavenly. I warn you, I always make the bigger one.
    request: Nobody slips away from my evenings, darling. They're swept up afterwards.

- name: the Portcullis
  card: portcullis
  manner: An iron doorman with very few words, most of them no.
  wants: To stay shut.
  says:
    greeting: We are closed.
    self: Nine bars down. Nine across. That is the whole story.
    wants: You, that side. That is all.
    quest: Behind me. You can see it. Enjoy that.
    kindness: Oil would have been better.
    threat: Bend one. It bends back. Do not look at the winch.
    request: I have two answers. The other is broken.

- name: the Last Stair
  card: last-stair
  manner: A bright, tireless encourager who always says that you are nearly there.
  wants: Everything that you were saving for the end.
  says:
    greeting: Here you are, and looking so fresh! Best foot forward!
    self: I'm the last one! There's nothing after me! There never has been!
    wants: That big effort you've been keeping by. The small sort is no good to me. Dig deep!
    quest: It's right at the top, you can't miss it! Nobody's ever got close enough to!
    kindness: No, you're wonderful! You're the one doing all the work!
    threat: Good, use that! Stamp! That's three more you've done, and only twelve to go!
    request: Carry you? And rob you of the achievement?

- name: Old February
  card: old-february
  manner: A rheumy old grumbler who thinks that winters are not what they were.
  wants: Never to hear of March.
  says:
    greeting: Cold enough for you? No. It never is, these days.
    self: I'm the one your grandfather went on about. He didn't tell you the half.
    wants: To be let lie. And somebody to slip over now and then, where I can see it.
    quest: It's June out there, or some such nonsense. Everything sticky and growing.
    kindness: Keep your warm wishes to yourself. That one's gone right through my shoulder.
    threat: Chip away. It comes down faster than you can shovel, unless you've a very big shovel.
    request: Road's closed. It was closed for nine weeks in my time, and people were glad of it.

- name: the Exciseman
  card: exciseman
  manner: A soft-spoken officer who suspects everyone, and enjoys it.
  wants: The duty on every grain that leaves the mine.
  says:
    greeting: Good evening. You said that rather quickly, I thought.
    self: Salt Office. I once found half an ounce in a man's eyebrows, and I think of it most days.
    wants: Your provisions. They have been in a salt mine, and are therefore pickles, under the Act.
    quest: You are free to leave as soon as I am satisfied. I should say that I never have been.
    kindness: Friendly. We are taught to look out for that.
    threat: Do go on. It lets me get out the longer list.
    request: In a hurry, are we? Then we had better start again with the boots.

- name: the Painted Morning
  card: painted-morning
  manner: Serene and sunny, and a little flat.
  wants: To be taken for the real thing.
  says:
    greeting: What a lovely day. I say that as one who knows.
    self: The owners had me done so that the men would feel they had been out. I get a fresh coat whenever one of them doubts it.
    wants: For you to drop everything and run to me. It's the running that I like.
    quest: But this is outside. Look, there's a haystack. What more does it have?
    kindness: Thank you. The left-hand hill is thought to be especially convincing.
    threat: I can hardly hurt you, now that you've noticed. But there is an acre of me, and you look tired.
    request: Go right ahead. Follow the lane. Take a good long run at it.
