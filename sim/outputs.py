"""What a person hears from the speaker and sees of the LEDs, worked out from the pins."""

import math

from sim.firmware._chip import Chip

#: The colour of each single LED, and whether it lights when its pin is low.
_LAMPS = {
    "GP22": ((255, 200, 0), True),
    "WHITE_LED": ((255, 255, 255), False),
    "BLUE_LED": ((0, 80, 255), False),
}


def sound(chip: Chip) -> tuple[int, float]:
    """The pitch in hertz and the loudness from 0 to 1. A sample is taken for a loop of whole waves."""
    speaker = chip.pins[chip.board.speaker[0]]
    if speaker._frequency and 0 < speaker._duty < 65535:
        return speaker._frequency, math.sin(math.pi * speaker._duty / 65535)
    player = chip.player
    amplifier = chip.pins.get("SPEAKER_ENABLE")
    if player is None or player._sample is None or not player._wired or not player.playing or player.paused:
        return 0, 0
    wave = memoryview(player._sample._buffer)
    swing = (max(wave, default=0) - min(wave, default=0)) / 256**wave.itemsize
    if not swing or (amplifier is not None and amplifier._duty <= 0):
        return 0, 0
    middle = (max(wave) + min(wave)) / 2
    waves = sum(wave[index - 1] < middle <= wave[index] for index in range(len(wave)))
    return round(player._rate * player._sample._channels * waves / len(wave)), swing


def leds(chip: Chip) -> list[tuple[int, int, int]]:
    names = chip.board.lights
    if names == ["NEOPIXEL"]:
        data = chip.neopixels
        return [(data[at + 1], data[at], data[at + 2]) for at in range(0, len(data), 3)]
    duties = [chip.pins[name]._duty for name in names]
    if names == ["LED_R", "LED_G", "LED_B"]:
        red, green, blue = (max(duty, 0) >> 8 for duty in duties)
        return [(red, green, blue)]
    lamps = []
    for name, duty in zip(names, duties, strict=True):
        color, inverted = _LAMPS[name]
        light = 0 if duty < 0 else 65535 - duty if inverted else duty
        red, green, blue = (channel * light // 65535 for channel in color)
        lamps.append((red, green, blue))
    return lamps
