"""A campaign's members, their heroes, and the seats that their links reach."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection, delete, insert, select, update

from gm.base.codec import codec, dumped
from gm.base.text import folded, one_line, shortened
from gm.store import notices
from gm.store.rows import members, seatings, tokens
from rules.kernel.characters import LONGEST_ABOUT
from rules.kernel.shapes import Json


@dataclass(frozen=True)
class Hero:
    title: str
    text: str
    # Their player's own words on them.
    about: str = ""
    # By game.
    picks: dict[str, Json] = field(default_factory=dict)
    tales: tuple[int, ...] = ()
    retired: bool = False

    @property
    def description(self) -> str:
        """A seat's `about`, by which the rules know them."""
        return shortened(one_line(f"{self.title}. {self.text} {self.about}"), LONGEST_ABOUT)


@dataclass(frozen=True)
class Member:
    id: str
    campaign_id: str
    name: str
    joined_at: float = 0
    # Who they are to a chat service.
    user: str = ""
    # They are sitting out for now.
    away: bool = False
    heroes: tuple[Hero, ...] = ()

    @property
    def hero(self) -> Hero | None:
        return self.heroes[-1] if self.heroes and not self.heroes[-1].retired else None

    def owner_of_marks(self, hero: int | None = None) -> str:
        """What a mark's `card` is, for one of their heroes. Unless one is named, it is the present one or the next."""
        return f"{self.id}.{len(self.heroes) - bool(self.hero) if hero is None else hero}"


def add(db: Connection, member: Member) -> None:
    db.execute(insert(members), {"id": member.id, "campaign_id": member.campaign_id, "body": dumped(member)})


def save(db: Connection, member: Member) -> None:
    db.execute(update(members).where(members.c.id == member.id), {"body": dumped(member)})


def of(db: Connection, campaign_id: str) -> list[Member]:
    """In the order in which they joined."""
    bodies = db.scalars(select(members.c.body).where(members.c.campaign_id == campaign_id))
    return sorted(map(codec(Member).validate_python, bodies), key=lambda each: (each.joined_at, each.name))


def named(among: Sequence[Member], name: str) -> Member | None:
    return next((each for each in among if folded(each.name) == folded(one_line(name))), None)


def remove(db: Connection, member_id: str) -> None:
    revoke_link(db, member_id)
    notices.unsubscribe_member(db, member_id)
    db.execute(delete(seatings).where(seatings.c.member_id == member_id))
    db.execute(delete(members).where(members.c.id == member_id))


def revoke_link(db: Connection, member_id: str) -> None:
    db.execute(delete(tokens).where(tokens.c.kind == "member", tokens.c.seat == member_id))


def with_links(db: Connection, campaign_id: str) -> set[str]:
    return set(db.scalars(select(tokens.c.seat).where(tokens.c.kind == "member", tokens.c.campaign_id == campaign_id)))


def seat(db: Connection, table_id: str, seat: str, member_id: str | None) -> None:
    db.execute(delete(seatings).where(seatings.c.table_id == table_id, seatings.c.seat == seat))
    if member_id:
        db.execute(insert(seatings), {"table_id": table_id, "seat": seat, "member_id": member_id})


def seats_of(db: Connection, member_id: str) -> dict[str, str]:
    """By table."""
    return {row.table_id: row.seat for row in db.execute(select(seatings).where(seatings.c.member_id == member_id))}


def seated_at(db: Connection, table_id: str) -> dict[str, str]:
    """Their seats, by member."""
    return {row.member_id: row.seat for row in db.execute(select(seatings).where(seatings.c.table_id == table_id))}
