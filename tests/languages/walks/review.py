"""Reviews, the explorer, and each refusal of a typed game or position."""

import re
from itertools import product

import pytest
from django.template.loader import render_to_string

from games.models import Puzzle
from games.review.averages import ReviewAverages
from games.review.crowd.upkeep import follow_crowds
from games.review.sentences import beside_the_day, costliest_move, explanation, summary
from sitekit.faults import worded
from solver.explorer import explore, read_history
from solver.faults import Fault
from solver.feedback import history_of
from solver.hard_mode import broken_rule
from solver.review import review_game
from solver.typed_games import read_game
from solver.wordlist import ORIGINAL
from tests.games.factories import make_puzzle, new_visitor, play
from tests.games.practice.factories import practise
from tests.games.review.conftest import LOST_GAME, MODEL_GAME
from tests.games.review.refusals import REFUSED_GAMES
from tests.lists import FOREIGN
from wordlists.storing import add_list

FOUR_LEFT = "flier=BBBYY share=GBGGG"
TWO_LEFT = f"{FOUR_LEFT} scare=GBGGG snare=GBGGG"
LAST_TURN = "audio=BBBYB light=BGGGG might=BGGGG night=BGGGG right=BGGGG"
TRIALS = {
    "": "flier slate raise arise fuzzy",
    "crane=BYBBG": "shore route horde crane",
    FOUR_LEFT: "scare scent antic fuzzy",
    TWO_LEFT: "stare spare puppy fuzzy",
    f"{TWO_LEFT} spare=GBGGG": "stare crane",
    LAST_TURN: "eight sight askew",
    "fuzzy=BBBBB " * 5: "fuzzy",
}
_BLOCK = re.compile(r'data-words="([^"]*)">\s*<title>.*?</title>')


def walk(visit, client_of, make_user):
    user = make_user("zzada")
    client = client_of(user)

    def see(path, **query):
        visit(_with_blocks_in_capitals(client.get(path, query)))

    _reviews(see, user)
    _explorer(see)
    _sentences(visit)
    _refusals(visit)


def _reviews(see, user):
    puzzle = make_puzzle("stare")
    play(puzzle, MODEL_GAME, new_visitor(user))
    see("/puzzles/1/review/")
    for _ in range(5):
        play(puzzle, ["flier", "stare"])
    follow_crowds(seconds=600)
    see("/puzzles/1/review/")
    Puzzle.objects.update(answer="zzzzz")
    see("/api/v1/puzzles/1/review/")

    practice = practise(new_visitor(user), ["rebus"])
    see(f"/practice/{practice.pk}/review/")
    see("/review/")
    see("/review/", words="")
    see("/review/", words="zz")
    see("/review/", words=" ".join(LOST_GAME), answer="bight", hard_mode="on")
    add_list("zzother", FOREIGN)
    see("/review/", words=FOREIGN.answers[0], list="zzother")
    see("/review/", game="zz")
    see("/review/", list="zznone")
    see("/api/v1/review/", words="zz")


def _explorer(see):
    see("/explorer/")
    see("/explorer/", row=FOUR_LEFT.split(), hard_mode="true", **{"try": ["antic", "scare", "zz"]})
    see("/explorer/", row=LAST_TURN.split())
    see("/explorer/", row=[*LAST_TURN.split(), "sight=BGGGG"])
    see("/explorer/", row="stare=GGGGG", add="crane " * 12)
    see("/explorer/", row=["stare=GGGGG", "stare=BBBBB"], **{"try": "crane"})
    see("/explorer/", row=["stare=GGGGY", "zz"], add="zzzzz")
    see("/explorer/", row="fetas=GGGGG", list="original")
    see("/explorer/", row="fills=BGGGG", list="original")
    see("/explorer/", row=FOREIGN.answers[0], add="zz", list="zzother")
    see("/api/v1/explorer/", row="fetas=GGGGG")
    see("/api/v1/explorer/", row="stare=GGGGY")
    see("/api/v1/explorer/", row=["stare=GGGGG", "crane=GGGGG"])
    see("/api/v1/explorer/", row=["stare=GGGGG"] * 13)
    see("/api/v1/explorer/", **{"try": ORIGINAL.answers[:6]})


def _sentences(visit):
    for rows, words in TRIALS.items():
        trials = explore(read_history(rows.split()), tried=words.split()).trials
        for trial, played, choice in product(trials, (True, False), (None, -1, -0.5, 0, 1)):
            visit(explanation(trial, played=played, shown_choice=choice))
    for review in (review_game(["raise"], "raise"), review_game(["slate", "stare"], "stare")):
        visit(summary(review))
        visit(costliest_move(review))
    for difference in (-1, -0.5, 0, 0.5, 1):
        visit(beside_the_day(review, review.choice + difference, review.luck + difference))
    averages = ReviewAverages(games=1234, bot_mean=3.5, choice=0.25, luck=-0.1, games_waiting=2)
    panel = render_to_string("games/review/_averages.html", {"averages": averages})
    visit(re.sub("<[^>]*>", " ", panel))


def _refusals(visit):
    for typed, answer in REFUSED_GAMES:
        with pytest.raises(Fault) as caught:
            read_game(typed, answer, hard_mode=True, words=ORIGINAL)
        visit(worded(caught.value))
    for earlier, answer in (("ab", "ba"), ("aabb", "bbaa"), ("aaabbb", "bbbaaa")):
        visit(worded(broken_rule(history_of([earlier], answer), "z" * len(answer))))


def _with_blocks_in_capitals(response):
    """A block's tooltip names its words in small letters, which would be taken for English."""

    def in_capitals(block):
        words = block[1].split()
        return re.sub("[a-z]+", lambda w: w[0].upper() if w[0] in words else w[0], block[0])

    response.content = _BLOCK.sub(in_capitals, response.content.decode())
    return response
