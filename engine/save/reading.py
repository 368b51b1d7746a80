"""Fills a keep from a payload of any format. Only start-up needs this module, and then drops it."""

from struct import pack, unpack_from

from micropython import const

from engine.games import GAMES
from engine.save.keep import (
    BRIGHTEST,
    COUNTED,
    END_TAG,
    FORMAT,
    GAME_TAG,
    HISTORY_SIZE,
    LAST_DEAL,
    LOUDEST,
    NEXT_DEAL_AT,
    SECTION_HEAD,
    SETTINGS_END,
    SETTINGS_TAG,
    SHELF_LAYOUT,
    SHELF_SIZE,
)
from engine.save.stats import STATS_SIZE
from handheld.store_entries import PATCH, SELECT_SHELF, entry_size

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep, Shelf
    from handheld.store import Store

_SETTINGS_SIZE = const(8)
_LARGEST_BLOCK = const(4096)  # that a fragmented heap can be trusted to have
_BLANK_BYTE = b"\xff"
_OLD_IDS = ("dungeon", "towers")  # format 1 knew games by their places alone
_OLD_SHELF_SIZE = const(15)


def read_keep(keep: "Keep", payload: bytes) -> "list[int] | None":
    """Raises ValueError if `payload` is no save.

    If `Keep.pack` lays it out alike, its journal can go on: then this returns how many moves each shelf
    has before the journal.
    """
    migrated = _take(payload, 0, 1)[0] != FORMAT
    save = _Save(_from_format_1(payload) if migrated else bytearray(payload))
    save.replay_journal()
    save.fill(keep)
    return None if migrated else save.lengths_if_ours()


def trim(store: "Store", start: int = _LARGEST_BLOCK) -> None:
    """Blank a large store that holds no save, from `start` on. The first save would have to cover it all."""
    if store.used > _LARGEST_BLOCK:
        try:
            store.nvm[start : store.used] = _BLANK_BYTE * (store.used - start)
            store.used = start
        except (RuntimeError, MemoryError):
            pass  # the save will try, and say if it fails


class _Save:
    def __init__(self, payload: bytearray) -> None:
        self._payload = payload
        self._sections = []  # each as its tag, its game's id, and where its body starts and ends
        self._moves = {}  # of each shelf, by where their number lies
        at = 1
        while _take(payload, at, 1)[0] != END_TAG:
            tag, id_size, size = unpack_from("<BBH", _take(payload, at, SECTION_HEAD))
            start = at + SECTION_HEAD + id_size
            at = start + size
            self._sections.append((tag, bytes(_take(payload, start - id_size, id_size)), start, at))
            if tag == GAME_TAG:
                for place in self._move_places(start):
                    length = self._number_at(place)
                    if place + 2 + length > at:
                        raise ValueError
                    self._moves[place] = _take(payload, place + 2, length)
        self._journal_at = at + 1

    def _number_at(self, at: int) -> int:
        low, high = _take(self._payload, at, 2)
        return low | high << 8

    def _move_places(self, start: int) -> "tuple[int, int]":
        """Where the numbers of moves lie in the game whose body starts there."""
        first = start + STATS_SIZE + HISTORY_SIZE + SHELF_SIZE
        return first, first + 2 + self._number_at(first) + SHELF_SIZE

    def replay_journal(self) -> None:
        """It needs to know no game, so it serves for those that this build lacks too."""
        payload = self._payload
        moves = None
        at = self._journal_at
        while at < len(payload):
            entry = _take(payload, at, entry_size(payload[at]))
            if not entry:
                raise ValueError
            kind = entry[0] & 0xF0
            if kind == PATCH:
                place = self._number_at(at + 1)
                if place >= self._journal_at or place in self._moves or place - 1 in self._moves:
                    raise ValueError
                payload[place] = entry[3]
            elif kind == SELECT_SHELF:
                moves = self._moves.get(self._number_at(at + 1))
                length = self._number_at(at + 3)
                if moves is None or length > len(moves):
                    raise ValueError
                moves[length:] = b""
            elif moves is None:
                raise ValueError
            else:
                moves.extend(entry[1:])
            at += len(entry)

    def fill(self, keep: "Keep") -> None:
        saved = [owner for tag, owner, _, _ in self._sections if tag == GAME_TAG]
        # A game from format 1 that no build has claimed yet belongs to the game in its place.
        ours = [_id_of(game) if _id_of(game) in saved else _unnamed(game) for game in range(len(GAMES))]
        carried = b""
        for tag, owner, start, end in self._sections:
            body = _take(self._payload, start, end - start)
            if tag == SETTINGS_TAG and not owner:
                _fill_settings(keep, _take(body, 0, _SETTINGS_SIZE))
            elif tag == GAME_TAG and owner in ours:
                self._fill_game(keep, ours.index(owner), start)
            else:
                if tag == GAME_TAG:
                    body = self._game_with_its_journal(start, end)
                carried += _section(tag, owner, body)
        keep.sections = carried
        latest = saved[keep.latest] if keep.latest < len(saved) else b""
        keep.latest = ours.index(latest) if latest in ours else 0

    def _fill_game(self, keep: "Keep", game: int, start: int) -> None:
        shelf = keep.shelves[game]
        challenge = keep.challenges[game]
        first, second = self._move_places(start)
        shelf.stats.unpack(bytes(_take(self._payload, start, STATS_SIZE)), 0)
        shelf.history[:] = _take(self._payload, start + STATS_SIZE, HISTORY_SIZE)
        shelf.history[NEXT_DEAL_AT] &= 31
        self._fill_shelf(shelf, first)
        challenge.challenge = self._fill_shelf(challenge, second)
        if challenge.in_progress():
            challenge.flags |= COUNTED  # it has no statistics to count in

    def _fill_shelf(self, shelf: "Shelf", place: int) -> int:
        """Returns the number of its challenge."""
        shelf.flags, choices, options, shelf.deal, challenge = unpack_from(
            SHELF_LAYOUT, self._payload, place - SHELF_SIZE
        )
        if shelf.deal > LAST_DEAL:
            raise ValueError
        shelf.choices[:] = choices
        shelf.options[:] = options
        shelf.moves = bytearray(self._moves[place])  # a copy has no room to spare
        shelf.length = len(shelf.moves)
        return int(challenge)

    def _game_with_its_journal(self, start: int, end: int) -> bytearray:
        body = bytearray()
        for place in self._move_places(start):
            moves = self._moves[place]
            body += self._payload[start:place] + pack("<H", len(moves)) + moves
            start = place + 2 + self._number_at(place)
        return body + self._payload[start:end]

    def lengths_if_ours(self) -> "list[int] | None":
        lengths = []
        at = SETTINGS_END
        if len(self._sections) <= len(GAMES) or self._sections[0] != (
            SETTINGS_TAG,
            b"",
            1 + SECTION_HEAD,
            at,
        ):
            return None
        for game in range(len(GAMES)):
            tag, owner, start, _ = self._sections[1 + game]
            if tag != GAME_TAG or owner != _id_of(game) or start != at + SECTION_HEAD + len(owner):
                return None
            for place in self._move_places(start):
                lengths.append(self._number_at(place))
                at = place + 2 + lengths[-1]
        return lengths


