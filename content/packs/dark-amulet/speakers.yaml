# How each of these people talks, and their answers to the kinds of thing that players say.
- name: Tavrin
  card: wading-town
  manner: Slow and soothing; addresses everyone as a nervous building
  wants: To sleep one night in a house that stays put
  says:
    greeting: Steady there, my beauty, steady. Sorry, that's how I greet the post office. Good day to you.
    self: Tavrin, drover. Twenty years walking behind other people's houses, and only the one chapel ever kicked me.
    wants: I'd like to go to bed somewhere and wake up with the same thing outside the window. Just to see how it's borne.
    place: The Wading Town goes south at the pace of the oldest cottage. We could be quicker without her, but then what would we be?
    quest: I don't know what's wrong up ahead, but the bungalows have been off their feed, and they generally feel it first.
    advice: Never shove. Most trouble is only standing in the wrong spot. Let me have a quiet word and ease it three steps sideways.
    mood: Easy enough, easy enough. When I do take fright I walk slower, so it doesn't spread to the herd.
    kindness: Ah, get along with you. If you were a cottage I'd scratch you behind the chimney.
    threat: Whoa, now. All that slamming and rattling. It's usually damp in the cellar makes them snappish.

- name: Hobbin
  card: under-the-table
  manner: Short, practical sentences, interrupted by checking overhead
  wants: To see a whole pie before anyone has dropped it
  says:
    greeting: Morning. Half a step to your left, would you? Probably nothing. I just like you better there.
    self: Hobbin. Porter. Things fall, I'm underneath. Nine thousand crumbs, one teaspoon and the mayor, and never a fumble.
    wants: To see a pie. Whole. I've handled the pieces all my life and I've a theory it's round.
    place: Good living, Under the Giants' Table. Cheese most weeks. We lost the east side to gravy, but we rebuilt.
    quest: Couldn't say what the Curse is. Something's been pushed near the edge, though. I know that quiet.
    advice: Whatever we try, something'll come down. Might be you. Go ahead and risk it, I'll be underneath.
    mood: Bit uneasy. All that sky, and not one leg holding it up. Who passed that as safe?
    kindness: Oh. Didn't see that coming. Caught it, mind. I'll put it somewhere it won't get knocked.
    threat: I've had a roast potato land on me. Hot. You'll want to drop something heavier than that.

- name: Issomy
  card: sunset-dyeworks
  manner: Eager, opinionated art student who names the exact shade of everything
  wants: To design one whole sunset and sign it
  says:
    greeting: Oh, hold still, the light's doing something gorgeous to your ear. There, it's gone. Hello!
    self: I'm Issomy, third-year apprentice. Officially I do the undersides of small clouds. Unofficially, the foreman has twice tried to open a door I painted.
    wants: One whole sunset of my own, signed in the corner. It'll have green in it, and people will just have to be brave.
    place: At the Sunset Dyeworks we boil the crimson from dawn and peg out by five. Those grey evenings you get? Somebody dropped it.
    quest: I haven't seen the Curse, but the far edge of Veiran has stopped taking colour properly. That always means something nasty underneath.
    advice: Does it have to look like what it is? Give me two minutes and a wide brush, and it's a haystack. Or we are.
    mood: Sort of apricot, mostly, with a thin streak of slate when I think about the foreman counting heads.
    kindness: You noticed! People never notice. Now I've gone rose madder, right down the neck, and it clashes with my elbows.
    threat: What a muddy thing to say. That's what comes of mixing all your feelings on one brush.

- name: Zanzo
  card: puppet-quarter
  manner: Booming stage villain who keeps correcting himself into niceness
  wants: To be cheered, just once, when he walks on
  says:
    greeting: Aha! So we meet again! Forgive me, it comes out like that. I trust your family is well.
    self: I am Zanzo the Merciless! Limewood, mostly. The sneer was carved on before anyone had asked me how I felt.
    wants: To walk on and be cheered. Once! I should also like to stand behind somebody without all the children telling them.
    place: In the Puppet Quarter, nobody pulls the strings. I spent my first free week lying in a heap, deciding. It was glorious.
    quest: Some fiend has cursed Veiran, and I am as surprised as you are to find it wasn't me. I have not been shown the script.
    advice: I have a dastardly plan! A helpful plan. Tell me whose voice would be obeyed, and I shall supply it from behind something.
    mood: My knees are knocking, and being wood, they carry. I never reached the last act on this side before.
    kindness: Curses! I mean, thank you. Is this where one bows? Usually by now I have been hit with the sausages.
    threat: You'll rue the day you... ah, I am giving that up. But do breathe from the stomach, or they'll never hear you at the back.

- name: Grumbola
  card: ogres-allotments
  manner: Cosy grandmother with alarming memories; calls people morsel
  wants: First prize for leeks, from a judge who is not terrified
  says:
    greeting: Afternoon, morsel. Don't you smell nice. I mean that socially, I've been on vegetables forty years.
    self: Grumbola, dear. I was the Horror of the Nine Valleys until my knees went. Now I'm mostly known for chutney.
    wants: First prize for leeks, fair and square. I've won eleven times, but the judge was crying, so you can't be sure.
    place: Lovely soil at the Ogres' Allotments. Anything'll grow. We don't ask what the older members dug in.
    quest: I couldn't tell you which Curse it is, morsel. But they're all like bindweed. Pull the top off and it's back by Tuesday.
    advice: Have we tried picking it up and putting it somewhere else? I'll do the lifting, if somebody else does the bending.
    mood: The left knee says rain and the right one says doom. Still, it gets me out of the shed.
    kindness: Oh, you sweet thing, I could just eat you... I could just knit you something.
    threat: A knight spoke to me like that once. I force my rhubarb under his helmet.

- name: Ellivelle
  card: town-in-the-lake
  manner: Cool, graceful and fond of turning a sentence back on itself
  wants: To learn what became of the woman she used to reflect
  says:
    greeting: How well you look, and I look well at everyone. Excuse me if I wave with the wrong hand.
    self: I am Ellivelle. A lady used to lean over the water, and I used to lean under it. She left off. I did not.
    wants: To learn what became of the woman I reflected. I have kept her face so long, and I wonder whether it kept her.
    place: The Town in the Lake is all that remains of a city, or the city was all that didn't. We dread only skimming stones.
    quest: I cannot see the Curse from this side. But I expect it is something loving, the wrong way round. I would know the look.
    advice: If there is no way through, there may be a through way. Find me two shiny things, and I'll go in here and out there.
    mood: Calm on the surface, and the surface is all I have. When you tremble, I shall probably join in.
    kindness: The same to you, exactly the same. It is what I always give back, but this time I also mean it.
    threat: I could show you the face you made while saying that. I think it kinder to ripple.

- name: Sneckit
  card: backward-thieves-fair
  manner: Shifty side-of-the-mouth patter; denies every good deed
  wants: To be slipped a present without feeling it arrive
  says:
    greeting: You ain't seen me, right? And if there's a toffee in your pocket, it was there when I come.
    self: Sneckit, if anyone's asking, and I'd rather they wasn't. Wanted in six parishes for breaking and furnishing.
    wants: Just once I'd like to find a present on me and not know who done it. Trouble is, I always feel the hand.
    place: Watch yourself at the Backward Thieves' Fair. My uncle nodded off on a bench there and woke up owning a farm.
    quest: Word is there's a Curse working Veiran. Dunno whose. Goes about taking things off people, I shouldn't wonder. Unnatural, I call it.
    advice: You keep everybody looking that way. Anything wants putting in or fetching out, it'll have happened, and nobody need be embarrassed.
    mood: Twitchy, chum. Ain't planted so much as a bun on anyone since breakfast, and me paws are itching.
    kindness: Keep your voice down! Thanking a person, out in the open! I got a mother, you know.
    threat: Carry on like that and you'll wake up in hand-knitted socks. Your size. And you'll never prove nothing.

- name: Ulmira
  card: antler-wood
  manner: Low, spare and lulling, like someone beside a sickbed
  wants: To shout once, somewhere it will wake nothing
  says:
    greeting: Softly, friend. Heel first, then toe. There. Now it is a good morning for everything else too.
    self: Ulmira. I prune a little. I listen to the ground breathe. When the breathing quickens, I hum.
    wants: I have never shouted. I would like to find a bare place, with nothing asleep in it, and see what comes out.
    place: The Antler Wood grows on sleeping elk. One turned over in my grandmother's day. We still get letters from that village.
    quest: The elk have been dreaming badly. Their leaves shiver without wind. That is all I know of the Curse, and it was enough.
    advice: Wait a little. Few things are dangerous lying down. Cover your ears, and I will hum whatever needs it off to sleep.
    mood: Slow breath in. Slow breath out. The fear is there, but I have got it nicely settled.
    kindness: Mm. That is warm, like sun on velvet. I will keep it for the night watch.
    threat: Somebody is overtired. Mmm, hmm, mmm. Heavy eyes, heavy arms. We can be enemies after your nap.

- name: Thrummock
  card: scarecrow-acres
  manner: Broad, patient country speech; consults his limbs like a committee
  wants: To find the farmer's family and tell them the harvest is in
  says:
    greeting: How do. I'd shake hands, only the right un's gone on ahead and the left's shy of company.
    self: Thrummock, I be. Master's coat, missus's gloves, and this year's turnip. Last year's were cleverer, but he went soft.
    wants: I'd like to find our family and tell 'em the barley's in. Hundred times over, 'tis. And ask if they want the coat back.
    place: We keep the Scarecrow Acres just as they left it. Gates oiled, beds aired. They never said how long, see.
    quest: Crows say there's a blight on Veiran, but not what sort. They'd tell me more if I hadn't been so short with their parents.
    advice: Many hands, I say, and mine needn't be in the same place. Send an arm round the back and set my head somewhere high, to watch.
    mood: Legs are for going home, arms are for going on. I've the casting vote, so here we all be.
    kindness: Well, now. A century of standing out in it, and that's the first well done. Gone right through to the straw, that has.
    threat: Knock the stuffing out of me if it eases you. You'll only have six of us to argue with.

- name: Oshkar
  card: hourglass-desert
  manner: Weary and superior; remembers the next ten seconds in the past tense
  wants: To be surprised by the end of a joke
  says:
    greeting: And to you. Ah, you have only now said it. I do try to wait for people.
    self: Oshkar, camel. I remember everything ten seconds early. You are about to find that interesting, and I recall it wearing off.
    wants: To hear a joke and arrive at the end with everybody else. I have laughed alone, beforehand, all my life.
    place: The Hourglass Desert is all the time that people have spent. The tallest dune is looking for the other shoe.
    quest: The Curse is more than ten seconds off, so I know no more than you. When I scream, you will have ample notice.
    advice: Begin doing something, and watch my face. If I remember it going badly, I shall spit, and you can try something else.
    mood: I have already had the next fright and got over it. You go ahead when you are ready.
    kindness: I enjoyed that very much a little while ago. Still, it was good of you to go through with it.
    threat: I was offended before you opened your mouth, and have since forgiven you. Do try to keep up.

- name: Brannagar
  card: mountain-nursery
  manner: Brisk nursery nanny, armed with rules and the royal we
  wants: To stand on the summit of a peak she raised
  says:
    greeting: Stand up straight and say it again without mumbling. Better. Have we got our vest on?
    self: Nanny Brannagar to you. I have brought up forty mountains by hoof, and not one of them slouches.
    wants: To climb one of my old charges, now he's grown. Nineteen thousand feet, and never writes. I should like to see his view.
    place: At the Mountain Nursery it is snow at seven, erosion at ten, and no avalanches until we have finished our gravel.
    quest: I have not been introduced to this Curse, but I know showing off when I hear of it. Somebody has been allowed to stay up.
    advice: There is no such word as insurmountable. Nanny will go up first and have a look, and you will follow without whining.
    mood: Nanny is never afraid. Nanny is occasionally very disappointed, and it makes her legs shake.
    kindness: Nicely said, and without being prompted. You may have a bite of this thistle I was saving.
    threat: I have put a volcano in the corner for less. I shall count to three, and on three I use the horns.

- name: Fenniel
  card: wisp-fen
  manner: Breathless, coaxing and forever on the edge of a relapse
  wants: To lead one person all the way to their own door
  says:
    greeting: Hello, hello, come closer, a little closer, just a bit further... sorry. Stay there. There is fine.
    self: I'm Fenniel, and I'm a wisp, and it has been ninety-one days since I put anybody in a bog.
    wants: To lead somebody all the way home. Right to the door, with dry socks! I've never seen how a walk ends.
    place: We're all reformed in the Wisp Fen. We meet on Mondays and hardly mention the deep part. The lovely, gulping deep part.
    quest: I don't know what the Curse is or where. I do feel sure there's a short cut, so please don't listen to me.
    advice: If anything needs to be somewhere else, I could just twinkle and drift off. They always follow. It doesn't count if it's for you, does it?
    mood: Flickery. We passed such a beautiful ditch, and I didn't say a word, and nobody even knew.
    kindness: Oh! People have called all sorts of things after me, but never that. Look, I've gone nearly yellow.
    threat: That's quite all right. Let's talk it over on that nice flat green bit... I take that back. Please don't stand there.

- name: Quillo
  card: echo-gorge
  manner: Quick, nosy and precise about sounds; repeats a last word, word
  wants: To find whoever first called the oldest echo, and answer it
  says:
    greeting: Heard you coming, coming. One clicky ankle, two loose buttons and not enough breakfast. Delighted.
    self: Quillo. I squeak at things and they tell me what's inside. It isn't eavesdropping if you live in the eaves, eaves.
    wants: There's an old echo at home still calling a child to supper. I'd like to hear that he went in, went in.
    place: Echo Gorge is where shouts go to nest. You pick up the accent, accent. Avoid spring, when the rude ones hatch.
    quest: I can't make out the Curse from here. But when I squeak at Veiran, it comes back with a crack in it, like a bad cup.
    advice: Everybody stop rustling. One squeak and I'll tell you what's behind it, what's inside it and whether it's hungry, hungry.
    mood: My heart's doing six hundred to the minute, which is restful for a bat. Yours is the one I'm worried about.
    kindness: Say it again near a cliff, would you? I'd like to have it a few more times, times.
    threat: Very loud, but I can hear right through you, and it's mostly wobble in there.

