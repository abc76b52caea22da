"""A folder of templates and voices that stand in for ours."""

from collections.abc import Collection
from pathlib import Path

from jinja2 import TemplateSyntaxError

from content.faults import instead
from gm.base.errors import TablekeeperError
from gm.base.files import read_text, write_new_folder
from gm.base.language import _
from gm.catalog.games import game_ids, kit_for
from gm.catalog.voices import FOLDER
from prompts.sandbox import Overrides, built_in_names, environment, source_of

LARGEST_TEMPLATE = 20_000


def read_overrides(folder: Path) -> Overrides:
    """Raises an error that lists every file that is misnamed, unreadable or not a template."""
    # A game in another package brings its templates when it is loaded.
    for game in set(game_ids()) & {path.name.lower() for path in folder.iterdir()}:
        kit_for(game)
    known, texts, problems = built_in_names(), {}, []
    for path in _meant_as_templates(folder):
        own = path.relative_to(folder).as_posix().lower()
        name = FOLDER + path.name.lower() if own.startswith("voices/") and own.endswith(".j2") else known.get(own)
        try:
            if not name:
                raise TablekeeperError(_("{path} stands in for no template. {fix}", path=path, fix=_moved(own, known)))
            texts[name] = read_text(path, LARGEST_TEMPLATE)
            environment().compile(texts[name])
        except TemplateSyntaxError as error:
            cause = error.message or ""
            cause += _(". Use straight quotation marks.") if set(cause) & set("“”„‘’") else ""
            problems.append(_("{path}, line {n}: {cause}", path=path, n=error.lineno, cause=cause))
        except (TablekeeperError, RecursionError) as error:
            problems.append(str(error) if isinstance(error, TablekeeperError) else f"{path}: {error}")
    if problems:
        raise TablekeeperError("\n".join(problems))
    return Overrides(texts)


def _meant_as_templates(folder: Path) -> list[Path]:
    """Some editors add .txt to a name unseen. Others, and macOS, leave hidden files beside it."""
    found = {path for shape in ("*.j2", "*/*.j2", "*/*.j2.txt", "voices/*.txt") for path in folder.glob(shape)}
    return sorted(path for path in found if not path.name.startswith("."))


def _moved(own: str, known: Collection[str]) -> str:
    folder, _slash, file = own.rpartition("/")
    file = file.partition(".")[0] + ".j2"
    namesakes = [name for name in known if name.endswith(f"/{file}")]
    if folder == "voices" or not (folder or namesakes):
        return _("A voice is named like voices/{file}.", file=file)
    beside = [name for name in known if name.startswith(f"{folder}/")]
    return instead(own, beside or namesakes or known)


def copy_templates(game: str, folder: Path) -> list[str]:
    """Those of one game, those that all games share, and the voices."""
    wanted = {own: name for own, name in built_in_names().items() if own.split("/")[0] in (game, "shared", "voices")}
    write_new_folder(folder, {own: source_of(name) for own, name in wanted.items()})
    return list(wanted)
