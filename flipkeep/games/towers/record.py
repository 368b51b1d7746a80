"""Records of Flip Pick Towers. A move is a seat's whole turn, which is several moves of the engine."""

from collections.abc import Iterable, Iterator

from engine.games.towers.options import ONE_ROUND, set_house
from engine.games.towers.rules.castle import COLUMNS, TOP_LEVEL, WITH_TROLL
from engine.games.towers.rules.game import (
    CHASE,
    DONE,
    GO_ON,
    MARK,
    PIXIE_DUST,
    PLACING,
    STRIKE,
    TAKE,
    TURNS,
    Towers,
)
from engine.games.towers.rules.houses import House
from engine.games.towers.rules.pieces import (
    BAG,
    BRIDGE,
    DECK_SIZE,
    FLOOR,
    KING,
    PAD_RESOURCE,
    PAD_START,
    PRINCESS,
    QUEEN,
    WINDOW,
    feature,
)
from engine.play.adviser import Adviser
from flipkeep.games.towers.summary import summary
from flipkeep.games.towers.words import HOSTS, LINES, PIECES, RESOURCES, WISHES, card_name
from flipkeep.records import shape
from flipkeep.records.record import Record, Step, Unplayable, index_of
from flipkeep.records.shape import Object

_NEEDS_LEVEL = (KING, QUEEN, PRINCESS, BAG, WINDOW, BRIDGE)
_HIGHEST_NUMBER = 9

# The shape of a record.

_PLACE = {"column": shape.integer, "level": shape.integer}
_MARK = shape.fields({"resource": shape.word(*RESOURCES), "pad": shape.integer}, _PLACE)
_MOVE = shape.fields(
    {},
    {
        **_PLACE,
        "take": shape.integer,
        "strike": shape.boolean,
        "power": shape.word("troll", "wizard"),
        "number": shape.integer,
        "mark": _MARK,
        "pixie": shape.list_of(_MARK),
        "dragon": shape.word("feed", "perch", "griffin"),
    },
)


def _move(value: object, field: str) -> Object:
    move: Object = _MOVE(value, field)
    shape.either(move, field, "take", "dragon")
    if "dragon" in move:
        for key in ("strike", "power", "mark", "pixie"):
            if move.get(key):  # false and [] are the same as no key
                raise shape.fault(field, f'has both "dragon" and "{key}"')
    return move


def _last_turn(value: object, field: str) -> int:
    turn = shape.integer(value, field)
    if not 1 <= turn <= TURNS:
        raise shape.fault(field, f"must be from 1 to {TURNS}, not {shape.quote(turn)}")
    return turn


def _wishes(value: object, field: str) -> list[str]:
    """A house rule is a fourth wish. Any new key might be one of its own that a released record has."""
    of_royals = shape.different(shape.list_of(shape.word(*WISHES), 3))
    if isinstance(value, list) and len(value) == 4:
        return [*of_royals(value[:3], field), shape.word(*HOSTS)(value[3], f"{field} #4")]
    return list(of_royals(value, field))


_RECORD = shape.fields(
    {
        "game": shape.word("towers"),
        "wishes": _wishes,
        "foundations": shape.list_of(shape.shuffle_of((6, 7, 8, 10)), 1, 2, 3, 4),
        "decks": shape.list_of(shape.shuffle_of(range(1, DECK_SIZE + 1)), 2),
        "moves": shape.list_of(_move),
    },
    {"last_turn": _last_turn},
)

# From a record's move to the engine's.


def _answer_dragon(move: Object) -> Step:
    choice = move["dragon"]
    if choice == "griffin":
        return CHASE, choice
    return _place(move, choice, choice == "feed")


def _take_turn(game: Towers, move: Object) -> Iterator[Step]:
    slot = index_of("take", move["take"], len(game.cards))
    card = game.cards[slot]
    name = "strike" if move.get("strike") else card_name(card)
    if "power" in move and (move.get("strike") or feature(card) != FLOOR):
        raise Unplayable(f"{name}: a {move['power']} works only on a floor")
    yield (STRIKE if move.get("strike") else TAKE) + slot, name
    if game.stage == PLACING:
        place, name = _place(move, name, game.piece in _NEEDS_LEVEL)
        yield place | _power(move), f"{name} with a {move['power']}" if "power" in move else name
    if "mark" in move:
        yield from _cross_off(game, move["mark"], "mark")
    if marks := move.get("pixie"):
        if len(marks) > 2:
            raise Unplayable(f"a pixie has one or two marks, not {len(marks)}")
        yield PIXIE_DUST, "pixie"
        for mark in marks:
            yield from _cross_off(game, mark, "pixie's mark")


def _power(move: Object) -> int:
    """What a floor's place holds instead of a level."""
    if move.get("power") == "wizard":
        return index_of("number", move.get("number"), _HIGHEST_NUMBER) + 1
    return WITH_TROLL if "power" in move else 0


def _cross_off(game: Towers, mark: Object, name: str) -> Iterator[Step]:
    resource = RESOURCES.index(mark["resource"])
    pad = index_of("pad", mark["pad"], PAD_START[resource + 1] - PAD_START[resource])
    yield MARK + PAD_START[resource] + pad, f"{name} in {mark['resource']} pad column {pad + 1}"
    if game.stage == PLACING:
        yield _place(mark, PIECES[game.piece], game.piece in _NEEDS_LEVEL)


