from typing import Any

from allauth.account.admin import EmailAddress
from allauth.socialaccount.admin import SocialAccount, SocialApp, SocialToken
from django.conf import settings
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, Permission, User
from django.db import transaction
from django.db.models import BooleanField, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse, reverse_lazy

from sitekit.admin import NoAdding, OneRowAdmin
from sitekit.users import signed_in_user
from wordlesite.accounts.admin_log import DELETED_ADMIN
from wordlesite.accounts.changes import delete_accounts, require_another_admin
from wordlesite.accounts.forms import AdminNewUserForm, AdminSignInForm, AdminUserForm
from wordlesite.accounts.models import ApiToken, SignUpSwitch
from wordlesite.accounts.permission_lists import ListsPermissionsInUse
from wordlesite.accounts.receivers import after_new_password
from wordlesite.accounts.sign_ups import invitations_are_needed, renew_invitation
from wordlesite.accounts.ways_in import PasswordsAreOff

# allauth's EmailAddress rows only copy each account's address, so they need no admin page.
admin.site.unregister([EmailAddress, Group, User])
# The provider comes from the settings, and a connection is shown on its user's page.
admin.site.unregister([SocialAccount, SocialApp, SocialToken])
admin.site.login_form = AdminSignInForm
admin.site.login_template = "accounts/admin_login.html"
admin.site.site_header = admin.site.site_title = f"{settings.SITE_NAME} admin"
admin.site.site_url = reverse_lazy("play")  # type: ignore[assignment]


def change_own_password(request: HttpRequest, extra_context: Any = None) -> HttpResponse:
    if not settings.PASSWORDS and not signed_in_user(request).is_superuser:
        raise PasswordsAreOff
    return admin.AdminSite.password_change(admin.site, request, extra_context)


admin.site.password_change = change_own_password  # type: ignore[method-assign,assignment]


@admin.register(SignUpSwitch)
class SignUpSwitchAdmin(OneRowAdmin[SignUpSwitch]):
    fieldsets = [
        (None, {"fields": ["is_open"], "description": "SIGNUPS_OPEN=off closes them regardless."})
    ]
    change_form_template = "accounts/admin_sign_ups.html"
    # So that renewing the link on an old copy of the page does not undo a change to the switch.
    formfield_overrides = {BooleanField: {"show_hidden_initial": True}}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["invitations_are_needed"] = invitations_are_needed()
        if code := context["original"].invitation:
            path = reverse("account_invitation", args=[code])
            context["invitation_link"] = request.build_absolute_uri(path)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: SignUpSwitch, form: Any, change: bool) -> None:
        if "renew" in request.POST and not form.has_changed():
            return
        # Saving the whole row could bring back a link that another admin has just renewed.
        obj.save(update_fields=["is_open"])

    def response_change(self, request: HttpRequest, obj: SignUpSwitch) -> HttpResponse:
        if "renew" not in request.POST:
            return super().response_change(request, obj)
        renew_invitation()
        self.log_change(request, obj, "Made a new invitation link.")
        self.message_user(request, "The invitation link is new. No earlier one works.")
        return HttpResponseRedirect(request.path)


@admin.register(ApiToken)
class ApiTokenAdmin(NoAdding, admin.ModelAdmin[ApiToken]):
    list_display = readonly_fields = ("name", "user", "created_at", "last_used_at")
    search_fields = ["user__username"]


class ConnectionInline(admin.TabularInline[Any, User]):
    model = SocialAccount
    fields = readonly_fields = ("uid", "date_joined")
    verbose_name = verbose_name_plural = "single sign-on"

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Group)
class AccountGroupAdmin(ListsPermissionsInUse, GroupAdmin):
    permissions_field = "permissions"


@admin.register(User)
class AccountAdmin(ListsPermissionsInUse, UserAdmin[User]):
    permissions_field = "user_permissions"
    form = AdminUserForm
    add_form = AdminNewUserForm
    actions = ["let_organise"] if settings.ARENA else []

    @admin.action(description="Let them organise contests", permissions=["change"])
    def let_organise(self, request: HttpRequest, chosen: QuerySet[User]) -> None:
        """Lets these users make contests on the site's pages. It gives no access to the admin."""
        permission = Permission.objects.get(content_type__app_label="arena", codename="add_contest")
        for user in chosen:
            user.user_permissions.add(permission)
            self.log_change(request, user, "May organise contests.")
        self.message_user(request, f"May organise contests: {len(chosen)}.")

    def get_inlines(self, request: HttpRequest, obj: User | None) -> list[Any]:
        return [ConnectionInline] if obj and SocialAccount.objects.filter(user=obj).exists() else []

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).exclude(username=DELETED_ADMIN)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Refuses to delete the last admin.

        By `delete_model`, Django has already logged the deletion.
        """
        with transaction.atomic():
            require_another_admin(User.objects.filter(pk__in=[user.pk for user in objs]))
        _, counts, permissions_needed, protected = super().get_deleted_objects(objs, request)
        # Django lists the admin's log entries among what will be deleted, but admin_log.py keeps
        # them.
        counts.pop(str(LogEntry._meta.verbose_name_plural), None)
        return [str(user) for user in objs], counts, permissions_needed, protected

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_accounts(User.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        delete_accounts(queryset)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:  # noqa: A002
        response = super().user_change_password(request, id, form_url)
        if isinstance(response, HttpResponseRedirect):
            after_new_password(request, User.objects.get(pk=id))
        return response
