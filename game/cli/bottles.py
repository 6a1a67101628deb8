"""`matchday bottles`."""

from game.cli.arguments import Commands


def add_to(commands: Commands) -> None:
    commands.add_parser("bottles", help="", example="matchday bottles")
