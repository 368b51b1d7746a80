"""`flipkeep replay`, and what a record's moves mean."""

import json

import pytest

from flipkeep import records
from tests.records.documents import NAMES, SAMPLES, outcome, sample

HUGE = 10**30


def mark(resource, pad, **place):
    return {"resource": resource, "pad": pad, **place}


@pytest.mark.parametrize("name", NAMES)
def test_sample(run, name):
    expected = sample(name)["expect"]
    ran = run("replay", SAMPLES / f"{name}.json", "--json")
    result = json.loads(ran.out)
    if "illegal_move" in expected:
        assert result.pop("reason")
    assert (ran.status, result) == (int("illegal_move" in expected), expected)
    readable = run("replay", SAMPLES / f"{name}.json")
    assert readable.status == ran.status
    assert max(len(line) for line in readable.out.splitlines()) < 80


def test_a_game_without_moves():
    document = sample("dungeon-01", 0)
    del document["heroic"]
    assert outcome(document) == {"status": "playing", "turns": 0, "layout": document["layout"], "face_up": []}
    expected = {"status": "playing", "strikes": [0, 0], "totals": [0, 0], "winners": [], "rounds": []}
    assert outcome(sample("towers-02", 0)) == expected


def test_a_third_strike_shows_at_once_but_the_turn_goes_on():
    result = outcome(sample("towers-05", -1))
    assert (result["status"], result["strikes"][0], result["rounds"]) == ("playing", 3, [])


def test_a_round_is_scored_with_its_last_move():
    assert [len(outcome(sample("towers-01", count))["rounds"]) for count in (19, 20)] == [0, 1]


# In towers-01, the first move may take floor 3 (beans) as card 2 or the Princess as card 1. After 6 moves
# and 21 a dragon is due; after 9 card 2 is a bridge; after 10 a troll is held, after 25 a wizard and
# after 35 a pixie.
FIRST = {"take": 2, "column": 1}
WIZARD = {"take": 1, "column": 3, "power": "wizard"}
FLOOR = {"take": 3, "column": 4}


@pytest.mark.parametrize(
    ("name", "count", "move", "reason"),
    [
        ("dungeon-01", 0, {"flip": [5, 1]}, '"column" must be from 1 to 4, not 5'),
        ("dungeon-01", 0, {"flip": [0, 2]}, '"column" must be from 1 to 4, not 0'),
        ("dungeon-01", 2, {"flip": [1, 5]}, '"row" must be from 1 to 4'),
        ("dungeon-01", 0, {"swap": [[1, 1], [1, 1]]}, "the two places must differ"),
        ("dungeon-01", 0, {"swap": [[1, 1], [2, 1]]}, "no swap is due"),
        ("dungeon-01", 2, {"swap": [[1, 1], [-HUGE, 1]]}, '"column" must be'),
        ("dungeon-01", 40, {"flip": [1, 1]}, "the game is over"),
        ("towers-01", 40, FIRST, "the game is over"),
        ("towers-01", 0, {"take": 0}, '"take" must be from 1 to 3'),
        ("towers-01", 0, {"take": 4}, '"take" must be from 1 to 3'),
        ("towers-01", 0, {"take": 2}, 'floor 3: "column" is missing'),
        ("towers-01", 0, {**FIRST, "column": 8}, '"column" must be from 1 to 7'),
        ("towers-01", 0, {**FIRST, "column": 17}, '"column" must be from 1 to 7'),
        ("towers-01", 0, {**FIRST, "column": 2}, "floor 3 in column 2: needs a foundation or a bridge"),
        ("towers-01", 0, {**FIRST, "power": "troll"}, "no such power is held"),
        ("towers-01", 0, {**FIRST, "strike": True}, "a card can be drawn"),
        (
            "towers-01",
            0,
            {**FIRST, "strike": True, "power": "troll"},
            "strike: a troll works only on a floor",
        ),
        ("towers-01", 0, {**FIRST, "mark": mark("gold", 3)}, "no box of that resource"),
        ("towers-01", 0, {**FIRST, "mark": mark("fabric", 5)}, '"pad" must be from 1 to 4'),
        ("towers-01", 0, {**FIRST, "mark": mark("beans", 0)}, '"pad" must be from 1 to 4'),
        ("towers-01", 0, {**FIRST, "pixie": [mark("gold", 3)]}, "no pixie"),
        ("towers-01", 0, {"dragon": "griffin"}, "no dragon is due"),
        ("towers-01", 2, {"take": 2, "column": 5, "mark": mark("gold", 1)}, 'gold bag: "column" is missing'),
        ("towers-01", 2, {"take": 2, "column": 5, "mark": mark("gold", 1, column=1)}, '"level" is missing'),
        ("towers-01", 6, FIRST, "a dragon is due"),
        ("towers-01", 6, {"dragon": "perch"}, '"column" is missing'),
        ("towers-01", 6, {"dragon": "feed", "column": 1}, '"level" is missing'),
        ("towers-01", 6, {"dragon": "feed", "column": 1, "level": 0}, '"level" must be from 1 to 12'),
        ("towers-01", 6, {"dragon": "griffin"}, "no griffin"),
        ("towers-01", 9, {"take": 2, "column": 3, "level": 17}, '"level" must be from 1 to 12'),
        ("towers-01", 9, {"take": 2, "column": 4, "level": 1, "power": "troll"}, "only on a floor"),
        ("towers-01", 10, {"take": 2, "column": 3, "power": "wizard", "number": 10}, "from 1 to 9"),
        ("towers-01", 25, WIZARD, '"number" is missing'),
        ("towers-01", 25, {**WIZARD, "number": 0}, '"number" must be from 1 to 9'),
        ("towers-01", 35, {**FLOOR, "pixie": [mark("beans", 3)] * 3}, "one or two marks, not 3"),
        ("towers-01", 35, {**FLOOR, "pixie": [mark("glass", 6)]}, '"pad" must be from 1 to 5'),
    ],
)
def test_illegal_move(name, count, move, reason):
    with pytest.raises(records.IllegalMove) as raised:
        records.parse(sample(name, count, move, move)).play()
    assert raised.value.number == count + 1
    assert reason in raised.value.reason


