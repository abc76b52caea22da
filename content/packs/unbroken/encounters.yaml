# Taking a card pays its cost and its time, and gives its effect. Resting on it gives small effort equal to its time.

# Effort, won back or gathered up.
- id: warm-spring
  name: Warm Spring
  time: 1
  cost: {food: 1}
  effect: {gain: {small: 5}}
  text: You eat with your feet in water as warm as blood, and feel them come back to life.
- id: dry-straw
  name: Dry Straw
  time: 2
  cost: {wood: 1}
  effect: {gain: {small: 6}}
  text: You burn your stick a splinter at a time beside a heap of dry straw, and are warm all the way through.
- id: clean-water
  name: Clean Water
  time: 1
  effect: {gain: {small: 2}}
  text: It comes out of the rock no thicker than a bootlace, and it is not salt. You drink until you ache.
- id: foremans-flask
  name: Foreman's Flask
  time: 1
  cost: {cunning: 1}
  effect: {gain: {small: 5}}
  text: You ask yourself where you would hide it, if you were a foreman. It is there, and it is half full.
- id: hammock
  name: Hammock
  time: 3
  cost: {small: 1}
  effect: {gain: {small: 6}}
  text: It takes some climbing, but someone has slung a net high in the roof where nothing can reach.
- id: bolted-room
  name: Bolted Room
  time: 2
  cost: {metal: 1}
  effect: {gain: {small: 7}}
  text: Your bit of iron drops through the hasp as if made for it. For a while, nothing in the world can get in.
- id: surgeons-bag
  name: Surgeon's Bag
  time: 2
  cost: {cunning: 1}
  effect: {gain: {small: 4}, cure: yes}
  text: The labels have rotted off, so you go by smell. You guess right.
- id: shaft-of-air
  name: Shaft of Air
  time: 4
  cost: {small: 1}
  effect: {gain: {small: 8}}
  text: You squirm up a crack to where a cold clean wind comes through, and lie there being blown on.
- id: hot-meal
  name: Hot Meal
  time: 2
  cost: {food: 1, wood: 1}
  effect: {gain: {small: 5, medium: 1}}
  text: You cook it. You sit down to it. You had forgotten that you were a person.
- id: offering-bowl
  name: Offering Bowl
  time: 1
  cost: {treasure: 1}
  effect: {gain: {small: 5, medium: 1}}
  text: The coin rings round the bowl and is gone. So is the pain in your side.
- id: good-cry
  name: Good Cry
  time: 1
  cost: {medium: 1}
  effect: {gain: {small: 6}}
  text: You have been holding it in since the bottom. You let it go, and get up lighter.
- id: long-sleep
  name: Long Sleep
  time: 2
  cost: {large: 1}
  effect: {gain: {small: 11}}
  text: You put down the great purpose that you have been carrying, and sleep like a child.

# Medium effort.
- id: familiar-boot
  name: Familiar Boot
  time: 1
  cost: {small: 2}
  effect: {gain: {medium: 1}}
  text: You know who mended that heel, and who teased him about the stitches. You stand it upright.
- id: fallen-slab
  name: Fallen Slab
  time: 2
  cost: {small: 1}
  effect: {gain: {medium: 1}}
  text: You get your back under it, and it moves. You had not known that you still could.
- id: practice-post
  name: Practice Post
  time: 2
  cost: {wood: 1}
  effect: {gain: {medium: 1, small: 2}}
  text: You wedge a stave upright and hit it until it is kindling, and you are hitting properly.
- id: miners-hymn
  name: Miners' Hymn
  time: 3
  effect: {gain: {medium: 1, small: 1}}
  text: The words are cut along the wall at the pace of walking. By the last verse you are singing.
- id: black-pool
  name: Black Pool
  time: 3
  cost: {small: 3}
  effect: {gain: {medium: 2}}
  text: There is no way round, so you swim it, under the rock, on one breath. Little will frighten you after that.
- id: marrow-bones
  name: Marrow Bones
  time: 1
  cost: {food: 1}
  effect: {gain: {medium: 1, small: 1}}
  text: You crack your rations to the marrow and eat like something that lives here.
- id: chalk-plan
  name: Chalk Plan
  time: 2
  cost: {cunning: 1}
  effect: {gain: {medium: 2}}
  text: You draw the fight on the floor, both sides of it, and rub it out until you win.
- id: whetstone
  name: Whetstone
  time: 2
  cost: {metal: 1}
  effect: {gain: {medium: 2}}
  text: You wear a good piece of iron down to nothing. The sound is very settling.
- id: rope-ladder
  name: Rope Ladder
  time: 4
  cost: {small: 2}
  effect: {gain: {medium: 2}}
  text: Ninety rungs, a third of them missing. You arrive with arms like hawsers.
- id: your-own-grave
  name: Your Own Grave
  time: 1
  cost: {small: 1}
  effect: {gain: {medium: 1}, commit: yes}
  text: Someone has dug twelve, and one is empty. You leave at a run.
