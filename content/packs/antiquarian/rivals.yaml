- id: rival-assurance
  name: the Adamant Assurance Society
  goal: recover property on which they paid a claim in 1741, and lock it away for ever
  leader:
    name: Miss Enid Thackrah
    text: >-
      The Society's Chief Adjuster once repossessed a lighthouse while it was lit. One line in two centuries of
      ledgers has never balanced, and she does not intend to retire until it does.
    voice: >-
      Dry, level and never raised. She corrects your figures, and treats mortal danger as a matter of small print.
    role: warden
    personality: grasping
    scene:
      id: rival-assurance-showdown
      kind: foe
      title: Full and final settlement
      text: >-
        Miss Thackrah has tied a luggage label to {prize} and shut it in a deed box, which is chained to her wrist.
        She holds out the original policy, brown with age, for you to initial. When you hesitate, she sighs, gives
        her umbrella handle a half turn and draws out two feet of Sheffield steel.
      goal: get {prize} out of the Society's hands
      danger: injury
      ways:
        - do: Snatch up the empty umbrella and fence with her
          stat: swordplay
          won: >-
            You let her lunge, then open it. Her blade goes through the silk and sticks among the ribs, and she has
            to back away shaking it.
          lost: She parries by the book and takes off your top button. She tells you what it was worth.
        - do: Read the policy for a loophole
          stat: books
          won: >-
            Clause twelve excludes loss by pirates, comets or carelessness. The Society need never have paid. Her
            point wavers as she reads it for herself.
          lost: You find a splendid loophole on page four. She turns to page five, where it is closed.
        - do: Seize the chain and reel her in
          stat: strength
          won: >-
            She comes towards you bolt upright, heels skidding. One link gapes, and the box's hasp begins to bend.
          lost: She pays out slack at exactly the wrong moment, and you sit down with an armful of chain.
      won: >-
        The hasp gives, and you have {prize}, label and all. Miss Thackrah looks into the empty box for some time.
        Then she uncaps her pen and asks you to sign for it.
      lost: >-
        She tucks the box under her arm and stamps the back of your hand REFUSED. Her shoes are sensible, and she is
        a long way off before the ink is dry.
  entrance: >-
    A woman in a grey mackintosh is measuring your shadow with a steel rule. Her card says Miss Enid Thackrah,
    Adamant Assurance. The Society paid out on {prize} in 1741, she explains, and has therefore owned it ever since.
    She has also priced your life. She shows you the figure, and leaves.
  resources:
    - id: rival-assurance-bailiffs
      name: the bailiffs
      kind: goons
      outgunned: true
      committed: >-
        Word comes that the bailiffs have impounded every vehicle on the route ahead, down to a child's scooter.
        They are staying behind to guard it.
      scene:
        id: rival-assurance-bailiffs-fight
        kind: foe
        title: Goods and chattels
        text: >-
          Five bailiffs in bowler hats close round you with a handcart and start removing your belongings, some of
          which you are wearing. The largest reads from a warrant. The smallest follows with a paste pot, sticking a
          lot number on everything, and has just made you Lot 31.
        goal: see off the bailiffs before they strip you of your kit
        danger: trouble
        ways:
          - do: Start the bidding, and set them against each other
            stat: negotiations
            knack: distraction
            won: >-
              None of them can resist an auction. Two are soon not speaking, and a third has paid twelve shillings
              for his own hat.
            lost: You ask what you are bid for Lot 31. The silence goes on rather a long time.
          - do: Hammer their bowlers down over their eyes
            stat: biff
            won: Three thumps, three hats. The men inside them grope about and take firm possession of one another.
            lost: The hats are lined with tin. This has been tried before, says the largest, and loses his place.
          - do: Palm the paste brush and relabel the bailiffs
            stat: espionage
            won: They are trained to go by the label. Two of them lift a third on to the cart and rope him down.
            lost: The smallest catches your wrist, takes back the brush and adds your sleeve to the inventory.
        won: >-
          The largest writes NOTHING OF VALUE across the warrant, which closes the case for good. They tip out your
          things and trundle away, speaking wistfully of widows and pianos.
        lost: >-
          They leave with a full cart and let it go a piece at a time, as each proves worthless. It takes you hours
          to follow the trail and get dressed.
    - id: rival-assurance-actuary
      name: Mr Osgood the actuary
      kind: character
      role: scholar
      personality: weary
      committed: >-
        Mr Osgood has calculated the likeliest way to {prize} to six decimal places. You hear that he was carried
        off afterwards with a wet towel round his head.
      scene:
        id: rival-assurance-actuary-fight
        kind: foe
        title: A statistical certainty
        text: >-
          A sad man on a shooting stick introduces himself as Mr Osgood, and fires a revolver, without looking, at
          the spot where you were about to step. He has a slide rule and a book of tables on his knee. People in
          your line of work, he says, dodge left, and are dead at thirty-four.
        goal: beat a man who has worked out everything you will do
        danger: death
        stranger: the actuary
        ways:
          - do: Toss a coin for every step, and rush him
            stat: running
            won: >-
              Left, left, backwards, left. He wastes three rounds on the sensible places, and you bowl him off his
              stick.
            lost: He has a chapter on coins. The next bullet takes yours out of the air.
          - do: Read his palm from here and tell him his own date
            stat: magic
            won: >-
              You name a Tuesday. It is the very one that he worked out years ago and has told to nobody, and the
              barrel begins to shake.
            lost: >-
              You foretell a long journey. He says that this is true of sixty-one per cent of people, and cocks the
              revolver.
          - do: Shoot the slide rule
            stat: bang
            won: >-
              It bursts into boxwood splinters. He is reduced to long division, and keeps having to put down the gun
              to carry the one.
            lost: He lifts it four inches just before you fire, and ticks something in the book.
        won: >-
          Mr Osgood checks his working. You ought to be dead, and if the tables can be wrong then he might do
          anything, even learn the trombone. He lays down the revolver and walks off, turning right.
        lost: >-
          He keeps you flat on your face until his watch says that you can no longer catch up. Then he folds his
          stick and wishes you an average day.
    - id: rival-assurance-brigade
      name: the Society's fire brigade
      kind: goons
      committed: >-
        A brass bell clangs away into the distance. Everything gives way to a fire brigade, and this one is clearing
        the road for {leader} until its pump seizes.
      scene:
        id: rival-assurance-brigade-fight
        kind: foe
        title: Policyholders only
        text: >-
          The Society still keeps its own firemen, and you have been classed as a hazard. Six of them run up in
          brass helmets with a hand pump, a ladder and a brimming tank. Four bend to the handles. The hose stiffens,
          and their captain unhooks his axe to deal with whatever is left standing.
        goal: avoid being put out
        danger: injury
        ways:
          - do: Unhook a fire pike from the ladder and take on the captain
            stat: swordplay
            won: You catch his axe under the beard and flick it away. On the backswing you unbuckle his braces.
            lost: He shortens your pike by a foot with every stroke, until you are threatening him with a peg.
          - do: Bend the hose double and hold on
            stat: strength
            won: >-
              The canvas swells behind your fists like a fed python, then splits beside the pump and flattens the
              men on the handles.
            lost: The hose picks you up, shows you to everyone and puts you down somewhere else.
          - do: Slip round and pin their own fire mark to your coat
            stat: espionage
            won: >-
              The little lead badge means that you are insured. Half the crew rush to save you from the other half.
            lost: You get the badge on. The captain reads its number and regrets that your cover lapsed in 1806.
        won: >-
          The captain surveys his sodden crew and declares you out of control. Regulations say that you must now be
          left to burn yourself out. They roll up the hose and go home.
        lost: >-
          They pump until the tank is dry, and chalk you as extinguished. Every map and match you own has to be
          dried separately.
    - id: rival-assurance-safe
      name: the self-collecting safe
      kind: equipment
      committed: >-
        You cross a pair of small, deep caterpillar tracks, ruled dead straight through everything in their way. The
        Society has used up its safe in making a short cut.
      scene:
        id: rival-assurance-safe-fight
        kind: foe
        title: Safe keeping
        text: >-
          Two tons of green enamelled safe come grinding at you on caterpillar tracks. The Society built it to fetch
          valuables out of burning banks. Its door hangs open, its padded tongs are reaching, and a hot little
          petrol engine hammers on its back. The inside is about your size and has no air holes.
        goal: stop the safe before it deposits you
        danger: death
        field: engineering
        ways:
          - do: Ride on the door and work out the combination
            stat: espionage
            won: >-
              It is 1741, naturally. The bolts shoot out while the door is still open, and it can only bang itself
              against its own frame.
            lost: You have three numbers when the door swings wide and tips you off in front of the tongs.
          - do: Put a bullet through the engine
            stat: bang
            won: The engine coughs a smoke ring and drops to one cylinder. The safe limps on in a curve.
            lost: It turns its face to you. The maker's plate guarantees it against exactly this, and is right.
          - do: Vault over the tongs and make it turn too fast
            stat: running
            knack: airborne
            won: You go over the top twice. It spins to follow, throws a track and knots its own tongs.
            lost: >-
              The tongs pluck you out of the air by your jacket, and you slide out of it just in time to snatch it
              back.
        won: >-
          The safe topples on its back, and something inside begins to tick. That is the time lock. It will be open
          for business again in ninety-nine years.
        lost: >-
          It hounds you in circles until it catches a dropped sixpence, shuts with satisfaction and grinds away to
          report. You are a long way from where you wanted to be.
  plans:
    - id: rival-assurance-plan-claims
      effect: surge
      secret: >-
        Comb the claims archive for every expedition that perished on this hunt, and plot their last addresses on a
        chart.
      sprung: >-
        A carbon copy blows against your leg. It lists seven earlier expeditions, all insured with the Society, and
        the exact spot where each became payable. Miss Thackrah has joined the dots and skipped to the end.
    - id: rival-assurance-plan-accident
      effect: trap
      secret: Take out a handsome accident policy on the competition, then arrange to collect on it.
      sprung: >-
        You find a neat chalk cross between your feet, and beside it a completed accident report. It has your name
        on it and today's date. The time given is about four seconds from now.
    - id: rival-assurance-plan-salvage
      effect: capture
      secret: Have a competitor certified a total loss, and crate up the remains as salvage.
      sprung: >-
        A clerk hands you a certificate stating that you have been written off. While you are reading it, four sides
        of a packing case go up around you, and somebody starts on the lid.
  speeches:
    press_on:
      - Your interest in this matter has been noted and filed. Kindly do not trouble to keep up.
      - I allowed three days for your interference. I find that I have two and a half left over.
      - Further to our last meeting, I am ahead. Yours faithfully.
    ambush:
      - Most accidents happen when people are standing exactly as you are now.
      - This is a routine inspection. You are going to fail it.
    steal:
      - Have you a receipt for that? No, I thought not.
      - That item is being kept in unsuitable conditions, by which I mean near you.
    bargain:
      - Without admitting liability, the Society is prepared to discuss a settlement.
      - I have costed crushing you, and talking comes out fourpence cheaper.
    accept:
      - That is within my discretion. Initial here, here and under the blot.
      - Adequate. You need not look so pleased, it is the highest mark I give.
    refuse:
      - Declined. You may appeal in writing, to me.
      - I had a better offer from a man who had just burned down his own warehouse.
    threatened:
      - I have told shipowners that they were not covered. Do go on.
      - Would you repeat that more slowly? It affects your premium.
      - If I am killed, there is a Miss Gedge. You would not care for Miss Gedge.
    questioned:
      - That is dealt with in the schedule to the appendix, which is not available to the public.
      - Enquiries are answered on alternate Wednesdays, in the order in which they were lost.
      - The Society neither confirms nor denies. It was founded for the purpose.
    flattered:
      - I am not permitted to accept gifts, and I am afraid that counts.
      - Somebody said as much in 1919. He turned out to have scuttled a dredger.
      - You overvalue me by about a tenth. Still, it was neatly put.
    other:
      - I shall put that under Sundries.
      - Two hundred years, and one line in red. I see it when I shut my eyes.
      - Quite. Would you stand a little to the left? You are depreciating something.
  advances:
    - A numbered label is tied to something that you were about to examine. The number is in the hundreds.
    - A bill reaches you for wear and tear to the trail. It was sent from a good deal further along it.
    - >-
      You come upon the remains of Miss Thackrah's elevenses, one biscuit's worth of crumbs. She has gained an hour
      on you since yesterday's.
    - >-
      The Society has cabled head office to clear a shelf. Somebody has thoughtfully sent you a copy, with the date
      underlined.
  victory: >-
    Miss Thackrah carries {prize} down six flights of stairs and puts it on a shelf between a salvaged figurehead
    and a bishop's teeth. She rules a double line in the ledger and switches off the light. Nobody will ever look at
    it again.
  defeat: >-
    Miss Thackrah pays off the claim of 1741 from her own savings, so that the books will balance. It comes to
    eighty guineas. She retires next morning to the seaside, where she is often seen frowning at the pier.