def _place(part: Object, name: str, needs_level: bool) -> Step:
    try:
        column = index_of("column", part.get("column"), COLUMNS)
        level = index_of("level", part.get("level"), TOP_LEVEL) + 1 if needs_level else 0
    except Unplayable as reason:
        raise Unplayable(f"{name}: {reason}") from None
    return column << 4 | level, f"{name} in column {column + 1}" + (f", level {level}" if level else "")


# From the engine's moves to a record's.


def _written_moves(game: Towers, moves: Iterable[int]) -> Iterator[Object]:
    """Follows the moves in `game`, because what a place means depends on what is being drawn."""
    turn: Object = {}
    placed = turn  # the part that the next place belongs to
    for move in moves:
        if move < TAKE:
            placed.update(_written_place(game, move))
        elif move < STRIKE:
            turn["take"] = move - TAKE + 1
        elif move < MARK:
            turn.update(take=move - STRIKE + 1, strike=True)
        elif move < PIXIE_DUST:
            resource = PAD_RESOURCE[move - MARK]
            placed = {"resource": RESOURCES[resource], "pad": move - MARK - PAD_START[resource] + 1}
            if "pixie" in turn:
                turn["pixie"].append(placed)
            else:
                turn["mark"] = placed
        elif move == PIXIE_DUST:
            turn["pixie"] = []
        elif move == CHASE:
            turn["dragon"] = "griffin"
        elif move == DONE:
            yield turn
            turn = placed = {}
        game.play(move)


def _written_place(game: Towers, place: int) -> Object:
    level = place & 15
    written: Object = {"dragon": "feed" if level else "perch"} if game.dragon_due else {}
    written["column"] = (place >> 4) + 1
    if game.piece == FLOOR and level:
        written.update({"power": "troll"} if level == WITH_TROLL else {"power": "wizard", "number": level})
    elif level:
        written["level"] = level
    return written


class TowersRecord(Record[Towers]):
    game_id = "towers"
    rules = Towers

    def check(self, document: object) -> Object:
        checked: Object = _RECORD(document, "")
        return checked

    def options(self) -> bytes:
        people = [seat < len(self.document["foundations"]) for seat in (1, 2, 3)]
        options = bytearray((ONE_ROUND if "last_turn" in self.document else 0, *people))
        set_house(options, self._house())
        return bytes(options)

    def _house(self) -> int:
        wishes = self.document["wishes"]
        return HOSTS.index(wishes[3]) + 1 if len(wishes) > 3 else 0

    def new_game(self) -> Towers:
        return Towers(len(self.document["foundations"]), House(self._house()) if self._house() else None)

    def lay(self, game: Towers) -> None:
        document = self.document
        game.last_turn = document.get("last_turn", 0)
        chosen = [WISHES.index(name) for name in document["wishes"][:3]]
        game.wishes[:] = chosen + [wish for wish in range(len(WISHES)) if wish not in chosen]
        game.foundations[: 4 * game.seats] = [number for row in document["foundations"] for number in row]
        game.decks[:] = [card for deck in document["decks"] for card in deck]
        game.rewind(0)

    def steps(self, game: Towers, move: Object) -> Iterator[Step]:
        if game.dragon_due != ("dragon" in move):
            raise Unplayable("a dragon is due, not a card" if game.dragon_due else "no dragon is due")
        if game.dragon_due:
            yield _answer_dragon(move)
        else:
            yield from _take_turn(game, move)
        yield DONE, "end of the turn"

    def run_on(self, game: Towers) -> bytes:
        played = bytearray()
        while not game.refusal(GO_ON):
            game.play(GO_ON)
            played.append(GO_ON)
        return bytes(played)

    def seat(self, game: Towers) -> int:
        return game.seat

    def result(self, game: Towers) -> Object:
        return {
            "status": "over" if game.over else "playing",
            "strikes": [castle.strikes for castle in game.castles],
            "totals": list(game.totals),
            "winners": [seat + 1 for seat in range(game.seats) if game.is_winner(seat)],
            "rounds": [
                [dict(zip(LINES[: game.lines], lines, strict=True)) for lines in sheet]
                for sheet in game.sheets[: game.rounds_scored]
            ],
        }

    def summary(self, game: Towers) -> str:
        return summary(game)

    def adviser(self, game: Towers) -> Adviser:
        from engine.games.towers.ai.player import Player  # replay has no use for it
        from engine.games.towers.assets.players import open_packed

        return Player(game, open_packed())

    @staticmethod
    def write(game: Towers, moves: Iterable[int]) -> Object:
        host = [HOSTS[game.house.number - 1]] if game.house else []
        document: Object = {
            "game": "towers",
            **({"last_turn": game.last_turn} if game.last_turn else {}),
            "wishes": [WISHES[wish] for wish in game.wishes[:3]] + host,
            "foundations": [list(game.foundations[seat * 4 : seat * 4 + 4]) for seat in range(game.seats)],
            "decks": [list(game.decks[:DECK_SIZE]), list(game.decks[DECK_SIZE:])],
            "moves": [],
        }
        document["moves"] = list(_written_moves(TowersRecord(document).set_up(), moves))
        return document


RECORD = TowersRecord
