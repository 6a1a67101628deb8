"""A cup's results as CSV, and a whole cup as a file."""

import json
import re
from dataclasses import replace

import pytest

from game.formats.cup_csv import write_results
from game.formats.cup_file import parse_cup, write_cup
from game.formats.errors import FormatError
from game.formats.results import with_results
from game.formats.text import read_text
from game.rules.knockout.cup import Cup, Result
from game.rules.knockout.field import default_setup, with_teams
from game.rules.knockout.organising import withdrawn
from tests.cups import DOUBLE, THIRD_PLACE, drawn, finished, groups, scored, team, typed

HEADER = "team1,team2,score1,score2,shootout1,shootout2\n"


def named(*names):
    setup = replace(drawn(2).setup, teams=with_teams((), ((name, None) for name in names)))
    return Cup(setup, 1).draw()


@pytest.mark.parametrize("format_", [THIRD_PLACE, DOUBLE, groups(1), groups(3, True)])
def test_what_is_written_reads_back_the_same(tmp_path, format_):
    start = cup = drawn(13, format_)
    endings = Result.walkover(1), typed(0, 2), Result.walkover(None), typed(4, 1), typed(0, 1)
    while cup.waiting:
        cup = cup.record(cup.waiting[-1], endings[len(cup.results) % len(endings)])
    write_results(cup, tmp_path / "r.csv")
    assert with_results(start, read_text(tmp_path / "r.csv").text, "r.csv") == cup


def test_names_stay_text_in_a_spreadsheet_and_come_back(tmp_path):
    start = named("=1+1", "007", "1-2", "'t Hoekje", 'Jo "J", Jr', "東京")
    write_results(finished(start), tmp_path / "r.csv")
    written = (tmp_path / "r.csv").read_bytes()
    assert written.startswith(f"\ufeff{HEADER[:-1]},match,round\r\n".encode())
    assert written.partition(b"\n")[2].startswith(b"'=1+1,'007,1,0,,,1,Quarter-finals\r\n'1-2,")
    assert with_results(start, read_text(tmp_path / "r.csv").text, "r.csv") == finished(start)


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADER}United States,Perú,3,3,4,2",
        f"{HEADER} peru , USA ,3,3,2,4\n,,,,,\n",
        f"{HEADER}USA,Perú,3.0,3.0,4.0,2.0\n{HEADER}",
        "date,home_team,away_team,home_score,away_score,home_pens,away_pens\n1/5,USA,Peru,3,3,4,2",
        f"{HEADER[:-1]},match,round\nUSA,Peru,3,3,4,2,1,Final",
        "Team 1,FT,Team 2\nUSA,3-3 (4-2),Peru\nUSA,v,TBD",
        "Home;Result;Away\nPeru;3 : 3 a.e.t. (2:4 pens);USA",
        "Team (A),Score,Score,Team (B),Pens\nUSA,3,3,Peru,4–2",
        f"{HEADER}USA,Peru,3.00,3.00,4.00,2.00",
        "Finals night\n\nDate;Team 1;Score 1;Score 2;Team 2;Shoot-out 1;Shoot-out 2\n"
        "1 May;USA;3;3;Perú;4;2\n2 May;USA;;;TBD;;",
    ],
)
def test_a_row_is_found_however_it_is_laid_out(text):
    cup = with_results(named("United States", "Perú"), text, "r.csv")
    assert cup.results == {0: typed(3, 3, (4, 2))}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("T3,T9,1,0", "“T9” is not a team"),
        ("Total,,1,0,9,9", "“Total” is not a team"),
        ("T1,T3,1,0", "T1 v T3 is not an open match"),
        ("T2,T1,1,0", "already has its result"),
        ("T3,T4,2,2", "needs a winner"),
        ("T3,T4,2,2,5,5", "cannot end level"),
        ("T3,T4,2,1,5,4", "Only a level score"),
        ("T3,T4,2,", "no score2"),
        ("T3,T4,2,-1", "whole number"),
        ("T3,T4,2,1.5", "whole number"),
        ("T3,T4,w/o,w/o", "walkover"),
    ],
)
def test_a_row_that_does_not_fit_is_refused_with_its_line(row, cause):
    with pytest.raises(FormatError, match=f"r.csv, line 3: .*{cause}"):
        with_results(drawn(4), f"{HEADER}T1,T2,1,0\n{row}\n", "r.csv")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("T1,T2,1,0", "no header"),
        ("team1,team2,score1", "lacks score2"),
        ("Team 1,Home team,Away,Score", "“Team 1” and “Home team” could each give the first team"),
    ],
)
def test_a_header_is_needed(text, cause):
    with pytest.raises(FormatError, match=cause):
        with_results(drawn(4), text, "r.csv")


@pytest.mark.parametrize("cell", ["02-Jan", "Feb-01", "02. Mai", "1/2/2027", "2:01", "2:10:00 AM"])
def test_a_score_that_a_spreadsheet_turned_into_a_date_is_never_guessed(cell):
    with pytest.raises(FormatError, match=r"line 2: .*turned into a date or a time"):
        with_results(drawn(4), f"Home,Score,Away\nT1,{cell},T2", "r.csv")


@pytest.mark.parametrize("score", ["1.5-0.5", "1,5:0,5", "1½-½"])
def test_each_side_of_a_score_is_left_to_the_rules_to_read(monkeypatch, score):
    asked = []
    monkeypatch.setattr(
        "game.formats.results.read_points", lambda text: asked.append(text) or len(asked)
    )
    with_results(drawn(4), f"Home;Score;Away\nT1;{score};T2", "r.csv")
    assert asked == re.split("[-:]", score)


@pytest.fixture
def stored(tmp_path):
    write_cup(scored(drawn(5), (1, 2, 1, 0)), tmp_path / "a.cup")
    return (tmp_path / "a.cup").read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", [1, 10**3999])
def test_a_cup_file_holds_the_whole_cup(tmp_path, seed):
    cup = withdrawn(scored(drawn(7, DOUBLE, seed=seed), (1, 2, 3, 3, (2, 4))), team(3))
    write_cup(cup, tmp_path / "a.cup")
    assert parse_cup(read_text(tmp_path / "a.cup").text, "a.cup") == cup


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":2', '"version":3', "newer Matchday"),
        ("}\n", "", "truncated"),
        ('"typed",[1,0]', '"typed",[1,1]', "needs a winner"),
        ('"T5"', '" "', "needs a name"),
        ('"T5"', json.dumps("x" * 201), "too long"),
        ('"order":[', '"arrangement":[[],[],[1,1]],"order":[', "number of its own"),
        (
            '"order":[',
            '"arrangement":[[],[[4,[["winner",6],["winner",1]]]],[]],"order":[',
            "outside",
        ),
        ('"order":[', '"order":[null,', "byes"),
    ],
)
def test_a_damaged_cup_file_names_the_cause(stored, old, new, cause):
    assert old in stored
    with pytest.raises(FormatError, match=f"a.cup .*{cause}"):
        parse_cup(stored.replace(old, new), "a.cup")


def test_a_cup_files_text_is_tidied_as_if_typed(tmp_path):
    cup = Cup(default_setup(), 1).draw()
    write_cup(cup, tmp_path / "a.cup")
    stored = read_text(tmp_path / "a.cup").text.replace("World Cup", "World\xa0Cup")
    assert parse_cup(stored.replace('"Brazil"', '"Brazil\\u0000 "'), "a.cup") == cup
