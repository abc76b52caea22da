- id: wading-town
  name: The Wading Town
  text: Houses on herons' legs, moving south for the winter
  arrival: >-
    A bakery steps carefully over you. Behind it come two hundred houses on long grey legs, roped together
    and heading south at the pace of the oldest. Someone lets down a ladder and asks you to wipe your feet.
  scenery:
    way: the swaying high street
    landmark: the limping town hall
    folk: the house-herders
  ally:
    name: Tavrin
    text: >-
      Tavrin, a drover who can coax almost anything into taking three steps sideways, swings down to join
      you.
    cues: [drover]
  detail:
    text: A doorknob drops into your hand, freshly moulted and ready to take root in any flat surface.
    cues: [doorknob, knob]

- id: under-the-table
  name: Under the Giants' Table
  text: A mining town that lives on what the giants drop
  arrival: >-
    The sky here is oak, and a tablecloth hangs all round the horizon. You walk between slippers as long as
    barges. A lookout yells "Pea!" and the whole town steps calmly into its doorways.
  scenery:
    way: the long floorboard
    landmark: the carved table leg
    folk: the crumb-miners
  ally:
    name: Hobbin
    text: >-
      Hobbin, a stocky porter who has never failed to catch a falling thing, comes along, glancing upwards.
    cues: [porter]
  detail:
    text: >-
      You roll away one giant's peppercorn, big as a cabbage; a single scraping would make a statue sneeze.
    cues: [peppercorn, pepper]

- id: sunset-dyeworks
  name: The Sunset Dyeworks
  text: A hillside town where every evening is coloured by hand
  arrival: >-
    The gutters run crimson and gold. Above you, a mile of wet sky hangs dripping between the chimneys, due
    in the west by seven. Everyone is orange to the elbows, and soon so are your shoes.
  scenery:
    way: the stained stairway
    landmark: the great copper vat
    folk: the dyers
  ally:
    name: Issomy
    text: >-
      Issomy, an apprentice who can paint anything to look like something else, slips off work to follow
      you.
    cues: [apprentice, painter]
  detail:
    text: The dyers let you keep an offcut of dusk; wherever it is shaken out, everyone thinks it is bedtime.
    cues: [offcut, dusk]

- id: puppet-quarter
  name: The Puppet Quarter
  text: Runaway marionettes, learning to do as they please
  arrival: >-
    Wooden feet clatter on the cobbles. Kings, crocodiles and milkmaids go about their shopping with cut
    strings trailing behind them. One stops in front of you, raises an arm, and whispers, "That was my own
    idea."
  scenery:
    way: the painted arcade
    landmark: the boarded-up theatre
    folk: the marionettes
  ally:
    name: Zanzo
    text: Zanzo, a wooden villain who can do anybody's voice, asks to try being on the good side.
    cues: [villain, puppet]
  detail:
    text: You wind up a length of puppet string; whatever it is tied to copies the movements of your hand.
    cues: [string]

- id: ogres-allotments
  name: The Ogres' Allotments
  text: Where the terrors of old stories retire to grow leeks
  arrival: >-
    You smell bonfires and turned earth. Between the bean rows, huge stooped figures are pricking out
    seedlings with their claws. One sniffs the air, rumbles "Fee, fi," catches his wife's eye, and wishes
    you good afternoon.
  scenery:
    way: the cinder path
    landmark: the prize marrow
    folk: the old ogres
  ally:
    name: Grumbola
    text: Grumbola, an ogress with bad knees who can still lift a loaded cart, fancies an outing.
    cues: [ogress]
  detail:
    text: Someone presses a jar of compost on you; one pinch makes anything grow to three times its size.
    cues: [compost]

- id: town-in-the-lake
  name: The Town in the Lake
  text: The city fell long ago, but its reflection carried on
  arrival: >-
    There are only nettles on the shore, but the water shows towers. You step in and swing upright on the
    other side, quite dry. The shop signs run backwards. When a duck lands, the whole street wobbles.
  scenery:
    way: the rippling avenue
    landmark: the backwards clock tower
    folk: the reflections
  ally:
    name: Ellivelle
    text: >-
      Ellivelle, a reflection who can step into one shiny surface and out of another, keeps pace on your
      left.
    cues: [reflection]
  detail:
    text: You borrow a hand mirror that shows things as they were before they went wrong.
    cues: [mirror]