- id: rival-pictures
  name: Gargantua Pictures
  goal: film the real thing for the last reel of their epic, and blow it up in close-up
  leader:
    name: Vilma Strake
    text: >-
      A director three years into a six-week picture. A critic once wrote that her Babylon looked like cardboard,
      and she has not allowed a fake in front of her camera since, including the avalanche.
    voice: >-
      Hoarse, rapturous and pitched for a megaphone. She calls everyone darling and gives notes on their
      performance.
    role: blunderer
    personality: romantic
    scene:
      id: rival-pictures-showdown
      kind: foe
      title: The last reel
      text: >-
        Vilma Strake has {prize} on a plaster pedestal, beautifully lit, with a keg of blasting powder underneath.
        She rides above it on a camera crane, cranking with one hand and nursing the detonator in her lap.
        "Intruders!" she cries through the megaphone. "Oh, that's good. Keep coming, darlings."
      goal: rescue {prize} before she gets her shot
      danger: death
      ways:
        - do: Swing from the crane's counterweight
          stat: running
          knack: airborne
          won: >-
            Down you go and up goes she, very fast. The detonator leaves her lap and dangles by its wire, just out
            of reach.
          lost: >-
            You swing clean across the picture and out the other side. She asks if you could do it again with more
            yearning.
        - do: Shoot out her lamps
          stat: bang
          won: >-
            Three lamps burst in a row. She would sooner die than waste the explosion on bad light, and lets go of
            the plunger to scream for bulbs.
          lost: You hit one, and the shadows become magnificent. She weeps with gratitude and cranks faster.
        - do: Point out that the pedestal is the wrong century
          stat: books
          won: >-
            You give dates, and mention what the critics will say. She goes white and starts winding herself down to
            look.
          lost: >-
            She had it copied from the very book that you are quoting. The author is somewhere about, holding her
            coat.
      won: >-
        You have {prize} in your arms and twenty yards behind you when the keg goes up. It is the finest explosion
        of her career. Through the falling plaster you can hear the empty camera clicking, for the film ran out a
        moment before.
      lost: >-
        "Cut! It wants a sunset." She scoops up {prize} and is off to find one, leaving you in a fog of flash powder
        with a voucher for one day's work as Crowd.
  entrance: >-
    A blaze of lamps hits you in the face. "No, no, they look far too healthy," says a woman in jodhpurs, framing
    you with her thumbs. This is Vilma Strake of Gargantua Pictures, who needs {prize} for the last nine seconds of
    her film. She needs it only once. A boy goes by behind her with the dynamite.
  resources:
    - id: rival-pictures-legion
      name: the Tenth Legion of extras
      kind: goons
      outgunned: true
      committed: >-
        Forty Romans in wristwatches have been seen marching day and night with the studio's luggage on their
        shields. At the far end they all went down with blisters.
      scene:
        id: rival-pictures-legion-fight
        kind: foe
        title: A cast of dozens
        text: >-
          Forty Roman legionaries lock shields across your path. Their swords are wood, but they have drilled for
          three years without once being filmed and are now as good as the originals. An assistant with a whistle
          has promised a line of dialogue to whoever brings you down. Nobody has had lunch.
        goal: break the legion
        danger: injury
        field: warfare
        ways:
          - do: Take a wooden sword and challenge the centurion
            stat: swordplay
            knack: tradition
            won: >-
              You tap him under the arm, and his training takes over. He dies for two full minutes, and the front
              rank, not to be upstaged, dies with him.
            lost: You run him through quite clearly. He says that it missed, and thirty-nine witnesses agree.
          - do: Ask loudly whether they are getting overtime
            stat: negotiations
            won: A mutter runs along the shields. The left wing grounds its spears and elects a treasurer.
            lost: They are being paid in experience, says a man at the back, and they advance to give you some.
          - do: Give the Latin order for about turn
            stat: books
            won: >-
              Miss Strake had them drilled from the ancient manuals. The front ranks wheel smartly and march into
              the rear ones.
            lost: Your ending is wrong by one letter. They form a tortoise, and it comes straight at you.
        won: >-
          Somebody shouts that it's a wrap, and the rumour cannot be stopped. The Tenth Legion declines and falls in
          about a minute, leaving a heap of helmets and one sandal.
        lost: >-
          They march over you, and are sent back to do it again. After the eleventh take the whistle blows for
          lunch, and you are free to go.
    - id: rival-pictures-star
      name: Rex Delacourt
      kind: character
      outgunned: true
      role: scoundrel
      personality: romantic
      committed: >-
        Rex Delacourt has smiled at somebody in authority, and the studio has every permit it needs. He has had to
        stay behind and be engaged to her.
      scene:
        id: rival-pictures-star-fight
        kind: foe
        title: The Laughing Blade
        text: >-
          Rex Delacourt, star of sixteen pirate pictures, bounds into your way and tosses you his spare rapier. He
          has never lost a fight, and nobody has had the heart to tell him why. His reach is enormous and his point
          is real. A dresser hovers behind him with a mirror and a second shirt.
        goal: hand Rex Delacourt his first defeat
        danger: injury
        stranger: the film star
        ways:
          - do: Catch the rapier and fight him properly
            stat: swordplay
            won: >-
              He aims at your sword, as he always has. You aim at him. He stares at the slit in his sleeve and asks
              if that is allowed.
            lost: >-
              He spins round for no reason at all, and it is so foolish that it works. You are driven back ten
              paces, laughed at.
          - do: Borrow the mirror and show him his bad side
            stat: espionage
            knack: distraction
            won: He turns to correct it, and you move the glass. Soon he is fencing with his back to you.
            lost: He catches sight of himself and is greatly encouraged.
          - do: Get inside his guard and pick him up by the sash
            stat: strength
            won: He rises out of his boots, which stay where they are and prove to have been four inches of him.
            lost: >-
              He takes it for the lift from the ballroom scene, strikes an attitude overhead and lands behind you.
        won: >-
          Rex sits down, breathing hard, with his hair on sideways. He has lost, and felt something, and he believes
          that it may have been acting. He leaves at once to give the world his Hamlet.
        lost: >-
          He pins your coat to your luggage and delivers the whole closing speech from The Crimson Mizzen. Then he
          signs a photograph, tucks it in your pocket and bounds away.
    - id: rival-pictures-wind
      name: the hurricane machine
      kind: equipment
      committed: >-
        A gale passes in the distance, about twelve feet wide. The studio has rigged a sail in front of its
        hurricane machine and is running the bearings red hot.
      scene:
        id: rival-pictures-wind-fight
        kind: foe
        title: Weather by arrangement
        text: >-
          Two stagehands wheel up an aeroplane engine in a wire cage and swing the propeller. Your cheeks move back
          towards your ears. A cable runs from the throttle to a man in goggles, who is working through a row of
          sacks marked SNOW, LEAVES, SAND and, at the far end, CUTLERY.
        goal: shut off the hurricane before he reaches the last sack
        danger: injury
        field: engineering
        ways:
          - do: Lean into the gale and heave the trolley round
            stat: strength
            won: >-
              You arrive almost horizontal and get a shoulder under the frame. The storm swings about, and the
              stagehands leave with it.
            lost: You walk as hard as you can for a minute, and finish a yard further off, covered in leaves.
          - do: Whistle the wind down, as sailors do
            stat: magic
            knack: tradition
            won: A wind is a wind, whoever made it. This one comes to heel, then turns and worries its own engine.
            lost: You have remembered the tune for calling it up.
          - do: Work round the side and hit the man in goggles
            stat: biff
            won: >-
              He goes over backwards with the cable round his ankle. The engine howls, and a blade chips itself on
              the cage.
            lost: He sees you coming and opens the sand. You land a fine blow on a sack.
        won: >-
          The machine shakes off its chocks, takes a short run and flies for the first time since the war. It is a
          brief flight. Cornflake snow goes on settling long after the crash.
        lost: >-
          You are bowled away like a hat, with forks going by. By the time the petrol runs out and you have walked
          back, the crew has packed up and gone.
    - id: rival-pictures-double
      name: Dot Kowalik the stunt double
      kind: character
      role: infiltrator
      personality: weary
      committed: >-
        People keep telling you that you have already been through, asked all the questions and left by the window.
        Dot Kowalik has done it so well that she is laid up with your blisters.
      scene:
        id: rival-pictures-double-fight
        kind: foe
        title: Your own worst enemy
        text: >-
          Somebody is coming towards you in your clothes, with your walk. Dot Kowalik has fallen off things for
          every star in the business, and now she is to replace you. She has padded knees, a make-up case and a belt
          of live squibs. She draws a pistol, scratching her ear just as you are scratching yours.
        goal: remain the only one of you
        danger: injury
        stranger: the stunt double
        ways:
          - do: Set off the squibs on her belt
            stat: bang
            won: >-
              They go off all the way round like a string of crackers. From sheer habit she flings away the pistol
              and falls down.
            lost: She clutches her chest and drops. You hurry over, appalled, and she trips you.
          - do: Make her copy a leap that she hasn't rehearsed
            stat: running
            knack: airborne
            won: >-
              You jump with no technique whatever. No professional could land like that, and it is a while before
              she gets up from trying.
            lost: She does it alongside you, adds a somersault, and is waiting when you come down.
          - do: Raid the make-up case and pass yourself off as her
            stat: espionage
            won: >-
              You tell her wearily that you'll take it from here. It has been a long week of being other people, and
              she has handed over the wig before she thinks.
            lost: >-
              You achieve a fair likeness of somebody's aunt. She offers you some advice about blending, along the
              barrel.
        won: >-
          Dot peels off your eyebrows. She has been you for two days, she says, and it is the most dangerous job she
          ever had. She is going back to being thrown off trains.
        lost: >-
          She ropes you up with a trick knot and goes off to be you in public. The knot lets go after an hour. The
          apologies take longer.
  plans:
    - id: rival-pictures-plan-prop
      effect: mislead
      secret: >-
        Have the props department age a plaster antiquity with cold tea, and plant it where it will be discovered.
      sprung: >-
        Something has been nagging you about one of your best clues, and at last you place it. You saw it at the
        cinema, two years ago, behind a dancing girl. The props department has sent you the wrong way.
    - id: rival-pictures-plan-reaction
      effect: trap
      secret: Hide a camera, rig a genuine calamity, and get a scream that no actor could fake.
      sprung: >-
        There is a strip of white tape under your toes, and somewhere close a camera is purring. A clapperboard
        snaps. "And remember, darling," calls a distant megaphone, "you suspect nothing."
    - id: rival-pictures-plan-retake
      effect: reinforce
      secret: Wire the backers that the picture is nearly finished, and spend the fresh money on a retake.
      sprung: >-
        A messenger presses some pink pages into your hand. The script has been revised, the backers have paid up,
        and the scene in which the studio lost something has been cut. Everyone is to go again from the top.
  speeches:
    press_on:
      - We are losing the light, darlings, and you are losing everything else!
      - I have seen the rushes, and I am afraid your part is getting smaller.
      - Stay just as you are, tiny and far behind. It gives the thing scale.
    ambush:
      - Places, everybody! You needn't act, darling, it is really going to happen.
      - The middle of the picture drags, so I have written in a massacre.
    steal:
      - Who gave them that? It is much too good for a supporting player.
      - Look at the wear on it. You can't buy that, and I don't propose to.
    bargain:
      - Take five, everyone. You and I are going to have a little story conference.
      - Sworn enemies, forced to do business! I have gooseflesh. Come closer, you're out of frame.
    accept:
      - Yes! Print it, before somebody thinks.
      - I hate it, I hate it, I adore it. We'll say it was my idea.
    refuse:
      - I didn't believe a word, and nor would the balcony.
      - Thank you, we have your photograph. Next!
    threatened:
      - Again, but lower, and don't do that with your hands.
      - I owe four million dollars to men with no necks. You are a holiday.
      - Oh, the eyes! Why does nobody give me that when I am paying them?
    questioned:
      - And spoil the ending? Buy a ticket like everyone else.
      - Nobody wants explanations, darling. That is when they go out for ices.
      - It is all in the script, and as soon as there is one I shall look.
    flattered:
      - Genius is such a tired word. Still, let it lie there a moment.
      - You saw it? The seven-hour version? Somebody fetch this person a chair.
      - Louder, and towards the man from the newspaper.
    other:
      - Lovely. We'll put music over it.
      - Cardboard, he wrote. I built that Babylon with my own two thousand men.
      - Is that the line? It doesn't sound like something a person would say.
  advances:
    - >-
      Spent flashbulbs crunch underfoot. Something here that was perfectly ancient has been repainted to look more
      so.
    - >-
      A film magazine turns up with Vilma Strake on the cover, pointing. She is pointing at something that you have
      not found yet.
    - A dull thud reaches you from far ahead, and then a second, larger one. They are rehearsing.
    - >-
      Somebody has pasted up a poster of {prize} in flames. A strip across the corner says COMING SOON, and a newer
      strip says SOONER.
  victory: >-
    It takes nine seconds and sixty pounds of powder, and there is nothing left of {prize} to sweep up. The picture
    opens at Christmas. The leading critic admires the costumes, but feels that the treasure at the end is an
    obvious model.
  defeat: >-
    The backers seize the negative, and an office boy cuts it down to the parts with you in them. It is the comedy
    of the year. Vilma Strake accepts the statuette with a face like granite, and bites it to see if it is real.

