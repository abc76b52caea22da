- id: knotted-sheets
  number: 10
  text: Bedsheets, knotted end to end
  ideas:
    being: I put a bedsheet over my head and moaned until {obstacle} fled, then we hurried by.
    barrier: We knotted the sheets into a rope, hooked it high and swung clean over {obstacle}.
    trouble: I pitched the sheets as a tent, and we sat snug inside and outlasted {obstacle}.
    finale: I wound sheet after sheet round {obstacle} and hauled until something gave.

- id: dying-phone
  number: 13
  text: A phone on one per cent
  ideas:
    being: I set my phone ringing a long way off, and {obstacle} went to see who was calling.
    barrier: With its last breath my phone said "turn left", and we obeyed and found a lane round {obstacle}.
    trouble: >-
      I rang my sister, who knows everything, and she talked us through {obstacle} in the nine seconds I
      had left.
    finale: >-
      I plugged my phone into {obstacle} and drained off enough wickedness to charge it to sixty per cent.

- id: house-keys
  number: 6
  text: Your own front door key
  ideas:
    being: I offered {obstacle} the key to my flat, with use of the bath, and got safe passage in return.
    barrier: I turned my key in the empty air, and we walked down my own hallway and out beyond {obstacle}.
    trouble: >-
      We shoved {obstacle} into the nearest cupboard, locked up with my key and tested the handle twice.
    finale: I dragged my key down the whole length of {obstacle}, leaving a scratch that leaked daylight.

- id: strong-mints
  number: 14
  text: Half a packet of strong mints
  ideas:
    being: I gave {obstacle} three mints at once, and we strolled past during the gasping.
    barrier: I crunched every mint and breathed out so coldly that a bridge of ice formed over {obstacle}.
    trouble: >-
      We sucked a mint each, and with our heads suddenly clear we saw exactly how to settle {obstacle}.
    finale: I pushed a mint deep into {obstacle}, where it fizzed and ate a hole as wide as my fist.

- id: umbrella
  number: 12
  text: An umbrella with a bent spoke
  ideas:
    being: I flapped my umbrella open and shut like an enormous bat, and {obstacle} backed off.
    barrier: >-
      We climbed somewhere high, gripped the umbrella together and drifted down on the far side of
      {obstacle}.
    trouble: I put up my umbrella and let {obstacle} patter off the top and trickle away into the ground.
    finale: I slid the furled umbrella into a gap in {obstacle} and pressed the button, forcing the gap wide.

- id: long-receipt
  number: 10
  text: An astonishingly long receipt
  ideas:
    being: >-
      I read out my receipt as a list of monsters I had beaten, and {obstacle} gave way at "Large
      Cauliflower".
    barrier: We folded the receipt into a paper staircase and tiptoed over {obstacle}, one at a time.
    trouble: >-
      Since {obstacle} appeared nowhere on my receipt, I complained loudly until somebody came and took
      the whole business back.
    finale: I fed the receipt into {obstacle}, yard after yard, until something inside choked on the paper.

- id: reading-glasses
  number: 8
  text: Somebody else's reading glasses
  ideas:
    being: I lent {obstacle} the glasses, and we turned out to look much nicer in focus and were waved on.
    barrier: >-
      Through the glasses I spotted a tiny sign saying "This Way", and it led us safely past {obstacle}.
    trouble: >-
      I put the glasses on backwards, which made {obstacle} so small that we sorted everything out in a
      minute.
    finale: I caught the light in one lens and held it steady until a spot on {obstacle} began to smoke.

- id: sticky-tape
  number: 20
  text: A roll of sticky tape
  ideas:
    being: We laid out loops of tape, sticky side up, and left {obstacle} busy peeling them off.
    barrier: >-
      We wrapped our hands and knees in tape and crawled over {obstacle} along the underside of the sky.
    trouble: I found the rip in the day that had let in {obstacle}, and taped it shut.
    finale: >-
      I pressed a long strip of tape onto {obstacle} and ripped it off, taking a layer of curse with it.

- id: trick-candle
  number: 14
  text: A birthday candle that keeps relighting
  ideas:
    being: >-
      I promised {obstacle} a wish for blowing out my candle, and we could still hear the puffing a mile
      on.
    barrier: >-
      Wherever the little flame leaned there was a draught, so we followed it to a hidden passage past
      {obstacle}.
    trouble: We took turns blowing out the candle and wishing away {obstacle}, and the fortieth wish worked.
    finale: >-
      I stood the candle under {obstacle}, and however often the curse snuffed it, it came back and
      scorched deeper.

- id: bicycle-pump
  number: 3
  text: A bicycle pump, but no bicycle
  ideas:
    being: I pumped up my coat until I was nine feet wide, and {obstacle} decided against arguing.
    barrier: We inflated our trousers, tied them at the ankles and bobbed gently over {obstacle}.
    trouble: I worked the pump backwards, sucked up {obstacle} to the last drop and corked the nozzle.
    finale: I screwed the pump onto {obstacle} and kept pumping until I heard a seam go.

- id: library-card
  number: 18
  text: A well-worn library card
  ideas:
    being: I held up my library card and said "Shh" with such authority that {obstacle} tiptoed aside.
    barrier: >-
      I slid my card under the edge of {obstacle} and jiggled until something clicked and a way swung
      open.
    trouble: >-
      My card summoned a travelling library, where we borrowed the only book on {obstacle} and did what
      chapter two said.
    finale: >-
      I declared {obstacle} three hundred years overdue, and collected the first of the fines in chunks.

- id: tangled-earphones
  number: 5
  text: Hopelessly tangled earphones
  ideas:
    being: I played {obstacle} the saddest song I own, and we slipped off during the second verse.
    barrier: >-
      Untangled at last, my earphones measured ninety feet, and we went hand over hand along them above
      {obstacle}.
    trouble: I put {obstacle} in my pocket with the earphones, and nothing has ever got loose from that.
    finale: >-
      I dropped my earphones on {obstacle}, and in seconds they had tied a knot tight enough to leave
      grooves.

- id: dinosaur-plaster
  number: 12
  text: A sticking plaster with dinosaurs on
  ideas:
    being: >-
      I found the small sore place that had been upsetting {obstacle}, put a plaster on it and made a
      friend.
    barrier: >-
      The longest dinosaur stepped down off the plaster, and we walked up its neck and over {obstacle}.
    trouble: I traced {obstacle} back to one grazed knee, long ago, and a plaster put everything right.
    finale: >-
      I smoothed the plaster over the oldest hurt in {obstacle}, and some of the spite went out of the
      air.

