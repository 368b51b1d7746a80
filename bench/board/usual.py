"""The baseline: one Dungeon Flip screen, written the way that CircuitPython's guides teach.

It has the game's cards, texts and animations, and no menus, sound, undo, saves or coach.
"""

import board
import displayio
from adafruit_display_text.label import Label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Place = tuple[int, int]

DOORS = (1, 2, 3, 4, 4, 1, 2, 3, 3, 4, 1, 2, 2, 3, 4, 1)
KINDS = ("key", "chest", "monster", "monster")
FIRST_TILE = {"key": 4, "chest": 8, "monster": 12}
FLIP_TILES = (16, 16, 17, 17, 18, 18)
SWAP_FRAMES = 8


class Game:
    def __init__(self, layout: "list[int]") -> None:
        cards = [(KINDS[(card - 1) // 4], (card - 1) % 4 + 1, DOORS[card - 1]) for card in layout]
        self.cards = [cards[row * 4 : row * 4 + 4] for row in range(4)]
        self.face_up: list[Place] = []
        self.flipped: list[Place] = []
        self.named: list[Place] = []
        self.turns = self.swaps = 0

    def showing(self, place: "Place") -> int:
        _, face, door = self.cards[place[1]][place[0]]
        return face if place in self.face_up else door

    def monsters(self) -> int:
        return sum(1 for x, y in self.face_up if self.cards[y][x][0] == "monster")

    def flip(self, place: "Place") -> None:
        if place in self.face_up:
            self.face_up.remove(place)
        else:
            self.face_up.append(place)
            self.swaps += self.cards[place[1]][place[0]][0] == "monster"
        self.flipped.append(place)
        if len(self.flipped) == 2:
            a, b = [self.showing(flipped) - 1 for flipped in self.flipped]
            self.named = [(a, b), (b, a)]
            self.flipped = []
            self.turns += 1

    def swap(self, one: "Place", other: "Place") -> None:
        (x, y), (u, v) = one, other
        self.cards[y][x], self.cards[v][u] = self.cards[v][u], self.cards[y][x]
        self.swaps -= 1


class Screen:
    def __init__(self, game: Game, font: "Any", make_grid: "Any") -> None:  # noqa: ANN401
        self.game = game
        sheet, palette = displayio.Bitmap(24 * 23, 24, 16), displayio.Palette(16)
        group = displayio.Group()
        self.grid = make_grid(sheet, pixel_shader=palette, width=4, height=4, tile_width=24, tile_height=24)
        group.append(self.grid)
        self.sprites = [
            displayio.TileGrid(sheet, pixel_shader=palette, tile_width=24, tile_height=24) for _ in range(4)
        ]
        for sprite in self.sprites:
            group.append(sprite)
        self.labels = {}
        for row, name in enumerate(("turn", "named", "monsters", "loot", "swaps", "message", "prompt")):
            self.labels[name] = Label(font, text="", color=0xFFFFFF, x=108, y=6 + 16 * row)
            group.append(self.labels[name])
        board.DISPLAY.root_group = group  # type: ignore[attr-defined]
        self.draw()

    def tile(self, place: "Place") -> int:
        kind, face, door = self.game.cards[place[1]][place[0]]
        return FIRST_TILE[kind] + face - 1 if place in self.game.face_up else door - 1

    def draw(self) -> None:
        game = self.game
        for y in range(4):
            for x in range(4):
                self.grid[x, y] = self.tile((x, y))
        for sprite, (x, y) in zip(self.sprites, game.named):  # noqa: B905
            sprite.x, sprite.y = 8 + 24 * x, 8 + 24 * y
        swapping = game.swaps and not game.flipped
        free = not game.named or any(place in game.named for place in game.flipped)
        places = "".join(f"({x + 1},{y + 1})" for x, y in game.named)
        if swapping:
            message = "Monster! Pick a door to swap"
        elif game.flipped:
            message = "Flip any other card" if free else "Now flip a gold-framed card"
        else:
            message = "Flip two, one of them in gold"
        self.labels["turn"].text = f"Turn {game.turns + 1}"
        self.labels["named"].text = "done" if free else places
        self.labels["monsters"].text = "*" * game.monsters()
        self.labels["loot"].text = f"Loot {len(game.face_up) - game.monsters()}/8"
        self.labels["swaps"].text = f"Swaps: {game.swaps}" if game.swaps else ""
        self.labels["message"].text = message
        self.labels["prompt"].text = f"A {'Pick' if swapping else 'Flip'}  B Undo  Sel Hint"

    def play(self, move: int) -> "Iterator[None]":
        """Yields after each frame."""
        place = (move & 3, move >> 2 & 3)
        if move < 16:
            self.game.flip(place)
            for tile in FLIP_TILES:
                self.grid[place[0], place[1]] = tile
                yield
        else:
            other = (move >> 4 & 3, move >> 6)
            self.game.swap(place, other)
            for frame in range(1, SWAP_FRAMES):
                for sprite, start, end in ((self.sprites[2], place, other), (self.sprites[3], other, place)):
                    sprite.x = 8 + 24 * start[0] + 24 * (end[0] - start[0]) * frame // SWAP_FRAMES
                    sprite.y = 8 + 24 * start[1] + 24 * (end[1] - start[1]) * frame // SWAP_FRAMES
                yield
        self.draw()
        yield
