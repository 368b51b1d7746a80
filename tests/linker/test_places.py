"""A traceback from the compiled code leads back to one function, and in a debug build to its line."""

import pytest

from flipkeep import explaining, linker, mpy
from flipkeep.linker import bytecode
from flipkeep.linker.places import Places
from tests.linker.programs import CODE, modules_of

PROGRAM = """
    from engine.castle import Castle
    class Wall:
        def draw(self): return 1
    def main(): return Wall().draw() + Castle().draw()
    -- castle
    class Castle:
        def draw(self, *, at=3, far=2.5):
            floors = (1, (2, b"three"), None, 1 << 70)

            return [floors[at + 1] for _ in "a"]
"""


def traced(**options):
    return linker.trace(modules_of(PROGRAM), CODE, **options)


def long_module():
    """With every size of step in its table of lines."""
    steps = (" x = f(x)" + " + f(x)" * (gap % 9) + "\n" * (gap + 1) for gap in (*range(12), 300, 2500, 0))
    return modules_of(PROGRAM)["engine/castle.py"] + ("def f(x):\n" + "".join(steps)).encode()


def test_without_lines_a_module_is_as_the_compiler_would_make_it():
    compiled = mpy.compile_source(long_module(), "a")
    assert bytecode.relabel(compiled, Places(), lines=False) == mpy.compile_source(
        long_module(), "a", lines=False
    )


def test_moved_lines_are_those_that_the_compiler_would_give():
    compiled, lower = (mpy.compile_source(b"\n" * gap + long_module(), "a") for gap in (1, 41))
    moved = Places(lines={line: ("a.py", line + 40) for line in range(4000)})
    same = Places(lines={line: ("a.py", line) for line in range(4000)})
    assert bytecode.relabel(compiled, moved, lines=True) == bytecode.relabel(lower, same, lines=True)
    assert bytecode.relabel(compiled, same, lines=True) != bytecode.relabel(lower, same, lines=True)


@pytest.mark.parametrize("debug", [False, True])
def test_each_function_of_a_module_has_its_own_label(debug):
    program = traced(debug=debug)
    labels = {function.name: function.label for function in program.functions}
    assert len(set(labels.values())) == 3
    assert explaining.explain(f"start {labels['Castle.draw']}", program) == [
        f"engine.start {labels['Castle.draw']} is Castle.draw in engine/castle.py, line 2"
    ]


def test_a_debug_traceback_is_explained_from_the_screen_or_the_console():
    for place in ("engine.start:5 Castle.draw", '  File "engine.start", line 5, in Castle.draw'):
        assert explaining.explain(place, traced(debug=True))[0].endswith("engine/castle.py, line 5")


def test_a_short_name_in_a_message_is_explained():
    program = traced()
    assert "draw" in explaining.explain(program.linked.short_names["draw"], program)[-1]
