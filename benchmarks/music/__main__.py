"""Render each piece of music in Chromium, and check its levels: python -m benchmarks.music

The sound passes through the page's own mixer, at the default volumes.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from benchmarks.music.analysis import STRETCH_SECONDS, Recording
from benchmarks.music.renderer import Renderer, save_wave
from tests.support.browser import running_browser

TARGET_LUFS = -36
PIECE_TOLERANCE_LU = 1
PASSAGE_TOLERANCE_LU = 3.5
UNDER_CHIME_LU = 3
PEAK_DB = -18
SILENCE_SECONDS = 1
UNREPEATED_SECONDS = 180
DANGER_SECONDS = 30
DANGER_RISE_LU = 3
CLICK_DB = -100

# These pieces open without noisy drums, which would hide a click. The last event is a faint click,
# to show that one would be found.
INTERRUPTIONS = [
    (0, "play", "mallow"),
    (3, "pause", True),
    (5, "pause", False),
    (7, "hide", True),
    (9, "hide", False),
    (11, "stall", 2),
    (15, "play", "nerissa"),
    *((18 + turn / 10, "play", ("sort", "mallow", "nerissa")[turn % 3]) for turn in range(21)),
    (22, "leave", None),
    (22.2, "play", "nerissa"),
    (24, "leave", None),
    (24.2, "play", "sort"),
    (26, "danger", 1),
    (32, "leave", None),
    (36, "click", None),
]


def keep(recording: Recording, name: str, folder: Path) -> Recording:
    save_wave(recording.samples, folder / f"{name}.wav")
    recording.save_spectrogram(folder / f"{name}.png")
    return recording


def check_piece(
    renderer: Renderer, name: str, ends: list[float], chime: float, folder: Path
) -> Iterator[tuple[str, bool]]:
    # It plays on into its second time round, where a repeat must be found.
    length, seconds = ends[-1], ends[-1] + STRETCH_SECONDS + 4
    calm = keep(
        Recording(renderer.record("piece", name=name, danger=0, seconds=seconds)), name, folder
    )
    cpu = renderer.cpu_seconds / seconds
    tense = Recording(renderer.record("piece", name=name, danger=1, seconds=DANGER_SECONDS))
    loudness, loudest = calm.loudness(0, length), calm.moments().max()
    passages = [calm.loudness(start, end) for start, end in pairwise([0, *ends])]
    rise = tense.loudness(0, DANGER_SECONDS) - calm.loudness(0, DANGER_SECONDS)
    peak, silence = max(calm.peak_db, tense.peak_db), calm.longest_silence()
    repeat, likeness = calm.first_repeat()
    print(
        f"{name:8}{length:7.0f}{repeat or 0:8.0f}{likeness:9.2f}{loudness:7.1f}"
        f"{min(passages):8.1f} to {max(passages):.1f}{loudest:9.1f}{rise:+8.1f}{peak:7.1f}"
        f"{silence:9.2f}{cpu:7.1%}",
        flush=True,
    )
    yield "loudness", abs(loudness - TARGET_LUFS) <= PIECE_TOLERANCE_LU
    yield "passages", all(abs(level - loudness) <= PASSAGE_TOLERANCE_LU for level in passages)
    yield "under the effects", loudest <= chime - UNDER_CHIME_LU
    yield "danger", 0 < rise <= DANGER_RISE_LU
    yield "peak", peak <= PEAK_DB
    yield "silence", silence <= SILENCE_SECONDS
    yield "repeat", repeat is not None and repeat >= UNREPEATED_SECONDS


def check_interruptions(
    renderer: Renderer, chime: float, folder: Path
) -> Iterator[tuple[str, bool]]:
    samples = renderer.record("interruptions", script=INTERRUPTIONS, seconds=37)
    played = keep(Recording(samples), "interruptions", folder)
    click, planted = played.click_db(0, 35), played.click_db(35, 37)
    loudest, paused = played.moments(0, 35).max(), played.loudness(4, 5)
    hidden, left = played.loudness(7.3, 8.9), played.loudness(34, 35.5)
    resumed = min(played.loudness(start, start + 1) for start in (6, 10, 14, 17, 21, 22.2, 25))
    print(
        f"Interruptions: loudest {loudest:.1f} LUFS, paused {paused:.1f}, hidden {hidden:.0f}, "
        f"after leaving {left:.0f}, resumed {resumed:.1f} or more. "
        f"Clicks {click:.0f} dB, and {planted:.0f} for a planted one."
    )
    yield "clicks", click < CLICK_DB < planted
    yield "pile-ups", loudest <= chime - UNDER_CHIME_LU
    yield "stopping", max(hidden, left) < -90
    yield "resuming", resumed > TARGET_LUFS - 8


def check(renderer: Renderer, names: list[str], folder: Path) -> list[str]:
    """The targets that were missed."""
    ends = renderer.call("passageEnds")
    if unknown := set(names) - set(ends):
        raise SystemExit(f"There is no piece {min(unknown)}. Choose from {', '.join(ends)}.")
    chime, win = (
        Recording(renderer.record("effect", name=name, seconds=3)).moments().max()
        for name in ("chime", "win")
    )
    print(f"The loudest moment of a chime is {chime:.1f} LUFS, and of a win {win:.1f}.")
    results = {"interruptions": list(check_interruptions(renderer, chime, folder))}
    print(
        "Piece    Length  Repeat Likeness   LUFS       Passages  Loudest  Danger   Peak"
        "  Silence    CPU"
    )
    for name in names or ends:
        results[name] = list(check_piece(renderer, name, ends[name], chime, folder))
    return [f"{name}: {target}" for name in results for target, met in results[name] if not met]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", nargs="*", help="such as sort or cinder; all by default")
    parser.add_argument("--out", type=Path, help="a folder to keep the WAV files and spectrograms")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, running_browser() as browser:
        folder = arguments.out or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        missed = check(Renderer(browser), arguments.pieces, folder)
    print(f"MISSED: {'; '.join(missed)}." if missed else "Every target is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
