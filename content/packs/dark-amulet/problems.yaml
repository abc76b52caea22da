- id: knight-never-relieved
  category: People
  text: A sentry nobody came to relieve
  kind: being
  obstacle: the old sentry
  scene: >-
    An old sentry lowers her pike across {way}. She was told to let nobody by until the captain came back
    from lunch, and that was fifty-one years ago. His orders are still tucked in her belt, worn soft as a
    handkerchief.
  setbacks:
    - >-
      The pike does not waver. Delighted to have an enemy at last, she unpacks a trumpet and practises the
      charge, badly.
    - >-
      She will not budge. "If I let you by," she says, very low, "then what was it all for?" Her helmet
      has slipped over one eye.
  overcome: >-
    For the first time in fifty-one years, the post is passed. The sentry sits down and unlaces her boots.
    The password, she calls after you, was "marmalade".
  cues: [sentry, guard, pike, captain, order, lunch, relieve, salute, duty, medal, retire, disguise, soldier]

- id: face-on-the-poster
  category: People
  text: Your face is on the poster
  kind: being
  obstacle: the thief-taker
  scene: >-
    A thief-taker steps from behind {landmark}, jingling with handcuffs. He holds up a poster offering
    ninety crowns for whoever stole last Thursday. The ink is still wet, the spelling is dreadful, and the
    face is unmistakably yours.
  setbacks:
    - >-
      "Just what the culprit would do," says the thief-taker. He snaps one cuff on your wrist and the
      other on his own, then pats his pockets for the key.
    - >-
      He is not put off, and now he has witnesses. Several of {folk} had plans for Thursday, and they are
      all describing you at once.
  overcome: >-
    The thief-taker hurries off after somebody else. In his wake lies a pair of handcuffs, open, and lined
    with rabbit fur for the cold months.
  cues: [poster, thief, handcuff, ink, face, reward, alibi, innocent, disguise, moustache, smudge,
    thursday, prove]

- id: oldest-queue
  category: People
  text: The queue has not moved in years
  kind: barrier
  obstacle: the queue
  scene: >-
    A queue fills {way} from edge to edge, elbows locked against pushers-in. People have hung up washing
    in it, and some were born in it. Nobody knows what is at the front, but a woman hands you ticket
    number nine thousand and six.
  setbacks:
    - >-
      A terrible tutting goes up. You are passed back over everyone's heads and set down behind a man who
      is planting an acorn for the shade.
    - >-
      You gain not an inch. Far ahead a voice calls "Number four!", and the whole queue packs tighter in
      its excitement.
  overcome: >-
    You come out at the front. There is nothing there but a man who once stopped to tie his bootlace. You
    still have your numbered ticket.
  cues: [queue, line, ticket, number, front, wait, push, swap, crowd, washing, rumour, excuse, turn]

- id: chalk-kingdom
  category: People
  text: A very small queen says no
  kind: being
  obstacle: the small queen
  scene: >-
    A girl of six has chalked a line across {way} and declared everything beyond it her kingdom. She has a
    colander for a crown and a stuffed rabbit for a general. In Veiran this is binding, and what she
    forbids, your legs refuse to do.
  setbacks:
    - >-
      The queen consults the rabbit and forbids that too. While she is at it, she forbids standing on both
      feet.
    - >-
      Her lip wobbles, but the border holds. She chalks a dungeon round you, with a spider in it, and
      remarks that nobody ever plays with her properly.
  overcome: >-
    You cross the kingdom in eleven steps. At the far border lies a stub of royal chalk, with one good
    line left in it.
  cues: [queen, girl, chalk, crown, colander, rabbit, kingdom, play, game, bow, treaty, rub, ambassador, nap]

- id: first-robbery
  category: People
  text: It is their very first robbery
  kind: being
  obstacle: the robber family
  scene: >-
    Three young robbers spring out halfway along {way} and demand the amulet, reading from a card. They
    have one crossbow between them, and it is shaking. Behind them, on a folding stool, their grandmother
    is giving marks out of ten.
  setbacks:
    - >-
      The robbers hold their ground, to their own surprise. "Seven," says the grandmother, and they grow
      bold enough to ask for your socks as well.
    - >-
      It goes so badly for everyone that the grandmother sighs, puts down her pencil and takes the
      crossbow herself. It stops shaking.
  overcome: >-
    The robbery is called off. "Nine," says the grandmother, and she means you. She tosses you her own
    black mask, darned at the corners.
  cues: [robber, grandmother, crossbow, card, mark, stool, teach, lesson, scare, fake, rob, praise, bandit]

- id: got-here-first
  category: People
  text: Someone else is already being you
  kind: being
  obstacle: the impostor
  scene: >-
    Someone with your face and your walk got here an hour ago, and {folk} are charmed. They will open
    {way} to the real you and nobody else. The impostor wears an amulet cut from a jam lid, and even
    {ally} looks unsure.
  setbacks:
    - >-
      The impostor does the same thing a moment later, with more feeling. There is applause. Somebody
      tells you that your likeness is quite good, considering.
    - >-
      Nobody is convinced, and the impostor has been studying you. Now it has your laugh. When you reach
      for it yourself, it is not there.
  overcome: >-
    The borrowed face slides off, and a shy, plain stranger hurries away without it. Everything of yours
    is yours again, and so is the jam-lid amulet.
  cues: [impostor, double, face, jam, lid, amulet, prove, real, question, secret, copy, memory, test, mirror]

- id: not-on-the-map
  category: People
  text: The map is right and the world is wrong
  kind: being
  obstacle: the mapmaker
  scene: >-
    The royal mapmaker has just finished her life's work, and has noticed that she left out {way}. Sooner
    than spoil the map, she is correcting the world. She kneels with a rubber the size of a loaf, and the
    first three yards are already blank.
  setbacks:
    - >-
      She rubs on regardless, and takes off the toe of your shoe in passing. It does not hurt. There is
      simply a bit of white there.
    - >-
      All you manage is to draw her eye to {landmark}, which she has put on the wrong side. She takes out
      a second, larger rubber.
  overcome: >-
    The rubbing stops, and the missing yards creep back, a little sketchy. Among the crumbs you find a
    corner of the rubber, good for one small mistake.
  cues: [map, mapmaker, rubber, erase, draw, drew, pencil, ink, blank, mistake, correct, secret, sketch]

- id: lookout-with-a-horn
  category: People
  text: A frightened lookout has seen you
  kind: being
  obstacle: the lookout
  scene: >-
    From the top of {landmark}, a thin boy is staring straight at you with a horn at his lips. If you take
    another step he must blow it, and {curse} will know where you are. In return, his village is being
    left until last.
  setbacks:
    - >-
      He flinches, and the horn lets out half a note. A long way off, something stops what it was doing.
      The boy fills his lungs again.
    - >-
      "I can't," he says. "I've got sisters." He holds up three knitted dolls, one for each, and climbs a
      little further out of reach.
  overcome: >-
    The horn stays silent. When you look back, the boy is carefully watching the other way, and its brass
    mouthpiece is lying at your feet.
  cues: [boy, lookout, horn, blow, village, promise, protect, plug, stuff, hide, sneak, comfort, sister,
    climb]

- id: hold-that-pose
  category: People
  text: Hold still, you are being painted
  kind: being
  obstacle: the painter
  scene: >-
    "Don't move!" cries a painter, and you find that you can hardly stir. He is painting {landmark}, you
    are just what the foreground needed, and whatever he puts on canvas stays put. He has done your feet
    already, and he expects to finish by spring.
  setbacks:
    - >-
      "Marvellous, such struggle!" says the painter, and dashes off your knees. They set at once. His jar
      of turpentine wobbles on the easel.
    - >-
      You stay stuck, and he decides that the picture wants drama. He begins sketching a bear behind you.
      You can already feel its breath.
  overcome: >-
    Your feet come free, tingling. The picture has a gap in it the shape of you, and you have somehow come
    away with a tube of stay-put blue.
  cues: [painter, paint, canvas, brush, easel, pose, model, picture, turpentine, smudge, flatter,
    portrait, art]

- id: unwanted-minstrel
  category: People
  text: A minstrel sings everything you do
  kind: being
  obstacle: the minstrel
  scene: >-
    You need to pass {landmark} unnoticed, for the spies of {curse} are about. Unluckily a minstrel has
    chosen you for his masterpiece. "Oh, see how quietly they creep," he bellows, thrashing a lute, and
    then he stops to hunt for a rhyme.
  setbacks:
    - >-
      Your failure makes a splendid chorus. It is so catchy that {folk} take it up, with your exact
      position in the second line.
    - >-
      The minstrel will not be shaken off. He has sent for his brother, who plays the cymbals and has also
      never had a hit.
  overcome: >-
    Quiet at last, and you slip by unseen. The unfinished ballad stays in your head, all forty verses, and
    it would clear any room.
  cues: [minstrel, lute, sing, sang, song, rhyme, ballad, string, quiet, lullaby, hero, decoy, verse, orange]

- id: feud-of-the-ladle
  category: People
  text: Two families, one ancient grudge
  kind: trouble
  obstacle: the feud
  scene: >-
    Two families have dug in on either side of {way}, and the air between them is thick with flying
    turnips. It began with a borrowed ladle, four generations back. In the thick of it, a young man and a
    young woman keep carefully missing each other.
  setbacks:
    - >-
      For one shining moment both families agree, and what they agree on is throwing things at you. Then
      they go back to each other.
    - >-
      The feud only gets hotter. Somebody mentions what was said at the wedding, and an aunt wheels out
      the pumpkin catapult.
  overcome: >-
    The last turnip rolls to a stop. Neither family can now bear the sight of the ladle, so it is given to
    you, dents and all.
  cues: [feud, family, turnip, ladle, peace, truce, marry, wedding, love, soup, apologise, shield, couple]

- id: cat-in-the-way
  category: Creatures
  text: Something enormous is asleep on it
  kind: being
  obstacle: the enormous cat
  scene: >-
    A tabby cat the size of a hay barn has gone to sleep across {way}. Her purr is walking small objects
    along the ground. One ear follows you wherever you go, and you are very much the size of a mouse.
  setbacks:
    - >-
      The cat stretches, turns round twice and settles in exactly the same place. One warm paw is now on
      top of you.
    - >-
      A yellow eye opens. She does not move aside, but her tail has begun to twitch, and she would clearly
      love it if you ran.
  overcome: >-
    You are on the far side of the cat, who pretends that this was her idea. A shed whisker lies there, as
    long and springy as a fishing rod.
  cues: [cat, purr, ear, tail, stroke, scratch, fish, milk, string, box, tiptoe, mouse, wake, lure]

- id: goose-with-the-key
  category: Creatures
  text: The goose has the key
  kind: being
  obstacle: the goose
  scene: >-
    A locked gate closes off {way}, and the key hangs on a ribbon round the neck of a goose. It is an
    ordinary goose. Behind it lie a bent sword, half a wizard's hat, and a bag of crusts that somebody
    dropped while running.
  setbacks:
    - >-
      The goose wins. You are not sure how, but you are now on top of {landmark}, and it is walking up and
      down underneath.
    - >-
      The goose looks you in the eye, takes the key in its beak and swallows it. The end of the ribbon
      still hangs out.
  overcome: >-
    The gate is behind you, and so is the honking. You are left holding one white quill, which hisses
    whenever danger is near.
  cues: [goose, key, ribbon, gate, crust, bread, feed, fed, honk, grab, lock, chase, distract, beak]

- id: riddle-without-answer
  category: Creatures
  text: The riddler has forgotten the answer
  kind: being
  obstacle: the sphinx
  scene: >-
    An elderly sphinx blocks {way}. "What has three coats and is never warm?" she asks, and then a look of
    worry crosses her face. She can let you by only for the right answer, and she has tied a knot in her
    tail to remind her what it was.
  setbacks:
    - >-
      "No," says the sphinx, "I'm almost sure that isn't it." In her fluster she forgets the second half
      of the riddle as well.
    - >-
      She stays put, and a large tear runs down her nose. If word gets out, she says, they will replace
      her with her nephew, who eats people.
  overcome: >-
    "That will do," says the sphinx, to nobody in particular, as you pass. She calls a spare riddle after
    you: what gets shorter the longer it stands?
  cues: [sphinx, riddle, answer, coat, paint, knot, tail, remember, guess, invent, memory, fence, remind]

