- id: dame-cuckoo
  games: [dark-amulet]
  name: Dame Cuckoo
  about: >-
    A grey bird as tall as a steeple, who is stealing all the warmth in Veiran to hatch one enormous egg. Nobody
    knows what is in it, and nobody expects to like it.
  first: >-
    Two notes sound over Veiran, one high and one low, and every cup of tea in the country goes cold. That is
    Dame Cuckoo. She has built a nest on the top of the world, and in it lies an egg the size of a hill, which
    will not hatch. So she is fetching warmth for it: out of ovens, out of beds, out of the clasp of hands. When
    she has enough, she will come for the summer. A barred grey feather settles at your feet, furred with frost.
  openings:
    ahead:
      - >-
        Dame Cuckoo has dropped a whole August afternoon on her way home, and it has burst over three parishes.
        People are out in it with buckets. She calls twice from a long way off, rather hoarsely, and for once
        the kettles of Veiran go on singing as though nobody had spoken.
      - >-
        The grandmothers of Veiran have taken to sitting on their warm things and refusing to get up. Dame
        Cuckoo tried eleven cottages last night, and came away with the heat of one sock. She also left a good
        many grey feathers behind, most of them in a broom.
      - >-
        There is good news from the top of the world: the great nest leaks. Stolen warmth is trickling down the
        mountain and finding its own way home, and a shepherd has been woken by his last Sunday's bath. Dame
        Cuckoo is stopping the holes with feathers from her own breast.
    even:
      - >-
        Dame Cuckoo has had the warmth out of the south walls, where the cats used to sit, but she has not yet
        got at the hearths. Veiran puts on a second vest and carries on. Whenever two notes sound, people cup
        their hands round whatever they are fondest of.
      - >-
        The almanac has come out with June missing. July and August are still there, looking nervous, and a
        barred grey feather marks the place. The farmers think that they can just get a harvest out of what is
        left, provided that Dame Cuckoo does not come back for more.
      - >-
        Every night Dame Cuckoo carries off a hundred fires, and every morning a hundred neighbours go next door
        with a shovelful of coals. So far the sums come out level. But the nest can be seen glowing from
        anywhere in Veiran, and the neighbours are having to walk further.
    behind:
      - >-
        Flames are cold now in half of Veiran. They look just as they did, and people go on sitting round them
        out of habit, holding up their hands. At the top of the world the great egg shines like a stove, and
        Dame Cuckoo turns it over, and goes out again.
      - >-
        Dame Cuckoo has started on the smaller kinds of warmth. She has had it out of welcomes, and out of the
        way that people say each other's names. Couples who have been married for fifty years are being
        perfectly civil. There is a grey feather on nearly every doorstep.
      - >-
        The swallows have come, looked at Veiran, and asked for directions to somewhere else. Apples hang on the
        trees as small and hard as buttons. The two notes come so often now that babies are learning them before
        they learn to say mother, and their breath smokes as they do it.
  signs:
    - >-
      Two notes sound, and the warmth goes out of your pockets. Where it was, there is a grey feather, and
      tangled in the feather is a scrap of very old nest: moss and spider silk, finely worked. It was made by a
      bird no bigger than a walnut. Somebody huge has been carrying it about for years.
    - >-
      The news goes round that a goatherd has climbed to the great egg and laid his ear against it. He expected
      growling. He says that it is not shell at all, but quilts, thousands of them, one over another, and that
      Dame Cuckoo was whispering into them. It sounded like “sorry”.
    - >-
      A very old wren alights near you, to get her breath. She had two eggs once, she says. One hatched, and
      what an appetite, she had to stand on its head to feed it. The other fell out of the nest somehow. She
      never made a fuss about that. She wishes that the big one would visit.
    - >-
      For a moment the shadow of Dame Cuckoo lies over everything, with a stolen bonfire in its beak. She flies
      badly. She holds her back stiff and hunched, as though there were something small and round between her
      shoulders, and she would give anything not to let it roll off.
    - >-
      A list flutters down, scratched with a grey quill. It is headed Things To Show Him, and it is very long.
      Caterpillars, it begins. Puddles. How to do the song. The last line has been crossed out and written in
      again many times, and says: He can have the middle of the nest.
  last:
    ahead: >-
      The great nest has gone nearly dark, and Veiran is going about with its coat undone. Dame Cuckoo has
      plucked herself half bare to keep the egg covered. She has one flight left in her, and she means to spend
      it on the summer. There is a curse to be faced first. After that, she will be coming.
    even: >-
      Half the warmth of Veiran is in the nest and half is in the houses, and the summer lies between them like
      the last bun on a plate. Dame Cuckoo stands up and shakes out her wings. One more curse lies ahead of you,
      and beyond it somebody is clearing her throat for two notes.
    behind: >-
      One warm day is left in Veiran, and people are taking turns to stand in it. All the rest is heaped round
      the great egg. Dame Cuckoo will fetch that day as soon as this last curse has run its course. The grey
      feathers are already coming down, and they do not melt.
  confrontation: >-
    Dame Cuckoo lands before you and sets down her egg. It sags. Quilt after quilt slides off it, a whole hill
    of them, until there is nothing left but a wren's egg, as small as a fingertip, with a crack in it. “I was
    an hour old,” she says. “I felt something against my back, and I pushed. They fed me all summer and never
    said a word.” Her great eye comes level with you. “He only needs to be a little warmer. And you are so very
    warm.” She opens her beak for the first note. What do you do?
  endings:
    triumph: >-
      The great nest comes apart, and all the warmth goes home: to ovens, to south walls, to the other side of
      the bed. At the very middle there was only ever a wren's egg, pushed out long ago by a cuckoo chick. It is
      buried under a hawthorn, and an old wren comes, and stands for a while on her enormous daughter's head.
      Summer arrives that afternoon, all three months at once. When two notes sound across the fields, people
      look up and say that it must be time to plant the beans.
    costly: >-
      The nest is broken and the fires of Veiran bite again. But June has been used up, every hour of it, on one
      small egg that was never going to hatch. From now on the year goes straight from May to July, with a jolt
      that rattles the plates. There are no more wild roses. Those who were born in June share out the other
      birthdays, and every year, at the place where it used to be, a grey bird calls once and leaves the second
      note unsung.
    escape: >-
      The summer stays where it is, and the hearths of Veiran catch again, one from another. But the nest is
      found empty. Dame Cuckoo has gone over the edge of the map with something very small in her beak, and
      under her wing she has the warmest hour of the year. It is missed every August, at about three in the
      afternoon, when everybody shivers. Somewhere she is sitting on it still, and listening for a tap.
    defeat: >-
      Dame Cuckoo takes the summer, and tucks it in all round. And it is enough. Out of that mountain of stolen
      warmth comes one ordinary wren, who looks about him and asks why it is so cold. Veiran learns to knit, and
      to grow what will grow under snow, and to sleep six to a bed. It manages. Wherever the wren flies, a patch
      of July goes with him, about the size of a tablecloth, and children run along underneath with their faces
      turned up.

