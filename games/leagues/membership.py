"""Who is in a league, and who owns it."""

from datetime import datetime

from django.contrib.auth.models import AnonymousUser, User
from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.leagues.rosters import first_open_month, store_every_leagues_rosters, store_rosters
from games.models import League, Membership, Webhook
from games.models.leagues import league_name, new_invite_code
from sitekit.locks import lock
from sitekit.refusals import Forbidden, NotFound, Refusal
from sitekit.wording import fill

MAX_OWNED_LEAGUES = 20
MAX_MEMBERS = 500


def leagues_of(user: User | AnonymousUser) -> QuerySet[League]:
    if not user.is_authenticated:
        return League.objects.none()
    return League.objects.filter(pk__in=user.memberships.values("league"))


def league_of_member(user: User | AnonymousUser, league_id: int) -> League:
    """To anyone outside it, a league does not exist."""
    league = get_object_or_404(
        leagues_of(user).select_related("owner", "outside_game"), pk=league_id
    )
    if not league.owner.is_active:
        hand_on_if_deactivated(league)
    return league


def league_inviting(code: str) -> League:
    if league := League.objects.filter(invite_code=code).first():
        return league
    message = _("This invite link is out of date or cut short. Ask a member for a new one.")
    raise NotFound("not_found", message)


def members_of(league: League) -> QuerySet[User]:
    """A deactivated account keeps its place, but is shown nowhere."""
    return User.objects.filter(memberships__league=league, is_active=True)


@transaction.atomic
def create_league(owner: User, name: str, language: str = "") -> League:
    lock(owner)
    if owner.owned_leagues.count() >= MAX_OWNED_LEAGUES:
        message = ngettext(
            "You already own {count} league. Close it first.",
            "You already own {count} leagues. Close one first.",
            MAX_OWNED_LEAGUES,
        )
        raise Refusal("too_many_leagues", fill(message, count=MAX_OWNED_LEAGUES))
    league = League.objects.create(owner=owner, name=league_name(name), language=language)
    join_league(league, owner)
    return league


@transaction.atomic
def join_league(league: League, user: User) -> None:
    lock_members(league)
    if league.memberships.exclude(user=user).count() >= MAX_MEMBERS:
        message = ngettext(
            "This league is full: it has {count} member.",
            "This league is full: it has {count} members.",
            MAX_MEMBERS,
        )
        raise Refusal("league_full", fill(message, count=MAX_MEMBERS))
    Membership.objects.get_or_create(league=league, user=user)
    league.senders.filter(user=user).update(gone_from=None)


@transaction.atomic
def renew_invite(league: League, by: User) -> None:
    lock_as_owner(league, by)
    league.invite_code = new_invite_code()
    league.save(update_fields=["invite_code"])


@transaction.atomic
def remove_member(league: League, member: User, by: User) -> None:
    """Also renews the invite link, or the member could walk straight back in."""
    renew_invite(league, by)
    leave_league(league, member)


@transaction.atomic
def leave_league(league: League, user: User) -> None:
    """An owner hands the league to its oldest active member. The last to leave closes it."""
    lock_members(league)
    league.memberships.filter(user=user).delete()
    still_here = league.senders.filter(user=user, gone_from=None)
    still_here.update(gone_from=first_open_month(timezone.now()))
    if league.owner_id != user.pk:
        return
    if heir := league.memberships.order_by("-user__is_active", "pk").first():
        _hand_to(heir.user, league)
    else:
        league.delete()


@transaction.atomic
def hand_on_if_deactivated(league: League) -> None:
    """The owner stays a member. With no active member to take over, nothing changes."""
    lock(league)
    heir = league.memberships.filter(user__is_active=True).first()
    if heir and not members_of(league).contains(league.owner):
        _hand_to(heir.user, league)


def tend_leagues(now: datetime) -> None:
    """Run by the scheduler: stores closed months' rosters, and replaces deactivated owners."""
    store_every_leagues_rosters(now)
    ownerless = League.objects.filter(owner__is_active=False, memberships__user__is_active=True)
    for league in ownerless.distinct():
        hand_on_if_deactivated(league)


def _hand_to(heir: User, league: League) -> None:
    Webhook.objects.filter(league=league).delete()  # Its address was the last owner's secret.
    league.owner = heir
    league.save(update_fields=["owner"])


@transaction.atomic
def close_league(league: League, by: User) -> None:
    lock_as_owner(league, by)
    league.delete()


def lock_members(league: League) -> None:
    """Call before changing who is in a league, so that the change reaches no closed month."""
    lock(league)
    store_rosters(league, timezone.now())


def lock_as_owner(league: League, user: User) -> None:
    lock(league)
    require_owner(league, user)


def require_owner(league: League, user: User) -> None:
    if league.owner_id != user.pk:
        raise Forbidden("not_the_owner", _("Only the league's owner can do that."))
