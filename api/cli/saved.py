"""`tables`, `export` and `import`."""

import asyncio
import json
import sys
from contextlib import closing
from pathlib import Path

from gm.errors import TablekeeperError
from gm.games import kit_for
from gm.language import _
from gm.records.importing import import_record
from gm.records.record import read_record
from gm.records.replay import Differs
from gm.records.story import as_markdown
from gm.settings import Settings
from gm.store.store import Store


def list_tables(settings: Settings, *, as_json: bool) -> None:
    with closing(Store(settings.database_url)) as store:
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
    with closing(Store(settings.database_url)) as store:
        record = store.record(store.find(table_id))
    if not story and record.status not in ("over", "abandoned"):
        print(_("This game is not over, and its record reveals the seed and every hand."), file=sys.stderr)
    print(
        as_markdown(kit_for(record.game), record.language, record.events) if story else record.to_json() + "\n", end=""
    )


def import_table(settings: Settings, file: Path) -> None:
    record = read_record(file)
    with closing(Store(settings.database_url)) as store:
        try:
            imported = asyncio.run(import_record(store, record))
        except Differs as differs:
            raise TablekeeperError(_("{file} does not verify. {why}", file=file, why=differs)) from None
    if imported.new:
        print(_("Imported as table {id}.", id=imported.id))
    else:
        print(_("Table {id} already holds this record.", id=imported.id))
