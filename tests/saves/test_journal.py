"""An RP2040 stores each change in its own frame, and a cut leaves the state before it or after it."""

import contextlib
import random

import pytest

from engine.save.keep import Keep
from engine.save.stats import Stats
from handheld.store import Store
from handheld.store_entries import checksum, entry_size
from tests.saves.board import LOSE, SAMD51, WIN, Board


def stored(nvm):
    """What a power-on would find, packed."""
    keep = Keep()
    keep.unpack(Store(bytearray(nvm), True).load())
    return keep.pack()


def change_something(board, sessions, chooser):
    keep = board.keep
    session = chooser.choice(sessions) if chooser.random() < 0.2 else sessions[0]
    luck = chooser.random()
    if session.game.over or session.game.played > 50 or not session.shelf.in_progress():
        session.start(chooser.randint(1, 99999))
    elif luck < 0.7:
        for _ in range(chooser.choice([1, 1, 1, 4, 6, 13])):
            session.play(chooser.choice([0, 255, chooser.randrange(WIN)]))
    elif luck < 0.8:
        session.undo(chooser.randint(0, session.game.played))
        while not session.catch_up():
            pass
        if luck < 0.75:
            session.play(7)
    elif luck < 0.86:
        session.play(chooser.choice([WIN, LOSE]))
    elif luck < 0.9:
        session.assist()
    elif luck < 0.96:
        keep.brightness, keep.sound = chooser.randint(1, 10), luck < 0.93
        keep.shelves[1].choices[3] = chooser.randrange(256)
    elif luck < 0.98:
        board.stars.award(board.saver, "towers", chooser.randint(1, 64), 3)
    elif luck < 0.99:
        board.sections.write_section(board.saver, "towers", 64, chooser.randbytes(9))
    else:
        keep.shelves[0].stats = Stats()
    board.saver.note()


def open_all(board):
    for shelf in board.keep.challenges:
        if not shelf.challenge:
            shelf.challenge = 3
            shelf.start(0)
    return [board.open(shelf) for shelf in board.keep.shelves + board.keep.challenges]


def test_each_change_is_stored_by_the_end_of_its_frame():
    chooser = random.Random(1)
    board = Board()
    erases = 0
    for _ in range(25):
        sessions = open_all(board)
        for _ in range(40):
            change_something(board, sessions, chooser)
            board.end_frame()
            assert not board.saver.changed and stored(board.machine.nvm) == board.keep.pack()
        before = board.contents()
        erases += board.machine.nvm_erases
        board = board.again()
        assert board.contents() == before and not board.store.recovered
    assert erases


def test_a_cut_at_any_byte_or_bit_leaves_the_state_before_or_after():
    """Within a write, the bytes are programmed in order, and the bits of a byte in any order."""
    chooser = random.Random(2)
    board = Board()
    board.save()
    sessions = open_all(board)
    board.save()
    states = []
    board.machine.chip.keep_nvm = lambda nvm: states.append(nvm) or True
    cuts = 0
    for _ in range(60):
        states[:] = [board.machine.nvm]
        erases = board.machine.nvm_erases
        change_something(board, sessions, chooser)
        board.end_frame()
        if board.machine.nvm_erases > erases:
            continue
        before, after = stored(states[0]), stored(states[-1])
        cells = bytearray(states[0])
        for state in states[1:]:
            places = [at for at in range(len(cells)) if cells[at] != state[at]]
            for at in places:
                for value in (state[at] | chooser.randrange(256), state[at]):
                    cells[at] = value
                    if len(places) < 100 or at % 50 == 0:
                        cuts += 1
                        assert stored(cells) == (after if cells == states[-1] else before)
    assert cuts > 800


