"""Gives a new site twelve days of use, and prints what its visitors hold and ask for."""

import json
import random
import uuid
from datetime import timedelta
from threading import Event

from django.contrib.auth.models import Permission, User
from django.test import Client, override_settings
from django.utils import timezone

from arena.contests.closing import GRACE, advance_contests
from arena.contests.organising import make_contest
from arena.contests.taking_part import join, submit_to_contest
from arena.entries import submissions
from arena.models import Job, Submission
from arena.models.contests import Contest
from arena.queue.judging import judge_next
from games.daily.play import play_guess
from games.daily.puzzles import fill_through
from games.daily.schedule import use_list
from games.daily.visitors import Visitor
from games.figures.rollup import roll_up
from games.leagues.chat.webhooks import set_webhook
from games.leagues.membership import create_league, join_league
from games.models import Game, Player, Puzzle
from games.players.moderation import set_games_excluded, set_players_excluded
from games.practice.playing import make_challenge, play_practice_guess, start_practice
from solver.casual import casual_game
from solver.wordlist import WordList
from solver.words import MAX_ATTEMPTS, Rulebook
from wordlesite.accounts.tokens import create_token
from wordlesite.serving.preparation import prepare
from wordlists.models import ORIGINAL_KEY
from wordlists.storing import add_list

DAYS = 12
PASSWORD = "correct horse battery"
MISSES = ["fuzzy", "jiffy", "vivid", "mummy", "puppy", "kayak"]
LAST_CANDIDATE = "print('Zoë')\ndef guess(history, candidates):\n    return candidates[-1]\n"
FIRST_CANDIDATE = "def guess(history, candidates):\n    return candidates[0]\n"
SPANISH = ["señor", "niños", "sueño", "dueño", "playa", "perro", "gatos", "libro", "mundo", "noche"]
NOW = timezone.now()
chance = random.Random(1)


def play(visitor, number, words=None, days_late=0, hard_mode=None):
    words = words or casual_game(Puzzle.objects.get(number=number).answer, chance)
    moment = NOW - timedelta(DAYS - number - days_late)
    for turn, word in enumerate(words[:MAX_ATTEMPTS], start=1):
        play_guess(visitor, number, word, turn, moment, hard_mode)


def play_the_days(ada, others, stranger):
    for number in range(1, DAYS + 1):
        for visitor in others:
            play(visitor, number)
    for number in range(5, DAYS + 1):
        play(ada, number)
    play(ada, 1, MISSES)
    play(ada, 2, MISSES[:2])
    play(ada, 3, days_late=4)
    play(ada, 4, [Puzzle.objects.get(number=4).answer], hard_mode=True)
    play(stranger, 2, days_late=8)
    play(stranger, DAYS - 1)
    play(stranger, DAYS, MISSES[:2])
    set_players_excluded(Player.objects.filter(user=others[-1].user), True)
    set_games_excluded(Game.objects.filter(player__user=others[0].user, puzzle=6), True)
    roll_up(NOW)


def judge_all_but_the_house():
    # Every tree that is judged adds to the size of the files.
    house = Submission.objects.filter(author=None)
    house.exclude(house_slug="optimum", board__name="golf").delete()
    Job.objects.all().delete()
    while judge_next(Event()):
        pass


def enter_bots(ada, bob):
    def enter(author, name, content, **options):
        entry = submissions.submit(
            author, name=name, rulebook=Rulebook.GOLF, content=content, now=NOW, **options
        )
        judge_all_but_the_house()
        return entry

    optimum = Submission.objects.get(house_slug="optimum", board__name="golf")
    return [
        enter(ada, "Last é", LAST_CANDIDATE.encode(), published=True),
        enter(ada, "Crash", b"def guess(history, candidates):\n    return 1 / 0\n"),
        enter(bob, "Private tree", bytes(optimum.source.content)),
    ]


def hold_contests(ada, bob):
    """A weekly one, whose first round is final and whose second is open. Returns what to read."""
    ada.user_permissions.add(Permission.objects.get(codename="add_contest"))
    start, deadline = NOW - timedelta(2), NOW - GRACE
    terms = {"rulebook": "golf", "word_list_id": ORIGINAL_KEY, "size": 30, "repeat": "weekly"}
    draft = Contest(name="Cours d'été", public=False, opens_at=start, closes_at=deadline, **terms)
    contest = make_contest(ada, draft, start)
    for author, program in ((ada, FIRST_CANDIDATE), (bob, LAST_CANDIDATE)):
        join(author, contest, start)
        submit_to_contest(author, contest, name="Bot", content=program.encode(), now=start)
    for _ in range(2):
        judge_all_but_the_house()
        advance_contests(NOW)
    parts = ("", "standings/", "members/", "submissions/", "words/practice-answers/")
    rounds = Contest.objects.filter(organiser=ada)
    return [
        *(each.get_absolute_url() for each in rounds),
        *(f"/api/v1/contests/{each.pk}/{part}" for each in rounds for part in parts),
        *(f"/api/v1/contests/{contest.pk}/{part}/" for part in ("results", "words/sealed-answers")),
    ]


