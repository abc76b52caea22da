injuries:
  - id: injury-saddle
    name: a set of saddle sores
    impedes: [running, swordplay]
  - id: injury-kick
    name: a hoofprint on the thigh
    impedes: [running, strength]
  - id: injury-grit
    name: an eyeful of grit
    impedes: [bang, books]
  - id: injury-thumb
    name: a split bow thumb
    impedes: [bang, biff]
  - id: injury-frost
    name: a touch of frostbite
    impedes: [swordplay, espionage]
  - id: injury-bells
    name: a head full of bells
    impedes: [magic, negotiations]

traps:
  - id: trap-set-bow
    where: [home, abroad, wilderness, city]
    name: the set bow
    found: >-
      A single horsehair is stretched at the height of your knee. It leads to a drawn bow, pegged down under a bush of
      wormwood and left for wolves.
    sprung: >-
      Something as fine as a cobweb breaks against your shin. Off to one side, a bow that was set for wolves is glad
      of anybody.
    resist: adventure
    injury: injury-arm
    death: the arrow will arrive, as post does, whether or not it was meant for you
  - id: trap-tether
    where: [home, abroad]
    name: the buried tether
    found: >-
      That rope in the dust is not lying idle. One end is staked, and the other is on a colt that nobody has been able
      to get near since spring.
    sprung: >-
      You step over a rope, and it leaps up taut between your ankles. There is an unbroken colt on the end of it,
      coming round backwards.
    resist: action
    injury: injury-kick
  - id: trap-bales
    where: [home, abroad]
    name: the caravan's load
    found: >-
      Six camel loads of felt have been stacked here, and one slip knot is holding the lot. Its tail hangs just where
      you would take hold.
    sprung: >-
      You steady yourself on a hanging cord, and it comes undone sweetly. Six camel loads of felt lean out over you.
    resist: action
    injury: injury-ribs
    death: you will be found when the felt is sold, and will have made very little difference to the shape of the stack
  - id: trap-burrows
    where: [abroad, wilderness]
    name: the marmot town
    found: >-
      The ground ahead is a little too smooth, and something on it has just whistled. It is a crust, with a whole city
      of burrows underneath.
    sprung: >-
      Something whistles, and the ground lets your leg in as far as it will go. The rest of you is still travelling.
    resist: adventure
    injury: injury-ankle
  - id: trap-old-shaft
    where: [wilderness, city]
    name: the covered shaft
    found: >-
      Sand is trickling away through the middle of a level patch. Somebody dug for water here, gave up a long way
      down, and laid a hide over the hole.
    sprung: The ground gives a note like a drum. You are standing on a rotten hide, over somebody's unsuccessful well.
    resist: adventure
    injury: injury-knee
    death: you will go down as far as the diggers did, and find no more water than they found
  - id: trap-sand-door
    where: [city]
    name: the door with the dune behind it
    found: >-
      This door bulges, and a thread of sand is running from its latch hole. The room behind it has been full for
      years.
    sprung: Your elbow lifts a latch. The door opens by itself, with the weight of the whole dune to help it.
    resist: action
    injury: injury-grit
    death: the sand will come through and fill the place, taking a careful impression of you
  - id: trap-lance-gate
    where: [city]
    name: the defenders' welcome
    found: >-
      A wagon pole has been bent back along the wall, with three lance heads lashed to it. It was meant for the first
      enemy to get this far, and none did.
    sprung: >-
      You kick a peg. A wagon pole that has been bent double for forty years straightens up, with three lance heads on
      the end.
    resist: action
    injury: injury-shoulder
    death: it will do exactly what it was built for, forty years late and to the wrong side
  - id: trap-spare-bells
    where: [wilderness, city]
    name: the dropped bells
    found: >-
      A rider's belt of bells lies half buried, just your size. There is no wind, and they are trembling. You leave
      them for their owner.
    sprung: >-
      You pick up a belt of bells that somebody has dropped. They begin to ring inside your skull, and you have a
      strong feeling that it is your turn on watch.
    resist: mystery
    injury: injury-bells
    death: you will buckle them on, take your place in the line, and wait

