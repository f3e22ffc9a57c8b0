import sys
from argparse import Namespace
from typing import Any

from django import forms
from django.db import transaction

from cpc.commands.lookup import team_named, tournament_at
from cpc.commands.replay import read_file
from games.rules.core.errors import Malformed
from games.rules.log import BadEvent
from games.services.imports import doubts, import_game
from tournaments.errors import Problem
from tournaments.forms.results import SchemeForm
from tournaments.models import Tournament
from tournaments.ranking.tiebreakers import TIEBREAKERS
from tournaments.services import imports, result_imports
from tournaments.services.tournaments import update_tournament


def run(args: Namespace) -> None:
    file, ranking = read_file(args.file), _ranking(args)
    if (args.what == "roster") != bool(args.team):
        raise Problem("--team NAME goes with a roster, and only with a roster.")
    with transaction.atomic():  # a bad file must not leave its new tournament behind
        tournament = tournament_at(args.tournament, create=args.create)
        if ranking:
            update_tournament(tournament=tournament, ranking=tournament.ranking | ranking)
        try:
            lines = _import(args, tournament, file)
        except (Malformed, BadEvent) as error:
            raise Problem(f"{args.file}: {error} Nothing was imported.") from error
        except Problem as problem:
            raise Problem(f"{args.file}: {problem}") from problem
        transaction.set_rollback(args.preview)
    print("\n".join(lines) or "Nothing new.")
    if args.preview:
        print("cpc: this was a preview; nothing was saved.", file=sys.stderr)


def _import(args: Namespace, tournament: Tournament, file: bytes) -> list[str]:
    match args.what:
        case "teams":
            return imports.import_teams(tournament=tournament, file=file)
        case "roster":
            return imports.import_roster(
                team=team_named(tournament, args.team, create=args.create), file=file
            )
        case "results":
            return result_imports.import_results(tournament=tournament, file=file, create=args.create)
    if args.create:
        for doubt in doubts(tournament=tournament, file=file):
            print(f"cpc: {doubt}", file=sys.stderr)
    match, new = import_game(tournament=tournament, file=file, create=args.create)
    if not new:
        print(f"cpc: this log is already {match.named}; nothing was added.", file=sys.stderr)
    return [str(match.pk)]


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