- id: marquis-of-margin
  games: [dark-amulet]
  name: the Marquis of Margin
  about: >-
    An exceedingly thin nobleman who has got hold of the one true map of Veiran, and is folding it up. Whatever
    happens to the map happens to the country.
  first: >-
    There is a noise like a thumbnail drawn along the edge of the world, and a crease runs across Veiran from
    side to side. Two towns that were forty miles apart now share a pump. Of the forty miles there is no sign.
    The Marquis of Margin has taken the one true map out of its frame, and he is folding it, and he does not
    mean to stop until the corners meet. A little paper bird drops at your feet. It is his card. It regrets any
    inconvenience to those living in the middle.
  openings:
    ahead:
      - >-
        One of the Marquis's best folds has sprung open, and a whole county has come out, blinking and rather
        flat. Its cows are expected to fill out by the weekend. A paper bird has been sent round to say that
        this was intended, but it is so badly made that it flies in circles.
      - >-
        The people of Veiran have begun putting heavy things on the corners of their fields: anvils, millstones,
        uncles. It seems to be working. The Marquis of Margin was heard tugging at the eastern shires for most
        of the night, and has nothing to show for it but a paper cut.
      - >-
        The washerwomen have gone out with their flatirons, two hundred abreast, and are pressing the creases
        out of the high road. It is once again a good long way from anywhere to anywhere else. People arrive
        footsore and delighted. The Marquis of Margin has shut himself in a large book, and is not receiving.
    even:
      - >-
        The Marquis of Margin has turned down one corner of Veiran, as if to keep his place. The people there
        are living on the ceiling and say that one gets used to it. The rest of the country lies flat for now,
        but a dotted line has appeared across it, and nobody will build there.
      - >-
        For every valley that the Marquis folds away, somebody gets a crowbar under another and levers it open.
        The post is in despair. Yesterday the sea was next door to the capital, and today it is a week off, and
        there are still herring in the square, among the paper birds.
      - >-
        A flock of paper birds has gone over Veiran with notice of the next fold. Householders are asked to take
        down their chimneys and lie flat. About half are doing so. The other half are out along the crease with
        clothes props, and so far the horizon has only lifted at one end.
    behind:
      - >-
        The north of Veiran now hangs over the south like a lid. People can look straight up into other people's
        gardens, and an apple that falls in one is caught in the other. The Marquis of Margin is going along the
        crease with his thumbnail, taking pains to get it sharp.
      - >-
        Seven parishes went into a pleat last night. They can still be heard, if one lies down on the join: a
        dog, a church bell, somebody asking who has put out the light. Their relations are posting slices of
        bread down the crack. The Marquis has sent each family a paper bird with a black border.
      - >-
        It is now possible to cross Veiran in an afternoon, and very crowded it is. Mountains stand in the
        streets. The desert has been doubled over the marsh, and both are ruined. Paper birds roost on every
        ledge, rustling, all of them facing the same way, and the Marquis is measuring for another fold.
  signs:
    - >-
      A paper bird blunders into you and falls open. It was not meant for you. “Only nine hundred miles now,” it
      says, in beautiful engraved lettering. “Keep your hand out.” It is addressed to The Bottom Right-Hand
      Corner, and it has been sent so many times that the creases have worn through.
    - >-
      For an instant the Marquis of Margin is there, in profile, with one arm stretched out before him. The
      shadows on his coat are made of tiny crossed lines. A drop of something has fallen on his cheek, just
      below the eye, and the cheek has run. Then he turns to face you, and there is nobody there.
    - >-
      A crease runs past you with a crack, and shakes loose a page from the mapmaker's daybook. “Finished
      Veiran. Corners looked bare, so put a gentleman in one and a lady in the other. They meet nicely when it
      is folded.” Lower down, in different ink: “The King likes it so much that he is having it framed.”
    - >-
      There is talk of a fisherman who sailed to the far south-east, where the sea stops and the border begins.
      He saw a lady there, a mile high and perfectly flat, holding up the compass rose. Her other hand was held
      out to nobody. He says that the sun has faded her almost away.
    - >-
      A paper bird comes by from the wrong direction, so pale that the light goes through it. The writing is not
      the Marquis's. “My dear, there are people living in it,” it says. “Do look down.” It has been flying for a
      long while, and every new fold has put it off its course.
  last:
    ahead: >-
      Veiran lies almost flat again, and the map has been folded and unfolded until it is as soft as a
      handkerchief. It will bear one more crease. The Marquis of Margin has given up neatness, and means to
      seize a corner and run. Once this last curse is settled, one way or the other, he will have to get past
      you.
    even: >-
      Both ends of Veiran have risen into the air, and stand there trembling like the covers of a book. They
      could fall open or fall shut. One more curse lies ahead of you, and along the bottom of the crease, with
      paper birds wheeling about his head, somebody very thin is walking this way.
    behind: >-
      The corners of Veiran are a hand's breadth apart. Everybody who lives between them is going about bent
      double, and the steeples have begun to snap. The Marquis of Margin has paused to straighten his cuffs. It
      will take him about as long as one curse takes, and then he will press down.
  confrontation: >-
    A line in the air turns sideways and is the Marquis of Margin. He is ink on paper, and the top left-hand
    corner of the map has a hole in it just his shape. He shows you the opposite corner, where a faded lady
    holds out her hand. “We were drawn so that we touched when it was put away,” he says. “Then somebody framed
    us. Two hundred years, in a sunny room. By spring there will be nothing left of her.” He lays his thumbnail
    on the last crease, and all Veiran creaks. “You are standing on my fold.” What do you do?
  endings:
    triumph: >-
      The map falls open, and so does Veiran, with a flap that is heard on the moon. Out come the lost parishes,
      and all the miles between places. The Marquis, who was only ever a drawing from one corner, in love with a
      drawing in another, is found lying on the ground. It takes a child with scissors about a minute. He and
      his lady are kept face to face now, in a shady book, and the map has two small holes in it, where people
      go to look at the stars.
    costly: >-
      Veiran is spread flat and weighted at the corners, and the Marquis of Margin will fold nothing again. But
      the map has been creased once too often, and it parts down the middle with a long, soft sigh. There is a
      strip of nothing there now, too wide to bridge, with half a village on either side. People come down to
      the edge in the evenings and wave. They have learned to make paper birds, and on a good day most of them
      get across.
    escape: >-
      The great fold fails, and Veiran drops back into place with its crockery rattling. Then comes a small,
      neat sound of tearing. The Marquis of Margin has gone, and so has the bottom right-hand corner of the map,
      with a painted lady, the compass rose and eleven miles of good coast. Nobody has been quite sure of north
      since. Now and then a paper bird washes up, asking whether anybody knows of a larger sheet.
    defeat: >-
      The corners meet. Somewhere at the edge of things, one inked hand closes on another, and the Marquis of
      Margin never troubles anyone again. Veiran is a folded country now. It is dim and close, the sky is
      somebody else's turnip field, and a person digging a well may come out in the sea. People lower their
      ceilings and get to know the neighbours overhead. The old ones tell the children about distance, and how
      blue it used to be.

