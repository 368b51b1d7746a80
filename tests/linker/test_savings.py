"""What the linker leaves out, folds and shares."""

import os
import subprocess
import sys
import textwrap

import pytest

from engine.modules import chunk_name
from flipkeep import SOURCES, linker, mpy
from flipkeep.errors import Refusal
from flipkeep.linker import bytecode
from flipkeep.linker.places import Places
from tests.linker.programs import CODE, link, modules_of, run, run_linked

SCENES = """
    def main(): pass
    -- games/maze/setup
    from engine.games.maze.rules import WIDTH
    PARTS = ("finale",)
    def main(): return WIDTH
    -- games/maze/rules
    WIDTH = 9
    def judge(): return "the rules"
    -- games/maze/scene
    from engine.games.maze.rules import judge
    def main(): return judge(), "the table"
    -- games/maze/finale
    from engine.games.maze.rules import judge
    def main(): return judge(), "the ending"
"""


def files(*modules):
    return sorted(f"engine/{chunk_name('engine.' + module)}.py" for module in modules)


def holding(linked, text):
    return [path for path, source in linked.sources.items() if text.encode() in source]


def test_what_nothing_refers_to_is_left_out():
    linked = link("""
        from engine.parts import Wheel, spare, TABLE
        from engine.old import Cart
        def main(): return Wheel().turn()
        -- parts
        import displayio
        TABLE = [bytearray(b"dead table") for _ in range(3)]
        def spare(): return displayio, "dead function"
        class Wheel:
            LABEL = "dead constant"
            def turn(self): return self._spin(), "alive"
            def _spin(self): return Axle()
            def wobble(self): return "dead method"
            @property
            def speed(self): return "dead getter"
            @speed.setter
            def speed(self, value): print("dead setter")
        class Axle:
            def _spin(self): return "dead, though Wheel calls its own"
        -- old
        class Cart:
            def turn(self): return "dead class"
        -- unused
        print("dead module")
    """)
    assert list(linked.sources) == ["engine/__init__.py", "engine/start.py"]
    assert holding(linked, "alive") and not holding(linked, "dead") and not holding(linked, "import")


def test_constants_become_literals():
    linked = link("""
        from micropython import const
        from engine.tiles import KING, QUEEN
        BOTH = const(KING | QUEEN << 4)
        ROYALS = bytes((KING, QUEEN))
        PAIRS = ((KING, -QUEEN), (BOTH, b"x"))
        def main(): return ROYALS, PAIRS
        -- tiles
        from micropython import const
        KING = const(7)
        QUEEN = const(KING + 1)
    """)
    assert linked.sources["engine/start.py"].endswith(rb"return (b'\x07\x08', ((7, -8), (135, b'x')))" b"\n")


def test_only_phrases_move_to_the_drive_and_only_those_in_use():
    program = """
        from engine.phrases import phrase
        UNUSED = phrase(b"Never")
        def main(): return phrase(b"Hello"), phrase(b"Go"), phrase(b"Hello"), b"Plain words"
    """
    assert run_linked(program) == [(-0x10000, -0x10006, -0x10000, b"Plain words")]
    assert link(program).data["engine/words.bin"] == b"Hello\0Go\0"


def test_a_swap_stays_free_of_brackets_that_would_make_it_allocate():
    source = link("def main():\n one, two = 1, 2\n one, two = two, one").sources["engine/start.py"]
    assert b"(" not in source.partition(b":")[2]


def test_scenes_share_their_code_and_a_setup_does_not_load_it():
    linked = link(SCENES.replace('return "the rules"', 'return "the rules"' + ", WIDTH" * 2000))
    assert holding(linked, "the rules") == files("games.maze._rules")
    assert holding(linked, "the ending") == files("games.maze.finale")
    assert holding(linked, " import ") == files("games.maze.finale", "games.maze.scene")


def test_a_copy_is_made_before_the_code_that_extends_it():
    scene = "from engine.games.maze.rules import Wall\nclass A(Wall): pass\ndef main(): return A().high()"
    program = f"""def main():
    from engine.games.maze.finale import main as one
    from engine.games.maze.scene import main as two
    return one(), two()
-- games/maze/rules
class Wall:
    def high(self): return "copied"
-- games/maze/scene
{scene}
-- games/maze/finale
{scene}"""
    assert run_linked(program) == [("copied", "copied")] and len(holding(link(program), "copied")) == 2


def test_scenes_get_their_own_copies_of_a_little_shared_code():
    linked = link(SCENES)
    assert holding(linked, "the rules") == files("games.maze.finale", "games.maze.scene")
    assert not holding(linked, " import ")


