opening: >-
  It is nineteen thirty-something, and there are still a few places where the map only clears its throat. Somewhere
  beyond the last of them lies a marvel, and some thoroughly unsuitable people have already started packing. Find
  your hat.

any_prize:
  id: prize-any
  name: the Prize
  legend: >-
    Every account of {prize} was written by someone who had just missed it. Sober authorities agree that it never
    existed, and several of them have mortgaged their houses to go and make sure.
  first_clue: >-
    An envelope reaches you, seven years late, from an explorer who never came back. "I was wrong about {prize}," it
    says. "It is all true. Start where I did, and tell nobody." The flap has been steamed open.
  lore:
    - >-
      You come on the oldest mention of {prize} yet, and it is a receipt. Somebody paid a great deal for a long
      journey, one way, with no questions asked.
    - >-
      A second account fills in the first. Nobody ever lost {prize}. The hiding took a whole people twenty years,
      and they thought the time well spent.
    - >-
      The last keeper of {prize} left a message for whoever got this far. You expect a curse. It says, "We could not
      be trusted, and could not bear to use the hammer. Perhaps you are better. Mind the step."
  seen: >-
    And there, after all those miles, you see {prize}. None of the drawings came close. For a moment you forget to
    breathe, and even forget to look for the catch.
  kept: >-
    You bring {prize} home under a heap of dirty washing. There will be speeches, and arguments about who should
    have what, but for one evening you just sit and look.
  taken: >-
    You last see {prize} going away in someone else's luggage. The newspapers get the story from the winners, and
    you appear in it as "others".
  left: >-
    In the end {prize} must stay behind. You have no proof of any of it, and you find that you do not correct people
    who say that it is only a story.