def _take(payload: "bytes | bytearray", at: int, size: int) -> bytearray:
    if at + size > len(payload):
        raise ValueError
    return bytearray(payload[at : at + size])


def _id_of(game: int) -> bytes:
    return GAMES[game][0].encode()


def _unnamed(game: int) -> bytes:
    return ("#" + str(game)).encode()


def _section(tag: int, owner: bytes, body: bytearray) -> bytes:
    return pack("<BBH", tag, len(owner), len(body)) + owner + bytes(body)


def _fill_settings(keep: "Keep", body: bytearray) -> None:
    sound, lights, keep.brightness, keep.latest, in_challenge, volume, marks, explained = body
    keep.volume = max(1, min(volume, LOUDEST))
    keep.sound = bool(sound)
    keep.lights = bool(lights)
    keep.latest_is_challenge = bool(in_challenge)
    keep.door_marks = bool(marks)
    keep.mark_explained = bool(explained)
    if not 0 < keep.brightness <= BRIGHTEST:
        raise ValueError


def _from_format_1(old: bytes) -> bytearray:
    """The same save in format 2."""
    payload = bytearray((FORMAT,))
    payload += _section(SETTINGS_TAG, b"", _take(old, 0, 4) + bytes((False, LOUDEST, True, False)))
    at = 4
    game = 0
    while at < len(old):
        flags, choices, options, deal, length = unpack_from("<B4s4sIH", _take(old, at, _OLD_SHELF_SIZE))
        at += _OLD_SHELF_SIZE
        if game == 1 and options[0] and 1 not in list(options[1:]):  # no person sits at this game of Towers
            flags |= COUNTED
        history = bytearray(pack("<I", deal)[:3]) + bytes(HISTORY_SIZE - 3)
        history[NEXT_DEAL_AT] = 1
        body = _take(old, at + length, STATS_SIZE) + history
        body += pack(SHELF_LAYOUT, flags, choices, options, deal, 0) + pack("<H", length)
        body += _take(old, at, length) + bytes(SHELF_SIZE + 2)
        payload += _section(GAME_TAG, _OLD_IDS[game].encode() if game < 2 else _unnamed(game), body)
        at += length + STATS_SIZE
        game += 1
    return payload + bytes((END_TAG,))
