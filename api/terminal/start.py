"""Opens or resumes a table in the terminal, and says how to carry on afterwards."""

import asyncio
import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from api.terminal.audience import Audience
from api.terminal.terminal import Terminal, open_terminal
from gm.base.errors import TablekeeperError
from gm.base.language import ENGLISH, _, foreign_name, is_translation, language_code, speak, speaking, spoken
from gm.catalog import DEFAULT_GAME, Kit, Player, install, installed, kit_for, new_table, typed_options
from gm.models import AvailableModels, Model, find_model, how_to_connect
from gm.settings import Settings
from gm.story import Care
from gm.table import Table, explained

if TYPE_CHECKING:
    from gm.catalog import OwnPack
    from gm.drafting import Brought
    from gm.models import Call
    from gm.play import Store


@dataclass(frozen=True)
class NewGame:
    game: str | None
    seed: str | None
    options: list[str]
    people: list[str]
    bots: int
    companions: int
    language: str | None
    lines: list[str]
    veils: list[str]
    pack: Path | None = None
    campaign: str | None = None
    style: str | None = None
    premise: str | None = None
    # For each person, in their order.
    about: Sequence[str] = ()
    cards: Sequence[Path] = ()

    def players(self, brought: Sequence["Brought"] = ()) -> list[Player]:
        """Cards go first to the people who have no description, and then become companions."""
        named = [person.partition("=") for person in self.people or [_("You")]]
        if len(self.about) > len(named):
            raise TablekeeperError(_("There are more descriptions than players. Name each player with --player."))
        described = [
            *(("", about) for about in self.about),
            *((each.name, each.about) for each in brought if each.about),
        ]
        people = [Player(name, role=role or None) for name, _equals, role in named]
        for at, (name, about) in enumerate(described):
            if at < len(named):
                people[at] = replace(people[at], name=people[at].name if self.people else name or _("You"), about=about)
            else:
                people.append(Player(name, "keeper", about=about))
        return people + [Player(played_by="keeper")] * self.companions + [Player(played_by="bot")] * self.bots


def start_game(settings: Settings, new: NewGame) -> None:
    added, named = install(settings), kit_for(new.game) if new.game else None
    pack = added.folder_or_pack(new.pack, named) if new.pack else None
    with speaking(language_code(new.language or (pack.language if pack else ENGLISH))):
        _start(settings, new, named or (pack.kit if pack else kit_for(DEFAULT_GAME)), pack)


def _start(settings: Settings, new: NewGame, kit: Kit, pack: "OwnPack | None") -> None:
    own_care, terminal, cards, premise = Care().with_more(new.lines, new.veils), open_terminal(), [], new.premise
    if new.cards:
        from api.terminal import worlds

        cards = worlds.cards_in(new.cards, terminal.say)
        premise = worlds.premise_with(premise, cards)
    players = new.players(cards)
    deal = partial(
        new_table,
        kit.rules.id,
        players=players,
        options=typed_options(kit, new.options),
        seed=new.seed,
        language=spoken(),
        pack=pack.pinned if pack else None,
        voice=installed().voice(settings.voice, kit),
        style=new.style,
        premise=premise,
    )
    table, campaign = deal(care=own_care), None
    calls: Sequence[Call] = ()
    with ExitStack() as stack:
        # Loading the database takes a while, so the title is shown first unless it needs a campaign's memories.
        store = cache(lambda: stack.enter_context(closing(_open_store(settings))))
        if new.campaign is not None:
            from gm.play import at_the_terminal

            past = at_the_terminal(store(), new.campaign, own_care)
            brought = past.for_a_game(kit, spoken(), players, own_world=table.has_its_own_world)
            table = (deal := partial(deal, **brought._asdict()))(care=(campaign := past.campaign).care)
        model = find_model(settings)
        if premise and not pack and model and (model.unsized or not model.small):
            from api.terminal import worlds
            from gm.drafting import Wanted
            from gm.play import JudgeChooser

            care, party = table.founding.care, tuple(each.about for each in players)
            # Each draft runs in an event loop of its own, and a model's connections belong to one.
            premise, made = worlds.agreed_on(
                Wanted(kit.rules.id, table.founding.premise, spoken(), care, party),
                lambda: AvailableModels.beside(find_model(settings), settings, JudgeChooser(settings)),
                store(),
                terminal,
            )
            pinned = made.pack.pinned if made.pack else None
            table = deal(care=care, premise=premise, pack=pinned, undrafted=made.undrafted)
            calls = made.calls
        _introduce(terminal, table, model)
        notes = [f"{_('Pack: {title}.', title=pack.title)} {pack.credit}".strip()] if pack else []
        notes += [_("This is tale {n} of {name}.", n=campaign.tales + 1, name=campaign.name)] if campaign else []
        for note in [*notes, *(each.text for each in explained(own_care, table))]:
            terminal.say(note)
        from gm.play import dealt_for_its_players, save_new

        table = dealt_for_its_players(store(), table)
        audience = Audience(table, terminal)
        audience.show(table.opening)
        save_new(store(), table, campaign.id if campaign else None, calls)
        _play(settings, store(), table, model, audience)


