"""The coach for the `judge` command: the worker's child process and limit, with no database."""

from django.conf import settings

from arena.coach import wording
from arena.coach.work import WORK, question_about
from arena.queue.jobs.child import working_on
from solver.coaching.findings import Findings
from solver.coaching.lessons import Lessons
from solver.coaching.moves import Move
from solver.rules import Rules
from solver.trees import Tree
from solver.wordlist import WordList

MOVES_PRINTED = 10
# Shorter than a worker's, since someone is waiting.
_POLL_SECONDS = 0.01


def coach_here(tree: Tree, rules: Rules) -> Lessons:
    question = question_about(tree, rules, Findings())
    with working_on(WORK, question, settings.ARENA_COACH_CPU_SECONDS) as child:
        while (result := child.wait(_POLL_SECONDS)) is None:
            pass
    return Lessons(tree, Findings.from_json(result.answer or {}))


def lessons_as_text(lessons: Lessons, words: WordList) -> str:
    def where(move: Move) -> str:
        rows = (f"{words.capitals(guess)}={colours}" for guess, colours in lessons.history(move))
        return f"After {' '.join(rows)}" if move.earlier else "At the start"

    lines = [wording.gap_in_a_sentence(lessons), wording.opener_in_a_sentence(lessons, words)]
    if mistakes := lessons.mistakes:
        lines += ["", f"Mistakes: {len(mistakes):,}. The worst, with perfect play after each word:"]
        lines += (
            f"  {where(each.move)}, {wording.mistake_in_words(each, words)} "
            f"{wording.cost_in_full(each.cost)}"
            for each in mistakes[:MOVES_PRINTED]
        )
    if lessons.unsettled:
        lines += ["", wording.unsettled_in_a_sentence(lessons), "Those with most words left:"]
        lines += (
            f"  {where(move)}, {words.capitals(move.played)}: not settled."
            for move in lessons.unsettled[:MOVES_PRINTED]
        )
        lines.append("ARENA_COACH_CPU_SECONDS sets the limit.")
    return "\n".join(lines)