by_stat:
  biff:
    won:
      - You put your shoulder behind it, and your hip, and a good deal of recent annoyance. It lands beautifully.
      - There is a noise like a wardrobe meeting a cellar floor. You blow on your knuckles.
      - The first blow asks the question and the second one settles it.
      - No boxing instructor would pass it, but none is present, and it works.
      - You hit exactly the right spot. Later you will say that you were aiming for it.
    lost:
      - It is a tremendous swing, and takes you round far enough to see where you have been.
      - You connect squarely. Nothing happens, except that the news travels slowly up your arm.
      - Your sleeve catches on the way, and the blow arrives as a sort of pat.
      - You hit something, certainly. It had nothing to do with the matter.
      - You wind up for so long that the moment leaves without you.
  swordplay:
    won:
      - The point goes just where you are looking, with an inch to spare on neither side.
      - One flick of the wrist. For a second nothing seems to have happened, and then it all does.
      - You feint, turn and thrust, and have time left over for a small salute.
      - There is a thin, bright sound, and the difficulty is in two parts.
      - Your arm remembers a lesson that you thought you had slept through.
    lost:
      - The flourish is superb. The part after the flourish needs work.
      - Your point skids off and sticks in something, where it wags at you.
      - You lunge to your full length, which is four inches short.
      - The stroke removes a button, cleanly, from your own cuff.
      - Your grip turns at the last instant, and you deliver a ringing slap with the flat.
  bang:
    won:
      - You breathe out, wait for the gap between two heartbeats, and let fly. Dead centre.
      - When the smoke thins, matters are arranged much more to your liking.
      - The bang is still going round looking for a way out, and the job is already done.
      - It takes two ricochets to get there. You keep your face perfectly straight.
      - A flash, a thump in the chest, and a gentle patter of small pieces. That seems to have been enough.
    lost:
      - There is a click, of a kind that carries a long way.
      - You get a great deal of noise and smoke, and behind it everything is just as it was.
      - It fizzes, thinks, and goes off the moment you have given up on it.
      - High and to the left. Something up there that had done no harm comes down in bits.
      - The damp has got in. You produce a small, rude sound and a smell of eggs.
  running:
    won:
      - You are moving before you have finished deciding to, and it is just as well.
      - There is a gap of about your size for about a second. You use all of both.
      - Your feet find one good place after another, as though they had been sent ahead to book.
      - You make it, and a moment later so does your hat.
      - It is mostly a matter of falling in the right direction, and you keep it up as long as is needed.
    lost:
      - You get off to a splendid start, but part of your coat stays where it was.
      - Halfway through, you see that it is further than it looked. It goes on getting further.
      - Each of your legs has a good plan, and they are not the same one.
      - You skid, windmill, and fetch up precisely where you began, facing the other way.
      - A second sooner would have done it. You stand there with your heart going, and the second gone.
  strength:
    won:
      - Nothing, nothing, nothing, and then all at once, with a groan that may be yours.
      - You set your feet and become, for as long as it takes, a piece of civil engineering.
      - A seam goes in your jacket, and then another. The third thing to give is the one that you wanted.
      - You find the place where the weight wants to go, and insist.
      - Small lights swim before your eyes. When they clear, you have done it.
    lost:
      - You go red, then purple. It does not even notice.
      - You gain one inch, and are made to give it back with interest.
      - Your grip holds magnificently. It is your feet that leave.
      - Something comes away in your hands at last, and it is the part that you were holding it by.
      - You give it everything that you have, and learn how much that is.
  negotiations:
    won:
      - You hear yourself saying exactly the right thing, and listen with interest to see how it ends.
      - You make your case and then, which is harder, stop talking. The silence does the rest.
      - It is the tone that does it. You sound like someone to whom this has already been agreed.
      - Somewhere in the third sentence you feel the whole business tip your way.
      - You try the truth, having run out of other material, and it goes down remarkably well.
    lost:
      - It is going nicely until you add one more thing.
      - Your words go out, stand about for a little, and are not asked to sit down.
      - You try your most winning smile. It has evidently been tried here before.
      - The perfect remark will come to you at about four tomorrow morning.
      - You are eloquent, moving, and at cross purposes from the first word.
  magic:
    won:
      - Your ears pop. Something very old has considered the request and found it in order.
      - The air goes thick and tastes of pennies, and for a moment the world is open to suggestions.
      - Every shadow leans towards you, listens, and goes off to see to it.
      - You feel it take, like a fish on a line that runs down through the middle of everything.
      - It ought not to work. Frost forms on your buttons, and it does.
    lost:
      - You finish with your arms raised. After a while you turn it into a stretch.
      - Something does answer, but only to say that you have the wrong number.
      - The power gathers, trembles on the brink, and curdles all the milk for a mile around.
      - One syllable comes out sideways. A small, surprised frog is the only result.
      - You have the strong impression of being laughed at from underneath.
  espionage:
    won:
      - It is done so neatly that you almost wish there were someone you could tell.
      - One small thing is out of place, and one is all that you need.
      - You wait, and go on waiting past the point where anyone else would move. Then it is easy.
      - Light fingers, soft feet and a dull expression carry you through.
      - You do it in the time that it takes the world to blink, and leave the dust as you found it.
    lost:
      - You are as silent as the grave, until your stomach speaks.
      - You attend to every tiny detail and overlook one very large one.
      - Somebody thought of that before you did, and took precautions.
      - At the most delicate moment, a sneeze that you put off an hour ago comes back for its answer.
      - It would have been invisible, if you had not dropped the same thing twice.
  books:
    won:
      - You have read about this. It was a left-hand page, near the bottom, with a jam stain, and it was right.
      - Two dull facts that you have carried about for years meet at last, and go off like a match.
      - The standard authority says one thing. You have met him, so you try the opposite.
      - You work it through on your cuff, and reach the answer just before the elbow.
      - A lecture that you attended only because it was raining pays for itself in full.
    lost:
      - You know exactly where the answer is. It is in volume two, which you lent to someone.
      - Your reasoning is flawless, and the facts decline to have anything to do with it.
      - You recall three learned opinions, each chiefly concerned with the other two.
      - It is on the tip of your tongue, behind the kings of Assyria and a song about a lobster.
      - You have it at last, and then notice that you have had the whole problem upside down.

