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
