- id: hush
  name: The Hush
  text: The baby is asleep at last, and nothing must wake her
  threat: >-
    Sound is draining out of Veiran. The bells went first, then the birds, and now people cannot call for
    help. It spreads from one cottage, where a tired father once begged the whole world to be quiet.
  omens:
    - Your footsteps have stopped making any noise, and you cannot say when it happened.
    - Someone nearby shouts your name with all their strength, and only a little wool comes out.
  arrival: >-
    Grey felt covers the fields, the trees and every separate stone. A waterfall comes down without a
    whisper. People pass you in their stockings, talking with their fingers, and your own heartbeat begins
    to seem very rude.
  scenery:
    way: the felted lane
    landmark: the bandaged belfry
    folk: the tiptoers
  ally:
    name: Mimsel
    text: Mimsel, a town crier who has learned to make anyone understand anything by mime, beckons you on.
    cues: [crier]
  detail:
    text: Under a cushion you find the valley's last cock-crow, corked in a jar and furious.
    cues: [jar, cockcrow]
  heart: the muffled cradle
  finale: >-
    You stand before the muffled cradle. Every stolen sound is stitched into its quilt, and the seams are
    bulging. The father rocks it with one foot, grey with tiredness, a finger to his lips. Inside, the baby
    lies with her eyes wide open. She has been waiting years for someone to say something.
  undone: >-
    A baby cries. It is the loveliest noise you have ever heard. Then the waterfall arrives, and the rooks,
    and every bell in Veiran, and years of saved-up good mornings. Neighbours come running to take a turn
    with her. In the middle of the uproar, flat on the grass, her father sleeps.

- id: long-stay
  name: The Long Stay
  text: A good dog was told to wait, and is waiting still
  threat: >-
    All over Veiran, things are stopping where they are. Ferries will not leave, rivers hang back, and
    travellers sit down and gather moss. It began at a crossroads, when a shepherd said, "I won't be long."
  omens:
    - Everyone around you looks up at the same moment, as if they had heard a gate, then slowly looks down.
    - You pause for one breath, and have to tear your feet free of the roots that have grown over them.
  arrival: >-
    Every blade of grass leans the same way, watching the road. Carts stand sunk to the axles, their drivers
    nodding to you through the ivy. Even the rain has stopped halfway down. You part it like a curtain.
  scenery:
    way: the overgrown drove road
    landmark: the mossy stagecoach
    folk: the stranded travellers
  ally:
    name: Fidgen
    text: Fidgen, a flea who cannot keep still and can make anything else jump too, springs aboard.
    cues: [flea]
  detail:
    text: Out of the hedge you pull a chewed leather ball, which nothing alive can resist chasing.
    cues: [ball]
  heart: the shepherd's crook
  finale: >-
    The shepherd's crook stands upright at the crossroads, with every road in Veiran wound tight around it.
    A coat hangs from it, and a tin whistle. Beneath lies an old dog, white in the muzzle. He sees that you
    are the wrong people. His tail thumps once anyway.
  undone: >-
    The rain lands. Wheels turn, rivers hurry, and all over Veiran people get home. The old dog stands and
    stretches, front half, back half. Then his ears go up at something you cannot hear, and he is off over
    the hill like a puppy. Far away, somebody says, "There's my good lad."

- id: second-helping
  name: The Second Helping
  text: She swore that nobody would ever go hungry again
  threat: >-
    Veiran's harvests are vanishing into one kitchen. Orchards go, then seed corn, then the fields
    themselves, and the guests are never allowed to get down. The cook once had five children, a hard winter
    and one turnip.
  omens:
    - You find a warm dumpling in your pocket, and feel that somebody is watching to see you eat it.
    - A piece of the distance has been scooped away, and the edge shows the curve of a ladle.
  arrival: >-
    One table runs up the valley and out of sight, groaning under pies. The hills on either side are scraped
    to the rock. Weary guests roll their eyes at you in warning, while a chair nudges the backs of your
    knees.
  scenery:
    way: the mile-long tablecloth
    landmark: the cliff of dirty plates
    folk: the weary guests
  ally:
    name: Gullop
    text: Gullop, a pelican who has survived by hiding things of any size in that beak, waddles after you.
    cues: [pelican]
  detail:
    text: >-
      Scratched under a plate is a recipe for thin soup, signed by five children with the words "It was
      enough."
    cues: [recipe]
  heart: the bottomless stewpot
  finale: >-
    Whole meadows are sliding into the bottomless stewpot. Its fire is fed with the cook's own furniture,
    and her ladle is tied to her wrist with an apron string. Five small bowls stand on the shelf. She is
    thin as a rake, and you realise that she has never once sat down.
  undone: >-
    The steam rolls away down the valley, and where it settles there is barley. Five grey-haired guests get
    up from the far end of the table, where they have been all along, grown and well. They pull out a chair
    for their mother. "Do you know," she says, "I think I could manage a little something."

