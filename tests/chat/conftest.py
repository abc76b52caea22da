import os

import pytest

from tests.rest.conftest import server, start  # noqa: F401
from tests.rest.servers import in_a_thread


@pytest.fixture(scope="session")
def house(tmp_path_factory):
    """For what does not depend on the kind of database. Each key has a list of tables to itself."""
    keys = ",".join(f"key-{number}" for number in range(100))
    with in_a_thread(f"sqlite:///{tmp_path_factory.mktemp('chat')}/tables.db", api_keys=keys) as client:
        client.keys = iter(keys.split(","))
        yield client


@pytest.fixture
def mine(house):
    return house.bearing(next(house.keys))


@pytest.fixture
def with_a_model():
    """Starts a server that has one."""
    return lambda model, **settings: in_a_thread(os.environ["TABLEKEEPER_DB"], model, **settings)
