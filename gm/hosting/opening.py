"""Opens a served table: a new one, or a branch from an earlier point of another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from gm.asides import Branched, CareAgreed, Resumed, Returned, SeatHandedOver, SeatTaken, Struck
from gm.care import Care
from gm.errors import Conflict, Forbidden, Invalid
from gm.founding import Player, new_id, new_table
from gm.games import kit_for
from gm.history import Moment
from gm.hosting import answers, campaigns, invitations, showing
from gm.hosting.hosted import Hosted
from gm.hosting.visit import Visit
from gm.installed import installed
from gm.language import ENGLISH, _
from gm.reading.setting_up import SetUp
from gm.records.record import Record
from gm.records.rewinding import retraced
from gm.store import history, served
from gm.store.tokens import Grant
from gm.table import Table
from rules.kernel.chance import seed_hash

LARGEST_FAMILY = 100


@dataclass(frozen=True)
class Plan:
    game: str
    players: Sequence[Player]
    options: Mapping[str, object] = field(default_factory=dict)
    # Unset, it is the pack's.
    language: str | None = None
    seed: str | None = None
    campaign: str | None = None
    care: Care = Care()
    deadline_seconds: int | None = None
    pack: str | None = None
    voice: str | None = None

    @classmethod
    def of(cls, game: str, players: Sequence[Player], wanted: SetUp) -> "Plan":
        chosen = {name: getattr(wanted, name) for name in ("options", "language", "seed", "care", "pack", "voice")}
        return cls(game, players, **chosen)


def open_table(visit: Visit, plan: Plan) -> answers.NewTable:
    return _hand_out_tokens(visit, found(visit, plan))


def found(visit: Visit, plan: Plan) -> Hosted:
    owner = visit.owner()
    care, memories = campaigns.inheritance(visit, plan.campaign, owner) if plan.campaign else (Care(), [])
    kit = kit_for(plan.game)
    pack = installed().pack(plan.pack, kit)
    table = new_table(
        plan.game,
        plan.players,
        {name: value for name, value in plan.options.items() if value is not None},
        seed=plan.seed,
        language=plan.language or (pack.language if pack else ENGLISH),
        care=care.with_more(plan.care.lines, plan.care.veils),
        deadline_seconds=plan.deadline_seconds,
        memories=memories,
        pack=pack.pinned if pack else None,
        voice=installed().voice(plan.voice, kit),
    )
    return Hosted.found(visit.db, table, owner, plan.campaign, family=table.id)


def branch(visit: Visit, table_id: str, seq: int) -> answers.NewTable:
    """`seq` is one of the caller's own events. The branch stands as the table did once that had happened."""
    parent, access = visit.table(table_id, "take_part")
    if not access.seat and parent.table.founding.open_seats:
        # A branch shows its player's hand and dice, and a guest's are not the host's to see.
        raise Forbidden("seat_needed", _("That takes a seat's own token. A host or spectator has no seat."))
    point = history.seen_by(visit.db, table_id, access.viewer, seq - 1, 1)
    if not point:
        last = parent.hosting.counts[access.viewer].seq
        raise Invalid("no_such_event", _("Your events here are numbered from 1 to {last}.", last=last))
    return _hand_out_tokens(visit, branch_at(visit, parent, (point[0].event.step, point[0].event.seq)))


def branch_at(visit: Visit, parent: Hosted, moment: Moment) -> Hosted:
    row, now = parent.row, parent.table.arrangement
    people = [chair for chair in now.chairs if chair.played_by == "person"]
    past = history.record(visit.db, row)
    movers = {move.seat for move in past.moves if move.by == "person"}
    if len(people) != 1 or people[0].open or not movers <= {people[0].seat}:
        raise Conflict("not_solo", _("Only a table that one person plays alone can be branched."))
    if served.count(visit.db, "family", row.family) >= LARGEST_FAMILY:
        raise Conflict("too_many_branches", _("A game may have {n} branches. Delete one first.", n=LARGEST_FAMILY - 1))
    if row.campaign_id:
        campaigns.check_room(visit, row.campaign_id)

    table = Table(parent.table.kit, replace(past.founding, id=new_id()), parent.table.pack)
    hosted = Hosted.found(visit.db, table, row.owner, row.campaign_id, row.family)
    hosted.hosting.parent = row.id
    for change in retraced(table, past, moment):
        hosted.take(change)
    if not table.playable or not table.arrangement.started:
        raise Conflict("nothing_to_play", _("The game was not being played at that point. Pick another event."))
    hosted.note(Branched(row.id, now.struck))
    _carry_forward(hosted, parent.table, past)
    # It has spent what its parent has, so that branching is no way round the budget.
    history.add_calls(visit.db, table.id, past.calls)
    hosted.save(tokens=row.tokens, cost=row.cost)
    return hosted


def _carry_forward(hosted: Hosted, parent: Table, past: Record) -> None:
    """Going back in time unstrikes nothing, lifts no line, and leaves the same person in the same seat."""
    table, cut = hosted.table, hosted.table.position.seq - 1
    if table.arrangement.care != (care := parent.arrangement.care):
        hosted.note(CareAgreed(care.lines, care.veils))
    for strike in past.events[cut:]:
        if strike.type == Struck.type and not strike.data.get("why") and strike.data["replaces"] <= cut:
            hosted.note(Struck(strike.data["replaces"]))
    for chair in parent.arrangement.chairs:
        then = table.arrangement.chair(chair.seat)
        if chair.played_by != "person" and then.played_by != chair.played_by:
            hosted.note(SeatHandedOver(chair.seat, chair.played_by))
        elif chair.played_by == "person" and not then.present:
            hosted.note(Returned(chair.seat) if then.stand_in else SeatTaken(chair.seat, chair.name, then.name))
    if table.status == "paused":
        hosted.note(Resumed())


def _hand_out_tokens(visit: Visit, hosted: Hosted) -> answers.NewTable:
    table, visit.about = hosted.table, hosted.table.id
    visit.save(hosted)
    chairs = table.arrangement.chairs
    asked_for = [table.seat_of(player) for player in table.founding.players]
    order = asked_for + [chair.seat for chair in chairs if chair.seat not in asked_for]
    tokens = {chair.seat: visit.issue(Grant("seat", table.id, seat=chair.seat)) for chair in chairs if chair.present}
    return answers.NewTable(
        id=table.id,
        status=table.status,
        seed_hash=seed_hash(table.founding.seed),
        host_token=visit.issue(Grant("host", table.id)),
        seats=[showing.seat_with_token(table, seat, tokens.get(seat)) for seat in order],
        invitation=invitations.issue(visit, table.id) if any(chair.open for chair in chairs) else None,
    )
