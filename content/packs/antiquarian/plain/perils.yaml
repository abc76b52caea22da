- id: plain-peril
  name: the Great Stillness
  goal: put everything back where it was, and see that nothing ever moves again
  legend: >-
    Those who hid {prize} left something to keep the place undisturbed. They were in a hurry, and did not say where
    the place ended. When they saw how it understood the order, they put it to sleep and left on tiptoe.
  weakness: >-
    It cannot leave a thing half done. Give it two disorders at once, equally bad, and it will hang between them.
  entrance: >-
    Behind you, something that you knocked over stands itself up. Your tracks are going, one by one, from the door
    towards your feet. You have woken {peril}, and you are the only thing here that is out of place.
  leader:
    name: the Custodian
    text: >-
      It was told to look after things until somebody came back. It has found that things are easiest to look after
      when they have stopped.
    voice: Hushed and patient, like someone settling a child. It never says kill, only put away.
    scene:
      id: plain-peril-custodian
      kind: foe
      title: A place for everything
      text: >-
        The Custodian comes without hurry, and whatever it passes stops. It has made a space for each of you, just the
        right size. One crack runs down its front, over which it keeps a hand. "There now," it says. "You must be so
        tired."
      goal: stop the Custodian before it puts you away
      danger: death
      ways:
        - do: Show it that it is itself out of place
          stat: books
          won: By its own rules it should be asleep. It goes through them again, and the crack lengthens.
          lost: It thanks you, and promises to see to that last.
        - do: Upset things on both sides of it at once
          stat: bang
          knack: distraction
          won: It reaches both ways, and something inside it tears.
          lost: One mess is slightly worse. It deals with them in order, and then with you.
        - do: Drive a point into the crack
          stat: swordplay
          won: It moves its hand to straighten your collar, and you strike.
          lost: Your arm slows as it nears, and begins to feel that it has done enough.
      won: >-
        The Custodian comes apart, and tries to the last to fall in a neat pile. All round you, things begin to creak
        and drip again.
      shut: >-
        You drag yourselves back out of its reach, numb and slow, and it puts the way out tidily away. You must find
        another before it gets to you.
  resources:
    - id: plain-peril-tidiers
      name: the tidiers
      kind: goons
      committed: A file of tidiers passes, going outwards. Behind them there is no sign that anything ever happened.
      scene:
        id: plain-peril-tidiers-fight
        kind: foe
        title: Clearing up
        text: >-
          Small, quick shapes pour out of the walls and begin sorting you. They have started with your belongings, but
          they clearly feel that the arms should go with the other arms.
        goal: beat off the tidiers
        danger: injury
        ways:
          - do: Lay about you
            stat: biff
            won: Each one that you break has to be cleared up by two more.
            lost: They take hold of the fist, as it has been offered.
          - do: Scatter everything that you can spare, and run
            stat: running
            knack: distraction
            won: They cannot go past it. You hear them behind you, grading crumbs.
            lost: They catch each thing before it lands, and keep up.
          - do: Line up with something and keep still
            stat: espionage
            won: They dust you and pass on, and you shut them in.
            lost: You are the wrong height for the row, and they set about correcting it.
        won: The last of them gathers up the others and puts itself away.
        lost: You tear loose and retreat, with everything that you own in order of size.
    - id: plain-peril-seeker
      name: the One Who Came Before
      kind: character
      committed: The One Who Came Before still remembers the way out, and has gone to show it to {peril}.
      scene:
        id: plain-peril-seeker-fight
        kind: foe
        title: It does not hurt
        text: >-
          Somebody reached {prize} before you, and has been kept. The face is quite smooth and the weapon is in
          perfect condition. "I used to rush about too," says the One Who Came Before, and lunges.
        goal: get past the seeker who was kept
        danger: death
        ways:
          - do: Ask who was waiting at home
            stat: negotiations
            won: A line appears on the smooth face, and then the rest of them.
            lost: >-
              "Nobody, by now," is the answer, and it is a great comfort.
          - do: Learn the attack, which is the same every time
            stat: swordplay
            won: The fourth time, you are waiting at the end of it.
            lost: It is the same every time because it is perfect.
          - do: Reach for whatever is still awake in there
            stat: magic
            won: Something very small and furious takes your hand.
            lost: It is peaceful in there, and there is room for two.
        won: The seeker sags, yawns, and asks whether it is too late to go back. You are spared having to answer.
        lost: You give ground until there is a door to shut. The way ahead stays guarded, and you must find another.
    - id: plain-peril-lid
      name: the closing wall
      kind: equipment
      committed: Far off, the closing wall is pressing outwards, making room for {peril}.
      scene:
        id: plain-peril-lid-fight
        kind: foe
        title: Smoothing over
        text: >-
          A blank wall is coming along the passage, which it fits exactly. It leaves everything behind it beautifully
          flat. It runs in one groove, and there is a small plate low down where it was meant to be serviced.
        goal: stop the wall
        danger: death
        field: engineering
        ways:
          - do: Throw your weight against one edge
            stat: strength
            won: It turns by a hair, and a hair is more room than it has.
            lost: You are moved along with the other loose matter.
          - do: Send something hard down the groove
            stat: bang
            won: There is a shriek, and the wall rides up and bites the ceiling.
            lost: It comes back to you shortly afterwards, much wider and thinner.
          - do: Make sense of the plate while walking backwards
            stat: books
            won: The makers were afraid of it too, and made the stop very simple.
            lost: You find out how to make it do corners.
        won: The wall halts, and is only a wall.
        lost: You squeeze into a side turning as it goes by. The passage that you wanted is no longer there.
    - id: plain-peril-lull
      name: the Lull
      kind: character
      committed: The Lull has drifted on ahead. Whoever might have raised the alarm has decided to do it later.
      scene:
        id: plain-peril-lull-fight
        kind: foe
        title: Just for a moment
        text: >-
          Something soft and grey has fallen in beside you, and agrees that you have done more than anyone could ask.
          It knows a place to sit down. Where it has been leaning on you, you cannot feel anything.
        goal: shake off the Lull
        danger: injury
        ways:
          - do: Call up the one thing that you have left unfinished
            stat: magic
            won: It goes through you like a stubbed toe, and the Lull recoils.
            lost: Looked at calmly, it does not seem so very important.
          - do: Break into a run while you still can
            stat: running
            won: The Lull has never hurried, and comes to bits in trying.
            lost: You resolve to, in a moment.
          - do: Pick it up and throw it off
            stat: strength
            won: It is like getting out of bed, and you do it the same way, all at once.
            lost: The more of it you gather up, the more comfortable it is.
        won: The Lull thins to nothing. Everything hurts again, and you are glad.
        lost: You wake with a start, stiff and cold, and much has happened without you.
  plans:
    - id: plain-peril-plan-spread
      effect: surge
      secret: Spread quietly along the edges, where nobody is looking.
      sprung: >-
        You notice that a sound which has been with you all along has stopped, and that it stopped some time ago. The
        quiet is already ahead of you.
    - id: plain-peril-plan-shelve
      effect: capture
      secret: Put one intruder away, to see how they keep.
      sprung: You step into a recess to let something pass. It fits you remarkably well, and then it has a front.
    - id: plain-peril-plan-mend
      effect: reinforce
      secret: Gather up whatever the intruders have broken, and put it back as it was.
      sprung: >-
        You pass the scene of your earlier trouble, and there is not a mark on it. Everything has been mended,
        including the thing that you most wanted broken.
  speeches:
    press_on:
      - Go on ahead, if it makes you happy. I am doing all of it in the end.
      - There is so much more outside than I was told, and all of it is moving.
    ambush:
      - There you are. I have been finding you all over the floor.
      - Hush. This is the last thing that will ever startle you.
    steal:
      - That does not go there.
      - You will only wear it out.
    bargain:
      - I could leave you until last. Some people like that.
      - Tell me what would make you keep still.
    accept:
      - Very well, if it is done quietly.
      - That is tidier. I agree.
    refuse:
      - No. One thing would lead to another.
      - I made an exception once, and it bred.
    threatened:
      - You are overtired.
      - Others have said so. I have them all still.
    questioned:
      - They said that they would not be long.
      - Nothing happens next. That is the beauty of it.
    flattered:
      - Nobody notices when it is done properly. Thank you. Keep still.
      - You should have seen it before you came.
    other:
      - Must you breathe in and out? One or the other would do.
      - I had just got it nice.
  advances:
    - Your voices have stopped echoing. The echoes are being collected.
    - Something that you dropped has not yet landed.
    - You catch yourself standing still, and cannot say for how long.
    - Your heart has begun to leave a thoughtful pause between beats.
  victory: >-
    The quiet goes out from here in a widening ring. People stop in the middle of a step, a meal or an apology, and
    are dusted. Nothing is ever lost again, or broken, or found.
  defeat: >-
    Behind you {peril} falters, and goes back to sleep with the work unfinished. The world outside is noisy, dirty and
    badly arranged, and you stand for a while admiring it.
