"""What outlasts a run: the records, the feats and Today's line."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred, columns, rows
from game.rules.road.career import Career
from game.rules.road.feats import FEATS, RunFeat
from game.rules.road.terms import HARDEST_SEASON
from game.rules.words import ordinal
from game.scenes.road import parts
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control, Look
from game.ui.dialog import Dialog
from game.ui.symbols import draw_symbol
from game.ui.widgets import Button, Label

FEAT_COLUMNS = 3


def copy_line(ui: UiContext, line: str) -> None:
    if ui.copy(line):
        ui.tell(f"Copied: {line}")


def feat_card(name: str, rect: Rect, feat: RunFeat, *, done: bool) -> Control:
    """It wants 72 of height."""

    def paint(canvas: Canvas, _: Look) -> None:
        color = theme.MINT if done else theme.MIST
        canvas.box(rect, theme.DEEP.mix(theme.MINT, 0.14 * done), theme.CONTROL_RADIUS)
        badge = centred((rect.x + 22, rect.centery), 24, 24)
        draw_symbol(canvas, "tick" if done else "star", badge, color if done else theme.SELECTED)
        line = Rect(rect.x + 44, rect.centery - 10, rect.w - 48, 20)
        canvas.text(feat.name, line.move(0, -21), theme.STRONG.sized(18))
        canvas.text(feat.text, line, theme.SMALL)
        canvas.text(
            feat.reward, line.move(0, 20), theme.SMALL.colored(color if done else theme.SKY)
        )

    state = "unlocked" if done else "to do"
    return Control(name, rect, f"{feat.name}, {state}: {feat.text} {feat.reward}", paint=paint)


class CareerBook(Dialog):
    def __init__(self, ui: UiContext, career: Career) -> None:
        super().__init__("Records and feats", 1200, 590)
        body, rank = self.body, career.best_rank
        figures = (
            ("Runs", str(career.runs), "played to the end"),
            ("Top 100", str(career.cuts), "trips to State"),
            (
                "Titles",
                str(career.titles),
                f"{career.top_season + 1} of {HARDEST_SEASON + 1} seasons open",
            ),
            (
                "Best place",
                ordinal(career.best_place) if career.best_place else "–",
                "in the league",
            ),
            ("Best score", "–" if rank is None else f"{rank:.0f}", "points × multiplier"),
        )
        places = columns(Rect(body.topleft, (body.w, 84)), len(figures), 10)
        self._controls = [
            parts.figure(f"record.{number}", place, *figure, theme.SKY)
            for number, (place, figure) in enumerate(zip(places, figures, strict=True), 1)
        ]
        lines = rows(Rect(body.x, body.y + 98, body.w, 334), -(-len(FEATS) // FEAT_COLUMNS), 8)
        cells = (cell for line in lines for cell in columns(line, FEAT_COLUMNS, 10))
        self._controls += [
            feat_card(f"feat.{feat.key}", cell, feat, done=feat.key in career.feats)
            for feat, cell in zip(FEATS, cells, strict=False)
        ]
        copy, done = self.footer(2, 130)
        if line := career.today:
            place = Rect(body.x, copy.y + 2, copy.x - body.x - 12, 44)
            self._controls += [
                Label("today.line", place, line, style=theme.SMALL, wrap=True),
                Button("today.copy", copy, "Copy", lambda: copy_line(ui, line)),
            ]
        self._controls.append(Button("records.done", done, "Done", ui.close, primary=True))

    def controls(self) -> list[Control]:
        return self._controls
