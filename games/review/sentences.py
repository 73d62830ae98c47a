"""The review's figures in plain words, in the reader's language.

Each message is written out whole. Its parameters are words and figures, or complete clauses that
are messages themselves.
"""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.review import reasons
from games.review.sums import DIGITS, move_terms, terms_of, tone_of
from sitekit.faults import worded
from sitekit.wording import fill
from solver.advice import Comparison
from solver.explorer import Exploration
from solver.review import Review

_LEAST_SHOWN = 10**-DIGITS

# By whether the game was won, and then by the signs of choice and of luck.
_SUMMARIES = {
    (True, "++"): gettext_noop(
        "You took {score}: the bot's {bot:g}, plus {choice:g} by choice, plus {luck:g} by luck."
    ),
    (True, "+-"): gettext_noop(
        "You took {score}: the bot's {bot:g}, plus {choice:g} by choice, minus {luck:g} by luck."
    ),
    (True, "-+"): gettext_noop(
        "You took {score}: the bot's {bot:g}, minus {choice:g} by choice, plus {luck:g} by luck."
    ),
    (True, "--"): gettext_noop(
        "You took {score}: the bot's {bot:g}, minus {choice:g} by choice, minus {luck:g} by luck."
    ),
    (False, "++"): gettext_noop(
        "A loss counts as {score}: the bot's {bot:g}, plus {choice:g} by choice, "
        "plus {luck:g} by luck."
    ),
    (False, "+-"): gettext_noop(
        "A loss counts as {score}: the bot's {bot:g}, plus {choice:g} by choice, "
        "minus {luck:g} by luck."
    ),
    (False, "-+"): gettext_noop(
        "A loss counts as {score}: the bot's {bot:g}, minus {choice:g} by choice, "
        "plus {luck:g} by luck."
    ),
    (False, "--"): gettext_noop(
        "A loss counts as {score}: the bot's {bot:g}, minus {choice:g} by choice, "
        "minus {luck:g} by luck."
    ),
}