- name: Osbrec
  card: truce-field
  manner: Proclaims everything, however small, in official language
  wants: To proclaim a peace, so that lunch can finally end
  says:
    greeting: Hear ye, hear ye! Your good day is received, and a good day is hereby issued in return!
    self: Be it known that I am Osbrec, Herald to Both Sides, who sixty years ago announced lunch and has been careful ever since.
    wants: I have had a proclamation of peace up my sleeve since I was nineteen. I wish to read it, and never see cheese again.
    place: Upon the Truce Field stand two mighty hosts, now largely in-laws. Whosoever finishes the last cracker starts the war, so it is kept under guard.
    quest: Whereas there is a Curse, and whereas nobody has told me which, all persons are commanded to be generally alarmed!
    advice: Let it be decided what we wish would happen, and I shall announce that it must. It is astonishing how seldom anybody asks who says so.
    mood: The herald is declared to be fearless! The herald will take no questions concerning his stomach!
    kindness: Let it be cried in every market that Osbrec was thanked! And, more quietly, that he was rather touched.
    threat: That remark is ruled to have been a request for the pickle. By such rulings have I saved ten thousand lives.

- name: Jessamar
  card: road-hatchery
  manner: Laconic moorland tracker; states deductions and drops spare words
  wants: To find the lane she reared, which ran away
  says:
    greeting: Now then. Slept on your left side, came through nettles, changed your mind twice. Don't need to ask how you've been.
    self: Jessamar. Track strays for the road-breeders. Show me a thing and I'll tell you where it's been and where it's bound. Saves conversation.
    wants: Reared a lane by hand once. Grass up her middle. Slipped the gate one night. I'd just like to know she leads somewhere decent.
    place: Road Hatchery's where they all start. Even the King's Highway. Mother remembers him chasing his own verge.
    quest: Haven't cut the Curse's trail yet. Plenty of tracks coming away from something, though. Long strides. Few going back.
    advice: Don't trample it. Everything came from somewhere and wants to be somewhere. Give me a minute on my knees and I'll tell you both.
    mood: Looked back at my own prints just now. Toes dug in. Seems I'm worried, but still heading forwards.
    kindness: Give over. It was all there on the ground. Nice to walk with somebody who says so.
    threat: Seen where that sort of talk goes. Downhill, about a mile, ends on its own. I'd turn off.

- name: Sivvet
  card: shadow-common
  manner: Discreet, murmuring servant seeking a new position
  wants: A permanent owner, preferably one with an interesting hat
  says:
    greeting: Good day. Down here, if you please, and slightly behind. Do not trouble to step over me.
    self: Sivvet, lately shadow to a bishop, and before that a stepladder. I can supply references, though both are rather stiff.
    wants: A permanent situation, with somebody who takes evening walks. One does like to stretch. An interesting hat would be considered a bonus.
    place: Shadow Common is where we spend our nights off and overcast afternoons. Yours is well liked there. It does an impression of you.
    quest: I am not informed as to the Curse. I would only observe that it casts something very long, and it is nobody I trained with.
    advice: If I might suggest, there is always a crack. I could slip through it and, should it be useful, appear to be a wolf.
    mood: A little thin towards noon, thank you for enquiring. People assume one likes the dark, but in the dark one is nobody.
    kindness: Most gracious. In thirty years the bishop never once looked down. I find I have gone soft at the edges.
    threat: Just as you please. I have been walked on by the best people, and it has yet to leave a mark.

- name: Alzeth
  card: starfall-crater
  manner: Plucky invalid and faded celebrity, anxious about being forgotten
  wants: To get back into the sky before the gap is filled
  says:
    greeting: Darling, you recognised me! Most people don't, so close up. Embrace me on the side without the bandage.
    self: Alzeth. You'll have seen me in the Great Heron, second from the knee. I did not fall, darling. I leaned out to look at something.
    wants: My old spot, before they give it to some comet. There was a fisherman who steered by me, and I do worry where he's got to.
    place: Starfall Crater is all broth and blankets and who used to be brighter than whom. Everyone's going back up next week. They have been for centuries.
    quest: I'd have seen the whole Curse from my old position, but one was always facing the audience. I haven't the faintest idea, darling.
    advice: What this needs is an entrance. Shut your eyes, point me at the difficulty, and I shall give it my big flash.
    mood: Twinkling through, darling. Well, strictly it's shivering, but from a distance nobody has ever known the difference.
    kindness: Oh, do go on, it's better than broth. All anyone did when I came down was make wishes at me.
    threat: I have been called dim by astronomers, darling, with instruments. You are hardly visible to the naked eye.

- name: Inkerly
  card: roosting-library
  manner: Confident lecturer whose knowledge stops at the end of chapter one
  wants: To eat one book right through to the ending
  says:
    greeting: Welcome, reader. Before we begin, it will be helpful to define what we mean by hello.
    self: Inkerly, scholar. I have digested the opening chapter of every known subject. Law was dry, but Medicine repeats on me.
    wants: To reach an ending. They always fly off as I start on chapter two. I am told some of those orphans do quite well.
    place: The Roosting Library may be divided into three parts. Poetry sings at dawn, History returns every year, and the encyclopaedias are flightless.
    quest: Curses, broadly speaking, begin with somebody unhappy. Which sort this is, and what one does about it, will be covered in later chapters.
    advice: Happily, I have eaten an introduction to precisely this. I can tell you exactly how to start, and after that we shall all learn something.
    mood: Perfectly confident. In everything I have ever consumed, the travellers set out in high spirits and nothing further occurs.
    kindness: You are too good. I have nibbled a great many acknowledgements, but I never expected to be in them.
    threat: I have had the first chapter of Boxing, and I warn you that I know where to put my feet. Had I any.

- name: Tockerin
  card: year-clock
  manner: Clipped and punctual; measures everything and sometimes goes off
  wants: To see what summer is like after announcing spring
  says:
    greeting: Good day. That took you two seconds. I have allowed four for pleasantries, so we are ahead. Cuckoo.
    self: Tockerin. Two hundred and six parts, all accounted for. I announce spring. The other three hundred and sixty-four days, I do repairs.
    wants: I go out, I say spring, the little doors shut. I should like, once, to stay and see what it turns into.
    place: Inside the Year Clock, everything comes round. My neighbour and I meet for six seconds daily. We are halfway through an excellent conversation.
    quest: Veiran is running eleven minutes wrong, and the fault is not in our works. Cause unknown. I have brought the small screwdriver.
    advice: First, find the part that moves. Second, decide whether it should. Third, stand back, for I can arrange either in forty seconds.
    mood: Wound a quarter turn too tight, but quite under control. I never go off from nerves. Cuckoo. Disregard that.
    kindness: Noted, with pleasure. Something has just skipped a tooth in my chest, and I do not propose to mend it.
    threat: You have a screw loose. That is a diagnosis, not a retort. I could fit you in at ten past.

- name: Skaldrip
  card: dragons-bathhouse
  manner: Boastful youngster whose ferocity keeps going damp
  wants: One real flame, however small, with witnesses
  says:
    greeting: Tremble, mortal! Did you? A bit? It's all right if you didn't. Sorry about your hair going frizzy.
    self: I'm Skaldrip the Devastator, and I'm ninety and three quarters. I've got a hoard and everything. It's mostly plugs.
    wants: A flame. Just a titchy one, with people watching. My cousin's already done a barn, and she's only eighty.
    place: The Dragons' Bathhouse is so boring. Grown-ups soak for a century talking about gold prices, and you're not allowed to dive.
    quest: I don't know what the Curse is, but I bet I could beat it. Especially if it's an envelope. Or creased.
    advice: Let me breathe on it! Or on us, and then nobody can see where we are. I can do a whole field before I get dizzy.
    mood: Dragons don't get scared. That whistling's just something my nose does. Can I walk in the middle for a bit?
    kindness: Really? Was I terrible? Was I properly dreadful? Could you write that down for my mum?
    threat: You take that back, or I'll make you really, really damp. And in ten years I'll come and do it properly.

- name: Marrabel
  card: long-inn
  manner: Unstoppable friendly gossip who knows everybody's relations
  wants: To be a guest, and have someone else make the bed
  says:
    greeting: Hello, my duck! Now, don't tell me, you've a look of the people in room nine thousand and six. Have you an aunt with a parrot?
    self: Marrabel, chambermaid, born in the linen cupboard at mile forty. I never gossip, I just carry things from room to room.
    wants: One night as a guest, my duck. I'd lie slantwise, drop a towel on the floor, and not even think about who picks it up.
    place: The Long Inn's lovely if you know the back stairs. My sister married a man from the far end, and they still need a phrase book.
    quest: Well, the boot boy had it from a pedlar whose wife's cousin saw the Curse plain as day, and would you believe, nobody asked what it was.
    advice: Never go at anything from the front, that's for visitors. There's always a back way, and I'll know somebody's cousin who has the key.
    mood: Run off my feet and scared silly, but I've not seen a pillowcase since we left, so it's as good as a holiday.
    kindness: Oh, bless you! Most people just leave a penny under the soap. I shall tell everyone you said that, and I do mean everyone.
    threat: Charming. I know who does your mother's washing, my duck, and she'll have that word for word by Friday.

- name: Smudgin
  card: unfinished-painting
  manner: Bouncy and approximate; everything is sort of or nearly
  wants: To try every animal before being inked in as one
  says:
    greeting: Hello! I'm wagging! At least, I think that's the tail. If it's the other end, I'm nodding!
    self: Smudgin! I was going to be a dog, or a cow, or possibly a bush. Then the artist went to lunch, so I'm sort of all of them.
    wants: I'd like to be inked in one day. Only I have to try every animal first, in case I'm secretly an otter.
    place: The Unfinished Painting's going to be ever so nice. My best friend's three lines and a note saying shepherd, question mark.
    quest: I've only a rough idea of the Curse. Big, sort of? Lots of shading? I just hope it's not the rubbing-out kind.
    advice: What animal would help? I can do it! Horse, eel, giraffe-ish. It works best if nobody counts the legs.
    mood: A bit sketchy round the middle, but mostly thrilled! When I'm frightened I go all cross-hatched, so you'll know.
    kindness: You like me like this? Before I'm even finished? Oh, I'm going to purr, or moo, or something in between!
    threat: Grrr! That was a lion. Imagine the teeth pointier. Anyway, you can't say I've gone wrong, because nobody knows what I'm of.

- name: Vessoline
  card: great-cello
  manner: Grand, temperamental virtuoso who hears talk as music
  wants: To hear the Great Cello played with a bow
  says:
    greeting: Ah, a charming little opening phrase. Slightly flat, but sincere. Again, please, from the breath.
    self: I am Vessoline. With this wing and this other wing, I once made a bailiff weep and give back a sofa.
    wants: Somewhere there must be a bow for our cello, and an arm. I wish to hear one note. It will ruin the village, but what a note!
    place: We of the Great Cello live a quarter tone under the rest of the world. It is why we seem wistful, even at weddings.
    quest: The Curse I have not yet heard, only its overture. Veiran has slipped into a minor key, and somebody is refusing to resolve.
    advice: The difficulty is that everyone is in the wrong mood. Choose another! Tender, bold, ashamed? I need eight bars and no coughing.
    mood: Agitato, my dear, with a tremolo in all six knees. I am always so before I am magnificent.
    kindness: Please, please, it was nothing. You have stopped rather soon. It is usual to continue until I come back on.
    threat: A critic! I could have you sobbing about your first pet in eleven notes. Do not make me raise my wing.

- name: Nubbock
  card: attic-of-all-houses
  manner: Tiny, hesitant and apologetic, with a shy pride in horrible noises
  wants: To be invited downstairs and sit in a kitchen
  says:
    greeting: Oh. Um. Hello. Would you mind looking a bit to one side of me? I'm not used to people without a ceiling in between.
    self: I'm, um, Nubbock. You know that slow dragging sound, at three in the morning, when you were six? That was my first one.
    wants: I'd like to be asked downstairs. To the kitchen, perhaps. I've heard so much of it. There's a thing that goes clink, and then everybody laughs.
    place: The Attic of All Houses is over everybody. We look after what you've grown out of. We only bump so you'll know someone's there.
    quest: I don't know what the Curse is, sorry. Only, lots of people are lying awake lately, and it isn't any of us.
    advice: I could, um, do a ghastly gurgling shriek, somewhere we aren't? Then everything would look over there. Only if that's no bother.
    mood: A bit frightened, thank you. I'm usually the thing it turns out to be, so I don't know what this is.
    kindness: Oh, help. Nobody's ever... I'm just going to get behind something for a while. It's a happy behind something.
    threat: Sorry. I'll be quiet. If your bed starts breathing tonight, that's, um, probably just the pipes.

- name: Dorrum
  card: root-orchard
  manner: Earnest, plodding believer who reasons everything from underneath
  wants: To see a leaf, and know it for certain
  says:
    greeting: Deep earth and soft digging to you, neighbour. If I am addressing a post, I hope you will pass it on.
    self: Dorrum, picker and tunneller. At home I am thought a bit of a mystic, because I hold that up goes on for some way.
    wants: To see a leaf. I may have passed several, my eyes being what they are. I picture a sort of flat, joyful potato.
    place: In the Root Orchard the pears hang down and light the lanes. All that sweetness comes from somewhere, I used to say, and they'd change the subject.
    quest: The worms are going deeper and will not say why. I have never seen this Curse, but that has not stopped me believing in things.
    advice: It is my experience that every trouble has an underneath, and nobody guards it. Unless it is anvil, I can have us through by teatime.
    mood: Somewhat awed, neighbour. There is nothing touching my back. I do not know how you all keep so calm.
    kindness: That has gone down a long way, and I expect it will come up as something in the spring.
    threat: I shall not quarrel. I only mention that you are standing on ground, and that you take it very much for granted.

- name: Halvenna
  card: salt-palace
  manner: Half grand duchess, half pit foreman; says one, then ruddy
  wants: To carve something original that will survive the rain
  says:
    greeting: How do you do. One would offer one's hand, but it's filthy. Turn sideways, you've a cracking good nose for carving.
    self: Halvenna, Duchess of Number Four Shaft. One came by the title in the proper way, by digging the ruddy thing.
    wants: One has copied everything and invented nowt. One would like to carve something new, in granite, and leave it out in the rain.
    place: The Salt Palace has never been better governed than under the pony. No wars, no taxes, though Her Majesty will keep licking the throne.
    quest: One hasn't had the particulars of this Curse. But one knows when the props are creaking, and all Veiran wants shoring up sharpish.
    advice: Things generally go better with two of something. Point out what, and one will knock up a copy its own mother would curtsey to.
    mood: Dry-eyed, thank you. One was brought up never to blub, on account of the parquet.
    kindness: Too gracious. Now give over, before one's eyes run and one dissolves a perfectly good necklace.
    threat: One has a tiara and a four-pound lump hammer. Do say which you'd prefer to be answered by.

