# Model-labelled Solutions that meet or nearly meet each Challenge, for training.
"share-a-meal":
  meets:
    - "I lured the bear off the path with a trail of pickled herrings."
    - "We buttered crumpets until the sentry came down and asked for one."
    - "lob a whole lasagne at the troll n run while he chews"
    - "The ferryman took six dumplings and a jar of plums as his fare."
    - "I plugged the leak with cold porridge, which set like mortar."
    - "I baked the giant a pie so big he had to sit down."
    - "Over soup, the two brothers finally agree to share the well."
  misses:
    - "I let the acid eat through the padlock."
    - "Fed up with waiting, I climbed the gate."
    - "I bail out the boat with an empty saucepan."
"burst-into-song":
  meets:
    - "I belted out three verses of Happy Birthday until the banshee gave up."
    - "My harmonica got the skeletons swaying, and we slid between them."
    - "We did carols at the door, in harmony, until somebody opened it."
    - "i play the bagpipes at the rats till they move out"
    - "A slow air on the cello calms the stormy lake."
    - "I sang the dragon a lullaby about warm gold."
    - "Humming the miller's favourite tune, I coaxed his mule across."
  misses:
    - "I fiddle with the latch until it gives."
    - "We hid in an empty oil drum till the patrol passed."
    - "I told the guard that the piano tuner was expected, and walked in."
"have-a-dance":
  meets:
    - "I moonwalked across the pressure plates in time with the ticking."
    - "We did the hokey-cokey with the guards and shook ourselves right through the gate."
    - "I take the ogress by the waist and quickstep her away from the door."
    - "bust out the macarena so everyone watches me and not the vault"
    - "Two rounds of the cancan stamped the loose bridge planks back down."
    - "I waltzed the scarecrow to the edge of the field and left him there."
    - "We challenge the fairies to a dance and outlast them."
  misses:
    - "I rig up a jig to saw the planks straight."
    - "I bribed the cook with a jar of capers."
    - "We sneak through the empty ballroom and out by the pantry."
"mind-your-manners":
  meets:
    - "I wiped my feet, knocked, and asked whether we might possibly trouble the witch for directions."
    - "After you, I say to the troll, holding the door, and then lock it behind him."
    - "Much obliged, Your Grace, I told the toad, and he shifted over."
    - "I doff my cap and wait until the old ghost has finished speaking before I ask."
    - "would u be so kind as to lower the bridge, if its no bother"
    - "I said please, which nobody had ever said to the gate before."
    - "With a deep curtsey I thanked the queen for her time and requested the key."
  misses:
    - "The plank bowed under us, so we crawled across singly."
    - "I bark at the porter to shift himself, and shove past."
    - "The wedge fitted nicely and held the trapdoor up."
"say-sorry":
  meets:
    - "I told the oak I had been wrong to carve it, and should never have done so."
    - "We own up about the broken window and ask the witch not to hold it against us."
    - "Mea culpa, I tell the abbot, I behaved abominably, and he unbars the door."
    - "soz mate didnt mean to step on ur bridge, i say to the troll"
    - "I left the bees a card saying how ashamed I was of robbing them."
    - "I apologised to the river for all the stones, and it sank to our ankles."
    - "Sorry, I say to the door, and kick it in."
  misses:
    - "I patched the sorry old boat with tar."
    - "I forge a royal pardon and wave it at the jailer."
    - "I demanded an apology from the goblin until he fled."
"tell-a-fib":
  meets:
    - "I told the guard I was the royal dentist, which I certainly am not."
    - "We made up a story about plague in the wagon, and nobody searched it."
    - "Your house is on fire, I tell the troll. It isn't, but off he runs."
    - "i say its my birthday (it is not) so the ferry is free"
    - "I spun the baron a complete whopper about an army just behind us."
    - "I lied about my age to get into the elders' council."
    - "I bluff that the pebble is a bomb, and the bandits back away."
  misses:
    - "I told the sphinx the plain truth, which threw her completely."
    - "The trick is to lift the gate before you push it."
    - "I had a lie down in the ditch until the riders had gone by."
