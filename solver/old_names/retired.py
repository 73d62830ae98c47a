"""Released names that nothing here uses any more."""

from string import ascii_lowercase

from solver.explorer import _LIST_ITEM, as_letters, read_word
from solver.feedback import GREY, History, candidates_after, groups_of
from solver.table import CODES, FEEDBACKS, look_for_tables_in
from solver.table_folder import TableFolder
from solver.wordlist import ORIGINAL, WordList
from solver.words import WORD_LENGTH

ALL_GREY = GREY * WORD_LENGTH
ALPHABET_SIZE = 26
CLUES_SHAPE = (WORD_LENGTH, ALPHABET_SIZE, WORD_LENGTH)


def look_for_tables_on(shelf: TableFolder | None) -> None:
    look_for_tables_in(shelf)


def a_word_of(words: WordList) -> str:
    keys = "".join(sorted("".join(words.key_rows)))
    if keys == ascii_lowercase:
        return f"{words.length_name} letters, A to Z"
    return f"{words.length_name} of the letters {' '.join(words.capitals(keys))}"


def read_new_rows(text: str, *, words: WordList = ORIGINAL) -> History:
    """Words, each of which may be followed by its colours. One that is not is all grey."""
    items = _LIST_ITEM.findall(text)
    rows = []
    while items:
        word = read_word(items.pop(0), words=words)
        has_colours = items and as_letters(items[0]) in CODES
        rows.append((word, as_letters(items.pop(0)) if has_colours else ALL_GREY))
    return rows


def plainest_colours(history: History, guess: str, *, words: WordList = ORIGINAL) -> str:
    """The feedback with the most greys that the guess can still get."""
    groups = groups_of(guess, candidates_after(history, words.answers))
    return max(
        groups,
        key=lambda colours: (colours.count(GREY), len(groups[colours])),
        default=ALL_GREY,
    )


def is_well_formed(word: str) -> bool:
    """Five letters from a to z, whether or not any list holds them."""
    return len(word) == WORD_LENGTH and word.isascii() and word.isalpha() and word.islower()


WHY_FIVE = "the colours of a guess must fit in one byte, which allows five letters"
CODE_COUNT = len(FEEDBACKS)
SEEN_NUMBERS = CODE_COUNT * 128 // 4  # Enough for the widest vectors.
