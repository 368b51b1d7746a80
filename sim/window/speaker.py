"""Sounds a board's tone on the computer. With no audio device it stays silent."""

import functools
import math
from array import array

import pygame

_RATE = 44100
_VOLUME = 0.15


def square_wave(hertz: int) -> bytes:
    """About a tenth of a second of 16-bit samples. It holds whole periods, so it loops without a click."""
    periods = math.ceil(hertz / 10)
    length = round(periods * _RATE / hertz)
    return array("h", [32767 if 2 * at * periods // length % 2 else -32767 for at in range(length)]).tobytes()


class Speaker:
    def __init__(self) -> None:
        self._hertz = 0
        self._channel: pygame.mixer.Channel | None = None
        self._note = functools.lru_cache(64)(lambda hertz: pygame.mixer.Sound(buffer=square_wave(hertz)))
        try:
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except (pygame.error, NotImplementedError):
            pass

    def play(self, hertz: int, loudness: float) -> None:
        if self._channel is None or hertz == self._hertz:
            return
        self._hertz = hertz
        if 20 <= hertz <= 20000:
            note = self._note(hertz)
            note.set_volume(_VOLUME * loudness**0.25)  # speakers differ more in drive than in sound
            self._channel.play(note, loops=-1)
        else:
            self._channel.stop()