- id: rival-duchy
  name: the Court of Lesser Ostrelia
  goal: make it their crown jewel, since a country with a treasure has to be put back on the map
  leader:
    name: Marshal Casimir Dobrany
    text: >-
      Regent of a duchy that was left out of the peace treaty by a typist. He has governed it for fifteen years from
      a boarding house, and carries its soil about with him in a window box.
    voice: >-
      Ringing parade-ground courtesy, with a crack in it whenever he mentions home. He says we, and means the
      nation.
    role: veteran
    personality: hopeful
    scene:
      id: rival-duchy-showdown
      kind: foe
      title: The frontier
      text: >-
        The Marshal has set {prize} down among the geraniums in his window box, where it is on Ostrelian soil. He
        lowers a striped pole, a yard long, across the front. Then he winds up a gramophone, puts on the national
        anthem and draws a sabre that has been sharpened every morning for fifteen years.
      goal: invade Lesser Ostrelia and carry off {prize}
      danger: death
      field: warfare
      ways:
        - do: Salute, take up the frontier pole and cross swords
          stat: swordplay
          knack: tradition
          won: >-
            Nobody has done him the honour in years. His eyes fill, he misjudges a parry, and you drive him clean
            out of his own country.
          lost: He has been waiting since 1919 for somebody to try. You are repulsed along the entire border.
        - do: Nudge the gramophone on to the solemn verse
          stat: espionage
          knack: distraction
          won: >-
            No Ostrelian may move during the ninth verse. He stands at the salute, quivering, and follows you with
            one eye.
          lost: The needle lands in the fourth verse, which is the one about charging.
        - do: Pick up the whole country and walk off with it
          stat: strength
          won: >-
            It has just been watered, but you get it to your chest. He dares not strike for fear of hitting the
            capital.
          lost: He plants one boot in the northern provinces, and the nation stays where it is.
      won: >-
        You brush the soil of Ostrelia off {prize}. The Marshal stands a geranium upright and firms it in with his
        thumbs. It is something, he says, to have been invaded. It shows that one is there.
      lost: >-
        He declares a victory and a public holiday, shoulders the window box with {prize} in it, and quick-marches
        away. You are left holding a deportation order.
  entrance: >-
    A bugle sounds, slightly flat. An old soldier in a beautifully darned uniform sets a window box at your feet,
    steps into it and addresses you from there. He is Marshal Dobrany, this is all that remains of Lesser Ostrelia,
    and the nation requires {prize}. He regrets that you are therefore at war.
  resources:
    - id: rival-duchy-hussars
      name: the Bicycle Hussars
      kind: goons
      outgunned: true
      committed: >-
        Far off, twelve bicycle bells ring the advance. The Hussars are carrying dispatches in relays, and will ride
        until they are down to the rims.
      scene:
        id: rival-duchy-hussars-fight
        kind: foe
        title: The last charge of the Hussars
        text: >-
          The horses were sold to pay the landlady, but the regiment goes on. Twelve hussars in fur hats wheel their
          bicycles into line, mount, and lower their lances. A cornet wobbles in front with the colours. They come
          on at the walk, then the trot, and then with a terrible clicking they change into top gear.
        goal: survive a cavalry charge
        danger: injury
        field: warfare
        ways:
          - do: Run for it, then turn sharper than a bicycle can
            stat: running
            won: >-
              You jink at the last instant. The inside man turns, the outside man does not, and five of them become
              one object.
            lost: They have had fifteen years of city traffic. They signal, turn, and are still behind you.
          - do: Swing your bag at the end man in the line
            stat: biff
            won: He topples into his neighbour, who passes it on. There is a noise like a harp falling downstairs.
            lost: >-
              He takes the bag on his lance, carries it round in a wide circle and drops it in front of you, with a
              salute.
          - do: Recall how infantry stops cavalry, and form square
            stat: books
            won: >-
              It is a very small square, but no horse will charge one, and the Hussars are loyal to the memory. They
              shy, and several are thrown.
            lost: It is true that no horse will charge a square. The bicycles do not mind at all.
        won: >-
          The colours are furled. There is not a round wheel left in the regiment, and a hussar cannot be seen to
          walk. They disband on the spot, with kisses, and the cornet sounds the Last Post on his bell.
        lost: >-
          They ride rings round you until their lamps need lighting, then retire in good order. Your belongings are
          spread over a quarter of a mile, with tyre marks.
    - id: rival-duchy-cannon
      name: the state cannon
      kind: equipment
      committed: >-
        One enormous boom rolls in from the distance. Whatever stood in the Marshal's way has had the whole of the
        national powder reserve.
      scene:
        id: rival-duchy-cannon-fight
        kind: foe
        title: A salute of one gun
        text: >-
          The Dowager was cast in 1640 and has cherubs round her muzzle. A very old gunner has hauled her here on
          pram wheels, and is ramming home the state teaspoons for want of shot. He sets down an open powder horn,
          squints at you along the barrel and blows on his slow match.
        goal: silence the Dowager
        danger: death
        field: warfare
        ways:
          - do: Get under the muzzle and heave it upwards
            stat: strength
            won: >-
              She fires straight up and sits down hard on her own wheels. For some time afterwards it rains spoons.
            lost: >-
              She weighs as much as a small church. You dive aside, and a service for twenty-four goes through the
              place where you were.
          - do: Flick a light into the powder horn
            stat: bang
            won: >-
              The horn takes off like a rocket and chases the gunner twice round his gun, removing a cherub on each
              lap.
            lost: >-
              The powder is as old as the gunner. It fizzes, smells of eggs and goes out, and he opens a fresh horn.
          - do: Speak the gun-founder's charm written round her barrel
            stat: magic
            knack: tradition
            won: >-
              The words forbid her to harm anyone who can say them. She swallows her own charge with a gulp, and
              smoke leaks from a new crack.
            lost: You say it with great feeling. It is the name and address of the foundry.
        won: >-
          With a long, low note, the Dowager splits from lip to breech. The gunner takes off his cap. She will make
          a good bell, he says, and he always did want to hear her say something else.
        lost: >-
          You lie low through a full royal salute of twenty-one rounds, with twenty minutes for reloading between
          each. At last the pram wheels squeak away.
    - id: rival-duchy-admiral
      name: Admiral Zelenka
      kind: character
      role: blunderer
      personality: hopeful
      committed: >-
        Admiral Zelenka has plotted the Court's course by dead reckoning, and two enormous errors have cancelled
        out. She has gone to lie down.
      scene:
        id: rival-duchy-admiral-fight
        kind: foe
        title: Prepare to be boarded
        text: >-
          Ostrelia had no coast, so Admiral Zelenka learned her trade by post. She bears down on you under a cocked
          hat, with Lesson Twelve in one hand and a loaded harpoon gun in the other. An anchor trails from her belt
          on six feet of chain. She hails you, and orders you to heave to.
        goal: sink the Ostrelian navy
        danger: injury
        stranger: the admiral
        field: seafaring
        ways:
          - do: Quote the rules of navigation and claim right of way
            stat: books
            won: >-
              You are on the starboard tack, and she knows it. She goes about, fouls her own chain and drops the
              harpoon gun on her foot.
            lost: That is Lesson Thirteen, which never arrived. She holds her course.
          - do: Ram her amidships
            stat: biff
            won: She takes it just above the belt and develops a heavy list. The harpoon goes off through her hat.
            lost: Under the gold braid she is wearing two cork lifejackets. You rebound.
          - do: Describe the real sea to her, swell by swell
            stat: negotiations
            won: >-
              You take her slowly up and slowly down, and mention fried bacon. She turns green and grips her own
              anchor for support.
            lost: She listens with shining eyes, and is so much inspired that she fires a shot across your bows.
        won: >-
          The Admiral strikes her handkerchief. Lesson Twelve is clear that she must go down with her ship, so she
          sits, slowly, saluting. As far as she is concerned she is now at the bottom, and out of the war.
        lost: >-
          The harpoon line goes three times round you and is made fast to the anchor. She has had full marks for
          knots. It is hours before you are under way again.
    - id: rival-duchy-poisoner
      name: the Hereditary Poisoner
      kind: character
      outgunned: true
      role: infiltrator
      personality: curious
      committed: >-
        Every official between the Court and {prize} has been sent a cake, and is now asleep. It took the Hereditary
        Poisoner's last egg.
      scene:
        id: rival-duchy-poisoner-fight
        kind: foe
        title: One lump or two
        text: >-
          A plump young man has unfolded a tea table in your path. He is the fourteenth Hereditary Poisoner, and you
          are his first. The poison was on his visiting card, which you are holding, but the antidote is in one of
          these three cups. His rings rattle with nerves. He keeps a cake fork ready and the family recipe book at
          his elbow.
        goal: get the antidote and put the Poisoner out of business
        danger: death
        stranger: the young man with the teapot
        ways:
          - do: Praise his baking until he gives something away
            stat: negotiations
            won: >-
              Nobody has ever stayed for a second slice. He blushes, and moves the two wrong cups out of your reach
              without noticing.
            lost: He is so pleased that he gives you the recipe, and you put down the cake.
          - do: Read the tea leaves in all three cups
            stat: magic
            won: >-
              Two cups show no future at all. The third shows a long journey, and he goes pale as you hook it
              towards you.
            lost: All three say that you will meet a plump young man.
          - do: Take the butter knife and fence him for the recipe book
            stat: swordplay
            won: >-
              You trap his fork, twist, and spear the book. It falls open at Remedies, a page that has never been
              used.
            lost: >-
              He has been trained with cutlery since the cradle. You lose the knife in three passes, and your lips
              are tingling.
        won: >-
          The right cup tastes of liquorice, and the numbness lifts. The Poisoner bursts into tears of relief. He
          pulls off his rings one by one and goes away to open a tea shop.
        lost: >-
          You topple into the sugar. Hours later you wake under the tablecloth, perfectly well, with a note pinned
          to you. He has muddled drachms and scruples again, and is so sorry.
  plans:
    - id: rival-duchy-plan-immunity
      effect: surge
      secret: Post the entire government ahead in the diplomatic bag, which nobody may open or delay.
      sprung: >-
        You remember a huge canvas sack that was hurried past you a while ago, sealed with red wax and marked
        DIPLOMATIC. It was humming an anthem. Nobody has been allowed to delay it for so much as a minute.
    - id: rival-duchy-plan-border
      effect: capture
      secret: Sprinkle a pinch of the homeland in the enemy's path, and arrest whoever treads on it without a visa.
      sprung: >-
        You step on a little patch of potting soil. Whistles shrill. You have entered Lesser Ostrelia without
        papers, and two customs officers drop the state prison over your head. It was built for a large parrot.
    - id: rival-duchy-plan-medals
      effect: reinforce
      secret: Pawn the medals, all forty-one, and use the money to call up the reserves.
      sprung: >-
        You glimpse the Marshal through a spyglass, and his tunic is bare, with rows of dark patches where the
        medals hung. He has spent them well. Something that you had thought finished is back on parade.
  speeches:
    press_on:
      - Ostrelia is on the march! It takes us very little time to get ready.
      - We present our compliments, and have the honour to be a long way in front of you.
      - Do not be downcast. You are being beaten by an entire nation.
    ambush:
      - You are surrounded, so far as our numbers allow.
      - The declaration of hostilities went by second-class post. I am sorry if we have arrived before it.
    steal:
      - That is requisitioned for the war effort. You will be mentioned in a speech.
      - A handsome object. It would double the contents of the National Museum.
    bargain:
      - This is a flag of truce. Kindly overlook the laundry mark.
      - Let us hold a conference, and this time I shall watch the typist.
    accept:
      - A treaty! With our name in it! Give me a moment, it is only the dust.
      - The cabinet has met, in my head, and the motion is carried.
    refuse:
      - We said no to Napoleon. He did not hear, but we said it.
      - I could not look the geraniums in the face.
    threatened:
      - I have been abolished, my friend. What have you got that comes after that?
      - An ultimatum! We have not been sent one for years. May I keep it?
      - I held the Plum Bridge for three days with eight men and a brass band. Begin when you like.
    questioned:
      - That is a state secret. We have only the one, and must make it last.
      - You must apply to the Foreign Minister, who is on nights at the Hotel Splendide.
      - Name, rank and principal exports are all that I am obliged to give. Plums.
    flattered:
      - You have heard of us? Say it again, with the stress on the second syllable.
      - In happier days that would have got you a small castle.
      - You are gallant, and it will be a real sorrow to run you through.
    other:
      - At home, about now, they will be bringing in the plums. I am told that it is called something else.
      - The nation has heard you, and is not sure what you mean.
      - Stand up straight when you say that. History may be looking.
  advances:
    - A paper flag on a cocktail stick marks the way ahead. This spot was annexed some hours ago.
    - A letter reaches you with an Ostrelian stamp on it, painted by hand. It already shows {prize}.
    - You find a single geranium petal and the prints of boots, much mended, marching in perfect step.
    - An anthem drifts back from a long way ahead. They have added a verse, and you come out of it badly.
  victory: >-
    With {prize} on the table, the Powers have to find the Marshal a chair. Lesser Ostrelia goes back on the map,
    just under the staple. Its first act is to wall the treasure up in the citadel for ever, and its second is to
    ban you.
  defeat: >-
    The Marshal goes back to the boarding house and puts the nation out on the sill. That spring a seed from the old
    soil comes up, and is a plum. He informs the Powers that Ostrelia is expanding.

