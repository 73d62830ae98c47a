from tests.arena.judge.modules import C, built
from tests.stack.client import Client
from tests.stack.fixtures import embedded_only
from tests.stack.programs import FIRST_CANDIDATE_HISTOGRAM
from tests.stack.site import Site


@embedded_only
def test_the_c_starter_is_judged_by_a_real_worker_and_outlasts_a_restore(site, tmp_path):
    files = {"file": ("bot.wasm", built(C)), "attached_source": (C.filename, C.source)}
    serve = site.start()
    ada = Client(site.url).sign_up("ada")
    number = ada.request("POST", "/api/v1/submissions/", files=files).json()["id"]
    entry = ada.wait_for_status(number, "done")
    assert (entry["runtime"], entry["histogram"]) == ("wasm", FIRST_CANDIDATE_HISTOGRAM)
    assert entry["fuel"] > 0
    serve.stop()

    site.manage("backup", tmp_path / "site.backup")
    restored = Site(tmp_path / "restored")
    restored.manage("restore", tmp_path / "site.backup")
    assert restored.query(
        "SELECT module.content, attached.content FROM arena_submission "
        "JOIN arena_source module ON module.id = source_id "
        "JOIN arena_attachedsource attached ON attached.id = attached_source_id"
    ) == [(built(C), C.source.encode())]
