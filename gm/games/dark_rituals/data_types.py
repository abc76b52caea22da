"""The data of each event of Dark Rituals, and of its result."""

from typing_extensions import TypedDict

from gm.kit import By, DataTypes, Fields
from rules.dark_rituals.view import View


class Stamina(TypedDict):
    side: str
    ready: int


_RESULT: Fields = {
    "encounter": str,
    "winner": str | None,
    "seat": str | None,
    "why": str,
    "rounds": int,
    "tokens": dict[str, int],
}
_EVENTS: dict[str, Fields] = {
    "appeared": {"who": str, "at": str},
    "attacked": {"who": str, "target": str, "melee": bool, "faces": list[int], "bonus": int},
    "bampf": {"side": str, "who": str, "at": str},
    "banished": {"who": str, "target": str},
    "brewed": {"who": str, "alchemy": int},
    "broke": {"who": str, "to": str},
    "cast": {"who": str, "card": str, "target": str, "cost": int},
    "credit": {"text": str},
    "cured": {"card": str, "side": str, "amount": int},
    "defeated": {"who": str, "fate": str},
    "defended": {"who": str, "faces": list[int], "cost": int},
    "delivered": {"who": str, "treasure": str, "at": str},
    "demon_card": {"who": str, "card": str},
    "discarded": {"side": str, "cards": list[str]},
    "dislodged": {"who": str, "target": str},
    "dismounted": {"who": str, "mount": str},
    "done": {"who": str},
    "drafted": {"order": str},
    "drew": {"cards": list[str]},
    "dropped": {"who": str, "treasure": str, "at": str},
    "encounter": {"name": str, "text": str},
    "enlisted": {"seat": str, "who": str},
    "exhausted": {"side": str, "amount": int},
    "gathered": {"who": str, "cards": list[str], "held": int},
    "healed": {"who": str, "amount": int, "left": int, "health": int},
    "lost": {"side": str, "amount": int},
    "mounted": {"who": str, "mount": str, "cost": int},
    "moved": {"who": str, "to": str, "cost": int, "evades": bool},
    "narration": {"beat": str, "text": str, "by": By},
    "order_dropped": {},
    "passed": {"side": str},
    "plague_won": {"side": str, "card": str},
    "plagued": {"who": str, "card": str, "side": str, "amount": int},
    "provenance": {},
    "recovered": {"side": str, "amount": int},
    "rerolled": {"side": str, "how": str, "roll": str, "count": int, "faces": list[int], "bonus": int},
    "revived": {"who": str},
    "rode": {"who": str, "mount": str, "to": str},
    "round": {"round": int, "of": int, "first": str, "stamina": list[Stamina]},
    "salvaged": {"side": str, "card": str},
    "saved": {"who": str, "target": str},
    "side": {"seat": str, "encounter": str, "side": int},
    "spoils": {"side": str, "aura": int, "souls": int},
    "stacked": {"side": str, "who": str, "cards": list[str]},
    "standing": {"side": str, "answer": str},
    "summoned": {"who": str, "target": str, "at": str, "cost": int},
    "taunt": {"who": str, "text": str, "by": By},
    "teleported": {"who": str, "to": str},
    "token": {"side": str, "tokens": int, "needed": int},
    "took": {"who": str, "treasure": str},
    "unharmed": {"who": str},
    "verdict": {"side": str, "why": str, "round": int, "feud": bool},
    "witching_hour": {"hits": int},
    "wounded": {"who": str, "amount": int, "left": int, "health": int},
}

DATA_TYPES = DataTypes(View, _RESULT, _EVENTS)
