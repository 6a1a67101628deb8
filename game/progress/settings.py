"""How the player likes the game to look and sound."""

from dataclasses import dataclass

from game.formats.saved import Saved

SLOWEST = 0.5
FASTEST = 2.0


@dataclass(frozen=True)
class Settings:
    effects: float = 0.8
    ambience: float = 0.4
    window_height: int | None = None  # None fits the window to the desktop.
    fullscreen: bool = False
    speed: float = 1.0
    reduced_motion: bool = False
    shot_clock: bool = True


def read_settings(saved: Saved) -> Settings:
    return Settings(
        effects=saved["effects"].number(0, 1),
        ambience=saved["ambience"].number(0, 1),
        window_height=saved["window_height"].optional(Saved.whole),
        fullscreen=saved["fullscreen"].flag(),
        speed=saved["speed"].number(SLOWEST, FASTEST),
        reduced_motion=saved["reduced_motion"].flag(),
        shot_clock=saved["shot_clock"].flag(),
    )
