"""Contrast as WCAG 2 defines it, and shades of one hue."""

import colorsys
from collections.abc import Iterable
from typing import NamedTuple, Self

_SHADE_STEPS = 500


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def of(cls, code: str) -> Self:
        return cls(*bytes.fromhex(code.removeprefix("#")))

    def __str__(self) -> str:
        return f"#{bytes(self).hex()}"

    @property
    def luminance(self) -> float:
        red, green, blue = (_linear(channel / 255) for channel in self)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue


WHITE = Colour.of("#ffffff")
# These repeat static/css/tokens.css, and a test holds them to it.
LIGHT_PAGE, DARK_PAGE = Colour.of("#faf8f3"), Colour.of("#15191e")
LIGHT_SUNKEN, DARK_SUNKEN = Colour.of("#efece4"), Colour.of("#272e37")


def contrast(one: Colour, other: Colour) -> float:
    """From 1, for the same colour, to 21 for black and white."""
    darker, lighter = sorted((one.luminance, other.luminance))
    return (lighter + 0.05) / (darker + 0.05)


def mixed(ground: Colour, tint: Colour, share: float) -> Colour:
    return Colour(*(round(a + (b - a) * share) for a, b in zip(ground, tint, strict=True)))


def darkened(colour: Colour, against: Iterable[Colour], least_contrast: float) -> Colour:
    return _nearest_shade(colour, 0, list(against), least_contrast)


def lightened(colour: Colour, against: Iterable[Colour], least_contrast: float) -> Colour:
    return _nearest_shade(colour, 1, list(against), least_contrast)


def _nearest_shade(colour: Colour, towards: float, grounds: list[Colour], least: float) -> Colour:
    hue, start, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in colour))
    for step in range(_SHADE_STEPS + 1):
        lightness = start + (towards - start) * step / _SHADE_STEPS
        channels = colorsys.hls_to_rgb(hue, lightness, saturation)
        shade = Colour(*(round(255 * channel) for channel in channels))
        if all(contrast(shade, ground) >= least for ground in grounds):
            break
    return shade


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)
