"""Turns a sheet's drawings into finished tiles, at either size."""

from packer.art.pixels import Pixels, blank, edged, enlarged, overlay
from packer.art.source import ArtError, Drawing, Put, Sheet


class Painter:
    """Paints one sheet at one size. At size 12 each layer is enlarged alone, so digits stay exact."""

    def __init__(self, sheet: Sheet, large: bool) -> None:
        self._sheet = sheet
        self._large = large
        self._cell = sheet.large_cell if large else sheet.cell
        self._painted: dict[str, Pixels] = {}
        self._unfinished: set[str] = set()

    def tiles(self) -> list[Pixels]:
        return [self._tile(name) for name in self._sheet.tiles]

    def _tile(self, name: str) -> Pixels:
        pixels, where = self._paint(name), self._drawing(name).where
        if _size(pixels) != self._cell:
            found, wanted = (f"{width}x{height}" for width, height in (_size(pixels), self._cell))
            hint = f"; draw it under 'large {name}'" if self._enlarges(name) else ""
            raise ArtError(f"{where}: '{name}' comes to {found} and the sheet's tiles are {wanted}{hint}")
        if max(map(max, pixels)) >> self._sheet.bits:
            raise ArtError(f"{where}: '{name}' is on a 1bpp sheet, which has only '.' and '#'")
        return pixels

    def _enlarges(self, name: str) -> bool:
        return self._large and name not in self._sheet.drawings.large

    def _drawing(self, name: str) -> Drawing:
        drawings = self._sheet.drawings
        return drawings.large.get(name, drawings.small[name]) if self._large else drawings.small[name]

    def _paint(self, name: str) -> Pixels:
        if name not in self._painted:
            drawing, enlarge = self._drawing(name), self._enlarges(name)
            pixels = blank(*self._cell)
            if drawing.rows:
                pixels = enlarged(drawing.rows) if enlarge else drawing.rows
            self._unfinished.add(name)
            for put in drawing.puts:
                pixels = self._stamp(pixels, put, enlarge)
            self._unfinished.remove(name)
            self._painted[name] = pixels
        return self._painted[name]

    def _stamp(self, under: Pixels, put: Put, enlarge: bool) -> Pixels:
        if put.name not in self._sheet.drawings.small:
            raise ArtError(f"{put.where}: there is no tile or part '{put.name}'")
        if put.name in self._unfinished:
            raise ArtError(f"{put.where}: '{put.name}' would be put on itself")
        over = [row.translate(put.colours) for row in self._paint(put.name)]
        if put.mirror:
            over = [row[::-1] for row in over]
        x, y = put.x, put.y
        if enlarge:
            rows = self._sheet.drawings.small[put.name].rows
            width, height = _size(rows) if rows else self._sheet.cell
            x, y = _same_centre(x, width, len(over[0])), _same_centre(y, height, len(over))
        if put.edge is not None:
            over, x, y = edged(over, put.edge), x - 1, y - 1
        room_x, room_y = len(under[0]) - len(over[0]), len(under) - len(over)
        if enlarge:
            x, y = max(0, min(x, room_x)), max(0, min(y, room_y))
        if not (0 <= x <= room_x and 0 <= y <= room_y):
            raise ArtError(f"{put.where}: '{put.name}' does not fit there at size {12 if self._large else 8}")
        return overlay(under, over, x, y)


def _size(pixels: Pixels) -> tuple[int, int]:
    return len(pixels[0]), len(pixels)


def _same_centre(start: int, length: int, large_length: int) -> int:
    """Where a large part starts, to the nearest pixel, if its centre is to stay where the small one's was."""
    return (6 * start + 3 * length - 2 * large_length + 1) // 4
