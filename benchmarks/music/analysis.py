"""Measures of a recording, all taken from its short-time spectrum."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from benchmarks.music.renderer import RATE, Samples

FRAME = 2048
FRAMES_A_SECOND = 25
HERTZ = np.fft.rfftfreq(FRAME, 1 / RATE)

# The two filters of ITU-R BS.1770's K-weighting, as numerator and denominator at 48 kHz.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)
K_OFFSET_DB = -0.691
MOMENT_SECONDS = 0.4
SILENT_LUFS = -60
STRETCH_SECONDS = 12
# An exact repeat scores under 1, since it falls differently on the frames.
SAME_LIKENESS = 0.95
CLICK_HERTZ = 9000


def decibels(power: NDArray[np.floating] | float) -> NDArray[np.floating]:
    return 10 * np.log10(np.maximum(power, 1e-14))


def moving_mean(values: NDArray[np.floating], count: int) -> NDArray[np.floating]:
    sums = np.cumsum(np.r_[0, values], dtype=np.float64)
    return (sums[count:] - sums[:-count]) / count


def _k_weights() -> NDArray[np.floating]:
    z = np.exp(2j * np.pi * HERTZ / 48_000)
    gains = [abs(np.polyval(top, z) / np.polyval(bottom, z)) ** 2 for top, bottom in K_WEIGHTING]
    return np.prod(gains, axis=0) * 10 ** (K_OFFSET_DB / 10)


class Recording:
    def __init__(self, samples: Samples) -> None:
        self.samples = samples
        window = np.hanning(FRAME).astype(np.float32)
        frames = sliding_window_view(samples, FRAME, axis=1)[:, :: RATE // FRAMES_A_SECOND]
        scale = 2 / (FRAME * float(np.sum(window**2)))
        self._spectra = scale * sum(abs(np.fft.rfft(channel * window)) ** 2 for channel in frames)
        self._weighted = self._spectra @ _k_weights()

    @property
    def peak_db(self) -> float:
        return float(decibels(abs(self.samples).max() ** 2))

    def loudness(self, start: float, end: float) -> float:
        """In LUFS, with no gate, so silence lowers it."""
        return float(decibels(self._weighted[self._frames(start, end)].mean()))

    def moments(self, start: float = 0, end: float = 1e6) -> NDArray[np.floating]:
        """The loudness of every 0.4 s."""
        count = round(MOMENT_SECONDS * FRAMES_A_SECOND)
        return decibels(moving_mean(self._weighted[self._frames(start, end)], count))

    def longest_silence(self) -> float:
        sounding = np.flatnonzero(np.r_[True, decibels(self._weighted) > SILENT_LUFS, True])
        return float(np.diff(sounding).max() - 1) / FRAMES_A_SECOND

    def click_db(self, start: float, end: float) -> float:
        """The most power above every pitched instrument's harmonics. A click has some there."""
        return float(
            decibels(self._spectra[self._frames(start, end), HERTZ > CLICK_HERTZ].sum(1)).max()
        )

    def first_repeat(self) -> tuple[float | None, float]:
        """When a stretch first sounds like an earlier one, and the closest likeness before that."""
        bands = self._semitones() ** 0.25
        bands -= bands.mean(axis=0)
        bands /= np.linalg.norm(bands, axis=1, keepdims=True)
        cosines = bands @ bands.T
        count = STRETCH_SECONDS * FRAMES_A_SECOND
        likeness = np.zeros(len(bands) - count + 1)
        for lag in range(FRAMES_A_SECOND, len(likeness)):
            likeness[lag:] = np.maximum(likeness[lag:], moving_mean(cosines.diagonal(lag), count))
        repeats = np.flatnonzero(likeness > SAME_LIKENESS)
        if not repeats.size:
            return None, float(likeness.max())
        before = likeness[: max(repeats[0] - count, 1)]
        return repeats[0] / FRAMES_A_SECOND, float(before.max())

    def save_spectrogram(self, path: Path) -> None:
        """Time runs right, at 8 pixels a second, and pitch up, at 4 a semitone."""
        level = ((decibels(self._semitones().T[::-1]) + 75) / 42).clip(0, 1)
        colors = np.stack([level**1.2, level**2.2, level**0.6 * (1 - 0.6 * level**2)], axis=-1)
        picture = Image.fromarray((255 * colors).astype(np.uint8))
        size = (8 * picture.width // FRAMES_A_SECOND, 4 * picture.height)
        picture.resize(size, Image.Resampling.BOX).save(path)

    def _semitones(self) -> NDArray[np.floating]:
        """The power at each pitch from D2 to C9."""
        edges = 440 * 2 ** ((np.arange(37.5, 121) - 69) / 12)
        return np.add.reduceat(self._spectra, np.searchsorted(HERTZ, edges), axis=1)[:, :-1]

    @staticmethod
    def _frames(start: float, end: float) -> slice:
        return slice(round(start * FRAMES_A_SECOND), round(end * FRAMES_A_SECOND))