- id: backward-thieves-fair
  name: The Backward Thieves' Fair
  text: A town of pickpockets who only ever put things in
  arrival: >-
    Masked figures jostle you under the bunting, and your coat grows heavier. Presents are thought shameful
    here, so they must be given by stealth. Overhead, a burglar is easing a piano in through somebody's
    bedroom window.
  scenery:
    way: the crooked alley
    landmark: the helter-skelter
    folk: the putpockets
  ally:
    name: Sneckit
    text: >-
      Sneckit, a ferret who can slip anything into or out of anywhere unnoticed, turns out to be with you
      already.
    cues: [ferret]
  detail:
    text: >-
      You discover you are wearing a stranger's mitten, which sticks fast to anything until you say thank
      you.
    cues: [mitten]

- id: antler-wood
  name: The Antler Wood
  text: A forest growing from the heads of sleeping elk
  arrival: >-
    The trees are covered in velvet and warm to the touch. Under your feet the brown moss rises, waits, and
    sinks again. People live up in the tines, and they have tied rags round all their cartwheels.
  scenery:
    way: the shaggy ridge
    landmark: the thousand-pointed antler
    folk: the velvet-gatherers
  ally:
    name: Ulmira
    text: Ulmira, a forester whose humming makes any creature drowsy, climbs down and pads along beside you.
    cues: [forester]
  detail:
    text: You gather a strip of shed velvet, and find that nothing wrapped in it can make a sound.
    cues: [velvet]

- id: scarecrow-acres
  name: The Scarecrow Acres
  text: The farmers never came back, so the scarecrows carried on
  arrival: >-
    Barley runs to the edge of the sky. Figures in old coats are reaping it, stiffly, stacking it for
    families who left a century ago. As you pass, each turnip head turns to see whether you are them.
  scenery:
    way: the cart track
    landmark: the leaning haystack
    folk: the scarecrows
  ally:
    name: Thrummock
    text: >-
      Thrummock, a scarecrow who can come to pieces and work each piece separately, hops off a pole to join
      you.
    cues: [scarecrow]
  detail:
    text: A crow trades you a black feather; wave it, and every bird in earshot comes to do one favour.
    cues: [feather, crow]

- id: hourglass-desert
  name: The Hourglass Desert
  text: All the sand that ever ran out ends up here
  arrival: >-
    A thread of sand falls from the empty sky. Every dune is made of spent time, and as you climb you kick
    up whiffs of other people's afternoons. Veiled figures work the slopes with sieves, looking for unused
    minutes.
  scenery:
    way: the caravan trail
    landmark: the half-buried sundial
    folk: the sand-sifters
  ally:
    name: Oshkar
    text: >-
      Oshkar, a camel who remembers things ten seconds before they happen, says "You're welcome" and joins
      you.
    cues: [camel]
  detail:
    text: >-
      You shake a spare minute out of your shoe; spend it, and everything else stands still while it lasts.
    cues: [minute]

- id: mountain-nursery
  name: The Mountain Nursery
  text: Young peaks, knee high and practising their avalanches
  arrival: >-
    Small mountains crowd round your legs, each with a dab of snow on top. Nurses in leather aprons go among
    them, measuring. Somewhere at the back a baby volcano has been woken too early, and is letting everybody
    know.
  scenery:
    way: the gravel pass
    landmark: the eldest foothill
    folk: the mountain-nurses
  ally:
    name: Brannagar
    text: >-
      Brannagar, a nanny goat who can climb anything and stands no nonsense, decides that you need looking
      after.
    cues: [goat, nanny]
  detail:
    text: A pebble follows you out; when praised, it swells with pride to the size of a cottage.
    cues: [pebble]

- id: wisp-fen
  name: The Wisp Fen
  text: Marsh lights who have sworn off leading people astray
  arrival: >-
    Mist closes behind you, smelling of mint and mud. One by one, small blue flames rise from the reeds and
    line up along the safe ground. They are trembling with the effort. Several keep glancing at the deep
    part.
  scenery:
    way: the brushwood causeway
    landmark: the sunken windmill
    folk: the wisps
  ally:
    name: Fenniel
    text: Fenniel, a wisp whom nobody can help following, settles on your shoulder and promises to be good.
    cues: [wisp]
  detail:
    text: You cut a reed that gives a rude honk whenever anybody near it tells a lie.
    cues: [reed]

