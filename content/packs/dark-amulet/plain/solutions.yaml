- id: favour-owed
  number: 10
  text: A favour that you are owed
  ideas:
    being: I called in my favour, and an old friend kept {obstacle} talking while we slipped by.
    barrier: I called in my favour from someone who knew a private way round {obstacle}.
    trouble: I found the person who owed me a favour, pointed at {obstacle} and said that this would make us even.
    finale: I called in every favour at once, and the whole grumbling crowd helped me pull {obstacle} apart.

- id: something-heavy
  number: 17
  text: Something heavy
  ideas:
    being: I asked {obstacle} to hold something heavy for a moment, and we did not come back for it.
    barrier: I swung something heavy at one corner of {obstacle} until there was room to get by.
    trouble: I dropped something heavy, and in the silence afterwards I told everyone how we would handle {obstacle}.
    finale: I heaved the heaviest thing there over my head and let it fall on {obstacle}.

- id: exact-truth
  number: 4
  text: The exact truth
  ideas:
    being: I told {obstacle} the exact truth, including the part that made me look bad, and was waved on.
    barrier: >-
      I admitted that {obstacle} had beaten me, and a bystander was so pleased that she showed us the trick of it.
    trouble: I told everyone the exact truth about {obstacle}, and it proved small enough to fix between us.
    finale: I stood before {obstacle} and spoke the exact truth, and it could not hold together after that.

- id: barefaced-lie
  number: 11
  text: A barefaced lie
  ideas:
    being: I told {obstacle} the barefaced lie that we were expected, and complained about the wait.
    barrier: I lied that something priceless lay behind {obstacle}, and the greedy cleared a way for us.
    trouble: I lied that {obstacle} had been my plan all along, and everyone calmed down enough to put things right.
    finale: I lied to the keepers of {obstacle} that it was all over, and they walked off and let it fall.

- id: length-of-line
  number: 18
  text: A length of strong line
  ideas:
    being: I stretched my line at ankle height, called {obstacle} over, and led us off during the untangling.
    barrier: I made my line fast beyond {obstacle}, and we went along it hand over hand.
    trouble: I tied us together with my line, so that we came through {obstacle} without losing anyone.
    finale: I looped my line round {obstacle}, and we hauled until it came out by the roots.

- id: last-meal
  number: 5
  text: The last of your food
  ideas:
    being: I shared the last of my food with {obstacle}, and after that we could hardly be enemies.
    barrier: I paid a hungry local with the last of my food to guide us round {obstacle}.
    trouble: I handed round the last of my food, and on a full stomach we soon sorted out {obstacle}.
    finale: I ate the last of my food, stood up restored and put my shoulder to {obstacle}.

- id: borrowed-clothes
  number: 12
  text: Somebody else's clothes
  ideas:
    being: I put on somebody else's clothes and was greeted by {obstacle} as an old acquaintance.
    barrier: I knotted the borrowed clothes into a sling and hauled us past {obstacle} one at a time.
    trouble: I stuffed the borrowed clothes to look like me, and left the dummy to face {obstacle}.
    finale: I walked up to {obstacle} dressed as one of its keepers, and undid it from the inside.

- id: patience
  number: 19
  text: More patience than anyone
  ideas:
    being: I sat down in front of {obstacle} and waited patiently until letting us by was the easier course.
    barrier: I picked patiently at {obstacle}, a handful at a time, until we had a way through.
    trouble: I made everyone sit still, and we patiently let {obstacle} run out of strength.
    finale: I waited patiently for {obstacle} to falter, and then gave one push.

- id: loud-noise
  number: 6
  text: A very loud noise
  ideas:
    being: I made a very loud noise behind {obstacle}, and we left by the other side.
    barrier: I made a very loud noise until someone beyond {obstacle} came to complain and showed us the way across.
    trouble: I made a very loud noise, and set everyone who came running to work on {obstacle}.
    finale: I made so loud a noise beside {obstacle} that a crack ran right through it.

- id: something-sharp
  number: 13
  text: Something sharp
  ideas:
    being: I tested something sharp on my thumb until I had persuaded {obstacle} to be reasonable.
    barrier: I cut handholds with something sharp, and we climbed round the edge of {obstacle}.
    trouble: I scratched a plan for handling {obstacle} with something sharp, and we followed it stroke by stroke.
    finale: I found what held {obstacle} together and drew something sharp across it.

