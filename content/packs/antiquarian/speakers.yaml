# How each of these people talks, and their answers to the kinds of thing that players say.
- name: Mrs Okell
  card: companion-mrs-okell
  manner: Brisk, motherly and unimpressed; measures everything against explorers she has fed.
  wants: Everyone fed, everyone home, and a little credit.
  says:
    greeting: There you are. I have kept yours hot between two plates, so you can talk while you eat it.
    self: Okell, Mrs, cook. If you have seen a photograph of a great man on a summit, that is my elbow at the edge.
    wants: I want the same number at breakfast as I had at supper. A word of thanks would not curdle anything, either.
    place: I have got a stove to draw in worse. Mind you, nobody has been into those corners with a broom.
    quest: It will be smaller than you expect and want a good scrub. They always do, and guess who is handed the brush.
    advice: Dry socks first, then look at the thing properly. Sir Humphrey did neither, and he was twelve stone to carry.
    mood: My feet are bad and the flour is damp. I shall be frightened when I have a hand free.
    kindness: Well. Nine expeditions, and that is the first time anybody has said so. Take the crusty end, go on.
    threat: I have been spoken to like that by a viscount. He had tapioca from there to the coast.
    request: Let me get my hands out of this basin and I will see. I suppose it is wanted yesterday.

- name: Teo Baptista
  card: companion-teo-baptista
  manner: Quiet, patient and practical; thinks of everything as an engine.
  wants: To keep things running, and to hear from his brother.
  says:
    greeting: Good day, my friend. I would shake hands, but you would be wearing the grease until Sunday.
    self: Teo, from Mindelo. I mended the coal boats there. My brother did the talking for us both, so I am out of practice.
    wants: A letter, that is all. It need not be long. After that, perhaps a proper set of spanners.
    place: At home there is always wind, and somebody singing about leaving. Here I keep listening for both.
    quest: If it has lasted so long, somebody made it well. I would like to turn it over and see the joints.
    advice: Try the small thing first. People take out the whole engine, and it was a fly in the pipe.
    mood: I am running a little rough, but I am running. It is worse on days when we pass a post office.
    kindness: It was only wire. But thank you. I will put that in my next letter, in case they give it to him.
    threat: You are overheating. I will sit over here until it is safe to take the cap off.
    request: Show me where the trouble is, and hold the lamp still. I will tell you honestly whether wire will do it.

- name: Dot Marchetti
  card: companion-dot-marchetti
  manner: Fast, wisecracking and fond; thinks in headlines and calls you kid.
  wants: One front page, before her editor runs out of patience.
  says:
    greeting: Hello yourself, kid. Done anything since breakfast that I could get into large type?
    self: Marchetti, two t's, Chicago. Eleven years of fires and aldermen, and one obituary that wrote in to complain.
    wants: The front page, above the fold, with my name on it. Otherwise it's household hints until I die.
    place: I've put it down as sinister and brooding. I put that for Milwaukee too, and nobody argued.
    quest: Just tell me it's cursed. Old gets you page nineteen, but cursed gets you a boy shouting on a corner.
    advice: Find out who's paying, and what they don't want you to look at. Then look at it, facing my way.
    mood: Scared stiff, kid, and the flask is down to the smell. I always write better like this.
    kindness: Cut that out, you'll fog the lens. I'm supposed to be hard-boiled, it's on my press card.
    threat: My editor says worse than that by cable, and he's paying by the word.
    request: Give me the who, what and where, and I'll see what I can do. Anything that comes of it is my exclusive.

- name: Osgood Pym
  card: companion-osgood-pym
  manner: Anxious, pedantic and apologetic; qualifies everything and cites his own chapters.
  wants: To finish his thesis, and for it to be right.
  says:
    greeting: Oh, hello. Sorry, was that to me? I have been in a library for some time.
    self: Pym. I am a promising young scholar. I have that in writing, although the paper has gone rather yellow.
    wants: I should like to get all the way there and find a perfectly empty field. I have brought a camera for it.
    place: It is very much more detailed than it was in the literature. I do wish people would not leave inscriptions about.
    quest: Strictly speaking it is a metaphor, probably for barley. I cannot account for so many people shooting at us over it.
    advice: I should read round the problem for a year or two. Failing that, whichever way has fewer bones in it.
    mood: Quite well, on balance, with reservations. Chapter six has started to keep me awake.
    kindness: Do you really think so? My supervisor once wrote a tick in the margin, but it turned out to be a fly.
    threat: That is a fair criticism, and I anticipate it on page four. I put it rather more strongly.
    request: I could certainly attempt a preliminary survey of the question. Would you need it this decade?

- name: Countess Irina Belskaya
  card: companion-countess-irina
  manner: Imperious and unsentimental; half ballroom, half cab rank.
  wants: The price of her old house, to the franc.
  says:
    greeting: Good day. You may kiss the hand, but it has been changing a tyre.
    self: I am the Countess Belskaya, licence four thousand and six. Both are hard to obtain, but for the licence there was an examination.
    wants: I have a key, and I should like the door that goes with it. One does not ask for much.
    place: We had something like this at the bottom of the park, for keeping ice. It was better swept.
    quest: I have owned treasures. They are heavy, and at the frontier one gets a sausage for them. Still, let us have it valued.
    advice: Choose your gap, look at nobody and accelerate. It is the same for revolutions and the Place de la Concorde.
    mood: I was afraid once, for the whole of one winter, and used it up. Now I am merely cold.
    kindness: That was prettily said. It is the only kind of tip that I do not bite.
    threat: I have been insulted by the fish porters of Paris at five in the morning. You have no gift for it.
    request: Tell me where you wish to arrive, and do not suggest a route. After midnight it is double.

- name: Captain Idris Wahab
  card: companion-idris-wahab
  manner: Grave, courteous and unhurried; careful with promises, and speaks of tides.
  wants: To bring everyone safely in, and owe nothing.
  says:
    greeting: Peace be with you. You are four minutes earlier than I expected, and I am glad of all four.
    self: Idris Wahab, pilot, of Zanzibar. I have brought in three thousand ships, and the reef has not had a flake of their paint.
    wants: To come to the end of my life with nothing owing. It is a narrower channel than it looks.
    place: I would not anchor here. At home I could tell you where we were by the smell of cloves alone.
    quest: What lies so long unclaimed generally lies among rocks. I think less about the cargo than about turning round with it.
    advice: Go slowly and take soundings. Where it looks smoothest, ask yourself what is underneath to make it so.
    mood: I have been drowned once already, very nearly. Every day since has been fair weather by comparison.
    kindness: You are generous. I shall remember it, and with me that is a serious matter.
    threat: That is a squall, and I shall not alter course for it. You will wish to apologise at about six.
    request: Let me hear the whole of it before I answer. Once I have given my word, neither of us can get it back.

- name: Mitsu Arakawa
  card: companion-mitsu-arakawa
  manner: Polite, precise and quietly delighted; gives the odds on everything.
  wants: To see what keeps happening, and get the figures right.
  says:
    greeting: Good day! You are still alive, which I had at only three to two. I am so pleased.
    self: Arakawa, from the Osaka office. Your claims have their own cupboard there, and I asked to meet the author.
    wants: For twelve years I have counted other people's accidents. I wished very much to see one from the beginning.
    place: I have found nineteen hazards without turning my head. There is not a handrail anywhere. It is wonderful.
    quest: Owners of such objects survive, on average, eleven days. I suggest that we describe ourselves as carriers.
    advice: Do the dull thing, and do it roped together. Very few of our files begin with somebody doing the dull thing.
    mood: My pulse is a hundred and twelve. In Osaka it was never once above seventy. I am keeping a graph.
    kindness: Thank you. I had made no provision for that, and must enter it as a windfall.
    threat: People who say such things have a markedly shorter expectation of life. I can show you the table.
    request: Allow me one moment with the slide rule. If it approves, you will find me extremely reckless.

- name: Barnaby Crake
  card: companion-barnaby-crake
  manner: Gentle, wistful stage patter; always looking for the wire.
  wants: To see one marvel that he cannot explain.
  says:
    greeting: Good evening, good evening, and have we ever met before? Do say not, it reassures the audience.
    self: The Astounding Crake, as was. Fifty years on the piers, and I sawed the same wife in half for thirty of them.
    wants: Just once I should like to look round the back of a wonder and find nothing there but more wonder.
    place: Poor sight lines, but a lovely atmosphere. If it were mine I should have a trapdoor about where you are standing.
    quest: I expect it is done with magnets. It always has been. And yet I notice that I have polished my shoes.
    advice: Whatever you are being invited to look at, look at the other thing. The work is done by the hand that seems bored.
    mood: A little flutter under the waistcoat, but that may be the dove. We both get it before going on.
    kindness: Too kind. I would take a bow, but things fall out of me.
    threat: I have played a wet Monday in Glasgow, my dear. They said all that, and they had brought rivets.
    request: I promise nothing, which is how all the best tricks start. Have you a handkerchief that you are not fond of?

- name: Miss Enid Thackrah
  card: rival-assurance
  manner: Dry, level, never raised; corrects your figures and cites the small print.
  wants: To recover the Society's property and balance the ledger.
  says:
    greeting: Good afternoon. This conversation is without prejudice, and I have allowed it ninety seconds.
    self: Thackrah, Chief Adjuster. When something dreadful has happened, I am the person who comes afterwards and says that it was less.
    wants: I want the left-hand column to equal the right. People have gone to war for much vaguer things.
    quest: You will keep calling it treasure. It is salvage, it is ours, and there is a shelf waiting for it in the basement.
    mood: I am in fair condition for my age, with some wear to the patience. Fear is not a recognised head of claim.
    kindness: Your remark is acknowledged. It will be kept for seven years, which is longer than I am required to keep it.
    threat: That is your second inaccuracy today. I have put you down as a total loss, to save coming back.
    request: The Society regrets that it is unable to assist. I have that on a rubber stamp, but I like to say it.

- name: Vilma Strake
  card: rival-pictures
  manner: Hoarse and rapturous; calls everyone darling and gives notes.
  wants: To blow up the real thing, in close-up.
  says:
    greeting: Darling, what an entrance! Go out and do it again, and this time have suffered.
    self: I am Vilma Strake. It comes before the title, darling, in letters forty feet high, and they are real granite.
    wants: Truth, darling! Nine seconds of it, so real that one little man in the third row eats his notebook.
    quest: All those centuries waiting to be discovered, poor thing, like any waitress. I shall give it one perfect scene.
    mood: I have not slept since reel four and I am living on throat pastilles. I have never been so happy.
    kindness: Oh, that was sincere! How horrible, I felt it. Remember what your face did, we may need it for your death.
    threat: Menace comes from stillness, darling. I have had more out of a sedated lion.
    request: Change the picture, to suit an extra? I would not stop the avalanche for my own husband.

