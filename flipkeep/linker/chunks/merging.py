"""Writes each chunk: the needed statements of its modules, in the order in which Python would run them."""

import ast
from collections.abc import Mapping

from flipkeep.linker import dialect, entries, symbols
from flipkeep.linker.chunks import copying
from flipkeep.linker.chunks.layout import Layout
from flipkeep.linker.outside import Outside
from flipkeep.linker.paths import module_of, packages_of
from flipkeep.linker.pruning import Needed, Unit, loaded_by
from flipkeep.linker.symbols import home, plain


class Chunk(ast.Module):
    #: The globals that code may reach as attributes of the module, or None if it is never handled as one.
    exports: set[str] | None = None
    is_scene = False
    #: Is it asked for only by the linker's own imports, or through `engine.modules.load`?
    may_move = False
    scenes: frozenset[str] = frozenset([""])
    #: The file that each statement came from.
    origins: dict[ast.stmt, str]


def merge(trees: dict[str, ast.Module], outside: Mapping[str, bytes]) -> dict[str, ast.Module]:
    """`trees` have been folded. `outside` is as for `link`."""
    paths = {module_of(path): path for path in trees}
    modules = {name: trees[path] for name, path in sorted(paths.items())}
    around = Outside(outside)
    by_name = [*entries.by_name(modules), *(name for name in around.imports() if name in modules)]
    scenes = entries.scenes(modules)
    loaded = entries.through_load(modules)
    needed = Needed(modules, by_name, around)
    dialect.check(needed, paths)
    layout = Layout(needed, by_name, scenes)
    if copies := layout.worth_copying():
        copying.make_copies(copies, modules, paths)
        needed = Needed(modules, by_name, around)
        layout = Layout(needed, by_name, scenes)
    layout.settle()
    merged: dict[str, ast.Module] = {}
    for name in layout.chunks:
        top = paths[name.partition(".")[0]]
        path = paths.get(name) or ("lib/" if top.startswith("lib/") else "") + name.replace(".", "/") + ".py"
        chunk = merged[path] = _Writer(name, layout, needed, paths).chunk
        chunk.is_scene = name in scenes
        is_hidden = name not in needed.exposed or name in loaded
        chunk.may_move = is_hidden and name.startswith("engine.") and name not in entries.FIXED
        # A folder needs no `__init__`. The outermost has one, to be ours whatever else is on the path.
        if packages_of(name):
            merged.setdefault(top, ast.Module([], []))
    return dict(sorted(merged.items()))


class _Writer:
    def __init__(self, name: str, layout: Layout, needed: Needed, paths: dict[str, str]) -> None:
        self._name = name
        self._layout = layout
        self._units = needed.units
        self._paths = paths
        self._visited: set[str] = set()
        self._imported: set[str] = set()
        self.chunk = Chunk([], [])
        self.chunk.origins = {}
        self.chunk.scenes = layout.scenes_with(name)
        for module in sorted(layout.chunks[name], key=lambda module: module != name):
            self._visit(module)
        self._hide_imports(needed)
        if name in needed.exposed:
            named = (each for unit in self._units[name] for part in unit.parts() for each in part.nodes)
            own = {symbol for node in named for symbol in symbols.spelled(node) if home(symbol) == name}
            self.chunk.exports = {symbol for symbol in own if plain(symbol) in needed.attributes}

    def _hide_imports(self, needed: Needed) -> None:
        """An export's name is fixed, and two modules may export the same, so here each gets another."""
        theirs = {
            symbol: symbols.qualified(f"{home(symbol)}.imported", plain(symbol))
            for symbol in self._imported
            if home(symbol) in needed.exposed.keys() - {self._name} and plain(symbol) in needed.attributes
        }
        for node in symbols.walk(self.chunk) if theirs else ():
            if isinstance(node, ast.Name):
                node.id = theirs.get(node.id, node.id)
            elif isinstance(node, ast.alias) and node.asname:
                node.asname = theirs.get(node.asname, node.asname)

    def _visit(self, module: str) -> None:
        if module in self._visited:
            return
        self._visited.add(module)
        chunk = self._layout.chunk_of.get(module)
        if chunk and chunk != self._name and module in self._layout.acting:
            if chunk not in self._imported and self._layout.may_be_first_to_load(self._name, module):
                self._imported.add(chunk)
                self.chunk.body.append(_load(chunk))
            return
        for unit in self._units[module]:
            if other := loaded_by(unit.statement):
                self._visit(other)
            elif chunk == self._name:
                self._add(unit)

    def _add(self, unit: Unit) -> None:
        nodes = [node for part in unit.parts() for node in part.nodes]
        for symbol in [node.id for node in nodes if isinstance(node, ast.Name) and home(node.id)]:
            if symbol not in self._imported:
                self._imported.add(symbol)
                self._import(symbol, unit)
        statements = [unit.statement]
        if any(isinstance(node, ast.Import | ast.ImportFrom) for node in nodes):
            statements = self._redirect(statements)
        for statement in statements:
            self.chunk.body.append(statement)
            self.chunk.origins[statement] = self._paths[unit.module]

    def _import(self, symbol: str, unit: Unit) -> None:
        module = home(symbol)
        source = self._layout.chunk_of.get(module, module)
        made: ast.stmt
        if symbols.is_module(symbol):
            made = ast.Import([ast.alias(module, symbol)])
        elif source != self._name:
            made = ast.ImportFrom(
                source, [ast.alias(symbol if module in self._units else plain(symbol), symbol)], 0
            )
        else:
            return
        self.chunk.body.append(ast.copy_location(made, unit.statement))
        self.chunk.origins[made] = self._paths[unit.module]

    def _redirect(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """Points the imports inside a statement at the chunks that now hold their modules."""
        block: list[ast.stmt] = []
        for statement in statements:
            chunk = self._layout.chunk_of.get(
                getattr(statement, "module", None) or loaded_by(statement) or ""
            )
            if module := loaded_by(statement):
                if chunk and chunk != self._name and self._layout.acts_on_import(module):
                    block.append(ast.copy_location(_load(chunk), statement))
            elif isinstance(statement, ast.ImportFrom) and chunk == self._name:
                (alias,) = statement.names
                block.append(
                    symbols.assignment(alias.asname or "", ast.Name(alias.name, ast.Load()), statement)
                )
            elif isinstance(statement, ast.ImportFrom):
                statement.module = chunk or statement.module
                if block and chunk and ast.dump(block[-1]) == ast.dump(_load(chunk)):
                    block.pop()
                block.append(statement)
            else:
                for part in (statement, *getattr(statement, "handlers", ())):
                    for field in symbols.BLOCKS:
                        if inner := getattr(part, field, None):
                            setattr(part, field, self._redirect(inner) or [ast.Pass()])
                block.append(statement)
        return block


def _load(chunk: str) -> ast.stmt:
    return ast.Expr(ast.Call(ast.Name("__import__", ast.Load()), [ast.Constant(chunk)], []))
