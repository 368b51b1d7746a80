"""What the Descent's relics, guardians and floors are called, and their sentences."""

from collections import namedtuple

from engine.games.dungeon.modes.twist_words import Words
from engine.phrases import phrase
from engine.ui.canvas import MOSS, NIGHT, PALE, PURPLE, SLATE, STONE, WHITE, WOOD

RELIC_WORDS = (
    Words(
        phrase(b"Spyglass"),
        phrase(b"The spyglass looks behind all"),
        phrase(b"four doors with the same dots."),
    ),
    Words(phrase(b"Glove"), phrase(b"The glove swaps any two cards,"), phrase(b"even open ones.")),
    Words(phrase(b"Feather"), phrase(b"The feather gives you an extra"), phrase(b"turn, with no frames.")),
    Words(phrase(b"Flute"), phrase(b"The flute shuts in every"), phrase(b"monster that is awake.")),
    Words(phrase(b"Charm"), phrase(b"The charm turns up each chest"), phrase(b"whose key is up.")),
    Words(phrase(b"Hammer"), phrase(b"The hammer breaks the floor's"), phrase(b"twists for three turns.")),
    Words(phrase(b"Rod"), phrase(b"The rod opens every door that"), phrase(b"is sure to hide loot.")),
    Words(phrase(b"Lantern"), phrase(b"The lantern marks two monsters"), phrase(b"as each floor begins.")),
    Words(phrase(b"Map"), phrase(b"With the map, a key that you"), phrase(b"find marks its chest.")),
    Words(phrase(b"Dice"), phrase(b"With the dice, two doubles on"), phrase(b"each floor burn no torch.")),
    Words(
        phrase(b"Compass"), phrase(b"With the compass, a double,"), phrase(b"like 3 and 3, sets no frames.")
    ),
    Words(phrase(b"Shield"), phrase(b"The shield shuts in a monster"), phrase(b"that you wake in a frame.")),
    Words(phrase(b"Cloak"), phrase(b"In the cloak, you may leave"), phrase(b"with two monsters awake.")),
    Words(
        phrase(b"Magnet"), phrase(b"Leave a key beside its chest,"), phrase(b"and the magnet adds 1 torch.")
    ),
)

GUARDIAN_WORDS = (  # by depth, from the second
    Words(phrase(b"Ogre"), phrase(b"Land 3 frames on the ogre,"), phrase(b"or it will not let you leave.")),
    Words(
        phrase(b"Spider"), phrase(b"Land 4 frames on the spider,"), phrase(b"which moves after every turn.")
    ),
    Words(phrase(b"Wraith"), phrase(b"Land 3 frames on the wraith,"), phrase(b"while no monster is awake.")),
    Words(phrase(b"Witch"), phrase(b"Land 4 frames on the witch,"), phrase(b"while a monster is awake.")),
    Words(
        phrase(b"Dragon"), phrase(b"Land 5 frames on the dragon."), phrase(b"It shuts any loot it lands on.")
    ),
)

# `ground` and `numbers` are colours. `turns_to_go` is the coach's mean, from tools/dungeon/torches.py.
Floor = namedtuple("Floor", ("name", "welcome", "ground", "numbers", "turns_to_go"))

FLOOR_LOOKS = (
    Floor(phrase(b"Cellar"), phrase(b"You start in the cellar."), NIGHT, STONE, 50),
    Floor(phrase(b"Well"), phrase(b"You climb down the old well."), MOSS, WHITE, 40),
    Floor(phrase(b"Mine"), phrase(b"The well opens into a mine."), WOOD, WHITE, 31),
    Floor(phrase(b"Crypt"), phrase(b"Under the mine lies a crypt."), SLATE, PALE, 21),
    Floor(phrase(b"Vault"), phrase(b"This last floor is Heroic."), PURPLE, WHITE, 12),
)
