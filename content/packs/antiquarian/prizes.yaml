- id: prize-widows-compass
  name: the Widow's Compass
  legend: >-
    When her husband's ship failed to come home, the instrument maker Oriel Sabeth built a compass that pointed to
    him instead of north. It is called the most faithful object ever made. Set to a new name, it would find anyone
    alive.
  first_clue: >-
    A parcel reaches you, forwarded so often that it is mostly labels. Inside is a compass case, empty, and a note
    from a dealer who has since vanished: "I know where the rest is. So do the people outside."
  lore:
    - >-
      You turn up a copy of the widow's log. She took a bearing every night for six years, and the needle kept
      moving. Drowned men drift, but they do not go inland for the grape harvest.
    - >-
      A bailiff's report supplies the next chapter. She found him running a tavern under another name, ate a meal
      there without lifting her veil, and left no tip.
    - >-
      Plotted on a map, the voyages of her next thirty years all run directly away from the needle. She saw most of
      the world like that, and wrote on the day when he was furthest off, "Fine morning. Perfectly happy."
  seen: >-
    The Widow's Compass hangs in rings of red gold, small enough to close a hand on. Its needle is a straightened
    wedding band. Someone has polished the tail bright with her thumb and let the point go black.
  kept: >-
    You whisper to the Widow's Compass the name of someone you lost touch with long ago. The needle swings round at
    once and holds. It is a week before you decide which end to follow.
  taken: >-
    The Widow's Compass goes to people with a long list of names. You spend the winter writing to everyone who might
    be on it, and advise them to keep moving.
  left: >-
    The Widow's Compass stays behind, faithful as ever. In the dark the needle goes on pointing at a small, untended
    grave on the other side of the world.

- id: prize-listening-crown
  name: the Listening Crown
  legend: >-
    No ruler who wore the Listening Crown was ever plotted against, for it carried every whisper in the kingdom to
    the royal ear. Three modern governments have denied looking for it, one of them before being asked.
  first_clue: >-
    An old coin turns up in your change. The king on it wears a crown with two silver ear trumpets, and an
    expression of terrible fatigue. Within the hour a stranger has offered you a motor car for it.
  lore:
    - >-
      You piece together the list of its kings. There are ninety in a single century, and not one was murdered.
      Beside each name a clerk has written the same word, which seems to mean "went to live by a lake".
    - >-
      One king left a diary. He had hoped for conspiracies, and what he got was every toothache, leaking roof and
      hungry baby in the land, all night long. By the fourth day he was out mending the roofs.
    - >-
      The goldsmith's bill survives, and the palace never paid it. The crown was ordered by the kingdom's
      washerwomen, who saved for nineteen years and had it delivered as a gift from an admirer.
  seen: >-
    The Listening Crown sits on a cushion, a band of pearls with a silver trumpet curling down to each ear. A tiny
    murmur leaks from it. Two wads of ancient wool lie close by.
  kept: >-
    You try on the Listening Crown just once, for about a minute. Then you put it in a hatbox, go three doors down
    the street, and ask an old man you have never spoken to whether he would like his coal carried up.
  taken: >-
    The Listening Crown is carried off to overhear the secrets of the mighty. It will do that. It will also do
    everybody else, and you hear that its new owners are buying a great deal of cotton wool.
  left: >-
    The Listening Crown remains below, murmuring to nobody. Now and then, when you have had a bad day, you find
    yourself telling it so under your breath.

