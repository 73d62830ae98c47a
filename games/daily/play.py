"""Playing a puzzle. Every guess is judged here."""

from dataclasses import dataclass
from datetime import datetime

from django.db import IntegrityError, connection, transaction
from django.db.models.expressions import RawSQL
from django.utils.translation import gettext as _

from games.daily import days
from games.daily.keyboards import key_rows_of
from games.daily.lookup import game_of
from games.daily.tallies import add_to_tally
from games.daily.visitors import Visitor
from games.models import BaseGame, Game, Puzzle
from sitekit.faults import worded
from sitekit.refusals import Conflict, Refusal
from sitekit.wording import fill, spelled_length
from solver.feedback import history_of
from solver.hard_mode import broken_rule
from solver.wordlist import ORIGINAL, WordList
from solver.words import MAX_ATTEMPTS, WordFault, score_of

# A guess is retried only when another request has created the player or changed the game, which can
# happen only a few times.
_MAX_TRIES = MAX_ATTEMPTS + 2
# Typed text is cut to this before it is normalised, which keeps that quick. Eight letters with
# all their accents need far less.
_MAX_SPELLED_CHARACTERS = 100
_NUMBER_IF_UNCHANGED = (
    "SELECT number FROM games_puzzle WHERE number = %s AND answer = %s AND word_list_id = %s"
)


@dataclass(frozen=True)
class Progress:
    """All of a game that a guess can change."""

    guesses: tuple[str, ...] = ()
    hard_mode: bool = False
    score: int | None = None


def after_guess(
    before: Progress, answer: str, words: WordList, typed: str, turn: int, hard_mode: bool | None
) -> Progress:
    """The game after one guess, or a refusal. Daily and practice games share this rule.

    Sending the same word for the same turn again changes nothing.
    """
    word = spelled(typed, words)
    if dict(enumerate(before.guesses, start=1)).get(turn) == word:
        return before
    _check_turn(before, turn)
    if word != answer:  # An admin may have chosen one that the list lacks.
        check_word(word, words)
    is_hard = _mode(before, hard_mode)
    if is_hard and (fault := broken_rule(history_of(before.guesses, answer), word, words.capitals)):
        raise Refusal("hard_mode", worded(fault))
    guesses = (*before.guesses, word)
    return Progress(guesses, is_hard, score_of(guesses, answer))


def add_row(game: BaseGame, word: str, turn: int, now: datetime, hard_mode: bool | None) -> bool:
    """Applies the rule to a game, and stores nothing. False if it already has this row."""
    before = Progress(tuple(game.words), game.hard_mode, game.score)
    after = after_guess(before, game.hidden_word, game.list_words, word, turn, hard_mode)
    if after == before:
        return False
    game.guesses, game.hard_mode, game.score = ",".join(after.guesses), after.hard_mode, after.score
    game.finished_at = now if game.is_finished else None
    return True


def play_guess(
    visitor: Visitor,
    number: int,
    word: str,
    turn: int,
    now: datetime,
    hard_mode: bool | None = None,
    list_key: str | None = None,
) -> Game:
    """Add a row. The same word for the same turn may be sent again, and adds nothing.

    `list_key` is the list that the player believes the puzzle to be on.
    """
    for _try in range(_MAX_TRIES):
        game = game_of(visitor, number, now)
        _check_list(game.puzzle, list_key)
        guesses_before, in_archive = game.guesses, is_archive(game, now)
        if not add_row(game, word, turn, now, hard_mode):
            return game
        if not guesses_before:
            game.started_at = now
            game.ranked = visitor.user is not None and not in_archive
        if not guesses_before or game.is_finished:
            game.archive = in_archive
        if _store(game, visitor, guesses_before):
            return game
    raise Conflict("wrong_turn", _("This game is being played somewhere else. Try again."))


def switch_off_hard_mode(visitor: Visitor, number: int, now: datetime) -> Game:
    """For the rest of a game under way. A finished game keeps the mode that it was played in."""
    game = game_of(visitor, number, now)
    Game.objects.filter(pk=game.pk, score=None).update(hard_mode=False)
    game = game_of(visitor, number, now)
    check_not_over(game.score)
    return game


