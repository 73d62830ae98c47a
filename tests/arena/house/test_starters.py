from html import escape

import pytest

from arena.entries.highlighting import highlighted_lines
from arena.house.starters import STARTERS
from tests.stack.site import PROJECT


@pytest.mark.django_db
@pytest.mark.parametrize("starter", STARTERS, ids=lambda starter: starter.language)
def test_a_starter_is_in_both_guides_with_its_command_and_can_be_downloaded(client, starter):
    address = f"/arena/starters/{starter.filename}"
    page = client.get("/arena/guide/").text
    assert address in page
    assert escape(starter.command) in page
    assert starter.command in (PROJECT / "docs/languages.md").read_text(encoding="utf-8")
    assert client.get(address).text == starter.source


def test_a_files_name_picks_its_language():
    [as_rust], [as_text] = (highlighted_lines("fn <b>() // x", name) for name in ("A.RS", "a.html"))
    assert '<span class="keyword">fn</span>' in as_rust
    assert '<span class="comment">// x</span>' in as_rust
    assert as_text == '<span class="plain">fn &lt;b&gt;() // x</span>'


def test_a_long_file_is_shown_whole_and_coloured_at_its_start():
    first, *_, last = lines = highlighted_lines("if x: pass\n" * 10_000)
    assert (len(lines), "keyword" in first, "keyword" in last) == (10_000, True, False)
