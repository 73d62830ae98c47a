import json
import signal
from dataclasses import replace
from functools import cache
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from arena.coach.advice import ask_for_coaching
from arena.coach.job import coaching_question, store_findings
from arena.coach.work import coach, question_about
from arena.entries import submissions
from arena.judge import Kind, Ruling, Verdict
from arena.models import Coaching, Job
from arena.models.jobs import COACHING
from arena.queue import leases, turns
from arena.queue.jobs.child import Child
from arena.queue.jobs.kinds import KINDS
from solver.coaching.findings import Findings
from solver.optimum import optimal_tree
from solver.rules import Rules
from solver.wordlist import ORIGINAL
from solver.words import Rulebook
from tests.arena.factories import enter, fresh, judge_all, judged
from tests.arena.other_boards import bare_board, foreign_tree
from tests.lists import FOREIGN
from tests.pages import on_one_line

pytestmark = pytest.mark.django_db


@pytest.fixture
def entry(user):
    content = foreign_tree().to_text().encode()
    return enter(user, foreign_tree(), board=bare_board(), kind=Kind.TREE, content=content)


@cache
def reports():
    """Each answer of a real run on the entry's tree."""
    told = []
    question = question_about(foreign_tree(), Rules(FOREIGN, Rulebook.GOLF), Findings())
    coach(question, lambda findings: told.append(json.loads(json.dumps(findings))))
    return told


def end_with(entry, findings, outcome="finished"):
    now = timezone.now()
    ask_for_coaching(entry.author, entry, now)
    leases.finish(turns.claim_next_job(now), now, outcome=outcome)
    store_findings(entry.jobs.get(), findings, now)


def api(entry):
    return f"/api/v1/submissions/{entry.pk}/coaching/"


def page(client, entry, tail=""):
    return client.get(f"{entry.get_absolute_url()}{tail}").text


