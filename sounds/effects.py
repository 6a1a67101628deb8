"""The short sounds: the interface, and things on the counter and the pitch."""

import numpy as np
from instruments import GLASS, MARIMBA, TIN, WOOD, burst, note, pea_whistle, struck, thump
from signals import Rng, Signal, contour, faded, in_room, mix, noise, phase, sweep, timeline


def together(seconds: float, *parts: Signal) -> Signal:
    return mix(seconds, ((0, part) for part in parts))


def hover(rng: Rng) -> Signal:
    return together(0.05, struck(WOOD, 1250, 0.006), 0.05 * burst(rng, 1500, 4000, 0.002))


def click(rng: Rng) -> Signal:
    knock = struck(WOOD, note("G5"), 0.014)
    return together(0.1, knock, 0.5 * thump(260, 0.012), 0.2 * burst(rng, 1500, 6000, 0.002))


def back(rng: Rng) -> Signal:
    knocks = [(0, struck(WOOD, note("E5"), 0.013)), (0.055, struck(WOOD, note("A4"), 0.018))]
    return mix(0.16, [*knocks, (0, 0.1 * burst(rng, 1000, 4000, 0.002))])


def refuse(rng: Rng) -> Signal:
    knocks = [(0, struck(WOOD, note("C4"), 0.024)), (0.1, struck(WOOD, note("Ab3"), 0.03))]
    return mix(0.26, [*knocks, (0, 0.1 * burst(rng, 300, 1200, 0.005))])


def key(rng: Rng) -> Signal:
    press = together(0.04, burst(rng, 1200, 4200, 0.003), struck(WOOD, 480, 0.006))
    return mix(0.06, [(0, press), (0.022, 0.25 * burst(rng, 2000, 5000, 0.002))])


def whoosh(rng: Rng) -> Signal:
    return faded(sweep(rng, 0.32, [300, 1300, 600]), 0.13, 0.19)


def flutter(rng: Rng) -> Signal:
    """Cloth snaps in the air, ever more slowly."""
    seconds = 0.34
    flaps = (0.5 + 0.5 * np.sin(phase(contour(seconds, [30, 17])))) ** 3
    cloth = sweep(rng, seconds, [700, 1500, 900]) + 0.6 * noise(rng, seconds, 140, 420)
    return faded(cloth * (0.2 + flaps), 0.06, 0.2)


def land(rng: Rng) -> Signal:
    pat = 0.3 * burst(rng, 400, 1800, 0.008)
    return together(0.13, thump(190, 0.02), 0.5 * struck(WOOD, 430, 0.014), pat)


def tick(rng: Rng) -> Signal:
    """A scoreboard's flap drops."""
    flap = 0.3 * burst(rng, 1500, 5000, 0.003)
    return together(0.12, struck(MARIMBA, note("C6"), 0.022), 0.4 * struck(WOOD, 520, 0.01), flap)


def whistle(rng: Rng) -> Signal:
    blasts = mix(0.58, [(0, pea_whistle(rng, 0.09)), (0.13, pea_whistle(rng, 0.3))])
    return in_room(rng, blasts, 0.25, 0.5)


def clink(rng: Rng, pitch: float) -> Signal:
    """Two bottles touch, and touch again as they part."""
    pair = together(
        0.36,
        struck(GLASS, pitch, 0.06),
        0.6 * struck(GLASS, pitch * 1.19, 0.04),
        0.3 * struck(WOOD, pitch / 3.3, 0.012),
        0.3 * burst(rng, 3000, 9000, 0.0015),
    )
    return in_room(rng, mix(0.36, [(0, pair), (rng.uniform(0.04, 0.065), 0.22 * pair)]), 0.2, 0.4)


def clock(rng: Rng) -> Signal:
    escapement = [
        (0, 0.3 * burst(rng, 2500, 6000, 0.0015)),
        (0.012, 0.2 * struck(TIN, 2100, 0.005)),
    ]
    return mix(0.09, [(0, struck(WOOD, 960, 0.012)), *escapement])


def buzzer(rng: Rng) -> Signal:
    seconds = 0.38
    angle = 2 * np.pi * timeline(seconds)
    reeds = [
        np.sin(angle * pitch * n + rng.uniform(0, 2 * np.pi)) * np.exp(-n / 7) / np.sqrt(n)
        for pitch in (note("D3"), note("D3") * 1.015, note("Ab3"))
        for n in range(1, 24)
    ]
    return in_room(rng, together(0.48, faded(np.sum(reeds, axis=0), 0.008, 0.05)), 0.25, 0.4)


def flick(rng: Rng) -> Signal:
    """A fingernail meets tin, and the cap skids off."""
    skid = 0.07 * faded(sweep(rng, 0.13, [2600, 1200]), 0.015, 0.11)
    nail = 0.5 * burst(rng, 1500, 6000, 0.002)
    return together(0.14, nail, 0.6 * thump(300, 0.009), 0.35 * struck(TIN, 1650, 0.007), skid)


def clack(rng: Rng) -> Signal:
    caps = struck(TIN, 1900, 0.012), 0.7 * struck(TIN, 2330, 0.01)
    return together(0.11, *caps, struck(WOOD, 720, 0.008), 0.6 * burst(rng, 2000, 8000, 0.002))


def kick(rng: Rng) -> Signal:
    shell = 0.7 * struck(WOOD, 560, 0.013)
    return together(0.14, thump(200, 0.022), shell, 0.3 * burst(rng, 900, 3500, 0.004))


def thud(rng: Rng) -> Signal:
    rail = 0.8 * struck(WOOD, 235, 0.022)
    return together(0.17, 0.8 * thump(115, 0.026), rail, 0.2 * burst(rng, 250, 1100, 0.008))


def swish(rng: Rng) -> Signal:
    """The ball brushes through the net, which whips back."""
    net = faded(sweep(rng, 0.26, [2200, 4600, 3000]), 0.05, 0.2)
    return mix(0.3, [(0, net), (0.11, 0.9 * burst(rng, 600, 2400, 0.02))])


def bat(rng: Rng) -> Signal:
    willow = struck(WOOD, 1080, 0.013), 0.7 * struck(WOOD, 470, 0.016)
    return in_room(rng, together(0.24, *willow, 0.7 * burst(rng, 1200, 5500, 0.003)), 0.35, 0.5)
