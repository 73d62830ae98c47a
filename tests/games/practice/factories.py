"""Practice games with known words, played through the real rules."""

from django.utils import timezone

from games.models import PracticeGame
from games.practice.playing import play_practice_guess, start_practice


def play_on(visitor, game, words):
    for turn, word in enumerate(words, start=len(game.words) + 1):
        game = play_practice_guess(visitor, game.pk, word, turn, timezone.now())
    return game


def practise(visitor, words=(), answer="rebus", now=None):
    game = start_practice(visitor, now or timezone.now())
    PracticeGame.objects.filter(pk=game.pk).update(answer=answer)
    game.refresh_from_db()
    return play_on(visitor, game, words)


def start(client, answer="rebus", **options):
    """The new game's address in the API."""
    reply = client.post("/api/v1/practice/", options, "application/json")
    assert reply.status_code == 201
    if "challenge" not in options:
        PracticeGame.objects.filter(pk=reply.json()["id"]).update(answer=answer)
    return f"/api/v1/practice/{reply.json()['id']}/"


def send(client, game_url, word, turn, **more):
    guess = {"word": word, "turn": turn, **more}
    return client.post(f"{game_url}guesses/", guess, "application/json")


def page_of(game_url):
    return game_url.removeprefix("/api/v1")