keys:
  - id: key-road-book
    name: a road book with a scraped page
    found: >-
      You find an old road book that has been used as a pot stand. Held to the light, its scraped page still shows a
      dead inspector's notes.
    stat: books
    do: Look the matter up in the inspector's notes
    won: He came on the same difficulty, and has set out the answer under the heading of Complaints.
    lost: The inspector gives this place two lines, and both are about the soup.
    guides: true
  - id: key-shoulder-blade
    name: a scorched shoulder blade
    found: >-
      A sheep's shoulder blade has been left in your path, wrapped in blue silk, by some shaman who knew that you
      would be along. Its cracks have moved since you picked it up.
    stat: magic
    do: Warm the bone and read the answer in its cracks
    won: There is a small, dry tick, and a new crack runs straight to what you wanted to know.
    lost: The bone says that it will be a hard winter. It is right, but you had asked something else.
    guides: true
  - id: key-tea
    name: a brick of the Khan's own tea
    found: >-
      You come on a brick of tea in a dropped saddlebag, stamped with the royal mark. Even the dead might talk for a
      bowl of it.
    stat: negotiations
    do: Brew the Khan's tea, and offer a bowl for the truth
    won: >-
      The smell goes out, and everything within reach of it becomes more reasonable. Before the bowl is cold you have
      your answer.
    lost: In your hurry you leave out the salt. Nothing, living or otherwise, will deal with you on such terms.
  - id: key-hat
    name: a sable hat
    found: >-
      One of the prince's outriders has lost his hat, and you have found it. Nobody ever looks at the face under such
      a hat.
    stat: espionage
    do: Put on the hat, and pry as if you had the right
    won: It is wonderful what you notice once you have stopped expecting to be thrown out. You go straight to the thing.
    lost: It was made for a larger head, and comes down over your eyes just as you step forward.
  - id: key-arrow
    name: a whistling arrow with a red notch
    found: >-
      An old signal arrow is sticking in the ground, with a bone head full of holes. It is humming to itself, and the
      note rises when you turn it westward.
    stat: bang
    do: Loose the red-notched arrow, and see what it points out
    won: >-
      It swerves in the air, screaming with excitement, and stands quivering in the very thing that you should be
      looking at.
    lost: It goes straight up. You have leisure to reflect on what that means.
  - id: key-stake
    name: an iron tethering stake
    found: >-
      You stub your toe on an iron stake, as long as your arm and stamped with a nine. A smith meant it to hold thirty
      horses in a gale.
    stat: strength
    do: Get the iron stake under the problem, and lean
    won: Something that was meant to stay put comes up with a groan, and what you were after is on the underside.
    lost: The stake does not bend, and neither does the problem. That leaves you.