def is_archive(game: Game, now: datetime) -> bool:
    """Whether it is an archive game, or would become one if a guess were made now."""
    if game.is_finished:
        return game.archive
    if not game.words:
        return game.puzzle.date < days.today(now)
    return game.archive or game.puzzle.date <= days.last_closed(now)


def letters_in_words(words: WordList) -> str:
    """For an English message: "A to Z", or else every letter."""
    return listed_letters(words) or "A to Z"


def listed_letters(words: WordList) -> str | None:
    """Every letter in capitals, or None if they are A to Z, which a message need not list."""
    letters = "".join(sorted("".join(key_rows_of(words))))
    return None if letters == ORIGINAL.alphabet.letters else words.capitals(letters)


def spelled(typed: str, words: WordList) -> str:
    return words.spell(typed.strip()[:_MAX_SPELLED_CHARACTERS])


def check_not_over(score: int | None) -> None:
    if score is not None:
        raise Conflict("game_over", _("This game is over."))


def _check_list(puzzle: Puzzle, list_key: str | None) -> None:
    if list_key not in {None, puzzle.word_list_id}:
        raise Conflict("list_changed", _("This puzzle is on another word list now. Load it again."))


def _check_turn(progress: Progress, turn: int) -> None:
    check_not_over(progress.score)
    if turn != (due := len(progress.guesses) + 1):
        raise Conflict("wrong_turn", fill(_("This game is on turn {turn}."), turn=due))


def check_word(word: str, words: WordList) -> None:
    if fault := words.fault(word):
        raise Refusal(fault.code, _message_for(fault, words))


def _message_for(fault: WordFault, words: WordList) -> str:
    if fault is WordFault.TOO_SHORT:
        return _("Not enough letters")
    if fault is WordFault.NOT_IN_LIST:
        return _("Not in the word list")
    letters = listed_letters(words)
    message = (
        _("A guess is {length} letters from {letters}")
        if letters
        else _("A guess is {length} letters from A to Z")
    )
    return fill(message, length=spelled_length(words.length), letters=letters)


def _mode(progress: Progress, wanted: bool | None) -> bool:
    if wanted and progress.guesses and not progress.hard_mode:
        raise Refusal("hard_mode", _("Hard mode can only be switched on before the first guess"))
    return progress.hard_mode if wanted is None else wanted


def _store(game: Game, visitor: Visitor, guesses_before: str) -> bool:
    """False if another request got there first. Only a finish needs a transaction."""
    try:
        if not game.is_finished:
            return _write(game, visitor, guesses_before)
        with transaction.atomic():
            if stored := _write(game, visitor, guesses_before):
                add_to_tally(game)
            return stored
    except IntegrityError:
        return False


def _write(game: Game, visitor: Visitor, guesses_before: str) -> bool:
    if game.pk is None:
        if game.player_id is None:
            game.player = visitor.create_player()
        _insert_unless_redrawn(game)
        return True
    changes = ["guesses", "score", "finished_at", "archive"]
    # Hard mode only ever goes off. Writing "on" could undo a switch-off made since the read.
    if not game.hard_mode:
        changes.append("hard_mode")
    unchanged = Game.objects.filter(pk=game.pk, guesses=guesses_before)
    return unchanged.update(**{field: getattr(game, field) for field in changes}) == 1


def _insert_unless_redrawn(game: Game) -> None:
    """Raises IntegrityError if `use_list` has changed the puzzle since it was read.

    The check is part of the insert, so it costs no statement. Its lock makes `use_list` wait.
    """
    puzzle = game.puzzle
    lock = " FOR SHARE" if connection.features.has_select_for_update else ""
    as_read = [puzzle.number, puzzle.answer, puzzle.word_list_id]
    game.puzzle_id = RawSQL(_NUMBER_IF_UNCHANGED + lock, as_read)
    game.save(force_insert=True)
    game.puzzle = puzzle
