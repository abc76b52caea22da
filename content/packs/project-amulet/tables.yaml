# Each list is a die, with one face for each entry. Contents are rolled on 2d8: twice, or three times at size 5.
dungeon:
  sizes: [3, 3, 4, 4, 5, 5]
  exits: [1, 2, 2, 2, 2, 3, 3, 4]
  exit_types: [arch, arch, arch, choke, choke, locked, locked, secret, hole, stair, stair, stair]
  stair_between: [5, 8]
  contents:
    2: [wraith]
    3: [spikes, gold]
    4: [ward]
    5: [mimic]
    6: [swarm, potion]
    7: [key, gold]
    8: [generator]
    9: [swarm]
    10: [food]
    11: [ale]
    12: [poison]
    13: [treasure]
    14: [swarm, teleporter]
    15: [snare, teleporter]
    16: [wraith, potion]

treasure:
  sizes: [3, 3, 4]
  exits: [2, 2, 3]
  exit_types: [arch, arch, arch, locked, stair]
  stair_between: [3, 4]
  contents:
    2: [potion, potion]
    3: [treasure, treasure]
    4: [key, gold]
    5: [mimic]
    6: [potion]
    7: [gold]
    8: [treasure]
    9: [gold, gold]
    10: [food]
    11: [ale, gold]
    12: [poison]
    13: [treasure]
    14: [food, gold]
    15: [mimic, gold]
    16: [treasure, potion]
treasure_actions: 35
kinds_on_a_level: 2

hoards:
  - [treasure, food]
  - [potion, gold]
  - [food, key, gold]
  - [ward, potion]
  - [treasure, mimic]

lairs:
  - [potion]
  - [food]
  - [treasure]

# By the size of the party, from one hero to four.
scaling:
  swarm_percent: [110, 225, 350, 490]
  boss_percent: [110, 240, 380, 520]
  gold_for_a_life: [1200, 1300, 1400, 1500]
  percent_per_level: 20
