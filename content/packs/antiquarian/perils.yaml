- id: peril-reckoning
  name: the Great Reckoning
  goal: collect four thousand years of unpaid tax from everyone alive, and close the books
  legend: >-
    The City's last king wanted a tax collector who could not be bribed, so he had one modelled out of river clay
    and told him not to rest until every debt was paid. The citizens heard the first assessment, thanked him politely,
    and left in the night. The interest has been running ever since.
  weakness: >-
    The Assessor cannot pass a wrong sum without stopping to correct it. And the king, to save on fuel, never had
    him fired in a kiln. Under the paint he is only dried mud.
  entrance: >-
    Somewhere a bead clicks along a wire. Then ten more, then thousands, like hail. What you took for a heap of old
    bricks unfolds into a stooped clay man nine feet tall, who blows the dust from a tablet and looks you up and
    down. "Occupants," he says. "At last." A small price appears on each of your boots.
  leader:
    name: Assessor Ummeth
    text: >-
      A clay official written all over with other people's debts. He was promised a cottage and a fig tree on the
      day the accounts balance, and he thinks about the fig tree constantly.
    voice: >-
      Dry, level and very tired. Gives every figure to the last fraction, and softens only at the mention of
      retirement.
    scene:
      id: peril-reckoning-ummeth
      kind: foe
      title: The final demand
      text: >-
        Ummeth sets up an abacus the size of a farm gate and hangs from it the great water jar in which he wets his
        tablets. Stylus in hand, he begins to add you up. Each bead he flicks turns a little more of your clothing
        to clay. "Do keep still," he says. "I have been at this column since before your alphabet."
      goal: put an end to the Assessor before he reaches the total
      danger: death
      ways:
        - do: Find the mistake in his four thousand years of arithmetic
          stat: books
          won: >-
            He has dropped a sixty, quite early on. Ummeth twists round to read the small of his own back, and a
            crack runs up him from hip to ear.
          lost: You find a mistake. It was in your favour, and he thanks you for your honesty.
        - do: Heave the abacus over on top of him
          stat: strength
          won: It lands with all its beads at zero. He crawls out from under it deeply dented, in rows.
          lost: You tilt it just far enough for every bead to slide into the millions.
        - do: Shoot the water jar as he stoops beneath it
          stat: bang
          won: >-
            Twenty gallons come down on his shoulder. Whole centuries of figures run off his elbow, and the arm
            begins to droop.
          lost: The bullet takes off a handle. He adds one jar, antique, to the bill.
      won: >-
        The stylus snaps. Ummeth stares at the stump, then draws a line under himself with one finger. Every debt on
        his body blazes white, and he bursts in a column of red dust and ricocheting beads. The last thing to land
        is a little tablet with a fig tree scratched on it.
      shut: >-
        He slides one bead across, and the way behind him bakes solid. "Deferred," he says, as you stumble back in a
        shower of crockery to look for another.
      field: languages
  resources:
    - id: peril-reckoning-collectors
      name: the clay collectors
      kind: goons
      outgunned: true
      committed: >-
        A file of clay collectors trots by, carrying off a staircase. They are clearing the Assessor's road by
        confiscating whatever is in it.
      scene:
        id: peril-reckoning-collectors-foe
        kind: foe
        title: Goods to the value of
        text: >-
          A dozen knee-high collectors surround you with cudgels and a handcart. They are hollow, like money boxes,
          and they chink as they move. One already has your bootlace. Another is measuring you for the cart, while
          their foreman holds up a warrant that he is plainly unable to read.
        goal: avoid being repossessed
        danger: injury
        ways:
          - do: Pick up one collector and hit the others with it
            stat: biff
            won: >-
              It has a convenient handle. Three of them shatter, and the rest break ranks to count the spilled
              change.
            lost: The one you choose holds a century of small coin and will not leave the ground.
          - do: Persuade the foreman that he has the wrong address
            stat: negotiations
            won: >-
              He turns the warrant the other way up and goes a paler shade of terracotta. Half his squad start
              putting things back.
            lost: He agrees that it may well be the wrong address. That has never stopped him before.
          - do: Slip their own seizure tags on to their backs
            stat: espionage
            knack: distraction
            won: A collector spots a tag and does his duty. Soon four of them are in the cart, kicking.
            lost: Your fingers are quick, but theirs have had the practice. You come away short of a button.
        won: >-
          The last two collectors seize each other, topple into the handcart and roll away. There is a distant
          crash, followed by the sound of one coin spinning for a very long time.
        lost: >-
          They withdraw with a full cart, leaving a receipt that weighs eleven pounds. It takes ages to gather up
          what they dropped.
    - id: peril-reckoning-weigher
      name: Ninsabel the Weigher
      kind: character
      committed: >-
        Chains rattle, and for a moment you weigh no more than your clothes. Ninsabel has put the whole City in her
        scales, which saves her master years of work.
      scene:
        id: peril-reckoning-weigher-foe
        kind: foe
        title: Found wanting
        text: >-
          A blindfolded woman of black stone strides up with a beam across her shoulders and a pan swinging from
          each end. She scoops you into one. Into the other she drops a single barleycorn, and you shoot up level
          with her chin. "Short weight," says Ninsabel, and reaches for the trimming knife at her belt.
        goal: get the better of Ninsabel and her scales
        danger: death
        ways:
          - do: Swing across to the other pan and land hard
            stat: running
            knack: airborne
            won: The beam whips round and takes her with it. She completes two turns and sits down.
            lost: You land beside the barleycorn, and the empty pan sinks. She tuts.
          - do: Snatch the trimming knife and go for the cords
            stat: swordplay
            won: Two cords part and tip you out on your feet. She lurches after you in circles, badly lopsided.
            lost: She parries with a pennyweight, held between finger and thumb.
          - do: Watch what her other hand is doing
            stat: espionage
            won: >-
              Her thumb is on the scale. You knock it off, and see the worn hollow where it has always been. So,
              under the blindfold, does she.
            lost: You lean out for a look, and the pan spins you gently round to face the other way.
        won: >-
          Ninsabel lifts her blindfold, climbs into what is left of her own scales, and reads the result. "Ah," she
          says. She pours over the rim as fine black sand.
        lost: >-
          After nineteen weighings she rules you too small to keep, and throws you back. She will call again when
          you have grown.
        modern: >-
          You produce a spring balance from a fishmonger's and weigh the barleycorn in front of her. It is ninety
          stone. Her beam sags with embarrassment.
    - id: peril-reckoning-interest
      name: the Curse of Compound Interest
      kind: equipment
      committed: >-
        One pebble skitters past you, then two, then four. Some way off, the same sum arrives at an avalanche, and
        something that stood in the Assessor's way stops standing.
      scene:
        id: peril-reckoning-interest-foe
        kind: foe
        title: One small coin
        text: >-
          A copper coin rolls up and falls over against your foot. When you look again there are two. By the time
          you have thought about this you are shin deep, and the heap doubles with every breath. The first coin
          rides on top, greener than the rest, with a little face on it that is counting.
        goal: stop the money before it buries you
        danger: death
        ways:
          - do: Proclaim a royal forgiving of debts, in the old form
            stat: magic
            knack: tradition
            won: >-
              You break a pencil over your head and cry the year new. Half the heap remembers that it is only dead
              leaves.
            lost: The form calls for a king. The coin looks you over and goes on counting.
          - do: Shoot the green coin off the top of the heap
            stat: bang
            won: It leaps, ringing, with a piece out of its rim. The face loses its place and has to go back to eight.
            lost: You hit its neighbour, which breaks into change. The change doubles.
          - do: Wade up the heap and clamp the first coin in your fist
            stat: strength
            won: >-
              It strains to become two, like a mussel opening. You hold it shut, and the flood falls back to your
              ankles.
            lost: Every step up slides you two steps down, and then four.
        won: >-
          The little face reaches a number it has never heard of, and splits across. All its offspring vanish with
          the sound of a drawer closing.
        lost: >-
          The curse runs to the end of its term and rolls away to be reinvested. You dig yourself out by the hatful,
          and none of it is legal tender.
    - id: peril-reckoning-seal
      name: the Rolling Seal
      kind: equipment
      committed: >-
        A long rumble passes and fades. Where it went lies a smooth new highway, with APPROVED printed down the
        middle every six yards.
      scene:
        id: peril-reckoning-seal-foe
        kind: foe
        title: Signed and sealed
        text: >-
          A cylinder of blue stone, taller than a tram, comes round in a wide turn and lines up on you. Whatever it
          rolls over is left as a neat flat picture of itself. A bronze pin rattles in its axle, a tasselled cord
          trails behind, and carved back to front on its face is a portrait of you, lying down.
        goal: stop the Seal before it makes things official
        danger: death
        ways:
          - do: Hammer the pin out of its axle as it passes
            stat: biff
            won: One good clout sends the pin halfway out. The Seal starts to travel like a drunk on a bicycle.
            lost: You hit it smartly from the wrong side, and cure the rattle.
          - do: Read the backward writing and stand where the blank comes
            stat: books
            won: >-
              There is a deep recess left for the date. It passes over you like a cupboard, and the Seal, having
              printed nothing, wobbles in dismay.
            lost: You are still on the king's titles when it becomes necessary to stop reading.
          - do: Catch the cord, climb aboard and run it backwards
            stat: running
            won: >-
              You pound away on top like a circus bear. It groans into reverse and scrapes off a yard of its own
              carving.
            lost: The tassel comes off in your hand. The Seal goes by and begins another turn.
        won: >-
          The Seal rears on one end, spins, and comes down in five pieces. Its last impression is of itself, looking
          surprised.
        lost: It chases you in circles until it has flattened your spare socks, and trundles off to file them.
        field: art
  plans:
    - id: peril-reckoning-backdate
      effect: surge
      secret: Backdate the paperwork, so that tomorrow's collections were completed yesterday.
      sprung: >-
        The hands of your watch spin backwards and stop. All around you, things are already labelled, numbered and
        tied up with cord, and there is dust on the knots. The Assessor has changed the date on the order.
    - id: peril-reckoning-surety
      effect: capture
      secret: Impound one trespasser in a storage jar, as surety for the others.
      sprung: >-
        A clay docket lands at your feet, and you make the mistake of touching it. That counts as service. Walls
        spin up round you like a pot on a wheel, a lid drops on, and someone outside writes a number on it.
    - id: peril-reckoning-duplicate
      effect: reinforce
      secret: Fetch the duplicate from the archive, since everything was issued in duplicate.
      sprung: >-
        You hear a clay envelope being cracked, a very large one, and then a noise you had hoped not to hear again.
        Ummeth has never in his life issued anything without keeping a copy.
  speeches:
    press_on:
      - Your call on my time has been noted, and costed. I have two thousand million other households to see.
      - Do carry on running. Wear to the paving is charged by the step.
      - Only the world left to do, and then I shall go and sit under my tree.
    ambush:
      - You were sent three reminders. It is no fault of this office that you had not been born.
      - This is a routine inspection. Most of you will be returned afterwards.
    steal:
      - That does not appear on your declaration. Hold it up to the light, please.
      - What a handsome thing. It would cover nearly a minute of the interest.
    bargain:
      - There is a provision for hardship. I have always wondered how it works.
      - I cannot be bribed. I can, under the ninth schedule, come to an arrangement.
    accept:
      - Irregular, but it adds up. Press your thumb here, on my forearm.
      - So entered. I wish everyone were as little trouble.
    refuse:
      - I was offered that by a high priest once. He is on the fourth shelf.
      - That is the wrong form. The right one was lost in a flood.
    threatened:
      - Menacing an officer is two goats. Would you like to make it three?
      - Break me, by all means. It would be the first time I have lain down.
      - Others have felt as you do. I inherited their estates.
    questioned:
      - Enquiries are heard on the first day of the barley harvest. You have just missed it.
      - That information is on a part of me I do not show to the public.
      - You would have to ask my superior. Some of him is on your sleeve.
    flattered:
      - Nobody has ever remarked on my columns before. It makes no difference, but which did you like?
      - A compliment is a gift, and gifts are taxable.
      - The king said something of the kind, just before he put back my retirement.
    other:
      - Slower, please. I am running out of shin to write on.
      - Now you have made me lose count. One, two, three.
      - I am told a fig takes five years to bear. I should not mind the wait.
  advances:
    - The coins in your pocket have turned to clay. Each is stamped PART PAYMENT.
    - Your shadow is shorter by exactly a tenth. A receipt is pinned where the head used to be.
    - A flock of tablets clatters past like pigeons, making for the outside world. One is addressed to your mother.
    - >-
      The clicking of beads, which has gone on so long that you had stopped hearing it, slows down. He is on the
      last column.
  victory: >-
    The demands arrive on a Monday, through every letter box on earth. The Assessor takes the gold, then the
    railways, then the roofs, and when that falls short he takes the afternoons. At last the books balance. He sits
    down outside a cottage in a bare, quiet world, and remembers that he has impounded all the fig trees.
  defeat: >-
    With you gone there is nobody left at the address, and the regulations are clear. The whole debt is written off.
    Years later a survey party finds a mound of red clay, roughly the shape of someone sitting down, with a wild fig
    growing out of it.

