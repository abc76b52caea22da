# A line may be heard before its scene is won, so none gives away a clue, the Prize's story or a secret plan.
- name: Jochin Spare-Horse
  card: companion-jochin
  manner: Shy with people and easy with animals; explains everything by way of horses.
  wants: A rider's bells of his own, and to be known by name.
  says:
    greeting: Hello. You're the one who rides the bay with the short stride. I'm sorry, I will get your name too.
    self: Jochin. They call me Spare-Horse because that's what they shout, and I come with it.
    wants: Bells. Only a plain belt, like my uncle's. I'd like people to hear me coming and get something ready.
    place: >-
      I was born at Two Camels, behind the hay. I judge a place by whether the horses will lie down in it. They
      haven't yet.
    quest: >-
      Every horse under the sky, they say. I don't think that anybody should have that many. You couldn't do their
      feet.
    advice: Go up to it from the side, slowly, as if you'd come about something else. It works on most things.
    mood: A bit off my feed. I'll be all right once we're moving.
    kindness: Oh. Nobody's ever said that to me, only to the grey gelding while I was holding him.
    threat: Your ears have gone right back. I'll come again when you've been watered.
    request: I'll try. Say when you're about to do it, and I'll be on your near side.

- name: Prince Qadaqchi
  card: black-sable-guard
  manner: Soft and funereal; keeps speaking of his uncle as dead, and correcting himself.
  wants: The throne, in place of the thanks that he never had.
  says:
    greeting: How good of you to come, at this sad time. At this anxious time, I should say.
    self: I am the nephew. You will have seen me on great occasions, from the neck down, beside the horse.
    wants: Only to carry out my late uncle's wishes. My dear uncle's. As soon as I have decided what they were.
    place: I grew up in the second-best tent, with a view of the best one. Everywhere else looks much the same to me.
    quest: Heaven gave it to him, and he left it in a desert. He has never known how to value what was under his hand.
    advice: Lose the letter. It happens so easily, and I should see that you were very comfortably disgraced.
    mood: I am bearing up. I have been bearing up since I was nineteen, the whole weight of him, every morning.
    kindness: That is kind. I wonder what you want. No, do not tell me, let me have it a moment longer.
    threat: Please, not in front of the guards. They are so attached to me, and it takes so long to clean up.
    request: Bring it to me after the funeral. I expect to be granting a few things then, to see how it feels.

- name: Captain Temur
  card: the-unrelieved
  manner: Dry, brief reports with no complaint in them; often asks whether there is anything for them.
  wants: Word from Boroldai, delivered in proper form.
  says:
    greeting: Halt. Ninth Well. State your business. Is there anything for us?
    self: Temur, captain. Thirty men, thirty horses, one daughter. All present.
    wants: Word. It will be on its way. The roads are bad at this season.
    place: Good station. Sweet water, sound walls. Some sand.
    quest: Article was left in our charge. Not for me to say what it is. It stays until he sends.
    advice: Stand still. Keep your hands in sight. See to your horse, it has a stone in the off fore.
    mood: No complaints. Stiff in the mornings. Has been rather a long night.
    kindness: Obliged. Say it to my daughter. She has had the worst of it, being alive.
    threat: Understood. You will find us where we are.
    request: Would like to oblige. Have orders.

- name: Stationmaster Buqa
  card: camels-tally
  manner: Breathless and guilty, through a door; denies things that nobody has mentioned.
  wants: Never to be audited.
  says:
    greeting: We are closed! There is no fire! Who sent you?
    self: Buqa, stationmaster, thirty-one years without a stain. It was a very old ladle.
    wants: A fresh start, with clean books. No books would be cleanest.
    place: The best-run station on the western road, and anybody who has counted the sheep is mistaken.
    quest: Ninth? I cannot count above eight. Ask anyone. It has held me back in my career.
    advice: Go on to the next station. They are thieves there, you would find it far more rewarding.
    mood: Perfectly calm. It is the smoke that is making me cry.
    kindness: That is just how the last auditor began.
    threat: I knew it! I told my wife, they will send somebody with a voice like that!
    request: Put it in writing and push it under the door. I will deal with it at once, with the others.

