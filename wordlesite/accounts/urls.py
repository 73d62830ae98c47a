from allauth.account import views as allauth
from django.urls import include, path, re_path

from wordlesite.accounts import entrance, views
from wordlesite.accounts.ways_in import needs_passwords

_passwords = [
    path("change/", needs_passwords(allauth.password_change), name="account_change_password"),
    path("set/", views.set_password, name="account_set_password"),
    path("reset/", views.reset_password, name="account_reset_password"),
    path(
        "reset/done/",
        needs_passwords(allauth.password_reset_done),
        name="account_reset_password_done",
    ),
    re_path(
        r"^reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        needs_passwords(allauth.password_reset_from_key),
        name="account_reset_password_from_key",
    ),
    path(
        "reset/key/done/",
        needs_passwords(allauth.password_reset_from_key_done),
        name="account_reset_password_from_key_done",
    ),
]

# The rest of allauth's pages confirm addresses and codes by mail, which a site may not have.
urlpatterns = [
    path("", views.account, name="account"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="account_revoke_token"),
    path("email/", views.change_email, name="account_email"),
    path("data/", views.download_data, name="account_data"),
    path("delete/", views.delete_account, name="account_delete"),
    path("login/", entrance.sign_in, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("signup/", entrance.sign_up, name="account_signup"),
    path("invitation/<slug:code>/", entrance.invitation, name="account_invitation"),
    path("password/", include(_passwords)),
    path("sso/", include("wordlesite.accounts.sso.urls")),
]
