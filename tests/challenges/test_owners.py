"""An owner's file of challenges, and the challenges of a maker's game."""

import json
import re
import shutil

import pytest

from engine.chance import Chance
from flipkeep import challenge_check
from flipkeep.cli import main
from flipkeep.game_folders import game_files
from flipkeep.games import map_route as route
from flipkeep.games.dungeon import challenges as puzzles
from packer import SOURCES, challenges
from packer.challenges.source import LARGEST_SOURCE, ChallengeError
from packer.declarations import without_unused_art
from tests.screens.reader import switch_on, words

EXAMPLE = re.search(r"```\n(.*?)```", (SOURCES / "docs/challenges.md").read_text("utf-8"), re.DOTALL)[1]
PUZZLE = """\
challenge Easy
brief It's "easy" - really.
layout 7 13 5 1 4 14 10 15 16 8 9 2 11 6 12 3
opening 1,1 4,3 2,3 3,1
"""
SOLVED = PUZZLE + "solution 4,1 2,4 1,2 4,4\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.txt"


def solve(file):
    return main(["challenges", "--solve", str(file)])


def test_the_manuals_example_is_solved_and_played_from_the_start(file, capsys):
    file.write_text(EXAMPLE)
    with pytest.raises(ChallengeError, match=r":1: .* no solution.*--solve"):
        challenges.owners_files([file])
    assert solve(file) == 0
    out, err = capsys.readouterr()
    assert "par is 5" in out and "three stars" in out and "looking for a win" in err and "try 1" in err
    assert re.sub(r"(?m)^solution .*\n", "", file.read_text()) == EXAMPLE
    for book, menu in zip(challenges.with_owners([file]), (route.PUZZLES, route.COMMISSIONS), strict=True):
        hands = switch_on(files=book.files())
        hands.choose(*menu)
        number = len(book.challenges)
        route.point_at(hands, number)
        assert words(hands).startswith("Your own *0/3")
        route.start(hands, number)
        hands.make(book.challenges[-1].solution)
        assert hands.machine.load("engine.save.stars").stars_of(hands.app.keep, book.game, number) == 3


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_solving_keeps_every_byte_and_is_done_once(file, end):
    text = ("\ufeff; caf\u00e9\n" + PUZZLE + "solution 1,1\nbrief More").replace("\n", end)
    file.write_bytes(text.encode())
    for _ in range(2):
        assert solve(file) == 0
        expected = text.replace("solution", "; solution") + f"{end}solution 4,1 2,4 1,2 4,4{end}"
        assert file.read_bytes() == expected.encode()


def test_a_longer_solution_gives_way_to_the_par(file):
    file.write_text(SOLVED)
    puzzle = challenges.with_owners([file])[0].challenges[-1]
    assert puzzles.solve(puzzle, puzzle.solution, len)[0] == []
    assert puzzles.solve(puzzle, puzzle.solution + b"\0\1", len)[0] == ["4,1", "2,4", "1,2", "4,4"]


@pytest.mark.parametrize(
    ("edit", "status"), [("; a thought\n" + PUZZLE, 0), (PUZZLE.replace("2,3 3,1", ""), 1)]
)
def test_an_edit_made_during_the_search_is_kept(file, monkeypatch, edit, status):
    found = puzzles.solve
    monkeypatch.setattr(puzzles, "solve", lambda *given: (file.write_text(edit), found(*given))[1])
    file.write_text(PUZZLE)
    assert solve(file) == status
    assert file.read_text() == edit + ("" if status else SOLVED.removeprefix(PUZZLE))


def test_a_commission_that_is_not_solved_is_left_as_it_was(file, capsys):
    text = "challenge Tall\nbrief Up.\ndeal 7\nturns 1\nstar 1 level\nstar 1 level\nstar 2 levels\n"
    file.write_text(text)
    assert solve(file) == 1 and file.read_text() == text
    assert "The best had 1 levels" in capsys.readouterr().out


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", " \t\u00a0").replace(",", " , "),
        lambda text: re.sub(r"(?m)^\w+", lambda key: key[0].upper(), text) + "Mode Classic",
        lambda text: text.replace("'", "\u2019").replace('"easy" -', "\u201ceasy\u201d \u2013"),
        lambda text: text.replace("7 13 5 1 ", "07, 13, 5, 1\nlayout "),
    ],
)
def test_how_a_file_was_typed_makes_no_difference(file, change):
    file.write_text(SOLVED)
    expected = challenges.owners_files([file])
    file.write_bytes(change(SOLVED).encode())
    assert challenges.owners_files([file]) == expected


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", ":1: there is no challenge here"),
        (SOLVED.encode("utf-16"), ":1: this is not UTF-8"),
        (b";" * LARGEST_SOURCE + b"\n", "at most 128 KiB"),
        (SOLVED.replace("Easy", "BAIT").encode(), "could not tell 'BAIT' from 'Bait'"),
        ("".join(SOLVED.replace("Easy", f"No {n}") for n in range(57)).encode(), ":281: .* at most 120"),
    ],
    ids=["empty", "utf-16", "large", "name", "many"],
)
def test_a_file_that_cannot_be_used_is_refused_and_left_alone(file, capsys, content, said):
    file.write_bytes(content)
    assert solve(file) == 1 and re.search(said, capsys.readouterr().err) and file.read_bytes() == content
    assert main(["build", "--challenges", str(file), "--out", str(file.with_name("out"))]) == 1
    assert re.search(said, capsys.readouterr().err)


