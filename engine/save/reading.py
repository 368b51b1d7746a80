"""Fills a keep from a payload of any format. Only start-up needs this module, and then drops it."""

from struct import pack, unpack_from

from micropython import const

from engine.games import GAMES
from engine.save.keep import (
    BRIGHTEST,
    CHALLENGE_MOVES_TAG,
    CHALLENGE_TAG,
    COUNTED,
    END_TAG,
    FORMAT,
    LAST_DEAL,
    LOUDEST,
    MOVES_TAG,
    RECENT_SIZE,
    RECENT_TAG,
    SECTION_HEAD,
    SETTINGS_SIZE,
    SETTINGS_TAG,
    SHELF_LAYOUT,
    SHELF_SIZE,
    SHELF_TAG,
    STARS_SIZE,
    STARS_TAG,
    STATS_TAG,
)
from engine.save.stats import STATS_SIZE
from handheld.store_entries import PATCH, SELECT_SHELF, entry_size

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep, Shelf

    Section = tuple[int, bytes, bytearray, int]  # its tag, its game's id, its body, and where that lay

_OLD_IDS = ("dungeon", "towers")  # format 1 knew games by their places alone
_OLD_SHELF_SIZE = const(15)
_UNNAMED = const(35)  # "#" starts the id of a game from format 1 that no build has claimed


def read_keep(keep: "Keep", payload: bytes) -> bool:
    """Raises ValueError if it is no save. True if `Keep.pack` lays it out alike, so its journal can go on."""
    if _take(payload, 0, 1)[0] != FORMAT:
        _fill(keep, _from_format_1(payload))
        return False
    sections, end = _split(payload)
    _replay(sections, payload, end)
    _fill(keep, sections)
    ours = _split(keep.pack())[0]
    return _layout(ours) == _layout(sections)


def _take(payload: "bytes | bytearray", at: int, size: int) -> bytearray:
    if at + size > len(payload):
        raise ValueError
    return bytearray(payload[at : at + size])


def _split(payload: "bytes | bytearray") -> "tuple[list[Section], int]":
    """The sections, and where the journal starts."""
    sections = []
    at = 1
    while _take(payload, at, 1)[0] != END_TAG:
        tag, id_size, size = unpack_from("<BBH", _take(payload, at, SECTION_HEAD))
        at += SECTION_HEAD + id_size
        sections.append((tag, bytes(_take(payload, at - id_size, id_size)), _take(payload, at, size), at))
        at += size
    return sections, at + 1


def _layout(sections: "list[Section]") -> "list[tuple[int, bytes, int]]":
    """All that a journal's entries depend on."""
    return [(tag, owner, 0 if _holds_moves(tag) else at) for tag, owner, _, at in sections]


def _holds_moves(tag: int) -> bool:
    return tag == MOVES_TAG or tag == CHALLENGE_MOVES_TAG


def _replay(sections: "list[Section]", payload: bytes, at: int) -> None:
    """Apply the journal. It needs to know no game, so it serves for those that this build lacks too."""
    moves = None
    while at < len(payload):
        entry = _take(payload, at, entry_size(payload[at]))
        if not entry:
            raise ValueError
        at += len(entry)
        kind = entry[0] & 0xF0
        if kind == PATCH:
            place = entry[1] | entry[2] << 8
            _, _, body, start = _section_at(sections, place)
            body[place - start] = entry[3]
        elif kind == SELECT_SHELF:
            place, length = unpack_from("<HH", entry, 1)
            tag, owner, _, _ = _section_at(sections, place)
            moves = _body(sections, MOVES_TAG if tag == SHELF_TAG else CHALLENGE_MOVES_TAG, owner)
            if moves is None or length > len(moves):
                raise ValueError
            moves[length:] = b""
        elif moves is None:
            raise ValueError
        else:
            moves.extend(entry[1:])


def _section_at(sections: "list[Section]", place: int) -> "Section":
    for section in sections:
        if section[3] <= place < section[3] + len(section[2]) and not _holds_moves(section[0]):
            return section
    raise ValueError


def _body(sections: "list[Section]", tag: int, owner: bytes) -> "bytearray | None":
    for section in sections:
        if section[0] == tag and section[1] == owner:
            return section[2]
    return None


