# A swarm's full Health is `health` times `count`, scaled by depth and the size of the party.
# Tactics: all, one (the Keeper's pick), cunning (picked afresh with each set of orders), nearest, weakest, provoker.
swarms:
  - id: ghosts
    name: the ghosts
    called: [spirits, spectres, specters]
    health: 3
    count: 6
    melee: 4
    speed: 2
    tactic: all
    gold: 20
    appears:
      - Ghosts stand about in it like a queue that has lost its door. One by one they turn, and decide that you will do.
      - What you took for mist has faces, and all of the faces have just seen you.
      - Your breath smokes. Ghosts are coming up through the floor with their arms already out.
    beaten:
      - The last ghost comes apart like wet paper, and the air is only cold.
      - The ghosts thin to a smear, then to a smell of snuffed candles.

  - id: barbarians
    name: the barbarians
    called: [brutes, grunts]
    health: 5
    count: 4
    melee: 8
    speed: 1
    tactic: one
    gold: 30
    appears:
      - Barbarians are sitting here, hitting each other to pass the time. They are delighted to see you.
      - A pack of barbarians looks up from a bone. The biggest points his club, and the rest follow it with their eyes.
      - It stinks of wet fur. The barbarians who are wearing the fur get to their feet.
    beaten:
      - The last barbarian looks round for the others, counts, and falls over.
      - A club rolls to a stop against your foot. Nobody comes for it.

  - id: rats
    name: the rats
    called: [vermin, rodents]
    health: 2
    count: 6
    melee: 6
    speed: 3
    tactic: weakest
    gold: 15
    appears:
      - The floor is brown, and it is moving. Rats lift their noses to find out who is bleeding.
      - Rats pour from a crack in the wall, like grain from a slit sack.
      - Something squeaks. Then everything does.
    beaten:
      - The rats remember that they have holes, and are gone down them.
      - One rat is left. It washes its face, as though it had come in with you.

  - id: lobbers
    name: the lobbers
    called: [goblins, throwers]
    health: 3
    count: 5
    melee: 4
    shot: 6
    speed: 2
    stance: defensive
    tactic: one
    gold: 25
    appears:
      - A stone cracks off the wall by your ear. Lobbers scurry for the corners, giggling, with their aprons full.
      - Small bent shapes are sorting rocks by size. They are lobbers, and they have just finished.
      - Lobbers back away from you on every side, winding up their long arms.
    beaten:
      - The last lobber throws its stone straight up, and stays to watch.
      - The giggling stops. A few pebbles trickle out of a dropped apron.

  - id: skeletons
    name: the skeletons
    called: [bones, undead]
    health: 4
    count: 5
    melee: 6
    speed: 1
    tactic: all
    from_depth: 2
    gold: 35
    appears:
      - Skeletons are drawn up in two ranks, as they were left. Someone with no tongue gives the order to advance.
      - The litter on the floor slides together, sorts out whose legs are whose, and stands up with swords.
      - A row of skeletons grounds its spears all at once. They have had a long time to drill.
    beaten:
      - The rank goes down with a noise like a dropped tray.
      - A skull rolls away, still trying to bite.

  - id: sorcerers
    name: the sorcerers
    called: [mages, warlocks]
    health: 4
    count: 4
    melee: 4
    shot: 6
    shots: 2
    speed: 3
    stance: defensive
    tactic: one
    from_depth: 2
    gold: 40
    appears:
      - Sorcerers flicker in and out of sight along the walls, never twice in one place, with sparks dripping from their cuffs.
      - The room is empty. Then it is full of sorcerers. Then it is empty, and something is chanting behind you.
      - A ring of sorcerers breaks off its lecture, and agrees to make you the example.
    beaten:
      - The last sorcerer vanishes, and this time it was not his idea.
      - Empty robes settle to the floor, smoking at the collars.

  - id: demons
    name: the demons
    called: [devils, imps, fiends]
    health: 6
    count: 3
    melee: 6
    shot: 4
    speed: 2
    tactic: all
    from_depth: 3
    gold: 50
    appears:
      - Demons hang from the roof like hams. They drop, one after another, with their cheeks full of fire.
      - The walls are scorched to shoulder height. The demons who did it are crouched in the middle, breathing in.
      - Red light slides over horns. The demons come on at a waddle, spitting embers ahead of them.
    beaten:
      - The last demon swallows its own fire, and goes out.
      - The demons sink through the floor, and leave rings like hot pans on a table.

  - id: hounds
    name: the hounds
    called: [dogs, wolves]
    health: 5
    count: 3
    melee: 8
    speed: 2
    tactic: weakest
    from_depth: 3
    gold: 45
    appears:
      - Eyeless hounds rise from the flagstones, and do not bark. They are working out who limps.
      - Chains hang from the wall, each with a burst collar. The hounds are behind you and to both sides.
      - Claws tick on stone. Grey hounds fan out low, with their ears laid flat.
    beaten:
      - The last hound lies down with its chin on its paws, as though someone had finally told it to.
      - The pack breaks, and the ticking of claws dies away inside the walls.

