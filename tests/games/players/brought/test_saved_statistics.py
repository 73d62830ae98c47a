import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.players.brought.figures import require_agreement
from games.players.brought.saved_statistics import MAX_CHARACTERS, read_saved_statistics
from sitekit.refusals import Refusal

WINS = (0, 4, 30, 40, 15, 6)
BY_TURN = {str(turn): wins for turn, wins in enumerate(WINS, start=1)}
TOTALS = {"guesses": BY_TURN | {"fail": 5}, "gamesPlayed": 100, "gamesWon": 95}
STREAKS = {"currentStreak": 12, "maxStreak": 41}
WORDLE = TOTALS | STREAKS | {"winPercentage": 100, "averageGuesses": 4}
CLONE = {"winDistribution": WINS, "gamesFailed": 5, "totalGames": 100}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(WORDLE),
        "\ufeff" + json.dumps(WORDLE, indent=2).replace("\n", "\r\n"),
        f"'{json.dumps(WORDLE)}'",
        json.dumps(json.dumps(WORDLE)),
        json.dumps({"theme": "{dark", "nyt-wordle-statistics": json.dumps(WORDLE)}),
        json.dumps({"states": [{"data": {"setLegacyStats": WORDLE}}] * 2}),
        json.dumps(
            {
                "legacyStats": WORDLE | {"maxStreak": 9},
                "totalStats": TOTALS,
                "calculatedStats": STREAKS,
            }
        ),
        json.dumps(CLONE | {"currentStreak": 12, "bestStreak": 41}),
        json.dumps({"played": 100, "distribution": WINS, "currStreak": 12, "maxStreak": 41}),
        json.dumps({"totalPlays": 100, "totalWins": 95, "guessDistribution": BY_TURN} | STREAKS),
        json.dumps(WORDLE | {"gamesPlayed": 100.0}),
        json.dumps(
            {
                "guess_distribution": {turn: wins for turn, wins in BY_TURN.items() if wins},
                **{"Games_Played": "100", "current_streak": 12, "max_streak": 41},
            }
        ),
    ],
)
def test_every_way_of_saving_one_record_reads_the_same(text):
    figures = read_saved_statistics(text)
    require_agreement(figures)
    assert (figures.played, figures.wins) == (100, WINS)
    assert (figures.current_streak, figures.best_streak) == (12, 41)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (json.dumps(WORDLE)[:-9], "not whole JSON"),
        ("[" * 100_000, "not whole JSON"),
        (" " * (MAX_CHARACTERS + 1), "up to 200,000 characters"),
        (TOTALS, "lacks"),
        ([WORDLE, WORDLE | {"maxStreak": 42}], "several different records"),
        (WORDLE | {"guesses": [0, *WINS]}, "one to six"),
        (WORDLE | {"guesses": {"0": 1, **BY_TURN}}, "one to six"),
        (WORDLE | {"maxStreak": -1}, "whole number"),
        (WORDLE | {"maxStreak": 4.5}, "whole number"),
        (WORDLE | {"maxStreak": True}, "whole number"),
        (WORDLE | {"gamesWon": 96}, "games won to 96"),
        (WORDLE | {"gamesPlayed": 101}, "games lost come to 5"),
        (CLONE | STREAKS | {"gamesFailed": 4}, "games lost come to 4"),
        (WORDLE | {"gamesPlayed": 10**30}, "from 1 to 100,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_read_for_sure_is_refused_with_the_cause(saved, cause):
    with pytest.raises(Refusal, match=cause):
        require_agreement(read_saved_statistics(saved if type(saved) is str else json.dumps(saved)))


JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.sampled_from([*BY_TURN]), inner),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=150)
@given(st.dictionaries(st.sampled_from([*WORDLE]), JSON, max_size=2))
def test_any_damage_is_refused_or_leaves_figures_that_agree(damage):
    with suppress(Refusal):
        figures = read_saved_statistics(json.dumps(WORDLE | damage))
        require_agreement(figures)
        assert 0 <= figures.current_streak <= figures.best_streak <= sum(figures.wins)
        assert sum(figures.wins) <= figures.played
