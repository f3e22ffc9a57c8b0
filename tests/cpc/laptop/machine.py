"""`cpc` on a machine that differs from this one."""

import json
import sys

import httpx

from tests.served import REQUEST, Site

ADAPTERS_FROM_A_FILE = """
import ifaddr, json, pathlib
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
    for name, address in json.loads(pathlib.Path("adapters.json").read_text()).items()
]
"""


def cpc_after(code):
    return (sys.executable, "-c", f"{code}\nfrom cpc.cli import main\nmain()")


class OnWifi(Site):
    """Its adapters are made up, so every request goes to this machine, whatever address it names."""

    def __init__(self, folder, adapters):
        super().__init__(folder, cpc_after(ADAPTERS_FROM_A_FILE))
        self.plug_in(adapters)

    def plug_in(self, adapters):
        draft = self.folder / "adapters.draft"
        draft.write_text(json.dumps(adapters))
        draft.replace(self.folder / "adapters.json")

    def start(self, *options):
        return super().start("--lan", *options)

    def wait(self):
        super().wait()
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def get(self, path, **options):
        return httpx.get(f"http://127.0.0.1:{self.port}{path}", **REQUEST, **options)

    def visit(self, address, source="127.0.0.2"):
        """As another device does, unless `source` is the server's own address."""
        with httpx.Client(transport=httpx.HTTPTransport(local_address=source), trust_env=False) as phone:
            return phone.get(self.url, headers={"Host": f"{address}:{self.port}"}, timeout=20)
