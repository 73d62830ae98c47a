"""The daily game on other lists, and across a switch."""

import random
from datetime import timedelta

import pytest
from django.utils import timezone

from games.daily import play as playing
from games.daily.keyboards import MAX_KEYS_IN_A_ROW, MAX_LETTER_ROWS, fitted
from games.daily.letters import board_letters
from games.daily.puzzles import current_puzzle, daily_list
from games.daily.schedule import block_word, schedule_word, use_list
from games.figures.statistics import BEST_QUICK_WIN_CHANCE, SiteStatistics
from games.management.simulation import fill_with_demo
from games.models import BlockedWord, Game, Puzzle
from games.players.export import games_of
from sitekit.refusals import Refusal
from solver.wordlist import WordList
from tests.games.daily.test_races import at_once
from tests.games.factories import finish, make_puzzle, make_puzzles, new_visitor, play, send_guess
from tests.games.lists import AWKWARD, SPANISH, put_on
from tests.lists import FOREIGN
from wordlists.models import ORIGINAL_KEY, StoredList, blocked_words
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db
DAY = timedelta(1)


@pytest.fixture
def now():
    return timezone.now()


@pytest.fixture
def foreign():
    return add_list("foreign", FOREIGN)


def lists_by_day():
    return list(Puzzle.objects.order_by("number").values_list("word_list__name", flat=True))


def test_a_new_site_starts_on_the_list_that_is_chosen(foreign, now):
    assert use_list(foreign, now) == timezone.localdate(now)
    puzzle = current_puzzle(now)
    assert (puzzle.number, daily_list(now)) == (1, foreign)
    assert FOREIGN.is_answer(puzzle.answer)


def test_a_played_day_keeps_its_list_and_its_word(puzzle, foreign, now):
    play(puzzle, ["arise"])
    assert use_list(foreign, now) == puzzle.date + DAY
    assert lists_by_day() == ["original", "foreign"]
    assert play(puzzle, ["rebus"]).score == 1


def test_days_on_which_nobody_came_get_the_list_that_was_in_force(puzzle, foreign, now):
    use_list(foreign, now + 2 * DAY)
    use_list(StoredList.objects.get(pk=ORIGINAL_KEY), now + 5 * DAY)
    assert lists_by_day() == ["original"] * 2 + ["foreign"] * 3 + ["original"] * 2


def test_a_switch_draws_days_to_come_again_but_the_list_in_use_changes_nothing(foreign, now):
    first, today = make_puzzles(2)
    schedule_word(today.date + 3 * DAY, "cynic", now)
    before = list(Puzzle.objects.values())
    assert use_list(daily_list(now), now) == first.date
    assert list(Puzzle.objects.values()) == before
    use_list(foreign, now)
    assert lists_by_day() == ["original"] + ["foreign"] * 4
    assert all(each.words.is_answer(each.answer) for each in Puzzle.objects.all())


@pytest.mark.parametrize("count", [1, 4])
def test_no_answer_repeats_until_its_list_is_used_up(count, now):
    words = WordList.of(FOREIGN.answers[:count])
    use_list(add_list("few", words), now)
    current_puzzle(now + (2 * count - 1) * DAY)
    drawn = list(Puzzle.objects.order_by("number").values_list("answer", flat=True))
    assert sorted(drawn[:count]) == sorted(drawn[count:]) == list(words.answers)


@pytest.mark.django_db(transaction=True)
def test_a_first_guess_that_a_switch_overtakes_is_judged_by_the_new_list(foreign, monkeypatch, now):
    puzzle, add_row = make_puzzle(), playing.add_row

    def switch_meanwhile(*arguments):
        use_list(foreign, now)
        return add_row(*arguments)

    monkeypatch.setattr(playing, "add_row", switch_meanwhile)
    with pytest.raises(Refusal, match="five letters from"):
        play(puzzle, ["arise"])
    assert not Game.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_first_guesses_that_race_a_switch_are_all_on_their_puzzles_list(foreign, now):
    puzzle = make_puzzle()
    for day in range(8):
        moment = now + day * DAY
        Puzzle.objects.update(word_list=ORIGINAL_KEY, answer="rebus")
        puzzle = current_puzzle(moment)
        guesses = [lambda puzzle=puzzle: play(puzzle, ["arise"])] * 3
        start, *_ = at_once([lambda moment=moment: use_list(foreign, moment), *guesses])
        assert puzzle.games.exists() == (start > puzzle.date)


def test_a_guess_for_a_list_that_has_gone_is_refused_even_if_both_have_the_word(client, puzzle):
    key = client.get("/api/v1/puzzles/1/").json()["word_list"]["key"]
    use_list(add_list("small", WordList.of(["arise", "cynic"])), timezone.now())
    reply = send_guess(client, "arise", 1, list_key=key)
    assert (reply.status_code, reply.json()["code"]) == (409, "list_changed")
    assert not Game.objects.exists()


@pytest.mark.parametrize("typed", ["SEÑOR", " señór ", "sen\u0303o\u0301r"])
def test_a_guess_is_spelled_as_its_list_spells(client, typed):
    put_on(SPANISH, "señor")
    state = send_guess(client, typed, 1).json()
    assert state["game"]["rows"] == [{"word": "señor", "feedback": "GGGGG"}]
    assert state["word_list"]["name"] == "other"
    assert state["word_list"]["keyboard"] == list(SPANISH.keyboard)
    assert "ñ" in state["word_list"]["alphabet"]


