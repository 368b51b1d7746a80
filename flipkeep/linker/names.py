"""Makes do with fewer names. A board keeps each distinct one until it restarts.

Attributes, globals and arguments draw on one list of short forms, and two names share a form when they
cannot meet. A name stays as it is if the firmware or a library may know it, or a string spells it.
"""

import ast
import itertools
import keyword
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping

from flipkeep.linker import forms, symbols
from flipkeep.linker.attributes import Attributes
from flipkeep.linker.chunks.merging import Chunk
from flipkeep.linker.outside import CALLED_BY_FIRMWARE, Outside, firmware_names, is_firmware
from flipkeep.linker.paths import module_of
from flipkeep.linker.pruning import imported_by_string
from flipkeep.linker.stripping import parameters
from flipkeep.linker.symbols import home, plain

#: Globals that the benchmark looks up in `short_names`, so an attribute of the same name has the same form.
_FOR_TOOLS = ("power_on", "now", "rest")


def shorten(
    trees: dict[str, ast.Module], outside: Mapping[str, bytes], checked: Container[str], debug: bool
) -> dict[str, str]:
    """Returns what each changed name became. `debug` keeps all names but the arguments'."""
    namer = _Namer(trees, Outside(outside), checked, debug)
    for tree in trees.values():
        namer.rename(tree, {})
    return namer.short_names()


