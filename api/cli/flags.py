"""Flags that several commands share. Settings may come before the command or after it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from gm.settings import Settings

Model = Annotated[str | None, typer.Option("--model", metavar="NAME", help="A litellm model name, or house.")]
ApiBase = Annotated[str | None, typer.Option("--api-base", metavar="URL", help="The model server's URL.")]
Database = Annotated[str | None, typer.Option("--db", metavar="URL", help="A SQLAlchemy URL.")]
Config = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="A TOML file of settings.")]
Timeout = Annotated[float | None, typer.Option(metavar="SECONDS", help="How long a model may stay silent.")]
TokenBudget = Annotated[int | None, typer.Option(metavar="N", help="The most tokens that a table may use.")]
CostBudget = Annotated[float | None, typer.Option(metavar="USD", help="The most that a table may cost.")]
SmallModel = Annotated[
    bool | None, typer.Option("--small-model/--large-model", help="Overrides the guess at the model's size.")
]
Judge = Annotated[
    str | None, typer.Option("--judge", metavar="WHO", help="model, embedded, or auto to go by a short trial.")
]
Encoder = Annotated[
    str | None, typer.Option("--encoder", metavar="DIR", help="A folder with the embedded judge's models, or off.")
]
Options = Annotated[list[str] | None, typer.Option("--option", "-o", metavar="K=V", help="A game option. Repeatable.")]
Seed = Annotated[str | None, typer.Option(metavar="S", help="Any text. The same seed gives the same deal.")]
Pack = Annotated[Path | None, typer.Option("--pack", metavar="DIR", help="A pack of your own, from `pack new`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def settings_from(context: typer.Context, **flags: Any) -> "Settings":
    from gm.settings import load_settings

    given = context.obj | {name: value for name, value in flags.items() if value is not None}
    return load_settings(given, given.pop("config", None))
