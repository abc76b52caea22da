opening: >-
  Somewhere a long way from here is a thing that sensible people gave up looking for. You are not sensible, and you
  have just learned that you are not the only ones.

any_prize:
  id: plain-prize-any
  name: the Prize
  legend: >-
    Everybody has heard of {prize}, always from someone who knew someone. Those who say most loudly that there is
    nothing in the story have generally been to look.
  first_clue: >-
    A message reaches you from somebody who has never before admitted to a mistake. "I was wrong about {prize}. Start
    where I stopped, and be quick." You are not the first to have received it.
  lore:
    - >-
      You come on the earliest account of {prize}, and it is a complaint. Somebody was made to help with the hiding,
      and was never thanked.
    - >-
      A second account disagrees with the first on every point but one. Nobody lost {prize}. There was a meeting, and
      it was decided.
    - >-
      The last person to have charge of {prize} left word for the next. "I thought that I would be the exception. I
      expect that you do too."
  seen: >-
    And there at last is {prize}. You have had something ready to say for most of the journey, and it has gone clean
    out of your head.
  kept: >-
    You come home with {prize}. Soon everyone will explain how much they helped, but for a little while nobody knows
    except the people who were there.
  taken: >-
    You last see {prize} leaving with somebody else. The winners tell the story often, and your part in it gets
    shorter each time.
  left: >-
    In the end {prize} must stay behind. You have nothing to show for it all, except a way of going quiet when the
    subject comes up.

by_stat:
  biff:
    won:
      - You put your weight behind it, along with several things that you have been too polite to say.
      - The first blow gets its attention, and the second concludes the business.
      - Nobody would teach it that way, but it lands, and nothing more is needed.
    lost:
      - You connect with the one part that was built to take it.
      - The blow is announced so far in advance that nothing is there to receive it.
      - You hit as hard as you can, and then spend a moment alone with your hand.
  swordplay:
    won:
      - You make one small movement, in exactly the right place.
      - Your hand has finished while you are still wondering whether it can be done.
      - All that dull practice turns out to have been for this.
    lost:
      - You are out by the width of a finger, and there was only half that to spare.
      - Your grip shifts at the last instant, and a delicate stroke becomes a general remark.
      - It would have worked without the flourish. You knew that at the time.
  bang:
    won:
      - You wait one breath longer than you want to, and let fly. It goes where it was sent.
      - It gets there by way of two other things. You let it be thought that you planned this.
      - There is a short pause, in which you have time to doubt, and then a most satisfying result.
    lost:
      - Your aim is perfect for where things were a moment ago.
      - It goes early, while you are still saying that everyone should stand back.
      - You make a deep impression on something just to the left.
  running:
    won:
      - You set off before you can think better of it, and the thought never catches up.
      - There is just enough room and just enough time, and you leave none of either.
      - It is one long stumble, but all of it is in the right direction.
    lost:
      - You hesitate for half a step, and that was the half that you needed.
      - You make excellent speed up to the point where you have to turn.
      - It is further than it looked, and you find this out in the middle.
  strength:
    won:
      - For a long moment it is a question of which will give first, and it is not you.
      - You run out of strength and carry on out of spite. That does it.
      - You find a better grip, make a noise that you will later deny, and it is done.
    lost:
      - Something shifts at last, and it is you.
      - You very nearly have it, for long enough to be sure that you never will.
      - You give it all that you have. It seems to be waiting for you to start.
  negotiations:
    won:
      - You work out what is really wanted, which is not what was asked for, and offer that.
      - You say your piece and then manage, at great personal cost, to add nothing.
      - By the time that you have finished, it is somebody else's idea, and a very good one.
    lost:
      - You win the argument so thoroughly that there is no hope of agreement.
      - You give three good reasons, and then a fourth that spoils them.
      - It is just the right thing to say, in just the wrong voice.
  magic:
    won:
      - You stop trying, and it comes, as though it had been waiting for you to be quiet.
      - You could not say how you know. You act on it anyway, and you are right.
      - For a moment everything seems to lean your way, and you have the sense to ask no questions.
    lost:
      - You feel a deep and perfect certainty, and it is wrong.
      - It is almost there. Then you wonder how you look, and it is gone.
      - You open your mind to whatever may come, and what comes is a tune that you dislike.
  espionage:
    won:
      - It is your best work, and the proof is that nobody will ever know.
      - You wait until waiting is unbearable, and a little longer, and then it is easy.
      - You attend to the one detail that was thought too dull to guard.
    lost:
      - You take such care over the hard part that you forget the easy one.
      - Somebody with a mind very like yours has been here first, and allowed for you.
      - Nothing is so noticeable as a person being as casual as that.
  books:
    won:
      - You once had to learn this, and asked at the time what use it would ever be.
      - Two things that you have always known turn out to be the same thing.
      - You remember the rule and, just in time, the exception.
    lost:
      - You remember who taught you this, where you sat, and what you were thinking about instead.
      - Every step of your reasoning is sound, apart from the first.
      - You narrow it down to two answers, and give excellent grounds for the wrong one.

