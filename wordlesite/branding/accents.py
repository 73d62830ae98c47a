"""The accent colour: which ones are taken, and the shades that each theme gets from it."""

import math
import re

from sitekit.refusals import Refusal
from wordlesite.branding.colours import (
    DARK_PAGE,
    DARK_SUNKEN,
    LIGHT_PAGE,
    LIGHT_SUNKEN,
    WHITE,
    Colour,
    contrast,
    darkened,
    lightened,
    mixed,
)

# WCAG 2's level AA for text of ordinary size.
READABLE_CONTRAST = 4.5
# On a dark page, a shade that only just passes looks dim.
_CONTRAST_IN_THE_DARK = 6.0
_CODE = re.compile("#?([0-9a-f]{6}|[0-9a-f]{3})")


def checked_accent(typed: str) -> str:
    """The colour as `#rrggbb`."""
    if not (code := _CODE.fullmatch(typed.strip().lower())):
        raise Refusal("invalid_colour", "Write the colour as a hex code, such as #0b5cad.")
    digits = code[1]
    accent = Colour.of(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    if (found := contrast(accent, WHITE)) < READABLE_CONTRAST:
        # Rounded down, or 4.499 would be refused as 4.50.
        shown = math.floor(found * 100) / 100
        raise Refusal(
            "unreadable_colour",
            f"A button's white text on {accent} has a contrast of {shown:.2f} to 1, and needs "
            f"{READABLE_CONTRAST} to be readable. The nearest shade that has it is "
            f"{darkened(accent, [WHITE], READABLE_CONTRAST)}.",
        )
    return str(accent)


def tokens_of(accent: Colour) -> dict[str, tuple[Colour, Colour]]:
    """Each CSS variable's colour in the light theme and in the dark. None of them is a tile's."""
    light_wash = mixed(WHITE, accent, 0.1)
    dark_wash = mixed(DARK_PAGE, lightened(accent, [DARK_PAGE], READABLE_CONTRAST), 0.2)
    on_light = darkened(accent, [LIGHT_PAGE, LIGHT_SUNKEN, light_wash], READABLE_CONTRAST)
    on_dark = lightened(accent, [DARK_SUNKEN, dark_wash], _CONTRAST_IN_THE_DARK)
    return {
        "accent": (on_light, on_dark),
        "accent-fill": (accent, on_dark),
        "on-accent": (WHITE, DARK_PAGE),
        "accent-wash": (light_wash, dark_wash),
    }


def stylesheet_of(accent: Colour) -> str:
    declarations = "".join(
        f"  --{name}: var(--light, {light}) var(--dark, {dark});\n"
        for name, (light, dark) in tokens_of(accent).items()
    )
    return f":root {{\n{declarations}}}\n"
