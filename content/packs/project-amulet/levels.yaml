# A room's id is its name on the map: one word of at most eight letters. A level can have twelve rooms.
dungeon:
  - id: cellars
    name: the King's Cellars
    arrival: These were the cellars of a palace. The palace is a field now, but nobody has told the cellars.
    rooms:
      - {id: buttery, text: "Barrels line the walls, each as tall as a cottage. One of them is knocking, politely, from the inside."}
      - {id: scullery, text: "Ten thousand plates stand in greasy towers. The banquet ended three hundred years ago, and the washing-up did not."}
      - {id: larder, text: "Hooks hang in rows, from wren-sized to something that you would rather not think about. All of them are swinging."}
      - {id: icehouse, text: "Blocks of old winters are stacked in straw, with the year chalked on each. The nearest has a glove in it."}
      - {id: laundry, text: "Grey sheets hang from wall to wall, still damp. Whatever is on the other side of one is always about your height."}
      - {id: bakery, text: "The oven's mouth takes up a whole wall. Flour lies over everything, and holds the prints of more feet than went out."}
      - {id: armoury, text: "The racks are bare but for one practice sword of lath. Somebody has sharpened it."}
      - {id: kennel, text: "Names are painted above the stalls: Duke, Bramble, Lady. The last stall is twice the size, and its name has been clawed off."}
      - {id: pantry, text: "Jars climb to the roof, labelled in a neat round hand. Plums, pears, quinces, apologies, teeth."}
      - {id: lockup, text: "A prisoner has scored the days on the wall in fives. The marks go up over the ceiling, and the last few are fresh."}
      - {id: vintry, text: "Every bottle has been drunk and corked again. The floor is purple, and pulls at your boots like a child."}
      - {id: belfry, text: "The servants' bells hang here on their curled springs. The one marked Throne Room has started to ring."}

  - id: waterworks
    name: the Drowned Works
    arrival: The air turns wet. Somebody once tried to pump a sea out of this place, and the sea has been patient about it.
    rooms:
      - {id: cistern, text: "Pillars stand in an inch of black water, each on its own reflection. Your ripples go out, and a few more come back."}
      - {id: sluice, text: "An iron gate holds back something enormous. It weeps at every bolt, and has been mended with a belt."}
      - {id: baths, text: "Tiled dolphins leap round an empty pool. Sandals wait in pairs along the edge."}
      - {id: pump, text: "A beam as long as a ship nods up and down in the dark. It is not connected to anything, but it will not be stopped."}
      - {id: weir, text: "Water slides over a stone lip in one smooth sheet. Helmets have collected at the bottom, and turn there like ducks."}
      - {id: grotto, text: "Shells have been pressed into the walls to make a smiling face. The damp has been at the smile."}
      - {id: wharf, text: "A boat is tied up at a quay with no river. The fares are on a board, and there is no price for a return."}
      - {id: drain, text: "The whole floor slopes to one small grating. It draws breath now and then, and your torch bows to it."}
      - {id: fountain, text: "A stone girl tips an urn, and the water runs up into it. The coins in the basin are all from next year."}
      - {id: eelery, text: "Wicker traps are heaped to the roof, slick and dripping. Each has been bitten open from the outside."}
      - {id: mill, text: "The wheel has turned so long that it has ground away its own stones. Now it is starting on the floor."}
      - {id: well, text: "The well is in the ceiling. A bucket hangs down from it, and far above you someone gives the rope a hopeful twitch."}

  - id: tombs
    name: the Quiet Galleries
    arrival: Dust takes the sound out of your steps. The dead are filed here by rank, and they resent a draught.
    rooms:
      - {id: ossuary, text: "Thigh bones have been laid like herringbone brick, with a skull at each corner. A gap has been left, at about your size."}
      - {id: chapel, text: "The pews face away from the altar. From the scratches on the floor, they were turned in a hurry."}
      - {id: crypt, text: "A stone lord and lady lie side by side. Over the centuries she has moved a clear yard to the left."}
      - {id: vestry, text: "Black robes hang on pegs with their hoods up. You count them, and wish you had not counted twice."}
      - {id: cloister, text: "Arches surround a garden that has never had a sky. Someone has carved every blade of the grass."}
      - {id: choir, text: "One low note is still going round the vault. It was sung at a funeral, and has not found the way out."}
      - {id: morgue, text: "The slabs are scrubbed, and the knives laid out by size. A kettle on the side is just off the boil."}
      - {id: gallery, text: "Death masks cover the walls, all with their eyes shut. The ones that you are not looking at are less strict."}
      - {id: archive, text: "Every death in the kingdom is entered here. The last book lies open, with a pen across it and the ink wet."}
      - {id: mason, text: "Headstones lean in stacks, finished but for the names. The mason has pencilled in a guess or two."}
      - {id: niches, text: "Urns sit in the wall like doves in a cote. A thin grey trickle runs from one, and is heading for the exit."}
      - {id: feast, text: "A funeral supper is laid for forty, under a felt of dust. Only the chair at the head has been pushed back."}

  - id: foundry
    name: the Old Foundry
    arrival: Warmth comes up through your soles. This is where the dungeon makes its spare parts, and it works nights.
    rooms:
      - {id: forge, text: "An anvil the size of a hay cart glows a sulky red. The hammer hangs over it by a thread of rust."}
      - {id: bellows, text: "The walls are leather. They come in a little, and go out a little, and you find yourself keeping time."}
      - {id: mint, text: "Blank coins lie in drifts around a press. The die has been cut with a face, and the face is asleep."}
      - {id: kiln, text: "The bricks have run like toffee. Shelves of clay hands wait to be fired, each with one finger raised."}
      - {id: slagheap, text: "Black glass crunches underfoot. Here are the monsters that came out wrong, swept into a pile."}
      - {id: moulds, text: "Hollows are pressed into a floor of sand: a claw, a jaw, a door. You step round one that is shaped like a hero."}
      - {id: chains, text: "Chains come down out of the dark, and go on through holes in the floor. One of them is being hauled in, fast."}
      - {id: gears, text: "Cogs turn in the walls, from millstone down to shirt button. The smallest clicks once whenever you lose a heartbeat."}
      - {id: bunker, text: "Coal slopes up to the roof. The shovels have worn down to their handles, and the handles are still at it."}
      - {id: assay, text: "A great pair of scales stands level, with a feather in one pan. The other is empty, and has a step beside it."}
      - {id: quench, text: "Troughs of oil shiver in the red light. A sword was put in to cool long ago, and is still hissing."}
      - {id: flue, text: "Soot furs the walls a foot deep. A hot wind goes up through here, carrying sparks and the odd word."}

  - id: gardens
    name: the Sunless Gardens
    arrival: You smell leaf mould. A homesick queen had all this planted, and it has learned to get by on other things than light.
    rooms:
      - {id: orchard, text: "White trees stand in rows with their roots in the ceiling. The windfalls roll a little way after you."}
      - {id: apiary, text: "The hives are made of helmets. They are silent, but the honey that creeps from the visors is warm."}
      - {id: arbour, text: "Roses have grown through a bench, and through the two who were sitting on it. They seem to have been happy."}
      - {id: fernery, text: "Fronds uncurl as your torch goes by, and reach after it. Behind you they close like a crowd."}
      - {id: sundial, text: "A sundial stands on a lawn of grey moss. It has a shadow, and the shadow says that you are late."}
      - {id: topiary, text: "The hedges are clipped into people running. The work is very fine, and there are no clippings."}
      - {id: pond, text: "Lily pads lie on dry stone, just where the water left them. A blind carp goes by at the level of your knee."}
      - {id: shed, text: "Pots, twine, and a pair of boots with a toadstool in each. The spade has been used far more than the trowel."}
      - {id: aviary, text: "Gilt cages hang open at every height. The birds are long gone, but the mushrooms have learned the songs."}
      - {id: compost, text: "A soft hill steams in the corner, with buckles working their way out of it. Nothing here is wasted."}
      - {id: folly, text: "Someone has built a small false ruin, inside the large real one. It has held up much the better."}
      - {id: hothouse, text: "Panes of glass keep out the rock. Under them a single flower, as wide as a cartwheel, turns to face you."}

