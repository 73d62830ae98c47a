from datetime import timedelta

import pytest
from django.utils import timezone

from arena.contests.files import judge_command
from arena.models import Submission
from arena.models.contests import Contest
from sitekit.refusals import Refusal
from tests.arena.contests.factories import close, contest, organiser
from tests.arena.contests.test_organisers_pages import FORM, NEW
from tests.arena.entries.test_modules import API, MIB, MODULE, SOURCE, both_ways, upload
from tests.arena.factories import FIRST_CANDIDATE, judge_all
from tests.arena.judge.modules import C

pytestmark = pytest.mark.django_db

ASKED = {"runtimes": ["wasm"], "max_fuel": 2**40, "max_program_bytes": 2 * MIB}


def send(client, made, url=API, **sent):
    place = {"contest": made.pk} if url == API else {"rules": f"contest:{made.pk}"}
    return upload(client, url, **sent, **place)


@both_ways
@pytest.mark.parametrize(
    ("terms", "content", "cause"),
    [
        ({"runtimes": ["python"]}, MODULE, "only Python programs, not WebAssembly modules"),
        ({"runtimes": ["wasm"]}, FIRST_CANDIDATE, "only WebAssembly modules, not Python programs"),
        ({"runtimes": ["wasm"]}, C.source.encode(), "looks like C or C++, and this contest takes"),
        ({}, b"\x7fELF\2\1\1\0", "looks like a program compiled for your own machine"),
        ({"max_program_bytes": 99}, MODULE, "this contest allows 99."),
        ({"max_program_bytes": 2 * MIB}, FIRST_CANDIDATE.ljust(MIB + 1), "allows 1,048,576."),
    ],
    ids=[
        "python only",
        "modules only",
        "source",
        "native",
        "small",
        "python keeps the site's limit",
    ],
)
def test_a_program_outside_the_terms_is_refused_with_the_cause(ada, url, terms, content, cause):
    assert cause in send(ada, contest(public=True, **terms), url, content=content).text
    assert not Submission.objects.exists()


def test_the_form_and_the_api_set_runtimes_and_fuel(client_of):
    teacher = client_of(organiser())
    teacher.post(NEW, FORM | ASKED)
    page = teacher.get(Contest.objects.get().get_absolute_url()).text
    assert "WebAssembly modules of up to 2,097,152 bytes and 300 CPU seconds" in page
    assert f"{2**40:,} fuel" in page
    closes_at = timezone.now() + timedelta(1)
    asked = ASKED | {"name": "Spring", "closes_at": closes_at, "size": 20}
    made = teacher.post("/api/v1/contests/", asked, "application/json").json()
    assert made == made | {"runtimes": ["wasm"], "max_fuel": 2**40, "max_module_bytes": 2 * MIB}
    assert judge_command(Contest.objects.get(pk=made["id"])).startswith(
        f"ARENA_MAX_MODULE_BYTES={2 * MIB} ARENA_MAX_FUEL={2**40} wordlesite judge bot.wasm "
    )


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"runtimes": ["python"], "max_fuel": 5}, "Only WebAssembly spends fuel"),
        ({"runtimes": ["python"], "max_program_bytes": MIB + 1}, "1,048,576 bytes"),
        ({"max_program_bytes": 8 * MIB + 1}, "8,388,608 bytes"),
        ({"max_fuel": 0}, "000 fuel"),
        ({"max_fuel": 10**20}, "000 fuel"),
    ],
)
def test_a_limit_that_cannot_hold_is_refused(terms, cause):
    with pytest.raises(Refusal, match=cause):
        contest(**terms)


def test_a_module_that_spends_more_than_the_contest_s_fuel_is_out_of_time(ada):
    send(ada, contest(public=True, max_fuel=100))
    judge_all()
    spent = Submission.objects.get()
    assert (spent.verdict, "fuel" in spent.message) == ("time_limit", True)


def test_the_final_and_the_next_round_keep_the_module_its_source_and_the_terms(ada):
    made = contest(public=True, repeat="weekly", **ASKED)
    send(ada, made, source=SOURCE)
    close(made)
    assert made.members.get().verdict == "accepted"
    copies = Submission.objects.filter(runtime="wasm", attached_source__filename="bot.c")
    assert [bytes(each.attached_source.content) for each in copies] == [SOURCE] * 3
    assert {name: getattr(made.next_round, name) for name in ASKED} == ASKED
