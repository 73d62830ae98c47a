"""The command `python judge.py bot.py`."""

import io
import json
import os
import signal
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from arena.judge import wording
from arena.judge.kinds import Kind
from arena.judge.printing import as_json, chart, usage
from arena.judge.progress import Progress
from arena.judge.questioning import CLOCK_SHIFT_SECONDS, judge_player
from arena.judge.rulings import Ruling, Verdict
from arena.kit.laptop.board import KitBoard, read_board
from arena.kit.laptop.player import LaptopPlayer, has_a_debugger
from arena.sandbox.job import ENVIRONMENT

_NO_SANDBOX = "The kit has no sandbox: the program runs with all your rights. See README.txt."
_DEBUGGING = "Under a debugger there is no time limit, and sets may have another order."


def main(folder: Path) -> int:
    """Returns the exit status, which is 0 only if the program is accepted."""
    debugging = has_a_debugger()
    if not debugging and (sys.flags.hash_randomization or not sys.flags.utf8_mode):
        return _start_again(folder / "judge.py")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Not every console shows every letter.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    path, content, wants_json = _read_arguments()
    print(_NO_SANDBOX, *[_DEBUGGING] if debugging else [], sep="\n", file=sys.stderr)
    output = sys.stdout

    def report(ruling: Ruling) -> None:
        text = json.dumps(as_json(ruling)) if wants_json else _as_text(ruling)
        print(text, file=output, flush=True)

    def report_and_exit(ruling: Ruling) -> None:
        report(ruling)
        os._exit(1)

    # As on the site, a program finds wordlist.txt in its working folder, and has no arguments.
    os.chdir(folder)
    sys.argv = sys.argv[:1]
    with redirect_stdout(sys.stderr if wants_json else output):
        ruling = _judge(path, content, read_board(folder), None if debugging else report_and_exit)
    report(ruling)
    return 0 if ruling.verdict is Verdict.ACCEPTED else 1


def _start_again(script: Path) -> int:
    """In the site's order of sets and its encoding, which Python takes only as it starts."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not (sys.flags.ignore_environment and name.startswith("PYTHON"))
    }
    kept_flags = {"-S": sys.flags.no_site, "-s": sys.flags.no_user_site}
    flags = [flag for flag, is_set in kept_flags.items() if is_set]
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the new process to answer.
    command = [sys.executable, *flags, "-X", "utf8", str(script), *sys.argv[1:]]
    return subprocess.call(command, env=inherited | ENVIRONMENT)


def _read_arguments() -> tuple[Path, bytes, bool]:
    parser = ArgumentParser(description="Judge a Python program over all answers, like the site.")
    parser.add_argument("program", type=Path, help="such as bot.py")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    path: Path = arguments.program
    if path.suffix.lower() != ".py":
        parser.error("the kit judges Python programs, whose names end in .py, and no other files")
    try:
        return path.resolve(), path.read_bytes(), arguments.json
    except OSError as error:
        parser.error(f"cannot read {path}: {error.strerror}")


def _judge(
    path: Path, content: bytes, board: KitBoard, on_overtime: Callable[[Ruling], object] | None
) -> Ruling:
    if len(content) > (most := board.limits.max_bytes(Kind.PROGRAM)):
        return Ruling(Verdict.INVALID_FILE, wording.too_large(Kind.PROGRAM, most))
    first, second = (
        LaptopPlayer(path, content, board, shift, on_overtime) for shift in (0, CLOCK_SHIFT_SECONDS)
    )
    return judge_player(first, second, board.rules, board.limits, Progress(None))


def _as_text(ruling: Ruling) -> str:
    sections = [
        *ruling.notes,
        f"{ruling.verdict}: {ruling.message}",
        chart(ruling.tree.histogram) if ruling.tree else "",
        usage(ruling),
    ]
    return "\n" + "\n\n".join(filter(None, sections))
