"""What a real board measures, so that its owner can check the estimates in docs/performance.md."""

from gc import collect, mem_free  # type: ignore[attr-defined]

from micropython import const

from engine.phrases import phrase
from engine.title.menu import TitleScreen
from engine.ui.canvas import GOLD, PALE, SKY, WHITE
from engine.ui.labels import label, place, table
from handheld.clock import now
from handheld.keys import UP, B
from handheld.ticks import since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page

_PASSES = const(2500)  # in each frame
_FRAMES = const(4)
_FIGURES = "Free heap\nReference pass\nIn the last game:\n Worst frame\n Allocated"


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
        self._frames = self._ms = 0  # of the reference loop so far

    def draw(self) -> None:
        app = self.app
        canvas = app.canvas
        board = f"{app.device.board_id.replace('_', ' ')[:30]}\nCircuitPython {app.device.firmware[:16]}"
        self._figures = label(canvas, "", SKY)
        self._buttons = label(canvas, "", GOLD)
        cells = (
            (label(canvas, f"{board}\nDrawn by {canvas.renderer_name}", WHITE), (0, 0), (2, 7), (0, 0)),
            (label(canvas, _FIGURES, PALE), (0, 7), (1, 10), (0, 0)),
            (self._figures, (1, 7), (1, 10), (1, 0)),
            (self._buttons, (0, 19), (2, 2), (0, 0)),
        )
        place(
            canvas, self.layer, table(canvas.pixels(150), canvas.pixels(84), (2, 21), cells), 5, self.top + 2
        )
        self._names = ["^", "_", "<", ">"] + [name.decode() for name in app.device.buttons.names]
        self._held = -1
        app.offer(b"", phrase(b"Press twice to go back"))

    def _time_passes(self) -> None:
        self.app.device.speaker.tone(0)
        start = now()
        reference_loop(_PASSES)
        self._ms += since(start, now())

    def _show_figures(self) -> None:
        meter = self.app.meter
        tenths = self._ms * 10_000 // (_PASSES * _FRAMES)
        collect()
        figures = f"{mem_free()} B", f"{tenths // 10}.{tenths % 10} us", "", f"{meter.worst_frame_ms} ms"
        self._figures.text = "\n".join(
            [f"{line:>9}" for line in figures + (f"{max(0, meter.play_bytes)} B",)]
        )

    def tick(self) -> None:
        held = self.app.device.buttons.held
        self._frames += self._frames <= _FRAMES + 1
        if self._frames <= _FRAMES:
            self._time_passes()
        elif self._frames == _FRAMES + 1:
            self._show_figures()
        elif held != self._held:
            self._held = held
            names = [name if held >> UP + key & 1 else "`" for key, name in enumerate(self._names)]
            self._buttons.text = "Buttons " + " ".join(names)[:22]

    def is_moving(self) -> bool:
        return self._held < 0

    def press(self, key: int) -> None:
        """One press of B only shows that it works."""
        if key == B and self._leaving:
            self.go_back()
        self._leaving = key == B
