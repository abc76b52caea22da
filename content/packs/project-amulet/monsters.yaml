# A swarm's full Health is `health` times `count`, scaled by depth and the size of the party.
# Tactics: all, one (the Keeper's pick), cunning (picked afresh with each set of orders), nearest, weakest, provoker.
# All but the mimic, the wraith and the generator are Tablekeeper's own.
swarms:
  - id: ghosts
    name: the ghosts
    called: [spirits, spectres, specters]
    health: 3
    count: 6
    melee: 4
    speed: 2
    tactic: all
    fooled: true
    tempted_by: [talk]
    deaf_to: [bribe, feed]
    gold: 20
    appears:
      - Ghosts stand about in it like a queue that has lost its door. One by one they turn, and decide that you will do.
      - What you took for mist has faces, and all of the faces have just seen you.
      - Your breath smokes. Ghosts are coming up through the floor with their arms already out.
    beaten:
      - The last ghost comes apart like wet paper, and the air is only cold.
      - The ghosts thin to a smear, then to a smell of snuffed candles.

  - id: barbarians
    name: the barbarians
    called: [brutes, grunts]
    health: 5
    count: 4
    melee: 8
    speed: 1
    tactic: one
    tempted_by: [feed]
    deaf_to: [talk, scare]
    gold: 30
    appears:
      - Barbarians are sitting here, hitting each other to pass the time. They are delighted to see you.
      - A pack of barbarians looks up from a bone. The biggest points his club, and the rest follow it with their eyes.
      - It stinks of wet fur. The barbarians who are wearing the fur get to their feet.
    beaten:
      - The last barbarian looks round for the others, counts, and falls over.
      - A club rolls to a stop against your foot. Nobody comes for it.

  - id: rats
    name: the rats
    called: [vermin, rodents]
    health: 2
    count: 6
    melee: 6
    speed: 3
    tactic: weakest
    tempted_by: [feed, scare]
    deaf_to: [talk, bribe]
    gold: 15
    appears:
      - The floor is brown, and it is moving. Rats lift their noses to find out who is bleeding.
      - Rats pour from a crack in the wall, like grain from a slit sack.
      - Something squeaks. Then everything does.
    beaten:
      - The rats remember that they have holes, and are gone down them.
      - One rat is left. It washes its face, as though it had come in with you.

  - id: lobbers
    name: the lobbers
    called: [goblins, throwers]
    health: 3
    count: 5
    melee: 4
    shot: 6
    speed: 2
    stance: defensive
    tactic: one
    tempted_by: [scare, bribe]
    deaf_to: [talk]
    gold: 25
    appears:
      - A stone cracks off the wall by your ear. Lobbers scurry for the corners, giggling, with their aprons full.
      - Small bent shapes are sorting rocks by size. They are lobbers, and they have just finished.
      - Lobbers back away from you on every side, winding up their long arms.
    beaten:
      - The last lobber throws its stone straight up, and stays to watch.
      - The giggling stops. A few pebbles trickle out of a dropped apron.

  - id: skeletons
    name: the skeletons
    called: [bones, undead]
    health: 4
    count: 5
    melee: 6
    speed: 1
    tactic: all
    from_depth: 2
    tempted_by: [hide]
    deaf_to: [feed, scare]
    gold: 35
    appears:
      - Skeletons are drawn up in two ranks, as they were left. Someone with no tongue gives the order to advance.
      - The litter on the floor slides together, sorts out whose legs are whose, and stands up with swords.
      - A row of skeletons grounds its spears all at once. They have had a long time to drill.
    beaten:
      - The rank goes down with a noise like a dropped tray.
      - A skull rolls away, still trying to bite.

  - id: sorcerers
    name: the sorcerers
    called: [mages, warlocks]
    health: 4
    count: 4
    melee: 4
    shot: 6
    shots: 2
    speed: 3
    stance: defensive
    tactic: one
    from_depth: 2
    tempted_by: [talk]
    deaf_to: [feed, hide]
    gold: 40
    appears:
      - Sorcerers flicker in and out of sight along the walls, never twice in one place, with sparks dripping from their cuffs.
      - The room is empty. Then it is full of sorcerers. Then it is empty, and something is chanting behind you.
      - A ring of sorcerers breaks off its lecture, and agrees to make you the example.
    beaten:
      - The last sorcerer vanishes, and this time it was not his idea.
      - Empty robes settle to the floor, smoking at the collars.

  - id: demons
    name: the demons
    called: [devils, imps, fiends]
    health: 6
    count: 3
    melee: 6
    shot: 4
    speed: 2
    tactic: all
    from_depth: 3
    tempted_by: [feed]
    deaf_to: [bribe, scare]
    gold: 50
    appears:
      - Demons hang from the roof like hams. They drop, one after another, with their cheeks full of fire.
      - The walls are scorched to shoulder height. The demons who did it are crouched in the middle, breathing in.
      - Red light slides over horns. The demons come on at a waddle, spitting embers ahead of them.
    beaten:
      - The last demon swallows its own fire, and goes out.
      - The demons sink through the floor, and leave rings like hot pans on a table.

  - id: hounds
    name: the hounds
    called: [dogs, wolves]
    health: 5
    count: 3
    melee: 8
    speed: 2
    tactic: weakest
    from_depth: 3
    tempted_by: [feed]
    deaf_to: [bribe, hide]
    gold: 45
    appears:
      - Eyeless hounds rise from the flagstones, and do not bark. They are working out who limps.
      - Chains hang from the wall, each with a burst collar. The hounds are behind you and to both sides.
      - Claws tick on stone. Grey hounds fan out low, with their ears laid flat.
    beaten:
      - The last hound lies down with its chin on its paws, as though someone had finally told it to.
      - The pack breaks, and the ticking of claws dies away inside the walls.

  - id: thistles
    name: the thistles
    called: [weeds, prickles]
    health: 3
    count: 5
    melee: 6
    speed: 2
    tactic: one
    thorns: 1
    closes: 0
    tempted_by: [hide]
    deaf_to: [talk, bribe]
    gold: 20
    appears:
      - Thistles as tall as you are pull up their roots and trudge over. There is no part of one that you would care to be within a sword's length of.
      - Scraps of sleeve flutter on the thistles, all from people's sword arms. Nobody with a bow seems to have left any.
      - The thistles advance at the pace of a neglected garden. They will never get any quicker, or any nicer to touch.
    beaten:
      - The thistles go to seed all at once, and drift off to be somebody else's trouble.
      - The last stalk folds. You will be finding bits of it in your socks for a month.

  - id: cutpurses
    name: the cutpurses
    called: [thieves, pickpockets]
    health: 3
    count: 4
    melee: 4
    speed: 4
    tactic: cunning
    steals: 5
    tempted_by: [bribe, scare]
    deaf_to: [hide]
    gold: 20
    appears:
      - Several people bump into you and beg your pardon, in a room with space for fifty. Whatever the cutpurses get, you will have to knock back out of them.
      - Cutpurses lounge along the wall, listening to you walk. One names the sum in your pocket, and says that they would settle for part.
      - The cutpurses have very small knives and very large coats. They look as if one good shout would send them up the wall.
    beaten:
      - The last cutpurse goes over, and jingles for some time.
      - You shake out a coat. Spoons, a doorknob, and everything of yours that had gone missing.

  - id: puffballs
    name: the puffballs
    called: [fungi, mushrooms]
    health: 2
    count: 6
    melee: 4
    speed: 2
    tactic: all
    bursts: 6
    closes: 0
    tempted_by: [hide]
    deaf_to: [talk, scare]
    gold: 20
    appears:
      - Puffballs wobble toward you, each as tight as a drum. You could stroll round them, or you could pop them and be here when it happens.
      - On the wall is the clean outline of somebody with a raised axe, and all round it is yellow dust. The puffballs nudge your shins.
      - The puffballs creak as they roll. They would be best dealt with from another room, or not at all.
    beaten:
      - The puffballs go off in one great cough, and everything in the room is yellow.
      - There is a thump, and a long soft fall of spores. That was what they wanted all along.

  - id: braggarts
    name: the braggarts
    called: [boasters, blowhards]
    health: 4
    count: 5
    melee: 8
    speed: 2
    tactic: weakest
    flees_at: 50
    tempted_by: [scare, talk]
    deaf_to: [hide]
    gold: 25
    appears:
      - Braggarts in enormous plumes announce that they have never yielded an inch. Each has taken care to stand near a door.
      - The braggarts are showing each other their dents, which are all on the back. They look you over for whoever seems easiest.
      - '"To the last man!" cry the braggarts. You would guess that they are good for about half that.'
    beaten:
      - The braggarts recall an appointment. From far down the passage you can hear how well they did.
      - A plume floats to the floor, where a moment ago there was somebody under it.

  - id: tureens
    name: the tureens
    called: [crockery, china, dishes]
    health: 4
    count: 4
    melee: 4
    shot: 4
    shots: 2
    speed: 2
    stance: defensive
    tactic: one
    weak_to: melee
    tempted_by: [scare, feed]
    deaf_to: [bribe]
    gold: 25
    appears:
      - Tureens scuttle off on little gilt feet, and start skimming saucers at you. They are the best china, and would not stand one good knock.
      - A ladle whirrs past your head. The tureens are keeping well out of reach, as you would if you were that thin.
      - Tureens line the far wall, empty and bitter about it, with their lids chattering. Every one has a crack that wants only a tap.
    beaten:
      - The last tureen spins on its rim for a long while before it decides to be broken.
      - That was a service for twelve. It is now a service for about nine hundred.

  - id: dumplings
    name: the dumplings
    called: [dough, suet]
    health: 2
    count: 7
    melee: 6
    speed: 1
    tactic: one
    regrows: 1
    tempted_by: [feed]
    deaf_to: [talk]
    gold: 25
    appears:
      - Dumplings were left here to rise, and have risen against you. A dent in one fills out as you watch, so it is no use stopping halfway.
      - Grey dumplings the size of footstools flop out of a pan. Two that have been sliced are already pressing themselves together again.
      - The dumplings roll about gathering crumbs, a little plumper with each pass. This is a job to do quickly, all in one go.
    beaten:
      - The last dumpling sighs, sinks in the middle, and stays sunk.
      - They are spread too thin to get up again. With some jam, you would have something.

  - id: goats
    name: the goats
    called: [billies, herd]
    health: 4
    count: 4
    melee: 6
    speed: 0
    tactic: cunning
    closes: 2
    tempted_by: [feed]
    deaf_to: [talk, scare]
    gold: 25
    appears:
      - Goats are eating a map. For the moment they are only looking at you, and that is the moment in which to leave.
      - One goat backs up a few steps, thoughtfully. Then the next does. This is going to get worse very fast.
      - The goats have finished the door, the mat and most of a shield. They would much prefer your lunch to you, but they are warming to the idea.
    beaten:
      - The goats lose interest, all at the same instant, and go to stand on something.
      - The herd trots off with a strap of yours, and clearly regards that as a win.

  - id: hatpins
    name: the hatpins
    called: [pins]
    health: 1
    count: 12
    melee: 4
    speed: 3
    tactic: one
    pierces: true
    tempted_by: [bribe]
    deaf_to: [feed, scare]
    gold: 20
    appears:
      - Hatpins rise from a cushion and hang in the air, looking for the joints in your armour. They are flimsy things, if you swat first.
      - A breastplate lies here, with as many holes as a pepper pot. The hatpins that did it turn like compass needles.
      - Pearl-headed hatpins dart about after anything that glitters. One goes through a shield on the way, without noticing.
    beaten:
      - It is so quiet that you hear every one of them drop.
      - The last hatpin sticks in the doorpost, and hums with annoyance.

  - id: gargoyles
    name: the gargoyles
    called: [grotesques, waterspouts]
    health: 5
    count: 3
    melee: 8
    speed: 2
    tactic: one
    from_depth: 2
    resists: shot
    tempted_by: [talk]
    deaf_to: [feed, scare]
    gold: 35
    appears:
      - Gargoyles climb down the walls, crunching over a drift of snapped arrows. This is work for something more like a hammer.
      - The gargoyles have been pelted by six centuries of weather, and will hardly notice what you can throw. They do look short of gossip.
      - What you took for the cornice unfolds its elbows. Shots only chip a gargoyle, so you will have to go and meet them.
    beaten:
      - The last gargoyle pulls a dreadful face, and this time it does stay like that.
      - There is enough gravel here for a short path.

  - id: bolsters
    name: the bolsters
    called: [pillows, cushions]
    health: 4
    count: 4
    melee: 6
    speed: 1
    tactic: all
    from_depth: 2
    resists: melee
    weak_to: shot
    tempted_by: [hide]
    deaf_to: [bribe, feed]
    gold: 35
    appears:
      - Bolsters hump across the floor, heavy with damp. They have been thumped every morning of their lives, but one small puncture would undo them.
      - A mace is sunk to the handle in one of the bolsters, and it seems quite comfortable. Another is leaking badly from a single arrow.
      - The bolsters rear up on end, straining at the seams. Beating will only plump them. Aim for the stitches, from here.
    beaten:
      - A seam goes from end to end, and for a while it snows.
      - The last bolster lies flat. It takes some strength of character not to join it.

  - id: understudies
    name: the understudies
    called: [actors, troupe]
    health: 3
    count: 7
    melee: 6
    speed: 3
    tactic: cunning
    from_depth: 2
    regrows: 1
    flees_at: 40
    tempted_by: [talk, scare]
    deaf_to: [feed]
    gold: 35
    appears:
      - The monster is indisposed, and its understudies will appear. Whenever one goes down another steps in, but a really bad opening would close the show.
      - Understudies in pasteboard horns are mouthing their roars. More wait behind a curtain, and all are one hard knock from stage fright.
      - The understudies have waited years for somebody to come in. They can keep replacing each other all night, unless you care to tell them that they were marvellous.
    beaten:
      - Somebody misses a cue, somebody else says that they cannot work like this, and the room is empty.
      - The understudies exit, come back for a bow, see your faces, and exit.

  - id: inkblots
    name: the inkblots
    called: [blots, ink]
    health: 2
    count: 7
    melee: 4
    shot: 4
    speed: 2
    tactic: all
    from_depth: 2
    resists: melee
    weak_to: magic
    tempted_by: []
    deaf_to: [feed, bribe]
    gold: 40
    appears:
      - Inkblots slide off a ruined page, spreading as they come. Hitting them only makes a smear. This is what you were keeping that potion for.
      - The floor is black with inkblots, except for one clean ring where somebody once spilled a potion. They flick themselves at you.
      - Each of the inkblots looks like something different, and none of it is good. They run back together after a blade, but magic would bleach them.
    beaten:
      - The inkblots fade to brown, then to the sort of mark that you could put a rug over.
      - The last blot drags itself into the start of a rude word, and dries.

  - id: pedlars
    name: the pedlars
    called: [peddlers, hawkers]
    health: 3
    count: 4
    melee: 4
    shot: 6
    speed: 3
    stance: defensive
    tactic: cunning
    from_depth: 2
    resists: shot
    steals: 10
    tempted_by: [bribe]
    deaf_to: [talk]
    gold: 40
    appears:
      - Pedlars throw their stock at you from across the room, and whatever hits you counts as sold. Refunds are given only at arm's length.
      - '"Lovely flatirons!" call the pedlars, taking aim. It might be cheaper to buy something now.'
      - The pedlars duck behind their trays, which have stopped the arrows of many a customer. You will have to complain in person.
    beaten:
      - The market is over. You are left with your money back, and a comb that you do not remember wanting.
      - A last clothes peg bounces off your head. There appears to be no charge.

  - id: kettles
    name: the kettles
    called: [boilers, pots]
    health: 4
    count: 3
    melee: 6
    speed: 1
    tactic: weakest
    from_depth: 2
    bursts: 8
    closes: 2
    tempted_by: [hide]
    deaf_to: [talk, scare]
    gold: 40
    appears:
      - Kettles stump toward you on iron legs, just beginning to sing. It is bad to be here when they boil, and no better to be here when they split.
      - The kettles have had their lids wired down. The note that they are making goes up a step, and you find that you have picked out a door.
      - Three-legged kettles are simmering here, bulging at the rivets. Go now, while it is only a murmur.
    beaten:
      - The kettles split with a shriek, and the whole room is scalded clean.
      - Boiling water goes everywhere. A lid comes down some time afterwards.

  - id: gawpers
    name: the gawpers
    called: [gawkers, onlookers]
    health: 5
    count: 4
    melee: 8
    speed: 2
    tactic: cunning
    from_depth: 2
    fooled: true
    tempted_by: [talk, hide]
    deaf_to: [scare]
    gold: 35
    appears:
      - Gawpers shove forward for a better look, all neck and elbows. Show them a face at a hole in the wall, and they would stand there till supper.
      - The gawpers have trampled the last thing that they found interesting. They will go for whatever they can see, with or without a wall in the way.
      - A crowd of gawpers is staring at a crack, in case it does something. You need only tell them that there is a better one next door.
    beaten:
      - The last gawper topples with its mouth open, sorry to miss the end.
      - Word goes round that there is nothing to see here, and soon there is not.

  - id: fletchers
    name: the fletchers
    called: [bowmen, marksmen]
    health: 3
    count: 5
    melee: 4
    shot: 8
    speed: 1
    stance: defensive
    tactic: weakest
    from_depth: 2
    pierces: true
    weak_to: melee
    tempted_by: [bribe]
    deaf_to: [hide]
    gold: 40
    appears:
      - Fletchers are testing their points on an anvil, and the points are coming out at the back. They themselves wear nothing thicker than an apron.
      - An arrow goes through the pillar beside you. The fletchers are slow, stooped and proud of their work, and you had better go and jog their elbows.
      - The fletchers glance at your armour and exchange a small professional smile. None of them has thought about what happens if you come closer.
    beaten:
      - The last fletcher sits down in the glue, and takes it as a sign to retire.
      - Bowstrings go slack. Shavings and grey feathers settle on the bench.

  - id: sleepwalkers
    name: the sleepwalkers
    called: [sleepers, ogres]
    health: 7
    count: 3
    melee: 12
    speed: 0
    tactic: one
    from_depth: 2
    closes: 0
    tempted_by: [hide]
    deaf_to: [talk, bribe]
    gold: 35
    appears:
      - The sleepwalkers are ogres in nightcaps, dreaming that they are felling trees. They will never find you except by accident, so tiptoe through.
      - Huge sleepwalkers plod to and fro, snoring. One brushes a pillar and takes a piece out of it. There is plenty of room to go round.
      - Slippers the size of punts shuffle past. The sleepwalkers are not hunting anyone, and the longer that you leave it at that, the better.
    beaten:
      - The sleepwalkers lie down where they are, and the snoring goes on at floor level.
      - The last one mumbles that it is not time to get up yet, and subsides.

  - id: trolls
    name: the trolls
    called: [hulks]
    health: 4
    count: 3
    melee: 10
    speed: 1
    tactic: one
    from_depth: 3
    resists: shot
    regrows: 1
    tempted_by: [bribe, feed]
    deaf_to: [scare]
    gold: 50
    appears:
      - Trolls have brought their own bridge, and put it down in front of you. Old arrows have taken root in their backs. Pay up, or hit hard and keep hitting.
      - The trolls are thick with moss, which closes over a nick while you watch. Shooting them would be a kind of gardening.
      - One of the trolls holds out a palm for the toll, and another a plate. Failing those, it will take an axe, and no pauses.
    beaten:
      - The last troll sits down, and is a rockery.
      - The trolls pick up their bridge and go, saying that the traffic here was never much good.

  - id: sceptics
    name: the sceptics
    called: [skeptics, doubters]
    health: 5
    count: 4
    melee: 6
    speed: 3
    tactic: cunning
    from_depth: 3
    resists: magic
    tempted_by: [talk]
    deaf_to: [scare, hide]
    gold: 45
    appears:
      - Sceptics stand with folded arms in the crater of somebody's best spell, saying that it was done with mirrors. Keep your potion corked.
      - The sceptics do not believe in magic, and it has rather lost confidence around them. They do accept the existence of sticks, and have brought some.
      - '"Heroes? We doubt it," say the sceptics. A potion would be wasted on them, but they cannot resist an argument.'
    beaten:
      - The last sceptic allows, from the floor, that there may be something in it.
      - The sceptics withdraw, unconvinced that this has happened.

  - id: duellists
    name: the duellists
    called: [duelists, fencers]
    health: 4
    count: 4
    melee: 6
    speed: 3
    tactic: one
    from_depth: 3
    thorns: 2
    weak_to: shot
    tempted_by: [talk]
    deaf_to: [bribe, scare]
    gold: 50
    appears:
      - Duellists in silk shirts salute you. They have an answer to every stroke of the sword, and none at all to being shot from across the room.
      - A glove lands at your feet, and then several more. Cross blades with the duellists and you will be pinked each time, so be unsporting.
      - The duellists flex their rapiers and beg you to strike first. They would also accept an apology, if it were handsome enough.
    beaten:
      - The last duellist declares that honour is satisfied, and faints in a becoming attitude.
      - Rapiers clatter on the flags. Somebody is saying that there will be a letter about this.

  - id: bailiffs
    name: the bailiffs
    called: [collectors]
    health: 5
    count: 3
    melee: 6
    speed: 1
    tactic: weakest
    from_depth: 3
    steals: 15
    closes: 2
    tempted_by: [bribe]
    deaf_to: [talk, scare]
    gold: 50
    appears:
      - Bailiffs are carrying out the furniture, and one stops to chalk a price on you. It goes up for every moment that you stand there.
      - The bailiffs spread out toward the doors, unrolling a long bill. Settle now or run now, for they only get more pressing.
      - Broad men in small hats are valuing your boots. The bailiffs take something on account with every blow, and will not part with it while they can stand.
    beaten:
      - The last bailiff drops the sack, and asks if you would mind signing for it.
      - The bailiffs mark you down as not at home. All that they took is in a heap, with tickets on.

  - id: chandeliers
    name: the chandeliers
    called: [crystals, lustres]
    health: 4
    count: 3
    melee: 4
    shot: 4
    shots: 3
    speed: 1
    stance: defensive
    tactic: one
    from_depth: 3
    thorns: 1
    bursts: 8
    tempted_by: [talk]
    deaf_to: [feed, bribe]
    gold: 50
    appears:
      - Chandeliers swing away along the roof, shedding splinters by the handful. They are all edges, and whoever brings them down will be underneath.
      - The chandeliers tinkle with spite. It would be a pleasure to shoot them, from the other side of a good thick wall.
      - Nobody has admired the chandeliers for a century, and they have begun throwing things. A compliment would cost you less than the broken glass.
    beaten:
      - The chandeliers come down together, and glass reaches every corner of the room.
      - There is a crash that goes on for several bars. One crystal drop is left swinging.

  - id: wisps
    name: the wisps
    called: [glimmers, sparks]
    health: 2
    count: 7
    melee: 4
    speed: 3
    tactic: all
    from_depth: 3
    pierces: true
    weak_to: magic
    tempted_by: [scare]
    deaf_to: [bribe, feed]
    gold: 45
    appears:
      - Green wisps drift in through the wall, and will drift through a breastplate just as easily. They shy from the very clink of a potion.
      - The air fills with wisps, enough for everybody. Steel does not keep them out, but they are such small magic that any larger would blow them away.
      - A wisp sails through your shield and stings the arm behind it. The rest are on their way. Now would be the time to uncork something.
    beaten:
      - The wisps wink out, and leave green spots on everything that you look at.
      - The last wisp tries to lead you into a marsh, finds that there is none, and fizzles.

  - id: pipers
    name: the pipers
    called: [bagpipers, band]
    health: 4
    count: 5
    melee: 4
    shot: 6
    speed: 2
    stance: defensive
    tactic: all
    from_depth: 3
    pierces: true
    flees_at: 50
    tempted_by: [bribe, feed]
    deaf_to: [talk]
    gold: 45
    appears:
      - Pipers are tuning, or possibly playing. A helmet only makes it ring. They are used to having things thrown, and never stay for much of it.
      - The note goes in through your armour and out through your knees. The pipers have a hat on the floor, and a card that gives their rates for stopping.
      - The pipers back away, filling their bags, with a tune for everyone present. Let the air out of half of them and the rest will march.
    beaten:
      - The last bag goes down with a long complaint. The silence is like a warm bath.
      - The pipers are gone. Some distance, you have to admit, was all that the tune needed.

  - id: grindstones
    name: the grindstones
    called: [wheels, rollers]
    health: 4
    count: 3
    melee: 8
    speed: 0
    tactic: one
    from_depth: 3
    resists: melee
    closes: 2
    tempted_by: []
    deaf_to: [talk, bribe, feed]
    gold: 45
    appears:
      - Grindstones tip off their axles and begin, very slowly, to roll. They take a while to get going, and you should be elsewhere by then.
      - The floor is littered with hilts, for the grindstones have had the rest. Shoot while they are still wobbling, or run.
      - A groove is worn right round the room, and the grindstones are on their first lap. A blade would only amuse them. Do not wait for the fifth.
    beaten:
      - The last grindstone leans, circles like a dropped penny, and lies down.
      - They crack across. The rumble takes a little longer to leave your feet.

