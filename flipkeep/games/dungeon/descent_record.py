"""The set-up and the moves that only a record of the Descent has."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.games.dungeon.assets.names import RELIC_NAMES, TWIST_NAMES, bits_of, names_of
from engine.games.dungeon.progress import DEPTH_MODES, DEPTHS, FIRST_TORCH_MODE
from engine.games.dungeon.rules.depths import DeepDescent
from engine.games.dungeon.rules.descent import FIRST_RELICS, FLOORS, TORCHES, Descent
from flipkeep.records import shape
from flipkeep.records.shape import Object

LAYOUT = shape.shuffle_of(range(1, 17))
TWISTS = shape.different(shape.list_of(shape.word(*TWIST_NAMES)))
_TORCH_NAMES = ("long", "short", "stub")


def _relics(names: Iterable[str], count: int) -> shape.Check:
    return shape.different(shape.list_of(shape.word(*names), count))


_ANY_DEPTH = shape.fields({"depth": shape.integer, "layouts": shape.list_of(LAYOUT, FLOORS)})
_FIRST = shape.fields(
    {"torch": shape.word(*_TORCH_NAMES), "relics": _relics(RELIC_NAMES[:FIRST_RELICS], FIRST_RELICS)}
)
_DEEPER = shape.fields(
    {"relics": _relics(RELIC_NAMES, 2 * FLOORS), "doors": shape.list_of(TWISTS, 2 * FLOORS)}
)


def check(value: object, field: str) -> Object:
    run: Object = _ANY_DEPTH(value, field)
    if not 1 <= run["depth"] <= DEPTHS:
        raise shape.fault(f"{field} > depth", f"must be from 1 to {DEPTHS}, not {shape.quote(run['depth'])}")
    checked: Object = (_FIRST if run["depth"] == 1 else _DEEPER)(run, field)
    return checked


def new_game(run: Object) -> Descent:
    return (
        DeepDescent(run["depth"]) if run["depth"] > 1 else Descent(TORCHES[_TORCH_NAMES.index(run["torch"])])
    )


def mode(run: Object) -> int:
    depth: int = run["depth"]
    return DEPTH_MODES + depth if depth > 1 else FIRST_TORCH_MODE + _TORCH_NAMES.index(run["torch"])


def lay(run: Object, game: Any) -> None:  # noqa: ANN401  (a simulated board has its own copy of each class)
    game.layouts[:] = bytes(card for layout in run["layouts"] for card in layout)
    game.offers[:] = bytes(RELIC_NAMES.index(name) for name in run["relics"])
    if run["depth"] > 1:
        game.doors[:] = bytes(bits_of(names) for names in run["doors"])


def write(game: DeepDescent) -> Iterator[tuple[str, object]]:
    """A run of the first depth has no doors."""
    yield "depth", game.depth
    if game.depth == 1:
        yield "torch", _TORCH_NAMES[TORCHES.index(game.torch)]
    else:
        yield "doors", [names_of(twists) for twists in game.doors]
    yield "relics", [RELIC_NAMES[relic] for relic in game.offers[: 2 * FLOORS]]
    yield "layouts", [list(game.layouts[start : start + 16]) for start in range(0, 16 * FLOORS, 16)]
