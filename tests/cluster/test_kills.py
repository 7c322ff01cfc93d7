import time

import pytest

from orbcade.core.rng import Rng
from tests.cluster.sites import racing

pytestmark = pytest.mark.postgres

KILLS = 50
RESUMED_WITHIN_SECONDS = 10


def test_a_round_outlives_its_owner_being_killed_and_loses_no_acknowledged_move(site):
    racers, rng, turn = racing([site.guest(), site.guest()]), Rng.named("kills", "steps"), 0
    for _ in range(KILLS):
        owner = site.who_answers(racers[0].tab, "profile")
        steps = 2 + rng.below(30)
        for _ in range(steps):
            rng.choice(racers).step()
        # The kill comes while later steps are still being played and stored.
        acknowledged = racers[0].until_saved(turn + 1 + rng.below(steps))
        owner.kill()
        killed_at = time.monotonic()
        for racer in racers:
            racer.until_closed()
            racer.connect()
        assert site.who_answers(racers[0].tab, "profile", set(site.servers) - {owner})
        owner.start()
        resumed, _ = (racer.until_playing() for racer in racers)
        assert time.monotonic() - killed_at < RESUMED_WITHIN_SECONDS
        assert acknowledged <= sum(resumed["view"]["steps"]) == resumed["turn"] <= turn + steps
        turn = resumed["turn"]