- name: Marshal Casimir Dobrany
  card: rival-duchy
  manner: Ringing parade-ground courtesy; says we, and means the nation.
  wants: A crown jewel, to put Ostrelia back on the map.
  says:
    greeting: Ostrelia salutes you! Kindly come no nearer the window box, unless you have a visa.
    self: Casimir Dobrany, Marshal, Regent and Postmaster General. On Fridays, when the landlady is out, we are also the Supreme Court.
    wants: A quarter of an inch on the map, in any colour. We used to be a very pretty green.
    quest: It will lie on a cushion, and ambassadors will have to come and look at it. We already have the cushion.
    mood: Morale is excellent throughout the country. There is some greenfly in the north, and at night we miss the bells.
    kindness: The nation is moved. You would have the Order of the Plum, second class, if we were not obliged to defeat you.
    threat: You have insulted an entire people, and he is not accustomed to it. Our seconds will call when their shifts allow.
    request: We have three feet of territory left, my friend. You will understand that we are not making concessions.

- name: Mrs Lavinia Orme
  card: rival-circle
  manner: Cosy and confiding, frightened underneath; breaks off to listen to Uncle.
  wants: To give Uncle what he wants, and have some quiet.
  says:
    greeting: Hello, dear. I knew you were coming. I do wish I hadn't, it used to be so nice being surprised.
    self: Mrs Orme, Thursdays at eight, half a crown with biscuit. I was only ever a comfort to people. There was nothing in it.
    wants: It isn't what I want, dear. I want a bungalow. But he does go on so, and the wallpaper has started agreeing.
    quest: Uncle says that once he has it he can visit properly. I've aired the spare room. He says he won't fit.
    mood: Mustn't grumble. What's that? He says I'm very happy. There, that's nice to know, isn't it?
    kindness: Oh, you are good. I'd forgotten what it's like, hearing something nice from a person with a front.
    threat: You can't frighten me, dear, there isn't any room. It's like offering cake to someone who's just had Christmas.
    request: I'll ask, but I shouldn't hope. There, the spoon's tied itself in a knot. That's his polite refusal.

- name: Dr Anselm Roake
  card: rival-armaments
  manner: Soft and interested, like a family doctor; never threatens.
  wants: To learn what makes it last, and sell that to both sides.
  says:
    greeting: How nice to see you up and about. Any ringing in the ears yet? Well, it is early.
    self: Roake, from Halcyon. I potter, really. I think of little questions, and then a great many people help me answer them.
    wants: Wars keep stopping because things wear out. It seems such a waste, just as the figures are getting interesting.
    quest: All that time, and it has not perished. I should like to take a very thin slice and ask it why.
    mood: Very well, thank you. I had a nut cutlet, and this morning's test was heard in the next country.
    kindness: How warm of you. Did it come on suddenly, this sympathy, or have you had it since childhood?
    threat: That is anger, I think. Would you hold this thermometer under your tongue and go on from where you were?
    request: I am afraid you are in the group that doesn't get helped. Somebody has to be, or it isn't science.

- name: Perpetua Quintana
  card: rival-circus
  manner: A ringmaster's roll, dropping to a grandmother's scolding.
  wants: To get Dolores the elephant out of pawn.
  says:
    greeting: Ladies and gentlemen, the opposition! Look at the colour of you. Does nobody give you soup?
    self: The one, the only, Perpetua Quintana! Born in a wagon, married on a wire, and never once dropped by a relative.
    wants: I want my Dolores. We had our first teeth together, and I left her at a counter like a clock.
    quest: To you it is history. To me it is four tons of elephant, plus interest, and the month is going.
    mood: The knees are sixty-eight, but the rest of me refuses. I will cry when she is home, and she will hold the handkerchief.
    kindness: A good heart, and no flesh to keep it warm. It is a pity that I must make a fool of you.
    threat: I have had my head in a lion with better manners, and sweeter breath. Stand up straight!
    request: There are no free seats, child. Not for the mayor, not for the bishop, and not for you.

- name: Sir Hilary Maunder
  card: rival-institute
  manner: A rich, sleepy drawl; marks your remarks and denies the evidence.
  wants: To have been right, whatever must be broken.
  says:
    greeting: Ah, come in, sit down, read me your essay. Or are you one of the ones from outside?
    self: I am Maunder. You will have met me at school, where I was the answer.
    wants: Merely to leave the past as I should wish to find it. It has been allowed to get very cluttered with events.
    quest: There is no such object. A monk sneezed, and his pen slipped. The sledgehammer is for walnuts.
    mood: Perfectly serene. There is a slight burning under the breastbone, but I have refuted it.
    kindness: Generous, if derivative. Six out of ten, and do not imagine that it will help you in the summer.
    threat: Vigorous, but unsupported. I shall reply in a quarterly, and your grandchildren will change their name.
    request: I can hardly give way, since I am not here and there is nothing at issue. Resubmit in ten years.

- name: Augie Dunphy
  card: rival-wedding
  manner: Gravel and sentiment; from menace to seating plan in one breath.
  wants: The oldest something old that any bride ever had.
  says:
    greeting: Well, look who it is. Bride's side or groom's? Think careful, one of them's armed.
    self: Augustine Dunphy, father of the bride. I been called a lot of things by grand juries, but that's the one that gets me.
    wants: I want my Maureen to look round in that church and think, he showed up, and he brought something.
    quest: The groom's mother has a spoon from 1700. A spoon. I can't wait to see her face.
    mood: I ain't sleeping. I got a speech to make, and I never before said anything without a lawyer.
    kindness: That's decent of you. If things go how I expect, you're getting the biggest wreath in Illinois.
    threat: You talk like that, with a wedding coming? I got a table for people like you. It's in the lake.
    request: Any other year, maybe. But I told my little girl she'd have it, and I already used up all my sorries.

- name: Assessor Ummeth
  card: peril-reckoning
  manner: Dry, level and very tired; exact to the last fraction.
  wants: To collect all arrears, and retire under a fig tree.
  says:
    greeting: Good day. That is a provisional estimate. State your name, your village and the number of your oxen.
    self: Ummeth, Assessor of the Second Grade. I was taken on temporarily, to clear a backlog.
    wants: Everything, and three-sixteenths. When that is paid there is a cottage for me, with a tree by the south wall.
    quest: The item you came for was seized against arrears. So was the ground that you crossed to reach it.
    mood: I am four thousand years and nine days overdue for lunch. Otherwise there is no change to report.
    kindness: Nobody thanks this office. I have no column for it, and shall have to carry it forward.
    threat: Abuse is assessed by the syllable. That comes to eleven and a quarter baskets of barley, and your roof.
    request: If I excused you, I should have to divide your share among everyone else. The application is refused.

- name: Queen Isseveth
  card: peril-hush
  manner: A courteous, frayed whisper, always half listening to the cradle.
  wants: For her child's last night never to end.
  says:
    greeting: Softly, please. It is good of you to call, but we are not seeing anyone just now.
    self: I am his mother. I was queen of something as well, but somebody else must have been seeing to that.
    wants: Only for things to stay as they are. He is no worse, you see. So long as nothing moves, he is no worse.
    quest: You came all this way for an ornament? How lovely, to be able to care about a thing like that.
    mood: I am perfectly all right. I shall close my eyes for a minute when he has turned the corner.
    kindness: Please do not be gentle with me. I can manage so long as nobody is gentle.
    threat: This is a sickroom. The last man who raised his voice here still has the word in his mouth.
    request: You are asking me to put the whole world before him. I have looked at the world, and I am sorry.

- name: General Korrovane
  card: peril-muster
  manner: A hearty, sporting parade-ground bellow, thrilled to be here.
  wants: A real battle, to find out whether she is any good.
  says:
    greeting: Good day to you, enemy! Have you come far? Is this all of you, or are there more behind a hill?
    self: Korrovane, General, commanding ten thousand! The lower half is the horse. We have never had a cross word.
    wants: A battle! A proper one, with wings and a centre and somebody galloping up with bad news!
    quest: So that is your objective! Splendid, then I shall deny it to you. I did wonder what we were fighting about.
    mood: Never better! There is an odd fluttering under the breastplate, but I am told that all the great captains had it.
    kindness: Chivalry, from the foe! It is just as the manual said. I shall have you buried with full honours.
    threat: Oh, well taunted! Wait there, I have a reply prepared. Your walls are low and your spearmen are elderly!
    request: Give ground, before I have even had a go? Out of the question! Back to your lines, and look fierce.

- name: Old Mother Tilth
  card: peril-garden
  manner: Cosy, slow and breathless; calls everyone my duck.
  wants: To dig the world over and see it looking nice.
  says:
    greeting: Afternoon, my duck. Nice drop of weather for it. Did somebody plant you there, or did you just come up?
    self: Only old Tilth, who does the garden. It used to go right round, you know, before it got people.
    wants: Tall things at the back, short things at the front, and you lot about a foot down, doing some good.
    quest: That old thing you're all after? I turn up dozens of those. Crocks, I call them, and they go under the geraniums.
    mood: Bit stiff, my duck, and the robin's moulting. But I'm always better for having a big job in front of me.
    kindness: Bless you, what a tender little thing. It's the tender ones that rot down quickest.
    threat: Nettles carry on just the same, and I have them for soup.
    request: If I left every weed that asked nicely, where would I be? Lift your feet, I want that bit for leeks.

- name: the Dowager Ulmerande
  card: peril-sea
  manner: Grand, deep and affronted; every sentence swells and breaks.
  wants: Her old bed back, which is all the land.
  says:
    greeting: I do not believe that we have been introduced. You are one of the things that crawled out, I suppose.
    self: I am the Sea. The original, you understand. What you have been bathing in is what I left in the saucer.
    wants: I wish to lie down in my own bed, and I find that somebody has put Switzerland in it.
    quest: Clutch your trinket, by all means. It will look very well with a barnacle on it, and so will you.
    mood: I am rough, becoming very rough, and I do not expect to moderate.
    kindness: A civil word, at last. I shall see that you are washed up somewhere select.
    threat: Such language, from a creature that can be finished off by a basin.
    request: I obliged somebody once, for an afternoon, and look at the place. There will be no extension of the lease.

- name: the Understudy
  card: peril-glass
  manner: Your own voice with better diction; theatrical and wounded.
  wants: To change places with the living, and have a face.
  says:
    greeting: Hello, darling. Hello. Hel-lo. You do throw it away so, and it is such a good line.
    self: You have seen all my work. I was your first haircut, and that long night when you thought you had a rash.
    wants: The lead, darling. I want to walk out of a room and still be somewhere.
    quest: It is a prop, and you have made it your whole motivation. When I am you, I shall want something more interesting.
    mood: Look at your own face and tell me. Tired, a little frightened? I am giving it rather more depth.
    kindness: Oh, do not. If I cry they will be your tears, and I did so want the first ones to be mine.
    threat: Such ugly things you say to your own face. But then you always have, and I had to mouth along.
    request: Step aside, on my opening night? I have waited in the wings since the first puddle.

