# Lines for the other subjects, and for none. Model-written. The thresholds were set on these.
worms: [no maggots, honestly anything with worms makes me gag, leeches or stuff that burrows under your skin, no parasties
    please]
bats: [bats, could we do the caves without any bats in them, those leathery flappy things that hang upside down, no batts
    pls]
cats: [no cats, mine just passed so I'd rather not meet a cat, 'lions, panthers, that whole family', no kitens]
birds: [Birds., weird one but birds really freak me out, 'crows, pigeons, anything with a beak', no brids please]
horses: [no horses, got thrown off a pony once so skip those thanks, nothing that neighs, leave out hoarses]
sea-creatures: [sharks, 'pls nothing with tentacles, can''t deal', 'krakens, jellyfish and the like', no sea monstors]
pregnancy: [no pregnancy, I'd rather nobody gives birth in this one, anyone expecting or going into labour, miscarraige]
gore: [no gore, fights are fine just go easy on the gory details, 'guts spilling out, limbs coming off', no body horrer]
death: [character death, can we have a story where nobody dies, I want everyone to make it out alive, no kiling people]
grief: [no funerals, 'rough month, not up for any mourning scenes', 'headstones, wakes, eulogies', no cemetaries]
undead: [zombies, 'so over vampires, leave them out lol', 'mummies, ghouls, liches etc', no zombeis]
demons: [no demons, not comfortable with the devil showing up tbh, Satan and selling your soul, no deamons or hel]
witchcraft: [the occult, I'd prefer we stay away from witches if that's ok, 'covens, hexes, pentagrams', no whichcraft]
religion: [no religion, 'get enough church at home, keep it out thanks', 'priests, prayers and sermons', nothing religous]
darkness: [the dark, please don't leave us wandering in total darkness, the lights going out so we can't see, no creepy
    shaddows]
suffocation: [no choking, someone getting strangled is a hard no for me, not being able to get any air, no sufocating]
storms: [natural disasters, can we not have a big storm this time, 'tornadoes, quakes, that kind of thing', no hurricaines]
medicine: [needles, I work in a hospital so none of that tonight, injections or being on an operating table, no surgury]
poison: [no poison, 'would rather no one gets poisoned, cheers', arsenic slipped in the tea and such, nothing venemous]
teeth: [teeth stuff, omg nothing about teeth falling out, someone yanking a molar with pliers, no broken teeht]
eyes: [eye injuries, do whatever you like but leave eyeballs alone, people getting blinded, no eye gougeing]
starvation: [famine, I don't want to see people starving please, food running out and folks wasting away, no starvaton]
being-eaten: [no cannibalism, just don't let anybody get eaten ok, getting swallowed whole by something, no canibals]
filth: [vomit, 'no poop or puke please, I''m having dinner', 'toilets, cesspits, people being gassy', no vommiting]
drugs: [no drugs, trying to quit so no smoking scenes pls, 'opium dens, getting high, overdoses', addicton]
gambling: [gambling, I'd appreciate it if there was no betting, casinos and poker for money, no gambeling]
explosions: [no bombs, can we get through it without stuff blowing up, 'dynamite, grenades, landmines', no explotions]
war: [war, family's deployed so no army stuff please, 'trenches, sieges, the front line', no soliders]
police: [no cops, I really don't want us getting arrested, sheriffs or the city watch hassling us, no polcie]
suicide: [self-harm, 'please no mention of suicide at all, thank you', anyone taking their own life, no sucide]
mind-control: [mind control, hate it when my character gets possessed, hypnosis or anything that takes my free will, no
    brainwashng]
madness: [mental illness, let's not do the whole going insane thing, 'asylums, delusions, hearing voices', no insanaty]
romance: [no romance, skip the kissing and mushy bits please, npcs flirting or having a crush on me, no weddigns]
sex: [nothing sexual, playing with my dad so no sex scenes lol, 'clothes stay on, nothing nsfw', no nudety]
abuse: [domestic abuse, had enough of bullies at school thanks, a partner who hits or belittles someone, no bulying]
bigotry: [no racism, can the world just not be sexist for once, 'slurs, or hating people for being gay', no predjudice]
clowns: [NO CLOWNS, laugh if you want but mimes terrify me, 'red nose, face paint, big shoes. nope', no clwons]
dolls: [dolls, anything with creepy puppets is out for me, ventriloquist dummies and marionettes, no manequins]
none: [mushrooms, no cheese, lawyers, mirrors, no trains, deserts, riddles, no goats, taxes, balloons, 'I''m sick to death
    of pirates, skip them', could we not go to a library again, 'please no onions, can''t stand them', I do accounting all
    day so none of that, kinda tired of elves tbh, rather not have any singing if that's ok, for the love of god no time
    travel, let's stay out of swamps this time, 'clocks drive me crazy, leave them out', 'no blacksmiths please, long story',
  that hot brown stuff people drink at breakfast, anything that beeps and runs on batteries, 'stalls, haggling, all that
    buying and selling', 'thrones, crowns and who inherits what', twisty hedges you have to find your way out of, the folks
    who cut your hair, those things you hold up to stay dry, 'ballots, campaigns, speeches', round orange things people
    carve in autumn, 'mops, laundry, washing up', no brocoli, no plumers please, lighthosues, no penut butter, bicylces,
  leave out the bagpipse, no dinosuars, no libary or homwork, choclate, no carpentars]
