import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[3] / "static"
FILES = sorted([*STATIC.glob("*/review*"), *STATIC.glob("*/explorer*")])
NEWER_THAN_SAFARI_15_4 = {
    ".css": r"light-dark\(|color-mix\(|@container|@media[^{]*[<>]|&|popover|subgrid",
    ".js": r"AbortSignal\.|requestSubmit|[pP]opover|\(\?<[=!]|\.to(Sorted|Reversed)|\.groupBy",
}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_styles_and_scripts_use_nothing_known_to_be_missing_from_safari_15_4(file):
    assert not re.search(NEWER_THAN_SAFARI_15_4[file.suffix], file.read_text())
