import json
import os
import subprocess
import sys

import pytest

from tests.cups import EURO, WORLD_CUP

AS_IN_2022 = ("--format", "groups", "--groups", 8, "--draw", "listed", "--third-place")


def test_json_is_one_line_a_run_and_runs_count_up_from_the_seed(matchday):
    lines = matchday("bracket", "--seed", 5, "--runs", 3, "--json").stdout.splitlines()
    cups = [json.loads(line) for line in lines]
    assert [cup["seed"] for cup in cups] == [5, 6, 7]
    assert [len(matches) for matches in cups[0]["rounds"]] == [4, 2, 1]
    final = cups[0]["rounds"][-1][0]
    assert final["winner"] == final["teams"][final["score"].index(max(final["score"]))]
    assert final["winner"] == cups[0]["champion"]
    assert matchday("bracket", "--seed", 7).stdout.endswith(f"Champion: {cups[2]['champion']}\n")


def test_a_seeded_field_from_a_file_gives_its_top_seed_the_bye(matchday, tmp_path):
    (tmp_path / "teams.txt").write_text("Ada\nBo\n東京\n", encoding="utf-8")
    flags = ("--teams", "teams.txt", "--draw", "seeded", "--sport", "basketball", "--json")
    bye, match = json.loads(matchday("bracket", *flags).stdout)["rounds"][0]
    assert bye == {"teams": ["Ada", None], "score": None, "winner": "Ada"}
    assert match["teams"] == ["Bo", "東京"]
    assert min(match["score"]) >= 80


def test_the_2022_world_cup_comes_out_right_and_its_csv_reads_back(matchday):
    flags = ("bracket", "--teams", WORLD_CUP / "teams.txt", *AS_IN_2022, "--seed", 1, "--json")
    done = matchday(*flags, "--results", WORLD_CUP / "results.csv", "--csv", "out.csv")
    cup = json.loads(done.stdout)
    assert ", ".join(" ".join(group[:2]) for group in cup["groups"]) == (
        "Netherlands Senegal, England USA, Argentina Poland, France Australia, "
        "Japan Spain, Morocco Croatia, Brazil Switzerland, Portugal South Korea"
    )
    final = {"teams": ["Argentina", "France"], "score": [3, 3], "shootout": [4, 2]}
    assert cup["rounds"][-1] == [{**final, "winner": "Argentina"}]
    assert (cup["champion"], cup["third_place"]["winner"]) == ("Argentina", "Croatia")
    assert cup["places"][:4] == ["Argentina", "France", "Croatia", "Morocco"]
    assert matchday(*flags, "--results", "out.csv").stdout == done.stdout


def test_euro_2024_replays_to_its_champion_when_its_results_are_followed(matchday):
    files = ("--teams", EURO / "teams.csv", "--results", EURO / "results.csv")
    flags = ("bracket", *files, "--advance", 16, "--tie-break", "head-to-head", "--json")
    assert "With --follow-results" in matchday(*flags).stderr
    done = matchday(*flags, "--follow-results")
    cup = json.loads(done.stdout)
    tops = " ".join(group[0] for group in cup["groups"])
    assert tops == "Germany Spain England Austria Romania Portugal"
    assert set(cup["best_placed"][:4]) == {"Netherlands", "Georgia", "Slovakia", "Slovenia"}
    assert cup["places"][:2] == ["Spain", "England"]
    assert "Denmark and Slovenia are level on everything in Group C, so list order" in done.stderr


def test_a_world_cup_of_48_has_104_matches(matchday, tmp_path):
    (tmp_path / "teams.txt").write_text("\n".join(f"T{n}" for n in range(48)), encoding="utf-8")
    flags = ("--groups", 12, "--advance", 32, "--third-place", "--csv", "out.csv")
    assert "Best thirds" in matchday("bracket", "--teams", "teams.txt", *flags).stdout
    header, *rows = (tmp_path / "out.csv").read_text(encoding="utf-8").splitlines()
    assert header == "team1,team2,score1,score2,shootout1,shootout2,match,round"
    assert [int(row.split(",")[6]) for row in rows] == [*range(1, 105)]


