import socket
import threading
from argparse import Namespace

import segno
from django.conf import settings
from django.db import connection
from django.urls import reverse

from cpc.backups.rolling import keep_rolling
from cpc.demo import tournament as demo
from cpc.live import network
from cpc.live.app import Front
from cpc.live.server import listen, serve
from cpc.wsgi import application
from tournaments.services.staff import invite_first_admin
from tournaments.web.reach import lan

EVERY_ADDRESS = ("0.0.0.0", "::")


def run(args: Namespace) -> None:
    host = args.host or ("0.0.0.0" if args.lan else "127.0.0.1")
    listener = listen(host, args.port)
    port = listener.getsockname()[1]
    if host in EVERY_ADDRESS:
        lan.is_served, lan.port = args.lan, port
        addresses = _answer_at_every_address(host)
    else:
        addresses = [f"[{host}]" if ":" in host else host]
        settings.ALLOWED_HOSTS += addresses
    site = f"http://{addresses[0]}:{port}"

    links = demo.start() if args.demo else _set_up_link()
    print("CPC Tracker is at", " and ".join(f"http://{address}:{port}/" for address in addresses))
    if args.lan:
        segno.make(f"{site}/").terminal(compact=True)
    for label, path in links.items():
        print(f"{label}: {site}{path}")
    where = settings.DATA_DIR if connection.vendor == "sqlite" else "PostgreSQL"
    print("Demo data is thrown away at the end." if args.demo else f"Data is in {where}.")
    print("Ctrl+C stops it.", flush=True)
    if connection.vendor == "sqlite" and settings.BACKUP_SECONDS and not args.demo:
        threading.Thread(target=keep_rolling, daemon=True).start()
    connection.close()
    serve(Front(application), listener)
    if args.demo:
        demo.stop()


def _answer_at_every_address(host: str) -> list[str]:
    name, own = socket.gethostname(), network.own_addresses()
    settings.ALLOWED_HOSTS += [name, f"{name}.local", host]
    network.adopt(own)
    threading.Thread(target=network.follow, args=[own], daemon=True).start()
    return [address.ip for address in own] or ["127.0.0.1"]


def _set_up_link() -> dict[str, str]:
    secret = invite_first_admin()
    return (
        {"Create the admin account (this link works once)": reverse("join", args=[secret])} if secret else {}
    )
