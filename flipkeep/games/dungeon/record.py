"""Records of Dungeon Flip. Each move is one move of the engine."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from engine.games.dungeon.assets.names import RELIC_NAMES, bits_of, names_of
from engine.games.dungeon.progress import DESCENT_SLOT
from engine.games.dungeon.rules.descent import LAST_USE, TAKE, USE, Descent
from engine.games.dungeon.rules.game import Dungeon, place_at, swap
from engine.games.dungeon.rules.twists import Twisted
from engine.play.adviser import Adviser
from flipkeep.errors import Refusal
from flipkeep.games.dungeon import descent_record
from flipkeep.games.dungeon.descent_record import LAYOUT, TWISTS
from flipkeep.games.dungeon.summary import column_and_row, summary
from flipkeep.games.dungeon.watching import RunWatcher, set_twisted_table
from flipkeep.records import shape
from flipkeep.records.record import Record, Step, Unplayable, index_of
from flipkeep.records.shape import Object

_PLACE = shape.list_of(shape.integer, 2)
_CARD_MOVES = {"flip": _PLACE, "swap": shape.list_of(_PLACE, 2)}
_RUN_MOVES = {**_CARD_MOVES, "door": shape.integer, "use": shape.word(*RELIC_NAMES)}


def _move(value: object, field: str) -> Object:
    move: Object = shape.fields({}, _CARD_MOVES)(value, field)
    shape.either(move, field, "flip", "swap")
    return move


def _run_move(value: object, field: str) -> Object:
    move: Object = shape.fields({}, _RUN_MOVES)(value, field)
    if sum(key in move for key in _RUN_MOVES) != 1:
        raise shape.fault(field, 'must have just one of "flip", "swap", "door" and "use"')
    return move


# By the key that holds the set-up. Beside a layout, the other two are keys of the owner's, and are ignored.
_GAME = {"game": shape.word("dungeon")}
_HEROIC = {"heroic": shape.boolean}
_TWISTED = shape.fields({"layout": LAYOUT, "twists": TWISTS})
_RECORDS = {
    "layout": shape.fields({**_GAME, "layout": LAYOUT, "moves": shape.list_of(_move)}, _HEROIC),
    "twisted": shape.fields({**_GAME, "twisted": _TWISTED, "moves": shape.list_of(_move)}, _HEROIC),
    "descent": shape.fields({**_GAME, "descent": descent_record.check, "moves": shape.list_of(_run_move)}),
}


def _place(column: int, row: int) -> int:
    index_of("column", column, 4)
    index_of("row", row, 4)
    return place_at(column, row)


def _written(move: int) -> Object:
    if move in (TAKE, TAKE + 1):
        return {"door": move - TAKE + 1}
    if USE <= move <= LAST_USE:
        return {"use": RELIC_NAMES[move - USE]}
    place, other = (list(column_and_row(nibble)) for nibble in (move & 15, move >> 4))
    return {"flip": place} if move < 16 else {"swap": [place, other]}


class DungeonRecord(Record[Dungeon]):
    game_id = "dungeon"
    rules = Dungeon

    def check(self, document: object) -> Object:
        keys = [shape.plain(key) for key in document] if isinstance(document, dict) else []
        self._kind = next((kind for kind in _RECORDS if kind in keys), "layout")
        self.is_standard = self._kind == "layout"
        checked: Object = _RECORDS[self._kind](document, "")
        if self._kind == "descent":
            self.rules = type(descent_record.new_game(checked["descent"]))
            self.slot, self.mode = DESCENT_SLOT, descent_record.mode(checked["descent"])
        return checked

    def options(self) -> bytes:
        return bytes((self.document.get("heroic", False), 0, 0, 0))

    def new_game(self) -> Dungeon:
        if self._kind == "descent":
            return descent_record.new_game(self.document["descent"])
        heroic = self.document.get("heroic", False)
        return (
            Dungeon(heroic)
            if self.is_standard
            else Twisted(heroic, bits_of(self.document["twisted"]["twists"]))
        )

    def lay(self, game: Dungeon) -> None:
        if self._kind == "descent":
            descent_record.lay(self.document["descent"], game)
        else:
            game.layout[:] = (self.document if self.is_standard else self.document["twisted"])["layout"]
        game.rewind(0)

    def before_load(self, load: Callable[[str], Any]) -> None:
        if self._kind == "twisted":
            twists = bits_of(self.document["twisted"]["twists"])
            set_twisted_table(load, self.document.get("heroic", False), twists)

    def show(self, app: Any, load: Callable[[str], Any], moves: bytes) -> None:  # noqa: ANN401
        if self._kind == "descent":
            RunWatcher(app, moves).take_charge(app.screen)
        else:
            super().show(app, load, moves)

    def steps(self, game: Dungeon, move: Object) -> Iterator[Step]:
        if "flip" in move:
            yield _place(*move["flip"]), f"flip {move['flip']}"
            return
        if "swap" not in move:
            if "door" in move:
                step = TAKE + index_of("door", move["door"], 2), f"door {move['door']}"
            else:
                step = USE + RELIC_NAMES.index(move["use"]), f"use {move['use']}"
            yield step
            return
        one, other = (_place(*place) for place in move["swap"])
        if one == other:  # the engine has no such move: swap(0, 0) would be a flip
            raise Unplayable(f"swap {move['swap']}: the two places must differ")
        yield swap(one, other), f"swap {move['swap']}"

    def result(self, game: Dungeon) -> Object:
        run = {"floor": game.floor + 1, "torch": game.torch_left()} if isinstance(game, Descent) else {}
        return {
            "status": "won" if game.won else "lost" if game.over else "playing",
            "turns": game.turns,
            "layout": list(game.cards),
            "face_up": sorted(card for card, up in zip(game.cards, game.face_up, strict=True) if up),
            **run,
        }

    def summary(self, game: Dungeon) -> str:
        return summary(game)

    def adviser(self, game: Dungeon) -> Adviser:
        from engine.games.dungeon.ai.coach import Coach  # replay has no use for it

        if not self.is_standard:
            raise Refusal("the coach plays only the standard rules, with no twists and no Descent")
        return Coach(game)

    @staticmethod
    def write(game: Any, moves: Iterable[int]) -> Object:  # noqa: ANN401
        """It goes by the game's fields, since a simulated board has its own copy of each class."""
        set_up: Object = {"heroic": bool(game.heroic), "layout": list(game.layout)}
        if hasattr(game, "depth"):
            set_up = {"descent": dict(descent_record.write(game))}
        elif getattr(game, "twists", 0):
            set_up["twisted"] = {"layout": set_up.pop("layout"), "twists": names_of(game.twists)}
        return {"game": "dungeon", **set_up, "moves": [_written(move) for move in moves]}


RECORD = DungeonRecord
