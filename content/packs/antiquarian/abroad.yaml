places:
  - id: abroad-istanbul
    name: Istanbul
    lead: >-
      You mark what you know on a map and rule lines between the marks. Some run overland and some by sea, and they
      all cross where everything crosses sooner or later. You start looking up connections for Istanbul.
    arrival: >-
      Istanbul is all ferry whistles and frying mackerel. Trams grind over the Galata Bridge beneath a skyline of
      domes, and every shop has a fresh signboard, the Republic having changed the alphabet. A clerk, a colonel and
      a boy selling sesame rings stop to give you directions, and are still disputing them when you leave.
    scenes:
      - id: abroad-cistern
        kind: clue
        title: Fishing through the floor
        text: >-
          Nermin Hanım of the water board has a customer who catches carp through a hole in his kitchen. Under it is
          a Roman cistern, where one column, set in upside down, has been carved by a later hand with {prize} and a
          long inscription. She rows you out to it. A main has burst uphill, the old sluice is jammed, and the water
          is climbing the text.
        goal: read the column before it goes under
        danger: injury
        ways:
          - do: Wade to the sluice and heave it open
            stat: strength
            won: >-
              The gate comes up with a groan, and the level drops a foot. Nermin Hanım has been requesting this in
              writing for three years.
            lost: >-
              The wheel comes off in your hands. It is a very fine one, she says, and about fourteen hundred years
              old.
          - do: Hang head down from the boat and read it the right way up
            stat: books
            won: >-
              The Greek is easy once the blood has reached your head. You finish the last line with your hair
              afloat.
            lost: The mason has left out the spaces and most of the vowels. A carp comes and reads along with you.
          - do: Blow the silt out of the overflow with one of her pipe charges
            stat: bang
            won: >-
              The thud goes round three hundred columns and comes back. A whirlpool opens in the corner and the
              water starts to fall.
            lost: >-
              The overflow holds. A plume of water goes up through the hole, and there is a cry from the kitchen.
        won: >-
          It is a memorial to an army surveyor, who went after {prize} with five hundred men and came back with a
          mule. His widow has had the exact spot where he turned back cut in stone, so that everyone may keep away
          from it.
        lost: >-
          The water closes over the last line and lifts the boat towards the roof. You leave through the kitchen
          floor, and are given tea.
        modern: >-
          You wrap the column in wet newspaper, beat it with a clothes brush and peel off a perfect cast, to read
          somewhere dry.
        stranger: the water board's engineer
        field: languages

      - id: abroad-ferry
        kind: clue
        title: The ten past four to Asia
        text: >-
          A retired palace librarian has agreed to meet you on the ferry and hand over one page about {prize}. You
          reach the quay as the gangplank comes in. There he is at the stern rail, with the page in his fez box, and
          two men in raincoats are closing in on him. Along the quay a boatman dozes on his oars, next to the
          pilots' line-throwing gun.
        goal: reach the librarian before the raincoats get his page
        danger: injury
        ways:
          - do: Jump for it
            stat: running
            knack: airborne
            won: >-
              You leave Europe at full stretch and land among the tea glasses. The passengers applaud, and the
              raincoats decide to admire the view.
            lost: >-
              You land on a ferry, superbly. It is the one alongside, and you have to run its whole length to try
              again.
          - do: Fire a line across the stern for him to hook the box on
            stat: bang
            won: >-
              The line drops over the rail at his elbow. He hangs the box on it with a librarian's neat knot, and it
              comes sliding down to you.
            lost: You make fast to a passing coal barge, which begins to take the gun away.
          - do: Have the boatman put you aboard as a tea seller
            stat: espionage
            won: >-
              You come over the side with a tray. The raincoats each take a glass, which leaves them no hands, and
              the box goes off under the saucers.
            lost: The whole deck wants tea at once, and none has the right change. The raincoats are a bench nearer.
        won: >-
          The page is from an admiral's private atlas. It shows a stretch of country that all his published maps
          cover with a drawing of a parrot, and a dotted track going in.
        lost: >-
          Sooner than give it to the raincoats, the librarian drops the box over the rail. The current takes it off
          towards the Aegean at four knots.
        stranger: the palace librarian
        field: seafaring

      - id: abroad-pulp-mill
        kind: clue
        title: Sold by weight
        text: >-
          A ministry has cleared out its old-script archives and sold them as waste paper. Somewhere in the bales on
          this Sirkeci goods platform is a spy's report on {prize}, tied with green silk. Professor Leyla Erim is
          here in a fury, rescuing what she can in a pram. The porters are loading fast, and the train for the pulp
          mill has steam up.
        goal: find the report before the train leaves
        danger: trouble
        ways:
          - do: Run down the platform slitting bales with a porter's knife
            stat: swordplay
            won: Four centuries of government burst out behind you. In the last bale there is a flash of green.
            lost: The third bale is bound with wire. You are left with a handle, knee deep in receipts for barley.
          - do: Ask the porters' foreman to stop for a long glass of tea
            stat: negotiations
            won: >-
              His grandfather was a clerk, and he hates this job. He discovers a fault in every rope, and sets his
              men looking for green silk.
            lost: >-
              He is paid by the bale, and asks whether you will be making up the difference to his men's families.
          - do: Work out the ministry's filing from the labels
            stat: books
            won: >-
              Spies were paid out of the kitchen budget. You go straight to Sherbet, Foreign, and the professor
              looks at you with respect.
            lost: You follow a cross-reference to another cross-reference, which is being lifted into a wagon.
        won: >-
          The professor reads it off at speed. The spy got within sight of his goal, lost his nerve, and put in for
          expenses. Every well, ferry and bribe is itemised in order, and it is as good as a map.
        lost: The train pulls out, shedding a few decrees. Next spring the report will be a paper bag.
        stranger: the professor with the pram
        field: languages

      - id: abroad-bazaar
        kind: obstacle
        title: Closing time
        text: >-
          The iron gates of the Covered Bazaar clang shut for the night, and you are on the wrong side of them, with
          sixty streets to yourself. Then three men step out from behind the carpets, sent by {rivals} to keep you
          here. The nearest stall sells copper pans. High in the vault, a rope hangs from an open skylight.
        goal: get out of the bazaar
        danger: injury
        ways:
          - do: Choose a good heavy pan
            stat: biff
            won: >-
              Each of the three gives a different note. The night watchman, who is musical, comes to see and brings
              his keys.
            lost: You have picked up a coffee pot for one. The man looks at it, and so do you.
          - do: Go up the rope and away over the roof
            stat: running
            won: You come out under the stars on acres of red tile, and run along the ridges to a chestnut tree.
            lost: The rope works the skylight. You close it, and descend gently among them.
          - do: Roll yourself in a carpet marked for the night delivery
            stat: espionage
            won: Two porters carry you out by a side gate. One of the three men holds it open.
            lost: You pick the carpet that they have chosen to sit on while they wonder where you went.
        won: >-
          Outside, the air smells of roasting chestnuts and the last tram is just coming. You find that at some
          point you have bought a pair of slippers.
        lost: >-
          You spend the night in a locked cupboard full of meerschaum pipes. The owner lets you out at eight, and
          charges for the ones you slept on.

  - id: abroad-osaka
    name: Osaka
    lead: >-
      Somebody has been over this ground before you, somebody patient who paid cash and kept receipts. Once you see
      that, you see the same merchant house behind every clue. Its head office has stood for three hundred years
      beside a canal in Osaka.
    arrival: >-
      Osaka has a new underground railway, eight hundred bridges and no time to waste. Neon signs wriggle in the
      Dotonbori canal. Office girls in cloche hats overtake you on both sides, a delivery boy cycles by under eleven
      trays of noodles, and the usual greeting turns out to be "Making any money?"
    scenes:
      - id: abroad-puppet
        kind: clue
        title: The act that is never played
        text: >-
          The puppet theatre owns an old play about {prize}, with a travelling scene said to be accurate in every
          step. It was never written down. Master Tsuruzo, who is ninety, will run through it once before the
          company goes on tour, but the man who works the hero's legs has mumps, and the villain's team has gone to
          lunch, leaving his sword.
        goal: get the travelling scene performed to the end
        danger: trouble
        ways:
          - do: Take up the villain and give the hero his fight
            stat: swordplay
            knack: tradition
            won: >-
              You lose with great ceremony, with a sword the size of a ruler, and die over a bridge. The master
              grunts and sweeps on to the journey.
            lost: You win. There is an appalled silence, and the master goes back to the beginning.
          - do: Put on the black hood and work the legs
            stat: strength
            won: >-
              It means half an hour in a crouch, stamping. The master says that with ten years' practice you could
              be bad.
            lost: Your knees give out, and the noblest hero on the Osaka stage sinks slowly through the road.
          - do: Ask the puppet, who has played it before
            stat: magic
            won: >-
              The wooden eyebrows lift. The legs begin to walk on their own, and the master, unsurprised, says that
              it always did rush this bit.
            lost: Every head on the storeroom shelf turns to look at you. The hero is the only one who won't.
        won: >-
          The hero sings his way to the end of the road, turns, and points. The prompter lets you into a company
          secret: the backcloth he points at was painted on the spot, and the painter wrote the address on the hem.
        lost: >-
          The lorry comes for the baskets. Master Tsuruzo says he will gladly try again when the company is back, in
          the spring after next.
        stranger: the old puppet master
        field: art

      - id: abroad-storehouse
        kind: clue
        title: The founder's box
        text: >-
          Mrs Konishi, ninth head of a firm of medicine importers, will gladly show you what the founder learned
          about {prize}. He left it in a puzzle chest of a hundred sliding panels, with a spring blade for wrong
          moves and a vial of acid over the papers. She has a board meeting at three. She lends you a mallet and a
          pair of long iron chopsticks.
        goal: open the chest without spoiling the papers
        danger: injury
        ways:
          - do: Knock out the one peg that holds it all together
            stat: biff
            won: >-
              You walk round it twice and hit it once. The chest thinks for a moment and becomes a hundred and four
              pieces of wood.
            lost: That was a decorative peg. The blade comes out and shortens the mallet.
          - do: Feel out the moves with the chopsticks, one by one
            stat: espionage
            won: >-
              The right panels are a hair looser than the wrong ones. On the sixty-first move a drawer glides out.
            lost: On the sixtieth move you sneeze, and it all slides back with a sound like applause.
          - do: Get her retired head clerk to recall how it was dusted
            stat: negotiations
            won: >-
              He denies all knowledge, until you suggest that it would be beyond a mere clerk. He has it open before
              the tea comes.
            lost: >-
              He remembers it perfectly, and promised her grandfather that he would never tell. He is so happy to
              have been asked.
        won: >-
          The founder bought one rare root from one supplier, who gathered it within sight of the road to {prize}.
          Here are the supplier's directions, with a pressed leaf for comparison. Mrs Konishi has a copy typed, and
          asks for first refusal on any roots.
        lost: >-
          There is a tinkle, a hiss and a smell of pickles. Mrs Konishi looks at the brown smoke, then at her watch,
          and thanks you for coming.
        modern: >-
          You ask for the firm's electric saw and take off the back, which the founder never thought of as a way in.
        stranger: the head of the firm
        field: engineering

      - id: abroad-department-store
        kind: clue
        title: Going up
        text: >-
          A department store is showing Wonders of the World on its roof garden, and one of them is an old painted
          banner of the road to {prize}. The publicity manager has had an inspiration and hung it from the
          advertising balloon. It is now two hundred feet up, beyond the miniature railway and the shooting gallery,
          and the winch cable is fraying.
        goal: get a proper look at the banner
        danger: injury
        ways:
          - do: Borrow a gallery rifle and let the balloon down gently
            stat: bang
            won: >-
              Three small holes, well spaced, bring it sighing on to the goldfish pond. You also win a celluloid
              doll.
            lost: The rifle has been adjusted so that nobody wins. You hit the next store's balloon.
          - do: Seize the cable above the fray and haul it down by hand
            stat: strength
            won: >-
              It comes a yard at a time, with a party of schoolgirls chanting the stroke and sitting on the slack.
            lost: A gust lifts you over the miniature railway and sets you down in the monkey house.
          - do: Read it through the coin telescope, ten sen a minute
            stat: books
            won: >-
              You know the painter's school, and which of his clouds are only clouds. You have the rest copied with
              one coin left.
            lost: >-
              The shutter drops each time the banner turns its face to you. You have spent a yen on the words GREAT
              AUTUMN SALE.
        won: >-
          The painter has put in a white bird with one red foot, wherever the road is the right one. The store's pet
          department knows it at once. It nests in a single district on earth, and they cannot get it for love or
          money.
        lost: >-
          The last strand pings. The banner sails off over the cotton mills, and the publicity manager, bowing
          deeply, offers you a voucher for the restaurant.
        stranger: the publicity manager
        field: art

      - id: abroad-rush-hour
        kind: obstacle
        title: The wrestlers' train
        text: >-
          You need to be across the city in twenty minutes, and the new underground can do it in six. There is a
          tournament in town, though, and an entire stable of sumo wrestlers has got into the carriage first. The
          guard is looking at his watch. The youngest wrestler, in the doorway, pats his chest and cheerfully
          invites you to try.
        goal: get aboard this train
        danger: trouble
        ways:
          - do: Touch your fists to the platform and charge
            stat: biff
            knack: tradition
            won: >-
              It is like running into a warm wardrobe, but he gives one step. His seniors roar, and make room so as
              to tease him better.
            lost: He does not seem to notice that you have begun. He asks you to say when.
          - do: Sprint for the front carriage before the doors close
            stat: running
            won: >-
              You dodge a wave of bank clerks and a woman with a potted pine, and go in sideways with the doors
              brushing both ears.
            lost: The front carriage contains a second stable.
          - do: Pick up their laundry bundles and board as an attendant
            stat: espionage
            won: >-
              Nobody looks at whoever is carrying the towels. You are passed in overhead and stowed on the luggage
              rack.
            lost: You are so convincing that the stable master sends you back up the stairs for his umbrella.
        won: >-
          The train leaves on the second, under a station roof like a ballroom's. Somebody enormous offers you a
          tangerine.
        lost: >-
          The doors close without you. You go by the streets, where every bridge looks like the last, and arrive two
          hours late by way of the docks.
        stranger: the young wrestler

  - id: abroad-mexico-city
    name: Mexico City
    lead: >-
      Your clues agree on one thing: whatever was known about {prize} got packed in a galleon, with the pepper and
      the porcelain, and was unloaded by a clerk who never sent it on. You know where such cargoes ended up. The
      trail leads to Mexico City.
    arrival: >-
      Mexico City is a mile and a half up, and you feel it on the first stairs. Buses with names like The Widowmaker
      race between palaces that are sinking, each at its own angle, into the old lake bed. There is a painter on a
      scaffold in every ministry, a wireless in every window and, on this corner, a woman selling the best tamales
      of your life.
    scenes:
      - id: abroad-mural
        kind: clue
        title: Fresh plaster
        text: >-
          Stripping a convent wall for her new mural, the painter Amparo Reyes has uncovered a friar's map of the
          way to {prize}. She thinks it is feeble, and her plasterers are covering it at a yard a minute, four
          storeys up. She keeps a revolver on the scaffold for critics. The only ladder has been pulled up, because
          of a man from the ministry.
        goal: see the friar's map before it is plastered over
        danger: injury
        ways:
          - do: Ride up on the plaster bucket's rope and swing across
            stat: running
            knack: airborne
            won: >-
              A full bucket comes down and you go up. You land on the top plank with a minute in hand and nothing
              spilled.
            lost: >-
              You and the bucket weigh the same. You hang at the second storey, facing a very large painted tractor.
          - do: Bet her an hour's delay that you are the better shot
            stat: bang
            won: >-
              She tosses down the revolver, and you take the tip off a brush at thirty paces. She laughs until she
              coughs and lowers the ladder.
            lost: You miss the brush and give Capitalism a third nostril. She likes it, but a bet is a bet.
          - do: Call up that the map is by a Nahua master, and prove it
            stat: books
            won: >-
              You point out the hills shaped like bells, and that particular blue, which no friar could mix. She
              swears, and stops the plasterers herself.
            lost: You get a date wrong by a century, and she has one of the plasterers correct you.
        won: >-
          Close to, the road is a line of little painted footprints. They leave a landmark you can name and stop at
          a pair of sandals, set neatly side by side. Amparo copies it for you in charcoal, improving it.
        lost: >-
          The last trowelful goes on. By evening the way to {prize} lies under the Spirit of Rural Electrification,
          and it must be said that she is magnificent.
        stranger: the muralist
        field: art

      - id: abroad-masked-man
        kind: clue
        title: The champion's belt
        text: >-
          The wrestler known as the Archbishop of Pain has an old bronze plaque for a belt buckle, a present from a
          sailor uncle. From the third row you can see that it shows {prize}, and that there is writing on the back.
          He never takes it off. He has just thrown his opponent into the band, and is asking whether anyone else
          has an opinion.
        goal: read the back of the champion's buckle
        danger: injury
        ways:
          - do: Climb into the ring
            stat: biff
            won: >-
              He whispers "Left, then the ropes," and you oblige, and then surprise him with a right. The referee
              hands you the belt.
            lost: He folds you up with great care, like a deckchair, and posts you back to row three.
          - do: Appeal to the small old lady knitting in his corner
            stat: negotiations
            won: >-
              She is his mother and his manager. She says one word, and he comes over with the belt in his hands and
              his head bowed.
            lost: She wants forty per cent of whatever you find, and the film rights. She does not drop a stitch.
          - do: Take the second's towel and unbuckle him between falls
            stat: espionage
            won: >-
              You fan him with one hand and take a pencil rubbing with the other. He says it is the best fanning he
              has had.
            lost: >-
              You undo the wrong buckle. The champion fights the next fall with one hand on his tights, looking for
              you.
        won: >-
          The plaque is a guide's licence, good on one river only, and names the river. The champion, who teaches
          geography on weekdays, knows what it is called now, and makes you find it on the map yourself.
        lost: >-
          The crowd carries him out shoulder high, belt and all. Round the corner he takes off the mask, and becomes
          any one of a million people.
        stranger: the masked champion

      - id: abroad-pawnshop
        kind: clue
        title: The national pawnshop
        text: >-
          An explorer pawned his instruments at the Monte de Piedad to pay for one last try at {prize}. Among them
          is an ancient lodestone fish that is said to remember the way. The valuer has floated it in a basin for
          you, but it only chases the cavalry sabres on the wall and the iron safe behind him. It goes to a buyer
          from Texas at noon.
        goal: get a true bearing out of the fish
        danger: trouble
        ways:
          - do: Feed it a drop of blood and remind it of home
            stat: magic
            won: The fish shivers, blows one bubble and loses all interest in ironmongery.
            lost: It follows you round the basin instead, adoringly, wherever you stand.
          - do: Walk the safe out into the courtyard
            stat: strength
            won: >-
              You move half a ton of other people's wedding rings, a corner at a time. Behind you the fish slows,
              and settles.
            lost: The building has been sinking since 1775 and the floor slopes. The safe follows you back in.
          - do: Take down two sabres and balance their pull, one on each side
            stat: swordplay
            won: >-
              You hold both points dead still, an inch from the water, until the iron cancels out. The valuer, an
              old dragoon, salutes.
            lost: One wrist trembles. The fish leaps out and sticks to the blade, and has to be picked off.
        won: >-
          The fish swings well away from north and stays there, quivering like a gun dog. The valuer rules the line
          across a pawned globe. The explorer's own line is there already, drawn from another city, and the two
          cross.
        lost: Noon strikes. The man from Texas has it wrapped, and says it will look well in his aquarium.
        modern: >-
          You swing a pocket compass round the basin, note how far the iron pulls it out, and subtract. Any ship's
          officer would have done the same.
        stranger: the valuer
        field: seafaring

      - id: abroad-judas
        kind: obstacle
        title: A striking likeness
        text: >-
          The street you need is closed for a fiesta, and strung with giant paper devils stuffed with fireworks. The
          crowd is tight from wall to wall, and will stay so until the biggest devil has been burnt. Its fuse has
          gone out, twenty feet up. Worse, by pure chance it looks very like you, and people have begun to point.
        goal: get through to the other end of the street
        danger: injury
        ways:
          - do: Relight the devil with a well-aimed rocket
            stat: bang
            won: >-
              You hit your double in the waistcoat. It spins, sheds its limbs and bursts, and the crowd opens before
              you with real admiration.
            lost: The rocket goes in at a balcony and comes out at another, followed by a dentist.
          - do: Play up to the likeness and demand the right of way
            stat: negotiations
            won: >-
              You give them the horns, the leer and a short speech in favour of sin. They pass you down the street
              on their shoulders.
            lost: You are such a success that they want you to stay and be photographed with every child.
          - do: Put a match to your own bootlace, and let the likeness do the rest
            stat: magic
            won: >-
              Like calls to like. Twenty feet up, the devil's foot starts to fizz, and you have stamped yours out by
              the time he explodes.
            lost: >-
              It works the other way round. The wind turns the devil on his string, and you revolve twice in front
              of everybody.
        won: >-
          You come out into a quiet square with your ears ringing. The firework maker catches up to press his card
          on you, and asks if you would sit for him next year.
        lost: >-
          The crowd puts you out at the end you came in by, sooty and hoarse. You go round by the back streets, and it
          is three in the morning before you can resign from the brass band.
        stranger: the firework maker

  - id: abroad-cairo
    name: Cairo
    lead: >-
      There is a word that will not fit, however you turn the clues, until you try saying it aloud. It is the name
      of a street. You find it in the third guidebook you open, between a tram depot and a cinema, in Cairo.
    arrival: >-
      Cairo has a million people and they all seem to be sounding a horn. Film posters three storeys high look down
      on trams, students and boys with trays of bread on their heads. At dusk a singer comes on the wireless and the
      whole street slows to listen. Somebody mentions that there are pyramids, if you like that sort of thing.
    scenes:
      - id: abroad-film-set
        kind: clue
        title: Take nine
        text: >-
          The studio's new desert romance needed a treasure map, and the property man bought a real one in the
          market, with {prize} in the corner. In the scene now shooting, the villain fights off the palace guard and
          throws it in a brazier. Madame Samira, who is star, director and owner, has called for silence. The stunt
          guard has not turned up.
        goal: get the map before the villain burns it
        danger: injury
        ways:
          - do: Snatch up a scimitar and be the palace guard
            stat: swordplay
            won: >-
              You drive him up the stairs and flick the map out of his sash. Madame Samira shouts to keep turning,
              and has the ending rewritten.
            lost: >-
              He was fencing champion of Alexandria. You die as scripted, and she asks for it again with less
              grunting.
          - do: Convince Madame Samira that the map will not photograph
            stat: negotiations
            won: >-
              You murmur that it is small, brown and stealing her light. She orders a bigger one painted and drops
              this one in your lap.
            lost: She agrees that something is spoiling the shot, and has you moved behind a plaster camel.
          - do: Switch it for the lunch order between takes
            stat: espionage
            won: The villain, with a terrible laugh, commits two dozen portions of beans to the flames.
            lost: >-
              The continuity girl notices that a crease has moved, and puts everything back. Nothing gets past her.
        won: >-
          The map is gazelle skin, and very old indeed under the studio's added scorch marks. A caravan road runs
          off the edge of the known world, with a note at the turning: "Here the guides ask for the rest of their
          money."
        lost: >-
          It burns beautifully. Madame Samira says that it is the best take yet, and that you cannot get that effect
          with a fake.
        stranger: the film star
        field: art

      - id: abroad-museum-basement
        kind: clue
        title: Not yet catalogued
        text: >-
          Dr Hassan Fahmy of the Antiquities Service has a stone in the museum basement that records an embassy sent
          to find {prize}. Foreigners dug it up in 1890 and stacked it face to the wall, behind a granite baboon.
          You may read it if you can get at it. The building's new boiler is arriving today, and the men are about
          to brick up that corner.
        goal: read the face of the stone
        danger: injury
        ways:
          - do: Shift the baboon
            stat: strength
            won: >-
              You take him under the arms, and he comes round like a heavy partner in a waltz. Dr Fahmy slides in a
              roller.
            lost: The baboon tilts, and settles back on the tail of your coat.
          - do: Greet the baboon as the god of scribes, and ask him to excuse you
            stat: magic
            knack: tradition
            won: >-
              You pour a little ink at his feet. Nobody sees him move, but he is now a yard to the left, and Dr
              Fahmy sighs and amends the floor plan.
            lost: The lights dip. For the next few minutes nobody in the basement can spell.
          - do: Borrow a sledgehammer and come at it through the wall behind
            stat: biff
            won: >-
              The wall is 1902 and of no interest. Four blows, and you are looking the inscription in the face from
              the staff cloakroom.
            lost: You open a neat hole into the office of the Director, who is eating a peach.
        won: >-
          Dr Fahmy reads it as easily as a tram ticket. The embassy's scribe hated travel, and complains that at the
          last camp a certain star stood dead overhead and kept him awake. That is as good as a latitude. "Bring me
          a photograph," says the doctor, "and leave things where you find them."
        lost: >-
          The last brick goes in and the boiler is lit. Dr Fahmy notes the position for whoever replaces it, in
          about 1990.
        modern: You lower a dentist's mirror and an electric torch down the gap, and read it off a line at a time.
        stranger: the curator
        field: religions

      - id: abroad-kite
        kind: clue
        title: Carbon copy
        text: >-
          A public letter writer once took down a dying guide's account of the road to {prize}, and kept the carbon.
          He has since used all his old carbons to make a kite for his granddaughter. It is up now, over the
          rooftops, and winning. A boy on the next roof is closing in with a rival kite that has ground glass on its
          string.
        goal: bring the kite down in one piece
        danger: trouble
        ways:
          - do: Take the string and fence with it
            stat: swordplay
            won: >-
              You give line, let him overreach, and cut up from below, just as with a sabre. The granddaughter reels
              in, yelling with triumph.
            lost: >-
              He feints low and saws through half your string. The granddaughter asks whether you have done this
              before.
          - do: Cross the roofs and get underneath it
            stat: running
            knack: airborne
            won: >-
              You clear three alleys and a goat. When the string parts you are waiting, on top of a pigeon tower,
              with your arms up.
            lost: >-
              The fourth roof is somebody's apricots, laid out to dry. You cross it much faster than you meant to,
              in the wrong direction.
          - do: Call the boy in to supper, in his mother's voice
            stat: espionage
            knack: distraction
            won: >-
              You have heard her only once, but it was memorable. His kite drops like a shot duck, and yours comes
              home at leisure.
            lost: His mother answers, from the roof behind you, and would like to know who you are.
        won: >-
          The account is on the left wing, between a complaint to a landlord and a proposal of marriage. It tells
          you where to leave the last road, and to keep the morning sun on your right cheek until you wish you
          hadn't come.
        lost: >-
          The string parts. The kite wanders off across the Nile in the gold of the evening, and the granddaughter
          says that you owe her a kite.
        stranger: the letter writer

      - id: abroad-permit
        kind: obstacle
        title: The seventh stamp
        text: >-
          Your travel permit needs seven stamps and has six. The seventh belongs to Girgis Effendi, on the fifth
          floor, who goes on a month's leave at two o'clock. It is ten to. The stairs are solid with petitioners,
          the lift has stuck between floors with its gate jammed, and the stamp itself, they say, has not printed
          properly since the old king.
        goal: get the seventh stamp on your permit
        danger: trouble
        ways:
          - do: Go up the outside, by the painters' scaffolding
            stat: running
            won: >-
              You come in at his window as he reaches for his hat. Nobody has ever taken such trouble to see him,
              and he sits down again.
            lost: You come in at the window of Irrigation, where you are given a number.
          - do: Find the regulation that obliges him to come down to you
            stat: books
            won: >-
              A decree of 1883 covers travellers, the infirm and camels. The doorman is so pleased with it that he
              fetches Girgis Effendi in person.
            lost: The regulation exists. To invoke it you need a form with eight stamps.
          - do: Thump the lift until it goes
            stat: biff
            won: >-
              It leaps to the fifth floor and releases a judge, who has been in it since Sunday and takes you
              straight to the front.
            lost: The lift descends to the basement. A faint voice inside thanks you for trying.
        won: >-
          Down comes the stamp, leaving a violet smudge that could be anything. Every official you show it to stands
          up a little straighter.
        lost: >-
          The door shuts at two exactly, and the stamp leaves for Alexandria in a sandwich tin. It takes you two days
          to find a route so slow that nobody has thought to require a permit for it.
        stranger: the keeper of the seventh stamp

  - id: abroad-prague
    name: Prague
    lead: >-
      The same small mark keeps turning up in your researches, and at last you place it. It is the shelf mark of an
      emperor who collected everything, believed all of it, and never left home. What remains of his hoard is in
      Prague.
    arrival: >-
      Prague has a hundred spires, and between them the newest things in Europe: glass shoe shops, streamlined cars,
      a department store with a moving staircase. It is snowing a little. In the café where you thaw out, the waiter
      brings six newspapers unasked, and the next table is founding a movement in poetry.
    scenes:
      - id: abroad-clock
        kind: clue
        title: The thirteenth figure
        text: >-
          Behind the face of the town hall clock, its keeper, Miss Vlasta Horák, shows you a thirteenth figure that
          has never come out with the apostles. It carries a model of {prize} and a closed iron book, which should
          open at the window. Its track is barred by Death, who has slipped his bracket and is swinging a real
          scythe. The hour is about to strike.
        goal: get the thirteenth figure to open its book
        danger: injury
        ways:
          - do: Hold off Death with a spare minute hand
            stat: swordplay
            won: >-
              He has only the one stroke, though he has had a lot of practice. You catch it and hold it while the
              figure trundles by.
            lost: >-
              You had counted on five strokes and it is six o'clock. The minute hand goes clanging down the tower.
          - do: Lift the figure over him and set it on the rails beyond
            stat: strength
            won: >-
              It is solid oak and five centuries of paint. You put it down between two apostles, and it goes along
              with them.
            lost: You get it chest high, and St Peter comes round and takes you in the back.
          - do: Work out the date it was meant for, and set the calendar to it
            stat: books
            won: >-
              It is waiting for an Easter that falls once in six hundred years. You turn the dial, and Death stands
              politely aside.
            lost: >-
              You forget the change of calendar. The cock crows eleven times, and down in the square people check
              their diaries.
        won: >-
          The iron book creaks open on a little enamel landscape, with a sun of real gold. The dials below swing
          round to show the length of the day there and the hour of its noon. Miss Horák turns that into a map
          reference on the back of a tram ticket.
        lost: >-
          A pin shears, and the thirteenth figure rolls backwards into a slot in the wall that closes after it. Miss
          Horák thinks it may come round again in 2491.
        modern: >-
          You put a clothes peg on the escapement. Everything stops, Death included, and you undo the book with a
          screwdriver.
        stranger: the keeper of the clock
        field: astronomy

      - id: abroad-alchemist
        kind: clue
        title: Still simmering
        text: >-
          Workmen laying a telephone cable have broken into an alchemist's cellar, where a flask has been simmering
          since 1609. The label says that it holds the way to {prize}, and a small landscape is forming in the
          steam. The fresh air does not agree with it. The furnace is white hot, its damper has rusted open, and the
          flask has begun to hop.
        goal: see what the flask has to show before it bursts
        danger: injury
        ways:
          - do: Finish the experiment from the notes on the bench
            stat: magic
            won: The last step is to add salt and say please. The flask quietens and clears like a winter morning.
            lost: You add the green powder. It snows in the cellar, upwards.
          - do: Snuff the furnace with a pinch of the workmen's dynamite
            stat: bang
            won: >-
              It is how they put out oil wells. There is a thump, the fire vanishes, and the flask drops back into
              its ring.
            lost: The furnace swallows the blast, and seems to feel that this is more like it.
          - do: Grab the flask in your hat and run it up to the snow
            stat: running
            won: You take thirty steps and a trench without breathing, and plant it hissing in a drift.
            lost: It hops out of the hat on the top step and bounces all the way down again, ahead of you.
        won: >-
          In the glass hangs a piece of wild country the size of a plum, with its own weather. A thread of gold runs
          through it. The telephone foreman, who is used to copying diagrams, has it all on squared paper before it
          fades.
        lost: >-
          The flask goes off with a smell of oranges. For a week every telephone in the district gets a crossed line
          with someone speaking Latin.
        modern: >-
          You empty the workmen's fire extinguisher into the furnace. Three centuries of patient calcination stop in
          four seconds.
        stranger: the telephone foreman

      - id: abroad-chess
        kind: clue
        title: The winner's privilege
        text: >-
          Old Dr Weisz mapped half the world for an empire that no longer exists, and was once ordered to leave out
          the way to {prize}. He will tell it to anyone who beats him, at anything. He has held this café table
          since 1919, and is leaving tonight for his daughter's. Beside him are a chessboard, two student sabres and
          a full litre of beer.
        goal: beat Dr Weisz at something
        danger: trouble
        ways:
          - do: Sit down to the chessboard
            stat: books
            won: >-
              You recognise his opening from a game of 1895, and remember how the other man should have replied. He
              tips over his king with a happy sigh.
            lost: He mates you in sixteen moves while reading the theatre notices.
          - do: Take a sabre and meet him between the tables, by student rules
            stat: swordplay
            knack: tradition
            won: >-
              The waiters move the cakes. He is seventy-four and terrifying, but at last you take the carnation from
              his buttonhole.
            lost: He removes your buttons from the top down, naming a lost province for each.
          - do: Challenge him to hold a full litre at arm's length
            stat: strength
            won: In the fourteenth minute a single drop runs down his glass. He concedes, and drinks the evidence.
            lost: He spent his youth holding a surveyor's pole in the wind. Your beer goes into a poet.
        won: >-
          He unfolds the official sheet and lays a coffee spoon across it. There, where the map shows a large
          ornamental letter, is what he really saw. He has been longing to tell somebody for thirty years, and draws
          it on the marble.
        lost: His taxi comes. Dr Weisz goes out undefeated, and looks back from the door with great disappointment.
        stranger: the old mapmaker
        field: warfare

      - id: abroad-paternoster
        kind: obstacle
        title: The lift that never stops
        text: >-
          You call at an insurance office to use its atlas, and find two agents of {rivals} waiting in the lobby.
          The building is very modern. Its only lift is a chain of open cabins that never stops, up one side and
          down the other. Now you are going up, they are two cabins below, and on each floor a trolley of files
          slides past.
        goal: get out of the building without the two agents
        danger: injury
        ways:
          - do: Step off, wait for their cabin, and hit them as they rise past
            stat: biff
            won: >-
              They arrive hat first, at a convenient speed. It is like a fairground, and they continue upward in a
              heap.
            lost: You misjudge it by one cabin, and have to apologise to an actuary's hat.
          - do: Spring across from the up side to the down
            stat: running
            knack: airborne
            won: You pass them going the other way, near enough to wish them good afternoon.
            lost: >-
              You hesitate, and are carried over the top in the dark, among the cogs. When you come down they have
              changed sides too.
          - do: Take a trolley and become a filing clerk
            stat: espionage
            won: They search the fourth floor twice. On the second occasion you have them sign for something.
            lost: >-
              You do it so well that a supervisor gives you Hail Damage, A to K, and stands over you, in full view
              of the lift.
        won: >-
          You push out through the glass doors into the snow. Looking back, you can see two hats going round and
          round the building's insides.
        lost: >-
          The current is turned off at six, and you stay between floors until the porter lets you out next morning. So
          do they, one cabin down, and one of them sings.

  - id: abroad-zanzibar
    name: Zanzibar
    lead: >-
      Set in order, your clues fall six months apart, out and back, out and back. Whoever left this trail was
      travelling with the monsoon, and everyone who does that has to sit somewhere and wait for the wind to change.
      They wait in Zanzibar.
    arrival: >-
      You can smell the cloves before you can see Zanzibar. Dhows from Muscat and Bombay lie round the mail steamer,
      below a palace with an electric lift. In lanes a yard wide, bicycle bells ring round every corner. The coffee
      seller clinks his cups at you and asks what kept you.
    scenes:
      - id: abroad-carved-door
        kind: clue
        title: The door that is leaving
        text: >-
          A sea captain who had seen {prize} had the whole voyage carved round his front door, in a code of fish,
          chains and lotus buds. His heirs have sold it to a hotel in Florida. It is now swinging over the harbour
          in a cargo sling, brass spikes and all, while Fundi Juma, whose grandfather carved it, stands on the quay
          and gives his opinion.
        goal: read the door before it goes into the hold
        danger: injury
        ways:
          - do: Get Fundi Juma to recite the pattern from memory
            stat: negotiations
            won: >-
              You remark that such work could not be done today. He is so annoyed that he chalks the entire door on
              the quay, full size.
            lost: >-
              He will come to the pattern as soon as he has finished with the heirs. There are twelve, and he takes
              them in order.
          - do: Cut one leg of the sling with a sailor's knife, so that it swings ashore
            stat: swordplay
            won: >-
              One stroke at the top of the swing, and the door comes down upright on the quay. A passing cat waits
              to be let through it.
            lost: You cut the guide rope. The door starts to revolve, spikes outward, and the quay empties.
          - do: Decode it from below, a side at a time as it turns
            stat: books
            won: >-
              Fish are days, chains are anchorages, and a lotus means turn. You get the last panel as it sinks past
              the hatch.
            lost: You take the fish for months, and work out a voyage to the moon.
        won: >-
          The voyage runs up the left post, over the lintel and down the right, landfall by landfall. At the very
          bottom, where only someone scrubbing the step would see it, is the place where he left his ship and went
          on without her.
        lost: >-
          The hatch goes on, over the door and four hundred tons of copra. You may see it any time you like, in Palm
          Beach.
        modern: You take two snapshots as it swings, and study them in the shade with a glass of lime juice.
        stranger: the master carver
        field: art

      - id: abroad-navigator
        kind: clue
        title: The pilot's poem
        text: >-
          Captain Salim has the old sailing directions to {prize} by heart, in four hundred lines of verse, and can
          only remember them under way. He is willing to take you round the bay. A racing dhow has just insulted
          him, his mainsail is stuck halfway up, and the wind is dying. The ship's brass swivel gun is being used to
          dry socks.
        goal: keep the dhow moving until he reaches the end of the poem
        danger: injury
        ways:
          - do: Tail on to the halyard and get that sail up
            stat: strength
            won: >-
              Sixty feet of yard goes up the mast to the crew's chant. The dhow leans, and the verses come pouring
              out.
            lost: >-
              The yard goes up a foot and so do you. The captain sticks at "And then, O pilot," and says it several
              times.
          - do: Ask the cook for coffee and incense, and pay the wind its due
            stat: magic
            knack: tradition
            won: >-
              You pour the first cup over the side, as his mother used to. A breeze arrives that fills your sail and
              nobody else's.
            lost: The cook says that you have used the second-best coffee, and that the wind can tell.
          - do: Fire the swivel gun to claim a tow from the harbour tug
            stat: bang
            won: >-
              The tug comes fussing out and takes your line. You pass the racing dhow at nine knots, with the
              captain declaiming from the stern.
            lost: You should have moved the socks. They come down all over the racing dhow, and now there is a feud.
        won: >-
          The poem gives every star to steer by and the colour of the water at each turn. Near the end it stops
          rhyming. That part, says the captain, was added by the only one who came back, and he writes it down for
          you.
        lost: >-
          The dhow drifts to a stop at line three hundred and six. By the time there is wind again the captain has a
          cargo for Muscat, and goes.
        stranger: the dhow captain
        field: seafaring

      - id: abroad-ladies-club
        kind: clue
        title: The ladies' orchestra
        text: >-
          Bi Zuhura, who leads the ladies' music club, has inherited an old lute with directions to {prize} written
          inside, where only the maker could reach. You may look, if you can do it without harm. While she is saying
          so, a monkey comes in off the balcony, takes the lute by the neck, and goes up the telephone pole with it,
          above a barrow of coconuts.
        goal: get the lute down whole, and read what is inside
        danger: trouble
        ways:
          - do: Shin up the pole and follow him along the balconies
            stat: running
            won: >-
              You go through two verandas and an arithmetic lesson, apologising, and corner him on a water tank. He
              hands it over as though it had bored him.
            lost: He waits until you are at the top of the pole, and walks along the wire to the next one.
          - do: Split a coconut with one blow, where he can see it
            stat: biff
            won: >-
              He has never seen it done so fast. He slides down and drops the lute in Bi Zuhura's lap, to have both
              hands free.
            lost: >-
              The coconut is unharmed. The monkey, watching closely, tries the same thing on the pole with the lute,
              and just misses.
          - do: Make a great show of hiding a biscuit tin
            stat: espionage
            knack: distraction
            won: >-
              Anything hidden so carefully must be better than a lute. He leaves it on a ledge, and you collect it
              while he burgles the tin.
            lost: He comes down, takes the tin as well, and goes back up.
        won: >-
          With a candle and a sliver of mirror you read it through the sound hole. The maker cut this wood himself,
          a day short of the road to {prize}, and says exactly where. Bi Zuhura retunes, and by evening there is a
          song about you.
        lost: >-
          The monkey departs across the rooftops, strumming. Bi Zuhura says that she will get it back in a month or
          two, when he has learned how hard it is.
        stranger: the leader of the music club
        field: nature

      - id: abroad-clove-lane
        kind: obstacle
        title: One yard wide
        text: >-
          The only lane to where you are going is a yard wide, and a handcart of clove sacks has met a delivery of
          one grand piano. Neither will back up. A column of cyclists is ringing behind you, the neighbours have
          brought chairs, and both carters are appealing to an elderly judge at an upstairs window. The top sacks
          are starting to slide.
        goal: get past the piano
        danger: injury
        ways:
          - do: Stand the piano on end
            stat: strength
            won: It goes up with a long, rich chord, and the clove cart scrapes by beneath its legs.
            lost: >-
              You raise one end. The lid opens, and you are now holding a piano that cannot go either up or down.
          - do: Offer the judge a precedent
            stat: books
            won: >-
              You cite a ruling on two camels in Basra, by which the sweeter-smelling load gives way. He has been
              trying to remember it all morning.
            lost: He knows the case, and the three that overturned it, and sends his grandson for the volumes.
          - do: Let off a cracker that sounds like the steamer's departure gun
            stat: bang
            knack: distraction
            won: >-
              Both carters have goods for the steamer. They discover in an instant that the lane is wide enough
              after all.
            lost: >-
              Everyone in Zanzibar knows when the steamer goes. The only one deceived is a donkey, which now joins
              the problem.
        won: >-
          The lane uncorks, and you are carried out at the far end on a flood of bicycles. Your clothes will smell
          like a baked ham for a week.
        lost: >-
          The sacks come down and bury everything. You are dug out at sunset, numb all over from the cloves, to find
          that somebody is playing the piano rather well.
        stranger: the elderly judge

