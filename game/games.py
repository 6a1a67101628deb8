"""The list of games. The tabs, `--scene`, the home scene and the save all follow from it."""

from typing import NamedTuple

HOME = "home"


class Game(NamedTuple):
    """Classes are named, not imported, so that a game costs nothing until it is opened."""

    caption: str  # On its tab.
    title: str  # On its home card, with the pitch, and sprites/cards/NAME.png.
    pitch: str
    color: str  # A colour of the theme.
    scene: str  # Built with the UiContext, the game's progress, and then those in `needs`.
    progress: str
    needs: tuple[str, ...] = ()  # Other games whose progress the scene changes.


GAMES = {
    "road": Game(
        "Road",
        "Road to State",
        "Flick one school all the way to the title",
        "AMBER",
        "game.scenes.road.scene:RoadScene",
        "game.progress.road:RoadProgress",
    ),
    "bracket": Game(
        "Knockout",
        "Knockout",
        "Eight teams, one cup",
        "PAPER",
        "game.scenes.knockout.scene:KnockoutScene",
        "game.progress.knockout:KnockoutProgress",
    ),
    "bottles": Game(
        "Bottles",
        "21 Bottles",
        "Don’t be left with the last bottle",
        "MINT",
        "game.scenes.bottles.scene:BottlesScene",
        "game.progress.bottles:BottlesProgress",
    ),
    "league": Game(
        "League",
        "State League",
        "5,000 schools, and a hundred invitations",
        "CORAL",
        "game.scenes.league.scene:LeagueScene",
        "game.progress.league:LeagueProgress",
        needs=("bracket",),
    ),
    "caps": Game(
        "Caps",
        "Cap Football",
        "Pull back, let go, score",
        "SKY",
        "game.scenes.caps.scene:CapsScene",
        "game.progress.caps:CapsProgress",
    ),
}


def scene_names() -> list[str]:
    return [HOME, *GAMES]
