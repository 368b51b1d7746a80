"""The sources of challenges, their packing, and `flipkeep challenges`."""

import json
import random
from binascii import crc32
from string import ascii_letters

import pytest

from engine.games.towers.assets import challenges as towers
from engine.games.towers.assets import moves as towers_moves
from flipkeep import records
from flipkeep.cli import main
from packer import challenges, drive
from packer.challenges.source import ChallengeError
from sim.machine import Machine

PUZZLE = """\
challenge Easy
brief Open them all.
layout 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16
opening 1,1 2,1
solution 3,1 4,1
"""
COMMISSION = """\
challenge Tall
brief Build up.
deal 7
foundations 10 6 7 8
cards 9-gold 1-gold 1-glass 8-beans 2-gold 2-glass 7-beans 3-gold 3-glass
opening take1 1 gold1 1,1 /
turns 3
star 1 bag
star 2 levels
star 3 levels
note 2 Take the 8.
solution take1 1 / take1 1 /
"""


def load(tmp_path, text):
    path = tmp_path / "source.txt"
    path.write_text(text, encoding="utf-8")
    [book] = challenges.with_owners([path])
    return book.chapters[-1].challenges


def test_a_commission_is_compiled(tmp_path):
    [tall] = load(tmp_path, COMMISSION)
    assert tall.task == "Play turns 2 to 3." and tall.stars[:2] == ("Keep 1 gold bag", "Build up to level 2")
    assert list(tall.set_up[28:32]) == [33, 1, 2, 32] and sorted(tall.set_up[28:84]) == list(range(1, 57))
    assert list(tall.opening) == [112, 0, 118, 1, 139, 140]
    assert tall.notes == b"Gold bags\0Height\0Height\0\6Take the 8.\f"


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("challenge Tall", "brief First\nchallenge Tall", 1, "expected 'challenge NAME'"),
        ("Tall", "A name that is far too long", 1, "20 characters"),
        ("Tall", "", 1, "missing"),
        ("deal 7\n", "", 1, "no line that starts with 'deal'"),
        ("Build up.", "Build 100%.", 2, "cannot show '%'"),
        ("Build up.", "Bâtir.", 2, "cannot show 'â'"),
        ("Build up.", "Build up. " * 30, 2, "8 lines of 26"),
        ("deal 7", "deel 7", 3, "'deel' is no key"),
        ("deal 7", "deal 7\ndeal 8", 4, "'deal' is already given"),
        ("deal 7", "giver nobody\ndeal 7", 3, "nobody is called 'nobody'"),
        ("deal 7", "picture #z\ndeal 7", 3, "'z' is none of the signs"),
        ("deal 7", "picture ## #\ndeal 7", 3, "rows of one length"),
        ("star 1 bag", "star at most 1 bag", 8, "'at most' goes only with"),
        ("note 2", "note 1", 11, "never be shown"),
        ("note 2", "note 4", 11, "never be shown"),
        ("deal 7", "deal 0", 3, "1 to 99999"),
        ("deal 7", "deal ²", 3, "1 to 99999"),
        ("10 6 7 8", "10 6 7 7", 4, "each of these once"),
        ("foundations 10 6 7 8", "wishes view view quiet", 4, "three different wishes"),
        ("1-glass", "1-gold", 5, "no more of '1-gold'"),
        ("1-glass", "ogre", 5, "no card called 'ogre'"),
        ("opening take1 1", "opening take1 3", 6, "3 is illegal in turn 1. Needs a higher number"),
        ("gold1 1,1 /", "gold1 1,1", 6, "must end with /"),
        ("gold1", "gold7", 6, "'gold7' is no move"),
        ("turns 3", "turns 19", 7, "1 to 18"),
        ("1 bag", "1 moat", 8, "one of: floors"),
        ("star 1 bag", "star", 8, "a number from 1 to 99"),
        ("star 2 levels\n", "", 9, "3 stars, not 2"),
        ("note 2", "note 19", 11, "from 1 to 18"),
        ("star 3 levels", "star 4 levels", 12, "earns 2 of 3 stars"),
        ("1 / take1 1 /", "1 /", 12, "stops in turn 3"),
        ("1 / take1 1 /", "1 / take1 1 / take1", 12, "The game is over"),
    ],
)
def test_a_fault_in_a_commission_is_named_with_its_line(tmp_path, old, new, line, said):
    with pytest.raises(ChallengeError) as refusal:
        load(tmp_path, COMMISSION.replace(old, new, 1))
    assert str(refusal.value).startswith(f"{tmp_path / 'source.txt'}:{line}: ") and said in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("brief Open", "mode hard\nbrief Open", 2, "classic or heroic"),
        (" 16", " 15", 3, "each of these once"),
        ("2,1", "5,1", 4, "is no move"),
        ("2,1", "2,2-2,2", 4, "is no move"),
        ("2,1", "1,1", 4, "1,1 is illegal here"),
        ("1,1 2,1", "1,1", 4, "mid-turn: it lacks a second flip"),
        ("1,1 2,1", "1,1 1,3", 4, "mid-turn: it lacks a swap"),
        ("brief Open", "twist fog\nbrief Open", 2, "up to three of: narrow"),
        ("3,1 4,1", "1,2", 5, "does not win"),
    ],
)
def test_a_fault_in_a_puzzle_is_named_with_its_line(tmp_path, old, new, line, said):
    with pytest.raises(ChallengeError, match=f":{line}: .*{said}"):
        load(tmp_path, PUZZLE.replace(old, new, 1))