"make-a-promise":
  meets:
    - "I will be back by spring with your bell, I tell the mermaid, come what may."
    - "We solemnly undertook to weed the witch's garden every year, and she let us by."
    - "You can hold me to this, giant: free us and I shall mend your roof."
    - "spit on my palm n tell the imp ill never reveal his name, ever"
    - "I committed myself to visiting the lonely ghost each Sunday for life."
    - "I swore on my life to return the horse by dusk."
    - "I promise the child a story if she shows us the tunnel."
  misses:
    - "I swore loudly when the hammer hit my thumb, but the nail went in."
    - "The left tunnel looked promising, so I chalked it and led on."
    - "My word, that wall was high, but I stacked barrels and got over."
"think-of-family":
  meets:
    - "I picked the lock the way my stepmum opens the shed."
    - "My eldest has tantrums like this dragon, so I just wait it out."
    - "I show the ogre a photo of my grandkids and he goes all soft."
    - "me and my siblings used to do human pyramids so i organise one"
    - "Papa was a plumber, so I know just where to thump the pipe."
    - "I used Aunt Edna's glare, and the wolf sat down."
    - "My brother's old penknife cuts through the net."
  misses:
    - "I threaten to tell the goblin's mother."
    - "We hid between the twin towers of the gatehouse."
    - "I twist the bandit's arm until he cries uncle."
"miss-home":
  meets:
    - "Picturing our little terrace in Leeds, with the kettle on, I find the strength to climb."
    - "The gate sticks just like the one back where I live, so I lift and shove."
    - "I describe the village I left behind until the siren is the one pining."
    - "god i miss our flat. anyway i bleed the golem like our radiator"
    - "I thought of the porch light waiting for me and walked straight through the dark."
    - "Homesick as I was, I traded my front door key for passage."
    - "I think of my garden and prune the thorn wall the same way."
  misses:
    - "I hammer the last peg home and the bridge holds."
    - "We walked the lost gnome home, and he lent us his boat."
    - "I home in on the squeak and oil it."
"when-you-were-small":
  meets:
    - "At six I was hide-and-seek champion of our road, so I fold myself into the churn."
    - "I build a dam the way we did every summer before I turned ten."
    - "Brownies taught me semaphore when I was eight, so I signal the ship."
    - "i pull the face that got me out of naps in kindergarten"
    - "Years of scrumping apples in short trousers got me over that wall."
    - "As a child I kept newts, so I know what the monster wants."
    - "I use an old playground trick and shout that it's behind him."
  misses:
    - "We follow a school of fish to the gap in the reef."
    - "I give a child a penny to show us the way."
    - "The hole was small, so I widened it with a spoon."
"four-legs":
  meets:
    - "I hitched an ox to the boulder and let him lean."
    - "A ferret goes up the drainpipe with our string."
    - "We cross the dunes on a borrowed camel."
    - "send the spaniel in first, she can find anything"
    - "I persuaded two beavers to fell a birch across the gorge."
    - "The goat ate through the ropes while I kept watch."
    - "I stood on a table and unhooked the key."
  misses:
    - "I badger the clerk until he signs."
    - "We wolf down the porridge before it floods the town."
    - "I charm the snake out of the keyhole."
"a-little-bird":
  meets:
    - "I tied the message to a swallow and pointed her south."
    - "A woodpecker drills out the lock for a handful of grubs."
    - "We follow the puffins to the hidden cove."
    - "set a really angry turkey on the tax man"
    - "I sent a canary down the shaft to test the air."
    - "The owl told me the password in exchange for a vole."
    - "I let the geese loose and slipped by in the uproar."
  misses:
    - "I dove under the portcullis just in time."
    - "I crow about my victories until the knight leaves in disgust."
    - "A bat leads us out of the cave."
"creepy-crawly":
  meets:
    - "I set termites to work on the stockade."
    - "A cockroach in the duke's soup clears the banquet hall."
    - "I drop a scorpion down the jailer's collar and catch the keys."
    - "we follow the millipede, it knows where the damp exit is"
    - "A jar of maggots cleaned the knight's wound overnight."
    - "I asked a spider to spin us a line over the chasm."
    - "The ants carried the sugar wall away grain by grain."
  misses:
    - "I bug the ferryman until he gives in."
    - "I worm my way between the bars."
    - "I knock the lock off with a cricket bat."
