"""A short trial of whether a small model is up to reading typed lines."""

from pathlib import Path

from gm.base.language import ENGLISH, speaking
from gm.catalog.founding import Player, new_table
from gm.models.interface import ModelCaller, ModelError
from gm.models.trials import ITS_OWN_FAULT, Trial
from gm.reading import by_model
from gm.reading.listening import Listening
from gm.table.history import PlayedMove
from gm.table.position import Change
from rules.kernel.shapes import Json


async def _reads_rightly(case: Json, caller: ModelCaller) -> bool:
    with speaking(ENGLISH):
        at = _at_the_first(case["game"], case["ask"])
        try:
            understood = await by_model.understand(at, case["line"], caller)
        except ModelError as error:
            if error.reason not in ITS_OWN_FAULT:
                raise
            return False
    played = understood.moves[0].decision.kind if understood.moves and understood.sure else None
    return bool(understood.kind == case["kind"] and (understood.kind != "move" or played == case["move"]))


def _at_the_first(game: str, ask_key: str) -> Listening:
    table = new_table(game, [Player("Ada")], seed="trial")
    while (ask := table.asks()[0]).key != ask_key:
        decision = table.keeper.house(table.situation(ask, ask.seats[0]))
        change = table.work_out(PlayedMove(ask.seats[0], ask.id, decision.kind, decision.args, "house"))
        assert isinstance(change, Change)
        table.position = change.position
    return Listening(table, "p1", table.put_to("p1")[0])


READING = Trial(Path(__file__).with_name("trial.jsonl"), _reads_rightly)
