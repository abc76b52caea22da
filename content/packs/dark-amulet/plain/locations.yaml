- id: busy-quarter
  name: The Busy Quarter
  text: Where everyone comes to get something from everyone else
  arrival: >-
    You hear it before you reach it. Everyone here is late, carrying something or owed something. Before you have
    gone ten steps, two people know your business and a third is offering to sell it to you.
  scenery:
    way: the main route
    landmark: the meeting place
    folk: the regulars
  ally:
    name: Ears
    text: Someone known as Ears, who hears everything and repeats about half, falls into step with you.
    cues: [ears]
  detail:
    text: You are handed a marked token by mistake. People who see it become suddenly helpful.
    cues: [token]

- id: outskirts
  name: The Outskirts
  text: Where people go when they have run out of other places
  arrival: >-
    Things thin out here. Whatever you see has been something else before, and has been mended since. People look at
    you for exactly as long as it takes to decide that you are not here about them.
  scenery:
    way: the back way
    landmark: the old boundary post
    folk: the outsiders
  ally:
    name: Patch
    text: Someone known as Patch, who can make anything last a little longer, decides that you need looking after.
    cues: [patch]
  detail:
    text: You pick up a coil of cord, knotted from a dozen shorter pieces and stronger than it looks.
    cues: [cord]

- id: seat-of-power
  name: The Seat of Power
  text: Where things are decided, usually somewhere just out of earshot
  arrival: >-
    There is more room here, and less noise. People walk as if they were being watched and hope that they are.
    Everyone has heard about the trouble, and is waiting to learn what they think of it.
  scenery:
    way: the grand approach
    landmark: the audience chamber
    folk: the hangers-on
  ally:
    name: Whisper
    text: Someone known as Whisper, who has served three leaders and been noticed by none, offers to show you round.
    cues: [whisper]
  detail:
    text: You overhear a password, spoken very clearly by someone explaining how secret it is.
    cues: [password]

- id: abandoned-part
  name: The Abandoned Part
  text: Everyone left, apart from those who did not
  arrival: >-
    People left this place in the middle of things, and the things are still waiting. Your voice sounds too large.
    Here and there the dust has been disturbed, and somebody has been keeping one corner tidy.
  scenery:
    way: the disused passage
    landmark: the empty storehouse
    folk: the stragglers
  ally:
    name: Latecomer
    text: Someone known as Latecomer, who missed the leaving and has since explored every corner, is glad of company.
    cues: [latecomer]
  detail:
    text: You find a worn tool, left ready by someone who meant to come straight back.
    cues: [tool]
