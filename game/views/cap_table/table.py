"""The table as a scene embeds it."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.animation import linear, tween
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.color import Color
from game.engine.geometry import HEIGHT, centred
from game.engine.input.actions import Press
from game.rules.caps import pitch
from game.rules.caps.match import Match
from game.rules.caps.position import Flick
from game.rules.caps.traits import PLAIN
from game.ui import theme
from game.ui.control import Control
from game.ui.scene import Scene
from game.ui.widgets import Label
from game.views.cap_table import banner, sights
from game.views.cap_table.hands import Hands
from game.views.cap_table.layout import around, on_pitch, pitch_rect
from game.views.cap_table.reveal import Incident, Reveal, Scorer, TableGame

PULL = "Press one of your caps, pull back, and let go to flick it"
LET_GO = "The further you pull, the harder it goes. Bring it back to the cap to cancel"
KEYS_CHOOSE = "Choose a cap with its number, or with the arrows and {confirm}"
KEYS_AIM = (
    "{left} and {right} aim ({fine}: finely) · {up} and {down} set the power · {confirm} flicks"
)
PAD_CHOOSE = "Choose a cap with the stick, and pick it up with {confirm}"
PAD_AIM = "The stick aims ({fine}: finely) · {power} sets the power · {confirm} flicks"
SKIP_REPLAY = "Click or press {confirm} to skip"
HINT_HEIGHT = 28  # That of the rail, so that it covers no cap.
DEAL_SECONDS = 0.4
BANNER_SECONDS = 1.2


class CapTable:
    """One game. Its scene commits each flick that `on_flick` hands over, and then calls `play`."""

    def __init__(
        self,
        scene: Scene,
        game: TableGame,
        emblems: tuple[str, str],
        on_flick: Callable[[Flick], object],
        *,
        names: Sequence[str] = (),
        lone: bool = True,
        on_moment: Callable[[Incident], object] | None = None,
        counter: Scorer | None = None,
    ) -> None:
        """`names` are the home caps' players. Unless it is `lone`, people play both sides."""
        self.teaching = False
        self.tip = ""  # Shown at the foot of the table, when nothing more pressing is.
        self._scene, self._ui = scene, scene.ui
        self._names = names
        self._active_side: int | None = None
        self._hands = Hands(scene.ui, on_flick)
        self._counter, tell = counter, on_moment or (lambda _: None)
        self._reveal = Reveal(scene, game, emblems, tell, lone=lone, counter=counter)
        self.stage, self.shake, self.jog = self._reveal.stage, self._reveal.shake, self._reveal.jog

    @property
    def game(self) -> TableGame:
        """As far as it has been revealed."""
        return self._reveal.game

    @property
    def scorer(self) -> int | None:
        """From a goal until the table is ready again."""
        return self._reveal.scorer

    @property
    def replaying(self) -> bool:
        return self._reveal.replaying

    @property
    def busy(self) -> bool:
        return self._reveal.busy

    @property
    def ready(self) -> bool:
        """For a person's flick."""
        return self._active_side == self.game.position.mover and not (self.busy or self.game.over)

    @property
    def aiming(self) -> bool:
        return self._hands.aim is not None

    @property
    def lively(self) -> bool:
        return self.aiming or (self.ready and self.teaching)

    def play(self, flick: Flick, after: TableGame, *, wind_up: bool = False) -> None:
        """The computer's flick has a `wind_up`, and is hurried."""
        self._reveal.play(flick, after, wind_up=wind_up)

    def set(self, game: TableGame) -> None:
        """Another game on the same table."""
        self._reveal.game, self._hands.aim = game, None
        self.stage.set(game.position)

    def deal_in(self) -> None:
        if not self._ui.motion.reduced:
            self.stage.dealt = 0
            dealing = tween(self.stage, "dealt", 1, DEAL_SECONDS, linear)
            self._scene.animator.play(dealing, background=True)

    def announce(
        self, words: str, detail: str, color: Color, seconds: float = BANNER_SECONDS
    ) -> None:
        self._reveal.announce(banner.Banner(words, detail, color), seconds)

    def update(self, dt: float, active: bool) -> None:
        """A person may flick only while it is `active`."""
        # The turn may pass before the scene is asked again, so the leave is for this side only.
        self._active_side = self.game.position.mover if active else None
        self._reveal.update()
        self._hands.update(dt)

    def handle(self, event: pygame.Event) -> bool:
        return self.ready and self._hands.handle(event)

    def on_action(self, press: Press) -> bool:
        return self.ready and self._hands.on_action(press, self.game.position)

    def back(self) -> bool:
        """Puts down the cap in hand, if there is one."""
        held, self._hands.aim = self._hands.aim, None
        return held is not None

    def controls(self) -> list[Control]:
        stage = self.stage
        return [
            *self._hands.controls(stage.position, stage.pieces, self.ready),
            Control("ball", around(stage.pieces[pitch.BALL], pitch.BALL_RADIUS), container=True),
            *self._hint(),
        ]

    def draw(self, canvas: Canvas) -> None:
        game, motion = self.game, self._ui.motion
        in_hand = self.aiming or self.teaching  # A ghost hand counts.
        self.stage.draw(canvas, motion, ready=self.ready and not in_hand)
        if self.replaying:
            banner.draw_replay_frame(canvas)
        elif self.ready and isinstance(game, Match) and game.kick_off and game.turns_taken < 2:
            banner.draw_way_to_goal(canvas, game.mover, motion.wave(1))
        for hint in self._hint():
            canvas.box(hint.rect, theme.DEEP, HINT_HEIGHT / 2)

    def draw_over(self, canvas: Canvas) -> None:
        reveal, motion, position = self._reveal, self._ui.motion, self.game.position
        on_controller = self._ui.devices.on_controller  # The lesson shows a mouse.
        reveal.stage.draw_effects(canvas, motion, aiming=self.aiming)
        if self._hands.aim:
            sights.draw_aim(canvas, self._hands.aim, counter=self._counter)
        elif reveal.wind_up:
            sights.draw_aim(canvas, reveal.wind_up, guided=False)
        elif self.ready and self.teaching and reveal.stage.dealt == 1 and not on_controller:
            sights.draw_lesson(canvas, position, motion)
        if reveal.banner:
            reveal.banner.draw(canvas, motion)

    def _hint(self) -> list[Control]:
        if not (text := self._advice()):
            return []
        width, field = self._ui.measure(text, theme.BODY) + 44, pitch_rect(self.game.table.inset)
        place = centred((field.centerx, HEIGHT - HINT_HEIGHT / 2), width, HINT_HEIGHT)
        return [Label("hint", place, text, align="centre")]

    def _advice(self) -> str:
        ui, aim = self._ui, self._hands.aim
        pad = ui.devices.on_controller
        if self.replaying:
            return ui.spell(SKIP_REPLAY)
        if not self.ready:
            return ""
        if aim and aim.by_keys:
            return ui.spell(PAD_AIM if pad else KEYS_AIM)
        if self.teaching and not ui.input_state.keyboard:
            return LET_GO if aim else PULL
        if not self.teaching and (told := self._about_the_cap_pointed_at() or self.tip):
            return told
        return ui.spell(PAD_CHOOSE if pad else KEYS_CHOOSE) if ui.input_state.keyboard else ""

    def _about_the_cap_pointed_at(self) -> str:
        position, state = self.game.position, self._ui.input_state
        if state.keyboard:
            own = enumerate(position.caps_of(position.mover), 1)
            pointed = [piece for number, piece in own if state.focused == f"cap.{number}"]
        else:
            pointed = [
                piece
                for piece, cap in enumerate(position.caps)
                if state.pointer
                and abs(on_pitch(state.pointer) - position.pieces[piece]) < cap.radius
            ]
        if not pointed or self._hands.aim:
            return ""
        piece, cap = pointed[0], position.caps[pointed[0]]
        words = [f"{self._names[piece]}, ability {cap.ability}"] if piece < len(self._names) else []
        if cap.trait != PLAIN:
            words.append(f"{cap.trait.name}: {cap.trait.blurb}")
        return " · ".join(words)
