"""What tells the Descent's floors apart."""

from collections import namedtuple

from engine.phrases import phrase
from engine.ui.canvas import MOSS, NIGHT, PALE, PURPLE, SLATE, STONE, WHITE, WOOD

# `ground` and `numbers` are colours. `turns_to_go` is the coach's mean, from tools/dungeon/torches.py.
Floor = namedtuple("Floor", ("name", "welcome", "ground", "numbers", "turns_to_go"))

FLOOR_LOOKS = (
    Floor(phrase(b"Cellar"), phrase(b"You start in the cellar."), NIGHT, STONE, 50),
    Floor(phrase(b"Well"), phrase(b"You climb down the old well."), MOSS, WHITE, 40),
    Floor(phrase(b"Mine"), phrase(b"The well opens into a mine."), WOOD, WHITE, 31),
    Floor(phrase(b"Crypt"), phrase(b"Under the mine lies a crypt."), SLATE, PALE, 21),
    Floor(phrase(b"Vault"), phrase(b"This last floor is Heroic."), PURPLE, WHITE, 12),
)
