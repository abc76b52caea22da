# Model-labelled Solutions to long, practical Problems. They are all sound, and only the last layers are fitted on them.
- id: "w01"
  language: "en"
  genre: "everyday"
  problem: "Your steel house key has fallen through a drain grate and lies on a dry ledge a metre down. The grate is bolted in place. You have a fridge magnet, a ball of string, a sandwich, chewing gum and a long bamboo cane. How do you get the key back?"
  facts: []
  cases:
    - {says: "Tie the magnet to the string, lower it between the bars and draw the key up.", verdict: sound, kind: imperative, own: true}
    - {says: "I chewed the gum until it was tacky, stuck it on the end of the cane and pressed down on the key, then lifted very slowly.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Split the last few centimetres of the bamboo. Step 2: Bind it with string above the split so the crack cannot spread. Step 3: Push the springy fork down over the key until it grips. Step 4: Raise it, keeping a hand ready at the bars.", verdict: sound, kind: steps, own: true}
- id: "w02"
  language: "en"
  genre: "workshop"
  problem: "A screw in a walnut cabinet has a stripped head and stands slightly proud of the wood. The power is off, so the electric drill is useless. On the bench are a wide rubber band, a flat screwdriver, locking pliers, a small hacksaw and a tin of wax. How can you remove it?"
  facts: []
  cases:
    - {says: "I'll clamp the locking pliers on the head and twist it anticlockwise.", verdict: sound, kind: plain, own: true}
    - {says: "Lay the rubber band over the damaged recess and press the screwdriver hard into it. The rubber fills the gaps and gives enough grip to turn.", verdict: sound, kind: imperative, own: true}
    - {says: "First I rubbed a little wax on the hacksaw blade so it would not snag. Then I cut a straight slot across the head, keeping clear of the walnut. Finally I seated the flat screwdriver in the fresh slot and backed the screw out.", verdict: sound, kind: steps, own: true}
- id: "w03"
  language: "en"
  genre: "outdoors"
  problem: "The sole of your left boot has peeled away from toe to heel, with nine stony miles still to walk. Your pack holds spare laces, a thick sock, a roll of medical tape, a compass, a spoon and a tube of glue that has dried solid. How do you keep walking?"
  facts: []
  cases:
    - {says: "Lash the sole on with the spare laces, running them through the tread grooves.", verdict: sound, kind: imperative, own: true}
    - {says: "I will wipe everything dry and wind medical tape tightly around the toe and instep, renewing it whenever the stones wear it through.", verdict: sound, kind: plain, own: true}
    - {says: "First scrape out the grit with the spoon and press the two halves together. Next stretch the thick sock over the whole boot to hold them in line. Then tie one lace around the arch and another around the toe, with the knots on top.", verdict: sound, kind: steps, own: true}
- id: "w04"
  language: "en"
  genre: "science fiction"
  problem: "A grain of debris has punched a pea-sized hole in your cargo module, and the air is whistling out. The welder has no charge. Floating nearby are a steel meal tray, a rubber glove, a tube of sealant, foil tape and a harmonica. How do you hold pressure until docking?"
  facts: []
  cases:
    - {says: "Slap the tray over the hole and tape down all four edges.", verdict: sound, kind: imperative, own: true}
    - {says: "I rolled a finger of the glove into a tight plug, coated it in sealant and wedged it in the puncture, with tape across the top.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Follow the whistle and wipe the wall around the leak. Step 2: Spread the glove flat over it as a gasket. Step 3: Put the tray on top and let cabin pressure pin it. Step 4: Run sealant around the rim and watch the gauge.", verdict: sound, kind: steps, own: true}
- id: "w05"
  language: "pl"
  genre: "everyday"
  problem: "Zakrętka słoika z ogórkami ani drgnie, a goście już siadają do stołu. Szkła nie wolno stłuc, bo to ostatni słoik w domu. Masz pod ręką łyżeczkę, gumowe rękawice, czajnik z ciepłą wodą, ścierkę i trzepaczkę do jajek. Jak go otworzysz?"
  facts: []
  cases:
    - {says: "Podważę brzeg zakrętki łyżeczką, aż syknie powietrze, i wtedy odkręcę.", verdict: sound, kind: plain, own: true}
    - {says: "Załóż gumowe rękawice, postaw słoik na wilgotnej ścierce, żeby nie jeździł po blacie, i przekręć wieczko, dociskając je mocno całą dłonią.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw przez minutę polewałam samą zakrętkę ciepłą wodą z czajnika, żeby metal trochę się rozszerzył. Potem wytarłam ją do sucha i opukałam dookoła łyżeczką. Na koniec chwyciłam wieczko przez ścierkę, drugą ręką przytrzymałam słoik przy dnie i mocno przekręciłam w lewo.", verdict: sound, kind: steps, own: true}
- id: "w06"
  language: "en"
  genre: "logic puzzle"
  problem: "A brewer wants exactly four litres of water in her vat. You have an unmarked three-litre jug, an unmarked five-litre jug, a funnel and a pump that never runs dry. The vat starts empty, and she will not accept anything judged by eye. How do you measure it?"
  facts: []
  cases:
    - {says: "Fill the five, pour off three, tip the remaining two into the vat. Empty the jugs and repeat.", verdict: sound, kind: imperative, own: true}
    - {says: "I poured two small jugfuls towards the big jug, stopping when it was full. That left one litre, which went in the vat, followed by another full three.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Fill the large jug and use it to fill the small one. Step 2: Empty the small one and move the two leftover litres into it. Step 3: Refill the large jug and top up the small. Step 4: Give her the four litres left in the large.", verdict: sound, kind: steps, own: true}
- id: "w07"
  language: "en"
  genre: "everyday"
  problem: "A full wardrobe must cross a newly varnished floor, now dry but easily scratched. You are alone and can raise only one corner at a time. There are four old towels, flattened cardboard boxes, a wool rug, a desk lamp and a trolley with no wheels. How do you move it?"
  facts: []
  cases:
    - {says: "Tuck a folded towel under each foot and slide the wardrobe across.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll take out the clothes and drawers, lay a cardboard path to the far wall and walk the empty frame along it, corner by corner.", verdict: sound, kind: plain, own: true}
    - {says: "First I swept the route with a towel so no grit would drag. Then I turned the rug pile side down and worked it under the feet one at a time. After that I pulled slowly on its free end until the wardrobe reached its new spot.", verdict: sound, kind: steps, own: true}
- id: "w08"
  language: "en"
  genre: "outdoors"
  problem: "Your van's front wheels are spinning in wet sand and the tide turns in an hour. There is no phone signal and nobody to tow you. Inside are rubber floor mats, a child's spade, two shelf boards, a jack, a tyre gauge and a kite. How do you get off the beach?"
  facts: []
  cases:
    - {says: "Dig in front of the tyres, wedge the mats under them and pull away gently.", verdict: sound, kind: imperative, own: true}
    - {says: "I let about half the air out of the tyres, checking with the gauge, so they spread wider, and crept back along my own tracks.", verdict: sound, kind: plain, own: true}
    - {says: "First I will stand the jack on a shelf board so it cannot sink. Then I'll lift each front wheel and shovel firm sand into the hole beneath. Last, I'll lay both boards ahead as a runway and drive off in second gear.", verdict: sound, kind: steps, own: true}
- id: "w09"
  language: "pl"
  genre: "workshop"
  problem: "Sklejasz rozchwiane krzesło i nogi trzeba ścisnąć na całą noc, ale ściski stolarskie pożyczył sąsiad. Gwoździ wbijać nie wolno, bo to pamiątka. W warsztacie są sznur, krótki kijek, dętka rowerowa, pas z grzechotką, szmaty i poziomica. Jak dociśniesz połączenia?"
  facts: []
  cases:
    - {says: "Owiń nogi mocno naciągniętą dętką, zawiąż ją i zostaw do rana.", verdict: sound, kind: imperative, own: true}
    - {says: "Opasałem wszystkie cztery nogi pasem, podłożyłem szmaty na narożnikach i dociągałem grzechotkę, aż ze szczelin wyszła odrobina kleju. Nadmiar od razu starłem.", verdict: sound, kind: plain, own: true}
    - {says: "Krok 1: Postaw krzesło na równej podłodze i osłoń drewno szmatami. Krok 2: Zawiąż wokół nóg luźną pętlę ze sznura. Krok 3: Wsuń w nią kijek i kręć, aż czopy wejdą do końca. Krok 4: Zablokuj kijek o poprzeczkę, żeby się nie odkręcił.", verdict: sound, kind: steps, own: true}
- id: "w10"
  language: "en"
  genre: "fantasy"
  problem: "A basilisk lies in the only passage out of the salt mine. Meeting its gaze directly turns flesh to stone, and no blade can cut its hide. You carry a polished shield, an empty flour sack, a long pole, a smoked ham and a short sword. How do you get past?"
  facts: []
  cases:
    - {says: "I advance behind the polished shield so the beast stares at its own reflection.", verdict: sound, kind: plain, own: true}
    - {says: "Throw the ham far down a side gallery, hide with your eyes shut, and run for the exit once you hear it chewing in the distance.", verdict: sound, kind: imperative, own: true}
    - {says: "First I hung the open sack from the tip of the pole. Then I edged backwards towards the creature, watching it only in the shield. When it raised its head I dropped the sack over its eyes, and squeezed by while it clawed at the cloth.", verdict: sound, kind: steps, own: true}
- id: "w11"
  language: "en"
  genre: "everyday"
  problem: "You leave for ten days tomorrow, and six potted herbs will die without water. Nobody can come in, and no tap may be left running. You have a bucket, cotton cord, empty plastic bottles, a needle, clear bin bags and an alarm clock. How do you keep them alive?"
  facts: []
  cases:
    - {says: "Prick the bottle caps, fill the bottles and push one upside down into each pot.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll soak the herbs well and close them inside the clear bags, out of direct sun, so the moisture condenses and drips back into the soil.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Fill the bucket and set it higher than the plants. Step 2: Cut six lengths of cotton cord and wet them. Step 3: Sink one end of each in the bucket and bury the other by the roots. Step 4: Check tonight that the wicks are drawing.", verdict: sound, kind: steps, own: true}
- id: "w12"
  language: "en"
  genre: "noir"
  problem: "The bookie's men have locked you in a fourth-floor office and gone for lunch. The key is still in the outside of the lock, there is a wide gap under the door, and the telephone is dead. You find a newspaper, a pencil, a letter opener, a paperweight and a cigar. How do you leave?"
  facts: []
  cases:
    - {says: "Tap out the hinge pins with the letter opener and paperweight, then lift the door away.", verdict: sound, kind: imperative, own: true}
    - {says: "I pencilled the room number and a promise of twenty dollars on the newspaper, wrapped it round the paperweight and dropped it from the window near the shoeshine stand.", verdict: sound, kind: plain, own: true}
    - {says: "First slide a sheet of newspaper under the door, directly below the lock. Then jiggle the key straight with the letter opener and poke it out with the pencil. Once it lands, draw the paper back inside, unlock the door and take the back stairs.", verdict: sound, kind: steps, own: true}
