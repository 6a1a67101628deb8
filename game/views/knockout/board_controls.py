"""The named parts of the bracket: its groups, matches and champion, and the ways to scroll it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.geometry import Rect, centred
from game.engine.input.actions import Press
from game.ui import theme
from game.ui.actions import SIDEWAYS
from game.ui.control import Control
from game.ui.scrolling import scroll_area, scroll_by_press, scrollbar
from game.ui.widgets import Button, choice
from game.views.knockout.board import HEADING_HEIGHT, Board
from game.views.knockout.showing import PODIUM, Offer, Showing
from game.views.knockout.tiles import Tile

SCROLL_ROW = 42
TAB_WIDTH, TAB_HEIGHT = 150, 30


def board_controls(
    showing: Showing, board: Board, tiles: list[Tile], offer: Offer
) -> list[Control]:
    controls = [
        Control(f"group.{n + 1}", board.panel(n), name, clip=board.stage, container=True)
        for n in board.columns_in_view()
        if (name := board.chart.columns[n].name)
    ]
    for tile in tiles:
        controls += tile.flag_controls + tile.controls if offer.may_take else tile.controls
    champion = showing.team(PODIUM)
    name = champion.name if champion else ""
    clip = board.strip.inflate(0, 8) if board.chart.final is None else board.view
    return [*controls, Control("champion", board.plaque(), name, color=theme.LAMPLIGHT, clip=clip)]


def pager_controls(
    board: Board, on_press: Callable[[], None], next_up: int | None
) -> list[Control]:
    """For a bracket too large for the screen. List them before what lies on the board."""
    return [*_tabs(board, next_up), *_scrollers(board, on_press), *_arrows(board)]


def _tabs(board: Board, next_up: int | None) -> list[Control]:
    if len(board.charts) < 2:
        return []
    place = Rect(board.strip.topleft, (TAB_WIDTH * len(board.charts), TAB_HEIGHT))
    keys = {chart: chart.key for chart in board.charts}
    captions = {chart: key.title() for chart, key in keys.items()}
    return choice(
        "chart", place, captions, board.chart, lambda to: board.open(to, next_up), keys=keys
    )


def _scrollers(board: Board, on_press: Callable[[], None]) -> list[Control]:
    def on_action(press: Press) -> bool:
        step = press.pick(SIDEWAYS) if board.last_page else None
        if step:
            board.turn_to(board.page + step)
        return bool(step) or scroll_by_press(board.down, press, SCROLL_ROW)

    def on_wheel(right: float, down: float) -> None:
        if abs(right) <= abs(down):
            board.down.glide_to(board.down.target + 3 * SCROLL_ROW * down)
        elif not board.turning:
            board.turn_to(board.page + (1 if right > 0 else -1))

    if not (board.last_page or board.down.limit):
        return []
    view = board.view
    area = replace(
        scroll_area("bracket", view, board.down),
        tab_stop=True,
        on_action=on_action,
        on_wheel=on_wheel,
        on_press=lambda _: on_press(),
    )
    return [area, *scrollbar("bracket.bar", Rect(view.right - 4, view.y, 24, view.h), board.down)]


def _arrows(board: Board) -> list[Control]:
    stage = board.stage
    arrows = (("earlier", stage.x + 22, -1, "left"), ("later", stage.right - 22, 1, "right"))
    return [
        Button(
            f"rounds.{name}",
            centred((x, stage.y + HEADING_HEIGHT / 2 + 2), 32, 26),
            action=partial(board.turn_to, board.page + step),
            enabled=0 <= board.page + step <= board.last_page,
            symbol=symbol,
            tip=f"{name.title()} rounds",
        )
        for name, x, step, symbol in (arrows if board.last_page else ())
    ]