by_aim:
  search:
    won:
      - You stop looking for what is there and start looking for what has been moved.
      - You think where you would have put it, in a spiteful mood, and try there.
      - You go back to the place that you were sure you had checked.
    lost:
      - You find nothing, which is either very good or very bad.
      - The longer you look, the more everything seems to be hiding something.
      - You search the likely places twice each, and have no time left for the rest.
  trick:
    won:
      - You let them think that they have caught you out. They are too pleased to look further.
      - It is what they were hoping was true, so it needs very little help from you.
      - They see through your first story at once, and hurry off after your second.
    lost:
      - You have an answer ready for everything, and honest people never do.
      - It is a subtle piece of work, and goes entirely over their heads.
      - They thank you warmly, and carry on exactly as before.
  prepare:
    won:
      - You think of the stupidest way in which it could go wrong, and see to that first.
      - It is dull work and nobody admires it, but when the moment comes you will be ready.
      - You try it once slowly, and find the mistake while it is still free.
    lost:
      - You put the vital piece somewhere safe, and it is now safe from you.
      - You are soon thoroughly ready for something that is not going to happen.
      - You make one last improvement, and have to start again.
  tend:
    won:
      - You ask a question with a long answer, and do the painful part in the middle of it.
      - Steady hands and a bored voice persuade the patient that this sort of thing is usual. It mends.
      - You do the simple thing, properly, and then leave it alone. The relief is immediate.
    lost:
      - You say "Oh" before you can stop yourself, and after that the patient will not keep still.
      - What it needs is a long rest, and you have not brought one.
      - You find out exactly where it hurts, and that is as far as you get.

allowed:
  - You do, and nothing stops you. The real difficulty is still there when you look up.
  - That is soon done, and you feel a little better for it.
  - It goes just as you meant it to, which makes a change. Now there is the other matter.
  - Nobody objects. Nobody who is racing you would dream of it.

overreach:
  - That is how you would like it to end. How does it begin?
  - You can see it all so clearly, except for the part where you do it. What do you try?
  - If saying so were enough, your rivals would be home by now. How do you go about it?
  - You take stock of what you have with you, and it does not run to that. Try something smaller.

blows:
  action:
    injury-ribs: Something heavy is coming at your ribs, and both your arms are busy.
    injury-eye: You look round to see what is coming, and it is coming at your eye.
    injury-shoulder: Your arm is caught and taken one way while you are still going the other.
    injury-head: You duck one thing, and put your head in the path of the next.
    injury-fingers: You have put your hand in a gap, and the gap is closing.
  adventure:
    injury-ankle: You are knocked off balance, and one foot is about to take all of it sideways.
    injury-arm: Something with an edge is passing very fast, and your arm is in its way.
    injury-knee: You are spun round, and everything below one knee is staying where it was.
    injury-back: You are flung backwards, and you remember that there was a corner there.
    injury-ears: There is about to be a very great noise, and your head is next to it.
  mystery:
    injury-shakes: You have just understood how close that was, and the news is on its way to your hands.
    injury-vision: The jolt reaches your eyes, and they begin to disagree.
    injury-voice: A cry starts up your throat, too big to get out, and begins to stick.
    injury-memory: Your mind wants no part of this, and is not being careful about what else it drops.
    injury-giddy: Up and down, on which you have always relied, start to change places.

