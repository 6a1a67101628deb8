"""Saving and resuming, and everything that can go wrong with the folder."""

import errno
import json
import os
from pathlib import Path

import pytest

from game.progress.session import AlreadyOpenError, Session, data_folder
from game.testing import Driver

LIBRARY = "Library/Application Support/Matchday"


@pytest.fixture
def launch(tmp_path):
    return lambda scene="bottles", seed=None: Driver(scene, seed, (320, 180), tmp_path)


def play(d, *names):
    for name in names:
        d.click(name)
        d.settle()
    return d.controls()["remaining"].text


def notices(d):
    """Every notice in turn, until there are no more."""
    seen = []
    while notice := d.controls().get("notice"):
        seen.append(notice.text)
        d.app.step([], 60)
    return " ".join(seen)


@pytest.fixture
def two_moves(launch):
    """A saved game, and the bottles left after each of the player's two moves."""
    with launch() as d:
        return play(d, "first.you", "take.1"), play(d, "take.1")


def test_a_game_resumes_and_home_offers_to_continue_it(launch, two_moves):
    with launch("home") as d:
        buttons = d.controls()
        assert (buttons["open.bottles"].text, buttons["open.bracket"].text) == ("Continue", "Play")
        d.press("return")
        assert play(d) == two_moves[1]


def test_each_move_is_on_disk_without_waiting_for_a_clean_exit(launch, tmp_path):
    with launch() as d:
        play(d, "first.you")
        before = (tmp_path / "save.json").read_bytes()
        d.click("take.2")
        assert (tmp_path / "save.json").read_bytes() != before
        assert (tmp_path / "save.last-good.json").read_bytes() == before


