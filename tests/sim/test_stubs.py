"""The stand-ins' names and signatures, and the boards' pins and modules, against `circuitpython-stubs`."""

import ast
import inspect
import re
from importlib import metadata
from pathlib import Path

import pytest

from sim.firmware._boards import INTERPRETER_MODULES, MODULES
from sim.importer import SHARED_MODULES
from sim.machine import BOARDS, Machine

STUBS = Path(metadata.distribution("circuitpython-stubs").locate_file(""))
#: The stubs leave these to the standard library's.
UNSTUBBED = {"gc", "os", "sys", "time"}
STUBBED = sorted({*MODULES, *INTERPRETER_MODULES} - UNSTUBBED - {"board"})
#: Where the stub is at odds with the firmware's own argument parser, or leaves out a name that it has.
STUB_ERRORS = {
    "Rectangle.__init__": "takes keywords, with defaults for x and y, and a color_index",
    "Circle.__init__": "is the same",
    "Polygon.__init__": "is the same",
    "rotozoom": "has a default for every keyword, as its own docstring says",
    "TileGrid.__init__.tile_width": "defaults to 0 and refuses None",
    "TileGrid.__init__.tile_height": "defaults to 0 and refuses None",
    "BusDisplay.__init__.backlight_pwm_frequency": "is left out, though its own docstring has it",
    "Glyph": "is a named tuple",
    "Pin.__init__": "cannot be called at all",
    "format_exception.value": "is optional, as its own docstring says",
    "print_exception.value": "is optional, as its own docstring says",
}


def stub(name):
    text = (STUBS / f"{name}-stubs/__init__.pyi").read_text(encoding="utf-8")
    return ast.parse(re.sub(r"(def \w+)\[\w+\]", r"\1", text))  # type parameters need Python 3.12


def members(node):
    found = {}
    for item in node.body:
        if isinstance(item, ast.FunctionDef | ast.ClassDef):
            found[item.name] = item
        elif isinstance(item, ast.AnnAssign):
            found[item.target.id] = item
        elif isinstance(item, ast.Assign):
            found[item.targets[0].id] = item
    return found


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_") and name != "TYPE_CHECKING"]


def parameters(function):
    """Each one's position (None for a keyword) and its default's text, by name."""
    args = function.args
    positional = args.posonlyargs + args.args
    defaults = [None] * (len(positional) - len(args.defaults)) + args.defaults
    found = {arg.arg: (at, defaults[at]) for at, arg in enumerate(positional)}
    return found | {
        arg.arg: (None, value) for arg, value in zip(args.kwonlyargs, args.kw_defaults, strict=True)
    }


def differences(ours, theirs, path):
    """What `ours` offers that the stub does not. It may offer less."""
    if path in STUB_ERRORS:
        return
    if theirs is None:
        yield f"{path} is not in the firmware"
    elif inspect.isclass(ours):
        known = members(theirs)
        for name in public(ours) + ["__init__"] * ("__init__" in known):
            yield from differences(getattr(ours, name), known.get(name), f"{path}.{name}")
    elif inspect.isfunction(ours):
        known = parameters(theirs)
        own = inspect.signature(ours).parameters
        for name, (_, default) in known.items():
            if default is None and name not in own and f"{path}.{name}" not in STUB_ERRORS:
                yield f"{path} lacks the required {name}"
        for at, (name, parameter) in enumerate(own.items()):
            if f"{path}.{name}" in STUB_ERRORS:
                continue
            place, default = known.get(name, ("absent", None))
            if place != (None if parameter.kind is parameter.KEYWORD_ONLY else at):
                yield f"{path}.{name} is in the wrong place"
            elif (default is None) != (parameter.default is parameter.empty):
                yield f"{path}.{name} differs in being required"
            elif isinstance(default, ast.Constant) and default.value != parameter.default:
                yield f"{path}.{name} has another default"


@pytest.mark.parametrize("name", STUBBED)
def test_a_stand_in_offers_nothing_that_the_firmware_lacks(name):
    module, known = Machine(firmware=11).load(name), members(stub(name))
    assert public(module)
    assert [
        text for part in public(module) for text in differences(getattr(module, part), known.get(part), part)
    ] == []


def test_the_display_offers_nothing_that_the_firmware_lacks():
    display, known = type(Machine().display), members(members(stub("busdisplay"))["BusDisplay"])
    assert [
        text
        for name in public(display)
        for text in differences(getattr(display, name), known.get(name), name)
    ] == []


def test_the_comparison_notices_each_kind_of_difference():
    class Group:
        def __init__(self, scale=1, *, x=5, y):
            pass

        def append(self):
            pass

        def clear(self):
            pass

    assert sorted(differences(Group, members(stub("displayio"))["Group"], "Group")) == [
        "Group.__init__.scale is in the wrong place",
        "Group.__init__.x has another default",
        "Group.__init__.y differs in being required",
        "Group.append lacks the required layer",
        "Group.clear is not in the firmware",
    ]


def board_stub(board_id):
    return (STUBS / "board_definitions" / board_id / "__init__.pyi").read_text(encoding="utf-8")


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_module_imports_only_on_the_boards_that_have_it(board_id):
    theirs = re.search(r"Included modules: (.*)", board_stub(board_id))[1].split(", ")
    machine = Machine(board_id)
    # The stubs' lists leave out the interpreter's own modules, and are of a version between our 10 and 11.
    for name in {*MODULES, *SHARED_MODULES} - {"__future__", "picogame"}:
        if name in theirs:
            assert machine.load(name).__name__ == name
        else:
            with pytest.raises(ImportError):
                machine.load(name)
