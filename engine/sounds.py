"""Effects and jingles, played a note at a time between frames.

A tune is pairs of bytes: a note, then its length in frames. A note is a letter, rising by a semitone
from `A` for middle C (so `M` and `Y` are the Cs above it), or a space for a rest.
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.device import Handheld

STEP = b"Y1"
CHOOSE = b"T1Y2"
BACK = b"T1O2"
REFUSE = b"C2 1A3"
FLIP = b"O1R1V1"
SWAP = b"V2O2V2"
TREASURE = b"Y2]2`4"
MONSTER = b"G2A2G2A4"
BUILD = b"H1M2"
HINT = b"]2 1]1b3"
ROAR = b"I2B2H2A2G2A2D8"
FANFARE = b"M3Q3T3Y6 1T3Y3]9"
DIRGE = b"P5O5M5L5 2H9"

_MIDDLE_C = const(65)
_TOP_OCTAVE = (2093, 2217, 2349, 2489, 2637, 2794, 2960, 3136, 3322, 3520, 3729, 3951)  # Hz, 3 above it


class Sounds:
    def __init__(self, device: "Handheld") -> None:
        self._speaker = device.speaker
        self._tune = b""
        self._at = 0
        self.frames = 0  # left of this note; 0 in silence

    def play(self, tune: bytes) -> None:
        """Replace whatever is playing. An empty tune is silence."""
        self._tune = tune
        self._at = 0
        self.frames = 1

    def tick(self) -> None:
        self.frames -= 1
        if self.frames:
            return
        pitch = 0
        if self._at < len(self._tune):
            note = self._tune[self._at] - _MIDDLE_C
            self.frames = self._tune[self._at + 1] & 15
            self._at += 2
            if note >= 0:
                pitch = _TOP_OCTAVE[note % 12] >> 3 - note // 12
        self._speaker.tone(pitch)