- id: rival-circle
  name: the Thursday Circle
  goal: give it to the voice at their seances, which has promised to come through in person
  leader:
    name: Mrs Lavinia Orme
    text: >-
      For twenty years she was a contented fraud, with a spirit guide called Uncle whom she made up on a bus. Last
      winter Uncle began answering before she had moved her foot, and he wants something.
    voice: >-
      Cosy and confiding, with fright underneath. She breaks off to listen to someone just behind your shoulder.
    role: infiltrator
    personality: slippery
    scene:
      id: rival-circle-showdown
      kind: foe
      title: Is there anybody there
      text: >-
        Mrs Orme sits at a card table with {prize} before her, inside a ring of seven candles. The chair opposite is
        empty, and creaks. A dent is deepening in its cushion, a pipe has lit itself, and there is beginning to be a
        waistcoat. "Don't come any nearer, dear," she whispers. "He's nearly got his hands."
      goal: take {prize} off the table before Uncle can pick it up
      danger: death
      field: religions
      ways:
        - do: Close the sitting, snuffing the candles in proper order
          stat: magic
          knack: tradition
          won: >-
            You go against the clock, saying goodnight to each. The waistcoat loses its buttons one by one, and the
            pipe dips.
          lost: >-
            Each flame comes back as you reach for the next. One of them comes back on your cuff, and something
            chuckles.
        - do: Tell her that she made him up and can do it again
          stat: negotiations
          won: >-
            She wets her lips and remarks that Uncle always had a shocking bad back. There is a crack from the
            chair, and a howl.
          lost: She opens her mouth to try. The voice that comes out is a man's, and it tells you to run along.
        - do: Punch just above the waistcoat
          stat: biff
          won: There is exactly enough chin. The chair goes over backwards, and frost flowers across your knuckles.
          lost: >-
            That part has not arrived yet. Your arm goes in to the elbow, and somebody on the other side shakes your
            hand.
      won: >-
        The candles go out together and you have {prize}, so cold that it smokes. A pipe clatters on the table. Mrs
        Orme listens hard to the silence, and for the moment it is only that.
      lost: >-
        The table rises with Mrs Orme and {prize} aboard and sails off at the height of a tram. She looks back at
        you over her shawl, mouthing something that may be help.
  entrance: >-
    Three knocks sound on nothing at all. A small woman in a shawl is standing where they came from, holding a cup
    and saucer. She is Mrs Orme, of the Thursday Circle, and Uncle says that you are to leave {prize} alone. She
    tells you what you dreamed last night. "I used to have to look things up," she adds miserably.
  resources:
    - id: rival-circle-sitters
      name: the regular sitters
      kind: goons
      outgunned: true
      committed: >-
        The sitters have held hands over a map for three nights running, and the pointer has burned a hole in the
        right place. None of them can be woken.
      scene:
        id: rival-circle-sitters-fight
        kind: foe
        title: Do not break the circle
        text: >-
          Two colonels, a dentist and five widows have joined hands around you. Their eyes are rolled up white and
          their toes only just touch the ground. They begin to revolve, singing a hymn rather slowly, and the ring
          shrinks with each verse. The widows have hatpins. The dentist is peeping.
        goal: break the circle
        danger: injury
        ways:
          - do: Prise the two colonels apart
            stat: strength
            won: >-
              Their hands part with a blue spark. Everybody drops an inch, and one colonel demands to know where his
              club has gone.
            lost: The ring lifts you off your feet and takes you round for a verse and a chorus.
          - do: Throw your voice, and be somebody's late husband
            stat: espionage
            knack: distraction
            won: >-
              You say that you are Harold and that the money is in the piano. Three of the widows had a Harold, and
              all three let go.
            lost: You announce that you are Harold. A voice beside your ear says that it doesn't think so.
          - do: Fire a shot over their heads to wake them
            stat: bang
            won: The colonels are flat on their faces before they are awake, and they take half the ring with them.
            lost: The bang comes out as a small cough. The bullet hangs overhead, going round with the hymn.
        won: >-
          The sitters blink at one another in their good clothes. They only came on Thursdays for the company, says
          a widow, and there is no reason why it shouldn't be whist. They leave to find a fourth.
        lost: >-
          The ring closes, and you are suddenly very comfortable. You come to yourself alone, hours later, on the
          last line of the hymn.
    - id: rival-circle-table
      name: the turning table
      kind: equipment
      committed: >-
        The prints of three clawed feet lead away at a gallop. The Circle is riding its dining table across country,
        and will have it in splinters by the end.
      scene:
        id: rival-circle-table-fight
        kind: foe
        title: Solid mahogany
        text: >-
          A round dining table walks up on three clawed feet, with its fringed cloth swinging and a carving set
          still laid. It used to need wires. It paws the ground, raps once for yes although nobody has asked it
          anything, and lowers its edge to the level of your ribs.
        goal: break the table's spirit, or its legs
        danger: injury
        ways:
          - do: Leap on top and ride it to a standstill
            stat: running
            knack: airborne
            won: >-
              It bucks, spins and tries to roll on you. You hang on by the rim until it stands trembling, in a
              lather of beeswax.
            lost: You land well, but on the cloth, and it performs the old trick of whipping that away.
          - do: Snatch the carving knife and play the matador
            stat: swordplay
            won: >-
              It thunders past under your arm, and you score it from edge to edge. It limps round to look at its
              French polish.
            lost: The knife sticks in the top and is carried off. Now the table has a horn.
          - do: Ask it questions that it is bound to answer
            stat: magic
            won: >-
              It has to stop and rap. You ask it to spell out its full name and its mother's, and a leg works loose
              on the second Z.
            lost: You ask whether it comes in peace. It raps twice, very near your foot.
        won: >-
          Something goes out of the table with a sigh and a smell of pipe smoke. It settles on its feet, a little
          crooked, and is furniture. It will puzzle whoever finds it here.
        lost: >-
          It backs you up against your own luggage and leans. There you stay until a far-off dinner gong calls it
          away.
    - id: rival-circle-sleeper
      name: Big Clement the sleepwalker
      kind: character
      role: blunderer
      personality: weary
      committed: >-
        A huge man in a nightshirt has been seen walking dead straight towards {prize}, with the Circle trotting
        behind. He went on until he met a bed.
      scene:
        id: rival-circle-sleeper-fight
        kind: foe
        title: Let sleeping giants lie
        text: >-
          Big Clement is a piano mover who came to Mrs Orme about his insomnia, and has not been awake since March.
          He pads towards you in a nightshirt with his arms out, snoring. Somebody has told him that you are a
          piano, and wanted on the fifth floor. A stopped alarm clock hangs round his neck.
        goal: wake Big Clement before he takes your legs off for the stairs
        danger: injury
        stranger: the sleepwalker
        ways:
          - do: Tiptoe in under his arms and wind the clock
            stat: espionage
            won: >-
              It goes off beneath his chin. He slaps at it, hits himself like a falling door, and one eyelid comes
              unstuck.
            lost: >-
              You get two turns of the key. He gathers you up, pats you for loose keys of your own, and you barely
              wriggle out.
          - do: Talk to him like a foreman
            stat: negotiations
            won: >-
              You call left a bit, left a bit, mind the banister. He backs carefully down five flights that are not
              there and falls over at the bottom.
            lost: You tell him that it's the wrong address. He has heard that from pianos before.
          - do: Slap him awake, using both hands
            stat: biff
            won: >-
              The snore catches, changes gear and stops. He sways, and mumbles that he'll be down in five minutes.
            lost: He smiles, calls you Mabel and turns over, standing up. You are nearly underneath.
        won: >-
          Clement opens his eyes and asks what time it is. You tell him the month. He has never felt so rested, and
          he sets off home at once, because he left something on the gas.
        lost: >-
          He wraps you in a quilt, straps it, and carries you a very long way in the wrong direction. Then he waits
          for a tip, sighs and sleepwalks off.
    - id: rival-circle-photographer
      name: Miss Ito the spirit photographer
      kind: character
      role: scholar
      personality: curious
      committed: >-
        Miss Ito has left her shutter open all night and obtained a clear picture of next week. It cost her every
        plate she had, but the Circle now knows which way to go.
      scene:
        id: rival-circle-photographer-fight
        kind: foe
        title: Hold quite still
        text: >-
          A flash goes off, and you can see your buttons through your hand. Miss Ito used to put ghosts into
          photographs. She has since found that the process runs both ways, and is keen to publish. She drops the
          plate in a rack, refills her tray of magnesium and ducks under the black cloth. Three exposures usually do
          it.
        goal: stay out of the picture
        danger: death
        stranger: the photographer
        field: art
        ways:
          - do: Touch off her whole tin of magnesium
            stat: bang
            won: >-
              For an instant there are no shadows anywhere. Her fresh plates are fogged, and she comes out from
              under the cloth with no fringe.
            lost: It goes up just as she squeezes the bulb. She thanks you. Your feet have become rather faint.
          - do: Keep moving, so that you come out as a blur
            stat: running
            won: >-
              You hop, duck and wag your head. She spoils four plates and, swinging round after you, puts a leg
              through her own bellows.
            lost: She says to watch the birdie, and a lifetime's habit stops you dead.
          - do: Find the chemical in her kit that will wipe the plate
            stat: books
            won: >-
              You know the red crystals by their Latin. Your likeness runs off the glass, and the weight drops back
              into your boots.
            lost: You have picked the fixer. She calls out that it wants about five minutes.
        won: >-
          The tripod folds, the rack goes over and the lens cracks across. You are solid again. So are a postman and
          two spaniels, out of the older plates, and Miss Ito leaves at a run with the postman behind her.
        lost: >-
          She runs out of magnesium with a third of you still to go, and packs up crossly. It is hours before you
          are dense enough to lift your own bag.
  plans:
    - id: rival-circle-plan-writing
      effect: mislead
      secret: Have Uncle borrow a sleeping hand and make a small alteration to the enemy's notebook.
      sprung: >-
        One of your clues is in your own handwriting, yet you have never crossed a seven like that. The page smells
        of pipe tobacco. You have been following something that you wrote in your sleep, to dictation.
    - id: rival-circle-plan-departed
      effect: surge
      secret: Call up a porter who died on the last expedition, and keep him talking until he gives directions.
      sprung: >-
        A cold patch of air goes by, complaining about its feet. The Circle has raised somebody who carried the bags
        on this route three hundred years ago, and he has shown them the short way.
    - id: rival-circle-plan-cabinet
      effect: capture
      secret: Use the spirit cabinet, which once produced tambourines, to fetch a living person.
      sprung: >-
        You blink, and it stays dark. There is black velvet against your nose, a cord round your wrists and a
        tambourine in your lap. Back where you were standing, a bunch of wax violets drops to the ground.
  speeches:
    press_on:
      - I'm getting a message for you, dear. It's too late. That's all of it.
      - We can't stop. Uncle doesn't sleep, you see, so he doesn't see why I should.
      - I see a long journey for you, and somebody else's footprints all the way.
    ambush:
      - Uncle said you'd stand just there. I did hope he'd be wrong for once.
      - Such a lot of people on the other side are longing to meet you.
    steal:
      - That has a very unhappy vibration, dear. I had better mind it for you.
      - Things do go missing round me. It used to be up my sleeve, and now I don't know where they go.
    bargain:
      - Quickly, while he's not attending. You and I might come to an arrangement.
      - I sense that you are about to receive an offer from a small, tired woman.
    accept:
      - One knock. That's a yes, and I shouldn't ask him twice.
      - That will do nicely. Don't shake hands, dear, there's somebody using mine.
    refuse:
      - I'd have said yes myself. But look what he's done to the milk.
      - The influences are against it, and so is common sense.
    threatened:
      - Kill me and I'd be shut in with him. No thank you, I shall duck.
      - I've been raided by the police in three counties, and I sold the inspector a message from his mother.
      - Oh, don't. He's writing it down.
    questioned:
      - It's all going misty. It does that when people are direct.
      - I'm getting the letter J. Does that mean anything to you? It generally does.
      - He says I'm not to tell you, and he says it from inside my teeth.
    flattered:
      - I was good, wasn't I? Thirty feet of muslin, and nobody ever saw where I kept it.
      - You have a lovely aura. I say that to everyone, but lately I can see them.
      - How kind. He doesn't like people being kind to me, so mind your head.
    other:
      - I'm sorry, dear, could you say that again? You were both talking at once.
      - I only gave him a pipe to make him homely. I never gave him all those fingers.
      - Yes, your grandmother thought you'd say that.
  advances:
    - Three knocks sound from a long way ahead. Yesterday you could hear them much more clearly.
    - You find a teacup, still warm, with an excellent map in the leaves. It slides into sludge as you look.
    - >-
      The Circle has camped here. Every cup has been washed up and put away but one, which is hanging in the air,
      being stirred.
    - Your breath smokes for a moment, and a comfortable voice says that it won't be long now.
  victory: >-
    On Thursday, {prize} is laid on the table and the lamp turned down. When it is turned up there is no treasure,
    and a stout gentleman is helping himself to seed cake. He has since taken a house, and is standing for
    Parliament. Mrs Orme does his typing.
  defeat: >-
    Uncle sulks, dwindles to a tapping in the pipes, and is finally cured by a plumber. Mrs Orme sits down in the
    dark that Thursday and asks if there is anybody there. There is nobody at all. She has never given a happier
    performance.

