"""What is kept of each call to a model."""

from dataclasses import dataclass

# For one call. Far past any real count, and low enough that a table's sum fits its column.
MOST_TOKENS = 10**9


@dataclass(frozen=True)
class Call:
    """One request to a model, whatever came of it. It holds no key, address or server's own error text."""

    number: int
    question: str
    model: str
    small: bool
    # Above 1, this repeats the call before it.
    attempt: int
    system: str
    user: str
    format: str
    answer: str
    error: str | None
    prompt_tokens: int
    answer_tokens: int
    tokens_estimated: bool
    cost: float
    seconds: float