bosses:
  - id: turnkey
    name: the Turnkey
    called: [jailer, gaoler]
    health: 30
    melee: 12
    speed: 3
    tactic: cunning
    tempted_by: [bribe]
    deaf_to: [talk, scare]
    gold: 150
    appears:
      - The Turnkey fills the middle of the room, a giant in an iron apron, swinging a key as long as an oar. "Nobody has signed you out," he says.
    beaten:
      - The Turnkey topples. All through the dungeon you hear locks sigh, like men taking off their boots.

  - id: tallow
    name: Mother Tallow
    called: [mother, witch]
    health: 26
    melee: 10
    shot: 8
    speed: 3
    tactic: cunning
    tempted_by: [talk]
    deaf_to: [scare, hide]
    gold: 150
    appears:
      - Mother Tallow sits in a pool of herself, with a hundred wicks burning in her shoulders. She scoops up a handful of hot wax. "Come where I can see you, dears."
    beaten:
      - Mother Tallow gutters, wick by wick. What is left of her sets hard, with a look of mild reproach.

  - id: minotaur
    name: the Brass Minotaur
    called: [bull]
    health: 34
    melee: 12
    speed: 3
    tactic: nearest
    tempted_by: [hide]
    deaf_to: [talk, bribe, scare]
    gold: 150
    appears:
      - The Brass Minotaur stands with its head down and its boiler ticking. Steam leaks from its nostrils, and one hoof begins to scrape.
    beaten:
      - A rivet goes, then a row of them. The Brass Minotaur sinks to its knees, whistling lower and lower.

  - id: auditor
    name: the Auditor
    called: [clerk]
    health: 24
    melee: 10
    shot: 6
    shots: 2
    speed: 4
    tactic: weakest
    tempted_by: [talk]
    deaf_to: [bribe, feed]
    gold: 150
    appears:
      - The Auditor unfolds from behind a desk, nine feet of grey cloth with steel pens for fingers. "One of you," it says, running down a column, "is overdrawn."
    beaten:
      - The Auditor rules two neat lines under itself, and blows away as loose pages.

  - id: wyrm
    name: the Pale Wyrm
    called: [dragon, worm, serpent]
    health: 28
    melee: 10
    shot: 10
    speed: 3
    tactic: cunning
    tempted_by: [feed]
    deaf_to: [talk, scare]
    gold: 150
    appears:
      - The white pillar in the middle of the room uncoils. The Pale Wyrm has never seen the sun, and what it breathes is the cold of never having seen it.
    beaten:
      - The Pale Wyrm comes down a coil at a time. It takes a good while for the news to reach the tail.

  - id: champion
    name: the Last Champion
    called: [knight]
    health: 28
    melee: 10
    speed: 5
    tactic: cunning
    tempted_by: [talk]
    deaf_to: [bribe, feed, scare]
    gold: 150
    appears:
      - A knight in rusted plate is waiting, with pockets worn through by coins. The Last Champion got this far once, and salutes you before making sure that you get no farther.
    beaten:
      - The Last Champion's visor drops open on nothing. "Go on, then," says the nothing, and sounds relieved.

  - id: blackthorn
    name: Old Blackthorn
    called: [hedge, bush]
    health: 28
    melee: 10
    speed: 1
    tactic: nearest
    thorns: 3
    tempted_by: [hide]
    deaf_to: [bribe, scare]
    gold: 150
    appears:
      - Old Blackthorn hauls himself round, a whole hedge with a face in it. He is slow, and he is hung with the gloves and billhooks of everyone who came close enough to prune him.
    beaten:
      - Old Blackthorn splits to the root. He puts out one white blossom, purely to make you feel bad.

  - id: dowager
    name: the Dowager
    called: [duchess, ladyship]
    health: 26
    melee: 10
    speed: 3
    tactic: provoker
    resists: melee
    flees_at: 30
    tempted_by: [talk]
    deaf_to: [bribe, scare]
    gold: 150
    appears:
      - The Dowager bears down on you in forty petticoats, and no blade has ever got past the twelfth. She may be civil if properly addressed. If things are thrown, she will certainly not stay to the end.
    beaten:
      - The Dowager says that she has had a delightful time, in a voice that cracks the plaster, and is no longer at home.

  - id: alembic
    name: the Great Alembic
    called: [retort]
    health: 20
    melee: 8
    shot: 6
    shots: 2
    speed: 2
    tactic: cunning
    bursts: 12
    tempted_by: [feed]
    deaf_to: [talk, scare]
    gold: 150
    appears:
      - The Great Alembic wades forward on its tripod, spitting from the spout and eager for ingredients. The glass is thin, and what seethes inside would fill the room. Be in good health when you break it.
    beaten:
      - The Great Alembic bursts, in a colour that you have not seen before. One drop of what lands on your boot is, briefly, gold.

  - id: tinsmith
    name: the Tinsmith
    called: [mender]
    health: 24
    melee: 10
    speed: 3
    tactic: weakest
    regrows: 2
    weak_to: magic
    tempted_by: [bribe]
    deaf_to: [feed]
    gold: 150
    appears:
      - The Tinsmith has six arms, and four are always mending the rest of him. He can patch a dent about as fast as you can make one, but it is all soft solder, and he has an anxious eye out for potions.
    beaten:
      - The Tinsmith comes apart into saucepans. One hand goes on for a while, making a very nice job of a spout.

  - id: highwayman
    name: the Highwayman
    called: [robber, bandit]
    health: 24
    melee: 8
    shot: 6
    speed: 6
    tactic: cunning
    steals: 25
    flees_at: 25
    tempted_by: [bribe, talk]
    deaf_to: [hide]
    gold: 150
    appears:
      - The Highwayman sweeps off his hat and levels a crossbow. He takes a purse with every hit, and has never stayed for the end of a losing fight. Pay him now, or save your biggest blow for last.
    beaten:
      - The Highwayman's cloak gives one more splendid swirl, and comes down on a hat, a mask and the box that he stood on.

  - id: glazier
    name: the Glazier
    called: [glassman]
    health: 24
    melee: 8
    shot: 8
    speed: 4
    tactic: nearest
    resists: shot
    weak_to: melee
    tempted_by: [scare]
    deaf_to: [feed, hide]
    gold: 150
    appears:
      - The Glazier steps out of a window, in all its colours, flicking slivers at you. Edge on, he is next to nothing to aim at. But he is a quarter of an inch thick, and one good swing would ruin him.
    beaten:
      - A crack runs up the Glazier from heel to crown. He measures it, says that the whole thing will have to come out, and it does.

