"""The daily game, practice, statistics, the leaderboard and habits."""

import json
from datetime import timedelta
from unittest.mock import patch

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from games.models import Game, KeptGame, Player, PracticeGame
from games.players.adoption import Clash, Outcome
from games.practice.lists import offer_for_practice
from games.review.habits import pages as habit_pages
from tests.arena.factories import enter
from tests.games.factories import MISSES, finish, make_puzzles, new_visitor, play, send_guess
from tests.games.lists import HEBREW, SHALOM, VIETNAMESE
from tests.games.practice.factories import page_of, practise, send, start
from tests.games.review.habits.players import games_of, opens_badly, reuses_grey, store
from wordlists.models import StoredList
from wordlists.storing import add_list

FIGURES = {"played": 10, "won_in_3": 8, "current_streak": 2, "best_streak": 5}
SAVED = {"gamesPlayed": 10, "guesses": {"3": 8}, "currentStreak": 2, "maxStreak": 5}


def walk(visit, client_of, make_user):
    puzzles = make_puzzles(40)
    ada = make_user("zzada")
    mine, guest = client_of(ada), client_of(None)
    for path in ("/", "/archive/", "/me/", "/leaderboard/", "/practice/", "/me/habits/"):
        visit(mine.get(path))
        visit(guest.get(path))
    _daily_game(visit, mine, guest, ada, puzzles[-1])
    _statistics(visit, mine, ada, puzzles)
    _brought_record(visit, mine, guest)
    _practice(visit, mine, guest, client_of(None))
    _kept_games(visit, mine, guest)
    _habits(visit, client_of, make_user)
    _other_lists(visit, guest, puzzles[-1])


def _daily_game(visit, mine, guest, ada, today):
    number = today.number
    visit(mine.get(reverse("against-bots", args=[number])))
    visit(mine.get(reverse("puzzle", args=[number + 1])))
    for word in ("", "zz", "zzzzz", "zz123"):
        visit(send_guess(mine, word, 1, number))
    visit(send_guess(mine, "arise", 3, number))
    visit(send_guess(mine, "arise", 1, number, list_key="zzlist"))
    send_guess(mine, "arise", 1, number, hard_mode=True)
    visit(send_guess(mine, "fuzzy", 2, number))
    send_guess(mine, "rebus", 2, number)
    visit(send_guess(mine, "rebus", 3, number))
    for turn, word in enumerate(MISSES, start=1):
        send_guess(guest, word, turn, number)
        visit(send_guess(guest, "rebus", turn + 1, number, hard_mode=True))
    visit(mine.get(reverse("against-bots", args=[number])))
    enter(ada, name="zzbot")
    for client in (mine, guest):
        for route in ("puzzle", "summary", "against-bots"):
            visit(client.get(reverse(route, args=[number])))
    for outcome in Outcome:
        visit(str(Clash(1234, outcome)))


def _statistics(visit, mine, ada, puzzles):
    visitor = new_visitor(ada)
    finish(puzzles[-2], 7, visitor)
    finish(puzzles[-3], 3, visitor, timezone.now())
    finish(puzzles[-4], 7, visitor, timezone.now())
    play(puzzles[-5], ["arise"], visitor)
    finish(puzzles[-6], 4)
    Game.objects.filter(puzzle=puzzles[-2]).update(excluded=True)
    Player.objects.update(simulated=True)
    for route in ("puzzle", "summary"):
        visit(mine.get(reverse(route, args=[puzzles[-3].number])))
    for path in ("/me/", "/archive/", "/leaderboard/", "/leaderboard/?period=all&sort=field"):
        visit(mine.get(path))
    visit(mine.get("/archive/", {"month": f"{puzzles[0].date:%Y-%m}"}))
    Player.objects.filter(user=ada).update(excluded=True)
    visit(mine.get("/me/"))
    Player.objects.update(excluded=False)


