"""Joins pieces so that one's end serves as the next one's start, wherever they are alike."""

from collections.abc import Iterable


def overlapped(pieces: Iterable[bytes]) -> bytes:
    """Bytes that hold every piece. The longest overlaps are taken first."""
    runs = {piece: piece for piece in pieces}  # by their first piece
    lasts = dict(runs)  # the last piece of each
    for size in range(max(map(len, runs), default=0) - 1, 0, -1):
        starting: dict[bytes, list[bytes]] = {}
        for first in runs:
            if len(first) > size:
                starting.setdefault(first[:size], []).append(first)
        for first in list(runs):
            while first in runs and len(lasts[first]) > size:
                others = starting.get(lasts[first][-size:], ())
                follower = next((other for other in others if other in runs and other != first), None)
                if follower is None:
                    break
                runs[first] += runs.pop(follower)[size:]
                lasts[first] = lasts[follower]
    joined = b""
    for run in sorted(runs.values(), key=len, reverse=True):
        if run not in joined:
            joined += run
    return joined
