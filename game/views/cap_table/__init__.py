"""The cap table, for any scene: it draws a match or a chance, takes flicks and reveals them."""

from game.views.cap_table.hands import ACTIONS, HELP
from game.views.cap_table.table import CapTable

__all__ = ["ACTIONS", "HELP", "CapTable"]
