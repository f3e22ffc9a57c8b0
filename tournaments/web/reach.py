"""The address at which phones reach this server, which every code, card and link for them must carry."""

import ipaddress
from datetime import datetime
from functools import partial
from typing import NamedTuple

from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils import timezone


class Address(NamedTuple):
    ip: str
    adapter: str
    is_virtual: bool


class Visit(NamedTuple):
    device: str
    at: datetime


class Lan:
    """What `cpc serve --lan` knows of its network. Without that option it stays empty."""

    def __init__(self) -> None:
        self.is_served = False
        self.port = 0
        self.addresses: list[Address] = []  # the likeliest first
        self.visits: dict[str, Visit] = {}  # the latest to each of them

    def note_visit(self, host: str, device: str) -> None:
        ip, own = split_domain_port(host)[0], [address.ip for address in self.addresses]
        if ip in own and device not in own:
            self.visits[ip] = Visit(device, timezone.now())


lan = Lan()


def link_for_phones(request: HttpRequest, path: str) -> str:
    """The address that this browser used, unless that works on the server's own computer alone."""
    addresses = lan.addresses
    if addresses and is_own_computer(request.get_host()):
        return f"http://{addresses[0].ip}:{lan.port}{path}"
    return request.build_absolute_uri(path)


def phones_can_reach(request: HttpRequest) -> bool:
    return bool(lan.addresses) or not is_own_computer(request.get_host())


def is_own_computer(host: str) -> bool:
    name = split_domain_port(host)[0].strip("[]")
    try:
        ip = ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost"
    return ip.is_loopback or ip.is_unspecified


def for_templates(request: HttpRequest) -> dict[str, object]:
    return {
        "lan": lan,
        "link_for_phones": partial(link_for_phones, request),
        "phones_can_reach": partial(phones_can_reach, request),
    }
