"""The peer for a move: FastAPI routes that each commit one SQLite row, with Tablekeeper's pragmas and uvicorn.

python benchmarks/bare_routes.py PORT
"""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from typing import Annotated, Any

import uvicorn
from fastapi import Depends, FastAPI
from pydantic import BaseModel
from sqlalchemy import create_engine
from sqlmodel import Field, Session, SQLModel

FILE = "bare.db"
INSERT = "INSERT INTO note (body) VALUES (?)"


class Move(BaseModel):
    ask: str
    kind: str
    args: dict[str, Any]


class Saved(BaseModel):
    id: int | None


class Note(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    body: str


def connect() -> sqlite3.Connection:
    connection = sqlite3.connect(FILE, check_same_thread=False)
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
    return connection


app = FastAPI()
engine = create_engine(f"sqlite:///{FILE}", creator=connect)
SQLModel.metadata.create_all(engine)
shared, one_writer = connect(), threading.Lock()


def new_session() -> Iterator[Session]:
    with Session(engine, expire_on_commit=False) as session:
        yield session


@app.post("/sqlmodel")
def with_sqlmodel(move: Move, session: Annotated[Session, Depends(new_session)]) -> Saved:
    session.add(note := Note(body=move.model_dump_json()))
    session.commit()
    return Saved(id=note.id)


@app.post("/sqlite3")
def with_sqlite3(move: Move) -> Saved:
    with one_writer, shared:
        return Saved(id=shared.execute(INSERT, [move.model_dump_json()]).lastrowid)


@app.post("/sqlite3-on-the-loop")
async def with_no_thread(move: Move) -> Saved:
    return with_sqlite3(move)


@app.get("/healthz")
async def health() -> None:
    pass


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), ws="none", access_log=False, server_header=False, timeout_keep_alive=75)
