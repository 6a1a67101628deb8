import pytest

from game.formats.errors import FormatError
from game.formats.team_list import parse_team_list, read_team_list

RATED = [("Brazil", 1840.5), ("Café, Jo", 950), ("New Zealand", None)]
NAMES = ["Brazil", "Café, Jo", "Team Rocket"]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "teams.csv").write_bytes(text.encode(encoding))
        listing = read_team_list(tmp_path / "teams.csv")
        return listing.teams()

    return read


@pytest.mark.parametrize(
    "text",
    [
        'name,rating\nBrazil,1840.5\n"Café, Jo",950\nNew Zealand,\n',
        "Team;Rating;\r\nBrazil;1.840,5;\r\nCafé, Jo;950;\r\n;;\r\nNew Zealand;n/a;",
        "rating\tcity\t NAME \n1,840.5\tRio\tBrazil\n950\t\tCafé, Jo\n\t\tNew  Zealand\n",
        'sep=,\nOffice cup,\n,\n"name","rating"\n"Brazil","1840,5"\n"Café, Jo", 950\nNew Zealand',
        "name;rating\nBrazil;1840,5\xad\nCafé, Jo;950\nNew Zealand;",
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
        ("A\n\u3164\nB", "line 2.*needs a name"),
        ("A\n" + "B" * 201, "line 2.*too long"),
        ("Rating\n1840\n1200", "line 1.*no `name` column"),
        ("A,1\nB,2", "line 1.*looks like a table"),
        ("Team (Red),1\nTeam (Blue),2", "line 1.*looks like a table"),
        ("Power Rangers,1\nReds,2", "line 1.*looks like a table"),
        ("team,seed\nA,1\nB,Q1", "line 3.*“Q1” is not a number"),
        ("Who,Dept\nAl,Sales\nBo,IT", "line 1.*looks like a table"),
        ("{\\rtf1\\ansi\nReds\\\nBlues}", "save it as plain text"),
        ("<!DOCTYPE html>\n<p>Reds\n<p>Blues", "save it as plain text"),
        ('[\n"Reds",\n"Blues"\n]', "save it as plain text"),
        ("Name,Team\nAl,Reds\nBo,Blues", "“Name” and “Team” could each give the names.*rename"),
        ("Team,Elo,SPI\nA,1,2\nB,2,1", "“Elo” and “SPI” could each give the ratings"),
        ("Player,Team name\nAl,Reds\nBo,Reds", "could each give the names"),
        ("team,elo\nA,1500\nB,15OO\nC,1400", "line 3: under “elo”, “15OO” is not a number"),
        ("name,rating\nA,1\nB," + "1" * 30_000 + "x", "line 3.*is not a number"),
        ("name" + ",x" * 10_000 + "\nA" * 10_000, "Too many teams.*not 10,000"),
        ("A\n" + "B" * 200_000, "line 2: too long"),
        ("123456 Vale 12" + " 20" * 12 + " 3 -2" * 19, "is a league season"),
        ("A\nB\n\nname\nC\nD", "line 4.*heading or a team"),
        ("A\nteam\nB", "line 2.*heading or a team"),
        ("name,rating\nA,good\nB,1", "line 2.*“good” is not a number"),
        ("name,rating\nA,1\nB,1e999", "line 3.*not a number"),
        ("name,rating\nA,1\nB,7,5", "line 3: more cells"),
        ("name,rating\nA,1\n,2", "line 3.*needs a name"),
        ("name,rating,rating\nA,1,2\nB,2,1", "no. 2.*no. 3.*could each give the ratings"),
        ('name,rating\nA,1\n"B,2\nC,3', "line 3: a quote opens, and never closes"),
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
        ("name\trating\nA\t1.510\nB\t1.390,5", [1510, 1390.5]),
        ("name;rating\nA;1,510\nB;1,390.5", [1510, 1390.5]),
        ("name;rating\nA;1.850\nB;950", [1850, 950]),
        ("name\tRating (Elo)\nA\t1,850\nB\t950.5", [1850, 950.5]),
    ],
)
def test_the_whole_column_decides_which_mark_is_the_decimal(read, text, ratings):
    assert [team.rating for team in read(text)] == ratings