- id: rival-armaments
  name: Halcyon Armaments
  goal: find out what has made it last so long, and sell the answer to both sides of the next war
  leader:
    name: Dr Anselm Roake
    text: >-
      Halcyon's director of research is a gentle vegetarian who carries spiders out of doors. He has never seen a
      battlefield, and thinks of the last war as a promising experiment that was stopped too soon.
    voice: >-
      Soft, friendly and truly interested, like a good family doctor. He never threatens, and asks how things feel.
    role: scholar
    personality: curious
    scene:
      id: rival-armaments-showdown
      kind: foe
      title: Testing to destruction
      text: >-
        Dr Roake has clamped {prize} to a steel bench, in the path of a diamond saw that advances by clockwork. He
        watches through a screen of armoured glass, eating an apple. A ring of copper coils hums between you and the
        bench. He tosses the core across it, and notes how long the ash takes to fall.
      goal: get {prize} off the bench before the saw reaches it
      danger: death
      field: engineering
      ways:
        - do: Find the mistake in his wiring, and tell him
          stat: books
          won: >-
            The third coil is wound backwards. He is delighted, and has switched off half the ring to look before he
            remembers why it was on.
          lost: He put that one in on purpose, to see who would notice. He writes down your time.
        - do: Dive between the coils as the hum dips
          stat: running
          knack: airborne
          won: >-
            You go through with your hair on end and land against the bench. The saw jumps its rail and starts on
            the clamp.
          lost: The hum comes back early. You pull up with your bootlaces smoking.
        - do: Put shot after shot into one spot on his screen
          stat: bang
          won: >-
            It is Halcyon glass, guaranteed for five rounds. At the sixth he has to let go of the controls and get
            under the bench.
          lost: >-
            The bullets stand in the glass like currants. He measures them, and asks if you would try from a little
            closer.
      won: >-
        The coils die, the clamp springs and {prize} is yours, without a scratch. Dr Roake finds that his hands are
        shaking. He takes his own pulse. "So that is what it's like," he says.
      lost: >-
        He stops the saw himself, a hair short. There is too much vibration here for good work. He packs {prize} in
        cotton wool and strolls away, and the coils keep you where you are until their battery fails.
  entrance: >-
    A mild man in a cardigan raises his hat to you. He is Dr Roake, of Halcyon Armaments, and he wonders if you
    would take one step to the right. You do. A hole appears where you were, and some seconds later you hear the
    shot. He would so much rather you gave up on {prize}.
  resources:
    - id: rival-armaments-salesmen
      name: the travelling salesmen
      kind: goons
      committed: >-
        Halcyon's salesmen have called on both sides of a quiet frontier. It is now shut to everybody but Dr Roake,
        and they will be busy there for years.
      scene:
        id: rival-armaments-salesmen-fight
        kind: foe
        title: A free demonstration
        text: >-
          Four men in beautiful overcoats snap open four sample cases. They are on commission, and whichever product
          finishes you goes on the cover of the spring catalogue. One is assembling a machine gun, one is fanning
          out bayonets, and the other two have laid their grenades on a square of velvet.
        goal: get rid of the salesmen
        danger: death
        field: warfare
        ways:
          - do: Hint at a huge order, for one salesman only
            stat: negotiations
            knack: distraction
            won: >-
              Each explains what is wrong with the others' goods. It turns technical, then personal, and somebody's
              overcoat is set alight.
            lost: They ask for a banker's reference. Yours gets the first real laugh they have had all trip.
          - do: Help yourself to a sample grenade
            stat: bang
            won: It does everything that the brochure claims. Two sample cases come down over a wide area.
            lost: You pull the pin and throw. It is the presentation model, and lights cigars.
          - do: Shuffle the parts of the machine gun while he talks
            stat: espionage
            won: >-
              He never looks down during the patter. He finishes with a flourish, pulls the trigger and fires the
              barrel at a colleague.
            lost: He produces the missing spring from your pocket, and works it into the demonstration.
        won: >-
          With the samples ruined there is nothing to show, and breakages come out of their wages. They do the sum
          twice. The last you see of them, they are running in four directions and changing their names.
        lost: >-
          You spend the afternoon with your head down while they go through the entire range. When it is quiet you
          find a card by your ear, in case you have any questions.
    - id: rival-armaments-marksman
      name: Madame Sorel
      kind: character
      role: veteran
      personality: weary
      committed: >-
        A rope, a tyre and a telephone wire have parted, miles from each other and all in your way. Madame Sorel was
        issued with three cartridges, and has gone home.
      scene:
        id: rival-armaments-marksman-fight
        kind: foe
        title: The proof shot
        text: >-
          Madame Sorel tests every rifle that Halcyon makes, and has not missed since 1916. She has set up a camp
          stool, a tripod and a row of little silk flags to show her the air. Her first shot unbuckles your bag. She
          knits a row while the barrel cools, and then puts on her other spectacles.
        goal: make Madame Sorel miss
        danger: death
        stranger: the woman with the rifle
        ways:
          - do: Sprint at her while she finishes the row
            stat: running
            won: >-
              She cannot bring herself to stop in the middle. You arrive on the last stitch and kick the tripod from
              under the rifle.
            lost: It is a sock, and the rows are short. A bullet draws a line just ahead of your toes.
          - do: Breathe a charm that sets her flags lying
            stat: magic
            won: All the flags point at one another. She allows for it, fires, and kills her own thermos.
            lost: The flags stream obediently to the left. She has been going by her bad knee for years.
          - do: Crawl in close and duel her with her own knitting needle
            stat: swordplay
            won: >-
              A five-foot rifle is no use at five inches. You turn the muzzle aside with a neat parry and leave the
              needle down the barrel.
            lost: She has the other needle, and was a sergeant. You retreat trailing wool.
        won: >-
          Her last round goes wide by a clear yard. Madame Sorel looks after it, and her shoulders come down for the
          first time in twenty years. She had been so afraid that it would never happen. She leaves the rifle where
          it lies.
        lost: >-
          Each time you stir, she shoots off another button. Her contract is only for delay, and at five o'clock
          exactly she folds the stool.
    - id: rival-armaments-suit
      name: the Mark Four infantryman
      kind: equipment
      committed: >-
        Square footprints, a yard apart, go through everything ahead of you. The Mark Four has carried Dr Roake day
        and night, and stripped its gears doing it.
      scene:
        id: rival-armaments-suit-fight
        kind: foe
        title: The soldier of tomorrow
        text: >-
          Eight feet of riveted steel marches up and halts. There is nobody inside. It takes its orders from a roll
          of punched paper, like a pianola, and you can see the roll turning behind a hatch in its back. One arm
          ends in a bayonet, the other in a flame gun. It is stencilled NEEDS NO PENSION.
        goal: put the Mark Four out of the war
        danger: death
        field: engineering
        ways:
          - do: Read the paper roll and poke some holes of your own
            stat: books
            won: >-
              The code is the same as a pianola's. It breaks off its attack every eighth bar to do something from a
              foxtrot.
            lost: You punch what you take to be Halt. It turns out to be At the Double.
          - do: Catch its foot in mid-stride and lift
            stat: strength
            won: >-
              It goes over like a wardrobe and marches on its side for a while. When it gets up, the flame gun is
              bent into a hook.
            lost: The foot comes down regardless, and you snatch your fingers away. It has not noticed you helping.
          - do: Parry the bayonet and thrust for the joints
            stat: swordplay
            won: >-
              It knows only the drill book's three movements. On the fourth you go in at the armpit, and a long
              spring comes out.
            lost: Your point skates off the rivets. The pilot light pops, and you give ground in a hurry.
        won: >-
          The end of the roll flaps round and round. The Mark Four presents arms to nobody, and its head falls off.
          A plate inside the neck says that ten thousand were to be ordered if this trial went well.
        lost: >-
          It drives you before it for two miles, then reaches the end of its orders, turns about and marches home.
          You have the two miles to do again.
    - id: rival-armaments-students
      name: the research students
      kind: goons
      outgunned: true
      committed: >-
        Dr Roake's students have been sent down every possible route at once, each with a sandwich. The one who came
        back has told him which to take.
      scene:
        id: rival-armaments-students-fight
        kind: foe
        title: A field trial
        text: >-
          Three young people in gas masks ask whether you have eaten today. One has a clipboard, one a stopwatch,
          and one is struggling with the valve of a cylinder marked No. 9, DOCILITY. A lilac vapour creeps towards
          your knees. It smells of clean sheets, and you begin to feel that they probably know best.
        goal: spoil the experiment while you still want to
        danger: trouble
        field: nature
        ways:
          - do: Hold your breath and knock their masks crooked
            stat: biff
            won: >-
              Two of them get a lungful. They thank you, and ask if there is anybody that you would like them to
              hit.
            lost: You draw back your fist, and somebody says please don't. It seems a reasonable request.
          - do: Ask whose name is going on the paper
            stat: negotiations
            won: >-
              Each had understood that it would be theirs. You suggest that it will be Dr Roake's, and the stopwatch
              is lowered.
            lost: You need a deep breath to put the case properly, and end by agreeing to fill in a questionnaire.
          - do: Show them that the trial has no control group
            stat: books
            won: >-
              It is two years' work, and worthless. The one with the clipboard sits down, and her mask slowly mists
              over.
            lost: They point. Some way off, a fourth student is not gassing a rabbit.
        won: >-
          The cylinder hisses itself empty, and the results lie trampled. The students pull off their masks and look
          about nineteen. One says that she always wanted to do botany, and the others follow her.
        lost: >-
          They ask you to stand on one leg until further notice, take their readings and go. It wears off in about
          three hours.
  plans:
    - id: rival-armaments-plan-rocket
      effect: surge
      secret: Fire a camera over the horizon in an experimental rocket, and read the route off the negatives.
      sprung: >-
        Something crosses high overhead with a sound like tearing calico. Later you find a scorched parachute and an
        empty film magazine. Dr Roake has seen the whole road ahead from twelve miles up.
    - id: rival-armaments-plan-reflex
      effect: trap
      secret: Prepare a hazard, wire it to a stopwatch, and obtain reliable figures for human reflexes.
      sprung: >-
        A wire as fine as a hair parts against your shin, and a stopwatch starts. Tied to it is a card in small,
        friendly handwriting, which asks you to behave as you normally would.
    - id: rival-armaments-plan-spares
      effect: reinforce
      secret: Study exactly how the last loss occurred, and have the factory ship an improved duplicate.
      sprung: >-
        You pass an empty crate with Halcyon's kingfisher on the side. The packing note lists something that Dr
        Roake had already used up, and thanks you for your help in finding its weak points.
  speeches:
    press_on:
      - Do keep following, if you can. I have very little data on despair.
      - You are tiring a shade faster than I predicted. Are you getting enough iron?
      - I must go on ahead. There is a war pencilled in, and I should hate to be late with my part.
    ambush:
      - You may notice a loud noise, followed by nothing.
      - Please don't feel that this is personal. I simply needed something your size.
    steal:
      - What an interesting thing. I wonder what temperature it stops at.
      - May I? You can have the pieces afterwards, if there are pieces.
    bargain:
      - I find that people will do for a small reward what they won't for a large shock. Shall we see?
      - Halcyon deals with everybody, you know. It is our one principle.
    accept:
      - Yes, why not? I should like to see what you do next.
      - That seems sound. How odd, I had you down as the other sort.
    refuse:
      - No, I don't think so. But thank you, it was a very typical response.
      - I tried agreeing to something like that once, and learned nothing.
    threatened:
      - With that? We make those. It throws a little to the left.
      - Your pupils have gone right down. Does it help at all, saying it?
      - I expect you could. The notes are all typed up, so it wouldn't stop anything.
    questioned:
      - If I told you, it would affect the result.
      - What a good question. What do you feel the answer is, on a scale of one to ten?
      - I only do the research. I believe there is a department for what it's for.
    flattered:
      - Oh, it is all teamwork. Some of them gave everything, quite suddenly.
      - That is kind. They did offer me a peace prize, but we had supplied the donor.
      - You are trying to make me like you. I do, you know. It makes no difference.
    other:
      - Mind where you step, there's a beetle. There, he's safe. You were saying?
      - How interesting. And have you always thought that it mattered?
      - I shall put that in a footnote. It is more than most people leave.
  advances:
    - A neat round core has been drilled from the oldest thing in sight. The hole is numbered, and still warm.
    - >-
      News reaches you that Halcyon shares are up fifteen points. Two governments have each been told in confidence
      that the other is interested.
    - There is a white flash far ahead, without any sound. For a minute afterwards your teeth taste of pennies.
    - >-
      You come across one of Dr Roake's apple cores, gone quite brown. Beside it he has built a small ramp for some
      ants.
  victory: >-
    Dr Roake cuts {prize} into four hundred slices and learns something from the last but one. It appears in the
    catalogue as Item 60. Two countries order it in the same week, and you take to reading the foreign news first.
  defeat: >-
    With nothing to show the board, Dr Roake is moved to the domestic division and told to improve the toaster. He
    does. It is banned by international convention the following year.

