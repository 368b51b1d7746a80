"""One tile that can be swapped for another, without its whole sheet being in memory."""

from bitmaptools import blit
from micropython import const

from engine.ui.things import Grid

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.sheet import Reel, Sheet
    from engine.ui.things import Layer

UNREAD = const(-1)  # in place of a new sprite's tile, which is then not read only to be replaced


class Sprite(Grid):
    """With a reel, its sheet is its own, and has room for one tile."""

    def __init__(self, parent: "Layer | None", sheet: "Sheet", x: int, y: int, reel: "Reel | None") -> None:
        Grid.__init__(self, parent, sheet, x, y, 1, 1)
        self.tile = UNREAD  # until it shows one, and once it has been stamped on
        self._reel = reel

    def show(self, tile: int) -> None:
        if tile == self.tile:
            return
        self.tile = tile
        if self._reel is None:
            self.put(0, tile)
        else:
            self._reel.read(tile, self.sheet.bitmap)
            self.touch_cell(0)

    def stamp(self, other: "Sprite", x: int = 0, y: int = 0, spared: "int | None" = None) -> None:
        """Draw what the other shows over a reel's tile, until the next `show`. A `spared` colour stays."""
        source = other.sheet
        left = other.cells[0] * source.width
        blit(
            self.sheet.bitmap,
            source.bitmap,
            x,
            y,
            x1=left,
            x2=left + source.width,
            skip_source_index=0,
            skip_dest_index=spared,
        )
        self.tile = UNREAD
        self.touch_cell(0)
