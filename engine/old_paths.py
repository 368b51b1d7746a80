"""Makes desktop Python answer to the old paths in `engine.moved`. No board imports this."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from engine.moved import current


class _OldPaths:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if current(name) != name else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(current(module.__name__))


sys.meta_path.insert(0, _OldPaths())
