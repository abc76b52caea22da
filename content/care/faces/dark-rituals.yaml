# Second faces for Dark Rituals: what a card shows when its first face touches a subject that the table has ruled out.
# `plain` is the last resort for any card, by kind of passage. Nothing here may touch a subject itself.
cards:
  characters.skriga:
    name: Skriga
    text: She comes from the far north, and has never seen any reason to thaw.
  characters.ikrek:
    name: Ikrek
    text: She collects bright stones, and somebody else always seems to get the bill.
  characters.hagatha:
    name: Hagatha
    text: The eldest. She has yet to meet the argument that a ladle could not settle.
  characters.pekka:
    name: Pekka
    text: She lets slip one small remark, and is a long way off by the time it lands.
  characters.madra:
    name: Madra
    text: The others stand up when she comes in, and pretend that they were going to. She is a match for Champions.
  characters.condemned:
    name: Spindle
    tag: SPI
    text: It came off a spinning wheel at full tilt, and has seen no reason to slow down.
  characters.draugr:
    name: Stump
    tag: STU
    text: Old oak on two thick roots. It has turned better axes than yours.
  characters.ravenous:
    name: Burdock
    tag: BUR
    text: All hooks and elbows. It is a great deal easier to meet than to leave.
  characters.mortus:
    name: Flinger
    tag: FLI
    text: A glum length of dry-stone wall, who throws whatever he can manage without.
  characters.thrall:
    name: Lackey
    tag: LAC
    text: A clockwork footman on a month's trial, and much too keen.
  characters.chalcosoma:
    name: Ironhorn
    tag: IRO
    text: A plough as big as a barn door, which has decided to choose its own furrow.
  characters.skulls:
    name: Jeering Echoes
    tag: ECH
    text: Steel only gives them something to repeat. A handful of strong herbs does better.
  characters.haborym:
    name: Haborym
    text: A giant of red copper. He likes to take a village apart and see how it worked.
  characters.voskor:
    name: Voskor
    text: Nine feet of armour and manners, who has come a long way to fence with whoever is bravest.
  characters.nithe:
    name: Nithe
    text: Quick, thin and easily offended. She keeps a list, and both sides are on it.
  characters.golus:
    name: Golus
    text: A hill that wandered down from the stars, and has no objection to passengers.
  characters.gerald:
    name: Gerald
    text: He calls out where each bolt will go, and the other side has learned to believe him.
  characters.odile:
    name: Odile
    text: She has been putting this valley back on its feet for thirty years, and would like a word with the cause.
  characters.tamsin:
    name: Tamsin
    text: She knows every gap in every hedge, and tonight nobody is asking how.
  characters.villager:
    name: Villager
    text: At home with the shutters closed, and taking a great interest in some knitting.
  characters.militia:
    name: Farmhand
    tag: FRM
    text: Has a hay rake, and has been shown which end.

  demons.hunger:
    name: Foul Temper
    text: Whoever is nearest will do.
  demons.brooding:
    name: Brooding
    text: It sits down with its back to everyone, and the dents pop out one by one.
  demons.thatch:
    name: Loose Thatch
    text: He lifts a roof by one corner, like a man looking into a pie.
  demons.wildfire:
    name: Long Strides
    text: He has seen some chimneys that he has not tried yet.
  demons.backdraught:
    name: About Turn
    text: Someone has scratched his polish. He would like to know who.
  demons.smoke:
    name: Dreadful Din
    text: He drums on his own chest until nobody can hear themselves plan.
  demons.furnace:
    name: Windmill
    text: He puts out both arms and begins to go round.
  demons.cinders:
    name: Careless Feet
    text: Those toes belong to the people who invited him. He really must look where he treads.
  demons.dread:
    name: Dread
    text: He lists his victories in order, and it is some time before he reaches this century.
  demons.bait:
    name: Calling Card
    text: If the brave will not come out, he will knock at every door until they do.
  demons.behind-you:
    name: Behind You
    text: You count your party, and it comes to one too many.
  demons.spilt-salt:
    name: Tangled Laces
    text: Every boot on that side has been tied to some other boot.
  demons.needles:
    name: Sharp Elbows
    text: She goes through the crowd, and takes two goes at whoever is slow to move.
  demons.one-mind:
    name: In Step
    text: The Rider has an idea, and he was just about to suggest it.

  cards.spells.portal:
    name: Portal
    text: The next step is a long way from the last one, and lands with a bump.
  cards.spells.shared-pain:
    name: Fair Shares
    text: She feels much better. Someone else has to sit down.
  cards.spells.wounded-heart:
    name: Last Straw
    text: She has been patient for nearly a minute, and now she winds up her arm.
  cards.spells.hoarfrost:
    name: Hoarfrost
    text: It comes in under the door, and finds the gap between sock and trouser.
  cards.spells.crow-step:
    name: Leaf Step
    text: A whirl of dry leaves, and she is finishing her sentence somewhere else.
  cards.spells.witchfire:
    name: Green Gust
    text: It smells of cut grass, and hits like a barn door.
  cards.spells.goad:
    name: Look Lively
    text: She claps her hands twice. It is remarkable what that can do.
  cards.spells.turncoat:
    name: Bad Directions
    text: She calls out some helpful advice, in the voice of a friend.
  cards.spells.grave-broth:
    name: Barley Broth
    text: The spoon stands up in it, and soon so does she.
  cards.spells.frenzy:
    name: Showing Off
    text: It notices that she is watching, and gives the next one everything.
  cards.spells.call-chalcosoma:
    name: Call Ironhorn
    text: A furrow comes across the field by itself, at speed.
  cards.spells.call-skulls:
    name: Call the Echoes
    text: She shouts once, and what comes back has brought friends.
  cards.spells.second-wind:
    name: Second Wind
    text: One sniff of the little tin. It is mostly mustard.
  cards.spells.silver-bolt:
    name: Silver Bolt
    text: The best teapot will never pour again, but it is going to a good cause.
  cards.spells.poultice:
    name: Honey Cake
    text: One thick slice, and a sharp word about looking where you are going.

  cards.plagues.ague:
    name: Wet Socks
    text: Nobody has stepped in anything. They are simply wet.
  cards.plagues.boils:
    name: Itching Wool
    text: It is always just under the armour.
  cards.plagues.moths:
    name: Loose Threads
    text: Somebody pulled one, and now everybody is holding something up.
  cards.plagues.palsy:
    name: Backward Boots
    text: Each is on the wrong foot, however often they are changed.
  cards.plagues.blight:
    name: Heavy Bread
    text: It seemed a light enough breakfast at the time.
  cards.plagues.sweats:
    name: The Grey Drizzle
    text: It soaks into every cloak, until each weighs as much as its owner.
  cards.plagues.rats:
    name: A Season of Rust
    text: Every buckle, hinge and blade has to be asked twice.
  cards.plagues.wasting:
    name: The Long Yawn
    text: It starts at one end of the line, and by the other it has come round again.

  cards.botanicals.mandrake:
    name: Lovage
  cards.botanicals.henbane:
    name: Chervil
  cards.botanicals.wolfsbane:
    name: Meadowsweet
  cards.botanicals.coltsfoot:
    name: Watermint

  maps.fen:
    name: Bulrush Fen
  maps.chapel:
    name: The Roofless Hall
    landmarks.0.name: Plinth

  encounters.stolen-treasures:
    name: Stolen Treasures
    summary: Neighbour against neighbour, and the best one to learn on
    opening: >-
      Skriga has lost her best recipe, and Ikrek her favourite stone. Neither has ever mislaid anything in her life, so
      each knows whom to blame. They march out on to the fen to have it out. Their Minions can see both things lying in
      the mud, and are wondering how to bring the matter up.
    forces.skriga.name: Skriga
    forces.skriga.title: Skriga's side
    forces.skriga.won: >-
      The fen goes white from edge to edge, and the discussion is closed. Skriga says that she bears no grudge, and goes
      home to put it with the others.
    forces.ikrek.name: Ikrek
    forces.ikrek.title: Ikrek's side
    forces.ikrek.won: >-
      Ikrek goes over the field with a basket, gathering dropped buttons. She is eleven up on the evening, and feels
      that there is much to be said for talking things through.
    treasures.rock.name: the Rock
    treasures.rock.delivered: >-
      {who} offers up something grey and dripping. Ikrek has it polished and in her apron before it can drip again, and
      asks what everyone is standing about for.
    treasures.scroll.name: the Scroll
    treasures.scroll.delivered: >-
      {who} hands Skriga a damp roll of paper and retires to a safe distance. It is her recipe for cold soup. She reads
      it twice, and very nearly smiles.
  encounters.red-vs-white:
    name: Red vs. White
    summary: Rival against rival, with each side to be Summoned from nothing
    opening: >-
      Skriga holds that red crystals are best, and Hagatha that white ones are. After nine days of this, each has come
      alone to the old ruin to send for people who agree with her. Their Minions have noticed the block of stone in the
      middle, which cracks whatever is put on it. If the other side's crystals went there, everyone could go home.
    forces.skriga.name: Skriga
    forces.skriga.title: Skriga's side
    forces.skriga.won: >-
      The whole ruin glows like a jar of redcurrant jelly. Skriga says that she hopes that is clear. At the gate she
      picks up a blue pebble, and looks at it for a worryingly long time.
    forces.hagatha.name: Hagatha
    forces.hagatha.title: Hagatha's side
    forces.hagatha.won: >-
      Hagatha sits down on the step and unwraps a sandwich. "White," she says, with her mouth full, and waits. It is the
      first time in nine days that nobody has said anything back.
    treasures.white.name: a White Crystal
    treasures.white.delivered: >-
      {who} puts the crystal on the stone. It goes ping, and every white crystal in the place turns to sugar. Hagatha
      bends her ladle double.
    treasures.red.name: a Red Crystal
    treasures.red.delivered: >-
      {who} tips the crystal on to the stone. All round the walls the red ones blush, fade, and are gravel. Skriga
      becomes extremely polite.
  encounters.harrowmere:
    name: The Night of Harrowmere
    summary: Heroes against the Spell Master, with a giant loose
    opening: >-
      Hagatha and Pekka want Harrowmere for themselves, and reckon that if four of its people are sent packing, the rest
      will follow. They have brought Haborym down from the moor to help, though he was not really listening. In the
      village street stand four strangers, who answered a notice about some light evening work.
    forces.heroes.name: Heroes
    forces.heroes.title: the Heroes' side
    forces.heroes.won: >-
      Two small figures stump away over the moor, each explaining whose fault it was. Shutters open all down the street.
      The fee turns out to be payable in dumplings.
    forces.witch-master.name: Spell Master
    forces.witch-master.title: the Spell Master's side
    forces.witch-master.won: >-
      The fourth handcart rattles off down the valley, and the rest of Harrowmere goes after it. By sunrise Hagatha has
      tried every armchair in the village, and Pekka has read all the letters.