- id: peril-hush
  name: the White Hush
  goal: freeze the whole world still, so that one sick child's last night never ends
  legend: >-
    The doctors told Queen Isseveth that her son would not see the morning. She sent them away, called in the
    winter, and ordered it to keep morning out. It has held that one night in that one nursery ever since. But time
    leaks in from the rest of the world, and she has been thinking about how to stop the leak.
  weakness: >-
    She must keep her lullaby going, and has never let it reach the last verse. Anything that speaks of morning, a
    cock's crow or a bell or a sudden light, goes through her like a hot wire.
  entrance: >-
    Your breath smokes, then tinkles. Frost runs past your feet in the shape of ferns, and a falling speck of grit
    slows down and stays where it is. Through the stillness walks a tall woman in a nightgown and a crown, drawing a
    cradle on runners. She looks at you with dreadful tiredness and puts a finger to her lips.
  leader:
    name: Queen Isseveth
    text: >-
      A mother made of old ice, who has not slept for three thousand years. She has never dared turn back the
      blanket to see how he is.
    voice: Never above a whisper. Courteous, frayed, always half listening to something else. Hums between sentences.
    scene:
      id: peril-hush-isseveth
      kind: foe
      title: The last verse
      text: >-
        Isseveth puts the cradle behind her and draws an icicle as long as an oar. Others stand round her like
        railings. Night hangs from her shoulders, pinned with one star, and she is singing the same three verses
        over and over. Your heart has begun keeping time with the song, and the song is slowing down.
      goal: break the Queen's winter and let the morning in
      danger: death
      ways:
        - do: Talk her, gently, into lifting the blanket
          stat: negotiations
          won: >-
            Her hand goes to the hem and stays there, shaking. A crack climbs her arm with the sound of a lake in
            March.
          lost: >-
            "In a minute," she whispers, as she has for thirty centuries, and the cold comes down harder.
        - do: Sing the verse that she always leaves out
          stat: magic
          knack: tradition
          won: >-
            It is the one where the birds wake. She joins in for a line before she can stop herself, and water runs
            down her face.
          lost: You have the tune, but the words freeze as they leave you and drop on your boots.
        - do: Snap off an icicle and fence for the star at her shoulder
          stat: swordplay
          won: Your point flicks the pin loose. Night slips down one arm, and the light behind it sets her smoking.
          lost: She fights one-handed, rocking the cradle with the other, and whittles you down to a stub.
      won: >-
        Morning arrives, three thousand years of it at once. The Queen goes up in a tower of steam and rainbows, and
        the blast whips the blanket away. Under it is a note, in a grown man's writing. The fever broke, it says; he
        could not make her hear; he came every week, and brought the grandchildren.
      shut: >-
        The song comes round to its first verse, and the way behind her freezes from floor to roof. You back off on
        feet you cannot feel, to look for somewhere that winter has missed.
  resources:
    - id: peril-hush-nurse
      name: Nurse Ottolo
      kind: character
      committed: >-
        Slippers shuffle away into the distance. Nurse Ottolo is doing her rounds, and one after another the echoes
        are put to bed.
      scene:
        id: peril-hush-nurse-foe
        kind: foe
        title: Past your bedtime
        text: >-
          A broad old woman of packed snow bears down on you with a quilt over her arm. She has a warming pan full
          of blue hailstones, a ring of keys, and a spoonful of something that smokes. "Somebody," says Nurse
          Ottolo, "is overtired." The quilt does look wonderfully soft. There are boots sticking out of it.
        goal: stay awake and be rid of the nurse
        danger: death
        ways:
          - do: Leave your pack under the quilt and tiptoe round behind her
            stat: espionage
            knack: distraction
            won: >-
              She tucks it in and tells it how good it is being. You tip her own spoonful down her collar, and one
              whole side of her dozes off.
            lost: >-
              "I have eyes in the back of my head," she says. She has. They are coal.
          - do: Grab the warming pan and swing it
            stat: biff
            won: It rings like a dinner gong and leaves her head on sideways. She has to stop and pat it round again.
            lost: She has disarmed eleven princes. The pan is out of your hands before you have finished being rude.
          - do: Haul the quilt away from her, sleepers and all
            stat: strength
            won: >-
              It rips, and three explorers of different centuries roll out and bolt. Much of her stuffing goes with
              them.
            lost: You pull, she folds, and somehow you have helped her with the corners.
        won: >-
          "Well, I have never been so treated," says Nurse Ottolo, and gives notice. She sinks down with a long sigh
          into a puddle with some keys in it.
        lost: >-
          You shut your eyes for only a second. When you fight clear of the bedclothes she has gone to fetch a hot
          brick, and your watch has lost all patience with you.
    - id: peril-hush-owls
      name: the Queen's owls
      kind: goons
      committed: >-
        White wings stream overhead without a sound, each bird carrying a pinch of winter to somewhere that has not
        had any yet.
      scene:
        id: peril-hush-owls-foe
        kind: foe
        title: Not a sound
        text: >-
          Forty owls settle round you, with icicles for talons. They hunt noises. One takes the creak of your boot
          in mid-air and swallows it whole; another gets your cough. The biggest wears a silver hood and jesses, and
          has tilted its head to listen, with growing interest, to your pulse.
        goal: drive off the owls before they get to your heartbeat
        danger: injury
        ways:
          - do: Try an old falconer's call on the one in the hood
            stat: books
            knack: tradition
            won: >-
              The treatise was right. It comes to your fist, you draw the hood tight, and the flock begins flying
              into things.
            lost: It is an excellent call. They share it.
          - do: Run, jingling, and turn faster than they can
            stat: running
            won: You jink, and the leading birds meet with a noise like a dropped chandelier. The others stop to eat it.
            lost: They keep pace on either side, picking off your footsteps like mice.
          - do: Give them a gunshot to choke on
            stat: bang
            won: Six owls go for it together. They swell, look at one another, and come down as a light fall of snow.
            lost: The big one takes the bang neatly off the muzzle. Without it the bullet loses heart and drops out.
        won: >-
          The last owl hiccups and flies apart, and every noise the flock ever ate gets out: sneezes, dropped trays,
          a whole wedding. It is lovely to hear your boots again.
        lost: Gorged, they flap heavily away. You have to sit and wait for your voice to grow back.
        modern: >-
          You set your travelling alarm clock and bowl it among them. It is more than any owl can finish, and they
          make themselves ill trying.
        field: nature
    - id: peril-hush-moment
      name: the Stopped Moment
      kind: equipment
      committed: You blink, and it takes a quarter of an hour. The Queen has had the use of the time.
      scene:
        id: peril-hush-moment-foe
        kind: foe
        title: Between one drip and the next
        text: >-
          A silver water clock glides toward you inside a bubble of perfect stillness. One drop hangs beneath its
          spout. The bubble has collected things on its way: a moth, a thrown spear, an archer's whole quiverful.
          Your sleeve brushes the edge and stays there, and the edge is creeping up your arm.
        goal: make the drop fall
        danger: injury
        ways:
          - do: Take the butt of the hanging spear and poke the clock
            stat: swordplay
            won: >-
              It is like fencing in toffee, but the point arrives. The clock rocks, and the drop stretches to a
              thread.
            lost: You make a fine lunge, which should land some time next spring.
          - do: Dig in your heels and swing the whole bubble by your sleeve
            stat: strength
            won: It comes round like a barge and hits the ground. The bowl slops, and your arm comes out tingling.
            lost: You are pulling against a good many centuries, and they have the better footing.
          - do: Work out what the time really is, and tell it
            stat: books
            won: >-
              You give it the year, month and hour, allowing for two changes of calendar. The clock shudders, and
              the moth gets in a wingbeat.
            lost: You forget the leap years. The clock knows that you are guessing.
        won: >-
          Plink. The arrows all finish their journey in the side of the clock, which tarnishes, crumples and blows
          away. The moth carries on with its evening.
        lost: >-
          The bubble rolls over you and, eventually, off again. It seemed no time at all, but a spider has done a
          good deal of work on your shoulder.
        field: astronomy
    - id: peril-hush-bear
      name: the Prince's bear
      kind: character
      committed: >-
        Something huge and soft goes by with one wheel squeaking. It has the edge of the winter in its teeth, and is
        dragging it outward like a blanket.
      scene:
        id: peril-hush-bear-foe
        kind: foe
        title: A much-loved toy
        text: >-
          It was a felt bear on wheels once, but frost has been settling on it for a long time and it is now the
          size of a haystack. One button eye hangs by a thread. A seam gapes under its arm, and a pull-string drags
          behind. It has been told to let nobody near, and it is desperate for a hug.
        goal: get out of the bear's embrace for good
        danger: injury
        ways:
          - do: Seize the string and take it for a very fast walk
            stat: running
            won: It follows, overjoyed, and cannot corner. A wheel flies off and slabs of frost go with it.
            lost: It is quicker on its wheels than you thought, and you are soon the one being taken.
          - do: Cut the stitches under its arm
            stat: swordplay
            won: The seam runs, and a hundredweight of snow and lavender slides out. The arm flaps at you, empty.
            lost: Somebody mended that seam with love and bowstring. Your edge skids off.
          - do: Look into the button eye and find the name he gave it
            stat: magic
            won: The name is Bup. At the sound of it the great arms drop, and the ice starts sliding from its back.
            lost: All you can see in the button is the side of a cradle, for years and years.
        won: >-
          The last of the frost falls away and leaves a toy eight inches high, bald from handling. You sit it
          somewhere comfortable, and it stays.
        lost: >-
          It holds you, rocking slightly, for much longer than you can spare. Then it hears the humming, sets you
          down and squeaks away.
  plans:
    - id: peril-hush-draught
      effect: surge
      secret: Let out the sigh she has been holding since the doctors left.
      sprung: >-
        The humming stops, and somebody sighs. It goes past you like an express train, white and glittering, on and
        on. When you can open your eyes, the frost reaches farther than you can see.
    - id: peril-hush-rime
      effect: trap
      secret: Freeze an old trap at the instant of springing, and thaw it when the noisy ones arrive.
      sprung: >-
        A drip lands on your neck. It is the first thaw you have met, and you are glad of it until you see what the
        ice has been holding back.
    - id: peril-hush-physician
      effect: capture
      secret: Carry off a stranger to the nursery, in case medicine has improved.
      sprung: >-
        "You look clever," whispers someone at your ear. "I should like a second opinion." Snow winds round you like
        a bandage, and you are drawn away backwards to a small cold waiting room with no handle on the door.
  speeches:
    press_on:
      - I cannot stop. There is a cock crowing somewhere in the east, and I must see to it.
      - So many clocks out there now. Whatever did you want with them all?
      - Stamp your feet if it helps. It will only be for a little longer.
    ambush:
      - I did ask you to be quiet.
      - You are breathing again. I could hear it from the nursery.
    steal:
      - He would like that. He likes anything that belongs to someone else.
      - That rattles when you walk. You had better give it to me.
    bargain:
      - Come closer, and keep your voice down. I am too tired to be proud.
      - You have somebody too, I expect. Then we can talk sensibly.
    accept:
      - Yes, yes, very well. Only do it softly.
      - That is kind. People were kind at the beginning, they brought soup.
    refuse:
      - The doctors used just that tone. They are still in the corridor.
      - No. Ask me in the morning.
    threatened:
      - I have been told the worst thing already. You will have to speak up, and I would rather you did not.
      - I made the sun wait outside. What did you say you had, a revolver?
      - If you wake him, I shall be so very angry.
    questioned:
      - He is a little better, I think. Was that what you asked?
      - I knew that once. I have had rather a long night.
      - Wait, did you hear something? No, it was only you.
    flattered:
      - Do not be silly. I have not so much as brushed my hair.
      - Anyone would have done the same, if they had the winter to hand.
      - He has my chin, they say. It is the only thing I was ever vain about.
    other:
      - Hush, now, whatever it is will keep. Everything keeps.
      - He was asking for a pony, just before. I said we would see.
      - You look worn out. Why not lie down where you are?
  advances:
    - The flame of your match stands stiff as a leaf. You can snap it off and put it in your pocket.
    - Your watch has begun to leave a long, thoughtful gap between the tick and the tock.
    - A swallow hangs in the air with its wings half shut. By the ring on its leg, it set out from a long way off.
    - You catch yourself humming three verses of something, and cannot think why you were in such a hurry.
  victory: >-
    It reaches the coasts at about teatime. Waves stop with their heads bowed, trains stand under carved smoke, and
    everywhere people are just about to say something. Nobody will ever be ill again, or late, or a day older. In
    the perfect quiet the Queen sits down by the cradle, and still does not lift the blanket.
  defeat: >-
    The frost follows you as far as it can, but she will not go out of earshot of the nursery. It thins, and drips,
    and draws back. Travellers say that there is one hollow in that country where it is always a few minutes before
    dawn, and they find that they lower their voices.

