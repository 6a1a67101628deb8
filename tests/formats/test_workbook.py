import zipfile
from pathlib import Path

import pytest

from game.cli import main
from game.formats.errors import FormatError
from game.formats.team_list import read_team_list

BOOKS = Path(__file__).parents[1] / "fixtures" / "workbooks"


@pytest.mark.parametrize("name", ["teams.xlsx", "teams.xls", "teams.ods"])
def test_teams_come_from_the_first_sheet_with_anything_on_it(name):
    listing = read_team_list(BOOKS / name)
    teams = listing.teams()
    assert [(team.name, team.rating) for team in teams] == [
        ("Ash", 1500),
        ("Café, Jo", 1.234),
        ("1066", None),
    ]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("results.xlsx", '"champion": "Ash"'),
        ("date.xlsx", "line 3: The score “2027-02-01” has been turned into a date or a time"),
        ("time.xlsx", "line 3: The score “02:01:00” has been turned into a date or a time"),
    ],
)
def test_a_score_is_read_unless_excel_has_changed_it(tmp_path, capsys, name, said):
    (tmp_path / "teams.txt").write_text("Birch\nAsh\n")
    main(["bracket", f"--teams={tmp_path / 'teams.txt'}", f"--results={BOOKS / name}", "--json"])
    assert said in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("locked.xlsx", "is locked with a password"),
        ("stray-cell.xlsx", "spans over a million cells"),
        ("stray-cell.ods", "spans over a million cells"),
        ("stray-cell.xls", "spans over a million cells"),
        ("stray-column.xlsx", "spans over a million cells"),
    ],
)
def test_a_workbook_that_cannot_be_read_is_refused_with_its_cause(name, cause):
    with pytest.raises(FormatError, match=f"{name} {cause}"):
        read_team_list(BOOKS / name)


@pytest.mark.parametrize("name", ["teams.xlsx", "teams.xls", "teams.ods"])
def test_half_a_workbook_is_damaged(tmp_path, name):
    data = (BOOKS / name).read_bytes()
    (tmp_path / name).write_bytes(data[: len(data) // 2])
    with pytest.raises(FormatError, match=f"{name} is damaged"):
        read_team_list(tmp_path / name)


def test_a_workbook_that_unpacks_too_far_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(17 * 1024 * 1024))
    with pytest.raises(FormatError, match="unpacks to over 16 MB"):
        read_team_list(tmp_path / "big.xlsx")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("error.xlsx", "#REF!"),
        ("error.ods", "#REF!"),
        ("error.xls", "#ERROR!"),
        ("pasted-error.xls", "True"),
    ],
)
def test_an_error_is_refused_where_it_is_read_and_nowhere_else(name, shown):
    """Line 2 has one in a column that is left out, and line 3 an #N/A, which is a blank."""
    with pytest.raises(FormatError, match=f"line 4: under “Rating”, “{shown}” is not a number"):
        read_team_list(BOOKS / name)
