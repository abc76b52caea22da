"""Tables that are always there, for any frontend that serves several people and may run as several workers."""

from gm.base.background import on_a_spare_thread
from gm.server.campaign_files import checked_export, export_campaign, import_campaign
from gm.server.campaign_schemas import (
    Campaign,
    CampaignExport,
    Campaigns,
    ChangedCampaign,
    ImportedCampaign,
    Kept,
    Member,
    MemberWithLink,
    NewCampaign,
    NewSubscription,
    PushKey,
    Subscriptions,
)
from gm.server.campaigns import (
    SeasonChange,
    change_campaign,
    delete_campaign,
    list_campaigns,
    read_campaign,
    start_campaign,
)
from gm.server.caring import add_care, strike_passage
from gm.server.connecting import Start, Wanted
from gm.server.context import LOCAL_OWNER, Caller, RequestContext, owner_of
from gm.server.feed import LONGEST_PAGE, events_page, table_record, table_story
from gm.server.following import Batches, Item, state_after, stream_events
from gm.server.holdings import list_holdings
from gm.server.idempotency import A, Idempotent
from gm.server.invitations import (
    USUAL_LIFE,
    claim_invitation,
    count_spectators,
    invite,
    list_invitations,
    preview_invitation,
    withdraw_invitation,
)
from gm.server.library import (
    add_pack,
    change_pack,
    delete_pack,
    list_packs,
    pack_file,
    read_document,
    read_pack,
    start_draft,
)
from gm.server.managing import (
    SeatChange,
    TableChange,
    TableFilter,
    change_seat,
    change_table,
    delete_table,
    list_tables,
    read_seat,
    reissue_token,
)
from gm.server.membership import MemberChange, add_member, change_member, new_link, remove_member
from gm.server.opening import Plan, branch_table, open_table
from gm.server.playing import correct_ledger, make_move, preview_message, send_message
from gm.server.premises import watch_draft, with_its_world
from gm.server.remembering import add_note, add_thread, edit_memory, forget_memory
from gm.server.replaying import replay, view_at
from gm.server.sending import Message
from gm.server.service import GameService, open_service
from gm.server.showing import (
    Reference,
    describe_game,
    language_of,
    list_games,
    read_digest,
    read_facts,
    read_reference,
    read_table,
)
from gm.server.spending import read_usage
from gm.server.subscribing import list_subscriptions, read_push_key, subscribe, unsubscribe
from gm.server.tales import Tale, table_tale
from gm.server.typed_data import add_the_games
from gm.store.backup import write_backup
from gm.store.rooms import DISCORD_OWNER
from gm.store.tokens import hashed

__all__ = [
    "DISCORD_OWNER",
    "LOCAL_OWNER",
    "LONGEST_PAGE",
    "USUAL_LIFE",
    "A",
    "Batches",
    "Caller",
    "Campaign",
    "CampaignExport",
    "Campaigns",
    "ChangedCampaign",
    "GameService",
    "Idempotent",
    "ImportedCampaign",
    "Item",
    "Kept",
    "Member",
    "MemberChange",
    "MemberWithLink",
    "Message",
    "NewCampaign",
    "NewSubscription",
    "Plan",
    "PushKey",
    "Reference",
    "RequestContext",
    "SeasonChange",
    "SeatChange",
    "Start",
    "Subscriptions",
    "TableChange",
    "TableFilter",
    "Tale",
    "Wanted",
    "add_care",
    "add_member",
    "add_note",
    "add_pack",
    "add_the_games",
    "add_thread",
    "branch_table",
    "change_campaign",
    "change_member",
    "change_pack",
    "change_seat",
    "change_table",
    "checked_export",
    "claim_invitation",
    "correct_ledger",
    "count_spectators",
    "delete_campaign",
    "delete_pack",
    "delete_table",
    "describe_game",
    "edit_memory",
    "events_page",
    "export_campaign",
    "forget_memory",
    "hashed",
    "import_campaign",
    "invite",
    "language_of",
    "list_campaigns",
    "list_games",
    "list_holdings",
    "list_invitations",
    "list_packs",
    "list_subscriptions",
    "list_tables",
    "make_move",
    "new_link",
    "on_a_spare_thread",
    "open_service",
    "open_table",
    "owner_of",
    "pack_file",
    "preview_invitation",
    "preview_message",
    "read_campaign",
    "read_digest",
    "read_document",
    "read_facts",
    "read_pack",
    "read_push_key",
    "read_reference",
    "read_seat",
    "read_table",
    "read_usage",
    "reissue_token",
    "remove_member",
    "replay",
    "send_message",
    "start_campaign",
    "start_draft",
    "state_after",
    "stream_events",
    "strike_passage",
    "subscribe",
    "table_record",
    "table_story",
    "table_tale",
    "unsubscribe",
    "view_at",
    "watch_draft",
    "with_its_world",
    "withdraw_invitation",
    "write_backup",
]
