"""The admin's log outlives a deleted account, but not with its name."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db.models import CharField, Model, Q, QuerySet
from django.db.models.functions import Cast

from arena.models import Submission
from arena.models.contests import Member
from games.models import Game, Player

# No form accepts a name with brackets, so nobody can have it.
DELETED_ADMIN = "(deleted admin)"
FORGOTTEN = "(of a deleted account)"


def hand_over_actions(user: User) -> None:
    if (actions := LogEntry.objects.filter(user=user)).exists():
        inert = {"is_active": False, "password": make_password(None)}
        actions.update(user=User.objects.get_or_create(username=DELETED_ADMIN, defaults=inert)[0])


def forget_name(user: User) -> None:
    players = [str(player.pk) for player in Player.objects.filter(user=user)]
    games = Game.objects.filter(player__user=user).values(text=Cast("pk", CharField()))
    # A game that an admin has deleted can be known only by its description.
    their_games = Q(object_id__in=games) | Q(object_repr__startswith=f"{user} on puzzle ")
    LogEntry.objects.filter(
        _about(User, Q(object_id=str(user.pk)))
        | _about(Player, Q(object_id__in=players))
        | _about(Game, their_games)
        | _about_any(Member.objects.filter(user=user))
        | _about_any(Submission.objects.filter(author=user))
    ).update(object_repr=FORGOTTEN)


def _about_any(rows: QuerySet[Member] | QuerySet[Submission]) -> Q:
    return _about(rows.model, Q(object_id__in=rows.values(text=Cast("pk", CharField()))))


def _about(model: type[Model], which: Q) -> Q:
    return Q(which, content_type=ContentType.objects.get_for_model(model))