- id: last-dance
  name: The Last Dance
  text: One more tune, because the ships sail in the morning
  threat: >-
    A waltz is spreading across Veiran, and whoever hears it must join in. Ploughs rust, ovens go cold, and
    each dawn comes later than the last. Somewhere a girl once wished that one particular night would never
    end.
  omens:
    - You notice that you have been walking in threes, one long step and two short.
    - A stranger whirls past in worn-through shoes, smiling, and mouths the word "help" over one shoulder.
  arrival: >-
    Paper lanterns hang over a harbour where it is always five to midnight. The dancers have worn the quay
    into a deep, smooth bowl. They are young and lovely and thick with dust, and they hold out their hands
    to you.
  scenery:
    way: the lantern-lit quay
    landmark: the cobwebbed bandstand
    folk: the dancers
  ally:
    name: Clodrick
    text: >-
      Clodrick, a deckhand with no sense of rhythm who can put anybody off their stride, stumbles over to
      you.
    cues: [deckhand]
  detail:
    text: A dancer drops you a white glove; whoever is offered it must stop everything and be your partner.
    cues: [glove]
  heart: the unresting fiddle
  finale: >-
    The unresting fiddle hangs in the air, sawing at its last string. The final page of its music has been
    folded under. Behind a sailcloth curtain, dawn is pressing to get in. A girl and a sailor circle past
    you, and every time he opens his mouth to say goodbye, the tune starts again.
  undone: >-
    The tune comes to its end, and it is a good end. Morning walks across the water. Everyone sits down on
    the quay and takes off their shoes. The girl says goodbye, and finds that she can bear it. And there
    beyond the harbour bar, for the first time, is the day he might come home.

- id: careful-wall
  name: The Careful Wall
  text: Built to keep one small boy from ever getting hurt
  threat: >-
    Walls are growing across Veiran, through fields, through kitchens, down the middle of beds. Soon
    everybody will be perfectly safe and perfectly alone. The first was only knee high, and a mason built it
    after her son fell over.
  omens:
    - Every sharp corner in sight has been padded, and you did not see who did it.
    - A row of bricks has appeared between you and the nearest person, and the mortar is still wet.
  arrival: >-
    You enter by a drain, since there is no gate. Inside the wall is another wall. The thorns wear corks,
    the pond has a lid, and from a thousand snug brick cells come voices asking what the weather is like.
  scenery:
    way: the narrow parapet
    landmark: the doorless keep
    folk: the walled-in neighbours
  ally:
    name: Ivrel
    text: Ivrel, a sprig of ivy who can find the weak spot in anything, takes a turn around your wrist.
    cues: [ivy, sprig]
  detail:
    text: A kite comes over the wall, with "I am thirty-four now" written on it and a great deal of line.
    cues: [kite]
  heart: the first brick
  finale: >-
    You reach the first brick, on which every wall in Veiran leans. It is small and red, with a child's
    handprint in it, and the mortar has never dried. The mason kneels there with her trowel, checking for
    gaps. From the other side, patiently, somebody is tapping with a spoon.
  undone: >-
    All across Veiran the walls lie down and become roads. A bearded man steps blinking into the wind, runs
    six paces and falls flat. His mother grips her own elbows and stays where she is. He looks at his grazed
    knee, and at the whole enormous sky. Then he gets up by himself.