def _brought_record(visit, mine, guest):
    url = reverse("bring-record")
    for client in (mine, guest):
        visit(client.post(url, FIGURES, follow=True))
        visit(client.get(url))
        for _ in range(2):
            visit(client.post(reverse("remove-record"), follow=True))
    for wrong in (
        {"played": 0},
        {"played": 7},
        {"current_streak": 6},
        {"best_streak": 9},
        {"win_percent": 12},
        {"won_in_3": ""},
        {"as_of": timezone.localdate() + timedelta(2)},
    ):
        visit(mine.post(url, FIGURES | wrong))
    for saved in (
        "zz",
        {},
        [SAVED, SAVED | {"maxStreak": 4}],
        SAVED | {"guesses": [1]},
        SAVED | {"maxStreak": "zz"},
        SAVED | {"gamesWon": 1},
        SAVED | {"gamesLost": 1},
    ):
        visit(mine.post(url, {"saved": saved if saved == "zz" else json.dumps(saved)}))


def _practice(visit, mine, guest, stranger):
    game = start(mine, hard_mode=True)
    page = page_of(game)
    for path in (page, f"{page}summary/"):
        visit(mine.get(path))
    visit(guest.get(page))
    send(mine, game, "rebus", 1)
    visit(mine.get(f"{page}summary/"))
    visit(challenge := mine.post(f"{page}challenge/", follow=True))
    link = challenge.redirect_chain[-1][0]
    visit(guest.get(link))
    visit(guest.post(f"{link}accept/", follow=True))
    send(guest, f"/api/v1/practice/{PracticeGame.objects.latest('pk').pk}/", "arise", 1)
    for client in (mine, guest):
        visit(client.get("/practice/"))
    visit(mine.get(link))
    visit(mine.get(f"{page}summary/"))
    visit(mine.get(reverse("challenge", args=["zznone"])))
    for word in ("zzzzz", "rebus"):
        visit(made := mine.post(reverse("new-challenge"), {"word": word}, follow=True))
    visit(stranger.get(made.request["PATH_INFO"]))


def _kept_games(visit, mine, guest):
    game = {"words": "flier share stare", "answer": "stare"}
    for client in (mine, guest):
        for _ in range(2):
            client.post(reverse("keep-game"), game)
        visit(client.get(reverse("kept-games")))
        visit(client.get(reverse("habits")))
        remove = reverse("remove-kept-game", args=[KeptGame.objects.get().pk])
        for _ in range(2):
            visit(client.post(remove, follow=True))
    mine.post(reverse("keep-game"), {"words": "rebus", "answer": "rebus"})
    visit(mine.get(reverse("kept-games")))
    for state in ({}, {"is_kept": True}, {"was_played_here": True}):
        visit(strip_tags(render_to_string("games/review/habits/_keep.html", state)))
    visit(mine.post(reverse("keep-game"), {"words": "zz"}))
    visit(mine.post(reverse("replay")))
    visit(mine.post(reverse("replay"), {"kind": "kept", "game": 1, "turn": 2}))


def _habits(visit, client_of, make_user):
    for player in (reuses_grey, opens_badly):
        user = make_user(f"zz{player.__name__}")
        client = client_of(user)
        store(new_visitor(user), games_of(player, 5) * 4)
        with patch.object(habit_pages, "STUDY_SECONDS", 0):
            visit(client.get(reverse("habits")))
        client.get(reverse("api-habits"))
        visit(client.get(reverse("habits")))
    played = practise(new_visitor(user), ["arise", "rebus"])
    for turn in (9, 2):
        position = {"kind": "practice", "game": played.pk, "turn": turn}
        visit(client.post(reverse("replay"), position, follow=True))
    replay = f"/api/v1/practice/{PracticeGame.objects.latest('pk').pk}/"
    send(client, replay, PracticeGame.objects.latest("pk").answer, 2)
    visit(client.get(f"{page_of(replay)}summary/"))
    visit(client.post(f"{replay}challenge/"))


def _other_lists(visit, guest, today):
    for name, words in (("zzhebrew", HEBREW), ("zzvietnamese", VIETNAMESE)):
        offer_for_practice(add_list(name, words))
        visit(guest.post(reverse("practice-start"), {"word_list": name}, follow=True))
    today.word_list, today.answer = StoredList.objects.get(name="zzhebrew"), SHALOM
    today.save()
    visit(guest.get("/practice/"))
    visit(guest.post(reverse("practice-start"), {"word_list": "zznone"}))
