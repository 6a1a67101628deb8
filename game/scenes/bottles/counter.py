"""The bottles on the counter: standing, marked, and on their way out."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.animation import Tween, ease_out, linear
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import BLACK, Color
from game.engine.geometry import WIDTH, Point, Rect, centred, clamp, columns
from game.rules.bottles.lesson import Aid
from game.rules.bottles.table import Move, Rows, Table
from game.scenes.bottles.aids import bottle_color, draw_aid
from game.scenes.bottles.backdrop import draw_rack
from game.scenes.bottles.layout import lay_out
from game.ui import theme
from game.ui.scene import Scene

ROW_COLORS = ("green", "blue", "red", "clear")
HANDFUL = 7  # More than this do not glow, turn or shrink, which would cost too much a frame.
ANGLE_STEP = 3  # So that the turned pictures can be reused.
LIFT = 0.11  # Of a bottle's height.
LIFT_SECONDS = 0.1
SET_OUT_SECONDS = 0.55
TAG = theme.BUTTON.colored(theme.NIGHT)
TAG_HEIGHT = 30


class Highlight(NamedTuple):
    """The bottles of a move, picked out and captioned."""

    move: Move
    color: Color
    caption: str
    raised: bool = True  # Lifted and lit; otherwise only underlined.


@dataclass(eq=False)
class Bottle:
    sprite: str
    place: Rect
    lift: float = 0
    offset: Point = (0, 0)
    angle: float = 0
    zoom: float = 1
    alpha: float = 1

    @property
    def rect(self) -> Rect:
        return self.place.move(self.offset[0], self.offset[1] - self.lift * LIFT * self.place.h)

    def draw(self, canvas: Canvas) -> None:
        angle = ANGLE_STEP * round(self.angle / ANGLE_STEP)
        canvas.sprite(self.sprite, self.rect, alpha=self.alpha, angle=angle, zoom=self.zoom)


def row_sprite(row: int) -> str:
    return f"bottles/{ROW_COLORS[row]}"


class Counter:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.layout = lay_out(Table())
        self.rows: list[list[Bottle]] = []
        self.leaving: list[Bottle] = []
        self.marks: list[Highlight] = []
        self._table = Table()
        self._aid: Aid | None = None

    @property
    def remaining(self) -> int:
        return sum(map(len, self.rows))

    def set_out(self, table: Table, rows: Rows, aid: Aid | None = None) -> None:
        """Show a position. Bottles that were not there before drop into place."""
        already = {tuple(bottle.place) for row in self.rows for bottle in row}
        self.layout, self._table, self._aid = lay_out(table), table, aid
        self.leaving, self.marks = [], []
        self.rows = [
            [Bottle(row_sprite(row), self.layout.bottle(row, at)) for at in range(length)]
            for row, length in enumerate(rows)
        ]
        self._color()
        new = [bottle for row in self.rows for bottle in row if tuple(bottle.place) not in already]
        height = 0 if self._scene.ui.motion.reduced else 46

        def drop(share: float) -> None:
            for index, bottle in enumerate(new):
                landed = clamp(2 * share - index / len(new))
                bottle.alpha = clamp(3 * landed)
                bottle.offset = (0, -height * (1 - ease_out(landed)))

        if new:
            self._scene.animator.play(Tween(SET_OUT_SECONDS, drop, linear))

    def clear(self) -> None:
        self.set_out(Table(), (0,))

    def _color(self) -> None:
        """An aid's colours follow the length of each row."""
        if not self._aid:
            return
        for row in self.rows:
            for index, bottle in enumerate(row):
                bottle.sprite = f"bottles/{bottle_color(self._aid, self._table, len(row), index)}"

    def bottles_of(self, move: Move) -> list[Bottle]:
        """From the row's end inwards."""
        return self.rows[move.row][::-1][: move.take]

    def pick_up(self, bottle: Bottle, row: int) -> None:
        self.rows[row].remove(bottle)
        self.leaving.append(bottle)

    def put_away(self) -> None:
        """The bottles that were in the air have landed."""
        self.leaving = []
        self._color()

    def update(self, dt: float) -> None:
        raised = {each for mark in self.marks if mark.raised for each in self.bottles_of(mark.move)}
        step = 1 if self._scene.ui.motion.reduced else dt / LIFT_SECONDS
        for row in self.rows:
            for bottle in row:
                bottle.lift = clamp(bottle.lift + (step if bottle in raised else -step))

    def draw(self, canvas: Canvas) -> None:
        draw_rack(canvas, self.layout)
        if self.remaining and not self.layout.shelves:
            self._draw_rings(canvas)
        if self._aid:
            draw_aid(canvas, self._aid, self._table, tuple(map(len, self.rows)), self.layout)
        for mark in self.marks:
            if mark.raised:
                self._draw_light(canvas, mark)
        for row in self.rows:
            for bottle in row:
                bottle.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        for mark in self.marks:
            self._draw_mark(canvas, mark)
        for bottle in self.leaving:
            bottle.draw(canvas)

    def _draw_light(self, canvas: Canvas, mark: Highlight) -> None:
        bottles = self.bottles_of(mark.move)
        for bottle in bottles:
            place = bottle.place
            if len(bottles) > HANDFUL:
                canvas.box(Rect(place.x - 2, place.bottom - 8, place.w + 4, 7), mark.color)
            else:
                body = bottle.rect.inflate(-place.w * 0.3, -place.h * 0.1)
                canvas.glow(body, mark.color, body.w / 2, spread=body.w * 0.7, strength=0.9)

    def _draw_rings(self, canvas: Canvas) -> None:
        """A shadow under each bottle, and a faint ring where one has stood."""
        cells, line, standing = self.layout.cells[0], self.layout.bounds, self.remaining
        for index, place in enumerate(columns(centred(line.midbottom, line.w, 12), len(cells))):
            alpha = 0.4 if index < standing else 0.13
            canvas.box(place.inflate(-6, 0), BLACK, place.h / 2, alpha=alpha)

    def _draw_mark(self, canvas: Canvas, mark: Highlight) -> None:
        places = [bottle.place for bottle in self.bottles_of(mark.move)]
        if not places:
            return
        # A move that spans two shelves is captioned from the outer one.
        outer = places[-1] if mark.raised and len(self.rows) == 1 else places[0]
        span = outer.unionall([place for place in places if place.y == outer.y])
        if not mark.raised:
            for place in places:
                canvas.box(Rect(place.x - 2, place.bottom + 1, place.w + 4, 6), mark.color, 3)
        caption = mark.caption.upper()
        tag = Rect(0, 0, canvas.measure(caption, TAG) + 30, TAG_HEIGHT)
        if len(self.rows) > 1 and span.right + tag.w < WIDTH - 30:
            # Beside the row, where it hides no bottle of another.
            tag.midleft = (span.right + 14, span.centery + (-17 if mark.raised else 17))
        elif mark.raised:
            tag.midbottom = (min(span.centerx, span.left + 110), span.top - LIFT * span.h - 10)
        else:
            tag.midtop = (span.centerx, span.bottom + 10)
        tag.x = clamp(tag.x, 10, WIDTH - 10 - tag.w)
        canvas.box(tag.inflate(4, 4), theme.DEEP, TAG_HEIGHT / 2 + 2)
        canvas.box(tag, mark.color, TAG_HEIGHT / 2)
        canvas.text(caption, tag, TAG, "centre")
