"""From a file to its cells."""

from datetime import datetime, time

import pytest

from tests.tournaments.sheets.files import workbook
from tournaments.errors import Problem
from tournaments.sheets.kinds import RESULTS, ROSTER, TEAMS
from tournaments.sheets.reading import grids_of


def lines(text, kind):
    (grid,) = grids_of(text.encode(), kind, pasted=True)
    return ["|".join(cells) for cells in grid.rows]


@pytest.mark.parametrize(
    ("kind", "text", "cells"),
    [
        (TEAMS, "Owls, Al; Bo\nFoxes, Cy", ["Owls|Al; Bo", "Foxes|Cy"]),
        (TEAMS, "team,notes\nOwls,a;b\nFoxes,c;d", ["team|notes", "Owls|a;b", "Foxes|c;d"]),
        (TEAMS, 'Owls, "Big" Bo\n"Elks, Inc", Cy', ['Owls|"Big" Bo', "Elks, Inc|Cy"]),
        (TEAMS, "Owls, Al Moss, Jr.\nFoxes – Bo Reed", ["Owls|Al Moss, Jr.", "Foxes|Bo Reed"]),
        (TEAMS, "1 Owls\n2 Foxes", ["1|Owls", "2|Foxes"]),
        (
            TEAMS,
            "49ers\n1966 Packers\n85 Bears\nWinston-Salem",
            ["49ers", "1966 Packers", "85 Bears", "Winston-Salem"],
        ),
        (TEAMS, "Pool A: Owls, Elks", ["Pool A", "Owls", "Elks"]),
        (TEAMS, "Owls     Al Moss\nFoxes    Bo Reed", ["Owls|Al Moss", "Foxes|Bo Reed"]),
        (ROSTER, "12,Bo Reed,QB,4,3", ["12|Bo Reed|QB|4.3"]),
        (ROSTER, "No, Wt, Notes\n12, 4,3", ["No|Wt|Notes", "12|4.3"]),
        (ROSTER, "00, Al Moss, 3.9\n12, Bo Reed, QB, 4.0", ["00|Al Moss||3.9", "12|Bo Reed|QB|4.0"]),
        (ROSTER, "QB #12 Bo Reed (3,9 g)\n7 Al Moss, Jr.", ["#12|Bo Reed|QB|3.9g", "7|Al Moss, Jr."]),
        (ROSTER, "No,Wt\n\uff17,\uff13.\uff19", ["No|Wt", "7|3.9"]),
        (ROSTER, "12, 7, 88, 00, 34", ["12", "7", "88", "00", "34"]),
        (RESULTS, "Elks @ Rams 7:30 pm", ["7:30 pm|Elks|@|Rams"]),
        (RESULTS, "Elks 7, Rams 3 (1/16/2027)", ["1/16/2027|Elks|7|Rams|3"]),
        (RESULTS, "Owls 21\tElks 14", ["Owls|21|Elks|14"]),
        (TEAMS, "Al Moss <al@example.org>", ["Al Moss|<al@example.org>"]),
        (ROSTER, "7 Jim Guard", ["7|Jim Guard"]),
        (RESULTS, "Owls 21, Elks 14\n49ers 7-3 Bears", ["Owls|21|Elks|14", "49ers|7|Bears|3"]),
        (RESULTS, "Owls at Elks\nElks lost to Owls 9-3", ["Owls||at|Elks", "Elks|3||Owls|9"]),
        (RESULTS, "1/16/2027 7pm Owls vs. Elks", ["1/16/2027|7pm|Owls|Elks"]),
    ],
)
def test_a_line_is_parted_where_a_reader_would_part_it(kind, text, cells):
    assert lines(text, kind) == cells


def test_a_workbook_gives_what_its_owner_sees():
    def dress(book):
        sheet = book["One"]
        sheet["A2"].number_format = "00"
        sheet.merge_cells("B2:B3")
        sheet.row_dimensions[4].hidden = True
        book["Old"].sheet_state = "hidden"

    rows = [["x"], [0, "Hall", datetime(2027, 1, 16, 10)], [4.04, None, time(19, 30)], ["#N/A", "=A3"]]  # noqa: DTZ001
    one, old = grids_of(workbook({"One": rows, "Empty": [], "Old": ["y"]}, dress), ROSTER)
    assert one.rows[1:] == [
        ["00", "Hall", "2027-01-16 10:00"],
        ["4.04", "Hall", "19:30"],
        ["#N/A", "#NO VALUE"],
    ]
    assert (one.hidden_rows, one.hidden, old.hidden) == ({4}, False, True)


def test_a_cell_that_is_too_far_out_to_read_is_not_passed_over():
    file = workbook({"One": ["team"]}, lambda book: book["One"].cell(2, 900, "Owls"))
    with pytest.raises(Problem, match="at most 208 columns"):
        grids_of(file, TEAMS)