- id: chalk
  number: 9
  text: A stub of yellow chalk
  ideas:
    being: I chalked a circle round {obstacle} and said nobody could cross it, and was believed.
    barrier: >-
      I drew a hopscotch grid straight over {obstacle}, and we were perfectly safe so long as we hopped.
    trouble: We chalked up {obstacle} as a long sum, worked it through together and got nought.
    finale: I drew a crack on {obstacle}, shading it so carefully that it became real.

- id: soup-flask
  number: 11
  text: A flask of soup, still hot
  ideas:
    being: I poured {obstacle} a cup of leek and potato, and nobody can stay fierce while blowing on soup.
    barrier: >-
      When I unscrewed the lid, the steam rose so thickly that we climbed it and stepped off beyond
      {obstacle}.
    trouble: >-
      We passed the flask round until everyone was warm enough to tackle {obstacle} properly, and finished
      by suppertime.
    finale: I tipped hot soup into the coldest part of {obstacle} and heard a long, splintering creak.

- id: family-photo
  number: 15
  text: A creased photograph from home
  ideas:
    being: I showed {obstacle} who was waiting for me at home, and after a long silence we were let through.
    barrier: >-
      We stepped into the photograph, walked along the beach behind my cousins and stepped out past
      {obstacle}.
    trouble: >-
      I propped up the photograph where everyone could see it, and those faces kept us going to the end of
      {obstacle}.
    finale: I held the photograph up to {obstacle} and named everyone in it, and each name left a crack.

- id: tape-measure
  number: 14
  text: A tape measure that snaps back
  ideas:
    being: >-
      I measured {obstacle} for a splendid new outfit, said "Now hold quite still", and led everyone away.
    barrier: >-
      We hooked the tape on something beyond {obstacle}, held tight, pressed the catch and arrived very
      suddenly.
    trouble: >-
      I measured {obstacle} from start to finish, then let the tape snap back, which brought the finish
      straight to us.
    finale: I took the measure of {obstacle} and read it aloud, and the horror shrank to match.

- id: bubbles
  number: 7
  text: A pot of bubble mixture
  ideas:
    being: I blew a stream of bubbles, and off went {obstacle}, determined to pop every one.
    barrier: >-
      I blew one enormous bubble round us all, and we wobbled over {obstacle} with our elbows tucked in.
    trouble: Very slowly I blew {obstacle} into a bubble, and we watched it rise until it was gone.
    finale: >-
      We worked soap into every joint of {obstacle} until parts that had held for centuries began to slip.

- id: magnet
  number: 14
  text: A fridge magnet from the seaside
  ideas:
    being: >-
      I told {obstacle} all about the place on my magnet, and by noon we were waving off a seaside
      expedition.
    barrier: >-
      My magnet dragged every lost nail for miles into a heap, and we scrambled up it and over {obstacle}.
    trouble: >-
      I stuck {obstacle} under the magnet with a note saying "Later", and, as at home, later never came.
    finale: >-
      I passed the magnet over {obstacle}, and out slid a long black pin that had been holding something
      important.

- id: odd-sock
  number: 19
  text: One odd sock
  ideas:
    being: I put the sock on my hand, and it talked {obstacle} round far better than I could have.
    barrier: >-
      My sock knew the secret way that socks leave washing machines, and we followed it out beyond
      {obstacle}.
    trouble: >-
      I stuffed {obstacle} into the sock and put it in the wash, and naturally it was never seen again.
    finale: I laid the sock, nine days in my boot, on {obstacle}, and blisters rose all round it.

- id: gold-stars
  number: 18
  text: A sheet of gold star stickers
  ideas:
    being: >-
      I awarded {obstacle} a gold star for effort and promised another for letting us by, which did the
      trick.
    barrier: We stuck new stars on the sky and steered by them, straight to a safe way round {obstacle}.
    trouble: We split {obstacle} into ten small jobs, with a star for each, and everyone raced to finish.
    finale: I covered {obstacle} in stars, and each one burned a small, bright, five-pointed hole.

- id: cheese
  number: 1
  text: A cheese as big as a cartwheel
  ideas:
    being: I bowled the cheese back the way we had come, and {obstacle} went thundering after it.
    barrier: We ate a hollow in the cheese, climbed in and rolled over {obstacle}, safe behind the rind.
    trouble: I served cheese at bedtime, and we all dreamed the same odd answer to {obstacle}, which worked.
    finale: We got the cheese up to a good speed, and it knocked {obstacle} a full foot out of true.

- id: ladder
  number: 16
  text: A ladder with one rung missing
  ideas:
    being: >-
      I carried the ladder past {obstacle}, calling "Mind your backs", because nobody ever stops a person
      with a ladder.
    barrier: We propped the ladder over {obstacle} and crossed, each warning the next about the seventh rung.
    trouble: >-
      From the top of the ladder I could see where {obstacle} ended, so I called down directions until we
      got there.
    finale: I wedged the ladder under {obstacle} and bounced on the far end until the underside tore loose.

- id: helmet
  number: 11
  text: A knight's dented helmet
  ideas:
    being: >-
      Booming from inside the helmet, I announced that my army was just behind, and {obstacle} left early.
    barrier: >-
      I shut the visor, put my head down and charged, and the others followed in my wake past {obstacle}.
    trouble: >-
      We bailed out {obstacle} with the helmet, a headful at a time, until we were scraping the bottom.
    finale: I clapped the helmet on top of {obstacle} and rang it like a gong, shaking splinters loose.

- id: goose-grease
  number: 2
  text: A tub of goose grease
  ideas:
    being: We greased ourselves from head to foot and shot out of the grip of {obstacle} like orange pips.
    barrier: >-
      We laid a long stripe of grease, took a run-up and slid past {obstacle} too fast to come to harm.
    trouble: I rubbed grease on the afternoon so that it slipped by in a moment, taking {obstacle} along.
    finale: I smeared grease all round the base of {obstacle}, and the next shove got a good three inches.

- id: flour
  number: 9
  text: A sack of flour
  ideas:
    being: We burst the sack and walked off inside a white cloud while {obstacle} blundered about.
    barrier: >-
      We flung flour ahead of us, and it settled on an invisible footbridge running right over {obstacle}.
    trouble: We kneaded {obstacle} into a dough, baked it and shared the loaf, which was chewy but soon gone.
    finale: I packed {obstacle} with flour and yeast, and the rising dough began to push the sides apart.

- id: stilts
  number: 4
  text: A pair of marsh stilts
  ideas:
    being: >-
      Up on stilts, I asked {obstacle} whether anyone had seen my much bigger brother, and the way cleared
      at once.
    barrier: We took turns on the stilts, and each stepped over {obstacle} in one long, wobbling stride.
    trouble: >-
      It turned out that {obstacle} only went up seven feet, so I mounted the stilts and carried everyone
      clear.
    finale: >-
      From high on my stilts I reached the top of {obstacle} and pulled out a peg nobody was meant to
      find.

