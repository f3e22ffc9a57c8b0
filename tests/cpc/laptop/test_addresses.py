"""The address that phones are given."""

import errno
import re
import socket
from unittest.mock import Mock

import httpx
import ifaddr
import pytest

from cpc.live import network, server
from tests.cpc.laptop.machine import OnWifi
from tests.events import TOSS
from tests.served import PASSWORD, messages, soon
from tournaments.errors import Problem
from tournaments.web import reach

WIFI, LATER = "10.0.0.7", "172.20.10.2"
WINDOWS = {
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "TAP-Windows Adapter V9": "10.8.0.6",
    "Intel(R) Wi-Fi 6 AX201 160MHz": WIFI,
}


@pytest.fixture
def hall(tmp_path):
    with OnWifi(tmp_path, WINDOWS) as site:
        site.with_a_game([TOSS])
        yield site


@pytest.fixture
def desk(hall):
    with httpx.Client(base_url=hall.url, trust_env=False, timeout=20) as browser:
        token = browser.get("/login/").cookies["csrftoken"]
        browser.post(
            "/login/", data={"username": "admin", "password": PASSWORD, "csrfmiddlewaretoken": token}
        )
        yield browser


@pytest.mark.one_database
def test_a_director_at_loopback_hands_out_the_wifis_address(hall, desk):
    assert f"CPC Tracker is at http://{WIFI}:{hall.port}/" in hall.printed
    for path in ("desk/", "desk/passes/", "games/1/code/", "tv/"):
        page = desk.get(f"/t/cup/{path}").text
        assert (f"{WIFI}:{hall.port}/" in page, "127.0.0.1" in page) == (True, False), path


@pytest.mark.one_database
def test_a_new_address_is_answered_and_reaches_the_halls_screen(hall):
    assert hall.visit(LATER).status_code == 400
    assert WIFI in hall.get("/t/cup/tv/").text  # and now it is in the cache
    with hall.stream("/t/cup/tv/") as stream:
        heard = messages(stream)
        assert WIFI in next(heard)
        hall.plug_in(WINDOWS | {"Intel(R) Wi-Fi 6 AX201 160MHz": LATER})
        soon(lambda: hall.visit(LATER).status_code == 200)
        assert any(LATER in message for message in heard)
    assert LATER in hall.get("/t/cup/tv/").text
    assert hall.visit("elsewhere.example").status_code == 400


@pytest.mark.one_database
def test_the_desk_says_when_a_phone_has_got_through(hall, desk):
    path = re.search(r'href="([^"]+/phones/)"', desk.get("/t/cup/desk/games/cards/").text)[1]
    hall.visit(WIFI, source="127.0.0.1")  # the laptop itself
    hall.visit("192.168.56.1")  # a virtual machine
    assert "No phone has got through yet" in desk.get(path).text
    hall.visit(WIFI)
    assert "A phone has got through" in desk.get(path).text
    hall.plug_in({})
    soon(lambda: "not on any network" in desk.get(path).text)


@pytest.mark.parametrize(
    "adapters",
    [
        {"vboxnet0": "192.168.56.1", "utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": LATER},
        {"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "eth0": "192.168.1.4", "wlp2s0": LATER},
        {"Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1", "Realtek PCIe GbE Controller": LATER},
        {"Hyper-V Virtual Ethernet Adapter": "192.168.80.1", "wlan0": "169.254.3.3", "eth0": LATER},
    ],
    ids=["macOS", "Linux", "Windows on a cable", "a Wi-Fi with no address"],
)
def test_a_real_network_comes_before_a_virtual_one(adapters, monkeypatch):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert network.own_addresses()[0].ip == LATER


@pytest.mark.parametrize(
    ("host", "carried"),
    [
        ("localhost:8000", f"{WIFI}:8000"),
        ("[::1]:8000", f"{WIFI}:8000"),
        ("0.0.0.0:8000", f"{WIFI}:8000"),
        ("192.168.1.4:8000", "192.168.1.4:8000"),
        ("localhost.example", "localhost.example"),
    ],
)
def test_only_an_address_that_no_phone_can_use_is_replaced(host, carried, rf, settings, monkeypatch):
    settings.ALLOWED_HOSTS = ["*"]
    monkeypatch.setattr(reach.lan, "addresses", [reach.Address(WIFI, "wlan0", is_virtual=False)])
    monkeypatch.setattr(reach.lan, "port", 8000)
    assert reach.link_for_phones(rf.get("/", HTTP_HOST=host), "/k/") == f"http://{carried}/k/"


def test_without_lan_the_desk_says_how_to_let_phones_in(tournament, director, signed_in):
    page = signed_in(director).get(f"/t/{tournament.slug}/desk/phones/", HTTP_HOST="localhost")
    assert "Only this computer can reach the site." in page.text


@pytest.mark.one_database
def test_a_server_on_every_ipv6_address_answers_at_the_ipv4_ones_that_it_offers(tmp_path):
    with OnWifi(tmp_path, WINDOWS) as hall:
        if socket.has_dualstack_ipv6():
            hall.start("--host", "::")
            assert f"http://{WIFI}:{hall.port}/" in hall.printed
            assert hall.visit(WIFI).status_code == 200
        else:
            assert "Use --host 0.0.0.0" in hall.cpc("serve", "--lan", "--host", "::").stderr


def test_a_port_or_an_address_that_cannot_be_had_is_named_as_the_cause(monkeypatch):
    with server.listen("127.0.0.1", 0) as taken, pytest.raises(Problem, match="Try another port"):
        server.listen("127.0.0.1", taken.getsockname()[1])
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=OSError(errno.EADDRNOTAVAIL, "Not here")))
    with pytest.raises(Problem, match="an address of this computer"):
        server.listen(WIFI, 0)
