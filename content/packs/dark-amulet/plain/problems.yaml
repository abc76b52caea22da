- id: guard-with-orders
  category: People
  text: A guard with orders
  kind: being
  obstacle: the guard
  scene: >-
    A guard stands across {way} with orders to let nobody by. She was blamed for the last person who got through,
    and one more mistake will finish her. She is not enjoying this, and she has not been relieved for a very long
    time.
  setbacks:
    - The guard hears you out, then repeats her orders word for word, a little louder.
    - >-
      "If it were up to me," the guard says, and plants her feet further apart.
  overcome: You are past. Behind you the guard is working out a version of events in which you never came.
  cues: [guard, orders, duty, blame, relieve, superior, permission, rest]

- id: misled-crowd
  category: People
  text: A crowd that has been told lies
  kind: being
  obstacle: the angry crowd
  scene: >-
    Someone has told {folk} that you are to blame for {curse}. They have gathered at {landmark} to meet you. The
    loudest one is in front, and has clearly never seen you before. Those at the back only came to look.
  setbacks:
    - The loudest one says that this is exactly what a guilty person would do. It goes down well.
    - The crowd closes in by a step. Even the ones at the back have opinions now.
  overcome: The crowd is behind you, coming apart into people, each of whom was against it from the start.
  cues: [crowd, lie, truth, blame, loudest, proof, speech, witness]

- id: rival-claim
  category: People
  text: A rival got here first
  kind: being
  obstacle: the rival
  scene: >-
    A rival has reached {landmark} ahead of you, claimed your task as his own and been given all the help that was
    meant for you. His plan is handsome and will ruin everything. He cannot bear to be laughed at.
  setbacks:
    - The rival thanks you for your interest, and offers to let you carry his things.
    - The rival explains your own idea back to you, and is applauded for it.
  overcome: The task is yours again. The rival is already telling people that he sent you.
  cues: [rival, plan, claim, laugh, credit, contest, pride, flatter]

- id: price-of-passage
  category: People
  text: Someone wants a share
  kind: being
  obstacle: the racketeer
  scene: >-
    A racketeer has settled on {way} and takes half of whatever goes by. Two large helpers stand behind her. She has
    not paid them lately, and she counts her takings where they can see.
  setbacks:
    - The racketeer is so entertained that she puts the price up.
    - One of the helpers lifts you, turns you round and sets you down facing the way you came.
  overcome: You go on. Behind you an argument is starting about whose fault that was, and who is owed what.
  cues: [racketeer, helper, pay, half, takings, share, bargain, wages]

- id: on-your-trail
  category: Pursuit
  text: You are being followed
  kind: being
  obstacle: the pursuer
  scene: >-
    Someone has been behind you since {landmark}, stopping when you stop. He has been promised a reward for learning
    where you are going. He is very good, he works alone, and he always takes the likeliest turning.
  setbacks:
    - You look back and see nobody. Then you look ahead, and there he is, waiting.
    - The pursuer gives up hiding, and nods to you as one worker to another.
  overcome: You stop and listen. For the first time in a long while, everyone you can hear is with you.
  cues: [pursuer, follow, trail, reward, hide, turning, ambush, decoy]

- id: old-friend
  category: Loyalties
  text: A friend who will not let you go
  kind: being
  obstacle: the worried friend
  scene: >-
    An old friend of {ally} blocks {way}, arms spread. She has already lost someone to {curse}, and would rather be
    hated than lose anyone else. If you take another step, she will shout for the people who are looking for you.
  setbacks:
    - >-
      "That is what he said, too," the friend answers, and does not move.
    - The friend takes hold of {ally} with both hands, and draws a long breath.
  overcome: You are on your way. For a good while {ally} does not speak, and then says, "We had better come back."
  cues: [friend, promise, grief, lost, comfort, listen, shout, return]

- id: the-gap
  category: Obstacles
  text: A gap too wide to jump
  kind: barrier
  obstacle: the gap
  scene: >-
    Without warning {way} stops, and starts again a little further off than anyone can jump. The means of crossing
    is lying on the far side, where the last person thoughtfully put it away.
  setbacks:
    - Something of yours goes into the gap. You wait to hear it land, and then stop waiting.
    - A piece of the edge comes away. The gap is now slightly more of a gap.
  overcome: From this side the gap looks narrower. You agree to remember it as it was.
  cues: [gap, jump, bridge, edge, throw, climb, cross, swing]

- id: sealed-entrance
  category: Obstacles
  text: Shut from the other side
  kind: barrier
  obstacle: the sealed entrance
  scene: >-
    The only way on is through {landmark}, and the entrance has been sealed from within. It was done in a hurry by
    frightened people. You can hear one of them just behind it, trying to breathe quietly.
  setbacks:
    - The entrance holds. From behind it comes the sound of something else being dragged into place.
    - >-
      "There is nobody here," says a voice, and another tells it to hush.
  overcome: The sealed entrance is behind you. It would never have stopped the thing that they were afraid of.
  cues: [entrance, seal, knock, open, frightened, reassure, force, inside]

- id: wreckage
  category: Obstacles
  text: Everything has come down
  kind: barrier
  obstacle: the wreckage
  scene: >-
    Wreckage fills {way} from side to side. Every piece is holding up some other piece, and the whole heap creaks
    when you speak. Near the top is an opening, about the right size for a child.
  setbacks:
    - The heap shifts, thinks about it, and settles more firmly than before.
    - One piece comes free. A great many others come down to take its place.
  overcome: You are all on the far side when the heap lets out a long groan and sits down.
  cues: [wreckage, heap, prop, dig, lift, opening, crawl, piece]

