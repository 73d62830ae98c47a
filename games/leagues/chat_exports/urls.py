from django.urls import path

from games.leagues.chat_exports import pages

urlpatterns = [
    path("import/", pages.upload, name="league-import"),
    path("import/<int:import_id>/", pages.report, name="league-import-report"),
    path("import/<int:import_id>/undo/", pages.undo, name="league-import-undo"),
]