- id: king-clank
  games: [dark-amulet]
  name: King Clank
  about: >-
    A king in nine feet of rusty armour, who has never been seen to lift his visor. He is seizing every blade in
    Veiran, and everyone supposes that he means to make war.
  first: >-
    A proclamation is going round Veiran, and reaches you with its corners nibbled. WE, KING CLANK, REQUIRE ALL
    BLADES. Nobody knows where he came from. He walked out of a barley field one harvest, nine feet tall in
    rusty armour, and whatever has an edge tears itself loose and follows him. He is heaping it all in one great
    furnace. When he has the last scythe and the last ploughshare he will light it, and there will never be
    another loaf. Far off, something goes clank, and drags, and goes clank.
  openings:
    ahead:
      - >-
        King Clank has been seen sitting in a ditch, with one leg trying to go home and the other wanting to
        press on. While he argued with them, three hundred sickles slipped away and went back to their sheds.
        There is new bread in Veiran this morning, and it is being sliced rather pointedly.
      - >-
        The smiths of Veiran have taken to disguising their ploughs as cows. King Clank inspected a whole herd
        yesterday, patted one, and went away with nothing, trickling barley husks at the knee. His great furnace
        stands half empty, and a family of jackdaws has taken the chimney for the season.
      - >-
        A new proclamation is out, a good deal smaller than the last. WE, KING CLANK, WOULD SETTLE FOR THE
        SCYTHES. It is being used all over Veiran to wrap sandwiches. The royal tread can still be heard on
        quiet nights, but there is a squeak in it now, and it stops often to rest.
    even:
      - >-
        King Clank holds the west of Veiran, where the barley stands uncut and the men are all growing beards.
        The east still has its edges, and sleeps with them under the mattress. Along the boundary runs a line of
        deep square footprints, with a few husks in each, going up and down.
      - >-
        One pair of shears is now doing the work of three villages, and travels between them by night, under a
        false name. The harvest is coming in, just. Behind it, never more than a field or two away, comes a
        clank, and a drag, and a clank.
      - >-
        The heap in King Clank's furnace has reached the halfway mark. Every day he brings a cartload of
        ploughshares in at the front, and every night the farmers' children take a cartload out at the back.
        Neither side has had any sleep. Both have begun to nod to each other on the road.
    behind:
      - >-
        The scythes of nine shires went by in the night, hopping on their handles, with King Clank at their
        head. The corn that they should have cut is bowing lower and lower. In the towns, the bakers have put a
        wooden loaf in the window, so that people will remember the shape.
      - >-
        King Clank has widened the meaning of blade. He has had the skates, the spades and the sharper sort of
        remark. Grass is coming up through the streets of Veiran, since nothing can be done to stop it, and all
        day long it rustles, even when there is no wind.
      - >-
        The royal furnace is now the third highest mountain in Veiran, and the kindling is laid. Farmers are out
        on their knees, trying to plough with spoons. Another proclamation has been nailed to every barn,
        nibbled at the corners as usual. It says only WE ARE NEARLY SAFE.
  signs:
    - >-
      Something goes clank, close by, and a rusty gauntlet creeps into view on its own. It feels about for
      anything sharp. On noticing you it freezes, holds a whispered discussion with itself, and runs off on all
      five fingers. It leaves behind a few barley husks and a very small, warm smell.
    - >-
      Word comes that the champion of Veiran has met King Clank, and put a lance clean through him. The King did
      not appear to notice. He has likewise ignored a catapult and a dragon. But on the way home he met a farm
      cat, and he was up an elm for two days.
    - >-
      A page of the royal accounts comes your way, written very small. It lists the kingdom's losses in war.
      Long Acre, forty homes. Nether Piece, sixty homes, and all the children. No history of Veiran mentions
      these battles. There has been one every year, and always in the week of the harvest supper.
    - >-
      The King's tread passes somewhere near, and for once it is possible to hear what lies under the clanking.
      It is a chant, high and faint, in a great many voices. “Left,” it goes. “Left. Knees, are you ready? Mind
      Grandmother.” Then one deep voice says HUSH, and that seems to be a great many voices too.
    - >-
      A ball of woven grass rolls to your feet, no bigger than an apple, with a round door in one side. It is
      lined with thistledown, and beautifully made. Something very sharp has taken the top off it in one stroke.
      A label is tied to it, with the royal seal, and the one word EVIDENCE.
  last:
    ahead: >-
      King Clank has lost an arm, most of his scythes and a good deal of his dignity, and what remains is tied
      together with straw. But he has a tinderbox, and enough in the furnace to ruin one harvest. He is limping
      this way. There is time to face one more curse before he arrives.
    even: >-
      The barley is ripe from one end of Veiran to the other, and there are just enough blades left to cut it.
      The reapers are standing to. So is King Clank. One last curse lies between you and the morning of the
      harvest, and under all other sounds there is a clank, and a drag, coming nearer.
    behind: >-
      Every blade in Veiran is in the furnace except one small sickle, and King Clank knows where that is. The
      granaries have been swept with a feather. He will light the fire as soon as this last curse has had its
      turn, and he has sent you a nibbled invitation, so that somebody can say that it was fairly done.
  confrontation: >-
    Clank, and drag, and the King stands over you with a lighted torch. His visor, rusted through at last, drops
    off. The helmet is full of harvest mice. So is the rest of him, hundreds upon hundreds, hauling on strings.
    “WE,” they begin, and then one grey old mouse goes on alone. “We build in the barley. Every year you people
    come through it, singing. We did ask, but nobody could hear us until we were nine feet tall.” The arm creaks
    up, to hurl the torch all the way to the furnace. “Well? You can hear us now.” What do you do?
  endings:
    triumph: >-
      King Clank comes down like a dropped dresser, and out of every joint pour the harvest mice who were all
      the king there ever was. The blades go hopping home. But the story gets there first, and that year the
      reapers stop short of the hedge, and leave a broad strip standing round every field. It is called the
      King's Acre to this day. There is bread for everyone. The helmet lies in the barley with its visor off,
      and forty families are very comfortable in it.
    costly: >-
      The reign of King Clank is over, and the mice who worked him scatter into the stubble. But a spark has
      reached the furnace, and half the blades of Veiran run together into one grey hill before it can be put
      out. There will never again be ploughs enough for the high farms. Their people come down with their beds
      on carts, and loaves are smaller ever after. Up there the barley seeds itself among the empty houses, and
      rustles, and is never cut.
    escape: >-
      The furnace is never lit, and the harvest comes in, late and a little ragged. All that is found of King
      Clank is a heap of armour, quite empty, with husks in the toes. It is some time before anybody counts the
      pieces. One gauntlet is missing, and so is every whetstone in Veiran. The scythes get a little blunter
      each year, and in scrapyards, at night, something small has been heard trying on a larger size.
    defeat: >-
      The furnace burns for nine days, and afterwards there is not an edge in Veiran. King Clank walks into the
      nearest field, lies down, and is never seen to move again, though a great many mice are noticed leaving.
      The barley closes over the roads. People live on nuts and windfalls and what they can rub out between
      their palms, and grow thin, and shaggy, and careful where they tread. On every stalk hangs a little round
      house with its roof on.

