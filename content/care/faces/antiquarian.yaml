# Second faces for Antiquarian: what a card shows when its first face touches a subject that the table has ruled out.
# `plain` is the last resort for any card, by kind of passage. Nothing here may touch a subject itself.
cards:
  house.opening: >-
    It is nineteen thirty-something, and the atlas still has a page or two where the printer was guessing. On one of
    them lies a marvel, and quite the wrong sort of people have been asking about trains. Find your hat.
  house.any_prize:
    name: the Prize
    legend: >-
      Everyone who has written about {prize} had it from a friend. The learned societies have twice voted that there is
      no such thing, and both times the chairman left early with a suitcase.
    first_clue: >-
      A library book falls open at a note from its last borrower, who has since retired to grow marrows. "I was a week
      from {prize} when the money ran out," it says. "Start where I did." Someone has recently taken a tracing.
    lore.0: >-
      The oldest mention of {prize} turns out to be a carrier's bill. It charges for forty porters, a great deal of
      straw, and not looking.
    lore.1: >-
      A second account explains the first. The people who had {prize} were never robbed. They held a meeting, chose the
      most inconvenient place in the world, and set off singing.
    lore.2: >-
      The last keeper of {prize} left a few lines for whoever came next. You brace yourself for a warning. They say, "We
      found that we did nothing else but look at it. See how you get on. The door sticks."
    seen: >-
      And there is {prize}, as if it had been put down a minute ago. You had a remark prepared for this moment, and have
      carried it four thousand miles. You say, "Oh."
    kept: >-
      You bring {prize} home in a hatbox, on your knees. Tomorrow there will be reporters and a committee. Tonight it
      stands on the kitchen table, and your tea goes cold.
    taken: >-
      Somebody else comes down the gangway with {prize}, and the band plays for them. You are in the photograph, at the
      edge, as far as the elbow.
    left: >-
      You come away without {prize}, and brush out your footprints as you go. When people ask whether there was anything
      in the story, you say that the scenery was very fine.

  trouble.injuries.injury-ribs:
    name: a bruised side
  trouble.injuries.injury-eye:
    name: a crick in the neck
  trouble.injuries.injury-fingers:
    name: a jarred thumb
  trouble.injuries.injury-arm:
    name: a strained elbow
  trouble.injuries.injury-hands:
    name: a sprained wrist
  trouble.injuries.injury-venom:
    name: a leaden weariness
  trouble.injuries.injury-shakes:
    name: an attack of the jitters
  trouble.injuries.injury-vision:
    name: a thumping headache
  trouble.injuries.injury-dreams:
    name: a tune stuck in the head
  trouble.injuries.injury-memory:
    name: a dent in the confidence

  trouble.treachery.2:
    do: Hit something loud with a stone to show {leader} the way
    won: Sixty yards, and it rings like a dinner gong. From a long way off comes a whistle, already on the move.
    lost: You reach for the stone that you picked out specially. Somebody who knows you has swapped it for a bun.
  trouble.treachery.6:
    do: Talk the path into leading your old friends astray
    won: It takes only a word, in the right accent. Presently you hear familiar voices remarking on a familiar rock.
    lost: The path is eager to oblige, and starts with you.

