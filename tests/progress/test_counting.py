"""What counts, when it counts, and what is kept beside the statistics."""

import random

import pytest

from engine.save.shelf import ASSISTED, COUNTED, NEW_BEST, OVER, PRACTICE
from engine.save.stats import BEST, PLAYED, SCORED, STREAK, SUM, WON
from tests.progress.board import LOSE, WIN, Board, Tally, moves_on


@pytest.fixture
def board():
    return Board()


def test_a_result_is_counted_by_the_last_move_and_only_once(board):
    board.play(7, [1, WIN])
    board = board.again()
    session = board.open()
    session.undo(1)
    session.catch_up()
    session.play(WIN)
    session.new_deal(8)
    assert board.table() == [1, 1, 1, 1, 2, 2, 7, 0, 0, 0, 0]


def test_the_best_three_stay_in_order_and_a_new_best_lasts_until_an_undo(board):
    bests = [board.play(100 + n, [1] * (n - 1) + [WIN]).shelf.flags & NEW_BEST for n in (12, 15, 20, 10, 9)]
    assert list(map(bool, bests)) == [False, False, False, True, True]
    assert board.table()[SCORED:] == [5, 66, 9, 109, 10, 110, 12, 112]
    later = board.again().open()
    assert later.shelf.flags & NEW_BEST and not later.just_ended
    later.undo(0)
    assert not later.shelf.flags & NEW_BEST


def test_a_hint_ends_a_clean_streak_but_practice_leaves_it(board):
    board.play(7, [WIN])
    board.play(7, [LOSE], ASSISTED | PRACTICE)
    assert board.table()[: STREAK + 1] == [1, 1, 1] and board.table(True)[PLAYED] == 1
    session = board.play(8, [1])
    session.assist()
    session.play(WIN)
    assert (board.table()[STREAK], board.table(True)[STREAK]) == (0, 1)


@pytest.mark.parametrize(
    ("moves", "flags", "lost"), [([], 0, 0), ([1], ASSISTED | PRACTICE, 1), ([WIN], ASSISTED | PRACTICE, 0)]
)
def test_a_restart_is_practice_once_a_move_has_been_made(board, moves, flags, lost):
    session = board.play(7, moves)
    session.restart()
    assert (session.shelf.deal, session.shelf.flags) == (7, flags)
    assert board.table()[PLAYED] - board.table()[WON] == lost


def test_a_restart_does_not_wash_out_a_hint(board):
    session = board.play(7, [])
    session.assist()
    session.restart()
    assert session.shelf.flags == ASSISTED


@pytest.mark.parametrize("moves", [[1], [1, WIN]])
def test_a_game_of_computers_never_counts(board, moves):
    rules = Tally()
    rules.people = 0
    board.keep.shelf(0, 0).start(7)
    session = board.open(rules=rules)
    for move in moves:
        session.play(move)
    board = board.again()
    board.play(8, [])
    assert board.table()[PLAYED] == 0


def test_a_shelf_that_is_not_kept_asks_for_no_store(board):
    session = board.play(7, [1], shelf=board.machine.load("engine.save.shelf").Shelf(0))
    session.assist()
    session.play(WIN)
    assert not board.saver.pending and board.table(True)[PLAYED] == 0


def test_a_game_that_no_longer_replays_says_so_and_is_no_loss(board):
    board.play(7, [1, 2, 3, 4])
    rules = Tally()
    rules.refused = 3
    session = board.open(rules=rules)
    assert board.saver.notice == b"Your last moves were lost" and session.shelf.flags & COUNTED
    session.play(9)
    assert moves_on(board.again().keep.shelf(0, 0)) == [1, 2, 9]


class Endless(Tally):
    position_size = 1

    def pack(self, position):
        position[0] = self.total

    def unpack(self, position):
        self.total = position[0]


@pytest.mark.parametrize(("rules", "length"), [(Tally, 2048), (Endless, 5000)])
def test_a_long_game_is_continued_and_undone(board, rules, length):
    moves = random.Random(0).choices(range(200), k=length)
    shorter = board.play(7, moves[:-20], rules=rules()).game.total
    whole = board.play(7, moves, rules=rules()).game.total
    session = board.again().open(rules=rules())
    assert (session.game.played, session.game.total) == (length, whole)
    session.undo(length - 20)
    while not session.catch_up():
        pass
    assert (session.game.played, session.game.total) == (length - 20, shorter)


def test_a_game_too_long_to_store_says_so_and_still_counts(board):
    session = board.play(7, [1] * 2049)
    assert board.saver.notice == b"This game is too long to save" and not session.can_undo()
    session.play(WIN)
    assert board.table()[BEST] == 2050 and session.shelf.flags & OVER


def test_a_count_at_its_limit_stays_there(board):
    most = 2**32 - 1
    for field, number in enumerate([most, most, most, 10, most - 1]):
        board.keep.statistics(0, 0).put(False, field, number)
    board.play(7, [1, WIN])
    table = board.again().table()
    assert table[: SUM + 1] == [most, most, most, 10, most - 1] and table[BEST] == 2


@pytest.mark.parametrize(("game", "count"), [("towers", 24), ("mine", 64)])
def test_stars_keep_the_best_of_each_challenge_apart(board, game, count):
    chooser = random.Random(1)
    best = dict.fromkeys(range(1, count + 1), 0)
    award = board.machine.load("engine.save.stars").award
    for _ in range(100):
        number, stars = chooser.randint(1, count), chooser.randrange(4)
        assert award(board.saver, game, number, stars) == (stars > best[number])
        best[number] = max(best[number], stars)
    board = board.again()
    stars_of = board.machine.load("engine.save.stars").stars_of
    assert {number: stars_of(board.keep, game, number) for number in best} == best
    assert not stars_of(board.keep, "dungeon", 1)


def test_a_games_own_section_is_replaced_and_removed_without_touching_the_others(board):
    write_section = board.machine.load("engine.save.sections").write_section
    written = {}
    chooser = random.Random(2)
    for _ in range(40):
        key = chooser.choice(["dungeon", "towers"]), chooser.choice([70, 71, 255])
        written[key] = chooser.randbytes(chooser.choice([0, 1, 255]))
        write_section(board.saver, *key, written[key])
        board.saver.store()
    for tag, body in ((2, b"x"), (256, b"x"), (64, bytes(256))):
        with pytest.raises(ValueError, match="a tag from 64"):
            write_section(board.saver, "towers", tag, body)
    board = board.again()
    read_section = board.machine.load("engine.save.sections").read_section
    assert {key: read_section(board.keep, *key) for key in written} == written
