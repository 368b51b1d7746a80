"""A few bytes that a game keeps for itself, under a tag of its choice. These calls allocate."""

from struct import pack, unpack_from

from micropython import const

from engine.save.keep import SECTION_HEAD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.saver import Saver

_FIRST_TAG = const(64)  # lower ones are the engine's
_LONGEST_BODY = const(255)


def read_section(keep: "Keep", game: str, tag: int) -> bytes:
    """What the game with that id last wrote under the tag; empty if nothing."""
    start, end = _find_section(keep.sections, game, tag)
    return keep.sections[start + SECTION_HEAD + len(game) : end]


def write_section(saver: "Saver", game: str, tag: int, body: "bytes | bytearray") -> None:
    """An empty body removes the section."""
    if not _FIRST_TAG <= tag <= 255 or len(body) > _LONGEST_BODY:
        raise ValueError("a section has a tag from 64 to 255, and at most 255 bytes")
    keep = saver.keep
    body = bytes(body)
    if body != read_section(keep, game, tag):
        start, end = _find_section(keep.sections, game, tag)
        section = pack("<BBH", tag, len(game), len(body)) + game.encode() + body if body else b""
        keep.sections = keep.sections[:start] + section + keep.sections[end:]
        saver.note()
        saver.due = True


def _find_section(sections: bytes, game: str, tag: int) -> "tuple[int, int]":
    """Where it starts and ends. If there is none, both are the end of them all."""
    at = 0
    while at < len(sections):
        found, id_size, size = unpack_from("<BBH", sections, at)
        body = at + SECTION_HEAD + id_size
        if found == tag and sections[body - id_size : body] == game.encode():
            return at, body + size
        at = body + size
    return at, at
