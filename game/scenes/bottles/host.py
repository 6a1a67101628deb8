"""The regular behind the bar: a face that reacts, arms that reach, and a speech bubble."""

import math
from functools import partial
from typing import Literal, TypeAlias, get_args

from game.engine.animation import Script, Tween, ease_out, hop, tween
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import WIDTH, Point, Rect, clamp, lerp, screen
from game.rules.bottles.opponents import Level
from game.rules.regulars import BY_LEVEL, Lines, Regular
from game.scenes.bottles.arm import BONE, FOLDED, SCALE, Arm, Pose, reaching
from game.scenes.bottles.layout import COUNTER_BACK
from game.ui.control import Control
from game.ui.people import draw_person, expect_person
from game.ui.scene import Scene
from game.ui.speech import speech_bubble

Mood: TypeAlias = Literal["idle", "blink", "think", "happy", "worried", "sad"]

# The sprites' geometry, as sprites/README.md gives it.
BODY = (260, 280)
SHOULDER_HEIGHT = 76

EASY_REACH = (1.4 * BONE, 1.8 * BONE)
CLEAR_OF_FACE = 36
OUT_OF_SIGHT = BODY[1] * SCALE
SUNK = 8  # Below the counter's edge, so that a hop never shows the waist.
ARMS_LAND = 16
BLINK_EVERY = 3.9
BLINK_SECONDS = 0.14


def regular_for(level: Level | None) -> Regular:
    """With two players and no level, Mo keeps the bar."""
    return BY_LEVEL[(level or Level.MEDIUM).value]


def standing(foot: Point, scale: float) -> Rect:
    width, height = BODY[0] * scale, BODY[1] * scale
    return Rect(foot[0] - width / 2, foot[1] - height, width, height)


class Host:
    def __init__(self, scene: Scene, regular: Regular) -> None:
        self._scene = scene
        self.regular = regular
        self.mood: Mood = "idle"
        self.words = ""
        self.home = self.x = WIDTH / 2
        self.drop = 0.0  # How far below the usual height the body is.
        self.bubble_shown = 1.0
        self._arm_out = 0.0
        self._side = -1
        self._pose = FOLDED  # Of the reaching arm, when it is all the way out.

    def take_place(self, regular: Regular, home: float) -> None:
        """Stand at rest. A newcomer rises from behind the counter."""
        arriving = (regular, home) != (self.regular, self.home)
        self.regular, self.home, self.x = regular, home, home
        self.drop = self._arm_out = 0
        self.mood, self.words = "idle", ""
        if arriving and not self._scene.ui.motion.reduced:
            self.drop = OUT_OF_SIGHT
            # The newcomer's sprites are decoded during the delay.
            self._scene.animator.play(tween(self, "drop", 0, 0.28, ease_out), delay=0.06)

    def say(self, words: str, mood: Mood = "idle") -> None:
        self.words, self.mood, self.bubble_shown = words, mood, 0
        self._scene.animator.play(tween(self, "bubble_shown", 1, 0.18, ease_out))

    def say_one_of(self, lines: Lines, mood: Mood = "idle", about: object = "") -> None:
        """`about` fills the line's "{}"."""
        self.say(self._scene.ui.lines.pick(lines).format(about), mood)

    def laugh(self) -> Script:
        for _ in range(0 if self._scene.ui.motion.reduced else 3):
            yield Tween(0.2, lambda share: setattr(self, "drop", -SUNK * share), hop)

    # Reaching

    def reach_for(self, point: Point) -> Tween:
        """Walk until `point` is within easy reach, and put the nearer hand out."""
        self._side = -1 if point[0] < self.home else 1
        start, end = self.x, self._stance(point)
        self._pose = self._pose_for(point, end)

        def walk(share: float) -> None:
            self.x, self._arm_out = lerp(start, end, share), share

        return Tween(0.34 + abs(end - start) / 2400, walk)

    def hold_at(self, point: Point) -> None:
        """The arm follows the hand, and the feet move only when they must."""
        self.x = self._stance(point)
        self._pose = self._pose_for(point, self.x)

    def withdraw(self) -> Tween:
        start = self.x

        def walk(share: float) -> None:
            self.x, self._arm_out = lerp(start, self.home, share), 1 - share

        return Tween(0.42, walk)

    def arm(self, side: int) -> Arm:
        pose = FOLDED.towards(self._pose, self._arm_out if side == self._side else 0)
        return Arm(self.regular.key, side, self._shoulder(self.x, side), pose)

    def _shoulder(self, x: float, side: int) -> Point:
        sideways = self.regular.shoulder * SCALE
        return x + side * sideways, COUNTER_BACK + SUNK + self.drop - SHOULDER_HEIGHT * SCALE

    def _from_shoulder(self, point: Point, x: float) -> Point:
        """How far out and down `point` is, for a body at `x`."""
        shoulder = self._shoulder(x, self._side)
        return self._side * (point[0] - shoulder[0]), point[1] - shoulder[1]

    def _pose_for(self, point: Point, x: float) -> Pose:
        return reaching(*self._from_shoulder(point, x))

    def _stance(self, point: Point) -> float:
        """The nearest place to stand from which `point` is neither cramped nor a stretch."""
        across, down = self._from_shoulder(point, self.x)
        least, most = (math.sqrt(max(far**2 - down**2, CLEAR_OF_FACE**2)) for far in EASY_REACH)
        return self.x + self._side * (across - clamp(across, least, most))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        sprite, arms = self.regular.key, (self.arm(-1), self.arm(1))
        expect_person(canvas, sprite, get_args(Mood), standing((0, 0), SCALE), arms=False)
        for arm in arms:
            arm.expect(canvas)
        if self.drop >= OUT_OF_SIGHT:
            return
        # A newcomer's sprites may still be on their way as they begin to rise.
        canvas = canvas.deferring() if self.drop > 0 else canvas
        motion = self._scene.ui.motion
        blinking = motion.clock % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS and not motion.reduced
        mood = "blink" if blinking and self.mood == "idle" else self.mood
        breath = 1.5 * motion.wave(3.2)
        body = standing((self.x, COUNTER_BACK + SUNK + self.drop + breath), SCALE)
        behind = Rect(0, 0, WIDTH, COUNTER_BACK)
        # Someone who is rising puts their arms on the counter only at the last.
        landed = clamp(1 - self.drop / ARMS_LAND)
        with canvas.clipped(screen() if landed else behind):
            for arm in arms:
                arm.draw_upper(canvas)
        with canvas.clipped(behind):
            draw_person(canvas, sprite, mood, body, arms=False)
        for arm in arms if landed else ():
            arm.draw_fore(canvas, landed)

    def draw_arm(self, canvas: Canvas) -> None:
        """The reaching hand again, now in front of the bottles."""
        if self._arm_out:
            self.arm(self._side).draw_fore(canvas, clamp(4 * self._arm_out))

    def bubble(self) -> list[Control]:
        """Beside the face; or below it, when a tall rack has taken that room."""
        if not self.words:
            return []
        say = partial(speech_bubble, self._scene.ui, self.words, shown=self.bubble_shown)
        if self.home == WIDTH / 2:
            return [say((self.home + 140, 196), "left", 460)]
        return [say((self.home + 40, COUNTER_BACK + 6), "above", 290)]
