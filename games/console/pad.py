"""Where each offer and prompt goes on the console's pad."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from games.rules.variant.groups import Drawer, Group
from games.rules.variant.offer import Offer, Prompt

Keys = tuple[Offer, ...]


class Tray(NamedTuple):
    """What is in one drawer. It seldom changes from play to play, so its HTML is remembered."""

    groups: tuple[tuple[Group, Keys], ...]
    prompts: tuple[Prompt, ...]


class Pad(NamedTuple):
    likely: Keys
    rows: list[tuple[str, Keys]]
    tosses: list[tuple[Group, Keys]]
    grouped: list[tuple[Group, Keys]]
    prompts: Sequence[Prompt]

    def tray(self, drawer: Drawer) -> Tray:
        groups = tuple((group, keys) for group, keys in self.grouped if group.drawer == drawer)
        prompts = tuple(one for one in self.prompts if one.group and one.group.drawer == drawer)
        return Tray(groups, prompts)


def lay_out(offers: Sequence[Offer], prompts: Sequence[Prompt], *, tossing: bool) -> Pad:
    """While `tossing`, the toss's keys come out of their drawer."""
    likely = tuple(offer for offer in offers if not offer.group and not offer.row)
    rows = [(row, tuple(keys)) for row, keys in groupby(offers, lambda offer: offer.row) if row]
    tosses, grouped = [], []
    for group, keys in _by_group(offers):
        if tossing and group.code == "toss":
            tosses.append((group, keys))
        else:
            grouped.append((group, keys))
    return Pad(likely, rows, tosses, grouped, prompts)


def _by_group(offers: Sequence[Offer]) -> Iterable[tuple[Group, Keys]]:
    in_groups = [offer for offer in offers if offer.group]
    return [(group, tuple(keys)) for group, keys in groupby(in_groups, lambda offer: offer.group) if group]
