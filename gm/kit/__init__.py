"""What a game is given, and what it must supply."""

from content.loader import PackFormat
from gm.base.background import on_a_thread
from gm.base.language import ENGLISH, _, about, listed, ngettext, pgettext, phrases, quoted
from gm.base.stems import Stemmer, shared_stemmer
from gm.base.text import (
    closest_sentence,
    folded,
    looks_english,
    one_line,
    sentences,
    shortened,
    unaccented,
    word_starts,
    words,
)
from gm.kit.arguments import after_phrase
from gm.kit.asking import Asker, Unusable, by_keyword, by_number
from gm.kit.books import Books, Person, Told, Topic, asks_for, people_in, person, stock, thing
from gm.kit.commands import bare_wish, command_in
from gm.kit.common_words import (
    ayes,
    cardinal,
    choosing,
    compass,
    hedges,
    in_turn,
    is_just,
    numbers,
    ordinal,
    small_words,
    spelt,
)
from gm.kit.data_types import By, DataTypes, Dice, Fields
from gm.kit.drafting import NewWorld, Reskin
from gm.kit.forecasts import Forecast, Gloss, Glossary, Prospect
from gm.kit.house import fresh, quoted_in, welcome
from gm.kit.menus import MenuItem, as_cards, by_key
from gm.kit.outline import LeverWords, Outline, after_each
from gm.kit.parts import (
    GameKeeper,
    Generated,
    Grammar,
    Guide,
    HelpRow,
    Kit,
    Known,
    Lesson,
    Read,
    Retelling,
    Trait,
    Wording,
)
from gm.kit.phrasing import WordsByEvent, capital, seat_name, spoken_by, with_the_rule
from gm.kit.picks import by_part_of_title, keys_in, no_such_number, telling_words, which_one
from gm.kit.readings import Illegal, Unclear
from gm.kit.vocabulary import Term, Vocabulary
from gm.models.interface import ModelCaller, ModelError
from gm.story.care import Boundaries
from gm.story.display import Board, Card, Chart, Ink, Meter, Passage, Sheet, Stroke, Track
from gm.story.events import ToldEvent
from gm.story.ledger.entries import gone_in, key, named_in, proper_part
from gm.story.ledger.noting import noted
from gm.story.passages import whole_sentences
from gm.story.prose_checks import (
    Check,
    never_concedes,
    no_dice,
    no_treasure,
    nobody_dies,
    not_won_yet,
    stays_down,
    you_live,
)
from prompts.question import ProseQuestion, TypedQuestion
from prompts.shared.questions import Deed, Part

__all__ = [
    "ENGLISH",
    "Asker",
    "Board",
    "Books",
    "Boundaries",
    "By",
    "Card",
    "Chart",
    "Check",
    "DataTypes",
    "Deed",
    "Dice",
    "Fields",
    "Forecast",
    "GameKeeper",
    "Generated",
    "Gloss",
    "Glossary",
    "Grammar",
    "Guide",
    "HelpRow",
    "Illegal",
    "Ink",
    "Kit",
    "Known",
    "Lesson",
    "LeverWords",
    "MenuItem",
    "Meter",
    "ModelCaller",
    "ModelError",
    "NewWorld",
    "Outline",
    "PackFormat",
    "Part",
    "Passage",
    "Person",
    "ProseQuestion",
    "Prospect",
    "Read",
    "Reskin",
    "Retelling",
    "Sheet",
    "Stemmer",
    "Stroke",
    "Term",
    "Told",
    "ToldEvent",
    "Topic",
    "Track",
    "Trait",
    "TypedQuestion",
    "Unclear",
    "Unusable",
    "Vocabulary",
    "Wording",
    "WordsByEvent",
    "_",
    "about",
    "after_each",
    "after_phrase",
    "as_cards",
    "asks_for",
    "ayes",
    "bare_wish",
    "by_key",
    "by_keyword",
    "by_number",
    "by_part_of_title",
    "capital",
    "cardinal",
    "choosing",
    "closest_sentence",
    "command_in",
    "compass",
    "folded",
    "fresh",
    "gone_in",
    "hedges",
    "in_turn",
    "is_just",
    "key",
    "keys_in",
    "listed",
    "looks_english",
    "named_in",
    "never_concedes",
    "ngettext",
    "no_dice",
    "no_such_number",
    "no_treasure",
    "nobody_dies",
    "not_won_yet",
    "noted",
    "numbers",
    "on_a_thread",
    "one_line",
    "ordinal",
    "people_in",
    "person",
    "pgettext",
    "phrases",
    "proper_part",
    "quoted",
    "quoted_in",
    "seat_name",
    "sentences",
    "shared_stemmer",
    "shortened",
    "small_words",
    "spelt",
    "spoken_by",
    "stays_down",
    "stock",
    "telling_words",
    "thing",
    "unaccented",
    "welcome",
    "which_one",
    "whole_sentences",
    "with_the_rule",
    "word_starts",
    "words",
    "you_live",
]
