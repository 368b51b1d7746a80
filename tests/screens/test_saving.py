"""Switch off, come back."""

import contextlib
import random
from pathlib import Path

import pytest

from engine.games import GAMES
from engine.save.keep import ASSISTED, Keep
from engine.save.stats import PLAYED, STREAK, Stats
from handheld.store import Store, frame
from sim.machine import Machine
from sim.script import play_keys
from tests.screens.play import DUNGEON, TOWERS, begin, leave, play_moves, play_randomly, seats, stored_moves
from tests.screens.reader import switch_on, words

FIXTURE = Path(__file__).parent / "fixtures" / "store-v1.bin"
SAMD51, RP2040 = "pybadge", "pimoroni_picosystem"
MINUTE = 60_000 // 33  # frames


def restart(hands):
    return switch_on(hands.machine.board_id, nvm=hands.machine.nvm)


def picture(hands):
    return bytes(hands.machine.screenshot().get_buffer())


def padded(data, size=8192):
    return data.ljust(size, b"\xff")


@pytest.mark.parametrize("board", [SAMD51, RP2040])
def test_both_games_continue_where_they_were_left(board):
    hands = switch_on(board)
    begin(hands, DUNGEON, 7, {"Mode": "Heroic"})
    play_moves(hands, 5)
    dungeon = stored_moves(hands)
    leave(hands)
    begin(hands, TOWERS, 8, seats(*"pe"))
    play_moves(hands, 5)
    hands.make(hands.advice()[:1])  # in the middle of a turn
    towers, seen = stored_moves(hands), picture(hands)
    hands.press("start")

    hands = restart(hands)
    hands.choose("Continue Towers")
    assert stored_moves(hands) == towers and picture(hands) == seen
    leave(hands)
    hands.choose(DUNGEON, "Continue")
    assert stored_moves(hands) == dungeon and hands.table.game.heroic


def test_a_store_of_format_1_opens_whole():
    hands = switch_on(RP2040, nvm=FIXTURE.read_bytes())
    keep = hands.app.keep
    assert (keep.sound, keep.lights, keep.brightness) == (False, True, 7)
    assert keep.shelves[0].stats.table(0, False) == [1, 1, 1, 1, 7, 7, 7, 0, 0, 0, 0]
    assert keep.shelves[1].stats.table(0, False) == [1, 1, 1, 1, 105, 105, 11, 0, 0, 0, 0]
    hands.choose("Continue Towers")
    game = hands.table.game
    assert (game.seats, game.played, game.turns_done, bytes(game.cards)) == (3, 50, 3, b"\x03')")
    leave(hands)
    hands.choose(DUNGEON, "Continue")
    game = hands.table.game
    assert (game.heroic, game.played, list(game.cards)) == (
        True,
        7,
        [1, 14, 6, 9, 2, 5, 11, 4, 16, 8, 15, 10, 7, 12, 3, 13],
    )
    assert hands.table.session.shelf.flags & ASSISTED


def test_saves_come_on_pause_at_the_end_and_otherwise_once_in_two_minutes():
    hands = switch_on()
    machine = hands.machine
    begin(hands, DUNGEON, 7)
    hands.frames(20)
    assert machine.nvm_writes == 1
    play_moves(hands, 2)
    hands.frames(MINUTE * 3 // 2)
    assert machine.nvm_writes == 1
    hands.frames(MINUTE * 3)
    assert machine.nvm_writes == 2
    hands.press("left start b")  # the first press only wakes the screen
    assert machine.nvm_writes == 2
    play_moves(hands, 1)
    hands.press("start b")
    assert machine.nvm_writes == 3
    hands.finish()
    assert machine.nvm_writes == 4
    assert "Continue" not in words(restart(hands))


def test_closing_the_window_saves():
    machine = Machine()
    _, error = play_keys(machine, ["a", "a", "down", "a", "a", "a"])
    hands = switch_on(nvm=machine.nvm)
    hands.choose("Continue Dungeon")
    assert error is None and hands.table.game.played == 2


def test_looking_round_the_menus_writes_nothing():
    machine = Machine()
    play_keys(machine, ["a", "b", "down", "down", "a", "a", "b"])
    assert machine.nvm_writes == 0


def test_a_cut_while_appending_leaves_the_old_game_or_the_new_one():
    def save_cut_after(count):
        hands = switch_on(RP2040, nvm=old)
        hands.press("a a")
        hands.machine.cut_power_after(count)
        with contextlib.suppress(hands.machine.PowerCut):
            hands.press("start")
        return restart(hands)

    hands = switch_on(RP2040)
    begin(hands, DUNGEON, 7)
    hands.press("a start")
    old = hands.machine.nvm
    size = len(frame(hands.app.keep.pack())) + 1
    for count, played in ((0, 1), (2, 1), (size // 2, 1), (size - 1, 1), (size, 2)):
        hands = save_cut_after(count)
        assert ("cut short" in words(hands)) == (0 < count < size)
        assert hands.app.keep.shelves[0].length == played


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"high scores of another game", "Another program"),
        (frame(bytes(Keep().pack()))[:-20], "damaged"),
        (frame(b"a payload of the wrong shape"), "damaged"),
        (frame(b"from the future", 2), "newer"),
    ],
    ids=["foreign", "torn", "misshapen", "newer"],
)
def test_an_unreadable_store_is_overwritten_only_after_asking(data, message):
    hands = switch_on(nvm=padded(data), proofread=True)
    assert message in words(hands)
    hands.press("a")  # the first answer keeps it
    begin(hands, DUNGEON, 7)
    hands.finish()
    assert hands.machine.nvm == padded(data)

    hands = restart(hands)
    hands.choose("Erase it and save")
    begin(hands, DUNGEON, 7)
    hands.press("a start")
    assert "Continue" in words(restart(hands))


