"""Every trick shot, a set to a row, with the stars won."""

from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import WIDTH, Rect, centred, columns, rows
from game.progress.caps.solo import MOST_STARS
from game.rules.caps.tricks import SETS, TRICKS, Trick
from game.scenes.caps import lobby
from game.scenes.caps.screen import Screen, Screens
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.layout import FILL, hbox
from game.ui.room import draw_backdrop
from game.ui.symbols import draw_symbol
from game.ui.widgets import draw_tile
from game.views.cap_table.furniture import draw_miniature

SHELVES = Rect(theme.MARGIN, 122, WIDTH - 2 * theme.MARGIN, 542)
SHELF_COUNT = PER_SHELF = 6
LABEL_WIDTH = 140


class TrickList(Screen):
    def __init__(self, scene: Screens) -> None:
        super().__init__(scene)
        self._shelves = list(zip(SETS, rows(SHELVES, SHELF_COUNT, 6), strict=False))
        self._controls = lobby.tabs(scene, "tricks")
        for each, shelf in self._shelves:
            _, room = hbox(shelf, LABEL_WIDTH, FILL)
            self._controls += map(self._card, each.tricks, columns(room, PER_SHELF, 6))
        self._notes = {
            f"trick.{number}": (trick.name, "  ·  ".join(star.text for star in trick.stars))
            for number, trick in enumerate(TRICKS, 1)
        }

    def back(self) -> bool:
        self.scene.show_set_up()
        return True

    def controls(self) -> list[Control]:
        return self._controls

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "trick shots")
        canvas.memo("trick sets", self, partial(self._draw_sets, canvas))
        usual = "Trick shots", "Three stars in each, and as many tries as you like."
        lobby.draw_note(canvas, self.scene, self._notes, usual)

    def _draw_sets(self, canvas: Canvas) -> None:
        for each, shelf in self._shelves:
            won, most = (
                sum(map(self.progress.tricks.best, each.tricks)),
                MOST_STARS * len(each.tricks),
            )
            label = Rect(shelf.topleft, (LABEL_WIDTH - 6, shelf.h))
            canvas.box(label, theme.DEEP, theme.CONTROL_RADIUS)
            line = Rect(label.x + 4, label.centery - 25, label.w - 8, 26)
            canvas.text(each.name, line, theme.STRONG, "centre")
            style = theme.SMALL.colored(theme.AMBER if won == most else theme.MIST)
            canvas.text(f"{won} of {most}", line.move(0, 25), style, "centre")

    def _card(self, trick: Trick, rect: Rect) -> Control:
        number, tricks = TRICKS.index(trick) + 1, self.progress.tricks
        stars, suggested = tricks.best(trick), trick is tricks.suggested

        def paint_face(canvas: Canvas, whole: Rect) -> None:
            canvas.text(trick.name, Rect(8, 3, whole.w - 12, 24), theme.TAG)
            plan = Rect(8, whole.h - 57, 100, 50)
            draw_miniature(canvas, trick.chance.table, plan, trick.chance.position)
            digits = Rect(plan.right, plan.y, whole.w - plan.right - 3, 24)
            canvas.text(str(number), digits, theme.HEADING, "centre")
            for star in range(MOST_STARS):
                place = centred((digits.centerx + 20 * (star - 1), plan.bottom - 13), 19, 19)
                draw_star(canvas, place, won=star < stars)

        def paint(canvas: Canvas, look: Look) -> None:
            if suggested:
                glow = 0.55 + 0.45 * look.pulse
                canvas.aura(rect, theme.AMBER, theme.CONTROL_RADIUS, spread=12, alpha=glow)
            draw_tile(canvas, rect, look)
            canvas.picture(("trick", trick.key, stars), rect, paint_face)
            if suggested:
                canvas.box(rect, theme.AMBER, theme.CONTROL_RADIUS, border=2.5)

        show = partial(self.scene.show_trick, trick)
        return Control(f"trick.{number}", rect, trick.name, show, primary=suggested, paint=paint)


def draw_star(canvas: Canvas, place: Rect, *, won: bool, zoom: float = 1) -> None:
    """One still to win is hollow."""
    draw_symbol(canvas, "star", place, theme.AMBER if won else theme.FADED, zoom=zoom)
    if not won:
        hollow = centred(
            (place.centerx, place.centery + place.h / 60), place.w * 0.6, place.h * 0.6
        )
        draw_symbol(canvas, "star", hollow, theme.PANEL, zoom=zoom)
