"""The routes. Their docstrings are the OpenAPI page."""
