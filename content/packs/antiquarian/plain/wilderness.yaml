places:
  - id: plain-wilderness
    name: The Back of Beyond
    lead: >-
      Each of your clues stops short at the same edge. Past it is the part where nobody goes, and everyone whom you
      ask has a different reason why not.
    arrival: >-
      There is nobody here to ask, and nobody to come if you call. Nothing in this place wishes you any harm. It has
      simply made no arrangements for you.
    scenes:
      - id: plain-wilderness-camp
        kind: clue
        title: Back shortly
        text: >-
          The last people to come after {prize} stopped here, and left everything tidy for their return. Their shelter
          has since slipped to the lip of a long drop, where it hangs by one line. Their record is inside.
        goal: get the record out of the shelter
        danger: injury
        field: engineering
        ways:
          - do: Haul the whole shelter back by its line
            stat: strength
            won: It comes up with everything still in its place.
            lost: It gains on you, a step at a time.
          - do: Creep in without disturbing the balance
            stat: espionage
            won: You move like someone coming home late, and nothing stirs.
            lost: You reach a little too far, and the floor becomes a wall.
          - do: Open the near side with one long cut
            stat: swordplay
            won: The record slides out into your arms.
            lost: The near side was what held the rest together.
        won: The last entry gives the way that they meant to try next, and says that it looks easy.
        lost: The line parts. The shelter goes down with all that they knew, still very tidy.

