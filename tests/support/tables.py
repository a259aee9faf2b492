"""Tables in a chosen position, and a look behind the page at what is stored."""

from sqlalchemy import select

from webapp.play.log import TableLog
from webapp.play.opening import open_table
from webapp.storage.session import db, writing
from webapp.storage.tables import Seat, Table

ALL_SPECIALS = ["seated", "profile", "hat", "glasses"]


def table_id(page):
    return page.url.split("?")[0].split("/")[2]


def stored_match(visitor, page=None):
    with visitor.client.application.app_context():
        return TableLog(db().get(Table, table_id(page or visitor.page))).match


def sit_down(people, game, position, options=None, *, level="steady", luck="0", **answers):
    """Open a table in this position. `people` has a Visitor, or None for the computer, per seat.

    A Visitor who is there several times shares their device. Each is left on the table's page.
    """
    learners = {}
    for visitor in dict.fromkeys(filter(None, people)):
        seats = [seat for seat, sitter in enumerate(people) if sitter is visitor]
        kinds = {f"seat_{n}": "person" if n in seats else "computer" for n in range(len(people))}
        page = visitor.start(game, players=len(people), **kinds, **answers)
        with visitor.client.application.app_context():
            query = select(Seat.number, Seat.learner_id).filter_by(table_id=table_id(page))
            learners |= {seat: learner for seat, learner in db().execute(query) if learner}
    with visitor.client.application.app_context(), writing():
        seats = [
            Seat(learner_id=learners[seat]) if sitter else Seat(level=level)
            for seat, sitter in enumerate(people)
        ]
        table = open_table(game, seats, options or {}, position=position)
        table.seed, table.computer_seed = "0", luck
    pages = [visitor.get(f"/table/{table.id}") for visitor in people if visitor]
    return pages[0]
