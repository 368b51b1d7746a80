"""Effects and jingles, played a note at a time between frames.

Tunes are written in assets/tunes.txt. Packed, a tune is pairs of bytes: a note, then its length in frames.
A note is a letter, rising by a semitone from `A` for middle C, or a space for a rest.
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.device import Handheld


_MIDDLE_C = const(65)
_TOP_OCTAVE = (2093, 2217, 2349, 2489, 2637, 2794, 2960, 3136, 3322, 3520, 3729, 3951)  # Hz, 3 above it


class Sounds:
    def __init__(self, device: "Handheld") -> None:
        self._speaker = device.speaker
        self._tune = b""
        self._at = 0
        self.frames_left = 0  # of this note; 0 in silence

    def play(self, tune: bytes) -> None:
        """Replace whatever is playing. An empty tune is silence."""
        self._tune = tune
        self._at = 0
        self.frames_left = 1

    def hush(self) -> None:
        """Cut this note off, since the frame ahead is slow. The tune goes on after it."""
        if self.frames_left:
            self._speaker.tone(0)

    def tick(self) -> None:
        self.frames_left -= 1
        if self.frames_left:
            return
        pitch = 0
        if self._at < len(self._tune):
            note = self._tune[self._at] - _MIDDLE_C
            self.frames_left = self._tune[self._at + 1] & 15
            self._at += 2
            if note >= 0:
                pitch = _TOP_OCTAVE[note % 12] >> 3 - note // 12
        self._speaker.tone(pitch)