class _Namer:
    def __init__(
        self, trees: dict[str, ast.Module], outside: Outside, checked: Container[str], debug: bool
    ) -> None:
        self._debug = debug
        self._nodes = {tree: symbols.walk(tree) for tree in trees.values()}
        self._modules = {module_of(path) for path in trees}
        # Importing a module sets a global of its package.
        self._children = {part for module in self._modules for part in module.split(".")[1:]}
        self._packages = {tree for path, tree in trees.items() if path.endswith("/__init__.py")}
        self._attributes = Attributes(self._nodes, self._modules, checked)
        every = [node for nodes in self._nodes.values() for node in nodes]
        self._strings = _strings(every)
        self._keywords = {node.arg for node in every if isinstance(node, ast.keyword)}
        if None in self._keywords:  # a call has `**`
            self._keywords |= self._strings
        shared = self._find_kept(every, outside)
        self._reserved = self._find_reserved(every)
        unusable = {*shared, *self._children, *self._reserved, *self._keywords, *self._attributes.uses}
        unusable |= self._strings
        self._forms = [form for form in forms.FREE if form not in unusable]
        invented = [form for form in forms.INVENTED if form not in unusable and form not in self._kept]
        self._private_forms = [form for form in forms.FREE_ON_OUR_OBJECTS if form not in unusable]
        self._forms += invented
        self._private_forms += invented
        self._arguments = self._private_forms[: _most_arguments(every)]
        self._short: dict[str, str] = {}
        self._name_attributes()
        self._globals: dict[str, str] = {}
        self._name_globals()

    def _find_kept(self, every: list[ast.AST], outside: Outside) -> set[str]:
        """Works out which attributes stay as they are. Returns what others may set on objects of ours."""
        imports = [_source_of(node) for node in every if isinstance(node, ast.Import | ast.ImportFrom)]
        imported = {module.partition(".")[0] for module in imports if not self._is_ours(module)}
        libraries = not imported.isdisjoint(outside.libraries)
        asked_for = outside.asks_for(libraries=libraries)
        known = self._known_outside(every, imported, outside.nodes(libraries=libraries)) | asked_for
        self._keywords |= asked_for
        self._kept = known | self._strings | (self._attributes.uses.keys() - self._attributes.defined)
        self._kept |= self._children & _on_modules(every)
        self._kept.update(forms.FREE)  # which cost nothing as they are
        if not all(map(is_firmware, imported - outside.libraries)):
            # The objects of a module that we know nothing of may have any public attribute.
            self._kept |= {name for name in self._attributes.uses if not name.startswith("_")}
        return known if libraries or self._attributes.inherited else set()

    def _find_reserved(self, every: list[ast.AST]) -> set[str]:
        """What no global may be called, since a function would find something else under that name."""
        spelled = {symbol for node in every for symbol in symbols.spelled(node)}
        variables = set(filter(symbols.is_local, spelled))
        built_in = {name for name in spelled if name == plain(name)}
        by_keyword = {name for name in map(plain, variables) if name in self._keywords}
        return {*built_in, *by_keyword, *map(_variable, variables), *keyword.kwlist, "const"}

    def _is_ours(self, module: str) -> bool:
        return module.partition(".")[0] in self._modules

    def _known_outside(self, every: list[ast.AST], imported: set[str], outside: list[ast.AST]) -> set[str]:
        theirs = [_source_of(node) for node in outside if isinstance(node, ast.Import | ast.ImportFrom)]
        known = firmware_names({*imported, *theirs, *filter(None, map(imported_by_string, every))})
        known |= {*CALLED_BY_FIRMWARE, *self._attributes.inherited}
        for node in outside:
            if isinstance(node, ast.ClassDef | ast.Module):
                known.update(symbols.bindings(*node.body))
        for node in every:
            match node:
                case ast.Attribute(ast.Name(owner), name) if home(owner) and not self._is_ours(home(owner)):
                    known.add(name)
        return known

    def _name_attributes(self) -> None:
        occupied: dict[str, int] = defaultdict(int)
        exported = {plain(symbol) for tree in self._nodes for symbol in getattr(tree, "exports", None) or ()}
        for name, _ in self._attributes.uses.most_common():
            if not self._debug and name not in self._kept and not name.startswith("__"):
                reach = self._attributes.reaches[name]
                is_global = name in exported or name in _FOR_TOOLS
                if is_global:
                    reach = -1
                choices = self._forms if reach & ~self._attributes.plain_classes else self._private_forms
                form = self._short[name] = next(
                    form
                    for form in choices
                    if not occupied[form] & reach and not (is_global and form in self._arguments)
                )
                occupied[form] |= reach

    def _name_globals(self) -> None:
        uses: Counter[str] = Counter()
        chunks: dict[str, set[ast.Module]] = defaultdict(set)
        hidden_by: dict[str, set[str]] = defaultdict(set)  # in the body of a class, a member hides a global
        for tree, nodes in self._nodes.items():
            for node in nodes:
                for symbol in filter(home, symbols.spelled(node)):
                    uses[symbol] += 1
                    if not isinstance(node, ast.alias) or symbol == node.asname:
                        chunks[symbol].add(tree)
                if isinstance(node, ast.ClassDef):
                    members = {self._attribute(plain(name)) for name in symbols.bindings(*node.body)}
                    for symbol in _read_in_body(node):
                        hidden_by[symbol] |= members
        exports = {symbol for tree in self._nodes for symbol in getattr(tree, "exports", None) or ()}
        probed = self._probed(exports)
        taken: dict[str, set[ast.Module]] = defaultdict(set)
        unusable = self._reserved | set(self._arguments)
        first = sorted(exports) + [symbol for symbol in uses if plain(symbol) in _FOR_TOOLS]
        for symbol in dict.fromkeys([*first, *(symbol for symbol, _ in uses.most_common())]):
            if symbol in exports:
                form = self._attribute(plain(symbol))
                self._refuse_to_hide(form, symbol, chunks[symbol])
            else:
                form = next(
                    form
                    for form in self._choices(symbol)
                    if taken[form].isdisjoint(chunks[symbol])
                    and form not in unusable
                    and form not in hidden_by[symbol]
                    and not any(form in probed[tree] for tree in chunks[symbol])
                )
            self._globals[symbol] = form
            taken[form] |= chunks[symbol]

    def _probed(self, exports: set[str]) -> dict[ast.Module, set[str]]:
        """By chunk, what may be read or set on it as an object, and so must not name its other globals."""
        of_a_scene = {self._attribute(plain(symbol)) for symbol in exports} | self._strings
        of_any = of_a_scene | set(map(self._attribute, self._attributes.public))
        probed: dict[ast.Module, set[str]] = defaultdict(set)
        for tree in self._nodes:
            if isinstance(tree, Chunk) and tree.exports is not None:
                probed[tree] |= of_a_scene if tree.is_scene else of_any  # only the loader handles a scene
            if tree in self._packages:
                probed[tree] |= self._children
        return probed

    def _refuse_to_hide(self, form: str, symbol: str, chunks: set[ast.Module]) -> None:
        """An export cannot be renamed, so it must not hide a built-in from the modules that join its own."""
        for tree in chunks if form in self._reserved else ():
            for statement, path in getattr(tree, "origins", {}).items():
                for node in symbols.walk(statement):
                    if isinstance(node, ast.Name) and node.id == form and module_of(path) != home(symbol):
                        raise symbols.refusal(
                            path, node, f"{home(symbol)} would hide the built-in {form}. Rename it there."
                        )

    def _choices(self, symbol: str) -> Iterator[str]:
        name = home(symbol).rpartition(".")[2] if symbols.is_module(symbol) else plain(symbol)
        if self._debug or symbol in self._attributes.errors:
            yield name
            yield from (f"{name}{number}" for number in itertools.count(2))
        if name in _FOR_TOOLS and name in self._attributes.uses:
            yield self._attribute(name)
        if not self._is_ours(home(symbol)):
            yield name  # the import needs this name anyway
        yield from self._private_forms

    def _attribute(self, name: str) -> str:
        return self._short.get(name, name)

    def short_names(self) -> dict[str, str]:
        """Where a name is both an attribute and a global, this is the attribute's form."""
        found = {plain(symbol): form for symbol, form in reversed(self._globals.items())}
        found |= {name: self._attribute(name) for name in self._attributes.uses}
        return {name: form for name, form in found.items() if name not in (form, symbols.MODULE)}

    def rename(self, node: ast.AST, variables: Mapping[str, str]) -> None:
        """`variables` are the arguments of the functions around the node."""

        def form(symbol: str) -> str:
            if symbols.is_member(symbol):
                return self._attribute(plain(symbol))
            if symbols.is_local(symbol):
                return variables.get(symbol) or _variable(symbol)
            return self._globals.get(symbol, symbol)

        if isinstance(node, ast.Name):
            node.id = form(node.id)
            return
        if isinstance(node, ast.Attribute):
            node.attr = self._attribute(node.attr)
        elif isinstance(node, ast.arg):
            node.arg = form(node.arg)
        elif isinstance(node, ast.alias):
            node.name, node.asname = form(node.name), node.asname and form(node.asname)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = list(map(form, node.names))
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            node.name = form(node.name)
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            variables = self._with_arguments(node, variables)
        for child in symbols.children(node):
            self.rename(child, variables)

    def _with_arguments(
        self, function: ast.FunctionDef | ast.Lambda, outer: Mapping[str, str]
    ) -> dict[str, str]:
        free = (form for form in self._arguments if form not in outer.values())
        inner = dict(outer)
        for symbol in _named_variables(function):
            is_argument = any(symbol == each.arg for each in parameters(function.args))
            if is_argument and plain(symbol) in self._keywords:
                inner[symbol] = plain(symbol)
            elif is_argument or not self._debug:
                inner[symbol] = next(free)
        return inner