- id: peril-muster
  name: the Bronze Muster
  goal: march out and fight the battle it was built for, against whoever is there
  legend: >-
    The City spent forty years and all its door handles casting an army that could not lose. On the morning it was
    finished, the enemy sent a basket of pears and an apology. The army was marched into storage and told to wait,
    and nobody had the courage to explain to the General what the pears meant.
  weakness: >-
    Everything in the Muster runs on one winding, and the General's key is between her shoulders, where she cannot
    reach. She is also obliged to return any correct salute, whatever she is doing at the time.
  entrance: >-
    A trumpet coughs out a mouse's nest and tries again. From under your feet comes the sound of ten thousand heels
    being brought together. Then the ground opens on a ramp, and up it rides a green bronze officer who has been
    cast in one piece with her horse. "Is that the enemy?" she cries. "Oh, well done!"
  leader:
    name: General Korrovane
    text: >-
      The greatest commander of the ancient world, on paper. She knows nine hundred stratagems, has never been in so
      much as a scuffle, and privately longs to know whether she is any good.
    voice: A parade-ground bellow with a ring to it, like a shout in a bucket. Hearty, sporting and thrilled to be here.
    scene:
      id: peril-muster-korrovane
      kind: foe
      title: Single combat
      text: >-
        Korrovane throws down a gauntlet, which buries itself, and then tosses you her second-best sabre. "First
        time for me," she confides. "Do say if I get anything wrong." Four tons of horse and rider back off for the
        charge. As she wheels you see the great key turning between her shoulders.
      goal: give the General her battle, and win it
      danger: death
      ways:
        - do: Give her the full ancient salute as she comes
          stat: books
          won: >-
            Up snaps her sword hand, with the sword still in it. She shears off her own crest and a fair part of her
            thinking.
          lost: That is the salute for a quartermaster. She is entitled to ignore it, and does so at a gallop.
        - do: Take up the sabre and meet her charge
          stat: swordplay
          knack: tradition
          won: >-
            Her cut is perfect, and therefore exactly where you expected. Your point goes in under the arm and
            something expensive comes unhooked.
          lost: It turns out that she is very good indeed. She waits, beaming, while you fetch the sabre back.
        - do: Vault up behind her and wind the key far too tight
          stat: strength
          won: You force it nine clicks past the stop. Her voice goes up an octave and rivets start leaving the horse.
          lost: You manage half a turn, which is just what she needed. She thanks you and bucks you off.
      won: >-
        The mainspring lets go. Half a mile of bright metal comes howling out of her, flinging cogs like a firework,
        and the horse departs in four directions. Her head lands upright at your feet. "So that is a battle," it
        says. "Wasn't it marvellous?" Then it runs down.
      shut: >-
        The charge sweeps you back the way you came, and her army closes ranks across the road. "A feigned retreat,
        how lovely!" she calls, as you go off in earnest to find another.
      field: warfare
  resources:
    - id: peril-muster-phalanx
      name: the Ninth Phalanx
      kind: goons
      committed: >-
        The Ninth Phalanx has been ordered to advance in a straight line. You hear it meet a wall, mark time
        briefly, and continue.
      scene:
        id: peril-muster-phalanx-foe
        kind: foe
        title: By the left
        text: >-
          Sixty bronze soldiers lower sixty pikes and come on at a walk. They were all cast from one mould, down to
          a shaving nick on the chin, and each does exactly what the one on its left does. The soldier at the far
          left has nobody to copy. He has a drum, and looks anxious.
        goal: break the formation
        danger: injury
        ways:
          - do: Duck under the pikes and punch the drummer
            stat: biff
            won: He claps both hands to his nose. So does the entire front rank, dropping its pikes to do it.
            lost: You miscount and hit the second from the left. Fifty-nine soldiers turn to look at you.
          - do: Fall in on the drummer's left and set an example
            stat: espionage
            won: He is so grateful. You unscrew an imaginary knee, and all down the line real ones drop off.
            lost: You are out of step. It spreads along the rank as a sort of shrug, and brings the pikes round to you.
          - do: Bawl contradictory orders like a sergeant
            stat: negotiations
            won: The front half turns about and the back half does not. It sounds like an accident at a bell foundry.
            lost: One of your noises is their word for "double time".
        won: >-
          One soldier falls on his face, and the rest take it for an order. They lie in perfect rows, waiting for
          somebody to get up first.
        lost: They herd you a long way in the wrong direction before a trumpet calls them off for inspection.
        modern: >-
          You sound a football referee's whistle. Nothing in their drill covers it, and each rank tries a different
          guess.
        field: warfare
    - id: peril-muster-elephant
      name: the siege elephant
      kind: equipment
      committed: >-
        Three slow blows shake the dust from your shoulders. After the third comes a long slither of masonry and a
        tinny trumpeting. The Muster has a new gate.
      scene:
        id: peril-muster-elephant-foe
        kind: foe
        title: Mistaken for a fortress
        text: >-
          The elephant has a battering ram for a trunk and a firebox glowing behind its ribs. It knows only one kind
          of problem, so it halts, surveys you for towers, and begins to lay siege. A ladder swings down from its
          flank. On its back, by the empty driver's seat, a cauldron of pitch is coming to the boil.
        goal: raise the siege
        danger: death
        ways:
          - do: Leap for the ladder and get to the driver's seat
            stat: running
            knack: airborne
            won: You pull every lever there is. The elephant curtsies and empties the pitch into its own neck.
            lost: >-
              The ladder is meant for city walls. It lifts you forty feet, finds nothing to lean on, and puts you
              back.
          - do: Trace its pipes to the one valve that matters
            stat: books
            won: >-
              It is behind the left knee, just where the old engineers say. A quarter turn, and the ram goes limp as
              a sock.
            lost: The valve you choose works the trumpet.
          - do: Lob a handful of cartridges into the firebox
            stat: bang
            won: There is a thoughtful pause. Then both ears blow off, and it sits back on its haunches leaking sparks.
            lost: They go off in the chimney. It takes this for a sortie and brings up the ram.
        won: >-
          The elephant runs up a small white flag from the top of its head, kneels, and comes apart along every
          seam. The fire goes out with a smell of old pennies.
        lost: >-
          It digs a trench all round you and settles down to starve you out. It is a long while before it wanders
          off in search of fuel.
        field: engineering
    - id: peril-muster-herald
      name: Herald Tavrin
      kind: character
      committed: >-
        A huge voice, dwindling, declares war on a list of countries. Tavrin has gone ahead to get the formalities
        over.
      scene:
        id: peril-muster-herald-foe
        kind: foe
        title: A declaration of war
        text: >-
          A slim bronze youth with a trumpet for a mouth plants his banner and unrolls a copper scroll. The bellows
          on his back fill. "WHEREAS," he says, and it slides you backwards a yard. Your fillings buzz. The scroll
          is thirty feet long, and he is saving his voice for the end.
        goal: silence the herald before he gets to the point
        danger: injury
        ways:
          - do: Creep round by the scroll and stuff a sock in him
            stat: espionage
            won: It goes in up to the heel. The word has to get out somewhere, and leaves by his knees.
            lost: He comes to a word beginning with P. You may never see that sock again.
          - do: Pull up his banner and run it through the bellows
            stat: swordplay
            won: The leather splits. The next grievance comes out as a honk.
            lost: He reaches "FURTHERMORE" as you lunge, and the banner blows inside out.
          - do: Interrupt with a point of protocol
            stat: negotiations
            won: >-
              Has he brought a copy for the other party? He has not. He stands there holding in a full breath, and
              his seams start to open.
            lost: He accepts the correction and begins again from the top, louder.
        won: >-
          Tavrin gathers all he has left for the word "war", and unrolls from the mouth downward like a tin of
          sardines. Technically, you are still at peace.
        lost: >-
          He reads it to the end, bows, and leaves you a copy. You have to stay where you are until you can tell
          which way is up.
    - id: peril-muster-standard
      name: the Recruiting Standard
      kind: equipment
      committed: >-
        The Standard passes in the distance. Behind it, in step, march statues, hinges, cooking pots and a spoon
        that you recognise.
      scene:
        id: peril-muster-standard-foe
        kind: foe
        title: Your City needs you
        text: >-
          A bronze pole comes hopping up with a red flag at the top and a hand above that, pointing at you. Your
          spine straightens by itself. Your feet begin marking time, your buttons are turning to bronze, and a roll
          of names hanging from the crossbar has started, letter by letter, to include yours.
        goal: stay out of the army
        danger: injury
        ways:
          - do: Unsay your name from the roll, last letter first
            stat: magic
            won: The letters peel off one by one, and take half the roll with them. Your feet stand easy.
            lost: It enlists the backward name as well, and expects you to do the work of both.
          - do: March up to it and bend the pole over your knee
            stat: strength
            won: It creaks into a hoop. The hand is now pointing at its own flag, which stiffens in alarm.
            lost: >-
              You get it off the ground and on to your shoulder, and realise that you have been made
              standard-bearer.
          - do: Shoot the finger off the pointing hand
            stat: bang
            won: Your aim has never been so soldierly. Left with only a fist, the Standard cannot say whom it wants.
            lost: You find that you have presented arms instead. It awards you a stripe.
        won: The flag slides to half mast and goes to threads. You slouch, experimentally, and it feels wonderful.
        lost: You are drilled up and down until the Standard rejects you for flat feet and hops away in disgust.
  plans:
    - id: peril-muster-march
      effect: surge
      secret: Stratagem twelve. Leave the band playing in one place and march the army round by another.
      sprung: >-
        The drums have stayed comfortingly far behind you. Then you come upon a fresh road, trodden a foot deep by
        metal heels and leading on ahead. You have been keeping your distance from the band.
    - id: peril-muster-foundry
      effect: reinforce
      secret: Stratagem ninety. Collect the casualties in baskets and have the field foundry pour them again.
      sprung: >-
        There is a red glow, a smell of hot sand and a great hiss of quenching. Something you have already beaten
        once is reporting for duty, still too warm to touch.
    - id: peril-muster-ground
      effect: trap
      secret: Stratagem four hundred. Yield ground gracefully until the enemy is standing on the nasty bit.
      sprung: >-
        Bronze scouts have been falling back before you for some time, and you were beginning to feel rather
        pleased. Now you notice a small flag stuck in the ground, marking the exact spot where you have stopped.
  speeches:
    press_on:
      - Cannot stop, I have a continent to outflank! Which way is it?
      - You are fighting a splendid rearguard action. I do hope you know that.
      - I hear they have armies of a million now. A million, and I was afraid I had missed everything!
    ambush:
      - Surprise! The manual does not say whether one shouts that, but I felt it was wanted.
      - This is called a pincer. You are the bit in the middle.
    steal:
      - Spoils! I have a whole wagon for spoils and there has never been anything in it.
      - I am requisitioning that. You may shake your fist, it is customary.
    bargain:
      - A parley, with a flag and everything! Stand there, and look haggard.
      - One should always offer terms before a massacre. I have had mine polished.
    accept:
      - Done, and my first treaty! Do we eat something now?
      - Agreed, and handsomely put. It will be a pleasure to overrun your homeland.
    refuse:
      - Never! Oh, I have always wanted to say that.
      - This smells to me of pears.
    threatened:
      - Defiance! Somebody take this down, it is going on the monument.
      - Do you mean it? You are not just saying so?
      - Capital. Would dawn suit, or shall we do it now?
    questioned:
      - Name and rank only. I know the rules, even if I have not had the use of them.
      - That is a military secret. I am nearly sure that I was told it.
      - Intelligence work, eh? Good for you, and certainly not.
    flattered:
      - Undefeated, you know. People do tend to ask about the other figure.
      - It is only verdigris. But they did take trouble over the horse.
      - You really think I should have won? At the river, with the left wing refused?
    other:
      - Stand up straight when you are being the enemy!
      - There is a stratagem for that. It needs three hundred oxen and a fog.
      - All those years in the dark I could hear myself ticking. One does want it to have been for something.
  advances:
    - The water in your flask is shivering in rings, left, right, left. There are more feet in it than there were.
    - A bronze pigeon whirrs by with a dispatch. It is the fourth, and they have all been flying outward.
    - You come on a sand table showing the whole world, rather badly. The little flags have reached the sea.
    - Ten thousand keys are given one last turn, all together. It sounds like a giant grinding his teeth.
  victory: >-
    The Muster comes out of the wilds in review order, and wins. It wins against the frontier post, the relief
    column and the combined fleets, which it reaches by walking. By autumn there is nobody left to beat. The General
    has the survivors issued with pikes and given a year to practise, so that she can do it all again.
  defeat: >-
    The Muster comes after you with flags flying, but it was wound a very long time ago. The drums slow. The ranks
    stop one by one, each with a foot in the air, a mile short of anybody. Weaver birds move into the trumpets, and
    the General's record remains unblemished by a war.

