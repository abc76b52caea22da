"""One hero's action as one line, with its dice and their arithmetic."""

from collections.abc import Callable

from gm.games.project_amulet import names
from gm.kit import _, listed
from rules.kernel.shapes import Json
from rules.project_amulet.context import Context


class ActionWords:
    def __init__(self, context: Context) -> None:
        self.context = context

    def line(self, data: Json) -> str:
        parts = "; ".join(self._worded(part) for part in data["parts"])
        return _("{hero} {deeds}.", hero=names.hero(self.context, data["hero"]), deeds=parts)

    def _worded(self, part: Json) -> str:
        worded: Callable[[Json], str] = getattr(self, f"_{part['part']}")
        return worded(part)

    def _contest(self, part: Json) -> str:
        own, theirs = (_total(*part[each]) for each in ("own", "theirs"))
        dice = _("{own} against {theirs}", own=own, theirs=theirs)
        if part["against"] not in self.context.monsters:
            return _("rolls {dice}", dice=dice)
        foe = names.foe(self.context, part["against"])
        if part["lost_by"]:
            return _("is too slow for {foe}, rolling {dice}", foe=foe, dice=dice)
        return _("dodges {foe}, rolling {dice}", foe=foe, dice=dice)

    def _hurt(self, part: Json) -> str:
        dice = _("{dice}, Armor {armor}", dice=listed(map(str, part["dice"])), armor=part["armor"])
        if not part["damage"]:
            return _("shrugs it off ({dice})", dice=dice)
        how = {"shot": _("is shot"), "burst": _("is caught in the burst")}.get(part["how"], _("is hit"))
        return _("{how} for {n} ({dice}), down to {left}", how=how, n=part["damage"], dice=dice, left=part["health"])

    def _robbed(self, part: Json) -> str:
        return _("is robbed of {gold} gold", **part)

    def _pricked(self, part: Json) -> str:
        return _("loses {damage} Health by it, down to {health}", **part)

    def _ruse(self, part: Json) -> str:
        foe = names.foe(self.context, part["foe"])
        if not part["won"]:
            return _("gets nowhere with {foe}", foe=foe)
        said = _("gets the better of {foe}, so {gain}", foe=foe, gain=names.gains()[part["won"]])
        return _("pays {gold} gold, and {wins}", gold=part["gold"], wins=said) if part["gold"] else said

    def _swarmed(self, part: Json) -> str:
        return _("is SWARMED ({n} damage to break free)", n=part["grip"])

    def _stopped(self, part: Json) -> str:
        return {"shot": _("gets no shot"), "melee": _("cannot reach them")}.get(part["act"], _("is held up"))

    def _melee(self, part: Json) -> str:
        return self._attack(_("strikes"), part)

    def _shot(self, part: Json) -> str:
        return self._attack(_("shoots"), part)

    def _attack(self, verb: str, part: Json) -> str:
        how = _(" in passing") if part["passing"] else _(" through the hole") if part["through"] else ""
        values = part | {"verb": verb, "how": how, "foe": names.foe(self.context, part["foe"])}
        said = _("{verb} {foe}{how} for {damage} (d{sides})", **values)
        if "rolled" in part:
            said = _("{verb} {foe}{how} for {damage} ({rolled} on the d{sides})", **values)
        return _("{attack}, leaving {n}", attack=said, n=part["left"]) if part["left"] else said

    def _potion(self, part: Json) -> str:
        said = [_("drinks a potion")]
        said += [_("banishes the wraith")] if part["wraith"] else []
        if part["dice"]:
            foes = listed(
                _("{foe} (leaving {n})", foe=names.foe(self.context, each["foe"]), n=each["left"])
                if each["left"]
                else names.foe(self.context, each["foe"])
                for each in part["struck"]
            )
            dice = "+".join(map(str, part["dice"]))
            said.append(_("blasts {foes} for {n} ({dice})", foes=foes, n=sum(part["dice"]), dice=dice))
        return "; ".join(said)

    def _take(self, part: Json) -> str:
        was, find = self.context.finds[part["was"]], self.context.finds[part["find"]]
        gain = names.effect(self.context, find).partition(";")[0]
        if find.effect == "health":
            gain = _("{gain}, making {n}", gain=gain, n=part["health"])
        if part["known"] and part["luck"] is None:
            plain = _("takes {thing}", thing=find.name)
            return f"{plain}: {gain}" if find.effect in ("health", "gold", "ward") else plain
        told = {
            "look": names.thing(self.context, part["look"]),
            "was": names.bare(was),
            "find": names.bare(find),
            "gain": gain,
        }
        if part["luck"] is None:
            return _("tries {look}: {find}, {gain}", **told)
        if part["luck"] == 1:
            return _("tries {look}: {was}, but a 1 on the d4 makes it {find}, {gain}", **told)
        return _("tries {look}: {was} ({luck} on the d4), {gain}", luck=part["luck"], **told)

    def _too_late(self, part: Json) -> str:
        return _("is too late for {thing}", thing=names.thing(self.context, part["look"]))

    def _study(self, part: Json) -> str:
        look = names.thing(self.context, part["look"])
        if not part["find"]:
            return _("can make nothing of {look}", look=look)
        return _("sees what {look} is: {find}", look=look, find=names.bare(self.context.finds[part["find"]]))

    def _dissolved(self, part: Json) -> str:
        return _("sees the {side} door melt away", side=names.side(part["side"]))

    def _unlock(self, part: Json) -> str:
        return _("spends a key on the {side} door", side=names.side(part["side"]))

    def _pick(self, part: Json) -> str:
        values = part | {"side": names.side(part["side"])}
        if part["left"]:
            return _("works at the {side} lock for {damage} (d{sides}), leaving {left}", **values)
        return _("picks the {side} lock with a {damage} (d{sides})", **values)

    def _search(self, part: Json) -> str:
        side = names.side(part["side"])
        return _("finds a secret door to the {side}", side=side) if part["found"] else _("finds no catch yet")

    def _struggle(self, part: Json) -> str:
        return _("breaks out of the trap") if part["free"] else _("is still caught in the trap")

    def _enter(self, part: Json) -> str:
        if part["new"]:
            return _("goes {side}", side=names.side(part["side"]))
        return _("goes {side} to {room}", side=names.side(part["side"]), room=names.room(part["room"]))

    def _teleport(self, part: Json) -> str:
        said = _("teleports to {room}", room=names.room(part["room"]))
        return (
            _("{jump}, confusing {foe}", jump=said, foe=names.foe(self.context, part["among"]))
            if part["among"]
            else said
        )

    def _descend(self, part: Json) -> str:
        return _("takes the Stair: +{gain} Health, making {health}", **part)


def _total(die: int, bonus: int) -> str:
    return f"{die + bonus} ({die}{bonus:+})" if bonus else str(die)
