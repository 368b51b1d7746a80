"""Reads saves of formats 1 and 2 (docs/saves.md). It is loaded only for a save that needs it."""

from struct import pack, unpack_from

from micropython import const

from engine.games import FORMAT_1_IDS, GAMES
from engine.save.layout import FIRST_OWN_TAG, LATEST_TAG, MENU_TAG, OLD_GAME_TAG, SWITCHES_TAG, replace
from engine.save.menu_memory import MenuChoices
from engine.save.shelf import LAST_DEAL
from engine.save.stars import Stars
from engine.save.stats import TABLES_SIZE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from types import ModuleType

    from engine.save.keep import Keep
    from engine.save.shelf import Shelf

    Part = tuple[int, str, bytes]  # a section of format 2: its tag, its game's id and its body

_SETTINGS = const(1)
_GAME = const(2)

# A game's body is its statistics, its recent deals, its stars, and then two shelves.
_STARS_AT = const(273)
_SHELVES_AT = const(289)
_SHELF = "<H4s4sIBH"  # flags, the menu's options, the game's, the deal, the challenge, the number of moves
_SHELF_SIZE = const(17)
_TAUGHT = const(16)

# The kinds of a journal's entries, and their sizes.
_PATCH = const(0x50)
_SELECT_SHELF = const(0x60)
_ENTRY_SIZES = {0x30: 2, _PATCH: 4, _SELECT_SHELF: 5, 0x90: 5}


def read_old_save(keep: "Keep", payload: bytes) -> None:
    """Take in all but the games, which wait for `read_old_game`. A ValueError leaves the keep as it was."""
    parts = _format_2(bytearray(payload)) if _take(payload, 0, 1)[0] == 2 else _format_1(payload)
    settings = [body for tag, _, body in parts if tag == _SETTINGS]
    games = [game for tag, game, _ in parts if tag == _GAME]
    if len(settings) != 1 or not games:
        raise ValueError
    sound, lights, brightness, latest, in_challenge, volume, marks = _take(settings[0], 0, 7)
    keep.sound, keep.lights = bool(sound), bool(lights)
    keep.brightness = max(2, min(brightness, keep.brightness))
    keep.volume = max(1, min(volume, keep.volume))
    sections = keep.sections
    for tag, game, body in parts:
        if tag == _GAME or tag >= FIRST_OWN_TAG:
            replace(sections.get(game, OLD_GAME_TAG if tag == _GAME else tag), body)
    if not marks:  # which is the first game's first setting
        replace(sections.get(games[0], SWITCHES_TAG), b"\1")
    if latest < len(games):
        replace(sections.get("", LATEST_TAG), games[latest].encode())
        replace(sections.get(games[latest], MENU_TAG), bytes(5) + bytes((in_challenge,)))


