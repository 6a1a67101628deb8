"""Every move of a run goes through here, and is saved as it is made."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from game.formats.knockout import saved_cup
from game.formats.league.export import export_season
from game.formats.road import ROAD, SavedRoad, SavedRun, restored_run
from game.formats.versioned import DAMAGE
from game.progress.challenges import Challenge, Ticket
from game.progress.context import FRESH_SEEDS, GameContext
from game.progress.records import Trophy
from game.progress.road.world import World
from game.rules.bottles.wager import Wager
from game.rules.caps.chances import Chance
from game.rules.caps.position import Flick
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.league.ranking import Standings
from game.rules.randomness import event_random
from game.rules.road import bar, moves, tournament
from game.rules.road.calendar import MATCHDAYS, title_of
from game.rules.road.content import FEATS, RULES, Character
from game.rules.road.league import Campaign, Outlook
from game.rules.road.run import Phase, Run
from game.rules.road.terms import Terms
from game.rules.teams import Team
from game.rules.work import Work, finish

GAME, BOTTLES = "road", "bottles"


class RoadProgress:
    FORMAT = ROAD

    def __init__(self, context: GameContext, saved: SavedRoad | None) -> None:
        saved = saved or SavedRoad()
        self.context = context
        self.career = saved.career
        self.run: Run | None = None
        self.cup: Cup | None = None
        self.unlocked = tuple(key for key in FEATS if key in saved.unlocked)
        self._started = saved.started
        self._season = min(saved.season, self.career.top_season)
        self._day: date | None = None
        self._damaged_run = saved.damaged_run
        try:
            if saved.run is not None:
                self.run, self.cup = restored_run(saved.run)
        except DAMAGE as error:
            self._damaged_run = saved.run
            context.notify(f"The saved run is damaged ({error}). Your records and feats are kept.")
        self._news = saved.news if self.run else ""
        self._world = World(self.terms.seed)

    def to_record(self) -> SavedRoad:
        run = self.run and SavedRun(self.run, saved_cup(self.cup) if self.cup else None)
        kept = self.unlocked, self._damaged_run, self._news
        return SavedRoad(self.career, self._started, self._season, run, *kept)

    def tell_news(self) -> None:
        """Once, when the run is next opened: it is loaded long before that."""
        if self._news:
            self.context.notify(self._news)
            self._news = ""
            self.context.changed()

    @property
    def phase(self) -> Phase:
        return self.run.phase if self.run else Phase.PICK

    @property
    def current(self) -> Run:
        if not self.run:
            raise RuleError("No run is under way.")
        return self.run

    @property
    def summary(self) -> str | None:
        run = self.run
        if not run or run.phase is Phase.ENDING:
            return None
        stage = run.stage - (run.phase is Phase.RESULT)
        return f"{run.school.team.name} · {title_of(stage)}"

    @property
    def ready(self) -> bool:
        """Until it is, whatever comes from the league, the rack or the bar may be missing."""
        run = self.run
        return self._world.is_abreast_of(run) and (not run or moves.is_laid(run))

    def prepare(self) -> Work[None]:
        """Start it afresh after every move."""
        if run := self.run:
            laid = yield from moves.laid(run)
            if self.run is run is not laid:
                self._adopt(laid)
        yield from self._world.catch_up(self.run)

    def change(self, move: Callable[[Run], Run]) -> None:
        """Make one of `moves`."""
        self._adopt(move(self.current))

    def flick(self, flick: Flick) -> Chance:
        run, chance = moves.flicked(self.current, flick)
        self._adopt(run)
        return chance

    def advance(self) -> None:
        """The amber button."""
        finish(self._world.catch_up(self.run))
        match self.phase:
            case Phase.PICK:
                self.pick(self.terms.characters[1])
            case Phase.WAGER:
                self._lend()
            case Phase.ENDING:
                self.abandon()
            case _:
                self._adopt(self.upcoming)

    def concede(self) -> None:
        self._adopt(moves.concede(self.current, self._campaign))

    @property
    def upcoming(self) -> Run:
        """Where the amber button leads."""
        return moves.onward(self.current, self._campaign)

    # Picking a school

    @property
    def terms(self) -> Terms:
        if self.run:
            return self.run.terms
        if self._day:
            return Terms.for_day(self._day)
        seed = event_random(self.context.seed, GAME, self._started, "seed").randrange(FRESH_SEEDS)
        return Terms(seed, self._season, self.career.locked)

    def choose_season(self, season: int) -> None:
        if not 0 <= season <= self.career.top_season:
            raise RuleError("Win the title to open the next season.")
        self._choose_terms(season, None)

    def choose_today(self, day: date) -> None:
        self._choose_terms(self._season, day)

    def pick(self, character: Character) -> None:
        self._check_no_run()
        finish(self._world.catch_up(None))
        assert self._world.league
        run = moves.begin(self.terms, self._world.league.school_for(character), character)
        self._started += 1
        self._adopt(run)

    def abandon(self) -> None:
        """Also how a finished run is put away."""
        self.run, self.cup, self.unlocked, self._day = None, None, (), None
        self._world = World(self.terms.seed)
        self.context.changed()

    # The league and the cup

    @property
    def standings(self) -> Standings:
        assert self._world.standings
        return self._world.standings

    @property
    def outlook(self) -> Outlook:
        return self._campaign.outlook(self.current.table_margins)

    @property
    def outlook_before(self) -> Outlook:
        """As it was before the latest matchday."""
        return self._campaign.outlook(self.current.margins[:-1])

    def opponent(self, stage: int) -> Team:
        """Of a matchday, or of the tie that the cup is waiting for."""
        school = self.current.school
        if stage < MATCHDAYS:
            return school.opponents[stage]
        assert self.cup
        return tournament.next_opponent(self.cup, school.team)

    def export(self) -> Work[Path]:
        """The finished season's files, as the league writes them. Raises FormatError."""
        run = self.current
        if run.place is None:
            raise RuleError("The season is not over yet.")
        yield from self._world.catch_up(run)
        folder = self.context.exports / f"road-{run.school.team.name.lower()}"
        return (yield from export_season(self.standings, folder))

    # The wager

    def challenge(self, key: str) -> Challenge[Wager] | None:
        run = self.run
        if not run or run.phase is not Phase.WAGER or key != self._ticket.key:
            return None
        assert run.visit and run.visit.prize
        title = f"Road to State · Win {RULES[run.visit.prize].name}"
        return Challenge(self._ticket, title, bar.wager(run.terms, run.stage))

    def report(self, key: str, result: bool) -> None:
        if self.challenge(key):
            self._adopt(moves.settle(self.current, won=result))

    @property
    def _campaign(self) -> Campaign:
        assert self._world.campaign
        return self._world.campaign

    @property
    def _ticket(self) -> Ticket:
        return Ticket(GAME, f"{self.context.seed}/{self._started}/{self.current.stage}")

    def _check_no_run(self) -> None:
        if self.run:
            raise RuleError("Finish or abandon this run first.")

    def _choose_terms(self, season: int, day: date | None) -> None:
        self._check_no_run()
        self._season, self._day = season, day
        if self._world.seed != self.terms.seed:
            self._world = World(self.terms.seed)
        self.context.changed()

    def _lend(self) -> None:
        self.context.challenges.host(BOTTLES).accept(self._ticket)

    def _adopt(self, run: Run) -> None:
        self.run = run
        self.context.changed()
        if run.at_state and run.phase is not Phase.RESULT:  # A defeat there may yet be replayed.
            cup = self.cup or tournament.open_cup(self.standings, run.school.team, run.terms.seed)
            self.cup = tournament.with_ties(cup, run.school.team, run.ties)
        if run.phase is Phase.WAGER:
            self._lend()
        elif run.phase is Phase.ENDING:
            self._count(run)

    def _count(self, run: Run) -> None:
        rank, records = self._campaign.rank(run.table_margins), self.context.records
        before, self.career = self.career, self.career.after(run, rank)
        self.unlocked = tuple(key for key in FEATS if key in self.career.feats - before.feats)
        if self.career.top_season > before.top_season:
            self._season = self.career.top_season
        assert run.place
        records.add_run(f"run/{self._ticket.key}", run.place, champion=run.champion)
        if run.champion:
            team = run.school.team
            trophy = Trophy("Road to State", team.name, team.emblem, played=True)
            records.add_cup(f"{GAME}/{self._ticket.key}", trophy)
