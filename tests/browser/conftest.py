import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.tab import Tab
from tests.support import same_luck
from tests.support.serving import Server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
SCHOOL_HOST = "laptop.school.test"
"""Mapped to loopback. Unlike localhost it is no secure context, as on a class's network."""
TABLET = {"width": 1024, "height": 768}
LANGUAGES = ["fr", pytest.param("en", marks=pytest.mark.repeat)]
"""For slow tests of layout. French has the longer words."""

expect.set_options(timeout=30_000)  # A busy machine can take longer than the default 5 seconds.


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chosen = os.environ.get("CARTABLE_HEADLESS_CHROMIUM") or os.environ.get("CARTABLE_CHROMIUM")
    chromium = chosen or shutil.which("chromium")
    args = [*QUIET, "--no-proxy-server", f"--host-resolver-rules=MAP {SCHOOL_HOST} 127.0.0.1"]
    return {**browser_type_launch_args, "executable_path": chromium, "args": args}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real command but for its luck, shared: each browser context is a visitor of its own."""
    with Server(tmp_path_factory.mktemp("served"), same_luck.COMMAND) as running:
        yield running
        assert "Traceback" not in running.output, running.output


@pytest.fixture
def open_tab(browser, server):
    """Opens a new visitor's tab. Keyword arguments go to Playwright's `new_context`."""
    tabs = []

    def open_one(language="en", *, url=None, **context):
        defaults = {"viewport": TABLET, "locale": language, "reduced_motion": "reduce"}
        opened = browser.new_context(base_url=url or server.url, **defaults | context)
        tabs.append(Tab(opened.new_page(), scripts=context.get("java_script_enabled", True)))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        tab.page.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def tab(open_tab):
    return open_tab()
