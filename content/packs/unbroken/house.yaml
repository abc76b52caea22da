premise: >-
  Twelve of you went down into the old salt mine, and something was waiting. You wake at the very bottom, under the
  others, with empty hands. There are four levels between you and the daylight, and each has an owner.

# For scores of 0, 1 to 10, 11 to 20, 21 to 30, 31 to 40, and more.
ranks: [Barely Breathing, Walking Wounded, Hard to Kill, Delver, Terror of the Deep, Unbroken]

escapes:
  - The last door opens on rain. You stand in it with your mouth open until you are sure that it is real.
  - It is early morning outside, and somewhere down the valley a dog is barking at nothing. You have never heard anything finer.
  - You come out under more stars than you remember there being. You say eleven names aloud, and then you start down the hill.
