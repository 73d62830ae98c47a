"""The house's own entries. They wait in the queue and face the judge like any upload."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.utils import timezone

from arena.house import HOUSE_PROGRAMS
from arena.judge import Kind
from arena.models import OPTIMUM_SLUG, Source, Status, Submission
from arena.submissions import enqueue, rejudge
from solver.optimum import optimal_tree
from solver.words import Rulebook


class HouseBot(NamedTuple):
    slug: str
    name: str
    rulebook: Rulebook
    kind: Kind
    content: bytes


def enter_house_bots() -> None:
    """Enter what is missing, and judge again what an upgrade changed or a fault left unranked."""
    now = timezone.now()
    for bot in _house_bots():
        # Of machines that start together, a constraint lets only one enter each bot.
        with suppress(IntegrityError), transaction.atomic():
            _enter(bot, now)


def _house_bots() -> Iterator[HouseBot]:
    for rulebook in Rulebook:
        tree = optimal_tree(rulebook).to_text().encode()
        yield HouseBot(OPTIMUM_SLUG, "The optimum", rulebook, Kind.TREE, tree)
    for program in HOUSE_PROGRAMS:
        for rulebook in Rulebook:
            yield HouseBot(program.slug, program.name, rulebook, Kind.PROGRAM, program.source)


def _enter(bot: HouseBot, now: datetime) -> None:
    identity = {"house_slug": bot.slug, "rulebook": bot.rulebook.value}
    entered = Submission.objects.select_for_update().filter(**identity).first()
    if entered is None:
        enqueue(Submission(**identity, name=bot.name, published=True), bot.content, bot.kind, now)
        return
    changed = bytes(entered.source.content) != bot.content
    if changed or (entered.status == Status.DONE and not entered.is_accepted):
        Source.objects.filter(submission=entered).update(content=bot.content)
        entered.name, entered.size_bytes = bot.name, len(bot.content)
        entered.save(update_fields=["name", "size_bytes"])
        rejudge(entered, now)
