# The first character of a Force leads it. A Force with Heroes in it plays against the Witch Master.
- id: stolen-treasures
  name: Stolen Treasures
  summary: Witch against Witch, and the best one to learn on
  opening: >-
    Skriga cannot find her first spell. Ikrek cannot find her favourite stone. Each has searched for nearly a minute,
    and so each knows that she has been robbed. They meet at dusk on Gibbet Fen with their sleeves rolled up, while
    their Minions, who can see both things lying in the mud, wonder how to hand them back and live.
  credit: The Forces, Stamina and objectives of this Encounter are the publisher's. Its map and round limit are ours.
  map: fen
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: skriga
      name: Skriga
      title: Skriga's side
      stamina: 30
      tokens: 2
      home: A2
      start: [{who: skriga, at: A2}, {who: pekka, at: A1}, {who: condemned, at: A2}, {who: condemned, at: A3}]
      reserve: [condemned, draugr, draugr, draugr]
      won: >-
        Frost closes over Gibbet Fen, and with it the argument. Skriga accepts an apology that nobody has offered,
        and has it written down. By morning she has mislaid that too.
    - id: ikrek
      name: Ikrek
      title: Ikrek's side
      stamina: 30
      tokens: 2
      home: E2
      start: [{who: ikrek, at: E2}, {who: hagatha, at: E3}, {who: ravenous, at: E2}, {who: barbarous, at: E1}]
      reserve: [barbarous, barbarous, ravenous, ravenous]
      won: >-
        Ikrek walks the field with a lantern, picking up whatever shines. She counts it all twice, finds that she has
        more than she came with, and announces that she is prepared to forgive.
  treasures:
    - id: rock
      name: the Rock
      tag: Rock
      force: skriga
      at: [B3]
      to: ikrek
      delivered: >-
        {who} holds out a wet grey lump at arm's length. Ikrek snatches it, breathes on it and rubs it on her skirt,
        and for a moment cannot remember what she was shouting about.
    - id: scroll
      name: the Scroll
      tag: Scroll
      force: ikrek
      at: [D1]
      to: skriga
      delivered: >-
        {who} lays a sodden roll of vellum at Skriga's feet and backs away. She reads her own childish handwriting,
        spelling and all, and has to pretend that something has got into her eye.

- id: red-vs-white
  name: Red vs. White
  summary: Witch against Witch, with each side to be Summoned from nothing
  opening: >-
    Skriga says that red crystals make the stronger charm. Hagatha says white. They have said so for nine days, and
    have now come alone to the Sunken Chapel to say it with armies. Their Minions have a quieter plan: carry the other
    side's crystals to the old Altar, which breaks whatever is laid on it, and leave nothing to argue about.
  credit: The Forces, Stamina and objectives of this Encounter are the publisher's. Its map and round limit are ours.
  map: chapel
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  witch_price: 5
  forces:
    - id: skriga
      name: Skriga
      title: Skriga's side
      stamina: 33
      tokens: 3
      home: A2
      start: [{who: skriga, at: A2}]
      reserve: [pekka, ravenous, ravenous, ravenous, draugr, draugr, draugr]
      won: >-
        Red light fills the Sunken Chapel from the crypt to the rafters. Skriga declares the matter proved. On the way
        home she is heard to wonder whether green might not be stronger still.
    - id: hagatha
      name: Hagatha
      title: Hagatha's side
      stamina: 33
      tokens: 3
      home: E2
      start: [{who: hagatha, at: E2}]
      reserve: [ikrek, mortus, mortus, mortus, condemned, condemned, condemned]
      won: >-
        Hagatha lowers herself onto the Altar step and takes off her boots. White, she tells the empty nave, and this
        time the only thing that answers back is the echo, which agrees.
  treasures:
    - id: white
      name: a White Crystal
      tag: White
      force: skriga
      at: [A3, D1]
      to: C2
      delivered: >-
        {who} sets the crystal on the Altar. It rings once, and all through the chapel every white stone answers and
        falls to salt. Hagatha's next word is not in any grimoire.
    - id: red
      name: a Red Crystal
      tag: Red
      force: hagatha
      at: [B1, E3]
      to: C2
      delivered: >-
        {who} lets the crystal drop onto the Altar. Every red stone in the chapel softens, runs and drains between the
        flags. Skriga stares at the stains as if they had been relations.

- id: harrowmere
  name: The Night of Harrowmere
  summary: Heroes against the Witch Master, with a Demon loose
  opening: >-
    Harrowmere has barred its doors and put out its lamps. Up on the east moor, Hagatha and Pekka have chalked their
    Circles and need four lives to finish the rite. They have called up Haborym to help, though he has not promised
    to. In the village street stand four strangers, who came for the bounty and have just seen the size of the job.
  credit: This Encounter is ours, apart from its two ways to win and some of its characters' names.
  map: village
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: heroes
      name: Heroes
      title: the Heroes' side
      stamina: 28
      start:
        - {who: wolgar, at: B2}
        - {who: gerald, at: A2}
        - {who: kenzu, at: B2}
        - {who: odile, at: A2}
        - {who: militia, at: C2}
        - {who: villager, at: A1}
        - {who: villager, at: B1}
        - {who: villager, at: A3}
        - {who: villager, at: B3}
      won: >-
        Two pyres gutter on the moor, and the chalk runs in the first rain. One by one the doors of Harrowmere are
        unbarred. Nobody can find the bounty, but there is a great deal of soup.
    - id: witch-master
      name: Witch Master
      title: the Witch Master's side
      stamina: 31
      tokens: 4
      start: [{who: hagatha, at: E1}, {who: pekka, at: E3}, {who: barbarous, at: D1}, {who: ravenous, at: D3}]
      reserve: [ravenous, condemned, condemned]
      won: >-
        The fourth light goes out, and the Circles drink it. When the sun comes up on Harrowmere it seems smaller than
        before, and it does not stay long.
  demons: [{who: haborym, at: E2}]
