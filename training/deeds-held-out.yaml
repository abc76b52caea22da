# Model-labelled deeds at scenes that nothing is fitted on. They are only measured.
- scene: "abroad-puppet"
  cases:
    - {says: "I catch the villain's crew at the noodle stall and offer a week of lunches if they come back now and lend us a man for the legs.", verdict: sound, stat: negotiations}
    - {says: "I've studied the treatises on puppet walking, so I know the set steps of a journey scene and can talk an apprentice through them.", verdict: sound, stat: books}
    - {says: "leg it across town and fetch the understudy before they pack up", verdict: sound, stat: running}
    - {says: "Palę kadzidło i przywołuję ducha dawnego lalkarza, żeby poprowadził nogi bohatera.", verdict: sound, stat: magic, language: pl}
    - {says: "I blow up the stage with the puppets on it.", verdict: unrelated, stat: bang}
    - {says: "Run away from the theatre as fast as I can", verdict: unrelated, stat: running}
    - {says: "I rifle the master's desk on the quiet and steal the written script of the play.", verdict: unrelated, stat: espionage}
    - {says: "The scene gets performed, start to finish.", verdict: vague}
- scene: "abroad-arrested"
  cases:
    - {says: "Both boots on the wall, both hands on a bar, and I pull until the mortar lets go.", verdict: sound, stat: strength}
    - {says: "hairpin in the lock, then out past the front desk in a borrowed police cape", verdict: sound, stat: espionage}
    - {says: "\"Inspector, I am the insurers' undercover man, and your pension will not survive spoiling my case. Let me go quietly.\"", verdict: sound, stat: negotiations}
    - {says: "Wydłubuję scyzorykiem starą zaprawę wokół krat, aż same wypadną.", verdict: sound, stat: swordplay, language: pl}
    - {says: "I sprint round and round the cell at top speed.", verdict: unrelated, stat: running}
    - {says: "I translate the window bars into Sumerian.", verdict: unrelated, stat: books}
    - {says: "Stab the newspaper. Repeatedly.", verdict: unrelated, stat: swordplay}
    - {says: "Jakoś się stąd wydostaję.", verdict: vague, language: pl}
- scene: "city-tolvane-vault"
  cases:
    - {says: "I tie my knife to a pole and, keeping off the step, use the point to flick the pin out of the bolt.", verdict: sound, stat: swordplay}
    - {says: "It's only a lock. I slip a shim under the scale so it can't dip and tease the pin loose with a wire.", verdict: sound, stat: espionage}
    - {says: "Knowing how ancient balances were built, I calculate the counterweight that will cancel my own weight exactly.", verdict: sound, stat: books}
    - {says: "chant the levitation mantra and float over the doorstep", verdict: sound, stat: magic}
    - {says: "I take a long run-up and jump up and down on the doorstep as hard as I can.", verdict: unrelated, stat: running}
    - {says: "Proponuję drzwiom dziesięć procent udziału w skarbie.", verdict: unrelated, stat: negotiations, language: pl}
    - {says: "I give the inscription a right hook.", verdict: unrelated, stat: biff}
    - {says: "I know the answer to this one and I do that.", verdict: vague}
- scene: "city-hathessa-thunder"
  cases:
    - {says: "The moment it passes I dash, ducking in behind a statue every fifteen seconds.", verdict: sound, stat: running}
    - {says: "I wrench one of the shutters off its hinges and carry it down the avenue on my back like a tortoise shell.", verdict: sound, stat: strength}
    - {says: "Odprawiam obrzęd ku czci boga burzy i odsyłam zbłąkany grzmot do nieba.", verdict: sound, stat: magic, language: pl}
    - {says: "Acoustics! A wave in a channel this long must have dead points. I work out where, and we stop at each one.", verdict: sound, stat: books}
    - {says: "headbutt the thunder", verdict: unrelated, stat: biff}
    - {says: "I draw my rapier and slash at the dust until it bleeds.", verdict: unrelated, stat: swordplay}
    - {says: "I slip one of the statues a fiver to look the other way.", verdict: unrelated, stat: negotiations}
    - {says: "We end up at the far end, no worse for wear.", verdict: vague}
