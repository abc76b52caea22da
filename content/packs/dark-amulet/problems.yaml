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
    Half a mile on, you pass an inn where a very old captain is still trying to catch the waiter's eye. The
    password, he tells you, was "marmalade".
  by_approach:
    force: >-
      Fifty-one years of readiness are used up in about four seconds. Her helmet rolls ahead of you along
      {way}, and you feel less proud than you had expected.
    charm: >-
      The pike rises, an inch at a time, on elbows that had forgotten how. It is the first order she has ever
      given herself, and she carries it out beautifully.
    trickery: >-
      Her orders cover invasion, flood and wolves, but there is nothing in them about people like you. The day
      goes into her report as another quiet one.
    escape: >-
      Strictly speaking, nobody has come by, and her record stands. Far behind you a cracked voice announces
      to the empty air that all is well.
    craft: >-
      Nothing like that had been thought of when she did her training. You are well past while she is still
      looking for it in the drill book.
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
    Further on, you come across last Thursday, lying behind a Wednesday where somebody put it down. Beside it
    is a pair of handcuffs, lined with rabbit fur for the cold months.
  by_approach:
    force: >-
      It sounds like a drawer of spoons going downstairs, and there are handcuffs everywhere. You are still
      innocent about Thursday, but today will be harder to explain.
    charm: >-
      The thief-taker looks from you to the poster and finds that his heart is not in it. He folds your face
      up small and begs its pardon.
    trickery: >-
      He swallows it whole and writes it in his notebook, with three mistakes. For an innocent person, you
      turn out to have a worrying gift.
    escape: >-
      The jingling grows fainter and fainter behind you. By evening the reward has gone up to a hundred
      crowns, and it is hard not to feel flattered.
    craft: >-
      He has handcuffs in eleven sizes, and not one that is any use against ingenuity. The next edition of the
      poster adds the word CLEVVER.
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
    Where the front must once have been, you find a worn patch and a snapped bootlace: somebody stopped to tie
    it, and somebody else stood behind him. You still have your numbered ticket.
  by_approach:
    force: >-
      Nine thousand places are lost in a single afternoon. You come out draped in other people's washing, and
      the letters of complaint will go on for generations.
    charm: >-
      "After you," says somebody, for the first time in living memory. The words travel up the line like wind
      through barley, and you travel with them.
    trickery: >-
      Not one person tuts. People who have waited all their lives will believe nearly anything, and you are
      out in front before it occurs to them to compare notes.
    escape: >-
      You leave them to it, elbows and all. Some years from now a voice will call nine thousand and six,
      twice, and there will be a scandalised silence.
    craft: >-
      It is the first new idea the queue has seen in years, and it gets you clean to the front. A second,
      smaller queue forms to ask how it was done.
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
    The whole kingdom turns out to be eleven steps wide. Beyond the far border lies a stub of royal chalk,
    with one good line left in it.
  by_approach:
    force: >-
      The monarchy falls with a clang of colander. Your legs are your own again, and you use them briskly, for
      this is not a victory you will be telling people about.
    charm: >-
      After a whispered conference with the rabbit, you are un-forbidden. You are also made Duke of Puddles,
      which in Veiran is binding too.
    trickery: >-
      Being six, she knows all about cheating, but she has never seen it done by an expert. Your legs are
      satisfied, and that is all the law requires.
    escape: >-
      It is the one thing she had not thought to forbid. A small, furious voice carries after you, explaining
      to the general that it doesn't count.
    craft: >-
      The laws of the realm have nothing to say about a thing like that. Her Majesty is so busy wanting one
      that the border goes entirely undefended.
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
    Round the next bend, a page of marks blows against your ankle, and you have been given nine. Pinned to it
    is a black mask, darned at the corners.
  by_approach:
    force: >-
      Four generations of highway robbery end in a clatter and an overturned stool. The card flutters down
      last. The next line on it was going to be thank you.
    charm: >-
      The crossbow sinks with enormous relief. None of the three had wanted to go into robbery, and even the
      grandmother is seen to rub out a nought.
    trickery: >-
      The card does not say what to do next, and they try both sides. It is the most dishonest thing the
      family has seen in years, and they are not the ones who did it.
    escape: >-
      They reach the end of the demand and look up to find nobody there. Faintly, behind you, an old voice
      tells them to take it again from the springing out.
    craft: >-
      Three beginners and one crossbow are no match for proper workmanship. That, the grandmother is heard to
      remark, is what comes of preparing.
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
    You go on as the only you on the road, though for a mile or so your own walk feels like an imitation. The
    jam-lid amulet turns up in your pocket. It was damson.
  by_approach:
    force: >-
      It is a nasty thing to see that happen to your own face, and you wince for both of you. The real one,
      {folk} hastily agree, is whichever you say.
    charm: >-
      Your own face looks back at you with an expression it did not get from you. In a shy voice that nobody
      has heard before, the impostor owns up.
    trickery: >-
      It takes a fraud to beat a fraud, and you are much the better one. On the strength of this, {folk}
      declare you genuine.
    escape: >-
      You leave the other you to the handshakes and the speeches. For years you will hear of delightful things
      you said in these parts.
    craft: >-
      A face can be got up in an hour, but knowing how to do that cannot. The impostor's hands try to follow
      yours, and get hopelessly left behind.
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
    From here on you are walking through country that is on no map, and it seems to manage. In your shoe is a
    corner of the rubber, good for one small mistake.
  by_approach:
    force: >-
      Crumbs of rubber come down like sleet, leaving tiny white specks in the view. The royal survey has been
      set back forty years, and you have ink to the elbows.
    charm: >-
      She sits back on her heels and looks at {way} as a place, for once, and not an error. It is rather
      nicely done, she admits.
    trickery: >-
      She has always trusted what she is shown over what is there, and it serves you well. You stroll off
      through the gap between the two.
    escape: >-
      The squeak of rubbing dwindles behind you. Wherever it is that you have just been, she has left that out
      too, and you think it kinder not to mention it.
    craft: >-
      Your work is not to scale, as she points out twice, but it answers. The world and the map will just have
      to put up with each other.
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
    Nothing comes hunting you, that hour or the next. Later you pass a very small village with all its lamps
    lit, and find the horn's brass mouthpiece in the turn of your sleeve.
  by_approach:
    force: >-
      The only note the horn ever sounds is the clank it makes on landing. It was necessary, you tell
      yourself, and a mile later you tell yourself again.
    charm: >-
      The boy lets out the breath he has been holding, and none of it goes into the horn. He has seen nobody,
      he says. He has never seen nobody so clearly.
    trickery: >-
      He can swear with a clear conscience that there was nothing to report. You have fooled a frightened
      child, and it may be the best turn anyone has done him.
    escape: >-
      He blinks at last, and there is nobody there to blow a horn about. He goes on watching that one empty
      spot with all his heart.
    craft: >-
      Thanks to your handiwork, no alarm goes anywhere. Nobody could call it the boy's fault, which is the
      neatest part of the job.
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
    Your feet tingle for a mile, and show brush marks in a good light. You have somehow come away with a tube
    of stay-put blue.
  by_approach:
    force: >-
      Art suffers. You stamp the life back into your feet, spattered in eleven colours, and the mess you leave
      will one day be thought his finest period.
    charm: >-
      The painter lowers his brush and sees, with a shock, that the foreground is a person. He lets your feet
      go, and only sighs a little about the composition.
    trickery: >-
      He deals in appearances, so he can hardly complain of being taken in by one. You step out of the
      foreground with a perfectly straight face.
    escape: >-
      He looks down to mix a colour for your nose, and looks up at an uninterrupted view of {landmark}. It
      will have to be a landscape.
    craft: >-
      It is not a technique they teach at the Academy, but it lifts you off the canvas without a mark. You
      wiggle all ten toes, in three dimensions.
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
    No spy picks up your trail. The unfinished ballad stays in your head, all forty verses, and it would clear
    any room.
  by_approach:
    force: >-
      The masterpiece ends on a chord that is not in any book. In the ringing hush, one of the spies is heard
      to murmur his thanks, and tactfully looks elsewhere.
    charm: >-
      Nobody has ever responded to his music with anything but shutters. He is so moved that he cannot sing a
      note, and you pass {landmark} in the gap.
    trickery: >-
      The ballad parts company with the facts at verse nineteen and never finds them again. Any spy who was
      taking notes is now thoroughly misinformed.
    escape: >-
      "Oh, see how they," he bellows, a long way back, and then, "Oh." It is the first line of his that you
      have enjoyed.
    craft: >-
      Your contrivance does what years of thrown boots could not. You get by {landmark} unheard, and nobody
      will ever find a rhyme for how.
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
    Further along you find the ladle itself, in the ditch where it fell off a cart four generations ago.
    Somebody was on the way to return it. You keep it, dents and all.
  by_approach:
    force: >-
      Neither side has ever been so thoroughly beaten, and certainly not at the same time. You walk through
      ankle-deep in mash, the first thing they have had in common for a century.
    charm: >-
      Arms sink on both sides, still holding their turnips. In the quiet somebody asks after somebody's knee,
      and two young people stop pretending to aim.
    trickery: >-
      People who can believe all that about a ladle have no trouble believing you. You cross without a bruise,
      and each family is privately sure that it has won.
    escape: >-
      The thud of root vegetables fades behind you. It will all be there for the fifth generation, who, to
      judge by those two, will be related to both sides.
    craft: >-
      A century of progress in turnip-throwing is made obsolete at a stroke. You reach the far side without so
      much as a leaf in your hair.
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
    You will be finding tabby hairs in your food for weeks. A little way on lies a shed whisker, as long and
    springy as a fishing rod.
  by_approach:
    force: >-
      The yowl is heard in three counties, and fur comes down for an hour. You are scratched in places you
      cannot reach, but among mice your name will live for ever.
    charm: >-
      Two eyes like cartwheels close at you, slowly, and open again. The purr loosens one of your teeth. You
      may pass, and it was her idea all along.
    trickery: >-
      Several tons of cat have been made a fool of. She deals with this by washing one shoulder very
      thoroughly, and you are gone before she has finished.
    escape: >-
      You get clear as mice always have, with your heart going like a watch. Behind you one ear swivels, loses
      interest and lies down.
    craft: >-
      It is the first time in history that a cat has gone along with an arrangement made for it. You hurry by
      before anybody notices the precedent.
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
    The gate is behind you, and in every inn somebody with a scar will shake your hand. Stuck in your collar
    is one white quill, which hisses whenever danger is near.
  by_approach:
    force: >-
      When the feathers settle, you are on the right side of the gate and bruised in nine places. You have
      fought worse things, you suppose, though none comes to mind.
    charm: >-
      The goose searches your face for a long, cold moment, and then lowers its neck so that the ribbon slides
      off. Nobody will ever believe you.
    trickery: >-
      The gate clicks behind you just as the goose works it out. You have made an enemy for life, and they can
      live for thirty years.
    escape: >-
      The goose still has the key, the gate and its unbeaten record. You have all your fingers, and both
      parties consider that they have won.
    craft: >-
      Where the sword and the wizard failed, a bit of practical thinking gets you past the gate. You do not
      stay to admire it within earshot of a beak.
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
      "No," says the sphinx, "I'm almost sure that isn't how it goes." In her fluster she forgets the second
      half of the riddle as well.
    - >-
      She stays put, and a large tear runs down her nose. If word gets out, she says, they will replace her
      with her nephew, who eats people.
  overcome: >-
    A mile on, you pass a freshly painted fence, and the answer strikes you so hard that you say it aloud.
    Chalked on it is a spare riddle: what gets shorter the longer it stands?
  by_approach:
    force: >-
      It was not the answer, but it has certainly closed the question. You go on with sand in your teeth and
      the feeling of having been rude to somebody's great-aunt.
    charm: >-
      The worry goes out of her face, a wrinkle at a time. She cannot recall when she last had so nice a
      visitor, and she rules that this is near enough.
    trickery: >-
      "Of course," says the sphinx, "of course, that's right," for she would sooner die than seem muddled. You
      go by quickly, while it is still right.
    escape: >-
      Before you are out of sight she has forgotten that you came. You hear her clear her throat and try the
      riddle on a passing bee.
    craft: >-
      Three thousand years of travellers have stood there and thought, and you are the first to roll up your
      sleeves. It is allowed, it seems, as a practical paper.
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
    Nothing is following your scent any more. Further on you pass a farm gate with a weathered notice, LOST,
    GREY PUPPY, ANSWERS TO BISCUIT, and a bowl that somebody still fills.
  by_approach:
    force: >-
      It makes no sound even then, which is the worst of it. The hunt is over, and your hands smell of cold
      iron for the rest of the day.
    charm: >-
      Something stirs at the far end of the hound, stiffly, like a pump handle after winter. It is the tail.
      Whatever its orders were, it is not hunting you now.
    trickery: >-
      That nose has never been wrong before, and so it suspects nothing. Its master will be getting a very
      confident report with none of you in it.
    escape: >-
      Your trail stops short, like a sentence somebody thought better of. The hound casts about at the end of
      it, round and round, a long way behind.
    craft: >-
      Its master thought of running and thought of hiding, but never that you might be good with your hands.
      The hunt ends there, on a point of workmanship.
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
    Your friend walks on beside you, hot, pink and shedding fluff. From one ankle you unwind a length of silk
    scarf that would bear the weight of a horse.
  by_approach:
    force: >-
      Eight needles hit the ground one after another, and a great many stitches are dropped. You haul your
      friend from the wreckage, still wearing most of a cuff.
    charm: >-
      The clicking slows and stops. It is so long since anybody made a fuss of her that she casts off there
      and then, and lets your friend out with a warning about vests.
    trickery: >-
      Eight eyes, and you have pulled the wool over every one. Your friend is out and away while she is still
      counting under her breath.
    escape: >-
      The two of you are well away before the end of the row. Behind you the needles click on, putting a
      lovely roll neck on nobody.
    craft: >-
      Your friend comes out as neatly as a pea from a pod. As one handworker to another, she would have to
      admit that it was a tidy finish.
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
    Your soles are coated with silver slime, and for a while you could walk straight up anything. In the next
    village they are boarding their windows, having heard there may be snails by autumn.
  by_approach:
    force: >-
      There is a noise that you will remember whenever you step outside on a wet night. You come through the
      gap glistening, and avoid the drover's eye.
    charm: >-
      One by one, the wild eyes draw in on their stalks and come out again calmer. The herd skids to a halt,
      which takes a quarter of an hour, and you stroll through.
    trickery: >-
      The whole herd falls for it, at a yard an hour. By the time the first of them smells a rat, you will
      have been home for years.
    escape: >-
      You get clear with barely an afternoon to spare. The herd thunders softly on behind you, and the drover
      sits down for a moment to let it catch up.
    craft: >-
      There is time to do the job properly, check it twice and have a sandwich. It sees you safely across, and
      the drover asks if he may make a sketch.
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
    Further on there is plenty of light, and you had never noticed how good it looks to eat. One lump of it,
    slightly chewed, goes on shining in your pocket.
  by_approach:
    force: >-
      A whole day's light comes back up at once, in no particular order. You pick your way on through splashes
      of noon and sunrise, with green spots before your eyes.
    charm: >-
      The snuffling stops, and something like a warm dumpling leans against your shin. It gives a small,
      contented burp, bright enough to see the rest of {way} by.
    trickery: >-
      It thinks with its stomach, and its stomach will believe anything. You and the amulet are long gone when
      the chewing slows down and turns puzzled.
    escape: >-
      You come out blinking, with the amulet unlicked. Behind you is a patch of dark with scalloped edges, and
      the sound of somebody starting on the dusk.
    craft: >-
      It is fiddly work when you cannot see your own thumbs, but it does the trick. The amulet comes through
      without a single tooth mark.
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
    The amulet is back on its chain, and cleaner inside than it has ever been. You have also come by a cracked
    egg cup, in which you can hear the sea.
  by_approach:
    force: >-
      The tenancy ends abruptly. You shake a very small curtain rail out of the amulet, suck your pinched
      thumb, and know how it feels to be a landlord.
    charm: >-
      The crab comes out backwards, wiping his feet. He had never really cared for the glow, he gives you to
      understand, and it is a pleasure to deal with reasonable people.
    trickery: >-
      He is out of the door before he thinks to ask any questions. It is a sharp business, property, and you
      snap up the vacancy.
    escape: >-
      You get the amulet away and do not stop until {landmark} is out of sight. The question of who lives
      where is left behind, waving its claws.
    craft: >-
      It is the smallest removal ever undertaken, and you manage it without a breakage. The amulet is yours
      again, with vacant possession.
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
    You count your fingers, and every one still bends. The stone sparrow comes with you, warm in your hand,
    its heart ticking about once a minute.
  by_approach:
    force: >-
      One last wild glance goes up, and a small cloud comes down in the next field like a cartload of bricks.
      You are almost sure that you heard him apologise.
    charm: >-
      People generally scream, he says, or begin to. He screws his eyes tight shut until you are safe, and
      beams warmly at a spot some way to your left.
    trickery: >-
      It is not hard to fool somebody who dare not look at you. He thanks you for all your trouble, which you
      could have done without.
    escape: >-
      You never do find out what colour his eyes are. For some way you can hear him behind you: a clatter, a
      sorry, a clatter, a sorry.
    craft: >-
      It is the deadliest gaze in Veiran, and you have treated it as a practical difficulty. Nothing is
      petrified but one corner of your handiwork, which is the stronger for it.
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
    Your secrets are your own again, and you seem to have one over. It must have come from a flea who once bit
    a king: every royal lock in Veiran opens to a hairpin.
  by_approach:
    force: >-
      The last tiny voice breaks off just before the name. You are sore all over from your own victory, and
      {folk} look bitterly disappointed.
    charm: >-
      The fleas go into a huddle behind your ear, and agree that it would be a shame to tell on somebody so
      decent. Your reputation is handed back, only slightly bitten.
    trickery: >-
      For creatures who know everything about you, they really should have seen that coming. It is the best
      story of the lot, and they have missed it.
    escape: >-
      You get clear of the whole shrill business, ears burning. What you did when you were nine stays behind
      with {folk}, and in time becomes a local saying.
    craft: >-
      The itching stops, and so does the commentary. Several of {folk} sidle up afterwards to ask how it is
      done, on behalf of a friend.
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
    For the rest of the day your hair glows softly, enough to read by, and pulses when anybody speaks. One
    elbow has pins and needles, and will have until Tuesday week.
  by_approach:
    force: >-
      A hundred bedside lamps go out, more or less together. What comes down afterwards is warm and wobbly,
      and a good deal of it goes down your neck.
    charm: >-
      A slow gold blush spreads from bell to bell. The threads are gathered up like skirts at a puddle, and
      you walk underneath in a kindly light.
    trickery: >-
      They have not one brain among the hundred, so it is no great feat of cunning. Still, you are through and
      unstung, and you allow yourself a smirk.
    escape: >-
      Not a thread stirs. Seen from a safe distance, hanging over {way} with all their lamps lit, they are
      much the loveliest thing that has ever been in your road.
    craft: >-
      Nothing in the sea has prepared them for ingenuity. You come through with an inch to spare on either
      side, while a hundred bells throb in time to your breathing.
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
      Nothing comes of it, and the effort makes you yawn. The chasm catches it, gapes wider than ever, and
      sticks.
    - >-
      The edge crumbles and drops you on the ledge, next to the ladder. The far side is no nearer, and warm,
      sleepy air is rising from below.
  overcome: >-
    You yawn for the next three miles, and so does everybody you meet. By the roadside lies part of somebody's
    lunch, coughed a remarkable distance: one pork pie, hard enough to drive nails.
  by_approach:
    force: >-
      The ground shuts its mouth with a crunch that you feel in your own back teeth. You cross on the rubble,
      among splinters of ladder.
    charm: >-
      A long, warm sigh comes up from the roots of the world. The two edges settle together like the lips of a
      sleeping child, and you find yourself crossing on tiptoe.
    trickery: >-
      Nothing is at its sharpest when half asleep. You are over before the chasm has gathered what is going
      on, and it is left gaping.
    escape: >-
      Behind you it stretches, sighs and snaps shut on nobody. You keep your own jaw clenched until you are
      well out of its sight.
    craft: >-
      Your work stands up to twenty feet of yawn and the snap at the end. It is hard to take a proper pride in
      it before so bored an audience.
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
    Firm ground has never felt so well made. Some way on, you notice a wide straw hat behind you, which turns
    out to have nobody under it and follows you anyway.
  by_approach:
    force: >-
      The bog loses its grip with a belch that lifts every hat a yard in the air. You are black to the
      eyebrows, and will smell of old pond until Sunday.
    charm: >-
      All it ever wanted was for somebody not to struggle so. It gives your ankles one last fond squeeze, and
      bears you up the whole way across.
    trickery: >-
      The bog closes lovingly on what it takes to be you. You are on dry land before the first disappointed
      bubble reaches the top.
    escape: >-
      The line of hats is no longer than it was. You leave the black mud smacking its lips, and feel the top
      of your head, just to be sure.
    craft: >-
      It sucks and it gurgles, but it can get no purchase on good work. You pass the hats one by one, nodding
      to each, and set a new record.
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
    You are all remarkably polite to one another for the next mile. Caught in your collar is the white bud,
    which opens a little whenever somebody says something kind.
  by_approach:
    force: >-
      You leave a hole that a hay cart could use. It costs you a sleeve and a fair amount of skin, and not
      saying anything about it is the hardest part.
    charm: >-
      The hedge has never been fed on anything like that, and does not know where to put itself. Its thorns go
      soft as catkins, and it shrinks shyly to your knees.
    trickery: >-
      A hedge can only go by how things seem, and what you are really thinking never reaches it. You save that
      for the next field, where it wilts a thistle.
    escape: >-
      You leave it standing, with every thorn unused. Well out of earshot, somebody finally says the word they
      have been holding in, and one distant twig goes up.
    craft: >-
      The job goes through without a single cross word, which can be said of very few jobs. You step out on
      the far side with hardly a scratch.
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
      However you go about it, it ends in a long squeak and a bump. The princes shuffle over to make room in
      the heap.
    - >-
      You get nowhere, and the glass looks shinier than ever. A hair-thin crack has appeared, though, and the
      whole hill is humming one high note.
  overcome: >-
    On the far side you find the golden apple that all the fuss was about. It must have rolled down years ago,
    and there is one bite gone.
  by_approach:
    force: >-
      The tinkling goes on for several minutes. You crunch across with green glitter in your hair, leaving
      seven princes to wonder what they are for.
    charm: >-
      Everybody else has come at it with spurs on. For you the going is suddenly no worse than a staircase,
      and there is a thin, well-bred cheer from below.
    trickery: >-
      It is not how the thing is done, the princes agree, and there ought to be a rule. You can only just hear
      them, being on the other side.
    escape: >-
      The hill is left without a scratch, and so are you. From behind comes a drumming of feet, a long squeak
      and a bump, as somebody tries a longer run-up.
    craft: >-
      It was not a matter of the run-up. Seven expensive educations look on in silence as you get past by
      doing a bit of work.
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
      The river slops over, whirls you round three times and puts you back on the same side. A duck has taken
      the chance to board you.
    - >-
      You are no further across, and the river has begun to panic. It runs in a ring, and you are on the
      island.
  overcome: >-
    A mile on, you cross an empty riverbed, where an angler is waiting with great patience. By then a duck has
    attached itself to you, and it always sits facing the sea.
  by_approach:
    force: >-
      The river breaks its banks, having only just got them. You squelch across through a short, heavy shower
      of minnows, and somewhere the bathtub comes down like a gong.
    charm: >-
      The current slackens, like somebody who has at last been asked what the matter is. It draws itself in to
      ankle depth for you, and even warms up a little.
    trickery: >-
      A river so badly lost will follow any suggestion. You cross while it is acting on yours, and hope that
      nobody lives in that direction.
    escape: >-
      You leave it to find its own way, as rivers are supposed to. When you last look, it is trying the
      signpost upside down.
    craft: >-
      It is the first thing the river has met all day that knows what it is doing. You arrive on the other
      side dry, inspected closely by ducks.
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
      A crack runs out towards your foot and you have to retreat. A piece the size of a plate falls in, and an
      eye comes to the hole.
    - >-
      Whatever is below turns over, and the whole surface heaves and sits you down where you started.
      Somewhere behind you, a mother is calling.
  overcome: >-
    On solid ground you find a flake of blue shell as broad as a shield. It is another hour before you notice
    that the hills all round you are woven out of whole trees.
  by_approach:
    force: >-
      There is no putting that together again. You scramble off the last of the pieces, sticky to the knees,
      and keep one eye on the sky for the rest of the day.
    charm: >-
      Something vast and unfinished presses up gently beneath you, bracing the shell wherever you tread. At
      the far edge it taps twice, very softly.
    trickery: >-
      It was not born yesterday, or indeed at all, and it believes you completely. You are forty paces off
      before it thinks to tap again.
    escape: >-
      You leave not so much as a crack. Whatever it is will come out in its own good time, and you mean to be
      in another world by then.
    craft: >-
      Forty paces, and never a crackle. Anybody who has carried eggs home loose in a pocket would know this
      for a masterpiece.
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
    You go on the right way up, with a slight tendency to loop. On the next milestone lies a free sample from
    a pedlar's pack: a bootlace that nobody but you can untie.
  by_approach:
    force: >-
      There is a twang that is felt at both ends of the kingdom, and a brief hail of saucepans. Travellers
      will complain of the frayed bit for years.
    charm: >-
      Like most things that are all wound up, it only needed a little understanding. The loops ease, and {way}
      lies down at full length with a groan of relief.
    trickery: >-
      Every knot is mostly loopholes, if you look at it the right way. You are out at the far end while it is
      still tightening on where you were.
    escape: >-
      You have nothing to do with any of its ins and outs. The pedlar, coming round the top loop again, raises
      his hat to you and loses it.
    craft: >-
      It was tied with more spite than skill, and proper method soon shows it up. Close to, it is only a
      granny.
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
      A gust flings sand over you, leaving you with white hair and a strong opinion about draughts. It is
      wearing off, slowly, but the drift is as wide as ever.
    - >-
      The drift slides and cuts you off. Some sand from the hourglass's other end spills over your hand, which
      turns small and dimpled.
  overcome: >-
    You go on at your proper age, give or take a week, though you have begun to make a small noise when you
    sit down. A pinch of years has lodged in your pocket.
  by_approach:
    force: >-
      Ninety years go up in a cloud and come down all over the district. Saplings are suddenly oaks,
      somebody's milk is a prize cheese, and you have one white eyebrow.
    charm: >-
      Time is so used to being killed, wasted and complained of that it is quite disarmed. For ninety steps it
      is kind to you, as it is to very few.
    trickery: >-
      Plenty of people cheat about their age, but seldom by ninety years at one go. The sand has nothing down
      against your name.
    escape: >-
      Not a grain touches you. Those ninety years can lie where they are; you would rather come by them in the
      usual way, with cake.
    craft: >-
      Your handiwork takes the years so that you need not. It was new when you set out, and by the far side it
      is a valuable antique.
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
    Down is under your feet again, though your hair keeps its new parting. You have come by a button that will
    always fall to the left.
  by_approach:
    force: >-
      Something in the nature of things gives way with a clunk. Years of dropped belongings land all at once,
      some of them on you, and the notice will need rewording.
    charm: >-
      People are always minding the Down, and nobody has ever been nice to it. It slides round beneath your
      feet and stays there, like a dog, until you are across.
    trickery: >-
      It is only a law, after all, and you have found a way round the wording. You are on the far side before
      gravity can take advice.
    escape: >-
      You leave everything to go on falling left without you. A hat passes in the distance, and some time
      afterwards a sheep, quite resigned.
    craft: >-
      It takes some thought to do a job when the floor is a wall, but yours holds. The coat pegs go by one
      after another, looking rather amateur.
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
      A ridge of coals collapses towards you, and you hop away with smoking heels. They have turned over, and
      are a good deal hotter on this side.
    - >-
      The heat drives you off. Now the chestnuts begin to explode, and {folk} take cover behind an enormous
      barrel of cider.
  overcome: >-
    You are past, and will smell of roast chestnuts for days. A dragon scale has come with you, and whatever
    you put behind it stays perfectly cool.
  by_approach:
    force: >-
      Sparks go up higher than {landmark}, and thirty yards of bed are ruined past all making. Your eyebrows
      will grow back. The dragon, you hope, sleeps somewhere new each night.
    charm: >-
      A little warmth of the other kind goes a long way. The crossing is no worse than a hearthrug, and {folk}
      press a bag of chestnuts on you at the end.
    trickery: >-
      By rights you should be done on both sides. You stand at the far end perfectly raw, and {folk} are still
      arguing about where the catch was.
    escape: >-
      Your soles never so much as warm. Behind you the coals tick and settle, keeping the shape of a dragon
      who sleeps with its knees up.
    craft: >-
      There is a smell of scorching towards the end, but your work lasts thirty yards and a bit. Several of
      {folk} think it could be adapted for chestnuts.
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
    Far off on the skyline stands a range with a small gap in it, and the tall peaks on either side have
    plainly not slept. A weary goat falls in behind you.
  by_approach:
    force: >-
      Ten million years of weather could not have done it, and you have taken about a minute. There is gravel
      in everything you own, and you feel a bit of a bully.
    charm: >-
      The mountain sniffs, and a small clear spring runs down its face. It draws itself up a full inch, which
      is a century's growth, and makes room for you.
    trickery: >-
      It is only forty thousand years old, and believes what it is told. By the time it knows better, you will
      be a very interesting fossil.
    escape: >-
      "I don't care," rumbles a voice behind you. "I didn't want you to stay." It is the first time it has
      been a real detour, and it sounds secretly thrilled.
    craft: >-
      Only proper mountains need engineering to get past them. You give this one the full treatment, and it is
      the greatest compliment it has ever been paid.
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
    You steam gently for the next mile, and tip a small frog out of your pocket. Behind your ear is a damp
    tuft of cloud, which yields a cupful of rain whenever it is squeezed.
  by_approach:
    force: >-
      A week's rain comes out in one go, with a squeak of thunder. You have never been so wet, but nothing
      further is being added.
    charm: >-
      The downpour falters to a drizzle, and then to a few hiccups. Just over your head, about the size of a
      teacup handle, there is a rainbow.
    trickery: >-
      Clouds are woolly thinkers. This one is now raining with all its might on somewhere you are not, and
      feeling that it is going very well.
    escape: >-
      For the first time, the patter is coming from somewhere behind you. You look back at a dark, wet circle
      with nobody in the middle.
    craft: >-
      Everybody complains about the weather, and you have actually done something about it. After feeling your
      sleeve, {folk} pronounce you fit for {way}.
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
    You know exactly who you are and what you came for. You also have one memory that is not yours: a green
    door, and the key under the third flowerpot.
  by_approach:
    force: >-
      The fog hangs in rags, and all round you people are crying out about things they left on the stove. Your
      arms ache, and you are glad to be able to say why.
    charm: >-
      It only ever meant to take people's minds off things. It hands back your errand, aired and folded, and
      leaves you a clear path.
    trickery: >-
      The fog helps itself to what it supposes is on your mind, and is welcome to it. Everything that matters
      goes through undeclared.
    escape: >-
      You get clear with your reasons intact. The mild people wave from a distance, and then look at their
      hands and wonder what that was about.
    craft: >-
      Your precautions hold, even when you cannot think who took them. You come out the other side full of
      admiration for whoever it was.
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
    You walk on leaning forward for some time, out of habit. Tangled in your hair is a bow from a kite's tail,
    with one good gust knotted up in it for when you whistle.
  by_approach:
    force: >-
      You have knocked the wind out of the wind, and everything he was carrying drops at once. Away to the
      north, a much larger silence turns its head.
    charm: >-
      The howl sinks to a sniffle, and the sniffle to long, slow breaths that barely stir the dust. You find
      that you are standing up straight, and whispering.
    trickery: >-
      He stops in mid-howl with his mouth open, completely taken in. It is an old truth of the nursery that
      you have about a minute, and you use it.
    escape: >-
      You reach still air with your ears ringing and your coat on backwards. He is somebody else's child, and
      there is great comfort in that.
    craft: >-
      He huffs and he puffs, but it is sound work, and soon he is too interested to remember what he was
      screaming about. You walk on upright.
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
      A squall of fish knives sends you back under cover, with a new parting in your hair. Overhead, something
      that sounds like a tureen is building.
    - >-
      You have hardly begun when a fork pins your hem to the spot. The storm settles in, with occasional
      napkins.
  overcome: >-
    A mile on, you walk out into clear weather and a light dew of finger bowls. One silver fork has lodged in
    your belt, and it hums when trouble is brewing.
  by_approach:
    force: >-
      The din is like every kitchen in the world falling down one staircase. You come out nicked and deaf, and
      there is not a straight fork left in the district.
    charm: >-
      The storm knows good manners when it meets them. It lays its knives and forks together, to show that it
      has finished, and waits for you to leave the table.
    trickery: >-
      A storm so particular about etiquette is easily put in the wrong. The carving knives hang overhead,
      unsure whether it is their turn, and you slip out between courses.
    escape: >-
      You leave before the meat, which is shockingly rude. Far behind, the carving knives come down on the
      place that was laid for you.
    craft: >-
      Everything from the fish forks to the cheese scoop comes down, and your arrangements are equal to all of
      it. You arrive unpunctured, with a teaspoon in each pocket.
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
    In milder air the eleven pieces thaw out of your cuffs in a gabble: the warning was about a loose step.
    One shout of "Look out!" stays frozen, for later.
  by_approach:
    force: >-
      The frost cracks from side to side, and a whole winter's remarks go off at once. Several of the worst
      are in your own voice, and date from a moment ago.
    charm: >-
      It is hard to stay so cold towards somebody like you. There is a drip, and then another, and the next
      thing you say goes all the way to the other person's ear.
    trickery: >-
      The frost bites down hard on nothing at all. While it is feeling about for you, you walk off on your own
      two knees, talking freely.
    escape: >-
      You get out while your knees still bend. Your half of the conversation stays behind in a small heap, and
      will startle somebody in April.
    craft: >-
      Numb fingers make slow work, but it serves. You try a cautious word or two, and listen with great
      satisfaction to the absence of a clink.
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
    Further on it is evening, and you have never been so pleased to see one. A drip of sunshine has hardened
    on your sleeve into a bead that is always warm.
  by_approach:
    force: >-
      It is the quickest sunset on record, and the only one with a thud. You are blistered and peeling, and a
      week of overdue nights arrives in a heap.
    charm: >-
      The little sun had only been shining so hard in the hope that somebody would notice. It dims to a
      grateful pink, and {way} begins to set.
    trickery: >-
      For something so bright, it is surprisingly easy to take in. The heat goes off you just long enough, and
      you cross {way} leaving only shallow dents.
    escape: >-
      You come out from under the noon with strings of toffee trailing from your heels. Back there it is still
      lunchtime, and {folk} are too hot to wave.
    craft: >-
      You have to work with your sleeves pulled over your hands, but it answers. One o'clock, when you get to
      it, is everything you had hoped.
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
    On the far side it is already spring, the winter having been used up. Somewhere in the confusion you have
    been sold a potato, which will stay hot for a year and a day.
  by_approach:
    force: >-
      December goes one way and February the other. You stamp through what is left of January, soaked to the
      skin, while a voice complains about its potatoes.
    charm: >-
      Even a whole winter has its soft side. The drift sighs and sinks open in front of you, and there are
      snowdrops all down the gap.
    trickery: >-
      The winter is left with the firm impression that it has stopped you. It lies there, deep and crisp and
      smug, with you on the wrong side of it.
    escape: >-
      You skip the season altogether, like a swallow. Behind you, fifteen feet down, the price of potatoes is
      being reduced.
    craft: >-
      Three months of snow are dealt with in one short spell of honest work. Your fingers are blue, but you
      would put your name to it if you could hold a pen.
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
    Further on, still tasting pennies, you meet a man whose name sounds like a scorch mark, in excellent
    health, and pick up a forked twig of glass with a spark running about inside.
  by_approach:
    force: >-
      It has never occurred to lightning that it could be struck. When you can see again, your buttons are
      welded shut and your hair is pointing at several things.
    charm: >-
      The bolt stops pacing and sinks to a glow, like a lamp in a window. Nobody has ever stayed to be nice to
      it, and it could not possibly strike you now.
    trickery: >-
      Lightning is quick, but that is not the same as clever. It has made up its mind in a flash, and wrongly,
      and you are in the clear.
    escape: >-
      You count the seconds between the flash and the grumbling: one, then three, then ten. It is still back
      there, holding the note up to its own light.
    craft: >-
      There is a crack, a blue flicker, and all that temper goes exactly where you meant it to. The amulet is
      not even warm.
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
      The green slops over your foot, and you are bitterly jealous of everyone on the other side. The colours
      have begun to run together.
    - >-
      A splash of yellow catches you, and you have to be hauled off by the ankles, helpless with laughter. One
      end of the rainbow has shifted, showing the rim of a pot.
  overcome: >-
    One splash of violet has got on your handkerchief, and will probably never wash out. It turns out to be
    courage.
  by_approach:
    force: >-
      Bits of rainbow go everywhere, and you are furious, tickled and heartbroken in quick succession. Every
      puddle for miles will have a piece in it after this.
    charm: >-
      It has been admired all its life, but never once when it was down. The seven bands lift a little in the
      middle, just to the height of your head.
    trickery: >-
      A rainbow is only a trick of the light, and it has met a better one. Not a colour takes, and you come
      out feeling nothing but pleased with yourself.
    escape: >-
      You get by with no feelings but your own. The carter's sobs follow you for a while; he has got on to the
      horse's knees.
    craft: >-
      Your handiwork gets all seven colours, and goes through a great deal. You get none, and arrive on the
      far side in a perfectly level temper.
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
    A little further on, new buttons come into bud on your clothes. In your pocket is a conker as hard as a
    cannonball.
  by_approach:
    force: >-
      The season goes down in a great crackle of brown and gold. You wade out with a bit of October in your
      eye, having brought down more cup handles than it did.
    charm: >-
      Autumn is a mellow thing at heart, and had been put up to this. It loosens its hold with a smoky sigh,
      and lets {way} stay on the branch.
    trickery: >-
      The year loses its place and has to go back and check. While it is counting the months on its fingers,
      you cross on what is left of {way}.
    escape: >-
      You come away into ordinary weather, holding your clothes shut. Behind you a doorknob lets go and
      spirals gently down.
    craft: >-
      Everything that you have seen to stays exactly where it is. It may be the first evergreen job of work in
      Veiran, and it lasts you all the way across.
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
    Your friend is back beside you, walking in small circles and finishing the advice, which was "do not come
    any closer". In one pocket is an egg that will not stop spinning.
  by_approach:
    force: >-
      Everything stops going round and remembers its weight. You break your friend's fall, the rocking chair
      breaks on you, and the washing covers the scene decently.
    charm: >-
      The whirlwind slows, a little ashamed; it only picks things up because nobody comes near it. Your friend
      is set down as gently as a full cup.
    trickery: >-
      Anything that spends all day going round in circles is easily muddled. It lets go of your friend without
      noticing, and believes that it has done rather well.
    escape: >-
      The two of you get clear, one of you sideways. The whirlwind wanders on, with the hen now sitting in the
      rocking chair.
    craft: >-
      You allow for height, speed and hen, and it works on the very next time round. Your friend is landed
      like a trout, wearing somebody's pillowcase.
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
    You go on at your proper height, with a pop in both ears and a new care about where you tread. A cork has
    come with you, still damp with one drop of smallness.
  by_approach:
    force: >-
      Three inches of pure temper prove more than the spell can hold, and it splits down the back. You shoot
      up so fast that you bite your tongue.
    charm: >-
      It was big of you, and magic takes that sort of thing to heart. Up you go, until the beetle is only a
      speck that seems to be waving.
    trickery: >-
      The spell is given to understand that there has been a mistake about the measurements. It returns all
      your inches, and you keep quiet about the extra half.
    escape: >-
      The spell has a short reach, like everything else about it. Once you are beyond the smell of that
      puddle, your height comes back in instalments.
    craft: >-
      It is the finest work you have ever done, in the sense that it would fit in a thimble. A moment later
      you are too tall to make it out.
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
    Your friend walks on with you, stiff, faintly shiny and inclined to stand in corners. There is also a
    bowler hat, which nobody saw arrive and which fits whoever needs it.
  by_approach:
    force: >-
      The spell goes with a crack like a chair leg. Your friend steps out of the sawdust, picking at a
      splinter, and asks whether you were quite sure that would work.
    charm: >-
      Something warm rises through the grain like sap. Two of the pegs come slowly down and turn out to be
      arms, and they are round you before they have finished creaking.
    trickery: >-
      The spell is left with the uneasy feeling that it has furnished the wrong person. It lets go to check,
      and your friend does not wait about.
    escape: >-
      Somewhere beyond the smell of polish, the enchantment gives out. You notice because the hatstand has
      begun to complain about the journey.
    craft: >-
      It is a beautiful piece of restoration, with all the original features. Your friend tries each joint in
      turn, and says that one knee is better than before.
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
    Your heels are free, and you catch yourself stepping more lightly on them. At the next lamp there is a
    shadow at your feet again, with a new knack of reaching under doors.
  by_approach:
    force: >-
      It comes away from {landmark} with a noise like a plaster off a knee, and you feel it in both heels.
      Your outline will be ragged for days.
    charm: >-
      The dark arms loosen. It is still frightened, it signs, but that is the first time you have looked down
      and seen somebody there, and you may walk on.
    trickery: >-
      It has copied your every move since the day you were born, and still it does not see that one coming.
      Both arms let go before it has thought.
    escape: >-
      You go, and leave the argument where it is. Something long and thin pays out behind you, mile after
      mile, with its mind unchanged.
    craft: >-
      Shadow is awkward stuff to work with, having no thickness and strong views. You manage it without a
      wrinkle, and both feet come when they are called.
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
    A brand new minute arrives, and you have no idea what is going to happen in it. The plum is in your hand,
    and however often you eat it, it is there again.
  by_approach:
    force: >-
      The minute snaps at about the fortieth second, and nine sneezes go off together. Clocks in these parts
      will always limp a little, and you have a headache from earlier on.
    charm: >-
      That, it seems, is what the minute kept coming back for. Having gone right at last, it is content to be
      over, and the boy gives you a damp, astonished smile.
    trickery: >-
      The minute goes round again, satisfied that everybody is aboard. You watch it leave from the comfort of
      a minute past.
    escape: >-
      You get off between one tick and the next. Very faintly, from a little while ago, you can still hear
      somebody sneezing.
    craft: >-
      It takes several goes, but you do have the same sixty seconds to do it in. Time catches, coughs and runs
      on, as sweetly as an oiled clock.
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
    Your feet are your own, though you will think before you speak for days. Down the road somebody risks
    saying that it was a piece of cake, and one last slice appears.
  by_approach:
    force: >-
      You break the spell, and it takes that literally too. There are sharp bits of it everywhere, and {folk}
      beg one another not to say that they are shattered.
    charm: >-
      Your heart is in the right place, and for once the spell has nothing to alter. It is so relieved that it
      lets everybody mean what they like.
    trickery: >-
      A spell that believes everything it is told was never going to last long against you. Somebody starts to
      say that you have run rings round it, and is sat on.
    escape: >-
      You get out of its hearing with your mouth shut. At a safe distance you remark that you could eat a
      horse, and look round, and all is well.
    craft: >-
      It works like a charm, and you have the sense not to say so until afterwards. The lead drains out of
      your feet, toe by toe.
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
      The wall stays a wall. From the other side comes the flat little sound of a painted bolt being shot.
    - >-
      The door smears, and slides up the wall out of reach. A drip has turned your hand red, and noticeably
      flatter than the other one.
  overcome: >-
    From the other side you can see that nobody ever bothered to paint the back. The painted mouse has moved
    on to your sleeve, and can slip under anything.
  by_approach:
    force: >-
      There is a real opening now, though nobody would call it handsome. You step through in a cloud of grit,
      freckled all over with flakes of red.
    charm: >-
      Nobody has ever treated it as a real door before. It is so gratified that it swings open, with a small
      painted creak, and you feel rather thin going through.
    trickery: >-
      The door is only pretending, and can hardly object when you do the same. Between the two of you, it
      amounts to a way in.
    escape: >-
      A door that does not open is only a wall with ideas, and you treat it as one. It is still shut, and
      still very handsome, when you leave it behind.
    craft: >-
      You supply what the artist left out, which is any means of getting to the other side. The styles do not
      quite match, but yours works.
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
    You walk on upright, with an amulet as light as a biscuit. In your pocket is one lead tag in a stranger's
    lettering, and from it you learn that your enemy is afraid of you.
  by_approach:
    force: >-
      Lead tags fly off in all directions, unread. It is not how you are supposed to deal with worries, and
      your neck will be stiff for a week, but it is extremely satisfying.
    charm: >-
      Met gently, the worries turn out to be mostly the same one. The engraving softens, the tags drip off the
      chain like candle wax, and you get up off your knees.
    trickery: >-
      You are every bit as worried as before, but the amulet has no way of proving it. A good deal of what is
      called courage is done like this.
    escape: >-
      You get out from under that distant attention, and the pounds drop away with the yards. Two knee-shaped
      dents remain at the foot of {way}.
    craft: >-
      Dread, it turns out, is a load like any other, and can be shifted by the proper means. Besides, it is
      hard to fret while your hands are busy.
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
    You go on, thinking rather more kindly of monsters. A twist of the salt has found its way into your
    pocket, still very good at stopping things that do not belong.
  by_approach:
    force: >-
      The air goes like a greenhouse in a hailstorm, and salt gets into every scratch. It is, you have to
      admit, just what a monster would have done.
    charm: >-
      The charm was told what creatures from other worlds are like, and you do not fit the description at all.
      You step across as though you lived here.
    trickery: >-
      The witch was careful, but you have been more so. You enter as something that is not, strictly speaking,
      you, and the ghoul mutters that he wishes he had thought of it.
    escape: >-
      Not a grain is out of place, and the witch will sleep soundly. The ghoul watches you dwindle, proud to
      see one of his own sort getting on.
    craft: >-
      It is a very good charm, and it is also a quarter of a pound of groceries. Tackled in a practical
      spirit, it gives you no more trouble than a doorstep.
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
    Being past the last square makes you, by the rules, a queen. A small wooden crown drops on your head, good
    for one move in any direction.
  by_approach:
    force: >-
      It is the oldest move in the game, and usually made by somebody who is losing. Bits of bishop roll about
      underfoot, and you have barked your shin on a castle.
    charm: >-
      In all those centuries, nobody had thought of being pleasant. Black and white shuffle aside together,
      and one of the kings takes off his crown and rubs the mark.
    trickery: >-
      Both sides are certain that it was illegal, and neither can find the page. It will be known ever after
      as your Gambit, and banned.
    escape: >-
      You leave the position exactly as you found it, less one pawn. The rook goes on blocking an empty
      square, and it is still White to move.
    craft: >-
      The rules have a great deal to say about bishops and nothing whatever about that. You finish the board
      in one move, and take a few steps sideways for the pleasure of it.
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
    You are solid again, and have never been so glad to stub a toe. One little finger stays invisible.
  by_approach:
    force: >-
      Nothing imaginary could have done that much damage. Veiran stops doubting you at once, and your knuckles
      come back first, smarting.
    charm: >-
      It is hard to disbelieve in somebody you have grown fond of. One of {folk} looks at you instead of
      through you, and the colour spreads outwards from there.
    trickery: >-
      Veiran had its doubts about the truth, but it swallows this without a murmur. You are real again, on
      false pretences, and it feels just the same.
    escape: >-
      The doubt turns out to be local. The further you get from it, the more of you there is, and soon you
      have footprints to look back on.
    craft: >-
      Somebody must have done that piece of work, Veiran reasons, and so there must be somebody. You are
      filled in again from the hands outwards.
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
    Your feet are taking orders again, apart from a small skip at corners. A fiddle bow has got stuck through
    your belt, and anything you draw it across will play eight bars of that jig.
  by_approach:
    force: >-
      The jig gets its last note after all, and it is a crunch. Everybody falls over, mostly on you, and one
      or two say that they had been rather enjoying it.
    charm: >-
      The fiddle has been waiting weeks for somebody to listen instead of just dancing. The tune slows, comes
      gently home, and lets {folk} sit down.
    trickery: >-
      For one bar the fiddle is wrong-footed, and one bar is all you need. You stand perfectly still, which
      feels like showing off.
    escape: >-
      The tune thins with distance and lets go of you a toe at a time. Far back, {folk} are just coming round
      to the bit with the clapping.
    craft: >-
      You do the whole job on the hop, a little each time you come round. When it takes effect, your feet stop
      so suddenly that the rest of you does another half turn.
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
    Further along you come to honest mud, and have seldom been so glad to see it. Lying in it is a dropped
    cake of the sweeper's soap, which will shift absolutely anything.
  by_approach:
    force: >-
      Bristles drift down over a wide scatter of brass screws. It is the worst mess {way} has seen in years,
      and you feel you have rather proved the sweeper's point.
    charm: >-
      The lens whirrs out, and in, and takes a longer look at you. "Not muck," says the sweeper at last, and
      has to start a whole new list.
    trickery: >-
      "Spotless," the sweeper announces, on the evidence available. You go by with your grubby hands behind
      your back, trying not to shed.
    escape: >-
      Behind you the brushing goes on, brisk as ever. The sweeper has found one of your footprints, and that
      should occupy it until evening.
    craft: >-
      Your handiwork answers beautifully, and nine feet of brushes give you no more trouble. You have polish
      up to the elbows, and can see your face in both thumbs.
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
    For a mile afterwards you cannot help walking in strict time. A little cog has dropped into your cuff, and
    with it five spare minutes that nobody will miss.
  by_approach:
    force: >-
      The clock strikes thirty-one, in a shocked voice, and a cog goes bowling off down the road. Everybody
      hereabouts is going to be late for lunch.
    charm: >-
      Nobody has ever asked this clock for anything but the time. It holds its breath for you, and a single
      second lasts the whole way through.
    trickery: >-
      The works are thoroughly taken in, and lose count. By the time they have gone back and checked, you are
      several minutes ago.
    escape: >-
      Five pendulums go on slicing the air where you might have been. You hear twelve strike from a
      comfortable distance, with all your corners still on.
    craft: >-
      It is neat work, and a clockmaker would have asked who taught you. You come out between a tick and a
      tock, with one black thumb.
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
    On the road beyond lies a bony finger, which must have been thrown there in a temper: a genuine skeleton
    key. The label tied to it says "Should have tried this first."
  by_approach:
    force: >-
      The clang shakes you to the heels, and keys come down like hail. Among them are several small iron
      teeth, so that lock will be on soup for a while.
    charm: >-
      All those years of cold keys, and nobody thought of being pleasant. The lock unclenches its jaw, and the
      gate swings with something like a purr.
    trickery: >-
      The lock swallows it whole, and has clicked open before it notices the taste. You hear it spitting for
      some way down the road.
    escape: >-
      The gate remains perfectly locked, with you on the other side of it. The skeleton stares at its list,
      and very slowly turns to a fresh page.
    craft: >-
      A little ingenuity does what ten thousand keys could not. You try not to look pleased in front of the
      skeleton, who had got as far as nine thousand and six.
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
    At the first dry spot you scrape a good jarful off your legs, and discover that it sets harder than
    mortar. It will be some time before you can face breakfast.
  by_approach:
    force: >-
      There is a tremendous wet thud, and then it rains oats. A page of the inventor's notes comes down last,
      reading "Did not expect that."
    charm: >-
      A little goodwill goes through the whole business like treacle. The grey tide slackens round your knees,
      and the inventor writes down "Manners?" and underlines it twice.
    trickery: >-
      Porridge is thick, and easily misled. You are well clear before anything dawns on it, and the inventor
      has recorded the whole swindle as a scientific result.
    escape: >-
      You leave breakfast to spread at its own pace. Far behind, a small figure on a large engine is calling
      for more paper.
    craft: >-
      The inventor leans down to see exactly how you did it, and makes a drawing. By spring she will believe
      that it was her idea.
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
    Some way on, you find a small printed card stuck to your heel. It states exactly how much you matter, and
    it is more than you thought.
  by_approach:
    force: >-
      Chains thrash, anvils topple, and the needle wraps itself twice round the dial. Whatever else can be
      said for what you did, it evidently mattered.
    charm: >-
      It seemed a small thing when you offered it, but the needle swings right across. You rise as lightly as
      dandelion seed, with a lump in your throat.
    trickery: >-
      The dial is persuaded that something enormously important is going on. You step off smartly at the top,
      before it can ask what.
    escape: >-
      The scales hang where they hung, with nobody in either pan. You have gone unweighed, and the needle
      quivers after you with curiosity.
    craft: >-
      Good workmanship turns out to count for a great deal. You arrive at the top without a jolt, and the
      anvils look smaller and sillier than ever.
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
    A mile on, you notice you have somehow been got into a woollen vest. It would turn an arrow, and the name
    tape belongs to a child who grew up a century ago.
  by_approach:
    force: >-
      A small wheel rolls away through a puddle of brown medicine. You have never been so naughty in your
      life, and you keep waiting to be sent upstairs.
    charm: >-
      Something ticks softly under the apron. "Haven't you grown," says the nanny, and she needs the flannel
      for a moment herself.
    trickery: >-
      A hundred years in the nursery, and she has never met that one. The nanny is entirely satisfied, and you
      creep off with your ears burning.
    escape: >-
      You can hear her counting to three, a long way back. She has got to two and three-quarters, and it is
      all you can do to keep going.
    craft: >-
      It takes clever fingers to get the better of four arms, but you manage it. Bedtime is put off until
      further notice, and you immediately yawn.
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
    Round the next bend lies the other sock, which is long, red and stretches like a catapult. Pinned to it is
    a list headed THINGS THEY LIKE, with two entries and a question mark.
  by_approach:
    force: >-
      The great spring lets go with a twang that you feel in your back teeth. Splinters come down for some
      time, and after them, separately, two slices of bread.
    charm: >-
      The trap was built expecting greed, and has no idea what to do about good nature. Its spring eases with
      a long creak, like someone taking off tight boots.
    trickery: >-
      Snap! The trap is quite certain that it has got you, and lies there looking smug. It seems kindest to go
      quietly.
    escape: >-
      You leave it straining every wire, with nobody to spring on. Behind you, very slowly, the corners of the
      sandwich begin to curl.
    craft: >-
      Once you have seen how the thing works, it is only a matter of steady hands. You count your fingers
      afterwards, and get the usual answer.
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
    For the rest of the day, pins follow you along the road. The reason is in your collar: a chip of the
    magnet, which tugs towards anything iron.
  by_approach:
    force: >-
      Something gives, with a noise like a kitchen falling downstairs. You come away with a bruise for every
      kettle, and one in the shape of a knight's elbow.
    charm: >-
      The patter of the treadmill slows, and two small eyes open. You slide gently to the ground, thinking
      that nobody can have been nice to that ferret before.
    trickery: >-
      The pull wavers, for just as long as it takes to be fooled, and you are off. "I say," says the knight,
      "is that allowed?"
    escape: >-
      The tug dwindles to an ache, and then to a suggestion. Back among the kettles, the knight would wave if
      he could.
    craft: >-
      You peel away as neatly as a stamp, amulet and all. The knight has had years to think of that, and asks
      you not to tell anyone how many.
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
    Your feet point the way you choose again. A stray sheet blows after you down the road, with a blank space
    for a headline and room for about three words.
  by_approach:
    force: >-
      Loose letters spray in all directions, and several land as a word that you had better not repeat. You
      are ink to the eyebrows, but you are facing forwards.
    charm: >-
      The press thumps thoughtfully, and runs off a correction. It is on page nine, in very small type, but it
      regrets the error and your feet accept.
    trickery: >-
      Every word in the paper is still perfectly true, only not in any way that inconveniences you. You could
      have a future in newspapers.
    escape: >-
      News travels fast, but today you travel faster. The thumping fades, and you come to country where the
      paper is not delivered.
    craft: >-
      One skilful adjustment, and tomorrow reads quite differently. You check it through for spelling, since
      you are going to have to live in it.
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
    A little further on is a patch of yellow paving with a single boot beside it, so that is what you must
    never step on. In the boot is a souvenir compass.
  by_approach:
    force: >-
      Tin makes a dreadful noise. Your wrist is your own again, with four dents in it, and a small enamel
      badge saying HERE TO HELP spins to rest at your feet.
    charm: >-
      The pleading goes out of the painted eyes, and the fingers open one by one. In all his years of
      visitors, you are the first who did not just ask for their money back.
    trickery: >-
      Something inside him goes clunk, satisfied that all is in order, and the hand springs open. You have had
      the tour without paying for it.
    escape: >-
      He is left gripping a wrist-shaped piece of air, and warning it earnestly about nothing. You rub the
      feeling back into your hand as you go.
    craft: >-
      There is a whirr, a smell of warm tin, and a row of little clicks as the knuckles let go. It is the
      first proper attention his works have had in years.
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
    Further on stands a lonely bucket and a notice reading SITE OF NEW WELL, which explains a good deal. In
    the bucket is one perfect brick, still warm, and you keep it.
  by_approach:
    force: >-
      Bricks go down with a long, satisfying roar. You walk out of the dust coloured red from head to foot,
      with mortar stiffening in your hair.
    charm: >-
      The engine pauses with a brick in the air; nobody has ever taken an interest before. It leaves you a
      gap, and cannot resist giving it a keystone.
    trickery: >-
      With tremendous speed and skill, the engine walls off a place where you are not. It is some of its best
      work.
    escape: >-
      Clink, slap, clink, slap, it goes, somewhere to the rear. By nightfall that will be the finest wall in
      Veiran, keeping nobody out of anywhere.
    craft: >-
      You make a sounder job of the way through than the engine made of the wall. Masons will bring their
      apprentices to look at it.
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
    You have nearly nine days in hand. A torn corner of the ceremony has come with you: part sixty, a small
    bow that makes anyone feel it is time they were going.
  by_approach:
    force: >-
      The order of ceremony lies in ribbons, and there are shoes everywhere. It is the shortest goodbye in the
      history of {folk}, and they will not be asking you back.
    charm: >-
      It turns out that one goodbye, if you mean it, does the work of sixty. The elder blows his nose, and
      wonders what everybody will do with the week.
    trickery: >-
      As far as anyone can tell, the proprieties have been observed. The elder ticks you off his scroll with a
      faint frown, and you take care not to wave.
    escape: >-
      Everyone is looking so hard at the shoes that nobody notices yours have gone. You will be seen off
      beautifully, a week on Thursday, in your absence.
    craft: >-
      Thanks to your contrivance, the Farewell is dealt with in record time. Several of {folk} ask quietly
      whether it would work on weddings.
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
    Four o'clock comes and goes, and finds you unmarried. The carved betrothal spoon turns up in your pocket,
    and you resolve to be very careful who you hand it to.
  by_approach:
    force: >-
      There are leeks all over {way}, and the band has stopped in the middle of a bar. Even by troll
      standards, the engagement is considered to have been broken off.
    charm: >-
      Gorse lets out a breath that flattens the bunting. It is the nicest jilting anyone can remember, and the
      cake-maker has gone pink to the ears.
    trickery: >-
      Word goes round that the match is quite impossible, and everyone says that they suspected as much. Gorse
      works hard at looking heartbroken.
    escape: >-
      Gorse is left standing with the leeks, and does not look for you very hard. There is, after all, a cake
      to be discussed with somebody.
    craft: >-
      Your handiwork settles in minutes what two families would have argued over for years. The wedding guests
      come up in turn to admire it, and forget all about you.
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
    Out of sight of {landmark}, you blink until you have caught up. Among the court papers stuck to your shoe
    is a sealed pardon, on which the clerk has forgotten to fill in the crime.
  by_approach:
    force: >-
      The court rises, some of it quite high. When the pages of the law have finished coming down, blinking is
      much the least of what you are wanted for.
    charm: >-
      A smile sets out across the judge's face, and in due course arrives. She finds you guilty of nothing
      worse than having eyelids.
    trickery: >-
      It is nonsense, but it is nonsense that the law has no answer to. The judge dismisses the case, and
      lawyers will be quoting you for centuries.
    escape: >-
      "Stop," begins the judge. You are two miles off by the time she gets to "them", and she fully intends to
      give chase.
    craft: >-
      The court examines your handiwork from every side, and enters it as Exhibit A. After that there is
      really no case left to answer.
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
    Down the road is a hill-sized grave, with a stone saying that her name was Ombra and she was kind to
    sheep. You take one of the spare candles, and nobody is next.
  by_approach:
    force: >-
      Candles roll, black hats fly, and a long boom comes from the coffin as one corner touches down. You are
      across, spattered with wax and not very proud.
    charm: >-
      A murmur passes down the line, from bearer to bearer, out of sight. Whoever has shown such feeling is
      not cutting through a funeral, they agree, but attending it.
    trickery: >-
      Strictly speaking, nobody has crossed anything. The undertaker goes over it twice in his head, and puts
      away his tape measure with regret.
    escape: >-
      Not one candle so much as flickers. The slow drum goes on behind you, and you find that you are keeping
      step with it out of respect.
    craft: >-
      It is done so neatly that the procession never loses a pace. Several bearers look sidelong at your
      workmanship, and think that she would have liked it.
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
    You walk on with your head feeling pleasantly light. The next gust drops a small gilt weathercock at your
    feet, and it points wherever the most important person is.
  by_approach:
    force: >-
      Three storeys of hat come down one floor at a time, with a crash of tiny crockery. The footmen are left
      holding slack ropes and trying to look sorry.
    charm: >-
      The duchess discovers that being gracious is also a kind of winning. She inclines her head a quarter of
      an inch, and every footman is lifted off his feet.
    trickery: >-
      She cannot look up to check anything, not in that hat, and so she has to believe you. One footman has
      seen it all, and winks.
    escape: >-
      The duchess goes on standing there, undefeated, with nobody to be taller than. You can see the top
      storey for another three miles.
    craft: >-
      Breeding is no match for engineering. The footmen, who understand the difficulties, give your work a
      small professional round of applause, and grab for their ropes again.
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
    You are on the road again with nothing extra but a pear, and no ponies at all. Its pips will grow
    overnight wherever you plant them.
  by_approach:
    force: >-
      Ribbon and torn paper lie everywhere, and eleven ponies are making for the horizon. Nobody feels any
      wish to pay you back with a better one of those.
    charm: >-
      They search their hearts and their cupboards, and can find nothing to top it. "Thank you," says one of
      {folk}, trying the words out, and leaves it at that.
    trickery: >-
      By your arithmetic nobody owes anybody anything, and they cannot find the hole in it. The last visitor
      asks you to go through it again, slowly, while he writes.
    escape: >-
      You go while they are looking for the string. The debt stands, and for years to come there will be
      parcels following you about Veiran.
    craft: >-
      There is nothing like it in any shop, so nobody can work out what it is worth. The reckoning breaks down
      altogether, to general relief.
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
    The story reaches the next village before you do, and has tripled on the way. They hang a Liar's Sash on
    you there, and anybody who sees it will believe one thing you tell them.
  by_approach:
    force: >-
      There is a long, rude noise of escaping air, and the barrel rolls away empty. The scorers confer, and
      rule that it does not count as boasting if you actually do it.
    charm: >-
      The champion goes down to her ordinary size, which is quite small. In a voice nobody has heard before,
      she admits that the soup is a bit thin.
    trickery: >-
      She has told so many whoppers that it never occurred to her to watch out for one. The scorers hold up
      every number they have.
    escape: >-
      She has shut her eyes for the bit about the whale, and misses your going. Tomorrow she will have chased
      off forty of you.
    craft: >-
      The champion looks at what you have done, opens her mouth, and cannot think how to exaggerate it. The
      scorers put down their chalk.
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
    Beyond the last of the quilt the ground is at work as usual, and you thank it, which you never have
    before. The next time you fall, it will be soft.
  by_approach:
    force: >-
      Stools topple, feathers fly, and something miles deep wakes with a snort. It was the ground's one day
      off, and every road is slightly uphill until evening.
    charm: >-
      A long, contented rumble passes under the quilt. The warden wipes an eye, and whispers that in your case
      it would probably be a pleasure.
    trickery: >-
      The warden goes through the rules, swinging gently, and cannot find that your feet have done anything.
      There will be a new rule next year, named after you.
    escape: >-
      Not a pebble stirs. You leave the ground snoring under its quilt, and it is half a mile before you
      remember that you can stop whispering.
    craft: >-
      Your arrangement works without a creak or a footprint. All along the route, people with cramp look up
      from their buckets in silent envy.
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
    You walk on very straight, at fault for nothing but your own affairs. An empty sack has caught on your
    belt, and it will hold anything that a person is tired of carrying.
  by_approach:
    force: >-
      Blame flies everywhere, and sticks where it lands. There is a strong smell of burnt dinner, and this
      particular mess, everyone agrees, really is your fault.
    charm: >-
      Somebody at the back mumbles "Actually, that was me," and then somebody else does. You feel the load go,
      a pound or so at a time.
    trickery: >-
      You shift the blame, as people have since the world began, only better. It is some time before anybody
      thinks to ask where it has gone.
    escape: >-
      You are out from under it and gone. The year's blame sits in the road with its straps dangling, and
      {folk} stand round it, not meeting one another's eyes.
    craft: >-
      Tackled as a practical matter, guilt turns out to be mostly buckles and bad packing. Your shoulders rise
      two inches, and {folk} look thoughtful.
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
    A mile on, your bag remarks that you slouch. A small skull called Aunt Tansy has stowed away in it,
    wishing to see the world and comment on it.
  by_approach:
    force: >-
      Ancestors go bounding in all directions, and a trolley wheel wobbles off alone. It will take {folk}
      weeks to work out whose jaw is whose.
    charm: >-
      Thirty skulls are grinning, and for once they mean it. The motion is carried, and one of them says that
      you remind her of herself when she had a face.
    trickery: >-
      The count comes out in your favour, and it is best not to ask how. Each fifteen is convinced that it has
      put one over on the other.
    escape: >-
      The debate is going so well that it no longer needs you. They will reach a decision in eleven years, and
      send someone to let you know.
    craft: >-
      The ancestors inspect your work, and say that it would never have been allowed in their day. By then,
      however, it has done the job.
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
    You take the road, and for a time, whatever you may say will rhyme. It wears off by the milestone, where
    someone has abandoned a rhyming dictionary thick enough to stand on.
  by_approach:
    force: >-
      There is a crash, a smash and a certain amount of dash. Even as they scatter, {folk} have to admit that
      it rhymed.
    charm: >-
      It may not scan, but it goes to the heart, and {folk} decide that they heard it. Down comes the chain,
      in a very pretty metre.
    trickery: >-
      It is the most barefaced piece of poetic licence ever seen at the Feast. They are still counting on
      their fingers when you pass the chain.
    escape: >-
      The line is left hanging, and so is the chain. Far behind you, a whole crowd is muttering "bunth, dunth,
      grunth" with less and less hope.
    craft: >-
      One part fits another with a click, which is all that a couplet ever does. The poets grumble, but {way}
      is open.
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
      The amulet slides to the very lip of the ledge and hangs there by its chain. A pebble goes over instead,
      and you do not hear it land.
    - >-
      The amulet stays where it is. Down below, a small pale hand reaches out, pats it, and holds up three
      fingers as an opening offer.
  overcome: >-
    The amulet is round your neck again, double-knotted, and you will step wide of drains for life. Tangled in
    its chain is somebody else's loss: a wedding ring engraved "Try again, Hob".
  by_approach:
    force: >-
      Iron shrieks, and rust goes pattering down into the dark for a very long time. You have the amulet, two
      skinned knuckles and a hole that somebody ought to put a fence round.
    charm: >-
      Good manners carry further down than any arm. The amulet comes back to you slightly damp, and you have
      the impression that it has been polished.
    trickery: >-
      The dark does not usually give things back, and will be cross when it works out that it has. You put the
      amulet inside your shirt and stroll.
    escape: >-
      The grating never has to budge, since there proves to be more than one way to a ledge. You come away
      cobwebbed, with the amulet in your fist.
    craft: >-
      Up it comes, turning slowly, while nobody breathes. It clinks once against the bars, just to frighten
      you, and then it is in your hand.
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
      The heap rumbles and rearranges itself, higher than before. You are in it up to the armpits, in one of
      the soft ones.
    - >-
      The heap stays put, but somewhere a rind splits. In the hush that follows you hear, from every
      direction, thousands of very small feet.
  overcome: >-
    The cheeses are behind you, though the smell will be along for some time. A little blue one, sealed in
    wax, has rolled on ahead, and you keep it for emergencies.
  by_approach:
    force: >-
      It is a massacre, with rind. You wade out of it wearing a good deal of the evidence, and dogs will be
      fond of you for weeks.
    charm: >-
      The carter has had nothing all day but remarks about the smell, and is quite undone. Even the heap seems
      to soften, and a way through is found.
    trickery: >-
      Your story has more holes in it than anything on the cart, but it holds up just long enough. You are
      through before it ripens.
    escape: >-
      Four hundred cheeses creak on undisturbed. Some while later there is a soft, distant thud, and all the
      birds leave that part of the sky.
    craft: >-
      The job is done without bruising a single rind. The carter walks round your work twice, and asks whether
      you have ever thought of going into cheese.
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
    You go on your way smelling like a kipper, and short of some eyebrow. One very small, ashamed flame is
    later found hiding in your hood, and would like to be useful.
  by_approach:
    force: >-
      The fire has never been treated so roughly in its short life. You stand panting in a ring of soot and
      geranium petals, with one cuff still smoking.
    charm: >-
      It is only a few minutes old, after all, and nobody had told it. The flame calls its babies in, counts
      them, and sits down to glow.
    trickery: >-
      Fire is bright, but not in that sense. It goes eagerly just where you meant it to, and finds nothing
      there to eat.
    escape: >-
      The heat fades from the back of your neck. A good while later the sky behind you says MANY HAPPY
      RETURNS, but you do not think you will.
    craft: >-
      Your arrangement works first time, with a long, disappointed hiss. There is talk among {folk} of keeping
      it handy, and perhaps growing something in it.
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
    The scenery further on seems firmly attached, though you keep your buttons well away from it. Wound round
    one of them is a small ball of leftover wool, the colour of distance.
  by_approach:
    force: >-
      Something snaps, and the whole horizon twitches. The run goes no further, but there is a ragged place in
      the view now, where the birds have to go round.
    charm: >-
      The landscape was only feeling a bit frayed. Given some consideration it pulls itself together, row by
      row, with a sound like a cat on a blanket.
    trickery: >-
      You spin a better yarn than the one that is coming undone, and the world goes along with it. It will do,
      provided nobody looks at the back.
    escape: >-
      You reach country that is still knitted, and stand on it gratefully. Maps of the part behind you will
      show a grey patch, marked "Being mended".
    craft: >-
      The world holds, with a slight pucker that only you would notice. One tree has gone back in upside down,
      and seems to like it.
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
    Everyone is on the far side at last, one of you with a red ring round the middle. You bring the butter
    dish, and it is agreed that this will never be mentioned.
  by_approach:
    force: >-
      There is a pop like a great cork, and a shower of grit. Your friend is out, a little longer than before,
      and not yet ready to say thank you.
    charm: >-
      It was mostly embarrassment that was taking up the room. Comforted, your friend lets out a long breath
      and slides free like a letter from an envelope.
    trickery: >-
      For one moment your friend forgets all about being stuck, and so is not. There will be words about this
      later, once the truth comes out.
    escape: >-
      There was another way all along, and from the far side your friend comes out as easily as a drawer. The
      slab keeps one button.
    craft: >-
      It is delicate work, with a muffled voice advising you throughout. Your friend is delivered in one
      piece, and claims to have nearly had it anyway.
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
    Your hands are your own again, and will never hold anything for anybody. Down the road you find a glass
    swan in your hood, without a chip on it, and pass a workman ordering pudding.
  by_approach:
    force: >-
      The piano has its say, every note at once, and there is some tinkling afterwards. You blow on your palms
      and do not stay for the reviews.
    charm: >-
      It is wonderful how much weight a little goodwill can take. The strain goes out of your shoulders, and
      the piano murmurs something grateful in a low key.
    trickery: >-
      The rope is now, by any fair reading, not your responsibility. You saunter off with your hands in your
      pockets, understanding that workman much better.
    escape: >-
      You and the rope part company. All the way down the road you listen for a very large chord, and it is
      almost worse not to hear one.
    craft: >-
      You uncurl one finger, then the rest, and your arrangement takes the strain. It is a good deal safer
      than anything the workman had planned.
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
    Your own bag is waiting round the next bend, with the other half of the shopping list. On the back an
    ogress has written that, in any trouble at all, one need only bellow "Mumsy".
  by_approach:
    force: >-
      The grip breaks, and {landmark} is left with five small dents in it. So are you. It is not a victory
      that you will be telling anyone about, least of all an ogress.
    charm: >-
      The roar wobbles, hiccups and turns into a gurgle. You are shown one enormous gummy smile, and the blood
      returns to your arm.
    trickery: >-
      It is as easy as taking something from a baby, the something being you. He stares into his empty fist,
      and then looks underneath it.
    escape: >-
      You are out of reach, less one sleeve. The roaring carries for three miles, which should at least give
      his mother something to steer by.
    craft: >-
      Ten fat fingers let go to investigate what you have done. It is the first thing he has ever admired
      without putting it in his mouth.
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
    You are out, blinking, and will be saying "Pardon?" until supper. The bell's note has lodged in your
    chest, and you can let it out, once, at full size.
  by_approach:
    force: >-
      The noise is beyond anything, and you are in the middle of it. You totter into daylight still vibrating;
      that bell will be a quarter-tone flat for ever.
    charm: >-
      Your voice comes out through the bronze so sweetly that the argument stops. Up goes the rim, and there
      are {folk}, all red in the face and all claiming the credit.
    trickery: >-
      A voice from inside a bell is very hard to doubt. You are let out in a great hurry, and are some way off
      before anyone compares notes.
    escape: >-
      The bell sits just where it fell, with nobody in it. You leave {folk} telling it loudly not to worry,
      and that help is on the way.
    craft: >-
      Working by feel, in the dark, you get several tons of bronze to see reason. The finger of light becomes
      a hand, and then an afternoon.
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
    You reach steady footing at last, and only one step in two goes click. In your shoe is the prize marble of
    the crop, with a tiny thunderstorm turning over inside it.
  by_approach:
    force: >-
      Marbles go whining off in every direction, and distant windows answer one by one. From somewhere near
      the ground the owner says, faintly, that it is quite all right.
    charm: >-
      After such nice behaviour it truly is all right, and the owner is astonished to find himself meaning it.
      Even the marbles seem to roll out from under your feet.
    trickery: >-
      A marble will go along with anything, given the slightest inclination. You supply one, and walk through
      with a perfectly straight face.
    escape: >-
      You leave the harvest to find its own level. The owner comes by once more, revolving slowly, and wishes
      you a pleasant journey.
    craft: >-
      Your method works with a long, orderly rattle, like a wave going down shingle. The owner wishes that he
      had known of it thirty harvests ago.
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
    At last you see something that you have never seen before, and could kiss it. You hang on to the
    dressmaking pattern, which may well be a map of somewhere.
  by_approach:
    force: >-
      You break the circle, and a fair amount of whatever it was drawn on. There is now one dead straight path
      in these parts, with rather ragged edges.
    charm: >-
      It only wanted somebody to be nice about it. With a stiff creak the signpost unfolds one arm, and points
      at {way}, barely ten yards off.
    trickery: >-
      The circle is expecting you round again at any moment, and you let it go on expecting. Meanwhile here is
      {way}, looking caught out.
    escape: >-
      You go off at a tangent. Your old footprints carry on round without you, and for the fifth time of
      asking {landmark} fails to appear.
    craft: >-
      A little method shows exactly where you went wrong: you have been following the armhole. After that,
      {way} is a matter of minutes.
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
    The road ahead is wonderfully free of furniture, though you will smell of mothballs and low tide until the
    next rain. A coat hanger has hooked itself to you, and it hangs on thin air.
  by_approach:
    force: >-
      Walnut cracks, and a quantity of seawater runs out over your shoes. It is a good deal more than a
      scratch, and somewhere a witch looks up from her tea.
    charm: >-
      With a little encouragement everybody relaxes, including the wardrobe. It breathes in, and the two men
      catch sight of each other and burst into tears.
    trickery: >-
      Neither man can see what is going on, and the wardrobe has only a keyhole to judge by. You are past
      while all three still believe you.
    escape: >-
      It is just as wedged from the other side. "To me," says a tired voice behind you, and after a long pause
      another says, "No, to me."
    craft: >-
      It was all a question of angles. You get by without leaving a mark on the varnish, and the removal men
      say they were just about to try that.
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
    The real door is still waiting, a long way off, with its number the right way round. You have a doormat
    under your arm to remind you, with WELCOME on it backwards.
  by_approach:
    force: >-
      It splinters like stage scenery, and the voice stops in the middle of your name. You knew that it was
      not real, but your hands go on shaking for a mile.
    charm: >-
      The voice is quiet a moment. Then it tells you to go carefully and wrap up warm, which is just what the
      real one would have said.
    trickery: >-
      It was pretending to be home, so it can hardly complain about a little pretending in return. The hall
      light stays on for somebody who is not coming.
    escape: >-
      The smell of supper follows you further than seems fair. You keep your eyes to the front until the air
      smells only of Veiran.
    craft: >-
      With something practical to do, you can see it as a piece of joinery, and not a good one. The ache eases
      as you work.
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
    You are wide awake, and it is still the same century. One feather has come with you, and a stroke of it
    would send a bull to sleep.
  by_approach:
    force: >-
      Nothing wakes a person up like losing their temper. It snows feathers for a quarter of an hour, and you
      march through them sneezing, on decidedly the wrong side of the bed.
    charm: >-
      The bed only ever wanted to be good to somebody. It takes your answer nicely, smooths its own pillow and
      lifts the weight from your eyelids.
    trickery: >-
      The quilt settles with a sigh, under the impression that all is well for a hundred years. You tiptoe
      off, so as not to wake it.
    escape: >-
      Each step away is a little less like wading. You will think about that pillow on every lumpy night for
      the rest of your life.
    craft: >-
      Nobody could doze through a job as fiddly as that. By the time it works your head is as clear as a cold
      tap, and the bed is just furniture.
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
    Down the road your stomach gives a plain, ordinary rumble, and you are delighted to hear it. A napkin is
    tucked in your collar, and it produces one honest sandwich a day.
  by_approach:
    force: >-
      Every dish you ever loved goes flying, and breaks like wax. You are sorry about the one nobody makes any
      more, even now that you have seen the wick.
    charm: >-
      One generous moment fills you as the whole table could not. A guest lowers his fork, for the first time
      in years, and says that he believes he has had enough.
    trickery: >-
      The feast believes that it has had you, and your place card turns itself face down. You leave before
      anything can bring the bill.
    escape: >-
      The clatter of forks dwindles behind you. One chair stays empty, with your name on it, while the gravy
      slowly grows a skin.
    craft: >-
      Your remedy takes hold, and all at once the banquet smells of nothing but candle ends. You could not eat
      another thing, and you have not eaten one.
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
    You go on, with no idea what happens next, and it is rather bracing. You have only the ribbon, and a
    glimpse of one line near the back, which began "Luckily".
  by_approach:
    force: >-
      Scraps of your life come fluttering down all over {way}. The nearest says "with quite unnecessary
      violence", and you feel an odd twinge in your own spine.
    charm: >-
      The book has always been fond of you; you are its main character. It turns over to a clean page, and
      lets you go and find something to put on it.
    trickery: >-
      It is a twist that the author never saw coming. You slip out between two paragraphs while the book is
      leafing back to see what it missed.
    escape: >-
      "And so they left," the page presumably says. You will never know how well it put it, and that nags for
      about a mile.
    craft: >-
      With a little skilled attention, the book proves quite possible to put down. It describes your method
      admiringly, but you do not stay to read that.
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
    By the first milestone your winnings have turned to dry leaves, castle and all. You have everything you
    came with, and also, among the leaves, the fox's fifth ace.
  by_approach:
    force: >-
      Cards burst from the velvet waistcoat in astonishing numbers, nearly all of them kings. You leave the
      game with ginger fur on your sleeve and no invitation to play again.
    charm: >-
      The fox has no idea how to play against someone who means well. He lays his hand face up, and then,
      after a struggle, the other one.
    trickery: >-
      The fox goes back over it move by move, and his whiskers droop with admiration. He has not been so
      thoroughly done since he was a cub.
    escape: >-
      You quit while you are ahead, which he had always understood to be impossible. The sound of shuffling
      goes on behind you, a little forlornly.
    craft: >-
      Thanks to your ingenuity, luck has nothing further to do with it, and nor has cheating. The fox knows no
      third way to play.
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
      She leans her whole weight against your legs, just as she used to. You are not going anywhere yet. Her
      ears are exactly as soft as you remember.
    - >-
      It comes to nothing, and she does not bark or blame you. She only sits down to wait for you, and you
      find that you cannot go.
  overcome: >-
    There are white hairs on your knees, and you do not brush them off. Some way on you find the ball in your
    pocket, and it always comes back.
  by_approach:
    force: >-
      It works, and you would give a good deal for it not to have. You tell yourself that it was never really
      her, all the way along {way}.
    charm: >-
      Her tail thumps twice, the way it did. She never knew that there was anything left unsaid, and now there
      is not.
    trickery: >-
      She falls for it, as she did every single time when you were small. She always thought that being fooled
      by you was part of the game.
    escape: >-
      You do not look round, because you know just how her ears will be. It is only a short stretch of road,
      and the longest you have walked.
    craft: >-
      She supervises the work with her nose in the way, as she always did. When it is done, so is something
      else, and you can go on.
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
    By the next stream your fingertips are their own colour again. At the very bottom of your pocket is one
    honest copper penny, which tells you what things are really worth.
  by_approach:
    force: >-
      Gold is soft stuff when it comes to it. The whispers rise to a squeal and scatter, and you stand there
      with torn pockets, having just beaten up a fortune.
    charm: >-
      The coins have no answer to a generous heart; it is the one thing that they cannot quote a price for.
      They mutter a bit, and go back to being metal.
    trickery: >-
      Money will believe anything, if it is said with confidence. The whispering turns to an anxious
      discussion among the coins, and you are no longer part of it.
    escape: >-
      The offers get wilder as they get fainter. The last that you hear is something about a pony and a
      swimming pool, and then only birds.
    craft: >-
      Busy hands cannot grab. By the time the job is finished the fever has broken, and you are prouder of
      your work than of anything the coins suggested.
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
    One grey glove lies on the road ahead, with the hidden line printed backwards on its thumb: "for now". It
    occurs to you that nobody bargains who is sure of winning.
  by_approach:
    force: >-
      Ink runs across {way} from the wreck of a very good desk. Negotiations have broken down, and the enemy
      will have no trouble understanding your reply.
    charm: >-
      The envoy caps her pen, and looks for a moment like somebody with a home to go to. She says, off the
      record, that she hoped you would not sign.
    trickery: >-
      She blots her papers, perfectly satisfied, and you are bound to nothing at all. Somebody is going to
      have a dreadful evening when that is read closely.
    escape: >-
      The offer remains open, and so does the pen. A great many people whom you will never know go on with
      their afternoon.
    craft: >-
      She came prepared for every argument, but not for anything practical. Your work leaves the contract with
      no more hold on you than a laundry list.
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
    The job is still yours, and fits better. Down the road lies a dropped box of his signed portraits, on
    polished steel, and one makes a decent mirror, with a hero in it.
  by_approach:
    force: >-
      The armour folds like a pie dish, and the famous jaw turns out to have been glass. He will not be
      getting his deposit back on that shield.
    charm: >-
      His chin wobbles, which takes some time. He confides that he has never actually been on a quest, and
      asks in a small voice what it is like.
    trickery: >-
      He takes in every word, nodding nobly, with his best side towards you. It is hard to believe that so
      much head could have so little going on in it.
    escape: >-
      He is still in the middle of his speech, with one foot on a rock. The amulet bumps against your chest as
      you go, as heavy as ever.
    craft: >-
      You do something useful, and he watches as one might watch a conjuror. After that there is no more talk
      of who is qualified.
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
    Your weight settles on you again like an old coat, and you moult a little along the road. There is one
    great leap left in your heels, for when you need it.
  by_approach:
    force: >-
      You come down the hard way, in a burst of small feathers, and leave a dent. Everything hurts, and every
      bit that hurts is definitely a person.
    charm: >-
      The sky takes it well. It sets you on your feet as carefully as an aunt putting down a baby, and says
      nothing about visiting more often.
    trickery: >-
      The air is looking the other way when you slip out of it. You are several steps along {way} before even
      your own heart realises.
    escape: >-
      You cross the edge of the enchantment, and your knees remember their job. Behind you all that lovely air
      goes on holding up nothing.
    craft: >-
      People have laboured for centuries to get off the ground, and you may be the first to put such skill
      into the opposite. It is a beautiful landing.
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
    The itch fades, and you find that you can think about other things. Later there is a giggle from your bag:
    a much smaller box, firmly shut, labelled NOR THIS ONE.
  by_approach:
    force: >-
      The label said nothing about that. A leg of the stool lands some way off, and the giggling gives way to
      a deeply shocked silence.
    charm: >-
      People have only ever cared about what was inside it. Liked for itself, the box goes warm at the corners
      and stops tugging at you.
    trickery: >-
      Now it is the box that does not know something, and it cannot bear it. You can hear it rattling with
      curiosity as you stroll away.
    escape: >-
      This time, when you have walked away, you find that you have walked away. The giggle behind you ends on
      a rising note, like a question.
    craft: >-
      A mystery is no match for a bit of method. When you have finished, it is merely a box, about six inches
      long, with rather poor hinges.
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
    Further on, a humming passes high overhead, hurrying back the way you came. In your pocket is a small
    boy's best thing, a stone with a hole in it that shows hidden things.
  by_approach:
    force: >-
      The uproar shakes every leaf for a mile, and somewhere a humming stops dead. Your hand is free, and it
      feels very cold where the small one was.
    charm: >-
      He has been good for two days, and now at last he feels safe enough to howl. Afterwards he wipes his
      nose on your sleeve, and is much better.
    trickery: >-
      He believes you at once, because you are bigger than he is. You have seldom had an easier success, or
      enjoyed one less.
    escape: >-
      He stays by {landmark}, as he was told to, being good. For the rest of the day you find yourself
      listening to anything that hums.
    craft: >-
      He is so interested in how it works that he lets go of your hand to point. It is just the thing, he
      says, and his mother will want one.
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
      The ghost hardly notices, being worried about the parrot. She begins telling you the plot from the
      beginning, and the air grows very cold.
    - >-
      She is no nearer to resting, and starts to weep frost. A fat old mouse looks out of the binding, with
      the air of one who knows.
  overcome: >-
    For miles you catch yourself worrying about that windmill. A pressed violet has fluttered into your
    sleeve, a bookmark ninety years old that always finds the right page.
  by_approach:
    force: >-
      There is a shriek, a gust of cold and a blizzard of mouldy pages. As endings go it is abrupt, and you
      have frost in your eyebrows until teatime.
    charm: >-
      The ghost lets out a breath that she has been holding since before she died. The air warms by several
      degrees, and smells faintly of libraries.
    trickery: >-
      "I knew it," breathes the ghost, who knew nothing of the kind. It is all made up, of course, but then so
      was the rest of the book.
    escape: >-
      You leave two ladies in suspense, one of them from a windmill. Behind you comes the small damp sound of
      a book being opened again at page one.
    craft: >-
      She watches your work with her knuckles in her mouth, and slightly through it. It holds together, she
      says, far better than the plot ever did.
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
    A distant cough sends something glinting over your head and into the road. It is the cause of it all, and
    yours to keep: a bent silver trumpet that still plays.
  by_approach:
    force: >-
      The bellow takes slates off roofs in the next valley. You pick yourself up, wet through, fairly sure
      that the tooth is no longer what he is thinking about.
    charm: >-
      Half of it was being frightened, and having nobody big enough to tell. The great face smooths out, and
      all around you {folk} fall asleep where they stand.
    trickery: >-
      He is so completely taken in that he forgets which side it was. You leave him prodding both cheeks, with
      an expression of dawning hope.
    escape: >-
      The sobs come up through your soles for a long way. You brush your teeth that night with unusual care,
      right to the back.
    craft: >-
      It is less like dentistry than quarrying, but you make a lovely job of it. The giant tries a cautious
      bite of air, and unties the sail.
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
      The star flickers and sinks to a dull red. It asks whether you would mind talking to it, about anything,
      as it has never been in the dark before.
    - >-
      The star shivers, and sheds a point. When someone nearby happens to wish for something, it glows for
      just a second.
  overcome: >-
    A speck of starlight has worked in under your thumbnail, and will not wash out. From now on, however dark
    it is, one small light will know you by name.
  by_approach:
    force: >-
      There is a white flash, a streak and a smell of struck flint. You are left with singed cuffs and a
      scorch mark, and tonight some sailors will be checking their sums.
    charm: >-
      Orange warms to yellow, and yellow to a white that you cannot look at. It has been admired from a
      distance all its life, but never cared for close to.
    trickery: >-
      Stars see everything and understand very little. This one brightens at once on the strength of what it
      now believes, and it is real light, however you came by it.
    escape: >-
      The ticking grows fainter behind you, which may be only the distance. When evening comes, you put off
      looking up for as long as you can.
    craft: >-
      Nobody has ever serviced a star before, but the principle proves simple enough. It catches with a soft
      thump, and throws your shadow half a mile.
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
      She waits until you have quite finished, gives you a peppermint and ties herself to the chair. Her
      smallest grandson announces that he is staying too.
    - >-
      The chair rocks on. "It's going to flower this year," she says. "He promised." The cart driver calls
      that he can wait ten more minutes.
  overcome: >-
    A rolling pin lies in the cart ruts further on, with a label in an old lady's writing that tells you where
    to aim. All that afternoon you keep smelling quince blossom.
  by_approach:
    force: >-
      It leaves two deep grooves where the rockers were, and a bruise on your shin the exact shape of a small
      boot. The family cannot quite bring themselves to thank you.
    charm: >-
      The chair slows, and stops. "He'd have liked you," she says crossly, and asks if everyone is going to
      stand there all day or find her hat.
    trickery: >-
      She goes along with it like a lamb. Only afterwards do you remember the look she gave you, and wonder
      who was sparing whose feelings.
    escape: >-
      Creak, creak, goes the chair behind you, as steady as a clock. Whatever is coming will have to deal with
      her itself, and you could almost pity it.
    craft: >-
      She goes over your work inch by inch, looking for something to object to. Her husband would have done it
      differently, she says, and it would have fallen to bits.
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
    The road goes on, well past the place where the dream left off. A white bird is pecking about on it, and
    close to, it is only a pigeon that has been in the flour.
  by_approach:
    force: >-
      There was nothing like that in the dream. Dread gives way to sheer indignation, and you expect to be
      hearing about it for the rest of the journey.
    charm: >-
      Still shaking, your friend gets up anyway. Nothing has been proved about the dream, but it is a much
      smaller thing with two of you carrying it.
    trickery: >-
      The colour comes back into your friend's face. You will own up one day, when it is all over, and you
      find that you are counting on there being one.
    escape: >-
      You go on, just as you did in the dream. After a horribly long minute there are footsteps behind you,
      hurrying, and that part is new.
    craft: >-
      Your friend turns your handiwork over, and admits that the dream had nothing of the kind in it. If it
      was wrong about that, it may be wrong about the rest.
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
    You have not been eaten, which was by no means the likeliest result. That night a howl comes over the
    hills and lodges in your throat, and any wolf in Veiran will answer it.
  by_approach:
    force: >-
      It is quick and rough, and leaves grey fur and twisted wire all over the ground. Three pairs of eyes
      watch from behind {landmark}, and will know you again.
    charm: >-
      She looks at you for a long moment, and swallows. "I said probably," she says, and one of the cubs sits
      down on your foot.
    trickery: >-
      She has never told a lie, and so does not know one when it is held under her nose. You come away whole,
      and feeling like the less respectable animal.
    escape: >-
      "Very sensible," she calls after you. "I would have." You could have borne it better if she had snarled.
    craft: >-
      You manage the whole job without once coming within reach of the teeth. The wolf, who was measuring,
      says that it was very nicely judged.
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
    For years the children of these parts will act out what you did, and argue over who has to be you. You
    have somehow come away with the back half of the horse.
  by_approach:
    force: >-
      You bring the house down, beginning with the curtain pole. The children have never seen anything so
      violent in their lives, and consider it well worth a button.
    charm: >-
      The fidgeting stops, row by row, and a toffee halts halfway to a mouth. In the wings the old showman is
      crying into his hat.
    trickery: >-
      None of it is true and everybody believes it, which the showman says is all that theatre ever was. Not
      one button is asked for back.
    escape: >-
      You make your exit, pursued by nothing. Behind you an old voice quavers that he will now give his
      impression of half a horse.
    craft: >-
      A long "Ooooh" goes up from the benches. Your handiwork takes three curtain calls, and the showman
      begins to wonder why he ever bothered with actors.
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
      In the midst of it he blunders to within a yard of her, remarks that it is mild for the time of year,
      and comes back. She has done up the first buckle.
    - >-
      His nerve goes, and he eats the letter. He does let slip that he has always lit her lamp first, though
      it is a mile out of his way.
  overcome: >-
    At dusk you come on a long brass lighting pole, left against the last lamp, and take it along. You think
    of one or two things you had better say when you get home.
  by_approach:
    force: >-
      Forty years of delicacy end in about four seconds, with some broken lamp glass. The net-mender drops her
      bag and comes running, shouting a pet name that nobody knew she had for him.
    charm: >-
      The lamplighter straightens up, and something behind his face catches and burns steady. "Well, you took
      your time," she says, before he has got any further than "Dear".
    trickery: >-
      It is a shameless piece of management, and it does in a minute what honesty has not done in forty years.
      Over by {landmark}, the packing stops.
    escape: >-
      You leave him sucking his pencil. At the last sight you have of them, she has taken everything out of
      the bag again, and he has added a comma.
    craft: >-
      Words were never going to do it, but he understands a thing that works. So does she, being in nets, and
      she looks from it to him and puts down the bag.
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
      "Never mind," says the monster, and starts putting the jellies away one at a time. You could not leave
      now if you were on fire.
    - >-
      It tries to smile, and the few of {folk} who had crept closer run for their lives. The candles on the
      cake are nearly down to the icing.
  overcome: >-
    Whatever else is said of this birthday, somebody came. A party bag turns up among your things, with your
    name on it in careful claw-writing and a squeaker that can be heard for miles.
  by_approach:
    force: >-
      There is jelly on {landmark}, and twenty-nine chairs are on their backs. A paper hat rolls a little way
      after you, and you wish very much that it would not.
    charm: >-
      Nine eyes fill up, one after another, which takes a while. The monster says that this is its best one
      yet, and that it has had two hundred.
    trickery: >-
      The monster believes every bit of it, and thanks you for going to so much trouble. You rather hope that
      nobody ever explains.
    escape: >-
      It did say that you must not feel you have to stay. A long way behind you, one voice starts on the
      birthday song, leaving a gap for the name.
    craft: >-
      Nobody has ever gone to any trouble on its account before. The monster looks at your handiwork with each
      eye in turn, so as to make it last.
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
    You will never again leave a drink unfinished. The guest's cup turns up in your bag with its spoonful
    still in it, and however often you tip it, it is never quite empty.
  by_approach:
    force: >-
      Something cracks, deep down, and the knocking stops. What comes up first is mud, at great speed, and you
      get most of it; the pump will never stand straight again.
    charm: >-
      The knocking pauses, as if it had only been waiting for someone to say come in. There is a gurgle, and
      the girl holds out both hands.
    trickery: >-
      It should not be possible to swindle a drought. Nevertheless there is a dark patch spreading in the
      dust, and {folk} are too polite to ask questions.
    escape: >-
      Nobody reproaches you, and the girl even waves. You hear that knocking in every pipe for a long time
      afterwards.
    craft: >-
      A cough, a spit of rust, and your work runs clear and cold. Nobody cheers at first, because everybody
      has their mouth full.
  cues: [water, pump, pipe, cup, prime, pour, knock, dig, dug, unblock, rain, dowse, spring, repair]
