from tests.chat.conftest import house  # noqa: F401
