"""A module's name from its path on the drive, and back."""


def module_of(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def packages_of(module: str) -> list[str]:
    """Those that are imported before it, outermost first."""
    parts = module.split(".")
    return [".".join(parts[:depth]) for depth in range(1, len(parts))]
