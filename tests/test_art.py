"""The packer, the enlarger, and what the screens rely on in the art itself."""

import random
import re
import shutil
from functools import cache
from itertools import combinations, product

import pytest

from flipkeep import SOURCES
from packer.art import SHEETS, ArtError, pack_folder, packed_files, tile_names
from packer.art.pixels import INK, LETTERS, enlarged

ASSETS = SOURCES / "assets"
FLOORS = " ".join(f"floor{number}" for number in range(1, 10))
CARDS = [f"{kind}{number}" for kind in ("door", "key", "chest", "monster") for number in range(1, 5)]
OCCUPANTS = ["king", "queen", "princess", "bag", "spent_bag", "window"]
PAIRS = "cloud hedge grass spot span merlons slates flags1 flags2 flags3 wings perched"
TILES = {
    "font": "space " + " ".join(map(chr, range(33, 127))) + " unsaved saving",
    "icons": "blank gold glass fabric beans bag window banner beanstalk troll wizard pixie griffin skull "
    "no_skull pointer gold_box glass_box fabric_box beans_box earns stalk2 stalk3 stalk5 stalk7 down_pointer "
    "king queen princess slim_pointer barred",
    "masonry": "blank stalk stalk_tip sky "
    + " ".join(f"{name} {name}_right" for name in PAIRS.split())
    + "".join(f" {name}{number}" for name in ("wall", "cloth") for number in range(1, 10))
    + " footing6 footing7 footing8 footing10 lit footing_right room free_room footing10_right "
    + "king_room queen_room princess_room bag_room window_room eaten_room",
    "frame": "frame",
    "wall": "wall wall_torch",
    "ground": "hills cloud_left cloud_right grass",
    "cards": " ".join(CARDS) + " door_turning edge face_turning cursor named picked advised "
    "monster5 monster6 monster7 monster8 marked1 marked2 marked3 marked4 open1 open2 open3 open4 doorway",
    "frames": "gold_frame landing brackets lifted arrow_up paired landing_on_gold",
    "clues": " ".join(f"{kind}_clue{number}" for kind in ("key", "chest", "monster") for number in "1234")
    + " no_key no_chest no_monster moving1 moving2 moving3 moving4",
    "relics": "spyglass glove feather flute charm empty_slot torch star no_star",
    "castle": f"blank {FLOORS} bridge base6 base7 base8 base10 {' '.join(OCCUPANTS)} vine vine_top spot",
    "figures": f"blank battlement roof0 roof1 roof2 roof3 dragon {FLOORS} bridge roof king queen princess "
    "troll wizard pixie griffin banner cursor",
    "dragon": "fly1 fly2",
    "logo": "logo",
    "trim": "ledge pennant",
    "map": " ".join(
        f"{game}_{state}"
        for game in ("dungeon", "towers")
        for state in ("shut", "open", "one", "two", "three")
    ),
    "prize": "missed won",
    "portraits": "person easy normal hard gardener glazier tamer engineer herald regent",
}
CELLS = {
    "font": (5, 8),
    "icons": (8, 8),
    "masonry": (7, 8),
    "frame": (18, 12),
    "wall": (16, 16),
    "ground": (16, 16),
    "cards": (24, 24),
    "frames": (24, 24),
    "clues": (12, 16),
    "relics": (12, 12),
    "castle": (16, 8),
    "figures": (16, 16),
    "dragon": (48, 32),
    "logo": (128, 28),
    "trim": (8, 8),
    "map": (16, 18),
    "prize": (24, 24),
    "portraits": (16, 16),
}
both_sizes = pytest.mark.parametrize("size", [8, 12])


