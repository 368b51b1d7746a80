"""What Flip Pick Towers puts on a drive besides its sheets and tunes."""

from engine.games.towers.assets import players
from packer import challenges


def packed_files() -> dict[str, bytes]:
    return challenges.packed_files("towers") | players.packed_files()
