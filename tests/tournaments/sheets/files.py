"""Making files, and seeing what an import left behind."""

import io
from pathlib import Path

import openpyxl

from tournaments.services.imports import RosterImport, TeamsImport
from tournaments.services.result_imports import ResultsImport
from tournaments.sheets.reading import Choices

CASES = Path(__file__).parent / "cases"


def workbook(sheets, then=lambda book: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row.split(",") if isinstance(row, str) else row)
    then(book)
    book.save(file)
    return file.getvalue()


def as_file(text):
    return text if isinstance(text, bytes) else text.encode()


def teams_from(tournament, text, **choices):
    return TeamsImport(tournament, as_file(text), Choices(**choices), pasted=isinstance(text, str))


def roster_from(team, text, **choices):
    return RosterImport(team, as_file(text), Choices(**choices), pasted=isinstance(text, str))


def results_from(tournament, text, create=True, **choices):
    return ResultsImport(tournament, as_file(text), Choices(**choices), create=create)


def _line(*parts):
    return "|".join(str(part or "") for part in parts).rstrip("|")


def teams_of(tournament):
    return [_line(t.name, t.coach, t.pool, t.division, t.seed) for t in tournament.teams.order_by("pk")]


def players_of(team):
    return [
        _line(p.number, p.name, p.position, p.weight and p.weight.normalize()) for p in team.players.all()
    ]


def games_of(tournament):
    games = []
    for match in tournament.matches.order_by("number"):
        score = f"{match.home_score}-{match.away_score}" if match.begun else "v"
        when = f"{tournament.local(match.starts_at):%Y-%m-%d %H:%M}" if match.starts_at else match.played_on
        games.append(_line(f"{match.home} {score} {match.away}", when, match.place, match.pool))
    return games
