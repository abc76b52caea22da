- id: farthing-light
  name: The Darkness at Farthing Light
  text: The tallest lamp in the world, dark on the one night that it matters
  threat: >-
    Without Farthing Light, nobody on the seabed will believe that the Tide is coming, and the Fleet will run blind
    on a wave two hundred feet high. Both will find out their mistake in the same minute.
  omens:
    - Cockles that have slept for a century are opening in the road.
    - A white line thickens along the horizon, and every spoon hums.
  secrets:
    - >-
      A letter from Marrack has found you, a week late. She has unsealed the log of the last Tide. A page is
      missing, but the rest is plain: four hundred ships followed the beam aground, and Dunnage is built of them.
      "We are wreckers," she writes. "When the time comes, I shall shutter the lamp. Tell the town to start walking
      now. I will not drown another Fleet."
    - >-
      You are holding the page that is missing from Farthing's log, and it is a receipt. Nobody was wrecked. The
      Fleet beaches ships on purpose, as lifeboats for the next Tide, and their crews marry ashore. Every roof in
      Dunnage will float, but the Fleet needs the light to find them and tow them clear of the rocks. Marrack does
      not know.
  arrival: >-
    Farthing Light rises four hundred feet from its rock, with the front door halfway up. Smoke curls from the top,
    so the lamp is burning, but not a gleam gets out. Beyond it, the lowest stars are going under one by one.
  scenery: {way: the keepers' path, landmark: the great mooring post, folk: the oil carters}
  ally:
    name: Minnow
    text: >-
      Minnow, Marrack's eleven-year-old apprentice, was lowered to the rock and told to run, and has not. She joins
      you with every rivet of the tower by heart, still carrying Marrack's untouched supper.
    cues: [apprentice]
  detail:
    text: >-
      On a nail at the foot of the tower you find Marrack's tin whistle, whose two notes tell a keeper that her
      watch is over.
    cues: [whistle]
  heart: the iron shutter
  finale: >-
    The lamp roars inside the iron shutter, and the rivets are turning red. Far below, the first water races towards
    Dunnage. Out in the dark, a thousand ships ring their bells to ask the way, and Marrack whispers, "There are
    so many."
  undone: >-
    The shutter falls, and the beam swings out over water for the first time in a century. In Dunnage the roofs
    roll over and bob up as boats, and the Fleet sweeps in among them, throwing lines. Marrack watches for a long
    while. Then she eats her supper, cold, opens the log and writes, "Sea present."
