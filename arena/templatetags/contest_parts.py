"""What the partials of templates/arena/contests/ work out from a contest alone."""

from datetime import datetime, timedelta
from typing import Any

from django import template
from django.utils import dateformat, timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timesince import timeuntil

from arena.contests.standings import Standing, final_standings, standings_of
from arena.judge import Verdict
from arena.models.contests import Contest, Member, Reader, Stage

register = template.Library()

_LEADERS = 5
_PAST_ROUNDS = 3


@register.filter
def moment(when: datetime) -> SafeString:
    """In the site's zone, and named so, until static/js/local-times.js puts it in the reader's."""
    at_the_site = timezone.localtime(when, timezone.get_default_timezone())
    shown = dateformat.format(at_the_site, "D j M Y, H:i T")
    stamp = when.isoformat(timespec="seconds")
    return format_html('<time datetime="{}" data-local>{}</time>', stamp, shown)


@register.filter
def time_left(until: datetime) -> str:
    is_close = until - timezone.now() < timedelta(minutes=1)
    return "under a minute" if is_close else timeuntil(until)


@register.filter
def stage_now(contest: Contest) -> Stage:
    return contest.stage(timezone.now())


@register.filter
def stage_for(contest: Contest, reader: Reader) -> Stage:
    return contest.stage_for(reader.pk, timezone.now())


@register.filter
def deadline_for(contest: Contest, reader: Reader) -> datetime:
    return contest.deadline_for(reader.pk)


@register.filter
def waits_for_a_member(contest: Contest) -> bool:
    return contest.waits_for_a_member(timezone.now())


@register.filter
def verdict_in_words(verdict: str) -> str:
    return verdict.replace("_", " ")


@register.simple_tag
def leaders_of(contest: Contest) -> list[Standing]:
    return [standing for standing in standings_of(contest) if standing.rank][:_LEADERS]


@register.simple_tag(takes_context=True)
def past_winners(context: dict[str, Any], contest: Contest) -> list[tuple[Contest, list[Member]]]:
    """The latest of its earlier rounds that someone won."""
    won = Member.objects.present().filter(verdict=Verdict.ACCEPTED)
    earlier = Contest.objects.visible_to(context["user"]).final()
    earlier = earlier.filter(
        series=contest.series_id,
        round_number__lt=contest.round_number,
        pk__in=won.values("contest"),
    )
    return [
        (past, [standing.member for standing in final_standings(past) if standing.rank == 1])
        for past in earlier.order_by("-round_number")[:_PAST_ROUNDS]
    ]
