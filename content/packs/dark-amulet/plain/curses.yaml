- id: gathering-trouble
  name: The Gathering Trouble
  text: It could have been stopped easily, once
  threat: >-
    It began small, and everyone who noticed thought that someone else would see to it. Now it reaches into
    everything, and soon there will be no undoing it.
  omens:
    - People have stopped asking whether it will get this far, and started asking when.
    - You meet someone who used to laugh about it, packing.
  arrival: >-
    This is where it began. Everything that you have met on the way is here too, only older and more settled. Those
    who are left have stopped looking up when something breaks.
  scenery:
    way: the last stretch
    landmark: the abandoned lookout
    folk: the last few
  ally:
    name: Holdout
    text: Someone known as Holdout, who gave the first warning and has stayed to be proved right, joins you.
    cues: [holdout]
  detail:
    text: You find a tally that someone kept from the very start. It shows where the trouble is weakest.
    cues: [tally]
  heart: the root of the trouble
  finale: >-
    You stand before the root of the trouble. After all that it has done, you expected something larger. It has
    lasted this long because nobody ever came all the way, and now somebody has.
  undone: >-
    It stops. For a while nobody trusts it. Then someone begins to clear up, and someone else says that they are
    doing it wrong, and you know that things are going to be all right.

- id: hidden-hand
  name: The Hidden Hand
  text: Somebody is doing well out of all this
  threat: >-
    What is going wrong is no accident. Somebody gains by it, and has made sure that many others gain just enough to
    keep quiet. The work is nearly finished.
  omens:
    - Someone who helped you earlier passes by, and takes care not to know you.
    - Wherever you stop, it turns out that you were expected.
  arrival: >-
    Here, at the centre, everything is in excellent order. Nobody is cruel and nobody is in a hurry. Each person
    does one small, reasonable thing, and takes care not to ask what it is part of.
  scenery:
    way: the private way in
    landmark: the inner stronghold
    folk: the underlings
  ally:
    name: Turncoat
    text: >-
      Someone known as Turncoat, who helped to build all this and has not slept well since, comes over to your side.
    cues: [turncoat]
  detail:
    text: You come upon a piece of proof that somebody was ordered to destroy, and kept.
    cues: [proof]
  heart: the heart of the scheme
  finale: >-
    You stand before the heart of the scheme. Everything leads here and everything depends on it. It was made to
    withstand anyone who mattered, and nobody thought of you.
  undone: >-
    It comes apart faster than anyone could have built it. People say aloud what they have each known for ages, and
    are astonished at the company. What was taken starts to find its way back.
