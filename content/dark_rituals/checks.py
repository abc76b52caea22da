"""Checks that every Encounter in a pack for Dark Rituals can be set up, played and won."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from content.checks import Checks, each, repeats, shared_ids
from content.dark_rituals.encounters import encounter_faults, map_faults
from content.faults import Fault, unknown
from content.loader import PackFormat
from rules.dark_rituals import pack as cards
from rules.dark_rituals.numbers import COMMON_CARDS, MOST_AURA, OWN_CARDS
from rules.dark_rituals.spells import AIMED, ATTACKS

RANGES = {
    "stamina": (1, 99),
    "speed": (0, 3),
    "attacks": (0, 3),
    "needs": (0, MOST_AURA),
    **dict.fromkeys(("melee", "ranged", "defence"), (0, 10)),
    **dict.fromkeys(("characters.health", "attack_cost", "rounds"), (1, 20)),
}
# A menu holds no more.
MOST_CHOICES = 25

_NEED_AN_AMOUNT = ("wound", "heal", "exhaust", "recover", "share_pain", "blast", "teleport")
_ON_PICKING = ("heal", "recover")


def _own_faults(part: object, pack: cards.Pack) -> Iterator[Fault]:
    match part:
        case cards.Character():
            yield from _character_faults(part, pack)
        case cards.Spell():
            yield from (fault.at("effects") for fault in _spell_faults(part))
        case cards.Effect():
            yield from _effect_faults(part, pack)
        case cards.Botanical() if any(effect.do not in _ON_PICKING for effect in part.effects):
            yield Fault("a Botanical can only heal or recover", "Use 'heal' or 'recover'.", ("effects",))
        case cards.Cards():
            yield from shared_ids(
                *(each(getattr(part, deck), "id", deck) for deck in ("spells", "plagues", "botanicals"))
            )
            yield from repeats(each(part.champions, "hero_class", "champions"), "class")
        case cards.Map():
            yield from map_faults(part)
        case cards.Encounter():
            yield from encounter_faults(pack, part)
        case cards.Story():
            yield from _story_faults(part, pack)
        case cards.Pack():
            yield from (fault.at("characters") for fault in _namesakes(part.characters))
            yield from (fault.at("demons") for fault in _demon_faults(part))
            if len(part.encounters) > MOST_CHOICES:
                yield Fault(f"a menu holds at most {MOST_CHOICES}", "Move some to another pack.", ("encounters",))


def _namesakes(cast: tuple[cards.Character, ...]) -> Iterator[Fault]:
    yield from repeats(each(cast, "name"), "name")
    yield from repeats([(trail, tag.upper()) for trail, tag in each(cast, "tag")], "tag")
    numbered = [(at, card) for at, card in enumerate(cast) if card.kind in ("minion", "creature", "serf")]
    yield from repeats([((at, "tag"), card.tag[:2].upper()) for at, card in numbered], "start of a tag")


def _character_faults(card: cards.Character, pack: cards.Pack) -> Iterator[Fault]:
    spells = [spell.id for spell in pack.cards.spells]
    if not re.fullmatch("[A-Za-z]{3}", card.tag):
        yield Fault("the map has room for just three letters", "Use three letters from A to Z.", ("tag",))
    if card.id == "bampf":
        yield Fault("that id is the Bampf card's", "Pick another.", ("id",))
    if bool(card.ranged) != bool(card.range):
        yield Fault("ranged dice and a range go together", "Give it both 'ranged' and 'range', or neither.")
    if card.spell and card.kind not in ("witch", "hero"):
        yield Fault("only a Witch or a Hero has a spell", "Remove it.", ("spell",))
    elif card.spell and card.spell not in spells:
        yield unknown("spell", card.spell, spells).at("spell")
    if (card.kind == "hero") != bool(card.hero_class):
        yield Fault("a Hero, and only a Hero, has a class", "Add or remove 'hero_class'.")
    if "mount" in card.traits and card.kind != "demon":
        yield Fault("only a Demon can be a mount", "Remove 'mount'.", ("traits",))


def _spell_faults(spell: cards.Spell) -> Iterator[Fault]:
    deeds = [effect.do for effect in spell.effects]
    if sum(deed in AIMED for deed in deeds) > 1:
        yield Fault(f"a spell can have only one of: {', '.join(AIMED)}", "Split it into two spells.")
    if any(deed in ATTACKS for deed in deeds) and len(deeds) > 1:
        yield Fault(f"a spell that makes an Attack ({', '.join(ATTACKS)}) can do nothing else", "Keep one effect.")


def _effect_faults(effect: cards.Effect, pack: cards.Pack) -> Iterator[Fault]:
    creatures = [card.id for card in pack.characters if card.kind == "creature"]
    if effect.do in _NEED_AN_AMOUNT and not effect.amount:
        yield Fault(f"{effect.do} needs an amount", "Add 'amount: 1'.")
    if effect.do == "summon" and effect.creature not in creatures:
        yield unknown("Creature", effect.creature, creatures).at("creature")


def _demon_faults(pack: cards.Pack) -> Iterator[Fault]:
    demons = {card.id: card for card in pack.characters if card.kind == "demon"}
    held = Counter(card.demon for card in pack.demons)
    for id, wanted in ({"": COMMON_CARDS} | dict.fromkeys(demons, OWN_CARDS)).items():
        if held[id] != wanted:
            cause = f"{id or 'the common deck'} needs {wanted} cards, not {held[id]}"
            yield Fault(cause, "Add or remove cards, or change their 'demon'.", about_a_lack=True)
    if held.total() - OWN_CARDS - sum(bool(card.control) for card in pack.demons) > MOST_CHOICES:
        yield Fault(f"Bampf would offer more than {MOST_CHOICES} cards to choose from", "Remove a Demon and its cards.")
    for at, card in enumerate(pack.demons):
        if card.demon and card.demon not in demons:
            yield unknown("Demon", card.demon, demons).at(at, "demon")
        elif bool(card.control) != (bool(card.demon) and "mount" in demons[card.demon].traits):
            cause = "a mount's cards, and only those, say what control its Rider has"
            yield Fault(cause, "Add or remove 'control'.", (at,))


def _story_faults(story: cards.Story, pack: cards.Pack) -> Iterator[Fault]:
    cast = [card.id for card in pack.characters]
    for beat in (beat for beat in get_args(cards.Beat) if beat not in story.beats):
        yield Fault(f"there are no lines for '{beat}'", f"Add '{beat}'.", ("beats",))
    for who, voice in story.voices.items():
        if who not in cast:
            yield unknown("character", who, cast).at("voices", who)
        for mood in (mood for mood in get_args(cards.Mood) if mood not in voice.lines):
            yield Fault(f"there are no lines for '{mood}'", f"Add '{mood}'.", ("voices", who, "lines"))


FORMAT = PackFormat(
    cards.Pack,
    Checks(
        _own_faults,
        longest={"id": 24, "name": 28, "title": 40, "tag": 6, "summary": 70},
        ranges=RANGES,
        range_otherwise=(0, 20),
        slots={"beats": ("who", "by"), "delivered": ("who",)},
        slots_otherwise=(),
        may_be_empty=("plagues", "botanicals", "champions", "voices"),
        ids=(re.compile("[a-z]+(-[a-z]+)*"), "small letters from a to z, and hyphens"),
    ),
    trials=lambda pack: [{"encounter": encounter.id, "strength": "novice"} for encounter in pack.encounters],
)
