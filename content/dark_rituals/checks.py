"""Checks that every Encounter in a pack for Dark Rituals can be set up, played and won."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import get_args

from content.dark_rituals.encounters import encounter_faults, map_faults
from content.loader import PackFormat
from rules.dark_rituals.numbers import COMMON_CARDS, MOST_AURA, OWN_CARDS
from rules.dark_rituals.pack import Beat, Character, Effect, Mood, Pack, Spell
from rules.dark_rituals.spells import AIMED, ATTACKS
from rules.kernel.shapes import UNPRINTABLE
from rules.kernel.slots import SLOT

LONGEST_TEXT = 440
LONGEST = {"id": 24, "name": 28, "title": 40, "tag": 6, "summary": 70}
LARGEST_NUMBER = 20
LARGEST = {"stamina": 99, "speed": 3, "melee": 10, "ranged": 10, "defence": 10, "attacks": 3, "needs": MOST_AURA}
# A menu holds no more.
MOST_CHOICES = 25

_ID = re.compile(r"[a-z]+(-[a-z]+)*")
_NEED_AN_AMOUNT = ("wound", "heal", "exhaust", "recover", "share_pain", "blast", "teleport")
_ON_PICKING = ("heal", "recover")


def faults_in(pack: Pack) -> list[str]:
    """Each starts with the file that it is in."""
    faults = [fault for part in fields(pack) for fault in _value_faults(getattr(pack, part.name), part.name, "")]
    for part, found in (
        ("characters", _character_faults(pack)),
        ("cards", _card_faults(pack)),
        ("demons", _demon_faults(pack)),
        ("story", _story_faults(pack)),
        ("maps", _twice(plan.id for plan in pack.maps)),
        ("encounters", _twice(each.id for each in pack.encounters)),
    ):
        faults += [f"{part}: {fault}" for fault in found]
    if not 0 < len(pack.encounters) <= MOST_CHOICES:
        faults.append(f"encounters: there must be 1 to {MOST_CHOICES}")
    unsound = {plan.id: list(map_faults(plan)) for plan in pack.maps}
    faults += [f"maps.{plan}: {fault}" for plan, found in unsound.items() for fault in found]
    # An Encounter cannot be laid out on a broken map.
    for encounter in (each for each in pack.encounters if not unsound.get(each.map)):
        faults += [f"encounters.{encounter.id}: {fault}" for fault in encounter_faults(pack, encounter)]
    return faults


def _value_faults(value: object, where: str, name: str) -> Iterator[str]:
    if isinstance(value, str):
        yield from (f"{where}: {fault}" for fault in _text_faults(value, name))
    elif isinstance(value, int) and not 0 <= value <= (largest := LARGEST.get(name, LARGEST_NUMBER)):
        yield f"{where}: it must be from 0 to {largest}"
    elif isinstance(value, tuple):
        for item in value:
            yield from _value_faults(item, f"{where}.{item.id}" if hasattr(item, "id") else where, name)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _value_faults(item, f"{where}.{key}", name)
    elif is_dataclass(value):
        for field in fields(value):
            if (inner := getattr(value, field.name)) != field.default:
                yield from _value_faults(inner, f"{where}.{field.name}", field.name)


def _text_faults(text: str, name: str) -> Iterator[str]:
    longest = LONGEST.get(name, LONGEST_TEXT)
    if not 0 < len(text) <= longest or UNPRINTABLE.search(text):
        yield f"it must be one line of 1 to {longest} characters"
    elif name == "id" and not _ID.fullmatch(text):
        yield "an id is small letters from a to z, and hyphens"
    slots = ("who", "by") if name == "beats" else ("who",) if name == "delivered" else ()
    yield from (f"nothing fills {{{slot}}}" for slot in SLOT.findall(text) if slot not in slots)


def _twice(ids: Iterable[str], what: str = "id") -> Iterator[str]:
    return (f"the {what} '{id}' is used twice" for id, count in Counter(ids).items() if count > 1)


def _character_faults(pack: Pack) -> Iterator[str]:
    yield from _twice(card.id for card in pack.characters)
    yield from _twice((card.name for card in pack.characters), "name")
    yield from _twice((card.tag.upper() for card in pack.characters), "tag")
    numbered = [card for card in pack.characters if card.kind in ("minion", "creature", "serf")]
    yield from _twice((card.tag[:2].upper() for card in numbered), "start of a tag")
    for card in pack.characters:
        yield from (f"{card.id}: {fault}" for fault in _own_faults(pack, card))


def _own_faults(pack: Pack, card: Character) -> Iterator[str]:
    if not re.fullmatch("[A-Za-z]{3}", card.tag):
        yield "its tag must be three letters"
    if card.id == "bampf":
        yield "that id is the Bampf card's"
    if not (card.health and card.attack_cost):
        yield "its health and attack_cost must be at least 1"
    if bool(card.ranged) != bool(card.range):
        yield "ranged dice and a range go together"
    if card.spell and (card.kind not in ("witch", "hero") or all(card.spell != s.id for s in pack.cards.spells)):
        yield f"only a Witch or a Hero has a spell, and '{card.spell}' must be in cards.yaml"
    if (card.kind == "hero") != bool(card.hero_class):
        yield "a Hero, and only a Hero, has a hero_class"
    if "mount" in card.traits and card.kind != "demon":
        yield "only a Demon can be a mount"


def _card_faults(pack: Pack) -> Iterator[str]:
    cards = pack.cards
    yield from _twice(
        [*(c.id for c in cards.spells), *(c.id for c in cards.plagues), *(c.id for c in cards.botanicals)]
    )
    yield from _twice((each.hero_class for each in cards.champions), "Champion class")
    for spell in cards.spells:
        yield from (f"{spell.id}: {fault}" for fault in _spell_faults(pack, spell))
    for herb in cards.botanicals:
        if any(effect.do not in _ON_PICKING or not effect.amount for effect in herb.effects):
            yield f"{herb.id}: a Botanical can only heal or recover, by some amount"


def _spell_faults(pack: Pack, spell: Spell) -> Iterator[str]:
    deeds = [effect.do for effect in spell.effects]
    if not deeds:
        yield "it has no effects"
    if sum(deed in AIMED for deed in deeds) > 1:
        yield f"it can have only one of: {', '.join(AIMED)}"
    if any(deed in ATTACKS for deed in deeds) and len(deeds) > 1:
        yield f"a spell that makes an Attack ({', '.join(ATTACKS)}) can do nothing else"
    for effect in spell.effects:
        yield from _effect_faults(pack, effect)


def _effect_faults(pack: Pack, effect: Effect) -> Iterator[str]:
    if effect.do in _NEED_AN_AMOUNT and not effect.amount:
        yield f"{effect.do} needs an amount"
    if effect.do == "summon" and all((card.id, card.kind) != (effect.creature, "creature") for card in pack.characters):
        yield f"there is no Creature '{effect.creature}'"


def _demon_faults(pack: Pack) -> Iterator[str]:
    yield from _twice(card.id for card in pack.demons)
    demons = {card.id: card for card in pack.characters if card.kind == "demon"}
    held = Counter(card.demon for card in pack.demons)
    if held[""] != COMMON_CARDS:
        yield f"there must be {COMMON_CARDS} common cards, not {held['']}"
    if held.total() - OWN_CARDS - sum(bool(card.control) for card in pack.demons) > MOST_CHOICES:
        yield f"Bampf would offer more than {MOST_CHOICES} cards to choose from"
    yield from (f"{id} needs {OWN_CARDS} cards, not {held[id]}" for id in demons if held[id] != OWN_CARDS)
    for card in pack.demons:
        if card.demon and card.demon not in demons:
            yield f"{card.id}: there is no Demon '{card.demon}'"
        elif bool(card.control) != (bool(card.demon) and "mount" in demons[card.demon].traits):
            yield f"{card.id}: a mount's cards, and only those, say what control its Rider has"


def _story_faults(pack: Pack) -> Iterator[str]:
    yield from (f"there are no lines for '{beat}'" for beat in get_args(Beat) if not pack.story.beats.get(beat))
    for who, voice in pack.story.voices.items():
        if all(card.id != who for card in pack.characters):
            yield f"there is no character '{who}' to have a voice"
        yield from (f"{who} has no lines for '{mood}'" for mood in get_args(Mood) if not voice.lines.get(mood))


FORMAT = PackFormat(Pack, faults_in)