"get-wet":
  meets:
    - "I jumped into the moat and came up by the drain, streaming and full of pondweed."
    - "We walk straight through the cascade and wring out our hair on the other side."
    - "I tip the horse trough over myself and run through the flames."
    - "breaststroke across the lake w the amulet in my teeth"
    - "Up to my neck in the millpond, I worked the sluice free."
    - "I waded the ford with the children on my shoulders."
    - "Drenched by the downpour, I looked pitiful enough to be let in."
  misses:
    - "I cross the water on stilts and stay bone dry."
    - "I dive behind a haystack until the riders pass."
    - "We shower the herald with questions until he forgets his errand."
"get-filthy":
  meets:
    - "I went up the chimney and came out black from head to toe."
    - "We roll in the pigsty until the hounds can't tell us from the residents."
    - "I crawl through the sewer and emerge caked in things best left unnamed."
    - "burrow thru the compost heap, got rotten cabbage in my ears n everywhere"
    - "Plastered all over with bog, I passed for a swamp spirit."
    - "I smeared myself with grease and squeezed through the pipe."
    - "I dug out the wheel by hand and got muddy to the armpits."
  misses:
    - "I dig up some dirt on the mayor and blackmail him."
    - "I grease the porter's palm with a shilling."
    - "I step round the mud on planks, keeping my shoes spotless."
"play-with-fire":
  meets:
    - "I strike flint on steel until the straw catches, and the wolves retreat."
    - "My cigarette lighter makes short work of the web."
    - "I focus the sun through my spectacles until the rope flares up."
    - "set the beacon going with lamp oil so the ships see it"
    - "We heaped the brazier until it roared, and the ice door melted."
    - "I held a candle under the wax seal."
    - "I wave a burning branch at the mummy."
  misses:
    - "I fire the butler and take over his keys."
    - "I challenge the ogre to a match of draughts."
    - "My question sparks an argument, and we leave during it."
"follow-your-nose":
  meets:
    - "The left tunnel gives off rotten eggs and the right one fresh hay, so we go right."
    - "I breathe in: cinnamon and warm yeast. The bakery, and the exit, must be that way."
    - "I uncork a cheese so pungent and rancid that the guards flee gagging."
    - "the real princess has lavender wafting off her so i pick that one"
    - "I tracked the dragon by the acrid tang of sulphur on the air."
    - "The false door smelled of wet paint, so I took the other."
    - "I wore the coat that reeks of goat, and the trolls took me for kin."
  misses:
    - "I punch the shark on the nose."
    - "We smelt the chains down in the smithy."
    - "I nose the boat between the rocks."
"make-a-racket":
  meets:
    - "I beat two saucepans together until the whole valley rang and the crows fled."
    - "We haul on every cathedral bell at once, and windows shatter for miles."
    - "One pull on the foghorn leaves the sea serpent's ears ringing."
    - "kick forty suits of armour down the stairs, wakes the entire castle"
    - "I let off the cannon indoors, an ear-splitting business that brought down the icicles."
    - "I bellowed so hard that the avalanche came down early."
    - "We scream together and the glass prison cracks."
  misses:
    - "I bat the fireball back with a tennis racket."
    - "We crash the wedding dressed as cousins."
    - "I duck under the boom and steer for shore."
"hush":
  meets:
    - "In stockinged feet I ease past the dragon, making no more stir than a moth."
    - "I lift the latch so gently that it doesn't even click."
    - "We mouth the plan to each other and pad by the kennels unheard."
    - "oil the hinges n inch the door open, not a peep"
    - "With rags round the oars we glide noiselessly under the fort."
    - "I tiptoed round the giant and lifted his keys."
    - "I whisper the password so that only the door can hear."
  misses:
    - "I break the silence with a trumpet blast."
    - "I tell that creep of a bailiff to clear off, at full volume."
    - "We pay the witness hush money in the middle of the noisy fair."
"raise-a-laugh":
  meets:
    - "My impression of the king had the guards in stitches, and they dropped their pikes."
    - "I pull faces until the sad princess cracks up."
    - "The troll was rolling on the floor, holding his sides, after my one about the bishop."
    - "hahaha i cant stop, the ghost is in a nightie, and he leaves embarrassed"
    - "I did a pratfall and the whole court hooted with mirth."
    - "I tickle the giant until he giggles and lets go."
    - "My terrible pun made the sphinx chuckle, and she waved us on."
  misses:
    - "The milk smelled funny, so I poured it away before the prince drank."
    - "That climb was no joke, but I did it with pitons."
    - "I borrow the jester's ladder and solemnly scale the wall."
