"""What each of the run's fittings says when the ball hits it. Those with a pitch are in C."""

import numpy as np
from effects import together
from instruments import CHIME, GLASS, MARIMBA, TIN, WOOD, brass, bubble, burst, note, struck, thump
from signals import Rng, Signal, band, contour, decay, faded, in_room, mix, noise, phase, sweep


def tap(rng: Rng) -> Signal:
    """The handle springs back like a pinball bumper, and lets out a spurt."""
    spring = np.sin(phase(contour(0.12, [note("C4"), note("C5")]))) * decay(0.12, 0.05)
    knock = together(0.12, thump(170, 0.02), 0.6 * struck(WOOD, 620, 0.012), spring)
    spurt = 0.16 * faded(sweep(rng, 0.2, [3200, 6000]), 0.02, 0.17)
    return mix(0.26, [(0, faded(knock, 0.0005, 0.06)), (0.04, spurt)])


def bell(rng: Rng) -> Signal:
    dome = struck(CHIME, note("C7"), 0.15), 0.4 * struck(CHIME, note("C7") * 1.004, 0.15)
    ding = together(0.6, *dome, 0.3 * burst(rng, 3000, 8000, 0.002))
    return faded(in_room(rng, ding, 0.2, 0.4), 0.0005, 0.2)


def pint(rng: Rng) -> Signal:
    """Thick glass, deadened by the beer that slops in it."""
    glass = struck(GLASS, note("G5"), 0.04), 0.5 * thump(220, 0.014)
    slop = [(0.07, 0.5 * bubble(420, 0.022)), (0.15, 0.4 * bubble(560, 0.02))]
    return in_room(rng, mix(0.32, [(0, together(0.3, *glass)), *slop]), 0.2, 0.4)


def rail(rng: Rng) -> Signal:
    tube = struck(CHIME, note("G4"), 0.08), 0.5 * struck(TIN, note("G5"), 0.045)
    return faded(together(0.36, *tube, 0.3 * burst(rng, 1500, 5000, 0.002)), 0.0005, 0.12)


def second_crate(rng: Rng) -> Signal:
    """Slats, and the bottles that rattle behind them."""
    slats = together(0.2, struck(WOOD, 280, 0.025), 0.25 * burst(rng, 400, 2000, 0.006))
    bottles = [
        (start, 0.3 * force * struck(GLASS, rng.uniform(1700, 2600), 0.025))
        for start, force in ((0.02, 1), (0.06, 0.8), (0.11, 0.7), (0.17, 0.4))
    ]
    return in_room(rng, mix(0.34, [(0, slats), *bottles]), 0.2, 0.4)


def coins(rng: Rng, seconds: float, count: int) -> Signal:
    """They fall on one another, ever more lightly."""
    starts = np.linspace(0, seconds - 0.12, count) + rng.uniform(0, 0.02, count)
    chinks = [
        (start, force * struck(TIN, rng.uniform(3100, 4700), 0.022))
        for start, force in zip(starts, np.linspace(1, 0.3, count), strict=True)
    ]
    return mix(seconds, chinks)


def tip_jar(rng: Rng) -> Signal:
    jar = struck(GLASS, note("E6"), 0.035)
    return in_room(rng, mix(0.38, [(0, jar), (0.02, 0.6 * coins(rng, 0.34, 6))]), 0.2, 0.4)


def radio(rng: Rng) -> Signal:
    """Jolted through static on to a station, for two notes."""
    whine = np.sin(phase(contour(0.11, [2600, 900, 1500])))
    static = faded(0.35 * noise(rng, 0.11, 900, 4000) + 0.5 * whine, 0.002, 0.03)
    tune = [(0.09, brass(rng, note("G4"), 0.1)), (0.18, brass(rng, note("C5"), 0.16))]
    return band(np.tanh(1.5 * mix(0.36, [(0, static), *tune])), 600, 3000)


def peanuts(rng: Rng) -> Signal:
    shells = [
        (
            start,
            force * (struck(WOOD, rng.uniform(900, 1900), 0.004) + burst(rng, 1500, 5000, 0.004)),
        )
        for start, force in (
            (0, 1),
            (0.02, 0.6),
            (0.055, 0.9),
            (0.08, 0.5),
            (0.13, 0.5),
            (0.18, 0.3),
        )
    ]
    return mix(0.24, shells)


def funnel(rng: Rng) -> Signal:
    """Four glugs, which rise as it empties."""
    glugs = [
        (0.06 * step, bubble(note(name), 0.022))
        for step, name in enumerate(("C4", "E4", "G4", "C5"))
    ]
    return in_room(rng, mix(0.34, glugs), 0.2, 0.3)


def fan(rng: Rng) -> Signal:
    """A gust, chopped by blades that gather speed."""
    seconds = 0.38
    blades = phase(contour(seconds, [26, 60]))
    air = sweep(rng, seconds, [500, 1300, 1700]) + 0.6 * np.sin(6 * blades)
    return faded(air * (0.6 + 0.4 * np.sin(blades)), 0.03, 0.24)


def ice(rng: Rng) -> Signal:
    skate = 0.14 * faded(sweep(rng, 0.28, [3000, 7500]), 0.01, 0.22)
    chips = [
        (start, (1 - 3 * start) * struck(GLASS, rng.uniform(2800, 4400), 0.01))
        for start in (0, 0.025, 0.06, 0.1, 0.15, 0.21)
    ]
    return mix(0.3, [(0, skate), (0, 0.4 * burst(rng, 1500, 6000, 0.012)), *chips])


def tray(rng: Rng) -> Signal:
    """Thin metal, which wobbles as it settles."""
    seconds = 0.4
    sheet = struck(TIN, note("E5"), 0.09), 0.6 * struck(TIN, note("C6"), 0.07)
    rocking = 0.65 + 0.35 * np.cos(phase(contour(seconds, [12, 30])))
    clang = together(seconds, *sheet, 0.25 * burst(rng, 3000, 8000, 0.04))
    return faded(clang * rocking, 0.0005, 0.12)


def bullseye(rng: Rng) -> Signal:
    """A dart thuds home and quivers, and the board lights up."""
    dart = together(0.12, thump(240, 0.014), 0.4 * burst(rng, 1000, 4500, 0.003))
    shaft = struck(MARIMBA, note("C4"), 0.05)
    quiver = 0.5 * shaft * np.sin(phase(contour(0.35, [38, 30])))
    lights = [(0.04, struck(CHIME, note("G6"), 0.03)), (0.1, struck(CHIME, note("C7"), 0.06))]
    return faded(mix(0.36, [(0, 1.5 * dart), (0, quiver), *lights]), 0.0005, 0.1)


def towel(rng: Rng) -> Signal:
    cloth = 0.25 * faded(sweep(rng, 0.16, [1400, 450]), 0.008, 0.14)
    return together(0.18, thump(165, 0.025), cloth)
