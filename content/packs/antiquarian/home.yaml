places:
  - id: home-st-fillans
    name: St Fillan's College
    lead: >-
      You go through your notes again and stop. You have met all this before, in a lecture you mostly slept through,
      and the man who gave it never threw away a scrap of paper. The trail runs to Edinburgh and St Fillan's
      College.
    arrival: >-
      Rain is crossing the quadrangle of St Fillan's College from left to right, as it has since 1583. Edinburgh
      smells of coal smoke and breweries. At the lodge, Mr Geddes hands over your post without lowering his
      newspaper, and mentions that the Principal has been told you are dead and took it well.
    scenes:
      - id: home-nine-blackboards
        kind: clue
        title: Please leave
        text: >-
          Professor Oliphant has worked out where to look for {prize}, across nine sliding blackboards, and gone
          fishing. He wrote PLEASE LEAVE on only one. A new janitor with a wet mop has finished the first three and
          is humming his way along the fourth, past the pulley ropes and the professor's long ash pointer.
        goal: save the professor's conclusion from the mop
        danger: trouble
        ways:
          - do: Haul on the pulley ropes and hoist the boards out of reach
            stat: strength
            won: >-
              Six hundredweight of slate goes up to the rafters. The janitor mops the wall where it was, and seems
              just as happy.
            lost: >-
              The boards are counterweighted. Up goes the one you wanted least, and down comes another, right under
              the mop.
          - do: Take up the pointer and parry the mop
            stat: swordplay
            won: He has a good reach and a wicked drip. You bind, twist, and send the mop through the skylight.
            lost: >-
              You parry beautifully. The mop wraps itself round the pointer and flings a pint of water across board
              five.
          - do: Follow the argument faster than he can wash it
            stat: books
            won: >-
              You overtake the mop at board six, correct a minus sign on board seven, and finish with time to
              sharpen your pencil.
            lost: You spend a precious minute on a dense passage that proves to be a list of trout flies.
        won: >-
          Nine boards come down to one line. Every earlier searcher measured from Greenwich, and the old directions
          reckon from somewhere else entirely. The professor has supplied the correction and underlined it until the
          chalk broke.
        lost: >-
          The janitor steps back from nine spotless blackboards. He has gone very carefully round the words PLEASE
          LEAVE.
        stranger: the new janitor

      - id: home-walrus
        kind: clue
        title: The Dalgleish bequest
        text: >-
          Dr Euphemia Dalgleish came home from hunting {prize}, told nobody anything, and left the college a walrus,
          which she stuffed herself. It rustles. Today the medical students have kidnapped it for Charities Week,
          and it is leaving the quadrangle on a coal cart, in a mortarboard, with the rugby pack for an escort.
        goal: find out what the walrus is stuffed with
        danger: trouble
        ways:
          - do: Put your head down and go through the rugby pack
            stat: biff
            won: >-
              You come out on the far side wearing somebody's scarf. From the cobbles, the captain asks whether you
              are free on Saturday.
            lost: They bind on, delighted, and push you backwards into the chapel.
          - do: Drop on to the cart from the gatehouse window
            stat: running
            knack: airborne
            won: >-
              You land astride the walrus and ride it down the Mound, to cheers, while its back seam gives way
              stitch by stitch.
            lost: >-
              The horse stops to look at a cabbage. You land in a laurel, exactly where the cart should have been.
          - do: Borrow a white coat and announce that you must operate
            stat: espionage
            won: >-
              The students fall back respectfully from the patient. Several take notes as you go in up to the
              shoulder.
            lost: >-
              A keen first-year asks which of the animal's stomachs you have in mind. You pick the third, and there
              is a nasty silence.
        won: >-
          Out come the pages of Dr Dalgleish's travel diary, crumpled one by one. Smoothed flat, they give every
          train she took and every fare she paid, as far as a day marked only "Was followed. Changed hats."
        lost: >-
          The walrus is launched from Leith docks at high water, to raise money for the Infirmary. It is last seen
          heading for Norway.
        field: nature

      - id: home-star-wheel
        kind: clue
        title: The doorstop
        text: >-
          The lump that props open the observatory door is a bronze star-reckoner of great age, with a picture of
          {prize} under the boot marks. Its gears are furred solid with verdigris. Dr Rao can lend you a crank and
          the saluting cannon she uses for time signals, but the scrap drive has already sent a van.
        goal: make the reckoner turn before the van takes it
        danger: trouble
        ways:
          - do: Show it the sky and call the planets by their old names
            stat: magic
            knack: tradition
            won: >-
              At the name of Saturn something ticks. The wheels take up where they left off, and Dr Rao asks you not
              to mention this to her students.
            lost: >-
              You get Venus in the wrong case. Every clock in the observatory loses four minutes, and the bronze
              does nothing.
          - do: Stand it on the cannon and jolt the gears free with a blank
            stat: bang
            won: >-
              The crust of centuries jumps off in one green puff, and the gears spin. Half of Edinburgh goes to
              lunch early.
            lost: >-
              The reckoner hops off the barrel, rolls across the floor and comes to rest against the door, propping
              it open.
          - do: Fit the crank and lean on it
            stat: strength
            won: >-
              It gives with a shriek that clears the pigeons off the dome. After that you can turn it with one
              finger.
            lost: Something turns, slowly and smoothly. It is the table.
        won: >-
          The pointers swing round and lock on a night sky that is never seen from Scotland. Dr Rao reads off the
          height of the stars, does a sum on her cuff, and gives you a latitude.
        lost: >-
          The van driver weighs it, pays the college ninepence and drives off. Behind you the observatory door
          swings shut for the first time in living memory.
        modern: >-
          You stand it in a basin of the refectory's vinegar and give it three drops of bicycle oil. It runs like a
          sewing machine.
        field: astronomy

      - id: home-committee
        kind: obstacle
        title: Any other business
        text: >-
          Your passport is in the college safe until the Travel Committee releases it. You are item fourteen. The
          committee has been on item two, marmalade, since the day before yesterday, and the Dean is asleep with the
          safe key on his watch chain. Over his head hang the founder's claymore and the founder's statutes.
        goal: get your passport out of the committee
        danger: trouble
        ways:
          - do: Take down the claymore and demand trial by combat, as the statutes allow
            stat: swordplay
            knack: tradition
            won: >-
              The Reader in Moral Philosophy accepts with alarming speed, armed with the poker. You disarm her on
              the table, and the result is minuted.
            lost: >-
              The claymore is six feet long and the ceiling is low. The committee notes that it is now stuck in a
              beam.
          - do: Broker a peace between the thick-cut and thin-cut parties
            stat: negotiations
            won: >-
              You propose two jars. There is a stunned hush, and items three to fourteen go through on a wave of
              emotion.
            lost: You mention lime. A third party forms at once.
          - do: Crawl under the table and unhook the Dean's key
            stat: espionage
            won: You pass twelve pairs of shoes and one pair of bedroom slippers. The key comes away between snores.
            lost: >-
              The chain brings the watch with it, and the watch plays a reel. The Dean wakes up and seconds the
              motion.
        won: >-
          The safe swings open. You take your passport and leave the rest, which is chiefly confiscated bagpipe
          reeds.
        lost: >-
          The committee adjourns until next term, with your passport still in the safe. You spend two days in a
          government waiting room for temporary papers, and learn there that you have been made secretary.

  - id: home-lantern
    name: the Chicago Lantern building
    lead: >-
      Taken together, your clues have the ring of something you once read over breakfast. There was a headline, and
      then next day there was no more about it. Only one paper would have run such a story, and it keeps everything.
      You need the Chicago Lantern.
    arrival: >-
      The presses are running, so the whole Chicago Lantern building hums like a tram and the coffee creeps across
      the desks. Dot Kowalczyk, city editor, has a telephone at each ear. She looks you over, tells one of them to
      hold the obituary, and kicks a chair in your direction.
    scenes:
      - id: home-spiked-story
        kind: clue
        title: Stop the presses
        text: >-
          The Lantern's foreign correspondent cabled two columns on {prize} and has not been heard from since. The
          owner has had a telephone call and killed the story. All that remains is the lead printing plate, riding a
          conveyor across the foundry to the melting pot, with two of the owner's large nephews to see that it gets
          there.
        goal: read the story before it is melted
        danger: trouble
        ways:
          - do: Swing across the foundry on the chain hoist
            stat: running
            knack: airborne
            won: You pass over both nephews and pluck the plate off the belt a yard short of the pot.
            lost: >-
              The hoist runs on a rail, and the rail goes to the loading dock. You have to come back by the stairs.
          - do: Walk beside the belt and read the plate backwards
            stat: books
            won: >-
              It is mirror writing, upside down and moving, which still makes it easier than most manuscripts. You
              reach the last line as the first one melts.
            lost: You get through three paragraphs before you realise that Cubs is not a dynasty.
          - do: Take on the nephews, eldest first
            stat: biff
            won: >-
              The elder sits down in a bin of waste paper. The younger has waited all his life to see that, and
              stops the belt for you himself.
            lost: The elder takes your best punch, thinks it over, and hangs you on a coat hook.
        won: >-
          The story is mostly adjectives, but the first letters of its paragraphs are in the wrong type. They spell
          COME QUICK and the number of a left-luggage locker. She always did hide things from the subeditors.
        lost: The plate slumps into the pot and goes silver. By the late edition it is an advertisement for trusses.

      - id: home-morgue
        kind: clue
        title: Filed under something
        text: >-
          The cuttings library holds four million envelopes, in an order known only to Mr Pruitt, who died in March.
          Drawers still slide shut by themselves when people leave them open. You ask aloud for {prize}. Far down
          the aisle a steel cabinet locks itself and shuffles behind a bigger one, knocking a paper knife off the
          desk.
        goal: get the file away from the late Mr Pruitt
        danger: trouble
        ways:
          - do: Fill in a request slip and burn it, so that it reaches him
            stat: magic
            knack: tradition
            won: >-
              The ash comes back down initialled. An envelope floats along the aisle at the pace of a man with bad
              feet.
            lost: The ash settles on the desk in the words WRONG FORM.
          - do: Drag the cabinet out and tip it on its face
            stat: strength
            won: Something cold hangs on to the other end, but it never took much exercise. The drawer bursts.
            lost: You drag it six feet. When you stop to spit on your hands, it goes back seven.
          - do: Spear the envelope with the paper knife through the gap in the drawer
            stat: swordplay
            won: >-
              You feint at the top drawer, and when he rushes to hold it you lunge at the third. The envelope comes
              out on the point.
            lost: The drawer snaps at the blade like a terrier. You come away with a recipe for mock duck.
        won: >-
          It was filed under Fools, Rich. Five cuttings cover five expeditions since the Great Fire, and each was
          waved off with a brass band. All five had their letters forwarded to the same foreign bank.
        lost: >-
          Every drawer in the room slams at once and the lights go out. When you find the switch there is a card on
          the desk that says CLOSED FOR STOCKTAKING.

      - id: home-pigeon
        kind: clue
        title: Our own correspondent
        text: >-
          The Lantern's photographers send their film back by pigeon. This bird carries the only picture of a chart
          that was shown for ten seconds at a private dinner for seekers of {prize}. It has landed on the big
          rooftop sign, twenty floors up, and won't come down to the loft, because a falcon is sitting on the next
          letter.
        goal: get the film off the pigeon's leg
        danger: trouble
        ways:
          - do: Let off a whole tin of the photographers' flash powder
            stat: bang
            won: >-
              For an instant it is possible to read a newspaper in Indiana. The falcon leaves, and the pigeon walks
              into your hands.
            lost: The wind takes the powder, and you get a small pop. The falcon moves up one letter.
          - do: Climb out along the sign
            stat: running
            won: You go up the L, across the A and down the slope of the N, and button the pigeon inside your coat.
            lost: >-
              The sign lights up one letter at a time, and each is too hot to hold. You hop back the way you came.
          - do: Trail a feather duster off the far corner on a string
            stat: espionage
            knack: distraction
            won: >-
              You give it a limp. The falcon cannot help itself, and while it is killing the duster the pigeon
              strolls home.
            lost: The falcon ignores the duster. The pigeon falls in love with it, from a distance.
        won: >-
          The print comes up in the darkroom tray. Most of it is a waiter, but under his elbow is a corner of the
          chart, with a route in pencil and a fat thumb pointing at the first stop.
        lost: >-
          Both birds go off the sign together and dwindle over the lake. The pigeon turns up at suppertime, very
          pleased with itself, with nothing on its leg.
        field: nature

      - id: home-subpoena
        kind: obstacle
        title: A man with a paper
        text: >-
          The Lantern's account of your last adventure called an alderman a grave robber, and he wants you in court
          for a month. His process server is planted in the lobby, by the revolving door, with the summons inside a
          bunch of carnations. Newsboys stream past him with bundles, and a delivery truck coughs at the kerb.
        goal: get out of the lobby unserved
        danger: trouble
        ways:
          - do: Have a newsboy drop a firecracker behind the truck
            stat: bang
            knack: distraction
            won: >-
              This is Chicago. Everyone in the lobby lies down at once, and you step over the process server on your
              way out.
            lost: >-
              He was four years with the bootleggers' lawyers and knows a firecracker when he hears one. He doesn't
              even turn round.
          - do: Tell him what Dot would pay for his memoirs
            stat: negotiations
            won: >-
              He has served two mayors and a bishop, and nobody has ever asked. He is on chapter three when the lift
              takes him up.
            lost: >-
              He is so touched that he wants you to have the flowers. You get your hands behind your back just in
              time.
          - do: Shoulder a bundle and leave with the newsboys
            stat: espionage
            won: You sell him a paper with your own picture on the front, and give him the right change.
            lost: >-
              You are a head taller than any other newsboy. The revolving door brings you round again, carnations
              close behind.
        won: >-
          You reach the corner a free citizen. The carnations end the day in a jug on Dot's desk, with the summons
          folded under the leg to stop it wobbling.
        lost: >-
          The carnations touch your sleeve. It takes the Lantern's lawyer a day and a half to get you excused, which
          he does by proving that you are unreliable.
        stranger: the process server

  - id: home-valparaiso
    name: Valparaíso harbour
    lead: >-
      Whichever way you lay out the clues, there is a gap in the middle the size of a sea voyage. Ships leave
      records and sailors leave debts, and you know the port where both wash up. It is time to go home to Valparaíso
      harbour.
    arrival: >-
      Forty hills of tin houses lean over Valparaíso harbour, each painted with whatever some ship had left over.
      The funiculars are clanking and the sea lions have taken the new jetty. Doña Inés sees you from the door of
      her chandlery, shouts that you are too thin, and turns to your page in the credit book.
    scenes:
      - id: home-funicular
        kind: clue
        title: The other car
        text: >-
          Old Captain Ibarra has promised you the log of the voyage he made in search of {prize}. You are halfway up
          to his house in the funicular when the other car starts down towards you, and in it is a man in yellow
          gloves with the log under his arm. The cars will pass a yard apart. Someone has left a boathook on the
          seat.
        goal: get the captain's log from the man in yellow gloves
        danger: trouble
        ways:
          - do: Lunge through the window with the boathook as he passes
            stat: swordplay
            won: >-
              You have one second, and use half. The hook goes through the log's strap and leaves him holding his
              own armpit.
            lost: You draw the boathook back with a straw hat on it. He is dropping away below you, bareheaded.
          - do: Jump from one car to the other
            stat: running
            knack: airborne
            won: >-
              There is a flash of washing lines a long way down, and you arrive in his lap. He lets go of
              everything.
            lost: >-
              The door sticks. You come out late, on to the maintenance steps, and the car grinds on just ahead of
              you.
          - do: Give the brakeman's bell signal, and board as the ticket inspector
            stat: espionage
            won: >-
              Two rings and a pause stop both cars dead. You tell him that books over a kilo need their own ticket,
              and impound it.
            lost: Two rings and a pause means that lunch is ready. The cars go faster.
        won: >-
          The log stops in the middle of a voyage, at a day when the captain put one passenger ashore and was paid
          in coins that no bank could name. He gives the position to the minute. One of the coins is glued to the
          page.
        lost: >-
          Yellow gloves wave from the back of a taxi at the foot of the hill. The captain, when you have untied him,
          remembers only that it was a Tuesday and rough.
        stranger: the man in yellow gloves
        field: seafaring

      - id: home-tattoo
        kind: clue
        title: The bosun's back
        text: >-
          Big Anselmo was once shipwrecked with a dying man who knew about {prize}, and there was no paper. The
          directions are tattooed on his back. He is holding court in the Bar Neptuno, under the painted names of
          the drowned, and it is well known that he takes his shirt off only to box, or when beaten at
          arm-wrestling.
        goal: get a good look at Anselmo's tattoo
        danger: injury
        ways:
          - do: Invite him to go three rounds
            stat: biff
            won: Off comes the shirt. In the second round you lay him gently on his face, in a good light.
            lost: >-
              He is a courteous boxer and never once turns his back on you. Afterwards he puts the shirt on again.
          - do: Plant your elbow on his table
            stat: strength
            won: A table leg goes, and then Anselmo's arm. He kisses you on both cheeks and starts on his buttons.
            lost: He holds your arm upright with no trouble while he eats an empanada, then puts it away for you.
          - do: Hum the hymn for the drowned, and call the dead man's ink to you
            stat: magic
            knack: tradition
            won: >-
              The directions come creeping out at his cuff, line by line, and stand on the back of his hand. Anselmo
              giggles helplessly.
            lost: A mermaid looks out of his collar to see who is singing. Nothing else stirs.
        won: >-
          The dying man had a neat hand. There is a sailing course, a cross and a distance in days, and once you
          allow for the twenty kilos that Anselmo has put on since, the distance makes sense.
        lost: >-
          A ship's whistle blows and Anselmo picks up his bag. The only copy of the directions is going to Yokohama
          with a cargo of nitrate.
        field: seafaring

      - id: home-dredger
        kind: clue
        title: What the dredger brought up
        text: >-
          The harbour dredger has brought up a stone jar from a wreck that is on nobody's chart. {prize} is carved
          on the shoulder, and the lid is a puzzle of five lettered rings. It is wedged in a bucket, among the
          crew's blasting caps, and in a few minutes that bucket goes over the top and back into the bay.
        goal: open the jar before it goes back to the bottom
        danger: injury
        ways:
          - do: Ride up with the bucket and spell out the rings
            stat: books
            won: >-
              The letters make a sailor's prayer that you have met in three other alphabets. At the word for
              harbour, the lid lifts.
            lost: You try the names of four sea gods. The jar squirts you with some very old water.
          - do: Crack the lid with a single blasting cap
            stat: bang
            won: The lid goes up like a champagne cork and lands on the Customs House. The jar is not even chipped.
            lost: The cap is damp. It goes off some time later, in the mud, and redecorates the wheelhouse.
          - do: Stop the bucket chain and twist the lid off bodily
            stat: strength
            won: >-
              You jam the chain with a spare anchor and take the lid in both arms. Five ingenious rings shear off
              their pins.
            lost: >-
              The jar is slick with weed. It squeezes out of your arms like soap and drops into the next bucket up.
        won: >-
          Inside, bone dry, lies a pilot's cord, with a knot for each day's sail and a bead for each landfall. The
          last bead is gold. Doña Inés measures it along her counter and lays it out for you on a chart.
        lost: >-
          The bucket tips. There is a deep, round plop, and the dredger's captain says that it will probably come up
          again in ten years or so.
        modern: You run the dredger's steam hose over the lid and tap it with a spoon. It is, after all, a jar.
        field: languages

      - id: home-bailiff
        kind: obstacle
        title: Harbour dues
        text: >-
          Your trunks are aboard the launch Paciencia, and the Paciencia is chained to the quay for six years'
          mooring fees. The new harbour clerk stands over the padlock with the port regulations under her arm. She
          has posted two stevedores on the gangway. A bull sea lion has posted himself on the foredeck.
        goal: get the launch and your luggage released
        danger: trouble
        ways:
          - do: Point out that the sea lion is the occupier, and should be billed
            stat: negotiations
            won: >-
              She has wanted for months to do something about the sea lions. She writes him out a final demand and
              unlocks the chain.
            lost: She agrees that he is living there, and adds a charge for running a lodging house.
          - do: Borrow her regulations and find the loophole
            stat: books
            won: >-
              By an ordinance of 1822, no vessel may be held that might be needed against the King of Spain. You
              swear to keep an eye out for him.
            lost: You find a splendid loophole. She turns the page and shows you where she closed it, in May.
          - do: Clear the gangway and knock the padlock off with an oar
            stat: biff
            won: >-
              The stevedores are old friends and go into the water with good grace. The padlock takes more
              persuading, and most of the oar.
            lost: The noise wakes the sea lion, who takes the stevedores' side.
        won: >-
          The chain rattles down and the Paciencia is yours again, trunks and all. Everything you own smells faintly
          of anchovy.
        lost: >-
          Doña Inés comes down next morning and pays the lot out of a biscuit tin. She says nothing whatever, all
          the way along the quay.
        stranger: the harbour clerk

  - id: home-sethnas
    name: Sethna's auction rooms
    lead: >-
      One thing is plain from your clues: somebody on this trail ran short of money and sold up. Everything that is
      ever sold up passes sooner or later under one ivory hammer in Bombay. You wire Sethna's auction rooms to keep
      your usual chair.
    arrival: >-
      The monsoon is drumming on the skylights of Sethna's auction rooms, and half of Bombay has come in to bid or
      to dry off. Porters edge by with a chandelier. Miss Perin Sethna, who has known you for years and once sold
      your hat while you were wearing it, points her hammer at an empty seat.
    scenes:
      - id: home-lot-ninety
        kind: clue
        title: Lot ninety
        text: >-
          Lot ninety is the sword-stick of a surveyor who died looking for {prize}, and you happen to know that he
          kept his notes round the blade. It ought to fetch five rupees. The bidding is at seven hundred, and a
          stranger in smoked glasses keeps lifting one finger. A porter is carrying it up and down the aisle on a
          cushion.
        goal: get at the notes inside lot ninety
        danger: trouble
        ways:
          - do: Ask to try the blade, and give the room a demonstration
            stat: swordplay
            knack: distraction
            won: >-
              You halve a catalogue in mid-air. Every eye follows the halves, and a curl of paper slides off the
              steel into your sleeve.
            lost: The catch is stiff. You give a spirited display with a walking stick, and the price goes up.
          - do: Let it be known along the row that the last three owners died oddly
            stat: negotiations
            won: >-
              The rumour reaches the front with two more deaths and a cobra in it. The finger wavers, and Miss
              Sethna's hammer is very quick.
            lost: This is a room full of collectors. Four new bidders come in.
          - do: Switch it for a stick from the umbrella stand
            stat: espionage
            won: The stranger pays a thousand rupees for the property of a dentist from Poona.
            lost: You make the switch perfectly. An honest small boy runs after you and switches them back.
        won: >-
          The notes unwind in one strip, a yard long. They give three compass bearings and the landmarks he took
          them from. Ruled on a map, the lines close round a spot no bigger than a lentil.
        lost: >-
          The hammer falls at two thousand. The stranger draws the blade, reads something, lights a cigar with it,
          and leaves the stick in the stand.
        stranger: the bidder in smoked glasses

      - id: home-clockwork-scribe
        kind: clue
        title: The brass secretary
        text: >-
          In the back store sits a life-sized brass scribe, built for a sultan who hated dictating twice. It is said
          to write the answer to one question, and the question engraved on its desk concerns {prize}. A porter has
          wound it up. It has no ink, and it is laying about it with a steel pen a foot long, advancing on the
          porcelain.
        goal: get the scribe to write its answer
        danger: injury
        ways:
          - do: Ignore the paper and read the movements of the pen
            stat: books
            won: >-
              It is writing in the air, very large, in a beautiful court hand. You duck the flourishes and take it
              all down.
            lost: You get as far as the end of the sultan's titles, which is where it starts again.
          - do: Wrestle its arm down to an inkwell and a clean ledger
            stat: strength
            won: >-
              It is like putting a swan to bed. The moment the nib is wet, the scribe sighs and bends to its work.
            lost: The arm lifts you off the floor and uses you to cross a T.
          - do: Meet the pen with a sabre from the oddments, and steer it to the wall
            stat: swordplay
            won: >-
              You give ground, parry by parry, until the nib meets plaster and scratches its message there half an
              inch deep.
            lost: It has a backhand like a cavalry sergeant. Your sabre lands in a soup tureen.
        won: >-
          The answer is one line: "Ask the people who sold us the ink." Miss Sethna's cataloguer turns the scribe
          over, finds the ink merchant's label, and tells you that the firm is still in business.
        lost: >-
          The scribe signs the air, blots it, and runs down with a twang from somewhere deep inside. The one man who
          could mend it has been dead for centuries.
        modern: >-
          You stop the works with a hairpin and tie your fountain pen to its finger. It seems to enjoy not having to
          dip.
        field: engineering

      - id: home-tiffin
        kind: clue
        title: The wrong lunch
        text: >-
          A dealer too frightened to call has sent what he knows about {prize} in the bottom of a tiffin tin. The
          lunch carriers never make a mistake, but the doorman does, and he has just handed it back with the
          empties. Sixty identical tins are leaving on a handcart, each marked with a few dabs of paint, and a hired
          tough is trotting after them.
        goal: get the right tin back
        danger: trouble
        ways:
          - do: Chase the handcart through the rain to Churchgate station
            stat: running
            won: >-
              You go through a wedding and over a tram coupling, and draw level at the platform. The carrier hands
              you your tin without looking.
            lost: >-
              He does this every day of his life, with the tins full. You have to stop and hold on to a pillar box.
          - do: Let the tough find the tin, then flatten him
            stat: biff
            won: >-
              He goes straight to it, having been told the mark. You hit him with somebody else's, which rings like
              a temple bell.
            lost: You both swing, both slip, and sit in the same puddle while the cart turns the corner.
          - do: Work out the carriers' paint code from the tins on the step
            stat: books
            won: >-
              Colour is the station, number the building, and squiggle the floor. You call out your mark, and the
              foreman brings it over and offers you a job.
            lost: Your theory is elegant, and gets you the remains of a judge's dal.
        won: >-
          Under the last chapati is a shipping label, soaked off a crate. The dealer has ringed the sender's address
          and written, "They asked me the same questions as you. Go here first. Return the tin."
        lost: >-
          The tin goes home to the suburbs, where the dealer's mother washes it very thoroughly. The dealer has left
          for the hills.
        stranger: the foreman of the lunch carriers

      - id: home-accidental-bid
        kind: obstacle
        title: Sold
        text: >-
          You brush away a fly and buy a marble Queen Victoria, twice life size. House rules say that nobody leaves
          until their purchase does. The porters have got her as far as the front door, where she has stuck, sceptre
          first. Behind you wait the cashier, a crate of Diwali rockets, and a cotton king who was the underbidder.
        goal: get yourself out of the sale, with or without the Queen
        danger: trouble
        ways:
          - do: Sell her on to the cotton king, door and all
            stat: negotiations
            won: >-
              It turns out that he wants her for the bottom of his swimming bath. He pays cash and sends for a
              traction engine.
            lost: Now that he has seen her from behind, he feels he has had a lucky escape.
          - do: Lash the rockets to her trolley and light them
            stat: bang
            won: >-
              Her Majesty leaves the building at thirty miles an hour, in a shower of green stars, and takes up a
              position on a traffic island.
            lost: The rockets go without her. Through the smoke she is looking at you just as you would expect.
          - do: Get at the cashier's book and alter the buyer's number
            stat: espionage
            won: >-
              One stroke turns a 1 into a 7. The Queen now belongs to the Collector of Customs, who can hardly say
              he doesn't want her.
            lost: You alter the wrong line, and have now bought a harmonium as well.
        won: >-
          You step out into the warm rain owing nothing. Miss Sethna waves goodbye from the rostrum, and you are
          careful not to wave back.
        lost: >-
          Masons take the doorway down by lamplight, at your expense. You get away next morning, and will be
          receiving storage bills for the rest of your life.
        stranger: the cotton king

  - id: home-galah-creek
    name: Galah Creek aerodrome
    lead: >-
      You check the dates, and check them again. Nobody could have covered that ground so fast without wings, and
      every long-distance flyer alive owes money for petrol at the same tin shed in Queensland. You are going back
      to Galah Creek aerodrome.
    arrival: >-
      Galah Creek aerodrome is a windsock, two hangars and a great deal of Queensland. A boy on a bicycle is moving
      the sheep off the runway. Merle Tuckey, chief engineer, slides out from under the mail plane to say that your
      mug is where you left it, and that something is living in it, so go gently.
    scenes:
      - id: home-runaway-moth
        kind: clue
        title: Nobody at the controls
        text: >-
          A flyer who went looking for {prize} sold her biplane to the aerodrome, with her route map still pinned in
          the cockpit. The apprentice has just swung its propeller and forgotten the chocks. It is now touring the
          field by itself in widening circles, past the fuel drums and Merle's rabbit rifle, and beginning to
          bounce.
        goal: get the map before the aeroplane leaves
        danger: injury
        ways:
          - do: Shoot out a tyre with the rabbit rifle
            stat: bang
            won: The biplane drops one shoulder, waltzes twice round the windsock and sits down in a haystack.
            lost: >-
              You hit the luggage locker, which falls open and sheds its load. Lighter now, the machine bounces
              higher.
          - do: Cut across the circle and dive for the cockpit
            stat: running
            knack: airborne
            won: You go in head first and find the switches with your chin. The propeller ticks to a stop.
            lost: You catch the tail, and are shown a good deal of the aerodrome before it shakes you off.
          - do: Work out its spiral and lay the chocks where it will be
            stat: books
            won: >-
              You do the sum on a fuel drum, walk to an empty patch of grass, and wait. It arrives like a dog called
              to dinner.
            lost: Your figures are right for a field with no anthills.
        won: >-
          The map is soft with oil and thumbed nearly through. Her pencil line runs from one fuel stop to the next,
          and beside the last she has written, "Can't land any nearer. Ask here."
        lost: >-
          The biplane makes the best take-off anyone has seen at Galah Creek and sets a steady course for the
          Pacific.
        field: engineering

      - id: home-pedal-wireless
        kind: clue
        title: A voice on the night schedule
        text: >-
          Every evening the aerodrome's pedal wireless picks up the call sign of an expedition that went after
          {prize} eleven years ago and never came back. Here it is again, very faint. The pedals have rusted, the
          loudspeaker has a loose valve, and a dust storm is coming over the paddock with lightning in it.
        goal: get the whole message before the storm arrives
        danger: trouble
        ways:
          - do: Get on the rusty pedals and give it more power than it has ever had
            stat: strength
            won: >-
              The valves glow like a baker's oven. You hold that pace for six minutes, with smoke coming off the
              chain.
            lost: A pedal snaps off and goes through the wall. The voice sinks back into the frying noise.
          - do: Unplug the aerial and answer as one answers the dead
            stat: magic
            won: >-
              You set out a cup of tea and say that they are heard. The voice comes from just behind your chair,
              perfectly clear, and thanks you.
            lost: A great many people reply. One wants to know who won the Melbourne Cup in 1890.
          - do: Hit the set where Merle has chalked a cross
            stat: biff
            won: One blow, with the heel of the hand. The valve jumps home and the hiss stops.
            lost: You get a dance band from Manila, beautifully clear.
        won: >-
          A tired man gives the name of the agent who fitted them out, and spells it twice. "We left a copy of the
          route with him," he says. "Don't take the short cut." After tonight the call sign is never heard again.
        lost: >-
          Lightning finds the aerial, and the set fills with blue light and then with smoke. The last word you hear
          is "whatever you do".

      - id: home-bowerbird
        kind: clue
        title: The collector
        text: >-
          A mailbag split on landing, and your packet about {prize} has been robbed of its one enclosure, an
          inscribed glass seal. Jack Doolan, the Kalkadoon stockman who manages the next run, has tracked the thief
          to a thorn thicket. It is a bowerbird. He has a heap of shiny things, a lady visiting, and a brown snake
          next door.
        goal: get the glass seal out of the bower
        danger: trouble
        ways:
          - do: Ask Jack what the bird would take in exchange
            stat: negotiations
            won: >-
              Jack has been buying back his own teaspoons for years, and knows the rate. It costs you two collar
              studs and a green marble.
            lost: >-
              Jack says to go no higher than a thimble. You lose your head and offer your watch, and the bird takes
              it as a gift.
          - do: Cut a way in from the back with Jack's cane knife
            stat: swordplay
            won: A dozen strokes make a tunnel, and the flat of the blade posts the snake into the next bush.
            lost: The thicket springs back behind each cut. You come out where you went in, with less shirt.
          - do: Flash a shaving mirror to draw him off, and creep in
            stat: espionage
            knack: distraction
            won: >-
              He sees another bowerbird, a real ruffian, and goes to have it out with him. You are in and away on
              your elbows.
            lost: He does a perfect imitation of Merle shouting your name, and you stand up and answer.
        won: >-
          Pressed into a bar of soap, the seal prints a tiny city gate and a line of writing. It is a customs stamp,
          good for one traveller on the old road, and it names the town where that road began.
        lost: >-
          The lady is unimpressed, and the bird moves his entire collection overnight. Jack says there are only
          about eighty square miles it could be in.
        stranger: the stockman
        field: nature

      - id: home-sheep
        kind: obstacle
        title: Four thousand sheep
        text: >-
          The mail plane is ready to run you wherever you need, and a drover has just parked four thousand sheep on
          the runway. He says it was a stock route first. His dogs have lain down, his billy is on, and the whole
          mob is taking its lead from one old ram, who stands on the centre line looking at the signal pistol in
          Merle's belt.
        goal: clear the runway
        danger: trouble
        ways:
          - do: Put a signal flare over their heads
            stat: bang
            won: >-
              It bursts red, and four thousand sheep have the same idea. The ground shakes for a minute and a half.
            lost: The flare comes down on its little parachute, and the sheep gather round to see what it is.
          - do: Pick up the ram and carry him off the field
            stat: strength
            won: He weighs as much as a stove and kicks like one being moved. The whole mob files after you.
            lost: You get him to the fence and set him down. He is back on the centre line before you are.
          - do: Try the old shepherds' count that is said to charm a flock
            stat: magic
            knack: tradition
            won: >-
              Yan, tan, tethera. At twenty they form fours and walk off, and the drover's dogs look at you with real
              dislike.
            lost: You count sheep in a low, soothing voice. Merle shakes you awake.
        won: >-
          The dust settles on half a mile of empty runway, freshly mown. Merle gives you a thumbs-up and goes to
          scrape the wheels.
        lost: >-
          The sheep settle in for the week, and Merle puts the cover back on the plane. You leave the following noon
          on a wool lorry, after the drover has charged you for the tea.
        stranger: the drover

  - id: home-cokers
    name: Mrs Coker's hotel
    lead: >-
      Your clues all concern people who were passing through on their way to somewhere else. You know who will have
      fed them, aired their beds and read their postcards. There is nothing for it but Lagos, and Mrs Coker's hotel.
    arrival: >-
      Mrs Coker's hotel stands three storeys high and flamingo pink above the Lagos lagoon. Barristers are arguing
      on the veranda, the band is tuning up, and you can smell the pepper soup from the gate. Mrs Coker has kept
      your room. She has also kept a list of what you did to it last time.
    scenes:
      - id: home-left-trunk
        kind: clue
        title: The guest in number six
        text: >-
          A guest went off after {prize} in 1921, leaving his bill unpaid and his trunk as security. Mrs Coker says
          you may have whatever you can get out of it. He was an escape artist. The trunk has no visible lid, three
          false keyholes and slots for swords, and each time anyone touches it, it ties their shoelaces together.
        goal: open the escape artist's trunk
        danger: trouble
        ways:
          - do: Run his stage swords through the slots in the right order
            stat: swordplay
            won: >-
              You feel for the catch with each point in turn. At the fifth thrust there is a small fanfare and the
              sides fall flat.
            lost: The blade goes in at the left and comes out at the top, holding a bunch of paper roses.
          - do: Ignore the keyholes and look for the way he got out
            stat: espionage
            won: One brass stud is worn brighter than the rest, just where a man's big toe would come. You press it.
            lost: You find a panel and put your arm in. It takes the cook and some palm oil to get the handcuff off.
          - do: Carry it up three flights and drop it in the yard
            stat: strength
            won: It was built to be thrown off bridges, but only into water.
            lost: It bounces. Mrs Coker takes out her list and adds a hen house.
        won: >-
          Under the chains and spangles is a bundle of replies from foreign theatres. He was working his passage
          towards something, one booking at a time, and for the last engagement he offered to appear for nothing.
        lost: The trunk gives a click and a puff of violet smoke. When the air clears it has escaped.
        field: engineering

      - id: home-dance-band
        kind: clue
        title: The second verse
        text: >-
          The hotel band has a number about {prize}, which the guitarist, Sunday Bankole, had from a ship's fireman.
          The second verse is supposed to give directions. He has started it three times tonight, and each time a
          table of hired hecklers has drowned him out. Now one of them is strolling towards the piano with a bucket.
        goal: hear the second verse
        danger: trouble
        ways:
          - do: Show the hecklers out, in time to the music
            stat: biff
            won: >-
              The drummer sees what you are about and gives you a cymbal for each one. The last goes into the lagoon
              wearing the bucket.
            lost: You swing on the beat and they duck on the off-beat. People take it for a new dance and join in.
          - do: Tell the barristers on the veranda that free speech is under attack
            stat: negotiations
            won: >-
              The best lawyers in West Africa rise as one. The hecklers are cross-examined until they ask to go
              home.
            lost: The barristers divide, six to five, on whether heckling is speech. It is now much louder.
          - do: Get close to the guitar and read the words from the tune
            stat: books
            won: >-
              Yoruba is a language of tones, and Sunday is making the strings say every syllable. He sees you
              scribbling, grins, and takes it slower.
            lost: You mistake one high tone for a low one, and get four lines about a hoe.
        won: >-
          The verse is a list of stops, made to rhyme so that a tired man could remember where to change. Sunday
          writes it out on a menu, and tells you which one he moved for the sake of the tune.
        lost: >-
          The bucket goes into the piano and the evening is over. The band catches the night boat to Accra, where
          audiences know how to behave.
        stranger: the guitarist
        field: languages

      - id: home-indigo-cloth
        kind: clue
        title: Washing day
        text: >-
          A traveller once paid Mrs Coker with an old woven cloth, and she has just remarked that its pattern is a
          map to {prize}. It has been on table four for years. Today it is on the roof with forty other tablecloths,
          and a squall off the lagoon has torn one end of the line loose. The whole wash is streaming out over the
          street.
        goal: bring in the right tablecloth
        danger: trouble
        ways:
          - do: Leap for the end of the line as it whips past
            stat: running
            knack: airborne
            won: >-
              For a moment you are flown like a kite over Broad Street. You come down on the roof next door with
              both arms full.
            lost: You catch a pillowcase, with your head.
          - do: Whistle the wind down, the way the pilots say you mustn't
            stat: magic
            knack: tradition
            won: >-
              The squall stops to listen. Forty cloths hang straight down, and one goes on pointing firmly out of
              town.
            lost: The wind whistles back, and brings a friend.
          - do: Shoot away its pegs with the watchman's old musket
            stat: bang
            won: >-
              The musket is loaded with dried beans, and they are enough. One cloth flutters down to the laundress,
              who folds it.
            lost: When the smoke clears you have shot a bishop's nightshirt. He was not in it.
        won: >-
          Mrs Coker's sister, who has dyed and sold cloth for thirty years, spots it at once: the mistakes in the
          weave are deliberate. Held up to the light, the dropped threads make a coastline, with one red knot on it.
          The other red mark is soup.
        lost: >-
          The line parts. The whole wash sails out over the lagoon like a regatta, and the fishermen who bring most
          of it back have not seen that one.
        field: art

      - id: home-wedding
        kind: obstacle
        title: Practically family
        text: >-
          You have people to see across town, and Mrs Coker's niece is being married between you and the front door.
          Six hundred guests in matching blue fill every stair. The aunts have noticed you and are loading a plate.
          Ahead, the groom is failing to get a knife into a cake the size of a bandstand, and nobody may leave until
          it is cut.
        goal: get out of the wedding without giving offence
        danger: trouble
        ways:
          - do: Borrow the bride's father's dress sword and do the honours
            stat: swordplay
            knack: tradition
            won: >-
              The icing was made to survive the tropics, but you find the seam. It falls into slices, and the crowd
              surges past you.
            lost: The sword rings, bends and springs back. The baker, across the room, looks quietly proud.
          - do: Take proper leave of the aunts, in order of seniority
            stat: negotiations
            won: >-
              You ask after every knee and grandchild without a slip. The eldest lifts one finger and a lane opens
              to the door.
            lost: You begin with the second eldest. Both of them sit you down to eat while they discuss it.
          - do: Wrap yourself in the family blue and dance towards the exit
            stat: espionage
            won: You gain a yard with every chorus. Three people tell you how much you have grown.
            lost: You dance too well. A circle forms, and guests start pressing banknotes to your forehead.
        won: You reach the street with your good name intact and a parcel of jollof rice in each pocket.
        lost: >-
          The aunts take your coat away, and you are put down for a speech. Mrs Coker lets you go at noon the next
          day, by which time you are godparent to somebody and it hurts to bend.

