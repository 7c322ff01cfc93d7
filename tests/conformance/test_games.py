"""What must hold of every game in the registry, and of one that is not."""

import contextlib
import copy
import json
from dataclasses import fields, is_dataclass, replace
from functools import cache, reduce
from itertools import product
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbcade.core.errors import IllegalMoveError, NotationError, OrbcadeError
from orbcade.core.jobs import Job, no_search
from orbcade.core.ladder import RATED, RATED_SETTINGS
from orbcade.core.moves import HOUSE, MAX_MOVE_LENGTH, Move
from orbcade.core.options import Choice, Text, Whole, resolve
from orbcade.core.record import Record
from orbcade.core.registry import Registry
from orbcade.core.rng import Stream
from orbcade.core.timeline import Timeline, plain, replay, settings_of
from orbcade.games import GAMES
from orbcade.sessions.queries import ask_advice, ask_tool
from orbcade.sessions.summary import category_of
from tests.fourth_game import GAME as FOURTH_GAME
from tests.support.jobs import check_job
from tests.support.random_play import play_randomly, random_record

ALL_GAMES = Registry(*GAMES, FOURTH_GAME)
SEEDS = [str(number) for number in range(6)]
COMMON_MEASURES = {"moves_made", "time_ms", "hints"}

pytestmark = pytest.mark.parametrize("game", list(ALL_GAMES), ids=lambda game: game.name)


@cache
def _playthroughs(name):
    game = ALL_GAMES[name]
    most_moves = 1500 if game.manifest.real_time else 120
    return [play_randomly(game, random_record(game, seed), most_moves) for seed in SEEDS]


def playthroughs(game):
    return _playthroughs(game.name)


