"""The trophy shelf: what finished games leave behind."""

from collections import Counter, deque
from dataclasses import astuple, dataclass
from typing import Any, Literal, get_args

from msgspec import Struct

from game.formats.versioned import Count, Format

TROPHIES_KEPT = 50
HIGH_SCORES_KEPT = 5
Outcome = Literal["won", "helped", "lost"]


@dataclass(frozen=True)
class Trophy:
    cup: str
    champion: str
    emblem: str
    played: bool  # If not, it was only watched: version 1 gave trophies for that.


@dataclass(frozen=True)
class Tally:
    won: int
    helped: int  # Wins with a hint or an undo, counted apart from `won`.
    lost: int


@dataclass(frozen=True)
class HighScore:
    points: int
    rounds: int
    timed: bool


class SavedRecords(Struct):
    cups_won: Count = 0
    trophies: tuple[tuple[str, str, str, bool], ...] = ()
    high_scores: tuple[tuple[Count, Count, bool], ...] = ()
    duels: tuple[tuple[str, str, Outcome, Count], ...] = ()
    counted: tuple[str, ...] = ()
    cups_watched: Count = 0
    nights_won: Count = 0
    state_titles: Count = 0
    best_place: Count | None = None
    has_flicked: bool = False


def _count_watched_cups_apart(stored: Any) -> dict[str, Any]:
    """The first release counted them among the cups won."""
    records = dict(stored)
    if records.get("cups_watched") is None:
        watched = sum(not played for *_, played in records.get("trophies", ()))
        records |= {
            "cups_watched": watched,
            "cups_won": max(0, records.get("cups_won", 0) - watched),
        }
    return records


RECORDS = Format(SavedRecords, (_count_watched_cups_apart,))


class Records:
    """Each `add_` takes a name unique to one game, and counts that game once only."""

    def __init__(self, saved: SavedRecords | None = None) -> None:
        saved = saved or SavedRecords()
        self.unsaved = False
        self.trophies = deque((Trophy(*row) for row in saved.trophies), TROPHIES_KEPT)
        self.cups_won, self.cups_watched = saved.cups_won, saved.cups_watched
        self.nights_won, self.has_flicked = saved.nights_won, saved.has_flicked
        self.state_titles, self.best_place = saved.state_titles, saved.best_place
        self._scores = [HighScore(*row) for row in saved.high_scores]
        self._duels = Counter({row[:3]: row[3] for row in saved.duels})
        # Never forgotten: an undo can reach a game however long ago it ended.
        self._counted = dict.fromkeys(saved.counted)

    def add_cup(self, game_id: str, trophy: Trophy) -> None:
        if self.count(game_id):
            self.cups_won += 1
            self.trophies.append(trophy)

    def add_duel(
        self, game_id: str, game: str, level: str, *, won: bool, helped: bool = False
    ) -> None:
        """A game of "bottles" or "caps" against the computer."""
        if self.count(game_id):
            outcome: Outcome = "lost" if not won else "helped" if helped else "won"
            self._duels[game, level, outcome] += 1

    def add_high_score(self, game_id: str, score: HighScore) -> None:
        if self.count(game_id) and score.points:
            self._scores.append(score)
            self._scores = self.high_scores(timed=True) + self.high_scores(timed=False)

    def add_night(self, game_id: str) -> None:
        """A night of Last Orders that was won."""
        self.nights_won += self.count(game_id)

    def add_run(self, game_id: str, place: int, *, champion: bool) -> None:
        """A finished Road to State, with the school's place in the league."""
        if self.count(game_id):
            self.state_titles += champion
            self.best_place = min(place, self.best_place or place)

    def note_flick(self) -> None:
        """Whoever has flicked a cap, in any game, is not shown how again."""
        if not self.has_flicked:
            self.has_flicked = self.unsaved = True

    def tally(self, game: str, level: str) -> Tally:
        return Tally(*(self._duels[game, level, outcome] for outcome in get_args(Outcome)))

    def high_scores(self, *, timed: bool) -> list[HighScore]:
        """Best first. Runs without the clock have a table of their own."""
        scores = (score for score in self._scores if score.timed == timed)
        return sorted(scores, key=lambda score: -score.points)[:HIGH_SCORES_KEPT]

    def to_record(self) -> SavedRecords:
        return SavedRecords(
            self.cups_won,
            tuple(map(astuple, self.trophies)),
            tuple(map(astuple, self._scores)),
            tuple((*key, count) for key, count in self._duels.items()),
            tuple(self._counted),
            self.cups_watched,
            self.nights_won,
            self.state_titles,
            self.best_place,
            self.has_flicked,
        )

    def count(self, game_id: str) -> bool:
        """True the first time only."""
        if game_id in self._counted:
            return False
        self._counted[game_id], self.unsaved = None, True
        return True
