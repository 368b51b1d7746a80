"""Drops what only people and type checkers read, and gives every import one plain form.

Afterwards an import is `import a.b`, which loads and binds nothing, `import a.b as name`, or
`from a.b import original as name`.
"""

import ast
from collections.abc import Container

from flipkeep.linker.paths import module_of, packages_of
from flipkeep.linker.symbols import BLOCKS, refusal


def strip(tree: ast.Module, path: str, ours: Container[str]) -> None:
    tree.body = _Stripper(path, ours).block(tree.body)


class _Stripper:
    def __init__(self, path: str, ours: Container[str]) -> None:
        self._path = path
        self._ours = ours

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [ast.copy_location(new, old) for old in statements for new in self._statement(old)]

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.Expr(ast.Constant()) | ast.Pass() | ast.AnnAssign(value=None):
                return []
            case ast.Assign([ast.Name("TYPE_CHECKING")]) | ast.ImportFrom("__future__"):
                return []
            case ast.If(ast.Name("TYPE_CHECKING" | "__debug__") | ast.Attribute(attr="TYPE_CHECKING")):
                return self.block(node.orelse)
            case ast.AnnAssign(target, _, ast.expr() as value):
                return [ast.Assign([target], value)]
            case ast.Import(names):
                return [new for alias in names for new in self._import(alias)]
            case ast.ImportFrom(_, names):
                return [new for alias in names for new in self._import_from(node, alias)]
            case ast.Match():
                raise refusal(self._path, node, "a board has no `match`. Use `if` and `elif`.")
            case ast.FunctionDef():
                node.returns = None
                for argument in parameters(node.args):
                    argument.annotation = None
        for part in (node, *getattr(node, "handlers", ())):
            for field in BLOCKS:
                if block := getattr(part, field, None):
                    setattr(part, field, self.block(block) or [ast.copy_location(ast.Pass(), block[0])])
        return [node]

    def _load(self, module: str) -> list[ast.stmt]:
        return [
            ast.Import([ast.alias(name)]) for name in (*packages_of(module), module) if name in self._ours
        ]

    def _import(self, alias: ast.alias) -> list[ast.stmt]:
        module, top = alias.name, alias.name.partition(".")[0]
        if alias.asname or module == top:
            return [*self._load(module), ast.Import([ast.alias(module, alias.asname or top)])]
        first = self._load(module) if module in self._ours else [ast.Import([ast.alias(module, top)])]
        return [*first, ast.Import([ast.alias(top, top)])]

    def _import_from(self, node: ast.ImportFrom, alias: ast.alias) -> list[ast.stmt]:
        if alias.name == "*":
            raise refusal(self._path, node, "`import *` hides what is used. List the names.")
        if alias.name == "TYPE_CHECKING":
            return []
        written = node.module or ""
        if node.level:
            inside = module_of(self._path).split(".") + [""] * self._path.endswith("/__init__.py")
            written = ".".join([*inside[: -node.level], written]).strip(".")
        name = alias.asname or alias.name
        if (child := f"{written}.{alias.name}") in self._ours:
            return self._import(ast.alias(child, name))
        return [*self._load(written), ast.ImportFrom(written, [ast.alias(alias.name, name)], 0)]


def parameters(arguments: ast.arguments) -> list[ast.arg]:
    every = (
        *arguments.posonlyargs,
        *arguments.args,
        arguments.vararg,
        *arguments.kwonlyargs,
        arguments.kwarg,
    )
    return [argument for argument in every if argument]
