"""The released home of the word-file reader."""

from wordlists.files import MAX_FILE_BYTES, BadWordFile, parse_words, read_word_file

__all__ = ["MAX_FILE_BYTES", "BadWordFile", "parse_words", "read_word_file"]
