"""The commands and their flags. Each imports what it needs when it runs, so that the first screen comes quickly."""

import io
import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from api.cli import flags
from api.cli.evaluate import evaluate
from api.cli.pack import app as pack_commands
from api.cli.prompts import app as prompt_commands
from api.cli.translate import translate
from api.process import collect_garbage_seldom
from gm.base.errors import TablekeeperError
from gm.base.text import printable

app = typer.Typer(
    help="A game master for tabletop games.", add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
)

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A record, as `export` prints it.")]
BackupFile = Annotated[Path, typer.Argument(metavar="FILE", help="A backup, which is a SQLite file.")]


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"tablekeeper {version('tablekeeper')}")
        raise typer.Exit


@app.callback()
def shared_settings(
    context: typer.Context,
    model: flags.Model = None,
    api_base: flags.ApiBase = None,
    db: flags.Database = None,
    config: flags.Config = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    context.obj = {"model": model, "api_base": api_base, "db": db, "config": config}


@app.command()
def play(
    context: typer.Context,
    game: Annotated[
        str | None,
        typer.Argument(
            help="dark-amulet (the default), antiquarian, project-amulet, dark-rituals, unbroken, or a plug-in."
        ),
    ] = None,
    seed: flags.Seed = None,
    option: flags.Options = None,
    pack: flags.Pack = None,
    player: Annotated[
        list[str] | None,
        typer.Option("--player", "-p", metavar="NAME[=ROLE]", help="A person at this terminal. Repeatable."),
    ] = None,
    bots: Annotated[int, typer.Option(min=0, max=99, metavar="N", help="Seats for bots, which need no model.")] = 0,
    companions: Annotated[int, typer.Option(min=0, max=99, metavar="N", help="Seats that the model plays.")] = 0,
    language: Annotated[str | None, typer.Option(metavar="L", help="The language to play in, such as pl.")] = None,
    line: Annotated[list[str] | None, typer.Option(metavar="TOPIC", help="Leave it out of the story.")] = None,
    veil: Annotated[list[str] | None, typer.Option(metavar="TOPIC", help="It may happen, undescribed.")] = None,
    campaign: Annotated[
        str | None, typer.Option(metavar="NAME", help="Carry on from the earlier games under this name.")
    ] = None,
    style: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The length, tone and pace that you want of a model.")
    ] = None,
    premise: flags.Premise = None,
    about: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="Your character, in your own words. One for each player.")
    ] = None,
    card: flags.Cards = None,
    resume: Annotated[str | None, typer.Option(metavar="ID", help="A saved table's id, or last.")] = None,
    model: flags.Model = None,
    api_base: flags.ApiBase = None,
    db: flags.Database = None,
    config: flags.Config = None,
    timeout: flags.Timeout = None,
    token_budget: flags.TokenBudget = None,
    cost_budget: flags.CostBudget = None,
    small_model: flags.SmallModel = None,
    judge: flags.Judge = None,
    encoder: flags.Encoder = None,
    packs: flags.Packs = None,
    prompts: flags.Prompts = None,
    voice: flags.Voice = None,
) -> None:
    """Play a game in the terminal."""
    from api.terminal.start import NewGame, resume_game, start_game

    settings = flags.settings_from(context)
    if resume is None:
        seats = player or [], bots, companions
        care = line or [], veil or []
        new = NewGame(game, seed, option or [], *seats, language, *care, pack, campaign, style, premise)
        start_game(settings, replace(new, about=about or [], cards=card or []))
    elif any(
        (
            seed,
            option,
            pack,
            player,
            bots,
            companions,
            language,
            line,
            veil,
            voice,
            style,
            campaign,
            premise,
            about,
            card,
        )
    ):
        raise typer.BadParameter(
            "a saved table keeps its own seed, options, world, voice, style, campaign, players, language and limits",
            param_hint="--resume",
        )
    else:
        resume_game(settings, resume, game)


