"""One transaction on behalf of one caller, and what that caller may reach."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection, Row

from gm.base.errors import Forbidden, NotFound, Unauthorised
from gm.base.language import _, speak
from gm.play.open_table import SPECTATOR, OpenTable
from gm.store import members, tables, tokens
from gm.store.failures import StoreFailed
from gm.store.tokens import Grant

# Owns what is made with no key, and with the key that `--share` makes up.
LOCAL_OWNER = "local"
TOKEN_PREFIX = "tk_"

Need = Literal["watch", "take_part", "play", "host"]


def owner_of(key: str) -> str:
    """Rows keep this, so it is not the hash by which the key is looked up."""
    return tokens.hashed(f"owner {key}")[:32]


@dataclass(frozen=True)
class Caller:
    # An API key or a token.
    secret: str | None = field(repr=False)
    # Whose key that is, if it is one.
    owner: str | None = None
    # It reached a server that has no keys, from that server's own machine.
    needs_no_key: bool = False
    # It is the first of the server's keys, which also reaches what was made before there were any.
    is_the_operator: bool = False
    # It needs no key, and nothing suggests that there is a proxy in front of the server.
    at_the_machine: bool = False

    @classmethod
    def bearing(cls, secret: str | None, owners: Mapping[str, str], *, local: bool, public: bool = False) -> "Caller":
        """`owners` is by the hash of each key, so that looking one up takes no telling time."""
        owner = owners.get(tokens.hashed(secret)) if secret else None
        first, keyless = owner is not None and owner == next(iter(owners.values())), local and not owners
        return cls(secret, owner, keyless, first, keyless and not public)

    @property
    def operates(self) -> bool:
        return self.is_the_operator or self.at_the_machine

    def must_operate(self) -> None:
        if not self.operates:
            refusal = Forbidden if self.owner else Unauthorised
            raise refusal("operator_needed", _("That takes the operator's key: the first in TABLEKEEPER_API_KEYS."))

    def owns(self, owner: str) -> bool:
        return owner == self.owner or (self.is_the_operator and owner == LOCAL_OWNER)

    def must_hold_a_key(self) -> str:
        """Returns its owner."""
        if not (self.owner or self.needs_no_key):
            raise Unauthorised(
                "key_needed", _("That takes one of the server's API keys, as `Authorization: Bearer KEY`.")
            )
        return self.owner or LOCAL_OWNER


class TokenMaker:
    """Makes secrets. Given the same key again, it makes the same ones."""

    def __init__(self, key: bytes | None = None) -> None:
        self._key = key or secrets.token_bytes(32)
        self.made: list[str] = []

    def secret(self) -> str:
        self.made.append(self.nth(len(self.made)))
        return self.made[-1]

    def nth(self, number: int) -> str:
        return TOKEN_PREFIX + urlsafe_b64encode(hmac.digest(self._key, b"%d" % number, "sha256")[:24]).decode()


@dataclass(frozen=True)
class Access:
    row: Row[Any]
    seat: str | None
    host: bool

    @property
    def viewer(self) -> str:
        return self.seat or SPECTATOR


@dataclass
class RequestContext:
    db: Connection
    caller: Caller
    writes: bool
    # Where invitations point.
    public_url: str
    # Why this worker cannot save what a table's Keeper has done, by the table's id.
    outage: Callable[[str], StoreFailed | None] = lambda table_id: None
    # It has a model that could write a pack.
    may_draft: bool = False
    mint: TokenMaker = field(default_factory=TokenMaker)
    # The tables that it changed, and the table or campaign that its answer is about.
    touched: set[str] = field(default_factory=set)
    about: str | None = None
    _grant: Grant | None = None

    @property
    def grant(self) -> Grant | None:
        # Python 3.11's cached_property would hold one lock, for all visits, while it waited for the database.
        if self._grant is None and self.caller.secret and not self.caller.owner:
            self._grant = tokens.granted(self.db, self.caller.secret)
        return self._grant

    def owner(self) -> str:
        """For what only an API key may do."""
        if not self.caller.needs_no_key and self.grant:
            raise Forbidden("key_needed", _("That takes one of the server's API keys, and not a token."))
        return self.caller.must_hold_a_key()

    def owners(self) -> list[str]:
        """All whose tables and campaigns its key reaches."""
        return [self.owner(), *([LOCAL_OWNER] if self.caller.is_the_operator else [])]

    def known(self) -> None:
        # A frontend of our own names its owner, and has no secret to show.
        if self.caller.owner:
            return
        if not self.caller.secret:
            raise Unauthorised("token_needed", _("That takes a token, as `Authorization: Bearer TOKEN`."))
        if not self.grant:
            raise Unauthorised("unknown_token", _("That token is not known. The host may have issued a new one."))

    def access(self, table_id: str, need: Need) -> Access:
        if not self.caller.secret:
            self.known()
        # The token is read once the row is locked, so one that has just been revoked cannot slip a move in.
        row = tables.row(self.db, table_id, lock=self.writes)
        if row.owner is None:
            raise NotFound("no_such_table", _("There is no table '{id}'.", id=table_id))
        self.known()
        grant, self.about = self.grant, table_id
        if grant and grant.table_id == table_id:
            access = Access(row, grant.seat, grant.kind == "host")
        elif grant and grant.member and grant.campaign_id == row.campaign_id:
            access = Access(row, members.seated_at(self.db, table_id).get(grant.member), host=False)
        elif self.caller.owns(row.owner) or (grant and grant.campaign_id and grant.campaign_id == row.campaign_id):
            access = Access(row, None, host=True)
        else:
            raise Forbidden("wrong_table", _("That token or key is for other tables."))
        if not access.seat and (need == "play" or (need == "take_part" and not access.host)):
            speak(tables.founding_of(row).language)
            raise Forbidden("seat_needed", _("That takes a seat's own token. A host or spectator has no seat."))
        if need == "host" and not access.host:
            speak(tables.founding_of(row).language)
            raise Forbidden("host_needed", _("That takes the host's token."))
        return access

    def table(self, table_id: str, need: Need) -> tuple[OpenTable, Access]:
        access = self.access(table_id, need)
        opened = OpenTable.load(self.db, access.row)
        speak(opened.table.founding.language)
        return opened, access

    def save(self, opened: OpenTable) -> None:
        opened.save()
        self.touched.add(opened.table.id)

    def issue(self, allowed: Grant) -> str:
        tokens.grant(self.db, token := self.mint.secret(), allowed)
        return token
