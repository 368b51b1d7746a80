"""Records to start a test from."""

import json
from pathlib import Path

from flipkeep import records

SAMPLES = Path(__file__).parent / "samples"
NAMES = [f"{game}-{number:02}" for game in ("dungeon", "towers") for number in range(1, 9)]


def sample(name, count=None, *more):
    """A sample, or its first `count` moves followed by others."""
    document = json.loads((SAMPLES / f"{name}.json").read_text())
    document["moves"] = [*document["moves"][:count], *more]
    return document


def outcome(document):
    """What `expect` would hold."""
    record = records.parse(document)
    try:
        return record.result(record.play()[0])
    except records.IllegalMove as illegal:
        return {"illegal_move": illegal.number}
