"""`matchday bottles`: the bottle game at a prompt, and its solver."""

import argparse
import json
import re
import sys

from game.cli.arguments import CommandError, Commands, UsageError, add_seed, chosen_seed
from game.rules.bottles.game import Game, Side
from game.rules.bottles.opponents import Level, choose_move
from game.rules.bottles.solver import winning_moves
from game.rules.bottles.table import Last, Move, Table, parse_rows, parse_takes, spell_takes
from game.rules.errors import RuleError

BOTTLES_A_GROUP = 10


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "bottles",
        help="play 21 bottles against the computer",
        description="Take bottles in turn with the computer, and leave it the last one.",
        example="matchday bottles --bottles 1,3,5,7 --takes any --level hard",
    )
    parser.add_argument("--first", choices=("you", "computer"), help="who begins (default: ask)")
    parser.add_argument(
        "--level",
        choices=[level.value for level in Level],
        default=Level.MEDIUM.value,
        help="how well the computer plays (default: medium)",
    )
    add_seed(parser)
    parser.add_argument(
        "--bottles",
        default="21",
        metavar="ROWS",
        help="2 to 60 bottles in 1 to 4 rows, as 21 or 1,3,5,7 (default: 21)",
    )
    parser.add_argument(
        "--takes", default="1-4", help="what a turn may take: 1-4 or 1,3,4 or any (default: 1-4)"
    )
    parser.add_argument(
        "--last",
        choices=[last.value for last in Last],
        default=Last.LOSES.value,
        help="what the last bottle does (default: loses)",
    )
    parser.add_argument(
        "--solve", action="store_true", help="print the winning first moves as JSON, and stop"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    try:
        rows, takes = parse_rows(arguments.bottles), parse_takes(arguments.takes)
        table = Table(rows, takes, Last(arguments.last))
    except RuleError as error:
        raise UsageError(error) from error
    if arguments.solve:
        moves = winning_moves(Game(table, Side.YOU))
        print(json.dumps({"winning_moves": [{"row": row + 1, "take": n} for row, n in moves]}))
        return 0
    print(f"{table.total} bottles. {table.take_rule}. {table.last_rule}.")
    you_begin = arguments.first == "you" if arguments.first else _ask_to_begin()
    game = Game(table, Side.YOU if you_begin else Side.RIVAL)
    _play(game, Level(arguments.level), chosen_seed(arguments))
    return 0


def _play(game: Game, level: Level, seed: int) -> None:
    _show(game)
    while not game.winner:
        if game.turn is Side.YOU:
            game = _ask_move(game)
        else:
            game = game.play(choose_move(game, level, seed, number=0))
        row, take = game.moves[-1]
        who = "You take" if game.turn is Side.RIVAL else "Computer takes"
        print(f"{who} {take} from row {row + 1}." if len(game.rows) > 1 else f"{who} {take}.")
        _show(game)
    print("You win." if game.winner is Side.YOU else "Computer wins.")


def _show(game: Game) -> None:
    print()
    for row, length in enumerate(game.rows, 1):
        starts = range(0, length, BOTTLES_A_GROUP)
        bottles = " ".join("|" * min(BOTTLES_A_GROUP, length - start) for start in starts)
        label = f"Row {row}: " if len(game.rows) > 1 else ""
        print(f"  {label}{length:2} left  {bottles}".rstrip())
    print()


def _ask_to_begin() -> bool:
    while (answer := _ask("Do you want to go first? (y/n)").lower()) not in ("y", "yes", "n", "no"):
        print("Please answer y or n.")
    return answer.startswith("y")


def _ask_move(game: Game) -> Game:
    if len(game.rows) > 1:
        row, take = game.legal_moves[-1]
        question = f"Which row, and how many? (such as {row + 1} {take})"
    else:
        question = f"How many do you take? ({spell_takes([take for _, take in game.legal_moves])})"
    while True:
        try:
            return game.play(_read_move(_ask(question), len(game.rows)))
        except RuleError as error:
            print(error)


def _read_move(answer: str, rows: int) -> Move:
    if rows == 1:
        if not re.fullmatch(r"[+-]?\d{1,9}", answer):
            raise RuleError("Please type a whole number.")
        return Move(0, int(answer))
    numbers = re.fullmatch(r"(\d{1,9})[\s,]+(\d{1,9})", answer)
    if not numbers:
        raise RuleError("Please type two numbers: the row, then how many.")
    return Move(int(numbers[1]) - 1, int(numbers[2]))


def _ask(question: str) -> str:
    print(question, end=" ", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        print()  # A terminal would have echoed the end of the line.
    if not line:
        raise CommandError("the input ended before the game did")
    return line.lstrip("\ufeff").strip()
