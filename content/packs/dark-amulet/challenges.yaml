- id: share-a-meal
  text: Bring food into it
  cues: [food, eat, ate, feed, fed, cook, bake, bread, cheese, soup, stew, cake, pie, apple, sandwich, snack,
    meal, biscuit, sausage, picnic, chocolate, honey, loaf, bun, toffee, jam, egg, carrot, lunch, dinner,
    supper, breakfast, feast, fruit, meat]
  example: I ate half a squashed sandwich afterwards, to steady my nerves.

- id: keep-it-short
  text: Tell it in twelve words or fewer
  form: brief
  example: I wasted no words.

- id: say-it-aloud
  text: Quote something said aloud, in quotation marks
  form: speech
  example: I said, "Nobody at home is going to believe this."

- id: draw-a-comparison
  text: Compare using "like a" or "as...as"
  form: simile
  example: I could feel my heart going like a shoe in a washing machine.

- id: burst-into-song
  text: Sing or make music
  cues: [sing, sang, sung, song, hum, whistle, tune, melody, music, lullaby, chorus, ballad, shanty, choir,
    serenade, yodel, flute, fiddle, drum, harp, trumpet, guitar, violin, piano, opera, croon]
  example: I sang the whole time, filling in the lines I had forgotten with la.

- id: have-a-dance
  text: Work in a dance
  cues: [dance, dancer, waltz, jig, tango, polka, twirl, pirouette, ballet, caper, prance, shimmy, conga,
    foxtrot, boogie, disco, salsa, hornpipe, cartwheel]
  example: I finished with a short jig, which nobody had asked for.

- id: mind-your-manners
  text: Mind your manners
  cues: [please, thank, thank you, polite, politely, manners, courteous, courtesy, curtsy, curtsey, bowed,
    excuse me, pardon, sir, madam, good morning, good evening, shake hands, shook hands, handshake, nicely,
    respectful]
  example: I said thank you afterwards, in case anything was listening.

- id: say-sorry
  text: Apologise to someone or something
  cues: [sorry, apologise, apologize, apology, apologetic, apologetically, forgive, forgave, forgiveness,
    my fault, my mistake, my bad, regret, amends, pardon, remorse]
  example: I apologised to a beetle I had nearly trodden on in the excitement.

- id: tell-a-fib
  text: Tell a fib
  cues: [fib, lied, liar, a lie, white lie, bluff, pretend, fake, "false", untrue, deceive, trick, fool,
    hoax, exaggerate, tall tale, bamboozle, hoodwink, mislead, misled]
  example: I pretended that I had done this dozens of times before.

- id: make-a-promise
  text: Make a promise
  cues: [promise, swear, swore, sworn, vow, oath, pledge, my word, cross my heart, crossed my heart,
    guarantee, pact, on my honour, on my honor, assure]
  example: I promised myself that if I ever got home I would never grumble about Mondays again.

- id: think-of-family
  text: Mention someone in your family
  cues: [mother, mum, mom, father, dad, parent, sister, brother, aunt, auntie, uncle, cousin, grandmother,
    grandfather, gran, granny, grandma, grandad, grandpa, nan, daughter, son, wife, husband, niece, nephew,
    family, twin]
  example: I had my grandmother to thank for the idea, though she would have done it faster.

- id: miss-home
  text: Think of home
  cues: [home, homesick, hometown, my kitchen, my bed, my house, my flat, my street, my garden, my town,
    my sofa, my room, my neighbour, our world, my world, my own world, old life, where i come from]
  example: I thought of home just then, and of the washing still out on the line.

- id: when-you-were-small
  text: Draw on your childhood
  cues: [childhood, as a child, as a kid, as a boy, as a girl, was little, was small, was young, was a child,
    was a kid, school, playground, classroom, teacher, homework, nursery, toy, teddy, hopscotch, growing up,
    grew up]
  example: I had tried much the same thing once at school, and been kept in for it.

- id: four-legs
  text: Involve something with four legs
  cues: [dog, puppy, cat, kitten, horse, pony, donkey, mule, goat, sheep, cow, pig, mouse, mice, rat, fox,
    wolf, wolves, rabbit, hare, deer, badger, squirrel, hedgehog, frog, toad, otter, mole, lion, elephant,
    tortoise, lizard, table, chair, four legs]
  example: I noticed a goat watching me throughout, and did my best to impress it.

