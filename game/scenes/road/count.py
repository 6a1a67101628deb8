"""The count as a show: each touch feeds the pot as it is seen, and a goal slams it home."""

import bisect
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.animation import Script, Tween, ease_in, ease_out, linear, tween
from game.engine.geometry import lerp, screen
from game.rules.caps.chances import Chance
from game.rules.caps.scoring import Contact, Step, Touch
from game.rules.road.content import FITTINGS
from game.rules.road.matchday import Matchday
from game.scenes.road import parts
from game.scenes.road.listing import Jump
from game.scenes.road.tote import SLAM_CENTRE, Tote
from game.ui import theme
from game.ui.memo import Memo
from game.ui.scene import Scene
from game.views.cap_table.effects import Gains

NOTES = 12
SPARKS_APART = 190
JUMP_SECONDS = 0.8
RULE_SECONDS, QUICKENING = 0.26, 0.88  # Each rule at the goal is a little quicker than the last.
BIG, HUGE = 1.5, 4  # Times the target. A move short of `BIG` is routine, and over in a second.
CALLS = ((500, "THEY HEARD THAT AT STATE"), (40, "THE ROOF COMES OFF"), (10, "WHAT A MOVE"))


class CountShow:
    def __init__(self, scene: Scene, day: Matchday) -> None:
        self.tote = Tote(scene.ui, day)
        self.shake: Callable[[], object] = lambda: None
        self.jog: Callable[[str], object] = lambda _: None
        self._scene = scene
        self._foreseen = Memo[Gains]()

    @property
    def day(self) -> Matchday:
        """As far as it has been revealed."""
        return self.tote.day

    def expect(self, chance: Chance, after: Matchday) -> None:
        """The flick that is about to be revealed leaves the move and the matchday so."""
        self._chance, self._after = chance, after
        self._steps = _of_last_flick(self.day, chance)

    def foresee(self, cap: int, touches: Sequence[Touch]) -> Gains:
        def add_up() -> Gains:
            chance = self.day.chance.supposing(cap, touches)
            if chance.scored:
                return ((f"GOAL {parts.brief(self.day.count(chance).score)}", theme.MINT),)
            return _gains(_of_last_flick(self.day, chance))

        return self._foreseen.get((id(self.day), *touches), add_up)

    def touched(self, number: int) -> Gains:
        strokes = self._chance.strokes
        contact = strokes[-1].touches[number].contact
        if contact is Contact.GOAL:
            return (("GOAL!", theme.MINT),)
        steps = [step for step in self._steps if step.touch == number]
        for step in steps:
            self._fire(step, [each for each in steps if each.source == step.source])
        if steps:
            so_far = sum(len(stroke.touches) for stroke in strokes[:-1]) // 2 + number
            self._scene.play(f"note{min(so_far + 1, NOTES)}")
        free = contact is Contact.PASS and self._chance.free_passes > self.day.chance.free_passes
        return _gains(steps) + (("FREE PASS", theme.MINT),) * free

    def rested(self) -> Script:
        chance, tote = self._chance, self.tote
        tote.flicks = chance.flicks_left
        if chance.scored:
            yield from self._bank()
        elif chance.over:
            self._scene.play("pot-lost")
            lost = self.day.count(chance.supposing(0, [Touch(Contact.GOAL)])).score
            why = "OWN GOAL" if chance.own_goal else "OUT OF FLICKS"
            tote.verdict = f"{why} · {parts.brief(lost)} LOST"
            yield tween(tote, "falling", 1, 1.3, linear)
        tote.set(self._after)

    def _bank(self) -> Script:
        scene, tote, after = self._scene, self.tote, self._after
        goal, seconds = len(self._chance.strokes[-1].touches) - 1, RULE_SECONDS
        size = after.moves[-1].score / after.target
        yield tween(tote, "closing", 0.5, 0.14, ease_out)
        for step in (each for each in self._steps if each.touch == goal):
            self._fire(step, [step])
            scene.play("rule" if step.times == 1 else "multiply")
            yield seconds
            seconds *= QUICKENING
        yield tween(tote, "closing", 1, 0.3 if size >= BIG else 0.16, ease_in)
        scene.play("big-slam" if size >= BIG else "slam")
        tote.verdict = next((call for least, call in CALLS if size >= least), "")
        if size >= CALLS[1][0]:
            scene.play("fanfare")
        self.shake()
        if not scene.animator.skipping:
            for side in (-SPARKS_APART, SPARKS_APART):
                end = SLAM_CENTRE[0] + side, SLAM_CENTRE[1]
                scene.particles.burst(end, theme.CONFETTI, round(8 + 4 * min(size, 6)), 600)
        if size >= HUGE:
            scene.particles.confetti(screen(), theme.CONFETTI, 70)
        yield tween(tote, "slammed", 1, 0.3 + 0.12 * min(size, 5), linear)
        yield Tween(0.28 + 0.1 * min(size, 5), partial(self._fill, tote.score), ease_out)

    def _fill(self, start: int, share: float) -> None:
        tote, marks, end = self.tote, self.day.marks, self._after.score
        passed, tote.leaving = bisect.bisect(marks, tote.score), share
        tote.score = end if share == 1 else round(lerp(start, end, share))
        if bisect.bisect(marks, tote.score) > passed:
            self._scene.play("mark")

    def _fire(self, step: Step, together: Sequence[Step]) -> None:
        self.tote.feed(*step.pot, self._scene.animator)
        if step.source in FITTINGS:
            self.jog(step.source)
        gains = _gains(together) or (("AGAIN", theme.PAPER),)
        jump = Jump("  ".join(words for words, _ in gains), gains[0][1])
        self._scene.animator.play(self._jump(step.source, jump), background=True)

    def _jump(self, source: str, jump: Jump) -> Script:
        jumps = self.tote.jumps
        jumps[source] = jump
        yield tween(jump, "age", 1, JUMP_SECONDS, linear)
        if jumps.get(source) is jump:
            del jumps[source]


def _of_last_flick(day: Matchday, chance: Chance) -> list[Step]:
    return [step for step in day.count(chance).steps if step.flick == len(chance.strokes) - 1]


def _gains(steps: Sequence[Step]) -> Gains:
    cheers, roar = sum(step.cheers for step in steps), sum(step.roar for step in steps)
    gains = [(f"{cheers:+,}", parts.CHEERS)] * bool(cheers)
    gains += [(f"{roar:+,} roar", parts.ROAR)] * bool(roar)
    for step in steps:
        gains += [(parts.times(step.times), theme.AMBER)] * (step.times != 1)
        gains += [(f"+{step.pay} at the bar", theme.PAPER)] * bool(step.pay)
        gains += [("FLICK BACK", theme.MINT)] * bool(step.flicks)
    return tuple(gains)
