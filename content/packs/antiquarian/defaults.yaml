# What a card gets for each field that it leaves out, in words that suit any setting, so that titles make an adventure.
# {name}, {title} and {text} are the card's own. Where a field lists several, cards take them in turn.
home:
  places:
    lead:
      - You go over what you know, and feel a little foolish. All this time it has been pointing to {name}.
      - Your clues disagree about nearly everything, but each has something to say about {name}.
      - You try your clues on an old friend, who stops chewing and asks whether you have thought of {name}.
    arrival:
      - You reach {name} and try to look as though you had an ordinary reason for coming.
      - You thought that you knew all about {name}, but you have never before come here looking for something.
      - Word of your errand has reached {name} ahead of you, and has been improved on the way.
    scenes: &scene
      kind: clue
      text:
        - "{title}. It sounded simple when you said it beforehand. Now that you are here, you can see why nobody else
          volunteered."
        - "The search for {prize} comes down, for the moment, to one thing. {title}. You look for an easier way, and
          use up some of your time in finding that there is none."
        - "{title}. You have come too late to prepare and too early to give up. Whatever you do, it will have to be
          done with what you have on you."
        - "You were warned about this part, by someone who would not go into detail. {title}. You begin to understand
          the look that went with the warning."
        - "Things have been going well at {place}, and you make the mistake of saying so. {title}. There is a short
          silence, in which you take it back."
        - "{title}. There is a right moment for this sort of thing, and you have a strong feeling that it is going by
          as you stand here."
      goal:
        - make this as simple as it sounded
        - see this through, and get on with the search
        - manage this with what you have
        - do better than whoever warned you
        - get things going your way again
        - act before the moment passes
      danger: trouble
      ways:
        - - do: Put your back into it
            stat: strength
            won: It takes all that you have, and a little that you were saving, but you get somewhere.
            lost: You give it everything. It turns out to want something else.
          - do: Think back to what you have learned about such things
            stat: books
            won: The idea is sound, and for once the facts have the manners to agree.
            lost: It would have worked beautifully on a slightly different problem.
          - do: Find someone who can help, and talk them round
            stat: negotiations
            won: It goes so smoothly that you wish you had tried for more.
            lost: You begin well, and can tell the exact moment at which you should have stopped.
        - - do: Hang back, and watch for what you are not meant to see
            stat: espionage
            won: There is one opening, and not a large one. You make it do.
            lost: You see your chance very clearly, just after it has gone.
          - do: Rush it before anything else can go wrong
            stat: running
            won: You have done it before your doubts can catch up with you.
            lost: You commit yourself completely, about one breath too soon.
          - do: Hit whatever is most in the way
            stat: biff
            won: Nobody would call it elegant, but nobody can say that it has not worked.
            lost: That certainly changes things. None of the changes is the one that you wanted.
        - - do: Take something sharp to the heart of the problem
            stat: swordplay
            won: You judge it exactly, and try to look as if you always do.
            lost: You are out by the smallest of margins, which does just as well as a large one.
          - do: Follow the odd feeling that you have about this
            stat: magic
            won: It works. You decide to leave the question of why until you are somewhere else.
            lost: You are perfectly certain, right up until the result.
          - do: Pick out the weak point, and let fly from a distance
            stat: bang
            won: The effect is prompt, and rather greater than you had dared to hope.
            lost: You wait for the effect. After a while you admit that that was it.
        - - do: Be quicker than the last person who tried
            stat: running
            won: There is a bad moment in the middle, and you keep going until it is behind you.
            lost: You get halfway, and learn why that is where people generally stop.
          - do: Work out where the others went wrong
            stat: books
            won: You avoid the obvious mistake, and then the less obvious one waiting behind it.
            lost: You avoid all the usual mistakes by making a new one.
          - do: Cut through it with one clean stroke
            stat: swordplay
            won: It comes off at the first attempt, which is lucky, as you had not planned a second.
            lost: The style is faultless. Only the outcome lets it down.
        - - do: Offer a favour to whoever can get you further
            stat: negotiations
            won: For a moment it could go either way. You hold your nerve, and it goes yours.
            lost: It asks more of you than you expected, and gives nothing back.
          - do: Make a great deal of noise in just the right spot
            stat: bang
            won: Your timing is perfect, and you hope that somebody noticed.
            lost: It is the right thing to do, and you do it at the only wrong moment.
          - do: Take a firm hold, and refuse to let go
            stat: strength
            won: You keep at it well past the point of good sense, and that is where it starts to work.
            lost: You keep at it until even you can see that it is not helping.
        - - do: Keep still, and let your instincts choose
            stat: magic
            won: All at once the thing is easy, and you have the sense not to stop and wonder.
            lost: You very nearly have it. Then you notice that you very nearly have it.
          - do: Meet the trouble head on, fists first
            stat: biff
            won: Boldness pays, and you collect before it can think again.
            lost: You go in with great confidence, and come out with somewhat less.
          - do: Come at it quietly, from the side that nobody watches
            stat: espionage
            won: One small thing goes right, and you build on it quickly.
            lost: You have allowed for everything but one detail, and the detail makes the most of it.
      won:
        - It is done, and you have what you needed from it. In the telling, it will have been simple all along.
        - That is settled, and the search is further on than it was. You allow yourself one long breath.
        - What you had was enough, with nothing over. You gather yourself up and take the next step.
        - You have managed it, and now you know why people do not go into detail. The next move is plain.
        - Things are going your way again. This time you keep the thought to yourself.
        - You catch the moment by its very end, and it gives you all that you asked of it.
      lost:
        - It is not going to work, and staying will only make it fail for longer. You must think of something else.
        - You have to give it up. The search goes on, the worse for the time that you have spent here.
        - What you had was not enough. You think of just the thing a good while later, when it is no use.
        - You do no better than the others. If anyone asks, you will warn them, and you will not go into detail.
        - The chance is gone, and your run of luck with it. You make what you can of what is left.
        - The moment passes. You wait a little in case there is another, and then face doing without.
  anywhere: *scene