- id: a-little-bird
  text: Put a bird in it
  cues: [bird, feather, beak, nest, crow, raven, owl, sparrow, robin, wren, magpie, pigeon, dove, gull,
    seagull, goose, geese, hen, chicken, rooster, swan, heron, eagle, hawk, parrot, blackbird, duckling,
    penguin]
  example: I got a long, doubtful look from a passing crow.

- id: creepy-crawly
  text: Find room for a creepy-crawly
  cues: [insect, bug, beetle, spider, cobweb, ant, worm, snail, slug, caterpillar, centipede, earwig,
    woodlouse, woodlice, ladybird, moth, butterfly, bee, wasp, flea, grasshopper, cricket, firefly, crawly]
  example: I stopped halfway to move a snail somewhere safer.

- id: get-wet
  text: Get wet
  cues: [wet, soak, drench, splash, drip, damp, soggy, sodden, swim, swam, wade, dive, dunk, douse, puddle,
    paddle, water, underwater, rain, spray, bath, shower]
  example: I stepped back into the only puddle for miles and was soaked to the knee.

- id: get-filthy
  text: Get thoroughly dirty
  cues: [mud, muddy, dirt, dirty, filth, filthy, muck, grime, grimy, grubby, soot, slime, sludge, grease,
    dust, dusty, smear, stain, splatter, mess, messy, dung, manure, goo, ooze]
  example: I came out of it filthy to the eyebrows.

- id: play-with-fire
  text: Add a flame or a spark
  cues: [fire, flame, spark, burn, burnt, blaze, candle, torch, lantern, ember, smoke, bonfire, campfire,
    firework, kindle, ignite, scorch, tinder, matchstick, matchbox, a match, alight, lit]
  example: I struck a match afterwards and watched the flame until my hands were steady.

- id: follow-your-nose
  text: Say how something smells
  cues: [smell, smelt, smelly, sniff, scent, stink, stank, stinky, stench, reek, whiff, pong, odour, odor,
    aroma, perfume, fragrant, fragrance, nose, nostril, musty]
  example: I caught a sudden smell of oranges, and never did find out why.

- id: make-a-racket
  text: Make a tremendous noise
  cues: [shout, yell, scream, roar, bellow, howl, shriek, holler, bang, crash, clang, clatter, boom, blast,
    din, racket, noise, noisy, loud, loudly, deafen, whoop, top of my voice]
  example: I let out a yell so loud that the echo came back twice.

- id: hush
  text: Do something very quietly
  cues: [quiet, quietly, silent, silently, silence, whisper, murmur, hush, shush, tiptoe, sneak, snuck,
    creep, crept, softly, muffle, stealth, stealthily, without a sound, held my breath, hold my breath]
  example: I whispered a word of encouragement to my own knees.

- id: raise-a-laugh
  text: Get a laugh, even your own
  cues: [laugh, laughter, giggle, chuckle, cackle, snigger, guffaw, chortle, joke, pun, punchline, funny,
    hilarious, tickle, jest, clown, comedy, amuse]
  example: I got the giggles then, at the worst possible moment.

- id: shed-a-tear
  text: Let someone shed a tear
  cues: [tears, a tear, teardrop, tearful, cry, weep, wept, sob, sniffle, snivel, blubber, bawl, wail,
    welled up, handkerchief, hanky, wiped my eyes]
  example: I had a very quick cry afterwards and felt the better for it.

- id: admit-fear
  text: Admit that you are frightened
  cues: [afraid, fear, fright, frighten, scare, terrify, terrified, terror, nervous, panic, dread, tremble,
    shiver, shudder, quake, petrified, anxious, gulp, goosebumps, cold sweat, knees knocked, hands shook]
  example: I was terrified from start to finish, and I don't mind who knows it.

- id: take-a-tumble
  text: Be a little clumsy
  cues: [clumsy, clumsily, trip, stumble, tumble, fumble, topple, sprawl, bump, stub, spill, spilt, skid,
    blunder, fell over, fall over, fell flat, slipped on, oops, whoops, accident, accidentally, my balance]
  example: I tripped over my own feet at the end and tried to look as though I had meant to.

