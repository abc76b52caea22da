"""Tells a player how to type an answer."""

from gm.kit import HelpRow, _, listed
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import Context


def how_to_answer(context: Context, turn: Turn) -> str:
    view = turn.view
    match turn.ask.key:
        case "act":
            return _("Type a number, or anything in your own words.") if view.rolls < 2 else ""
        case "confirm":
            return _("({answers})", answers="; ".join([_("yes"), *_extras(context, turn), _("no")]))
        case "harm" if turn.offers("weasel"):
            return _("(a number, your own words, no, or slip to get out of the way for 1 composure)")
        case "harm" if turn.offers("lockpick"):
            return _("(a number, your own words, no, or tool to get free for 1 composure)")
        case "harm":
            return _("(a number, your own words, or no)")
        case "invent":
            return _("Type help to see how.")
        case "complication":
            return _("Type a number, or your own as clock, setback, injury or story, a colon, and what happens.")
        case "frame" if turn.offers("scene"):
            return _("Type a number, with your own words if you like; or scene TITLE: what they find; their goal.")
        case "vote" | "pay" | "help" | "intervene" | "inspire" | "consider":
            return _("(yes or no)")
        case "orders":
            return _("Type help to change that.")
        case "blunder":
            return _("(a number, or no)")
        case "talents":
            return _("Type their names.") if "stat" not in [s.name for s in turn.options[0].shapes] else ""
        case "points":
            return _("For example: books 2 running 3 biff 1")
        case "name":
            return _("(a name, or skip)")
        case "backstory" | "narrate":
            return _("(a sentence, or skip)")
        case "prize":
            return _("Type a number, or your own as NAME: its legend.")
        case "lead" | "frame":
            return _("Type a number, with your own words after it if you like.")
        case "rule":
            return _(
                "Type a stat, any of these, and then a colon and the stakes if you like: {more}. The first risk "
                "is the usual one. Or type allow, grant or refuse, and say what happens.",
                more=", ".join(_ruling_words(turn)),
            )
    return _("Type a number.")


def ways_to_act(turn: Turn) -> list[HelpRow]:
    leaders = [side.leader.name for side in turn.view.opponents.values() if side.active]
    ways = {
        "act": HelpRow(_("I swing across on the bell rope"), _("anything at all; you see the dice before you roll")),
        "talk": HelpRow(
            _("{name}, what do you want?", name=leaders[0] if leaders else ""),
            _("talk to {leaders}; words alone move no clock", leaders=listed(leaders or [""])),
        ),
        "offer": HelpRow(_("deal"), _("list the deals that you could offer")),
        "travel": HelpRow(_("travel, or travel PLACE"), _("go where the clues lead, or back")),
        "old_friend": HelpRow(_("friend: we served together"), _("say how you know them")),
        "wonder": HelpRow(_("wonder: who built this?"), _("put your own question")),
        "tale": HelpRow(_("tale: my grandmother said..."), _("add to the tale")),
        "produce": HelpRow(_("tool: a hatpin"), _("say what you had hidden about you")),
        "place": HelpRow(_("place Kars: snow on black stone"), _("say where the clues really point")),
        "pass": HelpRow(_("pass"), _("hand the spotlight on")),
        "leave": HelpRow(_("abandon the prize"), _("leave the Lost City without it")),
    }
    usage = [HelpRow(_("2"), _("pick from the list")), *(way for kind, way in ways.items() if turn.offers(kind))]
    if turn.view.heroes[turn.seat].traitor:
        return usage
    return [*usage, HelpRow(_("I send them a false map"), _("you can also trick a foe, look for traps or prepare"))]


def _extras(context: Context, turn: Turn) -> list[str]:
    companion, flags = turn.view.companion, [shape.name for shape in turn.options[0].shapes]
    name = context.cards.companions[companion.card].name if companion else ""
    extras = {
        "companion": _(
            "companion, for +1 die from {name}, who has {n} composure", name=name, n=companion and companion.composure
        ),
        "bargain": _("bargain, to take it"),
        "tool": _("tool, for +1 die at 1 composure"),
    }
    more = [*(extras[flag] for flag in flags), *([_("call, to ask for a die")] if turn.offers("call") else [])]
    in_a_hole = more and turn.view.attempt and sum(turn.view.attempt.pool.values()) < 0
    return [*more, _("the first extra die only cancels the injury")] if in_a_hole else more


def _ruling_words(turn: Turn) -> list[str]:
    """What a person who is the Keeper can add to a stat."""
    aims = dict.fromkeys(aim.partition(":")[0] for aim in turn.choices("roll", "aim")[1:])
    flags = [shape.name for shape in turn.options[0].shapes if shape.name in ("knack", "bargain")]
    return [*turn.choices("roll", "risk"), *aims, *flags]
