"""No stylesheet or script may need more than Safari 15.4."""

from pathlib import Path

import pytest

from tests.browser.too_new import features_in

STATIC = Path(__file__).resolve().parents[2] / "static"
FILES = sorted(str(path.relative_to(STATIC)) for path in STATIC.rglob("*.[cj]*s"))
# It looks for popovers before it uses them.
WITH_A_FALLBACK = {"js/panels.js": {":popover-open", "HTMLElement.prototype.hidePopover"}}


@pytest.mark.parametrize("name", FILES)
def test_a_static_file_uses_nothing_that_older_phones_lack(name):
    path = STATIC / name
    assert features_in(path.read_text(), path.suffix) == WITH_A_FALLBACK.get(name, set())


@pytest.mark.parametrize(
    ("suffix", "source", "features"),
    [
        (".css", "a { color: light-dark(red, blue); }", {"light-dark()"}),
        (".css", "a { width: 50cqw; }", {"container queries"}),
        (".css", "@media (width >= 40rem) { a { top: 0; } }", {"media range syntax"}),
        (".css", "a { top: 0; b { top: 0; } }", {"nesting"}),
        (".css", "a { text-decoration: underline 2px; }", {"text-decoration with several values"}),
        (".css", "a { top: 0; } @media (min-width: 40rem) { a > b:has(i) { top: 1dvh; } }", set()),
        (".css", "/* color-mix() */ @supports not selector(:modal) { a { top: 0; } }", set()),
        (
            ".css",
            "@supports (top: 1lh) { a { top: 1lh; } } b { top: 1cqh; }",
            {"container queries"},
        ),
        (".js", "fetch(url, { signal: AbortSignal.timeout(1) });", {"AbortSignal.timeout"}),
        (".js", "form.requestSubmit();", {"HTMLFormElement.prototype.requestSubmit"}),
        (".js", "text.split(/(?<=,)/).at(-1);", {"lookbehind"}),
    ],
)
def test_the_search_tells_newer_features_from_older(suffix, source, features):
    assert features_in(source, suffix) == features