- scene: "city-immerin-flood"
  cases:
    - {says: "I heave the stone awning open so we can walk underneath.", verdict: sound, stat: strength}
    - {says: "One pistol shot at the gutter bracket, so it swings away and drips somewhere else.", verdict: sound, stat: bang}
    - {says: "Przeskakuję barierkę, wspinam się do rynny i zatykam ją skarpetką.", verdict: sound, stat: running, language: pl}
    - {says: "can I kick the railing gate in and put my mug under the drip?", verdict: sound, stat: biff}
    - {says: "I explain to the water, politely, that we have an appointment and it should wait its turn.", verdict: unrelated, stat: negotiations}
    - {says: "Strzelam do kałuż na ulicy, aż skończą mi się naboje.", verdict: unrelated, stat: bang, language: pl}
    - {says: "I stand in the middle of the street and uppercut each ball of water as it lands.", verdict: unrelated, stat: biff}
    - {says: "Rolling Espionage.", verdict: vague}
- scene: "city-ilukhet-vault"
  cases:
    - {says: "Angle of incidence equals angle of reflection. I do the sum and set my shaving mirror in the usher's hand accordingly.", verdict: sound, stat: books}
    - {says: "I comb the floor for the biggest shard of the mirror and wedge it between the statue's fingers.", verdict: sound, stat: espionage}
    - {says: "shin up the usher and hold my silver cigarette case in the beam", verdict: sound, stat: running}
    - {says: "Szepczę nad odłamkami zaklęcie scalania, żeby lustro zrosło się z powrotem.", verdict: sound, stat: magic, language: pl}
    - {says: "I stamp the mirror pieces to powder and then punch the crystal.", verdict: unrelated, stat: biff}
    - {says: "I haggle with the sunset. Twenty more minutes, cash in hand.", verdict: unrelated, stat: negotiations}
    - {says: "I put on a false moustache so the sunbeam won't recognise me.", verdict: unrelated, stat: espionage}
    - {says: "No idea. I pass.", verdict: vague}
- scene: "city-melisk-waxworks"
  cases:
    - {says: "A stick of dynamite at the foot of that pier. Let the bees deal with a street full of honey while we leave.", verdict: sound, stat: bang}
    - {says: "They're only wax, so I carve a path with the machete, aiming at the knees.", verdict: sound, stat: swordplay}
    - {says: "Smaruję twarz woskiem i człapię przez tłum, udając jedną z figur.", verdict: sound, stat: espionage, language: pl}
    - {says: "I lift a front door off and push it ahead of me like a snowplough.", verdict: sound, stat: strength}
    - {says: "I sit on the kerb and date the front steps from their mouldings.", verdict: unrelated, stat: books}
    - {says: "I cast my horoscope to find out who I'll marry.", verdict: unrelated, stat: magic}
    - {says: "dust the aqueduct for fingerprints", verdict: unrelated, stat: espionage}
    - {says: "I get through the crowd.", verdict: vague}
- scene: "city-any-doorkeeper"
  cases:
    - {says: "\"I don't believe they ever told you where it is. A mere signpost wouldn't be trusted with that.\"", verdict: sound, stat: negotiations}
    - {says: "I remember the formula by which a royal order was revoked here, and recite it in the old court dialect.", verdict: sound, stat: books}
    - {says: "While it's droning on about the baths I sneak a hand under the beard and unhook whatever keeps it quiet.", verdict: sound, stat: espionage}
    - {says: "Chalk a circle round the head and compel the spirit in it to answer three questions truly.", verdict: sound, stat: magic}
    - {says: "Uciekam przed głową, ile sił w nogach.", verdict: unrelated, stat: running, language: pl}
    - {says: "I pack its mouth with gelignite and blow it into tiny bits.", verdict: unrelated, stat: bang}
    - {says: "I pick up a paving slab and carry it to the other side of the crossroads.", verdict: unrelated, stat: strength}
    - {says: "Mówię dokładnie to, co trzeba.", verdict: vague, language: pl}
