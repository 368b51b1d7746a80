"""Works out which attributes could be met on one object, and so need different short names.

Each class has a bit, and so has each scene. An attribute that is only ever `self.name` has the bits of the
classes that mention it and of their subclasses. Any other has the bits of all that is in memory with it.
"""

import ast
from collections import Counter, defaultdict

from flipkeep.linker import symbols
from flipkeep.linker.graphs import reach
from flipkeep.linker.merging import Chunk
from flipkeep.linker.symbols import home, plain

EVERYWHERE = -1


class Attributes:
    def __init__(self, nodes: dict[ast.Module, list[ast.AST]], ours: set[str]) -> None:
        """`ours` are the globals that our own code defines."""
        self.uses: Counter[str] = Counter()
        self.reaches: dict[str, int] = defaultdict(int)
        self.defined: set[str] = set()
        #: Attributes of classes that extend a class from outside, which may use them too.
        self.inherited: set[str] = set()
        classes = {node: tree for tree in nodes for node in nodes[tree] if isinstance(node, ast.ClassDef)}
        bits = {node: 1 << index for index, node in enumerate(classes)}
        by_name = Counter(node.name for node in classes)
        named = {node.name: node for node in classes if home(node.name) and by_name[node.name] == 1}
        ancestors = {node: self._ancestors(node, named, ours) for node in classes}
        #: The classes that are exceptions.
        self.errors = {node.name for node in classes if any(map(_is_error, ancestors[node] or ()))}
        scenes = sorted({scene for tree in nodes for scene in getattr(tree, "scenes", Chunk.scenes)})
        in_scene = {scene: 1 << len(bits) + index for index, scene in enumerate(scenes)}
        for node, tree in classes.items():
            for scene in getattr(tree, "scenes", Chunk.scenes):
                in_scene[scene] |= bits[node]
        own: set[ast.AST] = set()
        for node in classes:
            heirs = [other for other, its in ancestors.items() if its is None or node.name in its]
            mask = bits[node] | sum(bits[other] for other in heirs if other is not node)
            foreign = any(home(name) and name not in ours for name in ancestors[node] or ())
            for name, mention in _mentions(node):
                own.add(mention)
                self.reaches[name] |= mask
                if foreign and not name.startswith("_"):
                    self.inherited.add(name)
        for tree in nodes:
            mask = 0
            for scene in getattr(tree, "scenes", Chunk.scenes):
                mask |= in_scene[scene]
            for each in nodes[tree]:
                self._note(each, 0 if each in own else mask)
            for symbol in getattr(tree, "exports", None) or ():
                self.defined.add(plain(symbol))
                self.uses[plain(symbol)] += 1
                self.reaches[plain(symbol)] = EVERYWHERE

    def _note(self, node: ast.AST, mask: int) -> None:
        if isinstance(node, ast.Attribute):
            self.uses[node.attr] += 1
            self.reaches[node.attr] |= mask
            if not isinstance(node.ctx, ast.Load):
                self.defined.add(node.attr)
                if mask:  # the object may outlive the scene
                    self.reaches[node.attr] = EVERYWHERE
        else:
            for name in map(plain, filter(symbols.is_member, symbols.spelled(node))):
                self.uses[name] += 1
                self.defined.add(name)

    @staticmethod
    def _ancestors(node: ast.ClassDef, named: dict[str, ast.ClassDef], ours: set[str]) -> set[str] | None:
        """With itself. None if a base is worked out at run time, and so may be any class."""

        def bases(of: ast.ClassDef) -> list[str]:
            return [_base(base, ours) for base in of.bases]

        found = reach(bases(node), lambda name: bases(named[name]) if name in named else ())
        unknown = any(not name or symbols.is_local(name) or name in ours for name in found - named.keys())
        return None if unknown else found | {node.name}


def _base(node: ast.expr, ours: set[str]) -> str:
    match node:
        case ast.Name(name) if not symbols.is_member(name):
            return name
        case ast.Attribute(ast.Name(owner), name) if symbols.is_module(owner) and owner not in ours:
            return symbols.qualified(home(owner), name)
    return ""


def _is_error(name: str) -> bool:
    return name.endswith(("Error", "Exception")) or name in ("KeyboardInterrupt", "StopIteration")


def _mentions(node: ast.ClassDef) -> list[tuple[str, ast.AST]]:
    """The members of a class, and the attributes that its methods use on `self`."""
    found: list[tuple[str, ast.AST]] = [(plain(name), node) for name in symbols.bindings(*node.body)]
    for method in node.body:
        if isinstance(method, ast.FunctionDef) and method.args.args:
            this = method.args.args[0].arg
            static = any(getattr(each, "id", "") == "staticmethod" for each in method.decorator_list)
            if plain(this) != "self" or static:
                continue
            inside = symbols.walk(*method.body)
            if any(
                getattr(each, "id", "") == this and type(getattr(each, "ctx", 0)) is ast.Store
                for each in inside
            ):
                continue
            for each in inside:
                if isinstance(each, ast.Attribute) and getattr(each.value, "id", "") == this:
                    found.append((each.attr, each))
    return found
