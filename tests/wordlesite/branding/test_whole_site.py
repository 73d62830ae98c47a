from tests.stack.client import Client
from tests.stack.fixtures import embedded_only
from tests.stack.site import Site
from tests.wordlesite.branding.pictures import RED, oval
from wordlesite.branding.logos import draw_logo

SET_LOGO = """
from tests.wordlesite.branding.pictures import RED, oval
from wordlesite.branding.changes import set_logo
from wordlesite.branding.logos import draw_logo
set_logo(draw_logo(oval(RED)))
"""


@embedded_only
def test_a_logo_reaches_running_processes_at_once_and_outlasts_a_move_to_postgres(
    site, tmp_path, postgres
):
    site.start("web")
    visitor = Client(site.url)
    assert not any("logo.png" in visitor.get("/").text for _ in range(6))
    site.python(SET_LOGO)
    assert all("logo.png" in visitor.get("/").text for _ in range(6))

    site.manage("backup", tmp_path / "site.backup")
    restored = Site(tmp_path / "restored", DATABASE_URL=postgres.new_database())
    restored.manage("restore", tmp_path / "site.backup")
    stored = restored.query("SELECT name, content FROM branding_picture")
    assert dict(stored) == draw_logo(oval(RED)).pictures
