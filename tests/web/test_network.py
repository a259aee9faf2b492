import socket
from types import SimpleNamespace

import psutil
import pytest

from webapp.command.arguments import parse_arguments
from webapp.web import network
from webapp.web.network import machine_addresses, note_reached, origins


def card(*addresses, up=True):
    found = [
        SimpleNamespace(family=socket.AF_INET6 if ":" in text else socket.AF_INET, address=text)
        for text in addresses
    ]
    return SimpleNamespace(addresses=found, isup=up)


@pytest.fixture
def cards(monkeypatch):
    found = {
        "Loopback Pseudo-Interface 1": card("127.0.0.1"),
        "Connexion réseau Bluetooth": card("169.254.3.4"),
        "vEthernet (Default Switch)": card("172.20.0.1"),
        "Ethernet 2": card("192.168.56.1"),
        "Ethernet": card("10.1.2.3"),
        "Wi-Fi": card("fe80::1", "192.168.1.20"),
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: found[n].addresses for n in found})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: found)
    monkeypatch.setattr(network, "_reached", set())
    return found


def test_the_likeliest_address_comes_first_and_is_read_afresh(cards):
    likeliest_first = ["192.168.1.20", "10.1.2.3", "192.168.56.1", "172.20.0.1", "169.254.3.4"]
    assert machine_addresses() == likeliest_first
    cards.clear()
    cards["wlan0"] = card("192.168.1.77")
    assert machine_addresses() == ["192.168.1.77"]


def test_a_card_that_is_down_is_never_offered(cards):
    note_reached("192.168.1.20")
    cards["Wi-Fi"].isup = False
    assert machine_addresses()[0] == "10.1.2.3"
    assert "192.168.1.20" not in machine_addresses()


@pytest.mark.usefixtures("cards")
def test_an_address_that_a_tablet_has_reached_beats_the_likeliest():
    note_reached("10.1.2.3")
    assert machine_addresses()[:2] == ["10.1.2.3", "192.168.1.20"]


@pytest.mark.parametrize(
    ("listening", "asked", "first"),
    [
        ("0.0.0.0", "http://127.0.0.1:8340", ["http://192.168.1.20:8340"]),
        ("0.0.0.0", "http://10.1.2.3:8340", ["http://10.1.2.3:8340"]),
        ("10.1.2.3", "http://localhost:8340", ["http://10.1.2.3:8340"]),
        ("127.0.0.1", "https://cartable.example", ["https://cartable.example"]),
        ("127.0.0.1", "http://127.0.0.1:8340", []),
    ],
)
@pytest.mark.usefixtures("cards")
def test_other_devices_are_never_given_a_loopback_address(make_app, listening, asked, first):
    with make_app(LISTENING=(listening, 8340)).test_request_context(base_url=asked):
        assert origins()[:1] == first


def test_classroom_means_every_network_unless_a_host_is_given():
    assert parse_arguments([]).host == "127.0.0.1"
    assert parse_arguments(["--classroom"]).host == "0.0.0.0"
    assert parse_arguments(["--classroom", "--host", "127.0.0.1"]).host == "127.0.0.1"
