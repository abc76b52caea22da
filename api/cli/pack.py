"""`pack new`, `draft`, `generate`, `check`, `list` and `schema`."""

import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

from api.cli import flags
from gm.base.errors import TablekeeperError
from gm.base.text import printable

app = typer.Typer(help="Start and check a pack of your own cards, tables and maps.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The pack's folder.")]


@app.command()
def new(
    game: flags.Game,
    folder: Folder,
    language: Annotated[str, typer.Option(metavar="L", help="The language of its cards.")] = "en",
    whole: Annotated[bool, typer.Option("--whole", help="Copy all of the standard pack, to rewrite.")] = False,
) -> None:
    """Write a small pack to edit, which adds a few cards to the standard one."""
    from gm.base.language import _, language_code
    from gm.catalog import kit_for
    from gm.tools.packs import start_pack

    files, typed = start_pack(kit_for(game), folder, language_code(language), whole=whole), shlex.quote(str(folder))
    print(printable(_("Wrote {files} to {folder}.", files=", ".join(files), folder=folder)))
    print(printable(_("Check it: tablekeeper pack check {folder}", folder=typed)))
    print(printable(_("Play it: tablekeeper play --pack {folder}", folder=typed)))


@app.command()
def draft(
    context: typer.Context,
    game: flags.Game,
    folder: Folder,
    premise: flags.Premise = None,
    card: flags.Cards = None,
    language: Annotated[str, typer.Option(metavar="L", help="The language of its cards.")] = "en",
    line: Annotated[list[str] | None, typer.Option(metavar="TOPIC", help="Leave it out of the pack.")] = None,
    one_game: Annotated[bool, typer.Option("--one-game", help="Only as much as one game needs.")] = False,
    model: flags.Model = None,
    api_base: flags.ApiBase = None,
    db: flags.Database = None,
    config: flags.Config = None,
    timeout: flags.Timeout = None,
    small_model: flags.SmallModel = None,
) -> None:
    """Have the model write a pack for a premise, and check it."""
    from api.cli.drafting import draft_into

    draft_into(flags.settings_from(context), game, folder, premise, card or [], language, line or [], one_game=one_game)
    check(context, folder)


@app.command()
def generate(
    game: flags.Game,
    folder: Folder,
    count: Annotated[int, typer.Option(min=1, max=20, metavar="N", help="How many to keep.")] = 3,
    games: Annotated[int, typer.Option(min=2, metavar="N", help="Games for bots to try each in.")] = 60,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed gives the same pack.")] = None,
) -> None:
    """Generate Encounters for Dark Rituals, and keep those that bots find fair."""
    from gm.base.language import _
    from gm.base.text import simple_name
    from gm.catalog import kit_for, new_id
    from gm.tools.packs import generate_pack

    named = "".join(filter(str.isalnum, simple_name(seed or "")))[:10] or new_id()
    generate_pack(kit_for(game), folder, count, named, games, lambda report: print(printable(report), flush=True))
    print(printable(_("Play it: tablekeeper play --pack {folder}", folder=shlex.quote(str(folder)))))


@app.command()
def check(
    context: typer.Context,
    folder: Folder,
    games: Annotated[int, typer.Option(min=0, metavar="N", help="Games for bots to play, at the least.")] = 12,
    packs: flags.Packs = None,
    config: flags.Config = None,
) -> None:
    """Name every problem in a pack, have bots play it, and draw its maps."""
    from gm.base.language import _, ngettext
    from gm.base.text import simple_name
    from gm.catalog import install
    from gm.tools.packs import decks_in, problems_in, showing_through, try_out

    installed = install(flags.settings_from(context))
    folder = folder if folder.exists() else installed.folders.get(simple_name(str(folder)), folder)
    pack = installed.load(folder)
    kit, trials = pack.kit, try_out(pack, folder, games)
    if trials.faults:
        raise TablekeeperError(problems_in(folder, trials.faults))
    for name, chart in kit.maps(pack.pinned.content) if kit.maps else ():
        print(printable("\n".join([name, *chart.lines(), chart.legend, ""])))
    print(decks_in(pack.pinned))
    if pack.unread:
        names = ", ".join(pack.unread)
        print(printable(_("Not read: {names}. A deck goes beside pack.yaml, in a file named for it.", names=names)))
    if ours := showing_through(pack):
        print(
            printable(
                "\n  ".join([_("Our setting would still show through. Rewrite, replace or remove these:"), *ours])
            )
        )
    if trials.most_players < kit.rules.max_players:
        seats = trials.most_players
        print(ngettext("It has cards enough for {n} player.", "It has cards enough for {n} players.", seats))
    if trials.played:
        print(ngettext("Bots played {n} game to its end.", "Bots played {n} games to their ends.", trials.played))
    told = {"game": kit.rules.id, "hash": pack.pinned.hash[:8]}
    print(_("This pack for {game} has no problems. Its hash starts {hash}.", **told))


@app.command("list")
def list_(context: typer.Context, packs: flags.Packs = None, config: flags.Config = None) -> None:
    """List the installed packs, and say where they go."""
    from gm.base.language import _
    from gm.catalog import install

    settings = flags.settings_from(context)
    (installed := install(settings)).check()
    for name, pack in installed.packs().items():
        print(printable(f"{name}  {pack.kit.rules.id}  {pack.language}  {pack.title}"))
    print(printable(_("To install a pack, put its folder in {folder}", folder=settings.place_for("packs"))))


@app.command()
def schema(game: flags.Game) -> None:
    """Print the JSON Schema of a game's pack, with a property for each file."""
    from content.own.schemas import game_schema
    from gm.catalog import kit_for

    print(json.dumps(game_schema(kit_for(game).pack_format), indent=1))
