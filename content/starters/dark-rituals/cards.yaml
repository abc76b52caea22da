spells:
  # Its rule is worded from its effects, so `text` is only flavour.
  - id: nettle-rash
    name: Nettle Rash
    cost: 1
    target: hero
    range: 2
    copies: 2
    effects: [{do: exhaust, amount: 2}]
    text: It is nothing at all, until you start to scratch.
