import pytest
from django.template import Context, Template

from sitekit.markdown import render_markdown


def test_the_filter_renders_markdown_and_leaves_html_as_text():
    page = Template("{% load markdown %}{{ text|markdown }}")
    shown = page.render(Context({"text": "**Win** <b onclick='x'>now</b>\n\n<script>x</script>"}))
    assert shown == (
        "<p><strong>Win</strong> &lt;b onclick='x'&gt;now&lt;/b&gt;</p>\n"
        "<p>&lt;script&gt;x&lt;/script&gt;</p>\n"
    )


@pytest.mark.parametrize("form", ["[a]({})", "![a]({})", "<{}>", "[a]\n\n[a]: {}"])
@pytest.mark.parametrize(
    "address",
    ["javascript:x", "JaVaScRiPt:x", "javascript&#58;x", "vbscript:x", "data:text/html,x"],
)
def test_no_link_runs_a_script(form, address):
    assert "href" in render_markdown(form.format("https://example.org"))
    assert "href" not in render_markdown(form.format(address))


def test_plain_text_keeps_its_lines_and_paragraphs():
    assert render_markdown("Room 4\nmy_bot.py, if a < b\n\nGood luck") == (
        "<p>Room 4<br />\nmy_bot.py, if a &lt; b</p>\n<p>Good luck</p>\n"
    )


@pytest.mark.parametrize("text", ["# A\n## B", "### A\n##### B"])
def test_headings_start_below_the_pages_own_and_skip_no_level(text):
    assert render_markdown(text) == "<h2>A</h2>\n<h3>B</h3>\n"


def test_nothing_is_made_that_the_content_security_policy_would_block():
    shown = render_markdown("| a |\n|--:|\n| ![a <tree>](https://example.org/t.png) |")
    assert '<td class="align-right"><a href="https://example.org/t.png">a &lt;tree&gt;</a>' in shown
    assert "style" not in shown
