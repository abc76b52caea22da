# Two finds with one look cannot be told apart until they are studied or taken. List the boon first.
looks:
  - {id: food, name: food, plural: meals, mark: "%", called: [meal, meat, bread, rations]}
  - {id: gold, name: gold, plural: heaps of gold, mark: "$", called: [coins, coin, money]}
  - {id: key, name: a key, plural: keys, mark: k}
  - {id: potion, name: a potion, plural: potions, mark: "!", called: [flask, vial]}
  - {id: jug, name: a jug, plural: jugs, mark: j, called: [bottle, beer]}
  - {id: chest, name: a chest, plural: chests, mark: c, called: [box]}
  - {id: sigil, name: a sigil, plural: sigils, mark: "^", called: [rune, glyph, symbol]}
  - {id: amulet, name: the Amulet, plural: Amulets, mark: "*"}

# Effects: health, gold, key, potion, mimic, trap, ward, amulet. A bane becomes its `boon` on a 1 on a d4.
cards:
  - {id: food, name: the food, look: food, effect: health, amount: 10}
  - {id: gold, name: the gold, look: gold, effect: gold, amount: 50}
  - {id: key, name: the key, look: key, effect: key}
  - {id: potion, name: the potion, look: potion, effect: potion}
  - {id: ale, name: the ale, look: jug, effect: health, amount: 5}
  - {id: poison, name: the poison, look: jug, effect: health, amount: -5, boon: ale}
  - {id: treasure, name: the treasure, look: chest, effect: gold, amount: 120}
  - {id: mimic, name: the mimic, look: chest, effect: mimic, boon: treasure}
  - {id: ward, name: the ward, look: sigil, effect: ward, amount: 1}
  - {id: snare, name: the snare, look: sigil, effect: trap, amount: 4, grip: 4, boon: ward}
  - {id: spikes, name: the spikes, look: sigil, effect: trap, amount: 10, grip: 0, boon: ward}
  - {id: amulet, name: the Amulet, look: amulet, effect: amulet, amount: 500}
