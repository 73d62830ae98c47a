"""A contest's standings, in the same few queries however many its members."""

from collections.abc import Iterable
from dataclasses import dataclass

from arena.judge import Verdict
from arena.models import Submission
from arena.models.contests import Contest, Member
from solver.histograms import Histogram, mean_guesses, rank_key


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
    for entry in entries.order_by("rank_key", "-pk"):
        if entry.author_id not in programs or entry.pk in chosen:
            programs[entry.author_id] = entry
    return _ranked(
        Standing(member, program, program.verdict, program.counts)
        if (program := programs.get(member.user_id))
        else Standing(member, None, "", ())
        for member in members
    )


def final_standings(contest: Contest) -> list[Standing]:
    members = contest.members.present().select_related("user", "final")
    return _ranked(
        Standing(each, each.final if each.verdict else None, each.verdict, each.counts)
        for each in members
    )


def house_entries_of(contest: Contest) -> list[Submission]:
    """The house's programs, best first, and once it is final the solver's tree too."""
    on_the_board = Submission.objects.entries().filter(
        board__contest=contest, board__sealed=contest.is_final, author=None
    )
    return list(on_the_board.order_by("rank_key", "pk"))


def _ranked(standings: Iterable[Standing]) -> list[Standing]:
    """Sorts and ranks: accepted programs first, then failed ones, then members who sent none.

    Only accepted programs get a rank, and equal histograms share one.
    """
    listed = sorted(standings, key=_order)
    ranks: dict[Histogram, int] = {}
    for place, standing in enumerate(listed, start=1):
        if standing.verdict == Verdict.ACCEPTED:
            standing.rank = ranks.setdefault(standing.histogram, place)
    return listed


def _order(standing: Standing) -> tuple[bool, bool, str, int]:
    return (
        not standing.verdict,
        not standing.histogram,
        rank_key(standing.histogram),
        standing.member.pk,
    )
