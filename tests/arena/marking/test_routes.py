import re

import pytest
from django.core.files.base import ContentFile
from django.utils import timezone

from arena.contests.taking_part import join, submit_to_contest
from arena.marking.report import MAX_BYTES_EACH
from arena.marking.sources import distinct_name, safe_name
from arena.models import Submission
from arena.models.contests import RosterRow, Series
from tests.arena.contests import factories as contests
from tests.arena.factories import accepted, first_candidate_tree, record
from tests.arena.kit.unpacked import files_in
from tests.arena.marking.programs import COUNTER, GROUPS, LETTERS, disguised

pytestmark = pytest.mark.django_db

MODULE = b"\0asm\1\0\0\0"


def accept_all():
    for waiting in Submission.objects.unfinished():
        record(waiting, accepted(first_candidate_tree(waiting.board.words.answers)))


@pytest.fixture
def contest():
    return contests.contest()


@pytest.fixture
def organiser(contest, client_of):
    return client_of(contest.organiser)


@pytest.fixture
def hand_in(contest, make_user):
    def hand_in(name, source, attached=None):
        content = source if isinstance(source, bytes) else source.encode()
        user, now = make_user(name), timezone.now()
        submit_to_contest(
            user, contest, name="Bot", content=content, now=now, attached_source=attached
        )
        accept_all()
        return user

    return hand_in


def report_of(client, contest):
    return client.get(f"/api/v1/contests/{contest.pk}/similar/").json()


def test_the_copy_leads_the_report_while_the_contest_is_open_and_once_it_is_final(
    contest, organiser, hand_in
):
    for name, source in {"ada": GROUPS, "bo": COUNTER, "cy": disguised(GROUPS)}.items():
        hand_in(name, source)
    while_open = report_of(organiser, contest)["pairs"]
    contests.close(contest, judge=accept_all)
    assert contest.is_final
    for copy, *others in (while_open, report_of(organiser, contest)["pairs"]):
        assert (copy["authors"], copy["similarity"]) == (["ada", "cy"], 1)
        assert [pair["similarity"] < 0.2 for pair in others] == [True, True]
    Series.objects.update(starter=GROUPS)
    assert report_of(organiser, contest)["pairs"][0]["similarity"] == 0


def test_a_pair_is_shown_with_only_the_shared_lines_marked_and_markup_as_text(
    contest, organiser, hand_in
):
    hand_in("ada", GROUPS + "# <img src=x>\n")
    hand_in("bo", GROUPS.partition("def guess")[0] + LETTERS)
    listing = organiser.get(f"/arena/contests/{contest.pk}/similar/").text
    page = organiser.get(re.search(r'href="(\S+/similar/\d+/\d+/)"', listing)[1]).text
    marked = "".join(re.findall("<mark.*</mark>", page))
    assert marked.count("log2") == 2
    assert "freq[ch] += 1" in page
    assert "freq[ch] += 1" not in marked
    assert "&lt;img" in page
    assert "a lead, not proof" in listing
    assert "a lead, not proof" in page
    assert re.search(r"(\d+)% in common", page)[1] == re.search(r"<td>(\d+)%", listing)[1]


def test_the_report_says_what_it_compared_in_part_or_not_at_all(contest, organiser, hand_in):
    hand_in("ada", GROUPS + "x = 1\n" * MAX_BYTES_EACH)
    hand_in("bo", MODULE, ContentFile(GROUPS.encode("utf-16"), "bot.py"))
    hand_in("cy", MODULE)
    report = report_of(organiser, contest)
    (pair,) = report["pairs"]
    assert (pair["authors"], pair["similarity"]) == (["ada", "bo"], 1)
    assert (report["partly_compared"], report["not_compared"]) == (["ada"], ["cy"])


def test_the_zip_has_a_folder_for_each_member_with_a_program(
    contest, organiser, hand_in, make_user
):
    rows = {hand_in("ada", GROUPS): ("s/1", "Zoë: O"), hand_in("bo", COUNTER): ("S\\1", "ZOË O.")}
    for user, (identifier, name) in rows.items():
        RosterRow.objects.create(series=contest.series, identifier=identifier, name=name, user=user)
    hand_in("aux", MODULE, ContentFile(b"int main;", "BOT.wasm"))
    join(make_user("idle"), contest, timezone.now())
    for root in ("arena", "api/v1"):
        assert files_in(organiser.get(f"/{root}/contests/{contest.pk}/sources/")) == {
            "s-1-Zoë-O/bot.py": GROUPS.encode(),
            "S-1-ZOË-O-2/bot.py": COUNTER.encode(),
            "_aux/bot.wasm": MODULE,
            "_aux/BOT-2.wasm": b"int main;",
        }


@pytest.mark.parametrize(
    ("text", "name"),
    [("../..", ""), ("NUL.txt", "_NUL.txt"), ("com²", "_com2"), ("a\0\u202e<b>. ", "a-b")],
)
def test_a_name_is_safe_on_every_system(text, name):
    assert safe_name(text) == name


def test_a_long_name_fits_a_disk_and_keeps_its_suffix():
    name = safe_name("𠀀" * 200 + ".rs")
    assert len(name.encode()) < 250
    assert name.endswith("𠀀.rs")


def test_names_differ_on_a_disk_that_ignores_case():
    taken = set()
    names = [distinct_name(name, taken) for name in ("ali", "ALI", "alı", "ali-2")]
    assert names == ["ali", "ALI-2", "alı-3", "ali-2-2"]


def test_only_the_organiser_gets_sources_and_the_report_even_once_it_is_final(
    contest, organiser, hand_in, client, client_of
):
    member = client_of(hand_in("ada", GROUPS))
    hand_in("bo", GROUPS)
    contests.close(contest, judge=accept_all)
    first, second = contest.members.values_list("pk", flat=True)
    here = f"contests/{contest.pk}"
    paths = [
        f"/{root}/{here}/{end}/" for root in ("arena", "api/v1") for end in ("sources", "similar")
    ]
    for path in (*paths, f"/arena/{here}/similar/{first}/{second}/"):
        replies = [each.get(path) for each in (organiser, member, client)]
        assert replies[0].getvalue()
        assert [reply.status_code for reply in replies] == [200, 404, 404], path
    for other in (first, second + 1):
        assert organiser.get(f"/arena/{here}/similar/{first}/{other}/").status_code == 404
