"""A run as it stands, and as it is stored: keys and outcomes, which no retuning can change."""

from dataclasses import dataclass, field
from enum import Enum

from game.rules.caps.position import Flick
from game.rules.caps.traits import TRAITS
from game.rules.errors import RuleError
from game.rules.league.limits import ABILITY, INVITED, MARGIN, SQUAD
from game.rules.road import bar
from game.rules.road.bar import Visit
from game.rules.road.build import CAPS, Build
from game.rules.road.calendar import BYES, MATCHDAYS, STAGES, must_win
from game.rules.road.content import FITTINGS, ON_SALE, THINGS
from game.rules.road.league import School
from game.rules.road.matchday import Matchday, replayed
from game.rules.road.terms import Terms

REPLAYS = 1
CONCEDED = -MARGIN.low


class Phase(Enum):
    PICK = "pick"  # There is no run yet.
    PLAY = "play"
    RESULT = "result"
    BAR = "bar"
    WAGER = "wager"
    BRACKET = "bracket"
    ENDING = "ending"


@dataclass(frozen=True, slots=True)
class Result:
    points: int
    score: int = 0
    target: int = 0  # 0 if none was played for, as in a bye.
    pay: int = 0


@dataclass(frozen=True)
class Recording:
    """A move from its rack, to be shown again."""

    day: Matchday
    flicks: tuple[Flick, ...] = ()
    score: int = 0

    @property
    def still_scores(self) -> bool:
        """Under other physics or other numbers it may not, and is then told but not shown."""
        return replayed(self.day, self.flicks).score == self.day.score + self.score


@dataclass(frozen=True)
class Run:
    terms: Terms
    school: School
    build: Build
    phase: Phase
    results: tuple[Result, ...] = ()  # By stage. A defeat that is replayed is struck out.
    day: Matchday | None = None  # On the table, or just played.
    visit: Visit | None = None  # At the bar, once its offers are out.
    shown: tuple[str, ...] = ()  # The bar's last opening offers, which the next will not repeat.
    place: int | None = None  # Once the season has closed.
    replays: int = 0  # Used.
    guarded: int | None = None  # As the last fixture left it.
    recording: Recording | None = None  # Of the move under way.
    best: Recording | None = None
    bests: dict[str, int] = field(default_factory=dict)  # What feats are measured against.
    found: frozenset[str] = frozenset()

    @property
    def stage(self) -> int:
        """Of the fixture under way, or else the next."""
        return len(self.results)

    @property
    def margins(self) -> tuple[int, ...]:
        return tuple(result.points for result in self.results[:MATCHDAYS])

    @property
    def table_margins(self) -> tuple[int, ...]:
        """Once the season has closed, what was not played is conceded."""
        unplayed = 0 if self.place is None else MATCHDAYS - len(self.margins)
        return self.margins + (CONCEDED,) * unplayed

    @property
    def beaten(self) -> bool:
        """In the latest fixture, which had to be won."""
        return bool(self.results) and must_win(self.stage - 1) and self.results[-1].points < 0

    @property
    def replays_left(self) -> int:
        return REPLAYS + sum(each.table.replays for each in self.terms.hardships) - self.replays

    @property
    def invited(self) -> bool:
        return self.place is not None and self.place <= INVITED

    @property
    def at_state(self) -> bool:
        return self.invited and self.stage >= MATCHDAYS

    @property
    def bye(self) -> bool:
        return self.at_state and self.place is not None and self.place <= BYES

    @property
    def ties(self) -> list[bool]:
        """Whether each was won."""
        return [result.points > 0 for result in self.results[MATCHDAYS + self.bye :]]

    @property
    def rounds_won(self) -> int:
        return sum(result.points > 0 for result in self.results[MATCHDAYS:])

    @property
    def champion(self) -> bool:
        return MATCHDAYS + self.rounds_won == STAGES

    def expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise RuleError("That cannot be done at this point of the run.")

    def check(self) -> None:
        """Refuse a run that no play could have reached."""
        self.build.check()
        abilities = [player.ability for player in self.build.squad]
        if not (SQUAD.holds(len(abilities)) and all(map(ABILITY.holds, abilities))):
            raise RuleError(f"A squad has {SQUAD} players, with abilities from {ABILITY}.")
        if not all(MARGIN.holds(abs(result.points)) for result in self.results):
            raise RuleError(f"A fixture is won or lost by {MARGIN}.")
        if not self._in_order():
            raise RuleError("Its results do not lead to where it stands.")
        for offer in self.visit.offers if self.visit else ():
            if offer.key not in {*ON_SALE, *FITTINGS, *TRAITS} or offer.cap not in range(CAPS):
                raise RuleError("The bar has never sold what is on offer.")
        for day in (self.day, *(each.day for each in (self.recording, self.best) if each)):
            if day:
                day.check()
                if not 0 <= day.stage < STAGES or any(
                    line.source not in THINGS for move in day.moves for line in move.lines
                ):
                    raise RuleError("No such fixture was ever played.")
        for shown in filter(None, (self.recording, self.best)):
            for flick in shown.flicks:
                shown.day.chance.position.check_flick(flick)

    def _in_order(self) -> bool:
        to_play = self.stage < (STAGES * (not self.beaten) if self.at_state else MATCHDAYS)
        prize = self.visit and self.visit.prize
        if prize and (prize not in ON_SALE or self.stage not in bar.WAGER_BEFORE):
            return False
        return (
            self.stage <= (STAGES if self.invited else MATCHDAYS)
            and {
                Phase.PICK: False,
                Phase.PLAY: to_play and bool(self.day and self.day.stage == self.stage),
                Phase.RESULT: bool(self.results),
                Phase.BAR: to_play,
                Phase.WAGER: bool(prize),
                Phase.BRACKET: to_play and self.at_state,
                Phase.ENDING: bool(self.place and self.results),
            }[self.phase]
        )
