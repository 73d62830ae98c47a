from datetime import UTC, datetime, timedelta
from hashlib import sha256
from threading import Event

import pytest
from django.contrib.auth.models import AnonymousUser
from django.utils import timezone

from arena.contests.closing import advance_contests
from arena.contests.organising import move_deadline, remove_member, stop_repeating
from arena.contests.rounds import deadline_after, start_the_monthly_contest
from arena.contests.standings import practice_standings, standings_of
from arena.contests.taking_part import choose_final, join, submit_to_contest
from arena.contests.words import draw_lists, largest_size
from arena.entries.submissions import rejudge, restore, set_published, submit, withdraw
from arena.models import Submission
from arena.models.contests import Contest, Repeat, Stage
from arena.queue import turns
from arena.queue.judging import judge_next
from games.models import BlockedWord
from sitekit.refusals import Refusal
from solver.optimum import optimal_tree
from solver.words import Rulebook
from tests.arena.contests import factories
from tests.arena.contests.factories import close, pass_the_deadline, rule_on_all, send
from tests.arena.factories import judge_all
from tests.arena.sandbox.programs import needs_sandbox
from tests.lists import SMALL
from tests.stack.programs import FIRST_CANDIDATE
from wordlists.models import StoredList
from wordlists.storing import add_list

pytestmark = [pytest.mark.django_db, needs_sandbox, pytest.mark.slow]

THOUGHTFUL = """
from wordle import feedback
def guess(history, candidates):
    return max(candidates, key=lambda word: len({feedback(word, each) for each in candidates}))
"""


def only_for(words):
    return f"def guess(history, candidates):\n    return min(set(candidates) & set({words}))"


def rows(contest):
    return [(each.rank, str(each.member), each.verdict) for each in standings_of(contest)]


def test_a_failure_on_the_sealed_list_stands_below_the_accepted_and_above_the_absent(make_user):
    contest = factories.contest()
    absent, narrow, plain, twin = map(make_user, ["absent", "narrow", "plain", "twin"])
    join(absent, contest, timezone.now())
    send(narrow, contest, only_for(contest.practice_board.words.answers))
    send(plain, contest)
    send(twin, contest, FIRST_CANDIDATE.replace("\n", "\r\n"))
    close(contest, judge=judge_all)
    assert rows(contest) == [
        (1, "plain", "accepted"),
        (1, "twin", "accepted"),
        (None, "narrow", "crashed"),
        (None, "absent", ""),
    ]
    digests = [each.member.source_digest for each in standings_of(contest)]
    assert digests[0] == digests[1] != digests[2]
    assert [each.member.practice_rank for each in standings_of(contest)] == [1, 1, 1, None]


def test_an_upload_received_in_time_counts_however_long_it_waits(user):
    contest = factories.contest()
    pass_the_deadline(contest)
    upload = {"name": "Late", "content": FIRST_CANDIDATE.encode()}
    with pytest.raises(Refusal, match="has closed"):
        submit_to_contest(user, contest, **upload, now=contest.closes_at)
    submit_to_contest(user, contest, **upload, now=contest.closes_at - timedelta(seconds=0.1))
    advance_contests(timezone.now() + timedelta(30))
    assert not contest.boards.filter(sealed=True).exists()
    close(contest)
    advance_contests(timezone.now())
    assert rows(contest) == [(1, "ada", "accepted")]
    assert Submission.objects.get(board=contest.sealed_board).tries == 1


def test_the_best_program_is_final_unless_another_is_chosen(user):
    contest = factories.contest(size=200)
    best, other = send(user, contest, THOUGHTFUL), send(user, contest)
    rule_on_all()
    assert practice_standings(contest)[0].program == best
    choose_final(user, contest, other, timezone.now())
    assert practice_standings(contest)[0].program == other
    withdraw(other, timezone.now())
    assert practice_standings(contest)[0].program == best


def test_the_sealed_list_is_nowhere_in_play_and_matches_its_commitment():
    contest = factories.contest(rulebook="classic")
    assert StoredList.with_unlisted.filter(name__startswith=".contest-").count() == 1
    assert list(StoredList.objects.values_list("name", flat=True)) == ["original"]
    close(contest)
    sealed = contest.sealed_board.words.answers
    assert len(sealed) == 40
    assert not set(sealed) & set(contest.practice_board.words.answers)
    text = "\n".join([contest.seal.salt, *sealed, ""])
    assert sha256(text.encode()).hexdigest() == contest.commitment


def test_a_blocked_word_is_never_drawn():
    stored = add_list("small", SMALL)
    BlockedWord.objects.create(word=SMALL.answers[0], word_list=stored)
    practice, sealed = draw_lists(stored, largest_size(stored))
    assert {*practice, *sealed} == set(SMALL.guesses) - {SMALL.answers[0]}


def test_others_see_an_entry_only_once_it_is_final(user, make_user):
    contest, rival, outsider = factories.contest(), make_user("rival"), make_user("outsider")
    send(user, contest)
    join(rival, contest, timezone.now())
    readers = (user, factories.organiser(), rival, outsider, AnonymousUser())

    def seen():
        return [Submission.objects.visible_to(reader).count() for reader in readers]

    rule_on_all()
    pass_the_deadline(contest)
    advance_contests(timezone.now())
    factories.drop_the_house()
    rule_on_all()
    assert seen() == [1, 1, 0, 0, 0]
    advance_contests(timezone.now())
    assert seen() == [2, 2, 2, 0, 0]


