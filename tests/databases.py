"""A new, empty database of either kind."""

import os
import secrets
from contextlib import contextmanager

import pytest
from sqlalchemy import make_url
from sqlmodel import SQLModel

from gm.store.database import open_engine

KINDS = ["sqlite", "postgresql"]
POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")


@contextmanager
def new_database(kind, folder):
    name = f"test_{secrets.token_hex(6)}"
    if kind == "sqlite":
        yield f"sqlite:///{folder / name}.db"
        return
    if not POSTGRES_URL:
        pytest.skip("TEST_POSTGRES_URL names no server")
    # A schema of its own is as good as a database, and far quicker to make.
    sql(POSTGRES_URL, f"CREATE SCHEMA {name}")
    try:
        own = make_url(POSTGRES_URL).update_query_dict({"options": f"-csearch_path={name}", "application_name": name})
        yield own.render_as_string(hide_password=False)
    finally:
        sql(POSTGRES_URL, f"DROP SCHEMA {name} CASCADE")


def sql(url, *statements):
    """Returns the last statement's rows."""
    engine = open_engine(url)
    try:
        with engine.execution_options(writes=True).begin() as db:
            for statement in statements:
                result = db.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None
    finally:
        engine.dispose()


def everything_in(url):
    return repr([sql(url, f"SELECT * FROM {name}") for name in SQLModel.metadata.tables])


def break_inserts_into(url, table):
    if url.startswith("sqlite"):
        sql(url, f"CREATE TRIGGER full BEFORE INSERT ON {table} BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
    else:
        sql(
            url,
            "CREATE FUNCTION fail() RETURNS trigger AS $$ BEGIN RAISE 'disk is full'; END $$ LANGUAGE plpgsql",
            f'CREATE TRIGGER "full" BEFORE INSERT ON {table} EXECUTE FUNCTION fail()',
        )


def mend_inserts_into(url, table):
    sql(url, 'DROP TRIGGER "full"' + ("" if url.startswith("sqlite") else f" ON {table}"))
