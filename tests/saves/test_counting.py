"""What counts, when it counts, and that nothing about saving stops a game."""

import pytest

from engine.save.keep import ASSISTED, COUNTED, OVER, REPLAY, Shelf
from engine.save.stats import BEST, PLAYED, SCORED, STREAK, SUM, WON
from tests.saves.board import LOSE, RP2040, SAMD51, WIN, Board, Tally

both_chips = pytest.mark.parametrize("chip", [SAMD51, RP2040])


@both_chips
def test_a_result_is_stored_in_the_frame_of_the_last_move(chip):
    board = Board(chip)
    board.play(7, [1, WIN])
    board = board.again()
    board.keep.shelves[0].give_up(0)
    assert board.table() == [1, 1, 1, 1, 2, 2, 7, 0, 0, 0, 0]


def test_a_new_best_is_still_known_to_a_later_session_until_an_undo():
    board = Board()
    assert not board.play(7, [1, 1, WIN]).record_broken
    assert board.play(8, [WIN]).record_broken
    later = board.open()
    assert later.record_broken and not later.just_ended
    later.undo(0)
    assert not board.open().record_broken


def test_a_deal_is_a_replay_while_among_the_last_32_or_in_a_list_of_bests():
    board = Board()
    board.play(7, [1, 1, WIN])
    board.play(70000, [LOSE])
    for deal in range(100, 131):
        board.play(deal, [])
    shelf = board.again().keep.shelves[0]
    assert [shelf.is_replay(deal) for deal in (7, 70000, 130, 131, 0)] == [True, True, True, False, False]
    assert not board.keep.shelves[1].is_replay(7)
    board.play(131, [])
    assert not board.keep.shelves[0].is_replay(70000)

    session = board.play(7, [WIN])
    assert session.shelf.flags & (ASSISTED | REPLAY) == ASSISTED | REPLAY and not session.record_broken
    assert board.table()[BEST:] == [3, 7, 0, 0, 0, 0] and board.table(True)[PLAYED] == 1


def test_giving_up_is_a_loss_once_and_only_after_a_move():
    board = Board()
    board.play(7, [WIN])
    board.play(8, []).shelf.give_up(0)
    assert board.table()[:3] == [1, 1, 1]
    shelf = board.play(9, [1]).shelf
    shelf.give_up(0)
    shelf.give_up(0)
    assert board.table()[:3] == [2, 1, 0]


@pytest.mark.parametrize("moves", [[1], [1, WIN]])
@pytest.mark.parametrize("begun_by_menu", [True, False])
def test_a_game_of_computers_never_counts(moves, begun_by_menu):
    board = Board()
    rules = Tally()
    rules.people = 0
    board.keep.shelves[0].start(7)
    session = board.open(rules=rules)
    if not begun_by_menu:
        session.start(8)
    for move in moves:
        session.play(move)
    board.end_frame()
    board = board.again()
    board.keep.shelves[0].give_up(0)
    assert board.table()[PLAYED] == 0


def test_a_challenge_leaves_the_standard_game_and_its_statistics_alone():
    board = Board()
    board.play(7, [1, 2])
    standard = board.contents()[1][0], board.contents()[2]
    shelf = board.keep.challenges[0]
    shelf.challenge = 5
    board.play(8, [1], shelf=shelf).shelf.give_up(0)
    board.play(9, [1, WIN], shelf=shelf)
    after = board.again().contents()
    assert (after[1][0], after[2]) == standard


def test_a_shelf_that_is_not_kept_writes_nothing():
    board = Board(SAMD51)
    session = board.play(7, [1], shelf=Shelf(), room=0)
    session.assist()
    session.play(WIN)
    assert not (board.saver.changed or board.saver.due or board.saver.notice)


def test_rules_that_say_nothing_of_their_result_give_it_by_finish():
    class Released(Tally):
        def play(self, move):
            super().play(move)
            self.won, self.score = False, 40

        def score(self):
            return -1

    board = Board()
    board.play(6, [WIN])
    session = board.play(7, [WIN], rules=Released())
    session.finish(True, 40)
    session.finish(True, 40)
    assert board.table() == [2, 2, 2, 2, 41, 1, 6, 40, 7, 0, 0]


def test_a_game_that_no_longer_replays_says_so_and_is_no_loss():
    board = Board()
    board.play(7, [1, 2, 3, 4])
    board = board.again()
    rules = Tally()
    rules.refused = 3
    session = board.open(rules=rules)
    assert board.saver.notice == b"Only part of the game replays"
    assert rules.played == 2 and session.shelf.flags & COUNTED
    session.play(9)
    board.end_frame()
    assert list(board.again().keep.shelves[0].moves) == [1, 2, 9]


def test_a_game_too_long_to_store_says_so_once_and_still_counts():
    board = Board()
    session = board.play(7, [1, 1, 1], room=3)
    notices = []
    for move in (1, 1, WIN):
        board.saver.notice = b""
        session.play(move)
        board.end_frame()
        notices.append(board.saver.notice)
    assert notices == [b"Game too long to save or undo", b"", b""]
    board = board.again()
    assert board.table()[BEST] == 6 and board.keep.shelves[0].flags & OVER


@both_chips
def test_a_count_at_its_limit_stays_there(chip):
    most = 2**32 - 1
    board = Board(chip)
    board.table()[: SUM + 1] = [most, most, most, 10, most - 1]
    board.save()
    board = board.again()
    board.play(7, [1, WIN])
    table = board.again().table()
    assert [table[field] for field in (PLAYED, WON, STREAK, SCORED, SUM)] == [most, most, most, 10, most - 1]
    assert table[BEST] == 2


@both_chips
@pytest.mark.parametrize("fault", ["no memory", "no store", "a full store"])
def test_a_failed_save_is_a_notice_and_the_game_goes_on(chip, fault):
    def no_memory(head, tail):
        raise MemoryError

    board = Board(chip, missing=["nvm"] if fault == "no store" else [])
    if fault == "no memory":
        board.keep.pack = no_memory
    elif fault == "a full store":
        board.keep.sections = bytes(9000)
    board.play(7, [1, WIN])
    assert board.saver.notice == b"Could not save" and board.saver.changed and board.table()[WON] == 1


@pytest.mark.parametrize(("idle_ms", "seconds"), [(5000, 55), (0, 58)])
def test_a_samd51_saves_within_a_minute_of_a_change_and_sooner_if_the_buttons_are_still(idle_ms, seconds):
    board = Board(SAMD51)
    for _ in range(300):
        board.saver.wait(1000, idle_ms)
    board.play(7, [1])
    waited = 0
    while not board.machine.nvm_writes:
        waited += 1
        board.saver.wait(1000, idle_ms)
        board.end_frame()
    assert waited == seconds


def test_a_samd51_saves_at_the_first_hint_only():
    board = Board(SAMD51)
    session = board.play(7, [1])
    for _ in range(2):
        session.assist()
        board.end_frame()
        session.play(1)
    assert board.machine.nvm_writes == 1 and board.again().keep.shelves[0].flags & ASSISTED
