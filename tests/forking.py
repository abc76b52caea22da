"""Real processes that start at once, because they are forked from one that has done its importing."""

import multiprocessing
import os
from importlib import import_module

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.warm"])


def fork(function, *arguments):
    """Returns the process, which has this one's environment and working directory."""
    process = _CONTEXT.Process(target=_run, args=(dict(os.environ), function, arguments))
    process.start()
    return process


def _run(environment, function, arguments):
    # The parent says nothing if this fails, and every child would then be slow.
    import_module("tests.warm")
    os.environ.clear()
    os.environ.update(environment)
    function(*arguments)
