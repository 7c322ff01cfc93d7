"""Jobs of every kind that the games declare, made from the case files."""

import json
import zlib
from base64 import b64encode
from itertools import cycle, islice
from pathlib import Path

from orbcade.core.jobs import Job, JobSpec, search_at_once
from orbcade.core.moves import Move
from orbcade.core.options import resolve as resolve_options
from orbcade.core.review import Section
from orbcade.core.rng import Rng
from orbcade.core.timeline import new_record, settings_of
from orbcade.games import GAMES
from orbcade.games.battle import jobs as battle
from orbcade.games.battle.board import opening_board
from orbcade.games.battle.constants import ENEMIES, GOALS, SIX_COLORS, Defense
from orbcade.games.battle.sizes import SIZES
from orbcade.games.chains import jobs as chains
from orbcade.games.chains.best_move import STYLES, best_move
from orbcade.games.chains.bot_config import STRONGEST, Position
from orbcade.games.chains.eval_weights import FIGHTING
from orbcade.games.chains.field import COLORS, is_lost, open_placements, resolve
from orbcade.games.chains.notation import parse_field
from orbcade.games.chains.rule_sets import STANDARD, TSU
from orbcade.games.chains.search.lookahead import Objective
from orbcade.games.duel import jobs as duel
from orbcade.games.duel.bots.arena import entrants
from orbcade.games.duel.referee import DuelReferee
from orbcade.games.lab import jobs as lab
from orbcade.games.lab.goals import QUOTA_KINDS, quota_goal
from orbcade.games.lab.links import read_study
from orbcade.games.lab.study import Study
from orbcade.games.sort import jobs as sort
from orbcade.games.sort.notation import parse_level
from orbcade.games.sort.rules import capacity_of, masked, under_top_run
from tests.sort.skins import draw_shot

TESTS = Path(__file__).parents[1]
LAB_BUDGET = 200_000


def cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def deals():
    """The released seeds, of each game that makes its deals in a worker."""
    for game in GAMES:
        for path in TESTS.glob(f"released/*/deals-{game.name}.jsonl"):
            for deal in cases(path):
                options = resolve_options(game.manifest.options, deal["options"])
                if game.prepare_lane(options):
                    yield JobSpec(game.prepare)(options, deal["seed"])


def battle_drags(path):
    defenses = cycle([Defense(), Defense(shield=9), *(enemy.defense for enemy in ENEMIES)])
    return [
        battle.best_drag(case["board"], swaps, goal, defense)
        for case, swaps, goal, defense in zip(
            cases(path), cycle((1, 3, 8, 20, 50)), cycle(GOALS), defenses
        )
    ]


def battle_runs():
    game = GAMES["battle"]
    for deal in cases(TESTS / "released/0.1.0/deals-battle.jsonl")[::3]:
        opening = game.start(deal["settings"], deal["seed"])
        after, _ = game.apply(opening, Move("0,1,2,8"))
        yield from (battle.par(opening), battle.verdict(opening, after))
        yield from (battle.review(after.turns[0], 1), battle.run_review(after.turns))
    for size in SIZES.values():
        yield battle.most_combos(opening_board("wasm", size, (*SIX_COLORS, "J")), 20)


def sort_levels(path):
    for number, case in enumerate(cases(path)):
        tubes = parse_level(case["level"])
        yield from (sort.solve(tubes), sort.is_lost(tubes))
        if number % 5 == 0:
            yield from (sort.solve_for_par(tubes), sort.solve(tubes, pour=True))
            yield sort.advise([(*tubes, ""), tubes])
            yield sort.read_pasted(f"Level 1\n{case['level']}".replace("/", "\n"))
        if number % 25 == 0:
            hidden = masked(tubes, [under_top_run(tube) for tube in tubes])
            yield sort.solve(hidden, capacity=capacity_of(tubes))


def sort_pictures():
    for seed in range(3):
        image = draw_shot(seed).image.reduce(2)
        yield sort.read_pictured(*image.size, b64encode(zlib.compress(image.tobytes())).decode())


def settled_fields(path):
    fields = (resolve(parse_field(case["start"])).field for case in cases(path))
    return [field for field in fields if not is_lost(field)]


