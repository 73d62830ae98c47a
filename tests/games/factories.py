"""Puzzles with known answers, and games played through the real rules."""

import uuid
from datetime import timedelta

from django.utils import timezone

from games.daily import days
from games.daily.play import play_guess
from games.daily.puzzles import fill_through
from games.daily.visitors import Visitor
from games.models import Puzzle
from solver.words import LOSS_SCORE

MISSES = ["fuzzy", "jiffy", "vivid", "mummy", "puppy", "kayak"]


def make_puzzles(count, answer="rebus"):
    """A site that is `count` days old, oldest puzzle first. Every answer is the same."""
    today = timezone.localdate()
    fill_through(today - timedelta(count - 1))
    fill_through(today)
    Puzzle.objects.update(answer=answer)
    return list(Puzzle.objects.order_by("number"))


def make_puzzle(answer="rebus"):
    return make_puzzles(1, answer)[0]


def new_visitor(user=None):
    return Visitor(uuid.uuid4(), user)


def noon_of(puzzle):
    return days.start_of(puzzle.date) + timedelta(hours=12)


def play(puzzle, words, visitor=None, now=None, hard_mode=None, first_turn=1):
    visitor = visitor or new_visitor()
    for turn, word in enumerate(words, start=first_turn):
        game = play_guess(visitor, puzzle.number, word, turn, now or noon_of(puzzle), hard_mode)
    return game


def finish(puzzle, score, visitor=None, now=None):
    # An answer that was drawn at random may be one of the usual misses.
    misses = ["salet" if word == puzzle.answer else word for word in MISSES]
    words = misses if score == LOSS_SCORE else [*misses[: score - 1], puzzle.answer]
    return play(puzzle, words, visitor, now)


def send_guess(client, word, turn, number=1, **more):
    guess = {"word": word, "turn": turn, **more}
    return client.post(f"/api/v1/puzzles/{number}/guesses/", guess, "application/json")
