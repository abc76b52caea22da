injuries:
  - id: injury-ribs
    name: a cracked rib
    impedes: [biff, running, strength]
  - id: injury-eye
    name: a black eye
    impedes: [bang, negotiations]
  - id: injury-shoulder
    name: a wrenched shoulder
    impedes: [swordplay, strength]
  - id: injury-head
    name: a lump on the head
    impedes: [magic, books]
  - id: injury-fingers
    name: a set of squashed fingers
    impedes: [biff, espionage]
  - id: injury-back
    name: a ricked back
    impedes: [strength]
  - id: injury-ankle
    name: a sprained ankle
    impedes: [running]
  - id: injury-arm
    name: a gashed arm
    impedes: [biff, swordplay]
  - id: injury-hands
    name: a scorched hand
    impedes: [swordplay, bang]
  - id: injury-knee
    name: a twisted knee
    impedes: [swordplay, running]
  - id: injury-ears
    name: a ringing in the ears
    impedes: [negotiations, espionage]
  - id: injury-venom
    name: a dose of poison
    impedes: [biff, strength, books]
  - id: injury-shakes
    name: a bad case of the shakes
    impedes: [bang, espionage]
  - id: injury-vision
    name: double vision
    impedes: [bang, books]
  - id: injury-voice
    name: a lost voice
    impedes: [negotiations, magic]
  - id: injury-dreams
    name: a dream that will not stop
    impedes: [negotiations, magic, books]
  - id: injury-memory
    name: a hole in the memory
    impedes: [magic, books]
  - id: injury-giddy
    name: a fit of giddiness
    impedes: [swordplay, running]

traps:
  - id: plain-trap-load
    where: [home, abroad, wilderness, city]
    name: the balanced load
    found: >-
      Something very heavy has been wedged in place by something very small, and the small thing is just where you
      would kick it.
    sprung: >-
      You knock some small thing out of your way. It was holding back a much larger one, which starts towards you
      quite slowly and then stops being slow.
    resist: action
    injury: injury-ribs
    death: the whole weight will come to rest, with you as part of what it rests on
  - id: plain-trap-handhold
    where: [home, abroad, wilderness, city]
    name: the helpful handhold
    found: >-
      There is a handhold exactly where you want one. Nothing else here has been so considerate, and behind it you
      find a pair of jaws.
    sprung: You take hold of the obvious thing to take hold of, and it takes hold of you.
    resist: action
    injury: injury-fingers
  - id: plain-trap-snare
    where: [home, abroad, wilderness, city]
    name: the waiting loop
    found: >-
      A loop of line lies open at about the height of a swinging hand. The far end is tied to something that badly
      wants to be elsewhere.
    sprung: A loop closes round your wrist. You have just time to see the slack running out.
    resist: action
    injury: injury-shoulder
  - id: plain-trap-footing
    where: [home, abroad, wilderness, city]
    name: the false footing
    found: >-
      One patch ahead is smoother than the rest. Somebody has taken trouble over it, and there is nothing underneath.
    sprung: You pick the safest-looking place to put your foot. It was made to look that way, and it opens.
    resist: adventure
    injury: injury-ankle
    death: you will go through, and be a long time finding out how far
  - id: plain-trap-edge
    where: [home, abroad, wilderness, city]
    name: the second tripline
    found: >-
      A line is stretched across the way, so clumsily that anyone would step over it. A much finer one lies where they
      would land, and holds back a blade.
    sprung: >-
      You spot a tripline and step over it with some contempt, on to the other one. Something sharp lets go beside
      you.
    resist: adventure
    injury: injury-arm
    death: the edge will pass through the place where you are, without slowing
  - id: plain-trap-bundle
    where: [home, abroad, wilderness, city]
    name: the forgotten bundle
    found: >-
      Somebody seems to have left their belongings behind. The fastening has a tiny barb in it, and the barb is wet.
    sprung: >-
      You find an abandoned bundle, and look inside, purely to learn whose it is. A wet barb springs from the
      fastening.
    resist: adventure
    injury: injury-venom
  - id: plain-trap-fumes
    where: [home, abroad, wilderness, city]
    name: the sweet air
    found: There is a faint sweet smell just here, and you have yawned twice. Something has been left open on purpose.
    sprung: >-
      You notice a pleasant smell, and breathe in to place it. It occurs to you that there is really no hurry about
      anything.
    resist: mystery
    injury: injury-giddy
    death: you will settle down for a moment's rest, and it will not be a moment
  - id: plain-trap-pattern
    where: [home, abroad, wilderness, city]
    name: the endless pattern
    found: >-
      A pattern has been traced where it will catch the eye. You feel it begin to pull, and cover it with your hand.
    sprung: >-
      You glance at a pattern, and follow one line to see where it ends. It does not end, and it needs more and more
      of the room in your head.
    resist: mystery
    injury: injury-memory