@pytest.mark.parametrize("number", [0, 1, HUGE])
@pytest.mark.parametrize("name", ["towers-01", "towers-04", "towers-05"])
def test_what_a_move_does_not_need_is_ignored(name, number):
    document = sample(name)
    spare = {"column": number, "level": number, "number": number, "note": [None]}
    for move in document["moves"]:
        for part in (move, move.get("mark", {}), *move.get("pixie", [])):
            part.update({**spare, **part})
        move.update({"strike": False, "pixie": [], **move})
    assert outcome(document) == document["expect"]


def test_dungeon_summary(run):
    assert run("replay", sample("dungeon-07")).out.splitlines()[3:] == [
        "   +-------------+-------------+-------------+-------------+",
        " 1 |   door 2    |   CHEST 4   |   door 1    |   door 1    |",
        "   |             |             |             |             |",
        "   +-------------+-------------+-------------+-------------+",
        " 2 |   door 2    |   door 3    |  MONSTER 2  |  >door 4<   |",
        "   |             | (monster 1) |             |             |",
        "   +-------------+-------------+-------------+-------------+",
        " 3 |   CHEST 2   |    KEY 3    |   door 4    |   door 2    |",
        "   |             |             |             |             |",
        "   +-------------+-------------+-------------+-------------+",
        " 4 |   door 2    |  >door 1<   |   door 4    |   door 4    |",
        "   |             |             |             |             |",
        "   +-------------+-------------+-------------+-------------+",
        "",
        "Face up: 3 of 8 keys and chests, 1 monster (4 lose).",
        "Next: 1 swap of two face-down cards.",
        "",
        "Move 8 is illegal here: flip [1, 2]: a swap is owed first.",
    ]


def test_towers_summary(run):
    lines = run("replay", sample("towers-05")).out.splitlines()
    assert lines[:11] == [
        "Flip Pick Towers: seat 2 wins with 20 points, after a third strike in round 1",
        "Wishes: King crossing, Queen treasure, Princess family",
        "",
        "Seat 1",
        "                                               gold    x x x. x. xx ...",
        "    |>>                                        glass   x x x. xx xx.",
        "    /^^\\                                       fabric  x. xx. .... .....",
        " 2 %[3$]  [1P]  ~DD~                    [1Q]   beans   xx ... x... .....",
        " 1 %[5#] ====== [4x]        [1P]        [7#]   powers  1 wizard",
        "    /8 \\        /7 \\        /6 \\        /10\\           1 griffin",
        "     1     2     3     4     5     6     7     strikes 3 of 3",
    ]
    assert lines[-3:] == [
        "                Tower  Beanstalks  Gold  Banners  Royals  Windows  Flags  Sum",
        "Seat 1 round 1      2           2     2        0       0        2      4   12",
        "Seat 2 round 1      3           0     4        2       3        2      6   20",
    ]


@pytest.mark.parametrize(
    ("name", "count", "words"),
    [
        ("dungeon-01", 0, "Next: any two flips."),
        ("dungeon-01", 1, "second flip, at any other place."),
        ("dungeon-02", None, "heroic: won in 21 turns"),
        ("dungeon-03", None, "lost after 9 turns"),
        ("dungeon-05", None, "one of them at (4, 1) or (1, 4)."),
        ("towers-01", 6, "Next: seat 1 answers a dragon."),
        ("towers-03", None, "seats 1 and 3 share the win with 131 points"),
        ("towers-06", None, "seat 2 picks from roof (fabric), Princess (gold) and floor 9 (gold)."),
    ],
)
def test_the_summary_says_how_things_stand(run, name, count, words):
    assert words in run("replay", sample(name, count)).out


@pytest.mark.parametrize("last_turn", [1, 7, 18])
def test_a_short_game_ends_after_its_last_turn_and_is_written_so(last_turn):
    whole = sample("towers-01")
    with pytest.raises(records.IllegalMove, match="the game is over") as ended:
        records.parse(whole | {"last_turn": last_turn}).play()
    short = records.parse(whole | {"last_turn": last_turn, "moves": whole["moves"][: ended.value.number - 1]})
    game, moves = short.play()
    assert sum("take" in move for move in short.document["moves"]) == last_turn
    assert short.result(game)["status"] == "over" and len(short.result(game)["rounds"]) == 1
    assert records.to_record(game, moves)["last_turn"] == last_turn


@pytest.mark.parametrize("last_turn", [0, 19, "3", None])
def test_a_last_turn_outside_the_round_is_no_record(last_turn):
    whole = sample("towers-01")
    with pytest.raises(records.NoRecord, match="last_turn must be"):
        records.parse(whole | {"last_turn": last_turn})