- id: hound-on-the-scent
  category: Creatures
  text: A grey hound has your scent
  kind: being
  obstacle: the grey hound
  scene: >-
    A tall grey hound comes along {way}, nose down, making no sound at all. It belongs to {curse}, and it
    has been given something of yours to smell. Its ribs show, and its iron collar was put on when it was
    a much smaller dog.
  setbacks:
    - >-
      The hound is not turned. It takes the hem of your clothes in its teeth, quite gently, and starts to
      pull you the wrong way.
    - >-
      It circles and cuts you off again. Then it lifts its head and howls without a sound, and far away
      another silence answers.
  overcome: >-
    The hunt is over. Where the hound stood lies its iron collar, sprung open, with a name scratched
    inside from some earlier life: Biscuit.
  cues: [hound, dog, scent, smell, collar, feed, fed, bone, stick, fetch, pepper, trail, loosen, pat]

- id: spider-knits
  category: Creatures
  text: A spider is knitting your friend in
  kind: being
  obstacle: the knitting spider
  scene: >-
    A spider as big as an armchair has decided that {ally} looks cold. Eight needles are going at once,
    and the jumper has reached the chin, with no armholes and no sign of stopping. The yarn runs back to a
    basket beside {landmark}.
  setbacks:
    - >-
      You only make her lose count, so she adds a hood. From somewhere inside, {ally} says something
      muffled about being very warm now.
    - >-
      The needles never slow. A spare leg has run a tape measure round your chest, and she mentions that
      her own four hundred never visit.
  overcome: >-
    Out tumbles {ally}, hot and covered in fluff. Trailing behind comes a long silk scarf that would bear
    the weight of a horse.
  cues: [spider, knit, needle, yarn, jumper, basket, unravel, cut, warm, cold, wool, pattern, scissors]

- id: snail-stampede
  category: Creatures
  text: The slowest stampede in the world
  kind: barrier
  obstacle: the snail stampede
  scene: >-
    Snails as big as carts are stampeding across {way}, shell to shell, wild-eyed, at about a yard an
    hour. Nothing between them would stay unsquashed. Their drover jogs very slowly alongside with a sack
    of lettuces, crying "Whoa!"
  setbacks:
    - >-
      You end up back where you began, shining with slime. The herd has taken fright and is wheeling
      towards {landmark}, which it will flatten by Friday.
    - >-
      No gap opens. The lead bull, who has a brass ring on one horn, has seen you and begun to charge. You
      have perhaps twenty minutes.
  overcome: >-
    The herd thunders softly on behind you. Your soles are coated with silver slime, and for a while you
    could walk straight up anything.
  cues: [snail, shell, stampede, herd, lettuce, drover, slime, salt, ride, rode, hop, climb, calm, steer]

- id: light-eater
  category: Creatures
  text: Something is eating the light
  kind: being
  obstacle: the light-eater
  scene: >-
    The light is going in mouthfuls, with tooth marks round the edges. Something soft and round has
    already eaten all of it along {way}, and you cannot see to put a foot down. Now it is snuffling
    towards the glow of the amulet.
  setbacks:
    - >-
      It is still hungry, and it licks the shine off your buttons on the way past. You can follow it now
      only by the rumbling of its stomach.
    - >-
      Startled, it gulps the last of the light and stays right where it is. Through its glowing belly you
      can see that it is only a cub.
  overcome: >-
    There is a small burp, and the light comes back all at once. One lump of it, slightly chewed, goes on
    shining in your pocket.
  cues: [light, dark, glow, eat, feed, fed, candle, lamp, spark, cover, tickle, hungry, mirror, feel]

- id: crab-moves-in
  category: Creatures
  text: A crab has moved into the amulet
  kind: being
  obstacle: the hermit crab
  scene: >-
    The amulet drops from its chain, puts out six legs and runs under {landmark}. A hermit crab has moved
    in, and you cannot get home without it. His old house, a cracked egg cup, lies at your feet, and he is
    already measuring for curtains.
  setbacks:
    - >-
      A claw shoots out and makes the crab's position painfully clear. He retreats further in and puts out
      a doormat.
    - >-
      He stays put, and he has found out what the amulet can do. He vanishes with a pop and turns up on
      top of {landmark}, looking thrilled.
  overcome: >-
    The amulet is back on its chain, and cleaner inside than it has ever been. The crab has left you his
    egg cup, in which you can hear the sea.
  cues: [crab, amulet, shell, house, home, cup, claw, swap, rent, mend, coax, curtain, thimble, evict]

- id: basilisk-spectacles
  category: Creatures
  text: The basilisk has lost its dark glasses
  kind: being
  obstacle: the basilisk
  scene: >-
    "Don't look!" calls a voice from halfway along {way}. A basilisk has dropped his smoked spectacles and
    is blundering about after them, and whatever meets his eye turns to stone. A stone sparrow clatters
    down beside you, and he says sorry to it.
  setbacks:
    - >-
      He swings round to see what you are doing, and you look away just too late for your left sleeve. It
      is granite to the elbow.
    - >-
      There is a small crunch, and the basilisk says, "Oh no." He is still in your way, and now there is
      only one lens to find.
  overcome: >-
    You get by with every part of you still soft. The stone sparrow comes too, warm in your hand, its
    heart ticking about once a minute.
  cues: [basilisk, spectacles, glasses, stone, eye, blindfold, mirror, look, shut, guide, find, found, smoke]

- id: gossip-fleas
  category: Creatures
  text: Fleas that tell your secrets
  kind: trouble
  obstacle: the plague of fleas
  scene: >-
    You have picked up fleas, and with each bite they learn something about you and shout it out. They
    have got as far as what you did when you were nine. Until you are clean, {folk} will not have you near
    {way}, though they are listening closely.
  setbacks:
    - >-
      The fleas survive and take offence. One climbs to the top of your ear and announces what you first
      thought of {ally}.
    - >-
      You still itch, and a few have hopped across to {folk}. Now it is all coming out about the raffle,
      and you are getting the blame.
  overcome: >-
    The itching stops. The last flea to leave, who once bit a king, pauses to tell you that every royal
    lock in Veiran opens to a hairpin.
  cues: [flea, bite, itch, secret, bath, wash, soap, comb, confess, boring, dog, circus, scratch, gossip]

- id: jellyfish-adrift
  category: Creatures
  text: Jellyfish are drifting through the air
  kind: barrier
  obstacle: the curtain of jellyfish
  scene: >-
    A hundred jellyfish have drifted in through the air and come to rest over {way}, glowing like bedside
    lamps. Their threads hang to the ground, and whatever brushes one gets pins and needles for a week.
    They rise a little in warm air, and they pulse in time to any sound.
  setbacks:
    - >-
      A thread strokes your leg, which goes to sleep and starts snoring. You hop back, and the whole shoal
      blushes pink and crowds closer together.
    - >-
      The threads sway shut in front of you. The biggest jellyfish has fallen in love with the glow of the
      amulet, and is slowly coming down to meet it.
  overcome: >-
    The last thread trails away behind you. One jellyfish no bigger than a thimble, too young to sting,
    bobs along at your shoulder, pulsing to your footsteps.
  cues: [jellyfish, thread, sting, warm, sound, drum, sing, sang, fan, umbrella, plait, crawl, cover, lure]

- id: yawning-chasm
  category: Terrain
  text: The chasm is actually yawning
  kind: barrier
  obstacle: the chasm
  scene: >-
    A crack opens across {way}, stretches until it is twenty feet wide, sighs, and snaps shut. Then it
    does it again. It yawns whenever anybody else does, and on a ledge inside you can see a ladder and
    somebody's lunch.
  setbacks:
    - >-
      You scramble back just in time, and the effort makes you yawn. The chasm catches it, gapes wider
      than ever, and sticks.
    - >-
      The edge crumbles and drops you on the ledge, next to the ladder. The far side is no nearer, and
      warm, sleepy air is rising from below.
  overcome: >-
    You stand on the far side as the chasm closes with a smack. It has coughed up the lunch: one pork pie,
    hard enough to drive nails.
  cues: [chasm, crack, yawn, ladder, ledge, jump, leap, bridge, sleep, lullaby, coffee, time, rope, wake]

- id: boot-collecting-bog
  category: Terrain
  text: The ground wants to keep you
  kind: barrier
  obstacle: the bog
  scene: >-
    Black bog has welled up all along {way}, and it takes hold of your ankles like an old friend. A line
    of hats lies on the surface, showing how far other people got. The furthest, a wide straw one, is
    still moving slowly forward.
  setbacks:
    - >-
      You sink to the waist, with a noise like a long kiss. Your foot comes to rest on something that
      feels like the roof of a coach.
    - >-
      The bog gives not an inch. A bubble swells beside you and bursts, and a voice inside it says, "Keep
      left, we think."
  overcome: >-
    The bog lets go with a sulky plop. You reach firm footing along with the straw hat, which turns out to
    have nobody under it and follows you anyway.
  cues: [bog, mud, hat, sink, plank, stilts, float, rope, pull, dry, step, crawl, raft, wade]

- id: thorns-of-temper
  category: Terrain
  text: Thorns that grow on cross words
  kind: barrier
  obstacle: the thorn hedge
  scene: >-
    A thorn hedge has burst up through {way}, twice your height. It grows a foot for every cross word
    spoken near it, and {ally}, who has just been pricked, is doing it a lot of good. Deep inside hangs
    one tight white bud.
  setbacks:
    - >-
      A thorn finds your thumb, and you say what anybody would. The hedge shoots up gratefully and closes
      in behind you.
    - >-
      The hedge holds. Its leaves start rustling with all the old quarrels it was raised on, and one of
      them is a quarrel of yours.
  overcome: >-
    You come through with hardly a scratch. Caught in your collar is the white bud, which opens a little
    whenever somebody says something kind.
  cues: [thorn, hedge, bud, kind, compliment, praise, cut, prune, shears, apologise, crawl, gentle, flower]

- id: glass-slope
  category: Terrain
  text: A hill of polished glass
  kind: barrier
  obstacle: the glass hill
  scene: >-
    A hill of green glass has heaved itself up under {way}, steep as a roof and without a scratch on it.
    Seven princes lie in a heap at the bottom, among their saddles and sandwiches. They say it is all a
    matter of the run-up.
  setbacks:
    - >-
      You get a fine view of the top, and then a long, squeaking ride down. The princes shuffle over to
      make room in the heap.
    - >-
      Down you come, leaving the glass shinier than ever. A hair-thin crack has appeared, though, and the
      whole hill is humming one high note.
  overcome: >-
    You go over the top to a thin cheer from the princes. Up there, where they said it would be, sits a
    golden apple with one bite gone.
  cues: [glass, hill, prince, climb, sticky, honey, grip, rope, saddle, crack, shatter, barefoot, pyramid,
    slide]

- id: river-out-of-bed
  category: Terrain
  text: A river has lost its way
  kind: barrier
  obstacle: the stray river
  scene: >-
    A river comes round the side of {landmark}, hesitates, and pours across {way}. It is deep, fast and
    plainly not from here. It has brought its own ducks, an upturned bathtub and a signpost reading "To
    the Sea", which it keeps turning over and over.
  setbacks:
    - >-
      The current whirls you round three times and puts you back on the same side. A duck has taken the
      chance to board you.
    - >-
      You are no further across, and the river has begun to panic. It runs in a ring, and you are on the
      island.
  overcome: >-
    The river is behind you, chuckling off somewhere. One of its ducks has stayed with you, and always
    sits facing the sea.
  cues: [river, swim, swam, bathtub, duck, signpost, sea, paddle, row, dam, bridge, direction, ford, float]

- id: eggshell-ground
  category: Terrain
  text: The ground is as thin as eggshell
  kind: barrier
  obstacle: the eggshell ground
  scene: >-
    For the next forty paces, {way} is pale blue, speckled and slightly curved. It crackles under the
    weight of one toe. It is also warm, and when you stop moving, something very large underneath taps
    twice and waits.
  setbacks:
    - >-
      A crack runs out from your foot and you have to retreat. A piece the size of a plate falls in, and
      an eye comes to the hole.
    - >-
      Whatever is below turns over, and the whole surface tips you back to the start. Somewhere behind
      you, a mother is calling.
  overcome: >-
    You reach solid footing with a flake of blue shell as broad as a shield. Behind you, something taps
    twice, and it sounds like goodbye.
  cues: [egg, shell, crack, tap, tiptoe, crawl, spread, weight, light, hatch, slide, blanket, knock, float]

