"""Chain Duel by placements, as the library offers it."""

import copy
from collections.abc import Sequence
from typing import NamedTuple

from orbcade.api.arguments import check_move_text, checked_seat, checked_seed
from orbcade.api.duel_options import check_honored
from orbcade.api.fields import RulesName
from orbcade.api.pictures import duel_picture
from orbcade.api.placements import QUICK_PACE, PlacementRound, plan_by
from orbcade.api.play import JsonObject
from orbcade.api.record_files import FilePath, write_record
from orbcade.api.svg import svg_of
from orbcade.core.errors import IllegalMoveError, SettingsError, quoted
from orbcade.core.jobs import search_at_once
from orbcade.core.moves import Counts, Outcome, Result
from orbcade.core.options import Settings, Whole, resolve
from orbcade.core.record import Record
from orbcade.core.rng import fresh_seed
from orbcade.core.timeline import new_record
from orbcade.games.chains import jobs
from orbcade.games.chains.bot_config import STRONGEST, Position
from orbcade.games.chains.field import PLACEMENTS, Placement, place
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.controller import BotController, Character
from orbcade.games.duel.bots.levels import character_of
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.duel.match import Match
from orbcade.games.duel.modes import PLAYER, RIVAL
from orbcade.games.duel.referee import bot_seat_of
from orbcade.games.duel.settings import DIFFICULTIES, LEVELS, OPTIONS
from orbcade.games.duel.side import cancelled_and_sent, fired
from orbcade.games.lab.turns import format_placement, parse_placement

OPPONENTS: dict[str, Settings] = {
    f"{difficulty}-{level}": {"mode": "quick", "difficulty": difficulty, "opponent": level}
    for difficulty in DIFFICULTIES
    for level in range(1, LEVELS + 1)
}
_CUSTOM_RULES = [
    option for option in OPTIONS if option.name in ("speed", "colors", "preview", "hard_drop")
]
_LONGEST_PAUSE_MS = 10_000
_TEXT_OF = {placement: format_placement(placement) for placement in PLACEMENTS}
_PLACEMENT_OF = {text: placement for placement, text in _TEXT_OF.items()}


class DuelSide(NamedTuple):
    """What anyone can see of one seat."""

    field: tuple[str, ...]
    """Six columns, each from the floor up. While a chain runs, it is as the chain will leave it."""
    pair: str | None
    """The pair in play, pivot first. None while a chain runs."""
    next: tuple[str, ...]
    waiting: int
    """Garbage that falls after this pair, unless a chain cancels it."""
    incoming: int
    """Garbage that the rival's running chain will add to that."""
    incoming_ms: int
    """How long that chain still runs."""
    all_clear: bool
    """Whether its next chain gets the bonus for an emptied field."""
    score: int
    best_chain: int


class Preview(NamedTuple):
    """What a placement does, before any garbage falls."""

    field: tuple[str, ...]
    chain: int
    """Its steps, or 0 if nothing pops."""
    garbage: int
    """What it earns, before cancelling."""