- id: "w13"
  language: "pl"
  genre: "outdoors"
  problem: "Po wywrotce kajaka musisz rozpalić ognisko, zanim zajdzie ostre popołudniowe słońce. Zapałki rozmokły i do niczego się nie nadają. W szczelnym worku ocalały lupa, bateria dziewięciowoltowa, wełna stalowa, waciki, nóż, krzesiwo i talia kart. Dookoła rosną brzozy. Jak zdobędziesz ogień?"
  facts: []
  cases:
    - {says: "Przytknę baterię do wełny stalowej, a od żaru podpalę waciki i gałązki.", verdict: sound, kind: plain, own: true}
    - {says: "Skup lupą słońce na przybrudzonym waciku, poczekaj, aż zacznie się tlić, a potem rozdmuchaj żar w garści suchej trawy i podłóż pod chrust.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw zdarłem nożem trochę cienkiej kory z brzozy i ułożyłem z niej gniazdko. Potem włożyłem do środka rozskubany wacik i skrzesałem na niego iskry. Kiedy pojawił się płomień, dokładałem najcieńsze patyczki, a dopiero później grubsze gałęzie, osłaniając wszystko plecami od wiatru.", verdict: sound, kind: steps, own: true}
- id: "w14"
  language: "en"
  genre: "workshop"
  problem: "You need to mark the exact centre of a round tabletop before fitting its pedestal. The tape measure is missing and nothing may be cut into the wood. You have a carpenter's square, a long straight batten, a pencil, a roll of brown paper, scissors and a mallet. How do you find the spot?"
  facts: []
  cases:
    - {says: "Trace the top on paper, cut it out, fold it in quarters and transfer the crossing point.", verdict: sound, kind: imperative, own: true}
    - {says: "I balanced the tabletop on the batten's edge and pencilled that line, then turned it a quarter and balanced it again. I marked where the lines met.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Put the corner of the square on the rim. Step 2: Mark where its two arms cross the edge and join those marks with the batten, giving a diameter. Step 3: Repeat from another place on the rim. Step 4: Mark the intersection.", verdict: sound, kind: steps, own: true}
- id: "w15"
  language: "en"
  genre: "horror"
  problem: "Something blind hunts by sound in the hospital ward, and the floor between you and the stairs is strewn with broken glass. It is much too strong to fight. The linen room holds blankets, pillows, bandages, a wind-up kitchen timer, a steel bedpan and a torch. How do you reach the stairs?"
  facts: []
  cases:
    - {says: "Hurl the bedpan to the far end of the ward and slip out during the clatter.", verdict: sound, kind: imperative, own: true}
    - {says: "I will bandage pillows to my feet and use the torch to pick out bare patches of floor, taking one slow step at a time.", verdict: sound, kind: plain, own: true}
    - {says: "First I set the timer for five minutes and left it inside the bedpan at the back of the linen room. Then I crouched outside, against the wall. When the ringing drew the thing in, I shut the door on it and crossed the glass on a blanket.", verdict: sound, kind: steps, own: true}
- id: "w16"
  language: "en"
  genre: "everyday"
  problem: "The pipe under the kitchen sink drips from a hairline crack, and the plumber cannot come until Monday. The family needs the sink all weekend. You have an old bicycle inner tube, two hose clips, scissors, a screwdriver, epoxy putty, a bucket and some birthday candles. How do you manage the leak?"
  facts: []
  cases:
    - {says: "Dry the pipe, knead the epoxy putty and press it firmly over the crack.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll stand the bucket under the drip, tie a strip of inner tube below the crack to guide the water in, and empty it after every meal.", verdict: sound, kind: plain, own: true}
    - {says: "First cut a patch of inner tube somewhat longer than the crack. Then wrap it twice around the pipe, stretching it as you go. Fit a hose clip near each end and tighten both with the screwdriver. Finally run the tap and feel for damp.", verdict: sound, kind: steps, own: true}
- id: "w17"
  language: "pl"
  genre: "fantasy"
  problem: "Klucz do wieży wisi na haku tuż nad łbem śpiącego smoka. Posadzkę zaścielają monety, które brzęczą przy każdym kroku, a zaklęcia w tej grocie nie działają. Masz wędkę, kożuch, linę, gomółkę sera i oswojoną srokę. Pod stropem biegnie belka. Jak zdobędziesz klucz?"
  facts: []
  cases:
    - {says: "Pokażę sroce błyszczący klucz i poślę ją po niego, obiecując kawałek sera.", verdict: sound, kind: plain, own: true}
    - {says: "Stań w progu, wysuń wędkę na całą długość i zahacz o kółko klucza. Unieś go powoli i opuść na kożuch, żeby nie zadzwonił.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw przerzuciłam linę przez belkę przy samym wejściu i wspięłam się pod strop. Potem przeczołgałam się nad smokiem, ani razu nie dotykając monet. Na koniec zwiesiłam się głową w dół, zdjęłam klucz z haka i wróciłam tą samą drogą, trzymając go w zębach.", verdict: sound, kind: steps, own: true}
- id: "w18"
  language: "en"
  genre: "outdoors"
  problem: "Bears visit this campsite at night, and your food must not stay in the tent. The metal locker is rusted shut. You have fifteen metres of cord, two dry bags, a carabiner, a sock, a frying pan and a paperback. Tall pines stand all around. How do you protect your supplies?"
  facts: []
  cases:
    - {says: "Bag the food and hoist it from a high branch, well out from the trunk.", verdict: sound, kind: imperative, own: true}
    - {says: "I split the supplies evenly between the bags, tied them to opposite ends of a cord over a limb and pushed them up with a stick until they balanced.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Put a stone in the sock and tie it to the cord. Step 2: Throw it over branches on two neighbouring pines, downwind of camp. Step 3: Clip the sealed bags midway with the carabiner. Step 4: Haul the line tight and tie it off.", verdict: sound, kind: steps, own: true}
- id: "w19"
  language: "en"
  genre: "everyday"
  problem: "Ten minutes before a job interview, the hem of one trouser leg comes down and drags on the floor. You have no needle or thread. The reception desk offers a stapler, double-sided tape, paper clips, a black marker, mints and a rubber stamp. How do you make your black trousers presentable?"
  facts: []
  cases:
    - {says: "Fold the hem back inside and stick it up with double-sided tape.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll straighten a few paper clips, weave them through the turned-up cloth like pins along the seams, and bend the ends over so they don't scratch.", verdict: sound, kind: plain, own: true}
    - {says: "First I tucked the loose fabric under along its old crease and compared it with the other leg. Then I put four staples around the cuff, evenly spaced. Finally I coloured the visible metal with the black marker so that nothing glinted when I sat down.", verdict: sound, kind: steps, own: true}
- id: "w20"
  language: "en"
  genre: "logic puzzle"
  problem: "Nine pearls look identical, but one is a fake and slightly lighter than the rest. The jeweller lends you a two-pan balance, a velvet cloth, tweezers and a magnifying glass. You may use the balance only twice, and you must not scratch any pearl. How do you find the fake?"
  facts: []
  cases:
    - {says: "Weigh three against three to find the light trio, then one against one within it.", verdict: sound, kind: imperative, own: true}
    - {says: "I put three pearls in each pan and they balanced, so I took two of the unweighed three and compared them. The one that rose was false.", verdict: sound, kind: plain, own: true}
    - {says: "First lay the pearls on the cloth in three rows of three. Weigh two rows and keep the lighter, or the spare row if they are level. Then weigh two pearls from that row. The lighter is the fake; if they match, it is the third.", verdict: sound, kind: steps, own: true}
- id: "w21"
  language: "pl"
  genre: "everyday"
  problem: "Kolczyk wpadł do odpływu umywalki i utknął w plastikowym syfonie. Jest złoty, więc magnes go nie złapie, a wody nie wolno puszczać. W łazience masz miskę, latarkę, druciany wieszak, odkurzacz do pracy na mokro, rajstopy, gumkę recepturkę i suszarkę. Jak go odzyskasz?"
  facts: []
  cases:
    - {says: "Podstaw miskę, odkręć ręką dół syfonu i wyłów kolczyk z osadu.", verdict: sound, kind: imperative, own: true}
    - {says: "Rozprostowałam wieszak, zagięłam na końcu maleńki haczyk i świecąc latarką w odpływ, zaczepiłam go o zapięcie, po czym ostrożnie wyciągnęłam zgubę.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw naciągnę rajstopy na rurę odkurzacza i umocuję je recepturką. Potem zatkam dłonią otwór przelewowy, przyłożę rurę do odpływu i włączę ssanie. Kiedy kolczyk zatrzyma się na materiale, przeniosę końcówkę nad miskę i dopiero tam wyłączę silnik, żeby nie wpadł z powrotem.", verdict: sound, kind: steps, own: true}
- id: "w22"
  language: "en"
  genre: "workshop"
  problem: "A rusted nut holds the wheel on a garden cart, and your short spanner will not shift it. The shed reeks of petrol, so the blowtorch is out. You also have penetrating oil, a wire brush, a length of steel pipe, a hand nut splitter and a paint roller. How do you get it off?"
  facts: []
  cases:
    - {says: "Slip the pipe over the spanner for extra leverage and lean on it steadily.", verdict: sound, kind: imperative, own: true}
    - {says: "I fitted the splitter around the nut and wound its blade in until the side cracked, then picked the broken ring off the axle.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Scrub the exposed thread with the wire brush. Step 2: Soak it in penetrating oil and leave it for half an hour. Step 3: Rock the spanner back and forth to work the oil in. Step 4: Add more and unwind a little at a time.", verdict: sound, kind: steps, own: true}
- id: "w23"
  language: "en"
  genre: "science fiction"
  problem: "Your tether has snapped, leaving you motionless twenty metres from the station airlock. The suit thrusters are empty and the radio is broken. Clipped to your belt are a heavy wrench, a spare nitrogen bottle, thirty metres of cable, a magnetic clamp and a camera. How do you get back to the steel hull?"
  facts: []
  cases:
    - {says: "I throw the wrench hard, directly away from the station, and drift back on the recoil.", verdict: sound, kind: plain, own: true}
    - {says: "Hold the nitrogen bottle against your stomach with the nozzle facing open space, and crack the valve in short bursts until you are gliding towards the airlock.", verdict: sound, kind: imperative, own: true}
    - {says: "First I will knot one end of the cable to my belt and the other to the magnetic clamp. Then I'll toss the clamp at the hull, reeling it in for another throw if it bounces. Once it sticks, I'll pull myself gently along the line.", verdict: sound, kind: steps, own: true}
