prologue: >-
  Something is going wrong. It has been going wrong for some time, and the people who ought to deal with it
  are busy, or frightened, or sure that it is somebody else's turn.

  You look round to see who is left. So does everyone else, and they are quicker.

  It falls to you.

finale: >-
  Nothing stands between you and {curse} any more. Put down the dice. There is one last stroke to give, and it
  cannot miss.

world: this world
genre: an adventure

# In a campaign, one of these follows each arrival. {tale} is what the earlier game told of it.
threads:
  keepsake:
    - 'Someone has been keeping a thing safe for whoever came next, and is glad to be rid of it. Its story: "{tale}"'
    - 'Those who went before you left something behind, and it is still good. They came by it like this: "{tale}"'
    - 'A stranger returns something borrowed from the last lot, with apologies for the delay. You know of it: "{tale}"'
  ally:
    - '{name} swore never to get mixed up in this again, and has come early. It began like this last time: "{tale}"'
    - '{name} is waiting for you, already packed. You have heard how the others first met: "{tale}"'
    - '"You are doing it all wrong," says {name} happily, and joins you. People still tell the story: "{tale}"'
  deed:
    - 'People here still repeat the words of the one who put an end to {name}: "{tale}"'
    - 'Two children are arguing over who gets to defeat {name}. Both know the words: "{tale}"'
    - 'Someone who saw the end of {name} takes you aside and tells you how it was done: "{tale}"'
  same_place:
    - The story has been this way before, and {name} still shows the marks.
    - It is {name} again. People recognise the look of you, and move the breakable things.