- id: hiding-place
  name: The Hiding Place
  text: The others went home, and nobody came to look
  threat: >-
    Things in Veiran are hiding. First it was spoons, then cattle, and now whole villages cannot be found.
    Long ago, one summer evening, a child chose a very good place, and the game ended without her.
  omens:
    - Something giggles just behind you, and a pair of small shoes draws back out of sight.
    - You look at your own hand, and it takes you three tries to find it.
  arrival: >-
    The garden looks empty. Then you notice a chimney sticking out of the hedge, and a cow holding very
    still behind a sapling. It is nearly dark, the grass is wet, and everything for miles is holding its
    breath.
  scenery:
    way: the yew walk
    landmark: the counting tree
    folk: the hiders
  ally:
    name: Snoffle
    text: >-
      Snoffle, an elderly bloodhound who can sniff out anything once it is described, heaves up and joins
      you.
    cues: [bloodhound, hound]
  detail:
    text: >-
      Snagged on a branch is the seeker's blindfold, which whispers "warmer" or "colder" to whoever puts it
      on.
    cues: [blindfold]
  heart: the wicker hamper
  finale: >-
    Behind the last hedge sits the wicker hamper, with all the lost villages tucked in its shadow. It
    shuffles away when you look straight at it. The strap has slipped and buckled itself, and a corner of
    yellow dress sticks out. "Have I won?" asks a small voice. It has been crying.
  undone: >-
    Out they all come, spoons and cattle and villages, with leaves in their hair. Last is a girl in a yellow
    dress. Lanterns are bobbing up the garden, carried by some very old people who came back that same
    night, and every night since. "Found you," they say. "Oh, found you. You won."

- id: unwept-sea
  name: The Unwept Sea
  text: A king was told that big boys do not cry
  threat: >-
    Salt water is rising through Veiran, in wells, cellars and furrows, though no rain falls and nobody can
    shed a tear. It has to go somewhere. The king was crowned at seven, the day after the funeral, and was
    wonderfully brave.
  omens:
    - There is a lump in your throat that belongs to somebody else, and everything tastes of salt.
    - Warm water wells up in your footprints and keeps on coming, while everyone insists that they are fine.
  arrival: >-
    The sea stands above the palace in a trembling dome, brimming and never spilling. You walk in
    underneath. Fish cross the ceiling. Courtiers with starched collars and very wide eyes remark that it is
    a beautiful day.
  scenery:
    way: the dripping terrace
    landmark: the dry fountain
    folk: the courtiers
  ally:
    name: Shallo
    text: >-
      Shallo, a banished onion seller who can soften the hardest heart or make any eye water, falls in
      quietly.
    cues: [onion, seller]
  detail:
    text: You find a handkerchief, never used, that can soak up a pond and still smells of somebody's mother.
    cues: [handkerchief, hanky]
  heart: the tight little crown
  finale: >-
    Above you, the whole sea balances on the tight little crown. The old king has worn it since he was
    seven, and he dares not bow his head. Its clasp has rusted shut. Behind his back he holds a knitted
    rabbit by one ear. "We are quite well," he says, and his chin wobbles.
  undone: >-
    The king cries like a boy of seven, and the sea comes down as soft, sweet rain. It rinses the salt from
    every field in Veiran. His old nurse gets her arms most of the way round him. Afterwards the air smells
    of wet earth, and he asks if anyone would like to hear about his mother.

- id: banked-fire
  name: The Banked Fire
  text: Two sisters have kept one quarrel warm for fifty years
  threat: >-
    A slow fire is burning under Veiran. Wherever the smoke comes up, friends remember every wrong they ever
    did each other, and towns split down the middle. It was lit by two sisters, over something that one of
    them borrowed.
  omens:
    - You smell smoke, and suddenly recall exactly what somebody said to you nine years ago.
    - Two old friends turn their backs on each other, and a glowing crack opens between their heels.
  arrival: >-
    Ash falls on a town where every house faces away from the rest. The ground is hot through your soles.
    People trudge by with scuttles of old insults, and ask you to tell the person beside them that they are
    not speaking.
  scenery:
    way: the smouldering street
    landmark: the forked chimney
    folk: the stokers
  ally:
    name: Tolliven
    text: >-
      Tolliven, a sooty pigeon who carries messages and always makes them kinder on the way, lands beside
      you.
    cues: [pigeon]
  detail:
    text: From the ashes you rake a portrait of two girls sharing one coat, and it is perfectly cool.
    cues: [portrait]
  heart: the red-hot coal
  finale: >-
    You shield your face from the red-hot coal. It lies in a hearth with a chalk line down the middle. An
    old woman sits on either side, each with her own bellows. On the mantelpiece stands a jug with no
    handle. Whenever the glow sinks, they both look frightened. It is the only thing they still do together.
  undone: >-
    The ground cools, ticking like an oven. All over Veiran, people stop halfway through a shout and feel
    the need of a hug. Foxgloves come up through the ash. "It was an ugly jug," says one sister. "Hideous,"
    says the other. The evening is chilly, for once, and there is only one coat.

