"""Real servers on loopback: in a thread, where a fake can be the model, or in a process that can be killed."""

import os
import socket
import threading
from contextlib import contextmanager

import uvicorn

from api.app import build
from api.rest.plan import Plan
from gm.models.discovery import find_model
from gm.models.real_model import BLOCK_SWITCH
from gm.server import Start
from gm.settings import Settings
from tests.forking import fork
from tests.rest.client import Client, eventually


def plan_for(database, url, heeds_the_page=False, **settings):
    return Plan(
        settings=Settings(**{"db": database, "model": "house", "encoder": "off", "rate_limit": 10_000} | settings),
        public_url=settings.get("public_url") or url,
        start=Start(url, names_a_model=not heeds_the_page),
    )


def config_for(app):
    return uvicorn.Config(app, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=5)


def listening():
    listener = socket.create_server(("127.0.0.1", 0), backlog=256)
    return listener, f"http://127.0.0.1:{listener.getsockname()[1]}"


@contextmanager
def in_a_thread(database, model=None, around=lambda app: app, **settings):
    listener, url = listening()
    app = around(build(plan_for(database, url, **settings), model))
    server = uvicorn.Server(config_for(app))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        eventually(lambda: server.started)
        with Client(url) as client:
            client.database = database
            yield client
    finally:
        server.should_exit = True
        thread.join()


class Worker:
    """One address, and a new process behind it for each life."""

    def __init__(self, database, **settings):
        self._listener, self.url = listening()
        self._plan = plan_for(database, self.url, **settings)
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()
        self._listener.close()

    def start(self):
        self.process = fork(_live, self._plan, self._listener)
        with Client(self.url) as client:
            client.get("/healthz")

    def kill(self):
        self.process.kill()
        self.process.join()


def _live(plan, listener):
    # Every model that a worker is given is a stub that the test started.
    os.environ.pop(BLOCK_SWITCH, None)
    uvicorn.Server(config_for(build(plan, find_model(plan.settings)))).run([listener])