- id: crook
  number: 11
  text: A shepherd's crook
  ideas:
    being: With a whistle and a wave of the crook, I herded {obstacle} into a corner, well out of our way.
    barrier: I hooked the far side of {obstacle} and pulled it so close that we simply stepped across.
    trouble: >-
      We rounded up every stray bit of {obstacle} with the crook, counted them into a pen and shut the
      hurdle.
    finale: >-
      I reached deep into {obstacle} with the crook and dragged out something dark that had been nesting
      there.

- id: wheelbarrow
  number: 11
  text: A squeaky wheelbarrow
  ideas:
    being: >-
      I hid everyone under turnips and wheeled them past {obstacle}, grumbling about the price of turnips.
    barrier: We barrowed earth all morning until we had a ramp, then rode down the other side of {obstacle}.
    trouble: >-
      I shovelled {obstacle} into the barrow and tipped the lot on a compost heap, to the great benefit of
      the marrows.
    finale: I wheeled the barrow round and round {obstacle} until the squeak opened a hairline crack.

- id: royal-seal
  number: 5
  text: The seal of a forgotten queen
  ideas:
    being: I sealed a letter appointing {obstacle} to a grand post a long way off, starting immediately.
    barrier: >-
      I showed the seal to the ground, and the queen's old road rose loyally and carried us over
      {obstacle}.
    trouble: We wrote a decree abolishing {obstacle}, and the moment the wax cooled, it came into force.
    finale: >-
      I pressed the seal into {obstacle}, and everything under the mark remembered an older loyalty and
      quit the curse.

- id: fishing-rod
  number: 17
  text: A fishing rod and endless line
  ideas:
    being: I dangled a sausage just ahead of {obstacle} and kept it moving until our way was clear.
    barrier: We cast right over {obstacle}, hooked a stump and reeled ourselves across in a bunch.
    trouble: >-
      I fished about in {obstacle} until I hooked the cause, a small grey wriggling thing, and put it in a
      jar.
    finale: We sank the hook in {obstacle} and all leaned on the rod until a great piece came away.

- id: wrong-map
  number: 14
  text: A map of somewhere else
  ideas:
    being: I drew a cross on the map and let {obstacle} steal it, and that was the last we saw of either.
    barrier: >-
      My map showed a pleasant meadow in place of {obstacle}, so we trusted the map and walked across the
      meadow.
    trouble: >-
      We followed the map so faithfully that we spent an hour somewhere else and missed the rest of
      {obstacle}.
    finale: I wrapped the map round {obstacle}, and one whole corner went off to be somewhere else.

- id: last-apple
  number: 18
  text: The last apple
  ideas:
    being: Hungry as I was, I gave {obstacle} our only apple, and was shown the way onward in thanks.
    barrier: I lobbed the apple over {obstacle}, and we were all so hungry that we somehow got there first.
    trouble: >-
      I peeled the apple in one long strip, and it fell spelling the answer to {obstacle}, which we
      followed.
    finale: We pressed the pips into {obstacle}, and five white roots began feeling their way inside.

- id: kite
  number: 9
  text: A red kite tugging its string
  ideas:
    being: I made the kite swoop like a hunting dragon, and {obstacle} dived for cover while we ran.
    barrier: >-
      We hung on to the kite's tail, waited for a gust and sailed over {obstacle} with our legs kicking.
    trouble: I tied {obstacle} to the kite, let out every inch of string and then let go.
    finale: >-
      I flew the kite into a storm and tied the string to {obstacle}, and the lightning left a deep black
      split.

- id: hand-mirror
  number: 11
  text: A cracked hand mirror
  ideas:
    being: >-
      I held up the mirror, and {obstacle} started an argument with the reflection that may still be going
      on.
    barrier: >-
      In the mirror the way ahead lay behind us, so we turned round and found we had already passed
      {obstacle}.
    trouble: I showed {obstacle} to the mirror, which produced the exact opposite, and the two cancelled out.
    finale: >-
      I angled the mirror until its crack lay across {obstacle}, and when I took it away the crack stayed.

- id: pepper
  number: 18
  text: A twist of fierce black pepper
  ideas:
    being: I blew pepper at {obstacle}, and we got past in eleven dashes, one for each sneeze.
    barrier: We faced backwards, sniffed a pinch each and sneezed ourselves clean over {obstacle}.
    trouble: I threw pepper into the air until the whole sky sneezed and blew {obstacle} out of the country.
    finale: I shook pepper into {obstacle}, and the sneeze that followed rattled something loose deep inside.

- id: scarecrow-coat
  number: 12
  text: A coat borrowed from a scarecrow
  ideas:
    being: We stuffed the coat with straw and left it listening politely to {obstacle} while we crept off.
    barrier: >-
      The crows knew that coat of old, so we gave them one stern look and were nervously airlifted over
      {obstacle}.
    trouble: >-
      I buttoned us all into the coat, which had stood through forty winters, and {obstacle} gave up
      first.
    finale: I hung the coat on {obstacle}, and a flock of small dark spells took fright and left their roost.

- id: dig
  number: 1
  text: Dig, and keep digging
  ideas:
    being: I dug with such excitement that {obstacle} joined in, and we left once the hole was deep enough.
    barrier: We tunnelled under {obstacle} with spoons and fingernails and came up filthy on the other side.
    trouble: I dug until I got to the bottom of {obstacle}, found a plug there and pulled it.
    finale: We scooped away the ground beneath {obstacle} until one side sagged into the hole.

- id: run
  number: 3
  text: Run like anything
  ideas:
    being: I shouted "Race you!" and let {obstacle} win by so many miles that we never met again.
    barrier: We took a half-mile run-up and were over {obstacle} before our legs noticed anything wrong.
    trouble: >-
      I grabbed everyone's hands and ran so fast that we reached tomorrow, leaving {obstacle} stuck in
      today.
    finale: We ran rings round {obstacle} until the whirlwind we raised began tearing pieces off.

- id: backwards
  number: 2
  text: Do it all backwards
  ideas:
    being: We walked past {obstacle} backwards, waving goodbye, and were taken for people already leaving.
    barrier: >-
      I reversed up to {obstacle}, and since all the difficulty had been built for people facing forwards,
      I backed everyone through.
    trouble: We did everything we had done that day in reverse order, until {obstacle} had not started yet.
    finale: I recited the curse from its last word to its first, and {obstacle} came partly unmade.

