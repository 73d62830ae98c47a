"""A contest's standings, in the same few queries however many its members."""

from collections.abc import Iterable
from dataclasses import dataclass

from arena.boards.goals import Goal, goal_of
from arena.judge import Verdict
from arena.models import Submission
from arena.models.contests import Contest, Member
from arena.models.jobs import OPTIMUM_SEARCH
from solver.histograms import Histogram, mean_guesses, rank_key, total_guesses


@dataclass
class Standing:
    member: Member
    program: Submission | None  # None if they sent none, or have deleted their account.
    verdict: str
    histogram: Histogram  # Empty unless it was accepted.
    rank: int | None = None

    @property
    def mean(self) -> float | None:
        return mean_guesses(self.histogram) if self.histogram else None


def standings_of(contest: Contest) -> list[Standing]:
    return final_standings(contest) if contest.is_final else practice_standings(contest)


def practice_standings(contest: Contest) -> list[Standing]:
    """Each member with their final program as things stand: the chosen one, or else their best."""
    members = list(contest.members.present().exclude(user=None).select_related("user"))
    chosen = {member.chosen_id for member in members}
    entries = Submission.objects.entries().filter(board__contest=contest, board__sealed=False)
    programs: dict[int | None, Submission] = {}
    # If an author's entries tie, the latest one counts.
    for entry in entries.order_by(*_best_first(contest), "-pk"):
        if entry.author_id not in programs or entry.pk in chosen:
            programs[entry.author_id] = entry
    standings = (
        Standing(member, program, program.verdict, program.counts)
        if (program := programs.get(member.user_id))
        else Standing(member, None, "", ())
        for member in members
    )
    return _ranked(contest, standings)


def final_standings(contest: Contest) -> list[Standing]:
    members = contest.members.present().select_related("user", "final")
    standings = (
        Standing(each, each.final if each.verdict else None, each.verdict, each.counts)
        for each in members
    )
    return _ranked(contest, standings)


def line_to_reach_in(contest: Contest) -> Goal | None:
    """For the list that the standings are on. None until its search has been asked for."""
    board = contest.sealed_board if contest.is_final else contest.practice_board
    is_sought = board.sealed or board.jobs.filter(kind=OPTIMUM_SEARCH).exists()
    return goal_of(board) if is_sought else None


def house_entries_of(contest: Contest) -> list[Submission]:
    """The house's programs, best first, and the solver's tree once it has one."""
    on_the_board = Submission.objects.entries().filter(
        board__contest=contest, board__sealed=contest.is_final, author=None
    )
    return list(on_the_board.order_by(*_best_first(contest), "pk"))


def _best_first(contest: Contest) -> tuple[str, ...]:
    return ("mean",) if contest.ranks_by_mean else ("rank_key",)


def _ranked(contest: Contest, standings: Iterable[Standing]) -> list[Standing]:
    """Sorts and ranks: accepted programs first, then failed ones, then members who sent none.

    Only accepted programs get a rank, and equal results share one.
    """
    result_of = total_guesses if contest.ranks_by_mean else rank_key

    def order(each: Standing) -> tuple[bool, bool, int | str, int]:
        return not each.verdict, not each.histogram, result_of(each.histogram), each.member.pk

    listed = sorted(standings, key=order)
    ranks: dict[int | str, int] = {}
    for place, standing in enumerate(listed, start=1):
        if standing.verdict == Verdict.ACCEPTED:
            standing.rank = ranks.setdefault(result_of(standing.histogram), place)
    return listed
