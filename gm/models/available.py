"""All that a process's Keeper can ask: a model if there is one, and the embedded judge."""

from dataclasses import dataclass

from gm.models.budget import Account, Limits
from gm.models.gateway import Errand, Gateway, Judges
from gm.models.interface import Model


@dataclass(frozen=True)
class Counsel:
    gateway: Gateway | None = None
    judges: Judges | None = None

    @classmethod
    def of(cls, model: Model | None, limits: Limits, judges: Judges | None = None) -> "Counsel":
        return cls(Gateway(model, limits) if model else None, judges)

    def errand(self, account: Account) -> Errand | None:
        return Errand(self.gateway, account, self.judges) if self.gateway or self.judges else None
