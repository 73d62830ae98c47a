from functools import lru_cache

from django.db import models

from solver.wordlist import MAX_LETTERS, WordList
from solver.words import MAX_LENGTH, WORD_LENGTH
from wordlists.apps import ORIGINAL_KEY, SHIPPED_LISTS

__all__ = ["ORIGINAL_KEY", "BlockedWord", "StoredList", "StoredWords", "blocked_words", "words_of"]

MAX_NAME_LENGTH = 40
_KEPT_LISTS = 8


class ListedManager(models.Manager["StoredList"]):
    def get_queryset(self) -> models.QuerySet["StoredList"]:
        return super().get_queryset().filter(listed=True)


class StoredList(models.Model):
    """A list's name and summary. Its key is a hash of the name and the words, so none changes."""

    key = models.CharField(max_length=16, primary_key=True, editable=False)
    name = models.SlugField(max_length=MAX_NAME_LENGTH, unique=True)
    answer_count = models.PositiveIntegerField("answers")
    guess_count = models.PositiveIntegerField("guesses")
    length = models.PositiveSmallIntegerField("letters in a word", default=WORD_LENGTH)
    alphabet = models.CharField(max_length=MAX_LETTERS)
    # What the files held that is not in the list, as sentences.
    notes = models.JSONField(default=list, blank=True)
    listed = models.BooleanField(default=True, editable=False)

    # The default, so that no form, page or command offers a contest's list by an oversight.
    objects = ListedManager()
    with_unlisted = models.Manager["StoredList"]()

    class Meta:
        ordering = ["name"]
        verbose_name = "word list"
        default_permissions = ["add", "delete", "view"]

    def __str__(self) -> str:
        return self.name

    @property
    def words(self) -> WordList:
        return words_of(self.key)

    @property
    def is_original(self) -> bool:
        return self.key == ORIGINAL_KEY


class StoredWords(models.Model):
    """The bulk of a list, with spaces between words. The original's are in `solver/data`."""

    word_list = models.OneToOneField(StoredList, models.CASCADE, primary_key=True)
    answers = models.TextField()
    further_guesses = models.TextField(blank=True)
    keyboard = models.TextField(blank=True)
    final_forms = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Words of list {self.pk}"


class BlockedWordKey(models.CharField):
    """A blocked word's key: the word alone on the original list, and WORD-LISTKEY on any other."""

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        assert isinstance(model_instance, BlockedWord)
        word, list_key = model_instance.word, model_instance.word_list_id
        model_instance.key = word if list_key == ORIGINAL_KEY else f"{word}-{list_key}"
        return str(model_instance.key)


class BlockedWord(models.Model):
    """Never a day's word, nor drawn for a contest. It may be guessed, and bots must find it."""

    key = BlockedWordKey(max_length=32, primary_key=True, editable=False)
    word = models.CharField(max_length=MAX_LENGTH)
    word_list = models.ForeignKey(StoredList, models.CASCADE, "blocked_words", default=ORIGINAL_KEY)

    class Meta:
        db_table = "games_blockedword"  # Operators' own queries may name it.
        default_permissions = ()  # The admin asks for those of the daily game's proxy.
        ordering = ["word"]
        constraints = [
            models.UniqueConstraint(fields=["word_list", "word"], name="a_list_blocks_a_word_once")
        ]

    def __str__(self) -> str:
        return self.word


def blocked_words(list_key: str = ORIGINAL_KEY) -> set[str]:
    return set(BlockedWord.objects.filter(word_list=list_key).values_list("word", flat=True))


@lru_cache(_KEPT_LISTS)
def words_of(key: str) -> WordList:
    """The words behind a foreign key, with no query if they were used lately."""
    if key in SHIPPED_LISTS:
        return SHIPPED_LISTS[key]
    row = StoredWords.objects.get(pk=key)
    parts = (row.answers, row.further_guesses, row.keyboard, row.final_forms)
    return WordList.of(*map(str.split, parts))
