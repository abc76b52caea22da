"""`translate`."""

from pathlib import Path
from typing import Annotated

import typer


def translate(
    language: Annotated[str, typer.Argument(help="A code, such as de or pt_BR.")],
    into: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: your own languages folder.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Add the messages for operators and authors.")] = False,
) -> None:
    """Start a language's .po files, or bring them up to date and check them."""
    from gm.base.catalogues import own_folder
    from gm.base.language import language_code
    from gm.base.text import printable
    from gm.tools.translating import update

    code = language_code(language)
    for line in update(code, (into or own_folder()) / code, everything=everything):
        print(printable(line))
