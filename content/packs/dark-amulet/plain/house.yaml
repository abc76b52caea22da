# The house Keeper opens a telling with one of these, chosen by what decided the roll.
# The Problem card's own ending follows, so none of them may assume a method, a place or a setting.
success:
  - It works.
  - You had a second plan ready, and nobody need ever hear it.
  - There is a pause, and it ends in your favour.
  - For once, a thing is as simple as it sounded.
  - Nobody was expecting that, and you hide your own surprise well.
  - It is done before anyone can explain why it is impossible.
  - It is untidy, and it does the job.
  - You have judged it exactly.
  - Your nerve lasts just longer than the difficulty.
own_character:
  - Whoever arranged this did not allow for {character}.
  - You have been practising for this all your life without knowing it.
  - At last, something that you know how to do.
  - Only {character} would have looked at it that way.
  - Habit takes over, and habit is very good.
  - This is why people bring {character} along.
callback:
  - You were paying attention after all.
  - You knew that it would come in useful.
  - What happened earlier turns out to have been preparation.
  - It was worth carrying that this far.
  - Everyone else had forgotten about that.
  - One thing leads to another, and for once you are the one leading it.
helped:
  - "{ally} is moving before you have finished asking."
  - "{ally} has been waiting for a chance like this."
  - It takes {ally} to make it work, as you will be reminded.
  - "{ally} does the hard part, and says that it was nothing."
  - You look round for {ally}, who is already in the right place.
  - "{ally} says that it will never work, and makes sure that it does."
together:
  - Two halves of an idea turn out to be from the same idea.
  - Nobody gives a signal, and nobody needs one.
  - Each of you thinks that the other knows what to do, and it is enough.
  - It needs every one of you, and every one of you is there.
narrow:
  - It works, with nothing left over.
  - It wavers for longer than you can bear, and comes down on your side.
  - You will leave out how close this was when you tell it.
  - One breath later would have been too late.
against_advice:
  - It has no business working, and it works.
  - Every sensible objection still stands, and so do you.
  - Nobody must ever learn from this.
critical:
  - It goes so well that you look round to see who else saw.
  - You could try for the rest of your life and never do it like that again.
  - Everything that might have gone wrong goes right instead.
  - Even those who wished you ill are a little impressed.
  - People who were nowhere near will claim to have seen this.
  - For one moment you are exactly who you hoped to be.
failure:
  - The plan is sound. It is the facts that let you down.
  - The first part goes beautifully.
  - There is one thing that you had not thought of.
  - Your luck has stepped out for a moment.
  - You know that it is wrong as soon as it is too late.
  - It would have worked a little earlier.
  - Unfortunately, someone is watching.
near_miss:
  - Almost.
  - You have already begun to smile when it slips.
  - It needs a very little more than you have.
  - It is so close that failing outright would have been kinder.
passed:
  - You wait for a better moment, and this one leaves.
  - You open your mouth, and find nothing in it.
  - You are still weighing it up when the chance goes by.
# These two end a telling when the Problem was set in someone's own words, or its card has no setback left.
way_open:
  - That is dealt with, and you leave before it can reconsider.
  - You go on, trying to look as if you do this often.
  - Already you are improving the story.
  - The way is clear, and you have never liked it better.
  - You wait for the catch. There does not seem to be one.
  - The fright arrives a little later, and finds nothing to do.
  - The news gets ahead of you, and is kinder than the facts.
  - You check that everyone is still with you, and they are.
  - There is no time to enjoy it, so you enjoy it on the move.
still_stuck:
  - Nothing has changed, except that you are more tired. It will take something else.
  - The trouble is where it was, and is now ready for that one.
  - That is one idea fewer to choose between.
  - You step back and look again. There has to be another way.
  - Time is getting on, and you are not. Someone had better think of something.
additions:
  - And to make certain,
  - Meanwhile,
  - In the same breath,
  - On top of that,
finale:
  - The last stroke lands. {allies} stand quite still, hardly daring to believe it.
  - "{allies} close in beside you. You put the whole long effort into it, and it is enough."
  - For a moment it seems that nothing will give. Then {allies} start to cheer.
companions: [Lucky, Slim, Tiny, Red, Curly, Lefty, Smiler, Fidget, Nudge, Scrap, Trusty, Hush]
unnamed_obstacle: the trouble
