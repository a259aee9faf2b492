"""Goes through both courses in Chromium, and takes pictures with every letter blanked."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple, TypedDict

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.school import new_school
from rules_engine.teaching.lesson import Stage
from rules_engine.teaching.runner import CONTINUE, Run, Runner, answer_action
from rules_engine.teaching.tasks import Goal
from webapp.games.registry import PRESENTERS

_BLANK = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\p{L}/gu, "_");
}"""
# Controls get letters, as numbers could be taken for a card's or an answer's.
_LABEL = """() => Object.fromEntries([...document.querySelectorAll("#board [name=action]")].map(
  (button, place) => {
    const label = document.createElement("i");
    label.textContent = "ABCDEFGHIJKL"[place];
    label.style.cssText = `position: absolute; z-index: 9; top: -14px; left: -8px; width: 24px;
      border-radius: 6px; background: #d4007a; color: #fff; font: bold 18px/24px sans-serif`;
    button.append(label);
    return [button.value, label.textContent];
  }))"""
_RING = """(actions) => {
  for (const button of document.querySelectorAll("#board [name=action]")) {
    if (actions.includes(button.value)) button.style.outline = "5px solid #d4007a";
  }
}"""


class Key(TypedDict):
    step: str
    right: list[str]
    """The right first presses."""


class Frame(NamedTuple):
    title: str
    picture: bytes
    key: Key | None = None


@contextmanager
def capture() -> Iterator[tuple[Browser, list[Frame]]]:
    chromium = os.environ.get("CARTABLE_CHROMIUM") or shutil.which("chromium")
    with new_school() as school, school.serve() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        page = browser.new_page(
            base_url=server.url,
            viewport={"width": 1024, "height": 690},
            locale="fr",
            reduced_motion="reduce",
            java_script_enabled=False,
        )
        yield browser, list(_courses(page))


def _courses(page: Page) -> Iterator[Frame]:
    questions, examples = count(1), count(1)
    for course in (game.teaching.course for game in PRESENTERS if game.teaching):
        for lesson in course.lessons:
            page.goto(f"/learn/{course.game}/{lesson.name}")
            for place, part in enumerate(lesson.parts):
                runner = Runner(course, Run(lesson.name, place=place))
                if part.stage is Stage.SHOW:
                    yield from _example(page, runner, f"Example {next(examples)}")
                else:
                    yield _question(page, runner, f"Q{next(questions)}")
                _press(page, CONTINUE)


def _example(page: Page, runner: Runner, title: str) -> Iterator[Frame]:
    moments = count(1)
    while not runner.run.solved:
        page.evaluate(_BLANK)
        page.evaluate(_RING, [runner.solution])
        yield Frame(f"{title}, moment {next(moments)}", _picture(page))
        runner = _move(page, runner)
    page.evaluate(_BLANK)
    yield Frame(f"{title}, moment {next(moments)}", _picture(page))


def _question(page: Page, runner: Runner, title: str) -> Frame:
    """Only its first moment is taken: any later one would give the answer away."""
    page.evaluate(_BLANK)
    letters, task = page.evaluate(_LABEL), runner.step.task
    if isinstance(task, Goal):
        right = {way[0] for way in runner.course.solutions(task, runner.match)}
    else:
        right = {*map(answer_action, task.right)}
    step = f"{runner.course.game} {runner.run.lesson} {runner.run.place + 1}"
    key = Key(step=step, right=sorted(letters[one] for one in right))
    frame = Frame(title, _picture(page), key)
    while not runner.run.solved:
        runner = _move(page, runner)
    return frame


def _move(page: Page, runner: Runner) -> Runner:
    _press(page, runner.solution)
    return runner.act(runner.solution)


def _press(page: Page, action: str) -> None:
    with page.expect_navigation():
        page.locator(f"button[name=action][value='{action}']").dispatch_event("click")


def _picture(page: Page) -> bytes:
    return page.screenshot()