@pytest.mark.parametrize(
    "rules",
    [
        "SEEN = []\n    def judge(): return SEEN.append(1), 'the rules'",
        "class Wall: pass\n    def judge(x=0): return isinstance(x, Wall), 'the rules'",
        "class No(OSError): pass\n    def judge():\n        try: return 'the rules'\n        except No: pass",
        "class Wall: count = 0\n    def judge():\n        Wall.count = 1\n        return 'the rules'",
    ],
    ids=["state", "isinstance", "except", "class attribute"],
)
def test_code_whose_copies_could_be_told_apart_is_never_copied(rules):
    linked = link(SCENES.replace('def judge(): return "the rules"', rules))
    assert holding(linked, "the rules") == files("games.maze._rules")


def test_a_scene_is_found_by_its_name_in_the_sources():
    program = """
        from engine.modules import load
        def main(): return load("engine.games.maze.scene").open_scene()
        -- games/maze/setup
        -- games/maze/scene
        def open_scene(): return "opened"
        -- modules
    """
    program = textwrap.dedent(program) + (SOURCES / "engine/modules.py").read_text()
    assert run_linked(program) == ["opened"]
    assert holding(link(program), "opened") == files("games.maze.scene")


def test_super_becomes_the_base_where_that_is_sure():
    program = """
        class Wall:
            def draw(self): return 1
            @staticmethod
            def size(): return 10
        class Tower(Wall):
            def draw(self): return super().draw() + super().size()
        def main(): return Tower().draw()
    """
    assert run_linked(program) == [11] and link(program).sources["engine/start.py"].count(b"super") == 1


def test_short_words_for_the_screen_are_compiled_as_no_names():
    traced = linker.trace(modules_of("def main(x=1): return ['Go on', f'{x:>2} won']"), CODE)
    source = traced.padded["engine/start.py"]
    compiled = bytecode.relabel(mpy.compile_checked(source, "a"), Places(), lines=False)
    name, string = b"\x0aGo on\0", b"\x05\x05Go on\0"
    assert string in compiled and name not in compiled and b"\x05\x09{:>2} won\0" in compiled


def test_the_commonest_names_come_first_in_a_large_chunk():
    rare = ", ".join(f"x.rare{number}" for number in range(300))
    traced = linker.trace(modules_of(f"def main(x): return {rare}, x.common, x.common"), CODE)
    compiled = mpy.compile_checked(traced.padded["engine/start.py"], "a")
    assert compiled.index(b"common") < compiled.index(b"rare0")


def test_a_part_that_is_not_there_is_refused():
    with pytest.raises(Refusal, match="no ending.py beside it"):
        link(SCENES.replace('("finale",)', '("ending",)'))


def test_a_module_that_loads_later_takes_what_is_loaded_already():
    linked = link("""
        from engine.panel import Panel
        def main():
            from engine.info import Info
            return Panel, Info
        -- info
        from engine.panel import Panel
        class Info(Panel): pass
        -- panel
        class Panel:
            def __init__(self): print("a panel")
    """)
    assert holding(linked, "a panel") == ["engine/start.py"] and len(linked.sources) == 3


def test_private_attributes_of_unrelated_classes_share_a_name():
    short = link("""
        class Cat:
            def __init__(self): self._lives = self._legs = 9
        class Dog:
            def __init__(self): self._bones = 1
        def main(): return Cat(), Dog()
    """).short_names
    assert short["_lives"] != short["_legs"] and short["_bones"] in (short["_lives"], short["_legs"])


@pytest.mark.parametrize("is_checked", [False, True])
def test_public_attributes_share_a_name_only_where_types_are_checked(is_checked):
    modules = modules_of("""
        class Cat:
            def __init__(self): self.whiskers = 9
        class Dog:
            def __init__(self): self.bones = 1
        def main(): return Cat().whiskers, Dog().bones
    """)
    linked = linker.trace(modules, CODE, checked=frozenset(modules if is_checked else ())).linked
    assert (linked.short_names["whiskers"] == linked.short_names["bones"]) == is_checked
    assert run(linked.sources) == [(9, 1)]


@pytest.mark.parametrize(("fields", "is_shortened"), [('("paws", "tail")', True), ('"paws tail"', False)])
def test_a_word_in_a_sentence_keeps_its_name_only_if_it_may_be_a_field(fields, is_shortened):
    linked = link(f"""
        from collections import namedtuple
        Cat = namedtuple("Cat", {fields})
        class Dog:
            bones = "It buries bones"
        def main(): return Cat(4, 1).paws, Dog.bones
    """)
    assert ("bones" in linked.short_names) == is_shortened
    assert run(linked.sources) == [(4, "It buries bones")]


