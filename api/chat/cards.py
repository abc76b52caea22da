"""Sorts a frontend's system messages, which come with no labels, into its card, its persona and its world."""

import re
from collections.abc import Sequence

from gm.base.text import one_line
from gm.channels.chat import Sent

# How SillyTavern's main prompt, and most that are made from it, name the card and the player.
_NAMES = re.compile(r"\bchat between (?P<card>[^\n.]{1,40}?) and (?P<player>[^\n.]{1,40})\.")
_MOST_READ = 20_000


def sorted_out(messages: Sequence[str]) -> Sent:
    """They come in this order: main prompt, world info, persona, description, personality, scenario, world info."""
    main, *others = [one_line(text[:_MOST_READ]) for text in messages if text.strip()] or [""]
    if not (names := _NAMES.search(main)):
        return Sent(world=" ".join(others))
    card, player = names["card"], names["player"]
    of_the_card = [at for at, text in enumerate(others) if card in text]
    description = max(
        of_the_card, key=lambda at: (others[at].lstrip("[").startswith(card), len(others[at])), default=len(others)
    )
    persona = [at for at in range(description)[-1:] if at not in of_the_card and (of_the_card or player in others[at])]
    personality = [at for at in of_the_card if at == description + 1 and player not in others[at]]
    own = [at for at in (description, *personality) if at < len(others)]

    def joined(places: Sequence[int]) -> str:
        return " ".join(others[at] for at in places)

    world = [at for at in range(len(others)) if at not in (*persona, *own)]
    return Sent(card, joined(own), player, joined(persona), joined(world))