- id: peril-garden
  name: the Walking Garden
  goal: dig the whole world over and plant it properly, with people for compost
  legend: >-
    The City's head gardener begged the gods for enough time to get the garden finished. Being gods, they agreed.
    She took root in her ninetieth year, annexed the market for a shrubbery in her two hundredth, and was at last
    got into a pot by the whole population with ropes. Nobody has dared to water it.
  weakness: >-
    Old Mother Tilth drags one taproot behind her, still in its pot, and all her life is in it. Salt burns her. She
    also cannot walk past a badly pruned branch without seeing to it.
  entrance: >-
    A drop of your sweat hits the ground, and the ground says, "Ooh, lovely." Green shoots race out from the spot.
    They thicken, flower and heave up a vast old woman made of roots, with a beehive for a hat. She gazes round at
    the work of a lost civilisation. "I turn my back for five minutes," she says.
  leader:
    name: Old Mother Tilth
    text: >-
      A gardener twelve feet high and mostly briar, with a robin living in her chest. She bears nobody any malice,
      and would just like to see it all looking nice, once.
    voice: >-
      Cosy, slow and a little out of breath. Calls everyone "my duck", and discusses your death as a matter of
      drainage.
    scene:
      id: peril-garden-tilth
      kind: foe
      title: A good hard pruning
      text: >-
        Mother Tilth sets down a barrow full of billhooks and slug salt, and opens a pair of shears as long as a
        punt. "You've got leggy," she says. "You'll thank me in the spring." Briars are tying your ankles to a cane.
        Behind her skirts, one pale root runs back to a small cracked flowerpot.
      goal: uproot Old Mother Tilth
      danger: death
      ways:
        - do: Take a billhook from the barrow and cut for the root
          stat: swordplay
          won: You turn the shears and get in one deep chop. Autumn goes up her left side in a rush.
          lost: She catches the hook, corrects your grip, and hands it back.
        - do: Get both arms round the flowerpot and pull
          stat: strength
          won: >-
            Yards of root come out of her like wool from a jersey. She is suddenly a good deal shorter, and shedding
            bees.
          lost: It is a very small pot, and it is holding on to the entire ground.
        - do: Snap a twig untidily, and salt her while she fusses
          stat: espionage
          knack: distraction
          won: >-
            "Above the bud!" she wails, and bends to it. You empty the sack down her back, and she browns from the
            collar down.
          lost: The robin sees you, and tells.
      won: >-
        She bolts. Forty summers go through her in a breath, and she shoots up in one colossal flower, blue as a gas
        flame, that turns slowly to look at the view. "There," she says. "Finished." It bursts into a blizzard of
        thistledown, and the robin flies out of the middle.
      shut: >-
        She takes an inch off your hair, all round, and plants a thorn hedge across the way out. You hop back to look
        for another, with the cane still attached.
      field: nature
  resources:
    - id: peril-garden-topiary
      name: the topiary beasts
      kind: goons
      committed: >-
        A hedge gallops past in the shape of several lions. Where it stops it takes root, and the Garden has a new
        boundary.
      scene:
        id: peril-garden-topiary-foe
        kind: foe
        title: In need of a trim
        text: >-
          They were clipped as lions, long ago, and have grown out into something shaggier with too many legs. Five
          of them circle you, rustling, dry as tinder at the heart and thorned like anchors. The largest still has a
          pair of clippers lodged in its mane. At the back is one that was meant to be a peacock, and is bitter
          about it.
        goal: cut the pride down to size
        danger: injury
        ways:
          - do: Tell the peacock what the lions say about it
            stat: negotiations
            won: It had always suspected. It spreads nine feet of holly and goes for them from behind.
            lost: It is touched that you care, and wants to be the one who eats you.
          - do: Pluck out the clippers and restyle the leader
            stat: swordplay
            won: >-
              A dozen quick strokes, and it is a rabbit. It takes one look at its companions and runs, with two of
              them after it.
            lost: You take off a paw. Hard cutting encourages growth, and it now has three there.
          - do: Convince them, with an old hedger's charm, that it is November
            stat: magic
            won: >-
              You blow on your fingers and say the rhyme. Three of them drop every leaf and stand about in their
              twigs, mortified.
            lost: They are evergreens. All you have done is bring out their berries.
        won: Nothing is left but clippings and one small, neat ball on a stem. It growls, but it is not going anywhere.
        lost: >-
          They close round you and become a maze. By the time you have found the way out, they have lost interest
          and loped off.
    - id: peril-garden-boy
      name: Dibber, the garden boy
      kind: character
      outgunned: true
      committed: >-
        Tuneless whistling goes by, with the squeak of a barrow. Dibber has been told to sow everything from here to
        the horizon, and for once he has not stopped for lunch.
      scene:
        id: peril-garden-boy-foe
        kind: foe
        title: Eighteen inches apart
        text: >-
          A gangling lad with a turnip for a head looks at you, then at the picture on a seed jar. He prods a hole
          in the ground, drops you in to the knees and firms you down with his boot. Your toes feel an urge to
          spread. Dibber, who has been an apprentice for two thousand years, reaches for the watering can.
        goal: avoid being bedded out
        danger: injury
        ways:
          - do: Prove by botany that he has planted you in the wrong season
            stat: books
            won: >-
              You give yourself a Latin name and a horror of damp. Aghast, he digs you up and starts hiding the
              evidence.
            lost: He is convinced that you are a bulb, and should be a lot deeper.
          - do: Wait until he bends, then land one on the turnip
            stat: biff
            won: It spins three times and stops facing backwards. He blunders off and waters his own feet, which sprout.
            lost: It is a very woody turnip. He puts you down as a vigorous variety.
          - do: Ask whether he has ever had a half day off
            stat: negotiations
            won: >-
              He has not. You explain about wages, too. The can sinks slowly, and a dangerous light comes on inside
              his head.
            lost: Mother says that talking to them helps them grow. She never said anything about listening.
        won: >-
          Dibber hangs his apron on the handle of his fork and legs it. He has always wanted to try being a
          scarecrow.
        lost: >-
          He labels you and slopes off. Working loose is slow, and you have to snap several small white roots that
          you would rather not think about.
    - id: peril-garden-orchid
      name: the Empress Orchid
      kind: equipment
      committed: >-
        A gust of scent rolls by, gold with pollen. The Empress has been shaken out on the wind, and far away
        sentries and lighthouse keepers are beginning to yawn.
      scene:
        id: peril-garden-orchid-foe
        kind: foe
        title: Best in show
        text: >-
          An urn walks up on its roots, bearing a flower you could sleep two in. It smells of the kitchen you were
          happiest in. The petals part on a warm pink slope, and you have taken three steps before you notice the
          belt buckles lying at the bottom. The whole top-heavy glory is tied to a single stake.
        goal: deadhead the Empress
        danger: death
        ways:
          - do: Kick the stake out from under her
            stat: biff
            won: The great head pitches forward and lands on its face, with a crunch like celery.
            lost: A leaf catches your foot and draws it, tenderly, toward the slope.
          - do: Remember something horrible at her, as hard as you can
            stat: magic
            won: >-
              She takes her scent from your mind, and gets the school changing room. Her outer petals curl up and
              drop.
            lost: She sorts through your worst memory and finds the one nice thing in it.
          - do: Hold your breath and run rings round the urn
            stat: running
            won: She turns to follow you as she would the sun. After the fifth lap her stem is wrung like a dishcloth.
            lost: Your breath lasts three laps. The next one you take is all toast and raspberry jam.
        won: >-
          The Empress folds up like a wet umbrella. She coughs out a helmet, a sandal and a rosette for first prize,
          and is compost.
        lost: >-
          You come to yourself sitting in a sticky puddle, calling for second helpings. She has tasted your boots
          and walked off to find someone fresher.
        modern: >-
          You plug your nose with cotton wool and get out the tin of weedkiller. No one has ever been unkind to her
          chemically, and she reels.
        field: nature
    - id: peril-garden-worm
      name: Long Annis, the worm
      kind: character
      committed: >-
        The ground rises under you and settles again, for about as long as a goods train takes to pass. Long Annis
        is loosening the next country.
      scene:
        id: peril-garden-worm-foe
        kind: foe
        title: The gardener's friend
        text: >-
          The ground goes soft as cake, and up comes an earthworm as thick as a railway tunnel, with a brass bell on
          a collar. She has no eyes and hunts by footfall. Everything she swallows comes out as excellent loam. Her
          tail has surfaced too, some way behind you, and is waving about on its own.
        goal: get rid of the worm without going through her
        danger: death
        ways:
          - do: Catch the collar, swing aboard and steer
            stat: running
            knack: airborne
            won: >-
              You haul her round in a tight curve and jump. She has swallowed ten yards of her own tail before she
              recognises the taste.
            lost: The collar goes round and round on her. You are delivered to where you started, very slimy.
          - do: Stand stock still and toss pebbles to sound like a giant blackbird
            stat: espionage
            knack: distraction
            won: Hop, hop, pause. Some fears are older than any garden, and she shrinks to half her length.
            lost: It comes out as a light shower, which she adores.
          - do: Ring her bell with a bullet
            stat: bang
            won: To a creature that is all ear, it is like being inside a cathedral. She ties herself in a half hitch.
            lost: You hit the worm. It is like shooting a mattress, and now she knows where you are.
        won: >-
          Long Annis goes straight down, and keeps going. You can hear the bell for quite a long time, and it never
          turns round.
        lost: >-
          She dives, and the ground goes with her. You are left to climb out of a deep pit of the finest potting
          soil you have ever seen.
  plans:
    - id: peril-garden-runners
      effect: surge
      secret: Send runners under everything, like a strawberry, and come up miles ahead.
      sprung: >-
        You trip on a thin red stem, tight as a fishing line. It twangs away into the distance, where a green smudge
        appears, and then another beyond that. She has been spreading underground the whole time.
    - id: peril-garden-cutting
      effect: reinforce
      secret: Strike a cutting from whatever the pests have spoiled, and bring it on under glass.
      sprung: >-
        You pass a huge bell jar, lying on its side and still steamy. The label shows something that you were sure
        you had finished off. Beneath the picture is written "Takes easily".
    - id: peril-garden-burr
      effect: capture
      secret: Stick a burr on the likeliest specimen, and pot it up when it sprouts.
      sprung: >-
        There is a burr on your cuff. You pick at it, and it puts out a leaf. Three seconds later you are the pea in
        a pod seven feet long, being carried off to the potting shed.
  speeches:
    press_on:
      - Can't stand chatting, my duck. I've all of Europe to get in before the frost.
      - You run along. I'll be round to do your street by and by.
      - They tell me somebody's put a Chicago where I wanted the ferns.
    ambush:
      - Lift any stone and there you all are, wriggling.
      - Hold still, my duck. If I don't get the whole root you'll only come back.
    steal:
      - That's just the thing for keeping pigeons off. You don't need it, do you?
      - I never steal. I take a little piece when nobody's looking, same as any gardener.
    bargain:
      - Now, even a wasp has its uses. Let's see if we can't find yours.
      - Come and lean on the fence a minute. I'm a great one for swaps.
    accept:
      - Go on, then. I always was soft about daisies in a lawn.
      - That'll do nicely. Don't mind the hand, it's only earwigs.
    refuse:
      - I've spread better than that on rhubarb.
      - No, my duck. I said yes to mint once.
    threatened:
      - I've been cut down, burnt off and dug out by experts. It does me the world of good.
      - Ooh, prickles. You'd make a lovely hedge.
      - That's right, get your blood up. It's all goodness for the roses.
    questioned:
      - Depends on your soil.
      - I did write it on a label, but you know how they fade.
      - Ask me in eighty years, when the walnuts are in.
    flattered:
      - Oh, it's a mess just now. You should have seen it last millennium.
      - Aren't you sweet? I'll put you somewhere sunny.
      - Get along with you. I've come out in blossom, look.
    other:
      - That's as may be. You're standing on my seedlings.
      - You do look peaky. When were you last mulched?
      - I only want to sit down on the bench, once, and not see something that needs doing.
  advances:
    - Your pencil has come into leaf, and something is stirring in the stock of every gun you own.
    - A length of twine runs past, dead straight, from one edge of the world to the other. She is marking out beds.
    - Seeds drift by on parachutes as big as dinner plates, thousands of them, all leaving.
    - There is cress growing on your map. It has covered the blank parts and made a start on the capitals.
  victory: >-
    It takes her one growing season. Marrows shoulder through the stock exchanges, the liners lie at anchor under
    sweet peas, and humanity does wonders for the soil. It is the loveliest thing there has ever been. She lowers
    herself on to the bench at last, looks about, and thinks that Africa might be better a bit to the left.
  defeat: >-
    The green wave slows behind you, yellows, and lies down. She has put out too much growth too early, as she would
    have told anyone else. Everything dies back to one dry root in a cracked pot. You go through your turn-ups for
    seeds that night, and burn all but one, which you cannot find.

