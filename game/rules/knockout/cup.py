"""A cup is its setup, its draw and its results. Everything else is derived from those."""

import random
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.rules.chance import chance
from game.rules.errors import RuleError
from game.rules.knockout.field import MOST_TEAMS, Draw, Setup
from game.rules.knockout.shape import Shape
from game.rules.knockout.sports import Score, roll_score
from game.rules.teams import Team

_shape_for = lru_cache(MOST_TEAMS)(Shape)


class Source(Enum):
    SIMULATED = "simulated"
    TABLE = "table"
    TYPED = "typed"
    WALKOVER = "walkover"


@dataclass(frozen=True, slots=True)
class Result:
    source: Source
    score: Score  # A walkover counts as 1-0, and shows no score.

    def __post_init__(self) -> None:
        if min(self.score) < 0:
            raise RuleError("A score cannot be negative.")
        if self.score[0] == self.score[1]:
            raise RuleError("A tie cannot stand: a knockout match needs a winner.")

    @classmethod
    def walkover(cls, winning_side: int) -> "Result":
        return cls(Source.WALKOVER, (1 - winning_side, winning_side))

    @property
    def winning_side(self) -> int:
        return int(self.score[1] > self.score[0])


class Match(NamedTuple):
    teams: tuple[Team | None, Team | None]  # None is undecided, unless the match is a bye.
    result: Result | None
    bye: bool

    @property
    def pair(self) -> tuple[Team, Team] | None:
        first, second = self.teams
        return (first, second) if first and second else None

    @property
    def winner(self) -> Team | None:
        if self.result:
            return self.teams[self.result.winning_side]
        return self.teams[0] if self.bye else None

    @property
    def loser(self) -> Team | None:
        return self.teams[1 - self.result.winning_side] if self.result else None


@dataclass(frozen=True)
class Cup:
    setup: Setup
    seed: int
    number: int = 0  # The game number: with the seed it settles the draw and every rolled score.
    order: tuple[int, ...] = ()  # Team IDs from top seed down, once drawn.
    results: Mapping[int, Result] = field(default_factory=dict)  # By match index.

    @property
    def shape(self) -> Shape:
        return _shape_for(len(self.setup.teams))

    @property
    def drawn(self) -> bool:
        return bool(self.order)

    @cached_property
    def matches(self) -> tuple[Match, ...]:
        by_id = {team.id: team for team in self.setup.teams}
        by_seed = {seed: by_id[team_id] for seed, team_id in enumerate(self.order)}
        shape = self.shape
        # Each winner joins the end of the queue, which is exactly where the next round wants it.
        queue = [by_seed.get(seed) for seed in shape.seeds]
        matches = []
        for index in range(shape.slots - 1):
            teams = queue[2 * index], queue[2 * index + 1]
            matches.append(Match(teams, self.results.get(index), index not in shape.numbers))
            queue.append(matches[-1].winner)
        return tuple(matches)

    @property
    def champion(self) -> Team | None:
        return self.matches[-1].winner

    @cached_property
    def waiting(self) -> tuple[int, ...]:
        """The matches with both teams known and no result, in playing order."""
        return tuple(i for i, match in enumerate(self.matches) if not match.result and match.pair)

    @property
    def open_matches(self) -> tuple[int, ...]:
        """What may be played now: one at a time, or in a real event any that is waiting."""
        return self.waiting if self.setup.real else self.waiting[:1]

    @property
    def honest(self) -> bool:
        """No result was typed in."""
        return all(r.source in (Source.SIMULATED, Source.TABLE) for r in self.results.values())

    def chance(self, event: int | str) -> random.Random:
        return chance(self.seed, "knockout", self.number, event)

    def draw(self) -> "Cup":
        if self.drawn:
            raise RuleError("The teams are already drawn.")
        order = [team.id for team in self.setup.teams]
        if self.setup.draw is Draw.RANDOM:
            self.chance("draw").shuffle(order)
        return replace(self, order=tuple(order))

    def reset(self, number: int) -> "Cup":
        return Cup(self.setup, self.seed, number)

    def play(self) -> "Cup":
        """Roll the next match."""
        return self._roll(self.waiting[:1])

    def play_round(self, spare: Collection[int] = ()) -> "Cup":
        """Roll the rest of this round, stopping before a match of a team whose ID is spared."""
        return self._roll(self.rest_of_round(spare))

    def play_all(self, spare: Collection[int] = ()) -> "Cup":
        cup = self.play_round(spare)
        while rest := cup.rest_of_round(spare):
            cup = cup._roll(rest)
        return cup

    def rest_of_round(self, spare: Collection[int] = ()) -> tuple[int, ...]:
        rest: list[int] = []
        for index in self.waiting:
            if self.shape.round_of(index) != self.shape.round_of(self.waiting[0]):
                break
            if spare and any(team.id in spare for team in self.pair(index)):
                break
            rest.append(index)
        return tuple(rest)

    def pair(self, index: int) -> tuple[Team, Team]:
        pair = self.matches[index].pair if index in self.shape.numbers else None
        if not pair:
            raise RuleError("That match does not have both its teams yet.")
        return pair

    def record(self, index: int, result: Result) -> "Cup":
        """Enter or correct a result. A changed winner clears the matches that depended on it."""
        self.pair(index)
        if not self.setup.real:
            if result.source in (Source.TYPED, Source.WALKOVER):
                raise RuleError("Scores are typed in only when the cup takes real results.")
            if index not in self.open_matches:
                raise RuleError("Matches are played one at a time, in order.")
        cleared = self.cleared_by(index, result)
        kept = {at: earlier for at, earlier in self.results.items() if at not in cleared}
        return replace(self, results=kept | {index: result})

    def cleared_by(self, index: int, result: Result) -> list[int]:
        """The later results that could not stand if this match ended so."""
        earlier = self.results.get(index)
        cleared = []
        if earlier and earlier.winning_side != result.winning_side:
            while (onward := self.shape.onward(index)) and (index := onward[0]) in self.results:
                cleared.append(index)
        return cleared

    def _roll(self, indexes: tuple[int, ...]) -> "Cup":
        if self.setup.real:
            raise RuleError("This cup takes real results: enter the score.")
        if not indexes:
            raise RuleError("There is no match to play." if self.drawn else "Draw the teams first.")
        results = dict(self.results)
        for index in indexes:
            edge = self.setup.edge(*self.pair(index))
            score = roll_score(self.setup.sport, edge, self.chance(index))
            results[index] = Result(Source.SIMULATED, score)
        return replace(self, results=results)
