from django.urls import path

from wordlesite.accounts.sso import pages

urlpatterns = [
    path("", pages.sign_in, name="sso_sign_in"),
    path("callback/", pages.callback, name="sso_callback"),
    path("confirm/", pages.confirm, name="sso_confirm"),
    path("connect/", pages.connect, name="sso_connect"),
    path("disconnect/", pages.disconnect, name="sso_disconnect"),
]
