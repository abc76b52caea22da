# These start at once, and wear off in battle.
- {id: bleeding, name: Bleeding, rounds: 2, traits: {bleed: 1}}
- {id: winded, name: Winded, rounds: 2, traits: {attack_cost: 1}}
- {id: dazed, name: Dazed, rounds: 2, traits: {monster_roll: 2}}
- {id: numb, name: Numb, rounds: 2, traits: {weapon_wounds: -1}}

# These wait, and last the whole of the next level.
- {id: lame, name: Lame, traits: {time: -2}}
- {id: fevered, name: Fevered, traits: {rest: -1}}
- {id: half-blind, name: Half-Blind, traits: {cards: -1}}
- {id: famished, name: Famished, traits: {appetite: 1}}
- {id: shaken, name: Shaken, traits: {uses: -1}}
- {id: expected, name: Expected, traits: {monster_armour: 1}}
