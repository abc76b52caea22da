"""Splits a typed order into clauses, and sorts each one's words into verbs, nouns and the rest."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gm.base.language import _, phrases
from gm.base.text import folded, words
from rules.project_amulet.context import Context
from rules.project_amulet.pack import GENERATOR

ATTACKS = ("fight", "shoot", "attack")


class Term(NamedTuple):
    """`kind` is verb, times, hedge, them, filler, or a sort of noun: foe, thing, side, exit, room, hero or place."""

    kind: str
    value: str


@dataclass
class Clause:
    verbs: list[str] = field(default_factory=list)
    nouns: list[Term] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    times: int | None = None
    # It says not, if, or, or something else that a queue cannot hold.
    hedged: bool = False
    says_them: bool = False
    # Those of its nouns that follow "away from", "past" or the like.
    shunned: list[Term] = field(default_factory=list)

    def named(self, kind: str) -> list[str]:
        return list(dict.fromkeys(noun.value for noun in self.nouns if noun.kind == kind))


def _verbs() -> dict[str, str]:
    return {
        "fight": _(
            "fight|melee|hit|strike|stab|slash|hack|chop|smash|bash|punch|kick|swing|charge|whack|cut|axe|sword"
        ),
        "shoot": _("shoot|fire|snipe|zap|throw|hurl|fling|loose|shot|bow|arrow|arrows|fireball|cast|spell|open fire"),
        "attack": _("attack|kill|destroy|slay|finish|finish off|take out|take down|take on|engage|wreck|break|clear"),
        "go": _(
            "go|walk|run|move|head|enter|dash|sprint|rush|race|hurry|travel|step|climb|make for|cross|sneak|return|"
            "pass through"
        ),
        "flee": _("flee|escape|run away|run from|get away|get out|leave|run for it|take off|get off"),
        "back": _("back|retreat|fall back|backtrack|way i came|way we came"),
        "take": _("take|get|grab|pick up|collect|fetch|snatch|seize|steal|touch|pocket|step on|try|nab"),
        "drink": _("drink|quaff|swig|chug|gulp|sip|pop"),
        "eat": _("eat|devour"),
        "use": _("use|activate"),
        "loot": _("loot|everything|all|plunder|gather|stuff|items"),
        "study": _("study|examine|inspect|identify|check|sniff|smell|test|appraise|investigate"),
        "open": _("open"),
        "unlock": _("unlock"),
        "pick": _("pick|lockpick|lockpicks|force|jimmy"),
        "search": _("search|find|look for|tap"),
        "hold": _("hold|guard|defend|tank|stand in"),
        "block": _("block|plug|stop up|cover"),
        "teleport": _("teleport|warp|port|teleporter|pad"),
        "follow": _("follow|join|rejoin|catch up|stay with|stick with|go with|regroup"),
        "explore": _(
            "explore|onward|onwards|press on|move on|go on|next room|new room|scout|get going|go deeper|forward"
        ),
        "wait": _("wait|pass|rest|take a rest|stay|stay put|do nothing|skip|stand still|hold still"),
        "stop": _("stop|ask me"),
        "heal": _("heal"),
        "give": _("give|hand|share|drop|trade|toss"),
    }


def _others() -> dict[Term, str]:
    return {
        Term("side", "north"): _("north|n|northern|northward|northwards|up|top"),
        Term("side", "east"): _("east|e|eastern|eastward|eastwards|right"),
        Term("side", "south"): _("south|s|southern|southward|southwards|bottom"),
        Term("side", "west"): _("west|w|western|westward|westwards|left"),
        Term("exit", "any"): _("door|doorway|exit|way|passage|opening|corridor"),
        Term("exit", "arch"): _("arch|archway"),
        Term("exit", "choke"): _("choke|choke point|chokepoint|gap|bottleneck"),
        Term("exit", "locked"): _("lock|locked|locked door"),
        Term("exit", "secret"): _("wall|secret|hollow|secret door|secret doors"),
        Term("exit", "hole"): _("hole|murder hole|slit"),
        Term("place", "stair"): _("stair|stairs|staircase|stairway|steps|downstairs|descend|next level"),
        Term("place", "down"): _("down"),
        Term("foe", "swarm"): _("swarm|horde|mob|pack"),
        Term("foe", "boss"): _("boss|miniboss|mini boss|guardian"),
        Term("foe", "any"): _("monster|monsters|enemy|enemies|foe|foes|creature|creatures"),
        Term("them", ""): _("them|em|them all|them down"),
        Term("thing", "sigil"): _("trap"),
        Term("times", "1"): _("once|x1|one time"),
        Term("times", "2"): _("twice|x2|2x|two times|2 times"),
        Term("times", "3"): _("thrice|x3|3x|three times|3 times"),
        Term("hedge", ""): _(
            "not|don't|dont|never|no|if|unless|or|maybe|perhaps|instead|without|except|avoid|ignore|won't|can't|cant|"
            "before|after|while|when|refuse|pretend|forget|cancel|cease|quit|keep the|keep my|hold fire|hold my fire"
        ),
        Term("filler", ""): _(
            "i|i'll|ill|i'd|i'm|im|we|we'll|let's|lets|let|us|me|my|our|will|shall|want|wanna|gonna|going to|would|"
            "like|try to|attempt to|to|the|a|an|that|those|this|these|some|at|on|onto|in|into|for|toward|towards|"
            "through|thru|with|using|of|from|over|out|off|now|first|just|please|ok|okay|yes|so|keep|again|it|him|her|"
            "here|there|room|fast|hard|straight|right now|all right|all the|all of the|away|ahead|too|also|more|"
            "as well|my way|our way|free|clear of"
        ),
    }


class Lexicon:
    def __init__(self, context: Context) -> None:
        monsters = context.pack.monsters
        # Later entries win, so the pack's own names are never shadowed by a synonym.
        listed = [(Term("verb", verb), phrases(ways)) for verb, ways in _verbs().items()]
        listed += [(term, phrases(ways)) for term, ways in _others().items()]
        listed += [(Term("foe", card.id), card.called) for card in context.monsters.values()]
        listed += [(Term("thing", look.id), (look.id, *look.called)) for look in context.looks.values()]
        listed += [(Term("thing", find), (find,)) for find in context.finds]
        listed += [(Term("foe", card.id), (card.id, card.name)) for card in context.monsters.values()]
        listed += [(Term("foe", GENERATOR), (GENERATOR, *monsters.generator.called))]
        listed += [(Term("hero", card.id), (card.id, card.name)) for card in context.heroes.values()]
        self.terms = {tuple(words(way)): term for term, ways in listed for way in ways}

    def clauses(self, line: str, local: dict[tuple[str, ...], Term]) -> list[Clause]:
        """`local` holds the names of this level's rooms, and of the players."""
        terms = local | self.terms
        parts = re.split(_(r"[,;.!&+>]|\b(?:after that|and|then|afterwards|finally)\b"), folded(line))
        return [clause for part in parts for clause in _sorted(words(part), terms) if clause != Clause()]


