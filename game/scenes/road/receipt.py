"""Why a move scored what it did: each rule's part, in the order in which it can be worked out."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.rules.road.content import THINGS
from game.rules.road.matchday import Line, Matchday, Move
from game.scenes.road import parts
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.layout import FILL, anchored, hbox, vbox
from game.ui.widgets import Button, Label, stepper

ROW = 25
FRAME = 210  # All the height that is not rows.


def summary(move: Move) -> str:
    cheers, roar, worth = (
        f"{n:,}" if n < 10**12 else parts.brief(n)
        for n in (move.cheers, move.roar, move.cheers * move.roar)
    )
    return f"{cheers} × {roar} = {worth}" if move.scored else f"{cheers} × {roar}, lost"


class Receipt(Dialog):
    def __init__(self, ui: UiContext, day: Matchday, index: int) -> None:
        self._rows = max(len(move.lines) for move in day.moves)
        super().__init__("The count", 620, FRAME + ROW * self._rows)
        self._ui, self._moves, self._index = ui, day.moves, index

    def controls(self) -> list[Control]:
        move, moves = self._moves[self._index], len(self._moves)
        *rows, total, foot = vbox(self.body, *[ROW] * self._rows, FILL, 46)
        turn, _, done = hbox(foot, 260, FILL, 140)
        start, total = hbox(total, 130, FILL)
        color = theme.MINT if move.scored else theme.CORAL
        return [
            *map(line_row, range(len(rows)), rows, move.lines),
            Label("start", start, "The roar starts at 1", style=theme.SMALL),
            Label("total", total, summary(move), style=theme.NAME.colored(color), align="right"),
            *stepper(
                "move",
                turn,
                f"Move {self._index + 1} of {moves}",
                lambda step: setattr(self, "_index", self._index + step),
                less=self._index > 0,
                more=self._index < moves - 1,
                symbols=("left", "right"),
            ),
            Button("count.done", done, "Done", self._ui.close, primary=True),
        ]


def line_row(number: int, rect: Rect, line: Line) -> Control:
    """Where it is narrow, the colours and the columns say which number is which."""
    name, roomy = THINGS[line.source].name, rect.w > 400
    cheers = f"{line.cheers:+,}{' cheers' * roomy}" * bool(line.cheers)
    roar = parts.times(line.times) if line.times != 1 else f"{line.roar:+,}" * bool(line.roar)
    roar += " roar" * bool(roar and roomy)
    plain, strong = (theme.BODY, theme.STRONG) if roomy else (theme.SMALL, theme.TAG)

    def paint(canvas: Canvas, _: Look) -> None:
        widths = (150, 130) if roomy else (50, 46)
        picture, title, left, right = hbox(rect, rect.h, FILL, *widths, gap=4)
        parts.draw_thing(canvas, line.source, anchored(picture, rect.h - 1, rect.h - 1))
        canvas.text(name, title, plain)
        canvas.text(cheers, left, strong.colored(parts.CHEERS), "right")
        color = parts.ROAR if line.times == 1 else theme.AMBER
        canvas.text(roar, right, strong.colored(color), "right")

    return Control(f"line.{number + 1}", rect, f"{name} {cheers} {roar}", paint=paint)
