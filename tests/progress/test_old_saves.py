"""Saves of formats 1 and 2 open whole. Each game's own tests have its challenges and modes."""

import json
import random
import struct
import zlib
from pathlib import Path

import pytest

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.save.menu_memory import MenuChoices, latest_game
from engine.save.shelf import ASSISTED, COUNTED
from engine.save.stats import PLAYED
from flipkeep import SOURCES
from flipkeep.game_folders import game_files
from handheld.store import DAMAGED
from sim.machine import Machine
from tests.progress.board import RP2040, SAMD51, Board, contents, moves_on
from tests.screens.play import DUNGEON, TOWERS, leave
from tests.screens.reader import switch_on, words

FIXTURES = Path(__file__).with_name("fixtures")
TAUGHT = 16


def nvm_with(payload, version):
    record = b"FLPK" + struct.pack("<BH", version, len(payload)) + payload
    return (record + struct.pack("<IB", zlib.crc32(record), 0)).ljust(4096, b"\xff")


def format_1(*shelves):
    """Each shelf is its options, deal and moves."""
    payload = bytes((1, 0, 5, len(shelves) - 1))
    for options, deal, moves in shelves:
        payload += struct.pack("<B4s4sIH", 0, options, options, deal, len(moves)) + moves
        payload += struct.pack("<44I", deal, *[0] * 43)
    return nvm_with(payload, 1)


def as_format_1(keep):
    """In the shape of saved.json, which is what commit 9ad51a9 read back from the fixtures."""
    shelves = []
    for game in range(len(GAMES)):
        menu = MenuChoices(keep, game)
        shelf = keep.shelf(game, setup_of(game).mode(menu.options))
        tables = [keep.statistics(game, mode).table(helped) for mode in (0, 1) for helped in (False, True)]
        shelves.append(
            {
                "flags": shelf.flags | TAUGHT * menu.taught,
                "choices": list(menu.options),
                "options": list(shelf.options),
                "deal": shelf.deal,
                "moves": bytes(moves_on(shelf)).hex(),
                "tables": tables,
            }
        )
    settings = {"sound": keep.sound, "lights": keep.lights, "brightness": keep.brightness}
    return settings | {"latest": latest_game(keep), "shelves": shelves}


@pytest.mark.parametrize(("board", "chip", "index"), [(SAMD51, "samd51", 0), (RP2040, "rp2040", 1)])
def test_a_save_of_format_1_opens_whole_and_its_game_goes_on(board, chip, index):
    saved = json.loads((FIXTURES / "saved.json").read_text())
    hands = switch_on(board, nvm=(FIXTURES / f"{chip}.nvm").read_bytes())
    assert as_format_1(hands.app.keep) == saved
    hands.choose(GAMES[index].name, "Continue")
    assert hands.table.game.played >= len(saved["shelves"][index]["moves"]) // 2
    hands.finish()
    again = as_format_1(Board(hands.machine.power_cycle()).keep)["shelves"]
    assert again[1 - index] == saved["shelves"][1 - index]
    assert again[index]["tables"] != saved["shelves"][index]["tables"]


def test_games_of_format_1_keep_their_positions():
    hands = switch_on(RP2040, nvm=(FIXTURES / "store-v1.bin").read_bytes())
    hands.choose("Continue Towers")
    game = hands.table.game
    assert (game.seats, game.played, game.turns_done, bytes(game.cards)) == (3, 50, 3, b"\x03')")
    leave(hands)
    hands.choose(DUNGEON, "Continue")
    game = hands.table.game
    assert list(game.cards) == [1, 14, 6, 9, 2, 5, 11, 4, 16, 8, 15, 10, 7, 12, 3, 13]
    assert game.heroic and game.played == 7 and hands.table.session.shelf.flags & ASSISTED


def test_a_save_of_format_2_with_a_journal_opens_whole():
    board = Board(Machine(RP2040, nvm=(FIXTURES / "store-v2.bin").read_bytes())).again()
    keep = board.keep
    assert (keep.sound, keep.lights, keep.brightness, keep.volume) == (False, True, 4, 1)
    assert latest_game(keep) == 1 and not keep.is_on(0, 0)
    assert board.table() == [1, 1, 1, 1, 3, 3, 7, 0, 0, 0, 0] and moves_on(keep.shelf(0, 0)) == [1, 2, 250]
    towers = keep.shelf(1, 1)
    assert (towers.deal, list(towers.options), moves_on(towers)) == (99999, [5, 255, 0, 1], [255, 0])
    assert list(MenuChoices(keep, 1).options) == [5, 255, 0, 1] and moves_on(keep.challenges[1]) == [9, 9]
    assert contents(keep)["towers", 64] == b"a castle"


def test_an_old_game_that_this_build_lacks_waits_for_one_that_has_it():
    old = format_1((b"\1\0\0\0", 11, b"\1\2"), (b"\0\5\0\0", 12, b"\3"), (bytes(4), 13, b"\1\1\1"))
    two = Board(Machine(RP2040, nvm=old)).again()
    three = Board(
        Machine(RP2040, save=two.machine.saved.portable(), files=game_files([SOURCES / "examples/lanterns"]))
    )
    shelves = [three.keep.shelf(game, slot) for game, slot in enumerate((1, 1, 0))]
    found = [(shelf.deal, shelf.length, three.table(game=shelf.game)[PLAYED]) for shelf in shelves]
    assert found == [(11, 2, 11), (12, 1, 12), (13, 3, 13)]


@pytest.mark.parametrize(("seats", "counts"), [(b"\3\2\4\0", False), (b"\3\0\1\0", True)])
def test_a_format_1_game_of_computers_alone_never_counts(seats, counts):
    board = Board(Machine(RP2040, nvm=format_1((bytes(4), 0, b""), (seats, 12, b"\3"))))
    assert bool(board.keep.shelf(1, 1).flags & COUNTED) != counts


@pytest.mark.parametrize(("fixture", "version"), [("store-v1.bin", 1), ("store-v2.bin", 2)])
def test_a_misshapen_payload_with_a_good_checksum_never_crashes(fixture, version):
    whole = Machine(RP2040, nvm=(FIXTURES / fixture).read_bytes())
    payload = whole.load("engine.save.saver").Saver(whole.load("handheld").connect().store).old_payload
    chooser = random.Random(0)
    refused = 0
    for _ in range(30):
        damaged = bytearray(payload[: chooser.choice([None, None, chooser.randrange(2, len(payload))])])
        for _ in range(3):
            damaged[chooser.randrange(1, len(damaged))] = chooser.choice(
                [0, 1, 2, 255, chooser.randrange(256)]
            )
        hands = switch_on(RP2040, nvm=nvm_with(bytes(damaged), version))
        if hands.app.saver.trouble:
            assert hands.app.saver.trouble == DAMAGED and "damaged" in words(hands)
            refused += 1
        else:
            hands.choose(chooser.choice([DUNGEON, TOWERS]))
            hands.press("a")
    assert 3 < refused < 27
