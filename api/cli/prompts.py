"""`prompts new` and `prompts check`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from api.cli import flags
from gm.base.errors import TablekeeperError
from gm.base.text import printable

app = typer.Typer(help="Start and check a folder of your own prompt templates and voices.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder of templates.")]


@app.command()
def new(game: flags.Game, folder: Folder) -> None:
    """Copy a game's templates, and the voices, into a new folder."""
    from gm.base.language import _
    from gm.catalog import kit_for
    from gm.tools.packs import copy_templates

    count, typed = len(copy_templates(kit_for(game).rules.id, folder)), shlex.quote(str(folder))
    print(printable(_("Wrote {n} templates to {folder}. Delete those that you do not change.", n=count, folder=folder)))
    print(printable(_("Check them: tablekeeper prompts check {folder}", folder=typed)))
    print(printable(_("Use them: tablekeeper play --prompts {folder}", folder=typed)))


@app.command()
def check(folder: Folder) -> None:
    """Play a game on the templates with a fake model, and name each that fails."""
    from gm.base.language import _
    from gm.tools.packs import try_templates

    tried = try_templates(folder)
    if tried.problems:
        raise TablekeeperError("\n".join(tried.problems))
    if tried.unused:
        print(_("No trial game came to: {names}.", names=", ".join(tried.unused)))
    print(printable(_("No problems were found. The voices are: {names}.", names=", ".join(tried.voices))))