def sampled_steps(game, count=12):
    for played in playthroughs(game):
        for step in played.steps[:: max(1, len(played.steps) // count)]:
            yield played, step


def with_other_future(value):
    """The same state, with every stream of chance swapped for another."""
    if isinstance(value, Stream):
        return Stream(value.position ^ 0x5DEECE66D)
    if is_dataclass(value) and not isinstance(value, type):
        names = [field.name for field in fields(value) if field.init]
        return replace(value, **{name: with_other_future(getattr(value, name)) for name in names})
    if isinstance(value, tuple):
        parts = map(with_other_future, value)
        return value._make(parts) if hasattr(value, "_make") else tuple(parts)
    return value


def refuse_fraction(text):
    raise AssertionError(f"{text} is not a whole number")


def test_the_selftest_holds(game):
    claims = game.selftest()
    assert claims
    assert [claim for claim, holds in claims.items() if not holds] == []


def test_the_manifest_names_only_what_exists(game):
    manifest = game.manifest
    declared = [*manifest.options, *manifest.prepared]
    names = [option.name for option in declared]
    assert len(set(names)) == len(names)
    assert not {"seed", "daily", "game", "lang", "v"} & set(names), "links use these names"
    assert set(manifest.grouped_by) <= set(names)
    assert 0 < manifest.minutes[0] <= manifest.minutes[1]
    assert all(option.check(option.default) == option.default for option in declared)
    if manifest.daily:
        resolve(manifest.options, manifest.daily.options)
        assert set(manifest.daily.ranked_by) <= {measure.name for measure in manifest.measures}
    if manifest.companion_of:
        assert GAMES[manifest.companion_of].manifest.companion_of is None


def test_a_ladder_keeps_each_choice_of_picks_in_a_category_of_its_own(game):
    if ladder := game.ladder:
        assert set(RATED_SETTINGS) <= set(game.manifest.prepared)
        for values in product(*(pick.values for pick in ladder.picks)):
            picks = {pick.name: value for pick, value in zip(ladder.picks, values, strict=True)}
            expected = category_of(game, settings_of(game, {**picks, RATED: True}))
            assert expected[RATED] is True
            assert expected.keys() <= {RATED, *picks}
            for _, options in ladder.opponents(picks):
                assert category_of(game, settings_of(game, {**options, RATED: True})) == expected


def test_the_tutorial_starts(game):
    tutorial = game.manifest.tutorial
    if game.manifest.companion_of is None or tutorial:
        opening = game.start(settings_of(game, tutorial.settings), tutorial.seed)
        assert game.outcome(opening) is None


def test_random_play_makes_moves(game):
    assert all(played.steps for played in playthroughs(game))


def test_a_seed_gives_the_same_game_again(game):
    for played in playthroughs(game)[:2]:
        again = play_randomly(game, random_record(game, played.record.seed), len(played.steps))
        assert replace(again.record, id=played.record.id) == played.record


def test_a_record_survives_its_file(game):
    for played in playthroughs(game):
        assert Record.from_json(played.record.to_json().encode()) == played.record


def test_a_replay_reaches_the_state_that_was_played(game):
    for played in playthroughs(game):
        for length in {1, len(played.steps) // 2 or 1, len(played.steps)}:
            live = played.steps[length - 1].after
            replayed = replay(game, replace(played.record, moves=played.record.moves[:length]))
            assert replayed.state == live.state
            assert replayed.outcome == live.outcome


def test_a_patch_is_all_that_a_move_without_events_changes(game):
    if game.view_patch is None:
        return
    steps = [step for played in playthroughs(game) for step in played.steps]
    quiet = [step for step in steps if not step.events and step.move.seat != HOUSE]
    assert quiet
    for step in quiet:
        path, values = game.view_patch(step.after.state, step.move.seat)
        view = game.view(step.before.state, 0)
        reduce(getitem, path, view).update(values)
        assert view == game.view(step.after.state, 0)
        assert (step.after.measures, step.after.outcome) == (step.before.measures, None)


def test_a_padded_move_is_refused_or_stored_in_a_plain_form_that_plays_the_same(game):
    for _, step in sampled_steps(game, count=4):
        move = step.move
        assert step.before.after(plain(game, move))[0].state == step.after.state
        for padding in " \t,0[":
            for text in (move.text + padding * 999, padding * 999 + move.text):
                with contextlib.suppress(OrbcadeError):
                    after, _ = step.before.after(padded := move._replace(text=text))
                    stored = plain(game, padded)
                    assert len(stored.text) <= len(move.text) + 10
                    assert step.before.after(stored)[0].state == after.state


def test_a_history_that_is_packed_undoes_to_the_same_states(game):
    for _, step in sampled_steps(game, count=4):
        assert step.after.compacted().line == step.after.line


def test_a_move_leaves_the_state_before_it_alone(game):
    for _, step in sampled_steps(game):
        untouched = copy.deepcopy(step.before.state)
        state, events = game.apply(step.before.state, step.move)
        assert (state, list(events)) == (step.after.state, step.events)
        assert step.before.state == untouched


def test_views_and_events_are_json_without_fractions(game):
    for played in playthroughs(game):
        for step in played.steps:
            shown = [game.view(step.after.state, 0), step.events]
            json.loads(json.dumps(shown), parse_float=refuse_fraction)
            assert all(isinstance(event["type"], str) for event in step.events)


def test_a_view_shows_nothing_of_the_future(game):
    for played, step in sampled_steps(game):
        state = step.after.state
        other = with_other_future(state)
        for seat in {0, *game.people(played.record.settings)}:
            assert game.view(other, seat) == game.view(state, seat)
        assert game.draw(other) == game.draw(state)


def test_chance_lives_only_in_streams(game):
    """Otherwise the test above could not see a future that leaks."""
    for played in playthroughs(game):
        opening = played.steps[0].before.state
        reseeded = game.start(played.record.settings, "another seed")
        assert reseeded == opening or with_other_future(opening) != opening


def test_an_outcome_has_whole_measures_and_ends_the_game(game):
    for played in playthroughs(game):
        end = played.steps[-1]
        if outcome := end.after.outcome:
            assert outcome.result in ("won", "lost", "finished")
            assert set(outcome.measures) >= COMMON_MEASURES
            assert {type(value) for value in outcome.measures.values()} == {int}
            with pytest.raises(IllegalMoveError, match="over"):
                end.after.after(end.move)


@pytest.mark.parametrize("text", ["", " ", "no such move", "-1 -1", "9" * MAX_MOVE_LENGTH, "\0"])
def test_a_bad_move_is_refused_by_name_and_changes_nothing(game, text):
    for _, step in sampled_steps(game, 3):
        untouched = copy.deepcopy(step.before.state)
        with pytest.raises((NotationError, IllegalMoveError)):
            step.before.after(step.move._replace(text=text))
        assert step.before.state == untouched


def test_a_move_from_an_empty_seat_or_before_the_start_is_refused(game):
    step = playthroughs(game)[0].steps[-1]
    for move in (step.move._replace(seat=7), step.move._replace(at=-1)):
        with pytest.raises((NotationError, IllegalMoveError)):
            step.before.after(move)


@settings(max_examples=300)
@given(data=st.data())
def test_a_mangled_move_is_played_or_refused_by_name(game, data):
    steps = playthroughs(game)[data.draw(st.integers(0, len(SEEDS) - 1))].steps
    step, donor = (steps[data.draw(st.integers(0, len(steps) - 1))] for _ in range(2))
    text = donor.move.text
    cut = data.draw(st.integers(0, len(text)))
    graft = data.draw(st.text("0123456789 ,-:@>²٣x", max_size=3))
    seat = data.draw(st.sampled_from([step.move.seat, HOUSE, 0, 1]))
    at = step.move.at + data.draw(st.sampled_from([0, -1, 1, 10**5, 10**12]))
    move = Move(text[:cut] + graft + text[cut + data.draw(st.integers(0, 2)) :], at, seat)
    try:
        after, _ = step.before.after(move)
    except (NotationError, IllegalMoveError) as error:
        refusal = error
    else:
        assert game.draw(after.state)
        return
    assert str(refusal).endswith((".", "?"))


def values_of(option):
    match option:
        case Choice():
            return st.sampled_from(option.values)
        case Whole():
            return st.integers(option.least, option.most)
        case Text():
            return st.text("ABEPGY#.,/-: 0123456789", max_size=min(option.longest, 40))


@settings(max_examples=200)
@given(data=st.data())
def test_edited_settings_start_a_game_or_are_refused_by_name(game, data):
    record = playthroughs(game)[data.draw(st.integers(0, len(SEEDS) - 1))].record
    declared = [*game.manifest.options, *game.manifest.prepared]
    edited = data.draw(st.lists(st.sampled_from(declared), min_size=1, max_size=2))
    edits = {option.name: data.draw(values_of(option)) for option in edited}
    try:
        opening = Timeline.begin(game, {**record.settings, **edits}, record.seed)
    except OrbcadeError:
        return
    assert game.draw(opening.state)
    play_randomly(game, replace(record, settings={**record.settings, **edits}), 10)


POSITIONS = [
    "AB/BA/-",
    "LTVDDL/ETTVLD/LVTVLV/TDEDEE/TDTLVV/LVTDED",
    "BBY,Y#,,,,P",
    "/lab/sim?field=B....Y/BB..YY&pairs=YB,GG&goal=clear&moves=4l",
    "PB,GY",
    "chain:2",
    "0,1,7",
    "3u",
]


def arguments_for(params):
    """Random text is all refused alike, so half are positions, whole or spliced."""
    spliced = st.builds(
        lambda text, at, graft: text[:at] + graft + text[at + len(graft) :],
        st.sampled_from(POSITIONS),
        st.integers(0, 40),
        st.text("ABEY#.,/-:= 019²", max_size=2),
    )
    return st.fixed_dictionaries(
        {
            param.name: spliced | values_of(param) if isinstance(param, Text) else values_of(param)
            for param in params
        }
    )


@settings(max_examples=300)
@given(data=st.data())
def test_any_question_is_answered_or_refused_by_name(game, data):
    questions = [(ask_tool, game, *entry) for entry in game.tools.items()]
    _, step = data.draw(st.sampled_from(list(sampled_steps(game, 3))))
    questions += [(ask_advice, step.before, *entry) for entry in game.advice.items()]
    for ask, subject, name, question in data.draw(st.permutations(questions))[:2]:
        try:
            answer = ask(subject, name, data.draw(arguments_for(question.params)))
            if isinstance(answer, Job) and check_job(answer) and answer.lane == "plain":
                answer = answer.run()
        except OrbcadeError:
            continue
        if not isinstance(answer, Job):
            assert json.dumps(answer)


def test_every_rules_version_so_far_is_kept(game):
    for version in range(1, game.manifest.rules_version + 1):
        kept = game.at_version(version)
        assert (kept.name, kept.manifest.rules_version) == (game.name, version)


def test_the_referees_jobs_fit_their_functions(game):
    def checked_search(job):
        asked.append(check_job(job))
        return no_search(job)

    asked = []
    if game.referee:
        play_randomly(game, random_record(game, "0"), 200, checked_search)
    assert bool(asked) == bool(game.referee)
