"""What Safari on iOS 15.0 lacks, by MDN's compatibility data, and is likeliest to be written by habit."""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[3] / "static"
# A call with `?.` is allowed, since it copes with a method that is missing.
TOO_NEW = {
    "15.4": r"\.(at|findLast|findLastIndex|showModal)\(|Object\.hasOwn\(|structuredClone\(|randomUUID\("
    r"|BroadcastChannel|navigator\.locks",
    "15.5": r"\.inert\b",
    "16": r"\.(toSorted|toReversed|toSpliced|with|requestSubmit|showPicker)\(|AbortSignal\.timeout\(",
    "16.4": r"new FormData\([^()]*,|\(\?<[=!]|\bstatic \{|Array\.fromAsync|import\.meta\.resolve",
    "17": r"\.(union|intersection|difference|isSubsetOf|isDisjointFrom|showPopover)\(|URL\.canParse",
    "17.4": r"(Object|Map)\.groupBy|Promise\.withResolvers|\.checkVisibility\(|AbortSignal\.any",
    "18": r"\.startViewTransition\(|URL\.parse\(|RegExp\.escape|Promise\.try"
    r"|\.(keys|values|entries)\(\)\.(map|filter|find|some|every|forEach|toArray)\(",
    "none": r"\.vibrate\(|requestIdleCallback\(",
}
AFTER_ES5 = r"=>|`|\?\.|\?\?|\.\.\.| of |\b(const|let|class|async|fetch|Promise)\b"


def code_of(script):
    return re.sub(r"(^|\s)// .*", "", script.read_text())


@pytest.mark.parametrize("first_ios", TOO_NEW)
def test_no_script_needs_more_than_ios_15(first_ios):
    scripts = [script for script in STATIC.rglob("*.js") if script.parent.name != "vendor"]
    assert scripts
    found = {script.name: re.search(TOO_NEW[first_ios], code_of(script)) for script in scripts}
    assert {name: use[0] for name, use in found.items() if use} == {}


@pytest.mark.parametrize("name", ["refresh.js", "waiting.js"])
def test_the_scripts_that_rescue_an_old_television_are_in_es5(name):
    assert re.search(AFTER_ES5, code_of(STATIC / name)) is None