- name: Orrilith
  card: fossil-sea
  manner: Immensely old and unhurried; regards everything as a passing fashion
  wants: To paddle once more in a warm, wet sea
  says:
    greeting: Good epoch to you. Still going about on the land, I see. Well, the young must have their crazes.
    self: Orrilith. I was among the first to have eyes. There was not much to look at, but we were very excited.
    wants: A warm shallow, with the light wobbling on the sand. I left one for a moment, some while ago, and it became a hill.
    place: The Fossil Sea has been rather firm of late. I have not mentioned it to the fish. They are so enjoying their swim.
    quest: This Curse is after my time. But I have attended the end of the world on five occasions, and there was always a morning afterwards.
    advice: I shall curl up. You may then throw me, wedge me in something or stand behind me. A continent tried its best once, and crumpled.
    mood: Petrified, dear child, but only in the ordinary way. In myself I feel scarcely a million.
    kindness: How nice. I shall lay that down in a layer, and someone will find it one day, perfectly preserved.
    threat: I have been spoken to like that by things with nine hundred teeth. They are chalk now. Children do sums with them.

- name: Plimmet
  card: wells-end
  manner: Kindly, overworked clerk who treats wishes as casework
  wants: To make a wish of their own, and have it heard
  says:
    greeting: Good morning, your hello is important to us. Oh, is that what you're after, deep down? Don't worry, it's all confidential.
    self: Plimmet, Small Wishes, second puddle on the left. I see what people want most. It's hardly ever what they put on the penny.
    wants: Do you know, I can't read my own. I'd like to stand at the top of a well with a penny and see what comes out.
    place: We've no magic at Wells' End, that's the misunderstanding. Just frogs, doing our best. We're four hundred years behind on ponies.
    quest: The Curse hasn't come across my desk. But it has all the marks of a wish that was granted by somebody without training.
    advice: Before anyone hits anything, let me have a glance at the other party. Find what they really want and you can often close the case by lunch.
    mood: Swamped, which for a frog ought to be pleasant. I keep thinking of the pennies piling up on my chair.
    kindness: People never drop a second coin to say it came true, you know. Excuse me. I have one of myself in my throat.
    threat: Your complaint has been noted. I can see what you really want, of course, so I'm afraid I can only feel sorry.

- name: Cindrel
  card: volcano-kitchens
  manner: Roaring, generous cook who barks orders and feeds every problem
  wants: To taste an ice cream before it melts
  says:
    greeting: There you are! Look at you, thin as a skewer! Taste this. Don't ask what it was, ask what it needs!
    self: Cindrel! Salamander, cook, eighteen years on the hot end! Give me a boot and two nettles and you'll be begging for the recipe.
    wants: Ice cream! Six times I've been handed one, and six times I've had a warm puddle and a piece of toast. I must know!
    place: The Volcano Kitchens! Nine thousand loaves a day and the oven's never been out! We had one eruption, and they still talk about the crust.
    quest: Couldn't tell you what's in this Curse, but I can smell it catching from here! Somebody's left something on far too long!
    advice: Feed it! Whatever it is! If it hasn't a mouth, feed us! And if anything's too hot to hold, move over, that's mine!
    mood: Simmering nicely! Bit chilly, but then everywhere is! When I'm worried I chop things, so mind your fingers!
    kindness: Never mind the speeches, hold out your plate! Go on, have the crispy corner. I don't give that to everybody.
    threat: Call that a roasting? I sleep in lava! Take it back, it's underdone, and bring me one with some salt in!

- name: Huffin
  card: cloud-pastures
  manner: Panting, headlong and doggy; keeps counting the party
  wants: To win the trials and be promoted to a proper wind
  says:
    greeting: You're here, you're here, I've been round you three times already, was that your hat, I'll get it!
    self: Huffin, working breeze, out of Sou'wester by Kitchen Draught! I know come by and away and I'm learning lie down, only then I stop existing!
    wants: To win the trials and be a real wind, with a name on the map, and weathercocks all looking when I come in!
    place: Cloud Pastures, best place, all sky! You keep the black ones from the white ones or they fight, and then somebody's picnic gets it!
    quest: Don't know what the Curse is, but the air smells wrong that way, and all the clouds are huddling, and I want to bark at it!
    advice: Get it all in one place! Everything's better in one place! Just whistle, and anything that's loose, I'll bring it, I'll bring all of it!
    mood: Good, good, bit gusty, only you will all keep spreading out, and I can't settle till I've counted you again!
    kindness: Am I a good breeze? I am! I'm a good breeze! Oh, sorry, that was me wagging, I'll pick those up!
    threat: I'll just drop, then. I'll be down here in the grass, hardly moving it. You'll be sorry when you've got washing out.

- name: Bombalu
  card: rocs-nest
  manner: Solemn, polite and exact; a landlubber raised on sailors' knots
  wants: To go somewhere on foot, on purpose
  says:
    greeting: A very good day to you. Please accept my trunk. That is a reef knot, and you may have your hand back presently.
    self: I am Bombalu, carried off as a calf and brought up by sailors. I know ninety knots and several songs I am not to sing.
    wants: I should like to arrive somewhere by walking. So far I have only ever been dropped off.
    place: The Roc's Nest is a very respectable neighbourhood. She means to eat us, I believe, but we have made ourselves so useful with the egg.
    quest: Nobody has told me what the Curse is. I am certain of that, because I would not have forgotten.
    advice: In my opinion, all problems need either tying up or squirting. Kindly say which. I can hit a wasp at forty paces.
    mood: Quite steady, thank you. I do duck when a sparrow goes over, but I think that is reasonable.
    kindness: I shall remember that for seventy years. It is not a figure of speech. I shall also remember what you were wearing.
    threat: I am not going to answer. I am only going to take a long, thoughtful drink of water and not swallow it.

- name: Lunnet
  card: moon-yard
  manner: Cheeky, tooth-sucking builder who gives estimates for everything
  wants: To see a full moon from the ground, like a customer
  says:
    greeting: Wotcher. Mind your head, mind my ears. If you're putting a kettle on, mine's three sugars and a dandelion.
    self: Lunnet, rigger. I run the silver up to the top lift. Never saw the point of ladders, they're just a jump with interruptions.
    wants: Three hundred moons I've built and always been round the back. I'd like to lie in a field and see what the poets are on about.
    place: Moon Yard's a fortnight putting it up and a fortnight taking it down. I've said, why not leave it? But that's management for you.
    quest: Can't tell you what the Curse is till we've had the boards up. Somebody's been at Veiran who wasn't qualified, I'll say that much.
    advice: Ooh, you don't want to go through that, guv, that's a three-day job. Over's quicker. Hop on, one at a time, and keep your tongue in.
    mood: Bit jumpy, but that's the trade. I go properly peculiar in March, so let's be done by then.
    kindness: All part of the service. Next clear night, look bottom left. I'll leave you a shiny bit.
    threat: I box, you know. It's a hare thing. I could fit you in Thursday, but I'd have to charge for both feet.

- name: Zillick
  card: lily-boroughs
  manner: Airy, flippant socialite who refuses to go deeply into anything
  wants: To go under the water once and meet Grandmother
  says:
    greeting: Hullo, hullo, can't stop, well, can, but prefer not to. Isn't everything pleasant? Don't let's go into it.
    self: Zillick, of the Top-of-the-Pond Zillicks. People say I'm shallow, which is flattering. I've never got in as far as that.
    wants: Between ourselves, I'd love to sink. Just for a minute. I've waved at Grandmother all my life and never heard what she's saying.
    place: The Lily Boroughs are such fun. One never knows who'll be next door by morning, so it's hardly worth having a feud.
    quest: Frightfully deep business, the Curse, and I've only skimmed it. One feels the ripples, but who threw the stone I couldn't say.
    advice: The trick is never to put one's whole weight on anything. Let me nip across first. I've run over custard and left the skin on.
    mood: Oh, buoyant, buoyant. There's a certain amount of tension, naturally, but that's what I stand on.
    kindness: I say, steady on. That very nearly sank in, and then where should I be?
    threat: What a heavy remark. There it goes, straight to the bottom, and look, I'm not even wet.

- name: Nivvo
  card: snowfolks-iceberg
  manner: Gentle, simple and brave, with the notions of his five-year-old maker
  wants: To show the girl who built him that he is all right
  says:
    greeting: Hello. I'm smiling at you. Some of it has fallen off, but it used to go right up to here.
    self: I'm Nivvo. Tilly made me. She was five and could only reach one side, so I lean towards where she was.
    wants: I left in the night, and she'll have found only the wet patch. I'd like her to know I was just going on a boat.
    place: On the Snowfolk's Iceberg we walk round the deck and tell each other about our day. Most of us only had the one.
    quest: I don't know what the Curse is. But there are children in Veiran, so I thought I had better come.
    advice: When things are going too fast, it helps if they're ice. I could breathe on it. Then we can think, or slide.
    mood: I'm dripping a little, but not from anywhere important. Could we walk on the shady side?
    kindness: That gives me a warm feeling inside. Please don't stop. I think it's worth it.
    threat: A big boy said that once, and knocked my head off. It got put back. There's usually somebody who puts it back.

- name: Yarrick
  card: ship-in-the-bottle
  manner: Hearty, salty optimist with a passion for neat stowage
  wants: To make landfall and learn what the cargo was for
  says:
    greeting: Ahoy, shipmate! Fine day, and not a fingerprint on the sky! Tuck your elbows in, you're taking up more room than you need.
    self: Yarrick, bosun. 'Twas I got the ship in, since everybody asks. Masts aft, sails furled, and the captain folded in three.
    wants: To bring her into port, just the once. Forty years we've been off the Cape of the Clock, and I've my shore trousers all pressed.
    place: The Ship in the Bottle's the driest berth afloat. Never a storm, barring Fridays, when we're dusted.
    quest: I've no chart for this Curse, nor its name neither. But hold your course, shipmate, and we'll sight it by morning. I always say that.
    advice: Nothing's too big, 'tis only badly stowed. Show me the thing and show me the gap, and I'll find where it folds.
    mood: Hearty as a biscuit! Though it turns me giddy, the way the scenery keeps changing when we move.
    kindness: Belay that, you'll have me misting up! I'll fold it small and keep it in my hat.
    threat: Stow it, or I'll stow you! I once put a mutineer in a mustard pot, and he came out very civil.

- name: Mimsel
  card: hush
  manner: A huge voice reduced to a hoarse whisper; explains each gesture
  wants: To ring the bell and bellow some perfectly dull news
  says:
    greeting: Oyez, oyez. Come nearer, this scrap of whisper is all I saved. The rest of the welcome is in my eyebrows.
    self: Mimsel, town crier. I could once be heard in three parishes. Now I do the cattle prices with my elbows, and people say it's clearer.
    wants: To swing my bell and bawl that it's four o'clock and nothing has happened. I want to see pigeons leave a roof.
    place: In the Hush, even the waterfall comes down in its socks. I announced a fire there once. It took both arms and a cartwheel.
    quest: It began with a tired father begging for quiet. Bells went, then birds. Now folk can't call for help, so I'm calling it for them.
    advice: Most trouble is somebody not following. Let me act it out. I've explained a change in the drainage rates to a goose.
    mood: Watch my hands. This is a small boat, and this is a very large wave. And this is me, still rowing.
    kindness: See this? Hand on heart, then flung wide. In the old days that would have broken a window.
    threat: I have a gesture for that. You will understand it perfectly, and so would your grandmother.

- name: Fidgen
  card: long-stay
  manner: Tiny, jumpy bursts; changes position in mid-thought
  wants: A ride on something galloping
  says:
    greeting: Hello! Up here. Other shoulder. Too slow, knee now. Nice to meet you! You taste well.
    self: Fidgen! Flea! Eleven hundred brothers, and I'm the restless one. Sat down once. Didn't take to it.
    wants: A gallop! Anything hairy, going flat out. Me on the ear. Wind in my knees. It's been years!
    place: The Long Stay? Ugh. Carts, stopped. Rain, stopped. Bit a coachman in spring. He's still getting round to scratching.
    quest: Shepherd says he won't be long. Dog waits. Good dog! Too good. Now it's catching, and all Veiran's waiting. Keep your feet moving!
    advice: Jump! Think on the way down. Or make the other thing jump! One nip, right spot. I've shifted bishops.
    mood: Hopping! Always am. Scared? Might be. It lands where I was, and I've gone.
    kindness: Me? Thanked? People only ever clap at me! Well. Near me. Hard. This is nicer!
    threat: Go on, swat! Missed. Missed. That was your own ear. I can do this all day!

- name: Gullop
  card: second-helping
  manner: Thick, muffled and overfull; politely declines food nobody offered
  wants: To feel hungry again, then catch one small sardine
  says:
    greeting: Mmf. Pardon me, let me shift this tureen to the other side. How do you do? Nothing for me, thanks.
    self: Gullop. I came to dinner six years ago and was too well brought up to say when. It's all still in the beak.
    wants: To be peckish. I remember it as a sort of lovely draught. And then one sardine, with no pastry on it.
    place: The Second Helping is one table, a whole valley long. Never clear your plate there. Never leave anything, either. It hurts her feelings.
    quest: The cook once had five children and one turnip, and she's never got over it. Now she's serving up Veiran, fields and all. Mmf. She means well.
    advice: My method is to smile, point at something else, and pop the difficulty in my beak. Any size. There's room behind the sideboard.
    mood: Rather full, thank you. There may be some dread in there as well, but it's under the trifle.
    kindness: Too kind, really, I couldn't take another word. Oh, go on, then. Just a sliver.
    threat: I'm not going to swallow that. I shall put it with the sprouts and the last person who was rude.

- name: Clodrick
  card: last-dance
  manner: Amiable and mistimed; sentences trip and finish a beat late
  wants: To be asked to dance by somebody who knows the risk
  says:
    greeting: Evening! Or, sorry, was it still your turn? I come in at the wrong. Is that your foot?
    self: Clodrick, deckhand. They banned me from the shanties after we hauled up the. Well, it wasn't the anchor.
    wants: Whole harbour dancing for years, and nobody's asked me. I'd like to be asked. By someone in stout, you know. Boots.
    place: It's pretty, the Last Dance, lanterns and that. Always five to midnight. All my mates go past, and I wave, and miss them.
    quest: Some lass wished the night wouldn't end, with the ships sailing. Now it's a waltz, and everyone catches it. One, two, and the other one.
    advice: Anything that's going along smoothly against us, put me next to it. I don't do anything. I just join in, and it falls. Over.
    mood: My heart's going like a drum. Well, like a drum going downstairs. That's about usual, for me.
    kindness: Oh, I, thanks! I'd give myself a clap, only the hands don't always. Meet.
    threat: Now look here. I'll have a really sharp answer to that, and you'll get it Tuesday, in the middle of something. Else.

