"""Adding a list to the site."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from django.db import IntegrityError, transaction
from django.dispatch import Signal

from sitekit.names import as_slug, slug_pattern
from sitekit.refusals import Conflict, Refusal
from solver.wordlist import WordList, max_words
from wordlists.keyboards import default_rows
from wordlists.models import MAX_NAME_LENGTH, StoredList, StoredWords

# Sent with `stored`, inside the transaction that stores it.
list_added = Signal()

_NAME = slug_pattern(MAX_NAME_LENGTH)


def add_list(name: str, words: WordList, notes: Sequence[str] = ()) -> StoredList:
    """Adding the same words under the same name again changes nothing."""
    check_list(name, words)
    name = as_slug(name)
    words = _as_stored_before(name, words)
    try:
        with transaction.atomic():
            stored = _store(name, words, notes=list(notes))
            list_added.send(StoredList, stored=stored)
    except IntegrityError:
        check_list(name, words)
        return StoredList.objects.get(key=_key(name, words))
    return stored


@transaction.atomic
def add_unlisted(name: str, words: WordList) -> StoredList:
    """Stores a list that no page offers.

    Its name starts with a dot, so it can clash with no other.
    """
    return _store(f".{name}", words, listed=False)


def check_list(name: str, words: WordList) -> None:
    name = as_slug(name)
    if not _NAME.fullmatch(name):
        raise Refusal(
            "invalid_name",
            f"A list's name has up to {MAX_NAME_LENGTH} letters from a to z, digits, - and _.",
        )
    if len(words.guesses) > (most := max_words(words.length)):
        raise Refusal(
            "too_many_words",
            f"Answers and guesses come to {len(words.guesses):,} words, "
            f"and a list may have {most:,} of {words.length_name} letters. "
            "Leave the rarest words out of the guesses.",
        )
    if (
        StoredList.objects.filter(name=name)
        .exclude(key=_key(name, _as_stored_before(name, words)))
        .exists()
    ):
        message = f"Another list is named {name}. A list never changes, so choose a new name."
        raise Conflict("name_taken", message)


def _as_stored_before(name: str, words: WordList) -> WordList:
    """Version 2 stored no default rows. Adding such a list again must still change nothing."""
    if words.keyboard and words.keyboard == default_rows(words.alphabet.letters):
        without_rows = replace(words, keyboard=())
        if StoredList.objects.filter(key=_key(name, without_rows)).exists():
            return without_rows
    return words


def _key(name: str, words: WordList) -> str:
    return sha256(f"{name} {words.digest}".encode()).hexdigest()[:16]


def _store(name: str, words: WordList, **fields: object) -> StoredList:
    stored = StoredList.objects.create(
        key=_key(name, words),
        name=name,
        answer_count=len(words.answers),
        guess_count=len(words.guesses),
        length=words.length,
        alphabet=words.alphabet.letters,
        **fields,
    )
    StoredWords.objects.create(
        word_list=stored,
        answers=" ".join(words.answers),
        further_guesses=" ".join(word for word in words.guesses if not words.is_answer(word)),
        keyboard=" ".join(words.keyboard),
        final_forms=" ".join(words.final_forms),
    )
    return stored