@pytest.mark.parametrize(
    ("word", "message"),
    [("arise", "Not in the word list"), ("ab1de", "XYZÑ"), ("ñ" * 9999, "XYZÑ"), (None, "XYZÑ")],
    ids=["english", "digit", "long", "missing"],
)
def test_a_refusal_follows_the_list(client, word, message):
    put_on(SPANISH, "señor")
    assert send_guess(client, word, 1).json()["message"].endswith(message)


def test_hard_mode_names_a_letter_by_its_own_capital():
    with pytest.raises(Refusal, match="4th letter must be ẞ"):
        play(put_on(AWKWARD, "größe"), ["spaßt", "señor"], hard_mode=True)


def test_a_word_is_blocked_on_one_list_only_and_never_its_last(now):
    stored = add_list("pair", WordList.of(["arise", "cynic"]))
    block_word("cynic", now, stored.key)
    assert blocked_words(stored.key) == {"cynic"}
    assert "cynic" not in blocked_words()
    assert BlockedWord.objects.create(word="cynic").pk == "cynic"
    with pytest.raises(Refusal, match="last word"):
        block_word("arise", now, stored.key)
    use_list(stored, now)
    assert set(Puzzle.objects.values_list("answer", flat=True)) == {"arise"}


def test_the_admin_blocks_and_schedules_on_the_list_in_use(admin_client):
    puzzle = put_on(SPANISH, "señor")
    pages = "/admin/games/blockedword/"
    admin_client.post(f"{pages}add/", {"word": "ÁRBOL"})
    assert "already exists" in admin_client.post(f"{pages}add/", {"word": "arbol"}).text
    assert blocked_words(puzzle.word_list_id) == {"arbol"}
    for key in (f"arbol-{puzzle.word_list_id}", "agora"):
        admin_client.post(f"{pages}{key}/delete/", {"post": "yes"})
    assert not BlockedWord.objects.filter(word__in=["arbol", "agora"]).exists()
    day = puzzle.date + 5 * DAY
    admin_client.post("/admin/games/puzzle/add/", {"date": day, "word": "NIÑOS", "move": True})
    assert Puzzle.objects.get(date=day).answer == "niños"


def test_past_words_keep_their_capitals_after_a_switch(admin_client, user, foreign, now):
    puzzle = put_on(AWKWARD, "größe", now - DAY)
    play(puzzle, ["spaßt", "größe"], new_visitor(user))
    use_list(foreign, now)
    for page in ("statistics", "game"):
        text = admin_client.get(f"/admin/games/{page}/").text
        assert "GRÖẞE" in text
        assert "SPAẞT" in text
    assert "GRÖẞE" in admin_client.get("/admin/games/puzzle/").text
    assert games_of(user)[0]["word_list"] == "other"


def test_quick_wins_are_improbable_only_on_a_list_that_makes_them_so(
    user, django_user_model, foreign, now
):
    honest = new_visitor(django_user_model.objects.create(username="honest"))
    for puzzle in make_puzzles(5)[:-1]:
        finish(puzzle, 1, new_visitor(user))
    use_list(foreign, now)
    for day in range(4):
        finish(today := current_puzzle(now + day * DAY), 1, honest)
    (suspect,) = SiteStatistics(today, 30, now + 3 * DAY).suspects()
    assert suspect.name == user.username
    assert suspect.chance == pytest.approx(BEST_QUICK_WIN_CHANCE**4)


def test_a_demo_stays_on_the_daily_list(foreign, now):
    use_list(foreign, now)
    assert fill_with_demo(2, 2, 1, now, random.Random(1)) == 4
    assert lists_by_day() == ["foreign"] * 2
    assert all(FOREIGN.allows(word) for game in Game.objects.all() for word in game.words)


@pytest.mark.parametrize("words", [FOREIGN, AWKWARD, WordList.of(["abcde"])])
def test_the_help_shows_the_lists_letters_and_no_answer(words):
    letters = board_letters(add_list("any", words).key)
    colours, repeat = letters.colours_example, letters.repeat_example
    for word in (colours.word, repeat.word):
        assert words.is_well_formed(word)
        assert not words.is_answer(word)
    assert len(set(colours.word)) == 5
    assert repeat.word.count(repeat.green) == 2


def test_a_list_with_too_few_letters_for_an_example_still_explains_the_colours(client):
    put_on(WordList.of(["aaaab"]), "aaaab")
    assert "An underlined letter" in client.get("/").text


def test_any_rows_of_keys_fit_a_phone_and_keep_their_order():
    chance = random.Random(1)
    for _ in range(300):
        keys = "".join(map(chr, range(0x400, 0x400 + chance.randint(1, 64))))
        cuts = sorted(chance.sample(range(1, len(keys)), chance.randrange(min(len(keys), 9))))
        spans = zip([0, *cuts], [*cuts, None], strict=True)
        rows = fitted(tuple(keys[start:stop] for start, stop in spans))
        assert "".join(rows) == keys
        assert max(map(len, rows)) <= MAX_KEYS_IN_A_ROW
        assert len(rows) <= MAX_LETTER_ROWS + 1
