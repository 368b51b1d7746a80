"""What a person hears from the speaker and sees of the LEDs, worked out from the pins."""

import math

from sim.firmware._chip import Chip


def sound(chip: Chip) -> tuple[int, float]:
    """The pitch in hertz and the loudness from 0 to 1. A sample is taken for a loop of whole waves."""
    board, player = chip.board, chip.player
    if board.amplifier and chip.pads[board.amplifier]._duty <= 0:
        return 0, 0
    for pad in board.parts["speaker"]:
        pin = chip.pads[pad]
        if pin._frequency and 0 < pin._duty < 65535:
            return pin._frequency, math.sin(math.pi * pin._duty / 65535)
    if player is None or player._sample is None or not player.playing or player.paused:
        return 0, 0
    wave = memoryview(player._sample._buffer)
    swing = (max(wave, default=0) - min(wave, default=0)) / 256**wave.itemsize
    if not swing:
        return 0, 0
    middle = (max(wave) + min(wave)) / 2
    waves = sum(wave[index - 1] < middle <= wave[index] for index in range(len(wave)))
    return round(player._rate * player._sample._channels * waves / len(wave)), swing


def leds(chip: Chip) -> list[tuple[int, int, int]]:
    """A plain LED is shown white."""
    data = chip.neopixels
    found = [(data[at + 1], data[at], data[at + 2]) for at in range(0, len(data), 3)]
    for lamp in chip.board.lamps:
        duties = [(chip.pads[pad]._duty, lit_when_low) for pad, lit_when_low in lamp]
        levels = [0 if duty < 0 else (65535 - duty if low else duty) >> 8 for duty, low in duties]
        red, green, blue = levels * (3 // len(levels))
        found.append((red, green, blue))
    return found