- id: "w24"
  language: "en"
  genre: "outdoors"
  problem: "The only water near your camp is a brown, silty pond, and your filter pump has cracked beyond repair. You have a cooking pot, a working stove, a cotton shirt, two plastic bottles, a knife, purification tablets and a bar of soap. How do you get something fit to drink?"
  facts: []
  cases:
    - {says: "Strain the water through the shirt into the pot and boil it thoroughly.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll let a bottleful stand until the silt sinks, pour the clear part into the second bottle, add a tablet and wait as long as the packet says.", verdict: sound, kind: plain, own: true}
    - {says: "First I cut the bottom off a bottle and stuffed its neck with a piece of shirt. Then I layered sand and gravel on top and ran pond water through until it came out clear. Lastly I boiled it on the stove and let it cool.", verdict: sound, kind: steps, own: true}
- id: "w25"
  language: "pl"
  genre: "outdoors"
  problem: "Wichura złamała jeden z dwóch pałąków namiotu, a za pół godziny lunie deszcz. Do schroniska jest za daleko. Masz zapasowe śledzie, mocną taśmę, dziesięć metrów linki, kijki trekkingowe, pustą puszkę, scyzoryk i krem z filtrem. Obok rośnie rozłożysty buk. Jak postawisz namiot?"
  facts: []
  cases:
    - {says: "Przyłóż śledzia do złamania jak szynę i owiń całość ciasno taśmą.", verdict: sound, kind: imperative, own: true}
    - {says: "Przywiążę linkę do szczytu namiotu, przerzucę ją przez gałąź buka i podciągnę dach, a zapadnięty bok podeprę od środka kijkiem trekkingowym.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw wyciąłem scyzorykiem z puszki szeroki pasek blachy. Potem złożyłem oba końce pałąka i owinąłem je blachą kilka razy, tak że powstała sztywna tulejka. Okleiłem ostre brzegi taśmą, wsunąłem pałąk na miejsce, a od strony wiatru dodałem jeszcze odciąg z linki.", verdict: sound, kind: steps, own: true}
- id: "w26"
  language: "en"
  genre: "everyday"
  problem: "The birthday cake batter is mixed when the oven dies for good. The gas hob still works, and the party starts in ninety minutes. You have a big lidded pot, a cake tin, foil, a frying pan, a microwave, six mugs and a blender. How do you put a cake on the table?"
  facts: []
  cases:
    - {says: "Divide the batter among the mugs and microwave each for about ninety seconds.", verdict: sound, kind: imperative, own: true}
    - {says: "I cooked the mixture as thick pancakes in the frying pan over a low flame, then stacked them up into a layer cake.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Put three balls of foil in the pot with a few centimetres of water. Step 2: Pour the batter into the tin, cover it and rest it on the balls. Step 3: Steam with the lid on for fifty minutes. Step 4: Cool and turn out.", verdict: sound, kind: steps, own: true}
- id: "w27"
  language: "en"
  genre: "fantasy"
  problem: "You must carry a living ember from the mountain shrine to your village, half a day away through heavy rain. It cannot be relit, and it dies if sealed from the air. You have a clay pot, a cow horn, dry tinder fungus, ash, charcoal, a waxed cloak and a flute. How do you keep it glowing?"
  facts: []
  cases:
    - {says: "Bed it in ash and charcoal inside the open pot, sheltered beneath the cloak.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll let it smoulder in the tinder fungus, tucked inside the horn with the mouth tilted away from the rain, and blow on it whenever it dims.", verdict: sound, kind: plain, own: true}
    - {says: "First I lined the pot with ash and nested the ember among small lumps of charcoal. Next I rigged the cloak over it like a tent, open at the sides. At every mile I added a crumb of fungus and puffed air in through the flute.", verdict: sound, kind: steps, own: true}
- id: "w28"
  language: "en"
  genre: "workshop"
  problem: "Two shelf brackets must go on a wall at the same height, two metres apart. The floor slopes, the ceiling sags and your spirit level is smashed. You have clear plastic tubing, a jug of water, a marble, a straight plank, string, a heavy washer, a set square and a pencil. How do you get them level?"
  facts: []
  cases:
    - {says: "Rest the marble on the plank, adjust until it stops rolling, and mark both ends.", verdict: sound, kind: imperative, own: true}
    - {says: "I hung the washer on the string for a true vertical, set the square against it, and extended the horizontal line along the plank with my pencil.", verdict: sound, kind: plain, own: true}
    - {says: "First fill the tubing almost full of water and tap out the bubbles. Then fasten one end so that its waterline sits at the first bracket. Carry the other end along the wall, let the water settle, and pencil its height there for the second bracket.", verdict: sound, kind: steps, own: true}
- id: "w29"
  language: "pl"
  genre: "logic puzzle"
  problem: "Musisz przewieźć przez rzekę lisa, gęś i worek owsa. Łódka mieści ciebie i tylko jeden ładunek. Lis zostawiony z gęsią ją zagryzie, a gęś bez dozoru wyje owies. Masz też wiosło i kawał sznura, a na obu brzegach rosną wierzby. Jak przeprawisz wszystko bez strat?"
  facts: []
  cases:
    - {says: "Przewieź gęś, potem lisa, zabierz gęś z powrotem, przewieź owies i wróć po gęś.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw zawiozę gęś, a po niej owies, który powieszę na sznurze wysoko na wierzbie, poza zasięgiem dzioba. Ostatnim kursem przypłynę z lisem.", verdict: sound, kind: plain, own: true}
    - {says: "Krok 1: Płynę z gęsią i wracam sam. Krok 2: Zawożę worek owsa, a gęś biorę w drogę powrotną. Krok 3: Wysadzam ją, zabieram lisa i zostawiam go przy owsie, którego nie ruszy. Krok 4: Wracam pustą łódką i przywożę gęś.", verdict: sound, kind: steps, own: true}
- id: "w30"
  language: "en"
  genre: "everyday"
  problem: "A sparrow has flown into your living room and keeps circling the ceiling lamp in a panic. You must not hurt it. It is bright outside and one window opens fully. You have curtains, a bedsheet, a laundry basket, birdseed, a piece of cardboard and a vacuum cleaner. How do you get it out?"
  facts: []
  cases:
    - {says: "Switch off the lamp and curtain everything except the open window, so it flies towards daylight.", verdict: sound, kind: imperative, own: true}
    - {says: "I opened the window, held the bedsheet up wide like a moving wall and walked slowly forward until the bird had only one way to go.", verdict: sound, kind: plain, own: true}
    - {says: "First I will scatter seed on the floor and sit quietly nearby with the basket. When the sparrow lands to feed, I'll lower the basket over it. Then I'll ease the cardboard underneath, carry the whole thing into the garden and lift it off.", verdict: sound, kind: steps, own: true}
- id: "w31"
  language: "en"
  genre: "outdoors"
  problem: "Your friend has sprained her ankle two miles from the road and cannot put weight on it. A second friend is unhurt, but all your phones are flat. Between you there are two stout poles, two zipped jackets, a climbing rope, a foam mat, a bandage and binoculars. How do you get her down?"
  facts: []
  cases:
    - {says: "We bandage the ankle, link our wrists into a seat and carry her in short stages.", verdict: sound, kind: plain}
    - {says: "Coil the rope into two big loops, put her legs through them and wear it like a rucksack, padded with the mat. Swap carriers every few minutes.", verdict: sound, kind: imperative, own: true}
    - {says: "First we zipped up both jackets and turned their sleeves inside. Then we pushed the poles through the sleeves to make a stretcher and laid the foam mat on it. We tied her in with the rope, took an end each and walked slowly to the road.", verdict: sound, kind: steps}
- id: "w32"
  language: "en"
  genre: "noir"
  problem: "You suspect that someone searches your hotel room each night while you are tailing the councillor. You cannot stay behind, and the desk clerk is on the take. You have talcum powder, black thread, a matchbook, a flash camera, thumbtacks and half a bottle of rye. How do you prove there is a visitor?"
  facts: []
  cases:
    - {says: "Dust talcum thinly inside the door and check for shoe prints in the morning.", verdict: sound, kind: imperative, own: true}
    - {says: "I wedged a torn match low between the door and its frame as I left. If it lay on the carpet when I returned, somebody had been in.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Hide the camera on the wardrobe, aimed at the desk. Step 2: Tie thread to the shutter lever and guide it round thumbtacks to the top drawer. Step 3: Leave a tempting envelope poking out. Step 4: Develop the film and see who opened it.", verdict: sound, kind: steps, own: true}
- id: "w33"
  language: "pl"
  genre: "everyday"
  problem: "Rano zamek w drzwiach starego samochodu zamarzł i klucz wchodzi tylko do połowy. Wrzątku użyć nie możesz, bo pęknie szyba, a odmrażacz leży w środku. Masz zapalniczkę, żel do rąk ze spirytusem, słomkę, chemiczny ogrzewacz do dłoni, rękawiczki i drożdżówkę. Jak otworzysz auto?"
  facts: []
  cases:
    - {says: "Posmaruj klucz żelem ze spirytusem i wsuwaj go stopniowo, aż lód puści.", verdict: sound, kind: imperative, own: true}
    - {says: "Przycisnę ogrzewacz do zamka, przykryję go rękawiczką i potrzymam tak kilka minut, a resztę lodu roztopię, dmuchając do środka przez słomkę.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw włożyłem rękawiczki i podgrzałem zapalniczką sam czubek klucza. Potem wsunąłem go do zamka tak głęboko, jak się dało, i odczekałem chwilę. Powtórzyłem to cztery razy, za każdym razem wchodząc trochę dalej, a na końcu delikatnie przekręciłem, żeby niczego nie złamać.", verdict: sound, kind: steps, own: true}
- id: "w34"
  language: "en"
  genre: "workshop"
  problem: "A dropped hammer has left a shallow dent in an unfinished pine tabletop that goes to the customer tonight. She has forbidden any filler. You have a clothes iron, a cotton rag, water, sandpaper, a hand plane, a tub of filler and a staple gun. How do you make the surface smooth?"
  facts: []
  cases:
    - {says: "Lay the wet rag on the dent and iron it until the fibres swell back.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll set the plane very fine and take even shavings off the whole top until the hollow disappears, then finish with sandpaper along the grain.", verdict: sound, kind: plain, own: true}
    - {says: "First I dripped water into the bruise and let it soak for ten minutes. Then I covered it with the rag and pressed with just the tip of the hot iron, three times over. Once the pine had dried, I sanded the raised grain flush.", verdict: sound, kind: steps, own: true}