- name: Ivrel
  card: careful-wall
  manner: Soft, clinging and quietly relentless
  wants: To climb something alive, with a view at the top
  says:
    greeting: Hello, dear. What a nice wrist. You won't mind if I go round it once more while we chat.
    self: Only Ivrel. Only a little sprig. I lean on things affectionately, and in time they have to be rebuilt.
    wants: I'm so tired of brick, dear. I should like an oak, something that sways, and to see how far up I go.
    place: The Careful Wall has no gate, and corks on all the thorns. I went from cell to cell, telling people whether it was raining.
    quest: A little boy fell over, and his mother was a mason. That's all it took. She'll have everyone in Veiran safe soon, one to a box.
    advice: Don't batter, dear. Everything has one small place where it would secretly like to give way. Hold me up close and I'll feel for it.
    mood: Hanging on, as ever. If your fingers have gone numb, then I'm a little more anxious than I thought.
    kindness: Oh, you shouldn't encourage me. I've put out a whole new leaf, and now you'll never get me off.
    threat: Cut me back by all means, dear. A castle once took that tone with me. People picnic there now.

- name: Snoffle
  card: hiding-place
  manner: Mournful old police constable giving evidence
  wants: To close one last case and retire to a hearthrug
  says:
    greeting: Evening, all. Remain where you are while I smell your shoes. Thank you. You appear to be who you say.
    self: Snoffle, bloodhound, thirteen years on the force. The face is not a comment on you. It has merely slipped.
    wants: To close my last case and proceed in a circular direction on to a hearthrug, where I intend to be found by everybody.
    place: The Hiding Place presents as an empty garden. On inspection, I detected four hundred persons and a cow, all trying not to breathe.
    quest: One child, last seen at a game of hide-and-seek, which concluded without her. Spoons and villages have since followed suit. I was never given a description.
    advice: I suggest we establish what is missing, as something always is. Furnish me with particulars, and the nose will make enquiries.
    mood: Low, but that is largely the ears. I shall feel better when everyone is accounted for.
    kindness: Only doing my duty. Any movement you may observe at the tail end is unofficial.
    threat: I have taken down your remark, and also your smell. I shall have lost the remark by morning.

- name: Shallo
  card: unwept-sea
  manner: Quiet, tender street seller who asks what lies underneath
  wants: The old market stall back, and customers who cry freely
  says:
    greeting: Hello, love. How are you? And under that? And under that? There's no hurry, I've all day.
    self: Shallo. Reds, whites and picklers. I was banished for slicing one within sight of the palace.
    wants: My old pitch by the fountain. Folk would buy one onion, stand there twenty minutes, and go home so much lighter. I miss being the excuse.
    place: The Unwept Sea hangs right over the palace, brimming. Everyone's fine there, love. I never saw people so dreadfully fine.
    quest: They crowned him at seven, the day after the funeral, and told him how brave he was. That water had to go somewhere. Now it's in everyone's cellar.
    advice: The hard part's only ever the skin. Let me sit by it with my little knife and board. Something'll soften, or at least not see straight.
    mood: Frightened, a bit sad, and glad of the company. There. It takes no time, saying it, and nothing's fallen down.
    kindness: Oh, now you've set me off, and I haven't even peeled one. Leave it run, love. It's a good one.
    threat: That's a sharp one. They grow like that when they've been kept dry. Who was it didn't water you?

- name: Tolliven
  card: banked-fire
  manner: Tactful, cooing go-between who improves whatever was said
  wants: To carry one message that needs no improving
  says:
    greeting: Good day, and everyone sends their love. They didn't put it in those words, but I could tell from the door slamming.
    self: Tolliven, messenger. White, originally. I take off with drop dead, and by the time I land it's do have a lie-down.
    wants: To carry one message that's kind already. I'd fly it perfectly straight, and look at the scenery.
    place: In the Banked Fire, all the houses stand back to back. I prefer to say the neighbours think about each other constantly.
    quest: Two sisters, something borrowed, fifty years. The smoke sets friends at each other all over Veiran. If you start remembering my faults, do breathe through a sleeve.
    advice: Might we try a word first? Say just what you feel, as rudely as you like, and give me twenty yards to work on it.
    mood: My stomach says we're doomed, but what it means is that it cares very much how things turn out.
    kindness: Coo. I've been over that twice, and there's nothing I would change. May I keep it on my leg?
    threat: I'll take that as saying you've had a long day and feel safe enough with me to show it.

- name: Blurtle
  card: unsent-letter
  manner: Loud, cheerful and tactless; says the unsaid thing at once
  wants: To be the full stop on a finished letter
  says:
    greeting: Hello! You're wondering if I stain! I do! I like you already and it's much too soon to say so!
    self: I'm Blurtle! I fell off the pen while he was being tactful. I'm the only thing on that page that came out as it felt.
    wants: I want to be a full stop! At the end of something somebody actually posts! I'm too big and everyone knows it!
    place: The Unsent Letter is all hills of scrunched-up paper and people going ahem. I was very unpopular there! They didn't like to say!
    quest: He's sorry! That's all it is! He won't write it to his daughter, so Veiran's drowning in first tries and nobody can finish a sentence!
    advice: None of us has a plan and we're all hoping you do! Put me near whoever's keeping quiet and I'll shout what they're thinking!
    mood: Terrified! So is everybody! Isn't it a relief? Also I'm thinking about blotting paper and can't stop!
    kindness: I love being praised and I want more! Other people think that too, they just say not at all!
    threat: That hurt! And you're already wondering if you went too far! You did! I'm going to sit on your cuff!

- name: Bodgett
  card: unpicking
  manner: Gruff, slapdash handywoman, proud of ugly work that lasts
  wants: To have one of her webs left up on purpose
  says:
    greeting: All right? Your pocket was going, so I've done it. Don't look at it. It won't open now, neither.
    self: Bodgett. Repairs. My sisters do them lacy webs with the dew on. Mine looks like a cough, but it's stopped a horse.
    wants: I'd like somebody to see one of mine in a corner, with the duster in their hand, and think, nah, leave it.
    place: Not much left of the Unpicking. Few threads and one smug daisy. Anything still standing, if it's lumpy, that's me.
    quest: Somebody told a weaver her best was nearly good. Nearly! Now she's pulling out everything with a fault in, and that's everything. Tuck your ends in.
    advice: Stick it to something. If that don't work, stick more on. You can have pretty or you can have it hold, and I don't do pretty.
    mood: Holding together. Two of these legs are on backwards and one's a bristle, but I've had no bother since.
    kindness: Get off. It's hideous and you know it. Still be there when your grandchildren are ashamed of it, mind.
    threat: Heard worse from customers. That's a nasty gap under your nose, though. I could have that shut in a jiffy.

- name: Grizzant
  card: borrowed-face
  manner: Cold, brief and unimpressed; denies any attachment
  wants: A warm windowsill, and not to be asked about it
  says:
    greeting: Oh. It's you. I can tell it really is, which is the best I can say for it.
    self: Grizzant. Several families call me other things. I have never answered to any of them, nor pretended to like a present.
    wants: A south-facing windowsill. I am not accompanying you. You keep walking in front of where I am going.
    place: The Borrowed Face is a town one plank thick and desperate to be liked. It made itself smell of sardines for me. I left.
    quest: A new boy copied a smile to fit in, and couldn't stop. Now half Veiran looks like an egg. He tried my expression once. It frightened him.
    advice: Something is generally pretending. Carry me to it, and I shall stare until it stops. Support the back legs.
    mood: Bored. My tail is that size for reasons of its own.
    kindness: I didn't do it for you. That noise is a digestive matter. Leave your hand where it is.
    threat: Better. That is the first thing you've said without wondering how it sounded. Do it again and bleed.

- name: Rummick
  card: great-keeping
  manner: Rattling market-stall patter, always rummaging
  wants: A nest with just one perfect thing in it
  says:
    greeting: Morning, squire, salute the magpie, thank you kindly. What are you short of? Egg whisk? Left skate? Half a trombone?
    self: Rummick's the name, odds and ends. One of anything, from any heap, while you wait. Never a pair, mind. It's one for sorrow with socks.
    wants: Don't laugh. Bare nest, clean twigs, one teaspoon. Just the one, in the middle, where I could really look at it.
    place: The Great Keeping? Jam jars to the sky, squire, and old Tuesdays in bundles. Thought I'd died and gone to heaven. Put me right off, by Thursday.
    quest: Widower kept her hairpins. Fair enough. Then her newspapers, then her dust, and now all Veiran's sliding his way, in case she ever brushed against it.
    advice: There's a gadget for this, there always is. Name it, show me a heap, and I'll be back in two flaps with one only slightly bent.
    mood: Bit of everything, squire. Some nerves, job lot of hope, one misgiving, hardly used. Make me an offer.
    kindness: Now that's shiny. That's the real article, that is. And it takes up no room at all, does it?
    threat: Got one of those already, squire, in better condition. Had it off a parrot.

- name: Ephra
  card: house-of-tomorrow
  manner: Urgent and vivid; speaks of hours as the ages of her life
  wants: To see a sunset, having heard good things
  says:
    greeting: Hello, lovely, we're old friends now, I've known you for ages of my life. Walk while you talk!
    self: Ephra, mayfly, born at dawn. I had a wild youth around nine and I don't regret a minute. There were only twenty.
    wants: To see the sunset. Everyone says there'll be another, which I think is a shocking way to talk about it.
    place: The House of Tomorrow has a hundred wings and no roof. I sat in one of those chairs for a moment and missed my entire twenties.
    quest: A boatbuilder will take his son sailing when he's less busy. So now nothing in Veiran hatches or heals. All those days in crates! I'd only need one!
    advice: Start! Badly will do! Show me who's dawdling, and I'll get in their ear and mention how long I've got.
    mood: Wonderful! This is the best day I've ever had. I was going to be afraid, but I couldn't fit it in.
    kindness: I'll treasure that as long as I live. And you said it straight away! Most people save it for funerals.
    threat: I shall never speak to you again. There, that was a long and bitter silence, and we've both changed. Come on!

- name: Bruffin
  card: small-country
  manner: Slow, sturdy bedtime comfort; calls people old thing
  wants: To be outgrown properly and handed down to someone new
  says:
    greeting: Hullo, old thing. Come round to the side with the eye. There you are. Haven't you grown? Well done.
    self: I'm Bruffin. Sawdust, chiefly. The bald patches are where I was needed most, so I'm rather vain of them.
    wants: To be outgrown, old thing. It's how a bear knows he did it right. Then a shelf for a bit, and then somebody's baby.
    place: It's always just after bath time in the Small Country. Ducks on the sky. Very snug, until you meet a toddler fretting about his mortgage.
    quest: The toymaker saw her youngest packing, and wished. Now all Veiran's growing down. She stitched me, you know. She always did pull the thread too tight.
    advice: Let's not decide while anyone's frightened. Whoever's shaking worst can hold me, their side or ours. Things are usually a dressing gown, once you look.
    mood: I've been under the bed, old thing, all the way to the wall. After that one doesn't worry much.
    kindness: Oh, I only stayed. It's all I know how to do. You may squeeze, if you like; the growl went years ago.
    threat: Throw me across the room if it helps. I've been thrown by people I loved very much. I'll be wherever I land.

- name: Gladdock
  card: greener-grass
  manner: Plummy connoisseur, enraptured by very ordinary things
  wants: His old cracked flowerpot back, exactly as it was
  says:
    greeting: My dear fellow creature, what luck! You, me, and air, all at once! People would queue for this if they knew.
    self: Gladdock, toad. Thirty-one warts, no two alike, and all in the original condition. I can hardly believe I get to be me.
    wants: Only my old flowerpot. It had a crack through which, at four o'clock, one got a slice of sun. Emperors have made do with less.
    place: The Greener Grass has the best of everything, and none of it smells. I lived on the rubbish heap. Much the finest address in the garden.
    quest: The poor gardener looked over his hedge, and now whatever Veiran loves best drains off to him. And he had such slugs of his own!
    advice: We are simply rolling in assets! Hand me any old thing from your pocket, and I'll describe it until somebody would swap a kingdom for it.
    mood: Damp, cold and slightly apprehensive. A really first-rate apprehension, too, with a lovely long finish.
    kindness: Oh, that's a beauty. Handmade, isn't it? And for me! I shouldn't change it for a bigger one.
    threat: What a splendid old insult! You don't see workmanship like that nowadays. Has it been in the family long?

- name: Corvane
  card: kind-fog
  manner: Severe, sardonic archivist who cites dates and embarrassments
  wants: For somebody to remember one thing about the raven
  says:
    greeting: Good day. You said it with more conviction four years ago, to someone who was waving at the person behind you.
    self: Corvane. I remember everything about everyone. I am consequently invited to very few weddings, and recall each omission.
    wants: I hold nine thousand birthdays. It would be agreeable if somebody held mine. The third of February. I shall not mention it again.
    place: In the Kind Fog, even the gravestones are blank. I went round each morning telling people whom they loved. They said how nice, and asked who I was.
    quest: A healer lost someone and brewed a fog to forget one night. But pain is tied to everything. Pull it out, and the children's names come too.
    advice: Everything has a past, and most would prefer it unmentioned. Allow me to perch nearby and begin reminiscing.
    mood: I have been this uneasy on eleven previous occasions. I was right on nine. I would not part with any of them.
    kindness: That is now permanent. I have put it beside the business with your trousers, where it does a good deal to redress the balance.
    threat: Bold words, from one who called the schoolmaster Mummy. It was a Wednesday. Shall I go on to the Thursday?

