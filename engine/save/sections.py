"""A few bytes that a game keeps for itself, under a tag of its choice. These calls allocate."""

from micropython import const

from engine.save.layout import FIRST_OWN_TAG, replace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.saver import Saver

_LONGEST_BODY = const(255)


def read_section(keep: "Keep", game: str, tag: int) -> bytes:
    """What the game with that id last wrote under the tag; empty if nothing."""
    section = keep.sections.get(game, tag)
    return bytes(section.data[: section.length])


def write_section(saver: "Saver", game: str, tag: int, body: "bytes | bytearray") -> None:
    """An empty body removes the section."""
    if not FIRST_OWN_TAG <= tag <= 255 or len(body) > _LONGEST_BODY:
        raise ValueError("a section has a tag from 64 to 255, and at most 255 bytes")
    replace(saver.sections.get(game, tag), body)
    saver.note()
    saver.due = True
