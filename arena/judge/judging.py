"""The way in: any uploaded file to a ruling."""

from collections.abc import Callable

from arena.judge import wording
from arena.judge.cleaning import cleaned
from arena.judge.kinds import Kind, Runtime, kind_of, runtime_of
from arena.judge.languages import advice_for, other_language
from arena.judge.programs import judge_program
from arena.judge.progress import Progress
from arena.judge.reader import judge_tree
from arena.judge.rulings import Limits, Ruling, Verdict
from solver.rules import Rules
from solver.wordlist import ORIGINAL, WordList
from solver.words import Rulebook

_DEFAULT_LIMITS = Limits()


def judge(
    content: bytes,
    rulebook: Rulebook,
    *,
    words: WordList = ORIGINAL,
    hard_mode: bool = False,
    kind: Kind | None = None,
    limits: Limits = _DEFAULT_LIMITS,
    confined: bool = True,
    on_progress: Callable[[int], object] | None = None,
) -> Ruling:
    """Rule on a program or a tree. Only `confined=False` runs a program outside the sandbox.

    `on_progress` gets the number of answers done, at least once a second, also while a program
    thinks. Whatever it raises kills the program and passes on to the caller.
    """
    rules = Rules(words, Rulebook(rulebook), hard_mode)
    kind = kind or kind_of(content[: limits.max_file_bytes])
    is_module = runtime_of(content) is Runtime.WASM
    max_bytes = limits.max_bytes(kind, runtime_of(content))
    if len(content) > max_bytes:
        message = wording.too_large("module" if is_module else kind, max_bytes)
        return Ruling(Verdict.INVALID_FILE, message)
    progress = Progress(on_progress)
    progress.report()
    if kind == Kind.PROGRAM:
        ruling = judge_program(content, rules, limits, progress, confined=confined)
    else:
        ruling = judge_tree(content, rules, limits, progress)
    progress.report()
    unread = ruling.verdict is Verdict.INVALID_FILE or (kind == Kind.TREE and not ruling.tree)
    may_be_source = unread and not is_module and progress.answers_done <= 1
    if may_be_source and (language := other_language(content)):
        return Ruling(Verdict.INVALID_FILE, advice_for(language))
    return cleaned(ruling)