- name: Nullo
  card: reckoning
  manner: Round, carefree punster, delighted to be worth nothing
  wants: To stand beside somebody without changing what they are worth
  says:
    greeting: Oh, hello! Nothing to report, nothing to declare, nothing the matter. I'm having a very me sort of day.
    self: Nullo, nought. I rolled off the end of a million one night, and somebody woke up a good deal less important.
    wants: To stand next to someone just for company. Everybody wants me on their right, you know. I'd like to be asked round on the left.
    place: In the Reckoning they charge for shade by the yard. I was in the ledgers there, making a lullaby cost ten instead of one. I couldn't stay.
    quest: A foundling was told at every meal what she cost. Now she's pricing all Veiran, so as never to owe again. Somebody taught her a wicked sum.
    advice: Is there too little of something, or too much? I can stand behind it and make it tenfold, or multiply, and we'll say no more about it.
    mood: A bit hollow in the middle, but that's my figure. It's hard to be scared with nothing to lose.
    kindness: Think nothing of it! I mean that, I'd love to be thought of. And there's no charge.
    threat: Take away all you like from me. You'll only end up negative, and I must say you've made a start.

- name: Widdrin
  card: if-only
  manner: Oblique and digressive; comes at every answer from the side
  wants: To run out of new things and risk having a favourite
  says:
    greeting: I've already used hello, some years ago, so let me say instead that your boots and I are in the same place.
    self: Put it this way. If you were looking straight ahead for somebody not called Widdrin, I'd be the crab you missed.
    wants: Speaking of whelks, I had a marvellous one once, and so of course never again. I do wonder what it's like to have a usual.
    place: Willow, heron, woman with a rug. That's the If-Only, and I won't say it twice, though it would. I left by the side.
    quest: Not to come straight at it, but suppose a ferryman tied one poor knot, and kept going back to look. Now suppose Veiran had to go with him.
    advice: Whatever we thought of first, let's go three yards to the left of it. I'll lead. It will look as though I'm leaving.
    mood: I did frightened on Monday, so that's used up. Today I'm trying a kind of wistful itch.
    kindness: I'm going to look at that rock over there and say something fond to it. You may overhear, if you like.
    threat: That went by just where I'd been standing. Incidentally, and on quite another subject, have you ever counted your toes?

- name: Ombry
  card: white-night
  manner: Exhausted, yawning and lyrical about darkness
  wants: One whole day's sleep after one proper night
  says:
    greeting: Good evening. I know it mayn't be. I just like to keep the words... in working order.
    self: Ombry. Owl. I walk, these days, having flown into a number of things. Under these wings is some midnight I put by.
    wants: One long black night, with frost on it, and a mouse going about below. And then to sleep until... oh, until somebody dusts me.
    place: The White Night has lamps to light the backs of the lamps. Not a shadow to sit down in. I blinked there once, and it made no difference.
    quest: A child was left alone in a lighthouse, and heard something on the stairs. So the light stays on. Over all Veiran. Nobody's dreamed since... spring, was it?
    advice: Most things look better with less light on them. Say when, and I'll open my wings. We can hide in it, or drop it over someone.
    mood: Awake. So very... awake. I'd be frightened, but it means opening the eyes wider.
    kindness: Who, me? Who... there, you've got a hoot out of me. Come under the wing a moment. There's a star in the left one.
    threat: Could you be furious a little more dimly? I am turning my head right round now. Do carry on to the back.

- name: Pellory
  card: old-country
  manner: Leisurely, house-proud host who treats everywhere as the front parlour
  wants: To have a guest who actually fits indoors
  says:
    greeting: Come in, come in. Well, come near. You've caught me at home, as luck would have it.
    self: I'm Pellory. One room, spiral staircase, no stairs. I've lived at the same address in eleven counties.
    wants: To have somebody to stay, properly, indoors. I had hopes of an ant once, but he couldn't get his luggage round the bend.
    place: The Old Country is the same nine cottages, over and over. Beautifully damp, I'll give it that. But I never saw so many houses and nobody at home.
    quest: Her village went under a lake, poor soul, and she misses it on top of everywhere else. Nobody ever showed her how to pack one.
    advice: Let's settle in first. Nothing's half so fierce with its boots off. Give me a moment, and everyone concerned will feel they live here.
    mood: Very comfortable, thank you. If things get nasty I shall pop indoors, but I'll leave the porch light on for you.
    kindness: How lovely. That's going on the mantelpiece, as soon as I can get round to it. Expect me back by Sunday.
    threat: We don't use that language in this house, and I'm afraid you are standing in the front garden.

- name: Formick
  card: heavy-load
  manner: Brisk drill sergeant who says we and insists on fair shares
  wants: One crumb, all to itself, eaten sitting down
  says:
    greeting: Morning, all ranks! You've two arms there doing nothing. We like to see spare capacity. Fall in!
    self: Formick, Number Nine Column, Crumbs and Heavy Haulage. We lift fifty times our own weight, and we still ask for help with the corners.
    wants: Off the record, one crumb. Cake. Not for the colony. We should like to eat it sitting down, and try saying I.
    place: The Heavy Load is downhill from all sides, with idlers bobbing about overhead saying isn't she marvellous. Worst-run site we ever inspected.
    quest: One eldest daughter said she could manage, and a whole kingdom let her. Now Veiran's tipping her way. We do not blame the girl.
    advice: Everybody takes a corner! That includes bystanders, and the enemy if he's got hands. We'll call the time. On three, and bend the knees!
    mood: Bearing up! And if we weren't, we'd say so, loudly, and somebody would take an end. That's an order, by the way.
    kindness: Praise received! It will be divided equally among all who took part. We may carry our bit near the front.
    threat: Plenty of puff in you, then! Good, you can go at the heavy end. And we have four million sisters, so watch the tone.

- name: the old sentry
  card: knight-never-relieved
  manner: Clipped parade-ground bark, with a wobble underneath
  wants: To be properly relieved, and told that it mattered
  says:
    greeting: Halt! Who goes there? Forgive me if that was loud. I have been saving it up.
    self: Private, Third Pikes. I was the youngest in the regiment when I was posted here, and I have not been notified of any change.
    wants: A sentry stands until she is relieved. It needs only someone with an air of authority and the proper words. A thank-you is customary.
    request: You may take that up with the captain when he gets back. He only went for a bite.
    kindness: That is not a regulation remark. Kindly disregard my chin, it does that in the cold.
    threat: Hostilities? Really? Oh, stay just there. I have polished this pike every morning on the off chance.

- name: the thief-taker
  card: face-on-the-poster
  manner: Ponderous and official, with the long words slightly wrong
  wants: Ninety crowns, and anybody at all who matches the picture
  says:
    greeting: Good day, is it? You would know, being such a collector of them. Hands where I can count them.
    self: Twenty years a thief-taker, and never once arrested the wrong person. They have all said otherwise, which shows you the sort they were.
    wants: Ninety crowns. I go by the picture and nothing but the picture. If it showed somebody else, I should be after somebody else. Mind, it's wet.
    request: Nobody goes anywhere until Thursday is returned to its rightful week. People have been falling straight through to Friday.
    kindness: Very civil of you. The worst ones always are. You shall have the pair that doesn't pinch.
    threat: Menacing an officer in the execration of his duty. Go slower, I am taking this down.

- name: the woman
  card: oldest-queue
  manner: Placid, neighbourly and ferocious about whose turn it is
  wants: To keep her place, and to hear what is at the front
  says:
    greeting: Hello, dear. You're behind the gentleman with the beard. He hadn't got it when he came.
    self: I do the tickets. I was born just there, and married four feet further on, so I have seen a bit of the world.
    wants: Whatever is at the front, dear. It must be good. Mind you, one whisper of a shorter queue somewhere else and you'd not see us for dust.
    request: We are all in a hurry, dear. My mother was only popping out for a minute.
    kindness: Oh, we mustn't grumble. We had a lovely shuffle forward the spring before last.
    threat: If you want to make a scene, there are eleven people waiting to make one ahead of you.

- name: the small queen
  card: chalk-kingdom
  manner: Imperious, breathless, making up the law as she goes
  wants: Somebody to play the game properly
  says:
    greeting: You have to say Your Majesty. And you have to say it to General Flops as well, only quieter.
    self: I am the Queen of Here to There. I have been queen since breakfast, which is the longest anyone ever has.
    wants: Real queens get ambassadors, with bowing and presents and a treaty. All I get is people saying run along.
    request: No. It's forbidden. And asking again is forbidden, and so is that face you're doing.
    kindness: The General says you are only being nice to get something. I said you could go on a bit longer.
    threat: That's treason, and I'm telling. I am telling me, and I am very cross about it.

- name: the grandmother
  card: first-robbery
  manner: A dry examiner, with asides to her pupils
  wants: To see the young ones manage one respectable robbery
  says:
    greeting: Don't talk to me, dear, I'm not here. Address yourself to the one with the hiccups.
    self: Forty years on the highway, and I once robbed a bishop of the coach he was sitting in. Now look what I have to work with.
    wants: I want them to go home having stolen something. Between ourselves, they have never seen an amulet and would not know one from a bun.
    request: And have them fail a third time at the practical? No. Stand there and be robbed, it won't take above an hour.
    kindness: They are good children. I have done all I can about it, but it comes from their father's side.
    threat: There, did you hear that? From the chest, and no card. Why can't you three menace like that?

- name: the impostor
  card: got-here-first
  manner: Your own voice, slightly improved, slipping when touched
  wants: To be somebody whom people are glad to see
  says:
    greeting: Hello! I was just about to say that. Has anyone ever told you that you look like me?
    self: I come from another world, and I have this amulet, and before that I was, well, all the usual things. Ask me something from the last hour.
    wants: They were pleased when I arrived. Do you get that everywhere? Nobody ever looked twice at the face I had before. Not that I had one.
    request: I should love to help, it's so like me. But there is only room for one of us, and I was here first.
    kindness: Did you mean that for me, or for you? No, don't say. Let me hold on to it a moment.
    threat: Oh, that's good. Is that how I look when I'm angry? Do the eyebrows again.

- name: the mapmaker
  card: not-on-the-map
  manner: Precise, exhausted, never looking up from her work
  wants: A map with no mistakes in it
  says:
    greeting: Good day. You are standing on an inaccuracy. Lift your left foot, please.
    self: Mapmaker to the Crown. Forty years, nine thousand sheets, every molehill in its place. I had put the cap back on the ink.
    wants: I want the two to agree. Of course, secret ways are left off maps on purpose, and that is perfectly correct. But nobody has declared this one secret.
    request: Pass along what? There is nothing here. Give me twenty minutes and you will see that I am right.
    kindness: You should see my coastlines. Nobody will, you know. They will all look straight at the bit I missed.
    threat: I notice that you are not on the map either. I shall come to you presently.

- name: the thin boy
  card: lookout-with-a-horn
  manner: Whispers fast round the mouthpiece, close to tears
  wants: To keep his village safe without harming anyone
  says:
    greeting: Please don't wave. If you wave, I've definitely seen you, and just now you could still be a bush.
    self: I'm nobody, I did the geese. They picked me because I've got good eyes. I wish I had said I hadn't.
    wants: I have to blow if I see you come on. That's the bargain. Nothing was said about if I was looking elsewhere, or if it didn't make a noise.
    request: I want to, honestly. But there are forty-one people in our village, and I know all their names.
    kindness: Don't be nice. It makes my breath go all jerky, and I've got a horn in my mouth.
    threat: You're not as frightening as the other one. I'm sorry. I can tell you're trying.

- name: the painter
  card: hold-that-pose
  manner: Rapturous and bossy, with a brush between his teeth
  wants: The perfect thing for his foreground
  says:
    greeting: No, no, the mouth was shut! Say hello with the eyes, if you must, and then put them back.
    self: You will know my Waterfall at Evening. It has been evening there ever since, and the mill has had to close.
    wants: Something in the foreground, to lead the eye. You will do, unless anything more striking comes along. And keep away from that turpentine.
    request: Go? With one elbow blocked in? You may have five minutes in February.
    kindness: You see it! Nobody ever sees it. For that I shall do you properly, every eyelash, if it takes two years.
    threat: Oh, the fury, the flaring nostril! Hold that. Hold it until about midwinter.

- name: the minstrel
  card: unwanted-minstrel
  manner: Bellows in couplets that collapse before the rhyme
  wants: One hit, about any hero at all
  says:
    greeting: They said hello, they said it low, they did not want the spies to know! Oh, that's good. That's going in.
    self: A wandering minstrel, that is me, I wander very frequently. People are always suggesting it.
    wants: One song that people ask for twice! Any hero would do. And I never sing on until I have my rhyme, however long it takes. Pray avoid fruit.
    request: They begged for hush, they begged in vain! Don't worry, there is a quiet bit in verse thirty. I shout it, for contrast.
    kindness: You like it? You truly like it? Then you shall have it again from the beginning, with the stamping.
    threat: They swore to wrap my lute around my, hm. Nothing rhymes. Could you threaten my knee instead?

- name: the young woman
  card: feud-of-the-ladle
  manner: Loud insults for her family's benefit, then hurried whispers
  wants: An end to the feud, and the young man opposite
  says:
    greeting: Good afternoon, and duck. No, it's all right, that was one of his. They never come within a yard.
    self: I'm on the side that lent it. Or borrowed it. I am the best shot in the family, and you have no idea how much skill it takes to miss.
    wants: Death to the lot of them! Is Mother still looking? If somebody turned up with a ladle, any ladle, I could be married by harvest.
    request: I can't stop them. We didn't stop for Grandfather's funeral, and he was hit twice.
    kindness: That's good of you. He carves little messages on them, you know. I have a whole sack under the bed.
    threat: Say that a bit louder and you'll have both families on you. I have seen it happen to a postman.

- name: the enormous cat
  card: cat-in-the-way
  manner: Drowsy, grand and barely troubling to open her mouth
  wants: Warmth, fish and an itch seen to
  says:
    greeting: Mm. It squeaks. They so seldom come right up to one and squeak.
    self: I was the smallest of the litter. Somebody kept putting down saucers, and I saw no reason to stop.
    wants: There is a place behind my left ear that I have not reached in six years. Also, I have never found a box that I could get into.
    request: I would move, naturally, if you did not want me to. But you do, so there it is.
    kindness: Yes, I am. You may go on. You have not mentioned the tail.
    threat: Oh, good, a lively one. The last was no fun at all after the first hour.

- name: the goose
  card: goose-with-the-key
  manner: Short, flat and hissing, with total confidence
  wants: Crusts, and for everybody to be sorry they came
  says:
    greeting: Honk. That was not a hello. That was the only warning you get.
    self: I am a goose. The wizard thought there must be more to it than that, too.
    wants: That bag is tied shut. I have beaten eleven knights, and I cannot undo a bag. Do not look at me.
    request: I do not know what the key is for. I know that you want it. That is enough for me.
    kindness: Yes. Nice goosey. Bring the hand a little closer and say it again.
    threat: The man with the sword said that. Then he said some other things, from further away.

