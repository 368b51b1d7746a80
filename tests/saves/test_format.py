"""Format 2 can grow, and takes in format 1."""

import random
import struct
from pathlib import Path

import pytest

from engine.save.keep import COUNTED, Keep
from engine.save.stats import PLAYED
from handheld.store import DAMAGED, NEWER, Store, frame
from tests.saves.board import RP2040, SAMD51, WIN, Board

FIXTURE = Path(__file__).with_name("store-v2.bin")
THREE = ("dungeon", "towers", "nim")
both_chips = pytest.mark.parametrize("chip", [SAMD51, RP2040])


def holding(payload, version=2, **options):
    return Board(RP2040, bytes(frame(payload, version)).ljust(4096, b"\xff"), **options)


def format_1(*shelves):
    """Each shelf is its options, deal and moves."""
    payload = bytes((1, 0, 5, len(shelves) - 1))
    for options, deal, moves in shelves:
        payload += struct.pack("<B4s4sIH", 0, options, options, deal, len(moves)) + moves
        payload += struct.pack("<44I", deal, *[0] * 43)
    return payload


def fill(board):
    """Something in every field. The fixture is the store that this left."""
    keep = board.keep
    keep.sound, keep.brightness, keep.volume, keep.door_marks, keep.mark_explained = False, 4, 1, False, True
    keep.latest, keep.latest_is_challenge = 1, True
    board.sections.write_section(board.saver, "towers", 64, b"a castle")
    board.play(7, [1, 2, WIN])
    keep.shelves[1].choices[:] = keep.shelves[1].options[:] = 5, 255, 0, 1
    board.play(99999, [255, 0, 3], shelf=keep.shelves[1]).undo(2)
    keep.challenges[1].challenge = 64
    board.play(0, [9, 9], shelf=keep.challenges[1])
    board.stars.award(board.saver, "towers", 64, 2)
    board.save()
    return board


@both_chips
def test_every_field_comes_back(chip):
    board = fill(Board(chip))
    again = board.again()
    assert again.contents() == board.contents() != Board(chip).contents()
    assert again.keep.challenges[1].in_progress() and again.table()[PLAYED] == 1


def test_a_store_of_format_2_with_a_journal_opens_whole():
    assert Board(RP2040, FIXTURE.read_bytes()).contents() == fill(Board()).contents()


def test_the_released_calls_read_a_store_with_its_journal():
    keep = Keep()
    keep.unpack(Store(bytearray(FIXTURE.read_bytes()), True).load())
    assert keep.pack() == fill(Board()).keep.pack()


@both_chips
def test_games_are_matched_by_id_and_unknown_ones_are_carried_over(chip):
    three = Board(chip, games=THREE)
    three.keep.latest = 2
    three.sections.write_section(three.saver, "nim", 70, b"best")
    three.play(5, [1, 2, 3], shelf=three.keep.shelves[2])
    three.play(6, [4], shelf=three.keep.shelves[1])
    three.save()

    two = three.again(("towers", "dungeon"))
    assert (two.saver.trouble, two.keep.latest, two.keep.shelves[0].deal) == (0, 0, 6)
    two.play(8, [7, 7], shelf=two.keep.shelves[1])
    two.save()

    back = two.again(THREE)
    games = [(shelf.deal, list(shelf.moves)) for shelf in back.keep.shelves]
    assert games == [(8, [7, 7]), (6, [4]), (5, [1, 2, 3])]
    assert back.sections.read_section(back.keep, "nim", 70) == b"best"


def test_sections_that_this_build_does_not_know_are_carried_over():
    unknown = struct.pack("<BBH", 9, 0, 3) + b"new" + struct.pack("<BBH", 10, 6, 1) + b"towers!"
    known = bytes(Keep().pack())
    for payload in (known[:-1] + unknown + b"\0", known[:1] + unknown + known[1:]):
        board = holding(payload)
        board.play(3, [1, 2])
        again = board.again()
        assert again.keep.sections == unknown and again.keep.shelves[0].length == 2


