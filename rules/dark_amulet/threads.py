"""A campaign's earlier games come back: a keepsake, then an old ally, then a deed."""

from collections.abc import Sequence

from rules.dark_amulet.context import GAME, Context
from rules.dark_amulet.state import FactKind, Play, State
from rules.kernel.deck import dealable
from rules.kernel.memory import Memory
from rules.kernel.slots import mid_sentence

ENDINGS_KNOWN = 3

# For each Location in turn: what is remembered, the pack's words for it, and the fact that it becomes.
_THREADS: tuple[tuple[str, str, FactKind], ...] = (
    ("thing", "keepsake", "detail"),
    ("person", "ally", "ally"),
    ("deed", "deed", "memory"),
)


def remember(context: Context, state: State, past: Sequence[Memory]) -> None:
    """A Curse that has been undone stays undone, for as long as there are others."""
    state.past = tuple(past)
    undone = {memory.card for memory in past if memory.kind == "ending" and memory.game == GAME}
    living = [curse for curse in dealable(context.pack.curses, context.withheld) if curse.id not in undone]
    if state.curse in undone and living:
        state.curse = state.chance.pick(living, "curse").id


def recall_endings(play: Play) -> None:
    for memory in [memory for memory in play.state.past if memory.kind == "ending"][-ENDINGS_KNOWN:]:
        play.state.establish("memory", memory.text)


def bring_back(play: Play) -> None:
    context, state = play.context, play.state
    places = context.cards.places.keys() - context.withheld
    ours = [memory for memory in state.past if memory.game == GAME and memory.card in places and not memory.gone]
    if host := next((m for m in ours if m.kind == "person" and m.card == state.route[-1]), None):
        _tell(play, "same_place", host)
    kind, words, fact_kind = _THREADS[len(state.route) - 1]
    elsewhere = [memory for memory in ours if memory.kind == kind and memory.card not in (*state.route, state.curse)]
    if elsewhere:
        memory = state.chance.pick(elsewhere, "thread")
        if told := _tell(play, words, memory):
            # An ally or keepsake keeps its own card's words, by which the Keeper knows it.
            state.establish(fact_kind, told if fact_kind == "memory" else memory.text, place=memory.card)


def _tell(play: Play, words: str, memory: Memory) -> str | None:
    lines = getattr(play.context.pack.story.threads, words)
    if not lines:
        return None
    slots = {"name": mid_sentence(memory.name), "tale": memory.text.replace('"', "'")}
    text = play.context.pack.fill(play.state.chance.pick(lines, "thread"), slots)
    play.tell("thread", kind=words, name=memory.name, tale=memory.tale, text=text)
    return text
