"""A module's name, from its path on the drive."""


def module_of(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