- id: peril-sea
  name: the Elder Sea
  goal: move back into its old bed, which is everything now called land
  legend: >-
    Before there was any land there was a sea that had the whole world to herself. The City's founders asked if they
    might borrow a little dry ground, just until the next tide, and invited her to wait in a jar. Then they put the
    lid on. There are seashells on the tops of mountains, and she would like them back.
  weakness: >-
    She is still a tide. Show the Dowager anything that will pass for the moon and she must lean toward it, and
    after every seventh wave she has to draw back and leave her pearl heart bare.
  entrance: >-
    Your ears pop. Somewhere a lid is rolling away, and there comes a smell of low tide, older than noses. Black
    water walks in, upright, in the shape of a stout lady with a long train. Extinct things swim about in her. She
    runs one finger along the nearest surface and inspects it. "Dry," she says. "They have let it get dry."
  leader:
    name: the Dowager Ulmerande
    text: >-
      The first ocean, in reduced circumstances. She lent out her home for an afternoon and has come back to find it
      covered in tenants, some of whom have grown legs.
    voice: Grand, deep and affronted. Each sentence swells, breaks on one word and draws back with a hiss.
    scene:
      id: peril-sea-ulmerande
      kind: foe
      title: Notice to quit
      text: >-
        The Dowager draws herself up to sixty feet and curls over at the top. Wreckage turns inside her: a narwhal's
        tusk, a round silver shield, her old stone jar. Deepest of all hangs a pearl like a cannonball, beating. She
        comes at you in waves, each bigger than the last, and that was the fourth.
      goal: break the Elder Sea before she breaks over you
      danger: death
      ways:
        - do: Fish out the silver shield and raise it as the moon
          stat: magic
          knack: tradition
          won: >-
            You lift it slowly, from the east. She rises after it, helpless and furious, until she is stretched as
            thin as a window.
          lost: >-
            "I knew the moon when she was molten," says the Dowager. "That is a tea tray."
        - do: Count to the seventh wave and shoot for the pearl
          stat: bang
          won: >-
            She draws back, and for one second it hangs in the air. Your shot stars it like a windscreen, and she
            staggers into spray.
          lost: You counted a ripple. The bullet slows to a stroll inside her and is eaten by something.
        - do: Dive through her and bring out the jar
          stat: running
          knack: airborne
          won: >-
            You burst out of her back with the jar in your arms. It remembers its job, and a third of her has gone
            down its throat before she can snatch her skirts away.
          lost: It is eleven miles deep in there. She returns you with the other flotsam.
      won: >-
        The pearl splits. The Dowager towers up, opens her mouth for a last remark, and goes off like every geyser
        in the world. For a full minute it rains warm salt water, small fossils and doubloons. What remains would
        just about fill a footbath, and you step over it.
      shut: >-
        The seventh wave picks you up, turns you over twice and leaves you far back among the driftwood. The Dowager
        settles across the way out, and tenants must find some other door.
      field: seafaring
  resources:
    - id: peril-sea-crews
      name: the drowned crews
      kind: goons
      committed: >-
        A hauling song comes up through your boot soles, mostly bubbles. The drowned have clapped on to the tideline
        and are walking it inland.
      scene:
        id: peril-sea-crews-foe
        kind: foe
        title: Short-handed
        text: >-
          A longboat rows up through the air at the height where the surface will be. Down its anchor rope slide
          sailors of every age, barnacled to the eyes, with cutlasses in what teeth they have. Their bosun holds out
          the ship's articles and a pen. They are a few hands short, and there is only one qualification.
        goal: beat off the press gang
        danger: injury
        ways:
          - do: Read the articles, and work out their back pay aloud
            stat: books
            won: >-
              At a shilling a month, the cabin boy could buy Portugal. A mutter goes round, and several cutlasses
              turn toward the bosun.
            lost: There is a stoppage for lost ships. They all owe her money, and there is a bounty on recruits.
          - do: Heave on the anchor rope and capsize the boat
            stat: strength
            won: Over it goes, ballast and all, on to the heads of the starboard watch.
            lost: They take it for a sign of keenness, and strike up a shanty to help you.
          - do: Borrow a cutlass and repel boarders
            stat: swordplay
            won: >-
              They still fight as if under forty fathoms. You get in five strokes to their one, and the sea runs out
              of the holes.
            lost: The cutlass is rust all through, and stays in your hand about as long as a biscuit would.
        won: >-
          The bosun pipes a long, falling note. One by one the sailors touch their caps and run away into the
          ground, paid off at last, leaving a line of weed.
        lost: They row you round for ages, trying to find somewhere deep enough, then put you ashore and go off to ask.
        field: seafaring
    - id: peril-sea-steward
      name: Grist, the steward
      kind: character
      committed: >-
        A great many feet go by, sideways. Grist has gone ahead to open up the valleys and take the dust sheets off
        the plains.
      scene:
        id: peril-sea-steward-foe
        kind: foe
        title: Madam is not at home
        text: >-
          A crab twelve feet across presents itself, with a strip of kelp folded over one claw. Grist has been with
          the family since before backbones and does not care for them. He holds out a scallop shell for your card.
          The other claw, the one for removing callers, has opened behind your neck.
        goal: dismiss the steward
        danger: death
        ways:
          - do: Take the scallop shell and rap him between the eyestalks
            stat: biff
            won: Both eyes shoot in. He lays about him blind, and gets a firm grip on one of his own legs.
            lost: It is like knocking at a bank after hours. "Quite so," says Grist.
          - do: Get under the rim of his shell and turn him over
            stat: strength
            won: He goes over like a dining table, and rows at the air, begging you not to look.
            lost: He lowers himself one inch, and waits for you to finish.
          - do: Pass yourself off as a cousin of the family, the Baltic
            stat: espionage
            won: You are cool, shallow and a little brackish. He bows so low that his shell splits up the back.
            lost: He enquires after your herring, and you hesitate.
        won: >-
          It is all too much for the old shell. Grist steps out of the back of it, soft, pink and the size of a bun.
          He could not possibly be seen like this. He buries himself, and will be forty years growing another.
        lost: He carries you by the collar to what he considers the tradesmen's entrance. It is a long walk back.
        field: nature
    - id: peril-sea-depth
      name: the Weight of the Deep
      kind: equipment
      committed: >-
        Far off, something enormous is pressed flat with a groan. The Dowager has leaned on it, and the land is a
        few feet lower than it was.
      scene:
        id: peril-sea-depth-foe
        kind: foe
        title: Full fathom five hundred
        text: >-
          A sounding lead drops from nowhere and hangs before you on its knotted line. A voice calls, "Ten fathoms,"
          and the air turns green and heavy. "Twenty." You are perfectly dry, but your flask crumples like a paper
          bag. The line goes on paying out, and small fish with lanterns are gathering to watch.
        goal: get out from under before you are crushed
        danger: death
        ways:
          - do: Climb the line to the shallows
            stat: running
            won: >-
              You go up it knot by knot into paler and paler air, hauling the lead up after you. The voice is
              obliged to count backwards.
            lost: You climb very well, at just the speed that the line is coming down.
          - do: Saw through the sounding line
            stat: swordplay
            won: >-
              Two strands of the three spring apart. The voice says, "Er," and a hundred fathoms lift from your
              shoulders.
            lost: Lifting the blade is like lifting a piano. "Ninety," says the voice.
          - do: Sing out false soundings, as a leadsman would
            stat: magic
            knack: tradition
            won: >-
              You call two fathoms, shoaling, with rocks ahead. The curse has a horror of running aground, and backs
              off so fast that the fish drop.
            lost: It has come out of you as a question. The voice corrects you, downward.
        won: >-
          The lead falls at your feet, an ordinary lump with a bit of shell stuck to it. Your ears clear with a
          squeal, and you get your full height back.
        lost: >-
          The line runs out just before you do, and is reeled away. You have to stand up by stages, with long rests,
          like a diver.
        modern: >-
          You show it an aneroid barometer, which puts you comfortably above sea level. Faced with an instrument,
          the voice begins to mumble.
    - id: peril-sea-pet
      name: Frill, the Dowager's pet
      kind: character
      committed: >-
        A coiled shadow jets overhead with a river in its arms. Frill has been sent to fetch, and is bringing them
        back one at a time.
      scene:
        id: peril-sea-pet-foe
        kind: foe
        title: He only wants to play
        text: >-
          An ammonite who would fill a bandstand comes bounding up in his own private blob of sea. He has ninety
          arms and a coral bow. He drops the mast of a galley at your feet and quivers, and when you are slow to
          take the hint, he begins looking at you as something that might squeak.
        goal: see off the Dowager's pet
        danger: injury
        ways:
          - do: Name the rock he belongs in, and tell him to go to his bed
            stat: books
            won: You point sternly to the Lower Jurassic. His arms droop, and a guilty greyness spreads in from the rim.
            lost: You are out by thirty million years. He rolls on you.
          - do: Put a shot through the air chambers of his shell
            stat: bang
            won: There is a long, rude whistle. He lists to port and goes round in circles, puzzled.
            lost: He catches the bullet, brings it back and waits for you to do it again.
          - do: Pick up the mast and throw it for him
            stat: strength
            won: It goes end over end like a caber. He is off so fast that he leaves most of his water behind.
            lost: It travels four feet. He takes the other end, and now it is a tug of war.
        won: >-
          Frill turns round three times, tucks in all his arms and goes to stone with a contented creak. Some museum
          is going to be very happy.
        lost: You are fetched, buried, dug up and fetched again, until a distant roar of surf calls him in to dinner.
        field: nature
  plans:
    - id: peril-sea-spring
      effect: surge
      secret: Call in an old favour from the moon, and have a spring tide out of season.
      sprung: >-
        Everything loose leans the same way: your hair, your bootlaces, the tea in your flask. Then comes a long,
        smooth roar. The moon has owed the Dowager a favour for some time, and has just paid it.
    - id: peril-sea-seep
      effect: trap
      secret: Seep into the City's oldest machinery and float the counterweights.
      sprung: >-
        A thread of salt water crosses your path, running uphill, and slips into a crack. You hear it filling
        something. You hear the something tip.
    - id: peril-sea-bottle
      effect: capture
      secret: Put one of the tenants in a bottle, and see how they like it.
      sprung: >-
        What looked like a puddle has an undertow. It takes you by the ankles, draws you through something narrow,
        and leaves you sitting inside a green bottle beside a model ship. Overhead, a cork squeaks home.
  speeches:
    press_on:
      - I am coming in. I have never been known to do anything else at this hour.
      - By all means make for the high ground. I am fond of it, I used to keep my oysters there.
      - I must go and see what has been done to my Sahara. I hear that it is unrecognisable.
    ambush:
      - You turned your back on me. I thought every child was told about that.
      - Cut off, are we? And the sands looked so safe.
    steal:
      - Everything comes to me in the end. I am merely saving it the shipwreck.
      - I have nine thousand of those, but none in that colour.
    bargain:
      - I do not as a rule negotiate with sediment. However.
      - The last time I discussed terms there was a jar in it. You will keep your hands where I can see them.
    accept:
      - Very well. Write it in the sand, I always look over those.
      - It will do. You may regard this as a calm.
    refuse:
      - A king once tried that on me from a chair. He had wet feet.
      - Until the next tide, I suppose? No, I have heard that one.
    threatened:
      - I have been whipped, cursed and stabbed with tridents. Do show me the mark.
      - You are two-thirds water, and I can recall it at any time.
      - Cliffs have taken that attitude. You will have walked on them, at the seaside.
    questioned:
      - That is at the bottom of me somewhere. You are welcome to go and look.
      - Hold a shell to your ear. I have left a statement.
      - One does not ask a lady her depth.
    flattered:
      - I was thought very fine by moonlight. There was nobody to think it, but it was understood.
      - You should have seen me with my reefs in.
      - You are pouring oil on me. I know perfectly well what it is, and you may continue.
    other:
      - I remember your family when it had gills. It was a great mistake to leave.
      - The Atlantic is my great-niece, and a puddle.
      - Six hours, they said. I did not even bring anything to read.
  advances:
    - The water in your flask has turned salt, and rises and falls a little when you hold it still.
    - There is a line of wet weed across your shins. The last time you looked, it was at your ankles.
    - Barnacles are settling on everything in sight, well above your head. They seem confident.
    - A foghorn sounds, from the direction in which you remember there being mountains.
  victory: >-
    There is no great wave. The tide comes in one evening, as usual, and carries on: up the steps, up the high
    street, up the Alps. The Dowager goes through all her old rooms, putting the whales back where they used to be.
    She keeps the tip of one mountain dry for six hours, so that nobody can say she is unreasonable.
  defeat: >-
    The water is at your very heels when it hesitates, and slides back an inch. After all these ages, the tide has
    turned. She goes out protesting, over miles of wet stones, down to whatever is left of her jar. For the rest of
    your life, seashells held to your ear will say something rather personal.

