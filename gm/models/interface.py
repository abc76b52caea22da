"""The small interface that real models and fakes share."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal, NamedTuple, Protocol

Format = Literal["schema", "json", "text"]

EMBEDDED = "embedded"
# The question that reads a typed line.
READING = "shared/read"
# The start of the next prompt, which a slow model is sent while a player types. It decides nothing.
READING_AHEAD = "shared/read_ahead"
# What the encoder found wrong with a sentence of prose.
INSPECTION = "embedded/inspection"
NO_ENCODER = "no_encoder"
OVER_BUDGET = "over_budget"
NO_CREDIT = "no_credit"
# They last until someone pays, so a table is told of them once.
OUT_OF_MONEY = (OVER_BUDGET, NO_CREDIT)
# The answer ran into its cap on tokens.
CUT_OFF = "cut_off"

SMALL_PROMPT_TOKENS = 900
# The most of a model's context window that is used by default, and the least that a capable one is taken to have.
CONTEXT_TOKENS, LEAST_CONTEXT = 32_000, 6000

# Takes each piece of an answer, and says whether it wants more.
Listener = Callable[[str], Awaitable[bool]]


@dataclass(frozen=True)
class Request:
    question: str
    system: str
    user: str
    max_tokens: int
    temperature: float | None
    # None asks for prose.
    schema: dict[str, Any] | None = None
    format: Format = "text"
    stop: tuple[str, ...] = ()
    # The start of `user`, in the blocks that a cache can keep.
    story: tuple[str, ...] = ()
    # Whether the start of a typed answer is all that is needed of it. A slow model is stopped there.
    enough: Callable[[str], bool] | None = field(default=None, compare=False, repr=False)
    # The rest are what a provider has been found to take.
    may_stream: bool = True
    asks_for_low_effort: bool = True
    cap_is_called: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"

    @property
    def streamed(self) -> bool:
        return self.may_stream and self.schema is None

    @property
    def after_the_story(self) -> str:
        return self.user[sum(map(len, self.story)) :]

    @property
    def recorded(self) -> str:
        """The story follows from a record's events. In every call, it would grow the record by the square."""
        if not self.story:
            return self.user
        digest = sha256("".join(self.story).encode()).hexdigest()[:16]
        return f"[The story so far: {len(self.story)} blocks, SHA-256 {digest}]\n{self.after_the_story}"


def prompt_budget(context: int, *, small: bool) -> int:
    """The rest of the window is for the answer."""
    return SMALL_PROMPT_TOKENS if small else context - min(context // 4, 4000)


class Usage(NamedTuple):
    prompt_tokens: int
    answer_tokens: int
    # In US dollars, if the provider said.
    cost: float | None = None
    # Of the prompt's tokens, those that were read from the provider's cache, and those that were written to it.
    cached: int = 0
    stored: int = 0


class ModelError(Exception):
    """`reason` is a key, safe to record. `detail` is the server's own text, and is never stored."""

    def __init__(self, reason: str, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.detail = detail
        self.retry_after = retry_after


class Model:
    name = "model"
    # A small model gets shorter prompts, and its rulings are checked against the text.
    small = False
    # Nothing says how large it is, so it counts as small until it passes a trial.
    unsized = False
    # Its server says that it reasons before it answers.
    thinks = False
    api_base: str | None = None
    # It runs on a machine of the operator's own, and not at a provider.
    local = True
    # Its server has taken so long over a prompt that it is worth sending the start of the next one early.
    reads_slowly = False

    def answer(self, request: Request) -> AsyncGenerator[str | Usage, None]:
        """Yields the answer in pieces, and its usage if that is known. Raises only ModelError."""
        raise NotImplementedError

    def context(self) -> int:
        """How many tokens of its window to use. It is asked once it is ready."""
        return CONTEXT_TOKENS

    def price(self, usage: Usage) -> float:
        """In US dollars, for a call whose provider does not say."""
        return 0.0

    def warm_up(self) -> None:
        """Starts any slow loading in the background."""

    async def ready(self) -> None:
        """Returns once loading is done, which does not count towards a call's timeout."""

    async def close(self) -> None:
        """Closes connections."""


class ModelCaller(Protocol):
    """What the Keeper needs for one decision, whether it is live or replayed."""

    @property
    def small(self) -> bool: ...

    @property
    def has_model(self) -> bool:
        """Without one, only the embedded judge can be asked."""

    async def prompt_budget(self) -> int: ...

    async def call(self, request: Request, listener: Listener | None = None) -> str: ...

    async def model_judges(self) -> bool:
        """Whether the model is up to ruling, or should leave it to the embedded judge."""

    async def model_reads(self) -> bool:
        """Whether the model is up to reading typed lines, or should leave it to the encoders."""

    async def embedded(self, case: dict[str, Any]) -> dict[str, Any] | None:
        """None if it is switched off. Raises ModelError if it is wanted, and not to be had."""

    async def inspect(self, case: dict[str, Any]) -> str | None:
        """What the encoder finds wrong with a sentence of prose. None if nothing, or if there is no encoder."""
