import json
from dataclasses import replace

import pytest

from orbcade.cli import main
from orbcade.core.errors import RecordError
from orbcade.core.moves import Move
from orbcade.core.rng import Rng
from orbcade.core.timeline import new_record, replay
from orbcade.games import GAMES
from orbcade.games.chains.field import COLORS, EMPTY, open_placements, place, resolve
from orbcade.games.chains.notation import parse_field
from orbcade.games.chains.rule_sets import RULE_SETS
from orbcade.games.chains.search.reach import held_chain, longest_chains
from orbcade.games.duel import GAME
from orbcade.games.duel.review import section
from orbcade.games.duel.review.moments import History
from orbcade.games.duel.review.practice import retry_options
from orbcade.games.duel.review.record import review_record, sections_in
from orbcade.games.lab.solver import solve
from orbcade.games.lab.turns import format_placement
from tests.duel.records import FIVE_CHAIN, record_of

both_rules = pytest.mark.parametrize("rules", RULE_SETS)
# The blue balls can be touched from two cells, which one pair covers.
NARROW = FIVE_CHAIN[:-1] + "Y"
NEARLY_FULL = "/".join(["..#..."] * 10)


def first_placement(placement, **options):
    [review] = review_record(record_of([placement], **options))
    return review.placements[0]


def page_review(record):
    [part] = sections_in(record)
    return section.review(part)


@both_rules
@pytest.mark.parametrize(
    ("options", "placement", "sentence"),
    [
        (
            {"field": NARROW, "queue": "GY,GY,OY"},
            "6 up",
            "Buried the trigger of a 5-chain.",
        ),
        (
            {"field": FIVE_CHAIN, "queue": "BP,GY,GY", "waiting": 30},
            "1 up",
            "Ignored the 30 garbage coming, with a 5-chain ready to fire.",
        ),
        (
            {"field": FIVE_CHAIN, "queue": "OP,GY,GY"},
            "1 up",
            "Fired a 1 with a 5 in reach.",
        ),
        (
            {"field": NEARLY_FULL, "queue": "GY"},
            "3 up",
            "Let column 3 fill to the top, with a way out still open.",
        ),
    ],
)
def test_a_blunder_is_named_for_what_it_did(rules, options, placement, sentence):
    judged = first_placement(placement, rules=rules, **options)
    assert str(judged.reason) == sentence
    assert judged.verdict != "good"
    better = first_placement(format_placement(judged.best), rules=rules, **options)
    assert (better.verdict, better.cost, better.best) == ("good", 0, better.played)


@both_rules
def test_pairs_that_were_not_shown_yet_change_no_judgement(rules):
    shown = "OP,GY" + ",PB" * (rules == "tsu")
    lucky, unlucky = (
        first_placement("1 up", rules=rules, field=FIVE_CHAIN, queue=f"{shown},{later}", seed=later)
        for later in ("BB,BB,OO", "YY,GG,PP")
    )
    assert lucky == unlucky
    assert (",".join(lucky.pairs), lucky.cost > 0) == (shown, True)


def test_an_attack_counts_from_the_first_pair_that_appears_after_it_shows():
    # The rival's field pops as soon as its first pair locks.
    loaded = FIVE_CHAIN[:-1] + "B"
    columns = [f"{column} up" for column in (1, 2, 4, 5, 6, 1, 2, 4, 5, 6)]
    [part] = sections_in(record_of(columns, rival_field=loaded, difficulty="hard", opponent=8))
    history = History(part)
    fired = history.turns[1][0]
    threats = set()
    for moment in history.moments(0):
        seen = moment.position.waiting, moment.position.coming
        if moment.appeared_at < fired.lock["at"]:
            assert seen == (0, 0)
        elif moment.appeared_at < fired.settle["at"]:
            assert seen == (0, fired.settle["sent"])
        threats.add(seen)
    assert len(threats) > 1


@both_rules
def test_a_mistake_opens_with_its_real_pairs_and_as_a_puzzle_that_it_fails(rules):
    moves = ["3 up", "1 up", "3 up", "4 up", "2 up"]
    record = record_of(moves, rules=rules, field=FIVE_CHAIN, queue="GY,OP")
    dealt = [each.pairs[0] for each in review_record(record)[0].placements]
    [seat] = page_review(record)["seats"]
    mistake = next(each for each in seat["costliest"] if each["pairs"][0] == "OP")

    retry = new_record(GAME, mistake["retry"], "another seed")
    [side] = replay(GAME, retry).state.sides
    assert (side.field, side.queue[:4]) == (mistake["field"], tuple(dealt[1:]))

    puzzle = new_record(GAMES["lab"], {"puzzle": mistake["puzzle"]["link"]}, "1")
    attempt = replay(GAMES["lab"], puzzle).state
    assert (attempt.fields[0], attempt.rules.name) == (mistake["field"], rules)
    assert solve(attempt.fields[0], attempt.pairs, attempt.goal, rules=attempt.rules).placements
    failed = replay(GAMES["lab"], replace(puzzle, moves=(Move("1 up"),))).state
    rest = attempt.pairs[1:]
    assert not solve(failed.fields[-1], rest, attempt.goal, rules=attempt.rules).placements


