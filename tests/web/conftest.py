import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rest.servers import in_a_thread
from tests.web.visitor import Visitor


@pytest.fixture(scope="module")
def chromium():
    """For a module only: Playwright keeps an event loop running, in which no other test could start its own."""
    if not (program := shutil.which("chromium")):
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        expect.set_options(timeout=60_000)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, request):
    """Each visitor has a browser context of their own, which shares no storage or connection with another's."""
    visitors = []

    def arrive(url, **how):
        visitors.append(Visitor(chromium, url, request.config.getoption("--screenshots"), **how))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def own_site(tmp_path):
    """Ask for it before `visit`, so that it outlasts the browsers and need not wait for their streams."""
    with ExitStack() as stack:
        yield lambda model, **more: stack.enter_context(in_a_thread(f"sqlite:///{tmp_path}/site.db", model, **more))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with in_a_thread(f"sqlite:///{tmp_path_factory.mktemp('site')}/tables.db") as client:
        yield client