- id: small-light
  number: 20
  text: A small light
  ideas:
    being: I sent my small light bobbing off to one side, and we crept by while it drew {obstacle} away.
    barrier: I ran my small light along {obstacle} until it showed the way that everyone had missed.
    trouble: I held up my small light, and everyone followed it clear of {obstacle}.
    finale: I pushed my small light deep into {obstacle}, and showed everyone how little was there.

- id: good-name
  number: 7
  text: Your good name
  ideas:
    being: I gave {obstacle} my good name as a pledge that we would do no harm.
    barrier: I borrowed a work gang on the strength of my good name, and they got us past {obstacle}.
    trouble: I staked my good name on settling {obstacle}, and people gave me the time to do it.
    finale: I spent my good name on one accusation, and nobody would prop up {obstacle} after that.

- id: bad-reputation
  number: 14
  text: Your bad reputation
  ideas:
    being: I introduced myself to {obstacle} and let my bad reputation do the rest.
    barrier: I announced that I was staying, and with my reputation the locals soon got us past {obstacle}.
    trouble: I took the blame for {obstacle}, since my reputation could be no worse, and everyone moved on.
    finale: I let my bad reputation scatter the guards, and kicked {obstacle} over at leisure.

- id: apology
  number: 1
  text: A sincere apology
  ideas:
    being: I made {obstacle} a sincere apology with no excuses on the end, and we were let by.
    barrier: I apologised to the expert whose advice I had ignored, and she took us past {obstacle}.
    trouble: I apologised for my share in {obstacle}, and the others owned up and mended theirs.
    finale: I gave the apology for which {obstacle} had been a substitute all along.

- id: gossip
  number: 8
  text: A choice piece of gossip
  ideas:
    being: I told {obstacle} half of my gossip, and sold the other half for safe passage.
    barrier: I traded my gossip to someone who had been sneaking past {obstacle} for years.
    trouble: I let my gossip loose, and the busybodies who were feeding {obstacle} found a new interest.
    finale: I whispered my gossip to the keepers of {obstacle}, and they tore it apart in the quarrel.

- id: long-pole
  number: 15
  text: A long pole
  ideas:
    being: I held {obstacle} off at the end of my long pole while the others edged by.
    barrier: I took a run with my long pole, vaulted {obstacle} and passed the pole back.
    trouble: I raised my long pole as a rallying point, and marched everyone away from {obstacle}.
    finale: I set my long pole under {obstacle} and hung from the far end until it tipped.

- id: empty-container
  number: 2
  text: An empty container
  ideas:
    being: I guarded my empty container jealously, then let {obstacle} have it as the price of passage.
    barrier: I stood on my empty container, and from there I could reach a way over {obstacle}.
    trouble: I declared that the cause of {obstacle} was shut in my container, and carried it off to applause.
    finale: I clapped my empty container over {obstacle} and sat on it.

- id: something-shiny
  number: 9
  text: Something shiny
  ideas:
    being: I rolled something shiny past {obstacle}, and we went the other way.
    barrier: I flashed something shiny until people beyond {obstacle} saw it and came to fetch us.
    trouble: I offered something shiny to whoever could end {obstacle}, and had six answers at once.
    finale: I dazzled the guards with something shiny, and knocked {obstacle} down while they blinked.

- id: old-song
  number: 16
  text: A song that everyone knows
  ideas:
    being: I began the old song, and we tiptoed off while I had {obstacle} busy with the chorus.
    barrier: I sang the old song to keep time, and we heaved together until we were past {obstacle}.
    trouble: I struck up the old song, and by the third verse we had the heart to tackle {obstacle}.
    finale: I started the old song, and the whole crowd stamped along until {obstacle} collapsed.

- id: bad-joke
  number: 3
  text: A terrible joke
  ideas:
    being: I told {obstacle} my terrible joke, and offered to tell another unless we were let by.
    barrier: I repeated my terrible joke until the others scrambled past {obstacle} just to get away.
    trouble: I made a terrible joke about {obstacle}, and once people had groaned they could think again.
    finale: I made a terrible joke of {obstacle}, and nobody could be afraid of it any more.

- id: head-start
  number: 10
  text: A head start
  ideas:
    being: I used my head start to lead {obstacle} in a wide circle while the others strolled through.
    barrier: I used my head start to try every way round {obstacle}, and came back with the one that worked.
    trouble: I used my head start to warn everyone, so that {obstacle} found us ready.
    finale: I used my head start to reach {obstacle} before its defenders, and toppled it.

