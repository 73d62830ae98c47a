from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from games.models import KeptGame, PracticeGame
from games.practice.playing import make_challenge, start_replay
from games.practice.visibility import tally_of
from sitekit.refusals import Refusal
from tests.games.factories import make_puzzle, new_visitor, play
from tests.games.practice.factories import play_on
from tests.games.review.conftest import MODEL_GAME
from tests.games.review.habits.players import whole_report
from wordlists.models import ORIGINAL_KEY, BlockedWord

pytestmark = pytest.mark.django_db


def replay(client, game, turn=3, **more):
    return client.post(reverse("replay"), {"kind": "daily", "game": game.pk, "turn": turn, **more})


def test_a_replay_starts_with_the_earlier_rows_and_counts_nowhere(user, client_of, model_game):
    me, client = new_visitor(user), client_of(user)
    reply = replay(client, model_game)
    game = PracticeGame.objects.get()
    assert reply.url == game.get_absolute_url()
    state = client.get(reverse("api-practice", args=[game.pk])).json()["game"]
    assert [tuple(row.values()) for row in state["rows"]] == model_game.history[:2]
    assert state["answer"] is None
    assert play_on(me, game, [game.answer]).score == 3
    assert (tally_of(me).played, whole_report(me).games) == (0, 1)
    assert "Back to my habits" in client.get(reverse("practice-summary", args=[game.pk])).text
    with pytest.raises(Refusal, match="cannot be a challenge"):
        make_challenge(me, game.pk, timezone.now())


def test_its_word_is_any_that_fits_and_is_not_blocked():
    BlockedWord.objects.create(word="snare")
    game = KeptGame(word_list_id=ORIGINAL_KEY, guesses=",".join(MODEL_GAME), answer="stare")
    chance = Random(0)
    drawn = {start_replay(new_visitor(), game, 3, timezone.now(), chance).answer for _ in range(30)}
    assert drawn == {"scare", "spare", "stare"}


def test_hard_mode_still_binds(user, client_of):
    me = new_visitor(user)
    game = play(make_puzzle("stare"), ["flier", "share", "scare", "stare"], me, hard_mode=True)
    replay(client_of(user), game)
    with pytest.raises(Refusal, match="must be S"):
        play_on(me, PracticeGame.objects.get(), ["antic"])


def test_a_form_that_arrives_twice_starts_one(user, client_of, model_game):
    client = client_of(user)
    urls = {replay(client, model_game, csrfmiddlewaretoken="same").url for _ in range(2)}
    assert urls == {PracticeGame.objects.get().get_absolute_url()}


def test_only_ones_own_finished_game_is_played_again(client, user, client_of):
    puzzle = make_puzzle()
    unfinished = play(puzzle, ["crane", "slate", "audio"], new_visitor(user))
    anothers = play(puzzle, ["crane", "slate", "rebus"])
    for game in (unfinished, anothers):
        assert replay(client_of(user), game).status_code == 404
    assert not PracticeGame.objects.exists()


@pytest.mark.parametrize("sent", [{"turn": 1}, {"turn": 6}, {"turn": "x"}, {"kind": "other"}])
def test_a_position_that_the_game_never_had_is_refused(user, client_of, model_game, sent):
    assert replay(client_of(user), model_game, **sent).status_code == 400
    assert not PracticeGame.objects.exists()
