"""Settings. A flag beats the environment, which beats `.env`, which beats the TOML file."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_config_path, user_data_path
from pydantic import BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.base.settings_files import PREFIX, load_environment, read_toml


def _split(value: object) -> object:
    return tuple(filter(None, map(str.strip, value.split(",")))) if isinstance(value, str) else value


def _a_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("write a number")
    if isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,2}([.,]\d{3})+", value.strip()):
        raise ValueError(f"{value} could be read in two ways. Write it with no mark between thousands")
    # TOML's 5e5.
    return float(value) if isinstance(value, str) and re.fullmatch(r"[\d.]+[eE]\+?\d", value) else value


Listed = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]
Whole = Annotated[int, BeforeValidator(_a_number)]
Amount = Annotated[float, BeforeValidator(_a_number)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="forbid", str_strip_whitespace=True, allow_inf_nan=False
    )

    model: str | None = None
    api_base: str | None = None
    # A cheaper model for reading lines and ruling on them, and one for when a provider fails.
    ruling_model: str | None = None
    ruling_api_base: str | None = None
    fallback_model: str | None = None
    fallback_api_base: str | None = None
    db: str | None = None
    timeout: Amount = Field(default=120, gt=0)
    token_budget: Whole = Field(default=5_000_000, ge=0)
    cost_budget: Amount = Field(default=10.0, ge=0)
    # In US dollars for a million tokens, for a provider whose replies do not say what they cost.
    prompt_price: Amount | None = Field(default=None, ge=0)
    answer_price: Amount | None = Field(default=None, ge=0)
    # The most tokens of a model's window to use.
    context: Whole = Field(default=32_000, ge=6000)
    small_model: bool | None = None
    judge: Annotated[
        Literal["auto", "model", "embedded"], BeforeValidator(lambda value: str(value).strip().lower())
    ] = "auto"
    reader: Annotated[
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
    # Players may have their notices sent to private and loopback addresses.
    private_notices: bool = False
    daily_token_budget: Whole = Field(default=100_000_000, ge=0)
    daily_cost_budget: Amount = Field(default=20.0, ge=0)
    monthly_cost_budget: Amount = Field(default=200.0, ge=0)
    model_calls: Whole | None = Field(default=None, ge=1)
    rate_limit: Whole = Field(default=100, ge=1)
    max_streams: Whole = Field(default=2000, ge=1)
    lease: Amount = Field(default=10, ge=0.1)
    send_timeout: Amount = Field(default=30, ge=0.1, le=86400)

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
    def names_a_model(self) -> bool:
        return bool(self.model or self.api_base)

    @property
    def database_url(self) -> str:
        return self.db or f"sqlite:///{user_data_path('tablekeeper') / 'tablekeeper.db'}"


def load_settings(flags: Mapping[str, Any], config: Path | None = None) -> Settings:
    load_environment(Settings.model_fields)
    in_environment = {name.upper() for name, value in os.environ.items() if value}
    in_file = read_toml(config, Settings.model_fields)
    from_file = {key: value for key, value in in_file.items() if PREFIX + key.upper() not in in_environment}
    given = from_file | {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        faults = "; ".join(
            f"{fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}" for fault in error.errors()
        )
        raise TablekeeperError(_("A setting is wrong. {faults}.", faults=faults)) from None