- id: prize-rain-tally
  name: the Rain Tally
  legend: >-
    A queen of the dry country once diced with the sky and won eleven years of rain. The debt was notched on a rod
    of blue jade and the rod split in two. Whoever holds up her half may collect, wherever they please.
  first_clue: >-
    A retired meteorologist sends you a rubbing of a notched rod, and a lifetime of figures. Somewhere on earth, he
    says, a little rain is being held back every season. His postscript says that his rooms have been searched.
  lore:
    - >-
      A granary account shows that the queen collected only once, for as long as it takes to sneeze. The next entry
      is for boats.
    - >-
      You find the terms of the wager, and they include interest. After three thousand years the sky owes rather
      more water than there is room for, and the whole sum falls due if the rod is ever broken.
    - >-
      The queen's last letter explains why she never called in the rest. A debtor is polite, she says. So long as
      the tally is kept and never presented, the sky will send a shower each spring, just to stay on good terms.
  seen: >-
    The Rain Tally is as long as your forearm, blue jade split clean down its length. The air around it smells of
    wet dust. A cloud the size of a bun hangs overhead, keeping an eye on it.
  kept: >-
    You carry the Rain Tally to a district that has had three dry years, take it half out of your pocket, and cough.
    It rains gently until Thursday. You have not needed an umbrella since, as the weather goes round you.
  taken: >-
    The Rain Tally leaves in the hands of people who have not read the terms. All that year the clouds hang low and
    anxious wherever they go, and you take rooms on an upper floor.
  left: >-
    The Rain Tally lies where nobody can present it. The sky is not certain of that, and next spring the shower
    comes as usual.

- id: prize-unbeaten-sword
  name: the Unbeaten Sword
  legend: >-
    Marshal Teshune carried it to thirty-one battlefields and held every one. Armies are said to have gone home at
    the sight of her hand on its hilt. Every war ministry in the world has a thin file on it and would like a
    thicker one.
  first_clue: >-
    You are left a tassel of scarlet silk in the will of a fencing master you barely knew. Knotted into it is an
    armourer's tag with half an address. Two mourners at the reading ask to hold it, and one has to be made to give
    it back.
  lore:
    - >-
      You find the Marshal's casualty lists, all thirty-one campaigns on a single sheet. They come to one mule, of
      old age.
    - >-
      A pawnbroker's ledger records a sword blade, very fine, pledged by a young officer to feed her company through
      the winter. It is dated the year before her first victory. She never came back for it.
    - >-
      The memoirs of her greatest enemy settle the matter. All the generals knew, he says. But a man could go home
      with honour from the Unbeaten Sword, and they had harvests to get in. They clubbed together for her tomb.
  seen: >-
    The Unbeaten Sword rests in a scabbard of black sharkskin, with thirty-one enemy banners folded beneath it. Your
    mouth goes dry at the sight. It would balance oddly, you think, with so much of the weight in the hilt.
  kept: >-
    You never draw the Unbeaten Sword. You do lend it, quietly, to one side in a border dispute, and the other
    side's general sends you a case of wine with no note.
  taken: >-
    The Unbeaten Sword is borne away in triumph. Sooner or later its new owners will face somebody dangerous and
    pull on that hilt, and you would give a good deal to be there.
  left: >-
    The Unbeaten Sword stays with the Marshal's banners. You tell everyone that you saw the blade, and that it was
    terrible. Her record stands at thirty-two.

- id: prize-glass-nightingale
  name: the Glass Nightingale
  legend: >-
    It can hear one thing and repeat it for ever. The last to speak to it was the alchemist Ysmene Dar, on the night
    she finished her great work, and it has held her words for six centuries. Everyone assumes that they are a
    recipe for gold.
  first_clue: >-
    A glass feather comes to you in a matchbox, with no letter. When you flick it, it rings with half a syllable in
    a woman's voice. The matchbox has been opened and glued shut again by someone in between.
  lore:
    - >-
      An apprentice's notebook confirms that Dar really did make gold, one Tuesday, and used it to prop a door. Her
      great work was something else, and she began it the week her physician called.
    - >-
      Her household accounts show a daughter, aged three, and blind. They also show two hundred glass birds, made
      and smashed. In the margin by each she has written "does not sound like me".
    - >-
      You find a complaint from a neighbour, dated eighty years on. The old blind woman next door winds that bird
      every single night, he writes, and he now knows the story of the hedgehog by heart.
  seen: >-
    The Glass Nightingale perches on a little bedpost, every wheel visible in its breast. Its back is worn cloudy
    with stroking. As you come near it lifts its head, and a tired, warm voice asks whether you are lying down
    properly.
  kept: >-
    Chemists queue to hear the Glass Nightingale, pencils ready. It tells them about a hedgehog who could not find
    his way home. Several ask to hear it again, and a Nobel laureate has to be covered with a coat and left until
    morning.
  taken: >-
    The Glass Nightingale is taken away to be questioned. Four cryptographers will spend years on it, and conclude
    that the hedgehog stands for mercury.
  left: >-
    The Glass Nightingale stays behind. Some tremor must have nudged its spring, for as you go you could swear that
    you hear it, far down, beginning the story to whoever is there.

