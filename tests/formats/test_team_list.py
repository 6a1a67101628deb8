import pytest

from game.formats.errors import FormatError
from game.formats.team_list import read_team_file

RATED = [("Brazil", 1840.5), ("Café, Jo", 950), ("New Zealand", None)]
NAMES = ["Brazil", "Café, Jo", "Team Rocket"]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "teams.csv").write_bytes(text.encode(encoding))
        return read_team_file(tmp_path / "teams.csv")

    return read


@pytest.mark.parametrize(
    "text",
    [
        'name,rating\nBrazil,1840.5\n"Café, Jo",950\nNew Zealand,\n',
        "Team;Rating;\r\nBrazil;1.840,5;\r\nCafé, Jo;950;\r\n;;\r\nNew Zealand;n/a;",
        "rating\tcity\t NAME \n1,840.5\tRio\tBrazil\n950\t\tCafé, Jo\n\t\tNew  Zealand\n",
        'sep=,\nOffice cup,\n,\n"name","rating"\n"Brazil","1840,5"\n"Café, Jo", 950\nNew Zealand',
        "name  rating\nBrazil  1840.5\nCafé, Jo 950\nNew Zealand\n",
        "```\nname|rating\nBrazil|1 840.5\nCafé, Jo|9.5E2\nNew Zealand|-\nTotal|2790.5\n```",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_table_reads_the_same_however_a_spreadsheet_saved_it(read, text, encoding):
    assert [(team.name, team.rating) for team in read(text, encoding)] == RATED


@pytest.mark.parametrize(
    "text",
    [
        "Brazil\nCafé, Jo\nTeam Rocket",
        '\n Brazil,\r\r"Cafe\u0301, Jo",\r\u200bTeam\xa0Rocket,\r',
        "Name\nBrazil\nCafé, Jo\nTeam Rocket\n",
        'Office cup\n\nteam\nBrazil\n"Café, Jo"\n"Team\nRocket"\n',
    ],
)
def test_a_list_is_one_name_a_line(read, text):
    teams = read(text)
    assert [team.name for team in teams] == NAMES
    assert [team.emblem for team in teams][:2] == ["flag/brazil", "made/Café, Jo"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Too few teams"),
        ("name\nSolo", "Too few teams.*not 1"),
        ("\n".join(f"T{n}" for n in range(129)), "Too many teams.*not 129"),
        ("A\nB\n\na", "line 4: Duplicate team: “a”"),
        ("A\n" * 600_000, "over 1 MB"),
        ("A\n" + "B" * 201, "line 2.*too long"),
        ("Rating\n1840\n1200", "line 1.*no `name` column"),
        ("A,1\nB,2", "line 1.*looks like a table"),
        ("Player,Dept\nAl,Sales\nBo,IT", "line 1.*looks like a table"),
        ("A\n" + "B" * 200_000, "line 2: too long"),
        ("123456 Vale 12" + " 20" * 12 + " 3 -2" * 19, "is a league season"),
        ("A\nB\n\nname\nC\nD", "line 4.*heading or a team"),
        ("A\nteam\nB", "line 2.*heading or a team"),
        ("name,rating\nA,good\nB,1", "line 2.*“good” is not a number"),
        ("name,rating\nA,1\nB,1e999", "line 3.*not a number"),
        ("name,rating\nA,1\nB,7,5", "line 3: more cells"),
        ("name,rating\nA,1\n,2", "line 3.*needs a name"),
        ("name,rating,rating\nA,1,2\nB,2,1", "two `rating` columns"),
        ('name,rating\nA,1\n"B,2\nC,3', "line 3 never closes"),
        ("Brazil\nJapan\0\n", "not plain text"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_list_is_refused_with_its_file_and_cause(read, text, cause):
    with pytest.raises(FormatError, match=f"teams.csv.*{cause}"):
        read(text)


def test_a_sheet_saved_with_all_its_empty_columns_is_read(read):
    rows = (f"{row}{',' * 16_382}" for row in ("name,rating", "A,1", "B,2"))
    assert [(team.name, team.rating) for team in read("\n".join(rows))] == [("A", 1), ("B", 2)]


@pytest.mark.parametrize(
    ("text", "ratings"),
    [
        ("name;rating\nA;1.850\nB;1.9", [1.85, 1.9]),
        ("name\trating\nA\t1,850\nB\t1,9", [1.85, 1.9]),
        ("name;rating\nA;1.850\nB;950", [1850, 950]),
        ("name\tRating (Elo)\nA\t1,850\nB\t950.5", [1850, 950.5]),
    ],
)
def test_the_whole_column_decides_which_mark_is_the_decimal(read, text, ratings):
    assert [team.rating for team in read(text)] == ratings