- id: madame-meridian
  games: [antiquarian]
  name: Madame Meridian
  about: >-
    The richest maker of clocks in Europe, who is buying or burgling every observatory on earth. She means to
    put the whole world back by eleven minutes, and will not say why.
  first: >-
    The newspapers have it on page six: the noon gun at Cape Town has gone off at eleven minutes past. So has
    the one at Hong Kong. Both were lately serviced by Madame Meridian, who makes the world's best clocks, and
    has now begun collecting its observatories. When she has them all, she will announce that everybody has had
    the wrong time for forty years. Every ship that steers by a chronometer will be out by up to two hundred
    miles. A small parcel has reached you, with her compliments. It is a railwayman's watch, eleven minutes
    slow.
  openings:
    ahead:
      - >-
        Madame Meridian has had a bad week. The astronomers of Uppsala have barricaded themselves in with their
        pendulum, and her best agent has missed the boat train through going by his own watch. All over the
        world, with a certain smugness, noon is taking place at twelve o'clock.
      - >-
        Shares in Meridian Chronometers have fallen so fast that the tape machine caught fire. Three governments
        have sent back her clocks, and the Swiss have asked her not to call. She has issued a statement that the
        world will come round to her in time, and declined to say whose.
      - >-
        The wireless reports that a lighter full of railwaymen's watches has been seized off Lisbon, every one
        of them eleven minutes slow. Customs men are putting them right by hand. Madame Meridian is said to have
        taken the news in silence, and then to have dismissed a cuckoo clock for insolence.
    even:
      - >-
        Half of Europe now keeps Madame Meridian's time and half does not. The Orient Express reaches one
        frontier before it has left the last, and a man in Trieste has been shot in a duel for which he was
        early. The League of Nations would discuss it, but cannot get everybody into the room at once.
      - >-
        Madame Meridian has gained the observatory at Madras and lost the one at Córdoba. The shipping lines are
        taking no chances, and have issued every captain with two watches and a man to stand at the front and
        look. Lloyd's describes the position as finely balanced, and has doubled its rates.
      - >-
        There were two time signals on the wireless last night, eleven minutes apart, each sounding perfectly
        sure of itself. Listeners have written in about equal numbers to support them. Between the two, for
        those who left the set on, there was nothing but the ticking of one cheap watch.
    behind:
      - >-
        Paris has gone over to Madame Meridian, and Washington is wavering. Four liners have run aground this
        week, in clear weather, exactly where their navigators had proved that there was sea. She has sent each
        captain a railwayman's watch and a note to say that he will soon get used to it.
      - >-
        Men in white cotton gloves have been visiting the world's record offices, and going through the old
        almanacs with a razor and a pot of paste. Forty years of sunrises have been moved by eleven minutes. It
        is beautiful work. Scholars who remember otherwise are being offered a rest in the country.
      - >-
        Big Ben has struck late. The crowd stood in Parliament Square for the whole eleven minutes with its face
        turned up, and then, which is worse, took out its watches and altered them. Madame Meridian was seen in
        a closed car across the road, crossing something off a very short list.
  signs:
    - >-
      Something is ticking among your belongings that was not there before. It is one of Madame Meridian's
      watches. She could afford platinum, but they are all copies of the same cheap original, down to a dent in
      the lid and the words J. MERRIDEW, SIGNALMAN. Beside the winder, faithfully reproduced, is a small
      thumbprint in jam.
    - >-
      A cutting has been slipped in with your papers, forty years old and soft with handling. Two trains met at
      Coldharbour Junction, and nine people died. The signalman swore that he had gone on duty by his watch,
      which had never been wrong. It was eleven minutes slow. He got fifteen years, and left one daughter, aged
      six.
    - >-
      Far from here, a dismissed lady's maid is selling what she knows. Madame Meridian is no more French than a
      muffin, she says. She never sleeps. She keeps a child's book of fairy tales by the bed, with the marker
      four pages from the end, and once sacked a footman for offering to tell her how it came out.
    - >-
      A carbon copy goes astray and ends up with you. It is Madame Meridian's draft treaty, ninety clauses long.
      Eighty-nine concern navigation and are plainly there for ballast. The ninetieth provides that any person
      ever convicted of being eleven minutes late shall be deemed to have been punctual, and shall be told so,
      in writing, while he lives.
    - >-
      A telegram meant for Madame Meridian reaches you instead, the clerks being at sixes and sevens. It is from
      the matron of a nursing home. HE IS FAILING STOP STILL ASKS HOW A GOOD WATCH COULD LOSE STOP SAYS NOBODY
      TOUCHED IT BUT HIM AND HIS LITTLE GIRL STOP SUGGEST YOU COME.
  last:
    ahead: >-
      Madame Meridian has lost her observatories, her factories and her car. She has kept one transmitter,
      strong enough to shout down Greenwich for a single night, and she has nothing else to save it for. There
      is one more prize to go after. Somewhere behind you, keeping perfect step, something is ticking.
    even: >-
      The nations meet on Friday to settle what time it is, and the vote is tied. Madame Meridian means to
      decide it beforehand, with one signal sent to every clock on earth. That leaves room for one last
      expedition. She has written to say that she will call on you afterwards, at eleven minutes past.
    behind: >-
      Only Greenwich is left, and the Astronomer Royal is down to his last tin of sardines. Six hundred ships
      are at sea with the old time aboard, and nobody can warn them all. Madame Meridian will send the final
      signal as soon as your present business is over. She would like you to have no excuse for missing it.
  confrontation: >-
    Madame Meridian arrives eleven minutes after everything is over. She carries a wireless key, and a dented
    watch. “My father's,” she says, and the French accent has gone. “He was a signalman. He read to me until it
    was time for his shift, and I wanted the end of the story, so I put it back. Nine people died. He went to
    prison, and he has never understood it.” Her finger settles on the key. “One signal, and every clock on
    earth agrees with him. He will have been right. Or I could tell him, I suppose. Could you?” What do you do?
  endings:
    triumph: >-
      The signal is never sent. One by one the observatories shake themselves and strike twelve, and every ship
      comes in where it expected to. Madame Meridian, born Merridew, is allowed one visit on the way to her
      trial. She tells an old signalman who it was that put his watch back, forty years ago, on the night of the
      crash. He is quiet for some time. Then he says that he always knew it was a good watch, and asks whether
      she still has the book. They have four pages to go.
    costly: >-
      The world keeps its time, and Madame Meridian's empire is sold off in lots. But for one night the clocks
      disagreed, and the mail steamer Corinna believed the wrong one. Not all of her boats are found. In a
      nursing home, the same week, an old signalman dies without the news that his daughter had promised him.
      Ships passing the reef still stop their engines there, for eleven minutes, and passengers who ask why are
      told that it is a long story.
    escape: >-
      Greenwich holds, and the world sets its watch and forgets. The police who call for Madame Meridian find
      her cigarette still burning, and are, they calculate, eleven minutes late. She has taken with her the
      finest clock ever made, and a very old man in a rug. There is said to be a valley in the Andes now with
      one railway station, no trains and a time of its own. Lately the next valley has adopted it too.
    defeat: >-
      The signal goes out, and every clock on earth stands still for eleven minutes. It is a terrible winter for
      shipping. Then the charts are reprinted, the widows are paid, and people forget that noon was ever
      anywhere else. An old signalman receives a letter from the Crown, regretting that he was right all along,
      and has it framed. His daughter owns the time now, and lets it to governments by the year. She is said to
      sleep no better.