- id: take-apart
  number: 15
  text: Take it to bits
  ideas:
    being: >-
      I took apart every reason for stopping us, one by one, until {obstacle} had none left and stood
      aside.
    barrier: >-
      We dismantled {obstacle}, walked through and put everything back, with only three bits left over.
    trouble: >-
      I laid out {obstacle} in pieces on a cloth, found the bent part and straightened it with my thumb.
    finale: I found a row of tiny screws behind {obstacle} and had half of them out before the curse noticed.

- id: dance
  number: 20
  text: Start a dance
  ideas:
    being: I swept {obstacle} into a reel, and when the music stopped we had all neatly changed sides.
    barrier: >-
      Two steps left, a hop and a twirl: we found the rhythm of {obstacle} and danced through untouched.
    trouble: I started a stamping dance that everyone joined, and we trod {obstacle} flat by the third tune.
    finale: >-
      We jigged round {obstacle}, all landing together, until the floor bounced and the footings cracked.

- id: spring-clean
  number: 8
  text: A thorough spring clean
  ideas:
    being: I said "Feet up" and mopped so firmly that {obstacle} dared not cross the wet patch to follow us.
    barrier: >-
      Under years of dirt beside {obstacle}, we scrubbed up a perfectly good trapdoor and took the passage
      beneath.
    trouble: We hung {obstacle} on a line and beat out the dust, and it turned out to be dust all through.
    finale: >-
      I scoured centuries of grime off {obstacle}, and found that the grime had been doing half the
      holding.

- id: shoulders
  number: 16
  text: Stand on each other's shoulders
  ideas:
    being: We stacked ourselves into one very tall aunt and sent {obstacle} to bed.
    barrier: We made a human tower, toppled carefully over {obstacle} and pulled the bottom person after us.
    trouble: >-
      Balanced on top of everyone, I reached the hook that held up {obstacle} and lifted the whole
      business down.
    finale: I climbed the pile of us and jumped on {obstacle} with both feet, leaving two deep dents.

- id: long-way
  number: 16
  text: The long way round
  ideas:
    being: I led us on such a wide detour that {obstacle} got tired of waiting and went home.
    barrier: We turned left, walked for three days, attended a wedding and arrived just behind {obstacle}.
    trouble: >-
      I took everyone on a long ramble, and by the time we got back, {obstacle} had come right without us.
    finale: I walked all the way round {obstacle} and found the unfinished back, where I kicked out a prop.

- id: count
  number: 4
  text: Count to ten, slowly
  ideas:
    being: I said I would count to ten, in a certain voice, and {obstacle} moved at two.
    barrier: >-
      I counted the seconds between the creaks of {obstacle}, found the safe moment and sent us through on
      nine.
    trouble: We shut our eyes and counted, and {obstacle} went off to hide, and we never went looking.
    finale: I counted down from ten at {obstacle}, and the sheer suspense caused a crack.

- id: footprints
  number: 8
  text: Follow the little footprints
  ideas:
    being: >-
      I tracked the footprints to a lost youngster, who turned out to be just what {obstacle} had been
      missing.
    barrier: >-
      Something small came this way every night, so we crawled after its tracks and found its hole through
      {obstacle}.
    trouble: >-
      The prints led me to the imp who had started {obstacle}, and I stood over him while he put things
      right.
    finale: I followed the tracks to a mousehole in {obstacle} and widened it until my whole arm fitted.

- id: fall-over
  number: 6
  text: Fall over spectacularly
  ideas:
    being: I went head over heels into the only puddle, and {obstacle} laughed too hard to stop anybody.
    barrier: >-
      I tripped, grabbed the others, and we cartwheeled past {obstacle} by a route nobody could ever
      repeat.
    trouble: >-
      Flat on my back, I saw {obstacle} from underneath, where the answer was obvious, and fixed things
      lying down.
    finale: I tripped on my lace and clutched at {obstacle}, and a large, important piece came down with me.

- id: campfire
  number: 20
  text: Light a small fire
  ideas:
    being: We lit a fire and made room beside it, and {obstacle} crept close, thawed and dozed off.
    barrier: We sent up smoke signals until a balloonist came down and gave us a lift over {obstacle}.
    trouble: We sat close round the flames and fed {obstacle} in, twig by twig, until only warmth was left.
    finale: I banked hot embers against {obstacle} and fanned them until one side drooped like toffee.

- id: knit
  number: 1
  text: Knit something, quickly
  ideas:
    being: I knitted {obstacle} a scarf, the first present in years, and we were let by with some sniffing.
    barrier: I knitted a bridge over {obstacle}, staying one row ahead of our feet the whole way.
    trouble: >-
      We spotted the dropped stitch that had caused {obstacle}, picked it up and knitted the day back
      together.
    finale: I knitted a cosy for {obstacle}, and under all that wool the curse grew muffled and drowsy.

- id: paint
  number: 19
  text: A fresh coat of paint
  ideas:
    being: >-
      We painted ourselves to match the scenery and edged past {obstacle} as a slight ripple in the view.
    barrier: I painted an archway on {obstacle} and hurried everyone through while it was still wet.
    trouble: >-
      I painted over {obstacle} with a fine, untroubled morning, and after two coats nothing showed
      through.
    finale: We painted {obstacle} buttercup yellow, and half the dread went out of the place at once.

- id: tickle
  number: 19
  text: Find the ticklish spot
  ideas:
    being: >-
      I got a feather to just the right place, and we stepped over {obstacle} during the helpless
      giggling.
    barrier: I tickled the ground until it wriggled and shrugged {obstacle} several yards to the left.
    trouble: We tickled one another until we were laughing so hard that {obstacle} could get no grip on us.
    finale: I wiggled my fingers under {obstacle}, and the squirming snapped two of the fastenings.

- id: apology
  number: 10
  text: A proper apology
  ideas:
    being: >-
      I said sorry to {obstacle} for barging in, with no excuses, and we were asked to come through
      properly.
    barrier: >-
      I apologised for everyone who had ever kicked or cursed {obstacle}, and a narrow way shyly opened.
    trouble: >-
      We each owned up to our share in {obstacle}, and with every share claimed there was nothing left.
    finale: I said the sorry that somebody should have said long ago, and {obstacle} unclenched a little.

- id: flattery
  number: 3
  text: Shameless flattery
  ideas:
    being: I begged to admire {obstacle} in profile, and we all left during the posing.
    barrier: >-
      I praised the lovely straight back of a nearby pine until it bowed, and we walked along it over
      {obstacle}.
    trouble: >-
      I told a passing witch that nobody alive could fix {obstacle}, except possibly her, and she showed
      off beautifully.
    finale: We heaped compliments on {obstacle} until the swelling pride split a seam.