- id: last-letter
  name: Last Letter
  time: 3
  cost: {food: 1}
  effect: {gain: {medium: 2}}
  text: You eat slowly, reading what a stranger wrote to his daughter. You will post it.
- id: cold-fall
  name: Cold Fall
  time: 1
  effect: {gain: {medium: 1}, condition: numb}
  text: You stand under the meltwater until you are too angry to feel your hands.

# Large effort.
- id: company-banner
  name: Company Banner
  time: 2
  cost: {medium: 1}
  effect: {gain: {large: 1}}
  text: It has been used to wipe something. You fold it small and put it inside your shirt.
- id: saint-of-miners
  name: Saint of Miners
  time: 3
  cost: {small: 3}
  effect: {gain: {large: 1}}
  text: You clear the rubble from her, stone by stone. She has a broken nose, and looks as if she gave as good as she got.
- id: glimpse-of-sky
  name: Glimpse of Sky
  time: 4
  cost: {small: 1}
  effect: {gain: {large: 1}}
  text: Straight up a shaft too narrow for your arm, there is a blue dot. You watch until a cloud has crossed it.
- id: blood-oath
  name: Blood Oath
  time: 1
  cost: {small: 3}
  effect: {gain: {large: 1}, condition: bleeding}
  text: You open your palm on the salt and promise the mine exactly what you are going to do to it.
- id: funeral-pyre
  name: Funeral Pyre
  time: 2
  cost: {wood: 2}
  effect: {gain: {large: 1, small: 1}}
  text: You find one of the eleven, and do the thing properly. You stay until it is out.
- id: wedding-ring
  name: Wedding Ring
  time: 1
  cost: {treasure: 1}
  effect: {gain: {large: 1, small: 1}}
  text: You put your gold in a dead woman's hand, where some was taken from. Now it is personal.
- id: old-duellist
  name: Old Duellist
  time: 3
  cost: {cunning: 1}
  effect: {gain: {large: 1, small: 1}}
  text: Two skeletons lie where they finished each other. You study them until you see the stroke that did it.

# Cunning.
- id: scratched-map
  name: Scratched Map
  time: 2
  effect: {gain: {cunning: 1}}
  text: It is wrong in two places, and you learn most from those.
- id: listening-hole
  name: Listening Hole
  time: 1
  cost: {small: 1}
  effect: {gain: {cunning: 1}}
  text: You fold yourself into a drain, and the whole level mutters its business in your ear.
- id: shift-book
  name: Shift Book
  time: 3
  cost: {small: 1}
  effect: {gain: {cunning: 2}}
  text: Forty years of who went where and did not come back. You turn pages until there is a pattern.
- id: sprung-trap
  name: Sprung Trap
  time: 2
  cost: {wood: 1}
  effect: {gain: {cunning: 2}}
  text: You feed it your stick, and then take it apart to see how its maker thinks.
- id: mad-hermit
  name: Mad Hermit
  time: 2
  cost: {food: 1}
  effect: {gain: {cunning: 2, small: 1}}
  text: He takes the food and talks without stopping. About one word in nine is gold.
- id: watching-the-rats
  name: Watching the Rats
  time: 4
  effect: {gain: {cunning: 2, small: 1}}
  text: You lie still until they forget you. They know every way in and out, and which to avoid.
- id: mirror-shard
  name: Mirror Shard
  time: 1
  cost: {metal: 1}
  effect: {gain: {cunning: 2}}
  text: You polish your scrap until it shows you round corners, and leave it wedged where it is most use.
- id: riddle-door
  name: Riddle Door
  time: 2
  cost: {medium: 1}
  effect: {gain: {cunning: 2, small: 1}}
  text: You think until your head rings. There is only a cupboard behind it, but you have the knack now.
- id: strange-mushrooms
  name: Strange Mushrooms
  time: 1
  effect: {gain: {cunning: 2}, condition: dazed}
  text: For an hour you understand everything. Some of it stays with you, and so does the wobble.
- id: fresh-tracks
  name: Fresh Tracks
  time: 1
  effect: {gain: {cunning: 1}, commit: yes}
  text: They tell you a good deal, and the last thing is that you should not be standing here.

# Food.
- id: blind-fish
  name: Blind Fish
  time: 2
  cost: {small: 2}
  effect: {gain: {food: 2}}
  text: They have never been hunted, and you are very bad at it. It comes out about even.
- id: shelf-fungus
  name: Shelf Fungus
  time: 2
  effect: {gain: {food: 1, small: 1}}
  text: It tastes like a wet book. You wait, and do not die, and pick the rest.
- id: lunch-tin
  name: Lunch Tin
  time: 1
  cost: {small: 1}
  effect: {gain: {food: 1}}
  text: The lid has rusted fast. Inside is a pasty, salted by the air into something eternal.
