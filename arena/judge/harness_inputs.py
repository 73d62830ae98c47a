"""What the harness is given for a Python program, in the sandbox and in the kit alike."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from sitekit.decoding import decode
from solver.feedback import GREEN, GREY, YELLOW, feedback
from solver.hard_mode import known_greens, known_letters, obeying
from solver.rules import Rules

WORD_FILE = "wordlist.txt"
_DECLARES_ENCODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=]")


def source_to_load(content: bytes) -> str | bytes:
    """Source that declares its encoding stays as bytes, for Python to decode as it loads it."""
    return content if _DECLARES_ENCODING.match(content) else decode(content)


def kit_contents(rules: Rules) -> dict[str, Any]:
    """All that the `wordle` module is built from, except its table."""
    return {
        "answers": rules.answers,
        "guesses": rules.guesses,
        "feedback_source": _feedback_source(),
        "hard_mode_source": _hard_mode_source() if rules.hard_mode else "",
    }


@cache
def _feedback_source() -> str:
    """The kit runs the very function that the judge uses, without access to the project."""
    return f"GREEN, YELLOW, GREY = {(GREEN, YELLOW, GREY)!r}\n{inspect.getsource(feedback)}"


@cache
def _hard_mode_source() -> str:
    """The source of the hard-mode rule, for the kit.

    It uses the colours that the feedback's source defines, so it must run after that.
    """
    imports = "from __future__ import annotations\nfrom collections import Counter\n"
    rule: list[Callable[..., object]] = [known_greens, known_letters, obeying]
    return imports + "".join(map(inspect.getsource, rule))
