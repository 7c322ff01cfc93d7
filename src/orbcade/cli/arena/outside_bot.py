"""A seat whose placements come from another program. The arena presses the keys for it."""

from typing import NamedTuple

from orbcade.cli.arena import messages
from orbcade.cli.arena.messages import Message
from orbcade.cli.arena.process import Program, ProgramError
from orbcade.games.chains.field import heights_of
from orbcade.games.duel import views
from orbcade.games.duel.bots.interface import BotInput, BotSeat, ForfeitError
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.duel.match import Match
from orbcade.games.duel.view_types import DuelView


class TimeLimits(NamedTuple):
    """In real time. The round's own clock stands still while a program thinks."""

    start_ms: int
    move_ms: int


class OutsideBot:
    """Plays one round, in a process that starts at its first pair. Its owner must `close` it."""

    def __init__(
        self, command: str, limits: TimeLimits, pace: Pace, bot_seat: BotSeat, opponent: str
    ) -> None:
        self.match: Match | None = None
        """As it stands. Its owner sets this after each move."""
        self._command = command
        self._limits = limits
        self._pace = pace
        self._bot_seat = bot_seat
        self._opponent = opponent
        self._program: Program | None = None
        self._presses: tuple[BotInput, ...] = ()
        self._has_forfeited = False

    @property
    def log(self) -> bytes:
        return bytes(self._program.log) if self._program else b""

    def begin_pair(self, view: DuelView) -> None:
        self._presses = ()

    def next_input(self, inputs: int, clock: int) -> BotInput | None:
        # Before the pair appears, garbage may still arrive or the round may end. So wait for it.
        if inputs == 0:
            return BotInput("advance", clock)
        self._presses = self._presses or self._ask_for_presses()
        return self._presses[inputs - 1] if inputs <= len(self._presses) else None

    def announce(self, winner: int | None) -> None:
        if self._program and not self._has_forfeited:
            self._program.finish(messages.encode(messages.end_message(self._bot_seat.seat, winner)))

    def close(self) -> None:
        if self._program:
            self._program.kill()

    def _ask_for_presses(self) -> tuple[BotInput, ...]:
        assert self.match
        seat = self._bot_seat.seat
        side = self.match.sides[seat]
        assert side.pair, "a bot is asked only while its pair is in play"
        routes = self._pace.routes(side.pair, heights_of(side.field))
        request = messages.move_message(views.view(self.match, seat), self._bot_seat, routes)
        try:
            program = self._program or self._start()
            placement = messages.placement_in(_ask(program, request, self._limits.move_ms), routes)
        except ProgramError as error:
            self._has_forfeited = True
            raise ForfeitError(seat, str(error)) from None
        first_press_at = side.appeared_at + self._pace.think_ms
        return self._pace.inputs(routes[placement], first_press_at, self._bot_seat.rules)

    def _start(self) -> Program:
        self._program = Program(self._command)
        request = messages.start_message(self._bot_seat, self._opponent, self._limits.move_ms)
        messages.check_protocol(_ask(self._program, request, self._limits.start_ms))
        return self._program


def _ask(program: Program, request: Message, limit_ms: int) -> Message:
    return messages.decode(program.ask(messages.encode(request), limit_ms), request["id"])