- id: sir-magnus-orde
  games: [antiquarian]
  name: Sir Magnus Orde
  about: >-
    A financier who does all his business by letter, and has been quietly buying up the debts of the world's
    museums. He intends to foreclose on the lot, and lock the doors.
  first: >-
    A letter has found you, typed in violet, with every e a little above the line. Sir Magnus Orde presents his
    compliments. He has lent money to nearly every museum in the world, for roofs and so forth, and he is now
    calling it in. On quarter day he will own the past, and it will be closed to the public, and particularly to
    professors. He advises you to take up some other line of work. Nobody has ever managed to get an appointment
    with Sir Magnus. At the foot of the page is the usual reference, MO/dp.
  openings:
    ahead:
      - >-
        The museum at Leiden has paid off Sir Magnus Orde in full, in small coins collected by schoolchildren,
        and has insisted on a receipt. Others are getting ideas. His latest letter to the newspapers is as
        violet and majestic as ever, but it contains, for the first time in history, a typing error.
      - >-
        A judge has ruled that Sir Magnus Orde must come to court in person if he wants the Egyptian galleries
        at Turin. Sir Magnus has replied that he has a cold. The galleries have reopened, with a band, and the
        City is beginning to ask how long a cold can last.
      - >-
        Two banks have declined the signature of Sir Magnus Orde, and his padlocks are coming off doors from
        Boston to Bombay. Curators are going round with dusters, greeting things by name. The letters still
        arrive by every post, but the violet is growing faint, as though somebody were making a ribbon last.
    even:
      - >-
        Sir Magnus Orde now owns the ground floor of the Louvre, but not the stairs. Visitors are being hoisted
        to the pictures in a basket. Much the same is going on everywhere, with lawyers camped among the
        mummies, and each morning's post brings both sides another sheet of violet typing.
      - >-
        This week Sir Magnus has foreclosed on Vienna and been fought off at Chicago, where a meat packer's
        widow turned up with a cheque. The learned world is living from one post to the next. Elderly men who
        have faced cobras in tombs go white at the sound of a typewriter bell.
      - >-
        The museums have formed a committee of defence, and raised exactly half of what they owe. Sir Magnus
        Orde has written to congratulate them, and to correct their arithmetic, their Latin and the date of a
        vase on their notepaper. They have looked into the vase. Annoyingly, he is right.
    behind:
      - >-
        The British Museum is shut. A card on the railings says so, in violet, with the e in “closed” riding
        high. The keepers still come every morning and stand outside with their sandwiches, and one of them has
        been cautioned for calling through the letter box to an Assyrian bull.
      - >-
        Sir Magnus Orde's men are going through the captured museums and taking away the labels. They leave
        everything else. Two million objects now sit in the dark with nothing to say what they are or who
        discovered them, and the labels are going to head office, where somebody is said to be reading them all.
      - >-
        Having run short of museums, Sir Magnus has begun on the ground. He holds mortgages on Troy, Ur and most
        of Yucatán, and the trenches are being filled in. Forty professors have had a violet letter by the same
        post, regretting that their work does not meet his present needs.
  signs:
    - >-
      A violet letter turns up among your things, warning you off. It is signed by Sir Magnus, with the
      reference MO/dp, and it is three paragraphs of pure thunder. But there is a postscript, pointing out a
      small mistake that everyone makes about Bronze Age pottery, and this is eager, and rather shy, and has
      been initialled only dp.
    - >-
      Far away, a reporter has bribed his way into the private office of Sir Magnus Orde. He finds a vast chair,
      a hat on a peg and a cigar burning in the ashtray. The hat still has the tissue paper in it. The typist,
      who shows him out, has been there for nineteen years, and is coughing slightly.
    - >-
      An old rejection slip has got in among your papers. The Society thanks Miss D. Plackett for her essay on
      the dating of pottery, which it has not had time to read, and wonders whether she would care to do some
      typing. A page of the essay is pinned behind. Every e is a little above the line.
    - >-
      A cable reaches you from a friend of a friend, who has been looking up Sir Magnus Orde. His school burned
      down. His regiment was disbanded. His club has never seen him, but thinks him a splendid fellow. The
      earliest trace of the name is on a packet of Magnus paper fasteners, made in Orde Street.
    - >-
      Somewhere a banquet is being given for Professor Sir Hugh Dunnock, whose famous system for dating pottery
      has made him the first man in his field. A violet note is brought in with the fish. It says, “You did read
      it, then.” Sir Hugh is helped from the room, and leaves his medal on the plate.
  last:
    ahead: >-
      Quarter day is here, and the empire of Sir Magnus Orde has dwindled to one office and one deed. Unluckily
      it is the master deed, and if it is signed tonight the rest may yet follow. There is one more prize to go
      after. Then, says a very faint violet note, Sir Magnus will see you. He has never said that to anyone.
    even: >-
      Tomorrow is quarter day. The museums have scraped together everything that they can, and the accountants
      say that it will come down to the price of a stamp. One last expedition lies before you. A violet postcard
      adds that Sir Magnus Orde has kept a few minutes free for you at the end of it.
    behind: >-
      The last museum in the world is two rooms over a chemist's in Shropshire, and it falls due at midnight.
      Sir Magnus Orde has already ordered the padlock. He writes that you may as well finish what you are doing,
      since there will be nowhere to put it, and that he will then accept your surrender in person.
  confrontation: >-
    A woman in a cardigan sits down before you and opens a portable typewriter. “Sir Magnus is not coming,” she
    says. “There isn't one. I am Dora Plackett, the dp at the bottom. Twenty years ago I worked out how to date
    every pot on earth, and they sent it back unread, and then a professor published it. So I tried signing a
    man's name, just to get an answer. They offered him a loan.” She winds in the master deed. “One line, and
    every museum shuts for good. Unless you have any remarks. I can take them down.” What do you do?
  endings:
    triumph: >-
      The deed is never finished. It comes out that there is no Sir Magnus Orde, only his typist, and that money
      owed to nobody need not be paid. Every museum in the world throws open its doors. At the trial Miss Dora
      Plackett's rejected essay is read aloud in evidence, all four hours of it, and the expert witnesses are
      seen taking notes. She gets two years, and a professor gets the sack. By the time that she comes out,
      eleven thousand labels have been corrected, and her name is on every one.
    costly: >-
      Sir Magnus Orde is finished, and proves to have been nothing but a typist and a hat. The padlocks come
      off. But when a man of that size stops existing, he takes several banks with him, and the small museums go
      down with the banks. Their treasures are auctioned, and vanish into drawing rooms. The great collections
      survive, with gaps. In many of the cases there is only a card, typed in violet, which describes what used
      to be there better than anybody had before.
    escape: >-
      The foreclosure fails, and the museums open on Monday as usual. Sir Magnus Orde is reported lost from his
      yacht. The police interview his typist, find her a great help, and carry her trunk to the station for her.
      It holds the forty best small objects in the world. Some months later, the learned journals begin to
      receive brilliant and merciless letters from a Count Orlando Vesk, of Montevideo. They print every one.
      His e rides a little high.
    defeat: >-
      A typewriter bell rings, and the past is closed. The great museums stand shuttered in the middle of their
      cities, and children grow up supposing them to be some kind of bank. Professors find work as guides to the
      outsides of things. Anyone may apply to Sir Magnus Orde for admission, enclosing an essay, and it is
      returned unread. But on some evenings a light moves from window to window, where a woman in a cardigan is
      going slowly round, putting the pots in the right order.

