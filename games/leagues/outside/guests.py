"""What an owner does with guests, who come from a chat's export and have no account."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from games.leagues.membership import lock_as_owner, members_of
from games.leagues.outside.senders import guests_of
from games.leagues.outside.setting_aside import give_back, set_aside
from games.models import League, OutsideResult, Sender
from games.models.outside import MAX_GUEST_NAME_LENGTH
from sitekit.names import require_name
from sitekit.refusals import Conflict, NotFound, Refusal
from sitekit.wording import fill, isolate


@dataclass(frozen=True)
class Clash:
    """A day for which a guest and the sender whom they are to join have different scores."""

    kept: OutsideResult
    other: OutsideResult


def guest_in(league: League, sender_id: int) -> Sender:
    if guest := guests_of(league).filter(pk=sender_id).first():
        return guest
    raise NotFound("not_found", _("That guest is no longer in the league."))


def removable_sender(league: League, sender_id: int) -> Sender:
    """A guest, or someone who has left."""
    removable = league.senders.exclude(user__in=members_of(league)).select_related("user")
    if sender := removable.filter(pk=sender_id).first():
        return sender
    raise NotFound("not_found", _("Those results are already removed, or are now a member's."))


def clashes(guest: Sender, survivor: Sender) -> list[Clash]:
    """What a merge or a tie would stop counting, the latest first."""
    kept = {result.number: result for result in survivor.results.all()}
    return [
        Clash(kept[result.number], result)
        for result in guest.results.order_by("-number")
        if result.number in kept and kept[result.number].score != result.score
    ]


@transaction.atomic
def rename_guest(league: League, sender_id: int, name: str, by: User) -> Sender:
    lock_as_owner(league, by)
    guest = guest_in(league, sender_id)
    name = require_name(name, MAX_GUEST_NAME_LENGTH, _("Give the guest a name that can be seen."))
    taken = [
        *guests_of(league).exclude(pk=guest.pk).values_list("guest_name", flat=True),
        *members_of(league).values_list("username", flat=True),
    ]
    if name != guest.guest_name and name.casefold() in map(str.casefold, taken):
        message = _("The league already has {name}. If they are one person, merge or tie them.")
        raise Conflict("name_taken", fill(message, name=isolate(name)))
    guest.guest_name = name
    guest.save(update_fields=["guest_name"])
    return guest


@transaction.atomic
def merge_guests(league: League, sender_id: int, into_id: int, by: User) -> None:
    """For good. On a day that both have, the survivor's result stands."""
    lock_as_owner(league, by)
    if sender_id == into_id:
        raise Refusal("same_guest", _("Choose another guest to merge with."))
    _absorb(guest_in(league, sender_id), guest_in(league, into_id))


@transaction.atomic
def tie_guest(league: League, sender_id: int, member: User, by: User) -> None:
    """The member's own pastes stand, and the guest's results for those days are set aside.

    A second guest is merged with the first, so that untying gives back one guest.
    """
    lock_as_owner(league, by)
    guest = guest_in(league, sender_id)
    if not members_of(league).contains(member):
        raise NotFound("not_found", _("That player is no longer in the league."))
    sender, _is_new = Sender.objects.get_or_create(league=league, user=member)
    pasted = sender.results.filter(chat_import=None).values("number")
    set_aside(guest.results.filter(number__in=pasted), sender)
    sender.guest_name = sender.guest_name or guest.guest_name
    sender.save(update_fields=["guest_name"])
    _absorb(guest, sender)


@transaction.atomic
def untie_guest(league: League, sender_id: int, by: User) -> Sender:
    """All that came from a chat goes back to the guest. The member keeps what they pasted."""
    lock_as_owner(league, by)
    tied = league.senders.exclude(user=None).exclude(guest_name="")
    if not (sender := tied.filter(pk=sender_id).first()):
        raise NotFound("not_found", _("No guest is tied to that member now."))
    guest = Sender.objects.create(league=league, guest_name=sender.guest_name)
    sender.results.exclude(chat_import=None).update(sender=guest)
    give_back(sender, guest)
    sender.chat_names.update(sender=guest)
    sender.guest_name = ""
    sender.save(update_fields=["guest_name"])
    return guest


@transaction.atomic
def remove_sender(league: League, sender_id: int, by: User) -> Sender:
    """With all their results."""
    lock_as_owner(league, by)
    sender = removable_sender(league, sender_id)
    sender.delete()
    return sender


def _absorb(guest: Sender, survivor: Sender) -> None:
    guest.results.exclude(number__in=survivor.results.values("number")).update(sender=survivor)
    # So that the next import of the chat finds the survivor.
    guest.chat_names.update(sender=survivor)
    guest.delete()
