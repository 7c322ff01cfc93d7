"""Whether Chain Duel's review means something.

    python -m benchmarks.duel_review [ladder] [planted] [speed] [--rules NAME] [--seed TEXT]

Each part plays real rounds between bots, and reviews their records. Exits 1 if a target is missed.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from itertools import count, pairwise
from typing import Any

from benchmarks.duel_bots import Claim, report
from orbcade.core.jobs import Job, Searcher, search_at_once
from orbcade.core.record import Record
from orbcade.core.rng import Rng
from orbcade.core.timeline import new_record
from orbcade.games.chains.bot_config import Position
from orbcade.games.chains.field import Field, Placement, drop_garbage, is_lost, place, resolve
from orbcade.games.chains.rule_sets import RULE_SETS, RuleSet
from orbcade.games.duel import GAME
from orbcade.games.duel.bots import make_bot
from orbcade.games.duel.bots.interface import Bot, BotSeat
from orbcade.games.duel.match import Match
from orbcade.games.duel.referee import DuelReferee
from orbcade.games.duel.review import judging, section
from orbcade.games.duel.review.moments import History
from orbcade.games.duel.review.record import ReviewedPlacement, review_record, sections_in
from orbcade.games.lab.triggers import best_trigger

TOP = "hard-8"
LADDER = ("easy-1", "easy-3", "easy-5", "easy-8", "medium-8", TOP)
KINDS = ("buried the trigger", "fired short", "ignored the garbage", "topped out")
LEAST_CHAIN = 5
LEAST_GARBAGE = 12
TIMED_PAIRS = 60
MOST_SECONDS = 3


def play(
    names: tuple[str, str], rules: RuleSet, seed: str, searcher: Searcher = search_at_once
) -> tuple[Record, Match]:
    """One round. Seat 0 searches through `searcher`."""
    (challenger_difficulty, challenger), (difficulty, level) = (name.split("-") for name in names)
    options = {
        "mode": "watch",
        "rules": rules.name,
        "difficulty": difficulty,
        "opponent": int(level),
        "challenger_difficulty": challenger_difficulty,
        "challenger": int(challenger),
    }
    record = new_record(GAME, options, seed)

    def seat_bot(bot_seat: BotSeat, usual: Searcher) -> Bot:
        return make_bot(bot_seat, usual if bot_seat.seat else searcher)

    referee, moves = DuelReferee(record.settings, seed, search_at_once, seat_bot), []
    for match, move, _ in referee.play_out(GAME.start(record.settings, seed)):
        moves.append(move)
        if match.verdict:
            break
    return replace(record, moves=tuple(moves)), match


def ladder(rules: RuleSet, seed: str, pairs: int) -> Iterator[Claim]:
    """Each bot plays itself until it has placed so many pairs."""
    accuracies = []
    for name in LADDER:
        placements: list[ReviewedPlacement] = []
        for number in count():
            record, _ = play((name, name), rules, f"{seed}/{name}/{number}")
            placements += [each for seat in review_record(record) for each in seat.placements]
            if len(placements) >= pairs:
                break
        accuracies.append(section.accuracy_of([each.cost for each in placements]))
        flagged = sum(each.verdict != "good" for each in placements) / len(placements)
        print(f"{name}: accuracy {accuracies[-1]:.1f}, {flagged:.1%} of {len(placements)} flagged")
    rises = sum(low < high for low, high in pairwise(accuracies))
    steps = len(LADDER) - 1
    yield Claim("Steps at which accuracy rises", f"{rises} of {steps}", "all", rises == steps)
    yield Claim(f"Placements of {TOP} flagged", f"{flagged:.1%}", "under 5%", flagged < 0.05)


class Planter:
    """A searcher that swaps one answer for a blunder, which it finds by the plain rules alone."""

    def __init__(self, kind: str, rng: Rng) -> None:
        self._kind, self._rng = kind, rng
        self.planted: tuple[Field, Placement] | None = None

    def __call__(self, job: Job[Any], /) -> Future[Any]:
        position, chosen = job.args[0], job.run()
        assert isinstance(position, Position)
        if not self.planted and (blunder := self._blunder(position, chosen)):
            self.planted, chosen = (position.field, blunder), blunder
        answer: Future[Placement] = Future()
        answer.set_result(chosen)
        return answer

    def _blunder(self, position: Position, chosen: Placement) -> Placement | None:
        rules = position.rules
        chains = {
            each: resolve(place(position.field, position.pairs[0], each, rules), rules)
            for each in self._rng.shuffled(position.placements)
        }
        own = chains[chosen]
        due = position.waiting + position.coming * (position.pairs_to_counter == 1)
        if self._kind == "topped out":
            is_safe = not is_lost(drop_garbage(own.field, due, position.cycle, rules)[0])
            return next((each for each in chains if is_safe and is_lost(chains[each].field)), None)
        if self._kind == "ignored the garbage":
            is_answer = min(due, own.garbage) >= LEAST_GARBAGE
            return next((each for each in chains if is_answer and not chains[each].steps), None)
        # Not at every pair, so that longer chains get their turn.
        if sum(map(len, position.field)) < 4 * LEAST_CHAIN or self._rng.below(3):
            return None
        held = min(_held(position.field, rules), max(len(own.steps), _held(own.field, rules)))
        return next(
            (
                each
                for each, chain in chains.items()
                if held >= LEAST_CHAIN
                and bool(chain.steps) == (self._kind == "fired short")
                and not is_lost(chain.field)
                and max(len(chain.steps), _held(chain.field, rules)) <= held // 2
            ),
            None,
        )


def _held(field: Field, rules: RuleSet) -> int:
    trigger = best_trigger(field, rules)
    return len(trigger.chain.steps) if trigger else 0


def planted(rules: RuleSet, seed: str, rounds: int) -> Iterator[Claim]:
    """The top bot plays itself, and makes one blunder if the round gives it the chance."""
    verdicts: Counter[str] = Counter()
    for kind in KINDS:
        costs, wins = [], 0
        for number in range(rounds):
            round_seed = f"{seed}/{kind}/{number}"
            planter = Planter(kind, Rng.named(round_seed, "planting"))
            record, match = play((TOP, TOP), rules, round_seed, planter)
            moments = (each for part in sections_in(record) for each in History(part).moments(0))
            found = (
                each for each in moments if (each.position.field, each.played) == planter.planted
            )
            if moment := next(found, None):
                judgement = judging.judge(moment)
                verdicts[judgement.verdict] += 1
                costs.append(judgement.cost)
                wins += bool(match.verdict and match.verdict.winner == 0)
        if costs:
            found_here = sum(cost >= judging.LEAST_COSTS["mistake"] for cost in costs)
            chance = judging.EVEN_CHANCE - statistics.mean(costs)
            print(
                f"{kind}: {found_here} of {len(costs)} found; "
                f"given a chance of {chance:.0f}%, and won {wins / len(costs):.0%}"
            )
    total, grave = verdicts.total(), verdicts["mistake"] + verdicts["blunder"]
    what = f"Planted blunders called a mistake or a blunder ({dict(verdicts)})"
    yield Claim(what, f"{grave} of {total}", "90% or more", grave >= 0.9 * total)


def speed(rules: RuleSet, seed: str, rounds: int) -> Iterator[Claim]:
    """Both seats, as the page gets them. A weaker bot's placements need the most searches."""
    times = []
    for number in range(-1, rounds):
        record, match = play(("medium-6", "medium-6"), rules, f"{seed}/speed/{number}")
        judging.held_chain.cache_clear()
        began = time.process_time()
        for part in sections_in(record):
            section.review(part)
        pairs = statistics.mean(side.stats.pairs for side in match.sides)
        times.append((time.process_time() - began) * TIMED_PAIRS / pairs)
    # The first round loads the kernel.
    median, slowest = statistics.median(times[1:]), max(times[1:])
    what = f"CPU time for {TIMED_PAIRS} pairs a side (median {median:.2f} s)"
    yield Claim(what, f"{slowest:.2f} s at most", "under 3 s", slowest < MOST_SECONDS)


def measured(parts: Sequence[str], args: argparse.Namespace) -> Iterator[Claim]:
    sizes = {"ladder": args.pairs, "planted": args.rounds, "speed": 10}
    for name in [args.rules] if args.rules else RULE_SETS:
        print(f"Rules: {name}")
        for part in parts:
            measure = {"ladder": ladder, "planted": planted, "speed": speed}[part]
            yield from measure(RULE_SETS[name], args.seed, sizes[part])


def main() -> int:
    parts = ("ladder", "planted", "speed")
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--rules", choices=RULE_SETS)
    parser.add_argument("--seed", default="held out")
    parser.add_argument("--pairs", type=int, default=1000, help="for each bot of the ladder")
    parser.add_argument("--rounds", type=int, default=30, help="for each kind of blunder")
    args = parser.parse_args()
    return report(measured(args.parts or parts, args))


if __name__ == "__main__":
    sys.exit(main())