plain:
  spells.name: [Old Trick, Quick Charm, Muttered Word, Sleight, Knack, Flourish]
  spells.text:
    - A word, a gesture, and things are not as they were.
    - It looks like nothing much, until it works.
  plagues.name: [Bad Luck, Heavy Going, The Doldrums, A Wretched Day, Contrary Wind, Hard Times]
  plagues.text:
    - Everything takes a little more effort than it did.
    - Nobody can say what is wrong, but they have all slowed down.
  botanicals.name: [Parsley, Marjoram, Clover, Fennel, Sorrel]
  champions.name: [Champion of the Vale, Champion of the Hill, Champion of the Road, Champion of the Green]
  characters.name: [Ulric, Jessamy, Quill, Zennor, Rufus, Yorath, Piran, Edda]
  characters.text:
    - Says little, and has come ready.
    - Not from these parts, and not here for the view.
  demons.name: [A Sudden Whim, Second Thoughts, A Change of Mood, Its Own Reasons, Without Warning, Restlessness]
  demons.text:
    - It does as it pleases, and this is what pleases it.
    - Nobody was consulted.
  encounters.name: [A Difference of Opinion, The Long Evening, Unfinished Business, Disputed Ground]
  encounters.summary:
    - Two sides, one field, and no agreement
    - An old quarrel, to be settled tonight
  encounters.opening:
    - >-
      Talking has been tried. Now two sides face each other across the field, each quite sure that it will not take
      long.
    - Each side has come for something, and the other is standing in the way. There is a short, unfriendly pause.
  forces.name: [Challengers, Contenders, Upstarts, Old Hands]
  forces.title: [the Challengers' side, the Contenders' side, the Upstarts' side, the Old Hands' side]
  forces.won:
    - The field is theirs. They stay on it a good while longer than they need to, so that everyone can see.
    - It is settled, and the winners go home by the long road, telling it to everyone they meet.
  treasures.name: [the Token, the Keepsake, the Bundle, the Trophy]
  treasures.delivered:
    - It is set down where it was meant to go, and the whole field feels the difference.
    - The thing arrives, muddy but whole, and that changes matters.
  maps.name: [The Common, Far Meadow, The Old Boundary, Thistle Heath]
  landmarks.name: [Post, Marker, Mound, Arch]
  beats.burning:
    - >-
      The blow lands, and a great deal of magic comes unfastened at once. Its owner is left in a whirl of green light,
      calling for help.
    - One of the mighty goes down in a tangle of loose spells, and will not get up again without a hand.
  beats.saved:
    - A friend wades in and pulls. There are no thanks, but there is one more back in the fight.
    - Help comes just in time, and is told that it was not needed.
  beats.stunned:
    - A Hero sits down suddenly in the road, and will need a moment.
    - That one tells. A Hero goes over, and stays there looking at the sky.
  beats.slain:
    - One of the village folk has had enough, and is off over the fields. That is one more to the other side.
    - A door stands open, and whoever lived there is well on the way to a cousin's.
  beats.banished:
    - There is a sound like a cork, and a large space where the trouble was.
    - The unwelcome guest is sent back where it came from, in the middle of a roar.
  beats.bampf:
    - Somebody has been talked about a little too loudly, and has come over to join in.
    - Somebody calls, not really expecting an answer. Something very large says, "Yes?"
  beats.limit:
    - The sun comes up, and time is called. One side has had the better of it, and both know which.
    - There is no time left to change anything, and so it stands.
  beats.draw:
    - It comes out exactly even, which pleases nobody.
    - Morning finds both sides where they started, only muddier.
  beats.rout:
    - One side looks round for somebody to send in next, and there is nobody.
    - The field has gone quiet, and all who are left on it are on the same side.
  manner:
    - Dry, confident and brief.
    - Brisk and proud, and fond of the last word.
  lines.greeting:
    - So you came. Let us get on.
    - Good evening. It will not stay that way for you.
  lines.scheming:
    - Take your time. I have already taken mine.
    - Oh, do that. I was hoping that you would.
  lines.gloating:
    - Just as I planned it.
    - Did you see that? I can do it again.
  lines.stung:
    - Luck. Nothing more.
    - I shall remember that.
  lines.won:
    - And that is that. Mind how you go.
    - You did your best. That is what makes it so pleasant.
  lines.lost:
    - Have it your way, for now.
    - Well played. Do not get used to it.