abroad:
  places:
    lead:
      - Two of your clues could mean anywhere. The third can only mean {name}, and you start to pack.
      - Everyone who ever got this far went on to {name}. You would like to know why so few of them mention leaving.
      - You put your clues in a different order, and they stop being nonsense and become the way to {name}.
    arrival:
      - You arrive at {name} tired, crumpled and obviously from somewhere else.
      - Everything that you were told about {name} turns out to be out of date, beginning with the way in.
      - They do things differently at {name}. You have broken two customs before you have put down your baggage.
    scenes: &abroad
      <<: *scene
      danger: [trouble, injury, trouble]
  anywhere: *abroad

wilderness:
  places:
    lead:
      - You check your reasoning twice, in the hope of a mistake. There is none, and you are going to {name}.
      - Whoever hid {prize} wanted somewhere that nobody would go by choice. Your clues agree on {name}.
      - The trail runs out past the last place where anyone could help you, and carries on to {name}.
    arrival:
      - You come to {name}. From here on, anything that you forgot to bring will stay forgotten.
      - You had supposed that the stories about {name} were exaggerated. The tellers were sparing your feelings.
      - At the edge of {name} you stop, and look back the way that you came for longer than you meant to.
    scenes: &wilderness
      <<: *scene
      danger: [injury, trouble, injury]
  anywhere: *wilderness

