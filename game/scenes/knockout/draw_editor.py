"""A drawn cup's teams in the order of the draw: swap two of them, or withdraw one."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred
from game.engine.scroll import Scroll
from game.rules.errors import RuleError
from game.rules.knockout import organising
from game.rules.knockout.cup import Cup
from game.rules.teams import Team
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.heraldry import draw_flat_flag
from game.ui.memo import Memo
from game.ui.scrolling import BAR_WIDTH, scrolled
from game.ui.widgets import Button
from game.views.knockout.cards import draw_name
from game.views.knockout.emblems import draw_ring, name_tip

ROW_PITCH = 36
PLACE_WIDTH, BUTTON_WIDTH = 96, 116


class DrawEditor:
    def __init__(self, ui: UiContext, rect: Rect, cup: Cup) -> None:
        self.cup = cup  # With the changes so far.
        self.held: Team | None = None  # The first of two to swap.
        self._ui = ui
        self._view = Rect(rect.topleft, (rect.w - BAR_WIDTH, rect.h))
        self._scroll = Scroll(rect.h, len(cup.setup.teams) * ROW_PITCH)
        self._controls = Memo[list[Control]]()

    @property
    def note(self) -> str:
        if self.held:
            return f"Now choose the team to change places with {self.held}."
        return "Choose two teams that have not played to swap them. A latecomer joins the list."

    def controls(self) -> list[Control]:
        return self._controls.get((self.cup, self.held, self._scroll.offset), self._lay_out)

    def _lay_out(self) -> list[Control]:
        view, cup, places = self._view, self.cup, organising.draw_places(self.cup)
        controls = scrolled("places", view, self._scroll)
        for at in self._scroll.visible(ROW_PITCH, len(places)):
            (place, team), top = places[at], view.y + at * ROW_PITCH - self._scroll.offset
            row = Rect(view.x, top, view.w - BUTTON_WIDTH - 4, ROW_PITCH - 4)
            heading = "" if at and places[at - 1][0] == place != "Bye" else place
            gone = team.id in cup.withdrawn
            change = organising.reinstated if gone else organising.withdrawn
            controls += [
                Control(
                    f"swap.{at + 1}",
                    row,
                    team.name,
                    partial(self._pick, team),
                    tip=name_tip(team.name),
                    clip=view,
                    paint=partial(_draw_row, heading, team, row, team == self.held),
                ),
                Button(
                    f"withdraw.{at + 1}",
                    Rect(row.right + 4, top, BUTTON_WIDTH, row.h),
                    "Reinstate" if gone else "Withdraw",
                    partial(self._change, partial(change, cup, team)),
                    enabled=gone or not (cup.over or team.id in cup.out),
                    selected=gone,
                    clip=view,
                ),
            ]
        return controls

    def _pick(self, team: Team) -> None:
        held, self.held = self.held, None
        if held != team and self._change(lambda: organising.swapped(self.cup, held or team, team)):
            self.held = None if held else team

    def _change(self, make: Callable[[], Cup]) -> bool:
        try:
            self.cup = make()
        except RuleError as error:
            self._ui.refuse(str(error))
            return False
        return True


def _draw_row(heading: str, team: Team, row: Rect, held: bool, canvas: Canvas, look: Look) -> None:
    def paint(picture: Canvas, whole: Rect) -> None:
        picture.box(whole, theme.PANEL)
        picture.text(heading, Rect(8, 0, PLACE_WIDTH - 8, whole.h), theme.SMALL)
        plate = Rect(PLACE_WIDTH, 0, whole.w - PLACE_WIDTH, whole.h)
        picture.box(plate, theme.PAPER if held else theme.STRIPE, 6)
        draw_flat_flag(picture, team.emblem, centred((plate.x + 20, plate.centery), 27, 18))
        style = theme.SMALL.colored(theme.NIGHT if held else theme.PAPER)
        draw_name(picture, team.name, Rect(plate.x + 40, 0, plate.w - 44, plate.h), style)

    canvas.picture(("draw place", heading, team, held), row, paint, opaque=True)
    draw_ring(row, theme.SKY, canvas, look)
