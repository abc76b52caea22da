# Magic, Melee, Shot and the lockpick are dice, by their sides. `mark` is the hero's letter on the map.
- id: warrior
  name: Warrior
  mark: W
  text: Hits hardest and lasts longest, but is slow, and wastes a potion.
  health: 52
  armor: 1
  magic: 4
  melee: 12
  shot: 8
  speed: 1
  lockpick: 4
  failing:
    - The Warrior has started to use the axe as a walking stick. Somewhere in the walls, something notices.
    - '"Warrior," says the dungeon, almost kindly, "when did you last eat?"'
    - The Warrior spits, looks at the colour of it, and decides not to mention it.
  rises:
    - The Warrior goes down like a felled oak. A coin rings on stone, a long way off, and the oak gets up swearing.
    - For one breath the Warrior lies still. Then a hand goes groping for the axe, and finds it.
  falls:
    - The Warrior takes one more step out of habit. The axe lands first.
    - The Warrior kneels, listens for the ring of a coin, and hears only the dungeon breathing.

- id: valkyrie
  name: Valkyrie
  mark: V
  text: The best Armor, and steady at everything. Made for holding a choke point.
  health: 36
  armor: 2
  magic: 6
  melee: 8
  shot: 6
  speed: 2
  lockpick: 4
  failing:
    - The Valkyrie's shield has sunk to her hip. She has carried enough of the dying to know the signs.
    - '"Valkyrie," murmurs the dungeon, "who comes for you, when it is your turn?"'
    - The Valkyrie tightens her shield strap with her teeth, because the other hand will not close.
  rises:
    - The Valkyrie falls, and wings beat overhead. "Not yet, sister," she says, and stands.
    - The Valkyrie's shield rolls in a slow circle. Before it settles a coin has dropped somewhere, and she is up to catch it.
  falls:
    - The Valkyrie sets her back to the wall and slides down it, with the shield still facing the right way.
    - Wings beat under the roof. This time the Valkyrie does not argue.

- id: elf
  name: Elf
  mark: E
  text: The fastest, a fine shot and good with locks. Weak once surrounded.
  health: 38
  armor: 1
  magic: 8
  melee: 6
  shot: 10
  speed: 5
  lockpick: 6
  failing:
    - The Elf's footsteps have begun to make a noise.
    - '"Four hundred years, Elf," says the dungeon, "and you are going to spend the last of them here."'
    - The Elf nocks an arrow at the second try.
  rises:
    - The Elf drops without a sound. A coin spins down out of the dark, and two fingers rise to catch it.
    - The Elf is dead for about as long as a sneeze, and gets up offended.
  falls:
    - The Elf is half a step too slow, for the first time ever. Arrows skitter away across the floor.
    - The bowstring is still humming after the Elf has stopped.

- id: wizard
  name: Wizard
  mark: Z
  text: Poor up close, with a fierce shot. Clears a room with one potion, and is best at spotting a disguise.
  health: 42
  armor: 1
  magic: 12
  melee: 6
  shot: 12
  speed: 4
  lockpick: 4
  failing:
    - The light on the Wizard's staff has shrunk to the size of a pea.
    - '"Wizard," says the dungeon, "you are good at sums. How long would you say you have?"'
    - The Wizard has begun to dictate a will, under the breath, between spells.
  rises:
    - The Wizard collapses into a heap of robe. A coin clinks, the heap coughs, and the hat rises with someone under it.
    - The Wizard dies, finds a flaw in the argument, and sits up.
  falls:
    - The staff stays upright for a moment with nobody holding it. Then its light goes out.
    - The Wizard gets as far as the second syllable.
