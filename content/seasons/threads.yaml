# Open threads from earlier games, in words that suit any setting. {who} may be a name, a description, a plural or a beast.
scenes:
  debt:
    - scene: >-
        Something very large and badly tied is coming towards you, a step at a time, and underneath it you find {who}.
        They make no mention of what you owe. They go on making no mention of it for some while, swaying. The load has
        a long way to go, none of it in your direction. Do you take the heavy end, or stand aside?
      settled: >-
        Both ends turn out to be the heavy end. You arrive late and bent, and set it down to a look of pure affection
        from {who}. The debt is paid, though you never do learn what was inside.
      left: >-
        The load moves off, with {who} somewhere beneath it. For a long time you can hear it being put down and picked
        up again. What you owe weighs about the same as before.
    - scene: >-
        It would be easy to walk past {who}, so worn have they become. Something at home is ailing and cannot be left,
        and they have not slept since it sickened. They have come to ask a favour, and dropped off halfway through
        asking. Somebody would have to sit up with the patient. Will you take the watch, or must it be another time?
      settled: >-
        You sit up, counting small breaths, until they come slow and even. By then you can hardly stand, but you get to
        wake {who} with good news. Nothing is owed after that, and you will always be let in.
      left: >-
        Some inner alarm rouses {who}, and they hurry back to the patient, bumping into things. They will manage, as
        they have been managing. The favour is still theirs to ask, when they can stay awake to the end of it.
    - scene: >-
        A familiar noise leads you to {who}, wedged tight in a gap that must have looked like a short cut. They try to
        give the impression of having stopped there on purpose. When you needed help, they were decent enough not to
        laugh. Getting them out will be slow, heavy work. Do you start pulling, or leave it to whoever comes next?
      settled: >-
        Nothing happens for a very long time, and then it all happens at once, and you are lying winded under {who}.
        That makes you even. What makes you friends is that the story goes no further.
      left: >-
        You leave {who} admiring the view. Word reaches you later that it took eleven strangers, all of whom laughed.
        The debt stands, and has been thought about at leisure.
    - scene: >-
        You come upon {who} going over the same patch of ground, very slowly, head down. They have lost something
        small, of no value, that came from somebody who is gone. They dropped their own affairs for you once, and it
        does not occur to them to remind you. There is a great deal of ground. Do you join the search, or press on?
      settled: >-
        Hours later, on raw knees, you find it in the first place that anybody looked. You would have taken it for
        rubbish. You watch it go back to {who}, and see that you have repaid rather more than you borrowed.
      left: >-
        Room is made for you to pass, and you tread carefully. The last you see of {who}, they have reached the end of
        the patch and are starting again. For some way afterwards, still in debt, you keep glancing down.
    - scene: >-
        Close behind {who} walks a patient stranger, who stops whenever they stop. It emerges that the help you had was
        more than they could afford, and that they borrowed to make up the difference. This is the lender, who will
        accept hard labour from anyone, and has some ready. Do you work it off now, or let the account run?
      settled: >-
        The lender gets full value out of your back, and goes off to walk behind somebody else. It takes a few trial
        steps to convince {who} that nobody is following. Then they come straight back to you, out of pure liking.
      left: >-
        The lender does not mind in the least; lenders do well out of later. Off goes the little procession, with {who}
        in front, and the one behind takes a good look at you for future reference.
    - scene: >-
        Helping you has done {who} no good at home. The neighbours have heard that you are a bad lot, and now nobody
        will come near. A visit might put it right, if you were seen to be useful and ate whatever you were given.
        There are a great many neighbours. Will you go and be inspected, or does your reputation have to wait?
      settled: >-
        You lift things, admire infants and are fed nine times. It takes far longer than you can spare, but the verdict
        is that there is no harm in you. People begin dropping in on {who} again, to hear about such good friends.
      left: >-
        There is no reproach from {who}. It is at least very peaceful at home. They go back to stick up for
        you, all alone, and that goes on to what you owe.
  promise:
    - scene: >-
        Ever since you gave your word, a scratch has been made for each day by {who}, on something that had to be
        swapped for something bigger. They have dragged it here to show you. It is not meant as a reproach; they are
        proud of the neatness. There is room for one more. Do you keep your promise now, or let them start on the back?
      settled: >-
        You put your own business by and do all that you said you would, which takes longer than saying it did. The last
        scratch is made by {who}, right across the others. They hardly know what to do with tomorrow, except visit you.
      left: >-
        With some effort, the thing is turned over. There is a great deal of room on the back. You hear one small, neat
        scratch from the direction of {who}, and your promise is a day older.
    - scene: >-
        Here comes a small crowd, and at the front of it you recognise {who}. They have let everybody know that you are
        the sort who keep a promise, and have been laughed at ever since. The crowd has come along to see their
        disappointment, and has brought lunch. Do you make your word good here and now, or ask for longer?
      settled: >-
        It is tiring work, and no easier for the advice, but you keep your word to the last particular. The crowd goes
        home cheated. You have never seen anything so insufferable as the joy of {who}, or so firmly on your side.
      left: >-
        The crowd has had just what it came for, and packs up contentedly. It makes no difference to {who}. They believe
        in you exactly as much as before, and now have to walk home with these people.
    - scene: >-
        It has taken a long journey to bring {who} to you, and they have come to let you off. You are busy; it was the
        sort of thing that people say; they had all but forgotten it. Having made this clear, they stay just where they
        are, not quite looking at you. Do you do as you promised after all, or let them set off home?
      settled: >-
        It costs you time that you badly need, and all the while you are given to understand that there is really no
        call for it. Then it is done, and you have to look elsewhere for a bit, to allow {who} some privacy.
      left: >-
        It is taken beautifully by {who}. They set off at a brisk pace, which lasts until they think that they are out
        of sight. Nobody has been let off anything, and all concerned know it.
    - scene: >-
        Not wishing to trouble you, somebody has been trying to keep your promise for you. You follow the signs of the
        attempt until you reach {who}, sitting in the worst of it. It could still be done properly, but first
        everything that they have done would have to be undone. Do you take over, or leave matters as they lie?
      settled: >-
        The undoing wears you out, and the promise itself is almost a rest. You save one small part of it for {who},
        and that part goes perfectly. Ever afterwards they think of it as something that you did together.
      left: >-
        You pick your way out, with the promise still to keep. Behind you there is a thoughtful silence from {who}, and
        then the unmistakable sound of another approach being tried.
    - scene: >-
        You turn aside for a moment and nearly fall over {who}. By some misunderstanding, they believe this to be the
        very spot where you were to keep your promise, and have been here long enough to wear a hollow. They are
        delighted. They never doubted you. Will you be as good as they think you are, or are you only passing?
      settled: >-
        Your own errand goes cold while you see the thing through. However you came to be here, you came, and that is
        how it will always be remembered by {who}. On leaving they give the hollow a last, fond look.
      left: >-
        The mistake, it seems to {who}, must have been about the day. They settle back into the hollow, which fits, and
        prepare to be delighted all over again when you come to keep your word.
    - scene: >-
        You meet {who} all ready for a long journey, the one that they have always meant to make. Only your promise is
        keeping them. They would hate to be away when you came, and so they have let one chance go, and then another.
        A third is about to leave. Do you drop everything and keep your word, or let this one go too?
      settled: >-
        You do it at a run, and finish with no breath left for goodbyes. There is just time to see {who} dwindling into
        the distance, facing backwards. Somewhere a long way off, you are about to be very well thought of.
      left: >-
        The chance leaves punctually. You watch it go, alongside {who}, until there is nothing more to see. There will
        be others, no doubt. They turn for home, where they will be easy to find when you are ready.
  grudge:
    - scene: >-
        You are being ignored by {who}. They have come a long way to do it, and when you fail to notice, they go round
        and do it again from the front. Behind all this is a grievance, in many parts, that nobody has ever heard to the
        end. Do you sit down and hear the whole of it, or let them go on not seeing you?
      settled: >-
        It takes hours, and parts of it are fair. Near the end you come to the thing that really hurt, which is quite
        small, and which you had never noticed doing. Once that is out, there is no getting {who} to dislike you.
      left: >-
        You go on your way, and are overtaken by {who}, breathing hard, so that they can have their back to you as you
        pass. The grievance has gained a new part.
    - scene: >-
        The way is blocked by {who}, looking horribly fit. They have gone over your last meeting every day since, and
        have worked out where it went wrong. All that they want is another go: a fair trial of strength, with no tricks,
        until one side has had enough. They have already warmed up. Do you oblige them, or find a way round?
      settled: >-
        It goes on until nobody can get up, or remember the score. You lie aching beside {who}, and by degrees the
        wheezing turns into something like laughter. They have missed you, it seems. Nobody else was worth the training.
      left: >-
        There is no contest today. This suits {who} in a way, as there were one or two things that they wanted to work
        on. The next time that you meet, they will be even fitter.
    - scene: >-
        A heap of broken pieces is set down in front of you by {who}. It was something that they loved, and it got
        smashed on the day that you crossed them, after you had stopped looking. They have kept every bit. They have
        plainly tried to mend it, and been too angry to keep steady. Do you sit down to the pieces, or step round them?
      settled: >-
        It is slow, cramping work, and somewhere in the middle the next piece starts being nudged towards you by {who}.
        The cracks will always show, but it holds. There is one bit left over, and you are given it to keep.
      left: >-
        The pieces are gathered up again by {who}, and counted, in case you have done any more harm. They will keep.
        The edges have stayed remarkably sharp so far.
    - scene: >-
        Since your last meeting a name has attached itself to {who}, and it is not a kind one. Children do the walk.
        The story is told everywhere, with you as the heroes, and it leaves out how close a thing it was. Only you could
        correct it and be believed. Will you go round all the tellers, or let the story stand for now?
      settled: >-
        You trudge from teller to teller, giving away your glory, until your voice gives out. The true version
        proves the better story. Children now quarrel over who gets to be {who}, and the original is yours for life.
      left: >-
        Somebody in the distance calls out the name, and you see it land on {who}. They leave with all the dignity that
        they can manage. Unfortunately it is the walk, and they will not forget that you saw.
    - scene: >-
        An enormous trap has been prepared for you, with real love and attention to detail. You are able to admire it
        at leisure, because it has already caught {who}. They glare out at you, wanting no help, least of all yours.
        It was built to resist exactly the things that you are good at. Do you take it apart, or pass by?
      settled: >-
        It fights you at every stage, and you come away bruised all over. It would certainly have worked. Seeing this
        proved is a great comfort to {who}, and by the time that they are out there is nothing left to avenge.
      left: >-
        The glare follows you out of sight. Much later there is a distant crash, which means freedom for {who}, and
        some valuable lessons for the next model. This too is going to be your fault.
    - scene: >-
        A dreary job has fallen to {who}, as a direct result of meeting you, and you find them at it. There is a great
        pile of something that has to be moved to where another pile used to be. They stop, look at you, and move over
        very slightly, leaving room for more workers. Do you find out what it is like, or keep walking?
      settled: >-
        It is worse than it looks. By the end you can barely straighten, and you and {who} have come to hate the pile so
        thoroughly that there is no hatred left for anything else. You are offered the good place to sit.
      left: >-
        The gap is closed again, and the work goes on. It is the sort that leaves the mind free, and you know very well
        what the mind of {who} will be on.
  spared:
    - scene: >-
        You are knocked flat by {who}, to save you from a danger that turns out not to be there. Being shown mercy has
        been very hard on them, and they cannot rest until they have rescued you back. They know of a real danger,
        quite near, if you would be good enough to fall into it. Do you go along, or stay safe for now?
      settled: >-
        The danger is every bit as good as promised, and the rescue a little late. You are hauled out, battered, by
        {who}. Now that they can look you in the eye, they find that they like what they see.
      left: >-
        You remain unrescued. For a good while afterwards you catch glimpses of {who}, keeping pace at a distance and
        brightening whenever you go near the edge of anything.
    - scene: >-
        An attempt at honest work is being made by {who}, and nobody will give them a trial. They are still apt to loom.
        One employer might risk it, if somebody respectable would work the first day alongside them, and you are the
        only people who have ever thought them worth a second chance. Do you put in the day, or is it too much just now?
      settled: >-
        It is a long day, and you spend much of it standing between {who} and the public. At the end of it somebody
        thanks them. They have to have this explained, and then they want you to see it happen again.
      left: >-
        The place goes to somebody else. There is no outburst from {who}, though you can see the spot where one would
        have gone. They will try to stay good until you have more time.
    - scene: >-
        You look up to find {who} waiting, at a careful distance. They want to know why you let them go. They would not
        have done it for you, and they have worried at the puzzle until they cannot eat. No short answer will do; they
        have tried all the short ones. Do you stay and go into it properly, or leave them the question?
      settled: >-
        It uses up hours that you needed, and it is not clear that a word goes in. But it dawns on {who} that you have
        stayed all this time, for nothing, just as before. That seems to be the answer. They eat an enormous meal.
      left: >-
        The question goes away with {who}, still unsolved. You hear later that they have let something small go free,
        as an experiment, and watched it for a long time. They will be back with their findings.
    - scene: >-
        There is something trying to hide behind you, and it proves to be {who}. Their old associates have heard that
        they were let go, and can think of only one reason: friendship with you. The associates are on their way
        to discuss this. There is nobody else to ask. Do you stand your ground for an old enemy, or show them a way out?
      settled: >-
        The discussion leaves you sore in several places, but it is the associates who withdraw. At the worst moment you
        find {who} beside you instead of behind. So the accusation was true after all, only a little early.
      left: >-
        There is just time for {who} to get away, and the associates go pounding past after them. They have a fair
        start and plenty of practice. Sooner or later they will have to come round this way again.
    - scene: >-
        A meal has been laid out in your path by {who}. They have never thanked anyone before, and have had to work out
        from first principles what you might eat. It is not poisoned; they take a bit to show you, and need a moment
        afterwards. There are seven courses. Do you sit down to it, or hope to be asked another time?
      settled: >-
        You get through all seven, watched at every mouthful, and are not at your best for some time. No one has ever
        stayed to the end of anything for {who}. You have a friend now, and, alarmingly, a standing invitation.
      left: >-
        Everything is carefully covered up again by {who}. The invitation stays open, and nothing will be wasted. The
        fourth course, you gather, only gets stronger with keeping.
    - scene: >-
        The second chance that you gave {who} has led them to an awkward conclusion: there is somebody to whom they
        should say sorry. They have set out five times, and each time got a little nearer before turning back. With
        company they might get all the way. It is not close. Will you walk there with them, or not today?
      settled: >-
        It is a long way, and longer for the stops. You wait out of earshot, while your own business gets no nearer
        done. You never learn what answer was given to {who}, but they come back lighter, and fall in at your side.
      left: >-
        A sixth attempt is made by {who}, alone. You see them go, and after a while you see them coming back. It was
        the furthest yet. They will ask you again before the seventh.
