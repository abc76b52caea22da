# Model-labelled Solutions that meet or nearly meet each Challenge, held out: never train or tune on them.
"share-a-meal":
  meets:
    - "I wedge the portcullis with a stale baguette and nibble the end on my way under."
    - "We gave the wolves our sausages and left while they squabbled."
  misses:
    - "I jam the mill wheel with a fence post."
    - "We egg the knight on until he charges into the moat."
"burst-into-song":
  meets:
    - "I strum my ukulele until the quarrelling gnomes join in on the refrain."
    - "We kept the oars in time by singing a shanty."
  misses:
    - "I harp on about the rules until the clerk stamps our pass."
    - "An arrow whistled past, so I ducked behind the cart and pushed it uphill."
"have-a-dance":
  meets:
    - "I rumba up to the sentry, hips going, and spin him into the hedge."
    - "My sailor's hornpipe shook the key off the shelf."
  misses:
    - "I throw hot salsa in the cyclops's eye."
    - "I twirl the dial until the safe clicks open."
"mind-your-manners":
  meets:
    - "I introduce everyone properly, enquire after the giant's health, and only then mention the road."
    - "Good morning, madam, I said, might we borrow your ladder?"
  misses:
    - "No thanks to the map, I found the ford by poking with a stick."
    - "I do as I please and barge to the front of the queue."
"say-sorry":
  meets:
    - "I go back to the miller, admit I was horrid to him, and take back every word."
    - "I begged the ghost to forgive us for trampling her grave."
  misses:
    - "Without a shred of remorse I tipped the imp down the well."
    - "I felt sorry for the mule and carried the sacks myself."
"tell-a-fib":
  meets:
    - "I claimed to be the duke's long-lost heir, though my father sells carpets."
    - "We pretended that the king had sent us to inspect the drains."
  misses:
    - "I spot the false bottom in the chest and prise it up."
    - "Feeling a fool, I crawl through the dog flap."
"make-a-promise":
  meets:
    - "I tell the widow she can depend on it: her son will be home before harvest, I'll see to that."
    - "We took an oath to guard the spring, and its keeper stood aside."
  misses:
    - "There's no guarantee it will hold, but I lay the ladder over the gap."
    - "I remind the mayor that he broke his pledge, and he slinks off."
"think-of-family":
  meets:
    - "I haggle as my in-laws do, by walking away three times."
    - "I whistle the way my dad calls the cows, and the herd moves."
  misses:
    - "I bribe the gatekeeper with a mother-of-pearl button."
    - "We return the cub to its family and the bears let us pass."
"miss-home":
  meets:
    - "The marsh reminds me of the fields behind the cottage where I live, so I follow the rushes."
    - "I told the troll how much I longed for home, and he let me by."
  misses:
    - "I smoke the hornets out of their home."
    - "We break into the wizard's house through the coal hole."
"when-you-were-small":
  meets:
    - "I remember being four and scared of the cellar, and use the same rhyme to get down the stairs."
    - "Growing up by a canal, I learned to work locks like this one."
  misses:
    - "I toy with the lever until the grille lifts."
    - "I send the young goblins off to bed and take their raft."
"four-legs":
  meets:
    - "I ride a reindeer over the frozen lake."
    - "I let a mouse loose and the cook leaps on the dresser."
  misses:
    - "I rat on the smugglers to the harbour master."
    - "A duck shows us where the river is shallow."
"a-little-bird":
  meets:
    - "A pelican ferries the amulet across in its pouch."
    - "I trade the magpie a spoon for the stolen ring."
  misses:
    - "Too chicken to jump, I climb down the ivy."
    - "We hawk old buttons round the market until we have the toll."
"creepy-crawly":
  meets:
    - "I coax a daddy-long-legs over the sleeping giant's nose so that he rolls off the hatch."
    - "We track the thief by the trail his pet slug left."
  misses:
    - "I slug the bandit with a frozen turnip."
    - "At a snail's pace we edge along the ledge."
"get-wet":
  meets:
    - "I plunge to the bottom of the well and surface spluttering with the key."
    - "I swam under the barge and cut its mooring."
  misses:
    - "I wade through the paperwork and find the loophole."
    - "We wait in the barn until the rain stops, then take the dry road."
"get-filthy":
  meets:
    - "I root through the midden for the ring and end up coated in fish guts and ash."
    - "Covered in soot, we blended right in with the night."
  misses:
    - "I give the goblin a dirty look and he moves."
    - "Don't mess with us, I say, and the bandits think better of it."