- id: wager
  number: 19
  text: A reckless bet
  ideas:
    being: >-
      I bet {obstacle} my boots that nobody could keep both eyes shut for an hour, and lost happily from a
      distance.
    barrier: >-
      I bet a giant that he couldn't toss us gently over {obstacle} into a haystack, and paid up
      afterwards.
    trouble: I staked {obstacle} in a card game with a goblin and took great care to lose.
    finale: We bet the curse it couldn't hold {obstacle} together one-handed, and heard something drop.

- id: ask-nicely
  number: 3
  text: Just ask nicely
  ideas:
    being: I said "Please may we come past?" to {obstacle}, and apparently nobody had ever thought of that.
    barrier: We knocked, wiped our feet and asked {obstacle} for a little room, and got just enough.
    trouble: >-
      We went from door to door asking for help with {obstacle}, and thirty pairs of hands soon finished
      the job.
    finale: I asked {obstacle} very gently to let go, and felt the grip ease by one finger.

- id: rumour
  number: 2
  text: Start a rumour
  ideas:
    being: >-
      I whispered that there were free pies over the hill, and the news reached {obstacle} within the
      minute.
    barrier: I let slip that gold lay under {obstacle}, and by morning treasure hunters had dug us a tunnel.
    trouble: We told everyone that {obstacle} had ended on Tuesday, and it was repeated until it came true.
    finale: I told each half of {obstacle} what the other half had been saying, and they began pulling apart.

- id: party
  number: 18
  text: A surprise party
  ideas:
    being: We jumped out at {obstacle} with a cake, and slipped away during the tearful speech.
    barrier: >-
      I held a party beside {obstacle}, and the guests got so merry that they passed us over on their
      hands.
    trouble: >-
      We threw a farewell party for {obstacle}, after which staying on would have been far too awkward.
    finale: I hung {obstacle} with bunting and yelled "Surprise!", and the jolt snapped something inside.

- id: inspector
  number: 20
  text: Pretend to be the inspector
  ideas:
    being: >-
      I looked {obstacle} up and down, wrote something in a notebook and sighed, and we were hurried
      through with apologies.
    barrier: >-
      I tutted at {obstacle} until a gang of anxious gnomes appeared and fitted a walkway with a handrail.
    trouble: I found eleven faults in {obstacle} and closed the whole affair down until further notice.
    finale: >-
      We tapped {obstacle} all over with little hammers, looking official, and put one straight through a
      rotten patch.

- id: bedtime-story
  number: 4
  text: A story with no ending yet
  ideas:
    being: I stopped my story at the best bit and promised {obstacle} the rest on our way back.
    barrier: >-
      I told a tale about travellers just like us, and when I said they got past {obstacle}, so had we.
    trouble: We put {obstacle} into a story, a line each, and steered it firmly to happily ever after.
    finale: >-
      I told {obstacle} how the curse began, leaving room for a kinder ending, and the shaking slowed to
      listen.

- id: truth
  number: 13
  text: The plain, embarrassing truth
  ideas:
    being: >-
      I told {obstacle} that we were lost and frightened and had no plan, and was pitied all the way past.
    barrier: >-
      I admitted loudly that I had no idea how to pass {obstacle}, and a small girl came and showed us.
    trouble: We each said the thing we had been keeping quiet, and {obstacle} had nothing left to feed on.
    finale: >-
      I confessed my worst secret to {obstacle}, and one of the lies holding the curse together snapped.

- id: favour
  number: 16
  text: Call in an old favour
  ideas:
    being: I sent for a pedlar I once pulled from a ditch, and she vouched for us to {obstacle}.
    barrier: An eagle owed me for some egg-sitting, and I collected in the form of a lift over {obstacle}.
    trouble: >-
      I reminded the moon who had kept her company all those sleepless nights, and she drew {obstacle} out
      with the tide.
    finale: >-
      We called on everyone we had helped along the road, and their combined heave shifted {obstacle} a
      yard.

- id: haggle
  number: 5
  text: Haggle over every penny
  ideas:
    being: I beat {obstacle} down from "all you possess" to one button, and paid on the spot.
    barrier: >-
      I bargained {obstacle} down to half the size, then pretended to walk away, and got something we
      could step over.
    trouble: We sold {obstacle} to a collector of rare nuisances, and even made him pay for the box.
    finale: >-
      I argued that a hundred years of curse was daylight robbery, and got {obstacle} to knock off forty.

- id: bad-joke
  number: 16
  text: A truly terrible joke
  ideas:
    being: >-
      I told the one about the two herrings, and {obstacle} let us by on condition that there were no
      more.
    barrier: My joke fell so flat that we laid it over {obstacle} and walked across.
    trouble: I made a pun about {obstacle}, and everyone's groan blew the whole business out to sea.
    finale: We shouted the punchline together, and {obstacle} cracked up, slightly, along one side.

- id: listen
  number: 15
  text: Listen, really listen
  ideas:
    being: We sat down and let {obstacle} get to the very end of the story, and afterwards parted as friends.
    barrier: >-
      With my ear to the ground I heard a dry stream bed whistling under {obstacle}, and we crawled along
      it.
    trouble: >-
      We kept quiet until we heard the small voice underneath {obstacle}, and gave it what it was asking
      for.
    finale: >-
      I laid my ear against {obstacle} and heard someone crying, so I answered, and the hardness began to
      go.

- id: grandmother
  number: 15
  text: What your grandmother would have done
  ideas:
    being: >-
      I told {obstacle} to stand up straight and stop showing off, and got a mumbled apology and a clear
      road.
    barrier: >-
      Gran never queued for anything, so I stuck out my elbows, said "Excuse me, dear" and barged us past
      {obstacle}.
    trouble: >-
      We treated {obstacle} with a hot bath, a boiled egg and an early night, and all was well by morning.
    finale: I spat on a hanky and rubbed {obstacle} so hard that a patch of curse came off.

- id: promise
  number: 1
  text: A promise you mean to keep
  ideas:
    being: I promised to come back and visit {obstacle} every spring, and that was all it took.
    barrier: >-
      I gave my word that we would all get past {obstacle}, and it was so solid that we walked across on
      it.
    trouble: We linked little fingers and swore to see {obstacle} through together, and hour by hour we did.
    finale: >-
      I promised {obstacle} that nobody would be left alone afterwards, and something inside stopped
      holding on so hard.

- id: lullaby
  number: 20
  text: A half-remembered lullaby
  ideas:
    being: I sang softly, humming the bits I had lost, until {obstacle} curled up and snored.
    barrier: I sang until {obstacle} gave a tremendous yawn, and we nipped through the middle of it.
    trouble: We rocked {obstacle} to sleep with three verses and a chorus, then crept away in our socks.
    finale: I crooned to {obstacle} as my father once did to me, and the throbbing slowed by half.

