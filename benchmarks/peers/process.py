"""A peer's process. It stays up between requests, so that its measurements can alternate with ours."""

import json
import os
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

Ask = Callable[[object], Any]


@contextmanager
def running(command: Sequence[str], environment: Mapping[str, str]) -> Iterator[Ask]:
    """Each request and each answer is a line of JSON."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=os.environ | dict(environment), stdin=pipe, stdout=pipe, text=True) as peer:

        def ask(request: object) -> Any:
            assert peer.stdin and peer.stdout
            print(json.dumps(request), file=peer.stdin, flush=True)
            if not (answer := peer.stdout.readline()):
                raise RuntimeError(f"{command[-1]} stopped without answering")
            return json.loads(answer)

        yield ask
