"""Group play in a chat service that says who is speaking: a thread is a table, and its channel a campaign."""

from gm.channels.rooms.acting import (
    add_care,
    campaign,
    carry_out,
    forget_campaign,
    look_up,
    move,
    notify,
    rules,
    send_away,
    set_status,
    typed_in,
)
from gm.channels.rooms.gathering import Speaker, begin, change_premise, join, leave, planned
from gm.channels.rooms.posting import close_room, note_posted, open_room, room_if_any, room_of, rooms_behind
from gm.channels.rooms.showing import Bulletin, Panel, bulletin, keepsakes, panel
from gm.store.rooms import Batch, Posted

__all__ = [
    "Batch",
    "Bulletin",
    "Panel",
    "Posted",
    "Speaker",
    "add_care",
    "begin",
    "bulletin",
    "campaign",
    "carry_out",
    "change_premise",
    "close_room",
    "forget_campaign",
    "join",
    "keepsakes",
    "leave",
    "look_up",
    "move",
    "note_posted",
    "notify",
    "open_room",
    "panel",
    "planned",
    "room_if_any",
    "room_of",
    "rooms_behind",
    "rules",
    "send_away",
    "set_status",
    "typed_in",
]
