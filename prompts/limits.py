"""Keeps a template from running, or growing, without end. Steps are counted, so a slow machine changes nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from typing import TypeVar

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError

T = TypeVar("T")

MOST_STEPS = 20_000
LONGEST_OUTPUT = 100_000

_steps: ContextVar[Iterator[int] | None] = ContextVar("steps", default=None)


@contextmanager
def counting_steps() -> Iterator[None]:
    token = _steps.set(count(1))
    try:
        yield
    finally:
        _steps.reset(token)


def step() -> None:
    if (steps := _steps.get()) and next(steps) > MOST_STEPS:
        raise SecurityError(f"it took more than {MOST_STEPS:,} turns of a loop, calls and includes")


def counted(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        step()
        yield item


def bounded(value: T) -> T:
    if isinstance(value, str | list | tuple) and len(value) > LONGEST_OUTPUT:
        raise SecurityError(f"it made a text or a list of more than {LONGEST_OUTPUT:,}")
    return value


FILTERS = {"counted": counted, "bounded": bounded}


class LimitingGenerator(CodeGenerator):
    """Jinja2's sandbox has no hook for loops or assignments, so they are compiled with our checks around them."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for loop in list(node.find_all(nodes.For)):
            loop.iter = self._through(loop.iter, "counted")
        for assignment in list(node.find_all(nodes.Assign)):
            assignment.node = self._through(assignment.node, "bounded")
        super().visit_Template(node, frame)

    def _through(self, value: nodes.Node, name: str) -> nodes.Filter:
        return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno, environment=self.environment)
