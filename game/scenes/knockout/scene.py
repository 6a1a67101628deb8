"""The Knockout scene. A move is committed at once; the `Programme` then reveals it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect
from game.engine.input.actions import Press
from game.progress.challenges import ChallengeHost, Ticket
from game.progress.knockout import KnockoutProgress
from game.rules.knockout.cup import Cup, Result
from game.rules.knockout.dead_heats import DeadHeat, open_to_ruling, unsettled
from game.rules.knockout.field import Setup
from game.rules.knockout.sports import Sport
from game.rules.teams import Team
from game.rules.words import isolated
from game.scenes.knockout import ceremony, roster, shortcuts, toolbar
from game.scenes.knockout.commentary import HELP, Remark, invitation, remark
from game.scenes.knockout.cups_dialog import CupsDialog
from game.scenes.knockout.export import Exporter
from game.scenes.knockout.farewell import draw_farewell
from game.scenes.knockout.importer import Importer
from game.scenes.knockout.layout import stage
from game.scenes.knockout.programme import Programme
from game.scenes.knockout.questions import (
    before_clearing,
    before_reset,
    settle,
    settle_new_dead_heats,
)
from game.scenes.knockout.score_dialog import ScoreDialog
from game.scenes.knockout.setup_dialog import SetupDialog
from game.scenes.knockout.standings_dialog import StandingsDialog
from game.scenes.knockout.television import Television
from game.ui import theme
from game.ui.context import UiContext
from game.ui.control import Control
from game.ui.memo import Memo
from game.ui.room import draw_backdrop, draw_ticker
from game.ui.scene import Scene
from game.ui.widgets import Button
from game.views import open_folder
from game.views.knockout.reveals import hurried
from game.views.knockout.showing import Offer
from game.views.knockout.view import BracketView


class KnockoutScene(Scene):
    actions = shortcuts.ACTIONS
    title = "Knockout"

    def __init__(self, ui: UiContext, cups: KnockoutProgress) -> None:
        super().__init__(ui)
        self._cups = cups
        self._exporter = Exporter(ui, self.jobs, cups.context)
        self._importer = Importer(ui, cups, self._show_current)
        self._tools = Memo[list[Control]]()
        self._dead_heats = Memo[list[DeadHeat]]()
        self._actions = toolbar.Actions(
            draw=partial(self._move, self._cups.draw),
            reset=lambda: before_reset(ui, cups.cup, self._reset),
            play_round=partial(self._play_on, self._cups.play_round),
            play_all=partial(self._play_on, self._cups.play_all),
            undo=self._undo,
            edit=partial(self._after_reveal, self._edit),
            cups=partial(self._after_reveal, self._list_cups),
            export=partial(self._after_reveal, lambda: self._exporter.start(self._cups.cup)),
            skip=self.skip,
            standings=lambda: ui.open(StandingsDialog(cups.cup)),
            dead_heats=self._review_dead_heats,
        )

    def help(self) -> Sequence[tuple[str, str]]:
        return HELP

    def enter(self) -> None:
        self._show(self._cups.catch_up())
        if self._showing.cup != self._cups.cup:
            self.animator.play(self._programme.catch_up(self._cups.cup))
        if other := self._cups.take_set_aside():
            opened, kept = (isolated(cup.setup.title) for cup in (self._cups.cup, other))
            self.ui.tell(f"Opened {opened}. {kept} is kept under Cups, just as you left it.")

    def leave(self) -> None:
        self._exporter.finish()
        self._view.forget()

    @property
    def busy(self) -> bool:
        return self._view.busy

    def update(self, dt: float) -> None:
        self._view.update(dt)

    def on_action(self, press: Press) -> bool:
        """Play works even when the next match has been scrolled out of view."""
        if not press.means(shortcuts.PLAY) or self._next_up is None:
            return False
        self._play(self._next_up)
        return True

    def drop(self, path: Path) -> bool:
        self._importer.open(path)
        return True

    # Showing

    def controls(self) -> list[Control]:
        cup, offer = self._showing.cup, self._offer()
        tools = cup, offer, self._cups.can_undo, self._exporter.progress
        return [
            *self._roster.controls(offer),
            *self._tools.get(tools, lambda: toolbar.tools(self._actions, *tools)),
            *self._view.controls(covered=self._covered),
            *self._television.controls(offer),
            toolbar.ticker(footer := self._footer(offer), self._remark(offer).text),
            *footer,
        ]

    def draw(self, canvas: Canvas) -> None:
        layers = roster.paint_furniture, self._paint_board, self._paint_television
        draw_backdrop(canvas, ("bracket", self._furniture), *layers)
        ceremony.expect_trophies(canvas)
        self._roster.draw(canvas, self._cups.taken)
        if not self._covered:
            self._view.draw(canvas)
        offer = self._offer()
        right = toolbar.ticker(self._footer(offer), "").rect.right + theme.MARGIN
        draw_ticker(canvas, *self._remark(offer), right=right)

    def draw_over(self, canvas: Canvas) -> None:
        showing, cup = self._showing, self._showing.cup
        if not self._covered:
            words = "" if self.animator.busy else invitation(showing, self._cups.taken)
            self._television.draw(canvas, self._next_up, words)
        self._view.draw_over(canvas)
        self._roster.draw_tosses(canvas, self._view.board)
        if showing.gone and showing.farewell:
            draw_farewell(canvas, cup, showing.gone, showing.farewell, self.ui.motion)
        if cup.champion and showing.ceremony:
            motion = self.ui.motion
            ceremony.draw_ceremony(canvas, cup.champion, cup.setup.title, showing.ceremony, motion)

    def _footer(self, offer: Offer) -> list[Button]:
        cup, board, button = self._showing.cup, self._view.board, None
        if folder := self._exporter.folder_of(self._cups.cup):
            place = toolbar.footer_place(open_folder.WIDTH)
            button = open_folder.open_folder_button(self.ui, place, folder)
        heats = offer.ready and self._dead_heats.get((cup,), lambda: open_to_ruling(cup))
        return toolbar.footer(
            self._actions, board, cup, offer, dead_heat=bool(heats), folder=button
        )

    @property
    def _covered(self) -> bool:
        return ceremony.covers_board(self._showing.ceremony)

    @property
    def _furniture(self) -> Hashable:
        """What the backdrop depends on."""
        if self._covered:
            return "ceremony"
        board, setup = self._view.board, self._showing.cup.setup
        return ("moving", board.tabbed) if board.moves else (board.shape, setup.sport, setup.real)

    def _paint_board(self, canvas: Canvas, whole: Rect) -> None:
        if self._covered:
            ceremony.paint_furniture(canvas)
        else:
            self._view.paint_furniture(canvas, whole)

    def _paint_television(self, canvas: Canvas, _: Rect) -> None:
        if not self._covered:
            self._television.paint_furniture(canvas)

    def _show(self, cup: Cup) -> None:
        """Drop whatever is being revealed, and show `cup` as it stands."""
        self.animator.cancel()
        self.particles.clear()
        self._view = view = BracketView(self, stage(), cup, offer=self._offer)
        self._showing = view.showing
        self._roster = roster.Roster(view.showing, self.ui.motion)
        self._television = Television(view.showing, view.board, self.ui.motion)
        self._programme = Programme(self, view, lambda: self._cups.taken)

    @property
    def _next_up(self) -> int | None:
        return None if self.animator.busy else self._showing.next_up

    def _offer(self) -> Offer:
        cups, cup, next_up = self._cups, self._showing.cup, self._next_up
        fixture = None if next_up is None or cup.setup.real else cups.table_fixture(next_up)
        return Offer(
            next_up,
            cups.taken,
            not self.animator.busy,
            "Resume" if fixture and self._caps.under_way(fixture.ticket) else "Play",
            self._play,
            self._simulate if fixture else None,
            next_up is not None and cup.setup.sport is Sport.SOCCER,
            self._take,
        )

    def _remark(self, offer: Offer) -> Remark:
        previous = self._cups.previous
        undoable = previous is not None and previous.drawn
        return remark(self._showing, offer, undoable=undoable)

    # Moves

    def _move(self, move: Callable[[], None], pace: float = 1) -> None:
        self.animator.skip()
        self.animator.cancel()  # Flags may still be flying home from a reset.
        self._showing.tosses = []
        move()
        self.animator.play(hurried(self._programme.catch_up(self._cups.cup), pace))

    def _play_on(self, move: Callable[[], None]) -> None:
        # A slow animation speed must not stretch a whole cup past its 15 seconds.
        self._move(move, pace=min(1, self.ui.motion.speed))

    def _play(self, index: int) -> None:
        cup, fixture = self._cups.cup, self._cups.table_fixture(index)
        to_table = partial(self._go_to_table, fixture.ticket) if fixture else None
        if cup.setup.real:
            dialog = ScoreDialog(self.ui, cup, index, partial(self._record, index), to_table)
            self.ui.open(dialog, focus=dialog.FIRST_FIELD)
        elif to_table:
            to_table()
        else:
            self._simulate()

    def _simulate(self) -> None:
        self._move(self._cups.play)

    def _record(self, index: int, result: Result | None) -> None:
        self.ui.focus(None)
        self.animator.skip()
        cups, before = self._cups, self._cups.cup
        if not result:
            self._amend(before.cleared(index))
            return
        cups.record(index, result)
        # The result is shown only once it is known whom it sends through.
        settle_new_dead_heats(
            self.ui, before, cups.cup, lambda c: self._move(lambda: cups.amend(c))
        )

    def _review_dead_heats(self) -> None:
        def amend(after: Cup) -> None:
            before_clearing(self.ui, cup, after, partial(self._amend, after))

        cup = self._cups.cup
        settle(self.ui, cup, unsettled(cup) or open_to_ruling(cup), amend)

    def _amend(self, cup: Cup) -> None:
        self._cups.amend(cup)
        self._show(self._cups.cup)

    @property
    def _caps(self) -> ChallengeHost:
        return self._cups.context.challenges.host("caps")

    def _go_to_table(self, ticket: Ticket) -> None:
        self._caps.accept(ticket)
        self.ui.go("caps")

    def _take(self, team: Team) -> None:
        cups = self._cups
        for fixture in filter(None, map(cups.table_fixture, cups.cup.open_matches)):
            if team in fixture.terms.teams and self._caps.under_way(fixture.ticket):
                self.ui.refuse(f"{team}: finish the match on the table first, or simulate it.")
                return
        cups.toggle_taken(team)
        self.play("done" if team.id in cups.taken else "back")

    def _reset(self) -> None:
        flags = self._programme.flags_in_view()
        self._cups.reset()
        self._show(self._cups.cup)
        if flags:
            self.play("flutter")
            self.animator.play(self._programme.homecoming(flags), background=True)

    def _undo(self) -> None:
        self._cups.undo()
        self._show(self._cups.cup)

    def _after_reveal(self, action: Callable[[], None]) -> None:
        self.skip()
        action()

    def _edit(self) -> None:
        self.ui.open(SetupDialog(self.ui, "Edit cup", self._cups.cup, self._set_up))

    def _set_up(self, setup: Setup, organised: Cup) -> None:
        before = self._cups.cup
        self._cups.change_setup(setup, organised)
        self._show_current()
        settle_new_dead_heats(self.ui, before, self._cups.cup, self._amend)

    def _list_cups(self) -> None:
        self.ui.open(CupsDialog(self.ui, self._cups, self._show_current, self._importer.browse))

    def _show_current(self) -> None:
        self.ui.focus(None)
        before = self._showing.cup
        self.enter()
        if not (self.ui.dialogs or self._cups.cup.setup.same_contest(before.setup)):
            self.ui.wipe()
