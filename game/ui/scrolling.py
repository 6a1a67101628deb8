"""The controls that move a Scroll: the view itself, and a bar beside it."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Point, Rect, centred, clamp
from game.engine.input.actions import Press
from game.engine.scroll import Scroll
from game.ui import theme
from game.ui.actions import list_steps
from game.ui.control import Control, Drag, Look

ROWS_A_NOTCH = 3
BAR_WIDTH, BAR_THICKNESS = 24, 8
SHORTEST_THUMB = 36


def scrolled(name: str, view: Rect, scroll: Scroll, *, row: float = 36) -> list[Control]:
    """A scroll area, with `name.bar` just beyond its right edge."""
    bar = scrollbar(f"{name}.bar", Rect(view.topright, (BAR_WIDTH, view.h)), scroll)
    return [scroll_area(name, view, scroll, row=row), *bar]


def scroll_area(name: str, rect: Rect, scroll: Scroll, *, row: float = 36) -> Control:
    """Scrolls by wheel, by drag and, when focused, by keys. List it before what lies on it."""

    def on_press(_: Point) -> None:
        scroll.touched = True

    def on_drag(drag: Drag) -> None:
        scroll.touched = True
        scroll.jump_to(scroll.offset - drag.step[1])

    return Control(
        name,
        rect,
        container=True,
        scrolls=(scroll,),
        tab_stop=scroll.limit > 0,
        on_press=on_press,
        on_drag=on_drag,
        on_wheel=lambda _, notches: _nudge(scroll, notches * ROWS_A_NOTCH * row),
        on_action=lambda press: scroll_by_press(scroll, press, row),
    )


def scroll_by_press(scroll: Scroll, press: Press, row: float) -> bool:
    """By a row, by a page or to either end. False for any other press."""
    distance = press.pick(list_steps(row, scroll.view - row, scroll.content))
    if distance is not None:
        _nudge(scroll, distance)
    return distance is not None


def scrollbar(name: str, rect: Rect, scroll: Scroll) -> list[Control]:
    """`rect` should be BAR_WIDTH wide. There is none if all is in view."""
    if not scroll.limit:
        return []
    length = max(SHORTEST_THUMB, rect.h * scroll.view / scroll.content)
    travel = max(1, rect.h - length)
    track = centred(rect.center, BAR_THICKNESS, rect.h)
    thumb = track.move_to(y=rect.y + travel * scroll.offset / scroll.limit, h=length)

    def on_press(point: Point) -> None:
        scroll.touched = True
        if not thumb.top <= point[1] <= thumb.bottom:
            scroll.jump_to((point[1] - rect.y - length / 2) / travel * scroll.limit)

    def on_drag(drag: Drag) -> None:
        # Past either end of the bar, the thumb waits for the mouse to come back.
        now, ends = drag.position[1], (rect.top, rect.bottom)
        moved = clamp(now, *ends) - clamp(now - drag.step[1], *ends)
        scroll.jump_to(scroll.offset + moved / travel * scroll.limit)

    def paint(canvas: Canvas, look: Look) -> None:
        color = theme.PAPER if look.hover or look.pressed else theme.FADED
        canvas.box(track, theme.DEEP, BAR_THICKNESS / 2)
        canvas.box(thumb, color, BAR_THICKNESS / 2)

    return [Control(name, rect, paint=paint, on_press=on_press, on_drag=on_drag)]


def _nudge(scroll: Scroll, distance: float) -> None:
    scroll.touched = True
    scroll.glide_to(scroll.target + distance)
