"""The league around a run. It follows from the seed and the margins, so it is never saved."""

from game.rules.league.ranking import Standings
from game.rules.road.league import Campaign, League, make_league
from game.rules.road.run import Run
from game.rules.work import Work


class World:
    """Each step of its work leaves it sound, so the work can be dropped and begun again."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.league: League | None = None
        self.campaign: Campaign | None = None
        self.standings: Standings | None = None
        self._ranked: tuple[int, ...] | None = None

    def is_abreast_of(self, run: Run | None) -> bool:
        return self._ranked == run.table_margins if run else self.league is not None

    def catch_up(self, run: Run | None) -> Work[None]:
        self.league = self.league or (yield from make_league(self.seed))
        if not run or self.is_abreast_of(run):
            return
        if not self.campaign:
            yield 1
            abilities = [player.ability for player in run.build.squad]
            self.campaign = Campaign(self.league, run.school, abilities)
        for margins in (run.margins[:-1], run.table_margins):
            yield 0
            self.campaign.outlook(margins)  # So that no frame has to work it out.
        yield 0
        self.standings = yield from self.campaign.standings(run.table_margins)
        self._ranked = run.table_margins