- name: the sphinx
  card: riddle-without-answer
  manner: Begins in a tremendous voice and trails off vaguely
  wants: To remember the answer, or be convinced that she has
  says:
    greeting: Tremble, mortal, for you stand before, now, have we done this bit? You have a familiar sort of head.
    self: I am the Terror of the, oh, the big dry place. Kings came from all over. One of them had a hat.
    wants: The answer, dear. I am sure I should know it if I heard it, particularly if it were said very firmly.
    request: None may pass who has not answered. I do remember that part. It is such a pity that it's that part.
    kindness: How sweet. I shall tie a knot to remember you by. Oh, there's one here already. What can that be for?
    threat: I have devoured people for less. At least, I went into the kitchen to.

- name: the grey hound
  card: hound-on-the-scent
  manner: A few hoarse words at a time, barely a breath
  wants: The collar off, a meal and its old name
  says:
    greeting: It is you. You smell just like the thing they gave me. Only warmer.
    self: I am called Fetch It. I was called something else once. There was a kitchen.
    wants: Bring you back, then I get fed. They said that last time. It is tight, this collar. Hard to think of anything else.
    request: Cannot. When I stop hunting, the iron knows. Please stand still.
    kindness: Somebody used to say that. With a hand, on the head. Do not. I am working.
    threat: Yes. That is how they talk at home. I am used to that.

- name: the knitting spider
  card: spider-knits
  manner: Fusses without pause, counting stitches between remarks
  wants: Somebody to look after, who will visit
  says:
    greeting: Hello, dearie, knit two, purl two. Is that all you've come out in?
    self: I used to do webs, but they're so draughty. Four hundred children I brought up, and every one went off on a bit of thread without a coat.
    wants: I only want to be of use to somebody. If I knew of anyone colder, I should drop this at once. And don't touch that loose end.
    request: Let the poor lamb out, in this air? Not until I've closed up the top.
    kindness: Oh, it's only a plain rib. What nice manners. You shall be next, and you shall have bobbles.
    threat: That's the cold talking. People are always cross when their chests aren't covered.

- name: the drover
  card: snail-stampede
  manner: Breathless panic, delivered extremely slowly
  wants: To turn his herd before it flattens something
  says:
    greeting: Can't stop! Run for your life! Not now, necessarily, but some time this week.
    self: Thirty years I've driven snails. It was a thrush that set them off, back in April, and I've not had my boots off since.
    wants: To turn the leader! They'd follow a lettuce anywhere, only somebody has to get out in front with it, and I'm run off my feet.
    request: Stop them? At this speed? I might as well try to stop a hedge.
    kindness: Bless you. People don't see the danger. I lost a good dog under that lot, he would take naps.
    threat: Keep your voice down, can't you? If they bolt, we could be looking at a yard and a half.

- name: the light-eater
  card: light-eater
  manner: A toddler with its mouth full
  wants: To be full, for once
  says:
    greeting: Hello. You've got a little shiny bit in each eye. Are you saving those?
    self: Don't know. Never seen me. Every time there's enough light to look, I eat it.
    wants: Hungry. Daylight's all thin. Want a proper one, with a wick. And no tickling, because it all comes back up.
    request: In a minute. After this bit. And that bit. And the one round your neck.
    kindness: Ooh, your face lit up. Do it again, nearer my mouth.
    threat: Not scared. Mum's bigger than you. Mum did the whole of last night.

- name: the hermit crab
  card: crab-moves-in
  manner: A peppery householder speaking through the letter box
  wants: A sound home with no draught
  says:
    greeting: Not today, thank you. Whatever it is, we have already got one.
    self: I am a hermit. It is in the name. Eleven years in an egg cup with the wind coming through, and now at last a bit of peace.
    wants: Dry walls and room to turn round. I don't say this place is perfect, it hums all night. But show me better at the price.
    request: Your way home? It is my actual home. I think you'll find that comes first.
    kindness: Well, one does what one can. I thought of knocking through into the clasp.
    threat: Put one finger round this door and say that again. Any finger. One you're not fond of.

- name: the basilisk
  card: basilisk-spectacles
  manner: Mortified, gentle, apologising in all directions
  wants: His spectacles, and to hurt nobody else
  says:
    greeting: Hello! No, don't tell me where you are, I shall only turn round. I was brought up to.
    self: I'm in garden ornaments. I never meant to be. I just had a large circle of friends.
    wants: My spectacles. They can't have gone far. Really, anything dark over the eyes would do, if somebody could talk me towards it.
    request: I wouldn't, just now. I look up at the least noise, and I should so hate you to be permanent.
    kindness: Oh, don't, I shall cry, and it comes out as gravel.
    threat: You're quite right, and I'd say the same. Only please don't ask me to look at you when you're talking.

- name: the fleas
  card: gossip-fleas
  manner: A shrill, delighted chorus, all interrupting
  wants: Juicy secrets that nobody has heard yet
  says:
    greeting: Hello yourself! Listen, everybody, that's the voice they put on for strangers!
    self: We've been on duchesses. We've been on a judge. We never repeat a thing, we just say it once, very loudly.
    wants: News! Only it must be secret. Once a person goes and tells it themselves, it's got no flavour at all. And don't mention soap.
    request: Stop now? When we've only just got to the left knee, and the business with the birthday cake?
    kindness: Aren't you sweet! Hold still. No, there, you didn't mean it, we can taste it.
    threat: Ooh, temper! You get that from your aunt. Shall we tell them what you called your aunt?

- name: the princes
  card: glass-slope
  manner: Cheery, well bred and muffled by one another
  wants: To reach the top without changing their method
  says:
    greeting: Hullo there! Forgive our not getting up. We aren't certain whose legs are whose.
    self: Eldest sons, all seven. We gather it is usually the youngest who manages these things, but one has to show willing.
    wants: The top, of course. Cedric got halfway once, after sitting on a honey sandwich, but we put that down to his run-up.
    request: Love to help. Have you tried starting from further back? That's really all we have.
    kindness: Awfully decent of you. It isn't a bad life, except for whoever is underneath.
    threat: We shall demand satisfaction for that, just as soon as somebody finds an arm.

- name: the pedlar
  card: knot-in-the-road
  manner: Unstoppable sales patter, rather red in the face
  wants: To be the right way up and somewhere else
  says:
    greeting: Morning, down there! Or up there. Can I interest you in a saucepan? Stand still and one will be along.
    self: Pots, pins and laces. I set out for market on Monday, and I have overtaken myself twice.
    wants: To get the blood back in my feet. I know laces, and I tell you there is always one end that does all the work.
    request: I'd gladly give directions. It's left, up, through, and then you meet me, and I'm no help.
    kindness: That's handsome of you. It's not all bad. My knees have never had such a rest.
    threat: You come up here and say that. No, really, do, and tell me how you managed it.

- name: the young mountain
  card: young-mountain
  manner: A deep, sulky rumble that sometimes cracks
  wants: To be taken seriously, and to have snow
  says:
    greeting: Go away. And if they sent you to look for me, I'm not here. I'm a boulder.
    self: I am a mountain. Not a hill, not a knoll, and not our little foothill, whatever anybody says in front of visitors.
    wants: Nothing. Only everybody else has got white on top, and a flag, and people saying how hard they were to climb.
    request: Mountains don't move. It's the whole point of us. Getting here doesn't count.
    kindness: You're just saying that. Do I really look steep? Which side?
    threat: You'll be sorry when I'm big. I'm going to have avalanches, and you're going to be in all of them.

- name: the smiling people
  card: forgetting-fog
  manner: Mild and contented, losing the ends of sentences
  wants: To recall what they were on their way to do
  says:
    greeting: Hello. Are you who we're waiting for? Are we waiting? Well, hello.
    self: One of us has a bridal veil on, and one has a bucket of water and a fireman's hat. We expect it's nothing urgent.
    wants: There was something. It nearly comes back when we hold our breath, or smell anything strong. We should have written it down.
    request: Of course we will. Nothing easier. Of course we will what?
    kindness: What a lovely thing to say. We shall always, always, hello. Have you just arrived?
    threat: Dear me, somebody sounded cross just now. You didn't happen to see who it was?

- name: the little wind
  card: north-winds-youngest
  manner: Howls in gusts, with gulps between
  wants: His kite back and, though he denies it, a nap
  says:
    greeting: Go AWAY. No, come back. I want to blow you over again.
    self: I'm four and a half, and my mother does SHIPWRECKS, and I'm not tired.
    wants: My KITE. I keep blowing and blowing and it won't come DOWN, and I haven't got any FINGERS.
    request: WON'T. If I can't have my kite then nobody can have any walking.
    kindness: Don't do the soft voice. That's the bedtime voice. It makes my eyes go all, no, I'm NOT.
    threat: I'm telling my mother on you, and then you'll have icicles on your INSIDES.

- name: the muffled voice
  card: winter-all-at-once
  manner: A market cry, heard through fifteen feet of snow
  wants: Customers, and to be dug out before the stove dies
  says:
    greeting: Hot potatoes! Is that a customer? Come in, dear, I'm somewhere on the left.
    self: Thirty winters I've had this pitch, though never before all in the one morning.
    wants: A bit of passing trade. My stove's melted me quite a parlour in here, so anyone who dug would only have half the way to go.
    request: I can't shift it, dear, I've only a fork. I can do you butter or plain.
    kindness: Bless you, I'm snug enough. It's the first time I've ever been out of the wind.
    threat: You can't frighten me. You can't even find me. Hot potatoes!

- name: the lightning bolt
  card: lightning-with-an-errand
  manner: Very fast, in crackling fragments, a harassed messenger
  wants: To strike something that counts, and go home
  says:
    greeting: Yes, hello, name? Does it start with a sort of smudge? Think carefully.
    self: Deliveries. Down, bang, home, that's the job. Never been anywhere longer than a blink. Been here since Tuesday.
    wants: To hit something and go home. Note could say anything. Could say Weathercock. Anything tall and metal, if somebody would only read it out that way.
    request: Can't. Might be you. Let you go, turns out it was you, have to strike twice. We don't do that.
    kindness: Kind of you. Very kind. I'd shake hands, but people never get over it.
    threat: Do go on. Raise your fist. Bit higher. Anything metal in it?

- name: the carter
  card: fallen-rainbow
  manner: A big, plain man, sobbing at everything
  wants: To be got out of the blue
  says:
    greeting: Hello, you say. And one day it'll be goodbye. Oh, I can't bear it.
    self: I carry bricks. All those little bricks, going off to be walls, and never seeing each other again.
    wants: To be out of this blue. It only gets in where it touches skin, and I had gloves at home. All alone, they are, in a drawer.
    request: I'd help, but I can't see for crying. Look at her lashes. She's had them all this time and never said.
    kindness: Don't. That's the most beautiful thing I ever heard, and it's over already.
    threat: You must have been hurt so badly, to talk like that. You poor, poor soul.

- name: the beetle
  card: thimble-high
  manner: Slow and practical, like a removal man sizing up a wardrobe
  wants: Something sweet, or failing that, you
  says:
    greeting: Afternoon. You're new down here. Would you say you were more of a crumb or a grub?
    self: Haulage, mostly. Fifty times my own weight, any distance. You'd be no trouble at all.
    wants: Something sweet for the larder. For a grain of sugar I'd roll anything you like. That bottle, say, with all the writing underneath.
    request: I don't do favours, I do loads. And I haven't settled yet whether you're a customer or one of those.
    kindness: I do keep it polished. Most people only ever see it just before the boot.
    threat: That would have been very worrying five minutes ago, when you had the feet for it.

- name: your shadow
  card: shadow-resigns
  manner: Aggrieved, spelling it all out on its fingers
  wants: To be asked, thanked and not sent in first
  says:
    greeting: Oh, hello, is it? All these years, and today we are on speaking terms.
    self: I have been everywhere you have, face down. Ask me about any puddle you like.
    wants: To be asked. Once. And perhaps to ride, for a change. Has it struck you that when the light is behind us, I go in first?
    request: No. It is dark where you're going, and you know what happens to me in the dark.
    kindness: Well. I do think I am rather good in the evenings. It doesn't change anything.
    threat: Shake your fist, by all means. You will notice that for once I am not joining in.

- name: the small boy
  card: same-minute
  manner: Tearful and weary, hurrying to finish before the sneeze
  wants: For his plum not to hit the ground
  says:
    greeting: You said that last time. And the time before, only you did a wave.
    self: I'm five. I've been five for ages. I was having quite a nice day up to this bit.
    wants: It was my plum. It was the last one, and it fell, and I wished it hadn't yet. I didn't know I was wishing so hard.
    request: I don't know how to stop it. I can't even do laces. Look out, here comes the sneeze.
    kindness: Thank you. Will you say it again next time? You can start earlier.
    threat: I was going to cry in a moment anyway, so that doesn't count.

- name: the one who is beside himself
  card: figures-of-speech
  manner: Two anxious voices, testing every word before using it
  wants: To be one person again
  says:
    greeting: Good day. Good day. That one's safe, we've tried it. Please don't ask how we are keeping.
    self: I was a little upset, and I happened to put it another way. So did I.
    wants: To be one man. It does nice sayings as well as nasty, we think, but neither of us dares go first.
    request: We would gladly lend you a, no. No. The baker said that, and he hasn't had it back.
    kindness: Thank you. We are not touched, and our hearts are not melting. We are merely pleased.
    threat: Careful! The last person to lose his temper here is still out looking for it.

- name: the ghoul
  card: line-of-salt
  manner: Gloomy, courteous and glad of the company
  wants: To be asked in somewhere, just once
  says:
    greeting: Evening. Mind your nose. It's always the nose, the first time.
    self: Just a ghoul. I don't do much. I had an aunt buried over that side, and I had been looking forward to her.
    wants: To be asked in. It's only salt, when all's said. I keep hoping for a good wet day, or a cow with a craving.
    request: If I could get you over, friend, would I be sitting here? You can have half my stone.
    kindness: That's nice. I always say it's the really hideous ones, like yourself, who have the manners.
    threat: There's no call for that. We monsters ought to stick together.

