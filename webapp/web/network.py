"""Finds this computer's addresses from its network interfaces, without connecting out."""

import re
import socket
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import psutil
from flask import current_app, request


def origins() -> list[str]:
    """Origins such as "http://192.168.1.20:8340", best first. Empty if only reachable locally."""
    asked = urlsplit(request.host_url)
    # A name or an address that brought this request from elsewhere is known to work.
    found = [] if is_loopback(asked.hostname or "") else [f"{asked.scheme}://{asked.netloc}"]
    return list(dict.fromkeys(found + listening_origins()))


def listening_origins() -> list[str]:
    """The subset of `origins` that are this computer's own addresses."""
    if not serves_the_network():
        return []
    host, port = current_app.config["LISTENING"]
    return [f"http://{address}:{port}" for address in reachable_addresses(host)]


def serves_the_network() -> bool:
    """Whether other devices could connect, given a network."""
    listening = current_app.config.get("LISTENING")
    return listening is not None and not is_loopback(listening[0])


_VIRTUAL = re.compile(
    r"virtual|vmware|vmnet|vbox|hyper-v|vethernet|wsl|docker|vpn|wireguard|tailscale|zerotier"
    r"|bluetooth|^(br-|veth|virbr|u?tun|tap|wg|bridge)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|sans fil|802\.11|^wl", re.IGNORECASE)

_reached: set[str] = set()


def note_reached(address: str) -> None:
    """Record that another device connected to this address, which then ranks first."""
    _reached.add(address)


def machine_addresses() -> list[str]:
    """The IPv4 addresses of the interfaces that are up, the likeliest for a tablet first."""
    up = {name for name, card in psutil.net_if_stats().items() if card.isup}
    ranks: dict[str, tuple[bool, ...]] = {}
    for name, found in psutil.net_if_addrs().items():
        for text in (one.address for one in found if one.family == socket.AF_INET):
            address = IPv4Address(text)
            # Linux names an interface's aliases "eth0:1".
            if name.partition(":")[0] in up and not (address.is_loopback or address.is_unspecified):
                ranks[text] = (
                    text not in _reached,
                    address.is_link_local,
                    bool(_VIRTUAL.search(name)),
                    not address.is_private,
                    not _WIRELESS.search(name),
                    # Windows calls VirtualBox's adapter "Ethernet 2"; it is its subnet's gateway.
                    text.endswith(".1"),
                )
    return sorted(ranks, key=ranks.__getitem__)


def reachable_addresses(host: str) -> list[str]:
    """The addresses at which another device can reach a server that listens on `host`."""
    if is_loopback(host):
        return []
    if ip_address(host).is_unspecified:
        return machine_addresses()
    return [f"[{host}]" if ":" in host else host]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
