"""`--game FOLDER`."""

import shutil

import pytest

from flipkeep import SOURCES, build
from flipkeep.errors import Refusal
from flipkeep.game_folders import game_files
from packer import drive
from packer.art.archive import names_in
from packer.declarations import without_unused_art
from sim.machine import Machine
from tests.screens.reader import switch_on, words

LANTERNS = SOURCES / "examples" / "lanterns"
PAIRS = SOURCES / "examples" / "pairs"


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
        ("mine", "lanterns.txt", None, "lists lanterns in ART, but there is no lanterns.txt"),
        ("mine", "lanterns.txt", "shete 1x1", "lanterns.txt:1: a sheet starts with"),
        ("mine", "assets/lanterns.txt", "sheet 1x1 1x1 4bpp", "already a sheet called lanterns"),
        ("mine", "tunes.txt", "chime C5:1 H2:1", "tunes.txt:1: 'H2:1' is no note"),
        ("mine", "lanterns.txt", "sheet 1x1 1x1 4bpp\ntile a-b\n#", "needs a name of letters"),
    ],
)
def test_a_faulty_folder_is_refused_with_the_remedy(tmp_path, folder, file, text, complaint):
    game = shutil.copytree(LANTERNS, tmp_path / folder)
    (game / "assets").mkdir()
    (game / file).unlink() if text is None else (game / file).write_text(text)
    with pytest.raises(Refusal, match=complaint):
        game_files([game])


def test_a_folder_saved_on_windows_is_the_same_game(tmp_path):
    game = shutil.copytree(LANTERNS, tmp_path / "lanterns")
    for file in game.glob("*.*"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert game_files([game]) == game_files([LANTERNS])


def test_sheets_and_tunes_may_lie_in_the_folder_or_in_its_assets(tmp_path):
    game = shutil.copytree(LANTERNS, tmp_path / "lanterns")
    (game / "tunes.txt").write_text("chime C4:2 -:1\nchime C#4:9")
    files = game_files([game])
    assert files["engine/tunes.py"] == drive.modules()["engine/tunes.py"] + b'CHIME = rb"A2 1B9"\n'
    (game / "assets").mkdir()
    for text in list(game.glob("*.txt")):
        text.rename(game / "assets" / text.name)
    assert game_files([game]) == files


def test_a_game_may_list_our_sheets_and_pack_data_of_its_own(tmp_path):
    game = shutil.copytree(LANTERNS, tmp_path / "lanterns")
    (game / "setup.py").write_text('NAME = "Mine"\nART = ("figures", "lanterns")')
    (game / "assets").mkdir()
    (game / "assets/pack.py").write_text('def packed_files():\n    return {"engine/mine.bin": b"data"}')
    files = build.linked_files(extra=game_files([game]))
    assert files["engine/mine.bin"] == b"data"
    assert "figures.reel" in names_in(files["engine/art/8.bin"])
    assert [path for path in files if "/assets/" in path] == []
    assert Machine().drive.read("engine/games/towers/assets/pack.py") is None


@pytest.mark.parametrize(
    ("path", "source", "kept"),
    [
        ("engine/games/x/scene.py", "canvas.sheet('a'), canvas.reel(\n'b',\n)", "a.bin b.reel"),
        ("engine/games/x/scene.py", "# canvas.sheet('a')", ""),
        ("engine/games/x/scene.py", "canvas.sheet(name)", "a.bin b.bin"),
        ("engine/games/x/scene.py", "canvas.reel(name='a')", "a.reel b.reel"),
        ("engine/title/help_pages.py", "canvas.reel(setup.ART[0])", ""),
        ("engine/games/x/setup.py", "ART = ('b', 'a')", "b.reel"),
    ],
)
def test_only_the_art_that_code_opens_goes_on_the_drive(path, source, kept):
    files = dict.fromkeys(["palette.bin", "8/a.bin", "8/a.reel", "8/b.bin", "8/b.reel"], b"")
    left = without_unused_art({f"engine/art/{name}": b"" for name in files}, {path: source.encode()})
    assert [name.rpartition("/")[2] for name in left] == ["palette.bin", *kept.split()]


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