- id: echo-gorge
  name: Echo Gorge
  text: Old shouts come home here to nest in the cliffs
  arrival: >-
    Red cliffs rise on both sides, pocked with nests. Hellos wheel overhead in flocks. From a low ledge,
    something very old and faint is still calling a child in for supper, and you all walk a little slower.
  scenery:
    way: the cliff ledge
    landmark: the ear-shaped rock
    folk: the echo-tamers
  ally:
    name: Quillo
    text: Quillo, a bat who can hear what is inside or behind anything, hooks on to your collar.
    cues: [bat]
  detail:
    text: >-
      A fledgling echo moves into your sleeve, ready to fly anywhere you point and repeat what you told it.
    cues: [echo, fledgling]

- id: truce-field
  name: The Truce Field
  text: Two armies stopped for lunch sixty years ago
  arrival: >-
    Roses have climbed the spears. You walk between tents with chimneys and porches, where white-haired
    soldiers bounce the enemy's grandchildren on their knees. The battle resumes the moment lunch is over,
    so somebody is always bringing out more cheese.
  scenery:
    way: the grassy rampart
    landmark: the ivy-covered siege tower
    folk: the old soldiers
  ally:
    name: Osbrec
    text: >-
      Osbrec, a herald who can make any announcement sound like a royal command, falls into step with you.
    cues: [herald]
  detail:
    text: >-
      You are handed a white napkin; by ancient custom, anyone in Veiran who sees it spread must stop and
      eat.
    cues: [napkin]

- id: road-hatchery
  name: The Road Hatchery
  text: Wild young roads that do not go anywhere yet
  arrival: >-
    The moor is wriggling with lanes. They chase their own bends, doze in heaps and nose hopefully at your
    boots. Weathered women whistle them to heel. One day each will be told where it leads.
  scenery:
    way: the half-tamed turnpike
    landmark: the blank signpost
    folk: the road-breeders
  ally:
    name: Jessamar
    text: Jessamar, a tracker who can tell where anything came from and where it is going, shoulders a pack.
    cues: [tracker]
  detail:
    text: >-
      The runt of the litter, ten paces of footpath, rolls up under your arm and will unroll over anything.
    cues: [footpath, runt]

- id: shadow-common
  name: Shadow Common
  text: Where shadows go when nobody is using them
  arrival: >-
    The chalk downs are blinding white and crowded with shadows, strolling about with nobody attached. A
    king's is playing leapfrog with a pig's. Yours gives your ankle a small tug. It seems to know people
    here.
  scenery:
    way: the chalk road
    landmark: the tall white stone
    folk: the loose shadows
  ally:
    name: Sivvet
    text: >-
      Sivvet, a shadow between owners who can slide through any crack and take any outline, attaches itself
      to you.
    cues: [shadow]
  detail:
    text: >-
      You learn a local secret that holds all over Veiran, which is that whatever you tickle has to let go.
    cues: [tickle]

- id: starfall-crater
  name: Starfall Crater
  text: Fallen stars, convalescing in deckchairs
  arrival: >-
    You come over the rim into a bowl of warm black glass. Stars lie about in blankets, flickering, while
    attendants in smoked goggles bring them broth. The stronger ones are practising small jumps. None of
    them will look up.
  scenery:
    way: the glass ramp
    landmark: the enormous catapult
    folk: the fallen stars
  ally:
    name: Alzeth
    text: >-
      Alzeth, a small star with a bandaged point, can still manage a dazzling flash and needs the exercise.
    cues: [star]
  detail:
    text: >-
      You sweep up a handful of stardust; anything sprinkled with it falls upwards for a slow count of ten.
    cues: [stardust]

- id: roosting-library
  name: The Roosting Library
  text: Nine miles of shelves, and the books are nesting
  arrival: >-
    You push open a door and ten thousand books take off at once. They circle the dome and settle, ruffling
    their pages. Librarians in climbing harness creep along the upper shelves, where an atlas is sitting on
    a clutch of maps.
  scenery:
    way: the upper gallery
    landmark: the tallest bookcase
    folk: the librarians
  ally:
    name: Inkerly
    text: Inkerly, a bookworm who has eaten the first chapter of every subject, offers to come and advise.
    cues: [bookworm, worm]
  detail:
    text: >-
      A pocket dictionary perches on your wrist, eager to translate anything, including growls, creaks and
      weather.
    cues: [dictionary]

