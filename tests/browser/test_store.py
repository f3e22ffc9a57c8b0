"""The queue's store by itself, on a blank page with no server."""

import json
from pathlib import Path

import pytest

STORE = Path(__file__).parents[2] / "static/console/store.js"
OPEN = """async () => {
    const { Store } = await import("/store.js");
    window.store = new Store("game", { address: "/score/", title: "Bears v Jets" });
}"""


class Phone:
    def __init__(self, page):
        self.page = page
        self.reload()

    def reload(self):
        self.page.goto("http://hall.test/")
        self.page.evaluate(OPEN)

    def call(self, method, *args):
        return self.page.evaluate("([method, args]) => store[method](...args)", [method, args])

    def add(self, *ids, **fields):
        for id in ids:
            self.call("add", {"id": id, "revision": 1, **fields})

    def listed(self, key="id"):
        return [entry[key] for entry in self.page.evaluate("store.entries")]


@pytest.fixture
def phone(browser):
    with browser.new_context() as context:
        context.route("**/*", lambda route: route.fulfill(content_type="text/html", body=""))
        context.route("**/store.js", lambda route: route.fulfill(path=STORE))
        yield Phone(context.new_page())


def test_entries_outlast_a_reload_in_their_order(phone):
    phone.add("a", "b")
    phone.call("add", {"id": "missing"}, "b")
    phone.call("add", {"id": "last"}, "gone")
    phone.reload()
    assert phone.listed() == ["a", "missing", "b", "last"]


def test_two_tabs_share_one_list(phone):
    tab = Phone(phone.page.context.new_page())
    phone.add("a")
    tab.page.wait_for_function("store.entries.length === 1")
    tab.add("b")
    assert tab.listed() == ["a", "b"]


def test_the_next_entry_expects_the_revision_that_the_saved_one_made(phone):
    phone.add("a", "b", "c")
    phone.call("remove", "a", {"revision": 2})
    assert phone.listed("revision") == [2, 1]


def test_after_a_lost_race_the_next_entry_is_stale_too(phone):
    phone.add("a", "b")
    phone.call("update", "a", {"revision": 5, "raced": 1})
    phone.call("remove", "a", {"revision": 6})
    assert phone.listed("revision") == [1]


@pytest.mark.parametrize(
    ("gone", "how", "left"),
    [
        ("a", {"revision": 9, "held": "b"}, ["b", "c"]),
        ("a", {}, ["b", "c"]),
        ("b", {"revision": 9}, ["a", "c"]),
        ("unknown", {"revision": 9}, ["a", "b", "c"]),
    ],
)
def test_no_other_removal_changes_a_revision(phone, gone, how, left):
    phone.add("a", "b", "c")
    phone.call("remove", gone, how)
    assert phone.listed() == left
    assert set(phone.listed("revision")) == {1}


def test_a_replaced_entry_keeps_its_place_and_a_removed_one_does_not_come_back(phone):
    phone.add("a", "b", tried=True)
    phone.call("replace", {"id": "a", "tried": False})
    phone.call("update", "gone", {"tried": True})
    assert (phone.listed(), phone.listed("tried")) == (["a", "b"], [False, True])


def test_storage_says_whose_plays_wait_and_is_left_empty_afterwards(phone):
    phone.add("a")
    phone.call("keepDraft", {"id": "b"})
    kept = json.loads(phone.page.evaluate("localStorage['queue game']"))
    assert kept == {"address": "/score/", "title": "Bears v Jets", "entries": [{"id": "a", "revision": 1}]}
    assert phone.page.evaluate("store.draft") == {"id": "b"}
    phone.call("remove", "a")
    phone.call("dropDraft")
    assert phone.page.evaluate("localStorage.length") == 0
