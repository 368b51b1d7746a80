"""Finds what each name means, by Python's own rules of scope, and respells it as symbols.py describes.

A name that a module imports at its top becomes the symbol that it stands for, and so does `module.name`.
"""

import ast
import builtins
from collections import Counter
from dataclasses import dataclass, field

from flipkeep.linker import symbols
from flipkeep.linker.paths import module_of, packages_of
from flipkeep.linker.stripping import parameters, strip
from flipkeep.linker.symbols import MODULE, assignment, bindings, home, plain, qualified, refusal

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def resolve(trees: dict[str, ast.Module]) -> None:
    """A folder without an `__init__.py` is given an empty one."""
    for path in list(trees):
        lib = "lib/" if path.startswith("lib/") else ""
        for package in packages_of(module_of(path)):
            trees.setdefault(f"{lib}{package.replace('.', '/')}/__init__.py", ast.Module([], []))
    ours = {module_of(path) for path in trees}
    for path, tree in trees.items():
        strip(tree, path, ours)
    program = _Program(trees)
    for path, tree in trees.items():
        tree.body = _Resolver(program, path).top(tree.body)


class _Globals:
    """What one module binds at its top."""

    def __init__(self, tree: ast.Module) -> None:
        nodes = symbols.walk(tree)
        self.rebound = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        counts = Counter(bindings(*tree.body))
        self.names = {*counts, *self.rebound}
        found: dict[str, list[tuple[str, str]]] = {}
        for statement in tree.body:
            match statement:
                case ast.Import([ast.alias(module, str(name))]):
                    found.setdefault(name, []).append((module, MODULE))
                case ast.ImportFrom(str(module), [ast.alias(original, str(name))]):
                    found.setdefault(name, []).append((module, original))
        #: The names that only ever stand for one import.
        self.imports = {
            name: sources[0]
            for name, sources in found.items()
            if len(sources) == counts[name] and len(set(sources)) == 1 and name not in self.rebound
        }
        imported = {node.asname for node in nodes if isinstance(node, ast.alias)}
        #: What it assigns to in other modules.
        self.assigns = {
            node.attr
            for node in nodes
            if isinstance(node, ast.Attribute)
            and not isinstance(node.ctx, ast.Load)
            and any(isinstance(part, ast.Name) and part.id in imported for part in symbols.walk(node))
        }
        for node in nodes:
            match node:  # as in setattr(module, "name", 1) and forget(module, "name")
                case ast.Call(_, [ast.Name(owner), ast.Constant(str(name)), *_]) if owner in imported:
                    self.assigns.add(name)


class _Program:
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.modules = {module_of(path): _Globals(tree) for path, tree in trees.items()}
        self._assigned = {name for module in self.modules.values() for name in module.assigns}

    def changes(self, module: str, name: str) -> bool:
        """Whether a global may be given another value once its module has loaded."""
        return module in self.modules and (name in self.modules[module].rebound or name in self._assigned)

    def meaning(self, module: str, name: str, depth: int = 0) -> str | None:
        if module not in self.modules or name == MODULE:
            return qualified(module, name)
        known = self.modules[module]
        source = known.imports.get(name)
        if source and not self.changes(*source) and name not in self._assigned:
            return self.meaning(*source, depth + 1) if depth < len(self.modules) else None
        if name in known.names:
            return qualified(module, name)
        child = f"{module}.{name}"
        return qualified(child) if child in self.modules else None


@dataclass
class _Scope:
    names: set[str]
    is_class: bool = False
    declared_global: set[str] = field(default_factory=set)
    bound_so_far: set[str] = field(default_factory=set)