keys:
  - id: plain-key-notes
    name: an earlier seeker's notes
    found: >-
      You come upon the notes of someone who tried this before you. They are chiefly a list of people who were to
      blame.
    stat: books
    do: See what the earlier seeker made of this
    won: Between two grievances you find the very thing, clearly set out.
    lost: The notes say that this part is too obvious to need explaining.
    guides: true
  - id: plain-key-rhyme
    name: a string of counting beads
    found: >-
      You pick up a string of beads, unevenly spaced. Somebody who could not risk a map has kept the whole route in
      them.
    stat: books
    do: Count along the beads to where you are now
    won: There is one odd bead at just this point, and when you look about you see what it stands for.
    lost: You get a clear answer, and then a different one by starting from the other end.
    guides: true
  - id: plain-key-charm
    name: somebody's lucky charm
    found: >-
      You find a small, ugly charm, rubbed smooth with worry. Its owner got exactly as far as the place where they
      dropped it.
    stat: magic
    do: Hold the charm and go with your first thought
    won: Your first thought is absurd, and correct.
    lost: You have two first thoughts, and pick the other one.
    guides: true
  - id: plain-key-mirror
    name: a sliver of mirror
    found: >-
      Something glints, and it is a sliver of mirror on a bent handle. It has belonged to a person who took an
      interest in others.
    stat: espionage
    do: Use the sliver of mirror to see what is facing away
    won: All the care went into the front. From behind, the secret is quite plain.
    lost: You see a shifty, watchful eye, and keep still for some time before you recognise it.
  - id: plain-key-token
    name: the token of an old favour
    found: >-
      You find half of a token, broken on purpose. Somebody with a great many friends once owed its holder a great
      deal.
    stat: negotiations
    do: Show the token, and let it be known that you are collecting
    won: The debt is still good. A hint is left where you will find it, by someone glad to be quits.
    lost: Nobody comes forward. It was evidently a very large favour.
  - id: plain-key-probe
    name: a long thin pick
    found: A long thin pick has been tucked out of sight here. It has no honest use, and is worn with work.
    stat: swordplay
    do: Feel for a hidden catch with the pick
    won: The tip finds a place that gives, and something that was shut thinks better of it.
    lost: You work patiently at a promising crack, and it is a crack.
  - id: plain-key-bar
    name: a well-travelled lever
    found: You trip over a stout lever. Three owners have put their marks on it, and none of them believed in riddles.
    stat: strength
    do: Get the lever under something and lean
    won: Up it comes, and there is what the clever people were meant to work out.
    lost: You find the one thing here that is just as solid as it looks.
  - id: plain-key-powder
    name: a bag of bursting dye
    found: You find a bag of soft pellets that burst into coloured dust. You learn this by squeezing one.
    stat: bang
    do: Throw a pellet of dye and see where it clings
    won: The colour settles into marks that somebody thought they had rubbed out.
    lost: It clings to you.

