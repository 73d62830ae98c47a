from arena.boards.pages import standings
from tests.arena.factories import enter


def test_my_submissions_are_paged_and_keep_their_numbers_and_gains(ada, user, monkeypatch):
    monkeypatch.setattr(standings, "PAGE_SIZE", 2)
    for histogram in ((1, 5, 9), (1, 4, 10), (1, 6, 8)):
        enter(user, histogram)
    pages = [ada.get("/arena/mine/", {"page": page}).context["careers"][0] for page in (1, 2)]
    rows = [[(row["number"], row["is_best"]) for row in page["rows"]] for page in pages]
    assert rows == [[(3, True), (2, False)], [(1, True)]]
    assert pages[0]["rows"][0]["gain"].startswith("1 fewer")