class _Resolver(ast.NodeTransformer):
    def __init__(self, program: _Program, path: str) -> None:
        self._program = program
        self._path = path
        self._module = module_of(path)
        self._globals = program.modules[self._module]
        self._scopes: list[_Scope] = []
        self._bound_so_far: set[str] = set()

    def top(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        body: list[ast.stmt] = []
        for statement in statements:
            match statement:
                case ast.Import([ast.alias(module, str(name))]) if name in self._globals.imports:
                    body.append(self._copy(name, module, MODULE, statement))
                case ast.ImportFrom(str(module), [ast.alias(original, str(name))]):
                    body.append(self._copy(name, module, original, statement))
                case _:
                    body += self._in_order([statement], self._bound_so_far)
                    continue
            self._bound_so_far.add(name)
        return body

    def _copy(self, name: str, module: str, original: str, where: ast.stmt) -> ast.stmt:
        """An import, as an assignment. It is left out later unless something needs this module's own copy."""
        if module not in self._program.modules and module.partition(".")[0] in self._program.modules:
            raise refusal(self._path, where, f"there is no module {module}. Correct the import.")
        value: ast.expr = ast.Name(self._imported(module, original, where), ast.Load())
        if self._program.changes(module, original):
            value = ast.Attribute(ast.Name(qualified(module), ast.Load()), original, ast.Load())
        return assignment(qualified(self._module, name), value, where)

    def _imported(self, module: str, name: str, where: ast.AST) -> str:
        if symbol := self._program.meaning(module, name):
            return symbol
        raise refusal(self._path, where, f"{module} has no {name}. Correct the import.")

    def _in_order(self, statements: list[ast.stmt], bound_so_far: set[str]) -> list[ast.stmt]:
        """For a module or a class, where a name means something else until it has been bound."""
        body = []
        for statement in statements:
            binds = set(bindings(statement))
            if not isinstance(statement, ast.Assign | ast.FunctionDef | ast.ClassDef):
                bound_so_far |= binds
            body += self._block([statement])
            bound_so_far |= binds
        return body

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        visited = map(self.visit, statements)
        return [new for each in visited for new in (each if isinstance(each, list) else [each])]

    def _symbol(self, name: str, *, reading: bool = False) -> str:
        for depth in range(len(self._scopes), 0, -1):
            scope = self._scopes[depth - 1]
            if scope.is_class and depth < len(self._scopes):
                continue
            if name in scope.declared_global:
                break
            if name in scope.names:
                if not scope.is_class:
                    return symbols.local(name, depth)
                if not reading or name in scope.bound_so_far:
                    return symbols.member(name)
                break
        too_early = reading and not self._scopes and name not in self._bound_so_far
        if name not in self._globals.names or (too_early and hasattr(builtins, name)):
            return name
        return self._program.meaning(self._module, name) or name

    def _enter(self, body: list[ast.AST], given: list[str], *, is_class: bool = False) -> _Scope:
        scope = _Scope({*given, *bindings(*body)}, is_class)
        unread = list(body)
        for node in unread:
            if isinstance(node, ast.Global):
                scope.declared_global.update(node.names)
            elif isinstance(node, ast.Nonlocal):
                scope.names -= set(node.names)
            elif not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.expr):
                unread += symbols.children(node)
        self._scopes.append(scope)
        return scope

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        node.id = self._symbol(node.id, reading=isinstance(node.ctx, ast.Load))
        if node.id in ("__name__", "TYPE_CHECKING"):
            return ast.copy_location(ast.Constant(node.id == "__name__" and self._module), node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        node.value = self.visit(node.value)
        if isinstance(node.value, ast.Name) and symbols.is_module(node.value.id):
            module = home(node.value.id)
            if module == "micropython" and node.attr == "const":
                return ast.copy_location(ast.Name(qualified(module, node.attr), node.ctx), node)
            fixed = module in self._program.modules and not self._program.changes(module, node.attr)
            if fixed and (symbol := self._program.meaning(module, node.attr)):
                return ast.copy_location(ast.Name(symbol, node.ctx), node)
        return node

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.stmt:
        node.names = [self._symbol(name) for name in node.names]
        return node

    def visit_Nonlocal(self, node: ast.Nonlocal) -> ast.stmt:
        return self.visit_Global(node)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.name = node.name and self._symbol(node.name)
        return self.generic_visit(node)

    def visit_Import(self, node: ast.Import) -> ast.stmt:
        (alias,) = node.names
        alias.asname = alias.asname and self._symbol(alias.asname)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        """One that runs later or may not run, and so stays an import."""
        module, (alias,) = node.module or "", node.names
        target = self._symbol(alias.asname or "")
        symbol = self._imported(module, alias.name, node)
        made: list[ast.stmt]
        if self._program.changes(module, alias.name):
            value = ast.Attribute(ast.Name(target, ast.Load()), alias.name, ast.Load())
            made = [ast.Import([ast.alias(module, target)]), assignment(target, value, node)]
        elif symbols.is_module(symbol):
            made = [ast.Import([ast.alias(home(symbol), target)])]
        else:
            name = symbol if home(symbol) in self._program.modules else plain(symbol)
            made = [ast.ImportFrom(home(symbol), [ast.alias(name, target)], 0)]
        return [ast.copy_location(statement, node) for statement in made]

    def _enter_function(self, arguments: ast.arguments, body: list[ast.AST]) -> None:
        arguments.defaults = [self.visit(default) for default in arguments.defaults]
        arguments.kw_defaults = [default and self.visit(default) for default in arguments.kw_defaults]
        self._enter(body, [each.arg for each in parameters(arguments)])
        for each in parameters(arguments):
            each.arg = self._symbol(each.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        node.name = self._symbol(node.name)
        self._enter_function(node.args, [*node.body])
        node.body = self._block(node.body)
        self._scopes.pop()
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self._enter_function(node.args, [node.body])
        node.body = self.visit(node.body)
        self._scopes.pop()
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        node.bases = [self.visit(base) for base in node.bases]
        node.keywords = [self.visit(keyword) for keyword in node.keywords]
        node.name = self._symbol(node.name)
        node.body = self._in_order(node.body, self._enter([*node.body], [], is_class=True).bound_so_far)
        self._scopes.pop()
        return node

    def _comprehension(self, node: _Comprehension) -> ast.expr:
        first = node.generators[0]
        outer, first.iter = self.visit(first.iter), ast.Constant(None)  # it is read in the scope outside
        self._enter([each.target for each in node.generators], [])
        self.generic_visit(node)
        self._scopes.pop()
        first.iter = outer
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension
