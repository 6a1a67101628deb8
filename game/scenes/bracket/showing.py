"""What the screen shows of a cup, which lags behind the cup itself while a move is revealed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from game.rules.knockout.cup import Cup, Result
from game.rules.knockout.sports import Score
from game.rules.teams import Team

# A match's index and one of its sides.
Slot: TypeAlias = tuple[int, int]
PODIUM: Slot = (-1, 0)


class Offer(NamedTuple):
    """What the player may do in the bracket just now."""

    next_up: int | None  # None during a reveal, before the draw and after the final.
    taken: frozenset[int]
    ready: bool
    caption: str  # Of the next match's Play.
    play: Callable[[int], None]
    simulate: Callable[[], None] | None  # Only when Play would open the cap table.
    may_take: bool
    take: Callable[[Team], None]


class Toss(NamedTuple):
    """A flag in the air: at 0 it is in the list of teams, and at 1 in its slot."""

    team: Team
    slot: Slot
    share: float


class Goal(NamedTuple):
    side: int
    share: float  # Of the match, gone when it was scored.


@dataclass
class Broadcast:
    """The match on the television."""

    index: int
    score: Score = (0, 0)
    clock: str = ""
    share: float = 0
    goals: list[Goal] = field(default_factory=list)
    roar: float = 0  # Jumps to 1 at a goal, and dies away.
    raised: float = 0  # Over a bracket that leaves it no room, the set comes and goes.


class Showing:
    def __init__(self, cup: Cup) -> None:
        self.awaited: set[Slot] = set()  # Their teams are known, but have not arrived yet.
        self.running: dict[int, Score] = {}
        self.travelling: dict[int, float] = {}  # How far each match's winner has come.
        self.tosses: list[Toss] = []
        self.broadcast: Broadcast | None = None
        self.last_drawn: Team | None = None
        self.drawing = False
        self.ceremony = 0.0  # Seconds into it.
        self.latest = next(reversed(list(cup.results)), None)
        self.show(cup)

    def show(self, cup: Cup) -> None:
        self.cup = cup
        self.out = {loser.id for match in cup.matches if (loser := match.loser)}

    def add(self, results: dict[int, Result]) -> None:
        self.show(replace(self.cup, results={**self.cup.results, **results}))
        for index in results:
            self.running.pop(index, None)
            self.latest = index

    @property
    def next_up(self) -> int | None:
        """In a real event, where any match may be entered, the first one after the latest."""
        waiting, latest = self.cup.open_matches, self.latest or 0
        return min(waiting, key=lambda index: (index < latest, index), default=None)

    def onward(self, index: int) -> Slot:
        return self.cup.shape.onward(index) or PODIUM

    def team(self, slot: Slot) -> Team | None:
        if slot in self.awaited:
            return None
        return self.cup.champion if slot == PODIUM else self.cup.matches[slot[0]].teams[slot[1]]

    def has_gone_through(self, index: int) -> bool:
        return self.team(self.onward(index)) is not None