- id: small-print
  number: 17
  text: A thorough knowledge of the rules
  ideas:
    being: I quoted to {obstacle} the one exception in the rules, which happened to describe us.
    barrier: I cited the rule that made someone responsible for {obstacle}, and he hurriedly got us past.
    trouble: I proved that under the rules {obstacle} belonged to somebody else, and handed the matter over.
    finale: I invoked the forgotten rule that forbade {obstacle}, and everyone was obliged to help take it down.

- id: tears
  number: 4
  text: Real tears
  ideas:
    being: I wept real tears in front of {obstacle}, and we were hurried through out of embarrassment.
    barrier: I wept beside {obstacle} until a kind stranger showed us the way round.
    trouble: I wept real tears over {obstacle}, and people who had been only watching began to help.
    finale: I wept for all that {obstacle} had cost, and its last defender stepped aside and let me end it.

- id: flattery
  number: 11
  text: Shameless flattery
  ideas:
    being: I flattered {obstacle} so shamelessly that we were escorted through, to hear the rest.
    barrier: I flattered the strongest person in sight into carrying us past {obstacle}.
    trouble: I told a local bore that only a genius could settle {obstacle}, and he wore himself out proving it.
    finale: I flattered the keeper of {obstacle} into showing me its weak spot, and hit it.

- id: wager
  number: 18
  text: A reckless wager
  ideas:
    being: I wagered {obstacle} that we could not get out of sight in a count of fifty, and lost handsomely.
    barrier: I wagered that nobody could get past {obstacle}, and we followed the winner.
    trouble: I wagered all I had that nobody could stop {obstacle}, and the whole place set out to ruin me.
    finale: I wagered that {obstacle} could bear one more load, and then another, until I lost.

- id: something-sticky
  number: 5
  text: Something sticky
  ideas:
    being: I spread something sticky underfoot, and invited {obstacle} to come and get us.
    barrier: I smeared something sticky on our hands and feet, and we crept round the side of {obstacle}.
    trouble: I patched up the damage from {obstacle} with something sticky, and it held for long enough.
    finale: I poured something sticky into {obstacle} until nothing in it could move.

- id: something-slippery
  number: 12
  text: Something slippery
  ideas:
    being: I poured out something slippery, and stepped aside to let {obstacle} go sliding by.
    barrier: I coated us in something slippery, and we squeezed through a chink beside {obstacle}.
    trouble: I spread something slippery, and we slid clear of {obstacle} faster than we could have run.
    finale: I worked something slippery under {obstacle}, and sent it over with one finger.

- id: awful-smell
  number: 19
  text: An appalling smell
  ideas:
    being: I unwrapped the source of the appalling smell, and got all the room I wanted from {obstacle}.
    barrier: I let out the appalling smell and watched where it drifted, which showed us an opening past {obstacle}.
    trouble: I released the appalling smell, and everyone left before {obstacle} could do any more harm.
    finale: I drove the keepers from {obstacle} with the appalling smell, held my nose and wrecked it.

- id: relative
  number: 6
  text: A well-placed relative
  ideas:
    being: I mentioned my well-placed relative to {obstacle}, and we were suddenly welcome.
    barrier: I sent word to my relative, who had us fetched round {obstacle} and will never let me forget it.
    trouble: I complained about {obstacle} to my relative, who had a quiet word with someone.
    finale: I got my relative to cut off everything that fed {obstacle}, and watched it sag.

- id: old-rival
  number: 13
  text: An old rival
  ideas:
    being: I told {obstacle} that my old rival was the one to worry about, and pointed.
    barrier: I remarked that my old rival could never get past {obstacle}, then followed in her footsteps.
    trouble: I asked my old rival for help with {obstacle}, and he did it perfectly, to spite me.
    finale: I raced my old rival to {obstacle}, and we struck it at the same instant.

- id: rough-map
  number: 20
  text: A rough map
  ideas:
    being: I showed {obstacle} a far more promising spot on my rough map, and waved goodbye.
    barrier: I turned my rough map the right way up, and there was the way round {obstacle}.
    trouble: I marked each sign of {obstacle} on my rough map, and led us through the blank part.
    finale: I followed my rough map to the back of {obstacle}, where nobody had thought to strengthen it.

