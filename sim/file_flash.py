"""A file that a board writes in place, as it lies in the drive's flash between other files."""

import errno
from collections import Counter
from typing import Any

BLOCK = 512
SECTOR = 4096
_NEIGHBOUR = b"\x5a"


class FileFlash:
    def __init__(self, content: bytes, offset: int, stand_ins: Any) -> None:  # noqa: ANN401
        """The file starts `offset` blocks into an erase sector."""
        self._chip = stand_ins["_chip"].chip
        self._rewrite = stand_ins["_flash"].rewrite
        self._start = offset * BLOCK
        self._end = self._start + len(content)
        self._memory = bytearray(_NEIGHBOUR * self._start + content + _NEIGHBOUR * (-self._end % SECTOR))
        self._cache: tuple[int, bytearray] | None = None  # the firmware's, of one sector
        #: Erases, by sector.
        self.wear: Counter[int] = Counter()

    @property
    def content(self) -> bytes:
        return bytes(memoryview(self._memory)[self._start : self._end])

    @property
    def has_harmed_neighbours(self) -> bool:
        """Whether a sector that holds another file's bytes was ever erased. A cut then would take them."""
        return any(not self._start <= at * SECTOR <= self._end - SECTOR for at in self.wear)

    def write(self, at: int, block: bytes) -> None:
        if at % BLOCK or len(block) != BLOCK or self._start + at >= self._end:
            raise NotImplementedError("the simulator writes only whole blocks inside a file")
        sector, at = divmod(self._start + at, SECTOR)
        if not self._cache or self._cache[0] != sector:
            self.flush()
            self._cache = sector, self._memory[sector * SECTOR : (sector + 1) * SECTOR]
        self._cache[1][at : at + BLOCK] = block

    def read(self, at: int, size: int) -> bytes:
        self.flush()
        return bytes(self._memory[self._start + at : min(self._start + at + size, self._end)])

    def flush(self) -> None:
        if self._cache:
            (sector, data), self._cache = self._cache, None
            self.wear[sector] += 1
            self._chip.drive_erases += 1
            self._rewrite(self._memory, sector * SECTOR, data)
            if self._chip.on_flash and not self._chip.on_flash():
                raise OSError(errno.EIO, "Input/output error")


class OpenFile:
    """What `open(path, "r+b")` gives. It has no `flush` or `close`: a cut in either harms the folder."""

    def __init__(self, flash: FileFlash) -> None:
        self._flash = flash
        self._at = 0

    def seek(self, at: int) -> int:
        self._at = at
        return at

    def write(self, block: bytes | bytearray) -> int:
        self._flash.write(self._at, bytes(block))
        self._at += len(block)
        return len(block)

    def readinto(self, buffer: bytearray) -> int:
        data = self._flash.read(self._at, len(buffer))
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)
