"""Small lists in other alphabets, respelled from English so that their games are known."""

from solver.wordlist import ORIGINAL, WordList

ENGLISH = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "".join(map(chr, range(0x430, 0x430 + 26)))


def respelled(text, letters=CYRILLIC):
    return text.translate(str.maketrans(ENGLISH, letters))


def respelled_list(words, letters=CYRILLIC, keyboard=()):
    answers, guesses = (
        [respelled(word, letters) for word in each] for each in (words.answers, words.guesses)
    )
    return WordList.of(answers, guesses, keyboard)


SMALL = WordList.of(ORIGINAL.answers[::20], ORIGINAL.guesses[::60])
# It shares no letter with English.
FOREIGN = respelled_list(SMALL, keyboard=(CYRILLIC[:10], CYRILLIC[10:19], CYRILLIC[19:]))
