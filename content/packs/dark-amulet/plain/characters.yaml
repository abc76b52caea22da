- id: go-between
  name: Go-between
  text: I carry messages between people who are not speaking, and I improve them on the way.
  cues: [message, negotiate, mediate, terms, compromise, peace]
  ideas:
    being: I carried terms between us and {obstacle}, softening them each way, until we all agreed.
    barrier: I got a message to the people beyond {obstacle}, and negotiated some help from their side.
    trouble: I found the two people at the bottom of {obstacle}, and told each that the other was sorry.
    finale: I negotiated separate terms with everyone who upheld {obstacle}, until it stood alone and fell.

- id: fixer
  name: Fixer
  text: I know someone who knows someone. It is better if you do not ask what it cost.
  cues: [contact, favour, arrange, deal, bribe, connection]
  ideas:
    being: I found out what would tempt {obstacle}, and arranged for it to turn up.
    barrier: I had a contact get us past {obstacle}, no questions asked.
    trouble: I made three quick deals, and {obstacle} became somebody else's concern.
    finale: I arranged for everything that {obstacle} depended on to go missing at once.

- id: mender
  name: Mender
  text: Nothing is broken until I say so. I keep the bits that are left over.
  cues: [mend, repair, fix, tool, patch, part, rig]
  ideas:
    being: I mended something that had annoyed {obstacle} for ages, and took passage as payment.
    barrier: I repaired an old way round {obstacle} that everyone had given up on.
    trouble: I traced {obstacle} to one small broken thing, and mended it.
    finale: I found the part of {obstacle} that I would have mended first, and did the opposite.

- id: healer
  name: Healer
  text: People tell me where it hurts, and I notice where it really does.
  cues: [heal, wound, treat, remedy, pain, bandage, cure]
  ideas:
    being: I saw what was hurting {obstacle}, eased it, and was let by in gratitude.
    barrier: I treated an injured local, who showed us a safer way past {obstacle}.
    trouble: I treated {obstacle} like a fever, and kept everyone calm until it broke.
    finale: I found the old wound inside {obstacle}, and cleaned it out at last.

- id: scout
  name: Scout
  text: I go first and come back. The second part is the skill.
  cues: [scout, track, trail, route, spot, ahead, sneak]
  ideas:
    being: I scouted the habits of {obstacle}, and took us through during the dull part.
    barrier: I scouted along {obstacle} until I found where others had crossed.
    trouble: I read the first signs of {obstacle}, and led us round the edge.
    finale: I scouted out the blind side of {obstacle}, and struck from there.

- id: veteran
  name: Veteran
  text: I have been through worse, as I am always willing to explain.
  cues: [veteran, experience, scar, drill, fight, discipline]
  ideas:
    being: I showed {obstacle} my scars, and we agreed that nobody needed any more.
    barrier: I took us past {obstacle} by the old drill, one moving while the rest held on.
    trouble: I had seen worse than {obstacle}, and gave out jobs until the others believed it too.
    finale: I gave {obstacle} the one plain blow that experience had left me.

- id: swindler
  name: Swindler
  text: I have an honest face. It has been the making of me.
  cues: [swindle, con, bluff, lie, trick, fake, cheat]
  ideas:
    being: I swindled {obstacle} into paying us to go through.
    barrier: I sold shares in the far side of {obstacle}, and the buyers made us a way there.
    trouble: I convinced a greedy stranger that {obstacle} was an opportunity, and let him have it.
    finale: I swapped the vital part of {obstacle} for a fake, and watched it try to carry on.

- id: scholar
  name: Scholar
  text: I know a great deal about very little, and sooner or later it comes up.
  cues: [scholar, study, know, learn, theory, history, explain]
  ideas:
    being: I explained to {obstacle} a point of history, until we were begged to pass.
    barrier: I had studied things like {obstacle}, and knew where the way through is always left.
    trouble: I recognised {obstacle} from my studies, and avoided the three usual mistakes.
    finale: I worked out the error on which {obstacle} was built, and corrected it.

- id: entertainer
  name: Entertainer
  text: Give me three people and a corner, and I will give you a crowd.
  cues: [perform, act, sing, juggle, audience, show, applause]
  ideas:
    being: I put on a show for {obstacle}, and made our exit part of the act.
    barrier: I tumbled my way past {obstacle}, and talked the others through the steps.
    trouble: I made {obstacle} part of my act, and the audience helped with the ending.
    finale: I mimicked {obstacle} so exactly that its power went out in the laughter.

- id: cook
  name: Cook
  text: I can make a meal out of anything, and people say things to me with their mouths full.
  cues: [cook, meal, food, taste, feed, recipe, spice]
  ideas:
    being: I cooked for {obstacle}, and mentioned that second helpings were for friends.
    barrier: I cooked where the smell would carry beyond {obstacle}, and the hungry made a way to us.
    trouble: I fed everyone first, and {obstacle} turned out to be mostly hunger.
    finale: I treated {obstacle} like any tough ingredient, and pounded it until it gave.

- id: heavy-lifter
  name: Heavy Lifter
  text: When something needs moving, everyone looks at me. I am gentler than they expect.
  cues: [lift, carry, strong, heave, haul, muscle, shoulder]
  ideas:
    being: I lifted {obstacle} gently to one side, and said that we would not be long.
    barrier: I carried everyone past {obstacle}, two at a time.
    trouble: I took the worst of {obstacle} on my shoulders while the others got clear.
    finale: I bent my knees, got a grip on {obstacle} and stood up.

- id: newcomer
  name: Newcomer
  text: I have only just arrived, and nobody has told me yet what cannot be done.
  cues: [new, ask, question, stranger, innocent, mistake, beginner]
  ideas:
    being: I told {obstacle} that I was new here, and was shown through with a sigh.
    barrier: I was too new to know the proper way past {obstacle}, and took an easier one.
    trouble: I asked why everyone put up with {obstacle}, and nobody could remember.
    finale: I was too new to be afraid of {obstacle}, so I walked up and pushed.
