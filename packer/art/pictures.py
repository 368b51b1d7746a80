"""Reads tiles from a PNG."""

import os
from pathlib import Path

from packer.art.pixels import CLEAR, LETTERS, Pixels
from packer.errors import Refusal

_HALF_CLEAR = 128


def read_picture(file: Path, palette: bytes) -> Pixels:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame  # slow to import, and our own art needs none

    try:
        image = pygame.image.load(file)
    except (pygame.error, OSError) as error:
        raise Refusal(f"{file}: cannot be read as a picture: {error}") from None
    flat = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    flat.blit(image, (0, 0))  # whichever way the file says what is clear
    indexes = {palette[3 * index : 3 * index + 3]: index for index in range(1, len(LETTERS))}

    def index_at(x: int, y: int) -> int:
        *channels, alpha = flat.get_at((x, y))
        colour = bytes(channels)
        if alpha < _HALF_CLEAR:
            return CLEAR
        if colour not in indexes:
            nearest = min(indexes, key=lambda ours: sum((a - colour[at]) ** 2 for at, a in enumerate(ours)))
            raise Refusal(
                f"{file}: the colour #{colour.hex()} at x {x}, y {y} is not in the palette. "
                f"The nearest is #{nearest.hex()}."
            )
        return indexes[colour]

    return [bytes(index_at(x, y) for x in range(image.width)) for y in range(image.height)]


def cut(picture: Pixels, width: int, height: int) -> list[Pixels]:
    """Row by row. There are none unless the picture is a whole number of tiles each way."""
    if len(picture) % height or len(picture[0]) % width:
        return []
    corners = [(x, y) for y in range(0, len(picture), height) for x in range(0, len(picture[0]), width)]
    return [[row[x : x + width] for row in picture[y : y + height]] for x, y in corners]