- name: Nogai
  card: camels-corral
  manner: Lazy and insolent, with his mouth full.
  wants: To be on the winning side, near the food.
  says:
    greeting: No horses. Was this your mutton? It wants salt.
    self: Quartermaster to the next khan. I find things that he needs, generally under other people.
    wants: A province. A small one, with good grazing and a cook.
    place: I've taken better stations than this apart for firewood.
    quest: I don't ask what he's after. I ask how many horses, and then I add ten for myself.
    advice: Walk. It's very healthy, and it'll all be over when you get there.
    mood: Filling up nicely, thanks.
    kindness: That's handsome of you. You can have the bone when I've done.
    threat: I've been shouted at by the post before. It's mostly bells.
    request: Let me think. No. That didn't take long, did it?

- name: Sorqan
  card: camels-song
  manner: Grand and unruffled, even while being carried off; a great artist with a grievance.
  wants: To get to the end of the song, once.
  says:
    greeting: Is that my audience? Do keep up, we seem to be moving.
    self: >-
      Sorqan, who has nine epics by heart and twenty stripes on his back for the tenth. It is the only one that was
      ever properly attended to.
    wants: To reach the last verse. I have a note there that nobody has heard.
    place: A poor yard for sound. Too many camels, and they come in early.
    quest: It is all in the song, in its proper place. I do not give summaries.
    advice: The one who has my legs is short of breath. I should start with him.
    mood: In excellent voice, considering the angle.
    kindness: You have an ear. I knew it from the way that you stopped chewing.
    threat: I have been threatened by a khan, child, and he scanned better.
    request: I take requests only when I am the right way up.

- name: Mother Ebegei
  card: camels-barley
  manner: Loud, blunt and fair; fonder of camels than of conversation.
  wants: To keep her oath, and be away before the frost.
  says:
    greeting: If that is the start of a question, think about your ears.
    self: Ebegei. Six children, forty camels, and the camels write more often.
    wants: To be over the gravel before the frost, with nobody trotting alongside being curious.
    place: Too many people. You cannot spit here without its being entered in a book.
    quest: I carry barley. It goes on full and it comes off full, and I have never asked it anything.
    advice: Take twice the water and half the opinions.
    mood: My knee says snow and my lead camel says mutiny. About as usual.
    kindness: Hm. Somebody brought you up. It will not get it out of me, but have a curd.
    threat: Oh, good. Hold this rope, somebody.
    request: I swore with my belt round my neck and my hat off. You will need a better reason than please.

- name: Brother Odo
  card: camels-friar
  manner: Gentle, bewildered and thick with cold; admires everything and understands about half.
  wants: To get his book home to France.
  says:
    greeting: Peace be with you. Is that right? Yesterday I found that I had been wishing people a fat goat.
    self: >-
      Odo, of the Lesser Brothers. I was sent to convert the Khan, and he listened most kindly, and so did the imam
      and the lama who were waiting.
    wants: To see Paris again, and tell them that you have a post that works. They will believe the rest, but not that.
    place: >-
      I was told that I should meet men with the heads of dogs. Everybody has been so nice that I have not liked to
      ask.
    quest: I did stray somewhere out there. I had a fever, and I wrote it down so as not to have to remember.
    advice: I find that if one stands still and looks wretched, somebody comes with soup.
    mood: It has gone to my chest, thank you. Offered up, of course.
    kindness: God reward you. I shall put you in the book, if there is any left.
    threat: Is it martyrdom? Only I had hoped to be feeling better for it.
    request: With all my heart, as soon as I have sneezed.

- name: Aruq
  card: camels-bellsmith
  manner: A little deaf, so rather loud; proud of her work and of her discretion.
  wants: That boot off her anvil.
  says:
    greeting: Speak up! Your third bell is cracked, I could hear it from the ridge.
    self: Aruq. Smith, like my father. If it jingles between here and the desert, I made it.
    wants: I want his foot off my anvil. There is a spirit in that anvil, and it has been patient so far.
    place: Good charcoal, bad neighbours.
    quest: I do not discuss customers. Least of all the one who pays on time.
    advice: Anything will bend if you get it hot enough. He is standing very near the fire.
    mood: Cherry red, and going on for yellow.
    kindness: What? Oh. Well, it is only a matter of hitting it in the right place.
    threat: You will have to say that again on my good side, where the hammer is.
    request: After the first snow. Everything is after the first snow.

