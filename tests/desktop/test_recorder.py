"""`flipkeep play --record` and `--watch`, and the sample game."""

import json
from pathlib import Path

import pytest

from flipkeep import records
from flipkeep.cli import main
from flipkeep.sample import play_sample

SAMPLES = Path(__file__).parent.parent / "records" / "samples"


def result(path):
    record = records.read(path)
    return record.result(record.play()[0])


@pytest.mark.parametrize("keys", ["a a down a a a a a a", "down a a down a" + " a" * 30])
def test_a_record_of_play_replays(tmp_path, keys):
    path = tmp_path / "game.json"
    assert main(["play", "--keys", keys, "--record", str(path)]) == 0
    assert len(json.loads(path.read_text())["moves"]) >= 3 and result(path)["status"] == "playing"


def test_a_game_is_recorded_after_it_was_left_for_the_title(tmp_path):
    path = tmp_path / "game.json"
    assert main(["play", "--keys", "a a down a a start up a", "--record", str(path)]) == 0
    assert json.loads(path.read_text())["moves"] == [{"flip": [1, 1]}]


@pytest.mark.parametrize("name", ["dungeon-01", "dungeon-02", "dungeon-04", "towers-01", "towers-05"])
def test_watching_makes_the_records_own_moves_and_leaves_the_save_alone(tmp_path, name):
    sample, copy, save = SAMPLES / f"{name}.json", tmp_path / "copy.json", tmp_path / "save"
    assert (
        main(["play", "--headless", "--watch", str(sample), "--record", str(copy), "--save", str(save)]) == 0
    )
    assert result(copy) == json.loads(sample.read_text())["expect"]
    assert not save.exists()


def test_a_bad_record_is_not_watched(tmp_path, capsys):
    assert main(["play", "--headless", "--watch", str(SAMPLES / "dungeon-07.json")]) == 1
    assert main(["play", "--headless", "--watch", str(tmp_path / "missing.json")]) == 2
    assert "Traceback" not in capsys.readouterr().err


def test_recording_never_overwrites_another_kind_of_file(tmp_path, capsys):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes")
    for path in (notes, tmp_path, tmp_path / "no" / "folder.json"):
        assert main(["play", "--keys", "a a a", "--record", str(path)]) == 2
    assert notes.read_text() == "my notes"


def test_with_no_move_there_is_no_record(tmp_path, capsys):
    assert main(["play", "--headless", "--record", str(tmp_path / "game.json")]) == 0
    assert "no record was written" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_the_sample_game_is_won_and_pictured(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert play_sample("pygamer") == 0
    (folder,) = tmp_path.iterdir()
    said = capsys.readouterr().out
    assert ": won in" in said and str(folder) in said and len(list(folder.glob("*.png"))) > 10
