"""Flash memory: erased by the sector, programmed by the page, and torn if the power fails in either."""

from ._chip import PowerCut, chip

PAGE = 256


def rewrite(memory: bytearray, at: int, data: "bytes | bytearray") -> None:
    """Erase one sector, and program all of it."""
    _operate(memory, at, b"\xff" * len(data))
    program(memory, at, data)


def program(memory: bytearray, at: int, data: "bytes | bytearray") -> None:
    while data:
        count = min(len(data), PAGE - at % PAGE)
        if 0 <= chip.cut_after_bytes < count:
            _operate(memory, at, data[: chip.cut_after_bytes])
            chip.powered = False
            raise PowerCut
        if chip.cut_after_bytes >= 0:
            chip.cut_after_bytes -= count
        _operate(memory, at, data[:count])
        at += count
        data = data[count:]


def _operate(memory: bytearray, at: int, data: "bytes | bytearray") -> None:
    if not chip.powered:
        raise PowerCut
    chip.flash_operations += 1
    if chip.flash_operations != chip.cut_in_operation:
        memory[at : at + len(data)] = data
        return
    # Each bit that was changing is left old or new. The cut comes early, half-way or late.
    luck = chip.seed + chip.flash_operations
    share = (1, 128, 255)[luck % 3]
    for index in range(len(data)):
        changing = memory[at + index] ^ data[index]
        for bit in range(8 if changing else 0):
            luck = (luck * 1103515245 + 12345) & 0x7FFFFFFF
            if luck >> 23 < share:
                memory[at + index] ^= changing & 1 << bit
    chip.powered = False
    raise PowerCut
