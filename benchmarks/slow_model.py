"""A stub model in a process of its own, so that serving it does not hold up the crowd.

python benchmarks/slow_model.py SECONDS
"""

import socketserver
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gm.testing import StubReply, StubServer
from gm.testing.stub_server import valid_answer


@contextmanager
def slow_model(seconds: float) -> Iterator[str]:
    """Yields its URL. It is silent for so many seconds, and then gives a valid answer, a word at a time if asked to."""
    command = [sys.executable, __file__, str(seconds)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        yield child.stdout.readline().strip()


if __name__ == "__main__":
    # The usual five would drop connections when hundreds of tables call at once.
    socketserver.TCPServer.request_queue_size = 1024
    with StubServer(lambda body: StubReply(valid_answer(body), delay=float(sys.argv[1]))) as stub:
        print(stub.url, flush=True)
        sys.stdin.read()
