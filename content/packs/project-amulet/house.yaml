bot_names: [Brannoch, Sigrun, Ilvane, Osmer, Tamsin, Corvin, Hedda, Pell]

openings:
  - The gate drops behind you. "Guests," says a voice from all the stones at once. "The Amulet is at the bottom. I charge by the minute."
  - '"You will be wanting the Amulet," says the dungeon, as the daylight closes. "They all do. Mind the step, and the ones who did not."'
  - Something old wakes up around you, and clears its corridors like a throat. "Down, is it? Then hurry. I have already started on you."
  - '"House rules," says the dark. "Take what you can carry, eat what you can find, and if you reach my Amulet you may keep it. Run along."'

endless_openings:
  - The gate drops behind you. "There is no Amulet, you know," says a voice from all the stones at once. "There is only down. Shall we see how much?"
  - '"I have never found my own bottom floor," says the dungeon. "Do tell me if you come across it."'

stairs:
  - A Stair goes down from one corner, and the air that comes up it is almost fresh.
  - In the corner is a Stair, with its steps worn hollow in one direction only.
  - A cool draught finds your ankles. It comes from a Stair.
  - And there is a Stair. "Leaving so soon?" says the dungeon.

amulet_seen:
  - Beyond it, across the room from the last Stair, the Amulet turns slowly on nothing.
  - The light in here comes from the far corner, where the Amulet hangs like a drop about to fall.

amulet_taken:
  - The Amulet is as warm as an egg. The seal on the Stair cracks across, and the dungeon says, in quite a different voice, "Put that back."
  - The chain comes away as lightly as a cobweb. Every stone in the place flinches, and the last Stair grinds open.
  - A hand closes on the Amulet, and for the first time the dungeon has nothing to say. The Stair is open.

won:
  - The last Stair goes down, and down, and comes out on a hilltop. It is raining, and the rain is wonderful. Under your feet something mutters, "Best of three."
  - You come out through a badger's sett into a morning that has no idea what you have done. The Amulet ticks against your ribs. Behind you the hill sulks.
  - Daylight hits you like a thrown bucket. When you look back there is only a rock, and scratched on it, at the top of a very short list, your names.

lost:
  - The torch burns on for a while by itself. "That was a good one," says the dungeon, and begins putting everything back where it was.
  - Your gold rolls away down the cracks, to be somebody else's temptation. Far above, the gate creaks open again.
  - '"So near," says the dungeon, which says that to everyone. It tidies you into a corner, where you will make the next lot thoughtful.'

discreet:
  - The dungeon keeps its own counsel.
  - The torch flickers, and the moment passes.
  - Stone, shadow, and the way ahead.
  - Nothing more need be said about that.