by_aim:
  search:
    won:
      - You stop with one foot in the air, and put it back where it came from.
      - Something has been bothering you, and when you get your eye down level you see what.
      - You ask yourself where you would put it, if you disliked visitors. Then you look there.
      - You go over everything by inches, touching nothing, and are very glad that you did.
    lost:
      - You look high and low and find only reasons to feel silly. That is no proof of anything.
      - After a minute everything looks like a trap, including your own bootlace.
      - You give one suspicious object a thorough going-over, with your back to all the rest.
      - It all seems perfectly safe. You have heard that said before, by people who are now cautionary tales.
  trick:
    won:
      - The bait goes down whole. The opposition will be some time finding out, and longer admitting it.
      - You leave one flaw in the story for them to be clever about, and they never look for the other.
      - It works because it is just what they would have done. Off they go, the wrong way, in excellent order.
      - They suspect a trick at once, and take firm steps against a different one.
    lost:
      - It is a lovely deception, with one ornament too many.
      - The opposition has seen this one. It may have invented it.
      - They would surely have been fooled, had they been looking.
      - For a moment you think that they have swallowed it. Then you notice how politely they are waiting.
  prepare:
    won:
      - You get everything just so, and then move one thing an inch. When the moment comes, it will find you ready.
      - It takes some string and a little forethought, and you have the string.
      - You run through it once in your head, find where you would have come to grief, and see to that part.
      - There is nothing much to show for your trouble. There will be.
    lost:
      - You step back to admire your arrangements, and on to them.
      - Everything is ready except for one small piece, which you had in your hand a moment ago.
      - By the time that you have finished, it is the perfect answer to how things stood when you began.
      - The plan has four stages, and the first turns out to depend on the third.
  tend:
    won:
      - A clean handkerchief, a firm knot and a flat lie about how much it will hurt. It does the trick.
      - You use half the brandy on the outside of the patient and half on the inside. One of them works.
      - You promise to go on three, and go on two. After the language has died down, things are much better.
      - Five quiet minutes and a steady hand bring the colour back. A doctor would have charged two guineas.
    lost:
      - The bandage is a work of art, and a little to one side of the trouble.
      - The first-aid tin proves to contain fish hooks and a very old toffee.
      - You establish that it hurts when you do that. You establish it twice more.
      - The handbook recommends six weeks at the seaside. Nothing else that you try makes any difference.

allowed:
  - You do, and nothing prevents you. The main difficulty waits politely until you have finished.
  - That is easily done. It leaves you just where you were, though in a better frame of mind.
  - Done, and with a certain style. Now, there was something rather pressing.
  - It takes only a moment, and for once nothing explodes. The business in hand is still in hand.
  - Nobody could object to that. Your watch, however, goes on ticking in a pointed manner.
  - So you do. It will make a nice paragraph in the memoirs, if you get through the next bit.
  - It goes just as you meant it to. You wish that you could say the same of the larger problem.
  - By all means. When you look up again, the situation has kept your place.

overreach:
  - That is how you will tell it afterwards. What do you try at the time?
  - You picture it so clearly that it is a shock to find everything still to do.
  - >-
    The laws of nature have been very flexible on this trip, but they draw the line there. Try something that you
    could get a grip on.
  - A fine ending, and several reels early. What is the first step towards it?
  - If it could be done by announcing it, your rivals would have sent a telegram. How do you go about it?
  - >-
    You go through your pockets for the means, and find string, a ticket and half a biscuit. Something smaller,
    perhaps.

blows:
  action:
    injury-ribs: >-
      Something with a great deal of weight behind it is coming for your ribs, and there is no room to be elsewhere.
    injury-eye: >-
      You turn your head at just the wrong moment. Whatever that is, it is hard, and it is about to fill your left
      eye.
    injury-shoulder: Your arm is caught and carried backwards, towards the place where arms stop.
    injury-head: There is a brief whistle from above and behind, of the sort that is usually followed by stars.
    injury-fingers: Your hand is between two hard things, and they are about to meet.
  adventure:
    injury-ankle: You are sent staggering, and your whole weight is coming down on the side of one foot.
    injury-arm: >-
      An edge flickers at the corner of your eye, travelling fast, on a line that goes through your sleeve.
    injury-knee: >-
      Your legs are swept one way while your boot stays jammed in the other. You have half a second to get it out.
    injury-back: >-
      Your feet go from under you, and you are on your way down backwards, towards something with a corner.
    injury-ears: Something is about to hit something else, extremely hard, an inch from your ear.
  mystery:
    injury-shakes: >-
      You see, in full detail, how near that was and how near the next will be. A tremor starts in your fingertips.
    injury-vision: The shock goes right through you, and the world begins to slide apart into two copies.
    injury-voice: A cold fright takes you by the throat and starts to close, with your voice still inside.
    injury-memory: >-
      Your mind decides that it would rather not be here for this, and begins throwing things overboard.
    injury-giddy: Everything swings round you, once, and gathers itself to go round again faster.

deaths:
  action:
    - the next blow will be the last thing that ever happens to you
    - the breath will be crushed out of you, and there will be no getting it back
    - you will go down under this and stay down, and somebody will have to write to your family
  adventure:
    - you will be exactly where it lands, and only your hat will get clear
    - you will be one step too slow, for the first time and the last
    - it will catch you squarely, and your part in the expedition will be marked by a small heap of stones
  mystery:
    - terror will hold you perfectly still for the one second in which you could have lived
    - your heart, which has put up with so much, will hand in its notice
    - the dark at the edge of your sight will close to a dot, and you will not think to come back

