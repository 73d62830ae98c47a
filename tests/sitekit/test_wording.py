from datetime import date

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from sitekit.templatetags.components import signed
from sitekit.wording import dated, fill, isolate

FSI, PDI = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
MESSAGE = "{word}: {count:,}, {mean:.2f}"


@pytest.mark.parametrize(
    ("language", "sentence", "day"),
    [
        ("en", "A.B: 2,315, 3.42", "4 March 2027"),
        ("de", "A.B: 2.315, 3,42", "4. März 2027"),
        ("es", "A.B: 2\N{NO-BREAK SPACE}315, 3,42", "4 de marzo de 2027"),
        ("he", f"{FSI}A.B{PDI}: 2,315, 3.42", "4 במרץ 2027"),
    ],
)
def test_numbers_and_dates_follow_the_language(language, sentence, day):
    with translation.override(language):
        assert fill(MESSAGE, word="A.B", count=2315, mean=3.4212) == sentence
        assert dated(date(2027, 3, 4), "long_day") == day


@given(st.text(), st.integers(), st.floats(allow_nan=False))
def test_in_english_it_is_pythons_own_format(word, count, mean):
    parameters = {"word": word, "count": count, "mean": mean}
    assert fill(MESSAGE, **parameters) == MESSAGE.format(**parameters)


def test_a_name_is_isolated_whole_and_only_where_it_could_reorder_a_sentence():
    assert isolate("The Cohens") == "The Cohens"
    assert isolate("משפחת כהן") == f"{FSI}משפחת כהן{PDI}"
    with translation.override("he"):
        assert isolate("The Cohens") == f"{FSI}The Cohens{PDI}"


@pytest.mark.parametrize(("language", "shown"), [("de", "−0,25"), ("he", f"{FSI}−0.25{PDI}")])
def test_a_sign_stays_before_its_number(language, shown):
    with translation.override(language):
        assert signed(-0.25) == shown
