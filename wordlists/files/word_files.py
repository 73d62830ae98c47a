"""A file's entries, sorted into words and what is passed over."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from io import SEEK_END, BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from sitekit.text import printable
from solver.letters import Alphabet, has_two_is, is_mostly_turkish, small
from solver.wordlist import max_words
from solver.words import LENGTH_NAMES, WORD_LENGTH
from wordlists.files import hunspell, other_lengths
from wordlists.files.arrays import entries_of_array
from wordlists.files.entries import BadWordFile, Entry
from wordlists.files.lines import entries_of_lines
from wordlists.files.text import BLOCK_SIZE, Text

# The limit for an upload, which is held in memory. A file on disk may be larger.
MAX_FILE_MEGABYTES = 16
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024**2
MAX_PATH_MEGABYTES = 128
_EXAMPLES = 5
_MAX_KEPT_ENTRIES = 1000
_MAX_KEPT_CHARACTERS = 200


class Reason(StrEnum):
    TITLE = "a title or a note"
    LENGTH = "not five letters long"
    NOT_LETTERS = "holding something other than letters"
    OFF_THE_KEYBOARD = "holding a letter that is not on the keyboard"
    REPEATED = "already read"
    STEM = "marked in the .aff file as no word by itself"
    TURKISH = "holding a dotless i, in a file that is not Turkish"


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...]
    passed_over: dict[Reason, list[Entry]]  # the first thousand for each reason
    warnings: tuple[str, ...]
    counts: Mapping[Reason, int] = field(default_factory=dict)  # of all that were passed over
    length: int = WORD_LENGTH

    @property
    def notes(self) -> list[str]:
        passed_over = (
            _note(reason, entries, self.counts.get(reason, len(entries)), self.length)
            for reason, entries in self.passed_over.items()
        )
        return [*self.warnings, *passed_over]


def read_path(
    path: Path,
    alphabet: Alphabet | None = None,
    *,
    length: int = WORD_LENGTH,
    most: int | None = None,
) -> Reading:
    """As `read_words`. A Hunspell dictionary's .aff is looked for beside it."""
    try:
        with ExitStack() as files:
            file = files.enter_context(_opened(path))
            beside = path.with_suffix(".AFF" if path.suffix.isupper() else ".aff")
            has_affixes = beside != path and beside.is_file()
            affix_file = files.enter_context(_opened(beside)) if has_affixes else None
            return _read(Text.of(file, length), alphabet, affix_file, most)
    except OSError as error:
        raise BadWordFile(f"Cannot read {error.filename or path}: {error.strerror}.") from error
    except BadWordFile as fault:
        raise BadWordFile(f"{path}: {fault}") from None


def read_words(
    content: bytes,
    alphabet: Alphabet | None = None,
    affixes: bytes | None = None,
    *,
    length: int = WORD_LENGTH,
    most: int | None = None,
) -> Reading:
    """With no alphabet given, any letters make a word. `affixes` is a Hunspell .aff file.

    A file with over `most` words is refused. The default is what a list of that length may have.
    """
    if len(content) > MAX_FILE_BYTES:
        raise BadWordFile(f"a word list may have {MAX_FILE_MEGABYTES} MB.")
    affix_file = None if affixes is None else BytesIO(affixes)
    return _read(Text.of(BytesIO(content), length), alphabet, affix_file, most)


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    """A pipe is copied to disk, since the text is gone through more than once."""
    limit = MAX_PATH_MEGABYTES * 1024**2
    with ExitStack() as files:
        file: IO[bytes] = files.enter_context(path.open("rb"))
        if not path.is_file():
            pipe, file = file, files.enter_context(TemporaryFile())
            while file.tell() <= limit and (block := pipe.read(BLOCK_SIZE)):
                file.write(block)
        if file.seek(0, SEEK_END) > limit:
            raise BadWordFile(f"a word list may have {MAX_PATH_MEGABYTES} MB.")
        yield file


def _read(
    text: Text, alphabet: Alphabet | None, affix_file: IO[bytes] | None, most: int | None
) -> Reading:
    try:
        return _read_at_its_length(text, alphabet, affix_file, most or max_words(text.word_length))
    except BadWordFile as fault:
        # At the wrong length, even the layout may not be found, so any refusal may be due to that.
        advice = other_lengths.advice(other_lengths.lengths_in(text.head), text.word_length)
        raise BadWordFile(" ".join([str(fault), *advice])) from None


