"""Where things are in the league scene."""

from game.engine.geometry import Rect
from game.scenes.league.rows import HEADER_HEIGHT, PITCH, WIDTH

NEW_SEASON = Rect(20, 73, 158, 44)
CHOOSE_SEASON = Rect(186, 73, 236, 44)
SEARCH = Rect(430, 73, 198, 44)
CLEAR_SEARCH = Rect(SEARCH.right - 32, 73, 32, 44)
OPEN = Rect(636, 73, 104, 44)
EXPORT = Rect(748, 73, 128, 44)
TOURNAMENT = Rect(888, 73, 372, 44)

TABLE_PANEL = Rect(20, 128, 856, 576)
HEADER = Rect(32, 134, WIDTH, HEADER_HEIGHT)
ROWS_IN_VIEW = 14
ROWS = Rect(32, 172, WIDTH, ROWS_IN_VIEW * PITCH)
FOOTER = Rect(44, 656, 808, 42)

PROFILE_PANEL = Rect(888, 128, 372, 576)
PROFILE = PROFILE_PANEL.inflate(-34, -28)
