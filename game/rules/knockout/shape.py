"""The shape of a bracket, which follows from the number of teams alone.

Matches are indexed from 0, top to bottom and round by round, byes included.
"""

from dataclasses import dataclass
from functools import cached_property

LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")


@dataclass(frozen=True)
class Shape:
    teams: int

    @cached_property
    def round_count(self) -> int:
        return (self.teams - 1).bit_length()

    @cached_property
    def slots(self) -> int:
        return 1 << self.round_count

    @cached_property
    def rounds(self) -> tuple[range, ...]:
        """The indexes of each round's matches."""
        return tuple(
            range(self.slots - (self.slots >> done), self.slots - (self.slots >> (done + 1)))
            for done in range(self.round_count)
        )

    @cached_property
    def seeds(self) -> tuple[int, ...]:
        """The seed in each first-round slot, from 0. Those past the last team are byes."""
        order = [0]
        while len(order) < self.slots:
            order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
        return tuple(order)

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Each match's number in playing order, from 1. Byes have none."""
        played = (index for index in range(self.slots - 1) if not self.is_bye(index))
        return {index: number for number, index in enumerate(played, 1)}

    @property
    def final(self) -> int:
        return self.slots - 2

    def is_bye(self, index: int) -> bool:
        return index < self.slots // 2 and self.seeds[2 * index + 1] >= self.teams

    def round_of(self, index: int) -> int:
        return self.round_count - (self.slots - 1 - index).bit_length()

    def onward(self, index: int) -> tuple[int, int] | None:
        """The match that this one's winner goes to, and the side there."""
        return None if index == self.final else (self.slots // 2 + index // 2, index % 2)

    def feeder(self, index: int, side: int) -> int | None:
        """The match whose winner takes this side."""
        return None if index < self.slots // 2 else 2 * index - self.slots + side

    def match_name(self, index: int) -> str:
        to_go = self.round_count - 1 - self.round_of(index)
        return LAST_ROUNDS[to_go] if to_go < len(LAST_ROUNDS) else f"Round of {2 << to_go}"

    def round_name(self, round_index: int) -> str:
        name = self.match_name(self.rounds[round_index][0])
        return f"{name}s" if name in LAST_ROUNDS[1:] else name
