"""The memory of a process that has used 50 stored lists, against the same after 2."""

import gc
import os
import tempfile
from random import Random

import django
import psutil

FEW, MANY = 2, 50


def use_a_new_list(number: int) -> None:
    """One as large as the original: store it, review a game, and explore under both rulebooks."""
    from solver.casual import casual_game
    from solver.explorer import explore
    from solver.review import review_game
    from solver.wordlist import ORIGINAL, WordList
    from solver.words import Rulebook
    from wordlists.storing import add_list

    chance = Random(number)
    answers = chance.sample(ORIGINAL.guesses, len(ORIGINAL.answers))
    words = add_list(f"list-{number}", WordList.of(answers, ORIGINAL.guesses)).words
    review_game(casual_game(answers[0], chance, words), answers[0], words=words)
    for rulebook in Rulebook:
        explore([], rulebook, tried=answers[0], words=words)


def main() -> None:
    megabytes = {}
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DATA_DIR=folder, DJANGO_SETTINGS_MODULE="wordlesite.settings")
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        for used in range(1, MANY + 1):
            use_a_new_list(used)
            gc.collect()
            megabytes[used] = psutil.Process().memory_info().rss / 1e6
    few, many = megabytes[FEW], megabytes[MANY]
    print(f"Resident after {MANY} lists / after {FEW}: {many:.0f} MB / {few:.0f} MB")
    print(
        f"Ratio {many / few:.2f} (target: 2); the most on the way, {max(megabytes.values()):.0f} MB"
    )


if __name__ == "__main__":
    main()
