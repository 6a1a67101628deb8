"""Every move of a run goes through here, and is saved as it is made."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from game.formats.league.export import export_season
from game.formats.road import ROAD, SavedRoad, restored_run, saved_run
from game.formats.versioned import DAMAGE
from game.progress.challenges import Challenge, Ticket
from game.progress.context import FRESH_SEEDS, GameContext
from game.progress.records import Trophy
from game.progress.road.world import World
from game.rules.bottles.wager import Wager
from game.rules.caps.chances import Chance
from game.rules.caps.match import Match
from game.rules.caps.position import Flick
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.league.ranking import Standings
from game.rules.randomness import event_random
from game.rules.road import advice, moves, play, tournament
from game.rules.road.bar import Offer
from game.rules.road.calendar import MATCHDAYS
from game.rules.road.feats import FEATS, RunFeat, still_to_do
from game.rules.road.fixtures import Fixture
from game.rules.road.house_rules import HouseRule
from game.rules.road.league import Outlook, School
from game.rules.road.run import Phase, Run
from game.rules.road.scoring import Score
from game.rules.road.squad import Player
from game.rules.road.story import Story
from game.rules.road.terms import Terms
from game.rules.work import Work, finish

GAME, BOTTLES = "road", "bottles"
FEATS_HELD_OUT = 3


class RoadProgress:
    FORMAT = ROAD

    def __init__(self, context: GameContext, saved: SavedRoad | None) -> None:
        saved = saved or SavedRoad()
        self.context = context
        self.career = saved.career
        self.run: Run | None = None
        self.unlocked = tuple(feat for feat in FEATS if feat.key in saved.unlocked)
        self._started = saved.started
        self._season = min(saved.season, self.career.top_season)
        self._day: date | None = None
        self._damaged_run = saved.damaged_run
        self._dealt: tuple[Fixture, Chance | Match] | None = None
        try:
            self.run = restored_run(saved.run) if saved.run is not None else None
        except DAMAGE as error:
            self._damaged_run = saved.run
            context.notify(f"The saved run is damaged ({error}). Your records and feats are kept.")
        self._world = World(self.terms.seed)

    def to_record(self) -> SavedRoad:
        run = saved_run(self.run) if self.run else None
        unlocked = tuple(feat.key for feat in self.unlocked)
        return SavedRoad(self.career, self._started, self._season, run, unlocked, self._damaged_run)

    @property
    def phase(self) -> Phase:
        return self.run.phase if self.run else Phase.PICK

    @property
    def summary(self) -> str | None:
        run = self.run
        if not run or run.phase is Phase.ENDING:
            return None
        stage = tournament.TITLE if run.invited else f"{run.fixture.title} of {MATCHDAYS}"
        return f"{run.school.team.name} · {stage}"

    @property
    def ready(self) -> bool:
        """Until it is, whatever comes from the league or the deal may be missing."""
        dealt = self.phase is not Phase.PLAY or self.position is not None
        return dealt and self._world.is_abreast_of(self.run)

    def prepare(self) -> Work[None]:
        """Start it afresh after every move. Once `ready`, it goes on to work ahead."""
        yield from self._world.catch_up(self.run)
        run = self.run
        if run and run.phase is Phase.PLAY and not run.position:
            position = yield from self._deal(run)
            if self.run is run:
                self.run = replace(run, position=position)
                self.context.changed()
        elif run and run.phase is Phase.RESULT and not run.invited and run.played < MATCHDAYS:
            ahead = self._choice().move(run)
            if ahead.phase is Phase.PLAY:
                yield from self._deal(ahead)
        elif run and run.phase is Phase.BAR:
            for offer in run.all_offers:
                yield 1
                self._world.outlook(run, offer.applied_to(run.squad))

    # The amber button

    @property
    def next_label(self) -> str | None:
        match self.phase:
            case Phase.PLAY:
                return None
            case Phase.PICK:
                return f"Play as {self.schools[1].team.name}" if self.schools else "Play"
            case Phase.BOTTLES:
                return "Back to the bottles"
            case Phase.ENDING:
                return "Go again"
        return self._choice().label if self._world.knows(self._run.school) else "Next"

    def advance(self) -> None:
        finish(self._world.catch_up(self.run))
        match self.phase:
            case Phase.PICK:
                self.pick(1)
            case Phase.BOTTLES:
                self._lend()
            case Phase.ENDING:
                self.abandon()
            case _:
                self._adopt(self._choice().move(self._run))

    # Picking a school

    @property
    def terms(self) -> Terms:
        if self.run:
            return self.run.terms
        if self._day:
            return Terms.for_day(self._day)
        seed = event_random(self.context.seed, GAME, self._started, "seed").randrange(FRESH_SEEDS)
        return Terms(seed, self._season, self.career.locked)

    @property
    def schools(self) -> tuple[School, ...]:
        return self._world.schools

    def needs_of(self, school: School) -> float:
        return self._world.campaign(school).outlook(school.abilities, ()).needs or 0

    def choose_season(self, season: int) -> None:
        if not 0 <= season <= self.career.top_season:
            raise RuleError("Win the title to open the next season.")
        self._choose_terms(season, None)

    def choose_today(self, day: date) -> None:
        self._choose_terms(self._season, day)

    def pick(self, index: int) -> None:
        self._check_no_run()
        finish(self._world.catch_up(self.run))
        self.run = moves.begin(self.terms, self.schools[index])
        self._started += 1
        self.context.changed()

    def abandon(self) -> None:
        """Also how a finished run is put away."""
        self.run, self.unlocked, self._dealt = None, (), None
        self._world = World(self.terms.seed)
        self._choose_terms(self._season, None)

    # The table

    @property
    def fixture(self) -> Fixture | None:
        """In the bracket, the tie to come."""
        if self.run and self.phase is Phase.BRACKET:
            return moves.begin_tie(self.run).fixture
        return self.run.fixture if self.run else None

    @property
    def position(self) -> Chance | Match | None:
        return self.run.position if self.run else None

    @property
    def stakes(self) -> Score | None:
        return play.stakes(self._run)

    def flick(self, flick: Flick) -> None:
        self._adopt(play.flicked(self._run, flick))

    def computer_flick(self) -> Work[Flick]:
        return play.computer_flick(self._run)

    # The league and the cup

    @property
    def standings(self) -> Standings | None:
        return self._world.standings

    @property
    def outlook(self) -> Outlook:
        return self._world.outlook(self._run)

    @property
    def outlook_before(self) -> Outlook:
        """As it was before the latest matchday."""
        run, margins = self._run, self._run.margins[:-1]
        return self._world.campaign(run.school).outlook(run.squad.abilities, margins)

    def outlook_after(self, offer: Offer) -> Outlook:
        return self._world.outlook(self._run, offer.applied_to(self._run.squad))

    @property
    def place_if_skipping(self) -> int | None:
        return moves.place_if_skipping(self._run, self._world.campaign(self._run.school))

    def skip_to_state(self) -> None:
        self._adopt(moves.skip_to_state(self._run, self._world.campaign(self._run.school)))

    @property
    def cup(self) -> Cup | None:
        return self.run.cup if self.run else None

    @property
    def cup_before(self) -> Cup | None:
        return tournament.as_last_seen(self.cup) if self.cup else None

    def swap(self, player: Player) -> None:
        self._adopt(moves.swap(self._run, player))

    # The bar

    @property
    def tip(self) -> Offer | None:
        return advice.tip(self._run, self.outlook) if self.phase is Phase.BAR else None

    def buy(self, offer: Offer, dropping: HouseRule | None = None) -> None:
        self._adopt(moves.buy(self._run, offer, dropping))

    def leave_bar(self) -> None:
        self._run.expect(Phase.BAR)
        self._adopt(moves.next_matchday(self._run))

    def take_challenge(self) -> None:
        self._adopt(moves.take_challenge(self._run))

    def take_prize(self, trait: str, player: Player | None = None) -> None:
        self._adopt(moves.take_prize(self._run, trait, player or advice.prize_winner(self._run)))

    def challenge(self, key: str) -> Challenge[Wager] | None:
        offered = self.run.challenge if self.run and self.phase is Phase.BOTTLES else None
        if not offered or key != self._ticket.key:
            return None
        return Challenge(self._ticket, "Road to State · Win, and keep the cap", offered.wager)

    def report(self, key: str, result: bool) -> None:
        if self.challenge(key):
            self._adopt(moves.end_challenge(self._run, won=result))

    # The ending

    @property
    def story(self) -> Story:
        return self._world.story(self._run)

    @property
    def next_feats(self) -> tuple[RunFeat, ...]:
        return still_to_do(self.career.feats)[:FEATS_HELD_OUT]

    def export(self) -> Work[Path]:
        """The finished season's files, as the league writes them. Raises FormatError."""
        run = self._run
        if run.place is None:
            raise RuleError("The season is not over yet.")
        yield from self._world.catch_up(self.run)
        assert self.standings
        folder = self.context.exports / f"road-{run.school.team.name.lower()}"
        return (yield from export_season(self.standings, folder))

    @property
    def _run(self) -> Run:
        if not self.run:
            raise RuleError("No run is under way.")
        return self.run

    @property
    def _ticket(self) -> Ticket:
        return Ticket(GAME, f"{self.context.seed}/{self._started}/{self._run.played}")

    def _choice(self) -> advice.Choice:
        return advice.default_choice(self._run, self._world.campaign(self._run.school))

    def _check_no_run(self) -> None:
        if self.run:
            raise RuleError("Finish or abandon this run first.")

    def _choose_terms(self, season: int, day: date | None) -> None:
        self._check_no_run()
        self._season, self._day = season, day
        if self._world.seed != self.terms.seed:
            self._world = World(self.terms.seed)
        self.context.changed()

    def _deal(self, run: Run) -> Work[Chance | Match]:
        if not self._dealt or self._dealt[0] != run.fixture:
            self._dealt = run.fixture, (yield from play.set_up(run))
        return self._dealt[1]

    def _lend(self) -> None:
        self.context.challenges.host(BOTTLES).accept(self._ticket)

    def _adopt(self, run: Run) -> None:
        self.run = run
        self.context.changed()
        if run.phase is Phase.BOTTLES:
            self._lend()
        elif run.phase is Phase.ENDING:
            self._count(run)

    def _count(self, run: Run) -> None:
        before, self.career = self.career, self.career.after(run, self.outlook.rank)
        self.unlocked = tuple(it for it in still_to_do(before.feats) if it.key in self.career.feats)
        if self.career.top_season > before.top_season:
            self._season = self.career.top_season
        assert run.place
        self.context.records.add_run(f"run/{self._ticket.key}", run.place, champion=run.champion)
        if run.champion:
            team = run.school.team
            trophy = Trophy("Road to State", team.name, team.emblem, played=True)
            self.context.records.add_cup(f"{GAME}/{self._ticket.key}", trophy)