- id: perfect-timing
  number: 7
  text: Perfect timing
  ideas:
    being: I timed it perfectly, and we walked behind {obstacle} in the middle of a sneeze.
    barrier: I watched {obstacle} until I knew the one safe moment, and shouted, "Now!"
    trouble: I waited for a lull in {obstacle}, and with perfect timing hurried everyone out.
    finale: I struck {obstacle} with perfect timing, just as all its weight was on one side.

- id: play-dead
  number: 14
  text: A convincing collapse
  ideas:
    being: I collapsed at the sight of {obstacle}, and the others carried me through, calling for room.
    barrier: I collapsed convincingly, and rescuers took us past {obstacle} by a way that they keep for emergencies.
    trouble: I collapsed so convincingly that everyone dropped {obstacle} and pulled together to save me.
    finale: I collapsed beside {obstacle}, was written off, and reached up to pull it down.

- id: big-cloth
  number: 1
  text: A large piece of cloth
  ideas:
    being: I threw my cloth over {obstacle}, and we were gone before the flapping stopped.
    barrier: I twisted my cloth into a rope and swung us past {obstacle}.
    trouble: I hung my cloth up as a screen, and behind it we dealt with {obstacle} in peace.
    finale: I smothered {obstacle} in my cloth and held the corners down.

- id: savings
  number: 8
  text: Everything that you have saved
  ideas:
    being: I laid out my savings before {obstacle}, a little at a time, until I got a nod.
    barrier: I spent my savings on every idle pair of hands, and they made us a way past {obstacle}.
    trouble: I made good the harm done by {obstacle} out of my savings, and tried not to count.
    finale: I bought out the keepers of {obstacle} with my savings, and had it taken to pieces.

- id: promise
  number: 15
  text: A promise that will cost you
  ideas:
    being: I promised {obstacle} that I would come back and answer for this, and I meant it.
    barrier: I promised a long spell of hard work to the one guide who could get us past {obstacle}.
    trouble: I promised to repair whatever {obstacle} had spoiled, and on those terms we were free to go.
    finale: I promised never to leave while {obstacle} stood, and hammered at it until I could.

- id: innocent-face
  number: 2
  text: An innocent face
  ideas:
    being: I turned my innocent face on {obstacle} and asked the way out, naming the place that we wanted to get into.
    barrier: I looked so innocent and lost beside {obstacle} that someone led us round by the hand.
    trouble: I asked with an innocent face who had started {obstacle}, and the culprit blushed and put it right.
    finale: I wandered up to {obstacle} with an innocent face, and pulled out the piece that mattered.

- id: commanding-voice
  number: 9
  text: A commanding voice
  ideas:
    being: I ordered {obstacle} to stand aside, in a voice that left no time to ask who I was.
    barrier: >-
      I used my commanding voice on some onlookers, and they had us past {obstacle} before they thought to refuse.
    trouble: I gave everyone one job in my commanding voice, and we soon had {obstacle} under control.
    finale: I roared, "Heave!" in my commanding voice, and everyone in earshot threw themselves on {obstacle}.

- id: whisper
  number: 16
  text: A word in the right ear
  ideas:
    being: I had a word in the right ear, and someone came to call {obstacle} away.
    barrier: I had a word in the right ear, and a side way past {obstacle} was left unwatched.
    trouble: I had a word in the right ear, and the people stirring up {obstacle} went quiet.
    finale: I had a word in the ear of the one person holding up {obstacle}, and she let go.

- id: sharp-eyes
  number: 3
  text: An eye for detail
  ideas:
    being: I noticed one detail that worried {obstacle}, and offered to keep it to myself.
    barrier: I spotted a line of scuff marks beside {obstacle}, and we followed them to the far side.
    trouble: I noticed the detail with which {obstacle} had begun, and put that right first.
    finale: I spotted a hairline flaw in {obstacle} and drove my heel into it.

- id: long-memory
  number: 10
  text: A long memory
  ideas:
    being: I remembered a kindness that my family had once done {obstacle}, and brought it up.
    barrier: I remembered how the place had been before {obstacle}, and led us along the old route.
    trouble: I remembered how something like {obstacle} had ended last time, and skipped to that part.
    finale: I remembered how {obstacle} had been put together, and did it all backwards.