def practise(visitor):
    """A finished game with its challenge, and an unfinished one. Returns what to read."""
    finished, unfinished = (start_practice(visitor, NOW, chance=chance) for _ in range(2))
    for game, words in ((finished, ["salet", finished.answer]), (unfinished, MISSES[:2])):
        for turn, word in enumerate(words, start=1):
            play_practice_guess(visitor, game.pk, word, turn, NOW)
    challenge = make_challenge(visitor, finished.pk, NOW)
    return [
        *("/practice/", f"/practice/challenges/{challenge.code}/"),
        *(f"/api/v1/practice/{game.pk}/" for game in (finished, unfinished)),
    ]


def add_a_second_list():
    """It is the daily list from tomorrow. Returns what to read."""
    use_list(add_list("espanol", WordList.of(SPANISH, ["cañón"])), NOW)
    return ["/api/v1/explorer/?list=espanol"]


def connect_a_chat(league):
    """No day closes under the stopped clock, so nothing is sent. Returns what to read."""
    with override_settings(CHAT_HOSTS=["chat.invalid"]):
        address, link = "https://chat.invalid/services/T/B/key", "http://localhost/leagues/"
        set_webhook(league, address, link, league.owner, NOW)
    return [f"{league.get_absolute_url()}chat/"]


def cookies_of(client):
    client.get("/api/v1/puzzles/today/")
    return {name: cookie.value for name, cookie in client.cookies.items()}


def addresses(league, entries):
    boards = [
        f"leaderboard/?period={period}&sort={sort}"
        for period in ("today", "week", "month", "all")
        for sort in ("average", "field")
    ]
    puzzles = [f"/api/v1/puzzles/{number}/" for number in ("today", 1, 2, 3, 4, 6, DAYS - 1)]
    league_page = league.get_absolute_url()
    pages = [entry.get_absolute_url() for entry in entries]
    return {
        "signed in": [
            *puzzles,
            *(f"/api/v1/{board}" for board in boards),
            *("/", "/me/", "/archive/", "/leaderboard/?period=all", "/accounts/data/"),
            *(f"{league_page}?period=week", f"/puzzles/{DAYS}/bots/", "/arena/mine/", *pages),
        ],
        "anonymous": [
            *puzzles,
            *("/me/", f"/leagues/join/{league.invite_code}/", "/api/v1/leagues/"),
            *("/arena/golf/", "/api/v1/arena/golf/leaderboard/", "/api/v1/arena/golf/frontier/"),
            *(f"/api/v1/submissions/{entry.pk}/source/" for entry in entries),
        ],
        "token": [
            *("/api/v1/leagues/", f"/api/v1{league_page}leaderboard/?period=all"),
            *("/api/v1/submissions/", f"/api/v1/submissions/{entries[0].pk}/log/"),
        ],
    }


def main():
    prepare(static_files=False)
    fill_through(NOW.date() - timedelta(DAYS - 1), chance)
    fill_through(NOW.date(), chance)
    ada = User.objects.create_user("ada", "ada@example.com", PASSWORD)
    bob, *rest = [User.objects.create_user(name) for name in ("bob", "Zoë", "cyd", "cheat")]
    league = create_league(ada, "Café")
    for member in (bob, rest[0]):
        join_league(league, member)

    signed_in, anonymous = Client(SERVER_NAME="localhost"), Client(SERVER_NAME="localhost")
    signed_in.force_login(ada)
    visitors = {
        "signed in": {"cookies": cookies_of(signed_in)},
        "anonymous": {"cookies": cookies_of(anonymous)},
        "token": {"headers": {"Authorization": f"Bearer {create_token(ada, 'laptop')}"}},
    }
    # Its first use is noted, which would otherwise change the account between two visits.
    Client(SERVER_NAME="localhost").get("/api/v1/leagues/", **visitors["token"])
    stranger = Visitor(uuid.UUID(anonymous.cookies["visitor"].value.partition(":")[0]))
    others = [Visitor(uuid.uuid4(), user) for user in (bob, *rest)]
    play_the_days(Visitor(uuid.uuid4(), ada), others, stranger)
    for name, paths in addresses(league, enter_bots(ada, bob)).items():
        visitors[name]["reads"] = paths
    visitors["signed in"]["reads"] += [
        *hold_contests(ada, bob),
        *practise(Visitor(uuid.uuid4(), ada)),
        *add_a_second_list(),
        *connect_a_chat(league),
    ]
    visitors["anonymous"]["reads"] += practise(stranger)

    answer = Puzzle.objects.get(number=DAYS).answer
    visitors["anonymous"]["writes"] = {
        f"/api/v1/puzzles/{DAYS}/guesses/": {"word": answer, "turn": 3},
        "/api/v1/puzzles/5/guesses/": {"word": "salet", "turn": 1},
        "/accounts/login/": {"login": "ada", "password": PASSWORD},
    }
    print(json.dumps(visitors))


if __name__ == "__main__":
    main()
