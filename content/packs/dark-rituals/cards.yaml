# Every effect and number here is ours. docs/packs.md lists what an effect can do.
spells:
  - {id: portal, name: Portal, cost: 3, target: hero, range: 2, copies: 2,
     effects: [{do: portal}, {do: wound, amount: 1}],
     text: "The ground opens like a mouth, and spits somewhere else."}
  - {id: shared-pain, name: Shared Pain, cost: 2, target: minion, range: 1, copies: 2,
     effects: [{do: share_pain, amount: 2}],
     text: "Her cuts close. Someone else looks down in surprise."}
  - {id: wounded-heart, name: The Wounded Heart, cost: 3, target: self, copies: 2,
     effects: [{do: strike, amount: 1}],
     text: "She remembers an old slight, and puts her shoulder into it."}
  - {id: hoarfrost, name: Hoarfrost, cost: 2, target: serf, range: 1, copies: 2,
     effects: [{do: wound, amount: 1}, {do: exhaust, amount: 1}],
     text: "White fur grows on the inside of the lungs."}
  - {id: crow-step, name: Crow Step, cost: 1, target: self, copies: 2,
     effects: [{do: teleport, amount: 2}],
     text: "A clatter of black wings, and an empty shawl settling."}
  - {id: witchfire, name: Witchfire, cost: 4, target: hero, range: 2, needs: 1, copies: 2,
     effects: [{do: blast, amount: 6}],
     text: "It burns green, and goes round corners."}
  - {id: goad, name: Nettle Goad, cost: 1, target: minion, range: 2, copies: 2,
     effects: [{do: hasten}],
     text: "Even the dead will hurry, if it stings enough."}
  - {id: turncoat, name: Turncoat's Whisper, cost: 3, target: hero, range: 2, needs: 1, copies: 2,
     effects: [{do: compel}],
     text: "Did you hear what that one said about you?"}
  - {id: leaden-sleep, name: Leaden Sleep, cost: 5, target: hero, range: 0, needs: 3,
     effects: [{do: exhaust_all}],
     text: "Every night's rest that was ever missed comes to collect."}
  - {id: grave-broth, name: Grave Broth, cost: 2, target: witch, range: 1, copies: 2,
     effects: [{do: heal, amount: 3}],
     text: "It is better not to ask who is in it."}
  - {id: frenzy, name: Red Mist, cost: 2, target: minion, range: 2, copies: 2,
     effects: [{do: strike, amount: 1}],
     text: "For one breath it remembers being alive, and is furious."}
  - {id: call-chalcosoma, name: Call Chalcosoma, cost: 4, target: self, needs: 2,
     effects: [{do: summon, creature: chalcosoma}],
     text: "The Circle bulges, splits, and puts out a horn."}
  - {id: call-skulls, name: Call the Skulls, cost: 3, target: self, needs: 1,
     effects: [{do: summon, creature: skulls}],
     text: "They are heard a good while before they are seen."}

  # The Heroes' Alchemy Books
  - {id: second-wind, name: Second Wind, cost: 1, target: self, needs: 2, copies: 0,
     effects: [{do: heal, amount: 2}],
     text: "One swallow. It tastes of tar and bad decisions."}
  - {id: silver-bolt, name: Silver Bolt, cost: 3, target: self, needs: 2, copies: 0,
     effects: [{do: strike, amount: 1}],
     text: "It was a christening spoon until this morning."}
  - {id: quicksilver, name: Quicksilver Step, cost: 2, target: self, needs: 2, copies: 0,
     effects: [{do: teleport, amount: 2}],
     text: "A bright puddle runs under the wall and stands up."}
  - {id: poultice, name: Poultice, cost: 2, target: hero, range: 1, needs: 1, copies: 0,
     effects: [{do: heal, amount: 2}],
     text: "Moss, honey and a sharp word about carelessness."}

plagues:
  - {id: ague, name: Marsh Ague, cost: 1, locks: 2, text: "Teeth chatter, even those kept in a jar."}
  - {id: boils, name: Weeping Boils, cost: 1, locks: 2, text: "There is no longer a comfortable way to stand."}
  - {id: moths, name: Grave Moths, cost: 1, locks: 3, text: "They start on the clothes."}
  - {id: palsy, name: Dancing Palsy, cost: 1, locks: 3, text: "Every foot keeps time to a tune that nobody can hear."}
  - {id: blight, name: Black Rye, cost: 1, locks: 3, text: "The bread was bad, and now the trees are talking."}
  - {id: sweats, name: The Grey Sweats, cost: 2, locks: 4, text: "Strength runs out through the skin, and soaks away."}
  - {id: rats, name: A Tithe of Rats, cost: 2, locks: 4, text: "They take a tenth of everything, including sleep."}
  - {id: wasting, name: The Long Wasting, cost: 2, locks: 5, text: "Shadows grow thin first. Their owners follow."}

botanicals:
  - {id: mandrake, name: Mandrake, copies: 4}
  - {id: henbane, name: Henbane, copies: 4}
  - {id: wolfsbane, name: Wolfsbane, copies: 4}
  - {id: yarrow, name: Yarrow, copies: 4, effects: [{do: heal, amount: 1}]}
  - {id: coltsfoot, name: Coltsfoot, copies: 4, effects: [{do: recover, amount: 2}]}

champions:
  - {hero_class: warrior, name: Champion of the Gate, health: 2, defence: 1}
  - {hero_class: hunter, name: Champion of the Chase, health: 1, traits: [relentless]}
  - {hero_class: mystic, name: Champion of the Crucible, health: 1, dice: 1}
  - {hero_class: healer, name: Champion of the Hearth, health: 2, traits: [agile]}