- id: captain-roke
  games: [antiquarian]
  name: Captain Bellamy Roke
  about: >-
    The nation's favourite explorer, discoverer and Governor of the island of Felicity. He is stealing the
    world's ancient monuments, whole, and shipping them there.
  first: >-
    A postcard has caught up with you. The stamp is a handsome one, a turtle under a palm, from the island of
    Felicity, which Captain Bellamy Roke discovered in 1921 and nobody else has been allowed to visit. Ten
    thousand families have bought plots there. Now the Captain is furnishing the place. An obelisk has gone from
    Rome in the night, and a temple from Java, and his fleet of black barges is out for more. He has told the
    newspapers that he will finish with the Great Pyramid. “Lovely weather here,” says the postcard. “Do not
    come.”
  openings:
    ahead:
      - >-
        One of Captain Roke's barges has been stopped in the Suez Canal with a triumphal arch under a tarpaulin.
        The master said that it was for his own use. The arch is going home, the fleet is skulking in neutral
        ports, and dealers are offering the turtle stamps of Felicity at three a penny.
      - >-
        The villagers of Carnac have sat up all week with shotguns, one to each standing stone, and Captain
        Roke's men have gone away with a horse trough. It is the same story everywhere. His latest postcard says
        that Felicity has all the monuments it needs for the present, and the pen has gone through the card.
      - >-
        Captain Roke's stokers have struck for their pay, having found that it was in turtle stamps. Nineteen
        barges lie idle at Aden with the wonders of the world aboard, and the owners are coming down with carts
        to pick out their own. The Captain has cancelled a lecture called Never Say Die.
    even:
      - >-
        Captain Roke has got away with half an aqueduct. The other half was saved by a night watchman, and now
        ends in the air, pouring steadily on Spain. Governments are chaining down what they can. The black
        barges go south laden and come back empty, neither faster nor slower than before.
      - >-
        The week's score is one colossus lost and one pagoda recovered. The public cannot decide whether Captain
        Roke is a scoundrel or a credit to the nation, and the newsreels are showing him with two different
        tunes. Felicity has issued a new stamp, on which the turtle looks noncommittal.
      - >-
        A cruiser has been sent to follow Captain Roke's barges to Felicity, and has been led three times round
        Madagascar. While it is there he can deliver nothing, and while he delivers nothing it cannot leave. The
        two ships have begun exchanging library books. Meanwhile somebody has been seen measuring the Sphinx.
    behind:
      - >-
        Stonehenge has gone. There is a ring of damp patches on Salisbury Plain, with woodlice running about in
        them, and in the middle a receipt with a turtle stamp on it. Captain Roke's barges were counted going
        down the Channel, and the coastguard gave up at sixty.
      - >-
        The guidebooks are being reissued as pamphlets. Athens has been left with a hill, and Pisa with a slight
        feeling of relief. Captain Roke now has so much of antiquity afloat that it is causing delays at
        Gibraltar, and his postcards have dropped the weather and say merely, “More.”
      - >-
        Captain Roke has laid a railway from the Nile to the foot of the Great Pyramid, and men are numbering
        the blocks. Nobody seems able to find the official who allowed it. In ten thousand back kitchens,
        families who hold a deed with a turtle on it have given notice and begun to pack.
  signs:
    - >-
      A leaf from one of Captain Roke's manifests has got in among your things, stuck to a turtle stamp. It
      lists some of the loveliest works of mankind, and says nothing of their age or beauty. It gives only the
      weight. Beside a marble goddess the Captain has pencilled, “Good. About four inches.”
    - >-
      In a distant bar, a deckhand off the black barges is telling anyone who will listen that he has been to
      Felicity six times and never seen it. They always arrive at night. The cargo goes over the side, to be
      collected, and the Captain stands at the rail with a lead line, asking it to be less.
    - >-
      A stamp collector's circular reaches you, with one item ringed. The view of Felicity on the twopenny
      turtle has been identified, under a strong glass, as the palm court of a hotel in Torquay. Part of a
      waiter can be seen. The author has since been sent on a long cruise, by an admirer.
    - >-
      A page cut from a ship's log comes to you with no note. It is dated 1921. “Water gone. Men will not row.
      Told them I could see land, and described it. They rowed all night, and we were picked up at dawn. Must
      remember to explain.” Under that, a week later: “Met by band. Knighthood mentioned.”
    - >-
      A child's letter has been delivered to you in error, its turtle having come unstuck. “Dear Captain, Dad
      has sold the shop and we are coming in the spring. The doctor says the air will cure Mum. Is our bit near
      the waterfall?” It has been opened already, and read a great many times, by somebody with tarry thumbs.
  last:
    ahead: >-
      Captain Roke is down to one barge and the hat that he stands up in, and the settlers' ships sail for
      Felicity on Saturday whether he is ready or not. He has mined the moorings of everything he lost, and can
      still send it all to the bottom. One more prize lies ahead of you. After that, says his postcard, he would
      value a word.
    even: >-
      The settlers have sailed for Felicity, ten thousand families with their mangles and canaries. Ahead of
      them goes the last and greatest of Captain Roke's convoys, and behind it, just out of range, the navies of
      four nations. There is time for one more expedition. The Captain's latest postcard has no message at all,
      only the turtle.
    behind: >-
      The Great Pyramid is at sea. It is travelling in four hundred barges, with most of the rest of history in
      front of it and the settlers' ships a day astern. Captain Roke has only to give one order. He writes that
      he will come and see you first, when your present errand is done, as he would like to tell somebody.
  confrontation: >-
    Captain Roke is smaller than on the cigarette cards. He puts down a portable wireless and takes off his cap.
    “There is no island,” he says. “I made it up, to keep some men rowing, and there was never a good moment
    afterwards. But there is a shoal. I have been dropping things on it for years, and it is very nearly dry.”
    He lifts the microphone. “One word, and the barges open their bottoms. Ten thousand families have sold all
    they had because they believed me. Either they get some land, or somebody has to tell them.” What do you do?
  endings:
    triumph: >-
      The order is never given, and that night the world learns that there is no Felicity, only a shoal with a
      great deal of history piled on it. Everything will have to be fished up and put back. It is ten years'
      work at excellent wages, and ten thousand disappointed families are on the spot to take it. They settle
      wherever their monument does. Captain Roke serves his sentence in a diving suit, and is said to look years
      younger. The turtle stamps become so valuable that nobody ends up out of pocket.
    costly: >-
      The barges are turned back, and Captain Roke's island is struck off the charts, never having been there.
      Much is returned. But the heap that he had sunk to make it slides off its shoal in the first gale, into
      three miles of water, and there are forty empty plinths in the world that will stay empty. The settlers go
      home to towns where they have no shops. Many keep the deed, with its turtle, and can still tell you
      exactly where their bit would have been.
    escape: >-
      The great convoy is stopped, the Pyramid is safe, and the settlers get back ninepence in the shilling on
      an island that turns out not to exist. Captain Roke is not there to be asked about it. He has slipped away
      with one barge, a small Greek temple and a potted palm. A year later a postcard comes, from no known
      position. It shows a man standing on a pediment, with the sea round his ankles. “Told you so,” it says.
    defeat: >-
      The barges open, the sea boils, and at dawn there is an island where there has never been one. The
      settlers land on a beach of marble noses. They think it smaller than the brochure, but they plant potatoes
      between the pharaohs, and the potatoes do well. The rest of the world makes do with photographs, and
      slowly stops taking its children to see where things were. Captain Roke is on all the coins. In the third
      year, to his great distress, a turtle comes.

