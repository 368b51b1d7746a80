"""Switch off, come back."""

import random
from pathlib import Path

import pytest

from engine.games import GAMES
from engine.save.keep import ASSISTED, Keep
from engine.save.stats import BEST, PLAYED, STREAK, WON, Stats
from handheld.store import Store, frame
from sim.machine import Machine
from sim.script import play_keys
from tests.screens.play import DUNGEON, TOWERS, begin, play_moves, seats, stored_moves
from tests.screens.reader import switch_on, words

FIXTURE = Path(__file__).parent / "fixtures" / "store-v1.bin"
SAMD51, RP2040 = "pybadge", "pimoroni_picosystem"
MINUTE = 60_000 // 33  # frames
both_chips = pytest.mark.parametrize("board", [SAMD51, RP2040])


def restart(hands):
    return switch_on(hands.machine.board_id, nvm=hands.machine.nvm)


def leave(hands):
    hands.press("start up a")
    assert hands.screen == "Home"


def make_one_move(hands):
    hands.make(hands.advice()[:1])


def padded(data, size=8192):
    return data.ljust(size, b"\xff")


@both_chips
def test_both_games_continue_where_they_were_left(board):
    hands = switch_on(board)
    begin(hands, DUNGEON, 7, {"Mode": "Heroic"})
    play_moves(hands, 5)
    dungeon = stored_moves(hands)
    leave(hands)
    begin(hands, TOWERS, 8, seats(*"pe"))
    play_moves(hands, 5)
    hands.make(hands.advice()[:1])  # in the middle of a turn
    towers = stored_moves(hands)
    hands.press("start")

    hands = restart(hands)
    hands.choose("Continue Towers")
    assert stored_moves(hands) == towers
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