@pytest.mark.parametrize("programmed", range(0, 30, 4))
def test_play_goes_on_after_a_cut_in_the_last_move_with_no_erase(programmed):
    board = Board()
    session = board.play(7, [1, 2])
    before = board.contents()
    board.machine.cut_power_after(programmed)
    session.play(WIN)
    after = board.contents()
    with contextlib.suppress(board.machine.PowerCut):
        board.end_frame()
    again = board.again()
    assert again.contents() == (after if board.machine.chip.powered else before)
    again.play(8, [3, 255])
    assert again.again().contents() == again.contents() and not again.machine.nvm_erases


def test_no_half_written_head_is_a_good_one():
    heads = [head for head in range(256) if entry_size(head) and head & 15 < 15]
    for head in heads:
        for torn in {head | bits for bits in range(256)} - {head}:
            assert not entry_size(torn) or (torn >> 4 == head >> 4 and torn & 15 != head & 15)
    assert all(checksum(total) != checksum(total + 2**bit) for total in range(1021) for bit in range(8))


def test_a_move_takes_two_bytes_and_no_whole_save_even_after_a_power_off():
    board = Board()
    board.play(7, [1])
    board = board.again()
    session = board.open()
    session.play(2)
    board.end_frame()
    used = board.store.used
    session.play(3)
    board.saver.journal()
    assert (board.store.used - used, board.store.newest, board.saver.due) == (2, 0, False)


def test_a_change_that_is_only_flagged_is_found_by_the_timer():
    board = Board()
    board.save()
    board.keep.lights = False
    board.saver.changed = True
    board.saver.wait(528)
    board.end_frame()
    assert not board.again().keep.lights


def test_an_hour_of_short_games_erases_rarely_and_only_at_the_end_of_one():
    board = Board()
    chooser = random.Random(3)
    for _ in range(45):  # of 80 seconds
        erases = board.machine.nvm_erases
        session = board.play(chooser.randint(1, 99999), chooser.choices(range(16), k=chooser.randint(20, 35)))
        assert board.machine.nvm_erases == erases
        session.play(WIN)
        board.end_frame()
    assert 1 <= board.machine.nvm_erases <= 2


def test_an_erase_before_a_game_loads_leaves_room_for_a_long_one():
    board = Board()
    for deal in range(1, 13):
        board.saver.tidy()
        erases = board.machine.nvm_erases
        session = board.play(deal, [], room=768)
        for turn in range(36):
            for moves in (1, 1, 1, 1, 4, 4, 5, 1):  # a person, three computers, and the next cards
                for _ in range(moves):
                    session.play(turn)
                board.end_frame()
        assert board.machine.nvm_erases == erases
        board.play(deal, [LOSE])
    assert board.machine.nvm_erases and board.again().contents() == board.contents()


def test_a_write_that_fails_is_reported_once_and_tried_again_later():
    board = Board()
    session = board.play(7, [1])
    board.machine.chip.keep_nvm = lambda nvm: False
    session.play(2)
    board.end_frame()
    assert board.saver.notice == b"Could not save" and board.saver.changed
    board.saver.notice = b""
    session.play(3)
    board.end_frame()
    assert not board.saver.notice
    board.machine.chip.keep_nvm = None
    board.saver.wait(60_000)
    board.end_frame()
    session.play(4)
    board.end_frame()
    assert list(board.again().keep.shelves[0].moves) == [1, 2, 3, 4]


@pytest.mark.parametrize("filler", [b"data", bytes(4)])
def test_a_large_store_of_other_data_is_taken_without_a_large_block(monkeypatch, filler):
    board = Board(SAMD51, filler * 2048)
    assert board.again().saver.trouble == board.saver.trouble
    sizes = []
    write = board.store.write
    monkeypatch.setattr(
        board.store, "write", lambda record, *rest: sizes.append(len(record)) or write(record, *rest)
    )
    if board.saver.trouble:
        board.saver.claim()
    board.play(7, [1, WIN])
    again = board.again()
    assert max(sizes) <= 4096 and again.contents() == board.contents() and not again.store.recovered