- id: knot-in-the-road
  category: Terrain
  text: Somebody has tied the way in a knot
  kind: barrier
  obstacle: the great knot
  scene: >-
    To slow you down, {curse} has picked up {way} and tied a knot in it. It loops over, under and through
    itself, as high as a house. A pedlar is trudging upside down round the top loop, and one loose end
    twitches near your foot.
  setbacks:
    - >-
      The knot creaks tighter. After a great deal of effort you arrive just behind yourself, in time to
      watch it go wrong.
    - >-
      Something slips, and the knot becomes a bow, every bit as impassable. The pedlar's saucepans come
      raining down around you.
  overcome: >-
    You come out at the far end, the right way up. So does the pedlar, who gives you a bootlace that no
    one else can untie.
  cues: [knot, loop, untie, pull, end, pedlar, loosen, cut, grease, climb, follow, thread, sailor]

- id: sands-of-years
  category: Terrain
  text: Every step makes you a year older
  kind: barrier
  obstacle: the hourglass sand
  scene: >-
    A giant's hourglass lies cracked beside {landmark}, and its sand has drifted right across {way}. Each
    step on it adds a year to your age, and it is ninety steps wide. A kitten chases a feather in at one
    edge, and an old cat sits down.
  setbacks:
    - >-
      You stumble back out with white hair and a strong opinion about draughts. It is wearing off, slowly,
      but the drift is as wide as ever.
    - >-
      The drift slides and cuts you off. Some sand from the hourglass's other end spills over your hand,
      which turns small and dimpled.
  overcome: >-
    You reach the other side at your proper age, give or take a week, and so does the kitten. A pinch of
    years has lodged in your pocket.
  cues: [sand, hourglass, year, age, old, young, step, backwards, sweep, leap, stilts, turn, slide, shovel]

- id: down-is-behind-you
  category: Terrain
  text: Down is in a different direction here
  kind: barrier
  obstacle: the sideways drop
  scene: >-
    At the foot of {way}, a small notice says "Mind the Down". Beyond it, everything falls to the left. A
    dropped button sails off sideways and does not land, and the only handholds are a row of iron coat
    pegs, rather far apart.
  setbacks:
    - >-
      You fall left for some time and fetch up against {landmark}. A number of lost things have collected
      there, including a mattress.
    - >-
      You are barely started when a bell tings and down becomes right. You tumble back to the notice. The
      button goes by again.
  overcome: >-
    Down returns to its usual place under your feet. You have caught the button, which will always fall to
    the left.
  cues: [down, left, sideways, fall, peg, notice, rope, swing, climb, hook, gravity, turn, crawl, hang]

- id: bed-of-embers
  category: Terrain
  text: A long stretch of glowing coals
  kind: barrier
  obstacle: the bed of coals
  scene: >-
    A dragon slept on {way} last night and has not made the bed. Thirty yards of coals lie glowing,
    rumpled into ridges. A few shed scales, broad as trays, sit cool and black among them, and {folk} have
    turned up with chestnuts.
  setbacks:
    - >-
      You hop back with smoking heels. The disturbance has turned the coals over, and they are a good deal
      hotter on this side.
    - >-
      The heat drives you off. Now the chestnuts begin to explode, and {folk} take cover behind an
      enormous barrel of cider.
  overcome: >-
    You are across, only lightly toasted. A dragon scale has come with you, and whatever you put behind it
    stays perfectly cool.
  cues: [coal, ember, scale, fire, hot, water, douse, chestnut, stilts, run, ran, rake, sledge, cool]

- id: young-mountain
  category: Terrain
  text: A young mountain has run away from home
  kind: being
  obstacle: the young mountain
  scene: >-
    A mountain no bigger than a cottage has plumped itself down on {way}. It has run away from its range,
    where everyone is taller and has snow. It is never moving again, it says, and its one goat gives you a
    weary look.
  setbacks:
    - >-
      "You sound just like my mother," says the mountain, and has a small landslide. It now takes up even
      more room.
    - >-
      The mountain goes very quiet and does not shift. A wisp of smoke rises from its top, and the goat
      starts packing.
  overcome: >-
    The mountain is behind you, rumbling to itself about what it will be when it grows up. The goat has
    had enough, and comes with you.
  cues: [mountain, goat, snow, climb, tall, home, grow, flour, cheer, praise, tunnel, flag, summit, mother]

- id: personal-raincloud
  category: Weather
  text: It is raining only on you
  kind: trouble
  obstacle: the private downpour
  scene: >-
    A cloud the size of a pillow has settled over your head and is raining as hard as it can. It follows
    wherever you go. Your pockets are full, your clothes weigh as much as you do, and {folk} will not let
    you drip on {way}.
  setbacks:
    - >-
      The cloud hangs on, and tries out its first thunder. You notice that it rains harder whenever your
      spirits sink, as they just have.
    - >-
      The rain keeps coming. A length of snapped string dangles from the cloud, with a label too wet to
      read, and cress is sprouting on your shoulders.
  overcome: >-
    The last drop runs down your neck. All that remains is a damp tuft of cloud, which yields a cupful of
    rain whenever it is squeezed.
  cues: [cloud, rain, umbrella, dry, wring, blow, fan, bucket, cheer, garden, bottle, shelter, squeeze]

- id: forgetting-fog
  category: Weather
  text: A fog that makes you forget why
  kind: trouble
  obstacle: the forgetting fog
  scene: >-
    Fog slides along {way}, smelling of clean sheets. One breath, and you cannot think what you came here
    for; two, and the amulet is just a thing somebody must have lent you. Mild, smiling people stand about
    in it, with moss on their shoes.
  setbacks:
    - >-
      You had a plan, and you may even have tried it. The fog is thicker now, and HURRY is written on your
      hand in your own writing.
    - >-
      You drift back to where you started. A pleasant stranger is tugging at you and claiming to be called
      {ally}.
  overcome: >-
    The fog thins and everything comes back, along with one memory that is not yours: a green door, and
    the key under the third flowerpot.
  cues: [fog, forget, remember, breath, mask, write, wrote, note, chant, string, fan, blow, smell, memory]

- id: north-winds-youngest
  category: Weather
  text: A little wind is having a tantrum
  kind: being
  obstacle: the little wind
  scene: >-
    The North Wind's youngest is howling up and down {way}, and you cannot stand upright, let alone walk.
    His kite is stuck on top of {landmark}. The harder he blows, the tighter it tangles, and he has missed
    his nap.
  setbacks:
    - >-
      "SHAN'T," roars the little wind, and bowls you head over heels. He has taken everybody's hats now,
      and is not going to share.
    - >-
      He holds his breath in fury, and for a moment nothing can move at all. Then he lets it out, and the
      kite loses its tail.
  overcome: >-
    The gale drops to a sniffle. A small draught curls round your ankles and lets you know that it will
    come, once, if you whistle.
  cues: [wind, kite, nap, untangle, climb, lullaby, soothe, bag, sail, crawl, anchor, mother, toy, play]

- id: raining-cutlery
  category: Weather
  text: It is coming on to cutlery
  kind: trouble
  obstacle: the cutlery storm
  scene: >-
    It starts with a light patter of teaspoons. By the time you have sheltered beside {landmark} it is
    coming down forks, and they stand quivering all along {way}. According to {folk}, it follows the order
    of a formal dinner, and the carving knives are next.
  setbacks:
    - >-
      A squall of fish knives sends you back under cover, with a new parting in your hair. Overhead,
      something that sounds like a tureen is building.
    - >-
      You get three steps before a fork pins your hem to the spot. The storm settles in, with occasional
      napkins.
  overcome: >-
    The storm passes over with a last tinkle of sugar tongs. One silver fork is still humming, and hums
    louder when trouble is brewing.
  cues: [fork, spoon, knife, cutlery, shield, tray, lid, magnet, table, dinner, pudding, helmet, dodge,
    shelter]

- id: frozen-words
  category: Weather
  text: So cold that words freeze
  kind: trouble
  obstacle: the hard frost
  scene: >-
    The cold comes down so fast that your words freeze and drop, clinking, at your feet. Your knees are
    stiffening too. Just now {ally} shouted something urgent about {way}, and it is lying there in eleven
    icy pieces, in no particular order.
  setbacks:
    - >-
      The frost bites deeper. Only one word thaws, in the warmth of your struggles, and the word is "don't".
    - >-
      It gets colder still, and your thoughts begin to freeze as well. They hang round your head on little
      icicles, where anybody can read them.
  overcome: >-
    The frost breaks and the words thaw in a gabble: the warning was about a loose step. One shout of
    "Look out!" stays frozen, for later.
  cues: [frost, cold, ice, word, thaw, melt, warm, fire, breath, rub, huddle, piece, arrange, dance]

- id: noon-is-stuck
  category: Weather
  text: A heatwave is melting everything
  kind: trouble
  obstacle: the heatwave
  scene: >-
    A spare sun, no bigger than a pumpkin, has got wedged on top of {landmark}. It has been noon here for
    a week. All around, {folk} lie flat and pant, and {way} has gone as soft as toffee and will not bear
    your weight.
  setbacks:
    - >-
      The little sun flushes with embarrassment, which makes things a good deal hotter. Your shadow crawls
      underneath you and refuses to come out.
    - >-
      The heat wins. You come to with your tongue like flannel and a mirage of an ice-cream cart beside
      you, surprisingly solid at one corner.
  overcome: >-
    Evening comes at last, and {way} sets firm. A drip of sunshine has hardened on your sleeve into a bead
    that is always warm.
  cues: [sun, heat, noon, shade, cool, ice, water, fan, lever, poke, night, evening, blanket, parasol]

- id: winter-all-at-once
  category: Weather
  text: A whole winter's snow, all at once
  kind: barrier
  obstacle: the snowdrift
  scene: >-
    One flake drifts down and lands on your nose. Then the rest of the winter arrives with a thump, and
    {way} is under fifteen feet of snow. The handle of a sledge pokes out near the top, and somewhere
    inside a muffled voice is selling hot potatoes.
  setbacks:
    - >-
      The drift slumps and rolls you back inside a large snowball. Another single flake comes wandering
      down, and everyone goes quiet.
    - >-
      You flounder out on the same side. Three snowmen stand along the top who were not there before, and
      one of them has your gloves.
  overcome: >-
    You tumble out on the far side, and the potato seller after you. She gives you her biggest, which will
    stay hot for a year and a day.
  cues: [snow, drift, sledge, dig, dug, tunnel, shovel, melt, potato, ski, salt, climb, stove, snowshoe]

- id: lightning-with-an-errand
  category: Weather
  text: The lightning is looking for someone
  kind: being
  obstacle: the lightning bolt
  scene: >-
    A bolt of lightning is pacing across {way}, tall, thin and spitting sparks. It was sent to strike
    somebody, but the name on its note is scorched, and it cannot go home until the job is done. It keeps
    glancing at the metal round your neck.
  setbacks:
    - >-
      The bolt is unmoved, and takes a practice swing. Your hair stands straight up, and small metal
      objects begin to follow you about.
    - >-
      It cuts you off in a flash. Now its thunder has caught up, fat and out of breath, and is urging it
      to just pick anyone.
  overcome: >-
    There is a crack, a smell of pennies, and no more lightning. Where it stood is a forked twig of glass
    with a spark still running about inside.
  cues: [lightning, bolt, strike, note, name, metal, rod, rubber, earth, bell, match, bargain, spark, decoy]

- id: fallen-rainbow
  category: Weather
  text: A rainbow has come down in the night
  kind: barrier
  obstacle: the fallen rainbow
  scene: >-
    A rainbow has collapsed across {way} in seven great slippery bands. Each colour soaks into whoever
    touches it: red brings a rage, yellow the giggles, and blue such sorrow that a carter is sitting in
    it, weeping over his horse's eyelashes. Nobody has tried violet.
  setbacks:
    - >-
      You get as far as green, and come back bitterly jealous of everyone on the other side. The colours
      have begun to run together.
    - >-
      You land in the yellow and are hauled out by the ankles, helpless with laughter. One end of the
      rainbow has shifted, showing the rim of a pot.
  overcome: >-
    You come out past the violet, which turns out to be courage. Your handkerchief has been dyed with it,
    and will probably never wash out.
  cues: [rainbow, colour, red, blue, yellow, violet, band, lift, mix, prism, rain, glove, roll, feeling]