complications:
  - id: snag-tea
    where: [home, abroad]
    effect: clock
    text: >-
      A grandmother holds out a bowl of tea to you, with both hands. There is no emergency in the world that would
      excuse refusing it, and it is very hot.
  - id: snag-threshold
    where: [home, abroad]
    effect: clock
    text: >-
      Stepping back, you tread squarely on somebody's threshold. The family is very nice about it, but it has to be
      put right, and an uncle must be fetched.
  - id: snag-parcel
    where: [abroad]
    effect: clock
    text: >-
      Somebody notices that you are going west, and asks if you would just take a small parcel. By the time that you
      have said no, there is a queue.
  - id: snag-mirror
    where: [abroad, wilderness, city]
    effect: clock
    text: >-
      Something flashes on the skyline, and further off something flashes back. The prince's scouts carry mirrors, and
      not only for their hats.
  - id: snag-hobble
    where: [abroad, wilderness, city]
    effect: clock
    text: >-
      Your horse has slipped its hobble. It does not run away, but keeps exactly one step further off than your arm is
      long.
  - id: snag-cairn
    where: [wilderness]
    effect: clock
    text: >-
      You realise that you have passed a cairn without adding a stone. Nobody would know, except the desert. You go
      back.
  - id: snag-dust
    where: [wilderness, city]
    effect: clock
    text: >-
      The air turns yellow, and then brown. There is nothing to do but sit with your coat over your head until there
      is somewhere to go again.
  - id: snag-passage
    where: [city]
    effect: clock
    text: >-
      The way that you came by has filled with sand to the lintel, without a sound. The next way round is through five
      storerooms.
  - id: snag-sash
    where: [home, abroad, wilderness, city]
    effect: setback
    text: >-
      Your sash, which holds your coat shut and everything that you own inside it, chooses this moment to come
      unwound.
  - id: snag-curd
    where: [home, abroad, wilderness, city]
    effect: setback
    text: >-
      You put a piece of dried curd in your mouth, to steady yourself. It is last year's, and will be taking all your
      attention for some time.
  - id: snag-cold
    where: [wilderness, city]
    effect: setback
    text: >-
      The wind goes round to the north, and winter puts its head in. You can see your fingers, but have no other news
      of them.
  - id: snag-name
    where: [city]
    effect: setback
    text: >-
      You notice a row of pegs for riders' coats, each with a name cut over it. The one at the end is new, and has the
      first letter of yours.
  - id: snag-kick
    where: [home, abroad, wilderness]
    effect: injury
    text: >-
      You have been told since you could walk not to go behind a horse without speaking to it. You remember this as
      its ears go back.
    resist: action
    injury: injury-kick
  - id: snag-miles
    where: [abroad, wilderness, city]
    effect: injury
    text: >-
      You have ridden a long way on a wooden saddle that was made for somebody else, and it now presents its account.
    resist: adventure
    injury: injury-saddle
  - id: snag-iron
    where: [wilderness, city]
    effect: injury
    text: >-
      You grab at an iron buckle that has been lying in the shade since the first frost. It takes hold of your bare
      hand in return.
    resist: adventure
    injury: injury-frost
  - id: snag-thumb-ring
    where: [home, abroad, wilderness, city]
    effect: injury
    text: Your thumb ring catches in a strap, just as whatever is on the other end of the strap decides to leave.
    resist: action
    injury: injury-thumb
  - id: snag-kite
    where: [home, abroad, wilderness]
    effect: drop_key
    text: >-
      You put down {key} for one moment. A black kite, which has been following you all day on the chance, takes it
      off towards China.
  - id: snag-swallowed
    where: [wilderness, city]
    effect: drop_key
    text: You drop {key}, and see just where it lands. Then the sand shrugs, and everywhere looks just like that.

bargains:
  - id: bargain-bells
    where: [home, abroad, wilderness, city]
    price: clock
    text: >-
      You could ring your bells and do this openly, as the Khan's post. It would put heart in you, and be heard for
      miles.
  - id: bargain-kettle
    where: [home, abroad, wilderness, city]
    price: clock
    text: Nothing was ever done worse for a bowl of tea beforehand. The prince does not stop for tea.
  - id: bargain-merchant
    where: [abroad]
    price: clock
    text: >-
      A Persian merchant has seen this done in Tabriz, and will gladly advise. He will just as gladly tell the next
      people who ask.
  - id: bargain-smoke
    where: [wilderness, city]
    price: clock
    text: >-
      A good blaze would warm your hands and show you what you are doing. In this country it would also show everybody
      else.
  - id: bargain-no-sleep
    where: [home, abroad, wilderness, city]
    price: composure
    text: >-
      Express riders bind themselves tight with silk, and go on when there is nothing left to go on with. You know
      how, and how it feels afterwards.
  - id: bargain-old-man
    where: [home, abroad, wilderness, city]
    price: composure
    text: >-
      You could think of the old man listening for your bells, and of how few nights he has. It would drive you, and
      you would not be able to put it down.
  - id: bargain-oath
    where: [abroad, wilderness, city]
    price: composure
    text: >-
      You could swear by Eternal Heaven to do this at the first attempt. There is a great deal of it overhead, and it
      would be listening.
  - id: bargain-gift
    where: [home, abroad, wilderness, city]
    price: key
    text: >-
      Every place has its unseen master, who helps a guest that brings a present. This one has taken a fancy to {key}.
  - id: bargain-weight
    where: [home, abroad, wilderness, city]
    price: key
    text: The first rule of the post is to carry nothing that slows you. You have been making an exception for {key}.
  - id: bargain-horse-knows
    where: [home, abroad, wilderness]
    price: trap
    text: There is a much better line to take, over ground that your horse has been refusing to look at.
  - id: bargain-unswept
    where: [city]
    price: trap
    text: The handiest place to stand is the one patch in the whole station that Yesui never sweeps.