- id: year-clock
  name: Inside the Year Clock
  text: Villages ride the cogs that turn the seasons
  arrival: >-
    Brass wheels as wide as meadows turn above and below you, with cottages riding on their rims. Neighbours
    snatch a few words as their doorsteps meet. Once a minute comes the tick, and everybody holds down the
    crockery.
  scenery:
    way: the oily catwalk
    landmark: the great mainspring
    folk: the clock-winders
  ally:
    name: Tockerin
    text: Tockerin, a clockwork cuckoo who can mend or unmend any mechanism, has nothing to do until spring.
    cues: [cuckoo]
  detail:
    text: You pocket a spare winding key, which makes whatever it is stuck into go three times as fast.
    cues: [key, winder]

- id: dragons-bathhouse
  name: The Dragons' Bathhouse
  text: Steam, green tiles and no hoarding the towels
  arrival: >-
    Warm fog rolls over you. What you took for islands open their eyes, sigh, and sink back to the nostrils.
    Attendants row from one to the next with yard brooms, scrubbing old coins out from between the scales.
  scenery:
    way: the slippery poolside
    landmark: the towering brass tap
    folk: the scale-scrubbers
  ally:
    name: Skaldrip
    text: >-
      Skaldrip, a young dragon who can only breathe steam so far, but plenty of it, drips along after you.
    cues: [dragon]
  detail:
    text: >-
      Nobody wants the last sliver of dragon soap, which blows bubbles tough enough to ride in, so it is
      yours.
    cues: [soap, bubble]

- id: long-inn
  name: The Long Inn
  text: The front door and the back are in different countries
  arrival: >-
    You duck in out of the rain, and the taproom goes on to the horizon. Mule trains plod between the
    tables. Some families have been on their way to their rooms for three generations, and speak wistfully
    of the pillows.
  scenery:
    way: the carpeted corridor
    landmark: the hill of luggage
    folk: the lodgers
  ally:
    name: Marrabel
    text: >-
      Marrabel, a chambermaid who knows a back way into everywhere and somebody's cousin inside, hangs up
      her apron.
    cues: [chambermaid, maid]
  detail:
    text: >-
      You are lent a little handbell that summons a breathless waiter, anywhere, with nearly what you
      ordered.
    cues: [handbell, waiter]

- id: unfinished-painting
  name: The Unfinished Painting
  text: A lovely valley, coloured in as far as the river
  arrival: >-
    The grass is still wet, and comes off on your ankles. Beyond the river everything is pencil. People with
    one painted arm wave to you from the outline of a village. They are sure the artist has only popped out.
  scenery:
    way: the pencilled bridge
    landmark: the half-painted castle
    folk: the sketches
  ally:
    name: Smudgin
    text: Smudgin, a scribble who was never decided on and can be any animal, roughly, bounds up to you.
    cues: [scribble]
  detail:
    text: >-
      From the ditch you fish the artist's pencil stub, whose drawings are real until somebody smudges them.
    cues: [pencil, stub]

- id: great-cello
  name: The Great Cello
  text: A whole village lives inside, and is slightly out of tune
  arrival: >-
    Two curling slots of daylight fall across a vast wooden hall. Houses cling to the ribs like swallows'
    nests. When the wind crosses the strings outside, you feel the note in your knees, and all the babies
    stop crying.
  scenery:
    way: the varnished beam
    landmark: the soaring soundpost
    folk: the tuners
  ally:
    name: Vessoline
    text: Vessoline, a cricket who can play anyone into any mood, tucks in a wing and comes too.
    cues: [cricket]
  detail:
    text: >-
      The tuners spare you a tuning fork that shakes loose whatever it touches, from rusty bolts to old
      secrets.
    cues: [fork]