- id: childhood-game
  number: 17
  text: A game from your childhood
  ideas:
    being: I taught {obstacle} a hiding game from my childhood, and we are still winning.
    barrier: I made {obstacle} into a hopping game from my childhood, and we were past before we could be afraid.
    trouble: I chose who would tackle each part of {obstacle} with a counting game, and nobody argued.
    finale: I crept up on {obstacle} as in our childhood game, freezing at every glance, and knocked it flat.

- id: stubbornness
  number: 4
  text: Sheer stubbornness
  ideas:
    being: I stubbornly asked {obstacle} the same question until the answer changed.
    barrier: I failed at {obstacle} eleven times, and out of sheer stubbornness got us past on the twelfth.
    trouble: I stubbornly put one foot before the other, and dragged everyone out of {obstacle}.
    finale: I took hold of {obstacle} and stubbornly declined to be the one that broke.

- id: quick-feet
  number: 11
  text: A good pair of legs
  ideas:
    being: I ran rings round {obstacle} on my good legs until the others were safely by.
    barrier: I ran the long way round {obstacle} on my good legs, and helped the rest from the far side.
    trouble: I ran for help on my good legs, and was back before {obstacle} could get worse.
    finale: I took the longest run-up of my life and hit {obstacle} with both legs.

- id: light-fingers
  number: 18
  text: Light fingers
  ideas:
    being: I lifted something precious from {obstacle} with my light fingers, and returned it for a reward of passage.
    barrier: I borrowed a worker's tools with my light fingers, and made us a way past {obstacle}.
    trouble: I found what people were fighting over in all of {obstacle}, and my light fingers removed it.
    finale: I slid my light fingers into {obstacle} and came away with the one part that it needed.

- id: broken-tool
  number: 5
  text: A broken tool
  ideas:
    being: I asked {obstacle} for advice about my broken tool, and the others went by during the lecture.
    barrier: I jammed my broken tool into the edge of {obstacle}, where it made a fine foothold.
    trouble: I took my broken tool to a mender, who turned out to know all about {obstacle}.
    finale: I rammed my broken tool into {obstacle}, and at last it was the right shape for something.

- id: spare-parts
  number: 12
  text: A heap of odds and ends
  ideas:
    being: I built something alarming from my odds and ends, and warned {obstacle} not to make me use it.
    barrier: I lashed my odds and ends into a ramp that got us past {obstacle} and then fell apart.
    trouble: I rigged a warning signal from my odds and ends, and we dodged {obstacle} every time that it rattled.
    finale: I fed my odds and ends into {obstacle} until it choked.

- id: drink
  number: 19
  text: Something to drink
  ideas:
    being: I poured {obstacle} a drink and listened, and by the third we were family.
    barrier: I stood a drink to an old hand, who traced the way past {obstacle} in the spillage.
    trouble: I passed a drink round, and with cooler heads we took {obstacle} one step at a time.
    finale: I emptied my drink into {obstacle}, and it spluttered and stopped.

- id: gift
  number: 6
  text: A present meant for someone else
  ideas:
    being: I gave {obstacle} a present meant for someone else, and said that I had chosen it specially.
    barrier: I said that I had a present to deliver beyond {obstacle}, and the locals' curiosity got us there.
    trouble: I gave my present to the person worst hit by {obstacle}, who then helped us to end it.
    finale: I had my present carried right into {obstacle}, and I was hiding behind it.

- id: keepsake
  number: 13
  text: A keepsake from home
  ideas:
    being: I showed {obstacle} my keepsake from home, and we found that we missed the same things.
    barrier: I threw my keepsake beyond {obstacle}, and after that I had to find the nerve to follow.
    trouble: I passed my keepsake round to remind us why we had come, and we pushed on through {obstacle}.
    finale: I closed my fist round my keepsake and drove it into {obstacle}.

- id: token-of-office
  number: 20
  text: A token of somebody's authority
  ideas:
    being: I showed {obstacle} my token of authority, rather quickly, with my thumb over part of it.
    barrier: I held up my token of authority and requisitioned everything we needed to get past {obstacle}.
    trouble: I took charge of {obstacle} by my token of authority, and sent the troublemakers home.
    finale: I raised my token of authority and ordered the keepers of {obstacle} to dismantle it.

