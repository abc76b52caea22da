"""A folder of templates and voices that stand in for ours."""

from pathlib import Path

from jinja2 import TemplateSyntaxError

from content.faults import instead
from gm.errors import TablekeeperError
from gm.files import read_text, write_new_folder
from gm.language import _
from gm.voices import FOLDER
from prompts.sandbox import BUILT_IN, Overrides, built_in_names, environment

LARGEST_TEMPLATE = 20_000


def read_overrides(folder: Path) -> Overrides:
    """Raises an error that lists every file that is misnamed, unreadable or not a template."""
    known, texts, problems = built_in_names(), {}, []
    for path in sorted([*folder.glob("*.j2"), *folder.glob("*/*.j2")]):
        own = path.relative_to(folder).as_posix().lower()
        name = FOLDER + path.name.lower() if own.startswith("voices/") else known.get(own)
        try:
            if not name:
                raise TablekeeperError(_("{path} stands in for no template. {fix}", path=path, fix=instead(own, known)))
            texts[name] = read_text(path, LARGEST_TEMPLATE)
            environment().compile(texts[name])
        except TemplateSyntaxError as error:
            problems.append(_("{path}, line {n}: {cause}", path=path, n=error.lineno, cause=error.message))
        except (TablekeeperError, RecursionError) as error:
            problems.append(str(error) if isinstance(error, TablekeeperError) else f"{path}: {error}")
    if problems:
        raise TablekeeperError("\n".join(problems))
    return Overrides(texts)


def copy_templates(game: str, folder: Path) -> list[str]:
    """Those of one game, those that all games share, and the voices."""
    wanted = {own: name for own, name in built_in_names().items() if own.split("/")[0] in (game, "shared", "voices")}
    write_new_folder(folder, {own: (BUILT_IN / name).read_text(encoding="utf-8") for own, name in wanted.items()})
    return list(wanted)
