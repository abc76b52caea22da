"""No way of branching, or of passing seats about, shows anyone the cards or dice that matter to someone else."""

from collections import defaultdict
from contextlib import closing
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from gm.store.store import Store
from tests.rest.client import Table, beaten, example

WITH_A_BOT = [{"name": "Ada"}, {"played_by": "bot"}]
HOST = "the host"


def hand(viewer):
    return tuple(card["title"] for card in viewer.get()["view"]["data"]["hand"])


def invite(server, table, seat, name="Ben"):
    table.host.patch(f"/seats/{seat}", open=True)
    table.seats[seat] = server.claim(table.host.post("/invitations", {"seat": seat})["code"], name=name)
    return table.seats[seat]


def branch(server, viewer, seq=None):
    return Table(server, viewer.post("/branches", {"seq": seq or viewer.get()["seq"]}))


def rolls(table):
    table.play(beaten(4))
    return [event["data"]["dice"]["faces"] for event in table.host.events() if "dice" in event["data"]]


def paused(server, *seats, **more):
    """So that no stand-in plays a seat while it is open."""
    table = server.table(*seats, **more)
    table.settled()
    table.host.patch(status="paused")
    return table


def test_a_host_who_gave_their_seat_away_cannot_branch_into_it(server):
    table = paused(server)
    hosts_hand = hand(table[1])
    guest = invite(server, table, "p1")
    assert hand(guest) != hosts_hand
    assert hosts_hand[0] not in str(guest.events())
    table.host.patch(status="playing")
    guest.move()
    assert table.host.refusal("POST", "/branches", {"seq": 5}) == (403, "seat_needed")
    assert guest.refusal("POST", "/branches", {"seq": 9}) == (409, "not_yours_then")
    assert branch(server, guest)[1].get()["rewound"]


def test_a_friend_is_never_handed_cards_that_were_read_in_a_branch(server):
    table = paused(server, WITH_A_BOT)
    own, spying = hand(table[1]), branch(server, table[1])
    read = hand(spying[1].bearing(spying.host.patch("/seats/p2", played_by="person")["token"]))
    friend = invite(server, table, "p2")
    assert hand(friend) != read and hand(table[1]) == own
    assert "dealt afresh" in friend.events("resealed")[0]["text"]
    spying.host.patch(status="abandoned")
    (redealt,) = (event for event in table.verified()["events"] if event["type"] == "redealt")
    assert redealt["data"]["seed"] not in str(friend.events())


def test_a_game_that_counts_for_a_campaign_does_not_keep_its_branchs_dice(server):
    def original_and_branch(**more):
        table = server.table(**more)
        table.settled()
        return rolls(branch(server, table[1])), rolls(table)

    known, rolled = original_and_branch()
    assert known == rolled
    known, rolled = original_and_branch(campaign=server.post("/v1/campaigns", {"name": "Ours"})["id"])
    assert known != rolled


def test_only_a_founder_who_plays_alone_gets_the_same_hand_with_a_new_token(server):
    campaign = server.post("/v1/campaigns", {"name": "Ours"})
    table = paused(server, campaign=campaign["id"])
    own, group = hand(table[1]), table.host.bearing(campaign["token"])
    assert hand(table[1].bearing(table.host.post("/seats/p1/token")["token"])) == own
    assert group.refusal("POST", "/branches", {"seq": 5}) == (403, "seat_needed")
    assert hand(table[1].bearing(group.post("/seats/p1/token")["token"])) != own


@pytest.mark.parametrize("game", ["antiquarian", "project-amulet", "dark-rituals"])
def test_in_every_game_the_others_keep_what_they_hold_and_the_record_verifies(server, game):
    table = server.table(2, game=game)
    moves = iter(range(5))
    table.play(lambda _state: next(moves, None) is None)
    table.host.patch(status="paused")
    before = table[1].get()["view"]["data"]
    invite(server, table, "p2")
    assert table[1].get()["view"]["data"] == before
    table.host.patch(status="playing")
    assert "redealt" in [event["type"] for event in table.verified()["events"]]