"shed-a-tear":
  meets:
    - "My tale of the lost lamb had salt water running down the ogre's cheeks."
    - "I chop onions until my eyes stream, and fill the witch's vial."
    - "The statue's eyes brimmed over when I showed her the locket."
    - "i turn on the waterworks n the guard lets us thru"
    - "A single drop slid from my lashes onto the seed, and it sprouted."
    - "I wept on the frozen prince until he thawed."
    - "The giant sobs at my ballad and forgets to eat us."
  misses:
    - "I mend a tear in the sail with fishing line."
    - "With a battle cry I charge the gate."
    - "I wave my handkerchief to signal the ferry."
"admit-fear":
  meets:
    - "My heart is in my mouth and my legs are jelly, but I cross the rope."
    - "I confess to the dragon that I have never felt less brave in my life."
    - "Heights give me the absolute willies, so I climb staring at the bricks."
    - "ngl im bricking it but i grab the snake anyway"
    - "Spooked half out of my wits, I held up the mirror to the ghost."
    - "I was terrified, and said so, and the wolf respected that."
    - "Shaking with fear, I reach into the hole for the key."
  misses:
    - "I scare the crows off with a rattle."
    - "I'm afraid your permit has expired, I tell the troll smugly."
    - "Without a trace of fear I stroll past the lions."
"take-a-tumble":
  meets:
    - "I catch my foot in the rug and land on the secret lever."
    - "All thumbs, I drop the lantern, juggle it, and knock the guard's helmet over his eyes."
    - "I walked smack into the shelf, and the right book fell on me."
    - "go head over heels down the stairs n flatten the goblin, didnt mean to"
    - "My elbow sent the inkpot flying, butterfingers that I am, all over the warrant."
    - "I tripped on my cloak and butted the door open."
    - "I fumble the key twice before getting it into the lock."
  misses:
    - "We take a trip upriver to find a bridge."
    - "I topple the statue with one well-aimed shove."
    - "I get the prisoner to spill the beans."
"trust-to-luck":
  meets:
    - "I flip a coin: heads, so we take the left door."
    - "Eeny, meeny, miny, moe, and I drink from that goblet."
    - "I leap into the fog and leave the rest to fate."
    - "no idea which wire so i just yank one n pray"
    - "We draw straws for the route and go wherever that sends us."
    - "Fingers crossed, I pull the third lever."
    - "I gamble everything on one throw against the goblin."
  misses:
    - "Leaving nothing to chance, I test every plank."
    - "I nail a horseshoe over the crack to hold the axle."
    - "I dice the turnips small enough for the toothless giant."
"something-on-your-head":
  meets:
    - "I bail out the boat with my trilby."
    - "In a borrowed turban I pass for the ambassador."
    - "I raise my deerstalker on a stick to draw the archers' aim."
    - "stick a fez on the bear so they think hes with the circus"
    - "The bishop lent me his mitre, and the crowd parted."
    - "I catch the falling egg in my hat."
    - "We hide the amulet under Granny's bonnet."
  misses:
    - "I cap the well with a millstone."
    - "I fill the trough to the brim, and the key floats up."
    - "We climb to the crown of the hill and spot the road."
"best-foot-forward":
  meets:
    - "I hammer the pin out with my stiletto."
    - "My flip-flops make excellent paddles for the raft."
    - "I leave my brogues poking out under the curtain as a decoy."
    - "my crocs float so i send the key across in one"
    - "The rubber soles of my plimsolls grip the glass hill nicely."
    - "I wedged the door with my left boot."
    - "I fill my sock with sand and clout the jailer."
  misses:
    - "I clog the drain with leaves until the moat overflows."
    - "I boot the imp off the bridge."
    - "We lace the ogre's tea with poppy juice."
"ruin-your-clothes":
  meets:
    - "I spread my anorak on the mast for a sail."
    - "We knot our pyjamas together and climb down from the tower."
    - "I smother the flames with my poncho."
    - "use my tights to strain the poison out of the well bucket"
    - "Strips torn from my petticoat bind the griffin's wing."
    - "I threw my coat over the broken glass and climbed across."
    - "My scarf makes a sling for the stone."
  misses:
    - "I coat the hinges in butter."
    - "We skirt the swamp by the high path."
    - "I dress the wound with moss."