def test_a_damaged_payload_with_a_good_checksum_never_crashes():
    payload = Store(bytearray(FIXTURE.read_bytes()), True).load()
    chooser = random.Random(0)
    for _ in range(40):
        damaged = bytearray(payload)
        for _ in range(3):
            damaged[chooser.randrange(len(damaged))] = chooser.choice([0, 1, 4, 255, chooser.randrange(256)])
        hands = switch_on(nvm=padded(frame(damaged)))
        hands.press("a a a a")
        if hands.table:
            assert hands.table.game.played == hands.table.session.shelf.length


def test_a_failed_save_is_reported():
    hands = switch_on(missing=["nvm"])
    begin(hands, DUNGEON, 7)
    hands.press("a start")
    assert "Could not save" in words(hands)


def test_a_game_in_progress_is_replaced_only_after_asking_and_counts_as_lost():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    play_moves(hands, 2)
    leave(hands)
    hands.choose(DUNGEON, "New game", "Keep it")
    shelf = hands.app.keep.shelves[0]
    assert (shelf.deal, shelf.length) == (7, 2)
    hands.choose("New game", "Give it up")
    assert shelf.length == 0 and shelf.stats.table(0, False)[PLAYED] == 1


def test_undoing_every_move_is_no_way_out_of_a_loss():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    hands.finish()
    hands.press("a a b b")
    shelf = hands.app.keep.shelves[0]
    assert shelf.length == 0 and shelf.stats.table(0, False)[STREAK] == 1
    leave(hands)
    hands.choose(DUNGEON, "New game", "Give it up")
    assert (shelf.stats.table(0, False)[STREAK], shelf.stats.table(0, True)[PLAYED]) == (0, 1)


def test_statistics_survive_and_reset_only_after_asking():
    hands = switch_on()
    turns = begin(hands, DUNGEON, 7)
    hands.finish()
    turns = turns.turns
    hands.press("a")
    play_randomly(hands, 1)
    hands = restart(hands)
    hands.choose("Statistics")
    shown = f"Played 2 0 Won 1 0 Streak 0 0 Average {turns}.0 - Best {turns} #7 -"
    assert shown in words(hands)
    hands.press("select a")
    assert shown in words(hands)
    hands.press("select down a")
    assert "Played 0 0" in words(hands)


def test_the_best_three_stay_in_order_and_an_assisted_game_ends_a_clean_streak():
    stats = Stats()
    firsts = [stats.rank(0, False, score, score + 100, True) for score in (12, 15, 9, 9, 20)]
    assert firsts == [False, False, True, False, False]
    assert stats.table(0, False)[3:] == [5, 65, 9, 109, 9, 109, 12, 112]
    stats.count(0, False, True)
    stats.count(0, False, True)
    assert stats.table(0, False)[STREAK] == 2
    stats.count(0, True, True)
    assert (stats.table(0, False)[STREAK], stats.table(0, True)[STREAK]) == (0, 1)


def test_the_longest_games_fit_the_smallest_store():
    keep = Keep()
    for shelf, game in zip(keep.shelves, GAMES, strict=True):
        shelf.make_room(game[2])
        shelf.length = len(shelf.moves)
    assert Store(bytearray(b"\xff" * 4096), True).save(keep.pack())
    # Two rounds of take, place, mark and done; an item a pad column; two pixies; four dragons.
    seat = 36 * 4 + 19 + 2 * 3 + 4 * 2
    assert 4 * seat + 36 + 4 * 2 + 1 <= len(keep.shelves[1].moves)
