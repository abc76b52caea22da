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

# The maps, Forces and objectives of the rest came from `pack generate`, and their words were written afterwards.
- id: washing-day
  name: Washing Day
  summary: "Witch against Witch: fetch your own home, past their Blockades"
  opening: >-
    One good gale has emptied every line on the Drying Green. Ikrek's best shawl is up a thorn tree, Hagatha's flannel
    nightcap is in the trough, and each is sure that the other whistled for the wind. Neither will be seen in public
    until her own is safely home.
  credit: This Encounter is ours, apart from some of its characters' names.
  map: drying-green
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: ikrek
      name: Ikrek
      title: Ikrek's side
      stamina: 30
      tokens: 2
      home: A1
      start:
        - {who: ikrek, at: A1}
        - {who: skriga, at: B1}
        - {who: draugr, at: A1}
        - {who: barbarous, at: B1}
      reserve: [draugr, barbarous, draugr, barbarous]
      won: >-
        Ikrek pegs out the shawl again, with eleven pegs and a curse on each. The wind goes round by the other side of
        the hill for a year.
    - id: hagatha
      name: Hagatha
      title: Hagatha's side
      stamina: 30
      tokens: 2
      home: E3
      start:
        - {who: hagatha, at: E3}
        - {who: pekka, at: D3}
        - {who: ravenous, at: E3}
        - {who: barbarous, at: D3}
      reserve: [ravenous, barbarous, ravenous, barbarous]
      won: >-
        Hagatha puts the nightcap on, wet as it is, and goes to bed at the front door so that everyone can see who has
        won.
  treasures:
    - id: shawl
      name: the Shawl
      tag: Shawl
      force: ikrek
      at: [C1]
      to: A1
      delivered: >-
        {who} brings the Shawl in at arm's length, with most of the thorn tree still in it. Ikrek counts the tassels.
    - id: nightcap
      name: the Nightcap
      tag: Cap
      force: hagatha
      at: [C3]
      to: E3
      delivered: >-
        {who} wrings out the Nightcap and presents it. A newt gets out, and is thanked for looking after it.

- id: the-pound
  name: The Thing in the Pound
  summary: "Heroes against the Witch Master, with Golus fenced in between"
  opening: >-
    The constable of Tollgate found something straying on the road, and put it in the pound. It is Golus, and he has
    been very good about it. Now Pekka and Ikrek have come for four lives and their mount, and whoever breaks the
    fence first may have the ride of their life.
  credit: This Encounter is ours, apart from some of its characters' names.
  map: tollgate
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: heroes
      name: Heroes
      title: the Heroes' side
      stamina: 28
      start:
        - {who: tamsin, at: B1}
        - {who: wolgar, at: B1}
        - {who: odile, at: A2}
        - {who: kenzu, at: A2}
        - {who: militia, at: A1}
        - {who: villager, at: B2}
        - {who: villager, at: A3}
        - {who: villager, at: B3}
        - {who: villager, at: B1}
      won: >-
        The fires die down by the toll bar. In the morning the pound is empty, and the constable writes off the fine.
    - id: witch-master
      name: Witch Master
      title: the Witch Master's side
      stamina: 31
      tokens: 4
      start:
        - {who: pekka, at: E1}
        - {who: ikrek, at: E3}
        - {who: condemned, at: D1}
        - {who: draugr, at: D3}
      reserve: [condemned, draugr, condemned]
      won: >-
        Tollgate's bar stands open, with nobody to lower it. Something very large goes through, and does not pay.
  demons: [{who: golus, at: C2}]

- id: kind-regards
  name: With Kind Regards
  summary: "Witch against Witch, close up: press a gift on the enemy Witch"
  opening: >-
    It is the feast on which no witch may refuse a present. Pekka has got Ikrek a clock that strikes whenever she is
    about to fall asleep. Ikrek has got Pekka a bagpipe that practises by itself. Both lie wrapped in Spite Orchard,
    and each has only to be put into the right hands.
  credit: This Encounter is ours, apart from some of its characters' names.
  map: spite-orchard
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: pekka
      name: Pekka
      title: Pekka's side
      stamina: 30
      tokens: 2
      home: A4
      start:
        - {who: pekka, at: A4}
        - {who: hagatha, at: A3}
        - {who: thrall, at: A4}
        - {who: ravenous, at: A3}
      reserve: [thrall, ravenous, thrall, ravenous]
      won: >-
        All winter a light burns in Ikrek's window, and a bell goes now and then. Pekka has never slept so well.
    - id: ikrek
      name: Ikrek
      title: Ikrek's side
      stamina: 30
      tokens: 2
      home: D1
      start:
        - {who: ikrek, at: D1}
        - {who: skriga, at: D2}
        - {who: ravenous, at: D1}
        - {who: barbarous, at: D2}
      reserve: [ravenous, barbarous, ravenous, barbarous]
      won: >-
        From Pekka's roof, night and day, come the first four bars of a march. Ikrek sends a card, hoping that it
        gives pleasure.
  treasures:
    - id: clock
      name: the Clock
      tag: Clock
      force: pekka
      at: [D4]
      to: ikrek
      delivered: >-
        {who} holds out the Clock, and the custom takes hold. “You shouldn't have,” says Ikrek, and has never meant
        anything more.
    - id: bagpipe
      name: the Bagpipe
      tag: Pipe
      force: ikrek
      at: [A1]
      to: pekka
      delivered: >-
        {who} lays the Bagpipe in Pekka's arms. It draws a long breath.

