import os
import shutil
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rest.servers import in_a_thread
from tests.web.visitor import PATIENCE, Visitor


@pytest.fixture(scope="module")
def browser():
    """For a module only: Playwright keeps an event loop running, in which no other test could start its own."""
    name = os.environ.get("TEST_BROWSER", "chromium")
    if not (program := shutil.which(name)):
        pytest.skip(f"there is no {name} on PATH")
    with sync_playwright() as playwright:
        # This channel drives an unpatched Firefox, by WebDriver BiDi.
        launch = (
            partial(playwright.firefox.launch, channel="moz-firefox")
            if "firefox" in name
            else playwright.chromium.launch
        )
        browser = launch(executable_path=program)
        expect.set_options(timeout=PATIENCE)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, request):
    """Each visitor has a browser context of their own, which shares no storage or connection with another's."""
    visitors = []

    def arrive(url, **how):
        visitors.append(Visitor(browser, url, request.config.getoption("--screenshots"), **how))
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
