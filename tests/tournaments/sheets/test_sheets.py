import base64
import io
import json
import re
import zipfile
from datetime import date
from decimal import Decimal

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.events import EXTRA_POINT, TOSS, TOUCHBACK, event, foul, ruling, run
from tests.games.scoring import log_events
from tournaments.errors import Problem
from tournaments.models import Match, Team
from tournaments.services import imports, result_imports, teams

ROSTER = [("12", "José Núñez", "QB", Decimal("3.95")), ("00", "O'Neil, Jr.", "", Decimal(4))]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes"])
    page = book.create_sheet()
    for row in rows:
        page.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "file",
    [
        'number,name,position,weight\n12,José Núñez,QB,3.95\n00,"O\'Neil, Jr.",,4.0\n'.encode(),
        "Roster\r\n\r\nNo.;Player Name;Pos;Weight (g)\r\n"
        "#12;José Núñez;QB;3,95\r\n;;;\r\n00;O'Neil, Jr.;;4\r\n".encode("cp1252"),
        "WT\t#\tPOS\tNAME\tNotes\n3.95 g\t12\tQB\t José  Núñez\tfast\n4g\t00\t\tO'Neil, Jr.".encode("utf-16"),
        workbook(
            ["Roster"],
            [],
            ["Jersey", "Name", "Position", "Grams"],
            [12.0, "José Núñez", "QB", 3.95],
            ["00", "O'Neil, Jr.", None, 4],
        ),
    ],
    ids=["plain", "european", "unicode text", "xlsx"],
)
def test_a_roster_reads_the_same_however_it_was_saved_and_adds_nothing_twice(bears, file):
    assert [len(imports.import_roster(team=bears, file=file)) for _ in range(2)] == [2, 0]
    assert list(bears.players.values_list("number", "name", "position", "weight")) == ROSTER


def test_every_bad_row_is_named_and_nothing_is_saved(bears):
    with pytest.raises(Problem) as problem:
        imports.import_roster(
            team=bears, file=b"number,weight\n1,3.9\n51.85,3\n12,3\n\n12,heavy\n12,3\n7,3,95\n"
        )
    assert str(problem.value).splitlines() == [
        "Nothing was saved.",
        "Row 3: number “51.85”. A number is one to three digits.",
        "Rows 4, 6–7: #12. Two players have the same number.",
        "Row 8: There are more cells than columns. Is there a stray separator?",
    ]
    assert not bears.players.exists()


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", b" " * 31_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (b"", "no rows"),
        (b"Fast Eddie,QB\n", "No columns were found for the players' numbers"),
        (b"number\n", "no rows"),
        (b"number,Number\n1,2\n", "could each be “Number”"),
        (b'number,name\n1,"Fast\n2,Slow\n', "quotation marks"),
        (b"\xd0\xcf\x11\xe0\x00\x00\x81\x8d", "not CSV, TSV or xlsx"),
        (b"PK\x03\x04junk", "workbook cannot be read"),
        (bomb(), "unpack to at most"),
        (b"number\n" + b"1\n" * 20_001, "at most 20,000 rows"),
        (b"x" * 1_000_001, "at most 1,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_table_gets_a_reason(bears, file, why):
    with pytest.raises(Problem, match=why):
        imports.import_roster(team=bears, file=file)


@pytest.mark.parametrize(
    "text",
    [
        "1. Owls, Coach Hoot\n2. Rams, Coach Horn",
        "Owls\tCoach Hoot\nRams\tCoach Horn\n",
        "coach;team\nCoach Hoot;Owls\nCoach Horn;Rams",
    ],
)
def test_a_pasted_list_needs_no_header(tournament, text):
    imports.import_teams(tournament=tournament, file=text.encode(), pasted=True)
    assert list(Team.objects.order_by("pk").values_list("name", "coach__name")) == [
        ("Owls", "Coach Hoot"),
        ("Rams", "Coach Horn"),
    ]


def test_a_stray_column_name_in_a_pasted_list_loses_no_team(tournament):
    imports.import_teams(tournament=tournament, file=b"Owls, Hoot\nRams, Coach\nElks, Moose", pasted=True)
    assert Team.objects.count() == 3


def test_seeds_and_pools_from_a_file_shape_the_draw(field_of):
    cup = field_of(0)
    file = b"team,seed,pool\nA,4,north\nB,3,Pool North\nC,2,South\nD,1,South\n"
    assert [len(imports.import_teams(tournament=cup.tournament, file=file)) for _ in range(2)] == [4, 0]
    assert [(s.team.name, s.pool) for s in cup.stage("pools").seats.all()] == [
        ("D", "South"),
        ("C", "South"),
        ("B", "north"),
        ("A", "north"),
    ]


def bring(tournament, text, **options):
    file = f"home,away,home_score,away_score,pool,date\n{text}".encode()
    return result_imports.import_results(tournament=tournament, file=file, **options)


def test_two_identical_rows_are_two_games_and_the_file_again_is_none(field_of):
    cup = field_of(2)
    for _ in range(2):
        bring(cup.tournament, "A,B,7,0\nA,B,7,0\n")
    assert cup.records()["A"] == (2, 0, 0)
    assert bring(cup.tournament, "b,a,0,7\nA,B,7,0\nA,B,7,0\n") == ["Record A 7, B 0"]


def test_results_fill_a_bracket_in_any_order_and_never_make_up_a_game(field_of):
    cup = field_of(4)
    cup.stage("single")
    with pytest.raises(Problem, match=r"Row 3: A v C\. These teams have no game due"):
        bring(cup.tournament, "A,D,7,0\nA,C,7,0\n")
    bring(cup.tournament, "C,A,9,3\nD,A,0,7\nB,C,0,3\n")
    assert (cup.champion(), Match.objects.count()) == ("C", 3)


def test_a_misspelt_team_is_named_with_a_guess(tournament, bears, jets):
    with pytest.raises(
        Problem, match=r"Row 2: “Baers” is not entered\. Is it Bears\?\nRow 3: Jets cannot play itself"
    ):
        bring(tournament, "Baers,Jets,7,0\nJets,jets,7,0\n")


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        (["2027-02-01", "Feb 13, 2027"], [1, 13]),
        (["2/1/2027", "2/13/27"], [1, 13]),
        (["1/2/2027", "13/2/2027"], [1, 13]),
        (["1.2.2027"], [1]),
    ],
)
def test_a_date_is_read_as_its_column_shows(tournament, typed, days):
    bring(tournament, "".join(f'A,B,7,0,,"{text}"\n' for text in typed), create=True)
    assert [match.played_on for match in Match.objects.order_by("pk")] == [date(2027, 2, day) for day in days]