- id: the-mill
  name: Last Night at the Mill
  summary: "Heroes against the Witch Master: Haborym has a clear road"
  opening: >-
    Hagatha and Pekka have chalked their Circles behind the barns at Cold Mill, where they cannot be got at quickly.
    Haborym needs no such shelter. He has seen how much flour is in the air, and is coming straight down the lane. The
    miller's people have nowhere to go but the loft.
  credit: This Encounter is ours, apart from some of its characters' names.
  map: cold-mill
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: heroes
      name: Heroes
      title: the Heroes' side
      stamina: 28
      start:
        - {who: gerald, at: B3}
        - {who: kenzu, at: B3}
        - {who: wolgar, at: A3}
        - {who: odile, at: A3}
        - {who: militia, at: B2}
        - {who: villager, at: A2}
        - {who: villager, at: A1}
        - {who: villager, at: B1}
        - {who: villager, at: B3}
      won: >-
        The wheel is still turning at sunrise. The miller offers the Heroes a sack each, and then takes his usual
        tenth.
    - id: witch-master
      name: Witch Master
      title: the Witch Master's side
      stamina: 31
      tokens: 4
      start:
        - {who: hagatha, at: E1}
        - {who: pekka, at: E3}
        - {who: thrall, at: D1}
        - {who: ravenous, at: D3}
      reserve: [thrall, ravenous, thrall]
      won: >-
        It is seen from three parishes, and there is no bread in any of them that winter.
  demons: [{who: haborym, at: E2}]

- id: the-writs
  name: A Matter of Law
  summary: "Witch against Witch: carry a writ to the enemy's own door"
  opening: >-
    Pekka and Ikrek have gone to law over a ditch. The clerk got as far as the middle of Boundary Marsh, thought about
    who he was calling on, and dropped both writs. Whichever is first nailed to the other's door will stand. The
    Minions are told that it is an honour.
  credit: This Encounter is ours, apart from some of its characters' names.
  map: boundary-marsh
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: pekka
      name: Pekka
      title: Pekka's side
      stamina: 30
      tokens: 2
      home: A1
      start:
        - {who: pekka, at: A1}
        - {who: hagatha, at: B1}
        - {who: condemned, at: A1}
        - {who: thrall, at: B1}
        - {who: condemned, at: A2}
      reserve: [thrall, condemned, thrall]
      won: >-
        The ditch is Pekka's, from this day for ever. She goes to look at it for the first time, and is not impressed.
    - id: ikrek
      name: Ikrek
      title: Ikrek's side
      stamina: 30
      tokens: 2
      home: E4
      start:
        - {who: ikrek, at: E4}
        - {who: skriga, at: D4}
        - {who: condemned, at: E4}
        - {who: thrall, at: D4}
        - {who: condemned, at: E3}
      reserve: [thrall, condemned, thrall]
      won: >-
        Ikrek is awarded the ditch and costs. She has the costs out of Pekka in small coins, and bites every one.
  treasures:
    - id: writ
      name: the Writ
      tag: Writ
      force: pekka
      at: [C2]
      to: E4
      delivered: >-
        {who} nails the Writ to the door, knocks politely, and runs.
    - id: summons
      name: the Summons
      tag: Sum
      force: ikrek
      at: [C3]
      to: A1
      delivered: >-
        {who} slides the Summons under the mat. From inside comes the sound of somebody not being at home.

