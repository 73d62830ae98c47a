from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

Row = TypeVar("Row", bound=Model)


class NoAdding:
    """For the admin of rows that only the site itself makes."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


class OneRowAdmin(NoAdding, admin.ModelAdmin[Row]):
    """For a table of settings, whose list leads straight to its only row."""

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        row, _ = self.model._default_manager.get_or_create(pk=1)
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", row.pk)