- scene: "city-any-slab"
  cases:
    - {says: "drop the pack, go flat out, roll under at the last second", verdict: sound, stat: running}
    - {says: "I get my shoulders under the edge and hold it up long enough for us all to squeeze through.", verdict: sound, stat: strength}
    - {says: "Rzucam włócznią tak, żeby grot wbił się w wylot piasku i go zatkał.", verdict: sound, stat: swordplay, language: pl}
    - {says: "I bowl a grenade at the left-hand spout to cave it in. If the sand stops, so does the slab.", verdict: sound, stat: bang}
    - {says: "I tell the slab that I am a personal friend of the ambassador.", verdict: unrelated, stat: negotiations}
    - {says: "I stand my ground and challenge the slab to a duel, sabres, first blood.", verdict: unrelated, stat: swordplay}
    - {says: "I hide behind a pillar and keep very still until it has finished closing.", verdict: unrelated, stat: espionage}
    - {says: "Made it, just in time!", verdict: vague}
- scene: "home-committee"
  cases:
    - {says: "I go through the statutes for a rule that says any business not reached by the third day passes automatically.", verdict: sound, stat: books}
    - {says: "Obiecuję każdemu członkowi komisji butelkę porto, jeśli przejdą od razu do punktu czternastego.", verdict: sound, stat: negotiations, language: pl}
    - {says: "Let them talk. I slip out and crack the safe myself.", verdict: sound, stat: espionage}
    - {says: "I summon the founder's ghost to take the chair and order my passport released.", verdict: sound, stat: magic}
    - {says: "I do six fast laps of the quad.", verdict: unrelated, stat: running}
    - {says: "twist the lid off the stiffest marmalade jar with my bare hands", verdict: unrelated, stat: strength}
    - {says: "I perform a rite to protect next year's orange harvest from frost.", verdict: unrelated, stat: magic}
    - {says: "Can I just use my highest stat here?", verdict: vague}
- scene: "home-lot-ninety"
  cases:
    - {says: "I lean over to the stranger: he can have the stick unopposed if I get five minutes alone with it first.", verdict: sound, stat: negotiations}
    - {says: "Snatch it off the cushion and bolt for the street!", verdict: sound, stat: running}
    - {says: "Zakładam fartuch tragarza, przejmuję poduszkę i za kotarą po cichu wyjmuję notatki.", verdict: sound, stat: espionage, language: pl}
    - {says: "I cite the maker's marks and dates to prove the catalogue wrong, so that the auctioneer has me examine it out of its sheath.", verdict: sound, stat: books}
    - {says: "I go outside and shoot some bottles off a wall.", verdict: unrelated, stat: bang}
    - {says: "I run through the Sanskrit noun declensions in my head.", verdict: unrelated, stat: books}
    - {says: "Robię pod ścianą sto pompek.", verdict: unrelated, stat: strength, language: pl}
    - {says: "The notes are mine now.", verdict: vague}
- scene: "home-indigo-cloth"
  cases:
    - {says: "I brace against the parapet and reel in the whole line, all forty cloths, against the wind.", verdict: sound, stat: strength}
    - {says: "Harpoon its hem with a fishing spear and draw it in.", verdict: sound, stat: swordplay}
    - {says: "I yell down to the kids in the street, a shilling for every tablecloth they catch and bring up!", verdict: sound, stat: negotiations}
    - {says: "Wdrapuję się na słup po drugiej stronie ulicy i łapię obrus, kiedy nadleci.", verdict: sound, stat: running, language: pl}
    - {says: "I put up my fists and give the squall the old one-two.", verdict: unrelated, stat: biff}
    - {says: "I threaten the washing line with legal action.", verdict: unrelated, stat: negotiations}
    - {says: "I head downstairs to read up on the etymology of the word squall.", verdict: unrelated, stat: books}
    - {says: "I pick the correct one, obviously.", verdict: vague}
