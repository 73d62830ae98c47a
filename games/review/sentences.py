"""The review's figures in plain words.

Each message is written out whole, so that it can be searched for and translated. Its parameters are
words and figures, except `reason`, which is a complete clause of its own.
"""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from games.review.sums import DIGITS, move_terms, terms_of, tone_of
from solver.advice import Comparison, Split
from solver.explorer import Exploration
from solver.review import Review


class _Merit(Enum):
    """The best that can be said of a guess."""

    GROUPS = auto()
    ALL_APART = auto()
    EVEN_CHANCE = auto()
    LOWER_CHANCE = auto()


# By whether the game was won, and then by the signs of choice and of luck.
_SUMMARIES = {
    (True, "++"): (
        "You took {score}: the bot's {bot}, plus {choice} by choice, plus {luck} by luck."
    ),
    (True, "+-"): (
        "You took {score}: the bot's {bot}, plus {choice} by choice, minus {luck} by luck."
    ),
    (True, "-+"): (
        "You took {score}: the bot's {bot}, minus {choice} by choice, plus {luck} by luck."
    ),
    (True, "--"): (
        "You took {score}: the bot's {bot}, minus {choice} by choice, minus {luck} by luck."
    ),
    (False, "++"): (
        "A loss counts as {score}: the bot's {bot}, plus {choice} by choice, plus {luck} by luck."
    ),
    (False, "+-"): (
        "A loss counts as {score}: the bot's {bot}, plus {choice} by choice, minus {luck} by luck."
    ),
    (False, "-+"): (
        "A loss counts as {score}: the bot's {bot}, minus {choice} by choice, plus {luck} by luck."
    ),
    (False, "--"): (
        "A loss counts as {score}: the bot's {bot}, minus {choice} by choice, minus {luck} by luck."
    ),
}
# By the tones of choice and of luck.
_BESIDE_THE_DAY = {
    ("good", "good"): (
        "Your choices cost {choice} less than the day's average, "
        "and you were {luck} luckier than the others."
    ),
    ("good", "bad"): (
        "Your choices cost {choice} less than the day's average, "
        "and you were {luck} less lucky than the others."
    ),
    ("good", "even"): (
        "Your choices cost {choice} less than the day's average, "
        "and you were as lucky as the others."
    ),
    ("bad", "good"): (
        "Your choices cost {choice} more than the day's average, "
        "and you were {luck} luckier than the others."
    ),
    ("bad", "bad"): (
        "Your choices cost {choice} more than the day's average, "
        "and you were {luck} less lucky than the others."
    ),
    ("bad", "even"): (
        "Your choices cost {choice} more than the day's average, "
        "and you were as lucky as the others."
    ),
    ("even", "good"): (
        "Your choices cost the same as the day's average, "
        "and you were {luck} luckier than the others."
    ),
    ("even", "bad"): (
        "Your choices cost the same as the day's average, "
        "and you were {luck} less lucky than the others."
    ),
    ("even", "even"): (
        "Your choices cost the same as the day's average, and you were as lucky as the others."
    ),
}


class _Tenses(NamedTuple):
    played: str
    tried: str


