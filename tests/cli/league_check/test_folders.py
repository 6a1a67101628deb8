"""Marking a folder for each person."""

import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from tests.cli.league_check.hand_ins import SCHOOLS, results, swapped
from tests.league_oracle import school, text_of


def hand_in(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def test_without_results_a_folder_is_incomplete_only_if_strict(check):
    hand_in({"ann/stateTeams.txt": text_of(SCHOOLS)})
    assert check("ann")[0] == 0
    status, said = check("ann", "--strict")
    assert (status, said.split()[:2]) == (1, ["ann:", "INCOMPLETE"])


def test_the_files_are_found_in_subfolders_and_named(check):
    season = text_of(SCHOOLS)
    hand_in({"ann/data/stateTeams.txt": season, "ann/out/x64/Results.txt": results()})
    hand_in({"bo/stateTeams.txt": "old", "bo/.git/results.txt": "old"})
    hand_in({"bo/build/stateTeams.txt": season, "bo/build/results.txt": results()})
    status, said = check("ann", "bo")
    ann, bo = said.replace(os.sep, "/").splitlines()
    assert status == 0
    assert ann.endswith("used data/stateTeams.txt and out/x64/Results.txt")
    assert bo.endswith("used build/stateTeams.txt and build/results.txt; left out stateTeams.txt")


def test_the_csv_has_a_row_a_folder_and_a_column_a_part(check):
    season = text_of(SCHOOLS)
    hand_in({"=ann/stateTeams.txt": season, "=ann/results.txt": results(swapped(110, 111))})
    hand_in({"Zoë/stateTeams.txt": season, "cy/notes.txt": ""})
    assert main(["league", "check", "=ann", "Zoë", "cy", "--csv", "marks.csv"]) == 1
    rows = list(csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:8] for row in rows] == [
        ["folder", "verdict", "season", "order", "ranks", "invited", "total", "average"],
        ["'=ann", "FAIL", "PASS", "FAIL", "PASS", "PASS", "PASS", "PASS"],
        ["Zoë", "PASS", "PASS", "", "", "", "", ""],
        ["cy", "FAIL", "FAIL", "", "", "", "", ""],
    ]
    assert rows[1][-1].startswith("order: line 112: place 111 of the table")


def test_the_csv_never_takes_the_place_of_a_hand_in(check):
    hand_in({"ann/stateTeams.txt": text_of(SCHOOLS), "ann/out/results.txt": results()})
    assert check("ann", "--csv", "ann/out/results.txt")[0] == 2
    assert check("--csv", "stateTeams.txt")[0] == 2


def test_another_code_page_gets_a_notice_or_is_named(check, capsys):
    schools = [school(100_000, name="Зенитовка")]
    files = {"ann/stateTeams.txt": text_of(schools), "ann/results.txt": results(schools)}
    hand_in({name: text.encode("cp1251") for name, text in files.items()})
    assert "read as Windows-1251" in check("ann")[1]
    status, said = check("ann", "--encoding", "cp1251")
    assert status == 0
    assert "read as" not in said
    assert main(["league", "rank", "ann/stateTeams.txt"]) == 0
    assert "--encoding" in capsys.readouterr().err
    assert main(["league", "rank", "ann/stateTeams.txt", "--encoding", "cp1251"]) == 0
    assert "Зенитовка" in Path("results.txt").read_text("utf-8")


@pytest.mark.skipif(os.name == "nt", reason="Windows allows neither in a folder")
def test_a_pipe_is_not_waited_on_and_a_name_cannot_command_the_terminal(check, capsys):
    folder = "ann\x1b[2J\nbo: PASS"
    hand_in({f"{folder}/stateTeams.txt": text_of(SCHOOLS)})
    os.mkfifo(f"{folder}/results.txt")
    status, said = check(folder)
    assert status == 1
    assert said.startswith(r"ann\x1b[2J\nbo: PASS: FAIL  cannot read")
    main(["league", "rank", f"{folder}/stateTeams.txt", "-o", f"{folder}/out.txt"])
    main(["league", "rank", f"{folder}/missing.txt"])
    main(["bracket", "--teams", f"{folder}/stateTeams.txt"])
    said += "".join(capsys.readouterr())
    assert all(map(str.isprintable, said.split("\n")))


def test_folders_get_one_verdict_each_and_a_bad_one_stops_nothing(check):
    hand_ins = {
        "broken": {"stateTeams.txt": school(123_456, [51] * 12).line()},
        "empty": {},
        "wrong": {"stateTeams.txt": text_of(SCHOOLS), "results.txt": results(swapped(0, 1))},
        "right": {"StateTeams.txt": text_of(SCHOOLS), "RESULTS.TXT": results()},
        "unranked": {"stateTeams.txt": text_of(SCHOOLS)},
    }
    for folder, files in hand_ins.items():
        Path(folder).mkdir()
        for name, text in files.items():
            Path(folder, name).write_text(text)
    status, said = check("missing", "m" * 300, *hand_ins)
    verdicts = [line.split()[1] for line in said.splitlines()]
    assert (status, verdicts) == (1, ["FAIL"] * 5 + ["PASS"] * 2)
    assert "line 1: ability 51 of player 1 is outside 1 to 50 (and 11 more)" in said
    assert "no results.txt to mark" in said
    assert check("right")[0] == 0


def test_a_failed_check_exits_1_even_when_nobody_reads_its_report(tmp_path):
    unread, pipe = os.pipe()
    os.close(unread)
    command = [sys.executable, "-m", "game", "league", "check", tmp_path, tmp_path]
    run = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, check=False)
    os.close(pipe)
    assert (run.returncode, run.stderr) == (1, b"")


def test_a_class_is_marked_against_the_teachers_one_season(check):
    hand_in({"ann/out/results.txt": results(), "ann/stateTeams.txt": "her own"})
    hand_in({"bo/results.txt": results(swapped(0, 1)), "cy/notes.txt": ""})
    status, said = check("ann", "bo", "cy", "di", "--season", "stateTeams.txt", "--strict")
    verdicts = [line.split()[:2] for line in said.splitlines()[:4]]
    assert status == 1
    assert verdicts == [["ann:", "PASS"], ["bo:", "FAIL"], ["cy:", "INCOMPLETE"], ["di:", "FAIL"]]
    assert said.count("the number of teams is 120") == 1
    assert check("cy", "--season", "stateTeams.txt")[0] == 1


def test_the_teachers_season_must_be_readable_and_is_never_overwritten(check):
    hand_in({"ann/results.txt": results()})
    status, said = check("ann", "--season", "missing.txt")
    assert (status, "cannot read missing.txt" in said, "ann:" in said) == (1, True, False)
    assert check("ann", "--season", "stateTeams.txt", "--csv", "stateTeams.txt")[0] == 2
    assert check("--season", "stateTeams.txt")[0] == 2
