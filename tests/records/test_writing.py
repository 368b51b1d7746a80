"""From a game to a record and back."""

import json

import pytest

from engine.games.dungeon.rules.game import Dungeon
from engine.games.towers.rules.game import DONE, GO_ON, Towers
from flipkeep import records
from sim.machine import Machine
from tests.random_play import play, play_out
from tests.records.documents import NAMES, sample


def reread(game, moves):
    return records.parse(json.loads(records.dumps(records.to_record(game, moves))))


@pytest.mark.parametrize("name", [name for name in NAMES if "status" in sample(name)["expect"]])
def test_a_sample_is_written_as_it_was_read(name):
    document = sample(name)
    del document["expect"]
    for move in document["moves"]:
        if "swap" in move:
            move["swap"].sort(key=lambda place: place[::-1])
    assert records.to_record(*records.parse(document).play()) == document


@pytest.mark.parametrize(
    "game", [Dungeon(), Dungeon(heroic=True), Towers(1), Towers(2), Towers(3), Towers(4)], ids=range(6)
)
def test_random_games_come_back_move_for_move(game):
    for seed in range(6):
        moves = play_out(game, seed)
        record = reread(game, moves)
        again, played = record.play()
        assert list(played) == moves
        assert record.result(again) == record.result(game)
        assert record.summary(again) == record.summary(game)


def test_a_game_from_another_copy_of_the_engine_as_in_the_simulator():
    game = Machine().load(Dungeon.__module__).Dungeon()
    assert records.to_record(game, [6])["moves"] == [{"flip": [3, 2]}]


def test_a_game_of_ones_own_has_no_record_whatever_its_class_is_called():
    for name in ("Puzzle", "Dungeon", "Towers"):
        assert not records.can_hold(type(name, (Dungeon,), {"__module__": "engine.games.mine.rules"})())


def test_a_record_that_is_written_over_is_kept(tmp_path, capsys):
    for name in ("dungeon-01", "towers-01", "towers-01", "dungeon-02"):
        records.write(tmp_path / "game.json", sample(name))
    kept = {file.name: json.loads(file.read_bytes()) for file in tmp_path.iterdir()}
    assert kept == {
        "game-1.json": sample("dungeon-01"),
        "game-2.json": sample("towers-01"),
        "game.json": sample("dungeon-02"),
    }
    assert capsys.readouterr().err.count("is kept as") == 2


def test_a_turn_only_begun_is_left_out_and_the_game_is_not_touched():
    game = Towers(2)
    moves = play_out(game, 1)
    game.rewind(0)
    for count, move in enumerate(moves[:80], 1):
        play(game, move)
        record = reread(game, moves[:count])
        assert game.played == count
        assert len(record.document["moves"]) == moves[:count].count(DONE)
        played = record.play()[1]
        assert played == bytes(moves[: len(played)])
        assert played[-1:] in (b"", bytes([DONE]), bytes([GO_ON]))


@pytest.mark.parametrize("name", ["dungeon-01", "towers-02"])
def test_a_move_a_line(name):
    document = sample(name)
    text = records.dumps(records.parse(document))
    lines = [json.loads(line.rstrip(",")) for line in text.splitlines() if line.startswith("  {")]
    assert lines == document["moves"]
    assert json.loads(text) == document
