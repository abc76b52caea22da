"""Opens a served table: a new one, or a branch from an earlier point of another."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gm.base.errors import Conflict, Invalid
from gm.base.language import ENGLISH, _, language_code
from gm.base.text import one_line, simple_name
from gm.catalog.founding import Player, new_id, new_table
from gm.catalog.games import kit_for
from gm.catalog.installation import STANDARD, installed
from gm.drafting import Wanted
from gm.play.campaigns import check_room, named_or_new
from gm.play.episodes import Brought
from gm.play.open_table import OpenTable
from gm.reading.setting_up import SetUp
from gm.records.record import Record
from gm.records.rewinding import retraced
from gm.server import campaigns, caring, invitations, library, schemas, secrecy, showing
from gm.server.context import RequestContext
from gm.store import history, seen, served
from gm.store import library as stored_library
from gm.store.library import Shelved
from gm.store.tokens import Grant
from gm.story.care import Care
from gm.table.asides import Branched, Resumed, Returned, SeatHandedOver, Struck
from gm.table.care import agreeing
from gm.table.history import Moment
from gm.table.table import Table
from gm.table.world import NO_MODEL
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
    style: str | None = None
    premise: str | None = None
    # For a frontend that has no ids. It is started if there is none of that name.
    campaign_name: str = ""

    @property
    def needs_a_draft(self) -> bool:
        return bool(one_line(self.premise or "")) and simple_name(self.pack or STANDARD) == STANDARD

    @classmethod
    def of(cls, game: str, players: Sequence[Player], wanted: SetUp) -> "Plan":
        chosen = ("options", "language", "seed", "care", "pack", "voice", "style", "premise")
        return cls(game, players, **{name: getattr(wanted, name) for name in chosen}, campaign_name=wanted.campaign)


def open_table(context: RequestContext, plan: Plan) -> schemas.NewTable:
    opened = found(context, plan)
    return _hand_out_tokens(context, opened).model_copy(
        update={"understood": caring.understood(opened.table, plan.care)}
    )


def found(context: RequestContext, plan: Plan) -> OpenTable:
    table, owner, shelved = _dealt(context, plan := _in_its_campaign(context, plan))
    table = seen.dealt_for_its_players(context.db, table, owner, plan.campaign)
    # Anyone else's table has no claim on the calls, and should not see the premise that they hold.
    calls = stored_library.take_calls(context.db, shelved.id) if shelved and shelved.owner in context.owners() else ()
    return OpenTable.found(context.db, table, owner, plan.campaign, table.id, calls)


def wanted_for(context: RequestContext, plan: Plan) -> Wanted:
    """Raises now whatever opening the table would, so that no draft is paid for in vain."""
    founding = _dealt(context, _in_its_campaign(context, plan))[0].founding
    party = tuple(player.about for player in founding.players)
    return Wanted(founding.game, founding.premise, founding.language, founding.care, party)


def _in_its_campaign(context: RequestContext, plan: Plan) -> Plan:
    if plan.campaign or not plan.campaign_name:
        return plan
    return replace(plan, campaign=named_or_new(context.db, context.owner(), plan.campaign_name).id)


def _dealt(context: RequestContext, plan: Plan) -> tuple[Table, str, Shelved | None]:
    owner, care, kit, brought = context.owner(), Care(), kit_for(plan.game), Brought(plan.players)
    pack, shelved = library.playable(context, plan.pack, kit.rules.id)
    asked_for = shelved.wanted if shelved and shelved.owner in context.owners() else None
    language = language_code(plan.language or (pack.language if pack else shelved.language if shelved else ENGLISH))
    if plan.campaign:
        past = campaigns.inherited(context, plan.campaign)
        owner, care = past.campaign.owner, past.campaign.care
        own_world = bool(plan.premise or asked_for or (pack and pack.has_a_setting))
        brought = past.for_a_game(kit, language, plan.players, own_world=own_world)
    table = new_table(
        plan.game,
        options={name: value for name, value in plan.options.items() if value is not None},
        seed=plan.seed,
        language=language,
        care=care.joined(plan.care),
        deadline_seconds=plan.deadline_seconds,
        **brought._asdict(),
        pack=pack.pinned if pack else None,
        voice=installed().voice(plan.voice, kit),
        style=plan.style,
        premise=asked_for.premise if asked_for else plan.premise,
        undrafted=(shelved and shelved.undrafted) or NO_MODEL,
    )
    return table, owner, shelved


def branch_table(context: RequestContext, table_id: str, seq: int) -> schemas.NewTable:
    """`seq` is one of the caller's own events. The branch stands as the table did once that had happened."""
    parent, access = context.table(table_id, "take_part")
    secrecy.check_who_branches(context, parent, access)
    point = history.seen_by(context.db, table_id, access.viewer, seq - 1, 1)
    if not point:
        last = parent.hosting.counts[access.viewer].seq
        raise Invalid("no_such_event", _("Your events here are numbered from 1 to {last}.", last=last))
    return _hand_out_tokens(context, branch_at(context, parent, (point[0].event.step, point[0].event.seq)))


