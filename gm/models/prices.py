"""What a call costs when its provider does not say."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from gm.models.interface import Usage
from gm.models.own_servers import billions

MILLION = 1_000_000
# The programs that people run for themselves. `openai` stands for any server that speaks as it does.
OWN_SERVERS = frozenset({"ollama", "ollama_chat", "openai", "lm_studio", "hosted_vllm", "llamafile", "lemonade"})
_LIST = "model_prices_and_context_window_backup.json"
_OWN_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")


class Price(NamedTuple):
    """In US dollars for a million tokens."""

    prompt: float
    answer: float
    # For a prompt's tokens that were read from a cache, and written to one. None is the same as any other.
    cached: float | None = None
    stored: float | None = None

    def of(self, usage: Usage) -> float:
        rates = ((usage.cached, self.cached), (usage.stored, self.stored))
        change = sum(tokens * (rate - self.prompt) for tokens, rate in rates if rate is not None)
        return (usage.prompt_tokens * self.prompt + change + usage.answer_tokens * self.answer) / MILLION


FREE = Price(0, 0)
# As dear as any but one in a hundred of the chat models that litellm lists.
CAUTIOUS = Price(15, 75)


def runs_locally(name: str, api_base: str | None) -> bool:
    """On this machine or its own network. Ollama passes its cloud models on to a paid service."""
    host = urlsplit(api_base or "").hostname
    if not host or name.partition("/")[0] not in OWN_SERVERS or name.endswith((":cloud", "-cloud")):
        return False
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_OWN_DOMAINS)


@cache
def known_models() -> Mapping[str, Any]:
    """litellm's list, read from its file, since importing it takes seconds."""
    package = find_spec("litellm")
    assert package and package.origin
    return dict(json.loads(Path(package.origin).with_name(_LIST).read_bytes()))


def listing(prices: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    """Its entry in litellm's list. Another provider's model of the same name may cost far less."""
    provider, _slash, bare = name.partition("/")
    entry = prices.get(name) or prices.get(bare) or {}
    if name in prices or entry.get("litellm_provider", "").startswith(provider):
        return entry
    # OpenAI's `ft:MODEL:ORGANISATION::ID` is listed by its first two parts.
    own_name = ":".join(name.split(":")[:2]) if name.startswith("ft:") else name.rpartition("/")[2]
    # A gateway passes a maker's own name on. A name with a size in it is of weights that anyone can run.
    passed_on = name.startswith("ft:") or (provider == "openai" and not billions(name))
    return prices.get(own_name, {}) if passed_on else {}


def listed_price(prices: Mapping[str, Any], name: str, prompt_tokens: int) -> Price | None:
    """The list gives 0 for many models whose price it does not know."""
    entry = listing(prices, name)
    tiers = [tier for tier in entry.get("tiered_pricing", ()) if tier.get("range", [0])[0] <= prompt_tokens]

    def dearest(*keys: str) -> float:
        return float(max(tier.get(key) or 0 for tier in (entry, *tiers) for key in keys)) * MILLION

    price = Price(dearest("input_cost_per_token"), dearest("output_cost_per_token", "output_cost_per_reasoning_token"))
    cached, stored = (dearest(f"cache_{use}_input_token_cost") or None for use in ("read", "creation"))
    return price._replace(cached=cached, stored=stored) if price != FREE else None
