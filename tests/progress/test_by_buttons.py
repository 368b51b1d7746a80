"""Switch off, come back; give up, practise, erase."""

import re

import pytest

from engine.games.dungeon.progress import ESCAPES_TAG, LANDING_TAG, PAR_TAG
from engine.games.towers.rules.game import GO_ON
from engine.save.shelf import ASSISTED
from engine.save.stats import BEST, PLAYED, STREAK, WON
from flipkeep.games import map_route
from flipkeep.hands import Hands
from packer import challenges
from sim.machine import Machine
from sim.saves import SAVE_PATH, blank_file
from sim.script import play_keys
from tests.challenges.reordering import puzzles_numbered
from tests.progress.board import RP2040, SAMD51, contents
from tests.progress.test_old_saves import nvm_with
from tests.screens.play import DUNGEON, TOWERS, begin, leave, play_moves, seats, stored_moves
from tests.screens.reader import switch_on, words

both_chips = pytest.mark.parametrize("board", [SAMD51, RP2040])


def restart(hands):
    return Hands(hands.machine.power_cycle())


def table(hands, game=0, mode=0, assisted=False):
    return hands.app.keep.statistics(game, mode).table(assisted)


def home(hands):
    hands.press("start up a" if hands.table else "")
    while hands.screen != "Home":
        hands.press("b")


def open_challenge(hands, place, number):
    hands.choose(*place)
    map_route.start(hands, number)


def open_descent(hands):
    hands.choose(DUNGEON, "The Descent", "New run")


def open_match(hands):
    hands.choose(TOWERS, "Tournament", "Gardener")
    hands.press("a")


#: How to begin each mode, and what Continue calls it.
MODES = {
    "Classic": (lambda hands: begin(hands, DUNGEON, 7, {"Mode": "Classic"}), "Dungeon"),
    "Heroic": (lambda hands: begin(hands, DUNGEON, 8, {"Mode": "Heroic"}), "Dungeon"),
    "Follow the gold": (lambda hands: open_challenge(hands, map_route.PUZZLES, 1), "Puzzle"),
    "Descent": (open_descent, "Descent"),
    "Solo": (lambda hands: begin(hands, TOWERS, 9), "Towers"),
    "In company": (lambda hands: begin(hands, TOWERS, 10, seats(*"pe")), "Towers"),
    "One round": (lambda hands: begin(hands, TOWERS, 11, {"Length": "One round"}), "Towers"),
    "Tournament": (open_match, "Tournament"),
    "Mind the Gap": (lambda hands: open_challenge(hands, map_route.COMMISSIONS, 1), "Commission"),
}


@both_chips
def test_every_mode_has_its_own_slot_and_continue_names_it(board):
    hands = switch_on(board)
    left = {}
    for name, (start, kind) in MODES.items():
        start(hands)
        hands.go_on()
        hands.make(hands.advice()[:1])
        shelf = hands.table.session.shelf
        moves = left[shelf.game, shelf.slot] = stored_moves(hands)
        hands = restart(hands)
        assert f"Continue {kind}" in words(hands) and name in words(hands)
        hands.press("a")
        assert stored_moves(hands) == moves != []
        hands.go_on()
        home(hands)
    shelves = {key: hands.app.keep.shelf(*key) for key in left}
    assert len(left) == len(MODES) and all(shelf.in_progress() for shelf in shelves.values())
    assert {key: list(shelf.moves[: shelf.length]) for key, shelf in shelves.items()} == left
    hands.choose(DUNGEON)
    assert "Each key must touch its chest. A Go on" in words(hands)
    hands.press("left a")
    assert not hands.table.game.heroic and stored_moves(hands) == left[0, 0]


@both_chips
def test_a_hint_and_a_setting_are_not_wiped_out_by_switching_off(board):
    hands = switch_on(board)
    hands.choose("Settings", "Sound", "Door marks")
    hands = restart(hands)
    begin(hands, DUNGEON, 7)
    hands.press("start down a a")
    keep = restart(hands).app.keep
    assert keep.shelf(0, 0).flags & ASSISTED and not keep.sound and not keep.is_on(0, 0)