bosses:
  - id: turnkey
    name: the Turnkey
    called: [jailer, gaoler]
    health: 30
    melee: 12
    speed: 3
    tactic: cunning
    gold: 150
    appears:
      - The Turnkey fills the middle of the room, a giant in an iron apron, swinging a key as long as an oar. "Nobody has signed you out," he says.
    beaten:
      - The Turnkey topples. All through the dungeon you hear locks sigh, like men taking off their boots.

  - id: tallow
    name: Mother Tallow
    called: [mother, witch]
    health: 26
    melee: 10
    shot: 8
    speed: 3
    tactic: cunning
    gold: 150
    appears:
      - Mother Tallow sits in a pool of herself, with a hundred wicks burning in her shoulders. She scoops up a handful of hot wax. "Come where I can see you, dears."
    beaten:
      - Mother Tallow gutters, wick by wick. What is left of her sets hard, with a look of mild reproach.

  - id: minotaur
    name: the Brass Minotaur
    called: [bull]
    health: 34
    melee: 12
    speed: 3
    tactic: nearest
    gold: 150
    appears:
      - The Brass Minotaur stands with its head down and its boiler ticking. Steam leaks from its nostrils, and one hoof begins to scrape.
    beaten:
      - A rivet goes, then a row of them. The Brass Minotaur sinks to its knees, whistling lower and lower.

  - id: auditor
    name: the Auditor
    called: [clerk]
    health: 24
    melee: 10
    shot: 6
    shots: 2
    speed: 4
    tactic: weakest
    gold: 150
    appears:
      - The Auditor unfolds from behind a desk, nine feet of grey cloth with steel pens for fingers. "One of you," it says, running down a column, "is overdrawn."
    beaten:
      - The Auditor rules two neat lines under itself, and blows away as loose pages.

  - id: wyrm
    name: the Pale Wyrm
    called: [dragon, worm, serpent]
    health: 28
    melee: 10
    shot: 10
    speed: 3
    tactic: cunning
    gold: 150
    appears:
      - The white pillar in the middle of the room uncoils. The Pale Wyrm has never seen the sun, and what it breathes is the cold of never having seen it.
    beaten:
      - The Pale Wyrm comes down a coil at a time. It takes a good while for the news to reach the tail.

  - id: champion
    name: the Last Champion
    called: [knight]
    health: 28
    melee: 10
    speed: 5
    tactic: cunning
    gold: 150
    appears:
      - A knight in rusted plate is waiting, with pockets worn through by coins. The Last Champion got this far once, and salutes you before making sure that you get no farther.
    beaten:
      - The Last Champion's visor drops open on nothing. "Go on, then," says the nothing, and sounds relieved.

mimic:
  id: mimic
  name: the mimic
  health: 10
  melee: 8
  speed: 2
  surprise: 4
  tactic: provoker
  gold: 40
  appears:
    - The lid is warm. It is also a lip. The mimic gets its arms out from under itself, and comes off the floor with one slap of its tail.
    - The coins are stuck to a tongue. The mimic has been holding its breath for a year, and lets it out in your face.
    - The hinges turn out to be knuckles.
  beaten:
    - The mimic tries being a stool, then a bucket, and dies as something in between.
    - The mimic coughs up the few real coins that it kept for bait.

wraith:
  id: wraith
  name: the wraith
  called: [death, reaper, shadow]
  health: 100
  melee: 10
  speed: 3
  tactic: nearest
  gold: 100
  appears:
    - One corner is darker than a corner should be. Look away, and it has a scythe; look back, and it is nearer.
    - Your torch leans away from something. A wraith is crossing the floor, in no hurry, since it has never had to be.
  beaten:
    - The wraith is pulled inside out through its own black heart, and the shadows go back to their owners.
    - There is a sound like a long breath let go. The corner is only a corner.

generator:
  name: the generator
  called: [shrine, spawner, gen, portal]
  health: 20
  gold: 50
  every: [10, 10, 10, 8, 8, 6, 6, 5]
  appears:
    - Behind them stands a generator, four doorways back to back, and a speck of light inside it is growing legs.
    - A generator hums in the corner. Something is walking toward you from a very long way inside it.
    - They came out of the black shrine in the corner, and it has not finished.
