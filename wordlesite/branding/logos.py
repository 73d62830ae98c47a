"""From one picture, the header's logo and every icon."""

import math
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageOps

from sitekit.refusals import Refusal
from wordlesite.branding.colours import DARK_PAGE, LIGHT_PAGE, WHITE, Colour, contrast
from wordlesite.branding.models import Backing

MANIFEST_SIZES = (192, 512)
_HEADER_BOX = (176, 28)  # In CSS pixels.
_SHARPEST_SCREEN = 4  # Its pixels to one of those.
_WORKING_BOX = (1024, 1024)
# A launcher may cut away all of a maskable icon but a circle of this share of its width.
_SAFE_ZONE = 0.8
# A logo needs a backing where more than this share of its outline has less than that contrast.
_LOST_SHARE, _LOST_CONTRAST = 0.25, 2.0
_NEARLY_WHITE = 235
_NEARLY_CLEAR = 8


@dataclass(frozen=True)
class Logo:
    pictures: dict[str, bytes]
    size: tuple[int, int]
    backing: Backing


def draw_logo(picture: Image.Image) -> Logo:
    mark = _trimmed(picture)
    mark.thumbnail(_WORKING_BOX, Image.Resampling.LANCZOS)
    backing = _backing_for(mark)
    ground = _ground_for(mark, backing)
    # A tab or a desktop may be light or dark, and a picture cannot ask which.
    plain_ground, plain_share = (ground, 0.86) if backing else (None, 1.0)
    safe_share = _SAFE_ZONE * max(mark.size) / math.hypot(*mark.size)
    width, height = _fitted(mark, _HEADER_BOX)
    pictures = {
        "logo": _resized(mark, (width * _SHARPEST_SCREEN, height * _SHARPEST_SCREEN)),
        "favicon": _icon(mark, 64, plain_share, plain_ground),
        # An iPhone fills transparency with black, and rounds the corners itself.
        "apple-touch-icon": _icon(mark, 180, 0.8, ground),
    }
    for side in MANIFEST_SIZES:
        pictures[f"any-{side}"] = _icon(mark, side, plain_share, plain_ground)
        pictures[f"maskable-{side}"] = _icon(mark, side, safe_share, ground)
    return Logo({name: _png(each) for name, each in pictures.items()}, (width, height), backing)


def _trimmed(picture: Image.Image) -> Image.Image:
    """Without its empty margins, which would leave little of it at the header's height."""
    drawn = picture.getchannel("A").point(lambda alpha: alpha > _NEARLY_CLEAR).getbbox()
    if drawn is None:
        raise Refusal("empty_picture", "The picture is wholly transparent.")
    if not _is_opaque(picture):
        return picture.crop(drawn)
    ink = picture.convert("RGB").point(lambda level: level < _NEARLY_WHITE).getbbox()
    if ink is None:
        raise Refusal("empty_picture", "The picture is all white. Save it with transparency.")
    left, top, right, bottom = ink
    margin = min(right - left, bottom - top) // 8
    right, bottom = min(right + margin, picture.width), min(bottom + margin, picture.height)
    return picture.crop((max(left - margin, 0), max(top - margin, 0), right, bottom))


def _is_opaque(picture: Image.Image) -> bool:
    return picture.getchannel("A").getextrema() == (255, 255)


def _backing_for(mark: Image.Image) -> Backing:
    """Goes by the outline, since only that touches the page."""
    if _is_opaque(mark) or not (outline := _outline(mark)):
        return Backing.NONE
    lost_in_dark, lost_in_light = (
        sum(contrast(colour, page) < _LOST_CONTRAST for colour in outline) / len(outline)
        for page in (DARK_PAGE, LIGHT_PAGE)
    )
    if max(lost_in_dark, lost_in_light) <= _LOST_SHARE:
        return Backing.NONE
    return Backing.LIGHT if lost_in_dark >= lost_in_light else Backing.DARK


def _outline(mark: Image.Image) -> list[Colour]:
    small = ImageOps.expand(_resized(mark, _fitted(mark, (256, 256))), 1)
    shape = small.getchannel("A").point(lambda alpha: 255 * (alpha > 64))
    edge = ImageChops.subtract(shape, shape.filter(ImageFilter.MinFilter(3))).tobytes()
    colours = map(Colour, *(small.getchannel(band).tobytes() for band in "RGB"))
    return [colour for colour, is_edge in zip(colours, edge, strict=True) if is_edge]


def _ground_for(mark: Image.Image, backing: Backing) -> Colour:
    if _is_opaque(mark):
        # The picture's own background goes on to the icon's edge.
        return Colour(*mark.crop((0, 0, 1, 1)).tobytes()[:3])
    return DARK_PAGE if backing == Backing.DARK else WHITE


def _icon(mark: Image.Image, side: int, share: float, ground: Colour | None) -> Image.Image:
    """A square, with the mark over that share of its side."""
    icon = Image.new("RGBA", (side, side), ground or 0)
    inner = _resized(mark, _fitted(mark, (int(side * share), int(side * share))))
    icon.alpha_composite(inner, ((side - inner.width) // 2, (side - inner.height) // 2))
    return icon


def _fitted(mark: Image.Image, box: tuple[int, int]) -> tuple[int, int]:
    scale = min(box[0] / mark.width, box[1] / mark.height)
    return max(round(mark.width * scale), 1), max(round(mark.height * scale), 1)


def _resized(mark: Image.Image, size: tuple[int, int]) -> Image.Image:
    return mark.resize(size, Image.Resampling.LANCZOS)


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
