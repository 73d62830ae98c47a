import zlib

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import example, given
from hypothesis import strategies as st

from arena.judge import Kind
from arena.models import Source
from solver.words import Rulebook
from tests.arena.factories import FIRST_CANDIDATE, enter, queued

pytestmark = pytest.mark.django_db

ACCENTED = FIRST_CANDIDATE.decode() + "# café\n"


def packed(payload):
    return b"#coding:L1\nimport zlib\nexec(zlib.decompress(bytes('''%s''','L1')))" % payload


def test_a_packed_program_is_not_opened_in_the_editor(ada, user):
    content = packed(zlib.compress(FIRST_CANDIDATE))
    url = enter(user, content=content, rulebook=Rulebook.CLASSIC).get_absolute_url()
    for page in (url, f"{url}source/"):
        assert f"{url}edit/" not in ada.get(page).text
    editor = ada.get(f"{url}edit/")
    assert "bytes that the editor would change" in editor.text
    assert editor.context["form"].initial == {"name": "Bot", "rules": "classic"}
    assert ada.get(f"{url}download/source/").content == content


@given(st.binary(max_size=8))
@example("é".encode())
def test_a_program_that_names_its_encoding_is_edited_only_if_its_bytes_return(payload):
    source = Source(content=packed(payload))
    if source.survives_editing:
        assert source.text.encode() == packed(payload).replace(b"\r\n", b"\n")
        assert b"\0" not in payload


@pytest.mark.parametrize(
    "content",
    [
        *(ACCENTED.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        f"# coding: utf-8\n{ACCENTED}".replace("\n", "\r\n").encode(),
    ],
)
def test_an_ordinary_file_is_edited_however_it_was_saved(ada, user, content):
    form = ada.get(f"/arena/entries/{queued(user, content).pk}/edit/").context["form"]
    assert form["code"].value().endswith(ACCENTED)


def test_editing_keeps_ones_own_choice_to_publish_and_nobody_elses(ada, user, make_user):
    for author, ticked in ((user, True), (make_user("bob"), False)):
        form = ada.get(f"/arena/entries/{enter(author, published=True).pk}/edit/").context["form"]
        assert bool(form["published"].value()) == ticked


def test_submitting_another_keeps_the_rulebook_and_the_choice_to_publish(ada, user):
    tree = enter(user, kind=Kind.TREE, rulebook=Rulebook.CLASSIC, published=True)
    assert "/submit/?rules=classic&amp;published=on" in ada.get(tree.get_absolute_url()).text
    form = ada.get("/arena/submit/?rules=classic&published=on").context["form"]
    assert (form["rules"].value(), form["published"].value()) == ("classic", True)


def test_only_an_accepted_form_ends_its_draft(ada, client):
    def ends_draft(sender, **fields):
        form = {"code": "def guess(): pass", "rules": "golf", "draft": "1.editor"} | fields
        return "accepted_draft" in sender.post("/arena/submit/", form).cookies

    assert not ends_draft(client)
    assert not ends_draft(ada, code="")
    assert not ends_draft(ada, file=SimpleUploadedFile("empty.py", b""))
    assert not ends_draft(ada, draft="no key\n")
    assert ends_draft(ada)
