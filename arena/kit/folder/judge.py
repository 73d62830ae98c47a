"""Gives a program the site's verdict: python judge.py bot.py"""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("The kit needs Python 3.10 or later.")
    folder = Path(__file__).resolve().parent
    if not (folder / "judging").is_dir():
        sys.exit("The folder named judging is missing. Unpack the whole zip, and run this there.")
    sys.path.insert(0, str(folder / "judging"))

    from arena.kit.laptop.terminal import main

    sys.exit(main(folder))
