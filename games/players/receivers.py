"""What the daily game does when an account is made, signed in to, changed or deleted."""

from allauth.account.signals import user_signed_up
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.db.models.signals import post_delete, post_save, pre_delete, pre_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from games import days
from games.adoption import adopt_games, unranked_under_way
from games.leaderboard.rankings import drop_rankings_on_commit
from games.leagues import hand_on_if_deactivated, leagues_of, leave_league, lock_members
from games.views.notices import tell_at_the_board
from games.visitors import cookie_key


@receiver(user_signed_up)
def adopt_at_sign_up(request: HttpRequest, user: User, **_: object) -> None:
    if key := cookie_key(request):
        adopt_games(user, key, ranked_day=days.today(timezone.now()))


@receiver(user_logged_in)
def adopt_at_sign_in(request: HttpRequest, user: User, **_: object) -> None:
    if key := cookie_key(request):
        for clash in adopt_games(user, key):
            tell_at_the_board(request, str(clash))
    for number in unranked_under_way(user, timezone.now()):
        tell_at_the_board(
            request,
            f"Puzzle {number:,} was begun signed out, so it will not be ranked on leaderboards. "
            "It still counts for your statistics and streak.",
        )


@receiver([post_save, post_delete], sender=User)
def rank_again(
    created: bool = False, update_fields: frozenset[str] | None = None, **_: object
) -> None:
    if not created and (update_fields is None or update_fields & {"is_active", "username"}):
        drop_rankings_on_commit()


@receiver(pre_save, sender=User)
def keep_closed_months(instance: User, update_fields: frozenset[str] | None, **_: object) -> None:
    """Deactivating an account, or undoing that, changes who its leagues' members are."""
    if instance.pk is None or (update_fields is not None and "is_active" not in update_fields):
        return
    if User.objects.filter(pk=instance.pk).exclude(is_active=instance.is_active).exists():
        for league in leagues_of(instance):
            with transaction.atomic():
                lock_members(league)


@receiver(post_save, sender=User)
def hand_on_a_deactivated_owners_leagues(instance: User, **_: object) -> None:
    if not instance.is_active:
        for league in instance.owned_leagues.all():
            hand_on_if_deactivated(league)


@receiver(pre_delete, sender=User)
def hand_over_leagues(instance: User, **_: object) -> None:
    # Every league is left, or this account could inherit one from another deleted along with it.
    for league in leagues_of(instance):
        leave_league(league, instance)