- id: sudden-autumn
  category: Weather
  text: Autumn has come for everything
  kind: trouble
  obstacle: the sudden autumn
  scene: >-
    A smell of bonfires blows in from the direction of {curse}, and everything begins to shed. Buttons
    turn gold and flutter off, and handles drop from cups. Piece by piece, {way} is going brown and coming
    loose, and there will soon be none left to walk on.
  setbacks:
    - >-
      The fall goes on. Your pockets turn a lovely russet and drift away, and {folk} begin raking your
      belongings into heaps.
    - >-
      Autumn deepens. You feel a strong wish to eat a great deal and curl up under {landmark}, where one
      green shoot is still holding out.
  overcome: >-
    The season turns. Green creeps back along {way}, new buttons bud on your clothes, and in your hand is
    a conker as hard as a cannonball.
  cues: [autumn, spring, leaf, fall, glue, sew, tie, green, paint, seed, birdsong, button, calendar,
    evergreen]

- id: whirlwind-takes-a-friend
  category: Weather
  text: A whirlwind has picked up your friend
  kind: trouble
  obstacle: the whirlwind
  scene: >-
    A whirlwind as narrow as a chimney wanders out from behind {landmark} and picks up {ally}. Also going
    round are a hen, a rocking chair and a long line of washing. Every few seconds your friend comes by, a
    little higher, with one more word of advice.
  setbacks:
    - >-
      The whirlwind takes you for two turns and flings you out, wearing somebody's nightshirt. Far above,
      {ally} has managed to get into the rocking chair.
    - >-
      It only spins faster, and starts boring into the ground like a corkscrew. In the very middle you
      glimpse a spot of perfect calm.
  overcome: >-
    The wind unwinds, and down comes {ally}, walking in small circles. The hen lands last and lays an egg
    that will not stop spinning.
  cues: [whirlwind, spin, spun, washing, line, rope, hen, chair, catch, pull, weight, unwind, opposite,
    lasso]

- id: thimble-high
  category: Magic
  text: You are suddenly three inches tall
  kind: trouble
  obstacle: the shrinking spell
  scene: >-
    You step in a puddle of something a wizard has spilled, and the world shoots upwards. You are three
    inches tall, and {way} is now a month's journey. The bottle lies nearby, with instructions on the side
    you cannot see, and a beetle is taking an interest.
  setbacks:
    - >-
      You are now two inches tall. The beetle has fetched a friend, and they appear to be discussing how
      to carry you.
    - >-
      One ear returns to full size, and nothing else does. It is hard to drag about, but you can hear a
      broom coming from a long way off.
  overcome: >-
    You shoot back to your proper height with a pop in both ears. The cork of the bottle is in your hand,
    still damp with one drop of smallness.
  cues: [shrink, small, grow, bottle, label, instruction, beetle, ride, rode, roll, wash, stretch, potion,
    magnify]

- id: friend-as-furniture
  category: Magic
  text: Your friend is now a hatstand
  kind: trouble
  obstacle: the hatstand spell
  scene: >-
    A stray spell comes bouncing along {way}, and {ally} shoves you clear. There is a smell of polish.
    Where your friend stood is a hatstand with a worried expression in the grain, rooted to the spot, and
    the spell's cracked wand is rolling to a stop.
  setbacks:
    - >-
      There is a hopeful flash, and {ally} is a footstool. It is progress of a kind, since the footstool
      can shuffle and stamp once for yes.
    - >-
      The wood stays wood. A furniture dealer has appeared, and is running a thumb down your friend and
      tying on a price tag.
  overcome: >-
    With a long creak, {ally} is back, stiff and faintly shiny. There is also a bowler hat, which nobody
    saw arrive and which fits whoever needs it.
  cues: [hatstand, wand, spell, wood, mend, reverse, name, hug, remind, hat, tickle, polish, friend, kiss]

- id: shadow-resigns
  category: Magic
  text: Your shadow refuses to go any further
  kind: being
  obstacle: the runaway shadow
  scene: >-
    Your shadow has heard about {curse} and is not coming. It has wrapped both arms round {landmark}, and
    as you are joined at the heels, you are not going either. It signs, with some feeling, that it has
    been walked on for years and never once asked.
  setbacks:
    - >-
      You stretch your shadow to forty feet, and it twangs you straight back. It makes a rabbit shape at
      you, rudely.
    - >-
      It clings tighter, and other shadows are sliding over to listen. Among {folk}, several people find
      that they cannot move either.
  overcome: >-
    Your shadow falls in beside you again. It has learned that it can move on its own, and could reach
    under a door if you asked nicely.
  cues: [shadow, light, lamp, dark, heel, sew, thank, apologise, promise, carry, puppet, ask, brave,
    piggyback]

- id: same-minute
  category: Magic
  text: The same minute keeps happening
  kind: trouble
  obstacle: the repeating minute
  scene: >-
    Somebody sneezes, a plum rolls off a basket, a small boy starts to cry, and you set out along {way}.
    Then you are back beside {landmark}, and somebody sneezes. This is the ninth time, and only the boy
    seems to have noticed.
  setbacks:
    - >-
      For fifty-nine seconds it looks like working. Somebody sneezes. The minute is wearing thin with use,
      and you can see bits of tomorrow through it.
    - >-
      Back you go, and this time the last you has not quite left. There is some awkwardness about who
      should stand where.
  overcome: >-
    You wait for the sneeze, and a brand new minute arrives instead. The boy waves. The plum is in your
    hand, and however often you eat it, it is there again.
  cues: [minute, time, loop, sneeze, plum, boy, catch, caught, basket, handkerchief, clock, change, comfort]

- id: figures-of-speech
  category: Magic
  text: Everything you say comes literally true
  kind: trouble
  obstacle: the literal spell
  scene: >-
    You remark that your feet are like lead, and they are. A spell has settled round {landmark} that takes
    everybody at their word. Among {folk}, one is all ears and another is beside himself, and both of him
    are begging you to speak carefully.
  setbacks:
    - >-
      The spell holds, and you mutter that you are in a pickle. It is roomy, as pickles go, but the
      vinegar stings.
    - >-
      "Well, that's torn it," says a bystander, and a long rip opens across {way}. Everyone turns to
      glare, and there is a clatter of daggers.
  overcome: >-
    Words go back to meaning roughly what they mean, and your feet are your own. Someone says it was a
    piece of cake, and one last slice appears.
  cues: [say, said, word, speak, lead, feet, feather, light, literal, silence, mime, phrase, free, saying]

- id: painted-door
  category: Magic
  text: The only door is a painting
  kind: barrier
  obstacle: the painted door
  scene: >-
    A wall stands across {way}, with a handsome red door in it. The door is only paint, and so is the
    light beneath it. As you watch, a painted mouse trots in under it, past a real brush in a real pot
    that somebody has left behind.
  setbacks:
    - >-
      You meet solid wall. From the other side comes the flat little sound of a painted bolt being shot.
    - >-
      The door smears, and slides up the wall out of reach. Your hand has come away red, and is noticeably
      flatter than the other one.
  overcome: >-
    You are through, and feel a little thin for a minute or two. The painted mouse has moved on to your
    sleeve, and can slip under anything.
  cues: [door, paint, brush, pot, wall, mouse, draw, drew, handle, key, knock, flat, climb, picture]

- id: heavy-amulet
  category: Magic
  text: The amulet grows heavier with every worry
  kind: trouble
  obstacle: the dreadful weight
  scene: >-
    Somewhere, {curse} has started thinking about you. The amulet gains a pound for every doubt you have,
    and by the foot of {way} it has dragged you to your knees. Each worry shows on the chain as a small
    lead tag, neatly engraved.
  setbacks:
    - >-
      It will not lift. A new tag clinks on to the chain, reading "What if I can't?", and the ground
      beneath begins to dent.
    - >-
      The weight only grows. Some of these tags, you notice, are not yours at all, and one says "What if
      they get here?"
  overcome: >-
    The amulet bobs up, light as a biscuit. One tag stays on the chain, in a stranger's lettering, and
    from it you learn that {curse} is afraid of you.
  cues: [amulet, heavy, weight, worry, doubt, tag, chain, share, lift, hope, laugh, lever, wheel, read]

- id: line-of-salt
  category: Magic
  text: A charm against monsters keeps you out
  kind: barrier
  obstacle: the line of salt
  scene: >-
    A line of salt runs across {way}, laid by some careful witch to stop creatures from other worlds. You
    walk into it as if into a window. It is a shock to learn that this means you, and a nearby ghoul
    offers his sympathy.
  setbacks:
    - >-
      The air rings like a glass and throws you back. The charm, now certain that you are a monster, gives
      you a small pair of horns for the afternoon.
    - >-
      The line holds. The ghoul says he has been trying for sixty years, and that it lets through anyone
      who has been invited to supper.
  overcome: >-
    You step over as though it were only salt. A twist of it goes in your pocket, still very good at
    stopping things that do not belong.
  cues: [salt, line, charm, witch, ghoul, sweep, water, dissolve, lick, blow, invite, belong, monster, chips]

- id: living-chessboard
  category: Magic
  text: You may only move like a pawn
  kind: barrier
  obstacle: the chessboard
  scene: >-
    Black and white squares spread across {way}, and the moment you step on one, you are a pawn. You can
    go forward only, and a stone rook is standing in front of you. The game has been going for centuries,
    and both kings look sick of it.
  setbacks:
    - >-
      That is not a legal move. A huge, faint hand lifts you by the head and puts you back a square, next
      to a knight who bites.
    - >-
      You are taken, and dropped in a box at the edge. The other captured pieces are playing cards in
      there, and they know all the gossip about the black queen.
  overcome: >-
    You step off the last square, which by the rules makes you a queen. A small wooden crown drops on your
    head, good for one move in any direction.
  cues: [chess, pawn, square, rook, king, queen, move, draw, checkmate, diagonal, rule, cheat, draughts,
    resign]

- id: fading-away
  category: Magic
  text: You are fading out of the story
  kind: trouble
  obstacle: the fading
  scene: >-
    You can see {landmark} through your own hand. Veiran has begun to doubt that you are real, and {folk}
    already look past you and shiver. Your feet no longer grip {way}; only your voice is left at full
    strength, and the amulet, hanging in the air.
  setbacks:
    - >-
      You thin a little more, and somebody walks through you carrying soup. You taste it all the way. A
      baby, though, is staring straight at you.
    - >-
      It makes no mark. Now you can see the others who faded here, dozens of them, pale as breath, and
      they are kindly making room.
  overcome: >-
    Colour pours back into you from the feet up, and you have never been so glad to stub a toe. One little
    finger stays invisible.
  cues: [fade, real, voice, name, shout, story, believe, paint, flour, remember, pinch, prove, sign, notice]

- id: fiddle-plays-itself
  category: Magic
  text: Your feet will not stop dancing
  kind: trouble
  obstacle: the endless jig
  scene: >-
    A fiddle hangs in the air beside {landmark}, playing itself, and your feet have joined in without
    asking. Round you go with {folk}, who have been at it for weeks. The tune never reaches its last note,
    because the string for that note is missing.
  setbacks:
    - >-
      The fiddle takes it as a request for something faster. You are swung past {way} three times, close
      enough to touch.
    - >-
      The jig goes on, and now it has your arms too. Your new partner gasps that she only came out for
      milk, and that was in June.
  overcome: >-
    The music ends, and everybody falls over. The fiddle's bow drops in your lap, and anything you draw it
    across will play eight bars of that jig.
  cues: [fiddle, dance, jig, tune, note, string, bow, sing, sang, hum, ear, plug, clap, slow]