@pytest.mark.parametrize("typed", ["1/2/2027", "Saturday", "16 January", "31/31/2027"])
def test_a_date_is_never_guessed(tournament, typed):
    bring(tournament, f"A,B,7,0,,{typed}\n", create=True)
    assert Match.objects.get().played_on is None


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_exported_results_come_back_as_the_same_standings(field_of, client, outsider, signed_in, format):
    cup = field_of(3)
    teams.update_team(team=cup.team["C"], name="=1+1", coach="")
    cup.stage("pools")
    cup.score("A 21-3 B", ending="tap_out", winner="away")
    bring(cup.tournament, "=1+1,A,7,7\n")
    file = client.get(f"/t/cup/results.{format}").content
    assert result_imports.import_results(tournament=cup.tournament, file=file) == []
    result_imports.import_results(tournament=outsider.posts.get().tournament, file=file, create=True)
    ours, theirs = (signed_in(outsider).get(f"/t/{slug}/standings.json").json() for slug in ("cup", "other"))
    assert [row | {"coach": ""} for row in ours] == theirs


def test_a_workbook_keeps_a_formula_as_text_and_a_forum_tag_cannot_be_closed(client, tournament):
    teams.enter_team(tournament=tournament, name="=HYPERLINK(1)[/code]")
    cell = openpyxl.load_workbook(io.BytesIO(client.get("/t/cup/standings.xlsx").content)).active["C2"]
    assert (cell.value, cell.data_type) == ("=HYPERLINK(1)[/code]", "s")
    assert client.get("/t/cup/standings/forum/").text.count("[/code]") == 1


