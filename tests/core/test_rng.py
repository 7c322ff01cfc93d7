from collections import Counter

import pytest

from orbcade.core.errors import SettingsError
from orbcade.core.rng import Rng, Stream, clean_seed


def test_it_is_splitmix64():
    rng = Rng(Stream(1234567))
    assert [rng.next64() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_named_stream_starts_where_the_docs_say():
    # printf 'board\0seed' | sha256sum
    assert Stream.named("seed", "board").position == 0x69231D1D91B6E2BE


def test_names_and_seeds_do_not_run_together():
    assert Stream.named("ab", "c") != Stream.named("b", "ca")


def test_a_kept_stream_carries_on():
    rng = Rng.named("seed", "pairs")
    rng.below(5)
    resumed = Rng(rng.rest)
    assert [resumed.next64() for _ in range(5)] == [rng.next64() for _ in range(5)]


def test_a_bound_near_the_range_is_still_fair():
    rng = Rng.named("seed", "fair")
    third = 2**62
    counts = Counter(rng.below(3 * third) // third for _ in range(3000))
    assert all(900 < counts[part] < 1100 for part in range(3))


def test_every_shuffle_is_about_as_likely():
    rng = Rng.named("seed", "shuffle")
    counts = Counter("".join(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(880 < count < 1120 for count in counts.values())


def test_seeds_that_look_the_same_are_the_same():
    assert clean_seed("  cafe\u0301\n") == clean_seed("café") == "café"


@pytest.mark.parametrize("typed", ["", "   ", "x" * 65, "two\nlines", "\ud800"])
def test_an_unusable_seed_is_refused(typed):
    with pytest.raises(SettingsError, match="A seed"):
        clean_seed(typed)
