import os
import signal

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from tests.arena.factories import queued
from wordlesite.backups import files, saving

pytestmark = pytest.mark.django_db(transaction=True)


def test_every_row_is_saved_once_and_each_upload_on_its_own(user, tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "BATCH_ROWS", 2)
    User.objects.bulk_create(User(username=f"player{number}") for number in range(4))
    for _ in range(3):
        queued(user)
    backup, read = tmp_path / "site.backup", []
    saving.save(backup)
    batches = list(files.read_batches(backup, read.append))
    for model, sizes in (("auth.User", [2, 2, 1]), ("arena.Source", [1, 1, 1])):
        assert [len(batch.rows) for batch in batches if batch.model == model] == sizes
    assert read[-1] == backup.stat().st_size


def test_a_backup_that_is_told_to_stop_leaves_no_draft(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "_batch_size", lambda _: os.kill(os.getpid(), signal.SIGTERM) or 1)
    with pytest.raises(CommandError, match="Interrupted"):
        call_command("backup", tmp_path / "site.backup")
    assert not list(tmp_path.iterdir())
