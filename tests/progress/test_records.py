import json
import shutil

import pytest

from game.progress.records import RECORDS, Records
from game.progress.session import Session
from tests.saves import VERSION_2


def test_runs_and_nights_count_once_and_the_best_place_stays():
    records = Records()
    for game_id, place, champion in (("a", 40, True), ("a", 40, True), ("b", 900, False)):
        records.add_run(game_id, place, champion=champion)
        records.add_night("night")
    again = Records(records.to_record())
    assert (again.state_titles, again.best_place, again.nights_won) == (1, 40, 1)


def test_the_first_releases_watched_cups_are_no_longer_counted_as_won():
    trophies = [["Cup", "Japan", "flag/japan", played] for played in (True, False, False)]
    saved = RECORDS.read({"cups_won": 3, "trophies": trophies}, 1)
    assert (saved.cups_won, saved.cups_watched) == (1, 2)


def records_after(folder, change):
    """Of a version 2 save whose games' states have been changed."""
    path = shutil.copytree(VERSION_2, folder / "data") / "save.json"
    save = json.loads(path.read_bytes())
    change({name: section["state"] for name, section in save["sections"].items()})
    path.write_text(json.dumps(save))
    session = Session(path.parent, None)
    session.close()
    assert not session.notices
    return session.records


def test_an_old_career_and_old_nights_reach_the_record_book(tmp_path):
    records = records_after(tmp_path, lambda it: it["bottles"]["last_orders"].update(runs_won=2))
    assert (records.state_titles, records.best_place, records.nights_won) == (1, 1, 2)


@pytest.mark.parametrize(
    ("taught", "road", "flicked"),
    [
        (True, {}, True),
        (False, {}, False),
        (False, {"started": 1}, True),
        (False, {"started": 1, "run": {"matchdays": []}}, False),
        (False, {"started": 1, "run": {"matchdays": [{}]}}, True),
        (False, {"started": "junk", "career": 5}, False),
    ],
)
def test_an_old_flick_in_either_game_counts(tmp_path, taught, road, flicked):
    def change(states):
        states["caps"]["taught"] = taught
        states["road"].clear()
        states["road"].update(road)

    assert records_after(tmp_path, change).has_flicked == flicked
