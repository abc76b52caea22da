"""`pack new` and `pack check`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Start and check a pack of your own cards, tables and maps.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The pack's folder.")]


@app.command()
def new(game: Annotated[str, typer.Argument(help="The game's id.")], folder: Folder) -> None:
    """Copy a game's own pack into a new folder, to edit."""
    import shlex

    from gm.games import kit_for
    from gm.language import _
    from gm.packs import start_pack
    from gm.text import printable

    kit = kit_for(game)
    files, typed = start_pack(kit, folder), shlex.quote(str(folder))
    print(printable(_("Wrote {files} to {folder}.", files=", ".join(files), folder=folder)))
    print(printable(_("Check it: tablekeeper pack check {folder}", folder=typed)))
    print(printable(_("Play it: tablekeeper play {game} --pack {folder}", game=kit.rules.id, folder=typed)))


@app.command()
def check(folder: Folder) -> None:
    """Name each problem in a pack, and draw its maps."""
    from gm.language import _
    from gm.packs import kit_of, own_pack
    from gm.text import printable

    kit = kit_of(folder)
    pack = own_pack(kit, folder)
    for name, chart in kit.maps(pack.content) if kit.maps else ():
        print(printable("\n".join([name, *chart.lines(), chart.legend, ""])))
    print(_("This pack for {game} has no problems. Its hash starts {hash}.", game=kit.rules.id, hash=pack.hash[:8]))
