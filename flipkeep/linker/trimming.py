"""Small savings within a chunk. A function takes 32 bytes before its first line, and a class's member 8."""

import ast
from collections import defaultdict

from flipkeep.linker import symbols
from flipkeep.linker.constants import is_literal
from flipkeep.linker.merging import Chunk
from flipkeep.linker.paths import module_of
from flipkeep.linker.symbols import plain


def trim(trees: dict[str, ast.Module]) -> None:
    keywords = {node.arg for node in symbols.walk(*trees.values()) if isinstance(node, ast.keyword)}
    for path, tree in trees.items():
        if isinstance(tree, Chunk):
            classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
            _share_empty_methods(module_of(path), tree, classes, keywords)
            for node in classes:
                # The compiler gives every class this member, and a board never reads it.
                unwanted = ast.Delete([ast.Name("__qualname__", ast.Del())])
                node.body.insert(0, ast.copy_location(unwanted, node))


def _share_empty_methods(
    name: str, chunk: Chunk, classes: list[ast.ClassDef], keywords: set[str | None]
) -> None:
    """Those that only return a constant cannot fail, so no traceback needs to tell them apart."""
    alike: dict[object, list[tuple[ast.ClassDef, ast.FunctionDef]]] = defaultdict(list)
    for owner in classes:
        for method in owner.body:
            if isinstance(method, ast.FunctionDef) and (result := _constant_result(method)):
                names = [plain(each.arg) for each in method.args.args]
                by_keyword = [each if each in keywords or None in keywords else "" for each in names]
                alike[(result, *by_keyword)].append((owner, method))
    for number, methods in enumerate(each for each in alike.values() if len(each) > 1):
        first_owner, shared = methods[0]
        symbol = symbols.qualified(f"{name}.shared{number}", plain(shared.name))
        for owner, method in methods:
            value = ast.Name(symbol, ast.Load())
            owner.body[owner.body.index(method)] = symbols.assignment(method.name, value, method)
        shared.name = symbol
        chunk.body.insert(chunk.body.index(first_owner), shared)
        chunk.origins[shared] = chunk.origins[first_owner]


def _constant_result(method: ast.FunctionDef) -> str:
    """The result, spelled out, of a method with plain arguments that does nothing else. Otherwise ""."""
    plain_arguments = len(symbols.children(method.args)) == len(method.args.args)
    if plain_arguments and not method.decorator_list and not method.name.startswith("__"):
        match method.body:
            case [ast.Pass() | ast.Return(None)]:
                return "None"
            case [ast.Return(ast.expr() as value)] if is_literal(value):
                return ast.dump(value)
    return ""