"play-with-fire":
  meets:
    - "I touch a glowing taper to the fuse and get behind the wall."
    - "We built a bonfire to thaw the frozen gate."
  misses:
    - "Her face lit up when I returned the doll, and she showed us the path."
    - "I blaze a trail by notching the trees."
"follow-your-nose":
  meets:
    - "One lungful told me which cup was poisoned: bitter almonds, sharp and sweet."
    - "I follow the stink of old fish to the smugglers' cave."
  misses:
    - "I challenge the imp to ping pong for the key."
    - "I sniff haughtily and tell the footman that we are expected."
"make-a-racket":
  meets:
    - "I hammer the great gong until plaster falls and the sleepers leap from their beds."
    - "I yelled at the top of my voice and the herd stampeded."
  misses:
    - "I stuff my ears with wool against the noise and walk on."
    - "I expose the sheriff's protection racket with his own ledger."
"hush":
  meets:
    - "I set each foot down so lightly that the baby troll never hears a thing."
    - "We crept through the library without a sound."
  misses:
    - "I shout at the parrots to be quiet until they fly off."
    - "The village is too quiet, so I ring the alarm bell."
"raise-a-laugh":
  meets:
    - "I tell knock-knock gags until the door is wheezing helplessly and swings open."
    - "I laughed so hard at the demon that he shrank."
  misses:
    - "I get a tickle in my throat and cough the candle out."
    - "We smile grimly and shoulder the ram."
"shed-a-tear":
  meets:
    - "The old king broke down at the sight of her letter, his beard wet with grief."
    - "I cried real tears, and the judge softened."
  misses:
    - "We hide under the weeping willow until dark."
    - "I rub whale blubber on the runners and the sledge flies."
"admit-fear":
  meets:
    - "I tell the others that the dark turns my stomach to ice, and they lead me through."
    - "I admit I'm scared stiff, then jump."
  misses:
    - "I gulp down the potion and float over the wall."
    - "The guards panic when I release the bees."
"take-a-tumble":
  meets:
    - "I lose my footing on the wet step and arrive on my backside, under the swinging blade."
    - "I stumbled into the gong, which luckily was the doorbell."
  misses:
    - "I deftly bump the lock open with one tap."
    - "I show the guard my ticket stub and stroll in."
"trust-to-luck":
  meets:
    - "I spin round three times and set off whichever way I happen to be facing."
    - "I take a wild guess at the password."
  misses:
    - "The ferry costs a fortune, so we build a raft."
    - "I lure the cow off the bridge with clover."
"something-on-your-head":
  meets:
    - "I skim my straw boater across the room to snuff the candle."
    - "I pull my woolly cap down and walk past the wanted poster."
  misses:
    - "I head the ball through the window to distract the cook."
    - "The village's fastest bowler knocks the lock off with a turnip."
"best-foot-forward":
  meets:
    - "I pull on my galoshes and stride through the stinging slime."
    - "I threw my slipper at the bell, and it rang."
  misses:
    - "I sock the bandit on the jaw."
    - "The lion's trainer tells us to whistle twice."
"ruin-your-clothes":
  meets:
    - "I stuff my hoodie with straw and leave it as a decoy."
    - "I hook my belt over the cable and slide down."
  misses:
    - "I belt the troll with a plank."
    - "We collar the thief at the town gate."
"turn-out-your-pockets":
  meets:
    - "I feel about in my jacket lining and retrieve a paperclip for the lock."
    - "At the bottom of my rucksack I found a tin opener, and peeled the knight."
  misses:
    - "I punch the bag of flour so the cloud hides us."
    - "I fish out of the window until I catch our supper."
"spend-a-coin":
  meets:
    - "I scatter silver sixpences and the mob dives after them."
    - "I haggled the witch down to one shilling for the cure."
  misses:
    - "We pay out the rope until it reaches the ledge."
    - "I swap my apple for the boy's catapult."
"leave-a-present":
  meets:
    - "I leave a parcel of new shoes on the step for the elves, with our love."
    - "I gave the ferryman my compass as a keepsake."
  misses:
    - "A sneeze gave away the thief, and I grabbed him."
    - "I lend the dwarf my spade for one hour, against a deposit."
"put-it-in-writing":
  meets:
    - "I put our terms down on parchment, in capitals, and nail them to the door."
    - "I scribbled an excuse for the dragon to show his mother."
  misses:
    - "The squid's ink hides our boat."
    - "I make a sign with my fingers and the others charge."
