"""A line for each thing that happens."""

from gm.games.dark_rituals import names
from gm.kit import Passage, _, capital, listed, ngettext
from rules.dark_rituals.context import Context
from rules.kernel.asks import Event
from rules.kernel.shapes import Json


def worded(context: Context, event: Event) -> Passage:
    data = event.data
    match event.type:
        case "provenance":
            return Passage("notice", _("{whose} Type rules to read ours.", whose=provenance()))
        case "encounter":
            return Passage("scene", f"{data['name']}\n{data['text']}")
        case "credit":
            return Passage("notice", data["text"])
        case "narration":
            return Passage("story", data["text"])
        case "taunt":
            return Passage("speech", f"{data['who']}\n{data['text']}")
        case "round":
            ready = ", ".join(f"{each['side']} {each['ready']}" for each in data["stamina"])
            told = _("{first} goes first. Stamina: {ready}.", first=capital(data["first"]), ready=ready)
            return Passage("scene", _("Round {round} of {of}", **data) + f"\n{told}")
        case "verdict":
            return Passage("scene", _("The end") + f"\n{verdict(data)}")
    if (note := _bookkeeping(event.type, data)) is not None:
        return Passage("bookkeeping", capital(note))
    line = _action(context, event.type, data) or _fight(event.type, data) or _aftermath(context, event.type, data)
    return Passage("mechanic", capital(line))


def provenance() -> str:
    return _(
        "Dark Rituals: Malleus Maleficarum is by Dark Gate Games. Their expansion gives us Witch against Witch, its "
        "two Encounters, Golus, Bampf and Teleport. The core rules under them, the maps, the cards and the characters' "
        "numbers are our own, so this does not referee the boxed game."
    )


def verdict(data: Json) -> str:
    if not data["side"]:
        return _("The round limit is reached with tokens and Souls level. It is a draw.")
    how = {
        "tokens": _("it has all the tokens that it needs"),
        "burned": _("every Witch is burning"),
        "rout": _("the enemy has nobody left standing"),
        "limit": _("it leads at the round limit") if data["feud"] else _("the Heroes have run out of time"),
    }[data["why"]]
    return capital(_("{side} wins in round {round}: {how}.", how=how, **data))


def total(faces: list[int], bonus: int, roll: str) -> str:
    n = sum(faces) + bonus
    outcome = ngettext("{n} Hit", "{n} Hits", n) if roll == "attack" else ngettext("{n} Block", "{n} Blocks", n)
    rolled = "+".join(map(str, faces)) + (_(" and {n} extra", n=bonus) if bonus else "")
    return outcome if rolled.isdigit() else f"{rolled} = {outcome}"


def _bookkeeping(kind: str, data: Json) -> str | None:
    match kind:
        case "drafted":
            return _("Your order so far: {order}.", **data) if data["order"] else _("You start the order again.")
        case "done":
            return _("{who} stops there.", **data)
        case "discarded" if not data["cards"]:
            return _("{side} keeps its hand.", **data)
    return None


def _action(context: Context, kind: str, data: Json) -> str:
    match kind:
        case "side":
            field, player = context.fields[data["encounter"]], context.names[data["seat"]] or _("the Keeper")
            title, goal = field.titles[data["side"]], names.goal(field, data["side"])
            return _("{side} ({player}) must {goal}.", side=title, player=player, goal=goal)
        case "enlisted":
            return _("{player} enlists {who}.", player=context.names[data["seat"]], who=data["who"])
        case "moved":
            return _("{who} evades to {to}.", **data) if data["evades"] else _("{who} moves to {to}.", **data)
        case "cast":
            spell = context.spells[data["card"]]
            on = _(" on {target}", **data) if data["target"] else ""
            return _("{who} casts {name}{on}. {text}", who=data["who"], name=spell.name, on=on, text=spell.text)
        case "plagued":
            plague = context.plagues[data["card"]]
            told = _("{who} casts {name}, and locks {amount} Stamina of {side}.", name=plague.name, **data)
            return f"{told} {plague.text}"
        case "gathered":
            found = _cards(context, data) if data["cards"] else _("nothing")
            return _("{who} picks {found}. Ingredients: {held}.", found=found, **data)
        case "demon_card":
            card = context.demon_cards[data["card"]]
            does = names.demon_card(card)
            return _("{who} draws {name} ({does}). {text}", who=data["who"], name=card.name, does=does, text=card.text)
        case "stacked":
            cards = listed(context.demon_cards[card].name for card in data["cards"])
            return _("{side} adds {cards} to the deck of {who}.", **data | {"cards": cards})
        case "standing":
            answer = names.standing_answers()[data["answer"]]
            return _("A standing answer for {side}: {answer}.", side=data["side"], answer=answer)
        case "drew":
            return _("You draw {cards}.", cards=_cards(context, data))
        case "discarded":
            return _("{side} discards {cards}.", side=data["side"], cards=_cards(context, data))
    return _plain_action(kind, data)


