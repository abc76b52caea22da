- name: The Sump
  time: 7
  arrivals:
    - Everything that the mine has finished with comes down here in the end, and so did you. Black water stands to your ankles. Somewhere off in the dark, it is being waded through.
    - You feel your way along a wall furred with salt until the roof lifts and you can stand. A little grey light grows on the stones. Something else has seen you by it.
    - The water is so cold that your cuts stop hurting. You pick a direction by the draught on your face, and try not to splash.
  rests:
    - You find a ledge above the waterline and lie on it like washing.
    - You wring out your shirt, put it back on, and shiver until it helps.
    - You count drips, lose count, and find that you have slept.
    - You sit with your hands in your armpits until the fingers answer again.
    - You tear a strip from your hem and bind the worst of it.
  starved: You sit down in the shallows, only for a moment. The water closes over the place without a ripple.

- name: The Old Workings
  time: 9
  arrivals:
    - Forty rungs of rotten ladder bring you up into the galleries. The props lean like drunks, and the rails run off both ways. One of them is humming.
    - It is dry here, and the salt glitters wherever a pick has been. The last shift hung up their lamps in a tidy row. Something has been keeping the floor swept.
    - You haul yourself out of the shaft into a tunnel cut square by people who meant to come back. Far along it, work seems to be going on.
  rests:
    - You climb into an ore cart and pull a sack over your head.
    - A miner has worn this stone into a seat. It fits you well enough.
    - You lie between the rails with one hand on the iron, so as to feel anything coming.
    - You pick the salt out of your cuts, one grain at a time.
    - You doze against a prop, and dream that the roof is holding.
  starved: Your legs fold between one sleeper and the next. The salt will keep you as it has kept the others.

- name: The Undertown
  time: 11
  arrivals:
    - The miners carved a whole town here, to save the climb, with streets and shutters and a church. Every door stands open. One chimney is smoking.
    - You come up through a well into a market square with a stone sky. The stalls are still laid out. Whoever lives here now has moved all the chairs to face the wall.
    - There are street names, and you catch yourself reading them like a visitor. Then a curtain moves, in a town where there is no wind.
  rests:
    - You bar a stranger's door and sleep in a stranger's bed, boots on.
    - You sit in a pew at the back, and nobody asks you to leave.
    - There is a rocking chair. You are careful not to let it rock.
    - You crawl under a shop counter, among the string and the paper bags.
    - You lie on a roof and look up at the chisel marks where the stars should be.
  starved: You die in a town full of kitchens, with your cheek on somebody's clean doorstep.

- name: The Gatehouse
  time: 13
  arrivals:
    - The stairs turn broad and shallow, built for processions. You can smell grass. Whatever holds the gate has smelled it every day for years, and has never once left its post.
    - These halls were raised to keep thieves out of the mine, and they serve as well the other way. High overhead, one thread of real daylight crosses the dust.
    - You passed through here with eleven friends, joking about the echo. Their footprints are still in the dust, all going down. You walk up through them.
  rests:
    - You stretch out on a guardroom bench, under someone's tally of days.
    - You sit where the draught comes in, and breathe weather.
    - A leaf has blown in from somewhere. You hold it until your hands stop shaking.
    - You wrap yourself in a fallen banner, and sleep like a dead king.
    - You go over it all once more, from the bottom up, and find that you are still angry. Good.
  starved: The gate is open, and it is thirty paces away. You manage eleven of them.
