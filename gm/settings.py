"""Settings. A flag beats the environment, which beats `.env`, which beats the TOML file."""

import os
import tomllib
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import load_dotenv
from platformdirs import user_config_path, user_data_path
from pydantic import BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from gm.errors import TablekeeperError
from gm.files import read_text
from gm.language import _
from gm.models.budget import Limits, Spend

PREFIX = "TABLEKEEPER_"
FILE_NAME = "tablekeeper.toml"
LARGEST_FILE = 1_000_000


def _split(value: object) -> object:
    return tuple(filter(None, map(str.strip, value.split(",")))) if isinstance(value, str) else value


Listed = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="forbid", str_strip_whitespace=True, allow_inf_nan=False
    )

    model: str | None = None
    api_base: str | None = None
    db: str | None = None
    timeout: float = Field(default=120, gt=0)
    token_budget: int = Field(default=500_000, ge=0)
    cost_budget: float = Field(default=2.0, ge=0)
    small_model: bool | None = None
    judge: Annotated[
        Literal["auto", "model", "embedded"], BeforeValidator(lambda value: str(value).strip().lower())
    ] = "auto"
    # A folder that holds the embedded judge's models, or "off". Unset, they are downloaded.
    encoder: str | None = None
    # Folders. Unset, each is the one of that name in the user's settings folder, if there is one.
    packs: str | None = None
    prompts: str | None = None
    voice: str | None = None

    api_keys: Listed = Field(default=(), repr=False)
    discord_token: str | None = Field(default=None, repr=False)
    public_url: str | None = None
    cors_origins: Listed = ()
    allowed_hosts: Listed = ()
    daily_token_budget: int = Field(default=20_000_000, ge=0)
    daily_cost_budget: float = Field(default=20.0, ge=0)
    model_calls: int | None = Field(default=None, ge=1)
    rate_limit: int = Field(default=100, ge=1)
    max_streams: int = Field(default=2000, ge=1)
    lease: float = Field(default=10, ge=0.1)
    send_timeout: float = Field(default=30, ge=0.1, le=86400)

    def limits(self, *, local_model: bool = True) -> Limits:
        """A model on one's own machine answers no faster for being asked many things at once."""
        return Limits(
            for_a_table=Spend(self.token_budget, self.cost_budget),
            for_a_day=Spend(self.daily_token_budget, self.daily_cost_budget),
            timeout=self.timeout,
            calls_at_once=self.model_calls or (2 if local_model else 32),
        )

    def place_for(self, kind: Literal["packs", "prompts"]) -> Path:
        named = getattr(self, kind)
        return Path(named).expanduser() if named else user_config_path("tablekeeper") / kind

    def folder_of(self, kind: Literal["packs", "prompts"]) -> Path | None:
        if (folder := self.place_for(kind)).is_dir():
            return folder
        if getattr(self, kind):
            raise TablekeeperError(_("There is no folder {folder} for the setting {kind}.", folder=folder, kind=kind))
        return None

    @property
    def database_url(self) -> str:
        return self.db or f"sqlite:///{user_data_path('tablekeeper') / 'tablekeeper.db'}"


def load_settings(flags: Mapping[str, Any], config: Path | None = None) -> Settings:
    _load_dotenv(Path(".env"))
    in_environment = {name.upper() for name, value in os.environ.items() if value}
    from_file = {key: value for key, value in _read_toml(config).items() if PREFIX + key.upper() not in in_environment}
    given = from_file | {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        faults = "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())
        raise TablekeeperError(_("A setting is wrong. {faults}.", faults=faults)) from None


def _load_dotenv(path: Path) -> None:
    # Into the environment, because that is where litellm looks for providers' keys.
    if path.is_file():
        load_dotenv(stream=StringIO(read_text(path, LARGEST_FILE)))


def _read_toml(named: Path | None) -> dict[str, Any]:
    if named is None and os.environ.get(f"{PREFIX}CONFIG"):
        named = Path(os.environ[f"{PREFIX}CONFIG"])
    usual = (Path(FILE_NAME), user_config_path("tablekeeper") / FILE_NAME)
    path = named or next((path for path in usual if path.is_file()), None)
    if path is None:
        return {}
    try:
        table = tomllib.loads(read_text(path, LARGEST_FILE))
    except tomllib.TOMLDecodeError as error:
        raise TablekeeperError(_("{path} is not valid TOML: {error}.", path=path, error=error)) from None
    return {key.lower().replace("-", "_").removeprefix(PREFIX.lower()): value for key, value in table.items()}
