# Second faces for Dark Amulet: what a card shows when its first face touches a subject that the table has ruled out.
# `plain` is the last resort for any card, by kind of passage. Nothing here may touch a subject itself.
cards:
  story.prologue: >-
    It is a Tuesday, and you are thinking about supper. Then you bend to do up a shoelace, and something swings
    out of your collar on a cord: an amulet, smooth as a plum and much too heavy. It ticks once.

    When you straighten up, the pavement has turned to moss, and a signpost is wishing you good evening. This is
    Veiran, where curses are alive. They move in. They put their feet up. Tonight one of them has begun to stretch,
    and the amulet is tugging you towards it. Undo that curse, and the way home will open.

    Supper will have to wait.
  story.finale: >-
    The amulet rings one clear note, and for the first time {curse} is unsure of itself. You will not need to roll for
    this. There is one last stroke to give, and it cannot miss.

  story.epilogues.0:
    text: >-
      The amulet presents its bill, and it comes to exactly what you are. You stay in Veiran as a thin grey drizzle.
      Wherever you go, people pick up their chairs and hurry indoors.
    question: Whose window do you run down most often?
    answer: I go back to the first house that was kind to us, and tap on the glass until they draw the curtains.
    closing: Once, in a dry August, a gardener looks up and says, "Oh, good." You live on that for years.
  story.epilogues.1:
    text: >-
      You go home, but it is the wrong one. The streets have the same names and the people have the same faces, and not
      one of them has ever met you. Somebody else's coat is on your hook.
    question: What small difference tells you that this is not your world?
    answer: I look for the chip that I knocked out of the front step, and the step is perfect.
    closing: You take a room across the road. They seem nice, and at New Year they send a card to The Occupier.
  story.epilogues.2:
    text: >-
      The way home turns out to be a train, and you reach the platform in time to watch it leave. So you stay in Veiran,
      on a bench at a country halt, where the next one is always expected tomorrow.
    question: What made you late?
    answer: I went back to say one more goodbye, and they had already gone in.
    closing: Now and then the rails hum. You stand up every time, and pick up your bag.
  story.epilogues.3:
    text: >-
      You go home, and every word you say comes out in the language of Veiran. Your friends smile and nod and look at
      the clock. After a while the telephone stops ringing.
    question: Who do you most want to make understand, and how do you try?
    answer: I draw the whole journey for my oldest friend, on the backs of envelopes, one a week.
    closing: By winter you have forty words of your own language again. You chose "stay" to learn first.
  story.epilogues.4:
    text: >-
      You stay in Veiran, where a man who was passing at the time gets all the credit. They put up a statue of him. The
      only work that you can find is polishing it.
    question: What do you tell the statue when the square is empty?
    answer: I tell it what the worst moment was really like, since it is always being asked.
    closing: Low down on the back of one heel, very small, you have scratched the right names.
  story.epilogues.5:
    text: >-
      You go home, and find that Veiran has spoiled it for you. The grass is not green enough. Music sounds like
      furniture being moved. You sit through your own birthday as if waiting for a bus.
    question: Which colour from the journey do you keep trying to find?
    answer: I hunt through every paint shop for the sky of our first morning, and bring home the little cards.
    closing: One evening a puddle has it exactly, for about a second. You go that way every day now.
  story.epilogues.6:
    text: >-
      Veiran is grateful, but would like everything put back as you found it. You stay to return each pebble that you
      kicked and straighten each blade of grass. Somebody has kept a list.
    question: Which piece of the mess are you not sorry for?
    answer: I would make the first one all over again, and I leave it until last so that I can look at it.
    closing: The list runs to ninety volumes. Tonight you rule a line under the third, and it is a very straight line.
  story.epilogues.7:
    text: >-
      You go home, give or take four thousand miles. It takes until autumn to work your way back, and by then your rooms
      are let and your things are in a shed. Still, you have had longer walks.
    question: What do you dig out of the shed first?
    answer: I find my own mug, and rinse it at the garden tap, and stand there holding it.
    closing: The new place is smaller and over a laundry. It turns out to get the morning sun.
  story.epilogues.8:
    text: >-
      You stay in Veiran and mind the barn where your own world's odd gloves turn up. It is draughty, and nobody ever
      comes to claim one. Some of them are still warm.
    question: What turns up one day that you recognise?
    answer: I find the red one that I dropped at a bus stop years ago, with the ticket still inside.
    closing: When the snow comes you throw open the doors, and the whole village goes about warm and unmatched.
  story.epilogues.9:
    text: >-
      You go home, but nobody can convince your shoes. Life is much as it was, except that every morning you find them
      at the front door, side by side, pointing at Veiran.
    question: Where do you think they want to take you?
    answer: I think they liked the stretch just after our first narrow escape, when we all ran and laughed.
    closing: On Sundays you let them choose. They have not found it yet, but you have seen some nice canals.
  story.epilogues.10:
    text: >-
      You stay in Veiran as ambassador for your entire world. The embassy is over a cheese shop, and no instructions
      ever come. You are asked to everything, and seated by the door.
    question: Which custom from home do you try to introduce?
    answer: I introduce the tea break, and have to explain many times that nothing is broken.
    closing: Each month you write a full report and put it in a drawer. Lately they have been getting more cheerful.
  story.epilogues.11:
    text: >-
      You go home with no harm done, and one thing left over. You can still hear what the furniture is saying. Most of
      it is about your posture, but the house is never lonely.
    question: Which piece turns out to be good company?
    answer: I sit up late with the kitchen table, which was a tree once and understands about travel.
    closing: When you come in at night, the hall stand tells the others, and you hear the news go upstairs.
  story.epilogues.12:
    text: >-
      You stay in Veiran and earn a good living by telling the plots of old films. Crowds walk for days to hear you.
      Only you know how much better they were with the music.
    question: Which ending do you change, and why?
    answer: I let everybody catch the boat, because I know now what it is to want to.
    closing: One night a fiddler at the back strikes up, just guessing, and it is very nearly the tune.
  story.epilogues.13:
    text: >-
      You go home unable to say anything that you do not mean. It costs you a promotion and several invitations. The
      friends who are left would cross the country for you.
    question: What true thing do you finally say?
    answer: I tell someone that they were right all those years ago, and that I knew it at the time.
    closing: When you say that things will be all right, people go quiet, and then they sleep soundly.
  story.epilogues.14:
    text: >-
      You stay in Veiran to make its first honest map. The hills will not keep still, and it takes twenty years and nine
      pairs of boots. By the end there is no village without a spare bed for you.
    question: What do you name after a companion?
    answer: I give their name to a small, stubborn stream that gets round everything in the end.
    closing: In one corner you put a dot marked Home. It is some time before you notice which house you meant.
  story.epilogues.15:
    text: >-
      You go home, and the whole street is out in its dressing gowns, calling your name. There are posters. There is a
      rota. You had no idea that half of these people knew who you were.
    question: Who are you most surprised to see there?
    answer: I see the neighbour who complains about my hedge, quite hoarse, and carrying my other coat.
    closing: You keep one of the posters. Under Distinguishing Marks, somebody has put "kind".
  story.epilogues.16:
    text: >-
      You stay in Veiran and are given a bakery on wheels, which knows all the roads. Every village has a day named
      after your coming round, and even your old troubles queue up nicely.
    question: What does everybody ask for?
    answer: I make a plaited loaf called the Long Way Round, and it is never the same shape twice.
    closing: Each night you put the brake on somewhere new, and each night somebody calls, "You're back!"
  story.epilogues.17:
    text: >-
      You go home, and the pocket that held the amulet is never empty again. It always has just what the next person
      needs: a stamp, a fuse, the right words on a slip of paper.
    question: What is the best thing that you ever pull out of it?
    answer: I hand a stranger on a bus a small brass key, and she laughs until she has to get off.
    closing: Once, on a bad day of your own, you try it without thinking. There is a warm bun, and a note of thanks.
  story.epilogues.18:
    text: >-
      You stay in Veiran, and they put you in charge of spring. It is mostly a matter of walking north. Orchards open as
      you pass, and in every town they have the tables out ready.
    question: Which place from the journey do you bring it to first?
    answer: I go where the curse lay heaviest, and walk up and down until there is no room for another primrose.
    closing: You are a little late every year, because so many people want you to stay to lunch.
  story.epilogues.19:
    text: >-
      You go home, and the amulet sets you down ten minutes before the worst mistake that you ever made. You have all
      that the road taught you, and plenty of time. This time you get it right.
    question: What do you do differently?
    answer: I take my hand off the door, and sit down again, and say, "Tell me the rest."
    closing: The years come round again, better than before. On a certain Tuesday you lay the table for twelve.
  story.epilogues.20:
    text: >-
      You stay in Veiran, which makes you a valley out of every place where you were ever happy. They all join up. The
      people come with them, delighted, and nobody has to be anywhere in the morning.
    question: Which two places turn out to be next door to each other?
    answer: I open the back door of my first kitchen, and there is the beach from the best summer of all.
    closing: Every year the valley is a little longer, because it has to keep adding the year before.
  story.epilogues.21:
    text: >-
      You go home to everyone you love, and the next morning there is a new stop on the bus route. It says Veiran. Both
      worlds are much the better for it, and you travel free for a long and lucky life.
    question: Who gets off the first bus?
    answer: I see every friend we made on the road, in their best hats, all trying to pay with acorns.
    closing: They have brought supper. It is the one that you were thinking about, and it is still hot.

