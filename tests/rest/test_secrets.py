"""Two copies of one table that differ in all that is hidden from a viewer must send that viewer the same bytes."""

import re
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import insert, select, update
from sqlmodel import SQLModel

from gm.base.codec import codec, dumped
from gm.models.calls import Call
from gm.play.open_table import OpenTable
from gm.store import history, rows, tables
from gm.store.store import Store
from gm.story.events import ToldEvent
from gm.table.history import Founding
from gm.table.position import Change
from rules.kernel.chance import seed_hash
from tests.databases import new_database
from tests.rest.client import beaten, example
from tests.rest.servers import in_a_thread

SEED, OTHER_SEED = "the first seed", "quite another"
READS = ["", "?after=0&wait=1", "/events", "/events?after=5&limit=7", "/facts", "/story", "/record", "/seats/p2"]
LINES = [
    "help",
    "hand",
    "hint",
    "hint",
    "recap",
    "facts",
    "ledger",
    "rules",
    "9 I fly",
    "What is Ben holding?",
    "// hello",
]


def copy(source, target):
    with closing(Store(source)) as old, old.transaction() as db:
        held = {part: [row._asdict() for row in db.execute(select(part))] for part in SQLModel.metadata.sorted_tables}
    with closing(Store(target)) as new, new.transaction(writes=True) as db:
        for part in filter(held.get, held):
            db.execute(insert(part), held[part])


def change_what_is_hidden(database, table_id, seat):
    """The seed, future dice, decks and other hands; what others were told and how often; and the model's calls."""
    with closing(Store(database)) as store, store.transaction(writes=True) as db:
        hosted = OpenTable.load(db, tables.row(db, table_id))
        table, now = hosted.table, hosted.table.position
        others = [each.id for each in table.game.seats if each.id != seat]
        whispers = [
            ToldEvent(seq, now.step, "drew", {"cards": ["An ace"]}, (other,), "You drew an ace.", "bookkeeping")
            for seq, other in enumerate(others * 3, now.seq + 1)
        ]
        state = table.game.redeal(now.state, seat, OTHER_SEED)
        hosted.take(Change(replace(now, state=state, seq=now.seq + len(whispers)), None, whispers))
        hosted.save(founding=codec(Founding).dump_json(replace(table.founding, seed=OTHER_SEED)).decode())
        for event in history.told(db, table_id):
            if not event.visible_to(seat):
                secret = dumped(replace(event, data={"changed": True}, text="Something else."))
                db.execute(update(rows.events).where(rows.events.c.seq == event.seq), {"body": secret})
        history.add_calls(db, table_id, [Call(1, "q", "m", True, 1, "", "", "text", "", None, 9, 9, False, 0.1, 1)])


def received(server, table, token):
    """Everything that one viewer is sent while the others take turns that look alike from outside."""
    viewer, seats = (
        server.at(table.id, token),
        {seat: server.at(table.id, each.token) for seat, each in table.seats.items()},
    )
    sent = []

    def hear(method, path, body=None, client=viewer):
        response = client.send(method, path, body)
        headers = [(name, value) for name, value in response.headers.items() if name not in ("date", "content-length")]
        sent.append(f"{response.status_code} {headers} {response.text}")

    def look_everywhere():
        for path in READS:
            hear("GET", path)
        hear("GET", "/v1/tables", client=server.bearing(token))

    ask = seats["p1"].ask()
    headers = {"Authorization": f"Bearer {token}", "Accept": "text/event-stream", "Last-Event-ID": "2"}
    with server.http.stream("GET", f"{viewer.url}/events", headers=headers) as stream:
        look_everywhere()
        seats["p2"].move("pass")
        seats["p3"].move("play", as_character=True, text="I did it my way.")
        seats["p4"].say("Who is with us?")
        seats["p4"].post("/strikes")
        seats["p4"].event(lambda event: event["type"] == "answer" and "replaces" in event["data"])
        # Naming a card must not show where it lies.
        for card in table.others_cards:
            hear("POST", "/moves", example(ask, card=card, text=""))
        for line in LINES:
            hear("POST", "/messages", {"text": line})
        hear("POST", "/moves", example(ask))
        look_everywhere()
        server.at(table.id, table.host.token).patch(status="abandoned")
        sent.append(stream.read().decode())
    text = "\n".join(sent).replace(seed_hash(OTHER_SEED), seed_hash(SEED))
    return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "TIME", text)


@pytest.mark.parametrize(("seat", "problems"), [("p1", 0), ("p1", 4), (None, 2)])
def test_changing_all_that_is_hidden_changes_no_byte(database, tmp_path, seat, problems):
    with in_a_thread(database) as server:
        table = server.table(4, seed=SEED, deadline_seconds=3600, options={"challenges": True})
        table.play(lambda state: beaten(problems)(state) and state["view"]["data"]["problem"])
        table.others_cards = [card["id"] for card in table[2].get()["view"]["data"]["hand"]]
    token = table.seats[seat].token if seat else table.host.token

    def in_a_copy(change):
        with new_database(database.partition(":")[0], tmp_path) as other:
            copy(database, other)
            change(other)
            with in_a_thread(other) as server:
                return received(server, table, token)

    usual = in_a_copy(lambda other: None)
    assert in_a_copy(lambda other: change_what_is_hidden(other, table.id, seat)) == usual
    assert SEED not in usual
    if seat:
        # The same comparison does notice a change to what the seat may see.
        assert in_a_copy(lambda other: change_what_is_hidden(other, table.id, "p2")) != usual
