"""Shortens the few files that a board gets as source."""

import ast
import io
import tokenize


def without_comments(source: bytes) -> bytes:
    """Nor the docstrings of the module and its functions. Each line keeps its number, for tracebacks."""
    lines = source.decode().split("\n")
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node) and node.body[1:]:
            for row in range(node.body[0].lineno, node.body[1].lineno):
                lines[row - 1] = ""
    return "\n".join(lines).encode()
