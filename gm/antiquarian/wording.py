"""Words for each ask."""

from gm.antiquarian import board, names
from gm.antiquarian.menus import ability_labels
from gm.antiquarian.rule_words import RuleWords
from gm.antiquarian.story_words import StoryWords
from gm.display import Board, Passage
from gm.kit import Usage, Wording
from gm.language import _, listed
from gm.phrasing import capital
from rules.antiquarian import pools
from rules.antiquarian.bot import Turn
from rules.antiquarian.harm import resistance_dice
from rules.antiquarian.stats import FREE_POINTS, HIGHEST_STAT, ROLE_POINTS
from rules.antiquarian.table import SIDES, Table
from rules.antiquarian.view import View
from rules.kernel.asks import Ask, Event, Option


class EventWords(StoryWords, RuleWords):
    pass


class AntiquarianWording(Wording[Table, View]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._events = EventWords(table)

    def event(self, event: Event) -> Passage:
        return self._events(event)

    def board(self, view: View, turn: Turn | None) -> Board:
        return board.board(self.table, view, turn)

    def nameless(self, seat: str) -> str:
        return capital(names.sides()[seat]) if seat in SIDES else _("The Keeper")

    def waiting(self, ask: Ask, seat: str) -> str:
        if seat in SIDES:
            return _("Waiting for {side}", side=names.sides()[seat])
        return {
            "prize": _("The Keeper is dreaming up a Prize"),
            "lead": _("The Keeper is thinking of a question"),
            "frame": _("The Keeper is setting the scene"),
            "rule": _("The Keeper is working out the roll"),
            "complication": _("The Keeper is choosing a complication"),
            "narrate": _("The Keeper is telling what happens"),
        }.get(ask.key, _("Waiting for {name}", name=self.table.names[seat]))

    def question(self, turn: Turn) -> str:
        view, key = turn.view, turn.ask.key
        hero, harm, idea = view.heroes.get(turn.seat), view.harm, view.attempt
        match key:
            case "talents" if hero and hero.role:
                groups = [names.groups()[group] for group in ROLE_POINTS[hero.role]]
                if len(set(groups)) == 2:
                    return _(
                        "Your Role gives a point in one {first} stat and one {second} stat. Which?",
                        first=groups[0],
                        second=groups[1],
                    )
                return (
                    _("Your Role gives a point in each of two of these stats. Which?")
                    if groups
                    else _("Your Role gives two points in one stat. Which?")
                )
            case "backstory" if hero:
                return hero.question if len(self.table.players) > 1 else _("What is your answer?")
            case "act" if hero and hero.traitor:
                return _("How do you help the rivals?")
            case "confirm" if idea:
                return (
                    _("Roll {dice}?", dice=names.dice(pools.size(idea.pool)))
                    if pools.size(idea.pool)
                    else _("Roll two dice, and keep the lower?")
                )
            case "help" if idea:
                return _("Will you spend 1 composure to give {name} a die?", name=self._called(view, idea.attempt.seat))
            case "intervene" if harm:
                name = self._called(view, harm.seat)
                if turn.offers("snatch"):
                    return _("Will you spend 1 composure to snatch {name} clear?", name=name)
                return _("Will you spend 1 composure to take it in place of {name}?", name=name)
            case "inspire":
                return _(
                    "Will you spend 1 composure to keep {name} loyal?", name=self._called(view, turn.ask.data["seat"])
                )
            case "harm" if hero and harm:
                pool = resistance_dice(hero, harm.resist)
                dice = names.dice(pool) if pool else _("two dice and keep the lower")
                return _("Will you resist? You roll {dice}, and then see the price: 0, 1 or 2 composure.", dice=dice)
            case "pay" if hero and harm:
                saved = _("live, with an injury") if harm.kind == "death" else _("avoid it")
                return _("Pay {cost} of your {n} composure to {saved}?", cost=harm.cost, n=hero.composure, saved=saved)
            case "lead":
                return _("Put a leading question to {name}.", name=self._called(view, turn.ask.data["seat"]))
            case "rule" if idea:
                return _("Does “{deed}” need a roll?", deed=idea.attempt.text)
            case "narrate" if turn.ask.data["beat"] == "wonder":
                return _("Answer their question about the ancient thing.")
        return {
            "prize": _("What is the Prize?"),
            "character": _("Who takes up the hunt?") if view.route else _("Who are you?"),
            "role": _("What is your Role?"),
            "personality": _("What is your Personality?"),
            "points": _("Share out {n} more points, with no stat above {most}.", n=FREE_POINTS, most=HIGHEST_STAT),
            "research": _("What is your field?"),
            "name": _("What is your character called?"),
            "frame": _("Frame the next scene."),
            "act": _("What do you do?"),
            "narrate": _("Tell how it goes."),
            "complication": _("Choose the complication."),
            "blunder": _("Will you spend 1 composure to succeed at something else?"),
            "consider": _("Do you take the deal?"),
        }[key]

    def ask(self, turn: Turn) -> str:
        return f"{self.question(turn)} {self._how(turn)}".strip()

    def _how(self, turn: Turn) -> str:
        view = turn.view
        match turn.ask.key:
            case "act":
                return _("Type a number, or anything in your own words.") if view.rolls < 2 else ""
            case "confirm":
                return _("({answers})", answers="; ".join([_("yes"), *self._extras(turn), _("no")]))
            case "harm" if turn.offers("weasel"):
                return _("(yes, no, or slip to get out of the way for 1 composure)")
            case "harm" | "pay" | "help" | "intervene" | "inspire" | "consider":
                return _("(yes or no)")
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
                    "is the usual one. Or type allow or refuse, and say what happens.",
                    more=", ".join(_ruling_words(turn)),
                )
        return _("Type a number.")

    def _extras(self, turn: Turn) -> list[str]:
        companion, flags = turn.view.companion, [shape.name for shape in turn.options[0].shapes]
        name = self.table.cards.companions[companion.card].name if companion else ""
        extras = {
            "companion": _(
                "help, for +1 die from {name}, who has {n} composure", name=name, n=companion and companion.composure
            ),
            "bargain": _("bargain, to take it"),
            "tool": _("tool, for +1 die at 1 composure"),
        }
        more = [*(extras[flag] for flag in flags), *([_("help, to ask for a die")] if turn.offers("call") else [])]
        in_a_hole = more and turn.view.attempt and sum(turn.view.attempt.pool.values()) < 0
        return [*more, _("the first extra die only cancels the injury")] if in_a_hole else more

    def _called(self, view: View, seat: str) -> str:
        if view.companion and seat not in view.heroes:
            return self.table.cards.companions[view.companion.card].name
        return self.table.names[seat]

    def label(self, turn: Turn, option: Option) -> str:
        if turn.ask.key == "act" and option.kind in (abilities := ability_labels(turn.view, turn.seat)):
            return abilities[option.kind]
        return {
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
            "inspire": _("Keep them loyal"),
            "resist": _("Resist"),
            "accept": _("Let it happen"),
            "weasel": _("Slip out of the way"),
            "pay": _("Pay"),
            "blunder": _("Succeed at something else"),
            "agree": _("Agree"),
        }.get(option.kind, _("Choose"))

    def argument(self, name: str) -> str:
        kind, colon, target = name.partition(":")
        if colon and kind in SIDES:
            return _("With {side}: {terms}", side=names.sides()[kind], terms=names.deal(target))
        if colon:
            card = self.table.cards.keys.get(target) or self.table.cards.places.get(target)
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
        }
        keys = names.stats() | names.groups() | names.roles() | names.personalities() | names.fields()
        return capital((keys | names.sides() | names.risks() | names.aims() | arguments)[name])

    def usage(self, turn: Turn) -> list[Usage]:
        if turn.ask.key != "act":
            return [Usage(_("now"), self.ask(turn))]
        leaders = [side.leader.name for side in turn.view.opponents.values() if side.active]
        ways = {
            "act": Usage(_("I swing across on the bell rope"), _("anything at all; you see the dice before you roll")),
            "talk": Usage(
                _("{name}, what do you want?", name=leaders[0] if leaders else ""),
                _("talk to {leaders}; words alone move no clock", leaders=listed(leaders or [""])),
            ),
            "offer": Usage(_("deal"), _("list the deals that you could offer")),
            "travel": Usage(_("travel, or travel PLACE"), _("go where the clues lead, or back")),
            "old_friend": Usage(_("friend: we served together"), _("say how you know them")),
            "wonder": Usage(_("wonder: who built this?"), _("put your own question")),
            "tale": Usage(_("tale: my grandmother said..."), _("add to the tale")),
            "pass": Usage(_("pass"), _("hand the spotlight on")),
            "leave": Usage(_("abandon the prize"), _("leave the Lost City without it")),
        }
        usage = [Usage(_("2"), _("pick from the list")), *(way for kind, way in ways.items() if turn.offers(kind))]
        if turn.view.heroes[turn.seat].traitor:
            return usage
        return [*usage, Usage(_("I send them a false map"), _("you can also trick a foe, look for traps or prepare"))]


def _ruling_words(turn: Turn) -> list[str]:
    """What a person who is the Keeper can add to a stat."""
    aims = dict.fromkeys(aim.partition(":")[0] for aim in turn.choices("roll", "aim")[1:])
    flags = [shape.name for shape in turn.options[0].shapes if shape.name in ("knack", "bargain")]
    return [*turn.choices("roll", "risk"), *aims, *flags]


def settings_help() -> dict[str, str]:
    return {
        "start": _("Where the story opens. The rules roll for it."),
        "deaths": _("Characters can die. Without it, the worst harm is an injury."),
        "violence": _("How much violence the story may show. It goes into every prompt, and at low nobody dies."),
    }
