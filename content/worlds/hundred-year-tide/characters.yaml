- id: lamp-trimmer
  name: Lamp Trimmer
  text: I can keep a flame alive in any wind, and I hardly miss my eyebrows.
  cues: [trimmer, trim, wick, flame, oil, scissors, match, snuff]
  ideas:
    being: I lit a small, steady flame and let {obstacle} gaze into it until all the fight had gone, and we went by.
    barrier: I filled a tarpaulin with hot air from my hand lamp, and floated us up and over {obstacle}.
    trouble: I watched {obstacle} as I would watch a flame, saw the flicker coming, and got everyone clear in the lull.
    finale: I turned the wick up higher than any trimmer ever dared, until {obstacle} sagged like toffee.

- id: lens-grinder
  name: Lens Grinder
  text: I have spent twenty years bending light, and I notice the flaw in everything.
  cues: [grinder, grind, glass, focus, polish, prism, flaw, magnify]
  ideas:
    being: I held up my best glass so that {obstacle} could see the Tide close to, and that ended the argument.
    barrier: I went over {obstacle} with my eyeglass, found a line of flaws, and chipped them into a staircase.
    trouble: I flung down a sack of grinding grit, which slowed {obstacle} and gave everyone the footing to get clear.
    finale: I found the one flaw in {obstacle}, no longer than an eyelash, and tapped it with my smallest hammer.

- id: tide-reckoner
  name: Tide Reckoner
  text: My family has been working on one sum for a century. I am about to learn whether we got it right.
  cues: [reckoner, reckon, calculate, sum, moon, chart, almanac, arithmetic]
  ideas:
    being: I chalked a mark to show {obstacle} where the water would be in one minute, and when it was, we were let by.
    barrier: I calculated the second when the moon would pull hardest, and we all jumped and sailed over {obstacle}.
    trouble: I timed {obstacle}, found that every seventh surge was a weak one, and counted everyone out through the gap.
    finale: I reckoned when the next wave would shake the tower, and threw my weight on {obstacle} at the same instant.

- id: lifeboat-coxswain
  name: Lifeboat Coxswain
  text: I drill every morning in a boat on trestles, and I have never lost a soul.
  cues: [coxswain, cox, oar, rope, rescue, rudder, drill, lifeline]
  ideas:
    being: I roared "Make way for the lifeboat!" in my drill voice, and {obstacle} had moved before thinking about it.
    barrier: I threw a line to the top of {obstacle} at the first attempt, and hauled everyone up in a sling.
    trouble: I ran Rescue Drill Four, roped everyone together and brought them out of {obstacle} by numbers.
    finale: I put a line on {obstacle} and all hands on the line, and I called the stroke until the bolts drew.

- id: signaller
  name: Signaller
  text: I know all the gossip for two hundred miles, though I have never seen my best friend's face.
  cues: [signaller, signal, code, flag, mirror, gossip, semaphore, message]
  ideas:
    being: I waved two flags at {obstacle} with such authority that we were through before anyone asked what it meant.
    barrier: I flashed a question to the nearest station, and my best friend sent back the trick of getting past {obstacle}.
    trouble: I climbed to where I could see the whole of {obstacle}, and flagged everyone to safety, one move at a time.
    finale: I have worked signal shutters all my life, so I gave {obstacle} the flick of the wrist that frees a stuck one.

- id: foghorn-mechanic
  name: Foghorn Mechanic
  text: I can mend anything with a valve in it. You will have to speak up.
  cues: [mechanic, foghorn, valve, bellows, spanner, blast, piston, mend]
  ideas:
    being: I could not hear a word from {obstacle}, so I said "Much obliged" and led us past with complete confidence.
    barrier: I coupled my bellows to a length of pipe, and puffed us over {obstacle} one at a time.
    trouble: I opened my spare air tank in the face of {obstacle}, and the blast held it back until everyone was safe.
    finale: I fitted my longest spanner to the hinge of {obstacle}, and stood on the end until the nut screamed off.
