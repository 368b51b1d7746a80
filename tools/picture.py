"""Makes the README's animated picture from real play on a simulated PyBadge: `make picture`."""

import sys

import pygame
from PIL import Image

from flipkeep.hands import FRAME_MS, Hands
from sim.machine import Machine

_SCALE = 3
_DUNGEON_DEAL = 7
_TOWERS_DEAL = 11
_TURNS_SHOWN = 5


class Film:
    def __init__(self) -> None:
        self.rolling = True
        self._pictures: list[Image.Image] = []
        self._milliseconds: list[int] = []

    def __call__(self, hands: Hands) -> None:
        if self.rolling:
            screen = hands.machine.screenshot()
            picture = Image.frombytes("RGB", screen.get_size(), pygame.image.tobytes(screen, "RGB"))
            if not self._pictures or picture != self._pictures[-1]:
                self._pictures.append(picture)
                self._milliseconds.append(0)
            self._milliseconds[-1] += FRAME_MS * (4 if hands.held else 1)  # a person is slower than a script

    def save(self, path: str) -> None:
        first, *rest = (
            picture.resize((picture.width * _SCALE, picture.height * _SCALE), Image.Resampling.NEAREST)
            for picture in self._pictures
        )
        first.save(
            path, save_all=True, append_images=rest, duration=self._milliseconds, loop=0, optimize=True
        )


def main(path: str) -> None:
    film = Film()
    hands = Hands(Machine(), film)
    hands.frames(40)

    film.rolling = False
    hands.start("Dungeon Flip", _DUNGEON_DEAL)
    film.rolling = True
    hands.finish()
    hands.frames(60)

    film.rolling = False
    hands.press("up a")
    hands.start("Flip Pick Towers", _TOWERS_DEAL)
    game = hands.table.game
    hands.go_on()
    while not game.over:
        film.rolling = game.round == 1 and 6 <= game.turns_done < 6 + _TURNS_SHOWN
        hands.frames(10)
        hands.make(hands.advice())
        hands.go_on()
    film.rolling = True
    hands.frames(120)
    film.save(path)


if __name__ == "__main__":
    main(sys.argv[1])
