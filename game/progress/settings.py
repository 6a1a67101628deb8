"""How the player likes the game to look and sound. A setting that is missing takes its default."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from game.formats.versioned import Count, Format, Share

SLOWEST = 0.5
FASTEST = 2.0


@dataclass(frozen=True)
class Settings:
    effects: Share = 0.8
    ambience: Share = 0.4
    music: Share = 0.6
    window_height: Count | None = None  # None fits the window to the desktop.
    fullscreen: bool = False
    speed: Annotated[float, Meta(ge=SLOWEST, le=FASTEST)] = 1.0
    reduced_motion: bool = False
    shot_clock: bool = True
    bindings: dict[str, tuple[str, ...]] = field(default_factory=dict)  # Only those changed.


def _keep_the_silence(stored: Any) -> dict[str, Any]:
    """Whoever had turned every sound off is not greeted with music."""
    settings = dict(stored)
    silent = settings.get("effects") == settings.get("ambience") == 0
    return settings | {"music": 0} if silent else settings


SETTINGS = Format(Settings, (_keep_the_silence,))