- id: bat-roost
  name: Bat Roost
  time: 3
  cost: {small: 3}
  effect: {gain: {food: 3}}
  text: You go up the wall with your shirt for a net. There is not much on a bat, but there are a lot of bats.
- id: rat-run
  name: Rat Run
  time: 2
  cost: {cunning: 1}
  effect: {gain: {food: 2, small: 1}}
  text: A flat stone, a twig and some patience. The second one comes to see about the first.
- id: eel-trap
  name: Eel Trap
  time: 3
  cost: {wood: 1}
  effect: {gain: {food: 3}}
  text: You split your wood into withies and weave. What swims in is mostly mouth, but the rest is good.
- id: sealed-cask
  name: Sealed Cask
  time: 2
  cost: {metal: 1}
  effect: {gain: {food: 3}}
  text: You ruin your iron getting the head off. Pickled cabbage! You could weep.
- id: snail-wall
  name: Snail Wall
  time: 4
  effect: {gain: {food: 2, small: 2}}
  text: It is not a fast hunt, on either side.
- id: cave-boar
  name: Cave Boar
  time: 2
  cost: {medium: 1}
  effect: {gain: {food: 3}}
  text: It is white, blind and furious. You hold on longer than it does.
- id: cricket-swarm
  name: Cricket Swarm
  time: 1
  cost: {small: 1}
  effect: {gain: {food: 2}, commit: yes}
  text: You stuff your pockets, and the noise that they make brings something to look.
- id: company-mule
  name: Company Mule
  time: 3
  cost: {small: 1}
  effect: {gain: {food: 2}}
  text: She got further than most. The panniers are torn, but the oatcakes were at the bottom.
- id: wild-honey
  name: Wild Honey
  time: 1
  effect: {gain: {food: 2}, condition: bleeding}
  text: The things that made it are not bees, and do not sting. They bite.
- id: goblin-pedlar
  name: Goblin Pedlar
  time: 1
  cost: {treasure: 1}
  effect: {gain: {food: 3, small: 1}}
  text: He bites the gold, then tries to bite you, then remembers himself and wraps your order.
- id: root-cellar
  name: Root Cellar
  time: 4
  cost: {small: 1}
  effect: {gain: {food: 3}}
  text: You dig out a fallen doorway. The turnips have gone on growing in the dark, hopefully.

# Wood.
- id: pit-prop
  name: Pit Prop
  time: 1
  cost: {small: 1}
  effect: {gain: {wood: 1}}
  text: You choose the one that seems to be holding up least. The roof thinks it over, and agrees.
- id: driftwood
  name: Driftwood
  time: 2
  effect: {gain: {wood: 1, small: 1}}
  text: It has come down from some forest, by some flood. You sit a while and smell it.
- id: broken-ladder
  name: Broken Ladder
  time: 2
  cost: {small: 1}
  effect: {gain: {wood: 2}}
  text: It will never take anyone up again, but both rails are sound ash.
- id: empty-coffin
  name: Empty Coffin
  time: 3
  effect: {gain: {wood: 2, small: 1}}
  text: Good elm, and opened from the inside. You try it for comfort before you break it up.
- id: hanging-roots
  name: Hanging Roots
  time: 3
  effect: {gain: {wood: 1, food: 1}}
  text: A tree has come all this way for a drink. You take a limb, and the grubs that were in it.
- id: water-wheel
  name: Water Wheel
  time: 2
  cost: {medium: 1}
  effect: {gain: {wood: 3, small: 1}}
  text: It is still turning, and does not want to stop. You get three spokes out before it throws you off.
- id: barricade
  name: Barricade
  time: 1
  cost: {small: 1}
  effect: {gain: {wood: 2}, commit: yes}
  text: You pull out two beams before it strikes you to wonder what they were keeping in.
- id: tool-rack
  name: Tool Rack
  time: 1
  cost: {cunning: 1}
  effect: {gain: {wood: 1, metal: 1}}
  text: The rack is bare, but every miner keeps a spare behind it.
- id: rotten-bridge
  name: Rotten Bridge
  time: 1
  effect: {gain: {wood: 2}, condition: winded}
  text: You cross most of it. You climb out of the gully with a plank under each arm and no breath at all.
- id: carpenters-bench
  name: Carpenter's Bench
  time: 4
  cost: {small: 1}
  effect: {gain: {wood: 2, metal: 1}}
  text: You take the whole bench apart, peg by peg, and keep the vice screw too.

# Metal.
- id: loose-rail
  name: Loose Rail
  time: 2
  effect: {gain: {metal: 1}}
  text: You rock it until the spike lets go, and lie where you land for a bit.
- id: pick-head
  name: Pick Head
  time: 1
  cost: {small: 2}
  effect: {gain: {metal: 1}}
  text: It is buried to the eye in the wall. Whoever swung it was in a great hurry to get through.
- id: rusted-cage
  name: Rusted Cage
  time: 3
  cost: {small: 2}
  effect: {gain: {metal: 2}}
  text: You twist out two bars. Something else, long ago, had made a start on them with its teeth.
