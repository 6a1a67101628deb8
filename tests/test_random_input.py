import pytest

from game.games import GAMES, scene_names
from game.testing import Driver
from tests.monkey import Monkey
from tests.saves import stored

EVENTS = 700


@pytest.mark.parametrize("scene", scene_names())
def test_random_input_raises_nothing_ends_nowhere_and_leaves_a_save_that_opens(
    scene, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.progress.session.fresh_seed", lambda: 7)
    with Driver(scene, seed=None, size=(640, 360), data_dir=tmp_path) as d:
        monkey = Monkey(d, scene)
        for stretch in range(1, 6):
            while monkey.events < EVENTS * stretch / 5:
                monkey.act()
            monkey.find_a_way_on()
    with Driver(seed=None, size=(640, 360), data_dir=tmp_path) as reopened:
        assert "notice" not in reopened.controls()
        before, after = d.app.session, reopened.app.session
        assert stored(after.records) == stored(before.records)
        for game in GAMES:
            assert stored(after.progress(game)) == stored(before.progress(game))
        assert not after.notices
