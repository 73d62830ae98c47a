"""Why one guess is as good as another, or better: the whole clause after a verdict's colon."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from sitekit.wording import fill
from solver.advice import Split


def merit_of(guess: Split, *, is_last_turn: bool) -> str:
    """The best that can be said of a guess. On the last turn, it must be one that can win."""
    total, groups = _total(guess), len(guess.groups)
    if _has_an_even_chance(guess):
        message = _("it has an even chance of winning")
    elif is_last_turn:
        message = _("it has a 1 in {total:,} chance of winning")
    elif guess.largest == 1:
        message = ngettext("it tells {total} word apart", "it tells all {total} words apart", total)
    else:
        message = ngettext(
            "it splits the {total:,} words into {groups:,} group",
            "it splits the {total:,} words into {groups:,} groups",
            groups,
        )
    return fill(message, total=total, groups=groups)


def why_as_good(guess: Split, pick: Split, *, is_last_turn: bool) -> str:
    total, groups = _total(guess), len(guess.groups)
    if not is_last_turn and guess.sizes != pick.sizes:
        message = _("both finish as fast on average")
    elif _has_an_even_chance(guess):
        message = _("each has an even chance of winning")
    elif is_last_turn:
        message = _("each has a 1 in {total:,} chance of winning")
    elif guess.largest == 1:
        message = ngettext(
            "each tells {total} word apart", "each tells all {total} words apart", total
        )
    else:
        message = ngettext(
            "each splits the {total:,} words into {groups:,} group",
            "each splits the {total:,} words into {groups:,} groups",
            groups,
        )
    return fill(message, total=total, groups=groups)


def cannot_win_beside(pick: Split) -> str:
    message = (
        _("it cannot win on the last turn, while {good} has an even chance of winning")
        if _has_an_even_chance(pick)
        else _(
            "it cannot win on the last turn, while {good} has a 1 in {total:,} chance of winning"
        )
    )
    return fill(message, good=pick.in_capitals, total=_total(pick))


def why_better(better: Split, worse: Split) -> str:
    return fill(
        _advantage(better, worse),
        total=_total(better),
        good=better.in_capitals,
        groups=len(better.groups),
        good_largest=better.largest,
        bad=worse.in_capitals,
        bad_groups=len(worse.groups),
        bad_largest=worse.largest,
    )


def _advantage(better: Split, worse: Split) -> str:
    if better.sizes == [1]:
        return _("only {good} fits the colours so far")
    if len(worse.groups) == 1:
        return _rules_out_nothing_beside(better)
    if better.largest == 1 < worse.largest:
        return ngettext(
            "{good} tells {total} word apart, so it is sure to finish by the next turn, "
            "while {bad} can leave {bad_largest}",
            "{good} tells all {total} words apart, so it is sure to finish by the next turn, "
            "while {bad} can leave {bad_largest}",
            _total(better),
        )
    only_better_can_win = better.can_win and not worse.can_win
    if better.ties_with(worse):
        if only_better_can_win:
            return _("{good} tells as much as {bad}, but it could also be the answer")
        return _("{good} tells as much as {bad}, but leaves groups that are easier to finish")
    if better.bits < worse.bits:
        if only_better_can_win:
            return _("{good} tells less than {bad}, but it could also be the answer")
        return _("{good} tells less than {bad}, but leaves groups that are easier to finish")
    if len(better.groups) > len(worse.groups):
        return ngettext(
            "{good} splits the {total:,} words into {groups:,} group, "
            "and {bad} into only {bad_groups}",
            "{good} splits the {total:,} words into {groups:,} groups, "
            "and {bad} into only {bad_groups}",
            len(better.groups),
        )
    if better.largest < worse.largest:
        return ngettext(
            "{good} leaves at most {good_largest:,} word, and {bad} up to {bad_largest:,}",
            "{good} leaves at most {good_largest:,} words, and {bad} up to {bad_largest:,}",
            better.largest,
        )
    return _("{good} splits the words more evenly than {bad}")


def _rules_out_nothing_beside(better: Split) -> str:
    if _has_an_even_chance(better):
        return _("{bad} rules out no word, while {good} has an even chance of winning")
    if better.largest == 1:
        return ngettext(
            "{bad} rules out no word, while {good} tells {total} word apart",
            "{bad} rules out no word, while {good} tells all {total} words apart",
            _total(better),
        )
    return ngettext(
        "{bad} rules out no word, while {good} splits the {total:,} words into {groups:,} group",
        "{bad} rules out no word, while {good} splits the {total:,} words into {groups:,} groups",
        len(better.groups),
    )


def _has_an_even_chance(guess: Split) -> bool:
    return guess.can_win and _total(guess) == 2


def _total(guess: Split) -> int:
    return sum(guess.sizes)
