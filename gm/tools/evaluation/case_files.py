"""Labelled cases, as JSON Lines."""

from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from gm.base.errors import TablekeeperError
from gm.base.files import read_text
from gm.base.language import _
from gm.base.text import one_line
from prompts.fields import ANY_CASE

BUILT_IN = Path(__file__).parent / "cases"
LARGEST_FILE = 20_000_000

Line = Annotated[str, Field(max_length=2000), AfterValidator(one_line)]
Words = Annotated[Line, Field(min_length=1)]


class Case(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: Annotated[str, BeforeValidator(str)] = ""


class SolutionCase(Case):
    problem: Words
    facts: Annotated[tuple[Line, ...], Field(max_length=100)] = ()
    solution: Line
    verdict: Annotated[Literal["sound", "vague", "unrelated", "contradicts"], ANY_CASE]
    kind: Annotated[str, ANY_CASE] = ""
    language: Annotated[str, ANY_CASE] = "en"
    character: Line = ""
    own_character: bool | None = None
    uses_fact: bool | None = None


class MemoryCase(Case):
    plant: Annotated[Words, Field(max_length=600)]
    question: Words
    expect: tuple[Words, ...]
    gone: bool = False
    reuse: Annotated[Line, Field(max_length=600)] = ""


class NarrationCase(Case):
    problem: Words
    deed: Annotated[Words, Field(max_length=600)]
    outcome: Literal["success", "failure"]
    gone: tuple[Words, ...] = ()
    earlier: tuple[Line, ...] = ()
    passage: Words
    fault: Literal[
        "none", "reverses", "acts_for_player", "speaks_for_player", "leaves_fiction", "shows_working", "invents_roll",
        "repeats", "revives",
    ]  # fmt: skip


class LedgerCase(Case):
    deed: Annotated[Words, Field(max_length=600)]
    # What it is the end of, as it names them.
    gone: tuple[Words, ...] = ()


class RightMove(BaseModel):
    kind: str
    args: dict[str, str] = {}


class LineCase(Case):
    # The name of one of the tables in `tables.jsonl`, and how many of its moves have been made.
    table: str
    step: Annotated[int, Field(ge=0)]
    seat: str
    line: Words
    kind: Literal["move", "speech", "question", "talk", "wish", "command"]
    moves: tuple[RightMove, ...] = ()


C = TypeVar("C", bound=Case)


def read_cases(path: Path, kind: type[C]) -> list[C]:
    cases = []
    for number, line in enumerate(read_text(path, LARGEST_FILE).split("\n"), 1):
        try:
            cases += [kind.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
            cause = f"{where}: {fault['msg']}" if where else fault["msg"]
            raise TablekeeperError(
                _("{path}, line {number}: {cause}.", path=path, number=number, cause=cause)
            ) from None
    if not cases:
        raise TablekeeperError(_("{path} holds no cases.", path=path))
    return cases
