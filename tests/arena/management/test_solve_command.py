import json
import os
import pty
import re
import signal
import subprocess
import termios

import pytest
from django.core.management import CommandError, call_command

import solver
from solver.exact.problems import Problem
from solver.histograms import rank_key
from solver.words import ANSWERS
from tests.solver.exhaustive import best_histogram
from tests.stack.site import PROJECT, Site
from tests.stack.waiting import wait_for

pytestmark = pytest.mark.slow

IGHT = [word for word in ANSWERS if word.endswith("ight")]
DROPPED_LATER = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}


@pytest.fixture
def run(capsys):
    def solve(*arguments):
        call_command("solve", *map(str, arguments), "--json")
        return json.loads(capsys.readouterr().out)

    return solve


@pytest.fixture
def listed(tmp_path):
    def write(name, words):
        (tmp_path / name).write_text("\n".join(words))
        return tmp_path / name

    return write


def test_the_tree_written_gets_the_same_histogram_from_the_judge(run, tmp_path, capsys):
    result = run("--opener", " Slate", "--out", tmp_path / "tree.txt")
    assert result["histogram"] == [1, 77, 1104, 1096, 37]
    assert (result["opener"], result["total"], result["proven"]) == ("slate", 8036, True)
    call_command("judge", tmp_path / "tree.txt", "--json")
    assert json.loads(capsys.readouterr().out)["histogram"] == result["histogram"]


def test_a_run_with_an_opener_claims_only_that_opener(listed, capsys):
    answers = listed("answers", IGHT)
    call_command("solve", "--answers", answers, "--opener", "light")
    assert "among the trees that start with LIGHT" in capsys.readouterr().out
    call_command("solve", "--answers", answers)
    assert "of all 9 openers" in capsys.readouterr().out


def test_the_guesses_follow_the_rulebook_unless_a_file_names_them(run, listed):
    answers = ("--answers", listed("answers", IGHT))
    assert run(*answers)["histogram"] == [1] * 9
    helpers = ("flews", "mourn")
    expected = best_histogram(Problem(tuple(IGHT), helpers))
    assert run(*answers, "--guesses", listed("guesses", helpers))["histogram"] == list(expected)
    assert len(run(*answers, "--rules", "classic")["histogram"]) == 3


def test_the_later_list_of_answers_can_be_solved(run, listed):
    later = listed("answers", set(ANSWERS) - DROPPED_LATER)
    result = run("--answers", later, "--objective", "mean", "--opener", "slate")
    assert (sum(result["histogram"]), result["proven"]) == (2309, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--opener", "salet"], "--rules classic allows it"),
        (["--opener", ""], "not among the guesses"),
        (["--answers", "no-such-file"], "Cannot read no-such-file"),
        (["--out", "no-such-folder/tree.txt"], "Cannot write"),
        (["--threads", "0"], "1 or more"),
        (["--top", "0"], "--top must be 1 or more"),
        (["--top", "2", "--opener", "slate"], "none to rank"),
        (["--time-limit", "-1"], "--time-limit must be 0 or more"),
        (["--time-limit", "nan"], "not nan"),
        (["--format", "dot"], "needs --out"),
    ],
)
def test_a_wrong_argument_is_refused_before_any_search(run, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)


def test_the_best_openers_are_those_of_the_library(run, listed, capsys):
    arguments = ["--answers", listed("answers", ANSWERS[:40]), "--objective=mean", "--top=3"]
    best = solver.best_openers(ANSWERS[:40], top=3, objective="mean")
    assert run(*arguments)["openers"] == [
        {"opener": each.opener, "histogram": list(each.histogram), "total": each.total}
        for each in best
    ]
    call_command("solve", *arguments)
    heading, *rows, claim = capsys.readouterr().out.splitlines()
    assert heading.split() == ["Rank", "Opener", "Total", "Mean", "Histogram"]
    assert [row.split()[1:3] for row in rows] == [[r.opener.upper(), str(r.total)] for r in best]
    assert claim.startswith("Proven")


@pytest.mark.parametrize(
    ("name", "start"), [("lines", "light,"), ("json", "{"), ("dot", "digraph")]
)
def test_the_tree_is_written_in_the_format_asked_for(run, listed, tmp_path, name, start):
    out = tmp_path / "tree"
    run("--answers", listed("answers", IGHT), "--opener=light", "--out", out, "--format", name)
    assert out.read_text().startswith(start)


def test_when_time_runs_out_the_tree_is_written_and_the_same_command_goes_on(
    run, settings, tmp_path
):
    settings.DATA_DIR, out = tmp_path, tmp_path / "tree.txt"
    first = run("--time-limit=0")
    better = wait_for(lambda: (again := run("--time-limit=1", "--out", out)) != first and again)
    assert (first["proven"], better["proven"]) == (False, False)
    assert rank_key(better["histogram"]) <= rank_key(first["histogram"])
    assert list(solver.Tree.from_text(out.read_text()).histogram) == better["histogram"]
    assert run("--time-limit=0") == better
    assert run("--time-limit=0", "--restart") == first


def test_a_first_tree_for_all_words_waits_for_no_numba(tmp_path):
    (tmp_path / "numba.py").write_text("raise SystemExit('numba was imported')")
    site, words = Site(tmp_path, PYTHONPATH=str(tmp_path)), PROJECT / "solver/data/guesses.txt"
    command = [*site.command, "solve", f"--answers={words}", "--time-limit=0", "--json"]
    result = json.loads(subprocess.check_output(command, env=site.environment))
    assert (result["proven"], sum(result["histogram"])) == (False, 12972)


def test_a_terminal_is_shown_the_best_histogram_falling(tmp_path):
    site, (screen, terminal) = Site(tmp_path), pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    command, seen = [*site.command, "solve", "crane=BBBBB"], []
    with (
        subprocess.Popen(command, env=site.environment, stderr=terminal) as search,
        os.fdopen(screen, errors="replace") as shown,
    ):
        os.close(terminal)
        try:
            while len(set(seen)) < 2:
                seen += re.findall(r"best [A-Z]+ \(([\d,]+)\)", shown.readline())
        finally:
            search.kill()
    first, later = ([*map(int, text.split(","))] for text in (seen[0], seen[-1]))
    assert rank_key(later) < rank_key(first)


def test_ctrl_c_reports_no_proof_and_the_next_run_goes_on_from_there(tmp_path):
    site, out = Site(tmp_path), tmp_path / "tree.txt"
    like_a_background_job = ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]
    arguments = ["solve", "--rules=classic", "--json", f"--out={out}"]
    command = [*like_a_background_job, *site.command, *arguments]

    def saved():
        files = site.data_dir.glob("checkpoints/*.json")
        return {word for file in files for word in json.loads(file.read_text())["settled"].split()}

    def interrupt_once_it_has_saved_more(how):
        before = saved()
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=site.environment, **pipes) as search:
            try:
                wait_for(lambda: saved() > before)
                search.send_signal(how)
                output, errors = search.communicate(timeout=60)
            finally:
                search.kill()
        assert search.returncode == 130
        assert "Traceback" not in errors
        result = json.loads(output)
        assert (result["proven"], sum(result["histogram"])) == (False, len(ANSWERS))
        return errors

    assert "Going on" not in interrupt_once_it_has_saved_more(signal.SIGINT)
    assert "Going on" in interrupt_once_it_has_saved_more(signal.SIGTERM)
    assert not out.exists()
    assert not (site.data_dir / "site.sqlite3").exists()
