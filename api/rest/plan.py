"""What each of a server's workers is told, so that they all agree."""

import secrets

from pydantic import BaseModel, Field

from gm.server import LOCAL_OWNER, Start, hashed, owner_of
from gm.settings import Settings

PLAN_VARIABLE = "TABLEKEEPER_WORKER_PLAN"


class Plan(BaseModel):
    settings: Settings
    public_url: str
    start: Start = Field(default_factory=lambda: Start(secrets.token_hex(8)))
    # Made up by `--share`.
    shared_key: str | None = None

    @property
    def owners(self) -> dict[str, str]:
        """By the hash of each key, the operator's first."""
        owners = {hashed(key): owner_of(key) for key in self.settings.api_keys}
        return owners | ({hashed(self.shared_key): LOCAL_OWNER} if self.shared_key else {})
