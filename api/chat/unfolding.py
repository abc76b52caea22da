"""Undoes two ways in which SillyTavern can be set to reshape a history."""

import re
from collections.abc import Sequence

from api.chat.bodies import ChatMessage
from gm.channels.chat import all_in

_NAME = r"[^\s:][^:\n]{0,60}: "
# Our replies indent any line that looks like this, so it is always the frontend's doing.
_SPEAKER = re.compile(rf"\n\n(?={_NAME})")
_A_REPLY = re.compile(rf"{_NAME}`tk-[\w-]+`")


def unfolded(messages: Sequence[ChatMessage]) -> Sequence[ChatMessage]:
    return _without_names(_taken_apart(messages[0].text) or messages if len(messages) == 1 else messages)


def _taken_apart(whole: str) -> list[ChatMessage]:
    """A history that was sent as one message, in which each part begins with its speaker's name."""
    parts = _SPEAKER.split(whole)
    replies = [at for at, part in enumerate(parts) if _A_REPLY.match(part) and all_in(part)]
    if not replies:
        return []
    player = next((found[0] for at in replies if at and (found := re.match(_NAME, parts[at - 1]))), None)
    turns = [at for at, part in enumerate(parts) if at in replies or (player and part.startswith(player))]
    messages = [ChatMessage(role="system", content="\n\n".join(parts[: turns[0]]))]
    for at, end in zip(turns, [*turns[1:], None], strict=True):
        messages.append(ChatMessage(role="assistant" if at in replies else "user", content="\n\n".join(parts[at:end])))
    if turns[-1] in replies:
        # The player has said nothing since, so any last paragraph is the frontend's request.
        messages.append(ChatMessage(role="system", content=whole.rpartition("\n\n")[2]))
    return messages


def _without_names(messages: Sequence[ChatMessage]) -> Sequence[ChatMessage]:
    """If our last reply has been given a name, then so, perhaps, has each of the player's lines."""
    ours = [at for at, each in enumerate(messages) if each.role == "assistant" and all_in(each.text)]
    if not (ours and _A_REPLY.search(messages[ours[-1]].text)):
        return messages
    before, after = (
        {name for each in some if each.role == "user" for name in re.findall(rf"(?:^|\n\n)({_NAME})", each.text)}
        for some in (messages[: ours[-1]][-1:], messages[ours[-1] :])
    )
    if not (name := min(before & after, default=None)):
        return messages
    named = re.compile(rf"(^|\n\n){re.escape(name)}")
    return [ChatMessage(role="user", content=named.sub(r"\1", m.text)) if m.role == "user" else m for m in messages]
