"""A contest's lists and results as files, for pages and the API alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.http import Http404, HttpResponse

from arena.contests.standings import Standing, final_standings
from arena.contests.visibility import organised_contest, visible_contest
from arena.entries.downloads import attachment
from arena.judge import Runtime
from arena.models.contests import Contest, Member, Reader, RosterRow
from arena.queue.limits import limits_on
from sitekit.csv_files import csv_response
from solver.words import WORD_LENGTH

PRACTICE_FILES = ("practice-answers", "practice-guesses")
SEALED_FILES = ("sealed-answers", "sealed-guesses")
WORD_FILES = (*PRACTICE_FILES, *SEALED_FILES)

_RESULT_COLUMNS = (
    *("rank", "name", "histogram", "mean", "verdict", "size_bytes", "submitted_at"),
    *("practice_rank", "same_source_as"),
)
_ROSTER_COLUMNS = ("identifier", "roster_name", "email")


def word_file(reader: Reader, contest_id: int, part: str) -> HttpResponse:
    """One word a line, sorted: the sealed answers are just what the commitment hashes."""
    contest = visible_contest(reader, contest_id)
    if part not in (WORD_FILES if contest.is_final else PRACTICE_FILES):
        raise Http404("There is no such file. The sealed lists appear with the final standings.")
    rules = (contest.sealed_board if part in SEALED_FILES else contest.practice_board).rules
    words = rules.answers if part.endswith("answers") else rules.guesses
    content = "".join(f"{word}\n" for word in sorted(words)).encode()
    return attachment(word_file_name(contest, part), content)


def word_file_name(contest: Contest, part: str) -> str:
    """Includes the contest's id, so that downloads from two rounds have different names."""
    return f"contest-{contest.pk}-{part}.txt"


def judge_command(contest: Contest) -> str:
    """The command that reproduces the site's verdict, when run beside the two practice files."""
    limits = limits_on(contest.practice_board)
    python, wasm = (each in contest.allowed_runtimes for each in (Runtime.PYTHON, Runtime.WASM))
    sized, length = contest.max_program_bytes, contest.practice_board.words.length
    answers, guesses = (word_file_name(contest, part) for part in PRACTICE_FILES)
    parts = (
        contest.cpu_seconds and f"ARENA_CPU_SECONDS={limits.cpu_seconds:.0f}",
        sized and python and f"ARENA_MAX_PROGRAM_BYTES={limits.max_program_bytes}",
        sized and wasm and f"ARENA_MAX_MODULE_BYTES={limits.max_module_bytes}",
        contest.max_fuel and f"ARENA_MAX_FUEL={limits.max_fuel}",
        f"wordlesite judge {'bot.py' if python else 'bot.wasm'} --rules {contest.rulebook}",
        contest.hard_mode and "--hard-mode",
        f"--answers {answers} --guesses {guesses}",
        length != WORD_LENGTH and f"--length {length}",
    )
    return " ".join(str(part) for part in parts if part)


def check_command(contest: Contest) -> str:
    """The shell command that recomputes the commitment.

    It reveals the salt, so show it only once the contest is final.
    """
    answers = word_file_name(contest, "sealed-answers")
    return f"(echo {contest.seal.salt}; cat {answers}) | sha256sum"


def results_csv(reader: Reader, contest_id: int) -> HttpResponse:
    """A row for each member, in the order of the final standings, then the rest of the roster."""
    contest = organised_contest(reader, contest_id)
    if not contest.is_final:
        raise Http404("The results appear once the contest is final.")
    standings = final_standings(contest)
    by_source: dict[str, list[Member]] = defaultdict(list)
    for standing in standings:
        if digest := standing.member.source_digest:
            by_source[digest].append(standing.member)
    senders = set(contest.practice_board.submissions.values_list("author", flat=True)) - {None}
    results = {
        each.member: _result(
            each, by_source[each.member.source_digest], sent=each.member.user_id in senders
        )
        for each in standings
    }
    filename = f"contest-{contest.pk}-results.csv"
    if roster := list(contest.series.roster.select_related("user").order_by("pk")):
        rows = _with_the_roster(contest, results, roster)
        return csv_response(filename, _RESULT_COLUMNS + _ROSTER_COLUMNS, rows)
    return csv_response(filename, _RESULT_COLUMNS, results.values())


def _with_the_roster(
    contest: Contest, results: dict[Member, tuple[object, ...]], roster: Sequence[RosterRow]
) -> Iterator[tuple[object, ...]]:
    tied = {row.user_id: row for row in roster if row.user_id}
    for member, result in results.items():
        row = tied.get(member.user_id or 0, RosterRow())
        yield (*result, row.identifier, row.name, row.email)
    placed = {member.user_id for member in results} - {None}
    removed = set(contest.members.filter(removed=True).values_list("user", flat=True)) - {None}
    for row in roster:
        if row.user_id not in placed:
            known = {
                "name": row.user and row.user.get_username(),
                "verdict": "removed" if row.user_id in removed else "not joined",
            }
            yield (*map(known.get, _RESULT_COLUMNS), row.identifier, row.name, row.email)


def _result(standing: Standing, same_source: Sequence[Member], *, sent: bool) -> tuple[object, ...]:
    member = standing.member
    return (
        standing.rank,
        str(member),
        # In square brackets: a spreadsheet reads "(1,234)" as minus 1234.
        str(list(standing.histogram)) if standing.histogram else None,
        standing.mean and round(standing.mean, 4),
        standing.verdict or ("no accepted program" if sent else "no program"),
        member.size_bytes,
        member.submitted_at and member.submitted_at.isoformat(timespec="seconds"),
        member.practice_rank,
        ", ".join(str(other) for other in same_source if other != member),
    )
