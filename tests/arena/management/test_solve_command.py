import json
import signal
import subprocess

import pytest
from django.core.management import CommandError, call_command

from solver.exact.problems import Problem
from solver.words import ANSWERS
from tests.solver.exhaustive import best_histogram
from tests.stack.site import Site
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
    ],
)
def test_a_wrong_argument_is_refused_before_any_search(run, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)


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
