from allauth.account.urls import urlpatterns as allauth_patterns
from django.urls import path

from wordlesite.accounts import views

# The rest of allauth's pages confirm addresses and codes by mail, which a site may not have.
_FROM_ALLAUTH = {
    "account_change_password",
    "account_inactive",
    "account_login",
    "account_logout",
    "account_reset_password_done",
    "account_reset_password_from_key",
    "account_reset_password_from_key_done",
    "account_set_password",
    "account_signup",
}

urlpatterns = [
    path("", views.account, name="account"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="account_revoke_token"),
    path("email/", views.change_email, name="account_email"),
    path("password/reset/", views.reset_password, name="account_reset_password"),
    path("data/", views.download_data, name="account_data"),
    path("delete/", views.delete_account, name="account_delete"),
    *(pattern for pattern in allauth_patterns if pattern.name in _FROM_ALLAUTH),
]
