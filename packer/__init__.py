"""Turns the text in assets/ into what a board reads. The build and the simulator both use it."""

from pathlib import Path

#: The folder that holds code.py, boot.py, engine/, lib/, sim/ and assets/.
SOURCES = Path(__file__).resolve().parent.parent
ASSETS = SOURCES / "assets"