- id: crowd
  number: 7
  text: A crowd with nothing to do
  ideas:
    being: I told the idle crowd that {obstacle} would be giving things away, and we left in the crush.
    barrier: I got the idle crowd to pass us over their heads and beyond {obstacle}.
    trouble: I gave the idle crowd a share of {obstacle} each, and there was hardly enough to go round.
    finale: I led the idle crowd against {obstacle}, and they found that they had a talent for it.

- id: silence
  number: 14
  text: An awkward silence
  ideas:
    being: I let an awkward silence grow until I had {obstacle} offering us passage just to end it.
    barrier: I asked who would go first past {obstacle}, and kept silent until the one who knew how spoke up.
    trouble: I asked who was behind {obstacle}, and let the awkward silence fetch out the answer.
    finale: I called for a cheer for {obstacle}, and it never recovered from the silence.

- id: silly-question
  number: 1
  text: A stupid question
  ideas:
    being: I asked {obstacle} what all this was for, and we left while the stupid question sank in.
    barrier: I asked the stupid question of whether {obstacle} went all the way along, and it did not.
    trouble: I asked a stupid question about {obstacle}, and in explaining it somebody saw the cure.
    finale: I asked the stupid question of what held {obstacle} up, and everyone who had been doing so stopped.

- id: long-story
  number: 8
  text: A very long story
  ideas:
    being: I began my very long story, and had {obstacle} asleep before the hero was born.
    barrier: I told my very long story to keep everyone from looking down as we edged past {obstacle}.
    trouble: I kept everyone listening to my very long story until {obstacle} had blown over.
    finale: I held the guards with my very long story, and took {obstacle} apart behind my back.

- id: mimicry
  number: 15
  text: A gift for voices
  ideas:
    being: I called {obstacle} away in the voice of someone who is never kept waiting.
    barrier: I called for help in the voice of someone important, and we were lifted past {obstacle} with great care.
    trouble: I did the voices of ten calm people, and the real ones joined in and settled {obstacle}.
    finale: I copied the voice that {obstacle} obeyed, and told it to stop.

- id: double
  number: 2
  text: Someone who looks just like you
  ideas:
    being: I sent my double to argue with {obstacle}, and took the others round behind.
    barrier: I had my double wave from beyond {obstacle}, and the locals helped me over to see how I had done it.
    trouble: I left my double to be seen coping with {obstacle}, and slipped off to remove the cause.
    finale: I let the guards chase my double, and had {obstacle} all to myself.

- id: hiding-place
  number: 9
  text: A good hiding place
  ideas:
    being: I tucked us into my hiding place and let {obstacle} go hunting in the wrong direction.
    barrier: I crawled to the back of my hiding place, and found that it came out beyond {obstacle}.
    trouble: I packed us all into my hiding place, and we sat out {obstacle} with our knees touching.
    finale: I waited in my hiding place until {obstacle} was unguarded, and came out swinging.

- id: short-cut
  number: 16
  text: A doubtful short cut
  ideas:
    being: I recommended my doubtful short cut to {obstacle}, and we took the proper route.
    barrier: I took us by my doubtful short cut, which was longer and filthier but came out beyond {obstacle}.
    trouble: I led us down my doubtful short cut, where not even {obstacle} could find us.
    finale: I fell out of the end of my doubtful short cut, directly on top of {obstacle}.

- id: remedy
  number: 3
  text: A family remedy
  ideas:
    being: I treated {obstacle} for an old ache with my family remedy, and took passage as my fee.
    barrier: I dosed us with my family remedy, and we were past {obstacle} before our eyes stopped watering.
    trouble: I gave my family remedy to everyone laid low by {obstacle}, and they got up to avoid a second dose.
    finale: I tipped my family remedy over {obstacle}, and it ate straight through.

- id: dust
  number: 10
  text: A handful of dust
  ideas:
    being: I flung a handful of dust at {obstacle}, and we ran during the coughing.
    barrier: I let a handful of dust drift along {obstacle}, and followed the draught to an opening.
    trouble: I drew {obstacle} in the dust, with us as dots, and the way out was obvious.
    finale: I trickled a handful of dust into the finest part of {obstacle}, and listened to it grind.

- id: wedge
  number: 17
  text: A small wedge
  ideas:
    being: I lured {obstacle} into a side space and wedged the way shut.
    barrier: I tapped my wedge in beside {obstacle} until a crack had become a passage.
    trouble: I wedged an exit open before {obstacle} could cut us off, and counted everyone out.
    finale: I set my wedge in {obstacle} and gave it three taps, of which two were for show.