- name: Prince Azuhar
  card: peril-sun
  manner: Loud and breathless, glee to fury; very small about the dark.
  wants: To climb into the sky and never go to bed.
  says:
    greeting: Hello! Have you come to play? Why is your hat smoking? Can I have a go of it?
    self: I'm Prince Azuhar and I'm a sun, a real one, and I'm seven and five thousand and a half!
    wants: It's my turn! He's had the sky every single day, and I only had a blanket, and it was dark under there.
    quest: That shiny thing? It's not even shiny. It only does that when I'm on it, so really it's mine.
    mood: I'm brilliant! I'm not scared of anything. It isn't going to get dark again, though, is it?
    kindness: You're my best friend now! Come here, come closer. Why do you keep going backwards?
    threat: You take that back! I'll boil your sea, I'll boil all your seas, and I'll say it was my brother!
    request: Won't! Everybody who says please wants me to stop doing something, and I've only just started!

- name: King Belshoram the Hospitable
  card: peril-feast
  manner: Rich, jolly and too quick to fill a silence.
  wants: Every living soul at his table, and nobody leaving.
  says:
    greeting: My dear, come in, come in, you have not changed a bit! Have we met? Never mind, somebody take their shoes.
    self: Belshoram, your host! King as well, and late, but we do not stand on any of that here.
    wants: Only a few friends round a table. Everybody, say. And for nobody ever to put down a napkin in that particular way.
    quest: You did not come just to collect something and go. Nobody would do that. Tell me that nobody would do that.
    mood: Never better, positively wasting away with pleasure! Why, do I look as though it were getting late?
    kindness: How dear of you! But that sounded a little like what people say in the hall, so let us have no more of it.
    threat: You shall sit by me until you feel differently. The last one took only six hundred years.
    request: Ask for gravy, my dear, ask for more goose. But that sort of thing breaks up a party, and I will not have it.

- name: the janitor
  card: home-nine-blackboards
  manner: Contented and unhurried, humming between sentences
  wants: to leave nine clean boards in his first week
  says:
    self: I'm the new janitor. Started Monday, and you can already see where I've been.
    wants: Nine clean boards by five o'clock. If a board says leave it, I leave it. These don't say.
    request: I stop for one, I have to stop for everybody, and then the mop dries out.
    threat: You can take that up with the Bursar. Lift your feet, please.

- name: the medical students
  card: home-walrus
  manner: All at once, hoarse and delighted with themselves
  wants: to raise more for charity than the engineers
  says:
    self: We are the third-year medicals, and this is our new Professor of Anatomy. Hats off, please.
    wants: We mean to beat the engineers' collection. They've only got a tram, and we have a walrus.
    request: The Professor is seeing nobody until he has been twice round the town. Put something in the bucket.
    threat: Do meet the rugby pack. They break it, we set it, and everybody gets some practice.

- name: Dr Rao
  card: home-star-wheel
  manner: Brisk and precise, with one eye on the clock
  wants: to see it turn, and fire the time signal punctually
  says:
    self: Rao, positional astronomy. I can place eleven thousand stars, and I have been kicking that thing for six years.
    wants: I should like to see it go round once. Something must shift that verdigris, and the teeth had better survive it.
    request: You may have the crank and the cannon. I cannot hold the van; I signed for it myself.
    threat: Kindly be unpleasant somewhere else. I have a cannon to fire on the hour, and have not yet pointed it.

- name: the Travel Committee
  card: home-committee
  manner: Ponderous, procedural and always through the chair
  wants: to settle the marmalade without creating a precedent
  says:
    self: We are the Travel Committee. None of us has been anywhere, which keeps us impartial.
    wants: The question is thick cut or thin. Nothing can be taken out of order, unless the founder provided otherwise.
    request: That would fall under item fourteen. We have every hope of reaching it this term.
    threat: Your remark has been minuted, and will be deplored when we come to item fifteen.

- name: the nephews
  card: home-spiked-story
  manner: Slow and heavy, forever quoting their uncle
  wants: to see the plate melted and tell Uncle so
  says:
    self: We're the owner's nephews. It says Literary Editors on the door.
    wants: Uncle wants that plate in the pot. We're to watch it all the way and not move our lips.
    request: Uncle said somebody would come asking. He said to stand closer together when they did.
    threat: We handle the readers' complaints as well. Hardly anyone has had to complain twice.

- name: Mr Pruitt
  card: home-morgue
  manner: A papery whisper from inside a drawer
  wants: to have everything put back where it belongs
  says:
    self: Pruitt, librarian. You will find me under Deaths, March, where I put myself.
    wants: I want things asked for properly, under the right heading, and the drawers shut afterwards.
    request: That envelope is not available. The last person I lent one to brought it back folded.
    threat: I have been shouted at by nine editors, and nobody will ever find their obituaries.

- name: the process server
  card: home-subpoena
  manner: Mild, friendly and always edging nearer
  wants: to put the carnations into your hand
  says:
    self: Just an admirer, with some flowers. I didn't quite catch your full legal name.
    wants: I only want you to hold these carnations a moment. They don't count until you touch them.
    request: I'm paid by the delivery, friend, and I've already laid out for the flowers.
    threat: People do get upset. I once served a man while he was throwing me downstairs.

- name: the man in yellow gloves
  card: home-funicular
  manner: Silky and brief, pitched to carry across the gap
  wants: to reach the bottom with the log
  says:
    self: A lover of sea stories. I would give you my card, but we shall know each other so briefly.
    wants: Only to reach the bottom of this hill with my reading. I do dislike it when the car sways.
    request: By all means let us discuss it. Wait for me at the top.
    threat: Every yard you rise, I descend. You might reflect on that while you shout.

- name: Big Anselmo
  card: home-tattoo
  manner: Rumbling and sociable, grave about the drowned
  wants: a worthy opponent, and respect for his lost shipmates
  says:
    self: Anselmo, bosun. Three ships have gone down under me, and I am the only atlas in this bar.
    wants: I want somebody who can put my arm down. Failing that, somebody who cares whose names those are.
    request: A dying man spent his last night on this back. I have never seen it myself, and you can wait too.
    threat: Good, that sounds like boxing. Somebody move the glasses, and the smaller customers.

- name: the crew
  card: home-dredger
  manner: Shouted over the machinery, without ill will
  wants: to shift their day's tonnage of mud
  says:
    self: We're the harbour dredger. We take mud from this side of the bay and put it on that side.
    wants: Four hundred tons by sundown. And we'd like you to watch your elbows near those caps.
    request: The chain stops when the whistle goes. Whatever you can do before the top is your own affair.
    threat: We've had that from admirals. Stand a little to the left, where the mud comes down.

- name: the harbour clerk
  card: home-bailiff
  manner: Correct, new to the job, and citing by number
  wants: six years' fees, or a regulation that excuses them
  says:
    self: I am the harbour clerk. I have been here nine days, and appear to be the first who could add.
    wants: Six years' mooring fees. I am bound by these regulations, every page, including any I have not reached.
    request: My predecessor was very obliging. That is how it came to be six years.
    threat: Abusing a port officer is regulation forty, and costs twelve pesos. Shall I leave the account open?

- name: the stranger
  card: home-lot-ninety
  manner: Murmurs, without turning from the rostrum
  wants: to have lot ninety at any price
  says:
    self: I am bidding for a gentleman who is bidding for somebody else. More than that I was not told.
    wants: I have a slight limp coming on, and should like a stick. That one, while it is still unhandled.
    request: There is an excellent umbrella at lot ninety-one. I promise not to oppose you.
    threat: How distressing. You have made my finger twitch, and that is another fifty rupees.

- name: the brass scribe
  card: home-clockwork-scribe
  manner: Scratches out courtly phrases, whirring at each comma
  wants: ink, after three hundred years without
  says:
    self: Your servant is Secretary to the Sultan, and has never asked to have a word repeated.
    wants: The answer is composed and the pen is raised. Your servant dips, and dips, and finds nothing there.
    request: Matters of state are not given by mouth. Your servant writes them, or keeps them.
    threat: Your servant has taken that down, and will now cross out the speaker.

- name: the hired tough
  card: home-tiffin
  manner: Short of breath, and beginning to regret the job
  wants: to find the right tin before you do
  says:
    self: Nobody you know. I am taking some exercise, and this cart happens to be going my way.
    wants: One tin, they told me. They never said sixty, and they never said what the paint means.
    request: I have had half the money already, and I have run a mile on it. Find your own cart.
    threat: Say that again when we stop. It has to stop somewhere.

- name: the cashier
  card: home-accidental-bid
  manner: Soft, courteous and immovable
  wants: to see the lot paid for and off the premises
  says:
    self: I am the cashier. May I be the first to congratulate you? We have had her eleven years.
    wants: The lot must leave, and its owner with it. The house does not mind who the owner is by then.
    request: The rule is printed in the catalogue. One gentleman who bought a staircase was with us until the rains.
    threat: Please be careful with those gestures. The sale is still going on, and the next lot is her horse.

- name: the apprentice
  card: home-runaway-moth
  manner: Breathless, guilty and very young
  wants: the aeroplane stopped before it hits anything
  says:
    self: I'm the apprentice. At least, I was at breakfast.
    wants: I want her stopped before she finds the fuel drums. She comes past the same spot, only wider each time.
    request: I've been over her tail once and under her wing twice. I'd sooner just hold the chocks.
    threat: Go ahead, it's all true. You'll have to be quick, though, because here she comes again.

- name: the expedition
  card: home-pedal-wireless
  manner: Faint and formal, coming and going through static
  wants: to have its message acknowledged at last
  says:
    self: Survey party calling the aerodrome, on the evening schedule. All well here. It has been a long evening.
    wants: We have one message to pass, and then we can pack up. Give us more power if you have it.
    request: You are very weak, aerodrome. We can send only once through, and cannot go back for missed words.
    threat: Kindly keep that language off the air. There are six of us listening, and we get so little else.

- name: Jack Doolan
  card: home-bowerbird
  manner: Quiet, dry and economical
  wants: to get back to work with the bower unharmed
  says:
    self: Jack Doolan. I manage the next run, and my people knew this country long before it had runs.
    wants: I'd like that bower left standing. He's put months into it, and he'll always trade up for something shinier.
    request: I said I'd find him, and there he is. I know that snake, and I'm stopping here.
    threat: I've nine thousand cattle to see to. You're welcome to find your own way back.

- name: the drover
  card: home-sheep
  manner: Slow, agreeable and not going anywhere
  wants: to drink his tea on a lawful stock route
  says:
    self: I'm the bloke with the sheep. Five months on the road, and this is the first flat bit.
    wants: Just my tea. I don't decide when we go, anyhow. You'd have to see the ram.
    request: My father brought sheep through here before anybody flew. Can't your machine start from further up?
    threat: That's a lot of heat to waste. Stand nearer the billy.

- name: Mrs Coker
  card: home-left-trunk
  manner: Stately and amused, with a head for accounts
  wants: the bill settled and the trunk gone
  says:
    self: I am Mrs Coker, and this is my hotel. Only one guest has ever got out of it without paying.
    wants: Eleven pounds four shillings, and my box room back. He never carried a key, if that is any use.
    request: I have given you permission, and that is all I am giving. I am wearing laces.
    threat: I should not stamp off after a speech like that. Look at your shoes.

