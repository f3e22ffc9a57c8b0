"""The shape of a bracket. It is drawn for a power of two, and a seed that nobody holds is a bye.

A game's key is its section, round and position, such as `W2.0`. Each of its slots has a source:
`seed:3`, `winner:W1.0` or `loser:W1.0`.
"""

from typing import NamedTuple

WINNERS, LOSERS, THIRD_PLACE, GRAND_FINAL = "W", "L", "T", "G"
REPLAY = "G2.0"


class Pairing(NamedTuple):
    key: str
    home: str
    away: str


def section_and_round(key: str) -> tuple[str, int]:
    return key[0], int(key[1:].partition(".")[0])


def seed_order(teams: int) -> list[int]:
    """Top to bottom: for 8, the games are 1-8, 4-5, 2-7, 3-6."""
    order = [1, 2]
    while len(order) < teams:
        order = [seed for top in order for seed in (top, 2 * len(order) + 1 - top)]
    return order


def single_elimination(teams: int, *, third_place: bool = False) -> list[Pairing]:
    """In an order that they can be played in."""
    *earlier, final = _winners(teams)
    games = [game for games in earlier for game in games]
    if third_place and earlier:
        games += _round(THIRD_PLACE, 1, _losers_of(earlier[-1]))
    return games + final


def double_elimination(teams: int) -> list[Pairing]:
    first, *later = _winners(teams)
    games = list(first)
    unbeaten, survivors = first, _losers_of(first)
    number = 0
    for unbeaten in later:
        among_themselves = _round(LOSERS, number + 1, survivors)
        dropped = reversed(_losers_of(unbeaten))  # to put rematches off
        slots = [slot for pair in zip(dropped, _winners_of(among_themselves), strict=True) for slot in pair]
        against_the_dropped = _round(LOSERS, number + 2, slots)
        games += unbeaten + among_themselves + against_the_dropped
        survivors, number = _winners_of(against_the_dropped), number + 2
    final = _round(GRAND_FINAL, 1, _winners_of(unbeaten) + survivors)
    return games + final + _round(GRAND_FINAL, 2, _losers_of(final) + _winners_of(final))


def rounds_for(teams: int) -> int:
    """Of the winners' bracket."""
    return max(1, (teams - 1).bit_length())


def finals(teams: int, *, double: bool) -> list[str]:
    """The keys of the games that can decide the bracket."""
    return [f"{GRAND_FINAL}1.0", REPLAY] if double else [f"{WINNERS}{rounds_for(teams)}.0"]


def title(key: str, rounds: int, *, double: bool) -> str:
    """`rounds` is how many the winners' bracket has."""
    section, number = section_and_round(key)
    if section == WINNERS and double:
        return "Winners' final" if number == rounds else f"Winners' round {number}"
    if section == WINNERS:
        return {0: "Final", 1: "Semi-final", 2: "Quarter-final"}.get(rounds - number, f"Round {number}")
    if section == LOSERS:
        return "Losers' final" if number == 2 * rounds - 2 else f"Losers' round {number}"
    if section == THIRD_PLACE:
        return "Third place"
    return "Final replay" if key == REPLAY else "Final"


def _winners(teams: int) -> list[list[Pairing]]:
    rounds = [_round(WINNERS, 1, [f"seed:{seed}" for seed in seed_order(teams)])]
    while len(rounds[-1]) > 1:
        rounds.append(_round(WINNERS, len(rounds) + 1, _winners_of(rounds[-1])))
    return rounds


def _round(section: str, number: int, slots: list[str]) -> list[Pairing]:
    pairs = zip(slots[::2], slots[1::2], strict=True)
    return [Pairing(f"{section}{number}.{n}", home, away) for n, (home, away) in enumerate(pairs)]


def _winners_of(games: list[Pairing]) -> list[str]:
    return [f"winner:{game.key}" for game in games]


def _losers_of(games: list[Pairing]) -> list[str]:
    return [f"loser:{game.key}" for game in games]
