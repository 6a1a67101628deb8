"""A regular at the table's corner, who watches the play and has something to say about it."""

from collections.abc import Sequence

from game.engine.animation import Playing, Script, Tween, hop, linear
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Rect, centred
from game.rules.caps.feats import Feat, earns_replay
from game.rules.caps.pitch import AWAY
from game.rules.regulars import REGULARS
from game.ui import theme
from game.ui.control import Control
from game.ui.people import draw_person, expect_person
from game.ui.scene import Scene
from game.ui.speech import speech_bubble
from game.views.cap_table.layout import strip_panels
from game.views.cap_table.reveal import Incident, News

BODY = Rect(1136, 60, 143, 154)
PLATE = centred((1208, 213), 128, 28)
BUBBLE_WIDTH = 198
MOODS = ("idle", "blink", "think", "happy", "worried", "sad")
SPEAKING_SECONDS = 2.8
BLINK_EVERY, BLINK_SECONDS = 3.7, 0.13
JUMP = 7


class Seat:
    """The regular plays the away side."""

    def __init__(self, scene: Scene, key: str) -> None:
        self.thinking = False
        self._scene = scene
        self._key = key
        self._lines = REGULARS[key].at_table
        self._mood = "idle"
        self._line = ""
        self._lift = 0.0
        self._speaking: Playing | None = None

    def greet(self) -> None:
        self._say("happy", self._lines.greeting)

    def react(self, moment: Incident) -> None:
        lines, mine = self._lines, moment.side == AWAY
        match moment.news:
            case News.GOAL if Feat.OWN_GOAL in moment.feats:
                self._say("happy" if mine else "sad", lines.own_goal)
            case News.GOAL if mine:
                self._say("happy", lines.scored)
            case News.GOAL:
                self._say("sad", lines.admiring if earns_replay(moment.feats) else lines.conceded)
            case News.POST:
                self._say("worried", lines.post)
            case News.TOPPLE:
                self._murmur("worried", lines.toppled)
            case News.PASS if mine:
                self._murmur("happy", lines.passed)
            case News.PASS:
                self._murmur("worried", lines.worried)
            case News.MISS:
                self._murmur("idle", lines.missed if mine else lines.relieved)

    def full_time(self, winner: int) -> None:
        if winner == AWAY:
            self._say("happy", self._lines.won, lasting=True)
        else:
            self._say("sad", self._lines.lost, lasting=True)

    def controls(self) -> list[Control]:
        if not self._line:
            return []
        panel = strip_panels()[2]
        at = panel.x + BUBBLE_WIDTH, panel.centery
        return [
            speech_bubble(self._scene.ui, self._line, at, "right", BUBBLE_WIDTH, style=theme.TAG)
        ]

    def draw(self, canvas: Canvas) -> None:
        mood = "think" if self.thinking and self._mood == "idle" else self._mood
        motion = self._scene.ui.motion
        if mood == "idle" and not motion.reduced and motion.clock % BLINK_EVERY < BLINK_SECONDS:
            mood = "blink"
        expect_person(canvas, self._key, MOODS, BODY)
        draw_person(canvas, self._key, mood, BODY.move(0, -self._lift))
        canvas.box(PLATE, theme.DEEP, PLATE.h / 2)
        canvas.box(PLATE, theme.CORAL, PLATE.h / 2, border=2)
        canvas.text(REGULARS[self._key].name, PLATE, theme.TAG, "centre")

    def _murmur(self, mood: str, lines: Sequence[str]) -> None:
        """Small talk never interrupts, but the face still tells."""
        if not self._line:
            self._say(mood, lines)
        elif mood != "idle":
            self._mood = mood

    def _say(self, mood: str, lines: Sequence[str], *, lasting: bool = False) -> None:
        if self._speaking:
            self._speaking.cancel()
        self._mood, self._line, self._lift = mood, self._scene.ui.lines.pick(lines), 0
        self._speaking = self._scene.animator.play(self._speak(lasting), background=True)

    def _speak(self, lasting: bool) -> Script:
        if self._mood == "happy" and not self._scene.ui.motion.reduced:
            yield Tween(0.3, lambda share: setattr(self, "_lift", JUMP * hop(share)), linear)
        if not lasting:
            yield SPEAKING_SECONDS
            self._mood, self._line = "idle", ""