- id: unsent-letter
  name: The Unsent Letter
  text: Ten million beginnings, and never the word sorry
  threat: >-
    Crumpled paper is burying Veiran, and wherever it drifts, people lose the ends of their sentences.
    Promises and warnings go unfinished. It blows from the window of a man who has been meaning to write to
    his daughter.
  omens:
    - A ball of paper rolls against your foot, and all it says inside is "My dear", crossed out.
    - You start to say something important, and a line of wet ink strikes it out in the air.
  arrival: >-
    You wade into white hills that rustle. A river of ink winds between them, forever doubling back. Thin
    folded people hurry up to you, each clearing its throat, and say, "I only wanted to," and, "The thing
    is."
  scenery:
    way: the ruled margin
    landmark: the overflowing wastepaper basket
    folk: the rough drafts
  ally:
    name: Blurtle
    text: >-
      Blurtle, an ink blot who says outright what everyone else is only thinking, splashes along at your
      heels.
    cues: [blot]
  detail:
    text: You peel a stamp off your heel; anything it is stuck to gets delivered, however large or unwilling.
    cues: [stamp]
  heart: the scratching quill
  finale: >-
    The scratching quill is as tall as a mast, and crosses out faster than the old man can write. It drinks
    from an inkwell at his elbow. One envelope lies ready, soft with age. You read the address, then look
    out of the window. It is the house across the road.
  undone: >-
    The paper hills lift off as white birds, and all over Veiran people finish what they were saying. Much
    of it is "love you". The old man crosses the road in his slippers with nothing prepared. The door opens
    before he can knock. Behind his daughter, the hall is full of crumpled paper.

- id: unpicking
  name: The Unpicking
  text: A weaver will start again until she gets it right
  threat: >-
    Whatever is not perfect in Veiran is coming undone: crooked lanes, odd-eared cats, people with freckles.
    They fray, and the thread is reeled away. A weaver once showed someone her best work, and was told it
    was nearly good.
  omens:
    - A small chalk cross appears on the thing you like least about yourself.
    - A loose thread hangs from your fingertip, and something a long way off is taking up the slack.
  arrival: >-
    The hills thin out into bare threads, with white nothing showing between. You pick your way over what is
    left. Half-unravelled people sit holding their own ends. One flawless daisy has been allowed to stay,
    for now.
  scenery:
    way: the fraying hem
    landmark: the giant bobbin
    folk: the loose ends
  ally:
    name: Bodgett
    text: Bodgett, a spider whose repairs are hideous and never come apart, drops on to your shoulder.
    cues: [spider]
  detail:
    text: >-
      You rescue a lumpy little mat, the first thing the weaver ever made, which nothing can cut, burn or
      unravel.
    cues: [mat]
  heart: the backward loom
  finale: >-
    The backward loom fills the sky, pulling Veiran in thread by thread. Its shuttle whistles past your ear,
    and its treadle works by itself. The weaver crouches over one inch of cloth with a magnifying glass. She
    has found a fault in her own left hand, and has started on that.
  undone: >-
    Colour races back along the threads. Lanes return crooked, cats return odd, and freckles come down like
    warm rain, mostly on the right people. The weaver stares at a hill that has come out slightly lumpy.
    Some children are already rolling down it. "It'll do," she says, trying out the words, and goes to join
    them.

- id: borrowed-face
  name: The Borrowed Face
  text: He only wanted to be whoever you would like best
  threat: >-
    People in Veiran are waking with faces as smooth as eggs, and their own families pass them in the
    street. The faces are being borrowed. It started with a new boy in a strange town, who copied somebody's
    smile.
  omens:
    - Somebody you have never met laughs with your laugh, and is rather better at it.
    - You touch your face to check on it, and it shifts a little, like a loose lid.
  arrival: >-
    The town rearranges itself to please you. Doors turn your favourite colour, and the bakery smells
    anxiously of your childhood. Every house is one plank thick. Behind them sit the blank-faced people,
    with their names pinned to their coats.
  scenery:
    way: the mirrored parade
    landmark: the smiling gatehouse
    folk: the faceless townsfolk
  ally:
    name: Grizzant
    text: >-
      Grizzant, a cat who has never tried to please anyone and sees through every disguise, happens to go
      your way.
    cues: [cat]
  detail:
    text: >-
      Behind a shutter you discover a matchbox with a splendid beetle inside, labelled "My real favourite
      thing".
    cues: [matchbox, beetle]
  heart: the wax mask
  finale: >-
    The wax mask turns to greet you, wearing the face you most hoped to see. Thousands more lie under it,
    layer on layer, softening in the footlights. One ribbon holds them all. Below the great chin you can see
    a pair of thin legs, shaking. "Is this right?" it asks. "I can do others."
  undone: >-
    The faces fly home like starlings, and Veiran is full of people shouting each other's names. That leaves
    one over. It has big ears and a worried forehead, and the boy puts it on. A girl on a wall looks him up
    and down. "You're new," she says. "What do you like?" He tells her.

