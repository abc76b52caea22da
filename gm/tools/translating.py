"""Collects the English that there is to translate, and brings a language's .po files up to date with it."""

import ast
import contextlib
import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from babel import UnknownLocaleError
from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from gm.base.catalogues import MESSAGES, fault_in, is_translated, read_po
from gm.base.errors import TablekeeperError
from gm.base.language import TO_YOU, _

ROOT = Path(__file__).parents[2]

_KEYWORDS: dict[str, Any] = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2), "about": (2,)}
_EXTRACTORS = {".js": "javascript", ".html": "jinja2"}
_NOTE = "Translators:"


@dataclass(frozen=True)
class Domain:
    """One .po file. Its sources are globs, and what is `optional` may stay in English."""

    sources: tuple[str, ...]
    optional: tuple[str, ...] = ()
    # For Babel's extractors.
    options: dict[str, Any] = field(default_factory=dict)


_NOT_AT_A_TABLE = (
    "api/cli/",
    "api/discord/commands",
    "gm/base/files",
    "gm/base/settings_files",
    "gm/catalog/own_prompts",
    "gm/catalog/pack",
    "gm/catalog/voices",
    "gm/records/",
    "gm/settings",
    "gm/store/database",
    "gm/tools/",
)

DOMAINS = {
    MESSAGES: Domain(("api/**/*.py", "gm/**/*.py"), _NOT_AT_A_TABLE),
    "pages": Domain(
        ("api/web/templates/*.html", "api/web/static/**/*.js"),
        options={"jsx": False, "parse_template_string": True, "silent": "false"},
    ),
}


def template(name: str, *, everything: bool) -> Catalog:
    domain, catalog = DOMAINS[name], Catalog(project="Tablekeeper")
    for path in sorted(path for source in domain.sources for path in ROOT.glob(source)):
        place = path.relative_to(ROOT).as_posix()
        if everything or not place.startswith(domain.optional):
            for message, notes, context in _messages_in(path, domain):
                catalog.add(message, locations=[(place, 0)], auto_comments=notes, context=context)
    return catalog


def update(language: str, folder: Path, *, everything: bool) -> Iterator[str]:
    """Yields a report. No translation is lost: one whose English has gone is kept at the end, as a comment."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in DOMAINS:
        path = folder / f"{name}.po"
        catalog = _opened(path, language)
        wanted, translated = template(name, everything=True), {(m.id, m.context) for m in catalog if is_translated(m)}
        required = wanted if everything else template(name, everything=False)
        for message in [message for message in wanted if message.id]:
            if not (required.get(message.id, message.context) or (message.id, message.context) in translated):
                wanted.delete(message.id, message.context)
        catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        catalog.obsolete = {key: message for key, message in catalog.obsolete.items() if is_translated(message)}
        for message in catalog:
            # An editor would then insist on every placeholder, and `{name}` is left out of what is said to "You".
            message.flags -= {"python-format", "python-brace-format"}
        written = io.BytesIO()
        pofile.write_po(written, catalog, width=120, include_lineno=False)
        path.write_bytes(written.getvalue().rstrip() + b"\n")
        yield from _report(path)


def _opened(path: Path, language: str) -> Catalog:
    try:
        if path.exists():
            return read_po(path)
        with contextlib.suppress(UnknownLocaleError):
            return Catalog(language, project="Tablekeeper", header_comment="", fuzzy=False, last_translator="-")
        return Catalog(project="Tablekeeper", header_comment="", fuzzy=False)
    except (pofile.PoFileError, ValueError) as error:
        raise TablekeeperError(_("{file} cannot be read: {error}", file=path, error=error)) from None


def _report(path: Path) -> Iterator[str]:
    messages = [message for message in read_po(path) if message.id]
    done = sum(is_translated(message) and not message.fuzzy for message in messages)
    yield _("{file}: {done} of {n} translated.", file=path, done=done, n=len(messages))
    yield from (f"{path}:{message.lineno}: {fault}" for message in messages if (fault := fault_in(message)))


def _messages_in(path: Path, domain: Domain) -> Iterator[tuple[Any, list[str], str | None]]:
    method: Any = _in_python if path.suffix == ".py" else _EXTRACTORS[path.suffix]
    for _line, message, notes, context in extract_from_file(method, path, _KEYWORDS, [_NOTE], domain.options, True):
        yield message, notes, context


def _in_python(file: Any, keywords: Any, *_tags: Any, **_options: Any) -> Iterator[tuple[int, str, Any, list[str]]]:
    """Babel's own extractor misses a message that is inside an f-string, or among another's arguments."""
    source = file.read().decode()
    lines = ["", *source.split("\n")]
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in keywords:
            texts = [arg.value if isinstance(arg, ast.Constant) else None for arg in call.args]
            notes = [note for note in [lines[call.lineno - 1].strip("# ")] if note.startswith(_NOTE)]
            yield call.lineno, call.func.id, tuple(texts), notes
            if call.func.id == "about":
                yield call.lineno, "pgettext", (TO_YOU, texts[1]), notes
