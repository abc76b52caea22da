"""Spoils real inputs, which reaches far deeper than noise does. Each function takes a `random.Random`."""

import re
import signal
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from hypothesis import Phase, settings
from hypothesis import strategies as st

from rules.kernel.shapes import UNPRINTABLE

CHANCES = st.randoms(use_true_random=True)
# Of CPU, for work that takes thousandths of a second. It tells a hang from an answer, and measures nothing.
HANG_SECONDS = 5

NUMBERS = ["0", "-1", "00", "1.5", "1e999", "99", "1000000000", "9" * 30, "²", "½", "٣", "①", "１", "Ⅷ", "1_0", "+2"]
ODDITIES = [
    *("\0", "\ud800", "\udfff", "\ufeff", "\u200b", "\u202e", "\u2028", "\x85", "\x1b[2J", "\x1b]0;", "\r\n", "\t"),
    *("\u0301", "İ", "ß", "ǅ", "ﬁ", "ﷺ", "ł", "Ż", "ſ", "K", "🙂", "👩‍👩‍👧", "門", "\xa0", "…", "’", "“", "„", "´"),
    *("{", "}", "{0}", "{name}", "{{ 7*7 }}", "%s", "%(x)s", "\\", "\\1", "$", "(", ")", "[", "]", "*", "_", "`"),
    *('"', "'", ":", ";", ",", ".", "?", "!", "/", "//", "-", "=", "+", "&", "#", "@everyone", "<b>", "[red]"),
]
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 99, 2**31, 2**63, 10**30, 1.5, float("inf"), float("nan")),
    *("", " ", "x", "0", "true", "p1", "keeper", "\0", "\ud800", "\x1b[2J", "{0}", "9" * 5000),
    *([], {}, [[]], [None], [1, 1], ["p1", "p1"], {"": None}, {"a": {"b": []}}),
]


def examples(count):
    """That many, and forty times as many with --long."""
    times = settings.default.max_examples // settings.get_profile("seeded").max_examples
    # All that Hypothesis draws is a seed, and a smaller seed is no simpler a case.
    return settings(max_examples=count * times, phases=[Phase.generate])


def spoiled_text(chance, text, vocabulary=("and",), longest=2000):
    pieces = re.findall(r"\w+|\W", text)
    for _edit in range(chance.choice((0, 1, 1, 1, 2, 2, 3, 6))):
        start = chance.randint(0, len(pieces))
        stop = start + chance.choice((0, 0, 1, 1, 2, 4))
        match chance.choices(("word", "number", "oddity", "cut", "end", "case", "flood"), (8, 3, 5, 3, 1, 1, 1))[0]:
            case "word":
                pieces[start:stop] = [" ", chance.choice(vocabulary), " "]
            case "number":
                pieces[start:stop] = [chance.choice([*NUMBERS, *"123456"]), chance.choice(("", " "))]
            case "oddity":
                pieces[start:stop] = [chance.choice(ODDITIES)]
            case "cut":
                del pieces[start : stop + 1]
            case "end":
                del pieces[start:]
            case "case":
                pieces = [piece.upper() for piece in pieces]
            case "flood":
                # One thing over and over, up to the limit, is what makes a regular expression backtrack.
                unit = "".join(pieces[start:stop]) or chance.choice([*NUMBERS, *ODDITIES, " ", "9", "a"])
                pieces[start:stop] = [unit * ((chance.choice((longest // 4, longest)) - len(text)) // len(unit))]
    return "".join(pieces)


def spoil_within(chance, holder):
    """Changes one thing, at any depth of some JSON, and returns its path."""
    path = []
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        path.append(key := chance.choice(keys))
        if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.85):
            break
        holder = holder[key]
    value = holder[key]
    match chance.choice(("odd", "odd", "near", "near", "near", "neighbour", "missing")), value:
        case "missing", _:
            del holder[key]
            return [*path, "is missing"]
        case "neighbour", _:
            holder[key] = holder[chance.choice(keys)]
        case "near", bool():
            holder[key] = not value
        case "near", int():
            holder[key] = chance.choice((value + 1, value - 1, -value, 10**9, 2**63, str(value), float(value)))
        case "near", str():
            holder[key] = spoiled_text(chance, value, longest=5000)
        case "near", list():
            holder[key] = chance.choice((value[::-1], value[:-1], value * 2, value[:1] * 50))
        case _:
            holder[key] = chance.choice([*ODD_VALUES, _nested(chance.choice((30, 150, 400)))])
    return [*path, repr(holder[key])[:200]]


def is_fit_to_show(text):
    """It can be stored and sent, and holds nothing that a terminal would obey."""
    return not UNPRINTABLE.search(text.replace("\n", ""))


@contextmanager
def without_hanging():
    def stop(*_signal):
        raise Hung(f"still going after {HANG_SECONDS} s of CPU")

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


class Hung(AssertionError):
    pass


def _nested(depth):
    value = []
    for _level in range(depth):
        value = [value]
    return value


def spoiled_bytes(chance, raw):
    spoiled = bytearray(raw)
    for _edit in range(chance.choice((1, 1, 2, 8))):
        start = chance.randrange(len(spoiled) + 1)
        stop = start + chance.choice((0, 1, 1, 4, 64, len(raw)))
        spoiled[start:stop] = chance.choice((b"", b"\0", b"\xff\xff\xff\xff", chance.randbytes(stop - start)[:64]))
    return bytes(spoiled)


def spoiled_zip(chance, raw):
    """Mostly the archive is sound and one of its files is not, since a bad checksum stops a reader at the door."""
    if chance.random() < 0.25:
        return spoiled_bytes(chance, raw)
    with ZipFile(BytesIO(raw)) as archive, ZipFile(file := BytesIO(), "w") as other:
        unlucky = chance.choice(archive.namelist())
        for name in archive.namelist():
            content = archive.read(name)
            if name == unlucky:
                content = spoiled_text(chance, content.decode(), longest=20_000).encode(errors="surrogatepass")
            other.writestr(name, content)
    return file.getvalue()