- id: great-keeping
  name: The Great Keeping
  text: Nothing may be thrown away, because she might have touched it
  threat: >-
    Nothing in Veiran can be let go. Dead leaves cling, cups stick to hands, and all of it is sliding slowly
    towards one house. A widower there began by keeping his wife's hairpins, then her newspapers, then the
    dust.
  omens:
    - Something you threw away years ago is back in your pocket, wrapped carefully in tissue.
    - A brown label has been tied to your wrist, and the word on it is "Keep".
  arrival: >-
    You edge into a canyon of newspapers, jam jars and chairs. Old Tuesdays are stacked to the clouds, tied
    up with string. On the shelves sit people who once said good morning to her, and they ask you to mind
    the piles.
  scenery:
    way: the gap between the wardrobes
    landmark: the tower of jam jars
    folk: the keepsakes
  ally:
    name: Rummick
    text: Rummick, a magpie who can turn up one of anything from the nearest heap, flaps down to help.
    cues: [magpie]
  detail:
    text: >-
      You come across a hatbox with her laugh still inside, and everything nearby grows lighter when the lid
      is lifted.
    cues: [hatbox]
  heart: the button tin
  finale: >-
    At the bottom of everything you find the button tin, dragging the world towards it. The lid is bound
    with forty kinds of string. One hatstand props up the whole mountain overhead. The widower is sorting
    frantically through the nearest heap. "It's here somewhere," he says. "I had it just now. What she
    looked like."
  undone: >-
    Every dead leaf in Veiran falls at once, and there are buds behind them. The heaps wander home. In a
    bare, sunny room the old man stands with nothing in his hands, and suddenly there is space to remember:
    she is turning from that window, with a pin in her mouth. "Oh," he says. "There you are."

- id: house-of-tomorrow
  name: The House of Tomorrow
  text: Everything will be seen to, first thing in the morning
  threat: >-
    Veiran is being put off. Eggs are about to hatch, wounds are about to heal, and spring is expected
    shortly. The days are piling up in the house of a boatbuilder, who promised to take his son sailing when
    he was less busy.
  omens:
    - You feel a sneeze coming, and an hour later it is still coming.
    - Your heart misses a beat, and you get the distinct feeling that it means to catch up later.
  arrival: >-
    The house has a hundred wings and no roof yet. Unused days lie about in crates, with sunlight leaking
    through the slats. Builders wave to you from their hammocks. You have never in your life seen such
    comfortable chairs.
  scenery:
    way: the unfinished staircase
    landmark: the stack of crated summers
    folk: the resting builders
  ally:
    name: Ephra
    text: >-
      Ephra, a mayfly with one day to live and a gift for getting people started, has no time for
      introductions.
    cues: [mayfly]
  detail:
    text: One small crate has split, and you help yourself to a perfect Saturday morning, never opened.
    cues: [saturday]
  heart: the nailed-up calendar
  finale: >-
    The nailed-up calendar hangs over you, thick as a haystack, and every page says Tomorrow. A single bent
    nail takes the weight. Beneath it the boatbuilder is tidying his tools, beside a boat that lacks one
    plank. A boy sits on the step with his sandwiches packed. He has stopped asking.
  undone: >-
    It is today. It is today all over Veiran, with a crash of blossom and a great cheeping of eggs. Down on
    the river a boat goes by, unpainted and leaking a bit. The boy steers and his father bails. It is coming
    on to rain, it is really not the day for it, and they are both singing.

