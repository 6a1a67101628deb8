"""The people in the bar: each voice is a buzz and a breath, shaped by a vowel's formants."""

from collections.abc import Iterator, Sequence

import numpy as np
from instruments import GLASS, WOOD, burst, struck
from signals import (
    Rng,
    Signal,
    band,
    contour,
    faded,
    filtered,
    frequencies,
    in_room,
    mix,
    noise,
    panned,
    phase,
    unit,
    wobble,
)

Vowel = tuple[float, float, float]

AH: Vowel = (760, 1200, 2600)
EH: Vowel = (590, 1800, 2550)
EE: Vowel = (320, 2200, 2950)
OH: Vowel = (500, 860, 2500)
OO: Vowel = (340, 800, 2350)
UH: Vowel = (540, 1400, 2500)
VOWELS = (AH, EH, EE, OH, OO, UH)
FORMANT_WIDTHS = (80, 110, 170)
FORMANT_GAINS = (1, 0.9, 0.5)

LOOP_SECONDS = 8.0
TALKERS = 14


def voice(rng: Rng, pitch: Signal, vowel: Vowel, breath: float) -> Signal:
    angle = phase(pitch)
    buzz = np.sum([np.sin(n * angle) / n for n in range(1, int(4200 / pitch.max()))], axis=0)
    source = buzz + breath * rng.standard_normal(len(pitch))
    # Higher voices come from shorter throats, which raise every formant.
    throat = (float(pitch.mean()) / 150) ** 0.15 * rng.uniform(0.94, 1.06)
    hertz = frequencies(source)
    formants = [
        gain / (1 + ((hertz - centre * throat) / width) ** 2)
        for centre, width, gain in zip(vowel, FORMANT_WIDTHS, FORMANT_GAINS, strict=True)
    ]
    return unit(filtered(source, np.sum(formants, axis=0)))


def shout(
    rng: Rng, seconds: float, pitch: float, tune: Sequence[float], vowels: Sequence[Vowel]
) -> Signal:
    """One long call, sliding from the first vowel to the second."""
    rough = 1 + 0.035 * wobble(rng, seconds, 5) + 0.015 * wobble(rng, seconds, 45)
    line = pitch * contour(seconds, tune) * rough
    first, second = (voice(rng, line, vowel, breath=0.8) for vowel in vowels)
    slide = contour(seconds, [0, 1])
    call = (first * (1 - slide) + second * slide) * rng.uniform(0.4, 1)
    return panned(faded(call, 0.12, seconds / 2), rng.uniform(-0.8, 0.8))


def applause(rng: Rng, seconds: float) -> Signal:
    claps = []
    for _ in range(14):
        palm, seat = rng.uniform(800, 1900), rng.uniform(-0.9, 0.9)
        for beat in np.arange(rng.uniform(0.2, 0.7), seconds - 0.1, rng.uniform(0.17, 0.26)):
            clap = burst(rng, palm, palm * 1.8, 0.007) * rng.uniform(0.4, 1)
            claps.append((beat + rng.uniform(0, 0.02), panned(clap, seat)))
    return unit(mix(seconds, claps))


def roar(rng: Rng, seconds: float, swell: float) -> Signal:
    """The whole bar cheering. The voices come in over `swell` seconds."""
    calls = []
    for _ in range(60):
        vowels = (EH, AH) if rng.random() < 0.7 else (OO, OH)
        tune = [0.8, rng.uniform(1.05, 1.25), 1.1, 1, rng.uniform(0.7, 0.9)]
        call = shout(rng, seconds * rng.uniform(0.5, 0.95), rng.uniform(170, 430), tune, vowels)
        calls.append((rng.uniform(0, swell), call))
    rush = np.array([noise(rng, seconds, 350, 1700) for _ in range(2)])
    return unit(mix(seconds, calls)) + 0.4 * faded(rush, swell, seconds * 0.7)


def cheer(rng: Rng) -> Signal:
    seconds = 2.3
    people = roar(rng, seconds, swell=0.35) + 0.4 * applause(rng, seconds)
    return faded(in_room(rng, people, 0.8, 0.9), 0.03, 0.8)


def groan(rng: Rng) -> Signal:
    tune = [1.15, 1.25, 0.95, 0.78, 0.7]
    calls = [
        (rng.uniform(0, 0.15), shout(rng, rng.uniform(0.8, 1.1), pitch, tune, (OH, OO)))
        for pitch in rng.uniform(120, 280, 40)
    ]
    return faded(in_room(rng, mix(1.25, calls), 0.7, 0.8), 0.02, 0.35)


def talk(rng: Rng) -> Iterator[tuple[float, Signal]]:
    """One person's syllables, in phrases that fall in pitch, once round the loop."""
    pitch, seat, nearness = rng.uniform(95, 225), rng.uniform(-0.9, 0.9), rng.uniform(0.5, 1)
    offset, time = rng.uniform(0, LOOP_SECONDS), 0.0
    while time < LOOP_SECONDS:
        for fall in np.linspace(1.15, 0.88, rng.integers(4, 12)):
            length = rng.uniform(0.1, 0.26)
            line = pitch * fall * contour(length, rng.uniform(0.9, 1.12, 2).tolist())
            sound = voice(rng, line, VOWELS[rng.integers(len(VOWELS))], breath=0.5)
            syllable = faded(sound, 0.03, 0.06) * nearness * rng.uniform(0.4, 1)
            yield (offset + time) % LOOP_SECONDS, panned(syllable, seat)
            time += length * rng.uniform(0.8, 1.1)
        time += rng.uniform(0.2, 0.9)


def ambience(rng: Rng) -> Signal:
    """Every step wraps round, so the end runs into the start without a seam."""
    syllables = (syllable for _ in range(TALKERS) for syllable in talk(rng))
    murmur = unit(band(mix(LOOP_SECONDS, syllables, loop=True), 140, 1900))
    # Kept faint: anything that stood out would give the loop away.
    glasses = [0.7 * struck(GLASS, pitch, 0.05) for pitch in rng.uniform(1900, 3200, 7)]
    tables = [struck(WOOD, pitch, 0.02) for pitch in rng.uniform(170, 320, 5)]
    clatter = [
        (rng.uniform(0, LOOP_SECONDS), panned(sound, rng.uniform(-1, 1)))
        for sound in glasses + tables
    ]
    hum = 0.2 * noise(rng, LOOP_SECONDS, 60, 240)
    return in_room(rng, murmur + hum + mix(LOOP_SECONDS, clatter, loop=True), 1.0, 0.8, loop=True)
