"""How one game lends a challenge to another, and gets the result back.

The host game says what terms it takes and what result it gives. It saves only a ticket and its own
play, and asks for the terms each time, so a challenge that its lender has dropped is gone at once.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

T = TypeVar("T")


class Ticket(NamedTuple):
    lender: str  # The game, and so the scene to go back to.
    key: str  # Never used for another challenge.


@dataclass(frozen=True)
class Challenge(Generic[T]):
    ticket: Ticket
    title: str  # "World Cup · Semi-final"
    terms: T


class Lender(Protocol):
    def challenge(self, key: str) -> Challenge[Any] | None:
        """As it stands now, or None once it is decided, undone or reset away."""

    def report(self, key: str, result: Any) -> None: ...


class ChallengeHost(Protocol):
    def accept(self, ticket: Ticket) -> None:
        """Have the scene open on this challenge, as it was left if it has begun."""

    def under_way(self, ticket: Ticket) -> bool: ...


class Challenges:
    """Finds each side's progress by the name of its game, loading it if need be."""

    def __init__(self, progress: Callable[[str], object]) -> None:
        self._progress = progress

    def host(self, game: str) -> ChallengeHost:
        return cast(ChallengeHost, self._progress(game))

    def find(self, ticket: Ticket) -> Challenge[Any] | None:
        return self._lender(ticket).challenge(ticket.key)

    def report(self, ticket: Ticket, result: object) -> None:
        self._lender(ticket).report(ticket.key, result)

    def _lender(self, ticket: Ticket) -> Lender:
        return cast(Lender, self._progress(ticket.lender))