plain:
  # Any scene, wherever it is met.
  title: [A slight difficulty, The next thing, An awkward moment, Not so fast, A matter of some urgency]
  text:
    - Something stands between you and the next stage of the journey, and it will not be got round by waiting.
    - Matters come to a head, without much notice. There is a way through this, if you are quick about finding it.
  goal:
    - find a way through
    - get the better of the situation
  stranger: [the bystander, the fellow traveller, the surveyor, the interpreter]
  modern:
    - You go about it methodically, with a tape measure and a sharp pencil, and it gives no further trouble.
    - There was an article about just this in last month's journal. The new method works, to your slight regret.
  ways.do:
    - Do what you do best
    - Try the direct approach
    - Come at it from another side
    - Wait for your moment, and take it
    - Make it up as you go along
  scenes.won:
    - That settles it, and you come away knowing something that you did not. The trail goes on from here.
    - Things fall into place. You make a note, underline it twice, and look for your hat.
  scenes.lost:
    - The chance has gone, and taken a good part of the day with it. You will have to pick up the trail elsewhere.
    - You come away with nothing but a clear idea of how it should have been done.
  anywhere.won:
    - It comes right in the end, and leaves you a step nearer than you were.
    - You have what you needed. It is not much to look at, but it points the way.
  anywhere.lost:
    - Whatever there was to be learned here, you are not going to learn it now.
    - The moment passes. You gather up your things, and what you can find of your dignity.
  resources.scene.won:
    - The opposition withdraws in poor order. That is one thing fewer for them to send after you.
    - They have had enough, and will not be trying that again.
  resources.scene.lost:
    - They have the better of you, and by the time that you have sorted yourself out they are well ahead.
    - You get away, but it has cost you time that the other side knows how to use.
  rivals.leader.scene.won:
    - There is a scramble, and at the end of it you are the one holding the Prize. Your rival looks at two empty hands.
    - The Prize is yours. Your rival begins a remark, and finds that there is no good way to finish it.
  rivals.leader.scene.lost:
    - Your rival steps neatly round you and is away, Prize and all.
    - You are left holding a coat. Its owner has gone on, with the Prize.
  perils.leader.scene.won:
    - The old power falters, and all that it had gathered comes undone. The world will never know how near it came.
    - It is over. Something that has been going on for a very long time stops, and you can hear your watch.
  perils.leader.scene.shut:
    - It is too much for you, and it keeps the way out. You fall back to look for another.
    - You are brushed back the way you came, and it goes on with its work. You will have to leave by some other road.
  # The vault, or a way out.
  shut:
    - That approach is spoiled, and you have nothing to show for it. You must try another.
    - You end up just where you began, with one idea fewer. It will have to be done some other way.
  hauntings.won:
    - Whatever you stirred up settles down again, and the day picks up where it had left off.
    - The disturbance passes. You resolve to be more careful what you say aloud.
  hauntings.lost:
    - It goes in its own good time, and that is a great deal of yours.
    - You can only wait until it has finished. The opposition, meanwhile, does not.

  # Any one deed.
  won:
    - It comes off, and you try to look as though it usually does.
    - That does it, and rather neatly.
    - It takes everything that you have, and that turns out to be the right amount.
  lost:
    - It was a sound idea, up to the moment when you tried it.
    - Nothing comes of it, at some length.
    - It very nearly works, which is no use at all.
  search.won:
    - You take a second look, and are glad that you did.
    - One small thing is out of place, and you notice it in time.
  search.lost:
    - You find nothing, which may or may not be what there is.
    - It all looks perfectly innocent. It would.
  tend.won:
    - A short rest and a little common sense put things right.
    - You do what is needed, briskly, and it helps.
  tend.lost:
    - You mean well, and that is about all that can be said.
    - It is no better, though it has now been thoroughly discussed.

  # Places and journeys.
  home.places.name: [the Old Library, the Society's Rooms, the County Museum, the Map Shop]
  abroad.places.name: [the Port, the Frontier Town, the Capital, the Junction]
  wilderness.places.name: [the Back Country, the Far Plains, the Unmapped Hills, the Interior]
  cities.places.name: [Ossavar, Teluneth, Marrakol, Ithrenne]
  places.lead:
    - You lay out what you know, and for once it all points the same way.
    - The clues agree on where to go next. You check them again, hoping for somewhere nearer.
  places.arrival:
    - You arrive, put down your bag, and take a look round. Somewhere here is the next piece of the puzzle.
    - So this is the place. It is not as you pictured it, and there is no time to be lost.
  places.fall:
    - The City has waited a long time, and now it is closing for good. You run for the way out.
    - All round you the City begins to fold itself away, street by street. It would be as well to be elsewhere.
  places.daylight:
    - You come out into ordinary daylight, and stand for a while being glad of it.
    - The City is behind you. Already it sounds like something that you will have trouble getting believed.
  style:
    - Every connection is waiting for you. You arrive early, rested, and with a crease in your trousers.
    - You find a better way than the one on the map, and travel it in comfort.
  success:
    - The miles go by in the proper order, and you arrive.
    - It is a long way, and nothing happens on it that you need mention.
  complication:
    - You get there, though not with everything that you set out with.
    - You arrive on time, and so does a small difficulty.
  failure:
    - The journey takes twice as long as it should, and includes some places twice.
    - You are given excellent directions to somewhere else.

  # The Prize.
  prizes.name: [the Marvel, the Lost Wonder, the Great Rarity, the Masterpiece]
  any_prize.name: [the Treasure, the Find, the Discovery, the Object]
  legend:
    - >-
      There is only one, and nobody has seen it for a very long time. The accounts agree on nothing except that it is
      worth the trip.
    - It was made by people who knew what they were doing, and hidden by people who knew even better.
  first_clue:
    - A letter comes, unsigned, with part of a map in it. You are evidently not the first to have read it.
    - A footnote that everyone else has skipped tells you where to begin. The page is still warm from another thumb.
  lore:
    - You turn up another account of the Prize, and it makes the first one look cautious.
    - A little more of the story comes to light. It was hidden on purpose, and with great care.
    - You begin to see why it was put so far away, and why somebody left directions all the same.
  seen:
    - There it is. For a moment nobody thinks of anything clever to say.
    - You see the Prize at last, and every mile of the way seems reasonable.
  kept:
    - You bring the Prize home. It looks very well there, and you keep going back into the room.
    - The Prize is safe, and it was you who saw to that. You sleep for two days.
  taken:
    - The Prize goes home with somebody else. You read about it in the newspaper.
    - Other hands carry off the Prize, and not even carefully.
  left:
    - The Prize stays where it was. You know the way now, and you keep it to yourself.
    - You leave without the Prize. It has waited this long, and does not seem to mind.

  # People.
  ready_made.name: [Marian Ashby, Tomas Verhoek, Leila Haddad, Joseph Amankwah, Ingrid Solberg, Ravi Menon]
  ready_made.text:
    - Has been to a great many places, and been asked back to some of them.
    - Keeps a bag packed by the door, and has never once been sorry.
  companions.name: [Mr Pennifold, Miss Arkwright, Benedek, Mrs Adair]
  companions.text:
    - A seasoned traveller, who can sleep anywhere and always knows where the tickets are.
    - Came recommended, carries more than a fair share, and does not talk about the last job.
  companions.helps:
    - Your companion is there at the right moment, with the right end of the thing.
    - A quiet word from your companion saves you from the obvious mistake.
  companions.betrayal:
    - At the threshold your companion stops, says, "I am sorry about this," and walks over to the other side.
    - Your companion has had a better offer, and has had it for some time. You are handed back your spare socks.
  questions.text:
    - What do you always pack, and never use?
    - What made you say yes to this expedition?
  questions.answer:
    - It is a long story, and begins with a borrowed umbrella.
    - I made somebody a promise once, on a railway platform, and I am stubborn.

  # The opposition.
  rivals.name: [the Competition, the Syndicate, the Other Expedition, the Consortium]
  rivals.goal:
    - get to the Prize first, and keep it
    - carry off the Prize for purposes of their own
  rivals.leader.name: [Mr Carstairs, Madame Vellacourt, Miss Harkaway, Mr Lindqvist]
  rivals.leader.text:
    - Well funded, well dressed, and not used to coming second.
    - Has wanted the Prize for twenty years, and has been very thorough about it.
  rivals.entrance:
    - Somebody has been watching you over a newspaper, and now folds it. You are not the only ones on this trail.
    - A card is presented, with compliments. Its owner is after the same thing as you, and advises a holiday.
  rivals.resources.name: [the hired help, the advance party, the specialists, the local agents]
  rivals.victory:
    - Your rivals have the Prize, and do with it just what they said they would.
    - The other side has won. They send you a signed copy of the book.
  rivals.defeat:
    - Your rivals go home with nothing, by separate trains.
    - The other side is left with the bills, and a great deal of unused rope.
  perils.name: [the Old Trouble, the Long Sleeper, the Stirring, the Ancient Power]
  perils.goal:
    - spread beyond the City, and have the whole world its own way
    - finish what it began long ago
  perils.legend:
    - The City's people started something that they could not stop. They did the next best thing, and moved away.
    - The oldest accounts say that something in the City is best left alone. They say so several times.
  perils.weakness:
    - It has only ever done things one way, and has no answer to a surprise.
    - There is one flaw in it, left by its makers, and it takes care to keep that side turned away.
  perils.entrance:
    - The dust shivers on every ledge. Something that has been still for a very long time has noticed you.
    - A low note sounds through the City, and goes on sounding. You have woken something.
  perils.leader.name: [the Custodian, the Regent, the Old Watcher, the First Citizen]
  perils.leader.text:
    - As old as the City, and certain of being in the right.
    - Was given one task long ago, and has never been told to stop.
  perils.resources.name: [the sentinels, the old machinery, the attendants, the stone porters]
  perils.victory:
    - It gets out, and the world is rearranged to suit it. People say that things used to be different.
    - Nothing is left to stop it. By the end of the year it is simply how things are.
  perils.defeat:
    - The old power sinks back, and the City is quiet again.
    - It goes no further. Out in the world, nobody notices a thing.
  leader.voice:
    - Calm, exact and entirely sure of the outcome.
    - Formal and unhurried, with no patience for interruptions.
  resources.committed:
    - The opposition has thrown something more into the race, and gained ground by it.
    - You find signs that the other side has been busy, and has spared no effort.
  plans.secret:
    - Let the others do the hard part, and be ready when they have.
    - Arrange a surprise a little further along the way.
  plans.sprung:
    - Several small things that puzzled you suddenly make sense. This was arranged.
    - Too late, you see what the other side has been preparing.
  advances:
    - The other side has gained a step, and wants you to know it.
    - While you have been busy, so has the opposition.
  speeches.press_on:
    - I have no time for you today.
    - Follow if you like. It makes no difference.
  speeches.ambush:
    - You are late. I have been expecting you for some time.
    - That is quite far enough.
  speeches.steal:
    - I shall take that, thank you.
    - You were only going to lose it.
  speeches.bargain:
    - There may be a way for both of us to be satisfied.
    - I have a proposal. I shall make it once.
  speeches.accept:
    - Very well. It is agreed.
    - That will do. See that you keep to it.
  speeches.refuse:
    - No. Was there anything else?
    - I think not.
  speeches.threatened:
    - I have heard that before, and better delivered.
    - You are welcome to try.
  speeches.questioned:
    - You will find out in due course.
    - What a great deal you want to know.
  speeches.flattered:
    - True, but it will not help you.
    - How observant. Go on a little, if you must.
  speeches.other:
    - Is that so?
    - I shall give that the attention it deserves.

  # Trouble.
  injuries.name: [a nasty knock, a bad bruise, a pulled muscle, a stiff joint, a sore spot, a painful twinge]
  traps.name: [the hidden catch, the nasty surprise, the tripwire, the concealed spring]
  traps.found:
    - Something here has been arranged for the unwary. Now that you have seen it, you can step round.
    - You notice a thing that is meant not to be noticed, and leave it strictly alone.
  traps.sprung:
    - There is a small click, and you have just time to wish that there had not been.
    - Something gives under your hand, and something else starts to move.
  traps.death:
    - it will catch you squarely, and your part in the story will be over
    - this is where the expedition will go on without you
  keys.name: [a curious token, a page of notes, an odd little instrument, a marked pebble, a scrap of chart,
    a brass tag]
  keys.found:
    - You come on something small that is plainly meant for something. You put it in a safe pocket.
    - Here is a thing that somebody took trouble over. It may be just what is wanted, further on.
  keys.do:
    - Try the thing that you picked up earlier
    - See whether your lucky find is any use here
  keys.won:
    - It might have been made for the purpose, and perhaps it was.
    - So that is what it is for.
  keys.lost:
    - It is certainly the answer to something, but not to this.
    - You try it both ways up, and put it away again.
  complications.text:
    - There is a hitch. There was bound to be, but you had hoped for a smaller one.
    - Something that you had not thought of chooses this moment to matter.
  bargains.text:
    - There is an easier way to do this, and you would pay for it afterwards.
    - You could cut a corner here. It would certainly be noticed later.
  treachery.do:
    - Make things harder for your old friends
    - Do your new side a good turn
  treachery.won:
    - It is easy, when you know them so well. They will be some time getting over that.
    - It works, and you find that you would rather not watch.
  treachery.lost:
    - They know you too well, and have allowed for it.
    - You inconvenience one person, and it is you.

  # The house Keeper's own lines.
  house.opening:
    - Somewhere a long way off is a marvel that nobody has found, and you are not the only ones who have heard of it.
    - There is a blank on the map, a rumour to go with it, and a train at ten past nine.
  house.allowed:
    - You do so. The main business is still waiting.
    - That is soon done, and nobody minds.
  house.overreach:
    - That is rather a lot for one go. Where do you start?
    - It would be pleasant if so. What do you actually try?
  house.wonders:
    - The makers liked things simple. The plainest part is the one that matters.
    - Look at it as its makers did, from the other side, and you can see what it is for.
  house.reeling:
    - Your opponent felt that, and is being more careful.
    - The other side is not finished, but has stopped smiling.
  house.wiped_out:
    - The expedition ends here. The Prize will have to wait for the next one.
    - Nobody is left in the race. In time the trail grows over, ready for somebody else.
  house.stumbles:
    - You trip, and what you tripped over turns out to be a clue.
    - While looking for something else altogether, you find exactly what was wanted.
  recoveries.scoundrel:
    - You leave at speed, and feel better with every yard.
    - You find urgent business round the corner, and stay there until you are yourself again.
  recoveries.scholar:
    - You steady yourself with a few old words, and realise too late that something has heard them.
    - You recite a passage that always calms you. It has other effects as well.
  recoveries.blunderer:
    - You stop worrying, which is a great relief, and stop looking where you are going.
    - You cheer up for no reason, and stroll off towards the next mishap.
  recoveries.veteran:
    - You let the others go on, and take a few minutes alone. It has always worked before.
    - You drop behind to collect yourself, and will have to make your own way back.
  recoveries.warden:
    - You leave a word of warning, and slip away to remember why you came.
    - You say that they would be wise to turn back. When they look round, you have gone to find some quiet.
  recoveries.infiltrator:
    - You go off with the other side for a while. It is restful, and you may learn something.
    - You are recognised, and leave your friends to travel with the opposition, thinking hard.
  deaths.action:
    - this blow will put you out of the story for good
    - you will lose this fight, and there will not be another
  deaths.adventure:
    - you will not get clear, and your journey will end here
    - your luck will run out, a step short of safety
  deaths.mystery:
    - it will be too much for you, and you will go no further
    - you will hesitate, and that will be the end of your adventures
  injury-ribs:
    - Something solid is about to meet you amidships.
    - A knock is coming from the side, and your arm is in the wrong place to stop it.
  injury-eye:
    - You look round sharply, just as something arrives from the other direction.
    - Something is coming at about the level of your hat brim.
  injury-shoulder:
    - Your arm is about to be pulled a good deal harder than it likes.
    - You are going to arrive shoulder first.
  injury-head:
    - Something is on its way down, and your hat will not be enough.
    - You are straightening up, fast, under something low.
  injury-fingers:
    - Your hand is just where it ought not to be.
    - Something is about to rap you smartly across the knuckles.
  injury-ankle:
    - Your foot is coming down on something that will not stay put.
    - The ground is an inch lower than your ankle expects.
  injury-arm:
    - You throw up an arm, and it is going to take the whole force.
    - Something swings at you, and your sleeve is first in line.
  injury-knee:
    - You are turning, and one leg has not been told.
    - Your knee is about to find the only hard thing in reach.
  injury-back:
    - You have taken the weight at quite the wrong angle.
    - You are about to sit down much harder than you meant to.
  injury-ears:
    - There is going to be a very loud noise, and you are next to it.
    - A tremendous clang is on its way, and both your hands are full.
  injury-shakes:
    - That was close, and your hands are just finding out.
    - Your nerve, which has been very good so far, begins to wobble.
  injury-vision:
    - The jolt is travelling upwards, and will reach your head in a moment.
    - It is all rather too much at once, and your temples are starting to say so.
  injury-voice:
    - You draw breath for a shout that will use up a week's voice.
    - The surprise is about to leave you with nothing but a squeak.
  injury-memory:
    - You were sure of your facts a moment ago, and the shock is about to change that.
    - The fright threatens to scatter your thoughts like a dropped card index.
  injury-giddy:
    - You are spun round, and the scenery shows signs of carrying on.
    - The floor seems about to try a new angle.