- id: sweeper-sees-dirt
  category: Machines
  text: The cleaning machine thinks you are dirt
  kind: being
  obstacle: the brass sweeper
  scene: >-
    A brass sweeper, nine feet tall and all brushes, keeps {way} spotless. It examines you through a lens,
    says "Muck," and sweeps you briskly back to where you began. There is a smudge in the middle of its
    own back that it has never been able to reach.
  setbacks:
    - >-
      "Stubborn muck," says the sweeper, and tips you into its dustpan. There is a tax collector in here
      already, and a good deal of loose change.
    - >-
      You are swept back again, and this time it follows up with wax. Everything for ten yards is now as
      slippery as a skating rink.
  overcome: >-
    The sweeper trundles away, humming. You are cleaner than you have ever been, and in possession of a
    cake of soap that will shift absolutely anything.
  cues: [sweeper, brush, dirt, muck, clean, wash, smudge, lens, mess, crumb, polish, wipe, dust, back]

- id: pendulum-row
  category: Machines
  text: The way runs through a giant clock
  kind: barrier
  obstacle: the great clockwork
  scene: >-
    Somebody has built a clock across {way}, and the only road lies through the works. Five pendulums as
    heavy as cows swing to and fro between chewing cogs. An oil can sits on a ledge, and the hands stand
    at two minutes to twelve.
  setbacks:
    - >-
      A cog catches your collar, carries you up through the works and pops you out of a little door. You
      say "Cuckoo" before you can stop yourself.
    - >-
      You are batted back, and something goes twang. The pendulums are now out of step, and two wooden men
      with mallets have come out to see why.
  overcome: >-
    You step out between a tick and a tock. A little cog has dropped into your cuff, and with it five
    spare minutes that the clock will never miss.
  cues: [clock, pendulum, cog, oil, hand, time, count, rhythm, jam, wedge, stop, swing, dodge, twelve]

- id: lock-of-many-keys
  category: Machines
  text: One lock and ten thousand keys
  kind: barrier
  obstacle: the iron gate
  scene: >-
    An iron gate seals {way}, and beside it stands a barrel holding ten thousand keys. The lock has teeth,
    and it chews up every wrong key with relish. The hinges, you notice, are on this side, and so is a
    skeleton with a very tidy list.
  setbacks:
    - >-
      The gate does not stir. The lock licks its lips, and a second, smaller lock comes through next to
      it, like a new tooth.
    - >-
      Over goes the barrel, and the keys scuttle off in all directions. The gate stays shut. One key, you
      notice, is hiding behind the skeleton.
  overcome: >-
    The gate is behind you. The skeleton, who is glad to have seen it done, snaps off a finger for you: a
    genuine skeleton key.
  cues: [gate, lock, key, barrel, hinge, skeleton, list, pick, teeth, toffee, unscrew, feed, climb, pin]

- id: porridge-engine
  category: Machines
  text: Nobody knows how to turn it off
  kind: trouble
  obstacle: the flood of porridge
  scene: >-
    An inventor has built an engine to make breakfast for {folk}, and has not yet invented stopping it.
    Porridge is rolling along {way} in a warm grey wave, knee deep and rising. She sits on top among three
    unlabelled levers, taking notes.
  setbacks:
    - >-
      The engine coughs, thinks, and carries on with lumps. Some of them are big enough to stand on, and
      one is heading for you.
    - >-
      The porridge reaches your ribs. "Interesting," calls the inventor, and mentions that at nine o'clock
      it moves on to boiled eggs.
  overcome: >-
    The last dollop falls, and the tide goes down. The inventor gives you a jar of the stuff, warning that
    it sets harder than mortar.
  cues: [porridge, engine, lever, inventor, stop, eat, ate, oats, plug, spoon, bowl, jam, switch, bear]

- id: weighing-lift
  category: Machines
  text: The scales weigh only what matters
  kind: barrier
  obstacle: the weighing lift
  scene: >-
    A stretch of {way} has been hoisted high overhead, and the only way up is a huge pair of scales. You
    stand in one pan, and the other is empty. The dial measures how much things matter, so the anvils
    stacked nearby hardly move it at all.
  setbacks:
    - >-
      The pan rises a yard and drops with a clang. The dial now reads "Who are you trying to fool?", and a
      spring has come loose.
    - >-
      You stay at the bottom. A child's lost mitten blows into your own pan, and it sinks a foot into the
      ground.
  overcome: >-
    You step off at the top, a little giddy. The machine prints a small card stating exactly how much you
    matter, and it is more than you thought.
  cues: [scale, pan, weight, dial, anvil, matter, memory, keepsake, promise, chain, climb, balance, love,
    photograph]

- id: clockwork-nanny
  category: Machines
  text: It is past your bedtime
  kind: being
  obstacle: the clockwork nanny
  scene: >-
    A clockwork nanny rolls out from behind {landmark}, feels your forehead and says there will be no more
    adventures today. She has four arms, a flannel and a brown bottle. Her own children grew up a century
    ago, and the key in her back turns very slowly.
  setbacks:
    - >-
      "Somebody is overtired," says the nanny. You are tucked into a pram so firmly that only your
      eyebrows can move.
    - >-
      She has seen that one before, and out comes the spoon. The medicine tastes of tar, and leaves you
      with the voice of a four-year-old.
  overcome: >-
    "Be back before dark," the nanny calls, waving all four arms. She has somehow got you into a woollen
    vest, which would turn an arrow.
  cues: [nanny, key, wind, bed, story, grown, pretend, sleep, bottle, medicine, child, doll, manners,
    flannel]

- id: hero-trap
  category: Machines
  text: A very obvious trap
  kind: barrier
  obstacle: the giant mousetrap
  scene: >-
    A mousetrap as big as a barn door has been set across {way}, with no room to either side. The spring
    groans with strain. It was left by {curse}, which has only a rough idea of what you like, and it is
    baited with a sandwich and a sock.
  setbacks:
    - >-
      The bar comes down like a thunderclap, an inch from your toes. Then a little winch whirrs and sets
      it again, which takes a slow count of seven.
    - >-
      You leap back just in time. A hatch opens, and the trap, which is learning, changes the bait for
      something you really do want.
  overcome: >-
    The trap snaps on nothing, somewhere behind you, and flips itself over. You have even got the sock,
    which is long, red and stretches like a catapult.
  cues: [trap, spring, bait, sandwich, sock, trigger, throw, threw, stick, wedge, jam, jump, dummy,
    dismantle]

- id: great-magnet
  category: Machines
  text: A great magnet has hold of you
  kind: trouble
  obstacle: the magnet's pull
  scene: >-
    The amulet leaps sideways and takes you with it, and you hit a huge horseshoe magnet bolted to
    {landmark}. Also stuck here are some kettles and a knight. The thing is powered by a treadmill, in
    which a ferret is running with its eyes shut.
  setbacks:
    - >-
      You get an arm's length away and clang back, upside down. The knight says that it is easier once you
      stop counting the days.
    - >-
      The ferret takes fright and doubles its speed. The pull grows, and far off, with a rising whistle,
      an anchor is on its way.
  overcome: >-
    Everything drops at once, with a noise like a kitchen falling downstairs. A chip of the magnet has
    come away with you, and it tugs towards anything iron.
  cues: [magnet, ferret, treadmill, knight, kettle, metal, pull, reverse, stop, feed, lever, bolt, slide,
    rest]

- id: tomorrows-news
  category: Machines
  text: Tomorrow's paper says you never made it
  kind: trouble
  obstacle: the bad news
  scene: >-
    A printing press is thumping away by itself beside {landmark}, and whatever it prints comes true. The
    sheet it hands you reads STRANGERS TURN BACK, and your feet have already swung round. Trays of loose
    letters stand open, and the ink is running low.
  setbacks:
    - >-
      The press rattles out a late edition: STRANGERS TRY SOMETHING, FAIL. There is a picture, and it is
      not a flattering one.
    - >-
      The headline stands, and a tray of letters goes flying. With no N left, the press announces a plague
      of "ewts", and here they come.
  overcome: >-
    Your feet are your own again. The last sheet off the press has a blank space for a headline, with room
    for about three words.
  cues: [press, print, letter, ink, headline, paper, news, spell, rearrange, swap, backwards, tear, edit,
    type]

- id: guide-runs-down
  category: Machines
  text: The guide has stopped in mid-sentence
  kind: being
  obstacle: the tin guide
  scene: >-
    A tin guide takes you firmly by the wrist at the foot of {way}. "Whatever you do," he says, "never,
    ever step on the," and there he runs down. His grip is locked, his eyes are pleading, and the slot in
    his chest takes a coin nobody has minted for years.
  setbacks:
    - >-
      He jerks to life, says "Welcome, visitors," gives the whole speech again and stops at the same word.
      Now he has both your wrists.
    - >-
      Nothing moves but a panel in his side, which drops open. A dormouse has built her nest in the
      mainspring, and she is not pleased.
  overcome: >-
    The tin fingers open. "Yellow bits," he finishes, with enormous relief, and his chest drops a souvenir
    compass into your hand.
  cues: [guide, tin, coin, slot, button, wind, key, oil, grip, wrist, repair, spring, blink, soap]

- id: wall-building-engine
  category: Machines
  text: It builds walls faster than you can walk
  kind: barrier
  obstacle: the ever-growing wall
  scene: >-
    An engine on six legs is laying bricks across {way}, a row every second. When you step left, it builds
    left. It works from a plan clipped to its front, which is upside down, and the mortar in the top rows
    is still wet.
  setbacks:
    - >-
      The engine is quicker. You now have wall on three sides, and it has thoughtfully begun on a fireplace.
    - >-
      A few bricks fall, and twice as many go back. The engine's hopper is running low, and it has started
      helping itself to {landmark}.
  overcome: >-
    The wall is behind you. From this side you can see that it was meant to be a well, and you keep one
    perfect brick, still warm.
  cues: [wall, brick, engine, plan, mortar, door, arch, stair, turn, push, climb, draw, feint, trowel]

- id: nine-day-goodbye
  category: Customs
  text: Saying goodbye properly takes nine days
  kind: trouble
  obstacle: the long goodbye
  scene: >-
    You make the mistake of waving, and {folk} begin the Farewell. It has sixty parts and lasts nine days,
    and to leave in the middle is to wish them all dead. An elder unrolls the order of ceremony, and part
    one, the Looking at the Shoes, gets under way.
  setbacks:
    - >-
      There is a gasp. That, it seems, was the gesture for hello, and the Welcome must now be got through
      before the Farewell can start again.
    - >-
      The ceremony rolls on to the Handing Round of the Onion. Through his tears, the elder whispers that
      he has always hated it too.
  overcome: >-
    You are on your way, and nobody is offended. You have even picked up part sixty, a small bow that
    makes anyone feel it is time they were going.
  cues: [goodbye, farewell, ceremony, elder, wave, bow, short, quick, custom, invite, hug, skip, speech,
    scroll]

- id: accidental-betrothal
  category: Customs
  text: Apparently you are now engaged
  kind: being
  obstacle: the hopeful troll
  scene: >-
    You pick up a dropped spoon and hand it back, and a cheer goes up from {folk}. You are now engaged to
    a troll named Gorse, and the wedding is at four. Gorse blocks {way} with a bunch of leeks, but keeps
    glancing sadly at the cake-maker.
  setbacks:
    - >-
      That turns out to be how one asks for an earlier wedding. Gorse gulps, the band tunes up, and
      somebody starts pinning you into an heirloom.
    - >-
      The engagement stands, and now Gorse's mother has arrived. She looks at your teeth, takes charge of
      the spoon and sits down on your coat.
  overcome: >-
    The wedding is off, or at any rate it is no longer yours. Gorse looks years younger, and sends you
    away with the carved betrothal spoon.
  cues: [troll, gorse, spoon, wedding, marry, engaged, cake, love, match, leek, object, drop, honest, baker]

- id: trial-for-blinking
  category: Customs
  text: On trial for something everybody does
  kind: being
  obstacle: the judge
  scene: >-
    You are arrested for blinking in the presence of {landmark}. Court is held on the spot, before a judge
    who is a very old tortoise and has never felt the need. The law book is propping up her chair, and
    your lawyer is {ally}.
  setbacks:
    - >-
      The judge is not impressed, and notes eleven further blinks. Rising to object, {ally} blinks too,
      and joins you in the dock.
    - >-
      "Overruled," says the judge, over several minutes. A jury is sworn in, twelve of {folk}, all with
      suspiciously watery eyes.
  overcome: >-
    The case is dropped. You come away with a sealed pardon, on which the clerk has forgotten to fill in
    the crime.
  cues: [judge, tortoise, court, law, book, blink, wink, stare, plead, witness, lawyer, evidence, lettuce,
    innocent]

