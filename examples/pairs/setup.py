"""Pairs, a memory game. It shows an option, help with pictures, a lesson, hints and an animation."""

from engine.tiles.pairs import BACK_TILE, RUBY_TILE

from engine.phrases import phrase

NAME = "Pairs"
BLURB = "Find the matching gems."
UNIT = "flips"
LOW_IS_GOOD = True
ART = ("pairs",)
OPTIONS = (("Size", ("Small", "Large"), ("Eight cards.", "Twelve cards.")),)
MODES = ("Small", "Large")
HELP = (
    (
        phrase(b"The goal"),
        bytes((BACK_TILE, RUBY_TILE, RUBY_TILE)),
        phrase(b"Flip two cards. If they match,\nthey stay face up."),
    ),
    (phrase(b"The score"), b"", phrase(b"Fewer flips are better.")),
)
LESSON_DEAL = 7
LESSON = (
    bytes((0, 1)),
    (
        (0, phrase(b"Flip the first card.")),
        (1, phrase(b"Now flip the one\nto its right.")),
        (2, phrase(b"Remember them, and find\nall the pairs.")),
    ),
)


def mode(options: bytearray) -> int:
    return options[0]