def _sorted(said: list[str], terms: dict[tuple[str, ...], Term]) -> list[Clause]:
    clauses, previous, shunning = [Clause()], "", ""
    while said:
        clause, (length, term) = clauses[-1], _longest(said, terms)
        if term is None:
            # An adverb changes nothing that the rules can see.
            clause.unknown += [] if said[0].endswith("ly") else said[:1]
        elif term.kind == "verb":
            # "Shoot ghosts go north" is two orders, and "hit the ghosts with my axe" is one.
            if clause.verbs and clause.nouns and previous not in phrases(_("with|using|to|my|a|an|the")):
                clauses.append(Clause())
            clauses[-1].verbs.append(term.value)
        elif term.kind == "times":
            clause.times = int(term.value)
        elif term.kind in ("hedge", "them"):
            clause.hedged |= term.kind == "hedge"
            clause.says_them |= term.kind == "them"
        elif term.kind != "filler":
            clause.nouns.append(term)
            # One can leave north.
            clause.shunned += [term] if shunning and (shunning, term.kind) != (_("leave"), "side") else []
        previous, said = said[length - 1], said[length:]
        shunning = _shunning(shunning, previous, term)
    return clauses


def _shunning(so_far: str, word: str, term: Term | None) -> str:
    """The word that turns the next noun into something to keep clear of, until that noun or a word like 'to' comes."""
    if word in phrases(_("from|past|around|round|over|off|leave")):
        return word
    turns_toward = word in phrases(_("to|toward|towards|for|through|into|onto|by|via|down"))
    return "" if turns_toward or (term and term.kind not in ("filler", "side")) else so_far


def _longest(said: list[str], terms: dict[tuple[str, ...], Term]) -> tuple[int, Term | None]:
    for length in range(min(len(said), 3), 1, -1):
        if term := terms.get(tuple(said[:length])):
            return length, term
    word = said[0]
    stem = word.removesuffix("ing")
    forms = (word, word.removesuffix("s"), f"{word}s", stem, f"{stem}e", stem[:-1] if stem != word else word)
    return 1, next((terms[form,] for form in forms[: 1 if len(word) < 3 else None] if (form,) in terms), None)
