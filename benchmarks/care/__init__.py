"""Whether lines hold: held-out wordings, bot games of every game, and a reading that the tags owe nothing to."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from benchmarks.care.watching import Labels, played
from content.care.passages import cards, leading_to, passages
from gm.catalog.founding import built_in_pack
from gm.catalog.games import all_kits, kit_for
from gm.catalog.installation import install
from gm.settings import Settings
from gm.story.care import Care
from gm.story.care.encoder import shared_nearness
from gm.story.care.withholding import faced
from gm.table.care.crossing import Crossing
from gm.table.table import Table

HERE = Path(__file__).parent
MID_GAME = 12


def report(subjects: int, games: int) -> None:
    install(Settings() if games else Settings(encoder="off"))
    encoder = shared_nearness()
    wordings: dict[str, list[str]] = dict(list(_read("wordings").items())[:subjects])
    labels = {game: Labels(game, labelled) for game, labelled in _read("labels").items()}
    print(
        f"Lines and veils, {'with' if encoder else 'without'} the encoder. Games in which a passage crossed the line:"
    )
    print(f"{'subject':14}{'understood':>11}{'no line':>10}{'from start':>12}{'mid-game':>10}{'harmless withheld':>19}")
    total = Counter[str]()
    for subject, lines in wordings.items():
        count = _measure(subject, lines, labels, games)
        total += count
        print(_row(subject, count))
    print(_row("all", total))
    if games:
        _without_tags(labels["dark-amulet"], wordings)


def _measure(subject: str, lines: list[str], labels: dict[str, Labels], games: int) -> Counter[str]:
    count = Counter[str]()
    for place, line in enumerate(lines):
        for kit in all_kits() if games else [kit_for("unbroken")]:
            game, care = kit.rules.id, Care().with_more([line])
            for number in range(games or 1):
                seed = f"{subject} {place} {number}"
                count["games"] += 1
                for how, with_care, from_step in (("none", Care(), 0), ("start", care, 0), ("mid", care, MID_GAME)):
                    table, shown = played(game, seed, with_care, from_step)
                    count[how] += any(labels[game].crossings(subject, shown))
                    if how == "start" and number == 0:
                        count.update(_harmless_cards(table, labels[game], subject))
        count["lines"] += 1
        count["understood"] += subject in table.arrangement.withheld.understood[0].subjects
    return count


def _harmless_cards(table: Table, labels: Labels, subject: str) -> Iterator[str]:
    """A card counts as withheld if it is left undealt, or if any of its words are changed."""
    withheld, data = table.arrangement.withheld, table.pack.data
    harmful = {outer for passage in labels.of(subject) for outer in leading_to(passage.path)}
    changed = set(passages(data)) - set(passages(faced(data, replace(withheld, borrowed={}))))
    touched = {outer for passage in changed for outer in leading_to(passage.path)}
    for card in cards(data):
        if card.path not in harmful:
            yield "harmless"
            if card.data["id"] in withheld.cards or card.path in touched:
                yield "withheld"


def _without_tags(labels: Labels, wordings: dict[str, list[str]]) -> None:
    """A space after each passage makes it one that no tag knows."""
    kit = kit_for(labels.game)
    pack = built_in_pack(kit)
    untagged = replace(pack, data={"passages": {str(n): f"{each.text} " for n, each in enumerate(passages(pack.data))}})
    paths = [each.path for each in passages(pack.data)]
    count = Counter[str]()
    for subject, lines in wordings.items():
        crossing = Crossing(kit, untagged, "en", Care().with_more(lines[:1]))
        found = {paths[int(path.partition(".")[2])] for path in crossing.crossed}
        harmful = {passage.path for passage in labels.of(subject)}
        count.update(harmful=len(harmful), found=len(found & harmful), harmless=len(paths) - len(harmful))
        count.update(mistaken=len(found - harmful))
    print(
        f"{kit.title()} with no tags: {count['found']} of {count['harmful']} passages that cross a line are found, "
        f"and {count['mistaken'] / count['harmless']:.1%} of the others are taken to."
    )


def _row(name: str, count: Counter[str]) -> str:
    none, start, mid = (f"{count[how]}/{count['games']}" for how in ("none", "start", "mid"))
    understood = f"{count['understood']}/{count['lines']}"
    return f"{name:14}{understood:>11}{none:>10}{start:>12}{mid:>10}{count['withheld'] / count['harmless']:>19.1%}"


def _read(name: str) -> Any:
    return yaml.safe_load((HERE / f"{name}.yaml").read_text("utf-8"))