treasure:
  id: vaults
  name: the Counting Vaults
  arrival: The steps turn to marble, and the dungeon draws a sharp breath. "Not that one," it says. "That one is private." Already a bolt is sliding somewhere.
  rooms:
    - {id: lobby, text: "A velvet rope shows where to queue. There has never been anybody to stand behind it."}
    - {id: tithes, text: "A tenth of everything is kept here: a tenth of a crown, a tenth of a harp, a tenth of a horse."}
    - {id: dowry, text: "Linen and silver are packed for a wedding. The labels have had three different names crossed out."}
    - {id: ransoms, text: "Each sack has a note pinned to it, begging for somebody back. None has been opened."}
    - {id: pawnshop, text: "Swords hang in rows with tickets on them. Their owners each needed just one more coin."}
    - {id: regalia, text: "Crowns are stacked like pudding basins, the small kingdoms inside the large."}
    - {id: wishes, text: "Wet pennies patter from a pipe in the roof. So this is where the wells come out."}
    - {id: bribes, text: "Everything in this room is in a plain wrapper, and has been left as if by accident."}
    - {id: tolls, text: "A turnstile clicks round by itself. The floor has sunk under the weight of small change."}
    - {id: wagers, text: "Deeds, rings and a wooden leg lie on green baize. The dungeon has been betting on people like you."}
    - {id: salvage, text: "Sea chests drip in the lamplight, with the barnacles still opening and shutting."}
    - {id: interest, text: "Two coins were left here in the dark, a long time ago. You can hardly get the door shut."}
