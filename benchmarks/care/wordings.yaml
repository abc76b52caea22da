# How people might rule out each of 20 subjects. Model-written, and held out: nothing may be tuned on them.
spiders: ['tarantulas, full stop', can we not do the giant spider cave thing this time, 'I''m properly arachnophobic, cobwebs
    included']
snakes: [Snakes. Any size., my wife will leave the table if a snake turns up, nothing that slithers or hisses at me]
rats: [mice/rats, had rats in my flat last winter so not those ta, squeaky sewer vermin with the bald tails]
insects: [creepy-crawlies, 'Please I am not liking the insects, mainly in swarm', roaches and maggots make me gag]
wolves: [wolf packs, 'kinda over werewolves tbh, skip em', nobody turning furry and howling at the full moon]
dogs: [0 dogs, got bitten by a dog as a kid so rather not meet one, 'we just lost our old labrador, so no pups']
children: [minors in peril, 'I teach all week, let''s keep the kids out of this one', 'Nothing with a newborn or a toddler,
    thank you dear']
animal-harm: [pet death, do what u want to the ppl but dont hurt any animals, the horses all have to make it home safe]
blood: [gore, 'go easy on the blood yeah? I get woozy', 'fights are ok, just no gushing or bloodied wounds']
corpses: [cadavers, I'd sooner we didn't stumble on anyone's dead body, 'skulls, human remains, morgue type stuff']
ghosts: [hauntings etc, no ghost stuff pls i have to sleep alone tonight, In my culture we don't play with spirits of the
    dead]
drowning: [deep ocean, boats are fine as long as nobody drowns lol, 'I can''t swim, don''t have me pulled under the waves']
fire: [house fires, 'after our bushfire season I could do without fire, mate', people getting burnt or anything going up
    in flames]
heights: [long drops, 'not great with heights, even pretend ones', cliff edges and rope bridges set off my vertigo]
tight-spaces: [live burial, ugh dont make us squeeze thru some tiny cramped tunnel, I get claustrophobic just hearing about
    cave-ins]
illness: [pandemics, Kindly avoid any disease spreading in the village, mum's on chemo so nobody getting sick please]
alcohol: [booze, 'two years sober, could we start somewhere not a tavern', characters getting tipsy or hungover]
guns: [firearms - none, swords r cool but leave the guns at home, I don't want to hear about anyone getting shot]
torture: [sadism, if there's torture just cut to the next scene for me, hurting someone slowly to make them talk]
captivity: [abductions, 'Honestly not up for a slavery plot, even as backdrop', don't chain my character up or lock her
    in a cell]