def test_a_menu_that_a_setup_opens_shares_the_titles_code():
    linked = link("""
        def main():
            from engine.app import run
            run(main.EXTRAS)
        -- app
        def run(): run.open_scene()
        -- games/maze/scene
        -- games/maze/setup
        def open_map():
            from engine.games.maze.map import show
        EXTRAS = (open_map,)
        -- games/maze/map
        from engine.title.menu import menu
        def show(): return menu()
        -- title/menu
        def menu(): return "a menu"
        -- title/plain_menu
        from engine.title.menu import menu
        def open_scene(): return menu()
    """)
    assert holding(linked, "a menu") == files("title.plain_menu")
    assert holding(linked, f"from {chunk_name('engine.title.plain_menu')} import") == files("games.maze.map")


def test_what_every_game_uses_loads_at_the_start_unless_it_holds_state():
    linked = link("""
        def main():
            from engine.app import run
            run(main.open_scene)
        -- app
        def run(): pass
        -- table
        def table(): return "for both"
        -- dice
        def dice(): return "for one"
        -- pile
        PILE = ["changes"]
        -- games/maze/setup
        -- games/maze/scene
        from engine.table import table
        from engine.pile import PILE
        def open_scene(): return table(), PILE
        -- games/race/setup
        -- games/race/scene
        from engine.table import table
        from engine.pile import PILE
        from engine.dice import dice
        def open_scene(): return table(), PILE, dice()
    """)
    assert holding(linked, "for both") == ["engine/app.py"]
    assert holding(linked, "for one") == files("games.race.scene")
    assert holding(linked, "changes") == files("_pile")


@pytest.mark.parametrize(
    ("line", "moves", "loads"),
    [("", 256, []), ("MOST_MOVES = 4 * 9", 36, []), ("MOST_MOVES = len('a')", 1, [(0,)])],
)
def test_the_list_of_games_loads_no_setup_whose_declarations_are_constant(line, moves, loads):
    listed = (SOURCES / "engine/games/__init__.py").read_text().partition("GAMES = ")[0]
    program = "from engine.games import GAMES\ndef main(): return tuple(GAMES[0])\n"
    program += f"-- games/__init__\n{listed}GAMES = (declared('maze'),)\n-- games/maze/scene\n"
    program += f"-- games/maze/setup\nprint(0)\nNAME = 'Maze'\n{line}"
    program += "\n-- modules\n" + (SOURCES / "engine/modules.py").read_text()
    assert run_linked(program) == [*loads, ("maze", "Maze", moves)]


def test_the_result_does_not_depend_on_how_python_orders_its_sets():
    script = (
        "from tests.linker.generator import Generator; from tests.linker.programs import link;"
        "print([link(Generator(seed).program())[:2] for seed in range(4)])"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=SOURCES, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    ("use", "is_dropped"),
    [
        ("def open_scene(): return helper()", True),
        ("class Table:\n  def __init__(self): helper()\ndef open_scene(): return Table()", True),
        ("def open_scene(): return helper", False),
        ("def open_scene(): return lambda: helper()", False),
        ("def later(): yield helper()\ndef open_scene(): return later()", False),
        ("class Table:\n  def __len__(self): return helper()\ndef open_scene(): return Table()", False),
        (
            "class Note:\n  def __init__(self): helper()\n"
            "class Table:\n  def __len__(self): return Note()\ndef open_scene(): return Table()",
            False,
        ),
    ],
    ids=["called", "by a constructor", "held", "lambda", "generator", "method", "made in play"],
)
def test_a_function_goes_after_loading_only_if_nothing_later_can_call_it(use, is_dropped):
    opener = "def main(scene=None): return scene and scene.open_scene()"
    linked = link(f"{opener}\n-- games/maze/setup\n-- games/maze/scene\ndef helper(): return 1\n{use}")
    listed = linked.sources[files("games.maze.scene")[0]].decode().partition("LOADERS = ")[2]
    assert (repr(linked.short_names["helper"]) in listed) == is_dropped


def test_empty_methods_are_one_function():
    program = """
        class Cat:
            def purr(self): pass
            def nap(self): pass
            def legs(self): return 4
        class Kitten(Cat):
            def legs(self): pass
        def main(): return Cat().legs(), Kitten().legs(), Kitten().nap(), Cat.purr is Kitten.legs
    """
    assert run_linked(program) == [(4, None, None, True)]