def _fill(keep: "Keep", sections: "list[Section]") -> None:
    ids = [game[0].encode() for game in GAMES]
    saved_games = []  # in the order of the save; -1 for one that this build lacks
    carried = b""
    for tag, owner, body, _ in sections:
        game = ids.index(owner) if owner in ids else -1
        if len(owner) == 2 and owner[0] == _UNNAMED and owner[1] < len(ids):
            game = -1 if _body(sections, SHELF_TAG, ids[owner[1]]) else owner[1]
        if tag == SHELF_TAG:
            saved_games.append(game)
        if tag == SETTINGS_TAG and not owner:
            _fill_settings(keep, _take(body, 0, SETTINGS_SIZE))
        elif game < 0 or not _fill_game(keep, game, tag, body):
            carried += pack("<BBH", tag, len(owner), len(body)) + owner + bytes(body)
    keep.sections = carried
    latest = saved_games[keep.latest] if keep.latest < len(saved_games) else -1
    keep.latest = max(latest, 0)


def _fill_settings(keep: "Keep", body: bytearray) -> None:
    sound, lights, keep.brightness, keep.latest, in_challenge, keep.volume, marks, explained = body
    keep.sound = bool(sound)
    keep.lights = bool(lights)
    keep.latest_is_challenge = bool(in_challenge)
    keep.door_marks = bool(marks)
    keep.mark_explained = bool(explained)
    if not (0 < keep.brightness <= BRIGHTEST and 0 < keep.volume <= LOUDEST):
        raise ValueError


def _fill_game(keep: "Keep", game: int, tag: int, body: bytearray) -> bool:
    """False if the tag is not one of the engine's."""
    in_challenge = tag == CHALLENGE_TAG or tag == CHALLENGE_MOVES_TAG
    shelf = keep.challenges[game] if in_challenge else keep.shelves[game]
    if tag == SHELF_TAG or tag == CHALLENGE_TAG:
        _fill_shelf(shelf, _take(body, 0, SHELF_SIZE), in_challenge)
    elif _holds_moves(tag):
        shelf.moves = bytearray(body)  # with no room to spare
        shelf.length = len(body)
    elif tag == STATS_TAG:
        shelf.stats.unpack(bytes(_take(body, 0, STATS_SIZE)), 0)
    elif tag == RECENT_TAG:
        shelf.recent[:] = _take(body, 0, RECENT_SIZE)
        shelf.recent[0] &= 31
    elif tag == STARS_TAG:
        shelf.awards[:] = _take(body, 0, STARS_SIZE)
    else:
        return False
    return True


def _fill_shelf(shelf: "Shelf", body: bytearray, in_challenge: bool) -> None:
    shelf.flags, choices, options, shelf.deal, challenge = unpack_from(SHELF_LAYOUT, body)
    if shelf.deal > LAST_DEAL or (challenge and not in_challenge):
        raise ValueError
    shelf.choices[:] = choices
    shelf.options[:] = options
    if in_challenge:
        shelf.challenge = challenge
        if shelf.deal or challenge:
            shelf.flags |= COUNTED  # it has no statistics to count in


def _from_format_1(payload: bytes) -> "list[Section]":
    settings = _take(payload, 0, 4) + bytes((False, LOUDEST, True, False))
    sections = [(SETTINGS_TAG, b"", settings, 0)]
    at = 4
    game = 0
    while at < len(payload):
        flags, choices, options, deal, length = unpack_from("<B4s4sIH", _take(payload, at, _OLD_SHELF_SIZE))
        at += _OLD_SHELF_SIZE
        owner = _OLD_IDS[game].encode() if game < len(_OLD_IDS) else bytes((_UNNAMED, game))
        # In Towers, a person is 0 in the first seat and 1 in the others.
        if game == 1 and options[0] and not options[1:].count(bytes((1,))):
            flags |= COUNTED
        recent = bytearray(pack("<BI", deal != 0, deal)[:4]) + bytes(RECENT_SIZE - 4)
        sections += [
            (SHELF_TAG, owner, bytearray(pack(SHELF_LAYOUT, flags, choices, options, deal, 0)), 0),
            (STATS_TAG, owner, _take(payload, at + length, STATS_SIZE), 0),
            (RECENT_TAG, owner, recent, 0),
            (MOVES_TAG, owner, _take(payload, at, length), 0),
        ]
        at += length + STATS_SIZE
        game += 1
    return sections
