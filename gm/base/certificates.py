"""The certificates that we trust. Loading them for each request would stall every table."""

from functools import cache
from ssl import SSLContext


@cache
def certificates(*, trust_env: bool) -> SSLContext:
    import httpx

    return httpx.create_ssl_context(trust_env=trust_env)