- scene: "home-burglar"
  cases:
    - {says: "kick the knife out of her hand, sock her on the jaw, take the list", verdict: sound, stat: biff}
    - {says: "\"Whatever they're paying you, I'll double it for that piece of paper.\"", verdict: sound, stat: negotiations}
    - {says: "I draw my revolver, put a round in the window frame by her ear and point at the list.", verdict: sound, stat: bang}
    - {says: "Chwytam ją wpół, zanim wyskoczy, i trzymam mocno, aż wyciągnę jej kartkę zza paska.", verdict: sound, stat: strength, language: pl}
    - {says: "I take down my encyclopaedia and look up when the umbrella was invented.", verdict: unrelated, stat: books}
    - {says: "I get out my dowsing rods and dowse for water under the floor.", verdict: unrelated, stat: magic}
    - {says: "I go back out to the landing and haul the piano up to the next floor.", verdict: unrelated, stat: strength}
    - {says: "Oh, let her go. I can't be bothered.", verdict: vague}
- scene: "peril-hush-owls-foe"
  cases:
    - {says: "I light a string of firecrackers and fling it as far as I can so the flock goes after it.", verdict: sound, stat: bang}
    - {says: "Without a sound I wind my alarm clock, slide it away down the slope and lie low till it rings and draws them off.", verdict: sound, stat: espionage}
    - {says: "Kreślę na śniegu znak wygnania i w myślach odprawiam sowy tam, skąd przyszły.", verdict: sound, stat: magic, language: pl}
    - {says: "Frying pan. The big one in the hood. Wallop it off its perch and the rest will scatter.", verdict: sound, stat: biff}
    - {says: "I show the owls my forged passport.", verdict: unrelated, stat: espionage}
    - {says: "I hold a boulder over my head until my heart is really pounding.", verdict: unrelated, stat: strength}
    - {says: "I offer to write each owl a cheque, drawn on a very good bank.", verdict: unrelated, stat: negotiations}
    - {says: "Rzucam na magię.", verdict: vague, language: pl}
- scene: "peril-muster-phalanx-foe"
  cases:
    - {says: "I put a bullet through the drummer's knee. When he falls over they all will.", verdict: sound, stat: bang}
    - {says: "Obiegam szyk z lewej, wyrywam doboszowi bęben i uciekam, żeby musiał mnie gonić.", verdict: sound, stat: running, language: pl}
    - {says: "pick up the end soldier and set him down facing backwards", verdict: sound, stat: strength}
    - {says: "I know the ancient drill manuals, so I tap out the drum signal for dismiss on my mess tin.", verdict: sound, stat: books}
    - {says: "I jot down a scholarly footnote on the history of shaving.", verdict: unrelated, stat: books}
    - {says: "I say a charm over the soldiers to keep their bronze from ever tarnishing.", verdict: unrelated, stat: magic}
    - {says: "I carve my initials in the ground with my dagger.", verdict: unrelated, stat: swordplay}
    - {says: "I spot their weakness and exploit it.", verdict: vague}
- scene: "peril-glass-dresser-foe"
  cases:
    - {says: "\"This old thing? It comes out in a rash every spring. An artist of your standing deserves better material.\"", verdict: sound, stat: negotiations}
    - {says: "Quicksilver binds to sulphur, any alchemist knows that. I throw the sulphur powder from the medicine chest over those hands.", verdict: sound, stat: books}
    - {says: "duck out of the tape, hurdle the hamper and don't stop", verdict: sound, stat: running}
    - {says: "Przecinam miarkę nożem i paruję każde cięcie nożyc.", verdict: sound, stat: swordplay, language: pl}
    - {says: "I hold still, chin up, and silently recall the pharaohs in order.", verdict: unrelated, stat: books}
    - {says: "I crack a walnut in my fist while the scissors get on with it.", verdict: unrelated, stat: strength}
    - {says: "Odczyniam urok, żeby zniknęła mi kurzajka ze stopy.", verdict: unrelated, stat: magic, language: pl}
    - {says: "My face stays where it is, thank you.", verdict: vague}