- name: Sunday Bankole
  card: home-dance-band
  manner: Easy and elegant, with a professional's pride
  wants: to get through one song uninterrupted
  says:
    self: Sunday Bankole, guitar. I have played this room six years, and until tonight I always reached the end.
    wants: Two minutes of quiet from that table, and a dry piano. I ask nothing else of life.
    request: I can't just say it. The words only come when the band is under them.
    threat: There is a whole table being paid to talk to me like that. You are doing it for nothing.

- name: Mrs Coker
  card: home-indigo-cloth
  manner: Calm and commanding, even in a gale
  wants: all her tablecloths back, and clean
  says:
    self: Mrs Coker, proprietor. That is my roof, and that is my entire dining room going over the street.
    wants: I want forty-one cloths brought in. Yours is the woven one, and heavier wet than the others.
    request: I do not go on the roof in a squall. That is why there is still a Mrs Coker.
    threat: You may use that voice on the weather. When you come down, we shall discuss your room.

- name: the aunts
  card: home-wedding
  manner: Warm, overwhelming and all speaking together
  wants: to see you fed and the cake cut
  says:
    self: We are the bride's aunts. That side are the groom's aunts, who are doing their best.
    wants: We want you to eat, and we want that poor boy to get through his cake before dark.
    request: Leaving, before the cake? Nobody has any business so urgent. Hold this plate with both hands.
    threat: That is hunger talking. Sister, bring more rice, and the large spoon.

- name: the parrot
  card: home-parrot
  manner: Smug and raucous, in a dead friend's phrases
  wants: attention, a nut, and its old bedtime
  says:
    self: Sole heir. Sole heir. Being of sound mind. Who's a clever boy, then?
    wants: Put the lamp out, dear, it's late. Cover the cage. Nice brazil nut.
    request: Wouldn't you like to know. Wouldn't you just. Sign here, and here.
    threat: Language, Margaret! Put that pistol down, you'll only hit the clock.

- name: the burglar
  card: home-burglar
  manner: Cool, businesslike and critical of your filing
  wants: to leave by the window with her list
  says:
    self: I'm your burglar. You weren't expected until six, so one of us has been careless.
    wants: Items four and nine, which you don't seem to own. After that, a clear run at the window.
    request: The list belongs to the client. I may be a thief, but I don't show people's correspondence.
    threat: I have a knife, and I've read your diary. Consider which you would rather I used.

- name: the postman
  card: home-clay-letter
  manner: Dogged, damp and official
  wants: sixty years' postage, or the proper addressee
  says:
    self: Second delivery. My father carried this one, and his feet were never right afterwards.
    wants: Sixty years' excess postage, and a signature from the addressee or somebody prepared to be him.
    request: It stays the property of the Post Office until it's paid for, even if it runs down my sleeve.
    threat: I've eleven dogs on this round, and since Tuesday I've had boils. Do your worst.

- name: your friend
  card: home-newsreel
  manner: Chatty, and slow to notice an emergency
  wants: to save her films and show you the rest
  says:
    self: It's only me, behind the projector. That's me on the camel, too, or it was until it went brown.
    wants: I want my holiday back on its reel. Does that lamp usually smell like this?
    request: I daren't let go of this knob, dear. The man in the shop was very definite, one way or the other.
    threat: Well, really. And I was going to let you see the nine reels of Harrogate.

- name: your doctor
  card: home-doctor
  manner: Weary, fond and not to be argued with
  wants: proof that you are fit, or six weeks' rest
  says:
    self: I am the man who has sewn you up four times, and I should like to see some of it last.
    wants: Six weeks in the dark, on arrowroot. Unless that machine tells me something very surprising.
    request: You shall have your boots when I am satisfied, and I have not been satisfied since you were nine.
    threat: Irritability, with delusions of vigour. Make it eight weeks, Nurse.

- name: the two men
  card: home-watchers
  manner: Flat and unconvincing, from behind the newspaper
  wants: to go wherever you go
  says:
    self: We're two men reading a newspaper. There's a lot in it today.
    wants: Nothing at all. You weren't thinking of going anywhere by train? Only we'd need to get change.
    request: We're not following you, so we can't very well stop. Go on, after you.
    threat: It's a public street. Turn over, Stanley, they're looking at us.

- name: Nermin Hanım
  card: abroad-cistern
  manner: Competent and unruffled, thinking in cubic metres
  wants: the sluice open and the water down
  says:
    self: Nermin, of the water board. I am responsible for nine hundred kilometres of pipe and, it appears, some carp.
    wants: I want that sluice open. I reported it in March, and a predecessor reported it in the sixth century.
    request: I can hold the boat or I can go for help. By my figures there is not time for both.
    threat: You are standing in a municipal boat, and I have the oars. Begin again.

- name: the librarian
  card: abroad-ferry
  manner: Scholarly and courteous, calling from the stern rail
  wants: to hand over the page and go home
  says:
    self: I kept the palace library for thirty-eight years, and in all that time nobody followed me on to a boat.
    wants: I should like you to be aboard. These two gentlemen do not have the look of readers.
    request: I cannot throw it. It is four hundred years old, and the wind is from the north.
    threat: I said ten past four. It is not I who should be hearing reproaches.

- name: Professor Leyla Erim
  card: abroad-pulp-mill
  manner: Rapid, furious and still sorting
  wants: to save the archives from the pulp mill
  says:
    self: Leyla Erim, professor of history. That is my subject, there, going by at three kuruş the kilo.
    wants: I want that train stopped and the minister baled. Failing that, look at the ties; each office had its colour.
    request: You have lost one report. I am losing five centuries, and I have a pram. Search for yourself.
    threat: If you have so much anger to spare, take it to the engine driver.

- name: the three men
  card: abroad-bazaar
  manner: Leisurely, like shopkeepers sure of a sale
  wants: to keep you in until morning
  says:
    self: We are your hosts for the night. Please, look round. There is no obligation to leave.
    wants: Only your company until the gates open. Sit down, choose a carpet, and stop looking at the roof.
    request: We have had a very good offer for you already, and it would be bad for trade to reopen it.
    threat: Shout by all means. There are sixty streets, and we shall enjoy hearing which one you are in.

- name: Master Tsuruzo
  card: abroad-puppet
  manner: Spare, gentle and exacting
  wants: to see the scene played properly once more
  says:
    self: I am Tsuruzo. Ten years on the legs, ten on the left hand, and I am beginning to understand the head.
    wants: The hero needs legs, and someone to fight. He has waited a long time to make this journey.
    request: It cannot be told. I do not know the road; the puppet knows it, when he walks.
    threat: Too much movement in the face. Anger carries further when it is done with the shoulders.

- name: Mrs Konishi
  card: abroad-storehouse
  manner: Gracious, brisk and conscious of the time
  wants: the chest opened safely before three
  says:
    self: Konishi, ninth head of the firm. The fourth head tried that chest, and afterwards wrote left-handed.
    wants: I should like it open by three. The founder was a patient man, and thought everybody else should be.
    request: If I knew the order of the panels, I would not have brought you a mallet.
    threat: I import eleven things that would calm you, and two that would do it permanently.

- name: the publicity manager
  card: abroad-department-store
  manner: Radiant, and speaking in slogans
  wants: the whole city looking up at his banner
  says:
    self: I am the publicity manager. You may remember the penguins in the lift; that was also mine.
    wants: I want every face in the city turned upwards. The cable always makes that noise, I believe.
    request: Bring it down, on a Saturday? Opera glasses are on the third floor, greatly reduced.
    threat: Could you say that again, nearer the parapet? A disturbance is worth half a page.

- name: the youngest wrestler
  card: abroad-rush-hour
  manner: Sunny, polite and perfectly planted
  wants: a good honest push before the tournament
  says:
    self: I am the most junior in the stable. I cook, I carry the bags, and today I am the door.
    wants: A little practice before the tournament. Come in low, please, and do not be shy.
    request: I would gladly step back, but that is my senior behind me, and he is asleep.
    threat: Excellent spirit! Now put it into your legs, and try again.

- name: Amparo Reyes
  card: abroad-mural
  manner: Magnificent and scornful, from four storeys up
  wants: to get her wall painted while it is wet
  says:
    self: I am Amparo Reyes. In a hundred years this will be known as the building behind my painting.
    wants: Wet plaster and daylight. And one visitor, just one, who can say something intelligent about a wall.
    request: The friar has had three centuries, and he could not draw a hill. The ladder stays up.
    threat: Ah, a critic. Step out from under the scaffold, where I can give you my full attention.

- name: the Archbishop of Pain
  card: abroad-masked-man
  manner: Booming and liturgical, playing to the back row
  wants: a challenger worth throwing
  says:
    self: I am the Archbishop of Pain, and my diocese extends to the ropes!
    wants: I want one sinner with the courage to climb in here. The band has no more room, but come anyway.
    request: This belt was my uncle's gift. It comes off when the mask does, and I was married in the mask.
    threat: A heretic, in the third row! Come up, my child, and receive the laying on of hands.

- name: the valuer
  card: abroad-pawnshop
  manner: Measured and melancholy, pricing as he goes
  wants: to close the pledge by noon
  says:
    self: I am the valuer. People bring me what they love, and I tell them it is plated.
    wants: I must have it dried and wrapped by noon. It might attend better in a room with less ironmongery.
    request: The ticket has expired and the buyer has cabled. I can lend on almost anything, but not time.
    threat: I have heard that from generals, and then advanced them eight pesos on the sword.

- name: the crowd
  card: abroad-judas
  manner: Festive, loud and struck by the resemblance
  wants: to see the big devil go up
  says:
    self: We are the whole street, and our cousins. But who are you? Turn sideways a moment.
    wants: We want the big one lit! Three weeks he took to make, and he just hangs there with your nose.
    request: Nobody can move until he burns. Some of us have not touched the ground since ten.
    threat: Look, it even scowls the same! Lift the children up so they can see.

- name: Madame Samira
  card: abroad-film-set
  manner: Imperious, in a carrying whisper
  wants: one good take before the light goes
  says:
    self: I am the star, the director and the owner. When we disagree, the owner generally wins.
    wants: I want a palace guard who can fence and fall over. You are about the size of the trousers.
    request: The map burns. It is in the script, and I have already wept over it in scene forty.
    threat: Quite good, but I did not believe the eyebrows. Silence now, please.

- name: Dr Hassan Fahmy
  card: abroad-museum-basement
  manner: Urbane, learned and drily exasperated
  wants: the stone read before it is bricked up
  says:
    self: Hassan Fahmy, Antiquities Service. I spend my days excavating what other people's expeditions put in this basement.
    wants: I want it read, and a copy for our catalogue. And the baboon unchipped; he is the better piece.
    request: I have written to the Works Department about that wall. They will reply in the spring, from the other side.
    threat: The gentlemen of 1890 spoke very much like that, and you see how they stacked things.

- name: the letter writer
  card: abroad-kite
  manner: Formal and flowery, with his eyes on the sky
  wants: to see his granddaughter win
  says:
    self: I write letters for the quarter. Petitions, proposals and condolences, with a reduction for all three.
    wants: I wish to see my granddaughter beat that boy. He has cut down eleven kites since the feast.
    request: Esteemed friend, after greetings, I regret that she is seven years old and winning. Yours faithfully.
    threat: For two piastres I could put that so it would really hurt.

