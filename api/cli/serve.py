"""`serve`."""

import os
import secrets
import socket
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import ifaddr
import uvicorn
from platformdirs import user_data_path

from api.rest import logs
from api.rest.base_path import OUR_PATHS, base_path
from api.rest.connections import Connection
from api.rest.origins import is_loopback
from api.rest.plan import PLAN_VARIABLE, Plan
from api.rest.workers import watch_closely
from gm.base.errors import TablekeeperError
from gm.base.files import read_text, write_private
from gm.base.language import _
from gm.catalog import install
from gm.models import find_model, settled_on, who_keeps
from gm.server import Start
from gm.settings import Settings
from gm.tools import operating

LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")
SECONDS_TO_FINISH_REQUESTS = 10
SHARED_MEMORY = "/dev/shm"
SHARED_KEY_FILE = "share.key"
_SHORTEST_KEY = 16


@dataclass(frozen=True)
class Listening:
    host: str | None
    port: int
    workers: int
    share: bool


def serve(settings: Settings, listening: Listening) -> None:
    host = listening.host or (EVERYWHERE[0] if listening.share else LOOPBACK)
    _check(settings, host, keyless=not (settings.api_keys or listening.share))
    port = _free_port(host, listening.port)
    # Once, here, so that a fault is a clear message and the workers find the schema ready.
    with operating.database(settings) as store:
        if store.in_memory and listening.workers > 1:
            raise TablekeeperError(_("Workers cannot share a database that is in memory. Give --db a file."))
    install(settings).check()
    model = find_model(settings)
    address = _own_address() if host in EVERYWHERE else host
    plan = Plan(
        settings=settled_on(model, settings),
        start=Start(secrets.token_hex(8), settings.names_a_model),
        public_url=(settings.public_url or f"http://{f'[{address}]' if ':' in address else address}:{port}").rstrip(
            "/"
        ),
        shared_key=_shared_key() if listening.share else None,
    )

    print(_("Tablekeeper is at {url}, to play in a browser. Its API is described at {url}/docs", url=plan.public_url))
    print(_("Chat frontends connect to {url}/v1, as to OpenAI.", url=plan.public_url))
    print(who_keeps(model))
    print(_("Connect a model, see spending and take backups at {url}/operator", url=plan.public_url))
    if plan.shared_key:
        print(_("Anyone on your network can reach it, unencrypted. This link is the host's alone:"))
        print(f"{plan.public_url}/#key={plan.shared_key}")
    print(end="", flush=True)
    _run(plan, host, port, listening.workers)


def _shared_key() -> str:
    """The same at every start, since browsers keep it. Deleting its file makes a new one."""
    path = user_data_path("tablekeeper") / SHARED_KEY_FILE
    if not path.exists():
        write_private(path, secrets.token_urlsafe(24))
    if len(key := read_text(path, 1000).strip()) < _SHORTEST_KEY:
        raise TablekeeperError(_("{path} does not hold a key. Delete it, and a new one will be made.", path=path))
    return key


def _run(plan: Plan, host: str, port: int, workers: int) -> None:
    os.environ[PLAN_VARIABLE] = plan.model_dump_json()
    with ExitStack() as stack:
        if workers > 1:
            watch_closely()
            # The counts are in mapped files, and writing to one on a full disk kills the worker.
            in_memory = SHARED_MEMORY if os.access(SHARED_MEMORY, os.W_OK) else None
            pool = stack.enter_context(TemporaryDirectory(prefix="tablekeeper-metrics-", dir=in_memory))
            os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", pool)
        uvicorn.run(
            "api.app:for_a_worker",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            http=partial(Connection, seconds_to_read=plan.settings.send_timeout),  # type: ignore[arg-type]
            ws="none",
            log_config=logs.CONFIG,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=SECONDS_TO_FINISH_REQUESTS,
            # Longer than a proxy keeps an idle connection, so that it never sends down one that we are closing.
            timeout_keep_alive=75,
            # Importing litellm can keep a worker from answering its supervisor for several seconds.
            timeout_worker_healthcheck=60,
        )


def _check(settings: Settings, host: str, *, keyless: bool) -> None:
    if keyless and not is_loopback(host):
        message = _(
            "Serving on {host} needs keys. Set TABLEKEEPER_API_KEYS, or use --share to have one made.", host=host
        )
        raise TablekeeperError(message)
    if keyless and "*" in settings.cors_origins:
        raise TablekeeperError(_("With no API keys, a CORS origin of * would let any web page use this server."))
    if not all(key.isascii() and key.isprintable() and " " not in key for key in settings.api_keys):
        raise TablekeeperError(_("An API key must be ASCII with no spaces, so that it can be sent in a header."))
    for url in filter(None, (settings.public_url, *settings.cors_origins)):
        if url != "*" and not _is_a_web_address(url):
            raise TablekeeperError(_("'{url}' is not an address such as https://keeper.example.", url=url))
    if base_path(settings.public_url).partition("/")[2].partition("/")[0] in OUR_PATHS:
        raise TablekeeperError(_("The path in --public-url is one of the server's own. Use another, such as /keeper."))


def _is_a_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and not parts.fragment
    except ValueError:
        return False


def _free_port(host: str, port: int) -> int:
    """Port 0 is any that is free."""
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return int(probe.getsockname()[1])
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        message = _("Cannot listen on {host}:{port}: {cause}. Try another.", host=host, port=port, cause=cause)
        raise TablekeeperError(message) from None


def _own_address() -> str:
    """On the local network, as far as this machine's interfaces tell."""
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    reachable = [address for address in addresses if not address.startswith(("127.", "169.254."))]
    # Home networks use the first two ranges. Container bridges and VPNs tend to use others.
    return min(reachable, key=lambda at: (not at.startswith("192.168."), not at.startswith("10.")), default=LOOPBACK)