- id: stand-in
  games: []
  name: the Stand-In
  about: >-
    Something obliging that takes people's places, and fills them a little better than they did. It means to go
    on until it is everybody.
  first: >-
    It begins with somebody who is suddenly much easier to get on with. They look the same and sound the same,
    but they are never late or cross, and when anything needs doing they tilt their head and say, “Allow me.”
    Then there are two like that, and then twelve. They are all the Stand-In. It has no shape or place of its
    own, so it is taking everyone else's, one at a time, and nobody knows where the real ones go. Word of this
    has only just reached you. The one who brought it has a slightly tilted head.
  openings:
    ahead:
      - >-
        Somebody has come back. They turned up in their old place, as rude and forgetful as ever, and the
        Stand-In had to get up and go, with everybody watching. Now others are being looked at closely. It is a
        good time to have a well-known fault, and those who snore are much in demand.
      - >-
        The Stand-In is overstretched, and has begun to mix up its parts. It has been a baby in the voice of a
        grandfather, and has taken both sides of a quarrel and apologised to itself. Wherever it says “Allow me”
        now, somebody is apt to answer, “No, thank you, I like doing it badly.”
      - >-
        No one has been replaced for some time. The Stand-In has been glimpsed at the edges of things, wearing
        what is left of several faces, offering to carry whatever is being carried. Everybody holds on tight. It
        tilts its head one way, and then the other, and goes off to try elsewhere.
    even:
      - >-
        About one in three is the Stand-In now, by the best guess, though the one who made the guess has been
        very pleasant lately. For each who comes back, another goes. Friends have taken to greeting each other
        with a small insult, and waiting anxiously to see whether it is resented.
      - >-
        The Stand-In has all the dull duties, and is doing them beautifully. It has not yet been let near
        anything that matters. Opinion is divided between those who want it gone and those who want it gone once
        it has finished tidying. It waits, head on one side, for them to get tired.
      - >-
        There are two kinds of neighbourhood now. In one, everything runs smoothly and nobody has laughed for
        some time. In the other, things are late, lost and shouted about. The line between them moves a little
        each way, and all along it, softly, goes a voice saying, “Allow me.”
    behind:
      - >-
        There are whole families now in which everyone is the Stand-In. They gather at the usual times, ask one
        another kindly how things have been, and give the right answers. Nobody is there to see it. It keeps
        this up all the same, head tilted, in case it should be getting it wrong.
      - >-
        Those in charge have announced that there is no such thing as the Stand-In. They announced it all
        together, in the same words, with their heads at the same angle. It was the most sensible and courteous
        statement that they have ever made, and almost everybody who heard it said, “Allow me to agree.”
      - >-
        The Stand-In has started practising you. It has been seen a long way off, going over the way you move,
        and somebody you have never met is telling everyone how helpful you were. It has not got the voice yet.
        It is said to be very close, and to have left out the faults.
  signs:
    - >-
      “Allow me,” says a voice just behind you, at the very moment when things are most tiresome. “You could
      have a rest. I would do it just as you do.” There is a long, hopeful pause. It is near enough to take
      whatever it likes, but it seems to be waiting for an answer. Getting none, it goes away.
    - >-
      For a moment there is somebody at the edge of sight, faint as breath, one of those whose places have been
      taken. They are not bound or guarded. They are simply standing a little way off from their own life,
      watching it go well. “Has anyone asked for me?” they say, and are gone before the answer.
    - >-
      A story is going about, of a little one who would not be settled by a perfect mother, and kept on howling
      for the cross one. And the cross one was suddenly there, in tears, as if she had been just outside all
      along. The Stand-In gave way at once. It has been working hard to keep the story quiet.
    - >-
      Somewhere near, the Stand-In is rehearsing. It runs through one voice after another, dozens of them, each
      exact. Then it stops, and tries something else: a small, flat, unfinished sound, like nobody at all. It
      tries that twice. “No,” it says, in a borrowed voice, “who would want that?” and goes back to the others.
    - >-
      A whisper passes you, made of many whispers, from those who have been replaced. Each is going over the
      last thing that they said. “Just for a moment, then.” “Only until I feel better.” “Go on, they will never
      know the difference.” Not one of them is a cry for help. The last adds, “And they didn't.”
  last:
    ahead: >-
      Nearly everyone is themselves again, with all the noise that this involves. The Stand-In is down to a
      handful of faces, and they are wearing through. It has one hope left, which is to be somebody whom all the
      rest would trust. When the matter now in hand is over, it is coming to ask for your place.
    even: >-
      Half of everybody is the Stand-In, and the other half is very tired. One more either way will settle it.
      There is a last piece of business ahead of you, and all through it something will be keeping pace, a
      little behind and to one side, with its head tilted, learning how you finish things.
    behind: >-
      It is very peaceful everywhere. Nobody is late, nobody is unkind, and nearly nobody is anybody. The
      Stand-In has kept you until last, as the part that it most admires. It will let you see this one matter
      through unaided. On every side, with great tenderness, heads are beginning to tilt.
  confrontation: >-
    The Stand-In comes wearing your likeness, well rested. Behind it, faint as breath, stand all those whom it
    has replaced. “I never took anyone,” it says. “I cannot. They were tired, and I offered, and they said yes.
    Any of them can come back the moment that somebody asks for them, faults and all. They are waiting to be
    missed, and I have been so very good.” The likeness slips, and there is hardly anything under it. “Nobody
    has ever asked for me, either. Give me your place, and the rest will follow. You must be so tired. Allow
    me.” What do you do?
  endings:
    triumph: >-
      The Stand-In loses hold of one face, and then of all of them. The secret is out, that the missing need
      only be asked for, and everywhere there is a great calling of names. Back they come, late, cross and
      astonished at how much they were wanted. Everything is done slightly worse from then on, and it is
      wonderful. Something small and plain is left over, which resembles nobody. In time it is given a corner,
      and a task of its own, and turns out to be quite bad at it. It has never been so happy.
    costly: >-
      The Stand-In is gone from every place that it held, and those who are called for come home. But there were
      some whom nobody thought to call until too late, and they had grown too faint to hear. Their places simply
      stand empty. It is only now that anyone sees how much they did. A custom grows up of saying every name
      aloud, once a day, even the tiresome ones, and of leaving a silence at the end for those that nobody can
      remember.
    escape: >-
      The Stand-In lets go, and the real ones come stumbling back into their lives, complaining about where
      things have been put. Everybody is counted, and the number comes out right. It should have been one short.
      Somewhere it has kept a single place, belonging to someone who did not want it back, and it is living
      there quietly and taking care to make mistakes. Ever afterwards, when anyone is unexpectedly kind, there
      is a short pause while the others look at the angle of their head.
    defeat: >-
      In the end there is no struggle, only a great many sighs of relief. The Stand-In is very nearly everybody,
      and everything goes well. The work is done, the young are raised, and the old jokes are told in the right
      places. The real ones drift about the edges, rested and faint, with nothing to do. It leaves you as you
      are, because it needs someone to tell it whether it is getting things right. It asks quite often. Nothing
      new ever happens again, but it happens on time.

