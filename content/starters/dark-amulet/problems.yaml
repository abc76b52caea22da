# A Problem needs only its `text`. A model sets the scene from that.
- text: The bridge has gone to a wedding

# The house Keeper, who needs no model, tells one far better with the rest.
- id: lost-echo
  category: Magic
  text: An echo that has lost its shout
  # being, barrier or trouble. It decides which ideas are suggested.
  kind: being
  obstacle: the lost echo
  # {way}, {landmark}, {folk}, {ally} and {curse} are filled in from wherever the party is.
  scene: >-
    Something is running up and down {way}, crying "...ard!" It is the end of an echo, and it has lost the shout
    that it belongs to. It takes hold of your sleeve, and will not let go until somebody tells it how it began.
  setbacks:
    - That was not it. The echo tries your words on, finds them too long in the arms, and wails all the louder.
  overcome: The echo goes still, and is off over the hills. From a long way away comes a faint, contented "Custard!"
  # Words that a fitting Solution might use.
  cues: [echo, shout, call, word, listen, guess]
