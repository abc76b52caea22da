- id: gyrfalcon-tablet
  name: the Gyrfalcon Tablet
  legend: >-
    Nobody may sing of it, so every herd child knows it. On the night when young Boroldai escaped his enemies at the
    Ninth Well, Heaven dropped a golden pass into his lap, and it is there still. Whoever wears it commands every
    horse under the sky, and so must be the next khan.
  first_clue: >-
    The letter is tied with a plait of grey horsehair, and from the plait hangs half a notched tally stick. It bears
    the brand of Two Camels Station, where the fodder accounts of the whole western road are kept.
  lore:
    - >-
      One thing is now plain. For forty years the Khan has paid, out of his own purse, for barley to feed thirty
      horses at the Ninth Well. It was also the Khan who scraped that station off the rolls, with his own knife.
    - >-
      You have enough now to piece the night together. Thirty post riders held the Ninth Well against his pursuers,
      while Boroldai fled on a grey mare that belonged to their captain's daughter, Yesui. He ordered them to stay in
      the saddle until he sent word. He won a throne that spring, and was ashamed to ask what had become of them.
    - >-
      The last of it is in the Khan's letter, whose seal has not survived the journey. Heaven never touched {prize}.
      It is a gilt brass pass that a frightened young man left as a pledge for a borrowed mare, and it makes nobody
      khan. The letter names no heir. It ends, "I should have come back. Tell them that they may get down."
  seen: >-
    On a nail between a ladle and a halter hangs {prize}. It is no longer than a hand, and forty years of dusting have
    worn the falcon's breast through to the brass.
  kept: >-
    You bring {prize} to the great tent with a night to spare. On the back the Khan finds Yesui's mark for a debt
    forgiven, worn nearly smooth, for she cut it in the first winter. He has thirty names put back on the rolls, each
    marked as relieved, and no bells are heard in the Gobi again. Then he asks for the door flap to be raised, so that
    he can watch the horses.
  taken: >-
    Prince Qadaqchi has {prize} thickly regilded before anyone gets a close look. He wears it to his uncle's bedside,
    where the old man laughs so hard that he never speaks again.
  left: >-
    By spring the sand has closed over {prize}, and the princes must settle the succession by talking, which takes
    three years and nine thousand sheep. Riders who pass that way leave a handful of barley by the road.
