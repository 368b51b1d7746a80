"""What Flip Pick Towers puts on a drive besides its sheets, tunes and commissions."""

from engine.games.towers.assets import players


def packed_files() -> dict[str, bytes]:
    return players.packed_files()
