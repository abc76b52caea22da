# Lines that suit any setting, by kind of passage, for cards that have been renamed for another world.
characters.abilities.text:
  - You have done this so often that your hands start without you.
  - It is what they brought you along for, and it still works with nobody left to see.
  - You hear the voice of whoever taught you, finding fault, and you do it properly.
  - For a moment you are not lost or hurt, but only someone who is good at this.
  - You used to do this to show off. There is less flourish in it now.
  - Much has been taken from you here, but nobody thought to take this.
characters.escape:
  - People will ask how you did it. You start on a short answer, so as never to give the long one.
  - You think of a quarrel that you left unfinished at home, and look forward to losing it.
  - You promise yourself a dull life from now on, and go over the details lovingly.
house.ranks: [Still Breathing, Back on Your Feet, Stubborn, Hard to Stop, Best Left Alone, Unbroken]
house.escapes:
  - You are out. You keep going for some way, because nobody has told your legs.
  - The first person that you meet asks whether you are all right. It takes you a while to remember what people say.
  - You listen for what is coming after you, and nothing is. You sit down where you are, for as long as you like.
levels.rests:
  - You put your back into a corner, and let one eye close at a time.
  - You go over yourself for damage, and find one place that does not hurt.
  - You plan a meal that you will have when this is over, and who will be there.
  - You mean to stop for ten breaths. You wake with a stiff neck and a clearer head.
  - You let yourself shake for a while, since nobody is looking, and it runs out.
  - You lie flat and do nothing at all. It is the best work that you have done here.
levels.starved:
  - You stopped feeling hungry some way back, and took it for good news. You sit down, and that is as far as you get.
  - You tell your legs to go on, and they have nothing left to do it with.
  - Nothing here has managed to kill you. In the end, nothing needs to.
monsters.blows.text:
  - Your enemy makes a move, and you have half a breath to guess what kind.
  - There is a shift in the fight, and it is not your doing.
  - You stop for breath, and the other side has a use for the pause.
  - You have seen that movement once before, and try to remember what came next.
  - Your enemy has been taking your measure, and comes to a decision.
  - You lose track of your enemy for a blink, which is long enough to try something.
monsters.ambush.text:
  - You are listening hard in the wrong direction.
  - The fight has been going on for a moment before you learn of it.
  - You have just decided that you are alone when you are corrected.
monsters.trick.text:
  - You give {name} something more interesting than yourself to attend to, and do not stay to see how it ends.
  - You arrange for {name} to be quite sure where you are, and go by somewhere else.
  - It costs you something to get past {name} without a fight. You have seen what the fight would cost.
monsters.weakness.text:
  - You saw the flaw while you were watching from hiding, and you have been saving it.
  - There is one spot that your enemy always guards first. You take the hint.
  - You wait for the habit that you noticed earlier, and you are there to meet it.
monsters.voice.bloodied:
  - That was not supposed to be possible.
  - You were nearly finished. Who told you to stop being nearly finished?
  - So. Now it is going to be done properly.
monsters.voice.replies:
  - The others talked as well. It made no difference to the order.
  - Nobody leaves. It was settled before you came.
  - Keep talking. It saves the trouble of looking for you.
monsters.slain:
  - You brace for the next blow from {name}, and slowly understand that there will not be one.
  - That is the end of {name}. You had expected to feel more than tired.
  - You get one last effort from {name}, aimed at where you used to be.
  - You stand over {name} until you are sure, and then for a little longer.
  - The noise stops. Some of it, you find, was you.
  - You step round what is left of {name}, which takes up less room than you remember.
monsters.kills:
  - You have one more idea for dealing with {name}. It is a good one, and there is no time.
  - You came further than anyone expected, and the last to learn of it will be {name}.
  - You get up, as you have every time, and are surprised to find that you have not moved.
skills.text:
  - This place has been teaching you, in its way, and the lesson has gone in.
  - You got it wrong once, and lived. You have no need to be shown again.
  - What began as a piece of luck has turned into a method.
  - The person who came in here could not have done this, and would not have wanted to.
  - You leave out everything that does not help, and what remains is quite simple.
  - Your body has worked something out, and lets you know afterwards.
weapons.text:
  - You work at it until it sits right in your hand. It is ugly, and you are already fond of it.
  - None of the parts was meant for this, but then neither were you.
  - You try it once on the empty air, and stand a little straighter.
monsters.blows.name: [Its Move, Gambit, Sudden Turn, Old Trick, Onset, Last Resort]
monsters.ambush.name: [Caught Out, From Behind, No Warning]
monsters.voice.meet:
  - You have come a long way to be stopped here.
  - Another one. They always think that this is the way out.
  - I heard you coming. I have had time to get ready.
  - Stay where you are. It saves us both the trouble.
  - So you are what is left. I was told to expect more.