- id: rival-circus
  name: the Flying Quintanas
  goal: sell it to the highest bidder and get the family elephant out of pawn
  leader:
    name: Perpetua Quintana
    text: >-
      At sixty-eight she is the head of five generations of acrobats, and still goes on top of the pyramid. In one
      bad winter she pawned Dolores, the elephant she grew up with, and the ticket runs out this month.
    voice: >-
      A ringmaster's roll, dropping to a grandmother's scolding. She announces things, and tells you that you are
      too thin.
    role: scoundrel
    personality: hopeful
    scene:
      id: rival-circus-showdown
      kind: foe
      title: Without a net
      text: >-
        Two poles have gone up in no time, with a wire between them, and Perpetua Quintana is in the middle of it
        with {prize} in a bundle on her head. She has a long balancing pole with a brass knob at each end. A rope
        ladder dangles, the guy ropes creak, and somewhere a drum has started to roll.
      goal: bring {prize} down from the high wire
      danger: death
      ways:
        - do: Climb up with a tent stake and fence her along the wire
          stat: swordplay
          won: >-
            You are too busy to look down. You beat the pole aside twice, and for the first time in fifty years she
            takes a step backwards.
          lost: >-
            She gives one small bounce. You finish the exchange hanging by your knees, being told to point your
            toes.
        - do: Haul on a guy rope until the wire sags
          stat: strength
          won: >-
            The poles bow to each other, and she sinks with great dignity to about the height of a bus, the bundle
            sliding over one ear.
          lost: The rope slips, the wire twangs and she turns a somersault. She had been hoping for a chance to.
        - do: Slip behind a pole and trumpet like an elephant
          stat: espionage
          knack: distraction
          won: >-
            Her head whips round before she can stop it. The pole goes one way and her feet the other, and she is
            left holding on by a hand.
          lost: She says coldly that Dolores is a contralto.
      won: >-
        The bundle drops, turning over once, and you catch {prize} against your chest. Perpetua lands beside you on
        both feet. She takes your wrist in a grip like a shackle and makes you bow, since it was a good catch and
        there are rules.
      lost: >-
        She runs to the end of the wire and steps off into the arms of a relation. The poles come down, the ropes
        whisk after them, and {prize} has moved on to the next town.
  entrance: >-
    A tiny old woman in spangles drops from nowhere, lands on your shoulders and reads your map from there.
    "Perpetua Quintana, and family!" she announces. She needs {prize} more than you do, because you have not got an
    elephant in pawn. She dismounts with a twist, and throws you back your watch.
  resources:
    - id: rival-circus-clowns
      name: the clowns
      kind: goons
      outgunned: true
      committed: >-
        A very small car has gone on ahead. At every fork in the way another clown gets out to try it, and they have
        at last run out of clowns.
      scene:
        id: rival-circus-clowns-fight
        kind: foe
        title: Nobody is laughing
        text: >-
          A cabin trunk is set down in front of you, and nine clowns climb out. They are off duty and not smiling,
          except in paint. One has a plank, one has a bucket, and one is slapping a string of sausages against his
          palm in a way that suggests lead shot. They spread out, their shoes flapping softly.
        goal: put the clowns back in their trunk
        danger: injury
        ways:
          - do: Grab the plank, shoulder it and turn round suddenly
            stat: biff
            won: >-
              You get two going and, when you turn to see what the noise was, three more. One murmurs from the
              ground that you are a natural.
            lost: They all duck without looking. The plank carries on round, and takes you with it.
          - do: Stand on their shoes and shove
            stat: strength
            won: >-
              With their toes pinned they go over and spring back, over and back, until four of them are too giddy
              to go on.
            lost: >-
              The shoes are empty for the first two feet. Their owner steps out and hands you the bucket, upside
              down.
          - do: Name the ancient source of each gag as it comes
            stat: books
            won: >-
              The bucket is Greek, you explain, and represents fertility. No joke can survive it. They falter, and
              begin to mistime each other.
            lost: The eldest has written a monograph on the subject. He corrects you with the sausages.
        won: >-
          The clowns confer, then file back into the trunk, the last one pulling down the lid. An arm comes out and
          sticks on a label for the seaside. When you look inside, it is empty.
        lost: >-
          It goes on for half an hour and is perfectly timed. They leave you wedged in the bucket, whitewashed, and
          it takes you longer than that to get out.
    - id: rival-circus-knives
      name: Cousin Inigo the knife thrower
      kind: character
      role: veteran
      personality: romantic
      committed: >-
        A line of knives, stuck in at easy intervals, shows where the family went up something unclimbable. The
        lower ones have been removed, and Cousin Inigo has none left.
      scene:
        id: rival-circus-knives-fight
        kind: foe
        title: A near thing
        text: >-
          A knife hums past each of your ears, and you find that a painted wheel has been rolled up behind you.
          Cousin Inigo has twenty more in his sash. He has spent his life just missing people, but his wife has left
          with the fire-eater, and he is crying so hard that he might hit anything.
        goal: disarm Cousin Inigo
        danger: death
        stranger: the knife thrower
        ways:
          - do: Pull a knife from the wheel and bat the rest aside
            stat: swordplay
            won: >-
              You send seven of them ringing away, and return the eighth through his hat. He stops to feel the
              parting.
            lost: You stop the first two. The next six make a very good outline of you with one arm raised.
          - do: Ask him about her
            stat: negotiations
            won: He needs both hands to describe her. Knives slide out of his sash as he hunts for the photograph.
            lost: He tells you, and throws one for every good quality. She had a great many.
          - do: Tell his fortune on the painted wheel
            stat: magic
            won: >-
              You spin it, and it stops three times running at the Letter from Abroad. He throws a dozen knives at
              it to make it say more.
            lost: It stops at the Lovers, with the Torch. He howls, and starts throwing with both hands.
        won: >-
          Inigo reaches for a knife and finds only a handkerchief, with her initials. He sees now that he should
          have thrown fewer things at her. He sets off to say so, and will not be back.
        lost: >-
          He fastens you to the wheel by every spare inch of cloth, gives it a spin and wanders off sobbing. It has
          excellent bearings.
    - id: rival-circus-strongwoman
      name: Little Amparo
      kind: character
      outgunned: true
      role: blunderer
      personality: curious
      committed: >-
        The circus wagons came to a place with no bridge, and Little Amparo was the bridge. She will not be able to
        straighten up for a month.
      scene:
        id: rival-circus-strongwoman-fight
        kind: foe
        title: Three rounds with the baby
        text: >-
          The youngest of Perpetua's grandchildren is six foot five and wears a leopard skin over a cardigan. Little
          Amparo puts down her dumb-bell, which sinks a bit, and chalks a ring round you both. Grandmother says that
          she is to fold you up. She asks if you have a side that you prefer to bend on, and rings a small bell.
        goal: last the bout and win it
        danger: injury
        stranger: the strongwoman
        ways:
          - do: Lift her dumb-bell, by the old rule of the fairground
            stat: strength
            knack: tradition
            won: >-
              You get it as far as your chin and hand it to her. She has never been handed it before, and it takes
              her over backwards.
            lost: You had assumed that it was hollow. She waits kindly, then moves it out of your way with her foot.
          - do: Fix her with your eye and tell her that her arms are wool
            stat: magic
            won: >-
              She is a wonderful subject. Her arms flop to her sides, and she swings them about with great interest.
            lost: She says that the hypnotist tried that, and that he is walking again now.
          - do: Put up your fists and box
            stat: biff
            won: >-
              People always run away, so she has never learned to guard. You land three in a row, and she sits down
              to think about them.
            lost: She puts one hand on top of your head, and you box the air beneath her elbow.
        won: >-
          Amparo counts herself out, being fair-minded. She has always been told that she could stop when somebody
          beat her. She presents you with the little bell, buttons her cardigan to the neck and walks away, stepping
          round things.
        lost: >-
          She ties your sleeves and bootlaces in one large bow, and leaves you where you will be comfortable. The
          knot has to be undone with a lever.
    - id: rival-circus-lion
      name: Senator the lion
      kind: equipment
      committed: >-
        A roar carries back along the trail. With Senator walking in front, nothing and nobody has held the family
        up for a moment, and now he has sore feet and will not go another step.
      scene:
        id: rival-circus-lion-fight
        kind: foe
        title: The Senator has the floor
        text: >-
          A travelling cage rolls up, and somebody pulls the pin with a long string. Senator steps down. He is
          elderly, enormous, and has been on half rations like the rest of the family. His tamer has left a kitchen
          chair, a paper hoop and a blank pistol on top of the cage, and has not stayed to use them.
        goal: get Senator back in his cage
        danger: death
        field: nature
        ways:
          - do: Grab the pistol and fire the cue for his finale
            stat: bang
            won: Two quick shots and one slow. He groans, but he is a professional, and he sits up and begs.
            lost: You fire one slow and two quick. That is the cue for opening wide, and he waits for your head.
          - do: Dive through the hoop so that he has to follow
            stat: running
            knack: airborne
            won: >-
              He has never let anyone have the last jump. He follows you through, and through again, and lies down
              wheezing with the hoop round his middle.
            lost: You burst through the paper. He has walked round, and is on the other side.
          - do: Remember why the chair works, and use it correctly
            stat: books
            won: >-
              It is the four legs, and his not being able to choose. He goes slightly cross-eyed and backs up three
              steps.
            lost: The theory is sound. He eats one leg, which makes the choice easier.
        won: >-
          Senator climbs into his cage, hooks the door shut with a paw and turns his back. He has retired. Nothing
          that the family can say will get him out again, though he accepts your sandwiches.
        lost: >-
          You end up inside the cage, holding the door. Senator goes to sleep against it. It is hours before
          somebody calls him in for supper.
  plans:
    - id: rival-circus-plan-cannonball
      effect: surge
      secret: >-
        Load the whole family into the human cannonball's gun, one at a time, and skip the difficult part of the
        journey.
      sprung: >-
        There is a distant thump, and a speck in tights sails over everything that you were going to have to cross.
        Twenty-two more follow at regular intervals. The last is holding a cooking pot.
    - id: rival-circus-plan-volunteer
      effect: capture
      secret: Ask for a volunteer from the audience, do the vanishing trick, and leave out the second half.
      sprung: >-
        Somebody asks you to hold one corner of a silk sheet, and you are too well brought up not to. There is a
        puff of smoke. You are folded into the false bottom of something, next to a dove, and it is being carried
        off at a run.
    - id: rival-circus-plan-billposter
      effect: mislead
      secret: Send the sign painter on ahead to improve an inscription so that it points the wrong way.
      sprung: >-
        You look again at one of your clues and notice a single sequin stuck to it. The important part has been
        touched up in greasepaint, by an artist who could not resist giving the capitals a shadow.
  speeches:
    press_on:
      - And now, before your very eyes, the Quintanas will get there first!
      - We have struck a tent and fed thirty people since you woke up. What have you done?
      - Follow the sawdust, children. There may be some standing room at the back.
    ambush:
      - Nobody ever looks up. Five generations have lived on that.
      - Silence, please! The next part is extremely dangerous, for you.
    steal:
      - Watch this hand. No, you were right, it was the other one.
      - That would buy a month of hay. Do you know what she eats, even lying down?
    bargain:
      - Step up, step up. For one performance only, I am going to be reasonable.
      - Sit. Eat something. I cannot do business with a person whose wrists look like that.
    accept:
      - Hup! There, you let go and I caught you. Was that so hard?
      - Good. Spit on your hand. More than that, it is a legal document.
    refuse:
      - I have been offered better by a monkey, and he was keeping some back.
      - No. I signed one bad paper in my life, and I hear her calling every night.
    threatened:
      - I have fallen ninety feet on to a tuba. Frighten me some more.
      - Lay one finger on me and you will meet my grandchildren, in a stack.
      - Chin up, and say it to the back row. Who taught you?
    questioned:
      - If I tell you how it is done, you will only be disappointed.
      - That is in the second half, and you have paid for the first.
      - Mirrors. Whatever you asked, it is mirrors.
    flattered:
      - You should have seen me in 1889. A king swallowed his cigar.
      - Applause is very nice, but the hat is coming round.
      - Such a tongue! If you could also stand on a horse, I would marry you to somebody.
    other:
      - Yes, yes. Are you wearing a vest?
      - He keeps her in a yard, with a ticket on her ear. She who has waltzed in Vienna.
      - Talk is for while they are moving the cages. Do something.
  advances:
    - A fresh circus bill is pasted up ahead of you. Across it runs a strip saying HERE YESTERDAY.
    - >-
      You find a ring of sawdust and a stewpot, washed and upended. Twenty-three people slept here, and were gone
      before you stirred.
    - Far ahead, a column of people five high walks steadily along. The one on top has a telescope, and is pointing.
    - >-
      A postcard reaches you by mistake, addressed to an elephant. It says to be brave, and that it will be only a
      few days now.
  victory: >-
    The Quintanas sell {prize} to a man with no name on his yacht, and it is never seen again. They reach the
    pawnshop with four minutes to spare. You are sent tickets for the grand reopening, where Dolores picks you out
    of the crowd and takes your watch.
  defeat: >-
    The ticket runs out. That night the pawnbroker hears a waltz being played softly in the lane, and then the sound
    of his back wall coming down. The Quintanas are now wanted in three countries, with a description that ought to
    make them easy to find.

