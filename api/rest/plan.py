"""What each of a server's workers is told, so that they all agree."""

from pydantic import BaseModel

from gm.server import LOCAL_OWNER, hashed, owner_of
from gm.settings import Settings

PLAN_VARIABLE = "TABLEKEEPER_WORKER_PLAN"


class Plan(BaseModel):
    settings: Settings
    public_url: str
    # Made up by `--share`.
    shared_key: str | None = None

    @property
    def owners(self) -> dict[str, str]:
        """By the hash of each key, the operator's first."""
        owners = {hashed(key): owner_of(key) for key in self.settings.api_keys}
        return owners | ({hashed(self.shared_key): LOCAL_OWNER} if self.shared_key else {})