def test_format_1_migrates_with_a_game_that_this_build_lacks():
    old = format_1((b"\1\0\0\0", 11, b"\1\2"), (b"\0\5\0\0", 12, b"\3"), (b"\1\0\0\0", 13, b"\1\1\1"))
    two = holding(old, 1)
    assert not two.saver.trouble and two.keep.shelves[0].is_replay(11) and two.keep.shelves[1].options[1] == 5
    two.save()
    shelves = two.again(THREE).keep.shelves
    found = [(shelf.deal, shelf.length, shelf.stats.table(0, False)[PLAYED]) for shelf in shelves]
    assert found == [(11, 2, 11), (12, 1, 12), (13, 3, 13)]


@pytest.mark.parametrize(
    ("seats", "counts"), [(b"\3\0\0\0", False), (b"\3\2\4\0", False), (b"\3\0\1\0", True)]
)
def test_a_format_1_game_of_computers_alone_never_counts(seats, counts):
    board = holding(format_1((bytes(4), 0, b""), (seats, 12, b"\3")), 1)
    assert bool(board.keep.shelves[1].flags & COUNTED) != counts


def test_a_later_format_is_left_alone():
    board = holding(b"\3" + bytes(Keep().pack())[1:], 3)
    before = board.machine.nvm
    board.play(3, [1, WIN])
    assert board.saver.trouble == NEWER and board.machine.nvm == before


def test_a_misshapen_payload_is_refused_and_never_crashes():
    payload = Store(bytearray(FIXTURE.read_bytes()), True).load()
    chooser = random.Random(0)
    refused = 0
    for _ in range(1500):
        damaged = bytearray(payload[: chooser.choice([None, chooser.randrange(1, len(payload))])])
        for _ in range(3):
            damaged[chooser.randrange(len(damaged))] = chooser.choice([0, 1, 2, 255, chooser.randrange(256)])
        keep = Keep()
        try:
            keep.unpack(bytes(damaged))
        except ValueError:
            refused += 1
        else:
            Keep().unpack(bytes(keep.pack()))
    assert 500 < refused < 1400
    assert holding(payload[:400]).saver.trouble == DAMAGED


def test_stars_keep_the_best_of_each_challenge_apart():
    board = Board()
    chooser = random.Random(1)
    best = dict.fromkeys(range(1, 65), 0)
    for _ in range(150):
        number, stars = chooser.randint(1, 64), chooser.randrange(4)
        assert board.stars.award(board.saver, "towers", number, stars) == (stars > best[number])
        best[number] = max(best[number], stars)
        board.end_frame()
    keep = board.again().keep
    assert {number: board.stars.stars_of(keep, "towers", number) for number in best} == best
    assert not any(board.stars.stars_of(keep, "dungeon", number) for number in best)
    for game, number in (("towers", 0), ("towers", 65), ("chess", 1)):
        with pytest.raises(ValueError, match="no such"):
            board.stars.stars_of(keep, game, number)


def test_a_section_is_replaced_and_removed_without_touching_the_others():
    board = Board()
    written = {}
    chooser = random.Random(2)
    for _ in range(40):
        key = chooser.choice(["dungeon", "towers"]), chooser.choice([64, 65, 255])
        written[key] = chooser.randbytes(chooser.choice([0, 1, 255]))
        board.sections.write_section(board.saver, *key, written[key])
        board.end_frame()
    keep = board.again().keep
    assert {key: board.sections.read_section(keep, *key) for key in written} == written
    for tag, body in ((2, b"x"), (256, b"x"), (64, bytes(256))):
        with pytest.raises(ValueError, match="a tag from 64"):
            board.sections.write_section(board.saver, "towers", tag, body)


@both_chips
def test_the_code_that_reads_a_save_is_dropped_and_only_an_rp2040_has_the_journal(chip):
    modules = fill(Board(chip)).again().machine.modules
    assert not {"engine.save.reading", "handheld.store_reader"} & set(modules)
    assert ("engine.save.journal" in modules) == (chip == RP2040)
