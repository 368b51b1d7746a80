"""The packer, the enlarger, and what the screens rely on in the art itself."""

import io
import random
import re
import shutil
from functools import cache
from itertools import combinations, product
from pathlib import Path

import pytest

from packer import ASSETS, SOURCES, art, drive, folders
from packer.art.archive import archive as packed_archive
from packer.art.overlap import overlapped
from packer.art.pixels import INK, LETTERS, enlarged
from packer.art.source import ArtError, read_sheet
from packer.declarations import without_unused_art
from sim.machine import Machine

SHEETS = folders.sheets()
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
    packed = drive.data_files()[f"engine/art/{size}/{sheet}.bin"]
    return dict(zip(read_sheet(SHEETS[sheet]).tiles, unpack(packed), strict=True))


def places(rows, letters=LETTERS[1:]):
    return {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter in letters}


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
        palette = art.pack_palette(tmp_path / "palette.txt")
        return palette | art.pack_sheet(tmp_path / "test.txt", tmp_path / "parts.txt")

    return pack


# The art itself


@pytest.mark.parametrize("sheet", SHEETS)
def test_large_tiles_are_half_as_big_again(sheet):
    read = read_sheet(SHEETS[sheet])
    assert read.large_cell == tuple(side * 3 // 2 for side in read.cell)


def test_every_sheet_and_tune_is_in_use():
    paths = SOURCES.glob("engine/**/*.py")
    sources = {path.relative_to(SOURCES).as_posix(): path.read_bytes() for path in paths}
    opened = without_unused_art(drive.data_files(), sources)
    assert SHEETS.keys() - {Path(path).stem for path in opened} == {"places"}  # for a maker's map
    assert len(opened) < len(drive.data_files()) - len(SHEETS)  # so no name is worked out, which opens all
    tunes = re.findall(rb"(?m)^\w+", drive.modules()["engine/tunes.py"])
    imports = b" ".join(re.findall(rb"from engine.tunes import (.+)", b"".join(sources.values())))
    assert set(tunes) == set(re.findall(rb"\w+", imports))


def test_a_letter_of_the_font_is_found_by_its_code():
    assert list(tiles("font", 8)) == ["space", *map(chr, range(33, 127))]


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
        colour = drive.data_files()["engine/art/palette.bin"][start : start + 3]
        weights = (0.2126, 0.7152, 0.0722)
        return sum(weight * (part / 255) ** 2.2 for weight, part in zip(weights, colour, strict=True))

    assert (luminance(text) + 0.05) / (luminance(panel) + 0.05) > 3.5


@both_sizes
def test_doors_loot_and_monsters_differ_in_outline_and_so_do_the_badges_of_the_pairs(size):
    cards = tiles("cards", size)
    outlines = [places(cards[name], "n") for name in ("door1", "key1", "monster1")]
    for one, other in combinations(outlines, 2):
        assert len(one ^ other) >= 5 * size
    badges = [places(tiles("tokens", size)[f"badge{pair}"], "#") for pair in range(1, 5)]
    for one, other in combinations(badges, 2):
        assert len(one ^ other) >= size


@both_sizes
@pytest.mark.parametrize(
    "names", ["gold glass fabric beans", "bag window banner beanstalk", "king queen princess"]
)
def test_icons_differ_in_outline_as_well_as_colour(names, size):
    icons = tiles("icons", size)
    for one, other in combinations(names.split(), 2):
        assert len(places(icons[one]) ^ places(icons[other])) >= size, (one, other)


@both_sizes
def test_the_walls_are_opaque_and_the_cursor_hides_no_number(size):
    masonry = tiles("masonry", size)
    built = [
        rows
        for name, rows in masonry.items()
        if name.startswith(("wall", "cloth", "footing")) or "room" in name
    ]
    assert len(built) > 30 and not any("." in "".join(rows) for rows in built)
    number = set().union(*(differences(masonry["wall1"], masonry[f"wall{n}"]) for n in range(2, 10)))
    margin = {(x + dx, y + dy) for x, y in number for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    assert {masonry["cloth8"][y][x] for x, y in margin} == {"#", "f"}, "a banner's number has a plain field"
    frame = {(x - size // 4, y - size // 4) for x, y in places(tiles("frame", size)["frame"])}
    assert not frame & {(x, y + floor * size) for x, y in number for floor in (-1, 0, 1)}


# The packer


def test_the_first_pixel_is_in_the_low_bits_and_rows_are_padded(pack):
    files = pack("sheet 3x1 4x1 4bpp\ntile a\n#ne")
    assert files["engine/art/8/test.bin"] == bytes([3, 1, 1, 4, 0x21, 0x0F])
    font = pack("sheet 5x1 7x1 1bpp\ntile a b\n##... #...#")
    assert font["engine/art/8/test.bin"] == bytes([5, 1, 2, 1, 0b00100011, 0b10])


def test_the_readme_example(pack):
    example = (ASSETS / "README.md").read_text(encoding="utf-8").split("```")[1]
    plank, _, sapphire = unpack(pack(example)["engine/art/8/test.bin"])
    assert plank == ["ffffff", "dddddd", "dddddd", "######"]
    assert sapphire == ["w####w", "#wbbb#", "#bbbb#", "o####o"]


def test_a_large_part_replaces_the_enlarged_one_about_the_same_centre(pack):
    files = pack("sheet 6x2 9x3 4bpp\npart p\nrg\nrg\nlarge p\nybv\ntile a\nput p 4 0 mirror")
    assert unpack(files["engine/art/8/test.bin"]) == [["....gr", "....gr"]]
    assert unpack(files["engine/art/12/test.bin"]) == [[".........", "......vby", "........."]]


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


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ArtError, match="palette.txt: cannot be read"):
        art.pack_palette(tmp_path / "palette.txt")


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


@pytest.mark.parametrize(("size", "tight"), [(8, False), (12, False), (12, True)])
def test_a_board_reads_every_tile_from_the_archive_as_it_was_packed(size, tight):
    module = Machine().load("engine.ui.sheet")
    archive = io.BytesIO(packed_archive(f"engine/art/{size}.bin", drive.data_files(), tight=tight))
    for name in SHEETS:
        strip = module.read_sheet(archive, name, 4)
        reel = module.Reel(archive, name)
        assert (reel.width, reel.height, strip.count) == tuple(
            drive.data_files()[f"engine/art/{size}/{name}.bin"][:3]
        )
        one = reel.blank(4).bitmap
        points = [(x, y) for x in range(reel.width) for y in range(reel.height)]
        for tile in range(strip.count):
            reel.read(tile, one)
            assert all(one[x, y] == strip.bitmap[tile * reel.width + x, y] for x, y in points), (name, tile)
        with pytest.raises(IndexError):
            reel.read(strip.count, one)
    with pytest.raises(OSError, match=r"No such art: ards\.reel"):
        module.Reel(archive, "ards")


def test_pieces_share_their_like_ends():
    assert overlapped([b"stone", b"keeps", b"one", b"nest", b"stone"]) == b"keepstonest"
