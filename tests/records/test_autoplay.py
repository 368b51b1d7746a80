"""`flipkeep autoplay`."""

import json

import pytest

from engine.play.adviser import Adviser
from flipkeep import records
from flipkeep.errors import Refusal
from flipkeep.records import autoplay
from tests.records.documents import outcome, sample


@pytest.mark.parametrize(
    ("name", "count", "level"),
    [
        ("dungeon-01", 0, "hard"),
        ("dungeon-02", 1, "easy"),
        ("towers-01", 6, "hard"),
        ("towers-02", 41, "normal"),
    ],
)
def test_it_keeps_the_record_and_finishes_the_game(run, name, count, level):
    begun = sample(name, count)
    ran = run("autoplay", begun, "--level", level)
    finished = json.loads(ran.out)
    assert ran.status == 0
    assert outcome(finished)["status"] in ("won", "lost", "over")
    del begun["expect"]
    assert {**finished, "moves": finished["moves"][:count]} == begun


def test_each_rival_plays_its_own_game(run):
    rivals = ("Gardener", "glazier", "tamer", "engineer", "herald", "regent")
    games = {run("autoplay", sample("towers-01", 0), "--level", rival).out for rival in rivals}
    assert [outcome(json.loads(game))["status"] for game in games] == ["over"] * len(rivals)


def test_a_huge_number_in_a_note_is_not_written_back_as_infinity(run):
    content = json.dumps(sample("dungeon-01", 0))[:-1] + ', "note": 1e999}'
    assert '"note" holds a value that is too large' in run("autoplay", content.encode()).err


def test_the_default_is_hard_with_seed_0(run):
    begun = sample("towers-01", 20)
    assert run("autoplay", begun).out == run("autoplay", begun, "--level", "HARD", "--seed", "0").out


def test_any_seed_gives_its_own_game_every_time(run):
    def game(seed):
        return run("autoplay", sample("towers-01", 0), "--level", "easy", f"--seed={seed}").out

    seeds = (0, 1, -1, 10**20 + 5)
    assert [game(seed) for seed in seeds] == [game(seed) for seed in seeds]
    assert len({game(seed) for seed in seeds}) > 1


def test_a_finished_record_keeps_its_notes_but_no_control_codes(run):
    document = {**sample("towers-01"), "Note\x1b": "caf\xe9 \x1b[2J\x9b"}
    document["moves"][0].update(level=99, strike=False, why="a hunch")
    document["EXPECT"] = document.pop("expect")
    assert {**json.loads(run("autoplay", document).out), "EXPECT": document["EXPECT"]} == document
    assert "EXPECT" not in run("autoplay", document).out


@pytest.mark.parametrize("content", [sample("dungeon-06"), sample("towers-08"), {"game": "towers"}, b"{"])
def test_bad_input_is_treated_as_by_replay(run, content):
    ran = run("autoplay", content)
    assert ran.status
    assert ran == run("replay", content, "--json")


class Stubborn(Adviser):
    """Always plans the same moves."""

    def __init__(self, plan):
        super().__init__()
        self.plan, self.length = plan, len(plan)

    def begin(self, seat, level, seed):
        assert 0 <= seed < 2**30

    def think(self):
        return True


@pytest.mark.parametrize(
    ("plan", "message"), [(b"", "no move"), (b"\0", "broke the rules"), (b"\0\1", "has not ended")]
)
def test_a_faulty_adviser_gives_a_message_and_no_record(plan, message):
    # Keys 1 and 2 name the second key's place whichever way up they lie, so this can go on for ever.
    record = records.parse({"game": "dungeon", "layout": [*range(1, 17)], "moves": []})
    record.adviser = lambda game: Stubborn(plan)
    with pytest.raises(Refusal, match=message):
        autoplay.finish(record, 1, -(10**20))
