"""`matchday league`."""

from game.cli.arguments import Commands


def add_to(commands: Commands) -> None:
    commands.add_parser("league", help="", example="matchday league")
