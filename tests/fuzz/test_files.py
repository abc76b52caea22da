"""A character card, a workbook or an upload is read, or refused with its cause."""

import json
import shutil
from base64 import b64encode
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given

from gm.base.errors import Invalid, TablekeeperError
from gm.drafting import read_card
from tests.drafting.test_character_cards import V3, picture
from tests.drafting.test_served import zipped
from tests.fuzz.mutating import (
    CHANCES,
    examples,
    is_fit_to_show,
    spoil_within,
    spoiled_bytes,
    spoiled_zip,
    without_hanging,
)
from tests.packs.folders import loaded, workbook
from tests.packs.test_spreadsheets import CLEAN, HEADINGS, ONLY_MINE, ROWS
from tests.rest.servers import in_a_thread


@examples(200)
@given(CHANCES)
def test_a_spoiled_character_card_gives_text_that_is_fit_to_show(chance):
    spoil_within(chance, card := deepcopy(V3))
    raw = chance.choice((json.dumps(card).encode(), picture(ccv3=card), spoiled_bytes(chance, picture(ccv3=V3))))
    with without_hanging(), suppress(Invalid):
        brought = read_card(raw, "card")
        assert all(map(is_fit_to_show, (brought.name, brought.about, brought.premise)))


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_spoiled_workbook_gives_cards_or_is_named(kind):
    sound = workbook(kind, solutions=[HEADINGS, *ROWS])

    @examples(10)
    @given(CHANCES)
    def check(chance):
        shutil.rmtree("mine", ignore_errors=True)
        try:
            with without_hanging():
                cards = loaded({f"solutions.{kind}": spoiled_zip(chance, sound)}, ONLY_MINE).content.solutions
        except TablekeeperError as error:
            assert "solutions" in str(error)
        else:
            assert all(is_fit_to_show(card.text) for card in cards)

    check()


def test_a_spoiled_upload_is_stored_or_refused_and_is_never_a_servers_error():
    sound = zipped({"mine/pack.yaml": "game: dark-amulet\ntitle: Mine\n", "mine/solutions.csv": CLEAN})
    with in_a_thread("sqlite:///uploads.db") as server:

        @examples(15)
        @given(CHANCES)
        def check(chance):
            answer = server.send(
                "POST", "/v1/packs", {"files": {"mine.zip": b64encode(spoiled_zip(chance, sound)).decode()}}
            )
            assert answer.status_code in (201, 422), answer.text
            if answer.is_success:
                server.ok("DELETE", f"/v1/packs/{answer.json()['id']}")

        check()