def judge_at_home(folder, *options):
    files = {"tree": foreign_tree().to_text(), "answers": "\n".join(FOREIGN.answers)}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    arguments = [folder / "tree", "--answers", folder / "answers", "--coach", *options]
    call_command("judge", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


@pytest.mark.slow
def test_a_worker_coaches_an_entry_as_the_judge_command_does(ada, client, entry, tmp_path):
    reports()  # Compiles, so that the children need not.
    assert ada.post(api(entry)).status_code == 202
    judge_all()
    served, printed = client.get(api(entry)).json(), json.loads(judge_at_home(tmp_path, "--json"))
    assert (served.pop("status"), served["unsettled"]) == ("done", [])
    assert served["mistakes"][0].keys() == {"history", "played", "best", "cost"}
    assert served == {key: printed[key] for key in served}
    worst = served["mistakes"][0]
    sentence = f"; {worst['best'].upper()} leaves "
    assert sentence in page(client, entry)
    assert sentence in judge_at_home(tmp_path)


@pytest.mark.slow
def test_the_judge_command_says_what_its_limit_left_unsettled(tmp_path, monkeypatch, settings):
    settings.ARENA_COACH_CPU_SECONDS = 1
    monkeypatch.setattr("arena.coach.terminal.WORK", "tests.arena.queue.job_work:spin")
    output = judge_at_home(tmp_path)
    assert f"At the start, {foreign_tree().opener.upper()}: not settled." in output
    assert "The optimum is not settled" in output


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_judge_command_stops_its_coach_when_it_is_stopped(tmp_path, monkeypatch, stop):
    processes = []

    def stop_while_waiting(child, seconds):
        processes.append(child._process)
        signal.raise_signal(stop)
        pytest.fail("It went on.")

    monkeypatch.setattr(Child, "wait", stop_while_waiting)
    before = signal.signal(stop, signal.SIG_IGN)  # As in a script's background job.
    try:
        with pytest.raises(CommandError, match="Interrupted") as ending:
            judge_at_home(tmp_path)
    finally:
        signal.signal(stop, before)
    assert (ending.value.returncode, processes[0].wait(5)) == (130, -signal.SIGKILL)


def test_whoever_asks_after_being_signed_out_signs_in_and_is_back_at_the_entry(client, entry):
    reply = client.post(f"/arena/entries/{entry.pk}/coach/ask/")
    assert reply.url == f"/accounts/login/?next={entry.get_absolute_url()}"


def test_a_form_that_was_refused_as_busy_can_be_sent_again(ada, user, entry):
    second = enter(user, foreign_tree(-1), board=entry.board)
    press = f"/arena/entries/{second.pk}/coach/ask/", {"csrfmiddlewaretoken": "one page"}
    ada.post(api(entry))
    ada.post(*press)
    end_with(entry, {})
    ada.post(*press)
    assert ada.get(api(second)).json()["status"] == "queued"


def test_only_the_author_asks_and_twice_is_once(ada, client, client_of, make_user, entry):
    button = f"/arena/entries/{entry.pk}/coach/ask/"
    eve = client_of(make_user("eve"))
    assert [eve.post(path).status_code for path in (button, api(entry))] == [404, 404]
    assert client.post(api(entry)).status_code == 401
    assert (button in page(ada, entry), button in page(eve, entry)) == (True, False)
    assert eve.get(api(entry)).json()["status"] == "not_asked"
    assert ada.post(button).url.endswith("#coach")
    assert ada.post(api(entry)).json()["status"] == "queued"
    assert Job.objects.count() == 1
    assert button not in page(ada, entry)


def test_an_account_has_one_entry_coached_at_a_time(ada, user, entry):
    second = enter(user, foreign_tree(-1), board=entry.board)
    ada.post(api(entry))
    refused = ada.post(api(second))
    assert (refused.status_code, refused.json()["code"]) == (429, "coach_is_busy")
    assert "at a time" in ada.post(f"/arena/entries/{second.pk}/coach/ask/", follow=True).text
    end_with(entry, reports()[-1])
    assert [ada.post(api(each)).status_code for each in (entry, second)] == [200, 202]


def test_a_submission_without_a_tree_is_not_coached(ada, user):
    crashed = judged(user, Ruling(Verdict.CRASHED, "Oops."))
    assert ada.post(api(crashed)).json()["code"] == "not_accepted"


def test_the_panel_follows_the_job_to_its_failure_and_offers_another_try(ada, entry):
    ada.post(api(entry))
    assert "In the queue" in page(ada, entry, "coach/")
    for _ in range(leases.MAX_TRIES):
        lease = turns.claim_next_job(timezone.now())
        assert "The coach is working" in page(ada, entry, "coach/")
        leases.fail_try(lease, "It broke.", timezone.now())
    assert "The coach failed" in page(ada, entry)
    assert "data-coach-url" not in page(ada, entry)
    assert ada.post(api(entry)).json()["status"] == "queued"


def test_a_run_cut_short_shows_what_is_not_settled_and_carries_on(ada, entry):
    end_with(entry, reports()[1], "out_of_time")
    served = ada.get(api(entry), {"limit": 1}).json()
    assert (served["status"], served["gap"], served["opener_cost"]) == ("cut_short", None, None)
    assert served["unsettled"] == [{"history": [], "played": foreign_tree().opener}]
    assert f"The cost of {served['unsettled_count']} moves was not settled" in page(ada, entry)
    assert ">not settled<" in page(ada, entry, "tree/")
    assert ada.post(api(entry)).status_code == 202
    asked = coaching_question(Job.objects.get())["findings"]
    assert Findings.from_json(reports()[1]) == Findings(**asked)


def test_a_run_that_fills_its_memory_is_cut_short_too(ada, entry):
    end_with(entry, reports()[1], "out_of_memory")
    assert "Let the coach carry on" in page(ada, entry)


def test_without_the_optimum_the_opener_costs_at_least_so_much(client, entry):
    end_with(entry, reports()[-2], "out_of_time")
    assert "costs at least" in page(client, entry)


@pytest.mark.slow
def test_a_child_killed_at_its_limit_leaves_the_coaching_cut_short(ada, entry, monkeypatch):
    kind = replace(KINDS[COACHING], work="tests.arena.queue.job_work:spin", cpu_seconds=lambda: 1)
    monkeypatch.setitem(KINDS, COACHING, kind)
    ada.post(api(entry))
    judge_all()
    assert "Let the coach carry on" in page(ada, entry)


def test_the_tree_marks_each_branch_with_its_cost(client, entry):
    assert ">perfect<" not in page(client, entry, "tree/")
    end_with(entry, reports()[-1])
    deeper = next(each for each in client.get(api(entry)).json()["mistakes"] if each["history"])
    path = "-".join(colours for _, colours in deeper["history"])
    whole = page(client, entry, "tree/")
    assert (">perfect<" in whole, 'class="badge bad"' in whole) == (True, True)
    assert f"With perfect play after it, {foreign_tree().opener.upper()} leaves" in whole
    assert f"{deeper['best'].upper()} leaves" in page(client, entry, f"tree/?after={path}&fragment")


def test_a_comparison_shows_the_coach_where_the_openers_differ(client, user, entry):
    end_with(entry, reports()[-1])
    other = enter(user, foreign_tree(-1), board=entry.board)
    differing = on_one_line(client.get("/arena/compare/", {"a": entry.pk, "b": other.pk}))
    assert "Against the optimum" in differing
    assert "has not been coached" in differing
    assert "</a> wins " not in differing
    same = on_one_line(client.get("/arena/compare/", {"a": entry.pk, "b": entry.pk}))
    assert "</a> wins " in same


def test_coaching_is_as_private_as_its_entry_and_goes_with_the_account(ada, client, user, entry):
    end_with(entry, reports()[-1])
    submissions.withdraw(entry, timezone.now())
    paths = api(entry), f"/arena/entries/{entry.pk}/coach/"
    assert [each.get(path).status_code for each in (client, ada) for path in paths] == [
        *(404, 404),
        *(200, 200),
    ]
    user.delete()
    assert (Job.objects.count(), Coaching.objects.count()) == (0, 0)


@pytest.mark.parametrize(("place", "status"), [(0, "done"), (-1, "not_asked")])
def test_a_rejudge_drops_the_coaching_only_if_the_tree_changes(client, entry, place, status):
    end_with(entry, reports()[-1])
    submissions.rejudge(entry, now := timezone.now())
    assert client.get(api(entry)).json()["mistakes"] is None
    ruling = Ruling(Verdict.ACCEPTED, "Accepted.", foreign_tree(place))
    leases.record_verdict(leases.claim(entry.pk, now), ruling, now)
    assert client.get(api(fresh(entry))).json()["status"] == status


@pytest.mark.parametrize(("slug", "proven"), [("optimum", True), ("best-found", False)])
def test_the_coach_starts_from_the_line_to_reach(ada, entry, slug, proven):
    enter(None, foreign_tree(-1), board=entry.board, house_slug=slug)
    ada.post(api(entry))
    known = Findings(**coaching_question(Job.objects.get())["findings"])
    assert known.best_found.guess == foreign_tree(-1).opener
    assert known.best_found_is_optimum is proven


def test_the_coach_starts_from_a_shipped_optimum():
    tree = optimal_tree(Rulebook.GOLF)
    known = question_about(tree, Rules(ORIGINAL, Rulebook.GOLF), Findings())["findings"]
    assert Findings(**known) == Findings({}, (tree.opener, tree.histogram), True)