- id: dead-knight
  name: Dead Knight
  time: 2
  cost: {cunning: 1}
  effect: {gain: {metal: 2}}
  text: There is an order to the buckles. You apologise as you go.
- id: cold-forge
  name: Cold Forge
  time: 2
  cost: {wood: 1}
  effect: {gain: {metal: 2}}
  text: One stick of fuel is enough to loosen the slag, and there is good iron under it.
- id: manacles
  name: Manacles
  time: 3
  effect: {gain: {metal: 1, small: 2}}
  text: They are still locked, and there is nobody in them. You find that encouraging.
- id: winding-chain
  name: Winding Chain
  time: 1
  cost: {medium: 1}
  effect: {gain: {metal: 2}}
  text: You find the weak link, put a foot on either side, and stand up.
- id: nail-keg
  name: Nail Keg
  time: 4
  effect: {gain: {metal: 2}}
  text: It has rusted into one lump. You pick at it like a scab until you reach the bright ones.
- id: blade-trap
  name: Blade Trap
  time: 1
  effect: {gain: {metal: 2}, condition: bleeding}
  text: You find it the usual way. Still, it is a very good blade.
- id: tinkers-ghost
  name: Tinker's Ghost
  time: 1
  cost: {food: 1}
  effect: {gain: {metal: 1, wood: 1}}
  text: He only wants to smell it. When he has, it tastes of nothing, and he points to where his stock is buried.
- id: alarm-gong
  name: Alarm Gong
  time: 1
  effect: {gain: {metal: 1}, commit: yes}
  text: You get it off its hook almost silently.
- id: smugglers-cache
  name: Smuggler's Cache
  time: 1
  cost: {treasure: 1}
  effect: {gain: {metal: 2, wood: 1}}
  text: The sign says to leave a fair price. Seeing the bones of someone who did not, you do.

# Treasure.
- id: pay-chest
  name: Pay Chest
  time: 3
  cost: {medium: 1}
  effect: {gain: {treasure: 1, small: 3}}
  text: You drop it off a ledge until it opens. Most of the wages are company tokens, but not all.
- id: gold-tooth
  name: Gold Tooth
  time: 2
  cost: {small: 2}
  effect: {gain: {treasure: 1}}
  text: The skull is as long as a rowing boat, and someone once did its dentistry.
- id: false-bottom
  name: False Bottom
  time: 2
  cost: {cunning: 1}
  effect: {gain: {treasure: 1, small: 2}}
  text: The drawer is a thumb shallower inside than out. You feel like your old self.
- id: idols-eye
  name: Idol's Eye
  time: 1
  cost: {small: 1}
  effect: {gain: {treasure: 1}, commit: yes}
  text: It comes out easily. The other one turns to watch you go.
- id: buried-strongroom
  name: Buried Strongroom
  time: 3
  cost: {large: 1}
  effect: {gain: {treasure: 2, medium: 1}}
  text: You shift a ton of fallen roof on the strength of a keyhole. You were right.

# Getting ready for the monster.
- id: high-gallery
  name: High Gallery
  time: 2
  cost: {small: 1}
  effect: {reveal: yes}
  text: You crawl out along a beam, and there below you is the owner of this place, at home.
- id: survivors-warning
  name: Survivor's Warning
  time: 1
  cost: {food: 1}
  effect: {gain: {small: 1}, reveal: yes}
  text: She is past saving, but not past eating, and between mouthfuls she tells you what did it.
- id: deadfall
  name: Deadfall
  time: 2
  cost: {wood: 1}
  effect: {pierce: 3}
  text: You prop a boulder over the path that it uses. Some time later there is a thud, and a howl.
- id: caltrops
  name: Caltrops
  time: 1
  cost: {metal: 1}
  effect: {pierce: 2, stun: 1}
  text: You twist your iron into burrs and sow them in its doorway.
- id: acid-seep
  name: Acid Seep
  time: 2
  cost: {small: 1}
  effect: {breaks: 2}
  text: You dam the hissing trickle, and turn it to drip where something large has been sleeping.
- id: quiet-chapel
  name: Quiet Chapel
  time: 3
  effect: {gain: {small: 2}, uses: 1}
  text: Nobody has been here, not even the monsters. You remember what you used to be good at.

# The cards from here on are Tablekeeper's own too.
- id: beetroot-gin
  name: Beetroot Gin
  time: 1
  effect: {gain: {small: 4}, condition: dazed}
  text: It was made in an oil can, and has kept the character. Your legs feel splendid, and a long way off.
- id: loading-chute
  name: Loading Chute
  time: 1
  effect: {gain: {small: 3}, commit: yes}
  text: A century of trousers has polished it, and it saves you a mile. You have no say in where it lets you off.
- id: boiler-flue
  name: Boiler Flue
  time: 2
  cost: {food: 1}
  effect: {gain: {small: 6}, cure: yes}
  text: You put your dinner in the steam, and then yourself. Both come out much improved.
