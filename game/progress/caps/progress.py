"""Cap football in progress: one quick match, and every lent match that is under way."""

from dataclasses import replace

from game.formats.caps import (
    CAPS,
    SavedCaps,
    restored_setup,
    restored_streak,
    restored_tie,
    saved_setup,
    saved_streak,
    saved_tie,
)
from game.games import GAMES
from game.progress.caps.solo import Chances, TrickShots
from game.progress.challenges import Challenge, Ticket
from game.progress.context import GameContext
from game.rules.caps import computer
from game.rules.caps.difficulty import cup_strength
from game.rules.caps.fixture import Fixture
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import HOME
from game.rules.caps.position import Flick
from game.rules.caps.tie import Setup, Tie
from game.rules.errors import RuleError
from game.rules.randomness import event_random
from game.rules.work import Work

GAME = "caps"
# A match that its bracket has dropped is kept for a while, as an undo there brings it back.
DROPPED_KEPT = 16


class CapsProgress:
    FORMAT = CAPS

    def __init__(self, context: GameContext, saved: SavedCaps | None) -> None:
        saved = saved or SavedCaps()
        self.context = context
        self._quick = restored_tie(saved.quick) if saved.quick else None
        # The last opened is last.
        self._lent = {Ticket(*ticket): restored_tie(tie) for ticket, tie in saved.lent}
        self._open = Ticket(*saved.open) if saved.open else None
        self._started = saved.started
        self.last_setup = restored_setup(saved.last_setup) if saved.last_setup else None
        self.tricks = TrickShots(context, saved.stars)
        streak = restored_streak(saved.streak) if saved.streak else None
        self.chances = Chances(context, streak, saved.best_streak)
        if self._open not in (None, *self._lent) or any(
            tie.match.over or ticket.lender not in GAMES for ticket, tie in self._lent.items()
        ):
            raise ValueError("a lent match is not under way")

    @property
    def fixture(self) -> Challenge[Fixture] | None:
        """The lent match on the table, if it is one."""
        return self._playable(self._open) if self._open else None

    @property
    def tie(self) -> Tie | None:
        """The match on the table: the open lent match, or else the quick match."""
        if fixture := self.fixture:
            tie, setup = self._lent[fixture.ticket], _setup_of(fixture.terms)
            # Teams can be taken and given up in mid-match, which may turn the table round.
            if tie.setup.teams[HOME].id != setup.teams[HOME].id:
                tie = tie.turned()
            return replace(tie, setup=setup)
        return self._quick

    @property
    def summary(self) -> str | None:
        tie = self.tie
        if tie is None or tie.match.over:
            return None
        (home, away), (home_goals, away_goals) = tie.setup.teams, tie.match.score
        return f"{home} {home_goals}–{away_goals} {away}"

    @property
    def quick_under_way(self) -> bool:
        return self._quick is not None and not self._quick.match.over

    def under_way(self, ticket: Ticket) -> bool:
        return ticket in self._lent and self.context.challenges.find(ticket) is not None

    def accept(self, ticket: Ticket) -> None:
        fixture = self._playable(ticket)
        if fixture is None:
            raise RuleError("That match cannot be played on the table.")
        begun = self._lent.pop(ticket, None)
        self._lent[ticket] = begun or self._new_tie(_setup_of(fixture.terms))
        self._open = ticket
        dropped = [old for old in self._lent if not self.under_way(old)]
        for old in dropped[:-DROPPED_KEPT]:
            del self._lent[old]
        self.context.changed()

    def open_quick(self) -> None:
        """Leave the cup match as it stands, and turn to the quick match."""
        self._open = None
        self.context.changed()

    def start(self, setup: Setup) -> None:
        if not any(setup.humans):
            raise RuleError("A match needs a player.")
        self.last_setup = setup = setup.player_at_home()
        self._quick = self._new_tie(setup)
        self.open_quick()

    def think(self) -> Work[Flick]:
        """The computer's choice for the side to move. Asking again gives the same one."""
        tie = self._tie_in_play()
        dice = event_random(tie.seed, GAME, tie.number, len(tie.match.calls))
        return computer.choose(tie.match, tie.setup.skill, dice)

    def flick(self, flick: Flick) -> Tie:
        """Play a flick to its end. A finished cup match leaves the table for its bracket."""
        tie, fixture = self._tie_in_play(), self.fixture
        played = replace(tie, match=tie.match.after(simulate(tie.match.position, flick)))
        if played.match.over:
            # A cup match that is undone and played again is still the one game.
            self._record(played, fixture.ticket.key if fixture else f"{tie.seed}/{tie.number}")
        if fixture is None:
            self._quick = played
        elif played.match.over:
            as_lent = played.setup.teams == fixture.terms.teams
            score = (played if as_lent else played.turned()).match.score
            self.context.challenges.report(fixture.ticket, score)
            del self._lent[fixture.ticket]
            self._open = None
        else:
            self._lent[fixture.ticket] = played
        self.context.changed()
        return played

    def to_record(self) -> SavedCaps:
        return SavedCaps(
            self._started,
            saved_setup(self.last_setup) if self.last_setup else None,
            saved_tie(self._quick) if self._quick else None,
            tuple((ticket, saved_tie(tie)) for ticket, tie in self._lent.items()),
            self._open,
            self.tricks.stars,
            saved_streak(self.chances.streak),
            self.chances.best,
        )

    def _playable(self, ticket: Ticket) -> Challenge[Fixture] | None:
        fixture = self.context.challenges.find(ticket)
        return fixture if fixture and any(fixture.terms.humans) else None

    def _new_tie(self, setup: Setup) -> Tie:
        self._started += 1
        return Tie(setup, self.context.seed, self._started, setup.kick_off)

    def _tie_in_play(self) -> Tie:
        tie = self.tie
        if tie is None or tie.match.over:
            raise RuleError("No match is being played.")
        return tie

    def _record(self, tie: Tie, name: str) -> None:
        if tie.setup.lone:
            won = tie.match.winner == HOME
            self.context.records.add_duel(f"{GAME}/{name}", GAME, tie.setup.level.value, won=won)


def _setup_of(fixture: Fixture) -> Setup:
    strength = cup_strength(fixture.difficulty, fixture.stage)
    return Setup(fixture.teams, fixture.humans, strength).player_at_home()