complications:
  - id: plain-snag-watcher
    where: [home, abroad, wilderness, city]
    effect: clock
    text: Something that you had taken for part of the background gets up and hurries off to report.
  - id: plain-snag-left
    where: [home, abroad, wilderness, city]
    effect: clock
    text: >-
      You have left something that you need at the last place where you stopped. You can picture it perfectly, all the
      way back.
  - id: plain-snag-noise
    where: [home, abroad, wilderness, city]
    effect: clock
    text: You knock one thing over, and it knows several others. Anyone who was wondering where you are can stop.
  - id: plain-snag-shortcut
    where: [home, abroad, wilderness, city]
    effect: clock
    text: You see a way to save a little time. It takes a great deal of time to get back to where you saw it.
  - id: plain-snag-marks
    where: [home, abroad, wilderness, city]
    effect: clock
    text: The marks that you have been leaving, so as not to get lost, are proving a great help to the other side.
  - id: plain-snag-spill
    where: [home, abroad, wilderness, city]
    effect: clock
    text: Your baggage comes open. It all went in before, but it takes three attempts to make it do so again.
  - id: plain-snag-doubt
    where: [home, abroad, wilderness, city]
    effect: clock
    text: A horrible doubt strikes you, and you go over everything from the start. You were right, and now you are late.
  - id: plain-snag-blocked
    where: [home, abroad, wilderness, city]
    effect: clock
    text: The way that you meant to take has been blocked, recently, by someone who took it first.
  - id: plain-snag-cramp
    where: [home, abroad, wilderness, city]
    effect: setback
    text: Your leg has gone to sleep, and means to make a scene about waking up.
  - id: plain-snag-sneeze
    where: [home, abroad, wilderness, city]
    effect: setback
    text: A sneeze is on its way. It will not come and it will not go, and it is waiting to see what you try next.
  - id: plain-snag-strap
    where: [home, abroad, wilderness, city]
    effect: setback
    text: A fastening gives way. From now on one of your hands is employed in keeping you together.
  - id: plain-snag-slick
    where: [home, abroad, wilderness, city]
    effect: setback
    text: You put your hand in something slippery. You wipe it on the other hand, and now there are two.
  - id: plain-snag-remark
    where: [home, abroad, wilderness, city]
    effect: setback
    text: You suddenly understand what somebody meant by a remark long ago. It is hard to think about anything else.
  - id: plain-snag-dazzle
    where: [home, abroad, wilderness, city]
    effect: setback
    text: Your eyes start to stream. You can make out the general idea of things, but none of the particulars.
  - id: plain-snag-roll
    where: [home, abroad, wilderness, city]
    effect: injury
    text: You turn in a hurry, and one foot, which is caught in something, has not been told.
    resist: adventure
    injury: injury-knee
  - id: plain-snag-whip
    where: [home, abroad, wilderness, city]
    effect: injury
    text: >-
      Something that you pushed aside a moment ago has finished going away, and is coming back at the height of your
      eye.
    resist: adventure
    injury: injury-eye
  - id: plain-snag-catch
    where: [home, abroad, wilderness, city]
    effect: injury
    text: Something topples, and you catch it from sheer good manners. It is far heavier than it looked.
    resist: action
    injury: injury-back
  - id: plain-snag-nerves
    where: [home, abroad, wilderness, city]
    effect: injury
    text: Every fright that you have been putting off until later decides that this is later.
    resist: mystery
    injury: injury-shakes
  - id: plain-snag-gap
    where: [home, abroad, wilderness, city]
    effect: drop_key
    text: There is only one gap here that is too narrow for your arm, and {key} goes straight into it.
  - id: plain-snag-safe
    where: [home, abroad, wilderness, city]
    effect: drop_key
    text: You pat the place where you keep {key}. Then you pat all the other places, faster.