cities:
  places:
    lead:
      - The last clue fits, and makes sense of all the rest. The way to {prize} ends at {name}.
      - You notice what every account has been so careful not to mention. They are all stepping round {name}.
      - You say the answer aloud, to hear whether it sounds foolish. It does, but you know the way to {name}.
    arrival:
      - You have imagined {name} so often that the real thing takes some getting used to. You lower your voice.
      - At last you stand within {name}. You had a few words ready for the occasion, and they have all gone.
      - Getting into {name} is easier than you expected. You are some way in before that begins to worry you.
    fall:
      - A shudder goes through {name}, and then another that does not stop. Everything that you wanted a closer look
        at is coming apart, and so is the way out.
      - Whatever has held {name} together until now lets go. You waste one moment in staring, and need it back.
      - The end of {name} begins with a very small noise. By the time that you have turned round, it has company.
    daylight:
      - One more step, and you have left {name} standing behind you. Your knees choose this moment to resign.
      - You come out of {name} and look back. Nothing there shows any sign that you ever came.
      - You put {name} behind you, still in one piece, and breathe all the way in for the first time since you came.
    scenes: &city
      <<: *scene
      danger: [injury, injury, death]
  anywhere: *city

prizes:
  legend:
    - Everybody knows somebody who nearly found {name}. The sensible ones gave up, and have been poor company since.
    - People have lied, begged and fallen out with their families over {name}, and that was on hearsay alone.
    - Those who know most about {name} say that there is nothing to know, and then ask who else you have spoken to.
  first_clue:
    - Someone who owes you a great deal offers to settle up with one fact about {name}. You check it, and it holds.
    - A stranger mistakes you for somebody else, and has told you where to start looking for {name} before either of
      you notices.
    - An old searcher, who has given up, tells you the one thing about {name} that was always kept back. You are the
      second to ask, it seems.
  lore:
    - - You trace the story of {name} back to the first person who told it, and who spent a lifetime wishing it untold.
      - Nobody lost {name}, you learn. It took careful work by several people, who never spoke to each other again.
      - One of those who hid {name} had second thoughts, and left a trail on purpose. You have been on it all along.
    - - Two accounts of {name} contradict each other so exactly that one must have been made up to bury the other.
      - You learn that somebody once got as far as {name}, stood there a good while, and went home empty-handed.
      - The last guardian of {name} was never afraid of thieves, you find, but only of people who meant well.
  seen:
    - And then there is nothing between you and {name} but a few steps. You find that you are in no hurry to take them.
    - You have heard {name} described a dozen ways, all wrong, and still you know at the first glance.
    - You look up from the next difficulty, and you are looking at {name}. For a moment nothing hurts.
  kept:
    - You come home with {name}. Several people who called you a fool remember having encouraged you.
    - You have {name} safe at last. What to do now is a harder question, and you sleep before you answer it.
    - Against all advice and most of the odds, you have won {name}. You keep going back to make sure.
  taken:
    - You have lost {name} to somebody else, whose version of events is the one that people will hear.
    - Others leave with {name}, by a way that you found for them. You are not thanked.
    - You came within reach of {name}, and someone had a longer reach. You will be going over it for years.
  left:
    - You leave without {name}. When people ask whether you found anything, you take a little too long to say no.
    - Nobody gets {name} after all. On the way home, that begins to seem less like the worst ending.
    - The search for {name} will have to be somebody else's. You catch yourself hoping that they are slow.

