"""Cap football: it opens one screen at a time, and hands it everything."""

from collections.abc import Sequence

from game.rules.caps.laws import CLASSIC, PASSING
from game.rules.caps.tricks import Trick
from game.rules.work import Work
from game.scenes.caps.chance import ChanceScreen
from game.scenes.caps.match import MatchScreen
from game.scenes.caps.screen import RETRY, Screen, Screens
from game.scenes.caps.set_up import SetUpScreen
from game.scenes.caps.trick import TrickScreen
from game.scenes.caps.trick_list import TrickList
from game.ui.actions import PAUSE
from game.views import cap_table

HELP = (
    *cap_table.HELP,
    (
        "The match",
        f"{PASSING.turns} turns a side, or in Classic {CLASSIC.turns} flicks and no passes. If it "
        "is level the next goal wins, and the goals grow. Point at a cap to read its badge.",
    ),
    (
        "On your own",
        "A trick shot has three stars to win in one try, and you can start again at any moment "
        "({retry}). Chances get harder until you miss one.",
    ),
    (
        "In the cup",
        "In a soccer bracket, {click} a flag to play as its team. Its matches are played here, and "
        "the computer gets better each round.",
    ),
)


class CapsScene(Screens):
    title = "Cap Football"
    actions = (*cap_table.ACTIONS, PAUSE, RETRY)

    def help(self) -> Sequence[tuple[str, str]]:
        return HELP

    def enter(self) -> None:
        self._screen = self._match_or_set_up()

    def show_set_up(self) -> None:
        self.show(lambda: SetUpScreen(self))

    def show_match(self) -> None:
        self.show(self._match_or_set_up)

    def show_tricks(self) -> None:
        self.show(lambda: TrickList(self))

    def show_trick(self, trick: Trick) -> None:
        self.show(lambda: TrickScreen(self, trick))

    def show_chance(self) -> None:
        def deal() -> Work[None]:
            yield from self.progress.chances.deal()
            if chance := self.progress.chances.streak.chance:
                self.show(lambda: ChanceScreen(self, chance))

        self.jobs.cancel()
        self.jobs.start(deal())

    def _match_or_set_up(self) -> Screen:
        tie = self.progress.tie
        return MatchScreen(self, tie) if tie else SetUpScreen(self)
