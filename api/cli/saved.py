"""`tables`, `export`, `import`, `recover`, `adopt`, `backup` and `restore`."""

import asyncio
import json
import sys
from datetime import datetime
from functools import partial
from pathlib import Path

from platformdirs import user_data_path

from api.terminal.terminal import open_terminal
from gm.base.errors import TablekeeperError
from gm.base.files import read_text, write_private
from gm.base.language import _, listed, ngettext
from gm.catalog import install, kit_for
from gm.records import Differs, as_markdown, parse_record
from gm.settings import Settings
from gm.tools import operating

# A campaign may have 200 tables, and the record of each holds its pack.
LARGEST_IMPORT = 500_000_000


def list_tables(settings: Settings, *, as_json: bool) -> None:
    with operating.database(settings) as store:
        saved = store.saved()
    if as_json:
        print(json.dumps([vars(table) | {"updated_at": table.updated_at.isoformat()} for table in saved], indent=1))
    elif not saved:
        print(_("There are no saved tables. Start one with: tablekeeper play"))
    else:
        line = "{:<10}{:<16}{:<10}{:>5}  {:<18}{}"
        print(line.format(_("ID"), _("GAME"), _("STATUS"), _("MOVES"), _("LAST PLAYED"), _("PLAYERS")))
        for table in saved:
            when = f"{table.updated_at.astimezone():%Y-%m-%d %H:%M}"
            print(line.format(table.id, table.game, table.status, table.moves, when, ", ".join(table.players)))


def export_table(settings: Settings, table_id: str, *, story: bool) -> None:
    with operating.database(settings) as store:
        if not story and (campaign := operating.whole_campaign(store, table_id)):
            print(campaign.model_dump_json(indent=1, ensure_ascii=True))
            return
        record = store.record(store.find(table_id))
    if not story and record.status not in ("over", "abandoned"):
        print(_("This game is not over, and its record reveals the seed and every hand."), file=sys.stderr)
    print(
        as_markdown(kit_for(record.game), record.language, record.events) if story else record.to_json() + "\n", end=""
    )


def import_table(settings: Settings, file: Path) -> None:
    text = read_text(file, LARGEST_IMPORT)
    if campaign := operating.campaign_in(text, str(file)):
        with operating.database(settings) as store:
            print(_("Imported as the campaign {name}.", name=operating.import_whole_campaign(store, campaign)))
        return
    record = parse_record(text, str(file))
    with operating.database(settings) as store:
        try:
            imported = asyncio.run(operating.import_record(store, record))
        except Differs as differs:
            raise TablekeeperError(_("{file} does not verify. {why}", file=file, why=differs)) from None
    if imported.new:
        print(_("Imported as table {id}.", id=imported.id))
    else:
        print(_("Table {id} already holds this record.", id=imported.id))
    if imported.rebuilt:
        print(_("It was played under older rules. Its story is whole, and play picks up as near its end as it can."))


def show_campaign(settings: Settings, name: str, change: list[str]) -> None:
    with operating.database(settings) as store:
        shown = operating.about_a_campaign(store, name, " ".join(change))
    terminal = open_terminal()
    if isinstance(shown, str):
        terminal.say(shown)
    else:
        terminal.show(shown)


def recover_table(settings: Settings, typed: str) -> None:
    install(settings)
    with operating.database(settings) as store:
        table_id = store.find(typed)
        original = user_data_path("tablekeeper") / "damaged" / f"{table_id}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
        recovered = operating.recover(store, table_id, partial(write_private, original))
    if not recovered.damage:
        print(_("Nothing is wrong with table {id}.", id=table_id))
        return
    print(_("Damaged: {what}.", what="; ".join(recovered.damage[:10])))
    if recovered.moves_lost:
        total = recovered.moves_kept + recovered.moves_lost
        print(_("Table {id} is back at move {n} of {total}.", id=table_id, n=recovered.moves_kept, total=total))
    else:
        print(_("Table {id} has been rebuilt, with every move.", id=table_id))
    print(_("Its rows as they were are in {file}", file=original))


def adopt_strays(settings: Settings) -> None:
    with operating.database(settings) as store:
        tables, campaigns = operating.adopt(store, settings.api_keys)
    moved = [ngettext("{n} table", "{n} tables", tables), ngettext("{n} campaign", "{n} campaigns", campaigns)]
    heir = _("the first key") if settings.api_keys else _("this machine")
    print(_("{moved} had no key that reaches them, and now belong to {heir}.", moved=listed(moved), heir=heir))


def back_up(settings: Settings, file: Path) -> None:
    with operating.database(settings) as store:
        operating.write_backup(store, file)
    print(_("{file} has every game, with its seed and hands. Keep it private.", file=file))


def restore(settings: Settings, file: Path) -> None:
    with operating.database(settings) as store:
        operating.restore_backup(file, store)
        count = len(store.saved())
    print(ngettext("Restored {n} table.", "Restored {n} tables.", count))
