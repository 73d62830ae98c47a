"""The Celery app. The queue itself is in the database, and a message only wakes a worker."""

from celery import Celery

# Celery's Django fixup would put the current folder first on the import path, where a bot
# author's own `solver.py` would shadow ours. serving/worker.py does the rest of its job.
app = Celery("wordlesite", fixups=[], task_cls="celery.contrib.django.task:DjangoTask")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(["arena"])
# The current app is kept per thread, and web threads fall back on the default.
app.set_default()
