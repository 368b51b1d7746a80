"""Works out which attributes could be met on one object, and so need different short names.

Each class has a bit, and so has each scene. An attribute that is only ever `self.name` has the bits of the
classes that mention it and of their subclasses. Any other has the bits of all that is in memory with it, so
that asking the wrong object still raises AttributeError. Code whose types are checked needs no such guard.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Container

from flipkeep.linker import symbols
from flipkeep.linker.chunks.merging import Chunk
from flipkeep.linker.classes import Hierarchy, on_self
from flipkeep.linker.symbols import plain

EVERYWHERE = -1


class Attributes:
    def __init__(
        self, nodes: dict[ast.Module, list[ast.AST]], ours: Container[str], checked: Container[str]
    ) -> None:
        """`ours` are the outermost packages of our own code. `checked` are paths."""
        self.uses: Counter[str] = Counter()
        self.reaches: dict[str, int] = defaultdict(int)
        self.defined: set[str] = set()
        #: Those that are used on anything but `self`, which may be a module.
        self.public: set[str] = set()
        #: Attributes of classes that extend a class from outside, which may use them too.
        self.inherited: set[str] = set()
        classes = {node: tree for tree in nodes for node in nodes[tree] if isinstance(node, ast.ClassDef)}
        hierarchy = Hierarchy(classes, ours)
        #: The classes that are exceptions.
        self.errors = {node.name for node in classes if hierarchy.is_error(node)}
        #: The bits of the classes that extend nothing but our own.
        self.plain_classes = sum(hierarchy.bits[node] for node in classes if hierarchy.is_plain(node))
        scenes = sorted({scene for tree in nodes for scene in getattr(tree, "scenes", Chunk.scenes)})
        in_scene = {scene: 1 << len(classes) + index for index, scene in enumerate(scenes)}
        own: set[ast.AST] = set()
        for node, tree in classes.items():
            for scene in getattr(tree, "scenes", Chunk.scenes):
                in_scene[scene] |= hierarchy.bits[node]
            mentions = [each for member in node.body for each in on_self(member, symbols.walk(member))]
            own.update(mentions)
            for name in {*map(plain, symbols.bindings(*node.body)), *(each.attr for each in mentions)}:
                self.reaches[name] |= hierarchy.heirs[node]
                if not name.startswith("_") and hierarchy.may_extend_outside(node):
                    self.inherited.add(name)
        for tree in nodes:
            mask = 0
            for scene in getattr(tree, "scenes", Chunk.scenes):
                mask |= in_scene[scene]
            origins = getattr(tree, "origins", {})
            guarded = set(symbols.walk(*(each for each in origins if origins[each] not in checked)))
            for each in nodes[tree]:
                self._note(each, each in own, mask if each in guarded else 0)
            for symbol in sorted(getattr(tree, "exports", None) or ()):
                self.defined.add(plain(symbol))
                self.uses[plain(symbol)] += 1
                self.reaches[plain(symbol)] = EVERYWHERE

    def _note(self, node: ast.AST, is_on_self: bool, guard: int) -> None:
        if isinstance(node, ast.Attribute):
            self.uses[node.attr] += 1
            if not is_on_self:
                self.reaches[node.attr] |= guard
                self.public.add(node.attr)
            if not isinstance(node.ctx, ast.Load):
                self.defined.add(node.attr)
                if not is_on_self:  # the object may outlive the scene
                    self.reaches[node.attr] = EVERYWHERE
        else:
            for name in map(plain, filter(symbols.is_member, symbols.spelled(node))):
                self.uses[name] += 1
                self.defined.add(name)
