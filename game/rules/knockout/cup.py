"""A cup is its setup, its draw and its results. Everything else is derived from those."""

import math
import random
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.rules.errors import RuleError
from game.rules.knockout.builder import shape_of
from game.rules.knockout.course import Course, Referee
from game.rules.knockout.draw import drawn_order, seeds_in_list_order
from game.rules.knockout.field import Setup
from game.rules.knockout.match import Match as Match
from game.rules.knockout.match import Result as Result
from game.rules.knockout.match import Source as Source
from game.rules.knockout.shape import Arrangement, By, Feed, Shape
from game.rules.knockout.sports import Sport, roll_score
from game.rules.knockout.table import Row, Ruling
from game.rules.randomness import event_random
from game.rules.teams import Team
from game.rules.words import listed

AS_DRAWN = Arrangement()


@dataclass(frozen=True)
class Cup:
    setup: Setup
    seed: int
    number: int = 0  # The game number: with the seed it settles the draw and every rolled score.
    order: tuple[int | None, ...] = ()  # Team IDs from top seed down, once drawn. None is a bye.
    results: Mapping[int, Result] = field(default_factory=dict)  # By match index.
    withdrawn: frozenset[int] = frozenset()  # These teams lose by walkover whatever they have left.
    arrangement: Arrangement = AS_DRAWN
    rulings: tuple[Ruling, ...] = ()

    @cached_property
    def shape(self) -> Shape:
        taken = [seed for seed, team_id in enumerate(self.order) if team_id is not None]
        setup, seeds = self.setup, frozenset(taken or seeds_in_list_order(self.setup))
        return shape_of(setup.format, setup.group_names, setup.seeds, seeds, self.arrangement)

    @property
    def drawn(self) -> bool:
        return bool(self.order)

    @cached_property
    def matches(self) -> tuple[Match, ...]:
        return tuple(self._course.matches)

    def table(self, group: int) -> list[Row]:
        return self._course.table(group)

    def across(self, place: int) -> dict[int, Row]:
        """The teams in this place of their groups, which counts from 0: best first, by group."""
        return self._course.across(place)

    def group_finished(self, group: int) -> bool:
        return self._course.finished(group)

    @property
    def groups_finished(self) -> bool:
        return all(map(self.group_finished, range(len(self.shape.groups))))

    def sitting_out(self, seeds: Iterable[int]) -> str:
        """Such as "Eli sits out", or nothing."""
        teams = (self._course.arrival(Feed(By.SEED, seed)).team for seed in seeds)
        names = [str(team) for team in teams if team]
        return f"{listed(names)} {'sit' if names[1:] else 'sits'} out" if names else ""

    @property
    def champion(self) -> Team | None:
        return self._course.arrival(self.shape.champion).team

    @property
    def over(self) -> bool:
        """It may be over with no champion, if nobody came to the final."""
        return self.drawn and not self.waiting

    @cached_property
    def waiting(self) -> tuple[int, ...]:
        """The matches with both teams known and no result, in playing order."""
        matches = self.matches
        return tuple(i for i in self.shape.numbers if not matches[i].result and matches[i].pair)

    @property
    def open_matches(self) -> tuple[int, ...]:
        """What may be played now: one at a time, or in a real event any that is waiting."""
        return self.waiting if self.setup.real else self.waiting[:1]

    @cached_property
    def tally(self) -> tuple[int, int]:
        """How many matches are decided, and how many there are or may yet be."""
        needed = [match for match in self.matches if not match.bye]
        return sum(match.result is not None for match in needed), len(needed)

    @cached_property
    def out(self) -> frozenset[int]:
        """The IDs of the teams that have nothing left to play for."""
        if not self.drawn:
            return frozenset()
        left = {self.champion.id} if self.champion else set()
        to_come = (match for match in self.matches if not (match.result or match.bye))
        left.update(team.id for match in to_come for team in match.teams if team)
        for group, (_, seeds, _) in enumerate(self.shape.groups):
            if not self.group_finished(group):
                left.update(id_ for id_ in self.order[seeds.start : seeds.stop] if id_ is not None)
            elif self.shape.by_record and not self.groups_finished:
                hopeful = math.ceil(self.setup.format.qualifiers / len(self.shape.groups))
                left.update(row.team.id for row in self.table(group)[:hopeful])
        return frozenset(team.id for team in self.setup.teams) - (left - self.withdrawn)

    @property
    def honest(self) -> bool:
        """No result was typed in, and nobody withdrew."""
        sources = {result.source for result in self.results.values()}
        return not self.withdrawn and sources <= {Source.SIMULATED, Source.TABLE}

    def won_on_the_table(self, team: Team) -> bool:
        """It is the champion, and none of its matches was decided anywhere else."""
        own = (match.result for match in self.matches if team in match.teams)
        played = all(result.source is Source.TABLE for result in own if result)
        return team == self.champion and self.honest and played

    def can_play(self, spare: Collection[int] = ()) -> bool:
        """There is a next match, and neither of its teams' IDs is spared."""
        return bool(self.waiting) and not any(t.id in spare for t in self.pair(self.waiting[0]))

    def dice(self, event: int | str) -> random.Random:
        return event_random(self.seed, "knockout", self.number, event)

    def pair(self, index: int) -> tuple[Team, Team]:
        pair = self.matches[index].pair if index in self.shape.numbers else None
        if not pair:
            raise RuleError("That match does not have both its teams yet.")
        return pair

    # Moves

    def draw(self) -> "Cup":
        if self.drawn:
            raise RuleError("The teams are already drawn.")
        return replace(self, order=drawn_order(self.setup, self.dice("draw")))

    def reset(self, number: int) -> "Cup":
        return Cup(self.setup, self.seed, number)

    def play(self) -> "Cup":
        """Roll the next match."""
        return self._roll(self.waiting[:1])

    def play_round(self, spare: Collection[int] = ()) -> "Cup":
        """Roll the rest of this round, stopping before a match of a team whose ID is spared."""
        shape = self.shape
        matches = shape.rounds[shape.round_of(self.waiting[0])] if self.waiting else ()
        return self._roll(frozenset(matches), spare)

    def play_all(self, spare: Collection[int] = ()) -> "Cup":
        return self._roll(self.shape.numbers, spare)

    def record(self, index: int, result: Result) -> "Cup":
        """Enter or correct a result. A correction clears the matches that depended on it."""
        self.check(index, result)
        if not self.setup.real:
            if result.source in (Source.TYPED, Source.WALKOVER):
                raise RuleError("Scores are typed in only when the cup takes real results.")
            if index not in self.open_matches:
                raise RuleError("Matches are played one at a time, in order.")
        others = {at: earlier for at, earlier in self.results.items() if at != index}
        cup = replace(self, results=others | {index: result})
        return cup.after(self) if self.matches[index].result else cup

    def cleared(self, index: int) -> "Cup":
        """Without this result, or any that depended on it."""
        others = {at: result for at, result in self.results.items() if at != index}
        return replace(self, results=others).after(self)

    def check(self, index: int, result: Result) -> None:
        """Whether this match could end so."""
        self.pair(index)
        halves = any(each % 1 for each in result.score + (result.shootout or ()))
        if halves and self.setup.sport is not Sport.OTHER:
            sport = self.setup.sport.value
            raise RuleError(f"A {sport} score is a whole number: halves are for the sport “other”.")
        if self.shape.may_be_drawn(index):
            if result.shootout:
                raise RuleError("A group match may be drawn, so it has no shoot-out.")
        elif result.drawn:
            raise RuleError("A tie cannot stand: a knockout match needs a winner, or a shoot-out.")

    def after(self, before: "Cup") -> "Cup":
        """This cup, less each result whose match no longer has the teams that it had `before`."""

        def still_stands(index: int, first: Team, second: Team) -> Result | None:
            pair = before.matches[index].pair if index in self.results else None
            same = pair and (pair[0].id, pair[1].id) == (first.id, second.id)
            return self.results[index] if same else None

        kept = self._run(still_stands).results
        return replace(self, results={at: kept[at] for at in self.results if at in kept})

    @cached_property
    def _course(self) -> Course:
        return self._run(lambda index, *_: self.results.get(index))

    def _run(self, referee: Referee) -> Course:
        return Course(self.shape, self.setup, self.order, self.withdrawn, self.rulings, referee)

    def _roll(self, indexes: Collection[int], spare: Collection[int] = ()) -> "Cup":
        if self.setup.real:
            raise RuleError("This cup takes real results: enter the score.")
        if not self.can_play(spare):
            raise RuleError("There is no match to play." if self.drawn else "Draw the teams first.")
        stopped = False

        def roll(index: int, first: Team, second: Team) -> Result | None:
            nonlocal stopped
            if index in self.results or self.withdrawn & {first.id, second.id}:
                return self.results.get(index)
            stopped = stopped or index not in indexes or first.id in spare or second.id in spare
            if stopped:
                return None
            edge, level = self.setup.edge(first, second), self.shape.may_be_drawn(index)
            score = roll_score(self.setup.sport, edge, self.dice(index), may_be_level=level)
            return Result(Source.SIMULATED, score)

        course = self._run(roll)
        cup = replace(self, results={**self.results, **course.results})
        vars(cup)["_course"] = course  # It is the new cup's too, and need not be run again.
        return cup
