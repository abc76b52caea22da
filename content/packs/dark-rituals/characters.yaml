# Every number and description here is ours. Some of the names are Dark Gate Games': docs/dark-rituals.md says which.
# Left out, speed is 1, attack_cost 2, defence_cost 1 and summon_cost 6. A character with speed 0 never acts.

# Witches
- {id: skriga, name: Skriga, tag: SKR, kind: witch, health: 6, melee: 4, ranged: 4, range: 1, defence: 2,
   attack_cost: 3, defence_cost: 2, summon_cost: 3, spell: hoarfrost,
   text: "She spent a century frozen in a fjord, and has been cold to everyone since."}
- {id: ikrek, name: Ikrek, tag: IKR, kind: witch, health: 6, melee: 4, ranged: 4, range: 1, defence: 2,
   attack_cost: 3, defence_cost: 2, summon_cost: 3, spell: shared-pain,
   text: "A hoarder of bright stones, who has never once paid for anything herself."}
- {id: hagatha, name: Hagatha, tag: HAG, kind: witch, health: 6, melee: 5, ranged: 3, range: 1, defence: 2,
   attack_cost: 3, defence_cost: 2, summon_cost: 3, spell: wounded-heart,
   text: "The eldest. She thinks curses are for people too idle to use a ladle."}
- {id: pekka, name: Pekka, tag: PEK, kind: witch, health: 5, melee: 3, ranged: 2, range: 2, defence: 2,
   attack_cost: 3, defence_cost: 2, summon_cost: 3, spell: crow-step,
   text: "She starts most of the quarrels, and watches them from a roof."}
- {id: madra, name: Madra, tag: MAD, kind: witch, health: 8, melee: 5, ranged: 4, range: 1, defence: 3,
   attack_cost: 3, defence_cost: 2, summon_cost: 3, spell: witchfire,
   text: "The one whom the others lower their voices for. She is a match for Champions."}

# Minions
- {id: condemned, name: Condemned, tag: CON, kind: minion, health: 3, speed: 2, melee: 3, defence: 1, summon_cost: 5,
   text: "Cut down from the gallows before the paperwork was finished."}
- {id: draugr, name: Draugr, tag: DRA, kind: minion, health: 3, melee: 3, defence: 2,
   text: "A drowned raider, still in his mail, and very hard to put down twice."}
- {id: ravenous, name: Ravenous, tag: RAV, kind: minion, health: 2, speed: 2, melee: 3, defence: 1, summon_cost: 5,
   traits: [agile], text: "All ribs and reach. Nobody walks away from one."}
- {id: barbarous, name: Barbarous, tag: BAR, kind: minion, health: 3, melee: 4, defence: 1,
   text: "It was told to hit things, and has needed no orders since."}
- {id: mortus, name: Mortus, tag: MOR, kind: minion, health: 3, melee: 2, ranged: 3, range: 1, defence: 1,
   summon_cost: 5, text: "A gloomy skeleton who throws whichever bones he can spare."}
- {id: thrall, name: Thrall, tag: THR, kind: minion, health: 2, speed: 2, melee: 3, defence: 1, summon_cost: 5,
   traits: [relentless], text: "On loan from a vampire, and anxious to make a good impression."}

# Creatures, which only a spell can Summon
- {id: chalcosoma, name: Chalcosoma, tag: CHA, kind: creature, health: 4, melee: 3, defence: 2,
   text: "A horned beetle as big as a hay cart."}
- {id: skulls, name: Screaming Skulls, tag: SCR, kind: creature, health: 2, speed: 2, melee: 2, defence: 3,
   traits: [spectral, agile], text: "Steel goes through them like smoke. A handful of burnt herbs does better."}

# Demons
- {id: haborym, name: Haborym, tag: HAB, kind: demon, health: 8, melee: 4, defence: 2,
   attack_cost: 3, defence_cost: 2, text: "The firebringer. He likes a village best when it is lit from within."}
- {id: voskor, name: Voskor, tag: VOS, kind: demon, health: 11, melee: 5, defence: 2,
   attack_cost: 4, defence_cost: 2, text: "A duellist from below, who has come for whoever is bravest."}
- {id: nithe, name: Nithe, tag: NIT, kind: demon, health: 6, speed: 2, melee: 3, ranged: 3, range: 1, defence: 2,
   attack_cost: 3, defence_cost: 2, traits: [agile], text: "Spite, with long fingers. She has no friends on either side."}
- {id: golus, name: Golus, tag: GOL, kind: demon, health: 9, speed: 2, melee: 5, defence: 3,
   attack_cost: 3, traits: [mount, agile], text: "Something vast from between the stars, which does not mind being sat on."}

# Heroes
- {id: wolgar, name: Wolgar, tag: WOL, kind: hero, hero_class: warrior, health: 6, melee: 4, defence: 2,
   spell: second-wind, text: "A woodcutter who found that the work carried over."}
- {id: gerald, name: Gerald, tag: GER, kind: hero, hero_class: hunter, health: 5, melee: 2, ranged: 3, range: 2,
   defence: 1, spell: silver-bolt, text: "He counts his bolts aloud, and the Legion has learned to listen."}
- {id: kenzu, name: Kenzu, tag: KEN, kind: hero, hero_class: mystic, health: 5, melee: 3, defence: 2,
   traits: [agile], spell: quicksilver, text: "A travelling alchemist who regards walls as a matter of opinion."}
- {id: odile, name: Odile, tag: ODI, kind: hero, hero_class: healer, health: 5, melee: 2, ranged: 2, range: 1,
   defence: 2, spell: poultice, text: "A midwife, once tried as a witch. She has come to point out the difference."}
- {id: brannoch, name: Brannoch, tag: BRA, kind: hero, hero_class: warrior, health: 7, melee: 3, defence: 3,
   spell: second-wind, text: "A bell-founder, who wears most of his last commission."}
- {id: tamsin, name: Tamsin, tag: TAM, kind: hero, hero_class: hunter, health: 4, melee: 2, ranged: 3, range: 1,
   defence: 1, traits: [agile, relentless], spell: silver-bolt, text: "A poacher, pardoned for one night only."}

# Serfs
- {id: villager, name: Villager, tag: VIL, kind: serf, health: 3, speed: 0, defence: 1,
   text: "Under the bed, with the door barred, and not coming out."}
- {id: militia, name: Militia, tag: MIL, kind: serf, health: 3, melee: 2, defence: 2, defence_cost: 2,
   text: "Drilled on three Sundays, with a billhook."}