def read_old_game(keep: "Keep", game: int, owner: str, setup: "ModuleType") -> None:
    """Spread the body that `owner` has over the game's own sections, and let the game finish the job."""
    section = keep.sections.get(owner, OLD_GAME_TAG)
    body = bytes(section.data[: section.length])
    replace(section, b"")
    section.make_room(0)
    for mode in range(2):
        tables = body[mode * TABLES_SIZE : (mode + 1) * TABLES_SIZE]
        replace(keep.statistics(game, mode).section, tables if any(tables) else b"")
    for index in range(64):
        stars = body[_STARS_AT + index // 4] >> 2 * (index & 3) & 3
        if stars:
            Stars(keep.sections, GAMES[game].id).award(index + 1, stars)

    flags, choices, options, _, _, length = unpack_from(_SHELF, body, _SHELVES_AT)
    standard = keep.shelf(game, setup.mode(options))
    standard.mode = standard.slot
    _fill(standard, body, _SHELVES_AT)
    run = _fill(keep.challenges[game], body, _SHELVES_AT + _SHELF_SIZE + length)
    menu = MenuChoices(keep, game)
    menu.options[:] = choices
    menu.taught = bool(flags & _TAUGHT)
    menu.latest_slot = keep.challenges[game].slot if menu.latest_slot else standard.slot
    if setup.upgrade:
        setup.upgrade(keep, game, run)


def _fill(shelf: "Shelf", body: bytes, at: int) -> bytes:
    """Returns the four bytes that it had for a menu's options."""
    flags, choices, options, deal, challenge, length = unpack_from(_SHELF, body, at)
    if deal or challenge:
        shelf.start(min(deal, LAST_DEAL), flags & 255 & ~_TAUGHT)
        shelf.options[:] = options
        shelf.challenge = challenge
        shelf.make_room(length)
        shelf.moves[:length] = body[at + _SHELF_SIZE : at + _SHELF_SIZE + length]
        shelf.length = length
    return bytes(choices)


def _take(payload: "bytes | bytearray", at: int, size: int) -> bytes:
    if at + size > len(payload):
        raise ValueError
    return bytes(payload[at : at + size])


def _number(payload: "bytes | bytearray", at: int) -> int:
    low, high = _take(payload, at, 2)
    return low | high << 8


def _format_1(payload: bytes) -> "list[Part]":
    """It knew games by their places alone. An added one waits under a name such as #2."""
    parts = [(_SETTINGS, "", _take(payload, 0, 4) + b"\0\3\1")]
    at = 4
    while at < len(payload):
        place = len(parts) - 1
        flags, choices, options, deal, length = unpack_from("<B4s4sIH", _take(payload, at, 15))
        moves = _take(payload, at + 15, length)
        at += 15 + length
        body = _take(payload, at, 2 * TABLES_SIZE) + bytes(_SHELVES_AT - 2 * TABLES_SIZE)
        body += pack(_SHELF, flags, choices, options, deal, 0, length) + moves + bytes(_SHELF_SIZE)
        parts.append((_GAME, FORMAT_1_IDS[place] if place < len(FORMAT_1_IDS) else f"#{place}", body))
        at += 2 * TABLES_SIZE
    return parts


def _format_2(payload: bytearray) -> "list[Part]":
    spans = []
    moves = {}  # of each shelf, by where their number lies
    at = 1
    while _take(payload, at, 1) != b"\0":
        tag, id_size, size = unpack_from("<BBH", _take(payload, at, 4))
        start = at + 4 + id_size
        at = start + size
        counts = []
        end = start + _SHELVES_AT
        for _ in range(2 if tag == _GAME else 0):
            count = end + _SHELF_SIZE - 2
            counts.append(count)
            moves[count] = bytearray(_take(payload, count + 2, _number(payload, count)))
            end = count + 2 + len(moves[count])
        if counts and end != at:
            raise ValueError
        spans.append((tag, _take(payload, start - id_size, id_size).decode(), start, at, counts))
    _replay_journal(payload, at + 1, moves)
    parts = []
    for tag, game, start, end, counts in spans:
        body = b""
        for count in counts:
            body += bytes(payload[start:count]) + pack("<H", len(moves[count])) + bytes(moves[count])
            start = count + 2 + _number(payload, count)
        parts.append((tag, game, body + bytes(payload[start:end])))
    return parts


def _replay_journal(payload: bytearray, start: int, moves: "dict[int, bytearray]") -> None:
    selected = None
    at = start
    while at < len(payload):
        kind = payload[at] & 0xF0
        entry = _take(payload, at, _ENTRY_SIZES.get(kind, len(payload)))
        if kind == _PATCH:
            place = _number(entry, 1)
            if place >= start or place in moves or place - 1 in moves:
                raise ValueError
            payload[place] = entry[3]
        elif kind == _SELECT_SHELF:
            selected = moves.get(_number(entry, 1))
            if selected is None or _number(entry, 3) > len(selected):
                raise ValueError
            selected[_number(entry, 3) :] = b""
        elif selected is None:
            raise ValueError
        else:
            selected.extend(entry[1:])
        at += len(entry)
