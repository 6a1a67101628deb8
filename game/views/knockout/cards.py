"""A match as a paper card, on the screen and on the poster alike."""

from bisect import bisect
from typing import NamedTuple

from game.engine.drawing.canvas import Align, Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import Point, Rect, centred
from game.engine.text.fonts import Face
from game.engine.text.typesetter import TextStyle
from game.rules.knockout.cup import Cup
from game.rules.knockout.match import ABSENT, WALKOVER, spelled_points
from game.rules.knockout.shape import By, Section
from game.rules.teams import Team
from game.rules.words import ordinal
from game.ui import theme
from game.ui.symbols import draw_symbol

RADIUS = 8
NAME_PITCH = 17  # Of a name in two lines.
DIGIT_WIDTH = 0.64  # Of the type size.
HINT = theme.SMALL.colored(theme.SLATE)


class CardStyle(NamedTuple):
    row: float
    flag: float  # Its width.
    type_size: float
    padding: float

    def rows(self, card: Rect) -> tuple[Rect, Rect]:
        upper = Rect(card.x, card.y, card.w, self.row)
        return upper, upper.move(0, self.row)

    def flag_place(self, row: Rect) -> Rect:
        middle = (row.x + self.padding + self.flag / 2, row.centery)
        return centred(middle, self.flag, self.flag * 2 / 3)

    def score_place(self, row: Rect, score: str) -> Rect:
        digits = len(score) - 1.6 * score.count("(")  # A space and brackets are narrow.
        width = max(1, digits) * DIGIT_WIDTH * self.score_style(score).size + 2
        return Rect(row.right - self.padding - width, row.y, width, row.h)

    def name_place(self, row: Rect, score: str, *, ticked: bool = False) -> Rect:
        left = row.x + self.flag + 2 * self.padding
        right = self.score_place(row, score).x - (self.type_size + 5 if ticked else 0)
        return Rect(left, row.y, max(1, right - left), row.h)

    def score_style(self, score: str, color: Color = theme.INK) -> TextStyle:
        if len(score) > 3 or score.islower():  # A huge score, or a word in its place.
            return TextStyle(Face.BOLD, theme.SMALLEST_TEXT, color)
        return TextStyle(Face.DISPLAY, self.type_size * (1.12 if len(score) < 3 else 1), color)


GRAND = CardStyle(row=60, flag=63, type_size=27, padding=14)
ROOMY = CardStyle(row=40, flag=39, type_size=19, padding=8)
COMPACT = CardStyle(row=28, flag=27, type_size=16, padding=5)


class CardSide(NamedTuple):
    """One side of a card."""

    team: Team | None
    score: str = ""
    won: bool | None = None  # None until the match is decided, and after a draw.
    hint: str = ""  # In place of a team: where it will come from, or why none will.

    @property
    def name(self) -> str:
        return self.team.name if self.team else ""

    @property
    def color(self) -> Color:
        return theme.INK if self.won is None else theme.WINNER if self.won else theme.LOSER


def side_of(cup: Cup, index: int, side: int) -> CardSide:
    teams, result, _ = cup.matches[index]
    team = teams[side]
    if cup.matches[index].bye and cup.shape.pairings[index].feeds[1].by is By.UPSET:
        return CardSide(None, hint="" if side else "Not needed")
    if not team:
        return CardSide(None, hint=_hint(cup, index, side))
    if not result:
        return CardSide(team)
    won = None if result.drawn else result.winning_side == side
    if not result.played:
        return CardSide(
            team, WALKOVER if won else ABSENT if result.winning_side is None else "", won
        )
    shootout = f" ({spelled_points(result.shootout[side])})" if result.shootout else ""
    return CardSide(team, f"{spelled_points(result.score[side])}{shootout}", won)


