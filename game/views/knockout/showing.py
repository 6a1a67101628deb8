"""What the screen shows of a cup, which lags behind the cup itself while a move is revealed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.engine.geometry import Rect
from game.rules.knockout.cup import Cup, Result
from game.rules.knockout.shape import Slot
from game.rules.knockout.sports import Score
from game.rules.teams import Team

PODIUM: Slot = (-1, 0)
SIMULATE_TIP = "Let the game decide it. That gives up the trophy."


class Offer(NamedTuple):
    """What the player may do in the bracket just now."""

    next_up: int | None  # None during a reveal, before the draw and after the final.
    taken: frozenset[int]
    ready: bool = False
    caption: str = ""  # Of the next match's Play.
    play: Callable[[int], None] | None = None  # Without it the matches have no buttons.
    simulate: Callable[[], None] | None = None  # Only when Play would open the cap table.
    may_take: bool = False
    take: Callable[[Team], None] = lambda _: None


class Toss(NamedTuple):
    """A flag in the air: at 0 it is in the list of teams, and at 1 in its slot."""

    team: Team
    slot: Slot
    place: Rect  # Of the slot, which may be gone by the time that a flag has flown home.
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
        self.gone: Team | None = None  # The player's, if the latest move put it out.
        self.farewell = 0.0  # Seconds into the word that it gets.
        self.latest = next(reversed(list(cup.results)), None)
        self.show(cup)

    def show(self, cup: Cup) -> None:
        self.cup, self.out = cup, cup.out

    def advance(self, cup: Cup) -> None:
        """Show it, but await each team that has moved on."""
        before = self.cup
        self.show(cup)
        for index, (old, new) in enumerate(zip(before.matches, cup.matches, strict=True)):
            if old.teams != new.teams:
                moved = (s for s in (0, 1) if new.teams[s] not in (None, old.teams[s]))
                self.awaited.update((index, side) for side in moved)
        if cup.champion not in (None, before.champion):
            self.awaited.add(PODIUM)

    def add(self, results: dict[int, Result]) -> None:
        self.advance(replace(self.cup, results={**self.cup.results, **results}))
        for index in results:
            self.running.pop(index, None)
            self.latest = index

    @property
    def next_up(self) -> int | None:
        """In a real event, where any match may be entered, the first one after the latest."""
        waiting, numbers = self.cup.open_matches, self.cup.shape.numbers
        latest = 0 if self.latest is None else numbers[self.latest]
        return next((i for i in waiting if numbers[i] > latest), waiting[0] if waiting else None)

    def team(self, slot: Slot) -> Team | None:
        if slot in self.awaited:
            return None
        return self.cup.champion if slot == PODIUM else self.cup.matches[slot[0]].teams[slot[1]]
