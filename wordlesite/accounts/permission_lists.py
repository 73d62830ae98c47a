"""The admin's lists of permissions, which leave out the arena's while it is off."""

from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.db.models import Q
from django.http import HttpRequest

_OF_THE_ARENA = Q(content_type__app_label="arena")


class ListsPermissionsInUse(admin.ModelAdmin[Any]):
    permissions_field: str

    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **kwargs: Any) -> Any:
        if db_field.name == self.permissions_field and not settings.ARENA:
            kwargs["queryset"] = Permission.objects.exclude(_OF_THE_ARENA).select_related()
        return super().formfield_for_manytomany(db_field, request, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        """Saving would take away whatever the form did not list."""
        held = getattr(form.instance, self.permissions_field)
        unlisted = [] if settings.ARENA else list(held.filter(_OF_THE_ARENA))
        super().save_related(request, form, formsets, change)
        held.add(*unlisted)
