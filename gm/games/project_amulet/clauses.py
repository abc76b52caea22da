"""Splits a typed order into clauses, and sorts each one's words into verbs, nouns and the rest."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from gm.games.project_amulet import names
from gm.kit import Term, Vocabulary, _, compass, folded, hedges, phrases, small_words
from rules.project_amulet.context import Context
from rules.project_amulet.pack import GENERATOR
from rules.project_amulet.view import View

ATTACKS = ("fight", "shoot", "attack")


@dataclass
class Clause:
    """Its nouns are of the kinds foe, thing, side, exit, room, hero and place."""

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
        "talk": _("talk|parley|negotiate"),
        "bribe": _("bribe"),
        "feed": _("feed|scraps"),
        "scare": _("scare"),
        "hide": _("hide"),
        "decoy": _("decoy"),
        "heal": _("heal"),
        "give": _("give|hand|share|drop|trade|toss"),
    }


def _others() -> dict[Term, str]:
    return {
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
        Term("hedge", ""): _("refuse|pretend|forget|cancel|cease|quit|keep the|keep my|hold fire|hold my fire"),
        Term("small", ""): _(
            "try to|attempt to|that|those|this|these|at|on|onto|in|into|for|toward|towards|through|thru|with|using|of|"
            "from|over|out|off|first|yes|keep|again|it|him|her|here|there|room|fast|hard|straight|right now|all right|"
            "all the|all of the|away|ahead|too|also|more|as well|my way|our way|free|clear of"
        ),
    }


def vocabulary(context: Context, view: View) -> Vocabulary:
    """Earlier entries win, so the pack's own names are never shadowed by a synonym."""
    monsters = context.monsters.values()
    known = Vocabulary((Term("hero", card.id), (card.id, card.name)) for card in context.heroes.values())
    known.learn(Term("foe", GENERATOR), (GENERATOR, *context.pack.monsters.generator.called))
    listed: list[tuple[Term, Iterable[str]]] = [(Term("foe", card.id), (card.id, card.name)) for card in monsters]
    listed += [(Term("thing", find), (find,)) for find in context.finds]
    listed += [(Term("thing", look.id), (look.id, *look.called)) for look in context.looks.values()]
    listed += [(Term("foe", card.id), card.called) for card in monsters]
    listed += [(Term("side", side), ways) for side, ways in compass().items()]
    listed += [(term, phrases(ways)) for term, ways in _others().items()]
    listed += [(Term("verb", verb), phrases(ways)) for verb, ways in _verbs().items()]
    listed += [
        (Term("room", room.card), (room.card, names.room_title(room.card))) for room in view.level.rooms.values()
    ]
    listed += [(Term("hedge", ""), hedges()), (Term("small", ""), small_words())]
    listed += [
        (
            Term("link"),
            (
                *phrases(_("and|then|after that|afterwards|finally|past|around|round|half|take half|taking half")),
                *"123456789",
            ),
        )
    ]
    players = {context.names[seat]: hero.card for seat, hero in view.heroes.items()}
    listed += [(Term("hero", card), (name,)) for name, card in players.items() if name != _("You")]
    for term, ways in listed:
        known.learn(term, ways)
    return known


def clauses_of(line: str, known: Vocabulary) -> list[Clause]:
    parts = re.split(_(r"[,;.!&+>]|\b(?:after that|and|then|afterwards|finally)\b"), folded(line))
    return [clause for part in parts for clause in _sorted(part, known) if clause != Clause()]


def _sorted(part: str, known: Vocabulary) -> list[Clause]:
    clauses, previous, shunning = [Clause()], "", ""
    for found in known.read(part):
        clause, term = clauses[-1], None if found.corrected else next(iter(found.meanings), None)
        if term is None or term.kind == "link":
            # An adverb changes nothing that the rules can see.
            clause.unknown += [] if found.typed.endswith("ly") or found.typed in _passing() else [found.typed]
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
        elif term.kind != "small":
            clause.nouns.append(term)
            # One can leave north.
            clause.shunned += [term] if shunning and (shunning, term.kind) != (_("leave"), "side") else []
        previous = found.said[-1]
        shunning = _shunning(shunning, previous, term)
    return clauses


def _passing() -> tuple[str, ...]:
    return phrases(_("past|around|round"))


def _shunning(so_far: str, word: str, term: Term | None) -> str:
    """The word that turns the next noun into something to keep clear of, until that noun or a word like 'to' comes."""
    if word in phrases(_("from|past|around|round|over|off|leave")):
        return word
    turns_toward = word in phrases(_("to|toward|towards|for|through|into|onto|by|via|down"))
    return "" if turns_toward or (term and term.kind not in ("small", "side")) else so_far