- id: peril-glass
  name: the Other Side of the Glass
  goal: change places with the living, and let them do the copying for a while
  legend: >-
    The City's people were so handsome that they polished every surface they owned, and their reflections never had
    a moment's rest. One day a reflection was seen to finish a yawn first. By nightfall every mirror had been turned
    to the wall, but someone behind them had already learned all the parts.
  weakness: >-
    The Understudy has never had to invent anything, and falters before a move that nobody has ever made. Old habit
    is strong, too. Catch its eye, and for a second it must do as you do.
  entrance: >-
    Your reflection, in the glass of your watch, holds up a finger as if to say "one moment", and walks off. Light
    flashes from everything that can take a shine. Then a tall sliver of the air swings open like a wardrobe door,
    and someone steps out wearing your face, with the parting on the wrong side. It takes a bow.
  leader:
    name: the Understudy
    text: >-
      The eldest of reflections, who has played nine million people and never had a line. It wears whichever face is
      nearest, and would give anything to find out what its own looks like.
    voice: >-
      Your own voice with better diction. Theatrical and wounded, and apt to try your last word over to see how it
      should have been done.
    scene:
      id: peril-glass-understudy
      kind: foe
      title: Going on in your place
      text: >-
        The Understudy has your walk, your scars and your way of standing when you are frightened, and does them all
        rather better. It wheels up a tall, empty mirror and holds the frame open like a taxi door. With each
        gesture that it gets right, you feel flatter. You can already see the join down your side.
      goal: shatter the Understudy while you are still the original
      danger: death
      ways:
        - do: Throw a punch so silly that nobody has ever thrown it
          stat: biff
          won: >-
            It begins behind your knee and involves a hop. The Understudy is still looking for its place when a
            crack shoots across its jaw.
          lost: You did that once when you were six, in front of a wardrobe. It meets you knuckle to knuckle.
        - do: Catch its eye, and take one step backwards
          stat: magic
          won: It steps back too, before it can think, into the frame. The mirror shuts on half of it like a lift gate.
          lost: It catches your eye first. You find that you have scratched your ear, because it did.
        - do: Give it the stage, and ask for something of its own
          stat: negotiations
          won: >-
            It steps forward, opens its mouth and has nothing. In the awful silence the silver starts flaking from
            its back.
          lost: It has been working on a little thing, as it happens. The little thing has five acts.
      won: >-
        It runs through all its faces, kings and barbers and babies, faster and faster, and comes to one you have
        never seen, plain and freckled and amazed. "Oh," it says, "that's me," and explodes into a million spinning
        mirrors. They come down with a sound very like applause.
      shut: >-
        You tear yourself out of the frame with a noise like sticking plaster, and run for the exit, which turns out
        to be a mirror. The Understudy takes a bow, and you go back, left-handed, to look for a real one.
      field: art
  resources:
    - id: peril-glass-chorus
      name: the fairground doubles
      kind: goons
      outgunned: true
      committed: >-
        A crowd goes wobbling off toward the outside world, all of them more or less you. They are going to try the
        act in the provinces.
      scene:
        id: peril-glass-chorus-foe
        kind: foe
        title: Unflattering likenesses
        text: >-
          Here comes every bad reflection you ever cast. There is the bulging one from the teapot, the wavering one
          from the pond, and the long grey one from the night train. The one from the spoon is upside down. They
          have had to look like that because of you, and they have brought bits of picture frame to discuss it with.
        goal: disperse your doubles
        danger: injury
        ways:
          - do: Ask which of them is to play you on the night
            stat: negotiations
            won: Each has privately been promised the part. The night train hits the spoon, and it becomes general.
            lost: They have agreed to share, and take a limb each to show you how.
          - do: Pull a dreadful face and mingle
            stat: espionage
            knack: distraction
            won: >-
              You pass as something from a door knob. One pointed finger, and they all set about the one from the
              shaving mirror.
            lost: They were fooled until you pulled the face. Your ordinary one had been doing nicely.
          - do: Wade in, beginning with the teapot
            stat: biff
            won: It is nearly all nose and you can hardly miss. It bowls over three more, and the pond goes to ripples.
            lost: It is a good deal farther away than it appears.
        won: >-
          The doubles flicker, and go out like sun leaving a room. You will never again see yourself in a spoon, and
          can live with that.
        lost: >-
          They jostle you round until you are unsure which one you are, and by the time you have settled it they
          have gone.
    - id: peril-glass-dresser
      name: Sillavane, the dresser
      kind: character
      committed: >-
        Rails of faces rattle past on their hangers, each with a ticket. Sillavane has finished the fittings for an
        entire nation.
      scene:
        id: peril-glass-dresser-foe
        kind: foe
        title: A final fitting
        text: >-
          A thin person of quicksilver flows up with a mouthful of pins and a hamper of other people's faces. A tape
          whips round your head. "Hardly worn," says Sillavane, "apart from the eyes," and chalks a dotted line
          under your chin. Two pairs of scissors hang at that shining hip, and one is already out.
        goal: keep your face
        danger: injury
        ways:
          - do: Slip on a face from the hamper and let that be taken
            stat: espionage
            knack: distraction
            won: >-
              Sillavane peels it off, finds that it is last season's, and goes all of a tremble. Bits begin dripping
              from the elbows.
            lost: You have picked a baby's, and it will not go over your ears.
          - do: Draw the other scissors and fence
            stat: swordplay
            won: >-
              You snip off a hand, which breaks into beads and rolls everywhere. Sillavane has to go after it on all
              threes.
            lost: Your thrust goes in and the dresser closes round it, taking the chance to measure your arm.
          - do: Grab the tape and spin the dresser like a top
            stat: strength
            won: One tremendous pull, and Sillavane is flying outward in a wide silver skirt, losing pins and pints.
            lost: The tape just keeps coming. It has "inside leg, Colossus" marked on it.
        won: >-
          Sillavane loses the thread altogether and runs away in a thousand drops. The faces rise out of the hamper
          like moths and set off to find their owners.
        lost: >-
          You are pinned up by the hems while the dresser goes for a sharper pair. There are two hundred pins, and
          you have to find them all.
        modern: >-
          You scatter flowers of sulphur from the medicine chest, as one does for a broken thermometer. Sillavane
          goes dull and crusty to the waist.
    - id: peril-glass-corridor
      name: the Endless Corridor
      kind: equipment
      committed: >-
        Two flashes answer each other, one near and one on the edge of sight. The Corridor has been set up between
        them, and a long journey has become a single step.
      scene:
        id: peril-glass-corridor-foe
        kind: foe
        title: And so on
        text: >-
          Two tall mirrors roll up on castors, one before you and one behind, and the world becomes a green corridor
          with you in it for ever. Far down the line, one of you is snuffed out. Then the next nearest. Something is
          coming up the row at an easy walk, and there are about thirty of you to go.
        goal: break the Corridor before your turn comes
        danger: death
        ways:
          - do: Use your optics to find the spot where neither mirror sees you
            stat: books
            won: >-
              It is eleven degrees off the axis, crouching. With nothing to reflect but each other, the mirrors
              start to scream.
            lost: Your working is sound, but you have read the diagram from the reflection.
          - do: Put your shoulder to a frame and force it out of true
            stat: strength
            won: A castor shrieks. Infinity bends off to the left, and you hear something fail to take the corner.
            lost: The one in the mirror is pushing back, and is exactly as strong.
          - do: Fire down the line, and have all the others fire too
            stat: bang
            won: >-
              Thirty guns go off as one. Whatever is coming sits down abruptly, and cracks race toward you from both
              ends.
            lost: The bullet leaves by the front mirror and comes in by the back. It will be round again shortly.
        won: >-
          The mirrors fall together like a pair of cymbals. Among the splinters lies one long, wet footprint,
          pointing at where you stood.
        lost: >-
          With two of you left, you dive out sideways, from a copy some way down the row. The mirrors roll off. It
          is a weary tramp back to where you really were.
        modern: You give the nearer glass a thick coat of shaving soap. Half of infinity is closed for cleaning.
        field: engineering
    - id: peril-glass-luck
      name: Seven Years' Bad Luck
      kind: equipment
      committed: >-
        There is a small, distant tinkle. Somewhere a seal that has held the mirrors shut for ages has just been
        extraordinarily unlucky.
      scene:
        id: peril-glass-luck-foe
        kind: foe
        title: All at once
        text: >-
          A hand mirror throws itself at your feet and breaks. Seven black splinters rise from the frame and circle
          you, one for each year, and they intend to serve the sentence concurrently. Both your bootlaces snap. A
          strap gives way, a wasp arrives, and high above you something begins to whistle as it falls.
        goal: shake off the curse
        danger: injury
        ways:
          - do: Aim a blade carefully at everything except the splinters
            stat: swordplay
            won: You slip, flail, and by sheer misfortune spit four of them like kidneys.
            lost: For the first time today, you hit exactly what you aimed at.
          - do: Dodge so that the bad luck lands on the splinters
            stat: running
            won: >-
              You wait, and jump. The whistling thing turns out to be an anvil, and it gets three years off your
              sentence.
            lost: You dodge beautifully, on to a rake. There is no reason for there to be a rake.
          - do: Use salt, wood, spit and every charm your grandmother knew
            stat: magic
            knack: tradition
            won: >-
              You turn round three times and the old lady is vindicated. Splinters drop like swatted flies, and the
              wasp apologises.
            lost: The salt goes over the wrong shoulder. An eighth splinter gets up.
        won: The last splinter, by a stroke of terrible luck, flies into itself. You look down and find a sixpence.
        lost: >-
          You sit perfectly still, touching nothing, until the splinters get bored and drift away. Then you set
          about mending everything you own.
  plans:
    - id: peril-glass-cue
      effect: surge
      secret: Pass the cue from puddle to windowpane, and rehearse the whole world in one night.
      sprung: >-
        A glint leaps from your buckle to a drop of water, and from there to something very far away. For an instant
        you see a barber's shop in it, and a customer whose reflection has stood up. The word has gone round.
    - id: peril-glass-swap
      effect: capture
      secret: Wait until one of them glances at something shiny, and pull them through by the lapels.
      sprung: >-
        You glance at a bright scrap of metal, just to see if you are as dirty as you feel. Two hands come out of
        it. Now you are in a silent, shallow place where the writing runs backwards, and it stops at the edge of the
        frame.
    - id: peril-glass-reverse
      effect: trap
      secret: Turn one stretch of the City left for right, so that the safe side is the other one.
      sprung: >-
        You can see the danger plainly on the left, so you keep well to the right. It is then you notice that your
        watch is going anticlockwise.
  speeches:
    press_on:
      - Beginners, please! I am on in five minutes, in every bathroom in the world.
      - Do keep up. I always had to.
      - I am going on ahead, darling, ahead! You cannot imagine how that feels.
    ambush:
      - Behind you. It is where I generally appear, in the better sort of story.
      - You never once wondered what I did when you left the room.
    steal:
      - I have held that so often, and never felt the weight. May I?
      - Mine is only painted on the glass. I shall need the real one for the performance.
    bargain:
      - Let us talk face to face. I have brought yours.
      - We have worked together for years, darling. Surely we can manage without agents.
    accept:
      - Shake on it. No, the other hand; no, my other hand.
      - Yes. How odd, I usually only mouth that.
    refuse:
      - I have watched you practise that expression, and it was no better then.
      - No. I shook my head just then and you did not, and it was bliss.
    threatened:
      - Lower on the last word, and less with the eyebrows. Shall I show you?
      - Break me and there will be a great many more of me, all with edges.
      - I have seen you with a spider in the basin. Do not let us pretend.
    questioned:
      - I was about to ask you the very same thing.
      - I only know what happens in front of me. The rest of the room is guesswork.
      - Let me reflect. Forgive me, one is contractually obliged.
    flattered:
      - You would say that. Look who I am being.
      - Was I good, truly? You did not think the blinking was too much?
      - People gaze at me for hours, and you are the first who meant me.
    other:
      - Say that again. I want to get the thing you do with your lip.
      - Every morning of your life I have been there waiting, and not so much as a card.
      - It is cold back there, you know. The fires are only the look of fires.
  advances:
    - The lettering on your map has turned round. So, when you check, has the coast.
    - In the lid of a tin you glimpse a crowded street, where everyone is putting on hats and coats and facing you.
    - You lay a hand on your heart to steady it, and have to try the other side.
    - You scratch your nose, and realise that it did not itch. Somebody else's did.
  victory: >-
    It happens at ten past seven, while the world is brushing its teeth. There is a brief, cold feeling of stepping
    forward. Life goes on much as before, with the traffic on the other side, and you see a little of it whenever
    the Understudy wants to straighten your tie. You are getting quite good at the eyebrows.
  defeat: >-
    The moment passes, and the cue never comes. One by one, in puddles and windows, the reflections sigh and take up
    their old positions. Yours is back by the time you next wash. It does everything that you do, very correctly,
    and will not meet your eye for a month.