"turn-out-your-pockets":
  meets:
    - "I dig through my coat and come up with a hairpin, two mints and a bus ticket."
    - "Emptying everything I carry onto the grass, I find the very washer we need."
    - "I pat myself down and produce a stub of candle from my jeans."
    - "tip out my tote, theres lip balm in there, that'll do for the hinge"
    - "From the depths of my apron come string, crumbs and, at last, a magnet."
    - "I turned out my pockets and offered the goblin the lot."
    - "I rummage in my satchel for the spare key."
  misses:
    - "We shelter in a pocket of air under the boat."
    - "I purse my lips and blow the dust off the runes."
    - "I bag the seat next to the judge and talk her round."
"spend-a-coin":
  meets:
    - "I slip the porter two florins and he looks elsewhere."
    - "We pool our savings and hire the ferry outright."
    - "I offer the dragon five percent interest on a loan of his ducats."
    - "twenty quid says the guard takes a long lunch"
    - "I settled the widow's debt with a cheque, and the bailiffs left."
    - "I paid the toll in pennies, very slowly."
    - "We sell the cow and buy a ladder."
  misses:
    - "I pay close attention to the guard's rounds and slip through the gap."
    - "I buy time by asking the sphinx to repeat herself."
    - "I coin a new word, which baffles the talking dictionary."
"leave-a-present":
  meets:
    - "I wrap my watch in a leaf and tell the troll it's his to keep."
    - "We surprise the lonely witch with a kitten in a ribbon, wanting nothing back."
    - "I knit the giant mittens, just because, and he cheers up."
    - "here have my necklace, its yours, i tell the mermaid"
    - "I pressed a carved whistle into the boy's hand, something to remember us by."
    - "I brought the queen a gift of honeycomb."
    - "We hand the ogress a bouquet, and she blushes and steps aside."
  misses:
    - "I present my papers at the gate."
    - "With my gift for languages I talk the geese round."
    - "I gave my all and heaved the boulder over."
"put-it-in-writing":
  meets:
    - "I daub BRIDGE CLOSED on a board and the army turns round."
    - "We draft a petition and every villager adds their name."
    - "I scratch the password into the wall for those behind us."
    - "type up a fake permit n hand it over"
    - "I spell out HELP in charcoal on the sail."
    - "I wrote the giant a stiff letter about his snoring."
    - "I chalk directions at each turning of the maze."
  misses:
    - "I pen the sheep behind the chapel."
    - "I hold a note so high that the glass cage shatters."
    - "I read the old letter aloud to the ghost."
"count-on-it":
  meets:
    - "I pace out the room: twelve steps inside, fifteen outside, so there's a hidden closet."
    - "I time the blade, four seconds a swing, and go on the fifth."
    - "One, two, three, four, five goslings, so just one is missing, and I fetch it."
    - "drop a knotted line in the river, its only three feet deep, we walk"
    - "I put both crowns on the scales and pick the heavier by two ounces."
    - "I counted the guards and waited until all nine were at supper."
    - "I measure the gap and cut a plank to fit."
  misses:
    - "I ask the Count to lend us his carriage."
    - "We weigh anchor and outrun the storm."
    - "I flatter the ruler of the marsh until she lets us through."
"splash-of-colour":
  meets:
    - "I flap a maroon tablecloth and the bull charges past."
    - "We stain our faces with woad until they're bright azure, like the locals."
    - "I mark the safe stones with magenta lipstick."
    - "dress in khaki n olive so the forest hides us"
    - "The teal bottle with ochre spots is the antidote, so I grab that."
    - "I painted the roses red before the queen arrived."
    - "A yellow kite shows the rescuers where we are."
  misses:
    - "Out of the blue, I tackle the herald."
    - "I peel an orange and share it with the guard."
    - "I cut through the red tape by asking for the manager."