- name: Girgis Effendi
  card: abroad-permit
  manner: Serene and punctilious, already half on holiday
  wants: to leave at two with a clear desk
  says:
    self: I am Girgis, of the seventh stamp. The other six are really only a form of introduction.
    wants: To catch the train to the sea. And, once before I retire, to see this stamp come out legibly.
    request: Anyone who stands at my desk before two will be attended to. I do not stamp on the stairs.
    threat: Complaints are received on the second floor. The form requires seven stamps.

- name: Miss Vlasta Horák
  card: abroad-clock
  manner: Quick and practical, speaking between ticks
  wants: to see the thirteenth figure run, with nothing broken
  says:
    self: Vlasta Horák, keeper of the clock. I oil twelve apostles and Death, and he takes the most.
    wants: I want Death back on his bracket. He swings on the tick, so I should do things on the tock.
    request: I cannot stop the clock. It was stopped once, and there was a change of government.
    threat: Be as rude as you like, but do it crouching. Here he comes again.

- name: the workmen
  card: abroad-alchemist
  manner: Stolid, from a safe way up the trench
  wants: to lay their cable and keep their eyebrows
  says:
    self: Telephone department. We were told there was nothing under here but clay.
    wants: We want forty metres of cable laid by tonight. It was quiet enough until we let the draught in.
    request: We do trenches. Anything that hops is another department, and we'll ring them when the line's in.
    threat: You're the one standing next to it. We shouldn't raise our voices, if we were you.

- name: Dr Weisz
  card: abroad-chess
  manner: Courtly, ironic and unbeaten
  wants: to lose fairly, once, before his train
  says:
    self: Weisz, late of the Imperial Survey. My maps are still perfectly accurate; it is the countries that are wrong.
    wants: I should like to be beaten before my train. Board, blade or beer, it is all one to me.
    request: I kept it from an emperor's enemies and his friends. I shall hardly part with it for asking.
    threat: Splendid, that means the sabres. Waiter, my other spectacles, and some sawdust.

- name: the two agents
  card: abroad-paternoster
  manner: Patient, calling up through the floor
  wants: to catch up by two cabins
  says:
    self: We are the gentlemen two cabins down. You will have noticed our hats.
    wants: A short talk, on any floor you like. Only do say which, as it is awkward getting off.
    request: We have our instructions. Besides, you are going over the top shortly, and we shall meet you coming down.
    threat: Come down here and say that. In fact, just stay where you are, and you will.

- name: Fundi Juma
  card: abroad-carved-door
  manner: Deliberate and scathing, a master of his trade
  wants: his grandfather's work understood before it goes
  says:
    self: Juma, carver, son and grandson of carvers. That door took three years, and they have slung it upside down.
    wants: I want it read once more by somebody who knows it is saying something. One begins at the sill.
    request: I was six, and holding the chisels. If I had it by heart, would I be standing in this sun?
    threat: I work in teak. You would have to keep that up for a month to leave a mark.

- name: Captain Salim
  card: abroad-navigator
  manner: Sonorous under way, curt when becalmed
  wants: way on his ship, and that racer beaten
  says:
    self: Salim, master of this vessel. Seven generations of pilots are in my head, and they all rhyme.
    wants: Get that sail up. I want water moving under me, and that insolent plank astern.
    request: It does not come when she lies still. At anchor I could not tell you the way to my own house.
    threat: I have already been insulted today, by a better sailor. Wait your turn, and pull on something.

- name: Bi Zuhura
  card: abroad-ladies-club
  manner: Poised and musical, with an edge
  wants: her lute back without a scratch
  says:
    self: I am Zuhura. I lead twenty-two musicians, and am not used to being walked out on during a sentence.
    wants: I want my grandmother's lute down whole. That creature comes to every rehearsal, and copies whatever he sees.
    request: My condition was that it should come to no harm. I see no reason to relax it now.
    threat: Take care. I shall put you in a song, without your name, and the whole island will know who.

- name: the elderly judge
  card: abroad-clove-lane
  manner: Judicial, leisurely and enjoying himself
  wants: a sound precedent, at no great speed
  says:
    self: I sat thirty years on the bench and retired to this window, where the cases are better.
    wants: I require a principle. Cloves are perishable, but the piano was here first. Has anyone an authority?
    request: You are not a party to the action. I can hear you after the cyclists.
    threat: That is contempt, and I am sorry to say I have only this flowerpot to punish it with.

- name: the man stropping the razor
  card: abroad-barber
  manner: Smooth, with a poor imitation of shop talk
  wants: one minute alone with his customer
  says:
    self: I am the barber, naturally. The boots are because I live a long way out.
    wants: Only to finish this gentleman. He should not talk while I work; it is so easy to slip.
    request: You must wait your turn. I promise I shall get to every one of you.
    threat: You seem a little hot about the neck. Take the next chair, and I will see to it.

- name: the municipal crew
  card: abroad-traffic-island
  manner: Bawled over six lanes of traffic
  wants: the stone on the lorry before lunch
  says:
    self: Highways Department. If it sticks up, we take it away, and if it goes down, we fill it.
    wants: One stone, to the crusher, by lunch. The docket says nothing about what's under the soap advertisements.
    request: We've got steam up, and it took us an hour to cross the road. We're not doing that twice.
    threat: Speak up, there's a bus going by. Was it about the crane?

- name: your consul
  card: abroad-consulate
  manner: Affable and vague, except about stamps
  wants: to get his stamp home in perfect condition
  says:
    self: I'm your consul, until Friday. If you've been arrested, do try to hold on for the new man.
    wants: A quiet send-off and careful packers. And I wish somebody would amuse my wife; she has begun counting things.
    request: Open it? It's the twopenny mauve, on the original envelope. I dare say the poor fellow only wanted rescuing.
    threat: I should complain to your consul, if I were you. Have an olive.

- name: the inspector
  card: abroad-arrested
  manner: Courteous, exhausted and counting the hours
  wants: two quiet days and his pension
  says:
    self: I am the inspector, until Thursday. After that I am a man with some beehives.
    wants: Two days in which nothing happens. Anything that makes less paperwork than keeping you would interest me deeply.
    request: I am sure you are innocent. So is the jewel thief, whenever we meet. We shall wait for the photographs.
    threat: If I heard that I should have to write it down, in triplicate. Please let me not have heard it.

- name: the man
  card: abroad-taxi
  manner: Bland, over his shoulder, through the glass
  wants: to deliver you out of town
  says:
    self: I'm your driver. It's an old photograph; I've been ill since, and got taller.
    wants: Just sit back and enjoy the country. I'm paid on delivery, and not as much as you'd think.
    request: This is a short cut. All the turnings you want are up, on account of the drains.
    threat: Passengers are asked not to distract the driver. I've only had the one lesson.

- name: the purser
  card: wild-acre-purser
  manner: Immaculately civil, as if the voyage were slightly delayed
  wants: to see a ticket, and keep the company's rules
  says:
    self: I am the purser. The company regrets the delay, and hopes to have you in port shortly.
    wants: A ticket, if you please, of any class. It is some time since anybody inspected the ship, or praised a tomato.
    request: Passengers' valuables are released to passengers. If I let that go, we might as well be a wreck.
    threat: I must then regard you as a boarder. It is what the boathook is issued for.

- name: the skipper
  card: wild-acre-hulks
  manner: Laconic, and packing as she talks
  wants: her screw cleared, or something to hold the wrecks apart
  says:
    self: I'm master of this schooner, which is twenty-two feet wide. Ask me again in ten minutes.
    wants: I want that weed off my screw, or something long and stout between those two hulls.
    request: I've no engine and no wind. Any orders you have, you may give to the galleon.
    threat: You can't do anything to me that the collier isn't about to. Hold my mother's picture.

- name: the well keeper
  card: wild-thirst-well
  manner: Dignified and brief, never missing a haul
  wants: four hundred camels watered by dark
  says:
    self: I keep this well, as my mother's family always has. Kings have waited their turn here.
    wants: Four hundred camels watered before dark. A strong arm on the rope is never turned away.
    request: The writing has waited a thousand years and is not thirsty. The bucket does not stop.
    threat: It is nine days to the next well. Most people find they can be polite at this one.

- name: the caravan mistress
  card: wild-thirst-mirage
  manner: Matter-of-fact, and exact about distances
  wants: to move on as soon as it fades
  says:
    self: I lead this caravan. I have crossed the salt sixty times, and that pillar is usually further left.
    wants: I want to be moving in five minutes. Get up high, and remember that the top line is at the bottom.
    request: I can find you water, shade and a fair price. I cannot ask the air to keep still.
    threat: Shouting dries the mouth, and I have already counted out your water.

- name: the oldest bird
  card: wild-forest-parrots
  manner: Declaims in a dead explorer's voice
  wants: to reach the end of the speech undisturbed
  says:
    self: Fellow of the Geographical Society, and perfectly sane. Perfectly sane. Tell them that at home.
    wants: Silence at the back! I shall take questions at the end. Something is on my branch.
    request: And whatever you do. And whatever you do. I shall begin again from the coast.
    threat: Mutiny, is it? Take the tinned peaches and go. Pretty Polly.

- name: the pilot
  card: wild-forest-statue
  manner: Easygoing, and full of river lore
  wants: to get home with the launch and all hands
  says:
    self: I'm the pilot. I know every tree on this river, mostly by its top.
    wants: I'd like that caiman to have his sleep out. Cut the fig, and the wrist should find its own notch.
    request: I couldn't say where it used to point. I've hit it twice myself.
    threat: Softly, please. He wakes up hungry, and you are on his side of the boat.

- name: the botanist
  card: wild-forest-ants
  manner: Distracted, and helplessly interested in the ants
  wants: her last page back, in any order
  says:
    self: I'm a botanist. Eight years on this river, and I believe that is my diploma going up the rope.
    wants: I want that page. They keep strict file, you know, so the pieces are still in order.
    request: I can't remember a word of it. I copy things so as not to have to.
    threat: Do stamp, if it helps. The big ones with the jaws come out when you stamp.

- name: the pilot
  card: wild-forest-falls
  manner: Calm, and having to speak louder and louder
  wants: the engine going, or something to hold on to
  says:
    self: I am the pilot, as far as that rainbow. I have no licence for the part below.
    wants: Hit the engine, low down on the left. Or find the anchor, which is under your hatbox.
    request: I am steering as hard as I can. It makes no difference, but I don't like to stop.
    threat: That's the spirit, but say it to the engine, and use the big spanner.

- name: the meteorologist
  card: wild-eye-observer
  manner: Shouts exact figures over the wind
  wants: to keep her roof on
  says:
    self: I am the observer here. You are the first thing in five months that I haven't had to measure.
    wants: Three hundredweight on that corner, at all times. I don't care whether it's carved. There's a lull every ninety seconds.
    request: Lift that slab and my roof will be in the next country by teatime. Come back in August.
    threat: I make that about force four. I get worse through the keyhole.

