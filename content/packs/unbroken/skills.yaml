# A skill with traits always applies, and its text is told when it is learned.
- id: light-sleeper
  name: Light Sleeper
  traits: {ignore_ambush: 1}
  text: You have stopped hearing the drips, and begun to hear what is between them.
- id: tight-fist
  name: Tight Fist
  traits: {ignore_theft: 1}
  text: Everything that you own is now knotted to everything else, and the end is in your teeth.
- id: thick-blood
  name: Thick Blood
  traits: {ignore_conditions: 1}
  text: You have been bitten, fouled and frozen, and your body has lost interest in all of it.
- id: salt-the-wound
  name: Salt the Wound
  traits: {ignore_recovery: 1}
  text: You fill a pocket from the wall. What you open from now on will stay open.
- id: catnap
  name: Catnap
  traits: {rest: 1}
  text: You learn to fall asleep like a stone down a shaft, and to land on your feet.
- id: cave-sense
  name: Cave Sense
  traits: {cards: 1}
  text: A click of the tongue, and the echo shows you turnings that you would have walked past.
- id: small-appetite
  name: Small Appetite
  traits: {appetite: -1}
  text: You take your belt in two holes, and your stomach accepts the new terms.
- id: camp-cook
  name: Camp Cook
  traits: {meal: 1}
  text: It turns out that nearly anything is food, with enough salt, and there is enough salt.
- id: long-stride
  name: Long Stride
  traits: {time: 2}
  text: You give up feeling for each step. The floor has been there so far.
- id: steady-breath
  name: Steady Breath
  traits: {focus_cost: -1}
  text: In for four, out for four. The fear is still there, but now it pulls in harness.
- id: footwork
  name: Footwork
  traits: {monster_roll: -1}
  text: They all lean before they strike. You wonder how you ever missed it.
- id: deep-reserves
  name: Deep Reserves
  traits: {uses: 1}
  text: You reach the end of your strength, and find that there is a cellar under it.
- id: eye-for-seams
  name: Eye for Seams
  traits: {monster_armour: -2}
  text: You can no longer look at a shell or a breastplate without seeing how it comes off.
- id: anatomy
  name: Anatomy
  traits: {monster_health: -2}
  text: You take a long look at how the last one was put together. The next will be much the same.

# A skill with an effect can be used once on each level, and its text is told then.
- id: thrown-stone
  name: Thrown Stone
  cost: {small: 1}
  effect: {pierce: 3}
  text: You have carried this one for its shape. It flies as well as you hoped.
- id: dirty-fighting
  name: Dirty Fighting
  cost: {cunning: 1}
  effect: {pierce: 1, stun: 3}
  text: A fistful of salt in the face, and then your heel, wherever it will go.
- id: shoulder-charge
  name: Shoulder Charge
  cost: {small: 1}
  effect: {breaks: 3, wounds: 1}
  text: You take five steps back, and then all five forward at once.
- id: vengeance
  name: Vengeance
  cost: {medium: 1}
  effect: {wounds: 6}
  text: You think of one of the eleven, by name, and put everything behind it.
- id: second-wind
  name: Second Wind
  when: general
  effect: {gain: {small: 3}}
  text: Not here, you decide. Not in this place.
- id: scrounge
  name: Scrounge
  when: travel
  cost: {time: 1}
  effect: {gain: {wood: 1, metal: 1}}
  text: You go back over the ground with your eyes down, and it is all spare parts.
- id: listen
  name: Listen
  when: travel
  effect: {reveal: yes}
  text: You set your teeth against the rock and hold your breath. There it is.
- id: forage
  name: Forage
  when: travel
  cost: {time: 1}
  effect: {gain: {food: 2}}
  text: You know by now which of the pale things under stones are worth the trouble.
- id: brace
  name: Brace
  when: reaction
  effect: {soften: 3}
  text: You see it coming, and arrange to be hit somewhere that you are not using.
- id: play-dead
  name: Play Dead
  when: reaction
  cost: {small: 1}
  effect: {block: yes}
  text: You drop like a coat off a hook, and it all goes by overhead. You have had practice.
