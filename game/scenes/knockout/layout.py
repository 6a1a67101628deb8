"""Where the board stands, with the list of teams at its left and the tools above it."""

from game.engine.geometry import Rect

LEFT, TOP, RIGHT, BOTTOM = 244, 118, 1260, 662


def stage() -> Rect:
    return Rect(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP)
