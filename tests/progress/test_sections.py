"""Each game's section of the save stands or falls alone."""

import json
import shutil

import pytest

from game.formats.versioned import Format
from game.games import GAMES
from game.progress.session import Session
from game.progress.settings import Settings
from game.rules.bottles.game import Side
from tests.saves import VERSION_1, stored

SAVED_GAMES = ("bracket", "bottles", "league", "caps")


def load_all(folder):
    session = Session(folder, None)
    states = {name: stored(session.progress(name)) for name in GAMES}
    session.progress("bottles").context.changed()
    session.close()
    return states | {"records": stored(session.records)}, " ".join(session.notices)


def edit(path, change):
    contents = json.loads(path.read_bytes())
    change(contents)
    path.write_text(json.dumps(contents), encoding="utf-8")
    return path.read_bytes()


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "old")


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "upgraded")
    load_all(folder)
    return folder


def changed(before, after):
    return {name for name in before if before[name] != after[name]}


@pytest.mark.parametrize("name", [*SAVED_GAMES, "records"])
@pytest.mark.parametrize("junk", [None, {"version": 1}, {"version": 1, "seed": 1, "state": 5}])
def test_a_damaged_section_resets_that_game_alone_and_the_file_is_kept(folder, name, junk):
    before, _ = load_all(folder)
    damaged = edit(folder / "save.json", lambda save: save["sections"].update({name: junk}))
    after, notices = load_all(folder)
    assert changed(before, after) == {name}
    assert notices.count("starts afresh") == 1
    assert (folder / "save-damaged.json").read_bytes() == damaged
    assert load_all(folder)[1] == ""


def test_a_missing_section_starts_afresh_without_a_word(folder):
    before, _ = load_all(folder)
    edit(folder / "save.json", lambda save: save["sections"].pop("bottles"))
    after, notices = load_all(folder)
    assert (changed(before, after), notices) == ({"bottles"}, "")


def test_a_section_from_a_later_release_is_left_alone_and_the_other_games_are_saved(folder):
    later = {"version": 99, "ales": ["mild"]}
    edit(folder / "save.json", lambda save: save["sections"].update(bottles=later))
    session = Session(folder, None)
    session.progress("bottles").duel.start(Side.YOU)
    session.records.add_night("tonight")
    session.close()
    after, notices = load_all(folder)
    assert ("newer" in notices, after["records"]["nights_won"]) == (True, 1)
    sections = json.loads((folder / "save.json").read_bytes())["sections"]
    assert [sections[name] for name in sections if name.startswith("bottles")] == [later]


def test_a_version_1_match_with_the_ball_on_a_cap_is_refused_and_costs_nothing_else(old, folder):
    def stack(save):
        pieces = save["caps"]["cup_ties"][0][1]["pieces"]
        pieces[-1] = pieces[0]

    edit(old / "save.json", stack)
    after, notices = load_all(old)
    assert changed(load_all(folder)[0], after) == {"caps"}
    assert "Cap Football starts afresh" in notices


def test_an_upgrade_writes_no_copy_for_old_releases_and_leaves_those_on_disk_alone(old):
    (old / "settings-v1.json").write_text("from before")
    session = Session(old, None)
    session.change_settings(Settings(speed=0.5))
    session.close()
    load_all(old)
    assert [path.read_text() for path in old.glob("*-v*")] == ["from before"]


def test_a_cup_that_version_1_forgot_having_counted_never_counts_again(old):
    edit(old / "save.json", lambda save: save["records"].update(counted=[]))
    assert load_all(old)[0]["records"]["counted"] == ["cup/236931/0"]


def test_a_missing_setting_takes_its_default(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "speed": 2}', encoding="utf-8-sig")
    session = Session(tmp_path, 1)
    assert (session.settings, session.notices) == (Settings(speed=2), [])


def test_upgrades_go_a_step_at_a_time_from_the_version_stored():
    steps = Format(list[int], (lambda old: [*old, 2], lambda old: [*old, 3]))
    assert [steps.read([0], version) for version in (1, 2, 3)] == [[0, 2, 3], [0, 3], [0]]


@pytest.mark.parametrize("name", ["save.json", "settings.json"])
def test_a_linked_file_stays_a_link_and_its_target_is_written(folder, tmp_path, name):
    target = (folder / name).rename(tmp_path / "in-the-cloud.json")
    before = target.read_bytes()
    try:
        (folder / name).symlink_to(target)
        assert (folder / name).is_symlink()
    except (OSError, AssertionError):
        pytest.skip("this account cannot make links")
    session = Session(folder, None)
    session.change_settings(Settings(speed=0.5))
    session.progress("bottles").duel.clear()
    session.close()
    assert (folder / name).is_symlink()
    assert target.read_bytes() != before


def test_drafts_that_a_kill_left_are_removed_at_launch(folder):
    (folder / "exports" / "league").mkdir(parents=True)
    names = (".save.json.71.tmp", "seasons/.season-1.txt.71.tmp", "exports/league/.a.csv.71.tmp")
    for name in (*names, "exports/mine.tmp"):
        (folder / name).touch()
    load_all(folder)
    assert [path.name for path in folder.rglob("*.tmp")] == ["mine.tmp"]
