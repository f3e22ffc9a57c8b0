from django.db import connection
from django.test.utils import CaptureQueriesContext

from tournaments.services.result_imports import import_results


def test_more_results_take_no_more_queries(tournament, bears, jets):
    counts = []
    for scores in (range(2), range(2, 12)):
        rows = "".join(f"Bears,Jets,{score},21\n" for score in scores)
        with CaptureQueriesContext(connection) as asked:
            import_results(tournament=tournament, file=f"home,away,home_score,away_score\n{rows}".encode())
        counts.append(len(asked))
    assert counts[0] == counts[1]