def branch_at(context: RequestContext, parent: OpenTable, moment: Moment) -> OpenTable:
    row, now = parent.row, parent.table.arrangement
    past = history.record(context.db, row)
    secrecy.branch(context, parent, past, moment)
    if served.count(context.db, "family", row.family) >= LARGEST_FAMILY:
        raise Conflict("too_many_branches", _("A game may have {n} branches. Delete one first.", n=LARGEST_FAMILY - 1))
    if row.campaign_id:
        check_room(context.db, row.campaign_id)

    carried = past.carried if past.carried and moment > past.carried.since else None
    table = Table(parent.table.kit, replace(past.founding, id=new_id(), carried=carried), parent.table.pack)
    # It has spent what its parent has, so that branching is no way round the budget.
    opened = OpenTable.found(context.db, table, row.owner, row.campaign_id, row.family, past.calls)
    opened.hosting.parent = row.id
    for change in retraced(table, past, moment):
        opened.take(change)
    if not table.playable or not table.arrangement.started:
        raise Conflict("nothing_to_play", _("The game was not being played at that point. Pick another event."))
    opened.note(Branched(row.id, now.struck))
    _carry_forward(opened, parent.table, past)
    opened.save(tokens=row.tokens, cost=row.cost)
    return opened


def _carry_forward(opened: OpenTable, parent: Table, past: Record) -> None:
    """Going back in time unstrikes nothing, lifts no line, and leaves the same person in the same seat."""
    table, cut = opened.table, opened.table.position.seq - 1
    for strike in past.events[cut:]:
        if strike.type == Struck.type and not strike.data.get("why") and strike.data["replaces"] <= cut:
            # Unless it is the player's own move, which the Keeper must now answer again.
            with suppress(Conflict):
                opened.note(*agreeing.striking(table, past.events[strike.data["replaces"] - 1]))
    opened.note(*agreeing.agreeing(table, parent.arrangement.care))
    for chair in parent.arrangement.chairs:
        then = table.arrangement.chair(chair.seat)
        if chair.played_by != "person" and then.played_by != chair.played_by:
            opened.note(SeatHandedOver(chair.seat, chair.played_by))
        elif chair.played_by == "person" and then.stand_in:
            opened.note(Returned(chair.seat))
    if table.status == "paused":
        opened.note(Resumed())


def _hand_out_tokens(context: RequestContext, opened: OpenTable) -> schemas.NewTable:
    table, context.about = opened.table, opened.table.id
    context.save(opened)
    chairs = table.arrangement.chairs
    asked_for = [table.seat_of(player) for player in table.founding.players]
    order = asked_for + [chair.seat for chair in chairs if chair.seat not in asked_for]
    tokens = {chair.seat: context.issue(Grant("seat", table.id, seat=chair.seat)) for chair in chairs if chair.present}
    return schemas.NewTable(
        id=table.id,
        status=table.status,
        seed_hash=seed_hash(table.founding.seed),
        host_token=context.issue(Grant("host", table.id)),
        seats=[showing.seat_with_token(table, seat, tokens.get(seat)) for seat in order],
        invitation=invitations.issue(context, table.id) if any(chair.open for chair in chairs) else None,
    )
