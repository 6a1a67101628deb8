"""Envelopes, filters, mixing and a room. Times are in seconds and pitches in hertz."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# One value a sample; a stereo signal has a row for each channel.
Signal = NDArray[np.float64]
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def contour(seconds: float, values: Sequence[float]) -> Signal:
    """Eases through values spread evenly over the time."""
    position = np.linspace(0, len(values) - 1, samples(seconds))
    eased = position - np.sin(2 * np.pi * position) / (2 * np.pi)
    return np.interp(eased, np.arange(len(values)), values)


def phase(pitch: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def decay(seconds: float, time_constant: float) -> Signal:
    return np.exp(-timeline(seconds) / time_constant)


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Starts and ends on zero, so that neither end clicks."""
    time = np.arange(signal.shape[-1]) / RATE
    gate = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(gate * np.pi / 2) ** 2)


def frequencies(signal: Signal) -> Signal:
    return np.fft.rfftfreq(signal.shape[-1], 1 / RATE).astype(np.float64).clip(min=1e-3)


def filtered(signal: Signal, gains: Signal) -> Signal:
    """Applies a gain to each of the signal's `frequencies`. It wraps round, so a loop stays one."""
    return np.fft.irfft(np.fft.rfft(signal) * gains, signal.shape[-1])


def band(signal: Signal, low: float, high: float) -> Signal:
    """Falls away by 12 dB an octave on either side."""
    hertz = frequencies(signal)
    return filtered(signal, ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5)


def unit(signal: Signal) -> Signal:
    """Scales to an RMS of 1, so that the weights in a mix mean what they say."""
    return signal / float(np.sqrt(np.mean(signal**2)))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return unit(band(rng.standard_normal(samples(seconds)), low, high))


def wobble(rng: Rng, seconds: float, rate: float) -> Signal:
    """A smooth random drift between -1 and 1, turning about `rate` times a second."""
    return contour(seconds, rng.uniform(-1, 1, int(seconds * rate) + 2).tolist())


def sweep(rng: Rng, seconds: float, centres: Sequence[float]) -> Signal:
    """Noise whose band glides through the centres, by fading between half-octave bands."""
    octave = np.log2(contour(seconds, centres))
    total = np.zeros(samples(seconds))
    for step in np.arange(octave.min() - 0.5, octave.max() + 1, 0.5):
        weight = np.exp(-(((octave - step) / 0.4) ** 2))
        total += weight * noise(rng, seconds, 2**step * 0.85, 2**step * 1.15)
    return unit(total)


def mix(seconds: float, parts: Iterable[tuple[float, Signal]], *, loop: bool = False) -> Signal:
    """Adds each part at its start. What runs past the end is cut, or in a loop comes round."""
    length = samples(seconds)
    total = np.zeros((2, 2 * length))
    for start, part in parts:
        first, kept = samples(start), part[..., :length]
        total[:, first : first + kept.shape[-1]] += kept
    return total[:, :length] + total[:, length:] if loop else total[:, :length]


def panned(signal: Signal, position: float) -> Signal:
    """Places a mono signal between -1 (left) and 1 (right)."""
    angle = (position + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], signal * 2**0.5)


def in_room(rng: Rng, dry: Signal, wet: float, ring: float = 0.6, *, loop: bool = False) -> Signal:
    """Adds the echo of a wooden room that falls by 60 dB in `ring` seconds, its treble sooner."""

    def response() -> Signal:
        body = noise(rng, ring, 150, 1800) * decay(ring, ring / 7)
        air = noise(rng, ring, 1800, 6000) * decay(ring, ring / 14)
        echo = faded(body + air, 0.015, ring / 4)
        return echo / float(np.linalg.norm(echo)) / 2

    length = dry.shape[-1]
    size = length if loop else length + samples(ring)
    responses = np.fft.rfft([response(), response()], size)
    return dry + wet * np.fft.irfft(np.fft.rfft(dry, size) * responses, size)[:, :length]