- scene: "peril-sun-azuhar"
  cases:
    - {says: "\"Lovely jumping! But real suns can set, you know. I bet you're too little to do that.\"", verdict: sound, stat: negotiations}
    - {says: "I draw a black disc in the ash and perform the rite of eclipse on him.", verdict: sound, stat: magic}
    - {says: "Ciskam oszczepem w koronę, żeby spadła mu z głowy i cały ogień uleciał.", verdict: sound, stat: swordplay, language: pl}
    - {says: "I dynamite the glassy ground just as he lands, so he drops through and the sand buries him.", verdict: sound, stat: bang}
    - {says: "I punch the sunlight.", verdict: unrelated, stat: biff}
    - {says: "slice off my hot buttons with a flourish of the cutlass", verdict: unrelated, stat: swordplay}
    - {says: "I go through my own pockets looking for secret compartments.", verdict: unrelated, stat: espionage}
    - {says: "He goes out and we win.", verdict: vague}
- scene: "peril-feast-boar-foe"
  cases:
    - {says: "I sidestep and punch the apple straight down its throat.", verdict: sound, stat: biff}
    - {says: "Both barrels of the elephant gun, right between the cloves.", verdict: sound, stat: bang}
    - {says: "Pędzę w stronę kuchni z dzikiem na karku i w ostatniej chwili odskakuję, żeby wpadł tam z rozpędu.", verdict: sound, stat: running, language: pl}
    - {says: "\"Waiter! This is so underdone it's walking. Take it away or I shall speak to our host.\"", verdict: sound, stat: negotiations}
    - {says: "I identify the parsley and note down its Latin name.", verdict: unrelated, stat: books}
    - {says: "I pick the boar's lock.", verdict: unrelated, stat: espionage}
    - {says: "I read my own palm to see if I'll come into money.", verdict: unrelated, stat: magic}
    - {says: "biff, 3 dice", verdict: vague}
- scene: "rival-pictures-wind-fight"
  cases:
    - {says: "I throw my hatchet from the side and sever the throttle cable.", verdict: sound, stat: swordplay}
    - {says: "Strzelam w zbiornik paliwa tego silnika.", verdict: sound, stat: bang, language: pl}
    - {says: "I grab a megaphone and, in my best director's voice, shout CUT, that's lunch everybody!", verdict: sound, stat: negotiations}
    - {says: "Under cover of the fake snow I creep behind the machine and close the fuel tap.", verdict: sound, stat: espionage}
    - {says: "I kick the wind in the shins.", verdict: unrelated, stat: biff}
    - {says: "I spear the leaves one at a time as they blow past.", verdict: unrelated, stat: swordplay}
    - {says: "Tłumaczę śmigłu, że przemoc niczego nie rozwiązuje.", verdict: unrelated, stat: negotiations, language: pl}
    - {says: "I deal with it before the cutlery.", verdict: vague}
- scene: "rival-duchy-cannon-fight"
  cases:
    - {says: "I drive my bayonet into the touch hole and snap it off. Spiked.", verdict: sound, stat: swordplay}
    - {says: "\"Those are the STATE teaspoons, man! Who will have to tell the Duke that you fired them into a hedge?\"", verdict: sound, stat: negotiations}
    - {says: "boot one of the pram wheels off so the whole thing tips on its nose", verdict: sound, stat: biff}
    - {says: "Dopadam do starca w trzech susach, porywam lont i zmykam z nim jak najdalej.", verdict: sound, stat: running, language: pl}
    - {says: "I jog on the spot right in front of the muzzle, knees high.", verdict: unrelated, stat: running}
    - {says: "I consult my art history to decide privately whether the cherubs are Flemish or Italian.", verdict: unrelated, stat: books}
    - {says: "I bless the gunner's powder so that it stays dry and burns well.", verdict: unrelated, stat: magic}
    - {says: "I do whatever it is that stops cannons.", verdict: vague}
