"""The encoder that lines are read with, if there is one."""

from functools import lru_cache
from typing import TYPE_CHECKING

from gm.models.encoders.loader import shared_encoders

if TYPE_CHECKING:
    from gm.models.encoders.loaded import Encoders
    from gm.story.care.nearness import Nearness


def has_an_encoder() -> bool:
    return shared_encoders().on_disk and not shared_encoders().trouble


def shared_nearness() -> "Nearness | None":
    """None until the encoder has been fetched, which this sets going."""
    encoders = shared_encoders().loaded()
    return _nearness(encoders) if encoders else None


@lru_cache(1)
def _nearness(encoders: "Encoders") -> "Nearness":
    from gm.story.care.nearness import Nearness

    return Nearness(encoders.encode)
