"""Schemathesis, against real tables so that it gets past the 404s."""

import subprocess
import sys
from pathlib import Path

# Abandoning the table or giving its seat away would get every later case refused, so those routes have their own.
CONFIG = """
headers = {{ Authorization = "Bearer key" }}

[checks]
enabled = false
not_a_server_error.enabled = true
status_code_conformance.enabled = true
content_type_conformance.enabled = true
response_headers_conformance.enabled = true
response_schema_conformance.enabled = true
negative_data_rejection.enabled = true

[[operations]]
include-operation-id = ["read_table"]
headers = {{ Authorization = "Bearer {seat_token}" }}
parameters = {{ "path.id" = "{playing}", "query.wait" = "0" }}
# Fixing `wait` replaces the very value that would have made a case invalid.
checks.negative_data_rejection.enabled = false

[[operations]]
include-operation-id = ["make_move", "send_message", "strike_passage", "add_care", "read_events",
    "read_facts", "correct_ledger", "read_story", "branch_table", "read_seat", "read_sheet", "read_digest",
    "list_webhooks", "read_push_key", "remove_webhook"]
headers = {{ Authorization = "Bearer {seat_token}" }}
parameters = {{ "path.id" = "{playing}", "path.seat" = "p1" }}

[[operations]]
include-operation-id = ["change_table"]
parameters = {{ "path.id" = "{changed}" }}

[[operations]]
include-operation-id = ["change_seat", "reissue_token", "invite", "list_invitations", "withdraw_invitation"]
parameters = {{ "path.id" = "{reseated}", "path.seat" = "p2" }}

[[operations]]
include-operation-id = ["read_record", "read_replay", "read_replay_step"]
parameters = {{ "path.id" = "{over}" }}

# These would have the server call whatever address was made up. Other tests try them on mocks of their own.
[[operations]]
include-operation-id = ["connect_model", "test_model", "list_served_models", "add_webhook"]
enabled = false

# Left alone, it deletes tables whose ids it has seen in answers.
[[operations]]
include-operation-id = ["delete_table"]
parameters = {{ "path.id" = "{doomed}" }}

[[operations]]
include-operation-id = ["read_campaign", "change_campaign", "export_campaign", "forget_memory", "add_note",
    "add_thread", "edit_memory", "add_member", "change_member", "new_member_link", "remove_member"]
parameters = {{ "path.campaign" = "{campaign}" }}
"""


def test_schemathesis_finds_no_server_error_and_no_answer_that_breaks_the_schema(start, request, long_run):
    server = start(api_keys="key").bearing("key")
    campaign = server.post("/v1/campaigns", {"name": "Thursdays"})["id"]
    over, playing = server.table([{"played_by": "bot"}], campaign=campaign), server.table()
    over.host.until(lambda state: state["status"] == "over")
    tables = {"over": over.id, "playing": playing.id, "changed": server.table().id, "reseated": server.table(3).id}
    tables["doomed"] = server.table().id
    Path("schemathesis.toml").write_text(CONFIG.format(campaign=campaign, seat_token=playing[1].token, **tables))

    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--seed", "1", "--generation-database", "none", "--no-color"]
    # The first strike loads the encoder, and on a busy machine that outlasts the default of ten seconds.
    command += ["--request-timeout", "90"]
    command += ["--max-examples", request.config.getoption("--api-examples")]
    command += ["--phases", "examples,coverage,fuzzing" if long_run else "examples,fuzzing"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    print(run.stdout)
    assert run.returncode == 0, run.stdout + run.stderr
    assert playing[1].events("question", "talk", "care", "struck"), "it never reached the table"


def test_no_schema_is_named_for_a_module(server):
    schemas = server.get("/openapi.json")["components"]["schemas"]
    assert {"Seat", "RecordedSeat"} <= set(schemas)
    assert [name for name in schemas if "__" in name] == []
