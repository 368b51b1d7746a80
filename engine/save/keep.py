"""All that outlives a power-off: settings, and a shelf for each game. docs/saves.md has the layout."""

from struct import calcsize, pack_into, unpack_from

from micropython import const

from engine.games import GAMES
from engine.save.stats import STATS_SIZE, Stats

# A shelf's flags.
OVER = const(1)
ASSISTED = const(2)
COUNTED = const(4)  # its result is in the statistics, or never will be
LESSON = const(8)
TAUGHT = const(16)  # the lesson has been offered; this one outlasts the game
UNDONE = const(32)  # a move was taken back, so the game has begun even if none is left

LAST_DEAL = const(99999)
BRIGHTEST = const(10)
_SETTINGS = "<4B"
_SHELF = "<B4s4sIH"


class Shelf:
    """One title's latest game, as a deal and its moves, and its statistics."""

    def __init__(self) -> None:
        self.flags = 0
        self.choices = bytearray(4)  # on its menu, for the next game
        self.options = bytearray(4)  # those of this game
        self.deal = 0  # 0 before the first game, and for a record that is watched
        self.length = 0
        self.moves = bytearray()
        self.stats = Stats()

    def make_room(self, capacity: int) -> None:
        """For that many moves. Only the game that is open needs more than it has."""
        moves = bytearray(max(capacity, self.length))
        moves[: self.length] = self.moves[: self.length]
        self.moves = moves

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
        self.shelves = [Shelf() for _ in GAMES]

    def pack(self, head: int = 0, tail: int = 0) -> bytearray:
        """With that many spare bytes before and after."""
        at = size = head + calcsize(_SETTINGS)
        for shelf in self.shelves:
            size += calcsize(_SHELF) + shelf.length + STATS_SIZE
        payload = bytearray(size + tail)
        pack_into(_SETTINGS, payload, head, self.sound, self.lights, self.brightness, self.latest)
        for shelf in self.shelves:
            pack_into(
                _SHELF, payload, at, shelf.flags, shelf.choices, shelf.options, shelf.deal, shelf.length
            )
            at += calcsize(_SHELF) + shelf.length
            payload[at - shelf.length : at] = memoryview(shelf.moves)[: shelf.length]
            shelf.stats.pack_into(payload, at)
            at += STATS_SIZE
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
            if shelf.deal > LAST_DEAL or max(choices + options) > 4:
                raise ValueError
            shelf.choices[:] = choices
            shelf.options[:] = options
            stats = _after(payload, moves, shelf.length)
            shelf.moves = bytearray(payload[moves:stats])
            at = _after(payload, stats, STATS_SIZE)
            shelf.stats.unpack(payload, stats)
        if at != len(payload) or not 0 < self.brightness <= BRIGHTEST or self.latest >= len(GAMES):
            raise ValueError


def _after(payload: bytes, at: int, size: int) -> int:
    if at + size > len(payload):
        raise ValueError
    return at + size
