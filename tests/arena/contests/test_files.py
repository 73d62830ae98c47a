import csv
import json
import os
import shlex
import subprocess
from hashlib import sha256

import pytest
from django.contrib.auth.models import AnonymousUser
from django.http import Http404
from django.urls import reverse
from django.utils import timezone

from arena.contests import files
from arena.contests.taking_part import join
from tests.arena.contests import factories
from tests.arena.contests.factories import close, rule_on_all, send
from tests.arena.contests.test_closing import only_for
from tests.arena.sandbox.programs import needs_sandbox
from tests.lists import SMALL
from tests.stack.site import MANAGE_PY
from wordlists.storing import add_list

pytestmark = [pytest.mark.django_db, needs_sandbox]

# Its games depend on the answers, the guesses and the mode.
PROBING = """
from wordle import allowed
def guess(history, candidates):
    return allowed(history)[-1] if len(history) < 2 else candidates[0]
"""


def test_the_sealed_file_appears_at_the_end_and_is_what_the_commitment_hashes():
    contest = factories.contest(public=True)
    for part in (*files.SEALED_FILES, "answers"):
        with pytest.raises(Http404):
            files.word_file(factories.organiser(), contest.pk, part)
    close(contest)
    content = files.word_file(AnonymousUser(), contest.pk, "sealed-answers").content
    assert sha256(f"{contest.seal.salt}\n".encode() + content).hexdigest() == contest.commitment


@pytest.mark.slow
@pytest.mark.parametrize(("rulebook", "hard_mode"), [("golf", False), ("classic", True)])
def test_the_command_gives_the_sites_histogram(user, tmp_path, rulebook, hard_mode):
    contest = factories.contest(
        word_list_id=add_list("small", SMALL).pk,
        size=15,
        rulebook=rulebook,
        hard_mode=hard_mode,
        cpu_seconds=7,
    )
    entry = send(user, contest, PROBING)
    rule_on_all()
    entry.refresh_from_db()
    (tmp_path / "bot.py").write_text(PROBING)
    for part in files.PRACTICE_FILES:
        content = files.word_file(user, contest.pk, part).content
        (tmp_path / files.word_file_name(contest, part)).write_bytes(content)
    limit, program, *arguments = shlex.split(files.judge_command(contest))
    assert (limit, program) == ("ARENA_CPU_SECONDS=7", "wordlesite")
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "wordlesite.settings"}
    command = ["env", limit, *MANAGE_PY, *arguments, "--json"]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment)
    assert json.loads(printed)["histogram"] == entry.histogram


def test_the_results_have_a_row_of_text_for_each_member(user, make_user):
    contest, teacher = factories.contest(), factories.organiser()
    join(make_user("absent"), contest, timezone.now())
    send(make_user("narrow"), contest, only_for(contest.practice_board.words.answers))
    send(make_user("tried"), contest, "def guess(history, candidates): return 1 / 0")
    sent = send(user, contest)
    send(make_user("@twin"), contest)
    with pytest.raises(Http404):
        files.results_csv(teacher, contest.pk)
    close(contest)
    with pytest.raises(Http404):
        files.results_csv(user, contest.pk)
    rows = list(csv.DictReader(files.results_csv(teacher, contest.pk).text.splitlines()))
    assert [(row["rank"], row["name"], row["verdict"], row["same_source_as"]) for row in rows] == [
        ("1", "ada", "accepted", "'@twin"),
        ("1", "'@twin", "accepted", "ada"),
        ("", "narrow", "crashed", ""),
        ("", "absent", "no program", ""),
        ("", "tried", "no accepted program", ""),
    ]
    final = user.submissions.get(board__sealed=True)
    assert json.loads(rows[0]["histogram"]) == final.histogram
    assert float(rows[0]["mean"]) == pytest.approx(final.mean)
    assert (rows[0]["size_bytes"], rows[0]["practice_rank"]) == (str(sent.size_bytes), "1")
    assert rows[0]["submitted_at"] == sent.created_at.isoformat(timespec="seconds")


def test_the_pages_results_are_marked_for_excel_and_the_apis_are_not(client, make_user):
    contest = factories.contest()
    join(make_user("Émile"), contest, timezone.now())
    close(contest)
    client.force_login(factories.organiser())
    page = client.get(reverse("arena:contest_results", args=[contest.pk])).content
    api = client.get(f"/api/v1/contests/{contest.pk}/results/").content
    assert api.startswith(b"rank,")
    assert "Émile".encode() in api
    assert page == api.decode().encode("utf-8-sig")