"look-up":
  meets:
    - "I steer by Orion and the Milky Way until we reach the coast."
    - "We wait for the eclipse and slip by while everyone gapes at the heavens."
    - "The northern lights show us the way over the ice."
    - "point up at a meteor shower n nick the key while he stares"
    - "I fly my kite high into the wide blue yonder, where the eagles can see it."
    - "I keep the troll talking until the sun comes up."
    - "When a cloud covers the moon, we run."
  misses:
    - "I cloud the water with a stick so the pike can't see us."
    - "It dawns on me to pull rather than push."
    - "I look up the spell in the index."
"something-growing":
  meets:
    - "I shin up the sycamore and drop over the wall."
    - "A posy of primroses softens the gatekeeper."
    - "We fell a dead elm across the ravine."
    - "shove foxgloves n marigolds in my hair and pass as a dryad"
    - "I hide among the boughs of a great cedar until the hunt goes by."
    - "I tickle the giant's ear with a daisy."
    - "The willow lends us a branch to pull Tom out."
  misses:
    - "I leaf through the ledger and find the error."
    - "I finally twig that the door slides."
    - "We take the left branch of the tunnel."
"tie-a-knot":
  meets:
    - "I put a bowline round the stump and lower myself down."
    - "We join the bedsheets corner to corner with double reefs and climb out."
    - "I truss the bandit up with his own braces, finishing with a bow."
    - "do the giants laces up together so he falls over"
    - "A quick sheepshank shortens the line and hoists the bell."
    - "I tied the dragon's tail to the portcullis."
    - "I knot the vines into a ladder."
  misses:
    - "We hitch a lift on a hay cart."
    - "I string the guard along with gossip."
    - "I cut the rope and the chandelier drops."
"raise-a-cup":
  meets:
    - "I stand the troll a pint, and we down it together and talk terms."
    - "We pause for a glass of sherry with the widow, who mentions a back door."
    - "I quaff the dwarf's mead in one go and win his respect."
    - "neck a double espresso then sprint the whole bridge"
    - "Kneeling at the spring, I swallow cool mouthfuls until I can march again."
    - "I put the kettle on and settled the feud over tea."
    - "One swig of cider gives me the nerve to jump."
  misses:
    - "I mug the courier and take his pass."
    - "I milk my limp for sympathy."
    - "I cup my hands and boost Ann over the wall."
"forty-winks":
  meets:
    - "I read the tax code aloud until the dragon's eyelids droop."
    - "After warm milk the sentry's chin sinks onto his chest, and he's out till morning."
    - "We rock the baby giant until he drifts off."
    - "i can barely keep my eyes open so i have a kip till the tide goes out"
    - "The poppies send the bear into an early hibernation."
    - "I yawn until the guards catch it and doze."
    - "I took a nap and let the storm blow over."
  misses:
    - "I dream up a pulley system and lift the cart."
    - "I muffle the bell with a pillow."
    - "Having exhausted the other options, I ring the doorbell."
"kind-words":
  meets:
    - "I tell the dragon that her scales outshine any jewel in the hoard."
    - "You keep the best bridge in the kingdom, I say, and the troll beams."
    - "I remark that the witch doesn't look a day over two hundred."
    - "tell the guard his moustache is amazing, really suits him"
    - "Nobody bakes like you, I told the cook, and she handed over the key."
    - "I praised the giant's poetry until he put us down."
    - "What a splendid voice you have, I tell the crow."
  misses:
    - "I hammer the tin flatter and slide it under the door."
    - "It was a lovely day, so we walked round the lake instead."
    - "I offer a handsome sum for the boat."
"a-gentle-touch":
  meets:
    - "I sit by the weeping troll and rub his back until he feels better."
    - "It's all right, you're safe now, I tell the child, stroking her hair."
    - "I gather the shivering ghost close and let her lean on my shoulder."
    - "give the ogre a big warm squeeze, he clearly needs one"
    - "I tuck a blanket round the widow and stay with her through the worst."
    - "I hugged the golem until it stopped shaking."
    - "I soothe the frightened horse with a pat."
  misses:
    - "We hug the cliff wall and edge past."
    - "I grease the lock with a pat of butter."
    - "I press every button on the console."