def test_plays_and_statistics_come_from_the_log_and_are_for_staff(match, signed_in, official, client):
    wiped = run("A30", foul=foul("too_many_men", "away"))
    plays = [
        wiped,
        run("H35"),
        event("pass", "sack", to="H30"),
        event("pass", "complete", to="A0"),
        EXTRA_POINT,
    ]
    log_events(match, [TOSS, TOUCHBACK, *plays, event("forfeit", side="away")])
    bears = signed_in(official).get("/t/cup/stats.json").json()[0]
    assert list(bears.values())[:10] == [1, "Bears", "Jets", "yes", 7, 1, 2, 10, 65, 75]
    assert Match.objects.values_list("home_touchdowns", "home_yards", "away_yards").get() == (1, 75, 0)
    assert (
        signed_in(official).get("/t/cup/plays.json").json()[3]["text"]
        == "Run of 10 yards to the Bears 35. First down."
    )
    assert client.get("/t/cup/plays.csv").status_code == 403


@pytest.mark.parametrize(
    ("what", "file", "line"),
    [
        ("teams", "team\nÁguilas".encode("cp1252"), "Enter Águilas"),
        (
            "game",
            json.dumps(
                {"home": {"name": "A"}, "away": {"name": "B"}, "events": [TOSS, ruling(plays_left=3)]}
            ).encode(),
            "A 0, B 0",
        ),
    ],
    ids=["teams", "game"],
)
def test_the_page_previews_a_file_and_then_applies_it(signed_in, director, tournament, what, file, line):
    desk, form = signed_in(director), {"what": what, "create": "on"}
    preview = desk.post("/t/cup/desk/files/", form | {"file": SimpleUploadedFile("f", file)}).text
    assert (line in preview, Team.objects.exists()) == (True, False)
    again = dict(re.findall(r'name="(kept|confirmed)" value="([^"]+)"', preview))
    assert base64.b64decode(again["kept"]) == file
    desk.post("/t/cup/desk/files/", form | again)
    assert Team.objects.exists()


def test_a_pairs_games_are_filled_by_date_and_a_doubt_is_told(field_of):
    cup = field_of(2)
    pools, final = cup.stage("pools"), cup.stage("single")
    bring(cup.tournament, "A,B,7,0,,2027-01-08\n")
    assert "is taken to be game 1" in bring(cup.tournament, "A,B,7,0\n")[0]
    bring(cup.tournament, "A,B,0,3,,2027-01-09\nA,B,7,0,,2027-01-08\n")
    assert (pools.matches.get().counted in ((7, 0), (0, 7)), final.matches.get().counted) == (True, (0, 3))


def test_two_scoreless_forfeits_with_different_winners_are_two_games(field_of):
    cup = field_of(2)
    for winner in "ABB":
        file = f"home,away,home_score,away_score,winner,ending\nA,B,0,0,{winner},forfeit".encode()
        result_imports.import_results(tournament=cup.tournament, file=file)
    assert cup.records()["A"] == (1, 1, 0)


def test_a_result_does_not_double_a_game_under_way(tournament, match):
    log_events(match, [TOSS])
    with pytest.raises(Problem, match="game 1 is under way"):
        bring(tournament, "Bears,Jets,7,0\n")


def test_a_row_of_totals_is_not_a_team(tournament):
    lines = imports.import_teams(tournament=tournament, file=b"team,seed\nOwls,1\nTotal,1\n")
    assert lines == ["Row 3: “Total, 1”. Not used: a total.", "Enter Owls, seed 1"]


def test_a_forfeit_with_no_winner_is_not_taken_for_a_double_one(tournament):
    file = b"home,away,home_score,away_score,ending\nA,B,1,0,forfeit"
    with pytest.raises(Problem, match="Say who was awarded"):
        result_imports.import_results(tournament=tournament, file=file, create=True)


def test_a_pool_keeps_the_name_that_it_first_had(field_of):
    cup = field_of(3)
    bring(cup.tournament, "A,B,7,0,Group East\n")
    bring(cup.tournament, "A,B,7,0,GROUP EAST\nA,C,7,0,group east\n")
    assert cup.ranks() == {"Group East": "1A 2B 2C"}


@pytest.mark.parametrize("character", ["\uffff", "\ufffe", "\x01", "\x0b"])
def test_a_workbook_opens_whatever_a_stored_name_holds(client, bears, character):
    bears.players.create(number="7", name=f"{character}=Al{character}")
    file = client.get(f"/t/cup/roster.xlsx?team={bears.pk}").content
    name = openpyxl.load_workbook(io.BytesIO(file)).active["B2"]
    assert (name.value, name.data_type) == ("=Al", "s")


def test_a_name_is_stored_without_what_is_not_text(tournament):
    imports.import_teams(tournament=tournament, file="team,coach\nÁguilas\uffff,José".encode())
    assert Team.objects.get().name == "Águilas"
