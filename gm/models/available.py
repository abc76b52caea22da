"""All that a process's Keeper can ask: a model if there is one, and the embedded judge."""

from dataclasses import dataclass

from gm.models.budget import Account, Limits
from gm.models.gateway import DecisionCaller, Gateway, Judges
from gm.models.interface import Model


@dataclass(frozen=True)
class AvailableModels:
    gateway: Gateway | None = None
    judges: Judges | None = None

    @classmethod
    def of(cls, model: Model | None, limits: Limits, judges: Judges | None = None) -> "AvailableModels":
        return cls(Gateway(model, limits) if model else None, judges)

    @property
    def capable(self) -> bool:
        return self.gateway is not None and not self.gateway.model.small

    def caller(self, account: Account) -> DecisionCaller | None:
        return DecisionCaller(self.gateway, account, self.judges) if self.gateway or self.judges else None