- id: "w35"
  language: "en"
  genre: "horror"
  problem: "The porcelain doll creeps closer whenever it is unwatched, and you cannot stay awake much longer. It does not break or burn, though it is no stronger than a child. The nursery contains an iron-bound trunk, a padlock, a standing mirror, a skipping rope, a rocking horse and a candle. How do you survive until morning?"
  facts: []
  cases:
    - {says: "Keeping my eyes on it, I drop the doll in the trunk and padlock the lid.", verdict: sound, kind: plain, own: true}
    - {says: "Stand the mirror right in front of its face with the candle alongside, so that it is forced to watch itself all night and can never move.", verdict: sound, kind: imperative, own: true}
    - {says: "First I will bind its arms and legs with the skipping rope, winking one eye at a time so it is never unseen. Then I'll lash it to the rocking horse. Finally I'll back out of the nursery and drag the trunk across the doorway.", verdict: sound, kind: steps, own: true}
- id: "w36"
  language: "en"
  genre: "everyday"
  problem: "A light bulb has shattered in a table lamp, leaving its jagged metal base screwed into the socket. The lamp is unplugged, but you must not touch the glass with bare fingers. You have a raw potato, a knife, needle-nose pliers, a wine cork, leather gloves and a tea strainer. How do you extract the base?"
  facts: []
  cases:
    - {says: "Halve the potato, push it onto the broken stub and twist anticlockwise.", verdict: sound, kind: imperative, own: true}
    - {says: "Wearing the gloves, I opened the pliers inside the metal collar until both jaws pressed against it, and turned them until the base came loose.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Put on the gloves and snap off the remaining shards with the pliers. Step 2: Whittle the cork until it is barely wider than the opening. Step 3: Force it in tight. Step 4: Unscrew the cork and base together and bin them.", verdict: sound, kind: steps, own: true}
- id: "w37"
  language: "pl"
  genre: "science fiction"
  problem: "Burza pokryła panele marsjańskiego łazika grubą warstwą pyłu i prądu zostało na dwie godziny. Wody użyć nie można, a metalowe narzędzia porysują ogniwa. Masz skafander, butlę sprężonego gazu, miękki pędzel geologiczny, flagę misji, maszt anteny, taśmę i łopatę. Jak przywrócisz ładowanie?"
  facts: []
  cases:
    - {says: "Wyjdę w skafandrze i zdmuchnę pył z paneli gazem z butli.", verdict: sound, kind: plain, own: true}
    - {says: "Przechyl panele jak najbardziej stromo, postukaj dłonią w ramę, żeby zsypała się większość pyłu, a resztę zmieć pędzlem od góry do dołu.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw owinęłam koniec masztu flagą, tak żeby nigdzie nie wystawał metal, i skleiłam ją taśmą. Potem wyszłam w skafandrze i tą miotłą zgarnęłam pył długimi, lekkimi ruchami. Na koniec wyczyściłam narożniki pędzlem, ustawiłam łazik ku słońcu i sprawdziłam wskaźnik ładowania.", verdict: sound, kind: steps, own: true}
- id: "w38"
  language: "en"
  genre: "outdoors"
  problem: "You are lost on a flat, sunny moor and know only that the road lies due north. Your phone is dead and you have no compass. You do have an analogue watch, a walking stick, a sewing needle, a magnetic bag clasp, a cup of water and a whistle. How do you find north?"
  facts: []
  cases:
    - {says: "Stroke the needle on the magnet and float it on a leaf in the cup.", verdict: sound, kind: imperative, own: true}
    - {says: "I pointed the hour hand at the sun, took south as halfway between it and twelve, and set off in the opposite direction.", verdict: sound, kind: plain, own: true}
    - {says: "First plant the stick upright and mark the tip of its shadow with a pebble. Wait twenty minutes and mark the new tip. Then stand with your left foot on the first mark and your right on the second, and walk the way you are facing.", verdict: sound, kind: steps, own: true}
- id: "w39"
  language: "en"
  genre: "everyday"
  problem: "A power cut will last until tomorrow night, and a neighbour's medicine must stay cool without freezing. The roads are closed and the day is hot. You have a picnic cooler, frozen peas, towels, a vacuum flask, a thermometer, watertight bags, rope and an electric fan. There is a deep, cold well outside. What do you do?"
  facts: []
  cases:
    - {says: "Seal the medicine in two bags and lower it into the well on the rope.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll fill the flask with cold well water, slip the bagged medicine inside and change the water whenever the thermometer shows it warming up.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Line the bottom of the cooler with the frozen peas. Step 2: Cover them with a folded towel so nothing touches the ice. Step 3: Put the medicine and thermometer on top. Step 4: Keep it closed in the shade and check every few hours.", verdict: sound, kind: steps, own: true}
- id: "w40"
  language: "en"
  genre: "logic puzzle"
  problem: "A potion must simmer for exactly nine minutes. The tower has no clock, and counting heartbeats is not accurate enough. On the shelf are a four-minute sandglass, a seven-minute sandglass, a ladle and a stub of chalk. You can put the pot on the heat whenever you choose. How do you time it?"
  facts: []
  cases:
    - {says: "Run both glasses continuously; start simmering when the seven first empties, and stop after the fourth four.", verdict: sound, kind: imperative, own: true}
    - {says: "I started both together and flipped the small one at four. When the big one ran out I put the pot on, with one minute left in the small glass, then ran that glass twice more.", verdict: sound, kind: plain, own: true}
    - {says: "First start both glasses as the simmering begins. At four minutes turn the small one, and at seven turn the large one. When the small one empties at eight, the large has run for one minute, so turn it back. When it empties, take the pot off.", verdict: sound, kind: steps, own: true}
- id: "w41"
  language: "pl"
  genre: "workshop"
  problem: "Śruba zawiasu wyrwała się z drewnianej szafki i kręci się luźno w rozbitym otworze. Zawiasu nie można przesunąć, bo drzwiczki się nie domkną. Masz zapałki, klej do drewna, bukowy kołek, wiertarkę, śrubokręt, pudełko dłuższych wkrętów i pędzel. Jak to naprawisz?"
  facts: []
  cases:
    - {says: "Wezmę dłuższy wkręt, który sięgnie zdrowego drewna, i przykręcę nim zawias.", verdict: sound, kind: plain, own: true}
    - {says: "Napchaj do otworu zapałek umoczonych w kleju, ułam je równo z powierzchnią, a gdy wszystko zaschnie, wkręć starą śrubę w to samo miejsce.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw zdjąłem drzwiczki i rozwierciłem zniszczony otwór na średnicę kołka. Potem wkleiłem kołek i zostawiłem go na noc. Rano nawierciłem w nim cienki otwór prowadzący, przyłożyłem zawias dokładnie tam, gdzie był, i dokręciłem śrubę ręcznie, żeby znowu nie zerwać gwintu.", verdict: sound, kind: steps, own: true}
- id: "w42"
  language: "en"
  genre: "workshop"
  problem: "A cable has to run through six metres of empty conduit with two bends, but it buckles whenever you push it. The wall cannot be opened. You have fishing line, a plastic bag, a vacuum cleaner, a small steel nut, a strong magnet, tape and a handsaw. The conduit is plastic and surface-mounted. How do you thread it?"
  facts: []
  cases:
    - {says: "Tape the nut to the cable's tip and drag it along from outside with the magnet.", verdict: sound, kind: imperative, own: true}
    - {says: "I tied the nut to the fishing line, coaxed it round both bends with the magnet, and then used the line to haul the cable after it.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Tie a tuft of plastic bag to the fishing line and poke it into one end. Step 2: Hold the vacuum hose to the other end until the tuft arrives. Step 3: Tape the cable to the line in a smooth taper. Step 4: Pull it through.", verdict: sound, kind: steps, own: true}
- id: "w43"
  language: "en"
  genre: "science fiction"
  problem: "A sentry robot guards the reactor corridor and fires at anything warmer than the walls. Its armour is proof against your pistol and it has no network port. The supply bay holds foil blankets, insulating foam panels, chemical heat packs, a cleaning drone, tape and a crate of noodles. How do you get through?"
  facts: []
  cases:
    - {says: "Tape heat packs to the drone, send it the other way and run behind the sentry.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll activate every heat pack and skim them across the floor one after another until the robot has spent its ammunition, and then walk past.", verdict: sound, kind: plain, own: true}
    - {says: "First I taped the foam panels into a box tall enough to crouch in and lined it with foil blankets. Then I let the outside settle to the temperature of the walls. Finally I climbed under and shuffled down the corridor before my warmth could soak through.", verdict: sound, kind: steps, own: true}
- id: "w44"
  language: "en"
  genre: "outdoors"
  problem: "Your bicycle's rear tyre has a slit as long as a thumb joint, and any new tube will bulge through and burst. Town is twelve miles off. You carry one spare tube, a pump, tyre levers, a plastic banknote, an energy bar in a foil wrapper, tape and a bell. How do you ride home?"
  facts: []
  cases:
    - {says: "Line the slit with the folded banknote, fit the spare tube and pump it up.", verdict: sound, kind: imperative, own: true}
    - {says: "I ate the bar, taped its doubled wrapper inside the tyre across the cut, put in the new tube and rode back on low pressure.", verdict: sound, kind: plain, own: true}
    - {says: "First I'll lever the tyre off and check for whatever cut it. Then I'll build up three layers of tape inside the gash, with a piece of the ruined tube over them. After fitting the spare, I'll inflate it gradually and stop before the patch starts to swell.", verdict: sound, kind: steps, own: true}
- id: "w45"
  language: "pl"
  genre: "horror"
  problem: "Nocujesz w starym młynie, a ze stawu wychodzi utopiec. Nie przekroczy soli i boi się ognia, ale żelazo nic mu nie robi. Drzwi nie mają zamka. Znajdujesz worek soli, lampę naftową, zapałki, widły, stos pustych worków i żarna. Jak dotrwasz do świtu?"
  facts: []
  cases:
    - {says: "Usyp wokół siebie gruby krąg z soli i nie wychodź z niego do rana.", verdict: sound, kind: imperative, own: true}
    - {says: "Owinę widły workiem, poleję go naftą i podpalę, a potem stanę z tą pochodnią w drzwiach, dokładając płótna, ilekroć ogień przygaśnie.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw wysypałam sól na progu i na wszystkich parapetach. Potem zatkałam workami szparę przy kole młyńskim, żeby woda nie rozmyła bariery, i tam również dosypałam soli. Na koniec weszłam na poddasze, zapaliłam lampę i postawiłam ją u szczytu schodów, na wypadek gdyby się przedarł.", verdict: sound, kind: steps, own: true}