- id: attic-of-all-houses
  name: The Attic of All Houses
  text: Every loft hatch in Veiran opens into the same place
  arrival: >-
    Rafters march away into the dusty distance. Herds of rocking horses graze among the trunks. Shy,
    long-fingered people peer at you round the hatboxes, and you realise who has been making those noises in
    the night.
  scenery:
    way: the creaking joist
    landmark: the warm chimney stack
    folk: the night-bumpers
  ally:
    name: Nubbock
    text: >-
      Nubbock, a bashful bogey who can make a dreadful noise come from anywhere, takes hold of your sleeve.
    cues: [bogey]
  detail:
    text: You fold up a dust sheet; anyone underneath it is taken for old furniture and politely ignored.
    cues: [sheet]

- id: root-orchard
  name: The Root Orchard
  text: Every tree bears a second crop, underneath
  arrival: >-
    Roots hang from the earthen sky, heavy with pale, glowing fruit. Moles in straw hats pass baskets down
    the ladders. They have heard that trees have another end, and ask you kindly whether you believe in it.
  scenery:
    way: the pickers' tunnel
    landmark: the oak's great taproot
    folk: the moles
  ally:
    name: Dorrum
    text: Dorrum, a mole who can dig through anything softer than an anvil, wants to see a leaf.
    cues: [mole]
  detail:
    text: A pale pear drops into your arms, and one bite will make anybody glow like a lantern for an hour.
    cues: [pear]

- id: salt-palace
  name: The Salt Palace
  text: The miners dug out a palace and crowned the pit pony
  arrival: >-
    At the bottom of the shaft you find chandeliers. Stairs, thrones and curtains are all carved from pink
    salt, and your lips sting with it. Dukes go by with pickaxes. Crying is discouraged, as it spoils the
    floors.
  scenery:
    way: the glittering colonnade
    landmark: the statue of the royal pony
    folk: the miner-dukes
  ally:
    name: Halvenna
    text: >-
      Halvenna, a duchess who can carve a perfect copy of anything in moments, tucks a chisel behind one
      ear.
    cues: [duchess, carver]
  detail:
    text: >-
      You are knighted in passing, and given a medal that entitles you to one audience with absolutely
      anyone.
    cues: [medal, knighthood]

- id: fossil-sea
  name: The Fossil Sea
  text: An ocean turned to stone, and nobody has told the fish
  arrival: >-
    Far underground, you walk out among waves of grey rock, each stopped on the point of breaking. Skeleton
    fish swim by in the dark air. Something with a very long neck asks whether it is still warm outside.
  scenery:
    way: the stone reef
    landmark: the giant ammonite
    folk: the fossils
  ally:
    name: Orrilith
    text: Orrilith, a trilobite who curls into a ball that nothing has ever dented, trundles after you.
    cues: [trilobite]
  detail:
    text: You prise up a lump of amber with an ancient thunderstorm still going round inside it.
    cues: [amber, thunderstorm]

- id: wells-end
  name: Wells' End
  text: The cavern at the bottom of every wishing well
  arrival: >-
    Coins patter down through a thousand shafts of daylight, each one whispering. Frogs in tin hats wade
    through the drifts, listening to every penny and doing what they can. One lands beside you. It wants its
    brother to get better.
  scenery:
    way: the copper embankment
    landmark: the mound of pennies
    folk: the wish-frogs
  ally:
    name: Plimmet
    text: Plimmet, a frog who can tell at a glance what anybody wants most, hops on to your foot.
    cues: [frog]
  detail:
    text: You catch a penny that someone dropped by accident, with one very small wish still left in it.
    cues: [penny, coin]

- id: volcano-kitchens
  name: The Volcano Kitchens
  text: One oven, never out, baking for half the kingdom
  arrival: >-
    You expect brimstone and smell gingerbread. Down inside the mountain, salamanders slide loaves over the
    lava on paddles forty feet long. Flour falls like snow. Every rumble is answered by a great cheerful
    shout of "Nearly done!"
  scenery:
    way: the iron gantry
    landmark: the rising hill of dough
    folk: the salamanders
  ally:
    name: Cindrel
    text: >-
      Cindrel, a fireproof cook who can make a feast out of whatever is lying about, grabs a pan and
      follows.
    cues: [cook, salamander]
  detail:
    text: A blob of dough sticks to your elbow, ready to rise and fill any space at all if kept warm.
    cues: [dough]