def test_an_ordinary_upload_waits_for_one_final_at_most(make_user):
    contest = factories.contest()
    for name in "abc":
        send(make_user(name), contest)
    rule_on_all()
    pass_the_deadline(contest)
    advance_contests(timezone.now())
    upload = submit(
        make_user("d"), name="Mine", content=FIRST_CANDIDATE.encode(), now=timezone.now()
    )
    judge_next(Event())
    assert turns.in_turn_order().first() == upload


def test_a_contests_limits_bind_its_members(user):
    contest = factories.contest(cpu_seconds=1, max_program_bytes=200)
    with pytest.raises(Refusal, match="this contest allows 200"):
        send(user, contest, FIRST_CANDIDATE + "#" * 200)
    with pytest.raises(Refusal, match="programs only"):
        send(user, contest, optimal_tree(Rulebook.GOLF).to_text())
    slow = send(user, contest, "def guess(history, candidates):\n    while True: pass")
    rule_on_all()
    slow.refresh_from_db()
    assert "more than 1 s of CPU" in slow.message


def test_a_deleted_account_leaves_its_result_and_a_rejudge_is_taken_up(user, make_user):
    contest = factories.contest()
    send(user, contest)
    send(other := make_user("bob"), contest)
    close(contest)
    user.delete()
    assert rows(contest) == [(1, "A former member", "accepted"), (1, "bob", "accepted")]
    final = other.submissions.get(board__sealed=True)
    final.source.content = b"def guess(history, candidates): return 1 / 0"
    final.source.save()
    rejudge(final, timezone.now())
    rule_on_all()
    advance_contests(timezone.now())
    assert rows(contest)[1] == (None, "bob", "crashed")


def test_the_next_round_has_fresh_lists_and_the_programs_that_were_not_withdrawn(make_user):
    first = factories.contest(repeat=Repeat.WEEKLY)
    stays, leaves, removed = map(make_user, ["stays", "leaves", "removed"])
    programs = [send(user, first) for user in (stays, leaves, removed)]
    withdraw(programs[1], timezone.now())
    remove_member(first.members.get(user=removed))
    close(first)
    second = first.next_round
    assert (str(second), second.stage(timezone.now())) == ("Autumn, round 2", Stage.OPEN)
    assert second.practice_board.words != first.practice_board.words
    assert rows(second) == [(1, "stays", "accepted"), (None, "leaves", "")]
    with pytest.raises(Refusal, match="removed you"):
        join(removed, second, timezone.now())
    with pytest.raises(Refusal, match="deadline cannot move"):
        move_deadline(first, timezone.now() + timedelta(1), timezone.now())


def test_a_site_gets_one_monthly_contest_which_stays_ended():
    now = datetime(2027, 1, 28, tzinfo=UTC)
    start_the_monthly_contest(now)
    contest = Contest.objects.get()
    assert (contest.closes_at, contest.size) == (datetime(2027, 3, 1, tzinfo=UTC), 4000)
    stop_repeating(contest)
    advance_contests(now + timedelta(60))
    start_the_monthly_contest(now + timedelta(60))
    assert Contest.objects.get().is_final


@pytest.mark.parametrize(
    ("last", "earliest", "following"),
    [((1, 31), (1, 31), (2, 28)), ((1, 31), (2, 28), (3, 31)), ((1, 5), (4, 6), (5, 5))],
)
def test_a_monthly_deadline_keeps_its_day(last, earliest, following):
    last, earliest, following = (
        datetime(2027, *day, tzinfo=UTC) for day in (last, earliest, following)
    )
    assert deadline_after(last, Repeat.MONTHLY, earliest) == following


def test_nobody_changes_their_final_program_after_the_deadline(user):
    contest = factories.contest(size=5)
    kept, dropped = send(user, contest), send(user, contest)
    rule_on_all()
    withdraw(dropped, timezone.now())
    pass_the_deadline(contest)
    with pytest.raises(Refusal, match="has closed"):
        withdraw(kept, timezone.now())
    with pytest.raises(Refusal, match="has closed"):
        restore(dropped)
    close(contest)
    assert contest.members.get().submitted_at == kept.created_at
    withdraw(kept, timezone.now())


def test_a_source_made_private_is_private_in_the_final_and_the_next_round_too(user):
    contest = factories.contest(size=5, repeat=Repeat.WEEKLY)
    other, sent = send(user, contest, THOUGHTFUL), send(user, contest)
    rule_on_all()
    choose_final(user, contest, sent, timezone.now())
    for each in (other, sent):
        set_published(each, True)
    close(contest)
    published = user.submissions.filter(published=True).order_by("pk")
    assert published.count() == 4
    set_published(sent, False)
    assert list(published.all()) == [other]
    set_published(sent, True)
    assert list(published.all()) == [other, sent, contest.members.get().final]