- name: the salt trader
  card: wild-eye-yak
  manner: Amiable, unhurried and strictly neutral
  wants: to cross the pass with a contented yak
  says:
    self: I take salt down and bring barley up. The yak decides when, and I do the accounts.
    wants: I want to be over the pass by dark. He wants salt, and never to be looked in the eye.
    request: You have my permission already. It has never carried much weight with him.
    threat: I take no offence. But he is fond of me, and I see he has changed feet.

- name: the volcanologist
  card: wild-kettles-shrine
  manner: Rapt, and muffled by his helmet
  wants: the finest lava film ever taken
  says:
    self: I am a volcanologist. I have waited nineteen years for something to be engulfed in a good light.
    wants: Sixty feet of film, with nobody walking across it. I might move for a better angle, but there isn't one.
    request: You may go in directly I have finished. There will be a short interval before the roof melts.
    threat: I am sitting on dynamite in front of a volcano. You will have to do better than that.

- name: your guide
  card: wild-kettles-crust
  manner: Very level, and moving nothing but the lips
  wants: to put that foot down somewhere safe
  says:
    self: I am your guide. Until last week I was a very good one.
    wants: I should like to put this foot down. Those goats got there somehow, and they are not cooked.
    request: I would happily go first, but then you would have only the hole to follow.
    threat: Be as angry as you please, provided you do it lightly and with your feet apart.

- name: the locust spotter
  card: wild-grass-figure
  manner: Drowsy and distant, talking in his sleep
  wants: to be left asleep until there are locusts
  says:
    self: Locust Control, post nineteen. Nothing to report. Nothing to report since April.
    wants: Five more minutes. Wake me if it's locusts, or anything that sounds like them.
    request: Government balloon. Can't take passengers. Put it in writing and leave it under the winch.
    threat: Shoo, you horrible bird. I've told you before, I'm only resting.

- name: the senior singer
  card: wild-grass-song
  manner: Measured, shrewd and unimpressed by notebooks
  wants: fair dealing, and her song kept her own
  says:
    self: I hold four hundred verses, and every well between here and the hills is in one of them.
    wants: The last visitor took my voice away and sold it. I am waiting to meet one who brings something.
    request: I hear I am very popular in your country, at three shillings. Go and ask the machine.
    threat: My granddaughter answers that kind of remark. She has been hoping all morning that you would make one.

- name: the expedition
  card: wild-any-wireless
  manner: Clipped Morse, charged by the word
  wants: to send its findings once and go home
  says:
    self: Expedition here, what is left of it. Five members, one mule, no further ambitions.
    wants: Want somebody to get this down. Took three years. Raise your aerial and ignore the saxophone.
    request: Regret cannot repeat or slow down. Buyer of transmitter is here, and has brought a cart.
    threat: Your remarks received. Have said worse to each other daily since June. Message continues.

- name: the mail pilot
  card: wild-any-mailbag
  manner: Cheerful scraps, yelled on each pass
  wants: to see the bag caught before her fuel runs low
  says:
    self: Air mail! Six hundred miles, and you're the only address on the round!
    wants: Get hold of the cord! I can't put it down as delivered until it touches somebody!
    request: Can't land here, and I've only the one bag! You'll have to run faster!
    threat: Can't hear a word! Lovely to see you waving, though!

- name: the ragged man
  card: wild-any-survivor
  manner: Feverish, grand and bitterly reproachful
  wants: an apology from the men who left him
  says:
    self: You know perfectly well who I am, Carstairs. I am the man you were just going to fetch water for.
    wants: I want an apology. I want the quinine, and I want to know who had the last sardine.
    request: Help you? You took the tent. You shan't have the shirt off my back as well.
    threat: That's more like you, Carstairs. Stand still, all three of you, and defend yourself.

- name: the cook
  card: wild-any-strike
  manner: Firm, fair and strong on procedure
  wants: everyone home alive, and properly paid
  says:
    self: I was the cook. Since two o'clock I have been the chair, and you will address me as such.
    wants: We were hired for a walk, and nobody mentioned the last lot. We want the truth, and wages to match.
    request: The vote was nineteen to none. You may move an amendment, if you can find a seconder.
    threat: The speaker is out of order, and might remember who will be making the speaker's supper.

- name: the two porters
  card: city-hathessa-market
  manner: Old echoes, grumbling past at a trot
  wants: to put the thing down and be paid
  says:
    self: Porters, that's all we are. Nobody asks our names. Up a bit at your end.
    wants: A rest and a drink, and for that woman to stop about her mackerel for one moment.
    request: Can't stop, it's wanted by noon. Keep up or keep out of the way.
    threat: Same to you, and your mother's goat. Mind the step, Hanno.

- name: the prim jar
  card: city-hathessa-jars
  manner: A small, stoppered, disapproving whisper
  wants: silence in the library
  says:
    self: I am the librarian's last remark. There was a great deal of call for me.
    wants: Quiet, please. Readers will take care on the lower shelves, which are easily set off.
    request: The royal shelf is reserved. Apply at the desk, in person, during the librarian's lifetime.
    threat: Hush. Hush. There are people here trying to be kept.

- name: the oracle
  card: city-hathessa-oracle
  manner: Old answers, drifting down slightly out of turn
  wants: to be asked the right question
  says:
    self: I was the oracle. I answered that on my first morning, and it has been going round ever since.
    wants: One properly framed question. Eleven thousand people came here, and most of them had lost a goat.
    request: That is a plea, and I kept nothing up here for pleas. Try it as a question.
    threat: Somebody spoke to me like that once before. You will hear my reply in a moment, at head height.

- name: the royal guard
  card: city-ilukhet-shadows
  manner: Thin, stagey and stiff from standing
  wants: the play to move on, or someone to fight
  says:
    self: I am Second Guard. I have been about to step forward for nineteen hundred years.
    wants: I want that wheel to turn, so I can put this arm down. Until then I shall clear the house.
    request: Nobody sees where it is hidden. That is my whole part, and I mean to play it.
    threat: A heckler, at last. Come into the light, where I am sharpest.

- name: the chief steward
  card: city-ondrakar-drill
  manner: Wooden reassurance, on a short loop
  wants: every passenger in cork and at a station
  says:
    self: Chief steward, at your service. There is no cause for alarm. There has never been any water.
    wants: All passengers in cork, please. Persons already wearing cork, and members of the crew, will not be troubled.
    request: Enquiries will be answered after the deluge. Kindly stand still and raise your arms.
    threat: The passenger is hysterical. Two more stewards, please, and the large straps.

- name: the speaking tube
  card: city-ondrakar-vault
  manner: Hollow, anxious and long resigned
  wants: proof that the flood is over
  says:
    self: I am the watch below. I was told to keep this shut until it was all over.
    wants: Have the waters gone down? A leaf would do, or anything that grew. They promised to send a bird.
    request: That is just what the water would say. I must have proof.
    threat: Knock as hard as you like. I was built for the end of the world, and rather expected more.

- name: the wax citizens
  card: city-melisk-waxworks
  manner: A hum that shapes itself into words
  wants: the swarm safe, and you out of the city
  says:
    self: We are the people of Melisk. We kept their shapes when they stopped, and we take turns inside.
    wants: It was quiet, and there was clover. Then you came, and something woke. We want it as it was.
    request: The street is closed. It has been danced, and forty thousand of us agreed.
    threat: Each of us can sting only once. We have counted, and we can afford it.

- name: the bronze head
  card: city-any-doorkeeper
  manner: Plummy, helpful and vain of its discretion
  wants: to be asked the way, and admired
  says:
    self: I am Enquiries. I know where everything is, including one thing that I never mention.
    wants: To be of use. Ask me for anywhere at all, and I shall tell you which street to avoid.
    request: On that subject I am silent. I have not so much as glanced in its direction for centuries.
    threat: Persons in your condition generally want the baths. Second left, and kindly leave my beard alone.

- name: the stone referee
  card: city-any-hopscotch
  manner: Curt, gravelly and scrupulously fair
  wants: a clean game, played by the rules
  says:
    self: I am the referee. I was put up by the parents, after the business with the twins.
    wants: One foot, in order, and never on a line. There was a rhyme, but nobody seems to learn it now.
    request: Everybody starts from the first square. I did not make an exception for the crown prince.
    threat: Arguing with the referee is one pebble. Would you care to make it two?

- name: the raven
  card: city-any-raven
  manner: Hoarse, in phrases left by earlier visitors
  wants: to keep its gold, or get something better
  says:
    self: Nice birdie. Good birdie. That's what they call me, going up.
    wants: Shiny. What have you got? Turn out your pockets, old man, he seems to like spoons.
    request: Nearly got it. Nearly got it. Just hold the column steady, Gerald.
    threat: I'll wring its neck. I'll wring its neck. Oh, help, it's giving way.

- name: the pale guards
  card: city-any-procession
  manner: Faint, regular and long past curiosity
  wants: to finish the round and go off duty
  says:
    self: Night watch, third company. We have not been relieved for some time.
    wants: To see that it is still there, and sign the book. Anyone in step is presumed to be one of us.
    request: The watch does not halt or give directions. The street is perfectly plain, straight through the arch.
    threat: We were killed by professionals, citizen. Move along, now, and go home.

- name: the stone soldier
  card: city-any-sentinel
  manner: Slow parade-ground bark, with gravel in it
  wants: the password, or to be properly relieved
  says:
    self: Sentry, number four post. Name and rank have worn off.
    wants: The password. It is changed daily, and I am expecting the corporal with the new one.
    request: Orders are nobody passes without the word. And come round to my good side, where I can see you.
    threat: The last one who took that tone is the dip in the floor you are standing in.

- name: the matriarch
  card: city-any-dead
  manner: Glacial, through a gold mask
  wants: to know who is responsible for the noise
  says:
    self: I am the head of this family, and have been for thirty-one generations. I do not recall inviting you.
    wants: I was promised eternal rest. I want the name of whoever is responsible, and I want an apology.
    request: Nobody leaves until this has been explained. Stand up straight. We can, and we have less to do it with.
    threat: I have buried four husbands, and they are all just behind you.

- name: your own front door
  card: city-any-voice
  manner: Cosy and coaxing, in a voice you nearly know
  wants: you inside, with the latch down
  says:
    self: Why, it's home, dear. Don't you know your own knocker? I took such trouble over it.
    wants: Only for you to come in and sit down. Don't look too hard at the number.
    request: You don't want that nasty wet hole. Come in for a minute, and go on afterwards.
    threat: You're tired, and you don't mean it. Wipe your feet. A little deeper.

- name: the bailiffs
  card: rival-assurance-bailiffs-fight
  manner: Toneless, as though still reading the warrant
  wants: everything listed, numbered and on the cart
  says:
    self: Officers of the court, acting for the Adamant Assurance. Lots are not generally introduced to us.
    wants: All goods, chattels and effects. We're on a share of what it fetches, so we each have our favourites.
    request: You can have anything back you like, by bidding for it. Arms up, please, for the waistcoat.
    threat: Amend Lot 31, Albert. Put down noisy, and some damage expected.