- id: makeshift-crutch
  name: Makeshift Crutch
  time: 1
  cost: {wood: 1}
  effect: {gain: {small: 4}}
  text: You pad one end with your scarf, and let the wood do the walking until it splits.
- id: inspectors-bunk
  name: Inspector's Bunk
  time: 3
  cost: {cunning: 1}
  effect: {gain: {small: 7}}
  text: No inspector ever came this far without a lie-down at the end of it. You find the panel. There are sheets.
- id: hobnails
  name: Hobnails
  time: 1
  cost: {metal: 1}
  effect: {gain: {small: 5}}
  text: You knock your iron into your soles with a stone, and stop having to take every step twice.
- id: palanquin
  name: Palanquin
  time: 2
  cost: {treasure: 1}
  effect: {gain: {small: 8}}
  text: Two goblins with a door between them will carry you for gold. They go in a circle, but you sleep beautifully.
- id: darning-basket
  name: Darning Basket
  time: 3
  cost: {medium: 1}
  effect: {gain: {small: 7}, uses: 1}
  text: You meant to stay angry, but here is wool, and there is your elbow. Your hands remember other things too.
- id: stub-of-pencil
  name: Stub of Pencil
  time: 1
  cost: {large: 1}
  effect: {gain: {small: 6, medium: 1}}
  text: You write down all that you have sworn to do, cross it out, and put 'next ladder'. That you can lift.
- id: windbreak
  name: Windbreak
  time: 4
  cost: {wood: 1}
  effect: {gain: {small: 9}}
  text: You frame it, chink it with moss and lie down behind it. The draught has to go and bother someone else.
- id: ice-house
  name: Ice House
  time: 2
  effect: {gain: {small: 5}, condition: numb}
  text: You lie on the blocks until nothing aches. Nothing does anything else, either.
- id: brine-trough
  name: Brine Trough
  time: 2
  cost: {small: 1}
  effect: {gain: {small: 4}}
  text: You drag off your boots and put your blisters in. The first minute is the price of the other twenty.

- id: megaphone
  name: Megaphone
  time: 1
  cost: {small: 3}
  effect: {gain: {medium: 1}, stun: 1}
  text: You tell the whole level what you think of it, at the top of your lungs. Far off, something drops its dinner.
- id: hooter
  name: Hooter
  time: 2
  effect: {gain: {medium: 1, small: 1}, commit: yes}
  text: It still goes off on the hour. You are on your feet and marching before you have thought where.
- id: gate-windlass
  name: Gate Windlass
  time: 2
  cost: {small: 2}
  effect: {gain: {medium: 2}, condition: winded}
  text: It has bars for six men, and the gate will not rise without it. You are all six.
- id: short-wages
  name: Short Wages
  time: 1
  cost: {cunning: 1}
  effect: {gain: {medium: 1, small: 2}}
  text: You find a pay slip, and check the stoppages in your head. They charged him for the salt! You stride on.
- id: stilts
  name: Stilts
  time: 3
  cost: {wood: 1}
  effect: {gain: {medium: 2}}
  text: The slurry is knee deep for half a mile. You leave them stuck in the far side, and go on feeling nine feet tall.
- id: horseshoe
  name: Horseshoe
  time: 1
  cost: {metal: 1}
  effect: {gain: {medium: 1, small: 1}}
  text: You bend your scrap to something like the shape, and hang it points up. You do not hold with it, but it works.
- id: switchback
  name: Switchback
  time: 4
  effect: {gain: {medium: 1, cunning: 1}}
  text: Nineteen bends, each with a view of the last. By the end you have the legs for this place, and the lie of it.
- id: raw-horseradish
  name: Raw Horseradish
  time: 2
  cost: {food: 1}
  effect: {gain: {medium: 1, small: 2}}
  text: You grate far too much of it over your ration. It goes up your nose like a bugle.
- id: arm-wrestling
  name: Arm Wrestling
  time: 1
  cost: {treasure: 1}
  effect: {gain: {medium: 2}}
  text: You bet your gold that you can beat a goblin, and you can. He has left with the stakes, but you did win.
- id: swollen-shutter
  name: Swollen Shutter
  time: 3
  cost: {small: 1}
  effect: {gain: {medium: 1, wood: 1}}
  text: You push for a long time, and then go through it. From the other side you can read the word PULL.
- id: crowbar
  name: Crowbar
  time: 2
  cost: {small: 2}
  effect: {gain: {medium: 1, metal: 1}}
  text: It is stuck upright in a block of salt, and plainly others have tried. You look round, but nobody crowns you.
- id: butter-churn
  name: Butter Churn
  time: 3
  cost: {small: 1}
  effect: {gain: {medium: 1, food: 1}}
  text: Somebody left off halfway, and quite lately. You finish the job, and it does wonders for your downstroke.
