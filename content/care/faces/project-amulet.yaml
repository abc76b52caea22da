# Second faces for Project: Amulet: what a card shows when its first face touches a subject that the table has ruled
# out. `plain` is the last resort for any card, by kind of passage. Nothing here may touch a subject itself.
cards:
  heroes.warrior:
    name: Warrior
    text: Hits hardest and lasts longest, but is slow, and gets little out of a potion.
    failing.0: The Warrior has begun to drag the axe. It draws a long, wavering line for anything that cares to follow.
    failing.1: '"Warrior," says the dungeon, "was that axe always so heavy, or is it me?"'
    failing.2: The Warrior lets out a great roar, and has to stop for a rest in the middle.
    rises.0: >-
      The Warrior goes over like a wardrobe. Somewhere a coin drops into a slot, and the wardrobe gets up, annoyed.
    rises.1: >-
      The Warrior sits down hard and considers staying there. Then a coin rings, and somebody is going to be sorry.
    falls.0: The Warrior swings once more, at nothing in particular, and is shown out through a door that was not there.
    falls.1: The Warrior pats every pocket for a coin. "That will be all," says the dungeon, and there is only the axe.
  heroes.valkyrie:
    name: Valkyrie
    text: The best Armor, and steady at everything. Made for holding a doorway.
    failing.0: The Valkyrie's shield is more dent than shield, and she has begun to lean on it.
    failing.1: '"Valkyrie," murmurs the dungeon, "you could put that down for a moment. I would not tell."'
    failing.2: The Valkyrie says that she can keep this up all day. She does not say which day.
    rises.0: >-
      The Valkyrie goes down on one knee. A coin chimes on her helmet, and it turns out that she was fixing a strap.
    rises.1: A horn sounds far off, calling the Valkyrie home. She tosses it a coin to go away, and stands.
    falls.0: >-
      The Valkyrie plants her shield upright between two flagstones. It holds the line a little longer than she can.
    falls.1: >-
      A horn sounds, and the Valkyrie is wanted elsewhere. She goes in a streak of northern lights, still objecting.
  heroes.elf:
    name: Elf
    text: The fastest, deft with a bow and good with locks. Weak once surrounded.
    failing.0: A hair of the Elf's is out of place, and the Elf has not noticed.
    failing.1: '"Why, Elf," says the dungeon, "I do believe that you are perspiring."'
    failing.2: The Elf trips, and looks round for someone to have done it.
    rises.0: The Elf lands in a heap. A coin comes rolling by, and the heap turns into the end of a somersault.
    rises.1: The Elf is beaten for about as long as it takes a coin to drop, and will deny it for centuries.
    falls.0: The Elf steps aside, a moment late, and right out of the story. A few green leaves drift down.
    falls.1: The Elf reaches for one more arrow, finds the quiver empty, and bows out.
  heroes.wizard:
    name: Wizard
    text: Poor up close, and fierce at a distance. Clears a room with one potion, and is best at spotting a disguise.
    failing.0: The point of the Wizard's hat has been drooping for some time, and now it has reached the brim.
    failing.1: '"Wizard," says the dungeon, "is there a spell for sitting down? You might look it up."'
    failing.2: The Wizard makes a grand, sweeping gesture, and gets a smell of warm dust.
    rises.0: The Wizard vanishes with a pop. A coin clinks, and there is a second, more indignant pop.
    rises.1: The Wizard is counted out, demands to see the working, and is let back in for a coin.
    falls.0: The Wizard tries the spell that is kept for emergencies. It works, and it does not do return journeys.
    falls.1: The last of the magic runs out, and the Wizard goes with it. The hat takes a while to come down.

  monsters.mimic:
    name: the mimic
    appears.0: The chest stands up. It has been sitting on its legs all this time, and it is stiff and cross.
    appears.1: The coins are painted on. The mimic lets you get a good look at the brushwork, and then swings its lid.
    appears.2: The keyhole says, "Wrong."
    beaten.0: The mimic tries being a hatstand, then a small apology, and settles for being planks.
    beaten.1: The mimic's false bottom drops out, and with it the few real coins that it kept for show.
  monsters.wraith:
    name: the chill
    called: [cold, frost, draught]
    appears.0: One corner is white with frost. Look away, and the frost is standing up; look back, and it is nearer.
    appears.1: >-
      Your breath turns to glitter. The chill is crossing the floor at a stroll, as winter does, sure of arriving.
    beaten.0: The chill cracks from top to bottom like a pond in March, and the feeling comes back into your fingers.
    beaten.1: There is a drip, and then a great many. The corner is only damp.
  monsters.generator:
    name: the generator
    called: [machine, spawner, gen, portal]
    appears.0: Behind them stands a generator, all brass hoops and turnstiles. It clicks round, and there is one more.
    appears.1: A generator thumps away in the corner like a loom. What it is weaving has just started on the boots.
    appears.2: They came out of the cabinet in the corner, and you can hear the rest queueing.

  finds.looks.jug:
    name: a jug
    plural: jugs
    called: [bottle, pitcher]
  finds.cards.ale:
    name: the lemonade
  finds.cards.poison:
    name: the brine
  finds.cards.snare:
    name: the glue

  levels.treasure.name: the Gilded Galleries
  levels.treasure.arrival: >-
    There is suddenly carpet on the steps. "Ah," says the dungeon. "You were not meant to see this. Touch nothing."
    Somewhere a clock starts to tick, rather fast.

