"""The rules of dependency in docs/architecture.md, and the size of a folder."""

import ast
import graphlib
import re
from collections import Counter

import pytest

from packer import GAME_FOLDERS, SOURCES, drive, is_asset

GAMES = [folder.name for folder in GAME_FOLDERS]
#: A folder imports only itself and those of a lower rank.
RANKS = {"handheld": 0, "engine.ui": 1, "engine.save": 1, "engine.play": 2, "engine.title": 3}
RANKS |= {f"engine.games.{game}": 4 for game in GAMES}
FOR_RULES = ("engine.play.rules", "engine.play.adviser", "engine.phrases", "engine.chance")
PLAIN_PYTHON = ("array", "collections", "math", "micropython", "struct")
DESKTOP = ("flipkeep", "sim", "packer", "bench", "tools", "tests")
DRAWING = ("displayio", "vectorio", "bitmaptools", "picogame")
#: Canvas, sheet and sprite make the bitmaps that either renderer shows. The crash screen cannot rely on one.
#: `handheld` draws nothing, but releases an earlier display.
MAY_DRAW = re.compile(r"handheld|engine\.(crash|ui\.(\w+_renderer|canvas|labels|sheet|sprite))")
MOST_FILES = 22


def modules_in(*patterns):
    """Syntax trees by the module's name."""
    paths = (file.relative_to(SOURCES).as_posix() for each in patterns for file in SOURCES.glob(each))
    return {
        re.sub(r"^lib/|(/__init__)?\.py$", "", path).replace("/", "."): ast.parse(
            (SOURCES / path).read_bytes()
        )
        for path in paths
        if not is_asset(path)
    }


DEVICE = modules_in("code.py", "boot.py", "engine/**/*.py", "lib/**/*.py")


def imports_in(node):
    """All but those for types alone."""
    match node:
        case ast.If(ast.Name("TYPE_CHECKING")):
            return set()
        case ast.Import(names):
            return {alias.name for alias in names}
        case ast.ImportFrom(module, names, 0):
            return {whole if (whole := f"{module}.{each.name}") in DEVICE else module for each in names}
    return set().union(*map(imports_in, ast.iter_child_nodes(node)))


IMPORTS = {module: imports_in(tree) for module, tree in DEVICE.items()}
PAIRS = sorted((module, other) for module in IMPORTS for other in IMPORTS[module])


def inside(module, *packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def folder_of(module):
    return next((folder for folder in RANKS if inside(module, folder)), None)


def reached_from(module):
    """The modules in ranked folders that it imports, directly or through those in none."""
    found = list(IMPORTS[module])
    for other in found:
        if not folder_of(other):
            found += IMPORTS.get(other, set()).difference(found)
    return filter(folder_of, found)


def test_a_folder_imports_only_those_below_it():
    assert ("engine.games.towers.rules.game", "engine.play.rules") in PAIRS
    assert [
        (module, other)
        for module in filter(folder_of, DEVICE)
        for other in reached_from(module)
        if folder_of(other) != folder_of(module) and RANKS[folder_of(other)] >= RANKS[folder_of(module)]
    ] == []
    assert [pair for pair in PAIRS if inside(pair[0], "handheld") and inside(pair[1], "engine")] == []


def test_no_modules_import_each_other_in_a_circle():
    assert set(graphlib.TopologicalSorter(IMPORTS).static_order()) >= DEVICE.keys()  # or a CycleError


@pytest.mark.parametrize("game", GAMES)
def test_nothing_else_in_the_engine_or_the_packer_names_a_game(game):
    own = f"engine.games.{game}"
    sheets = {f"engine.tiles.{path.stem}" for path in SOURCES.glob(f"engine/games/{game}/assets/*.txt")}
    assert sheets & set().union(*IMPORTS.values())
    for module, tree in (DEVICE | modules_in("packer/**/*.py")).items():
        if module != "engine.games" and not inside(module, own):  # the list of games is exempt
            assert not sheets & imports_in(tree), module
            assert not re.search(rf"(?<![a-z]){game}(?![a-z])", ast.unparse(tree).lower()), module


def test_rules_and_players_import_no_screen_and_no_hardware():
    pure = [f"engine.games.{game}.{folder}" for game in GAMES for folder in ("rules", "ai")] + [*FOR_RULES]
    assert [
        pair for pair in PAIRS if inside(pair[0], *pure) and not inside(pair[1], *pure, *PLAIN_PYTHON)
    ] == []


def test_device_code_imports_no_desktop_code():
    on_the_drive = {*DEVICE, *(path.removesuffix(".py").replace("/", ".") for path in drive.modules())}
    assert [
        pair for pair in PAIRS if inside(pair[1], "engine", *DESKTOP) and pair[1] not in on_the_drive
    ] == []


def test_the_simulator_and_the_packers_import_nothing_from_flipkeep():
    files = [
        file
        for each in ("sim", "packer", "engine/games/*/assets")
        for file in SOURCES.glob(f"{each}/**/*.py")
    ]
    imported = {(file.name, other) for file in files for other in imports_in(ast.parse(file.read_bytes()))}
    assert ("challenges.py", "packer.challenges.source") in imported
    assert [pair for pair in imported if inside(pair[1], "flipkeep")] == []


def test_only_the_renderers_draw():
    assert [pair for pair in PAIRS if inside(pair[1], *DRAWING) and not MAY_DRAW.fullmatch(pair[0])] == []


def test_no_folder_is_crowded():
    roots = ("assets", "docs", "engine", "examples", "lib", *DESKTOP)
    found = (file for root in roots for file in SOURCES.glob(f"{root}/**/[!.]*.*"))
    files = [file for file in found if file.suffix != ".pyc" and file.name != "__init__.py"]
    counts = Counter(file.parent.relative_to(SOURCES).as_posix() for file in files)
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES} == {}
