"""Runs templates in Jinja2's sandbox, preferring those in an operator's own folder."""

import logging
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, DictLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.exceptions import SecurityError, UndefinedError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from prompts.limits import FILTERS, LONGEST_OUTPUT, LimitingGenerator, counting_steps, step

BUILT_IN = Path(__file__).parent
_LARGEST_PRODUCT = 10_000

_log = logging.getLogger("tablekeeper")
_of_other_packages: dict[str, BaseLoader] = {}
_USUAL = ChoiceLoader([FileSystemLoader(BUILT_IN), PrefixLoader(_of_other_packages)])


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(
            loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, auto_reload=False
        )
        self.globals.clear()

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)]
        if operator == "**" or sizes[0] * sizes[1] > _LARGEST_PRODUCT:
            raise SecurityError(f"a template cannot use **, or multiply to more than {_LARGEST_PRODUCT:,}")
        return super().call_binop(context, operator, left, right)


class _OwnSandbox(Sandbox):
    code_generator_class = LimitingGenerator

    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(loader)
        self.filters.update(FILTERS)

    def call(self, context: Context, called: Any, /, *arguments: Any, **keywords: Any) -> Any:
        step()
        return super().call(context, called, *arguments, **keywords)

    def join_path(self, template: str, parent: str) -> str:
        step()
        return template


class _Noting(DictLoader):
    def __init__(self, texts: Mapping[str, str], used: set[str]) -> None:
        super().__init__(texts)
        self._used = used

    def get_source(self, environment: Environment, template: str) -> tuple[str, None, Callable[[], bool]]:
        self._used.add(template)
        return super().get_source(environment, template)


class Overrides:
    """`texts` are by the names of the templates that they stand in for. Others add to them."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = texts
        self.warns = True
        self.used: set[str] = set()
        self.environment = _OwnSandbox(ChoiceLoader([_Noting(texts, self.used), _USUAL]))
        # Why each could not be used, the first time.
        self.failures: dict[str, str] = {}

    def rendered(self, name: str, inputs: Mapping[str, object]) -> str | None:
        pieces, length = [], 0
        try:
            with counting_steps():
                for piece in self.environment.get_template(name).generate(inputs):
                    pieces.append(piece)
                    if (length := length + len(piece)) > LONGEST_OUTPUT:
                        raise SecurityError(f"it wrote more than {LONGEST_OUTPUT:,} characters")
        # A template can raise anything, and no game should stop for that.
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            if isinstance(error, UndefinedError):
                cause += f". It is given: {', '.join(sorted(inputs))}."
            if self.warns and name not in self.failures:
                _log.warning("Your template %s failed, so the usual one was used. %s", own_name(name), cause)
            self.failures.setdefault(name, cause)
            return None
        return "".join(pieces)


_overrides = Overrides({})


def override(overrides: Overrides) -> None:
    """For every table in this process."""
    global _overrides
    _overrides = overrides


def add_templates(game: str, folder: Path) -> None:
    _of_other_packages[game] = PrefixLoader({"templates": FileSystemLoader(folder)})


def source_of(name: str) -> str:
    return _USUAL.get_source(environment(), name)[0]


def rendered(name: str, inputs: Mapping[str, object]) -> str:
    own = _overrides.rendered(name, inputs) if _overrides.texts else None
    return environment().get_template(name).render(inputs) if own is None else own


@cache
def environment() -> Sandbox:
    return Sandbox(_USUAL)


def built_in_names() -> dict[str, str]:
    """Each template, by the name that it has in an operator's folder."""
    return {own_name(name): name for name in environment().list_templates(["j2"])}


def own_name(name: str) -> str:
    """`dark_amulet/templates/judge.j2` is `dark-amulet/judge.j2`, and `templates/care.j2` is `shared/care.j2`."""
    game, _templates, rest = name.partition("templates/")
    return game.replace("_", "-") + rest if game or "/" in rest else f"shared/{rest}"
