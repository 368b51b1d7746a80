"""A maker's mistake is found before the board, at the maker's own line."""

import pytest

from flipkeep import cli
from flipkeep.explaining import _CONSOLE
from flipkeep.hands import Hands
from sim.machine import Machine

IMPORT = "from engine.chance import Chance"
PLAY = "self.played += 1"
SAY = 'self.say(phrase(b"Flips: %"), game.played)'
BLURB = "Find the matching gems."


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("rules.py", IMPORT, "from enum import Enum", "a board has no module enum. Use plain numbers"),
        ("rules.py", IMPORT, "from engine.tunes import STEPS", "the tune STEPS. Did you mean STEP?"),
        ("rules.py", IMPORT, "from engine.tiles.icons import X", "icons has no X. The tile gem is GEM_TILE."),
        ("rules.py", PLAY, "import dataclasses", "a board has no module dataclasses"),
        ("rules.py", PLAY, "import pygame", "a board has no module pygame"),
        ("rules.py", IMPORT, "import wifi", "has no module wifi"),
        ("rules.py", IMPORT, "from collections import Counter", "collections has no Counter"),
        ("rules.py", PLAY, "import random; random.shuffle(self.cards)", "random has no shuffle"),
        ("rules.py", PLAY, "import adafruit_display_text.lable", "has no module adafruit_display_text.lable"),
        ("rules.py", PLAY, "self.played += onne", "onne is not defined"),
        ("rules.py", PLAY, "raise FileNotFoundError", "FileNotFoundError is not defined"),
        ("rules.py", PLAY, "from collections import deque; deque([(1, 2)])", "deque needs its greatest"),
        ("rules.py", PLAY, "self.both = [*self.cards, *self.cards]", "compiler rejects"),
        ("rules.py", PLAY, "match move:\n            case 1: pass", "no `match`"),
        ("rules.py", PLAY, "eval('1')", "eval sees names"),
        ("scene.py", SAY, 'self.text.show(f"Score {game.played}")', 'show(phrase(b"Score %"), score)'),
        ("scene.py", "Flips: %", "You have turned over this many cards: %", "room for 31"),
        ("scene.py", "Flips: %", "Café", "the font has no é (latin small letter e with acute). Write e."),
        ("scene.py", 'b"Flip"', 'b"Turn over"', "room for 5"),
        ("scene.py", "self.place = 0", "self.place = 1 // 0", "ZeroDivisionError"),
        ("setup.py", BLURB, "Find every one of the matching gems.", "has 36 characters"),
        ("setup.py", "UNIT =", "TROPHIES = (('A', 0, 'B', lambda done: done.won),); UNIT =", "'won'"),
        ("setup.py", BLURB, "Trouvez-les à deux.", "the font has no à"),
        ("setup.py", '"Pairs"', '"Pairs of Precious Stones"', "room for 18"),
        ("setup.py", "Fewer flips are better.", "a\\n" * 13, "take 13 lines"),
        ("setup.py", "Flip the first card.", "Flip the first card of the top row.", "room for 29"),
        ("setup.py", 'MODES = ("Small", "Large")', 'MODES = ("Small")', "write this like MODES = ("),
        ("setup.py", "LESSON = (", "LESSON = (b'\\0c\\1', ((0, b'Go'),)); _ = (", "move 2 of the lesson"),
    ],
)
def test_the_build_refuses_at_the_makers_line(maker, file, old, new, complaint):
    place = maker.change(file, old, new)
    if "\n" in new:
        place = "{}, line {}".format(maker.folder / file, int(place.split()[-1]) - new.count("\n"))
    status, said = maker.run("build", "--only")
    assert status == 1 and f"{place}: " in said and complaint in said


def test_a_module_that_one_board_has_may_be_tried_or_used_on_that_board(maker):
    maker.change("rules.py", PLAY, f"{PLAY}; import audioio")
    assert "has no module audioio" in maker.run("play", "--headless", "--board", "pimoroni_picosystem")[1]
    assert maker.run("play", "--headless", "--board", "pybadge") == (0, "")
    maker.change(
        "rules.py", "; import audioio", "\n        try: import wifi\n        except ImportError: pass"
    )
    assert maker.run("play", "--headless") == (0, "")


def test_challenges_that_are_declared_need_their_file(maker):
    maker.change("setup.py", "UNIT =", "CHALLENGES = ('Trials', 'Trial', 'Win.'); UNIT =")
    status, said = maker.run("play", "--headless")
    assert status == 1 and "has no challenges.txt" in said


def test_the_solver_says_that_it_cannot_solve_a_makers_game(maker, capsys):
    (maker.folder / "challenges.txt").write_text("challenge One\nbrief Win.\ndeal 7\n")
    assert cli.main(["challenges", "--solve", str(maker.folder / "challenges.txt")]) == 1
    assert "only our two games" in capsys.readouterr().err


def test_curly_quotes_become_plain_and_a_phrase_needs_no_b(maker):
    maker.change("setup.py", BLURB, "It’s “fun” – so…")
    maker.change("scene.py", 'b"Flips: %"', "'You’ve '\n  'had %'")
    hands = Hands.with_game(maker.folder)
    hands.choose("Pairs")
    assert """It's "fun" - so...""" in hands.words()
    hands.choose("Small")
    assert "You've had 0" in hands.words()


@pytest.mark.parametrize("options", [(), ("--linked",)])
def test_a_crash_in_play_names_the_makers_line(maker, options):
    place = maker.change("scene.py", "self.place = row * 4 + column", "self.place = row // 0")
    status, said = maker.run("play", "--only", "--keys", "a a down a right", *options)
    assert status == 1 and 'File "{}", {}, in '.format(*place.split(", ")) in said


def test_the_screen_of_a_debug_build_and_explain_lead_to_the_source(maker):
    place = maker.change("rules.py", PLAY, PLAY)
    line = place.split()[-1]
    assert maker.run("build", "--only", "--debug", "--out", "drive")[0] == 0
    names = (maker.folder.parent / "drive/flipkeep/names.txt").read_text()
    label = names.partition("my_first_game/rules.py\n")[2].partition("=play")[0].split()[-1]
    crash = Machine(files={"flipkeep/names.txt": names}).load("engine.crash")
    shown = crash._place(f'  File "engine.games.my_first_game.scene", line {line}, in {label}')
    assert shown == f"rules.py:{line} {label}"
    assert f"Pairs.play in {place}\n" in maker.run("build", "--only", "--debug", "--explain", shown)[1]


@pytest.mark.parametrize(
    "line",
    [
        '  File "engine.app", line 12, in a_1',
        '  Datei "engine.app", Zeile 12, in a_1',
        '  "engine.app" dosyası, 12 numaralı satır, içinde a_1',
        '  Wénjiàn "engine.app", dì 12 háng, zài a_1',
        '  Fil "engine.app", rad 12, ia_1',
        '  ファイル "engine.app", 行 12a_1 内の',
    ],
)
def test_a_place_is_read_in_any_language(line):
    assert Machine().load("engine.crash")._place(line) == "engine.app:12 a_1"
    assert [*filter(None, _CONSOLE.search(line).groups())] == ["engine.app", "12", "a_1"]
