"""A series' formula and results in words, for its pages and files."""

from tournaments.draws.qualifying import ordinal
from tournaments.models import Series
from tournaments.ranking.scheme import plain
from tournaments.series.scoring import Points, Result, Score

PROGRESS = {"to_come": "To come", "in_play": "In play", "finished": "Finished"}


def figure(points: Points) -> str:
    return str(points) if isinstance(points, int) else plain(points)


def earned(score: Score) -> str:
    """In parentheses if it does not count."""
    if score.points is None:
        return "–"
    return figure(score.points) if score.counted else f"({figure(score.points)})"


def finish(result: Result) -> str:
    if result.place is None:
        return result.status or "In play"
    if result.status:
        return f"{ordinal(result.place)}, {result.status.lower()}"
    return ordinal(result.place)


def formula(series: Series) -> str:
    if series.scoring == Series.Scoring.PLACES:
        points = ", ".join(map(str, series.place_points))
        said = [f"A finished leg gives these points, in order of finish: {points}."]
        if series.other_points:
            said.append(f"Any lower place earns {series.other_points}.")
        said.append("Coaches who share a place each earn its points.")
    else:
        said = ["Each leg gives the points in its own standings, as they stand."]
    if series.best_of == 1:
        said.append("Only a coach's best leg counts, and the others are in parentheses.")
    elif series.best_of:
        said.append(f"A coach's best {series.best_of} legs count, and the others are in parentheses.")
    if series.berths != Series.Berths.NONE:
        said.append("Winning a leg earns a berth.")
    if series.berths == Series.Berths.PASSED_DOWN:
        said.append("A winner's second berth passes to that leg's best coach who has none.")
    return " ".join(said)
