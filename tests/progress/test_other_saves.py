"""What a released second window saved is brought into the main save."""

import json
import shutil

import pytest

from game.games import GAMES
from game.progress.other_saves import SLOTS
from game.progress.session import Session
from game.rules.bottles.coach import hint
from game.rules.bottles.game import Side
from game.testing import Driver
from tests.saves import VERSION_1, VERSION_2, stored

SECOND = (VERSION_2 / "save.json").read_bytes()


def launch(folder, act=lambda _: None):
    """What a launch finds, and its notices."""
    session = Session(folder, None)
    found = {name: stored(session.progress(name)) for name in GAMES}
    found["records"] = stored(session.records)
    act(session)
    session.close()
    return found, " ".join([*session.notices, session.news])


def games_under_way(found):
    bottles = found["bottles"]
    games = bottles["duel"]["game"], bottles["last_orders"]["run"], found["road"].get("run")
    return *games, found["caps"]["quick"], found["caps"]["streak"]


@pytest.fixture
def second(tmp_path):
    """As it opens by itself."""
    return launch(shutil.copytree(VERSION_2, tmp_path / "alone"))[0]


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "data")
    (folder / "save-2.json").write_bytes(SECOND)
    return folder


@pytest.mark.parametrize("name", ["save-2.json", "save-13.json", "save-v2.json"])
def test_beside_an_empty_career_everything_is_brought_in_once(tmp_path, second, name):
    (tmp_path / name).write_bytes(SECOND)
    found, notices = launch(tmp_path)
    assert name in notices
    assert (found["records"], found["road"]["career"]) == (
        second["records"],
        second["road"]["career"],
    )
    assert found["records"]["state_titles"] == 1
    assert games_under_way(found) == games_under_way(second)
    assert found["bracket"]["cups"][1:] == second["bracket"]["cups"]
    for game, field in (("caps", "stars"), ("caps", "lent"), ("league", "season")):
        assert found[game][field] == second[game][field]
    assert launch(tmp_path) == (found, "")
    assert (tmp_path / name).read_bytes() == SECOND


def test_the_player_is_told_and_the_shelf_shows_the_title(tmp_path):
    (tmp_path / "save-2.json").write_bytes(SECOND)
    with Driver(seed=None, size=(320, 180), data_dir=tmp_path) as d:
        assert d.controls()["notice"].text == "What save-2.json held is now in your save."
        assert "Cups won: 1" in d.controls()["shelf.cups"].text


def test_two_careers_add_up_and_keep_the_best_of_each(tmp_path, second):
    save = json.loads(SECOND.replace(b"237101", b"5"))
    save["sections"]["road"]["state"]["career"].update(best_place=7, feats=["ours"])
    save["sections"]["records"]["state"].update(duels=[["caps", "easy", "won", 2]])
    (tmp_path / "save.json").write_text(json.dumps(save))
    duels = b'"duels":[["caps","easy","won",1]]'
    (tmp_path / "save-2.json").write_bytes(SECOND.replace(b'"duels":[]', duels))
    found, _ = launch(tmp_path)
    career, records = found["road"]["career"], found["records"]
    assert (career["titles"], career["best_place"]) == (2, 1)
    assert set(career["feats"]) == {"ours", *second["road"]["career"]["feats"]}
    assert (records["cups_won"], records["state_titles"], len(records["trophies"])) == (2, 2, 2)
    assert records["duels"] == [["caps", "easy", "won", 3]]


def test_a_copy_of_the_main_save_counts_nothing_twice(tmp_path, second):
    for name in ("save.json", "save-2.json"):
        (tmp_path / name).write_bytes(SECOND)
    found, notices = launch(tmp_path)
    assert (found, "Still to come" in notices) == (second, False)


def test_a_game_waits_for_the_one_in_its_place_and_then_counts_when_it_ends(
    folder, second, tmp_path
):
    def finish(session):
        duel = session.progress("bottles").duel
        while not duel.game.winner:
            mine = duel.game.turn is Side.YOU
            duel.take(hint(duel.game) or duel.game.legal_moves[0]) if mine else duel.reply()

    first, _ = launch(shutil.copytree(VERSION_1, tmp_path / "first"))
    found, notices = launch(folder)
    assert "Still to come" in notices
    assert games_under_way(found)[:2] == games_under_way(first)[:2]
    assert found["bracket"]["cups"] == first["bracket"]["cups"] + second["bracket"]["cups"]
    assert found["league"] == first["league"]
    (folder / "save-2.json").unlink()
    launch(folder, finish)
    found, notices = launch(folder, finish)
    assert "Your other bottle game" in notices
    assert found["bottles"]["duel"]["game"] == second["bottles"]["duel"]["game"]
    assert len(launch(folder)[0]["records"]["counted"]) == len(found["records"]["counted"]) + 1


def test_every_slot_sees_its_game_under_way_and_none_in_a_fresh_save(tmp_path):
    for folder, taken in ((shutil.copytree(VERSION_2, tmp_path / "a"), True), (tmp_path, False)):
        session = Session(folder, None)
        assert {bool(it.taken(session.progress(it.game))) for it in SLOTS.values()} == {taken}
        session.close()


@pytest.mark.parametrize("junk", [b"", b"{", b"[]", b'{"version": 99}'])
def test_one_that_cannot_be_read_is_named_and_left_alone_and_holds_up_no_other(folder, junk):
    (folder / "save-10.json").write_bytes(junk)
    found, notices = launch(folder)
    assert found["records"]["state_titles"] == 1
    assert "save-10.json cannot be brought" in notices
    assert (folder / "save-10.json").read_bytes() == junk


def test_a_damaged_one_gives_way_to_its_last_good_copy(folder):
    (folder / "save-2.json").rename(folder / "save-2.last-good.json")
    (folder / "save-2.json").write_bytes(SECOND[:99])
    assert launch(folder)[0]["records"]["state_titles"] == 1


def test_a_damaged_game_in_it_harms_nothing_in_the_main_save(folder):
    save = json.loads(SECOND)
    save["sections"]["bracket"]["state"]["cups"][0]["cup"]["order"] = [1]
    (folder / "save-2.json").write_text(json.dumps(save))
    found, notices = launch(folder)
    assert "In save-2.json: Knockout" in notices
    assert (found["records"]["state_titles"], len(found["bracket"]["cups"])) == (1, 3)


def test_it_waits_while_the_main_save_has_a_newer_section(tmp_path):
    newer = {"version": 99}
    (tmp_path / "save.json").write_text(json.dumps({"version": 2, "sections": {"road": newer}}))
    (tmp_path / "save-2.json").write_bytes(SECOND)
    launch(tmp_path, lambda session: session.records.add_night("tonight"))
    sections = json.loads((tmp_path / "save.json").read_bytes())["sections"]
    assert (sections["road"], "other-saves" in sections) == (newer, False)
