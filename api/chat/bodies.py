"""What a chat client sends. Whatever else it sends is ignored: sampling is the Keeper's own business."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Lenient(BaseModel):
    model_config = ConfigDict(extra="ignore", strict=True, use_attribute_docstrings=True)


class Part(Lenient):
    type: str = "text"
    text: str | None = None


class ChatMessage(Lenient):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.text)
        return self.content or ""

    @property
    def instructs(self) -> bool:
        return self.role in ("system", "developer")


class StreamOptions(Lenient):
    include_usage: bool | None = False


class Completion(Lenient):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"model": "dark-amulet", "messages": [{"role": "user", "content": "Hello"}]}]}
    )

    model: str
    """A game's id."""
    messages: list[ChatMessage] = Field(min_length=1)
    stream: bool | None = False
    stream_options: StreamOptions | None = None
    n: int | None = Field(default=1, ge=1, le=1)
    """There is one outcome."""
    max_tokens: int | None = None
    """Never cuts a turn short. If it is set, `story` gives only the latest part, and a link to the rest."""
    max_completion_tokens: int | None = None
    response_format: dict[str, Any] | None = None
