"""What a flash prints."""

import contextlib
import io
import os
import shutil
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import TextIO

from flipkeep.flash.steps import Step
from flipkeep.wording import escaped


class _Forgiving(io.StringIO):
    """Passes text on to a stream for as long as that takes it."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream

    def isatty(self) -> bool:
        return self._stream.isatty()

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:
            # Or what is left in its buffer would fail again as Python exits.
            with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
        return len(text)


@contextlib.contextmanager
def whether_or_not_read() -> Iterator[None]:
    """Inside, a closed pipe or a full log loses the report and does not stop the work."""
    with (
        contextlib.redirect_stdout(_Forgiving(sys.stdout)),
        contextlib.redirect_stderr(_Forgiving(sys.stderr)),
    ):
        yield


def printable(text: str) -> str:
    """File names come from the drive, and must not reach the terminal as control codes."""
    return "\n".join(map(escaped, text.split("\n")))


def say(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(f"flipkeep: warning: {printable(text)}", file=sys.stderr, flush=True)


def say_list(heading: str, lines: Iterable[str]) -> None:
    """Nothing, if there are no lines."""
    if body := "".join(f"\n  {line}" for line in lines):
        say(heading + body)


def say_games_taken_off(games: Iterable[str]) -> None:
    say_list(
        "This takes these games off. To keep one, run the command again with --game and its folder:", games
    )


def with_progress(steps: Sequence[Step]) -> Generator[Step, None, None]:
    """Announces each step: on one line that changes in a terminal, and a line each in a log."""
    in_place = sys.stdout.isatty()
    width = shutil.get_terminal_size().columns - 1
    total = str(len(steps))
    try:
        for number, step in enumerate(steps, 1):
            line = printable(f"[{number:>{len(total)}}/{total}] {step}")
            print(f"\r{line:<{width}.{width}}" if in_place else f"{line}\n", end="", flush=True)
            yield step
    finally:
        if in_place:
            print(f"\r{'':<{width}}\r", end="", flush=True)
