"""Import tables of a machine's own, so that its modules never meet the desktop's or another machine's."""

import __future__

import builtins
import functools
import importlib
import posixpath
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from sim import firmware
from sim.drive import Drive
from sim.firmware._boards import INTERPRETER_MODULES, MODULES

#: Standard modules that a board has too, and the names that it has of them.
SHARED_MODULES = {
    "__future__": "annotations",
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS errorcode",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf isnan "
    "ldexp log modf pi pow radians sin sqrt tan trunc",
    "random": "choice getrandbits randint random randrange seed uniform",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
    "warnings": "simplefilter warn",
    "zlib": "decompress",
}
_STAND_INS = {path.stem: path for path in Path(firmware.__file__).parent.rglob("*.py")}
_DESKTOP_BUILTINS = ("FileNotFoundError", "ModuleNotFoundError", "PermissionError", "ascii", "exit", "vars")


@functools.lru_cache(maxsize=512)
def _compile(source: bytes, filename: str) -> CodeType:
    # The firmware parses annotations and never evaluates them.
    code: CodeType = compile(
        source, filename, "exec", __future__.annotations.compiler_flag, dont_inherit=True
    )
    return code


class Source(bytes):
    """A module for the drive that knows where it came from, so that a traceback can say."""

    file: Path | None
    #: If it was linked: the file, line and function behind each of its lines.
    place_of: Callable[[int], tuple[str, int, str]] | None = None

    def __new__(cls, content: bytes, file: Path | None = None) -> "Source":
        source = super().__new__(cls, content)
        source.file = file
        return source


class StandIns:
    """One private copy of `sim.firmware`, and so one chip."""

    def __init__(self) -> None:
        self._modules: dict[str, ModuleType] = {}
        self._builtins = {**vars(builtins), "__import__": self._import}

    def __getitem__(self, name: str) -> Any:  # noqa: ANN401  (each copy has types of its own)
        if name not in self._modules:
            path = _STAND_INS[name]
            module = self._modules[name] = ModuleType(name)
            vars(module)["__builtins__"] = self._builtins
            exec(_compile(path.read_bytes(), str(path)), vars(module))
        return self._modules[name]

    def _import(
        self, name: str, scope: object = None, local: object = None, names: Sequence[str] = (), level: int = 0
    ) -> object:
        if not level:
            return builtins.__import__(name, None, None, names)
        if name:
            return self[name.rpartition(".")[2]]
        package = ModuleType("firmware")
        vars(package).update({name: self[name] for name in names})
        return package


class Importer:
    """Imports as the firmware does: built-in modules first, then folders and sources along `sys.path`."""

    def __init__(self, stand_ins: StandIns, drive: Drive, own_builtins: Mapping[str, object]) -> None:
        self._stand_ins = stand_ins
        self.drive = stand_ins["_chip"].chip.drive = drive
        self.modules: dict[str, ModuleType] = stand_ins["sys"].modules
        self._builtins = {
            name: value for name, value in vars(builtins).items() if name not in _DESKTOP_BUILTINS
        }
        self._builtins.update(own_builtins, __import__=self.import_, open=drive.open)

    def load(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        parent, _, child = name.rpartition(".")
        if parent:
            package = self.load(parent)
            if name in self.modules:  # the package has just imported it
                return self.modules[name]
            module = self._find(name, [package.__path__] if hasattr(package, "__path__") else [])
            setattr(package, child, module)
            return module
        return self._built_in(name) or self._find(name, self._stand_ins["sys"].path)

    def run(self, path: str) -> None:
        """Runs a file as `__main__`, if the drive has it."""
        source = self.drive.read(path)
        if source is not None:
            self._execute(ModuleType("__main__"), path, source)

    def _built_in(self, name: str) -> ModuleType | None:
        if name in self._stand_ins["_chip"].chip.missing:
            return None
        if name in MODULES or name in INTERPRETER_MODULES:
            stand_in: ModuleType = self._stand_ins[name]
            return stand_in
        if name not in SHARED_MODULES:
            return None
        whole, module = importlib.import_module(name), ModuleType(name)
        vars(module).update({part: getattr(whole, part) for part in SHARED_MODULES[name].split()})
        return module

    def _find(self, name: str, folders: Sequence[Any]) -> ModuleType:
        module = ModuleType(name)
        for folder in folders:
            stem = self.drive.resolve(posixpath.join(folder, name.rpartition(".")[2]))
            path = stem + ".py"
            if self.drive.is_folder(stem):
                vars(module)["__path__"] = "/" + stem
                path = stem + "/__init__.py"
            source = self.drive.read(path)
            if source is None and self.drive.read(path.removesuffix("py") + "mpy") is not None:
                raise ImportError(f"{name} is compiled, and the desktop runs only sources")
            if source is not None or hasattr(module, "__path__"):
                self.modules[name] = module
                try:
                    self._execute(module, path, source or b"")
                except BaseException:
                    self.modules.pop(name, None)
                    raise
                return module
        raise ImportError(f"no module named '{name}'", name=name)

    def _execute(self, module: ModuleType, path: str, source: bytes) -> None:
        # Among its built-ins, since a traceback may be wanted after the module has been emptied.
        own = self._builtins | {"__drive_path__": path, "__place_of__": getattr(source, "place_of", None)}
        vars(module).update(__builtins__=own, __file__=path)
        origin = self.drive.origin(path)
        if isinstance(source, Source):
            origin = source.file
        exec(_compile(source, str(origin or path)), vars(module))

    def import_(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        local: object = None,
        names: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            parts = scope["__name__"].split(".") if scope else []
            depth = len(parts) - level + ("__path__" in (scope or ()))
            if depth < 1:
                raise ImportError("can't perform relative import")
            name = ".".join(parts[:depth] + ([name] if name else []))
        module = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        for child in names if hasattr(module, "__path__") else ():
            if child != "*" and not hasattr(module, child):
                setattr(module, child, self.load(f"{name}.{child}"))
        return module
