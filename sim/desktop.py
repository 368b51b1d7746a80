"""Lets desktop Python import any module of `engine` or `handheld`, as in `import engine.ui.canvas`.

Those modules, and no others, get a simulated PyBadge when they import the firmware. `sys.modules` never holds
a stand-in, so the desktop's own `gc`, `os`, `sys` and `time` are left as they are.
"""

import builtins
import functools
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import IO, TYPE_CHECKING, Any

from packer import drive as packed
from sim.firmware import micropython
from sim.firmware._boards import INTERPRETER_MODULES, MODULES

if TYPE_CHECKING:
    from sim.importer import Importer


def install() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] not in ("engine", "handheld"):
            return None
        if name.startswith(("engine.tiles.", "engine.tunes")) and _path_of(name) in packed.modules():
            return ModuleSpec(name, _PackedLoader(name, _path_of(name)))
        spec = PathFinder.find_spec(name, path)
        if not spec or not isinstance(spec.loader, SourceFileLoader):
            return None
        spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = _BUILTINS
        super().exec_module(module)


class _PackedLoader(_Loader):
    """For the names of tiles and tunes, which are in no file."""

    def get_code(self, name: str) -> CodeType:
        return compile(packed.modules()[_path_of(name)], name, "exec")


def _path_of(module: str) -> str:
    return module.replace(".", "/") + ".py"


@functools.cache
def _board() -> "Importer":
    """Powered on at the first need, which the rules of a game never have."""
    from sim.boards import BOARDS
    from sim.drive import Drive
    from sim.importer import Importer, StandIns

    stand_ins = StandIns()
    stand_ins["_chip"].chip.power_on(BOARDS["pybadge"], firmware=11)
    return Importer(stand_ins, Drive(None, {}, stand_ins), {})


def _import(
    name: str,
    scope: Mapping[str, Any] | None = None,
    local: Mapping[str, Any] | None = None,
    names: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    if name == "micropython":
        return micropython
    if not level and (name in MODULES or name in INTERPRETER_MODULES or name.startswith("adafruit_")):
        return _board().import_(name, scope, local, names)
    return builtins.__import__(name, scope, local, names or (), level)


def _open(file: str, mode: str = "r") -> IO[Any]:
    opened: IO[Any] = _board().drive.open(file, mode)
    return opened


_BUILTINS = {**vars(builtins), "__import__": _import, "open": _open}
