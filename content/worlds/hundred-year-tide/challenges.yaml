- id: save-the-oil
  text: Signals cost oil, so tell it in twelve words or fewer
  form: brief
  example: Message ends.

- id: hail-them
  text: Hail someone, and put your words in quotation marks
  form: speech
  example: I called out, "Ahoy there!" and hoped that I was pronouncing it properly.

- id: landsmans-likeness
  text: Describe it for someone who has never seen the sea, using "like a" or "as...as"
  form: simile
  example: I came out of it dripping like a boiled pudding.

- id: raise-a-shanty
  text: Raise a shanty, or any other song
  cues: [sing, sang, sung, song, shanty, chorus, verse, hum, tune, lullaby, ballad, croon, hornpipe, music]
  example: I sang a shanty throughout, the one about the barley.

- id: show-a-light
  text: Show a light
  cues: [lamp, lantern, candle, flare, torch, flash, glow, gleam, shine, shone, beam, spark, flame, lit]
  example: I held up a lantern afterwards, since a keeper feels undressed without one.

- id: get-a-soaking
  text: Get somebody wet
  cues: [wet, soak, drench, splash, drip, sodden, sopping, soggy, dunk, douse, spray, wade, swim, swam, damp]
  example: I was soaked to the skin by the end, which was a new experience.

- id: talk-like-a-sailor
  text: Talk like a sailor, as far as you know how
  cues: [ahoy, avast, aye, belay, starboard, larboard, astern, aft, amidships, aloft, heave, shipmate, landlubber,
    matey, hearties, fathom, scupper, all hands]
  example: I finished a little to starboard, or possibly the other one.

- id: by-the-book
  text: Cite a rule or regulation
  cues: [rule, regulation, standing order, by-law, bylaw, law, clause, paragraph, subsection, handbook, manual,
    procedure, by the book]
  example: I am fairly sure that Regulation Twelve allows it.

- id: make-it-fast
  text: Tie a knot
  cues: [knot, tie, tied, tying, lash, hitch, splice, bowline, bind, fasten, tether, made fast, moor]
  example: I tied a knot in my handkerchief, to remind me never to do it again.

- id: keepers-rations
  text: Stop for something to eat or drink
  cues: [eat, ate, drink, drank, food, feed, fed, tea, cocoa, biscuit, sandwich, dumpling, soup, bread, cake, gin,
    supper, breakfast, lunch, dinner, snack, ration]
  example: I had a mouthful of cold cocoa afterwards, and it tasted of salt.

- id: keeping-runs-in-families
  text: Credit one of the family who kept the light before you
  cues: [mother, mum, father, dad, grandmother, grandfather, gran, granny, grandad, grandma, grandpa, aunt, uncle,
    ancestor, parent, family, forebear]
  example: I had the idea from my grandfather, who never got the chance to try it.

- id: weather-eye
  text: Keep an eye on the moon or the weather
  cues: [moon, moonlight, weather, cloud, sky, star, rain, gale, breeze, storm, thunder, fog, mist, forecast,
    barometer]
  example: I glanced up at the moon when it was over, and it had grown again.
