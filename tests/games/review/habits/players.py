"""Simulated players. Each plays as the bot does, except where its habit has a word to offer.

They work their habits out from the colours, and share no code with the judge.
"""

import re
from datetime import timedelta
from random import Random

from django.utils import timezone

from games.daily.visitors import owner_of
from games.models import PracticeGame
from games.review.habits.report import report_of
from games.review.habits.upkeep import advance_study
from solver.feedback import feedback, history_of
from solver.review import opening_position
from solver.wordlist import ORIGINAL
from solver.words import final_score
from wordlists.models import ORIGINAL_KEY

PLURALS = [word for word in ORIGINAL.guesses[::5] if word.endswith("s")]


def _found_and_grey(history):
    tiles = [pair for word, colours in history for pair in zip(word, colours, strict=True)]
    found = {letter for letter, colour in tiles if colour != "B"}
    return found, {letter for letter, _ in tiles} - found


def bot(history, left):
    return []


def reuses_grey(history, left):
    found, grey = _found_and_grey(history)
    words = ORIGINAL.answers if history and len(left) > 5 else []
    return [word for word in words if found <= set(word) and len(grey & set(word)) > 1]


def drops_found(history, left):
    found, grey = _found_and_grey(history)
    words = ORIGINAL.answers if found and len(left) > 5 else []
    return [word for word in words if not (found | grey) & set(word)]


def guesses_twins(history, left):
    patterns = [word[:at] + "." + word[at + 1 :] for word in left[:8] for at in range(5)]
    families = ([word for word in left if re.match(each, word)] for each in patterns)
    twins = max(families, key=len)
    return twins if len(twins) > 2 and len(left) < 2 * len(twins) else []


def will_not_commit(history, left):
    return [word for word in PLURALS if word not in left] if len(history) == 2 >= len(left) else []


def tries_to_win_early(history, left):
    return left if history and len(left) > 12 else []


def opens_badly(history, left):
    return [] if history else ["fuzzy"]


def fits_the_clues(history, left):
    return left if history else []


def games_of(player, count, seed=0, *, hard_mode=False, words=ORIGINAL):
    """Each as its guesses and its answer."""
    random, start, games = Random(seed), opening_position(words, hard_mode=hard_mode), []
    for answer in random.choices(words.answers, k=count):
        position, guesses = start, []
        while answer not in guesses and len(guesses) < 6:
            habitual = player(history_of(guesses, answer), position.candidates)
            guess = random.choice(habitual) if habitual else next(position.ranked_guesses())
            guesses.append(guess)
            position = position.after(guess, feedback(guess, answer))
        games.append((guesses, answer))
    return games


def store(visitor, games, *, hard_mode=False, list_key=ORIGINAL_KEY):
    """As finished practice games, a day apart and in order."""
    days = [timezone.now() - timedelta(len(games) - at) for at in range(len(games))]
    return PracticeGame.objects.bulk_create(
        PracticeGame(
            **owner_of(visitor),
            word_list_id=list_key,
            guesses=",".join(guesses),
            answer=answer,
            score=final_score(guesses, answer),
            hard_mode=hard_mode,
            started_at=day,
            finished_at=day,
        )
        for (guesses, answer), day in zip(games, days, strict=True)
    )


def whole_report(visitor):
    while (study := advance_study(visitor, timezone.now(), seconds=60)).games_waiting:
        pass
    return report_of(study)
