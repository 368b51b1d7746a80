"""Every public name of commit 9ad51a9 is still at its old path, and takes the arguments that it took."""

import importlib
import inspect
from functools import reduce
from pathlib import Path

import pytest

from sim.machine import Machine

LINES = Path(__file__).with_name("names.txt").read_text().splitlines()
RELEASED = {module: names for module, *names in map(str.split, LINES)}


def differences(function, released):
    """What would break a call that the released signature allowed."""
    old = released.split(",") if released else []
    by_position = [name.rstrip("=") for name in (old[: old.index("*")] if "*" in old else old)]
    now = inspect.signature(function).parameters
    in_order = [name for name, each in now.items() if each.kind == each.POSITIONAL_OR_KEYWORD]
    found = [] if in_order[: len(by_position)] == by_position else ["the order has changed"]
    found += [f"{name} is gone" for name in old if name != "*" and name.rstrip("=") not in now]
    for name, each in now.items():
        if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            found += [] if name in old else [f"{name} is now required"]
    return found


@pytest.fixture(scope="module")
def machine():
    return Machine()


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_module_keeps_its_names(machine, module):
    on_board = module.startswith(("engine", "handheld"))
    loaded = machine.load(module) if on_board else importlib.import_module(module)
    for entry in RELEASED[module]:
        name, bracket, signature = entry.partition("(")
        found = reduce(getattr, name.split("."), loaded)
        if bracket:
            assert differences(found, signature.rstrip(")")) == [], name


@pytest.mark.parametrize(
    "changed", [lambda b, a=0: 0, lambda a: 0, lambda a, b: 0, lambda a, b=0, *, c: 0, lambda a, *, b=0: 0]
)
def test_a_broken_signature_is_caught(changed):
    assert differences(changed, "a,b=")
    assert not differences(lambda a, b=0, c=0: 0, "a,b=")
