"""All that a process's Keeper can ask: its models, if it has any, and the embedded judge."""

from dataclasses import dataclass

from gm.models.budget import Account, Limits, limits_in
from gm.models.caller import DecisionCaller, Judges
from gm.models.discovery import Named, model_for
from gm.models.gateway import Gateway
from gm.models.interface import Model
from gm.settings import Settings


@dataclass
class AvailableModels:
    # It can be changed while tables play. A decision that has begun keeps the one that it had.
    gateway: Gateway | None = None
    judges: Judges | None = None
    # For reading lines and ruling on them.
    ruling: Gateway | None = None
    fallback: Gateway | None = None

    @classmethod
    def of(cls, model: Model | None, limits: Limits, judges: Judges | None = None) -> "AvailableModels":
        return cls(Gateway(model, limits) if model else None, judges)

    @classmethod
    def beside(cls, model: Model | None, settings: Settings, judges: Judges | None) -> "AvailableModels":
        """With the others that the settings name."""
        others = (
            Named(settings.ruling_model, settings.ruling_api_base),
            Named(settings.fallback_model, settings.fallback_api_base),
        )
        models = [model, *(model_for(each, settings) if each.name else None for each in others)]
        gateway, ruling, fallback = (_gateway(each, settings, judges) for each in models)
        return cls(gateway, judges, ruling, fallback)

    def switch_to(self, model: Model | None, settings: Settings) -> None:
        self.gateway = _gateway(model, settings, self.judges)
        self.warm_up()

    @property
    def capable(self) -> bool:
        return self.gateway is not None and not self.gateway.model.small

    @property
    def all(self) -> list[Gateway]:
        return [each for each in (self.gateway, self.ruling, self.fallback) if each]

    @property
    def want_the_story(self) -> bool:
        return any(not each.model.small for each in self.all)

    @property
    def have_a_slow_reader(self) -> bool:
        reader = self.ruling or self.gateway
        return reader is not None and reader.wants_to_read_ahead

    def caller(self, account: Account, *, to_rule: bool = False) -> DecisionCaller | None:
        gateway, fallback = self.gateway, self.fallback
        if to_rule and self.ruling:
            gateway, fallback = self.ruling, gateway or fallback
        return DecisionCaller(gateway, account, self.judges, fallback) if gateway or self.judges else None

    def warm_up(self) -> None:
        for each in self.all:
            each.model.warm_up()

    async def close(self) -> None:
        for each in self.all:
            await each.model.close()


def _gateway(model: Model | None, settings: Settings, judges: Judges | None) -> Gateway | None:
    if model and judges:
        judges.size_up(model)
    return Gateway(model, limits_in(settings, local_model=model.local)) if model else None
