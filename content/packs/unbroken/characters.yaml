# An ability takes one of the level's uses, besides any cost.
- id: quarrier
  name: The Quarrier
  knack: breaks armour, finds metal, shrugs off blows
  text: They brought you along to open doors that had no handles. You have been under a rockfall before, and you got up that time too.
  abilities:
    - id: prospect
      name: Prospect
      when: travel
      cost: {small: 1}
      effect: {gain: {metal: 1}}
      text: You follow a rust stain to its source, and work the iron out with your fingers.
    - id: split-stone
      name: Split Stone
      cost: {small: 1}
      effect: {breaks: 2, wounds: 2}
      text: Everything has a grain. You find it, and hit it once.
    - id: grit
      name: Grit
      when: reaction
      effect: {soften: 3}
      text: You set your feet and take it on the shoulder, as you would a slipping block.
  escape: You will work in the open from now on, you think, on something low, like a wall.

- id: poacher
  name: The Poacher
  knack: finds food, tracks monsters, slings stones
  text: They brought you along to keep the pot full, and did not ask whose woods you learned in. Being hunted is nothing new.
  abilities:
    - id: snare
      name: Snare
      when: travel
      effect: {gain: {food: 1}}
      text: A loop of bootlace, a run in the dust, a short wait. You do not look closely at what it is.
    - id: track
      name: Track
      when: travel
      cost: {time: 1}
      effect: {reveal: yes}
      text: You get down with your cheek to the floor, and the scuffs and droppings tell you everything.
    - id: sling
      name: Sling
      cost: {small: 1}
      effect: {pierce: 2}
      text: Your belt makes a sling, and the floor is all shot.
  escape: There is a wood on the far hill, and it is certainly somebody's. You could be there by dusk.

- id: cutpurse
  name: The Cutpurse
  knack: lives by cunning, strikes from behind, dodges
  text: They brought you along for the locks, and counted the spoons each night. You lived because you were the first to lie down.
  abilities:
    - id: scheme
      name: Scheme
      when: travel
      effect: {gain: {cunning: 1}}
      text: You look the place over as if you meant to rob it, and feel better at once.
    - id: backstab
      name: Backstab
      cost: {cunning: 1, small: 1}
      effect: {pierce: 4}
      text: You stare in horror at something over its shoulder. It is astonishing how often that works.
    - id: slip
      name: Slip
      when: reaction
      effect: {reroll: yes}
      text: You are not quite where you were, and it has to think again.
  escape: The company's wages are in a strongbox at the inn, twelve shares. You find that you mean to deliver eleven.

- id: hedge-witch
  name: The Hedge Witch
  knack: mends herself, kindles effort, hexes the die
  text: They brought you along for blisters and bad dreams. You told them what the dreams meant, and they laughed, and you came anyway.
  abilities:
    - id: poultice
      name: Poultice
      when: general
      effect: {gain: {small: 1}, cure: yes}
      text: Cobweb, spit and a word of your grandmother's. It stings, so it is working.
    - id: kindle
      name: Kindle
      when: travel
      cost: {small: 2}
      effect: {gain: {medium: 1}}
      text: You breathe on your anger as you would on a coal, and put it by for later.
    - id: hex
      name: Hex
      when: reaction
      effect: {lower: 4}
      text: You cross two fingers and look at it the way that turns milk.
  escape: There is yarrow growing by the gate. You are picking it before you have finished crying.
