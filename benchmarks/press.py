"""How soon a press at a table for four is painted on a slow tablet, beside release 0.2.0."""

import os
import shutil
import statistics
import sys
from contextlib import ExitStack

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.baseline import BASELINE, both_sources
from benchmarks.figures import at_most, note, quick
from benchmarks.school import new_school

CPU_SLOWDOWN, DEALS, PRESSES = 6, 6, 6
MOST_PERCENT, MOST_MILLISECONDS = 50, 100
_MOVE = ":is(#hand, #controls) button:not([aria-disabled], [value=tap])"
# A task queued from an animation frame runs once that frame has been painted.
_TIME_PRESSES = """
const painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  port2.postMessage(null);
}));
const next = (name) =>
  new Promise((done) => addEventListener(name, done, { capture: true, once: true }));
window.timeNextPress = () => {
  sessionStorage.removeItem("firstPress");
  const since = async (start, end) => (await end) - (await start).timeStamp;
  const [down, click] = [next("pointerdown"), next("click")];
  window.times = Promise.all([
    since(down, down.then(painted)),
    since(click, next("cartable:updated").then(painted)),
  ]);
};
"""


def _table(browser: Browser, url: str, game: str, seed: int) -> Page:
    page = browser.new_page(viewport={"width": 1024, "height": 690}, base_url=url)
    page.add_init_script(_TIME_PRESSES)
    page.goto(f"/play/{game}")
    token = page.locator("main [name=csrf_token]").input_value()
    answers: dict[str, str | float | bool] = {"csrf_token": token, "players": 4, "seed": seed}
    page.goto(page.request.post(f"/play/{game}", form=answers).url, wait_until="networkidle")
    page.context.new_cdp_session(page).send(
        "Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN}
    )
    return page


def _press(page: Page) -> tuple[float, float]:
    """Milliseconds until the card has moved under the finger, and until the new position shows."""
    page.evaluate("timeNextPress()")
    page.locator(_MOVE).first.click(delay=80)
    answered, shown = page.evaluate("times")
    page.mouse.click(1, 300)  # It ends the animation.
    page.wait_for_timeout(300)
    return answered, shown


def _compare(browser: Browser, urls: list[str], game: str, deals: int) -> bool:
    """Deal by deal on each server in turn, so that both meet the same noise."""
    times: list[list[tuple[float, float]]] = [[] for _ in urls]
    for seed in range(deals):
        for url, its in zip(urls, times, strict=True):
            page = _table(browser, url, game, seed)
            _press(page)  # The first compiles templates.
            its.extend(_press(page) for _ in range(PRESSES))
            page.context.close()
    then, now = (statistics.median(shown for _, shown in its) for its in times)
    note(f"{game}: a press is painted, at commit {BASELINE}", then, "ms")
    note(f"{game}: the same, today", now, "ms")
    held = at_most(f"{game}: today's share of it", 100 * now / then, MOST_PERCENT, "%")
    answered = statistics.median(answered for answered, _ in times[-1])
    return at_most(f"{game}: the card answers", answered, MOST_MILLISECONDS, "ms") and held


def main() -> int:
    deals = 1 if quick(__doc__) else DEALS
    chromium = os.environ.get("CARTABLE_HEADLESS_CHROMIUM") or shutil.which("chromium")
    with ExitStack() as stack:
        schools = [stack.enter_context(new_school(s)) for s in stack.enter_context(both_sources())]
        servers = [stack.enter_context(school.serve()) for school in schools]
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium)
        urls = [server.url for server in servers]
        held = [_compare(browser, urls, game, deals) for game in ("cocofors", "finito")]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
