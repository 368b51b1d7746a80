"""The window's colours and lettering."""

import pygame

Color = tuple[int, int, int]

BODY = (38, 36, 54)
RIM = (16, 15, 24)
BUTTON = (74, 72, 98)
INK = (236, 234, 244)
FAINT = (164, 162, 186)
ACCENT = (140, 200, 255)
LATE = (255, 110, 110)
IN_TIME = (110, 230, 150)


class Pen:
    def __init__(self, size: int) -> None:
        pygame.font.init()
        self._font = pygame.font.Font(None, size)

    def width(self, text: str) -> int:
        return self._font.size(text)[0]

    def write(self, window: pygame.Surface, text: str, ink: Color, **place: tuple[int, int]) -> pygame.Rect:
        """`place` names a point of the text and says where it goes, as in `center=(x, y)`."""
        image = self._font.render(text, True, ink)
        return window.blit(image, image.get_rect(**place))