@app.command()
def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(metavar="H", help="The address to listen on. Default: 127.0.0.1.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="0 picks a free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="Processes that share the tables.")] = 1,
    share: Annotated[bool, typer.Option("--share", help="Open it to the local network, with a new key.")] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address to put in invitations.")] = None,
    cors_origins: Annotated[str | None, typer.Option(metavar="URL,...", help="Pages that may call it.")] = None,
    allowed_hosts: Annotated[str | None, typer.Option(metavar="NAME,...", help="Names that it answers to.")] = None,
    rate_limit: Annotated[int | None, typer.Option(metavar="N", help="Requests a second for each caller.")] = None,
    max_streams: Annotated[int | None, typer.Option(metavar="N", help="Open streams for each worker.")] = None,
    model_calls: Annotated[int | None, typer.Option(metavar="N", help="Model calls at once for each worker.")] = None,
    daily_token_budget: Annotated[int | None, typer.Option(metavar="N", help="Tokens a day for each key.")] = None,
    daily_cost_budget: Annotated[float | None, typer.Option(metavar="USD", help="Cost a day for each key.")] = None,
    lease: Annotated[float | None, typer.Option(metavar="SECONDS", help="Until a dead worker is replaced.")] = None,
    model: flags.Model = None,
    api_base: flags.ApiBase = None,
    db: flags.Database = None,
    config: flags.Config = None,
    timeout: flags.Timeout = None,
    token_budget: flags.TokenBudget = None,
    cost_budget: flags.CostBudget = None,
    small_model: flags.SmallModel = None,
    judge: flags.Judge = None,
    encoder: flags.Encoder = None,
    packs: flags.Packs = None,
    prompts: flags.Prompts = None,
    voice: flags.Voice = None,
) -> None:
    """Serve the web page, the REST API and chat frontends."""
    from api.cli.serve import Listening, serve

    serve(flags.settings_from(context), Listening(host, port, workers, share))


@app.command()
def discord(
    context: typer.Context,
    model: flags.Model = None,
    api_base: flags.ApiBase = None,
    db: flags.Database = None,
    config: flags.Config = None,
    timeout: flags.Timeout = None,
    token_budget: flags.TokenBudget = None,
    cost_budget: flags.CostBudget = None,
    small_model: flags.SmallModel = None,
    judge: flags.Judge = None,
    encoder: flags.Encoder = None,
    packs: flags.Packs = None,
    prompts: flags.Prompts = None,
    voice: flags.Voice = None,
) -> None:
    """Run the Discord bot, whose token is TABLEKEEPER_DISCORD_TOKEN."""
    from api.cli.discord import run_bot

    run_bot(flags.settings_from(context))


@app.command()
def tables(
    context: typer.Context, as_json: flags.AsJson = False, db: flags.Database = None, config: flags.Config = None
) -> None:
    """List saved tables."""
    from api.cli.saved import list_tables

    list_tables(flags.settings_from(context), as_json=as_json)


@app.command()
def export(
    context: typer.Context,
    table: Annotated[str, typer.Argument(metavar="ID", help="A saved table's id, last, or a campaign's id.")],
    story: Annotated[bool, typer.Option("--story", help="Print the tale as Markdown.")] = False,
    db: flags.Database = None,
    config: flags.Config = None,
) -> None:
    """Print a table's record, or a whole campaign."""
    from api.cli.saved import export_table

    export_table(flags.settings_from(context), table, story=story)


@app.command("import")
def import_(context: typer.Context, file: RecordFile, db: flags.Database = None, config: flags.Config = None) -> None:
    """Store a record as a table, or an exported campaign as one of yours."""
    from api.cli.saved import import_table

    import_table(flags.settings_from(context), file)


@app.command()
def campaign(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name that you play it by, or a campaign's id.")],
    change: Annotated[
        list[str] | None, typer.Argument(help="Such as: note TEXT, forget 1.3, retire, length 6.")
    ] = None,
    db: flags.Database = None,
    config: flags.Config = None,
) -> None:
    """Show a campaign's season, story, threads and heroes, or change it."""
    from api.cli.saved import show_campaign

    show_campaign(flags.settings_from(context), name, change or [])