travel:
  to:
    abroad:
      style:
        - >-
          Each station hears your bells a mile off and has a horse out ready. You reach Two Camels without touching
          the ground.
        - A wedding party is going your way and insists on racing. You arrive early, with a sheep's tail in your hand.
      success:
        - The grass comes back, then the herds, and then the smell of Two Camels.
        - You ride, change, ride, eat something and ride. It is good to be doing the ordinary job.
      complication:
        - You make good time, but every camp on the way asks for the news, and passes it on.
        - The only remount to be had was brought up among camels, and has their walk.
      failure:
        - The prince's men have emptied the stations. You do two stages on a yak.
        - The ford has moved since you last used it, and nobody has told the road.
    wilderness:
      style:
        - >-
          You pass eight wells in three days, asleep for the middle one. The last keeper fills your water skins, and
          will not take the tally.
        - A herd of gazelle is going your way, and knows all the firm ground. You arrive with the horses still pulling.
      success:
        - Each well is smaller than the last, and its keeper gladder to see you. At the eighth they ask if you are sure.
        - You ride west with the north wind on one cheek, until there is no more road to be on.
      complication:
        - The Sixth Well is dry and the Seventh is salt. You get through, on what you can spare from the horses.
        - At the Eighth Well they give you their best, and you see a boy slip off eastward with a new silver coin.
      failure:
        - Somebody has turned a marker stone round. You have a long ride to a place that is famous for nothing.
        - >-
          The first snow comes a month early. You spend two days in a herder's tent, being beaten at knucklebones by a
          child.
    city:
      style:
        - The horses find the old road by themselves, and lift their heads. They know when there is a station coming.
        - >-
          You ride the lost stage by moonlight, and every marker is standing and whitewashed. It is the best-kept road
          in the realm.
      success:
        - You go through the cliffs with a stirrup scraping on each side, and count the marker stones down from there.
        - The road is just where it should be. After so long, that is rather alarming.
      complication:
        - You get through the cliffs, but they repeat the sound of your bells to the whole desert.
        - At the first marker the horses refuse. You lead them the rest of the way with your coat over their eyes.
      failure:
        - The red cliffs have a great many cracks, and by evening you know most of them.
        - You follow a sound of bells for half the night, before you understand that it is going in a circle.

