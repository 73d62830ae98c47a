import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sitekit.refusals import Refusal
from tests.stack.site import PROJECT
from wordlesite.branding import colours
from wordlesite.branding.accents import checked_accent, stylesheet_of, tokens_of
from wordlesite.branding.colours import WHITE, Colour, contrast

TOKENS = (PROJECT / "static/css/tokens.css").read_text()
any_colour = st.builds(Colour, *[st.integers(0, 255)] * 3)


def token(name):
    pair = re.search(rf"--{name}: var\(--light, (#\w+)\) var\(--dark, (#\w+)\)", TOKENS)
    return tuple(map(Colour.of, pair.groups()))


def taken_or_offered(colour):
    try:
        return checked_accent(str(colour))
    except Refusal as refusal:
        return re.findall(r"#\w{6}", refusal.message)[-1]


def test_the_grounds_are_the_stylesheets():
    assert token("page") == (colours.LIGHT_PAGE, colours.DARK_PAGE)
    assert token("sunken") == (colours.LIGHT_SUNKEN, colours.DARK_SUNKEN)


@pytest.mark.parametrize(("code", "ratio"), [("#000000", 21), ("#767676", 4.54), ("#ff0000", 4)])
def test_contrast_with_white_is_wcags(code, ratio):
    assert contrast(Colour.of(code), WHITE) == pytest.approx(ratio, abs=0.005)


@pytest.mark.parametrize("typed", ["#003399", " 003399 ", "#039", "039"])
def test_a_code_is_taken_in_any_usual_spelling(typed):
    assert checked_accent(typed) == "#003399"


@pytest.mark.parametrize("typed", ["navy", "#00339", "#00339980", "rgb(0, 51, 153)", "#000;}"])
def test_anything_else_is_refused_with_an_example(typed):
    with pytest.raises(Refusal, match="hex code, such as"):
        checked_accent(typed)


def test_a_pale_colour_is_refused_with_its_figure_and_the_nearest_that_will_do():
    with pytest.raises(Refusal, match=r"contrast of 4\.47 to 1, and needs 4\.5.*#767676"):
        checked_accent("#777")


@given(any_colour)
def test_the_shade_that_a_refusal_offers_is_taken(colour):
    offered = taken_or_offered(colour)
    assert checked_accent(offered) == offered


@given(any_colour, st.sampled_from([0, 1]))
def test_every_accent_reads_as_text_and_as_a_button_in_both_themes(colour, theme):
    tokens = tokens_of(Colour.of(taken_or_offered(colour)))
    shade = {name: pair[theme] for name, pair in tokens.items()}
    grounds = [token(name)[theme] for name in ("page", "surface", "sunken")]
    for ground in (*grounds, shade["accent-wash"]):
        assert contrast(shade["accent"], ground) >= 4.5
    assert contrast(shade["on-accent"], shade["accent-fill"]) >= 4.5
    for text in ("text", "muted"):
        assert contrast(token(text)[theme], shade["accent-wash"]) >= 4.5


def test_the_accent_sets_no_colour_of_a_tile():
    names = re.findall(r"--([\w-]+):", stylesheet_of(Colour.of("#b00020")))
    assert names == ["accent", "accent-fill", "on-accent", "accent-wash"]
    assert "accent" not in (PROJECT / "static/css/tiles.css").read_text()
