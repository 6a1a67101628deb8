"""A finished game, move by move, opened at the move that threw it away."""

from functools import partial

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.engine.input.actions import Action
from game.rules.bottles.coach import JudgedMove, review, turning_point
from game.rules.bottles.game import Side
from game.rules.bottles.table import Move
from game.scenes.bottles import layout, signs
from game.scenes.bottles.counter import Highlight
from game.scenes.bottles.play import Play, Venue
from game.ui import theme
from game.ui.actions import LEFT, RIGHT
from game.ui.control import Control, Look
from game.ui.widgets import Button


class Review(Play):
    title = "Review"

    def __init__(self, venue: Venue, played: Play) -> None:
        super().__init__(venue, played.playable, played.shown.table, played.level)
        self.names, self.humans = played.names, played.humans
        self._duel, self._game = venue.bottles.duel, played.shown
        self._verdicts = review(self._game)
        self._turning_point = turning_point(self._verdicts)
        self._index = self._turning_point or 0

    def begin(self) -> None:
        self._show(self._index)

    def back(self) -> bool:
        self.venue.rebuild()
        return True

    def controls(self) -> list[Control]:
        index, count = self._index, len(self._verdicts)
        places = layout.action_places(count, widest=64)
        return [
            *self.table_controls(),
            *(self.seat(side, self._standing(side)) for side in Side),
            *(self._chip(number, place) for number, place in enumerate(places)),
            self._step("left", 20, index - 1, LEFT),
            self._step("right", 80, index + 1, RIGHT),
            signs.prompt(f"Move {index + 1} of {count}. Slips are marked with “!”.", 340, 940),
            Button("review.retry", layout.footer(-150, 180), "Play from here", self._retry),
            Button("review.done", layout.footer(-20, 120), "Done", self.back, primary=True),
        ]

    def _step(self, way: str, left: float, index: int, shortcut: Action) -> Control:
        show, there = partial(self._show, index), 0 <= index < len(self._verdicts)
        place = layout.footer(left, 52)
        return Button(
            f"review.{way}", place, "", show, symbol=way, enabled=there, shortcut=shortcut
        )

    def _chip(self, index: int, rect: Rect) -> Control:
        verdict = self._verdicts[index]
        text = f"{verdict.move.take}{'!' if verdict.better else ''}"
        fill = theme.SLATE if verdict.side is Side.YOU else theme.PANEL
        ink = theme.CORAL.lighter(0.35) if verdict.better else theme.PAPER
        if index == self._turning_point:
            fill, ink = theme.CORAL, theme.NIGHT

        def paint(canvas: Canvas, look: Look) -> None:
            canvas.box(rect, fill.lighter(0.15 if look.hover else 0), theme.CONTROL_RADIUS)
            if index == self._index:
                canvas.box(rect, theme.PAPER, theme.CONTROL_RADIUS, border=3)
            style = theme.TITLE if rect.h > layout.FOOTER_HEIGHT else theme.HEADING
            canvas.text(text, rect, style.colored(ink), "centre")

        show = partial(self._show, index)
        return Control(f"review.{index + 1}", rect, text, show, color=ink, paint=paint)

    def _show(self, index: int) -> None:
        self.scene.stop()
        self._index, self.shown = index, self._game.before(index)
        self.set_scene()
        verdict = self._verdicts[index]
        took = f"Played: {verdict.move.take}"
        marks = [Highlight(verdict.move, theme.CORAL if verdict.better else theme.SKY, took, False)]
        if verdict.better:
            marks.append(Highlight(verdict.better, theme.MINT, f"Better: {verdict.better.take}"))
        self.counter.marks = marks
        self.host.say(self._explain(verdict), "think" if verdict.better else "idle")

    def _standing(self, side: Side) -> str:
        verdict = self._verdicts[self._index]
        return "Winning" if verdict.could_win == (side is verdict.side) else "Losing"

    def _explain(self, verdict: JudgedMove) -> str:
        if verdict.better:
            turned = self._index == self._turning_point
            opening = "This move threw it away." if turned else "A slip, though not the last."
            return f"{opening}\n{self._describe(verdict.better)} wins."
        if self._turning_point is None and not self._index:
            fate = "wins" if verdict.could_win else "loses"
            return f"No move threw it away. Here, whoever goes first {fate} with perfect play."
        return "A winning move." if verdict.could_win else "Nothing wins from here, bar a slip."

    def _describe(self, move: Move) -> str:
        if len(self.shown.rows) > 1:
            return f"Taking {move.take} from the lit row"
        return f"Taking {move.take}, to leave {self.shown.remaining - move.take},"

    def _retry(self) -> None:
        self._duel.rewind(self._index)
        self.venue.rebuild()