- id: prize-everlasting-lamp
  name: the Everlasting Lamp
  legend: >-
    Lit before the invention of the alphabet, it has never gone out. Whatever it burns, a thimbleful has lasted
    forty centuries, and the mere rumour of it can knock two points off the price of oil.
  first_clue: >-
    A dead explorer's camera comes into your hands with one plate left in it. Developed, it shows a chamber sealed
    for four thousand years, and the picture has been taken without a flash.
  lore:
    - >-
      Three travellers describe the lamp, centuries apart, and agree on everything except the wick. It is flax in
      the first account, silk in the second, and in the third it looks very like a bootlace.
    - >-
      You find the confession of a tomb robber. He reached the lamp and saw that it was an ordinary one, nearly dry.
      He could not bear to be the man who let it go out, so he gave it the oil from his own lantern and went home in
      the dark.
    - >-
      His was no isolated case. The lamp has a slow wick and a deep well, and you count sixty-two thieves, soldiers
      and professors who came to take it. Each arrived just in time. By your arithmetic, it is due again this month.
  seen: >-
    The Everlasting Lamp is plain brown clay, with a thumbprint in the handle. Around it stand the empty flasks of
    four thousand years: horn, bronze, glass and one sardine tin. The flame is the size of a barleycorn, and
    sinking.
  kept: >-
    You bring the Everlasting Lamp the whole way home inside your coat, feeding it hair oil and butter. It stands in
    your front window now. The neighbours have drawn up a rota.
  taken: >-
    The Everlasting Lamp is carried off, and its secret cannot last a day. Yet you hear later that it is still
    alight. One of the hired hands has been getting up in the night.
  left: >-
    The Everlasting Lamp stays in its place, with a little of your own oil in it, for you seem to have come away a
    flask short. You leave a few clues lying about for whoever is next.

- id: prize-wrong-atlas
  name: the Wrong Atlas
  legend: >-
    Brother Pell never left his monastery, and his atlas of the world is wrong on every page. It was a joke for five
    hundred years. Then a volcano put up an island exactly where he had drawn one, with the same two bays.
  first_clue: >-
    A loose leaf of vellum slides out of a second-hand book. It is a medieval map, badly foxed, and it shows the
    Panama Canal. Along the torn edge runs a note on where the rest was sent for safety.
  lore:
    - >-
      You collect a dozen of Pell's famous blunders, and seven have since come true. A river has moved to oblige
      him. The obvious conclusion is that the man was a prophet.
    - >-
      The abbot's punishment book suggests otherwise. On the day Pell upset his ink over folio twelve, a lake
      appeared in the next valley, on top of the abbey's turnips. The world is copying him, and the nearer parts get
      it first.
    - >-
      Pell worked it out too. He spent his last years adding tiny wells to all the deserts, and a safe harbour to
      every bad coast. He left the final page blank, and sent the book as far as he could from anyone with a pen.
  seen: >-
    The Wrong Atlas lies open, no bigger than a tea tray, its seas still wet-looking. A dead gnat is pressed into
    one corner of the Pacific. You have sailed past that archipelago, and always thought it had a lot of legs.
  kept: >-
    You lock the Wrong Atlas in a room where no ink is allowed. Only once do you weaken, and somewhere a village
    that has carried its water six miles finds a spring behind the school.
  taken: >-
    The Wrong Atlas goes off with people who own a ruler and a red pencil. You have taken to checking the coast each
    morning.
  left: >-
    The Wrong Atlas stays far from any pen. The damp must be getting at it, though. Sailors have begun to report a
    soft green country in the southern ocean, roughly circular, and spreading.