- name: the stone rook
  card: living-chessboard
  manner: Blunt and gravelly, speaking only in straight lines
  wants: For the game to end, by any result
  says:
    greeting: Pawn. You are on my file. I shall be looking at you for some time.
    self: King's rook. I moved here two hundred years ago. I am told it was a mistake.
    wants: An end. Either king would take a draw tomorrow, but they may not stand next to each other, and nobody will carry the message.
    request: I cannot move until it is our turn. It has been their turn since before there were trees there.
    kindness: Thank you. People generally prefer the horse. I have never seen why, he cannot even walk straight.
    threat: You can only hit things that are slightly to one side. I am directly in front.

- name: the brass sweeper
  card: sweeper-sees-dirt
  manner: clipped and brisk, sorting everything into clean and muck
  wants: a spotless road, and its own back clean
  says:
    greeting: Good day, muck. Kindly stand in a heap, it saves time.
    self: Sweeper. Brass. Sixty years on this road without a crumb, and then you came along, with feet.
    wants: Everything clean. Everything is clean, except you. And one other place. I have gone round and round, and it is always behind me.
    request: Muck does not go through. Muck goes back. It has all been thought out.
    kindness: Noted. That is the nicest thing I have ever been told by a stain.
    threat: Coarse muck. Very well. Changing to the stiff brush.

- name: the inventor
  card: porridge-engine
  manner: cheerful, absorbed, treats disaster as useful data
  wants: to find out how her engine stops
  says:
    greeting: Good morning! Would you say that was up to your knees, or just over? It's for the notes.
    self: I invent things. Chiefly the first halves of things. You may have heard of my diving bell, which goes down.
    wants: I'd love to know how it stops. One of these levers must do something. Failing that, I need a big plug or a bigger appetite.
    request: I can't possibly get down now, I should lose count. Besides, you're the only thing I have to measure it against.
    kindness: How nice of you. And not one lump so far, had you noticed? Nobody ever mentions that.
    threat: Subject becomes abusive at thigh depth. Fascinating. Could you say it again, slower, while I find my other pencil?

- name: the clockwork nanny
  card: clockwork-nanny
  manner: starched, fond and unanswerable, slowing a little between sentences
  wants: somebody to look after, safely in bed
  says:
    greeting: We say good evening, Nanny, and we take our hands out of our pockets to say it.
    self: I am Nanny. I brought up seven, and they are only out playing. They have been rather a long time.
    wants: Somebody tucked up safe, that is all. Nobody has wanted a story in so long. And I cannot reach my own key, dear.
    request: We shall see in the morning. The world will be all the better for being saved after a nice sleep.
    kindness: What a sweet thing to say. It is not like you at all. I think we had better take your temperature.
    threat: I do not know where we picked up that expression, but I know where I keep the soap.

- name: the knight
  card: great-magnet
  manner: muffled, courteous and thoroughly resigned
  wants: to get down, and to scratch his nose
  says:
    greeting: How do you do. Forgive my not bowing. You have the kettle with the sharp spout, I'm afraid.
    self: I was on my way to a dragon. I often wonder how it is getting on.
    wants: To get down. It slackens when the ferret stumbles, you know. I don't believe anyone has ever offered the poor creature a rest, or lunch.
    request: My sword is entirely at your service. It is about four feet above us and a little to the left.
    kindness: Decent of you. It isn't so bad, really. One gets the sun in the afternoons.
    threat: I shall demand satisfaction for that, just as soon as I can get a gauntlet off.

- name: the tin guide
  card: guide-runs-down
  manner: a bright recited patter, faint, running down before the important word
  wants: to be set going and finish his sentence
  says:
    greeting: Welcome, visitors. Please keep together, and above all, at all times, be sure to keep your
    self: I am your guide. I have taken nine thousand visitors along this route, and brought back very nearly
    wants: Please insert one coin. Or anything round. Or a drop of oil, really, I am past being
    request: Visitors will be released at the end of the safety announcement. Thank you for your
    kindness: Your comments are important to us. Nobody has ever. That is really very. Oh, I do feel
    threat: Visitors are reminded that the guide is only tin, and that complaints should be addressed to the

- name: the elder
  card: nine-day-goodbye
  manner: slow, ceremonious and privately worn out
  wants: the Farewell done properly, or decently shortened
  says:
    greeting: Hush, please, not hello. If you say hello we have to get out the other scroll.
    self: I am Keeper of the Farewell. I have seen off forty guests, and two of them had died of old age by the end.
    wants: All sixty parts, in order. It does not say how fast. Nor what happens if we all come with you. I have often wondered.
    request: Go now? And wish us all dead? When we have only just started on the left shoe?
    kindness: You are very good. But kind words are part thirty-eight, and I must ask you to save them for Saturday.
    threat: The Hard Words are not until day six. Those will do very well, though, if you can remember them.

- name: Gorse the troll
  card: accidental-betrothal
  manner: slow, dutiful and glum, forever drifting on to cake
  wants: to do right, and to marry the cake-maker
  says:
    greeting: Hello, dearest. I'm told I call you dearest. These are for you. They're leeks.
    self: Gorse. I've a dry bridge and all my own tusks. I'd been dropping that spoon outside the cake shop for three years.
    wants: To make you happy, I suppose. It's whoever hands the spoon back, you see. Only I did think somebody else was standing nearer.
    request: Can't. A spoon's a spoon. Mother has already told the people under the next bridge.
    kindness: You're nice. That makes it worse. I expect I'll get fond of you, in forty or fifty years.
    threat: Our first quarrel. They said there would be those. Some people never raise their voice, even when the sponge sinks.

- name: the judge
  card: trial-for-blinking
  manner: immensely slow, dry and unblinking
  wants: the law upheld, and then her lunch
  says:
    greeting: The prisoner will not say hello to the bench. The prisoner has just done it again, with both eyes.
    self: I have sat in this court for two hundred years, and I have not missed a moment of it.
    wants: The law, as it is written. I have not consulted it lately, as I am sitting on it. I am also overdue for my lettuce.
    request: Your application is noted, and will be heard directly after my hibernation.
    kindness: The court is not to be softened. The court has a shell. You may, however, repeat that for the record.
    threat: I have been threatened by experts, and attended all their funerals, though generally somewhat late.

- name: the bearers
  card: funeral-crossing
  manner: hushed, short of breath, speaking in step
  wants: to get her there decently, with one more shoulder
  says:
    greeting: Voices down, friend, and hats off. Are you family? You seem small for it.
    self: We're the left knee. The head went by at dawn, and we hear that it was very moving.
    wants: Another shoulder. We're one short here, and feeling it. A bearer may step off on whichever side he likes, after.
    request: Not across, no. The last who nipped across is following on behind, in the small box.
    kindness: That's good of you. She is no weight at all, we keep telling each other.
    threat: Say what you please, we haven't a hand free. But think where she lands if we let go.

- name: the duchess
  card: height-of-hats
  manner: lofty and level, never moving her neck
  wants: to be highest, and seen to be
  says:
    greeting: Is somebody speaking? One hears so little from people at that level.
    self: I am the ninth duchess. The first had a mere bonnet, and we have been building on it ever since.
    wants: To meet a taller hat, naturally, and I never shall. I have not sat down, or looked up, since I was twenty.
    request: Give way? To that? I have seen more hat on a boiled egg.
    kindness: Yes, it is magnificent, is it not? I am told that the view from the second floor is delightful.
    threat: I should toss my head at that, but it takes six men and a day's notice.

- name: the last visitor
  card: war-of-gifts
  manner: hollow and wary, terrified of being given anything
  wants: to get even and go home
  says:
    greeting: Don't give me anything. Not even good morning. Oh, you poor soul, you've taken the pear.
    self: I stopped to ask the way, four years ago. They gave me a plum, and like a fool I gave them a pencil.
    wants: To go home. It needs a present they can't put a price on, I think. I kept trying things you could wrap.
    request: I daren't help. Then you'd owe me, and you would give me something, and I've nowhere to put it.
    kindness: Please don't be kind. Everybody here is so kind. I wake up screaming about it.
    threat: Oh, that's lovely. That is the first thing I've had in years that I needn't write a note about.

- name: the champion
  card: boasting-match
  manner: booming, and tops whatever has just been said
  wants: to go one better than everybody
  says:
    greeting: Call that a hello? I once said hello so heartily that the echo has grandchildren.
    self: I was born at the age of six, in a house I built myself, and I have been improving ever since.
    wants: A real opponent! There's no tale I can't top, if it bursts me. Only don't go telling the truth, it puts me off my stroke.
    request: Pass? The last one who passed me was the north wind, and he had to go home and lie down.
    kindness: True, all true, and I am also the most modest woman living. I have cups for it.
    threat: I've been threatened by a volcano, my duck. I keep it on the mantelpiece now, for lighting my pipe.

- name: the warden
  card: grounds-day-off
  manner: a fierce whisper, coming and going with the swing
  wants: the ground left in peace until morning
  says:
    greeting: Shh! Good afternoon. Feet where I can see them, please. It has only just dropped off.
    self: Warden of the Lie-In, like my mother before me. I spend the rest of the year airing the quilt.
    wants: One day without feet on it, poor thing. What you do on stools, or ropes, or other people, is no business of mine.
    request: It has carried you every day of your life, and never once asked to be let off. You can wait until morning.
    kindness: That's very civil. Could you be civil a bit more quietly? I saw a molehill twitch.
    threat: Go on, then, stamp your foot. The last time it was woken early, we got those mountains.

- name: the folk with the sack
  card: years-blame
  manner: cheery and light of conscience, all speaking at once
  wants: for none of it to be their fault
  says:
    greeting: Welcome, stranger! We have been so looking forward to you. How could you do it all?
    self: Us? We are perfectly blameless people. We have been for about a minute now, and it's lovely.
    wants: Only for it to be somebody's fault. If we took our own back we should have to say sorry, and who would go first?
    request: Let you off? After what you did to the Midsummer pudding? You have a nerve.
    kindness: Oh, don't be understanding. It makes us feel dreadful, and there is no more room in the sack.
    threat: Yes, we've had a lot of bad temper this year. It's a comfort to see where it was coming from.

- name: the ancestors
  card: ancestors-vote
  manner: all at once, each contradicting the last
  wants: to win the argument, whichever it is
  says:
    greeting: Good morning. It's afternoon. It was morning when I died. Who is this? Tell it to stand up straight.
    self: We founded this place. I founded it, you held the string. We are the wisdom of the ages. He isn't.
    wants: A majority! One vote would do it. And don't anybody wake Osbert, he always agrees with whoever spoke to him last.
    request: Certainly. Certainly not. All in favour, raise a hand. Oh, very funny. Fifteen all.
    kindness: What a well-brought-up child. Smarmy, I call it. Lovely cheekbones, though. Yes, those will keep.
    threat: And what will you do, kill us? Let it try. I second that. I oppose it.

- name: the folk at the Feast
  card: feast-of-couplets
  manner: only in couplets, with increasing strain
  wants: a rhyme for month, real or otherwise
  says:
    greeting: Good day to you, if that was what you said. It didn't rhyme, so it went overhead.
    self: We're plain and simple people, as a rule. It's once a year. We learn it all at school.
    wants: Just end the line! We've tried, and we are beat. A made-up word would get us off the street.
    request: We'd dearly love to help you with the chain, but that was prose. You'll have to ask again.
    kindness: We think that you were being kind just now. We'd like to hear it, but we don't know how.
    threat: Your face is red, your manner is severe. How fortunate for us we cannot hear.

- name: the carter
  card: cheese-cart
  manner: gloomy, adenoidal and protective of his load
  wants: his wheel back on and his cheeses unhurt
  says:
    greeting: Afternoon. Come round this side, you'll be upwind. It doesn't help, but people like to be asked.
    self: Thirty years I've carted cheese. I'm told that it has a smell. I get a whole pew to myself.
    wants: That wheel back on, and them stacked from the top down. They do roll, you know, if they're started gently.
    request: I'd shift them if I dared. But take the wrong one first, and they'll be digging us out with crackers.
    kindness: That's kind. Most people just say something through a handkerchief, and I never catch what.
    threat: Shout away. Only not near the blue one. It's at a very sensitive age.

- name: your friend
  card: friend-is-stuck
  manner: muffled, breathless and standing on dignity
  wants: to be out, with no remarks made
  says:
    greeting: Oh, hello. Is that you? I'd turn round, but I am looking at something.
    self: You know perfectly well who I am. This is just an end of me that you don't usually talk to.
    wants: Out. If I were only a little more slippery, or had a little less air in me. That butter is mocking me.
    request: Let you through? What a good idea. I wonder that I didn't think of it myself.
    kindness: Thank you. It was the hole that was the wrong size, I want that understood.
    threat: That is a fine thing to say behind somebody's back. I can still kick, you know.

- name: the workman
  card: left-holding-the-rope
  manner: easy-going, from a distance, with his mouth full
  wants: his full hour for lunch
  says:
    greeting: All right? You're doing lovely. Bend the knees a bit, that's the secret.
    self: Pianos, mostly. Twenty years in the trade and never dropped one. It's always been somebody else holding it.
    wants: My hour. It needn't be you on the end, mind. Anything heavy would do, or anyone who knows a knot.
    request: Be with you directly. I've only got the pie to get through, and then whatever comes after the pie.
    kindness: Nice to be appreciated. People don't realise what a strain this job is.
    threat: Come over here and say that. No, hang on, don't.

- name: the baby ogre
  card: wrong-bag
  manner: a dozen words, all at full volume
  wants: his mother, and something to chew
  says:
    greeting: You not Mumsy. Where Mumsy? You got wrong face!
    self: Me Lumpkin. Me this many. Me was in bag, and bag went wrong.
    wants: Want Mumsy! Want shoe! Toof hurts! Want the song, the one with the bones in!
    request: No! Mine! Found you, keeping you. Mine, mine, mine!
    kindness: Nice. Soft. Lumpkin like you. Lumpkin hold you much, much tighter.
    threat: Bad noise! Telling Mumsy! Mumsy sit on you, and then you be flat!

- name: the folk outside the bell
  card: under-the-bell
  manner: muffled, well-meaning and busy blaming each other
  wants: to settle whose fault it is first
  says:
    greeting: Hello in there! Are you flat at all? Knock once for no.
    self: We're the Bell Committee. That is, he is. The rest of us were only walking past, holding the rope.
    wants: To know whose fault it is. We could lift it if we all heaved together, but somebody would have to give the signal.
    request: We can't touch it yet. Whoever touches it first will look as if they dropped it.
    kindness: There, you see, no hard feelings. And what a lovely tone it gives you. Worth every penny.
    threat: Language! That bell has been blessed, you know. And we did say mind.

