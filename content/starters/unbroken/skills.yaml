# A skill has either `traits`, which always apply, or an `effect` to use once a level.
- id: whistler
  name: Whistler
  # travel, combat, general or reaction.
  when: general
  effect: {gain: {small: 3}}
  text: You get through a whole verse of something cheerful, and the dark stands back a little.
