"""The first release's calls, by position and by name, beside the forms that came after them."""

import json
from uuid import uuid4

import pytest
from arena.pages.forms import RULEBOOK_LABELS
from django.utils import timezone

from arena import leases, urls, word_files
from arena.judge import Limits, Verdict, wording
from arena.judge.jobs import job_for
from arena.judge.programs import judge_program
from arena.judge.progress import Progress
from arena.judge.reader import judge_tree, tokens
from arena.judge.reader.branches import games_in
from arena.judge.reader.lines import read_lines
from arena.judge.reader.nested import read_json
from arena.judge.reader.sifting import Row, games_among
from arena.judge.verification import Verifier, WrittenGame
from solver.optimum import optimal_tree
from solver.rules import Rules
from solver.wordlist import ORIGINAL
from solver.words import Rulebook
from tests.arena.factories import queued
from tests.arena.judge.programs import program
from tests.arena.sandbox.programs import needs_sandbox

GOLF = Rules(ORIGINAL, Rulebook.GOLF)
GAME = ("salet", "aback")
PROGRESS = Progress(None)


@pytest.fixture(params=["by position", "by name"])
def call(request):
    def by_position(function, **arguments):
        confinement = {"confined": arguments.pop("confined")} if "confined" in arguments else {}
        return function(*arguments.values(), **confinement)

    def by_name(function, **arguments):
        return function(**arguments)

    return by_position if request.param == "by position" else by_name


@pytest.fixture(params=[{"rulebook": Rulebook.GOLF}, {"rules": GOLF}], ids=["rulebook", "rules"])
def golf(request):
    return request.param


@needs_sandbox
def test_a_program_is_judged_under_a_rulebook_or_rules(call, golf):
    rest = {"limits": Limits(), "progress": PROGRESS, "confined": True}
    ruling = call(judge_program, source=program("return 'salet'"), **golf, **rest)
    assert "SALET is not one of the answers" in ruling.message


def test_a_tree_is_judged_under_a_rulebook_or_rules(call, golf):
    verdicts = [
        call(judge_tree, content=text.encode(), **golf, limits=Limits(), progress=PROGRESS).verdict
        for text in (optimal_tree(each).to_text() for each in (Rulebook.GOLF, Rulebook.CLASSIC))
    ]
    assert verdicts == [Verdict.ACCEPTED, Verdict.ILLEGAL_GUESS]


def test_a_rulebook_gets_its_job_without_a_block(call):
    job = call(job_for, source=b"", rulebook=Rulebook.GOLF, clock_shift_seconds=7)
    assert (job.working_folder / "wordlist.txt").read_text().split() == list(ORIGINAL.answers)
    with call(job_for, source=b"", rules=GOLF, clock_shift_seconds=7) as later:
        assert later == job


@pytest.mark.parametrize("names_the_list", [False, True])
def test_the_readers_take_the_original_list_unless_told(call, names_the_list):
    words = {"words": ORIGINAL} if names_the_list else {}
    word_list = {"word_list": ORIGINAL} if names_the_list else {}
    rest = {"max_levels": 9, "progress": PROGRESS}
    found = [
        call(read_lines, text="salet,aback", **words, **rest).games,
        call(read_json, text=json.dumps([GAME]), **words, **rest).games,
        call(games_in, tree=[list(GAME)], **word_list, **rest),
    ]
    assert [game.guesses for [game] in found] == [GAME] * 3
    line = call(tokens.parse_line, number=1, text="SALET BYBBB aback", **word_list)
    rows = [Row(line, GAME)]
    assert call(games_among, rows=rows, **words, progress=PROGRESS) == rows
    assert call(tokens.words_in, text=line.text, **word_list) == list(GAME)
    assert [call(tokens.is_colours, letters=each) for each in ("bybbb", "cocoa")] == [True, False]


def test_a_verifier_takes_answers_and_guesses(call):
    verifier = call(Verifier, answers=["aback"], guesses=GAME, max_guesses=6)
    verifier.add(WrittenGame("line 1", GAME))
    assert verifier.tree().histogram == (0, 1)


def test_the_phrases_need_no_list(call):
    assert call(wording.named, guess="salet") == "SALET"
    assert call(wording.position, history=[("salet", "BYBBB")]) == "after SALET BYBBB"
    too_long = call(wording.too_long_a_game, guesses=GAME, answer="abbey", max_guesses=2)
    assert too_long == "ABBEY is not found in 2 guesses: SALET, ABACK."
    assert call(wording.why_illegal, guess="zzzzz") == "ZZZZZ is not in the word list."
    assert "The classic rulebook allows it" in call(wording.why_illegal, guess="salet")
    assert (wording.listed(words=GAME), wording.listed(items=["1"])) == ("SALET, ABACK", "1")


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["submission_id", "row_id"])
def test_a_submission_is_claimed_by_its_id(call, user, name):
    submission = queued(user)
    lease = call(leases.claim, **{name: submission.pk}, now=timezone.now())
    assert lease.held.get() == submission
    assert call(leases.Lease, **{name: submission.pk}, token=lease.token) == lease
    assert not call(leases.Lease, **{name: submission.pk}, token=uuid4()).held.exists()


def test_a_call_of_neither_form_is_told_todays_parameters():
    with pytest.raises(TypeError, match="'rules'"):
        judge_tree(b"")


def test_the_constants_and_the_converter_are_where_they_were():
    assert word_files.MAX_WORDS == 20_000
    assert RULEBOOK_LABELS[Rulebook.GOLF] == "Golf: guess only the 2315 answers"
    assert urls.RulebookConverter().to_python("classic") is Rulebook.CLASSIC
