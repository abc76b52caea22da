from contextlib import ExitStack

import pytest

from tests.databases import KINDS, new_database
from tests.rest.servers import in_a_thread


@pytest.fixture(scope="session", params=KINDS)
def server(request, tmp_path_factory):
    """With the house Keeper and no keys. Tests share it, and keep to their own tables."""
    with new_database(request.param, tmp_path_factory.mktemp("server")) as database, in_a_thread(database) as client:
        yield client


@pytest.fixture
def start(database):
    """Starts a server of the test's own. Several share one database, as workers do."""
    with ExitStack() as stack:
        yield lambda model=None, **settings: stack.enter_context(in_a_thread(database, model, **settings))
