"""The trophy shelf: what finished games leave behind."""

from collections import Counter, deque
from dataclasses import astuple, dataclass

from game.formats.saved import Json, Saved

TROPHIES_KEPT = 50
HIGH_SCORES_KEPT = 5
# Far more games than any undo can reach back to.
GAMES_REMEMBERED = 500
OUTCOMES = ("won", "helped", "lost")


@dataclass(frozen=True)
class Trophy:
    cup: str
    champion: str
    emblem: str
    played: bool  # The champion was a team that the player had taken.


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


class Records:
    """Each `add_` takes a name unique to one game, and counts that game once only."""

    def __init__(self, saved: Saved | None = None) -> None:
        self.cups_won = 0
        self.trophies: deque[Trophy] = deque(maxlen=TROPHIES_KEPT)
        self._scores: list[HighScore] = []
        self._duels: Counter[tuple[str, str, str]] = Counter()
        self._counted: deque[str] = deque(maxlen=GAMES_REMEMBERED)
        if saved:
            self._read(saved)

    def add_cup(self, game_id: str, trophy: Trophy) -> None:
        if self._is_new(game_id):
            self.cups_won += 1
            self.trophies.append(trophy)

    def add_duel(
        self, game_id: str, game: str, level: str, *, won: bool, helped: bool = False
    ) -> None:
        """A game of "bottles" or "caps" against the computer."""
        if self._is_new(game_id):
            outcome = "lost" if not won else "helped" if helped else "won"
            self._duels[game, level, outcome] += 1

    def add_high_score(self, game_id: str, score: HighScore) -> None:
        if self._is_new(game_id) and score.points:
            self._scores.append(score)
            self._scores = self.high_scores(timed=True) + self.high_scores(timed=False)

    def tally(self, game: str, level: str) -> Tally:
        return Tally(*(self._duels[game, level, outcome] for outcome in OUTCOMES))

    def high_scores(self, *, timed: bool) -> list[HighScore]:
        """Best first. Runs without the clock have a table of their own."""
        scores = (score for score in self._scores if score.timed == timed)
        return sorted(scores, key=lambda score: -score.points)[:HIGH_SCORES_KEPT]

    def to_json(self) -> Json:
        return {
            "cups_won": self.cups_won,
            "trophies": [astuple(trophy) for trophy in self.trophies],
            "high_scores": [astuple(score) for score in self._scores],
            "duels": [[*key, count] for key, count in self._duels.items()],
            "counted": list(self._counted),
        }

    def _is_new(self, game_id: str) -> bool:
        if game_id in self._counted:
            return False
        self._counted.append(game_id)
        return True

    def _read(self, saved: Saved) -> None:
        self.cups_won = saved["cups_won"].whole()
        for cup, champion, emblem, played in (row.items(4) for row in saved["trophies"].items()):
            self.trophies.append(Trophy(cup.text(), champion.text(), emblem.text(), played.flag()))
        for points, rounds, timed in (row.items(3) for row in saved["high_scores"].items()):
            self._scores.append(HighScore(points.whole(), rounds.whole(), timed.flag()))
        for game, level, outcome, count in (row.items(4) for row in saved["duels"].items()):
            self._duels[game.text(), level.text(), outcome.one_of(OUTCOMES)] = count.whole()
        self._counted.extend(game_id.text() for game_id in saved["counted"].items())