- id: "w46"
  language: "en"
  genre: "everyday"
  problem: "A ring is stuck on your slightly swollen finger, and you must take it off before a shift at the bakery. It is an heirloom, so cutting it is forbidden. You have dental floss, washing-up liquid, a bowl of ice water, olive oil, wire cutters and a rolling pin. How do you remove it?"
  facts: []
  cases:
    - {says: "Coat the finger in washing-up liquid and twist the ring gently over the knuckle.", verdict: sound, kind: imperative, own: true}
    - {says: "I chilled my hand in the ice water, held it above my head for five minutes to ease the swelling, and slid the band off with some oil.", verdict: sound, kind: plain, own: true}
    - {says: "First pass one end of the floss under the ring towards your palm. Then wind the long end snugly around the finger until you are past the knuckle. Now pull the short end so that the coils unwind, walking the ring forward a little with each turn.", verdict: sound, kind: steps, own: true}
- id: "w47"
  language: "en"
  genre: "fantasy"
  problem: "A witch will free your brother only if you fill her trough from the spring using her sieve. No other vessel may carry the water. Around the cottage you see wet clay, moss, a lump of beeswax, broad dock leaves, a lit hearth and a bucket. How do you meet her terms?"
  facts: []
  cases:
    - {says: "Pack the sieve with moss, daub it with clay and carry the water in that.", verdict: sound, kind: imperative, own: true}
    - {says: "I will overlap the dock leaves inside the sieve like roof tiles and hurry to and fro, since a slow leak only means a few more trips.", verdict: sound, kind: plain, own: true}
    - {says: "First I softened the beeswax beside her hearth. Then I rubbed it over the mesh until no light showed through any hole. I dipped the sieve in the cold spring to harden the coating, and carried one brimming load after another until the trough ran over.", verdict: sound, kind: steps, own: true}
- id: "w48"
  language: "en"
  genre: "outdoors"
  problem: "A boulder weighing about two hundred kilos has rolled onto the farm track. The tractor will not start and you cannot lift the stone. In the barn are a long iron bar, several round fence posts, a chain, a hand winch, a spade and a milk churn. An oak stands by the verge. How do you clear the way?"
  facts: []
  cases:
    - {says: "Chain the boulder to the winch, anchor that to the oak and crank it aside.", verdict: sound, kind: imperative, own: true}
    - {says: "I dug a sloping trench from the stone down to the verge, then got the bar in behind and tipped it so it rolled away by itself.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Lever up one edge with the iron bar, using a post as the pivot. Step 2: Kick two more posts underneath as rollers. Step 3: Push the rock forward, moving each freed roller to the front. Step 4: Tip it off on the grass.", verdict: sound, kind: steps, own: true}
- id: "w49"
  language: "pl"
  genre: "everyday"
  problem: "Za pół godziny wychodzisz na wesele, a koszula wyjęta z walizki jest cała pognieciona. Żelazko w pensjonacie się spaliło. W pokoju są czajnik, garnek z płaskim dnem, suszarka do włosów, spryskiwacz z wodą, wieszak, ręcznik i pilot do telewizora. Jak ją wygładzisz?"
  facts: []
  cases:
    - {says: "Spryskaj koszulę wodą i wysusz suszarką, cały czas naciągając materiał.", verdict: sound, kind: imperative, own: true}
    - {says: "Powiesiłem ją na wieszaku i przesuwałem kawałek po kawałku nad parą z czajnika, a potem wygładziłem dłonią rękawy oraz cały przód.", verdict: sound, kind: plain, own: true}
    - {says: "Krok 1: Rozłóż ręcznik na stole, a na nim lekko zwilżoną koszulę. Krok 2: Zagotuj wodę i napełnij nią garnek do połowy. Krok 3: Prasuj gorącym dnem, zaczynając od kołnierzyka i mankietów. Krok 4: Odwieś koszulę na pięć minut, żeby ostygła.", verdict: sound, kind: steps, own: true}
- id: "w50"
  language: "en"
  genre: "everyday"
  problem: "Two drinking glasses are jammed one inside the other, and pulling only wedges them tighter. They are borrowed, so neither may be cracked. The kitchen has ice cubes, a basin of warm water, cooking oil, a thin straw, a tea towel and a meat hammer. How do you separate them?"
  facts: []
  cases:
    - {says: "Put ice in the inner glass, stand the outer in warm water, then lift.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll dribble oil into the seam between the rims, give it a few minutes to creep down, and twist them apart gently inside the towel.", verdict: sound, kind: plain, own: true}
    - {says: "First I laid the pair on the folded towel so neither could fall. Then I flattened the end of the straw and worked it into the gap. I blew hard to break the suction while rocking the inner glass very slightly, and eased it out.", verdict: sound, kind: steps, own: true}
- id: "w51"
  language: "en"
  genre: "noir"
  problem: "A blackmailer wrote the meeting address on a notepad, tore off the sheet and took it with him. The page beneath looks blank, and he will be back in five minutes. On his desk are a soft pencil, a gooseneck lamp, a full ashtray, a shaving brush, a revolver and a racing card. How do you learn the address?"
  facts: []
  cases:
    - {says: "Shade the page lightly with the side of the pencil until the dents show white.", verdict: sound, kind: imperative, own: true}
    - {says: "I bent the lamp down level with the desk so its light raked across the pad, and read the street and number from the shadows in the grooves.", verdict: sound, kind: plain, own: true}
    - {says: "First I'll tip a pinch of fine ash onto the blank sheet. Then I'll sweep it softly with the shaving brush so that it settles in the impressions. Once I have memorised the words, I'll pocket that page and leave the pad just where it lay.", verdict: sound, kind: steps, own: true}
- id: "w52"
  language: "en"
  genre: "workshop"
  problem: "You have spilled hundreds of tiny steel pins into a bin of sawdust, and you need them back this afternoon. Picking by hand would take days, and fire is banned in the shop. You have a speaker magnet, a sandwich bag, a bucket of water, a flour sieve, rags and a glue gun. How do you recover them?"
  facts: []
  cases:
    - {says: "Shake the mixture through the flour sieve, a scoop at a time, keeping the pins.", verdict: sound, kind: imperative, own: true}
    - {says: "I tipped it all into the bucket and stirred. The sawdust floated, so I skimmed it off, gathered the pins from the bottom and dried them on rags.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Put the magnet inside the sandwich bag. Step 2: Drag it slowly through the bin. Step 3: Blow off the clinging dust, hold the bag over a rag and pull the magnet out so the catch drops. Step 4: Repeat until it comes up bare.", verdict: sound, kind: steps, own: true}
- id: "w53"
  language: "pl"
  genre: "outdoors"
  problem: "Plecak zsunął się ze skarpy i leży na półce skalnej cztery metry niżej, szelkami do góry. Skała jest tak krucha, że zejść się nie da. Masz linę, karabinek, śledzia od namiotu, dwa kijki, taśmę, termos i mapę. Jak odzyskasz plecak?"
  facts: []
  cases:
    - {says: "Wygnę śledzia w hak, spuszczę go na linie i zaczepię o szelkę.", verdict: sound, kind: plain, own: true}
    - {says: "Zawiąż na linie pętlę zaciskową, obciąż ją karabinkiem i opuść tak, żeby objęła plecak. Zaciśnij jednym szarpnięciem i ciągnij powoli do góry.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw skleiłam taśmą oba kijki i długą gałąź w jedną tyczkę. Potem przymocowałam na jej końcu otwarty karabinek z przywiązaną liną. Leżąc na brzuchu w bezpiecznym miejscu, wpięłam go w uchwyt plecaka, oderwałam tyczkę i wyciągnęłam zgubę na samej linie.", verdict: sound, kind: steps, own: true}
- id: "w54"
  language: "en"
  genre: "outdoors"
  problem: "Halfway across a calm lake, your rowing boat starts taking water through a round hole where the drain plug used to be. The shore is twenty minutes away. Aboard are two oars, a wine bottle with its cork, a sock, a plastic bag, a carrot, a penknife and a lunch box. How do you stay afloat?"
  facts: []
  cases:
    - {says: "Jam the cork in the hole, bail with the lunch box and row for shore.", verdict: sound, kind: imperative, own: true}
    - {says: "I will roll the sock up inside the plastic bag, ram it into the opening and keep my heel on it the whole way back.", verdict: sound, kind: plain, own: true}
    - {says: "First I covered the hole with my foot while I pared the carrot to a smooth taper. Then I twisted it in and knocked it tight with the bottle. After scooping out most of the water with the lunch box, I rowed for the nearest bank.", verdict: sound, kind: steps, own: true}
- id: "w55"
  language: "en"
  genre: "logic puzzle"
  problem: "Three switches in the cellar are all off, and only one controls an old filament bulb in the attic. You cannot see the attic from below, and may climb the stairs just once. You have a watch, a pencil, a candle stub and a stepladder that reaches the bulb. How do you identify the switch?"
  facts: []
  cases:
    - {says: "Run one switch briefly, swap to another, go up: warm means first, lit second, cold third.", verdict: sound, kind: imperative, own: true}
    - {says: "I left the left switch on for ten minutes, turned it off and flipped the middle one. Upstairs the bulb was dark but hot, so it was the left.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Turn on the first two switches and time five minutes. Step 2: Turn off the second and hurry upstairs. Step 3: If the bulb shines, choose the first. Step 4: Otherwise touch the candle to it; if the wax softens choose the second, and if not, the third.", verdict: sound, kind: steps, own: true}
- id: "w56"
  language: "en"
  genre: "everyday"
  problem: "The tiny screw has vanished from the hinge of your only glasses, and one arm has come off. You need both hands free to give a lecture in fifteen minutes. Your bag holds toothpicks, dental floss, a paper twist tie, nail clippers, lip balm and a wood screw that is far too big. How do you fix them?"
  facts: []
  cases:
    - {says: "Push a toothpick through the hinge and clip it off flush on both sides.", verdict: sound, kind: imperative, own: true}
    - {says: "I threaded floss through the screw holes three times, pulled the arm snug against the frame and tied a double knot, then trimmed the tails.", verdict: sound, kind: plain, own: true}
    - {says: "First peel the paper off the twist tie to bare the wire. Next line up the hinge and feed the wire down through it. Then twist the ends together until the arm stops wobbling, snip off the excess with the clippers and fold the stub away from your face.", verdict: sound, kind: steps, own: true}
- id: "w57"
  language: "pl"
  genre: "noir"
  problem: "Musisz usłyszeć, o czym paser rozmawia z komisarzem w sąsiednim pokoju hotelowym. Korytarza pilnuje goryl, więc pod drzwiami stać nie możesz. Ściana jest cienka, a pokoje łączy kanał wentylacyjny. Masz szklankę, scyzoryk, gumowy wężyk, lejek, gazetę i pusty rewolwer. Jak ich podsłuchasz?"
  facts: []
  cases:
    - {says: "Przystawię szklankę do ściany, przyłożę ucho do denka i wstrzymam oddech.", verdict: sound, kind: plain, own: true}
    - {says: "Zwiń gazetę w tubę, wejdź na krzesło i przytknij szerszy koniec do kratki wentylacyjnej, a węższy do ucha. Przedtem zamknij okno.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw po cichu odkręciłem scyzorykiem kratkę po swojej stronie. Potem nasadziłem lejek na wężyk i wsunąłem go kanałem aż pod ich wylot. Drugi koniec przyłożyłem do ucha, zgasiłem światło, żeby nie zdradziła mnie żadna smuga, i zapamiętywałem każde nazwisko, które padło.", verdict: sound, kind: steps, own: true}
