"""The count of a move in the run: its touches, its rules, its total, and the till."""

import numpy as np
from crowd import roar
from effects import together
from fittings import coins
from instruments import CHIME, DRUMHEAD, GLASS, STRING, TIN, WOOD, burst, note, struck, thump
from signals import Rng, Signal, contour, decay, faded, in_room, mix, panned, phase, samples, sweep
from tunes import horns, run

# The pentatonic scale of C, ending on the keynote.
TOUCH_NOTES = ("A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6", "C7")


def pluck(rng: Rng, pitch: str) -> Signal:
    string = struck(STRING, note(pitch), 0.065), 0.12 * burst(rng, 2500, 7000, 0.002)
    return faded(in_room(rng, together(0.28, *string), 0.2, 0.4), 0.0005, 0.08)


def rule(rng: Rng) -> Signal:
    seconds = 0.11
    angle = phase(note("G6") * (1 - 0.3 * decay(seconds, 0.008)))
    blip = (np.sin(angle) + 0.2 * np.sin(2 * angle)) * decay(seconds, 0.025)
    return together(seconds, blip, 0.08 * burst(rng, 2000, 6000, 0.001))


def multiply(rng: Rng) -> Signal:
    """A flame catches with a rush, strikes a fifth, and crackles."""
    rush = 0.4 * faded(sweep(rng, 0.1, [500, 2800]), 0.06, 0.02)
    flame = 0.45 * sweep(rng, 0.38, [1900, 700, 350]) * decay(0.38, 0.11)
    fifth = (0.5 * struck(STRING, note(name), 0.08) for name in ("C4", "G4", "C5"))
    hit = together(0.38, 1.4 * thump(130, 0.04), flame, *fifth)
    sparks = [
        (start, panned((0.5 - start) * burst(rng, 2500, 8000, 0.0015), rng.uniform(-0.7, 0.7)))
        for start in rng.uniform(0.1, 0.4, 12)
    ]
    return faded(mix(0.45, [(0, rush), (0.07, np.tanh(hit)), *sparks]), 0.001, 0.1)


def impact(rng: Rng, life: float) -> Signal:
    """Overdriven, so that speakers too small for the bass still play its harmonics."""
    drum = 2 * thump(note("C2"), life), 1.2 * struck(DRUMHEAD, note("C3"), life)
    plate = 0.7 * struck(WOOD, note("C4"), 0.03), 0.4 * struck(TIN, note("G4"), life)
    return np.tanh(together(7 * life, *drum, *plate, burst(rng, 900, 6000, 0.016)))


def slam(rng: Rng) -> Signal:
    return faded(in_room(rng, together(0.4, impact(rng, 0.055)), 0.4, 0.5), 0.0005, 0.1)


def big_slam(rng: Rng) -> Signal:
    blow = impact(rng, 0.1), 0.14 * burst(rng, 4000, 9000, 0.2)
    chord = 0.02, 0.06 * horns(rng, "C5 G4 E4 C3", 0.5)
    people = 0.08, 0.2 * roar(rng, 1.12, swell=0.12)
    return faded(
        in_room(rng, mix(1.2, [(0, together(1.2, *blow)), chord, people]), 0.4), 0.0005, 0.4
    )


def mark(rng: Rng) -> Signal:
    bells = [*run(CHIME, "G5 C6", 0, 0.05), *run(CHIME, "E6 G6 C7", 0.012, 0.14, start=0.07)]
    glitter = 0.07, 0.08 * burst(rng, 6000, 11_000, 0.08)
    return faded(in_room(rng, mix(0.6, [*bells, glitter]), 0.3), 0.001, 0.2)


def pot_lost(rng: Rng) -> Signal:
    """Glass breaks, and the air goes out of a balloon."""
    crash = together(0.4, 0.7 * burst(rng, 2000, 9000, 0.045), thump(140, 0.03))
    shards = [
        (start, panned((0.6 - start) * struck(GLASS, pitch, 0.025), rng.uniform(-0.7, 0.7)))
        for start, pitch in zip(0.4 * rng.random(16) ** 2, rng.uniform(1800, 4600, 16), strict=True)
    ]
    seconds = 0.85
    sputter = 0.75 + 0.25 * np.sin(phase(contour(seconds, [15, 6])))
    angle = phase(np.geomspace(note("C5"), note("C3"), samples(seconds)))
    whine = faded(np.sum([np.sin(n * angle) / n for n in range(1, 8)], axis=0), 0.04, 0.25)
    air = 0.12 * faded(sweep(rng, seconds, [2400, 900, 300]), 0.1, 0.5)
    return in_room(rng, mix(1, [(0, crash), *shards, (0.12, 0.45 * whine * sputter + air)]), 0.25)


def till(rng: Rng) -> Signal:
    """The key, the lever, the bell, and the drawer of coins."""
    works = [
        (start, together(0.08, struck(WOOD, pitch, 0.01), 0.5 * burst(rng, 1500, 6000, 0.006)))
        for start, pitch in ((0, 420), (0.045, 640))
    ]
    bell = 0.1, together(0.5, *(0.7 * struck(CHIME, note(name), 0.13) for name in ("C7", "E7")))
    drawer = [(0.22, 0.5 * struck(WOOD, 240, 0.02)), (0.22, 0.25 * coins(rng, 0.3, 5))]
    return faded(in_room(rng, mix(0.6, [*works, bell, *drawer]), 0.2, 0.4), 0.0005, 0.15)