- id: vote
  number: 15
  text: Put it to a vote
  ideas:
    being: I counted the hands of every beetle present, and {obstacle} lost by nine hundred and stood down.
    barrier: We voted that this side of {obstacle} should count as the far side, and carried on from there.
    trouble: >-
      I called a meeting about {obstacle}, where the quietest person finally got to speak, and her plan
      worked.
    finale: I asked which parts of {obstacle} wished to leave, and a good third dropped off at once.

- id: goat
  number: 17
  text: A goat that eats anything
  ideas:
    being: We let the goat start nibbling at {obstacle}, and were soon begged to take it and go.
    barrier: I pointed the goat at {obstacle}, and by lunchtime we had a goat-shaped tunnel to crawl through.
    trouble: >-
      We sprinkled a little salt on {obstacle}, and the goat finished the lot and looked round for more.
    finale: I told the goat on no account to touch {obstacle}, and it bit off a corner immediately.

- id: goose
  number: 12
  text: One furious goose
  ideas:
    being: I set down the goose and stood well back, and {obstacle} set a local record for leaving.
    barrier: We insulted the goose, and with that behind us we got over {obstacle} in four seconds.
    trouble: >-
      I told the goose that {obstacle} had designs on her eggs, and she had the matter finished in a
      minute.
    finale: I held the goose up to {obstacle}, and she hammered away until chips flew.

- id: cat
  number: 14
  text: A cat who was here first
  ideas:
    being: I settled the cat on top of {obstacle}, and of course nobody may move with a cat asleep on them.
    barrier: >-
      Cats always want to be on the other side, so we followed this one and learned its way past
      {obstacle}.
    trouble: I copied the cat and ignored {obstacle} so completely that there was no point in going on.
    finale: I drew the cat's attention to {obstacle}, and it slowly pushed one piece off the edge.

- id: ants
  number: 17
  text: Ten thousand helpful ants
  ideas:
    being: >-
      I had a word with the ants, and they carried {obstacle} quietly off to one side, still sitting down.
    barrier: The ants linked legs into a bridge over {obstacle}, and we crossed it barefoot, apologising.
    trouble: I paid the ants one sugar lump, and they dealt with {obstacle} a crumb at a time.
    finale: >-
      We laid a trail of jam into {obstacle}, and the ants marched in and began bringing out the middle.

- id: carthorse
  number: 6
  text: A retired carthorse
  ideas:
    being: I asked the old horse to lean on {obstacle}, very gently, until there was room for us to pass.
    barrier: >-
      We hitched the horse to {obstacle}, and she dragged the whole arrangement aside without waking up
      properly.
    trouble: >-
      We climbed on and dropped the reins, and the horse, who had seen worse, plodded us out of
      {obstacle}.
    finale: >-
      I backed the horse up to {obstacle} and mentioned ploughing, and her kick left a split a yard long.

- id: magpie
  number: 12
  text: A magpie with no conscience
  ideas:
    being: >-
      I had the magpie snatch something precious from {obstacle}, and the chase went one way while we went
      the other.
    barrier: I sent the magpie over {obstacle} with a rope, and she knotted it fast in return for my watch.
    trouble: We polished {obstacle} to a high shine and looked away, and the magpie did the rest.
    finale: >-
      I pointed out the one glittering bit of {obstacle}, and the magpie prised it loose and left a hole.

- id: fireflies
  number: 9
  text: A jam jar of fireflies
  ideas:
    being: I arranged the fireflies into two huge eyes, and when they blinked, {obstacle} bolted.
    barrier: We let the fireflies go, and they settled on every safe foothold from here to beyond {obstacle}.
    trouble: I held up the jar, and in that kind green light {obstacle} proved quite easy to put right.
    finale: >-
      I poured fireflies into {obstacle}, and they ate away at the darkness inside until it showed holes.

- id: dog
  number: 8
  text: A stray dog who adores you
  ideas:
    being: I introduced the dog, who rolled over, and {obstacle} had no attention left for us.
    barrier: I threw a stick beyond {obstacle}, watched how the dog got there and led everyone the same way.
    trouble: We gave the dog a sniff of {obstacle}, and he tracked down the cause and buried it.
    finale: I said "Fetch", and the dog tugged at {obstacle} until he tumbled backwards with a mouthful.

- id: snail
  number: 19
  text: A snail the size of a cottage
  ideas:
    being: We rode by on the snail, so slowly that {obstacle} took us for part of the landscape.
    barrier: I steered the snail with a lettuce, and it flowed over {obstacle} with all of us on the roof.
    trouble: We knocked on the shell and were given the spare room until {obstacle} had blown over.
    finale: We coaxed the snail onto {obstacle}, and its weight set off a long, slow splintering.

- id: spider
  number: 9
  text: A spider who takes requests
  ideas:
    being: I kept {obstacle} talking while the spider worked, and we left behind a snug and grumbling parcel.
    barrier: We ordered a rope bridge, and by dawn one hung over {obstacle}, with dew on the handrails.
    trouble: >-
      We had the spider weave a fine net, trawled it through the air and caught every scrap of {obstacle}.
    finale: I asked for a web round {obstacle}, and as it dried it tightened until we heard cracking.

- id: bear
  number: 18
  text: A bear, just woken up
  ideas:
    being: When the bear asked who had woken her, I pointed at {obstacle}, and the way was soon empty.
    barrier: I mentioned that breakfast lay beyond {obstacle}, and we followed through the gap the bear made.
    trouble: >-
      We took the bear's advice, curled up against her and slept until {obstacle} had become last year's
      news.
    finale: >-
      I showed the bear what a good back-scratcher {obstacle} would make, and she rubbed off every sharp
      edge.

- id: dragon
  number: 8
  text: A dragon small enough to pocket
  ideas:
    being: >-
      I showed {obstacle} the baby dragon and wondered aloud where its mother had got to, and we were
      rushed through.
    barrier: I held the dragon like a blowlamp and cut us a neat way through {obstacle}.
    trouble: >-
      We persuaded the dragon that {obstacle} counted as treasure, and it dragged the lot away to sleep
      on.
    finale: I patted the dragon's back until it burped, and a corner of {obstacle} melted and ran.

- id: sheep
  number: 4
  text: Far too many sheep
  ideas:
    being: I asked {obstacle} to help count the sheep, and the snoring began at sixty-one.
    barrier: We drove the flock up to {obstacle} until it piled into a woolly hill, then walked over the top.
    trouble: We marched the sheep through {obstacle}, and their fleeces soaked up every last drop.
    finale: I got one sheep to bump into {obstacle}, so the other four hundred did too, and the base shifted.

