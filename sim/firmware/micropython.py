"""What MicroPython's compiler does with `const`, as near as a function can."""


def const(expr: int) -> int:
    return expr
