"""A day that a member pasted, and that their tied guest also has from a chat.

The paste counts, and the chat's result is set aside, in whichever order they came. So untying or
undoing an import never takes a paste away, and untying gives the guest all that the chat had.
"""

from collections.abc import Iterable
from typing import Any

from games.models import OutsideResult, Sender, SetAsideResult

_CONTENTS = ("number", "score", "hard_mode", "colours", "chat_import_id")


def set_aside(results: Iterable[OutsideResult], member: Sender | None = None) -> None:
    """Keeps a copy of each for the member, by default its sender. A day's first copy stands."""
    copies = (SetAsideResult(**_contents(result, member)) for result in results)
    SetAsideResult.objects.bulk_create(copies, ignore_conflicts=True)


def give_back(member: Sender, guest: Sender) -> None:
    results = (OutsideResult(**_contents(each, guest)) for each in member.set_aside.all())
    OutsideResult.objects.bulk_create(results, ignore_conflicts=True)
    member.set_aside.all().delete()


def _contents(result: OutsideResult | SetAsideResult, sender: Sender | None) -> dict[str, Any]:
    contents = {name: getattr(result, name) for name in _CONTENTS}
    return contents | {"sender_id": sender.pk if sender else result.sender_id}
