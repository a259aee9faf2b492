import doctest
import re
import shlex
import subprocess
import textwrap
from importlib.util import find_spec

import pytest

from rules_engine.cocofors.teaching import lessons
from rules_engine.cocofors.teaching.course import CocoforsCourse
from tests.support.serving import COMMAND, ROOT, Server, environment
from tests.support.visit import assert_serves_a_game_in_french
from webapp.games.cocofors.teaching import outline
from webapp.identity import setting_choices

MOST_WORDS = 14_000
MANUAL = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
PAGES = {page: page.read_text("utf-8") for page in [*MANUAL, ROOT / "CHANGELOG.md"]}
TEXT = "\n".join(PAGES[page] for page in MANUAL)


def links(page):
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page])
    return [((page.parent / to).resolve() if to else page, anchor) for to, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def cartable(*words, cwd):
    variables = environment({"PYTHONPATH": str(ROOT)})
    return subprocess.check_output([*COMMAND, *words], cwd=cwd, env=variables, encoding="utf-8")


def test_the_manual_is_short():
    assert len(TEXT.split()) <= MOST_WORDS


def test_every_link_resolves_and_the_readme_lists_every_page():
    every = [link for page in PAGES for link in links(page)]
    assert [to for to, _ in every if not to.exists()] == []
    assert [(to, anchor) for to, anchor in every if anchor and anchor not in anchors(to)] == []
    assert PAGES.keys() - {to for to, _ in links(MANUAL[0])} == {MANUAL[0]}


def test_every_file_and_module_that_is_named_exists():
    paths = set(re.findall(r"(?<![\w/.(>])(\w[\w/]*/[\w.]+\.(?:py|css|html|po|conf))\b", TEXT))
    folders = (ROOT, ROOT / "webapp", ROOT / "templates", ROOT / "tests")
    assert len(paths) > 20
    assert [one for one in paths if not any((folder / one).exists() for folder in folders)] == []
    modules = set(re.findall(r"-m ([\w.]+)", TEXT))
    measured = re.findall(
        r"(?:^\| `|`benchmarks )(\w+)`", PAGES[ROOT / "docs/measurements.md"], re.MULTILINE
    )
    modules |= {f"benchmarks.{name}" for name in measured}
    assert [module for module in modules if not find_spec(module)] == []


def test_every_address_that_is_named_has_a_route(app):
    addresses = set(re.findall(r"`(/[\w/<>-]*)`", TEXT))
    routes = app.url_map.bind("")
    assert len(addresses) > 15
    assert [one for one in addresses if not routes.test(re.sub("<.*?>", "x", one))] == []


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in PAGES[p]], ids=lambda p: p.name)
def test_the_examples_run(page):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)


def test_the_worked_examples_make_a_setting_and_a_lesson():
    blocks = re.findall(r"```python\n(.*?)```", PAGES[ROOT / "CONTRIBUTING.md"], re.DOTALL)
    setting, lesson, words = (
        eval(textwrap.dedent(block), {**vars(module)})  # noqa: S307
        for block, module in zip(blocks, (setting_choices, lessons, outline), strict=True)
    )
    assert setting.offers("on")
    assert f"[data-{setting.name}]" in TEXT
    assert [*words] == [lesson.name]

    course = CocoforsCourse()
    course.lessons = (*course.lessons, lesson)
    for step in (course.step(lesson, index) for index in range(len(lesson.parts))):
        assert any(course.solutions(step.task, step.match))


@pytest.mark.long
def test_the_flags_are_those_of_the_command(tmp_path):
    table = PAGES[ROOT / "docs/install.md"].partition("## Flags")[2].partition("\n## ")[0]
    offered = set(re.findall(r"--[a-z-]+", cartable("--help", cwd=tmp_path)))
    assert set(re.findall(r"`(--[a-z-]+)", table)) == offered


@pytest.mark.long
def test_the_commands_run(tmp_path):
    data = tmp_path / "data"
    with Server(data) as server:
        assert_serves_a_game_in_french(server.url)
    (tmp_path / "school.csv").write_text("Prénom;Classe\nLéa;CE2 A\nNoé;CM1\n", "utf-8")
    (tmp_path / "names.txt").write_text("Martin Louis\nThomas Simon\n", "utf-8")
    lines = re.findall(r"^cartable (.*)", TEXT.replace("/media/key/", ""), re.MULTILINE)
    assert len(lines) >= 5
    for words in (shlex.split(line, comments=True) for line in lines):
        assert cartable(*words, *(() if "class-list" in words else ("--data", data)), cwd=tmp_path)
