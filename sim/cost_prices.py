"""What each thing that is counted costs an RP2040 and a SAMD51. `python -m bench.fitting` prints these."""

from sim.firmware._boards import RP2040, SAMD51

CHIPS = (RP2040, SAMD51)
MICROSECONDS = {
    # Once a refresh.
    "refreshes": (330, 56.2),
    "layers": (2.99, 1.58),  # each is asked for its dirty areas
    # Sending.
    "areas": (112, 15.2),
    "strips": (46.4, 12.4),
    "wire_us": (1.29, 1.25),
    # Looking for the layers that reach a strip.
    "group_checks": (2.35, 1.67),
    "hidden_checks": (1.77, 0.912),
    "visible_checks": (2.35, 1.33),
    # A tile grid that reaches a strip, its rows there, and its pixels. A masked pixel is already filled.
    "grid_entries": (3.17, 2.2),
    "grid_rows": (0.681, 0.487),
    "grid_masked": (0.474, 0.601),
    "grid_clear": (4.29, 2.66),
    "grid_opaque": (4.62, 3.04),
    # The same for a rectangle.
    "shape_entries": (1.4, 1.57),
    "shape_masked": (0.284, 0.334),
    "shape_filled": (2.26, 2.11),
    # `bitmaptools.readinto`, with a seek before it.
    "reads": (135, 61.9),
    "read_rows": (3.05, 3.19),
    "read_pixels": (1.29, 0.951),
    # `bitmaptools.blit`.
    "blit_pixels": (1.77, 1.04),
    # The same for `picogame`, which sends one strip while it draws the next.
    "native_refreshes": (0, 151),
    "native_items": (12.2, 0),
    "native_areas": (212, 0),
    "native_wire_us": (0.745, 0.693),
    "native_tile_pixels": (0.274, 0.62),
    # Saving. The emulators assume the flash's timings.
    "nvm_writes": (954, 1000),
    "nvm_erases": (54000, 54000),
    "drive_erases": (65000, 51900),
    # The Python, as bench/worker.mjs counts it. `calls` are of the interpreter's own C functions.
    "calls": (0.46, 0.337),
    "calls_in_menus": (0.754, 0.462),  # and in loads
    "calls_that_draw": (0.603, 0.403),
    "opens": (7250, 5740),
    "imports": (27800, 28700),
    "imported_bytes": (0, 3.93),
}