@pytest.mark.parametrize(
    "heading",
    [
        *("Player", "Participant", "Names", "Full name", "Country", "PLAYERS:", "team_name"),
        *("TeamName", "Team name (optional) *", "What is your team's name?", "Équipe", "Club"),
        *("Attendee", "Команда", "Team/Player name", "Teams\n\nname", "Office cup\n\nEntrants"),
    ],
)
def test_a_heading_never_enters_the_cup(read, heading):
    assert [team.name for team in read(f"{heading}\nAnn\nBo\nCy")] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    "names",
    [
        ["Player 1", "Player 2"],
        ["Team A", "Team B"],
        ["Team Power", "Team Elo"],
        ["Team (A)", "Team (B)", "Team (C)", "Team (D)"],
        ["Team (Red)", "Team (Blue)"],
        ["Team (A)", "Reds"],
        ["First", "Second"],
        ['"Big" Al', 'Jo "J" Lee'],
        ["ELO", "ABBA"],
        ["No Name", "The Club"],
        ["Rock", "Country", "Jazz"],
        ["Power, Jo", "Smith, Al"],
    ],
)
def test_a_team_is_not_taken_for_a_heading(read, names):
    assert [team.name for team in read("\n".join(names))] == names


@pytest.mark.parametrize(
    "text",
    [
        "team_name,team_code\nRed Lions,RED\nBlue Jays,BLU",
        "Timestamp,Name,Team Name\n1/1/2026 10:00,Ann,Red Lions\n1/1/2026 10:05,Bo,Blue Jays",
        "Country,Player\nPeru,Red Lions\nChad,Blue Jays",
        "name,team\nRed Lions,Sales\nBlue Jays,Sales",
        "First Name,Email,Last Name\nRed,a@example.org,Lions\nBlue,b@example.org,Jays",
        ",Name\n0,Red Lions\n1,Blue Jays",
        "Team,Town\nRed Lions,Ayr\nTeam,Town\nBlue Jays,Rye",
        "Teams,\nname,rank\nRed Lions,Gold\nBlue Jays,Silver",
        "| Team | Town |\n|---|---|\n| Red Lions | Ayr |\n| Blue Jays | Rye |",
    ],
)
def test_the_names_are_found_among_other_columns(read, text):
    assert [(team.name, team.rating) for team in read(text)] == [
        ("Red Lions", None),
        ("Blue Jays", None),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "team,elo\nStrong,2100\nWeak,1000",
        "Pub;ELO_Rating\nStrong;2100\nWeak;1000",
        "team,elo_home,elo\nStrong,1,2100\nWeak,2,1000",
        "Team,Points,Elo rating\nStrong,1,2100\nWeak,2,1000",
        "team elo\nStrong 2100\nWeak 1000",
        "RK,Team,Total Points,Previous Points,+/-\n2,Weak,1000,990,10\n1,Strong,2100,2110,-10",
        "rank,country_full,total_points,rank_change\n1,Strong,2100,0\n2,Weak,1000,0",
    ],
)
def test_the_ratings_are_found_under_their_usual_headings(read, text):
    assert [(team.name, team.rating) for team in read(text)] == [("Strong", 2100), ("Weak", 1000)]


@pytest.mark.parametrize("heading", ["Seed", "Rank", "FIFA ranking", "Pos."])
def test_seeds_and_ranks_give_the_order_and_lower_is_better(read, heading):
    teams = read(f"{heading},Name\n3rd,Cy\n,Ed\n#1,Ann\n4,Di\n2.,Bo")
    assert [team.name for team in teams] == ["Ann", "Bo", "Cy", "Di", "Ed"]
    assert [team.rating for team in teams] == [4, 3, 2, 1, 0]


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("Ann\nBo", "2 teams: one a line; no ratings."),
        (
            "Cup\nSeed,Team,Elo,Town,Notes\n1,A,5,Ayr\n2,B,,Rye\n,Total,5",
            "2 teams: names from “Team”; ratings from “Elo”, 1 blank; in the order of “Seed”. Left"
            " out: the columns “Town” and “Notes”; 1 line above the header; the total in line 5.",
        ),
    ],
)
def test_the_report_says_what_was_read_and_what_was_left_out(text, report):
    listing = parse_team_list(text, "teams.csv")
    assert listing.report == report


def test_a_seed_may_be_lettered_and_a_mark_with_no_number_is_unseeded(read):
    teams = read("team,seed\nElm,WC\nAsh,1\nCedar,3a\nBirch,2\nDock,3b")
    assert [team.name for team in teams] == ["Ash", "Birch", "Cedar", "Dock", "Elm"]


def test_groups_come_in_the_order_of_the_teams():
    listing = parse_team_list("Team,Group,Seed\nAsh,B,2\nBirch,A,1", "teams.csv")
    assert listing.groups == ["A", "B"]
    assert "groups from “Group”" in listing.report


@pytest.mark.parametrize("text", ["Team,Elo\nA,unrated\nB,unrated\nC,3", "name rating\nA\nB\nC 3"])
def test_one_rating_among_blanks_is_still_read(read, text):
    assert [(team.name, team.rating) for team in read(text)] == [("A", None), ("B", None), ("C", 3)]