plain:
  looks.name: [an oddment, a bundle, a parcel, a trinket, a packet, a curio]
  looks.plural: [oddments, bundles, parcels, trinkets, packets, curios]
  cards.name: [the find, the surprise, the oddity, the discovery, the curiosity, the novelty]
  heroes.name: [Adventurer, Rover, Seeker, Venturer]
  heroes.text:
    - Came for the Amulet, and does not mean to leave without it.
    - Good at some things, and brave about the rest.
  heroes.failing:
    - One of you is flagging, and the dungeon has noticed.
    - '"Somebody is slowing down," says the dungeon. "I name no names."'
  heroes.rises:
    - A hero goes down. A coin rings somewhere, and the hero thinks better of it.
    - That looks like the end of the matter, until a coin drops and the matter gets up again.
  heroes.falls:
    - A hero can go no further, and the dungeon politely shows the way out.
    - No coin rings this time. One of you is out of the game.
  house.openings:
    - '"Come in, come in," says the dungeon. "The Amulet is on the bottom floor. I should not dawdle."'
    - The steps lead down, and the walls are listening. "Here for the Amulet?" they say. "How original."
  house.endless_openings:
    - '"No Amulet today," says the dungeon. "Only stairs. Let us see how many you can manage."'
    - '"There is always another floor," says the dungeon. "I am rather proud of that."'
  house.stairs:
    - There is a Stair here, going down.
    - A Stair waits in the corner, trying to look like part of the wall.
  house.amulet_seen:
    - And there, across the room, is the Amulet.
    - Something gleams on the far side, and the dungeon starts talking about the weather. It is the Amulet.
  house.amulet_taken:
    - The Amulet comes away easily, and the last Stair slides open. "Oh, bother," says the dungeon.
    - You have the Amulet. Every door in the place rattles with temper, and the Stair is open.
  house.won:
    - You come out into the sunshine with the Amulet. Behind you, something slams a great many doors.
    - The last step is grass. You have the Amulet and the whole afternoon, and the dungeon is not speaking to you.
  house.lost:
    - '"Thank you for coming," says the dungeon, and sets about straightening the rooms.'
    - That is as far as you go. The dungeon chalks up one more to itself, and dusts off the welcome mat.
  house.discreet:
    - The dungeon lets that pass.
    - You move on, and so does the story.
  dungeon.name: [the Lower Halls, the Long Passages, the Back Rooms, the Old Stores, the Winding Ways, the Quiet Floor]
  treasure.name: [the Rich Rooms, the Best Floor, the Golden Stores, the Private Wing]
  dungeon.arrival:
    - The Stair lets you out on another floor. The stone is a different colour here, and no friendlier.
    - '"I have always liked this part," says the dungeon, which is not encouraging.'
  treasure.arrival:
    - Everything on this floor glitters. "Five minutes," says the dungeon, "and I shall be counting the spoons."
    - This is where the dungeon keeps its good things, and it does not mean you to stay long.
  rooms.text:
    - The room is bare and square, and gives nothing away.
    - Whatever this room was for, it has been cleared out and swept.
    - Your footsteps go round the walls and come back to you.
    - There are marks on the floor where something heavy used to stand.
  swarms.name: [the prowlers, the ruffians, the lurkers, the brawlers, the scrappers, the skulkers, the rowdies,
    the marauders]
  swarms.appears:
    - The room is taken. A crowd of them look round together, and start towards you.
    - There are a good many of them, and they have had nothing to do all day.
  swarms.beaten:
    - The last of them finds that it is the last, and leaves.
    - They scatter, and the room is suddenly much bigger.
  bosses.name: [the Guardian, the Steward, the Doorkeeper, the Proprietor, the Big One, the Old Tenant]
  bosses.appears:
    - Something large has this room to itself, and gets up to explain that.
    - '"Now this," says the dungeon, "is one of my best." It is already coming to meet you.'
  bosses.beaten:
    - Your great foe totters, thinks it over, and gives up the room.
    - It is beaten. "I had that one specially made," says the dungeon.
  mimic.name: [the impostor, the false chest, the sham, the pretender]
  mimic.appears:
    - It is not a chest, and it is delighted that you thought so.
    - The chest shakes itself, and comes at you.
  mimic.beaten:
    - It gives up pretending, and then gives up altogether.
    - It folds flat, and a few coins roll out.
  wraith.name: [the pursuer, the drifter, the follower, the slow one]
  wraith.appears:
    - Something has set out towards you from the far corner, and it does not look as if it ever stops.
    - The room turns cold. What is coming takes its time.
  wraith.beaten:
    - It thins like mist at noon, and is gone.
    - It stops at last, and then it is not there.
  generator.name: [the engine, the contraption, the gateway, the apparatus]
  generator.appears:
    - Something in the corner is turning out more of them, at a steady rate.
    - You can see where they are coming from, and it is still running.