@app.command()
def recover(
    context: typer.Context,
    table: Annotated[str, typer.Argument(metavar="ID", help="A saved table's id, or last.")],
    db: flags.Database = None,
    config: flags.Config = None,
) -> None:
    """Take a damaged table back to its last good move."""
    from api.cli.saved import recover_table

    recover_table(flags.settings_from(context), table)


@app.command()
def adopt(context: typer.Context, db: flags.Database = None, config: flags.Config = None) -> None:
    """Give the tables and campaigns of replaced API keys to the first key."""
    from api.cli.saved import adopt_strays

    adopt_strays(flags.settings_from(context))


@app.command()
def usage(
    context: typer.Context,
    month: Annotated[str | None, typer.Option(metavar="YYYY-MM", help="Only this month.")] = None,
    as_json: flags.AsJson = False,
    db: flags.Database = None,
    config: flags.Config = None,
) -> None:
    """Show calls, tokens and cost, by month, model and table."""
    from api.cli.usage import show_usage

    show_usage(flags.settings_from(context), month, as_json=as_json)


@app.command()
def backup(context: typer.Context, file: BackupFile, db: flags.Database = None, config: flags.Config = None) -> None:
    """Copy the whole database to a new file, even while it is in use."""
    from api.cli.saved import back_up

    back_up(flags.settings_from(context), file)


@app.command()
def restore(context: typer.Context, file: BackupFile, db: flags.Database = None, config: flags.Config = None) -> None:
    """Fill a database that has no games from a backup."""
    from api.cli.saved import restore

    restore(flags.settings_from(context), file)


@app.command()
def replay(
    file: RecordFile,
    keeper: Annotated[bool, typer.Option("--keeper", help="Also rerun the Keeper on the recorded calls.")] = False,
) -> None:
    """Verify a record and print its story, with no model."""
    from api.cli.replay import replay_file

    raise typer.Exit(replay_file(file, rerun_keeper=keeper))


@app.command()
def simulate(
    context: typer.Context,
    game: flags.Game,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    players: Annotated[int, typer.Option(metavar="N", help="Bots in each game.")] = 1,
    seed: flags.Seed = None,
    option: flags.Options = None,
    pack: flags.Pack = None,
    as_json: flags.AsJson = False,
    packs: flags.Packs = None,
    config: flags.Config = None,
) -> None:
    """Have bots play whole games."""
    from api.cli.simulate import run_simulation
    from gm.catalog import install, kit_for

    own = install(flags.settings_from(context)).folder_or_pack(pack, kit_for(game)) if pack else None
    raise typer.Exit(run_simulation(game, games, players, option or [], seed, own, as_json=as_json))


@app.command()
def doctor(
    context: typer.Context,
    model: flags.Model = None,
    api_base: flags.ApiBase = None,
    db: flags.Database = None,
    config: flags.Config = None,
    timeout: flags.Timeout = None,
    small_model: flags.SmallModel = None,
    judge: flags.Judge = None,
    encoder: flags.Encoder = None,
    packs: flags.Packs = None,
    prompts: flags.Prompts = None,
    fetch: Annotated[bool, typer.Option("--fetch", help="Download the embedded judge now, if it is missing.")] = False,
) -> None:
    """Check the database, the judge and the packs, and play a turn with the model."""
    from api.cli.doctor import run_checks

    settings = flags.settings_from(context)
    raise typer.Exit(run_checks(settings, fetch=fetch))


app.command("eval")(evaluate)
app.command()(translate)
app.add_typer(pack_commands, name="pack")
app.add_typer(prompt_commands, name="prompts")


def main() -> None:
    collect_garbage_seldom()
    sys.stdin = sys.stdin or io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Pipes carry UTF-8 whatever the locale says, and no stray byte is worth a crash.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except TablekeeperError as error:
        _fail(str(error))
    except OSError as error:
        # Output has nowhere to go, and Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    print(f"tablekeeper: {printable(message)}", file=sys.stderr)
    sys.exit(2)
