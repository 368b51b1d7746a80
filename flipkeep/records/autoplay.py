"""Finishing a record with the device's own coach or computer players."""

from typing import Any

from flipkeep.advice import finished_plan
from flipkeep.errors import Refusal
from flipkeep.records.record import Record, Unplayable
from flipkeep.records.shape import Object, plain

_SEEDS = 2**30  # the engine's ints stay below this
_SEED_SPACING = 7919  # so that the next seed's game does not draw on the same numbers a move later
# Dungeon Flip has no last turn, so a coach that went round in circles would never stop.
MOST_MOVES = 20_000


def finish(record: Record[Any], level: int, seed: int) -> Object:
    """The record with its game played to the end. Raises IllegalMove."""
    game, played = record.play()
    moves = bytearray(played)
    adviser = record.adviser(game)
    while not game.over:
        if len(moves) - len(played) >= MOST_MOVES:
            raise Refusal(f"the game has not ended after {MOST_MOVES} more moves; try another --seed")
        adviser.begin(record.seat(game), level, (seed * _SEED_SPACING + game.played) % _SEEDS)
        plan = finished_plan(adviser)
        try:
            if not plan:
                raise Unplayable("no move")
            moves += record.make(game, ((move, f"move {move}") for move in plan))
        except Unplayable as reason:
            raise Refusal(f"the computer broke the rules ({reason}); please report this record") from None
    # The record's own moves and notes stay as they were written. Its `expect` was of another ending.
    document = {key: value for key, value in record.document.items() if plain(key) != "expect"}
    given = document["moves"]
    return {**document, "moves": given + record.write(game, moves)["moves"][len(given) :]}
