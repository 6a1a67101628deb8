from itertools import combinations

from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.engine.geometry import screen
from game.rules.bottles.table import Table
from game.scenes.bottles.layout import action_places, action_zone, chalkboard, lay_out

SMALLEST_TARGET = 24


@st.composite
def rows(draw):
    total = draw(st.integers(2, 60))
    cuts = sorted(draw(st.sets(st.integers(1, total - 1), max_size=3)))
    return tuple(b - a for a, b in zip([0, *cuts], [*cuts, total], strict=True))


def assert_clickable(places):
    for place in places:
        assert screen().contains(place)
        assert min(place.size) >= SMALLEST_TARGET
    assert all(min(a.clip(b).size) < 0.5 for a, b in combinations(places, 2))


@settings(max_examples=150)
@given(rows())
@example((30, 30))
@example((31, 29))
@example((9, 9, 9, 9))
@example((30, 28, 1, 1))
@example((57, 1, 1, 1))
def test_on_any_table_every_bottle_and_row_can_be_clicked(rows):
    layout = lay_out(Table(rows))
    buttons = [layout.row_button(row) for row in range(len(rows))] if len(rows) > 1 else []
    cells = [cell for row in layout.cells for cell in row]
    assert len(cells) == sum(rows)
    assert_clickable([*cells, *buttons, chalkboard(), action_zone()])


def test_any_number_of_take_buttons_fits():
    for count in range(1, 61):
        places = action_places(count)
        assert len(places) == count
        assert all(action_zone().inflate(1, 1).contains(place) for place in places)
        assert_clickable(places)