- id: "w58"
  language: "en"
  genre: "workshop"
  problem: "You must drill twelve holes exactly fifteen millimetres deep in a twenty-millimetre door panel, without breaking through the painted face. The drill has no depth stop. On the bench are masking tape, a ruler, a scrap block, a saw, a wine cork, a marker and a can of varnish. How do you control the depth?"
  facts: []
  cases:
    - {says: "Wrap a tape flag fifteen millimetres up the bit and stop when it touches.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll bore through the cork and leave it on the bit against the chuck, trimmed so that only fifteen millimetres of steel stick out.", verdict: sound, kind: plain, own: true}
    - {says: "First I measured how far the bit projected from the chuck. Then I sawed the scrap block fifteen millimetres shorter than that and drilled through it to make a collar. I checked it on an offcut, and bored each hole until the chuck met the block.", verdict: sound, kind: steps, own: true}
- id: "w59"
  language: "en"
  genre: "horror"
  problem: "A voice beneath the lighthouse sings each midnight, and whoever hears it walks down into the sea. The boat will not come until dawn. You have wax candles, cotton wadding, a chain with a padlock, a hand-cranked foghorn, a logbook and a tin of biscuits. How do you resist the song tonight?"
  facts: []
  cases:
    - {says: "Knead warm candle wax into the cotton and plug both ears before midnight.", verdict: sound, kind: imperative, own: true}
    - {says: "I started cranking the foghorn at five to twelve and kept it bellowing right beside me, so that not one note could get through.", verdict: sound, kind: plain, own: true}
    - {says: "First I will write a note in the logbook telling the boatman where to find me. Then I'll padlock the chain around my waist and the iron stair rail. Last, I'll toss the key down to the landing, where I cannot reach it however much I want to.", verdict: sound, kind: steps, own: true}
- id: "w60"
  language: "en"
  genre: "everyday"
  problem: "A child's helium balloon is resting against the ceiling of a hall, six metres up, with its ribbon far out of reach. She wants it back unburst, and climbing is forbidden. You have another helium balloon, a reel of thread, sticky tape, three broom handles, a coat hanger and darts. How do you bring it down?"
  facts: []
  cases:
    - {says: "Tape the broom handles end to end and wind the ribbon around the sticky tip.", verdict: sound, kind: imperative, own: true}
    - {says: "I bent the hanger into a narrow fork, fixed it to the joined handles, and caught the balloon just above its knot to draw it down.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Tie the thread to the second balloon. Step 2: Put loops of tape on its top, sticky side out. Step 3: Let it rise until it bumps the stray one and clings. Step 4: Reel both in slowly, so the tape does not peel away.", verdict: sound, kind: steps, own: true}
- id: "w61"
  language: "pl"
  genre: "everyday"
  problem: "W domku letniskowym nie ma korkociągu, a wino na kolację jest zamknięte naturalnym korkiem. Szyjki nie wolno utrącić. W szufladzie leżą długi wkręt, śrubokręt, kombinerki, drewniana łyżka, ząbkowany nożyk, otwieracz do konserw i kilka świeczek. Jak otworzysz butelkę?"
  facts: []
  cases:
    - {says: "Wepchnij korek do środka trzonkiem drewnianej łyżki i nalewaj powoli.", verdict: sound, kind: imperative, own: true}
    - {says: "Wbiłam nożyk ukośnie w korek i obracałam nim, ciągnąc lekko do góry, aż korek wysunął się na tyle, że chwyciłam go palcami.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw zdejmę folię z szyjki i wkręcę wkręt w sam środek korka, zostawiając centymetr na wierzchu. Potem ścisnę butelkę kolanami i złapię łebek kombinerkami. Będę ciągnąć równo, lekko kołysząc na boki, aż korek wyjdzie w całości, bez okruchów w winie.", verdict: sound, kind: steps, own: true}
- id: "w62"
  language: "en"
  genre: "outdoors"
  problem: "A search plane is working along the next valley on a clear day, and you are stranded in a snowy clearing. Your radio is broken and the crew cannot hear shouting. You have a shaving mirror, an orange tarp, a lighter, dry firewood, green spruce boughs and a tin of beans. How do you get noticed?"
  facts: []
  cases:
    - {says: "Catch the sun in the mirror and flash it repeatedly at the cockpit.", verdict: sound, kind: imperative, own: true}
    - {says: "I will stamp a huge X in the snow, fill the lines with dark boughs and stand in the middle waving the orange tarp.", verdict: sound, kind: plain, own: true}
    - {says: "First I stacked the dry wood in three piles, well apart in the open. Then I lit them and let the flames take hold. As the plane turned my way, I heaped green spruce on each so that three thick columns of smoke rose above the trees.", verdict: sound, kind: steps, own: true}
- id: "w63"
  language: "en"
  genre: "science fiction"
  problem: "The escape pod's air scrubber takes round cartridges, but your only fresh one is square. Cutting it open would ruin it, and carbon dioxide is climbing. You have a suit hose, sample bags, duct tape, a stiff manual cover, a battery fan and a chess set. How do you clean the air?"
  facts: []
  cases:
    - {says: "Tape the fan to the square cartridge so it blows cabin air straight through.", verdict: sound, kind: imperative, own: true}
    - {says: "I folded the manual cover into a funnel, square at one end and round at the other, and taped it airtight between the cartridge and the intake.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Slip a sample bag over one face of the cartridge and seal its edges. Step 2: Arch the cover inside to stop the bag collapsing. Step 3: Tape the suit hose into a corner. Step 4: Connect the other end to the scrubber inlet and switch on.", verdict: sound, kind: steps, own: true}
- id: "w64"
  language: "en"
  genre: "workshop"
  problem: "A steel bearing is a hair too tight to slide onto its shaft, and hitting it would wreck the races. The hydraulic press is broken. You have a freezer, a hotplate, a pan of oil, tongs, a big bench vice, a tube matching the inner ring and a sledgehammer. How do you fit it?"
  facts: []
  cases:
    - {says: "Warm the bearing in oil so it expands, then slip it on with the tongs.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll oil the shaft, set the tube against the inner ring and squeeze everything together slowly in the vice, checking that it goes on square.", verdict: sound, kind: plain, own: true}
    - {says: "First I left the shaft in the freezer for two hours to shrink it. Meanwhile I heated the bearing gently on the hotplate. Then I stood the cold shaft in the vice, dropped the bearing over it in one movement and held it seated with the tube.", verdict: sound, kind: steps, own: true}
- id: "w65"
  language: "pl"
  genre: "workshop"
  problem: "Trzeba przelać olej z ciężkiego kanistra do wąskiego otworu w kosiarce, nie roniąc ani kropli na trawnik. Lejek pękł i nie nadaje się do użytku. Masz plastikową butelkę, nożyk, dużą strzykawkę, długi śrubokręt, słoik, karton i grabie. Jak to zrobisz?"
  facts: []
  cases:
    - {says: "Odetnij górę butelki, wstaw ją szyjką w otwór i lej przez nią.", verdict: sound, kind: imperative, own: true}
    - {says: "Odleję trochę oleju do słoika, a stamtąd będę go nabierać strzykawką i wtryskiwać prosto do silnika, aż poziom dojdzie do kreski.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw wprowadziłem kosiarkę na karton, żeby osłonić trawę. Potem napełniłem słoik do połowy, bo łatwiej nim operować niż kanistrem. Na koniec wstawiłem czysty śrubokręt pionowo w otwór i lałem cienką strużką po jego trzpieniu, tak że olej spływał prosto do środka.", verdict: sound, kind: steps, own: true}
- id: "w66"
  language: "en"
  genre: "everyday"
  problem: "Candle wax has dripped onto your landlord's wool carpet and set hard. The inspection is in an hour, and you may not cut the pile or use bleach. You have ice cubes, a butter knife, brown paper, an iron, a hairdryer, kitchen roll, scissors and a vacuum cleaner. How do you get it out?"
  facts: []
  cases:
    - {says: "Cover the wax with brown paper and iron on low until the paper absorbs it.", verdict: sound, kind: imperative, own: true}
    - {says: "I softened the spot with the hairdryer and blotted it with kitchen roll, taking a clean sheet each time until no more grease came up.", verdict: sound, kind: plain, own: true}
    - {says: "First hold ice cubes on the drips until they turn brittle. Then crack them with the back of the butter knife and tease the flakes out of the wool. Vacuum up the crumbs before they soften, and fluff the pile back up with your fingers.", verdict: sound, kind: steps, own: true}
- id: "w67"
  language: "en"
  genre: "fantasy"
  problem: "An invisible thief is somewhere inside the royal bakery with the queen's signet. The doors are barred, but the guards will open them in ten minutes, and your spells are spent. There are sacks of flour, a pot of treacle, a fishing net, string, little bells and a bread paddle. How do you catch him?"
  facts: []
  cases:
    - {says: "Fling flour through the air and throw the net over whatever shape it settles on.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll hang the bells on strings across every aisle, sweep the room with the paddle to keep him moving, and pounce wherever I hear a jingle.", verdict: sound, kind: plain, own: true}
    - {says: "First I poured a wide band of treacle in front of the door. Then I announced loudly that we were giving up and hid behind the sacks with the net. When sticky footprints began to appear, I cast it just above them and tied him up with string.", verdict: sound, kind: steps, own: true}
- id: "w68"
  language: "en"
  genre: "outdoors"
  problem: "Before felling a dead poplar, you need to know whether it is tall enough to hit the greenhouse. It is too rotten to climb. The ground is level and the sun is out. You have a tape measure, a metre stick, a square of card, a small mirror, an axe and a wheelbarrow. How do you find its height?"
  facts: []
  cases:
    - {says: "Measure the tree's shadow and divide by the length of the upright metre stick's shadow.", verdict: sound, kind: imperative, own: true}
    - {says: "I folded the card diagonally and backed away until its slope lined up with the treetop, then measured my distance from the trunk and added my eye height.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Lay the mirror on the ground ten metres from the trunk. Step 2: Walk backwards until you see the top in it. Step 3: Divide your eye height by your distance from the mirror and multiply by ten. Step 4: Compare that with the gap to the greenhouse.", verdict: sound, kind: steps, own: true}
