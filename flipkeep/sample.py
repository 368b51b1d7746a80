"""What `flipkeep play` does with no display: a game of Dungeon Flip by the buttons, in pictures."""

import tempfile
from pathlib import Path

import pygame

from flipkeep.hands import Hands
from sim.machine import Machine

_DEAL = 7


def play_sample(board_id: str) -> int:
    folder = Path(tempfile.mkdtemp(prefix="flipkeep-sample-"))
    hands = Hands(Machine(board_id))
    pictures = [hands.machine.screenshot()]
    hands.start("Dungeon Flip", _DEAL)
    game = hands.table.game
    while not game.over:
        pictures.append(hands.machine.screenshot())
        hands.make(hands.advice())
    hands.frames(30)
    pictures.append(hands.machine.screenshot())
    for number, picture in enumerate(pictures):
        pygame.image.save(picture, folder / f"{number:02}.png")
    result = "won" if game.won else "lost"
    print(f"Dungeon Flip, deal {_DEAL}: {result} in {game.turns} turns, with {hands.presses} button presses.")
    print(f"{len(pictures)} pictures are in {folder}")
    return 0
