"""The modules that are loaded by a name that is worked out at run time, which no import shows."""

import ast
from collections.abc import Mapping

from flipkeep.errors import Refusal
from flipkeep.linker.symbols import qualified

START = "engine.start"
#: It loads the scenes, so all that it imports is in memory whenever one is.
LOADER = "engine.app"
#: It must load without the loader, which may be what failed.
CRASH = "engine.crash"
#: These keep their names on a board.
FIXED = (START, LOADER, CRASH)
TITLE = "engine.title.scene"
#: For a game with no menu of its own. It calls the openers of a setup's EXTRAS.
GAME_MENU = "engine.title.plain_menu"
PAGES = "engine.title."
GAMES = "engine.games"
DECLARED = qualified(GAMES, "declared")
PROFILES = "handheld.boards."


def by_name(modules: Mapping[str, ast.Module]) -> list[str]:
    profiles = [name for name in modules if name.startswith(PROFILES) and "._" not in name]
    first = [name for name in (START, LOADER) if name in modules]
    return [*(first[:1]), *profiles, *through_load(modules)]


def through_load(modules: Mapping[str, ast.Module]) -> list[str]:
    """Those that are given to `engine.modules.load`."""
    return [*(f"{game}.setup" for game in _games(modules)), *scenes(modules)]


def scenes(modules: Mapping[str, ast.Module]) -> list[str]:
    """No two of these are ever in memory together, unless one imports the other."""
    found = [name for name in modules if name == TITLE or _is_page(name, modules[name])]
    if all("menu" in _parts(modules[f"{game}.setup"], game) for game in _games(modules)):
        found = [name for name in found if name != GAME_MENU]
    for game in _games(modules):
        for part in ("scene", *_parts(modules[f"{game}.setup"], game)):
            if f"{game}.{part}" not in modules:
                raise Refusal(f"{game}.setup lists {part} in PARTS, but there is no {part}.py beside it.")
            found.append(f"{game}.{part}")
    return list(dict.fromkeys(found))


def _is_page(name: str, module: ast.Module) -> bool:
    opener = qualified(name, "open_scene")
    return name.startswith(PAGES) and any(getattr(each, "name", "") == opener for each in module.body)


def _games(modules: Mapping[str, ast.Module]) -> list[str]:
    packages = [name.removesuffix(".setup") for name in modules if name.endswith(".setup")]
    return [name for name in packages if f"{name}.scene" in modules]


def _parts(setup: ast.Module, game: str) -> list[str]:
    for statement in setup.body:
        match statement:
            case ast.Assign([ast.Name(name)], value) if name == qualified(f"{game}.setup", "PARTS"):
                try:
                    return [str(part) for part in ast.literal_eval(value)]
                except (ValueError, TypeError):
                    raise Refusal(
                        f'{game}.setup, line {statement.lineno}: write PARTS out, as in ("finale",).'
                    ) from None
    return []