- id: the-maze
  category: Obstacles
  text: Every turning looks the same
  kind: barrier
  obstacle: the maze
  scene: >-
    Beyond {landmark} the route splits, and splits again, into a maze. Earlier comers have left helpful marks,
    pointing in every direction. Somehow {folk} get through it all the time, carrying things and chatting.
  setbacks:
    - You find fresh tracks and follow them eagerly until you recognise them.
    - You come out at last, in triumph, at {landmark}.
  overcome: The maze is behind you. {ally} claims to have known where you were throughout.
  cues: [maze, mark, turning, follow, guide, map, track, direction]

- id: open-ground
  category: Pursuit
  text: Nowhere to hide
  kind: barrier
  obstacle: the open stretch
  scene: >-
    The next stretch of {way} has no cover at all, and it is watched. The watchers change over at regular times and
    dislike each other. They pay no attention to anyone who is carrying something dull.
  setbacks:
    - You manage five steps before a head turns, and take the five back rather faster.
    - The watchers are not sure what they saw, so they send for another watcher.
  overcome: The open stretch is behind you. The place between your shoulders goes on itching for some time.
  cues: [watcher, cover, carry, disguise, change, distract, crawl, sneak]

- id: endless-line
  category: Customs
  text: Everyone must wait their turn
  kind: barrier
  obstacle: the queue
  scene: >-
    Everyone who wants to pass {landmark} must be questioned first, by one slow man. The queue has been here long
    enough to have leaders and customs. Places in it are traded, and pushing in is the only crime.
  setbacks:
    - The queue moves at last. It is making room for you at the back.
    - The slow man stops work altogether to see what the fuss is. Everyone knows whose fault that is.
  overcome: You are through. In the queue they will speak of you for a long time, with hatred and with hope.
  cues: [queue, wait, turn, place, trade, question, urgent, leader]

- id: the-quarrel
  category: Loyalties
  text: Your helpers have fallen out
  kind: trouble
  obstacle: the quarrel
  scene: >-
    You need {folk} to get you any further, and they have split into two camps that are not speaking. It began over
    who was thanked first. Each camp would gladly give in, provided that the other did so earlier.
  setbacks:
    - Both camps agree on one thing, which is that you have taken the other side.
    - Somebody brings up a much older grievance. There are now three camps.
  overcome: You are moving again. Nobody can now recall the quarrel, except that they won it.
  cues: [quarrel, camp, thank, apologise, peace, both, compromise, together]

- id: alarm-raised
  category: Pursuit
  text: The alarm has been raised
  kind: trouble
  obstacle: the alarm
  scene: >-
    The alarm goes up at {landmark}, and searchers spread out along {way}. They have only a poor description of you.
    Half of them do not know the other half, and nobody is sure who is in charge.
  setbacks:
    - The searchers miss you, but their description improves.
    - Someone competent arrives and begins to organise the search.
  overcome: The noise falls away behind you. From the sound of it, they have caught one another.
  cues: [alarm, search, description, hide, join, charge, disguise, false]

- id: the-panic
  category: Mishaps
  text: Everyone is running
  kind: trouble
  obstacle: the panic
  scene: >-
    A shout goes up about {curse}, and {folk} come pouring along {way} towards you. None of them has seen anything;
    each is running because the others are. In the middle of it, someone small has fallen.
  setbacks:
    - You are carried backwards a good distance without touching the ground.
    - They see you hurrying, conclude that it is worse than they thought, and speed up.
  overcome: The rush is over for you. Someone small is back on their feet, and furious with everybody.
  cues: [panic, calm, run, shout, fallen, child, rescue, stop]

- id: lost-supplies
  category: Mishaps
  text: Someone has taken the wrong bundle
  kind: trouble
  obstacle: the mix-up
  scene: >-
    At {landmark} you find that you have a stranger's belongings, and that the stranger has yours, with everything
    you need. He is somewhere among {folk}, getting further off. His bundle holds baby clothes and a half-finished
    carving.
  setbacks:
    - You catch up with the stranger, and it is a different stranger.
    - People have begun to ask what you are doing with somebody else's things.
  overcome: You have what you need, and go on. {ally} carries it now, and makes rather a point of that.
  cues: [bundle, stranger, swap, belongings, baby, carving, search, ask]

- id: worn-out
  category: Mishaps
  text: Nobody can go another step
  kind: trouble
  obstacle: the exhaustion
  scene: >-
    Halfway along {way}, {ally} sits down for a moment and does not get up. None of you can remember your last rest.
    There is a comfortable place just here, and if you stop in it you will be too late.
  setbacks:
    - You get everyone upright. Then you notice that you are sitting down.
    - You blink, and by the stiffness of your neck it was a long blink.
  overcome: You are moving again, and somewhere on the far side of tiredness you find a little more.
  cues: [tired, rest, sleep, carry, wake, food, encourage, rhythm]

- id: broken-custom
  category: Customs
  text: You have given offence
  kind: trouble
  obstacle: the scandal
  scene: >-
    You have done something at {landmark} that is never done, and {folk} have turned their backs. Nobody will help
    you until it is put right, and it is too shocking for anyone to say what it was. One old woman is trying not to
    laugh.
  setbacks:
    - There is a gasp. You appear to have done it again.
    - Your efforts are taken for mockery. The old woman has to be helped to a seat.
  overcome: You are free to go on. Much later {ally} tells you what it was, and you still cannot see the harm.
  cues: [offence, custom, apologise, woman, laugh, gift, manners, ask]
