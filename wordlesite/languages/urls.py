from django.urls import path

from wordlesite.languages import pages

urlpatterns = [
    path("", pages.choose, name="choose-language"),
    path("scripts/<slug:language>.js", pages.script_messages, name="script-messages"),
]
