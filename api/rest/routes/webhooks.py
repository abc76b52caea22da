"""Notices that it is your turn."""

from fastapi import APIRouter, Response

from api.rest import bodies
from api.rest.dependencies import IdempotencyKey, WithToken
from api.rest.problems import documented
from gm import server

router = APIRouter(prefix="/v1/webhooks", tags=["Notices"], responses=documented(401, 404, 409))


@router.post("", status_code=201, summary="Ask to be told of your turns")
async def add_webhook(
    client: WithToken, wanted: bodies.WebhookWanted, key: IdempotencyKey = None
) -> server.NewSubscription:
    """With a seat's token, for that table. With a member's, for all of the campaign's.

    A notice comes at each turn, and when a quarter of a deadline is left. It is signed as the Standard Webhooks
    specification has it, and sent again until it gets a 2xx. Drop repeats by `webhook-id`.
    """
    push, private = dict(wanted.keys) if wanted.keys else None, client.service.settings.private_notices
    return await client.write_once(
        key,
        server.NewSubscription,
        lambda context: server.subscribe(context, wanted.url, push, may_be_private=private),
    )


@router.get("", summary="List where your notices go")
async def list_webhooks(client: WithToken) -> server.Subscriptions:
    return await client.read(server.list_subscriptions)


@router.get("/push-key", summary="Read the server's key for browser push")
async def read_push_key(client: WithToken) -> server.PushKey:
    return await client.write(server.read_push_key)


@router.delete("/{webhook}", status_code=204, response_class=Response, summary="Stop notices to an address")
async def remove_webhook(client: WithToken, webhook: str) -> None:
    await client.write(lambda context: server.unsubscribe(context, webhook))