def _hint(cup: Cup, index: int, side: int) -> str:
    """Nothing where a line already shows the way."""
    shape = cup.shape
    feed = shape.origins[index][side]
    if not feed or cup.matches[index].vacant[side]:
        return "No opponent" if feed else ""
    if feed.by is By.PLACE:
        return f"{ordinal(feed.place + 1)} in {shape.groups[feed.of].name}"
    if feed.by is By.RECORD:
        if shape.is_bye(index):
            return "Best record"
        return f"{ordinal(feed.place + 1)} in a group" if feed.place >= 0 else "From the groups"
    if shape.pairings[index].section is Section.THIRD_PLACE:
        return "Beaten semi-finalist"
    if feed.by is By.LOSER:
        return f"Loser of {shape.numbers[feed.of]}"
    if feed.by is By.UPSET:
        return "If needed"
    grand_final = shape.pairings[index].section is Section.GRAND_FINAL
    return f"Winner of {shape.numbers[feed.of]}" if grand_final and index != shape.final else ""


def paint_paper(
    canvas: Canvas, card: Rect, style: CardStyle, lines: tuple[CardSide, CardSide], paper: Color
) -> None:
    """What depends on no name or score: only on which sides are filled, and which has won."""
    canvas.box(card, paper, RADIUS)
    for row, line in zip(style.rows(card), lines, strict=True):
        if line.won:
            with canvas.clipped(row):
                canvas.box(card, paper.mix(theme.SKY, 0.2), RADIUS)
        if not line.team:
            words = style.name_place(row, "")
            canvas.box(style.flag_place(row), theme.PAPER_RULE, 3, border=1)
            if not line.hint:
                canvas.line(words.midleft, words.center, theme.PAPER_RULE)
    rule = card.inflate(-2 * style.padding, 0)
    canvas.line(rule.midleft, rule.midright, theme.PAPER_RULE, 1)


def paint_side(canvas: Canvas, row: Rect, style: CardStyle, line: CardSide) -> None:
    if not line.team:
        canvas.text(line.hint, style.name_place(row, ""), HINT)
        return
    words = style.name_place(row, line.score, ticked=bool(line.won))
    face = Face.BOLD if line.won else Face.TEXT
    draw_name(canvas, line.name, words, TextStyle(face, style.type_size, line.color))
    draw_score(canvas, row, style, line)
    if line.won:
        size = style.type_size - 1
        draw_tick(canvas, (words.right + 2 + size / 2, row.centery), size)


def draw_tick(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.circle(centre, size / 2, theme.WINNER)
    draw_symbol(canvas, "tick", centred(centre, size * 0.72, size * 0.72), theme.PAPER)


def fitted(canvas: Canvas, text: str, room: Rect, style: TextStyle) -> TextStyle:
    if style.size <= theme.SMALLEST_TEXT:
        return style
    share = min(1, (room.w - 2) / max(1, canvas.measure(text, style)))
    return style.sized(max(theme.SMALLEST_TEXT, int(style.size * share)))


def draw_name(
    canvas: Canvas, name: str, room: Rect, style: TextStyle, align: Align = "left"
) -> float:
    """Smaller type comes first, then a second line, and last an ellipsis. Returns its width."""
    style = fitted(canvas, name, room, style)
    if (width := canvas.measure(name, style)) <= room.w:
        canvas.text(name, room, style, align)
        return width
    if room.h >= 2 * NAME_PITCH:
        first = canvas.wrap(name, room.w, style)[0]
        canvas.text(first, room.move(0, -NAME_PITCH / 2), style, align)
        name, room = name.removeprefix(first).lstrip(), room.move(0, NAME_PITCH / 2)
    canvas.text(
        name if name.isalpha() else _abridged(canvas, name, room.w, style), room, style, align
    )
    return room.w


def _abridged(canvas: Canvas, name: str, width: float, style: TextStyle) -> str:
    """Cut in the middle, as names that begin alike are told apart by their ends."""

    def keeping(letters: int) -> str:
        head, tail = name[: letters - letters // 2], name[len(name) - letters // 2 :]
        return f"{head.rstrip()}…{tail.lstrip()}" if letters < len(name) else name

    counts = range(1, len(name) + 1)
    return keeping(bisect(counts, width - 1, key=lambda n: canvas.measure(keeping(n), style)))


def draw_score(canvas: Canvas, row: Rect, style: CardStyle, line: CardSide) -> None:
    place = style.score_place(row, line.score)
    room = Rect(place.x - place.w, place.y, 2 * place.w, place.h)  # A score is never cut short.
    canvas.text(line.score, room, style.score_style(line.score, line.color), "right")