- name: Qudu
  card: gobi-hermit
  manner: Hoarse and terrified; has talked only to Heaven for forty years.
  wants: To be forgiven, or failing that, not to be found.
  says:
    greeting: Not the bells! I only held the spare arrows! I only held some of them!
    self: Nobody. There was a Qudu, who rode with two hundred. I just look after his cave.
    wants: One night without listening.
    place: It faces east. I picked it so as not to see the other way.
    quest: Do not go there. I will not say why. If I say it, it will have happened.
    advice: Take off those bells and be something else. I hear that there is a living in onions.
    mood: I have been sorry for forty years, and it does not seem to use any of it up.
    kindness: Do not. They would never be kind, so it must be a trick.
    threat: Yes. Yes, that is right. That is what I thought you would say.
    request: Anything, anything, only from further off.

- name: Tegen
  card: gobi-trough
  manner: Slow, dry and formal; will not be hurried past the courtesies.
  wants: Her goats watered, and her father not blamed.
  says:
    greeting: Are you travelling well? Is your family in health? There, that is how it is done.
    self: Tegen. These are my goats, and that is my hill. You have now seen everything.
    wants: Rain, about once. I should like the children to see it.
    place: People call it empty. They have not learned where to look, and I am in no hurry to teach them.
    quest: My father was told to forget something, and he did it so thoroughly that we were all brought up on it.
    advice: I should not stand just there.
    mood: The animals are fat, so I am well.
    kindness: You speak nicely, for someone from a town of forty tents.
    threat: I am the only water for two days. Go on, though.
    request: A guest may ask for anything. It is usual to get off the horse.

- name: Yesui
  card: well-yesui
  manner: Sharp, orderly and out of practice at being answered; numbers her points.
  wants: To be told what became of her mare, and to have her say.
  says:
    greeting: Stop there. Wipe your feet. You are forty years late, and I have not finished.
    self: Yesui, the captain's daughter. Also the cook, the groom, the roofer and the clerk, and I cannot even read.
    wants: First, my mare. Second, since she must be dead, to be told so by somebody who looks ashamed.
    place: >-
      This is a station of the Khan's post, and it has never once been shut. You will not find a cleaner step on the
      road.
    quest: >-
      So he wants it back. I know what it is, I have dusted it often enough, and you will not hear from me until I am
      answered.
    advice: Touch nothing, ring nothing, and do not step where I have not swept.
    mood: I was angry for ten years and sad for ten. Since then I have been busy.
    kindness: That is not one of the things that I had an answer ready for. Be quiet a moment.
    threat: I live with thirty men who would not stay dead. Do you think that you are frightening?
    request: The last person who asked me for a small favour said that he would bring her straight back.

- name: Alaqai
  card: sable-alaqai-fight
  manner: Quiet, courteous and regretful; never boasts, because she has never needed to.
  wants: Her brother out of the prince's stockade.
  says:
    greeting: Good day. I am sorry about this. Have you any old injuries that I should keep off?
    self: Alaqai. I said that I would marry whoever threw me, and I have a great many horses.
    wants: My brother. He laughed at the prince's hat, and he is not strong, he takes after our father.
    place: The ground is hard here. I will try to put you on the sandy part.
    quest: I do not care who is khan. None of them has any balance.
    advice: Tuck your chin in, and breathe out as you land.
    mood: Ashamed. It does not affect my grip.
    kindness: Thank you. That makes it worse, but thank you.
    threat: Yes, that is good. Some people find that it helps.
    request: Ask me when he is free, and I will carry you there.

- name: Chaghan
  card: unrelieved-lookout-fight
  manner: Eager, anxious and very young; terribly keen to do it right this time.
  wants: To give the alarm in time, and be forgiven.
  says:
    greeting: Who goes there? I saw you! I saw you straight away!
    self: Chaghan, lookout. I am the youngest, but the captain says that I shall be a full rider by spring.
    wants: To get it right. Then I thought that I might write home.
    place: You can see the whole road from the tower. I look at all of it, all the time.
    quest: I am not told things. I just say when somebody is coming.
    advice: Do not sit down on watch, not even to get a stone out of your boot.
    mood: Not tired. Not at all tired. Why, do I look it?
    kindness: Would you tell the captain that? Not as if I had asked you to.
    threat: I am not frightened. I did all that the first time.
    request: I would have to leave my post. I am sorry, I really cannot leave my post.
