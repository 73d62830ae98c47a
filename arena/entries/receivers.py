"""Uploaded bytes go when the last submission that points at them does."""

from django.db.models.signals import post_delete
from django.dispatch import receiver

from arena.models import AttachedSource, Source, Submission


@receiver(post_delete, sender=Submission)
def delete_unused_sources(instance: Submission, **_: object) -> None:
    Source.objects.filter(pk=instance.source_id, submission=None).only("pk").delete()
    if attached := instance.attached_source_id:
        AttachedSource.objects.filter(pk=attached, submission=None).only("pk").delete()
