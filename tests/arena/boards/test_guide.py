"""The examples in docs/bots.md do what the page says."""

import json
import re
import shutil
import subprocess

import pytest

from arena.judge import Verdict, judge
from solver.histograms import format_histogram
from solver.optimum import optimal_tree
from solver.words import Rulebook
from tests.stack import programs
from tests.stack.client import Client
from tests.stack.fixtures import embedded_only
from tests.stack.site import PROJECT

pytestmark = pytest.mark.slow

GUIDE = (PROJECT / "docs" / "bots.md").read_text()
EXAMPLES = re.findall(r"```python\n(.*?)```.*?scores `(.*?)`", GUIDE, re.DOTALL)


@pytest.mark.parametrize("number", range(GUIDE.count("```python")))
def test_each_program_scores_what_the_guide_says(number):
    source, histogram = EXAMPLES[number]
    ruling = judge(source.encode(), Rulebook.GOLF)
    assert ruling.verdict is Verdict.ACCEPTED, ruling.message
    assert format_histogram(ruling.tree.histogram) == histogram


def test_the_guide_names_every_verdict_and_both_optima():
    optima = [format_histogram(optimal_tree(rulebook).histogram) for rulebook in Rulebook]
    assert [name for name in (*Verdict, *optima) if f"`{name}`" not in GUIDE] == []


@embedded_only
@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_curl_example_goes_from_upload_to_verdict(site, tmp_path):
    site.start()
    ada = Client(site.url).sign_up("ada")
    account_page = ada.request("POST", "/accounts/", data={"name": "script"}).text
    token = re.search(r'id="new-key"[^>]* value="([^"]+)"', account_page)[1]
    (tmp_path / "bot.py").write_text(EXAMPLES[0][0])
    [script] = [each for each in re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL) if "curl" in each]
    environment = {"PATH": site.environment["PATH"], "SITE": site.url, "TOKEN": token}
    output = subprocess.check_output(["sh", "-c", script], cwd=tmp_path, env=environment)
    assert json.loads(output)["histogram"] == programs.FIRST_CANDIDATE_HISTOGRAM
