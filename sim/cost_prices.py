"""What each thing that sim/cost.py counts costs an RP2040 at 125 MHz. tools/fit_costs.py prints these."""

MICROSECONDS = {
    # Once a refresh.
    "refreshes": 275,
    "layers": 3.55,  # each is asked for its dirty areas
    # Sending.
    "areas": 145,
    "strips": 47.2,
    "pixels_sent": 0,  # their price is the wire's
    "wire_us": 1.29,
    # Looking for the layers that reach a strip.
    "group_checks": 2.33,
    "hidden_checks": 1.75,
    "visible_checks": 2.3,
    # A tile grid that reaches a strip, its rows there, and its pixels. A masked pixel is already filled.
    "grid_entries": 3.14,
    "grid_rows": 0.693,
    "grid_masked": 0.484,
    "grid_clear": 4.3,
    "grid_opaque": 4.59,
    # The same for a rectangle.
    "shape_entries": 1.5,
    "shape_masked": 0.275,
    "shape_filled": 2.24,
    # `bitmaptools.readinto`, with a seek before it.
    "reads": 136,
    "read_rows": 2.98,
    "read_pixels": 1.29,
    # `bitmaptools.blit`. It was timed by itself, and is not part of the fit.
    "blit_pixels": 1.27,
}