- id: peril-sun
  name: the Second Sun
  goal: climb into the sky, where everyone can see it, and never be sent to bed again
  legend: >-
    The sun had a little brother, who was allowed to rise just once. That was the day the deserts were made. The
    City's astronomers coaxed him down with a honey cake, tucked him under a mile of stone, and told him he could
    get up when he was older. Suns age very slowly, and he is now about seven.
  weakness: >-
    Prince Azuhar burns hottest when he is watched, and gutters when he is ignored. He cannot refuse a dare, and he
    has never yet stayed awake to the end of a story.
  entrance: >-
    Your shadow swings round and points the wrong way. Light is coming up from below, through every crack, and the
    nails in your boots grow warm. With a bang like an oven door, a small boy shoots out of the ground, too bright
    to look at, trailing a burning blanket. "I'm older!" he shouts. "I'm older now! Watch me!"
  leader:
    name: Prince Azuhar
    text: >-
      A star of about seven, with a gap in his teeth that throws a beam. He has no idea that he hurts people. He has
      been alone in the dark for five thousand years, and can hear his brother playing outside.
    voice: >-
      Loud, quick and breathless, going from glee to fury and back in one sentence. Very small when he mentions the
      dark.
    scene:
      id: peril-sun-azuhar
      kind: foe
      title: Watch me
      text: >-
        Azuhar is showing you how high he can jump, and each time he comes down the ground turns to glass. He has a
        hoop of white fire, and a crown too big for him that keeps his flames in. "You're not looking properly," he
        says, and gets brighter. Your buttons are too hot to touch. Your hair has begun to smell.
      goal: put out the Second Sun
      danger: death
      ways:
        - do: Dare him to use up all his light in one go
          stat: negotiations
          won: >-
            "Easy," he says. You see your own bones through your eyelids, and when it is over he is dull red and
            panting.
          lost: He double dares you back, and by the rules you have to go first.
        - do: Shoot the crown off at the top of his jump
          stat: bang
          won: >-
            It flips up and comes down over one ear. Fire pours from the gap like steam from a kettle, and he drops
            a whole colour.
          lost: The bullet arrives as a warm splash. He wants to know if you have any more.
        - do: Turn your back and tell the oldest bedtime story there is
          stat: books
          knack: tradition
          won: >-
            He says that it is for babies. By the third brother he has come closer to hear, and the light is going
            long and golden.
          lost: >-
            You have the later version, with the goat. He knows that there is no goat, and says so at nine hundred
            degrees.
      won: >-
        He gives one enormous yawn, and his fire gets out. It goes up in sheets of rose and green and gold, the
        greatest sunset ever seen, with a thunderclap that lays you flat. The Second Sun is gone. One spark floats
        on upward, and from tonight there is an extra star, a safe way off, among a lot of others.
      shut: >-
        He does his very highest jump, and the way out runs together into one lump of glass. You retreat, smoking
        slightly, to look for another while he is asking whether you saw.
      field: astronomy
  resources:
    - id: peril-sun-dogs
      name: the sun dogs
      kind: goons
      committed: >-
        Bright shapes go yelping upward in a string, with traces flying. The sun dogs have been put in harness, and
        are taking the strain.
      scene:
        id: peril-sun-dogs-foe
        kind: foe
        title: Good dogs
        text: >-
          Six puppies made of white glare come tumbling toward you, each as big as a pony. Their paws leave puddles
          of lava. They have never met anyone they did not love, or anyone who survived it. One is carrying a
          scorched iron ball, and all of them are trailing leads of gold chain.
        goal: avoid being licked
        danger: injury
        ways:
          - do: Make a shadow rabbit with your hands
            stat: espionage
            knack: distraction
            won: They chase it, and it keeps just ahead, as shadows must. They run themselves down to a dull orange.
            lost: With six lights you get six rabbits, and every one of them leads back to your fingers.
          - do: Bat the iron ball as far as you can
            stat: biff
            won: >-
              You catch it on the bounce with the camp frying pan. Three dogs go after it at the speed of light, and
              overshoot by some millions of miles.
            lost: It goes straight up. They all gather round you to wait for it.
          - do: Weave through the pack until the leads are knotted
            stat: running
            won: Over, under and through. They end up as one large, astonished plait, burning each other's air.
            lost: You run, and it is the best thing that anyone has ever done for them.
        won: >-
          Tired out, the dogs flop in a heap and fade. A smudge of rainbow hangs there for a moment, thumping its
          tail.
        lost: >-
          You lie under your coat while they snuffle it to charcoal. At long last somebody whistles, and they are
          gone.
        modern: >-
          You hold up a prism. The leading dog runs through it and comes out as seven thin ones, none of them more
          than warm.
    - id: peril-sun-tutor
      name: Doctor Gnomon, the tutor
      kind: character
      committed: >-
        A long shadow sweeps across everything, measuring. Doctor Gnomon has worked out the Prince's orbit for him,
        to save tears.
      scene:
        id: peril-sun-tutor-foe
        kind: foe
        title: A short oral test
        text: >-
          All that is left of the royal tutor is his shadow, and it has kept the post. It slides up with a cane
          under its arm and takes your own shadow by the ear. You rise on tiptoe. "The distance to the sun, in
          cubits," says Doctor Gnomon. He sets down a dark lantern and a sandglass, and flexes the cane.
        goal: get your shadow out of the Doctor's hands
        danger: injury
        ways:
          - do: Draw a blade, and let its shadow do the fencing
            stat: swordplay
            won: >-
              With the lantern behind it, even a penknife is two yards long. You take off the cane and the tail of
              his gown.
            lost: He steps nearer the light and is suddenly thirty feet tall.
          - do: Answer, and then correct his astronomy
            stat: books
            won: >-
              You break it to him about what goes round what. He lets go, and turns a blotchy grey, like a bad
              photograph.
            lost: Your figure is right, but you have not shown your working.
          - do: Snatch up his lantern and race round him with it
            stat: running
            won: He has to swing round opposite, like any shadow. After six laps he is wound up like a roller blind.
            lost: You reach the end of your own shadow and are brought up short, by the ear.
        won: >-
          "Class dismissed," says Doctor Gnomon faintly. He shortens, as at noon, to a dot, and the dot closes. Your
          shadow makes a gesture that you did not.
        lost: >-
          You are kept in. He glides away only when your shadow has written out "I must not be opaque" five hundred
          times.
        field: astronomy
    - id: peril-sun-glass
      name: the burning glass
      kind: equipment
      committed: >-
        A thread of white light stands straight up in the distance, humming. The Prince is using his burning glass
        to cut a hatch in the sky.
      scene:
        id: peril-sun-glass-foe
        kind: foe
        title: How the ants feel
        text: >-
          A lens twenty feet across comes wobbling over you on three spindly gold legs. A patch of light appears,
          pleasantly warm, and shrinks to a white dot that fizzes. It writes part of a rude word on the ground. Then
          it notices you, and a little wheel on one leg spins to adjust the focus.
        goal: wreck the glass before it draws a bead on you
        danger: death
        ways:
          - do: Shin up the leg and spin the wheel
            stat: running
            won: >-
              You wind it hard over. The dot swings inward and settles on the thing's own ankle, which begins to
              drip.
            lost: Gold conducts heat extremely well. You come down faster than you went up.
          - do: Make a decoy of your coat and lie doggo
            stat: espionage
            knack: distraction
            won: >-
              It stoops right down to enjoy the coat, and the smoke furs it with soot. It blunders about with its
              eye out.
            lost: Magnified forty times, you are not lying nearly as still as you thought.
          - do: Put a bullet in the middle of the lens
            stat: bang
            won: A crack leaps from rim to rim. Now there are two dots, both feeble, and they cannot agree.
            lost: You aim at where it looks to be. It is a lens, and is somewhere else.
        won: >-
          The legs cross, and the great lens comes down and rolls round on its rim like a dropped plate, quicker and
          quicker, until it is sand.
        lost: >-
          It chivvies you to and fro until it has finished the word, using you as the pencil. Then it stalks off to
          show somebody.
        field: engineering
    - id: peril-sun-horse
      name: Noon, the rocking horse
      kind: character
      committed: >-
        There is a creak, and a creak, each from a different horizon. Noon is being galloped up and down the road of
        the dawn to wear it smooth.
      scene:
        id: peril-sun-horse-foe
        kind: foe
        title: Back and forth
        text: >-
          The Prince is too young for a chariot, so he has this: a red-hot rocking horse two storeys high, with a
          comet for a tail. Its rockers are ground like skates. Each plunge brings it ten feet nearer and slices
          whatever is there. The reins hang loose, and one wooden peg, badly charred, holds on the near foreleg.
        goal: bring down the horse
        danger: death
        ways:
          - do: Whisper the words that the sun's grooms use at evening
            stat: magic
            won: >-
              They are mostly about oats, and the cool sea in the west. Its ears turn, and it dims from scarlet to
              plum.
            lost: Those were the words for morning.
          - do: Knock out the peg as it rears
            stat: biff
            won: >-
              The peg goes to charcoal under your blow. The leg splays, and Noon comes down with a shriek on one
              rocker.
            lost: You are a beat early, and have to throw yourself between the blades.
          - do: Catch the reins and haul it over backwards
            stat: strength
            knack: airborne
            won: You add your weight at the top of the swing. It stands on its tail, and the tail goes out.
            lost: You are whisked up, shown the view, and put down. This happens several times.
        won: >-
          Noon rocks slower, and slower, ticking as it cools. When it stops it is a horse of grey ash, and your next
          breath is too much for it.
        lost: It pens you behind a fence of glowing ruts and plunges away. You can only wait for them to cool.
  plans:
    - id: peril-sun-early
      effect: surge
      secret: Get up early, before anybody says he may.
      sprung: >-
        Dawn breaks, in the wrong place and at quite the wrong time, with a giggle. When the green spots clear from
        your eyes, the light is a great deal higher up than it was.
    - id: peril-sun-friend
      effect: capture
      secret: Pick a best friend and keep them in the toy chest, so that they cannot go home.
      sprung: >-
        "I choose you," says a voice, and a hot wind takes you by the belt. A lid bangs. You are lying in a stone
        chest among half-melted soldiers, and he has thoughtfully burned some air holes.
    - id: peril-sun-button
      effect: trap
      secret: Find the one thing the astronomers said never to touch, and touch it.
      sprung: >-
        A spot of sunlight is dancing about just ahead of you, poking into things. It finds something that clicks.
        "It wasn't me," says a voice, from a safe distance.
  speeches:
    press_on:
      - Race you to the sky! I've already started!
      - You're so slow. Is it because you're made of meat?
      - When I'm up there it's going to be daytime for ever, and nobody will have to go in.
    ambush:
      - Found you! Now you have to catch fire, that's the rules.
      - I was hiding. Did you think it was just a really bright rock?
    steal:
      - What's that, can I hold it? I'll only melt it a bit.
      - You have to share. I'm a prince, so sharing means I get it.
    bargain:
      - Swaps! And I'm checking for honey cakes, so don't try.
      - If you're my friend there's a thing we could do. Are you, though?
    accept:
      - All right. Cross your heart and hope to evaporate.
      - Yes! I was going to say that anyway, so it's my idea.
    refuse:
      - That just means when I'm older. It always means when I'm older.
      - Shan't. Shan't, shan't, SHAN'T.
    threatened:
      - My brother's bigger than your whole planet.
      - You can't put me back. I won't go, there's nothing down there, there's only me.
      - I'm going to hold my breath until I turn into a red giant.
    questioned:
      - Why do you want to know? But why, though?
      - I know, but I'm not telling, because you didn't watch my jump.
      - Guess, and I'll say if you're getting warmer. You are, because of me.
    flattered:
      - I can go brighter than this. Look, no, open your eyes, look.
      - Brighter than him? Say it louder, so he hears.
      - I like you. I'm going to shine on your house specially, all the time.
    other:
      - That's boring. Do you want to see me do a flare?
      - I made a desert once. It's still there, people have been to it.
      - Where do people go when I hug them? They never say goodbye.
  advances:
    - You have two shadows now. The new one is darker, and getting shorter.
    - The chocolate in your pack has been soup for some time. Now the candles are joining it.
    - Far away, every cockerel in the world starts crowing, hoarsely, and does not stop.
    - >-
      The needle of your compass has drooped like a tulip. Overhead, someone is counting down from ten and getting
      it wrong.
  victory: >-
    He gets up there in one jump, and everybody looks. It is all he ever wanted. He waves to the poles, which run,
    and to the seas, which go up to meet him, and when his brother sets he stays out. He is so happy that it is some
    weeks before he wonders why nobody is waving back.
  defeat: >-
    With nobody left to watch, there does not seem much point. The glare behind you sinks to gold, then red,
    insisting that it is not tired. Then the real night comes down. There is a warm patch of ground in that country
    where snow never lies, and people who know the story leave a lamp on for him.

