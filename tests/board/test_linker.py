"""The linked game does what the sources do."""

import ast
import textwrap
import zlib

import pytest

from bench.recording import BOARD
from bench.scenarios import SCENARIOS
from flipkeep import linker
from flipkeep.errors import Refusal
from sim.machine import Machine


def film(recording, files):
    """Runs code.py on the strict stand-ins. Returns each change of picture, sound or lights, and the save."""
    machine = Machine(BOARD, files=files)
    seen = []

    def on_sleep(milliseconds):
        changed = machine.pixels_sent and zlib.crc32(machine.screenshot().get_buffer())
        seen.append((changed, machine.tone, machine.leds))
        if len(seen) == len(recording.frames):
            raise KeyboardInterrupt
        recording.press(machine, len(seen))

    assert machine.run(on_sleep) is None and machine.console == ""
    return seen, machine.nvm


def linked_files(drive):
    """With the modules that were merged away emptied, so that nothing can fall back on them."""
    gone = {path: "raise ImportError" for path in drive.sources if "/" in path}
    return gone | drive.linked.sources | drive.linked.data


def link(**modules):
    sources = {f"engine/{name}.py": textwrap.dedent(text).encode() for name, text in modules.items()}
    return linker.link(sources, {"code.py": b"from engine.start import main"})


def result_of(linked):
    scope = {"__name__": "engine.start"}
    exec(linked.sources["engine/start.py"], scope)
    return scope["main"]()


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_frame_looks_and_sounds_the_same(drive, recorded, name):
    assert film(recorded(name), linked_files(drive)) == film(recorded(name), drive.sources)


def test_the_linked_game_tells_an_unknown_board_so(drive):
    pictures = []
    for files in (drive.sources, linked_files(drive)):
        machine = Machine(files=files, reported_id="acme")

        def stop(milliseconds):
            raise KeyboardInterrupt

        assert machine.run(stop) is None and "does not know this board: acme" in machine.console
        pictures.append(bytes(machine.screenshot().get_buffer()))
    assert pictures[0] == pictures[1]


def test_constants_are_folded_and_modules_merged():
    linked = link(
        start="from engine.sizes import LOW, area\ndef main(): return area(width=3) + LOW ** 2",
        sizes="LOW = const(-2)\n_HIGH = const(5)\ndef area(width): return width * _HIGH",
    )
    assert list(linked.sources) == ["engine/start.py"] and result_of(linked) == 19
    assert not {b"LOW", b"area", b"import"} & set(linked.sources["engine/start.py"].split())


def test_names_that_share_a_form_never_meet():
    program = """
        ceiling = 7
        def step(): return 1
        class Tower:
            floors = 2
            def roof(self): return 10
            def grow(self, extra=ceiling):
                def twice(amount): return amount * 2 + self.roof()
                self.tall = twice(extra) + step() + self.floors
                return getattr(self, "tall")
        def main():
            global ceiling
            try:
                raise ValueError(100)
            except ValueError as amount:
                ceiling = amount.args[0]
            return Tower().grow() + ceiling
    """
    linked = link(start=program)
    assert result_of(linked) == 127
    assert len(set(linked.short_names.values())) < len(linked.short_names)


def test_a_swap_stays_free_of_brackets_that_would_make_it_allocate():
    source = link(start="def main():\n one, two = 1, 2\n one, two = two, one").sources["engine/start.py"]
    assert b"one, two = two, one" in source


def test_words_move_to_the_drive_and_tunes_and_tables_stay():
    linked = link(
        start="TUNE = b'T1Y2'\ndef main(): return b'Hello', b'Go on', b'Hello', TUNE, b'\\1\\2', b''"
    )
    assert result_of(linked) == (-1, -7, -1, b"T1Y2", b"\1\2", b"")
    assert linked.data["engine/words.bin"] == b"Hello\0Go on\0"


def test_a_traceback_can_be_read_with_the_key(drive):
    key = drive.linked.data[linker.NAMES].decode().splitlines()
    (line,) = [line for line in key if line.endswith(" engine/games/towers/castle_view.py draw_column")]
    tree = ast.parse(drive.linked.sources["engine/games/towers/scene.py"])
    assert line.split()[0] in {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}


@pytest.mark.parametrize(
    ("start", "complaint"),
    [
        ("from engine.other import one\ndef two(): pass", "two is in both engine.other and engine.start"),
        ("from engine.other import one as first", "Leave out the `as`"),
        ("from engine.other import SIZE\ndef main():\n SIZE = 2", "start.py, line 3: SIZE is a const"),
        (f"def main(): return b'{'long ' * 70}'", "start.py, line 1: split these words"),
        ("\n\nasync def main(): pass", "start.py, line 3: .*async"),
    ],
)
def test_what_cannot_be_linked_is_refused(start, complaint):
    with pytest.raises(Refusal, match=complaint):
        link(start=start, other="SIZE = const(1)\ndef one(): pass\ndef two(): pass")
