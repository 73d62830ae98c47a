from typing import Any

from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from sitekit.admin import NoAdding
from wordlesite.accounts.forms import AdminSignInForm
from wordlesite.accounts.models import ApiToken, SignUpSwitch

admin.site.login_form = AdminSignInForm
admin.site.site_header = admin.site.site_title = f"{settings.SITE_NAME} admin"


@admin.register(SignUpSwitch)
class SignUpSwitchAdmin(NoAdding, admin.ModelAdmin[SignUpSwitch]):
    fieldsets = [
        (None, {"fields": ["is_open"], "description": "SIGNUPS_OPEN=off closes them regardless."})
    ]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        switch, _ = SignUpSwitch.objects.get_or_create(pk=1)
        return redirect("admin:accounts_signupswitch_change", switch.pk)


@admin.register(ApiToken)
class ApiTokenAdmin(NoAdding, admin.ModelAdmin[ApiToken]):
    list_display = readonly_fields = ("name", "user", "created_at")
    search_fields = ["user__username"]
