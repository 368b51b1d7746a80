"""`flipkeep play --record` and `--watch`, and the sample game."""

import json
from pathlib import Path

import pytest

from engine.games.dungeon.assets.challenges import opened
from engine.games.dungeon.rules.twists import RIVER, Twisted
from flipkeep import records
from flipkeep.cli import main
from flipkeep.games import map_route as route
from flipkeep.hands import Hands
from flipkeep.recorder import Recorder
from flipkeep.sample import play_sample
from packer import challenges
from packer.challenges import load
from sim.machine import Machine
from sim.saves import Save

SAMPLES = Path(__file__).parent.parent / "records" / "samples"


def result(path):
    record = records.read(path)
    return record.result(record.play()[0])


@pytest.mark.parametrize(
    "keys", ["a a down a a right a right a right a right a", "down a a down a" + " a" * 30]
)
def test_a_record_of_play_replays(tmp_path, keys):
    path = tmp_path / "game.json"
    assert main(["play", "--keys", keys, "--record", str(path)]) == 0
    assert len(json.loads(path.read_text())["moves"]) >= 3 and result(path)["status"] == "playing"


@pytest.mark.parametrize("then", ["", "down a down a down a"], ids=["the title", "a new game"])
def test_a_game_is_recorded_after_it_was_left(tmp_path, then):
    path = tmp_path / "game.json"
    assert main(["play", "--keys", f"a a down a a start up a {then}", "--record", str(path)]) == 0
    assert json.loads(path.read_text())["moves"] == [{"flip": [1, 1]}]


@pytest.mark.parametrize("name", ["dungeon-01", "dungeon-04", "towers-05"])
def test_watching_makes_the_records_own_moves_and_leaves_the_save_alone(tmp_path, name):
    sample, copy, save = SAMPLES / f"{name}.json", tmp_path / "copy.json", tmp_path / "save"
    assert (
        main(["play", "--headless", "--watch", str(sample), "--record", str(copy), "--save", str(save)]) == 0
    )
    assert result(copy) == json.loads(sample.read_text())["expect"]
    assert not [game for game, _ in Save(save.read_bytes()).sections if game]


@pytest.mark.parametrize(
    "keys", ["a", "down a", "down down a a"], ids=["a new deal", "a retry", "the coach, stopped"]
)
def test_a_finished_game_stays_the_record_until_another_has_a_move(tmp_path, keys):
    sample, copy = SAMPLES / "dungeon-02.json", tmp_path / "copy.json"
    assert main(["play", "--watch", str(sample), "--record", str(copy), "--keys", keys]) == 0
    assert result(copy) == json.loads(sample.read_text())["expect"]


@pytest.mark.parametrize(("name", "keys"), [("dungeon-02", "down a a"), ("towers-01", "down a" + " a" * 6)])
def test_a_watched_game_is_retried_on_its_own_set_up(tmp_path, name, keys):
    sample, copy = SAMPLES / f"{name}.json", tmp_path / "copy.json"
    assert main(["play", "--watch", str(sample), "--record", str(copy), "--keys", keys]) == 0
    watched, retried = (json.loads(path.read_text()) for path in (sample, copy))
    assert 0 < len(retried.pop("moves")) < 5
    assert retried.items() <= watched.items()


def recorded_hands():
    """Hands in place of the recorder's own loop."""
    hands = Hands(Machine("pybadge"))
    type(hands.machine.display)._draw = lambda _: None  # nobody looks
    recorder = Recorder(hands.machine, None, recording=True)
    recorder._app = hands.app
    hands.on_frame = lambda _: recorder.on_frame()
    return hands, recorder


def test_a_game_whose_first_moves_the_save_has_dropped_is_recorded_whole(tmp_path):
    hands, recorder = recorded_hands()
    hands.start("Dungeon Flip", 7)
    session = hands.table.session
    session.shelf.make_room(8)  # in place of the game's own
    hands.finish()
    assert session.game.won and session.shelf.folded
    assert recorder.write(path := tmp_path / "game.json")
    assert (
        result(path)["status"] == "won" and len(records.read(path).document["moves"]) == session.game.played
    )


