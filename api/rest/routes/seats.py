"""Who sits at a table, and how they get there."""

from typing import Annotated

import segno
from fastapi import APIRouter, Path, Response

from api.rest import bodies
from api.rest.dependencies import IdempotencyKey, Public, TableId, WithToken
from api.rest.problems import documented
from gm import server
from gm.server import schemas

router = APIRouter(prefix="/v1", tags=["Seats"], responses=documented(401, 404, 409))

SeatId = Annotated[str, Path(description="A seat's id, such as `p1` or `keeper`.")]


@router.post("/tables/{id}/invitations", status_code=201, summary="Invite players or spectators")
async def invite(
    client: WithToken, table: TableId, wanted: bodies.InvitationWanted | None = None, key: IdempotencyKey = None
) -> schemas.NewInvitation:
    """For the host. Anyone who has the code can claim it, and needs no API key."""
    terms = wanted or bodies.InvitationWanted()
    return await client.write_once(
        key,
        schemas.NewInvitation,
        lambda context: server.invite(context, table, terms.seat, terms.spectator, terms.expires_in),
    )


@router.get("/tables/{id}/invitations", summary="List invitations")
async def list_invitations(client: WithToken, table: TableId) -> schemas.Invitations:
    """For the host."""
    return await client.read(lambda context: server.list_invitations(context, table))


@router.delete(
    "/tables/{id}/invitations/{invitation}", status_code=204, response_class=Response, summary="Withdraw an invitation"
)
async def withdraw_invitation(client: WithToken, table: TableId, invitation: str) -> None:
    """For the host. Spectators who came in by it lose their tokens. Players keep their seats."""
    await client.write(lambda context: server.withdraw_invitation(context, table, invitation))


@router.get("/tables/{id}/spectators", summary="Count the spectators")
async def count_spectators(client: WithToken, table: TableId) -> schemas.Spectators:
    return await client.read(lambda context: server.count_spectators(context, table))


@router.post("/invitations/claim", summary="Claim an invitation")
async def claim_invitation(client: Public, claim: bodies.ClaimWanted, key: IdempotencyKey = None) -> schemas.Claim:
    """Takes an open seat, preferring one that was kept under your name. Play starts when the last one is claimed."""
    once, care = await client.once(key, schemas.Claim, credential=claim.bare_code), claim.care.tidied()
    return await client.service.write_once(
        client.caller,
        once,
        lambda context: server.claim_invitation(context, claim.bare_code, claim.name, care, claim.about),
    )


@router.post("/invitations/preview", summary="See what an invitation is to")
async def preview_invitation(client: Public, held: bodies.InvitationHeld) -> schemas.Invited:
    """It is refused as a claim would be, and changes nothing."""
    return await client.read(lambda context: server.preview_invitation(context, held.bare_code))


@router.post("/invitations/qr", summary="Draw an invitation as a QR code")
async def draw_invitation(client: Public, wanted: bodies.InvitationLink) -> schemas.QrCode:
    """It is a POST only so that the link is in no URL. Nothing is looked up or stored."""
    squares = segno.make_qr(wanted.url.encode(errors="replace"), error="m").matrix
    return schemas.QrCode(rows=["".join(map(str, row)) for row in squares])


@router.get("/tables/{id}/seats/{seat}", summary="Read a seat")
async def read_seat(client: WithToken, table: TableId, seat: SeatId) -> schemas.Seat:
    return await client.read(lambda context: server.read_seat(context, table, seat))


@router.patch("/tables/{id}/seats/{seat}", summary="Stand in, come back or take over")
async def change_seat(
    client: WithToken, table: TableId, seat: SeatId, changes: bodies.SeatChanges
) -> schemas.SeatWithToken:
    """The host may change any seat. A player may step away from their own, come back, or hand it to software.

    Every change is announced to the table.
    """
    change = server.SeatChange(**dict(changes))
    return await client.write(lambda context: server.change_seat(context, table, seat, change))


@router.post("/tables/{id}/seats/{seat}/token", summary="Replace a lost token")
async def reissue_token(
    client: WithToken, table: TableId, seat: SeatId, key: IdempotencyKey = None
) -> schemas.SeatWithToken:
    """For the host. The old token stops working, its streams close, and the table is told."""
    return await client.write_once(
        key, schemas.SeatWithToken, lambda context: server.reissue_token(context, table, seat)
    )