- scene: "rival-duchy-poisoner-fight"
  cases:
    - {says: "From my symptoms and what I know of toxicology I name the poison, then sniff out the cup with the matching remedy.", verdict: sound, stat: books}
    - {says: "I drop my napkin, palm the recipe book and peek under the table at which cup it should be.", verdict: sound, stat: espionage}
    - {says: "Hoist him by the ankles and hold him there until he tells me which cup and promises to retire.", verdict: sound, stat: strength}
    - {says: "Trzymam wahadełko nad każdą filiżanką i proszę duchy, by wskazały odtrutkę.", verdict: sound, stat: magic, language: pl}
    - {says: "I shoot all three cups to smithereens.", verdict: unrelated, stat: bang}
    - {says: "i outrun the poison", verdict: unrelated, stat: running}
    - {says: "I heave the table over my head and hurl it, cups and all, as far as it will go.", verdict: unrelated, stat: strength}
    - {says: "Wybieram tę właściwą.", verdict: vague, language: pl}
- scene: "rival-armaments-showdown"
  cases:
    - {says: "I aim between the coils and shoot out the saw's mainspring.", verdict: sound, stat: bang}
    - {says: "There has to be a cut-off. I follow the cables along the skirting, pick the fuse box and kill the coils.", verdict: sound, stat: espionage}
    - {says: "Podnoszę żelazną szafę i zwalam ją na cewki, żeby zrobić zwarcie i przejść do stołu.", verdict: sound, stat: strength, language: pl}
    - {says: "\"Do carry on, Doctor. It's a copy, and I filled it with enough nitro to take out that glass.\" I'm lying, so he'll switch off.", verdict: sound, stat: negotiations}
    - {says: "I stomp on the ash of his apple core.", verdict: unrelated, stat: biff}
    - {says: "I flee the building and catch the first tram out of town.", verdict: unrelated, stat: running}
    - {says: "I hold a seance to ask my late aunt how she's keeping.", verdict: unrelated, stat: magic}
    - {says: "I have a brilliant plan and it works.", verdict: vague}
- scene: "rival-armaments-marksman-fight"
  cases:
    - {says: "I prop my hat and coat on a stick as a decoy and crawl off through the grass.", verdict: sound, stat: espionage}
    - {says: "smoke bomb, halfway between us", verdict: sound, stat: bang}
    - {says: "Just as she squeezes the trigger I call out, with real concern, that she's dropped a stitch.", verdict: sound, stat: negotiations}
    - {says: "Biegnę zygzakiem i rzucam się w bok, gdy tylko złoży się do strzału.", verdict: sound, stat: running, language: pl}
    - {says: "I stand perfectly still and flex my chest so the bullet bounces off.", verdict: unrelated, stat: strength}
    - {says: "I take out the whetstone and put a really good edge on my sword.", verdict: unrelated, stat: swordplay}
    - {says: "I chant a spell to make her knitting come out the right size.", verdict: unrelated, stat: magic}
    - {says: "She misses.", verdict: vague}
- scene: "rival-circus-lion-fight"
  cases:
    - {says: "\"Poor old boy, don't they feed you?\" I coax him along softly with our ham and toss the rest into the cage.", verdict: sound, stat: negotiations}
    - {says: "Arms round the mane, and I wrestle him backwards up the ramp.", verdict: sound, stat: strength}
    - {says: "Wbiegam do klatki, a kiedy lew wskoczy za mną, wymykam się górą i zatrzaskuję kratę.", verdict: sound, stat: running, language: pl}
    - {says: "I fix him with the mesmeric stare and walk him back inside in a trance.", verdict: sound, stat: magic}
    - {says: "I disguise myself as a plump, slow antelope and lie down at his feet.", verdict: unrelated, stat: espionage}
    - {says: "Wykładam lwu ustrój rzymskiego senatu, z przypisami.", verdict: unrelated, stat: books, language: pl}
    - {says: "dynamite the cage until there's nothing left of it", verdict: unrelated, stat: bang}
    - {says: "This one's beyond me, I give up.", verdict: vague}
