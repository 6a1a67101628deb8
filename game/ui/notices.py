"""Messages that slide in at the edge of the screen, and leave by themselves."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.animation import ease_out
from game.engine.drawing.canvas import LINE_SPACING, Canvas
from game.engine.drawing.color import BLACK
from game.engine.geometry import HEIGHT, WIDTH, Rect, centred, clamp
from game.ui import theme
from game.ui.symbols import draw_symbol

WIDEST = 860
PADDING = 12
SYMBOL_ROOM = 34
MOST_LINES = 5
MOST_WAITING = 6
SLIDE_SECONDS = 0.22
LEAST_SECONDS = 3
CHARACTERS_A_SECOND = 18


@dataclass
class Notice:
    text: str
    problem: bool
    immediate: bool
    age: float = 0

    @property
    def lifetime(self) -> float:
        return LEAST_SECONDS + min(len(self.text), 240) / CHARACTERS_A_SECOND


class Notices:
    """One at a time. An answer to what the player just did takes the place of the last answer."""

    def __init__(self, high: Callable[[], bool]) -> None:
        """While `high`, they go at the top of the screen, clear of buttons and caps."""
        self._high = high
        self._queue: deque[Notice] = deque(maxlen=MOST_WAITING)

    @property
    def current(self) -> Notice | None:
        return self._queue[0] if self._queue else None

    @property
    def sliding(self) -> bool:
        return self.current is not None and _presence(self.current) < 1

    def answer(self, text: str, *, problem: bool) -> None:
        self.drop_answers()
        self._queue.appendleft(Notice(text, problem, immediate=False))

    def announce(self, text: str, *, problem: bool = True) -> None:
        """News that the player did not ask for, and must not miss."""
        if all(notice.text != text for notice in self._queue):
            self._queue.append(Notice(text, problem, immediate=True))

    def drop_answers(self) -> None:
        self._queue = deque((each for each in self._queue if each.immediate), maxlen=MOST_WAITING)

    def update(self, dt: float) -> None:
        if notice := self.current:
            notice.age += dt
            if notice.age > notice.lifetime:
                self._queue.popleft()

    def draw(self, canvas: Canvas) -> None:
        if notice := self.current:
            rect, presence = self.place(canvas, notice), ease_out(_presence(notice))
            canvas.shelter(rect)
            canvas.picture(
                ("notice", notice.text, notice.problem),
                rect.inflate(32, 32).move(0, 14 * (1 - presence)),
                lambda picture, whole: _paint(picture, whole.inflate(-32, -32), notice),
                alpha=presence,
            )

    def place(self, canvas: Canvas, notice: Notice) -> Rect:
        lines = canvas.wrap(notice.text, WIDEST, theme.BODY)
        widest = WIDEST if len(lines) > 1 else canvas.measure(lines[0], theme.BODY) + 2
        width = widest + SYMBOL_ROOM + 2 * PADDING
        height = min(len(lines), MOST_LINES) * theme.BODY.size * LINE_SPACING + 2 * PADDING
        top = theme.BAR_HEIGHT + 6 if self._high() else HEIGHT - height - 6
        return Rect((WIDTH - width) / 2, top, width, height)


def _presence(notice: Notice) -> float:
    return clamp(min(notice.age + 0.05, notice.lifetime - notice.age) / SLIDE_SECONDS)


def _paint(canvas: Canvas, rect: Rect, notice: Notice) -> None:
    color, symbol = (theme.CORAL, "cross") if notice.problem else (theme.MINT, "tick")
    canvas.aura(rect, BLACK, 12, strength=0.7)
    canvas.box(rect, theme.DEEP, 12)
    canvas.box(rect, color, 12, border=2)
    words = rect.inflate(-2 * PADDING - SYMBOL_ROOM, -2 * PADDING).move(SYMBOL_ROOM / 2, 0)
    draw_symbol(canvas, symbol, centred((rect.x + PADDING + 11, words.y + 12), 22, 22), color)
    canvas.paragraph(notice.text, words, theme.BODY)