def test_a_long_chapter_turns_the_page_and_is_listed(file, capsys):
    file.write_text("chapter Mine\n" + "".join(SOLVED.replace("Easy", f"No {n}") for n in range(11)))
    hands = switch_on(files=challenges.owners_files([file]))
    hands.choose(*route.PUZZLES)
    route.point_at(hands, 75)
    assert hands.app.screen.shown == range(75, 76) and "75. No 10" in words(hands)
    hands.press("down up")
    assert hands.app.screen.number == 74
    assert main(["challenges", "--json", "--challenges", str(file)]) == 0
    assert [one["chapter"] for one in json.loads(capsys.readouterr().out)].count("Mine") == 11


def test_a_half_played_challenge_that_has_gone_is_not_offered(file):
    file.write_text(SOLVED)
    hands = switch_on(files=challenges.owners_files([file]))
    hands.choose(*route.PUZZLES)
    route.start(hands, 65)
    hands.make(b"\3")
    without = switch_on()
    shelf = without.app.keep.challenges[0]
    shelf.challenge = hands.table.session.shelf.challenge
    shelf.start(0)
    without.app.open_title()
    without.settle()
    assert "Continue" not in words(without)
    without.choose(*route.PUZZLES)
    assert without.app.screen.number == 1


# A maker's game. In deal 7 of Lanterns, the moves below light every lantern.

TRIALS = "challenge First light\nbrief Light them all.\ndeal 7\nopening MOVE0\nsolution MOVE1 MOVE2 MOVE3\n"


@pytest.fixture
def lanterns(tmp_path):
    folder = shutil.copytree(SOURCES / "examples/lanterns", tmp_path / "lanterns")
    with (folder / "setup.py").open("a") as setup:
        setup.write('CHALLENGES = ("Trials", "Trial", "Light them in few moves")\n')
    chance = Chance(7)
    (folder / "challenges.txt").write_text(re.sub(r"MOVE\d", lambda _: str(chance.below(16)), TRIALS))
    return folder


@pytest.mark.parametrize(("wasted", "stars"), [(0, 3), (2, 2), (4, 1)])
def test_a_makers_game_gets_a_map_and_stars_from_its_folder(lanterns, wasted, stars):
    files = game_files([lanterns])
    assert "engine/art/8/places.bin" in without_unused_art(files | {"engine/art/8/places.bin": b""}, {})
    hands = switch_on(files=files, proofread=True)
    hands.choose("Lanterns", "Trials")
    hands.press("a")
    assert "Light them all." in words(hands) and "Win in 3 moves" in words(hands)
    hands.press("a" + " a" * wasted)
    for move in challenges.book_in(lanterns, [lanterns]).challenges[0].solution:
        while hands.table.cursor != move:
            hands.press("right" if hands.table.cursor % 4 != move % 4 else "down")
        hands.press("a")
    hands.press("a")
    assert hands.screen == "Result" and hands.app.screen.chart.stars[1] == stars


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        (
            "challenges.txt",
            "solution ",
            "solution 16 ",
            ":1: move 1 of the solution, which is 16, is illegal",
        ),
        ("challenges.txt", "deal 7", "deal 8", ":1: the solution stops before the game is over"),
        ("challenges.txt", "deal 7", "deal 7\nscores 6 3", ":1: the solution earns 2 of 3"),
        ("setup.py", "CHALLENGES", "OTHER", "needs a line here like CHALLENGES"),
    ],
)
def test_a_makers_mistake_is_refused(lanterns, name, old, new, said):
    (lanterns / name).write_text((lanterns / name).read_text().replace(old, new))
    with pytest.raises(ChallengeError, match=said):
        challenge_check.check(game_files([lanterns]), [lanterns])
