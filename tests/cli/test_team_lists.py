import json

import pytest

from game.cli import main


@pytest.fixture
def play(tmp_path, capsys):
    def run(data, *flags):
        (tmp_path / "teams.csv").write_bytes(data)
        arguments = ["bracket", "--teams", str(tmp_path / "teams.csv"), "--json", "--seed", "1"]
        status = main([*arguments, *flags])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_elo_ratings_decide_most_cups_and_are_reported(play):
    _, cups, said = play(b"team,elo\nStrong,2100\nWeak,1000", "--runs", "200")
    assert 160 <= sum(cup["champion"] == "Strong" for cup in cups) < 200
    assert "names from “team”; ratings from “elo”" in said


def test_seeds_give_the_seeded_draw(play):
    _, [cup], _ = play(b"Seed,Name\n3,Cy\n1,Ann\n4,Di\n2,Bo", "--draw", "seeded")
    assert [match["teams"] for match in cup["rounds"][0]] == [["Ann", "Di"], ["Bo", "Cy"]]


def test_another_latin_page_gets_a_notice_and_is_right_once_named(play):
    data = "Górnik Zabrze\nŚląsk Wrocław".encode("cp1250")
    assert "read as Windows-1252" in (said := play(data)[2])
    assert "--encoding" in said
    _, [cup], said = play(data, "--encoding", "cp1250")
    assert sorted(cup["places"]) == ["Górnik Zabrze", "Śląsk Wrocław"]
    assert "1252" not in said
    assert play(data, "--encoding", "klingon")[0] == 2


def test_competing_columns_are_named_and_nothing_is_played(play):
    status, cups, said = play(b"Name,Team\nAl,Reds\nBo,Blues")
    assert (status, cups) == (1, [])
    assert "“Name” and “Team” could each give the names" in said