- id: small-country
  name: The Small Country
  text: A toymaker wished her children would stay little
  threat: >-
    Veiran is growing down. Oaks dwindle to acorns, hens climb back into eggs, and blacksmiths can no longer
    reach their anvils. Soon there will be nobody left to do the carrying. A toymaker saw her youngest
    packing, and made a wish.
  omens:
    - Your sleeves seem longer than they were, and one of your teeth is loose.
    - A tiny child trails past in a judge's robes, trying hard to remember how to read.
  arrival: >-
    The sky is wallpapered with ducks. You walk under chairs, past trees on little round stands, and it is
    always just after bath time. Children with tired, grown-up eyes ask you in whispers whether anyone is
    seeing to their farms.
  scenery:
    way: the wooden railway
    landmark: the looming doll's house
    folk: the grown-down children
  ally:
    name: Bruffin
    text: Bruffin, a one-eyed toy bear beside whom nobody can stay frightened, takes your hand in a bald paw.
    cues: [bear, teddy]
  detail:
    text: The toy box yields a grown-up's bowler hat, which makes everyone take its wearer seriously.
    cues: [bowler, hat]
  heart: the notched doorpost
  finale: >-
    The notched doorpost bears three children's heights, and each new mark is lower than the last. Whenever
    the toymaker cuts one, the world shrinks to fit. Her penknife is nearly at the floor. A packed suitcase
    holds the door open a crack, and through it you can see a road.
  undone: >-
    Oaks go up like fireworks. Seams burst all over Veiran, and three tall people stoop to kiss the top of
    their mother's head. She had no idea they would turn out so interesting. She waves them down the road
    until her arm aches. Then she counts the chairs, because they are all coming back on Sunday.

- id: greener-grass
  name: The Greener Grass
  text: One garden takes the best of everything, and is never enough
  threat: >-
    Whatever people love most in Veiran is turning grey: the red door, the singing voice, the view. The good
    of it drains away to one garden. Its owner was perfectly happy until the day he looked over the hedge.
  omens:
    - Everybody else's shoes look much nicer than yours, and you catch them staring at your own.
    - The loveliest thing in sight turns the colour of dishwater, and a green root slides away from it.
  arrival: >-
    The green makes your teeth ache. Stolen sunsets are trained along the walls, and other people's
    birthdays stand about in pots. Nothing has any scent. All the flowers have their backs to you, craning
    to see next door.
  scenery:
    way: the striped lawn
    landmark: the monstrous hedge
    folk: the under-gardeners
  ally:
    name: Gladdock
    text: >-
      Gladdock, a contented toad who can make any old rubbish sound like treasure, is delighted to come
      along.
    cues: [toad]
  detail:
    text: >-
      You save a dandelion from the rubbish heap, the only thing that ever grew here willingly, and its
      seeds root anywhere.
    cues: [dandelion]
  heart: the peering ladder
  finale: >-
    The peering ladder has taken root, and its roots suck at the whole of Veiran. Each rung is greener than
    the last. At the top sways the gardener, a telescope strapped to his eye, with his back to all he owns.
    Beside you stands his old deckchair, still holding the shape of someone happy.
  undone: >-
    The colours go home. Doors blush, voices ring, and people all over Veiran stop dead in front of things
    they have had for years. The gardener is left with six yards of patchy grass and a plum tree. A head
    appears over the hedge. "I've always loved that tree," says his neighbour. He turns round and looks.

- id: kind-fog
  name: The Kind Fog
  text: It takes away what hurts, and whatever that was tied to
  threat: >-
    A warm fog is crossing Veiran, and people come out of it smiling and asking their own children's names.
    It only means to help. A healer brewed it to forget one night, when there was somebody she could not
    save.
  omens:
    - An old scar of yours has gone, and so has the story of how you got it.
    - You try to picture your own front door, and find a soft white space that does not hurt at all.
  arrival: >-
    Whiteness tucks itself round you like a towel. The signposts have faded, and the gravestones are smooth.
    Pleasant people drift up, introduce themselves as far as they can, and ask what you came for. It takes
    you a moment.
  scenery:
    way: the vanishing footbridge
    landmark: the blank memorial
    folk: the forgetters
  ally:
    name: Corvane
    text: >-
      Corvane, a raven who remembers everything about everyone, including the embarrassing parts, insists on
      coming.
    cues: [raven]
  detail:
    text: Gingerly you pick a nettle whose sting makes people remember what matters most to them.
    cues: [nettle]
  heart: the silver basin
  finale: >-
    Fog pours from the silver basin and over your feet. A blue flame keeps it simmering, and everyone's
    memories lie at the bottom like rings in a sink. The healer stirs, smiling. There is a man's coat round
    her shoulders. "Isn't it nice?" she says. "I wonder whose it is."
  undone: >-
    The air clears, and everything has edges. Across Veiran, people cry out and catch hold of each other.
    The terrible night comes back to the healer, and she bends under it. But behind it, one after another,
    come the eleven thousand days before. She pulls the coat close and says his name, and says it again.

