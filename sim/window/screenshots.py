"""Saves pictures of the board's screen where a person will look for them."""

import itertools
from datetime import datetime
from pathlib import Path

import platformdirs
import pygame


def save(picture: pygame.Surface) -> Path:
    """In the pictures folder, or else the working folder. It never replaces a file."""
    pictures = platformdirs.user_pictures_path()
    folder = pictures if pictures.is_dir() else Path.cwd()
    names = (f"flipkeep-{datetime.now():%Y-%m-%d}-{number}.png" for number in itertools.count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    with path.open("xb") as file:
        pygame.image.save(picture, file, "png")
    return path
