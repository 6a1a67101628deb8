from game.engine.geometry import Rect
from game.ui.layout import CENTRE, END, FILL, START, Flex, anchored, grid, hbox, inset, vbox

PANEL = Rect(10, 20, 400, 200)


def test_flexible_parts_share_what_fixed_parts_and_gaps_leave():
    assert hbox(PANEL, 80, FILL, Flex(2), gap=10) == [
        (10, 20, 80, 200),
        (100, 20, 100, 200),
        (210, 20, 200, 200),
    ]
    assert vbox(PANEL, FILL, 50, gap=10) == [(10, 20, 400, 140), (10, 170, 400, 50)]


def test_fixed_parts_are_aligned_in_the_spare_room():
    lefts = [hbox(PANEL, 100, 90, gap=10, align=align)[0].x for align in (START, CENTRE, END)]
    assert lefts == [10, 110, 210]


def test_a_flexible_part_with_no_room_is_empty():
    assert hbox(PANEL, 500, FILL)[1].w == 0


def test_a_grid_is_in_reading_order():
    corners = [cell.topleft for cell in grid(PANEL, 2, 2, 20)]
    assert corners == [(10, 20), (220, 20), (10, 130), (220, 130)]


def test_margins_and_anchors():
    assert inset(PANEL, 10) == (20, 30, 380, 180)
    assert inset(PANEL, 10, 0) == (20, 20, 380, 200)
    assert anchored(PANEL, 40, 30, END, START) == (370, 20, 40, 30)
