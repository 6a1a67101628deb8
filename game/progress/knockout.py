"""The cups in progress. Every move in a bracket goes through here."""

import itertools
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from msgspec import Raw

from game.formats.knockout import CUPS, SavedCups, SavedHistory
from game.progress.challenges import Challenge, Ticket
from game.progress.context import GameContext
from game.progress.knockout_history import CupHistory
from game.progress.records import Trophy
from game.rules.caps.fixture import Fixture
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup, Result, Source
from game.rules.knockout.field import Draw, Setup, default_setup
from game.rules.knockout.organising import NeedsNewDrawError, with_setup
from game.rules.knockout.sports import Sport
from game.rules.teams import Team
from game.rules.words import isolated

GAME = "bracket"
STATE_TITLE = "State Tournament"
DELETED_KEPT = 10


class KnockoutProgress:
    FORMAT = CUPS

    def __init__(self, context: GameContext, saved: SavedCups[SavedHistory] | None = None) -> None:
        self.context = context
        self._unseen: Cup | None = None
        self._set_aside: Cup | None = None  # By another scene, which the player must be told.
        self._deleted = deque[tuple[int, CupHistory]](maxlen=DELETED_KEPT)
        self._just_deleted = False  # If so, that is what Undo takes back.
        if saved:
            self._histories = [CupHistory.restored(history) for history in saved.cups]
            self.position, self._last_number = saved.current, saved.last_number
            self._deleted.extend((at, CupHistory.restored(each)) for at, each in saved.deleted)
        else:
            self._histories = [CupHistory(Cup(default_setup(), context.seed))]
            self.position = self._last_number = 0
        self._note_unfinished()

    @property
    def all(self) -> list[Cup]:
        return [history.cup for history in self._histories]

    @property
    def cup(self) -> Cup:
        return self._current.cup

    @property
    def taken(self) -> frozenset[int]:
        return self._current.taken

    @property
    def previous(self) -> Cup | None:
        """The cup that Undo would bring back."""
        return self._current.previous

    @property
    def can_undo(self) -> bool:
        return self._just_deleted or self.previous is not None

    @property
    def last_deleted(self) -> Cup | None:
        return self._deleted[-1][1].cup if self._deleted else None

    @property
    def trophy(self) -> Trophy | None:
        return self._current.trophy

    @property
    def summary(self) -> str | None:
        for history in self._in_play():
            return "{} · {} of {} played".format(
                isolated(history.cup.setup.title), *history.cup.tally
            )
        return None

    def to_record(self) -> SavedCups[Raw]:
        records = [history.record for history in self._histories]
        deleted = tuple((position, history.record) for position, history in self._deleted)
        return SavedCups(records, self.position, self._last_number, deleted)

    # Moves in the current cup

    def draw(self) -> None:
        self._advance(self.cup.draw())

    def play(self) -> None:
        self._advance(self.cup.play())

    def play_round(self) -> None:
        self._advance(self.cup.play_round(spare=self.taken))

    def play_all(self) -> None:
        self._advance(self.cup.play_all(spare=self.taken))

    def record(self, index: int, result: Result) -> None:
        if result != self.cup.results.get(index):
            self._advance(self.cup.record(index, result))

    def reset(self) -> None:
        if self.cup.drawn:
            self._current.advance(self.cup.reset(self._new_number()))
        else:
            self._current.renumber(self._new_number())
        self._changed()

    def undo(self) -> None:
        if self._just_deleted:
            self.restore()
        else:
            self._current.undo()
            self._changed()

    def toggle_taken(self, team: Team) -> None:
        self._current.toggle_taken(team.id)
        self._changed()

    def change_setup(self, setup: Setup, organised: Cup | None = None) -> None:
        """The draw is kept if it can be. `organised` is the cup with any swaps and withdrawals."""
        try:
            cup = with_setup(organised or self.cup, setup)
        except NeedsNewDrawError:
            cup = Cup(setup, self.cup.seed, self._new_number())
        if cup != self.cup:
            if not (cup.drawn or setup.same_contest(self.cup.setup)):
                self._current.release_all()
            self._advance(cup)

    def load_results(self, cup: Cup) -> None:
        """The current cup with results from outside, as one step for Undo."""
        before = self.cup
        self._advance(cup)
        seen = {at: each for at, each in before.results.items() if cup.results.get(at) == each}
        self._unseen = replace(cup, results=seen).after(cup)

    def amend(self, cup: Cup) -> None:
        """The current cup with a result cleared, or a dead heat settled."""
        if cup != self.cup:
            self._advance(cup)

    # The list of cups

    def add(self, setup: Setup) -> None:
        self.adopt(Cup(setup, self.context.seed))

    def adopt(self, cup: Cup) -> None:
        """It may come from another copy of the game, whose numbers mean nothing here."""
        self._histories.append(CupHistory(replace(cup, number=self._new_number())))
        self.switch(len(self._histories) - 1)

    def switch(self, position: int) -> None:
        self.position = position
        self._note_unfinished()
        self._changed()

    def delete(self, position: int) -> None:
        if len(self._histories) == 1:
            raise RuleError("The last cup cannot be deleted. Reset it instead.")
        self._deleted.append((position, self._histories.pop(position)))
        self.switch(max(0, self.position - (position <= self.position)))
        self._just_deleted = True

    def restore(self) -> None:
        """Bring back the cup that was deleted last, in the place that it had."""
        if not self._deleted:
            raise RuleError("No cup has been deleted.")
        position, history = self._deleted.pop()
        self._histories.insert(position, history)
        self.switch(self._histories.index(history))

    def unused_title(self, title: str) -> str:
        used = {cup.setup.title for cup in self.all}
        numbered = (f"{title} {number}" for number in itertools.count(2))
        return next(free for free in itertools.chain([title], numbered) if free not in used)

    def open_state_tournament(self, teams: Sequence[Team]) -> None:
        """Go to these teams' tournament, drawing it first if it is new."""
        setup = Setup(self.unused_title(STATE_TITLE), Sport.SOCCER, tuple(teams), Draw.SEEDED)
        self._set_aside = None if self.cup.setup.same_contest(setup) else self.cup
        for position, cup in enumerate(self.all):
            if cup.setup.same_contest(setup):
                self.switch(position)
                return
        self.add(setup)
        undrawn = self.cup
        self.draw()
        self._unseen = undrawn

    def take_set_aside(self) -> Cup | None:
        cup, self._set_aside = self._set_aside, None
        return cup

    def catch_up(self) -> Cup:
        """The current cup as the player last saw it: another scene may have moved it on."""
        seen, self._unseen = self._unseen or self.cup, None
        return seen

    # The cap table

    def table_fixture(self, index: int) -> Challenge[Fixture] | None:
        """This match of the current cup, if it is open and one of its teams is taken."""
        return _fixture(self._current, index) if index in self.cup.open_matches else None

    def challenge(self, key: str) -> Challenge[Fixture] | None:
        found = self._find(key)
        return _fixture(*found) if found else None

    def report(self, key: str, score: tuple[int, int]) -> None:
        found = self._find(key)
        if not found:
            raise RuleError("That match is no longer in its cup.")
        history, index = found
        if history is not self._current:
            self.switch(self._histories.index(history))
        before = self.cup
        self.record(index, Result(Source.TABLE, score))
        self._unseen = before

    def _find(self, key: str) -> tuple[CupHistory, int] | None:
        for history in self._in_play():
            cup = history.cup
            for index in cup.open_matches if key.startswith(f"{_game_id(cup)}/") else ():
                if _key(cup, index) == key:
                    return history, index
        return None

    def _in_play(self) -> list[CupHistory]:
        """The cups with a match waiting, the current one first."""
        return [history for history in (self._current, *self._unfinished) if history.cup.waiting]

    def _note_unfinished(self) -> None:
        """Only the current cup can change, so a move need never look at the finished ones."""
        self._unfinished = [history for history in self._histories if history.cup.waiting]

    @property
    def _current(self) -> CupHistory:
        return self._histories[self.position]

    def _new_number(self) -> int:
        """Never used before, in any cup: so no draw repeats, and no two cups share a record."""
        self._last_number += 1
        return self._last_number

    def _advance(self, cup: Cup) -> None:
        ends = cup.over and not self.cup.over
        self._current.advance(cup)
        if ends and (trophy := self.trophy):
            self.context.records.add_cup(_game_id(cup), trophy)
        self._changed()

    def _changed(self) -> None:
        self._unseen, self._just_deleted = None, False
        self.context.changed()


def _game_id(cup: Cup) -> str:
    return f"cup/{cup.seed}/{cup.number}"


def _key(cup: Cup, index: int) -> str:
    first, second = cup.pair(index)
    return f"{_game_id(cup)}/{index}/{first.id}-{second.id}"


def _fixture(history: CupHistory, index: int) -> Challenge[Fixture] | None:
    cup, shape = history.cup, history.cup.shape
    first, second = cup.pair(index)
    humans = first.id in history.taken, second.id in history.taken
    if not any(humans):
        return None
    last_round = shape.round_count - 1
    stage = shape.round_of(index) / last_round if last_round else 1.0
    title = f"{isolated(cup.setup.title)} · {shape.match_name(index)}"
    fixture = Fixture((first, second), humans, stage, cup.setup.difficulty)
    return Challenge(Ticket(GAME, _key(cup, index)), title, fixture)
