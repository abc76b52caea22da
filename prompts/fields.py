"""Fields of typed answers. They forgive spelling, never meaning."""

import re
from typing import Annotated

from pydantic import BeforeValidator


def _lowered(value: object) -> object:
    return value.strip(" .").lower() if isinstance(value, str) else value


def _number(value: object) -> object:
    """Reads '2', 'card 2' and 'F2' alike, and nothing or 'none' as 0."""
    if value is None or value is False or _lowered(value) in ("", "none"):
        return 0
    found = re.fullmatch(r"\D*(\d{1,4})\D*", value) if isinstance(value, str) else None
    return int(found[1]) if found else value


ANY_CASE = BeforeValidator(_lowered)
Keyword = Annotated[str, ANY_CASE]
Number = Annotated[int, BeforeValidator(_number)]
Words = Annotated[str, BeforeValidator(lambda value: value or "")]
