"""Seeded lists of every length, in English letters and in Hebrew."""

from random import Random

from solver.trees import Tree, walk
from solver.wordlist import WordList
from solver.words import LENGTH_NAMES
from tests.lists import drawn_list

LENGTHS = list(LENGTH_NAMES)
FINAL_FORMS = ("םמ", "ןנ", "ךכ")


def latin_list(length, answers=60, also=()):
    drawn = drawn_list(Random(length), length, answers, 20, "adefilstu", length)
    return WordList.of([*drawn.answers, *also], drawn.guesses)


def hebrew_list(length, answers=60):
    drawn = drawn_list(Random(length), length, answers, 20, "אבגדכמנשת", length)
    return WordList.of(drawn.answers, drawn.guesses, final_forms=FINAL_FORMS)


def playing(words, place=0):
    """The tree that always plays the candidate in that place."""
    return Tree.of(walk(lambda _, candidates: candidates[place], words.answers))
