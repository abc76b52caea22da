places:
  - id: plain-city
    name: The Hidden Place
    lead: >-
      You lay your clues side by side, and see that they all avoid the same spot. Somebody has gone to great trouble
      to make it look as if there were nothing there.
    arrival: >-
      It is real, and larger than the stories. Whoever was here left in good order, and shut everything behind them.
      You notice that the fastenings are all on your side of the doors.
    fall: >-
      Something gives way far below, and the whole place begins to come apart, starting with the way that you came in.
      It has kept its secret for a long time, and means to take it along.
    daylight: >-
      You take one more step, and are somewhere ordinary. Behind you the way in already looks like nothing much, and
      you have to keep your eye on it to be sure.
    scenes:
      - id: plain-city-vault
        kind: vault
        title: A door for two
        text: >-
          The people who hid {prize} did not trust one another. The last door has two catches, too far apart for one
          person, and each drops a great weight on whoever works the other. They must move at the very same instant.
        goal: open the door that nobody could open alone
        danger: death
        field: engineering
        modern: You tie both catches to one long cord, retire to a safe distance and pull.
        ways:
          - do: Press one catch and hit the other from where you stand
            stat: bang
            won: The two clicks make one sound.
            lost: There are two distinct clicks, and then a third, overhead.
          - do: Find how the keepers cheated
            stat: espionage
            won: Each had a private way round the other. You use the nearer.
            lost: You find a hidden third catch. It was put there for people who look for one.
          - do: Work one catch and hold off the weight while you stretch for the other
            stat: strength
            won: You bear it for exactly as long as you must, and not a breath more.
            lost: It was made with somebody of just your opinion in mind.
        won: The door opens in two halves, each waiting for the other to go first.
        shut: >-
          One catch moves before the other, and both weights come down where you have just been. They wind slowly up
          again, the door stays shut, and you need a different plan.

