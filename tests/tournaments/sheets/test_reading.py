"""From cells to what each column and row is taken for."""

import random
import re

import pytest

from tests.tournaments.sheets.files import workbook
from tournaments.errors import Problem
from tournaments.sheets import findings
from tournaments.sheets.grid import Grid, letter, trimmed
from tournaments.sheets.kinds import KINDS, RESULTS, ROSTER, TEAMS
from tournaments.sheets.reading import Choices, Place, grids_of, read, read_grids
from tournaments.sheets.tables import HEADER


def uses(text, kind, **choices):
    (table,) = read(text.encode(), kind, Choices(**choices)).tables
    return " ".join(column.use or "-" for column in table.columns)


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (RESULTS, "home,away,home_score,away_score\nOwls,21,Elks,14", "home home_score away away_score"),
        (RESULTS, "Visitor,PTS,Home,PTS,Attend.\nOwls,21,Elks,14,90", "away away_score home home_score -"),
        (RESULTS, "Week,Board,Home,Away\n1,2,Owls,Elks", "- - home away"),
        (RESULTS, "Heim,Gast,Ergebnis\nOwls,Elks,21:14\nElks,Owls,3:7", "home away score"),
        (RESULTS, "Home Coach,Home Team,Away Coach,Away Team\nAl,Owls,Bo,Elks", "- home - away"),
        (
            RESULTS,
            ",Away,,Home,\nDate,Team,Pts,Team,Pts\n2027-01-16,Owls,3,Elks,7",
            "date away away_score home home_score",
        ),
        (RESULTS, "home,away,home_score,away_score\n1,2,7,0", "home away home_score away_score"),
        (RESULTS, "Owls,Elks,7,0,East,2027-01-16", "home away home_score away_score pool date"),
        (ROSTER, "Bo Reed\tQB\t3.9\t12\nAl Moss\tC\t3.8\t00", "name position weight number"),
        (RESULTS, "Date,Opponent,W/L,Score\n1/16/2027,Owls,W,21-14", "date away outcome score"),
        (RESULTS, "Owls 21\nElks 14\n\nRams 3\nOwls 7", "home home_score away away_score"),
        (ROSTER, "1\t4\n2\t4\n3\t4", "number weight"),
        (ROSTER, "No,Name,Ht,Wt\n12,Bo Reed,6.2,225", "number name - -"),
        (ROSTER, "#,Figure,Base Weight,Total Weight\n12,Bo,1.9,3.9", "number name - weight"),
        (TEAMS, "Your name,E-mail,What is your team name?\nAl Moss,al@example.org,Owls", "coach - team"),
        (TEAMS, "Name,Coach,Div\nOwls,Al Moss,East", "team coach division"),
        (TEAMS, "Owls, Al Moss, 2, East", "team coach seed pool"),
        (TEAMS, "Miami Heat, Bob Jones", "team coach"),
    ],
)
def test_a_column_is_known_by_its_header_and_by_what_it_holds(kind, text, expected):
    assert uses(text, kind) == expected


def test_two_columns_that_fit_as_well_are_asked_about_until_one_is_chosen():
    file = b"No,Weight,Weight\n12,3.9,4.3"
    assert read(file, ROSTER).problems == [
        "Columns B “Weight” and C “Weight” could each be “Weight”. Choose one."
    ]
    reading = read(file, ROSTER, Choices(columns={"C": "weight"}))
    assert (reading.problems, next(reading.rows()).cells["weight"]) == ([], "4.3")


def test_a_choice_that_fits_nothing_is_refused():
    problems = read(b"No\n12", ROSTER, Choices(columns={"Z": "girth"}, sheets=["Two"])).problems
    assert [problem[:22] for problem in problems] == [
        "There is no column “Z”",
        "There is no sheet “Two",
        "A column cannot be “gi",
    ]


def test_a_tick_brings_a_row_in_or_leaves_it_out():
    reading = read(
        b"team\nOwls\nTotal\nTotal Chaos\nPool Sharks", TEAMS, Choices(rows={"2": False, "3": True})
    )
    assert [row.cells["team"] for row in reading.rows()] == ["Total", "Total Chaos", "Pool Sharks"]
    assert findings.not_used(reading) == ["Row 2: “Owls”. Not used: left out by choice."]


def test_a_heading_gives_its_pool_or_date_to_the_rows_below():
    text = "home,away\nPool A\nSat 16 January 2027\nA,B\nWeek 2\nB,A\nPlayoffs\nA,C"
    assert [
        (row.cells.get("pool"), row.cells.get("date")) for row in read(text.encode(), RESULTS).rows()
    ] == [
        ("A", "16 January 2027"),
        ("A", None),
        (None, None),
    ]


def test_a_log_by_team_gives_each_game_once():
    text = "Date,Team,Opp,H/A,PF,PA\n2027-01-16,Owls,Elks,A,21,14\n2027-01-16,Elks,Owls,H,14,21"
    assert [row.at.row for row in read(text.encode(), RESULTS).rows()] == [2]


def test_tables_side_by_side_are_read_one_after_the_other():
    reading = read(b"No,Name,,No,Name\n1,Al,,51,Cy\n2,Bo", ROSTER)
    assert [row.cells["name"] for row in reading.rows()] == ["Al", "Bo", "Cy"]


