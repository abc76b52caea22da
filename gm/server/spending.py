"""What has been spent on models."""

import re
from dataclasses import asdict

from sqlalchemy import Connection

from gm.base.errors import Invalid
from gm.base.language import _
from gm.server import schemas
from gm.server.context import RequestContext
from gm.store import usage


def read_usage(context: RequestContext, month: str | None, cap: float) -> schemas.Usage:
    """The operator sees all of it, and any other key its own tables'."""
    if context.caller.operates:
        return usage_in(context.db, month, cap)
    return usage_in(context.db, month, None, context.owners())


def usage_in(db: Connection, month: str | None, cap: float | None, owners: list[str] | None = None) -> schemas.Usage:
    if month is not None and not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", month):
        raise Invalid("bad_month", _("Write the month as 2026-01."))
    months, models, tables = (
        [schemas.Used(**asdict(each)) for each in usage.by(db, column, month, owners)]
        for column in ("month", "model", "table_id")
    )
    return schemas.Usage(
        months=sorted(months, key=lambda each: each.name, reverse=True),
        models=models,
        tables=tables,
        this_month=sum(each.cost for each in usage.by(db, "month", usage.month_now(), owners)),
        monthly_cap=cap,
    )
