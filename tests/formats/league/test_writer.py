import csv
import io
import shutil
import subprocess
from pathlib import Path

import pytest

from game.formats.league.reader import read_season
from game.formats.league.writer import write_csv, write_results, write_teams
from game.rules.league.generator import generate_season
from game.rules.league.ranking import rank_season
from game.rules.work import finish
from tests.league_oracle import school, schools_of, season_of, text_of

TESTS = Path(__file__).parents[2]


def written(write, subject):
    file = io.BytesIO()
    finish(write(subject, file))
    return file.getvalue()


def results_of(season):
    return written(write_results, finish(rank_season(season)))


def test_the_teams_file_has_one_plain_line_a_school():
    season = finish(generate_season(1200, 1, edge_cases=True))
    assert written(write_teams, season) == text_of(schools_of(season)).encode()


def test_results_are_those_that_the_cpp_baseline_wrote_for_the_sample():
    sample = TESTS / "formats/league/baseline"
    expected = (sample / "results.txt").read_text().encode()
    assert results_of(finish(read_season(sample / "stateTeams.txt"))) == expected


@pytest.mark.skipif(not shutil.which("g++"), reason="no C++ compiler; the sample above stands in")
def test_results_are_the_cpp_baselines_byte_for_byte(tmp_path):
    baseline, teams, results = (tmp_path / name for name in ("baseline", "teams", "results"))
    source = TESTS / "bench/league_baseline.cpp"
    subprocess.run(["g++", "-std=c++17", "-o", baseline, source], check=True)
    subprocess.run([baseline, "generate", "2000", "1", teams], check=True)
    theirs = teams.read_text().splitlines(keepends=True)
    ours = written(write_teams, finish(generate_season(5000, 1, edge_cases=True))).decode()
    for text in (ours, *("".join(theirs[:count]) for count in (1, 2, 7, 101, 2000))):
        teams.write_text(text)
        subprocess.run([baseline, "rank", teams, results], check=True)
        assert results_of(finish(read_season(teams))) == results.read_text().encode()


def test_the_longest_name_widens_its_column_by_characters():
    schools = [
        school(100_001, win_loss=20, name="École"),
        school(100_002, win_loss=0, name="Saint-Étienne du Lac"),
        school(100_003, [30] * 13, win_loss=-20, name="Vale"),
    ]
    assert results_of(season_of(schools)).decode() == (
        "       Rank  TeamID  School Name           Win+Loss\n"
        "   100.0000  100001  École                       20\n"
        "     0.0000  100002  Saint-Étienne du Lac         0\n"
        "   -66.6667  100003  Vale                       -20\n"
        "\n"
        "Invited to the State Tournament\n"
        "100001  École                   100003  Vale\n"
        "100002  Saint-Étienne du Lac\n"
        "\n"
        "Total players: 37\n"
        "Average players per team: 12.33\n"
    )


def csv_rows(schools):
    data = written(write_csv, finish(rank_season(season_of(schools))))
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_csv_has_every_figure_and_marks_the_invited():
    rows = csv_rows([school(100_000 + n, range(1, 13), -n) for n in range(229)])
    assert (
        ",".join(rows[1]) == "place,id,name,rank,win_loss,wins,losses,mean,median,players,invited"
    )
    assert ",".join(rows[1].values()) == "2,100001,Brackenvale,-15.3846,-1,19,19,6.5000,6.5,12,yes"
    assert [row["invited"] for row in rows] == ["yes"] * 100 + ["no"] * 129


@pytest.mark.parametrize(
    "name", ["=1+1", "+Plus", "-Minus", "@Home", "007", "1E5", "1-2", "March 5", "3 pm", "TRUE"]
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert csv_rows([school(100_000, name=name)])[0]["name"] == f"'{name}"


@pytest.mark.parametrize("name", ["March", "1860 Munich", "School 51", 'Lee, "Big" École'])
def test_any_other_name_is_left_alone(name):
    assert csv_rows([school(100_000, name=name)])[0]["name"] == name
