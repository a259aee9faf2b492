"""How long a teacher waits for the command's first page, and a pupil for a table on a poor link."""

import asyncio
import os
import shutil
import statistics
import sys
import time
from contextlib import ExitStack

from playwright.sync_api import Browser, sync_playwright

from benchmarks.baseline import NAMES, both_sources
from benchmarks.device import Connection
from benchmarks.figures import at_most, note, quick
from benchmarks.school import School, Seated, new_school

TRIES = 5
MOST_SECONDS_TO_START, MOST_SECONDS_TO_PLAY = 1.5, 2.5
CPU_SLOWDOWN = 4
LINK = {
    "offline": False,
    "latency": 50,
    "downloadThroughput": 400_000 / 8,
    "uploadThroughput": 400_000 / 8,
}
# Modules and deferred scripts have run by DOMContentLoaded. The cards also need their pictures.
_READY_AT = """() => Math.max(
    performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd,
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    ...performance.getEntriesByType("resource")
        .filter(({name}) => /\\.(css|js|svg|woff2)/.test(name) && !name.includes("favicon"))
        .map(({responseEnd}) => responseEnd),
) / 1000"""


async def _home(port: int) -> None:
    connection = Connection(port)
    await connection.ask("/")
    connection.close()


def seconds_to_start(school: School) -> float:
    started = time.perf_counter()
    with school.serve() as server:
        asyncio.run(_home(server.port))
        return time.perf_counter() - started


def seconds_to_play(browser: Browser, url: str, table: Seated) -> float:
    """With nothing in the browser's cache."""
    with browser.new_context(locale="fr") as context:
        name, _equals, value = table.cookies[0].partition("=")
        context.add_cookies([{"name": name, "value": value, "url": url}])
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", LINK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(f"{url}/table/{table.table_id}", wait_until="networkidle")
        seconds: float = page.evaluate(_READY_AT)
        with page.expect_response(lambda answer: "hx-request" in answer.request.headers):
            page.locator(":is(#hand, #controls) button:not([aria-disabled])").first.click()
        return seconds


def _judge(what: str, pairs: list[list[float]], most: float) -> bool:
    then, now = map(statistics.median, zip(*pairs, strict=True))
    note(f"{what}, {NAMES[0]}", then, "s")
    return at_most(f"{what}, {NAMES[1]}", now, most, "s")


def main() -> int:
    tries = 1 if quick(__doc__) else TRIES
    chromium = os.environ.get("CARTABLE_CHROMIUM") or shutil.which("chromium")
    with ExitStack() as stack:
        schools = [stack.enter_context(new_school(s)) for s in stack.enter_context(both_sources())]
        created = [seconds_to_start(school) for school in schools]
        note("Start to first page, when the database must be created", created[-1], "s")
        # They take turns, so that both meet the same noise.
        starts = [[seconds_to_start(school) for school in schools] for _ in range(tries)]
        held = _judge("Start to first page", starts, MOST_SECONDS_TO_START)
        tables = [school.seat(tries, 1, ["gentle"]) for school in schools]
        urls = [stack.enter_context(school.serve()).url for school in schools]
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium)
        visits = [
            [seconds_to_play(browser, *one) for one in zip(urls, pair, strict=True)]
            for pair in zip(*tables, strict=True)
        ]
    held &= _judge("A table's first visit, slow link and CPU", visits, MOST_SECONDS_TO_PLAY)
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
