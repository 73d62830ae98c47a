from django.core.exceptions import ObjectDoesNotExist
from django.db import models

from sitekit.refusals import NotFound


def lock(row: models.Model) -> None:
    """Hold the row until the transaction ends, and read it again: a rival may have changed it."""
    # Without `no_key`, rows that merely point at this one would have to wait too.
    locking = row._meta.base_manager.select_for_update(no_key=True)
    try:
        row.refresh_from_db(from_queryset=locking)
    except ObjectDoesNotExist:
        raise NotFound("not_found", f"That {row._meta.verbose_name} no longer exists.") from None
