opening: >-
  The shamans have stopped drumming, and a spear wrapped in black felt stands outside the great tent. Khan Boroldai
  sends away his physicians and eleven generals, calls in the post, and pushes a sealed letter across the quilt to
  you. "For Yesui, at the Ninth Well," he whispers. "Bring away what I left with her. And be quick, for this is
  somewhat late already."

wonders:
  - >-
    The post builds everything to one pattern, so that a rider can find it half asleep. Reach for where it would be at
    home.
  - >-
    Whoever made this had to bring every stick of it by camel. Nothing is thicker than it needs to be, and one part is
    thinner.
  - It was made to be used from the saddle. Look at it from that height, and it explains itself.
  - >-
    Everything here faces south, as a tent does. Whatever matters most will be on the north side, and the working
    parts by the door.
  - >-
    The wind has come from the same quarter for as long as this has stood. One side is sound, and the other is only
    habit.

stumbles:
  - >-
    You put your foot in a marmot's hole. The marmot has lined it with a page of an old road book, and it is the page
    that was scraped from all the others.
  - >-
    You get on a strange horse by mistake. It is very old, and before you can turn it round it has shown you which way
    it used to go.
  - You stir your tea with a handy stick, and somebody's directions to the Ninth Well soak out of the grime on it.
  - >-
    You lie where you have fallen, and from down there can see a line of old hoof marks, which show only when the
    light is behind them.

wiped_out:
  - >-
    Some days later a saddled horse walks into Two Camels by itself. The groom rubs it down, and the stationmaster
    writes "delayed".
  - >-
    The letter lies where it fell, with a little more sand on it each day. In the great tent an old man keeps asking
    whether that was bells.
  - The post does not strike a rider off the rolls without proof. Your supper is put out every night for years.

bot_names: [Bayan, Tuya, Naran, Sukh, Gerel, Bolod, Unegen]
