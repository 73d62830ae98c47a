"""An uploaded picture, as upright sRGB pixels with transparency."""

import struct
from contextlib import suppress
from io import BytesIO

from django.core.files import File
from PIL import IcoImagePlugin, Image, ImageCms, ImageMath, ImageOps, UnidentifiedImageError

from sitekit.refusals import Refusal, TooLarge

MAX_FILE_MEGABYTES = 5
MAX_MEGAPIXELS = 17  # Enough for 4096 by 4096.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_ICO_SIGNATURE = b"\0\0\1\0"
# Pillow has no one class for a file that breaks off or contradicts itself.
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error)


def read_picture(file: "File[bytes]") -> Image.Image:
    if file.size > MAX_FILE_MEGABYTES * 1024**2:
        raise TooLarge("too_large", f"The file is too large. The limit is {MAX_FILE_MEGABYTES} MB.")
    content = file.read()
    try:
        image = _opened(content)
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise _too_many_pixels()
        return _in_srgb(ImageOps.exif_transpose(image))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise _unknown_format(content) from None
    except _DAMAGE:
        raise Refusal("damaged_picture", "The picture is damaged. Save it again.") from None


def _opened(content: bytes) -> Image.Image:
    """Reads only the header, so that the size can be refused before any work."""
    if content.startswith(_ICO_SIGNATURE):
        # `Image.open` would decode an icon at once. Its first frame is the largest.
        return IcoImagePlugin.IcoFile(BytesIO(content)).frame(0)
    return Image.open(BytesIO(content), formats=_FORMATS)


def _too_many_pixels() -> Refusal:
    message = f"The picture has over {MAX_MEGAPIXELS} million pixels. A width of 1,000 is plenty."
    return TooLarge("too_many_pixels", message)


def _unknown_format(content: bytes) -> Refusal:
    if b"<svg" in content.lower():
        message = "An SVG file can hold scripts, so it is not taken. Export the logo as a PNG."
        return Refusal("svg", message)
    return Refusal("unknown_format", "The file is not a PNG, JPEG, WebP, GIF or ICO picture.")


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return _from_16_bit_grey(image)
    pixels = image.convert("RGBA")
    if profile := image.info.get("icc_profile"):
        source = image if image.mode == "CMYK" else pixels.convert("RGB")
        # Browsers, too, ignore a profile that is broken or does not fit the picture.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            if managed := ImageCms.profileToProfile(
                source, BytesIO(profile), srgb, outputMode="RGB"
            ):
                managed.putalpha(pixels.getchannel("A"))
                pixels = managed
    pixels.info.clear()
    return pixels


def _from_16_bit_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion makes every level above 255 white."""
    levels = image.convert("I")
    grey = levels.point(lambda level: level / 257).convert("L")
    clear = image.info.get("transparency", -1)
    alpha = ImageMath.lambda_eval(lambda names: (names["levels"] != clear) * 255, levels=levels)
    return Image.merge("RGBA", [grey, grey, grey, alpha.convert("L")])