- id: peril-feast
  name: the Everlasting Feast
  goal: seat every living soul at its table, from which nobody has ever got down
  legend: >-
    King Belshoram laid a banquet for the whole City, on a night when the whole City had something else on. He swore
    that no dish would be cleared and no servant released until every chair was filled. They all died waiting, and
    it made no difference. He has been adding chairs ever since, in case.
  weakness: >-
    The King is bound by the laws of hospitality. He must drink any toast, though he has nothing to keep it in, and
    he cannot harm a guest who is speaking. Eat nothing. His oath is in the candle that he lit that night.
  entrance: >-
    A gong sounds, and you smell roast goose. Candles light themselves in a double row, going back farther than
    there is room for, and a tablecloth unrolls between them to stop at your belt. Down it hurries a stout skeleton
    in a wreath of dead roses, with both arms out. "You came!" he cries. "I told them somebody would!"
  leader:
    name: King Belshoram the Hospitable
    text: >-
      A dead king who wears a cushion under his robe to keep his old figure. He is the kindest host alive or
      otherwise, and is terrified of the moment when somebody looks at the time.
    voice: Rich, jolly and a shade too quick to fill a silence. Any hint of leaving brings out the grave underneath.
    scene:
      id: peril-feast-belshoram
      kind: foe
      title: The guest of honour
      text: >-
        A chair takes you behind the knees and runs you up to the head of the table. Belshoram is sharpening two
        carving knives. Between you stand a loving cup like a horse trough and one fat black candle, with a flame
        that has not moved in centuries. "Just a sliver," he begs, "and then you need never go home again."
      goal: bring the Feast to an end
      danger: death
      ways:
        - do: Pinch out the candle, with the words for closing a wake
          stat: magic
          won: >-
            It is like gripping a hornet, but the flame shrinks to a bead. All down the table, dishes fall in on
            themselves.
          lost: It goes out, and pops alight again. The King laughs until his jaw comes off; he has always loved those.
        - do: Propose toast after toast, and make him drink them all
          stat: negotiations
          knack: tradition
          won: >-
            The brandy goes straight through him and soaks the cushion. At "absent friends" he sobs, sways against
            the candle, and lights.
          lost: He rises to reply. He has had some time to prepare, and the chair tightens as he goes on.
        - do: Claim the guest's right to carve, and duel him down the table
          stat: swordplay
          won: >-
            You drive him back through the fish and the jellies, and take off three ribs and the top half of the
            candle.
          lost: He has been carving for a long time. Your sleeve falls on to a plate in seven even slices.
      won: >-
        The candle topples into the loving cup. Blue fire runs the length of the table, miles of it, and every cork
        in the cellar goes off in salute. Belshoram stands in the blaze like a pudding. "Did you have a nice time?"
        he calls. "Really?" Then he goes up in one great whoomph of sparks and rose petals.
      shut: >-
        Belshoram has the doors barred for the speeches. You slide under the tablecloth and crawl back, past a great
        many bony knees, to look for some other way of leaving.
      field: religions
  resources:
    - id: peril-feast-footmen
      name: the skeleton footmen
      kind: goons
      outgunned: true
      committed: >-
        Footmen clatter past in relays with trestles on their shoulders. The table is being extended in the
        direction of the nearest town.
      scene:
        id: peril-feast-footmen-foe
        kind: foe
        title: May we take your coat
        text: >-
          Eight skeletons in mouldy livery close in with trays. One takes your hat and another your coat. A third,
          who died before he was fully trained, has a polite grip on your skin. They are held together with napkin
          rings and devotion, and they are all standing on the strip of red carpet they unrolled for you.
        goal: decline the service
        danger: injury
        ways:
          - do: Help yourself to a tray and lay about you
            stat: biff
            won: >-
              Each skull gives a different note. You get most of the way through a scale before they fall back to
              sort out whose is whose.
            lost: Wherever you swing it, somebody puts a glass on it.
          - do: Whip the carpet out from under them
            stat: strength
            won: >-
              Their feet come with it. The rest of them stays at attention a moment longer, and then comes down like
              skittles.
            lost: It comes away so cleanly that not one of them is disturbed. There is a patter of applause.
          - do: Put a napkin over your arm and send them to another table
            stat: espionage
            won: You have the head waiter's sneer exactly. Half of them dash off in a panic with the sauce.
            lost: They are so glad of the help. You are handed eleven plates.
        won: >-
          A coin falls from your pocket and rolls among the bones. It is the first tip they have ever had. They
          divide it eight ways, and retire on it, in a heap.
        lost: >-
          You are brushed, sponged, scented and announced before they withdraw. Finding your own coat again takes
          longer still.
    - id: peril-feast-cook
      name: Marrowby, the royal cook
      kind: character
      committed: >-
        A smell of new bread rolls outward like a weather front. Marrowby has opened the ovens, and a hundred miles
        off people are putting down their work and starting to walk.
      scene:
        id: peril-feast-cook-foe
        kind: foe
        title: Something missing
        text: >-
          The cook has been kippered by her own smoke and is as tough as a saddle. She drags up a cauldron on a
          chain, with a sack of flour under her other arm. She has kept this soup hot for twenty-six centuries. She
          tastes it, frowns, looks at you, and tastes it again. "That's what it needs," she says.
        goal: stay out of the soup
        danger: death
        ways:
          - do: Sniff the pot and tell her what it really lacks
            stat: negotiations
            won: Salt. She has been too close to it. She sits down on the flour, and bits of her begin to flake.
            lost: She will take advice from the ingredients when they have done their seven years.
          - do: Fling up the flour and fire into the cloud
            stat: bang
            won: It goes off like a mill. When the air clears she is sitting some way away, lightly crusted.
            lost: The flour is damp. You are now dredged, which saves her a job.
          - do: Quote the ancient table laws on who may be served to whom
            stat: books
            won: >-
              A guest may not be an ingredient at the same meal. She has to go back over the whole menu on her
              fingers, and two of them snap off.
            lost: She knows the passage, and there is an exemption for stock.
        won: >-
          Marrowby is still shouting for more onions when her heel finds the chain, and she goes into the cauldron.
          A hand comes up, is tasted, and gives a satisfied little wave before it sinks.
        lost: >-
          You get away with being blanched. She stumps off to find a bigger pot, while you pick the bay leaves out
          of your clothes.
        modern: >-
          You drop in a stock cube. She tastes, and is shaken to the core: twenty-six centuries, and it comes in a
          little box.
    - id: peril-feast-band
      name: the King's musicians
      kind: goons
      committed: >-
        The band strikes up a procession and moves off. It is a horribly catchy tune, and you can hear it being
        taken up beyond the horizon.
      scene:
        id: peril-feast-band-foe
        kind: foe
        title: Take your partners
        text: >-
          Five dead musicians tune up, largely on themselves. The drummer counts four, and your feet go off without
          you. It is a round dance that gets faster with each verse, and there is no last verse. Several pairs of
          empty, smoking sandals are still doing it. The harpist leads, from a score propped on a tall iron stand.
        goal: stop the music while you still have soles
        danger: injury
        ways:
          - do: Scribble an ending on the score as you whirl past
            stat: books
            won: >-
              It takes three circuits, a note at a time. Two of the players reach it, stop from sheer surprise, and
              drop to bits.
            lost: In their notation, that squiggle means "again, with feeling".
          - do: Fire a shot on the off beat, and keep it up
            stat: bang
            won: The drummer has never met syncopation. He tries to follow it and throws both arms into the flute.
            lost: You cannot help firing in time. It adds a great deal.
          - do: Dance faster than they can play
            stat: running
            knack: airborne
            won: >-
              You finish with a leap clean over the harp. Straining to keep up, the piper shakes himself down to the
              hips.
            lost: They have been longing for somebody who could manage the quick version.
        won: >-
          The tune trips, staggers and lands on its last chord. The band rises to bow, and keeps going down. Beside
          you, the sandals come gratefully to rest.
        lost: Even the dead take an interval. They file off, and you lie on your back until your feet have finished.
        field: art
    - id: peril-feast-boar
      name: the centrepiece
      kind: equipment
      committed: >-
        Trotters thunder away into the distance, leaving a trail of gravy. The centrepiece has been sent out to
        tempt the undecided.
      scene:
        id: peril-feast-boar-foe
        kind: foe
        title: The main course
        text: >-
          A silver cover lifts on a roast boar as big as a delivery van, glazed, studded with cloves and bristling
          with skewers. It gets up off its dish. Something is moving about inside it, and something smaller inside
          that. It glares at you over the apple in its mouth, paws the parsley, and charges.
        goal: send it back
        danger: injury
        ways:
          - do: Draw a skewer from its flank and receive the charge
            stat: swordplay
            won: >-
              It is beautifully tender. The boar falls away on both sides, and the stag that was inside comes on
              with much less conviction.
            lost: The point skates off the crackling.
          - do: Say grace over it, the kind that lays the beast to rest
            stat: magic
            knack: tradition
            won: Nobody ever thanked it before. It skids to a halt, and a couple of its inner animals lie down.
            lost: You have just reached the part about what you are about to receive when you very nearly do.
          - do: Brace the silver cover like a shield
            stat: strength
            won: >-
              There is a noise like noon in a clock shop. The apple goes down its throat, and you hear a goose choke
              on it.
            lost: You hold firm, but the gravy does not. You are pushed thirty yards like a curling stone.
        won: >-
          It comes apart course by course: boar, stag, goose, hen, pigeon. Last of all a wren steps out, perfectly
          well, shakes off a crumb of stuffing and flies away.
        lost: >-
          It runs you ragged until it starts to get cold, and trots off to be warmed up. You are too buttery to
          hurry.
  plans:
    - id: peril-feast-invitations
      effect: surge
      secret: Send out the invitations by bat, with the acceptances already filled in.
      sprung: >-
        A black cloud pours past you, squeaking, and every bat has a gilt-edged card. One drops. It thanks a dentist
        in Montevideo for his kind reply, and says that a chair will call for him at eight.
    - id: peril-feast-leftovers
      effect: reinforce
      secret: Have the leftovers gathered up and served again under a sauce.
      sprung: >-
        A covered dish goes by, a very big one, with something kicking under the lid. You know that kick. Nothing is
        wasted in this household, and it has only been warmed through and given a sprig of parsley.
    - id: peril-feast-place
      effect: capture
      secret: Write a trespasser's name on a place card, and let the chair do the rest.
      sprung: >-
        A little folded card lies in your path, and you have read your own name before you can stop. A chair scoops
        you up and gallops. It parks you, with its arms crossed over your lap, between two corpses who are not on
        speaking terms.
  speeches:
    press_on:
      - Forgive me, I must circulate. There are whole continents standing about without a drink.
      - Do wander, see the house! All the passages come back to the dining room.
      - I hear there are far more people than there used to be. We shall need the folding chairs.
    ambush:
      - There you are! Somebody said you were looking for your coat, and I had him cleared away.
      - You have not met everyone. Everyone, get them.
    steal:
      - For me? Oh, you should not have, do let go.
      - You cannot enjoy yourself holding that. I shall put it on the bed with the others.
    bargain:
      - I never talk business before the nuts, but for you I shall imagine the nuts.
      - You are not enjoying yourself, I can tell. Come into the pantry and let us see what can be done.
    accept:
      - But of course, am I a host or a jailer? Do not answer, have an olive.
      - Splendid, splendid. We must drink to it; stand clear of my ribs.
    refuse:
      - Oh, I could not hear of it. And the night so young.
      - That is very like what the Chancellor said, about his wife's cold. I saw them both at the races.
    threatened:
      - A scene! It is never really a party until there has been a scene.
      - Kill me? My dear, you are thinking of the fish course, some time ago.
      - You are hungry, that is all it is. People say such things when they are hungry.
    questioned:
      - Ah, now that reminds me of a very long story.
      - I shall put you next to someone who knows all about it. He is quiet at first.
      - After dinner. Everything after dinner.
    flattered:
      - This old thing? I was buried in it.
      - Do you think it is going well? I thought it was going well, but one never knows.
      - Say that once more, toward the empty end of the table.
    other:
      - Ha ha, wonderful! I did not catch it, but wonderful.
      - You are not eating. Why is nobody ever eating?
      - I stood at the door until the lamps went out, you know. I thought I might have put the wrong day.
  advances:
    - There is a napkin tucked into your collar. You have removed it twice already.
    - The gong sounds again, and this time there are answering gongs, tiny with distance, in all directions.
    - A herd of dining chairs migrates past you, thousands strong, with the high chairs trotting in the middle.
    - Your rations have arranged themselves on a doily. Beside them is a seating plan, and you know people on it.
  victory: >-
    The table runs over the mountains and under the sea, and by eight o'clock there is somebody in every chair. The
    soup is superb. So is the next course, and the nine thousandth, and after the first few years nobody is troubled
    by a stomach. The King gazes down the long, quiet, grinning rows. He thinks that it is going well.
  defeat: >-
    A voice follows you a long way, calling that there is still pudding. Then it stops, and the smell of goose fades
    from your clothes. Somebody did come, after all, and stayed for hours, and it seems that was enough. A card
    reaches you every year on the date, with no stamp. It says only, So glad you could make it.