hauntings:
  - id: haunting-inspector
    kind: obstacle
    title: A surprise inspection
    text: >-
      The words that you spoke were the opening of the old post regulations, and they have fetched the man who drew
      them up. He froze to death on a tour of inspection, and has not let it interrupt him. He bars the way with a
      measuring rod, and starts on your kit. Whatever he finds fault with grows frost.
    goal: pass the dead inspector's inspection
    danger: injury
    field: languages
    ways:
      - do: Cite the amendment that he did not live to see
        stat: books
        won: He asks you to repeat the date. Then he realises that his own warrant has expired, and that so has he.
        lost: He drafted that amendment, and it was in his bag when he was found.
      - do: Present your sabre for inspection, point first
        stat: swordplay
        won: >-
          You take two fingers off the end of his rod. By the new measure, everything that you own is more than
          satisfactory.
        lost: He parries, finds a spot of rust, and breathes on it.
      - do: Keep moving the good saddlebag ahead of him
        stat: espionage
        knack: distraction
        won: He inspects the same bag five times, and says that he has seldom met such consistency.
        lost: He has put a chalk mark on it. He was not made inspector for nothing.
    won: He marks you as adequate, which he has never done before, and melts from the hat downwards.
    lost: He finds sixty-one faults, and waits while you put each of them right.
  - id: haunting-horses
    kind: obstacle
    title: Every horse you ever rode
    text: >-
      You have said over the charm for calling a strayed horse, and left out the part that says which. They are all
      coming, every mount that you ever left sweating at a station gate, as thin as smoke and a thousand strong. They
      are delighted to see you, and they are not slowing down.
    goal: survive the reunion
    danger: injury
    field: nature
    ways:
      - do: Swing up on the leader as it passes
        stat: running
        knack: airborne
        won: >-
          It is the pony that you learned on, and it still turns left at a cough. You lead them all round in a ring
          until they tire.
        lost: You had forgotten why you only rode that one once.
      - do: Plant your feet and catch the first by the mane
        stat: strength
        won: There is more to hold than you expected. It stops with its nose in your neck, and the rest pull up behind.
        lost: You stop one. That leaves nine hundred and ninety-nine.
      - do: Thank each of them, and give it its freedom
        stat: magic
        knack: tradition
        won: >-
          You sprinkle milk on the air, and find that you remember them all. Each goes by on one side or the other,
          and thins away.
        lost: You call a bay by a chestnut's name, and both of them come to see you about it.
    won: The hoofbeats go up over your head and fade. There is warm breath on your hand for a moment longer.
    lost: Every one of them has to be patted before it will leave.

treachery:
  - do: Stave in the water cask
    stat: biff
    won: One blow does it. You always said that they kept too much in one place.
    lost: It is frozen solid, and you have to explain what you were doing to it.
  - do: Nick the girths on the underside
    stat: swordplay
    won: They will hold at a walk and a trot. Your old friends never go at either.
    lost: The horse looks round at you. You had not expected that to be the hard part.
  - do: Send a whistling arrow up for {leader}
    stat: bang
    won: It is answered from behind the next rise, by something in a minor key.
    lost: You give the call for supper, from habit, and everybody comes.
  - do: Ride ahead and drive off the remounts
    stat: running
    won: By the time that anyone needs a fresh horse, it is a dot.
    lost: They are post horses. They run exactly one stage, turn round, and come back.
  - do: Turn a marker stone to face the wrong way
    stat: strength
    won: You even move the lichen. A rider would sooner doubt the sun.
    lost: It is twice as long underground as above, and you are still there when they come by.
  - do: Tell them that the Khan is dead and the errand over
    stat: negotiations
    won: >-
      They do not quite believe you, but they take off their hats, and it is an hour before anyone has the heart to go
      on.
    lost: They say that a letter is a letter. You used to say it yourself.
  - do: Whistle up a wind against them
    stat: magic
    won: It comes at once, full of grit, and turns whenever they do.
    lost: The wind knows what it thinks of people who break faith, and blows your hat into the fire.
  - do: Drop a trail of dried curds for {leader}
    stat: espionage
    won: One every hundred paces, white on the dark ground. Nothing in the desert has the teeth to remove them.
    lost: One of your old friends comes up behind with a double handful, and says that your bag has a hole in it.
  - do: Write out the post's secret signs for {leader}
    stat: books
    won: Now the prince can read every heap of stones on the road as well as you can.
    lost: You write it in the post's own shorthand, which is the first thing that needed explaining.
