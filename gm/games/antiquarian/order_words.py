"""Words for standing orders and intents, in a game by post."""

from gm.kit import HelpRow, Passage, _, after_phrase, listed, phrases, quoted, words
from rules.antiquarian.bot import Turn
from rules.antiquarian.orders import CHOICES
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json


def meanings() -> dict[str, str]:
    return {
        "wisely": _("when it is worth the composure"),
        "always": _("always"),
        "deadly": _("only against death"),
        "spare": _("when I can spare the composure"),
        "never": _("never"),
        "ask": _("only after asking me"),
    }


def labels() -> dict[str, str]:
    return {
        "intend": _("Say what you will do on your turn"),
        "forget": _("Forget my intents"),
        "when_to_resist": _("When to resist"),
        "when_to_help": _("When to help"),
    }


def standing(resist: str, help: str, intents: list[str] | tuple[str, ...]) -> str:
    said = _("While you are away: resist {resist}, and help {help}.", resist=meanings()[resist], help=meanings()[help])
    return f"{said} " + _("On your turn: {intents}", intents=listed(map(quoted, intents))) if intents else said


def left(data: Json) -> Passage:
    return Passage("notice", standing(data["resist"], data["help"], data["intents"]))


def usage() -> list[HelpRow]:
    return [
        HelpRow(_("next: I climb the mast"), _("an intent, which is played when your turn comes; up to three")),
        *(HelpRow(f"{name} {' / '.join(some)}", labels()[f"when_to_{name}"]) for name, some in CHOICES.items()),
        HelpRow(_("forget my intents"), labels()["forget"]),
    ]


def read(turn: Turn, line: str) -> Decision | None:
    rest = after_phrase(line, phrases(_("next|intent|on my turn"))) or ""
    if rest.lstrip().startswith(":") and words(rest) and turn.offers("intend"):
        return Decision("intend", {"text": rest.strip(": ")})
    match words(line):
        case [name, when] if when in CHOICES.get(name, ()):
            return Decision(f"when_to_{name}", {"when": when})
    return None
