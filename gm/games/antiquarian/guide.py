"""What a player can look up: the rules, a recap, the facts, a suggestion and an example of each move."""

from gm.games.antiquarian import board, names
from gm.games.antiquarian.house import House
from gm.games.antiquarian.memories import chronicle_of, hero_of, memories_of
from gm.games.antiquarian.menus import menu
from gm.games.antiquarian.rulebook import topics
from gm.kit import Boundaries, Guide, Sheet, _, capital, listed, shortened
from rules.antiquarian import pools
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import RIVALS, Context
from rules.antiquarian.stats import PERSONALITIES, ROLES
from rules.antiquarian.view import Opponent, View
from rules.kernel.asks import Option
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Chronicle
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json, Text, sample_args

_RECAP_LINE = 200


class AntiquarianGuide(Guide[Context, View]):
    turning_points = ("revealed", "deeper", "prize_moved", "died", "tally")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.house = House(context, Boundaries())

    def rules(self) -> Sheet:
        general = topics(self.context)[: -len(ROLES) - len(PERSONALITIES)]
        return Sheet(_("The rules"), tuple((topic.title, topic.text) for topic in general))

    def cast(self, view: View) -> list[tuple[str, str]]:
        return [(self.context.names[seat], board.title(hero)) for seat, hero in view.heroes.items()]

    def characters(self, view: View) -> Sheet:
        return board.sheets(self.context, view)

    def recap(self, view: View) -> Sheet:
        rows = [
            *self._quest(view),
            *((_("Learned"), shortened(f.text, _RECAP_LINE)) for f in view.facts if f.kind == "lore"),
        ]
        rows += (
            [(_("The road"), listed(self.context.cards.places[place].name for place in view.route))]
            if view.route
            else []
        )
        rows += [(_("Lately"), text) for text in view.recent[-2:]]
        return Sheet(_("The story so far"), (*rows, *self._now(view)))

    def facts(self, view: View) -> Sheet:
        rows = [(_("Key"), capital(self.context.cards.keys[key].name)) for key in view.keys]
        rows += [(_("Trap found"), self.context.cards.traps[view.trap_found].name)] if view.trap_found else []
        rows += [row for side, opponent in view.opponents.items() for row in _opposition(side, opponent)]
        labels = {"clue": _("Clue"), "lore": _("Lore"), "friend": _("Old friend"), "peril": _("Legend")}
        rows += [(labels[fact.kind], fact.text) for fact in view.facts if fact.kind in labels]
        return Sheet(_("What you have, and what you know"), tuple(rows))

    def standing(self, view: View) -> Sheet:
        keys = [(_("Keys"), listed(self.context.cards.keys[key].name for key in view.keys))] if view.keys else []
        rows = (*self._quest(view), *board.sheets(self.context, view).rows, *keys, *self._now(view))
        return Sheet(_("Where things stand"), rows)

    def memories(self, view: View) -> list[Memory]:
        return memories_of(self.context, view)

    def chronicle(self, view: View) -> Chronicle:
        return chronicle_of(self.context, view)

    def hero(self, view: View, seat: str, own: OwnCharacter | None) -> OwnCharacter | None:
        return hero_of(self.context, view, seat, own)

    def hint(self, turn: Turn) -> Sheet:
        view, decision = turn.view, self.house.decide(turn)
        items = enumerate(menu(self.context, turn), 1)
        rows = [(_("Try {n}", n=n), item.in_full) for n, item in items if item.decision == decision]
        if turn.ask.key == "act":
            stats = view.heroes[turn.seat].stats
            best = max(stats, key=stats.__getitem__)
            rows.append(
                (
                    _("Or invent"),
                    _(
                        "You are best at {stat}: {use}. Say how that would help here.",
                        stat=names.stats()[best],
                        use=names.stat_uses()[best],
                    ),
                )
            )
            rows += (
                [(_("Or buy time"), _("Trick the opposition with a false trail, or type deal."))]
                if turn.offers("talk") and not view.heroes[turn.seat].traitor
                else []
            )
        elif turn.ask.key == "points":
            rows.append((_("You could type"), " ".join(f"{stat} {n}" for stat, n in decision.args["points"].items())))
        elif "text" in decision.args:
            rows.append((_("You could say"), decision.args["text"]))
        elif turn.ask.key == "confirm" and view.attempt:
            dice = pools.size(view.attempt.pool)
            rows += [
                (capital(names.dice(n)), _("{chance} to succeed", chance=names.chance(n))) for n in (dice, dice + 1)
            ]
        return Sheet(_("A suggestion"), tuple(rows))

    def example(self, turn: Turn, option: Option) -> Json:
        decision, view = self.house.decide(turn), turn.view
        if decision.kind == option.kind:
            return decision.args
        idea = next((idea.title for idea in view.ideas if idea.title and idea.attempt.stat), None)
        words = {
            "act": _("I {deed}.", deed=idea[0].lower() + idea[1:]) if idea else _("I stock up on supplies."),
            "intend": _("I look for another way in."),
            "talk": _("What do you want with it?"),
            "name": _("Doctor Marlowe"),
            "allow": self.context.pack.house.allowed[0],
            "refuse": self.context.pack.house.overreach[0],
            "invent": _("A lamp that shows every room as it was a thousand years ago."),
        }
        words |= {"grant": words["allow"], "own": _("It starts to rain, and the map starts to run.")}
        words |= dict.fromkeys(("place", "scene"), _("Snow lies on black stone, and every door is shut."))
        fields = {"leader": _("the Registrar"), "goal": _("get there first")}
        made_up = {"invent": _("the Backward Lamp"), "place": _("Kars"), "scene": _("The Shut Doors")}
        made_up |= {"rivals": _("the Survey"), "peril": _("the Long Cold")}
        fields |= {"name": made_up[option.kind]} if option.kind in made_up else {}
        required = tuple(shape for shape in option.shapes if not shape.optional)
        texts = {s.name: fields.get(s.name) or words[option.kind] for s in required if isinstance(s, Text)}
        return sample_args(required, turn.chance) | texts

    def _quest(self, view: View) -> list[tuple[str, str]]:
        rows = [(capital(view.prize.name), f.text) for f in view.facts if f.kind == "prize" and view.prize]
        return rows + [_opposition(side, opponent)[0] for side, opponent in view.opponents.items() if opponent.active]

    def _now(self, view: View) -> list[tuple[str, str]]:
        if view.facing:
            return [
                (
                    view.facing.title,
                    f"{view.facing.scene.text} " + _("You are trying to {goal}.", goal=view.facing.goal),
                )
            ]
        lead = self.context.cards.places[view.lead].name if view.lead and not view.ending else None
        return [(_("Next"), _("The clues point to {place}.", place=lead))] if lead else []


def _opposition(side: str, opponent: Opponent) -> list[tuple[str, str]]:
    statuses = {"ready": "", "committed": _("spent"), "lost": _("beaten")}
    told = []
    for figure in (opponent.leader, *opponent.resources):
        notes = ", ".join(filter(None, [names.character(figure.personality, figure.role), statuses[figure.status]]))
        told.append(f"{figure.name} ({notes})" if notes else figure.name)
    goal = (
        _("They mean to {goal}.", goal=opponent.goal)
        if side == RIVALS
        else _("It means to {goal}.", goal=opponent.goal)
    )
    return [
        (
            capital(names.sides()[side]),
            _("{name}, led by {leader}. {goal}", name=capital(opponent.name), leader=told[0], goal=goal),
        ),
        (_("  with"), "; ".join(told[1:])),
    ]