def _plain_action(kind: str, data: Json) -> str:
    match kind:
        case "summoned":
            return _("{who} Summons {target} at {at}.", **data)
        case "appeared":
            return _("{who} appears at {at}.", **data)
        case "teleported":
            return _("{who} Teleports to {to}.", **data)
        case "saved":
            return _("{who} saves {target}, who is whole again.", **data)
        case "revived":
            return _("{who} revives, and is whole again.", **data)
        case "took":
            return _("{who} picks up {treasure}.", **data)
        case "brewed":
            return _("{who} brews an Ingredient, and reaches Alchemy {alchemy}.", **data)
        case "banished":
            return _("{who} burns Ingredients to banish {target}.", **data)
        case "broke":
            return _("{who} breaks down the Blockade to {to}.", **data)
        case "mounted":
            return _("{who} mounts {mount}.", **data)
        case "dismounted":
            return _("{who} comes off {mount}.", **data)
        case "rode":
            return _("{who} rides {mount} to {to}.", **data)
        case "bampf":
            return _("{side} plays Bampf, and {who} appears at {at}.", **data)
        case "passed":
            return _("{side} passes for the rest of the round.", **data)
        case "order_dropped":
            return _("The second half of your order can no longer be carried out.")
        case "witching_hour":
            return ngettext(
                "It is the Witching Hour. From now on every Attack scores an extra Hit.",
                "The night deepens. Every Attack now scores {n} extra Hits.",
                data["hits"],
            )
    return ""


def _fight(kind: str, data: Json) -> str:
    match kind:
        case "attacked":
            return _("{who} attacks {target}: {sum}.", sum=total(data["faces"], data["bonus"], "attack"), **data)
        case "defended":
            return _("{who} defends: {sum}.", sum=total(data["faces"], 0, "defence"), **data)
        case "rerolled":
            how = _("uses Luck") if data["how"] == "luck" else _("is Relentless")
            told = {"how": how, "dice": names.dice(data["count"]), "side": data["side"]}
            now = total(data["faces"], data["bonus"], data["roll"])
            return _("{side} {how}, and rerolls {dice}: {sum}.", sum=now, **told)
        case "unharmed":
            return _("{who} is unharmed.", **data)
        case "wounded":
            told = {"wounds": names.wounds(data["amount"]), **data}
            return _("{who} takes {wounds} ({left}/{health} left).", **told)
        case "healed":
            return _("{who} heals {amount} ({left}/{health}).", **data)
        case "dislodged":
            return _("{who} dislodges {target}.", **data)
        case "defeated":
            return {
                "burning": _("{who} is burning.", **data),
                "stunned": _("{who} is stunned.", **data),
                "slain": _("{who} is dead.", **data),
                "banished": _("{who} is driven from the world.", **data),
                "reserve": _("{who} is defeated, and goes back to the Reserve.", **data),
                "gone": _("{who} is defeated, and leaves the map.", **data),
            }[data["fate"]]
    return ""


def _aftermath(context: Context, kind: str, data: Json) -> str:
    card = {"name": names.card_name(context, data["card"])} if "card" in data else {}
    match kind:
        case "spoils":
            return _("Spoils for {side}: Aura {aura}, Souls {souls}.", **data)
        case "salvaged":
            return _("{side} finds {name} among the remains.", **data, **card)
        case "plague_won":
            return _("{side} earns a Plague to cast: {name}.", **data, **card)
        case "cured":
            return _("{name} is cured, and {side} gets back {amount} Stamina.", **data, **card)
        case "token":
            return _("{side} takes a Sacrifice token: {tokens} of {needed}.", **data)
        case "delivered":
            return _("{who} delivers {treasure} at {at}.", **data)
        case "dropped":
            return _("{who} drops {treasure} in {at}.", **data)
        case "exhausted":
            return _("{side} exhausts {amount} Stamina.", **data)
        case "recovered":
            return _("{side} recovers {amount} Stamina.", **data)
        case "lost":
            return _("{side} loses {amount} Stamina for good.", **data)
    raise ValueError(f"no words for the event '{kind}'")


def _cards(context: Context, data: Json) -> str:
    return listed(names.card_name(context, card) for card in data["cards"])