anywhere:
  - id: plain-city-plan
    kind: clue
    title: You are here
    text: >-
      A plan of the whole place covers one wall, and a shutter has begun to close over it, now that there is somebody
      to hide it from. The edge of the shutter is sharp.
    goal: learn the plan before it is covered
    danger: injury
    field: art
    ways:
      - do: Take in the scheme of it at a glance
        stat: books
        won: Everything comes in pairs, except one room.
        lost: You lean in to follow a detail, and the shutter does not wait.
      - do: Hold the shutter back
        stat: strength
        won: You study the plan from very close, with your arms trembling.
        lost: It slows down just enough to be sure of your fingers.
      - do: Slip a point into the works
        stat: swordplay
        won: You find the one small part on which the rest depend.
        lost: You find the part that was keeping it slow.
    won: One spot on the plan has been worn blank by people pointing at it.
    lost: The shutter closes for good. On the outside is a notice asking visitors to consult the plan.
  - id: plain-city-rounds
    kind: clue
    title: Still on duty
    text: >-
      Something was left to guard this place, and nobody came to say that it could stop. It goes by at a great pace,
      on its way to check on {prize}, and strikes at whatever is out of place.
    goal: find out where the guardian goes
    danger: death
    field: warfare
    ways:
      - do: Keep close behind it
        stat: running
        won: It turns often, and you turn with it.
        lost: It stops, and you do not.
      - do: Become part of the furnishings
        stat: espionage
        won: It straightens you slightly, and opens a hidden way in full view.
        lost: It knows exactly how many furnishings there are.
      - do: Announce that you are its relief
        stat: negotiations
        knack: tradition
        won: It shows you the whole round, and then sits down for the first time.
        lost: It has been warned that somebody would say that.
    won: You know now which way it thinks worth guarding.
    lost: It changes its round, as it was told to do if ever anyone took an interest.
  - id: plain-city-quarters
    kind: clue
    title: The last to leave
    text: >-
      Somebody stayed behind to close the place, and lived in this room. The way to {prize} would be too much to
      remember and too dangerous to leave out. The ceiling has sagged to the height of your head, and is still going.
    goal: find where the last keeper hid the directions
    danger: injury
    ways:
      - do: Thump the walls until one sounds wrong
        stat: biff
        won: Your fist goes through, and closes on something.
        lost: The ceiling answers first.
      - do: Sit where the keeper sat, and be lonely
        stat: magic
        won: Your eyes go by themselves to one spot, as the keeper's always did.
        lost: It works so well that you do not notice the creaking.
      - do: Lift the one panel that has been lifted before
        stat: swordplay
        won: It comes up without so much as a tremor overhead.
        lost: It had been lifted before in order to prop the roof.
    won: The directions are brief. Under them the keeper has added, "I wish I could have met you."
    lost: You get out as the room shuts flat, with whatever it held.
  - id: plain-city-warnings
    kind: clue
    title: Strictly forbidden
    text: >-
      Many passages leave this hall, and each has a warning over it, hung too high to make out. Most are bluff. The
      makers could not help putting more feeling into the real one, and the floor discourages standing about.
    goal: find the passage that they really meant to forbid
    danger: injury
    field: languages
    ways:
      - do: Compare the wording from what you can see of it
        stat: books
        won: All the others threaten. One says please.
        lost: You are still on the grammar when the floor tips.
      - do: Throw something down each passage
        stat: bang
        won: From all but one you hear it land.
        lost: One of them throws it back.
      - do: Walk past them all and notice where you hurry
        stat: magic
        won: Your feet take one opening in a wide curve, without consulting you.
        lost: You are so busy noticing that you step into one.
    won: You have found the way that you should on no account take, and you take note of it.
    lost: The warnings drop and shatter together, and now every passage looks the same.
  - id: plain-city-walls
    kind: obstacle
    title: Room for improvement
    text: >-
      The passage is long and plain, and was wider when you entered it. At the far end, beside a flimsy hatch, is the
      catch that the keepers used when they had forgotten about this.
    goal: get out of the passage while there is one
    danger: death
    field: engineering
    ways:
      - do: Sprint, and turn sideways towards the end
        stat: running
        won: You come out like a pip from a fruit.
        lost: You run out of width before you run out of length.
      - do: Hit the catch from here
        stat: bang
        won: The walls stop, and draw back as though it had been a misunderstanding.
        lost: Your shot goes from wall to wall, and has less far to go each time.
      - do: Break through the side where it rings hollow
        stat: biff
        won: You tumble into the works, where there is plenty of room.
        lost: You make a dent, and it comes towards you with the rest.
    won: You are beyond it, and take a wider breath than you need.
    lost: You scrape back out at the near end, and the passage closes for good. The other way is all crawling.
  - id: plain-city-challenge
    kind: obstacle
    title: State your business
    text: >-
      A gate bars the way, and a voice asks who sent you. It was left to ask, and has had a long time to think about
      wrong answers. Things in the walls turn to point at you.
    goal: get through the gate
    danger: death
    field: religions
    ways:
      - do: Tell it the truth, including the unflattering part
        stat: negotiations
        won: Nobody has tried that before, and there is no rule against it.
        lost: You improve one small detail.
      - do: Answer in the form that the keepers used
        stat: books
        knack: tradition
        won: You give it with just the right boredom, and are taken for staff.
        lost: That was the answer until they changed it.
      - do: Unpick the fastening while it repeats the question
        stat: swordplay
        won: It is asking for the third and last time when you shut the gate behind you.
        lost: It breaks off to ask what you are doing.
    won: The voice hopes that you will enjoy your stay, without conviction.
    lost: The gate seals itself. You go round by the way that the rubbish went, which takes time and some pride.
  - id: plain-city-dark
    kind: obstacle
    title: Mind how you go
    text: >-
      No light lasts in this hall. The keepers knew it by heart, and so felt free to leave it full of pits and sharp
      corners. Somewhere along one side runs a rail, behind a fallen block.
    goal: cross the hall without seeing it
    danger: injury
    modern: You push your baggage along ahead of you, and let it have the accidents.
    ways:
      - do: Walk as though you lived here
        stat: magic
        won: You even duck once, and feel something brush your hair.
        lost: You walk as though you lived somewhere with a different floor.
      - do: Feel for the path that their feet wore smooth
        stat: espionage
        won: It winds a good deal, and you do not ask round what.
        lost: The smoothest part is where they all slipped.
      - do: Shove the block aside and follow the rail
        stat: strength
        won: The block goes into a pit, and the rail takes you all the way.
        lost: The block goes into a pit, and has hold of your sleeve.
    won: Your hand meets a door, and beyond it you can see again.
    lost: You reach a door at last, and it is the one that you came in by. You go and look for a longer way.
  - id: plain-city-closing
    kind: escape
    title: Closing time
    text: >-
      The place is shutting itself up, door after door, from the inside outwards. You are one door ahead of it. The
      next is already moving, and behind you there is {peril} to think of.
    goal: get through before the last door shuts
    danger: death
    ways:
      - do: Run, and dive for what is left of the gap
        stat: running
        won: All of you gets through, though the last part is a near thing.
        lost: You reach it in time to see it fit perfectly.
      - do: Get into the gap and push back
        stat: strength
        won: The door has never been argued with, and hesitates.
        lost: The door takes no more notice than it would of dust.
      - do: Shoot something into the hinge
        stat: bang
        won: It grinds, shudders and sticks a quarter open.
        lost: The hinge chews it up, and seems the better for it.
    won: The door shuts behind you, and for once you are on the side that you wanted.
    shut: >-
      The door shuts in front of you, and means it. You must double back towards the danger and try some other way.
  - id: plain-city-span
    kind: escape
    title: The way you came
    text: >-
      The narrow span that you crossed so carefully is going, a piece at a time, from the middle. A line that once
      steadied it is still fast at both ends, and tight as a nerve.
    goal: get back across the span
    danger: death
    field: engineering
    ways:
      - do: Cut the line and swing on it
        stat: swordplay
        knack: airborne
        won: You cut on the correct side of your hand, and are carried over.
        lost: It whips away without you.
      - do: Jump from piece to piece
        stat: running
        knack: airborne
        won: Each is still there as you land, and none of them afterwards.
        lost: You and the next piece set off at the same moment.
      - do: Trust your sense of what will hold
        stat: magic
        won: You take the worst-looking route, at a walk, and it all waits for you.
        lost: The piece that you believe in does not return the feeling.
    won: You are across, and there is no longer anything to have crossed.
    shut: >-
      The span goes, with you on the wrong side, and takes the line along. You turn back from the edge to look for
      another way out.
  - id: plain-city-hunted
    kind: escape
    title: Not a sound
    text: >-
      Something that serves {peril} has got to the way out before you, and is waiting there with its back turned. It
      is in no hurry. It knows that you are.
    goal: get past what is waiting at the exit
    danger: death
    ways:
      - do: Slip by while it listens the other way
        stat: espionage
        knack: distraction
        won: You pass close enough to feel it thinking.
        lost: It has no back. That was another front.
      - do: Hit it once, with everything, and keep going
        stat: biff
        won: It had prepared for every kind of cunning.
        lost: It turns round to see whether you wanted something.
      - do: Tell it that it is needed inside, at once
        stat: negotiations
        won: It has a master who does not like to ask twice, and it goes.
        lost: It asks who you are, in the tone of one who knows.
    won: You are past, and do not look back until it would be no use.
    shut: It turns round, and it keeps the exit. You flee deeper in, and must hope that the builders made two.
  - id: plain-city-stragglers
    kind: escape
    title: After you
    text: >-
      Some hangers-on who followed you in have all reached one small opening together, with everything that they could
      carry. They are wedged. None of them will be the first to let go of anything.
    goal: clear the opening and get through
    danger: injury
    ways:
      - do: Mention that the best things were left just behind you
        stat: negotiations
        won: They come out backwards, as one.
        lost: They each try to turn round, and it sets like glue.
      - do: Apply one good kick to the middle
        stat: biff
        won: They go through in a lump, and are ungrateful.
        lost: Your foot is now part of the problem.
      - do: Slit their bundles
        stat: swordplay
        won: They grow thinner before your eyes, and drop through.
        lost: Everything spills under your feet, and they all bend down for it.
    won: You are through, ahead of a good deal of recrimination.
    shut: >-
      The opening gives way and fills itself in, with everybody still on this side. You must look for another, and
      they will not stop talking.
  - id: plain-city-turning
    kind: escape
    title: It was left coming in
    text: >-
      You reach a meeting of five ways, and none of them looks familiar from this side. Pieces are falling from
      overhead. You distinctly remember thinking that you would remember this.
    goal: pick the way out
    danger: injury
    field: astronomy
    ways:
      - do: Go through the route backwards in your head
        stat: books
        won: You turn every left into a right, and it comes out.
        lost: You turn one of them twice.
      - do: Look for the traces that you left coming in
        stat: espionage
        won: You were not nearly as careful as you thought, thank goodness.
        lost: You covered them admirably.
      - do: Think of home and go where you lean
        stat: magic
        won: You are running before you know that you have chosen.
        lost: Your feelings about home prove to be mixed.
    won: You pass something that you tripped over on the way in, and could kiss it.
    shut: >-
      The right way falls in while you are up a wrong one. You come back to a meeting of four ways, no nearer to being
      out.
  - id: plain-city-last-lock
    kind: vault
    title: Are you sure?
    text: >-
      The last door has no lock, only a question, and a handle that bites. It asks what you want with {prize}. It has
      heard a great many fine answers, and you can see where the people stood who gave them.
    goal: satisfy the last door, or get the better of it
    danger: injury
    field: religions
    ways:
      - do: Tell it who will be along next if it refuses you
        stat: negotiations
        won: You describe {leader}, quite fairly. There is a short silence and a click.
        lost: It says that they all say that.
      - do: Find the real answer, whatever it is
        stat: magic
        won: It is small and rather embarrassing, and the door lets it pass.
        lost: You find a noble one on the way down, and stop there.
      - do: Strike beside the handle, where it is thin
        stat: biff
        won: The makers were very good at questions, and only fair at doors.
        lost: The handle has a longer reach than you allowed for.
    won: The door stands open, with an air of having warned you.
    shut: >-
      The door has heard that answer before, and puts you out of the room. It stays shut, and will ask again when you
      have something new to say.