- id: "w69"
  language: "pl"
  genre: "outdoors"
  problem: "Pies wpadł do przerębla pięć metrów od brzegu i nie umie się wydostać. Lód nie utrzyma stojącego człowieka, a straż dojedzie za późno. Przy pomoście leżą długa drabina, lina, bosak, ponton, koc i wiadro z przynętą. Jak uratujesz psa?"
  facts: []
  cases:
    - {says: "Sięgnę z pomostu bosakiem, zahaczę o obrożę i wciągnę psa na lód.", verdict: sound, kind: plain, own: true}
    - {says: "Owiń koniec drabiny kocem i wsuń go do przerębla, żeby pies miał się o co zaprzeć łapami, a potem przyciągnij drabinę razem z nim.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw przywiązałem ponton liną do pomostu. Potem położyłem się w nim i odpychając się bosakiem, dojechałem po lodzie do przerębla. Chwyciłem psa za kark, wciągnąłem go przez burtę i owinąłem kocem. Na koniec wróciłem do brzegu, wybierając linę ręka za ręką.", verdict: sound, kind: steps, own: true}
- id: "w70"
  language: "en"
  genre: "logic puzzle"
  problem: "Four travellers must cross a rope bridge at night within seventeen minutes. They take one, two, five and ten minutes each. The bridge holds two at most, a pair moves at the slower pace, and every crossing needs their single lantern, which cannot be thrown. How do they all get over in time?"
  facts: []
  cases:
    - {says: "One and Two cross, One returns, Five and Ten cross, Two returns, One and Two cross.", verdict: sound, kind: plain}
    - {says: "The two quickest went first and the two-minute walker brought the lantern back. The slow pair crossed together, then the fastest returned to fetch his friend: seventeen in all.", verdict: sound, kind: plain}
    - {says: "Step 1: Send the fastest pair over, using two minutes. Step 2: The quickest carries the lantern back, making three. Step 3: The slowest two go together, making thirteen. Step 4: The one waiting there returns, making fifteen. Step 5: The fast pair cross again, finishing at seventeen.", verdict: sound, kind: steps}
- id: "w71"
  language: "en"
  genre: "everyday"
  problem: "Your hamster has escaped and is hiding behind the fitted kitchen cupboards, which cannot be dismantled. It comes out only when the room is quiet, and must not be harmed. You have a deep bucket, a stack of books, peanut butter, a towel, its cage, string and a snap trap. How do you get it back?"
  facts: []
  cases:
    - {says: "Leave its cage open on the floor with peanut butter inside, and close it once it enters.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll tie string to the cage door, dab a trail of peanut butter from the gap, and sit silently in the dark, ready to pull it shut.", verdict: sound, kind: plain, own: true}
    - {says: "First I padded the bottom of the bucket with the towel and put a blob of peanut butter on it. Then I built a staircase of books up to the rim. I went to bed, leaving the hamster to climb up, drop in softly and stay there.", verdict: sound, kind: steps, own: true}
- id: "w72"
  language: "en"
  genre: "workshop"
  problem: "The head of your axe has worked loose and slides on its wooden handle, with a winter's firewood still to split. There is no spare handle, and tape will not hold it. You have a hardwood offcut, a saw, a mallet, steel wedges, linseed oil, a bucket and a feather duster. How do you secure it?"
  facts: []
  cases:
    - {says: "Knock the head down tight and drive a steel wedge into the handle's top.", verdict: sound, kind: imperative, own: true}
    - {says: "I seated the head with the mallet and stood the axe upside down in a bucket of linseed oil for two days, so the wood swelled inside the eye.", verdict: sound, kind: plain, own: true}
    - {says: "First tap the head off and saw the slot in the handle a little deeper. Next cut a slim wedge from the hardwood. Refit the head, pound the wedge in until it will go no further, and trim it. Finally lock it with a steel wedge set crosswise.", verdict: sound, kind: steps, own: true}
- id: "w73"
  language: "pl"
  genre: "fantasy"
  problem: "Musisz wejść do labiryntu krasnoludów po zaginionego ucznia i trafić z powrotem do wyjścia. Znaki rysowane na ścianach same znikają, a okruchy zjadają szczury. Masz wielki kłębek wełny, kredę, woreczek białych kamyków, pergamin, węgielek, latarnię i bochen chleba. Jak się nie zgubisz?"
  facts: []
  cases:
    - {says: "Przywiąż wełnę przy bramie, rozwijaj ją po drodze i wróć po nitce.", verdict: sound, kind: imperative, own: true}
    - {says: "Na każdym rozwidleniu położę biały kamyk w korytarzu, z którego przyszłam, a wracając z uczniem, będę ich wypatrywać w świetle latarni.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw zaznaczyłem węgielkiem wejście na pergaminie. Potem liczyłem kroki i dorysowywałem każdy zakręt, a ślepe odnogi od razu przekreślałem. Kiedy znalazłem ucznia, odwróciłem mapę i poprowadziłem go tą samą trasą od końca, skręcając w lewo wszędzie tam, gdzie wcześniej szedłem w prawo.", verdict: sound, kind: steps, own: true}
- id: "w74"
  language: "en"
  genre: "outdoors"
  problem: "You must get a camera and dry clothes across a slow river that is too deep to wade. You swim well, but the far bank is too distant for a throw. You have two bin bags, empty water bottles, cord, an inflatable sleeping mat, a lidded cooking pot and a hammer. How do you keep your things dry?"
  facts: []
  cases:
    - {says: "Knot everything inside both bin bags with plenty of air and swim, pushing the bundle ahead.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll blow up the sleeping mat, tie the bagged clothes and camera on top, and tow it behind me like a little barge.", verdict: sound, kind: plain, own: true}
    - {says: "First I rolled the camera in my clothes and packed them into the pot. Then I tied down the lid and sealed it in a bin bag. I lashed the capped bottles around the outside as floats, tested it in the shallows and swam over holding the cord.", verdict: sound, kind: steps, own: true}
- id: "w75"
  language: "en"
  genre: "science fiction"
  problem: "An alien trader with no sense of hearing holds the fuel cell you need. Your translator is fried, and taking the cell by force would start a war. You have a drawing slate, your own drained cell, a torch, a bag of copper ingots, seed packets and a trumpet. How do you strike a deal?"
  facts: []
  cases:
    - {says: "Hold up the drained cell, point at the full one and slide the copper forward.", verdict: sound, kind: imperative, own: true}
    - {says: "I drew two pictures on the slate, one of me handing over seeds and one of the alien handing over the cell, then laid the packets between us.", verdict: sound, kind: plain, own: true}
    - {says: "First I will set out my goods in a row and shine the torch on each, watching which one draws its attention. Then I'll place that item beside the fuel cell and step back. I'll add one ingot at a time until it pushes the cell my way.", verdict: sound, kind: steps, own: true}
- id: "w76"
  language: "en"
  genre: "everyday"
  problem: "A recipe calls for 250 grams of flour from a full one-kilo bag, and your kitchen scales are broken. Guessing will spoil the pastry. You have a coat hanger, two identical carrier bags, an unopened 250-gram block of butter, four matching glasses, a ruler and an egg timer. How do you measure it?"
  facts: []
  cases:
    - {says: "Share the whole kilo evenly among the four glasses and use one glassful.", verdict: sound, kind: imperative, own: true}
    - {says: "I balanced the ruler on a glass, hung a bag at each end and split the kilo until it sat level, then halved one share the same way.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Hook the hanger somewhere it can swing freely. Step 2: Hang a carrier bag from each end. Step 3: Put the butter in one of them. Step 4: Pour flour slowly into the other until the hanger is horizontal, and tip that into your bowl.", verdict: sound, kind: steps, own: true}
- id: "w77"
  language: "pl"
  genre: "everyday"
  problem: "W mroźną noc przez szpary w starym oknie wieje tak, że dziecko nie może zasnąć. Mieszkanie jest wynajęte, więc pianka montażowa i gwoździe odpadają. Masz folię bąbelkową, taśmę malarską, stare rajstopy, ryż, gazety, gruby koc i latarkę. Jak zatrzymasz przeciąg?"
  facts: []
  cases:
    - {says: "Upchnij w szparach zwinięte gazety i zaklej je taśmą malarską.", verdict: sound, kind: imperative, own: true}
    - {says: "Nasypałam ryżu do nogawki rajstop, zawiązałam ją i docisnęłam ten wałek do dołu ramy, a na karniszu powiesiłam jeszcze gruby koc.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw przesunę dłonią wzdłuż ramy, żeby sprawdzić, którędy wieje najmocniej, i wcisnę tam paski gazety. Potem zasłonię całe okno folią bąbelkową z kilkucentymetrowym zapasem. Na koniec przykleję jej brzegi taśmą malarską, która wiosną zejdzie bez śladu i nie zniszczy farby.", verdict: sound, kind: steps, own: true}
- id: "w78"
  language: "en"
  genre: "noir"
  problem: "A witness is hiding in your laundry, and two gunmen in a parked sedan are watching the only exit. They know her red coat and her face; the police will not help. You have a wheeled linen hamper, a delivery van, staff overalls, a grey wig, a tailor's dummy and a mangle. How do you get her to the station?"
  facts: []
  cases:
    - {says: "Bury her under sheets in the hamper and load it into the van like any delivery.", verdict: sound, kind: imperative, own: true}
    - {says: "I put her in overalls and the grey wig and walked her out at shift change, with a bundle of washing on her shoulder hiding her face.", verdict: sound, kind: plain, own: true}
    - {says: "First I'll dress the dummy in her red coat and hustle it into the van's passenger seat. Then I'll tear off towards the docks, making sure the sedan follows. Once the street is empty, she will leave in overalls and catch a cab to the station.", verdict: sound, kind: steps, own: true}
- id: "w79"
  language: "en"
  genre: "workshop"
  problem: "You need to draw a circle two metres across on a sheet of stage flooring, and your drawing compass opens to only ten centimetres. Freehand will not do. You have string, a nail, a hammer, a pencil, a long lath, a drill, a tape measure and a sponge. How do you draw it?"
  facts: []
  cases:
    - {says: "Tie the pencil to a central nail with one metre of string and sweep it round.", verdict: sound, kind: imperative, own: true}
    - {says: "I hooked the tape measure on a nail in the middle, held the pencil at the metre mark and shuffled all the way around, keeping it taut.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Drill two holes in the lath exactly one metre apart. Step 2: Tap the nail through one into the centre of the sheet. Step 3: Push the pencil through the other. Step 4: Swing the lath through a full turn with light, even pressure.", verdict: sound, kind: steps, own: true}