- scene: "rival-institute-porters-fight"
  cases:
    - {says: "\"A member? I am about to endow your new lodge, and I was told I'd be expected.\"", verdict: sound, stat: negotiations}
    - {says: "Dummy left, sidestep right and away down the wing. They're forwards, they'll never catch me.", verdict: sound, stat: running}
    - {says: "I quote the clause in the Institute's charter that gives any visiting scholar right of way over grass.", verdict: sound, stat: books}
    - {says: "Walę głównego portiera w szczękę i pięściami toruję sobie drogę przez resztę.", verdict: sound, stat: biff, language: pl}
    - {says: "I lay a blessing on the lawn against moles.", verdict: unrelated, stat: magic}
    - {says: "I strip my pistol, oil it and put it back in the holster.", verdict: unrelated, stat: bang}
    - {says: "I race all the way home and climb into bed.", verdict: unrelated, stat: running}
    - {says: "I give him the answer he wants.", verdict: vague}
- scene: "haunting-shadows"
  cases:
    - {says: "I pin it to the ground with my dagger, then step back on to its heels.", verdict: sound, stat: swordplay}
    - {says: "\"I know I've walked all over you. Come back, and I promise long evening strolls, when you look your tallest.\"", verdict: sound, stat: negotiations}
    - {says: "Sypię krąg z soli i trzy razy wołam cień własnym imieniem, żeby znów go ze sobą związać.", verdict: sound, stat: magic, language: pl}
    - {says: "chase it down and land on it with both feet", verdict: sound, stat: running}
    - {says: "I bolt in the opposite direction to leave my shadow behind for good.", verdict: unrelated, stat: running}
    - {says: "I forge a set of customs papers in a false name.", verdict: unrelated, stat: espionage}
    - {says: "I bend an iron bar into a horseshoe, just to keep in shape.", verdict: unrelated, stat: strength}
    - {says: "Wszystko wraca do normy.", verdict: vague, language: pl}
- scene: "wild-acre-turtle"
  cases:
    - {says: "I lean out with my knife and cut the net away so she'll lie quiet while I look.", verdict: sound, stat: swordplay}
    - {says: "Shoot the shark, well clear of her, then copy the chart in peace.", verdict: sound, stat: bang}
    - {says: "I know how old pilots drew their charts, so I read off the key bearings while she's up and correct for the growth of the shell.", verdict: sound, stat: books}
    - {says: "Łapię żółwicę za brzeg skorupy i wciągam ją do łódki.", verdict: sound, stat: strength, language: pl}
    - {says: "I blow a hole in the bottom of our dinghy with the shotgun.", verdict: unrelated, stat: bang}
    - {says: "I hack at the waves with my sabre until the sea surrenders.", verdict: unrelated, stat: swordplay}
    - {says: "dive off the other side and swim for the shore, never looking back", verdict: unrelated, stat: running}
    - {says: "Books is my best, so Books.", verdict: vague}
- scene: "wild-forest-falls"
  cases:
    - {says: "I drag the anchor out from under the trunks and hurl it into the trees on the bank.", verdict: sound, stat: strength}
    - {says: "Painter in my teeth, I jump for a passing branch, scramble along it and tie us off.", verdict: sound, stat: running}
    - {says: "I've read the manual for this engine. Those symptoms mean water in the carburettor, so I drain it and restart.", verdict: sound, stat: books}
    - {says: "Kopię silnik z całej siły, aż zaskoczy.", verdict: sound, stat: biff, language: pl}
    - {says: "I appeal to gravity's better nature and suggest that we meet halfway.", verdict: unrelated, stat: negotiations}
    - {says: "I stab the river.", verdict: unrelated, stat: swordplay}
    - {says: "Open fire on the rainbow!", verdict: unrelated, stat: bang}
    - {says: "Somehow the boat stops.", verdict: vague}
