# Second faces for Unbroken: a card that touches a subject ruled out keeps its numbers and is shown with these words.
# `cards` goes by path in the pack. `plain` goes by kind of passage, and is the last resort for any card at all.
cards:
  monsters.bonepicker:
    name: the Tallyman
    text: A long, damp man with a slate is counting everything on this level. He gets to you, and you are one too many.
    blows.0.name: Carry the One
    blows.0.text: He stops to do a sum on his cuff.
    blows.1.name: Yardstick
    blows.1.text: He raps at your knuckles to make you keep still.
    blows.2.name: Round Down
    blows.2.text: He decides that you have a dinner too many.
    blows.3.name: Sum Total
    blows.3.text: He brings the slate over with both hands.
    ambush.name: Tagged
    ambush.text: You walk into the string with which he is marking off rows.
    trick.text: You drop your bit of iron on a pile that he has finished. He sighs, and goes back to one.
    weakness.name: Wet Sleeve
    weakness.text: You wipe an arm across the slate, and he walks into a post trying to work it all out again.
    voice.manner: a fretful clerk who counts under his breath
    voice.meet: Nine thousand and six, nine thousand and seven. No. There is no column for you.
    voice.bloodied: Now you've made me lose my place!
    voice.replies.0: Is that one remark or two?
    voice.replies.1: Don't say any numbers.
    voice.replies.2: It came out even until you got up.
    slain: He puts you down as a remainder and stalks off, leaving his ruler and his lunch.
    kills: He sets you on a shelf between the shovels and the string, and it all comes out even.

  monsters.pale-eel:
    name: the Yellow Soap
    text: A cake of wash-house soap as big as a bolster comes skidding over the stones. Nothing lands on it squarely.
    blows.0.name: Lather
    blows.0.text: It spins on the spot, working itself up.
    blows.1.name: Skid
    blows.1.text: It whizzes across the floor at your ankle.
    blows.2.name: Squirt
    blows.2.text: It pops out from between two rocks at your belt.
    ambush.name: Underfoot
    ambush.text: You step on something smooth, and land flat on your back.
    trick.text: You smear your supper along the far wall. It cannot leave a stain like that.
    weakness.name: Rough Ground
    weakness.text: You lead it a dance over the gravel, and it leaves a good deal of itself behind.
    voice.manner: a brisk, bubbling stickler for cleanliness
    voice.meet: Look at that neck. You are not going upstairs like that.
    voice.bloodied: I am getting grit in me!
    voice.replies.0: Is that a tidemark?
    voice.replies.1: Behind the ears, too.
    voice.replies.2: You will thank me when you squeak.
    slain: It wears to a sliver and slips down a crack. The wash-house larder is left open to you.
    kills: You are spotless, and so slippery that the ladder is out of the question.

  monsters.midden-crab:
    name: the Old Pump
    text: >-
      An iron pump has worked itself off its bolts and is stumping toward you. It is crusted an inch thick with scale.
    blows.0.name: Wheeze
    blows.0.text: It sucks at nothing, importantly.
    blows.1.name: Spout
    blows.1.text: The nozzle butts at your hip.
    blows.2.name: Fur Up
    blows.2.text: It dribbles brine down its own sides, to set.
    blows.3.name: Downstroke
    blows.3.text: The handle goes all the way up, and pauses.
    trick.text: You present it with a length of wood for a new handle. It goes off to try the action in private.
    weakness.name: Descale
    weakness.text: You rap it once on the elbow joint, and the crust drops off like plaster.
    voice.manner: a wheezy old workman who has never been thanked
    voice.meet: Sixty years I've kept this floor fit to walk on, and here you are, walking on it.
    voice.bloodied: There goes my washer.
    voice.replies.0: Up, down, up, down. You try it.
    voice.replies.1: Nobody ever comes with oil.
    voice.replies.2: I've had better talk from a drain.
    slain: It coughs, and falls into its parts. Someone had left a tin of beans in the barrel.
    kills: It wears you out, and then tells you about all sixty years. You never do get to the ladder.

  monsters.rat-choir:
    name: the Bucket Committee
    text: Two dozen buckets stand in a ring, clanking in low voices. You seem to be the next item.
    blows.0.name: Point of Order
    blows.0.text: One of them objects to the wording.
    blows.1.name: Motion
    blows.1.text: Several roll forward at your shins.
    blows.2.name: The Minutes
    blows.2.text: One starts a drone that you will hear whenever you lie down.
    blows.3.name: Unanimous
    blows.3.text: They all swing back on their handles at once.
    ambush.name: Without Notice
    ambush.text: The whole stack comes over as you pass it.
    trick.text: You suggest that you be referred to a smaller committee. They start on the question of who should sit.
    weakness.name: Casting Vote
    weakness.text: You pick up the big one that does the talking, and bowl it through the rest.
    voice.manner: a meeting of tinny voices, devoted to procedure
    voice.meet: It is proposed that this person go no further. Seconded? Seconded.
    voice.bloodied: Order! Order! The treasurer has a dent!
    voice.replies.0: That is not on the agenda.
    voice.replies.1: Remarks must go through the big bucket.
    voice.replies.2: We hear you. We are not minded to.
    slain: Too few are left upright to take a vote. They roll off without their refreshments or their notes.
    kills: The motion is carried, and so are you, back to where you began.

  monsters.leech-wife:
    name: Mistress Burdock
    text: A weed as tall as a door has been growing in a cracked pot, with nobody to talk to. She is all over burrs.
    blows.0.name: Rustle
    blows.0.text: She arranges her leaves for company.
    blows.1.name: Buttonhole
    blows.1.text: A stalk hooks itself into your jacket.
    blows.2.name: Lean
    blows.2.text: She puts her weight on you, and perks up.
    blows.3.name: Prickles
    blows.3.text: She shakes a few dozen burrs toward your collar.
    ambush.name: Brushed Past
    ambush.text: You take her for a bit of greenery, and push through. She is delighted.
    trick.text: You lug her, pot and all, to a spot with a better view. It takes four tries to find one.
    weakness.name: Pot-Bound
    weakness.text: You put your heel to the crack in the pot, and half her soil runs out on the floor.
    voice.manner: a neighbour who will not let a visitor leave
    voice.meet: There you are! Now, I won't keep you. I'll just walk with you as far as your sleeve.
    voice.bloodied: And I had only just come into flower.
    voice.replies.0: That reminds me of a long story.
    voice.replies.1: Oh, you can spare a minute.
    voice.replies.2: People do say that I grow on them.
    slain: She goes to seed and blows away, still talking. There are radishes behind the pot.
    kills: She has just one more thing to tell you. It is autumn before she gets to it.

  monsters.drowned-sentry:
    name: the Turnstile
    text: >-
      Four oak arms on a brass post stand between you and the ladder. It was built to turn one way, and that is not
      yours.
    blows.0.name: Click
    blows.0.text: It moves one notch, to show that it can.
    blows.1.name: Quarter Turn
    blows.1.text: An arm comes round at the height of your hip.
    blows.2.name: Ring Through
    blows.2.text: It starts to tick your particulars up a wire.
    blows.3.name: Full Circle
    blows.3.text: It lets go of its ratchet, and whirls.
    trick.text: You walk through it backward, saying good morning. It counts you as an arrival.
    weakness.name: Lift the Catch
    weakness.text: You flick up the little catch. It spins until its brass cap flies off, and has to steady itself.
    voice.manner: a curt attendant who speaks in notices
    voice.meet: Entrance only. Have your ticket ready.
    voice.bloodied: Do not force the mechanism.
    voice.replies.0: No exceptions.
    voice.replies.1: Kindly stand behind the line.
    voice.replies.2: For the way out, enquire outside.
    slain: It unscrews itself from the floor and topples, so much oak and brass.
    kills: Every time that you go in at one side, it lets you politely out at the same one.

  monsters.pit-pony:
    name: the Idle Millstone
    text: >-
      It ground salt until the salt stopped coming, and then it rolled off to look for work. It still has its axle
      through it.
    blows.0.name: Teeter
    blows.0.text: It rocks on its rim, choosing a line.
    blows.1.name: Sideswipe
    blows.1.text: The end of the axle comes by at your ribs.
    blows.2.name: Toe the Line
    blows.2.text: It veers, quite slowly, toward your boot.
    blows.3.name: Full Tilt
    blows.3.text: It backs a long way up the slope.
    ambush.name: Round the Bend
    ambush.text: You have been wondering for some time what that rumble is.
    trick.text: You pour your rations out on a flat rock. It settles on them with a groan, and starts going round.
    weakness.name: Ramp
    weakness.text: You lay your timber aslant in its path. It leaves the ground, and meets the wall edge on.
    voice.manner: a gravelly old hand who is desperate for a job
    voice.meet: Anything wants grinding? You look a bit coarse.
    voice.bloodied: That's a chip. Nobody takes you on with a chip.
    voice.replies.0: It's all grist.
    voice.replies.1: I can do fine, or I can do very fine.
    voice.replies.2: I tried lying still. It didn't suit.
    slain: It wobbles down like a dropped plate, and lies in two halves. The axle and its iron band are yours.
    kills: It outlasts you, and rolls off to ask elsewhere about a job.

  monsters.knocker:
    name: the Signwriter
    text: >-
      The arrows that you have been following are still wet. Round the corner a spattered woman on stilts is painting
      the next.
    blows.0.name: Stand Back
    blows.0.text: She holds up a thumb, and admires her work.
    blows.1.name: Flourish
    blows.1.text: The long brush flicks at your ear.
    blows.2.name: Diversion
    blows.2.text: She starts a very convincing arrow on the road ahead.
    blows.3.name: Second Coat
    blows.3.text: She swings the full pot by its handle.
    ambush.name: This Way Out
    ambush.text: You follow her signs for a mile, and walk briskly into a painted door.
    trick.text: You chalk LUNCH and an arrow, and put some at the end of it. She has never been able to doubt a sign.
    weakness.name: Misspelling
    weakness.text: You mention that there is only one L in ALWAYS. She spins round to look, and the stilts do not.
    voice.manner: an airy artist who cares for lettering and not for facts
    voice.meet: Not that way. I haven't decided where it goes.
    voice.bloodied: You have made me drip!
    voice.replies.0: But is it well spaced?
    voice.replies.1: I never said it was true. I said it was legible.
    voice.replies.2: Left, right. Such narrow ideas.
    slain: She paints BACK SOON on the wall and limps off. She has forgotten her gold leaf and her bun.
    kills: You follow the arrows round and round. They really are beautifully done.

  monsters.rust-beetle:
    name: the Lodestone
    text: >-
      Every shovel on the level is stuck to one boulder. It drags itself toward you, and your buttons lean out to meet
      it.
    blows.0.name: Hum
    blows.0.text: All its nails stand on end, and lie down.
    blows.1.name: Shovel Side
    blows.1.text: It rolls over, and the handles come round.
    blows.2.name: False North
    blows.2.text: It swings about, and your sense of direction starts to follow.
    blows.3.name: Attraction
    blows.3.text: Your bag rises from your back and points at it.
    trick.text: >-
      You slide your iron off down the slope. It is drawn after, protesting that this is usually the other way about.
    weakness.name: Sharp Knock
    weakness.text: You fetch it one blow on the north end. Its pull falters, and the shovels clatter off in a heap.
    voice.manner: a vain celebrity, weary of being so popular
    voice.meet: Yes, it is I. Come closer. Everything does.
    voice.bloodied: I seem to be losing my following.
    voice.replies.0: I can't help it. It is a gift.
    voice.replies.1: You are drawn to me. Don't be embarrassed.
    voice.replies.2: Compasses speak of nothing else.
    slain: It lets go of everything, and is just a rock. Among the ironmongery is a full dinner can.
    kills: You run out of fight, and sit down among the shovels. It takes you for another admirer.

  monsters.wick-moth:
    name: the Stray Echo
    text: >-
      Somebody shouted in this gallery once, and it has been putting on weight ever since. It is always just to one side
      of where you hear it.
    blows.0.name: Mutter
    blows.0.text: It goes off along the wall, repeating itself.
    blows.1.name: Rebound
    blows.1.text: Your own footstep comes back at your shin.
    blows.2.name: Both Ears
    blows.2.text: It gathers itself to left and right of your head.
    blows.3.name: Last Word
    blows.3.text: It takes up your bravest shout, and makes it sound silly.
    ambush.name: Halloo
    ambush.text: You clear your throat, and it comes back the size of a wardrobe.
    trick.text: You set two sticks to clack together in the draught. It stays behind to answer them.
    weakness.name: Baffle Board
    weakness.text: You hold up your plank just where it means to bounce. It arrives in pieces.
    voice.manner: an eager voice that repeats the ends of things
    voice.meet: Company! Company. Any. Say something, I've had the same word for years.
    voice.bloodied: That hurt. Hurt. Ert.
    voice.replies.0: Oh, that's good. That's good. I'll keep that.
    voice.replies.1: Again. Again. Gain.
    voice.replies.2: Louder, and I can make it last till spring.
    slain: It dwindles to the last thing that it overheard, which is where the miners hid their pies.
    kills: You call out that you give up. It is still saying so a week later.

  monsters.overseer:
    name: the Bun Machine
    text: >-
      A cast-iron cabinet with a slot and a drawer has planted itself across the tunnel. It has not made a sale in
      ninety years.
    blows.0.name: Whirr
    blows.0.text: "A flag pops up: THANK YOU."
    blows.1.name: Drawer
    blows.1.text: The drawer springs out at your stomach.
    blows.2.name: Restock
    blows.2.text: A pair of tongs reaches for your provisions.
    blows.3.name: Your Fortune
    blows.3.text: It starts to print a small, discouraging card.
    blows.4.name: Loose Spring
    blows.4.text: Something twangs inside, and a panel flies open.
    ambush.name: Free Sample
    ambush.text: A ninety-year-old rock cake leaves the chute at speed.
    trick.text: You put real gold in the slot. It is so long working out the change that you simply walk round.
    weakness.name: Button on a String
    weakness.text: You buy the same bun forty times with one button. Its gears strip, and the front falls off.
    voice.manner: a bright, relentless seller of refreshments
    voice.meet: Good morning! You have selected nothing. Please select again.
    voice.bloodied: Kindly do not thump the cabinet!
    voice.replies.0: That is not a recognised coin.
    voice.replies.1: Why not add a bun?
    voice.replies.2: Your custom matters to us, and you are staying.
    slain: Its flag drops to SOLD OUT. At the very back, in waxed paper, are two that are still good.
    kills: You give up, and sit. It hopes that you will call again.

  monsters.spore-monk:
    name: the Leaven
    text: >-
      The miners' cook left a crock of dough to rise, and nobody came back to bake it. It fills the passage, and has
      kept the paddle.
    blows.0.name: Prove
    blows.0.text: It sits under its cloth, and swells.
    blows.1.name: Clammy Fold
    blows.1.text: A cold flap of it slaps toward your hand.
    blows.2.name: Fresh Bread
    blows.2.text: It lets out a smell of every bakery that you ever passed.
    blows.3.name: Paddle
    blows.3.text: It has had a long time to practise the swing.
    trick.text: >-
      You feed it, roll up your sleeves, and give it the kneading that it has been waiting for. It sighs, and lets you
      by.
    weakness.name: Knock Back
    weakness.text: You sink both fists in the middle, as any baker would, and ninety years of air go out of it.
    voice.manner: a slow, puffed-up optimist who believes in getting on
    voice.meet: I began with nothing, you know. A spoonful. And look at me.
    voice.bloodied: A setback. I shall rise again in an hour or so.
    voice.replies.0: You lack bubble.
    voice.replies.1: All it takes is warmth and persistence.
    voice.replies.2: I see myself, one day, as a row of shops.
    slain: It sinks back into its crock and drops the paddle. The crust, where it lay against the lamp, is excellent.
    kills: It is up again as fast as you can knock it back. In the end you sit down to wait for the cook.

  monsters.pantry-ogre:
    name: the Prize Pumpkin
    text: >-
      It won first place at the town show, and saw no reason to stop. It takes up most of the square, with the rosette
      still on.
    blows.0.name: Ripen
    blows.0.text: It turns its best side to the street lamp.
    blows.1.name: Top Dressing
    blows.1.text: A runner noses into your bag for compost.
    blows.2.name: Stalk
    blows.2.text: A stem as thick as a gatepost swings across.
    blows.3.name: Sheer Size
    blows.3.text: It leans, and goes on leaning, and starts to roll.
    ambush.name: Off the Cart
    ambush.text: A trestle creaks at the top of the street, and then gives up.
    trick.text: You dig all your provisions in round its roots. It goes quiet, and concentrates on growing.
    weakness.name: Salted Feed
    weakness.text: You pack a morsel with salt and tuck it under the root. It takes up the lot, and puckers.
    voice.manner: a fruity, complacent show champion
    voice.meet: Are you the judge? No? Then you are standing in my light.
    voice.bloodied: A blemish! On the side that shows!
    voice.replies.0: Guess my weight. Go on. Higher.
    voice.replies.1: The runner-up was a leek. A leek!
    voice.replies.2: It is all in the seed.
    slain: Its rosette drops off, and it trundles away to sulk. The whole produce table was behind it.
    kills: You get no further. You are Highly Commended.

  monsters.bell-warden:
    name: the Town Safe
    text: >-
      It has shouldered its way out of the bank on four iron feet. It is looking for whoever has come to rob it, and you
      will do.
    blows.0.name: Tumblers
    blows.0.text: Its dial spins left, and right, and left.
    blows.1.name: Corner
    blows.1.text: It turns sharply, and it is all corners.
    blows.2.name: Slam
    blows.2.text: It opens its door by your head, in order to shut it.
    blows.3.name: Whole Balance
    blows.3.text: It tips up on two feet, and takes aim.
    trick.text: You deposit your iron, and ask for the interest to be worked out daily. It withdraws to do the sums.
    weakness.name: Hinge Pins
    weakness.text: >-
      The hinges are on the outside. You drive out the pins with your iron, and the door lands in the street.
    voice.manner: a pompous banker, suspicious of everybody
    voice.meet: This town is closed for business. Have you an account with us?
    voice.bloodied: There is no cause for alarm! Your savings are perfectly sound!
    voice.replies.0: I cannot discuss that.
    voice.replies.1: Have you anything in the way of security?
    voice.replies.2: You are, I regret to say, overdrawn.
    slain: It sits down and swings open. All this time it has been keeping a spanner and the manager's lunch.
    kills: It stands on the foot of the stairs until you are spent, and then informs you that you are declined.

  monsters.widow-lace:
    name: Madame Rime
    text: >-
      The ice-house door is open, and the street is glazed from end to end. Its keeper comes down it on skates, too fast
      to follow.
    blows.0.name: Figure of Eight
    blows.0.text: She goes round you twice, on one leg.
    blows.1.name: Elbow
    blows.1.text: She passes rather closer than she needs to.
    blows.2.name: Glaze
    blows.2.text: She tips a pail over the road that you must take.
    blows.3.name: Cold Greeting
    blows.3.text: She offers her hand.
    ambush.name: Slippery Step
    ambush.text: The cobbles look merely wet. You cover twenty yards of them, and then a wall.
    trick.text: You put down gold, and order ices for two hundred. She speeds away to look out the moulds.
    weakness.name: Sawdust
    weakness.text: You shred your wood across the ice. The skates stop there, and she carries on.
    voice.manner: a crisp hostess who is always too warm
    voice.meet: Somebody has left a person out, and it is warming the whole street.
    voice.bloodied: I am perspiring. I have never been so insulted.
    voice.replies.0: Do talk the other way. It melts things.
    voice.replies.1: How very tepid.
    voice.replies.2: I find that most people improve with chilling.
    slain: She sweeps into the ice-house and bolts the door. She has shed a silver skate and a hamper.
    kills: You try for the stairs all night, and slide gently back each time. She gives you four out of ten.

  monsters.mirror-twin:
    name: the Examiner
    text: >-
      One desk has been set out in the middle of the street. Beside it waits a tall figure, in a gown so stiff with
      chalk that it stands by itself.
    blows.0.name: Shuffle Papers
    blows.0.text: It squares a stack that was already square.
    blows.1.name: Pointer
    blows.1.text: The long stick comes down where your fingers are.
    blows.2.name: Trick Question
    blows.2.text: It asks which of two right answers is right.
    blows.3.name: Are You Sure
    blows.3.text: It reads what you have put, and raises one eyebrow.
    blows.4.name: Show Your Working
    blows.4.text: It wants the last hour again, step by step.
    ambush.name: Surprise Test
    ambush.text: It is all on the part that you skipped.
    trick.text: You ask it, with respect, what exactly it means by a question. It sits down at the desk to think.
    weakness.name: Error in the Paper
    weakness.text: You prove that number six cannot be done. It cracks down the front like a slate.
    voice.manner: a dry, precise don who marks everything that is said
    voice.meet: You may begin. You should have begun some time ago.
    voice.bloodied: That method is not on the syllabus.
    voice.replies.0: Discuss.
    voice.replies.1: Two marks, for neatness.
    voice.replies.2: An interesting answer, though to some other question.
    slain: It crumbles into a heap of chalk, with an apple on top. You seem to have passed.
    kills: It tells you to put down your pen. You may sit again next year, and you may wait here.

  monsters.plague-barber:
    name: the Upholsterer
    text: >-
      A round man, padded and buttoned from neck to knee, is covering a lamp post in green plush. He looks at you, and
      unrolls some more.
    blows.0.name: Swatches
    blows.0.text: He holds a sample up against your cheek.
    blows.1.name: Tacks
    blows.1.text: He flicks a pinch of them, points first.
    blows.2.name: Restuff
    blows.2.text: He takes a fistful of wadding, and sees to his own front.
    blows.3.name: Itchy Flock
    blows.3.text: He aims a handful of fluff down the back of your neck.
    blows.4.name: Bolt of Velvet
    blows.4.text: He hoists the whole roll on to his shoulder.
    ambush.name: Do Sit Down
    ambush.text: The sofa looks finished. It is all springs and pins under the cloth.
    trick.text: >-
      You bend your iron into a new kind of spring, and let him think that he thought of it. He runs for his bench.
    weakness.name: Pop the Buttons
    weakness.text: >-
      You get hold of the middle button and haul. The rest give way in a row, and he comes out at the seams.
    voice.manner: a cosy tradesman who talks through a mouthful of pins
    voice.meet: Oh dear, you have been let go. Good frame, though. Had you thought of stripes?
    voice.bloodied: That's my best brocade you're spoiling.
    voice.replies.0: Mm. With a fringe, perhaps?
    voice.replies.1: I did the pump, you know. And the pavement.
    voice.replies.2: You'll be ever so hard-wearing.
    slain: He waddles off, trailing stuffing. You have his supper, in the best chair in town.
    kills: You are so thoroughly cushioned that you give up on the stairs. It is, you have to admit, comfortable.

  monsters.bailiffs-hounds:
    name: the Silver Band
    text: >-
      A cornet, a trombone and a big drum come round the corner in step. Nobody ever told them that the parade was over,
      and they give way to no one.
    blows.0.name: Bars of Silence
    blows.0.text: They mark time, counting hard.
    blows.1.name: Slide
    blows.1.text: The trombone goes for a low note, through you.
    blows.2.name: Fanfare
    blows.2.text: The cornet points up the stairs, and fills his cheeks.
    blows.3.name: Big Finish
    blows.3.text: All three bear down on you, getting louder.
    ambush.name: Strike Up
    ambush.text: They start directly behind you, and the drum goes over your foot.
    trick.text: You lay out a tea, and present a new drumstick with a short speech. They take it for the interval.
    weakness.name: Quicken the Beat
    weakness.text: You get in front and conduct, faster and faster, until they pile up against the fountain.
    voice.manner: three breathless players, shouting over their own noise
    voice.meet: Make way! Make way! From the top, lads!
    voice.bloodied: Keep going! Nobody will notice!
    voice.replies.0: What? Speak up!
    voice.replies.1: We only know the one!
    voice.replies.2: If you can't keep time, keep clear!
    slain: They reach the last bar, and look at one another, and go home. They leave the band's tea behind.
    kills: You fall in behind. The route is a circle.

  monsters.toll-giant:
    name: the Great Balance
    text: >-
      Every load that left the mine was weighed on it. The beam spans the hall, the pans are as wide as ponds, and it
      has not passed anything in years.
    blows.0.name: Settle
    blows.0.text: Its needle wanders to and fro.
    blows.1.name: Makeweight
    blows.1.text: A hook comes down to feel for anything heavy and bright.
    blows.2.name: Swing the Pan
    blows.2.text: Half a ton of brass skims across the floor.
    blows.3.name: Hundredweight
    blows.3.text: It selects the largest of the set, and lobs it.
    weakness.name: Tip the Scale
    weakness.text: You toss your gold into the high pan. It is just enough, and the beam comes off its pivot.
    voice.manner: a solemn, even-handed judge of weights
    voice.meet: You weighed more when you came in. I cannot pass short measure.
    voice.bloodied: I am a little out of true.
    voice.replies.0: On the one hand, no. On the other, also no.
    voice.replies.1: That carries no weight.
    voice.replies.2: I have considered both sides, and they agree.
    slain: Both pans come down together, which has never happened. The smallest weight rolls to your feet, and is gold.
    kills: You are found wanting by two ounces, and set to one side with the other short loads.

  monsters.iron-abbess:
    name: the Beam Engine
    text: >-
      It was put here to hold the gate shut, and cased in boiler plate so that nobody should interfere. It nods at you,
      three storeys tall.
    blows.0.name: Let Off Steam
    blows.0.text: It sighs at every joint.
    blows.1.name: Tighten Up
    blows.1.text: A small arm runs round its casing with a spanner.
    blows.2.name: Piston
    blows.2.text: A rod as thick as a tree drives out of its side.
    blows.3.name: Flywheel
    blows.3.text: The rim comes round at the level of your belt.
    blows.4.name: Full Stroke
    blows.4.text: The beam rises until it touches the roof.
    ambush.name: Starting Up
    ambush.text: You lean on a convenient lever to get your breath.
    weakness.name: Jam the Crank
    weakness.text: >-
      You drop your iron into the crank. It judders from top to bottom, and shakes off its plates one by one.
    voice.manner: a huge, rhythmic voice that is proud of never stopping
    voice.meet: Shut. And shut. And shut. That is the work. You are not the work.
    voice.bloodied: There is a knock. There was never a knock.
    voice.replies.0: Noted. And noted. And no.
    voice.replies.1: I have not missed a stroke.
    voice.replies.2: Come back when I am finished. I do not finish.
    slain: It nods lower and lower, and stops. You pick up two good bolts, and the gate swings ajar.
    kills: You tire, and it does not. After a time you find the rhythm rather restful.

  monsters.salt-wyrm:
    name: the Long Carpet
    text: >-
      A quarter of a mile of red runner was laid to the gate for a visit that never came. It has not been walked on, and
      it does not mean to start.
    blows.0.name: Unroll
    blows.0.text: A further length flops down the stairs.
    blows.1.name: Coarse Pile
    blows.1.text: It whisks past your shins, against the nap.
    blows.2.name: Sweep Under
    blows.2.text: One edge lifts, and makes for your provisions.
    blows.3.name: Shake Out
    blows.3.text: A ripple comes, growing.
    ambush.name: Pulled From Under
    ambush.text: You have wiped your feet before you think what on.
    weakness.name: Loose Thread
    weakness.text: >-
      You take one end of wool in your fist, and run the length of the hall and back with all that you have.
    voice.manner: plush, lofty and appalled by boots
    voice.meet: I was woven for a duchess. Whatever you are, go round.
    voice.bloodied: I am fraying. In public.
    voice.replies.0: I have been beaten by professionals.
    voice.replies.1: You are dripping on my border.
    voice.replies.2: She has only been delayed.
    slain: It ravels down to a doormat. Among all that was swept under it is most of the duchess's luncheon.
    kills: It carries you smoothly back down the hall, and tips you out at the tradesmen's stairs.

  monsters.hollow-regent:
    name: the Paperwork
    text: >-
      Every form that was ever needed to leave the mine is whirling in front of the gate. It is hard to hit, being
      mostly margins.
    blows.0.name: Pending
    blows.0.text: It files itself for a while.
    blows.1.name: See Overleaf
    blows.1.text: A sheet refers you to another, which refers you back.
    blows.2.name: In Triplicate
    blows.2.text: It presents more to sign than your hand can stand.
    blows.3.name: Start Again
    blows.3.text: It finds that you have used the wrong ink.
    blows.4.name: Bound Volume
    blows.4.text: The regulations arrive, all at once, spine first.
    ambush.name: Join the Queue
    ambush.text: You take a numbered ticket, and it is hours before you see that you are alone.
    weakness.name: Form Ninety
    weakness.text: You find the form for doing away with forms, and fill it in perfectly. It has to comply.
    voice.manner: a toneless rustle of official phrases
    voice.meet: Persons wishing to leave should first obtain proof of having left.
    voice.bloodied: This document has been defaced.
    voice.replies.0: Please put that in writing.
    voice.replies.1: Do not speak in this space.
    voice.replies.2: Your remark will be dealt with in rotation.
    slain: It flutters down all over the hall, every page marked APPROVED. You keep the gold seal.
    kills: Your application is complete but for one signature. You sit down on the bench to wait for it.

  monsters.grandmother-root:
    name: Old Mortar
    text: >-
      A troll in a coat of set plaster is repointing the gate. He was asked to see to a draught, a long time ago, and
      he is thorough.
    blows.0.name: Tea Break
    blows.0.text: He sits on his hod, and is the better for it.
    blows.1.name: Render
    blows.1.text: He slaps a fresh trowelful on his chest.
    blows.2.name: Half Brick
    blows.2.text: He tosses one over his shoulder without looking.
    blows.3.name: Plumb Line
    blows.3.text: He swings the lead weight at your middle.
    weakness.name: Lever and Block
    weakness.text: You set one timber over another, under his heel, and jump on the end. He goes through his own wall.
    voice.manner: a slow builder who shakes his head over everything
    voice.meet: Can't come through here. This is all coming out, and then it's all going back in.
    voice.bloodied: Oh, that's structural, that is.
    voice.replies.0: Who told you that? Amateurs.
    voice.replies.1: Could be Thursday. Could be the spring.
    voice.replies.2: It's not the bricks, it's the labour.
    slain: He says that he has another job on, and goes, leaving his hod and his dinner. The top course is still soft.
    kills: You run out of arguments long before he runs out of bricks. He says to try next year.

  monsters.turncoat-captain:
    name: the County Champion
    text: >-
      A woman in wicker armour waits at the gate with an ash stick. She has never lost a bout, and she has chosen a spot
      where everyone arrives tired.
    blows.0.name: Salute
    blows.0.text: She bows to where the crowd would be.
    blows.1.name: One, Two
    blows.1.text: She shows you the first, and gives you the second.
    blows.2.name: Feint
    blows.2.text: She leaves an opening that is just too good.
    blows.3.name: Crown Tap
    blows.3.text: The stick loops up toward the top of your head.
    blows.4.name: Winning Stroke
    blows.4.text: She steps back, and announces it by name.
    ambush.name: Before the Bell
    ambush.text: She holds out a hand to shake, and the stick is in the other one.
    weakness.name: No Style at All
    weakness.text: You put your head down and run at her, bellowing. There is no counter to it in any book.
    voice.manner: a hearty sportswoman who keeps the score aloud
    voice.meet: A challenger! Splendid. You look done in. Shall we say straight away?
    voice.bloodied: A touch! I'll allow it. The floor is uneven.
    voice.replies.0: Less chat, more stick.
    voice.replies.1: Three hundred bouts, and never a loss.
    voice.replies.2: Chin in, elbow up, and do try.
    slain: She sits down in the wreck of her wicker, and says well played. You get the pewter cup, with a pie in it.
    kills: She helps you to a bench, chalks up one more, and says that you may try again next season.

  encounters.warm-spring:
    name: Lamp Room
    text: You have your meal among the ticking lamps, with your boots off, and stop shivering at last.
  encounters.dry-straw:
    name: Shift Stove
    text: It takes your wood politely, and gives out a small, steady warmth. You turn yourself before it like toast.
  encounters.clean-water:
    name: Dry Socks
    text: They are on a nail, darned, and very nearly your size. It is absurd how much it helps.
  encounters.foremans-flask:
    name: Tea Caddy
    text: The lid has a secret catch, and you work it out. Even brewed cold, it puts you back on your feet.
  encounters.hammock:
    name: Heap of Sacks
    text: You drag them into a corner, one by one, until you have the best bed in the mine.
  encounters.bolted-room:
    name: Hot Tap
    text: It has no handle, so you hammer your iron on to the spindle for good. You have a long and glorious wash.
  encounters.surgeons-bag:
    name: Pot of Balm
    text: You puzzle out the directions from the half that is left. Whatever was bothering you leaves off.
  encounters.shaft-of-air:
    name: Moss Bank
    text: It is a stiff walk, but it is a foot deep and softer than anything you own. You stay a good while.
  encounters.hot-meal:
    name: Griddle
    text: One stick heats the iron, and your ration turns golden on it. You even do the edges.
  encounters.offering-bowl:
    name: Mechanical Chair
    text: It takes gold only. Padded rollers go up and down your back, and you get out an inch taller.
  encounters.good-cry:
    name: Fit of Laughter
    text: It strikes you how you must look. There goes your stern resolve, but you feel years better.
  encounters.long-sleep:
    name: Day Off
    text: You give up your grand intentions, put your feet on a crate, and do nothing whatever.
  encounters.familiar-boot:
    name: Stuck Door
    text: It takes six goes with your shoulder. You come through it in the mood for another.
  encounters.fallen-slab:
    name: Derailed Tub
    text: You heave it back on to the track, for no reason but to see if you can. You can.
  encounters.practice-post:
    name: Skittle Alley
    text: You stand your wood on end and bowl rocks at it. By the time it is in splinters, your arm is in.
  encounters.miners-hymn:
    name: Worn Steps
    text: So many boots have shaped them that they set your pace for you. You reach the top with a swing.
  encounters.black-pool:
    name: Scree Slope
    text: It is two steps up and one back, the whole way. After that, ordinary ground seems to be helping.
  encounters.marrow-bones:
    name: Mustard Pot
    text: You put rather too much on your ration. When you can speak again, you are ready for anything.
  encounters.chalk-plan:
    name: Pep Talk
    text: You work out exactly what you need to hear, and say it to a post. It is a fine speech.
  encounters.whetstone:
    name: Anvil
    text: You beat your scrap flat, and then flatter, until there is none left. You had been needing to hit something.
  encounters.rope-ladder:
    name: Hand Trolley
    text: You pump it along two miles of level track, and step off with shoulders that you hardly know.
  encounters.your-own-grave:
    name: Rude Notice
    text: It says that you will never make it. You go to see the author.
  encounters.last-letter:
    name: Painted Window
    text: Someone has done a view of hills on the rock. You picnic in front of it, and resolve on the real thing.
  encounters.cold-fall:
    name: Frosted Handrail
    text: You haul yourself along it in one furious rush, and arrive with fingers like clothes pegs.
  encounters.company-banner:
    name: Halfway Mark
    text: You were only being stubborn. Then you see the line on the wall, and begin to believe it.
  encounters.saint-of-miners:
    name: Salt Mural
    text: You scrub it clean, yard by yard. It shows people going home from work, and one looks like you.
  encounters.glimpse-of-sky:
    name: Green Shoot
    text: It has come up through the floor with no encouragement at all. You fetch it water, and sit with it.
  encounters.blood-oath:
    name: Your Mark
    text: You scour your name into the wall with a fistful of grit, a yard high. Your hand stings, and you mean it.
  encounters.funeral-pyre:
    name: Signpost
    text: You build it to last, and point it upward, for whoever comes next. Now you have to be right.
  encounters.wedding-ring:
    name: Wishing Jar
    text: You drop in your gold and say what you want, aloud. It turns out that you want it very much.
  encounters.old-duellist:
    name: Keystone
    text: You study the arch until you see how one small stone holds up a hill. You could be like that.
  encounters.scratched-map:
    name: Surveyor's Pegs
    text: You follow them for a while, and begin to see how the place was meant to go.
  encounters.listening-hole:
    name: Speaking Tube
    text: You wrestle the stopper out, and overhear several things that were not meant for you.
  encounters.shift-book:
    name: Model of the Mine
    text: You blow the dust off and crank the handle. All the little doors open, including some that you had missed.
  encounters.sprung-trap:
    name: Sounding Rod
    text: You tap along the wall until your stick is worn to a stub, and learn what hollow sounds like.
  encounters.mad-hermit:
    name: Retired Guide
    text: She has not had a visitor in years. For a share of your dinner you get the whole tour, sitting down.
  encounters.watching-the-rats:
    name: Drifting Fluff
    text: You sit and watch where the draughts take it. In time you know every door that is open.
  encounters.mirror-shard:
    name: Practice Lock
    text: You bend and snap your scrap in it, bit by bit, until you understand how such things think.
  encounters.riddle-door:
    name: Great Knot
    text: You refuse to be beaten by it. There was nothing on the end, but you will never be puzzled by rope again.
  encounters.strange-mushrooms:
    name: Spiral Stair
    text: You take it at a run, and see the whole level from every side. It goes on turning after you stop.
  encounters.fresh-tracks:
    name: Duty Roster
    text: It tells you who comes by here, and when. You look at the last line, and it is now.
  encounters.blind-fish:
    name: Top Shelf
    text: You jump, and jump again, and at last knock down two jars of plums.
  encounters.shelf-fungus:
    name: Cress Bed
    text: It has seeded itself along a gutter, under a lamp. You graze your way down the row.
  encounters.lunch-tin:
    name: Coat Pocket
    text: You have to tug the coat out from under a crate. There is a twist of raisins in the lining.
  encounters.bat-roost:
    name: Walnut Sack
    text: There is nothing to crack them with but your heel. It is a long dance, and a good dinner.
  encounters.rat-run:
    name: Cook's Cupboard
    text: The key is not under the mat, so you think like a cook. It is in the flour, and there are biscuits.
  encounters.eel-trap:
    name: Onion Strings
    text: They are looped along the rafters, out of reach. You splinter your pole, but you get them down.
  encounters.sealed-cask:
    name: Unlabelled Tins
    text: Your iron is a ruin by the third lid. Peas, peas and, at last, peaches.
  encounters.snail-wall:
    name: Spilt Barley
    text: You gather it peacefully, grain by grain.
  encounters.cave-boar:
    name: Runaway Cheese
    text: It comes down the incline as big as a cartwheel. You plant your feet, and stop it.
  encounters.cricket-swarm:
    name: Stack of Jam
    text: You ease two pots from the bottom row. The other two hundred are heard all over the level.
  encounters.company-mule:
    name: Lost Parcel
    text: It has been tied by someone who really cared about string. Inside is a fruit cake.
  encounters.wild-honey:
    name: Gooseberry Bush
    text: It has done well down here, and put most of it into thorns. You go in to the elbow.
  encounters.goblin-pedlar:
    name: Pie Hatch
    text: You put gold on the sill, and a floury hand takes it. What comes back is hot, and has a pastry leaf on top.
  encounters.root-cellar:
    name: Potato Patch
    text: Somebody had an allotment here once. You turn over all of it, and it has not been idle.
  encounters.pit-prop:
    name: Spare Sleeper
    text: It is holding nothing up and nothing down. You work it out of the gravel.
  encounters.driftwood:
    name: Three-Legged Stool
    text: You sit on it for as long as you decently can, and then take a leg.
  encounters.broken-ladder:
    name: Wheelbarrow
    text: The wheel is past hope. You twist off both handles, worn smooth by somebody's grip.
  encounters.empty-coffin:
    name: Old Bedstead
    text: You lie on the slats for a while, out of respect, and then help yourself to two.
  encounters.hanging-roots:
    name: Potted Pear
    text: Someone has trained it up a lamp bracket. You take the one pear, and the stake.
  encounters.water-wheel:
    name: Oak Loom
    text: It was pegged together to last. You brace your feet, and it comes apart in three fine lengths.
  encounters.barricade:
    name: Timber Stack
    text: You draw out two planks. The rest go bounding down the passage to say that you are coming.
  encounters.tool-rack:
    name: Folding Table
    text: There is a knack to it. Once you have that, it folds into a stave and a hinge.
  encounters.rotten-bridge:
    name: Springy Floorboard
    text: You stamp on one end, and the other takes you under the ribs. Its neighbour comes up too.
  encounters.carpenters-bench:
    name: Harmonium
    text: It complains at every screw. You come away with both sides of the case, and a pedal.
  encounters.loose-rail:
    name: Boot Scraper
    text: You waggle it back and forth until it tires of the argument.
  encounters.pick-head:
    name: Wall Bracket
    text: Whoever put it up did not want it coming down. You use both hands and a foot.
  encounters.rusted-cage:
    name: Mangle
    text: You fight it for its crank and its spring, and it does not give up either lightly.
  encounters.dead-knight:
    name: Time Clock
    text: You find the one screw that matters, and the pendulum and the weight drop into your lap.
  encounters.cold-forge:
    name: Floor Grating
    text: You lever at it until your stick snaps. So, a moment later, do two of the bars.
  encounters.manacles:
    name: Tin Bath
    text: You lie in it, dry, with your knees up, and feel quite grand. The handle comes off as you get out.
  encounters.winding-chain:
    name: Barrel Hoops
    text: You get your fingers under them, and give one tremendous pull. The staves go to powder.
  encounters.nail-keg:
    name: Sweepings
    text: You sift a whole bin of them for washers and tacks. It mounts up, slowly.
  encounters.blade-trap:
    name: Tangle of Wire
    text: It is good wire, and every end of it finds you.
  encounters.tinkers-ghost:
    name: Umbrella Mender
    text: Trade is slow, underground. For a bite of your lunch he lets you have a handle and a set of ribs.
  encounters.alarm-gong:
    name: Tea Tray
    text: You get it as far as the top of the stairs.
  encounters.smugglers-cache:
    name: Company Store
    text: The prices are shocking, and the till will not let go of the goods until you pay them.
  encounters.pay-chest:
    name: Manager's Desk
    text: You wrench the roll top open by main force. There is a gold nib, and a cushion for the chair.
  encounters.gold-tooth:
    name: Bright Seam
    text: You scrape at it with a stone until your arms ache. For once, it is not just salt.
  encounters.false-bottom:
    name: Hollow Book
    text: Nobody would own nine volumes on drainage. You try the ninth, and feel very pleased with yourself.
  encounters.idols-eye:
    name: Gilt Doorknob
    text: It comes off in your hand. The door opens anyway, and the room is occupied.
  encounters.buried-strongroom:
    name: Crystal Pillar
    text: Two gems are set in the heart of it. You give it everything that you have, and it rings, and parts.
  encounters.high-gallery:
    name: Keyhole
    text: You shove a crate aside, and kneel, and have a long look at what lives next door.
  encounters.survivors-warning:
    name: Gossiping Sweeper
    text: He does the floors for the owner of this level. Over your sandwich, he tells you all about it.
  encounters.deadfall:
    name: Bent Plank
    text: You bend it back behind the door that it uses, and tiptoe off. Later you hear it straighten.
  encounters.caltrops:
    name: Tripwire
    text: You draw your iron out thin, and string it low across the way that it comes home.
  encounters.acid-seep:
    name: Damp Salt
    text: You shovel it over the place where it rests. By and by it will work into every joint and fastening.
  encounters.quiet-chapel:
    name: Reading Room
    text: There is one armchair, and a sign asking for silence. You get some, and an old knack comes back to you.

  skills.light-sleeper:
    name: Corner Wise
    text: You have taken to going round corners wide, and nothing is ever waiting where you are.
  skills.tight-fist:
    name: Inside Pockets
    text: You turn your coat the other way out. Let them try to find anything now.
  skills.thick-blood:
    name: Weathered
    text: So much has happened to you by now that nothing new can find room.
  skills.salt-the-wound:
    name: No Let-Up
    text: You learn to keep on at them. Nothing that you face will get a moment to put itself right.
  skills.catnap:
    name: Forty Winks
    text: You find that you can do it in twenty, and get up just as fresh.
  skills.cave-sense:
    name: Nose for Draughts
    text: You hold up a wet finger, and it tells you of a door or two more.
  skills.small-appetite:
    name: Slow Chewer
    text: You give each mouthful thirty turns, and a little goes a surprisingly long way.
  skills.camp-cook:
    name: Table Manners
    text: You spread a rag, and sit up straight. The same dinner does you twice the good.
  skills.long-stride:
    name: Short Cuts
    text: The miners never walked round anything that they could walk through. You start to spot where.
  skills.steady-breath:
    name: Work Song
    text: You hum four bars of it, and your strength lines up and pulls together.
  skills.footwork:
    name: Side On
    text: You take to standing edgeways. There is a good deal less of you to aim at.
  skills.deep-reserves:
    name: One More Go
    text: You used to stop when you could do no more. It turns out that this was only a habit.
  skills.eye-for-seams:
    name: Fitter's Knack
    text: Whatever was put on can be got off, and somebody has always skimped a fastening.
  skills.anatomy:
    name: Sizing Up
    text: You have learned where to push. Nothing is quite as sturdy as it looks from the front.
  skills.thrown-stone:
    name: Spinning Slate
    text: You send it flat, with a flick of the wrist, and it goes in where nothing else would.
  skills.dirty-fighting:
    name: Sack Trick
    text: You drop a sack over it, give it a kick and a spin, and leave it to find the opening.
  skills.shoulder-charge:
    name: Both Boots
    text: You take hold of a beam, swing well back, and arrive feet first.
  skills.vengeance:
    name: Homesick
    text: You think of your own front door, and of what is standing between you and it.
  skills.second-wind:
    name: Sleeves Up
    text: You roll the left, and then the right. Now, then.
  skills.scrounge:
    name: Odds and Ends
    text: You stop to look behind things. There is always a stick, and there is always a bolt.
  skills.listen:
    name: Read the Dust
    text: You hold your hand flat to the floor, and see what has been by, and how big.
  skills.forage:
    name: Miners' Habits
    text: They all put a bit by for later, and always on the same sort of ledge.
  skills.brace:
    name: Go With It
    text: You are already travelling the same way when it lands, and most of it is wasted.
  skills.play-dead:
    name: Bootlace
    text: You bend, very suddenly, to see to it. Whatever that was goes over your back.

  weapons.hands:
    name: Bare Hands
    attacks.punch.name: Clout
    attacks.wrench.name: Tug
    attacks.haymaker.name: Roundhouse

  weapons.cudgel:
    name: Cudgel
    called: [club, stick, bat]
    knack: knocks armour loose
    text: You try the wood by one end and then by the other, and whittle a grip. It makes a good, plain argument.
    attacks.thump.name: Whack
    attacks.crack.name: Rap
    attacks.swing.name: Wallop

  weapons.shiv:
    name: Shiv
    called: [knife, dagger]
    knack: does harm for little effort
    text: You work the scrap to a point on a doorstep, and wind string round the rest. It is small, and so is a key.
    attacks.jab.name: Poke
    attacks.pry.name: Winkle
    attacks.stab.name: Drive

  weapons.maul:
    name: Maul
    called: [hammer, mace, sledge]
    knack: makes short work of armour
    text: You wedge a lump of iron on the end of your stick. You set it down to admire it, and the flagstone cracks.
    attacks.pound.name: Thud
    attacks.smash.name: Shatter
    attacks.flatten.name: Demolish

  weapons.hatchet:
    name: Hatchet
    called: [axe, ax]
    knack: useful for everything
    text: You fit the iron to the wood, and tap it home. It takes a curl off a post as neatly as you could wish.
    attacks.chop.name: Hack
    attacks.hook.name: Prise
    attacks.cleave.name: Hew

  weapons.spear:
    name: Spear
    called: [pike, lance]
    knack: slips past armour
    text: You bind your poles end to end and put a fine point on them. Trouble can now be dealt with from over here.
    attacks.prod.name: Dart
    attacks.thrust.name: Reach
    attacks.impale.name: Drive Home

  weapons.sword:
    name: Sword
    called: [blade, longsword]
    knack: best once armour is off
    text: You hammer the pieces into one, and rub it bright along a step. It is not quite straight, but it whistles.
    attacks.cut.name: Swipe
    attacks.pommel.name: Hilt
    attacks.slash.name: Sweep
    attacks.run-through.name: Grand Stroke

  characters.quarrier:
    name: The Quarrier
    knack: cracks armour, turns up metal, stands firm
    text: You have spent twenty years persuading hills to come apart. A mine is only a quarry with the lid on.
    abilities.prospect.name: Ring the Wall
    abilities.prospect.text: You knock along the rock until it answers in a different voice, and pull out the iron.
    abilities.split-stone.name: Wedge and Tap
    abilities.split-stone.text: You look for the line where it wants to part, and give it permission.
    abilities.grit.name: Stand Square
    abilities.grit.text: You have been leaned on by granite. You let this lean too.
    escape: The hill looks quite small from outside. You price it by the ton, out of habit, and walk on.

  characters.poacher:
    name: The Gleaner
    knack: finds food, reads the ground, throws true
    text: You have always lived on what other people walked past. There seems to be plenty of that down here.
    abilities.snare.name: Pickings
    abilities.snare.text: A crust on a ledge, a mushroom behind a post. It is a meal, if you know how to look.
    abilities.track.name: Scuff Marks
    abilities.track.text: >-
      You go over the floor a yard at a time, as you would a stubble field, and it tells you who lives here.
    abilities.sling.name: Pebble
    abilities.sling.text: You can fetch one apple off the top of a tree. This is a larger apple.
    escape: They have just cut the barley in the valley, and carelessly. You are already turning up your apron.

  characters.cutpurse:
    name: The Cutpurse
    knack: thinks ahead, comes from behind, ducks
    text: You have left a good many buildings without troubling the front door. This one merely has more stairs.
    abilities.scheme.name: Second Look
    abilities.scheme.text: You note the doors, the hinges and who would have the key. It is a comfort to be working.
    abilities.backstab.name: Tap on the Shoulder
    abilities.backstab.text: You reach round and tap the far side. It turns that way, as everybody does.
    abilities.slip.name: Sidestep
    abilities.slip.text: You step out of the way as if holding a door, and it must start over.
    escape: You turn out your pockets on the grass. You do not know when you took the gate key, but it is a nice one.

  characters.hedge-witch:
    name: The Herbwife
    knack: sets herself right, gathers effort, spoils their aim
    text: >-
      You know what every leaf is good for, and there is not a leaf in the place. Luckily you came with full pockets.
    abilities.poultice.name: Dock Leaf
    abilities.poultice.text: You rub it on, and tell yourself not to fuss. Both parts are needed.
    abilities.kindle.name: Ginger Root
    abilities.kindle.text: You chew your way through a knob of it, and feel it settle in for when it is wanted.
    abilities.hex.name: Pepper
    abilities.hex.text: You blow a pinch off your palm. It is hard to do your worst in the middle of a sneeze.
    escape: The bank outside is thick with mint. You sit down in it, and for once do not pick anything.

  conditions.bleeding:
    name: Smarting
  conditions.winded:
    name: Puffed
  conditions.lame:
    name: Footsore
  conditions.fevered:
    name: Restless
  conditions.half-blind:
    name: Turned Round
  conditions.famished:
    name: Peckish

  house.premise: >-
    You went down into the old salt mine, and took a wrong turning, and then a good many more. You wake at the very
    bottom, alone, with empty hands. Four levels lie between you and the daylight, and each has an owner.
  house.ranks.0: Only Just
  house.ranks.1: Worse for Wear
  house.ranks.2: Hard to Stop
  house.ranks.4: Talk of the Mine
  house.escapes.1: >-
    It is early morning outside, and down in the valley somebody is beating a rug. You could listen to it all day.
  house.escapes.2: >-
    You come out on a warm evening, with the lamps just lit below. You knock the salt off your boots, and go down to
    them.

  levels.0.arrivals.0: >-
    Whatever is dropped in the mine rolls down here sooner or later, and so have you. The floor is all puddles and lost
    spoons. Some way off, something is moving them about.
  levels.0.arrivals.1: >-
    You follow a wall of wet salt into a wide, low-lit cellar, where the moss gives off a greenish glow. It has been
    trodden on lately.
  levels.0.arrivals.2: >-
    It is cold, and it smells of old mops. You turn until the draught is on your face, and set off into it.
  levels.0.rests.0: You find the one dry slab, and spread yourself on it to air.
  levels.0.rests.4: You empty your boots, one and then the other, and take your time over the laces.
  levels.0.starved: >-
    With nothing in your bag, the first ladder is too much. You sit on the bottom rung, and get no further.
  levels.1.arrivals.0: >-
    A long ramp brings you up into the galleries. The props stand in rows like an orchard, and rails run off between
    them. The tops of the rails are bright with use.
  levels.1.arrivals.1: >-
    The air is dry here, and every wall sparkles. The lamps are on their hooks, trimmed and lit. You wonder who sees to
    that.
  levels.1.arrivals.2: >-
    You step out into a broad, straight tunnel with numbers painted on the posts. From somewhere in the high hundreds
    comes a steady clanking.
  levels.1.rests.0: You sit on the tail of a wagon and swing your legs.
  levels.1.rests.3: You shake the salt out of your hair, your cuffs and your ears.
  levels.1.rests.4: You put your back to a post, and dream of nothing much.
  levels.1.starved: You packed for a shorter line than this, and your bag is empty. You call it a day at post sixty.
  levels.2.arrivals.0: >-
    Here the miners cut themselves a town, with kerbs and doorsteps and a bandstand, all of salt. Nobody is about.
    Somewhere a kettle is coming to the boil.
  levels.2.arrivals.1: >-
    A flight of cellar steps lets you out in the high street. The shops have their awnings down, against no weather. One
    of the signs has just been turned to OPEN.
  levels.2.rests.1: You take a seat in the bandstand, and put your feet on another.
  levels.2.rests.3: You stretch out on the draper's counter, with a roll of flannel for a pillow.
  levels.2.rests.4: You lie on a bench in the square, and admire the carving of the clouds.
  levels.2.starved: You are out of provisions, and it is early closing. You sit on a doorstep, and leave it at that.
  levels.3.arrivals.0: >-
    The stairs grow wide and easy, and there is a smell of cut hay. Only the gate is left, and whatever has made the
    gate its business.
  levels.3.arrivals.1: >-
    These halls were built to impress the buyers, and they are still trying. A bar of real sunlight lies across the
    floor at the far end.
  levels.3.arrivals.2: >-
    You remember this place from the way in, when you hardly looked at it. There are your own footprints, going down.
    You seem to have been in a hurry.
  levels.3.rests.0: You borrow the porter's chair, and his footstool.
  levels.3.rests.3: You pull down a velvet curtain, and roll yourself up in it like a parcel.
  levels.3.starved: You can see the gate from here. But the picnic is finished, and so, you decide, is the outing.

  monsters.dripstone.kills: It pins your coat to the floor, and settles in for the next nine thousand years.
  monsters.puddle-clay.voice.meet: Oh dear, you're all gaps and corners. We'll soon have you flush with the wall.
  monsters.puddle-clay.kills: It has both your boots, and it is so nice about it that you give up pulling.
  monsters.sluice-keeper.ambush.text: You reach the first gate just as he hangs up the sign for lunch.
  monsters.sluice-keeper.slain: He hangs up his handle and goes off to complain, leaving all nine gates open.
  monsters.tarpaulin.ambush.text: It lets go of one corner, and a whole winter's drips land on you together.
  monsters.tarpaulin.kills: It follows you about, keeping the drips off, until you are too tired to look for the ladder.
  monsters.soakaway.kills: It has your supper, your hat and your boots, and you cannot climb without them.
  monsters.timberman.kills: He asks you to hold the end of a plank for a moment, and does not come back.
  monsters.capstan.kills: You go round until you have to sit down, and by then you have forgotten which way was out.
  monsters.surveyor.kills: You give in and follow the chart, and it is a long time before anybody sees you again.
  monsters.glass-briar.blows.2.text: It swings its two heaviest branches at you, chiming.
  monsters.glass-briar.kills: It has you by every buttonhole, and there is a great deal more of it to admire.
  monsters.through-draught.blows.1.text: It looks for a way in under your scarf.
  monsters.through-draught.kills: >-
    It blows you back down the gallery, one step for each that you take, until you stop taking them.
  monsters.night-shift.kills: You sit down out of reach to get your strength back. The snoring is very catching.
  monsters.knife-grinder.kills: >-
    He parts your belt, your laces and your bag strap in one pass, and that is the end of your climb.
  monsters.lodger.kills: He has your supper, then your blanket, and you find that you have agreed to stay and cook.
  monsters.alderman.kills: He moves on to his second point. There are ninety, and you are not seen again.
  monsters.house-to-let.ambush.text: You stop to read the card, and it drops the whole porch on you.
  monsters.house-to-let.kills: You are too tired to argue, and sign. It is a very long lease.
  monsters.pawnbroker.ambush.text: The counter comes round the corner at a run, with the hook already out.
  monsters.pawnbroker.kills: She ends with everything that you had, and you with a pocketful of tickets and no way on.
  monsters.dancing-master.kills: Your legs give out in the ninth figure. He sighs, and goes back for the chair.
  monsters.chandelier.kills: You crawl under a table to wait until the party is over. It never is.
  monsters.portcullis.kills: You have nothing left to try on it. It is still shut.
  monsters.last-stair.kills: You sit down with twelve to go. It says that you have done ever so well.
  monsters.old-february.kills: >-
    The drift is over the latch, and you have no more digging in you. He says that it is only a dusting.
  monsters.exciseman.kills: He stamps you REFUSED, and points back down the stairs.
  speakers.33.says.wants: An audience. I have everything else, and you seem to have the evening free.
  speakers.34.says.kindness: Nobody's ever been glad of me. I'll come along with you, just behind the ears.

  encounters.beetroot-gin:
    name: Swivel Seat
    text: You only meant to sit. Several dozen turns later you are greatly refreshed, and the floor is on a slant.
  encounters.makeshift-crutch:
    name: Duckboard
    text: You lay your wood over the worst of the mud and walk across like gentry. The mud keeps it.
  encounters.horseshoe:
    name: Home-Made Medal
    text: You beat your scrap into a star, and award it to yourself for getting this far. You stand up straighter.
  encounters.arm-wrestling:
    name: Portrait Booth
    text: For gold, a goblin draws you with a jaw like a doorstep. You resolve to live up to it.
  encounters.row-of-crosses:
    name: Weathervane
    text: You build it of wood and iron, and it swings to a breeze from outside. So there is still an outside.
  encounters.tame-jackdaw:
    name: Lamplighter
    text: He has been round every corner twice a day for years. For a crust, he tells you which are worth it.
  encounters.crayfish:
    name: Chestnuts
    text: You poke them along a hot pipe with your stick until they split. So does the stick, but your hands are warm.
  encounters.oysters:
    name: Coconuts
    text: You do not ask how they came here. Your iron opens two, and is no good for anything afterwards.
  encounters.bramble-thicket:
    name: Nettles
    text: They have grown up round a bean pole, and the beans are still on it. You get both, and tingle for an hour.
  encounters.glass-showcase:
    name: Deckchair
    text: You get a strut and a hinge off it. It gets all ten of your fingers, in one snap.
  encounters.geode:
    name: Pickle Crock
    text: A brooch winks at the bottom, under a foot of the fiercest vinegar. You roll up your sleeve.