def test_a_seeded_run_neither_reads_nor_writes_saved_games(launch, two_moves, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with launch(seed=3) as d:
        assert play(d) == "21"
        play(d, "first.you", "take.4")
        d.click("nav.league")
        d.settle()
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


DAMAGE = {
    "empty": lambda _: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "not text": lambda _: b"\xff\x00\xfe" * 9,
    "nested too deep": lambda _: b"[" * 100_000,
    "not an object": lambda _: b"[]",
    "no version": lambda data: data.replace(b'"version"', b'"edition"'),
    "no sections": lambda data: data.replace(b'"sections"', b'"suctions"'),
    "half a character": lambda data: data.replace(b'"medium"', b'"\\ud800"'),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_opens(
    launch, two_moves, tmp_path, damage
):
    save, earlier = tmp_path / "save.json", tmp_path / "save-damaged.json"
    damaged = damage(save.read_bytes())
    save.write_bytes(damaged)
    earlier.write_bytes(b"from another night")
    with launch() as d:
        assert "save-damaged-2.json" in notices(d)
        assert play(d) == two_moves[1]
        play(d, "take.1")
    assert (tmp_path / "save-damaged-2.json").read_bytes() == damaged
    assert earlier.read_bytes() == b"from another night"


def test_with_both_copies_damaged_both_are_kept_and_play_starts_afresh(launch, two_moves, tmp_path):
    for name in ("save.json", "save.last-good.json"):
        (tmp_path / name).write_text("{")
    with launch() as d:
        assert "a fresh start" in notices(d)
        assert play(d) == "21"
    assert [path.read_text() for path in tmp_path.glob("*damaged*")] == ["{", "{"]


def test_a_save_from_a_newer_version_is_left_alone_and_the_game_still_plays(launch, tmp_path):
    newer = json.dumps({"version": 99, "darts": 180})
    (tmp_path / "save.json").write_text(newer)
    with launch() as d:
        assert "newer" in notices(d)
        assert int(play(d, "first.you", "take.3")) < 18
    assert [path.read_text() for path in tmp_path.glob("save*.json")] == [newer]


def test_a_save_that_cannot_be_read_is_left_alone_and_its_last_good_copy_opens(
    launch, two_moves, tmp_path
):
    (tmp_path / "save.json").unlink()
    (tmp_path / "save.json").mkdir()
    last_good = (tmp_path / "save.last-good.json").read_bytes()
    with launch() as d:
        assert "cannot be read" in notices(d)
        assert play(d) == two_moves[1] != play(d, "take.1")
    assert (tmp_path / "save.last-good.json").read_bytes() == last_good


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_full_or_read_only_disk_gives_one_notice_and_loses_nothing(
    launch, two_moves, tmp_path, monkeypatch, code
):
    real_open, good = Path.open, (tmp_path / "save.json").read_bytes()

    def refuse_writes(path, mode="r", *others, **options):
        if "r" not in mode:
            raise OSError(code, os.strerror(code))
        return real_open(path, mode, *others, **options)

    monkeypatch.setattr(Path, "open", refuse_writes)
    with launch() as d:
        left = play(d, "take.1")
        assert notices(d).count(os.strerror(code).lower()) == 1
        assert (tmp_path / "save.json").read_bytes() == good
        monkeypatch.undo()
    with launch() as d:
        assert play(d) == left != two_moves[1]


def test_a_data_folder_that_cannot_be_made_still_lets_the_player_play(tmp_path):
    (tmp_path / "file").write_text("")
    with Driver("bottles", None, (320, 180), tmp_path / "file" / "data") as d:
        assert int(play(d, "first.you", "take.3")) < 18
        assert "Not saved" in notices(d)


def test_a_folder_has_one_window_at_a_time_and_seeded_ones_do_not_count(launch, tmp_path):
    with launch() as first:
        with pytest.raises(AlreadyOpenError):
            launch()
        launch(seed=3).close()
        left = play(first, "first.you", "take.3")
    with launch() as d:
        assert play(d) == left
    assert not list(tmp_path.glob("save-*"))


@pytest.mark.skipif(os.name == "nt", reason="Windows always has locks")
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_with_no_file_locks_there_is_a_notice_and_play_is_saved(launch, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", refuse)
    with launch() as d:
        assert "cannot be locked" in notices(d)
        left = play(d, "first.you", "take.3")
    with launch() as d:
        assert play(d) == left


def test_a_lock_file_that_cannot_be_opened_gives_a_notice_and_no_other_lock(launch, tmp_path):
    (tmp_path / "save.lock").mkdir()  # Access is denied, as in a read-only folder, even to root.
    with launch() as d:
        assert "cannot be locked" in notices(d)
        assert int(play(d, "first.you", "take.3")) < 18
    assert [path.name for path in tmp_path.glob("*.lock")] == ["save.lock"]


@pytest.mark.parametrize(
    ("stored", "found"),
    [
        ([], LIBRARY),
        ([f"{LIBRARY}/save.json"], LIBRARY),
        (["xdg/Matchday/save.json"], "xdg/Matchday"),
        (["xdg/Matchday/settings.json"], "xdg/Matchday"),
        (["xdg/Matchday/settings.json", f"{LIBRARY}/save.json"], LIBRARY),
    ],
)
def test_on_a_mac_saves_are_found_wherever_a_release_put_them(tmp_path, monkeypatch, stored, found):
    monkeypatch.setattr("game.progress.session.MAC", True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.delenv("MATCHDAY_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    for name in stored:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    assert data_folder() == tmp_path / found


def test_damaged_settings_are_set_aside_and_cost_no_saved_game(launch, two_moves, tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "effects": "loud"}')
    with launch() as d:
        assert "Expected `float`, got `str` - at `$.effects`" in notices(d)
        assert play(d) == two_moves[1]
    assert "loud" in (tmp_path / "settings-damaged.json").read_text()


def test_old_seasons_are_deleted_unless_some_save_names_them(launch, tmp_path):
    with launch("league") as d:
        d.settle()
    (current,) = (tmp_path / "seasons").iterdir()
    others = [current.with_name(name) for name in ("season-spare", "season-wanted", "notes.txt")]
    (tmp_path / "save-damaged.json").write_text('{"file": "season-wanted", ')
    for path in (current, *others):
        path.touch()
        os.utime(path, (0, 0))
    launch().close()
    assert set(current.parent.iterdir()) == {current, *others[1:]}


def test_a_finished_game_never_counts_again_however_many_follow_it(tmp_path):
    session = Session(tmp_path, None)
    for number in range(2000):
        session.records.add_duel(f"game {number}", "bottles", "easy", won=True)
    session.close()
    session = Session(tmp_path, None)
    session.records.add_duel("game 0", "bottles", "easy", won=True)
    session.close()
    assert session.records.tally("bottles", "easy").won == 2000
