"""The arena's rule behind an error that a program would not get at home."""

import errno
import traceback

_WORDS = "The words are in wordle.ANSWERS and wordle.GUESSES, and the guesses in wordlist.txt."
_NO_DATA_FILES = f"A program is one file, and has no data files of its own here. {_WORDS}"
_NO_WRITING = (
    "A program cannot write files, nor read any but Python's own. "
    f"Keep results in variables, and print to the log. {_WORDS}"
)
_MODULES = (
    "Only numpy, the standard library and the wordle module are here. "
    "Code of your own must be in the one file."
)
_OWN_WORDLE = (
    "Here wordle is the arena's module, with ANSWERS, GUESSES, TABLE, feedback, HARD_MODE, "
    "allowed, LENGTH and SOLVED_CODE. "
    "If you have a wordle.py of your own, copy what you need from it into the program."
)
_ONE_THREAD = (
    "A program runs as one thread, and cannot start threads, processes or pools. "
    "Use a plain loop, or numpy."
)
_NO_NETWORK = f"A program has no network. {_WORDS}"
_NO_INPUT = "A program has no standard input. The judge calls guess(history, candidates)."

_BY_LIBRARY = {
    **dict.fromkeys(("concurrent", "multiprocessing", "subprocess", "threading"), _ONE_THREAD),
    **dict.fromkeys(("http", "socket", "urllib"), _NO_NETWORK),
    "tempfile": _NO_WRITING,
}


def advice_on(error: BaseException) -> str:
    """Empty for an error that is the program's own."""
    if _is_about_the_kit(error):
        return _OWN_WORDLE
    if isinstance(error, ModuleNotFoundError):
        return _MODULES
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return _NO_INPUT
    if isinstance(error, RuntimeError) and "start new thread" in str(error):
        return _ONE_THREAD
    if type(error).__module__ == "sqlite3" and "unable to open" in str(error):
        return _NO_WRITING
    return _on_system_error(error) if isinstance(error, OSError) else ""


def _is_about_the_kit(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        return (error.name or "").partition(".")[0] == "wordle"
    return isinstance(error, AttributeError) and "module 'wordle'" in str(error)


def _on_system_error(error: OSError) -> str:
    for frame, _ in traceback.walk_tb(error.__traceback__):
        library = str(frame.f_globals.get("__name__")).partition(".")[0]
        if library in _BY_LIBRARY:
            return _BY_LIBRARY[library]
    if isinstance(error, FileNotFoundError):
        return _NO_DATA_FILES
    if error.errno in (errno.EACCES, errno.EPERM):
        return _NO_WRITING if error.filename else _ONE_THREAD
    return ""
