"""The list of games. The tabs, `--scene`, the home scene and the save all follow from it."""

from typing import NamedTuple

HOME = "home"


class GameEntry(NamedTuple):
    """Classes are named, not imported, so that a game costs nothing until it is opened."""

    caption: str  # On its tab.
    title: str  # On its home card, with the pitch, and sprites/cards/NAME.png.
    pitch: str
    color: str  # A colour of the theme.
    scene: str  # Built with the UiContext, the game's progress, and then those in `needs`.
    progress: str
    needs: tuple[str, ...] = ()  # Other games whose progress the scene changes.


# In the order of the tabs and of the cards on Home, where the first three are the largest.
GAMES = {
    "bracket": GameEntry(
        "Knockout",
        "Knockout",
        "Eight nations, one cup.\nOr run your own event.",
        "AMBER",
        "game.scenes.knockout.scene:KnockoutScene",
        "game.progress.knockout:KnockoutProgress",
    ),
    "bottles": GameEntry(
        "Bottles",
        "21 Bottles",
        "Don’t be left with\nthe last bottle.",
        "MINT",
        "game.scenes.bottles.scene:BottlesScene",
        "game.progress.bottles:BottlesProgress",
    ),
    "league": GameEntry(
        "League",
        "State League",
        "5,000 schools, and\na hundred invitations.",
        "CORAL",
        "game.scenes.league.scene:LeagueScene",
        "game.progress.league:LeagueProgress",
        needs=("bracket",),
    ),
    "road": GameEntry(
        "Road",
        "Road to State",
        "Flick one school\nall the way to the title.",
        "PAPER",
        "game.scenes.road.scene:RoadScene",
        "game.progress.road:RoadProgress",
    ),
    "caps": GameEntry(
        "Caps",
        "Cap Football",
        "Pull back, let go, score.\nPlay a regular or a friend.",
        "SKY",
        "game.scenes.caps.scene:CapsScene",
        "game.progress.caps:CapsProgress",
    ),
}


def scene_names() -> list[str]:
    return [HOME, *GAMES]
