"""The manners in which a model can be asked to narrate. Each is a template that sets a few names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from jinja2 import Environment
from pydantic import Field, ValidationError

from content.faults import instead
from gm.base.codec import codec
from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.base.text import one_line
from prompts.limits import counting_steps
from prompts.sandbox import own_name

FOLDER = "templates/voices/"
USUAL = "usual"
# It goes into every prompt for prose, and a small model has room for little.
LONGEST_MANNER = 400
_LISTS = ("games", "lines", "veils")


@dataclass(frozen=True)
class Voice:
    name: str
    manner: Annotated[str, Field(min_length=1, max_length=LONGEST_MANNER)]
    title: Annotated[str, Field(max_length=60)]
    about: Annotated[str, Field(max_length=200)] = ""
    # With none, it suits every game.
    games: tuple[str, ...] = ()
    # For the games that have such options, unless the table chooses otherwise.
    options: dict[str, bool | int | str] = field(default_factory=dict)
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()

    def suits(self, game: str) -> bool:
        return not self.games or game in self.games


def voices_in(environment: Environment) -> dict[str, Voice]:
    names = environment.list_templates(filter_func=lambda name: name.startswith(FOLDER))
    return {voice.name: voice for voice in (_voice(environment, name) for name in names)}


def _voice(environment: Environment, template: str) -> Voice:
    name = template.removeprefix(FOLDER).removesuffix(".j2")
    try:
        with counting_steps():
            module = environment.get_template(template).make_module()
        said = {key: value for key, value in vars(module).items() if not key.startswith("_")}
        said |= {key: [said[key]] for key in _LISTS if isinstance(said.get(key), str)}
        named = {"title": name} | said | {"name": name, "manner": one_line(str(module))}
        return codec(Voice).validate_python(named, extra="forbid")
    except ValidationError as error:
        cause = " ".join(dict.fromkeys(map(_explained, error.errors())))
    # A template can raise anything.
    except Exception as error:
        cause = f"{error}."
    raise TablekeeperError(_("The voice {name} cannot be used: {cause}", name=own_name(template), cause=cause))


def _explained(fault: Mapping[str, Any]) -> str:
    name = str(fault["loc"][0])
    known = [each.name for each in fields(Voice) if each.name not in ("name", "manner")]
    if fault["type"] == "string_too_long":
        what, length, limit = "text" if name == "manner" else name, len(fault["input"]), fault["ctx"]["max_length"]
        return f"its {what} has {length} characters, and the limit is {limit}."
    if name == "manner":
        return "it does not say how to narrate."
    if name not in known:
        return f"'{name}' is nothing that a voice can set. {instead(name, known)}"
    example = '["one", "another"]' if name in _LISTS else '{"violence": "low"}' if name == "options" else '"Some words"'
    return f"write its {name} as {{% set {name} = {example} %}}."