def test_a_samd51_saves_at_a_pause_at_the_end_and_otherwise_within_a_minute():
    hands = switch_on()
    machine = hands.machine
    begin(hands, DUNGEON, 7)
    play_moves(hands, 2)
    hands.frames(MINUTE // 2)
    assert machine.nvm_writes == 0
    hands.frames(MINUTE // 2)
    assert machine.nvm_writes == 1 and restart(hands).app.keep.shelves[0].length == 2
    hands.frames(MINUTE * 2)
    assert machine.nvm_writes == 1
    hands.press("left")  # it only wakes the screen
    play_moves(hands, 1)
    hands.press("start b")
    assert machine.nvm_writes == 2
    hands.press("start b")
    assert machine.nvm_writes == 2
    hands.finish()
    assert "Continue" not in words(restart(hands))


def test_an_rp2040_has_each_move_as_soon_as_it_is_made():
    hands = switch_on(RP2040)
    begin(hands, DUNGEON, 7)
    for played in range(1, 5):
        make_one_move(hands)
        assert restart(hands).app.keep.shelves[0].length == played
    assert hands.machine.nvm_erases == 0


@both_chips
def test_a_hint_is_not_wiped_out_by_switching_off(board):
    hands = switch_on(board)
    begin(hands, DUNGEON, 7)
    hands.press("start down a a")
    assert restart(hands).app.keep.shelves[0].flags & ASSISTED


@both_chips
def test_settings_are_saved_as_they_are_left(board):
    hands = switch_on(board)
    hands.choose("Settings", "Sound", "Lights")
    hands.press("b")
    keep = restart(hands).app.keep
    assert not keep.sound and not keep.lights


@both_chips
def test_a_win_counts_though_the_power_fails_during_the_last_flip(board):
    def look(hands):
        if hands.table and hands.table.game.over and not stores:
            stores.append(hands.machine.nvm)

    stores = []
    hands = switch_on(board)
    begin(hands, DUNGEON, 7)
    hands.on_frame = look
    hands.finish()
    hands = switch_on(board, nvm=stores[0])
    hands.start(DUNGEON, 8)
    assert hands.app.keep.shelves[0].stats.table(0, False)[: STREAK + 1] == [1, 1, 1]


def test_a_deal_that_was_just_solved_is_called_a_replay_and_sets_no_clean_record():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    hands.finish()
    hands = restart(hands)
    hands.choose(DUNGEON, "Deal")
    hands.press("down down down a")
    assert "replay" in words(hands)
    hands.choose("New game")
    hands.finish()
    stats = hands.app.keep.shelves[0].stats
    assert stats.table(0, False)[BEST + 1 :: 2] == [7, 0, 0] and stats.table(0, True)[WON] == 1


def test_giving_up_a_game_of_computers_from_the_menu_is_no_loss():
    hands = switch_on(RP2040)
    hands.choose(TOWERS)
    hands.point_at("Seat 1")
    hands.press("right")
    hands.point_at("New game")
    while not hands.app.keep.shelves[1].length:
        hands.tap("a")
    hands = restart(hands)
    shelf = hands.app.keep.shelves[1]
    hands.choose(TOWERS, "New game")
    hands.point_at("Give it up")
    hands.tap("a")
    assert not any(shelf.stats.table(mode, helped)[PLAYED] for mode in (0, 1) for helped in (False, True))


def test_a_game_that_no_longer_replays_says_so_on_the_screen():
    hands = switch_on(RP2040)
    begin(hands, DUNGEON, 7)
    play_moves(hands, 4)
    leave(hands)
    hands.app.keep.shelves[0].moves[1] = hands.app.keep.shelves[0].moves[0]  # no card is flipped twice
    hands.choose("Continue Dungeon")
    hands.frames(20)
    assert "Only part of the game replays" in words(hands)


def test_closing_the_window_saves():
    machine = Machine()
    _, error = play_keys(machine, ["a", "a", "down", "a", "a", "right", "a"])
    hands = switch_on(nvm=machine.nvm)
    hands.choose("Continue Dungeon")
    assert error is None and hands.table.game.played == 2


def test_looking_round_the_menus_writes_nothing():
    machine = Machine()
    play_keys(machine, ["a", "b", "down", "down", "a", "a", "b"])
    assert machine.nvm_writes == 0


def test_a_move_that_was_cut_short_is_reported_until_play_has_gone_on():
    hands = switch_on(RP2040)
    begin(hands, DUNGEON, 7)
    make_one_move(hands)
    hands.machine.cut_power_after(1)
    with pytest.raises(hands.machine.PowerCut):
        make_one_move(hands)
    hands = restart(hands)
    assert "cut short" in words(hands) and hands.app.keep.shelves[0].length == 1
    hands.press("a a")
    make_one_move(hands)
    hands = restart(hands)
    assert "cut short" not in words(hands) and hands.app.keep.shelves[0].length == 2


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"high scores of another game", "Another program"),
        (frame(bytes(Keep().pack()))[:-20], "damaged"),
        (frame(b"a payload of the wrong shape"), "damaged"),
        (frame(b"from the future", 3), "newer"),
    ],
    ids=["foreign", "torn", "misshapen", "newer"],
)
def test_an_unreadable_store_is_overwritten_only_after_asking(data, message):
    assert message in words(switch_on(nvm=padded(data), proofread=True))
    hands = switch_on(nvm=padded(data))
    hands.press("a")  # the first answer keeps it
    begin(hands, DUNGEON, 7)
    hands.finish()
    assert hands.machine.nvm == padded(data)

    hands = restart(hands)
    hands.choose("Erase it and save")
    begin(hands, DUNGEON, 7)
    hands.press("start")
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
    hands.press("start")
    hands.frames(20)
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
    hands = restart(hands)
    begin(hands, DUNGEON, 8)
    make_one_move(hands)
    hands.press("b a")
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
    hands = restart(hands)
    begin(hands, DUNGEON, 8)
    play_moves(hands, 1)
    leave(hands)
    hands.start(DUNGEON, 9)
    leave(hands)
    hands = restart(hands)
    hands.choose("Statistics")
    shown = (
        f"played 2 0 Games won 1 0 Wins in a row 0 0 Turns in your wins Average {turns}.0 - Best {turns} #7 -"
    )
    assert shown in words(hands)
    hands.press("select a")
    assert shown in words(hands)
    hands.press("select down a")
    assert "Games played 0 0" in words(hands)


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
