game: dark-amulet
language: en
order: written
title: The Hundred-Year Tide
about: Lighthouse keepers race across a dry seabed to reach a dark light before the sea comes back.
credit: Drafted and polished by a language model, for Tablekeeper.
setting: >-
  On the planet Tarry, the sea comes in once a century, and you keep a lighthouse that has never seen a ship. Now
  the great moon is swelling, the Tide is three days off, and six thousand people are still living on the seabed.
  They will not budge until Farthing Light gives the signal, and Farthing Light has just gone dark.
replace: [challenges]