_ONLY_WORD = _Tenses(
    "{word} was the only word left.",
    "{word} is the only word left.",
)
_COSTS = _Tenses(
    "{word} cost {guesses}: {reason}.",
    "{word} costs {guesses}: {reason}.",
)
_BEATS = _Tenses(
    "{word} beat the bot by {guesses}: {reason}.",
    "{word} beats the bot by {guesses}: {reason}.",
)
_AS_FAST = _Tenses(
    "{word} was as good as the bot's {pick}: both finish as fast on average.",
    "{word} is as good as the bot's {pick}: both finish as fast on average.",
)
_SAME_PICK = {
    _Merit.GROUPS: _Tenses(
        "{word} was the bot's pick too: it splits the {total:,} words into {groups}.",
        "{word} is the bot's pick too: it splits the {total:,} words into {groups}.",
    ),
    _Merit.ALL_APART: _Tenses(
        "{word} was the bot's pick too: it tells all {total} words apart.",
        "{word} is the bot's pick too: it tells all {total} words apart.",
    ),
    _Merit.EVEN_CHANCE: _Tenses(
        "{word} was the bot's pick too: it has an even chance of winning.",
        "{word} is the bot's pick too: it has an even chance of winning.",
    ),
    _Merit.LOWER_CHANCE: _Tenses(
        "{word} was the bot's pick too: it has a 1 in {total:,} chance of winning.",
        "{word} is the bot's pick too: it has a 1 in {total:,} chance of winning.",
    ),
}
_SAME_MERIT = {
    _Merit.GROUPS: _Tenses(
        "{word} was as good as the bot's {pick}: each splits the {total:,} words into {groups}.",
        "{word} is as good as the bot's {pick}: each splits the {total:,} words into {groups}.",
    ),
    _Merit.ALL_APART: _Tenses(
        "{word} was as good as the bot's {pick}: each tells all {total} words apart.",
        "{word} is as good as the bot's {pick}: each tells all {total} words apart.",
    ),
    _Merit.EVEN_CHANCE: _Tenses(
        "{word} was as good as the bot's {pick}: each has an even chance of winning.",
        "{word} is as good as the bot's {pick}: each has an even chance of winning.",
    ),
    _Merit.LOWER_CHANCE: _Tenses(
        "{word} was as good as the bot's {pick}: each has a 1 in {total:,} chance of winning.",
        "{word} is as good as the bot's {pick}: each has a 1 in {total:,} chance of winning.",
    ),
}

# Reasons, by the merit of the better guess.
_CANNOT_WIN = {
    _Merit.EVEN_CHANCE: (
        "it cannot win on the last turn, while {good} has an even chance of winning"
    ),
    _Merit.LOWER_CHANCE: (
        "it cannot win on the last turn, while {good} has a 1 in {total:,} chance of winning"
    ),
}
_RULES_OUT_NOTHING = {
    _Merit.GROUPS: "{bad} rules out no word, while {good} splits the {total:,} words into {groups}",
    _Merit.ALL_APART: "{bad} rules out no word, while {good} tells all {total} words apart",
    _Merit.EVEN_CHANCE: "{bad} rules out no word, while {good} has an even chance of winning",
}
_SURE_TO_FINISH = (
    "{good} tells all {total} words apart, so it is sure to finish by the next turn, "
    "while {bad} can leave {bad_largest}"
)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def summary(review: Review) -> str:
    bot, choice, luck, _ = (term.value for term in terms_of(review))
    signs = "".join("-" if change < 0 else "+" for change in (choice, luck))
    return _SUMMARIES[review.won, signs].format(
        score=review.score, bot=_amount(bot), choice=_amount(choice), luck=_amount(luck)
    )


def answer_note(review: Review) -> str:
    if review.answer_is_listed:
        return ""
    answer = review.words.capitals(review.answer)
    return f"{answer} is not one of this list's answers, so it was added to them for this review."


def costliest_move(review: Review) -> str:
    if (turn := review.costliest_turn) is None:
        return "No guess cost anything beside the bot's picks."
    word = review.moves[turn - 1].played.in_capitals
    choice, _ = move_terms(review)[turn - 1]
    return f"Your costliest move was guess {turn}: {word} cost {_guesses(choice)}."


def beside_the_day(review: Review, mean_choice: float, mean_luck: float) -> str:
    """From the figures as they are shown, so that the differences match them."""
    _, choice, luck, _ = terms_of(review)
    by_choice = choice.value - round(mean_choice, DIGITS)
    by_luck = luck.value - round(mean_luck, DIGITS)
    sentence = _BESIDE_THE_DAY[tone_of(by_choice), tone_of(by_luck)]
    return sentence.format(choice=_guesses(by_choice), luck=_guesses(by_luck))


def turn_note(exploration: Exploration) -> str:
    """What the turn means for the advice, where it means something."""
    if exploration.is_solved:
        return f"Solved: the answer is {exploration.words.capitals(exploration.candidates[0])}."
    if exploration.guesses_left == 1:
        return "This is the last guess, so only words that can win are suggested."
    if exploration.guesses_left == 0:
        return "No guess is left. This advice is for a game with no limit."
    return ""


