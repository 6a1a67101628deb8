"""The list of teams at the left, and the flags that fly between it and the bracket."""

from collections.abc import Callable
from functools import partial

from game.engine.animation import Motion, ease_in_out, hop
from game.engine.canvas import Canvas
from game.engine.geometry import Rect, between, centred, clamp, lerp
from game.engine.scroll import Scroll
from game.rules.knockout.field import Draw
from game.rules.teams import Team
from game.scenes.bracket.board import BOTTOM, GAP, LEFT, Board
from game.scenes.bracket.cards import COMPACT, ROOMY, fitted
from game.scenes.bracket.showing import Showing
from game.scenes.bracket.wallchart import draw_badge
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.flags import draw_flag
from game.ui.room import draw_panel
from game.ui.scrolling import scroll_area, scrollbar

TOP = 70
LIST_TOP, LIST_HEIGHT = 106, 432
TALLEST_ROW, SHORTEST_ROW = 54, 27
SEED_WIDTH = 30
TAG_WIDTH = 40
BAR_WIDTH = 24
LONG_NAME = 13
OUT_ALPHA = 0.35
# A flag swings out over the board on its way, so that it is seen however near its slot is.
TOSS_SWING, TOSS_RISE, TOSS_SWELL, TOSS_TILT = 330, 30, 1.3, -12


def panel() -> Rect:
    return Rect(theme.MARGIN, TOP, LEFT - GAP - theme.MARGIN, BOTTOM - TOP)


def paint_furniture(canvas: Canvas) -> None:
    draw_panel(canvas, panel())
    canvas.text("TEAMS", Rect(panel().x, TOP + 4, panel().w, 32), theme.HEADING, "centre")


class Roster:
    def __init__(self, showing: Showing, motion: Motion) -> None:
        self._showing = showing
        self._motion = motion
        count = len(showing.cup.setup.teams)
        self._pitch = clamp(LIST_HEIGHT / count, SHORTEST_ROW, TALLEST_ROW)
        self._style = ROOMY if self._pitch >= ROOMY.row else COMPACT
        self.scroll = Scroll(LIST_HEIGHT, round(count * self._pitch))
        self._view = Rect(panel().x + 6, LIST_TOP, panel().w - 12, LIST_HEIGHT)

    def controls(self, taken: frozenset[int], take: Callable[[Team], None] | None) -> list[Control]:
        teams, view = self._showing.cup.setup.teams, self._view
        controls = []
        if self.scroll.limit:
            bar = Rect(view.right - BAR_WIDTH + 6, view.y, BAR_WIDTH, view.h)
            controls += [
                scroll_area("teams", view, self.scroll, row=self._pitch),
                *scrollbar("teams.bar", bar, self.scroll),
            ]
        for place in self.scroll.visible(self._pitch, len(teams)):
            team = teams[place]
            out, yours = team.id in self._showing.out, team.id in taken
            takable = take is not None and (yours or not out)
            controls.append(
                Control(
                    f"team.{place + 1}",
                    self._row(place),
                    team.name,
                    partial(take, team) if take and takable else None,
                    color=theme.FADED if out else theme.PAPER,
                    tip=take_tip(team, yours=yours) if takable else name_tip(team.name),
                    clip=view,
                    paint=partial(self._draw_row, place, yours, takable),
                )
            )
        return controls

    def draw_tosses(self, canvas: Canvas, board: Board) -> None:
        teams = self._showing.cup.setup.teams
        for team, slot, share in self._showing.tosses:
            start, end = self._flag(self._row(teams.index(team))), board.flag(slot)
            along, height = ease_in_out(share), hop(share)
            x, y = between(start.clamp(self._view).center, end.clamp(board.view).center, along)
            draw_flag(
                canvas,
                team.emblem,
                centred((x + TOSS_SWING * height, y - TOSS_RISE * height), *end.size),
                self._motion.clock,
                angle=TOSS_TILT * height,
                zoom=lerp(start.w / end.w, 1, along) + TOSS_SWELL * height,
            )

    def _row(self, place: int) -> Rect:
        view = self._view
        width = view.w - (BAR_WIDTH - 6 if self.scroll.limit else 0)
        return Rect(view.x, view.y + place * self._pitch - self.scroll.offset, width, self._pitch)

    def _flag(self, row: Rect) -> Rect:
        seeded = self._showing.cup.setup.draw is Draw.SEEDED
        return self._style.flag_place(row.move(SEED_WIDTH - 4 if seeded else 0, 0))

    def _draw_row(self, place: int, yours: bool, takable: bool, canvas: Canvas, look: Look) -> None:
        setup, row = self._showing.cup.setup, self._row(place)
        team, flag = setup.teams[place], self._flag(row)
        out = team.id in self._showing.out
        if yours or (takable and look.hover > 0.5):
            canvas.box(row.inflate(0, -2), theme.SLATE if look.hover > 0.5 else theme.STRIPE, 7)
        if setup.draw is Draw.SEEDED:
            number = Rect(row.x - 3, row.y, SEED_WIDTH, row.h)
            canvas.text(str(place + 1), number, theme.SMALL, "right")
        draw_flag(canvas, team.emblem, flag, self._motion.clock, alpha=OUT_ALPHA if out else 1)
        left = flag.right + self._style.padding + 2
        words = Rect(left, row.y, row.right - left - 4, row.h)
        if yours:
            draw_badge(canvas, flag)
        if out or yours:
            tag = theme.STRONG.sized(16).colored(theme.CORAL if out else theme.MINT)
            canvas.text("OUT" if out else "YOU", words, tag, "right")
            words.w -= TAG_WIDTH - 8
        style = fitted(canvas, team.name, words, theme.BODY.sized(self._style.type_size))
        canvas.text(team.name, words, style.colored(theme.FADED) if out else style)


def name_tip(name: str) -> str:
    """Spells out a name that may have been cut short."""
    return name if len(name) > LONG_NAME else ""


def take_tip(team: Team, *, yours: bool) -> str:
    return f"Hand back {team.name}" if yours else f"Play as {team.name}"