recoveries:
  scoundrel:
    - >-
      You have had enough, and your legs have had it first. Some way off, behind something solid, you get your
      breath, comb your hair, and recall that it was a flanking movement.
    - You point, look amazed, and bolt. It is wonderful how a few hundred yards of honest cowardice clear the head.
  scholar:
    - >-
      Your nerve goes, and you steady it as you always have, by reciting something. You feel much better by the last
      line. Then you remember where you read it, and why that book was chained shut.
    - >-
      There is one formula that you swore you would only ever study. You shout it. A great calm comes over you, and
      the temperature drops twenty degrees.
  blunderer:
    - >-
      It is all too much, so you wander off a few steps and think about breakfast. Quite restored, and humming, you
      stop looking where you are going.
    - >-
      You decide that things cannot possibly get any worse, and the thought cheers you up completely. You stride
      forward with your eyes on the horizon.
  veteran:
    - >-
      You wave everything on ahead and stay to hold the rear. The noise draws away. Alone, cut off and badly placed,
      you feel at home for the first time in weeks.
    - >-
      You stop to do up a bootlace until your hands are steady, as you did in the war. When you look up, the
      expedition has gone on without you. You square your shoulders and start after it.
  warden:
    - >-
      You chalk five words where they cannot be missed: IT IS NOT TOO LATE. Then you step behind something too
      narrow to hide you, and are gone to remember your vows.
    - >-
      You say, quite gently, what became of the last people who went on from here. By the time that it has sunk in,
      there is only your scarf on the ground, and somewhere out of sight you are breathing easily again.
  infiltrator:
    - >-
      You answer to the wrong name, and the opposition has you. It is almost a rest. Tied up, with only one person
      to be, you feel your wits coming back one by one.
    - >-
      A sack comes down over your head and you are carried off by the other side. Inside it you begin to smile. You
      have been trying to get this close to them for days.

wonders:
  - Look where it is worn. The makers were proud of the ornament, but their hands always went to the plain part.
  - These people did everything in threes, and meant only the third. The first two are there for manners.
  - It was made to be used by somebody tired, in the dark, with one hand full. The right way will be the easy one.
  - >-
    The makers thought of the past as lying in front, where it can be seen. Whatever looks like the end of this is
    where they began.
  - >-
    One small flaw has been put in on purpose, so as not to annoy the gods. They always put it next to the part that
    matters.
  - >-
    It has been mended, long ago, by somebody who did not have the instructions either. Follow the repair and you
    can see what moves.
  - >-
    Everything important is at the height of someone kneeling. They expected trouble from the sort of person who
    would not.
  - >-
    The makers distrusted writing, which anyone can steal, and kept their real secrets in rhythm. The spacing is a
    tune.
  - >-
    An apprentice did the back, and was bored. He has scratched a little picture of his master getting it wrong,
    which shows you what to avoid.
  - They held that nothing should be taken without something being left. Whatever this does, it does it by balance.

reeling:
  - That told. Your opponent gives ground, and comes on again with a good deal more respect.
  - For the first time, the other side seems to be wondering how this ends.
  - One more like that would do it, and you both know it.
  - Your foe falters, recovers, and tries to make it look intended.
  - The attack loses its rhythm. It is still dangerous, and now it is cross as well.
  - There is a weak place now where there was none before, and it is being guarded a little too carefully.

wiped_out:
  - >-
    The dust settles, and nobody gets up to brush it off. Years from now another expedition will find a hat here,
    and take it for a clue.
  - >-
    There is nobody left to go on. At home the post piles up, and a learned society observes a minute's silence,
    which it cuts short for lunch.
  - >-
    So the trail ends, a little short of {prize}. Your last notebook will turn up one day on a market stall, and
    someone with more courage than sense will stop to read it.

stumbles:
  - >-
    You sit down to think, and get up again quickly. What you sat on is a surveyor's brass marker, with a bearing
    and a date scratched round the rim.
  - >-
    You have been using it as a bookmark since Tuesday. Turned over, it is the missing corner of somebody's map.
  - >-
    Looking for somewhere to put an apple core, you find the one loose stone for miles. Behind it an earlier seeker
    has left a note on what not to try, and where to go instead.
  - >-
    You have picked up the wrong hat. Its lining is stuffed with tracings, and one of them is marked {prize}.
  - >-
    You sneeze, and four centuries of dust come off a small carved hand. It is pointing.
  - >-
    You hold your notes upside down, quite by accident, and for the first time they make sense.

bot_names: [Pip, Wren, Otto, Juno, Kofi, Mags, Teo]