epilogues:
  - result: 0
    text: >-
      Someone had to stay behind at the very end, and it was you. In the confusion nobody saw. The others are
      thanked, the danger passes, and you are never heard of again.
    question: What do you leave where someone may find it?
    answer: I leave my mark, low down, with an arrow pointing the way out.
    closing: Long afterwards, a lost child follows it.

  - result: 1
    text: >-
      You are blamed for the whole affair, because someone must be, and you are shut away. The people you saved
      sleep better for knowing that you cannot get out.
    question: Who still comes to see you?
    answer: I get one visitor, who used to be against us, and we talk about anything else.
    closing: You keep count of the visits, and let the rest of the time go uncounted.

  - result: 2
    text: >-
      You get home too late. The person you did it all for waited as long as they could, and has gone where you
      cannot follow.
    question: What had you been saving up to tell them?
    answer: I wanted to say that they were right about me, and I say it anyway.
    closing: You still catch yourself noticing things that they would like.

  - result: 3
    text: >-
      You are sent away for good, with thanks. You know too much, and the sight of you reminds people of how they
      behaved.
    question: What one thing do you take with you?
    answer: I take something from home that is of no use at all, and carry it everywhere.
    closing: In each new place they ask where you are from, and your answer gets shorter.

  - result: 4
    text: >-
      It is over for everyone but you. You sit facing the way in, sleep in scraps and see the first signs of it in
      everything. One by one, your friends run out of patience.
    question: What do you check, last thing before you sleep?
    answer: I check that everyone I love is breathing, and then I check again.
    closing: Once, much later, you sleep right through. It is a start.

  - result: 5
    text: >-
      Every promise that you made along the way falls due at once. You lose all that you own, and will be working
      off the rest until you are old.
    question: Which debt do you pay first?
    answer: I pay the one person who never asked.
    closing: You own nothing, but there is nobody whose eye you cannot meet.

  - result: 6
    text: >-
      Your body never quite forgives you. The thing that you did best is beyond you now, and you must watch other
      people do it badly.
    question: What do you learn to do instead?
    answer: I learn to explain it, which takes far longer and involves more shouting.
    closing: In your dreams you can still do it, and you wake with your hands moving.

  - result: 7
    text: >-
      You and your closest friend fall out over what really happened. Each waits for the other to come round, and
      you are both very good at waiting.
    question: What would you say, if you went first?
    answer: I would say that I no longer remember it clearly, and that I miss the arguing.
    closing: You go the long way to avoid their place, and always slow down.

  - result: 8
    text: >-
      Somebody else gets the credit, and wears it well. You are invited to the celebration to help with the clearing
      up.
    question: How do you know that it was you?
    answer: I have a small scar in just the place that their story cannot explain.
    closing: You hear it told so often that you come to admire the hero yourself.

  - result: 9
    text: >-
      You cannot settle. Home is just as you left it, and it pinches. Before long you slip away again, with no
      particular trouble to go to.
    question: What are you looking for?
    answer: I am looking for somewhere that needs me as badly as that did.
    closing: You are known in a great many places, and expected in none.

  - result: 10
    text: >-
      You go back to your old life, and hardly anyone has noticed that you were away. Your work has been saved up
      for you.
    question: What do you do differently now?
    answer: I say no once in a while, and watch people look round for who spoke.
    closing: It is the same life, but now you know that you chose it.

  - result: 11
    text: >-
      You are put in charge of making sure that it never happens again. The work is dull, safe and endless, and if
      you do it well, nobody will ever see the point of you.
    question: What is your first rule?
    answer: I rule that whoever brings bad news is given a seat and something to eat.
    closing: Nothing happens, for years and years. You are quietly proud of it.

  - result: 12
    text: >-
      You become famous for one small, ridiculous part of the affair. Strangers shout it at you fondly, and you
      never have to find your own dinner again.
    question: What is it that they shout?
    answer: I said, "Is it meant to do that?" just once, and now it is my name.
    closing: In time you catch yourself saying it for them, and enjoying it.

  - result: 13
    text: >-
      One of those who stood against you turns up with nowhere else to go. You let them stay for a little while, and
      it becomes the great friendship of your life.
    question: What do you two never discuss?
    answer: I never bring up who won, except when there is cleaning to be done.
    closing: People ask how you met, and you both say, "Through work."

  - result: 14
    text: >-
      You are given a small place of your own, a long way from anything important. Nobody needs you urgently ever
      again.
    question: What do you do with the first empty stretch of time?
    answer: I sit down, and go on sitting, to see how it ends.
    closing: You had expected to be bored, and you keep putting it off.

  - result: 15
    text: >-
      A youngster who has heard the story follows you about until you give in and start teaching. Others come.
      Several turn out better than you.
    question: What is the first lesson?
    answer: I teach them to look for the way out before admiring anything.
    closing: You hear your own words from a stranger, who thinks that they are an old saying.

  - result: 16
    text: >-
      The reward is real, and larger than anyone meant it to be. You will never want for anything, and you discover
      a great many cousins.
    question: What is the first thing that you spend it on?
    answer: I go back along our route and make good everything that we broke.
    closing: There is plenty left, and you turn out to have a gift for enjoying it.

  - result: 17
    text: >-
      Word of what you did reaches someone whom you had lost long ago. They come to find you, with a speech
      prepared, and do not get through it.
    question: Who is it?
    answer: I find my brother standing there, older, and still wearing something of mine.
    closing: There is a lot to catch up on, and for once there is time.

  - result: 18
    text: >-
      Someone you met along the way finds a reason to visit, and then a worse reason, and then stops bothering with
      reasons. You are happy for a very long time.
    question: When did you first know?
    answer: I knew when they saw me at my most frightened, and moved over to make room.
    closing: You tell the story differently, and neither of you would change the other's version.

  - result: 19
    text: >-
      People ask you to lead them, and to general surprise you are good at it. You put right what let the trouble
      in, and step down while they still want you.
    question: What do you change first?
    answer: I send for everyone who was told to keep quiet, and ask them to go on.
    closing: Children grow up thinking that things were always this fair.

  - result: 20
    text: >-
      The thing that you always privately wanted to do is possible at last, and you do it. It is so good that your
      great adventure becomes a detail in the story of your life.
    question: What do you make?
    answer: I make a place where anyone can turn up in trouble and be expected.
    closing: It outlasts you by so long that people think it has always been there.

  - result: 21
    text: >-
      Everything that could be mended is mended, and some things that could not. You grow old among people who love
      you, and everyone who helped along the way knows where to find you.
    question: Who is there when you all gather?
    answer: I look round for who is missing, out of habit, and nobody is.
    closing: Someone asks for the story again. You say that it was nothing much, and begin.
