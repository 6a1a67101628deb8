import os

import pytest

from game.testing import Driver
from tests.league_oracle import school, text_of
from tests.tours import drop_file


def drop(d, path):
    drop_file(d, path)
    d.settle()
    return " ".join(control.text for control in d.controls().values())


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps its pipes out of folders")
@pytest.mark.parametrize(
    ("scene", "dialog"), [("bracket", ""), ("bracket", "edit"), ("league", "")]
)
def test_a_named_pipe_is_refused_and_not_waited_on(tmp_path, scene, dialog):
    os.mkfifo(tmp_path / "teams.txt")
    with Driver(scene, seed=1, size=(320, 180)) as d:
        if dialog:
            d.click(dialog)
        assert "it is not an ordinary file" in drop(d, tmp_path / "teams.txt")


@pytest.mark.parametrize(
    ("scene", "text"),
    [("bracket", "Зенит\nСпартак"), ("league", text_of([school(100_000, name="Зенит")]))],
    ids=["bracket", "league"],
)
def test_the_window_says_which_code_page_a_file_was_read_in(tmp_path, scene, text):
    (tmp_path / "teams.txt").write_bytes(text.encode("cp1251"))
    with Driver(scene, seed=1, size=(320, 180)) as d:
        assert "read as Windows-1251" in drop(d, tmp_path / "teams.txt")
