"""Starting and playing practice games, and passing their words on as challenges."""

import random
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.daily.play import add_row, check_not_over, check_word, spelled
from games.daily.puzzles import SECRET_RANDOM, schedulable_answers
from games.daily.visitors import Visitor, owner_of
from games.models import Challenge, PracticeGame
from games.models.habits import FinishedPlay
from games.practice.lists import offered_key
from games.practice.visibility import own_finished_game, own_game
from sitekit.refusals import Forbidden, Refusal
from solver.feedback import candidates_after
from wordlists.models import blocked_words, words_of


def start_practice(
    visitor: Visitor,
    now: datetime,
    hard_mode: bool = False,
    chance: random.Random = SECRET_RANDOM,
    list_name: str | None = None,
) -> PracticeGame:
    """Draws from all unblocked answers of the daily or the named list, even scheduled ones.

    Leaving those out would let a player work out which words are coming.
    """
    list_key = offered_key(list_name, now)
    return PracticeGame.objects.create(
        **owner_of(visitor),
        word_list_id=list_key,
        answer=chance.choice(schedulable_answers(list_key)),
        hard_mode=hard_mode,
        started_at=now,
    )


def start_replay(
    visitor: Visitor,
    game: FinishedPlay,
    turn: int,
    now: datetime,
    chance: random.Random = SECRET_RANDOM,
) -> PracticeGame:
    """A game that starts with a finished game's rows before that turn, and counts nowhere.

    Its word is drawn from all that fit those rows, since the player knows the old one.
    """
    if not 1 < turn <= len(game.words):
        raise Refusal("no_such_turn", _("That game cannot be played again from that turn."))
    given = game.history[: turn - 1]
    fitting = candidates_after(given, schedulable_answers(game.word_list_id))
    return PracticeGame.objects.create(
        **owner_of(visitor),
        word_list_id=game.word_list_id,
        answer=chance.choice(fitting or [game.answer]),
        guesses=",".join(word for word, _colours in given),
        given_rows=len(given),
        hard_mode=game.hard_mode,
        counts=False,
        started_at=now,
    )


@transaction.atomic
def play_practice_guess(
    visitor: Visitor,
    game_id: int,
    word: str,
    turn: int,
    now: datetime,
    hard_mode: bool | None = None,
) -> PracticeGame:
    game = own_game(visitor, game_id, locked=True)
    if add_row(game, word, turn, now, hard_mode):
        game.save(update_fields=["guesses", "hard_mode", "score", "finished_at"])
    return game


@transaction.atomic
def switch_off_practice_hard_mode(visitor: Visitor, game_id: int) -> PracticeGame:
    game = own_game(visitor, game_id, locked=True)
    check_not_over(game.score)
    game.hard_mode = False
    game.save(update_fields=["hard_mode"])
    return game


@transaction.atomic
def make_challenge(visitor: Visitor, game_id: int, now: datetime) -> Challenge:
    """The game's challenge, made on first use. A game played from a challenge shares that one."""
    game = own_finished_game(visitor, game_id, locked=True)
    if game.given_rows:
        raise Forbidden(
            "replay", _("A replay began part of the way in, so it cannot be a challenge.")
        )
    if game.challenge is None:
        game.challenge = Challenge.objects.create(
            word_list_id=game.word_list_id, answer=game.answer, created_at=now
        )
        game.save(update_fields=["challenge"])
    return game.challenge


def make_challenge_on(typed: str, now: datetime, list_name: str | None = None) -> Challenge:
    """On a word of the player's own choice, among the guesses of the daily or the named list."""
    list_key = offered_key(list_name, now)
    word = spelled(typed, words := words_of(list_key))
    check_word(word, words)
    if word in blocked_words(list_key):
        raise Refusal("blocked", _("This site does not use that word. Choose another."))
    return Challenge.objects.create(word_list_id=list_key, answer=word, chosen=True, created_at=now)


def accept_challenge(
    visitor: Visitor, challenge: Challenge, now: datetime, hard_mode: bool = False
) -> PracticeGame:
    """The visitor's one game of this word, new or as they left it."""
    game, _is_new = PracticeGame.objects.get_or_create(
        **owner_of(visitor),
        challenge=challenge,
        defaults={
            "word_list_id": challenge.word_list_id,
            "answer": challenge.answer,
            "counts": not challenge.chosen,
            "hard_mode": hard_mode,
            "started_at": now,
        },
    )
    return game
