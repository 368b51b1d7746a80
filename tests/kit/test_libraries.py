"""Adafruit's libraries, as a game uses them."""

import struct

import pytest

from flipkeep import libraries, mpy
from flipkeep.hands import Hands
from flipkeep.linker import library_names
from sim.libraries import origin
from sim.machine import Machine

THINGS = {
    "adafruit_display_text.bitmap_label": "Label(FONT, text='Hello')",
    "adafruit_display_text.text_box": "TextBox(FONT, 60, 30, text='Hello there you')",
    "adafruit_displayio_layout.widgets.switch_round": "SwitchRound(height=16)",
    "adafruit_displayio_layout.widgets.cartesian": "Cartesian(width=40, height=30);thing.add_plot_line(5, 9)",
    "adafruit_displayio_layout.widgets.icon_widget": "IconWidget('Hi', 'tab.bmp', on_disk=True)",
    "adafruit_displayio_layout.layouts.tab_layout": "TabLayout(display=board.DISPLAY, tab_count=2, "
    "custom_font=FONT, showing_tab_spritesheet='tab.bmp', inactive_tab_spritesheet='tab.bmp', "
    "showing_tab_transparent_indexes=0, inactive_tab_transparent_indexes=0); "
    "thing.add_content(displayio.Group(), 'One')",
    "adafruit_display_shapes.roundrect": "RoundRect(0, 0, 30, 20, 4, fill=0xFF0000)",
    "adafruit_display_shapes.filled_polygon": "FilledPolygon([(0, 0), (30, 0), (9, 20)], fill=0xFF0000)",
}
# 24 by 24 pixels, all of the second of two colours.
BMP = b"BM" + struct.pack("<IIIIiiHHIIiiII", 638, 0, 62, 40, 24, 24, 1, 8, 0, 576, 0, 0, 2, 0)
BMP += bytes((0, 0, 0, 0, 0, 0, 255, 0)) + b"\1" * 576


@pytest.mark.parametrize("library", [*libraries.DISTRIBUTIONS, "adafruit_display_shapes"])
def test_every_module_loads_and_compiles(library):
    machine = Machine()
    for file in origin(library).rglob("*.py"):
        module = ".".join(file.relative_to(origin(library).parent).with_suffix("").parts)
        assert machine.load(module.removesuffix(".__init__"))
        assert mpy.compile_source(file.read_bytes(), module)


@pytest.mark.parametrize("module", list(THINGS)[:4])
def test_a_library_draws_the_same_with_short_names(module):
    program = f"""
import board, displayio
from terminalio import FONT
from {module} import {THINGS[module].partition("(")[0]}
thing = {THINGS[module]}
board.DISPLAY.root_group = displayio.Group()
board.DISPLAY.root_group.append(thing)
board.DISPLAY.refresh()
""".encode()
    sources = libraries.sources_used_by({"show.py": program})
    short = library_names.shorten(sources, [program])
    private = [b"".join(each.values()).count(b"self._") for each in (sources, short)]
    assert private[1] < private[0] / 4
    pictures = []
    for files in ({"show.py": b""}, sources, short):
        machine = Machine(files={"show.py": program} | files)
        machine.load("show")
        pictures.append(machine.screenshot().get_buffer().raw)
    assert pictures[0] != pictures[1] == pictures[2]


@pytest.mark.parametrize("module", THINGS)
def test_one_call_places_it_on_a_table(maker, module):
    hands = Hands.with_game(maker.folder)
    hands.start("Pairs", 7)
    before = hands.machine.screenshot().subsurface(4, 14, 40, 30).copy().get_buffer().raw
    (maker.folder / "tab.bmp").write_bytes(BMP)
    lines = [
        f"import board, displayio; from {module} import {THINGS[module].partition('(')[0]}",
        "from terminalio import FONT; from engine.ui.labels import place",
        f"thing = {THINGS[module]}; place(app.canvas, self.layer, thing, 4, 14)",
    ]
    maker.change("scene.py", "self.place = 0", "; ".join([*lines, "self.place = 0"]))
    hands = Hands.with_game(maker.folder)
    hands.start("Pairs", 7)
    assert hands.machine.screenshot().subsurface(4, 14, 40, 30).copy().get_buffer().raw != before
