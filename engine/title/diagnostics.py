"""What a real board measures, so that its owner can check the estimates in docs/performance.md."""

from gc import collect, mem_free  # type: ignore[attr-defined]

from micropython import const

from engine.phrases import phrase
from engine.title.menu import TitleScreen
from engine.ui.canvas import GOLD, WHITE
from handheld.clock import now, since
from handheld.keys import SELECT, UP, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page

_PASSES = const(10_000)


def reference_loop(passes: int) -> int:
    """The model of a board's speed is fitted to one that takes 10 microseconds a pass."""
    buf = bytearray(64)
    t = 0
    for i in range(passes):
        t = (t + buf[i & 63] + 1) & 1023
    return t


def open_scene(app: "App", page: "Page") -> "Diagnostics":
    return Diagnostics(app)


class Diagnostics(TitleScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Diagnostics", None)
        self._leaving = False

    def draw(self) -> None:
        app = self.app
        name = app.device.board_id.replace("_", " ")[:31]
        self.write(f"{name}\nCircuitPython {app.device.firmware[:17]}", WHITE, 4, self.top)
        self.write("Drawn by " + app.canvas.renderer_name, WHITE, 4, self.top + 16)
        last_game = (
            f"Worst frame     {app.meter.worst_frame_ms} ms\nAllocated       {max(0, app.meter.play_bytes)} B"
        )
        self.write("In the last game:\n" + last_game, WHITE, 4, self.top + 50)
        self._buttons = self.write("", GOLD, 4, self.top + 77, 31)
        self._names = (b"^", b"_", b"<", b">") + app.prompt.names
        self._measured = False
        app.offer(b"", phrase(b"Twice: back"))

    def _measure(self) -> None:
        """In a frame of its own, once the page is up."""
        self._measured = True
        self.app.device.speaker.tone(0)
        start = now()
        reference_loop(_PASSES)
        tenths = since(start, now()) * 10_000 // _PASSES
        collect()
        figures = f"Free heap       {mem_free()} B\nReference pass  {tenths // 10}.{tenths % 10} us"
        self.write(figures, WHITE, 4, self.top + 29)

    def tick(self) -> None:
        if not self._measured:
            self._measure()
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