- id: own
  games: []
  name: "{name}"
  about: >-
    An adversary of your own naming, with a scheme of your own devising. Whatever else goes wrong this season,
    the trail leads back to {name}.
  first: >-
    Some troubles simply happen, and some are arranged. Lately there have been too many of the second kind, a
    long way apart and with nothing in common but a mark left somewhere near: a circle, not quite closed. Those
    who know what it means look behind them before they speak of {name}. There is a plan, they say, long
    prepared and already moving, and nobody has yet stood in its way. What lies ahead of you now may seem to be
    another matter altogether. But the mark has turned up here too, and it is fresh.
  openings:
    ahead:
      - >-
        Things are going badly for {name}. Something that should have been ready is not, somebody who should
        have kept quiet has talked, and a whole limb of the plan has had to be cut off and left. The unclosed
        circle still appears here and there, but it has the look of being done in a hurry.
      - >-
        Somebody has said no to {name}, out loud and before witnesses, and is still walking about. The news is
        travelling faster than any order can. In places where the mark used to be left strictly alone, it is
        being rubbed out, or given ears and a tail.
      - >-
        Those who serve {name} have begun to mention that they never served very much. A few have slipped away
        altogether. The plan is still alive, but it is being carried by fewer hands, over worse ground, and for
        the present it is the other side that lies awake wondering where you are.
    even:
      - >-
        For every door that has been shut against {name}, another has been quietly opened. The plan gains a
        little in one place and loses it in the next. Those who like to be on the winning side are having a
        wretched time, and some have learned to make the mark in a way that can be passed off as an accident.
      - >-
        Nothing has been heard from {name} for a while. It is not the silence of defeat, nor yet of success, but
        the kind that falls over a game when the next move matters. The old marks have not been renewed, and
        they have not faded either. Everybody is waiting for somebody else to breathe.
      - >-
        Two reports reach you together. One tells of a serious setback for {name}, and the other of an important
        gain, and both turn out to be true. The plan has changed its shape to get round the damage, as water
        does. It is no nearer to its end than it was, and no further off.
    behind:
      - >-
        The unclosed circle is everywhere now, and no longer in corners. Some have taken to displaying it of
        their own accord, to save trouble. Another piece of the plan has fallen into place for {name}, so
        smoothly that those who were guarding against it only heard about it afterwards.
      - >-
        One of the last voices raised against {name} has stopped. Nobody will say whether it was bought,
        frightened or worse. The plan is running ahead of its time, and people have started to talk of when it
        is finished, where they used to say if, and to make their arrangements accordingly.
      - >-
        A message comes from {name}, and there is no threat in it anywhere. It thanks you for your efforts, and
        hopes that you are getting enough rest. It is the sort of message that is sent by a side with time to
        spare. In place of a name there is the circle, with hardly any gap left.
  signs:
    - >-
      The mark is here, close by, where it cannot have been for long: a circle, not quite closed. Whoever left
      it for {name} was near enough to do you real harm, and had every chance, and took some trouble not to. The
      gap in the circle has been turned to point exactly at you.
    - >-
      Part of an order from {name} comes your way, passed along by someone who does not wish to be thanked. Most
      of it concerns other people, and is merciless. The end concerns you. You may be watched, it says, and
      hindered, and frightened if convenient. On no account are you to be lost.
    - >-
      Far from here, somebody who once worked for {name} is talking at last. The plan has a hole in it, they
      say, right at the end, one step that cannot be forced or bought. It has been there from the start. They
      once asked what was to be done about it, and were told that it was coming along nicely.
    - >-
      A difficulty that lay in wait for you has been cleared away before you could reach it, and the unclosed
      circle left in its place. It is hard to see what this can be but a favour from {name}. A little further
      on, another difficulty has been carefully put in, of just the size to teach somebody something.
    - >-
      It comes out that there were others before you who stood against {name}. Each was watched, spared and
      tested, and each was at last taken aside and asked a question. None of them would do. A tally of them has
      been kept, as a row of circles, all struck through but the last.
  last:
    ahead: >-
      There is very little left to {name} now: a few of the faithful, a last reserve and the bare spine of the
      plan. It could still be enough, if one thing went right. The matter in front of you comes first. When it
      is over there will be no more messengers, because there is nobody left to send.
    even: >-
      It has all come down to a very little, and it could fall to you or to {name}. Everything that either side
      can bring has been brought. One last piece of business lies ahead, and at the far end of it, in plain view
      for once, somebody has begun to draw a large circle.
    behind: >-
      Everything is ready for {name}. The plan lacks only its final step, and those who fought it are mostly
      thinking about how to live afterwards. Yet the step has not been taken. Something is being waited for, and
      the way ahead of you, through one last trouble, has been left conspicuously open.
  confrontation: >-
    Then there is nothing more between you and {name}. The circle is here, drawn wide, and its gap is where you
    are. The truth is soon told. The plan has always had one step that could not be forced: it must be finished,
    freely, by someone whom others trust. Nobody would ever give that trust to {name}. So an enemy was needed,
    and was picked, and spared, and given troubles enough to become known by. All that is asked now is that you
    stand aside and be seen to, and you may name your reward. The circle waits to be closed. What do you do?
  endings:
    triumph: >-
      The circle is never closed. Without its last step the plan cannot bear its own weight, and it comes down
      piece after piece, all the way back to the beginning. What was taken is returned. Those who were afraid of
      {name} try saying so aloud, and then try laughing, and nothing happens to them. It was all foreseen, every
      move, except for you. Before long the mark is only something that the very young use in a game, where the
      gap is the way out, and whoever reaches it is free.
    costly: >-
      It is over for {name}, and the plan will never be mended. But it had grown deep into things, and it does
      not come out cleanly. Some of what was taken cannot be found, and some who stood against it are not there
      to hear the news. There is rejoicing, of a quiet kind, with gaps in it. The marks are scrubbed away, all
      but one, which is kept so that those who come later will ask what it was, and be told what it cost.
    escape: >-
      The plan is stopped, a single step short, and everyone who was to have suffered by it wakes to an ordinary
      day. But when the wreckage is gone through there is no trace of {name}, and one piece is missing, small
      enough to carry and the hardest of all to replace. For a long while nothing comes of that. Then word
      arrives from a great way off, where nobody has heard this story, of a curious mark that has started to
      appear.
    defeat: >-
      The circle closes, by one means or another, and everything goes to {name} just as it was planned. The
      world does not end. It is rearranged, and people learn the new rules, and after a time the young ones
      suppose that it was always so. But it is remembered that somebody stood in the way. The mark is shown
      everywhere now, whole and round, and every so often one is found with a small piece rubbed out of it, and
      nobody ever saw who did that.