keepsakes:
  - Your hand finds it before you know that you are looking. Things were going badly that time too, and here you both are.
  - It digs into you as you land, exactly where it always does. Being annoyed turns out to be much more useful than being afraid.
  - You turn it over, and it looks quite different from underneath. After a moment you try the same thing with the problem.
  - It has picked up a new scratch, you notice, and is otherwise entirely itself. You decide to take the same line.
  - You explain the whole difficulty to it, under your breath. Halfway through, you hear yourself say the answer.
  - It still smells faintly of the place where you got it. You take one more breath than you needed, and your hands stop shaking.
  - You remember who was there when it became yours, and what they would say now. It is short, rude and perfectly good advice.
  - One day somebody will ask where you got it, and it is a good story. You had better be there to tell it.
  - Last time, you tried three clever things before the simple one that worked. One look at it, and you skip the three.
  - You have so often nearly thrown it away. It does nothing now, as usual, except stay with you, and that proves to be enough.
rematch:
  defeat:
    - >-
      {leader} takes out a small notebook, turns to a page with your names at the top and enters the result. The page
      is soft with handling. A week later you receive a copy, with the compliments of {rivals} and a note that the
      series is not regarded as closed.
    - >-
      After your last meeting, {leader} had a report drawn up for {rivals} on everything that you might conceivably do.
      It ran to three hundred pages, and was right in every particular but one. The author has been sent to the
      Patagonian office, which is being opened for the purpose.
    - >-
      There is only one train out, and only one seat left in the dining car. {leader} takes it, opposite you, and reads
      the menu for forty miles. Somewhere past the frontier, without looking up, your old enemy passes you the mustard.
      You had not asked. By now there is no need.
    - >-
      A telegram follows you from port to port and catches up at breakfast. YOU AGAIN STOP, it says. MERE LUCK STOP DO
      NOT RETIRE STOP. It is signed by {leader} on behalf of {rivals}, and has been sent collect.
    - >-
      The newspapers, having had you and {rivals} before, save money by using the same photograph. {leader} writes to
      complain of the likeness, the headline and the result. The letter is cut for length, and appears under an
      advertisement for nerve tonic.
  victory:
    - >-
      {leader} pauses in the doorway to thank you. The winning move was one of your own, from last time, and has been
      practised every morning since. It is now taught to all who join {rivals}. They have named it after you, and got
      the spelling wrong.
    - >-
      A hamper arrives with the compliments of {rivals}. It holds champagne, a cold fowl and ointment for precisely the
      places where you are bruised. {leader} has come to know you very well. The card says only "Until next time", and
      is one of a printed batch.
    - >-
      {leader} has had a speech ready ever since your last meeting, and delivers it from the running board of a moving
      car. You catch the first eleven words. The rest comes by the afternoon post, with the pauses for laughter marked.
    - >-
      There is a dinner for {rivals} at the best hotel in town, and you can hear it from the other one. Late in the
      evening {leader} rises and proposes the only opponents ever worth beating. It is quite sincere, which spoils even
      your sulk.
    - >-
      On the quay, {leader} hands back a hat that you lost the last time you met. It has been brushed and reblocked.
      Then the gangway goes up, and the steamer bears away {rivals} and all your hopes. You have, at any rate,
      something to throw on the ground.
