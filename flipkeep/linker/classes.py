"""Which classes extend which, and what their methods ask of `self`."""

import ast
import copy
from collections import Counter
from collections.abc import Container, Iterable

from flipkeep.linker import symbols
from flipkeep.linker.graphs import reach
from flipkeep.linker.symbols import home, plain


class Hierarchy:
    def __init__(self, classes: Iterable[ast.ClassDef], ours: Container[str]) -> None:
        """`ours` are the outermost packages of our own code."""
        self._ours = ours
        classes = list(classes)
        counts = Counter(node.name for node in classes)
        self._named = {node.name: node for node in classes if home(node.name) and counts[node.name] == 1}
        self._ancestors = {node: self._find_ancestors(node) for node in classes}
        #: A different power of two for each class.
        self.bits = {node: 1 << index for index, node in enumerate(classes)}
        #: For each class the bits of those whose objects can be its `self`: its own and its subclasses'.
        self.heirs = {
            node: sum(
                self.bits[other]
                for other, ancestors in self._ancestors.items()
                if other is node or ancestors is None or node.name in ancestors
            )
            for node in classes
        }

    def is_error(self, node: ast.ClassDef) -> bool:
        ancestors = [name for name in self._ancestors[node] or () if name not in self._named]
        return any(
            plain(name).endswith(("Error", "Exception", "Interrupt", "Iteration")) for name in ancestors
        )

    def is_plain(self, node: ast.ClassDef) -> bool:
        ancestors = self._ancestors[node]
        return ancestors is not None and ancestors <= self._named.keys()

    def may_extend_outside(self, node: ast.ClassDef) -> bool:
        """Code that we cannot see may call any method of such a class."""
        ancestors = self._ancestors[node]
        return ancestors is None or any(home(name) and not self._is_ours(name) for name in ancestors)

    def inherits_function(self, node: ast.ClassDef, name: str) -> bool:
        """Whether its one base is sure to give `super()` a plain function of that name."""
        family = [other for other, heirs in self.heirs.items() if heirs & self.heirs[node]]
        found = [
            member
            for ancestor in self._ancestors[node] or ()
            for member in getattr(self._named.get(ancestor), "body", ())
            if name in map(plain, symbols.bindings(member))
        ]
        return (
            all(self.is_plain(each) and len(each.bases) < 2 for each in family)
            and all(isinstance(each, ast.FunctionDef) and not each.decorator_list for each in found)
            and bool(found)
        )

    def _is_ours(self, symbol: str) -> bool:
        return home(symbol).partition(".")[0] in self._ours

    def _find_ancestors(self, node: ast.ClassDef) -> set[str] | None:
        """None if a base is worked out at run time, and so may be any class."""
        named = self._named
        found = reach(
            map(self._base, node.bases),
            lambda name: map(self._base, named[name].bases) if name in named else (),
        )
        return None if any(not name or self._is_ours(name) for name in found - named.keys()) else found

    def _base(self, node: ast.expr) -> str:
        match node:
            case ast.Name(name) if not symbols.is_member(name) and not symbols.is_local(name):
                return name
            case ast.Attribute(ast.Name(owner), name) if symbols.is_module(owner) and not self._is_ours(
                owner
            ):
                return symbols.qualified(home(owner), name)
        return ""


def name_bases(trees: Iterable[ast.Module], ours: Container[str]) -> None:
    """Turns `super().draw()` into `Base.draw(self)`, which is quicker and needs no closure on the heap."""
    classes = [node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    hierarchy = Hierarchy(classes_in(classes), ours)
    for node in classes:
        for method in node.body:
            if not isinstance(method, ast.FunctionDef) or method.decorator_list or not method.args.args:
                continue
            for call in symbols.walk(*(each for each in method.body if not classes_in([each]))):
                match call:
                    case ast.Call(ast.Attribute(ast.Call(ast.Name("super"), []), name) as found):
                        if hierarchy.inherits_function(node, name):
                            found.value = copy.deepcopy(node.bases[0])
                            call.args.insert(0, ast.Name(method.args.args[0].arg, ast.Load()))


def classes_in(statements: Iterable[ast.stmt]) -> list[ast.ClassDef]:
    found = list(statements)
    for statement in found:
        found += symbols.statements_in(statement)
    return [node for node in found if isinstance(node, ast.ClassDef)]


def on_self(member: ast.stmt, nodes: list[ast.AST]) -> list[ast.Attribute]:
    """Among the nodes of a member of a class, the attributes that are surely of that class's object."""
    if not isinstance(member, ast.FunctionDef) or not member.args.args:
        return []
    this = member.args.args[0].arg
    if plain(this) != "self" or any(
        getattr(each, "id", "") == "staticmethod" for each in member.decorator_list
    ):
        return []
    if any(isinstance(each, ast.Name) and each.id == this and type(each.ctx) is ast.Store for each in nodes):
        return []
    return [
        each for each in nodes if isinstance(each, ast.Attribute) and getattr(each.value, "id", "") == this
    ]
