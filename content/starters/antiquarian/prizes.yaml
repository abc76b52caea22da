# Prose is in the present tense, and calls whoever acts "you".
# {prize}, {place}, {leader}, {rivals} and {peril} are filled in from the game at hand.
- id: prize-honest-scales
  name: the Honest Scales
  legend: >-
    A queen who was tired of flattery had a pair of scales made that weighed words. Her court emptied in a week.
  # How the hunt begins.
  first_clue: >-
    At an auction you scratch your ear, and find that you own a brass weight stamped "One Compliment". The man who
    was outbid follows you home.
  # One more of these is told each time that the party's clues add up.
  lore:
    - A chamberlain's diary records that he said good morning near the Scales, and was asked to resign.
    - The queen married a gardener, who had said only that it looked like rain. It did.
    - Her will orders the Scales to be buried. They had begun to tip when she spoke to her mirror.
  seen: The Honest Scales stand on a plain stool. As you whisper "Beautiful", one pan sinks a very little.
  # Its fate: with the party, with the rivals, or left behind.
  kept: You give the Honest Scales to a museum, and the director's speech of thanks is the shortest on record.
  taken: "{leader} carries off the Honest Scales, and within a month has no followers left."
  left: The Honest Scales stay in the dark, perfectly level. Nobody down there has anything to say.
