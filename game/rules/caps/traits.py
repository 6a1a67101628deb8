"""How caps differ. Physics, guide, computer and painter all read these records."""

from dataclasses import dataclass

from game.rules.caps.pitch import BALL_RADIUS, CAP_RADIUS, CAPS_A_SIDE
from game.rules.errors import RuleError

ABILITIES = range(1, 51)
SLOWEST_FLICK = 150


@dataclass(frozen=True, slots=True)
class Trait:
    key: str
    name: str
    blurb: str
    radius: float = CAP_RADIUS
    mass: float = 2.0  # The ball's is 1.
    friction: float = 400  # Speed lost each second.
    pace: float = 1  # Scales its top speed.
    board_bounce: float = 0.76  # For the cap, and for a ball that it has struck.
    curl: float = 0  # How far a ball that it cuts bends back, in radians for each unit it rolls.
    trap_reach: float = 12  # How far from its rim it takes a pass.
    sight: float = 1  # Scales its guide.
    rebounds_shown: int = 0
    solid: bool = True  # Whether other caps stop it, when it is the one flicked.


PLAIN = Trait("plain", "Plain", "An honest bottle cap.")
TRAITS = {
    trait.key: trait
    for trait in (
        Trait("heavy", "Heavy", "Ploughs through caps and bottles.", mass=7, pace=0.9),
        Trait("curler", "Curler", "Cut the ball thin, and it bends back.", curl=1 / 520),
        Trait("bouncer", "Bouncer", "Loses no speed off the boards.", board_bounce=1),
        Trait("wide", "Wide", "Big, and easy to pass to.", radius=38, mass=2.6, pace=0.9),
        Trait("magnet", "Magnet", "Traps a pass from far away.", trap_reach=52),
        Trait("sniper", "Sniper", "A long guide that shows a rebound.", sight=2, rebounds_shown=1),
        Trait("sprinter", "Sprinter", "Fast, and slides the whole table.", friction=170, pace=1.2),
        Trait("ghost", "Ghost", "Slides through other caps.", solid=False),
    )
}


def trait_called(key: str) -> Trait:
    if key != PLAIN.key and key not in TRAITS:
        raise RuleError(f"There is no trait {key!r}.")
    return TRAITS.get(key, PLAIN)


@dataclass(frozen=True, slots=True)
class Cap:
    """Ability gives power and a longer guide, and never a random error."""

    ability: int = 25
    trait: Trait = PLAIN

    def __post_init__(self) -> None:
        if self.ability not in ABILITIES:
            raise RuleError(f"A cap's ability is from {ABILITIES[0]} to {ABILITIES[-1]}.")

    @property
    def radius(self) -> float:
        return self.trait.radius

    @property
    def traited(self) -> bool:
        return self.trait is not PLAIN

    @property
    def top_speed(self) -> float:
        return (700 + 22 * self.ability - self.ability**2 / 12) * self.trait.pace

    @property
    def guide_reach(self) -> float:
        """How much of the ball's path its guide shows."""
        return (60 + 7 * self.ability) * self.trait.sight

    @property
    def trap_radius(self) -> float:
        """It traps a pass when the ball's centre comes this near its own."""
        return self.trait.radius + self.trait.trap_reach + BALL_RADIUS

    def speed(self, power: float) -> float:
        return SLOWEST_FLICK + (self.top_speed - SLOWEST_FLICK) * power


Squad = tuple[Cap, ...]
PLAIN_SQUAD: Squad = (Cap(),) * CAPS_A_SIDE
