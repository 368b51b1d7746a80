"""What the menus, the build and the saves need to know of Lanterns."""

from engine.phrases import phrase

NAME = "Lanterns"
BLURB = "Light all sixteen lanterns."
UNIT = "moves"
LOW_IS_GOOD = True
ART = ("lanterns",)
HELP = ((phrase(b"The goal"), b"", phrase(b"A move turns a lantern and its\nneighbours on or off.")),)