def resume_game(settings: Settings, table_id: str, game: str | None) -> None:
    install(settings)
    kit = kit_for(game) if game else None
    model, terminal = find_model(settings), open_terminal()
    with closing(_open_store(settings)) as store, speaking(ENGLISH):
        table = store.load(store.find(table_id))
        speak(table.founding.language)
        if kit and kit is not table.kit:
            raise TablekeeperError(_("Table {id} is a game of {game}.", id=table.id, game=table.kit.title()))
        if store.is_served(table.id):
            message = _("Table {id} belongs to a server. To play a copy here, export it and import it.", id=table.id)
            raise TablekeeperError(message)
        if table.status == "abandoned":
            raise TablekeeperError(_("Table {id} was abandoned.", id=table.id))
        from gm.play import LocalTable

        asyncio.run((local := LocalTable(store, table, AvailableModels())).gather_everyone())
        table = local.table
        audience = Audience(table, terminal)
        _introduce(terminal, table, model)
        terminal.show(table.guide.recap(table.view(None)))
        # Whatever happened since a person last moved may never have been seen.
        audience.show(store.latest(table.id))
        _play(settings, store, table, model, audience)


def _command(settings: Settings, arguments: str) -> str:
    """As it can be typed here. Someone who came in by `make play` has no `tablekeeper` on their path."""
    program = "tablekeeper" if shutil.which("tablekeeper") else shlex.quote(sys.argv[0])
    # Other databases' addresses may hold a password.
    from_flag = (settings.db or "").startswith("sqlite") and settings.db != os.environ.get("TABLEKEEPER_DB")
    return f"{program} {arguments}" + (f" --db {shlex.quote(settings.database_url)}" if from_flag else "")


def _open_store(settings: Settings) -> "Store":
    from gm.play import Store

    return Store(settings.database_url)


def _introduce(terminal: Terminal, table: Table, model: Model | None) -> None:
    if model:
        notes = [_("Your Keeper is {model}, with the house Keeper standing by.", model=model.name)]
    else:
        notes = [_("Your Keeper is the house Keeper."), how_to_connect()]
    if not is_translation(table.kit.pitch()) and foreign_name(table.founding.language):
        notes.append(_("Only a model narrates in another language. Whatever has no translation stays in English."))
    elif model and model.small and foreign_name(table.founding.language):
        notes.append(_("A model this small may garble your language. If it does, play with --model house."))
    if table.founding.manner and not model:
        notes.append(_("Only a model narrates in another voice. The house Keeper reads from the cards."))
    terminal.title(table.kit.title(), [*notes, _("Table {id}. Type help at any time.", id=table.id)])


def _play(settings: Settings, store: "Store", table: Table, model: Model | None, audience: Audience) -> None:
    terminal = audience.terminal
    if store.in_memory:
        terminal.say(_("This database is in memory, so the game will be gone when you leave."))
    from api.terminal import outage
    from api.terminal.session import Session
    from gm.play import JudgeChooser

    chooser = JudgeChooser(settings)
    models = AvailableModels.beside(model, settings, chooser)
    session = Session(store, table, models, outage.retrying_at(terminal), audience, chooser.encoders.progress)
    if not table.over and not (model and settings.judge == "model"):
        chooser.encoders.start()
    if not table.over:
        models.warm_up()
    resume = _command(settings, f"play --resume {table.id}")
    with outage.resumable_by(resume), asyncio.Runner() as loop:
        try:
            session.play(loop)
        except (EOFError, KeyboardInterrupt):
            terminal.say(_("Saved. To carry on: {command}", command=resume))
        else:
            terminal.say(_("Keep the tale: {command}", command=_command(settings, f"export {table.id} --story")))
        finally:
            loop.run(models.close())