def test_a_typed_deal_is_practice_and_says_so():
    hands = switch_on()
    hands.choose(DUNGEON, "Deal")
    hands.press("down down down a")
    assert "A typed deal sets no record" in words(hands)
    hands.choose("New game", "Just play")
    hands.press("start")
    assert "Practice sets no record" in words(hands)
    hands.press("b")
    hands.finish()
    assert not any(table(hands)) and table(hands, assisted=True)[BEST + 1] == 7


def test_a_restart_before_any_move_costs_nothing():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    hands.finish()
    hands.press("a")
    hands.from_pause("Restart")
    assert hands.app.screen is hands.table
    hands.finish()
    assert table(hands)[: STREAK + 1] == [2, 2, 2]


@pytest.mark.parametrize("by_menu", [False, True])
@pytest.mark.parametrize("name", ["Heroic", "Descent", "In company", "One round"])
def test_giving_up_counts_as_the_question_says(name, by_menu):
    hands = switch_on()
    MODES[name][0](hands)
    hands.make(hands.advice()[:1])
    shelf = hands.table.session.shelf
    which = shelf.game, shelf.mode
    if by_menu:
        home(hands)
        open_descent(hands) if name == "Descent" else hands.choose((DUNGEON, TOWERS)[shelf.game], "New game")
    else:
        hands.press("start up up a")
    assert ("counts as a loss" if by_menu else "counts as lost") in words(hands)
    assert not table(hands, *which)[PLAYED]
    hands.choose("Give it up") if by_menu else hands.press("a")
    assert table(restart(hands), *which)[: WON + 1] == [1, 0]


def test_undoing_every_move_is_no_way_out_of_a_loss():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    hands.finish()
    hands.press("a")
    play_moves(hands, 1)
    hands.press("b a")
    assert stored_moves(hands) == [] and table(hands)[STREAK] == 1
    leave(hands)
    hands.choose(DUNGEON, "New game", "Keep it", "New game", "Give it up")
    assert (table(hands)[STREAK], table(hands, assisted=True)[PLAYED]) == (0, 1)


def test_a_game_that_no_longer_replays_says_so_on_the_screen():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    play_moves(hands, 4)
    leave(hands)
    moves = hands.app.keep.shelf(0, 0).moves
    moves[1] = moves[0]  # no card is flipped twice
    hands.choose("Continue Dungeon")
    hands.frames(20)
    assert "Your last moves were lost" in words(hands)


def test_a_towers_game_goes_on_from_before_an_early_move_that_no_longer_replays():
    hands = switch_on()
    begin(hands, TOWERS, 7)
    play_moves(hands, 12)
    before = stored_moves(hands)
    leave(hands)
    second_turn = before.index(GO_ON) + 1
    hands.app.keep.shelf(1, 0).moves[second_turn + 1] = GO_ON  # in the midst of that turn
    hands.choose("Continue Towers")
    hands.frames(20)
    assert "Your last moves were lost" in words(hands) and len(before) > second_turn + 10
    assert stored_moves(hands) == before[: second_turn + 1]


def with_some_progress():
    hands = switch_on()
    hands.choose("Settings", "Door marks")
    hands.press("b")
    open_challenge(hands, map_route.PUZZLES, 1)
    hands.make(challenges.load("dungeon")[0].solution)
    hands = restart(hands)
    open_descent(hands)
    hands.finish()
    hands = restart(hands)
    begin(hands, DUNGEON, 7)
    hands.finish()
    hands.press("a")
    play_moves(hands, 1)
    hands = restart(hands)
    hands.take_trophies()
    return hands


def test_erasing_the_statistics_erases_all_of_them_and_nothing_else():
    hands = with_some_progress()
    before = contents(hands.app.keep)
    hands.choose("Statistics")
    shown = "Played 1 0 Won 1 0 In a row 1 0 Average 9.0 - Best 9 #7 -"
    hands.press("select a")
    assert shown in words(hands)
    hands.press("select down a")
    assert "Played 0 0" in words(hands)
    after = contents(restart(hands).app.keep)
    assert {tag for _, tag in before.keys() - after.keys()} >= {32, 34}
    kept = (
        PAR_TAG,
        LANDING_TAG,
        ESCAPES_TAG,
    )  # what belongs to games in progress, and the depths that are open
    assert after == {key: body for key, body in before.items() if key[1] < 32 or key[1] in kept}