def explanation(
    comparison: Comparison, *, played: bool = True, shown_choice: float | None = None
) -> str:
    """Which guess is better and why. `played` is False for a word that is only being tried.

    `shown_choice` is the figure that stands beside the sentence, if that was rounded to fit a sum.
    """
    word = comparison.played.in_capitals
    if rule := comparison.hard_mode_fault:
        return f"{word} is not allowed in hard mode. {rule}."
    choice = comparison.choice if shown_choice is None else shown_choice
    tenses, reason = _verdict(comparison, tone_of(choice))
    return (tenses.played if played else tenses.tried).format(
        word=word,
        pick=comparison.pick.in_capitals,
        guesses=_guesses(choice),
        reason=reason,
        **_figures_of(comparison.played),
    )


def _verdict(comparison: Comparison, tone: str) -> tuple[_Tenses, str]:
    """The message, and its reason if it takes one."""
    mine, pick, is_last_turn = comparison.played, comparison.pick, comparison.is_last_turn
    if mine.can_win and mine.sizes == [1]:
        return _ONLY_WORD, ""
    if is_last_turn and not mine.can_win and pick.sizes != [1]:
        return _COSTS, _filled(_CANNOT_WIN[_chance(pick)], pick, mine)
    merit = _chance(mine) if is_last_turn else _merit(mine)
    if mine.in_capitals == pick.in_capitals:
        return _SAME_PICK[merit], ""
    if tone == "bad":
        return _COSTS, _filled(_reason(pick, mine), pick, mine)
    if tone == "good":
        return _BEATS, _filled(_reason(mine, pick), mine, pick)
    has_same_merit = is_last_turn or mine.sizes == pick.sizes
    return (_SAME_MERIT[merit] if has_same_merit else _AS_FAST), ""


def _amount(guesses: float | Fraction) -> str:
    return f"{abs(round(float(guesses), DIGITS)):g}"


def _guesses(guesses: float | Fraction) -> str:
    amount = _amount(guesses)
    if amount == "0":
        return f"less than {10**-DIGITS} guesses"
    return f"{amount} {'guess' if amount == '1' else 'guesses'}"


def _chance(split: Split) -> _Merit:
    """Of a word that can win."""
    return _Merit.EVEN_CHANCE if sum(split.sizes) == 2 else _Merit.LOWER_CHANCE


def _merit(split: Split) -> _Merit:
    if split.largest > 1:
        return _Merit.GROUPS
    return _Merit.EVEN_CHANCE if sum(split.sizes) == 2 and split.can_win else _Merit.ALL_APART


def _reason(better: Split, worse: Split) -> str:
    if better.sizes == [1]:
        return "only {good} fits the colours so far"
    if len(worse.groups) == 1:
        return _RULES_OUT_NOTHING[_merit(better)]
    if better.largest == 1 < worse.largest:
        return _SURE_TO_FINISH
    only_better_can_win = better.can_win and not worse.can_win
    if better.ties_with(worse):
        if only_better_can_win:
            return "{good} tells as much as {bad}, but it could also be the answer"
        return "{good} tells as much as {bad}, but leaves groups that are easier to finish"
    if better.bits < worse.bits:
        if only_better_can_win:
            return "{good} tells less than {bad}, but it could also be the answer"
        return "{good} tells less than {bad}, but leaves groups that are easier to finish"
    if len(better.groups) > len(worse.groups):
        return "{good} splits the {total:,} words into {groups}, and {bad} into only {bad_groups}"
    if better.largest < worse.largest:
        return "{good} leaves at most {good_largest:,} words, and {bad} up to {bad_largest:,}"
    return "{good} splits the words more evenly than {bad}"


def _filled(reason: str, better: Split, worse: Split) -> str:
    return reason.format(
        good=better.in_capitals,
        good_largest=better.largest,
        bad=worse.in_capitals,
        bad_largest=worse.largest,
        bad_groups=len(worse.groups),
        **_figures_of(better),
    )


def _figures_of(split: Split) -> dict[str, object]:
    return {"total": sum(split.sizes), "groups": counted(len(split.groups), "group")}
