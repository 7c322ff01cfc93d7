"""A seat whose placements come from another program. The arena presses the keys for it."""

from typing import NamedTuple

from orbcade.cli.arena import messages
from orbcade.cli.arena.messages import Message
from orbcade.cli.arena.process import Program, ProgramError
from orbcade.games.chains.field import heights_of
from orbcade.games.duel.bots.interface import BotInput, BotSeat, ForfeitError
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.duel.steering import Falling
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
        self._command = command
        self._limits = limits
        self._pace = pace
        self._bot_seat = bot_seat
        self._opponent = opponent
        self._program: Program | None = None
        self._plan: tuple[BotInput, ...] = ()
        self._has_forfeited = False

    @property
    def log(self) -> bytes:
        return bytes(self._program.log) if self._program else b""

    def begin_pair(self, view: DuelView) -> None:
        side = view["sides"][self._bot_seat.seat]
        assert side["pair"], "a bot is asked only while its pair is in play"
        pair = Falling(**side["pair"])
        routes = self._pace.routes(pair, heights_of(side["field"]))
        try:
            program = self._program or self._start()
            request = messages.move_message(view, self._bot_seat, routes)
            placement = messages.placement_in(_ask(program, request, self._limits.move_ms), routes)
        except ProgramError as error:
            self._has_forfeited = True
            raise ForfeitError(self._bot_seat.seat, str(error)) from None
        first_press_at = pair.at + self._pace.think_ms
        self._plan = self._pace.inputs(routes[placement], first_press_at, self._bot_seat.rules)

    def next_input(self, inputs: int, clock: int) -> BotInput | None:
        return self._plan[inputs] if inputs < len(self._plan) else None

    def announce(self, winner: int | None) -> None:
        if self._program and not self._has_forfeited:
            self._program.finish(messages.encode(messages.end_message(self._bot_seat.seat, winner)))

    def close(self) -> None:
        if self._program:
            self._program.kill()

    def _start(self) -> Program:
        self._program = Program(self._command)
        request = messages.start_message(self._bot_seat, self._opponent, self._limits.move_ms)
        messages.check_protocol(_ask(self._program, request, self._limits.start_ms))
        return self._program


def _ask(program: Program, request: Message, limit_ms: int) -> Message:
    return messages.decode(program.ask(messages.encode(request), limit_ms), request["id"])
