"""What outlasts a run: records, feats, all that has been found, and the seasons that are open."""

from dataclasses import dataclass, replace
from itertools import groupby

from game.rules.errors import RuleError
from game.rules.road.calendar import DERBIES
from game.rules.road.content import FEATS, RunFeat
from game.rules.road.run import Run
from game.rules.road.story import share_line
from game.rules.road.terms import HARDEST_SEASON

UNLOCKS_A_RUN = 3  # Any more wait their turn, so that every run has something new in it.


@dataclass(frozen=True)
class Career:
    runs: int = 0
    cuts: int = 0
    titles: int = 0
    best_place: int | None = None
    best_rank: float | None = None
    best_move: int = 0
    top_season: int = 0
    feats: frozenset[str] = frozenset()  # Those whose reward is open.
    earned: frozenset[str] = frozenset()  # All that are done.
    found: frozenset[str] = frozenset()
    today: str | None = None  # The line of the first go at the latest Today's Season.

    def __post_init__(self) -> None:
        if not 0 <= self.top_season <= min(self.titles, HARDEST_SEASON):
            raise RuleError("a season is open that no title has earned")
        if not self.titles <= self.cuts <= self.runs:
            raise RuleError("there are more titles or invitations than runs")

    @property
    def still_shut(self) -> list[RunFeat]:
        return [feat for key, feat in FEATS.items() if key not in self.feats]

    @property
    def locked(self) -> frozenset[str]:
        return frozenset(feat.unlocks for feat in self.still_shut)

    def after(self, run: Run, rank: float) -> "Career":
        assert run.place
        opened = min(run.terms.season + 1, self.titles + 1, HARDEST_SEASON) if run.champion else 0
        first_go = run.terms.day and str(run.terms.day) not in (self.today or "")
        measured = measures(run)
        earned = self.earned | {
            key for key, feat in FEATS.items() if measured.get(feat.measure, 0) >= feat.least
        }
        due = [feat.key for feat in self.still_shut if feat.key in earned]
        return replace(
            self,
            runs=self.runs + 1,
            cuts=self.cuts + run.invited,
            titles=self.titles + run.champion,
            best_place=min(run.place, self.best_place or run.place),
            best_rank=rank if self.best_rank is None else max(rank, self.best_rank),
            best_move=max(self.best_move, measured.get("move", 0)),
            top_season=max(self.top_season, opened),
            feats=self.feats | set(due[:UNLOCKS_A_RUN]),
            earned=earned,
            found=self.found | run.found,
            today=share_line(run) if first_go else self.today,
        )


def measures(run: Run) -> dict[str, int]:
    """What a feat can ask of a finished run. Its bests include every tally of a banked move."""
    spells = groupby(margin > 0 for margin in run.margins)
    return run.bests | {
        "matchdays": len(run.margins),
        "points": max(run.margins),
        "streak": max((len(list(days)) for won, days in spells if won), default=0),
        "derbies": sum(margin > 0 for stage, margin in enumerate(run.margins) if stage in DERBIES),
        "invited": run.invited,
        "invited-in": run.invited * (run.terms.season + 1),
        "bye": run.bye,
        "round": run.rounds_won,
    }