rivals:
  goal:
    - reach {prize} first, and be the only ones who ever profit by it
    - seize {prize}, and settle a number of old scores
    - claim {prize}, and see to it that nobody hears your side of the story
  entrance:
    - You ask your first careful question about {prize}, and are told that {leader} has just asked the same one, on
      behalf of {rivals}, and was more generous.
    - A message comes from {rivals}, advising you to forget about {prize}. It is most courteous, and has been left
      where you sleep.
    - You turn round and meet the eye of {leader}, who speaks for {rivals} and has heard every word. You are wished
      luck, in the tone kept for those who will need it.
  leader:
    name: [the Chief, the Patron, the Old Hand]
    text:
      - The one who gives the orders among {rivals} came second once, long ago, and has never got over it.
      - Nearly everyone among {rivals} owes this person something, and is reminded of it at well-chosen moments.
      - Nobody among {rivals} has hunted {prize} for longer, or given up more to do it. Stopping is out of the question.
    voice:
      - Brisk and certain. Finishes your sentences for you, wrongly.
      - Warm and unhurried. Makes every threat sound like a favour.
      - Dry and tired. Speaks to you as to a promising pupil who has gone wrong.
    scene:
      kind: foe
      title: Face to face
      text: There is nobody left to send, so {leader} has come in person. You have both travelled a long way for
        {prize}, and each of you waits a moment in case the other would like to give up.
      goal: get the better of {leader}, once and for all
      danger: death
      ways:
        - do: Close in, and match them stroke for stroke
          stat: swordplay
          won: You force {leader} back a step. It is plainly a new experience.
          lost: You try your best move, and find that {leader} learned it from someone better.
        - do: Remind them what all this has cost them
          stat: negotiations
          won: That goes home. For the first time, you see {leader} glance round for a way out.
          lost: You give {leader} an opening without meaning to, and it is not wasted.
        - do: Let them think that they have won, and get behind them
          stat: espionage
          won: You do the one thing for which {leader} has made no plan.
          lost: It seems that {leader} expected this, and is only disappointed that you took so long.
      won: It is over, and {leader} is the last to see it. There is nobody near enough to blame.
      lost: You are beaten, and {leader} does not even stay to enjoy it.
  resources:
    - name: the second-in-command
      kind: character
      committed: You hear that {leader} has sent {name} ahead to clear the way. It works, and there is no coming back
        from an errand like that in time to trouble you.
      scene:
        kind: foe
        title: Something to prove
        text: You find {name} waiting where you have to pass. Promises have been made to {leader} about you, in front
          of witnesses, and it is too late to make them smaller.
        goal: get the better of {name}
        danger: injury
        ways:
          - do: Accept the challenge, and fight it out
            stat: swordplay
            won: You give {name} far more trouble than was promised, and it shows.
            lost: You discover how {name} came to be trusted with this.
          - do: Ask who will get the credit afterwards
            stat: negotiations
            won: You find a sore spot, and {name} cannot hide it.
            lost: All that you do is to make it personal.
          - do: Strike before the speech is over
            stat: biff
            won: You catch {name} thinking about the victory instead of about you.
            lost: You are ready a moment after {name}, and it is a long moment.
        won: You have seen the last of {name}. Somebody will have to tell {leader}, and there are no volunteers.
        lost: You are left to pick yourself up, while the news goes back to {leader} and grows on the way.
    - name: the hired hands
      kind: goons
      committed: Everyone ahead of you has been questioned by {name}, at length. It has saved {leader} a lot of
        guessing, and worn out the questioners.
      scene:
        kind: foe
        title: Nothing personal
        text: Your way is blocked by {name}. They have nothing against you, and would like to get this done in time
          to eat.
        goal: see off {name}
        danger: injury
        ways:
          - do: Knock down the biggest, and look at the rest
            stat: biff
            won: Several of them discover an urgent need to guard the rear.
            lost: They take it in turns, which gives them a rest and you none.
          - do: Lead them a chase until they are strung out
            stat: running
            won: They get in one another's way, and stop to discuss whose fault it was.
            lost: You have accounted for all of them but one.
          - do: Give a false order from behind them
            stat: espionage
            won: Half of them do one thing and half another, and neither half troubles you.
            lost: It might have worked on people who were paying more attention.
        won: They agree that they were never promised enough for this, and leave to take it up with {leader}.
        lost: They do what they were sent to do, no more and no less, and leave you to count the damage.
    - name: the secret weapon
      kind: equipment
      committed: Something that should have held up {rivals} for ages has been dealt with by {name}. You pass what is
        left of both.
      scene:
        kind: foe
        title: Kept for a special occasion
        text: For a long time {leader} has wanted an excuse to use {name}, and you are it. Those in charge of the
          business are standing noticeably far back.
        goal: put {name} out of action
        danger: death
        ways:
          - do: Aim for the part that they are protecting
            stat: bang
            won: Something gives that was not meant to, and there is dismay on the other side.
            lost: You make no impression at all, except as a target.
          - do: Work out what the makers overlooked
            stat: books
            won: There is a flaw, and you have found it. Somebody was told about it, and said that it would do.
            lost: Somebody thought of that, and you get a demonstration.
          - do: Get in close, and wrench something loose
            stat: strength
            won: You do the kind of harm that cannot be put right in a hurry.
            lost: You learn a good deal about {name}, from much too near.
        won: That is the end of {name}, and of a large part of what {leader} had been counting on.
        lost: You get out of the way with nothing to spare. The trial of {name} is declared a success.
    - name: the true believers
      kind: goons
      committed: Word comes that {name} went on without rest until they dropped, to gain {leader} a little ground.
        They are said to be very proud.
      scene:
        kind: foe
        title: For the cause
        text: You are surrounded by {name}, who have been told terrible things about you. Each is hoping to be the
          one whom {leader} hears about afterwards.
        goal: break free of {name}
        danger: injury
        ways:
          - do: Put your shoulder down, and go through them
            stat: strength
            won: Their line gives. They had practised holding it, but never against anybody.
            lost: They hang on with the strength of people who are sure that they are right.
          - do: Play on what they secretly dread
            stat: magic
            won: Doubt gets into one of them, and it is catching.
            lost: You have confirmed everything that they were told about you.
          - do: Scatter them with a warning shot
            stat: bang
            won: The keenest are at the front, and they are suddenly much less keen.
            lost: They have been longing for a chance to be brave, and you supply it.
        won: They scatter, each meaning to tell {leader} that the others ran first.
        lost: They have the best of it, and you get away only while they are congratulating one another.
  plans:
    - effect: surge
      secret: Find the one person who knows a short cut, and offer whatever it takes.
      sprung: You meet someone who has lately come up in the world, and who cannot look you in the eye. There was a
        short cut, and {leader} has taken it.
    - effect: trap
      secret: Let the competition find a promising trail, and prepare the end of it.
      sprung: You are just thinking how easy this stretch has been when you see how much trouble {leader} has taken
        to make it so.
    - effect: capture
      secret: Draw one of the competition away from the rest, and carry that one off.
      sprung: Somebody calls you aside by name, with an urgent message. The message is from {leader}, and it takes
        four people to deliver.
  speeches:
    press_on:
      - Do take your time. I shall tell you what it was like.
      - I should love to stay and hinder you, but you are managing so well alone.
    ambush:
      - You are late. My people have been crouching for ages.
      - I did ask nicely. I should like that remembered.
    steal:
      - Thank you for carrying that so far. I can manage from here.
      - You would only have used it to get into trouble.
    bargain:
      - We are wearing each other out, and I have more to wear. Shall we talk?
      - I have an offer for you. Hear the end of it before you make that face.
    accept:
      - Agreed. I shall keep my word for at least as long as you keep yours.
      - Very well. If anyone asks, it was my idea.
    refuse:
      - No. But I did enjoy watching you work up to it.
      - You are offering me something that I was going to take anyway.
    threatened:
      - That was much better than last time. Have you been practising?
      - There are people ahead of you with the same ambition. Some have grown old.
    questioned:
      - So you do not know. That is the best news that I have had since we set out.
      - Ask me afterwards. I am very forthcoming when I have won.
    flattered:
      - Quite true, and it will get you nowhere. Was there any more?
      - I wish that you would say that to the people who work for me.
    other:
      - In other circumstances I might have liked you. It has been a narrow escape.
      - Is this a distraction? I ask because it is so hard to tell.
  advances:
    - Someone answers your question before you have finished it, having been through it all once with {leader}.
    - You find where {rivals} stopped to rest. It was not a long stop.
    - A person who had promised to help you has been talking to {leader}, and is now very busy.
    - You hear that {leader} has begun deciding whom to invite to the celebration.
  victory: The race goes to {rivals}, and so does {prize}. It all turns out much as you warned that it would, and
    {leader} sees to it that you have a good view.
  defeat: There is a long meeting among {rivals}, at which it emerges that everyone was against the idea from the
    start. Nobody tells {leader} where it is being held.

