"""Reads the letters that a simulated board shows, from its canvas."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import pygame


class Letter(NamedTuple):
    char: str
    box: pygame.Rect  # on the screen, without the cell's top row and last column, which are spacing
    colour: int  # its place in the palette, or -1 in a Label


def words(app: Any) -> str:  # noqa: ANN401
    text, last = "", None
    for char, box, _ in sorted(letters(app), key=lambda letter: (letter.box.top, letter.box.left)):
        apart = last and (box.top != last.top or box.left - last.right > box.width // 2)
        text += " " * bool(apart) + char
        last = box
    return text


def letters(app: Any, until: object = None) -> list[Letter]:  # noqa: ANN401
    """Those that no box or paper covers. It stops at the thing `until`."""
    font = app.canvas.font
    found: list[Letter] = []
    for thing, x, y, scale in _visible(app.canvas.root, 0, 0, 1):
        width, height = font.width * scale, font.height * scale
        if thing is until:
            break
        if hasattr(thing, "source"):
            for tile, left, top in _glyphs(thing.source, x, y, font.bitmap):
                found.append(Letter(chr(32 + tile), pygame.Rect(left, top + 1, width - 1, height - 1), -1))
            continue
        if hasattr(thing, "height"):  # a box
            cover = pygame.Rect(x, y, thing.width, thing.height)
        elif hasattr(thing, "colour"):  # a text
            cover = pygame.Rect(x, y, thing.columns * width, len(thing.cells) // thing.columns * height)
        else:
            continue
        if getattr(thing, "paper", True):
            found = [letter for letter in found if not cover.colliderect(letter.box)]
        for cell, tile in enumerate(getattr(thing, "cells", ())):
            if tile:
                left, top = x + cell % thing.columns * width, y + cell // thing.columns * height
                box = pygame.Rect(left, top + scale, width - scale, height - scale)
                found.append(Letter(chr(32 + tile), box, thing.colour))
    return found


def _visible(thing: Any, x: int, y: int, scale: int) -> Iterator[tuple[Any, int, int, int]]:  # noqa: ANN401
    """Each thing that is shown, with its corner on the screen."""
    if not thing.hidden:
        x, y = x + thing.x * scale, y + thing.y * scale
        if hasattr(thing, "things"):
            for held in thing.things:
                yield from _visible(held, x, y, thing.scale)
        else:
            yield thing, x, y, scale


def _glyphs(layer: Any, x: int, y: int, font: object) -> Iterator[tuple[int, int, int]]:  # noqa: ANN401
    """Of the Labels in a displayio object that use our font."""
    if layer.hidden:
        return
    if getattr(layer, "bitmap", None) is font:
        yield layer[0], x + layer.x, y + layer.y
    elif hasattr(layer, "append"):
        for index in range(len(layer)):
            yield from _glyphs(layer[index], x + layer.x, y + layer.y, font)
