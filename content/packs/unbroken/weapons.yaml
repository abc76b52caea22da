# A weapon's attacks cost only effort. Each weapon needs a way through armour, and a way to wound, for small effort alone.
- id: hands
  name: Bare Hands
  attacks:
    - {id: punch, name: Punch, cost: {small: 2}, effect: {wounds: 1}}
    - {id: wrench, name: Wrench, cost: {small: 3}, effect: {breaks: 1}}
    - {id: haymaker, name: Haymaker, cost: {medium: 1}, effect: {wounds: 2}}

- id: cudgel
  name: Cudgel
  called: [club, stick, bat]
  knack: cracks armour
  made_from: [hands]
  cost: {wood: 1, small: 1, time: 1}
  text: You rub one end smooth against the wall and leave the other as it is. Your hand has been wanting something to hold.
  attacks:
    - {id: thump, name: Thump, cost: {small: 3}, effect: {wounds: 2}}
    - {id: crack, name: Crack, cost: {small: 1}, effect: {breaks: 1}}
    - {id: swing, name: Swing, cost: {medium: 1}, effect: {breaks: 1, wounds: 3}}

- id: shiv
  name: Shiv
  called: [knife, dagger]
  knack: wounds cheaply
  made_from: [hands]
  cost: {metal: 1, small: 1, time: 1}
  text: You grind the scrap on a wet stone until it will take the hair off your arm, and wrap the blunt end in rag.
  attacks:
    - {id: jab, name: Jab, cost: {small: 1}, effect: {wounds: 1}}
    - {id: pry, name: Pry, cost: {small: 2}, effect: {breaks: 1}}
    - {id: stab, name: Stab, cost: {medium: 1}, effect: {wounds: 3}}

- id: maul
  name: Maul
  called: [hammer, mace, sledge]
  knack: best against armour
  made_from: [cudgel]
  cost: {metal: 1, small: 2, time: 1}
  text: You lash iron to the head of the cudgel until you can only just lift it. It will not need lifting often.
  attacks:
    - {id: pound, name: Pound, cost: {small: 2}, effect: {breaks: 1, wounds: 2}}
    - {id: smash, name: Smash, cost: {medium: 1}, effect: {breaks: 3, wounds: 3}}
    - {id: flatten, name: Flatten, cost: {large: 1}, effect: {breaks: 4, wounds: 8}}

- id: hatchet
  name: Hatchet
  called: [axe, ax]
  knack: good all round
  made_from: [cudgel, shiv]
  cost: {wood: 1, metal: 1, small: 1, time: 1}
  text: You split the haft, seat the blade and bind it wet. It is the first thing down here that looks like a tool.
  attacks:
    - {id: chop, name: Chop, cost: {small: 3}, effect: {wounds: 3}}
    - {id: hook, name: Hook, cost: {small: 2}, effect: {breaks: 2, wounds: 1}}
    - {id: cleave, name: Cleave, cost: {medium: 1}, effect: {breaks: 1, wounds: 4}}

- id: spear
  name: Spear
  called: [pike, lance]
  knack: ignores armour
  made_from: [cudgel, shiv]
  cost: {wood: 2, small: 1, time: 1}
  text: You splice a shaft longer than you are, and grind the end to a needle. Every armour has a gap about that wide.
  attacks:
    - {id: prod, name: Prod, cost: {small: 1}, effect: {pierce: 1}}
    - {id: thrust, name: Thrust, cost: {medium: 1}, effect: {pierce: 3}}
    - {id: impale, name: Impale, cost: {large: 1}, effect: {pierce: 7, stun: 1}}

- id: sword
  name: Sword
  called: [blade, longsword]
  knack: best if no armour
  made_from: [shiv]
  cost: {metal: 2, small: 2, time: 1}
  text: You rivet and grind until your arms give out. No smith would own to it, but it is a yard long and all edge.
  attacks:
    - {id: cut, name: Cut, cost: {small: 2}, effect: {wounds: 2}}
    - {id: pommel, name: Pommel, cost: {small: 2}, effect: {breaks: 1}}
    - {id: slash, name: Slash, cost: {medium: 1}, effect: {wounds: 5}}
    - {id: run-through, name: Run Through, cost: {large: 1}, effect: {wounds: 10}}
