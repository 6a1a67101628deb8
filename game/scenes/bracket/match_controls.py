"""The named parts of the bracket: its groups, each match's labels and buttons, and the pager."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.engine.canvas import Canvas
from game.engine.geometry import Rect, centred, columns
from game.rules.teams import Team
from game.scenes.bracket.board import HEADING_HEIGHT, LEFT, RIGHT, TOP, Board, stage
from game.scenes.bracket.roster import name_tip, take_tip
from game.scenes.bracket.showing import PODIUM, Showing
from game.scenes.bracket.wallchart import lines_of
from game.ui import theme
from game.ui.control import Control, Look
from game.ui.scrolling import scroll_area, scroll_by_key, scrollbar
from game.ui.symbols import draw_symbol
from game.ui.widgets import Button

PLAY_WIDTH, WORDED_WIDTH = 104, 148
SCROLL_ROW = 42
STUB_STYLE = theme.STRONG.sized(theme.SMALLEST_TEXT)


@dataclass(slots=True, eq=False, kw_only=True)
class Stub(Button):
    """The narrow button beside a small card: a symbol, or one word above another."""

    def _draw_caption(self, canvas: Canvas, face: Rect) -> None:
        if self.symbol:
            draw_symbol(canvas, self.symbol, centred(face.center, 18, 18), self.color)
            return
        words = self.text.split()
        for place, word in enumerate(words):
            line = face.move(0, 18 * (place - (len(words) - 1) / 2))
            canvas.text(word, line, STUB_STYLE.colored(self.color), "centre")


@dataclass
class Offer:
    """What the player may do in the bracket just now."""

    next_up: int | None  # None during a reveal, before the draw and after the final.
    taken: frozenset[int]
    ready: bool
    caption: str  # Of the next match's Play.
    play: Callable[[int], None]
    simulate: Callable[[], None] | None
    take: Callable[[Team], None] | None


def board_controls(showing: Showing, board: Board, offer: Offer) -> list[Control]:
    shape = board.shape
    controls = [
        Control(f"group.{n + 1}", board.panel(n), shape.round_name(n), clip=stage(), container=True)
        for n in board.rounds_in_view()
    ]
    for index in board.in_view():
        controls += _labels(showing, board, index, offer)
        if index in shape.numbers:
            controls += _buttons(showing, board, index, offer)
    champion = showing.team(PODIUM)
    name = champion.name if champion else ""
    plaque = Control("champion", board.plaque(), name, color=theme.LAMPLIGHT, clip=board.view)
    return [*controls, plaque]


def pager_controls(board: Board, on_press: Callable[[], None]) -> list[Control]:
    """For a bracket too large for the screen. List them before what lies on the board."""

    def on_key(event: pygame.Event) -> bool:
        step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(event.key, 0)
        if step:
            board.turn_to(board.page + step)
        return bool(step) or scroll_by_key(board.down, event.key, SCROLL_ROW)

    def on_wheel(right: float, down: float) -> None:
        if abs(right) <= abs(down):
            board.down.glide_to(board.down.target + 3 * SCROLL_ROW * down)
        elif not board.turning:
            board.turn_to(board.page + (1 if right > 0 else -1))

    if not board.last_page:
        return []
    area = scroll_area("bracket", board.view, board.down)
    arrows = (("earlier", LEFT + 22, -1, "left"), ("later", RIGHT - 22, 1, "right"))
    return [
        replace(
            area, tab_stop=True, on_key=on_key, on_wheel=on_wheel, on_press=lambda _: on_press()
        ),
        *scrollbar("bracket.bar", Rect(RIGHT - 4, board.view.y, 24, board.view.h), board.down),
        *(
            Button(
                f"rounds.{name}",
                centred((x, TOP + HEADING_HEIGHT / 2 + 2), 32, 26),
                action=partial(board.turn_to, board.page + step),
                enabled=0 <= board.page + step <= board.last_page,
                symbol=symbol,
                tip=f"{name.title()} rounds",
            )
            for name, x, step, symbol in arrows
        ),
    ]


def _labels(showing: Showing, board: Board, index: int, offer: Offer) -> list[Control]:
    style, view, number = board.style(index), board.view, board.shape.numbers.get(index)
    rows, lines = style.rows(board.card(index)), lines_of(showing, index)
    controls = []
    for side, (row, line) in enumerate(zip(rows, lines, strict=True), 1):
        team, color, words = line.team, line.color, style.name_place(row, line.score)
        tip = name_tip(line.name)
        if number:
            score = style.score_place(row, line.score)
            controls += [
                Control(
                    f"match.{number}.team.{side}", words, line.name, color=color, tip=tip, clip=view
                ),
                Control(f"match.{number}.score.{side}", score, line.score, color=color, clip=view),
            ]
        elif side == 1:
            controls.append(Control(f"bye.{index + 1}", words, line.name, tip=tip, clip=view))
        if team and offer.take and team.id not in showing.out:
            flag = centred(style.flag_place(row).center, style.flag + style.padding, row.h)
            controls.append(
                Control(
                    f"match.{number}.flag.{side}" if number else f"bye.{index + 1}.flag",
                    flag,
                    action=partial(offer.take, team),
                    tip=take_tip(team, yours=team.id in offer.taken),
                    clip=view,
                    paint=partial(_draw_ring, flag),
                )
            )
    return controls


def _buttons(showing: Showing, board: Board, index: int, offer: Offer) -> list[Control]:
    cup, number, place = showing.cup, board.shape.numbers[index], board.button(index)
    is_next, played = index == offer.next_up, index in cup.results
    if cup.setup.real:
        caption = "Edit Score" if played else "Enter Score"
        enabled = offer.ready and cup.matches[index].pair is not None
    else:
        caption, enabled = offer.caption if is_next else "Play", is_next
    others: list[Control] = []
    if board.roomy and is_next and offer.simulate:
        place, beside = columns(place, 2, 4)
        others.append(Button(f"simulate.{number}", beside, "Simulate", offer.simulate))
    elif board.roomy:
        place = centred(place.center, WORDED_WIDTH if cup.setup.real else PLAY_WIDTH, place.h)
    play = (Button if board.roomy else Stub)(
        f"play.{number}",
        place,
        caption,
        partial(offer.play, index),
        enabled=enabled,
        primary=is_next,
        symbol="" if board.roomy or cup.setup.real else "play",
        clip=board.view,
    )
    return [play, *others]


def _draw_ring(flag: Rect, canvas: Canvas, look: Look) -> None:
    if look.hover > 0.5:
        canvas.box(flag.inflate(0, -2), theme.MINT.darker(0.25), 6, border=2.5)
