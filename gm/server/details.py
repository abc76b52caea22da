"""What a page needs to draw choices whole, with their odds. It takes work, so a caller has to ask for it."""

from typing import Any

from gm.kit.forecasts import ways_to_tick
from gm.kit.menus import MenuItem, by_key
from gm.play.screen import Screen
from gm.server import schemas
from gm.table.table import Table
from rules.kernel.decision import Situation


def add(shown: schemas.TableState, table: Table, screen: Screen) -> None:
    for ask, turn in zip(shown.asks, screen.situations, strict=True):
        ask.picks, ask.forecasts = _picks(table, turn), _forecasts(table, turn)
    add_glossary(shown.view, table, screen)


def add_glossary(view: schemas.View, table: Table, screen: Screen) -> None:
    if view.board:
        words = table.wording.glossary(screen.view).items()
        view.board.glossary = {key: schemas.Row(label=each.title, text=each.text) for key, each in words}


def _picks(table: Table, turn: Situation[Any]) -> list[schemas.Pick]:
    wording = table.wording_at(turn.ask)
    listed = by_key(wording.menu(turn))
    decisions = [item.decision for item in listed.values()]
    others = [_pick(item) for item in wording.on_the_map(turn) if item.decision not in decisions]
    return [*(_pick(item, key) for key, item in listed.items()), *others]


def _pick(item: MenuItem, key: str = "") -> schemas.Pick:
    kind, args = item.decision.kind, item.decision.args
    return schemas.Pick(
        kind=kind, args=args, title=item.title, text=item.text, key=key, odds=item.odds, risky=item.risky
    )


def _forecasts(table: Table, turn: Situation[Any]) -> list[schemas.Forecast]:
    return [
        schemas.Forecast(
            kind=option.kind,
            ticked=list(ticked),
            question=forecast.question,
            prospects=[schemas.Prospect(**each._asdict()) for each in forecast.prospects],
            costs=list(forecast.costs),
            picks=list(map(_pick, forecast.items)),
        )
        for option in turn.options
        for ticked in ways_to_tick(option)
        if (forecast := table.wording_at(turn.ask).forecast(turn, option, ticked))
    ]
