"""Turns a program's source into a strategy, and its failures into words."""

import sys
from collections import deque
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType

Strategy = Callable[[list[tuple[str, str]], list[str]], object]

FILE_NAME = "bot.py"
_BOTFIGHTS_DIGITS = str.maketrans("BYG", "123")
_SHOWN_CHARACTERS = 200
_SHOWN_FRAMES = 20


class InvalidProgram(Exception):
    pass


class NotAWord(Exception):
    pass


def load(source: str | bytes, path: str = FILE_NAME) -> Strategy:
    """`path` is where tracebacks and debuggers take the source to be."""
    code = _compile(source, path)
    module = sys.modules["bot"] = ModuleType("bot")
    module.__file__ = sys.argv[0] = FILE_NAME
    exec(code, vars(module))
    guess: Strategy | None = vars(module).get("guess")
    play = vars(module).get("play")
    # A botfights program may have a helper of its own named guess.
    is_botfights = _first_parameter(play) == "state" and _first_parameter(guess) != "history"
    if callable(guess) and not is_botfights:
        _check_parameters(guess, "guess", "history", "candidates")
        return guess
    if callable(play):
        _check_parameters(play, "play", "state")
        return lambda history, candidates: play(_botfights_state(history, len(candidates[0])))
    raise InvalidProgram(
        "The program defines no function guess(history, candidates), nor play(state). "
        "Add this line at the top level: def guess(history, candidates):"
    )


def as_text(reply: object) -> str:
    """Takes numpy's strings too, as scalars or as arrays of one."""
    if type(reply).__module__ == "numpy" and getattr(reply, "size", None) == 1:
        reply = reply.item()  # type: ignore[attr-defined]
    if isinstance(reply, bytes):
        reply = reply.decode(errors="replace")
    if not isinstance(reply, str):
        raise NotAWord(f"{repr(reply)[:_SHOWN_CHARACTERS]}, which is not a string")
    return reply[:_SHOWN_CHARACTERS]


def traceback_of(error: BaseException, source: str | bytes, path: str = FILE_NAME) -> str:
    """The program's own lines, without those of the harness and of libraries."""
    # Imported late, since only a crash needs them.
    import traceback
    from importlib.util import decode_source

    lines = (decode_source(source) if isinstance(source, bytes) else source).split("\n")
    frames = (
        (path, number, frame.f_code.co_name, "".join(lines[number - 1 : number]))
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == path and number
    )
    # A runaway recursion leaves millions of frames, and no memory to list them in.
    shown = [(*frame[:3], frame[3][:_SHOWN_CHARACTERS]) for frame in deque(frames, _SHOWN_FRAMES)]
    cause = "".join(traceback.format_exception_only(error))[: 5 * _SHOWN_CHARACTERS].rstrip()
    return "".join(["Traceback (most recent call last):\n", *traceback.format_list(shown), cause])


def _compile(source: str | bytes, path: str) -> CodeType:
    try:
        return compile(source, path, "exec")
    except SyntaxError as error:
        place = f" on line {error.lineno}" if error.lineno else ""
        line = (error.text or "").strip()[:_SHOWN_CHARACTERS]
        raise InvalidProgram(f"Syntax error{place}: {error.msg}.\n\n    {line}".strip()) from None
    except (ValueError, RecursionError) as error:
        raise InvalidProgram(f"Python cannot compile the file: {error}.") from None


def _check_parameters(function: Callable[..., object], name: str, *given: str) -> None:
    if isinstance(function, FunctionType):
        code = function.__code__
        if (code.co_argcount, code.co_kwonlyargcount) == (len(given), 0):
            return
    import inspect  # Late, since it is slow to load and the usual function does not need it.

    try:
        # A decorator may change the parameters. One written in C, such as `cache`, passes them on.
        outermost = inspect.unwrap(function, stop=inspect.isfunction)
        parameters = inspect.signature(outermost, follow_wrapped=False)
    except (TypeError, ValueError):  # One written in C may not tell them.
        return
    try:
        parameters.bind(*given)
    except TypeError:
        raise InvalidProgram(
            f"The program defines {name}{str(parameters)[:_SHOWN_CHARACTERS]}, which the judge "
            f"cannot call. Give it these parameters: def {name}({', '.join(given)}):"
        ) from None


def _first_parameter(function: object) -> str | None:
    code: CodeType | None = getattr(function, "__code__", None)
    return code.co_varnames[0] if code and code.co_argcount else None


def _botfights_state(history: list[tuple[str, str]], length: int) -> str:
    turns = (f"{guess}:{colours.translate(_BOTFIGHTS_DIGITS)}" for guess, colours in history)
    return ",".join([f"{'-' * length}:{'0' * length}", *turns])