bargains:
  - id: plain-bargain-slow
    where: [home, abroad, wilderness, city]
    price: clock
    text: You could take the time to do this properly, and the other side will be glad to have that time too.
  - id: plain-bargain-open
    where: [home, abroad, wilderness, city]
    price: clock
    text: Half your effort is going into not being noticed. You could have that half back.
  - id: plain-bargain-copy
    where: [home, abroad, wilderness, city]
    price: clock
    text: You could hang back and see how the opposition manages this sort of thing, which means letting them get on.
  - id: plain-bargain-voice
    where: [home, abroad, wilderness, city]
    price: composure
    text: >-
      Somebody once told you that you would never amount to anything. It always helps to think of them, and it always
      hurts.
  - id: plain-bargain-reserve
    where: [home, abroad, wilderness, city]
    price: composure
    text: You have been keeping a little back, to stay calm with. You could spend it.
  - id: plain-bargain-stakes
    where: [home, abroad, wilderness, city]
    price: composure
    text: It would concentrate your mind to picture exactly what happens if you fail, but you will not be able to stop.
  - id: plain-bargain-wedge
    where: [home, abroad, wilderness, city]
    price: key
    text: You need something to jam in just there, and {key} is the right size. It will not come out again.
  - id: plain-bargain-lighten
    where: [home, abroad, wilderness, city]
    price: key
    text: You would do this better if you were not looking after {key}, and you could simply stop.
  - id: plain-bargain-rush
    where: [home, abroad, wilderness, city]
    price: trap
    text: This is the perfect moment, so long as you do not waste it finding out what that small noise was.
  - id: plain-bargain-spot
    where: [home, abroad, wilderness, city]
    price: trap
    text: There is an ideal spot to do this from. Everyone before you has gone carefully round it.

travel:
  dice: {key: 1, friend: 1, tracks: 1, known: 1, injured: -1}
  to:
    home:
      style:
        - Somebody who owes you a favour is going your way, and is anxious to be done with it. You arrive early and fed.
        - You know every short cut, and for once they are all still there.
      success:
        - Little by little you stop having to think about the way, and then you are there.
        - The journey back is shorter than the journey out, as it always is.
      complication:
        - You make good time, but you are recognised, by someone who tells everybody everything.
        - You arrive when you meant to. Some of your belongings have made other plans.
      failure:
        - You know the way too well to ask, and it has been changed.
        - >-
          You meet someone whom you have been meaning to visit. There is no getting out of it, and there is a second
          helping.
    abroad:
      style:
        - You are taken for somebody important, and are there before you can find a tactful moment to explain.
        - You are kind to a tiresome fellow traveller, who turns out to be related to everyone along the route.
      success:
        - You ask the way three times, and go by the two answers that agree.
        - By degrees it is you who have the odd way of talking, and so you know that you have arrived.
      complication:
        - You get there by agreeing to something that you did not quite catch.
        - The journey passes quickly in pleasant company. Afterwards you notice who did all the talking.
      failure:
        - People here are too polite to say that they do not know the way. You visit a good many places.
        - You need permission to go on, from someone who has just stepped out. You get to know the other people waiting.
    wilderness:
      style:
        - You find the route of somebody who hated effort and had a gift for avoiding it.
        - Everything that you were warned about is busy elsewhere. You arrive early, with supplies to spare.
      success:
        - You pass the last person who thinks that you should turn back, and after that it is only distance.
        - It is long, hard and dull, which is the best that anyone had hoped for.
      complication:
        - You keep up the pace by leaving behind whatever you are sure that you will not need.
        - You get through, but somebody has been stopping at each of your stopping places, soon after you.
      failure:
        - You are heartened to strike a fresh trail, and follow it a long way before you see whose it is.
        - The direct way ends at something impassable. So does the next, and it is the same thing.
    city:
      style:
        - You find the way that was used by the people who did the carrying, and it is much the quickest.
        - Each clue comes true just as you need it. You arrive so easily that you lower your voice.
      success:
        - You reach the spot where everybody else gave up, and go on a little.
        - The directions make no sense until you are there, and then they could not have been put better.
      complication:
        - You find the way in, and it closes behind you with the ease of long practice.
        - The last stretch is so narrow that you must choose what to bring, and you choose in a hurry.
      failure:
        - It was hidden by people who knew their business. You search everywhere else first.
        - The directions were meant for someone coming out. It is a long time before you think of that.

