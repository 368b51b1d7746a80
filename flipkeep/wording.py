"""Helps the commands to print."""


def escaped(line: str) -> str:
    """With anything that a terminal would act on spelled out, line ends included."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