- id: trust-to-luck
  text: Trust to luck
  cues: [luck, lucky, luckily, fluke, chance, gamble, bet, wager, dice, fortune, fortunately, coincidence,
    random, guess, fingers crossed, crossed my fingers, cross my fingers, touch wood, horseshoe, clover,
    for the best]
  example: I kept my fingers crossed for luck, which made everything twice as fiddly.

- id: something-on-your-head
  text: Put a hat in it
  cues: [hat, cap, bonnet, helmet, hood, crown, beret, bowler, beanie, sombrero, fedora, tiara, headscarf,
    nightcap, wig, brim, on my head]
  example: I folded myself a paper hat, since the occasion seemed to call for one.

- id: best-foot-forward
  text: Mention your footwear
  cues: [shoe, boot, sock, slipper, sandal, welly, wellies, wellington, trainer, sneaker, clog, stocking,
    shoelace, bootlace, lace, heel, barefoot, footwear]
  example: I lost a shoe in the process and had to hop back for it.

- id: ruin-your-clothes
  text: Put your clothes to work
  cues: [clothes, clothing, coat, jacket, cloak, shirt, jumper, sweater, cardigan, trousers, jeans, skirt,
    dress, scarf, belt, sleeve, collar, glove, mitten, apron, waistcoat, vest, uniform, braces, costume]
  example: I mopped my forehead with my scarf, which had been clean that morning.

- id: turn-out-your-pockets
  text: Turn out your pockets
  cues: [pocket, pocketful, bag, handbag, backpack, rucksack, satchel, knapsack, purse, wallet, pouch,
    rummage, fished out, fish out, up my sleeve, belongings]
  example: I went through my pockets for anything else of use, and found one furry peppermint.

- id: spend-a-coin
  text: Bring money into it
  cues: [money, coin, penny, pennies, pence, cash, pay, paid, payment, buy, bought, sell, sold, bribe, price,
    fee, wage, haggle, banknote, shilling, dollar, fiver, gold piece, treasure, credit card]
  example: I left a penny on the ground, in case there was a charge for that sort of thing.

- id: leave-a-present
  text: Give someone a present
  cues: [gift, a present, presents for, keepsake, souvenir, memento, token, donate, bouquet,
    birthday, gave away, give away, gave my, give my, gave them my, gave him my, gave her my, gave it my]
  example: I left my best button behind as a gift for whoever came along next.

- id: put-it-in-writing
  text: Put something in writing
  cues: [write, wrote, written, scribble, scrawl, jot, pen, pencil, ink, chalk, quill, a note, notebook,
    letter, diary, journal, postcard, message, label, signature, a sign, contract, inscribe]
  example: I wrote the method on the back of my hand, in case it came up again.

- id: count-on-it
  text: Count or measure something
  cues: [count, countdown, measure, measurement, calculate, calculation, tally, weigh, sum, arithmetic,
    maths, math, multiply, subtract, add up, added up, number, inch, metre, meter, ruler, per cent, percent]
  example: I counted to ten afterwards, and then counted my fingers to be sure.

- id: splash-of-colour
  text: Add a splash of colour
  cues: [colour, color, colourful, red, blue, green, yellow, purple, pink, orange, violet, scarlet, crimson,
    turquoise, indigo, emerald, amber, golden, lilac, brown, rainbow, paint, dye]
  example: I went bright pink with the effort, and then a little green.

- id: look-up
  text: Bring the sky into it
  cues: [sky, skies, sun, sunlight, sunshine, sunset, sunrise, moon, moonlight, stars, starlight, cloud,
    comet, constellation, planet, rainbow, lightning, thunder, dawn, dusk, overhead]
  example: I glanced up at the sky, where one small cloud had stopped to watch.

- id: something-growing
  text: Include a flower or a tree
  cues: [flower, blossom, bloom, petal, daisy, a rose, poppy, tulip, dandelion, buttercup, bluebell, lily,
    sunflower, thistle, tree, oak, willow, pine, birch, branch, twig, leaf, acorn, sapling, vine, ivy, bush]
  example: I stuck a daisy behind my ear for courage.

