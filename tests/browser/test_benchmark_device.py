"""The benchmarks' devices ask what Chromium asks."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, urlsplit

from benchmarks.device import Connection
from benchmarks.school import School
from benchmarks.seats import Table, Tally
from tests.browser.tab import NEXT_MOVE

MOVES = 3


def essence(method, address, form, headers):
    """What the server does depends on these. Values differ from one table to another."""
    path, query = urlsplit(address)[2:4]
    fields = sorted(name.partition(":")[0] for name, _value in parse_qsl(form or query))
    ours = {name.lower() for name in headers if name.lower().startswith(("cartable-", "hx-req"))}
    ours.discard("cartable-edition")  # Only a real page can be outdated.
    return method, path.split("/")[1], [name for name in fields if name != "early"], ours


def test_a_device_asks_what_the_page_asks(open_tab, tmp_path, monkeypatch):
    school = School(tmp_path)
    for_chromium, for_devices = school.seat(2, 2)
    real, ours, ask = [], [], Connection.ask

    def note(request):
        if request.resource_type in ("document", "fetch", "xhr"):
            real.append(essence(request.method, request.url, request.post_data, request.headers))

    def noting(connection, path, form=None, headers=None):
        ours.append(essence("GET" if form is None else "POST", path, form, headers or {}))
        return ask(connection, path, form, headers)

    async def play(table):
        await table.open()
        for _ in range(MOVES):
            await asyncio.sleep(0)  # For the polls to start.
            await table.move()
        await asyncio.sleep(0)
        await table.leave()

    monkeypatch.setattr(Connection, "ask", noting)
    with school.serve() as server, ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, play(Table(server.port, for_devices, Tally()))).result()
        tabs = [open_tab(url=server.url) for _cookie in for_chromium.cookies]
        for tab, cookie in zip(tabs, for_chromium.cookies, strict=True):
            name, value = cookie.split("=", 1)
            tab.page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
            tab.page.on("request", note)
            with tab.page.expect_request("**/live?*"):
                tab.page.goto(f"/table/{for_chromium.table_id}")
        for _ in range(MOVES):
            player, other = sorted(tabs, key=lambda tab: not tab.has(NEXT_MOVE))
            polls = [tab.page.expect_request("**/live?*") for tab in tabs]
            with polls[0], polls[1], other.update():
                player.click(NEXT_MOVE)
        for tab in tabs:
            assert tab.has("#talk-open")
            assert tab.has("#reminders-title")
    assert sorted(real, key=lambda one: one[:3]) == sorted(ours, key=lambda one: one[:3])
