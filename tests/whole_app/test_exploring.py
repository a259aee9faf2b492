"""What benchmarks/everything.py relies on to cover the app."""

import pytest

from benchmarks.exploring import Stopwatch, TimedApp, explore


@pytest.mark.sqlite
def test_it_times_what_a_page_leads_to_and_names_the_routes_that_did_not_serve(app, visitor):
    timed = TimedApp(app, stopwatch := Stopwatch())
    explore(visitor, "/play/finito", but=["settings."], depth=1)
    visitor.get("/teacher/account")
    assert {"POST play.start finito", "GET play.table", "GET home.index"} <= stopwatch.times.keys()
    assert "POST play.start" not in timed.unserved
    assert {"GET settings.show", "GET teacher.accounts.account"} <= timed.unserved