- id: stepping-stones
  name: Stepping Stones
  time: 1
  cost: {small: 3}
  effect: {gain: {medium: 2}, commit: yes}
  text: Each tips as you land, so there is no stopping. You reach the bank in magnificent form, and still going.

- id: chalked-challenge
  name: Chalked Challenge
  time: 1
  cost: {medium: 1}
  effect: {gain: {large: 1, small: 1}, commit: yes}
  text: It says COME ON THEN, with an arrow. You had been merely cross.
- id: sluice
  name: Sluice
  time: 2
  cost: {small: 4}
  effect: {gain: {large: 1}}
  text: You wind it up a notch at a time, and a stream goes where you have told it. So the mine can be made to obey.
- id: birthday
  name: Birthday
  time: 4
  cost: {food: 1}
  effect: {gain: {large: 1, small: 1}}
  text: You count up the days, and it is. You keep it properly, with a speech, and decide to have another.
- id: singing-cavern
  name: Singing Cavern
  time: 3
  effect: {gain: {large: 1}, condition: dazed}
  text: You hum one note, and ten thousand crystals take it up. You come out exalted, and walk into a wall.
- id: row-of-crosses
  name: Row of Crosses
  time: 2
  cost: {wood: 1, metal: 1}
  effect: {gain: {large: 1, small: 1}}
  text: You nail together eleven, and scratch a name on each. There is wood for a twelfth, and you snap it.
- id: cairn
  name: Cairn
  time: 3
  cost: {medium: 1}
  effect: {gain: {large: 1, small: 2}}
  text: Everyone who got this far has added a stone. You fetch the biggest that you can find, and sit against it.
- id: barometer
  name: Barometer
  time: 2
  cost: {cunning: 1, small: 1}
  effect: {gain: {large: 1}}
  text: You coax the works into moving, and the hand swings round to FAIR. Up there, it is a nice day without you.

- id: fingerpost
  name: Toppled Fingerpost
  time: 1
  cost: {small: 2}
  effect: {gain: {cunning: 2}}
  text: You heave it upright, and walk it round until the broken end fits the stump. So that is where everything is.
- id: periscope
  name: Periscope
  time: 3
  effect: {gain: {cunning: 1}, reveal: yes}
  text: The management liked to see round corners. You try every tube, and down the last is something scratching.
- id: tame-jackdaw
  name: Tame Jackdaw
  time: 1
  cost: {food: 1}
  effect: {gain: {cunning: 2}}
  text: For a crust she says 'Not that way, Bill' in a tired man's voice. She says it at all the right turnings.
- id: signal-levers
  name: Signal Levers
  time: 2
  cost: {small: 1}
  effect: {gain: {cunning: 2}, commit: yes}
  text: You pull each in turn, and learn what it opens. The last one shuts the way that you came.
- id: informer
  name: Informer
  time: 1
  cost: {treasure: 1}
  effect: {gain: {cunning: 2}, reveal: yes}
  text: A voice behind a grille tells you who lives here, and at what hours. You suspect that it sells both ways.
- id: cipher
  name: Engineer's Cipher
  time: 3
  cost: {medium: 1}
  effect: {gain: {cunning: 3}}
  text: You batter at it until it gives. He had noted every mistake in the mine, and who was to blame.
- id: flotilla
  name: Flotilla
  time: 1
  cost: {wood: 1}
  effect: {gain: {cunning: 1, small: 2}}
  text: You shave your stick into a fleet, to see which way the gutters run. You enjoy it more than you need to.
- id: canteen-menu
  name: Canteen Menu
  time: 2
  cost: {small: 1}
  effect: {gain: {cunning: 1, food: 1}}
  text: You peel it off the counter. There is a plan of the level on the back, and a flapjack on the front.
- id: frozen-plaque
  name: Frozen Plaque
  time: 2
  effect: {gain: {cunning: 2}, condition: numb}
  text: You thaw the directions with your palms, a line at a time. They are excellent, and end by advising gloves.

- id: dumbwaiter
  name: Dumbwaiter
  time: 1
  effect: {gain: {food: 1, small: 1}, commit: yes}
  text: You ring, and a hot dumpling comes down. Then you hear someone on the stairs, coming to see who ordered it.
- id: swinging-hams
  name: Swinging Hams
  time: 2
  cost: {small: 1}
  effect: {gain: {food: 3}, condition: dazed}
  text: They have cured as hard as oak. You tug one down, which sets the rest going, and one gets you behind the ear.
- id: strikers-hoard
  name: Strikers' Hoard
  time: 1
  cost: {cunning: 1}
  effect: {gain: {food: 2}}
  text: One bin is marked SAFETY EQUIPMENT, so no manager would ever have opened it. Lentils.
- id: apple-crates
  name: Apple Crates
  time: 3
  cost: {small: 2}
  effect: {gain: {food: 2, wood: 1}}
  text: You unstack forty to find one that has kept. They are as wrinkled as aunts, and the crate is sound too.
