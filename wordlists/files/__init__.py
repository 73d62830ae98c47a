"""Reads a word file as people publish it. What is left out is counted; a doubt is refused."""

from wordlists.files.entries import BadWordFile
from wordlists.files.word_files import MAX_FILE_BYTES, Reading, read_path, read_words

__all__ = ["MAX_FILE_BYTES", "BadWordFile", "Reading", "read_path", "read_words"]
