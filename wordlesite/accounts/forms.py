from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import LoginForm, SignupForm
from django import forms
from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from sitekit.refusals import as_form_error
from sitekit.users import signed_in_user
from wordlesite.accounts.changes import ADMIN_FLAGS, require_another_admin
from wordlesite.accounts.confirmations import is_confirmed
from wordlesite.accounts.models import ApiToken
from wordlesite.accounts.usernames import check_username, lock_usernames
from wordlesite.accounts.ways_in import has_only_the_provider


class SignInForm(LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs["autocapitalize"] = "none"


class SignUpForm(SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("Others see it on leaderboards.")
        self.fields["email"].help_text = _("Used only to reset your password.")
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")


class AdminSignInForm(AdminAuthenticationForm):
    """Goes through allauth, so that the admin's sign-in has the same rate limits as the site's."""

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.user_cache = get_adapter().authenticate(self.request, **self.cleaned_data)
            if self.user_cache is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data

    def confirm_login_allowed(self, user: Any) -> None:
        super().confirm_login_allowed(user)
        # A superuser keeps a way in for the day when the provider is down.
        if not settings.PASSWORDS and not user.is_superuser:
            raise self.get_invalid_login_error()


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["name"]
        labels = {"name": gettext_lazy("Token name")}


class ConfirmPasswordForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, **kwargs)
        self.request = request
        if is_confirmed(request) and has_only_the_provider(signed_in_user(request)):
            del self.fields["password"]

    def clean_password(self) -> None:
        username, password = self.request.user.get_username(), self.cleaned_data["password"]
        if not get_adapter().authenticate(self.request, username=username, password=password):
            raise forms.ValidationError(_("That is not your password."))


class EmailForm(ConfirmPasswordForm):
    email = forms.EmailField(
        label=gettext_lazy("Email"),
        required=False,
        max_length=254,
        help_text=gettext_lazy("Leave it empty to remove your address."),
    )
    field_order = ["email", "password"]

    def clean_email(self) -> str:
        return _free_address(self.cleaned_data["email"], signed_in_user(self.request))


class AdminNewUserForm(AdminUserCreationForm[User]):
    def clean_username(self) -> str:
        return _free_username(self.cleaned_data["username"], self.instance)


class AdminUserForm(UserChangeForm[User]):
    def clean_username(self) -> str:
        # An account may keep a name that today's rules would refuse.
        if "username" not in self.changed_data:
            return self.instance.username
        return _free_username(self.cleaned_data["username"], self.instance)

    def clean_email(self) -> str:
        return _free_address(self.cleaned_data["email"], self.instance)

    def clean(self) -> None:
        super().clean()
        if not all(self.cleaned_data.get(flag, True) for flag in ADMIN_FLAGS):
            with as_form_error():
                require_another_admin(User.objects.filter(pk=self.instance.pk))


def _free_username(name: str, user: User) -> str:
    """The admin checks and saves a form in one transaction, so the name stays free."""
    lock_usernames()
    check_username(name, user)
    return name


def _free_address(email: str, user: User) -> str:
    taken = User.objects.exclude(pk=user.pk).filter(email__iexact=email)
    if email and email.lower() != user.email and taken.exists():
        raise forms.ValidationError(_("Another account has that address."))
    return email