- id: rhubarb-shed
  name: Rhubarb Shed
  time: 4
  cost: {small: 2}
  effect: {gain: {food: 4}}
  text: It has been forcing itself for years, and you can hear it creak. You pull your way from end to end.
- id: padlocked-larder
  name: Padlocked Larder
  time: 1
  cost: {medium: 1}
  effect: {gain: {food: 2, metal: 1}}
  text: You have no key and no patience. You come away with a cheese, a loaf and the padlock.
- id: crayfish
  name: Crayfish
  time: 2
  cost: {wood: 1}
  effect: {gain: {food: 2, small: 1}}
  text: They take hold of your stick and will not let go, on principle. The stick then does for boiling them.
- id: oysters
  name: Oysters
  time: 1
  cost: {metal: 1}
  effect: {gain: {food: 2}}
  text: Nobody has told them that the sea left. Your iron lasts for a dozen, and snaps in the thirteenth.
- id: samphire
  name: Samphire
  time: 3
  effect: {gain: {food: 1, small: 3}}
  text: It is the one green thing that likes it here. You lie on your side, and pick what you can reach from there.
- id: directors-hamper
  name: Directors' Hamper
  time: 2
  cost: {treasure: 1}
  effect: {gain: {food: 4}}
  text: The goblin who sits on it has no idea what potted means, but he knows what it costs. You haggle, and lose.
- id: bakehouse
  name: Bakehouse
  time: 3
  cost: {cunning: 1}
  effect: {gain: {food: 3, small: 1}}
  text: There is flour, a warm pipe and a recipe with the amounts torn off. Your third guess can be bitten.
- id: treacle-drum
  name: Treacle Drum
  time: 1
  effect: {stun: 1}
  text: It is long past eating, so you turn the tap and stroll on. Something is going to be late for a fight.
- id: bramble-thicket
  name: Bramble Thicket
  time: 2
  effect: {gain: {food: 2, wood: 1}, condition: bleeding}
  text: It has come down an air hole, with stems like broom handles. You take fruit and cane, and it takes its share.
- id: comfrey
  name: Comfrey
  time: 2
  effect: {gain: {food: 1}, cure: yes}
  text: The old leaves go on wherever you are sore, and the young ones in your bag. It is like eating flannel.
- id: stiff-porridge
  name: Stiff Porridge
  time: 4
  cost: {small: 1}
  effect: {gain: {food: 2, medium: 1}}
  text: It set some time ago. You quarry it, and get quite a rhythm going.

- id: wagon-buffers
  name: Wagon Buffers
  time: 1
  cost: {small: 2}
  effect: {gain: {wood: 2}}
  text: They have stopped ten tons a day for thirty years. It takes them a moment to notice you kicking.
- id: watchmans-hut
  name: Watchman's Hut
  time: 2
  effect: {gain: {wood: 2, small: 1}, commit: yes}
  text: You have a sit in it, and then you have the door off it. The watchman's slippers, you notice, are warm.
- id: beached-punt
  name: Beached Punt
  time: 4
  effect: {gain: {wood: 3, small: 1}}
  text: The lake has dried from under it. You draw the dowels one by one, and lounge in what is left between times.
- id: trestle
  name: Trestle
  time: 1
  cost: {cunning: 1}
  effect: {gain: {wood: 2}}
  text: You walk round it once, and pull out a wedge the size of your thumb. It lies down at your feet.
- id: chocked-logs
  name: Chocked Logs
  time: 2
  cost: {medium: 1}
  effect: {gain: {wood: 2}, pierce: 2}
  text: You pick out two, and put your shoulder to the rest. They go off down the incline, and are met at the bottom.
- id: whittler
  name: Whittler
  time: 1
  cost: {food: 1}
  effect: {gain: {wood: 2}}
  text: She has made nine hundred spoons and has nothing to put in one. For a bite, she parts with two uncut lengths.
- id: wrecked-bicycle
  name: Wrecked Bicycle
  time: 3
  effect: {gain: {wood: 1, metal: 1}}
  text: It has ash rims and iron tyres. You wonder why anyone left it, until you try the saddle.
- id: partition
  name: Partition
  time: 2
  cost: {small: 1}
  effect: {gain: {wood: 1}, reveal: yes}
  text: You ease a board off, and see what is on the other side. You keep very still, and you keep the board.
- id: glass-showcase
  name: Showcase
  time: 1
  cost: {small: 1}
  effect: {gain: {wood: 1, metal: 1}, condition: bleeding}
  text: It holds the founder's first pick, and says not to touch. You put your fist through that part.
- id: flagpole
  name: Flagpole
  time: 3
  cost: {small: 1}
  effect: {gain: {metal: 1}, pierce: 1}
  text: You work it loose, unscrew the brass knob, and leave the rest standing out of habit. Later, a door slams.

- id: turntable
  name: Seized Turntable
  time: 2
  cost: {small: 3}
  effect: {gain: {metal: 2}}
  text: You shove until something shears. It still does not turn, but two bolts as long as your forearm roll out.
