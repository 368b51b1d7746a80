"""All that outlives a power-off: settings, and the shelves of each game. docs/saves.md has the layout."""

from struct import pack_into

from micropython import const

from engine.games import GAMES
from engine.save.stats import COUNTED_MODES, STATS_SIZE, Stats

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
SHELF_TAG = const(2)
CHALLENGE_TAG = const(3)
STATS_TAG = const(4)
RECENT_TAG = const(5)
STARS_TAG = const(6)
MOVES_TAG = const(7)
CHALLENGE_MOVES_TAG = const(8)

SETTINGS_SIZE = const(8)
SHELF_SIZE = const(15)
SHELF_LAYOUT = "<H4s4sIB"
RECENT_SIZE = const(97)  # where the next goes, and then 32 deals of three bytes
STARS_SIZE = const(16)  # two bits for each of 64 challenges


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
            self.recent = bytearray(RECENT_SIZE)
            self.awards = bytearray(STARS_SIZE)  # see stars.py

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
        recent = self.recent
        for at in range(1, RECENT_SIZE, 3):
            if recent[at] | recent[at + 1] << 8 | recent[at + 2] << 16 == deal:
                return deal != 0
        return self.stats.lists(deal)

    def start(self, deal: int, flags: int = 0) -> None:
        if self.challenge:
            flags |= COUNTED
        elif deal:
            if not flags & COUNTED and self.is_replay(deal):
                flags |= ASSISTED | REPLAY
            recent = self.recent
            pack_into("<HB", recent, 1 + 3 * recent[0], deal & 0xFFFF, deal >> 16)
            recent[0] = recent[0] + 1 & 31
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
        payload[head] = FORMAT
        at = _open_section(payload, head + 1, SETTINGS_TAG, "", SETTINGS_SIZE)
        self.pack_settings(payload, at)
        at += SETTINGS_SIZE
        for game, shelf in enumerate(self.shelves):
            owner = GAMES[game][0]
            for tag, part, size in (
                (SHELF_TAG, shelf, SHELF_SIZE),
                (CHALLENGE_TAG, self.challenges[game], SHELF_SIZE),
                (STATS_TAG, shelf.stats, STATS_SIZE),
            ):
                at = _open_section(payload, at, tag, owner, size)
                part.pack_into(payload, at)
                at += size
            at = _add_section(payload, at, RECENT_TAG, owner, shelf.recent, RECENT_SIZE)
            at = _add_section(payload, at, STARS_TAG, owner, shelf.awards, STARS_SIZE)
        payload[at : at + len(self.sections)] = self.sections
        at += len(self.sections)
        for tag, shelves in ((MOVES_TAG, self.shelves), (CHALLENGE_MOVES_TAG, self.challenges)):
            for game, shelf in enumerate(shelves):
                at = _add_section(payload, at, tag, GAMES[game][0], shelf.moves, shelf.length)
        return payload  # its last byte is already END_TAG

    def size(self) -> int:
        """Of what `pack` makes."""
        size = 2 + SECTION_HEAD + SETTINGS_SIZE + len(self.sections)
        for game, shelf in enumerate(self.shelves):
            size += 7 * (SECTION_HEAD + len(GAMES[game][0])) + shelf.length + self.challenges[game].length
            size += 2 * SHELF_SIZE + STATS_SIZE + RECENT_SIZE + STARS_SIZE
        return size

    def pack_settings(self, payload: bytearray, at: int) -> None:
        pack_into(
            "<8B",
            payload,
            at,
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


def _open_section(payload: bytearray, at: int, tag: int, owner: str, size: int) -> int:
    """Returns where its body goes."""
    pack_into("<BBH", payload, at, tag, len(owner), size)
    at += SECTION_HEAD
    payload[at : at + len(owner)] = owner.encode()
    return at + len(owner)


def _add_section(payload: bytearray, at: int, tag: int, owner: str, body: bytearray, size: int) -> int:
    """Returns where it ends."""
    at = _open_section(payload, at, tag, owner, size)
    payload[at : at + size] = memoryview(body)[:size]
    return at + size
