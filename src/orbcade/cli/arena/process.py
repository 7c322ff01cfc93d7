"""An outside program that answers each line with a line, within limits of time and size."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from io import BufferedReader
from queue import Empty, SimpleQueue
from typing import NamedTuple, cast

from orbcade.cli.arguments import UsageError
from orbcade.core.errors import quoted

MAX_LINE_BYTES = 64_000
MAX_LOG_BYTES = 4_000_000

_EXIT_SECONDS = 0.5
_QUOTED_LOG_LENGTH = 200
_LAST_LOG_LINES = 40
_ERROR_LINE = re.compile(r"\S*(Error|Exception)\b|panic: |thread .* panicked")
_GUARD = ("/bin/sh", "-c", "read _; kill -s KILL 0")
"""Kills its process group once its input closes, as that does even if the arena is killed."""


class ProgramError(Exception):
    """What a program did wrong, in words that follow "it"."""


class _Request(NamedTuple):
    line: bytes
    is_last: bool = False


def check_command(command: str) -> None:
    """Refuse at once a command that would lose every round without starting."""
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError:
        raise UsageError(
            "bot_quotes",
            "The command {command} has an unclosed quote or ends in a backslash.",
            command=quoted(command),
        ) from None
    if not words:
        raise UsageError("bot_missing", '--bot needs a command, such as "python my_bot.py".')
    if shutil.which(words[0].strip('"')) is None:
        raise UsageError(
            "bot_not_found",
            "There is no program {program} to run. A script may need its interpreter, as in"
            ' "python my_bot.py".',
            program=quoted(words[0], limit=200),
        )


class Program:
    """Threads do the reading and writing, since either may block for ever."""

    def __init__(self, command: str) -> None:
        self.log = bytearray()
        """Its standard error so far."""
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes | ProgramError] = SimpleQueue()
        with ExitStack() as cleanup:
            try:
                self._process = _start(command, cleanup)
            except OSError as error:
                raise ProgramError(f"could not be started: {error.strerror}") from None
            self._cleanup = cleanup.pop_all()
        self._logger = threading.Thread(target=self._keep_log, daemon=True)
        self._logger.start()
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    def ask(self, line: bytes, limit_ms: int) -> bytes:
        self._requests.put(_Request(line))
        try:
            reply = self._replies.get(timeout=limit_ms / 1000)
        except Empty:
            # A child of the program may hold its output open after it has exited.
            if self._process.poll() is None:
                advice = "an answer must end in a newline, and be flushed"
                raise ProgramError(f"did not answer within {limit_ms:,} ms ({advice})") from None
            reply = b""
        if isinstance(reply, ProgramError):
            raise reply
        if not reply:
            raise ProgramError(self._how_it_ended())
        return reply

    def finish(self, line: bytes) -> None:
        """Send a last line, close its input, and give it a moment to exit."""
        self._requests.put(_Request(line, is_last=True))
        self._wait()

    def kill(self) -> None:
        """End the program, and whatever it started."""
        self._requests.put(None)
        self._cleanup.close()
        self._logger.join(_EXIT_SECONDS)

    def _wait(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(_EXIT_SECONDS)
        return None

    def _how_it_ended(self) -> str:
        status = self._wait()
        if status is None:
            return "closed its standard output"
        self._logger.join(_EXIT_SECONDS)
        ending = f"exited with status {status}"
        if status < 0:
            ending = f"was ended by signal {-status} ({signal.strsignal(-status)})"
        cause = cause_in(self.log.decode(errors="replace"))
        return f"{ending}, after {quoted(cause, _QUOTED_LOG_LENGTH)}" if cause else ending

    def _exchange_lines(self) -> None:
        """Only one line is read for each request, so a flood fills the pipe and not our memory."""
        source, sink = self._process.stdout, self._process.stdin
        assert source
        assert sink
        with source, suppress(OSError), sink:
            while request := self._requests.get():
                # If it has stopped reading, what it wrote or how it exited will say why.
                with suppress(OSError):
                    sink.write(request.line)
                    sink.flush()
                if request.is_last:
                    return
                self._replies.put(_within_limit(source.readline(MAX_LINE_BYTES + 1)))

    def _keep_log(self) -> None:
        with cast(BufferedReader, self._process.stderr) as source:
            while chunk := source.read1():
                self.log += chunk
                if len(self.log) > MAX_LOG_BYTES:
                    self._replies.put(
                        ProgramError(f"wrote over {MAX_LOG_BYTES:,} bytes to standard error")
                    )
                    return


def cause_in(log: str) -> str:
    """The last line that names an error, or else the last: Node, Java and Go print more after."""
    lines = log.strip().split("\n")[-_LAST_LOG_LINES:]
    return next(filter(_ERROR_LINE.match, reversed(lines)), lines[-1])


def _within_limit(line: bytes) -> bytes | ProgramError:
    if len(line) > MAX_LINE_BYTES:
        return ProgramError(f"wrote a line of over {MAX_LINE_BYTES:,} bytes")
    return line


def _start(command: str, cleanup: ExitStack) -> "subprocess.Popen[bytes]":
    """No shell reads the command. Closing `cleanup` kills the program and its descendants."""
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        kill_tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        cleanup.callback(process.wait)
        cleanup.callback(process.kill)
        cleanup.callback(subprocess.run, kill_tree, capture_output=True, check=False)
        return process
    guard = cleanup.enter_context(subprocess.Popen(_GUARD, stdin=pipe, process_group=0))
    process = subprocess.Popen(
        shlex.split(command), stdin=pipe, stdout=pipe, stderr=pipe, process_group=guard.pid
    )
    cleanup.callback(process.wait)
    # The program itself may have left the group.
    cleanup.callback(process.kill)
    cleanup.callback(_kill_group, guard.pid)
    return process


def _kill_group(leader: int) -> None:
    """The leader has not been waited for, so its ID cannot have passed to another process."""
    # macOS refuses to signal a group whose members have all exited.
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)
