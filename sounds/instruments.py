"""Things that are struck or blown."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from signals import Rng, Signal, contour, decay, faded, noise, phase, timeline, wobble


class Mode(NamedTuple):
    """One way in which a body rings, with its pitch and life relative to the lowest."""

    ratio: float
    strength: float
    life: float


WOOD = (Mode(1, 1, 1), Mode(1.58, 0.55, 0.7), Mode(2.71, 0.35, 0.45), Mode(4.2, 0.15, 0.3))
MARIMBA = (Mode(1, 1, 1), Mode(4, 0.28, 0.25), Mode(9.9, 0.05, 0.1))
CHIME = (Mode(1, 1, 1), Mode(2, 0.2, 0.6), Mode(2.76, 0.16, 0.35), Mode(5.4, 0.05, 0.15))
# No bottle is quite round, so its modes come in close pairs, which shimmer.
GLASS = (
    Mode(1, 1, 1),
    Mode(1.005, 0.45, 1.1),
    Mode(1.52, 0.4, 0.6),
    Mode(2.32, 0.5, 0.5),
    Mode(2.335, 0.25, 0.5),
    Mode(3.4, 0.2, 0.3),
    Mode(4.6, 0.1, 0.2),
)
TIN = (
    Mode(1, 1, 1),
    Mode(1.41, 0.8, 0.9),
    Mode(2.09, 0.6, 0.8),
    Mode(2.83, 0.4, 0.6),
    Mode(3.9, 0.2, 0.4),
)
STRING = tuple(Mode(n, 1 / n, n**-0.6) for n in range(1, 7))
DRUMHEAD = (Mode(1, 1, 1), Mode(1.5, 0.6, 0.8), Mode(1.98, 0.4, 0.6), Mode(2.44, 0.2, 0.4))

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
TIME_CONSTANTS_TO_SILENCE = 7


def note(name: str) -> float:
    """The pitch of a name such as "C5" or "Eb4"."""
    semitones = SEMITONES_FROM_A[name[0]] - name.count("b") + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def struck(body: Sequence[Mode], pitch: float, life: float) -> Signal:
    seconds = life * TIME_CONSTANTS_TO_SILENCE
    angle = 2 * np.pi * pitch * timeline(seconds)
    rings = [m.strength * np.sin(angle * m.ratio) * decay(seconds, life * m.life) for m in body]
    return faded(np.sum(rings, axis=0), 0.0005, life)


def burst(rng: Rng, low: float, high: float, life: float) -> Signal:
    """The noise of a contact."""
    seconds = life * TIME_CONSTANTS_TO_SILENCE
    return faded(noise(rng, seconds, low, high) * decay(seconds, life), 0.0003, life)


def thump(pitch: float, life: float) -> Signal:
    """A soft blow, whose pitch drops as the surface relaxes."""
    seconds = life * TIME_CONSTANTS_TO_SILENCE
    tone = np.sin(phase(pitch * (1 + 0.7 * decay(seconds, life / 2))))
    return faded(tone * decay(seconds, life), 0.001, life)


def bubble(pitch: float, life: float) -> Signal:
    """Its pitch rises as it nears the surface."""
    seconds = life * TIME_CONSTANTS_TO_SILENCE
    tone = np.sin(phase(pitch * (1 + 0.15 * timeline(seconds) / life)))
    return faded(tone * decay(seconds, life), 0.003, life)


def brass(rng: Rng, pitch: float, seconds: float, bright: float = 1, sag: float = 0) -> Signal:
    """A horn: it scoops up to the note, brightens as it swells, and may sag by a fraction."""
    time = timeline(seconds)
    breath = faded(0.8 + 0.2 * decay(seconds, 0.12), 0.035, min(0.4, seconds / 3))
    vibrato = 0.005 * np.minimum(time / 0.6, 1) * np.sin(2 * np.pi * rng.uniform(5, 6) * time)
    bend = vibrato + 0.002 * wobble(rng, seconds, 9) - 0.025 * decay(seconds, 0.02)
    angle = phase(pitch * (1 + bend - contour(seconds, [0, 0, sag])))
    cutoff = 400 + 1500 * bright * breath**2
    harmonics = [
        np.sin(n * angle + rng.uniform(0, 2 * np.pi)) * np.exp(-n * pitch / cutoff) / np.sqrt(n)
        for n in range(1, int(9000 / pitch))
    ]
    return np.asarray(breath * np.sum(harmonics, axis=0))


def pea_whistle(rng: Rng, seconds: float) -> Signal:
    """The pea circles the chamber, chopping and bending two close tones."""
    pea = np.sin(phase(36 + 5 * wobble(rng, seconds, 12)))
    bend = 1 + 0.022 * pea - 0.08 * decay(seconds, 0.015)
    tones = np.sin(phase(2450 * bend)) + 0.45 * np.sin(phase(2720 * bend))
    air = 0.1 * noise(rng, seconds, 1800, 4500)
    return faded((tones + air) * (0.7 + 0.3 * pea), 0.012, 0.04)
