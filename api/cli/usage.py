"""`usage`."""

from gm.base.language import _
from gm.base.text import printable
from gm.settings import Settings
from gm.tools import operating


def show_usage(settings: Settings, month: str | None, *, as_json: bool) -> None:
    with operating.database(settings) as store:
        usage = operating.whole_usage(store, settings, month)
    if as_json:
        print(usage.model_dump_json(indent=1))
        return
    line = "{:<36}{:>8}{:>14}{:>12}{:>10}"
    for title, rows in ((_("MONTH"), usage.months), (_("MODEL"), usage.models), (_("TABLE"), usage.tables)):
        if rows:
            print(line.format(title, _("CALLS"), _("TOKENS IN"), _("OUT"), _("COST")))
            for row in rows:
                counts = (f"{count:,}" for count in (row.calls, row.prompt_tokens, row.answer_tokens))
                print(printable(line.format(row.name or _("(tests of a model)"), *counts, f"${row.cost:.2f}")))
            print()
    print(_("This month: ${spent:.2f} of ${cap:.2f}.", spent=usage.this_month, cap=usage.monthly_cap))