- id: reckoning
  name: The Reckoning
  text: An orphan vowed never to owe anyone anything
  threat: >-
    Everything in Veiran is acquiring a price. Shade is charged by the yard, lullabies by the verse, and
    those who fall behind are collected. It began with a foundling, who was told at every meal how much she
    cost.
  omens:
    - Somebody gives you a friendly nod, and a small bill for it flutters to your feet.
    - A bead clicks somewhere each time you breathe in, and the clicking has begun to sound impatient.
  arrival: >-
    A turnstile counts you in. Beyond it, price tags rattle on every leaf, and mothers stand at prams with
    notebooks. Nobody here has said thank you for years, since nobody can afford it. You are charged for the
    view.
  scenery:
    way: the toll road
    landmark: the iron counting house
    folk: the debtors
  ally:
    name: Nullo
    text: >-
      Nullo, a runaway zero who can make any amount ten times bigger or nothing at all, rolls up beside you.
    cues: [zero, nought]
  detail:
    text: >-
      A small boy gives you a conker, for nothing, and everything that counts or measures goes wrong near
      it.
    cues: [conker]
  heart: the brass balance
  finale: >-
    The brass balance towers over you. One pan holds all the wealth of Veiran. The other holds a child's
    bowl of porridge, and it is still the heavier. A grey woman climbs up with sack after sack. The pivot
    groans, and you notice that somebody long ago tied the porridge side down.
  undone: >-
    The price tags blow away like thistledown. The sun shines on everybody, at no charge. The grey woman
    stands in the street with her purse open, asking what she owes, until a baker puts a hot roll in her
    hand and closes her fingers over it. She eats it slowly. She never knew bread had a taste.

- id: if-only
  name: The If-Only
  text: One bad minute, gone over until it wore a hole
  threat: >-
    Time in Veiran has started to snag. Cups fall twice, roads return to their beginnings, and some villages
    have had the same morning all year. At the centre is a ferryman, going over and over the day he tied a
    poor knot.
  omens:
    - Somebody near you drops something and sighs, then drops it again with exactly the same sigh.
    - You come upon your own backs a little way ahead, just about to make a mistake.
  arrival: >-
    The river here runs in a ring. You follow it past a willow, a heron and a woman shaking out a rug, then
    past a willow, a heron and a woman shaking out a rug. "Don't mind us," she says, the third time.
  scenery:
    way: the circling towpath
    landmark: the same old willow
    folk: the repeating villagers
  ally:
    name: Widdrin
    text: >-
      Widdrin, a crab who gets round everything by going at it sideways, has never done the same thing
      twice.
    cues: [crab]
  detail:
    text: >-
      You find the same thimble three times, and keep one; tapping it makes the last few seconds go
      differently.
    cues: [thimble]
  heart: the slipping knot
  finale: >-
    The slipping knot creaks in front of you, big as a cottage, with the river and the years dragged through
    it. The ferryman ties it again. It slides, the ferry drifts towards the weir, and everything jerks back.
    On deck, the passengers are calling something to him. He has never let it run long enough to hear.
  undone: >-
    The river straightens, and the next minute arrives. The ferry goes over the weir and is matchwood. Then,
    one by one, the passengers wade out below, soaked and swearing and all there. The ferryman counts them
    twice. "We were shouting that we could swim," says one. Across Veiran, it gets on for afternoon.

