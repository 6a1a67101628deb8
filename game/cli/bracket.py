"""`matchday bracket`."""

from game.cli.arguments import Commands


def add_to(commands: Commands) -> None:
    commands.add_parser("bracket", help="", example="matchday bracket")
