# A Demon heals, goes up to `move` Areas towards the nearest of its prey, exhausts that side's Stamina, and attacks.

# In every deck but Golus's
- {id: hunger, name: Hunger, prey: anyone, move: 1, attacks: 1, text: "It has stopped caring whose side anyone is on."}
- {id: brooding, name: Brooding, heals: 2, text: "It squats, and its wounds crawl shut."}

- {id: thatch, name: Dry Thatch, demon: haborym, prey: serfs, move: 1, attacks: 1,
   text: "He runs a finger along the eaves, like a man choosing a cheese."}
- {id: wildfire, name: Wildfire, demon: haborym, prey: serfs, move: 2,
   text: "The wind changes, and he goes with it."}
- {id: backdraught, name: Backdraught, demon: haborym, prey: heroes, move: 1, attacks: 1,
   text: "Someone has been throwing water. He turns to see who."}
- {id: smoke, name: Choking Smoke, demon: haborym, prey: heroes, exhausts: 3,
   text: "He breathes out, and goes on breathing out."}
- {id: furnace, name: Furnace, demon: haborym, prey: anyone, attacks: 2,
   text: "His ribs swing open like stove doors."}
- {id: cinders, name: Stray Cinders, demon: haborym, prey: legion, move: 1, attacks: 1,
   text: "Old witches and dry bones: he had not noticed how well they would catch."}

- {id: challenge, name: The Challenge, demon: voskor, prey: heroes, move: 2, attacks: 1,
   text: "He points, bows, and charges."}
- {id: riposte, name: Riposte, demon: voskor, prey: heroes, attacks: 2,
   text: "He has been waiting for someone to stand just there."}
- {id: measured-tread, name: Measured Tread, demon: voskor, prey: heroes, move: 1, attacks: 1,
   text: "He does not hurry. Each step cracks a flagstone."}
- {id: dread, name: Dread, demon: voskor, prey: heroes, move: 1, exhausts: 4,
   text: "He recites the names of those who tried before."}
- {id: bait, name: Bait, demon: voskor, prey: serfs, move: 1, attacks: 1,
   text: "If the brave will not come, a scream may fetch them."}
- {id: contempt, name: Contempt, demon: voskor, prey: legion, attacks: 1, heals: 1,
   text: "He did not ask for seconds in this duel."}

- {id: keyhole, name: Through the Keyhole, demon: nithe, prey: serfs, move: 2, teleports: true, attacks: 1,
   text: "The door is still barred. She is on the wrong side of it."}
- {id: behind-you, name: Behind You, demon: nithe, prey: heroes, move: 3, teleports: true, attacks: 1,
   text: "One of the shadows has too many fingers."}
- {id: grudge, name: An Old Grudge, demon: nithe, prey: legion, move: 3, teleports: true, attacks: 1,
   text: "She has just remembered who mispronounced her name."}
- {id: rumours, name: Rumours, demon: nithe, prey: heroes, exhausts: 3,
   text: "Each of the Heroes hears what the others really think."}
- {id: spilt-salt, name: Spilt Salt, demon: nithe, prey: legion, exhausts: 3,
   text: "Every charm in the coven has to be tied again."}
- {id: needles, name: Needles, demon: nithe, prey: anyone, move: 1, attacks: 2,
   text: "She unpicks the nearest person, a stitch at a time."}

# Golus draws one as each round begins. It says what his Rider may make him do.
- {id: one-mind, name: One Mind, demon: golus, control: full, text: "The Rider thinks, and a mountain agrees."}
- {id: stars-align, name: The Stars Align, demon: golus, control: full, text: "For the moment he finds all this amusing."}
- {id: scratched, name: Scratched Just There, demon: golus, control: full, text: "Nobody has reached that spot in an aeon."}
- {id: wanderlust, name: Wanderlust, demon: golus, control: move, text: "He would like to see what is over there."}
- {id: tantrum, name: Tantrum, demon: golus, control: attack, text: "He will not budge, but he will gladly stamp."}
- {id: shrug, name: A Cosmic Shrug, demon: golus, control: none, text: "He rolls over, and dreams of a colder sky."}