anywhere:
  - id: home-parrot
    kind: clue
    title: The sole heir
    text: >-
      An old friend who spent her life on the trail of {prize} has died and left you her parrot and her pistol. She
      talked in her sleep, says the solicitor, and the bird heard everything. It has now got out of its cage and up
      on top of a tall cupboard, where it is eating the will and saying nothing but "Wouldn't you like to know."
    goal: get the parrot to talk
    danger: trouble
    ways:
      - do: Open talks with a bag of walnuts
        stat: negotiations
        won: It holds out for the whole bag, shelled, and the solicitor's pencil. Then it clears its throat.
        lost: It takes payment in advance and gives you ten minutes of a tap dripping.
      - do: Invite your late friend to have a word through it
        stat: magic
        won: The parrot puts its head on one side exactly as she used to, and tells you that you look dreadful.
        lost: You reach the previous parrot.
      - do: Fire her pistol, since she always woke up shouting her plans
        stat: bang
        won: Plaster comes down. The bird snaps to attention, cries "To the boats!" and goes straight on from there.
        lost: It loves the noise, and can do it too. People begin running in from other rooms.
    won: >-
      In a voice you had not expected to hear again, the parrot gives a street, a house number and a knock. "Say I
      sent you," it adds, "and don't lend him anything."
    lost: The parrot finishes the will, remarks "Too slow, dear," and leaves by the fanlight.
    stranger: the solicitor
    field: nature

  - id: home-burglar
    kind: clue
    title: A caller
    text: >-
      You open the door of your own room and find a burglar sitting on the floor, going through your papers and
      ticking them off a typed list. She has clearly been better briefed about {prize} than you have. She tucks the
      list in her belt, draws a thin knife, and backs past the umbrella stand to the open window.
    goal: get the burglar's list
    danger: injury
    ways:
      - do: Draw an umbrella and cut her off from the window
        stat: swordplay
        won: >-
          She is quick, but she has never fought anyone whose weapon opens. You hook the list from her belt while
          she is dealing with it.
        lost: Three passes leave you holding a set of ribs. She has one leg over the sill.
      - do: Follow her out of the window and along the gutter
        stat: running
        won: >-
          You know which bracket is loose, having meant for years to report it. She hands over the list in return
          for a hand up.
        lost: >-
          You know which bracket is loose, and remember as you step on it. She waits on the next roof to see how you
          manage.
      - do: Pretend that you have come to burgle the place too
        stat: espionage
        won: >-
          You complain about the employer and the state of the room. She agrees warmly, and suggests comparing
          lists.
        lost: It is going well until she looks from you to the photograph on the shelf.
    won: >-
      It is a list of everything that {rivals} still needed to know, which tells you a good deal by what it leaves
      out. At the foot is a foreign telegraphic address where the results were to be sent.
    lost: >-
      She goes down a drainpipe and is gone. She has taken nothing, and has left a note to say that your third page
      of reasoning is wrong.
    stranger: the burglar

  - id: home-clay-letter
    kind: clue
    title: Postage due
    text: >-
      The postman brings a clay tablet, sealed in a clay envelope, that has been forwarded from one dead scholar to
      another for sixty years. The outside mentions {prize} and promises boils to anyone but the addressee. It has
      been rained on, and is going soft. The postman keeps hold of one end, as there is a good deal to pay.
    goal: read the letter inside before it turns to mud
    danger: trouble
    ways:
      - do: Crack the envelope with one smart rap, like an egg
        stat: biff
        won: The shell drops away in halves. The postman is left holding one, and agrees that he has delivered it.
        lost: Your knuckles sink in, and add a word. It appears to be "goat".
      - do: Persuade the postman that the charge lies with the sender
        stat: negotiations
        won: >-
          He concedes that a man so thoroughly dead is unlikely to dispute it, and slits the envelope for you with a
          professional thumb.
        lost: He sees your point. In that case, he says, it will have to go back.
      - do: Adopt the addressee as your ancestor, with bread and beer
        stat: magic
        knack: tradition
        won: The rite takes a minute and half a sandwich. The envelope recognises the family and opens by itself.
        lost: The tablet grows warm and disapproving. The postman starts to scratch his neck.
    won: >-
      It is a complaint. The writer paid good silver to be guided to {prize}, was abandoned on the way, and wants a
      refund. He describes the exact rock on which he was left sitting, and which way the guide ran.
    lost: The tablet droops, folds over and slides down the postman's trousers. He leaves you a form.
    modern: >-
      You pay the postage and take it to the dentist, who X-rays it. The letter shows up through the envelope,
      perfectly sharp.
    stranger: the postman
    field: languages

  - id: home-newsreel
    kind: clue
    title: Behind the camels
    text: >-
      A friend has rigged up a bedsheet and a projector to show you her holiday films. In the corner of one shot, a
      man is chalking a picture of {prize} on a wall, with writing under it. She runs it back and the film jams. It
      is nitrate stock, the lamp is very hot, and the take-up reel has dropped off and is rolling out of the door.
    goal: save the frames with the writing on
    danger: trouble
    ways:
      - do: Slash the film on both sides of the gate with the cake knife
        stat: swordplay
        won: Two cuts, quick as a barber. A foot of film drops into your hand, and the rest goes up with a woof.
        lost: You rescue eighteen inches of your friend's husband, paddling.
      - do: Chase the reel and pull the film clear of the lamp
        stat: running
        won: You take it on the second bounce and keep going. The whole holiday comes after you, smoking slightly.
        lost: The reel turns left, and you turn left, and the film has by now been twice round your ankles.
      - do: Stand close to the sheet and read it while it lasts
        stat: books
        won: >-
          It is a traders' shorthand that you once learned for a bet. You get the last sign as a brown hole opens in
          the middle.
        lost: You stand so close that the important part is being shown on the back of your head.
    won: >-
      The chalk gives a meeting place for anyone who knows the way, and the words "every new moon". Your friend
      cannot think where she filmed it, until she finds the hotel label on the camera case.
    lost: >-
      The picture blisters, spreads and goes white. Your friend puts out the projector with a soda siphon, and says
      never mind, there are seven more reels.

  - id: home-doctor
    kind: obstacle
    title: Complete rest
    text: >-
      Your doctor has heard where you mean to go and has come round to stop you. He has your boots in his bag. He
      prescribes six weeks in a darkened room, and has brought a nurse, formerly of the army, who fills the doorway
      and is already unrolling something. On the table he has set up his spring machine for testing the grip.
    goal: get your boots back and be passed fit
    danger: trouble
    ways:
      - do: Take hold of the grip machine and show him
        stat: strength
        won: The needle goes round twice and the spring comes out through the side. He writes "improving".
        lost: You score the same as a healthy child of nine. The nurse turns down a bed.
      - do: Diagnose something worse in the doctor
        stat: books
        won: >-
          You ask how long his ears have been that colour, and say a few words of Latin. He lies down, and the nurse
          turns on him.
        lost: He is delighted that you have heard of it, as it is just what he thinks you have.
      - do: Let him test your reflexes
        stat: biff
        won: >-
          He taps your knee. His bag goes through the window, boots and all, and he admits that it is a very fine
          reflex.
        lost: The nurse catches your foot in one hand and takes its pulse.
    won: >-
      You lace up your boots with a certificate in your pocket. It says that you are fit to travel, and that he did
      try.
    lost: >-
      You serve two days, on arrowroot, before the nurse is called away to a wrestler. The doctor keeps both your
      boots and his opinion, and you set out in a borrowed pair.
    stranger: the nurse

  - id: home-watchers
    kind: obstacle
    title: The car across the street
    text: >-
      A long grey car has been parked opposite since breakfast, with two men in it reading one newspaper. They are
      in the pay of {rivals}, and wherever you go next, they go. They have drawn up beside some roadworks, where the
      gang has knocked off and left a handcart of paving stones, a brazier and a box of warning detonators.
    goal: leave without the grey car behind you
    danger: injury
    ways:
      - do: Slip a few detonators under their tyres, then set off briskly
        stat: bang
        won: The car starts after you, and there are four reports. It settles in the road like a hen.
        lost: A passing bicycle finds them first. The two men lower the newspaper and look straight at you.
      - do: Lead them through every short cut you know
        stat: running
        won: You know an alley that starts seven feet wide and finishes at five. They cannot even open the doors.
        lost: Your best short cut has had a bank built on it. The car waits while you walk back.
      - do: Burn a hair in the brazier and send your shadow off without you
        stat: magic
        knack: distraction
        won: It goes away along the wall with your walk, and the car creeps after it. It will be back by supper.
        lost: Your shadow gets as far as the corner, loses its nerve and runs back. Both men write this down.
    won: >-
      For the first time today there is nobody behind you but a neighbour, who wants to know if you are going away
      again and who will feed the cat.
    lost: >-
      The grey car stays with you all day, and you give up and go home. You have to do your errands by post, which is
      slow, and by then they have a list of everyone you know.