- id: funeral-crossing
  category: Customs
  text: Nobody may cross a funeral
  kind: barrier
  obstacle: the funeral procession
  scene: >-
    A funeral is passing across {way}, and whoever cuts through one is next. This is for a giantess, and
    the coffin alone will take until tomorrow. Hundreds of bearers shuffle beneath it with candles, and
    there is one gap where somebody has not turned up.
  setbacks:
    - >-
      The bearers close ranks and the drum slows. A thin man in black looks you up and down, and writes a
      measurement on his cuff.
    - >-
      The whole procession halts, right where it is. It cannot move again until somebody says a few words
      about her, and nobody here knew her well.
  overcome: >-
    You stand on the other side with no harm done. Her name was Ombra, you have learned, and she was kind
    to sheep. One of her candles is in your hand.
  cues: [funeral, coffin, bearer, candle, gap, carry, join, mourn, giantess, under, over, respect, speech,
    black]

- id: height-of-hats
  category: Customs
  text: The tallest hat has right of way
  kind: being
  obstacle: the duchess
  scene: >-
    Here the lower hat must always give way to the higher. Halfway along {way} you meet a duchess whose
    hat has three storeys and a weathercock, held steady by footmen with ropes. She is not going anywhere;
    she just likes to stand there and win.
  setbacks:
    - >-
      The duchess snaps her fingers, and a footman runs up a ladder and adds a turret. The whole thing has
      developed a lean.
    - >-
      You are ruled to be lower than ever, and must now give way to a passing child in a bonnet. One of
      the footmen mouths "Help us."
  overcome: >-
    For the first time in her life the duchess sees somebody's back. Her weathercock clatters down beside
    you, and it points wherever the most important person is.
  cues: [hat, duchess, tall, high, rope, footman, stack, build, balance, bow, curtsey, flatter, topple, wear]

- id: war-of-gifts
  category: Customs
  text: Every gift must be outdone
  kind: trouble
  obstacle: the contest of gifts
  scene: >-
    With shining eyes, {folk} present you with a pear. No guest may leave while in their debt, and every
    present you give them must be answered with a better one. The last visitor is still here, sitting
    miserably beside {landmark} among his eleven ponies.
  setbacks:
    - >-
      They take it as a gift, and are deeply moved. After a whispered meeting they come back pushing a
      harpsichord.
    - >-
      The debt stands, and they add a second pear to show that there are no hard feelings. Behind them,
      you can see someone wrapping up her own bed.
  overcome: >-
    The account is declared even, and {folk} sag with relief. The pear does not count, they say, and its
    pips will grow overnight wherever you plant them.
  cues: [gift, present, pear, give, gave, debt, priceless, song, story, thank, share, pony, nothing, return]

- id: boasting-match
  category: Customs
  text: You must out-boast the champion
  kind: being
  obstacle: the champion boaster
  scene: >-
    Strangers earn the use of {way} by boasting, and the champion is already up on her barrel. She once
    outstared the moon, she says, and her soup is so thick that it has a mayor. With every whopper she
    swells a little, and {folk} are keeping score.
  setbacks:
    - >-
      She did that herself, she says, as a baby, twice. The crowd roars, and she swells until a button
      flies off.
    - >-
      The round goes to the champion. She is now so puffed up that her feet have left the barrel, and a
      small nephew is holding her by a string.
  overcome: >-
    For once the champion has nothing to say. You are awarded the Liar's Sash, and anybody who sees it
    will believe one thing you tell them.
  cues: [boast, brag, champion, lie, tale, truth, barrel, swell, pop, agree, modest, aeroplane,
    exaggerate, score]

- id: grounds-day-off
  category: Customs
  text: Today nobody may touch the ground
  kind: barrier
  obstacle: the resting ground
  scene: >-
    Once a year the ground is given a day off, and {folk} have tucked a quilt over the whole of {way}.
    Nobody may tread on it until morning. Everyone is perched on stools and buckets, whispering, and a
    warden on a swing is watching your feet.
  setbacks:
    - >-
      Your heel comes down, just once. The ground groans and rolls over, taking most of the quilt, and the
      warden adds another day.
    - >-
      You end up marooned on a single bucket, no further on. A sedan chair goes by, carried by four people
      in a larger sedan chair.
  overcome: >-
    You reach the far end without waking so much as a pebble. The ground remembers a kindness, and the
    next time you fall, it will be soft.
  cues: [ground, quilt, stool, bucket, swing, warden, rope, carry, hop, stepping, fly, float, plank, hands]

- id: years-blame
  category: Customs
  text: The first stranger gets the blame
  kind: trouble
  obstacle: the year's blame
  scene: >-
    By old custom, {folk} save up the whole year's blame and give it to the next stranger. It comes in a
    sack, which is strapped to your back before you can speak, and you cannot take a step. Inside are
    burnt dinners, broken promises and, at the bottom, {curse}.
  setbacks:
    - >-
      The sack stays on, and your failure is popped in with the rest. You are starting to feel that the
      dinners really were your fault.
    - >-
      The straps hold, but a seam splits. One small blame falls out, about a window, and a girl in the
      crowd turns scarlet.
  overcome: >-
    The sack drops, and you stand up straight. It is quite empty now, and will hold anything that a person
    is tired of carrying.
  cues: [blame, sack, strap, fault, forgive, sorry, apologise, confess, share, return, cut, empty, own, sort]

- id: ancestors-vote
  category: Customs
  text: The ancestors must be consulted
  kind: being
  obstacle: the council of ancestors
  scene: >-
    Nobody uses {way} without leave from the ancestors, so {folk} fetch them out: thirty skulls on a
    trolley, all talking. Fifteen are for you and fifteen against, chiefly to annoy the first fifteen. A
    thirty-first, in a nightcap, has been asleep since before the question of the drains.
  setbacks:
    - >-
      The vote is taken again. Everybody changes sides, so it is still fifteen all, and somebody has
      brought up the drains.
    - >-
      The ancestors agree only that young people were better in their day. They demand to know who your
      family are, going back nine generations.
  overcome: >-
    The trolley is wheeled away, still arguing, and nobody stops you. A small skull called Aunt Tansy has
    stowed away with you, wishing to see the world and comment on it.
  cues: [ancestor, skull, vote, trolley, wake, woke, nightcap, persuade, speech, family, drain, count,
    flatter]

- id: feast-of-couplets
  category: Customs
  text: Everything here must be said in rhyme
  kind: trouble
  obstacle: the rule of rhyme
  scene: >-
    It is the Feast of Couplets, and {folk} are not allowed to hear anything that does not rhyme. You need
    them to unchain {way}. Unluckily, the first thing {ally} said ended in "month", and nobody can do
    anything at all until the line is finished.
  setbacks:
    - >-
      The crowd waits, then sadly shakes its head. The chain stays on, and a steward hangs a slate round
      your neck that says PROSE.
    - >-
      It will not do. In a panic {ally} blurts out another line, which ends in "silver", and an old poet
      has to be helped to a seat.
  overcome: >-
    The chain drops, and everyone breathes out in time. The old poet slips you his rhyming dictionary,
    which is thick enough to stand on.
  cues: [rhyme, month, poem, couplet, verse, word, invent, lisp, mime, sing, sang, write, chain, feast]

- id: amulet-down-the-grating
  category: Mishaps
  text: It has gone down the grating
  kind: trouble
  obstacle: the loss of the amulet
  scene: >-
    The clasp gives. The amulet bounces twice, rolls in a leisurely curve round {landmark} and drops
    through an iron grating. You can see it glinting on a ledge, a foot further down than the longest arm,
    above a great deal of dark.
  setbacks:
    - >-
      The amulet slides to the very lip of the ledge and hangs there by its chain. Your arm, meanwhile, is
      stuck in the grating.
    - >-
      You come up with nothing. Down below, a small pale hand reaches out, pats the amulet, and holds up
      three fingers as an opening offer.
  overcome: >-
    The amulet is round your neck again, double-knotted. Tangled in its chain is somebody else's loss: a
    wedding ring engraved "Try again, Hob".
  cues: [amulet, grating, hook, string, fish, magnet, stick, gum, reach, lift, ledge, chain, lever, tongs]

- id: cheese-cart
  category: Mishaps
  text: A cartload of cheeses has overturned
  kind: barrier
  obstacle: the heap of cheeses
  scene: >-
    A cart has lost a wheel, and four hundred cheeses are heaped across {way}, creaking. The smell is like
    being leaned on. The carter warns you not to touch the little blue one at the bottom, which is holding
    up all the rest and is very nearly ripe.
  setbacks:
    - >-
      The heap rumbles and rearranges itself, higher than before. You are in it up to the armpits, in one
      of the soft ones.
    - >-
      You slither back, and a rind splits. In the hush that follows you hear, from every direction,
      thousands of very small feet.
  overcome: >-
    The cheeses are behind you, though the smell will be along for some time. The carter gives you the
    little blue one, sealed in wax, for emergencies.
  cues: [cheese, cart, wheel, roll, stack, eat, ate, mouse, mice, melt, climb, tunnel, nose, mend]

- id: small-fire
  category: Mishaps
  text: That was only a small fire a moment ago
  kind: trouble
  obstacle: the fire
  scene: >-
    Your elbow catches a lantern. The flame hops out, looks round in delight and runs off along {way},
    having babies. There is a row of fire buckets, which {folk} have planted with geraniums, and a crate
    marked BIRTHDAY ROCKETS a little further on.
  setbacks:
    - >-
      The fire takes it for a game and splits in two. Half of it climbs {landmark}, where it sits
      crackling just out of reach.
    - >-
      The flames duck past you and reach the crate. The first rocket goes off, spelling out MANY HAPPY in
      green, and there are nineteen more.
  overcome: >-
    The fire is out, and little is lost but eyebrows. One ashamed flame has crept back into the lantern,
    and {folk} would rather you took it with you.
  cues: [fire, flame, lantern, bucket, water, soil, smother, blanket, stamp, rocket, crate, douse,
    geranium, lure]

- id: loose-thread
  category: Mishaps
  text: You pulled a loose thread
  kind: trouble
  obstacle: the unravelling
  scene: >-
    A thread catches on your button, and you walk some distance before you notice. It belonged to the
    scenery. Half of {way} has come undone into a heap of crinkled wool, the run is spreading towards
    {landmark}, and behind it there is only a sort of grey canvas.
  setbacks:
    - >-
      Another dozen rows go with a soft purr. One of {folk} has come unravelled at one end, painlessly,
      and would like it put back in the same colour.
    - >-
      The run gets away from you and the wool snarls round your ankles. Through the gap you can see an
      enormous needle, left there by whoever made all this.
  overcome: >-
    The world holds together, with a slight pucker that only you would notice. There is a small ball of it
    left over, the colour of distance.
  cues: [thread, wool, knit, sew, darn, knot, needle, stitch, button, cut, patch, pin, weave, glue]

- id: friend-is-stuck
  category: Mishaps
  text: Somebody is stuck in the only gap
  kind: barrier
  obstacle: the plugged gap
  scene: >-
    A fallen slab blocks {way}, all but one round hole. "Easy," says {ally}, and gets exactly halfway. Now
    your friend can go neither forward nor back, and reports in a muffled voice that there is a butter
    dish on the other side, just out of reach.
  setbacks:
    - >-
      There is a squeak, and {ally} is stuck at a new angle. The slab settles an inch, and everyone stops
      joking.
    - >-
      Nothing shifts. Something on the far side has begun licking {ally}, who is ticklish, and who swells
      with every giggle.
  overcome: >-
    There is a pop like a great cork, and soon everyone is on the far side. You bring the butter dish, and
    {ally} asks that this never be mentioned.
  cues: [stuck, hole, slab, butter, grease, soap, push, pull, breathe, sneeze, tickle, lever, chisel, widen]

