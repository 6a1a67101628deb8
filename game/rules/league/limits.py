"""The league's numbers. This module needs no numpy, so the command line can quote it for free."""

from typing import NamedTuple

from game.rules.errors import RuleError


class Span(NamedTuple):
    """The whole numbers from `low` to `high`, both included."""

    low: int
    high: int

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        return f"{self.low} to {self.high}"


ID = Span(100_000, 999_999)
NAME_LENGTH = Span(8, 16)
SQUAD = Span(12, 25)
ABILITY = Span(1, 50)
MARGIN = Span(1, 6)  # The winner's; the loser's is its negative.

OPPONENTS = 19
LEGS = 2
MATCHES = OPPONENTS * LEGS
INVITED = 100

USUAL_SCHOOLS = 5_000
SCHOOLS = Span(OPPONENTS + 1, ID.high - ID.low + 1)


def check_schools(count: int, most: int = SCHOOLS.high) -> None:
    if count % 2 or not SCHOOLS.low <= count <= most:
        raise RuleError(
            f"a season needs an even number of schools from {SCHOOLS.low} to {most:,},"
            f" not {count:,}"
        )
