import math
import struct
import zlib
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageChops, ImageCms, PngImagePlugin

from sitekit.refusals import Refusal
from tests.wordlesite.branding.pictures import BLACK, BLUE, RED, WHITE, flag, oval, saved, upload
from wordlesite.branding.image_files import read_picture
from wordlesite.branding.logos import draw_logo


def read(content):
    return read_picture(upload(content))


def drawn(picture, name):
    return Image.open(BytesIO(draw_logo(read(saved(picture))).pictures[name]))


def lying_on_its_side():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(flag().rotate(90, expand=True), "JPEG", exif=exif)


def claiming_to_be(width, height):
    """A PNG's header with no pixels after it, so it can be refused only if it is not decoded."""
    header = b"IHDR" + struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0)
    whole = saved(flag())
    return whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:45]


def in_an_icon_file(png):
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22) + png


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
FLAGS = {
    "png": saved(flag()),
    "palette": saved(flag().quantize()),
    "profile": saved(flag(), icc_profile=SRGB),
    "broken profile": saved(flag(), icc_profile=b"nonsense"),
    "progressive": saved(flag(), "JPEG", progressive=True),
    "cmyk": saved(flag().convert("CMYK"), "JPEG"),
    "turned": lying_on_its_side(),
    "webp": saved(flag(), "WEBP"),
    "animated": saved(flag(), "GIF", save_all=True, append_images=[flag().rotate(180)]),
    "ico": saved(flag(), "ICO", sizes=[(32, 16), (120, 60)]),
    "old ico": saved(flag().convert("RGBA"), "ICO", sizes=[(120, 60)], bitmap_format="bmp"),
}


@pytest.mark.parametrize("kind", FLAGS)
def test_a_picture_reads_the_same_however_it_was_saved(kind):
    picture = read(FLAGS[kind])
    assert picture.size == (120, 60)
    assert picture.getpixel((20, 30)) == pytest.approx((*RED, 255), abs=6)
    assert picture.getpixel((100, 30)) == pytest.approx((*BLUE, 255), abs=6)


def test_sixteen_bit_grey_keeps_its_levels_and_its_transparency():
    picture = Image.frombytes("I;16", (2, 1), struct.pack("<2H", 100 * 257, 7))
    assert read(saved(picture, transparency=7)).tobytes() == bytes([100, 100, 100, 255, 0, 0, 0, 0])


@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_a_palettes_transparent_colour_stays_transparent(kind):
    picture = flag().quantize()
    alpha = read(saved(picture, kind, transparency=picture.getpixel((0, 0)))).getchannel("A")
    assert (alpha.getpixel((0, 0)), alpha.getpixel((119, 0))) == (0, 255)


REFUSED = {
    "svg": (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG.*as a PNG"),
    "pdf": (b"%PDF-1.7", "not a PNG, JPEG"),
    "tiff": (saved(flag(), "TIFF"), "not a PNG, JPEG"),
    "cut off": (saved(oval(RED))[:300], "damaged"),
    "heavy": (saved(flag()) + bytes(5 * 1024**2), "limit is 5 MB"),
    "large": (claiming_to_be(5000, 5000), "17 million pixels"),
    "larger": (claiming_to_be(10_000, 10_000), "17 million pixels"),
    "vast": (claiming_to_be(90_000, 90_000), "17 million pixels"),
    "large icon": (in_an_icon_file(claiming_to_be(5000, 5000)), "17 million pixels"),
    "clear": (saved(Image.new("RGBA", (9, 9))), "wholly transparent"),
    "white": (saved(Image.new("RGB", (9, 9), WHITE)), "all white"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_will_not_do_is_refused_with_the_cause(kind):
    content, cause = REFUSED[kind]
    with pytest.raises(Refusal, match=cause):
        draw_logo(read(content))


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.sampled_from(sorted(FLAGS)), st.integers(0, 140), st.integers(0, 255))
def test_a_changed_byte_gives_a_picture_or_a_refusal(kind, place, byte):
    content = FLAGS[kind]
    with suppress(Refusal):
        assert read(content[:place] + bytes([byte]) + content[place + 1 :]).mode == "RGBA"


def test_nothing_of_the_file_but_its_pixels_is_kept():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "<script>")
    logo = draw_logo(read(saved(flag(), pnginfo=notes) + b"<script>"))
    assert logo == draw_logo(read(saved(flag())))


@pytest.mark.parametrize(
    ("picture", "backing"),
    [
        (oval(BLACK), "light"),
        (oval(WHITE), "dark"),
        (oval(RED), ""),
        (Image.new("RGBA", (50, 50), BLACK), ""),
    ],
)
def test_a_logo_that_would_vanish_in_one_theme_gets_a_backing(picture, backing):
    assert draw_logo(picture).backing == backing


@pytest.mark.parametrize(
    ("size", "shown"), [((200, 200), (28, 28)), ((800, 200), (112, 28)), ((3000, 4), (176, 1))]
)
def test_the_header_shows_it_in_proportion_and_without_its_margins(size, shown):
    assert draw_logo(oval(RED, size)).size == shown


def test_a_white_margin_is_cut_too():
    sheet = Image.new("RGBA", (1000, 1000), WHITE)
    sheet.paste(RED, (100, 460, 500, 540))
    assert draw_logo(sheet).size == (118, 28)


@pytest.mark.parametrize("name", ["apple-touch-icon", "maskable-192"])
def test_a_phones_icon_is_opaque_and_shows_a_white_logo(name):
    icon = drawn(oval(WHITE), name)
    assert icon.getchannel("A").getextrema() == (255, 255)
    assert max(icon.getpixel((0, 0))[:3]) < 40


def test_a_maskable_icon_keeps_the_logo_inside_the_safe_circle():
    icon = drawn(oval(RED, (600, 200)), "maskable-512").convert("RGB")
    left, top, right, bottom = ImageChops.invert(icon).getbbox()
    assert 0.75 * 512 < math.hypot(right - left, bottom - top) <= 0.8 * 512 + 1
