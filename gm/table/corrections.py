"""A player sets the ledger right."""

from collections.abc import Sequence

from gm.base.errors import Invalid
from gm.base.language import _, phrases
from gm.base.text import one_line, words
from gm.story.ledger.entries import named_in
from gm.story.ledger.noting import subject_of
from gm.table.asides import LONGEST_CORRECTION, Corrected
from rules.kernel.ledger import Entry


def correction(ledger: Sequence[Entry], seat: str, text: str, name: str = "", gone: bool | None = None) -> Corrected:
    """Whatever is left out is read from the text."""
    text, name = one_line(text), one_line(name)
    if len(text) > LONGEST_CORRECTION:
        raise Invalid("bad_correction", _("A correction may have {n} characters.", n=LONGEST_CORRECTION))
    known = next(iter(named_in(ledger, name or text)), None)
    subject = (name, name[:1].isupper()) if name else subject_of(text)
    about = known or (Entry(subject[0], "person" if subject[1] else "thing", "") if subject else None)
    if about is None:
        raise Invalid("bad_correction", _("Say what it is about, as in: correct: the lantern is not lost."))
    return Corrected(seat, about.name, about.kind, text, _says_gone(text) if gone is None else gone)


def _says_gone(text: str) -> bool:
    """Only in so many words, as in "the lantern is gone". The table is shown how it was taken."""
    said = " ".join(words(text))
    return any(said.endswith(" ".join(words(way))) for way in phrases(_("is gone|are gone|is dead|are dead|is lost")))