anywhere:
  - id: abroad-wrong-suitcase
    kind: clue
    title: Somebody else's suitcase
    text: >-
      The hotel has sent up the wrong suitcase. The label says that it belongs to an agent of {rivals}, and it has a
      combination lock and a faint tick, to discourage the curious. Down the corridor the page boy is being shouted
      at. You have perhaps two minutes, a razor, and a bath full of water.
    goal: get a look inside the suitcase
    danger: injury
    ways:
      - do: Put your ear to the lock and work between the ticks
        stat: espionage
        won: The third wheel drops and the ticking stops. The combination is 1, 2, 3.
        lost: Something clicks, and the ticking gets a good deal brisker.
      - do: Go in through the bottom with the razor
        stat: swordplay
        won: You take out the base like a fillet, passing a quarter inch from a red wire.
        lost: Under the leather is steel mesh. You have given it a very close shave.
      - do: Hold it under the bathwater and wrench the hinges apart
        stat: strength
        won: The tick becomes a gurgle. You put one foot on the taps and open the thing like an oyster.
        lost: It is watertight and extremely buoyant. It gets away from you and hits the ceiling.
    won: >-
      Under the pyjamas is an outfitter's bill, marked urgent, for stores to be sent ahead. It tells you what sort
      of country they expect, how many days they mean to be in it, and the depot where it is all to be left.
    lost: >-
      The suitcase coughs, and smoke comes out at the corners. You hand it, still warm, to the man at the door, and
      he hands you yours, which has been searched.

  - id: abroad-barber
    kind: clue
    title: Next, please
    text: >-
      The last guide living who knows the way towards {prize} is in a barber's chair, under a hot towel, and has
      just agreed to talk. Then you notice a pair of bound feet sticking out of the cupboard, in barber's slippers.
      The man stropping the razor is wearing riding boots. A second razor lies by the basin, and the chair is the
      kind that spins.
    goal: keep the guide in one piece long enough to hear him
    danger: injury
    ways:
      - do: Pick up the other razor
        stat: swordplay
        won: >-
          It is the shortest duel you have ever fought, at a range of five inches. He leaves with half a moustache.
        lost: >-
          He knows razors. You back round the chair with your collar hanging off, while the guide asks about the
          draught.
      - do: Pick up chair and customer, and carry them outside
        stat: strength
        won: >-
          The bolts tear out of the floor. You set him down on the pavement, next to a policeman, with the towel
          still in place.
        lost: You find the lever instead. The guide rises four feet and revolves, just out of everyone's reach.
      - do: Take the next chair, and quietly swap towels with him
        stat: espionage
        won: >-
          The false barber bends over the wrong customer and finds you wide awake. He remembers another appointment.
        lost: You get the towel on, and can now see nothing at all. The stropping has stopped.
    won: >-
      The guide has noticed none of it. He draws the route in lather on the mirror, with the one bad crossing and
      the place to camp before it. The real barber, once untied, says he would go further north himself.
    lost: >-
      The guide lifts his towel, sees the razor and the boots, and goes out through the back window with the sheet
      still round his neck. He does not stop until he has changed his name.
    stranger: the old guide

  - id: abroad-traffic-island
    kind: clue
    title: The stone in the traffic
    text: >-
      An ancient milestone, brought here as a trophy, gives the distance to the home of {prize}. The city has put it
      on a traffic island and the bill posters have done the rest. It is under thirty years of advertisements, six
      lanes are going round it, and a municipal crew with a steam crane has come to take it away for road metal.
    goal: read the milestone
    danger: injury
    ways:
      - do: Dash through the traffic and tear off the posters
        stat: running
        won: You cross by way of two running boards and a milk cart. The posters come off in one piece, like a coat.
        lost: You reach the middle lane and are carried twice round the island on the step of a bus.
      - do: Borrow a quarry squib from the crew and blast the paper off
        stat: bang
        won: >-
          Thirty years of soap and sopranos come down over the square like confetti. The stone is as clean as a
          plate.
        lost: You remove everything back to 1926. The traffic policeman starts towards you, holding up one hand.
      - do: Leave a coin and a crust, as travellers did, and ask it the way
        stat: magic
        knack: tradition
        won: >-
          Nobody has asked for centuries. The letters burn through the paper from behind, eagerly, with a smell of
          hot paste.
        lost: It tries, but has been too long in advertising. You are filled with a wish to buy tooth powder.
    won: >-
      The stone gives a distance, a direction and the name of the spot where it used to stand. Underneath, some
      traveller of the same period has scratched, "Further than this."
    lost: >-
      The crane swings it into the crusher. Next week the way to {prize} will be part of the way to the gasworks.
    modern: You ask the crane driver for a jet of steam. The posters slide off like the skin from a peach.
    stranger: the crane driver
    field: languages

  - id: abroad-consulate
    kind: clue
    title: The consul's party
    text: >-
      Your consul has the last letter of a traveller who vanished seeking {prize}, and has framed it for his study,
      as the stamp is rare. He will not hear of its being opened. Tonight he is giving a farewell reception, with
      fireworks laid out on the terrace, and the packers are already upstairs. His wife is bored almost to tears.
    goal: read the letter before it is crated
    danger: trouble
    ways:
      - do: Tell the consul's wife the whole truth
        stat: negotiations
        won: >-
          It is the first interesting thing anyone has said to her in three postings. She fetches the letter, and a
          kettle to steam it.
        lost: She is thrilled, and calls across the room to tell her husband.
      - do: Start the fireworks early, all together
        stat: bang
        knack: distraction
        won: >-
          A twenty-minute programme is over in nine seconds. Everyone runs to the terrace, packers included, and you
          have the study to yourself.
        lost: >-
          Only the set piece catches. The whole party stands to attention before a fizzing head of state, blocking
          the stairs.
      - do: Lay your palm on the glass and listen for the writer
        stat: magic
        won: A pen starts scratching, a long way off, and your other hand takes it all down on a napkin.
        lost: You get the consul, gloating over the perforations.
    won: >-
      The letter is cheerful and short. "Have found the way in, and it is absurdly simple," it says, and gives a
      landmark and a bearing. "Back in a fortnight. Do open this promptly."
    lost: >-
      The frame goes into one of a hundred crates, and the crates go under diplomatic seal. The consul hopes that
      you will look him up in Reykjavik.
    stranger: the consul's wife

  - id: abroad-arrested
    kind: obstacle
    title: Helping with enquiries
    text: >-
      Somebody has told the police that you are a famous jewel thief. The inspector is courteous, overworked and two
      days from his pension, and has put you in a back room until the photographs come from Paris. It has one barred
      window, set in old mortar. Your cellmate, a huge man in for wrecking a café, says the door is not much either.
    goal: get out of the police station
    danger: trouble
    ways:
      - do: Take the door at a run, on your cellmate's count
        stat: biff
        won: >-
          He is a good judge of doors. You ride it down the front steps, and he stays behind, as it is stew tonight.
        lost: The door stands firm. Your cellmate says that he must have been thinking of another police station.
      - do: Show the inspector how much paperwork a famous thief would be
        stat: negotiations
        won: >-
          You list the countries that would want reports, and in which languages. He looks at you again and sees no
          resemblance whatever.
        lost: He had not realised that you were as famous as that. He sends for a photographer and combs his hair.
      - do: Solve the jewel robbery from the newspaper on the bench
        stat: books
        won: >-
          It was the countess, as is obvious from the tide tables. The inspector makes one telephone call and
          unlocks the door himself.
        lost: Your account of how it was done is so complete that he asks you to sign it.
    won: >-
      You are back in the street with your bootlaces in your hand. On the wall is a poster of the real thief, who is
      sixty, with one ear.
    lost: >-
      The photographs come on the second morning and look nothing like you. The inspector apologises, and tells you
      that your accuser left town yesterday in a great hurry.
    stranger: the police inspector

  - id: abroad-taxi
    kind: obstacle
    title: The long way round
    text: >-
      The taxi was waiting just outside your hotel, which seemed lucky. It has now passed your turning, the inside
      door handles are missing, and the licence on the dashboard shows a different man. He is heading out of town at
      fifty. There is a canvas roof, a sliding glass partition, and a starting handle on the floor.
    goal: get out of the taxi, or get it turned round
    danger: injury
    ways:
      - do: Put the starting handle through the partition
        stat: biff
        won: >-
          The glass goes, and you tap him on the cap. The taxi slows, mounts the kerb and stops with its nose in a
          heap of melons.
        lost: He takes a corner as you swing. You put out the side window and the little vase of flowers.
      - do: Burst up through the canvas and grab a passing shop sign
        stat: running
        knack: airborne
        won: The taxi goes on without you. You hang from a large gilt boot until the cobbler brings a ladder.
        lost: You get out as far as the waist, and see a low bridge. You get back in.
      - do: Catch his eye in the mirror and tell him he is getting sleepy
        stat: magic
        won: >-
          He stops, sets the brake and puts his head on the wheel. Before he drops off he comes round and opens your
          door.
        lost: He yawns hugely, and closes both eyes, and does not slow down. You have to wake him yourself.
    won: >-
      An honest cab picks you up at the next corner. Its driver has views on people who give the trade a bad name,
      and takes you back for nothing, explaining them.
    lost: >-
      He lets you out a day's walk from town, beside a brickworks, with the compliments of {leader}. He has the
      nerve to point at the meter.
    stranger: the false cab driver
