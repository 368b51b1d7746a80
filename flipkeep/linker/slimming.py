"""Takes from classes what costs heap and does nothing. It works on the shortened names."""

import ast
from collections import Counter
from collections.abc import Iterator

from flipkeep.linker import symbols


def slim(tree: ast.Module, is_resident: bool) -> None:
    """Nothing reads a `__qualname__`, and the loader needs `__module__` only to find a scene's classes."""
    bound = Counter(symbols.bindings(*tree.body))
    stubs: dict[str, str] = {}
    for node in list(tree.body):
        if isinstance(node, ast.ClassDef) and bound[node.name] == 1 and not node.decorator_list:
            after = tree.body.index(node) + 1
            tree.body[after:after] = _share_stubs(node, stubs)
            node.body[:0] = ast.parse("del __qualname__" + ", __module__" * is_resident).body


def _share_stubs(kind: ast.ClassDef, stubs: dict[str, str]) -> Iterator[ast.stmt]:
    """Methods that do nothing, or only return a constant, become one function for each such form."""
    values = symbols.walk(*(each for each in kind.body if not isinstance(each, ast.FunctionDef)))
    mentions = Counter([*symbols.bindings(*kind.body), *(getattr(each, "id", "") for each in values)])
    for method in list(kind.body):
        match method:
            case ast.FunctionDef(name, arguments, [ast.Pass() | ast.Return(ast.Constant()) as only], []):
                if mentions[name] == 1 and not (name.startswith("__") or arguments.defaults):
                    own = f"{kind.name}.{name}"
                    first = stubs.setdefault(ast.dump(arguments) + ast.dump(only), own)
                    if first != own:
                        kind.body.remove(method)
                        yield from ast.parse(f"{own} = {first}").body