class Snooping(RuleBasedStateMachine):
    """People use every token that they have ever had. What is true is read from the database."""

    def __init__(self, server, store, seen):
        super().__init__()
        self.server, self.store, self.seen = server, store, seen
        self.tables, self.guests = [], (f"Guest {number}" for number in count(1))
        # Who has each seat of each table, and all that each person has had and seen.
        self.holders, self.tokens, self.hands, self.dice = {}, defaultdict(list), defaultdict(set), defaultdict(set)

    @initialize(in_a_campaign=st.booleans(), bots=st.integers(0, 2), guest=st.booleans())
    def open_a_table(self, in_a_campaign, bots, guest):
        campaign = self.server.post("/v1/campaigns", {"name": "Ours"})["id"] if in_a_campaign else None
        self._keep(self.server.table([{"name": "Ada"}] + [{"played_by": "bot"}] * bots, campaign=campaign), HOST)
        if guest:
            self.pass_a_seat(0, bots, to_a_guest=True)

    @rule(which=st.integers(0, 5), by_the_host=st.booleans(), back=st.sampled_from([0, 0, 4]))
    def branch(self, which, by_the_host, back):
        table, seat = self._pick(which, 0)
        viewer = table.host if by_the_host or seat not in table.seats else table.seats[seat]
        made = viewer.send("POST", "/branches", {"seq": max(1, viewer.get()["seq"] - back)})
        self.seen[f"branch {made.status_code}"] += 1
        if made.is_success:
            self._keep(Table(self.server, made.json()), HOST if viewer is table.host else self.holders[table.id, seat])

    @rule(which=st.integers(0, 5), place=st.integers(0, 2), to_a_guest=st.booleans())
    def pass_a_seat(self, which, place, to_a_guest):
        table, seat = self._pick(which, place)
        table.host.patch(f"/seats/{seat}", open=True)
        if to_a_guest:
            name, code = next(self.guests), table.host.post("/invitations", {"seat": seat})["code"]
            self._seat(table, seat, name, self.server.claim(code, name=name).token)
        else:
            self._seat(table, seat, HOST, table.host.patch(f"/seats/{seat}", played_by="person")["token"])

    @rule(which=st.integers(0, 5), place=st.integers(0, 2))
    def reissue_a_token_and_keep_it(self, which, place):
        table, seat = self._pick(which, place)
        if holder := self.holders.get((table.id, seat)):
            table.seats[seat] = table.host.bearing(table.host.post(f"/seats/{seat}/token")["token"])
            self.seen["a guest's token reissued"] += holder != HOST
            assert holder == HOST or hand(table.seats[seat]) not in self.hands[holder]
            self._seat(table, seat, HOST, table.seats[seat].token)

    @rule(which=st.integers(0, 5), place=st.integers(0, 2))
    def leave_a_seat_to_a_bot(self, which, place):
        table, seat = self._pick(which, place)
        if len(table.seats) > 1:
            table.host.patch(f"/seats/{seat}", played_by="bot")
            table.seats.pop(seat, None)
            self.holders.pop((table.id, seat), None)

    @rule(which=st.integers(0, 5))
    def play(self, which):
        table, _seat = self._pick(which, 0)
        table.host.patch(status="playing")
        viewer = table.seats[next(seat for seat in table.settled()["waiting_for"] if seat in table.seats)]
        viewer.send("POST", "/moves", example(viewer.ask()))
        table.settled()
        table.host.patch(status="paused")

    @invariant()
    def nobody_knows_what_matters_to_another(self):
        truth = {table.id: self.store.load(table.id) for table in self.tables}
        for person, tokens in self.tokens.items():
            for table_id, viewer in tokens:
                if viewer.send("GET", "").is_success:
                    self.hands[person] |= {hand(viewer), *(tuple(e["data"].get("cards", ())) for e in viewer.events())}
                    if truth[table_id].arrangement.rewound:
                        self.dice[person].add((table_id, truth[table_id].position.state.chance.key))
        for (table_id, seat), holder in self.holders.items():
            table = truth[table_id]
            held, dice = tuple(card.title for card in table.view(seat).hand), table.position.state.chance.key
            counts = self.server.at(table_id, self._host_token(table_id)).get()["campaign"]
            for person in self.tokens:
                if person != holder:
                    self.seen["another's hand"] += 1
                    assert len(held) < 3 or held not in self.hands[person]
                if person != holder or (counts and not table.arrangement.rewound):
                    assert not any(key == dice and where != table_id for where, key in self.dice[person])

    def _host_token(self, table_id):
        return next(table.host.token for table in self.tables if table.id == table_id)

    def _pick(self, which, place):
        table = self.tables[which % len(self.tables)]
        seats = [seat["id"] for seat in table.made["seats"] if seat["role"] == "solver"]
        return table, seats[place % len(seats)]

    def _keep(self, table, person):
        self.tables.append(table)
        table.settled()
        table.host.patch(status="paused")
        for seat, viewer in list(table.seats.items()):
            self._seat(table, seat, person, viewer.token)

    def _seat(self, table, seat, person, token):
        table.seats[seat], self.holders[table.id, seat] = table.host.bearing(token), person
        self.tokens[person].append((table.id, table.seats[seat]))


def test_no_sequence_of_branches_and_handovers_gives_a_secret_away(server, long_run):
    seen = defaultdict(int)
    with closing(Store(server.database)) as store:
        few = settings(max_examples=400 if long_run else 30, stateful_step_count=8)
        run_state_machine_as_test(lambda: Snooping(server, store, seen), settings=few)
    assert all(seen[each] for each in ("branch 201", "branch 403", "another's hand", "a guest's token reissued")), seen
