"""What a replay found, in words."""

from gm.base.language import _, ngettext
from gm.catalog.founding import built_in_pack
from gm.records.differences import Differs
from gm.records.record import Record
from gm.records.replay import Verified
from gm.table.asides import Redealt, Withheld


def differs_in_words(differs: Differs) -> str:
    older = " " + _("It was played under older rules, which may be the cause.") if differs.older else ""
    return _("The record does not verify. {why}", why=differs) + older


def verified_in_words(record: Record, verified: Verified, *, rerun_keeper: bool) -> str:
    if carried := verified.table.founding.carried:
        return _(
            "The record does not verify. Step {first} differs: it was played under older rules. Moves {first} to "
            "{last} are shown in the record's own words, and nothing proves them. The rest follow from the seed.",
            first=min(carried.since[0] + 1, carried.until[0]),
            last=carried.until[0],
        )
    lines = [
        ngettext(
            "Verified: the seed matches its hash, and its {n} move, with every draw and roll, follows from it.",
            "Verified: the seed matches its hash, and all {n} moves, with every draw and roll, follow from it.",
            len(record.moves),
        )
    ]
    if not verified.table.over:
        lines.append(_("The record stops before the end of the game."))
    if verified.table.pack.hash != built_in_pack(verified.table.kit, record.language).hash:
        lines.append(_("It was played with other cards than this release's."))
    if record.withheld.understood or any(event.type == Withheld.type for event in record.events):
        lines.append(_("Some cards were set aside or reworded, for its lines, veils or strikes."))
    if any(event.type == Redealt.type for event in record.events):
        lines.append(_("It was dealt afresh along the way, each time from a seed whose hash the table was told."))
    if rerun_keeper:
        lines.append(
            _(
                "The Keeper made its {moves} moves again, word for word, from {calls} recorded calls.",
                moves=verified.keeper_moves,
                calls=verified.keeper_calls,
            )
        )
    if verified.reworded_prompts:
        lines.append(
            ngettext(
                "{n} prompt would be worded differently today.",
                "{n} prompts would be worded differently today.",
                verified.reworded_prompts,
            )
        )
    if verified.reworded_events:
        lines.append(
            ngettext(
                "{n} line is worded otherwise in the record. What is shown was rebuilt from the verified data.",
                "{n} lines are worded otherwise in the record. What is shown was rebuilt from the verified data.",
                verified.reworded_events,
            )
        )
    lines.append(
        _(
            "This does not prove who wrote its words, or that it is the game that you played: "
            "for that, compare its hash, {hash}, with the one that your table was shown.",
            hash=record.seed_hash[:16],
        )
    )
    return " ".join(lines)