hauntings:
  - id: plain-haunting-double
    kind: obstacle
    title: Second thoughts
    text: >-
      What you have stirred up looks, to you at least, just like you, but better rested. It stands in the way and
      mentions each of your mistakes a moment before you make it. It is coming closer, and it thinks that it should
      take over.
    goal: get past your own better judgement
    danger: injury
    ways:
      - do: Hit it without deciding to
        stat: biff
        won: You are as surprised as it is, but you are the one still standing.
        lost: You decide not to decide, and it hears you.
      - do: Ask it something that you have never known
        stat: books
        won: It begins to bluff. You know that face, and after that it has no hold on you.
        lost: It knows. You did once, it says, and you were not attending.
      - do: Agree with everything that it says
        stat: negotiations
        won: It has nothing prepared for this, and trails off.
        lost: You manage four faults, but the fifth is simply unfair.
    won: It thins away, remarking that it would have done that sooner.
    lost: It will not shift. You back off and go a long way round, and can hear it for most of the distance.
  - id: plain-haunting-echo
    kind: obstacle
    title: It bears repeating
    text: >-
      Your own words come back to you, and do not die away. Each time round they are louder, and they are shaking
      things loose. There is a gap between one repetition and the next, but it is shrinking.
    goal: put a stop to what you started
    danger: injury
    field: languages
    ways:
      - do: Feel for the word that would finish it
        stat: magic
        won: It was a question all along. You answer it, and it is satisfied.
        lost: It likes your word, and adds it to the rest.
      - do: Set off a louder noise in the gap
        stat: bang
        won: It loses its place, tries to begin again, and cannot think how it went.
        lost: You are a moment late, and now it has an accompaniment.
      - do: Keep so quiet that it has nothing to feed on
        stat: espionage
        won: It goes round twice more, hopefully, and starves.
        lost: It is nearly gone when you sigh with relief.
    won: The quiet comes back, and you are careful with it.
    lost: The noise drives you out. You wait a long time, with your ears covered, for it to wear itself away.

treachery:
  - do: Break the thing that your old friends were counting on
    stat: biff
    won: You were trusted to carry it, so you know where it is weakest.
    lost: It holds. You remember insisting that they get a good one.
  - do: Cut part of the way through whatever will take their weight
    stat: swordplay
    won: You leave just enough to inspire confidence. Later on you hear it go.
    lost: You go right through, and it drops in plain view with your neat work showing.
  - do: Send up a signal for {leader}
    stat: bang
    won: Up it goes, and the answer comes from nearer than even you expected.
    lost: It goes sideways, and tells only your old friends where you are.
  - do: Get ahead and turn the markers round
    stat: running
    won: You are done and out of sight in time to hear them set off confidently the wrong way.
    lost: You arrive out of breath to find them there already, watching with interest.
  - do: Heave something across the way behind you
    stat: strength
    won: It settles as though it had always been there. It would be easy to shift, with your help.
    lost: It goes over the wrong way, and makes them a useful step.
  - do: Tell each of them what another once said
    stat: negotiations
    won: You do not have to invent a word. They are still going through it long after you have left.
    lost: They have all said it to each other's faces, and would rather talk about you.
  - do: Wish them ill, and mean it
    stat: magic
    won: Nothing happens that could be proved. They just begin dropping things.
    lost: You keep remembering times when they were kind, and it will not take.
  - do: Slip a false clue in among the true ones
    stat: espionage
    won: You make it slightly difficult, so that they will be proud of it.
    lost: It is much too helpful, and they know your style.
  - do: Work out their next move for {leader}
    stat: books
    won: You know how they think, having so often had to wait for it.
    lost: You work out the sensible course. You had forgotten whom you were dealing with.