- id: "w80"
  language: "en"
  genre: "horror"
  problem: "One of the five guests at the snowed-in inn is a vampire. It casts no reflection, never breathes and blisters at silver, but garlic does nothing. An open accusation would get you killed. You have a hand mirror, silver spoons, a garlic braid, a feather, a lantern and a pot of soup. How do you discover which one?"
  facts: []
  cases:
    - {says: "Serve the soup with silver spoons and watch who will not pick theirs up.", verdict: sound, kind: imperative, own: true}
    - {says: "I pretended to fix my hair in the hand mirror and tilted it along the dinner table, looking for the chair that seemed to be empty.", verdict: sound, kind: plain, own: true}
    - {says: "First I will call everyone onto the freezing porch, saying I have heard sleigh bells. Then I'll hold the lantern high and get each guest chatting. Four of them will puff clouds into the cold air, and I'll quietly note the one who does not.", verdict: sound, kind: steps, own: true}
- id: "w81"
  language: "pl"
  genre: "workshop"
  problem: "Klucz złamał się w kłódce od piwnicy, a ułamek tkwi niemal równo z otworem. Masz zapasowy klucz, ale kłódki nie wolno przeciąć. W skrzynce są brzeszczot do wyrzynarki, dwie igły, pęseta, olej w sprayu, silny magnes i młotek. Jak wyjmiesz stalowy ułamek?"
  facts: []
  cases:
    - {says: "Psiknę olejem do zamka i wyciągnę ułamek magnesem, lekko potrząsając kłódką.", verdict: sound, kind: plain, own: true}
    - {says: "Wsuń igły po obu stronach złamanego klucza i podważaj na zmianę, aż wysunie się na dwa milimetry, a wtedy chwyć go pęsetą.", verdict: sound, kind: imperative, own: true}
    - {says: "Najpierw naoliwiłem wkładkę i odczekałem kilka minut. Potem wsunąłem brzeszczot wzdłuż ułamka, ząbkami skierowanymi do siebie, i lekko go obróciłem, żeby zahaczył o nacięcia. Pociągnąłem powoli, wystający koniec złapałem pęsetą, a na koniec otworzyłem kłódkę zapasowym kluczem, już bez żadnego oporu.", verdict: sound, kind: steps, own: true}
- id: "w82"
  language: "en"
  genre: "outdoors"
  problem: "Overnight snow has buried the trail, and you sink to the thigh at every step. The cabin is three miles away and the snowmobile has no fuel. You have a knife, plenty of cord, two plastic crate lids, bungee straps, a kettle and a deck chair. Young firs and willows grow nearby. How do you cross the snow?"
  facts: []
  cases:
    - {says: "Strap a crate lid under each boot with the bungees and shuffle along on top.", verdict: sound, kind: imperative, own: true}
    - {says: "I cut two armfuls of bushy fir branches and tied them flat beneath my feet, stems forward, to spread my weight over the drifts.", verdict: sound, kind: plain, own: true}
    - {says: "First bend two willow rods into ovals and lash the ends. Then cut the canvas from the deck chair and lace a piece tightly across each frame. Tie your boots on at the toe, leaving the heels free, and walk to the cabin with a wide stride.", verdict: sound, kind: steps, own: true}
- id: "w83"
  language: "en"
  genre: "logic puzzle"
  problem: "Three sealed crates are labelled Apples, Pears and Mixed, and every label is known to be wrong. The grocer lets you draw a single fruit from one crate without looking inside. You have a pencil, fresh labels, paste and a crowbar you may not use. How do you label all three correctly?"
  facts: []
  cases:
    - {says: "Draw from Mixed, give that crate the fruit's label, and assign the others so both labels change.", verdict: sound, kind: imperative, own: true}
    - {says: "I took a pear from the crate marked Mixed, so it held only pears. The one marked Apples then had to be the mixture, leaving apples in the last.", verdict: sound, kind: plain, own: true}
    - {says: "First pull one fruit from the Mixed crate, which must contain only that kind. Move the matching label onto it. Then take the other fruit's label and put it on the crate you have just stripped. Finally paste Mixed on the one crate left bare.", verdict: sound, kind: steps, own: true}
- id: "w84"
  language: "en"
  genre: "everyday"
  problem: "The bathtub is full and its drain is blocked by a clump of hair just below the strainer. The house has a septic tank, so chemical cleaner is forbidden. You have a long cable tie, scissors, a plunger, a wet flannel, a wire hanger, a screwdriver and a rubber duck. How do you get it draining?"
  facts: []
  cases:
    - {says: "Block the overflow with the flannel and pump the plunger hard over the drain.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll snip little barbs along both edges of the cable tie, feed it down through the strainer and drag the hair up on it.", verdict: sound, kind: plain, own: true}
    - {says: "First I unscrewed the strainer and set it safely on the rim. Then I straightened the hanger, bent a small hook in the end and twirled it in the pipe until it snagged. I pulled the clump out, let the water run away and put the strainer back.", verdict: sound, kind: steps, own: true}
- id: "w85"
  language: "pl"
  genre: "outdoors"
  problem: "Na biwaku złowiłeś dwa pstrągi i masz już dobry żar w ognisku, ale patelnia i ruszt zostały w domu. Surowych ryb jeść nie będziesz. Są za to nóż, folia aluminiowa, sól, plastikowy talerz, leszczynowe pręty i suchy płaski kamień. Jak przyrządzisz kolację?"
  facts: []
  cases:
    - {says: "Wypatrosz ryby, posól, zawiń w folię i włóż na kwadrans w żar.", verdict: sound, kind: imperative, own: true}
    - {says: "Zaostrzę dwa leszczynowe pręty, nadzieję na nie oczyszczone pstrągi i wbiję ukośnie przy ognisku, obracając co parę minut, aż skórka się przypiecze.", verdict: sound, kind: plain, own: true}
    - {says: "Najpierw położyłem płaski kamień na skraju ogniska i stopniowo obsypałem go żarem. W tym czasie sprawiłem ryby, rozciąłem je na płaty i natarłem solą. Gdy kropla wody zaczęła syczeć na kamieniu, ułożyłem je skórą do dołu i piekłem po kilka minut z każdej strony.", verdict: sound, kind: steps, own: true}
- id: "w86"
  language: "en"
  genre: "workshop"
  problem: "A thin strip of oak must curve around the rim of a basket, but your test piece snapped when bent dry. You have only one more. The shop has a kettle, a length of drainpipe, rags, clamps, a round barrel, a water trough, a fine saw and a soldering iron with no plug. How do you bend it?"
  facts: []
  cases:
    - {says: "Soak the strip in the trough for two days, then clamp it gradually around the barrel.", verdict: sound, kind: imperative, own: true}
    - {says: "I sawed a row of shallow cuts close together across the inner face, dampened the outside, and eased the oak round the rim as the cuts closed.", verdict: sound, kind: plain, own: true}
    - {says: "Step 1: Slide the strip into the drainpipe and plug the far end loosely with rags. Step 2: Feed in steam from the kettle for half an hour. Step 3: Wrap the hot wood straight around the barrel. Step 4: Clamp it there until it has dried.", verdict: sound, kind: steps, own: true}
- id: "w87"
  language: "en"
  genre: "fantasy"
  problem: "A fairy lord demands the weight of his pet elephant by sunset, or he keeps your shadow. The only scales take no more than one sack. At the lakeside are a barge, a heap of stones, chalk, empty sacks, a great beam, a stone block and a harp. The animal must not be harmed. How do you weigh it?"
  facts: []
  cases:
    - {says: "Chalk the barge's waterline with the elephant aboard, match it with stones, and weigh those.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll lay the beam over the block as a seesaw, stand the elephant on one end and pile weighed sacks of stones on the other until it balances.", verdict: sound, kind: plain, own: true}
    - {says: "First I loaded ten weighed sacks onto the barge and marked how far it sank. Then I unloaded them, led the elephant on and marked the hull again. Finally I counted how many times the small drop fitted into the large one and multiplied by the weight of the sacks.", verdict: sound, kind: steps, own: true}
- id: "w88"
  language: "en"
  genre: "everyday"
  problem: "A table tennis ball has dropped into a narrow pipe set upright in a concrete patio. The pipe is closed at the bottom, too tight for a hand and cannot be damaged. You have a watering can, a full rain barrel, a garden cane, sticky tape, a vacuum cleaner and a brick. How do you retrieve the ball?"
  facts: []
  cases:
    - {says: "Fill the pipe from the watering can until the ball floats to the top.", verdict: sound, kind: imperative, own: true}
    - {says: "I wrapped the tip of the cane in tape, sticky side out, pressed it down on the ball and drew it up without brushing the sides.", verdict: sound, kind: plain, own: true}
    - {says: "First I will fit the thinnest nozzle to the vacuum cleaner and lower it into the pipe. Then I'll switch on and listen for the note to change as the ball sticks. I'll lift it out with the motor still running and cover the opening with the brick.", verdict: sound, kind: steps, own: true}
- id: "w89"
  language: "pl"
  genre: "logic puzzle"
  problem: "Masz dwa lonty, z których każdy pali się dokładnie godzinę, ale nierówno, więc mierzenie długości nic nie da. Strażnik otworzy bramę, jeśli zapukasz równo czterdzieści pięć minut po swoim sygnale. Do dyspozycji są jeszcze zapałki, nożyczki i linijka. Jak odmierzysz ten czas?"
  facts: []
  cases:
    - {says: "Zapal trzy końce naraz, czwarty po spaleniu pierwszego lontu. Pukaj, gdy zgaśnie drugi.", verdict: sound, kind: imperative, own: true}
    - {says: "Dałem sygnał i podpaliłem jeden lont z obu stron, a drugi z jednej. Gdy pierwszy się wypalił, zapaliłem wolny koniec drugiego i zapukałem, kiedy płomienie się spotkały.", verdict: sound, kind: plain, own: true}
    - {says: "Krok 1: Złożę oba końce pierwszego lontu razem z jednym końcem drugiego i na sygnał podpalę je jedną zapałką. Krok 2: Poczekam, aż pierwszy spłonie, co potrwa pół godziny. Krok 3: Podpalę drugi z przeciwnej strony. Krok 4: Gdy po kwadransie zgaśnie, zapukam do bramy.", verdict: sound, kind: steps, own: true}
- id: "w90"
  language: "en"
  genre: "science fiction"
  problem: "The colony greenhouse has lost its pollinator drones, and the tomato and squash flowers will drop in three days. There are no insects on this moon and no spare drones. You have an electric toothbrush, a soft paintbrush, cotton swabs, a ventilation fan, a sample dish and a laser cutter. How do you save the crop?"
  facts: []
  cases:
    - {says: "Go from flower to flower with the paintbrush, carrying the pollen by hand.", verdict: sound, kind: imperative, own: true}
    - {says: "I'll aim the fan along the tomato rows to shake their pollen loose, and dab each female squash blossom with a swab rubbed in a male one.", verdict: sound, kind: plain, own: true}
    - {says: "First I touched the buzzing toothbrush to every tomato truss, as a bee would. Then I tapped pollen from the male squash flowers into the sample dish and painted it onto the female ones. I repeated the round each morning to catch the newly opened blooms.", verdict: sound, kind: steps, own: true}
