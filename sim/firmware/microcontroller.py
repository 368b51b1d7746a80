"""The non-volatile memory, which wears and fails as each chip's flash does."""

from array import array as _array

from . import _check, _chip, _flash

Pin = _chip.Pin


class _ByteArray:
    __slots__ = ()

    def __len__(self) -> int:
        return len(_chip.chip.nvm)

    def __getitem__(self, index: "int | slice") -> "int | bytearray":
        if isinstance(index, slice):
            start, stop = self._span(index)
            return _chip.chip.nvm[start:stop]
        return _chip.chip.nvm[_check.position(index, len(self), "ByteArray")]

    def __setitem__(self, index: "int | slice", value: "int | bytes | bytearray | memoryview") -> None:
        if not isinstance(index, slice):
            start = _check.position(index, len(self), "ByteArray")
            if not isinstance(value, int):
                raise TypeError(f"can't convert {type(value).__name__} to int")
            _write(start, bytes((_check.between(value, 0, 255, "bytes"),)))
            return
        start, stop = self._span(index)
        if not isinstance(value, (bytes, bytearray, memoryview, _array)):
            raise NotImplementedError("array/bytes required on right side")
        if len(value) != stop - start:
            raise ValueError("Slice and value different lengths.")
        data = bytes(value)
        if len(data) != len(value):
            raise ValueError("Array values should be single bytes.")
        _write(start, data)

    def _span(self, index: slice) -> "tuple[int, int]":
        start, stop, step = index.indices(len(self))
        if step != 1:
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return start, max(start, stop)


def _write(start: int, data: bytes) -> None:
    """Only the RP2040 can program blank bytes in place. Any other write erases and rewrites everything."""
    chip = _chip.chip
    chip.nvm_writes += 1
    before = bytes(chip.nvm)
    stop = start + len(data)
    if chip.samd or before[start:stop] != b"\xff" * len(data):
        chip.nvm_erases += 1
        _flash.rewrite(chip.nvm, 0, before[:start] + data + before[stop:])
    else:
        _flash.program(chip.nvm, start, data)
    if chip.on_flash is not None and not chip.on_flash():
        chip.nvm[:] = before
        raise RuntimeError("Unable to write to nvm.")


class _Reset(SystemExit):
    """Ends the program. `Machine.run` then stands for the next start."""


def reset() -> None:
    raise _Reset


nvm = None if "nvm" in _chip.chip.missing else _ByteArray()
