- id: plain-rivals
  name: the Other Side
  goal: reach {prize} first, and make sure that everybody knows it
  leader:
    name: the Favourite
    text: >-
      Has always been expected to win, and always has, and lies awake over it. Remembers everybody's name and what
      they can be had for.
    voice: Warm, easy and encouraging, as if to a promising beginner. Goes very quiet when contradicted.
    role: scoundrel
    personality: grasping
    scene:
      id: plain-rivals-showdown
      kind: foe
      title: No hard feelings
      text: >-
        With {prize} under one arm and a weapon in the other hand, {leader} is backing along a narrow ledge towards
        the way out. "You did so well," comes the kindly voice. "I shall mention you." The weapon is perfectly steady.
      goal: take {prize} from {leader}
      danger: death
      ways:
        - do: Close in and fight for it
          stat: swordplay
          won: Your opponent was beautifully taught, and has never met anyone who was not.
          lost: You are turned aside, and given a useful hint about your wrist.
        - do: Ask what there will be left to want afterwards
          stat: negotiations
          won: It is the question that keeps your opponent awake. The weapon dips.
          lost: There is a list, and you have just moved up it.
        - do: Get a grip on {prize} and pull
          stat: strength
          won: One hand is not enough, and {leader} cannot bear to drop either thing.
          lost: Your opponent lets you pull, and steers you towards the edge.
      won: You have {prize}. For a moment {leader} stands looking at an empty hand, like someone hearing a new language.
      lost: With a friendly nod, {leader} steps out of reach and is gone, and so is {prize}.
  entrance: >-
    Somebody better equipped than you is waiting at your first stop, and has finished with it. This is {leader}, who
    is delighted that you are having a try at {prize} too, and offers you some supplies that were going to be thrown
    away.
  resources:
    - id: plain-rivals-followers
      name: the hangers-on
      kind: goons
      outgunned: true
      committed: The hangers-on have been sent ahead to try every wrong turning, so that {leader} need not.
      scene:
        id: plain-rivals-followers-fight
        kind: foe
        title: Strength in numbers
        text: >-
          Half a dozen hangers-on block your way, with whatever they could pick up. Each hopes to be noticed by
          {leader}, and each would like one of the others to go first.
        goal: scatter the hangers-on
        danger: injury
        ways:
          - do: Knock down the keenest
            stat: biff
            won: The rest observe what keenness leads to.
            lost: You miss, and they all become keen.
          - do: Ask which of them is in charge
            stat: negotiations
            knack: distraction
            won: Three answer. You leave them to it.
            lost: They have been told that it is whoever brings you in.
          - do: Run until they are strung out
            stat: running
            won: The fastest looks round, finds nobody else there, and remembers an errand.
            lost: You run straight into the slowest, who had not started yet.
        won: They make off, already agreeing on how many of you there were.
        lost: They bundle you back the way you came, and hurry off to claim it individually.
    - id: plain-rivals-second
      name: the Right Hand
      kind: character
      role: veteran
      personality: weary
      committed: The Right Hand has gone on ahead, without sleep or thanks, and dealt with everything.
      scene:
        id: plain-rivals-second-fight
        kind: foe
        title: Nothing personal
        text: >-
          The person who does all the things that {leader} is known for is sitting in your path, with a weapon across
          both knees. "I would rather you went home," says the Right Hand, getting up in stages.
        goal: get past the Right Hand
        danger: death
        ways:
          - do: Meet skill with skill
            stat: swordplay
            won: You press the side with the old wound, and get a nod for noticing.
            lost: Your best stroke is put away like something left on the floor.
          - do: Keep your distance and let fly
            stat: bang
            won: The Right Hand has to keep getting down, and likes it less each time.
            lost: The distance was shorter than you thought, and is now gone.
          - do: Recite who really did each famous deed
            stat: books
            won: You have every one right. The Right Hand had not known that anybody knew.
            lost: You give one of them to {leader}, and it was the one that cost most.
        won: The Right Hand sits down again, and says that this seems a good place to retire.
        lost: You are driven off with no more force than is needed. It is a good deal.
    - id: plain-rivals-ram
      name: the great contraption
      kind: equipment
      committed: >-
        You come on a wide, straight gap through something that you would have had to go round. The contraption has
        been used up in making it.
      scene:
        id: plain-rivals-ram-fight
        kind: foe
        title: No expense spared
        text: >-
          Your rivals have brought a huge contraption for going through things, and have pointed it at you. It takes
          four to work it and has never been stopped on purpose. One small pin rattles in the side.
        goal: wreck the contraption
        danger: death
        field: engineering
        ways:
          - do: Hit the pin as it comes
            stat: bang
            won: The pin flies out, and the two sides begin to differ.
            lost: You knock it firmly home. The thing runs much better.
          - do: Get under one side and heave
            stat: strength
            won: It was built to be strong from the front.
            lost: You lift it just enough to be underneath.
          - do: Slip aboard and loosen things
            stat: espionage
            won: Each of the crew thinks that you are helping one of the others.
            lost: You loosen the part that you are holding on to.
        won: It goes on for some way in several directions. The crew are left holding the handles.
        lost: You throw yourselves clear, and it flattens the way that you meant to take.
    - id: plain-rivals-friend
      name: the Sympathiser
      kind: character
      outgunned: true
      role: infiltrator
      personality: slippery
      committed: Everyone who might have helped you has just had a long, kind talk with the Sympathiser, and told all.
      scene:
        id: plain-rivals-friend-fight
        kind: foe
        title: Between ourselves
        text: >-
          The Sympathiser has had enough of {leader}, and has come over to you, with refreshments. It is a moving
          story. One hand is pouring, and you cannot see the other.
        goal: get the better of the Sympathiser
        danger: injury
        ways:
          - do: Change the cups round
            stat: espionage
            won: You change them once, and are seen to change them twice.
            lost: It was in both. The Sympathiser is not thirsty.
          - do: Listen for the one thing that is true
            stat: magic
            won: It is the fear of {leader}. You mention it, and the story falls to pieces.
            lost: It all feels true. You are patting a shoulder when the other hand arrives.
          - do: Strike first and apologise if necessary
            stat: biff
            won: Something small and sharp skitters away. It will not be necessary.
            lost: You hit the refreshments, and are looked at more in sorrow.
        won: The Sympathiser leaves, saying that you used to be nicer.
        lost: When your head clears, you are alone, and your things have been gone through with great tenderness.
  plans:
    - id: plain-rivals-plan-buy
      effect: surge
      secret: Find everyone who has helped the competition, and be more grateful.
      sprung: >-
        Somebody who helped you is looking prosperous and will not meet your eye. All that you worked out has reached
        {leader}, without the mistakes.
    - id: plain-rivals-plan-trap
      effect: trap
      secret: Leave something behind as if in haste, and prepare the spot where it lies.
      sprung: >-
        At last {leader} has been careless and dropped something. You are bending over it when you remember that
        {leader} is never careless.
    - id: plain-rivals-plan-guest
      effect: capture
      secret: Invite one of the competition to a private talk, and do not let it end.
      sprung: >-
        Word comes that {leader} is ready to admit defeat, to you alone. You did think that it was a lot of people to
        bring to a private talk.
  speeches:
    press_on:
      - Do not hurry on my account. I shall leave everything as I found it, apart from the one thing.
      - You are doing far better than anyone said you would.
    ambush:
      - I told them that you would be too clever to come this way. I am a little hurt.
      - Please do not think of this as a reflection on your work.
    steal:
      - Let me carry that. You have had it for long enough.
      - How clever of you to find it for me.
    bargain:
      - There is plenty of credit for everyone, if some of us take less.
      - Tell me what you would settle for. People are usually surprised how little it is.
    accept:
      - Done. I shall say that it was my idea, but you will know.
      - Very well. I like to be generous when it is cheaper.
    refuse:
      - No, but I do admire you for asking.
      - I could have that for nothing by waiting.
    threatened:
      - Good. That had real feeling. Try it again with your hands still.
      - People have been going to make me sorry all my life.
    questioned:
      - What an intelligent question. Have you any others?
      - You will hear all about it when I tell everybody.
    flattered:
      - You are kind. Which part, exactly?
      - I know, but it is restful to hear it from outside.
    other:
      - I came second once. I do not know how you keep it up.
      - Forgive me, I was thinking about what I shall say afterwards.
  advances:
    - You find the place where your rivals stopped to rest. They had time to be comfortable.
    - Somebody has marked the next hazard for you, with the compliments of {leader}.
    - The traces that you are following are older than the last ones were.
    - Word reaches you that {leader} has begun inviting people to the celebration.
  victory: >-
    Everyone agrees that {leader} was bound to get {prize}. You are thanked in the speech, in a group. Before the
    cheering has stopped, the winner is looking round anxiously for something else to win.
  defeat: >-
    For the first time {leader} has lost, and waits for the world to end. It does not, though most of the followers
    leave. You hear later of somebody very like that, doing something badly and enjoying it.
