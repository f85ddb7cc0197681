"""Whether words can be seen against their ground."""

import re

from tinycss2.color3 import parse_color

Colour = tuple[float, ...]  # red, green, blue and opacity, each from 0 to 1

BLACK, WHITE = (0.0, 0.0, 0.0, 1.0), (1.0, 1.0, 1.0, 1.0)
ALIKE = 0.05
BARE_HEX = re.compile(r"[0-9a-fA-F]{6}")


def colour_of(value: str) -> Colour | None:
    """As CSS, old HTML or Word writes it."""
    colour = parse_color(f"#{value}" if BARE_HEX.fullmatch(value) else value)
    return tuple(colour) if isinstance(colour, tuple) else None


def laid_over(colour: Colour | None, ground: Colour | None) -> Colour | None:
    """None is a colour that is not known, such as a picture's."""
    if colour is None or colour[3] == 1:
        return colour
    return ground and (*(colour[n] * colour[3] + ground[n] * (1 - colour[3]) for n in range(3)), 1.0)


def is_lost(ink: Colour | None, ground: Colour | None) -> bool:
    seen = laid_over(ink, ground)
    return bool(seen and ground and all(abs(a - b) <= ALIKE for a, b in zip(seen, ground, strict=True)))