mimic:
  id: mimic
  name: the mimic
  health: 10
  melee: 8
  speed: 2
  surprise: 4
  tactic: provoker
  tempted_by: [feed]
  deaf_to: [bribe, hide]
  gold: 40
  appears:
    - The lid is warm. It is also a lip. The mimic gets its arms out from under itself, and comes off the floor with one slap of its tail.
    - The coins are stuck to a tongue. The mimic has been holding its breath for a year, and lets it out in your face.
    - The hinges turn out to be knuckles.
  beaten:
    - The mimic tries being a stool, then a bucket, and dies as something in between.
    - The mimic coughs up the few real coins that it kept for bait.

wraith:
  id: wraith
  name: the wraith
  called: [death, reaper, shadow]
  health: 100
  melee: 10
  speed: 3
  tactic: nearest
  fooled: true
  tempted_by: []
  deaf_to: [talk, bribe, feed, scare]
  gold: 100
  appears:
    - One corner is darker than a corner should be. Look away, and it has a scythe; look back, and it is nearer.
    - Your torch leans away from something. A wraith is crossing the floor, in no hurry, since it has never had to be.
  beaten:
    - The wraith is pulled inside out through its own black heart, and the shadows go back to their owners.
    - There is a sound like a long breath let go. The corner is only a corner.

generator:
  name: the generator
  called: [shrine, spawner, gen, portal]
  health: 20
  gold: 50
  every: [10, 10, 10, 8, 8, 6, 6, 5]
  appears:
    - Behind them stands a generator, four doorways back to back, and a speck of light inside it is growing legs.
    - A generator hums in the corner. Something is walking toward you from a very long way inside it.
    - They came out of the black shrine in the corner, and it has not finished.
