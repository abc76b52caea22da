"""What all real models share: a name, a window and a price."""

import asyncio
import os
from collections.abc import Callable

from gm.models.calls import MOST_TOKENS
from gm.models.interface import CONTEXT_TOKENS, Model, Usage
from gm.models.own_servers import Served
from gm.models.prices import CAUTIOUS, FREE, Price, known_models, listed_price, listing, runs_locally

BLOCK_SWITCH = "TABLEKEEPER_BLOCK_MODEL_CALLS"


class RealCallBlocked(RuntimeError):
    pass


class RealModel(Model):
    def __init__(
        self,
        name: str,
        api_base: str | None = None,
        *,
        small: bool = False,
        key: str | None = None,
        stated_price: tuple[float | None, float | None] = (None, None),
        most_context: int = CONTEXT_TOKENS,
        about: Callable[[], Served] = Served,
    ) -> None:
        """`about` asks its server. An empty `key` sends none, whatever is in the environment."""
        self.name = name
        self.api_base = api_base
        self.small = small
        self.local = runs_locally(name, api_base) and not listed_price(known_models(), name, 0)
        self._key = key
        self._stated_price = stated_price
        self._most_context = most_context
        self._about = about
        self._served: Served | None = None

    async def ready(self) -> None:
        if not self._served:
            self._served = await asyncio.to_thread(self._about)
            self.thinks = self._served.thinks

    def context(self) -> int:
        listed = listing(known_models(), self.name).get("max_input_tokens")
        return min(self._most_context, (self._served and self._served.window) or listed or self._most_context)

    def price(self, usage: Usage) -> float:
        return self.rates(usage.prompt_tokens).of(usage)

    def rates(self, prompt_tokens: int = 0) -> Price:
        """A listed model is paid for even at a local address, which may be a proxy's."""
        listed = listed_price(known_models(), self.name, prompt_tokens)
        usual = listed or (FREE if self.local else CAUTIOUS)
        prompt, answer = self._stated_price
        answer = usual.answer if answer is None else answer
        return usual._replace(answer=answer) if prompt is None else Price(prompt, answer)

    async def _before_a_call(self) -> None:
        if os.environ.get(BLOCK_SWITCH):
            raise RealCallBlocked(f"{BLOCK_SWITCH} is set, and something called {self.name}")
        await self.ready()


def are_believable(prompt: int, *others: int) -> bool:
    """Of the counts of tokens that a server reports."""
    return prompt > 0 and all(0 <= count <= MOST_TOKENS for count in (prompt, *others))