def test_sheets_that_are_not_read_say_why():
    games = ["Home,Away,Result", "Owls,Elks,7-0", "Elks,Rams,3-0"]
    sheets = {"All": games, "Week 1": games[:2], "Table": ["Team,W,L", "Owls,1,0"], "Old": games}
    file = workbook(sheets, lambda book: setattr(book["Old"], "sheet_state", "hidden"))
    assert findings.not_used(read(file, RESULTS)) == [
        "The sheet “Week 1” is not used: its rows are all in “All”.",
        "The sheet “Table” is not used: no columns were found for the two teams of each game.",
        "The sheet “Old” is not used: it is hidden.",
    ]
    assert [row.at for row in read(file, RESULTS, Choices(sheets=["Week 1"])).rows()] == [Place("Week 1", 2)]


def test_faults_with_one_cause_share_a_line():
    faults = [findings.Finding(Place("", row), "Bad.", f"“{row % 10}”") for row in (2, *range(5, 557))]
    assert findings.grouped(faults) == [
        "Rows 2, 5–556: “2”, “5”, “6”, “7”, “8”, “9”, “0”, “1” and 2 more. Bad."
    ]


HEADERS = "Home|Away|Score|Team|Coach|Name|No.|#|Pos|Weight|Date|Pool|Winner|Loser|Notes|First|Last"
CELLS = (
    "Total|Pool A|OFFENSE|BYE|Owls|Elks|Al Moss|Jr.|QB|C|00|12|1|2|21|3.9|4.3 g|225|21 - 14|20 (OT)|@"
    "|2027-01-16|2/6/2027|10:00|#N/A|-|---|1. Owls|#7 Bo Reed QB 3.8g|Owls 7 Elks 3|Al Moss - Owls|Week 1"
    '|Hornets roster|"Big" Bo|||'
)
WORDS = f"{HEADERS}|{CELLS}".split("|")


def contents(grid):
    return sorted(cell for cells in grid.rows for cell in cells if cell)


def random_rows(dice):
    """Columns that mostly hold one kind of thing, under a header or not, with oddities among them."""
    kinds = [dice.sample(WORDS, 2) for _ in range(dice.randint(1, 7))]
    rows = [[dice.choice(kind) for kind in kinds] for _ in range(dice.randint(1, 8))]
    if dice.random() < 0.7:
        rows.insert(0, dice.sample(HEADERS.split("|"), len(kinds)))
    for _ in range(dice.randint(0, 3)):
        rows.insert(dice.randint(0, len(rows)), dice.choices(WORDS, k=dice.choice([0, 1, 1, 2, 9])))
    return [trimmed(cells) for cells in rows]


def named_in(account, table):
    """The rows and the columns of one sheet that the account names."""
    rows, columns = set(), set()
    for line in account:
        for listed in re.findall(rf"(?:^|; ){table.name}(?:, r|R)ows? ([\d–, ]+)", line):
            for run in listed.split(", "):
                first, _, last = run.partition("–")
                rows |= set(range(int(first), int(last or first) + 1))
        if listed := re.match(rf"{table.name}(?:: )?Columns? (.+) (?:is|are) not used", line):
            columns |= set(re.sub("“.*?”", "", listed[1]).replace(",", " ").split())
    return rows, columns


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_no_cell_is_dropped_without_being_named(kind):
    imported = 0
    for seed in range(600):
        dice = random.Random(seed)
        grids = [
            Grid(random_rows(dice), name, dice.random() < 0.1, frozenset({dice.randint(1, 30)}))
            for name in ("One", "Two")[: dice.randint(1, 2)]
        ]
        grids = [grid for grid in grids if any(grid.rows)]
        choices = Choices(columns={"A": dice.choice(["", *kind.uses])} if seed % 5 == 0 else {})
        reading = read_grids(grids, kind, choices, is_ours={"Owls": True}.get if kind is ROSTER else None)
        if reading.problems:
            continue
        account, rows = findings.not_used(reading), {row.at: row.cells for row in reading.rows()}
        imported += 1
        for table, grid in zip(reading.tables, grids, strict=True):
            assert contents(table.grid) == contents(grid), seed
            if any(line.startswith(f"The sheet “{table.name}” is not used") for line in account):
                continue
            named_rows, named_columns = named_in(account, table)
            for number, cells in enumerate(table.grid.rows, 1):
                if number in named_rows or table.left_out.get(number) == HEADER:
                    continue
                for column, cell in zip(table.columns, cells, strict=False):
                    is_taken = rows.get(Place(table.name, number), {}).get(column.use) == cell
                    assert (
                        not cell or is_taken or column.use == "mark" or letter(column.index) in named_columns
                    ), seed
    assert imported > 50


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_parting_a_line_loses_no_word_or_figure(kind):
    def signs(text):
        return sorted(re.findall(r"[^\W_]", text))

    for seed in range(600):
        dice = random.Random(seed)
        text = "\n".join(dice.choice([", ", " ", "\t", " - "]).join(cells) for cells in random_rows(dice))
        try:
            grids = grids_of(text.encode(), kind, pasted=True)
        except Problem:
            continue
        assert signs(" ".join(cell for grid in grids for cells in grid.rows for cell in cells)) == signs(
            text
        ), seed
