"""The duel's modes, as rows of traits. The rules and the page read traits, never a mode's name."""

from typing import NamedTuple

PLAYER, RIVAL = 0, 1


class Mode(NamedTuple):
    people: tuple[int, ...] = (PLAYER,)
    """The seats that people play. Bots play any others."""
    has_rival: bool = True
    default_difficulty: str = "easy"
    takes_custom_rules: bool = True
    takes_position: bool = False
    """Whether it starts from given fields, pairs and garbage. A given rival field adds a rival."""
    has_handicap: bool = False
    is_open_ended: bool = False
    """Whether rounds go on until the players stop, unless `first_to` is set."""
    may_stop_mid_round: bool = True
    stopping_loses: bool = False
    """Otherwise whoever has won more rounds wins a stopped match."""
    is_campaign: bool = False
    """Whether `campaign.py` picks the opponents and ends the match."""
    is_room_round: bool = False
    """Whether it is one round of a room, which counts down, replays a draw and carries the lead."""


_TWO_PEOPLE = Mode(
    people=(PLAYER, RIVAL), default_difficulty="medium", has_handicap=True, may_stop_mid_round=False
)

MODES = {
    "quick": Mode(stopping_loses=True),
    "campaign": Mode(stopping_loses=True, takes_custom_rules=False, is_campaign=True),
    "versus": _TWO_PEOPLE._replace(is_open_ended=True),
    "online": _TWO_PEOPLE._replace(is_room_round=True),
    "rated": _TWO_PEOPLE._replace(is_room_round=True, has_handicap=False),
    "solo": Mode(has_rival=False),
    "watch": Mode(people=()),
    "practice": Mode(has_rival=False, takes_position=True),
}
