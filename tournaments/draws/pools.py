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


def snake(teams: int, pools: int) -> list[str]:
    """The pool of each seed: A, B, C, C, B, A and so on."""
    laps = (divmod(seed, pools) for seed in range(teams))
    return [pool_name(pools - 1 - step if lap % 2 else step) for lap, step in laps]