- id: left-holding-the-rope
  category: Mishaps
  text: Hold this a moment, says a stranger
  kind: trouble
  obstacle: the business with the rope
  scene: >-
    "Hold this," says a workman, handing you a rope, and he goes to lunch. The rope runs over a pulley on
    top of {landmark} and down to a grand piano, which hangs above a stall of glass swans. Your heels are
    beginning to slide.
  setbacks:
    - >-
      The piano drops a yard and you rise one. From up here you can see the workman, who is ordering a
      second course.
    - >-
      You still have the rope, and a strand of it has gone ping. The lid of the piano lifts, and a sleepy
      pianist asks if they are there yet.
  overcome: >-
    Your hands are free, and nothing has smashed. The stallholder, who never knew a thing about it, gives
    you a glass swan for looking so tired.
  cues: [rope, piano, pulley, tie, knot, lower, weight, swan, stall, move, workman, hand, cushion, anchor]

- id: wrong-bag
  category: Mishaps
  text: You have picked up the wrong bag
  kind: being
  obstacle: the baby ogre
  scene: >-
    This is not your bag. Yours did not have a baby ogre in it, and he has just woken up, taken hold of
    {landmark} with one fist and you with the other, and begun to roar. The bag also holds a gnawed
    horseshoe and half a shopping list.
  setbacks:
    - >-
      The baby stops, considers what you have done, and roars louder. He is cutting a tusk, and your arm
      looks soothing.
    - >-
      He hangs on tighter and is sick down your back. A long way off, heavy footsteps are hurrying in
      entirely the wrong direction.
  overcome: >-
    The fists uncurl, just as a frantic ogress arrives with your bag. She owes you a favour, she says, and
    you need only bellow "Mumsy".
  cues: [baby, ogre, bag, rock, lullaby, sing, sang, feed, horseshoe, list, mother, tickle, peekaboo, burp]

- id: under-the-bell
  category: Mishaps
  text: A great bell has fallen over you
  kind: barrier
  obstacle: the fallen bell
  scene: >-
    Somebody shouts "Mind!", and everything goes dark with a tremendous bong. A bronze bell on its way to
    be hung has come down neatly over you. The clapper dangles by your ear, a finger of light shows under
    the rim, and outside {folk} are discussing whose fault it is.
  setbacks:
    - >-
      The bell rocks, settles and rings. When your teeth stop buzzing, you hear {folk} going off to
      dinner, as that is the signal.
    - >-
      It will not shift, and the finger of light narrows to a hair. Your hand finds writing on the inside,
      scratched by the last person.
  overcome: >-
    You are out, blinking and rather deaf. The bell's note has lodged in your chest, and you can let it
    out, once, at full size.
  cues: [bell, clapper, rim, lift, lever, wedge, dig, dug, rock, ring, shout, tip, roll, signal]

- id: marble-harvest
  category: Mishaps
  text: A million tiny things have spilled
  kind: barrier
  obstacle: the spilled marbles
  scene: >-
    You lean on a barrel, and the bung comes out. It holds the whole year's marble harvest, which goes
    seething along {way} until there is nowhere to put a foot. The owner glides past on his back, holding
    a broom and saying that it is quite all right.
  setbacks:
    - >-
      Your legs run very fast while the rest of you stays still. You finish where you started, against a
      second barrel, and hear its bung go.
    - >-
      Down you go. The noise has drawn every child for miles, and they have chalked a ring round you and
      started playing for keeps.
  overcome: >-
    You reach steady footing at last. In your shoe is the prize marble of the crop, with a tiny
    thunderstorm turning over inside it.
  cues: [marble, barrel, broom, sweep, roll, slide, skate, tray, carpet, scoop, sticky, shuffle, bung, game]

- id: walking-in-circles
  category: Mishaps
  text: You have been walking in circles
  kind: trouble
  obstacle: the wandering in circles
  scene: >-
    Here is {landmark} again, for the fourth time, and {way} is nowhere to be found. At last {ally} admits
    to having navigated from a dressmaking pattern. Your own footprints lead off in every direction, and
    the only signpost has been knocked flat, with its arms folded.
  setbacks:
    - >-
      You set off with real confidence, and here is {landmark}. Some travellers have fallen in behind you,
      believing that you know the way.
    - >-
      Round you come again. This time there is a camp here, long abandoned, and the diary in it is in your
      handwriting.
  overcome: >-
    There is {way}, where it must have been all along. You hang on to the dressmaking pattern, which may
    well be a map of somewhere.
  cues: [lost, circle, map, signpost, footprint, compass, ask, climb, mark, trail, string, direction,
    pattern]

- id: wardrobe-wedged
  category: Mishaps
  text: The wardrobe will not go round the corner
  kind: barrier
  obstacle: the wedged wardrobe
  scene: >-
    Two removal men have got a wardrobe wedged across {way}, so tightly that neither has seen the other
    since Monday. It belongs to a witch and must not be scratched. Its doors are on your side, and a cold
    smell of mothballs and low tide comes through the keyhole.
  setbacks:
    - >-
      "Left a bit," call both men, who are facing each other. The wardrobe jams tighter, and there is now
      a scratch, which is slowly spelling your name.
    - >-
      It does not budge, but the doors fly open. Nine of the witch's coats climb out and stand in front of
      it with their sleeves folded.
  overcome: >-
    You are past the wardrobe, and the two men meet again with tears. A coat hanger has hooked itself to
    you, and it hangs on thin air.
  cues: [wardrobe, door, tilt, turn, push, lift, unscrew, empty, inside, through, measure, grease, witch,
    coat]

- id: door-to-home
  category: Temptations
  text: Your own front door, standing open
  kind: trouble
  obstacle: the pull of home
  scene: >-
    Your own front door is standing in the shadow of {landmark}, a little way open. The hall light is on,
    something is in the oven, and a voice you love asks if that is you. It is all exactly right, except
    that the number on the door is backwards.
  setbacks:
    - >-
      You find that you have wiped your feet. The voice says it has kept yours warm, and Veiran begins to
      feel like something you read once.
    - >-
      Whichever way you turn, the door is in front of you. It opens wider, and the hall goes back much
      further than your hall ever did.
  overcome: >-
    The door closes softly and is gone. The real one is still waiting, and you have the doormat to remind
    you, with WELCOME on it backwards.
  cues: [door, home, voice, number, shut, close, promise, goodbye, letter, fake, remember, lock, later,
    question]

- id: perfect-bed
  category: Temptations
  text: The most comfortable bed in the world
  kind: trouble
  obstacle: the drowsiness
  scene: >-
    A feather bed stands at the foot of {way} with one corner turned down, and you remember how long it is
    since you slept. The pillow is cool on both sides. An alarm clock sits next to it, set for a hundred
    years from now.
  setbacks:
    - >-
      You sit on the edge, purely to think. The quilt puts an arm round you, and your shoes tiptoe away by
      themselves.
    - >-
      Your eyelids win. You jerk awake with a cobweb on your nose, and a bearded man further down the bed
      mumbles that he only wants five more minutes.
  overcome: >-
    You are wide awake and on your feet. One feather has come with you, and a stroke of it would send a
    bull to sleep.
  cues: [bed, sleep, pillow, alarm, clock, wake, coffee, cold, pinch, crumb, pea, nap, quilt, march]

- id: table-laid-for-you
  category: Temptations
  text: A feast with your name on the chair
  kind: trouble
  obstacle: the enchanted hunger
  scene: >-
    A long table is laid beside {landmark} with every dish you have ever loved, even the one nobody makes
    any more. The smell alone leaves you hollow. The other guests have been eating so long that their
    chairs have taken root, and not one of them looks full.
  setbacks:
    - >-
      Somehow there is a fork in your hand. A chair nudges the backs of your knees, and a waiter murmurs
      that this is only the starters.
    - >-
      The hunger doubles, and the table trots round to head you off. Among all the silver you notice one
      plain crust, which the waiters keep trying to hide.
  overcome: >-
    The hunger lets go, and the feast looks suddenly like wax. You take nothing but a napkin, which
    produces one honest sandwich a day.
  cues: [feast, table, food, eat, ate, hunger, smell, nose, chair, bill, toast, crust, tablecloth, recipe]

- id: book-of-you
  category: Temptations
  text: A book that tells how it all ends
  kind: trouble
  obstacle: the urge to read on
  scene: >-
    A fat book lies open on a stand halfway along {way}, and it is about you. It is wonderfully written.
    You have just reached the part where you find a book, there is a ribbon marking the chapter on
    {curse}, and a pencil hangs beside it on a string.
  setbacks:
    - >-
      "It was no use," says the next line, "and they read on." You do. It really is a very good bit.
    - >-
      You cannot tear your eyes away, and the story is now forty pages of you standing there reading. The
      pages left for afterwards are getting fewer.
  overcome: >-
    The book is behind you, its ending unread. You have only the ribbon, and a glimpse of one line near
    the back, which began "Luckily".
  cues: [book, read, page, pencil, write, wrote, ribbon, close, shut, ending, tear, spoil, bookmark, chapter]

- id: winning-streak
  category: Temptations
  text: You cannot stop winning
  kind: being
  obstacle: the fox with the cards
  scene: >-
    A fox in a velvet waistcoat invites you to one hand of cards beside {landmark}, and you win. You win
    his watch, his boots and a small castle. It would be madness to stop now, he says, shuffling, and his
    eye rests only briefly on the amulet.
  setbacks:
    - >-
      Before you know it, you have been dealt in again and won a vineyard. The fox mentions a house rule:
      nobody leaves while they are ahead.
    - >-
      You stay in your seat and lose, just once, just your sense of direction. The fox is sure you can win
      it back. His tail is holding something.
  overcome: >-
    The game is over, and your winnings turn to dry leaves. You have everything you came with, and also
    the fox's fifth ace.
  cues: [fox, card, game, bet, win, won, lose, cheat, sleeve, shuffle, fold, quit, stake, snap]

- id: the-old-dog
  category: Temptations
  text: Someone you lost is waiting here
  kind: being
  obstacle: the old dog
  scene: >-
    An old dog gets up from the shadow of {landmark}, and you know her. She lived on your street when you
    were small, and you never got to say goodbye. She drops a ball at your feet, but she cannot set a paw
    on {way}.
  setbacks:
    - >-
      She leans her whole weight against your legs, just as she used to. You are not going anywhere yet.
      Her ears are exactly as soft as you remember.
    - >-
      You get as far as the first step, and she does not bark or follow. She only sits down to wait for
      you, and you turn back.
  overcome: >-
    When you look round, she has curled up in a warm spot, perfectly content. The ball is in your pocket,
    and it always comes back.
  cues: [dog, ball, throw, threw, goodbye, stroke, hug, stay, promise, fetch, thank, good, play, blanket]

- id: gold-for-the-taking
  category: Temptations
  text: More gold than you can carry
  kind: trouble
  obstacle: the gold fever
  scene: >-
    Gold coins lie drifted against {landmark}, under a sign saying HELP YOURSELF. Each one you pick up
    whispers something it could buy you at home, and the next one whispers something better. Your pockets
    are already too heavy to walk in, and your fingertips have turned yellow.
  setbacks:
    - >-
      You put one coin down and pick up three. The yellow has reached your wrists, and you notice how
      lifelike the gold statues round here are.
    - >-
      The fever climbs. You catch yourself counting it all, and wondering why {folk} are standing so close
      to your heap.
  overcome: >-
    The whispering stops, and your hands are your own colour again. One honest copper penny remains, which
    tells you what things are really worth.
  cues: [gold, coin, pocket, give, gave, share, drop, spend, sign, whisper, enough, hole, bury, greed]

- id: envoy-with-terms
  category: Temptations
  text: The enemy makes a very fair offer
  kind: being
  obstacle: the envoy
  scene: >-
    A gentle envoy in grey gloves has set out a desk across {way}. If you stop here, {curse} will spare
    everyone you have met so far, and take only people you will never know. The contract is short, the pen
    is uncapped, and her thumb is covering one line.
  setbacks:
    - >-
      The envoy nods, understandingly, and improves the offer. It now includes the one thing you have
      never told anybody you wanted.
    - >-
      She stays seated, and asks {folk} to come and stand where you can see them. They say nothing. Some
      have brought their children.
  overcome: >-
    The desk folds up, the contract unsigned. She leaves one grey glove behind, and the knowledge that
    {curse} would never bargain if it were sure of winning.
  cues: [envoy, contract, pen, sign, thumb, line, read, refuse, tear, offer, bargain, glove, clause,
    stranger]

