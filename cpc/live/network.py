"""This computer's own addresses, which change when it joins another Wi-Fi or its lease runs out."""

import logging
import re
import time

import ifaddr
from django.conf import settings
from django.db import Error as DatabaseFailure
from django.db import connection

from tournaments import changes
from tournaments.models import Tournament
from tournaments.web.reach import Address, lan

LOOK_SECONDS = 2
# Linux and macOS name an adapter by its kind. Windows gives its maker's description.
VIRTUAL = re.compile(
    r"^(lo\d*$|br-|docker|veth|virbr|lx[cd]br|vboxnet|vmnet|vnic|bridge\d{3}|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|hamachi"
    r"|anyconnect|pangp|fortinet|bluetooth|loopback",
    re.IGNORECASE,
)
WIFI = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
VIRTUALBOX = "192.168.56."

logger = logging.getLogger(__name__)


def own_addresses() -> list[Address]:
    """Those of IPv4, with the likeliest to be on the phones' network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254.")):
                is_alone = ip.network_prefix == 32  # one end of a tunnel
                is_virtual = is_alone or bool(VIRTUAL.search(adapter.nice_name))
                found.append(Address(ip.ip, adapter.nice_name, is_virtual))
    return sorted(found, key=_unlikeliness)


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    return (
        address.is_virtual,
        not WIFI.search(address.adapter),
        address.ip.startswith(VIRTUALBOX),
        not address.ip.startswith("192.168."),
        not address.ip.startswith("10."),
    )


def adopt(addresses: list[Address]) -> None:
    settings.ALLOWED_HOSTS += [own.ip for own in addresses if own.ip not in settings.ALLOWED_HOSTS]
    if lan.is_served:
        lan.addresses = addresses


def follow(known: list[Address]) -> None:
    """For a thread of its own."""
    while True:
        time.sleep(LOOK_SECONDS)
        try:
            addresses = own_addresses()
            if addresses != known:
                adopt(addresses)
                _renew_pages()
                known = addresses
        except (OSError, DatabaseFailure) as error:
            logger.error("Cannot follow this computer's address: %s", error)


def _renew_pages() -> None:
    """Pages that are cached or on a screen have the old address in their codes."""
    try:
        topics = {changes.whole(pk) for pk in Tournament.objects.values_list("pk", flat=True)}
    finally:
        connection.close()
    changes.announced.send(None, change=changes.Change(tournament_id=0, revision=0, topics=topics))
