import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "static"
FILES = sorted([*STATIC.glob("*/arena*"), STATIC / "css/contest.css", STATIC / "js/drafts.js"])
AFTER_SAFARI_15_4 = re.compile(
    r"light-dark\(|color-mix\(|@container|popover|\((?:width|height) *[<>]|^\s*&"
    r"|AbortSignal\.timeout|requestSubmit|\(\?<[=!]",
    re.MULTILINE,
)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_arena_uses_nothing_known_to_be_missing_from_safari_15_4(file):
    assert AFTER_SAFARI_15_4.findall(file.read_text()) == []
