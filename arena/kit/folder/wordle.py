"""What `import wordle` gives a program on the site. README.txt lists its names."""

import sys
from pathlib import Path

_FOLDER = Path(__file__).resolve().parent
sys.path.insert(0, str(_FOLDER / "judging"))

from arena.kit.laptop.board import read_board, wordle_module  # noqa: E402

sys.modules[__name__] = wordle_module(read_board(_FOLDER).rules)
