"""The review's figures in plain words."""

from fractions import Fraction

from games.review.sums import DIGITS, terms_of, tone_of
from solver.advice import Comparison, Split
from solver.review import Review


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def summary(review: Review) -> str:
    """You took 5: the bot's 3.5, plus 0.9 by choice, plus 0.6 by luck."""
    bot, *changes, _ = terms_of(review)
    causes = ("by choice", "by luck", "for stopping there")
    clauses = [
        f"{'minus' if change.value < 0 else 'plus'} {_amount(change.value)} {cause}"
        for change, cause in zip(changes, causes, strict=False)
    ]
    opening = f"You took {review.score}" if review.won else f"A loss counts as {review.score}"
    return f"{opening}: the bot's {_amount(bot.value)}, {', '.join(clauses)}."


def explanation(comparison: Comparison, *, played: bool = True) -> str:
    """Which guess is better and why. `played` is False for a word that is only being tried."""
    mine, pick = comparison.played, comparison.pick
    word, bots_word = mine.guess.upper(), pick.guess.upper()
    is_, cost, beat = ("was", "cost", "beat") if played else ("is", "costs", "beats")
    amount = _amount(comparison.choice)
    guesses = f"{amount} {'guess' if amount == '1' else 'guesses'}"
    if word == bots_word:
        if mine.sizes == [1]:
            return f"{word} {is_} the only word left."
        return f"{word} {is_} the bot's pick too: it {_merit(mine)}."
    match tone_of(comparison.choice):
        case "bad":
            return f"{word} {cost} {guesses}: {_reason(pick, mine)}."
        case "good":
            return f"{word} {beat} the bot by {guesses}: {_reason(mine, pick)}."
    alike = f"each {_merit(mine)}" if mine.sizes == pick.sizes else "both finish as fast on average"
    return f"{word} {is_} as good as the bot's {bots_word}: {alike}."


def _amount(guesses: float | Fraction) -> str:
    return f"{abs(round(float(guesses), DIGITS)):g}"


def _merit(split: Split) -> str:
    total = sum(split.sizes)
    if split.largest > 1:
        return f"splits the {total:,} words into {counted(len(split.groups), 'group')}"
    if total == 2 and split.can_win:
        return "has an even chance of winning"
    return f"tells all {total} words apart"


def _reason(better: Split, worse: Split) -> str:
    good, bad = better.guess.upper(), worse.guess.upper()
    if better.sizes == [1]:
        return f"only {good} fits the colours so far"
    if len(worse.groups) == 1:
        return f"{bad} rules out no word, while {good} {_merit(better)}"
    if better.largest == 1 < worse.largest:
        return (
            f"{good} {_merit(better)}, so it is sure to finish by the next turn, "
            f"while {bad} can leave {worse.largest}"
        )
    tied = better.ties_with(worse)
    if tied or better.bits < worse.bits:
        tells = f"{good} tells {'as much as' if tied else 'less than'} {bad}"
        if better.can_win and not worse.can_win:
            return f"{tells}, but it could also be the answer"
        return f"{tells}, but leaves groups that are easier to finish"
    if len(better.groups) > len(worse.groups):
        return f"{good} {_merit(better)}, and {bad} into only {len(worse.groups)}"
    if better.largest < worse.largest:
        return f"{good} leaves at most {better.largest:,} words, and {bad} up to {worse.largest:,}"
    return f"{good} splits the words more evenly than {bad}"
