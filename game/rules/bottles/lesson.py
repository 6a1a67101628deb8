"""The lesson: six small games against perfect play, which lead to the groups of five."""

from dataclasses import dataclass

from game.rules.bottles.game import Game, Side
from game.rules.bottles.table import Table

GROUP = 5


@dataclass(frozen=True)
class Step:
    bottles: int
    first: Side | None  # None leaves the choice to the player.
    task: str
    question: str  # After each of the teacher's moves.
    moral: str
    nudge: str | None  # After a defeat. None when defeat is the point of the step.
    grouped: bool = False  # The groups of five are marked on the counter.

    @property
    def table(self) -> Table:
        return Table((self.bottles,))

    def passed(self, game: Game) -> bool:
        return game.winner is Side.YOU or (game.winner is not None and self.nudge is None)


STEPS = (
    Step(
        4,
        Side.YOU,
        task="Four bottles. Leave me the last one.",
        question="Can you leave me one now?",
        moral="Just so. From 2, 3, 4 or 5 you win on the spot.",
        nudge="Take enough to leave exactly one.",
    ),
    Step(
        6,
        Side.YOU,
        task="Now six. Try anything you like.",
        question="Is there any way out?",
        moral="Not your fault: every move from 6 loses. Six is a trap.",
        nudge=None,
    ),
    Step(
        9,
        Side.YOU,
        task="Nine bottles. Can you put me in the trap?",
        question="Can you finish me off?",
        moral="You left me 6, and I was helpless. Is there a trap before that?",
        nudge="Which number could you not escape? Leave me that many.",
    ),
    Step(
        11,
        Side.RIVAL,
        task="Eleven, and this time I begin.",
        question="Win, and watch what my take and yours add up to.",
        moral="Five, both times! Whatever I take, you can make it five.",
        nudge="From 11 down to 6 is five bottles. Take what I leave of them.",
    ),
    Step(
        19,
        Side.YOU,
        task="One for me, then groups of five. Clear the odd ones first.",
        question="Can you leave me whole groups again?",
        moral="1, 6, 11, 16: leave whole fives and one more, and you cannot lose.",
        nudge="Leave me only whole groups, then finish each group I start.",
        grouped=True,
    ),
    Step(
        21,
        None,
        task="The real thing, with no marks. Think: who should begin?",
        question="Your move.",
        moral="You beat perfect play. The trick is yours. Now try another table!",
        nudge="21 is four fives and one more. Let me begin, and make fives.",
    ),
)
