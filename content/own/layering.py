"""Lays a pack over the one that it extends."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from string import digits

from content.faults import Fault, Source, Trail, instead, quoted
from content.nodes import Node
from content.own.layout import Layout, key_form

_A_SLIP_AWAY = 0.8
# Whoever rewrites the first would not want the old second told in its place.
_GOES_WITH = {"overcome": "by_approach"}


def merged(base: Node | None, own: Node, layout: Layout, faults: list[Fault]) -> Node:
    """A card with a known id changes that card, and any other joins the deck. A list with no ids is replaced."""
    if base is None or base.value is None:
        return own
    if own.value is None:
        return base
    if layout.kind in ("card", "table"):
        changed = {
            key: merged(base.fields.get(key), node, layout.under(key), faults) for key, node in own.fields.items()
        }
        outdated = {_GOES_WITH.get(key) for key in changed}
        return Node({key: node for key, node in base.fields.items() if key not in outdated} | changed, own.source)
    if not layout.has_ids or layout.length:
        return own
    cards = list(base.items)
    # Each is changed once, so an id that the pack itself repeats is still found out.
    unchanged = {card.text_of("id").casefold(): at for at, card in enumerate(cards) if card.text_of("id")}
    for card in own.items:
        if (at := unchanged.pop(card.text_of("id").casefold(), None)) is None:
            cards.append(card)
            faults.extend(_misspelt(card, list(unchanged), layout.item))
        else:
            changes = Node({key: node for key, node in card.fields.items() if key != "id"}, card.source)
            cards[at] = merged(cards[at], changes, layout.item, faults)
    return Node(cards, own.source)


def _misspelt(card: Node, ids: list[str], layout: Layout) -> Iterator[Fault]:
    """An id a slip away from a known one, on a card that gives only some fields and is not named after that id."""
    typed = card.text_of("id").casefold()
    meant = next(iter(get_close_matches(typed[:60], ids, 1, _A_SLIP_AWAY)), None)
    title = key_form(card.text_of(layout.title_field or ""))
    its_own = all(word in title for word in key_form(typed).split("_"))
    whole = all(field in card.fields for field in layout.required)
    if meant and not (its_own or whole or typed.rstrip(f"{digits}-_") == meant):
        fix = f"Did you mean '{meant}'? For a new card, leave its id out."
        yield Fault(f"there is no card {quoted(typed)} to change", fix, source=card.fields["id"].source)


def stacked(first: Node, second: Node, faults: list[Fault]) -> Node:
    """Two files of one pack. They may share a deck, and nothing else."""
    if isinstance(first.value, list) and isinstance(second.value, list):
        return Node(first.value + second.value, first.source)
    if isinstance(first.value, dict) and isinstance(second.value, dict):
        both = {
            key: stacked(first.value[key], node, faults) for key, node in second.value.items() if key in first.value
        }
        return Node(first.value | second.value | both, first.source)
    if first.value is not None and second.value is not None:
        faults.append(Fault(f"{first.source} gives this too", "Keep one.", source=second.source))
    return first


def without(base: Node, name: Node, faults: list[Fault], *, emptied: bool) -> Node:
    """`name` is a path such as `people.companions` or `solutions.house-keys`, or just the end of one."""
    wanted, named = str(name.value).casefold(), dict(_paths(base, (), ""))
    found = [wanted] if wanted in named else [path for path in named if path.endswith(f".{wanted}")]
    if len(found) == 1:
        return _cut(base, named[found[0]], name.source, emptied=emptied)
    if found:
        fault = Fault(f"{quoted(wanted)} could be several things", f"Give its whole path, such as '{found[0]}'.")
    else:
        likely = [path for path, trail in named.items() if len(trail) == 1 or isinstance(trail[-1], int)]
        names = likely if "." in wanted else [path.rpartition(".")[2] for path in likely]
        fault = Fault(f"the pack that this one extends has no {quoted(wanted)}", instead(wanted, names))
    faults.append(replace(fault, source=name.source))
    return base


def _paths(node: Node, trail: Trail, path: str) -> Iterator[tuple[str, Trail]]:
    inner: list[tuple[str | int, str, Node]] = [(key, key, each) for key, each in node.fields.items()]
    inner += [(at, card.text_of("id"), card) for at, card in enumerate(node.items) if card.text_of("id")]
    for step, name, each in inner:
        yield path + name.casefold(), (*trail, step)
        yield from _paths(each, (*trail, step), f"{path}{name.casefold()}.")


def _cut(node: Node, trail: Trail, by: Source, *, emptied: bool) -> Node:
    step, inner = trail[0], node.along(trail[:1])
    if trail[1:]:
        kept = [_cut(inner, trail[1:], by, emptied=emptied)]
    else:
        kept = [Node([], by)] if emptied and isinstance(inner.value, list) else []
    if isinstance(step, int):
        return Node([*node.items[:step], *kept, *node.items[step + 1 :]], node.source if kept else by)
    others = {key: each for key, each in node.fields.items() if key != step}
    return Node(others | {step: kept[0]} if kept else others, node.source)


def made_up_to(fewest: int, deck: str, whole: Node, beneath: Node, *, always: bool) -> Node:
    """The author's cards first, and then only as many of ours as are needed. If they wrote none, only `always`."""
    name, _dot, inner = deck.partition(".")
    if not (part := whole.fields.get(name)):
        return whole
    under = beneath.fields.get(name, Node([], part.source))
    if inner:
        return Node(whole.fields | {name: made_up_to(fewest, inner, part, under, always=always)}, whole.source)
    untouched = set(map(id, under.items))
    own = [card for card in part.items if id(card) not in untouched]
    ours = [card for card in part.items if id(card) in untouched][: max(fewest - len(own), 0)]
    return Node(whole.fields | {name: Node(own + ours, part.source)}, whole.source) if own or always else whole
