"""Boards without Start or Select, on which B with a direction stands for them."""

import pytest

from flipkeep.hands import Hands
from handheld.keys import DOWN, LEFT, SELECT, START, UP, B
from sim.machine import Machine
from tests.handheld.rig import PICO
from tests.screens.reader import words


def keys_from(moves, frames_between, **board):
    """In `moves`, +x presses a button and -x lets it go."""
    machine = Machine(**board)
    buttons = machine.load("handheld").connect().buttons
    found = []
    for move in moves.split():
        (machine.hold if move[0] == "+" else machine.release)(move[1:])
        for _ in range(frames_between):
            machine.advance(33)
            found.append(buttons.poll(machine.now))
    return [key for key in found + [buttons.poll(machine.now) for _ in range(9)] if key]


@pytest.mark.parametrize("frames_between", [0, 1, 3])
@pytest.mark.parametrize(
    ("moves", "keys"),
    [
        ("+b", []),
        ("+b -b +b -b", [B, B]),
        ("+b +up -up -b", [SELECT]),
        ("+b +down -b -down", [START]),
        ("+b +down -down +up -up -b", [START, SELECT]),
        ("+up +b -up -b", [UP, SELECT]),
        ("+b -b +up -up +b -b +down -down", [B, UP, B, DOWN]),
        ("+b +left -left -b", [B, LEFT]),
        ("+start -start +select -select +b -b", [START, SELECT, B]),
    ],
)
def test_six_buttons_give_eight_keys_however_slow_the_frames(moves, keys, frames_between):
    assert keys_from(moves, frames_between, profile=PICO) == keys


def test_a_held_chord_does_not_repeat():
    assert keys_from("+b +down", 40, profile=PICO) == [START]


def test_a_board_with_start_has_no_chord_for_it():
    assert keys_from("+b +down -down -b +start +b +up", 1, board_id="ugame22") == [B, DOWN, START, SELECT]


@pytest.mark.parametrize(
    ("board", "select", "start"), [({"profile": PICO}, "B+^", "B+_"), ({"board_id": "ugame22"}, "X+^", "Z")]
)
def test_the_prompt_names_what_the_board_has_and_the_menu_is_in_reach(board, select, start):
    hands = Hands(Machine(**board))
    hands.start("Dungeon Flip", 5)
    said = words(hands)
    assert select in said and start in said and "Start" not in said and "Sel" not in said
    hands.press("start")
    assert hands.app.screen is hands.table.pause
