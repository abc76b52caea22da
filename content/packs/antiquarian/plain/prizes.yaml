- id: plain-prize
  name: the Last Word
  legend: >-
    Whoever holds {prize}, they say, will be listened to. It ended a great quarrel once, and then both sides agreed to
    put it where neither could get it. It is the only other thing that they ever agreed on.
  first_clue: >-
    Somebody whom you hardly know presses a small bundle on you, says "You were not my first choice", and hurries off.
    Inside is the start of the way to {prize}, and a list of people, with all but you crossed out.
  lore:
    - >-
      You learn that the first owner of {prize} got everything that they asked for, and before long had stopped asking
      for anything.
    - >-
      The second owner meant to use {prize} only once, for something really important. There is a list of the
      occasions, and it is long.
    - >-
      The last owner of {prize} had one friend who still argued. It was the friend who chose the hiding place, and the
      owner who did the carrying.
  seen: >-
    There, with nothing near it, is {prize}. It is plainer than you expected, and worn where people have found it hard
    to let go.
  kept: >-
    You bring back {prize}, and people who never had time for you find that they have. You make a note of the ones who
    behave just as before.
  taken: >-
    Other hands carry off {prize}. You hear a great deal about it afterwards, and take a small comfort from how tired
    they begin to look.
  left: >-
    You leave {prize} behind. Now and then, in the middle of some argument, you think of it, and then you go on
    arguing.
