import doctest
import re

import pytest

from tests.support.serving import ROOT
from translations.files import read_catalogue

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_the_examples_run(page):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    links = {
        page: {
            page.parent / to for to in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
        }
        for page in PAGES
    }
    assert [link for found in links.values() for link in found if not link.exists()] == []
    assert set(PAGES[1:]) <= links[PAGES[0]]


def test_the_french_manual_names_buttons_and_pages_as_the_app_does():
    manual = " ".join((ROOT / "docs" / "manuel.md").read_text("utf-8").split())
    in_bold = set(re.findall(r"\*\*(.+?)\*\*", manual))
    in_the_app = {message.string for message in read_catalogue(ROOT, "fr")}
    assert (len(in_bold) > 20, in_bold - in_the_app) == (True, set())
