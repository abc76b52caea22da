# What a card gets for each field that it leaves out, so that a list of titles is already a deck.
# {text} and {name} are the card's own. Where a field lists several, cards take them in turn.
solutions:
  number: [10, 11, 3, 18, 7, 14, 1, 20, 5, 16, 9, 12, 2, 19, 8, 13, 4, 17, 6, 15]
  ideas:
    being:
      - "{text}! I sprang that on {obstacle}, and we slipped by before the surprise wore off."
      - "{text}. I told {obstacle} that I had this in reserve, and we were let by without a demonstration."
      - "{text}. I used that to draw {obstacle} off to one side, and we hurried past on the other."
      - "{text}. I offered {obstacle} the benefit of it in return for passage, and we had a bargain."
    barrier:
      - "{text}. I tried that on one part of {obstacle} after another, until something gave and we squeezed through."
      - "{text}. With that to help me I got past {obstacle}, and brought the others after me one by one."
      - "{text}. I made such a show of it that people came to look, and one of them knew a way round {obstacle}."
    trouble:
      - "{text}! I turned that against {obstacle}, which bought us just enough time to get clear."
      - "{text}. I relied on that to keep the worst off us, and we sat tight and outlasted {obstacle}."
      - "{text}. I let that hold everyone's attention, and led us quietly round {obstacle}."
      - "{text}. I promised a bystander a share in it, and she showed us how to avoid {obstacle}."
      - "{text}. I traced {obstacle} back to where it started, and put that to work on the cause."
      - "{text}. I made that my excuse for being there, and walked us through {obstacle} as if on business."
      - "{text}. I gathered a crowd on the strength of it, and together we made short work of {obstacle}."
      - "{text}. I spread word of what was coming, and whoever was behind {obstacle} thought better of it."
      - "{text}. I used that to split {obstacle} into smaller troubles, and we took one each."
    finale:
      - "{text}. I had saved that for last, and I turned it on {obstacle} until something broke."
      - "{text}. It was all that I had left, so I found the weak point of {obstacle} and used it there."

problems:
  category: Trouble
  kind: trouble
  obstacle: the trouble
  scene:
    - Halfway along {way}, you find out why it has been so easy. {text}. Until that is dealt with, you are stuck.
    - Close to {landmark}, {ally} stops dead, and then you see it too. {text}. There is no going round this one.
    - The news comes from {folk}, and it is short. {text}. They wait to see what you will do about it.
    - You had a list of things that might go wrong, and this was not on it. {text}. It will not wait.
    - '"At least it cannot get any worse," says {ally}. {text}. Nobody looks at {ally}.'
    - The closer you come to {curse}, the less goes right. {text}. You will have to think of something.
    - You reach {landmark} just in time for the next difficulty. {text}. Everyone else has found somewhere to be.
  setbacks:
    - The trouble is still there, and you have less time than you had.
    - You are back where you started, and now people are watching.
  overcome:
    - That is behind you, and you are already leaving out the undignified parts.
    - By the time you move on, {folk} have three versions of how you did it.
    - You press on, before anything else can think of happening.

challenges:
  example: I kept to the rule ({text}) from first to last.

characters:
  text: "{name}: that is what people call me, and I have earned it."
  ideas:
    being: I had met the likes of {obstacle} before, and knew just what to offer in return for passage.
    barrier: I looked {obstacle} over with a practised eye, found the weak point and led us through it.
    trouble: I did what I am known for, and took {obstacle} one piece at a time until none was left.
    finale: I put everything that I have ever learned into one stroke, and brought it down on {obstacle}.

locations:
  text:
    - Somewhere that you had only heard about
    - A place with its own way of doing things
    - Not where you would have chosen to stop
    - The only way on lies through it
  arrival:
    - "{name}. You have heard a good deal about this place, and about half of it turns out to be true."
    - "{name}. Talk stops as you arrive, and starts again on a different subject."
    - "{name}. You take a moment to get your bearings, and to note the way out."
    - "{name}. The trouble has been here before you, and everyone is working hard at not mentioning it."
  scenery: {way: the main route, landmark: the meeting place, folk: the locals}
  ally:
    - {name: Shortcut, text: "Shortcut, who knows every way in and most ways out, joins you.", cues: [shortcut]}
    - {name: Stare, text: "Stare, who has never been the first to look away, decides to see you through."}
    - {name: Thumbs, text: "Thumbs, who can mend anything and has usually broken it, tags along.", cues: [thumbs]}
    - {name: Chatter, text: "Chatter, who is on speaking terms with everybody, takes you in hand.", cues: [chatter]}
  detail:
    - {text: "You pick up a length of cord that somebody will be looking for.", cues: [cord]}
    - {text: "You overhear a password, and take care to look as if you had not.", cues: [password]}
    - {text: "A stranger presses a token on you, and says that you will know when to show it.", cues: [token]}
    - {text: "Somebody has left a bundle of clothes here, in roughly your size.", cues: [clothes, bundle]}

curses:
  text:
    - Nobody agrees on how it began
    - It was somebody else's concern until now
    - Everyone hoped that it would pass
    - There were warnings, and they were very well put
  threat:
    - "{name}. It reaches a little further all the time, and nothing that has been tried has slowed it."
    - "{name}. People lower their voices to speak of it, and soon it will be too late to do more than speak."
    - "{name}. Those who could have stopped it have looked after themselves instead."
    - "{name}. If nobody puts an end to it, everything that you care about will be next."
  omens:
    - People who used to say that it would come to nothing have stopped saying so.
    - You meet more and more people going the other way, and none will meet your eye.
  arrival:
    - This is where it began. Everything that you have seen so far was only the edge of it.
    - You have come to the middle of it, and it is quieter than you expected.
    - Nobody comes this far by accident. From here on, there is no pretending to be lost.
    - Here it has had everything its own way for a long time, and it shows.
  scenery: {way: the last stretch, landmark: the abandoned lookout, folk: the last few}
  ally:
    - {name: Lastout, text: "Lastout, who stayed when everyone else left, has been hoping that someone would come."}
    - {name: Told-You, text: "Told-You, who saw all this coming, is too glad of your company to say so."}
    - {name: Twice, text: "Twice, who has tried this before and knows where it went wrong, joins you."}
    - {name: Sorry, text: "Sorry, who had a small part in starting this, asks for a part in ending it."}
  detail:
    - {text: "You find a keepsake from before it all began, carefully hidden.", cues: [keepsake]}
    - {text: "Whoever tried last has left a mark, pointing at something that you would have missed.", cues: [mark]}
    - {text: "A tool lies where it was dropped, one stroke short of finishing the job.", cues: [tool]}
    - {text: "You come upon a store of food, put by for someone who never came back.", cues: [food, store]}
  heart: the heart of the trouble
  finale:
    - You stand before the heart of the trouble. It has never had to deal with anyone this close.
    - Here is the heart of the trouble at last. You are tired and frightened, and within reach.
    - Everything has led to the heart of the trouble. Now that you see it plainly, you can see where it is weak.
    - Only the heart of the trouble is left. Nobody else is coming, and you find that you do not need them to.
  undone:
    - It is over. People come out a few at a time, and begin to count one another.
    - It ends, and in the quiet somebody asks what there is to eat. It is the best thing that you have ever heard.
    - The weight comes off everyone at once. Some laugh, some sit down, and one or two start making plans.
    - It is finished. There is a great deal to put right, and for the first time it seems worth starting.