perils:
  goal:
    - break out of this place, and do to everywhere else what was done here
    - finish what was begun here, and leave nobody to tell of it
    - take back {prize}, and then everything else
  legend: Those who were here before you knew all about {peril}. They could not agree on what to do, and so they kept
    very quiet and left the problem to whoever came next.
  weakness: Everyone who ever met {peril} ran or froze. There has been no need to learn what to do about anyone else.
  entrance:
    - Everything goes quiet, as a room does when the wrong person walks in. You have the attention of {peril}.
    - You had wondered why nobody ever came back for {prize}. Now you meet {peril}, and stop wondering.
    - All those warnings were about something after all. You have roused {peril}, and it is late for apologies.
  leader:
    name: [the Voice, the Last Keeper, the One Who Waited]
    text:
      - Whatever speaks for {peril} has had a long time to think of what to say, and nobody to say it to.
      - One servant stayed with {peril} when all the rest had gone, and needs it to have been worth it.
      - At the centre of {peril} is a will that was once made a promise, and has not forgotten a word.
    voice:
      - Low and even, with long pauses. Has never had to say anything twice.
      - Formal and a little hoarse. Treats you as a guest who has behaved badly.
      - Soft, patient and reasonable, until it is contradicted.
    scene:
      kind: foe
      title: The heart of the matter
      text: You have come to the very centre of {peril}, and there is nothing left to hide behind. What waits here
        has outlasted everyone who ever stood where you are standing, and expects to again.
      goal: put an end to {peril}
      danger: death
      ways:
        - do: Work out how all this began, and undo it
          stat: books
          won: You touch on something that was never meant to be found, and a tremor goes through {peril}.
          lost: Somebody tried that before you. You begin to see what became of them.
        - do: Set your will against it, and do not look away
          stat: magic
          won: For the first time, you feel {peril} hesitate.
          lost: You get a glimpse of the true size of {peril}, and could have done without it.
        - do: Throw everything that you have at the centre
          stat: bang
          won: It tells. So there is a limit to {peril}, and you have found the edge of it.
          lost: It is the best that you can do, and you are not sure that it was noticed.
      won: The strength goes out of {peril}, slowly and then all at once. It is so quiet that you can hear yourself
        being alive.
      shut: You cannot stop {peril}, and you cannot get by. You fall back the way you came, to look for another.
  resources:
    - name: the herald
      kind: character
      committed: Somewhere ahead, the way is being opened for {peril} by {name}, who will not be needed afterwards.
      scene:
        kind: foe
        title: Fair warning
        text: You are met by {name}, on behalf of {peril}. You are told exactly what is going to happen to you,
          without malice, and given a moment to take it in.
        goal: defeat {name}
        danger: death
        ways:
          - do: Answer with the sharpest thing that you carry
            stat: swordplay
            won: That was no part of what you were told would happen, and it throws {name} badly.
            lost: So far, it is going just as you were told.
          - do: Ask what becomes of servants when the work is done
            stat: negotiations
            won: You see {name} falter, and press the point.
            lost: You get nothing from {name} but a kind of pity.
          - do: Use the moment to get out of sight
            stat: espionage
            won: You are not where {name} expected, in any sense, and you make it count.
            lost: You find {name} a step ahead of you, and waiting politely.
        won: You have silenced {name}. Further in, something notices the gap.
        lost: You are allowed to crawl away. It makes no difference, you gather, where you are when the end comes.
    - name: the ones who came before
      kind: goons
      committed: You see {name} go by without a glance at you, to be used up in the service of {peril}.
      scene:
        kind: foe
        title: Room for one more
        text: Out of every corner come {name}. They belong to {peril} now, and they have kept a place for you.
        goal: keep out of the grip of {name}
        danger: injury
        ways:
          - do: Lay about you until there is room to move
            stat: biff
            won: You clear a space, and they are slow to fill it.
            lost: For each that you deal with, another has been waiting its turn.
          - do: Make for the gap before it closes
            stat: running
            won: They all go for the place where you were, and meet there.
            lost: They have been here much longer than you, and know every turn.
          - do: Reach for whatever is left of their own will
            stat: magic
            won: Some of them stop, as though trying to remember what they came for.
            lost: They answer all together, and it is not the answer that you wanted.
        won: The last of them gives up, with something very like relief.
        lost: You tear yourself away at a cost. They do not hurry after you, and your place is still being kept.
    - name: the last defence
      kind: equipment
      committed: All the force of {name} is spent at once, somewhere out of sight. Afterwards there is one thing fewer
        in the way of {peril}.
      scene:
        kind: foe
        title: Still in working order
        text: Whoever set {name} here meant nobody to get any further, and was good at the job. You are the first
          chance in a long while to prove it.
        goal: put a stop to {name}
        danger: death
        ways:
          - do: Watch for the pattern, and find where it breaks
            stat: books
            won: You hit on the one case for which nobody allowed.
            lost: You do just what the makers hoped that somebody would.
          - do: Jam it with the heaviest thing that you can lift
            stat: strength
            won: There is a long, complaining noise, and for once it is not yours.
            lost: You delay matters by about as long as it takes to feel hopeful.
          - do: Hit it hard from well out of reach
            stat: bang
            won: You do real damage, and the reply goes wide.
            lost: You had misjudged the reach of {name}, and are corrected.
        won: There is one last effort from {name}, and then nothing. You wait a good while before you believe it.
        lost: You are driven off, and must go a long way round. The makers would have been gratified.
    - name: the swarm
      kind: goons
      committed: You hear {name} pouring away in another direction. Whatever was holding back {peril} over there does
        not hold for long.
      scene:
        kind: foe
        title: Too many to count
        text: You notice one, and are not much worried. Then you notice the rest of {name}, and that some are already
          behind you.
        goal: drive off {name}
        danger: injury
        ways:
          - do: Find a narrow place, and hold it
            stat: swordplay
            won: Their numbers begin to tell against them, as those behind press on those in front.
            lost: You do very well against the ones that you can see.
          - do: Bring something down in their path
            stat: strength
            won: That accounts for a good many, and gives the others something to think about.
            lost: They part, go round, and join up again a good deal closer.
          - do: Lay a false trail, and keep very still
            stat: espionage
            won: One goes the wrong way, and a great many trust its judgement.
            lost: It takes only one of them to notice, and one does.
        won: They thin out, and then there are none. You go on checking behind you for some time.
        lost: They sweep over you and away, leaving you a long way from where you wanted to be.
  plans:
    - effect: surge
      secret: Lie quiet until the intruders think that there is time, and then move all at once.
      sprung: It has been calm for a while, and you had taken that for a good sign. Now you see how much the calm has
        done for {peril}.
    - effect: trap
      secret: Leave one way looking safe, and make it the worst.
      sprung: Only one way shows no trace of {peril}, so you take it. You are well along before you ask yourself why.
    - effect: capture
      secret: Cut off whichever intruder lags behind, and keep that one.
      sprung: You stop for only a moment. When you look up, the way that you were going has closed, and you are alone
        with {peril}.
  speeches:
    press_on:
      - Go on with what you were doing. It will not affect anything.
      - I have waited so long that this last part is almost a pleasure.
    ambush:
      - The others stopped just there, too.
      - You have been trying so hard to be quiet. I thought it time to tell you.
    steal:
      - That has been here before. I remember who was carrying it.
      - You will not be needing that for as long as you think.
    bargain:
      - I do not need all of you. Let us discuss the remainder.
      - There is something that you want more than you fear me. Name it.
    accept:
      - So be it. I shall remember the exact words.
      - Yes. You will wonder later why I agreed so quickly.
    refuse:
      - I have been offered that before, by people who had it.
      - No. But go on asking, if it comforts you.
    threatened:
      - The last one said that louder. It is how I tell you apart.
      - Come closer, then, and show me.
    questioned:
      - You would not like the answer, and you would have so little time to get used to it.
      - Nobody asked me that when it might have helped.
    flattered:
      - They praised me before, too. Then they shut me in.
      - That is pleasant. I shall leave you until last.
    other:
      - I had forgotten how much you people talk.
      - Say a little more. It will be very quiet afterwards.
  advances:
    - You look back at a place where you rested not long ago. It belongs to {peril} now.
    - A sound that you had taken for part of this place has changed, and is keeping pace with you.
    - You find signs of {peril} ahead of you, where there were none when you last looked.
    - There is no longer any need to look for signs of {peril}. You look for places without them.
  victory: Nothing is left to hold back {peril}. Far away, people are going about their business and making plans,
    and for a little longer they do not know.
  defeat: The world is spared {peril}, and never hears of it. People go on complaining about small things, and you
    find that you like to listen.