def counted(count: int, noun: str) -> str:
    """For commands, which are only in English."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def summary(review: Review) -> str:
    bot, choice, luck, _score = (term.value for term in terms_of(review))
    signs = "".join("-" if change < 0 else "+" for change in (choice, luck))
    message = _(_SUMMARIES[review.won, signs])
    return fill(
        message, score=review.score, bot=_amount(bot), choice=_amount(choice), luck=_amount(luck)
    )


def answer_note(review: Review) -> str:
    if review.answer_is_listed:
        return ""
    return fill(
        _("{answer} is not one of this list's answers, so it was added to them for this review."),
        answer=review.words.capitals(review.answer),
    )


def costliest_move(review: Review) -> str:
    if (turn := review.costliest_turn) is None:
        return _("No guess cost anything beside the bot's picks.")
    choice, _luck = move_terms(review)[turn - 1]
    if (amount := _amount(choice)) == 0:
        message = _("Your costliest move was guess {turn}: {word} cost less than {least} guesses.")
    elif amount == 1:
        message = _("Your costliest move was guess {turn}: {word} cost 1 guess.")
    else:
        message = _("Your costliest move was guess {turn}: {word} cost {amount:g} guesses.")
    word = review.moves[turn - 1].played.in_capitals
    return fill(message, turn=turn, word=word, amount=amount, least=_LEAST_SHOWN)


def beside_the_day(review: Review, mean_choice: float, mean_luck: float) -> str:
    """From the figures as they are shown, so that the differences match them."""
    _bot, choice, luck, _score = terms_of(review)
    return fill(
        # Translators: Two whole clauses, "Your choices cost…" and "you were…".
        _("{how_you_chose}, and {how_lucky}."),
        how_you_chose=_choice_beside_the_day(choice.value - round(mean_choice, DIGITS)),
        how_lucky=_luck_beside_the_day(luck.value - round(mean_luck, DIGITS)),
    )


def turn_note(exploration: Exploration) -> str:
    """What the turn means for the advice, where it means something."""
    if exploration.is_solved:
        answer = exploration.words.capitals(exploration.candidates[0])
        return fill(_("Solved: the answer is {answer}."), answer=answer)
    if exploration.guesses_left == 1:
        return _("This is the last guess, so only words that can win are suggested.")
    if exploration.guesses_left == 0:
        return _("No guess is left. This advice is for a game with no limit.")
    return ""


def explanation(
    comparison: Comparison, *, played: bool = True, shown_choice: float | None = None
) -> str:
    """Which guess is better and why. `played` is False for a word that is only being tried.

    `shown_choice` is the figure that stands beside the sentence, if that was rounded to fit a sum.
    """
    word = comparison.played.in_capitals
    if rule := comparison.hard_mode_fault:
        if comparison.broken_rule:
            rule = worded(comparison.broken_rule)
        return fill(_("{word} is not allowed in hard mode. {rule}."), word=word, rule=rule)
    choice = comparison.choice if shown_choice is None else shown_choice
    message, reason = _verdict(comparison, choice, played=played)
    pick, amount = comparison.pick.in_capitals, _amount(choice)
    return fill(message, word=word, pick=pick, amount=amount, least=_LEAST_SHOWN, reason=reason)


def _verdict(comparison: Comparison, choice: float | Fraction, *, played: bool) -> tuple[str, str]:
    """The message, and its reason if it takes one."""
    mine, pick, is_last_turn = comparison.played, comparison.pick, comparison.is_last_turn
    if mine.can_win and mine.sizes == [1]:
        return _only_word(played=played), ""
    if is_last_turn and not mine.can_win and pick.sizes != [1]:
        return _costs(_amount(choice), played=played), reasons.cannot_win_beside(pick)
    if mine.in_capitals == pick.in_capitals:
        return _same_pick(played=played), reasons.merit_of(mine, is_last_turn=is_last_turn)
    if (tone := tone_of(choice)) == "bad":
        return _costs(_amount(choice), played=played), reasons.why_better(pick, mine)
    if tone == "good":
        return _beats(_amount(choice), played=played), reasons.why_better(mine, pick)
    return _as_good(played=played), reasons.why_as_good(mine, pick, is_last_turn=is_last_turn)


def _only_word(*, played: bool) -> str:
    return _("{word} was the only word left.") if played else _("{word} is the only word left.")


def _same_pick(*, played: bool) -> str:
    if played:
        return _("{word} was the bot's pick too: {reason}.")
    return _("{word} is the bot's pick too: {reason}.")


def _as_good(*, played: bool) -> str:
    if played:
        return _("{word} was as good as the bot's {pick}: {reason}.")
    return _("{word} is as good as the bot's {pick}: {reason}.")


def _costs(amount: float, *, played: bool) -> str:
    if amount == 0:
        past = _("{word} cost less than {least} guesses: {reason}.")
        present = _("{word} costs less than {least} guesses: {reason}.")
    elif amount == 1:
        past = _("{word} cost 1 guess: {reason}.")
        present = _("{word} costs 1 guess: {reason}.")
    else:
        past = _("{word} cost {amount:g} guesses: {reason}.")
        present = _("{word} costs {amount:g} guesses: {reason}.")
    return past if played else present


def _beats(amount: float, *, played: bool) -> str:
    if amount == 1:
        past = _("{word} beat the bot by 1 guess: {reason}.")
        present = _("{word} beats the bot by 1 guess: {reason}.")
    else:
        past = _("{word} beat the bot by {amount:g} guesses: {reason}.")
        present = _("{word} beats the bot by {amount:g} guesses: {reason}.")
    return past if played else present


def _choice_beside_the_day(difference: float) -> str:
    match tone_of(difference), _amount(difference):
        case "good", 1:
            message = _("Your choices cost 1 guess less than the day's average")
        case "good", _:
            message = _("Your choices cost {amount:g} guesses less than the day's average")
        case "bad", 1:
            message = _("Your choices cost 1 guess more than the day's average")
        case "bad", _:
            message = _("Your choices cost {amount:g} guesses more than the day's average")
        case _:
            message = _("Your choices cost the same as the day's average")
    return fill(message, amount=_amount(difference))


def _luck_beside_the_day(difference: float) -> str:
    match tone_of(difference), _amount(difference):
        case "good", 1:
            message = _("you were 1 guess luckier than the others")
        case "good", _:
            message = _("you were {amount:g} guesses luckier than the others")
        case "bad", 1:
            message = _("you were 1 guess less lucky than the others")
        case "bad", _:
            message = _("you were {amount:g} guesses less lucky than the others")
        case _:
            message = _("you were as lucky as the others")
    return fill(message, amount=_amount(difference))


def _amount(guesses: float | Fraction) -> float:
    """gettext has no plurals of decimals, so messages set exactly 1 apart themselves."""
    return abs(round(float(guesses), DIGITS))
