"""Shows a flick that has been made: the roll, the call, the replay and the tidying up."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Protocol, TypeAlias

from game.engine.animation import Script, Tween, ease_out, linear, tween
from game.engine.drawing.color import WHITE
from game.rules.caps import pitch
from game.rules.caps.chances import Chance
from game.rules.caps.feats import Feat, beauty, earns_replay, headline
from game.rules.caps.film import TICK, Film, film
from game.rules.caps.match import Call, Match
from game.rules.caps.pitch import BALL, HOME
from game.rules.caps.position import Flick, Position
from game.rules.caps.roll import Event, Hit
from game.rules.caps.scoring import Touch
from game.ui import theme
from game.ui.scene import Scene
from game.views.cap_table.aim import Aim
from game.views.cap_table.banner import Banner
from game.views.cap_table.effects import Callout, FallingBottle, Flare, Gains, Pop, Ripple
from game.views.cap_table.layout import SIDE_COLORS, on_screen
from game.views.cap_table.pacing import pacing
from game.views.cap_table.stage import MOST_SHAKE, Stage

TableGame: TypeAlias = Match | Chance

SOUNDS = {Hit.CAP: "clack", Hit.BALL: "kick", Hit.BOARDS: "thud", Hit.NET: "thud", Hit.POST: "post"}
PASS_NOTES = ("pass1", "pass2", "pass3")
FAINTEST_IMPACT, SPARKING_IMPACT, HARD_HIT = 0.015, 0.35, 0.58
HIT_PAUSE_SECONDS = 0.07
TRAIL_TICKS = 8
TRAIL_SPEED, BLAZING_SPEED = 260, 950
REPLAY_TICKS_BEFORE, REPLAY_TICKS_AFTER = 36, 6
REPLAY_SPEED = 0.45
WIND_UP_SECONDS, QUICK_WIND_UP_SECONDS = 0.3, 0.16
GOAL_SECONDS, CONCEDED_SECONDS = 0.75, 0.45
TIDY_SECONDS = 0.35


class News(Enum):
    GOAL = auto()
    PASS = auto()
    TOPPLE = auto()
    POST = auto()
    MISS = auto()  # The flick touched no ball, or came to nothing.


@dataclass(frozen=True)
class Incident:
    """Something that onlookers react to, as it is seen."""

    news: News
    side: int  # That scored; or else, that flicked.
    feats: frozenset[Feat]


class Scorer(Protocol):
    """For a game in which every touch counts. It speaks in place of banners and replays."""

    def foresee(self, cap: int, touches: Sequence[Touch]) -> Gains:
        """What they would earn together."""

    def touched(self, number: int) -> Gains:
        """One of the flick's touches has just been seen."""

    def rested(self) -> Script: ...