@pytest.mark.parametrize(("game", "rows"), [("dungeon", route.PUZZLES), ("towers", route.COMMISSIONS)])
def test_a_challenge_is_recorded_with_its_opening_and_can_be_watched(tmp_path, game, rows):
    hands, recorder = recorded_hands()
    first = challenges.load(game)[0]
    hands.choose(*rows)
    route.start(hands, 1)
    path, copy = tmp_path / "game.json", tmp_path / "copy.json"
    assert not recorder.write(path), "the opening is nobody's move"
    hands.make(first.solution)
    assert recorder.write(path)
    assert records.read(path).play()[1] == bytes(
        hands.app.loader.shelf.moves[: hands.app.loader.shelf.length]
    )
    assert result(path)["status"] in ("won", "over")
    assert main(["play", "--headless", "--watch", str(path), "--record", str(copy)]) == 0
    assert copy.read_text() == path.read_text()


def test_a_one_round_game_is_recorded_as_one(tmp_path):
    hands, recorder = recorded_hands()
    hands.start("Flip Pick Towers", 7, {"Length": "One round"})
    hands.finish(1)
    assert recorder.write(path := tmp_path / "game.json")
    assert result(path)["status"] == "over" and result(path)["totals"] == hands.table.game.totals


@pytest.mark.parametrize("depth", [1, 6])
def test_a_run_is_recorded_and_replayed_and_watched(tmp_path, capsys, depth):
    hands, recorder = recorded_hands()
    hands.machine.load("engine.games.dungeon.progress").Escapes(hands.app.keep.sections).enter(5, 1)
    hands.app.new_deal = lambda: 2
    hands.choose("Dungeon Flip", "The Descent", f"Depth {depth}", "New run")
    while hands.table.game.floor < 1 or not hands.table.game.monsters:
        hands.make(hands.advice())
    path = tmp_path / "run.json"
    assert recorder.write(path) and main(["replay", str(path)]) == 0
    assert f"Depth {depth}, floor 2. Torch: {hands.table.game.torch_left()}." in capsys.readouterr().out
    assert records.read(path).play()[0].cards == hands.table.game.cards
    assert watched_again(path) == records.read(path).document


def watched_again(path):
    again = path.with_name("again.json")
    assert main(["play", "--headless", "--watch", str(path), "--record", str(again)]) == 0
    return records.read(again).document


def test_a_twisted_game_is_watched_under_its_twists_to_its_end(tmp_path):
    puzzle = next(each for each in load("dungeon") if each.options[1] == RIVER)
    records.write(
        path := tmp_path / "river.json", records.to_record(opened(puzzle), puzzle.opening + puzzle.solution)
    )
    assert watched_again(path) == records.read(path).document and result(path)["status"] == "won"


def test_twists_are_recorded_but_mean_nothing_beside_a_plain_layout():
    game = Twisted(False, RIVER)
    twisted = records.to_record(game, [0, 1])
    assert records.parse(twisted).play()[0].cards[4] == 8
    assert records.parse({**twisted, "layout": list(game.layout)}).play()[0].cards[4] == 5


def test_a_record_can_be_read_by_whoever_can_read_other_new_files(tmp_path):
    path, other = tmp_path / "game.json", tmp_path / "other"
    other.touch()
    assert main(["play", "--keys", "a a down a a", "--record", str(path)]) == 0
    assert path.stat().st_mode == other.stat().st_mode


def test_a_bad_record_is_not_watched(tmp_path, capsys):
    assert main(["play", "--headless", "--watch", str(SAMPLES / "dungeon-07.json")]) == 1
    assert main(["play", "--headless", "--watch", str(tmp_path / "missing.json")]) == 2
    assert "Traceback" not in capsys.readouterr().err


def test_with_no_move_there_is_no_record(tmp_path, capsys):
    assert main(["play", "--headless", "--record", str(tmp_path / "game.json")]) == 0
    assert "no record was written" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_the_sample_game_is_won_and_pictured(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert play_sample("pygamer") == 0
    (folder,) = tmp_path.iterdir()
    said = capsys.readouterr().out
    assert ": won in" in said and str(folder) in said and len(list(folder.glob("*.png"))) > 10
