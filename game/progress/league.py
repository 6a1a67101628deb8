"""The season on the board: making it, opening it, keeping it and exporting it.

Everything slow is `Work`, and changes nothing until its last step, so it can be cancelled freely.
"""

import contextlib
from pathlib import Path

from game.formats.errors import FormatError
from game.formats.files import make_folder, replacing, unused
from game.formats.league import writer
from game.formats.league.export import export_season
from game.formats.league.folders import teams_file_at
from game.formats.league.problems import TooManyTeamsError
from game.formats.league.reader import read_season
from game.formats.league.saved import LEAGUE, MOST_SCHOOLS, Origin, SavedLeague, SavedSeason
from game.formats.league.source import Decoding
from game.progress.context import FRESH_SEEDS, GameContext
from game.rules.league.generator import generate_season
from game.rules.league.limits import USUAL_SCHOOLS, check_schools
from game.rules.league.ranking import Standings, rank_season
from game.rules.league.season import Season, fingerprint
from game.rules.randomness import event_random
from game.rules.words import counted
from game.rules.work import Work, portion


class LeagueProgress:
    FORMAT = LEAGUE

    def __init__(self, context: GameContext, saved: SavedLeague | None) -> None:
        self.context = context
        self._saved = saved.season if saved else None
        self._seasons_played = saved.seasons_played if saved else 0
        self.origin = self._saved.origin if self._saved else None
        self.standings: Standings | None = None  # None until `resume` or another job has run.

    @property
    def season_file(self) -> str | None:
        return self._saved.file if self._saved else None

    @property
    def summary(self) -> str | None:
        if not self.origin:
            return None
        return f"{counted(self.origin.schools, 'school')} · {self.origin.source}"

    @property
    def next_schools(self) -> int:
        """New Season keeps the size that the player chose."""
        return self.origin.schools if self.origin and not self.origin.opened else USUAL_SCHOOLS

    @property
    def next_seed(self) -> int:
        """The first is the session's own, so `--seed N` means one season here and in a terminal."""
        if not self._seasons_played:
            return self.context.seed
        dice = event_random(self.context.seed, "league", self._seasons_played, "seed")
        return dice.randrange(FRESH_SEEDS)

    def to_record(self) -> SavedLeague:
        return SavedLeague(self._seasons_played, self._saved)

    def resume(self) -> Work[None]:
        """Load the saved season, or play the first."""
        if not self._saved:
            yield from self.play(self.next_schools, self.next_seed)
            return
        try:
            self.standings = yield from self._load(self._saved)
        except FormatError as error:
            yield from self._recover(self._saved, error)

    def play(self, schools: int, seed: int) -> Work[None]:
        check_schools(schools, MOST_SCHOOLS)
        season = yield from portion(generate_season(schools, seed), 0, 0.5)
        yield from portion(self._adopt(season, Origin(schools, seed=seed)), 0.5, 1)
        self._seasons_played += 1

    def open(self, path: Path) -> Work[None]:
        """A file, or a folder such as an export. On a FormatError the season on show stays."""
        path, how = teams_file_at(path), Decoding(notify=self.context.notify)
        try:
            season = yield from portion(read_season(path, how, most=MOST_SCHOOLS), 0, 0.7)
        except TooManyTeamsError as error:
            raise FormatError(f"{error}. Rank it in a terminal: matchday league rank") from error
        # A file name need not be valid Unicode, and the save must be.
        name = path.name.encode(errors="replace").decode()
        yield from portion(self._adopt(season, Origin(len(season), opened=name)), 0.7, 1)

    def export(self) -> Work[Path]:
        """Write all three files into a new folder, and return it. Raises FormatError."""
        standings, origin = self.standings, self.origin
        assert standings is not None and origin
        name = "league" if origin.opened else f"league-seed-{origin.seed}"
        return export_season(standings, self.context.exports / name)

    def _adopt(self, season: Season, origin: Origin) -> Work[None]:
        standings = yield from portion(rank_season(season), 0, 0.4)
        if self.context.saving:
            try:
                self._saved = yield from portion(self._write(season, origin), 0.4, 1)
            except FormatError as error:
                self.context.notify(f"This season will not be kept after tonight: {error}")
        self.standings, self.origin = standings, origin
        self.context.changed()

    def _write(self, season: Season, origin: Origin) -> Work[SavedSeason]:
        checksum = yield from portion(fingerprint(season), 0, 0.1)
        path = unused(make_folder(self.context.seasons) / f"season-{checksum:08x}.txt")
        with replacing(path) as file:
            yield from portion(writer.write_teams(season, file), 0.1, 1)
        return SavedSeason(origin, path.name, checksum)

    def _load(self, saved: SavedSeason) -> Work[Standings]:
        path = self.context.seasons / saved.file
        season = yield from portion(read_season(path, most=MOST_SCHOOLS), 0, 0.75)
        if saved.checksum != (yield from portion(fingerprint(season), 0.75, 0.8)):
            raise FormatError(f"{path} has changed since it was saved")
        return (yield from portion(rank_season(season), 0.8, 1))

    def _recover(self, saved: SavedSeason, error: FormatError) -> Work[None]:
        """Set the damaged file aside, out of reach of any tidying, and put a season up."""
        notice = f"The saved season could not be opened: {error}."
        if self.context.saving:
            with contextlib.suppress(OSError):
                aside = unused(self.context.folder / f"damaged-{saved.file}")
                (self.context.seasons / saved.file).rename(aside)
                notice += f" It is kept as {aside.name}."
        if saved.origin.seed is None:
            self.context.notify(f"{notice} Open {saved.origin.opened} again to have it back.")
            yield from self.play(USUAL_SCHOOLS, self.next_seed)
        else:
            self.context.notify(f"{notice} Seed {saved.origin.seed} is played again.")
            yield from self.play(saved.origin.schools, saved.origin.seed)