- id: cloud-pastures
  name: The Cloud Pastures
  text: Shearing time, two miles above the ground
  arrival: >-
    You sink to the shins in something cold and soft, and it bleats. Shepherds are driving the clouds into
    pens, keeping the black ones apart. Through a gap between your feet you can see a river, thin as cotton.
  scenery:
    way: the faded rainbow
    landmark: the old thunderhead
    folk: the cloud-shearers
  ally:
    name: Huffin
    text: >-
      Huffin, a breeze trained as a sheepdog, can round up anything loose and is already circling your legs.
    cues: [breeze, sheepdog]
  detail:
    text: You stuff a pocket with cloud fleece, which cushions any fall and rains when it is wrung.
    cues: [fleece]

- id: rocs-nest
  name: The Roc's Nest
  text: Everyone she ever carried off has settled down nicely
  arrival: >-
    The nest is woven from pine trees and ships' masts, and it takes a morning to cross. Sailors and
    elephants have built cottages round the rim. They take turns keeping the egg warm, and you are down for
    Thursday.
  scenery:
    way: the woven rim
    landmark: the speckled egg
    folk: the castaways
  ally:
    name: Bombalu
    text: Bombalu, a small elephant whose trunk can tie any knot or squirt any target, is ready for a change.
    cues: [elephant]
  detail:
    text: >-
      You salvage a curved piece of old eggshell, light as paper and big enough for a boat, sledge or
      shield.
    cues: [eggshell]

- id: moon-yard
  name: The Moon Yard
  text: Where the moon is hauled in each month and rebuilt
  arrival: >-
    Scaffolding climbs past the last of the birds, and you climb with it. At the top hangs the moon,
    stripped to its ribs, with riggers hammering fresh silver on. It is much smaller than you thought, and
    someone has carved their initials on it.
  scenery:
    way: the scaffold walk
    landmark: the half-built moon
    folk: the moonwrights
  ally:
    name: Lunnet
    text: Lunnet, a hare who can leap a house with a passenger aboard, downs tools and joins you.
    cues: [hare]
  detail:
    text: A curl of moon shaving catches in your hair, and any water nearby leans towards it in a small tide.
    cues: [shaving, tide]

- id: lily-boroughs
  name: The Lily Boroughs
  text: Seven villages, each adrift on its own leaf
  arrival: >-
    The green ground dips under your weight, and a bead of water as big as a calf rolls past. Cottages drift
    by on neighbouring leaves. Below you, slow and golden, passes the carp that everybody here calls
    Grandmother.
  scenery:
    way: the floating stem
    landmark: the great white lily
    folk: the leaf-dwellers
  ally:
    name: Zillick
    text: >-
      Zillick, a pond skater who can run over any surface without breaking it, glides up and offers to help.
    cues: [skater]
  detail:
    text: A child swaps you a hollow seed pod with a whole hour of good air inside, in return for a wave.
    cues: [pod]

- id: snowfolks-iceberg
  name: The Snowfolk's Iceberg
  text: Last winter's snowmen, sailing north ahead of the thaw
  arrival: >-
    A twig hand helps you aboard. This is where they go when the lawn is suddenly empty. Hundreds stroll the
    blue decks in borrowed scarves, and each one can tell you the name of the child who made it.
  scenery:
    way: the icy promenade
    landmark: the blue pinnacle
    folk: the snowfolk
  ally:
    name: Nivvo
    text: Nivvo, a lopsided snowman whose breath freezes anything solid, will risk the warm for your sake.
    cues: [snowman]
  detail:
    text: Someone winds a red scarf round you, knitted by a grandmother so fond that it has no other end.
    cues: [scarf]

- id: ship-in-the-bottle
  name: The Ship in the Bottle
  text: Under full sail for forty years, and making good time
  arrival: >-
    You squeeze past the cork and drop on to a deck as long as a street. Real waves slap the glass. The crew
    haul and sing, sure of land by morning, while outside a huge, blurred cat goes by.
  scenery:
    way: the main deck
    landmark: the matchwood mainmast
    folk: the bottled sailors
  ally:
    name: Yarrick
    text: Yarrick, a bosun who can fold anything small enough to go through a bottleneck, signs on with you.
    cues: [bosun]
  detail:
    text: >-
      You win the captain's spyglass at cards; whatever you see through it really is that close, until you
      blink.
    cues: [spyglass, telescope]
