# The house Keeper opens a telling with one of these, chosen by what decided the roll.
# The Problem card's own ending follows, so none of them may assume a method or a place.
success:
  - It works.
  - Veiran thinks it over, and allows it.
  - For a moment nothing happens. Then it all happens at once.
  - It goes just as you told it.
  - Nobody here has ever tried that before, which may be why it works.
  - The amulet gives one warm tick against your ribs.
  - It is not elegant, but it does not need to be.
  - That turns out to be the very thing.
  - You hold your breath, and your luck holds with it.
own_character:
  - Veiran has defences against heroes. It has none against {character}.
  - All those ordinary working days were leading up to this.
  - Your hands know what to do before you have finished worrying.
  - It takes {character} to think of that.
  - You have had worse than this on a wet Tuesday at work.
  - Some day there will be a song about {character} who did that.
callback:
  - It pays to remember things in Veiran.
  - So that is what it was for.
  - The road behind you reaches forward and lends a hand.
  - Nothing on this journey has been wasted yet.
  - You had half forgotten it. Veiran had not.
  - Two loose ends of the story meet, and make a knot that holds.
helped:
  - "{ally} does not need asking twice."
  - "{ally} has been hoping all day to be useful, and is."
  - You could not have done it without {ally}, who knows it.
  - "{ally} comes through, and tries not to look pleased."
  - One nod from {ally}, and after that it is easy.
  - "{ally} will be telling this one for years."
together:
  - Neither idea would have done it alone.
  - You move as if you had rehearsed it.
  - One of you starts it, another finishes it, and nobody can find the join.
  - It takes all the hands you have.
narrow:
  - It works by the width of a whisker.
  - For one long breath it could go either way. It goes yours.
  - It very nearly fails, and you decide never to mention that.
  - There is nothing to spare, but nothing is all you need.
against_advice:
  - It should not have worked. The amulet looks away, embarrassed.
  - Against all sense, it turns out to be possible after all.
  - Veiran checks its own rules, and can find nothing against it.
critical:
  - It works so well that somewhere far off, the Curse flinches.
  - It is perfect. You will never do anything so neatly again.
  - The amulet rings like a struck glass.
  - Even the ground seems to lean your way.
  - Children here will play at being you.
  - For a moment you can smell your own front hall, and home feels a little nearer.
failure:
  - It is a good plan, and Veiran has not read it.
  - It starts well.
  - The amulet goes cold.
  - Luck is looking the other way.
  - You see it going wrong a moment too late to stop.
  - On another day that would have done it.
  - Something, somewhere, sniggers.
near_miss:
  - So nearly.
  - You have it, you have it, and then you do not.
  - Another inch would have done it.
  - It comes close enough to hurt.
passed:
  - You hang back and turn out your pockets, and the moment goes by.
  - Nothing comes to mind, and Veiran does not wait.
  - You stand there thinking for a little too long.
# These two end a telling when the Problem was set in someone's own words, or its card has no setback left.
way_open:
  - The trouble is behind you, and looks much smaller from this side.
  - You go on, walking a little taller than before.
  - When you look back, it is already turning into a story.
  - The amulet tugs, and this time you can follow it.
  - Nothing more stands in the way. You give it a moment, in case.
  - Your knees stop shaking about twenty steps further on.
  - Word of it runs ahead of you, and grows as it goes.
  - You count your fingers and your friends. All present.
  - The road takes you back as if you had never stopped.
still_stuck:
  - The way is no more open than it was, and now you are out of breath. It will take something different.
  - When the dust settles, the trouble is exactly where you left it. That trick will not work twice.
  - You are back where you began, knowing one more thing that does not work.
  - The amulet tugs at its cord like a dog at a gate. There must be another way.
  - The light has moved on a little, and you have not. Time for a fresh idea.
additions:
  - And just to be sure,
  - Meanwhile,
  - At the same moment,
  - For good measure,
finale:
  - The last stroke lands. {allies} hold their breath, and the amulet splits with a sound like a sigh.
  - "{allies} put their hands over yours. Everything you have carried this far goes into it, and it is enough."
  - It holds, and holds. Then, with {allies} shouting you on, it lets go.
companions: [Wren, Juniper, Bram, Sorrel, Tansy, Cobb, Linnet, Fennel, Moss, Dilly, Rook, Hazel]
unnamed_obstacle: the trouble