- id: rival-institute
  name: the Institute of Settled History
  goal: destroy it quietly, because their founder has proved in twelve volumes that it never existed
  leader:
    name: Sir Hilary Maunder
    text: >-
      The most honoured historian alive made his name by proving that the whole story is a copyist's error. He found
      the evidence against himself at twenty-six, ate it, and has had indigestion ever since.
    voice: >-
      A rich, sleepy lecture-hall drawl. He marks your remarks out of ten, and refuses to see what is in front of
      him.
    role: scholar
    personality: slippery
    scene:
      id: rival-institute-showdown
      kind: foe
      title: A minor correction
      text: >-
        Sir Hilary has hung {prize} from a tripod, on a pink tape, over a tub of smoking acid. He has put a cloth
        over it so as not to have seen it. His twelve volumes are stacked to make a lectern, and he is delivering a
        few closing remarks, with a pair of ceremonial scissors open in his hand.
      goal: save {prize} from being disproved
      danger: injury
      field: languages
      ways:
        - do: Rise with a question about a footnote in Volume Seven
          stat: books
          knack: distraction
          won: >-
            It is the footnote that he has dreaded for forty years. He lowers the scissors and drags out the volume,
            and his lectern goes with it.
          lost: >-
            He is glad you asked that. He answers for five minutes, snipping the tape a thread at a time for
            emphasis.
        - do: Hit him with Volume Nine
          stat: biff
          won: >-
            It is the first time that the work has had any impact on him. He reels away from the tub with his gown
            over his head.
          lost: He blocks with the Index, which is thicker.
        - do: Leap the tub and carry the tripod over with you
          stat: running
          knack: airborne
          won: >-
            You land with the soles of your shoes fizzing. The tripod now leans well clear of the acid, and he has
            to scramble round after the tape.
          lost: >-
            The fumes meet you halfway through your run. You swerve off coughing, and he thanks the audience for its
            patience.
      won: >-
        The cloth slips as you gather up {prize}, and Sir Hilary sees it plainly at last. "Oh," he says, in quite a
        young voice. "It's just as I imagined." Behind him, Volume One slides into the acid.
      lost: >-
        The acid has eaten through its tub, so the ceremony is adjourned. Sir Hilary sweeps off with {prize} under
        his gown, and leaves you on the wrong side of a spreading, smoking puddle.
  entrance: >-
    A silver-haired man in a scarlet gown has been carried here in a chair, on purpose to tell you that there is
    nothing to find. Sir Hilary Maunder settled the question of {prize} in 1897. His Institute is merely taking a
    short holiday in the same direction as you. His luggage includes a sledgehammer.
  resources:
    - id: rival-institute-porters
      name: the Institute's porters
      kind: goons
      outgunned: true
      committed: >-
        Every way forward has a small white sign on it, saying FELLOWS ONLY, and people are obeying. A porter has
        been left beside each to look at them.
      scene:
        id: rival-institute-porters-fight
        kind: foe
        title: Keep off the grass
        text: >-
          Four porters in top hats unroll a strip of perfect lawn across your path and stand behind it. They are old
          rugby forwards, and no undergraduate has ever got past them. The head porter has a silver-knobbed staff, a
          ring of keys and a book for names. He asks if you are a member of the Institute.
        goal: get past the porters
        danger: injury
        ways:
          - do: Stroll across the lawn like a very senior Fellow
            stat: espionage
            won: >-
              You mumble, call the head porter by the wrong name and hand him your laundry. Three hats come off
              before they can help it.
            lost: The walk is perfect. Then you say thank you, and they know.
          - do: Take hold of the lawn and pull
            stat: strength
            won: >-
              They have stepped on to the edge to glare. Three centuries of rolling comes away in your hands, and
              eight boots go up together.
            lost: They bind, crouch and shove from the other end. You lose ten yards and the put-in.
          - do: Claim the old right to dispute with staves
            stat: swordplay
            knack: tradition
            won: >-
              It has never been repealed, and they have to lend you one. You rap the head porter on both shins and
              send his keys flying.
            lost: He has read that statute too, and practises on Sundays. Your name goes in the book.
        won: >-
          There is a footprint in the exact middle of the lawn. The porters gather round it with their hats off.
          Then they roll up the turf and bear it home to be nursed, which will take about sixty years.
        lost: >-
          You are taken by the collar and the belt, walked a great distance, and put out through a gate that they
          have brought for the purpose.
    - id: rival-institute-reviewer
      name: Dr Philippa Scathe
      kind: character
      role: veteran
      personality: grasping
      committed: >-
        An unsigned article has appeared, calling your expedition derivative. Doors that were open to you are
        opening to Sir Hilary, and Dr Scathe is resting her wrist.
      scene:
        id: rival-institute-reviewer-fight
        kind: foe
        title: Peer review
        text: >-
          Dr Scathe reviews books for the Institute, and three of the authors have died. She opens a case of
          duelling pistols, takes one and leaves you the other. She has already written the notice of your career,
          and while she loads she reads out the first paragraph. It is horribly fair.
        goal: answer your critic
        danger: death
        stranger: the reviewer
        ways:
          - do: Take the other pistol and pace it out
            stat: bang
            knack: tradition
            won: >-
              You turn on ten and shoot the manuscript out of her pocket. It is her only copy, and she fires wild in
              grabbing for it.
            lost: Her ball goes through your hat before you have finished turning. She calls your effort promising.
          - do: Ask when her own book is coming out
            stat: negotiations
            won: >-
              It has been nearly ready since the Armistice. She begins to explain about the second chapter, and
              pours powder all down her sleeve.
            lost: It came out in May, and won a medal. She cocks the pistol.
          - do: Turn her review into a curse and send it back
            stat: magic
            won: >-
              So much malice needs only a nudge. The ink crawls off the page and up her arm, and she hears it all in
              her mother's voice.
            lost: The curse takes one look at her and comes back with corrections.
        won: >-
          Dr Scathe stands among her scattered pages and says that your work is not without merit. It is the worst
          thing that has ever happened to her. She resigns by the next post.
        lost: >-
          She keeps you at pistol point until she has read you the whole notice, with the appendix of your errors.
          It is some time before you feel like going anywhere.
    - id: rival-institute-eraser
      name: the sandblasting engine
      kind: equipment
      committed: >-
        Every inscription for miles ahead has been read once and then polished as smooth as soap. The sandblasting
        engine has choked on the last of them.
      scene:
        id: rival-institute-eraser-fight
        kind: foe
        title: The Eraser
        text: >-
          The Institute uses it on inscriptions that disagree with Sir Hilary. It has a boiler, a hopper of sharp
          sand and a nozzle on a long rubber neck, and it can remove a dynasty in four minutes. A lecturer in a
          leather hood swings it your way. The initials vanish from your luggage, followed by the corner.
        goal: wreck the engine before it rubs you out
        danger: injury
        field: engineering
        ways:
          - do: Drop a handful of cartridges down the funnel
            stat: bang
            won: >-
              There is a pause, and then a noise like a short war. The boiler springs five leaks, and the jet droops
              to a trickle round your boots.
            lost: >-
              The funnel blows them straight back up. You collect them from round about, too hot to hold and
              beautifully polished.
          - do: Call on the kings whose names it has rubbed out
            stat: magic
            won: >-
              They are all still in the hopper, a grain at a time. The sand stands up in a row of small crowns and
              marches into the works.
            lost: You cannot call them without their names, which is rather the point of the machine.
          - do: Run rings round it until the hose is wound tight
            stat: running
            won: >-
              After three laps the lecturer is lashed to his own boiler, with the nozzle pointing at the pressure
              gauge. The numbers come off.
            lost: He simply turns the other way and meets you coming. You leave faster than you arrived.
        won: >-
          The boiler lets go with a great gritty cough. When the air clears there is a dune with a funnel, and a
          lecturer walking away from academic life.
        lost: >-
          You crouch behind your baggage until the hopper is empty and the engine is towed off. Then you have to dig
          out everything you own, and shake it.
    - id: rival-institute-forger
      name: old Mr Tibbald
      kind: character
      outgunned: true
      role: infiltrator
      personality: grasping
      committed: >-
        Sir Hilary is being waved through everywhere on letters from two kings and a pope. Old Mr Tibbald did them
        in one night, and his hand has seized up.
      scene:
        id: rival-institute-forger-fight
        kind: foe
        title: No record of any such person
        text: >-
          Old Mr Tibbald keeps the Institute's archives in agreement with its books. He has set up a writing desk,
          and your passport is on it, along with your birth certificate and letters from your bank. He has a razor,
          a bleach bottle and a lovely touch. In ten minutes you will have been a misprint.
        goal: stop Mr Tibbald from editing you out
        danger: trouble
        stranger: the archivist
        field: art
        ways:
          - do: Bring your fist down on the far end of the desk
            stat: biff
            won: Six centuries of ink rise into the air, and he is under all of them. He dares not touch a thing.
            lost: >-
              He lifts his pen just before the thump and goes on. He did the Dead Kings' Charter on a moving tram.
          - do: Tell him how sad it is that nobody knows his work
            stat: negotiations
            won: >-
              He has a whole room in the national museum, all under other names. He lays down the razor to make you
              a list.
            lost: He asks who is speaking, consults the passport, and finds that it is nobody.
          - do: Catch him in an anachronism
            stat: books
            won: >-
              He has dated your death to a Sunday, when the registry is shut. He gives a little cry and starts
              scraping it all off again.
            lost: You pounce on a clumsy, obvious fake. It is the one document that he has not touched.
        won: >-
          Mr Tibbald pushes your papers back across the desk. His nerve has gone, and he will never be able to write
          as anyone but himself. He has left you two years younger, as a parting gift.
        lost: >-
          He blots his work and departs, leaving your papers in a neat pile. They now describe a consignment of
          lard, and it takes you most of a day to put that right.
  plans:
    - id: rival-institute-plan-erratum
      effect: mislead
      secret: Slip a bogus translation into the standard dictionary, and wait for somebody to rely on it.
      sprung: >-
        A slip of paper flutters out of your most trusted reference book. It says ERRATUM, for north read south, and
        you remember obeying it. Only now do you see the Institute's watermark. One of your clues rested on that
        correction.
    - id: rival-institute-plan-notebook
      effect: surge
      secret: Unlock the suppressed field diary of 1896, and follow the route that he swore was imaginary.
      sprung: >-
        You find a loose leaf from an old diary, in a young man's eager writing. It is signed H. Maunder, and it has
        a sketch map. He has been most of the way before, and he has stopped pretending to look.
    - id: rival-institute-plan-rest
      effect: capture
      secret: Get two tame doctors to certify that believing in the treasure is a delusion requiring complete rest.
      sprung: >-
        Two kindly doctors ask whether you believe in {prize}. They exchange a glance before you have answered. The
        jacket that they help you into has very long sleeves, and does up at the back.
  speeches:
    press_on:
      - I am not going anywhere, there is nothing there, and I shall arrive well before you.
      - You are behind with your reading, and now I see that you are behind generally.
      - Do take your time. Posterity is in no hurry to overlook you.
    ambush:
      - This will not have happened. I shall see to that personally.
      - I thought we might have a short test. You may turn over when you are hit.
    steal:
      - An obvious fake. I had better take it out of circulation.
      - That contradicts page eight hundred and six, and one of them will have to go.
    bargain:
      - Come, we are both scholars, in the sense that a puddle and the sea are both wet. Let us confer.
      - These things are generally arranged over sherry. Imagine some sherry.
    accept:
      - Yes, that is what I have always maintained.
      - A bare pass. Do not ask to see the marks.
    refuse:
      - The committee has considered your proposal, and enjoyed it very much.
      - Two out of ten, and one of those is for turning up.
    threatened:
      - I have chaired a faculty meeting for thirty years. You cannot imagine what I have survived.
      - Violence is a primary source, and I never trouble with those.
      - Strike me, by all means. I write the obituaries.
    questioned:
      - I dispose of that in Volume Eight. Nobody has ever reached Volume Eight.
      - It depends what one means by what, and indeed by one.
      - That falls just outside my period, which ended a moment before you spoke.
    flattered:
      - Magisterial is the usual word, but yours will do.
      - You have read it? All twelve? My poor child, why?
      - Seven out of ten. I was once thought brilliant, you know, before I was right.
    other:
      - An attractive theory. I had it myself as a boy, along with mumps.
      - Have you such a thing as a soda mint? It is something I ate, a long while ago.
      - Citation, please.
  advances:
    - Something was carved here until very recently. A small enamel plaque says that it is a natural formation.
    - The Institute announces a lecture, Why Nothing Was Found. The date has just been brought forward.
    - >-
      Flakes of burnt parchment drift back along the trail. One settles on your sleeve, and you can read the word
      "beneath".
    - >-
      You find an empty tin of soda mints, and soon afterwards another. Sir Hilary is getting close, and it
      disagrees with him.
  victory: >-
    One evening Sir Hilary rows out on a deep lake with {prize} and a sledgehammer, and rows back with the
    sledgehammer. Volume Thirteen appears in the spring. You are in it, as an example of how these stories get
    about.
  defeat: >-
    Too many people have seen too much, and the twelve volumes are sold off by weight. Sir Hilary resigns
    everything. He is last heard of at a small, muddy dig under another name, washing potsherds and eating like a
    horse.