def test_a_retry_keeps_margin_time_the_speed_and_an_all_clear():
    # The first pair empties the field, and the third pops again.
    moves, queue = ["1 up", "1 up", "1 up"], "PP,GG,GG,BY"
    options = {"rules": "tsu", "speed": "easy", "field": "PP....", "elapsed_ms": 96_000}
    record = record_of(moves, queue=queue, rival_field="-", **options)
    [part] = sections_in(record)
    history = History(part)
    turn, moment = history.turns[0][2], history.moments(0)[2]
    retry = retry_options(history, turn.side, moment.position)
    assert retry["elapsed_ms"] == 96_000 + turn.side.appeared_at - turn.side.round_at
    [again] = sections_in(record_of(["1 up"], **retry))
    [retried] = History(again).turns[0]
    # Each pop scores 40. At margin time's first target, 52, the two earn one ball beside the 30.
    assert (turn.settle["sent"], retried.settle["sent"]) == (31, 30)
    assert retried.side.pair.row_ms == turn.side.pair.row_ms == 1200 - 2 * 40
    five = record_of(["6 up"], **retry | {"field": FIVE_CHAIN, "queue": "BO"})
    assert review_record(five)[0].placements[0].sent == 30 + 4840 // 52


def test_a_retry_keeps_the_garbage_that_waits_for_the_rival():
    options = {"field": FIVE_CHAIN, "rival_field": "-", "queue": "BO,GY,GY", "rules": "tsu"}
    [part] = sections_in(record_of(["6 up", "1 up"], **options))
    history = History(part)
    fired, following = history.turns[0]
    retry = retry_options(history, following.side, history.moments(0)[1].position)
    own, rival = replay(GAME, new_record(GAME, retry, "another seed")).state.sides
    assert (own.waiting, fired.settle["sent"]) == ((), 4840 // 70)
    assert [attack.garbage for attack in rival.waiting] == [4840 // 70]


@both_rules
def test_the_chains_in_reach_are_those_of_the_plain_rules(rules):
    rng, rule_set = Rng.named("reach", rules), RULE_SETS[rules]

    def longest(field, pairs, placement):
        chain = resolve(place(field, pairs[0], placement, rule_set), rule_set)
        further = open_placements(chain.field, rule_set) if pairs[1:] else ()
        return max([len(chain.steps), *(longest(chain.field, pairs[1:], to) for to in further)])

    for _ in range(4):
        columns = ("".join(rng.choice(COLORS[:3]) for _ in range(rng.below(7))) for _ in range(6))
        field, pairs = resolve(tuple(columns), rule_set).field, ("PB", "GP")
        found = longest_chains(field, pairs, rule_set)
        assert found == {placement: longest(field, pairs, placement) for placement in found}
        assert len(found) == 22
    needs_three = parse_field("Y...../B...../YYYP..")
    fields = (EMPTY, needs_three, parse_field(FIVE_CHAIN))
    assert [held_chain(field, rule_set) for field in fields] == [0, 2, 5]


def test_a_long_round_is_reviewed_in_parts_that_leave_no_pair_out(monkeypatch):
    record = record_of([f"{column} up" for column in (1, 2, 3, 4, 5, 6, 1)], mode="solo")
    whole = review_record(record)[0].placements
    monkeypatch.setattr("orbcade.games.duel.review.SECTION_PAIRS", 3)
    parts = [section.review(part) for part in sections_in(record)]
    assert [len(part["graph"][0]) for part in parts] == [3, 3, 1]
    assert [part["is_from_start"] for part in parts] == [True, False, False]
    assert review_record(record)[0].placements == whole


def test_a_part_does_not_end_inside_a_chain(monkeypatch):
    # The rival's five steps last while the player places several pairs.
    columns = [f"{column} up" for column in (1, 2, 4, 5, 6, 1, 2, 4, 5, 6)]
    record = record_of(columns, rival_field=FIVE_CHAIN[:-1] + "B", difficulty="hard", opponent=8)
    [whole] = map(History, sections_in(record))
    monkeypatch.setattr("orbcade.games.duel.review.SECTION_PAIRS", 2)
    parts = [History(part) for part in sections_in(record)]
    assert len(parts) > 1
    assert [turn.settle for part in parts for turn in part.turns[1]] == [
        turn.settle for turn in whole.turns[1]
    ]


def test_the_command_prints_each_placement_and_draws_the_costliest(tmp_path, capsys):
    file = tmp_path / "duel.json"
    file.write_text(record_of(["1 up"], field=FIVE_CHAIN, queue="BP", waiting=30).to_json())
    assert main(["duel", "review", str(file), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    [placement] = data["placements"]
    assert (data["seat"], data["costliest"], data["accuracy"] < 30) == (0, [0], True)
    assert placement["played"] == {"column": 1, "partner": "up"}
    assert (placement["best"]["column"], placement["verdict"]) == (6, "blunder")
    main(["duel", "review", str(file)])
    text = capsys.readouterr().out
    assert "Ignored the 30 garbage" in text
    assert "Played: 1 up        Better: 6" in text


def test_records_with_nothing_to_review_say_why():
    [review] = review_record(record_of([]))
    assert (review.accuracy, review.costliest) == (None, ())
    with pytest.raises(RecordError, match="this one is of 'lab'"):
        review_record(new_record(GAMES["lab"], {}, "1"))
    with pytest.raises(RecordError, match="Seat 1 is not in play"):
        review_record(record_of([]), [1])
    with pytest.raises(RecordError, match="Move 1 of the record"):
        review_record(replace(record_of([]), moves=(Move("jump"),)))
