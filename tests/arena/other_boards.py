"""Boards on a list that shares no letter with English."""

from functools import cache

from django.utils import timezone

from arena.boards.opening import open_board
from arena.models import Board
from solver.trees import Tree, walk
from solver.words import Rulebook
from tests.lists import FOREIGN
from wordlists.storing import add_list


def opened(name="other", rulebook=Rulebook.GOLF):
    return open_board(name, add_list("foreign", FOREIGN), rulebook, timezone.now())


def bare_board(name="other", **fields):
    """Without the house."""
    fields = {"word_list": add_list("foreign", FOREIGN), "rulebook": "golf"} | fields
    return Board.objects.create(name=name, **fields)


@cache
def foreign_tree(place=0):
    return Tree.of(walk(lambda history, candidates: candidates[place], FOREIGN.answers))
