"""Bottle games in a save: the table and every take, so that loading needs no computer move."""

from game.formats.saved import Json, Saved
from game.rules.bottles.game import Game, Side
from game.rules.bottles.last_orders import Run
from game.rules.bottles.table import Last, Move, Table

MOST_POINTS = 10**9
LONGEST_CLOCK = 3600


def table_to_json(table: Table) -> Json:
    return {"rows": list(table.rows), "takes": list(table.takes), "last": table.last.value}


def read_table(saved: Saved) -> Table:
    return Table(
        tuple(row.whole() for row in saved["rows"].items()),
        tuple(take.whole() for take in saved["takes"].items()),
        saved["last"].member(Last),
    )


def game_to_json(game: Game | None) -> Json:
    return game and {
        "table": table_to_json(game.table),
        "first": game.first.value,
        "moves": [list(move) for move in game.moves],
    }


def read_game(saved: Saved) -> Game:
    game = Game(read_table(saved["table"]), saved["first"].member(Side))
    for move in saved["moves"].items():
        game = game.play(Move(*move.pair(Saved.whole)))
    return game


def run_to_json(run: Run | None) -> Json:
    return run and {
        "game": game_to_json(run.game),
        "timed": run.timed,
        "scores": list(run.scores),
        "round": run.round_number,
        "spare": list(run.spare),
    }


def read_run(saved: Saved) -> Run:
    game = read_game(saved["game"])
    scores = tuple(score.whole(0, MOST_POINTS) for score in saved["scores"].items())
    latest_round = len(scores) if game.winner else len(scores) + 1
    run = Run(
        game,
        saved["timed"].flag(),
        scores,
        saved["round"].whole(max(len(scores), 1), latest_round),
        tuple(read_seconds(seconds) for seconds in saved["spare"].items()),
    )
    if run.lives < (0 if run.round_over else 1):
        saved["scores"].refuse("those of a run with three lives")
    return run


def read_seconds(saved: Saved) -> float:
    return saved.number(0, LONGEST_CLOCK)