- id: tie-a-knot
  text: Tie a knot in something
  cues: [knot, tie, tying, rope, string, twine, cord, ribbon, thread, yarn, lasso, lash, bind, tether,
    fasten, loop, braid, plait, hitch]
  example: I tied a knot in my handkerchief to remind me never to do that again.

- id: raise-a-cup
  text: Stop for a drink
  cues: [drink, drank, sip, swig, slurp, thirst, thirsty, tea, coffee, cocoa, milk, lemonade, juice, cider,
    ale, beer, wine, cup, mug, flask, bottle, kettle, teapot, brew, potion]
  example: I took a swig of cold cocoa from my flask and felt almost equal to things.

- id: forty-winks
  text: Let someone get sleepy
  cues: [sleep, slept, asleep, sleepy, nap, doze, snooze, snore, yawn, drowsy, slumber, dream, dreamt,
    bedtime, pillow, lullaby, nod off, nodded off, forty winks, tired, exhausted]
  example: I yawned enormously, having not slept since another world.

- id: kind-words
  text: Pay a compliment
  cues: [compliment, praise, flatter, flattery, admire, congratulate, applaud, well done, bravo, beautiful,
    handsome, lovely, gorgeous, magnificent, splendid, wonderful, marvellous, elegant, how clever]
  example: I told myself that I was doing a magnificent job, since somebody had to.

- id: a-gentle-touch
  text: Offer a hug or some comfort
  cues: [hug, cuddle, embrace, comfort, console, soothe, reassure, pat, kiss, snuggle, cradle, hold hands,
    held hands, holding hands, arm around, arms around, arm round, there there, cheer up, cheered up]
  example: I gave the amulet a comforting pat, as it was having a long day too.

- id: have-a-grumble
  text: Have a good grumble
  cues: [grumble, complain, complaint, moan, groan, mutter, whinge, whine, grouse, gripe, sulk, huff, tut,
    sigh, rant, grumpy, grumpily, protest, fed up, not fair, unfair, rolled my eyes]
  example: I grumbled throughout that none of this was in my job description.

- id: show-off
  text: Show off shamelessly
  cues: [show off, showed off, showing off, flourish, boast, brag, swagger, strut, pose, flex, wink, ta-da,
    tada, take a bow, took a bow, dramatic, dramatically, theatrical, proudly, applause, somersault,
    backflip, in style]
  example: I added a flourish and left a pause for applause.

- id: wrong-way-round
  text: Do something backwards or upside down
  cues: [backwards, backward, upside down, upside-down, inside out, inside-out, back to front, reverse,
    wrong way, other way round, topsy-turvy, handstand, headstand, stood on my head, flip, invert, upend,
    overturn]
  example: I walked three steps backwards afterwards, which I had heard was the custom here.

- id: eyes-shut
  text: Do it without looking
  cues: [blindfold, blindly, eyes shut, eyes closed, eyes tight, shut my eyes, close my eyes, closed my eyes,
    closing my eyes, cover my eyes, covered my eyes, closed our eyes, shut our eyes, without looking,
    not looking, look away, looked away, by touch, by feel, grope]
  example: I did the last part with my eyes shut.

- id: give-it-a-name
  text: Give something a name
  cues: [name, nickname, rename, dub, title, called it, call it, called him, call him, called her, call her,
    called them, call them, called myself, known as]
  example: I named this manoeuvre the Startled Haddock.

- id: make-a-wish
  text: Make a wish or cast a spell
  cues: [wish, spell, magic, magical, magically, enchant, charm, incantation, chant, abracadabra,
    hocus pocus, hey presto, wand, conjure, hex, rune, bewitch, sorcery, open sesame]
  example: I blew an eyelash off my thumb and made a wish, for good measure.

- id: old-saying
  text: Pass on some old wisdom
  cues: [proverb, motto, old saying, a saying, the saying, as they say, always said, always says, always say,
    used to say, once told me, taught me, advice, wisdom, wise, moral, lesson, rule of thumb, old wives,
    adage]
  example: I remembered the old saying that a wet hen fears no ladle, and wished I knew what it meant.