deaths:
  action:
    - the next blow will land, and you will not hear about it
    - you will go down, and for once you will not get up and say that it was nothing
    - it will break you, and somebody will have to think how to tell them at home
  adventure:
    - you will very nearly get clear, and people will always say how nearly
    - you will reach for the next hold, and there will be no more of them
    - it will catch up with you, and the count will be one short from here on
  mystery:
    - you will see exactly what to do, and stand there seeing it until it is too late
    - your heart will miss a beat, and then all the others
    - you will go so far into yourself that nobody will be able to call you back

recoveries:
  scoundrel:
    - You say that you are going for help, and go. Once you are well out of reach, you find that it has helped.
    - You bolt. By the time that you have your breath back, you also have a version in which it was brave.
    - You remember an urgent promise that you once made to yourself about staying alive, and run off to keep it.
  scholar:
    - >-
      You steady yourself by going over something that you know by heart. You are quite calm by the end, when you
      recall why you were told never to finish it.
    - >-
      There is one thing that you learned on the understanding that you would never try it. You feel better at once,
      and something else feels better too.
    - >-
      You take refuge in an interesting question, and answer it aloud. Your head clears. It would have been wiser to
      leave that one open.
  blunderer:
    - You lose track of what you were frightened of, and stroll on much refreshed, looking at nothing in particular.
    - It strikes you that somebody else probably has all this in hand. Greatly cheered, you take a large step backwards.
    - You shut your eyes until you feel better. It works so well that you set off before opening them.
  veteran:
    - You say that you will catch up. Alone and cut off, with nobody to look calm for, you find that you are.
    - You drop back to make sure that nothing is following. By the time that your hands are steady, you are on your own.
    - >-
      You stop and count your breaths, as you learned to do somewhere worse. When you finish, you are fit to go on and
      a long way behind.
  warden:
    - You say once more, quite kindly, that this should be left alone. Then you are gone, to remember why you promised.
    - You leave a warning where it cannot be missed, and slip away. It is a great relief to have said so.
    - >-
      You ask whether anyone has wondered why it was hidden. While the question hangs there, you withdraw and collect
      yourself.
  infiltrator:
    - >-
      You tell the right lie to the wrong person, and the other side has you. It is restful to be disbelieved for a
      while.
    - >-
      Hands close on you from behind. As you are marched off you begin to feel better, for this is much the quickest
      way in.
    - You are recognised, under a name that you had forgotten using, and taken prisoner. At last you have time to think.

wonders:
  - Whoever made this had to use it too, and got tired of doing it properly. There will be a short cut.
  - The impressive part is for visitors. The part that works is round the side, where it could be got at.
  - Two people made this, and they were not speaking. The weak point is where their halves meet.
  - It was finished in a hurry. Everything is perfect up to a certain line, and after that it only looks perfect.
  - Nobody forbids a thing that cannot be done. Go through the warnings in order, and you have the instructions.

reeling:
  - That told. Your opponent has stopped enjoying this.
  - Your foe gives ground, and is careful not to look at the way out.
  - The next attack comes a little late, and you both notice.
  - The other side had a plan for this, and has just come to the end of it.

wiped_out:
  - Nobody gets up. At home they keep your places for a good while, and then somebody needs the room.
  - >-
    The trail ends here, a little short of {prize}. The next people to come this way will find what you left, and be
    more careful.
  - There is no one left to tell it, so it is told by people who were not there. You come out of it rather well.

stumbles:
  - You drop something, and in groping for it you find something much better, left by the last person to search here.
  - You take a wrong turning, and there is the very sign that everyone who took the right one has missed.
  - You ask a question so foolish that nobody has ever asked it. The answer points straight towards {prize}.
  - You have been fiddling with some scrap ever since you picked it up. It comes open, and there are directions inside.

bot_names: [Patch, Lucky, Fidget, Echo, Lofty, Smudge, Nudge]

any_clue: You have what you came for, and it shows you where to look next.
any_win: That is dealt with, and you can go on.
any_loss: The chance has gone. You must do without, and go the long way round.
any_modern_way: Whoever arranged this never thought that anyone would try something so simple.