- id: drainpipe
  name: Drainpipe
  time: 1
  cost: {small: 1}
  effect: {gain: {metal: 2}, commit: yes}
  text: You wrench off a length, and find out that it was in use. The water sees you briskly down the passage.
- id: evaporating-pan
  name: Evaporating Pan
  time: 3
  cost: {wood: 1}
  effect: {gain: {metal: 2, small: 1}}
  text: You burn your stick under the seam until the rivets start, and dry your socks meanwhile.
- id: weighbridge
  name: Weighbridge
  time: 4
  cost: {small: 1}
  effect: {gain: {metal: 3}}
  text: You get the plate up, in the end. Underneath are the three lumps of iron that kept it in the company's favour.
- id: magnet
  name: Magnet
  time: 1
  effect: {gain: {metal: 1, small: 1}, condition: winded}
  text: You hardly have to look. It finds a flatiron on a shelf, and fetches it to you at about belt height.
- id: scrap-dealer
  name: Scrap Dealer
  time: 2
  cost: {food: 1}
  effect: {gain: {metal: 2}}
  text: She weighs your ration against her iron, and sniffs it so hard that she forgets to cheat.
- id: rusted-grating
  name: Rusted Grating
  time: 2
  cost: {medium: 1}
  effect: {gain: {metal: 2}, breaks: 1}
  text: You bend two bars off, and leave the stumps sticking out. Whatever comes home this way will lose some coat.
- id: drill-carriage
  name: Drill Carriage
  time: 2
  cost: {cunning: 1}
  effect: {gain: {metal: 1, small: 3}}
  text: Everything on it unscrews the wrong way. Once you see that, you can do the job from the driver's padded seat.
- id: toolbox
  name: Apprentice's Toolbox
  time: 2
  cost: {small: 1}
  effect: {gain: {metal: 1}, uses: 1}
  text: You force the lid on one chisel, and a list of things to remember. You were told the same ones, once.

- id: panning-dish
  name: Panning Dish
  time: 4
  effect: {gain: {treasure: 1, small: 2}}
  text: There is no gold in a salt mine. You swirl the grit below the manager's basin anyway, and get a cufflink.
- id: geode
  name: Geode
  time: 1
  effect: {gain: {treasure: 1}, condition: bleeding}
  text: The hole is just the size of your hand, and lined with violet points. They all face inward.
- id: vending-cabinet
  name: Vending Cabinet
  time: 2
  cost: {metal: 1}
  effect: {gain: {treasure: 1, small: 2}}
  text: You file your scrap round, post it in the slot and press for a refund. It feels shamefully good.
- id: salt-crystal-lamp
  name: Great Salt Lamp
  time: 2
  cost: {large: 1}
  effect: {gain: {treasure: 2, small: 1}}
  text: It weighs what a cart does, and you let it down by hand without one tinkle. Two of the drops are not salt.
- id: cornerstone
  name: Cornerstone
  time: 3
  cost: {small: 2}
  effect: {gain: {treasure: 1, medium: 1}}
  text: They always put a coin under it. You lift what the mayor only tapped, and feel that you have earned the fee.

- id: laundry-line
  name: Laundry Line
  time: 1
  cost: {cunning: 1}
  effect: {reveal: yes, stun: 1}
  text: You work out the owner of this level from what it has left to dry. Then you knot everything together.
- id: stalactite
  name: Stalactite
  time: 1
  cost: {small: 1}
  effect: {pierce: 2}
  text: It hangs over a hollow where something likes to sit. You chip at it until it is only a matter of time.
- id: gravel-hopper
  name: Gravel Hopper
  time: 3
  cost: {small: 1}
  effect: {breaks: 1, pierce: 2}
  text: You shovel it full, and tie the release to the handle of the only door. Then you go and stand somewhere else.
- id: toffee
  name: Toffee
  time: 1
  cost: {food: 1}
  effect: {stun: 2}
  text: You roll your ration in it, and leave the lump where it will be found. Whatever finds it will be some time.
- id: pendulum
  name: Pendulum
  time: 2
  cost: {wood: 2}
  effect: {breaks: 3}
  text: You lash your timber into one beam, haul it to the roof and hook it on a thread. It hangs at helmet height.
- id: washstand
  name: Washstand
  time: 1
  cost: {small: 1}
  effect: {uses: 1, cure: yes}
  text: You scrub until it stings, and look in the glass. Under all that is someone who used to know a thing or two.
- id: garden-rake
  name: Garden Rake
  time: 2
  effect: {gain: {small: 1}, pierce: 1}
  text: You lay it in the path, prongs up, and sit down round the corner to listen. It is everything that you hoped.
- id: grindstone
  name: Grindstone
  time: 1
  cost: {small: 1}
  effect: {breaks: 1}
  text: Something has worn a post smooth by rubbing its back on it. You roll this into the post's place.
