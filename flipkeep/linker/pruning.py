"""Finds the code that can run on a board, starting from the modules that are loaded by name.

A global is needed when needed code names it. A method, or a global of a module that is handled as an object,
is needed when needed code has an attribute or a string of that name; `self.name` counts only for classes
that one object can belong to. All else is left out.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from flipkeep.linker import symbols
from flipkeep.linker.classes import Hierarchy, classes_in, on_self
from flipkeep.linker.effects import Effects
from flipkeep.linker.outside import CALLED_BY_FIRMWARE, Outside
from flipkeep.linker.symbols import home, plain


@dataclass(eq=False)
class Unit:
    """A statement at the top of a module, or of a class there."""

    module: str
    statement: ast.stmt
    binds: list[str]
    acts: bool
    members: list["Unit"] = field(default_factory=list)
    owner: ast.ClassDef | None = None
    needed: bool = False
    #: Filled in once it is needed. A class's leave out its members'.
    nodes: list[ast.AST] = field(default_factory=list)

    def parts(self) -> list["Unit"]:
        return [self, *(member for member in self.members if member.needed)]


def loaded_by(node: ast.AST) -> str | None:
    """The module of an import that only loads it."""
    return node.names[0].name if isinstance(node, ast.Import) and not node.names[0].asname else None


def imported_by_string(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name("__import__"), [ast.Constant(str(module)), *_]):
            return module
    return None


class Needed:
    def __init__(self, modules: dict[str, ast.Module], entries: Iterable[str], outside: Outside) -> None:
        #: By module, the statements that stay.
        self.units: dict[str, list[Unit]] = {}
        #: The modules that are handled as objects, and so keep a file of their own.
        self.exposed: dict[str, None] = {}
        #: Those that needed code may look up on any object.
        self.attributes: set[str] = set()
        self._on_self: dict[str, int] = defaultdict(int)  # the bits of the classes of `self`, by attribute
        self._classes = Hierarchy(
            classes_in(each for tree in modules.values() for each in tree.body), modules
        )
        self._effects = Effects(modules.values())
        self._modules = modules
        self._outside = outside
        self._symbols: set[str] = set()
        self._binders: dict[str, list[Unit]] = defaultdict(list)
        self._waiting: dict[str, list[Unit]] = defaultdict(list)  # for an attribute of that name
        self._unread: list[Unit] = []
        for name in (*outside.asks_for(libraries=False), *CALLED_BY_FIRMWARE):
            self._need_attribute(name)
        for entry in entries:
            self._expose(entry)
        while self._unread:
            self._read(self._unread.pop())
        for module, units in self.units.items():
            self.units[module] = [unit for unit in units if unit.needed or loaded_by(unit.statement)]
            for unit in units:
                if unit.members and isinstance(unit.statement, ast.ClassDef):
                    unit.statement.body = [part.statement for part in unit.parts()[1:]] or [ast.Pass()]

    def _load(self, module: str) -> None:
        if module.partition(".")[0] in self._outside.libraries:
            for name in self._outside.asks_for(libraries=True):
                self._need_attribute(name)
        if module in self.units or module not in self._modules:
            return
        units = self.units[module] = [
            self._unit(module, statement) for statement in self._modules[module].body
        ]
        for unit in units:
            for symbol in unit.binds:
                self._binders[symbol].append(unit)
        for unit in units:
            if other := loaded_by(unit.statement):
                self._load(other)
            elif unit.acts:
                self._need(unit)

    def _expose(self, module: str) -> None:
        self._load(module)
        if module in self._modules and module not in self.exposed:
            self.exposed[module] = None
            for unit in self.units[module]:
                self._need_if_asked_for(unit)

    def _need_if_asked_for(self, unit: Unit) -> None:
        for name in map(plain, unit.binds):
            if name in self.attributes or self._on_self[name] & self._heirs(unit):
                self._need(unit)
            else:
                self._waiting[name].append(unit)

    def _need(self, unit: Unit) -> None:
        if not unit.needed:
            unit.needed = True
            self._unread.append(unit)

    def _need_attribute(self, name: str) -> None:
        self.attributes.add(name)
        for unit in self._waiting.pop(name, ()):
            self._need(unit)

    def _need_on_self(self, name: str, classes: int) -> None:
        self._on_self[name] |= classes
        for unit in self._waiting.get(name, ()):
            if self._heirs(unit) & classes:
                self._need(unit)

    def _heirs(self, unit: Unit) -> int:
        return self._classes.heirs[unit.owner] if unit.owner else 0

    def _need_symbol(self, symbol: str) -> None:
        if symbol not in self._symbols:
            self._symbols.add(symbol)
            if symbols.is_module(symbol):
                self._expose(home(symbol))
            self._load(home(symbol))
            for unit in self._binders.get(symbol, ()):
                self._need(unit)

    def _read(self, unit: Unit) -> None:
        statement = unit.statement
        if unit.members and isinstance(statement, ast.ClassDef):
            unit.nodes = [statement, *symbols.walk(*statement.bases)]
            foreign = self._classes.may_extend_outside(statement)
            for member in unit.members:
                if foreign or member.acts or any(name.startswith("__") for name in member.binds):
                    self._need(member)
                self._need_if_asked_for(member)
        else:
            unit.nodes = symbols.walk(statement)
        own = set(on_self(statement, unit.nodes) if unit.owner else ())
        for node in unit.nodes:
            if isinstance(node, ast.Attribute):
                if node in own:
                    self._need_on_self(node.attr, self._heirs(unit))
                else:
                    self._need_attribute(node.attr)
            elif isinstance(node, ast.Constant):
                if isinstance(node.value, str):
                    self._need_attribute(node.value)
            elif module := imported_by_string(node):
                self._expose(module)
            elif isinstance(node, ast.Import):
                (self._load if loaded_by(node) else self._expose)(node.names[0].name)
            elif isinstance(node, ast.ImportFrom):
                self._load(node.module or "")
            else:
                for symbol in symbols.spelled(node):
                    if home(symbol):
                        self._need_symbol(symbol)
                    elif symbols.is_member(symbol) and isinstance(getattr(node, "ctx", None), ast.Load):
                        self._need_attribute(plain(symbol))

    def _unit(self, module: str, statement: ast.stmt, owner: ast.ClassDef | None = None) -> Unit:
        unit = Unit(
            module,
            statement,
            list(symbols.bindings(statement)),
            self._effects.has_effect(statement),
            owner=owner,
        )
        if (
            not owner
            and isinstance(statement, ast.ClassDef)
            and not (statement.decorator_list or statement.keywords)
        ):
            unit.members = [self._unit(module, member, statement) for member in statement.body]
        return unit
