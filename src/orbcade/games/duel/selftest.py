"""The claims that `orbcade selftest` checks, and random play for the conformance suite."""

from orbcade.core.moves import Move
from orbcade.core.rng import Rng
from orbcade.games.chains.field import EMPTY, drop_garbage, heights_of, resolve, score_for
from orbcade.games.chains.notation import format_field, parse_field
from orbcade.games.chains.rule_sets import TSU
from orbcade.games.duel.match import Match

_EXAMPLES = {
    "two groups of 4 at once send 5": ("YYYY../BBBB..", [[4, 4]], 5),
    "a 4 that sets off a 4 sends 8": (".YYYG./BBBBY.", [[4], [4]], 8),
    "three 4s at once send 9": ("GGGG../YYYY../BBBB..", [[4, 4, 4]], 9),
    "a 7, then two 4s, then a 4 send 22": (
        "P...../Y...../B...GG/BBBBBB/YYYOGG/PPPOYY",
        [[7], [4, 4], [4]],
        22,
    ),
}
_RANDOM_ACTIONS = ("left", "right", "ccw", "cw", "soft", "soft", "advance", "advance")


def selftest() -> dict[str, bool]:
    claims = {claim: _resolves(*example) for claim, example in _EXAMPLES.items()}
    three, cycle = drop_garbage(EMPTY, 3, 0)
    five, _ = drop_garbage(three, 2, cycle)
    return claims | {
        "a pop takes the garbage beside it": (
            format_field(resolve(parse_field("#...../BBBB##")).field) == ".....#"
        ),
        "garbage falls into columns 1, 4, 2, then 5, 3": (
            (heights_of(three), heights_of(five)) == ((1, 1, 0, 1, 0, 0), (1, 1, 1, 1, 1, 0))
        ),
        "a 2-chain that sends 8 scores 18,300 on Easy": score_for(2, 8) == 18_300,
        "under Tsu rules, a chain of five fours scores 4,840": (
            resolve(parse_field(".GYBO./.PGYBO/.PGYBO/PPGYBO"), TSU).points == 4840
        ),
    }


def random_move(match: Match, rng: Rng) -> Move | None:
    people = match.rules.mode.people
    if match.verdict:
        seat = next((seat for seat in people if seat not in match.ready), None)
        text = "stop" if match.rules.mode.is_open_ended and match.round > 2 else "ready"
        return None if seat is None else Move(text, match.verdict.at, seat)
    steerable = [match.sides[seat] for seat in people if match.sides[seat].pair]
    if not steerable:
        return None
    side = min(steerable, key=lambda side: side.clock)
    action = rng.choice(_RANDOM_ACTIONS)
    return Move(f"{action} {side.number}", side.clock + rng.below(400), side.seat)


def _resolves(text: str, sizes: list[list[int]], garbage: int) -> bool:
    chain = resolve(parse_field(text))
    found = [[len(group.cells) for group in step.groups] for step in chain.steps]
    return (found, chain.garbage) == (sizes, garbage)