"have-a-grumble":
  meets:
    - "Why is it always me, I say, with my bad knees, and haul the cart out."
    - "I go on and on about the state of the roads until the tollman waives the fee."
    - "Typical, bloody typical, rain again, and guess who has to dig the ditch."
    - "ugh i hate stairs, who builds this many, worst tower ever. i climb them"
    - "I bellyached about the draughts until the jailer moved us to an unlocked room."
    - "Grumbling all the way, I carried the goat across."
    - "I complain to the troll's manager about the service."
  misses:
    - "I flush a grouse to distract the hunter."
    - "The boards groan as I roll the barrel over them."
    - "I huff on the mirror and the hidden word appears."
"show-off":
  meets:
    - "I pick the lock one-handed, behind my back, making sure that everyone is watching."
    - "Observe and learn, peasants, I say, and juggle five knives across the tightrope."
    - "I could use the bridge, but I vault the river and blow kisses to the crowd."
    - "do a totally needless triple spin before the shot bc im the best n they should know"
    - "I answer the riddle in four languages, just to let them see I can."
    - "I backflip over the guard and take a bow."
    - "I boast about my muscles and lift the cart with a flourish."
  misses:
    - "I pose a riddle of my own to the sphinx."
    - "I water the beans so they flourish and reach the window."
    - "I prop the roof with an oak strut."
"wrong-way-round":
  meets:
    - "I hang by my knees from the beam, head down, and read the inscription."
    - "We walk heels first through the snow so our tracks point away."
    - "I recite the curse from its last word to its first."
    - "sit on the horse facing the tail so they think im leaving"
    - "I cross the cursed floor on my hands, feet in the air."
    - "I put my coat on inside out to baffle the fairies."
    - "I hold the map upside down, and it makes sense."
  misses:
    - "I flip through the book for the recipe."
    - "I get the judge to overturn the sentence."
    - "We go back to the inn for a ladder."
"eyes-shut":
  meets:
    - "I tie my scarf over my face and walk toward the gorgon's hiss, seeing nothing."
    - "Lids squeezed together, I step off the ledge onto the invisible bridge."
    - "I toss the key over my shoulder, never glancing round, straight into Tom's hand."
    - "bucket on my head so i cant see the basilisk, then swing"
    - "With my back turned, I reach behind me and let my fingertips find the catch."
    - "I closed my eyes and followed the sound of the stream."
    - "Blindfolded, I pick the true princess by her laugh."
  misses:
    - "I blindfold the horse and lead it through the smoke."
    - "I keep my eyes peeled and spot the tripwire."
    - "When the guard looked away, I grabbed the keys."
"give-it-a-name":
  meets:
    - "I christen the raft Unsinkable Doris and push off."
    - "You shall be Gerald, I tell the monster, and Gerald follows me meekly."
    - "From now on this swamp is Little Puddle, I declare, and it shrinks to suit."
    - "the sword is now Mr Pointy. Mr Pointy cuts the rope"
    - "We baptised the stray storm Mildred, and she came when we whistled."
    - "I named the wolf Biscuit, and he wagged."
    - "I dub my spoon Excalibur and dig us out."
  misses:
    - "Open in the name of the king, I shout."
    - "We call it a day and camp until the flood drops."
    - "I ask the guard his name and chat about his village."
"make-a-wish":
  meets:
    - "I drop a penny in the well and ask it with all my heart for a bridge."
    - "I draw a circle, speak three words of power, and turn the guard into a newt."
    - "Blowing out the candles, I think hard: if only the door would open."
    - "cast fireball at the ice wall"
    - "I rub the lamp and ask the genie for a boat."
    - "I wished on a falling star for the fog to lift."
    - "I wave the wand and chant until the thorns wither."
  misses:
    - "I spell my name for the clerk, slowly."
    - "I use my natural charm on the innkeeper."
    - "We rest for a spell, then shove the cart again."
"old-saying":
  meets:
    - "Many hands make light work, I tell the villagers, and we lift the beam."
    - "A stitch in time saves nine, so I mend the sail now."
    - "You catch more flies with honey than vinegar, I remind Tom, and smile at the guard."
    - "slow n steady wins the race lads, one plank at a time"
    - "Red sky at morning, shepherd's warning, so I get everyone under cover."
    - "Gran always said never to run from a dog, so I stand still."
    - "I quote the proverb about sleeping dogs, and we go round."
  misses:
    - "I pull the giant's wisdom tooth with tongs."
    - "I teach the bully a lesson with a bucket of slops."
    - "I ask an old man which way the mill is."