people:
  companions:
    text:
      - Nobody quite remembers inviting {name}, who has since become impossible to do without.
      - You were told that you could rely on {name}, who does a great deal and is thanked for some of it.
      - There is a reason why {name} wanted so badly to come along, and you have not liked to ask.
    helps:
      - You reach for what you need, and find {name} already holding it out.
      - A cough from {name} draws your attention to the thing that you were about to get wrong.
      - You get a hand from {name}, who has done this before and would rather not say where.
      - Without being asked, {name} takes the awkward half.
    betrayal:
      - You turn to say something to {name}, who is standing beside {leader}. "They asked what I wanted," you are
        told. "You never did."
      - With a look of real regret, {name} crosses over to {leader}. "I owed them before I ever met you. I did hope
        that you would turn back."
      - '"You took your time," says {leader}, and it is {name} who apologises. A number of small mishaps make sense.'
  questions:
    answer:
      - I have told that story three different ways, and the true one is the one in which I come off worst.
      - It goes back to a promise that I made when I was young, to somebody who I thought would forget.
      - Only one other person knows that, and we have taken great care never to be in the same room.
      - I had my reasons. They were better at the time, and I have come along partly to put it right.

trouble:
  traps:
    where: [home, abroad, wilderness, city]
    found:
      - Something here is a little too convenient. You look again, and make out {name}, one step short of too late.
      - You notice that everyone before you has gone round this spot, and so you find {name} before the reverse occurs.
      - Whoever arranged {name} was proud of the work, and could not bear to hide it completely.
    sprung:
      - You are thinking about the next thing when you set off {name}, and the present one gets your full attention.
      - Something shifts very slightly. You have time to recognise {name}, and to wish that you had done so sooner.
      - You say that it seems safe enough. That is when you learn about {name}.
    resist: [adventure, action, mystery]
    injury: [injury-ankle, injury-ribs, injury-shakes]
  keys:
    found:
      - You come upon {name} while looking for something else, and have the sense not to walk on.
      - Somebody went to some trouble to keep {name} out of sight. That is recommendation enough.
      - You acquire {name}, with no idea yet what for, and a strong feeling that you will find out.
    stat: [books, espionage, negotiations]
    do:
      - See what you can learn with {name}
      - Try {name} while nobody is looking
      - Let it be known that you have {name}
    won:
      - With {name} to go on, the puzzle turns out to have been a short one.
      - So that is the use of {name}. You are glad that you did not listen to yourself about travelling light.
      - It is remarkable how much simpler things become once you have brought {name} into it.
    lost:
      - You get a perfectly clear answer from {name}, to some other question.
      - You try {name} in every way that you can think of, and then in the first way again.
      - You produce {name} with a flourish. After a pause, you are left holding the flourish.
  complications:
    where: [home, abroad, wilderness, city]
    effect: clock
  bargains:
    where: [home, abroad, wilderness, city]
    price: [clock, composure]
  hauntings:
    <<: *scene
    kind: obstacle
    danger: injury
