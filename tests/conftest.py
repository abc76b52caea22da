import gc
import os
from zlib import crc32

import pytest
from hypothesis import settings

from gm.models.real_model import BLOCK_SWITCH
from gm.store.store import Store
from gm.testing import block_real_calls
from tests.databases import KINDS, POSTGRES_URL, new_database
from tests.reading.tables import Typing

ABOUT_STORAGE = ("test_store", "test_stored", "test_fixtures", "test_kills", "test_repeats", "test_stalling")

pytest.register_assert_rewrite("tests.driver", "tests.antiquarian.driver", "tests.rest.client")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.register_profile("long", deadline=None, max_examples=150 * 40, database=None, print_blob=True)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="rewrite the golden files")
    parser.addoption("--long", action="store_true", help="play more games, and fuzz for longer and from new seeds")
    parser.addoption("--screenshots", metavar="DIR", help="save a picture of each web page that is checked")
    parser.addoption("--api-examples", default="6", help="random cases for each route in the Schemathesis test")


def pytest_sessionstart(session):
    if session.config.getoption("--long"):
        settings.load_profile("long")
    # By default Python looks for cycles so often that it takes a good part of the suite's time.
    gc.set_threshold(50_000, 20, 20)


def pytest_collection_modifyitems(config, items):
    """Unless it is about storage, a test takes only one of the two databases, by its name. `--long` takes both."""
    if POSTGRES_URL and not config.getoption("--long"):
        items[:] = [item for item in items if not _is_left_to_the_other_database(item)]


def _is_left_to_the_other_database(item):
    given = item.callspec.params if hasattr(item, "callspec") else {}
    kind = given.get("database") or given.get("server")
    if kind not in KINDS or item.path.stem in ABOUT_STORAGE:
        return False
    return kind != KINDS[crc32(item.nodeid.replace(kind, "").encode()) % 2]


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's settings, saved games or Ollama, and none can call a real model by accident."""
    environment = {name: value for name, value in os.environ.items() if not _is_a_setting(name)}
    environment |= {
        "TABLEKEEPER_MODEL": "house",
        "TABLEKEEPER_ENCODER": "off",
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "TABLEKEEPER_DB": f"sqlite:///{tmp_path / 'tables.db'}",
        "XDG_CONFIG_HOME": str(tmp_path / "config"),
        "XDG_DATA_HOME": str(tmp_path / "data"),
    }
    original = dict(os.environ)
    os.environ.clear()
    os.environ.update(environment)
    monkeypatch.chdir(tmp_path)
    with block_real_calls():
        yield
    os.environ.clear()
    os.environ.update(original)


@pytest.fixture
def own_servers(isolated):
    """For tests whose model is a server or mock that they set up themselves."""
    del os.environ[BLOCK_SWITCH]


@pytest.fixture(params=KINDS)
def database(request, isolated, tmp_path):
    with new_database(request.param, tmp_path) as url:
        os.environ["TABLEKEEPER_DB"] = url
        yield url


@pytest.fixture
def store(database):
    opened = Store(database)
    yield opened
    opened.close()


@pytest.fixture
def long_run(request):
    return request.config.getoption("--long")


@pytest.fixture
def golden(request):
    def compare(path, text):
        if request.config.getoption("--update-golden"):
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8"), "if this change is meant, run pytest --update-golden"

    return compare


def _is_a_setting(name):
    return name.startswith(("TABLEKEEPER_", "OLLAMA_", "OPENAI_", "ANTHROPIC_"))


@pytest.fixture
def at(tmp_path):
    """Opens a saved table at some ask, to be typed at."""
    store = Store(f"sqlite:///{tmp_path}/tables.db")
    yield lambda *where, **how: Typing(store, *where, **how)
    store.close()
