"""Small programs that take the game's place on the drive."""

from sim.machine import Machine

#: Moves a dot with the buttons, logs each press, and saves the log when it is stopped.
DOT = """
import time, board, displayio, handheld, microcontroller, vectorio

device = handheld.connect()
palette = displayio.Palette(2)
palette[1] = 0xFF0000
dot = vectorio.Rectangle(pixel_shader=palette, width=1, height=1, x=10, y=10, color_index=1)
device.display.root_group = displayio.Group()
device.display.root_group.append(dot)
pressed = bytearray()
glide = 0
try:
    while True:
        key = device.buttons.poll(0)
        if key:
            pressed.append(key)
            device.speaker.tone(400 + key)
            device.lights.show(0x00FF00, 5)
            dot.y += (key == 2) - (key == 1)
            glide = 20 if key == 4 else 0
        elif glide:
            dot.x += 1
            glide -= 1
        device.display.refresh()
        time.sleep(0.033)
finally:
    microcontroller.nvm[0 : len(pressed)] = pressed
"""
_NAMES = (None, "up", "down", "left", "right", "a", "b", "start", "select")


def running(program, board_id="pybadge", files=None, **options):
    return Machine(board_id, files={**(files or {}), "code.py": program}, **options)


def presses(nvm):
    """The log that DOT saved."""
    return [_NAMES[key] for key in nvm.rstrip(b"\xff")]
