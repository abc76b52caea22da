"""Finds the model that the settings ask for, and works out whose it is and how large."""

import re
from dataclasses import dataclass, field, replace
from functools import partial

from gm.base.language import _
from gm.models import own_servers
from gm.models.connection import Connection, saved_connection
from gm.models.interface import Model
from gm.models.litellm_model import LiteLLMModel
from gm.models.ollama_model import OLLAMA, OllamaModel
from gm.models.own_servers import Served, billions, server_url
from gm.models.prices import OWN_SERVERS, known_models, listing, runs_locally
from gm.models.real_model import RealModel
from gm.settings import Settings

HOUSE = "house"
SMALL_BELOW_BILLIONS = 7.0

_SPECIALIST = re.compile(r"code|math|sql|[:-]base\b|[:-]text\b", re.IGNORECASE)
# OpenAI's tuned models and Bedrock's have a colon too.
_OLLAMAS = re.compile(r"ollama(_chat)?/|(?!ft:|.*-v\d+:\d+$)[^/]+:[^/]*$")
# It serves any of litellm's providers under the operator's own names, so it is in no list of models.
_PROXY = "litellm_proxy"


@dataclass(frozen=True)
class Named:
    """A model as someone named it. With no name, it is the best in Ollama."""

    name: str | None
    api_base: str | None = None
    # None leaves it to the provider's usual variable.
    key: str | None = field(default=None, repr=False)
    small: bool | None = None
    price: tuple[float | None, float | None] = (None, None)


def find_model(settings: Settings) -> RealModel | None:
    """None is the house Keeper. A paid provider is used only when it is named, here or on the operator's page."""
    saved = None if settings.names_a_model else saved_connection()
    named = as_named(saved) if saved else Named(settings.model, settings.api_base)
    return main_model(named, settings)


def as_named(connection: Connection) -> Named:
    return Named(connection.model, connection.api_base, connection.key)


def main_model(named: Named, settings: Settings) -> RealModel | None:
    """The size and prices that are set hold for it, wherever it was named."""
    price = settings.prompt_price, settings.answer_price
    return model_for(replace(named, small=settings.small_model, price=price), settings)


def model_for(named: Named, settings: Settings) -> RealModel | None:
    name, base = named.name, server_url(named.api_base) if named.api_base else None
    if name and name.lower() == HOUSE:
        return None
    by_openais_api = name and base and base.endswith("/v1") and not name.startswith(("ollama/", OLLAMA))
    if name and (by_openais_api or not _OLLAMAS.match(name)):
        name, served = _at(base, name, named.key) if base else (_with_its_provider(name), Served())
        about = partial(_about, name, base, served, named.key)
    else:
        base = (base or own_servers.ollama_url()).removesuffix("/v1")
        if not (found := _in_ollama(base, name)):
            return None
        name, served, about = OLLAMA + found.name, found, partial(own_servers.shown_by_ollama, base, found.name)
    size = billions(name) or served.billions
    # One that nothing is known of is taken for the weaker case, until a trial shows otherwise.
    unsized = not size and base is not None and name.partition("/")[0] in OWN_SERVERS
    unsized = unsized and not listing(known_models(), name)
    model = (OllamaModel if name.startswith(OLLAMA) else LiteLLMModel)(
        name,
        base,
        small=(unsized or 0 < size < SMALL_BELOW_BILLIONS) if named.small is None else named.small,
        key=named.key,
        stated_price=named.price,
        most_context=settings.context,
        about=about,
    )
    model.unsized = unsized and named.small is None
    return model


def _at(base: str, name: str, key: str | None) -> tuple[str, Served]:
    """LM Studio's `openai/gpt-oss-20b` is all name, where litellm would take its first part for a provider."""
    prefix, slash, rest = name.partition("/")
    listed = {each.name: each for each in own_servers.listed_at(base, key)} if _may_be_listed(name, base) else {}
    if name in listed or not (slash and _is_a_provider(prefix)):
        return f"openai/{name}", listed.get(name) or _the_only(listed)
    return name, listed.get(rest) or _the_only(listed)


def _may_be_listed(name: str, base: str) -> bool:
    return runs_locally(f"openai/{name}", base) or base.endswith("/v1")


def _the_only(listed: dict[str, Served]) -> Served:
    """llama.cpp serves its one model by any name."""
    return next(iter(listed.values())) if len(listed) == 1 else Served()


def _is_a_provider(prefix: str) -> bool:
    return prefix in (*OWN_SERVERS, _PROXY) or any(
        each.get("litellm_provider") == prefix for each in known_models().values()
    )


def _with_its_provider(name: str) -> str:
    return f"bedrock/{name}" if re.fullmatch(r"[^/]+-v\d+:\d+", name) else name


def _about(name: str, base: str | None, served: Served, key: str | None) -> Served:
    """Its server may have been started since."""
    return _at(base, name, key)[1] if base and not served.name else served


def _in_ollama(base: str, name: str | None) -> Served | None:
    if not name:
        installed = own_servers.in_ollama(base)
        return max(installed, key=lambda each: (not _SPECIALIST.search(each.name), each.billions), default=None)
    tag = re.sub(r"^ollama(_chat)?/", "", name)
    sizes = (each.billions for each in own_servers.in_ollama(base) if each.name in (tag, f"{tag}:latest"))
    return Served(tag, billions(tag) or next(sizes, 0))


def settled_on(model: Model | None, settings: Settings) -> Settings:
    """So that each worker finds that same model, though Ollama's list may have changed."""
    if not settings.names_a_model and saved_connection():
        return settings
    if not model:
        return settings.model_copy(update={"model": HOUSE})
    small = None if model.unsized else model.small
    return settings.model_copy(update={"model": model.name, "api_base": model.api_base, "small_model": small})


def how_to_connect() -> str:
    return _("To connect a model, start Ollama or pass --model NAME.")


def who_keeps(model: Model | None) -> str:
    return (
        _("The Keeper is {model}.", model=model.name) if model else f"{_('The house Keeper plays.')} {how_to_connect()}"
    )