- id: league-boot
  number: 5
  text: A single seven-league boot
  ideas:
    being: I invited {obstacle} to try on the boot, and one step later we had the place to ourselves.
    barrier: >-
      With everyone clinging on, I hopped seven leagues over {obstacle}, and we only had to walk six back.
    trouble: I laced up the boot and gave {obstacle} a kick that landed three kingdoms away.
    finale: >-
      I stamped beside {obstacle}, and seven leagues of stride went straight down and cracked the
      foundations.

- id: thunder
  number: 7
  text: Thunder in a corked bottle
  ideas:
    being: I eased the cork just as I cleared my throat, and {obstacle} became extremely polite.
    barrier: We sat on a plank, aimed the bottle behind us and were boomed right over {obstacle}.
    trouble: >-
      I let out one tremendous clap, which cleared the air of {obstacle} and left everything smelling of
      rain.
    finale: >-
      I jammed the bottle inside {obstacle} and pulled the cork, and the rumble shook out a shower of
      pieces.

- id: shadow
  number: 17
  text: Your shadow, let off the lead
  ideas:
    being: I sent my shadow sneaking off to the left, and while {obstacle} chased it we went right.
    barrier: >-
      We waited for sunset, when my shadow stretched clear over {obstacle}, took hold and pulled us after
      it.
    trouble: I handed {obstacle} to my shadow, who had wanted a proper job for years and finished it by dusk.
    finale: My shadow wrestled a piece off the shadow of {obstacle}, and I watched the real piece fall.

- id: doorknob
  number: 16
  text: A doorknob without a door
  ideas:
    being: I stuck the knob on the ground, opened it and said "After you" to {obstacle}, then shut it again.
    barrier: >-
      I pressed the knob against {obstacle} and turned, and a door that had never been there let us
      through.
    trouble: >-
      We fitted the knob to thin air, opened up and showed {obstacle} out like a guest who had stayed too
      long.
    finale: I opened a little hatch in {obstacle} with the knob and threw out whatever I could reach.

- id: mushroom
  number: 1
  text: A mushroom that makes things small
  ideas:
    being: >-
      I slipped the mushroom into a pie for {obstacle}, and the threats became too squeaky to worry about.
    barrier: We took a nibble each and, small as woodlice, found a dozen roomy ways past {obstacle}.
    trouble: >-
      I crumbled the mushroom over {obstacle} until the whole difficulty fitted in a matchbox, and slid it
      shut.
    finale: I rubbed the mushroom on one half of {obstacle}, which shrank and tore away from the other.

- id: hourglass
  number: 5
  text: Five minutes, kept in an hourglass
  ideas:
    being: >-
      I tipped out my five spare minutes, and we strolled past while {obstacle} hung between one blink and
      the next.
    barrier: The minutes came from long before {obstacle}, so we spent them walking across open grass.
    trouble: >-
      I turned the glass back to just before {obstacle} began, and this time we nipped things in the bud.
    finale: >-
      I poured the same five minutes over {obstacle} again and again, until the edges crumbled with age.

- id: bean
  number: 7
  text: A bean in a tearing hurry
  ideas:
    being: I dropped the bean under {obstacle}, and the complaints grew fainter and fainter overhead.
    barrier: We planted the bean sideways, grabbed a leaf each and were rushed over {obstacle} by the stalk.
    trouble: >-
      I sowed the bean in the thick of {obstacle}, and it drank up all the trouble and flowered scarlet.
    finale: I thumbed the bean into {obstacle}, and green shoots burst out through three different seams.

- id: used-wish
  number: 20
  text: Somebody's leftover third wish
  ideas:
    being: I gave the wish to {obstacle}, and it turned out that being somewhere else was a lifelong dream.
    barrier: I wished us past {obstacle}, and the wish, being stale, delivered our shoes a minute later.
    trouble: We spent an hour on the wording, then wished away {obstacle} without a single loophole.
    finale: The wish was too worn to destroy {obstacle}, so I asked for one good crack and got it.

- id: cloud
  number: 5
  text: A small cloud on a string
  ideas:
    being: I parked the cloud over {obstacle} and let it drizzle until there was a general retreat indoors.
    barrier: We piled onto the cloud and paddled it over {obstacle}, arriving damp from the waist down.
    trouble: I mopped up {obstacle} with the cloud, then untied the string and sent it off to rain at sea.
    finale: I wrung the cloud out over {obstacle}, and rust and moss took hold wherever the drops fell.

- id: true-name
  number: 7
  text: A true name, whispered
  ideas:
    being: I called {obstacle} by a name unheard since the cradle, and we were let past in wondering silence.
    barrier: >-
      I whispered the true name of the road, and it came to me through {obstacle} like a dog, and we
      followed it back.
    trouble: Once we had called {obstacle} by the right name, out loud, the rest took about a minute.
    finale: I spoke the name {obstacle} had before the curse, and a little of the old shape showed through.

- id: cloak
  number: 9
  text: Invisible from the knees up
  ideas:
    being: We walked past as a collection of unexplained shins, and {obstacle} went to lie down.
    barrier: >-
      I tossed the vanishing cloak over {obstacle}, and we stepped across the little that was left
      showing.
    trouble: >-
      We crouched under the vanishing cloak until {obstacle} could find nobody to bother and petered out.
    finale: >-
      The curse never thought to watch for ankles, so I walked right up to {obstacle} and wrenched a piece
      off.

- id: porridge
  number: 13
  text: A porridge pot that won't stop
  ideas:
    being: We kept refilling the bowl until {obstacle} could no longer stand up, let alone give chase.
    barrier: We buried {obstacle} in porridge, waited for it to set and walked over the crust.
    trouble: >-
      I ladled out porridge for everyone in reach, and on full stomachs we made short work of {obstacle}.
    finale: I upended the pot into {obstacle}, and porridge forced its way out through every joint.

- id: doormat
  number: 13
  text: A flying doormat
  ideas:
    being: We waited until {obstacle} stepped on the mat, then shouted "Up!" and waved.
    barrier: The mat only took one at a time, so we crossed {obstacle} in relays, knees under our chins.
    trouble: We wiped {obstacle} off our boots onto the mat, which flew away to shake itself over the hills.
    finale: I laid the mat before {obstacle}, and the word WELCOME, never seen there before, melted a hole.

- id: quill
  number: 6
  text: A quill that corrects the world
  ideas:
    being: >-
      I wrote "friendly" in the air just in front of {obstacle}, and we were all asked to stay for supper.
    barrier: I put a comma in the middle of {obstacle}, and we slipped through during the pause.
    trouble: I put a firm full stop after {obstacle}, and we began a fresh paragraph.
    finale: I found "for ever" engraved on {obstacle} and changed it to "for now", and the groaning began.

