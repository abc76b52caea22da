game: antiquarian
language: en
order: written
title: The Last Post of the Khan
about: Ride for the Mongol post in 1262, with a dying khan's last letter for a station that is on no map.
credit: Drafted and polished by a language model, for Tablekeeper.
setting: >-
  It is the autumn of 1262, in a corner of the Mongol world that the histories have mislaid, and old Khan Boroldai is
  dying with no heir named. You are riders of the yam, the post, and his last letter is addressed to the Ninth Well, a
  station on a road that has only eight. There, people say, lies the Gyrfalcon Tablet, which can make a khan of
  anyone, and his nephew will ruin any number of good horses to reach it first.
replace:
  - abroad.anywhere
  - wilderness.anywhere
  - cities.anywhere
  - people.ready_made
  - people.questions
  - trouble.traps
  - trouble.complications
  - trouble.bargains
  - trouble.hauntings
