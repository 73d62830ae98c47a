import pytest

from tests.stack.site import Site


@pytest.mark.slow
def test_letters_that_the_terminal_lacks_are_escaped(tmp_path):
    (answers := tmp_path / "answers.txt").write_text("señor\nniños\n", encoding="utf-8")
    site = Site(tmp_path, PYTHONIOENCODING="ascii")
    assert "ni\\xd1os" in site.manage("hint", "--answers", answers).lower()
