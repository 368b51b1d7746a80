"""The console's font: the firmware's 6x12 cell, with letters of our own."""

from ._bitmap import Bitmap as _Bitmap
from .fontio import Glyph as _Glyph

# ASCII from the space on. A letter is five pixels wide, and each of its rows is one digit in base 32.
_LETTERS = (
    "0 4444404 aa aavavaa 4fke5u4 pq248bj 8kk8lid 44 2488842 8422248 04lel4 044v44 00000448 000v 0000044 "
    "122488g ehjlphe 4c4444e eh1248v u11e11u 26aiv22 vgu11he 68guhhe v122444 ehhehhe ehhf12c 0440044 "
    "04400448 0248420 00v0v 0842480 eh12404 ehnlnge 4ahhvhh uhhuhhu fgggggf uhhhhhu vgguggv vgguggg fggjhhf "
    "hhhvhhh e44444e 11111he hikokih ggggggv hrllhhh hppljjh ehhhhhe uhhuggg ehhhlid uhhukih fgge11u v444444 "
    "hhhhhhe hhhaa44 hhhllrh hha4ahh hha4444 v1248gv e88888e g884221 e22222e 4ah 0000000v 84 00e1fhf gguhhhu "
    "00fgggf 11fhhhf 00ehvgf 68u8888 00fhhhf1e gguhhhh 40c444e 2062222ic ggikoki c44444e 00ullll 00uhhhh "
    "00ehhhe 00uhhhugg 00fhhhf11 00mpggg 00fge1u 88u8886 00hhhhf 00hhaa4 00hllla 00ha4ah 00hhhhf1e 00v248v "
    "344o443 4444444 o44344o 008l2"
)


class _BuiltinFont:
    __slots__ = ("_bitmap",)

    def __init__(self) -> None:
        self._bitmap: _Bitmap | None = None

    @property
    def bitmap(self) -> _Bitmap:
        # On a board the font is in flash, so it takes no heap here until it is used.
        if self._bitmap is None:
            self._bitmap = _Bitmap(6 * 95, 12, 2)
            for tile, rows in enumerate(_LETTERS.split()):
                for y, row in enumerate(rows):
                    for x in range(5):
                        self._bitmap._put(tile * 6 + x, y + 3, int(row, 32) >> 4 - x)
        return self._bitmap

    def get_bounding_box(self) -> "tuple[int, int]":
        return 6, 12

    def get_glyph(self, codepoint: int) -> "_Glyph | None":
        return _Glyph(self.bitmap, codepoint - 32, 6, 12, 0, 0, 6, 0) if 32 <= codepoint < 127 else None


FONT = _BuiltinFont()
