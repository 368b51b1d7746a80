"""Records of Dungeon Flip. Each move is one move of the engine."""

from collections.abc import Iterable, Iterator

from engine.games.dungeon.modes.descent import Descent
from engine.games.dungeon.rules.game import Dungeon, place_at, swap
from engine.play.adviser import Adviser
from flipkeep.games.dungeon.summary import column_and_row, summary
from flipkeep.records import shape
from flipkeep.records.record import Record, Step, Unplayable, index_of
from flipkeep.records.shape import Object

_PLACE = shape.list_of(shape.integer, 2)
_MOVE = shape.fields({}, {"flip": _PLACE, "swap": shape.list_of(_PLACE, 2)})


def _move(value: object, field: str) -> Object:
    move: Object = _MOVE(value, field)
    shape.either(move, field, "flip", "swap")
    return move


_RECORD = shape.fields(
    {"game": shape.word("dungeon"), "layout": shape.shuffle_of(range(1, 17)), "moves": shape.list_of(_move)},
    {"heroic": shape.boolean},
)


def _place(column: int, row: int) -> int:
    index_of("column", column, 4)
    index_of("row", row, 4)
    return place_at(column, row)


def _written(move: int) -> Object:
    place, other = (list(column_and_row(nibble)) for nibble in (move & 15, move >> 4))
    return {"flip": place} if move < 16 else {"swap": [place, other]}


class DungeonRecord(Record[Dungeon]):
    game_id = "dungeon"
    rules = Dungeon

    def check(self, document: object) -> Object:
        checked: Object = _RECORD(document, "")
        return checked

    def options(self) -> bytes:
        return bytes((self.document.get("heroic", False), 0, 0, 0))

    def new_game(self) -> Dungeon:
        return Dungeon(self.document.get("heroic", False))

    def lay(self, game: Dungeon) -> None:
        game.layout[:] = self.document["layout"]
        game.rewind(0)

    def steps(self, game: Dungeon, move: Object) -> Iterator[Step]:
        if "flip" in move:
            yield _place(*move["flip"]), f"flip {move['flip']}"
            return
        one, other = (_place(*place) for place in move["swap"])
        if one == other:  # the engine has no such move: swap(0, 0) would be a flip
            raise Unplayable(f"swap {move['swap']}: the two places must differ")
        yield swap(one, other), f"swap {move['swap']}"

    def result(self, game: Dungeon) -> Object:
        return {
            "status": "won" if game.won else "lost" if game.over else "playing",
            "turns": game.turns,
            "layout": list(game.cards),
            "face_up": sorted(card for card, up in zip(game.cards, game.face_up, strict=True) if up),
        }

    def summary(self, game: Dungeon) -> str:
        return summary(game)

    def adviser(self, game: Dungeon) -> Adviser:
        from engine.games.dungeon.ai.coach import Coach  # replay has no use for it

        return Coach(game)

    @staticmethod
    def can_hold(game: Dungeon) -> bool:
        # Not by isinstance, since a simulated board has its own copy of each class.
        return type(game).__module__ != Descent.__module__

    @staticmethod
    def write(game: Dungeon, moves: Iterable[int]) -> Object:
        return {
            "game": "dungeon",
            "heroic": bool(game.heroic),
            "layout": list(game.layout),
            "moves": [_written(move) for move in moves],
        }


RECORD = DungeonRecord