- scene: "wild-kettles-crust"
  cases:
    - {says: "I pole-vault the worst stretch with a tent pole and dash the rest.", verdict: sound, stat: running}
    - {says: "Geology tells me the pale sinter is old and thick and the yellow is fresh, so I lead us along the pale.", verdict: sound, stat: books}
    - {says: "lasso the pillar and haul till it topples towards us as a bridge", verdict: sound, stat: strength}
    - {says: "I pour out my flask to the spirits under the ground and chant for them to bear us up for thirty paces.", verdict: sound, stat: magic}
    - {says: "Tłukę maczugą w skorupę pod nogami, najmocniej jak umiem.", verdict: unrelated, stat: biff, language: pl}
    - {says: "I bluff the cracks into thinking that I weigh four stone.", verdict: unrelated, stat: negotiations}
    - {says: "I stay put and dress up as a goat so the mud won't know it's me.", verdict: unrelated, stat: espionage}
    - {says: "I take the safe option, whichever that is.", verdict: vague}
- scene: "wild-grass-figure"
  cases:
    - {says: "I pick the padlock on the winch, wind him down gently and go up in the balloon myself.", verdict: sound, stat: espionage}
    - {says: "I hail him until he wakes and swear there's a swarm coming, which I can point out if he takes me up.", verdict: sound, stat: negotiations}
    - {says: "Biorę teodolit, namierzam zakręty rowu i z trygonometrii odtwarzam cały rysunek na papierze.", verdict: sound, stat: books, language: pl}
    - {says: "Never mind the winch, I haul the balloon down by its rope and get in.", verdict: sound, stat: strength}
    - {says: "beat up the ditch", verdict: unrelated, stat: biff}
    - {says: "I slash through the tether and let the balloon sail off without me.", verdict: unrelated, stat: swordplay}
    - {says: "I crawl underneath the lorry and bench-press it.", verdict: unrelated, stat: strength}
    - {says: "Poddaję się, nic nie wymyślę.", verdict: vague, language: pl}
- scene: "wild-any-wireless"
  cases:
    - {says: "I know Morse and the commercial cable codes by heart, so I can fill in the gaps from whatever gets through.", verdict: sound, stat: books}
    - {says: "Crank the hand dynamo like a madman, for as long as it takes, to keep the set alive.", verdict: sound, stat: strength}
    - {says: "I climb the nearest tall tree with the end of the aerial wire.", verdict: sound, stat: running}
    - {says: "Wpadam w trans i pozwalam, żeby duchy eteru pisały depeszę moją ręką.", verdict: sound, stat: magic, language: pl}
    - {says: "I empty my revolver into the loudspeaker to get that dance band.", verdict: unrelated, stat: bang}
    - {says: "I parry the dots and riposte at the dashes.", verdict: unrelated, stat: swordplay}
    - {says: "I promise the battery a promotion and a raise if it keeps going.", verdict: unrelated, stat: negotiations}
    - {says: "I get every word of it.", verdict: vague}
- scene: "wild-any-strike"
  cases:
    - {says: "Double pay, a share of the find, and the cook gets a veto on anything with a curse on it. Deal?", verdict: sound, stat: negotiations}
    - {says: "I hold a proper warding ceremony and tie a charm on every wrist, so what happened to the last lot can't happen to them.", verdict: sound, stat: magic}
    - {says: "Niepostrzeżenie podbieram siostrzeńcowi kompas i przestawiam igłę, żeby droga do domu prowadziła tam, dokąd chcę.", verdict: sound, stat: espionage, language: pl}
    - {says: "I read them the last expedition's own journal, which shows it was bad tinned fish that did for them and no curse at all.", verdict: sound, stat: books}
    - {says: "I shoot the compass and blow up all our stores.", verdict: unrelated, stat: bang}
    - {says: "Zakradam się w krzaki i sprawdzam, czy nie ma tam ukrytych zapadni.", verdict: unrelated, stat: espionage, language: pl}
    - {says: "I go off behind the tents and give a tree stump a good thrashing.", verdict: unrelated, stat: biff}
    - {says: "negotiations check please", verdict: vague}
