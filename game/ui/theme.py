"""The colours, type and measures that make four games look like one."""

from game.engine.drawing.color import BLACK, Color
from game.engine.text.fonts import Face
from game.engine.text.typesetter import TextStyle

NIGHT = Color.hex("#0d1626")
PANEL = Color.hex("#16243b")
PAPER = Color.hex("#f6eedc")
INK = BLACK
AMBER = Color.hex("#ffb627")  # The one thing to do next.
MINT = Color.hex("#3ddc97")
CORAL = Color.hex("#ff6b57")
SKY = Color.hex("#6cc4ff")
WINNER = Color.hex("#00618a")  # On paper.
LOSER = Color.hex("#a8391f")  # On paper.

DEEP = Color.hex("#080d18")  # Bars and wells.
STRIPE = Color.hex("#1d2e4b")  # Alternate rows, and disabled buttons.
EDGE = Color.hex("#2b4068")  # Outlines and rules.
SLATE = Color.hex("#2f4670")  # Ordinary buttons.
SELECTED = Color.hex("#35558f")
MIST = Color.hex("#aab9d6")  # Second-rank text.
FADED = Color.hex("#8798b8")  # Disabled text; still 4.5:1 on STRIPE.
PAPER_RULE = Color.hex("#cfc3a4")
WOOD = Color.hex("#94571f")
BRICK = Color.hex("#1a2740")
LAMPLIGHT = Color.hex("#ffa836")
CONFETTI = (AMBER, MINT, CORAL, SKY, PAPER)

SMALLEST_TEXT = 16
# The type scale. The display face is for the game's own words, never for names that users supply.
BANNER = TextStyle(Face.DISPLAY, 64, PAPER)
HEADLINE = TextStyle(Face.DISPLAY, 40, PAPER)
TITLE = TextStyle(Face.DISPLAY, 26, PAPER)
SUBTITLE = TextStyle(Face.DISPLAY, 22, PAPER)
BUTTON = TextStyle(Face.DISPLAY, 18, PAPER)
HEADING = TextStyle(Face.DISPLAY, 16, MIST)
FIGURE = TextStyle(Face.BOLD, 40, PAPER)
NAME = TextStyle(Face.BOLD, 26, PAPER)
LEAD = TextStyle(Face.BOLD, 22, PAPER)
STRONG = TextStyle(Face.BOLD, 19, PAPER)
TAG = TextStyle(Face.BOLD, 16, PAPER)
LARGE = TextStyle(Face.TEXT, 22, PAPER)
BODY = TextStyle(Face.TEXT, 19, PAPER)
SMALL = TextStyle(Face.TEXT, 16, MIST)

BAR_HEIGHT = 60
TICKER_HEIGHT = 48
MARGIN = 20
PANEL_RADIUS = 14
CONTROL_RADIUS = 9