anywhere:
  - id: plain-wilderness-marker
    kind: clue
    title: Out of reach
    text: >-
      Somebody has fixed a marker at the top of the tallest thing in sight, so that it could not be missed. It also
      cannot be made out. What it stands on has been rotting ever since.
    goal: find out what the marker says
    danger: injury
    field: astronomy
    ways:
      - do: Climb faster than the holds can break
        stat: running
        knack: airborne
        won: You use each hold once, which is all that it had left.
        lost: You arrive at the bottom with several of them in your hands.
      - do: Bring it down with a well-aimed shot
        stat: bang
        won: It turns over twice and lands face up.
        lost: A good deal comes down, and the marker is not among it.
      - do: Reason out its message from where it was put
        stat: books
        won: It can be seen from only one direction, and that is the message.
        lost: You step back for a better angle, and run out of places to step.
    won: It points onward, and you can just make out the next one.
    lost: The whole thing folds up, and the marker is somewhere underneath for good.
  - id: plain-wilderness-hermit
    kind: clue
    title: Not at home
    text: >-
      One person lives out here, on purpose, and has seen everyone who ever went by towards {prize}. The approach is
      hung with heavy things on cords. A voice says that there is nobody in, and something whizzes past your ear.
    goal: get an answer out of the recluse
    danger: injury
    stranger: the recluse
    ways:
      - do: Offer to keep everyone else away in future
        stat: negotiations
        won: It is the first attractive offer that the recluse has ever had.
        lost: You mention that more people are coming, and the aim improves.
      - do: Cut down the defences one by one
        stat: swordplay
        won: The recluse comes out to stop you, and would rather talk than tie them all again.
        lost: The third cord was holding up the fourth thing.
      - do: Sit down and say nothing at all
        stat: magic
        won: It is the best conversation that the recluse has had for ages, and at the end a hand points.
        lost: You have sat down on the spot that is used for practice.
    won: You learn which way they all went, and which way the only one came back.
    lost: The recluse leaves by another exit, and moves somewhere quieter.
  - id: plain-wilderness-cache
    kind: clue
    title: For whoever comes next
    text: >-
      An earlier party left a sealed store here for those who came after. They were anxious that nothing should get
      into it, and they succeeded. It is jammed beneath a great mass of wreckage that shifts as you watch.
    goal: open the store before it is buried
    danger: injury
    field: engineering
    modern: You look round the back, where they did not trouble to put a side on it.
    ways:
      - do: Stave in the lid
        stat: biff
        won: It was proof against time and decay, but nobody had thought of you.
        lost: The lid holds, and everything above it takes a step closer.
      - do: Drag it out bodily
        stat: strength
        won: It comes clear, and the gap where it was shuts like a mouth.
        lost: It turns out to have been holding the rest up.
      - do: Set off the slide so that it goes the other way
        stat: bang
        won: The whole mass departs, and knocks the lid off in passing.
        lost: Half of it goes the other way.
    won: The food is past saving, but they have left directions, and their good wishes.
    lost: The wreckage settles over the store. It will keep perfectly now.
  - id: plain-wilderness-trails
    kind: clue
    title: A parting of the ways
    text: >-
      Here an earlier party quarrelled, and went off in three directions. Each group left a sign explaining why the
      others were fools. Only one of them was right, and the traces are very faint.
    goal: work out who was right
    danger: trouble
    field: nature
    ways:
      - do: Check each argument against what you know
        stat: books
        won: The rudest of them, you are sorry to find, has the facts.
        lost: Each disproves the next, all the way round.
      - do: Look for signs that anyone came creeping back
        stat: espionage
        won: Two groups did, separately, and followed the third at a tactful distance.
        lost: You find a great many tracks, and have been making them.
      - do: Face each way in turn and see which you dread
        stat: magic
        won: One of them makes your neck prickle. That will be it.
        lost: You dread them all about equally.
    won: A little way along the true trail is a fourth sign, which says only "Ha".
    lost: By now you have trampled whatever there was to find, and have begun to quarrel yourselves.
  - id: plain-wilderness-gap
    kind: obstacle
    title: Most of a crossing
    text: >-
      The way is cut by a gap with no bottom that you can see. Somebody began a crossing, and got far enough to make
      it tempting. A long spar and a coil of line are still waiting for them to come back.
    goal: get across the gap
    danger: death
    field: engineering
    ways:
      - do: Run to the end and keep going
        stat: running
        knack: airborne
        won: There is a quiet moment, and then the far side hits you in the chest.
        lost: The end bends under your last step, and takes all the spring out of it.
      - do: Walk the spar out and drop it into place
        stat: strength
        won: It reaches, with a hand's breadth at each end.
        lost: Past halfway, the spar starts to lift you.
      - do: Send the line across to catch on something
        stat: bang
        won: It wraps twice round the only sound thing over there.
        lost: It catches, and holds until you are just beginning to trust it.
    won: You are over. From this side you can see what was holding it all up, and wish that you could not.
    lost: What there was of the crossing goes down. You must follow the edge until the gap gives out, a long way off.
  - id: plain-wilderness-castaways
    kind: obstacle
    title: The ones who stayed
    text: >-
      Some earlier seekers ran out of everything here, and have lived since on later ones. They are thin, well armed
      and all round you. The one in front has kept up some manners, and asks you to put your things down gently.
    goal: get by with your lives and your supplies
    danger: death
    stranger: the politest of the castaways
    field: warfare
    ways:
      - do: Fell the one in front
        stat: biff
        won: The others have been wanting to do that for ages, and lose interest in you.
        lost: The manners, you find, were the only thing holding the rest back.
      - do: Tell them the way home, and that they are missed
        stat: negotiations
        won: Somebody asks whether a certain place is still there. The weapons sink as you answer.
        lost: They remember very well why they left.
      - do: Disarm the nearest and hold off the rest
        stat: swordplay
        won: They are used to people who are tired, and none of them wants to be next.
        lost: They have had nothing to do out here but practise.
    won: They let you through, and one of them calls after you to keep to the left.
    lost: You scatter back the way you came, shedding supplies, and make a wide and hungry circuit.
  - id: plain-wilderness-tangle
    kind: obstacle
    title: No way through
    text: >-
      Ahead, everything that ever broke loose in these parts has fetched up in one jagged barrier. It is under strain,
      and now and then a piece of it lets go.
    goal: get through the barrier
    danger: injury
    field: nature
    ways:
      - do: Kick out the piece that holds the rest
        stat: biff
        won: The barrier relaxes all over, and leaves a gap.
        lost: It kicks back.
      - do: Work out where the strain runs, and go where it does not
        stat: books
        won: There is a slack way right through the middle, though it is no shape for a person.
        lost: Your figures leave out the weight of the person doing them.
      - do: Go in, and move only when it feels right
        stat: magic
        won: Three times you stop for no reason, and three times the reason goes past your face.
        lost: It feels right up to the very moment.
    won: You come out on the other side and count your belongings and your limbs.
    lost: The barrier draws tighter. You back out and go round, and it is longer than it is wide.
