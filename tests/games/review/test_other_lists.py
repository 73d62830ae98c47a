import json
import re
from html import unescape

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.models import BlockedWord, Game, Puzzle
from games.review.averages import review_averages
from solver.explorer import explore
from solver.feedback import feedback
from solver.review import review_game
from solver.wordlist import WordList
from solver.words import Rulebook
from tests.games.factories import make_puzzles, new_visitor, play
from tests.lists import FOREIGN
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db

MISS, ANSWER = FOREIGN.answers[3], FOREIGN.answers[40]
ROW = f"{MISS}={feedback(MISS, ANSWER)}"


@pytest.fixture
def foreign():
    return add_list("foreign", FOREIGN)


def put_on(stored, puzzle, answer=ANSWER):
    Puzzle.objects.filter(pk=puzzle.pk).update(word_list=stored, answer=answer)
    return Puzzle.objects.get(pk=puzzle.pk)


def links_to_explorer(response):
    main = response.text.partition("<main")[2].partition("</main>")[0]
    return [unescape(link) for link in re.findall(r'href="(/explorer/[^"]*)"', main)]


def test_a_review_keeps_to_its_puzzles_list_after_a_switch(client, user, foreign):
    earlier, today = make_puzzles(2)
    play(put_on(foreign, earlier), [MISS, ANSWER], new_visitor(user))
    client.force_login(user)
    review = client.get(f"/api/v1/puzzles/{earlier.number}/review/").json()
    assert review["moves"][0]["before"] == list(FOREIGN.answers)
    assert MISS.upper() in review["moves"][0]["explanation"]
    links = links_to_explorer(client.get(f"/puzzles/{earlier.number}/review/"))
    assert len(links) == 3
    assert all("list=foreign" in link for link in links)
    assert f"{len(FOREIGN.answers)} words left" in client.get(links[0]).text

    play(today, ["rebus"], new_visitor(user), timezone.now())
    reviews = [review_game([MISS, ANSWER], ANSWER, words=FOREIGN), review_game(["rebus"], "rebus")]
    averages = review_averages(Game.objects.first().player)
    assert averages.bot_mean == pytest.approx(float(sum(each.bot_mean for each in reviews) / 2))


def test_links_name_the_original_once_the_site_has_left_it(client, user, foreign):
    earlier, today = make_puzzles(2)
    play(earlier, ["rebus"], new_visitor(user))
    put_on(foreign, today)
    client.force_login(user)
    links = links_to_explorer(client.get(f"/puzzles/{earlier.number}/review/"))
    assert links == ["/explorer/?list=original&try=rebus", "/explorer/?list=original"]


def test_the_explorer_takes_the_daily_list_unless_another_is_named(client, foreign):
    put_on(foreign, *make_puzzles(1))
    found = client.get("/api/v1/explorer/", {"row": ROW.upper()}).json()
    assert ANSWER in found["candidates"]
    assert client.get("/api/v1/explorer/", {"try": "crane"}).json()["code"] == "invalid_word"
    assert client.get("/api/v1/explorer/", {"try": "crane", "list": "original"}).status_code == 200
    page = client.get("/explorer/", {"add": ROW})
    assert f"Colours of {MISS.upper()}" in page.text
    assert all("list=foreign" in link for link in links_to_explorer(page))


@pytest.mark.parametrize("path", ["/explorer/", "/api/v1/explorer/"])
def test_an_unknown_list_is_refused_by_name(client, path):
    response = client.get(path, {"list": "klingon"})
    assert (response.status_code, "klingon" in response.text) == (404, True)
    assert client.get(path, {"list": "a\0b"}).status_code in (400, 404)


def test_the_explorer_heeds_the_blocked_words_of_its_own_list(client, foreign):
    history = [(MISS, "BBBBB")]
    suggestions = explore(history, Rulebook.CLASSIC, words=FOREIGN).suggestions
    word = next(split.guess for split in suggestions if not split.can_win)
    query = {"row": f"{MISS}=BBBBB", "rules": "classic", "list": "foreign"}

    def suggested():
        found = client.get("/api/v1/explorer/", query).json()
        return [split["guess"] for split in found["suggestions"]]

    BlockedWord.objects.create(word=word, word_list=add_list("twin", FOREIGN))
    assert word in suggested()
    BlockedWord.objects.create(word=word, word_list=foreign)
    assert word not in suggested()


def test_awkward_capitals_come_from_the_server(client):
    add_list("german", WordList.of(["größe", "grüße", "maßes"]))
    page = client.get("/explorer/", {"list": "german", "row": "maßes-BBYYB"}).text
    assert "as-written" in page
    assert ">GRÖẞE GRÜẞE<" in page
    assert "Colours of MAẞES" in page
    assert "as-written" not in client.get("/explorer/").text


def test_hint_and_solve_take_the_list_from_files(tmp_path, capsys):
    answers, guesses, tree = (tmp_path / name for name in ("answers", "guesses", "tree"))
    answers.write_text("\n".join(FOREIGN.answers), encoding="utf-8")
    guesses.write_text("\n".join(FOREIGN.guesses), encoding="utf-8")
    rare = next(word for word in FOREIGN.guesses if not FOREIGN.is_answer(word))

    def run(*arguments):
        call_command(*arguments, f"--answers={answers}", "--json")
        return json.loads(capsys.readouterr().out)

    assert ANSWER in run("hint", ROW.upper())["candidates"]
    assert run("hint", f"--guesses={guesses}", f"--try={rare}")["guess"] == rare
    with pytest.raises(CommandError, match="not among the guesses"):
        run("solve", f"--opener={rare}")
    opener = f"--opener={rare.upper()}"
    result = run("solve", f"--guesses={guesses}", "--rules=golf", opener, f"--out={tree}")
    assert (result["opener"], sum(result["histogram"])) == (rare, len(FOREIGN.answers))
    assert tree.read_text(encoding="utf-8").startswith(f"{rare},")
