"""Write this version's sample database: `python -m tests.storage.make_sample`.

All of it is made through the pages. Add to it whenever a new kind of thing is stored.
"""

import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.classroom.test_everybody_answers import project
from tests.learn.test_challenges import solve
from tests.storage.sample import SAMPLES, facts_of
from tests.storage.stored import location_of
from tests.support.classes import PASSWORD, Class, colleague_of, go, push, sign_in, sign_up
from tests.support.client import Visitor, next_action
from tests.support.learning import answer_all, do_lesson, play_game, solve_with_help
from webapp import create_app
from webapp.storage.backups import back_up
from webapp.version import __version__

SPECIALS = ["seated", "profile", "hat", "glasses"]


def play(visitor, presses):
    for _ in range(presses):
        visitor.press(next_action(visitor.page))


def try_wrong_cards(visitor):
    for button in visitor.page.all("#hand button[aria-disabled]"):
        visitor.press(button["value"])


def a_guest_who_plays(app, pages):
    guest = Visitor(app)
    guest.start("cocofors", seed=1, players=3, rounds=2, specials=SPECIALS, name_0="Maëlle")
    try_wrong_cards(guest)
    guest.press("coach")
    guest.press("reminder")
    guest.submit("#talking", say="well-done by 0")
    play(guest, 3)
    guest.press("undo")
    guest.play_on(until=lambda page: "deal" in page.actions)
    pages.append(guest.press("deal").url)

    pages.append(guest.start("finito", seed=2, level="strong").url)
    guest.play_on()
    pages.append(guest.press("again").url)

    guest.start(
        "cocofors", seed=3, specials=["hat"], slap="race", style=["open-hands", "no-scores"]
    )
    guest.set(no_time_limits="on", steps="on")
    play(guest, 6)
    guest.set(steps="off", hints="request")
    guest.press("hint")
    pages.append(guest.page.url)

    pages.append(guest.start("finito", seed=5, colours=2, together=6).url)
    play(guest, 4)
    guest.set(few_choices="on")
    guest.start("cocofors", seed=6, highest=5, hand=5)
    pages.append(guest.press("other-cards").url)
    return guest


def a_guest_who_learns(app, pages):
    guest = Visitor(app)
    pages.append(do_lesson(guest, "cocofors-higher").url)
    pages.append(do_lesson(guest, "cocofors-chifumi", steps=1).url)
    guest.get("/practise/finito")
    pages.append(solve_with_help(guest).url)
    do_lesson(guest, "finito-matching")
    pages.append(play_game(guest).url)

    guest.get("/challenges/cocofors/1")
    pages.append(solve(guest).url)

    guest.get("/decks/finito/standard/copy")
    pages.append(guest.submit(name="La boîte de l’école").url)
    guest.get("/companion/cocofors/scores")
    pages.append(guest.press("start", players=2, name_0="Inès", name_1="Noé").url)
    return guest


def a_family(app, pages, links):
    """Two share a device, one has come by a link, and one has yet to."""
    host, relative = Visitor(app), Visitor(app)
    seats = {"seat_1": "person", "seat_2": "guest", "seat_3": "guest"}
    page = host.start("finito", seed=4, players=4, name_0="Léo", name_1="Papa", **seats)
    taken, left = (urlsplit(link).path for link in page.texts(".invitation .address"))
    links.append(left)
    relative.get(taken)
    relative.submit(name="Mamie")
    relative.press("break by 2")
    host.get(page.url)
    play(host, 3)
    pages.append(page.url)
    return host


def a_class(app, teachers_pages, pupils_pages, links):
    room = Class(sign_up(app))
    colleague_of(room.teacher, page=f"{room.url}/settings")
    sign_up(app, room.push("#invite-aide", "/settings").text("#invitation"), "Camille")
    links.append(urlsplit(room.push("#invite", "/settings").text("#invitation")).path)
    room.teacher.get("/teacher")
    push(room.teacher, "#tablet-test")
    room.teacher.get("/decks/finito/standard/copy")
    room.teacher.submit(name="La boîte du CE2")
    room.teacher.submit("#finito .in-use .for-class")
    sign_in(Visitor(app), password="a wrong guess")

    pupil, pair = room.tablet("Léa"), room.tablet("Noé", "Zoé")
    pupils_pages.append(do_lesson(pupil, "cocofors-diamond").url)
    pupil.get("/practise/cocofors/diamond")
    answer_all(pupil)
    pupil.start("cocofors", seed=1)
    try_wrong_cards(pupil)
    right, *_rest = project(room, "cocofors-higher", 1, pupil, pair)
    pupil.press(right)
    room.push("#keep-groups", "/tables")
    room.observe("Léa", "waits", "with-help")
    plan = room.make_plan("tables/finito", ["lesson/finito/hearts", "off/cards"])
    room.push("#start-plan", plan)
    table, _same = go(pupil), go(pair)
    for _ in range(3):
        for tablet in (pupil, pair):
            tablet.get(table.url)
            if tablet.page.all(":is(#hand, #controls) button:not([aria-disabled])"):
                play(tablet, 1)
    push(pair, "#need-help")
    pupils_pages.append(table.url)
    teachers_pages += [room.url, f"{room.url}/report", room.url + plan, "/decks"]
    return room.teacher, pupil


def main():
    with TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": Path(folder), "DATABASE_URL": None, "TESTING": True})
        pages = {
            name: [] for name in ("player", "learner", "family", "teacher", "pupil", "invited")
        }
        visitors = [
            a_guest_who_plays(app, pages["player"]),
            a_guest_who_learns(app, pages["learner"]),
            a_family(app, pages["family"], pages["invited"]),
            *a_class(app, pages["teacher"], pages["pupil"], pages["invited"]),
            Visitor(app),
        ]
        people = {
            name: {
                "pages": {
                    url: facts_of(visitor.get(url)) for url in [*pages[name], "/skills/cocofors"]
                },
                "cookie": visitor.client.get_cookie("cartable").value,
            }
            for name, visitor in zip(pages, visitors, strict=True)
        }
        SAMPLES.mkdir(exist_ok=True)
        back_up(location_of(app), SAMPLES / f"{__version__}.sqlite3")
        app.extensions["database"].close()
    notes = {"made_at": time.time(), "sign_in": ["Mme Dupont", PASSWORD], "people": people}
    text = json.dumps(notes, indent=2, ensure_ascii=False)
    (SAMPLES / f"{__version__}.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
