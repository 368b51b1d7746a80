"""What tells the Descent's five floors apart."""

from engine.phrases import phrase
from engine.ui.canvas import INK, MOSS, NIGHT, PALE, PURPLE, SLATE, STONE, WHITE

FLOOR_NAMES = (phrase(b"Cellar"), phrase(b"Well"), phrase(b"Mine"), phrase(b"Crypt"), phrase(b"Vault"))
GROUNDS = bytes((NIGHT, MOSS, SLATE, INK, PURPLE))
NUMBERS = bytes((STONE, WHITE, WHITE, PALE, WHITE))  # the colours that show on those
TURNS_TO_GO = bytes((50, 40, 31, 21, 12))  # the coach's mean at the first depth (tools/dungeon/torches.py)
GUARDIAN_NAMES = (phrase(b"Ogre"), phrase(b"Spider"), phrase(b"Wraith"), phrase(b"Witch"), phrase(b"Dragon"))