def test_erasing_all_progress_asks_and_leaves_only_the_settings():
    hands = with_some_progress()
    before = contents(hands.app.keep)
    hands.choose("Settings", "Erase progress", "Keep my progress")
    assert contents(hands.app.keep) == before
    hands.choose("Erase progress", "Erase everything")
    assert hands.screen == "Home" and "Continue" not in words(hands)
    after = contents(restart(hands).app.keep)
    assert after == {key: body for key, body in before.items() if not key[0] or key[1] == 3}


def test_stars_and_a_half_played_puzzle_stay_with_their_puzzles():
    hands = switch_on(RP2040)
    puzzles = challenges.load("dungeon")
    open_challenge(hands, map_route.PUZZLES, 2)
    hands.make(puzzles[1].solution)
    hands = restart(hands)
    open_challenge(hands, map_route.PUZZLES, 3)
    hands.make(puzzles[2].solution[:1])

    def reordered(numbers):
        return switch_on(RP2040, save=hands.machine.saved.portable(), files=puzzles_numbered(numbers))

    moved = reordered([1, 9, 2, 3])
    assert puzzles[2].name in words(moved)
    moved.choose(*map_route.PUZZLES)
    assert (moved.app.screen.stars[1:], moved.app.screen.number) == ([0, 0, 3, 0], 4)
    assert "Continue" not in words(reordered([1, 2]))


@both_chips
def test_closing_the_window_saves(board):
    machine = Machine(board)
    _, error = play_keys(machine, ["a", "a", "down", "a", "a", "right", "a"])
    assert error is None and Hands(machine.power_cycle()).app.keep.shelf(0, 0).length == 2


@both_chips
def test_a_missing_file_is_reported_once_and_the_nvm_keeps_the_game(board):
    hands = switch_on(board, proofread=True, files={SAVE_PATH: None})
    assert "The save file is missing" in words(hands) and "switch off and on" in words(hands)
    asked = int(re.search(r"(\d+) KB", hands.words())[1])
    assert 0 < asked - len(blank_file(board)) / 1024 < 10
    hands.press("a")
    begin(hands, DUNGEON, 7)
    play_moves(hands, 3)
    hands.press("start")
    hands = switch_on(board, save=hands.machine.saved.portable(), files={SAVE_PATH: None})
    assert hands.screen == "Home" and hands.app.keep.shelf(0, 0).length == 3


@pytest.mark.parametrize(
    ("nvm", "message"),
    [
        (b"high scores of another game".ljust(4096, b"\xff"), "Another program"),
        (nvm_with(b"a payload of the wrong shape", 1), "damaged"),
        (nvm_with(b"from the future", 4), "newer"),
    ],
    ids=["foreign", "misshapen", "newer"],
)
def test_an_unreadable_store_is_overwritten_only_after_asking(nvm, message):
    hands = switch_on(RP2040, nvm=nvm, proofread=True)
    assert message in words(hands)
    hands.press("a")  # the first answer keeps it
    begin(hands, DUNGEON, 7)
    hands.frames(90)  # long enough for the saver's chores
    hands.finish()
    assert hands.machine.nvm == nvm
    hands = restart(hands)
    hands.choose("Erase it and save")
    begin(hands, DUNGEON, 7)
    assert "Continue" in words(restart(hands))


def test_a_failed_save_is_reported():
    hands = switch_on(missing=["nvm"], files={SAVE_PATH: None})
    hands.press("a")
    begin(hands, DUNGEON, 7)
    hands.press("start")
    hands.frames(20)
    assert "Could not save" in words(hands)


def test_a_program_that_is_stopped_in_the_winning_frame_counts_one_win():
    machine = Machine()
    start = machine.load("engine.start")
    hands = Hands(machine)
    begin(hands, DUNGEON, 7)

    def stop(*arguments):
        raise KeyboardInterrupt

    hands.table.session.keep_result = stop  # the statistics have it, and the shelf does not yet say so
    start.power_on = lambda: hands.app
    hands.app.frame = lambda: (vars(hands.app).pop("frame"), hands.finish())
    with pytest.raises(KeyboardInterrupt):
        start.main()
    hands = restart(hands)
    assert not table(hands)[PLAYED]
    hands.choose("Continue Dungeon")
    hands.finish()
    assert table(hands)[: WON + 1] == [1, 1]