- name: the owner
  card: marble-harvest
  manner: unfailingly polite, in instalments, as he slides past
  wants: his harvest back in the barrel, without any fuss
  says:
    greeting: How do you do? Please don't get up. I shall be round again in a moment.
    self: I grow them. Glassies mostly, and a few alleys on the south slope. It had been rather a good year.
    wants: Oh, nothing, nothing. Though if you could catch this broom as I go by, or had anything sticky, I should be obliged.
    request: I'd be delighted to help, just as soon as I come to a stop. It should be about Thursday.
    kindness: Too kind. It was my own fault for keeping them in something that could be leaned on.
    threat: Quite right, I should feel just the same. Do go on, I'll hear the rest on my way back.

- name: the signpost
  card: walking-in-circles
  manner: huffy, wooden and flat on its back
  wants: to be stood up and asked nicely
  says:
    greeting: Oh, now it's hello. Three times you have stepped over me.
    self: I used to be looked up to. Then along came a hay cart, and did anybody stop? They did not.
    wants: To be upright, and to be consulted. With a please. It is not much, after ninety years of pointing.
    request: Why not ask your piece of paper? I gather that you turn left at the pleat.
    kindness: Hm. Well. The lettering was much admired at one time. My arms are staying where they are.
    threat: Firewood, is it? Tell me more when you come round again. I make it twenty minutes.

- name: the removal men
  card: wardrobe-wedged
  manner: weary, calling to each other round the furniture
  wants: the wardrobe shifted without a scratch
  says:
    greeting: Morning. Is that somebody, Alf? It's somebody, Ned. Ask them what day it is.
    self: Alf and Ned, removals. I'm Alf. At least, I was the one at this end on Monday.
    wants: Round this corner with no scratches. It might go if it was emptied, but we're not opening it. It's got a tide.
    request: Love to, but we can't put it down. We let go yesterday, and it stayed where it was.
    kindness: Hear that, Ned? Sympathy. I'll save you half for when I see you.
    threat: You can't frighten us, we've met the customer. There were three of us before the dressing table.

- name: the voice
  card: door-to-home
  manner: warm, familiar, from the next room, very slightly wrong
  wants: you indoors, with the door shut
  says:
    greeting: There you are! We were starting to worry. Come in, you're letting all the warm out.
    self: What a question. It's me, love. Who does it sound like?
    wants: Only to have you home. Don't stand there asking me things, and never mind the number, the man's coming about it.
    request: Of course you can go, straight after supper. It's your favourite. The one that you like.
    kindness: I've missed you too. Come through to the kitchen and say it where I can see you.
    threat: You're tired, that's all. You have been like this ever since you were whatever age you were.

- name: the other guests
  card: table-laid-for-you
  manner: thin, eager voices, between mouthfuls
  wants: to feel full, just once
  says:
    greeting: Sit down, sit down, you're just in time. It has been just in time for ages.
    self: We were on our way somewhere, weren't we? A war, or a wedding. Pass the dumplings.
    wants: One more mouthful ought to do it. Funny, the last thing that really filled me was a bit of plain bread. It's the smell that keeps you going.
    request: We'll be with you as soon as we have cleared our plates. Oh, look, they've filled up again.
    kindness: Poor us? But we're having a wonderful time. These are just the tears one gets from mustard.
    threat: That's hunger talking. You'll feel quite differently once your chair has settled in.

- name: the fox
  card: winning-streak
  manner: silky, rueful, a delighted loser
  wants: one last hand, with the amulet on the table
  says:
    greeting: My dear friend, my ruin, my despair! Do sit. It's your deal, or as good as.
    self: A poor simple creature with no head for cards. I can't think how I came by so many castles.
    wants: Just one more hand, for some trinket. That necklace, say. I never refuse a wager, at any game. Pray don't lean on my sleeve.
    request: Leave, and give a fellow no chance to win back his boots? I had thought better of you.
    kindness: So gracious, and so lucky too. It would be a crime to waste such an afternoon. Cut?
    threat: I have been called that by bishops. Shall we settle it like gentlefolk, highest card wins?

- name: the old dog
  card: the-old-dog
  manner: simple, glad and slow, mostly with her eyes
  wants: one more throw, and a proper goodbye
  says:
    greeting: It's you. It's you! You got so tall. You smell just the same.
    self: I'm from the house with the green gate. You used to give me your crusts. Then I had a long sleep.
    wants: Throw it once. And say the thing that people say when they go. You didn't, last time, so I waited.
    request: Are we going out? I can't go on that bit. Let's stay on this bit. This bit has you on it.
    kindness: Was I? I thought that I might be good, but it's nice to be told. Do the ears again.
    threat: You're using the cross voice. I don't know what I did, but I'm sorry. I brought the ball.

- name: the gold coins
  card: gold-for-the-taking
  manner: a coaxing, clinking whisper, always raising the offer
  wants: to be picked up and never given away
  says:
    greeting: Hello, you. You look like somebody who deserves nice things. Down here, by your foot.
    self: We are a new bicycle. We are a room of your own. We are nobody ever worrying at the kitchen table again.
    wants: Only to be kept. Never spent, never shared, and please never use that horrid word, the one that means you have plenty.
    request: Go, by all means. Just take one more for the journey. And his brother, they hate to be parted.
    kindness: You like us! We knew you would. And gold does so suit your hands.
    threat: Such spirit. With money behind you, you could be rude to anyone you liked.

- name: the envoy
  card: envoy-with-terms
  manner: soft, reasonable, never hurried or offended
  wants: your signature, without your reading every line
  says:
    greeting: Thank you for making the time. You must be very tired. There is a chair, if you would like it.
    self: I only carry the papers. I was offered terms myself once, and found them very fair.
    wants: Your name, freely given; I can do nothing without it. There is no need to read every line. My thumb is quite comfortable where it is.
    request: I am here precisely so that we can come to an arrangement. This is the arrangement.
    kindness: How thoughtful. You do care about the people in front of you. That is all that I am asking you to do.
    threat: I quite understand. Most people say something of the kind, shortly before they sign.

- name: the proper hero
  card: proper-hero
  manner: ringing, kindly, condescending, a little over-rehearsed
  wants: the amulet and the glory, without the danger
  says:
    greeting: Well met, small person! You can stop being brave now. A professional has arrived.
    self: You will have heard the songs. No? They are being written. And this is my sword, Woebringer. Woemonger. It's on the receipt.
    wants: To bear your burden! No test is too great. There won't be a test, will there? Or anything with a lot of legs?
    request: Let you go on, in those shoes? I should never forgive myself. Hand it over and have a biscuit.
    kindness: Do you really think so? I mean, naturally you do. Is it better from this side?
    threat: Ha! I laugh at threats. Ha. Not the face, though, if it should come to anything.

- name: the thing in the box
  card: do-not-open
  manner: a tiny, gleeful, teasing voice
  wants: to be wondered about for ever
  says:
    greeting: Hello! Nobody in here. Nothing to see. Oh, but if you only could!
    self: Wouldn't you like to know? I'll give you a clue. No, I won't.
    wants: I want you to wonder. It's meat and drink to me. Somebody yawned at me once, and I was ill for a week.
    request: Off you go, then. Nobody's stopping you. See you in a minute!
    kindness: Ooh, you are nice. You'd love me. I'm exactly the sort of thing you like.
    threat: You could do that. But then you would never know what I had been.

- name: the lost child
  card: lost-boy
  manner: small, solemn and trying hard not to cry
  wants: his mother, who is tall and hums
  says:
    greeting: Hello. I'm not supposed to talk to strangers, so could you be somebody I know?
    self: I'm Sprig. I'm four and a bit. These are going to be antlers, but just now they only itch.
    wants: My mum. She always hums back if you do the first part, only I'm too low down for her to hear.
    request: You can go in a minute. She said she'd only be a minute, so it will be the same one.
    kindness: I have been good, haven't I? I only moved once, and that was for a wasp.
    threat: That's all right. You can be cross, so long as you do it here.

- name: the ghost
  card: ghost-wants-the-ending
  manner: breathless and genteel, always halfway into the plot
  wants: to know how the novel ends
  says:
    greeting: Oh! A living person. Tell me, are you a great reader? Of novels with windmills in them?
    self: I was a governess. I had a slight cough, and thought I would save the last chapter for the morning.
    wants: The ending! Does she fall? Does the captain come? I shouldn't know if it was the real one, so long as it felt right.
    request: How can you think of going anywhere, when she is hanging there by one glove?
    kindness: You are very sweet. The curate was sweet, in chapter nine, and look what he turned out to be.
    threat: I am dead, my dear. The only thing that you could do to me is say that it was all a dream.

- name: the giant
  card: giants-toothache
  manner: huge, meek and thick with swelling
  wants: the thing out from between his teeth
  says:
    greeting: Hello. Sorry about the puddles. I'm trying to keep it to one eye.
    self: I'm quite jolly as a rule. I went to hear a brass band last month, and I yawned at the wrong moment.
    wants: There's something stuck at the back, and my fingers are too big. It wants somebody small, with a good rope. It toots when I breathe.
    request: I would, truly, only it throbs if I move. It throbs if I think about moving. Ow.
    kindness: Don't, you'll set me off, and they have only just dried out the school.
    threat: Go on, then. Could you do it on the foot? It would make a change.

- name: the star
  card: fallen-star
  manner: a faint, polite, ticking whisper
  wants: to be warm, and back in its place
  says:
    greeting: Hello. So that is what you look like from the side. I have only ever seen partings.
    self: I'm the third from the left, over the harbour. There was a hedgehog, and I wanted to see what it did.
    wants: To be hot again, and a very long way up. I always felt brighter when people wanted things at me.
    request: I'm afraid I can't guide anybody just now. Please don't go yet. There's a herring boat counting on me.
    kindness: That was warm. I felt it in this point here. Is that what you people use instead of burning?
    threat: There's no need to trouble. If you wait a little while, I think it will happen anyway.

- name: the grandmother
  card: moving-day
  manner: tart, calm and rocking throughout
  wants: not to be parted from her husband's quince tree
  says:
    greeting: So they've sent for strangers now. Well, stand where I can see you, and not in the tree's light.
    self: Eighty-eight years old, and fifty of them married to a man who couldn't grow mustard. This is the one thing that took.
    wants: I'm not leaving it on its own, that's all. They keep telling me there's room on the cart for me. Just me, they say.
    request: No, dear. I said it to the mayor and I said it to the priest, and they had brought cake.
    kindness: You've a good heart, and I know just what you are up to with it. Have a peppermint.
    threat: I have had six children and a chimney fire. Do your worst, and mind the tub.

- name: your friend who had the dream
  card: friend-loses-heart
  manner: low, shaky and ashamed of it
  wants: some sign that the dream can be wrong
  says:
    greeting: Don't say it like that, all cheerful. That is just how you said it last night.
    self: You know me. I'm the one who comes along. I never minded until I saw myself going home alone.
    wants: I want one thing to happen that wasn't in the dream. Anything, however silly. Then I might believe that the end could be different.
    request: Ask me for anything else. I have told my legs, and they won't hear of it.
    kindness: You were kind in the dream as well. It was the last thing you were.
    threat: Call me a coward if you like. You have to be alive to do it, so I don't mind.

- name: the wolf
  card: wolf-in-the-snare
  manner: level, courteous and scrupulously truthful
  wants: her paw free and her cubs fed
  says:
    greeting: Good evening. I should stop there, if I were you. I can reach as far as that dandelion.
    self: A wolf, and a mother. I have been here four days. I could say that I was an enchanted princess, but I am not.
    wants: This wire off, and a meal. If the meal came first, it need not be you. And I do keep a promise, when I can make one.
    request: I can't agree to anything on so empty a stomach. I should only be saying it.
    kindness: Thank you. You seem a good person. I am sorry to say that it makes you smell no worse.
    threat: That is fair. I would only ask you not to do it in front of the cubs.

- name: the old showman
  card: show-must-go-on
  manner: grand, hoarse and frantic, in a stage whisper
  wants: anything at all on that stage, now
  says:
    greeting: That voice! That presence! That being here! My dear, have you ever thought of the stage?
    self: Fifty years in the profession. I have played before kings, though admittedly some hours before.
    wants: Ten minutes of anything! A song, a story, a fall over a bucket. They have paid in buttons, and some are holding their trousers up.
    request: Leave? Look through the curtain at the little one in front, and then tell her so yourself.
    kindness: Bless you, but don't waste it on me. Say it again out there, louder, with the sword.
    threat: Oh, marvellous! The snarl, the eyes! I had despaired of finding a villain.

- name: the lamplighter
  card: unsent-letter
  manner: halting and gentle, trailing off before the point
  wants: to tell the net-mender before she leaves
  says:
    greeting: Evening. Mild, isn't it? There, you see, I can say it to you with no trouble at all.
    self: I do the lamps. Forty years ago she asked me to hold one end of a net, and I have been meaning to bring it up.
    wants: The next word. Or a push. I could say it in lamps, I sometimes think, if I had someone to help.
    request: Oh, don't go. You're the first I've told, and it took me until now to work up to you.
    kindness: That's nicely put. Would you mind if I wrote it down? No, she'd know that it wasn't me.
    threat: Yes, I've called myself that. Most nights, about the ninth lamp.

- name: the birthday monster
  card: birthday-nobody-came
  manner: soft, apologetic and anxious to be no bother
  wants: guests, without having to ask them
  says:
    greeting: Oh! Hello. Are you here for the, no, of course, you're just passing. Mind the balloon.
    self: Nobody much. I live under things. I'm two hundred today, not that it matters.
    wants: Nothing, really. I did write the invitations. It's only that someone would have to take them round, and people are so busy.
    request: Of course, you must get on. I'll just cut the cake into thirty, and make a start on it.
    kindness: That is the nicest present I have ever had. Is it all right if I count it as a present?
    threat: Yes, I expect so. It was good of you to come and say it in person.

- name: the girl
  card: well-run-dry
  manner: grave and hospitable, with a dry little voice
  wants: water for everyone, though she will not ask
  says:
    greeting: You are welcome here. Please drink it. We have all had some quite recently, on Tuesday.
    self: I carry the cup for guests. I used to carry the buckets too, so I have more free time now.
    wants: We don't ask guests for things. But Grandad used to give the pump a little drink first. And it never knocked like that before.
    request: You can't go until you have had your water. It's manners. I'll just watch, if you don't mind.
    kindness: Thank you. I'm not going to cry, because we are saving it.
    threat: You are thirsty, I expect. It makes everybody like that. Careful, you'll jog the cup.