"count-on-it":
  meets:
    - "I reckon the tower's height from its shadow and cut forty yards of rope."
    - "I tally the sacks and prove that the miller is six short."
  misses:
    - "I count on the troll being lazy and take the long path."
    - "I do a number from a musical to distract the jailer."
"splash-of-colour":
  meets:
    - "I hoist a mauve and saffron flag, and the pirates take us for friends."
    - "I dye the sheep green so the wolf can't find them."
  misses:
    - "We hold a meeting on the village green and vote the bailiff out."
    - "I ask Farmer Brown for the loan of his cart."
"look-up":
  meets:
    - "I find the Pole Star above the pines and lead us north."
    - "I show the homesick giant the sunset, and he sits down to watch."
  misses:
    - "I steal the herald's thunder by announcing the news first."
    - "With lightning speed I snatch the key."
"something-growing":
  meets:
    - "I plant snowdrops on the grave, and the ghost lies down content."
    - "I climb the oak to see the way out of the maze."
  misses:
    - "I throw flour over the invisible thief."
    - "I pine so loudly for my supper that the jailer opens the hatch."
"tie-a-knot":
  meets:
    - "I moor the runaway boat to a post with a round turn and two half turns, pulled tight."
    - "I lash three barrels together with twine for a raft."
  misses:
    - "I spin the sentry a yarn about my travels."
    - "The race ends in a tie, so the hare must share the prize."
"raise-a-cup":
  meets:
    - "We toast the bride in champagne, and slip out with the guests."
    - "I share my flask of cocoa with the shivering sentry."
  misses:
    - "I smash a bottle and saw through the rope with the shard."
    - "A storm is brewing, so I reef the sail."
"forty-winks":
  meets:
    - "I have the ogre count sheep until he's dead to the world."
    - "My lullaby leaves the hounds snoring in a heap."
  misses:
    - "Tired of arguing, I vault the counter."
    - "I lay a railway sleeper across the ditch."
"kind-words":
  meets:
    - "I let the smith know that I've never seen finer work than her hinges."
    - "I admire the peacock's tail aloud until he turns to display it."
  misses:
    - "I tell the ogre that he's the ugliest thing alive, and he chases me off the bridge."
    - "I cook the steak well done, so the wolf is chewing for hours."
"a-gentle-touch":
  meets:
    - "I take the old king's hand in mine and tell him that none of it was his fault."
    - "I cuddle the baby dragon until it stops howling."
  misses:
    - "I embrace the challenge and climb the tower."
    - "I pat down the prisoner and find the key."
"have-a-grumble":
  meets:
    - "Nobody ever thanks me, I tell the mule, and my feet hurt, and then I fix the wheel."
    - "I mutter about shoddy workmanship while rehanging the gate."
  misses:
    - "I cheerfully listen to the ferryman's complaints until he feels like rowing."
    - "With a sigh of contentment I slide the last stone into place."
"show-off":
  meets:
    - "I slay the weed with one stroke, then repeat it slowly for any admirers who missed it."
    - "I swagger across the beam, flexing for the onlookers."
  misses:
    - "I modestly mend the pump while nobody is looking."
    - "I flex the plank to see if it will bear us."
"wrong-way-round":
  meets:
    - "I say the imp's name starting from the end, and he unravels."
    - "I climb the stairs backwards, so they carry me up instead of down."
  misses:
    - "I tell the knight he's going the wrong way, and he thanks me with his lance."
    - "I bend down and crawl under the fence."
"eyes-shut":
  meets:
    - "I pull my hat down to my chin and cross the hall of mirrors sightless."
    - "I shut my eyes and reach into the jar."
  misses:
    - "I pull down the blind so the vampire can talk in comfort."
    - "I stare the cat down without blinking."
"give-it-a-name":
  meets:
    - "I decide that the ghost looks like a Winifred, and so she is, ever after."
    - "I nickname the boulder Old Stubborn and lever him off the road."
  misses:
    - "I called her over and asked for a leg up."
    - "I show the title deeds and the squatters leave."
"make-a-wish":
  meets:
    - "I mutter the old Latin from the grimoire, and the broom rises under us."
    - "I make a wish on the chicken bone for dry weather."
  misses:
    - "I wish the guard good morning and stroll by."
    - "I undo the bolts with a hex key."
"old-saying":
  meets:
    - "Look before you leap, I warn the prince, and prod the ground with a pole."
    - "As the saying goes, the bigger they are the harder they fall, so I trip him."
  misses:
    - "I get wise to the cardsharp and swap the deck."
    - "I give Ann moral support while she picks the lock."