class Reveal:
    """Its acts play one after another, so that skipping one leaves the next to be seen."""

    def __init__(
        self,
        scene: Scene,
        game: TableGame,
        emblems: tuple[str, str],
        tell: Callable[[Incident], object],
        *,
        lone: bool,
        counter: Scorer | None,
    ) -> None:
        self.game = game  # As a scoreboard shows it.
        self.stage = Stage(game.position, emblems)
        self.banner: Banner | None = None
        self.wind_up: Aim | None = None
        self.replaying = False
        self.scorer: int | None = None  # From a goal until the caps have lined up again.
        self._scene = scene
        self._emblems = emblems
        self._tell = tell
        self._lone = lone
        self._counter = counter
        self._finest_replayed = 0  # A second replay takes a finer goal.
        self._acts: deque[Script] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._acts) or self._scene.animator.busy

    def update(self) -> None:
        while self._acts and not self._scene.animator.busy:
            self._scene.animator.play(self._acts.popleft())

    def play(self, flick: Flick, after: TableGame, *, wind_up: bool) -> None:
        self._acts.append(self._flick(flick, after, wind_up))
        self.update()

    def announce(self, banner: Banner, seconds: float) -> None:
        self.banner = banner
        self._scene.animator.play(banner.show(seconds))

    def shake(self) -> None:
        self.stage.shake = MOST_SHAKE
        self._scene.animator.play(tween(self.stage, "shake", 0, 0.5, ease_out), background=True)

    def jog(self, fitting: str) -> None:
        jump = Tween(0.25, partial(self.stage.struck.__setitem__, fitting), linear)
        self._scene.animator.play(jump, background=True)

    def _flick(self, flick: Flick, after: TableGame, wind_up: bool) -> Script:
        position = self.game.position
        if wind_up:
            self.wind_up = Aim(position, flick.cap, flick.angle, 0)
            # After a pass, the eye is on the right cap already.
            seconds = QUICK_WIND_UP_SECONDS if position.passes else WIND_UP_SECONDS
            yield tween(self.wind_up, "power", flick.power, seconds, ease_out)
            self.wind_up = None
        self._scene.play("flick", 0.4 + 0.6 * flick.power)
        if not wind_up:
            yield 1.5 * TICK  # The frame in which a flick is made has had one simulation already.
        # The same flick from the same table rolls exactly as it did when it was made.
        roll = film(position, flick)
        rest, void = roll.rest, isinstance(after, Match) and after.calls[-1] is Call.NO_GOAL
        for tick, seconds in enumerate(pacing(roll, position, computer=wind_up), 1):
            yield from self._show_tick(roll, tick, seconds)
            for event in roll.events[tick]:
                self._remark(position, roll, event)
            if tick == roll.goal_tick and rest.scorer is not None:
                self._call(after, rest.scorer, rest.feats, void=void)
        self.stage.trail = []
        if rest.scorer is None and not rest.feats:
            self._tell(Incident(News.MISS, position.mover, rest.feats))
        finest = earns_replay(rest.feats) and beauty(rest.feats) > self._finest_replayed
        if self._counter:
            self._acts.append(self._counter.rested())
        elif finest and not void and self._cheered(position.mover):
            self._finest_replayed = beauty(rest.feats)
            self._acts.append(self._replay(position, roll))
        self._acts.append(self._tidy(after))

    def _show_tick(self, roll: Film, tick: int, seconds: float) -> Script:
        stage, (before, after) = self.stage, roll.frames[tick - 1 : tick + 1]
        speed, still = abs(after[BALL] - before[BALL]) / TICK, self._scene.ui.motion.reduced
        length = 0 if still else min(round(TRAIL_TICKS * (speed / TRAIL_SPEED - 0.5)), TRAIL_TICKS)
        stage.trail = [frame[BALL] for frame in roll.frames[tick - 1 :: -1][: max(length, 0)]]
        stage.trail_color = theme.AMBER if speed > BLAZING_SPEED else WHITE
        yield Tween(seconds, partial(stage.glide, before, after), linear)
        events = sorted(roll.events[tick], key=lambda each: -each.strength)
        for event in events:
            self._feel(event)
        hard = any(each.hit is Hit.BALL and each.strength > HARD_HIT for each in events)
        if hard and not still:
            yield HIT_PAUSE_SECONDS

    def _feel(self, event: Event) -> None:
        scene = self._scene
        if event.hit is Hit.TOPPLE:
            self.stage.bottles.remove(event.place)
            scene.play("topple")
            position = self.stage.position
            self._flare(FallingBottle(event.place, event.direction, event.strength, position))
        elif event.fitting:
            scene.play(f"fitting-{event.fitting}")
            self.jog(event.fitting)
        if event.hit not in SOUNDS or event.strength < FAINTEST_IMPACT:
            return
        scene.play(SOUNDS[event.hit], event.strength**0.6)
        if event.strength > SPARKING_IMPACT and not scene.animator.skipping:
            scene.particles.burst(on_screen(event.place), [theme.PAPER], round(9 * event.strength))
        if event.hit is Hit.BALL and event.strength > HARD_HIT:
            scene.play("smash", event.strength)
            self._flare(Ripple(event.place, WHITE, 20, 60))

    def _remark(self, position: Position, roll: Film, event: Event) -> None:
        """What is said of an event, the first time that it is seen."""
        feats, side, counter = roll.rest.feats, position.mover, self._counter
        if counter and event in roll.touches:
            self._flare(Pop(event.place, counter.touched(roll.touches.index(event))))
        elif counter and event.hit is Hit.TOPPLE:
            self._flare(Pop(event.place, (("+0", theme.FADED),)))  # Only the ball pays.
        if event.hit is Hit.TRAP and event.other is not None:
            place, radius = self.stage.pieces[event.other], position.radii[event.other]
            self._flare(Ripple(place, theme.MINT, radius, radius + 40))
            if not counter:
                self._scene.play(PASS_NOTES[min(position.passes, len(PASS_NOTES) - 1)])
                words = named.title if (named := headline(feats)) else "Pass: free flick"
                self._flare(Callout(place, words, theme.MINT))
            self._tell(Incident(News.PASS, side, feats))
        elif event.hit is Hit.TOPPLE:
            if len(position.bottles) - len(self.stage.bottles) == 2 and not counter:
                self._flare(Callout(event.place, Feat.DOUBLE.title, theme.AMBER))
            self._tell(Incident(News.TOPPLE, side, feats))
        elif event.hit is Hit.POST and event.piece == BALL and roll.rest.scorer is None:
            self._scene.play("groan", 0.6)
            self._flare(Callout(event.place, "Post!", theme.PAPER))
            self._tell(Incident(News.POST, side, feats))

    def _call(self, after: TableGame, scorer: int, feats: frozenset[Feat], *, void: bool) -> None:
        scene = self._scene
        if void:
            scene.play("whistle")
            self.announce(Banner("NO GOAL", "Not straight from a kick-off", theme.PAPER), 1)
            return
        self.game, self.scorer = after, scorer
        cheered, name = self._cheered(scorer), headline(feats)
        words = "OWN GOAL" if Feat.OWN_GOAL in feats else "GOAL!" if cheered else "THEY SCORE"
        banner = Banner(words, name.title if name else "", SIDE_COLORS[scorer])
        banner.emblem = self._emblems[scorer]
        if not self._counter:
            self.announce(banner, GOAL_SECONDS if cheered else CONCEDED_SECONDS)
        scene.play("goal", 1 if cheered else 0.55)
        if not cheered:
            scene.play("groan")
        elif not scene.animator.skipping:
            scene.particles.burst(on_screen(self.stage.pieces[BALL]), theme.CONFETTI, 50, speed=620)
        self.shake()
        self._tell(Incident(News.GOAL, scorer, feats))

    def _cheered(self, side: int) -> bool:
        return side == HOME or not self._lone

    def _replay(self, position: Position, roll: Film) -> Script:
        stage, end = self.stage, len(roll.frames) - 1
        goal = roll.goal_tick or end
        first = max(1, goal - REPLAY_TICKS_BEFORE)
        fallen = [e.place for tick in roll.events[:first] for e in tick if e.hit is Hit.TOPPLE]
        stage.bottles = [bottle for bottle in position.bottles if bottle not in fallen]
        self.replaying = True
        self._scene.play("whoosh")
        yield from self._move_to(roll.frames[first - 1], 0.25)
        yield 0.05
        for tick in range(first, min(goal + REPLAY_TICKS_AFTER, end) + 1):
            yield from self._show_tick(roll, tick, TICK / REPLAY_SPEED)
        yield 0.15
        self.replaying, stage.trail = False, []

    def _tidy(self, after: TableGame) -> Script:
        stage, position = self.stage, after.position
        if isinstance(after, Chance) and after.over:
            self.game, self.scorer = after, None
            return  # Nothing more is played from here, so nobody should wait for it.
        if max(abs(a - b) for a, b in zip(stage.pieces, position.pieces, strict=True)) > 1:
            yield from self._move_to(position.pieces, TIDY_SECONDS)
        half_mouth = stage.half_mouth
        self.game, self.scorer = after, None
        stage.set(position)
        if isinstance(after, Match):
            yield from self._referee(after, half_mouth)

    def _referee(self, match: Match, half_mouth: float) -> Script:
        if match.over or match.kick_off:
            self._scene.play("whistle", 1 if match.over else 0.5)
        if match.golden and match.extra_turns == 0 and not match.passes:
            self._scene.play("whistle")
            detail = "The next goal wins, and the goals keep growing"
            self.announce(Banner("GOLDEN GOAL", detail, theme.AMBER), 1.3)
        if match.half_mouth != half_mouth:
            self._scene.play("streak")
            self.stage.half_mouth = half_mouth
            yield tween(self.stage, "half_mouth", match.half_mouth, 0.4)
        if match.over:
            yield 0.3

    def _move_to(self, pieces: pitch.Pieces, seconds: float) -> Script:
        if not self._scene.ui.motion.reduced:
            yield Tween(seconds, partial(self.stage.glide, self.stage.pieces, pieces))
        self.stage.pieces = pieces

    def _flare(self, effect: Flare) -> None:
        def live() -> Script:
            yield Tween(effect.SECONDS, partial(self.stage.effects.__setitem__, effect), linear)
            del self.stage.effects[effect]

        if not self._scene.animator.skipping:
            self._scene.animator.play(live(), background=True)
