"""The strip under the table: the state's totals, and how far any long work has come."""

from typing import NamedTuple

from game.engine.geometry import Rect, centred
from game.engine.loop.jobs import Job
from game.rules.league.ranking import Standings
from game.scenes.league.layout import FOOTER, ROWS
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.widgets import Button, Label, draw_meter

STATUS_WIDTH = 330


class Task(NamedTuple):
    caption: str
    job: Job


def totals(ui: UiContext, standings: Standings) -> list[Control]:
    parts = (
        ("players", f"{standings.total_players:,}", theme.SUBTITLE, 7),
        ("players.caption", "players in the state", theme.SMALL, 24),
        ("average", f"{standings.average_players:.2f}", theme.SUBTITLE, 7),
        ("average.caption", "average per team", theme.SMALL, 0),
    )
    labels: list[Control] = []
    left = FOOTER.x
    for name, text, style, gap in parts:
        rect = Rect(left, FOOTER.y, ui.measure(text, style) + 2, FOOTER.h)
        labels.append(Label(name, rect, text, style=style))
        left = rect.right + gap
    return labels


def listed(count: int, standings: Standings) -> Control:
    whole = count == len(standings)
    text = f"{standings.invited} invited of" if whole else f"{count:,} found among"
    place = Rect(FOOTER.right - STATUS_WIDTH, FOOTER.y, STATUS_WIDTH, FOOTER.h)
    return Label("listed", place, f"{text} {len(standings):,}", style=theme.SMALL, align="right")


def progress_beside_totals(task: Task) -> list[Control]:
    caption = Rect(FOOTER.right - STATUS_WIDTH, FOOTER.y, 84, FOOTER.h)
    meter = Rect(caption.right + 10, FOOTER.centery - 5, 128, 10)
    cancel = Rect(FOOTER.right - 96, FOOTER.y + 5, 96, FOOTER.h - 10)
    return [
        Label("progress.caption", caption, task.caption, style=theme.SMALL, align="right"),
        _meter(meter, task.job),
        Button("cancel", cancel, "Cancel", task.job.cancel, sound="back"),
    ]


def progress_alone(task: Task) -> list[Control]:
    """In the middle of the board, while it has no season yet."""
    caption = centred(ROWS.center, ROWS.w, 40).move(0, -30)
    text = f"{task.caption} the season".upper()
    return [
        Label("progress.caption", caption, text, style=theme.SUBTITLE, align="centre"),
        _meter(centred(ROWS.center, 420, 14).move(0, 14), task.job),
    ]


def _meter(rect: Rect, job: Job) -> Control:
    return Control(
        "progress",
        rect,
        f"{job.progress:.0%}",
        paint=lambda canvas, _: draw_meter(canvas, rect, job.progress, theme.MINT),
    )
