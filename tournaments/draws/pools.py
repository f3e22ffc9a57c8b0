from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase


def pool_name(index: int) -> str:
    """A to Z, then AA and so on."""
    before, letter = divmod(index, 26)
    return (pool_name(before - 1) if before else "") + ascii_uppercase[letter]


def pool_title(name: str) -> str:
    """An imported name may have the word already."""
    if not name or name.casefold().startswith(("pool ", "group ")):
        return name
    return f"Pool {name}"


def division_title(name: str) -> str:
    """Division A, or East Division. A name may have the word already."""
    if not name or {"division", "conference"} & set(name.casefold().split()):
        return name
    if len(name) == 1 or name.isdigit():
        return f"Division {name}"
    return f"{name} Division"


def spelt_alike(names: Sequence[str]) -> list[str]:
    """`east` and `East Division` are one division, spelt as it first was."""
    spellings: dict[str, str] = {}
    return [spellings.setdefault(division_title(name).casefold(), name) for name in names]


def deal(wishes: Sequence[str], names: Sequence[str]) -> list[str]:
    """The division of each seed: the one that it wishes for, or else the smallest, back and forth."""
    by_title = {division_title(name).casefold(): name for name in names}
    dealt = [by_title.get(division_title(wish).casefold(), "") for wish in wishes]
    sizes = Counter(dealt)
    for seed, name in enumerate(dealt):
        if not name:
            lap = min(sizes[name] for name in names)
            dealt[seed] = min(reversed(names) if lap % 2 else names, key=sizes.__getitem__)
            sizes[dealt[seed]] += 1
    return dealt


def snake(teams: int, pools: int) -> list[str]:
    """The pool of each seed: A, B, C, C, B, A and so on."""
    laps = (divmod(seed, pools) for seed in range(teams))
    return [pool_name(pools - 1 - step if lap % 2 else step) for lap, step in laps]
