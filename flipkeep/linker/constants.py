"""Puts each `const` number where it is used, and drops types, docstrings and abstract methods."""

import ast

from flipkeep.errors import Refusal
from flipkeep.linker.paths import module_of

_FOR_THE_COMPILER = ("TYPE_CHECKING", "const", "phrase")


def fold(trees: dict[str, ast.Module]) -> None:
    defined = {module_of(path): _numbers_defined(tree) for path, tree in trees.items()}
    for path, tree in trees.items():
        ast.fix_missing_locations(_Folder(path, defined).visit(tree))


def _const(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
            return name, value
    return None


def _numbers_defined(tree: ast.Module) -> dict[str, int]:
    """Only plain numbers. The compiler works out a `const` of any other expression, in its own module."""
    numbers = {}
    for name, value in filter(None, map(_const, tree.body)):
        match value:
            case ast.Constant(int(number)):
                numbers[name] = number
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                numbers[name] = -number
    return numbers


class _Folder(ast.NodeTransformer):
    def __init__(self, path: str, defined: dict[str, dict[str, int]]) -> None:
        self._path = path
        self._defined = defined
        self._own = defined[module_of(path)]
        self._numbers = dict(self._own)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for annotation in ("annotation", "returns"):
            if hasattr(node, annotation):
                setattr(node, annotation, None)
        super().generic_visit(node)
        if getattr(node, "body", None) == [] and not isinstance(node, ast.Module):
            setattr(node, "body", [ast.Pass()])  # noqa: B010  (not every kind of node has one)
        return node

    def visit_Module(self, node: ast.Module) -> ast.Module:
        self.generic_visit(node)
        if any(map(_const, node.body)):
            node.body.insert(0, ast.ImportFrom("micropython", [ast.alias("const")], 0))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        self.generic_visit(node)
        match node.body:
            case [ast.Raise(ast.Name("NotImplementedError"))]:
                return None
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        for_types = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        if for_types:
            node.body = []
        self.generic_visit(node)
        return node.orelse if for_types else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return self.generic_visit(ast.Assign([node.target], node.value)) if node.value else None

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        name = node.targets[0].id if isinstance(node.targets[0], ast.Name) else ""
        if name in _FOR_THE_COMPILER:
            return None
        if name in self._own and _const(node):
            return None
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        theirs = self._defined.get(node.module or "", {})
        for alias in node.names:
            if alias.name in theirs:
                self._numbers[alias.asname or alias.name] = theirs[alias.name]
        node.names = [alias for alias in node.names if alias.name not in (*theirs, *_FOR_THE_COMPILER)]
        return node if node.names else None

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name("phrase"), [words]):
                return words
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self._numbers:
            return node
        if not isinstance(node.ctx, ast.Load):
            raise Refusal(f"{self._path}, line {node.lineno}: {node.id} is a const. Use another name.")
        number = self._numbers[node.id]
        return ast.UnaryOp(ast.USub(), ast.Constant(-number)) if number < 0 else ast.Constant(number)
