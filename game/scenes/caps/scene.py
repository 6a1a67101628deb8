"""The caps scene."""

from game.engine.canvas import Canvas
from game.progress.evening import Evening
from game.ui.kit import Kit
from game.ui.room import draw_wall
from game.ui.scene import Scene


class CapsScene(Scene):
    title = "Cap Football"

    def __init__(self, kit: Kit, evening: Evening) -> None:
        super().__init__(kit)

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
