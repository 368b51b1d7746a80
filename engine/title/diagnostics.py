"""What a real board measures, so that its owner can check the estimates in docs/performance.md."""

from gc import collect, mem_free  # type: ignore[attr-defined]

from micropython import const

from engine.phrases import phrase
from engine.title.menu import TitleScreen
from engine.ui.canvas import GOLD, NIGHT, WHITE
from handheld.clock import now, since
from handheld.keys import SELECT, UP, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen

_PASSES = const(10_000)


def reference_loop(passes: int) -> int:
    """The unit of the speed budgets is one pass of this."""
    buf = bytearray(64)
    t = 0
    for i in range(passes):
        t = (t + buf[i & 63] + 1) & 1023
    return t


class Diagnostics(TitleScreen):
    def __init__(self, app: "App", parent: "Screen") -> None:
        super().__init__(app, "Diagnostics", parent)
        self._leaving = False

    def draw(self) -> None:
        app = self.app
        start = now()
        reference_loop(_PASSES)
        tenths = since(start, now()) * 10_000 // _PASSES
        collect()
        # Tiles, not labels, so that the free heap is not the price of showing it.
        text = app.canvas.text(self.layer, 3, self.top, 31, WHITE, 9, NIGHT)
        text.line(0, b"%", app.device.board_id.replace("_", " ").encode()[:31])
        text.line(1, phrase(b"CircuitPython %"), app.device.firmware.encode()[:17])
        text.line(2, phrase(b"Free heap       % B"), mem_free())
        text.line(3, phrase(b"Reference pass  %.% us"), tenths // 10, tenths % 10)
        text.line(5, phrase(b"In the last game:"))
        text.line(6, phrase(b"Worst frame     % ms"), app.worst_frame_ms)
        text.line(7, phrase(b"Allocated       % B"), max(0, app.play_bytes))
        self._buttons = app.canvas.text(self.layer, 3, self.top + 76, 31, GOLD, 1, NIGHT)
        self._names = (b"^", b"_", b"<", b">") + app.prompt.names
        app.offer(b"", phrase(b"Twice: back"))
        self.tick()

    def tick(self) -> None:
        held = self.app.device.buttons.held
        at = self._buttons.write(0, phrase(b"Buttons "))
        for key in range(UP, SELECT + 1):
            at = self._buttons.write(at, phrase(b"% "), self._names[key - UP] if held >> key & 1 else b"`")
        self._buttons.blank(at, 31)

    def press(self, key: int) -> None:
        """One press of B only shows that it works."""
        if key == B and self._leaving:
            self.go_back()
        self._leaving = key == B
        self.tick()
