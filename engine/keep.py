"""All that outlives a power-off: settings, and a shelf for each game. docs/saves.md has the layout."""

from struct import calcsize, pack, unpack_from

from micropython import const

from engine.games import GAMES
from engine.stats import Stats

# A shelf's flags.
OVER = const(1)
ASSISTED = const(2)
COUNTED = const(4)  # its result is in the statistics, or never will be
LESSON = const(8)
TAUGHT = const(16)  # the lesson has been offered; this one outlasts the game

LAST_DEAL = const(99999)
BRIGHTEST = const(10)
_SETTINGS = "<4B"
_SHELF = "<B4s4sIH"


class Shelf:
    """One title's latest game, as a deal and its moves, and its statistics."""

    def __init__(self, capacity: int) -> None:
        self.flags = 0
        self.choices = bytearray(4)  # on its menu, for the next game
        self.options = bytearray(4)  # those of this game
        self.deal = 0  # 0 before the first game
        self.length = 0
        self.moves = bytearray(capacity)
        self.stats = Stats()

    def in_progress(self) -> bool:
        return self.deal != 0 and not self.flags & OVER

    def start(self, deal: int, flags: int = 0) -> None:
        self.deal = deal
        self.length = 0
        self.flags = self.flags & TAUGHT | flags


class Keep:
    def __init__(self) -> None:
        self.sound = self.lights = True
        self.brightness = BRIGHTEST
        self.latest = 0  # the game played last
        self.shelves = [Shelf(game[2]) for game in GAMES]

    def pack(self) -> bytearray:
        payload = bytearray(pack(_SETTINGS, self.sound, self.lights, self.brightness, self.latest))
        for shelf in self.shelves:
            payload += pack(_SHELF, shelf.flags, shelf.choices, shelf.options, shelf.deal, shelf.length)
            payload += memoryview(shelf.moves)[: shelf.length]
            payload += shelf.stats.pack()
        return payload

    def unpack(self, payload: bytes) -> None:
        """Raises ValueError, and is then half filled, if `payload` is not what `pack` makes."""
        at = _after(payload, 0, calcsize(_SETTINGS))
        sound, lights, self.brightness, self.latest = unpack_from(_SETTINGS, payload)
        self.sound = bool(sound)
        self.lights = bool(lights)
        for shelf in self.shelves:
            if at == len(payload):
                break  # saved before this game was added
            moves = _after(payload, at, calcsize(_SHELF))
            shelf.flags, choices, options, shelf.deal, shelf.length = unpack_from(_SHELF, payload, at)
            if shelf.length > len(shelf.moves) or shelf.deal > LAST_DEAL or max(choices + options) > 4:
                raise ValueError
            shelf.choices[:] = choices
            shelf.options[:] = options
            stats = _after(payload, moves, shelf.length)
            shelf.moves[: shelf.length] = payload[moves:stats]
            at = _after(payload, stats, Stats.SIZE)
            shelf.stats.unpack(payload, stats)
        if at != len(payload) or not 0 < self.brightness <= BRIGHTEST or self.latest >= len(GAMES):
            raise ValueError


def _after(payload: bytes, at: int, size: int) -> int:
    if at + size > len(payload):
        raise ValueError
    return at + size
