"""`--game FOLDER`, and the tutorial that quotes one."""

import re
import shutil

import pytest

from flipkeep import SOURCES
from flipkeep.errors import Refusal
from flipkeep.game_folders import game_files
from packer import drive
from packer.declarations import without_unused_art
from tests.screens.reader import switch_on, words

LANTERNS = SOURCES / "examples" / "lanterns"
PAIRS = SOURCES / "examples" / "pairs"


def test_the_tutorial_quotes_the_example_whole_and_it_is_under_100_lines():
    tutorial = (SOURCES / "docs" / "tutorial.md").read_text()
    quoted = dict(re.findall(r"`examples/lanterns/(\S+)`:\n\n```\w*\n(.*?)```", tutorial, re.DOTALL))
    assert quoted == {file.name: file.read_text() for file in LANTERNS.glob("*.*")}
    assert sum(text.count("\n") for name, text in quoted.items() if name.endswith(".py")) < 100


def test_the_generated_modules_are_up_to_date():
    for path, source in drive.modules().items():
        assert (SOURCES / path).read_text() == source.decode(), "run: python -m packer"


@pytest.mark.parametrize(
    ("folder", "file", "text", "complaint"),
    [
        ("My Game", "notes.md", "", "an id is a small letter"),
        ("towers", "notes.md", "", "towers is taken"),
        ("mine", "scene.py", None, "has no scene.py"),
        ("mine", "setup.py", "BLURB = 'x'", "needs a line like NAME"),
        ("mine", "setup.py", "NAME = 'A' + str(1)", "write NAME out as a literal"),
        ("mine", "setup.py", "NAME = 'A'\nART = ('lanterns')", "line 2: ART is a tuple"),
        ("mine", "rules.py", "\ndef (", "rules.py, line 2"),
        ("mine", "lanterns.txt", None, "lanterns.txt: cannot be read"),
        ("mine", "lanterns.txt", "sheet 1x1 1x1 4bpp\ntile a-b\n#", "needs a name of letters"),
    ],
)
def test_a_faulty_folder_is_refused_with_the_remedy(tmp_path, folder, file, text, complaint):
    game = shutil.copytree(LANTERNS, tmp_path / folder)
    (game / file).unlink() if text is None else (game / file).write_text(text)
    with pytest.raises(Refusal, match=complaint):
        game_files([game])


def test_a_folder_saved_on_windows_is_the_same_game(tmp_path):
    game = shutil.copytree(LANTERNS, tmp_path / "lanterns")
    for file in game.glob("*.*"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert game_files([game]) == game_files([LANTERNS])


def test_only_the_art_that_code_opens_goes_on_the_drive():
    files = dict.fromkeys(["a.bin", "a.reel", "b.bin", "b.reel", "c.bin", "c.reel"], b"")
    files = {f"engine/art/8/{name}": b"" for name in files} | {"engine/art/palette.bin": b""}
    kept = without_unused_art(files, {"x.py": b'canvas.sheet("a"), canvas.reel("b")'})
    assert sorted(kept) == ["engine/art/8/a.bin", "engine/art/8/b.reel", "engine/art/palette.bin"]
    assert without_unused_art(files, {"x.py": b"canvas.sheet(name)"}) == files
    with pytest.raises(Refusal, match="lists d in ART"):
        without_unused_art(files, {"x/setup.py": b'ART = ("d",)'})


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("rules.py", "        self.played += 1\n", "", "must add one to played"),
        ("scene.py", 'phrase(b"Flips: %")', '"Flips: %"', "Write words for the screen as phrase"),
        ("setup.py", "bytes((0, 1))", "bytes((99, 1))", "gives move 99, which the rules refuse"),
    ],
)
def test_a_newcomers_mistake_is_named(file, old, new, complaint):
    files = game_files([PAIRS])
    path = f"engine/games/pairs/{file}"
    assert old.encode() in files[path]
    hands = switch_on(files=files | {path: files[path].replace(old.encode(), new.encode())})
    with pytest.raises((RuntimeError, TypeError), match=complaint):
        hands.choose("Pairs", "Lesson")
        hands.press("a a")


def test_a_lessons_note_lies_over_all_that_the_game_draws():
    hands = switch_on(files=game_files([PAIRS]))
    hands.choose("Pairs", "Lesson")
    before = bytes(hands.machine.screenshot().subsurface(8, 72, 140, 32).copy().get_buffer())
    hands.app.canvas.box(hands.table.layer, 0, 0, 160, 110, 10)
    hands.frames(1)
    assert bytes(hands.machine.screenshot().subsurface(8, 72, 140, 32).copy().get_buffer()) == before
    assert "Flip the first card." in words(hands)