def _read_at_its_length(
    text: Text, alphabet: Alphabet | None, affix_file: IO[bytes] | None, most: int
) -> Reading:
    if hunspell.is_hunspell(text, has_affixes=affix_file is not None):
        affixes = hunspell.read_affixes(affix_file) if affix_file else None
        text = hunspell.in_its_encoding(text, affixes)
        warnings = () if affixes else hunspell.warnings_without_affixes(text)
        entries = hunspell.stem_entries(text, affixes or hunspell.Affixes())
    else:
        # Before the words are sorted out, since a wrong encoding may explain why none fits the
        # keyboard.
        warnings = _warnings(text)
        entries = entries_of_array(text) or entries_of_lines(text)
    two_is = is_mostly_turkish(text.blocks())
    reading = _sorted_out(entries, alphabet, text.word_length, most, two_is=two_is)
    if not reading.words:
        cause = f"it holds no words of {LENGTH_NAMES[text.word_length]} letters."
        raise BadWordFile(" ".join([cause, *replace(reading, warnings=()).notes]))
    return replace(reading, warnings=(*warnings, *reading.warnings))


def _sorted_out(
    entries: Iterable[Entry], alphabet: Alphabet | None, length: int, most: int, *, two_is: bool
) -> Reading:
    words: set[str] = set()
    passed_over: dict[Reason, list[Entry]] = defaultdict(list)
    counts: dict[Reason, int] = defaultdict(int)
    lengths = Counter[int]()
    for entry in entries:
        word = alphabet.spell(entry.text) if alphabet else small(entry.text, two_is=two_is)
        lengths[len(word)] += not entry.is_title
        if reason := _reason_against(entry, word, alphabet, length, words, two_is=two_is):
            counts[reason] += 1
            if counts[reason] <= _MAX_KEPT_ENTRIES:
                passed_over[reason].append(entry._replace(text=entry.text[:_MAX_KEPT_CHARACTERS]))
            continue
        words.add(word)
        if len(words) > most:
            raise BadWordFile(
                f"it may have {most:,} words of {LENGTH_NAMES[length]} letters, "
                f"and line {entry.line:,} goes past that. "
                "Use a list of commoner words, or a Hunspell dictionary, which has no inflected "
                "forms. If this file is sorted by frequency, keep only the lines above that one. "
                "`wordlist add --language TAG --common N` keeps the commonest for you."
            )
    warnings = other_lengths.advice(lengths, length)
    return Reading(tuple(sorted(words)), dict(passed_over), warnings, dict(counts), length)


def _reason_against(
    entry: Entry,
    word: str,
    alphabet: Alphabet | None,
    length: int,
    words: set[str],
    *,
    two_is: bool,
) -> Reason | None:
    if entry.is_title:
        return Reason.TITLE
    if not word.isalpha():
        return Reason.NOT_LETTERS
    if len(word) != length:
        return Reason.LENGTH
    if entry.is_stem:
        return Reason.STEM
    if alphabet and not alphabet.writes(word):
        return Reason.OFF_THE_KEYBOARD
    # One such word would give the whole list Turkish capitals.
    if not alphabet and not two_is and has_two_is(word):
        return Reason.TURKISH
    return Reason.REPEATED if word in words else None


def _warnings(text: Text) -> tuple[str, ...]:
    """Bytes that are not Unicode were read as Western European, which they need not be."""
    if text.is_unicode:
        return ()
    letters = Counter[bool]()
    for block in text.blocks():
        letters.update(map(str.isascii, filter(str.isalpha, block)))
    if letters[True] < letters[False]:
        raise BadWordFile("its letters cannot be told in this encoding. Save it as UTF-8.")
    return ("It is not UTF-8, and was read as Western European. Check the alphabet.",)


def _note(reason: Reason, entries: list[Entry], count: int, length: int) -> str:
    examples = ", ".join(
        f"{entry.shown if entry.is_title else _capitals(entry.shown)} (line {entry.line})"
        for entry in entries[:_EXAMPLES]
    )
    more = " and others" if count > _EXAMPLES else ""
    cause = f"not {LENGTH_NAMES[length]} letters long" if reason is Reason.LENGTH else reason
    return f"Passed over {count:,} as {cause}: {examples}{more}."


def _capitals(text: str) -> str:
    shown = printable(text, stand_in="?")
    return Alphabet(small(shown)).capitals(small(shown))
