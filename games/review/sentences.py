"""The review's figures in plain words."""

from fractions import Fraction

from games.review.sums import DIGITS, move_terms, terms_of, tone_of
from solver.advice import Comparison, Split
from solver.explorer import Exploration
from solver.review import Review


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def summary(review: Review) -> str:
    """You took 5: the bot's 3.5, plus 0.9 by choice, plus 0.6 by luck."""
    bot, *changes, _ = terms_of(review)
    causes = ("by choice", "by luck")
    clauses = [
        f"{'minus' if change.value < 0 else 'plus'} {_amount(change.value)} {cause}"
        for change, cause in zip(changes, causes, strict=True)
    ]
    opening = f"You took {review.score}" if review.won else f"A loss counts as {review.score}"
    return f"{opening}: the bot's {_amount(bot.value)}, {', '.join(clauses)}."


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
    choices = {
        "good": f"{_guesses(by_choice)} less than",
        "bad": f"{_guesses(by_choice)} more than",
        "even": "the same as",
    }[tone_of(by_choice)]
    fortune = {
        "good": f"{_guesses(by_luck)} luckier than",
        "bad": f"{_guesses(by_luck)} less lucky than",
        "even": "as lucky as",
    }[tone_of(by_luck)]
    return f"Your choices cost {choices} the day's average, and you were {fortune} the others."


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
    mine, pick = comparison.played, comparison.pick
    word, bots_word = mine.in_capitals, pick.in_capitals
    is_, cost, beat = ("was", "cost", "beat") if played else ("is", "costs", "beats")
    choice = comparison.choice if shown_choice is None else shown_choice
    guesses = _guesses(choice)
    if comparison.hard_mode_fault:
        return f"{word} is not allowed in hard mode. {comparison.hard_mode_fault}."
    if mine.can_win and mine.sizes == [1]:
        return f"{word} {is_} the only word left."
    if comparison.is_last_turn and not mine.can_win and pick.sizes != [1]:
        rival = f"{bots_word} {_chance(pick)}"
        return f"{word} {cost} {guesses}: it cannot win on the last turn, while {rival}."
    merit = _chance(mine) if comparison.is_last_turn else _merit(mine)
    if word == bots_word:
        return f"{word} {is_} the bot's pick too: it {merit}."
    match tone_of(choice):
        case "bad":
            return f"{word} {cost} {guesses}: {_reason(pick, mine)}."
        case "good":
            return f"{word} {beat} the bot by {guesses}: {_reason(mine, pick)}."
    same_merit = comparison.is_last_turn or mine.sizes == pick.sizes
    alike = f"each {merit}" if same_merit else "both finish as fast on average"
    return f"{word} {is_} as good as the bot's {bots_word}: {alike}."


def _amount(guesses: float | Fraction) -> str:
    return f"{abs(round(float(guesses), DIGITS)):g}"


def _guesses(guesses: float | Fraction) -> str:
    amount = _amount(guesses)
    if amount == "0":
        return f"less than {10**-DIGITS} guesses"
    return f"{amount} {'guess' if amount == '1' else 'guesses'}"


def _chance(split: Split) -> str:
    """Of a word that can win."""
    total = sum(split.sizes)
    return f"has {'an even' if total == 2 else f'a 1 in {total:,}'} chance of winning"


def _merit(split: Split) -> str:
    total = sum(split.sizes)
    if split.largest > 1:
        return f"splits the {total:,} words into {counted(len(split.groups), 'group')}"
    if total == 2 and split.can_win:
        return _chance(split)
    return f"tells all {total} words apart"


def _reason(better: Split, worse: Split) -> str:
    good, bad = better.in_capitals, worse.in_capitals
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
