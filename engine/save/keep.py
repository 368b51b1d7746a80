"""All that outlives a power-off: settings, and the shelves of each game. docs/saves.md has the layout."""

from struct import pack_into

from micropython import const

from engine.games import GAMES
from engine.save.stats import BEST, COUNTED_MODES, STATS_SIZE, Stats

# A shelf's flags.
OVER = const(1)
ASSISTED = const(2)
COUNTED = const(4)  # its result is in the statistics, or never will be
LESSON = const(8)
TAUGHT = const(16)  # the lesson has been offered; this one outlasts the game
UNDONE = const(32)  # a move was taken back, so the game has begun even if none is left
REPLAY = const(64)  # it is assisted because the deal was known
NEW_BEST = const(128)  # its result beat the best clean one

LAST_DEAL = const(99999)
BRIGHTEST = const(10)
LOUDEST = const(3)

# A payload is this byte, and then sections. Each is a tag, two lengths, the id of its game and a body.
FORMAT = const(2)
SECTION_HEAD = const(4)
END_TAG = const(0)
SETTINGS_TAG = const(1)
GAME_TAG = const(2)

SETTINGS_END = const(13)  # they come first, so this is where the games start
SHELF_SIZE = const(15)  # without its moves and their number
SHELF_LAYOUT = "<H4s4sIB"
# A game's history is the last 32 deals in three bytes each, the next of them to replace, and its stars.
NEXT_DEAL_AT = const(96)
STARS_AT = const(97)
HISTORY_SIZE = const(113)
GAME_SIZE = const(323)  # statistics, history and two shelves with no moves


class Shelf:
    """A game, as a deal and its moves. The shelf of a title's standard game also has its statistics."""

    # Most shelves leave these as they are, so they take no room in the shelf itself.
    kept = False  # a demo's shelf, or a watched game's, is not saved
    challenge = 0  # its number; 0 for a standard game
    stars = 0  # that the latest try at a challenge won; not saved
    journalled = 0  # how many of the first moves are unchanged since the journal took them

    def __init__(self, standard: bool = True) -> None:
        self.flags = 0
        self.choices = bytearray(4)  # on its menu, for the next game
        self.options = bytearray(4)  # those of this game
        self.deal = 0  # 0 before the first game, and for a record that is watched
        self.length = 0
        self.moves = bytearray()
        if standard:
            self.stats = Stats()
            self.history = bytearray(HISTORY_SIZE)

    def make_room(self, capacity: int) -> None:
        """For that many moves. Only the game that is open needs more than it has."""
        moves = bytearray(max(capacity, self.length))
        moves[: self.length] = self.moves[: self.length]
        self.moves = moves

    def in_progress(self) -> bool:
        return bool(self.deal or self.challenge) and not self.flags & OVER

    def has_begun(self) -> bool:
        """Is there a game here that a new one would cost?"""
        return self.in_progress() and bool(self.length or self.flags & UNDONE)

    def give_up(self, mode: int) -> None:
        """Count the game as lost, if it has begun and counts at all. `start` should follow."""
        if self.has_begun() and not self.flags & COUNTED and mode < COUNTED_MODES:
            self.stats.count(mode, bool(self.flags & ASSISTED), False)
            self.flags |= COUNTED

    def is_replay(self, deal: int) -> bool:
        """Is the deal among the last 32 begun, or in a list of bests?"""
        history = self.history
        for at in range(0, NEXT_DEAL_AT, 3):
            if history[at] | history[at + 1] << 8 | history[at + 2] << 16 == deal:
                return deal != 0
        for index in range(2 * COUNTED_MODES):
            table = self.stats.table(index >> 1, index & 1 == 1)
            if deal == table[BEST + 1] or deal == table[BEST + 3] or deal == table[BEST + 5]:
                return deal != 0
        return False

    def start(self, deal: int, flags: int = 0) -> None:
        if self.challenge:
            flags |= COUNTED
        elif deal and self.kept:
            if not flags & COUNTED and self.is_replay(deal):
                flags |= ASSISTED | REPLAY
            history = self.history
            pack_into("<HB", history, 3 * history[NEXT_DEAL_AT], deal & 0xFFFF, deal >> 16)
            history[NEXT_DEAL_AT] = history[NEXT_DEAL_AT] + 1 & 31
        self.deal = deal
        self.length = self.journalled = 0
        self.flags = self.flags & TAUGHT | flags

    def pack_into(self, payload: bytearray, at: int) -> None:
        pack_into(
            SHELF_LAYOUT, payload, at, self.flags, self.choices, self.options, self.deal, self.challenge
        )


class Keep:
    def __init__(self) -> None:
        self.sound = self.lights = self.door_marks = True
        self.brightness = BRIGHTEST
        self.volume = LOUDEST
        self.latest = 0  # the game played last
        self.latest_is_challenge = False
        self.mark_explained = False  # has the owner been told what the save mark means?
        self.shelves = [Shelf() for _ in GAMES]
        self.challenges = [Shelf(False) for _ in GAMES]
        for shelf in self.shelves + self.challenges:
            shelf.kept = True
        self.sections = b""  # as they are stored: the games' own, and any that this build does not know

    def pack(self, head: int = 0, tail: int = 0) -> bytearray:
        """With that many spare bytes before and after."""
        payload = bytearray(head + self.size() + tail)
        self.pack_settings(payload, head)
        at = head + SETTINGS_END
        for game in range(len(GAMES)):
            name = GAMES[game][0].encode()
            shelf = self.shelves[game]
            challenge = self.challenges[game]
            pack_into("<BBH", payload, at, GAME_TAG, len(name), GAME_SIZE + shelf.length + challenge.length)
            at = _put(payload, at + SECTION_HEAD, name)
            shelf.stats.pack_into(payload, at)
            at = _put(payload, at + STATS_SIZE, shelf.history)
            for each in (shelf, challenge):
                each.pack_into(payload, at)
                pack_into("<H", payload, at + SHELF_SIZE, each.length)
                at = _put(payload, at + SHELF_SIZE + 2, memoryview(each.moves)[: each.length])
        _put(payload, at, self.sections)
        return payload  # its last byte is already END_TAG

    def size(self) -> int:
        """Of what `pack` makes."""
        size = SETTINGS_END + len(self.sections) + 1
        for game in range(len(GAMES)):
            size += SECTION_HEAD + len(GAMES[game][0]) + GAME_SIZE
            size += self.shelves[game].length + self.challenges[game].length
        return size

    def pack_settings(self, payload: bytearray, at: int) -> None:
        """The start of a payload."""
        pack_into(
            "<3BH8B",
            payload,
            at,
            FORMAT,
            SETTINGS_TAG,
            0,
            SETTINGS_END - 1 - SECTION_HEAD,
            self.sound,
            self.lights,
            self.brightness,
            self.latest,
            self.latest_is_challenge,
            self.volume,
            self.door_marks,
            self.mark_explained,
        )

    def unpack(self, payload: bytes) -> None:
        """Raises ValueError, and is then half filled, if `payload` is not a save of any format."""
        from engine.save.reading import read_keep

        read_keep(self, payload)


def _put(payload: bytearray, at: int, part: "bytes | bytearray | memoryview") -> int:
    """Returns where it ends."""
    payload[at : at + len(part)] = part
    return at + len(part)