- id: frog
  number: 2
  text: Turn into a frog, briefly
  ideas:
    being: As a frog, I asked {obstacle} for a kiss, and the way cleared with hurtful speed.
    barrier: We turned into frogs, cleared {obstacle} in three hops and changed back with a taste of fly.
    trouble: Frogs are never troubled by {obstacle}, so we sat it all out in a pond, blinking.
    finale: I hopped inside {obstacle} as a frog and changed back, which was hard on us both.

- id: snow-globe
  number: 7
  text: Winter, in a glass ball
  ideas:
    being: I shook the globe at {obstacle}, and we left behind a snowdrift with a puzzled expression.
    barrier: I let out just enough blizzard to bury {obstacle}, and we went over the top on a sledge.
    trouble: We froze {obstacle} solid with one shake, then swept up the pieces like icicles.
    finale: I held the globe against {obstacle} until the frost got in and split a seam from top to bottom.

- id: wind
  number: 13
  text: The wind changes
  ideas:
    being: I got {obstacle} to smile just as the wind changed, and the smile stuck, along with the mood.
    barrier: >-
      When the wind swung round behind us, we spread our coats and were blown over {obstacle} like
      washing.
    trouble: >-
      We opened everything that would open, and the new wind swept {obstacle} off towards the mountains.
    finale: We heaved {obstacle} round to face the gale, which found a loose edge and peeled it back.

- id: mistaken
  number: 10
  text: Mistaken for somebody important
  ideas:
    being: I was taken for a long-lost duchess, so I graciously gave {obstacle} the afternoon off.
    barrier: A crowd mistook me for their champion, and I let them carry us all over {obstacle} in chairs.
    trouble: >-
      Everyone thought I was the great expert on {obstacle}, so I asked what they would do, and nodded,
      and it worked.
    finale: The curse mistook me for its maker, and I had {obstacle} half unfastened before it looked again.

- id: instructions
  number: 1
  text: Someone has left instructions
  ideas:
    being: >-
      I found a note reading "Likes being scratched behind the ear", and it was quite right about
      {obstacle}.
    barrier: >-
      We followed a previous traveller's scratched arrows past {obstacle}, taking special care at the one
      marked "Duck".
    trouble: A leaflet on {obstacle} blew against my leg, and we had everything mended by step six.
    finale: I found a label on {obstacle} saying "Never twist this", and twisted it until it came off.

- id: circus
  number: 2
  text: A circus happens to be passing
  ideas:
    being: I told the ringmaster that {obstacle} had star quality, and the wagons rolled off with a new act.
    barrier: We borrowed the circus cannon and were fired over {obstacle} into a net, to warm applause.
    trouble: >-
      I volunteered {obstacle} for the conjuror's vanishing cabinet, knowing he had never learned the
      second half of the trick.
    finale: >-
      I bet the strongwoman she couldn't bend {obstacle}, and she put in a kink that would never come out.

- id: loose-thread
  number: 3
  text: A loose thread, asking to be pulled
  ideas:
    being: >-
      I pulled a thread dangling from {obstacle}, and we got away during the frantic hunt for something to
      wear.
    barrier: I tugged a thread at the corner of {obstacle} and unravelled a gap wide enough for us all.
    trouble: We found the loose end of {obstacle} and wound the whole muddle into a tidy ball.
    finale: I took hold of a thread trailing from {obstacle} and walked away with it, undoing row after row.

- id: falling-star
  number: 4
  text: A star falls at your feet
  ideas:
    being: I gave {obstacle} the star to hold, still warm, and we left without anyone looking up.
    barrier: We held on to the star as it bounced, and let go on the far side of {obstacle}.
    trouble: >-
      We helped the star back into the sky, and in thanks it shone on {obstacle} until everything came
      right.
    finale: I scooped up the star in my hat and tipped it onto {obstacle}, where it sank in, hissing.

- id: stubborn
  number: 12
  text: Sheer pig-headed stubbornness
  ideas:
    being: I said "We are coming through" four hundred times in the same voice, until {obstacle} agreed.
    barrier: >-
      I fell back from {obstacle} nineteen times, and on the twentieth I got across and hauled the others
      after me.
    trouble: We folded our arms and refused to put up with {obstacle}, and some time on the third day we won.
    finale: I kicked the same spot on {obstacle} until my boot wore out and the spot caved in.

- id: good-cry
  number: 10
  text: A good long cry
  ideas:
    being: >-
      I burst into tears, and {obstacle} patted me awkwardly and showed us the way, just to make it stop.
    barrier: We wept until the water rose, then floated over {obstacle} on our backs, feeling much better.
    trouble: I cried about everything since the amulet, and the flood washed {obstacle} away with the rest.
    finale: I wept for everyone the curse had hurt, and each tear ate into {obstacle} like rain into sugar.

- id: nap
  number: 17
  text: Sleep on it
  ideas:
    being: I yawned so widely that {obstacle} caught it, and we were the first to wake up.
    barrier: >-
      We dozed off in front of {obstacle} and sleepwalked to the other side, which we could never have
      done awake.
    trouble: >-
      I took a nap, met {obstacle} in a dream, where I am much cleverer, and woke with everything solved.
    finale: I fell asleep against {obstacle}, and my snoring worked several pieces loose.

- id: terrified
  number: 3
  text: Terrified, and going anyway
  ideas:
    being: >-
      I walked up to {obstacle} with my knees knocking, and that won more respect than swagger ever had,
      and a way through.
    barrier: We held hands, looked only at the next step and inched past {obstacle}, whimpering in harmony.
    trouble: >-
      Shaking all over, I went straight to the worst part of {obstacle} and dealt with that, and the rest
      was easy.
    finale: I gripped {obstacle} with both hands and trembled so hard that the fixings rattled out.

- id: why
  number: 7
  text: Keep asking why
  ideas:
    being: I asked "But why?" until {obstacle} forgot the reason for stopping us and wandered off to think.
    barrier: I asked why anyone would put {obstacle} here without a back way, and sure enough we found one.
    trouble: We asked why until we reached the small, silly reason behind {obstacle}, and mended that.
    finale: I asked {obstacle} what all this misery was for, and in the silence something came unstuck.

- id: being-six
  number: 6
  text: Remember being six years old
  ideas:
    being: >-
      I tagged {obstacle}, yelled "You're it!" and declared the whole road ahead to be base, where nobody
      could touch us.
    barrier: >-
      I announced that the floor was lava, and we crossed {obstacle} on cushions, as I had trained to do.
    trouble: We shouted "Not playing!" at {obstacle} with our fingers crossed, and the old rule held.
    finale: I played with {obstacle} just as I once played with my best toys, and a bit soon came off.