- id: open-ground
  name: The Long Meadow
  summary: "Heroes against the Witch Master, in the open, with Golus to ride"
  opening: >-
    There is not a wall worth the name on Long Meadow, and the haymakers are asleep in the ricks. Skriga and Ikrek
    want four of them. In the middle of the field Golus is lying in the clover, with his back conveniently low, and
    both sides have noticed.
  credit: This Encounter is ours, apart from some of its characters' names.
  map: long-meadow
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: heroes
      name: Heroes
      title: the Heroes' side
      stamina: 28
      start:
        - {who: wolgar, at: A3}
        - {who: odile, at: A3}
        - {who: gerald, at: B3}
        - {who: kenzu, at: B3}
        - {who: militia, at: B2}
        - {who: villager, at: A2}
        - {who: villager, at: A1}
        - {who: villager, at: B1}
        - {who: villager, at: A3}
      won: >-
        The hay is got in, a little scorched. One flattened patch is left standing, and the cows will not go near it.
    - id: witch-master
      name: Witch Master
      title: the Witch Master's side
      stamina: 31
      tokens: 4
      start:
        - {who: skriga, at: E1}
        - {who: ikrek, at: E3}
        - {who: ravenous, at: D1}
        - {who: barbarous, at: D3}
      reserve: [ravenous, barbarous, ravenous]
      won: >-
        The scythes are found in a row where they were put down. Nobody mows Long Meadow again.
  demons: [{who: golus, at: C2}]

- id: the-bake
  name: The Midsummer Bake
  summary: "Witch against Witch, on a wide field: race your dish home"
  opening: >-
    The Midsummer judging is at dawn. Skriga's pudding and Pekka's pie were put out to cool at opposite ends of Oven
    Common, and each cook has just been told what the other said about her pastry. It is a long way to carry anything
    hot, with people shooting.
  credit: This Encounter is ours, apart from some of its characters' names.
  map: oven-common
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: skriga
      name: Skriga
      title: Skriga's side
      stamina: 30
      tokens: 2
      home: A3
      start:
        - {who: skriga, at: A3}
        - {who: ikrek, at: A2}
        - {who: ravenous, at: A3}
        - {who: condemned, at: A2}
      reserve: [ravenous, condemned, ravenous, condemned]
      won: >-
        The judge tastes Skriga's pudding, loses all feeling in his face, and awards first prize by signs.
    - id: pekka
      name: Pekka
      title: Pekka's side
      stamina: 30
      tokens: 2
      home: E2
      start:
        - {who: pekka, at: E2}
        - {who: hagatha, at: E3}
        - {who: thrall, at: E2}
        - {who: condemned, at: E3}
      reserve: [thrall, condemned, thrall, condemned]
      won: >-
        Pekka takes the ribbon up to her roof. She has never been known to eat the pie herself, and nobody asks why.
  treasures:
    - id: pudding
      name: the Pudding
      tag: Pud
      force: skriga
      at: [A1]
      to: A3
      delivered: >-
        {who} staggers in with the Pudding, which has gained weight on the way. It is set down, and the table creaks.
    - id: pie
      name: the Pie
      tag: Pie
      force: pekka
      at: [E4]
      to: E2
      delivered: >-
        {who} delivers the Pie with the crust unbroken. Something inside it has gone to sleep.

- id: the-lanes
  name: The Lanes of Nether Wick
  summary: "Heroes against the Witch Master, in a maze of barricades"
  opening: >-
    Nether Wick was laid out by a cow, and its people have made it worse with carts and wardrobes. Ikrek and Pekka
    must find four lives in the tangle, and Haborym is inclined to make his own streets. The Heroes have been given
    directions, by three different people.
  credit: This Encounter is ours, apart from some of its characters' names.
  map: nether-wick
  rounds: 12
  plague_rewards: [2, 4, 6, 8]
  forces:
    - id: heroes
      name: Heroes
      title: the Heroes' side
      stamina: 28
      start:
        - {who: wolgar, at: A2}
        - {who: odile, at: A2}
        - {who: tamsin, at: B2}
        - {who: kenzu, at: B2}
        - {who: militia, at: A1}
        - {who: villager, at: B1}
        - {who: villager, at: B3}
        - {who: villager, at: A3}
        - {who: villager, at: A2}
      won: >-
        It takes the village a week to get its furniture back indoors. The Heroes are still there, looking for the way
        out.
    - id: witch-master
      name: Witch Master
      title: the Witch Master's side
      stamina: 31
      tokens: 4
      start:
        - {who: ikrek, at: E1}
        - {who: pekka, at: E3}
        - {who: thrall, at: D1}
        - {who: draugr, at: D3}
      reserve: [thrall, draugr, thrall]
      won: >-
        The barricades held beautifully. They are all that did.
  demons: [{who: haborym, at: E2}]
