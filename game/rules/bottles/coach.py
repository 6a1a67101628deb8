"""What the solver can tell a player: a hint, and where a finished game turned."""

from dataclasses import dataclass

from game.rules.bottles.game import Game, Side
from game.rules.bottles.solver import is_won, winning_moves
from game.rules.bottles.table import Move, after


@dataclass(frozen=True)
class JudgedMove:
    """One move of a game, judged."""

    side: Side
    move: Move
    could_win: bool
    better: Move | None  # A winning move, when the one played let the win go.


def hint(game: Game) -> Move | None:
    """The winning move that ends the game soonest, or None when every move loses."""
    return max(winning_moves(game), key=lambda move: move.take, default=None)


def review(game: Game) -> list[JudgedMove]:
    verdicts = []
    for index, move in enumerate(game.moves):
        position = game.before(index)
        could_win = is_won(game.table, position.rows)
        slipped = could_win and is_won(game.table, after(position.rows, move))
        verdicts.append(
            JudgedMove(position.turn, move, could_win, hint(position) if slipped else None)
        )
    return verdicts


def turning_point(verdicts: list[JudgedMove]) -> int | None:
    """The last slip, which is always the loser's. None if the loser never had a chance."""
    return max((index for index, verdict in enumerate(verdicts) if verdict.better), default=None)
