# What a card gets for each field that it leaves out, so that a list of titles is already a deck.
# {text} and {name} are the card's own. Where a field lists several, cards take them in turn.
solutions:
  number: [10, 11, 3, 18, 7, 14, 1, 20, 5, 16, 9, 12, 2, 19, 8, 13, 4, 17, 6, 15]
  ideas:
    being:
      - I played my trump ({text}), and {obstacle} gaped at it for long enough to let us slip by.
      - I offered {obstacle} the best that I had ({text}) for safe passage, and we shook hands on it.
      - I held up my secret weapon ({text}), and we ran while {obstacle} wondered what it was for.
    barrier:
      - I prodded all along {obstacle} with what I had ({text}) until I found a gap, and we squeezed through.
      - I trusted my weight to one thing ({text}), scrambled over {obstacle} and hauled the others after me.
    trouble:
      - I aimed my last hope ({text}) straight at {obstacle}, which bought us just enough time to sprint clear.
      - I sheltered us behind all that I had ({text}), and we crouched there and outlasted {obstacle}.
      - I left a decoy ({text}) in plain view, and led everyone round the back of {obstacle}.
      - I bartered my one possession ({text}) to a passing goatherd, who showed us a track that avoided {obstacle}.
      - I wedged something stubborn ({text}) under {obstacle}, leaned on it, and tipped the whole business into a ditch.
      - I made a disguise out of next to nothing ({text}), and strolled past {obstacle} as an inspector of roads.
      - I raffled a splendid prize ({text}), and the crowd that came for tickets trampled {obstacle} flat.
      - I started a rumour about my luggage ({text}), and {obstacle} had cleared off before anyone could check it.
      - I took apart the first thing to hand ({text}), built a sledge of the pieces, and shot us past {obstacle}.
    finale:
      - I hurled the one thing that I had left ({text}) at {obstacle}, and heard something crack.
      - I pressed my last treasure ({text}) against {obstacle} until the shaking stopped.

problems:
  category: Trouble
  kind: trouble
  obstacle: the trouble
  scene:
    - Trouble is waiting for you halfway along {way}. {text}. Until that is dealt with, you are going nowhere.
    - In the shadow of {landmark}, {ally} puts out an arm and stops you. {text}. There is no way round.
    - Word comes from {folk}, and one look ahead proves it true. {text}. They all turn to see what you will do.
    - A notice has been nailed up beside {way}, and the ink is still wet. {text}. It does not exaggerate.
    - You are making good time when {ally} says, "Oh, no. Not today." {text}. The amulet pretends to be asleep.
    - Somewhere ahead, {curse} has heard you coming and made arrangements. {text}. It is a thorough piece of work.
    - From {landmark} you can see the whole of your route, and just what is wrong with it. {text}. You sigh.
  setbacks:
    - It is still there, and now it has had a good look at you.
    - You are back where you began, with less breath and a larger audience.
  overcome:
    - The trouble is behind you, and already sounds like something that you made up.
    - When you look back, {folk} are acting it out for those who missed it.
    - The road goes on, and so do you, rather faster than before.

challenges:
  example: I kept the rule of this place ({text}) from first to last.

characters:
  text: "{name} is what it says on my door, and I have not forgotten how it is done."
  ideas:
    being: I told {obstacle} my trade, gave a piece of professional advice, and took safe passage as my fee.
    barrier: I inspected {obstacle} as I would any job at work, spotted the weak point and led us through it.
    trouble: I rolled up my sleeves and handled {obstacle} like a bad Monday at work, one piece at a time.
    finale: I put all my years at the trade into one stroke, and brought it down on {obstacle}.

locations:
  text: Somewhere that is on none of your maps
  arrival: "The road bends, the light changes, and a signpost announces the place: {name}."
  scenery: {way: the winding road, landmark: the old tower, folk: the locals}
  ally:
    - {name: Perrin, text: "Perrin, a pedlar who knows every short cut here, falls into step with you.", cues: [pedlar]}
    - {name: Oddny, text: "Oddny, a shepherd who can outstare anything, decides to see you through.", cues: [shepherd]}
    - {name: Tolliver, text: "Tolliver, a tinker who can mend whatever he has broken, tags along.", cues: [tinker]}
  detail:
    - {text: "By the wayside you find a whistle that only stones can hear.", cues: [whistle]}
    - {text: "Someone has dropped a ball of string with only one end. You pocket it.", cues: [string]}
    - {text: "A child hands you a candle that burns with a small, steady darkness.", cues: [candle]}

curses:
  text: Nobody remembers how it began
  threat: "{name} is spreading, and every day it reaches one village further."
  omens:
    - The amulet is growing heavier, and the birds have stopped talking.
    - People are coming the other way now, with their beds on their backs.
  arrival: This is where it began. Nothing moves, and everything is watching.
  scenery: {way: the blighted road, landmark: the broken tower, folk: the spellbound}
  ally: {name: Maudlin, text: "Maudlin, who has held out here alone, unbars her door and joins you."}
  detail: {text: "In the dust lies a mirror that shows the place as it used to be.", cues: [mirror]}
  heart: the heart of the curse
  finale: You stand before the heart of the curse. It is smaller than you expected, and it is looking at you.
  undone: The curse goes out like a tide. Doors open one by one, and somebody, somewhere, puts a kettle on.
