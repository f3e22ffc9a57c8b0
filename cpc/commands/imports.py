import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from django import forms
from django.db import transaction

from cpc.commands.lookup import team_named, tournament_at
from cpc.commands.replay import read_file
from games.rules.core.errors import Malformed
from games.rules.log import BadEvent
from games.services.imports import doubts, import_game
from tournaments.errors import Problem
from tournaments.forms.ranking import SchemeForm
from tournaments.models import Tournament
from tournaments.ranking.tiebreakers import TIEBREAKERS
from tournaments.services.importing import Import
from tournaments.services.imports import RosterImport, TeamsImport
from tournaments.services.result_imports import ResultsImport
from tournaments.services.tournaments import update_tournament
from tournaments.sheets.findings import NotImported, columns_taken
from tournaments.sheets.reading import Choices

QUESTIONS = ("dates", "year", "alike", "changed")
HOW_TO_CHOOSE = "To read it another way, see --column, --skip-rows, --use-rows and --sheet."


def run(args: Namespace) -> None:
    file, ranking = read_file(args.file), _ranking(args)
    if (args.what == "roster") != bool(args.team):
        raise Problem("--team NAME goes with a roster, and only with a roster.")
    choices = _choices(args)
    is_new = not Tournament.objects.filter(slug=args.tournament).exists()
    tournament = tournament_at(args.tournament, create=args.create)
    is_saved = False
    try:
        lines = _import(args, tournament, file, choices, ranking)
        is_saved = not args.preview
    except (Malformed, BadEvent) as error:
        raise Problem(f"{args.file}: {error} Nothing was imported.") from error
    except Problem as problem:
        raise Problem(f"{args.file}: {problem}") from problem
    finally:
        # It was made beforehand, so that a large file is matched to it without the lock.
        if is_new and not is_saved:
            tournament.delete()
    print("\n".join(lines) or "Nothing new.")
    if args.preview:
        _tell("this was a preview; nothing was saved.")


def _import(
    args: Namespace, tournament: Tournament, file: bytes, choices: Choices, ranking: dict[str, Any]
) -> list[str]:
    job: Import | None = None
    if args.what == "teams":
        job = TeamsImport(tournament, file, choices)
    elif args.what == "results":
        job = ResultsImport(tournament, file, choices, create=args.create)
    with transaction.atomic():
        if args.what == "roster":
            job = RosterImport(team_named(tournament, args.team, create=args.create), file, choices)
        lines = _save(job) if job else _import_log(args, tournament, file)
        if ranking:
            update_tournament(tournament=tournament, ranking=tournament.ranking | ranking)
        transaction.set_rollback(args.preview)
    return lines


def _save(job: Import) -> list[str]:
    """The account of how the file was read goes apart from the lines that say what changed."""
    for line in columns_taken(job.reading) + job.doubts() + job.not_used():
        _tell(line)
    reasons = job.reasons()
    for question in job.findings.unanswered:
        asked = f"{question.text} Give {question.as_options}."
        if question.must_be_answered:
            reasons.append(asked)
        else:
            _tell(asked)
    if job.reading.problems:
        reasons.append(HOW_TO_CHOOSE)
    if reasons:
        raise NotImported(reasons)
    return job.save()


def _import_log(args: Namespace, tournament: Tournament, file: bytes) -> list[str]:
    if args.create:
        for doubt in doubts(tournament=tournament, file=file):
            _tell(doubt)
    match, new = import_game(tournament=tournament, file=file, create=args.create)
    if not new:
        _tell(f"this log is already {match.named}; nothing was added.")
    return [str(match.pk)]


def _tell(line: str) -> None:
    print(f"cpc: {line}", file=sys.stderr)


def _choices(args: Namespace) -> Choices:
    choices = Choices(sheets=args.sheet)
    for chosen in args.column:
        column, equals, use = chosen.rpartition("=")
        if not equals:
            raise Problem("--column takes a column's letter or header, and what it is: --column D=weight.")
        choices.columns[column] = use
    choices.rows = dict.fromkeys(_rows(args.skip_rows), False) | dict.fromkeys(_rows(args.use_rows), True)
    choices.answers = {name: str(answer) for name in QUESTIONS if (answer := getattr(args, name))}
    return choices


def _rows(given: list[str]) -> Iterator[str]:
    for text in given:
        sheet, mark, numbers = text.rpartition("!")
        for run in numbers.split(","):
            found = re.fullmatch(r"([0-9]{1,5})(?:[-–]([0-9]{1,5}))?", run.strip())
            if not found:
                raise Problem("Rows are given by their numbers, such as 3,7-9 or 'Week 1!3'.")
            for number in range(int(found[1]), int(found[2] or found[1]) + 1):
                yield f"{sheet}{mark}{number}"


def _ranking(args: Namespace) -> dict[str, Any]:
    ranking: dict[str, Any] = {}
    if args.points is not None:
        try:
            points = zip(("win", "tie", "loss"), args.points.split(","), strict=True)
            ranking |= {name: str(SchemeForm.base_fields[name].clean(value)) for name, value in points}
        except (ValueError, forms.ValidationError) as error:
            raise Problem("--points takes three numbers, for a win, a tie and a loss: 3,1,0.") from error
    if args.tiebreakers is not None:
        ranking["tiebreakers"] = args.tiebreakers.replace(",", " ").split()
        if unknown := set(ranking["tiebreakers"]) - set(TIEBREAKERS):
            raise Problem(f"There is no tie-breaker {min(unknown)}. There are: {', '.join(TIEBREAKERS)}.")
    if ranking and not args.create:
        raise Problem("--points and --tiebreakers go with --create.")
    return ranking