- id: proper-hero
  category: Temptations
  text: A proper hero offers to take over
  kind: being
  obstacle: the proper hero
  scene: >-
    A proper hero strides up, with a jaw and a named sword, and offers to take the amulet from here. You
    could sit down, and it would all be somebody else's job. It is such a relief that you hardly notice
    the price tag still dangling from his shield.
  setbacks:
    - >-
      He laughs warmly and lists his deeds, and you feel smaller with each. His squire has brought you a
      deckchair, and is trying to catch your eye.
    - >-
      "You've done so well, for a beginner," he says, and your hand is already on the chain. Then a mouse
      runs by, and he goes oddly pale.
  overcome: >-
    The job is still yours, and the hero looks secretly thankful. He leaves you a signed portrait, on
    polished steel, that makes a decent mirror.
  cues: [hero, sword, shield, tag, test, challenge, refuse, amulet, question, squire, danger, duty,
    expose, mine]

- id: wings-on-loan
  category: Temptations
  text: Here, and only here, you can fly
  kind: trouble
  obstacle: the longing to fly
  scene: >-
    Near {landmark} your heels leave the ground, and it is just as it is in dreams. You can swoop, and
    {ally} is turning somersaults. It stops dead at the foot of {way}, where you would have to be heavy
    again for good, and small feathers are coming through on your wrists.
  setbacks:
    - >-
      You mean to land, and do one last loop instead, and then another. You have begun to think that worms
      look rather good.
    - >-
      Your toes brush the ground and bounce off. A flock of starlings makes room for you, and several of
      them are still wearing spectacles.
  overcome: >-
    You come down, and {ally} after you, and your weight feels like an old coat. There is one great leap
    left in your heels, for when you need it.
  cues: [fly, flew, land, feather, weight, heavy, stone, rope, anchor, pluck, ground, walk, dream, glide]

- id: do-not-open
  category: Temptations
  text: A small box marked Do Not Open
  kind: trouble
  obstacle: the itch to look
  scene: >-
    On a stool at the foot of {way} sits a small box labelled DO NOT OPEN, ESPECIALLY YOU. It has no lock.
    Something inside giggles, rolls over and goes quiet, and every time you walk away you find that you
    have walked back.
  setbacks:
    - >-
      You hold out for nearly a minute, and then lift the lid. Inside is a smaller box, labelled WE MEAN
      IT, and the giggling is louder.
    - >-
      The itch gets worse. One of {folk} strolls up, peeps inside, says "Well, I never," and refuses to
      tell you.
  overcome: >-
    You find that you can live without knowing. The box, which has never been treated like this, hops off
    its stool and follows you, firmly shut.
  cues: [box, open, lid, label, peek, shake, guess, tie, sit, ignore, listen, ask, curious, boring]

- id: lost-boy
  category: Pleas
  text: A lost child takes your hand
  kind: being
  obstacle: the lost child
  scene: >-
    A very small hand slides into yours. It belongs to a boy with antlers just coming through, who was
    told to wait by {landmark} and has been good for two days. All he can tell you about his mother is
    that she is tall and hums.
  setbacks:
    - >-
      It comes to nothing, and he says "That's all right" in a voice that makes it much worse. He shows
      you a bell on a string, with no clapper.
    - >-
      He only holds on tighter. After a while he wonders aloud whether she might have meant the other one
      of those, and points at {landmark}.
  overcome: >-
    There is a humming, high up, and the small hand lets go. He runs back to give you his best thing, a
    stone with a hole in it that shows hidden things.
  cues: [boy, child, mother, hum, tune, antler, call, shoulder, search, track, ask, comfort, climb, lost]

- id: ghost-wants-the-ending
  category: Pleas
  text: A ghost needs to know how it ended
  kind: being
  obstacle: the ghost
  scene: >-
    A ghost is sitting beside {landmark} with a mouldy novel on her knee. She died with one chapter to go,
    and then the mice ate it. The heroine was left hanging from a windmill, she says, and she has been too
    anxious to rest for ninety years.
  setbacks:
    - >-
      "No," says the ghost, "that doesn't explain the parrot." She begins telling you the plot from the
      beginning, and the air grows very cold.
    - >-
      She cannot rest on that, and starts to weep frost. A fat old mouse looks out of the binding, with
      the air of one who knows.
  overcome: >-
    The ghost sighs, shuts the book and goes out like a candle. Her bookmark flutters down, a pressed
    violet that always finds the right page.
  cues: [ghost, book, novel, chapter, ending, story, tell, told, write, act, heroine, windmill, mouse,
    invent]

- id: giants-toothache
  category: Pleas
  text: A giant has a terrible toothache
  kind: trouble
  obstacle: the toothache
  scene: >-
    A giant lies with his cheek against {landmark} and a sail tied round his jaw, crying as quietly as he
    can. He has not slept for a month, and neither have {folk}. He opens wide to show you, and something
    is glinting between two back teeth.
  setbacks:
    - >-
      The giant yelps, and his mouth snaps shut with you inside. It is dark and damp, but you have an
      excellent view of the tooth.
    - >-
      The ache flares worse than ever. Between sobs he confesses that he ate a toffee cart, and that he
      did not take the wheels off first.
  overcome: >-
    The giant's face smooths out, and he is asleep at once. The cause of it all is yours to keep: a bent
    silver trumpet that still plays.
  cues: [giant, tooth, teeth, pull, rope, floss, jaw, clove, ice, dentist, climb, lever, soothe, rinse]

- id: fallen-star
  category: Pleas
  text: A fallen star is going out
  kind: trouble
  obstacle: the dimming of the star
  scene: >-
    A star the size of a hedgehog lies at the foot of {way}, ticking as it cools. It leaned out too far to
    look at something. Ships steer by it, it whispers, and it has gone from white to orange while you have
    been standing there.
  setbacks:
    - >-
      The star flickers and sinks to a dull red. It asks whether you would mind talking to it, about
      anything, as it has never been in the dark before.
    - >-
      It rises a few feet and drops again, shedding a point. When someone nearby happens to wish for
      something, it glows for just a second.
  overcome: >-
    The star blazes white and shoots off home, leaving a scorch mark. From now on, however dark it is, one
    small light will know you by name.
  cues: [star, warm, fire, wish, throw, threw, catapult, launch, polish, blow, sky, kite, light, wrap]

- id: moving-day
  category: Pleas
  text: She will not leave, and it is coming
  kind: being
  obstacle: the stubborn grandmother
  scene: >-
    With {curse} so near, {folk} are sending their old ones to safety, but one grandmother will not get
    out of her rocking chair. Her family beg you to try. Her husband planted the quince tree in the tub
    beside her, and she is not leaving it on its own.
  setbacks:
    - >-
      She hears you out, gives you a peppermint and ties herself to the chair. Her smallest grandson
      announces that he is staying too.
    - >-
      The chair rocks on. "It's going to flower this year," she says. "He promised." The cart driver calls
      that he can wait ten more minutes.
  overcome: >-
    The cart rolls off with everybody on it, and everything that matters. She leans out to give you her
    rolling pin, and tells you where to aim.
  cues: [grandmother, chair, tree, quince, tub, carry, cutting, seed, husband, listen, persuade, cart,
    promise, wheel]

- id: friend-loses-heart
  category: Pleas
  text: Your friend is too frightened to go on
  kind: trouble
  obstacle: the fit of dread
  scene: >-
    At the foot of {way}, {ally} sits down and begs you not to go. Last night there was a dream, and in it
    you went on and did not come back. Three things from the dream have come true already, and the fourth
    was a white bird.
  setbacks:
    - >-
      "You did that in the dream, too," whispers {ally}, and takes hold of your ankle. You are starting to
      feel it yourself.
    - >-
      The dread will not lift. A white bird walks out from behind {landmark} and looks at you, though it
      may only be a floury pigeon.
  overcome: >-
    Still shaking, {ally} gets up anyway. You have a word between you now, "pigeon", which means "I am
    frightened too, and I am coming."
  cues: [dream, fear, friend, bird, promise, comfort, brave, hug, joke, listen, change, charm, together,
    ending]

- id: wolf-in-the-snare
  category: Pleas
  text: A wolf in a trap asks nicely
  kind: being
  obstacle: the snared wolf
  scene: >-
    A wolf lies beside {landmark} with a wire snare round her paw. She asks you to help, and adds, because
    she is honest, that she is starving and will probably eat you. Three cubs are watching from behind
    her, and the peg is driven in deep.
  setbacks:
    - >-
      Her teeth click shut an inch from your ear. "Sorry," she says. "I did say." The wire has drawn tighter.
    - >-
      The snare holds, and she lays her head down and asks you at least to take the cubs. Somewhere a
      trapper is whistling, and getting nearer.
  overcome: >-
    The wolf stands on four feet, looks at you for a long moment, and eats nobody. She teaches you a howl
    that any wolf in Veiran will answer.
  cues: [wolf, snare, wire, paw, peg, cub, feed, fed, cut, muzzle, promise, dig, bandage, trust]

- id: show-must-go-on
  category: Pleas
  text: The show is starting and the cast has fled
  kind: trouble
  obstacle: the threat of a flop
  scene: >-
    An old showman catches your sleeve. His actors have run off, his curtain is rising beside {landmark},
    and the children of {folk} have each paid a button they could not spare. He has a wooden sword, the
    back half of a horse and no script.
  setbacks:
    - >-
      There is a dreadful silence, and a child in the front row asks when it is going to start. The
      showman has begun handing back buttons.
    - >-
      The scenery falls flat, in both senses. The children are now chanting for a dragon, since there is
      one on the poster.
  overcome: >-
    The children go home hoarse and happy, acting out the best bits. The showman pays you with the back
    half of the horse.
  cues: [show, play, act, stage, sword, horse, curtain, children, puppet, story, juggle, sing, sang,
    audience]

- id: unsent-letter
  category: Pleas
  text: Forty years of not saying it
  kind: being
  obstacle: the shy lamplighter
  scene: >-
    A lamplighter asks if you are any good with words. He has loved the woman who mends nets for forty
    years, she leaves for ever within the hour, and his letter so far says "Dear". You can see her beside
    {landmark}, repacking the same bag very slowly.
  setbacks:
    - >-
      He gets within a yard of her, remarks that it is mild for the time of year, and comes back. She has
      done up the first buckle.
    - >-
      His nerve goes, and he eats the letter. He does let slip that he has always lit her lamp first,
      though it is a mile out of his way.
  overcome: >-
    "Well, you took your time," she says, and puts down the bag. The lamplighter, who has no hands free
    now, leaves you his long brass lighting pole.
  cues: [letter, love, write, wrote, word, lamp, lamplighter, tell, told, courage, flower, introduce, net,
    bag]

- id: birthday-nobody-came
  category: Pleas
  text: Nobody came to the monster's party
  kind: being
  obstacle: the birthday monster
  scene: >-
    A thing with nine eyes and a paper hat sits alone beside {landmark}, at a table laid for thirty. It
    says that you must not feel you have to stay. The invitations lie in a neat pile by its claw, because
    it did not like to bother anyone.
  setbacks:
    - >-
      "That was a kind thought," says the monster, and starts putting the jellies away one at a time. You
      could not leave now if you were on fire.
    - >-
      It tries to smile, and the few of {folk} who had crept closer run for their lives. The candles on
      the cake are nearly down to the icing.
  overcome: >-
    All nine eyes are shining, and it says this was its best one yet. You are sent off with a party bag
    containing a squeaker that can be heard for miles.
  cues: [party, birthday, monster, invitation, deliver, invite, cake, candle, sing, sang, game, present,
    guest, dance]

- id: well-run-dry
  category: Pleas
  text: The last of the water is gone
  kind: trouble
  obstacle: the great thirst
  scene: >-
    A girl offers you the guest's cup, with a spoonful of water in it, and you realise it is all that
    {folk} have. Their pump has given only dust since {curse} woke. Nobody asks you for anything, but deep
    in the pipe something is knocking.
  setbacks:
    - >-
      The pump heaves and brings up one dry frog, who says that it is worse further down. The girl thanks
      you for trying.
    - >-
      No water comes, and the handle drops off. In the quiet you notice a line of ants marching under
      {landmark}, and coming out again with wet feet.
  overcome: >-
    There is a gurgle, a cough, and water for everyone. The girl insists that you keep the guest's cup,
    which will never again be quite empty.
  cues: [water, pump, pipe, cup, prime, pour, knock, dig, dug, unblock, rain, dowse, spring, repair]