- id: white-night
  name: The White Night
  text: A frightened child asked for the light to be left on
  threat: >-
    Night is being burned out of Veiran. The stars have gone, the owls are stumbling, and nobody has dreamed
    since spring. The glare comes from a lighthouse, where a keeper's child was once left alone and heard
    something on the stairs.
  omens:
    - Your shadow has shrunk to a puddle and is trying to hide under your shoe.
    - You close your eyes, and it is just as bright in there.
  arrival: >-
    Candles cover the headland like wheat. There are lamps under the beds, lamps in the cupboards and lamps
    to light the backs of other lamps. Red-eyed people shuffle past you with oil cans, too tired even to
    yawn.
  scenery:
    way: the wax-covered stair
    landmark: the blazing lighthouse
    folk: the sleepless lamplighters
  ally:
    name: Ombry
    text: Ombry, an owl whose spread wings hold a patch of real midnight, walks wearily up to you.
    cues: [owl]
  detail:
    text: In the toe of a sock you find the last dream in Veiran, strong enough to send anybody to sleep.
    cues: [dream, sock]
  heart: the little night light
  finale: >-
    You squint through a hundred lenses at the little night light, no bigger than an egg. Pipes feed it oil
    from all over Veiran. A child sits rigid beside it, staring at the door. On the other side, shrunk to
    the size of a kitten, the Dark is scratching. It has only ever come to tuck people in.
  undone: >-
    Evening comes, blue and cool, like a hand on a hot forehead. The child looks out between two fingers and
    asks what all those are. They are stars. Below, a boat scrapes the shingle, and there are feet on the
    stairs again, and this time the child knows whose. All Veiran sleeps until ten.

- id: old-country
  name: The Old Country
  text: One lost village, remembered on top of everywhere else
  threat: >-
    Every place in Veiran is turning into the same small village. Cities, forests and harbours wake to find
    one pump and nine cottages. The real one lies under a lake, and the last woman who lived there cannot
    stop missing it.
  omens:
    - You smell peat smoke and wet slate, and are homesick for somewhere you have never been.
    - A green village pump stands where something else was a moment ago, and nobody can tell you what.
  arrival: >-
    Nine cottages stand round a pump. Beyond them stand the same nine, and so on to the horizon, all
    slightly damp. Bewildered sailors and queens lean on the gates in other people's cardigans, and greet
    you by the wrong names.
  scenery:
    way: the remembered lane
    landmark: the dripping dovecote
    folk: the pretend neighbours
  ally:
    name: Pellory
    text: >-
      Pellory, a snail who is at home anywhere and can make anyone else feel so, offers you shelter and
      company.
    cues: [snail]
  detail:
    text: >-
      You take a cutting from the one real rose here; whatever its thorn pricks turns back into its true
      self.
    cues: [cutting, rose]
  heart: the green pump
  finale: >-
    The green pump gushes lake water round your ankles, and cottages spring up wherever it runs. An old
    woman works the handle with her eyes shut, reciting who lived where. A door key hangs round her neck.
    Behind her, holding an empty bucket, waits a granddaughter who was born somewhere else and has never
    been told any of it.
  undone: >-
    The cottages thin like breath on a window, and Veiran comes back in all its thousand shapes. On the
    shore of a quiet lake, the old woman points at the water. "That was the bakery," she says, and her
    granddaughter asks what it smelled like. They talk until dusk. "Come on," the old woman says. "Let's go
    home."

- id: heavy-load
  name: The Heavy Load
  text: She said that she could manage, so they let her
  threat: >-
    Veiran is tilting. Rivers have changed direction, and every burden in the land is sliding towards one
    deepening hollow, with the towns close behind. At the bottom is somebody's eldest daughter, who once
    said, "Here, give that to me."
  omens:
    - Whatever you put down creeps away from you, always in the same direction.
    - The whole world drops an inch with a groan, and a faint voice calls, "Sorry! I've got it!"
  arrival: >-
    Every direction is downhill. You descend among slithering washtubs, woodpiles and other people's
    worries. The locals float a little above the ground, light as husks, with nothing left to carry. She is
    marvellous, they tell you. They don't know how she does it.
  scenery:
    way: the sagging road
    landmark: the teetering heap of bundles
    folk: the weightless idlers
  ally:
    name: Formick
    text: Formick, an ant who can get any crowd pulling together, marches up and asks which end to take.
    cues: [ant]
  detail:
    text: As it slides by you grab a milking stool, never sat on, that will bear any weight at all.
    cues: [stool]
  heart: the milkmaid's yoke
  finale: >-
    Half of Veiran hangs from the milkmaid's yoke, on ten thousand ropes, each with its owner's name. The
    wood is starting to split. Under it stands a girl of fifteen, sunk to the knees in solid rock, with a
    lock of hair in her eyes. She sees how tired you are, and offers to take your things.
  undone: >-
    The land comes level with a long sigh. People thump down on to their own feet, pick up their own
    bundles, and find that they have missed them. The girl's arms float up all by themselves. Somebody asks
    what she would like to do now. She thinks for a long time. Then she does a cartwheel.
