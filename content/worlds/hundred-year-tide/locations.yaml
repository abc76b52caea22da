- id: dunnage
  name: Dunnage
  text: A seabed market town where every roof has a keel
  arrival: >-
    Dunnage smells of hot tar, for it is Roofing Day, when everyone caulks the house without knowing why. They
    should have started for the shore last night. Brine is bubbling up between the cobbles, but people glance
    towards Farthing, see no signal, and put down planks.
  scenery: {way: Market Street, landmark: the town well, folk: the townspeople}
  ally:
    name: Bettany Oakum
    text: >-
      Bettany Oakum, a roofer who can make anything watertight, shoulders her tar pot and joins you, because she
      has never yet seen her work get wet.
    cues: [bettany, oakum, roofer]
  detail:
    text: A child sells you a fat bronze bung, one of those that hang over every Dunnage cradle for luck.
    cues: [bung]

- id: waking-deeps
  name: The Waking Deeps
  text: Forty miles of dry reef, stirring at the smell of water
  arrival: >-
    The road drops among towers of coral, where kelp lies coiled like old rope and creaks as the damp gets into
    it. Everything here has been asleep for a hundred years, and all of it wants breakfast.
  scenery: {way: the reef road, landmark: the tallest coral, folk: the salt diggers}
  ally:
    name: Old Lanyard
    text: >-
      Old Lanyard, a pilot's son whom the Fleet left behind at the age of six, hitches his bath chair to your
      stern. He has a perfect memory for currents and sea songs.
    cues: [lanyard, bath chair]
  detail:
    text: You pick up a thirststone, a pebble of dried sponge that swells to the size of a sofa when wet.
    cues: [thirststone, thirst stone, sponge]
