# It appears in the opening list, and as `-o encounter=toll`.
- id: toll
  name: The Toll
  summary: A short duel
  opening: The bridge is one Witch wide, and neither will go back.
  credit: A house Encounter.
  map: bridge
  rounds: 8
  forces:
    # A Witch leads each Force, from a Summoning Circle, and wins with this many Sacrifice tokens.
    - {id: madra, name: Madra, title: "Madra's side", stamina: 16, tokens: 1, home: A1,
       start: [{who: madra, at: A1}], won: Madra crosses without breaking step.}
    - {id: pekka, name: Pekka, title: "Pekka's side", stamina: 20, tokens: 1, home: D1,
       start: [{who: pekka, at: D1}], reserve: [thrall, thrall], won: Pekka tells it on both banks.}