@pytest.mark.parametrize(("one", "other"), [("Tall", "Tall"), ("Tall", "TALL"), ("Room aawr", "Room abhe")])
def test_two_names_with_one_key_are_refused(tmp_path, one, other):
    with pytest.raises(ChallengeError, match=f":13: a save could not tell '{other}' from '{one}' at .*:1"):
        load(tmp_path, COMMISSION.replace("Tall", one) + COMMISSION.replace("Tall", other))


def test_challenges_that_pass_what_a_board_reads_are_refused(tmp_path):
    pick = random.Random(1)

    def babble(count):  # which packing cannot shorten
        return " ".join("".join(pick.choices(ascii_letters, k=12)) for _ in range(count))

    def long():
        return COMMISSION.replace("Build up.", babble(16)).replace("Take the 8.", babble(5))

    path = tmp_path / "source.txt"
    path.write_text("".join(f"chapter {n}\n" + long().replace("Tall", f"No. {n}") for n in range(84)))
    with pytest.raises(ChallengeError, match="pass 64 KiB"):
        challenges.owners_files([path])


@pytest.mark.parametrize("game", challenges.GAMES)
def test_a_board_reads_what_was_packed(game):
    module = Machine("pybadge").load("engine.challenge_file")
    file = module.Challenges(game)
    loaded = list(enumerate(challenges.load(game), 1))
    assert file.count == file.own == {"dungeon": 64, "towers": 36}[game]
    assert [file.read(number, module.SOLUTION) for number, _ in loaded] == [one.solution for _, one in loaded]
    assert [file.number_of(challenges.key_of(one.name)) for _, one in loaded] == [
        number for number, _ in loaded
    ]
    chapters = [
        file.chapter(c + 1, module.NAME).decode() for c in range(file.chapters) for _ in file.numbers(c + 1)
    ]
    assert chapters == [one.chapter for _, one in loaded]
    assert f"engine/challenges/{game}.bin" in drive.data_files()


def test_a_repeated_note_goes_on_and_loose_spelling_is_the_same(tmp_path):
    loose = COMMISSION.replace("Take the 8.", "Take\nnote 2 the 8.").replace("take1 1 /", "TAKE 1  1/")
    [tall], [same] = (load(tmp_path, text) for text in (COMMISSION, loose.replace("9-gold", "9 - Gold")))
    assert same == tall


@pytest.mark.parametrize(("game", "count", "crc"), [("dungeon", 42, 0xE74AF200), ("towers", 24, 0xC5F08824)])
def test_released_challenges_keep_their_names_and_their_order(game, count, crc):
    """A star goes by the name, and what is open goes by the order."""
    assert crc32(" ".join(one.name for one in challenges.load(game)[:count]).encode()) == crc


def test_moves_are_written_as_they_are_read():
    for commission in challenges.load("towers"):
        words = " ".join(towers_moves.written(towers.opened(commission), commission.solution)).split()
        moves = towers_moves.play(towers.opened(commission), [("here", word) for word in words])
        assert moves == commission.solution


def test_the_command_lists_every_challenge(capsys):
    assert main(["challenges"]) == 0
    listed = capsys.readouterr().out
    assert all(one.name in listed for game in challenges.GAMES for one in challenges.load(game))


def test_each_listed_solution_completes_its_record(capsys):
    assert main(["challenges", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert len(listed) == sum(len(challenges.load(game)) for game in challenges.GAMES)
    for one in listed:
        assert one["chapter"] and one.get("twist", "").split() == one["record"].get("twisted", {}).get(
            "twists", []
        )
        opening = records.parse(one["record"])
        solved = records.parse(one["record"] | {"moves": one["record"]["moves"] + one["solution"]})
        before, after = (record.result(record.play()[0]) for record in (opening, solved))
        assert before["status"] == "playing"
        if one["record"]["game"] == "dungeon":
            assert (after["status"], after["turns"] - before["turns"]) == ("won", one["par"])
        else:
            assert after["status"] == "over" and one["goal"] and len(one["stars"]) == 3
