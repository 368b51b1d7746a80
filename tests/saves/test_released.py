"""The stores that commit 9ad51a9 wrote on each chip open whole. saved.json is what that commit read back."""

import json
from pathlib import Path

import pytest

from tests.screens.play import DUNGEON, TOWERS
from tests.screens.reader import switch_on

HERE = Path(__file__).parent
SAVED = json.loads((HERE / "saved.json").read_text())


def contents(keep):
    shelves = [
        {
            "flags": shelf.flags,
            "choices": list(shelf.choices),
            "options": list(shelf.options),
            "deal": shelf.deal,
            "moves": bytes(shelf.moves[: shelf.length]).hex(),
            "tables": [list(shelf.stats.table(mode, helped)) for mode in (0, 1) for helped in (False, True)],
        }
        for shelf in keep.shelves
    ]
    return {name: getattr(keep, name) for name in SAVED} | {"shelves": shelves}


@pytest.mark.parametrize(("board", "chip"), [("pybadge", "samd51"), ("pimoroni_picosystem", "rp2040")])
@pytest.mark.parametrize(("index", "game"), [(0, DUNGEON), (1, TOWERS)])
def test_a_released_save_opens_whole_and_its_game_goes_on(board, chip, index, game):
    hands = switch_on(board, nvm=(HERE / f"{chip}.nvm").read_bytes())
    assert contents(hands.app.keep) == SAVED
    hands.choose(game, "Continue")
    moves = contents(hands.app.keep)["shelves"][index]["moves"]
    assert moves.startswith(SAVED["shelves"][index]["moves"])  # a move that is no choice is made at once
    assert hands.table.game.played == len(moves) // 2
    hands.finish()
    again = contents(switch_on(board, nvm=hands.machine.nvm).app.keep)
    assert again["shelves"][1 - index] == SAVED["shelves"][1 - index]
    assert again["shelves"][index]["tables"] != SAVED["shelves"][index]["tables"]