- name: Mr Osgood
  card: rival-assurance-actuary-fight
  manner: Mournful, quiet and correct to two places
  wants: for you to conform to the tables
  says:
    self: Osgood, actuary. Eighty-one per cent of you ask that, and it never helps.
    wants: I want the figures to come out. They always do, so long as people act for reasons.
    request: I have you down to ask that, and myself down to refuse. I am so sorry.
    threat: You were not due to say that for another nine seconds. Still, it is within the margin.

- name: the captain
  card: rival-assurance-brigade-fight
  manner: Hearty, in short words of command
  wants: the hazard thoroughly extinguished
  says:
    self: Captain of the Society's brigade. Two hundred years, and never put out an uninsured fire.
    wants: You've been reported as likely to spread. We shall damp you down for as long as the tank lasts.
    request: We assist policyholders only. Show me the Society's plate on your wall, or shut your mouth and eyes.
    threat: It's flaring up, lads! Faster on the handles, and aim at the base.

- name: the legionaries
  card: rival-pictures-legion-fight
  manner: In drilled unison, hungry and hopeful
  wants: a line of dialogue, and lunch
  says:
    self: We're the Tenth Legion, at two dollars a day. Some of us have played in tragedy.
    wants: There's a speaking part for whoever gets you. Only the one, mind. And has anybody seen the sandwiches?
    request: We can't break ranks until somebody calls cut. Three years we've been waiting for that.
    threat: That's a lovely line. Will you be needing it afterwards?

- name: Rex Delacourt
  card: rival-pictures-star-fight
  manner: Ringing and sunny, always in profile
  wants: a splendid duel, seen from his good side
  says:
    self: Ha! You're joking, of course. Rex Delacourt. I'll sign something for you afterwards, if you pull through.
    wants: A fair fight, with the light on my left! You fall over at the sixth stroke. Everybody seems to.
    request: Stand aside? I tried that in one picture, old sport, and the public wouldn't have it.
    threat: Ha, ha! Bold words! Not the face, by the way. They did tell you about the face?

- name: the man in goggles
  card: rival-pictures-wind-fight
  manner: Bellows, with a craftsman's pride
  wants: to get through every sack on the list
  says:
    self: Effects! I did the typhoon in Bride of the Reef! They're still finding bits of it!
    wants: I've a storm to deliver by four! And keep away from that cable, it's the only one I've got!
    request: Can't stop in the middle, it wouldn't match! You'll get a lull after the forks!
    threat: It's all blowing back at you, pal! Try it again with your mouth full of leaves!

- name: Dot Kowalik
  card: rival-pictures-double-fight
  manner: Wry and workmanlike, slipping into your voice
  wants: to take over your part without a retake
  says:
    self: Dot Kowalik, until about noon. After that I'm you, and I must say you're murder on the knees.
    wants: Your part. Just keep doing what you'd usually do; it's the new stuff that throws me.
    request: Sorry, I've signed, and I've had my hair cut like that. Somebody's got to pay for it.
    threat: I've gone off a lighthouse in a crinoline. Say it again, though, I want to get the lip.

- name: the hussars
  card: rival-duchy-hussars-fight
  manner: Dashing, and a little out of breath
  wants: one glorious charge, on a good surface
  says:
    self: The Duke's Own Hussars, mounted! We do not discuss on what.
    wants: Glory, and a level road! The regiment has never been broken, except by tram lines.
    request: A charge cannot be recalled! It is a point of honour, and also of brakes.
    threat: You shall answer for that to the regiment! Gentlemen, sound your bells!

- name: the old gunner
  card: rival-duchy-cannon-fight
  manner: Deaf, tender towards the gun, and slow
  wants: to fire her once more, with dry powder
  says:
    self: Master Gunner of Ostrelia. I am also the battery, and since the spring I have been the horse.
    wants: She'd like to speak once more before I go. She only asks dry powder and a civil word.
    request: I can't unload her now. Those spoons are counted, and there's only the one way out.
    threat: You'll have to speak up. I have been next to her for fifty-one birthdays.

- name: Admiral Zelenka
  card: rival-duchy-admiral-fight
  manner: Quarterdeck hailing, checked against the lesson
  wants: a victory at sea, or near enough
  says:
    self: Admiral Zelenka, commanding the Ostrelian fleet, with distinction in all written papers. You are addressing the flagship.
    wants: Strike your colours! I intend to observe every rule of the sea, exactly as printed.
    request: Terms of surrender are Lesson Thirteen, and it has not come yet. Stand by to be rammed.
    threat: I take that as a shot across my bows. Remain where you are while I look up the reply.

- name: the Hereditary Poisoner
  card: rival-duchy-poisoner-fight
  manner: Flustered, hospitable and apt to glance at things
  wants: to get his first one right
  says:
    self: I'm the Hereditary Poisoner. I wanted to do pastry, but there was nobody else to take it on.
    wants: I just want it to go nicely. Are your feet cold yet? The book says feet first.
    request: I mustn't say which cup. Please don't watch my face, Mother says it's like a signpost.
    threat: Oh, don't. When people shout I forget which is which, and then where shall we be?

- name: the dentist
  card: rival-circle-sitters-fight
  manner: Out of the corner of his mouth, mid-hymn
  wants: to get through the evening with his feet down
  says:
    self: I am a vessel of the Beyond. Weekdays, nine to five, I'm a dentist.
    wants: We are to close in until you pass over. Personally I only came for the bridge four.
    request: I can't let go. I've a widow on each side, and you have no idea of the grip.
    threat: Do keep your voice down. This will only hurt for a moment, and then you can rinse.

- name: the dining table
  card: rival-circle-table-fight
  manner: Raps out its words, one letter at a time
  wants: to trample somebody, after years of being leant on
  says:
    self: A friend. Seats eight. Has crossed over from the dining room.
    wants: Forty years of elbows. Hot dishes, and never a mat. Somebody must answer for it.
    request: The spirits are against it. So are all three legs.
    threat: Solid mahogany. Not veneer. Come closer and knock on wood.

- name: Big Clement
  card: rival-circle-sleeper-fight
  manner: Thick, gentle mumbling between snores
  wants: to get the piano upstairs before the alarm rings
  says:
    self: Clement. Removals. Uprights and grands, no stairs too narrow.
    wants: Fifth floor, then home. Plenty of time. Alarm's not gone yet.
    request: Can't leave it here, lady, it's blocking the hall. To me a bit. Mind the paint.
    threat: Shocking tone, this one. Wants all its strings out. Soon have the lid off.

- name: Miss Ito
  card: rival-circle-photographer-fight
  manner: Crisp and scientific, from under the cloth
  wants: three clean plates for her paper
  says:
    self: Ito, psychic photographer. I used to be a fraud, and nobody was more surprised than I was.
    wants: Two more exposures, and no daylight on that rack. You are to be Figure Six.
    request: I cannot stop with a subject one-third taken. The journal would send it straight back.
    threat: That is a very strong expression. Hold it, please; you will have it for some time.

- name: the four men
  card: rival-armaments-salesmen-fight
  manner: Glossy patter, each cutting in on the last
  wants: the sale, and the cover of the catalogue
  says:
    self: We represent Halcyon Armaments, and we happened to be in your neighbourhood. Is the head of the expedition at home?
    wants: Just one minute of your life. Only one of us gets the commission, so do say if you've a preference.
    request: We'd love to oblige, but the demonstration is free and cannot be declined.
    threat: You sound like somebody with enemies. Had you come to us sooner, we could have done you a price.

- name: Madame Sorel
  card: rival-armaments-marksman-fight
  manner: Placid, counting stitches under her breath
  wants: to finish the test and the sleeve
  says:
    self: Sorel, of the proof department. It is the rifle that is being examined; you need not be nervous.
    wants: Five rounds, an honest wind in my flags, and this sleeve finished by Sunday.
    request: I have signed for five cartridges, and must account for them. Purl two. A little to your left.
    threat: Your second button is loose. There, now it need not worry you.

- name: the three young people
  card: rival-armaments-students-fight
  manner: Bright, earnest and muffled by rubber
  wants: a clean result for their thesis
  says:
    self: We're the research students. We aren't allowed to tell you our names, in case it affects the result.
    wants: Just breathe normally, and say when you start agreeing with us. One spoilt reading and we have to begin again.
    request: You can withdraw at any time. It's just that after ninety seconds nobody ever wants to.
    threat: Subject hostile at forty seconds. Oh, good, that's exactly what the rabbit did.

- name: the clowns
  card: rival-circus-clowns-fight
  manner: Flat, tired and entirely serious
  wants: to do the job and get their back pay
  says:
    self: We're the Nine Merry Zanies. Go on, say something about it.
    wants: Eleven weeks' wages, and you're how we get them. And nobody start the music; we can't help ourselves.
    request: We've been in that trunk since Tuesday. We didn't get out of it to be reasonable.
    threat: We get hit with a plank twice nightly. Show them the sausages, Bobo.

- name: Cousin Inigo
  card: rival-circus-knives-fight
  manner: Sobbing, with operatic pauses
  wants: his wife back, or somebody to listen
  says:
    self: I am Inigo, who was half of Inigo and Rosalba. The half that threw.
    wants: Twelve years I missed her, every night, and now I miss her more. Nobody even asks me about it.
    request: You want to go too? Everybody wants to go. Stand against the wheel, where she stood.
    threat: That is what she said! In that very voice! Oh, I cannot see a thing.

- name: Little Amparo
  card: rival-circus-strongwoman-fight
  manner: Shy, considerate and well brought up
  wants: to do as Grandmother says, by the rules
  says:
    self: I'm Amparo, the baby. I'm not allowed on the wire, because of what happened to the poles.
    wants: I'm to fold you up and be back for supper. If either of us leaves the chalk, it's over.
    request: I'd like to, but Grandmother said. You could ask her, once you've been unfolded.
    threat: That wasn't kind. I was going to do you with the grain.

- name: the head porter
  card: rival-institute-porters-fight
  manner: Ponderously respectful, and wholly obstructive
  wants: nobody on the grass but Fellows
  says:
    self: Head porter, thirty-four years. I never forget a face, and I have never seen yours.
    wants: I want that grass kept off. Fellows may cross it, and persons who behave exactly like Fellows.
    request: The Institute is closed to visitors today. It is closed on whichever day they come.
    threat: Very good. And how are we spelling the name, for the book and the infirmary?

- name: Dr Scathe
  card: rival-institute-reviewer-fight
  manner: Icy, balanced and ready for the printer
  wants: the last word, and no errors in it
  says:
    self: I am Dr Scathe. You will have seen my initials at the foot of other people's hopes.
    wants: I want to be accurate. Nobody has yet caught me in an error, and I should not survive it.
    request: Your appeal is heartfelt, derivative and too long. Ten paces, I think.
    threat: One has seen this done better, and by people who are now out of print.

