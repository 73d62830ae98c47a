"""Playing a puzzle. Every guess is judged here."""

from datetime import datetime

from django.db import IntegrityError, connection, transaction
from django.db.models.expressions import RawSQL

from games import days
from games.lookup import game_of
from games.models import Game, Puzzle
from games.tallies import add_to_tally
from games.visitors import Visitor
from sitekit.refusals import Conflict, Refusal
from solver.hard_mode import hard_mode_fault
from solver.wordlist import ORIGINAL, WordList
from solver.words import MAX_ATTEMPTS, WordFault, score_of

# Each lost race means that the player or the game moved on, and they can only do so this often.
_MAX_TRIES = MAX_ATTEMPTS + 2
# Far more than five letters take with all their marks, and little enough to spell at once.
_MAX_SPELLED_CHARACTERS = 100
_NUMBER_IF_UNCHANGED = (
    "SELECT number FROM games_puzzle WHERE number = %s AND answer = %s AND word_list_id = %s"
)
_WORD_MESSAGES = {
    WordFault.TOO_SHORT: "Not enough letters",
    WordFault.MALFORMED: "A guess is five letters from {letters}",
    WordFault.NOT_IN_LIST: "Not in the word list",
}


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
    typed = word.strip()[:_MAX_SPELLED_CHARACTERS]
    for _ in range(_MAX_TRIES):
        game = game_of(visitor, number, now)
        _check_list(game.puzzle, list_key)
        word = game.puzzle.words.spell(typed)
        if dict(enumerate(game.words, start=1)).get(turn) == word:
            return game
        _check_turn(game, turn)
        _check_word(word, game.puzzle.words)
        _apply_hard_mode(game, word, hard_mode)
        guesses_before = game.guesses
        if not guesses_before:
            _start(game, visitor, now)
        _add_row(game, word, now)
        if _store(game, visitor, guesses_before):
            return game
    raise Conflict("wrong_turn", "This game is being played somewhere else. Try again.")


def switch_off_hard_mode(visitor: Visitor, number: int, now: datetime) -> Game:
    """For the rest of a game under way. A finished game keeps the mode that it was played in."""
    game = game_of(visitor, number, now)
    Game.objects.filter(pk=game.pk, score=None).update(hard_mode=False)
    game = game_of(visitor, number, now)
    _check_not_over(game)
    return game


def is_archive(game: Game, now: datetime) -> bool:
    """Whether it is an archive game, or will be one however soon it is played."""
    if game.is_finished:
        return game.archive
    if not game.words:
        return game.puzzle.date < days.today(now)
    return game.archive or game.puzzle.date <= days.last_closed(now)


def letters_in_words(words: WordList) -> str:
    """For a message: "A to Z", or else every letter."""
    letters = "".join(sorted("".join(words.key_rows)))
    return "A to Z" if letters == ORIGINAL.alphabet.letters else words.capitals(letters)


def _check_list(puzzle: Puzzle, list_key: str | None) -> None:
    if list_key not in {None, puzzle.word_list_id}:
        raise Conflict("list_changed", "This puzzle is on another word list now. Load it again.")


def _check_not_over(game: Game) -> None:
    if game.is_finished:
        raise Conflict("game_over", "This game is over.")


def _check_turn(game: Game, turn: int) -> None:
    _check_not_over(game)
    if turn != (due := len(game.words) + 1):
        raise Conflict("wrong_turn", f"This game is on turn {due}.")


def _check_word(word: str, words: WordList) -> None:
    if fault := words.fault(word):
        raise Refusal(fault.code, _WORD_MESSAGES[fault].format(letters=letters_in_words(words)))


def _apply_hard_mode(game: Game, word: str, wanted: bool | None) -> None:
    if wanted and game.words and not game.hard_mode:
        raise Refusal("hard_mode", "Hard mode can only be switched on before the first guess")
    if wanted is not None:
        game.hard_mode = wanted
    capitals = game.puzzle.words.capitals
    if game.hard_mode and (fault := hard_mode_fault(game.history, word, capitals)):
        raise Refusal("hard_mode", fault)


def _start(game: Game, visitor: Visitor, now: datetime) -> None:
    game.started_at = now
    game.archive = is_archive(game, now)
    game.ranked = visitor.user is not None and not game.archive


def _add_row(game: Game, word: str, now: datetime) -> None:
    game.guesses = ",".join([*game.words, word])
    if score := score_of(game.words, game.puzzle.answer):
        game.archive = is_archive(game, now)
        game.score = score
        game.finished_at = now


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
