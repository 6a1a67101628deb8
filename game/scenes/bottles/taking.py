"""How a move is shown: bottles lift, clink and leave, by themselves or in the host's hand."""

from game.engine.animation import Script, Tween, ease_in_out, ease_out, hop, linear
from game.engine.geometry import Point, between, clamp, lerp
from game.rules.bottles.table import Move
from game.scenes.bottles.counter import HANDFUL, Bottle, Counter, Highlight
from game.scenes.bottles.host import Host
from game.ui import theme
from game.ui.scene import Scene

NECK = 0.3  # Above a bottle's middle, as a share of its height.
FAN_DEGREES = 13
LANDED_HEIGHT = 54
LIFT = 64
HIGHEST_HAND = 156


def take_by_player(scene: Scene, counter: Counter, move: Move, seat: Point) -> Script:
    bottles = counter.bottles_of(move)
    for bottle in bottles:
        counter.pick_up(bottle, move.row)
    scene.play("clink1")
    if not scene.ui.motion.reduced:
        middle = between(_neck(bottles[0]), _neck(bottles[-1]), 0.5)
        yield _gather(bottles, (middle[0], middle[1] - 40), 0.2)
        scene.play("clink2")
        scene.particles.burst((middle[0], middle[1] - 60), (theme.PAPER, theme.AMBER), 10, 170)
    yield from _send_off(scene, counter, seat)


def take_by_host(scene: Scene, counter: Counter, host: Host, move: Move, seat: Point) -> Script:
    if scene.ui.motion.reduced:
        counter.marks = [Highlight(move, theme.SKY, f"{host.regular.name} takes {move.take}")]
        yield 0.7
        counter.marks = []
        yield from take_by_player(scene, counter, move, seat)
        return
    bottles = counter.bottles_of(move)
    hand = _neck(bottles[0])
    yield host.reach_for(hand)
    for count, bottle in enumerate(bottles):
        if count:
            yield _carry(host, bottles[:count], hand, _neck(bottle), min(0.13, 0.7 / move.take))
        hand = _neck(bottle)
        counter.pick_up(bottle, move.row)
        scene.play(f"clink{count % 3 + 1}")
    yield _carry(host, bottles, hand, (hand[0], max(hand[1] - LIFT, HIGHEST_HAND)), 0.24)
    yield 0.12
    scene.animator.play(host.withdraw())
    yield from _send_off(scene, counter, seat)


def _neck(bottle: Bottle) -> Point:
    return bottle.place.centerx, bottle.place.centery - NECK * bottle.place.h


def _carry(host: Host, bottles: list[Bottle], start: Point, end: Point, seconds: float) -> Tween:
    gather = _gather(bottles, end, seconds)

    def move(share: float) -> None:
        host.hold_at(between(start, end, share))
        gather.apply(share)

    return Tween(seconds, move)


def _gather(bottles: list[Bottle], hand: Point, seconds: float) -> Tween:
    """Bring the necks together at `hand`, with the bottles fanned out below it."""
    poses = []
    for index, bottle in enumerate(bottles):
        spread = (index - (len(bottles) - 1) / 2) * min(1, HANDFUL / len(bottles))
        x, y = _neck(bottle)
        offset = (hand[0] - x - spread * bottle.place.w * 0.5, hand[1] - y)
        angle = spread * FAN_DEGREES if len(bottles) <= HANDFUL else 0
        poses.append((bottle, bottle.offset, bottle.angle, offset, angle))

    def move(share: float) -> None:
        for bottle, old_offset, old_angle, offset, angle in poses:
            bottle.offset = between(old_offset, offset, share)
            bottle.angle = lerp(old_angle, angle, share) if len(bottles) <= HANDFUL else 0

    return Tween(seconds, move, ease_out)


def _send_off(scene: Scene, counter: Counter, seat: Point) -> Script:
    """The bottles in the air fly to the taker's seat; with reduced motion, they fade."""
    starts = [(bottle, bottle.offset, bottle.angle) for bottle in counter.leaving]

    def fade(share: float) -> None:
        for bottle, _, _ in starts:
            bottle.alpha = 1 - share

    def fly(share: float) -> None:
        for index, (bottle, offset, angle) in enumerate(starts):
            gone = ease_in_out(clamp(1.25 * share - 0.25 * index / len(starts)))
            goal = (seat[0] - bottle.place.centerx, seat[1] - bottle.place.centery)
            x, y = between(offset, goal, gone)
            bottle.offset, bottle.alpha = (x, y - 50 * hop(gone)), clamp(8 * (1 - gone))
            if len(starts) <= HANDFUL:
                # It comes upright before it shrinks: both at once is slow to draw.
                bottle.angle = angle * (1 - clamp(4 * gone))
                bottle.zoom = lerp(1, LANDED_HEIGHT / bottle.place.h, clamp((4 * gone - 1) / 3))

    yield Tween(0.44, fade if scene.ui.motion.reduced else fly, linear)
    counter.put_away()
    scene.play("clink3", 0.5)
