"""Everything that is made from assets/, by its path on the drive."""

from functools import cache

from packer import ASSETS, art, challenges, names, players


@cache
def data_files() -> dict[str, bytes]:
    """What the game opens and reads."""
    return (
        launcher()
        | art.packed_files()
        | art.reel_files()
        | players.packed_files()
        | challenges.packed_files()
    )


def launcher() -> dict[str, bytes]:
    """What the firmware runs to give the board back to its owner."""
    return {"flipkeep/launcher.py": (ASSETS / "launcher.py").read_text(encoding="utf-8").encode()}


@cache
def modules() -> dict[str, bytes]:
    """What the game imports. A copy of each is in the repository, for editors and desktop Python."""
    return names.tile_modules() | names.tune_module()