- id: prize-missing-elephant
  name: the Missing Elephant
  legend: >-
    Two empires agreed to settle their war with one game of chess. On the fifth day a piece vanished from the board,
    an elephant cut from a single ruby. The treaty still stands: whoever brings it back may make the next move, and
    claim both thrones.
  first_clue: >-
    A newspaper chess column prints a position that you have seen before, on a very old tomb, with one square empty.
    The setter offers a prize for the solution and gives a map reference. Next day the column is about gardening.
  lore:
    - >-
      The treaty has a second clause. Until the game is finished, neither side may raise an army. The adjournment
      has now lasted twelve hundred years, and both countries have become known for their cheese.
    - >-
      You set up the position and play it through. The elephant mates in one. The finest player of her age sat
      looking at that move for two days, and then asked for a window to be opened.
    - >-
      Her opponent's laundry list mentions a sleeve torn by something heavy, and her own mentions two tickets for a
      boat. They stole it together. They are buried in one grave, with the score cut on the lid: 4,016 games each.
  seen: >-
    The Missing Elephant glows like a coal, as big as a fist, with its trunk raised. One ear is chipped. It is
    holding down a stack of yellowed score sheets, kept in two different hands.
  kept: >-
    Two ambassadors call on you, separately, to ask whether you have found the Missing Elephant. You say that you
    have not. Each looks at it, there on your mantelpiece, and thanks you with tears in his eyes.
  taken: >-
    The Missing Elephant is on its way back to the board. In two small, peaceful countries, people are going up to
    their attics to see whether anybody kept a helmet.
  left: >-
    The Missing Elephant remains missing. You inform both governments that the game is still adjourned, and a cheese
    arrives from each of them every year for the rest of your life.

- id: prize-spare-hour
  name: the Spare Hour
  legend: >-
    When the astronomers of Old Kessary reformed the calendar, they had an hour left over, and put it in a glass.
    Turn it, and the world stands still while the sand runs. It runs only once, and nobody has ever dared.
  first_clue: >-
    Your watch comes back from the mender with a slip of paper. He found one grain of silver sand in the works,
    falling very slowly, and he cannot make it land. He has seen such a grain once before, and has written down who
    had it.
  lore:
    - >-
      You trace its owners: a general, a surgeon, a woman condemned to hang. Each had it to hand at the worst moment
      of their life, and each thought that something worse might come along.
    - >-
      Two drawings of the glass, made a century apart, show different levels of sand. It can be laid on its side and
      stopped, then. Somebody has been at it, a few seconds at a time.
    - >-
      The culprit was a caretaker, and he kept a list. Four seconds, to catch a child on the stairs. Nine, to think
      of a kinder answer. Half a minute, to look at his wife in the garden. He notes that there is plenty left, if
      people are sensible.
  seen: >-
    The Spare Hour lies on its side in a frame of black wood, the sand inside it bright as fish scales. A moth hangs
    motionless in the air beside it. There look to be about fifty minutes left.
  kept: >-
    You mean to save the Spare Hour for a real emergency. But on the last evening of the journey home the light is
    so good, and everyone is laughing, and you let it have ten seconds.
  taken: >-
    The Spare Hour is gone. One afternoon you find that your tea has a skin on it between one sip and the next, and
    you know that they have spent the lot.
  left: >-
    The Spare Hour stays on its side, still being saved for later. You take to arriving at stations a little early,
    and looking at things.

- id: prize-false-star
  name: the False Star of Ombray
  legend: >-
    The Star of Ombray is the finest sapphire in the world, and anyone may see it for sixpence. Far more sought
    after is the copy, which the forger Anselm Quill took twenty years to make, and which he was caught carrying out
    of the treasury.
  first_clue: >-
    A jeweller's eyeglass is posted to you from a prison infirmary. Look through it at a lamp, and you can read a
    message scratched on the lens: "They never asked which way I was going." There is a second line, much smaller.
  lore:
    - >-
      The trial record is curious. Six experts were shown both stones, and all six picked the copy as genuine. Quill
      was offered a pardon to explain how it was done, and asked instead whether they had noticed the facets at the
      back.
    - >-
      His workbook reveals that he got into the treasury fourteen times. He swapped the stones, went home, thought
      of an improvement, and broke in to swap them back. On the night of his arrest he had lost count.
    - >-
      A bill from the royal household, older than Quill by a century, is for "one large blue paste, and silence".
      The Star in the treasury was always glass. Quill never knew, and to match it he had taught himself to make
      real sapphires in a bread oven.
  seen: >-
    The False Star of Ombray fills the place with a blue like the last minute of dusk. It is the size of a hen's egg
    and quite flawless. Beside it lies a note in the forger's hand: "Nearly."
  kept: >-
    You have the False Star of Ombray valued, and the valuer has to be given brandy. You exhibit it as a forgery,
    with Quill's name in large letters. It is the first time that he has been credited with anything.
  taken: >-
    The False Star of Ombray is taken off and tested by every means known to science. It proves to be a real
    sapphire. Its new owners are convinced that you have cheated them somehow.
  left: >-
    The False Star of Ombray shines on where nobody can admire it. Quill would be relieved. He was never happy with
    the back.