def unpack(data):
    """Each tile as rows of letters, read a pixel at a time as the firmware does."""
    width, height, count, bits = data[:4]
    stride = -(-width * count * bits // 8)
    assert len(data) == 4 + stride * height

    def letter(x, y):
        return LETTERS[data[4 + y * stride + x * bits // 8] >> (x * bits % 8) & (1 << bits) - 1]

    return [
        ["".join(letter(tile * width + x, y) for x in range(width)) for y in range(height)]
        for tile in range(count)
    ]


@cache
def tiles(sheet, size):
    return dict(zip(tile_names(sheet), unpack(packed_files()[f"engine/art/{size}/{sheet}.bin"]), strict=True))


def places(rows, letters=LETTERS[1:], shift=0):
    return {(x + shift, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter in letters}


def differences(one, other):
    return {(x, y) for y, row in enumerate(one) for x, letter in enumerate(row) if letter != other[y][x]}


def pieces(points):
    """How many groups the points form, counting corners as touching."""
    points, count = set(points), 0
    while points:
        count += 1
        reached = [points.pop()]
        for x, y in reached:
            near = points & set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            points -= near
            reached += near
    return count


@pytest.fixture
def pack(tmp_path):
    """Packs one sheet's text, and gives the files."""
    shutil.copy(ASSETS / "palette.txt", tmp_path)
    (tmp_path / "parts.txt").touch()

    def pack(text):
        (tmp_path / "test.txt").write_text(text, encoding="utf-8")
        return pack_folder(tmp_path, ("test",))

    return pack


# The art itself


@pytest.mark.parametrize("sheet", SHEETS)
def test_tiles_keep_their_numbers_and_sizes(sheet):
    names = TILES[sheet].split()
    width, height = CELLS[sheet]
    rest = [len(names), 1 if sheet == "font" else 4]
    assert tile_names(sheet) == names
    assert list(packed_files()[f"engine/art/8/{sheet}.bin"][:4]) == [width, height, *rest]
    assert list(packed_files()[f"engine/art/12/{sheet}.bin"][:4]) == [width * 3 // 2, height * 3 // 2, *rest]


@both_sizes
@pytest.mark.parametrize("sheet", SHEETS)
def test_no_two_tiles_are_alike_and_only_blanks_are_empty(sheet, size):
    # Zero shares the letter O's shape: with a slash it is mistaken for an 8.
    drawn = {name: rows for name, rows in tiles(sheet, size).items() if name != "O"}
    assert len({tuple(rows) for rows in drawn.values()}) == len(drawn)
    assert {name for name, rows in drawn.items() if not places(rows)} == {"blank", "space"} & set(drawn)


@both_sizes
def test_lines_of_text_never_touch_and_boxes_can_be_counted(size):
    font = tiles("font", size)
    assert [name for name, rows in font.items() if "#" in rows[0]] == []
    wide = {name for name, rows in font.items() if any(row[-1] == "#" for row in rows)}
    assert wide <= set("MTVWmw$*^_")


@pytest.mark.parametrize("text", "wypocgfr")
@pytest.mark.parametrize("panel", "#n")
def test_text_colours_read_on_panels(text, panel):
    def luminance(letter):
        start = 3 * LETTERS.index(letter)
        colour = packed_files()["engine/art/palette.bin"][start : start + 3]
        weights = (0.2126, 0.7152, 0.0722)
        return sum(weight * (part / 255) ** 2.2 for weight, part in zip(weights, colour, strict=True))

    assert (luminance(text) + 0.05) / (luminance(panel) + 0.05) > 3.5


@both_sizes
@pytest.mark.parametrize("overlay", [None, "cursor", "named", "picked"])
def test_every_card_shows_its_whole_number(overlay, size):
    cards, figures = tiles("cards", size), tiles("figures", size)
    hidden = places(cards[overlay]) if overlay else set()
    middle = set(product(range(3, 2 * size - 3), range(3, 2 * size - 3)))
    for name in CARDS:
        digit = places(figures[f"floor{name[-1]}"], "#") & middle
        shown = places(cards[name], "#" if name.startswith(("key", "chest")) else "w") - hidden
        shifts = product(range(-size, size), repeat=2)
        assert len(digit) > 20
        assert any(all((x + dx, y + dy) in shown for x, y in digit) for dx, dy in shifts), name


@both_sizes
def test_a_named_place_shows_under_the_cursor(size):
    cards = tiles("cards", size)
    gold = places(cards["named"], "y")
    assert len(gold - places(cards["cursor"])) > len(gold) / 4


@both_sizes
def test_nothing_laid_on_a_floor_hides_its_number_or_its_occupant(size):
    castle = tiles("castle", size)
    number = set().union(*(differences(castle["floor1"], castle[name]) for name in FLOORS.split()))
    occupant = set().union(*(places(castle[name]) for name in OCCUPANTS))
    figures = tiles("figures", size)
    castle = castle | {"banner": figures["banner"][:size], "cursor": figures["cursor"][size // 2 :][:size]}
    for name, shift in {"banner": 3 * size // 8, "vine": -size, "vine_top": -size, "cursor": 0}.items():
        covered = places(castle[name], shift=shift)
        assert not covered & number, name
        assert name == "cursor" or not covered & occupant, name
    assert not (occupant | places(castle["spot"])) & number


@both_sizes
@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("icons", "gold glass fabric beans"),
        ("icons", "bag window banner beanstalk"),
        ("castle", "king queen princess"),
    ],
)
def test_icons_differ_in_outline_as_well_as_colour(sheet, names, size):
    icons = tiles(sheet, size)
    if sheet == "castle":  # a royal stands in a dark room
        icons = {name: [row.replace("n", ".") for row in rows] for name, rows in icons.items()}
    for one, other in combinations(names.split(), 2):
        assert len(places(icons[one]) ^ places(icons[other])) >= size, (one, other)


@both_sizes
def test_the_castle_is_opaque_and_neither_cursor_nor_beanstalk_hides_a_number(size):
    masonry = tiles("masonry", size)
    half = len(masonry["sky"][0])
    assert {name for name, rows in masonry.items() if "." in "".join(rows)} == {"blank", "stalk", "stalk_tip"}
    number = set().union(*(differences(masonry["wall1"], masonry[f"wall{n}"]) for n in range(2, 10)))
    assert not places(masonry["stalk"] + masonry["stalk_tip"], shift=3 - half) & number
    frame = {(x - size // 4, y - size // 4) for x, y in places(tiles("frame", size)["frame"])}
    assert not frame & {(x, y + floor * size) for x, y in number for floor in (-1, 0, 1)}


@both_sizes
def test_flags_can_be_counted(size):
    figures = tiles("figures", size)
    assert [pieces(places(figures[f"roof{flags}"], "y")) for flags in range(4)] == [0, 1, 2, 3]


# The packer


def test_a_caller_cannot_spoil_the_cache():
    packed_files().clear()
    assert packed_files() == pack_folder(ASSETS)


def test_the_first_pixel_is_in_the_low_bits_and_rows_are_padded(pack):
    art = pack("sheet 3x1 4x1 4bpp\ntile a\n#ne")
    assert art["engine/art/8/test.bin"] == bytes([3, 1, 1, 4, 0x21, 0x0F])
    font = pack("sheet 5x1 7x1 1bpp\ntile a b\n##... #...#")
    assert font["engine/art/8/test.bin"] == bytes([5, 1, 2, 1, 0b00100011, 0b10])


def test_the_readme_example(pack):
    example = (ASSETS / "README.md").read_text(encoding="utf-8").split("```")[1]
    plank, _, sapphire = unpack(pack(example)["engine/art/8/test.bin"])
    assert plank == ["ffffff", "dddddd", "dddddd", "######"]
    assert sapphire == ["w####w", "#wbbb#", "#bbbb#", "o####o"]


def test_a_large_part_replaces_the_enlarged_one_about_the_same_centre(pack):
    art = pack("sheet 6x2 9x3 4bpp\npart p\nrg\nrg\nlarge p\nybv\ntile a\nput p 4 0 mirror")
    assert unpack(art["engine/art/8/test.bin"]) == [["....gr", "....gr"]]
    assert unpack(art["engine/art/12/test.bin"]) == [[".........", "......vby", "........."]]


def test_a_file_saved_on_windows_packs_the_same(pack):
    text = "sheet 2x2 3x3 4bpp\ntile a\nrg\nby\n"
    assert pack("\ufeff" + text.replace("\n", "\r\n")) == pack(text)


HEAD = "sheet 2x2 3x3 4bpp\n"


@pytest.mark.parametrize(
    ("text", "line", "complaint"),
    [
        ("", 1, "starts with"),
        ("; note\nsheet 2x2", 2, "starts with"),
        ("sheet 256x2 3x3 4bpp\ntile a", 1, "1 to 255 pixels"),
        (HEAD, 1, "not 0"),
        (HEAD + "tile " + " ".join(map(str, range(256))), 1, "not 256"),
        (HEAD + "rr", 2, "expected 'tile"),
        (HEAD + "tile", 2, "needs a name"),
        (HEAD + "tile a\npart a", 3, "already drawn at .*:2"),
        (HEAD + "large a", 2, "no tile or part 'a'"),
        (HEAD + "tile a\nr\u00e9r", 3, "'\u00e9' is no colour"),
        (HEAD + "tile a\nrr\nr", 4, "1 wide"),
        (HEAD + "tile a b\nrr", 3, "each of 2"),
        (HEAD + "tile a\nrr", 2, "comes to 2x1"),
        (HEAD + "tile a\nlarge a\nrr", 3, "tiles are 3x3"),
        ("sheet 2x2 4x4 4bpp\ntile a\nrr\nrr", 2, "under 'large a'"),
        ("sheet 2x2 3x3 1bpp\ntile a\nrr\nrr", 2, "1bpp"),
        (HEAD + "tile a\nput b 0", 3, "expected 'put"),
        (HEAD + "tile a\nput b 0 0 r=z", 3, "expected 'put"),
        (HEAD + "tile a\nput b 0 0", 3, "no tile or part 'b'"),
        (HEAD + "tile a\nput b 0 0\nrr", 4, "before the 'put'"),
        (HEAD + "tile a\nput b 0 0\ntile b\nput a 0 0", 5, "on itself"),
        (HEAD + "part b\nr\ntile a\nput b 2 0", 5, "does not fit there at size 8"),
        (HEAD + "part b\nr\ntile a\nput b 0 0 edge=#", 5, "does not fit"),
        (HEAD + "part b\nr\nlarge b\nrrrr\ntile a\nput b 0 0", 7, "does not fit there at size 12"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_fault_is_reported_with_its_file_and_line(pack, text, line, complaint):
    with pytest.raises(ArtError, match=rf"test\.txt:{line}: .*{complaint}"):
        pack(text)


@pytest.mark.parametrize(
    ("name", "pattern", "wrong", "complaint"),
    [
        ("palette.txt", r"(?m)^n \w+", "n 12345", ":4: expected 'n RRGGBB"),
        ("palette.txt", r"(?m)^e .*", "", ":16: the palette has 15"),
        ("parts.txt", r"\A", "tile a\n", ":1: a tile belongs in a sheet"),
    ],
)
def test_faults_in_the_shared_files(pack, tmp_path, name, pattern, wrong, complaint):
    path = tmp_path / name
    path.write_text(re.sub(pattern, wrong, path.read_text()))
    with pytest.raises(ArtError, match=name + complaint):
        pack(HEAD + "tile a")


def test_a_missing_file_or_sheet_is_named(tmp_path):
    with pytest.raises(ArtError, match="palette.txt: cannot be read"):
        pack_folder(tmp_path)
    with pytest.raises(ArtError, match="no sheet 'moat'"):
        tile_names("moat")


# The enlarger


def test_the_enlarger_keeps_pixels_symmetry_and_connections():
    chance = random.Random(1)
    for _ in range(300):
        small = [bytes(chance.choices([0, INK, 6, 10], k=6)) for _ in range(chance.randint(1, 7))]
        large = enlarged(small)
        kept = [bytes(row[x] for x in range(9) if x % 3 != 1) for y, row in enumerate(large) if y % 3 != 1]
        assert kept == small
        assert enlarged([row[::-1] for row in small]) == [row[::-1] for row in large]
        assert pieces(places(large, [INK])) == pieces(places(small, [INK]))


def test_the_enlarger_keeps_an_outline_thin():
    top, side = bytes([INK] * 4), bytes([INK, 10, 10, INK])
    wide_top, wide_side = bytes([INK] * 6), bytes([INK, 10, 10, 10, 10, INK])
    assert enlarged([top, side, side, top]) == [wide_top, *[wide_side] * 4, wide_top]
