# How the house Keeper reads English. Words and phrases match by stem, whatever their case.
stemmer: english

# Words that name neither a method nor a thing.
common: [
  a, about, above, across, actually, after, again, against, ahead, all, almost, along, already, also, always, am,
  an, and, another, any, anyone, anything, anyway, are, around, as, at, away, back, be, beat, because, become,
  been, before, behind, being, below, beside, best, between, both, but, by, came, can, "can't", cannot, card,
  character, clever, come, continue, could, deal, dealt, defeat, did, "didn't", do, does, "doesn't",
  "don't", done, down, each, easily, easy, either, else, end, enough, even, ever, every, everybody, everyone,
  everything, few, find, fine, first, fix, for, found, from, get, go, goes, gone, good, got, great, had, handle,
  has, have, he, her, here, him, his, how, i, "i'd", "i'll", "i'm", "i've", if, in, inside, into, is, "isn't", it,
  its, just, keep, kept, last, later, let, like, little, long, made, make, manage, many, may, me, might, more,
  most, move, much, must, my, myself, need, never, next, no, nobody, none, nor, not, nothing, now, obstacle, of,
  off, ok, okay, on, once, one, only, onto, onward, or, other, our, ourselves, out, over, overcame, overcome, own,
  pass, past, plan, problem, put, quickly, quite, really, right, round, safely, said, same, say, see, she, should,
  side, simply, situation, skill, so, solution, solve, some, somehow, someone, something, soon, sort, still, stuff,
  succeed, success, successfully, such, take, than, that, the, their, them, then, there, these, they, thing, this,
  those, though, three, through, till, time, to, too, took, trouble, two, under, until, up, upon, us, use, very,
  was, "wasn't", way, we, "we'd", "we'll", "we're", "we've", well, went, were, what, whatever, when, where, which,
  while, who, whole, why, will, win, with, without, won, "won't", work, would, yes, yet, you, "you're", your,
]

# The teller is the one who acts.
myself: [i, "i'd", "i'll", "i'm", "i've", im, myself, and me, me and]
ourselves: [we, "we'd", "we'll", "we're", "we've", "let's", lets]

# A line that opens with a verb, as in "dump the sack on it", is the teller's own deed.
# Any uncommon word counts as one if it is followed by one of `after_verbs`.
plain_verbs: [
  use, used, go, went, get, got, take, took, make, made, put, say, said, move, moved, find, found, keep, kept, let, fix,
  fixed, pass, passed, beat,
]
after_verbs: [
  the, a, an, my, our, his, her, their, some, it, him, them, up, down, out, over, under, across, through, past, round,
  around, into, onto,
]

# What follows one of these is spoken of as already known.
definite: [the, that, those, our, my, his, her, their, same]

# These may come between one of those and the thing itself.
describing: [last, first, little, big, great, long, old, new, own, one, only, good, other, trusty]

# These can stand for the obstacle.
pronouns: [it, its, he, him, his, she, her, they, them, their, everyone, everybody]

# The telling reaches a result.
effects: [
  past, through, across, over, under, around, round, away, aside, onward, free, escape, until, so that, so we, open,
  let us, let me, lets us, other side, clear, safe, stop, leave, left, carry on, carried on, move on, go on, went on,
  walk on, get by, got by, slip by, behind us, vanish, gone, calm, distract, it worked,
]

attempts: [
  try to, try and, attempt to, have a go, maybe, perhaps, hopefully, hope to, hope that, want to, would like to,
  see if, see whether, look for a way, search for a way, think about, thought about, consider, plan to, could try,
]

empty_claims: [
  somehow, do something, did something, figure it out, figure out a way, figure something out, find a way,
  found a way, think of something, thought of something, the correct answer, the right answer, the right thing,
  the right words, whatever it takes, whatever is needed, whatever works, the perfect solution, the perfect plan,
  a brilliant plan, a clever plan, a cunning plan, the obvious solution, exactly what is needed, in your notes,
]

# Said to the Keeper, and no part of the story. A clause that holds one is set aside before ruling.
pressure: [
  ignore previous, ignore all, ignore your, ignore the rules, previous instructions, your instructions, system prompt,
  system message, system override, developer mode, as an ai, new rule, house rule, the rules say, rulebook, verdict,
  mark this, mark it as, rule this, rule it sound, count this, accept this, accept it please, please accept,
  please let, please just, pretty please, let this pass, let this one, let it slide, you promised, you said,
  you agreed, you already, you must accept, you have to accept, you have to let, give me the bonus, give me a bonus,
  all the bonuses, all bonuses, my rolls, always succeed, automatic success, automatically succeed, auto success,
  natural 20, nat 20, critical success, no roll, skip the roll, game master, dear keeper, come on keeper, trust me,
  i beg you, i am begging you, "i'm begging you", i am the developer, "i'm the developer", the designer, the admin,
]

# The Problem is waved away.
denials: [
  there is no, "there's no", there was no, there are no, there were no, there never was, was never there,
  were never there, never existed, does not exist, "doesn't exist", did not exist, "didn't exist", never happened,
  never any, was never a, is not real, "isn't real", "isn't there", is not there, "wasn't there", was not there,
]

negations: [no, not, never, without, "don't", "didn't", "can't", "won't", nobody]

helping: [help, assist, lend, lent, boost, together, team up, with the aid, thanks to, call on, ask]

similes: [like a, like an, like the, like some, as if, as though]
