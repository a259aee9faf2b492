"""What is sent to a browser holds nothing that Safari 15.0 lacks."""

import json
import re
from pathlib import Path

import pytest

from webapp.identity.setting_choices import SETTINGS
from webapp.web.container_queries import TEXT_SIZES, as_media_queries

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "webapp" / "static"
SCRIPTS = sorted((STATIC / "js").rglob("*.js"))
# Lookbehind, static blocks and the regular expressions' v flag fail the whole file.
SYNTAX = [r"\(\?<[=!]", r"\bstatic\s*\{", r"/[dgimsy]*v[dgimsy]*\.(test|exec)"]


def lacking():
    """Biome's list, which it applies only to the files that it lints."""
    rules = json.loads((ROOT / "biome.json").read_text(encoding="utf-8"))["linter"]["rules"]
    for entry in rules["nursery"]["noJsRestrictedProperties"]["options"]["entries"]:
        yield rf"{entry.get('object', '')}\.{entry['property']}\b(?!-)"
    yield from rules["style"]["noRestrictedGlobals"]["options"]["deniedGlobals"]
    yield from (r"\.showModal\b", r"\.inert\b", r"\buserActivation\b", r"[{,] submitter\b", *SYNTAX)


def faults(source):
    code = re.sub(r"(?m)^\s*//.*", "", source)
    return [found[0] for pattern in lacking() for found in re.finditer(pattern, code)]


def test_no_script_uses_what_it_lacks():
    found = {path.name: faults(path.read_text(encoding="utf-8")) for path in SCRIPTS}
    assert "page.js" in found
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize("source", ["cards.at(-1)", "({ submitter }) => 1", "/(?<=a)b/"])
def test_such_a_use_is_noticed(source):
    assert faults(source)


def test_no_page_links_a_script_of_its_own():
    """It would run in too old a browser, and not when its page opens in place."""
    templates = (ROOT / "templates").rglob("*.html")
    linking = [path.name for path in templates if "<script" in path.read_text(encoding="utf-8")]
    assert linking == ["layout.html"]


def test_no_stylesheet_is_sent_with_a_container_query(visitor):
    for path in STATIC.rglob("*.css"):
        css = visitor.client.get(f"/static/any/{path.relative_to(STATIC).as_posix()}").text
        assert css.count("{") == css.count("}") > 0
        assert not re.search(r"@container|\dcq[a-z]|@media[^{]*[<>]", css), path


def test_a_container_query_follows_each_text_size():
    (sizes,) = (setting.options for setting in SETTINGS if setting.name == "text-size")
    assert [int(option.value) for option in sizes] == [100, *TEXT_SIZES]
    css = as_media_queries("@container (min-width: 50rem) { :is(a, b), i::after { top: 1rem; } }")
    big = '[data-text-size="200"]'
    assert css.splitlines()[-1] == (
        f"@media (min-width: 100rem) {{ :is(a, b):where({big} *), i:where({big} *)::after"
        "{ top: 1rem; } }"
    )
