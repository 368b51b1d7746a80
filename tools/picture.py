"""Makes the README's two pictures by playing on a simulated PyBadge: `make picture`."""

import sys
from pathlib import Path

import pygame
from PIL import Image

from flipkeep.hands import FRAME_MS, Hands
from sim.machine import Machine

_DUNGEON = "Dungeon Flip"
_TOWERS = "Flip Pick Towers"
_DUNGEON_DEAL = 7
_TOWERS_DEAL = 11
_MOVES_PICTURED = 14
_TURN_PICTURED = 15
_TURNS_FILMED = range(6, 10)
_SCALE = 2
_ACROSS = 4
_GAP = 4


def screenshot(hands: Hands) -> Image.Image:
    screen = hands.machine.screenshot()
    return Image.frombytes("RGB", screen.get_size(), pygame.image.tobytes(screen, "RGB"))


def enlarged(picture: Image.Image) -> Image.Image:
    return picture.resize((picture.width * _SCALE, picture.height * _SCALE), Image.Resampling.NEAREST)


class Film:
    def __init__(self) -> None:
        self.rolling = False
        self._pictures: list[Image.Image] = []
        self._milliseconds: list[int] = []

    def __call__(self, hands: Hands) -> None:
        if self.rolling:
            picture = screenshot(hands)
            if not self._pictures or picture != self._pictures[-1]:
                self._pictures.append(picture)
                self._milliseconds.append(0)
            self._milliseconds[-1] += FRAME_MS * (4 if hands.held else 1)  # a person is slower than a script

    def run(self, hands: Hands, frames: int) -> None:
        self.rolling = True
        hands.frames(frames)
        self.rolling = False

    def save(self, path: Path) -> None:
        first, *rest = map(enlarged, self._pictures)
        first.save(
            path, save_all=True, append_images=rest, duration=self._milliseconds, loop=0, optimize=True
        )


def save_sheet(screens: list[Image.Image], path: Path) -> None:
    width, height = screens[0].width + _GAP, screens[0].height + _GAP
    sheet = Image.new("RGBA", (_ACROSS * width - _GAP, len(screens) // _ACROSS * height - _GAP))
    for index, screen in enumerate(screens):
        sheet.paste(screen, (index % _ACROSS * width, index // _ACROSS * height))
    enlarged(sheet).quantize().save(path, optimize=True)


def half_way(film: Film) -> Hands:
    """A board whose save is made up, so that about half of the trophies are won."""
    hands = Hands(Machine(), film)
    keep, load = hands.app.keep, hands.machine.load
    for game, mode, score in ((0, 0, 9), (0, 1, 13), (0, 2, 51), (1, 0, 117), (1, 1, 108), (1, 2, 38)):
        keep.statistics(game, mode).count(False, True)
        keep.statistics(game, mode).rank(False, score, 1, not game)
    for name, solved in (("dungeon", 13), ("towers", 9)):
        for number in range(1, solved + 1):
            load("engine.save.stars").award(hands.app.saver, name, number, 2 + bool(number % 3))
    load("engine.games.dungeon.progress").Escapes(keep.sections).enter(1, 2)
    ladder = keep.sections.get("towers", load("engine.games.towers.tournament.progress").PROGRESS_TAG, 3)
    ladder.data[:3], ladder.length = b"\3\2\1", 3
    hands.choose("Trophies")  # which notes them, so that the title has none to announce
    hands.press("b")
    hands.point_at(_DUNGEON)
    return hands


def to_title(hands: Hands) -> Hands:
    return Hands(hands.machine.power_cycle(), hands.on_frame)


def open_game(hands: Hands, film: Film, game: str, deal: int) -> Image.Image:
    """Films its menu, and starts a game that counts on that deal. Returns the menu's picture."""
    hands.choose(game)
    film.run(hands, 40)
    menu = screenshot(hands)
    hands.press("b")
    hands.app.new_deal = lambda: deal
    hands.start(game, 0)
    return menu


def play_dungeon(hands: Hands, film: Film) -> list[Image.Image]:
    screens = [open_game(hands, film, _DUNGEON, _DUNGEON_DEAL)]
    film.rolling = True
    while hands.table.game.played < _MOVES_PICTURED:
        hands.make(hands.advice())
    screens.append(screenshot(hands))
    hands.finish()
    film.run(hands, 75)
    screens.append(screenshot(hands))

    hands = to_title(hands)
    hands.app.new_deal = lambda: _DUNGEON_DEAL
    hands.choose(_DUNGEON, "The Descent", "Depth 2", "New run")
    return [*screens, screenshot(hands)]


def play_towers(hands: Hands, film: Film) -> list[Image.Image]:
    screens = [open_game(hands, film, _TOWERS, _TOWERS_DEAL)]
    hands.go_on()
    while not (game := hands.table.game).over:
        film.rolling = game.round == 1 and game.turns_done in _TURNS_FILMED
        hands.frames(10)
        if game.round == 1 and game.turns_done == _TURN_PICTURED:
            screens[1:] = [screenshot(hands)]
        hands.make(hands.advice())
        hands.go_on()
    film.run(hands, 120)
    screens.append(screenshot(hands))

    hands = to_title(hands)
    hands.choose(_TOWERS, "Tournament")
    return [*screens, screenshot(hands)]


def look_round(hands: Hands, film: Film) -> list[Image.Image]:
    film.run(hands, 50)
    screens = [screenshot(hands)]
    hands.choose("Trophies")
    screens.append(screenshot(hands))
    hands.press("b")
    hands.choose(_DUNGEON, "Puzzles")
    screens.append(screenshot(hands))
    hands = to_title(hands)
    hands.choose(_TOWERS, "Commissions")
    hands.press("a")
    return [*screens, screenshot(hands)]


def main(folder: Path) -> None:
    film = Film()
    screens = [
        screen for row in (look_round, play_dungeon, play_towers) for screen in row(half_way(film), film)
    ]
    film.save(folder / "play.gif")
    save_sheet(screens, folder / "screens.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
