"""Who sits at a table, and how they get there."""

from typing import Annotated

import segno
from fastapi import APIRouter, Path, Response

from api.rest import bodies
from api.rest.dependencies import IdempotencyKey, Public, TableId, WithToken
from api.rest.problems import documented
from gm.server import invitations, managing, schemas

router = APIRouter(prefix="/v1", tags=["Seats"], responses=documented(401, 404, 409))

SeatId = Annotated[str, Path(description="A seat's id, such as `p1` or `keeper`.")]


@router.post("/tables/{id}/invitations", status_code=201, summary="Invite players or spectators")
async def invite(
    desk: WithToken, table: TableId, wanted: bodies.InvitationWanted | None = None, key: IdempotencyKey = None
) -> schemas.NewInvitation:
    """For the host. Anyone who has the code can claim it, and needs no API key."""
    terms = wanted or bodies.InvitationWanted()
    return await desk.write_once(
        key,
        schemas.NewInvitation,
        lambda visit: invitations.invite(visit, table, terms.seat, terms.spectator, terms.expires_in),
    )


@router.get("/tables/{id}/invitations", summary="List invitations")
async def list_invitations(desk: WithToken, table: TableId) -> schemas.Invitations:
    """For the host."""
    return await desk.read(lambda visit: invitations.issued(visit, table))


@router.delete(
    "/tables/{id}/invitations/{invitation}", status_code=204, response_class=Response, summary="Withdraw an invitation"
)
async def withdraw_invitation(desk: WithToken, table: TableId, invitation: str) -> None:
    """For the host. Spectators who came in by it lose their tokens. Players keep their seats."""
    await desk.write(lambda visit: invitations.withdraw(visit, table, invitation))


@router.post("/invitations/claim", summary="Claim an invitation")
async def claim_invitation(desk: Public, claim: bodies.ClaimWanted, key: IdempotencyKey = None) -> schemas.Claim:
    """Takes an open seat, preferring one that was kept under your name. Play starts when the last one is claimed."""
    once, care = await desk.once(key, schemas.Claim, credential=claim.bare_code), claim.care.tidied()
    return await desk.hall.write_once(
        desk.caller, once, lambda visit: invitations.claim(visit, claim.bare_code, claim.name, care)
    )


@router.post("/invitations/preview", summary="See what an invitation is to")
async def preview_invitation(desk: Public, held: bodies.InvitationHeld) -> schemas.Invited:
    """It is refused as a claim would be, and changes nothing."""
    return await desk.read(lambda visit: invitations.preview(visit, held.bare_code))


@router.post("/invitations/qr", summary="Draw an invitation as a QR code")
async def draw_invitation(desk: Public, wanted: bodies.InvitationLink) -> schemas.QrCode:
    """It is a POST only so that the link is in no URL. Nothing is looked up or stored."""
    squares = segno.make_qr(wanted.url.encode(errors="replace"), error="m").matrix
    return schemas.QrCode(rows=["".join(map(str, row)) for row in squares])


@router.get("/tables/{id}/seats/{seat}", summary="Read a seat")
async def read_seat(desk: WithToken, table: TableId, seat: SeatId) -> schemas.Seat:
    return await desk.read(lambda visit: managing.seat(visit, table, seat))


@router.patch("/tables/{id}/seats/{seat}", summary="Stand in, come back or take over")
async def change_seat(
    desk: WithToken, table: TableId, seat: SeatId, changes: bodies.SeatChanges
) -> schemas.SeatWithToken:
    """The host may change any seat. A player may step away from their own, come back, or hand it to software.

    Every change is announced to the table.
    """
    change = managing.SeatChange(**dict(changes))
    return await desk.write(lambda visit: managing.change_seat(visit, table, seat, change))


@router.post("/tables/{id}/seats/{seat}/token", summary="Replace a lost token")
async def reissue_token(
    desk: WithToken, table: TableId, seat: SeatId, key: IdempotencyKey = None
) -> schemas.SeatWithToken:
    """For the host. The old token stops working, its streams close, and the table is told."""
    return await desk.write_once(key, schemas.SeatWithToken, lambda visit: managing.reissue_token(visit, table, seat))
