"""The list of teams at the left, and the flags that fly between it and the bracket."""

from functools import partial

from game.engine.animation import Motion, ease_in_out, hop
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, between, centred, clamp, lerp
from game.engine.scroll import Scroll
from game.rules.knockout.field import Draw
from game.scenes.knockout.layout import BOTTOM, LEFT
from game.ui import theme
from game.ui.control import Control
from game.ui.flags import draw_flag
from game.ui.memo import Memo
from game.ui.room import draw_panel
from game.ui.scrolling import BAR_WIDTH, scroll_area, scrollbar
from game.views.knockout.board import GAP, Board
from game.views.knockout.cards import COMPACT, ROOMY, draw_name
from game.views.knockout.emblems import TeamFlag, draw_ring, draw_team_flags, name_tip
from game.views.knockout.showing import Offer, Showing

TOP = 70
LIST_TOP, LIST_HEIGHT = 106, 432
TALLEST_ROW, SHORTEST_ROW = 54, 27
SEED_WIDTH = 30
TAG_WIDTH = 32
OUT_ALPHA = 0.35
# A flag swings out over the board on its way, so that it is seen however near its slot is.
TOSS_SWING, TOSS_RISE, TOSS_SWELL, TOSS_TILT = 330, 30, 1.3, -12


def panel() -> Rect:
    return Rect(theme.MARGIN, TOP, LEFT - GAP - theme.MARGIN, BOTTOM - TOP)


def paint_furniture(canvas: Canvas, _: Rect) -> None:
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
        self._seeded = showing.cup.setup.draw is Draw.SEEDED
        self._controls = Memo[list[Control]]()
        self._flags = Memo[list[TeamFlag]]()
        self._view = Rect(panel().x + 6, LIST_TOP, panel().w - 12, LIST_HEIGHT)

    def controls(self, offer: Offer) -> list[Control]:
        return self._controls.get(
            (self.scroll.offset, self._showing.out, offer.taken, offer.may_take),
            lambda: [*self._scrollers(), *(self._name(n, offer) for n in self._in_view())],
        )

    def draw(self, canvas: Canvas, taken: frozenset[int]) -> None:
        looks = self.scroll.offset, self._showing.out, taken
        flags = self._flags.get(looks, lambda: self._flags_in_view(taken))
        with canvas.clipped(self._view):
            canvas.memo("roster", (self, looks), partial(self._draw_rows, canvas, flags))
            draw_team_flags(canvas, "roster", flags, self._motion.clock)

    def _flags_in_view(self, taken: frozenset[int]) -> list[TeamFlag]:
        flags = []
        for place in self._in_view():
            team = self._showing.cup.setup.teams[place]
            alpha = OUT_ALPHA if team.id in self._showing.out else 1
            flags.append(TeamFlag(team, self._flag(self._row(place)), team.id in taken, alpha))
        return flags

    def _draw_rows(self, canvas: Canvas, flags: list[TeamFlag]) -> None:
        for place, (team, _, yours, _) in zip(self._in_view(), flags, strict=True):
            seed = place + 1 if self._seeded else None
            out = team.id in self._showing.out
            self._draw_row(canvas, self._row(place), seed, team.name, out=out, yours=yours)

    def draw_tosses(self, canvas: Canvas, board: Board) -> None:
        teams = self._showing.cup.setup.teams
        for team, _, end, share in self._showing.tosses:
            start = self._flag(self._row(teams.index(team)))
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
        return self._style.flag_place(row.move(SEED_WIDTH - 4 if self._seeded else 0, 0))

    def _in_view(self) -> range:
        return self.scroll.visible(self._pitch, len(self._showing.cup.setup.teams))

    def _scrollers(self) -> list[Control]:
        view = self._view
        bar = Rect(view.right - BAR_WIDTH + 6, view.y, BAR_WIDTH, view.h)
        area = scroll_area("teams", view, self.scroll, row=self._pitch)
        return [area, *scrollbar("teams.bar", bar, self.scroll)] if self.scroll.limit else []

    def _name(self, place: int, offer: Offer) -> Control:
        team, row = self._showing.cup.setup.teams[place], self._row(place)
        out, yours = team.id in self._showing.out, team.id in offer.taken
        control = Control(
            f"team.{place + 1}",
            row,
            team.name,
            color=theme.FADED if out else theme.PAPER,
            tip=name_tip(team.name),
            clip=None if self._view.contains(row) else self._view,
        )
        if offer.may_take and (yours or not out):
            control.action = partial(offer.take, team)
            control.tip = f"{'Hand back' if yours else 'Play as'} {team}"
            control.paint = partial(draw_ring, row, theme.MINT)
        return control

    def _draw_row(
        self, canvas: Canvas, row: Rect, seed: int | None, name: str, *, out: bool, yours: bool
    ) -> None:
        left = self._flag(row).right + self._style.padding + 2
        words = Rect(left, row.y, row.right - left - 4, row.h)
        if yours:
            canvas.box(row.inflate(0, -2), theme.SLATE.mix(theme.PANEL, 0.5), 7)
        if seed:
            canvas.text(str(seed), Rect(row.x - 3, row.y, SEED_WIDTH, row.h), theme.SMALL, "right")
        style = theme.BODY.sized(self._style.type_size)
        # A list that scrolls has no room for tags, so its names are struck out instead.
        tagged = (out or yours) and not self.scroll.limit
        if tagged:
            tag = theme.TAG.colored(theme.CORAL if out else theme.MINT)
            canvas.text("OUT" if out else "YOU", words, tag, "right")
            words.w -= TAG_WIDTH
        width = draw_name(canvas, name, words, style.colored(theme.FADED) if out else style)
        if out and not tagged:
            end = words.x + width
            canvas.line(words.midleft, (end, words.centery), theme.CORAL.mix(theme.PANEL, 0.3), 1)