- id: rival-wedding
  name: the Dunphy mob
  goal: give it to the boss's daughter on her wedding day, as her something old
  leader:
    name: Augie Dunphy
    text: >-
      He ran every drop of liquor on the lake shore, and missed all his daughter's birthdays doing it. Now Maureen
      is marrying a man from a very old family, and Augie means to show them old.
    voice: Gravel and sentiment. He goes from menace to the seating plan and back in one breath, and cries easily.
    role: veteran
    personality: romantic
    scene:
      id: rival-wedding-showdown
      kind: foe
      title: Speak now
      text: >-
        Augie Dunphy has done up {prize} in silver paper, and is holding the knot with one finger. The other hand
        has a tommy gun in it. He is wearing his morning suit to break it in, with a carnation, and the cards for
        his speech stick out of the pocket. He asks if anybody here knows of any just impediment.
      goal: take {prize} off the gift list
      danger: death
      ways:
        - do: Ask whether Maureen ever said that she wanted it
          stat: negotiations
          won: >-
            He starts to answer, and stops. What she said was that she wanted him home by Friday. The muzzle sinks
            while he counts the days.
          lost: >-
            She said that he shouldn't go to any trouble. He knows what that means, he says, and lets off a burst.
        - do: Pick his pocket and scatter the speech
          stat: espionage
          knack: distraction
          won: >-
            It took him all winter, and the cards are not numbered. He drops to his knees and gathers them up with
            the gun under his arm.
          lost: You get one card, which says PAUSE FOR LAUGH. He looks at you until you put it back.
        - do: Sock him while his finger is stuck in the bow
          stat: biff
          won: >-
            He could block, or he could keep the knot. He keeps the knot. The gun goes skidding away, and his collar
            springs open at both ends.
          lost: He came up through the docks, and has been hit by experts. He asks you to mind the carnation.
      won: >-
        The ribbon slithers loose and you have {prize}, with a tag on it that says To My Little Girl, Sorry About
        Everything. Augie asks hoarsely if he could have the tag back. It was the part that took longest.
      lost: >-
        He empties the drum in a neat circle round your feet and tells you to stay in it. Then he tucks {prize}
        under his arm, checks his watch and runs like a man with a fitting at four.
  entrance: >-
    A wide man in a camel coat hands you a card with a silver bell on it. Mr Augustine Dunphy requests the pleasure
    of your absence from the search for {prize}. His girl has something new, he explains, and something blue, and he
    has borrowed a cathedral. He pats your cheek twice. The second one is harder.
  resources:
    - id: rival-wedding-ushers
      name: the ushers
      kind: goons
      committed: >-
        The ushers have gone ahead to show everybody who might be in Mr Dunphy's way to a seat. They are staying to
        see that nobody gets up.
      scene:
        id: rival-wedding-ushers-fight
        kind: foe
        title: Bride or groom
        text: >-
          Six men with broken noses and lavender gloves ask which side you are on. Their tailcoats are hired, and
          bulge under the left arm. They advance in pairs as rehearsed, step, pause, step, bearing a magnum of
          champagne and unrolling a red carpet. The carpet is about the right size to roll a person up in.
        goal: avoid being shown to your place
        danger: injury
        ways:
          - do: Put a bullet through the champagne that they are carrying
            stat: bang
            won: >-
              The magnum empties itself over three hired waistcoats. There is a deposit on those, and the front
              ranks break up to dab at one another.
            lost: You hit a buttonhole. Six gloves go into six coats, in time.
          - do: Whip the carpet out from under them
            stat: strength
            won: You catch them on the pause, with one foot up. They go down in pairs, in order of height.
            lost: They weigh three quarters of a ton. They step, pause and step until they are standing on your end.
          - do: Pass yourself off as one of the groom's cousins
            stat: espionage
            won: >-
              You look at them as if they were a smell. They have orders to be nice to that, and two of them give
              you their guns to hold while they find you a cushion.
            lost: They ask which cousin. There is a list, and the one you choose is ninety and a bishop.
        won: >-
          The ushers take stock of their suits. There is not a whole one among them, and they would sooner face the
          police than the boss's wife. They go off to confess to something with a long sentence.
        lost: >-
          You are rolled up in the carpet, carried some distance and stood on end. It is the wrong end, and getting
          out takes until evening.
    - id: rival-wedding-cake
      name: the trial cake
      kind: equipment
      committed: >-
        A five-tier cake has been delivered to somebody who was refusing to let Mr Dunphy through. There is now a
        way through, and marzipan for half a mile around.
      scene:
        id: rival-wedding-cake-fight
        kind: foe
        title: With the compliments of the family
        text: >-
          A trolley rolls up by itself, bearing five tiers of white icing on sugar pillars, with a silver knife. The
          mob's baker used to do safes, and old habits die hard. The cake is ticking. Wires run down through the
          rosebuds, and on top the little bride and groom are sliding slowly together for the kiss.
        goal: deal with the cake before the happy couple meet
        danger: death
        field: engineering
        ways:
          - do: Cut the cake, very precisely
            stat: swordplay
            won: >-
              You take out one thin slice with a red wire running through it. Three of the five tiers stop ticking.
            lost: The knife meets a currant, or something like one. The ticking doubles its pace.
          - do: Lift off the top tier and run with it, dead level
            stat: running
            won: >-
              You cover the distance like a head waiter and bowl it away. It goes off with a pink thud, and the rest
              of the cake falters.
            lost: >-
              The tiers are wired together. You are brought up short after three steps, and have to put it back with
              great care.
          - do: Work out from the smell which layer is the gelignite
            stat: books
            won: >-
              Marzipan smells of almonds, and so does one other thing, but only one of them gives you a headache.
              You peel it off like a bandage.
            lost: It all smells of almonds. You have ruled out the doily.
        won: >-
          The ticking slows, stumbles and stops. A sugar dove drops off, and you very nearly die of that instead.
          The bottom tier turns out to be ordinary fruit cake, and extremely good.
        lost: >-
          You dive clear as it goes up. Royal icing sets in about a minute, and you have to be chipped out of your
          own clothes.
    - id: rival-wedding-aunt
      name: Aunt Concepta
      kind: character
      outgunned: true
      role: warden
      personality: weary
      committed: >-
        Aunt Concepta has written to a nun who knows a nun. By return of post the mob has directions, beds and a
        packed lunch, and she has used up a lifetime of favours.
      scene:
        id: rival-wedding-aunt-fight
        kind: foe
        title: A word from the family
        text: >-
          The only person whom Augie Dunphy fears is five foot nothing and dressed for a funeral, in case. Aunt
          Concepta has a blackthorn stick, a handbag with a flatiron in it and an eye that once stopped a brewery
          horse. She turns it on you, and your bootlace snaps. She asks who your people are.
        goal: outface Aunt Concepta
        danger: injury
        stranger: the old lady in black
        field: religions
        ways:
          - do: Turn your coat inside out and give her the eye back
            stat: magic
            knack: tradition
            won: >-
              The look rebounds with an audible clink. The cherries drop off her hat one by one, and she regards you
              with something like respect.
            lost: >-
              You last four seconds. Then you remember everything that you have ever done, and your other lace goes.
          - do: Let slip which table she has been put at
            stat: negotiations
            won: >-
              The last table, you say, behind a pillar, with the band's wives. The eye swings slowly away from you
              and towards her nephew.
            lost: She drew up the tables herself. She adds lying to what she will be telling your mother.
          - do: Parry the blackthorn and go for the handbag strap
            stat: swordplay
            won: >-
              You turn her stick and saw through the strap. Without the flatiron for ballast, her next swing spins
              her round like a weathercock.
            lost: The stick was a feint. You feel the wind of the handbag, and give up a good deal of ground.
        won: >-
          Aunt Concepta announces that she has never been so insulted, with deep satisfaction. She will not be
          coming to the wedding or lifting another finger for it. It should last her the rest of her life.
        lost: >-
          She gets you by the ear. You hold her wool, and hear about her operation, until she has finished with
          both.
    - id: rival-wedding-groom
      name: Winthrop the bridegroom
      kind: character
      outgunned: true
      role: blunderer
      personality: hopeful
      committed: >-
        It turns out that Winthrop was at school with the consul, and with the next consul too. The mob is whisked
        onward while he stays to dinner with them all.
      scene:
        id: rival-wedding-groom-fight
        kind: foe
        title: Joining the firm
        text: >-
          A long, pink young man apologises for stopping you. He is Winthrop, the groom, and his future
          father-in-law thinks that he ought to rub somebody out, to show willing. He has brought his polo mallet
          and written the threats on his cuff. He stroked his college eight, and the first swing hums like a
          propeller.
        goal: discourage Winthrop from a life of crime
        danger: injury
        stranger: the bridegroom
        ways:
          - do: Step inside the mallet and tap him on the nose
            stat: biff
            won: >-
              He says that it was a jolly good shot, and that he seems to be sitting down. The mallet has gone
              somewhere.
            lost: >-
              He boxed for his college too. He is awfully sorry, and holds you off with a left like a barge pole.
          - do: Keep to his left, where the rules of polo forbid a stroke
            stat: running
            won: He would die before he played left-handed. He goes round and round after you until his legs plait.
            lost: He has a very pretty backhand. It takes the heel off your shoe and sends it sixty yards.
          - do: Smudge his cuff and prompt him with the wrong lines
            stat: espionage
            won: >-
              He tells you that he is going to come quietly, see, and that you'll never take him anywhere nice. Then
              he puts his hands up, frowning.
            lost: >-
              He loses his place, tries the other cuff and vows to love and cherish you. The embarrassment makes him
              swing harder.
        won: >-
          Winthrop admits that he is no good at this. Maureen did say that he was to come straight home if Daddy got
          ideas. He shakes your hand, asks you to the wedding and goes to find a boat.
        lost: >-
          He knocks your bag clean out of sight, and is so stricken that he insists on helping you look. With his
          help it takes three hours.
  plans:
    - id: rival-wedding-plan-route
      effect: surge
      secret: Reopen the old rum-running route, and call in a marker from every smuggler along it.
      sprung: >-
        A lamp blinks twice in the distance, and another answers from much further on. Augie once moved two thousand
        cases a week past the coastguard. He has just moved himself the same way, labelled as hymn books.
    - id: rival-wedding-plan-present
      effect: trap
      secret: Have the boys fix up a nasty surprise, tastefully, and order the wreath in advance.
      sprung: >-
        A florist's boy checks your face against a photograph, hands you a large wreath and runs. The ribbon has
        your name on it, correctly spelled. Grains of rice lead up to just where you are standing.
    - id: rival-wedding-plan-invitation
      effect: reinforce
      secret: >-
        Send a second engraved invitation to whoever has dropped out, with a bullet in place of the reply card.
      sprung: >-
        You pick up a copy of the seating plan. Something that had been crossed out has been written in again, so
        hard that the pencil has gone through. Nobody sends regrets to Augie Dunphy.
  speeches:
    press_on:
      - I'd love to stay and lean on you, but I got a cathedral on the meter.
      - You're slower than the caterer, and you should see what happened to the caterer.
      - Keep coming, by all means. Somebody has to sweep up the confetti.
    ambush:
      - Dearly beloved, we are gathered here all around you.
      - Surprise! I been practising that for the shower.
    steal:
      - You didn't send a present. That's all right, I see you brought one.
      - That would look nice on a young couple's mantelpiece. Wouldn't that look nice? Say it would.
    bargain:
      - It's a happy time, and I promised my wife no funerals till June. So let's talk.
      - Walk with me. I'm learning the waltz, so it'll be in a kind of a square.
    accept:
      - I do. Listen to me, I got it on the brain.
      - That's a beautiful thought. Somebody give me a handkerchief, not that one, that's evidence.
    refuse:
      - I got one daughter and you got one offer, and I like mine better.
      - No. And I say that as a man who just agreed to swans.
    threatened:
      - I got five bullets in me now. Where would you put it?
      - Friday I sit down to dinner with the groom's mother. You think I got any fear left over for you?
      - That's nice, that's got a ring to it. You mind if I use it on the florist?
    questioned:
      - On the advice of my lawyer, I was at the pictures.
      - I'm in soft drinks. That's all I ever been in.
      - Let me ask you one. Can you put a judge next to a fellow he gave ten years?
    flattered:
      - You think so? It don't pull across the back? I want her to be proud.
      - Class, you said? Say it again slower, I want to tell the in-laws.
      - Don't, you'll start me off. I cried at the napkins.
    other:
      - She was six, and I went out to see a man about a truck. I come back and she's engaged.
      - Sure, sure. Chicken or fish?
      - Their people came over on some boat in 1620. I had thirty boats, and nobody's impressed.
  advances:
    - A snip of white ribbon marks the trail ahead. It has been tied round a cigar butt, and the butt is cold.
    - A society column reaches you, listing the presents for the Dunphy wedding. It already includes {prize}.
    - >-
      You meet somebody who will not say a word about who came by. He has a new gold watch, a black eye and a little
      bag of sugared almonds.
    - >-
      From a long way ahead comes a gravelly voice, practising a speech. It gets as far as "when she was small" and
      blows its nose.
  victory: >-
    The groom's mother looks at {prize} through her lorgnette and, for the first time in her life, has nothing
    older. Maureen says that it's lovely, Daddy. It goes in a cupboard with the toast racks, and no museum ever
    finds the nerve to ask.
  defeat: >-
    Augie reaches the church with no present, one sleeve and a minute to spare. Maureen looks him over and says that
    he will do for the something old. The tax inspectors have the decency to wait until after the first dance.