def bot_moves(path, rules=STANDARD, every=1):
    """The 24 opponents take the fields in turn. A search's whole result is compared too."""
    rng = Rng.named("pyodide", "bots")
    configs = cycle(each.config for each in entrants(rules).values() if each.config)
    objective = Objective(FIGHTING, worth_by_garbage=range(99), discount=0.92, risk=0.014)
    rival = None
    for number, (field, config) in enumerate(
        zip(settled_fields(path)[::every], configs, strict=False)
    ):
        pairs = tuple(rng.choice(COLORS) + rng.choice(COLORS) for _ in range(1 + number % 3))
        waiting, coming = rng.choice((0, 0, 4, 23)), rng.choice((0, 0, 15))
        position = Position(
            field, pairs, open_placements(field, rules), waiting, coming, 2, number % 6
        )
        position = position._replace(rules=rules, round_ms=5000 * number)
        yield chains.fight_move(position, rival, config)
        yield Job(
            "orbcade.games.chains.search.lookahead:look_ahead",
            (position, STRONGEST[rules.name].budget, objective),
        )
        if number % 20 == 0:
            yield from (chains.build_move(position), lab.trigger(field, rules))
            yield from (
                lab.bot_move(best_move(field, pairs, style, rules=rules)) for style in STYLES
            )
        rival = position


def bouts():
    """One different move would change the rest of a round."""
    sides = {"difficulty": "hard", "opponent": 8, "challenger": 3}
    bout = (*sides.items(), ("challenger_difficulty", "hard"), ("seed", "1"))
    return [duel.bout_overview(bout), duel.bout_frames(bout, 100, 100)]


def reviews():
    """Weak bots, whose mistakes take every search that a review has."""
    game = GAMES["duel"]
    for rules in (STANDARD, TSU):
        options = {"mode": "watch", "rules": rules.name, "opponent": 4, "challenger": 4}
        record = new_record(game, options, "1")
        opening = game.start(record.settings, record.seed)
        played = DuelReferee(record.settings, record.seed, search_at_once).play_out(opening)
        yield duel.review(Section(opening, tuple(move for _, move, _ in islice(played, 200)), (0,)))


def searches_in_play(difficulty, level, pairs):
    """The jobs that an opponent starts, in rounds against itself."""
    game, started = GAMES["duel"], []

    def searcher(job):
        started.append(job)
        return search_at_once(job)

    sides = {"difficulty": difficulty, "opponent": level, "challenger": level}
    while len(started) < pairs:
        options = {"mode": "watch", "challenger_difficulty": difficulty, **sides}
        record = new_record(game, options, str(len(started)))
        referee = DuelReferee(record.settings, record.seed, searcher)
        for match, _, _ in referee.play_out(game.start(record.settings, record.seed)):
            if match.verdict or len(started) >= pairs:
                break
    return started[:pairs]


def lab_puzzles():
    for deal in cases(TESTS / "released/0.1.0/deals-lab.jsonl"):
        attempt = GAMES["lab"].start(settings_of(GAMES["lab"], deal["settings"]), deal["seed"])
        puzzle = attempt.fields[0], attempt.pairs, attempt.goal
        yield from (lab.hint(attempt), lab.solution(*puzzle, STANDARD))
        yield from (
            lab.count_solutions(*puzzle, enough, LAB_BUDGET, STANDARD) for enough in (1, 50)
        )
        for kind in QUOTA_KINDS:
            goal = quota_goal(
                kind, 5 if "balls" in kind or kind == "size" else 2, "all", exact=False
            )
            yield lab.count_solutions(*puzzle[:2], goal, 50, LAB_BUDGET // 20, TSU)
        yield lab.describe_study(Study(*puzzle[:2], tuple(islice(attempt.choices, 1)), puzzle[2]))


def published_puzzles(path):
    for case in cases(path):
        study = read_study(case["link"])
        yield lab.count_solutions(study.field, study.pairs, study.goal, 1, LAB_BUDGET, TSU)


COMMITTED = {
    "deals": deals,
    "battle drags": lambda: battle_drags(TESTS / "battle/boards.jsonl"),
    "battle runs": battle_runs,
    "sort levels": lambda: sort_levels(TESTS / "sort/levels.jsonl"),
    "sort pictures": sort_pictures,
    "bot moves": lambda: bot_moves(TESTS / "chains/duel-fields.jsonl"),
    "tsu bot moves": lambda: bot_moves(TESTS / "chains/duel-fields.jsonl", TSU, every=6),
    "bouts": bouts,
    "reviews": reviews,
    "lab puzzles": lab_puzzles,
}
SHARED = {
    "published/sort-levels.jsonl": sort_levels,
    "published/duel-chains.jsonl": bot_moves,
    "published/chain-puzzles.jsonl": published_puzzles,
}
"""The files in `own/` that a search reads are the committed ones."""