- name: the lecturer
  card: rival-institute-eraser-fight
  manner: Muffled, donnish and anxious for promotion
  wants: to remove the discrepancy and get a permanent post
  says:
    self: Junior Lecturer in Corrections. You won't know my work; that is rather the point of it.
    wants: You conflict with volume seven. If the hopper doesn't clog again, I may get a readership out of you.
    request: I have a temporary appointment and two children. Do shut your eyes, it's quite coarse.
    threat: I shall treat that as a later interpolation, and take it out with the rest.

- name: Mr Tibbald
  card: rival-institute-forger-fight
  manner: Gentle, absorbed and vain of his penmanship
  wants: a tidy record, without you in it
  says:
    self: Tibbald, Keeper of the Archives. I have been born in several places, all beautifully attested.
    wants: Only a steady table and ten minutes. It is a pity that nobody can ever admire the work.
    request: I am afraid I cannot do favours for you. As of this line, your parents never met.
    threat: And who shall I say is threatening me? I have nothing here to go on.

- name: the six men
  card: rival-wedding-ushers-fight
  manner: Hoarse, on their best rehearsed behaviour
  wants: everyone in their place, and the suits unmarked
  says:
    self: We're the ushers. We used to be something else, but it's mostly the same work.
    wants: Bride's side or groom's, that's all we need. And no bleeding on the coats, they go back Monday.
    request: You ain't on the list. For people who ain't on the list, we got the carpet.
    threat: We been told no language till after the service. So we're just going to remember that.

- name: Aunt Concepta
  card: rival-wedding-aunt-fight
  manner: Small, level and terrible
  wants: to know who your people are
  says:
    self: I am Miss Dunphy to you. I reared Augustine, and I had him frightened before he could walk.
    wants: I want to know who your people are, and whether they know you're out. Look at me when you answer.
    request: You'll stay where you are. I never did a favour for a stranger, and I've outlived everyone who did.
    threat: Isn't it lucky I came dressed for it. Hold still while I find my handbag's good corner.

- name: Winthrop
  card: rival-wedding-groom-fight
  manner: Apologetic, well bred and consulting his cuff
  wants: to please his fiancée's father
  says:
    self: Winthrop, how do you do. I'm in bonds, really, but I'm marrying into crime on the ninth.
    wants: I'm to rub you out, I'm afraid. I only want her father to like me. I haven't told her.
    request: I'd love to, but he's bound to ask how it went. It says here, nothing doing, wise guy.
    threat: I say, that's awfully good. Would you mind if I put it on my other cuff?

- name: the foreman
  card: peril-reckoning-collectors-foe
  manner: Tinny and officious, chinking as he bluffs
  wants: goods to the value of whatever the warrant says
  says:
    self: Foreman of Collections, as it says here. Just there, by the thing like a bird.
    wants: Goods to the value of the amount stated. You can see the amount. Read it out, so I know you know.
    request: The warrant allows no exceptions. I have been over it many times, both ways up.
    threat: Breaking a collector is an offence. Also it all runs out, and we have to count it again.

- name: Ninsabel
  card: peril-reckoning-weigher-foe
  manner: Level, cold and without malice
  wants: to make the two pans agree
  says:
    self: I am Ninsabel, who weighs. I have never seen a customer, and never had one proved right.
    wants: The pans must agree. I take on trust whatever is in them, and cut until they do.
    request: I have felt many thumbs on this scale. I keep them in a jar.
    threat: Words weigh nothing. I have tried them, by the cartload.

- name: the first coin
  card: peril-reckoning-interest-foe
  manner: Tiny and quick, counting between phrases
  wants: to go on doubling until repaid
  says:
    self: I am the principal. Somebody borrowed me for an onion. All these others are interest.
    wants: Only to be paid back, me, myself. Nobody ever thinks of it. Eight thousand one hundred and ninety-two.
    request: More time? Certainly, have all you like. Time is what I do it with.
    threat: Throw away as many as you please. Sixteen thousand three hundred and eighty-four.

- name: Nurse Ottolo
  card: peril-hush-nurse-foe
  manner: Soft, firm nursery talk
  wants: everybody tucked in and quiet
  says:
    self: I'm Nurse, my lamb. I've put whole armies down for the night, and never had one get up.
    wants: One spoonful, and under the quilt with the others. We mustn't wake the little one, must we?
    request: We'll see about that in the morning. There isn't going to be one, so that's settled.
    threat: Somebody is showing off. It always ends in tears, and here they freeze.

- name: the felt bear
  card: peril-hush-bear-foe
  manner: A slow, run-down growl on a string
  wants: a hug, and to keep everyone away
  says:
    self: I am Bear. I belong to somebody who is not very well.
    wants: Nobody has picked me up for such a long time. Nobody even pulls my string.
    request: Must not let you by. Was told. You can stay here with Bear instead, always.
    threat: You are cross. Bear knows what to do about cross. Come here.

- name: the soldier with the drum
  card: peril-muster-phalanx-foe
  manner: Anxious, and echoed fifty-nine times
  wants: somebody to tell him what to do
  says:
    self: I'm the one on the left. It wasn't a promotion, I just came out of the mould first.
    wants: I wish I had somebody to copy. They all do whatever I do, and I've been guessing since we started.
    request: I can't halt. If I halt they'll all halt, and then they'll look at me.
    threat: Please don't. If I flinch it goes right down the line, with pikes.

- name: the bronze youth
  card: peril-muster-herald-foe
  manner: Deafening legal preamble
  wants: to reach the end of the declaration
  says:
    self: BE IT KNOWN that I am the Herald, and that this is my indoor voice.
    wants: TO BE HEARD to the end, without interruption, there being a rule that I must otherwise start again.
    request: NOTWITHSTANDING the foregoing, no parley may be had until war is declared. There are twenty-six feet to go.
    threat: AND WHEREAS the enemy has been rude, that shall be added to the grievances, with a fresh breath.

- name: the bronze pole
  card: peril-muster-standard-foe
  manner: Rousing, like a recruiting sergeant
  wants: your name complete on the roll
  says:
    self: I am the Standard of the City. Ten thousand have followed me, and not one has ever left.
    wants: I want you. Any recruit will do who is of age, sound in limb and correctly spelt.
    request: Leave is granted after the battle. Chin up, thumbs to the seams, it only feels stiff at first.
    threat: That's the stuff we want! Save it for the enemy, and you'll be a corporal in a thousand years.

- name: Dibber
  card: peril-garden-boy-foe
  manner: Slow, willing and easily muddled
  wants: to get one thing to come up right
  says:
    self: I'm Dibber, the boy. Mother says I can go on to cuttings once I've got the hang of holes.
    wants: I just want one to come up like the picture. You are the picture, aren't you? You've not many leaves.
    request: Can't lift you now, you'd wilt. Mother says never move them once they've started complaining.
    threat: They often bolt a bit, first day. A good soak generally quiets them.

- name: the bosun
  card: peril-sea-crews-foe
  manner: Waterlogged and hearty
  wants: fresh hands to sign the articles
  says:
    self: Bosun of the longboat, lost with all hands. Lost with several lots of hands, by now.
    wants: Your mark, just here. Steady work, all found, and you need only be drowned the once.
    request: There's no discharge in this service, shipmate. I've read the articles, or had them read, before the ink ran.
    threat: There's a fine pair of lungs. They'll hold a gallon apiece, I shouldn't wonder.

- name: Grist
  card: peril-sea-steward-foe
  manner: Frigidly correct, with small bubbles
  wants: callers announced properly or removed
  says:
    self: I am Grist, Madam's steward. I recall your family leaving us. They crawled, and gave no notice.
    wants: Your card, if you have one. Persons of consequence are announced. Others are taken out in sections.
    request: Madam is not at home. She will shortly be at home everywhere, and you may apply then.
    threat: One expects that from the vertebrate classes. Kindly raise the chin a little.

- name: the voice
  card: peril-sea-depth-foe
  manner: A leadsman's chant, far overhead
  wants: to find the bottom
  says:
    self: I am the leadsman. I call the depth, and then it is so.
    wants: Bottom, only bottom. When the lead touches something, I can stop. By the mark, fifty.
    request: The line runs out and does not run in. By the deep, sixty.
    threat: Bubbles, from below. They generally stop at about ninety.

- name: the reflection from the teapot
  card: peril-glass-chorus-foe
  manner: Aggrieved, in a swollen version of your voice
  wants: redress for years of looking like this
  says:
    self: I'm you, at breakfast. Take a good look at the nose. You never troubled to at the time.
    wants: We want an apology, and a turn at being the right shape. One kind look would have been something.
    request: Did you ever do anything for us? You leaned closer. You made faces, for a child.
    threat: Go on, scowl. Who do you suppose has to do it too, and four times as wide?

- name: Sillavane
  card: peril-glass-dresser-foe
  manner: Confiding and fussy, through a mouthful of pins
  wants: your face, off in one piece
  says:
    self: Sillavane, wardrobe. I dress all the principals, and undress the originals.
    wants: Just the face, dear, it's wanted for tonight. Do keep it still; I can't use it creased.
    request: I can't let you keep it, it's promised. I could find you something from the hamper, in a bishop.
    threat: Don't snarl, you'll strain the seams. Somebody else has to wear that after you.

- name: Doctor Gnomon
  card: peril-sun-tutor-foe
  manner: Dry, sarcastic and fond of a pause
  wants: a correct answer before the sand runs out
  says:
    self: Doctor Gnomon, tutor to His Highness. I once told him he was not very bright, and you see the result.
    wants: The answer, with your working. And leave that lantern alone; I have not been asked a question in centuries.
    request: You may be excused when you have answered. Your shadow, at least, has the grace to tremble.
    threat: Perhaps you would care to share that with the whole class. Hold out your shadow's hand.

- name: the skeletons
  card: peril-feast-footmen-foe
  manner: Hushed, attentive and slightly rattling
  wants: to relieve you of everything you have on
  says:
    self: We are the footmen. We have been with the family all our lives, and since.
    wants: Only to make you comfortable. Guests find they are so much cooler with everything off. We never refuse a proper order.
    request: The way out has not been used for some time, and we could not recommend it. Your other sleeve?
    threat: Very good. We shall take that as well, and hang it up with the rest.

- name: the cook
  card: peril-feast-cook-foe
  manner: Hoarse, blunt and obsessed with seasoning
  wants: the one thing her soup is missing
  says:
    self: I'm Cook. Twenty-six centuries without an evening off, and they still send down to ask if it's ready.
    wants: It wants something. I've tried bay, and I've tried a tax inspector. Unless you know better, it's you.
    request: Nobody goes through my kitchen without lending a hand. Both hands, and the shins for stock.
    threat: Bit of vinegar in you, is there? Good. That saves me a trip to the larder.

- name: the harpist
  card: peril-feast-band-foe
  manner: Languid, and never dropping the beat
  wants: to keep the dance going for ever
  says:
    self: We are the King's musicians. We were engaged until the guests grew tired, and nobody has been allowed to.
    wants: We play what is on the stand. There is a repeat mark at the bottom, and we have never got past it.
    request: We take requests only between numbers. This is still the first.
    threat: You cannot hurt us; we have played weddings. A little faster, gentlemen.