class Duel:
    """One round of Chain Duel, played by placements such as `3 up`, with no clock to manage.

    `opponent` is `"easy-1"` to `"hard-8"`, `"self"` to place for both seats, or None to play alone.
    A placement becomes key presses at `pace`: the milliseconds before the first, and between two.
    That is the opponent's own unless it is given, so that only the choice of placements decides.
    """

    def __init__(
        self,
        opponent: str | None = "easy-1",
        *,
        rules: RulesName = "standard",
        seed: str | int | None = None,
        pace: tuple[int, int] | None = None,
        **options: bool | int | str,
    ) -> None:
        chosen = {**_seating(opponent), **resolve(_CUSTOM_RULES, options), "rules": rules}
        check_honored({**options, "rules": rules})
        header = new_record(GAME, chosen, fresh_seed() if seed is None else checked_seed(seed))
        own_pace = None if pace is None else _checked(pace)
        self._round = PlacementRound(header)
        played = self._round.match.rules
        if own_pace is None and opponent in OPPONENTS:
            own_pace = character_of(played.difficulty, played.opponent, played.rule_set).pace
        self._pace = own_pace or QUICK_PACE

    def __str__(self) -> str:
        return GAME.draw(self._round.match)

    def __repr__(self) -> str:
        return f"<Duel, {self._round.match.sides[PLAYER].stats.pairs} pairs placed>"

    def _repr_svg_(self) -> str:
        return svg_of(duel_picture(self._round.match))

    @property
    def turn(self) -> int | None:
        """The seat that places next, which is 0 unless you play both. None once it is over."""
        return self._round.turn

    @property
    def time_ms(self) -> int:
        """When the pair to place appeared, or when the round ended."""
        verdict = self._round.match.verdict
        return verdict.at if verdict else self._round.side_to_move.clock

    @property
    def outcome(self) -> Outcome | None:
        """For seat 0, and None until the round is over. A draw or a game alone is `finished`."""
        match = self._round.match
        if match.verdict is None:
            return None
        results: dict[int | None, Result] = {PLAYER: "won", RIVAL: "lost", None: "finished"}
        measures = {**GAME.measures(match, Counts(0, 0)), "time_ms": self.time_ms}
        return Outcome(results[match.verdict.winner], measures)

    @property
    def record(self) -> Record:
        return self._round.record

    def side(self, seat: int = 0) -> DuelSide:
        match = self._round.match
        sides, seat = match.sides, checked_seat(seat)
        if not 0 <= seat < len(sides):
            raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=seat)
        side, rival = sides[seat], sides[seat - 1]
        incoming = incoming_ms = 0
        if rival.firing and rival is not side and self.turn is not None:
            _, incoming = cancelled_and_sent(rival, rival.firing.chain.garbage)
            incoming_ms = rival.clock - self.time_ms
        first = 1 if side.pair else 0
        return DuelSide(
            side.field,
            side.queue[0] if side.pair else None,
            side.queue[first : first + match.rules.preview],
            sum([attack.garbage for attack in side.waiting]),
            incoming,
            incoming_ms,
            side.has_all_clear,
            side.stats.score,
            side.stats.best_chain,
        )

    def legal_moves(self) -> list[str]:
        """The placements that the pair can reach in time, from the left."""
        routes = self._round.routes(self._pace)
        return [text for placement, text in _TEXT_OF.items() if placement in routes]

    def move(self, text: str) -> list[JsonObject]:
        """Place the pair, and return what happened on both fields until the next one appears.

        A refused move raises `NotationError` or `IllegalMoveError`, and changes nothing.
        """
        return [*self._round.place(_placement_in(text), self._pace)]

    def preview(self, text: str) -> Preview:
        """What a placement would do to its own field. It is not made, and nothing is searched."""
        placement = _placement_in(text)
        self._round.route_to(placement, self._pace)
        side, rules = self._round.side_to_move, self._round.match.rules
        placed = place(side.field, side.queue[0], placement, rules.rule_set)
        _, chain = fired(side, placed, side.clock, rules)
        return Preview(chain.field, len(chain.steps), chain.garbage)

    def hint(self) -> str | None:
        """What the strongest bot would play. Alone, it builds a long chain."""
        if self.turn is None:
            return None
        match, side = self._round.match, self._round.side_to_move
        rule_set = match.rules.rule_set
        if len(match.sides) == 1:
            placements = tuple(self._round.routes(self._pace))
            position = Position(
                side.field, side.queue, placements, palette=match.rules.palette, rules=rule_set
            )
            return _TEXT_OF[jobs.build_move(position).run()]
        seat = bot_seat_of(match, side.seat, f"{self._round.header.seed}/{side.number}")
        bot = BotController(Character(self._pace, STRONGEST[rule_set.name]), seat, search_at_once)
        return _TEXT_OF[plan_by(bot, match, side.seat).locked.placement]

    def copy(self) -> "Duel":
        """An independent game, with the same pairs to come and the same opponent."""
        twin = object.__new__(type(self))
        twin._round, twin._pace = copy.copy(self._round), self._pace
        return twin

    __copy__ = copy

    def save(self, path: FilePath) -> None:
        """Write the record as a file that the page, `load` and `orbcade replay` read."""
        write_record(self.record, path)


def match_of(duel: Duel) -> Match:
    """For the environments. It is no part of `Duel`, since states may change between releases."""
    return duel._round.match


def _seating(opponent: str | None) -> Settings:
    if opponent is None:
        return {"mode": "solo"}
    if opponent == "self":
        return {"mode": "versus", "first_to": 1}
    if not isinstance(opponent, str) or opponent not in OPPONENTS:
        raise SettingsError(
            "unknown_opponent",
            "There is no opponent {name}: pick from 'easy-1' to 'hard-8', 'self' or None.",
            name=quoted(opponent),
        )
    return OPPONENTS[opponent]


def _checked(pace: Sequence[int]) -> Pace:
    if not isinstance(pace, Sequence) or len(pace) != len(Pace._fields):
        raise SettingsError("bad_pace", "pace is two numbers of milliseconds, such as (300, 100).")
    for milliseconds in pace:
        Whole("Each part of pace", 0, _LONGEST_PAUSE_MS, 0).check(milliseconds)
    return Pace(*pace)


def _placement_in(text: str) -> Placement:
    check_move_text(text)
    return _PLACEMENT_OF.get(text) or parse_placement(text)
