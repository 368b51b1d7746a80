"""What Dungeon Flip puts on a drive besides its sheets and tunes."""

from packer import challenges


def packed_files() -> dict[str, bytes]:
    return challenges.packed_files("dungeon")
