"""Flags that several commands share. Settings may come before the command or after it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from gm.settings import Settings

Game = Annotated[str, typer.Argument(help="dark-amulet, antiquarian, project-amulet, dark-rituals or unbroken.")]
Model = Annotated[str | None, typer.Option("--model", metavar="NAME", help="A litellm model name, or house.")]
ApiBase = Annotated[str | None, typer.Option("--api-base", metavar="URL", help="The model server's URL.")]
Database = Annotated[
    str | None, typer.Option("--db", metavar="URL", help="A SQLAlchemy URL, such as sqlite:///games.db.")
]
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
Pack = Annotated[
    Path | None, typer.Option("--pack", metavar="DIR", help="A pack's folder, or an installed pack's name.")
]
Packs = Annotated[str | None, typer.Option("--packs", metavar="DIR", help="The folder of installed packs.")]
Prompts = Annotated[str | None, typer.Option("--prompts", metavar="DIR", help="Templates and voices of your own.")]
Voice = Annotated[
    str | None,
    typer.Option("--voice", metavar="NAME", help="How a model narrates: usual, bedtime, grim, wry or your own."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Premise = Annotated[str | None, typer.Option(metavar="TEXT", help="A world of your own, in a sentence or more.")]
Cards = Annotated[
    list[Path] | None, typer.Option("--card", metavar="FILE", help="A character card or a lorebook. Repeatable.")
]


def settings_from(context: typer.Context) -> "Settings":
    """Any flag of the command that has a setting's name is that setting."""
    from gm.settings import Settings, load_settings

    given = context.obj | {name: value for name, value in context.params.items() if value is not None}
    config = given.get("config")
    return load_settings({name: given[name] for name in given.keys() & Settings.model_fields}, config and Path(config))