- id: celebration
  number: 4
  text: An excuse for a celebration
  ideas:
    being: I announced a celebration in honour of {obstacle}, and we left during the speech of thanks.
    barrier: I announced a celebration on the far side of {obstacle}, and followed the guests.
    trouble: I threw a celebration in the middle of {obstacle}, and people came out of it as friends.
    finale: I held the victory celebration early, and the dancing brought down {obstacle}.

- id: insult
  number: 11
  text: The perfect insult
  ideas:
    being: I delivered the perfect insult, and ducked to let {obstacle} go charging past.
    barrier: I gave our strongest the perfect insult, and we followed through what was left of {obstacle}.
    trouble: I insulted everyone so perfectly that they united and finished off {obstacle} to show me.
    finale: I gave the keeper of {obstacle} the perfect insult, and stood where his swing would smash it.

- id: fair-trade
  number: 18
  text: A fair exchange
  ideas:
    being: I asked {obstacle} what would be a fair exchange for passage, and it was surprisingly little.
    barrier: I carried a local's load in fair exchange for being shown past {obstacle}.
    trouble: I swapped {obstacle} for a stranger's difficulty in fair exchange, and we each found the other's easy.
    finale: I offered the keepers of {obstacle} a better living in fair exchange, and they handed it over in pieces.

- id: secret
  number: 5
  text: Your own worst secret
  ideas:
    being: I gave {obstacle} my worst secret to hold as security for our good behaviour.
    barrier: I confessed my worst secret, which was how I had once got past something just like {obstacle}.
    trouble: I told my worst secret, and {obstacle} seemed so small beside it that we dealt with it at once.
    finale: I shouted out my worst secret, and {obstacle} lost the only hold it had on me.

- id: hunch
  number: 12
  text: A strong hunch
  ideas:
    being: I had a hunch that nobody had ever asked {obstacle} nicely, and I was right.
    barrier: I turned left at {obstacle} on a hunch, and there was the way through.
    trouble: I moved us all on a hunch, just before {obstacle} reached the spot where we had been.
    finale: I ignored the obvious part of {obstacle} and, on a hunch, hit the dull bit underneath.

- id: practice
  number: 19
  text: Years of pointless practice
  ideas:
    being: I showed {obstacle} the balancing trick that I had practised for years, while the others filed by.
    barrier: I had practised throwing things for years, and landed a line beyond {obstacle} at the first attempt.
    trouble: I had practised juggling for years, and kept every part of {obstacle} in hand until help came.
    finale: I had practised flicking scraps at a mark for years, and put one in the weak spot of {obstacle}.

- id: apprentice
  number: 6
  text: An eager beginner
  ideas:
    being: I set my eager beginner to ask {obstacle} questions, and we were begged to move along.
    barrier: I forgot to tell my eager beginner that nobody could pass {obstacle}, and we followed her over.
    trouble: >-
      I let my eager beginner try the obvious thing on {obstacle}, which the rest of us had been too wise to do.
    finale: I told my eager beginner on no account to touch {obstacle}, and stood well back.

- id: old-hand
  number: 13
  text: Advice that you once ignored
  ideas:
    being: I finally took the old advice to listen first, and heard from {obstacle} what would get us by.
    barrier: I remembered the advice to start from the other end, and {obstacle} gave us no more bother.
    trouble: I took the old advice at last, and did the worst part of {obstacle} first.
    finale: I followed the advice to stop pushing, and {obstacle} toppled forward with nothing to lean on.

- id: surrender
  number: 20
  text: A well-timed surrender
  ideas:
    being: I surrendered to {obstacle}, and we were marched to exactly where we wanted to go.
    barrier: I surrendered to a patrol, who took us past {obstacle} and then mislaid us.
    trouble: I surrendered the point that was keeping {obstacle} alive, and found that I did not miss it.
    finale: I surrendered, was brought before {obstacle} as a prize, and kicked it over.

- id: nothing-to-lose
  number: 7
  text: Nothing left to lose
  ideas:
    being: I showed {obstacle} that I had nothing left to lose, and kept walking.
    barrier: I had nothing left to lose, so I jumped at {obstacle} first and found the footing for the rest.
    trouble: I had nothing left to lose to {obstacle}, so I walked into the thick of it and led the others out.
    finale: I had nothing left to lose, and threw the whole of myself at {obstacle}.
