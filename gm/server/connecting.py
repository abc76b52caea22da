"""Connects a model while the server runs. Each worker follows the one file that holds the connection."""

import asyncio
import logging
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from gm.base.errors import Invalid, TablekeeperError
from gm.base.language import _
from gm.models import own_servers
from gm.models.available import AvailableModels
from gm.models.budget import limits_in
from gm.models.connection import Connection, connection_file, save_connection, saved_connection
from gm.models.discovery import HOUSE, as_named, main_model
from gm.models.gateway import Gateway
from gm.models.ollama_model import OLLAMA
from gm.play.appraisal import appraised, trusted_with
from gm.play.rehearsal import rehearse
from gm.server import schemas
from gm.settings import Settings
from gm.store import usage
from gm.store.store import Store

POLL_SECONDS = 1.0

log = logging.getLogger("tablekeeper")


class _Provider(NamedTuple):
    title: str
    prefix: str
    example: str
    address: str | None = None
    takes_a_key: bool = True


_PROVIDERS = {
    "openai": _Provider("OpenAI", "openai/", "gpt-5-mini"),
    "anthropic": _Provider("Anthropic", "anthropic/", "claude-sonnet-4-5"),
    "gemini": _Provider("Google Gemini", "gemini/", "gemini-2.5-flash"),
    "openrouter": _Provider("OpenRouter", "openrouter/", "anthropic/claude-sonnet-4.5"),
    "deepseek": _Provider("DeepSeek", "deepseek/", "deepseek-chat"),
    "azure": _Provider("Azure OpenAI", "azure/", "my-deployment", "https://NAME.openai.azure.com"),
    "ollama": _Provider("Ollama", OLLAMA, "qwen3:14b", "http://127.0.0.1:11434", takes_a_key=False),
    "lm-studio": _Provider("LM Studio", "openai/", "google/gemma-3-12b", "http://127.0.0.1:1234/v1"),
    "llama.cpp": _Provider("llama.cpp", "openai/", "local", "http://127.0.0.1:8080/v1"),
    "other": _Provider("vLLM, or any server that speaks as OpenAI does", "openai/", "Qwen/Qwen3-32B", "http://HOST/v1"),
}


@dataclass(frozen=True)
class Wanted:
    provider: str
    model: str = ""
    address: str | None = None
    # None keeps the stored one, if that was given for this very address.
    key: str | None = field(default=None, repr=False)


class Start(NamedTuple):
    """One start of a server, which all its workers share."""

    id: str = ""
    # Its settings name a model, so it heeds only what is saved through it.
    names_a_model: bool = True


class Connector:
    def __init__(self, store: Store, models: AvailableModels, settings: Settings, start: Start) -> None:
        self._store, self._models, self._settings, self._start = store, models, settings, start
        self._followed: tuple[int, int] | None = None
        self._one_change = asyncio.Lock()

    @property
    def has_a_model(self) -> bool:
        return self._models.gateway is not None

    async def run(self) -> None:
        while True:
            try:
                await self._follow()
            except (TablekeeperError, OSError) as error:
                log.warning("the saved model was not connected: %s", error)
            await asyncio.sleep(POLL_SECONDS)

    async def keeper(self) -> schemas.Keeper:
        await self._follow()
        saved, models = saved_connection(), self._models
        main, ruling, fallback = (
            each.model if each else None for each in (models.gateway, models.ruling, models.fallback)
        )
        return schemas.Keeper(
            model=main.name if main else None,
            about=trusted_with(main) if main else _("It plays from written cards, and needs no model."),
            ruling_model=ruling.name if ruling else None,
            fallback_model=fallback.name if fallback else None,
            connected=_shown(saved) if saved and self._heeds(saved) else None,
            named_in_the_settings=self._start.names_a_model,
            providers=[
                schemas.Provider(id=name, **{key: value for key, value in each._asdict().items() if key != "prefix"})
                for name, each in _PROVIDERS.items()
            ],
        )

    async def names(self, wanted: Wanted) -> schemas.ModelNames:
        """Those that a server of one's own has."""
        found = self._connection(replace(wanted, model="any"))
        if not found.api_base:
            return schemas.ModelNames(models=[])
        if found.provider == "ollama":
            listed = await asyncio.to_thread(own_servers.in_ollama, found.api_base.removesuffix("/v1"))
        else:
            listed = await asyncio.to_thread(own_servers.listed_at, found.api_base, found.key)
        return schemas.ModelNames(models=[each.name for each in listed])

    async def test(self, wanted: Wanted) -> schemas.ModelTest:
        if not (model := await asyncio.to_thread(main_model, as_named(self._connection(wanted)), self._settings)):
            return schemas.ModelTest(works=True, found=_("The house Keeper was chosen."), fix="", passage="")
        played = await rehearse(Gateway(model, limits_in(self._settings)))
        for call in played.calls:
            await self._store.write(partial(usage.book, table_id="", call=call))
        works, found, fix = appraised(model, played)
        found += f" {trusted_with(model)}" if works else ""
        return schemas.ModelTest(works=works, found=found, fix=fix, passage=played.passage)

    async def save(self, wanted: Wanted) -> schemas.Keeper:
        try:
            await asyncio.to_thread(save_connection, self._connection(wanted))
        except Invalid:
            raise
        except TablekeeperError as error:
            raise Invalid("not_saved", str(error)) from None
        return await self.keeper()

    def _connection(self, wanted: Wanted) -> Connection:
        if wanted.provider == HOUSE:
            return Connection(HOUSE, HOUSE, saved_by=self._start.id)
        if not (provider := _PROVIDERS.get(wanted.provider)):
            raise Invalid("no_such_provider", _("The providers are: {names}.", names=", ".join([*_PROVIDERS, HOUSE])))
        if not wanted.model or (provider.address and not wanted.address):
            raise Invalid("incomplete", _("Give the model's name, and its server's address if it has one."))
        try:
            address = own_servers.server_url(wanted.address) if wanted.address else None
        except TablekeeperError as error:
            raise Invalid("bad_address", str(error)) from None
        if "@" in (address or "") or "?" in (address or ""):
            raise Invalid("bad_address", _("Leave any key or password out of the address, which is shown."))
        saved, key = saved_connection(), wanted.key
        if key is None and saved and (saved.provider, saved.api_base) == (wanted.provider, address):
            key = saved.key
        # With none, litellm would send the one in the environment, which is only for the provider's own address.
        key = key or ("" if address else None)
        return Connection(wanted.provider, provider.prefix + wanted.model, address, key, self._start.id)

    def _heeds(self, saved: Connection) -> bool:
        return not self._start.names_a_model or bool(self._start.id and saved.saved_by == self._start.id)

    async def _follow(self) -> None:
        async with self._one_change:
            file = connection_file()
            version = ((stat := file.stat()).st_ino, stat.st_mtime_ns) if file.exists() else None
            if version == self._followed:
                return
            self._followed = version
            if (saved := saved_connection()) and self._heeds(saved):
                model = await asyncio.to_thread(main_model, as_named(saved), self._settings)
                self._models.switch_to(model, self._settings)


def _shown(saved: Connection) -> schemas.Connected:
    model = saved.model.partition("/")[2]
    return schemas.Connected(provider=saved.provider, model=model, address=saved.api_base, has_a_key=bool(saved.key))
