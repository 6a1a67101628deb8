"""A table lent by another game: one try, with no help, for the lender's prize."""

from game.progress.challenges import Challenge
from game.rules.bottles.game import Side
from game.rules.bottles.wager import Wager
from game.scenes.bottles import layout, signs
from game.scenes.bottles.chalkboard import Slate
from game.scenes.bottles.play import Play, Venue
from game.ui.control import Control
from game.ui.widgets import Button


class WagerPlay(Play):
    title = "The Wager"

    def __init__(self, venue: Venue, challenge: Challenge[Wager]) -> None:
        # Kept, because the lender withdraws it with the last take.
        self._challenge = challenge
        wager = challenge.terms
        super().__init__(venue, venue.bottles.lent, wager.table, wager.level)

    def begin(self) -> None:
        self.set_scene()
        if not self.shown.moves:
            self.host.say_one_of(self.lines.wagering)
        self.carry_on()

    def finish(self) -> None:
        won = self.shown.winner is Side.YOU
        self.react(won)
        self.celebrate(won)
        self.scene.ui.focus(None)

    def back(self) -> bool:
        self.venue.bottles.lent.put_aside()
        self.scene.ui.go(self._challenge.ticket.lender)
        return True

    def slate(self) -> Slate:
        lender, _, prize = self._challenge.title.rpartition(" · ")
        return Slate("wager.stake", lender, prize)

    def controls(self) -> list[Control]:
        always = [*self.table_controls(), *self.seats()]
        if self.shown.winner:
            left, right = layout.result_places()
            onward = signs.big_button("next", right, "Carry on", self.back)
            return [*always, self.result(left), onward]
        tip = "The table will wait as it stands"
        return [
            *always,
            *self.take_buttons(),
            signs.prompt(self.how_to_take()),
            Button(
                "wager.leave", layout.footer(-20, 150), "Back", self.back, sound="back", tip=tip
            ),
        ]
