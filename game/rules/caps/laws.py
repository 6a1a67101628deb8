"""The laws of each kind of game, as data."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Laws:
    key: str
    name: str
    turns: int  # For each side. A turn is one flick, and one more after each pass.
    passes: int = 2  # In a turn.
    goals_to_win: int = 5
    golden_turns: int = 3  # For each side, if it is level.
    kick_off_goals: bool = True  # Whether a goal straight from a kick-off counts.
    extra_mouth: float = 0  # On each side of a goal.
    extra_trap: float = 0
    guide_scale: float = 1
    bottles: int = 0  # Dealt in a chance.
    free_passes: int | None = None  # In a chance. Any more cost a flick each.
    rebounds_shown: int = 0  # By every cap's guide.
    least_bounce: float = 0  # Of the ball, off the boards.
    finds_a_shot: bool = True  # Whether a pass settles off its line, if that leaves a shot.
    shortest_pass: float | None = None  # From the ball to a team-mate's ring.
    ball_room: float = 0  # A ball that stops nearer the boards than this is brought out.
    bottle_mass: float = 4  # The ball's is 1.


PASSING = Laws("passing", "Passing", turns=8)
CLASSIC = Laws("classic", "Classic", turns=12, passes=0, golden_turns=4, kick_off_goals=False)
CHANCE = Laws("chance", "Chance", turns=3, bottles=3)