plain:
  challenges.text:
    - Tell it with a flourish
    - Put in something that nobody expects
  challenges.example:
    - I finished with a small bow, in case anyone was looking.
    - I did the last part backwards, which surprised even me.
  characters.name: [Traveller, Neighbour, Commuter, Volunteer, Shopper, Rambler]
  characters.text:
    - I have done the same job for years, and it is surprising how much else it turns out to cover.
    - I was only on my way home. Still, I am handy, and I do not like to leave a thing half done.
  solutions.text:
    - Just the thing, from the bottom of your bag
    - An idea that you have been saving
    - Something that you nearly left behind
  ideas.being:
    - I showed what I could do, asked politely for the way to be cleared, and led us through.
    - I made a fine distraction with what I had, and we slipped by while it lasted.
  ideas.barrier:
    - I tried what I had on one spot after another until something gave, and we walked through.
    - I rigged up a way across from what I had, and went first to show that it would hold.
  ideas.trouble:
    - I worked out where the trouble started, and put what I had to use just there.
    - I bought us a minute with what I had, and we spent it on getting well clear.
  ideas.finale:
    - I put all that I had left into one stroke, and felt the curse come loose.
    - I held steady with what I had, and went on holding until the curse gave way.
  curses.name: [The Great Muddle, The Long Sulk, The Wrongness, The Topsy-Turvy]
  curses.text:
    - Something is amiss, and it is spreading
    - It began small, and nobody liked to mention it
  curses.threat:
    - Nothing in Veiran works quite as it should, and each morning the trouble has reached another district.
    - The curse is settling over Veiran like dust. If it is left much longer, it will never come off.
  curses.omens:
    - The amulet pulls harder now, and its cord has begun to hum.
    - The signposts have all turned round, and are pointing back the way you came.
  curses.arrival:
    - This is the place. Everything here is slightly wrong, and has been for so long that it looks comfortable.
    - The road gives out, and the amulet goes still. You have come to where the curse lives.
  curses.heart: [the root of the curse, the knot of the curse, the core of the curse, the source of the curse]
  curses.finale:
    - Here is the very middle of the curse. Everything that has gone wrong leads back to this, like so much string.
    - You come at last to the thing itself. It has had its own way for a long time, and was not expecting callers.
  curses.undone:
    - The curse lets go. All over Veiran, things shake themselves and go back to what they were doing.
    - It comes undone all at once, like a bow. The air smells of washing, and far off somebody starts to whistle.
  locations.name: [The Middle Distance, The Far Side, The Next Valley, The Back of Beyond, The Long Way Round]
  locations.text:
    - A part of Veiran that does things its own way
    - Further than it looked, and odder
  locations.arrival:
    - You round a bend, and the country has changed its mind. Nothing here is quite the size that you expected.
    - The amulet leads you into a new place. People glance up, see what you are carrying, and point the way.
  scenery.way: [the narrow lane, the beaten track, the old highway, the crooked path]
  scenery.landmark: [the tall gate, the boundary stone, the great tree, the leaning signpost]
  scenery.folk: [the neighbours, the onlookers, the residents, the wayfarers]
  ally.name: [Ambrel, Dorrit, Ferris, Nessany, Quillon, Yarwen]
  ally.text:
    - Somebody who knows these parts looks you over, fetches a coat, and comes along.
    - You have gained a companion, who has been waiting years for a reason to leave the washing-up.
  detail.text:
    - You find a small, odd thing by the way, and pocket it. It has the look of something that will come in useful.
    - Something has been left here for whoever came next. That seems to be you.
  problems.category: [Trouble, Setbacks, Hindrances, Surprises]
  problems.text:
    - Something in the way
    - A difficulty that nobody mentioned
  problems.obstacle: [the hindrance, the difficulty, the nuisance, the hold-up]
  problems.scene:
    - Something is in the way, and shows no sign of being anywhere else soon. You will have to think of something.
    - You were making good time until now. There is trouble ahead, right across the road, and no way round it.
  problems.setbacks:
    - That does not shift it, and you have lost some time and a button.
    - For a moment it seems to be working. Then everything is as it was, only more so.
  problems.overcome:
    - The way is clear. You go through quickly, before it can think better of it.
    - And that is the end of that. You brush yourself down, and the road carries on.
  house.success:
    - That does it.
    - Veiran raises no objection.
  house.own_character:
    - You knew that the day job would come in useful.
    - This is what you do all week, with different scenery.
  house.callback:
    - You were right to hang on to that.
    - An earlier part of the story catches up, just in time.
  house.helped:
    - It goes much better with a friend on the other end.
    - Help arrives at your elbow before you can ask.
  house.together:
    - Between you, it adds up to one good plan.
    - Each of you has half of it, and the halves fit.
  house.narrow:
    - It works, just.
    - It wobbles, and wobbles, and comes down on your side.
  house.against_advice:
    - There is no reason why that should work, and it does.
    - Common sense opens its mouth, and shuts it again.
  house.critical:
    - It could not have gone better if you had written it beforehand.
    - It works so well that the amulet hums for a mile.
  house.failure:
    - Not this time.
    - Veiran has other ideas.
  house.near_miss:
    - It is all but done when it comes undone.
    - You could hardly have come closer.
  house.passed:
    - You wait for an idea, and it goes to somebody else.
    - You let this one go by.
  house.way_open:
    - The road is yours again.
    - You walk on, and try to look as if you had expected that.
  house.still_stuck:
    - The trouble is still there. It will need coming at from another side.
    - You get your breath back, which is all that you have gained. What else is there?
  house.additions:
    - On top of that,
    - While that is going on,
  house.finale:
    - The last stroke goes home, and the amulet comes apart in your hand like a ripe chestnut.
    - Every mile of the road is behind that stroke, and the curse cannot stand up to so many.
  house.unnamed_obstacle: [the bother, the snag]
  story.prologue:
    - >-
      One moment you are on your way home. The next, you are in Veiran, holding an amulet. Somewhere ahead is a curse,
      and you will not get back until it is undone.
    - >-
      An amulet has found you, and brought you to Veiran without asking. It wants a curse undone. After that, it seems
      to say, you can talk about going home.
  story.finale:
    - The amulet is ready, and the curse knows it. One stroke is left, and it cannot miss.
    - Everything goes quiet. There is nothing more to roll for, only the last stroke to tell.
  threads.keepsake:
    - The last bearers of the amulet left something for you, and it is as good as ever.
    - A parcel has been waiting here since the last journey. It has your description on it.
  threads.ally:
    - A friend of the amulet's last bearers has come to see you through as well.
    - Somebody out of the old story catches you up, already packed.
  threads.deed:
    - They still tell here how the last curse was undone, and you walk faster for hearing it.
    - The amulet has done this before, and for a moment it lets you feel how that went.
  threads.same_place:
    - The amulet knows its way about here.
    - This place has seen the amulet before, and nods to it.
  epilogues.text:
    - The journey ends, and the amulet settles up with you to the penny. Your life is not what it was before.
    - The road sets you down where your luck has been leading all along. You look about you, and begin from there.
  epilogues.question:
    - What do you keep from the journey?
    - Which moment do you think of most?
  epilogues.answer:
    - I hold on to the start of it, when none of us knew what we could do.
    - I think of the others, walking just ahead of me and arguing about the way.
  epilogues.closing:
    - Whatever else is so, the curse is undone, and you were there.
    - The days go on, and every so often one of them is a Tuesday.
