"""The titles of options and their arguments, for a frontend that shows them as controls."""

from gm.games.antiquarian import names, order_words
from gm.games.antiquarian.menus import ability_labels
from gm.kit import _, capital
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import KEEPER, SIDES, Context
from rules.antiquarian.harm import WAYS_TO_RESIST
from rules.antiquarian.stats import FREE_POINTS
from rules.kernel.asks import Option


def label(turn: Turn, option: Option) -> str:
    if turn.ask.key == "act" and option.kind in (abilities := ability_labels(turn.view, turn.seat)):
        return abilities[option.kind]
    if option.kind in WAYS_TO_RESIST:
        return names.ways_to_resist()[WAYS_TO_RESIST[option.kind]]
    return {
        "place": _("Make up a place") if turn.seat == KEEPER else _("Say where the clues really point"),
        "scene": _("Make up a scene"),
        "own": _("Make up a complication"),
        "rivals": _("Make up the rivals"),
        "peril": _("Make up the Peril"),
        "grant": _("It is so good that it simply works"),
        "go": _("Leave without it"),
        "stay": _("Stay, and go on"),
        "lockpick": _("Get free with a hidden tool, for 1 composure"),
        "prize": _("Use this Prize"),
        "invent": _("Invent a Prize"),
        "ready": _("Take a ready-made character"),
        "build": _("Make your own"),
        "retire": _("Bring in nobody"),
        "lead": _("Ask it"),
        "answer": _("Answer"),
        "skip": _("Skip"),
        "frame": _("Frame the scene"),
        "try": _("Try one of these"),
        "use_key": _("Try a key"),
        "travel": _("Travel"),
        "search": _("Look for traps"),
        "tend": _("Treat an injury"),
        "act": _("Do something else"),
        "talk": _("Talk to the opposition"),
        "offer": _("Offer a deal"),
        "pass": _("Pass the spotlight on"),
        "leave": _("Give up the Prize, and leave"),
        "roll": _("Roll") if turn.ask.key == "confirm" else _("Call for a roll"),
        "allow": _("It simply happens"),
        "refuse": _("It cannot be done"),
        "parley": _("It is said to the opposition"),
        "call": _("Call for help"),
        "rethink": _("Think again"),
        "help": _("Help, for 1 composure"),
        "decline": _("No"),
        "tell": _("Tell it"),
        "complicate": _("Choose it"),
        "snatch": _("Snatch them clear"),
        "shield": _("Take it in their place"),
        "inspire": _("Keep them on side"),
        "resist": _("Resist"),
        "accept": _("Let it happen"),
        "weasel": _("Slip out of the way"),
        "pay": _("Pay"),
        "blunder": _("Succeed at something else"),
        "agree": _("Agree"),
        **order_words.labels(),
    }.get(option.kind, _("Choose"))


def argument(context: Context, name: str) -> str:
    kind, colon, target = name.partition(":")
    if colon and kind in SIDES:
        return _("With {side}: {terms}", side=names.sides()[kind], terms=names.deal(target))
    if colon:
        card = context.cards.keys.get(target) or context.cards.places.get(target)
        return f"{names.aims()[kind]}: {card.name if card else names.sides()[target]}"
    arguments = {
        "card": _("Card"),
        "text": _("In your own words"),
        "name": _("Name"),
        "character": _("Character"),
        "role": _("Role"),
        "personality": _("Personality"),
        "stat": _("Stat"),
        "stats": _("Two stats"),
        "points": _("{n} points in all", n=FREE_POINTS),
        "field": _("Field of research"),
        "way": _("What to try"),
        "key": _("A key"),
        "edge": _("An edge: +1 die on the next roll"),
        "gain": _("What you gain"),
        "place": _("Where to"),
        "to": _("To whom"),
        "deal": _("The deal"),
        "aim": _("What it is for"),
        "risk": _("What failure means"),
        "knack": _("It earns their Role's extra die"),
        "bargain": _("The devil's bargain: +1 die"),
        "seen": _("What the opposition makes out of it"),
        "stakes": _("The stakes, in a sentence"),
        "companion": _("Your companion helps: +1 die"),
        "tool": _("A hidden tool: +1 die, for 1 composure"),
        "when": _("When"),
        "leader": _("Their leader"),
        "goal": _("The goal"),
        "resources": _("Up to four resources, with commas between"),
        "effect": _("What it costs"),
        "terms": _("A devil's bargain of your own"),
        "price": _("Its price"),
        **order_words.meanings(),
    }
    keys = names.stats() | names.groups() | names.roles() | names.personalities() | names.fields()
    return capital((names.costs() | keys | names.sides() | names.risks() | names.aims() | arguments)[name])