plain:
  characters.name: [The Wanderer, The Traveller, The Latecomer, The Straggler, The Newcomer, The Wayfarer]
  characters.knack: [has a trick or two, gets by somehow]
  characters.text:
    - You did not plan to end up down here. You do plan to leave.
    - You have been in difficulties before, and you brought what you learned with you.
  characters.abilities.name: [Old Habit, Know-How, Trade Secret, Speciality, Party Piece, Second Nature]
  characters.abilities.text: [You do what you have always been good at., It comes back to you just when it is wanted.]
  characters.escape:
    - You are out. You stand a while, and then think about what comes next.
    - You look back once, and that is enough.
  conditions.name: [Out of Sorts, Hampered, Put Out, Off Your Stride, The Worse for It, At a Disadvantage]
  encounters.name: [Side Passage, Alcove, Turning, Landing, Odd Corner, Stopping Place, Open Doorway, Crossways]
  encounters.text:
    - You stop, do what the place calls for, and move on.
    - There is something to be made of this, and you make it.
    - You take it as you find it, and go on your way.
  house.premise:
    - You are a long way from the way out, with empty hands. Each level between has an owner.
    - You are alone at the bottom, and the only way home is past everything above you.
  house.ranks: [Out at Last, Still Standing, Came Through, Home and Dry, Went the Distance, Got There]
  house.escapes:
    - The last door opens, and you walk through it.
    - There is no more to climb. It takes you a moment to believe it.
  levels.name: [The Passages, The Halls, The Chambers, The Winding Ways, The Long Rooms]
  levels.arrivals:
    - You come into a new part of the place. Something else was here first.
    - The way opens out, and you stop to get your bearings. You do not have it to yourself.
  levels.rests:
    - You sit down until you are fit to stand up.
    - You find a quiet spot, and make the most of it.
  levels.starved:
    - Your provisions have run out, and you get no further.
    - You have no supplies for the next stage, and so you stop.
  monsters.name: [the Stranger, the Watcher, the Shape, the Occupant, the Keeper, the Obstacle]
  monsters.text:
    - Something stands between you and the way on, and it has noticed you.
    - This level has an owner, and here it is.
  monsters.blows.name: [Its Move, Advance, Attempt, Approach, Next Try, Manoeuvre]
  monsters.blows.text: [It makes its move., It tries something., It shifts its ground.]
  monsters.ambush.name: [Caught Out, Unawares, No Warning, First Move]
  monsters.ambush.text:
    - It finds you before you find it.
    - You are not ready, and it is.
  monsters.trick.text:
    - It costs you something, but you get by without a fight.
    - You give it something else to attend to, and go quietly past.
  monsters.weakness.name: [Opening, Soft Spot, Flaw, Oversight]
  monsters.weakness.text:
    - You see what it has overlooked, and make use of it.
    - There is one thing that it is not ready for, and you do that.
  monsters.voice.manner: [curt and sure of itself, slow and sparing with words]
  monsters.voice.meet: [This is as far as you go., You are not meant to be here.]
  monsters.voice.bloodied: [I felt that., You are more trouble than you looked.]
  monsters.voice.replies: [Say what you like., That changes nothing., I am still in your way.]
  monsters.slain:
    - It stops, and the way is clear.
    - It has had enough, and troubles you no more.
  monsters.kills:
    - It is too much for you, and you get no further.
    - You have nothing left to try. Your climb ends here.
  skills.name: [Handy Lesson, Experience, Presence of Mind, Good Sense, New Trick, Aptitude]
  skills.text:
    - You have picked up a thing or two on the way, and this is one.
    - The place has taught you something, and it stands you in good stead.
  weapons.name: [Makeshift, Implement, Contrivance, Handiwork, Old Faithful, Persuader]
  weapons.knack: [does its job, has its uses]
  weapons.text:
    - You make what you can of what you have. It will serve.
    - It is not handsome, but it sits well in your hand.
  weapons.attacks.name: [Knock, Swat, Biff, Set To, Have At It, Good Try]
