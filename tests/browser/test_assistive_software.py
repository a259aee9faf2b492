"""The system's own switch control, through real accessibility actions in a headed Chromium."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET
from tests.browser.tab import Tab
from tests.support.desktop import Desktop, program

# For Debian's own Python, which has the bindings. It fails until the button is in the tree.
_PRESS = """
import sys, gi
gi.require_version("Atspi", "2.0")
from gi.repository import Atspi

def walk(node):
    yield node
    for place in range(node.get_child_count()):
        yield from walk(node.get_child_at_index(place))

next(
    node for node in walk(Atspi.get_desktop(0))
    if node.get_name() == sys.argv[1] and node.get_role_name().endswith(("button", "link"))
).do_action(0)
"""


@pytest.fixture
def controlled(playwright, server):
    with Desktop() as desktop:
        browser = playwright.chromium.launch_persistent_context(
            desktop.home / "browser",
            executable_path=os.environ.get("CARTABLE_CHROMIUM") or program("chromium"),
            args=[
                *QUIET,
                "--force-renderer-accessibility",
                "--window-size=1000,900",
                "--window-position=0,0",
            ],
            env=desktop.env | {"ACCESSIBILITY_ENABLED": "1"},
            headless=False,
            no_viewport=True,
            base_url=server.url,
            locale="en",
        )
        tab = Tab(browser.pages[0])

        def press(name):
            action = ("/usr/bin/python3", "-c", _PRESS, name)
            with tab.update():
                desktop.wait_for(name, lambda: desktop.run(*action, check=False).returncode == 0)

        yield tab, press
        browser.close()


def test_a_click_aimed_by_assistive_software_presses_that_control(controlled):
    tab, press = controlled
    root = tab.page.locator("html")
    tab.page.goto("/", wait_until="networkidle")
    press("Use a switch")
    expect(tab.page.locator("[data-scan]").first).to_be_visible()
    press("Stop scanning")
    expect(root).not_to_have_attribute("data-scanning", "auto")
    for name, path in (("Settings", "/settings"), ("Cartable", "/")) * 2:
        press(name)
        assert tab.page.evaluate("location.pathname") == path
    expect(root).not_to_have_attribute("data-scanning", "auto")
    assert tab.faults == []
