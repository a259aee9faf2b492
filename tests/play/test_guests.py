"""An invited guest who takes the host's name, never comes, or loses their browser."""

import pytest

from tests.support.classes import push
from tests.support.client import Visitor
from tests.support.tables import stored_match


def link_on(page):
    return page.text(".invitation .address").removeprefix("http://localhost")


def accept(app, link, name="Mamie"):
    guest = Visitor(app)
    guest.get(link)
    guest.submit(name=name)
    return guest


@pytest.fixture
def host(visitor):
    visitor.start("cocofors", seat_1="guest", name_0="Léa", seed=1, rounds=1)
    return visitor


@pytest.mark.parametrize("name", ["Léa", "lea"])
def test_a_guest_cannot_take_the_hosts_name(app, host, name):
    guest = accept(app, link_on(host.page), name)
    assert (guest.page.status, guest.page.one("#name")["value"]) == (422, name)
    assert guest.submit(name="Léa B").url == host.page.url


def test_the_computer_takes_the_seat_of_a_guest_who_never_comes(app, host):
    link = link_on(host.page)
    assert push(host, "#replace-1").all(".invitation") == []
    assert host.play_on().phase == "over"
    assert Visitor(app).get(link).status == 404


def test_a_new_invitation_moves_the_seat_and_its_cards(app, host):
    table, old = host.page.url, link_on(host.page)
    lost, hand = accept(app, old), stored_match(host).view(1).hand
    host.get(table)
    back = accept(app, link_on(push(host, "#invite-1")))
    assert (back.page.url, stored_match(back).view(1).hand) == (table, hand)
    assert len(back.page.all("#hand button")) == len(hand)
    assert (lost.get(table).status, Visitor(app).get(old).status) == (404, 404)


def test_the_host_stays_the_host_in_the_next_game_and_a_guest_is_never_one(app, host):
    guest = accept(app, link_on(host.page))
    assert guest.page.all(".guest-in-trouble") == []
    fields = guest.page.fields(guest.page.one("#moves")) | {"give-to": "computer"}
    assert "standing in" not in guest.post(f"{guest.page.url}/seats/0", fields).text()
    host.get(host.page.url)
    assert "standing in" in push(host, "#replace-1").text("#player-1")
    host.play_on()
    assert host.press("again").text("#guest-1 summary") == "Mamie cannot play?"