- id: prize-winter-pear
  name: the Winter Pear
  legend: >-
    One fruit is left from the orchard of the Deathless King, sealed in amber with the bloom still on it. A single
    bite is said to be good for five hundred years. The people who want it most are very rich, and in a hurry.
  first_clue: >-
    A botanist friend shows you a pear leaf from a collection pressed in 1710. It is green, and since Monday it has
    put out a root. She has copied the collector's label for you, which is as well, because that night the original
    is stolen.
  lore:
    - >-
      You find the tomb inscription of the Deathless King. He ate a pear every day, it says, and was sixty-one. His
      title seems to have been a compliment.
    - >-
      A tax roll shows what the orchard was really good for. Its trees fruited under snow, in salt ground, in any
      year at all. While they stood, nobody in that kingdom died of hunger, and the neighbours called them
      deathless.
    - >-
      An invader felled the trees, looking for the magic one. The head gardener saved a single fruit, and put about
      the tale of eternal life so that it would always be guarded. Her real instructions are one line long: "Two
      inches deep, and not too wet."
  seen: >-
    The Winter Pear hangs in a drop of amber, small, freckled and a little lopsided. With a light behind it you can
    count five pips. Somebody has left a trowel.
  kept: >-
    You turn down a sum with seven noughts for the Winter Pear, and take it out to the shed. Four of the pips come
    up. In February, with snow on the ground, you start posting cuttings to anyone who asks.
  taken: >-
    The Winter Pear will be eaten off a gold plate by somebody who is going to be disappointed. You can only hope
    that they throw the core out of a window.
  left: >-
    The Winter Pear stays behind, and some knock must have cracked the amber. Years later a pilot, far off course,
    reports one tree in full blossom where no tree has any business to be.

- id: prize-dowagers-egg
  name: the Dowager's Egg
  legend: >-
    Eight dynasties have owned it, and each added a layer of jewels to outdo the last. It is now the size of a rugby
    ball and worth about as much as a medium-sized navy. Nobody remembers what the first layer was put on.
  first_clue: >-
    An insurance assessor brings you a curl of gold and enamel, which was sold last month by someone who would not
    give a name. It is certainly from the Egg. What bothers her is that it has been pushed off from the inside.
  lore:
    - >-
      The palace inventories all give the same odd rule. The Egg is to be kept by a stove and turned twice a day,
      and the Keeper of the Egg is to hum.
    - >-
      A court jeweller's diary admits that the layers had nothing to do with vanity. Every hundred years or so a
      crack appeared, and the emperor of the day went white and sent for more gold.
    - >-
      You find the first owner's own account. She came on it as a girl, in a nest as wide as a threshing floor,
      beside a mother who had been killed for her feathers. She promised to see it hatched. Her heirs lost their
      nerve.
  seen: >-
    The Dowager's Egg blazes with eight dynasties of bad taste. It is warm, even from here. In the hush you hear a
    small, patient tapping, which stops when you stop, and then copies your footsteps.
  kept: >-
    You sit up with the Dowager's Egg and a pair of pliers, humming. The jewels pay for a remote farm with a very
    large barn. She is the size of a pony now, and thinks that you are her mother.
  taken: >-
    The Dowager's Egg is carried off, and they are sure to keep it somewhere warm. You give it until about March.
  left: >-
    The Dowager's Egg is left behind, with nobody to mend the next crack. One evening, a long way off, you see
    something rise against the sunset, shaking diamonds out of its wings.
