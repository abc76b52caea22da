"""All that a database holds, for its operator."""

from gm.server import campaigns, schemas, showing
from gm.server.context import RequestContext
from gm.store import campaigns as stored_campaigns
from gm.store import served


def list_holdings(context: RequestContext, offset: int, most: int) -> schemas.Holdings:
    context.caller.must_operate()
    db = context.db
    return schemas.Holdings(
        tables=[showing.summary(db, row) for row in served.last_played(db, offset, most)],
        campaigns=list(map(campaigns.summary, stored_campaigns.owned_by(db, None, offset, most))),
    )
