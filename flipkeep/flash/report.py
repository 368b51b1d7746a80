"""What a flash prints."""

import shutil
import sys
from collections.abc import Generator, Iterable, Sequence

from flipkeep.flash.steps import Step
from flipkeep.output import escaped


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
