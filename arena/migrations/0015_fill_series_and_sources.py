from datetime import datetime
from hashlib import sha256
from itertools import groupby
from typing import Any

from dateutil.relativedelta import relativedelta
from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F
from django.utils import timezone


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    connection = schema_editor.connection
    contests, series, submissions, sources, attached = (
        apps.get_model("arena", name).objects.using(connection.alias)
        for name in ("Contest", "Series", "Submission", "Source", "AttachedSource")
    )
    group_rounds(contests, series)
    submissions.update(source=F("pk"))
    submissions.filter(pk__in=attached.values("pk")).update(attached_source=F("pk"))
    # A close made them, at the moment that it unsealed the round before.
    copies = submissions.filter(created_at=F("board__contest__previous__unsealed_at"))
    copies.filter(board__sealed=False, author__isnull=False).update(carried=True)
    share_bytes(submissions, sources, attached)
    with connection.cursor() as cursor:  # New rows are numbered on from the old ones.
        for statement in connection.ops.sequence_reset_sql(
            no_style(), [series.model, sources.model, attached.model]
        ):
            cursor.execute(statement)


def group_rounds(contests: Any, series: Any) -> None:
    """The rounds of a series shared only their invite code."""
    in_order = contests.order_by("invite_code", "round_number")
    for code, rounds in groupby(list(in_order), lambda contest: contest.invite_code):
        listed = list(rounds)
        first, latest = listed[0].closes_at, listed[-1].closes_at
        # Rounds go on from the latest deadline, unless a short month has only pulled that forward.
        keeps_its_day = listed[-1].repeat == "monthly" and is_whole_months_on(first, latest)
        start = first if keeps_its_day else latest
        # With the latest round's number, by which browsers keep the editor's drafts.
        made = series.create(pk=listed[-1].pk, first_deadline=start, latest_deadline=latest)
        contests.filter(invite_code=code).update(series=made)


def is_whole_months_on(first: datetime, latest: datetime) -> bool:
    first, latest = (each.astimezone(timezone.get_default_timezone()) for each in (first, latest))
    months = 12 * (latest.year - first.year) + latest.month - first.month
    return first + relativedelta(months=months) == latest


def share_bytes(submissions: Any, sources: Any, attached: Any) -> None:
    """One file at a time, since each may have megabytes."""
    in_contests = submissions.filter(board__contest__isnull=False, author__isnull=False)
    originals: dict[object, Any] = {}
    for each in list(in_contests.annotate(series=F("board__contest__series")).order_by("pk")):
        files = (sources.get(pk=each.pk), attached.filter(pk=each.pk).first())
        digests = (file and sha256(file.content).digest() for file in files)
        original = originals.setdefault((each.series, each.author_id, each.name, *digests), each)
        if original != each:
            shared = {"source": original.source_id, "attached_source": original.attached_source_id}
            submissions.filter(pk=each.pk).update(**shared)
            for table in (sources, attached):
                table.filter(pk=each.pk).only("pk").delete()


def unshare(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Gives each submission bytes of its own again, under its own number."""
    database = schema_editor.connection.alias
    submissions = apps.get_model("arena", "Submission").objects.using(database)
    for field, model in (("source", "Source"), ("attached_source", "AttachedSource")):
        files = apps.get_model("arena", model).objects.using(database)
        # Below zero for now, where no old row is in the way.
        for pk, file_pk in list(submissions.exclude(**{field: None}).values_list("pk", field)):
            files.create(**files.values().get(pk=file_pk) | {"id": -pk})
        submissions.update(**{field: None})
        files.filter(pk__gt=0).only("pk").delete()
        files.update(id=-F("id"))


class Migration(migrations.Migration):
    dependencies = [("arena", "0014_series_and_shared_sources")]

    operations = [migrations.RunPython(fill, unshare)]
