"""Answers `flipkeep build --explain`."""

import re

from flipkeep.errors import Refusal
from flipkeep.linker import Traced

# In any of the firmware's languages, as engine/crash.py explains.
_CONSOLE = re.compile(r'"(.+)"\D+(\d+)(?:.*, (?:\S+ |\S)([\w.<>]+)|([\w.<>]+) \S+)\s*$')
_SCREEN = re.compile(r"(?:(\S+?)(?::(\d+))? +)?(\S+)")


def explain(place: str, traced: Traced) -> list[str]:
    """`place` is a line of a traceback, on the screen or the console, or a short name by itself."""
    found = _CONSOLE.search(place) or _SCREEN.fullmatch(place.strip())
    if not found:
        raise Refusal('give one line of the crash screen, as in --explain "engine.app aB".')
    module, line, *names = ((part or "").replace("-", "_") for part in found.groups())  # the font has no _
    name = "".join(names)
    functions = [
        each
        for each in traced.functions
        if each.label == name and (each.chunk.endswith(module) or each.path.endswith(module))
    ]
    answers = []
    for function in functions:
        number = int(line) if line and int(line) in function.lines else function.lines[0]
        answers.append(f"{function.chunk} {name} is {function.name} in {function.path}, line {number}")
    if not module:
        meanings = sorted(long for long, short in traced.linked.short_names.items() if short == name)
        answers += [f"In an error's message, {name} can be: {', '.join(meanings)}"] * bool(meanings)
    if not answers:
        raise Refusal(
            f"this build has nothing called {place.strip()}. Mind the capitals, and use the sources "
            "that the board was flashed from, with --debug if its build says so."
        )
    return answers