def test_a_chess_round_robin_prints_its_rounds_and_half_points(matchday, tmp_path):
    (tmp_path / "teams.txt").write_text("Ada\nBo\nCy\n", encoding="utf-8")
    (tmp_path / "r.csv").write_text("team1,team2,score\nAda,Bo,½-½\n", encoding="utf-8")
    flags = ("bracket", "--teams", "teams.txt", "--results", "r.csv", "--points", "1,0.5,0")
    assert "halves are for the sport “other”" in matchday(*flags).stderr
    done = matchday(*flags, "--sport", "other", "--draw", "listed")
    words = " ".join(done.stdout.split())
    assert "Round 1 Ada 0.5 - 0.5 Bo Cy sits out Round 2" in words
    assert "1 Ada 1 0 1 0 +0 0.5 0.5" in words


def test_a_double_elimination_lists_its_losers_and_one_or_two_grand_finals(matchday):
    done = matchday("bracket", "--format", "double", "--seed", 1, "--runs", 8, "--json")
    cups = [json.loads(line) for line in done.stdout.splitlines()]
    assert {len(cup["grand_final"]) for cup in cups} == {1, 2}
    for cup in cups:
        assert list(cup) == ["seed", "champion", "places", "rounds", "losers", "grand_final"]
        assert [len(each) for each in cup["rounds"] + cup["losers"]] == [4, 2, 1, 2, 2, 1, 1]
        assert cup["grand_final"][-1]["winner"] == cup["champion"] == cup["places"][0]


def test_results_may_leave_a_cup_unfinished_and_a_bad_row_writes_nothing(matchday, tmp_path):
    results = tmp_path / "r.csv"
    results.write_text("team1,team2,score1,score2\nBell,Anchor,3,1\n", encoding="utf-8")
    flags = ("bracket", "--sport", "other", "--draw", "listed", "--results", "r.csv")
    cup = json.loads(matchday(*flags, "--json").stdout)
    assert (cup["champion"], cup["places"]) == (None, [])
    assert [match["score"] for match in cup["rounds"][0]] == [[1, 3], None, None, None]
    results.write_text("team1,team2,score1,score2\nBell,Fox,3,1\n", encoding="utf-8")
    done = matchday(*flags, "--csv", "out.csv")
    assert (done.returncode, done.stdout, (tmp_path / "out.csv").exists()) == (1, "", False)
    assert "r.csv, line 2: Bell v Fox" in done.stderr


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (("--teams", "missing.txt"), 1, "cannot read missing.txt"),
        (("--runs", 0), 2, "1 or more"),
        (("--runs", 2, "--png", "a.png"), 2, "one cup"),
        (("--teams", "a.png", "--png", "./a.png"), 2, "would overwrite"),
        (("--results", "a.csv", "--csv", "./a.csv"), 2, "would overwrite"),
        (("--format", "double", "--groups", 2), 2, "cannot go with"),
        (("--advance", 9), 2, "From 2 to 8 teams"),
        (("--format", "single", "--tie-break", "goals"), 2, "--tie-break cannot go with"),
        (("--points", "3,1"), 2, "three numbers"),
        (("--points", "0,1,3"), 2, "worth more than a loss"),
        (("--follow-results",), 2, "needs --results"),
        (("--format", "groups", "--groups", 5), 2, "from 1 to 4 groups"),
    ],
)
def test_an_error_is_one_plain_line(matchday, flags, status, cause):
    done = matchday("bracket", *flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert cause in done.stderr


def test_redirected_output_is_utf8_whatever_the_systems_code_page(matchday, tmp_path):
    (tmp_path / "teams.txt").write_text("Łódź\n東京\n", encoding="utf-8")
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    output = matchday("bracket", "--teams", "teams.txt", env=plain).stdout
    assert "Łódź" in output
    assert "東京" in output


def test_a_closed_pipe_ends_it_quietly():
    unread, pipe = os.pipe()
    os.close(unread)
    command = [sys.executable, "-m", "game", "bracket", "--seed", "1"]
    run = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, check=False)
    os.close(pipe)
    assert (run.returncode, run.stderr) == (0, b"")
