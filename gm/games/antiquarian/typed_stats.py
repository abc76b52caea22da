"""Reads lines that name stats: a new character's points, and a person's ruling as the Keeper."""

import re
from collections import Counter
from difflib import get_close_matches

from gm.games.antiquarian import names
from gm.kit import _, capital, folded, listed, phrases, words
from rules.antiquarian.bot import Turn
from rules.antiquarian.stats import FREE_POINTS, HIGHEST_STAT
from rules.kernel.decision import Decision
from rules.kernel.shapes import One, Some, Spread


def stat_named(word: str) -> str | None:
    ways = {
        "biff": _("biff"),
        "swordplay": _("swordplay|sword|swords"),
        "bang": _("bang|guns"),
        "running": _("running|run"),
        "strength": _("strength|strong|str"),
        "negotiations": _("negotiations|negotiation|negotiate|neg"),
        "magic": _("magic"),
        "espionage": _("espionage|esp|spy"),
        "books": _("books|book"),
    }
    known = {way: stat for stat, listing in ways.items() for way in phrases(listing)}
    return next((known[way] for way in get_close_matches(word, known, 1, 0.8)), None)


def points_in(line: str) -> Counter[str]:
    """'books 2 biff 1', '2 books, 1 biff' and 'books books biff' alike."""
    found = [token if token.isdigit() else stat_named(token) for token in re.findall(r"\d{1,3}|[^\W\d]+", folded(line))]
    tokens = [token for token in found if token]
    step = -1 if tokens and tokens[0].isdigit() else 1
    points: Counter[str] = Counter()
    for at, token in enumerate(tokens):
        beside = tokens[at + step] if 0 <= at + step < len(tokens) else ""
        if not token.isdigit():
            points[token] += int(beside) if beside.isdigit() else 1
    return points


def talents(turn: Turn, line: str) -> Decision | str | None:
    named = list(points_in(line))
    if not named or "?" in line:
        return None
    args: dict[str, object] = {}
    for shape in turn.options[0].shapes:
        assert isinstance(shape, One | Some)
        offered = [choice.value for choice in shape.choices]
        fitting, wanted = [stat for stat in named if stat in offered], shape.most if isinstance(shape, Some) else 1
        if len(fitting) != wanted:
            among = ", ".join(names.stats()[stat] for stat in offered)
            return _("Name {n} of these, all in one line with the rest: {stats}.", n=wanted, stats=among)
        args[shape.name] = fitting if isinstance(shape, Some) else fitting[0]
    return Decision("talents", args)


def points(turn: Turn, line: str) -> Decision | str | None:
    typed, shape = points_in(line), turn.options[0].shapes[0]
    assert isinstance(shape, Spread)
    if not typed or "?" in line:
        return None
    room = {choice.value: most for choice, most in zip(shape.choices, shape.room, strict=True)}
    if over := [_("{stat} can take {n} more", stat=names.stats()[s], n=room[s]) for s in typed if typed[s] > room[s]]:
        return _("No stat goes above {most}, so {limits}.", most=HIGHEST_STAT, limits=listed(over))
    if typed.total() != FREE_POINTS:
        return _("That is {n} points. Type all {total} in one line.", n=typed.total(), total=FREE_POINTS)
    return Decision("points", {"points": dict(+typed)})


def ruling(turn: Turn, line: str) -> Decision | str | None:
    """'books death knack: the ink is fading'. With `bargain` and a price, its terms follow a semicolon."""
    head, stakes = [*re.split(_(r":|,? (?:and )?(?=if )"), line, maxsplit=1), ""][:2]
    said, aims = words(head), turn.choices("roll", "aim")
    stat = next(filter(None, map(stat_named, said[:5])), None)
    aim = next((aim for aim in aims if aim.partition(":")[0] in said), None)
    if (
        not aims
        or not (stat or (aim and aim.startswith("travel")))
        or "?" in head
        or said[0] in (*phrases(_("allow|grant|refuse")), "parley")
    ):
        return None
    risks = turn.choices("roll", "risk")
    args: dict[str, object] = {"aim": aim or aims[0], "stat": stat or "running"}
    args["risk"] = next((risk for risk in names.risks() if risk in said), risks[0])
    args |= {flag: True for flag in ("knack", "bargain") if flag in said}
    stakes, _semicolon, terms = stakes.partition(";")
    if "bargain" in said and words(terms):
        prices = turn.choices("roll", "price")
        args = {name: value for name, value in args.items() if name != "bargain"}
        args |= {"terms": capital(terms.strip()), "price": next((each for each in prices if each in said), "clock")}
    return Decision("roll", args | ({"stakes": capital(stakes.strip())} if words(stakes) else {}))
