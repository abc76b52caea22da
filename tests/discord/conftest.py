import os

import pytest


@pytest.fixture
def db():
    """For what does not depend on the kind of database."""
    return os.environ["TABLEKEEPER_DB"]
