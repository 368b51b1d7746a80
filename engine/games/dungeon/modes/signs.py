"""The rule of each relic, twist and guardian. A sign is the number of its tile in assets/tokens.txt."""

from micropython import const

from engine.games.dungeon.rules.twists import TWISTS
from engine.phrases import phrase
from engine.tiles.tokens import NARROW_TILE, OGRE_TILE, TORCH_TILE

FIRST_TWIST = const(NARROW_TILE)
DEEP_FLUTE = const(TORCH_TILE)  # below the first depth it can add torch
GUARDIANS = const(OGRE_TILE - 2)  # + the depth

# fmt: off
SENTENCES = (  # two lines for each sign
    phrase(b"The spyglass looks behind all"), phrase(b"four doors with the same dots."),
    phrase(b"The glove swaps any two cards,"), phrase(b"even open ones."),
    phrase(b"The feather gives you an extra"), phrase(b"turn, with no frames."),
    phrase(b"The flute shuts in every"), phrase(b"monster that is awake."),
    phrase(b"The charm turns up each chest"), phrase(b"whose key is up."),
    phrase(b"For 1 torch, the hammer opens"), phrase(b"all the loot in one row."),
    phrase(b"The rod opens every door that"), phrase(b"is sure to hide loot."),
    phrase(b"The lantern marks two monsters"), phrase(b"as each floor begins."),
    phrase(b"With the map, a key that you"), phrase(b"find marks its chest."),
    phrase(b"Two doubles, like 3 and 3, on"), phrase(b"each floor burn no torch."),
    phrase(b"After a double, you see where"), phrase(b"a key is, and have no frames."),
    phrase(b"The shield shuts in a monster"), phrase(b"that you wake in a frame."),
    phrase(b"In the cloak, you may leave"), phrase(b"with two monsters awake."),
    phrase(b"The magnet adds 1 torch for"), phrase(b"each key left by its chest."),

    phrase(b"You get only one frame: first"), phrase(b"number across, second down."),
    phrase(b"A door with a lock opens only"), phrase(b"when it is in a gold frame."),
    phrase(b"A turn's two flips must share"), phrase(b"a row or a column."),
    phrase(b"Rows 2 and 3 drift. Loot shuts"), phrase(b"as it drifts off a red arrow."),
    phrase(b"You cannot leave with loot in"), phrase(b"row 4. Swap it out while shut."),
    phrase(b"After a turn, awake monsters"), phrase(b"shut loot that shares an edge."),
    phrase(b"After each turn, a chest shuts"), phrase(b"unless its key is up."),
    phrase(b"To leave, end on a double like"), phrase(b"3 and 3, which frames a seal."),

    phrase(b"The flute shuts every monster"), phrase(b"in. Shutting 3 adds 1 torch."),
    # A guardian's second line is also shown by itself, under the numbers that would hit it.
    phrase(b"Land 3 frames on the Ogre."), phrase(b"You cannot leave till it goes."),
    phrase(b"Land 4 frames on the Spider."), phrase(b"It moves after every turn."),
    phrase(b"Land 3 frames on the Wraith."), phrase(b"No monster may be awake then."),
    phrase(b"Land 4 frames on the Witch."), phrase(b"A monster must be awake then."),
    phrase(b"Land 5 frames on the Dragon."), phrase(b"It shuts any loot it lands on."),
)
# fmt: on


def twist_sign(twists: int, which: int = 0) -> int:
    """Of the first twist in force, or of a later one. It is 0 if there are too few."""
    for bit in range(TWISTS):
        if twists >> bit & 1:
            if not which:
                return FIRST_TWIST + bit
            which -= 1
    return 0