def _variable(symbol: str) -> str:
    """A function's own variable has no name once it is compiled, so any will do."""
    return symbol.replace("·", "_")


def _named_variables(function: ast.FunctionDef | ast.Lambda) -> list[str]:
    """Those whose names the compiled code does hold: arguments, and the functions inside."""
    body = function.body if isinstance(function, ast.FunctionDef) else []
    inner = [each.name for each in body if isinstance(each, ast.FunctionDef) and symbols.is_local(each.name)]
    return list(dict.fromkeys([*(each.arg for each in parameters(function.args)), *inner]))


def _most_arguments(nodes: list[ast.AST]) -> int:
    """In scope at once, counting those of the functions around."""
    most: dict[ast.AST, int] = {}
    for node in reversed(nodes):  # inner functions first
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            inner = (most.get(each, 0) for each in symbols.walk(node))
            most[node] = len(_named_variables(node)) + max(inner)
    return max(most.values(), default=0)


def _source_of(node: ast.Import | ast.ImportFrom) -> str:
    return getattr(node, "module", None) or node.names[0].name


def _strings(nodes: list[ast.AST]) -> set[str]:
    """With each word of them, if a named tuple may be given all its fields in one string."""
    found = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    mentions = {
        node for node in nodes if "namedtuple" in (getattr(node, "attr", ""), plain(getattr(node, "id", "")))
    }
    for node in nodes:
        match node:
            case ast.Call(function, [_, ast.Tuple() | ast.List() | ast.Constant(tuple())]):
                mentions.discard(function)
    if mentions:
        found |= {word for text in found for word in re.findall(r"\w+", text)}
    return found


def _on_modules(nodes: list[ast.AST]) -> set[str]:
    """Attributes that may be a package's modules, which the firmware sets under their own names."""
    imported = {node.names[0].asname for node in nodes if isinstance(node, ast.Import)} | {"__import__"}
    found = set()
    for node in nodes:
        if isinstance(node, ast.Attribute):
            root = node.value
            while isinstance(root, ast.Attribute | ast.Call):
                root = root.func if isinstance(root, ast.Call) else root.value
            if isinstance(root, ast.Name) and root.id in imported:
                found.add(node.attr)
    return found


def _read_in_body(node: ast.ClassDef) -> Iterator[str]:
    for member in node.body:
        parts = [member.args, *member.decorator_list] if isinstance(member, ast.FunctionDef) else [member]
        yield from (each.id for each in symbols.walk(*parts) if isinstance(each, ast.Name))
